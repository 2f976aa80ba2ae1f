import * as z from 'zod';
import { MOST } from '../../model/assist.js';
import type { JudgedProbe } from '../../model/probes.js';
import type { JobContext } from '../job.js';
import { asData, DATA_RULE } from '../material.js';
import { UnusableAnswer } from '../model/failures.js';
import type { DraftPlacement } from './placement.js';
import type { Draft } from './static-check.js';

const LINES_AROUND = 60;
const MAX_CODE = 8000;
const MAX_EXAMPLE = 4000;
/** With a mark on each line and its header, the patch of such a draft fits a report. */
const MAX_DRAFT = MOST.source * 0.8;

const INSTRUCTIONS = `No test fails when the code is edited as shown. Write a whole new test file, with its imports and \
one short test that passes on the code as it is and fails with the edit. Call the code and check exact values, in the \
style of the example. Answer in JSON. ${DATA_RULE}`;

const answerSchema = z.object({ source: z.string() });

export interface Rejected {
  readonly source: string;
  readonly objection: string;
}

export async function askForDraft(
  { result, line, hint }: JudgedProbe,
  { path, example }: DraftPlacement,
  earlier: Rejected | null,
  { material, model, secrets }: JobContext,
): Promise<Draft> {
  const lines = (await material.file(result.file)).split('\n');
  const code = lines.slice(Math.max(line - 1 - LINES_AROUND, 0), line + LINES_AROUND).join('\n');
  const edit = `${result.file}, line ${line}\nNow:\n${result.original}\nEdited:\n${result.replacement}\n${hint}`;
  const question = [
    asData('code', `${result.file}\n${await secrets.hide(code, MAX_CODE)}`),
    asData('edit', await secrets.hide(edit, MAX_CODE)),
    asData('example', `${example}\n${await secrets.hide(await material.file(example), MAX_EXAMPLE)}`),
    asData('path of the new file', path),
    asData('your last draft', earlier?.source ?? ''),
    asData('why it was rejected', earlier?.objection ?? ''),
  ];
  const answer = await model.ask(INSTRUCTIONS, question.join(''), answerSchema);
  const source = `${answer.source.replaceAll('\r\n', '\n').trim()}\n`;
  if (source.length > MAX_DRAFT) throw new UnusableAnswer(`It is longer than ${MAX_DRAFT} characters.`);
  // What is shown has to be what was verified.
  if ((await secrets.hide(source)) !== source) throw new UnusableAnswer('It holds a secret.');
  return { path, source };
}
