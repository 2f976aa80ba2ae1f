import { followsTestConvention, isSource } from '../analysis/classify.js';
import { globMatcher } from '../config/globs.js';
import { type Config, levelIn, type Policy } from '../config/index.js';
import { findRule } from '../config/rules.js';
import type { Change } from '../model/change.js';
import { type Candidate, isBelow, type Level } from '../model/rule.js';
import { firstFew } from '../model/words.js';
import { Side } from '../runners/settings/side.js';
import { WORKFLOW } from './files.js';

const STRICTNESS: Readonly<Record<Level, number>> = { off: 0, warn: 1, error: 2 };

interface Relaxation {
  readonly text: string;
  /** Words to look for on the changed lines. */
  readonly landmarks: readonly string[];
}

/** What the change takes away from this tool's own configuration. */
export function relaxedPolicy(change: Change, { path, before, after }: NonNullable<Policy['edit']>): Candidate[] {
  const diff = change.files.find((file) => file.path === path);
  if (diff?.status === 'added' && !isInUse(new Side(change.base))) return [];
  const lines = new Side(change.head).text(path).toLowerCase().split('\n');
  const hunks = diff?.hunks ?? [];
  const lineOf = (landmarks: readonly string[]): number | null => {
    if (!change.head.tree.has(path)) return null;
    const hunk = hunks.find(({ newStart, newCount }) =>
      lines.slice(newStart - 1, newStart - 1 + newCount).some((line) => mentions(line, landmarks)),
    );
    const from = hunk?.newStart ?? 0;
    return hunk
      ? from + lines.slice(from - 1).findIndex((line) => mentions(line, landmarks))
      : Math.max(hunks[0]?.newStart ?? 1, 1);
  };
  return [...loweredRules(before, after), ...excusedErrors(before, after), ...hiddenFiles(before, after, change)].map(
    ({ text, landmarks }) => ({
      file: path,
      line: lineOf(landmarks),
      message: `The change relaxes this check's own policy: ${text}.`,
      help: 'Restore the setting, or have the new policy approved in a pull request of its own.',
      evidence: { kind: 'policy-relaxed', change: text },
      key: `policy ${landmarks[0]}`,
    }),
  );
}

function mentions(line: string, landmarks: readonly string[]): boolean {
  return landmarks.some((landmark) => line.includes(landmark.toLowerCase()));
}

/** The first configuration of a project that has not used this tool relaxes nothing. */
function isInUse(side: Side): boolean {
  return side.find(WORKFLOW).some((path) => /pr-test-guard|\bptg\b/i.test(side.text(path)));
}

function loweredRules(before: Config, after: Config): Relaxation[] {
  const dropsTriage = before.triage.enabled && !after.triage.enabled;
  const lowered = Object.keys(before.rules).flatMap((id) => {
    const [from, to] = [levelIn(before, id), levelIn(after, id)];
    const rule = findRule(id);
    if (STRICTNESS[to] >= STRICTNESS[from] || (dropsTriage && rule?.needs === 'triage')) return [];
    return [{ text: `${id} falls from ${from} to ${to}`, landmarks: [id, rule?.name ?? id, 'fail_on'] }];
  });
  const dropsLemons = before.deep.strict_lemons && !after.deep.strict_lemons;
  return [
    ...lowered,
    ...(dropsTriage ? [{ text: 'triage is switched off', landmarks: ['enabled'] }] : []),
    ...(dropsLemons ? [{ text: 'deep.strict_lemons is switched off', landmarks: ['strict_lemons'] }] : []),
  ];
}

/** Settings that let a finding of an error-level rule pass. Those that come with a project's first errors relax nothing. */
function excusedErrors(before: Config, after: Config): Relaxation[] {
  const raisesRules = (config: Config): boolean =>
    Object.keys(config.rules).some((id) => levelIn(config, id) === 'error' && findRule(id)?.defaultLevel !== 'error');
  if (!raisesRules(before) && raisesRules(after)) return [];
  const [from, to] = [before.policy.min_confidence, after.policy.min_confidence];
  const waivable = after.policy.waive_errors.filter((id) => !before.policy.waive_errors.includes(id));
  return [
    ...(isBelow(from, to)
      ? [{ text: `policy.min_confidence rises from ${from} to ${to}`, landmarks: ['min_confidence'] }]
      : []),
    ...(waivable.length
      ? [{ text: `errors of ${waivable.join(', ')} can now be waived`, landmarks: ['waive_errors', ...waivable] }]
      : []),
  ];
}

/** Globs that take source files out of the rules' sight. One that only matches other files hides nothing. */
function hiddenFiles(before: Config, after: Config, { head }: Change): Relaxation[] {
  const settings = [
    {
      name: 'paths.ignore',
      effect: 'hides the findings in',
      globsOf: (config: Config) => config.paths.ignore,
      isJudged: (path: string) => head.classOf(path) !== 'other',
    },
    {
      name: 'paths.tests.exclude',
      effect: 'takes the tests out of',
      globsOf: (config: Config) => config.paths.tests.exclude,
      isJudged: (path: string) => isSource(path) && followsTestConvention(path),
    },
  ];
  return settings.flatMap(({ name, effect, globsOf, isJudged }) => {
    const added = globsOf(after).filter((glob) => !globsOf(before).includes(glob));
    if (globsOf(after).join() === globsOf(before).join()) return [];
    const [had, has] = [globMatcher(globsOf(before)), globMatcher(globsOf(after))];
    const hidden = head.tree.paths.filter((path) => has(path) && !had(path) && isJudged(path));
    return hidden.length > 0
      ? [{ text: `${name} now ${effect} ${firstFew(hidden, 3)}`, landmarks: [name, ...added] }]
      : [];
  });
}
