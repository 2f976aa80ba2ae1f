import * as z from 'zod';
import { MOST, type StatedClaim } from '../model/assist.js';
import type { ChangeUnit } from '../model/change.js';
import { distinct } from '../model/collections.js';
import { messageOf } from '../model/errors.js';
import { finished, type Job, NEEDS_CHECK, skipped } from './job.js';
import { asData, DATA_RULE } from './material.js';

const MAX_FUNCTIONS = 200;

const INSTRUCTIONS = `List what this code change claims to do, one short sentence for each claim. With each, name the \
changed functions that carry it out, exactly as they are listed, or none if none does. Answer in JSON. ${DATA_RULE}`;

// `maxItems` guides the model. An answer with more is cut, not refused.
const answerSchema = z.object({
  claims: z
    .array(z.object({ text: z.string(), functions: z.array(z.string()).meta({ maxItems: MOST.items }) }))
    .meta({ maxItems: MOST.items }),
});

export const claims: Job<readonly StatedClaim[]> = async ({ change, checked, material, model, secrets }) => {
  if (!checked) return skipped(NEEDS_CHECK);
  const unread: string[] = [];
  const issues = await Promise.all(
    material.linkedIssues().map((number) =>
      material.issue(number).then(
        (text) => asData(`issue ${number}`, text),
        (error) => void unread.push(messageOf(error)),
      ),
    ),
  );
  const ids = change.units.slice(0, MAX_FUNCTIONS).map(({ id }) => id);
  const question = [
    await material.statedIntent(),
    ...issues,
    asData('changed functions', ids.join('\n')),
    asData('diff', await material.diff()),
  ];
  const answer = await model.ask(INSTRUCTIONS, question.join(''), answerSchema);
  const stated = answer.claims.filter(({ text }) => text.trim()).slice(0, MOST.items);
  const listed = stated.map(async ({ text, functions }) => ({
    text: await secrets.hide(text, MOST.sentence),
    units: distinct(functions.flatMap((name) => idOf(name.trim(), change.units) ?? [])).slice(0, MOST.items),
  }));
  return finished(await Promise.all(listed), unread.sort());
};

/** A name that fits no changed function, or several, is dropped. */
function idOf(name: string, units: readonly ChangeUnit[]): string | undefined {
  const fitting = units.filter(({ id, symbol }) => id === name || symbol === name);
  return fitting.length === 1 ? fitting[0]?.id : undefined;
}
