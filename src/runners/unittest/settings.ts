import { posix } from 'node:path';
import { type Definition, symbolOf } from '../../model/facts.js';
import { fnmatch } from '../../model/wildcard.js';
import { foldersUp, inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { leafOf, type Run, type RunSettings, type Selector, UNRESTRICTED } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';

export const settings: SettingsReader = { ofRun };

/** Only discovery is read. Modules that the command names may load any test. */
function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, /^(-[sptk]|--(start-directory|pattern|top-level-directory))$/);
  const [command = 'discover', folder = '.'] = parsed.positionals;
  const start = inFolder(run.cwd, valuesOf(parsed, '-s', '--start-directory')[0] ?? folder);
  const place = leafOf(run);
  const exists = side.project.tree.paths.some((path) => isWithin(start, path));
  if (command !== 'discover' || !/\bunittest\b/.test(place.text) || run.args.some(isComputed) || !exists)
    return UNRESTRICTED;
  const isEntered = (each: string): boolean => isWithin(each, start) || side.has(`${each}/__init__.py`);
  const selectors: Selector[] = [
    { ...place, text: `discover -s ${start}`, keepsFile: (path) => isWithin(start, path) },
    {
      ...place,
      text: 'unittest discover, in folders with an __init__.py',
      isDefault: true,
      keepsFile: (path) => foldersUp(posix.dirname(path)).every(isEntered),
    },
    {
      ...place,
      text: 'unittest discover, in classes',
      isDefault: true,
      keepsTest: (test) => test.owner !== null || /load_tests|FunctionTestCase/.test(side.text(test.path)),
    },
  ];
  const pattern = valuesOf(parsed, '-p', '--pattern')[0] ?? parsed.positionals[2];
  if (pattern)
    selectors.push({ ...place, text: `-p ${pattern}`, keepsFile: (path) => fnmatch(pattern, posix.basename(path)) });
  const names = valuesOf(parsed, '-k');
  if (names.length > 0) {
    const matches = (name: string, test: Definition): boolean =>
      fnmatch(
        name.includes('*') ? `*${name}` : `*${name}*`,
        `${test.path.replace(/\.py$/, '').replaceAll('/', '.')}.${symbolOf(test)}`,
      );
    selectors.push({
      ...place,
      text: `-k ${names.join(' -k ')}`,
      keepsTest: (test) => names.some((name) => matches(name, test)),
    });
  }
  return { selection: [selectors], weaknesses: [] };
}
