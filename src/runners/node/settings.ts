import { namePath } from '../../model/facts.js';
import type { SettingsReader } from '../runner.js';
import { settings as byPaths } from '../settings/by-paths.js';
import { byTitle, typedPattern } from '../settings/javascript-shared.js';
import { leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import { readArguments, valuesOf } from '../shell/options.js';

export const settings: SettingsReader = {
  ofRun(run, side): RunSettings {
    const chosen = byPaths.ofRun(run, side);
    const titles = [
      ...titleSelector(run, '--test-name-pattern', true),
      ...titleSelector(run, '--test-skip-pattern', false),
    ];
    return { ...chosen, selection: chosen.selection.map((group) => [...group, ...titles]) };
  },
};

/** A pattern is tried on the test's title, on that of each suite around it, and on all of them in a row. */
function titleSelector(run: Run, option: string, keeps: boolean): Selector[] {
  const sources = valuesOf(readArguments(run.args, /^--test-(name|skip)-pattern$/), option);
  const patterns = sources.flatMap((source) => typedPattern(source) ?? []);
  if (sources.length === 0 || patterns.length < sources.length) return [];
  const matches = (titles: string): boolean =>
    [...titles.split('\n'), titles.replaceAll('\n', ' ')].some((title) => patterns.some((each) => each.test(title)));
  const place = { ...leafOf(run), text: `${option} ${sources.join(' ')}` };
  return [
    byTitle(
      place,
      (titles) => matches(titles) === keeps,
      (test) => namePath(test).join('\n'),
    ),
  ];
}
