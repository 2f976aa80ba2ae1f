import { vi } from 'vitest';
import { runCli } from '../../src/frontends/cli/index.js';
import { isolatedEnv, type RunOptions, type RunResult } from './process.js';

/** Runs the command from `src/` in the test's own process, so one at a time. */
export async function runFromSource(args: readonly string[], { cwd = '.', env }: RunOptions = {}): Promise<RunResult> {
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  const wanted = isolatedEnv(env);
  for (const name of Object.keys({ ...process.env, ...wanted })) vi.stubEnv(name, wanted[name]);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await runCli(args), ...output };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
