// The assertions of `unittest.mock`, and the ways in which they are got wrong.

import { distance } from 'fastest-levenshtein';
import { type Expr, RECEIVER } from '../../../model/code.js';
import type { WrittenClaim } from '../../written-claim.js';
import { type Call, dotted, list, literal, positional } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';

const ASSERTIONS = [
  ...['called', 'awaited'].flatMap((verb) => [
    verb,
    `${verb}_once`,
    `${verb}_with`,
    `${verb}_once_with`,
    `not_${verb}`,
  ]),
  ...['any_call', 'any_await', 'has_calls', 'has_awaits'],
].map((name) => `assert_${name}`);
const WITHOUT_PREFIX = /^((called|awaited)_(once|with|once_with)|not_called|has_calls|any_call)$/;

/** For a member of a mock, or a call of one. */
export function mockClaim(expr: Expr, scope: Scope): WrittenClaim | undefined {
  const method = expr.kind === 'call' ? expr.callee : expr;
  if (method.kind !== 'member' || dotted(method.object) === RECEIVER) return undefined;
  const { name, object: subject } = method;
  if (!ASSERTIONS.includes(name)) {
    return isMisspelt(name, scope) ? { kind: 'called', subject, defect: 'misspelt' } : undefined;
  }
  if (expr.kind !== 'call') return { kind: 'called', subject, defect: 'not-called' };
  return { kind: 'called', subject, expected: expectedCalls(name, expr), negated: name.includes('_not_') };
}

function isMisspelt(name: string, scope: Scope): boolean {
  const letters = name.toLowerCase().replaceAll('_', '');
  const fits =
    WITHOUT_PREFIX.test(name) ||
    (letters.startsWith('as') && ASSERTIONS.some((known) => isOneSlipFrom(known.replaceAll('_', ''), letters)));
  if (!fits) return false;
  // Other spies, and the project's own fakes, really have such methods.
  const { text } = scope.module.source;
  if (name === 'called_once' && /requests[_-]mock/.test(text)) return false;
  return /mock|patch/i.test(text) && !text.includes(`def ${name}(`) && !scope.module.uses('kgb', 'spy_agency');
}

/** One wrong letter, or two that changed places. Two wrong letters make another word, such as `assert_failed`. */
function isOneSlipFrom(known: string, written: string): boolean {
  const sorted = (word: string): string => [...word].sort().join('');
  return distance(known, written) <= (sorted(known) === sorted(written) ? 2 : 1);
}

function expectedCalls(name: string, call: Call): Expr | null {
  if (name.endsWith('_once')) return literal('number', '1', call.line);
  if (!/_with$|_any_|_has_/.test(name)) return null;
  const entries = call.args.flatMap(({ name: key, value }) =>
    key === null ? [] : [{ key: literal('string', key, value.line), value }],
  );
  const keywords: Expr[] = entries.length > 0 ? [{ kind: 'map', entries, line: call.line }] : [];
  return list([...positional(call), ...keywords], call.line);
}
