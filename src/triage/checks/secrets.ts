import { firstAndMore } from '../files.js';
import type { TriageCheck } from '../outcome.js';
import { MAX_SCANNED_MEGABYTES } from '../secrets/scan.js';

export const secretLeak: TriageCheck = ({ secrets: { added, tooLarge } }) => {
  const candidates = added.map(({ path, line, kind, ordinal }) => ({
    file: path,
    line,
    message: `An added line holds a secret (${kind}).`,
    help: 'Revoke it, since it stays in the history, and read its replacement from a secret store.',
    evidence: { kind },
    key: `${kind}:${ordinal}`,
  }));
  if (tooLarge.length === 0) return { candidates };
  const reason = `a file over ${MAX_SCANNED_MEGABYTES} MB is not scanned: ${firstAndMore(tooLarge)}`;
  return { candidates, inconclusive: { extent: 'whole', reason } };
};
