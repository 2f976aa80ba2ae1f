import { type Edit, edit } from '../../mutators/edit.js';
import { BOUNDARIES, conditionEdits, EQUALITIES, isClamp } from '../../mutators/operators.js';
import { blockOf, dottedText, type Node } from '../syntax/nodes.js';
import { isFixed } from './arid.js';
import { conditionOf, isLiteral, isTested, type Mutator, outer, type PythonSite } from './site.js';

const OPPOSITES = new Map([
  ...EQUALITIES,
  ...Object.entries({ is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' }),
]);
const { forced, withoutClause } = conditionEdits((value) => (value ? 'True' : 'False'));

const bindsName = (node: Node): boolean => node.find('named_expression').length > 0;
const joinerOf = (node: Node): 'and' | 'or' | undefined =>
  node.type === 'boolean_operator' ? (node.get('operator').type as 'and' | 'or') : undefined;

export const comparison: Mutator = (site) => {
  const { node } = site;
  if (node.type !== 'comparison_operator') return [];
  const flip = outer(site)?.node.type === 'return_statement' ? 'boolean-return' : 'negated-condition';
  return node.all('operators').flatMap((operator) => {
    const [moved, opposite] = [BOUNDARIES.get(operator.type), OPPOSITES.get(operator.type)];
    if (moved) return clamps(site) ? [] : edit('comparison-boundary', operator, moved, node.text);
    // A loop that is turned round mostly hangs, which shows nothing.
    return opposite && outer(site)?.node.type !== 'while_statement' ? edit(flip, operator, opposite, node.text) : [];
  });
};

function clamps(site: PythonSite): boolean {
  const user = outer(site);
  if (!user || conditionOf(user.node)?.bare !== site.node) return false;
  const texts = (nodes: readonly Node[]): string[] => nodes.map((part) => part.bare.text);
  return isClamp(texts(site.node.parts), texts(outcomesOf(user)));
}

/** The two values between which a condition chooses. */
function outcomesOf({ node, parent }: PythonSite): Node[] {
  if (node.type === 'conditional_expression') return node.parts.filter((_, index) => index !== 1);
  const [only, ...more] = blockOf(node);
  if (!only || more.length > 0) return [];
  if (only.type !== 'return_statement')
    return node.child('alternative') ? [] : (only.ofType('assignment')?.parts ?? []);
  const later = parent?.node.parts.filter(({ start }) => start > node.start) ?? [];
  const last = [...blockOf(node.child('alternative')), ...later].find(({ type }) => type === 'return_statement');
  return [...only.parts, ...(last?.parts ?? [])];
}

export const wholeCondition: Mutator = ({ node }) => {
  const returned = node.type === 'return_statement' ? node.parts[0] : undefined;
  const isPredicate = returned && /^(comparison|not)_operator$/.test(returned.bare.type);
  const written = isPredicate ? returned : conditionOf(node);
  if (!written || node.type === 'while_statement' || isFixed(written) || isLiteral(written)) return [];
  const condition = written.bare;
  const forcings = bindsName(condition) ? [] : forced(condition, condition.text, joinerOf(condition));
  return [
    ...negated(condition, isPredicate ? 'boolean-return' : 'negated-condition'),
    ...forcings.map((forcing): Edit => {
      const dropsFilter = node.type === 'if_clause' && forcing.replacement === 'True';
      return dropsFilter ? edit('removed-filter', node, '') : forcing;
    }),
  ];
};

function negated(condition: Node, kind: Edit['kind']): Edit[] {
  const [operator, ...more] = condition.all('operators');
  if (operator && more.length === 0 && OPPOSITES.has(operator.type)) return [];
  if (condition.type === 'not_operator')
    return [edit(kind, { start: condition.start, end: condition.get('argument').start }, '', condition.text)];
  const isTight = condition.type === 'call' || dottedText(condition) !== '';
  return [edit(kind, condition, isTight ? `not ${condition.text}` : `not (${condition.text})`)];
}

export const clauses: Mutator = (site) => {
  const { node } = site;
  const joiner = joinerOf(node);
  if (!joiner) return [];
  const [left, operator, right] = [node.get('left'), node.get('operator'), node.get('right')];
  const swapped = edit('boolean-operator', operator, joiner === 'and' ? 'or' : 'and', node.text);
  const isFallback = joiner === 'or' && !isTested(site) && !/^(comparison|not|boolean)_operator$/.test(right.bare.type);
  if (isFallback && isLiteral(right))
    return [swapped, edit('removed-fallback', { start: operator.start, end: node.end }, '', right.text)];
  const own = [left, right].filter((clause) => joinerOf(clause.bare) !== joiner && !bindsName(clause));
  return [swapped, ...own.map((clause) => withoutClause(clause, clause.text, joiner))];
};

/** A `not` whose result is kept or passed on. */
export const negation: Mutator = (site) =>
  site.node.type === 'not_operator' && !isTested(site) ? negated(site.node, 'negated-condition') : [];
