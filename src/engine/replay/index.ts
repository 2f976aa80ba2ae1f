import type { Revisions } from '../../git/index.js';
import type { Repository } from '../../git/repository.js';
import { UserError } from '../../model/errors.js';
import { checkpoint } from '../../model/host.js';
import { type CheckOptions, staticOptions } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import { type ReplayedCommit, replayCommit } from './commits.js';
import { listCommits } from './history.js';
import { type ReplayReport, totalUp } from './totals.js';
import { Verdicts } from './verdicts.js';

export interface ReplayRequest extends Pick<CheckOptions, 'cwd' | 'config' | 'log'> {
  readonly range: string;
  readonly maxCommits: number;
  /** Files to read. */
  readonly verdicts: readonly string[];
  /** A file to write, or to bring up to date. */
  readonly draftVerdicts: string | null;
}

const PROGRESS_EVERY = 50;

/** Runs the static rules over past commits, with no checkout. */
export async function replay(
  repository: Repository,
  request: ReplayRequest,
  check: (revisions: Revisions, options: CheckOptions) => Promise<Report>,
): Promise<ReplayReport> {
  const { cwd, config, log, range, draftVerdicts } = request;
  const verdicts = new Verdicts();
  for (const name of request.verdicts) verdicts.read(name, cwd);
  if (draftVerdicts !== null) verdicts.readIfPresent(draftVerdicts, cwd);

  const { commits, notes } = listCommits(repository, range, request.maxCommits);
  // Today's configuration judges the past. A bare repository has none on disk, so each commit brings its own.
  const options = { ...staticOptions(cwd, log), config, configOnDisk: !repository.bare || config !== null };
  const replayed: ReplayedCommit[] = [];
  for (const commit of commits) {
    replayed.push(await replayCommit(commit, (revisions) => check(revisions, options)));
    await checkpoint(repository.host);
    if (replayed.length % PROGRESS_EVERY === 0) log(`Replayed ${replayed.length} of ${commits.length} commits.`);
  }
  if (replayed.every(({ error }) => error !== null)) {
    throw new UserError(
      `No commit could be checked. The newest says: ${replayed[0]?.error}`,
      `\`check --base ${commits[0]?.base} --head ${commits[0]?.id}\` gives the remedy.`,
    );
  }

  if (draftVerdicts !== null) verdicts.draft(draftVerdicts, cwd, replayed);
  return totalUp(range, replayed, verdicts, notes);
}
