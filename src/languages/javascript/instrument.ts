// Rewrites a file so that it reports what it does to a global. Every line keeps its number.
import type * as t from '@babel/types';
import {
  concernsTypesAlone,
  declarationIn,
  decoratorsOf,
  endOf,
  isFunction,
  lineOf,
  type Node,
  startOf,
  walk,
} from './syntax/nodes.js';
import { parseFile } from './syntax/parse.js';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
/** Nothing runs where these stand, and a statement between a function's overloads would not compile. */
const INERT = /^(Import|Export|Function|TSModule|TSImportEquals)\w*Declaration$|^(Empty|Block)Statement$/;

/** Text to put into a file. What encloses must be added before what it encloses. */
class Insertions {
  private readonly openings: [number, string][] = [];
  private readonly closings: [number, string][] = [];

  at(offset: number, text: string): void {
    this.openings.push([offset, text]);
  }

  around(node: Node, before: string, after: string): void {
    this.at(startOf(node), before);
    this.closings.unshift([endOf(node), after]);
  }

  applyTo(text: string): string {
    let done = 0;
    let result = '';
    for (const [offset, inserted] of [...this.closings, ...this.openings].sort(([a], [b]) => a - b)) {
      result += text.slice(done, offset) + inserted;
      done = offset;
    }
    return result + text.slice(done);
  }
}

/** It type-checks, and does nothing where the global is missing, as in a function that is sent to a browser. */
function callOf(path: string, name: string, args = ''): string {
  return `${/\.[cm]?tsx?$/i.test(path) ? '(globalThis as any)' : 'globalThis'}.${name}?.(${args})`;
}

function programOf(path: string, text: string): t.Program | null {
  const file = SCRIPT.test(path) ? parseFile(path, text) : '';
  return typeof file === 'string' ? null : file.program;
}

function listedStatements(node: Node): readonly Node[] {
  if (node.type === 'SwitchCase') return node.consequent;
  return /^(Program|BlockStatement|StaticBlock|TSModuleBlock)$/.test(node.type) ? (node as t.Program).body : [];
}

/** The bodies that have no braces. */
function bareStatements(node: Node): Node[] {
  const loopBody = LOOP.test(node.type) ? (node as t.Loop).body : null;
  const bodies = node.type === 'IfStatement' ? [node.consequent, node.alternate] : [loopBody];
  return bodies.flatMap((body) => (body && body.type !== 'BlockStatement' ? [body] : []));
}

function runsInPlace(statement: Node): boolean {
  const declared = declarationIn(statement);
  return !concernsTypesAlone(declared) && !INERT.test(declared.type);
}

/**
 * Its first line, and those on which it makes a function, since the rest of such a line runs without a call:
 *     return (
 *       <button disabled={busy} onClick={() => save()} />)
 */
function linesRunBy(code: Node): number[] {
  const lines = [lineOf(code)];
  walk(code, (node) => {
    if (isFunction(node)) lines.push(lineOf(node));
    return !isFunction(node) && (node === code || !/Statement$|^ClassBody$/.test(node.type));
  });
  return lines;
}

/**
 * Each statement calls `__ptgLine(file, line)` as it starts. So does each function, for its first line, and an
 * arrow's expression. Null for a file that cannot be parsed.
 */
export function reportingLines(path: string, text: string, file: number): { text: string; lines: Set<number> } | null {
  const program = programOf(path, text);
  if (!program) return null;
  const insertions = new Insertions();
  const lines = new Set<number>();
  const report = (numbers: readonly number[]): string => {
    for (const line of numbers) lines.add(line);
    return [...new Set(numbers)].map((line) => callOf(path, '__ptgLine', `${file},${line}`)).join();
  };
  walk(program, (node) => {
    if (concernsTypesAlone(node)) return false;
    for (const statement of listedStatements(node).filter(runsInPlace)) {
      const start = Math.min(...[statement, ...decoratorsOf(declarationIn(statement))].map(startOf));
      insertions.at(start, `;${report(linesRunBy(statement))};`);
    }
    for (const statement of bareStatements(node))
      insertions.around(statement, `{${report(linesRunBy(statement))};`, '}');
    if (!isFunction(node)) return true;
    const { body } = node;
    if (body.type === 'BlockStatement') {
      const directive = body.directives.at(-1);
      insertions.at(directive ? endOf(directive) : startOf(body) + 1, `;${report([lineOf(node)])};`);
    } else {
      insertions.around(body, `(${report([lineOf(node), ...linesRunBy(body)])},`, ')');
    }
    return true;
  });
  return { text: insertions.applyTo(text), lines };
}

/** Each turn of a loop calls `__ptgTurn()`, and the file calls `__ptgLoaded()` as it ends. */
export function reportingLoops(path: string, text: string): string | null {
  const program = programOf(path, text);
  if (!program) return null;
  const insertions = new Insertions();
  walk(program, (node) => {
    if (LOOP.test(node.type)) insertions.around((node as t.Loop).body, `{${callOf(path, '__ptgTurn')};`, '}');
    return true;
  });
  return `${insertions.applyTo(text)}\n;${callOf(path, '__ptgLoaded')};\n`;
}
