import { aroundDifference } from '../../model/difference.js';
import { type Definition, testId, testName } from '../../model/facts.js';
import type { ProvenWeakening } from '../../model/probes.js';
import type { Candidate } from '../../model/rule.js';
import { editInWords } from './probe-outcome.js';

const LONGEST_SIDE = 100;

/** Lets each proof raise the candidate that the source gave for its test, or else stand as a candidate of its own. */
export function withProofs(
  candidates: readonly Candidate[],
  proofs: readonly ProvenWeakening[],
  {
    isAbout,
    placeOf,
  }: {
    isAbout(candidate: Candidate, proof: ProvenWeakening): boolean;
    placeOf(before: Definition): Pick<Candidate, 'file' | 'line'>;
  },
): Candidate[] {
  const raised = new Map<Candidate, Candidate>();
  const added: Candidate[] = [];
  for (const proof of proofs.toSorted((left, right) => left.before.start - right.before.start)) {
    const { before, test, edit } = proof;
    const { file, line, original, replacement } = edit.result;
    const sides = aroundDifference(original, replacement, LONGEST_SIDE);
    const caught = `\`${testName(before)}\` used to fail when ${editInWords(edit)}`;
    const settled = {
      help: `Keep a test that catches this edit. It needs ${edit.hint}.`,
      mitigations: [],
      proven: true,
    };
    const standing = candidates.find((candidate) => isAbout(candidate, proof));
    if (standing && !raised.has(standing)) {
      const evidence = { ...standing.evidence, proof: `${caught} (${file}:${line}), and no test does now` };
      raised.set(standing, { ...standing, ...settled, evidence });
    } else if (!standing) {
      added.push({
        ...(test ? { file: test.path, line: test.nameLine } : placeOf(before)),
        ...settled,
        message: `${caught}, and no test does now.`,
        evidence: { kind: 'lost-mutant', ...sides, proof: `the edit is to ${file}:${line}` },
        key: `lost-mutant ${testName(test ?? before)}`,
        test: testId(test ?? before),
      });
    }
  }
  return [...candidates.map((candidate) => raised.get(candidate) ?? candidate), ...added];
}
