import { dottedName, isCall, keyOf, methodCall, type Node } from '../syntax/nodes.js';
import { type Mutator, replaced } from './edit.js';

const STATUS_NAME = /(status|statusCode|httpCode|^code)$/i;
const TAKES_STATUS = /^(status|sendStatus|code|writeHead|redirect|throw|abort|json|text|html|body|newResponse)$/;

function isReturned(node: Node, parent: Node): boolean {
  return parent.type === 'ReturnStatement' || (parent.type === 'ArrowFunctionExpression' && parent.body === node);
}

export const booleanReturn: Mutator = (node, _, parent) =>
  node.type === 'BooleanLiteral' && isReturned(node, parent)
    ? replaced('boolean-return', node, String(!node.value))
    : [];

export const statusCode: Mutator = (node, _, parent) => {
  if (node.type !== 'NumericLiteral' || !/^(20[0-6]|30[1-8]|4[0-2]\d|50[0-4])$/.test(String(node.value))) return [];
  return isStatus(node, parent) ? replaced('status-code', node, node.value < 400 ? '500' : '200') : [];
};

function isStatus(node: Node, parent: Node): boolean {
  if (parent.type === 'ObjectProperty') return parent.value === node && STATUS_NAME.test(keyOf(parent) ?? '');
  if (parent.type === 'AssignmentExpression') return STATUS_NAME.test(dottedName(parent.left) ?? '');
  if (parent.type === 'NewExpression' || isCall(parent)) {
    return (
      TAKES_STATUS.test(methodCall(parent)?.name ?? '') ||
      /(error|exception|response)$/i.test(dottedName(parent.callee) ?? '')
    );
  }
  return isReturned(node, parent) && node.type === 'NumericLiteral' && node.value % 100 !== 0;
}
