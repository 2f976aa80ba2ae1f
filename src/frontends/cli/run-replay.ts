import { replay } from '../../engine/replay/index.js';
import { renderReplay } from '../../engine/replay/text.js';
import { inertJson } from '../../report/escape.js';
import { writeOutputFile } from '../shared/files.js';
import { log } from '../shared/output.js';
import { wholeNumber } from '../shared/settings.js';

export interface ReplayFlags {
  readonly format: 'text' | 'json';
  readonly jsonOutput?: string;
  readonly maxCommits: string;
  readonly config?: string | false;
  readonly verdicts?: readonly string[];
  readonly draftVerdicts?: string;
}

/** Gives what the command prints. */
export async function runReplay(range: string, flags: ReplayFlags, color: boolean): Promise<string> {
  const report = await replay({
    cwd: process.cwd(),
    log,
    range,
    maxCommits: wholeNumber('--max-commits', flags.maxCommits, 1),
    config: flags.config ?? null,
    verdicts: flags.verdicts ?? [],
    draftVerdicts: flags.draftVerdicts ?? null,
  });
  if (flags.jsonOutput) writeOutputFile(flags.jsonOutput, inertJson(report));
  return flags.format === 'json' ? inertJson(report) : renderReplay(report, color);
}
