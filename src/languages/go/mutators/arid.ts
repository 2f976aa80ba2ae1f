import { fillsCache, isAridName, isErrorName } from '../../mutators/arid.js';
import type { NodeSite } from '../../tree-sitter/mutators.js';
import type { Node } from '../../tree-sitter/node.js';
import { isIncidental } from '../behaviour/incidental.js';
import { calledPath, takesTest } from '../syntax/nodes.js';

const NO_BEHAVIOUR = /^(import_declaration|type_declaration|type_arguments|parameter_list)$|_type$/;
/** Waits, locks and releases show only under load. */
const UNOBSERVABLE = /^(time\.Sleep|runtime\.\w+|cancel\w*)$|\.(R?Lock|R?Unlock|Grow)$/;
/** What they are given only words a message, or sizes a buffer. */
const ARID_ARGUMENTS = /^(panic|make|errors\.(New|Wrapf?)|fmt\.Errorf)$/;

export function isArid({ node, parent }: NodeSite): boolean {
  const user = parent?.node;
  if (node.type === 'argument_list')
    return ARID_ARGUMENTS.test(calledPath(user as Node)) || isErrorName(calledPath(user as Node));
  if (node.field === 'condition') return /\bruntime\.GO(OS|ARCH)\b/.test(node.text);
  return isAridNode(node);
}

export function isAridNode(node: Node): boolean {
  if (NO_BEHAVIOUR.test(node.type) || isIncidental(node)) return true;
  switch (node.type) {
    case 'function_declaration':
    case 'method_declaration':
      return /^(main|GoString)$/.test(node.get('name').text) || takesTest(node);
    case 'defer_statement':
      return UNOBSERVABLE.test(calledPath(node.parts[0] as Node)) || /\.(Close|Stop)\(\)$/.test(node.text);
    case 'expression_statement':
      return UNOBSERVABLE.test(calledPath(node)) || fillsCache(node.text);
    case 'keyed_element':
    case 'const_spec':
    case 'var_spec':
    case 'short_var_declaration':
    case 'assignment_statement':
      return (
        fillsCache(node.text) || (isAridName((node.parts[0] as Node).text) && node.find('call_expression').length === 0)
      );
    default:
      return false;
  }
}
