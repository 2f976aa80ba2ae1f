import { closest, type Edit, edit, withoutItem } from '../../mutators/edit.js';
import { opposites } from '../../mutators/operators.js';
import { dottedText, type Node } from '../syntax/nodes.js';
import { isPlainValue } from './removals.js';
import { argumentsOf, asOperand, calledName, type Mutator, type PythonSite, receivingCall } from './site.js';

const FILTERS = /^(filter|filter_by|exclude|where|having|distinct|limit|offset|dropna|drop_duplicates)$/;
/** Methods and functions that give back the kind of value that they are given. */
const REFINING_METHODS =
  /^([lr]?strip|lower|upper|casefold|title|capitalize|replace|remove(pre|suf)fix|copy|order_by|sort_values|fillna|resolve|expanduser|astimezone|quantize|select_for_update)$/;
const REFINING_FUNCTIONS =
  /^(sorted|reversed|abs|round|(copy\.)?(deep)?copy|(\w+\.)*(escape|(un)?quote(_plus)?|normpath|abspath|realpath|expanduser))$/;
const OPPOSITE_METHODS = opposites(
  'startswith/endswith lstrip/rstrip lower/upper ljust/rjust find/rfind partition/rpartition removeprefix/removesuffix first/last filter/exclude floor/ceil',
);
const OPPOSITE_FUNCTIONS = opposites('any/all min/max floor/ceil');
/** How many positional arguments these built-ins need. */
const NEEDED_ARGUMENTS = new Map(
  Object.entries({
    get: 1,
    pop: 1,
    getenv: 1,
    getattr: 2,
    next: 1,
    round: 1,
    enumerate: 1,
    sum: 1,
    split: 1,
    rsplit: 1,
    now: 0,
    fromtimestamp: 1,
  }),
);

export const droppedCall: Mutator = ({ node, parent, text }) => {
  if (node.type !== 'call' || parent?.node.type === 'expression_statement') return [];
  const callee = node.get('function');
  const [name, given] = [calledName(node), argumentsOf(node)];
  const plain = given.filter(({ type }) => !/^(keyword_argument|\w+_splat)$/.test(type));
  const [first, second] = plain;
  if (/^(min|max)$/.test(callee.text) && first && second && plain.length === 2)
    return [
      edit('removed-bound', node, asOperand(first), second.text),
      edit('removed-bound', node, asOperand(second), first.text),
    ];
  if (callee.text === 'filter' && second) return [edit('removed-filter', node, asOperand(second), first?.text)];
  if (REFINING_FUNCTIONS.test(dottedText(callee)) && first) return [edit('removed-call', node, asOperand(first), name)];
  if (callee.type !== 'attribute' || !(FILTERS.test(name) || REFINING_METHODS.test(name))) return [];
  const link = { start: text.lastIndexOf('.', callee.get('attribute').start), end: node.end };
  if (!FILTERS.test(name)) return [edit('removed-call', link, '')];
  // Django's manager is no query set until something is called on it.
  return [edit('removed-filter', link, /\bobjects$/.test(callee.get('object').text) ? '.all()' : '')];
};

export const swappedCall: Mutator = ({ node, parent }) => {
  if (node.type !== 'call') return [];
  // To ask whether something is there, either end will do.
  if (/^r?find$/.test(calledName(node)) && parent?.node.type === 'comparison_operator') return [];
  const method = node.get('function').child('attribute');
  const other = (method ? OPPOSITE_METHODS : OPPOSITE_FUNCTIONS).get(calledName(node));
  return other ? [edit('swapped-call', method ?? node.get('function'), other)] : [];
};

/** `items[1:]` becomes `items`. */
export const droppedSlice: Mutator = ({ node, parent, text }) => {
  const isRead = node.field !== 'left' && parent?.node.type !== 'delete_statement';
  if (node.type !== 'subscript' || !isRead || node.child('subscript')?.type !== 'slice') return [];
  return [edit('removed-call', { start: text.indexOf('[', node.get('value').end), end: node.end }, '')];
};

export const droppedArgument: Mutator = (site) => {
  const { node, parent, text } = site;
  const call = parent?.node.type === 'argument_list' ? receivingCall(site) : undefined;
  if (!call) return [];
  if (isOptional(node, call, site)) return [withoutItem('removed-argument', node, text)];
  return isPlainValue(node) && isHandedOver(parent?.parent) ? replacedArgument(node) : [];
};

/** What a call computes with, it crashes without. What it stores or sends on, a test has to look for. */
function isHandedOver(call: PythonSite | undefined): boolean {
  if (!call || !closest(call, ({ node }) => node.type === 'function_definition')) return false;
  const user = closest(call.parent, ({ node }) => node.type !== 'await')?.node.type;
  const isMethod = call.node.get('function').type === 'attribute';
  return (
    user === 'expression_statement' || /^[A-Z]/.test(calledName(call.node)) || (isMethod && user === 'return_statement')
  );
}

function replacedArgument(argument: Node): Edit[] {
  return /^(self|cls)$/.test(argument.text) ? [] : [edit('replaced-value', argument, 'None')];
}

/** Whether the call is likely to work without the argument, and to mean something else. */
function isOptional(argument: Node, call: Node, site: PythonSite): boolean {
  if (argument.type.endsWith('_splat')) return argument.type === 'dictionary_splat';
  const parameters = visibleParameters(call, site);
  if (argument.type === 'keyword_argument') {
    const [name, value] = [argument.get('name').text, argument.get('value').text];
    const parameter = parameters?.find((one) => (one.parts[0] ?? one).text === name);
    if (parameter) return (parameter.child('value')?.text ?? value) !== value;
    // These are nearly always the default, spelt out.
    return !/^(None|False|["']utf-?8["'])$/i.test(value);
  }
  const positional = argumentsOf(call).filter(({ type }) => type !== 'keyword_argument');
  if (positional.at(-1) !== argument) return false;
  if (parameters) return (parameters[positional.length - 1]?.child('value') ?? argument).text !== argument.text;
  const isDefault = calledName(call) === 'get' && argument.type === 'none';
  return !isDefault && positional.length > (NEEDED_ARGUMENTS.get(calledName(call)) ?? Number.POSITIVE_INFINITY);
}

/** The parameters of a function of this file, or of a method of the same class. */
function visibleParameters(call: Node, site: PythonSite): Node[] | undefined {
  const name = /^(?:(?:self|cls)\.)?(\w+)$/.exec(dottedText(call.get('function')))?.[1];
  const named = (scope: Node): Node | undefined =>
    scope.parts
      .map((statement) => statement.child('definition') ?? statement)
      .findLast((definition) => definition.type === 'function_definition' && definition.get('name').text === name);
  const scope = name === undefined ? undefined : closest(site, ({ node }) => named(node) !== undefined);
  const parameters = scope && named(scope.node)?.get('parameters').parts;
  return parameters?.filter(({ text }) => !/^(self|cls|\/)$/.test(text));
}
