import { analyseChange } from '../../analysis/index.js';
import { grade } from '../../grading/index.js';
import { compareText } from '../../model/collections.js';
import type { Comparison, FileDiff, Tree } from '../../model/repository.js';
import { RULES } from '../../rules/index.js';
import type { RuleInput } from '../../rules/rule.js';
import { collects } from '../../runners/collects.js';

export interface Draft {
  readonly path: string;
  /** Ends with a line end. */
  readonly source: string;
}

const NO_RUNS = { coverage: null, contexts: null, results: null, contract: null, triage: null, probes: null };

/**
 * What the static rules hold against a draft, had the change added it; null for nothing. Every rule has its say,
 * whatever its level, and neither a waiver nor an ignored path silences one.
 */
export async function objectionTo(draft: Draft, input: RuleInput): Promise<string | null> {
  const change = await analyseChange(withDraft(input.change.comparison, draft), input.policy.config, collects);
  const file = change.files.find(({ path }) => path === draft.path);
  if (!file?.analysed) return `It could not be analysed: ${file?.reason}`;
  if (change.head.testsIn(draft.path).length === 0) return 'It holds no test.';
  for (const rule of RULES.filter(({ needs }) => needs === 'nothing')) {
    const { candidates } = rule.run({ ...input, ...NO_RUNS, change });
    const finding = candidates.find((it) => it.file === draft.path && grade(rule, it).explanation === null);
    if (finding) return `${rule.id}: ${finding.message}`;
  }
  return null;
}

function withDraft(comparison: Comparison, { path, source }: Draft): Comparison {
  const tree = comparison.head;
  const head: Tree = {
    paths: [...tree.paths, path].sort(compareText),
    has: (each) => each === path || tree.has(each),
    blobId: (each) => (each === path ? `draft:${source}` : tree.blobId(each)),
    bytes: (each) => (each === path ? Buffer.from(source) : tree.bytes(each)),
    text: (each) => (each === path ? source : tree.text(each)),
    links: () => tree.links(),
    preload: (paths) => tree.preload(paths.filter((each) => each !== path)),
  };
  const hunk = { oldStart: 0, oldCount: 0, newStart: 1, newCount: source.split('\n').length - 1 };
  const added: FileDiff = { path, oldPath: path, status: 'added', binary: false, hunks: [hunk] };
  const files = [...comparison.files, added].sort((left, right) => compareText(left.path, right.path));
  return { ...comparison, head, files };
}
