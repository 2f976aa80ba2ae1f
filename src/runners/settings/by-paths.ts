import type { SettingsReader } from '../runner.js';
import { readArguments, valuesOf } from '../shell/options.js';
import { fileFilter, globIn } from './javascript-shared.js';
import { leafOf, type Run, type RunSettings, type Selector } from './model.js';
import type { Side } from './side.js';

/** For runners whose settings are not read: the paths on the command line, less those that it ignores. */
export const settings: SettingsReader = { ofRun };

function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, /^(-[rc]|--(require|import|loader|config|file|ignore|exclude|preload))$/);
  const paths = parsed.positionals.map((word) => ({ word, matches: globIn(run.cwd, word) }));
  const real = paths.filter(({ matches }) =>
    side.project.tree.paths.some((path) => matches(path) && side.project.collects(path)),
  );
  const ignored = valuesOf(parsed, '--ignore', '--exclude').map((glob): Selector => {
    const matches = globIn(run.cwd, glob);
    return { ...leafOf(run), text: `--ignore ${glob}`, keepsFile: (path) => !matches(path) };
  });
  const named = new Map(real.map(({ word, matches }) => [word, matches]));
  const chosen = fileFilter(run, [...named.keys()], (word, path) => named.get(word)?.(path) ?? false);
  return { selection: [[...chosen, ...ignored]], weaknesses: [] };
}
