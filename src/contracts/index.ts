import type { Policy } from '../config/index.js';
import { readReports } from '../evidence/report-files.js';
import type { Change } from '../model/change.js';
import { append } from '../model/collections.js';
import type { ContractEvidence, ContractOutcome, ContractRow, Obligation, Plan } from '../model/contract.js';
import type { CheckOptions } from '../model/options.js';
import type { Candidate } from '../model/rule.js';
import { firstFew } from '../model/words.js';
import { idsOf, normalised, TestPattern } from './patterns.js';
import { makePlan } from './plan.js';
import { defectOf, type EvidenceFile, outcomeOf, type RecordedCase, readEvidence } from './record.js';
import { lineFinder } from './schema.js';

/** What went wrong with a required test, and what would settle it. */
const UNMET: Partial<Record<ContractOutcome, readonly [string, string]>> = {
  failed: ['failed', 'Fix the failure, then run the environment again.'],
  flaky: ['is flaky: it passed only after failing', 'Make it pass without a retry, then run the environment again.'],
  skipped: ['was skipped', 'Make it run in this environment, or require it only where it can.'],
  absent: [
    'is absent from the results',
    "Restore the test, or make the environment's command run it; check the id with `plan`.",
  ],
};

/** Sets the evidence against the plan: requirement by test by environment. */
export async function verifyContract(change: Change, policy: Policy, options: CheckOptions): Promise<ContractEvidence> {
  const plan = await makePlan(change, policy, options);
  const files =
    options.evidence.length > 0
      ? readReports(options.evidence, options.cwd, 'evidence file', readEvidence).reports
      : [];
  const lineOf = lineFinder(change.head.tree.text(plan.contract) ?? '');
  const gaps: Candidate[] = [];
  const gap = (name: string, message: string, help: string, evidence: Candidate['evidence']): void => {
    gaps.push({
      file: plan.contract,
      line: lineOf(name),
      message,
      help,
      evidence,
      key: Object.values(evidence).join(' '),
    });
  };
  const again = (name: string): string =>
    `Run \`pr-test-guard run --environment ${name}\` on a clean checkout of this commit, and pass its evidence.`;

  const rejected = new Map(files.map((file) => [file, mismatchOf(file, plan) ?? defectOf(file)]));
  for (const [{ name, environment }, reason] of rejected) {
    if (reason)
      gap(environment, `The evidence for ${environment} in ${name} ${reason}.`, again(environment), {
        environment,
        outcome: 'rejected',
        file: name,
      });
  }
  const notes = [...plan.notes];
  const rows: ContractRow[] = [];
  for (const { name: environment, required } of plan.environments.filter((each) => each.required.length > 0)) {
    const given = files.filter((file) => file.environment === environment);
    const counted = given.filter((file) => !rejected.get(file));
    const own = rowsOf(
      required,
      environment,
      counted.flatMap(({ cases }) => cases),
    );
    if (counted.length === 0) {
      const outcome = given.length > 0 ? 'rejected' : 'missing';
      const needing = firstFew([...new Set(required.map(({ requirement }) => requirement))], 3);
      if (outcome === 'missing')
        gap(
          environment,
          `The evidence for ${environment} is missing, so ${needing} cannot be met.`,
          again(environment),
          { environment, outcome },
        );
      for (const row of own) rows.push({ ...row, outcome });
      continue;
    }
    for (const row of own) {
      rows.push(row);
      const { requirement, test, outcome } = row;
      const [what, help] = UNMET[outcome] ?? [];
      const problem = outcome === 'absent' && test.includes('*') ? 'matches no test' : what;
      if (help)
        gap(requirement, `${requirement} is not met in ${environment}: ${test} ${problem}.`, help, {
          requirement,
          test,
          environment,
          outcome,
        });
    }
    if (counted.some((file) => file.exit_status !== 0) && own.every(({ outcome }) => outcome === 'passed')) {
      notes.push(`The run in ${environment} failed on tests that the contract does not require.`);
    }
  }
  return {
    summary: { path: plan.contract, digest: plan.digest, commit: plan.commit, met: gaps.length === 0, rows },
    gaps,
    notes,
  };
}

function mismatchOf(file: EvidenceFile, plan: Plan): string | null {
  if (file.commit !== plan.commit)
    return `is stale: it is for commit ${file.commit.slice(0, 12)}, not ${plan.commit.slice(0, 12)}`;
  if (file.plan_digest !== plan.digest)
    return 'is stale: it is for another plan, made with another contract, base or override label';
  return file.intact ? null : 'was altered after the run: it does not agree with its digest';
}

/** A row for each planned test, and for each further result that the pattern names, such as a generated test. */
function rowsOf(required: readonly Obligation[], environment: string, cases: readonly RecordedCase[]): ContractRow[] {
  const byId = new Map<string, RecordedCase[]>();
  for (const each of cases) for (const id of new Set(idsOf(each))) append(byId, id, each);
  const rows = required.flatMap(({ requirement, title, pattern, tests }) => {
    const groups = new Map(tests.map((id) => [id, [...(byId.get(normalised(id)) ?? [])]]));
    const claimed = new Set([...groups.values()].flat());
    // One test of the source, by its id, needs no search.
    const isSettled = tests.includes(pattern) && claimed.size > 0;
    const matcher = new TestPattern(pattern);
    for (const each of isSettled ? [] : cases) {
      if (!claimed.has(each) && matcher.names(each))
        append(groups, tests.length === 1 && tests[0] === pattern ? pattern : each.id, each);
    }
    if (groups.size === 0) groups.set(pattern, []);
    return [...groups].map(([test, found]) => ({ requirement, title, test, environment, outcome: outcomeOf(found) }));
  });
  return [...new Map(rows.map((row) => [JSON.stringify([row.requirement, row.test]), row])).values()];
}
