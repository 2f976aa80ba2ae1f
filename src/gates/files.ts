// Which files hold gates. Every check loads this module.

import { posix } from 'node:path';
import type { Project } from '../model/change.js';
import type { Tree } from '../model/repository.js';
import { RUNNERS } from '../runners/index.js';
import { packageKeys, pyprojectTools, SAMPLE, type SettingsFile } from '../runners/settings/files.js';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** Where tox and coverage.py are configured. */
export const PYTHON_SETTINGS = /(^|\/)(pyproject\.toml|tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/;
export const ISTANBUL_CONFIG = /(^|\/)\.(nyc|c8)rc(\.json|\.ya?ml)?$/;
export const CODECOV_CONFIG = /^(\.github\/)?\.?codecov\.ya?ml$/;

/** What a workflow may call: an action, a makefile, a shell script. */
export const CALLED =
  /(^|\/)(action\.ya?ml|(GNU)?[Mm]akefile|[^/]+\.(ba)?sh)$|(^|\/)(\.?ci|scripts?|bin|tools)\/[^/.]+$/;

export const SETTINGS: readonly SettingsFile[] = [
  { path: WORKFLOW },
  packageKeys('scripts', 'nyc', 'c8'),
  pyprojectTools('coverage', 'tox'),
  { path: /(^|\/)(tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/ },
  { path: ISTANBUL_CONFIG },
  { path: CODECOV_CONFIG },
  ...RUNNERS.flatMap(({ settingsFiles }) => settingsFiles ?? []),
];

/** Code asks for retries by one of these words, or by a mark that has a name of its own. */
export const MAY_RETRY = /retr(y|ies)|rerun|flaky|^[ \t]*@\w+\r?$/im;
export const SET_UP = /set-?up|conftest/i;

/** Whether a runner may load the file as test code. One such as `jest.setup.js` counts as a tool's settings. */
export function isTestOrSetUp(path: string, project: Project): boolean {
  const role = project.classOf(path);
  return role === 'test' || (role === 'other' && SET_UP.test(posix.basename(path)) && !SAMPLE.test(path));
}

const CONTRACT_KEYS = ['requirements', 'environments', 'results'];

/** The files that look like test contracts, which may have any name. */
export function contractsAmong(paths: readonly string[], tree: Tree): string[] {
  const documents = paths.filter(
    (path) => /\.(ya?ml|json|toml)$/.test(path) && !/[-.]lock\./.test(path) && !SAMPLE.test(path) && tree.has(path),
  );
  tree.preload(documents);
  return documents.filter((path) => CONTRACT_KEYS.every((key) => tree.bytes(path)?.includes(key)));
}
