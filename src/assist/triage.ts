import * as z from 'zod';
import { MOST, type TriagedFailure } from '../model/assist.js';
import { groupBy } from '../model/collections.js';
import { messageOf } from '../model/errors.js';
import { counted } from '../model/words.js';
import { finished, type Job, type JobContext, skipped, type TestFailure } from './job.js';
import { asData, DATA_RULE } from './material.js';
import { UnusableAnswer } from './model/failures.js';

const MAX_TRACEBACK = 6000;
const MAX_TEST_FILE = 4000;

const INSTRUCTIONS = `A test fails after a code change. From the traceback and the diff, give the likely cause in two or \
three sentences, and the source of one minimal regression test in the style of the test file. Answer in JSON. ${DATA_RULE}`;

const answerSchema = z.object({ cause: z.string(), regression_test: z.string() });

export const triage: Job<readonly TriagedFailure[]> = async (context) => {
  const failures = context.failures();
  if (failures === null) return skipped('It needs test-results, or tests that `affected --run` has run.');
  if (failures.length === 0) return skipped('No test failed.');
  // Tests that fail in the very same words have one cause.
  const different = [...groupBy(failures, (failure) => failure.traceback || failure).values()].flatMap((group) =>
    group.slice(0, 1),
  );
  const chosen = different.slice(0, context.config.triage.max_failures);
  const diff = asData('diff', await context.material.diff());
  const triaged: TriagedFailure[] = [];
  const shortfalls: string[] = [];
  for (const failure of chosen) {
    try {
      triaged.push(await explain(failure, diff, context));
    } catch (error) {
      shortfalls.push(messageOf(error));
      if (!(error instanceof UnusableAnswer)) break;
    }
  }
  if (triaged.length === 0) throw new Error(shortfalls.at(-1));
  const left = different.length - chosen.length;
  if (left > 0) shortfalls.push(`assist.triage.max_failures left out ${counted(left, 'failure')}.`);
  return finished(triaged, shortfalls);
};

async function explain(
  { test, file, traceback }: TestFailure,
  diff: string,
  { material, model, secrets }: JobContext,
): Promise<TriagedFailure> {
  const source = file === null ? '' : await material.file(file).catch(() => '');
  const question = [
    asData('failing test', test),
    asData('traceback', bothEnds(await secrets.hide(traceback))),
    asData('test file', await secrets.hide(source, MAX_TEST_FILE)),
    diff,
  ];
  const answer = await model.ask(INSTRUCTIONS, question.join(''), answerSchema);
  return {
    test: await secrets.hide(test, MOST.sentence),
    cause: await secrets.hide(answer.cause, MOST.paragraph),
    regression_test: await secrets.hide(answer.regression_test, MOST.source),
  };
}

/** Some runners put the error first, and some last. */
function bothEnds(text: string): string {
  const half = MAX_TRACEBACK / 2;
  return text.length > MAX_TRACEBACK
    ? `${text.slice(0, half)}\n[…]\n${text.slice(-half)}`.replace(/\p{Cs}/gu, '')
    : text;
}
