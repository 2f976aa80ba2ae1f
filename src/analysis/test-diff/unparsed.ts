import { addedLines, type Comparison } from '../../model/repository.js';
import { inlineTestsStart } from '../behaviour/plain-text.js';
import type { ReadFile } from '../files.js';

const PROSE =
  /(^|\/)(readme|changelog|license)[^/]*$|(^|\/)\.[^/]+$|(^|\/)(tsconfig[^/]*|package|package-lock|deno)\.json$|\.lock$/i;
const NO_TEST_LINE = /^\s*($|\/\/|\/\*|\*|#(?!\[)|(import|using|use|package|require)\b|"[\w./-]+"$|[()]$)/;
const EXAMPLE_IN_DOCS = /^\s*(>>> |\/\/\/\s*assert)/;

/** Whether a file changes tests that no parser reads: data, other languages, or tests inside production code. */
export function changesOtherTests(file: ReadFile, { base, head }: Comparison): boolean {
  if (file.status === 'deleted' || (file.hunks.length === 0 && !file.binary) || file.class === 'other') return false;
  if (file.class === 'test' && file.state !== 'plain') return file.state !== 'parsed' && !PROSE.test(file.path);
  const text = head.text(file.path) ?? '';
  const lines = text.split('\n');
  const added = addedLines(file);
  if (file.class === 'production') {
    const start = inlineTestsStart(text);
    return added.some((line) => line > start || EXAMPLE_IN_DOCS.test(lines[line - 1] ?? ''));
  }
  const code = (source: string): string =>
    source
      .split('\n')
      .filter((line) => !NO_TEST_LINE.test(line))
      .join('')
      .replace(/\s+/g, '');
  return code(text) !== code(base.text(file.oldPath) ?? '');
}
