import { posix } from 'node:path';
import type { SettingsReader } from '../runner.js';
import { settings as byPaths } from '../settings/by-paths.js';
import { globIn } from '../settings/javascript-shared.js';
import { leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import { inFolder, isWithin, type Side } from '../settings/side.js';
import { isComputed, readArguments } from '../shell/options.js';

const OWN_SETTINGS = /(^|\/)(\.mocharc\.\w+|mocha\.opts)$/;
/** With these, its files are chosen where this reader does not look. */
const CHOOSES_FILES = /^--(recursive|config|package|opts|spec|file)\b/;
const TAKES_VALUE =
  /^(-[rRtsugfOjn]|--(require|import|loader|reporter(-options?)?|timeout|slow|ui|f?grep|ignore|exclude|extension|retries|jobs))$/;

export const settings: SettingsReader = { ofRun };

/** Mocha reads `test`, or the folders that it is given, and not the folders in those. */
function ofRun(run: Run, side: Side): RunSettings {
  const chosen = byPaths.ofRun(run, side);
  const hasSettings =
    side.find(OWN_SETTINGS).length > 0 || /"mocha"\s*:\s*\{/.test(side.text(inFolder(run.cwd, 'package.json')));
  if (hasSettings || run.args.some((word) => CHOOSES_FILES.test(word) || isComputed(word))) return chosen;
  const { positionals } = readArguments(run.args, TAKES_VALUE);
  const targets = positionals.length > 0 ? positionals : ['test'];
  const reads = (target: string, path: string): boolean => {
    const folder = inFolder(run.cwd, target);
    return isWithin(folder, path) && path !== folder ? posix.dirname(path) === folder : globIn(run.cwd, target)(path);
  };
  // Compiled tests lie elsewhere than their sources.
  if (!side.project.tree.paths.some((path) => targets.some((target) => reads(target, path)))) return chosen;
  const shallow: Selector = {
    ...leafOf(run),
    text: `mocha ${targets.join(' ')}, without --recursive`,
    isDefault: true,
    keepsFile: (path) =>
      targets.some((target) => reads(target, path)) ||
      !targets.some((target) => isWithin(inFolder(run.cwd, target), path)),
  };
  return { ...chosen, selection: chosen.selection.map((group) => [...group, shallow]) };
}
