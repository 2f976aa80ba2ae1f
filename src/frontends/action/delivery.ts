import { tmpdir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { writeOutputFile } from '../../engine/output-file.js';
import type { Report } from '../../model/report.js';
import { renderReport } from '../../report/render.js';
import { EXIT_STATUS, logFailure, writeReportFiles } from '../shared/output.js';
import { processTerminal } from '../shared/terminal.js';
import { appendSummary, reportToWorkflow, setStatusOutputs, summariseToWorkflow } from '../shared/workflow.js';
import type { ActionResult, PlainResult } from './command.js';
import { input } from './inputs.js';
import { workspace } from './workspace.js';

const DEFAULT_REPORT = 'pr-test-guard-report.json';

export interface Delivered {
  readonly exitStatus: number;
  readonly report: Report | null;
  /** Absolute. */
  readonly file: string | null;
}

/** Writes the files, the log, the annotations, the outputs and the summary. */
export async function deliver(result: ActionResult, cwd: string): Promise<Delivered> {
  const file = resolve(cwd, input('json-output') ?? DEFAULT_REPORT);
  if (!('report' in result)) return deliverPlain(result, file);
  const { report } = result;
  await writeReportFiles(report, cwd, { jsonOutput: file, sarifOutput: input('sarif-output') });
  if (!result.relayed) return announce(report, file);
  await summariseToWorkflow(report, outputPath(file));
  return { exitStatus: 0, report, file };
}

export async function deliverFailure(report: Report, cwd: string): Promise<Delivered> {
  try {
    return await deliver({ report }, cwd);
  } catch {
    // The report's own path may be what is wrong, and `report-path` has to name a file all the same.
    const file = join(process.env.RUNNER_TEMP ?? tmpdir(), `${process.pid}-${DEFAULT_REPORT}`);
    await writeReportFiles(report, cwd, { jsonOutput: file });
    return announce(report, file);
  }
}

async function announce(report: Report, file: string): Promise<Delivered> {
  // GitHub shows few annotations, so the log holds every finding.
  if (report.findings.length > 0 || !report.error) {
    process.stdout.write(await renderReport(report, 'text', { verbose: true }));
  }
  logFailure(report, processTerminal());
  await reportToWorkflow(report, outputPath(file));
  return { exitStatus: EXIT_STATUS[report.status], report, file };
}

async function deliverPlain(result: PlainResult, jsonFile: string): Promise<Delivered> {
  const { exitStatus, json, summary } = result;
  if (json !== undefined) writeOutputFile(jsonFile, json);
  const file = result.file ?? (json === undefined ? null : jsonFile);
  const counts = { findings: 0, warnings: 0, errors: 0, proven: 0, likely: 0 };
  setStatusOutputs(exitStatus === 0 ? 'clean' : 'failed', counts, file ? outputPath(file) : '');
  await appendSummary(summary);
  return { exitStatus, report: null, file };
}

/** As a later step, which starts in the workspace, would name it. */
function outputPath(file: string): string {
  const inside = relative(workspace(), file);
  return inside.startsWith('..') || isAbsolute(input('json-output') ?? '') ? file : inside;
}
