import type * as t from '@babel/types';
import { BASE_RECEIVER, type Expr } from '../../../model/code.js';
import { anyOf } from '../../patterns.js';
import { loadedSpecifier, syntheticLocal } from '../outline/imports.js';
import { bare, type CallNode, dottedName, isMember, lineOf, stringOf } from '../syntax/nodes.js';
import { type Scope, scopeDeclaring } from '../syntax/scope.js';
import { type Context, callExpr, memberExpr, nameExpr, operation } from './context.js';
import { lower, lowerAll, lowerMember } from './expressions.js';

const PROCESS_MODULES =
  /^(node:)?(child_process|cluster)$|^(execa|tinyexec|cross-spawn|nano-spawn|zx|shelljs|node-pty|tinypool|piscina)$/;
const STARTS_PROCESS =
  /^(Worker|SharedWorker|Bun\.spawn(Sync)?|Deno\.(Command|run)|cy\.visit|browser\.url)$|[pP]age\.goto$/;
const LOADS_CODE = /^(eval|Function|require\.context|import\.meta\.glob|vm\.run\w+|jiti(\.import)?)$/;

export const DYNAMIC_HINT = anyOf(
  /\]!?(\?\.)?\(|\bthis\[|\bReflect\.get\b/,
  /\b(require|import)\s*\(\s*(?!(['"])[^'"\n]*\2\s*\))/,
  /\b(eval|Function)\(|\brequire\.context\b|\.glob\b|\bvm\.run|\bjiti\b/,
  /(?<![\w.])(exec|fork|x\()|\.(exec(File|Sync)|fork)|[sS]pawn|\b(cp|child_?[pP]rocess|shell)\.|\$`/,
  /Worker\(|\b(Deno\.(Command|run)|Tinypool|Piscina)\b|\.(goto|visit|url)\(/,
);

export function lowerCall(node: CallNode | t.NewExpression | t.ImportExpression, context: Context): Expr {
  const specifier = loadedSpecifier(node);
  if (specifier || node.type === 'ImportExpression') {
    const module = stringOf(specifier);
    if (module !== undefined) return nameExpr(node, syntheticLocal(module));
    return operation(node, 'load', lowerAll([specifier ?? null], context));
  }
  const name = dottedName(node.callee) ?? '';
  // What `promisify(exec)` gives is there to be called.
  const wrapped = name.endsWith('promisify') && node.arguments[0];
  const builtin = builtinOperator(wrapped ? (dottedName(wrapped) ?? '') : name, context);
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
  const isDeclared = scopeDeclaring(root, scope) !== null;
  const module = isDeclared ? undefined : scope.source.importOf(root)?.module;
  if (module !== undefined && PROCESS_MODULES.test(module)) return true;
  const isOwn = name === root && (isDeclared || (module !== undefined && !module.endsWith('worker_threads')));
  return STARTS_PROCESS.test(name) && !isOwn;
}
