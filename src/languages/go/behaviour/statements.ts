import type { Statement } from '../../../model/facts.js';
import { words } from '../../patterns.js';
import { numberValue } from '../../tree-sitter/expression-rules.js';
import type { Node } from '../../tree-sitter/node.js';
import { type BehaviourTable, statementsOf as statementsBy } from '../../tree-sitter/statements.js';
import { isString, takesTest, textValue } from '../syntax/nodes.js';
import { isIncidental } from './incidental.js';

const TYPES_ONLY = words('type_spec type_alias type_declaration method_elem');
const VERSION = /^\w*version\b[^=]*=\s*"v?\d+\.\d[\w.+-]*"$/i;

const BEHAVIOUR: BehaviourTable = {
  blocks: words('block statement_list'),
  kinds: {
    branch: words(`if_statement for_statement expression_switch_statement type_switch_statement select_statement
      expression_case type_case communication_case default_case break_statement continue_statement goto_statement`),
    condition: words('if_statement expression_case == != < <= > >= && || !'),
    return: words('return_statement'),
    exception: words('defer_statement'),
    call: words('call_expression go_statement'),
    state: words(
      'assignment_statement short_var_declaration inc_statement dec_statement send_statement var_spec const_spec',
    ),
  },
  isClause: ({ type }) => type === 'if_statement' || type.endsWith('_case'),
  hasNoBehaviour,
  isIncidental,
  respell: (node) => {
    if (node.type === 'parameter_declaration') return node.all('name');
    if (node.field === 'result' || node.field === 'type_parameters') return [];
    if (isString(node)) return JSON.stringify(textValue(node));
    if (node.type === 'int_literal')
      return /^0\d/.test(node.text) ? numberValue(`0o${node.text}`) : numberValue(node.text);
    return node.type === 'interface_type' && node.parts.length === 0 ? 'any' : undefined;
  },
};

function hasNoBehaviour(node: Node): boolean {
  // A tag decides how a field is encoded.
  if (node.type === 'field_declaration') return !node.child('tag');
  // The first only has the compiler check a type:  var _ io.Reader = (*File)(nil)
  if (/^(var|const)_spec$/.test(node.type))
    return (
      /^_\s+[^=\s]/.test(node.text) || VERSION.test(node.text) || (node.type === 'var_spec' && !node.child('value'))
    );
  return TYPES_ONLY.has(node.type) || (node.type.endsWith('_declaration') && takesTest(node));
}

export const statementsOf = (node: Node): Statement[] => statementsBy(node, BEHAVIOUR);
