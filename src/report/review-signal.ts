import type { AssistReport } from '../model/assist.js';

export interface ReviewSignal {
  readonly level: 'high-concern' | 'worth-a-look' | 'inconclusive';
  /** Our words, never the model's. */
  readonly text: string;
}

/** The worst that the model's review says of the change, or of itself. Null where it has nothing to add to a verdict. */
export function reviewSignal(assist: AssistReport | null | undefined): ReviewSignal | null {
  const state = assist?.jobs.review?.state ?? 'skipped';
  if (state === 'skipped') return null;
  const review = assist?.review;
  if (review?.matches_intent === false) {
    return { level: 'high-concern', text: 'the model finds that the diff does not match its stated intent' };
  }
  if (review?.look_first.some(({ risk }) => risk === 'high')) {
    return { level: 'worth-a-look', text: 'the model names a high-risk place' };
  }
  if (state !== 'ok' || !review) return { level: 'inconclusive', text: "the model's review is unfinished" };
  return review.confidence === 'low' ? { level: 'inconclusive', text: 'the model is unsure of its review' } : null;
}
