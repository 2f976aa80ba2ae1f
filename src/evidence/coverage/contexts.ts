import type { Change } from '../../model/change.js';
import type { CoverageContexts } from '../../model/coverage.js';
import type { CheckOptions } from '../../model/options.js';

// NOT BUILT
export async function readContexts(_change: Change, _options: CheckOptions): Promise<CoverageContexts> {
  throw new Error('NOT BUILT');
}
