// Which files of a package may declare a name. Told from text, since most that hold the name only use it.
import { memoizeWeakly } from '../../../model/collections.js';
import type { Tree } from '../../../model/repository.js';

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
const NAMES = String.raw`[\w\x80-\uffff]+(?:\s*,\s*[\w\x80-\uffff]+)*`;
const SINGLE = new RegExp(String.raw`\b(?:func|type|var|const)\s+(${NAMES})`, 'g');
/** `const (` and all that follows it, up to the next declaration at the top level. */
const GROUP = /\b(?:type|var|const)\s*\([\s\S]*?(?=\n(?:func|type|var|const)\b|$)/g;
const IN_GROUP = new RegExp(String.raw`(?:^\w+\s*\(|[\n;])[ \t]*(${NAMES})`, 'g');

/** All its top-level names, and some local ones. */
const namesDeclaredIn = memoizeWeakly((bytes: Buffer): ReadonlySet<string> => {
  const code = bytes.toString().replace(NOT_CODE, (skipped) => (skipped.includes('\n') ? '\n' : ' '));
  const grouped = (code.match(GROUP) ?? []).flatMap((group) => [...group.matchAll(IN_GROUP)]);
  return new Set([...code.matchAll(SINGLE), ...grouped].flatMap(([, names = '']) => names.split(/\s*,\s*/)));
});

export function declaring(paths: readonly string[], name: string, tree: Tree): string[] {
  return paths.filter((path) => {
    const bytes = tree.bytes(path);
    return bytes?.includes(name) && namesDeclaredIn(bytes).has(name);
  });
}
