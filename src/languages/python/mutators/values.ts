import type { Mutation } from '../../../model/language.js';
import { dottedText, type Node } from '../syntax/node.js';
import { type Mutator, replace } from './edit.js';

const STATUS = /^(20[0-8]|30[0-8]|4[0-2]\d|431|451|50\d|51[01])$/;
const STATUS_NAME = /(^|[._'"])(status|status_?code|code)['"]?$/i;
const TAKES_STATUS = /(abort|Response|HTTP\w*(Exception|Error)|set_status|send_response|send_error)$/;

export const booleanReturn: Mutator = (node) => {
  const value = node.type === 'return_statement' ? node.parts[0]?.bare : undefined;
  if (value?.type !== 'true' && value?.type !== 'false') return [];
  return [replace('boolean-return', value.type === 'true' ? 'False' : 'True', value)];
};

export const statusCode: Mutator = (node) => {
  if (node.type === 'attribute') return namedStatus(node);
  return statusPlaces(node)
    .map((place) => place.bare)
    .filter((value) => value.type === 'integer' && STATUS.test(value.text))
    .map((value) => replace('status-code', Number(value.text) < 400 ? '500' : '200', value));
};

/** The children of a node in which a number such as 404 is a status. */
function statusPlaces(node: Node): Node[] {
  const { parts } = node;
  switch (node.type) {
    case 'return_statement':
      return parts.flatMap((value) => (/^(expression_list|tuple)$/.test(value.type) ? value.parts : value));
    case 'keyword_argument':
    case 'pair':
    case 'assignment':
      return STATUS_NAME.test(parts[0]?.text ?? '') ? parts.slice(-1) : [];
    case 'call':
      return TAKES_STATUS.test(dottedText(node.get('function'))) ? node.get('arguments').parts : [];
    default:
      return [];
  }
}

function namedStatus(node: Node): Mutation[] {
  const name = node.get('attribute');
  if (/^HTTP_\d{3}_/.test(name.text)) {
    return [replace('status-code', name.text < 'HTTP_4' ? 'HTTP_500_INTERNAL_SERVER_ERROR' : 'HTTP_200_OK', name)];
  }
  const isMember = /(^|\.)HTTPStatus$/.test(dottedText(node.get('object'))) && /^[A-Z_]+$/.test(name.text);
  return isMember ? [replace('status-code', name.text === 'OK' ? 'INTERNAL_SERVER_ERROR' : 'OK', name)] : [];
}
