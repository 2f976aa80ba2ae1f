import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import { type Confidence, isBelow, type Level } from '../model/rule.js';
import { firstFew } from '../model/words.js';
import { type ConfigEdit, chooseConfig, editOf } from './choice.js';
import { DEFAULTS, defaultConfig } from './defaults.js';
import { configPaths } from './files.js';
import { globMatcher } from './globs.js';
import { ALL_RULES, findRule, meansAll, requireRule } from './rules.js';
import type { Config } from './schema.js';

export type { Config };

/** The configuration in force for one run. */
export interface Policy {
  readonly config: Config;
  /** The file that it comes from; null for the defaults. */
  readonly source: string | null;
  /** The pull request carries the override label. */
  readonly overridden: boolean;
  readonly notes: readonly string[];
  /** The tracked configuration on each side, when the change touches it. An absent file gives the defaults. */
  readonly edit: ConfigEdit | null;
  levelOf(ruleId: string): Level;
  /** Whether a finding of this rule and grade is an error, before the override label has its say. */
  failsOn(ruleId: string, confidence: Confidence): boolean;
  /** Whether a waiver may excuse this rule's errors. */
  waivesErrors(ruleId: string): boolean;
  /**
   * Pass the rule: a configuration that the pull request brings cannot hide one that the workflow names. Nothing hides
   * an unmet contract, whose findings merely point at the contract's file.
   */
  ignores(path: string, ruleId?: string): boolean;
  /** Whether the override label turns this rule's errors into warnings and accepts it as inconclusive. */
  excuses(ruleId: string): boolean;
}

const CONTRACT_RULE = 'PTG017';
/** A failed run, and a required test that did not pass. */
const NEVER_EXCUSED = ['PTG014', CONTRACT_RULE];

export async function loadPolicy(comparison: Comparison, options: CheckOptions): Promise<Policy> {
  const demanded = [
    ...new Set(options.failOn.map((name) => (meansAll(name) ? ALL_RULES : requireRule(name, 'fail-on').id))),
  ];
  const paths = configPaths(comparison.root, options);
  const chosen = await chooseConfig(comparison, paths, options);
  const named = demanded.flatMap((id) => (id === ALL_RULES ? rulesOnByDefault() : id));
  const required = [...new Set([...named, ...(options.contract === null ? [] : [CONTRACT_RULE])])];
  const guarded = chosen.selfSupplied ? required : [];
  const config = withOptions(guard(chosen.config, guarded), demanded, options.minConfidence);
  const leastGradeOf = (ruleId: string): Confidence =>
    guarded.includes(ruleId) ? (options.minConfidence ?? DEFAULTS.policy.min_confidence) : config.policy.min_confidence;
  const label = config.policy.override_label;
  const overridden = options.pullRequest?.labels.some((name) => name.toLowerCase() === label.toLowerCase()) ?? false;
  const ignored = globMatcher(config.paths.ignore);
  return {
    config,
    source: chosen.source,
    overridden,
    notes: [
      ...(overridden ? [overrideNote(label)] : []),
      ...chosen.notes,
      ...(guarded.length ? [guardNote(guarded)] : []),
      ...idleErrorNotes(config),
    ],
    edit: await editOf(comparison, paths),
    levelOf: (ruleId) => levelIn(config, ruleId),
    failsOn: (ruleId, confidence) => levelIn(config, ruleId) === 'error' && !isBelow(confidence, leastGradeOf(ruleId)),
    waivesErrors: (ruleId) => config.policy.waive_errors.includes(ruleId) && !guarded.includes(ruleId),
    ignores: (path, ruleId) =>
      ruleId !== CONTRACT_RULE && ignored(path) && (ruleId ? !guarded.includes(ruleId) : guarded.length === 0),
    excuses: (ruleId) => overridden && !NEVER_EXCUSED.includes(ruleId),
  };
}

/** A rule's level once `fail_on` and `triage.enabled` have had their say. */
export function levelIn(config: Config, ruleId: string): Level {
  const level = config.rules[ruleId] ?? 'off';
  if (level === 'off' || (!config.triage.enabled && findRule(ruleId)?.needs === 'triage')) return 'off';
  return config.policy.fail_on.some((id) => id === ruleId || id === ALL_RULES) ? 'error' : level;
}

function rulesOnByDefault(): string[] {
  const config = defaultConfig();
  return Object.keys(config.rules).filter((id) => levelIn(config, id) !== 'off');
}

/** Takes out of a configuration every setting that could lower or hide these rules. */
function guard(config: Config, ruleIds: readonly string[]): Config {
  if (ruleIds.length === 0) return config;
  const guardsTriage = ruleIds.some((id) => findRule(id)?.needs === 'triage');
  return {
    ...config,
    rules: { ...config.rules, ...Object.fromEntries(ruleIds.map((id) => [id, 'error'])) },
    policy: { ...config.policy, override_label: config.policy.override_label && DEFAULTS.policy.override_label },
    paths: { ...config.paths, tests: DEFAULTS.paths.tests },
    assertions: DEFAULTS.assertions,
    triage: guardsTriage ? { ...DEFAULTS.triage, enabled: true } : config.triage,
  };
}

function withOptions(config: Config, failOn: readonly string[], least = config.policy.min_confidence): Config {
  const rules = [...new Set([...config.policy.fail_on, ...failOn])];
  return { ...config, policy: { ...config.policy, fail_on: rules, min_confidence: least } };
}

function overrideNote(label: string): string {
  const limit = `except for ${NEVER_EXCUSED.join(' and ')}`;
  return `The override label \`${label}\` turns errors into warnings and accepts inconclusive rules, ${limit}.`;
}

function guardNote(ruleIds: readonly string[]): string {
  const setAside =
    'its paths.tests, assertions and override label are set aside, as are min_confidence and waive_errors for them';
  return `The head's configuration cannot lower or hide ${firstFew(ruleIds, 8)}, which the workflow requires: ${setAside}.`;
}

/** Someone who asks for an error expects a gate, and must hear that there is none. */
function idleErrorNotes(config: Config): string[] {
  const idle = Object.keys(config.rules).filter(
    (id) => (config.rules[id] === 'error' || config.policy.fail_on.includes(id)) && levelIn(config, id) === 'off',
  );
  const note = (ids: readonly string[], cause: string): string[] =>
    ids.length ? [`${ids.join(', ')} cannot fail the check: ${cause}.`] : [];
  const off = idle.filter((id) => config.rules[id] === 'off');
  const disabled = idle.filter((id) => !off.includes(id));
  return [...note(off, '`off` wins over fail-on'), ...note(disabled, 'triage is not enabled')];
}
