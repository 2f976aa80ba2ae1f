import { baseName, folderOf } from '../../languages/python/project/paths.js';
import { settingsFor } from '../../languages/python/project/settings.js';
import type { Tree } from '../../model/repository.js';
import { fnmatch } from '../../model/wildcard.js';
import type { TestFiles } from '../runner.js';
import { pyprojectTools, type SettingsFile } from '../settings/files.js';

export const CONFTEST = /(^|\/)conftest\.py$/;

export const settingsFiles: readonly SettingsFile[] = [
  { path: /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg)$/ },
  pyprojectTools('pytest'),
  { path: CONFTEST, partOf: (text) => (text.includes('collect_ignore') ? text : '') },
];

export const testFiles: readonly TestFiles[] = [{ language: 'python', matches }];

function matches(path: string, tree: Tree): boolean {
  const patterns = settingsFor(folderOf(path), tree).files ?? ['test_*.py', '*_test.py'];
  return (
    path.endsWith('.py') &&
    patterns.some((pattern) =>
      pattern.includes('/') ? fnmatch(`*/${pattern}`, `/${path}`) : fnmatch(pattern, baseName(path)),
    )
  );
}
