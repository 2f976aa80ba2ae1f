import type { Change } from '../../model/change.js';
import type { CheckOptions } from '../../model/options.js';
import type { TestResults } from '../../model/results.js';

// NOT BUILT
export async function readResults(_change: Change, _options: CheckOptions): Promise<TestResults> {
  throw new Error('NOT BUILT');
}
