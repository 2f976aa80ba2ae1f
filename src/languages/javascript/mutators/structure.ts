// Edits of what surrounds code: decorators, mixins, class fields, `try`, and the attributes of an element.
import { edit } from '../../mutators/edit.js';
import { endOf, isCall, isFunction, nameOf, startOf, textOf } from '../syntax/nodes.js';
import { onlyReports } from './arid.js';
import { asOperand, type Mutator, replaced, signAfter } from './site.js';

/** They document or cache, or everything crashes without them. */
const UNTELLING_DECORATOR = /^@(Api[A-Z]\w*|Inject\w*|Component|Module|NgModule|Entity|memoize|cached?|deprecated)\b/;

export const removedDecorator: Mutator = ({ node, text }) =>
  node.type === 'Decorator' && !UNTELLING_DECORATOR.test(textOf(node, text))
    ? [replaced('removed-decorator', node, '')]
    : [];

/** `extends Audited(Base)` becomes `extends Base`. */
export const removedMixin: Mutator = ({ node, parent, text }) => {
  if (!isCall(node) || !parent || !('superClass' in parent.node) || parent.node.superClass !== node) return [];
  const [base, ...more] = node.arguments;
  if (!base || more.length > 0 || !(nameOf(base) || isCall(base))) return [];
  return [replaced('removed-mixin', node, asOperand(base, text), textOf(node.callee, text))];
};

/** Only where a base class has a value to fall back on. */
export const removedField: Mutator = ({ node, parent, text }) => {
  const owner = parent?.parent?.node;
  if (node.type !== 'ClassProperty' || !node.value || isFunction(node.value)) return [];
  const inherits = !!owner && 'superClass' in owner && !!owner.superClass;
  return inherits ? [replaced('removed-attribute', node, ';', textOf(node.key, text))] : [];
};

/** The clean-up then runs only when nothing failed. */
export const removedFinally: Mutator = ({ node, parent, text }) => {
  if (node.type !== 'TryStatement' || !node.finalizer || onlyReports(node.finalizer.body, text)) return [];
  if (parent?.node.type !== 'BlockStatement' && parent?.node.type !== 'Program') return [];
  const keyword = signAfter(node.handler ?? node.block, 'finally', text);
  if (node.handler) return [edit('removed-wrapper', keyword, '')];
  const block = text.slice(startOf(node.block), keyword.start);
  return [edit('removed-wrapper', { start: startOf(node), end: keyword.end }, block, 'finally')];
};

/** The handler passes the error on instead. */
export const removedCatch: Mutator = ({ node, text }) => {
  if (node.type !== 'CatchClause') return [];
  const name = nameOf(node.param) ?? 'error';
  const last = node.body.body.at(-1);
  if (last?.type === 'ThrowStatement' && nameOf(last.argument) === name) return [];
  if (node.param && !nameOf(node.param)) return [];
  const header = { start: startOf(node), end: startOf(node.body) + 1 };
  const written = node.param ? text.slice(header.start, header.end) : 'catch (error) {';
  return [edit('removed-handler', header, `${written} throw ${name};`, 'catch')];
};

export const removedProp: Mutator = ({ node, text }) => {
  if (node.type === 'JSXSpreadAttribute') return [replaced('removed-argument', node, '')];
  if (node.type !== 'JSXAttribute' || node.value?.type === 'StringLiteral') return [];
  const name = textOf(node.name, text);
  if (/^on[A-Z]/.test(name)) return [replaced('removed-handler', node, '', name)];
  return text.slice(endOf(node.name), endOf(node)) === '={false}' ? [] : [replaced('removed-argument', node, '')];
};
