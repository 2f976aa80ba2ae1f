import { type FamilyEvidence, type JudgedProbe, withoutVerdict } from '../model/probes.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { unlessNoParser } from '../model/unread.js';
import { clip, firstFew } from '../model/words.js';
import type { RuleInput } from './rule.js';

export const NOT_DEEP: RuleOutcome = { candidates: [], skipped: 'Deep mode is off.' };

/** How a deep rule stands. `open` says what has no verdict, and `failed` that the evidence failed as a whole. */
export function openQuestions(
  { change, policy }: RuleInput,
  rule: { readonly id: string; readonly needs: readonly string[] },
  open: string | null,
  failed: boolean,
): Pick<RuleOutcome, 'inconclusive'> {
  const needed = change.files.filter((file) => rule.needs.includes(file.class) && !policy.ignores(file.path, rule.id));
  const unparsed = needed.filter((file) => file.unreadable).map((file) => file.path);
  const reason = open ?? (unparsed.length > 0 ? `${firstFew(unparsed, 3)} could not be parsed.` : null);
  return reason === null
    ? unlessNoParser(needed)
    : { inconclusive: { extent: failed || unparsed.length > 0 ? 'whole' : 'part', reason } };
}

/** A finding for each probe that survived. */
export function survivors(
  input: RuleInput,
  id: string,
  { probes, failed, notes }: FamilyEvidence,
  describe: (probe: JudgedProbe) => Pick<Candidate, 'message' | 'help' | 'mitigations'>,
): RuleOutcome {
  const candidates = probes
    .filter(({ result }) => result.outcome === 'survived')
    .map((probe): Candidate => {
      const { file, kind, original, replacement, reason, unit } = probe.result;
      return {
        file,
        line: probe.line,
        ...describe(probe),
        evidence: { symbol: probe.label, kind, original: excerpt(original), replacement: excerpt(replacement), reason },
        key: probe.key,
        units: unit === null ? [] : [unit],
      };
    });
  const open = withoutVerdict(
    probes.map(({ result }) => result),
    'probe',
  );
  return { candidates, notes, ...openQuestions(input, { id, needs: ['production'] }, open, failed) };
}

const LONGEST_EXCERPT = 120;

/** Source on one line. */
export function excerpt(source: string): string {
  return clip(source.replace(/\s*\n\s*/g, ' '), LONGEST_EXCERPT);
}
