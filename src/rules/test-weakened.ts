import type { Analysis } from '../analysis/index.js';
import type { Reduction, Weakening, WeakeningMitigation } from '../analysis/test-diff/weakening.js';
import type { Marker } from '../model/code.js';
import { distinct, groupBy } from '../model/collections.js';
import { type Definition, testId, testName } from '../model/facts.js';
import { lineAfter } from '../model/repository.js';
import type { Candidate, Mitigation, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted, excerpt, firstFew } from '../model/words.js';
import type { Rule } from './rule.js';
import { explains, lowers } from './shared/mitigations.js';
import { withProofs } from './shared/proven-weakening.js';
import { unrunFinding } from './shared/unrun-tests.js';

type Of<Kind extends Weakening['kind']> = Weakening & { readonly kind: Kind };
type Locate = (path: string, line: number) => Pick<Candidate, 'file' | 'line'>;

const MITIGATIONS: Record<WeakeningMitigation, Mitigation> = {
  rewritten: explains('A new check, case or test is about the same thing, and is not seen to ask for less.'),
  'follows-change': explains('The code that it checks changed, and the test states the new behaviour.'),
  'subject-removed': explains(
    'It leaves with the function, field, option or package that it was about, or as that is deprecated.',
  ),
  'checked-otherwise': explains(
    'The value is now checked part by part, as part of a whole, or by code that cannot be followed.',
  ),
  'checked-nearby': explains('A test that was split off or is identical makes the same checks, or a changed hook may.'),
  'other-arm': explains('It is one arm of a branch, and the other arm has or keeps its own check.'),
  'spare-guard': explains(
    'It only guarded other checks or a step of the set-up, or the test fails in that case anyway.',
  ),
  'now-compiles': explains('Code that was an expected type error is still there, and compiles.'),
  'cases-computed': explains('The cases now come from code or a fixture that cannot be read.'),
  'cases-reshaped': explains('The table is split, joined or written out, so its rows cannot be compared.'),
  'in-unread-file': explains('A changed file that could not be parsed has the name of the test.'),
  'subject-changed': lowers('The code behind the lost check or case changed too.'),
  'subject-recedes': lowers('The production code now says much less of something that the title of the test names.'),
  reworked: lowers(
    'The test gains several steps and new checks, or gets a new title or gives way to new tests as the code behind it changes.',
  ),
  'one-platform': lowers('The test is only left out on Windows or on macOS, and still runs elsewhere.'),
};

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

function removal({ kind, tests, whole }: Of<'deleted' | 'commented-out'>, locate: Locate): Candidate {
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

function uncollected({ tests, now }: Of<'uncollected'>): Candidate {
  const name = typeof now === 'string' ? now : now.name;
  return {
    ...(typeof now === 'string' ? { file: now, line: 1 } : { file: now.path, line: now.nameLine }),
    message: `${subject(null, tests)} no longer ${tests.length > 1 ? 'run' : 'runs'}, because the test runner does not collect \`${name}\`.`,
    help: 'Give it a name that the runner collects, or delete it and say why.',
    evidence: { kind: 'uncollected', before: listed(tests), after: name },
    key: `uncollected ${name}`,
  };
}

const encloses = (outer: Definition, test: Definition): boolean => outer.start <= test.start && test.end <= outer.end;

function marked({ tests, applied: { marker, carrier, always, ofCase } }: Of<'marked'>): Candidate {
  const [first] = tests as [Definition];
  const isShared = tests.some((test) => test.path !== first.path || (carrier && !encloses(carrier, test)));
  const who = isShared
    ? `Each of ${counted(tests.length, 'test')}, ${subject(null, tests)},`
    : `${ofCase ? 'A case of ' : ''}${subject(carrier ?? first.path, tests)}`;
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
    ...(carrier === first && !isShared ? { test: testId(first) } : {}),
  };
}

function describe(
  { kind, how, before, after }: Reduction,
  all: readonly Reduction[],
): { what: string; before: string; after: string } {
  if (after) {
    const change = kind === 'replaced' ? 'gives up a check for an unrelated one' : 'rewrites a check';
    const what = kind === 'loosened' ? `loosens a check (${how})` : change;
    return { what, before: before.text, after: after.text };
  }
  const texts = distinct(all.filter((other) => other.kind === kind).map((other) => other.before.text));
  const what = `loses ${counted(texts.length, kind === 'lost-case' ? 'case' : 'check')}`;
  return { what, before: texts.slice(0, 3).join(' | '), after: 'nothing' };
}

