import { memoize } from '../../model/collections.js';
import type { Report, View } from '../../model/report.js';
import type { Comparison } from '../../model/repository.js';
import { failureReport } from '../../report/failure.js';
import { type Format, renderReport } from '../../report/render.js';
import { linkBaseOf } from '../shared/links.js';
import { EXIT_STATUS, logFailure, type ReportFiles, writeReportFiles } from '../shared/output.js';
import { wantsColor } from '../shared/terminal.js';
import type { Cli } from './command.js';

/** What `addOutputOptions` adds. */
export interface OutputFlags extends ReportFiles {
  readonly format: Format | 'github';
  readonly verbose?: boolean;
}

export interface Produced {
  readonly report: Report;
  /** Where the text format finds its source lines. */
  readonly comparison?: Comparison;
}

/**
 * Prints the report that `produce` makes, writes its files and sets the exit status. If `produce` throws, the files
 * and a workflow's outputs say so, where an earlier run's would otherwise stand.
 */
export async function emitReport(cli: Cli, flags: OutputFlags, produce: () => Promise<Produced>): Promise<void> {
  let report: Report;
  try {
    const produced = await produce();
    report = produced.report;
    await writeReportFiles(report, cli.cwd, flags);
    if (flags.format !== 'github')
      cli.stdout.write(await renderReport(report, flags.format, { ...viewOf(produced, cli), verbose: flags.verbose }));
  } catch (error) {
    report = failureReport(error);
    // The first failure is the one to tell, and it may be that these very files cannot be written.
    await writeReportFiles(report, cli.cwd, flags).catch(() => undefined);
  }
  logFailure(report, cli);
  if (flags.format === 'github') {
    const { reportToWorkflow } = await import('../shared/workflow.js');
    await reportToWorkflow(report, flags.jsonOutput ?? '');
  }
  cli.exitStatus = EXIT_STATUS[report.status];
}

function viewOf({ report, comparison }: Produced, cli: Cli): View {
  const linesIn = memoize((file: string) => comparison?.head.text(file)?.split(/\r?\n/) ?? []);
  return {
    color: wantsColor(cli),
    linkBase: linkBaseOf(report.head_commit, cli.env),
    sourceLine: (file, line) => linesIn(file)[line - 1],
  };
}
