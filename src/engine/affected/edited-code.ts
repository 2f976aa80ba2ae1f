import type { Change, ChangedFile } from '../../model/change.js';
import { append } from '../../model/collections.js';
import { type Definition, type FileFacts, testName } from '../../model/facts.js';
import { linesOf } from '../../model/lines.js';

/**
 * The functions and tests of the head in which all of a file's edits lie. Null when an edit lies outside them or in
 * a function's header, or removes a function: that can break whatever loads the file. Unlike a change of behaviour,
 * an edit to an import or to a type counts here.
 */
export function editedDefinitions(change: Change, file: ChangedFile): Definition[] | null {
  const [before, after] = [change.base.facts(file.oldPath), change.head.facts(file.path)];
  if (file.status !== 'modified' || !before || !after) return null;
  const range = (start: number, count: number): number[] => Array.from({ length: count }, (_, at) => start + at);
  const old = definitionsAt(
    before,
    file.hunks.flatMap((hunk) => range(hunk.oldStart, hunk.oldCount)),
  );
  const now = definitionsAt(
    after,
    file.hunks.flatMap((hunk) => range(hunk.newStart, hunk.newCount)),
  );
  if (!old || !now) return null;
  const names = new Set([...old, ...now].map(testName));
  const edited = after.definitions.filter((each) => isBody(each) && names.has(testName(each)));
  const remaining = new Set(edited.map(testName));
  const removesFunction = old.some((each) => each.kind === 'function' && !remaining.has(testName(each)));
  return removesFunction ? null : edited;
}

const isBody = ({ kind }: Definition): boolean => kind === 'function' || kind === 'test';

/** Decorators, defaults and annotations run as the file loads. A test's do too, but the test is then selected. */
function runsAtLoad(line: number, outermost: Definition | undefined): boolean {
  if (outermost?.kind !== 'function') return outermost === undefined;
  const firstOfBody = outermost.statements().find(({ depth }) => depth > 0);
  return line <= outermost.nameLine || line < (firstOfBody?.line ?? Infinity);
}

function definitionsAt(facts: FileFacts, lines: readonly number[]): Definition[] | null {
  const byLine = new Map<number, Definition[]>();
  for (const definition of facts.definitions.filter(isBody)) {
    for (const line of linesOf(definition)) append(byLine, line, definition);
  }
  const text = facts.text.split('\n');
  const outside = lines.some((line) => runsAtLoad(line, byLine.get(line)?.[0]) && text[line - 1]?.trim());
  return outside ? null : [...new Set(lines.flatMap((line) => byLine.get(line) ?? []))];
}
