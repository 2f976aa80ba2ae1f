import type { Analysis } from '../analysis/index.js';
import { copiedFunction, runsProductionCode, searchedFiles } from '../analysis/targeting/detached.js';
import { groupBy } from '../model/collections.js';
import { type Definition, symbolOf, testId } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { visitSteps } from '../model/walk.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';
import { lowers, shared } from './shared/mitigations.js';

/** A test that looks at a production file's text, or at a copy of one of its functions. */
interface Detached {
  readonly test: Definition;
  readonly isOld: boolean;
  readonly line: number;
  readonly subject: string;
  readonly original?: Definition;
}

export const detachedTest: Rule = {
  ...ruleEntry('detached-test'),
  weight: 'medium',
  summary: 'A new test never runs the code that it is about.',
  firesWhen:
    "A new test calls no production code, and either searches the text of a production source file or checks a copy of a production function that the test code holds. So does an old test of this kind whose texts are edited along with that file. A file's tests of one subject are one finding.",
  why: 'Such a test passes when the code is broken. A search fails on a harmless rewrite, and a copy never notices a change.',
  example:
    '+def test_fetch_gives_up_in_time():\n+    source = Path("news/feed.py").read_text()\n+    assert "timeout=10" in source',
  quietWhen: [
    'It bans a text, sweeps over many files, or compares two files.',
    'It also runs production code, as when it reads what that generated or compares it with a simple version.',
    'The file is no source code, such as a style sheet or a workflow.',
  ],
  mitigations: {
    ...shared('existing-test'),
    'run-nearby': lowers('Most of the changed tests of its file run production code, so the search is only an extra.'),
    'unchanged-subject': lowers(
      'The change does not alter the file that the test searches, so the test may pin a convention.',
    ),
  },
  run({ change }): RuleOutcome {
    const detached = change.touchedTests.flatMap(({ test, before }) =>
      detachmentOf(test, before !== null, change).filter(
        ({ subject }) => !before || followsEdit(test, before, subject, change),
      ),
    );
    const groups = groupBy(detached, ({ test, subject, original }) => `${test.path}\0${subject}\0${original?.name}`);
    const candidates = [...groups.values()].flatMap((group) => {
      const [first, ...others] = group.toSorted((left, right) => Number(left.isOld) - Number(right.isOld));
      return first ? [describe(first, others.length, change)] : [];
    });
    return { candidates, ...unlessUnread(change, 'test') };
  },
};

/** An old test counts where it is given new text to look for, along with a change of the file that it searches. */
function followsEdit(test: Definition, before: Definition, subject: string, { files }: Analysis): boolean {
  const old = new Set(stringsIn(before));
  const fresh = stringsIn(test).filter((text) => !old.has(text));
  return fresh.length > 0 && files.some(({ path, behaviour }) => path === subject && behaviour.length > 0);
}

function stringsIn(test: Definition): string[] {
  const found: string[] = [];
  visitSteps(test.detail().body, {
    expr: (expr) => void (expr.kind === 'literal' && expr.type === 'string' && found.push(expr.value)),
  });
  return found;
}

function detachmentOf(test: Definition, isOld: boolean, change: Analysis): Detached[] {
  const { graph, quality } = change;
  for (const { check, written, line, inHelper } of quality.trace(test).checks) {
    const [searched] = searchedFiles(check, test, graph);
    // The trace puts a helper's result in the place of its call, so a copy shows in the check as it is written.
    const original = searched || inHelper ? undefined : copiedFunction(written, test, change, graph);
    const subject = searched ?? original?.path;
    if (subject) return runsProductionCode(test, graph) ? [] : [{ test, isOld, line, subject, original }];
  }
  return [];
}

function describe({ test, isOld, line, subject, original }: Detached, others: number, change: Analysis): Candidate {
  const { files, graph } = change;
  const siblings = [...graph.touchedTests].filter(({ path }) => path === test.path);
  const running = original ? [] : siblings.filter((sibling) => runsProductionCode(sibling, graph));
  const more = others ? `, like ${counted(others, 'other test')} of this file` : '';
  return {
    file: test.path,
    line,
    message: original
      ? `\`${test.name}\` checks its own copy of \`${symbolOf(original)}\` and never runs the one in ${subject}${more}.`
      : `\`${test.name}\` searches the text of ${subject} and never runs it${more}.`,
    help: original ? 'Import the real function, and delete the copy.' : 'Call the code, and check what it does.',
    evidence: { test: testId(test), subject },
    key: `${subject}:${original?.name ?? ''}`,
    test: testId(test),
    mitigations: applying({
      'existing-test': isOld,
      'run-nearby': running.length * 2 > siblings.length,
      'unchanged-subject': !original && !files.some(({ path }) => path === subject),
    }),
  };
}
