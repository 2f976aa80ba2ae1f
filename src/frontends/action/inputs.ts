import { getInput, getMultilineInput } from '@actions/core';
import { UserError } from '../../model/errors.js';
import type { Settings } from '../shared/settings.js';
import { oneOf } from '../shared/values.js';

/** An empty input is an unset one: that is all that a workflow expression can say. */
export function input(name: string): string | undefined {
  return getInput(name) || undefined;
}

/** One item a line. */
export function listInput(name: string): string[] {
  return getMultilineInput(name).filter(Boolean);
}

// The toolkit's reader of booleans refuses an empty input, and its message names no remedy.
export function booleanInput(name: string, fallback = false): boolean {
  return oneOf(name, input(name) ?? String(fallback), ['true', 'false']) === 'true';
}

/** The inputs that ask for evidence or a gate, and the commands that honour them. */
const HONOURED_BY: Readonly<Record<string, readonly string[]>> = {
  'fail-on': ['check', 'verify'],
  'min-confidence': ['check', 'verify'],
  coverage: ['check'],
  'coverage-contexts': ['check'],
  'test-results': ['check'],
  deep: ['check'],
  assist: ['check', 'affected'],
  contract: ['check', 'run', 'verify'],
  evidence: ['check', 'verify'],
  environment: ['run'],
  reports: ['merge', 'publish'],
  run: ['affected'],
};

/** A step that passed over such an input would be green without the gate that it seems to have. */
export function refuseUnusedInputs(command: string): void {
  for (const [name, commands] of Object.entries(HONOURED_BY)) {
    if (commands.includes(command) || (input(name) ?? 'false').toLowerCase() === 'false') continue;
    throw new UserError(
      `The command ${command} does not use the input ${name}.`,
      command === 'merge'
        ? "Remove it here; the shards' own inputs decide the merged report."
        : `Give it to a step whose command is ${commands.join(' or ')}.`,
    );
  }
}

export function readSettings(): Settings {
  return {
    base: input('base'),
    head: input('head'),
    config: input('config'),
    configFrom: input('config-from'),
    failOn: listInput('fail-on'),
    minConfidence: input('min-confidence'),
    coverage: listInput('coverage'),
    coverageContexts: listInput('coverage-contexts'),
    testResults: listInput('test-results'),
    deep: booleanInput('deep'),
    testCommand: input('test-command'),
    maxProbes: input('max-probes'),
    jobs: input('jobs'),
    timeBudget: input('time-budget'),
    shard: input('shard'),
    contract: input('contract'),
    evidence: listInput('evidence'),
    assist: listInput('assist'),
    model: input('model'),
    modelUrl: input('model-url'),
    modelKey: input('model-key'),
    modelPrices: input('model-prices'),
    assistMaxTokens: input('assist-max-tokens'),
    assistMaxCost: input('assist-max-cost'),
    assistDailyTokens: input('assist-daily-tokens'),
    assistDailyCost: input('assist-daily-cost'),
    assistLedger: input('assist-ledger'),
    assistRepositories: listInput('assist-repositories'),
  };
}
