import type { Policy } from '../../config/index.js';
import type { Change } from '../../model/change.js';
import type { GateEvidence } from '../../model/gates.js';
import type { CheckOptions } from '../../model/options.js';

// NOT BUILT
export async function compareGates(_change: Change, _policy: Policy, _options: CheckOptions): Promise<GateEvidence> {
  return { notes: [] };
}
