import { edit } from '../../mutators/edit.js';
import {
  isStatus,
  MOST_ELEMENTS,
  nextNumber,
  otherStatus,
  otherString,
  withoutAnchors,
  withoutRepeats,
} from '../../mutators/literals.js';
import { swappedArithmetic } from '../../mutators/operators.js';
import { listsUtilityClasses } from '../behaviour/styling.js';
import { children, dottedName, endOf, isMember, isText, keyOf, type Node, startOf, textOf } from '../syntax/nodes.js';
import { isAridNode } from './arid.js';
import {
  calledName,
  functionAround,
  isLoop,
  isReturned,
  type Mutator,
  offsetsOf,
  replaced,
  type ScriptSite,
  signAfter,
  withoutListed,
} from './site.js';

const STATUS_NAME = /(status|statusCode|httpCode|^code)$/i;
const TAKES_STATUS =
  /^(status|sendStatus|code|writeHead|redirect|throw|abort|json|text|html|body)$|(error|exception|response)$/i;

const isCollection = (node: Node | undefined): boolean => /^(Array|Object)Expression$/.test(node?.type ?? '');

export const constant: Mutator = (site) => {
  const { node, text } = site;
  const user = site.parent?.node;
  if (!user || !node.type.endsWith('Literal') || ('key' in user && user.key === node)) return [];
  const code = textOf(node, text);
  if (isStatus(code) && holdsStatus(site, user)) return [otherStatus(offsetsOf(node), code)];
  const other = isMember(user) || isLoop(user) || isInTable(site) ? undefined : otherLiteral(site, user);
  if (other === undefined) return [];
  if (user.type === 'AssignmentPattern') return [replaced('changed-default', node, other, textOf(user.left, text))];
  if (isText(node)) return [replaced('changed-string', node, other)];
  const isAnswer = node.type === 'BooleanLiteral' && isReturned(site);
  return [replaced(isAnswer ? 'boolean-return' : 'changed-constant', node, other)];
};

function otherLiteral(site: ScriptSite, user: Node): string | undefined {
  const { node, text } = site;
  if (node.type === 'BooleanLiteral') return String(!node.value);
  // Only the sign of a comparator's result counts.
  if (node.type === 'NumericLiteral')
    return /^(sort|toSorted)$/.test(calledName(functionAround(site)?.parent?.node))
      ? undefined
      : nextNumber(String(node.value));
  if (!isText(node) || user.type === 'JSXAttribute') return undefined;
  const content = node.type === 'StringLiteral' ? node.value : node.quasis.map(({ value }) => value.raw).join('it');
  // Another string in a comparison is the same as a condition that is forced.
  const isCompared = user.type === 'BinaryExpression' && user.operator !== '+';
  if (isCompared || listsUtilityClasses(content) || /^utf-?8$/i.test(content)) return undefined;
  const [other, quote] = [otherString(content), text.charAt(startOf(node))];
  return other && quote + other + quote;
}

function isInTable({ parent }: ScriptSite): boolean {
  const holder = (parent?.node.type === 'ObjectProperty' ? parent.parent : parent)?.node;
  return !!holder && isCollection(holder) && children(holder).length > MOST_ELEMENTS;
}

function holdsStatus(site: ScriptSite, user: Node): boolean {
  if (user.type === 'ObjectProperty') return STATUS_NAME.test(keyOf(user) ?? '');
  if (user.type === 'AssignmentExpression') return STATUS_NAME.test(dottedName(user.left) ?? '');
  return TAKES_STATUS.test(calledName(user)) || (isReturned(site) && !textOf(site.node, site.text).endsWith('00'));
}

export const pattern: Mutator = ({ node, parent }) => {
  if (node.type !== 'RegExpLiteral' || node.pattern.length < 2) return [];
  const start = startOf(node) + 1;
  // To find a match, one repeat is as good as many, unless something has to follow it.
  const isOnlyTested = !!parent && isMember(parent.node) && calledName(parent.parent?.node) === 'test';
  const repeats = withoutRepeats(node.pattern, start).filter(
    ({ end }) => !isOnlyTested || end < start + node.pattern.length,
  );
  const flags = [...node.flags.matchAll(/[gi]/g)].flatMap(({ 0: flag, index }) => {
    const at = endOf(node) - node.flags.length + index;
    const isNeeded = flag === 'g' && /All$/.test(calledName(parent?.node));
    const hint = flag === 'g' ? 'an input with several matches' : 'an input in another letter case';
    return isNeeded ? [] : { ...edit('changed-pattern', { start: at, end: at + 1 }, ''), hint };
  });
  return [...withoutAnchors(node.pattern, start), ...repeats, ...flags];
};

export const arithmetic: Mutator = ({ node, parent, text }) => {
  // A loop that counts the wrong way only hangs.
  if (parent?.node.type === 'ForStatement') return [];
  if (node.type === 'UpdateExpression') {
    const start = node.prefix ? startOf(node) : endOf(node) - 2;
    return [edit('arithmetic', { start, end: start + 2 }, node.operator === '++' ? '--' : '++', textOf(node, text))];
  }
  if (node.type === 'UnaryExpression' && node.operator === '-' && node.argument.type !== 'NumericLiteral')
    return [edit('arithmetic', { start: startOf(node), end: startOf(node) + 1 }, '', textOf(node, text))];
  if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return [];
  const at = signAfter(node.left, node.operator, text);
  if (/^(\?\?|\|\|)=$/.test(node.operator))
    return [{ ...edit('removed-fallback', at, '='), hint: 'a case where the value is already set' }];
  const joins = (part: Node): boolean =>
    isText(part) || (part.type === 'BinaryExpression' && children(part).some(joins));
  return children(node).some(joins)
    ? []
    : swappedArithmetic(at, node.operator, textOf(node.right, text), textOf(node, text));
};

export const collection: Mutator = ({ node, parent, text }) => {
  const all = isCollection(node) ? children(node) : [];
  const items = all.filter((item) => !isAridNode(item, text));
  const isExported = parent?.node.type === 'AssignmentExpression' && dottedName(parent.node.left) === 'module.exports';
  if (items.length === 0 || isExported) return [];
  const isOptions = node.type === 'ObjectExpression' && calledName(parent?.node) !== '';
  const removable = all.length > 1 && all.length <= MOST_ELEMENTS ? items : [];
  return [
    replaced('emptied-collection', node, node.type === 'ArrayExpression' ? '[]' : '{}'),
    ...removable
      // To leave out `false` or `undefined` mostly means the same.
      .filter((item) => item.type !== 'ObjectProperty' || !/^(false|undefined)$/.test(textOf(item.value, text)))
      .flatMap((item) => withoutListed(isOptions ? 'removed-argument' : 'removed-element', item, text)),
  ];
};
