import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { memoize, once } from '../../model/collections.js';
import { warmUpFor } from '../warm-up.js';

/** The parser of a grammar's package, such as `tree-sitter-python`. `bytes` is how much source the first caller has. */
export function loadParser(grammar: string, bytes: number): Promise<TreeSitter.Parser> {
  warmUpFor(bytes);
  return parserOf(grammar);
}

const loadRuntime = once(async (): Promise<typeof TreeSitter> => {
  const runtime: typeof TreeSitter = createRequire(import.meta.url)(asset('web-tree-sitter', 'cjs'));
  await runtime.Parser.init({ wasmBinary: readFileSync(asset('web-tree-sitter', 'wasm')) });
  return runtime;
});

const parserOf = memoize(async (grammar: string): Promise<TreeSitter.Parser> => {
  const runtime = await loadRuntime();
  const language = await runtime.Language.load(readFileSync(asset(grammar, 'wasm')));
  return new runtime.Parser().setLanguage(language);
});

// The paths are joined from lists so that the bundler, which would corrupt these files, cannot trace them.
function asset(name: string, extension: string): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const file = [name, extension].join('.');
  const bundled = [here, 'grammars', file].join(sep);
  return existsSync(bundled) ? bundled : [here, '..', '..', '..', 'node_modules', name, file].join(sep);
}
