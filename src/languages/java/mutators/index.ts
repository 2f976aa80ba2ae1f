import { isAridName, isErrorName } from '../../mutators/arid.js';
import { closest } from '../../mutators/edit.js';
import { words } from '../../patterns.js';
import type { MutatorTable, NodeSite } from '../../tree-sitter/mutators.js';
import { isLogging } from '../behaviour/statements.js';
import { isAnnotation } from '../syntax/nodes.js';
import { changedCall } from './calls.js';
import { bindsName, emptiedBody, removedStatement, removedThrow, replacedResult } from './removals.js';

export const MUTATORS: MutatorTable = {
  branches: words('if_statement ternary_expression'),
  loops: words('while_statement do_statement for_statement enhanced_for_statement'),
  returns: words('return_statement'),
  numbers: words('decimal_integer_literal decimal_floating_point_literal'),
  strings: words('string_literal'),
  assignments: words('assignment_expression'),
  bindsName,
  isNotNumeric,
  isArid,
  breaksAnywhere: true,
  own: [removedStatement, removedThrow, replacedResult, emptiedBody, changedCall],
};

/** `+` joins texts where an operand is one, or is declared as one, or the whole is used as one. */
function isNotNumeric(site: NodeSite): boolean {
  if (!site.node.get('operator').type.startsWith('+')) return false;
  const user = closest(site.parent, ({ node }) => !/^(binary|parenthesized)_expression$/.test(node.type));
  const whole = closest(site, ({ parent }) => parent === user)?.node ?? site.node;
  const names = whole.find('identifier').map(({ text }) => text.replaceAll('$', '\\$'));
  const isReturned = user?.node.type === 'return_statement';
  const declaration = closest(site, ({ node }) =>
    (isReturned ? /^method_decl/ : /_declaration$/).test(node.type),
  )?.node;
  const isUsedAsText =
    (isReturned || user?.node.type === 'variable_declarator') && declaration?.child('type')?.text === 'String';
  const declaredAsText = new RegExp(`\\b(String|CharSequence)\\s+(${names.join('|')})\\b(?!\\s*\\()`);
  return isUsedAsText || /"|toString\(|substring\(|getName\(/.test(whole.text) || declaredAsText.test(site.text);
}

function isArid({ node, parent }: NodeSite): boolean {
  const name = node.child('name')?.text ?? '';
  switch (node.type) {
    // Two equal labels would not compile.
    case 'switch_label':
    case 'assert_statement':
      return true;
    case 'string_literal':
      return node.text.startsWith('"""');
    case 'method_declaration':
      return name === 'hashCode';
    case 'variable_declarator':
      return name === 'serialVersionUID' || isAridName(name);
    case 'method_invocation':
      return /^(sleep|ensureCapacity)$/.test(name);
    case 'argument_list': {
      const made = parent?.node.child('type')?.text ?? '';
      const isCapacity = /^(StringBuilder|ArrayList|HashMap|HashSet)\b/.test(made) && /^\([\d\s]*\)$/.test(node.text);
      return isErrorName(made) || isCapacity;
    }
    default:
      return isAnnotation(node) || isLogging(node);
  }
}
