import type { Expr } from '../model/code.js';
import { printExpr } from '../model/print.js';
import { childrenOf } from '../model/walk.js';

/** Variables that only a test runner sets. */
const RUNNER_VARIABLE =
  /\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT|TOX_ENV_NAME|__vitest_worker__|_called_from_test)\b/;
const ENVIRONMENT = /\b(env|environ|getenv|global|globalThis|sys)\b/;
/** Variables that projects set for their tests. */
const PROJECT_VARIABLE =
  /\b(env|environ|[gG]etenv)\b.{0,8}\b(TESTING|(IS|IN|UNDER|RUNNING|UNIT)_TEST(S|ING)?|TEST_MODE)\b/;
const STAGE_VARIABLE = /\b(env|environ|[gG]etenv)\b.*\b(\w*_ENV|ENV|ENVIRONMENT|MODE)\b/;
const STAGE = /^test(ing)?$/;
const RUNNER = /^(_?pytest|unittest|nose2?|jest|vitest|mocha)$/;
/** Where a program can see who started it. */
const LAUNCH = /\b(modules|argv|stack)\b/;
/** How a Go program sees that it is a test binary. */
const TEST_BINARY = /^(testing\.Testing\(\)|flag\.Lookup\("test\.\w+"\)|os\.Args\[0\]\.\w+\("\.test"\))$/;
/** How code on the JVM sees its runner: by a property that only that sets, or by a class on its stack. */
const TEST_JVM =
  /^System\.getProperty\("(surefire\.[\w.]+|org\.gradle\.test\.worker)"\)$|^\w+\.getClassName\(\)\.\w+\("(org\.)?(junit|testng)[\w.]*"\)$/;
const RUNNER_GLOBAL = /^((global|globalThis|window)\.)?(jest|vi|describe|expect|Cypress)$/;

/** Whether an expression is true under test (true), false under test (false), or says nothing about it (null). */
export function underTest(expr: Expr): boolean | null {
  const text = printExpr(expr);
  if (TEST_BINARY.test(text) || TEST_JVM.test(text) || text === 'cfg!(test)') return true;
  if (expr.kind !== 'operation') {
    const isSet = (RUNNER_VARIABLE.test(text) && ENVIRONMENT.test(text)) || PROJECT_VARIABLE.test(text);
    const isOwn =
      expr.kind !== 'call' ||
      /\b(get|[gG]etenv|var|var_os|hasattr|has|Boolean|lower|toLowerCase)$/.test(printExpr(expr.callee));
    const seesRunner =
      LAUNCH.test(text) && expr.kind === 'call' && childrenOf(expr).some((child) => isString(child, RUNNER));
    return (isSet && isOwn && expr.kind !== 'function') || seesRunner ? true : null;
  }
  const [left, right] = expr.operands;
  if (!left || !right) return null;
  if (expr.operator === 'in') {
    const container = printExpr(right);
    const hasVariable =
      ENVIRONMENT.test(container) &&
      (isString(left, RUNNER_VARIABLE) || PROJECT_VARIABLE.test(`env ${printExpr(left)}`));
    const hasRunner =
      LAUNCH.test(container) && (isString(left, RUNNER) || (isString(left, STAGE) && container.includes('argv')));
    return hasVariable || hasRunner ? true : null;
  }
  if (expr.operator !== '==' && expr.operator !== '!=') return null;
  const [value, subject] = left.kind === 'literal' ? [left, right] : [right, left];
  if (value.kind !== 'literal') return null;
  const isEqual = expr.operator === '==';
  if (isString(value, STAGE) && STAGE_VARIABLE.test(printExpr(subject))) return isEqual;
  const operand = subject.kind === 'operation' && subject.operator === 'typeof' ? subject.operands[0] : undefined;
  const asksIfDefined = operand !== undefined || value.value === 'undefined';
  const isSignal =
    (asksIfDefined && RUNNER_GLOBAL.test(printExpr(operand ?? subject))) || underTest(operand ?? subject);
  return isSignal ? isEqual !== /^(null|undefined|false|0|)$/i.test(value.value) : null;
}

function isString(expr: Expr, pattern: RegExp): boolean {
  return expr.kind === 'literal' && expr.type === 'string' && pattern.test(expr.value);
}

/** Names that say that a value is a setting, or the means of logging, and no result of the program. */
export const CONFIGURATION =
  /(^|[^a-z])(log(s|ger|ging)?|levels?|debug|verbose|silent|quiet|trace|warn(ing)?s?|console|print|conf(ig|iguration)?|settings?|options?|opts|env(iron(ment)?)?|urls?|uri|dsn|host|port|endpoint|db|database|dirs?|directory|path|timeout|delay|sleep|interval|retries|backoff|rounds|workers|colou?rs?|telemetry|metrics|analytics|sentry|cache|transport|backend|listen|server?|main|setup|init(ialize)?|bootstrap|register|mode)($|[^a-z])/;
