import type { Analysis } from '../analysis/index.js';
import type { TestRun } from '../execution/test-command.js';
import {
  type AssistJob,
  type AssistOptions,
  type AssistReport,
  type JobResults,
  type JobState,
  MOST,
  stateOfJobs,
  type Usage,
} from '../model/assist.js';
import { messageOf } from '../model/errors.js';
import type { CheckOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { RuleInput } from '../rules/rule.js';
import { admit } from './admission.js';
import { claims } from './claims.js';
import { secretsIn } from './environment.js';
import { failuresInResults, failuresInRun } from './failures.js';
import { type CommandResult, type Job, type JobContext, type JobOutcome, skipped, type TestFailure } from './job.js';
import { Material } from './material.js';
import { Model } from './model/index.js';
import { review } from './review/index.js';
import { Secrets } from './secrets.js';
import { tests } from './tests/index.js';
import { triage } from './triage.js';

const JOBS: { readonly [Name in AssistJob]: Job<NonNullable<JobResults[Name]>> } = { claims, review, triage, tests };
const NO_USAGE: Usage = { requests: 0, input_tokens: 0, output_tokens: 0, estimated: false, cost: null };

export function assistCheck(
  report: Report,
  input: RuleInput,
  options: CheckOptions,
  assist: AssistOptions,
): Promise<AssistReport> {
  const { change, results } = input;
  const failures = (): TestFailure[] | null => results && failuresInResults(results);
  return runAssist({ change, options, checked: { report, input }, failures }, assist);
}

/** `run` is null where `affected` ran no tests. */
export function assistRun(
  run: TestRun | null,
  change: Analysis,
  options: CheckOptions,
  assist: AssistOptions,
): Promise<AssistReport> {
  return runAssist({ change, options, checked: null, failures: () => run && failuresInRun(run) }, assist);
}

/** Runs the jobs that were asked for, one after another. Only an interrupt makes it throw. */
async function runAssist(found: CommandResult, assist: AssistOptions): Promise<AssistReport> {
  const { host } = found.change.comparison;
  const { provider, name, key } = assist.endpoint;
  const secrets = new Secrets([key ?? '', ...secretsIn(host.env)]);
  const context = await openJobContext(found, assist, secrets).catch(messageOf);
  const jobs: Partial<Record<AssistJob, JobState>> = {};
  const results = { claims: null, review: null, triage: null, tests: null };
  for (const job of assist.jobs) {
    const { state, reason, result } = typeof context === 'string' ? skipped(context) : await perform(job, context);
    host.signal.throwIfAborted();
    // A server's error may quote the key.
    jobs[job] = { state, reason: reason && (await secrets.hide(reason, MOST.sentence)) };
    Object.assign(results, { [job]: result });
  }
  const usage = typeof context === 'string' ? NO_USAGE : context.model.budget.usage;
  return { ...stateOfJobs(jobs), model: `${provider}/${name}`, jobs, usage, ...results };
}

async function openJobContext(found: CommandResult, assist: AssistOptions, secrets: Secrets): Promise<JobContext> {
  const { change, options } = found;
  const { config, budget } = await admit(change.comparison, options, assist);
  const model = new Model(assist.endpoint, config, budget, secrets, change.comparison.host.signal);
  return { ...found, config, model, secrets, material: new Material(change, options.pullRequest, secrets) };
}

async function perform(job: AssistJob, context: JobContext): Promise<JobOutcome<unknown>> {
  if (context.change.files.length === 0 && job !== 'triage') return skipped('Nothing changed.');
  // Each shard has survivors of its own. The rest would be paid for again with every shard.
  if ((context.options.deep?.shard?.index ?? 1) > 1 && job !== 'tests') return skipped('The first shard does it.');
  try {
    return await JOBS[job](context);
  } catch (error) {
    return { state: 'failed', reason: messageOf(error), result: null };
  }
}
