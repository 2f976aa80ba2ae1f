import type { Policy } from '../config/index.js';
import type { Change } from '../model/change.js';
import type { Coverage } from '../model/coverage.js';
import type { CheckOptions, DeepOptions } from '../model/options.js';
import type { ProbeEvidence } from '../model/probes.js';

// NOT BUILT
export async function runProbes(
  _change: Change,
  _policy: Policy,
  _options: CheckOptions,
  _deep: DeepOptions,
  _coverage: Coverage | null,
): Promise<ProbeEvidence> {
  throw new Error('NOT BUILT');
}
