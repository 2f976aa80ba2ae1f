import type { Policy } from '../config/index.js';
import type { Change } from '../model/change.js';
import type { CheckOptions } from '../model/options.js';
import type { TriageEvidence } from '../model/triage.js';

// NOT BUILT
export async function runTriage(_change: Change, _policy: Policy, _options: CheckOptions): Promise<TriageEvidence> {
  throw new Error('NOT BUILT');
}
