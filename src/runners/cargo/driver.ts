import { join, posix } from 'node:path';
import { type Driver, filesOf } from '../steering/driver.js';

const COMMAND = /^( \+\S+)? (test|t|nextest (run|r))( |$)/;
/** More would not fit on a command line. */
const MOST_NAMED_TESTS = 500;

/** Neither `cargo test` nor nextest takes a reporter, so `inside/cargo-test.cjs` starts them and reads what they print. */
export const driver: Driver = {
  name: 'Cargo',
  language: 'rust',
  claims: ([program = '', ...args]) =>
    posix.basename(program) === 'cargo' && COMMAND.test(` ${args.join(' ')}`) ? args.length + 1 : 0,
  flags: /./,
  wrapper: ({ support }) => [process.execPath, join(support, 'cargo-test.cjs')],
  reporting: () => [],
  stopAtFirstFailure: ['--ptg-stop'],
  select: (targets) => {
    const named = targets.length > MOST_NAMED_TESTS ? filesOf(targets).map((file) => ({ file, titles: [] })) : targets;
    return { options: [`--ptg-only=${JSON.stringify(named)}`] };
  },
  filters: true,
  failedToBuild: (output) => /^error: could not compile /m.test(output),
};
