import { languageEntryOf } from '../analysis/classify.js';
import { groupBy } from '../model/collections.js';
import type { Collects, Exclusion } from '../model/collects.js';
import type { Definition } from '../model/facts.js';
import { RUNNERS } from './index.js';
import type { TestContext } from './runner.js';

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

/** Why the runners of a test's language do not run its body, once they have found it. */
export function passedOver(test: Definition, context: TestContext): Exclusion | null {
  const language = languageEntryOf(test.path)?.name;
  const asked = RUNNERS.filter(({ testFiles }) => testFiles?.some((kind) => kind.language === language));
  return asked.map((runner) => runner.passesOver?.(test, context)).find(Boolean) ?? null;
}
