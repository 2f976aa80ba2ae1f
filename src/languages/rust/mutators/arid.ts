import { asksCache, fillsCache, isAridName } from '../../mutators/arid.js';
import { closest } from '../../mutators/edit.js';
import type { NodeSite } from '../../tree-sitter/mutators.js';
import { LOGS } from '../behaviour/statements.js';
import { methodOf } from '../lowering/calls.js';
import { holdsOnlyInTests } from '../project/module-files.js';
import { attributesOf } from '../syntax/attributes.js';
import { isTest } from '../testing/collection.js';

/** Code for another platform is not compiled, so that no test could notice an edit. */
const PLATFORM = /\b(windows|target_\w+|miri|docsrs|doc)\b|not\(unix/;
const TUNING =
  /(^|[.:])(with_capacity|reserve\w*|shrink_to_fit|sleep|expect|expect_err|context|with_context|from_(secs|millis))$/;
/** The next number would not fit the type. */
const AT_LIMIT = /^(0[xob].*|127|255|32_?767|65_?535|2_?147_?483_?647|4_?294_?967_?295|\d+e.*|\d+\.0?e.*)$/i;

/** Tests, code that no test should be asked to pin down, and literals that cannot change and still compile. */
export function isArid(site: NodeSite): boolean {
  const { node, parent } = site;
  const { type, text, field } = node;
  const isLeftOut = attributesOf(node).some(
    ({ name, node: { text } }) =>
      name === 'bench' || (name === 'cfg' && (holdsOnlyInTests(text) || PLATFORM.test(text))),
  );
  if (isLeftOut || isTest(node)) return true;
  if (
    /^(type|return_type|type_arguments|type_parameters|length|field)$/.test(field ?? '') ||
    /^(extern_modifier|inner_attribute_item)$/.test(type)
  )
    return true;
  if (type === 'impl_item') return /\bDebug$/.test(node.child('trait')?.text ?? '');
  if (type === 'function_item') return node.get('name').text === 'size_hint';
  if (type === 'expression_statement')
    return LOGS.test(text) || fillsCache(text) || /^(reserve|shrink_to)/.test(methodOf(node.parts[0] ?? node));
  if (field === 'arguments') return TUNING.test(parent?.node.child('function')?.text ?? '');
  if (field === 'condition') return asksCache(text) || text.startsWith('cfg!');
  if (field === 'value') {
    const holder = parent?.node.child('name') ?? parent?.node.child('field') ?? parent?.node.child('pattern');
    if (
      holder &&
      /^(const_item|static_item|let_declaration|field_initializer)$/.test(parent?.node.type ?? '') &&
      isAridName(holder.text)
    )
      return true;
  }
  if (!type.endsWith('_literal')) return false;
  const isInPattern =
    closest(parent, ({ node }) => node.field === 'condition' || node.field === 'pattern')?.node.field === 'pattern';
  return /^[bc]"/.test(text) || AT_LIMIT.test(text) || (isInPattern && type !== 'string_literal');
}
