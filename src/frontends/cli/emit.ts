import colors from 'picocolors';
import type { Report, View } from '../../model/report.js';
import type { Comparison } from '../../model/repository.js';
import { failureReport } from '../../report/failure.js';
import { renderReport } from '../../report/render.js';
import { linkBaseOf } from '../shared/links.js';
import { EXIT_STATUS, logFailure, type ReportFiles, writeReportFiles } from '../shared/output.js';

/** What `addOutputOptions` adds. */
export interface OutputFlags extends ReportFiles {
  readonly format: 'text' | 'json' | 'github' | 'markdown' | 'sarif';
}

export interface Produced {
  readonly report: Report;
  /** Where the text format finds its source lines. */
  readonly comparison?: Comparison;
}

/** Only a terminal gets colour unasked: `CI` alone does not switch it on. */
export function wantsColor(): boolean {
  return colors.isColorSupported && (process.stdout.isTTY || Number(process.env.FORCE_COLOR) > 0);
}

/**
 * Prints the report that `produce` makes, writes its files and sets the exit status. If `produce` throws, the files
 * and a workflow's outputs say so, where an earlier run's would otherwise stand.
 */
export async function emitReport(flags: OutputFlags, produce: () => Promise<Produced>): Promise<void> {
  let report: Report;
  try {
    const produced = await produce();
    report = produced.report;
    await writeReportFiles(report, process.cwd(), flags);
    if (flags.format !== 'github') process.stdout.write(await renderReport(report, flags.format, viewOf(produced)));
  } catch (error) {
    report = failureReport(error);
    // The first failure is the one to tell, and it may be that these very files cannot be written.
    await writeReportFiles(report, process.cwd(), flags).catch(() => undefined);
  }
  logFailure(report);
  if (flags.format === 'github') {
    const { reportToWorkflow } = await import('../shared/workflow.js');
    await reportToWorkflow(report, flags.jsonOutput ?? '');
  }
  process.exitCode = EXIT_STATUS[report.status];
}

function viewOf({ report, comparison }: Produced): View {
  const lines = new Map<string, readonly string[]>();
  return {
    color: wantsColor(),
    linkBase: linkBaseOf(report.head_commit),
    sourceLine(file: string, line: number): string | undefined {
      if (!lines.has(file)) lines.set(file, comparison?.head.text(file)?.split(/\r?\n/) ?? []);
      return lines.get(file)?.[line - 1];
    },
  };
}
