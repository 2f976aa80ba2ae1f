import type { JudgedProbe } from '../model/probes.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';
import { editInWords, NOT_DEEP, survivors } from './shared/probe-outcome.js';

export const survivingProbe: Rule = {
  ...ruleEntry('surviving-probe'),
  weight: 'medium',
  summary: 'The tests still pass when a changed line is made wrong.',
  firesWhen:
    'A mutant of a changed line passes the tests, in a fresh process. Lines that no test runs survive without a run, ' +
    'neighbours in one finding. There is one finding a line, one for a function that can be emptied, and seven a file.',
  why: 'If the tests cannot tell the line from a wrong one, they will not notice when it breaks.',
  example:
    '+    if total >= 50:\n+        return 0\n\n # The tests try 10 and 80, so they also pass with `total > 50`.',
  quietWhen: [
    'The line only logs, counts, times or words a message.',
    'A mutant that does not compile or load is unviable.',
    'Where the tests are not proven to run the scratch copy of the file, the rule is inconclusive.',
  ],
  run(input): RuleOutcome {
    return input.probes ? survivors(input, 'PTG006', input.probes.mutations, describe) : NOT_DEEP;
  },
};

function describe(probe: JudgedProbe): Pick<Candidate, 'message' | 'help'> {
  return { message: `No test fails when ${editInWords(probe)}.`, help: `The tests need ${probe.hint}.` };
}
