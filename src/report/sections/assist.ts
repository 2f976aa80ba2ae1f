// A stored report may come from anyone, so the bounds on the model's words are applied here again.

import {
  type AssistReport,
  MOST,
  type Review,
  type StatedClaim,
  type TriagedFailure,
  type VerifiedDraft,
} from '../../model/assist.js';
import type { ReportedUnit } from '../../model/report.js';
import type { Cell, Section } from '../../model/section.js';
import { clip, counted, excerpt } from '../../model/words.js';
import { location } from '../places.js';
import { EVIDENCE_COLUMNS, evidenceCells } from './evidence.js';

const EMPTY = { lead: [], columns: [], rows: [], open: true };

const sentence = (text: string): string => excerpt(text, MOST.sentence);
const paragraph = (text: string): string => excerpt(text, MOST.paragraph);

/** Each title says whose words follow. */
export function assistSections(assist: AssistReport | null | undefined, units: readonly ReportedUnit[]): Section[] {
  if (!assist) return [];
  const { review, claims, triage, tests } = assist;
  return [
    ...(review ? [reviewSection(review)] : []),
    ...(claims ? [claimsSection(claims, units)] : []),
    ...(triage ?? []).slice(0, MOST.items).map(triageSection),
    ...(tests ?? []).slice(0, MOST.items).map(draftSection),
    usageSection(assist),
  ];
}

function reviewSection(review: Review): Section {
  const intent = review.matches_intent
    ? 'It finds that the diff matches the stated intent.'
    : `It finds that the diff does not match the stated intent: ${paragraph(review.mismatch ?? '')}`;
  return {
    ...EMPTY,
    title: "The model's review, in its own words and unverified",
    lead: [
      `Summary: ${paragraph(review.summary)}`,
      intent,
      ...review.questions.slice(0, MOST.items).map((question) => `Question: ${sentence(question)}`),
      `Its confidence is ${review.confidence}.`,
    ],
    columns: ['Look first', 'Risk', 'Why'],
    rows: review.look_first
      .slice(0, MOST.places)
      .map(({ file, line, risk, why }) => [{ file, line }, risk, sentence(why)]),
  };
}

function claimsSection(claims: readonly StatedClaim[], units: readonly ReportedUnit[]): Section {
  const shown = claims.slice(0, MOST.items);
  const rows = shown.flatMap((claim, index): Cell[][] => {
    const named = units.filter(({ id }) => claim.units.includes(id)).slice(0, MOST.items);
    const number = String(index + 1);
    if (named.length === 0)
      return [[number, { text: 'none named', tone: 'unmeasured' }, ...EVIDENCE_COLUMNS.map(() => '')]];
    return named.map((unit) => [number, { code: unit.id }, ...evidenceCells(unit)]);
  });
  return {
    ...EMPTY,
    title: "What the change claims, in the model's words, with our evidence",
    lead: shown.length
      ? shown.map(({ text }, index) => `Claim ${index + 1}: ${sentence(text)}`)
      : ['It found no claim.'],
    columns: ['Claim', 'Changed function', ...EVIDENCE_COLUMNS],
    rows,
  };
}

function triageSection({ test, cause, regression_test: source }: TriagedFailure): Section {
  return {
    ...EMPTY,
    title: "A failing test, in the model's words and unverified",
    lead: [
      `Test: \`${sentence(test)}\``,
      `Likely cause: ${paragraph(cause)}`,
      ...(source.trim() ? ['A regression test, which was not run:'] : []),
    ],
    output: clip(source, MOST.source).trim(),
  };
}

function draftSection({ kills, patch }: VerifiedDraft): Section {
  const edits = kills
    .slice(0, MOST.items)
    .map(
      ({ file, line, replacement }) =>
        `It fails with the edit at \`${sentence(location(file, line))}\`: \`${sentence(replacement) || '(removed)'}\``,
    );
  const fits = patch.length <= MOST.source;
  return {
    ...EMPTY,
    title: 'A test that the model drafted, verified by running it',
    lead: [
      'It passed three times on the head, and no rule has a finding in it. Read it before you apply it.',
      ...edits,
      ...(fits ? [] : ['The patch is in the JSON report.']),
    ],
    output: fits ? patch : '',
  };
}

function usageSection({ state, reason, model, usage, triage, tests }: AssistReport): Section {
  const { requests, input_tokens: input, output_tokens: output, estimated, cost } = usage;
  const tokens = `${estimated ? 'about ' : ''}${input} tokens sent and ${output} received`;
  const spent = [counted(requests, 'request'), tokens, ...(cost === null ? [] : [`cost ${cost}`])].join(', ');
  const unshown = [triage, tests].reduce((sum, list) => sum + Math.max((list?.length ?? 0) - MOST.items, 0), 0);
  return {
    ...EMPTY,
    title: `Model assistance: ${state}`,
    lead: [
      `\`${sentence(model)}\`: ${requests ? spent : 'nothing was sent'}.`,
      ...(reason ? [paragraph(reason)] : []),
      ...(unshown ? [`The JSON report has ${unshown} more of its answers.`] : []),
    ],
  };
}
