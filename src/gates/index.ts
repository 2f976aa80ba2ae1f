import type { Analysis } from '../analysis/index.js';
import type { Policy } from '../config/index.js';
import type { Change, ChangedFile } from '../model/change.js';
import type { GateEvidence } from '../model/gates.js';
import type { CheckOptions } from '../model/options.js';
import { textThroughLinks } from '../model/repository.js';
import type { Candidate } from '../model/rule.js';
import { SAMPLE, type SettingsFile } from '../runners/settings/files.js';
import { CALLED, contractsAmong, isTestOrSetUp, MAY_RETRY, SETTINGS } from './files.js';
import { newPragmas } from './pragmas.js';

const GATE_FILES: readonly SettingsFile[] = [...SETTINGS, { path: CALLED }];
const NOTHING: GateEvidence = { weakenings: [], unreadable: [], notes: [] };

/** Finds where the change lowers the bar for tests. A reader loads only when a file of its kind has changed. */
export async function compareGates(change: Analysis, policy: Policy, options: CheckOptions): Promise<GateEvidence> {
  if (policy.levelOf('PTG013') === 'off') return NOTHING;
  const { weakenings, unreadable, notes } =
    change.files.some((file) => holdsGates(file, change)) || changesLinkedGates(change)
      ? await (await import('./compare/index.js')).compareSettings(change)
      : NOTHING;
  const relaxed = policy.edit ? (await import('./own-policy.js')).relaxedPolicy(change, policy.edit) : [];
  const pragmas = change.files.flatMap((file) => newPragmas(file, change));
  const retrying = change.files.filter(
    ({ path }) => isTestOrSetUp(path, change.head) && MAY_RETRY.test(change.head.tree.text(path) ?? ''),
  );
  const retries = retrying.length > 0 ? await (await import('./retries.js')).newRetries(retrying, change) : [];
  return {
    weakenings: [...weakenings, ...relaxed, ...pragmas, ...retries, ...(await reducedContracts(change, options))],
    unreadable,
    notes,
  };
}

function holdsGates({ path, oldPath }: ChangedFile, { base, head }: Change): boolean {
  if (SAMPLE.test(path)) return false;
  return GATE_FILES.some(({ path: kind, partOf }) => {
    if (!kind.test(path) && !kind.test(oldPath)) return false;
    const [before, after] = [base, head].map(({ tree }) =>
      partOf ? partOf(tree.text(path) ?? '') : tree.blobId(path),
    );
    return path !== oldPath || before !== after;
  });
}

/** Whether settings that are a link, on either side, lead to other content. */
function changesLinkedGates({ base, head }: Change): boolean {
  return [...base.tree.links().keys(), ...head.tree.links().keys()]
    .filter((path) => !SAMPLE.test(path) && GATE_FILES.some((kind) => kind.path.test(path)))
    .some(
      (path) =>
        base.tree.links().get(path) !== head.tree.links().get(path) ||
        textThroughLinks(base.tree, path) !== textThroughLinks(head.tree, path),
    );
}

/** The contract that was given, and any other that the change edits: a later step may be the one that verifies it. */
async function reducedContracts(change: Change, options: CheckOptions): Promise<Candidate[]> {
  const paths = new Set(
    contractsAmong(
      change.files.map(({ oldPath }) => oldPath),
      change.base.tree,
    ),
  );
  if (options.contract !== null)
    paths.add((await import('../contracts/plan.js')).contractPath(change.comparison, options));
  if (paths.size === 0) return [];
  const { contractReductions } = await import('../contracts/reductions.js');
  return (await Promise.all([...paths].map((path) => contractReductions(change, path)))).flat();
}
