import { asksCache, fillsCache, isAridName, isErrorName, isProse } from '../../mutators/arid.js';
import { isIncidental } from '../behaviour/incidental.js';
import { blockOf, dottedText, isFiller, type Node } from '../syntax/nodes.js';
import { MAIN } from '../syntax/outline.js';
import { calledName, conditionOf, isText, type PythonSite, receivingCall } from './site.js';

const MESSAGES_AND_WAITS =
  /^(print|pprint|(\w+\.)?sleep|traceback\.print_\w+|gc\.collect|(warnings\.)?warn|warnings\.\w+|_|n?gettext(_lazy)?)$/;
const MAKES_TYPE = /^(TypeVar|ParamSpec|TypeVarTuple|NewType|TypedDict|namedtuple|import_module)$/;
/** One run of the tests sees only one side of these. */
const FIXED_CONDITION =
  /\b(sys\.(version_info|platform)|os\.name|platform\.\w+|TYPE_CHECKING|PY\d+|(IS_)?WIN(DOWS)?)\b/;
const NO_BEHAVIOUR = /^(assert_statement|type|type_parameter|type_alias_statement|case_pattern|import_\w+)$/;
const FOR_DEVELOPERS = /^(__repr__|__rich_repr__|_repr_\w+_|__dir__)$/;
const METADATA = /^__(all|version|author|slots|doc|license|tracebackhide)__$/;

export function isArid(site: PythonSite): boolean {
  const { node } = site;
  const parent = site.parent?.node;
  if (isAridNode(node)) return true;
  if (!parent) return false;
  if (conditionOf(parent) === node) return isFixed(node);
  if (parent.type === 'if_statement' && node.field === 'consequence')
    return /^(\w+\.)?TYPE_CHECKING$/.test(parent.get('condition').text);
  if (parent.type === 'decorator') return isAridDecorator(node);
  const call = receivingCall(site);
  if (calledName(call) === 'cast') return parent.parts[0] === node;
  // Of what an exception is given, only a status is no message.
  const isRaised =
    call && (isErrorName(calledName(call)) || site.parent?.parent?.parent?.node.type === 'raise_statement');
  return (
    !!isRaised &&
    !/^(\w*(status|code)\w*=)?(\d{3}|[\w.]*HTTP[\w.]+)$/.test(node.text) &&
    parent.type === 'argument_list'
  );
}

export const isFixed = (condition: Node): boolean => FIXED_CONDITION.test(condition.text) || asksCache(condition.text);

/** Caches, and what only informs a type checker or a reader. */
export function isAridDecorator(value: Node): boolean {
  return /(^|\.)(\w*cached?|memoize|wraps|overload|override|final|abstract\w+|deprecated|no_type_check|runtime_checkable|unique|n?jit)$/.test(
    dottedText(value.child('function') ?? value),
  );
}

export function isAridNode(node: Node): boolean {
  if (NO_BEHAVIOUR.test(node.type)) return true;
  switch (node.type) {
    case 'function_definition':
      return FOR_DEVELOPERS.test(node.get('name').text);
    case 'if_statement':
      return MAIN.test(node.text) || [node, ...node.all('alternative')].every(holdsNothingTelling);
    case 'for_statement':
      return holdsNothingTelling(node);
    case 'call':
      return MESSAGES_AND_WAITS.test(dottedText(node.get('function'))) || MAKES_TYPE.test(calledName(node));
    case 'keyword_argument':
    case 'default_parameter':
    case 'typed_default_parameter':
      return isAridName(node.get('name').text) || isForPeople(node.get('value'));
    case 'pair':
      return isForPeople(node.get('value')) || (isAridName(node.get('key').text) && isText(node.get('value')));
    case 'expression_statement':
      return isFiller(node) || isIncidental(node, (name) => name) || fillsCache(node.text) || isAridEffect(node);
    default:
      return false;
  }
}

const isForPeople = (value: Node): boolean => isText(value) && isProse(value.text.replace(/\{[^}]*\}/g, '0'));

function isAridEffect(statement: Node): boolean {
  const value = (statement.parts[0] as Node).bare;
  const target = /assignment$/.test(value.type) ? dottedText(value.get('left')) : undefined;
  if (target === undefined) return isAridNode(value.type === 'await' ? (value.parts[0] as Node) : value);
  const right = value.child('right');
  if (!right || METADATA.test(target) || /TypeAlias$/.test(value.child('type')?.text ?? '')) return true;
  // A `message` that is fetched or built by a call is the program's data.
  const isWritten = isText(right) || /^(integer|float|binary_operator|conditional_expression)$/.test(right.bare.type);
  if (value.type === 'assignment' && isForPeople(right)) return true;
  return isAridNode(right) || (isAridName(target) && (isWritten || calledName(right) === 'format'));
}

export function holdsNothingTelling(clause: Node): boolean {
  return blockOf(clause).every((statement) => isFiller(statement) || isAridNode(statement));
}
