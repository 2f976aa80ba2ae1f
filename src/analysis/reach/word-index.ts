// Finds whole words in the bytes of files, with no decoding.
import { append, memoize } from '../../model/collections.js';
import type { Tree } from '../../model/repository.js';

const BUCKETS = 2 ** 18;
const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));

const isWordByte = (byte = 0): boolean => IS_WORD_BYTE[byte] === 1;
const nextHash = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
const bucketOf = (hash: number): number => (hash ^ (hash >>> 15)) & (BUCKETS - 1);

export function holdsWord(bytes: Buffer | undefined, word: Buffer): boolean {
  if (!bytes || word.length === 0) return false;
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
    if (!isWordByte(bytes[at - 1]) && !isWordByte(bytes[at + word.length])) return true;
  }
  return false;
}

/** The files by the hashes of their words, which spares making a string of each. */
export class WordIndex {
  private readonly buckets = new Map<number, string[]>();

  constructor(
    paths: readonly string[],
    private readonly tree: Tree,
  ) {
    tree.preload(paths);
    const lastFileIn = new Int32Array(BUCKETS).fill(-1);
    for (const [file, path] of paths.entries()) {
      forEachBucket(tree.bytes(path) ?? Buffer.of(), (bucket) => {
        if (lastFileIn[bucket] !== file) append(this.buckets, bucket, path);
        lastFileIn[bucket] = file;
      });
    }
  }

  /** In the order of `paths`. `word` is one run of ASCII letters, digits, `_` and `$`. */
  readonly filesWith = memoize((word: string): readonly string[] => {
    const bytes = Buffer.from(word);
    const candidates = this.buckets.get(bucketOf(bytes.reduce(nextHash, 0))) ?? [];
    return candidates.filter((path) => holdsWord(this.tree.bytes(path), bytes));
  });
}

function forEachBucket(bytes: Buffer, visit: (bucket: number) => void): void {
  for (let at = 0; at < bytes.length; at++) {
    const start = at;
    let hash = 0;
    while (at < bytes.length && isWordByte(bytes[at])) hash = nextHash(hash, bytes[at++] as number);
    if (at > start) visit(bucketOf(hash));
  }
}
