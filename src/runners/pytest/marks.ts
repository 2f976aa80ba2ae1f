// Which tests `-k` and `-m` select.
import { type Definition, namePath } from '../../model/facts.js';
import { holds } from '../settings/expression.js';
import type { Side } from '../settings/side.js';
import { CONFTEST } from './files.js';

function marksOf(test: Definition, side: Side): string[] {
  const headers = [test, test.owner, test.owner?.owner].map(
    (each) => each?.text.split(/^\s*(?:async )?def /m)[0] ?? '',
  );
  const text = [...headers, ...(side.read(test.path, fileMarks) ?? [])].join('\n');
  return [...text.matchAll(/\bmark\.(\w+)/g)].map(([, name]) => name ?? '');
}

function fileMarks(text: string): string[] {
  return text.match(/^pytestmark\b.*(\n[ \t].*)*/gm) ?? [];
}

export function hasKeywords(expression: string, test: Definition, side: Side): boolean {
  const keywords = [...test.path.split('/'), ...namePath(test), ...marksOf(test, side)].join(' ').toLowerCase();
  const has = (word: string): boolean => keywords.includes(word.toLowerCase());
  // The ids of a parametrized test are keywords too.
  return holds(expression, has) || (keywords.includes('parametrize') && holds(expression, () => true));
}

export function hasMarks(expression: string, test: Definition, side: Side): boolean {
  const marks = marksOf(test, side);
  const addsMarks = side.find(CONFTEST).some((path) => side.read(path, marksTestsItself));
  return holds(expression, (word) => marks.includes(word)) || (addsMarks && holds(expression, () => true));
}

function marksTestsItself(text: string): boolean {
  return text.includes('.add_marker(');
}
