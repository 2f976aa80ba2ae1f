import type { Definition, Detail } from '../../../model/facts.js';
import { lineAt } from '../../../model/lines.js';
import { flattened } from '../../../model/words.js';
import { NO_DETAIL } from '../../empty-facts.js';
import { StatementList } from '../behaviour/statements.js';
import type { Component } from '../syntax/components.js';

const RENDERED: Detail = { ...NO_DETAIL, traits: new Set(['entry']) };

/** A component's markup is not parsed: each stretch is code, and each of its lines a statement. */
export function markupDefinitions(path: string, text: string, { markup }: Component): Definition[] {
  return markup.flatMap((stretch): Definition[] => {
    const content = stretch.text.trim();
    if (!content) return [];
    const start = stretch.start + stretch.text.search(/\S/);
    const line = lineAt(text, start);
    const lines = content.split('\n');
    const list = new StatementList(false);
    for (const [offset, source] of lines.entries()) {
      const words = flattened(source);
      if (words) list.header({ line: line + offset, endLine: line + offset }, 0, [words]);
    }
    const span = { line, nameLine: line, endLine: line + lines.length - 1, start, end: start + content.length };
    const parts = { detail: () => RENDERED, statements: () => list.statements };
    return [{ kind: 'code', path, name: '', owner: null, text: content, ...span, ...parts }];
  });
}
