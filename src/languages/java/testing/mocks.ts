// Mockito. A mock stands for one object, so only the methods that a test stubs or verifies count as replaced.
import type { Expr, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { wordPattern } from '../../../model/words.js';
import { type Call, list, member, numberOf, operation, values } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { type Link, linksOf } from './chain.js';
import { type Claim, checkStep } from './claim.js';

const RUNS_REAL_CODE = /CallRealMethod|CALLS_REAL_METHODS|callRealMethod/;

const isMockito = ({ callee }: Call, scope: Scope): boolean => /mockito/i.test(scope.ownersOf(callee));

/** The value of `mock(Rates.class)`, or of a matcher for arguments. */
export function mockValue(call: Call, scope: Scope): Expr | undefined {
  const name = lastName(call);
  if (!/^(mock|any([A-Z]\w*)?|eq|same|argThat|isA|notNull|isNotNull)$/.test(name) || !isMockito(call, scope))
    return undefined;
  if (name === 'mock') return operation(RUNS_REAL_CODE.test(scope.file.source.text) ? 'opaque' : 'mock', [], call.line);
  if (name === 'eq' || name === 'same') return values(call)[0];
  // Hamcrest has these names too.
  if (/hamcrest/.test(scope.ownersOf(call.callee)) && /^(anyOf|isA)$/.test(name)) return undefined;
  return name === 'argThat' ? operation('matching', values(call), call.line) : operation('anything', [], call.line);
}

export function mockSteps(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const [first] = links;
  if (!first || !isMockito(first.call, scope)) return undefined;
  return /^(verify|then$)/.test(first.name) ? verification(links, node, scope) : stub(links, node, scope);
}

/** when(rates.percent("NL")).thenReturn(21)      doReturn(21).when(rates).percent("NL") */
function stub(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const at = links.findIndex(({ name }) => name === 'when' || name === 'given');
  const [given] = links[at]?.given ?? [];
  if (!given) return undefined;
  const answersFirst = links.slice(0, at).some(({ name }) => /^(do|will)[A-Z]/.test(name));
  const method = links[at + 1];
  const stubbed = answersFirst && method ? member(given, method.name) : stubbedIn(given);
  if (stubbed?.kind !== 'member') return undefined;
  const answers = answersFirst ? links.slice(0, at) : links.slice(at + 1);
  const replacement = answers.flatMap((link) => link.given);
  return [mockStep(links[at]?.name ?? '', stubbed, replacement, node.line, node, scope)];
}

/** A static method is named in a lambda, or by a reference. */
function stubbedIn(given: Expr): Expr | undefined {
  const [step] = given.kind === 'function' ? given.body : [];
  const named = step?.kind === 'return' && step.value ? step.value : given;
  return linksOf(named)[0]?.call.callee ?? named;
}

function mockStep(
  style: string,
  handle: Expr & { kind: 'member' },
  replacement: Expr[],
  line: number,
  node: Node,
  scope: Scope,
): Step {
  const declared = scope.declarationOf(handle.object)?.type;
  const object = declared ?? handle.object;
  // Beside the mock, the file may have a real object of the class.
  const type = wordPattern(lastName(object)).source;
  const hasReal = new RegExp(
    `(?<!spy\\()new\\s+${type}|@InjectMocks\\s[\\w\\s]*?${type}|${type}\\s*\\.\\s*(?!class)[a-z]`,
  );
  const { text } = scope.file.source;
  const callsThrough = RUNS_REAL_CODE.test(text) || (declared !== undefined && hasReal.test(text));
  const target = { kind: 'member', object, name: handle.name } as const;
  return {
    kind: 'mock',
    mock: { style, target, callsThrough, handle, replacement, line, endLine: line },
    ...node.span,
  };
}

/** verify(mailer, times(2)).send("ann")      then(mailer).should(never()).send(any()) */
function verification(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const [first, ...rest] = links as [Link, ...Link[]];
  const [mock] = first.given;
  if (!mock) return undefined;
  const should = first.name === 'then' ? rest.shift() : undefined;
  const verb = should?.name ?? first.name;
  if (/(No|Zero)Interactions$/.test(verb))
    return first.given.map((subject) => checkStep({ kind: 'called', subject, negated: true }, node));
  const [method] = rest;
  if (verb !== 'verify' && verb !== 'should') return [checkStep(unknownClaim(first.given, node.line), node)];
  if (!method) {
    const isStatic = mock.kind === 'function' || first.call.callee.kind === 'member';
    const idle: Claim = { kind: 'called', subject: mock, defect: 'no-matcher' };
    return [checkStep(isStatic ? unknownClaim(first.given, node.line) : idle, node)];
  }
  const subject = member(mock, method.name) as Expr & { kind: 'member' };
  const mode = should?.given[0] ?? first.given[1];
  const count = mode?.kind === 'call' && lastName(mode) === 'times' ? values(mode)[0] : undefined;
  const negated = (!!mode && lastName(mode) === 'never') || numberOf(count) === 0;
  const claims: Claim[] = [
    { kind: 'called', subject, expected: list(method.given, node.line), negated },
    ...(count && numberOf(count) !== 1 && !negated ? [{ kind: 'called', subject, expected: count } as const] : []),
  ];
  const checks = claims.map((claim) => checkStep(claim, node));
  const declaration = scope.declarationOf(mock);
  // A spy runs the real method, and the mock has been in force since it was declared.
  if (!declaration || /\bspy\(|@Spy|SpyBean/.test(scope.file.source.text)) return checks;
  return [mockStep('verify', subject, [], Math.min(declaration.line, node.line), node, scope), ...checks];
}
