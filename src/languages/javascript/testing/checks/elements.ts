// The matchers of Playwright and jest-dom, as claims about an element or a part of it.
import type { Expr } from '../../../../model/code.js';
import { listExpr, literal, memberExpr, operation } from '../../lowering/context.js';
import type { Node } from '../../syntax/nodes.js';
import { type Claim, numberOf } from './site.js';

/** The part that each looks at, and whether it asks for all of that. A pattern always asks for less. */
const PARTS = new Map<string, readonly [part: string, kind: 'exact' | 'partial']>([
  ['toHaveText', ['textContent', 'exact']],
  ['toContainText', ['textContent', 'partial']],
  ['toHaveTextContent', ['textContent', 'partial']],
  ['toHaveValue', ['value', 'exact']],
  ['toHaveDisplayValue', ['displayValue', 'exact']],
  ['toHaveURL', ['url', 'exact']],
  ['toHaveTitle', ['title', 'exact']],
  ['toHaveId', ['id', 'exact']],
  ['toHaveCount', ['length', 'exact']],
  ['toHaveAccessibleName', ['accessibleName', 'exact']],
  ['toHaveAccessibleDescription', ['accessibleDescription', 'exact']],
]);
/** The flag that each looks at, and the value that it asks for. */
const FLAGS = new Map<string, readonly [flag: string, value: boolean]>([
  ['toBeChecked', ['checked', true]],
  ['toBeDisabled', ['disabled', true]],
  ['toBeEnabled', ['disabled', false]],
  ['toBeFocused', ['focused', true]],
  ['toHaveFocus', ['focused', true]],
  ['toBeRequired', ['required', true]],
]);

export function elementClaim(
  at: Node,
  matcher: string,
  element: Expr,
  values: readonly Expr[],
  negated: boolean,
): Claim | undefined {
  const [first, second] = values;
  const [part, kind] = PARTS.get(matcher) ?? [];
  if (part && kind && first) return partClaim(memberExpr(element, part), kind, first);
  if (part && !first) return { kind: 'exists', subject: memberExpr(element, part), state: 'set' };
  if (matcher === 'toHaveStyle' && first?.kind === 'map')
    return partClaim(memberExpr(element, 'style'), 'partial', first);
  const classes = values.flatMap((each) => (each.kind === 'literal' && each.type === 'string' ? each.value : []));
  if (/^to(Have|Contain)Class$/.test(matcher) && first && classes.length === values.length) {
    // With the spaces, one name is no part of another.
    const each = classes
      .flatMap((names) => names.trim().split(/\s+/))
      .map((name) => operation(at, 'in', [literal(at, 'string', ` ${name} `), memberExpr(element, 'className')]));
    return {
      kind: 'truthy',
      subject: each.length > 1 ? operation(at, 'and', each) : (each[0] ?? null),
      state: 'shown',
    };
  }
  const [flag, value] = FLAGS.get(matcher) ?? [];
  if (flag && !first) {
    const expected = literal(at, 'boolean', String(value !== negated));
    return { kind: 'exact', subject: memberExpr(element, flag), expected, negated: false };
  }
  if (/^toHave(Attribute|CSS|JSProperty)$/.test(matcher) && first?.kind === 'literal') {
    const subject = memberExpr(element, first.value);
    return second ? partClaim(subject, 'exact', second) : { kind: 'exists', subject, state: 'set' };
  }
  if (matcher === 'toHaveScreenshot') return screenshotClaim(at, element, values);
  if (matcher === 'toBeAttached' && !first) return { kind: 'exists', subject: element, state: 'attached' };
  if ((matcher !== 'toBeVisible' && matcher !== 'toBeHidden') || optionIn(values, 'visible')) return undefined;
  return { kind: 'truthy', subject: element, state: 'visible', negated: negated === (matcher === 'toBeVisible') };
}

function partClaim(subject: Expr, kind: 'exact' | 'partial', expected: Expr): Claim {
  const isPattern = expected.kind === 'literal' && expected.type === 'pattern';
  // "Not none of them" is refined to existence, which says much of a page.
  return { kind: isPattern ? 'partial' : kind, subject, expected, state: 'shown' };
}

function screenshotClaim(at: Node, element: Expr, values: readonly Expr[]): Claim {
  const [absolute, relative] = ['maxDiffPixels', 'maxDiffPixelRatio'].map((name) => {
    const given = optionIn(values, name);
    return given ? numberOf(given) : 0;
  });
  const names = values.filter(({ kind }) => kind !== 'map');
  return {
    kind: 'approximate',
    subject: memberExpr(element, 'screenshot'),
    expected: listExpr(at, names),
    ...(absolute !== undefined && relative !== undefined && { tolerance: { absolute, relative } }),
  };
}

function optionIn(values: readonly Expr[], name: string): Expr | undefined {
  const entries = values.flatMap((value) => (value.kind === 'map' ? value.entries : []));
  return entries.find(({ key }) => key?.kind === 'literal' && key.value === name)?.value;
}
