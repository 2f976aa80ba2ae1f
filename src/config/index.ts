import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import type { Level } from '../model/rule.js';
import { type ConfigEdit, chooseConfig, editOf } from './choice.js';
import { DEFAULTS } from './defaults.js';
import { configPaths } from './files.js';
import { globMatcher } from './globs.js';
import { findRule, requireRule } from './rules.js';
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
  const demanded = [...new Set(options.failOn.map((name) => requireRule(name, 'fail-on').id))];
  const paths = configPaths(comparison.root, options);
  const chosen = await chooseConfig(comparison, paths, options);
  const required = options.contract === null ? demanded : [...new Set([...demanded, CONTRACT_RULE])];
  const guarded = chosen.selfSupplied ? required : [];
  const config = withFailOn(guard(chosen.config, guarded), demanded);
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
    ignores: (path, ruleId) =>
      ruleId !== CONTRACT_RULE && ignored(path) && (ruleId ? !guarded.includes(ruleId) : guarded.length === 0),
    excuses: (ruleId) => overridden && !NEVER_EXCUSED.includes(ruleId),
  };
}

/** A rule's level once `fail_on` and `triage.enabled` have had their say. */
export function levelIn(config: Config, ruleId: string): Level {
  const level = config.rules[ruleId] ?? 'off';
  if (level === 'off' || (!config.triage.enabled && findRule(ruleId)?.needs === 'triage')) return 'off';
  return config.policy.fail_on.includes(ruleId) ? 'error' : level;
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

function withFailOn(config: Config, ruleIds: readonly string[]): Config {
  return { ...config, policy: { ...config.policy, fail_on: [...new Set([...config.policy.fail_on, ...ruleIds])] } };
}

function overrideNote(label: string): string {
  const limit = `except for ${NEVER_EXCUSED.join(' and ')}`;
  return `The override label \`${label}\` turns errors into warnings and accepts inconclusive rules, ${limit}.`;
}

function guardNote(ruleIds: readonly string[]): string {
  const setAside = 'its paths.tests, assertions and override label are set aside';
  return `The head's configuration cannot lower or hide ${ruleIds.join(', ')}, which the workflow requires: ${setAside}.`;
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
