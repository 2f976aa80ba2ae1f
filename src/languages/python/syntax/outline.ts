import { words } from '../../patterns.js';
import { isImportAssignment, TYPE_CHECKING } from '../outline/imports.js';
import { blockEnd, type LogicalLine } from './scanner.js';
import { type Range, type Source, SyntaxProblem } from './source.js';
import { stringEnd } from './strings.js';

export type Form =
  | 'function'
  | 'class'
  | 'variable'
  | 'statement'
  /** The first line of a clause of `if`, `try` or `with`, whose contents are parts of their own. */
  | 'guard'
  /** The block under `if __name__ == "__main__"`. */
  | 'main'
  /** Concerns only types or imports. */
  | 'inert';

/** A piece of a module or class, as indentation shows it. */
export interface Part extends Range {
  readonly form: Form;
  readonly name: string;
  readonly nameStart: number;
  /** Where its own text ends: for a class, after the header. */
  readonly ownEnd: number;
  /** The dotted names that its decorators start with. */
  readonly decorators: readonly string[];
  readonly owner: Part | null;
  readonly guard: Part | null;
  readonly members: Part[];
}

type Place = Pick<Part, 'owner' | 'guard'> & { readonly depth: number };

const MAX_DEPTH = 100;
const NAME = String.raw`[\w\u0080-\uffff]+`;
const DEFINITION = new RegExp(String.raw`^(?:async[\s\\]+)?(def|class)[\s\\]+(${NAME})`);
const ANNOTATED = new RegExp(String.raw`^(?:type +(?=\w+ *[=[]))?(${NAME})\s*(?::|=(?!=))`);
const TARGETS = /[\w\u0080-\uffff\s,.()*]+=(?!=)/gy;
const KEYWORD = /^[a-z]+\b/;
const IMPORT = /^(?:lazy +)?(?:import|from)\b/;
export const MAIN = /^if[\s(]*(?:__name__\s*==\s*['"]__main__['"]|['"]__main__['"]\s*==\s*__name__)/;
const GUARDS = words('if elif else try except finally with');
const CONTINUATIONS = words('elif else except finally');
const LOOPS = words('for while async');

/** All parts of a file in source order, members included. Throws a `SyntaxProblem`. */
export function outline(source: Source, lines: readonly LogicalLine[]): Part[] {
  const parts: Part[] = [];
  const lineAt = (index: number): LogicalLine => lines[index] as LogicalLine;
  const textAt = (index: number): string => source.slice(lineAt(index));
  const keywordAt = (index: number): string => KEYWORD.exec(textAt(index))?.[0] ?? '';

  function add(form: Form, from: number, to: number, place: Place, fields: Partial<Part> = {}): Part {
    const { start } = lineAt(from);
    const { end } = lineAt(to - 1);
    const { owner, guard } = place;
    const part = {
      form,
      name: '',
      start,
      end,
      nameStart: start,
      ownEnd: end,
      decorators: [],
      owner,
      guard,
      members: [],
      ...fields,
    };
    parts.push(part);
    owner?.members.push(part);
    return part;
  }

  function readBlock(from: number, to: number, place: Place): void {
    for (let at = from; at < to; ) {
      const { indent, start } = lineAt(at);
      if (place.depth > MAX_DEPTH) throw new SyntaxProblem('blocks are nested too deeply', start);
      if (indent !== lineAt(from).indent) throw new SyntaxProblem('the indentation matches no outer block', start);
      const text = textAt(at);
      const keyword = keywordAt(at);
      if (text.startsWith('@') || DEFINITION.test(text)) at = readDefinition(at, to, place);
      else if (GUARDS.has(keyword)) at = readGuarded(at, place);
      else if (LOOPS.has(keyword) || text.endsWith(':')) at = readWhole(at, place);
      else readSimple(at++, text, place);
    }
  }

  function readDefinition(from: number, to: number, place: Place): number {
    const decorators: string[] = [];
    let header = from;
    for (; header < to - 1 && textAt(header).startsWith('@'); header++) {
      decorators.push(/^@\s*([\w.]*)/.exec(textAt(header))?.[1] ?? '');
    }
    const [, keyword, name] = DEFINITION.exec(textAt(header)) ?? [];
    if (!name) throw new SyntaxProblem('a decorator has no function or class after it', lineAt(from).start);
    const end = blockEnd(lines, header);
    const fields = { name, decorators, nameStart: lineAt(header).start };
    if (keyword === 'def') add('function', from, end, place, fields);
    else {
      const owner = add('class', from, end, place, { ...fields, ownEnd: lineAt(header).end });
      readBlock(header + 1, end, { owner, guard: null, depth: place.depth + 1 });
    }
    return end;
  }

  function compoundEnd(from: number): number {
    let end = blockEnd(lines, from);
    while (lines[end]?.indent === lineAt(from).indent && CONTINUATIONS.has(keywordAt(end))) end = blockEnd(lines, end);
    return end;
  }

  function readWhole(from: number, place: Place): number {
    const end = compoundEnd(from);
    add('statement', from, end, place);
    return end;
  }

  function readGuarded(from: number, place: Place): number {
    const end = compoundEnd(from);
    const onlyImports = lines.slice(from, end).every((line) => /:$|^pass$|^import\b|^from\b/.test(source.slice(line)));
    let forTypes = false;
    for (let at = from; at < end; at = blockEnd(lines, at)) {
      const text = textAt(at);
      const last = blockEnd(lines, at);
      if (TYPE_CHECKING.test(text)) {
        forTypes = true;
        add('inert', at, last, place);
      } else if (MAIN.test(text)) add('main', at, last, place);
      else if (last === at + 1) add('statement', at, last, place);
      else {
        const inert = onlyImports || (forTypes && keywordAt(at) === 'else');
        const guard = add(inert ? 'inert' : 'guard', at, at + 1, place);
        readBlock(at + 1, last, { owner: place.owner, guard, depth: place.depth + 1 });
      }
    }
    return end;
  }

  function readSimple(at: number, text: string, place: Place): void {
    if (IMPORT.test(text) || text === 'pass' || text === '...' || isDocstring(text)) return;
    const names = isImportAssignment(text) ? [] : boundNames(text);
    if (names.length === 0) add('statement', at, at + 1, place);
    for (const name of names) add('variable', at, at + 1, place, { name });
  }

  readBlock(0, lines.length, { owner: null, guard: null, depth: 0 });
  return parts;
}

function isDocstring(text: string): boolean {
  const quote = /^[ru]?['"]/i.exec(text);
  return quote !== null && stringEnd(text, quote[0].length - 1) === text.length;
}

/** The plain names on the left of `a = b = 1`, `a, b = pair` or `a: int`. */
function boundNames(text: string): string[] {
  const names = new Set(ANNOTATED.exec(text)?.slice(1));
  for (const [target] of text.matchAll(TARGETS)) {
    // In a call or a lambda, an equals sign belongs to an argument.
    if (/[\w)]\s*\(|\w\s+\w|\*=|\blambda\b/.test(target)) break;
    for (const name of target.split(/[\s,()*=]+/)) if (name && !name.includes('.')) names.add(name);
  }
  return [...names];
}
