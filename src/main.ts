import { basename } from 'node:path';

// The runner starts `index.js` with no arguments; the command starts through `cli.js`.
const [, script = '', ...args] = process.argv;
if (args.length === 0 && basename(script) === 'index.js') {
  const { runAction } = await import('./action/index.js');
  process.exitCode = await runAction();
} else {
  const { runCli } = await import('./cli/index.js');
  process.exitCode = await runCli(args);
}
