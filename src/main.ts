import { basename } from 'node:path';
import { processTerminal } from './frontends/shared/terminal.js';
import { messageOf } from './model/errors.js';
import { inertLine } from './report/escape.js';

// The last resort, for a fault that no front end could report.
process.on('uncaughtException', (error: unknown) => {
  process.stderr.write(`error: ${inertLine(messageOf(error))}\n`);
  process.exit(2);
});

// A reader that has seen enough, such as `head`, closes the pipe. The run still ends with its own status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// The runner starts `index.js` with no arguments; the command starts through `cli.js`.
const [, script = '', ...args] = process.argv;
if (args.length === 0 && basename(script) === 'index.js') {
  const { runAction } = await import('./frontends/action/index.js');
  process.exitCode = await runAction();
} else {
  const { runCli } = await import('./frontends/cli/index.js');
  process.exitCode = await runCli(args, processTerminal());
}
