import { decisionsInText } from '../../languages/decisions.js';
import { languageNameOf, withoutComments } from '../../languages/no-parser/text.js';
import type { BehaviourChange } from '../../model/change.js';
import { lineAt } from '../../model/lines.js';
import type { Comparison, FileDiff, Tree } from '../../model/repository.js';
import { conventionsOf, isSample } from '../classify.js';
import type { ReadFile } from '../files.js';
import { isUnjudgedCode } from '../files.js';

/** A shorter block that goes in one place and comes in another is more likely a reordering than a move. */
const MOVED_LINES = 3;

const squeeze = (text: string): string => text.replace(/\s+/g, '');

interface Block {
  readonly lines: readonly number[];
  readonly text: string;
  readonly decisions: number;
}

function blockOf(source: readonly string[], start: number, count: number): Block {
  const lines = Array.from({ length: count }, (_, offset) => start + offset).filter((line) => source[line - 1]?.trim());
  const code = lines.map((line) => source[line - 1]).join('\n');
  return { lines, text: squeeze(code), decisions: decisionsInText(code).decisions };
}

function codeOf(path: string, tree: Tree): string {
  return withoutComments(path, tree.text(path) ?? '');
}

/** The language of a file whose change only a parser could judge, and there is none. */
export function unparsedLanguageOf(file: ReadFile, { base, head }: Comparison): string | null {
  if (file.state === 'parsed' || file.state === 'unread') return null;
  if (file.class === 'other' && !isUnjudgedCode(file, base, head)) return null;
  const language = languageNameOf(file.path);
  if (!language || (file.class === 'test' ? isSample(file.path) : file.status === 'deleted')) return null;
  return squeeze(codeOf(file.oldPath, base)) === squeeze(codeOf(file.path, head)) ? null : language;
}

/** The line at which tests start, in a file that holds them after its production code. */
export function inlineTestsStart(path: string, text: string): number {
  const found = conventionsOf(path)?.unparsedTests?.start?.exec(text);
  return found ? lineAt(text, found.index) : Number.POSITIVE_INFINITY;
}

/** Without a parser, a behaviour change is any change that is not white space, a comment or a moved block. */
export function plainTextChanges(
  files: readonly FileDiff[],
  { base, head }: Comparison,
): Map<string, BehaviourChange[]> {
  const edits = files.flatMap((file) => {
    const oldText = codeOf(file.oldPath, base);
    const newText = file.status === 'deleted' ? '' : codeOf(file.path, head);
    if (squeeze(oldText) === squeeze(newText)) return [];
    const [old, current] = [oldText.split('\n'), newText.split('\n')];
    const testsStart = inlineTestsStart(file.path, newText);
    const blocks = file.hunks
      .filter((hunk) => hunk.newStart < testsStart - 1)
      .map((hunk) => ({
        file,
        near: Math.max(1, hunk.newStart),
        removed: blockOf(old, hunk.oldStart, hunk.oldCount),
        added: blockOf(current, hunk.newStart, Math.min(hunk.newCount, testsStart - hunk.newStart)),
      }));
    const inComments =
      blocks.length === file.hunks.length && blocks.every(({ removed, added }) => removed.text === added.text);
    // The code differs and no edited line does: a block comment has opened or closed around it.
    return inComments
      ? blocks.slice(0, 1).map((block) => ({ ...block, added: { lines: [block.near], text: newText, decisions: 0 } }))
      : blocks;
  });
  const textsOf = (blocks: Block[]): Set<string> =>
    new Set(blocks.filter((block) => block.lines.length >= MOVED_LINES).map((block) => block.text));
  const gone = textsOf(edits.map((edit) => edit.removed));
  const come = textsOf(edits.map((edit) => edit.added));
  // A decision that goes in one place of a file and comes in another is no new one.
  const gained = new Map<FileDiff, number>();
  for (const { file, removed, added } of edits)
    gained.set(file, (gained.get(file) ?? 0) + added.decisions - removed.decisions);
  const changes = new Map<string, BehaviourChange[]>(files.map((file) => [file.path, []]));
  for (const { file, near, removed, added } of edits) {
    const lines = gone.has(added.text) ? [] : added.lines;
    const size = Math.max(lines.length, come.has(removed.text) ? 0 : removed.lines.length);
    if (file.status === 'deleted' || size === 0 || removed.text === added.text) continue;
    const line = lines[0] ?? near;
    const decides = added.decisions > removed.decisions && (gained.get(file) ?? 0) > 0;
    const kinds: BehaviourChange['kinds'] = decides ? ['branch'] : [];
    changes
      .get(file.path)
      ?.push({ definition: null, before: null, label: file.path, lines, line, size, kinds, incidental: false });
  }
  return changes;
}
