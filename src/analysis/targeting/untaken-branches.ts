import type { ChangeUnit } from '../../model/change.js';
import type { Expr, ExprOf, Parameter, StepOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
import { printExpr } from '../../model/print.js';
import { lastName, ownSteps, rootOf } from '../../model/walk.js';
import { referencesTo } from '../reach/references.js';
import { onlyValueGiven } from '../symbols/given.js';
import { localsOf } from '../symbols/locals.js';
import { type Constants, constantsOf, entryOf, truthOfAll } from './constants.js';
import type { Targeting } from './index.js';

const MAX_HOPS = 3;

interface Call {
  readonly expr: ExprOf<'call'>;
  readonly scope: Definition;
}

/**
 * The new branches whose condition is false for the arguments of every call that a changed test makes:
 *   if wanted > 8: ...        can_book(4, 2); can_book(4, 5)
 */
export function untakenBranches(unit: ChangeUnit, targeting: Targeting): StepOf<'branch'>[] {
  const { definition, before, lines } = unit;
  const known = new Set(branchesIn(before).map(({ condition }) => printExpr(condition)));
  const fresh = branchesIn(definition).filter(
    ({ line, condition }) => lines.includes(line) && !known.has(printExpr(condition)),
  );
  const isPlain = !definition.detail().decorators.length && !referencesTo(definition, definition.name).length;
  const calls = fresh.length && isPlain ? callsOf(definition, targeting) : [];
  if (!calls.length) return [];
  return fresh.filter(({ condition, line }) =>
    calls.every((call) => {
      const lookUp = (name: ExprOf<'name'>): Constants => {
        const parameter = localsOf(definition).parameters.get(name.name);
        if (!parameter) return written(name, definition, targeting);
        const values = localsOf(definition).values.has(name.name) ? null : passed(parameter, call, targeting);
        return holdsContainer(values) && mayBeAltered(name.name, definition, line) ? null : values;
      };
      return isFalse(condition, lookUp);
    }),
  );
}

/** One false clause decides an `and`, whatever the others are. */
function isFalse(condition: Expr, lookUp: (name: ExprOf<'name'>) => Constants): boolean {
  if (condition.kind === 'operation' && condition.operator === 'and')
    return condition.operands.some((clause) => isFalse(clause, lookUp));
  return truthOfAll(constantsOf(condition, lookUp)) === false;
}

function branchesIn(definition: Definition | null): StepOf<'branch'>[] {
  return ownSteps(definition?.detail().body ?? []).filter((step) => step.kind === 'branch');
}

/** Empty unless every use is a call that is known to be of this function. */
function callsOf(definition: Definition, targeting: Targeting): Call[] {
  const calls = (targeting.usesOf(definition) ?? []).flatMap(({ user, certain, references }) => {
    const names = new Set(references.map(({ expr }) => lastName(expr)));
    const isWhole = certain && [...names].flatMap((name) => referencesTo(user, name)).length === references.length;
    return isWhole && references.length
      ? references.map(({ call }) => call && { expr: call, scope: user })
      : [undefined];
  });
  return calls.every((call) => call !== undefined) ? calls : [];
}

function passed(
  { name, position, key, rest, fallback }: Parameter,
  { expr, scope }: Call,
  targeting: Targeting,
): Constants {
  if (rest || expr.args.some(({ value }) => value.kind === 'operation' && value.operator === 'spread')) return null;
  const argument = expr.args.find((each) => each.name === name) ?? expr.args.filter((each) => !each.name)[position];
  const whole = argument ? written(argument.value, scope, targeting) : [undefined];
  const values = key !== undefined && argument ? entryOf(whole, key) : whole;
  // A pattern's own default, as in `{ strict } = DEFAULTS`, is not among the facts.
  if (key !== undefined && !argument) return null;
  if (!fallback || !values?.includes(undefined)) return values;
  const fallbacks = constantsOf(fallback, () => null);
  return fallbacks && [...values.filter((value) => value !== undefined), ...fallbacks];
}

/** The values of an expression that is written out, there or in a variable or a table of cases. */
function written(expr: Expr, scope: Definition, targeting: Targeting, hops = 0): Constants {
  return constantsOf(expr, (name) => {
    const table = scope.detail().tables.find(({ names }) => names.includes(name.name));
    if (table && !localsOf(scope).values.has(name.name)) {
      const cells = table.rows?.map(({ values }) => values[table.names.indexOf(name.name)]);
      const values = cells?.map((cell) => (cell ? constantsOf(cell, () => null) : null));
      const all = values?.length && !values.includes(null) ? values.flatMap((each) => each ?? []) : null;
      return holdsContainer(all) && referencesTo(scope, name.name).length > 1 ? null : all;
    }
    const given = hops < MAX_HOPS ? onlyValueGiven({ expr: name, scope }, targeting.graph.resolver) : null;
    if (!given || (given.scope !== scope && mayBeReplaced(name.name, given.scope, targeting))) return null;
    const values = written(given.expr, given.scope, targeting, hops + 1);
    // A list or map that is named again may be filled there.
    return holdsContainer(values) && (given.scope !== scope || referencesTo(scope, name.name).length > 2)
      ? null
      : values;
  });
}

/** Only a name in capitals, which no changed test writes, is taken for a constant. */
function mayBeReplaced(name: string, holder: Definition, { code, graph }: Targeting): boolean {
  if (name !== name.toUpperCase()) return true;
  if (graph.project.roleOf(holder) === 'test') return false;
  const assigns = (user: Definition): boolean =>
    user !== holder && user.text.includes(name) && localsOf(user).values.has(name);
  return (
    [...code()].some(({ text }) => text.includes(name)) ||
    (graph.project.facts(holder.path)?.definitions.some(assigns) ?? true)
  );
}

function holdsContainer(values: Constants): boolean {
  return values?.some((value) => typeof value === 'object' && value !== null) ?? false;
}

/** Any use before the branch, or in a loop, may change what a list or map holds. Conditions only read. */
function mayBeAltered(name: string, definition: Definition, line: number): boolean {
  const steps = ownSteps(definition.detail().body);
  const conditions = new Set(branchesIn(definition).map((branch) => branch.line));
  const isRepeated = steps.some((step) => step.kind === 'loop' && holdsLine(step, line));
  const isAssigned = steps.some(
    (step) => step.kind === 'assign' && step.targets.some((target) => lastName(rootOf(target)) === name),
  );
  return (
    isRepeated ||
    isAssigned ||
    referencesTo(definition, name).some(({ expr }) => expr.line < line && !conditions.has(expr.line))
  );
}
