import { asksCache, fillsCache, isAridName, isErrorName, isProse } from '../../mutators/arid.js';
import { isStatus } from '../../mutators/literals.js';
import { isIncidental, isReportingCall } from '../behaviour/incidental.js';
import { classNamesIn, isFixedStyle } from '../behaviour/styling.js';
import { loadedValue } from '../outline/imports.js';
import {
  bare,
  bodyOf,
  concernsTypesAlone,
  dottedName,
  isFunction,
  isText,
  keyOf,
  type Node,
  statementsIn,
  stringOf,
  textOf,
} from '../syntax/nodes.js';
import { calledName, type ScriptSite } from './site.js';

const NO_BEHAVIOUR =
  /^(TS\w*Type\w*(?<!Assertion)|TSEnumDeclaration|TypeAnnotation|Import\w+|ExportAllDeclaration|Directive|TaggedTemplateExpression)$/;
const WAITS_AND_LABELS = /^(sleep|delay|wait|Symbol|require|t|\$t|formatMessage|useDebugValue)$/;
/** One run of the tests sees only one side of these. */
const FIXED_CONDITION =
  /\b(process\.(platform|versions?)|NODE_ENV|__DEV__|import\.meta\.(env\.(DEV|PROD)|hot)|typeof (window|document|process|globalThis|navigator|Deno|Bun))\b/;
const RUN_DIRECTLY = /\brequire\.main\b|\bimport\.meta\.(main|vitest)\b/;
const ARID_ATTRIBUTE = /^(key|style|sx|size|variant|color|width|height|id|htmlFor|data-[\w-]+)$/;

const isFixed = (condition: string): boolean => FIXED_CONDITION.test(condition) || asksCache(condition);

export function isArid({ node, parent, text }: ScriptSite): boolean {
  if (isAridNode(node, text)) return true;
  const user = parent?.node;
  if (!user) return false;
  if ('test' in user && user.test === node) return isFixed(textOf(node, text));
  if ('source' in user && user.source === node) return true;
  // A CommonJS export of a name.
  if (user.type === 'Program' && node.type === 'ExpressionStatement')
    return node.expression.type === 'AssignmentExpression' && node.expression.right.type === 'Identifier';
  const position = 'arguments' in user ? (user.arguments as Node[]).indexOf(node) : -1;
  const callee = position < 0 ? '' : calledName(user);
  // Of what an error is given, only a status is no message.
  if (isErrorName(callee)) return !isStatus(textOf(node, text));
  return position === 1 && /^(setTimeout|setInterval|useMemo|useCallback|debounce|throttle|parseInt)$/.test(callee);
}

export function isAridNode(node: Node, text: string): boolean {
  if (concernsTypesAlone(node) || NO_BEHAVIOUR.test(node.type) || isReportingCall(node) || isIncidental(node))
    return true;
  if (isFunction(node)) return onlyReports(bodyOf(node), text);
  switch (node.type) {
    case 'ExpressionStatement':
      return (
        loadedValue(node.expression) !== undefined ||
        fillsCache(textOf(node, text)) ||
        isAridNode(bare(node.expression), text)
      );
    case 'ReturnStatement':
      return !!node.argument && isReportingCall(node.argument);
    case 'IfStatement':
      return (
        RUN_DIRECTLY.test(textOf(node.test, text)) ||
        onlyReports([...statementsIn(node.consequent), ...statementsIn(node.alternate)], text)
      );
    case 'CallExpression':
      return WAITS_AND_LABELS.test(dottedName(node.callee) ?? '') || classNamesIn(node).length > 0;
    case 'JSXAttribute': {
      const name = textOf(node.name, text);
      return isFixedStyle(node) || classNamesIn(node).length > 0 || ARID_ATTRIBUTE.test(name) || isAridName(name);
    }
    case 'VariableDeclarator':
      return isAridValue(dottedName(node.id), node.init);
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return isAridValue(dottedName(node.left), node.right);
    case 'ObjectProperty':
    case 'ClassProperty':
      return isAridValue(keyOf(node), node.value);
    default:
      return false;
  }
}

/** A `message` that is fetched or built by a call is the program's data. */
function isAridValue(name: string | undefined, value: Node | null | undefined): boolean {
  if (isProse(stringOf(value) ?? '')) return true;
  if (!name || !value || !isAridName(name)) return false;
  return isText(value) || /^(NumericLiteral|(Binary|Conditional|Logical)Expression)$/.test(value.type);
}

export function onlyReports(statements: readonly Node[], text: string): boolean {
  return statements.length > 0 && statements.every((statement) => isAridNode(statement, text));
}
