import type { AffectedList } from '../../../engine/affected/index.js';
import { clip } from '../../../model/words.js';
import { inertJson } from '../../../report/escape.js';
import { sectionsAsMarkdown } from '../../../report/markdown.js';
import { fenced } from '../../../report/markup.js';
import { affectedHeadline, affectedLines, affectedSections, commandToRun } from '../../shared/affected.js';
import { withInterrupts } from '../../shared/interrupt.js';
import type { ActionContext, ActionResult } from '../command.js';
import { booleanInput, input } from '../inputs.js';

/** With these, the summary stays far below GitHub's limit. */
const SHOWN_LINES = 200;
const LONGEST_LINE = 500;

function shownLines(list: AffectedList): string[] {
  return affectedLines(list)
    .slice(0, SHOWN_LINES)
    .map((line) => clip(line, LONGEST_LINE));
}

export async function execute({ openEngine, request, terminal }: ActionContext): Promise<ActionResult> {
  const testCommand = commandToRun(booleanInput('run'), input('test-command'), '', terminal.env);
  const onList = (list: AffectedList): void =>
    request.options.log([affectedHeadline(list), ...shownLines(list)].join('\n'));
  const { list, exitStatus } = await withInterrupts(terminal, testCommand !== null, (signal) =>
    openEngine().affected({ ...request, testCommand, onList }, signal),
  );
  const [lines, shown] = [affectedLines(list), shownLines(list)];
  const summary = [
    '## Affected tests',
    affectedHeadline(list),
    exitStatus !== 0 && `The tests failed with status ${exitStatus}.`,
    shown.length > 0 && fenced(shown.join('\n'), 'text'),
    lines.length > shown.length && `The JSON report has the other ${lines.length - shown.length}.`,
    sectionsAsMarkdown(affectedSections(list)),
  ];
  return { exitStatus, summary: `${summary.filter(Boolean).join('\n\n')}\n`, json: inertJson(list) };
}
