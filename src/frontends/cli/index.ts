import { Command, CommanderError } from 'commander';
import { TOOL } from '../../model/report.js';
import { failureReport } from '../../report/failure.js';
import { EXIT_STATUS, logFailure } from '../shared/output.js';
import { logTo, type Terminal } from '../shared/terminal.js';
import { register as affected } from './commands/affected.js';
import { register as check } from './commands/check.js';
import { register as doctor } from './commands/doctor.js';
import { register as explain } from './commands/explain.js';
import { register as hook } from './commands/hook.js';
import { register as init } from './commands/init.js';
import { register as mcp } from './commands/mcp.js';
import { register as merge } from './commands/merge.js';
import { register as plan } from './commands/plan.js';
import { register as replay } from './commands/replay.js';
import { register as rules } from './commands/rules.js';
import { register as run } from './commands/run.js';
import { register as validateConfig } from './commands/validate-config.js';
import { register as verify } from './commands/verify.js';

// A command imports its work when it runs.
const COMMANDS = [
  check,
  validateConfig,
  rules,
  explain,
  affected,
  merge,
  plan,
  run,
  verify,
  doctor,
  replay,
  init,
  mcp,
  hook,
];

/** Gives the exit status. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  const cli = Object.assign(terminal, { exitStatus: 0 });
  const program = new Command(TOOL.name)
    .description('Tells a reviewer when a pull request looks tested and is not.')
    .version(TOOL.version)
    .showHelpAfterError('Add --help to see the commands and their options.')
    .configureOutput({ writeOut: (text) => terminal.stdout.write(text), writeErr: logTo(terminal) })
    .exitOverride();
  for (const register of COMMANDS) register(program, cli);
  try {
    await program.parseAsync(args, { from: 'user' });
    return cli.exitStatus;
  } catch (error) {
    if (!(error instanceof CommanderError)) logFailure(failureReport(error), terminal);
    else if (error.exitCode === 0) return 0;
    // Several coding agents read status 2 from a hook as "keep working".
    return args[0] === 'hook' ? 0 : EXIT_STATUS['operational-error'];
  }
}
