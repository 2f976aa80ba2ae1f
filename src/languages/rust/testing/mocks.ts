// The expectations of mockall:  store.expect_save().with(eq(7)).times(1).returning(|_| true);

import type { Expr, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import {
  type Call,
  dotted,
  list,
  literal,
  member,
  methodCallsIn,
  nameExpr,
  numberOf,
  operation,
  values,
} from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from '../lowering/scope.js';
import { checkStep } from './checks.js';

function expectedArgument(predicate: Expr): Expr {
  const [value] = predicate.kind === 'call' ? values(predicate) : [];
  if (lastName(predicate) === 'always') return operation('anything', [], predicate.line);
  return lastName(predicate) === 'eq' && value ? value : predicate;
}

/** Gives the step that puts the mock in place, and leaves what it demands for the end of the function. */
export function noteExpectation(value: Expr, node: Node, scope: Scope): Step[] | undefined {
  const chain = methodCallsIn(value);
  const [start] = chain;
  const method = start && /^expect_(\w+)$/.exec(lastName(start))?.[1];
  if (!method || start.callee.kind !== 'member' || start.args.length > 0) return undefined;
  const holder = start.callee.object;
  const made = scope.nodeOf(scope.follow(holder))?.text ?? '';
  const type = /\bMock([A-Z]\w*)::/.exec(made)?.[1];
  if (!type && !chain.some((call) => /^(return|times$|never$)/.test(lastName(call)))) return undefined;

  const named = (name: RegExp): Call[] => chain.filter((call) => name.test(lastName(call)));
  const subject = member(holder, method);
  const demand = (expected: Expr | null, negated = false): number =>
    scope.expectations.push(checkStep({ kind: 'called', subject, expected, negated }, node));
  for (const call of named(/^withf?(_st)?$/)) demand(list(values(call).map(expectedArgument), call.line));
  for (const call of named(/^(times|once|never)$/)) {
    const [count = literal('number', lastName(call) === 'once' ? '1' : '0', call.line)] = values(call);
    demand(numberOf(count) === 0 ? null : count, numberOf(count) === 0);
  }
  const mock = {
    style: 'mockall',
    target: { kind: 'member', object: type ? nameExpr(type, node.line) : holder, name: method } as const,
    callsThrough: false,
    handle: dotted(holder) ? holder : null,
    replacement: named(/^return/).flatMap(values),
    ...node.span,
  };
  return [{ kind: 'mock', mock, ...node.span }];
}
