import type { ChangeRequest } from '../../engine/index.js';
import type { PullRequest } from '../../model/options.js';
import { failureReport } from '../../report/failure.js';
import { pullRequestOf, readEvent, type WorkflowEvent } from '../shared/event.js';
import { linkBaseOf } from '../shared/links.js';
import { toCheckOptions } from '../shared/settings.js';
import { logTo, processTerminal } from '../shared/terminal.js';
import { oneOf } from '../shared/values.js';
import { uploadArtifact } from './artifact.js';
import type { ActionResult } from './command.js';
import { type Delivered, deliver, deliverFailure } from './delivery.js';
import { booleanInput, input, readSettings, refuseUnusedInputs } from './inputs.js';
import { publish, pullRequestApi } from './pull-request/index.js';
import { eventRevisions } from './revisions.js';
import { engineFor, workingDirectory, workspace } from './workspace.js';

const COMMANDS = {
  check: () => import('./commands/check.js'),
  affected: () => import('./commands/affected.js'),
  merge: () => import('./commands/merge.js'),
  publish: () => import('./commands/publish.js'),
  run: () => import('./commands/run.js'),
  verify: () => import('./commands/verify.js'),
};

/** Gives the step's exit status. Whatever goes wrong, the report, the summary and the outputs say so first. */
export async function runAction(): Promise<number> {
  const token = input('github-token') ?? '';
  const wanted = { 'upload-artifact': false, comment: false, labels: false };
  let cwd = workspace();
  let pullRequest: PullRequest | null = null;
  let delivered: Delivered;
  try {
    for (const name of ['upload-artifact', 'comment', 'labels'] as const) wanted[name] = booleanInput(name);
    cwd = workingDirectory();
    const event = wanted.comment || wanted.labels ? await eventToPostOn(token) : readEvent(process.env);
    pullRequest = pullRequestOf(event, process.env);
    // Of the labels, only the override is read.
    if (!booleanInput('allow-override', true)) pullRequest &&= { ...pullRequest, labels: [] };
    if (pullRequest && token) pullRequest = { ...pullRequest, api: pullRequestApi(token, pullRequest.number) };
    delivered = await deliver(await execute(cwd, event, pullRequest), cwd);
  } catch (error) {
    delivered = await deliverFailure(failureReport(error), cwd);
  }

  const { report, file, exitStatus } = delivered;
  if (report && pullRequest) {
    const linkBase = linkBaseOf(report.head_commit, process.env) ?? null;
    await publish(report, { token, comment: wanted.comment, labels: wanted.labels, pullRequest, linkBase });
  }
  // Last, since the client tries a failing service for over a minute.
  if (file && wanted['upload-artifact']) await uploadArtifact(input('artifact-name') ?? 'pr-test-guard-report', file);
  return exitStatus;
}

async function eventToPostOn(token: string): Promise<WorkflowEvent> {
  const event = readEvent(process.env);
  if (event.name === 'workflow_run') return (await import('./pull-request/find.js')).withPullRequest(event, token);
  if (!event.payload.pull_request)
    logTo(processTerminal())('This event has no pull request, so no comment or label is set.');
  return event;
}

async function execute(cwd: string, event: WorkflowEvent, pullRequest: PullRequest | null): Promise<ActionResult> {
  const name = oneOf('command', input('command') ?? 'check', Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]);
  refuseUnusedInputs(name);
  const settings = readSettings();
  const terminal = processTerminal();
  const options = toCheckOptions(settings, {
    cwd,
    configFrom: 'base',
    configOnDisk: false,
    pullRequest,
    terminal,
    prefix: '',
  });
  const request: ChangeRequest = { options, revisions: (repository) => eventRevisions(repository, event, settings) };
  return (await COMMANDS[name]()).execute({ openEngine: () => engineFor(cwd), request, terminal, event });
}
