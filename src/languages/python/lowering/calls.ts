// Calls that mean something to the analysis, and so become operations.

import { BASE_RECEIVER, type Expr } from '../../../model/code.js';
import { importedByCall } from '../outline/imports.js';
import { about, withKnownTolerances } from '../testing/tolerances.js';
import { type Call, keyword, member, nameExpr, operation, positional, stringOf, values } from './build.js';
import type { Scope } from './scope.js';

const IMPORTS = /(^|\.)(import_module|importorskip)$/;
const LOADS =
  /^(__import__|exec|eval|runpy\.run_\w+|pkgutil\.resolve_name|importlib\.util\.spec_from_file_location)$|\.(call_command|import_string)$/;
const SPAWNS =
  /^(subprocess\.(run|call|check_call|check_output|Popen|getoutput|getstatusoutput)|os\.(system|popen|exec\w+|spawn\w+)|asyncio\.create_subprocess_\w+|pexpect\.(spawn\w*|run))$/;
const TEST_SPAWNS = /^((pytester|testdir)\.(run\w*|inline_run\w*|spawn\w*)|script_runner\.run|page\.goto)$/;
const MOCKS = /^mock(er)?\.(\w*Mock|create_autospec|mock_open|(async_)?stub)$/;

/** Matches all source in which `lowerCall` may find a lookup, load or spawn. */
export const DYNAMIC_HINT =
  /\b(?:getattr|globals|locals|vars|__dict__|__import__|import_module|import_string|importorskip|exec|eval|runpy|run_module|run_path|resolve_name|spec_from_file_location|call_command|subprocess|Popen|check_call|check_output|getoutput|getstatusoutput|system|popen|execv\w*|execl\w*|spawn\w*|create_subprocess_\w+|pexpect|pytester|testdir|script_runner|goto)\b|(?<![\w.])(?:run|call)\(|\bsp\.(?:run|call)\(/;

export function lowerCall(call: Call, scope: Scope): Expr {
  const name = scope.qualified(call);
  const { line } = call;
  const args = positional(call);
  const [first, second] = args;
  if (name === 'super' && scope.receiver !== null) return nameExpr(BASE_RECEIVER, line);
  if (name === 'len' && args.length === 1) return operation('length', args, line);
  if (name === 'bool' && args.length === 1) return operation('boolean', args, line);
  if (name === 'isinstance' && args.length === 2) return operation('instanceof', args, line);
  if (name === 'typing.cast' && second) return second;
  if (name === 'getattr' && first && second) return attribute(first, second, args[2]);
  if (IMPORTS.test(name) && first) {
    const specifier = stringOf(first);
    const local = importedByCall(specifier ?? '');
    return scope.module.isImported(local) ? nameExpr(local, line) : operation('load', [first], line);
  }
  if (LOADS.test(name)) return operation('load', values(call), line);
  if (SPAWNS.test(name)) return operation('spawn', values(call), line);
  return scope.testCode ? lowerTestCall(withKnownTolerances(call, scope), name) : call;
}

function lowerTestCall(call: Call, name: string): Expr {
  if (TEST_SPAWNS.test(name)) return operation('spawn', values(call), call.line);
  if (name === 'pytest.approx') return about(call);
  if (!MOCKS.test(name)) return call;
  // A mock that wraps an object gives that object's results.
  const wrapped = keyword(call, 'wraps');
  return wrapped ? operation('wraps', [wrapped], call.line) : operation('mock', values(call), call.line);
}

function attribute(object: Expr, name: Expr, fallback: Expr | undefined): Expr {
  const text = stringOf(name);
  const found = text === undefined ? operation('lookup', [object, name]) : member(object, text);
  return fallback ? operation('or', [found, fallback]) : found;
}

/** `globals()[name]` and `thing.__dict__[name]` look a member up. */
export function lowerIndex(object: Expr, key: Expr, scope: Scope): Expr {
  const isNamespace = object.kind === 'call' && /^(globals|locals|vars)$/.test(scope.qualified(object));
  const isDictionary = object.kind === 'member' && object.name === '__dict__';
  if (stringOf(key) === undefined && isDictionary) return operation('lookup', [object.object, key]);
  if (isNamespace) return operation('lookup', [positional(object)[0] ?? object, key]);
  return { kind: 'index', object, key, line: object.line };
}
