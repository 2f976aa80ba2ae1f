import type { ChangeUnit } from '../../model/change.js';
import type { Span } from '../../model/code.js';
import { sharedEnds } from '../../model/difference.js';
import type { Definition } from '../../model/facts.js';
import type { Tree } from '../../model/repository.js';

/** One edit to one file of the head: a mutant or a rollback. */
export interface Probe {
  readonly path: string;
  /** Where a finding about it stands. */
  readonly line: number;
  /** The lines whose tests can notice it. */
  readonly span: Span;
  readonly kind: string;
  /** The lines before and after the edit. */
  readonly original: string;
  readonly replacement: string;
  readonly hint: string;
  /** The function, or other part of the file, that it lies in. */
  readonly definition: Definition;
  /** Null for code that is outside functions, or did not change. */
  readonly unit: ChangeUnit | null;
  readonly label: string;
  /** Unique in its file. */
  readonly key: string;
  /** Offsets into the head's text, and the bytes that take their place. */
  readonly edit: { readonly start: number; readonly end: number; readonly bytes: Buffer };
  /** Only a process that has yet to load the file can see it. */
  readonly atLoad: boolean;
  /** It replaces all of its function. */
  readonly whole: boolean;
}

/** The probes of one function, or of one part of a file outside functions. Shards deal these out whole. */
export interface Subject {
  /** Tried first. If it survives, the rest would only say the same. */
  readonly whole: Probe | null;
  /** For each line or hunk, the probes to try until one survives. */
  readonly lines: readonly (readonly Probe[])[];
}

export interface PlannedFamily {
  readonly subjects: readonly Subject[];
  readonly notes: readonly string[];
}

export function probesOf(subjects: readonly Subject[]): Probe[] {
  return subjects.flatMap(({ whole, lines }) => [...(whole ? [whole] : []), ...lines.flat()]);
}

/** The subjects with only these probes. Each keeps its place, even when none is left. */
export function keeping(subjects: readonly Subject[], isKept: (probe: Probe) => boolean): Subject[] {
  return subjects.map(({ whole, lines }) => ({
    whole: whole && isKept(whole) ? whole : null,
    lines: lines.map((line) => line.filter(isKept)).filter((line) => line.length > 0),
  }));
}

/** Unique in the report, and the same for as long as the edited code is. */
export function keyOf({ path, key }: Probe): string {
  return `${path}:${key}`;
}

/** The files with the edits made. No two edits may overlap. */
export function filesWith(probes: readonly Probe[], head: Tree): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  // From the last to the first, so that the offsets hold.
  for (const { path, edit } of probes.toSorted((left, right) => right.edit.start - left.edit.start)) {
    files.set(path, splice(files.get(path) ?? head.bytes(path) ?? Buffer.alloc(0), edit, edit.bytes));
  }
  return files;
}

const decoder = new TextDecoder();

/** Where an offset into a file's text lies in its bytes, which may hold a byte-order mark or be no valid UTF-8. */
export function byteOffset(bytes: Buffer, offset: number): number {
  let [low, high] = [bytes.subarray(0, 3).toString() === '\ufeff' ? 3 : 0, bytes.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (decoder.decode(bytes.subarray(0, middle)).length <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Replaces a range of a file's text, and keeps every byte outside it. */
export function splice(bytes: Buffer, { start, end }: { start: number; end: number }, replacement: Buffer): Buffer {
  return Buffer.concat([
    bytes.subarray(0, byteOffset(bytes, start)),
    replacement,
    bytes.subarray(byteOffset(bytes, end)),
  ]);
}

/** The whole lines in which two texts differ, as a report shows them. */
export function differingLines(before: string, after: string): Pick<Probe, 'original' | 'replacement'> {
  const [left, right] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  const [start, end] = sharedEnds(left, right);
  const middle = (lines: string[]): string =>
    lines
      .slice(start, lines.length - end)
      .join('\n')
      .trim();
  return { original: middle(left), replacement: middle(right) };
}
