import type { Cited, Weakness } from './model.js';
import { COMPUTED, isTable, numberOf } from './values.js';

/** The key under which JavaScript's runners take a number of further tries. */
export const RETRY_KEY = /^retr(y|ies)$/;

/** The weakness in a number of further tries, or in a table that holds one. None for zero. */
export function retrying(place: Cited, value: unknown): Weakness[] {
  const count = isTable(value) ? (value.count ?? value.runMode) : value;
  if (count === COMPUTED) return [{ ...place, kind: 'retried', isComputed: true }];
  return numberOf(count) > 0 ? [{ ...place, kind: 'retried' }] : [];
}
