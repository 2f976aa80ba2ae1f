import { closest, type Edit, edit } from '../../mutators/edit.js';
import { opposites } from '../../mutators/operators.js';
import {
  children,
  declarationIn,
  dottedName,
  endOf,
  isCall,
  isFunction,
  isMember,
  keyOf,
  type MemberNode,
  type Node,
  nameOf,
  parametersOf,
  textOf,
} from '../syntax/nodes.js';
import {
  asOperand,
  calledName,
  isPredicate,
  type Mutator,
  replaced,
  type ScriptSite,
  signAfter,
  withoutListed,
} from './site.js';

const FILTERS = /^(filter|where\w*|andWhere|having|distinct|limit|offset|skip|take)$/;
/** Methods and functions that give back the kind of value that they are given. */
const REFINING_METHODS =
  /^(trim(Start|End)?|to(Locale)?(Lower|Upper)Case|sort|toSorted|reverse|toReversed|slice|substr(ing)?|charAt|replace(All)?|normalize|pad(Start|End)|flat|concat|orderBy|clone|min|max|int|email|optional|nullable)$/;
const REFINING_FUNCTIONS =
  /^(Math\.(abs|round|floor|ceil|trunc)|(en|de)codeURI(Component)?|structuredClone|Object\.freeze|(escape|sanitize|normalize)\w*)$/;
const OPPOSITES = opposites(
  'startsWith/endsWith some/every trimStart/trimEnd toLowerCase/toUpperCase padStart/padEnd indexOf/lastIndexOf min/max floor/ceil shift/pop',
);
/** How many arguments these built-in methods need. */
const NEEDED_ARGUMENTS = new Map(
  Object.entries({ slice: 1, substring: 1, split: 1, indexOf: 1, sort: 0, toSorted: 0, join: 0, toFixed: 0 }),
);

export const droppedCall: Mutator = ({ node, parent, text }) => {
  if (!isCall(node)) return [];
  const callee = dottedName(node.callee) ?? '';
  const name = calledName(node);
  const given = node.arguments.some(({ type }) => type === 'SpreadElement') ? [] : node.arguments;
  const [first, second] = given;
  if (name === 'catch' && isMember(node.callee)) return [droppedLink('removed-handler', node, node.callee, text)];
  if (parent?.node.type === 'ExpressionStatement') return [];
  if (/^Math\.(min|max)$/.test(callee)) {
    if (!first || !second || given.length > 2) return [];
    return [
      replaced('removed-bound', node, asOperand(first, text), textOf(second, text)),
      replaced('removed-bound', node, asOperand(second, text), textOf(first, text)),
    ];
  }
  if (REFINING_FUNCTIONS.test(callee) && first) return [replaced('removed-call', node, asOperand(first, text), name)];
  if (
    !isMember(node.callee) ||
    node.callee.computed ||
    /^(this|super|path|Buffer|_)$/.test(textOf(node.callee.object, text))
  )
    return [];
  if (FILTERS.test(name)) return [droppedLink('removed-filter', node, node.callee, text)];
  return REFINING_METHODS.test(name) ? [droppedLink('removed-call', node, node.callee, text)] : [];
};

function droppedLink(kind: Edit['kind'], call: Node, { object }: MemberNode, text: string): Edit {
  return edit(kind, { start: signAfter(object, '.', text).start, end: endOf(call) }, '');
}

export const swappedCall: Mutator = ({ node, parent }) => {
  if (!isCall(node) || !isMember(node.callee) || node.callee.computed) return [];
  // To ask whether something is there, either end will do.
  if (/ndexOf$/.test(calledName(node)) && parent && isPredicate(parent.node)) return [];
  const other = OPPOSITES.get(calledName(node));
  return other ? [replaced('swapped-call', node.callee.property, other)] : [];
};

/** The last argument, where the call is likely to work without it. */
export const droppedArgument: Mutator = (site) => {
  const { node, text } = site;
  if (!isCall(node) && node.type !== 'NewExpression') return [];
  const last = node.arguments.at(-1);
  if (!last || nameOf(last) === 'undefined') return [];
  const parameter = visibleParameters(node.callee, site)?.[node.arguments.length - 1];
  let isOptional = node.arguments.length > (NEEDED_ARGUMENTS.get(calledName(node)) ?? Number.POSITIVE_INFINITY);
  if (parameter?.type === 'AssignmentPattern') isOptional = textOf(parameter.right, text) !== textOf(last, text);
  else if (parameter) isOptional = 'optional' in parameter && !!parameter.optional;
  else if (node.arguments.length > 1)
    isOptional ||= /^(true|\w*([oO]pt(ion)?s|[cC]onfig|init|signal))$/.test(textOf(last, text));
  return isOptional ? withoutListed('removed-argument', last, text) : [];
};

/** The parameters of a function of this file, or of a method of the same class. */
function visibleParameters(callee: Node, site: ScriptSite): Node[] | undefined {
  const name = /^(?:this\.)?([#\w$]+)$/.exec(dottedName(callee) ?? '')?.[1];
  const named = (scope: Node): Node | undefined =>
    children(scope)
      .map(declarationIn)
      .flatMap((one): Node[] => (one.type === 'VariableDeclaration' ? one.declarations : [one]))
      .find((one) => (keyOf(one) ?? ('id' in one ? nameOf(one.id) : undefined)) === name);
  const isScope = ({ node }: ScriptSite): boolean =>
    /^(Program|BlockStatement|ClassBody)$/.test(node.type) && !!named(node);
  const scope = name === undefined ? undefined : closest(site, isScope);
  const found = scope && named(scope.node);
  const fn = found?.type === 'VariableDeclarator' ? found.init : found;
  return isFunction(fn) ? parametersOf(fn) : undefined;
}
