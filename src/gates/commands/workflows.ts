import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { inFolder } from '../../runners/folders.js';
import { RUNNERS } from '../../runners/index.js';
import type { Cited, Run, Weakness } from '../../runners/settings/model.js';
import { retrying } from '../../runners/settings/retries.js';
import { at, COMPUTED, entriesOf, isTable, listOf, stringsOf } from '../../runners/settings/values.js';
import { isComputed } from '../../runners/shell/options.js';
import { WORKFLOW } from '../files.js';
import { type Caller, type Follower, withAddedOptions } from './follow.js';
import type { ShellMode } from './shell.js';

type Keys = readonly (string | number)[];

interface Workflow {
  readonly path: string;
  readonly text: string;
  readonly value: unknown;
  /** Where the value under these keys starts. */
  lineOf(keys: Keys): number;
}

const MAX_NESTING = 6;
const GUARD_ACTION = /(^|\/)(pr-test-guard|ptg)(-action)?(@|$)/i;
/** Actions that may run tests of their own accord. */
const RUNS_TESTS = /test|tox|nox|cibuildwheel|coverage-report/i;
const SERVES_TESTS = /setup|install|cache|upload|publish|reporter|summary|results?\b/i;
/** The inputs through which actions such as a retry wrapper take a command. */
const COMMAND_INPUTS = ['run', 'command', 'script'];

/** The commands of all workflows. One that only others call is read through its callers. */
export function workflowRuns(follower: Follower): Run[] {
  return follower.side.find(WORKFLOW).flatMap((path) => {
    const workflow = follower.side.read(path, parseWorkflow);
    if (!workflow) return [];
    const on = at(workflow.value, 'on');
    const events = isTable(on) ? Object.keys(on) : stringsOf(on);
    if (events.length === 1 && events[0] === 'workflow_call') return [];
    const kind = triggerWeakness(events, at(on, 'push'));
    const place = { path, line: workflow.lineOf(['on']), text: `on: ${events.join(', ')}` };
    return jobRuns(follower, workflow, {
      origin: '',
      script: '',
      trail: [],
      weaknesses: kind ? [{ ...place, kind }] : [],
    });
  });
}

function triggerWeakness(events: readonly string[], push: unknown): Weakness['kind'] | null {
  if (events.length === 0 || events.some((event) => /^(pull_request|merge_group|workflow_run)/.test(event)))
    return null;
  if (!events.includes('push')) return 'disabled';
  const branches = stringsOf(at(push, 'branches'));
  if (branches.length === 0) return at(push, 'tags') && !at(push, 'branches-ignore') ? 'disabled' : null;
  return branches.some((branch) => /^\*+$/.test(branch)) ? null : 'after-merge';
}

function parseWorkflow(text: string, path: string): Workflow {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, uniqueKeys: false });
  if (document.errors[0]) throw document.errors[0];
  const lineOf = (keys: Keys): number => {
    let node: Node | null | undefined = document.contents;
    for (const key of keys) {
      const inner: unknown = isMap(node) || isSeq(node) ? node.get(key, true) : undefined;
      if (!inner) break;
      node = isAlias(inner) ? inner.resolve(document) : (inner as Node);
    }
    const isBlock = isScalar(node) && node.type?.startsWith('BLOCK');
    return lineCounter.linePos(node?.range?.[0] ?? 0).line + (isBlock ? 1 : 0);
  };
  return { path, text, value: document.toJS(), lineOf };
}

function jobRuns(follower: Follower, workflow: Workflow, caller: Caller): Run[] {
  return entriesOf(at(workflow.value, 'jobs')).flatMap(([id, job]) => {
    const keys = ['jobs', id];
    const weaknesses = [...caller.weaknesses, ...switchesOf(workflow, keys, job)];
    const context = { ...caller, origin: `${caller.origin}${workflow.path}#${id} `, weaknesses };
    const uses = at(job, 'uses');
    if (typeof uses !== 'string') {
      const setting = (key: string): unknown =>
        at(job, 'defaults', 'run', key) ?? at(workflow.value, 'defaults', 'run', key);
      const isWindows = /windows/i.test(JSON.stringify(at(job, 'runs-on') ?? ''));
      const defaults = {
        shell: setting('shell') ?? (isWindows ? 'pwsh' : undefined),
        folder: setting('working-directory'),
      };
      return stepRuns(follower, workflow, [...keys, 'steps'], at(job, 'steps'), defaults, context);
    }
    const inner = { ...context, trail: [...caller.trail, cite(workflow, [...keys, 'uses'], uses)] };
    const called = caller.trail.length < MAX_NESTING && follower.side.read(inFolder('.', uses), parseWorkflow);
    return called ? jobRuns(follower, called, inner) : [unknownRun(uses, inner)];
  });
}

