import { blockOf, dottedText, type Node } from '../syntax/nodes.js';

type Qualify = (dotted: string) => string;

const LOG =
  /(^|[._])(log|logger|logging|logs|getLogger|get_logger)\.(\w+\.)?(debug|info|warn|warning|error|exception|critical|fatal|log|trace|success|isEnabledFor)$|(^|\.)(getLogger|get_logger)$/i;
const METRIC =
  /(^|[._])(metrics?|statsd|stats|telemetry|counter|gauge|histogram|span|total|seconds|latency|duration)\.(\w+\.)*(inc|incr|increment|dec|decr|decrement|gauge|observe|timing|histogram|record|set_attribute|add_event)$|\.labels\.(inc|dec|observe|set)$|^sentry_sdk\./i;
const CLOCK = /^time\.(perf_counter|monotonic|process_time|time)(_ns)?$|^timeit\.default_timer$/;
const STOPWATCH = /^_?(t\d|tic|toc|start|started|end|elapsed|duration|took|latency)(_?(time|at|ms|s|seconds))?$/;

/** The callee with the calls inside it left out: `a.b.c` for `a.b(x).c(y)`. */
function calledPath(call: Node, qualify: Qualify): string {
  let suffix = '';
  let node = call;
  while (node.type === 'call' || node.type === 'attribute' || node.type === 'await') {
    if (node.type === 'attribute') suffix = `.${node.get('attribute').text}${suffix}`;
    node = (node.parts[0] as Node).bare;
  }
  const written = dottedText(node) + suffix;
  return LOG.test(written) ? written : qualify(written);
}

/** Logging, metrics or timing alone. */
export function isIncidental(statement: Node, qualify: Qualify): boolean {
  if (guardsOnlyLogging(statement, qualify)) return true;
  const value = statement.type === 'expression_statement' ? statement.parts[0]?.bare : statement.child('condition');
  if (!value) return false;
  if (value.type === 'call' || value.type === 'await') {
    const path = calledPath(value, qualify);
    return LOG.test(path) || METRIC.test(path);
  }
  const calls = value.type === 'assignment' ? (value.child('right')?.find('call') ?? []) : [];
  const paths = calls.map((call) => calledPath(call, qualify));
  const isStopwatch = STOPWATCH.test(value.child('left')?.text ?? '');
  return paths.length > 0 && paths.every((path) => /get_?logger$/i.test(path) || (isStopwatch && CLOCK.test(path)));
}

/** An `if` with no other arm, whose condition only reads. */
function guardsOnlyLogging(statement: Node, qualify: Qualify): boolean {
  if (statement.type !== 'if_statement' || statement.child('alternative')) return false;
  const condition = statement.get('condition');
  const acts = condition.find('call').length + condition.find('named_expression').length > 0;
  return (
    !acts && blockOf(statement).every((inner) => inner.type === 'expression_statement' && isIncidental(inner, qualify))
  );
}
