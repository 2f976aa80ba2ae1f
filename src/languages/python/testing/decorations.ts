import type { Expr, Marker, Step } from '../../../model/code.js';
import type { CaseTable } from '../../../model/facts.js';
import { isTrue, keyword, nameExpr, positional, stringOf } from '../lowering/build.js';
import { type Scope, spanOf } from '../lowering/scope.js';
import { isFixtureDecorator } from './collection.js';
import { markerOf } from './markers.js';
import { patchesOf, patchSteps } from './mocks.js';
import { fixtureTable, parametrizationOf } from './tables.js';

/** What the decorators or marks of a test, fixture, class or module amount to. */
export interface Decorations {
  readonly markers: Marker[];
  readonly tables: CaseTable[];
  readonly mocks: Step[];
  /** Fixtures that are asked for by a mark. */
  readonly fixtures: string[];
  /** Parameters that a table fills. */
  readonly direct: string[];
  /** How many leading parameters receive mocks. */
  injected: number;
  fixture?: { readonly name: string; readonly autouse: boolean };
  readonly others: Expr[];
}

/** `parameters` are those that may receive mocks and cases, and `name` is the function's. */
export function readDecorations(
  decorators: readonly Expr[],
  parameters: readonly string[],
  name: string,
  scope: Scope,
): Decorations {
  const found: Decorations = { markers: [], tables: [], mocks: [], fixtures: [], direct: [], injected: 0, others: [] };
  if (!scope.testCode) return { ...found, others: [...decorators] };
  // The decorator nearest to the function passes its mock first.
  const rest = decorators.toReversed().filter((decorator) => !readPatch(decorator, parameters, found, scope));
  for (const decorator of rest.reverse()) {
    const marker = markerOf(decorator, scope);
    const cases = parametrizationOf(decorator, parameters.slice(0, parameters.length - found.injected), scope);
    if (marker) found.markers.push(marker);
    else if (cases) {
      found.tables.push(cases.table);
      found.direct.push(...cases.direct);
    } else {
      readFixtureUse(scope.follow(decorator), name, found, scope);
      found.others.push(decorator);
    }
  }
  return found;
}

function readPatch(decorator: Expr, parameters: readonly string[], found: Decorations, scope: Scope): boolean {
  const patches = patchesOf(scope.follow(decorator), scope);
  const parameter = patches[0]?.injects ? parameters[found.injected++] : undefined;
  const steps = patchSteps(patches, parameter ? nameExpr(parameter, decorator.line) : null, scope, spanOf(decorator));
  found.mocks.unshift(...steps);
  return steps.length > 0;
}

function readFixtureUse(decorator: Expr, name: string, found: Decorations, scope: Scope): void {
  const qualified = scope.qualified(decorator);
  const call = decorator.kind === 'call' ? decorator : undefined;
  if (call && qualified === 'pytest.mark.usefixtures') {
    found.fixtures.push(...positional(call).flatMap((fixture) => stringOf(fixture) ?? []));
  } else if (isFixtureDecorator(qualified)) {
    const provided = (call && stringOf(keyword(call, 'name'))) ?? name;
    found.fixture = { name: provided, autouse: isTrue(call && keyword(call, 'autouse')) };
    const table = call && fixtureTable(call, provided, scope);
    if (table) found.tables.push(table);
  }
}