function stepRuns(
  follower: Follower,
  workflow: Workflow,
  keys: Keys,
  steps: unknown,
  defaults: { readonly shell?: unknown; readonly folder?: unknown },
  caller: Caller,
): Run[] {
  return listOf(steps).flatMap((step, index) => {
    const own = [...keys, index];
    const context = { ...caller, weaknesses: [...caller.weaknesses, ...switchesOf(workflow, own, step)] };
    const folder = stringsOf(
      at(step, 'working-directory') ?? at(step, 'with', 'working-directory') ?? defaults.folder,
    )[0];
    const follow = (...field: string[]): Run[] => {
      const text = at(step, ...field);
      if (text === undefined || text === null) return [];
      const script = {
        ...cite(workflow, [...own, ...field], String(text)),
        name: String(at(step, 'name') ?? index),
        cwd: folder === undefined || isComputed(folder) ? '.' : inFolder('.', folder),
        mode: modeOf(at(step, 'shell') ?? defaults.shell),
        weaknesses: retriesOf(workflow, own, step),
      };
      return follower
        .runsOf(script, context)
        .map((run) => withAddedOptions(run, (name) => variableOf(name, workflow, own)));
    };
    const uses = at(step, 'uses');
    if (typeof uses !== 'string') return follow('run');
    const inner = { ...context, trail: [...caller.trail, cite(workflow, [...own, 'uses'], uses.replace(/@.*/, ''))] };
    if (GUARD_ACTION.test(uses)) return [guardRun(step, inner)];
    if (uses.startsWith('./') && caller.trail.length < MAX_NESTING) {
      const path = ['action.yml', 'action.yaml']
        .map((name) => inFolder(uses, name))
        .find((each) => follower.side.has(each));
      const action = follower.side.read(path ?? '', parseWorkflow);
      const inside = at(action?.value, 'runs', 'steps');
      return action && inside
        ? stepRuns(follower, action, ['runs', 'steps'], inside, {}, inner)
        : [unknownRun(uses, inner)];
    }
    const runsTests = RUNS_TESTS.test(uses) || RUNNERS.some(({ actions }) => actions?.test(uses));
    if (runsTests && !SERVES_TESTS.test(uses)) return [unknownRun(uses, inner)];
    return uses.startsWith('actions/') ? [] : COMMAND_INPUTS.flatMap((input) => follow('with', input));
  });
}

/** An action that runs its command again, unless only a time-out or one exit status makes it. */
function retriesOf(workflow: Workflow, keys: Keys, step: unknown): Weakness[] {
  const action = String(at(step, 'uses')).replace(/@.*/, '');
  const input = (name: string): unknown => at(step, 'with', name);
  if (!/retry/i.test(action) || input('retry_on') === 'timeout' || input('retry_on_exit_code')) return [];
  const tries = Number(input('max_attempts') ?? input('attempt_limit') ?? 2);
  return retrying(cite(workflow, [...keys, 'uses'], action), Number.isNaN(tries) ? COMPUTED : tries - 1);
}

/** The value that the step, the job or the workflow gives to a variable. */
function variableOf(variable: string, workflow: Workflow, step: Keys): Cited | undefined {
  const valueAt = (keys: Keys): unknown =>
    keys.reduce(
      (value: unknown, key) => (typeof key === 'number' ? listOf(value)[key] : at(value, key)),
      workflow.value,
    );
  const keys = [step, step.slice(0, 2), []].map((holder) => [...holder, 'env', variable]).find(valueAt);
  return keys && cite(workflow, keys, String(valueAt(keys)));
}

/** This tool's own step, with its inputs as the options of the same name. */
function guardRun(step: unknown, caller: Caller): Run {
  const args = entriesOf(at(step, 'with')).map(([name, value]) => `--${name}=${value ?? ''}`);
  const judges = /^(check|verify)$/.test(String(at(step, 'with', 'command') ?? 'check'));
  return {
    ...caller,
    runner: judges ? 'guard' : 'unknown',
    family: judges ? 'guard' : null,
    args: ['--config-from=base', ...args],
    cwd: '.',
  };
}

function unknownRun(uses: string, caller: Caller): Run {
  return { ...caller, runner: 'unknown', family: null, args: [uses.replace(/@.*/, '')], cwd: '.' };
}

/** With no `shell`, GitHub runs `bash -e`, which lets a pipe hide a failure. */
function modeOf(shell: unknown): ShellMode {
  if (typeof shell !== 'string' || shell === 'sh') return { errexit: true, pipefail: false };
  if (!shell.includes('{0}')) return { errexit: true, pipefail: true };
  return { errexit: / -[a-z]*e/.test(shell), pipefail: shell.includes('pipefail') };
}

function switchesOf(workflow: Workflow, keys: Keys, holder: unknown): Weakness[] {
  const expression = (key: string): string =>
    String(at(holder, key))
      .replace(/^\s*\$\{\{|\}\}\s*$/g, '')
      .trim();
  const weakness = (key: string, kind: Weakness['kind']): Weakness[] => [
    { ...cite(workflow, [...keys, key], `${key}: ${expression(key)}`), kind },
  ];
  const condition = expression('if');
  const isNever =
    !condition.includes('||') && condition.split('&&').some((part) => /^(false|0|!true)$/i.test(part.trim()));
  // A later step that reads the outcome decides what a failure means.
  const isJudgedLater = workflow.text.includes(`steps.${at(holder, 'id')}.outcome`);
  const mayFail = /^true$/i.test(expression('continue-on-error')) && !isJudgedLater;
  return [
    ...(isNever ? weakness('if', 'disabled') : []),
    ...(mayFail ? weakness('continue-on-error', 'tolerated') : []),
  ];
}

function cite(workflow: Workflow, keys: Keys, text: string): Cited {
  return { path: workflow.path, line: workflow.lineOf(keys), text };
}
