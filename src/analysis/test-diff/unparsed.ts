import { isCommentOrImport } from '../../languages/no-parser/text.js';
import { addedLines, type Comparison } from '../../model/repository.js';
import { inlineTestsStart } from '../behaviour/plain-text.js';
import { conventionsOf, hasPathRole } from '../classify.js';
import type { ReadFile } from '../files.js';

/** Whether a file changes tests that no parser reads: data, other languages, or tests inside production code. */
export function changesOtherTests(file: ReadFile, { base, head }: Comparison): boolean {
  if (file.status === 'deleted' || (file.hunks.length === 0 && !file.binary) || file.class === 'other') return false;
  if (file.class === 'test' && file.state !== 'plain')
    return file.state !== 'parsed' && !hasPathRole(file.path, 'notTestData');
  const text = head.text(file.path) ?? '';
  const lines = text.split('\n');
  const added = addedLines(file);
  if (file.class === 'production') {
    const start = inlineTestsStart(file.path, text);
    const example = conventionsOf(file.path)?.unparsedTests?.line;
    return added.some((line) => line > start || example?.test(lines[line - 1] ?? ''));
  }
  const code = (source: string): string =>
    source
      .split('\n')
      .filter((line) => !isCommentOrImport(line))
      .join('')
      .replace(/\s+/g, '');
  return code(text) !== code(base.text(file.oldPath) ?? '');
}
