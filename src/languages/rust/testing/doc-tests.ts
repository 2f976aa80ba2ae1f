import type { Steps } from '../../../model/code.js';
import { once } from '../../../model/collections.js';
import type { Detail } from '../../../model/facts.js';
import { NO_DETAIL } from '../../empty-facts.js';
import type { Part } from '../../tree-sitter/facts.js';
import { Node } from '../../tree-sitter/node.js';
import { type Range, Source } from '../../tree-sitter/source.js';
import { unknownClaim } from '../../written-claim.js';
import { Scope } from '../lowering/scope.js';
import type { Use } from '../outline/imports.js';
import type { Place } from '../outline/place.js';
import { blank } from '../syntax/parse.js';
import { checkStep } from './checks.js';

const FENCE = /^\/\/[/!]\s*(?:`{3,}|~{3,})(.*)/;
/** Any other word after the fence, such as `ignore`, `no_run` or `text`, means that the code is not run. */
const RUNS = /^(rust|should_panic|edition\d+|standalone_crate|ignore-[\w-]+|)$/;
/** The comment marks, and the sign that hides a line from readers. */
const MARKS = /^[ \t]*\/\/[/!](?:[ \t]*#(?=\s))?/gm;

interface Example {
  /** From the opening fence to the closing one. */
  readonly range: Range;
  readonly code: Range;
  readonly fence: string;
}

function examplesIn(comments: readonly Range[], source: Source): Example[] {
  const found: Example[] = [];
  let opening: Range | undefined;
  let previous = 0;
  for (const comment of comments) {
    if (opening && source.text.slice(previous, comment.start).trim() !== '') opening = undefined;
    previous = comment.end;
    if (!FENCE.test(source.slice(comment))) continue;
    const fence = opening && FENCE.exec(source.slice(opening))?.[1]?.trim();
    if (opening && fence?.split(/[\s,]+/).every((word) => RUNS.test(word)))
      found.push({
        range: { start: opening.start, end: comment.end },
        code: { start: opening.end, end: comment.start },
        fence,
      });
    opening = opening ? undefined : comment;
  }
  return found;
}

/** The examples that `cargo test` runs, each named after the item that it documents. */
export function docTestsIn(
  comments: readonly Range[],
  items: readonly Part[],
  place: Place,
): { part: Part; uses: Use[] }[] {
  const { source } = place.file;
  const uncommented = once(() => new Source(source.text.replace(MARKS, blank)));
  const counts = new Map<string, number>();
  return examplesIn(comments, source).map((example) => {
    const { range } = example;
    const item = source.text.startsWith('//!', range.start)
      ? undefined
      : items.find((part) => part.range.start >= range.end);
    const subject = [item?.owner?.name, item?.name].filter(Boolean).join('::') || 'the module';
    const count = (counts.get(subject) ?? 0) + 1;
    counts.set(subject, count);
    const scope = source.span(range);
    const uses =
      source
        .slice(example.code)
        .replace(MARKS, '')
        .match(/^\s*use [^;]+;/gm) ?? [];
    const part: Part = {
      kind: 'test',
      name: `doc test ${count > 1 ? `${count} ` : ''}of ${subject}`,
      owner: null,
      range,
      detail: () => detailOf(example, uncommented(), { ...place, testCode: true }),
      statements: () => [],
    };
    return { part, uses: uses.map((text) => ({ text, line: scope.line, depth: 0, scope })) };
  });
}

function detailOf({ range, code, fence }: Example, source: Source, place: Place): Detail {
  const scope = new Scope(place, true);
  const [wrapper] = place.file.grammar.parse(source, code, 'fn main(){', '\n}').statements;
  const whole = new Node('token_tree', null, true, code.start, code.end, source);
  const own = wrapper?.get('body').parts ?? [];
  // Whether `main` is written out makes no difference, and it may follow other items.
  const statements = own.flatMap((item) =>
    item.child('name')?.text === 'main' ? (item.child('body')?.parts ?? []) : item,
  );
  const steps: Steps = wrapper
    ? scope.block(statements)
    : [checkStep(unknownClaim([scope.opaque(whole)], whole.line), whole)];
  const opening = new Node('fence', null, true, range.start, code.start, source);
  const body = fence.includes('should_panic') ? [checkStep({ kind: 'throws', subject: null }, opening, steps)] : steps;
  return { ...NO_DETAIL, traits: new Set(['example']), body };
}
