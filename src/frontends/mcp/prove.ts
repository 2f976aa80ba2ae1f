import type { McpServer, ServerContext } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { UserError } from '../../model/errors.js';
import type { CheckOptions } from '../../model/options.js';
import { isCaught } from '../../model/probes.js';
import type { Report } from '../../model/report.js';
import { baseArgument, findingsAnswer, findingsOutput } from './findings.js';
import type { McpSession, ToolReply } from './session.js';

const description =
  "Runs the project's tests against small deliberate mistakes in the changed code, in a scratch copy, and lists those that no test notices. It may take minutes. After writing tests for them, call it with `retry_survivors`, which takes seconds.";
const inputSchema = z.strictObject({
  base: baseArgument,
  retry_survivors: z
    .boolean()
    .default(false)
    .describe('Try only the mistakes that survived the last call, against the new and changed tests.'),
  time_budget: z.number().positive().optional().describe('Stop after this many seconds.'),
});
const outputSchema = findingsOutput.extend({
  caught: z.int().describe('The mistakes that a test noticed.'),
  survived: z.int(),
  undecided: z.int(),
});
// The tests run in a copy, but they are the repository's code and may do anything.
const annotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: true };

const OPEN =
  'For each edit shown, add a test that passes now and would fail with that edit. Then call `prove` with `retry_survivors`. If an edit cannot change what the code does, leave it and tell the user.';

export function addProve(server: McpServer, session: McpSession): void {
  let last: { readonly base: string | undefined; readonly survivors: readonly string[] } | null = null;
  server.registerTool('prove', { description, inputSchema, outputSchema, annotations }, (args, context) =>
    session.answer(async () => {
      const retried = args.retry_survivors ? last : undefined;
      if (retried === null || retried?.survivors.length === 0)
        throw new UserError('There are no survivors to try again.', 'Call `prove` without `retry_survivors`.');
      const base = args.base ?? retried?.base;
      const { options, ...change } = await session.request({
        base,
        workingTree: true,
        deep: true,
        timeBudget: args.time_budget?.toString(),
      });
      const deep = options.deep && { ...options.deep, only: retried?.survivors };
      const request = { ...change, options: { ...options, deep, onProgress: progressTo(context) } };
      const { report } = await session.engine.check(request, context.mcpReq.signal);
      const failure = report.deep?.baseline_failure;
      if (failure)
        throw new UserError(`${failure.reason}\n${failure.output}`, 'Make the tests pass, then call `prove` again.');
      // A mistake that a retry did not decide is still open.
      const open = resultsOf(report).filter(
        ({ outcome }) => outcome === 'survived' || (retried && isUndecided(outcome)),
      );
      last = { base, survivors: open.flatMap(({ key }) => key ?? []) };
      return answerOf(report, retried !== undefined);
    }),
  );
}

const resultsOf = ({ probes, rollback_probes }: Report): Report['probes']['results'] => [
  ...probes.results,
  ...rollback_probes.results,
];
const isUndecided = (outcome: string): boolean => outcome === 'inconclusive' || outcome === 'not-run';

function answerOf(report: Report, isRetry: boolean): ToolReply {
  const outcomes = resultsOf(report).map(({ outcome }) => outcome);
  const caught = resultsOf(report).filter(isCaught).length;
  const survived = outcomes.filter((outcome) => outcome === 'survived').length;
  const undecided = outcomes.filter(isUndecided).length;
  // A line is left at its first survivor, so its other mistakes have not been tried.
  const settled = isRetry
    ? 'Call `prove` once more without `retry_survivors`, since those lines may have other gaps.'
    : undecided > 0
      ? 'This is no pass. Remove the cause under "Not analysed", such as by a larger `time_budget`, and call `prove` again.'
      : 'Nothing here needs work.';
  const { text, data } = findingsAnswer(report, { open: OPEN, settled });
  const counts = `${undecided ? 'Unfinished. ' : ''}Edits tried: ${caught} caught, ${survived} survived${undecided ? `, ${undecided} undecided` : ''}.`;
  return { text: `${counts}\n${text}`, data: { ...data, caught, survived, undecided } };
}

function progressTo({ mcpReq }: ServerContext): CheckOptions['onProgress'] {
  const progressToken = mcpReq._meta?.progressToken;
  let last = -1;
  return (step) => {
    // The protocol wants each number to be above the one before.
    if (progressToken === undefined || !step || step.done <= last) return;
    last = step.done;
    const params = { progressToken, progress: step.done, total: step.total, message: step.activity };
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}
