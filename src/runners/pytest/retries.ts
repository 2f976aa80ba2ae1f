// The marks of pytest-rerunfailures and pytest-retry, and the decorator of flaky.
import type { Expr } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import type { RetryContext, RetryRequest } from '../runner.js';
import { COMPUTED, numberOf } from '../settings/values.js';

const PLUG_IN = /pytest[-_](rerunfailures|retry)|(^|["' ])flaky *($|["']|[<>=~]=?)/im;

export function retriesIn(expr: Expr, { evaluate, isAttached, settingsText }: RetryContext): RetryRequest | null {
  const callee = expr.kind === 'call' ? expr.callee : expr;
  if (callee.kind !== 'name' && callee.kind !== 'member') return null;
  const name = printExpr(callee);
  const isMark = /^(pytest\.)?mark\.flaky$/.test(name);
  if (!isMark && !(isAttached && /^(flaky\.)?flaky$/.test(name))) return null;
  const args = expr.kind === 'call' ? expr.args : [];
  const given = (keyword: RegExp, position = -1): unknown => {
    const argument =
      args.find((each) => keyword.test(each.name ?? '')) ?? args.filter((each) => each.name === null)[position];
    return argument && evaluate(argument.value);
  };
  const condition = given(/^condition$/);
  if (condition === false) return { count: 0 };
  const runs = given(/^max_runs$/, isMark ? -1 : 0);
  if (!isMark || runs !== undefined) {
    const passes = given(/^min_passes$/, 1);
    return { count: [runs, passes].includes(COMPUTED) ? COMPUTED : numberOf(runs ?? 2) - numberOf(passes ?? 1) };
  }
  const count = given(/^(reruns|retries)$/, 0);
  // With no count and no plug-in, the mark is only a label.
  if (count === undefined && !PLUG_IN.test(settingsText())) return null;
  return { count: condition === COMPUTED ? COMPUTED : (count ?? 1) };
}
