import { vi } from 'vitest';
import { type Env, isolatedEnv, type RunResult } from './process.js';

/** The toolkit uses the process's own variables and streams, so this serves one run at a time. */
export async function runActionFromSource(env: Env): Promise<RunResult> {
  const [{ summary }, { runAction }] = await Promise.all([
    import('@actions/core'),
    import('../../src/frontends/action/index.js'),
  ]);
  // It remembers the file of the step before.
  Object.assign(summary, { _filePath: undefined });
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  const wanted = isolatedEnv(env);
  for (const name of Object.keys({ ...process.env, ...wanted })) vi.stubEnv(name, wanted[name]);
  try {
    return { status: await runAction(), ...output };
  } finally {
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
