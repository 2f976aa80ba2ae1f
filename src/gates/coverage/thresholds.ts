import { RUNNERS } from '../../runners/index.js';
import { type ThresholdOption, thresholdsIn } from '../../runners/settings/flags.js';
import type { Place, Threshold } from '../../runners/settings/model.js';

const OPTIONS: readonly ThresholdOption[] = [
  { tool: /\bdiff[-_]cover\b/, option: /^--fail-under$/, measure: 'changed lines' },
  ...RUNNERS.flatMap(({ thresholdOptions }) => thresholdOptions ?? []),
  { tool: /\bcoverage\b/, option: /^--fail-under$/, measure: 'python' },
  { tool: /\b(nyc|c8)\b/, option: /^--(lines|statements|functions|branches)$/, measure: 'javascript $1' },
];

/** The coverage thresholds on one command line. */
export function commandThresholds(words: readonly string[], place: Place): Threshold[] {
  return thresholdsIn(words, OPTIONS, place);
}
