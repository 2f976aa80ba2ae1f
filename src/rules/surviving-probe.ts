import type { MutationKind } from '../model/mutation.js';
import type { JudgedProbe } from '../model/probes.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { excerpt, NOT_DEEP, survivors } from './probe-outcome.js';
import type { Rule } from './rule.js';

export const survivingProbe: Rule = {
  ...ruleEntry('surviving-probe'),
  weight: 'medium',
  summary: 'The tests still pass when a changed line is made wrong.',
  firesWhen:
    'A mutation of a changed line passes the whole test command. On a line that coverage shows to be uncovered, or ' +
    'in a file that no test loads, the mutation survives without being run.',
  why: 'If the tests cannot tell the line from a wrong one, they will not notice when it breaks.',
  example:
    '+    if total >= 50:\n+        return 0\n\n # The tests try 10 and 80, so they also pass with `total > 50`.',
  quietWhen: [
    'The line only logs, counts, times or words a message.',
    'A mutation that does not load, or whose file the tests are not proven to run from the scratch tree, is inconclusive.',
  ],
  run(input): RuleOutcome {
    return input.probes ? survivors(input, 'PTG006', input.probes.mutations, describe) : NOT_DEEP;
  },
};

const HELP: Readonly<Record<string, string>> = {
  'comparison-boundary': 'Add a test with a value exactly on the boundary.',
  'boolean-return': 'Add a test that reaches this return and checks its value.',
  'status-code': 'Add a test that checks this exact status.',
  'negated-condition': 'Test both sides of the condition, and check what differs between them.',
  'boolean-operator': 'Add a test in which only one of the operands holds.',
  'removed-raise': 'Add a test that expects this error.',
  'removed-statement': 'Check the effect of this statement in a test, or remove it if it has none.',
  'emptied-body': 'Add a test that checks what the function returns or does.',
} satisfies Partial<Record<MutationKind, string>>;

function describe({ label, result }: JudgedProbe): Pick<Candidate, 'message' | 'help'> {
  const { original, replacement, kind } = result;
  const edit = replacement === '' ? 'is removed' : `becomes \`${excerpt(replacement)}\``;
  const subject =
    kind === 'emptied-body'
      ? `the body of \`${label}\` is emptied`
      : `\`${excerpt(original)}\` in \`${label}\` ${edit}`;
  return {
    message: `No test fails when ${subject}.`,
    help: HELP[kind] ?? 'Add a test that fails with this edit.',
  };
}
