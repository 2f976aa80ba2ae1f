import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { pathWithin } from './paths.js';

interface Folders {
  /** The user's checkout. */
  readonly root: string;
  readonly dir: string;
  readonly temp: string;
  readonly support: string;
}

/** The first four would lead a test's git calls to the checkout; the last makes `node --test` act as a child. */
const DROPPED = /^(GIT_DIR|GIT_WORK_TREE|GIT_INDEX_FILE|GIT_COMMON_DIR|PYTHONDONTWRITEBYTECODE|NODE_TEST_CONTEXT)$/;

/** The environment, with every path into the checkout leading to the scratch tree instead. */
export function scratchEnvironment(
  { root, dir, temp, support }: Folders,
  original: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const redirect = (path: string): string => {
    const within = isAbsolute(path) ? pathWithin(root, path) : null;
    return within !== null && existsSync(join(dir, within)) ? join(dir, within) : path;
  };
  // A folder that the user chose spares compiling the runner each time. No two scratch trees share a path in it.
  const isOwnCache = (path = ''): boolean => isAbsolute(path) && pathWithin(root, path) === null;
  const env = Object.fromEntries(
    Object.entries(original)
      .filter(([name]) => !DROPPED.test(name))
      .map(([name, value = '']) => [name, value.split(delimiter).map(redirect).join(delimiter)]),
  );
  return {
    ...env,
    // Runners keep their caches here, so none is inherited and none is left behind.
    TMPDIR: temp,
    TEMP: temp,
    TMP: temp,
    PYTHONPYCACHEPREFIX: isOwnCache(original.PYTHONPYCACHEPREFIX)
      ? original.PYTHONPYCACHEPREFIX
      : join(support, 'bytecode'),
    PYTHONPATH: [support, env.PYTHONPATH].filter(Boolean).join(delimiter),
    PTG_CHECKOUT: root,
    PTG_SCRATCH: dir,
    // Left to itself, `uv run` would install the scratch tree into the user's environment.
    ...(env.UV_PROJECT_ENVIRONMENT || existsSync(join(dir, '.venv')) ? { UV_NO_SYNC: '1' } : {}),
  };
}
