import { type Expr, type Marker, RECEIVER, type Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { keyword, operation, positional, stringOf, values } from '../lowering/build.js';
import { type Scope, spanOf, textOf } from '../lowering/scope.js';

const SKIPS = new RegExp(
  String.raw`^(pytest\.skip(\.Exception)?|${RECEIVER}\.skipTest|(unittest|nose[\w.]*)\.SkipTest)$`,
);

/** What a decorator, or an entry of `pytestmark` or `marks=`, says about running a test. */
export function markerOf(written: Expr, scope: Scope): Marker | undefined {
  const mark = scope.follow(written);
  const name = scope.qualified(mark);
  const marker = (kind: Marker['kind'], condition: Expr | null): Marker => ({
    kind,
    condition,
    text: textOf(written),
    ...spanOf(written),
  });
  const given = mark.kind === 'call' ? [...positional(mark), keyword(mark, 'condition') ?? []].flat() : [];
  const [first = null] = given;
  switch (name) {
    case 'pytest.mark.skip':
    case 'unittest.skip':
      return marker('skip', null);
    case 'pytest.mark.skipif':
      return marker('skip', anyOf(given));
    case 'pytest.mark.xfail':
      return marker('expected-failure', anyOf(given));
    case 'pytest.mark.only':
      return marker('only', null);
    case 'unittest.skipIf':
      return marker('skip', first && scope.follow(first));
    case 'unittest.skipUnless':
      return marker('skip', first && operation('not', [scope.follow(first)]));
    case 'unittest.expectedFailure':
      return marker('expected-failure', null);
    default:
      return /^django\.test\.(\w+\.)?skip(If|Unless)\w+$/.test(name) ? marker('skip', mark) : undefined;
  }

  function anyOf(conditions: readonly Expr[]): Expr | null {
    // pytest evaluates a condition that is a string.
    const all = conditions
      .filter((condition) => stringOf(condition) !== 'True')
      .map((condition) => (stringOf(condition) ? operation('opaque', [condition]) : scope.follow(condition)));
    if (all.length < conditions.length) return null;
    return all.length > 1 ? operation('or', all) : (all[0] ?? null);
  }
}

/** One mark, or a list of them. */
export function marksIn(marks: Expr | undefined, scope: Scope): readonly Expr[] {
  if (!marks) return [];
  const value = scope.follow(marks);
  return value.kind === 'list' ? value.items : [marks];
}

export function markersIn(marks: readonly Expr[], scope: Scope): Marker[] {
  return marks.flatMap((mark) => markerOf(mark, scope) ?? []);
}

/** A call, or a raised exception, that skips or marks the test as it runs. */
export function runtimeMark(expr: Expr, scope: Scope, text?: string): Step | undefined {
  const name = scope.qualified(expr);
  const step = (kind: Marker['kind'], condition: Expr | null): Step => {
    const span = spanOf(expr);
    return { kind: 'mark', marker: { kind, condition, text: text ?? textOf(expr), ...span }, ...span };
  };
  if (SKIPS.test(name)) return step('skip', null);
  if (expr.kind !== 'call') return undefined;
  if (name === 'pytest.xfail') return step('expected-failure', null);
  if (name === 'pytest.importorskip') return step('skip', operation('opaque', values(expr), expr.line));
  const [added] = /^(applymarker|add_marker)$/.test(lastName(expr)) ? markersIn(values(expr), scope) : [];
  return added && step(added.kind, added.condition);
}
