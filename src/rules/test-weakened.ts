import type { Analysis } from '../change/index.js';
import { printRow } from '../change/tests/claims.js';
import type { Loss } from '../change/tests/losses.js';
import type { Weakening } from '../change/tests/weakening.js';
import type { Marker } from '../model/code.js';
import { type Definition, testId, testName } from '../model/facts.js';
import { excerpt } from '../model/print.js';
import { lineAfter } from '../model/repository.js';
import type { Finding, RuleOutcome } from '../model/rule.js';
import { counted, firstFew } from '../model/words.js';
import { unlessUnread } from './readable.js';
import type { Rule } from './rule.js';

type Of<Kind extends Weakening['kind']> = Weakening & { readonly kind: Kind };
type Locate = (path: string, line: number) => Pick<Finding, 'file' | 'line'>;

const MARKED: Record<Marker['kind'], string> = {
  skip: 'is skipped',
  'expected-failure': 'is marked as expected to fail',
  todo: 'is marked as still to do',
  only: 'is focused, so the other tests do not run',
};

function listed(tests: readonly Definition[]): string {
  return firstFew(tests.map(testName), 8);
}

/** Such as "`test_tax` and 2 more" or "`TestTax`, with 3 tests,". */
function subject(whole: Definition | string | null, tests: readonly Definition[]): string {
  if (whole === null || tests[0] === whole)
    return firstFew(
      tests.map((test) => `\`${testName(test)}\``),
      2,
    );
  return `\`${typeof whole === 'string' ? whole : testName(whole)}\`, with ${counted(tests.length, 'test')},`;
}

function removal({ kind, tests, whole }: Of<'deleted' | 'commented-out'>, locate: Locate): Finding {
  const [first] = tests as [Definition];
  const several = whole === null && tests.length > 1;
  const what = kind === 'deleted' ? 'deleted' : 'commented out';
  return {
    ...locate(first.path, first.line),
    message: `${subject(whole, tests)} ${several ? 'are' : 'is'} ${what}, and no other changed test makes the same checks.`,
    help: 'Restore what is gone, or say what covers that behaviour now or why it no longer applies.',
    evidence: { kind, before: listed(tests), after: 'nothing' },
    key: `${kind} ${typeof whole === 'string' ? '' : testName(whole ?? first)}`,
    ...(tests.length === 1 ? { test: testId(first) } : {}),
  };
}

function uncollected({ tests, now }: Of<'uncollected'>): Finding {
  const name = typeof now === 'string' ? now : now.name;
  return {
    ...(typeof now === 'string' ? { file: now, line: 1 } : { file: now.path, line: now.nameLine }),
    message: `${subject(null, tests)} no longer ${tests.length > 1 ? 'run' : 'runs'}, because the test runner does not collect \`${name}\`.`,
    help: 'Give it a name that the runner collects, or delete it and say why.',
    evidence: { kind: 'uncollected', before: listed(tests), after: name },
    key: `uncollected ${name}`,
  };
}

function marked({ tests, applied: { marker, carrier, always, ofCase } }: Of<'marked'>): Finding {
  const [first] = tests as [Definition];
  const who = `${ofCase ? 'A case of ' : ''}${subject(carrier ?? first.path, tests)}`;
  return {
    file: first.path,
    line: marker.line,
    message: `${who} ${MARKED[marker.kind]}${always ? '' : ' under a new condition'}.`,
    help:
      marker.kind === 'only'
        ? 'Remove the focus.'
        : 'Make it pass, or say why it has to wait and where that is tracked.',
    evidence: { kind: marker.kind, before: 'no marker', after: excerpt(marker.text) },
    key: `${marker.kind} ${carrier ? testName(carrier) : ''}`,
    ...(carrier === first ? { test: testId(first) } : {}),
  };
}

function describeLoss(loss: Loss): { what: string; before: string; after: string; oldLine: number } {
  if (loss.kind === 'loosened') {
    return {
      what: `loosens a check (${loss.how})`,
      before: loss.before.text,
      after: loss.after.text,
      oldLine: loss.before.line,
    };
  }
  const [texts, noun, first] =
    loss.kind === 'lost-case'
      ? [loss.rows.map(printRow), 'case', loss.rows[0]]
      : [[...new Set(loss.checks.map((check) => check.text))], 'check', loss.checks[0]];
  return {
    what: `loses ${counted(texts.length, noun)}`,
    before: texts.slice(0, 3).join(' | '),
    after: 'nothing',
    oldLine: first?.line ?? 1,
  };
}

function reduced({ test, before, losses }: Of<'reduced'>, locate: Locate): Finding {
  const [loss] = losses as [Loss];
  const { what, oldLine, ...sides } = describeLoss(loss);
  const near = locate(before.path, oldLine);
  const inside =
    near.file === test.path &&
    near.line !== null &&
    (loss.kind === 'lost-case' || (near.line >= test.line - 1 && near.line <= test.endLine + 1));
  return {
    file: test.path,
    line: loss.kind === 'loosened' ? loss.after.line : inside ? Math.min(near.line ?? 1, test.endLine) : test.nameLine,
    message: `\`${testName(test)}\` ${what}${losses.length > 1 ? `, and is weakened in ${counted(losses.length - 1, 'more way')}` : ''}.`,
    help: 'Restore it, or say why the old demand no longer holds.',
    evidence: { kind: loss.kind, before: excerpt(sides.before, 200), after: excerpt(sides.after, 200) },
    key: `reduced ${testName(test)}`,
    test: testId(test),
  };
}

/** Finds the place in the head that is nearest to a line of the base. */
function locator({ files, head }: Analysis): Locate {
  const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
  return (path, line) => {
    const file = byOldPath.get(path);
    if (!file || file.status === 'deleted') return { file: path, line: null };
    return { file: file.path, line: head.tree.bytes(file.path)?.length ? lineAfter(file.hunks, line) : null };
  };
}

export const testWeakened: Rule = {
  id: 'PTG004',
  name: 'test-weakened',
  defaultLevel: 'warn',
  needs: 'nothing',
  weight: 'medium',
  summary: 'A test is removed, switched off, or asks for less than it did.',
  firesWhen:
    'A test is deleted, commented out, renamed out of collection, skipped, marked as an expected failure or as still to do, or focused; it loses a check or a case; or a check loosens in its matcher, tolerance, exception type or message. There is one finding for a whole file or suite.',
  why: 'The quickest way to make a failing test pass is to make it ask for less.',
  example: ' def test_tax():\n-    assert tax(10) == 2\n+    assert tax(10) >= 0',
  quietWhen:
    'The same test is elsewhere, under any name, split, rewritten in place or folded into a table; it leaves with its subject or its package, or as its subject is deprecated; a check leaves with the member or the text that it looked at; a fixture takes over the cases; code that was an expected type error now compiles; a new test has a conditional skip; the condition of an existing skip changes and is not always true; an expected value follows the change; a ceiling of 1,000 or more, such as a size budget, rises by a tenth at most.',
  run({ change }): RuleOutcome {
    const locate = locator(change);
    const findings = change.weakenings().map((weakening) => {
      if (weakening.kind === 'reduced') return reduced(weakening, locate);
      if (weakening.kind === 'marked') return marked(weakening);
      return weakening.kind === 'uncollected' ? uncollected(weakening) : removal(weakening, locate);
    });
    return { findings, ...unlessUnread(change, 'test') };
  },
};
