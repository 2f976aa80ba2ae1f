import type { Change } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';
import type { CheckOptions } from '../../model/options.js';

// NOT BUILT
export async function readCoverage(_change: Change, _options: CheckOptions): Promise<Coverage> {
  throw new Error('NOT BUILT');
}
