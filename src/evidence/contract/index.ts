import type { Policy } from '../../config/index.js';
import type { Change } from '../../model/change.js';
import type { ContractEvidence } from '../../model/contract.js';
import type { CheckOptions } from '../../model/options.js';

// NOT BUILT
export async function verifyContract(
  _change: Change,
  _policy: Policy,
  _options: CheckOptions,
): Promise<ContractEvidence> {
  throw new Error('NOT BUILT');
}
