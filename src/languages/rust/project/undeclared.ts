// The compiler reads only the files that a chain of `mod` lines leads to from the root of a crate.
import { posix } from 'node:path';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { ancestryOf, declarationsIn } from './module-files.js';
import { packageOf } from './packages.js';

const ROOT = /(^|\/)(lib|main|build)\.rs$|^(tests|benches|examples|src\/bin)\/[^/]+$/;
const DECLARES_BY_MACRO = /\bmod\s+[$#]|\bautomod\b/;

/** The files that this one declares as modules, and those that they do. */
export function modulesBelow(path: string, tree: Tree): string[] {
  const files = new Set([path]);
  for (const parent of files) {
    for (const { file, isOff } of declarationsIn(parent, tree)) if (file && !isOff) files.add(file);
  }
  return [...files].slice(1);
}

/** The name of the module, this file's or one above it, that nothing declares. Undefined where anything may. */
export const undeclaredModuleOf = perTree((path, tree): string | undefined => {
  const { folder } = packageOf(path, tree) ?? {};
  const declares = (parent: string | undefined, child: string): boolean =>
    parent !== undefined && declarationsIn(parent, tree).some(({ file, isOff }) => file === child && !isOff);
  const top = ancestryOf(path, tree).find((file, index, files) => !declares(files[index + 1], file));
  if (folder === undefined || !top || ROOT.test(top.slice(folder.length))) return undefined;
  const name = posix.basename(top.replace(/\/mod\.rs$/, ''), '.rs');
  const others = tree.paths.filter((other) => other !== top && /\.rs$|(^|\/)Cargo\.toml$/.test(other));
  tree.preload(others);
  const mayLoad = (other: string): boolean => {
    const text = tree.text(other) ?? '';
    // As `#[path]`, `include!` and a target of the manifest do.
    if (text.includes(`${top.endsWith('/mod.rs') ? `${name}/mod` : name}.rs"`)) return true;
    if (!other.startsWith(folder)) return false;
    const code = text.replace(/^[ \t]*\/\*[\s\S]*?\*\/|\/\/.*/gm, '');
    const written = [...code.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;/g)].filter((match) => match[1] === name);
    const placed = declarationsIn(other, tree).filter(
      (each) => each.name === name && each.file !== other && (each.isOff || (each.file && each.file !== top)),
    );
    // Inside an inline module or a macro, the line may mean another file than it seems to.
    const isNested = new RegExp(`\\bmod ${posix.basename(posix.dirname(top)).replace(/\W/g, '')}\\s*\\{`).test(code);
    return DECLARES_BY_MACRO.test(code) || written.length > (isNested ? 0 : placed.length);
  };
  return others.some(mayLoad) ? undefined : name;
});
