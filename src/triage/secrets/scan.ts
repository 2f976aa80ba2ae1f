import type { Comparison, FileDiff } from '../../model/repository.js';
import { detectSecrets, type Secret } from './detect.js';

export const MAX_SCANNED_MEGABYTES = 50;

export interface AddedSecret {
  readonly path: string;
  readonly line: number;
  readonly kind: string;
  /** Its place among those of its file. */
  readonly ordinal: number;
}

export interface SecretScan {
  readonly added: readonly AddedSecret[];
  /** What to hide: those on both sides of every changed file, since findings also quote old and unchanged lines. */
  readonly values: readonly string[];
  readonly tooLarge: readonly FileDiff[];
}

export async function scanChange({ files, base, head }: Comparison): Promise<SecretScan> {
  const texts = files.filter((file) => file.hunks.length > 0);
  base.preload(texts.map((file) => file.oldPath));
  head.preload(texts.map((file) => file.path));
  const added: AddedSecret[] = [];
  const values = new Set<string>();
  const tooLarge: FileDiff[] = [];
  for (const file of texts) {
    const sides = [base.bytes(file.oldPath), head.bytes(file.path)];
    if (sides.some((bytes) => bytes && bytes.length > MAX_SCANNED_MEGABYTES * 2 ** 20)) {
      if (file.status !== 'deleted') tooLarge.push(file);
      continue;
    }
    const [oldText = '', newText = ''] = sides.map((bytes) => bytes?.toString());
    const [before, after] = [await detectSecrets(file.oldPath, oldText), await detectSecrets(file.path, newText)];
    for (const part of [...before, ...after].flatMap((secret) => (secret.harmless ? [] : secret.parts)))
      values.add(part);
    const known = new Set(before.map((secret) => secret.parts.join('')));
    const fresh = after.filter((secret) => !secret.harmless && !known.has(secret.parts.join('')));
    for (const secret of onePerLine(file.path, newText, fresh)) added.push(secret);
  }
  return { added, values: [...values], tooLarge };
}

/** Several rules may match one secret. `secrets` are in the order of the text. */
function onePerLine(path: string, text: string, secrets: readonly Secret[]): AddedSecret[] {
  const located: AddedSecret[] = [];
  let line = 1;
  let position = 0;
  for (const { kind, offset } of secrets) {
    for (; position < offset; position++) if (text[position] === '\n') line++;
    if (located.at(-1)?.line !== line) located.push({ path, line, kind, ordinal: located.length });
  }
  return located;
}
