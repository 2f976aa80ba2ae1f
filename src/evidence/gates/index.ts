import type { Policy } from '../../config/index.js';
import type { Change, ChangedFile } from '../../model/change.js';
import type { GateEvidence } from '../../model/gates.js';
import type { CheckOptions } from '../../model/options.js';
import { CALLED, CONFTEST, SAMPLE, SETTINGS } from './files.js';
import { newPragmas } from './pragmas.js';

const NOTHING = { weakenings: [], unreadable: [] };

/** Finds where the change lowers the bar for tests. A reader loads only when a file of its kind has changed. */
export async function compareGates(change: Change, policy: Policy, _options: CheckOptions): Promise<GateEvidence> {
  if (policy.levelOf('PTG013') === 'off') return { ...NOTHING, notes: [] };
  const settings = change.files.some((file) => holdsGates(file, change))
    ? await (await import('./compare/index.js')).compareSettings(change)
    : NOTHING;
  const relaxed = policy.edit ? (await import('./own-policy.js')).relaxedPolicy(change, policy.edit) : [];
  const pragmas = change.files.flatMap((file) => newPragmas(file, change));
  return {
    weakenings: [...settings.weakenings, ...relaxed, ...pragmas],
    unreadable: settings.unreadable,
    notes: [],
  };
}

function holdsGates({ path, oldPath }: ChangedFile, { head }: Change): boolean {
  if (SAMPLE.test(path)) return false;
  if (CONFTEST.test(path)) return head.tree.text(path)?.includes('collect_ignore') ?? false;
  return [...SETTINGS, CALLED].some((kind) => kind.test(path) || kind.test(oldPath));
}
