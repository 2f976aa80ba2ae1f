import { append } from '../../model/collections.js';
import { type Definition, namePath } from '../../model/facts.js';
import type { TestCase } from '../../model/results.js';
import { flattened } from '../../model/words.js';
import type { CasePlace } from './case-files.js';

/** What a runner fills in: `%s`, `$name` and `${...}`. */
const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]*\}|\$[\w#][\w.]*/g;

/** Runners join titles in many ways; this is the form that they share. */
function joined(parts: readonly string[]): string {
  return flattened(parts.join(' ').replace(/\s[>›»]\s/g, ' '));
}

/** The full names that a case may have in the source, the most specific first. */
export function readingsOf({ name, classname, suites, titled }: TestCase, { owners, names }: CasePlace): string[] {
  // The cases of a table follow their function's name: `fee::case_1`.
  if (names) return names.map((_, dropped) => joined(names.slice(0, names.length - dropped)));
  if (!titled) return [joined([...owners, name.replace(/(?:[[(@]| \().*$/s, '')])];
  return [[...suites, name], [classname, name], [name]].map(joined);
}

/** Node writes a test that has subtests as a suite around them, with no case of its own. These are such tests' names. */
export function parentsOf({ classname, suites }: TestCase): string[] {
  return classname === 'test' ? suites.map((_, index) => joined(suites.slice(0, index + 1))) : [];
}

/** The text of a case that holds the words of its test's title. */
export function captionOf(testCase: TestCase): string {
  return `${parentsOf(testCase).at(-1) ?? ''} ${testCase.name}`;
}

export function titleWords(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words of a test's own title that every one of its cases repeats. */
export function fixedWordsOf(test: Definition): string[] {
  const tokens = test.name.replace(PLACEHOLDER, '\0').split(/\s+/);
  return tokens.filter((token) => !token.includes('\0')).flatMap(titleWords);
}

/** Source tests by their full names. */
export class TitleIndex {
  private readonly plain = new Map<string, Definition[]>();
  private readonly templates: { readonly pieces: readonly string[]; readonly test: Definition }[] = [];

  constructor(tests: readonly Definition[]) {
    for (const test of tests) {
      const title = joined(namePath(test));
      append(this.plain, title, test);
      const pieces = title.split(PLACEHOLDER).map((piece) => piece.replaceAll('%%', '%'));
      if (pieces.length > 1) this.templates.push({ pieces, test });
    }
  }

  /** The tests that fit best: a title as it is written beats one with blanks filled in. */
  find(readings: readonly string[]): readonly Definition[] {
    for (const reading of readings) {
      const tests = this.plain.get(reading);
      if (tests) return tests;
    }
    return this.templates
      .filter(({ pieces }) => readings.some((reading) => fills(reading, pieces)))
      .map(({ test }) => test);
  }
}

/** Whether `text` is the pieces in order, with anything between them. */
function fills(text: string, pieces: readonly string[]): boolean {
  const [first = '', ...rest] = pieces;
  const last = rest.pop() ?? '';
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let position = first.length;
  for (const piece of rest) {
    position = text.indexOf(piece, position);
    if (position < 0) return false;
    position += piece.length;
  }
  return position <= text.length - last.length;
}
