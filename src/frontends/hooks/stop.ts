import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { renderAgent } from '../../report/agent.js';
import { inertJson } from '../../report/escape.js';
import { isMinor } from '../../report/ranking.js';
import { prepare } from '../cli/prepare.js';
import { withInterrupts } from '../shared/interrupt.js';
import { logFailure, type ReportFiles, writeReportFiles } from '../shared/output.js';
import type { Settings } from '../shared/settings.js';
import type { Terminal } from '../shared/terminal.js';
import { CLIENTS, type ClientName, type StopEvent } from './clients.js';

const LEAD =
  'PR Test Guard checked your work before you stop. Settle these by fixing the code or by making the tests stronger.';
const CLOSE = 'If one is mistaken, tell the user why, and leave the tests as strict as they are.';

/** Checks the working tree, and prints the client's answer only if the agent has more to do. */
export async function runStopHook(
  flags: Settings & ReportFiles & { readonly client: ClientName },
  terminal: Terminal,
): Promise<void> {
  const event: StopEvent = JSON.parse((terminal.stdin.isTTY ? '' : await text(terminal.stdin)).trim() || '{}');
  if (!maySendBack(event)) return;
  const cwd = resolve(terminal.cwd, event.cwd ?? event.workspace_roots?.[0] ?? '.');
  const { engine, request } = prepare({ ...flags, workingTree: true }, { ...terminal, cwd });
  const { report } = await withInterrupts(terminal, Boolean(flags.deep), (signal) => engine.check(request, signal));
  await writeReportFiles(report, cwd, flags);
  logFailure(report, terminal);
  const findings = report.findings.filter((finding) => !isMinor(finding));
  if (findings.length === 0) return;
  const reason = `${LEAD}\n\n${renderAgent({ ...report, error: null }, findings)}\n${CLOSE}`;
  terminal.stdout.write(inertJson(CLIENTS[flags.client].sendBack(reason, event)));
}

/** An agent is sent back once for each turn, and not after the user has stopped it. */
function maySendBack({ stop_hook_active, stopHookActive, loop_count = 0, status = 'completed' }: StopEvent): boolean {
  return !stop_hook_active && !stopHookActive && loop_count === 0 && status === 'completed';
}
