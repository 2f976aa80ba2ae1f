import type { Span } from '../../../model/code.js';
import type { Mutation } from '../../../model/language.js';
import { isIncidental } from '../behaviour/incidental.js';
import type { Grammar } from '../syntax/grammar.js';
import { blockOf, dottedText, isFiller, type Node } from '../syntax/node.js';
import { MAIN } from '../syntax/outline.js';
import { Source } from '../syntax/source.js';
import { booleanOperator, clampOf, comparisonBoundary, negatedCondition } from './conditions.js';
import { emptiedBody, removedRaise, removedStatement } from './removals.js';
import { booleanReturn, statusCode } from './values.js';

const MESSAGES_AND_WAITS = /^(print|pprint|(time\.|asyncio\.)?sleep|traceback\.print_\w+|gc\.collect)$/;
/** One run of the tests sees only one side of these. */
const FIXED_CONDITION = /\b(sys\.(version_info|platform)|os\.name|TYPE_CHECKING)\b/;
const MUTATORS = [
  comparisonBoundary,
  booleanReturn,
  statusCode,
  negatedCondition,
  booleanOperator,
  removedRaise,
  removedStatement,
  emptiedBody((statement) => !isNoise(statement)),
];

export function mutationsOf(grammar: Grammar, text: string, lines: ReadonlySet<number>): Mutation[] {
  const source = new Source(text);
  const sorted = [...lines].sort((left, right) => left - right);
  const touches = ({ line, endLine }: Span): boolean =>
    line === endLine ? lines.has(line) : sorted.some((changed) => changed >= line && changed <= endLine);
  const found: Mutation[] = [];
  const pointless = new Set<Node | undefined>();
  const visit = (node: Node): boolean => {
    if (!node.named || pointless.has(node) || !touches(node.span) || isNoise(node)) return false;
    const isFixed = FIXED_CONDITION.test(node.child('condition')?.text ?? '');
    pointless.add(isFixed ? node.child('condition') : clampOf(node));
    if (!isFixed) found.push(...MUTATORS.flatMap((mutate) => mutate(node)).filter(touches));
    if (node.type !== 'raise_statement') return true;
    // Of what an exception is given, only a status is no message.
    node.walk((inner) => {
      found.push(...statusCode(inner).filter(touches));
      return true;
    });
    return false;
  };
  for (const statement of grammar.parse(source, { start: 0, end: text.length }).statements) statement.walk(visit);
  return found.sort((left, right) => left.start - right.start);
}

/** Code that no test should be asked to pin down. */
function isNoise(node: Node): boolean {
  if (/^(assert_statement|type|string|concatenated_string|type_alias_statement)$/.test(node.type)) return true;
  if (node.type === 'if_statement') return MAIN.test(node.text) || onlyGuardsNoise(node);
  if (node.type !== 'expression_statement') return false;
  const value = (node.parts[0] as Node).bare;
  const callee = (value.type === 'await' ? value.parts[0] : value)?.child('function');
  return isIncidental(node, (name) => name) || (callee !== undefined && MESSAGES_AND_WAITS.test(dottedText(callee)));
}

function onlyGuardsNoise(node: Node): boolean {
  const clauses = [node, ...node.all('alternative')];
  return clauses.every((clause) => blockOf(clause).every((statement) => isFiller(statement) || isNoise(statement)));
}
