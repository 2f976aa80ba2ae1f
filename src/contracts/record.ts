// The evidence file that `run` writes and `verify` reads.
import * as z from 'zod';
import { validate } from '../config/validation.js';
import { malformed, type ReportFile, textOf } from '../evidence/report-files.js';
import { messageOf, UserError } from '../model/errors.js';
import { digestOf } from './plan.js';

const KIND = 'pr-test-guard-evidence';
const VERSION = 1;
const REMEDY = 'Give the file that `run` wrote to its evidence-output, with the same version of this tool.';

const recordedCase = z.strictObject({
  /** The runner's own name for it. */
  id: z.string(),
  file: z.string().nullable(),
  classname: z.string(),
  titles: z.array(z.string()),
  attempts: z.array(z.strictObject({ outcome: z.enum(['passed', 'failed', 'skipped']), message: z.string() })).min(1),
});

const runSchema = z.strictObject({
  plan_digest: z.string(),
  commit: z.string(),
  environment: z.string(),
  command: z.string(),
  exit_status: z.int(),
  timed_out: z.boolean(),
  /** Tracked files that differed from the commit, before the command or after it. */
  modified_files: z.array(z.string()),
  /** `problem` says why a file does not count. */
  results: z.array(z.strictObject({ path: z.string(), digest: z.string().nullable(), problem: z.string().nullable() })),
  cases: z.array(recordedCase),
});

const fileSchema = runSchema.extend({ schema_version: z.literal(VERSION), kind: z.literal(KIND), digest: z.string() });

export type RecordedRun = z.output<typeof runSchema>;
export type RecordedCase = z.output<typeof recordedCase>;

export interface EvidenceFile extends RecordedRun {
  readonly name: string;
  /** Its content agrees with its own digest. */
  readonly intact: boolean;
}

/** Parsing puts the fields in the schema's order, so the digest does not depend on the file's layout. */
function digestOfRun(run: RecordedRun): string {
  return digestOf(JSON.stringify(runSchema.parse(run)));
}

export function evidenceText(run: RecordedRun): string {
  return `${JSON.stringify({ schema_version: VERSION, kind: KIND, digest: digestOfRun(run), ...run }, null, 2)}\n`;
}

export function readEvidence(file: ReportFile): EvidenceFile {
  const text = textOf(file);
  let document: { kind?: unknown } | null;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw text.includes(KIND) ? malformed(file.name, messageOf(error)) : notEvidence(file);
  }
  if (document?.kind !== KIND) throw notEvidence(file);
  const { schema_version: _version, kind: _kind, digest, ...run } = validate(fileSchema, document, file.name, REMEDY);
  return { ...run, name: file.name, intact: digest === digestOfRun(run) };
}

function notEvidence({ name }: ReportFile): UserError {
  return new UserError(`${name} is not an evidence file.`, REMEDY);
}

/** A retry never erases a failure, and one skipped case of a test is a gap. */
export function outcomeOf(cases: readonly RecordedCase[]): 'passed' | 'failed' | 'flaky' | 'skipped' | 'absent' {
  const outcomes = cases.map(({ attempts }) => {
    const last = attempts.at(-1)?.outcome;
    if (!attempts.some(({ outcome }) => outcome === 'failed')) return last;
    return last === 'passed' ? 'flaky' : 'failed';
  });
  return (['failed', 'flaky', 'skipped', 'passed'] as const).find((each) => outcomes.includes(each)) ?? 'absent';
}

/** Why a run says nothing about its commit, whatever its tests did. Completes "The evidence ...". */
export function defectOf({ timed_out, modified_files, results, cases, exit_status }: RecordedRun): string | null {
  const unusable = results.find(({ problem }) => problem !== null);
  const hasFailure = outcomeOf(cases) === 'failed';
  if (modified_files.length > 0)
    return `is of a run on modified tracked files (${modified_files.slice(0, 3).join(', ')})`;
  if (timed_out) return 'is of a partial run, which reached its time limit';
  if (unusable) return `has no usable results in ${unusable.path}: ${unusable.problem}`;
  if (cases.length === 0) return 'is of a run in which no tests ran';
  if (exit_status === 0 && hasFailure) return 'has exit status 0, which contradicts the failure in its results';
  if (exit_status !== 0 && !hasFailure)
    return `has exit status ${exit_status}, which contradicts results with no failure`;
  return exit_status > 128 && exit_status < 160 ? 'is of a partial run, which a signal ended' : null;
}
