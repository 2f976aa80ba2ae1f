import { languageEntryOf } from '../analysis/project.js';
import { groupBy } from '../model/collections.js';
import type { Collects } from '../model/collects.js';
import { RUNNERS } from './index.js';

const BY_LANGUAGE = groupBy(
  RUNNERS.flatMap(({ testFiles }) => testFiles ?? []),
  ({ language }) => language,
);

export const collects: Collects = ({ path }, tree) => {
  const kinds = BY_LANGUAGE.get(languageEntryOf(path)?.name ?? '') ?? [];
  // Which runner is used is asked last, since that reads manifests.
  if (kinds.some((kind) => !kind.isUsed && kind.matches(path, tree))) return true;
  const matching = kinds.filter((kind) => kind.isUsed && kind.matches(path, tree));
  if (matching.length === 0) return false;
  const used = kinds.filter((kind) => kind.isUsed?.(path, tree));
  return matching.some((kind) => (used.length > 0 ? used.includes(kind) : kind.assumed?.test(path)));
};
