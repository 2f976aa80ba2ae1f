import { closest, type Edit, edit, withoutItem } from '../../mutators/edit.js';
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
import { blockOf, dottedText, isFiller, type Node } from '../syntax/nodes.js';
import { isAridNode } from './arid.js';
import { isBound, neutralValueOf } from './removals.js';
import { calledName, isLiteral, isText, type Mutator, outer, type PythonSite, receivingCall, scopeOf } from './site.js';

const STATUS_NAME = /(^|[._'"])(status|status_?code|code)['"]?$/i;
const TAKES_STATUS = /(abort|Response|HTTP\w*(Exception|Error)|set_status|send_response|send_error)$/;
/** With another string, these only crash. */
const TAKES_NAME = /^((get|set|del)attr|encode|decode|open|reverse|reverse_lazy|url_for|render\w*|order_by|group)$/;
const EMPTY = new Map(Object.entries({ list: '[]', tuple: '()', set: 'set()', dictionary: '{}' }));

export const constant: Mutator = (site) => {
  const { node } = site;
  const user = outer(site)?.node;
  if (node.type === 'attribute') return namedStatus(node);
  if (node.type === 'integer' && isStatus(node.text) && holdsStatus(site)) return [otherStatus(node, node.text)];
  const other = otherLiteral(site);
  if (other === undefined || !user || /^(subscript|while_statement)$/.test(user.type) || node.field === 'key')
    return [];
  if (user.type.endsWith('default_parameter')) return [edit('changed-default', node, other, user.get('name').text)];
  if (isText(node)) return [edit('changed-string', node, other)];
  const isAnswer = user.type === 'return_statement' && /^(true|false)$/.test(node.type);
  return [edit(isAnswer ? 'boolean-return' : 'changed-constant', node, other)];
};

function otherLiteral(site: PythonSite): string | undefined {
  const { node } = site;
  if (node.type === 'true' || node.type === 'false') return node.type === 'true' ? 'False' : 'True';
  if (node.type === 'integer' || node.type === 'float') return isInTable(site) ? undefined : nextNumber(node.text);
  const string = stringParts(node);
  if (!string || isInTable(site) || site.parent?.node.type === 'concatenated_string' || isPattern(site))
    return undefined;
  if (TAKES_NAME.test(calledName(receivingCall(site))) || /^utf-?8$/i.test(string.content)) return undefined;
  const other = otherString(string.content.replace(/\{[^}]*\}/g, 'it'));
  return other && `${/b/i.test(string.prefix) ? 'b' : ''}${string.quote}${other}${string.quote}`;
}

function stringParts(node: Node): { prefix: string; quote: string; content: string } | undefined {
  const [, prefix = '', quote, content = ''] =
    (node.type === 'string' && /^(\w*)("""|'''|"|')(.*)\2$/s.exec(node.text)) || [];
  return quote ? { prefix, quote, content } : undefined;
}

function isInTable({ parent }: PythonSite): boolean {
  const holder = (parent?.node.type === 'pair' ? parent.parent : parent)?.node;
  return !!holder && EMPTY.has(holder.type) && holder.parts.length > MOST_ELEMENTS;
}

function isPattern(site: PythonSite): boolean {
  const call = receivingCall(site);
  return !!call && /^re\.(?!escape)/.test(call.get('function').text) && site.parent?.node.parts[0] === site.node;
}

export const pattern: Mutator = (site) => {
  const string = stringParts(site.node);
  if (!string || !isPattern(site) || /f/i.test(string.prefix)) return [];
  const start = site.node.start + string.prefix.length + string.quote.length;
  const method = calledName(receivingCall(site));
  // `match` anchors the start by itself, and a compiled pattern is mostly used with it.
  const anchors = withoutAnchors(string.content, start).filter(
    (anchor) => method !== 'fullmatch' && !(anchor.start === start && /^(match|compile)$/.test(method)),
  );
  return [...anchors, ...withoutRepeats(string.content, start)];
};

/** Whether a number such as 404 is a status here. */
function holdsStatus(site: PythonSite): boolean {
  const user = closest(
    site.parent,
    ({ node }) => !/^(parenthesized_expression|expression_list|tuple)$/.test(node.type),
  );
  if (/^(keyword_argument|pair|assignment)$/.test(user?.node.type ?? ''))
    return STATUS_NAME.test(user?.node.parts[0]?.text ?? '');
  return user?.node.type === 'return_statement' || TAKES_STATUS.test(calledName(receivingCall(site)));
}

function namedStatus(node: Node): Edit[] {
  const name = node.get('attribute');
  if (/^HTTP_\d{3}_/.test(name.text)) {
    return [edit('status-code', name, name.text < 'HTTP_4' ? 'HTTP_500_INTERNAL_SERVER_ERROR' : 'HTTP_200_OK')];
  }
  const isMember = /(^|\.)HTTPStatus$/.test(dottedText(node.get('object'))) && /^[A-Z_]+$/.test(name.text);
  return isMember ? [edit('status-code', name, name.text === 'OK' ? 'INTERNAL_SERVER_ERROR' : 'OK')] : [];
}

export const arithmetic: Mutator = ({ node }) => {
  if (node.type === 'unary_operator' && node.text.startsWith('-') && !isLiteral(node.get('argument')))
    return [edit('arithmetic', node.get('operator'), '', node.text)];
  if (node.type !== 'binary_operator' && node.type !== 'augmented_assignment') return [];
  const operator = node.get('operator');
  // Texts, lists and paths can be joined, but not subtracted.
  const joins = (part: Node): boolean =>
    isText(part) || /^(list|tuple)/.test(part.type) || (part.type === 'binary_operator' && part.parts.some(joins));
  return node.parts.some(joins) ? [] : swappedArithmetic(operator, operator.type, node.get('right').text, node.text);
};

export const collection: Mutator = (site) => {
  const { node, text } = site;
  const empty = EMPTY.get(node.type);
  const items = empty ? node.parts.filter((item) => !isAridNode(item)) : [];
  if (!empty || items.length === 0) return [];
  // Any other tuple is a record, and its reader crashes on a missing field.
  const isChoice =
    outer(site)?.node.type === 'comparison_operator' || /^(isinstance|\w+swith)$/.test(calledName(receivingCall(site)));
  if (node.type === 'tuple' && !isChoice) return [];
  const removable = node.parts.length > 1 && node.parts.length <= MOST_ELEMENTS ? items : [];
  const isPair = node.type === 'tuple' && node.parts.length === 2;
  return [
    edit('emptied-collection', node, empty),
    ...removable.map((item, index) =>
      isPair
        ? edit('removed-element', node, `(${node.parts[1 - index]?.text},)`, item.text)
        : withoutItem('removed-element', item, text),
    ),
  ];
};

/** A value that is returned, yielded or given a new name. */
export const replacedValue: Mutator = (site) => {
  const { node } = site;
  const scope = /^(return_statement|assignment|yield|lambda)$/.test(node.type) ? scopeOf(site) : undefined;
  const value = node.type === 'assignment' ? node.child('right') : node.parts.at(-1);
  if (scope?.type !== 'function_definition' || !value || isLiteral(value) || node.ofType('from')) return [];
  if (/^(expression_list|assignment|yield|(comparison|not)_operator)$/.test(value.bare.type)) return [];
  if (node.type === 'assignment' && (node.get('left').type !== 'identifier' || isBound(node.get('left').text, site)))
    return [];
  if (node.type !== 'return_statement') return [edit('replaced-value', value, 'None')];
  // The emptied body is the same edit. A function that returns nothing has no value to get wrong.
  const isOnly = blockOf(scope).every((statement) => statement === node || isFiller(statement));
  return isOnly || scope.child('return_type')?.text === 'None'
    ? []
    : [edit('replaced-value', value, neutralValueOf(scope))];
};
