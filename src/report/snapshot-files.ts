import type { Rewrite } from '../model/report.js';
import type { Comparison } from '../model/repository.js';

const SNAPSHOT_FILE =
  /(^|\/)(__(\w+_)?snapshots__|[^/]+-snapshots)\/|\.(snap|snapshot|ambr|golden)$|\.(approved|verified)\.\w+$|(^|\/)snapshots\/snap_\w+\.py$/;

/** How Jest and Vitest, syrupy and snapshottest start each snapshot of a file. */
const HEADING = /^(?:exports\[`(.*)`\] =|# name: (.*)|snapshots\[['"](.*)['"]\] =)/;

interface Snapshot {
  readonly line: number;
  readonly lines: string[];
}

/** The stored snapshots that both sides have, with other content. Those of a binary file have no text. */
export function rewrittenSnapshots({ files, base, head }: Comparison): Rewrite[] {
  const changed = files.filter(
    ({ path, oldPath, status }) =>
      SNAPSHOT_FILE.test(path) &&
      (status === 'modified' || status === 'renamed') &&
      base.blobId(oldPath) !== head.blobId(path),
  );
  const texts = changed.filter(({ binary }) => !binary);
  base.preload(texts.map(({ oldPath }) => oldPath));
  head.preload(texts.map(({ path }) => path));
  return changed.flatMap(({ path, oldPath, binary }): Rewrite[] => {
    if (binary) return [{ file: path, line: null, name: null, before: '', after: '' }];
    const old = snapshotsIn(base.text(oldPath) ?? '');
    return [...snapshotsIn(head.text(path) ?? '')].flatMap(([name, { line, lines }]) => {
      const [before, after] = [old.get(name)?.lines.join('\n').trim(), lines.join('\n').trim()];
      return before === undefined || before === after ? [] : [{ file: path, line, name, before, after }];
    });
  });
}

/** By name. A file with no headings is one snapshot, with no name. */
function snapshotsIn(text: string): Map<string | null, Snapshot> {
  const named = new Map<string | null, Snapshot>();
  const whole: Snapshot = { line: 1, lines: [] };
  let current = whole;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const heading = HEADING.exec(line);
    if (heading) {
      current = { line: index + 1, lines: [] };
      named.set(heading.slice(1).join(''), current);
    }
    current.lines.push(line.slice(heading?.[0].length));
  }
  return named.size > 0 ? named : new Map([[null, whole]]);
}
