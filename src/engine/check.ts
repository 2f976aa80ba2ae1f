import { type Analysis, analyseChange } from '../analysis/index.js';
import { loadPolicy, type Policy } from '../config/index.js';
import { checkpoint } from '../model/host.js';
import type { CheckOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import { buildReport } from '../report/build.js';
import { verdictOf } from '../report/verdict.js';
import { RULES } from '../rules/index.js';
import type { Evidence } from '../rules/rule.js';
import { collects } from '../runners/collects.js';
import type { OpenChange } from './index.js';

/** The whole pipeline: commits to facts, facts and evidence to findings, findings and policy to a report. */
export async function check({ comparison, options, parse }: OpenChange): Promise<Report> {
  const policy = await loadPolicy(comparison, options);
  const title = options.pullRequest?.title;
  const titled = title ? { ...comparison, headlines: () => [title] } : comparison;
  const change = await analyseChange(titled, policy.config, collects, parse);
  await checkpoint(comparison.host);
  const evidence = await gatherEvidence(change, policy, options);
  const input = { change, policy, ...evidence };
  const active = RULES.filter((rule) => policy.levelOf(rule.id) !== 'off');
  const outcomes = new Map(active.map((rule) => [rule.id, rule.run(input)]));
  const report = buildReport(input, outcomes);
  if (!options.assist) return report;
  const { assistCheck } = await import('../assist/index.js');
  // The report is complete by now, and of all its fields the model can move only the verdict.
  const assisted = { ...report, assist: await assistCheck(report, input, options, options.assist) };
  return { ...assisted, verdict: verdictOf(assisted) };
}

// Each reader loads only when its input is given. Bad input stops the run before any test is executed.
async function gatherEvidence(change: Analysis, policy: Policy, options: CheckOptions): Promise<Evidence> {
  const coverage = options.coverage.length
    ? await (await import('../evidence/coverage/index.js')).readCoverage(change, options)
    : null;
  const contexts = options.coverageContexts.length
    ? await (await import('../evidence/coverage/contexts.js')).readContexts(change, options)
    : null;
  const results = options.testResults.length
    ? await (await import('../evidence/results/index.js')).readResults(change, options)
    : null;
  const contract =
    options.contract !== null || options.evidence.length
      ? await (await import('../contracts/index.js')).verifyContract(change, policy, options)
      : null;
  const gates = await (await import('../gates/index.js')).compareGates(change, policy, options);
  const unrun = await (await import('../gates/collection/index.js')).unrunTests(change);
  const triage = policy.config.triage.enabled
    ? await (await import('../triage/index.js')).runTriage(change, policy, options)
    : null;
  const log = (text: string): void => options.log(triage ? triage.redact(text) : text);
  const probes = options.deep
    ? await (await import('../mutation/index.js')).runProbes(
        change,
        policy,
        { ...options, log },
        options.deep,
        coverage,
      )
    : null;
  return { coverage, contexts, results, contract, gates, unrun, triage, probes };
}
