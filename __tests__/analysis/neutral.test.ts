import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../support/repository.js';

test('the linter refuses a language, library, runner or extension in analysis, in code and in comments', () => {
  const folder = tempDir();
  const lines = [
    "import { posix } from './paths.js';",
    '// As pytest does.',
    'const isRustFile = true;',
    "path.endsWith('.py');",
    "name === '__init__';",
    '// Trust the scalar, and go on.',
  ];
  writeFileSync(join(folder, 'sample.ts'), lines.join('\n'));
  const script = join(import.meta.dirname, '../../.ci/neutral.mjs');
  const { status, stderr } = spawnSync(process.execPath, [script, folder], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.match(/\d+ names "[^"]+"/g)).toEqual([
    '2 names "pytest"',
    '3 names "Rust"',
    '4 names ".py"',
    '5 names "__init__"',
  ]);
});
