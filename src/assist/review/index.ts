import { MOST, RATINGS, type Review, type RiskyPlace } from '../../model/assist.js';
import { distinct } from '../../model/collections.js';
import { finished, type Job, type JobContext, NEEDS_CHECK, skipped } from '../job.js';
import { asData, DATA_RULE } from '../material.js';
import { type Done, explore } from './loop.js';
import { toolsFor } from './tools.js';

const MAX_FILES = 200;

const instructions = (calls: number): string => `You help a person review a code change. Look into it with the tools, \
in at most ${calls} calls; several may go in one step. Then call done. Say that the diff does not match the stated \
intent only if it plainly does something else, or leaves that out. Give low confidence if you are unsure. ${DATA_RULE}`;

export const review: Job<Review> = async (context) => {
  const { change, checked, config, material, model } = context;
  if (!checked) return skipped(NEEDS_CHECK);
  const files = change.files.slice(0, MAX_FILES).map(({ status, path }) => `${status} ${path}`);
  const conversation = model.converse(instructions(config.review.max_tool_calls));
  await conversation.say(
    [
      await material.statedIntent(),
      asData('linked issues', material.linkedIssues().join(', ')),
      asData(`changed files, ${files.length} of ${change.files.length}`, files.join('\n')),
    ].join(''),
  );
  const { done, bound } = await explore(conversation, toolsFor(context, checked.report), context);
  return finished(await grounded(done, context), bound ? [`The answer was forced at the limit of ${bound}.`] : []);
};

/** The model's answer within bounds, less the files and lines that do not exist. */
async function grounded(done: Done, { change, secrets }: JobContext): Promise<Review> {
  const { comparison } = change;
  const changed = new Set(change.files.map(({ path }) => path));
  const exists = ({ file, line }: Done['look_first'][number]): boolean => {
    const lines = comparison.head.text(file)?.trimEnd().split('\n').length;
    return lines === undefined ? changed.has(file) : line === null || (line >= 1 && line <= lines);
  };
  const places = done.look_first
    .filter(exists)
    .sort((left, right) => RATINGS.indexOf(left.risk) - RATINGS.indexOf(right.risk))
    .slice(0, MOST.places)
    .map(
      async ({ file, line, risk, why }): Promise<RiskyPlace> => ({
        file,
        line: line === null || !comparison.head.has(file) ? null : comparison.reportedLine(file, line),
        risk,
        why: await secrets.hide(why, MOST.sentence),
      }),
    );
  const questions = done.questions.slice(0, MOST.items).map((question) => secrets.hide(question, MOST.sentence));
  return {
    summary: await secrets.hide(done.summary, MOST.paragraph),
    files: distinct(done.files.filter((file) => changed.has(file))),
    matches_intent: done.matches_intent,
    mismatch: done.matches_intent ? null : await secrets.hide(done.mismatch ?? '', MOST.paragraph),
    look_first: await Promise.all(places),
    questions: await Promise.all(questions),
    confidence: done.confidence,
  };
}
