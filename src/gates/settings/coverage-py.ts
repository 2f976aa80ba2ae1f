import { posix } from 'node:path';
import type { CoverageSettings } from '../../runners/settings/model.js';
import { commandThresholds } from '../commands/thresholds.js';
import { inFolder, type Side } from '../side.js';
import { addedOptions, pytestTable } from './pytest.js';
import { fnmatch, itemsOf, tableIn } from './python-files.js';
import { numberOf } from './values.js';

export function pythonCoverage(side: Side, path: string): CoverageSettings {
  const section = (name: string): Record<string, unknown> =>
    tableIn(side, path, ['tool', 'coverage', name], [`coverage:${name}`], [path.includes('.coveragerc') ? name : '']) ??
    {};
  const { fail_under: limit } = section('report');
  const own = { measure: 'python', scope: '', name: 'fail_under', value: numberOf(limit) };
  const patterns = ['run', 'report'].flatMap((name) => itemsOf(section(name).omit, /[\n,]/));
  return {
    thresholds: [
      ...(limit === undefined ? [] : [{ ...side.cite(path, '', 'fail_under'), ...own }]),
      ...commandThresholds(
        ['pytest', ...addedOptions(pytestTable(side, path))],
        side.cite(path, '', '--cov-fail-under'),
      ),
    ],
    omissions: patterns.map((pattern) => ({
      ...side.cite(path, `omit = ${pattern}`, 'omit', pattern),
      matches: (file) =>
        fnmatch(inFolder(posix.dirname(path), pattern), file) ||
        (pattern.startsWith('*') && fnmatch(pattern, `/${file}`)),
    })),
  };
}
