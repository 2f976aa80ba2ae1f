import { posix } from 'node:path';
import type { SettingsReader } from '../runner.js';
import { exportedSettings } from '../settings/javascript-files.js';
import { weakeningSettings } from '../settings/javascript-shared.js';
import type { RunSettings } from '../settings/model.js';
import { PLAYWRIGHT_CONFIG } from './files.js';

/** What its settings demand is read; which tests they select is not. */
export const settings: SettingsReader = {
  ofRun(run, side): RunSettings {
    const namesAnother = run.args.some((word) => /^(-c|--config)\b/.test(word));
    const own = side.find(PLAYWRIGHT_CONFIG).filter((path) => !namesAnother && posix.dirname(path) === run.cwd);
    return {
      selection: [[]],
      weaknesses: own.flatMap((path) => weakeningSettings(side, path, side.read(path, exportedSettings))),
    };
  },
  configuredFolders: (side) => side.find(PLAYWRIGHT_CONFIG).map((path) => posix.dirname(path)),
};
