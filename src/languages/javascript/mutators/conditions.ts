import { edit } from '../../mutators/edit.js';
import { BOUNDARIES, conditionEdits, EQUALITIES, isClamp } from '../../mutators/operators.js';
import { contains, endOf, isMember, type Node, startOf, statementsIn, textOf } from '../syntax/nodes.js';
import {
  isLiteral,
  isLoop,
  isPredicate,
  isReturned,
  isTested,
  type Mutator,
  offsetsOf,
  replaced,
  type ScriptSite,
  signAfter,
} from './site.js';

const { forced, withoutClause } = conditionEdits(String);

const assigns = (node: Node): boolean => contains(node, ({ type }) => type === 'AssignmentExpression');

function joinerOf(node: Node): 'and' | 'or' | undefined {
  if (node.type !== 'LogicalExpression' || node.operator === '??') return undefined;
  return node.operator === '&&' ? 'and' : 'or';
}

/** Whether the right side is what happens, and no clause: `open && <Menu />`, or `done && notify()` as a statement. */
function isGuard({ node, parent }: ScriptSite): boolean {
  const isShortIf = /^(ExpressionStatement|SpreadElement)$/.test(parent?.node.type ?? '');
  return (
    node.type === 'LogicalExpression' && node.operator === '&&' && (isShortIf || node.right.type.startsWith('JSX'))
  );
}

export const comparison: Mutator = (site) => {
  const { node, parent, text } = site;
  if (node.type !== 'BinaryExpression') return [];
  const [moved, opposite] = [BOUNDARIES.get(node.operator), EQUALITIES.get(node.operator)];
  const at = signAfter(node.left, node.operator, text);
  // A loop that is turned round mostly hangs, which shows nothing.
  if (opposite) return isLoop(parent?.node) ? [] : [edit('negated-condition', at, opposite, textOf(node, text))];
  const texts = (nodes: readonly Node[]): string[] => nodes.map((part) => textOf(part, text));
  if (!moved || (parent && isClamp(texts([node.left, node.right]), texts(outcomesOf(parent))))) return [];
  return [edit('comparison-boundary', at, moved, textOf(node, text))];
};

/** The two values between which a condition chooses. */
function outcomesOf({ node, parent }: ScriptSite): Node[] {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate];
  if (node.type !== 'IfStatement') return [];
  const [only, ...more] = statementsIn(node.consequent);
  if (!only || more.length > 0) return [];
  if (only.type === 'ExpressionStatement' && only.expression.type === 'AssignmentExpression')
    return node.alternate ? [] : [only.expression.left, only.expression.right];
  const later = statementsIn(parent?.node).filter((statement) => startOf(statement) > startOf(node));
  const last = [...statementsIn(node.alternate), ...later].find(({ type }) => type === 'ReturnStatement');
  return [only, last].flatMap((one) => (one?.type === 'ReturnStatement' && one.argument ? one.argument : []));
}

export const wholeCondition: Mutator = (site) => {
  const { node, parent, text } = site;
  const user = parent?.node;
  const isTest = (user?.type === 'IfStatement' || user?.type === 'ConditionalExpression') && user.test === node;
  const guards = !!parent && isGuard(parent) && user?.type === 'LogicalExpression' && user.left === node;
  const isAnswer = isPredicate(node) && !isTested(site) && user?.type !== 'LogicalExpression';
  if (!(isTest || guards || isAnswer) || isLiteral(node)) return [];
  const code = textOf(node, text);
  const forcings = assigns(node) ? [] : forced(offsetsOf(node), code, joinerOf(node));
  if (node.type === 'BinaryExpression' && EQUALITIES.has(node.operator)) return forcings;
  const kind = isReturned(site) ? 'boolean-return' : 'negated-condition';
  const negation = { start: startOf(node), end: startOf(node) + 1 };
  const isNegated = node.type === 'UnaryExpression' && node.operator === '!';
  return [isNegated ? edit(kind, negation, '', code) : replaced(kind, node, `!(${code})`), ...forcings];
};

export const clauses: Mutator = (site) => {
  const { node, text } = site;
  if (node.type !== 'LogicalExpression' || isGuard(site)) return [];
  const joiner = joinerOf(node);
  const at = signAfter(node.left, node.operator, text);
  if (!joiner || (joiner === 'or' && !isTested(site) && isLiteral(node.right))) {
    const fallback = textOf(node.right, text);
    const removal = edit('removed-fallback', { start: at.start, end: endOf(node) }, '', fallback);
    const ignored = node.left.extra?.parenthesized ? [] : [replaced('replaced-value', node.left, 'undefined')];
    return /^(undefined|null|false)$/.test(fallback) ? ignored : [removal, ...ignored];
  }
  const own = [node.left, node.right].filter((clause) => joinerOf(clause) !== joiner && !assigns(clause));
  return [
    edit('boolean-operator', at, joiner === 'and' ? '||' : '&&', textOf(node, text)),
    ...own.map((clause) => withoutClause(offsetsOf(clause), textOf(clause, text), joiner)),
  ];
};

export const optionalChaining: Mutator = ({ node, text }) => {
  if ((node.type !== 'OptionalMemberExpression' && node.type !== 'OptionalCallExpression') || !node.optional) return [];
  const subject = isMember(node) ? node.object : node.callee;
  const plain = isMember(node) && !node.computed ? '.' : '';
  return [edit('removed-optional-chaining', signAfter(subject, '?.', text), plain, textOf(subject, text))];
};
