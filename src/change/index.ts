import type { Config } from '../config/index.js';
import type { Change } from '../model/change.js';
import type { Comparison } from '../model/repository.js';

export type Analysis = Change;

// NOT BUILT
export async function analyseChange(_comparison: Comparison, _config: Config): Promise<Analysis> {
  throw new Error('NOT BUILT');
}
