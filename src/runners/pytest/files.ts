import { pyprojectTools, type SettingsFile } from '../settings/files.js';

export const CONFTEST = /(^|\/)conftest\.py$/;

export const settingsFiles: readonly SettingsFile[] = [
  { path: /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg)$/ },
  pyprojectTools('pytest'),
  { path: CONFTEST, partOf: (text) => (text.includes('collect_ignore') ? text : '') },
];
