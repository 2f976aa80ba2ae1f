// Which file holds which module. Told from text, so that no parser has to load.
import { posix } from 'node:path';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';

/** Files whose modules lie beside them, and not in a folder of their own name. */
const OWNS_ITS_FOLDER =
  /(^|\/)(mod|lib|main)\.rs$|(?<!(^|\/)src\/.*)(^|\/)(tests|benches|examples)\/[^/]+$|(^|\/)src\/bin\/[^/]+$/;
const DECLARATION = /^\s*(?:#\[.*\] *)?(?:pub(?:\([^)]*\))? )?mod (?:r#)?(\w+)\s*([;{])/;
const ATTRIBUTE_OR_COMMENT = /^\s*(#\[.*\]\s*(\/\/.*)?|\/\/.*)\s*$/;
/** Names that people write for a condition that never holds. */
export const NEVER = 'never|false|disabled?|ignored?|skip|todo|broken';
const NEVER_HOLDS = new RegExp(`#\\[cfg\\((all\\((\\w+, *)*)?(${NEVER}|any\\(\\))[,)]`, 'i');

interface Declaration {
  readonly name: string;
  /** The file itself, for a module that is written inline. */
  readonly file: string | undefined;
  readonly onlyForTests: boolean;
  /** It stands under a `cfg` that never holds. */
  readonly isOff: boolean;
}

/** Whether a `cfg` attribute holds only under test, or with a feature that is named for tests. */
export function holdsOnlyInTests(attribute: string): boolean {
  const condition = /\bcfg\s*\((.*)\)/s.exec(attribute)?.[1]?.replace(/\bnot\((?:[^()]|\([^()]*\))*\)/g, 'other') ?? '';
  const isForTests = (part: string): boolean =>
    /^\s*(doc)?test\s*$|"[\w-]*(test|fuzz|mock)[\w-]*"|^\s*fuzzing\s*$/.test(part);
  const parts = condition.split(/\b(?:all|any)\(|[,)]/).filter((part) => part.trim());
  const namesTest = parts.some((part) => /^\s*(doc)?test\s*$/.test(part));
  return namesTest && (!/^\s*any\b/.test(condition) || parts.every(isForTests));
}

export const declarationsIn = perTree((path, tree): Declaration[] => {
  const folder = OWNS_ITS_FOLDER.test(path) ? posix.dirname(path) : path.slice(0, -'.rs'.length);
  const lines = (tree.text(path) ?? '').replace(/^[ \t]*\/\*[\s\S]*?\*\//gm, '').split('\n');
  return lines.flatMap((line, index) => {
    const [, name, ending] = DECLARATION.exec(line) ?? [];
    if (!name) return [];
    let first = index;
    while (ATTRIBUTE_OR_COMMENT.test(lines[first - 1] ?? '')) first--;
    const whole = lines
      .slice(first, index + 1)
      .join('\n')
      .replace(/\/\/.*/g, '');
    const given = /#\[path\s*=\s*"([^"]+)"/.exec(whole)?.[1];
    const places = given
      ? [posix.join(posix.dirname(path), given)]
      : [posix.join(folder, `${name}.rs`), posix.join(folder, name, 'mod.rs')];
    return {
      name,
      file: ending === '{' ? path : places.find((place) => tree.has(place)),
      onlyForTests: whole.split('#[').some(holdsOnlyInTests),
      isOff: NEVER_HOLDS.test(whole),
    };
  });
});

/** What an inline module holds counts as its file's. */
export function submodule(path: string, name: string, tree: Tree): string | undefined {
  return declarationsIn(path, tree).find((declared) => declared.name === name && declared.file)?.file;
}

/** The file that declares this one as a module. */
export const parentOf = perTree((path, tree): string | undefined => {
  if (/(^|\/)(lib|main)\.rs$/.test(path)) return undefined;
  const folder = posix.dirname(path.replace(/\/mod\.rs$/, '.rs'));
  return [...['mod.rs', 'lib.rs', 'main.rs'].map((name) => posix.join(folder, name)), `${folder}.rs`].find(
    (place) => place !== path && tree.has(place) && declarationsIn(place, tree).some(({ file }) => file === path),
  );
});

/** The file itself, and then those above it up to the root of its crate. */
export function ancestryOf(path: string, tree: Tree): string[] {
  const files = new Set([path]);
  for (const file of files) files.add(parentOf(file, tree) ?? file);
  return [...files];
}

export function isCompiledOnlyForTests(path: string, tree: Tree): boolean {
  return ancestryOf(path, tree).some((file, index, files) =>
    declarationsIn(file, tree).some(
      (declared) => declared.onlyForTests && declared.file === files[index - 1] && index > 0,
    ),
  );
}
