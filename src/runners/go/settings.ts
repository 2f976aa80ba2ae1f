import { posix } from 'node:path';
import { constraintOf, mayHold } from '../../languages/go/project/constraints.js';
import type { Definition } from '../../model/facts.js';
import { inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { leafOf, type Run, type RunSettings, type Selector, UNRESTRICTED } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';
import { readFlags } from './flags.js';

export const settings: SettingsReader = { ofRun };

const SKIPS_WHEN_SHORT = /\bif testing\.Short\(\) \{\s*(\w+(\.T\(\))?\.Skip|return\b)/;

function ofRun(run: Run, side: Side): RunSettings {
  const place = leafOf(run);
  if (/\bginkgo\b/.test(place.text)) return UNRESTRICTED;
  const flags = readFlags(/\bgotestsum\b/.test(place.text) ? passedOnBy(run.args) : run.args);
  const last = (name: string): string | undefined => valuesOf(flags, name).at(-1);
  const [only, skipped, tags = '', short] = ['-run', '-skip', '-tags', '-short'].map(last);
  const selectors: Selector[] = [];

  const packages = flags.positionals.length > 0 ? flags.positionals : ['.'];
  const cwd = inFolder(run.cwd, last('-C') ?? '.');
  if (
    !isComputed(cwd) &&
    packages.every((word) => word.startsWith('.') && !isComputed(word) && !word.endsWith('.go'))
  ) {
    const keepsFile = (path: string): boolean => packages.some((word) => holdsFile(inFolder(cwd, word), path));
    selectors.push({ ...place, text: `go test ${packages.join(' ')}`, keepsFile });
  }
  // What is computed may hold any option.
  if (!isComputed(tags) && !flags.positionals.some(isComputed)) {
    const keepsFile = (path: string): boolean => {
      const constraint = constraintOf(path, side.text(path));
      return !constraint || mayHold(constraint, tags.split(/[, ]+/));
    };
    selectors.push({ ...place, text: tags ? `-tags ${tags}` : 'go test with no -tags', keepsFile });
  }
  if (only && !isComputed(only))
    selectors.push({ ...place, text: `-run ${only}`, keepsTest: (test) => matches(only, test, false) ?? true });
  if (skipped && !isComputed(skipped))
    selectors.push({ ...place, text: `-skip ${skipped}`, keepsTest: (test) => !matches(skipped, test, true) });
  if (short === '' || short === 'true')
    selectors.push({ ...place, text: '-short', keepsTest: (test) => !SKIPS_WHEN_SHORT.test(test.text) });
  return { selection: [selectors], weaknesses: [] };
}

/** gotestsum hands on what follows `--`, and with nothing there tests every package. */
function passedOnBy(args: readonly string[]): string[] {
  const at = args.indexOf('--');
  const packages = valuesOf(readArguments(args, /^--packages$/), '--packages').flatMap((list) => list.split(' '));
  const passed = [...packages, ...(at < 0 ? [] : args.slice(at + 1))];
  return passed.length > 0 ? passed : ['./...'];
}

function holdsFile(pattern: string, path: string): boolean {
  const folder = posix.dirname(path);
  return pattern.endsWith('...') ? isWithin(pattern.replace(/\/?\.{3}$/, '') || '.', folder) : pattern === folder;
}

/**
 * Whether a pattern names a test; undefined where that cannot be told. A slash leads on to its subtests, and with
 * `bySubtest` one of those has to match too.
 */
function matches(pattern: string, test: Definition, bySubtest: boolean): boolean | undefined {
  const titles = [...test.text.matchAll(/"([^"\n]+)"/g)].map(([, title = '']) => title.replaceAll(' ', '_'));
  try {
    return pattern.split(/\|(?![^(]*\))/).some((alternative) => {
      const [top = /^/, below] = alternative.split('/').map((part) => new RegExp(part));
      // A suite's method runs below a test whose name is not known here.
      if (test.owner) return bySubtest ? (below?.test(test.name) ?? false) : (below?.test(test.name) ?? true);
      return top.test(test.name) && (!bySubtest || !below || titles.some((title) => below.test(title)));
    });
  } catch {
    return undefined;
  }
}
