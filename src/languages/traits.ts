import type { Trait } from '../model/facts.js';

/** The traits whose flags are set. */
export function traitsAmong(flags: Readonly<Record<string, boolean | undefined>>): Trait[] {
  return (Object.keys(flags) as Trait[]).filter((trait) => flags[trait]);
}
