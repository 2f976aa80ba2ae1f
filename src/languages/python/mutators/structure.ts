// Edits of what surrounds code: decorators, base classes, class attributes, `with` and `try`.
import { edit, withoutItem } from '../../mutators/edit.js';
import { blockOf, dottedText, type Node } from '../syntax/nodes.js';
import { holdsNothingTelling, isAridDecorator } from './arid.js';
import { type Mutator, scopeOf } from './site.js';

/** Without these, every use of the definition crashes. */
const SHAPES_DEFINITION =
  /(^|\.)(\w*property|setter|getter|deleter|staticmethod|classmethod|\w*contextmanager|dataclass|define|singledispatch\w*)$/;
const TYPING_BASE = /^(\w+\.)*(Generic|Protocol|ABC|object|NamedTuple|TypedDict|\w*Enum|\w*Flag|\w+Choices)\b/;
/** What a lock prevents, no ordinary test can show. */
const ARID_MANAGER = /(lock|mutex|semaphore|span|timer|timed?|timeout|catch_warnings|no_grad)$/i;

export const removedDecorator: Mutator = ({ node }) => {
  const [value] = node.type === 'decorator' ? node.parts : [];
  if (!value || isAridDecorator(value) || SHAPES_DEFINITION.test(dottedText(value.child('function') ?? value)))
    return [];
  return [edit('removed-decorator', { start: node.start, end: value.end }, '')];
};

const basesOf = (definition: Node): Node[] =>
  definition.child('superclasses')?.parts.filter(({ type }) => type !== 'keyword_argument') ?? [];

export const removedMixin: Mutator = ({ node, text }) => {
  const bases = node.type === 'class_definition' ? basesOf(node).filter((base) => !TYPING_BASE.test(base.text)) : [];
  const main = bases.findLast((base) => !/Mixin$/.test(base.text)) ?? bases.at(-1);
  return bases.filter((base) => base !== main).map((base) => withoutItem('removed-mixin', base, text));
};

/** Only where a base class or a framework has a value to fall back on. */
export const removedAttribute: Mutator = (site) => {
  const assignment = site.node.type === 'expression_statement' ? site.node.ofType('assignment') : undefined;
  const owner = assignment && scopeOf(site);
  if (!assignment || owner?.type !== 'class_definition' || assignment.child('type')) return [];
  const bases = basesOf(owner);
  const inherits = bases.length > 0 && !bases.some((base) => TYPING_BASE.test(base.text));
  const isSettings = /^(Meta|Config)$/.test(owner.get('name').text);
  return inherits || isSettings ? [edit('removed-attribute', site.node, 'pass', assignment.get('left').text)] : [];
};

export const removedWith: Mutator = ({ node, text }) => {
  const clause = node.type === 'with_statement' ? node.ofType('with_clause') : undefined;
  if (!clause) return [];
  return clause.parts.flatMap((item) => {
    const value = item.get('value').bare;
    if (item.find('as_pattern').length > 0 || ARID_MANAGER.test(dottedText(value.child('function') ?? value)))
      return [];
    if (clause.parts.length > 1) return withoutItem('removed-wrapper', item, text);
    return edit('removed-wrapper', { start: node.start, end: clause.end }, 'if True', item.text);
  });
};

/** The clean-up then runs only when nothing failed. */
export const removedFinally: Mutator = ({ node, text }) => {
  const cleanup = node.type === 'try_statement' ? node.ofType('finally_clause') : undefined;
  if (!cleanup || holdsNothingTelling(cleanup)) return [];
  const keyword = { start: cleanup.start, end: cleanup.start + 'finally'.length };
  if (node.ofType('except_clause')) return [edit('removed-wrapper', keyword, 'if True')];
  const between = text.slice(node.start + 'try'.length, cleanup.start);
  return [edit('removed-wrapper', { start: node.start, end: keyword.end }, `if True${between}if True`, 'finally')];
};

/** `except ():` catches nothing. */
export const removedHandler: Mutator = ({ node }) => {
  const [first] = node.type === 'except_clause' ? node.parts : [];
  if (!first || first.type === 'block') return [];
  const caught = first.type === 'as_pattern' ? (first.parts[0] as Node) : first;
  const onlyPassesOn = blockOf(node).at(-1)?.text === 'raise' && blockOf(node).length === 1;
  if (onlyPassesOn || /ImportError|ModuleNotFoundError/.test(caught.text)) return [];
  const each = caught.type === 'tuple' ? caught.parts : [caught];
  return each.map((one) =>
    one === caught ? edit('removed-handler', one, '()') : withoutItem('removed-handler', one, node.source.text),
  );
};
