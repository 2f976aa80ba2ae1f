import { posix } from 'node:path';
import type { Change } from '../../model/change.js';
import { append } from '../../model/collections.js';
import type { Candidate } from '../../model/rule.js';
import { firstFew } from '../../model/words.js';
import { isWithin } from '../../runners/folders.js';
import { globIn } from '../../runners/settings/javascript-shared.js';
import type { Threshold } from '../../runners/settings/model.js';
import type { Gates } from '../gates.js';
import { inHead, whereLost } from './places.js';

interface Fall {
  readonly before: Threshold;
  /** Undefined when it is removed. */
  readonly after: Threshold | undefined;
}

function identityOf({ path, name, measure, scope, value }: Threshold): string {
  return [path, name, measure, scope, value].join(' ');
}

/** One finding a file for thresholds that fell, and one for those that went. */
export function fallenThresholds(base: Gates, head: Gates, { comparison }: Change): Candidate[] {
  const old = new Map(base.thresholds.map((threshold) => [identityOf(threshold), threshold]));
  const arrived = head.thresholds.filter((threshold) => !old.has(identityOf(threshold)));
  const falls = new Map<string, Fall[]>();
  for (const before of old.values()) {
    const fall = fallOf(before, arrived, base, head);
    if (fall) append(falls, `${fall.after?.path ?? before.path} ${fall.after !== undefined}`, fall);
  }
  return [...falls.values()].flatMap((group) => {
    const first = group[0]?.after;
    const where = first
      ? inHead(first)
      : whereLost(
          group.map(({ before }) => before),
          comparison,
        );
    if (!where) return [];
    const changes = group.map(({ before, after }) =>
      after ? `${after.name} from ${before.value} to ${after.value}` : `${before.name} of ${before.value}`,
    );
    const kind = first ? 'threshold-lowered' : 'threshold-removed';
    return {
      ...where,
      message: `A coverage threshold ${first ? 'falls' : 'is removed'}: ${firstFew(changes, 4)}.`,
      help: 'Restore the threshold and add tests to meet it, or say in the pull request why it falls.',
      evidence: { kind, thresholds: changes.join(', ') },
      key: kind,
    };
  });
}

function fallOf(before: Threshold, arrived: readonly Threshold[], base: Gates, head: Gates): Fall | null {
  if (before.value === 0 || Number.isNaN(before.value)) return null;
  const isAlike = ({ measure, scope, value }: Threshold): boolean =>
    canReplace(measure, before.measure) && (scope === before.scope || Number.isNaN(value));
  // A negative threshold counts uncovered lines, so it cannot be set against a percentage.
  const isLower = ({ value }: Threshold): boolean =>
    value === 0 || (value < before.value && Math.sign(value) === Math.sign(before.value));
  const rivals = arrived.filter(isAlike);
  if (head.thresholds.some((other) => identityOf(other) === identityOf(before))) {
    const wasOverridden = base.thresholds.some((other) => other.overrides && isAlike(other));
    const after = rivals.find((rival) => rival.overrides && !wasOverridden && isLower(rival));
    return after ? { before, after } : null;
  }
  const own = rivals.filter(({ path, name }) => path === before.path && name === before.name);
  const enclosing = head.thresholds.filter(
    (other) => other.measure === before.measure && isAlike(other) && isWithin(folderOf(other), folderOf(before)),
  );
  const successors = own.length > 0 ? own : [...rivals, ...enclosing];
  return successors.every(isLower) && hasFiles(before, head) ? { before, after: own[0] ?? rivals[0] } : null;
}

/** A service's target for the whole project stands for any tool's total, and the other way round. */
function canReplace(one: string, other: string): boolean {
  const measures = [one, other];
  return (
    one === other || (measures.includes('codecov project') && !measures.some((each) => /patch|changed/.test(each)))
  );
}

function folderOf({ path, overrides }: Threshold): string {
  return overrides && !path.endsWith('package.json') ? '.' : posix.dirname(path);
}

/** A threshold may leave with the code that it measured. */
function hasFiles(threshold: Threshold, { side }: Gates): boolean {
  const folder = folderOf(threshold);
  if (folder === '.' && threshold.scope === '') return true;
  return side.project.tree.paths.some(globIn(folder, threshold.scope || '**'));
}

/** Settings that newly leave out a file whose behaviour the change alters. */
export function newOmissions(base: Gates, head: Gates, { files }: Change): Candidate[] {
  const changed = files.filter(({ behaviour }) =>
    behaviour.some(({ lines, incidental }) => lines.length > 0 && !incidental),
  );
  const measured = changed.filter(
    ({ path, oldPath }) => !base.omissions.some(({ matches }) => matches(path) || matches(oldPath)),
  );
  const known = new Set(base.omissions.map(({ text }) => text));
  return head.omissions.flatMap((omission) => {
    const hidden = known.has(omission.text) ? [] : measured.map(({ path }) => path).filter(omission.matches);
    if (hidden.length === 0) return [];
    return {
      ...inHead(omission),
      message: `\`${omission.text}\` leaves new behaviour out of coverage: ${firstFew(hidden, 3)}.`,
      help: 'Measure the file and test its new code, or say in the pull request why it cannot be tested.',
      evidence: { kind: 'coverage-omitted', cause: omission.text, files: firstFew(hidden, 20) },
      key: `omitted ${omission.text}`,
    };
  });
}
