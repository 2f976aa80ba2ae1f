import type { Expr } from '../../../model/code.js';
import type { CaseRow, CaseTable } from '../../../model/facts.js';
import {
  argument,
  type Call,
  isTrue,
  keyword,
  list,
  operandsOf,
  positional,
  stringOf,
  values,
} from '../lowering/build.js';
import { type Scope, spanOf } from '../lowering/scope.js';
import { markersIn, marksIn } from './markers.js';

const MAX_HOPS = 4;
const ROW = /^(pytest|parameterized(\.parameterized)?)\.param$/;

export interface Parametrization {
  readonly table: CaseTable;
  /** The parameters that the table fills, which are therefore no fixtures. */
  readonly direct: readonly string[];
}

/** `parameters` are the test's own, for the libraries that fill them by position. */
export function parametrizationOf(
  written: Expr,
  parameters: readonly string[],
  scope: Scope,
): Parametrization | undefined {
  const call = scope.follow(written);
  if (call.kind !== 'call') return undefined;
  const name = scope.qualified(call);
  const found = (names: readonly string[], source: Expr, unpack: boolean, direct = names): Parametrization => ({
    table: tableOf(names, source, unpack, written, scope),
    direct,
  });
  const first = argument(call, 0, 'argnames', 'input');
  if (!first) return undefined;
  if (name === 'pytest.mark.parametrize') {
    const source = argument(call, 1, 'argvalues');
    const text = scope.text(first);
    const names = text === undefined ? stringsIn(first, scope) : (text.match(/[^\s,]+/g) ?? []);
    const indirect = argument(call, 2, 'indirect');
    const direct = isTrue(indirect)
      ? []
      : names.filter((one) => !indirect || !stringsIn(indirect, scope).includes(one));
    return source && found(names, source, text === undefined || names.length > 1, direct);
  }
  if (/^parameterized\.parameterized(\.expand)?$/.test(name)) return found(parameters, first, true);
  const isRowPerArgument = /^ddt\.data$|\.parameterized\.parameters$/.test(name);
  return isRowPerArgument ? found(parameters, list(positional(call), call.line), parameters.length > 1) : undefined;
}

/** The table of `@pytest.fixture(params=...)`. */
export function fixtureTable(fixture: Call, name: string, scope: Scope): CaseTable | undefined {
  const source = keyword(fixture, 'params');
  return source && tableOf([name], source, false, fixture, scope);
}

function stringsIn(expr: Expr, scope: Scope): string[] {
  return (itemsOf(expr, scope) ?? []).flatMap((item) => stringOf(item) ?? []);
}

function tableOf(names: readonly string[], source: Expr, unpack: boolean, written: Expr, scope: Scope): CaseTable {
  const rows = itemsOf(source, scope)?.map((item) => rowOf(item, names, unpack, scope));
  return { names, rows: rows && names.length > 0 ? rows : null, source, ...spanOf(written) };
}

/** The items of a list that is written out, also in several parts; undefined where any is computed. */
function itemsOf(expr: Expr, scope: Scope, hops = 0): Expr[] | undefined {
  if (hops > MAX_HOPS) return undefined;
  const value = scope.follow(expr);
  const inner = (part: Expr): Expr[] | undefined => itemsOf(part, scope, hops + 1);
  let groups = operandsOf(value, '+').map(inner);
  if (value.kind === 'list') {
    groups = value.items.map((item) => {
      const [spread] = operandsOf(item, 'spread');
      return spread ? inner(spread) : [item];
    });
  } else if (value.kind === 'call' && /^(list|tuple|sorted)$/.test(scope.qualified(value))) {
    groups = positional(value).map(inner);
  } else if (groups.length === 0) return undefined;
  return groups.includes(undefined) ? undefined : (groups as Expr[][]).flat();
}

function rowOf(item: Expr, names: readonly string[], unpack: boolean, scope: Scope): CaseRow {
  const row = unpack || item.kind === 'call' ? scope.follow(item) : item;
  const param = row.kind === 'call' && ROW.test(scope.qualified(row)) ? row : undefined;
  const isPytest = param && scope.qualified(param) === 'pytest.param';
  const cells = param ? (isPytest ? positional : values)(param) : unpack && row.kind === 'list' ? row.items : undefined;
  // A row that is computed, such as a named tuple, stands for each of its cells.
  const complete = cells && cells.length >= names.length && !cells.some((cell) => operandsOf(cell, 'spread').length);
  return {
    values: names.map((_, index) => (complete ? (cells[index] as Expr) : item)),
    markers: param ? markersIn(marksIn(keyword(param, 'marks'), scope), scope) : [],
    ...spanOf(item),
  };
}
