import { bare, dottedName, isCall, isMember, type Node, nameOf } from '../syntax/nodes.js';

const REPORTER =
  /^[_#]?(console|log|logger|logging|consola|debug|debugger|metrics?|statsd|telemetry|tracer|performance)$|(Logger|Metrics|Debugger)$|^debug[A-Z]/;
const LOG_LEVEL = /^(log|debug|trace|info|warn|warning|error|fatal|verbose|child)$/;
const LOG_FUNCTION = /^(log|debug\w*|warn|warnOnce|log(Debug|Info|Warn|Warning|Error)|process\.emitWarning)$/;
const INSTRUMENT = /(counter|gauge|histogram|span)\.(inc|dec|observe|record|startTimer|setAttributes?|addEvent)$/i;
/** What a program prints may be its purpose. */
const OUTPUT = /^console\.(log|info|warn|error|table|dir)$/;
/** React reads these only to warn, and to name a component in its tools. */
const FOR_DEVELOPERS = /^[A-Z]\w*\.(propTypes|displayName)$/;
const CLOCK = /^(performance\.now|process\.hrtime(\.bigint)?|Date\.now)$/;
const TIMING_NAME = /^(t\d|start|end|begin|started|elapsed|duration|took)(Time|At|Ms)?$/;

/** Whether the expression only logs, or records a metric. */
export function isReportingCall(node: Node): boolean {
  const call = bare(node);
  const name = isCall(call) ? dottedName(call.callee) : undefined;
  if (name === undefined) return false;
  const parts = name.split('.');
  const holder = parts.at(-2) ?? '';
  // `log` also names plain lists, so its method must be a level.
  if (/^[_#]?log$/.test(holder)) return LOG_LEVEL.test(parts.at(-1) ?? '');
  return REPORTER.test(holder) || LOG_FUNCTION.test(name) || INSTRUMENT.test(name);
}

/** Logging, metrics or timing alone. */
export function isIncidental(statement: Node): boolean {
  if (statement.type === 'ExpressionStatement') {
    const value = bare(statement.expression);
    if (value.type === 'AssignmentExpression') return FOR_DEVELOPERS.test(dottedName(value.left) ?? '');
    const call = value.type === 'LogicalExpression' ? value.right : value;
    return isReportingCall(call) && !(isCall(call) && OUTPUT.test(dottedName(call.callee) ?? ''));
  }
  if (statement.type === 'VariableDeclaration') return statement.declarations.every(isIncidental);
  if (statement.type !== 'VariableDeclarator' || !statement.init) return false;
  const value = statement.init.type === 'BinaryExpression' ? statement.init.left : statement.init;
  const readsClock = isCall(value) && isMember(value.callee) && CLOCK.test(dottedName(value.callee) ?? '');
  return readsClock && TIMING_NAME.test(nameOf(statement.id) ?? '');
}
