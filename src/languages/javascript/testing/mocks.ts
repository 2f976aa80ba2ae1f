import type { Expr, Mock, MockTarget } from '../../../model/code.js';
import { memoizeWeakly } from '../../../model/collections.js';
import { someExpr } from '../../../model/walk.js';
import { type Context, operation, type Use } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import { contains, isCall, type Node, nameOf, spanOf, stringOf, textOf, walk } from '../syntax/nodes.js';
import { declaredValue, type Scope, type Source } from '../syntax/scope.js';
import { argumentsOf, type Chain, isCalled, type Link, resolveChain } from './chain.js';
import { moduleMock } from './module-mocks.js';

const MAKES_MOCK =
  /^((vi|jest|mock)\.fn|vi\.mockObject|jest\.createMockFromModule|sinon\.(stub|spy|fake|mock|createStubInstance)|jasmine\.createSpy(Obj)?|mock(Deep)?)$/;
const SPIES = /^((vi|jest)\.spyOn|sinon\.spy|mock\.(method|getter|setter))$/;
const STUBS = /^(spyOn|sinon\.(stub|replace(Getter|Setter)?)|jest\.replaceProperty|mock\.property)$/;
const REPLACES = /^(mock(Return|Resolved|Rejected|Throw|Implementation)\w*|withImplementation)$/;
const MOCKS_MODULE = /^((vi|jest)\.(mock|doMock|setMock|unstable_mockModule)|mock\.module)$/;

/** A call of a mocking library: its name, its arguments, and the links that set the mock up. */
interface MockCall {
  readonly style: string;
  readonly args: readonly Node[];
  readonly setup: readonly Link[];
}

function mockCall({ origin, links }: Chain): MockCall | undefined {
  const index = links.findIndex(isCalled);
  if (index < 0 || index > 1 || origin === 'helper' || links[index]?.calls.length !== 1) return undefined;
  const names = links.slice(0, index + 1).map(({ name }) => name);
  if (index === 0 && (origin === 'value' || origin === 'import')) return undefined;
  const style = names
    .join('.')
    .replace(/^(sandbox|sinonSandbox)\./, 'sinon.')
    .replace(/^vitest\./, 'vi.');
  const isBunSpy = style === 'spyOn' && origin === 'library';
  return { style: isBunSpy ? 'jest.spyOn' : style, args: argumentsOf(links[index]), setup: links.slice(index + 1) };
}

/** Writes the `mock` step of a call that mocks, and gives the call's value. */
export function lowerMock(node: Node, chain: Chain, context: Context, use: Use): Expr | undefined {
  if (!isCall(node)) return undefined;
  const call = laterSetup(chain, context.scope) ?? mockCall(chain);
  if (!call) return undefined;
  const { style, args, setup } = call;
  if (/^(vi|jest)\.mocked$/.test(style) && args[0] && setup.length === 0) return lower(args[0], context);
  if (MOCKS_MODULE.test(style)) {
    const mock = moduleMock(node, style, args, context);
    if (mock) context.out.push({ kind: 'mock', mock, ...spanOf(node) });
    return operation(node, 'mock', []);
  }
  if (setup.some(({ name }) => /^(mock|calls|getCalls?|args)$/.test(name))) return undefined;
  const expects = style === 'sinon.mock' ? setup.find(({ name }) => name === 'expects') : undefined;
  const name = stringOf(expects ? argumentsOf(expects)[0] : args[1]);
  const isMemberMock = expects !== undefined || SPIES.test(style) || STUBS.test(style);
  if (!isMemberMock && !MAKES_MOCK.test(style)) return undefined;
  const settings = setup.flatMap((link) => (link === expects ? [] : argumentsOf(link)));
  if (!isMemberMock || !args[0] || name === undefined)
    return operation(node, 'mock', lowerAll([...args, ...settings], context));

  const isOption = (argument: Node): boolean =>
    /^[gs]et$/.test(stringOf(argument) ?? '') || (SPIES.test(style) && argument.type === 'ObjectExpression');
  const given = args.slice(2).filter((argument) => !isOption(argument));
  const replacement = lowerAll([...given, ...settings], context);
  const replaces = !SPIES.test(style) || given.length > 0 || setup.some((link) => REPLACES.test(link.name));
  const callsThrough =
    !replaces ||
    setup.some((link) => link.name === 'callThrough') ||
    usesOriginal([...given, ...settings]) ||
    refersTo(replacement, name);
  const holder = chain.links[0];
  const handle =
    use.assignedTo ??
    (holder && chain.origin === 'value' && REPLACES.test(setup[0]?.name ?? '') ? lower(holder.node, context) : null);
  const target: MockTarget = { kind: 'member', object: lower(args[0], context), name };
  const answers = setup.filter((link) => REPLACES.test(link.name));
  const runsOut = SPIES.test(style) && answers.length > 0 && answers.every((link) => link.name.endsWith('Once'));
  const times = runsOut && { times: answers.length };
  const mock: Mock = { style, target, callsThrough, handle, replacement, ...times, ...spanOf(node) };
  context.out.push({ kind: 'mock', mock, ...spanOf(node) });
  return operation(node, 'mock', replacement);
}

/** Whether a replacement may hand the call on, to judge by its names. */
function usesOriginal(values: readonly Node[]): boolean {
  return values.some((value) =>
    contains(value, (node) => /^_?(orig|real|actual|wrappedMethod)/.test(nameOf(node) ?? '')),
  );
}

/** As in `sinon.fake(cart.total)`. */
function refersTo(replacement: readonly Expr[], name: string): boolean {
  return replacement.some((value) => someExpr(value, (part) => part.kind === 'member' && part.name === name));
}

/** `spy.mockReturnValue(1)` turns an earlier spy into a replacement. */
function laterSetup({ origin, links }: Chain, scope: Scope): MockCall | undefined {
  const [holder, ...setup] = links;
  if (origin !== 'value' || !holder || isCalled(holder) || !REPLACES.test(setup[0]?.name ?? '')) return undefined;
  const declared = declaredValue(holder.node, scope);
  const value = declared === holder.node ? assignedValues(scope.source).get(holder.name) : declared;
  const spy = value && mockCall(resolveChain(value, scope));
  return spy && SPIES.test(spy.style) ? { ...spy, setup } : undefined;
}

/** The value that each name of the file is assigned; null where there are different ones. */
const assignedValues = memoizeWeakly(({ file, text }: Source): Map<string, Node | null> => {
  const values = new Map<string, Node | null>();
  walk(file.program, (node) => {
    if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier') return true;
    const earlier = values.get(node.left.name);
    const agrees = earlier === undefined || (earlier !== null && textOf(earlier, text) === textOf(node.right, text));
    values.set(node.left.name, agrees ? node.right : null);
    return true;
  });
  return values;
});

/** `cart.rate = vi.fn()` replaces a member as a spy would. */
export function mockByAssignment(at: Node, target: Expr, value: Expr, context: Context): void {
  if (target.kind !== 'member' || value.kind !== 'operation' || value.operator !== 'mock') return;
  const last = context.out.at(-1);
  if (last?.kind === 'mock' && last.mock.handle === target) return;
  const mock: Mock = {
    style: 'assignment',
    target: { kind: 'member', object: target.object, name: target.name },
    callsThrough: usesOriginal([at]),
    handle: target,
    replacement: value.operands,
    ...spanOf(at),
  };
  context.out.push({ kind: 'mock', mock, ...spanOf(at) });
}
