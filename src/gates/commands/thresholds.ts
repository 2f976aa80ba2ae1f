import type { Place, Threshold } from '../../runners/settings/model.js';
import { readArguments } from './options.js';

/** The tool, its options that hold a threshold, and the measure; `$1` is the option's metric. */
const OPTIONS: readonly (readonly [tool: RegExp, option: RegExp, measure: string])[] = [
  [/./, /^--cov-fail-under$/, 'python'],
  [/\bdiff[-_]cover\b/, /^--fail-under$/, 'changed lines'],
  [/\bcargo\b/, /^--fail-under(?:-lines)?$/, 'rust'],
  [/\bcoverage\b/, /^--fail-under$/, 'python'],
  [/\b(nyc|c8)\b/, /^--(lines|statements|functions|branches)$/, 'javascript $1'],
  [/./, /^--coverage\.thresholds\.(lines|statements|functions|branches)$/, 'javascript $1'],
  [/./, /^--test-coverage-(lines|functions|branches)$/, 'javascript $1'],
];

/** The coverage thresholds on one command line. */
export function commandThresholds(words: readonly string[], { path, line }: Place): Threshold[] {
  const command = words.join(' ');
  return readArguments(words, /under|lines|statements|functions|branches/).options.flatMap(({ name, value }) => {
    const known = OPTIONS.find(([tool, option]) => option.test(name) && tool.test(command));
    if (!known) return [];
    const measure = name.replace(known[1], known[2]);
    return [{ path, line, name, measure, scope: '', value: Number.parseFloat(value), overrides: true }];
  });
}
