import type { Runner } from '../runner.js';
import { isComputed, readArguments } from '../shell/options.js';
import type { Place, Threshold, Weakness } from './model.js';

export const PASSES_EMPTY = /--pass-?with-?no-?tests(?![= ]false)/i;

/** The arguments that weaken a runner, whether they come from its command line or from its settings. */
export function weakeningsIn(
  args: readonly string[],
  flags: Runner['weakeningFlags'] = {},
): Pick<Weakness, 'kind' | 'text' | 'isComputed'>[] {
  return Object.entries(flags).flatMap(([kind, pattern]) => {
    const text = pattern.exec(args.join(' '))?.[0];
    return text ? [{ kind: kind as Weakness['kind'], text, isComputed: isComputed(text) }] : [];
  });
}

/** An option that holds a coverage threshold. */
export interface ThresholdOption {
  /** What the command line must name, where other tools have the same option. */
  readonly tool?: RegExp;
  readonly option: RegExp;
  /** `$1` is the option's metric. */
  readonly measure: string;
}

export function thresholdsIn(
  words: readonly string[],
  options: readonly ThresholdOption[],
  { path, line }: Place,
): Threshold[] {
  const command = words.join(' ');
  return readArguments(words, /under|lines|statements|functions|branches/).options.flatMap(({ name, value }) => {
    const known = options.find(({ tool, option }) => option.test(name) && (tool?.test(command) ?? true));
    if (!known) return [];
    const measure = name.replace(known.option, known.measure);
    return [{ path, line, name, measure, scope: '', value: Number.parseFloat(value), overrides: true }];
  });
}
