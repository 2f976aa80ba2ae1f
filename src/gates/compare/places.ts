import { type Comparison, lineAfter } from '../../model/repository.js';
import type { Candidate } from '../../model/rule.js';
import type { Place } from '../../runners/settings/model.js';

type Where = Pick<Candidate, 'file' | 'line'>;

export function inHead({ path, line }: Place): Where {
  return { file: path, line };
}

/** Where something of the base went missing: the first of its places that changed. Null if none of its files did. */
export function whereLost(places: readonly Place[], { files }: Comparison): Where | null {
  const touched = places.flatMap(({ path, line }) =>
    files.filter(({ oldPath }) => oldPath === path).map((file) => ({ file, line })),
  );
  const altered = touched.find(({ file, line }) =>
    file.hunks.some(({ oldStart, oldCount }) => line >= oldStart && line < oldStart + oldCount),
  );
  const { file, line = 1 } = altered ?? touched[0] ?? {};
  return file ? { file: file.path, line: file.status === 'deleted' ? null : lineAfter(file.hunks, line) } : null;
}
