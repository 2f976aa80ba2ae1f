// gomock, the mocks of testify, and functions that a test swaps.

import type { Expr, MockTarget, Step } from '../../../model/code.js';
import { printExpr } from '../../../model/print.js';
import { lastName } from '../../../model/walk.js';
import { type Call, dotted, list, member, methodCallsIn, operation, stringOf, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { checkStep, type WrittenClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';

const PATCHES = /\/(gomonkey(\/v\d+)?\.ApplyFunc\w*|monkey\.Patch)$/;

const objectOf = ({ callee }: Call): Expr => (callee.kind === 'member' ? callee.object : callee);

function expectedArguments(args: readonly Expr[], line: number): Expr {
  const matcher = (value: Expr): Expr => {
    const name = dotted(value.kind === 'call' ? value.callee : value);
    if (name === 'gomock.Eq' && value.kind === 'call') return values(value)[0] ?? value;
    if (/^(gomock\.Any|mock\.Anything)$/.test(name)) return operation('anything', [], value.line);
    return /^(gomock|mock)\./.test(name) ? operation('matching', [value]) : value;
  };
  return list(args.map(matcher), line);
}

export function mockSteps(call: Call, node: Node, scope: Scope): Step[] | undefined {
  const [first, ...rest] = values(call);
  if (first && PATCHES.test(scope.qualified(call))) return mockOf(lastName(call), first, rest, node);
  const claim = verification(call);
  return claim ? [checkStep(claim, node.span, oneLine(node))] : expectation(call, node, scope);
}

/** `store.AssertCalled(t, "Get", 7)` and its kin. */
function verification(call: Call): WrittenClaim | undefined {
  const name = lastName(call);
  const [, method, ...args] = values(call);
  if (name === 'AssertExpectations') return { kind: 'called', subject: objectOf(call) };
  if (!/^Assert(Not|NumberOf)?Call(ed|s)$/.test(name)) return undefined;
  const subject = member(objectOf(call), stringOf(method) ?? printExpr(method));
  const expected = name === 'AssertNumberOfCalls' ? (args[0] ?? null) : expectedArguments(args, call.line);
  return { kind: 'called', subject, expected, negated: name === 'AssertNotCalled' };
}

/** `store.EXPECT().Get(7).Return(cart)` or `store.On("Get", 7).Return(cart)`, which is verified as the test ends. */
function expectation(call: Call, node: Node, scope: Scope): Step[] | undefined {
  const links = methodCallsIn(call);
  const at = links.findIndex(
    (link) => lastName(link) === 'EXPECT' || (lastName(link) === 'On' && stringOf(values(link)[0])),
  );
  const start = links[at];
  const isOn = start !== undefined && lastName(start) === 'On';
  const [expected, ...settings] = links.slice(isOn ? at : at + 1);
  if (!start || !expected || (isOn && settings.length === 0)) return undefined;
  const mock = objectOf(start);
  const method = isOn ? (stringOf(values(start)[0]) as string) : lastName(expected);
  const args = values(expected).slice(isOn ? 1 : 0);
  const isOptional = settings.some((link) => /^(AnyTimes|Maybe|MaxTimes)$/.test(lastName(link)));
  const isVerified = !isOn || /AssertExpectations|\bNew\w+\(t\)/.test(node.source.text);
  if (!isOptional && isVerified) {
    const claim: WrittenClaim = {
      kind: 'called',
      subject: member(mock, method),
      expected: expectedArguments(args, call.line),
    };
    scope.deferred.push(checkStep(claim, node.span, oneLine(node)));
  }
  const made = scope.follow(mock);
  const isFresh = mock.kind === 'name' && made.kind === 'call' && /mock/i.test(scope.qualified(made));
  return [
    ...(isFresh ? scope.assign(mock, operation('mock', [], call.line), node) : []),
    { kind: 'evaluate', value: list(settings.flatMap(values), call.line), ...node.span },
  ];
}

/** A patch that is kept, or a variable of the package that gets another function:  now = func() time.Time { return noon } */
export function assignedMock(target: Expr, value: Expr, node: Node, scope: Scope): Step[] {
  if (value.kind === 'call' && PATCHES.test(scope.qualified(value))) return mockSteps(value, node, scope) ?? [];
  const name = dotted(target);
  const [head = '', ...members] = name.split('.');
  const isShared = members.length === 0 ? !scope.locals.has(head) : scope.qualified(target) !== name;
  const isSwap = node.type === 'assignment_statement' && value.kind === 'function' && name !== '' && isShared;
  return isSwap ? mockOf('assignment', target, [value], node) : [];
}

function mockOf(style: string, replaced: Expr, replacement: readonly Expr[], node: Node): Step[] {
  const target: MockTarget =
    replaced.kind === 'member'
      ? { kind: 'member', object: replaced.object, name: replaced.name }
      : { kind: 'path', module: '.', members: [lastName(replaced)] };
  const callsThrough = replacement.some((value) => /\b(orig|old|real|prev)\w*\(/.test(printExpr(value)));
  return [
    { kind: 'mock', mock: { style, target, callsThrough, handle: null, replacement, ...node.span }, ...node.span },
  ];
}
