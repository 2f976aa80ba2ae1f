import { edit } from '../../mutators/edit.js';
import { quoted } from '../../mutators/hints.js';
import type { Mutator, NodeSite } from '../../tree-sitter/mutators.js';

const RAISES = /^(return Err\(|(\w+::)?(panic|bail|ensure|assert(_eq|_ne)?)!)/;
const LEAVES = /^(return\b|(\w+::)?(panic|bail|unreachable|todo|unimplemented)!|(\w+::)*(exit|abort)\()/;

/** Only an `if` with no `else` has no value that a statement which leaves it could stand in for. */
const isInGuard = ({ parent }: NodeSite): boolean =>
  parent?.node.field === 'consequence' &&
  !parent.parent?.node.child('alternative') &&
  parent.parent?.parent?.node.type !== 'else_clause';

export const removedStatement: Mutator = (site) => {
  const { node } = site;
  const [inner] = node.parts;
  if (node.type !== 'expression_statement' || !inner || !node.text.endsWith(';') || site.parent?.node.type !== 'block')
    return [];
  if (LEAVES.test(node.text) && !isInGuard(site)) return [];
  if (RAISES.test(node.text)) return [edit('removed-raise', node, '')];
  // A plain name may be getting its first value, which the compiler demands.
  const isFirstValue =
    inner.type === 'assignment_expression' &&
    new RegExp(`\\blet (mut )?${inner.get('left').text.replace(/\W/g, '.')}(:[^=;]+)?;`).test(site.text);
  const acts =
    /^(call_expression|try_expression|await_expression|macro_invocation|assignment_expression|compound_assignment_expr)$/.test(
      inner.type,
    );
  return acts && !isFirstValue && !LEAVES.test(node.text) && !/^drop\(/.test(node.text)
    ? [edit('removed-statement', node, '')]
    : [];
};

/** An arm can go where a wildcard takes its place. A guard has edits of its own. */
export const removedArm: Mutator = ({ node, parent }) => {
  const last = parent?.node.parts.at(-1);
  if (node.type !== 'match_arm' || node === last || last?.get('pattern').text !== '_') return [];
  const pattern = node.get('pattern');
  if (pattern.child('condition') || last.get('value').text === node.get('value').text) return [];
  return [
    {
      ...edit('forced-condition', pattern, `${pattern.text} if false`),
      hint: `a case that matches ${quoted(pattern.text)}, and a check of what that changes`,
    },
  ];
};
