import { parse as parseYaml } from 'yaml';
import { globOmissions, metricThresholds } from '../../runners/settings/javascript-shared.js';
import type { CoverageSettings } from '../../runners/settings/model.js';
import type { Side } from '../../runners/settings/side.js';
import { at, entriesOf, numberOf, parseJson } from '../../runners/settings/values.js';

function parseSettings(text: string, path: string): unknown {
  return path.endsWith('.json') ? parseJson(text) : parseYaml(text, { logLevel: 'error', uniqueKeys: false });
}

/** The settings of nyc and c8, in a file of their own or in `package.json`. */
export function istanbulCoverage(side: Side, path: string): CoverageSettings {
  const settings = side.read(path, parseSettings);
  const key = path.endsWith('package.json') ? (['nyc', 'c8'].find((name) => at(settings, name)) ?? 'nyc') : null;
  const table = key ? at(settings, key) : settings;
  const landmark = key ? `"${key}": {` : '';
  const isChecked = (at(table, 'check-coverage') ?? at(table, 'checkCoverage')) !== false;
  return {
    thresholds: isChecked ? metricThresholds(side, path, table, '', landmark) : [],
    omissions: globOmissions(side, path, at(table, 'exclude'), landmark, 'exclude'),
  };
}

export function codecovCoverage(side: Side, path: string): CoverageSettings {
  const settings = side.read(path, parseSettings);
  const statuses = ['project', 'patch'].flatMap((kind) =>
    entriesOf(at(settings, 'coverage', 'status', kind)).map(([name, status]) => ({ kind, name, status })),
  );
  return {
    thresholds: statuses
      .filter(({ status }) => at(status, 'target') !== undefined && at(status, 'informational') !== true)
      .map(({ kind, name, status }) => ({
        ...side.cite(path, '', `${kind}:`, name, 'target'),
        measure: `codecov ${kind}`,
        scope: '',
        name: `${kind}.${name}.target`,
        value: numberOf(at(status, 'target')),
      })),
    omissions: globOmissions(side, path, at(settings, 'ignore'), 'ignore'),
  };
}
