import { ancestryOf } from '../../languages/rust/project/module-files.js';
import { modulesBelow, undeclaredModuleOf } from '../../languages/rust/project/undeclared.js';
import type { Exclusion } from '../../model/collects.js';
import type { Definition } from '../../model/facts.js';
import type { Tree } from '../../model/repository.js';
import type { TestContext, TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';

export const MANIFESTS = /(^|\/)Cargo\.toml$/;
const NAMED_FOR_TESTS = /(^|\/)(tests\/[^/]+(\/main)?|src\/(.*\/)?tests?(\/.*|_\w+)?|src\/.*_tests?)\.rs$/;

/** Cargo looks for tests in every file that it compiles. Those in production files are known by their text. */
export const testFiles: readonly TestFiles[] = [
  {
    language: 'rust',
    matches: (path, tree) => NAMED_FOR_TESTS.test(path) || (/(^|\/)tests\//.test(path) && isModuleOfTests(path, tree)),
  },
];

/** As `tests/it/cart.rs` is, where `tests/it/main.rs` declares it. One with no test only holds helpers. */
function isModuleOfTests(path: string, tree: Tree): boolean {
  return (
    /#\[[^\]\n]*test/.test(tree.text(path) ?? '') && ancestryOf(path, tree).some((file) => NAMED_FOR_TESTS.test(file))
  );
}

export function foundThrough(path: string, tree: Tree): string[] {
  return path.endsWith('.rs') ? modulesBelow(path, tree) : [];
}

export function passesOver({ path }: Definition, { project: { tree } }: TestContext): Exclusion | null {
  const module = undeclaredModuleOf(path, tree);
  if (!module) return null;
  return {
    kind: 'uncollected',
    reason: `no \`mod ${module};\` is in force, so the file is not compiled`,
    help: `Declare the module with \`mod ${module};\`, or delete it and say why.`,
    at: path,
  };
}

/** A manifest mostly changes for its versions. */
const selectingPart = (text: string): string =>
  (
    text.match(/^\[features\][\s\S]*?(?=^\[|(?![\s\S]))|^(test|doctest|autotests|required-features) *=.*/gm) ?? []
  ).join();

export const settingsFiles: readonly SettingsFile[] = [
  { path: MANIFESTS, partOf: selectingPart },
  { path: /(^|\/)\.config\/nextest\.toml$/ },
];
