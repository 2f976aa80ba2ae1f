import { posix } from 'node:path';
import ignore from 'ignore';
import type { Tree } from '../model/repository.js';

const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^@\s]+@[^@\s]+)$/;

interface OwnerRule {
  readonly matches: (path: string) => boolean;
  readonly owners: readonly string[];
}

/** The owners of a path as GitHub finds them: the first file of three, and its last line that matches. */
export function readOwners(tree: Tree): (path: string) => readonly string[] {
  const location = LOCATIONS.find((path) => tree.has(path));
  const rules = ((location && tree.text(location)) ?? '').split(/\r\n?|\n/).flatMap(parseLine);
  return (path) => rules.findLast((rule) => rule.matches(path))?.owners ?? [];
}

/** GitHub skips a line that it cannot read. A line with no owner takes the owners away. */
function parseLine(line: string): OwnerRule[] {
  const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(?:\\.|\S)+/g) ?? [];
  if (!pattern || pattern.startsWith('!') || !owners.every((owner) => OWNER.test(owner))) return [];
  return [{ matches: matcher(pattern), owners }];
}

/** As in `.gitignore`, except that brackets are no ranges, and that `docs/*` stops short of subfolders. */
function matcher(pattern: string): OwnerRule['matches'] {
  const rule = ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern.replace(/\\?([[\]])/g, '\\$1'));
  const plainParts = pattern.split(/[*?/\\]/);
  return (path) =>
    // The cheap test first: a large repository has thousands of lines.
    plainParts.every((part) => path.includes(part)) &&
    rule.ignores(path) &&
    !(pattern.endsWith('/*') && path.includes('/') && rule.ignores(`${posix.dirname(path)}/`));
}
