import type { ChangeRequest, Engine } from '../../engine/index.js';
import type { Report } from '../../model/report.js';
import type { WorkflowEvent } from '../shared/event.js';
import type { Terminal } from '../shared/terminal.js';

/** What a command gets. It reads inputs of its own through `inputs.ts`. */
export interface ActionContext {
  /** Needs a checkout. */
  openEngine(): Engine;
  /** The event's change. The engine fetches what is missing. */
  readonly request: ChangeRequest;
  readonly terminal: Terminal;
  readonly event: WorkflowEvent;
}

export interface ReportResult {
  readonly report: Report;
  /** Another run made it, and has shown the annotations and failed or passed already. */
  readonly relayed?: true;
}

/** The result of a command that makes no report. */
export interface PlainResult {
  /** 0 gives the status `clean`; any other gives `failed`, and fails the step. */
  readonly exitStatus: number;
  /** Markdown, for the step's summary. */
  readonly summary: string;
  /** Written to `json-output`. */
  readonly json?: string;
  /** Or the absolute path of a file that the command wrote itself. Either is the `report-path` and the artifact. */
  readonly file?: string;
}

/** Each file in `commands/` exports an `execute` that gives this. The caller tells the workflow, also of a throw. */
export type ActionResult = ReportResult | PlainResult;
