import type { Tree } from '../../model/repository.js';
import { counted } from '../../model/words.js';
import { changedLines, handWrittenFiles } from '../files.js';
import { flag, onPresentation, QUIET, type TriageCheck } from '../outcome.js';
import { visibleLines, visibleText } from '../prose.js';

const TEMPLATE = /^(\.github\/|docs\/)?pull_request_template(\.\w+|\/[^/]+)?$/i;

export const description: TriageCheck = onPresentation(({ body }, { options }) => {
  const { min_chars } = options.description;
  const chars = [...visibleText(body)].length;
  if (chars >= min_chars) return QUIET;
  return flag(
    chars ? `The description has only ${counted(chars, 'character')}.` : 'The pull request has no description.',
    'Say what the change does, and why.',
    { chars, min_chars },
  );
});

export const boilerplateDescription: TriageCheck = onPresentation(({ body }, { change: { comparison } }) => {
  const lines = visibleLines(body);
  const untouched = templates(comparison.target).find(({ known }) =>
    lines.length ? lines.every((line) => known.has(line)) : known.size === 0,
  );
  if (!body.trim() || !untouched) return QUIET;
  return flag(`The description is the template ${untouched.path}, with nothing filled in.`, 'Fill in the template.', {
    template: untouched.path,
  });
});

export const descriptionVsDiff: TriageCheck = onPresentation(({ body }, { change, options }) => {
  const { min_chars, large_lines } = options.description_vs_diff;
  const forms = templates(change.comparison.target);
  const isOwn = (line: string): boolean => !forms.some(({ known }) => known.has(line.replace(/\[x\]/i, '[ ]')));
  const chars = [...visibleLines(body).filter(isOwn).join(' ')].length;
  if (chars >= min_chars) return QUIET;
  const lines = changedLines(handWrittenFiles(change));
  if (lines < large_lines) return QUIET;
  return flag(
    `The change has ${counted(lines, 'line')}, and the author describes it in ${counted(chars, 'character')}.`,
    'Describe the main parts of the change, and why each is needed.',
    { lines, chars, min_chars },
  );
});

function templates(tree: Tree): { path: string; known: ReadonlySet<string> }[] {
  return tree.paths
    .filter((path) => TEMPLATE.test(path))
    .map((path) => ({ path, known: new Set(visibleLines(tree.text(path) ?? '')) }));
}
