import { cpSync, existsSync, readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Copies the code that runs inside the user's runners into one flat folder, where its files import each other. */
export function writeSupportFiles(folder: string): void {
  for (const source of insideFolders()) cpSync(source, folder, { recursive: true });
}

// `inside/<name>` beside the bundle, `<name>/inside` in the source.
// The paths are joined from lists so that the bundler cannot trace them.
function insideFolders(): string[] {
  const here = dirname(fileURLToPath(import.meta.url));
  const isBundled = existsSync([here, 'grammars'].join(sep));
  const parent = [here, isBundled ? 'inside' : '..'].join(sep);
  return readdirSync(parent)
    .map((name) => [parent, name, ...(isBundled ? [] : ['inside'])].join(sep))
    .filter((path) => existsSync(path));
}
