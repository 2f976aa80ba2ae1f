// The cases and fixtures of rstest and test-case.
import type { Steps } from '../../../model/code.js';
import type { CaseRow, CaseTable } from '../../../model/facts.js';
import { list } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { type Attribute, attributesOf } from '../syntax/attributes.js';
import { checkStep } from './checks.js';
import { markersOf } from './markers.js';

export const isCaseAttribute = ({ name }: Attribute): boolean => name === 'case';

const nameOf = (parameter: Node): string => parameter.child('pattern')?.text ?? '';
const has = (node: Node, name: RegExp): boolean => attributesOf(node).some((attribute) => name.test(attribute.name));

function tableOf(names: readonly string[], rows: readonly CaseRow[]): CaseTable[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const source = list(
    rows.map(({ values, line }) => list(values, line)),
    first.line,
  );
  return [{ names, rows, source, line: first.line, endLine: last.endLine }];
}

export function tablesOf(test: Node, scope: Scope): CaseTable[] {
  const parameters = test.get('parameters').parts;
  const attributes = attributesOf(test);
  const marked = parameters.filter((parameter) => has(parameter, /^case$/));
  let previous = attributes.findIndex(({ name }) => name === 'rstest');
  const rows = attributes.flatMap(({ name, tokens, node }, index): CaseRow[] => {
    if (!tokens || !/^(test_)?case$/.test(name)) return [];
    const markers = name === 'case' ? markersOf(attributes.slice(previous + 1, index), scope) : [];
    previous = index;
    // A title follows a semicolon:  #[test_case(2, 4 ; "even")]
    const written = scope.argumentsOf(tokens).slice(0, /;\s*"[^"]*"\s*\)$/.test(tokens.text) ? -1 : undefined);
    return [{ values: scope.exprs(written), markers, ...node.span }];
  });
  const crossed = parameters.flatMap((parameter) => {
    const tokens = attributesOf(parameter).find(({ name }) => name === 'values')?.tokens;
    const values = tokens ? scope.argumentsOf(tokens) : [];
    return tableOf(
      [nameOf(parameter)],
      values.map((value) => ({ values: [scope.expr(value)], markers: [], ...value.span })),
    );
  });
  return [...tableOf((marked.length ? marked : parameters).map(nameOf), rows), ...crossed];
}

export function fixturesOf(user: Node): string[] {
  if (!has(user, /^(rstest|fixture)$/)) return [];
  return user
    .get('parameters')
    .parts.flatMap((parameter) => (has(parameter, /^(case|values|files)$/) ? [] : nameOf(parameter)));
}

/** Some harnesses check what a test returns:  #[test_case(2 => 4)]   fn reverses(v: Vec<u8>) -> bool */
export function checksOfCases(test: Node, body: Steps): Steps {
  const last = body.at(-1);
  const isChecked =
    /^(bool|TestResult)$/.test(test.child('return_type')?.text ?? '') ||
    attributesOf(test).some(({ name, tokens }) => name === 'test_case' && tokens?.text.includes('=>'));
  const tail = test.get('body').parts.at(-1);
  if (!isChecked || !tail || last?.kind !== 'return' || !last.value || last.value.kind === 'list') return body;
  return [...body.slice(0, -1), checkStep(unknownClaim([last.value], last.line), tail)];
}
