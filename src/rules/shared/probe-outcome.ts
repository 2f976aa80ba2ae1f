import { groupBy } from '../../model/collections.js';
import { aroundDifference, differenceOf } from '../../model/difference.js';
import { type FamilyEvidence, type JudgedProbe, withoutVerdict } from '../../model/probes.js';
import type { Candidate, RuleOutcome } from '../../model/rule.js';
import { filesOfClass, unlessNoParser } from '../../model/unread.js';
import { clip, firstFew } from '../../model/words.js';
import type { RuleInput } from '../rule.js';

const LONGEST_EXCERPT = 120;
const LONGEST_QUOTE = 60;
const NAMED_TESTS = 3;
const EMPTY_STATEMENT = /^(pass|\{\})$/;

export const NOT_DEEP: RuleOutcome = { candidates: [], skipped: 'Deep mode is off.' };

/** How a deep rule stands. `open` says what has no verdict, and `failed` that the evidence failed as a whole. */
export function openQuestions(
  { change, policy }: RuleInput,
  rule: { readonly id: string; readonly needs: readonly string[] },
  open: string | null,
  failed: boolean,
): Pick<RuleOutcome, 'inconclusive'> {
  const needed = filesOfClass(change, rule.needs).filter((file) => !policy.ignores(file.path, rule.id));
  const unparsed = needed.filter((file) => file.unreadable).map((file) => file.path);
  const reason = open ?? (unparsed.length > 0 ? `${firstFew(unparsed, 3)} could not be parsed.` : null);
  return reason === null
    ? unlessNoParser(needed)
    : { inconclusive: { extent: failed || unparsed.length > 0 ? 'whole' : 'part', reason } };
}

/** A finding for each probe that survived, and one for neighbouring lines that no test runs. */
export function survivors(
  input: RuleInput,
  id: string,
  { probes, failed, notes }: FamilyEvidence,
  describe: (probe: JudgedProbe) => Pick<Candidate, 'message' | 'help' | 'mitigations'>,
): RuleOutcome {
  const surviving = probes
    .filter(({ result }) => result.outcome === 'survived')
    .sort((left, right) => left.line - right.line);
  const groups = groupBy(surviving, (probe) => (probe.unrun ? `${probe.unrun.stretch}:${probe.result.file}` : probe));
  const candidates = [...groups.values()].map((group): Candidate => {
    const [probe] = group as [JudgedProbe];
    const { file, kind, original, replacement, reason, unit } = probe.result;
    // A rollback may span several statements, which would run into each other on one line.
    const marked = (text: string): string => (kind === 'rollback' ? text.replace(/\s*\n\s*/g, ' ⏎ ') : text);
    const { before, after } = aroundDifference(marked(original), marked(replacement), LONGEST_EXCERPT);
    const ranBy = probe.ranBy.length > 0 && { ran_by: firstFew(probe.ranBy, NAMED_TESTS) };
    const candidate = {
      file,
      line: probe.line,
      ...describe(probe),
      evidence: { symbol: probe.label, kind, original: before, replacement: after, reason, ...ranBy },
      key: probe.key,
      units: unit === null ? [] : [unit],
    };
    return probe.unrun && kind !== 'rollback' ? asUnrun(candidate, group) : candidate;
  });
  const open = withoutVerdict(
    probes.map(({ result }) => result),
    'probe',
  );
  return { candidates, notes, ...openQuestions(input, { id, needs: ['production'] }, open, failed) };
}

function asUnrun(candidate: Candidate, group: readonly JudgedProbe[]): Candidate {
  const [{ line, label, whole }] = group as [JudgedProbe];
  const endLine = Math.max(...group.map(({ unrun }) => unrun?.endLine ?? line));
  const lines = endLine > line ? `these ${endLine - line + 1} lines` : 'this line';
  const what = whole ? named(label) : `${lines} of ${named(label)}`;
  return {
    ...candidate,
    endLine,
    message: `No test runs ${what}.`,
    help: 'Add a test that gets here, and check what it does.',
    evidence: { ...candidate.evidence, uncovered_lines: endLine - line + 1 },
  };
}

/** Such as "`>=` becomes `>` in `fee`". */
export function editInWords({ label, whole, result }: JudgedProbe): string {
  if (whole) return `the body of \`${label}\` is emptied`;
  const { before, after } = differenceOf(result.original, result.replacement);
  const quoted = (source: string): string => `\`${clip(source, LONGEST_QUOTE)}\``;
  const isRemoved = after === '' || (result.kind.startsWith('removed-') && EMPTY_STATEMENT.test(after));
  return `${quoted(before)} ${isRemoved ? 'is removed' : `becomes ${quoted(after)}`} in ${named(label)}`;
}

/** A name is set as code, and a phrase such as "the top level of urls.py" is not. */
function named(label: string): string {
  return label.includes(' ') ? label : `\`${label}\``;
}
