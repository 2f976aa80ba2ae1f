import type * as t from '@babel/types';
import { BASE_RECEIVER, type Expr } from '../../../model/code.js';
import { loadedSpecifier, syntheticLocal } from '../syntax/imports.js';
import { bare, type CallNode, dottedName, isMember, lineOf, stringOf } from '../syntax/nodes.js';
import { type Scope, scopeDeclaring } from '../syntax/scope.js';
import { type Context, callExpr, memberExpr, nameExpr, operation } from './context.js';
import { lower, lowerAll, lowerMember } from './expressions.js';

const PROCESS_MODULES =
  /^(node:)?(child_process|cluster)$|^(execa|tinyexec|cross-spawn|nano-spawn|zx|shelljs|node-pty|tinypool|piscina)$/;
const STARTS_PROCESS =
  /^(Worker|SharedWorker|Bun\.spawn(Sync)?|Deno\.(Command|run)|cy\.visit|browser\.url)$|[pP]age\.goto$/;
const LOADS_CODE = /^(eval|Function|require\.context|import\.meta\.glob|vm\.run\w+|jiti(\.import)?)$/;

/** Matches a computed call or member of `this`, and any word that loads code or starts a process. */
export const DYNAMIC_HINT =
  /\]!?\s*(\?\.)?\(|\bthis\b[^\n;]*\[|\b(require|import)\s*\(\s*[^'"\s]|['"]\s*\+|import \* as|\b(eval|Function|Reflect|glob|context|vm|jiti|\w*Worker|\w*([sS]pawn|[eE]xec|fork)\w*|child_process|Command|goto|visit|zx|shelljs)\b/;

export function lowerCall(node: CallNode | t.NewExpression | t.ImportExpression, context: Context): Expr {
  const specifier = loadedSpecifier(node);
  if (specifier || node.type === 'ImportExpression') {
    const module = stringOf(specifier);
    if (module !== undefined) return nameExpr(node, syntheticLocal(module));
    return operation(node, 'load', lowerAll([specifier ?? null], context));
  }
  const name = dottedName(node.callee) ?? '';
  const builtin = builtinOperator(name, context);
  if (builtin) {
    const operands = lowerAll(node.arguments, context);
    return operation(node, builtin, builtin === 'instanceof' ? [...operands, nameExpr(node, 'Array')] : operands);
  }
  const target = bare(node.callee);
  if (target.type === 'Super') {
    return callExpr(memberExpr(nameExpr(node, BASE_RECEIVER), 'constructor'), lowerAll(node.arguments, context));
  }
  const callee = isMember(target)
    ? lowerMember(target, { ...context, depth: context.depth + 1 }, true)
    : lower(target, context);
  return callExpr(callee, lowerAll(node.arguments, context), isMember(target) ? callee.line : lineOf(node));
}

function builtinOperator(name: string, context: Context): string | undefined {
  if (name === context.yields) return 'yield';
  if (name === 'Boolean') return 'boolean';
  if (name === 'Array.isArray') return 'instanceof';
  if (name === 'Reflect.get') return 'lookup';
  if (LOADS_CODE.test(name)) return 'load';
  return startsProcess(name, context.scope) ? 'spawn' : undefined;
}

function startsProcess(name: string, scope: Scope): boolean {
  const root = name.split('.', 1)[0] ?? '';
  if (!root) return false;
  const declaring = scopeDeclaring(root, scope);
  const value = declaring?.declared.get(root);
  // `const run = promisify(exec)`
  const wrapped =
    value?.type === 'CallExpression' && /promisify$/.test(dottedName(value.callee) ?? '') && value.arguments[0];
  const origin = wrapped ? dottedName(wrapped)?.split('.', 1)[0] : declaring ? undefined : root;
  const module = origin === undefined ? undefined : scope.source.importOf(origin)?.module;
  if (module !== undefined && PROCESS_MODULES.test(module)) return true;
  const isOwn = name === root && (declaring !== null || (module !== undefined && !/worker_threads$/.test(module)));
  return STARTS_PROCESS.test(name) && !isOwn;
}
