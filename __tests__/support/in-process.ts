import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { runCli } from '../../src/frontends/cli/index.js';
import { compareRevisions, resolveRevisions } from '../../src/git/index.js';
import { openRepository } from '../../src/git/repository.js';
import { newHost } from '../../src/model/host.js';
import { type Env, isolatedEnv, type RunOptions, type RunResult } from './process.js';

/** Runs the command from `src/` in the test's own process. */
export async function runFromSource(
  args: readonly string[],
  { cwd = '.', env, input = '' }: RunOptions = {},
): Promise<RunResult> {
  const output = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof output) => ({
    write(text: string) {
      output[name] += text;
    },
  });
  const status = await runCli(args, {
    cwd: resolve(cwd),
    env: Object.fromEntries(Object.entries(isolatedEnv(env)).filter(([, value]) => value !== undefined)),
    stdin: Readable.from([input]),
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    signals: new EventEmitter(),
  });
  return { status, ...output };
}

/** The change `base...head`, for tests of one stage. */
export function compare(request: { cwd: string; base?: string; head?: string; workingTree?: boolean; env?: Env }) {
  const repository = openRepository(request.cwd, newHost(isolatedEnv(request.env)));
  return compareRevisions(
    repository,
    resolveRevisions(repository, request.base, request.head),
    request.workingTree ? 'working-tree' : undefined,
  );
}
