import type { Argument, Expr } from '../../../model/code.js';
import { byName } from '../../patterns.js';
import type { WrittenClaim } from '../../written-claim.js';
import { argument, type Call, isNull, keyword, numberOf, operation } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import type { Reader } from './readers.js';

const approximations = new WeakMap<Expr, Call>();

const TOLERANCE = /^(abs|rel|[ar]tol|(abs|rel)_tol|delta|places|decimal)$/;

/** Puts the number in the place of a tolerance that is given by name. */
export function withKnownTolerances(call: Call, scope: Scope): Call {
  const known = ({ name, value }: Argument): Expr | null => {
    const followed = name && TOLERANCE.test(name) && value.kind === 'name' ? scope.follow(value) : null;
    return followed?.kind === 'literal' ? followed : null;
  };
  if (!call.args.some(known)) return call;
  return { ...call, args: call.args.map((given) => ({ ...given, value: known(given) ?? given.value })) };
}

/** Lowers `pytest.approx(...)`, and keeps its tolerance for a check that compares with it directly. */
export function about(call: Call): Expr {
  const expected = argument(call, 0, 'expected');
  if (!expected) return call;
  const lowered = operation('about', [expected], call.line);
  approximations.set(lowered, call);
  return lowered;
}

export function within(subject: Expr, expected: Expr, absolute: number, relative: number): WrittenClaim {
  const known = !Number.isNaN(absolute + relative);
  return { kind: 'approximate', subject, expected, ...(known && { tolerance: { absolute, relative } }) };
}

function given(expr: Expr | undefined, fallback: number): number {
  return expr && !isNull(expr) ? numberOf(expr) : fallback;
}

/** The claim of `subject == other`, where `other` is a `pytest.approx`. */
export function approx(subject: Expr, other: Expr): WrittenClaim | undefined {
  const call = approximations.get(other);
  if (!call) return undefined;
  const absolute = argument(call, 2, 'abs');
  const relative = given(argument(call, 1, 'rel'), absolute ? 0 : 1e-6);
  return within(subject, argument(call, 0, 'expected') as Expr, given(absolute, 1e-12), relative);
}

/** For functions that take `rtol` and `atol`, with these defaults. */
export function close(relative: number, absolute: number): Reader {
  return (subject, expected, call) =>
    within(
      subject,
      expected,
      given(argument(call, 3, 'atol', 'abs_tol'), absolute),
      given(argument(call, 2, 'rtol', 'rel_tol'), relative),
    );
}

export function toDecimals(places: number, factor: number): Reader {
  return (subject, expected, call) => {
    const byPlaces = factor / 10 ** given(argument(call, 2, 'places', 'decimal'), places);
    return within(subject, expected, given(keyword(call, 'delta'), byPlaces), 0);
  };
}

/** Functions that tell whether two numbers are close. */
export const CLOSENESS = byName({
  'math.isclose cmath.isclose': close(1e-9, 0),
  'numpy.isclose numpy.allclose torch.isclose torch.allclose jax.numpy.allclose': close(1e-5, 1e-8),
});
