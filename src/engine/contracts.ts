// The commands for test contracts.

import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Analysis, analyseChange } from '../analysis/index.js';
import { loadPolicy, type Policy } from '../config/index.js';
import { verifyContract } from '../contracts/index.js';
import { makePlan } from '../contracts/plan.js';
import { defectOf, evidenceText, outcomeOf } from '../contracts/record.js';
import { contractReductions } from '../contracts/reductions.js';
import { type RunRequest, recordRun } from '../contracts/run.js';
import type { Plan } from '../model/contract.js';
import type { Report } from '../model/report.js';
import { buildReport } from '../report/build.js';
import { contractNotMet } from '../rules/contract-not-met.js';
import { gateWeakened } from '../rules/gate-weakened.js';
import { RULES } from '../rules/index.js';
import { collects } from '../runners/collects.js';
import type { OpenChange } from './index.js';
import { writeOutputFile } from './output-file.js';

/** As `timeout` reports it. */
const TIMED_OUT = 124;

/** The label that approves a reduction is the one that the base names. */
async function analyse({ comparison, options, parse }: OpenChange): Promise<{ change: Analysis; policy: Policy }> {
  const policy = await loadPolicy(comparison, { ...options, configFrom: 'base' });
  return { policy, change: await analyseChange(comparison, policy.config, collects, parse) };
}

export async function plan(open: OpenChange): Promise<Plan> {
  const { change, policy } = await analyse(open);
  return makePlan(change, policy, open.options);
}

export interface FinishedRun {
  readonly exitStatus: number;
  /** Plain sentences. */
  readonly summary: readonly string[];
  /** The absolute path of the evidence. */
  readonly file: string;
}

/** Runs one environment and writes its evidence to `output`. */
export async function run(open: OpenChange, request: RunRequest & { readonly output: string }): Promise<FinishedRun> {
  const { options } = open;
  const file = resolve(options.cwd, request.output);
  const { change, policy } = await analyse(open);
  const frozen = await makePlan(change, policy, options);
  // An unwritable path is found before the tests run, and a run that is cut short leaves no earlier evidence behind.
  writeOutputFile(file, '');
  rmSync(file);
  const recorded = await recordRun(frozen, change, options, request);
  writeOutputFile(file, evidenceText(recorded));

  const outcomes = recorded.cases.map((each) => outcomeOf([each]));
  const counts = ['passed', 'failed', 'flaky', 'skipped'].map(
    (name) => `${outcomes.filter((each) => each === name).length} ${name}`,
  );
  const defect = defectOf(recorded);
  const summary = [
    `${recorded.environment}: exit status ${recorded.exit_status}; ${counts.join(', ')}.`,
    `Evidence for commit ${recorded.commit.slice(0, 12)} is in ${request.output}.`,
    ...(defect ? [`It will not count, since it ${defect}.`] : []),
  ];
  return { exitStatus: recorded.timed_out ? TIMED_OUT : recorded.exit_status, summary, file };
}

/** A check that judges the contract alone. No configuration lowers or hides what it finds unmet. */
export async function verify(open: OpenChange): Promise<Report> {
  const { change, policy: configured } = await analyse(open);
  const policy: Policy = {
    ...configured,
    levelOf: (id) => (id === contractNotMet.id ? 'error' : configured.levelOf(id)),
    ignores: () => false,
  };
  const contract = await verifyContract(change, policy, open.options);
  const gates = { weakenings: await contractReductions(change, contract.summary.path), unreadable: [], notes: [] };
  const none = { coverage: null, contexts: null, results: null, unrun: [], triage: null, probes: null };
  const input = { change: { ...change, units: [] }, policy, contract, gates, ...none };
  const outcomes = RULES.filter(({ id }) => policy.levelOf(id) !== 'off').map((rule) => {
    const isJudged = rule === contractNotMet || rule === gateWeakened;
    return [
      rule.id,
      isJudged ? rule.run(input) : { candidates: [], skipped: '`verify` judges the test contract alone.' },
    ] as const;
  });
  return buildReport(input, new Map(outcomes));
}
