import { resolve } from 'node:path';
import { Engine } from '../../engine/index.js';
import { writeOutputFile } from '../../engine/output-file.js';
import { renderReplay } from '../../engine/replay/text.js';
import { inertJson } from '../../report/escape.js';
import { logTo, type Terminal, wantsColor } from '../shared/terminal.js';
import { wholeNumber } from '../shared/values.js';

export interface ReplayFlags {
  readonly format: 'text' | 'json';
  readonly jsonOutput?: string;
  readonly maxCommits: string;
  readonly config?: string | false;
  readonly verdicts?: readonly string[];
  readonly draftVerdicts?: string;
}

/** Gives what the command prints. */
export async function runReplay(range: string, flags: ReplayFlags, terminal: Terminal): Promise<string> {
  const report = await new Engine(terminal).replay({
    cwd: terminal.cwd,
    log: logTo(terminal),
    range,
    maxCommits: wholeNumber('--max-commits', flags.maxCommits, 1),
    config: flags.config ?? null,
    verdicts: flags.verdicts ?? [],
    draftVerdicts: flags.draftVerdicts ?? null,
  });
  if (flags.jsonOutput) writeOutputFile(resolve(terminal.cwd, flags.jsonOutput), inertJson(report));
  return flags.format === 'json' ? inertJson(report) : renderReplay(report, wantsColor(terminal));
}
