import { oneOf, type Settings } from '../frontend/settings.js';

/** An empty input is an unset one: that is all that a workflow expression can say. */
export function input(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}

/** One item a line. */
export function listInput(name: string): string[] {
  return (input(name) ?? '')
    .split('\n')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function booleanInput(name: string): boolean {
  return oneOf(name, input(name) ?? 'false', ['true', 'false']) === 'true';
}

export function readSettings(): Settings {
  return {
    base: input('base'),
    head: input('head'),
    config: input('config'),
    configFrom: input('config-from'),
    failOn: listInput('fail-on'),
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
  };
}
