import type { Expr, Step, Steps } from './code.js';

/** The expressions directly inside one, without the body of a function. */
export function childrenOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case 'member':
      return [expr.object];
    case 'index':
      return [expr.object, expr.key];
    case 'call':
      return [expr.callee, ...expr.args.map((argument) => argument.value)];
    case 'list':
      return expr.items;
    case 'map':
      return expr.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]));
    case 'operation':
      return expr.operands;
    case 'function':
      return expr.parameters.flatMap((parameter) => parameter.fallback ?? []);
    default:
      return [];
  }
}

/** A copy with each direct child replaced. */
export function mapChildren(expr: Expr, replace: (child: Expr) => Expr): Expr {
  switch (expr.kind) {
    case 'member':
      return { ...expr, object: replace(expr.object) };
    case 'index':
      return { ...expr, object: replace(expr.object), key: replace(expr.key) };
    case 'call':
      return {
        ...expr,
        callee: replace(expr.callee),
        args: expr.args.map(({ name, value }) => ({ name, value: replace(value) })),
      };
    case 'list':
      return { ...expr, items: expr.items.map(replace) };
    case 'map':
      return {
        ...expr,
        entries: expr.entries.map(({ key, value }) => ({ key: key && replace(key), value: replace(value) })),
      };
    case 'operation':
      return { ...expr, operands: expr.operands.map(replace) };
    default:
      return expr;
  }
}

/** The expressions of a step itself, targets included, without those of its blocks. */
export function expressionsOf(step: Step): readonly Expr[] {
  switch (step.kind) {
    case 'evaluate':
      return [step.value];
    case 'assign':
      return [step.value, ...step.targets];
    case 'return':
    case 'throw':
      return step.value ? [step.value] : [];
    case 'branch':
      return [step.condition];
    case 'loop':
      return [step.source, ...step.targets];
    case 'scope':
      return [step.resource, ...step.targets];
    case 'try':
      return step.handlers.flatMap((handler) => handler.types);
    case 'check':
      return [step.check.subject, step.check.expected, step.check.message].filter((expr) => expr != null);
    case 'mock':
      return step.mock.replacement;
    case 'mark':
      return step.marker.condition ? [step.marker.condition] : [];
    case 'jump':
      return [];
  }
}

export function blocksOf(step: Step): readonly Steps[] {
  switch (step.kind) {
    case 'branch':
      return [step.body, step.otherwise];
    case 'loop':
    case 'scope':
    case 'check':
      return [step.body];
    case 'try':
      return [step.body, ...step.handlers.map((handler) => handler.body), step.otherwise, step.last];
    default:
      return [];
  }
}

/** The steps at any depth of blocks, in source order, without those of nested functions. */
export function ownSteps(steps: Steps, found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    for (const block of blocksOf(step)) ownSteps(block, found);
  }
  return found;
}

export interface Visitor {
  readonly step?: (step: Step) => void;
  readonly expr?: (expr: Expr, parent: Expr | null) => void;
}

/** Visits every step and expression, those of nested functions too. */
export function visitSteps(steps: Steps, visitor: Visitor): void {
  for (const step of ownSteps(steps)) {
    visitor.step?.(step);
    for (const expr of expressionsOf(step)) visitExpr(expr, visitor);
  }
}

export function visitExpr(expr: Expr, visitor: Visitor, parent: Expr | null = null): void {
  visitor.expr?.(expr, parent);
  for (const child of childrenOf(expr)) visitExpr(child, visitor, expr);
  if (expr.kind === 'function') visitSteps(expr.body, visitor);
}

/** Whether the expression, or one inside it, passes the test. Function bodies are not searched. */
export function someExpr(expr: Expr, test: (expr: Expr) => boolean): boolean {
  return test(expr) || childrenOf(expr).some((child) => someExpr(child, test));
}

/** What a member, element or call is taken from. */
export function sourceOf(expr: Expr): Expr | null {
  if (expr.kind === 'member' || expr.kind === 'index') return expr.object;
  return expr.kind === 'call' ? expr.callee : null;
}

/** The start of a chain of members, elements and calls: `a` in `a.b[0].c()`. */
export function rootOf(expr: Expr): Expr {
  const source = sourceOf(expr);
  return source ? rootOf(source) : expr;
}

/** The last name of a name, a member or a call of either: `c` in `a.b.c()`. */
export function lastName(expr: Expr): string {
  if (expr.kind === 'call') return lastName(expr.callee);
  return expr.kind === 'name' || expr.kind === 'member' ? expr.name : '';
}

/** The plain names that an assignment target binds. */
export function boundNames(target: Expr): string[] {
  if (target.kind === 'name') return [target.name];
  if (target.kind === 'map') return target.entries.flatMap((entry) => boundNames(entry.value));
  return target.kind === 'list' || target.kind === 'operation' ? childrenOf(target).flatMap(boundNames) : [];
}
