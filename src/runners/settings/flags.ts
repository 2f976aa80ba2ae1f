import type { Runner } from '../runner.js';
import type { Weakness } from './model.js';

export const PASSES_EMPTY = /--pass-?with-?no-?tests(?![= ]false)/i;

/** The arguments that weaken a runner, whether they come from its command line or from its settings. */
export function weakeningsIn(
  args: readonly string[],
  flags: Runner['weakeningFlags'] = {},
): Pick<Weakness, 'kind' | 'text'>[] {
  return Object.entries(flags).flatMap(([kind, pattern]) => {
    const text = pattern.exec(args.join(' '))?.[0];
    return text ? [{ kind: kind as Weakness['kind'], text }] : [];
  });
}
