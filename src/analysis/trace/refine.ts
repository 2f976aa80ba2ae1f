import type { Check, Expr, ExprOf } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { childrenOf } from '../../model/walk.js';
import { isCondition, isConstant, isOperation, truthOf } from '../expressions.js';

type Comparison = NonNullable<Check['comparison']>;

const MIRRORED: Record<Comparison, Comparison> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const OPPOSITE: Record<Comparison, Comparison> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const MAX_CONJUNCTS = 50;

/** Gives one form to checks that say the same in different libraries and spellings. */
export function refine(check: Check): Check[] {
  if (check.defect || !check.subject) return [check];
  if (check.kind === 'truthy') return refineCondition(check, check.subject);
  if (check.kind === 'exact' && check.expected) return refineEquality(check, check.subject, check.expected);
  if (check.kind === 'bound' && check.expected && check.comparison)
    return [refineBound(check, check.subject, check.comparison, check.expected)];
  if (check.kind === 'exists' && check.negated) {
    return [
      {
        ...check,
        kind: 'exact',
        negated: false,
        expected: { kind: 'literal', type: 'null', value: 'null', line: check.line },
      },
    ];
  }
  return [check];
}

function refineCondition(check: Check, condition: Expr): Check[] {
  if (condition.kind === 'call') return [textSearchOf(check, condition) ?? check];
  if (condition.kind !== 'operation' || truthOf(condition) !== null) return [check];
  const { operator, operands } = condition;
  const [left, right] = operands;
  const { message: _message, ...plain } = check;
  if (!left) return [check];
  if (operator === 'not') return refine({ ...plain, subject: left, negated: !check.negated });
  if (operator === 'boolean') return refine({ ...plain, subject: left });
  if (operator === 'length')
    return refineEquality({ ...plain, kind: 'exact', negated: !check.negated }, condition, numberAt(0, check.line));
  if (operator === (check.negated ? 'or' : 'and') && operands.length <= MAX_CONJUNCTS) {
    return operands.flatMap((subject) => refine({ ...plain, subject }));
  }
  if (operator === 'or') return [alternativesOf(check, operands) ?? check];
  if (!right || operands.length > 2) return [check];
  if (operator === '==' || operator === '!=') {
    return refineEquality({ ...plain, kind: 'exact', negated: check.negated !== (operator === '!=') }, left, right);
  }
  if (operator in MIRRORED) return [refineBound({ ...plain, kind: 'bound' }, left, operator as Comparison, right)];
  if (operator === 'instanceof') return [{ ...plain, kind: 'type', subject: left, expected: right }];
  if (operator !== 'in') return [check];
  const among = right.kind === 'list' && !isConstant(left);
  return [
    among
      ? { ...plain, kind: 'among', subject: left, expected: right }
      : { ...plain, kind: 'partial', subject: right, expected: left },
  ];
}

/** A call that asks whether its receiver holds a part. */
function textSearchOf({ message: _, ...check }: Check, { callee, args, findsPart }: ExprOf<'call'>): Check | undefined {
  const [part, ...more] = args;
  if (callee.kind !== 'member' || !findsPart || !part || more.length) return undefined;
  return { ...check, kind: 'partial', subject: callee.object, expected: part.value };
}

/** `x == 1 or x == 2` */
function alternativesOf(check: Check, operands: readonly Expr[]): Check | undefined {
  const parts = operands.flatMap((subject) => refine({ ...check, subject }));
  const [first] = parts;
  const alike = parts.every(
    (part) => part.kind === 'exact' && !part.negated && printExpr(part.subject) === printExpr(first?.subject),
  );
  if (!first || !alike) return undefined;
  return {
    ...first,
    kind: 'among',
    expected: { kind: 'list', items: parts.flatMap((part) => part.expected ?? []), line: check.line },
  };
}

function refineEquality(check: Check, left: Expr, right: Expr): Check[] {
  const [subject, expected] = looksExpected(left) && !looksExpected(right) ? [right, left] : [left, right];
  const exists = (value: Expr): Check[] => [
    { ...check, kind: 'exists', subject: value, expected: null, negated: false },
  ];
  if (expected.kind === 'literal' && expected.type === 'boolean' && isCondition(subject)) {
    return refine({
      ...check,
      kind: 'truthy',
      subject,
      expected: null,
      negated: check.negated !== (expected.value === 'false'),
    });
  }
  if (check.negated && isEmpty(expected)) return exists(subject);
  if (check.negated && subject.kind === 'operation' && subject.operator === 'length' && printExpr(expected) === '0')
    return exists(subject.operands[0] ?? subject);
  if (!check.negated && isOperation(expected, 'anything')) return exists(subject);
  return [{ ...check, kind: isOperation(expected, 'matching') ? 'partial' : 'exact', subject, expected }];
}

function refineBound(check: Check, left: Expr, written: Comparison, right: Expr): Check {
  const swap = looksExpected(left) && !looksExpected(right);
  const facing = swap ? MIRRORED[written] : written;
  const comparison = check.negated ? OPPOSITE[facing] : facing;
  const [subject, expected] = swap ? [right, left] : [left, right];
  if (
    subject.kind === 'operation' &&
    subject.operator === 'length' &&
    ['> 0', '>= 1'].includes(`${comparison} ${printExpr(expected)}`)
  ) {
    return {
      ...check,
      kind: 'exists',
      subject: subject.operands[0] ?? subject,
      expected: null,
      negated: false,
      comparison: undefined,
    };
  }
  return { ...check, subject, expected, comparison, negated: false };
}

function looksExpected(expr: Expr): boolean {
  return isConstant(expr) || isOperation(expr, 'anything', 'matching');
}

function isEmpty(expr: Expr): boolean {
  if (expr.kind === 'literal') return expr.type === 'null' || (expr.type === 'string' && expr.value === '');
  return (expr.kind === 'list' || expr.kind === 'map') && childrenOf(expr).length === 0;
}

function numberAt(value: number, line: number): Expr {
  return { kind: 'literal', type: 'number', value: String(value), line };
}
