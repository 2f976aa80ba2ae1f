import type { Check, Expr, Step, Steps } from './code.js';
import { blocksOf, expressionsOf } from './walk.js';

/** Canonical text: equal for expressions that differ only in layout. It reads like code, in no one language. */
export function printExpr(expr: Expr | null | undefined): string {
  switch (expr?.kind) {
    case undefined:
      return '';
    case 'name':
      return expr.name;
    case 'member':
      return expr.qualified ? expr.name : `${printExpr(expr.object)}.${expr.name}`;
    case 'index':
      return `${printExpr(expr.object)}[${printExpr(expr.key)}]`;
    case 'call': {
      const args = expr.args.map(({ name, value }) => (name ? `${name}=` : '') + printExpr(value));
      return `${printExpr(expr.callee)}(${args.join(', ')})`;
    }
    case 'literal':
      return expr.type === 'string' ? JSON.stringify(expr.value) : expr.value;
    case 'list':
      return `[${expr.items.map(printExpr).join(', ')}]`;
    case 'map':
      return `{${expr.entries.map(({ key, value }) => `${printExpr(key)}: ${printExpr(value)}`).join(', ')}}`;
    case 'operation':
      return expr.operands.length > 1
        ? `(${expr.operands.map(printExpr).join(` ${expr.operator} `)})`
        : `${expr.operator}(${printExpr(expr.operands[0])})`;
    case 'function':
      return `(${expr.parameters.map((parameter) => parameter.name).join(', ')}) => {${printSteps(expr.body)}}`;
  }
}

export function printSteps(steps: Steps): string {
  return steps.map(printStep).join('; ');
}

function printStep(step: Step): string {
  const blocks = blocksOf(step).map((block) => ` {${printSteps(block)}}`);
  return `${printHead(step)} ${expressionsOf(step).map(printExpr).join(', ')}${blocks.join('')}`;
}

function printHead(step: Step): string {
  if (step.kind === 'check') return printCheckKind(step.check);
  if (step.kind === 'mark') return step.marker.kind;
  if (step.kind !== 'mock') return step.kind;
  const { target, callsThrough } = step.mock;
  const name = target.kind === 'member' ? `${printExpr(target.object)}.${target.name}` : JSON.stringify(target);
  return `${callsThrough ? 'spy' : 'mock'} ${name}`;
}

/** All that a check says besides its expressions. */
export function printCheckKind({ negated, kind, comparison, tolerance, defect, state }: Check): string {
  return [negated && 'not', kind, comparison, tolerance?.absolute, tolerance?.relative, defect, state]
    .filter(Boolean)
    .join(' ');
}
