// The observed run of every JavaScript runner: the watched files are rewritten to report to `inside/trace.cjs`.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { reportingLines } from '../../languages/javascript/instrument.js';
import { memoize } from '../../model/collections.js';
import { nameOf, type TestOutcome, type TestTarget } from './driver.js';
import { builtEntriesOf } from './javascript-builds.js';
import type { CommandResult, LineUse, Observation, Workbench, Worker } from './worker.js';

/** Files are absolute, and `file` is an index into the watched ones. No tests means outside any test. */
type TraceRecord =
  | { readonly file: number; readonly line: number; readonly tests: readonly TestTarget[] }
  | { readonly opaque: readonly Partial<TestTarget>[] }
  | { readonly followed: string; readonly sharesModules: boolean };

/** The line that a built copy reports, for each watched file of its package. */
const BUILD = 0;

interface Use {
  readonly tests: Map<string, TestTarget>;
  shared: boolean;
}

/** `options` make the runner load its part of the trace. */
export function observer(workbench: Workbench, options: readonly string[]): Worker['observe'] {
  return async (watched, targets) => {
    const { temp, support } = workbench.folders;
    const edits = new Map<string, Buffer>();
    const uses = watched.map((path, index) => {
      const text = workbench.text(path);
      const rewritten = text === undefined ? null : reportingLines(path, text, index);
      if (!rewritten) return null;
      edits.set(path, Buffer.from(rewritten.text));
      return new Map([...rewritten.lines].map((line): [number, Use] => [line, { tests: new Map(), shared: false }]));
    });
    markBuilds(workbench, watched, edits);
    const trace = join(temp, 'ptg-trace');
    writeFileSync(trace, '');
    const steering = { targets: targets ?? null, stopAtFirstFailure: false };
    const preload = `--require ${JSON.stringify(join(support, 'trace.cjs'))}`;
    const traced = await workbench.run({
      steering: { ...steering, options },
      edits,
      env: { PTG_TRACE: trace, NODE_OPTIONS: `${workbench.env.NODE_OPTIONS ?? ''} ${preload}` },
    });
    const records = readRecords(trace);
    // The rewriting may be to blame, as where a test reads the source or a threshold counts its branches.
    const run = traced.status === 0 || traced.timedOut ? traced : await workbench.run({ steering });
    if (traced.timedOut || traced.outcomes.length === 0) return { run, lines: new Map(), opaqueTests: [] };
    const opaqueTests = attribute(records, uses, { traced, run, dir: workbench.folders.dir });
    const loadedBuilds = new Set(records.flatMap((each) => ('line' in each && each.line === BUILD ? each.file : [])));
    const lines = new Map(
      watched.flatMap((path, index) =>
        uses[index] && !loadedBuilds.has(index) ? [[path, lineUses(uses[index])]] : [],
      ),
    );
    const isolatesFiles = !records.some((each) => 'followed' in each && each.sharesModules);
    return { run, lines, opaqueTests, isolatesFiles } satisfies Observation;
  };
}

/** A build that the command itself renews loses the mark, and holds the rewritten source instead. */
function markBuilds(workbench: Workbench, watched: readonly string[], edits: Map<string, Buffer>): void {
  watched.forEach((path, index) => {
    if (!edits.has(path)) return;
    for (const [entry, text] of builtEntriesOf(workbench, path)) {
      edits.set(entry, Buffer.from(`${edits.get(entry) ?? text}\n;globalThis.__ptgLine?.(${index},${BUILD});`));
    }
  });
}

function readRecords(trace: string): TraceRecord[] {
  const lines = readFileSync(trace, 'utf8').split('\n').slice(0, -1);
  rmSync(trace);
  return lines.map((line) => JSON.parse(line));
}

function lineUses(uses: ReadonlyMap<number, Use>): Map<number, LineUse> {
  return new Map([...uses].map(([line, { tests, shared }]) => [line, { tests: [...tests.values()], shared }]));
}

/** Fills in the uses, and gives the opaque tests. */
function attribute(
  records: readonly TraceRecord[],
  uses: readonly (ReadonlyMap<number, Use> | null)[],
  { traced, run, dir }: { traced: CommandResult; run: CommandResult; dir: string },
): TestTarget[] {
  const local = memoize((file: string): string => relative(dir, file).replaceAll(sep, '/'));
  const followed = new Set<string>();
  // Names of tests and of whole files. The empty one stands for all.
  const opaque = new Set<string>();
  const ran = new Map(run.outcomes.filter(didRun).map((outcome) => [nameOf(outcome), outcome]));
  for (const record of records) {
    if ('followed' in record) followed.add(local(record.followed));
    else if ('opaque' in record) {
      for (const { file, titles = [] } of record.opaque) opaque.add(file ? nameOf({ file: local(file), titles }) : '');
    } else {
      const use = uses[record.file]?.get(record.line);
      if (!use) continue;
      use.shared ||= record.tests.length === 0;
      for (const { file, titles } of record.tests) {
        const test = { file: local(file), titles };
        const name = nameOf(test);
        if (ran.has(name)) use.tests.set(name, test);
        else use.shared = true;
      }
    }
  }
  const tracedStatus = new Map(traced.outcomes.map((outcome) => [nameOf(outcome), outcome.status]));
  return [...ran].flatMap(([name, { file, titles, status }]) => {
    const wasCutShort = status === 'passed' && tracedStatus.get(name) !== 'passed';
    const isOpaque = wasCutShort || !followed.has(file) || ['', file, name].some((key) => opaque.has(key));
    return isOpaque ? [{ file, titles }] : [];
  });
}

function didRun(outcome: TestOutcome): outcome is TestOutcome & TestTarget {
  return outcome.file !== null && (outcome.status === 'passed' || outcome.status === 'failed');
}
