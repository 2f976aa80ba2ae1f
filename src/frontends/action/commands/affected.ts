import { findAffected } from '../../../engine/affected/index.js';
import { clip } from '../../../model/words.js';
import { inertJson } from '../../../report/escape.js';
import { fenced } from '../../../report/markup.js';
import { affectedHeadline, affectedLines, commandToRun } from '../../shared/affected.js';
import type { ActionContext, ActionResult } from '../command.js';
import { booleanInput, input } from '../inputs.js';

/** With these, the summary stays far below GitHub's limit. */
const SHOWN_LINES = 200;
const LONGEST_LINE = 500;

export async function execute({ compare, options }: ActionContext): Promise<ActionResult> {
  const testCommand = commandToRun(booleanInput('run'), input('test-command'), '');
  const { list, run } = await findAffected(await compare(), options);
  const lines = affectedLines(list);
  const shown = lines.slice(0, SHOWN_LINES).map((line) => clip(line, LONGEST_LINE));
  options.log([affectedHeadline(list), ...shown].join('\n'));
  const exitStatus = testCommand === null ? 0 : await run(testCommand);
  const summary = [
    '## Affected tests',
    affectedHeadline(list),
    exitStatus !== 0 && `The tests failed with status ${exitStatus}.`,
    shown.length > 0 && fenced(shown.join('\n'), 'text'),
    lines.length > shown.length && `The JSON report has the other ${lines.length - shown.length}.`,
  ];
  return { exitStatus, summary: `${summary.filter(Boolean).join('\n\n')}\n`, json: inertJson(list) };
}
