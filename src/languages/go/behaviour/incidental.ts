import type { Node } from '../../tree-sitter/node.js';
import { calledPath } from '../syntax/nodes.js';

const LOG =
  /(^|\.)(\w*log(ger|rus)?|zap)\.(\w+\.)*((debug|info|warn(ing)?|error|trace|print|log)(f|ln|w|s|context|attrs)?|msgf?|send)$|(^|\.)(log|debug)f$/i;
const METRIC =
  /(metrics?|stats|statsd|counter|gauge|histogram|span|total|seconds|latency|duration)\.(\w+\.)*(inc|dec|observe|record|RecordError|SetAttributes|AddEvent)$|\.WithLabelValues\.\w+$/i;

/** Logging or metrics alone, perhaps under a condition that only reads. */
export function isIncidental(statement: Node): boolean {
  if (statement.type !== 'if_statement') return [LOG, METRIC].some((pattern) => pattern.test(calledPath(statement)));
  const body = statement.get('consequence').parts;
  return (
    !statement.child('initializer') &&
    !statement.child('alternative') &&
    statement.get('condition').find('call_expression').length === 0 &&
    body.length > 0 &&
    body.every((inner) => inner.type === 'expression_statement' && isIncidental(inner))
  );
}
