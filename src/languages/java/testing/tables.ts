// The cases of parameterized tests.
import type { Expr } from '../../../model/code.js';
import type { CaseRow, CaseTable } from '../../../model/facts.js';
import { lastName } from '../../../model/walk.js';
import { call, dotted, list, literal, nameExpr, stringOf, values } from '../../expressions.js';
import { numberValue } from '../../tree-sitter/expression-rules.js';
import type { Node } from '../../tree-sitter/node.js';
import { Scope } from '../lowering/scope.js';
import { lowerParameters } from '../lowering/types.js';
import type { JavaFile } from '../outline/file.js';
import { annotationName, annotationNamed, annotationsOf, CONSTRUCTORS, elementOf, membersOf } from '../syntax/nodes.js';

/** What one annotation supplies. Rows are null where they are computed. */
interface Cases {
  readonly rows: CaseRow[] | null;
  readonly source: Expr;
}

const rowOf = (items: readonly Expr[], line: number): CaseRow => ({ values: items, markers: [], line, endLine: line });
const written = (rows: CaseRow[], line: number): Cases => ({
  rows,
  source: list(
    rows.map((row) => list(row.values, row.line)),
    line,
  ),
});

/** Several sources add up to one table. */
export function tablesOf(test: Node, file: JavaFile): CaseTable[] {
  const sources = annotationsOf(test).flatMap((annotation) => casesOf(annotation, test, new Scope(file)));
  return tableOf(
    sources,
    lowerParameters(test).map(({ name }) => name),
    test,
  );
}

/** JUnit 4 runs a whole class for each row of its `@Parameters` method. */
export function classTablesOf(type: Node, file: JavaFile): CaseTable[] {
  const members = file.options.testCode ? membersOf(type) : [];
  const provider = members.find((member) => member.child('body') && annotationNamed(member, /^Parameters$/));
  if (!provider || !annotationNamed(type, /^RunWith$/)) return [];
  const byConstructor = members.filter((member) => CONSTRUCTORS.has(member.type)).flatMap(lowerParameters);
  const byField = members
    .filter((member) => annotationNamed(member, /^Parameter$/))
    .flatMap((field) => field.all('declarator'));
  const names = [...byConstructor.map(({ name }) => name), ...byField.map((one) => one.get('name').text)];
  return tableOf([provided(provider.get('name').text, provider, names.length, file)], names, provider);
}

function tableOf(sources: readonly Cases[], names: string[], node: Node): CaseTable[] {
  const [first] = sources;
  if (!first) return [];
  const rows = sources.every((each) => each.rows) ? sources.flatMap((each) => each.rows ?? []) : null;
  const source =
    sources.length > 1
      ? list(
          sources.map((each) => each.source),
          node.line,
        )
      : first.source;
  return [{ names, rows, source, ...node.span }];
}

function casesOf(annotation: Node, test: Node, scope: Scope): Cases[] {
  const { line } = annotation;
  const name = annotationName(annotation);
  const texts = (element: string): Expr[] => scope.exprs(elementOf(annotation, element));
  const single = (items: Expr[]): Cases[] => [
    written(
      items.map((item) => rowOf([item], item.line)),
      line,
    ),
  ];
  const width = lowerParameters(test).length;
  switch (name) {
    case 'ValueSource':
      return single(texts(annotation.child('arguments')?.parts[0]?.child('key')?.text ?? ''));
    case 'NullSource':
    case 'EmptySource':
    case 'NullAndEmptySource':
      return single([
        ...(name.includes('Null') ? [literal('null', 'null', line)] : []),
        ...(name.includes('Empty') ? [literal('string', '', line)] : []),
      ]);
    case 'CsvSource':
      return [written(csvRows(annotation, test, scope), line)];
    case 'MethodSource': {
      const named = texts('value').map((one) => stringOf(one)?.replace(/.*#/, '') ?? '');
      return (named.length ? named : [test.get('name').text]).map((one) =>
        provided(one, annotation, width, scope.file),
      );
    }
    case 'Test':
      return texts('dataProvider').map((one) => provided(stringOf(one) ?? '', annotation, width, scope.file));
    default:
      if (name === 'EnumSource' && texts('names').length && !texts('mode').length) return single(texts('names'));
      return name.endsWith('Source') ? [{ rows: null, source: scope.opaque(annotation) }] : [];
  }
}

function csvRows(annotation: Node, test: Node, scope: Scope): CaseRow[] {
  const text = (element: string): Expr[] => scope.exprs(elementOf(annotation, element));
  const delimiter = stringOf([...text('delimiter'), ...text('delimiterString')][0]) ?? ',';
  const lines = text('textBlock').flatMap((block) =>
    (stringOf(block) ?? '')
      .split('\n')
      .map((line, index) => literal('string', line, block.line + 1 + index))
      .filter((line) => /^\s*[^\s#]/.test(stringOf(line) ?? '')),
  );
  const types = lowerParameters(test).map(({ types: [type] = [] }) => (type ? lastName(type) : ''));
  return [...text('value'), ...lines].map((row) => {
    const cells = stringOf(row)?.split(delimiter);
    return rowOf(cells?.map((cell, index) => cellValue(cell.trim(), types[index] ?? '', row.line)) ?? [row], row.line);
  });
}

/** As JUnit converts it for a parameter of this type. */
function cellValue(cell: string, type: string, line: number): Expr {
  if (cell === '') return literal('null', 'null', line);
  if (/^(byte|short|int(eger)?|long|float|double)$/i.test(type)) return literal('number', numberValue(cell), line);
  return literal(/^boolean$/i.test(type) ? 'boolean' : 'string', cell.replace(/^'(.*)'$/, '$1'), line);
}

/** The rows of a method of this file that does nothing but return them. TestNG may know it by another name. */
function provided(name: string, user: Node, width: number, file: JavaFile): Cases {
  const provider = file
    .methods()
    .filter((method) => !annotationNamed(method, /Test$/))
    .find((method) => {
      const [alias] = elementOf(annotationNamed(method, /^DataProvider$/), 'name');
      return (alias?.text.slice(1, -1) ?? method.get('name').text) === name;
    });
  const source = call(nameExpr(provider?.get('name').text ?? name, user.line), []);
  const [only, ...others] = new Scope(file).steps(provider?.child('body'));
  const result = only?.kind === 'return' && others.length === 0 ? only.value : null;
  const items = result ? itemsOf(result) : undefined;
  const rows = items?.map((item) =>
    rowOf(item.kind === 'list' && item.items.length >= width ? item.items : [item], item.line),
  );
  return { rows: rows ?? null, source };
}

function itemsOf(rows: Expr): readonly Expr[] | undefined {
  if (rows.kind === 'call') return /Stream\.of$/.test(dotted(rows.callee)) ? values(rows) : undefined;
  if (rows.kind !== 'list') return undefined;
  // `Arrays.asList(new Object[][] { ... })` spreads its one argument.
  const [only, ...others] = rows.items;
  const isWrapped = only?.kind === 'list' && !others.length && only.items.every(({ kind }) => kind === 'list');
  return isWrapped ? only.items : rows.items;
}
