// Usage: node .ci/bundle.mjs [outDir]. Builds the bundle that the Action and the CLI run; the default is dist/.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { notices, packageFolders } from './notices.mjs';

const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));

const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// ncc corrupts wasm and breaks the loader of web-tree-sitter, so these are copied and loaded at run time.
const GRAMMARS = [
  'web-tree-sitter/web-tree-sitter.cjs',
  'web-tree-sitter/web-tree-sitter.wasm',
  ...Object.keys(devDependencies).flatMap((name) => (name.startsWith('tree-sitter-') ? [`${name}/${name}.wasm`] : [])),
].map((file) => join(root, 'node_modules', file));

function write(name, content, mode) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content, { mode });
}

if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, 'grammars'))) {
  console.error(`${out} holds something other than a bundle. Name a new or empty folder.`);
  process.exit(2);
}

// Module ids are hashes of paths relative to the current folder, so both must be the same in every build.
process.chdir(root);
const emitted = join(root, '.build/tsc');
rmSync(emitted, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--outDir', emitted, '--removeComments'], {
  stdio: 'inherit',
});
const { code, assets, stats } = await ncc(join(emitted, 'main.js'), { cache: false, quiet: true });

rmSync(out, { recursive: true, force: true });
write('index.js', code);
for (const [name, { source }] of Object.entries(assets)) write(name, source);
write('cli.js', "#!/usr/bin/env node\nimport './index.js';\n", 0o755);
for (const file of GRAMMARS) write(join('grammars', basename(file)), readFileSync(file));
for (const name of readdirSync('src/runners')) {
  const inside = join('src/runners', name, 'inside');
  if (existsSync(inside)) cpSync(inside, join(out, 'inside', name), { recursive: true });
}

// The compilation lists the modules of every chunk; ncc's own --license sees only the first.
const bundled = [...stats.compilation.modules]
  .flatMap((module) => module.modules ?? [module])
  .flatMap((module) => module.resource ?? []);
write('licenses.txt', notices(packageFolders([...bundled, ...GRAMMARS])));
