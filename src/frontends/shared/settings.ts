import { refuseExecutionIfPrivileged } from '../../execution/process/privileged.js';
import { UserError } from '../../model/errors.js';
import type { CheckOptions, DeepOptions, PullRequest } from '../../model/options.js';
import { CONFIDENCES } from '../../model/rule.js';
import { type AssistSettings, toAssistOptions } from './assist-settings.js';
import { progressBar } from './progress-bar.js';
import { logTo, type Terminal } from './terminal.js';
import { invalidValue, oneOf, seconds, wholeNumber, wordsOfLists } from './values.js';

/** The options of a check as the user typed them, as flags or as the Action's inputs. */
export interface Settings extends AssistSettings {
  readonly base?: string;
  readonly head?: string;
  readonly workingTree?: boolean;
  readonly staged?: boolean;
  readonly config?: string | false;
  readonly configFrom?: string;
  readonly failOn?: readonly string[];
  readonly minConfidence?: string;
  readonly coverage?: readonly string[];
  readonly coverageContexts?: readonly string[];
  readonly testResults?: readonly string[];
  readonly deep?: boolean;
  readonly testCommand?: string;
  readonly maxProbes?: string;
  readonly jobs?: string;
  readonly timeBudget?: string;
  readonly shard?: string;
  readonly contract?: string;
  readonly evidence?: readonly string[];
}

/** What differs between the front ends. */
export interface FrontEnd {
  readonly cwd: string;
  readonly configFrom: CheckOptions['configFrom'];
  readonly configOnDisk: boolean;
  readonly pullRequest: PullRequest | null;
  readonly terminal: Terminal;
  /** What stands before an option's name in a message. */
  readonly prefix: '--' | '';
}

export function toCheckOptions(settings: Settings, { prefix, terminal, ...frontEnd }: FrontEnd): CheckOptions {
  const configFrom = settings.configFrom ?? frontEnd.configFrom;
  return {
    ...frontEnd,
    log: logTo(terminal),
    onProgress: progressBar(terminal),
    config: settings.config ?? null,
    configFrom: oneOf(`${prefix}config-from`, configFrom, ['head', 'base']),
    failOn: wordsOfLists(settings.failOn),
    minConfidence:
      settings.minConfidence === undefined
        ? undefined
        : oneOf(`${prefix}min-confidence`, settings.minConfidence, CONFIDENCES),
    coverage: settings.coverage ?? [],
    coverageContexts: settings.coverageContexts ?? [],
    testResults: settings.testResults ?? [],
    deep: toDeepOptions(settings, prefix, terminal),
    assist: toAssistOptions(settings, prefix, frontEnd.cwd, terminal.env),
    contract: settings.contract ?? null,
    evidence: settings.evidence ?? [],
  };
}

function toDeepOptions(settings: Settings, prefix: string, { env }: Terminal): DeepOptions | null {
  const { testCommand, maxProbes, jobs, timeBudget, shard } = settings;
  const bounds = {
    maxProbes: maxProbes === undefined ? null : wholeNumber(`${prefix}max-probes`, maxProbes, 0),
    jobs: jobs === undefined ? 1 : wholeNumber(`${prefix}jobs`, jobs, 1),
    timeBudgetSeconds: timeBudget === undefined ? null : seconds(`${prefix}time-budget`, timeBudget),
    shard: shard === undefined ? null : parseShard(`${prefix}shard`, shard),
  };
  if (!settings.deep) return null;
  refuseExecutionIfPrivileged('Deep mode', env);
  if (!testCommand?.trim()) {
    throw new UserError(
      `${prefix}deep needs ${prefix}test-command.`,
      `Set ${prefix}test-command to the command that runs the tests, such as "pytest -q" or "npm test".`,
    );
  }
  return { testCommand, ...bounds };
}

function parseShard(name: string, value: string): DeepOptions['shard'] {
  const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw invalidValue(name, value, 'I/N with I from 1 to N, such as 2/4');
}
