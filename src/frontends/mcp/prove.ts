import type { McpServer, ServerContext } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { CheckOptions } from '../../model/options.js';
import { baseArgument, findingsAnswer, findingsOutput } from './findings.js';
import type { Session } from './session.js';

const description =
  "Runs the project's tests against small deliberate mistakes in the changed code, in a scratch copy, and lists those that no test notices. It may take minutes.";
const inputSchema = z.strictObject({
  base: baseArgument,
  time_budget: z.number().positive().optional().describe('Stop after this many seconds.'),
});
// The tests run in a copy, but they are the repository's code and may do anything.
const annotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: true };

export function addProve(server: McpServer, session: Session): void {
  server.registerTool(
    'prove',
    { description, inputSchema, outputSchema: findingsOutput, annotations },
    (args, context) =>
      session.answer(async () => {
        const { options, ...change } = await session.request({
          base: args.base,
          workingTree: true,
          deep: true,
          timeBudget: args.time_budget?.toString(),
        });
        const { report } = await session.engine.check(
          { ...change, options: { ...options, onProgress: progressTo(context) } },
          context.mcpReq.signal,
        );
        return findingsAnswer(report, {
          open: 'Write a test for each mistake that survives, then call `prove` again.',
          settled: 'Nothing here needs work.',
        });
      }),
  );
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
