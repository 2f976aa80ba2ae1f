import { words } from '../../patterns.js';
import type { Node } from '../../tree-sitter/node.js';
import type { BehaviourTable } from '../../tree-sitter/statements.js';
import { INERT_ANNOTATIONS } from '../builtins.js';
import { annotationName, annotationsOf, FIELDS, isAnnotation } from '../syntax/nodes.js';

const CLAUSES = words('catch_clause finally_clause');
const FOR_THE_COMPILER = words('final public protected private sealed non-sealed abstract');
const DECLARATIONS = words(`
  local_variable_declaration field_declaration constant_declaration formal_parameter method_declaration resource
  enhanced_for_statement
`);
/** A wider or narrower number computes differently. */
const NUMBERS = words('integral_type floating_point_type');

const LOGS = /^((this\.)?(_?log(ger)?|getLog(ger)?\(\))|System\.(out|err))\s*\.\s*\w+\(|^\w+\.printStackTrace\(/i;
const DECLARES_LOGGER = /^[\w\s]*\bLog(ger)?\s+\w+\s*=/;
const ASKS_LOG_LEVEL = /^if\s*\(\s*\w+\.is(\w+Enabled|Loggable)\([\w.]*\)\s*\)/;

/** A statement that only writes to a log. */
export function isLogging({ type, text }: Node): boolean {
  if (type === 'if_statement') return ASKS_LOG_LEVEL.test(text);
  return type === 'expression_statement' ? LOGS.test(text) : FIELDS.has(type) && DECLARES_LOGGER.test(text);
}

const isInert = (annotation: Node): boolean => INERT_ANNOTATIONS.has(annotationName(annotation));

function hasNoBehaviour(node: Node): boolean {
  const declarators = node.all('declarator');
  if (declarators.some((one) => /^(serialVersionUID|VERSION)$/.test(one.get('name').text))) return true;
  const onlyDeclares =
    /^(interface|annotation_type)_declaration$/.test(node.type) ||
    (node.type === 'method_declaration' && !node.child('body')) ||
    (declarators.length > 0 && declarators.every((one) => !one.child('value')));
  return onlyDeclares && annotationsOf(node).every(isInert);
}

function respell(node: Node): string | readonly Node[] | undefined {
  if (node.type === 'modifiers')
    return node.children.filter((one) => (isAnnotation(one) ? !isInert(one) : !FOR_THE_COMPILER.has(one.type)));
  if (node.type === 'generic_type') return node.parts;
  if (node.type === 'field_access' && node.field !== 'left' && node.get('object').type === 'this')
    return [node.get('field')];
  if (node.type === 'method_invocation') return node.parts.filter(({ type }) => type !== 'this');
  if (node.type === 'cast_expression' && !NUMBERS.has(node.get('type').type)) return [node.get('value')];
  if (!DECLARATIONS.has(node.type)) return undefined;
  return node.children.filter(({ field, type }) => field !== 'type' || NUMBERS.has(type));
}

export const BEHAVIOUR: BehaviourTable = {
  blocks: words('block constructor_body class_body interface_body enum_body annotation_type_body switch_block'),
  kinds: {
    branch: words(`
      if_statement ternary_expression switch_expression switch_label for_statement enhanced_for_statement while_statement
      do_statement break_statement continue_statement
    `),
    condition: words('== != < <= > >= && || ! instanceof'),
    return: words('return_statement yield_statement'),
    exception: words('throw_statement try_statement try_with_resources_statement catch_clause assert_statement'),
    call: words('method_invocation object_creation_expression explicit_constructor_invocation'),
    state: words('assignment_expression update_expression variable_declarator enum_constant'),
  },
  isClause: ({ type, field }) =>
    CLAUSES.has(type) ||
    (type === 'if_statement' && field === 'alternative') ||
    // The statements of a `case` stand beside its label, in no block.
    (field === null && /_statement$|^local_variable_declaration$/.test(type)),
  hasNoBehaviour,
  isIncidental: isLogging,
  respell,
};
