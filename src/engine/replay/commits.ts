import type { Revisions } from '../../git/index.js';
import { messageOf } from '../../model/errors.js';
import type { Report, ReportedFinding } from '../../model/report.js';
import type { PastCommit } from './history.js';

/** All that is kept of a commit's report, so that memory does not grow with the history. */
export interface ReplayedCommit extends PastCommit {
  /** How long the check took. */
  readonly time_ms: number;
  /** Why it could not be checked. */
  readonly error: string | null;
  /** The rules that reached no verdict on some part of it. */
  readonly inconclusive: readonly string[];
  readonly findings: readonly ReportedFinding[];
  /** The candidates that a mitigation explained. */
  readonly explained: readonly Pick<ReportedFinding, 'rule_id' | 'file' | 'line' | 'mitigations'>[];
}

type CommitOutcome = Omit<ReplayedCommit, keyof PastCommit | 'time_ms'>;

/** Checks a commit against its first parent. A failure is that commit's result, and ends nothing. */
export async function replayCommit(
  commit: PastCommit,
  check: (revisions: Revisions) => Promise<Report>,
): Promise<ReplayedCommit> {
  const { id, base } = commit;
  const started = performance.now();
  const revisions = { baseName: base, baseCommit: base, targetCommit: base, headName: id, headCommit: id };
  let outcome: CommitOutcome;
  try {
    outcome = outcomeOf(await check({ ...revisions, reportedCommit: id }));
  } catch (error) {
    outcome = { error: messageOf(error), inconclusive: [], findings: [], explained: [] };
  }
  // A message may be a slice of a whole source file, which a copy lets go of.
  return { ...commit, time_ms: Math.round(performance.now() - started), ...structuredClone(outcome) };
}

function outcomeOf({ findings, suppressed, rules }: Report): CommitOutcome {
  const inconclusive = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
  const explained = suppressed
    .filter(({ why }) => why === 'explained')
    .map(({ rule_id, file, line, mitigations }) => ({ rule_id, file, line, mitigations }));
  return { error: null, inconclusive, findings, explained };
}
