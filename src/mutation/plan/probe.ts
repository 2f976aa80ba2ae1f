import type { ChangeUnit } from '../../model/change.js';

/** One edit to one file of the head. */
export interface Probe {
  readonly path: string;
  readonly line: number;
  readonly kind: string;
  /** The lines before and after the edit. */
  readonly original: string;
  readonly replacement: string;
  /** Null for code outside functions. */
  readonly unit: ChangeUnit | null;
  readonly label: string;
  readonly key: string;
  /** The whole file, with the edit made. */
  readonly content: Buffer;
  /** Coverage shows that no test runs the line. */
  readonly uncovered: boolean;
}

export interface PlannedFamily {
  readonly probes: readonly Probe[];
  readonly notes: readonly string[];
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
  const shortest = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < shortest && left[head] === right[head]) head++;
  while (head + tail < shortest && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  const middle = (lines: string[]): string =>
    lines
      .slice(head, lines.length - tail)
      .join('\n')
      .trim();
  return { original: middle(left), replacement: middle(right) };
}