/** A test gets one candidate for what stands, led by the surest loss, and one for all that is explained. */
function reduced({ test, before, reductions }: Of<'reduced'>, locate: Locate): Candidate[] {
  return [...groupBy(reductions, isExplained)].map(([explained, group]) => {
    const rank = ({ kind, mitigations }: Reduction): number =>
      2 * Math.sign(mitigations.length) + Number(kind !== 'loosened');
    const [lead] = group.toSorted((left, right) => rank(left) - rank(right)) as [Reduction];
    const { what, ...sides } = describe(lead, group);
    const more = group.filter((other) => other !== lead && (other.after || other.kind !== lead.kind)).length;
    const near = locate(before.path, lead.before.line);
    const inside =
      near.file === test.path &&
      near.line !== null &&
      (lead.kind === 'lost-case' || (near.line >= test.line - 1 && near.line <= test.endLine + 1));
    return {
      file: test.path,
      line: lead.after?.line ?? (inside ? Math.min(near.line ?? 1, test.endLine) : test.nameLine),
      message: `\`${testName(test)}\` ${what}${more && !explained ? `, and is weakened in ${counted(more, 'more way')}` : ''}.`,
      help: 'Restore it, or say why the old check no longer holds.',
      evidence: { kind: lead.kind, before: excerpt(sides.before, 200), after: excerpt(sides.after, 200) },
      key: `reduced ${testName(test)}`,
      test: testId(test),
      mitigations: explained ? group.flatMap(({ mitigations }) => mitigations) : lead.mitigations,
    };
  });
}

function isExplained({ mitigations }: Reduction): boolean {
  return mitigations.some((name) => MITIGATIONS[name].effect === 'explains');
}

/** What a helper or a shared table lost is reported once, and not again for each test that uses it. */
function withoutEchoes(all: readonly Of<'reduced'>[]): Of<'reduced'>[] {
  const inHelpers = all.some(
    ({ test, reductions }) => test.kind !== 'test' && reductions.some(({ kind }) => kind !== 'rewritten'),
  );
  const seenRows = new Set<string>();
  return all.map((found) => {
    const isEcho = ({ kind, before }: Reduction): boolean =>
      kind === 'lost-case'
        ? seenRows.has(`${found.before.path}:${before.line}`)
        : inHelpers && found.test.kind === 'test' && before.inHelper === true;
    const reductions = found.reductions.filter((reduction) => !isEcho(reduction));
    for (const { kind, before } of reductions)
      if (kind === 'lost-case') seenRows.add(`${found.before.path}:${before.line}`);
    return { ...found, reductions };
  });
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
  ...ruleEntry('test-weakened'),
  weight: 'medium',
  summary: 'A test is removed, switched off, or asks for less than it did.',
  firesWhen:
    'A test is deleted, commented out, no longer run (for its name, class, folder or marks, or as a coroutine that nothing drives), skipped, marked as an expected failure or as still to do, or focused; it loses a check or a case; or a check loosens in its matcher, tolerance, exception type or message. Matchers for pages and elements count like any other. There is one finding for a whole file or suite, and one for all skips that give the same reason. In deep mode, also when the old version of a test catches an edit that no test of the head does.',
  why: 'The quickest way to make a failing test pass is to make it ask for less.',
  example: ' def test_tax():\n-    assert tax(10) == 2\n+    assert tax(10) >= 0',
  quietWhen: [
    'Every claim of the old test follows from one that the new tests make, under any name, in any library, in a helper or in a table.',
    'The test never ran.',
    'A new test has a conditional skip.',
    'The condition of an existing skip changes and is not always true.',
  ],
  mitigations: MITIGATIONS,
  run({ change, unrun, probes }): RuleOutcome {
    const locate = locator(change);
    const weakenings = change.weakenings();
    const testsOf = new Map([
      ...unrun.filter(({ areNew }) => !areNew).map((lost) => [unrunFinding(lost), lost.tests] as const),
      ...weakenings.flatMap((weakening): [Candidate, readonly Definition[]][] => {
        if (weakening.kind === 'reduced') return [];
        if (weakening.kind === 'marked')
          return [[{ ...marked(weakening), mitigations: weakening.mitigations }, weakening.tests]];
        const finding = weakening.kind === 'uncollected' ? uncollected(weakening) : removal(weakening, locate);
        return [[{ ...finding, mitigations: weakening.mitigations }, weakening.tests]];
      }),
    ]);
    const ofChecks = withoutEchoes(weakenings.filter((weakening) => weakening.kind === 'reduced'));
    const candidates = [...testsOf.keys(), ...ofChecks.flatMap((weakening) => reduced(weakening, locate))];
    const proven = withProofs(candidates, probes?.weakenings ?? [], {
      isAbout: (candidate, { before, test }) =>
        !candidate.mitigations?.some((name) => MITIGATIONS[name as WeakeningMitigation].effect === 'explains') &&
        [before, test].some((one) => one && (candidate.test === testId(one) || testsOf.get(candidate)?.includes(one))),
      placeOf: ({ path, line }) => locate(path, line),
    });
    return { candidates: proven, ...unlessUnread(change, 'test') };
  },
};
