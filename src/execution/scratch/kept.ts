import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RUNNERS } from '../../runners/index.js';

const DEPENDENCIES = /^(node_modules|site-packages|\.yarn|\.tox|\.nox)$/;
/** Each checks its entries against the source. Not so `.tsbuildinfo`, which would keep removed output from being rebuilt. */
const CACHES = /^(__pycache__|\.(mypy|ruff)_cache|(node|v8)-compile-cache.*|tsx-\w+)$/;

/** Whether cleaning leaves a file or folder alone: installed packages, and caches that cannot carry a test's state. */
export function isKept(path: string): boolean {
  const name = basename(path);
  if (DEPENDENCIES.test(name) || CACHES.test(name)) return true;
  return RUNNERS.some(({ caches }) => caches?.test(name)) || isMarked(path);
}

/** A virtual environment, or Cargo's build folder. */
function isMarked(folder: string): boolean {
  return ['pyvenv.cfg', '.rustc_info.json'].some((mark) => existsSync(join(folder, mark)));
}
