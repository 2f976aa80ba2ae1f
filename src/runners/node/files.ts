import type { TestFiles } from '../runner.js';
import { inPackagesUsing } from '../settings/javascript-test-files.js';

export const testFiles: readonly TestFiles[] = [
  inPackagesUsing(
    /\b(node|tsx)\b[^&|;\n]* --test\b/,
    /(^|\/)(test\/|(test|test-[^/]*|[^/]*[-_]test)\.\w+$)/,
    /(^|\/)test\//,
  ),
];
