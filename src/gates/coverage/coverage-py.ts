import { posix } from 'node:path';
import { fnmatch } from '../../model/wildcard.js';
import { inFolder } from '../../runners/folders.js';
import type { CoverageSettings } from '../../runners/settings/model.js';
import { itemsOf, tableIn } from '../../runners/settings/python-files.js';
import type { Side } from '../../runners/settings/side.js';
import { numberOf } from '../../runners/settings/values.js';

export function pythonCoverage(side: Side, path: string): CoverageSettings {
  const section = (name: string): Record<string, unknown> =>
    tableIn(side, path, ['tool', 'coverage', name], [`coverage:${name}`], [path.includes('.coveragerc') ? name : '']) ??
    {};
  const { fail_under: limit } = section('report');
  const own = { measure: 'python', scope: '', name: 'fail_under', value: numberOf(limit) };
  const patterns = ['run', 'report'].flatMap((name) => itemsOf(section(name).omit, /[\n,]/));
  return {
    thresholds: limit === undefined ? [] : [{ ...side.cite(path, '', 'fail_under'), ...own }],
    omissions: patterns.map((pattern) => ({
      ...side.cite(path, `omit = ${pattern}`, 'omit', pattern),
      matches: (file) =>
        fnmatch(inFolder(posix.dirname(path), pattern), file) ||
        (pattern.startsWith('*') && fnmatch(pattern, `/${file}`)),
    })),
  };
}
