import type { Expr, ExprOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { inSnakeCase } from '../../model/words.js';
import { isReceiver } from '../symbols/locals.js';
import { definitionsIn } from '../symbols/modules.js';
import { fittingOverloads } from '../symbols/overloads.js';
import type { Resolver } from '../symbols/resolver.js';
import { vocabularyOf } from '../vocabulary.js';

const CHECKING_NAME =
  /^_*(assert|expect|verify|check|validate|ensure|should|must|compare)(?![a-z])|^(eq|ne|is|is_not|in|not_in)_$|^(not_|deep_|strict_)*equals?$/i;
const ASSERTING_NAME = /^_*(assert|expect)/i;
const TEST_SUPPORT = /(^|\/)[^/]*test(ing|[-_]?utils?|[-_]?helpers?|case)?(\/|\.\w+$)/i;

/** `follow` is test support that may hold checks; `check` reads as an assertion; `presumed` could not be told. */
export type CallKind = { readonly follow: Definition } | 'check' | 'presumed' | 'plain';

/** Such as `expectCart(cart).hasTotal`, where the project has a chain of checks of its own. */
function completesExpectation(callee: Expr): boolean {
  if (callee.kind !== 'member') return false;
  const { object } = callee;
  return object.kind === 'call' ? /^(expect|assert)[A-Z]/.test(lastName(object)) : completesExpectation(object);
}

export function kindOfCall(call: ExprOf<'call'>, scope: Definition, resolver: Resolver, discarded: boolean): CallKind {
  const { callee } = call;
  const name = lastName(callee);
  const own = callee.kind === 'name' || (callee.kind === 'member' && isReceiver(callee.object));
  const checking = CHECKING_NAME.test(inSnakeCase(name)) || ASSERTING_NAME.test(name);
  if (discarded && completesExpectation(callee)) return 'check';
  // Resolving a member parses the code behind it, which only a statement or a telling name is worth.
  if (!own && !checking && !call.takesTest && !(discarded && callee.kind === 'member' && callee.object.kind === 'name'))
    return 'plain';
  const targets = fittingOverloads(resolver.values(callee, scope), call, resolver.project);
  const [found] = definitionsIn(targets);
  if (found) {
    const support = call.takesTest || resolver.project.roleOf(found) === 'test' || TEST_SUPPORT.test(found.path);
    if (support && (found.kind === 'function' || found.kind === 'test')) return { follow: found };
    return (ASSERTING_NAME.test(name) || call.takesTest) && discarded ? 'presumed' : 'plain';
  }
  if (checking && (discarded || ASSERTING_NAME.test(name)))
    return ASSERTING_NAME.test(name) || own ? 'check' : 'presumed';
  if (call.takesTest) return discarded ? 'check' : 'presumed';
  const unresolved = targets.some((target) => target.kind === 'unknown');
  return own && unresolved && discarded && call.args.length > 0 && !vocabularyOf(scope).continuations.test(name)
    ? 'presumed'
    : 'plain';
}
