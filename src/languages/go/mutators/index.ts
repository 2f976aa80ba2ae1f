import { edit } from '../../mutators/edit.js';
import { withoutAnchors } from '../../mutators/literals.js';
import { opposites } from '../../mutators/operators.js';
import { words } from '../../patterns.js';
import { type Mutator, type MutatorTable, type NodeSite, signOf } from '../../tree-sitter/mutators.js';
import type { Node } from '../../tree-sitter/node.js';
import { calledPath, isString } from '../syntax/nodes.js';
import { isArid } from './arid.js';
import { emptiedBody, removedError, removedStatement } from './removals.js';

const OPPOSITE_CALLS = opposites(
  `min/max math.Min/math.Max math.Floor/math.Ceil slices.Min/slices.Max ${['strings', 'bytes']
    .flatMap((from) =>
      ['HasPrefix/HasSuffix', 'TrimPrefix/TrimSuffix', 'TrimLeft/TrimRight', 'ToLower/ToUpper', 'Index/LastIndex'].map(
        (pair) => pair.replace(/\w+/g, `${from}.$&`),
      ),
    )
    .join(' ')}`,
);
/** They give a value of the type of their first argument. */
const ADJUSTS = /^((strings|bytes)\.(Trim\w*|ToLower|ToUpper|Replace(All)?)|(file)?path\.Clean|math\.(Abs|Round))$/;

const calls: Mutator = ({ node }) => {
  if (node.type !== 'call_expression') return [];
  const callee = node.get('function');
  const [first] = node.get('arguments').parts;
  const other = OPPOSITE_CALLS.get(callee.text);
  const edits = other ? [edit('swapped-call', callee, other, node.text)] : [];
  if (!first) return edits;
  if (/^regexp\.(Must)?Compile$/.test(callee.text) && isString(first))
    return withoutAnchors(first.text.slice(1, -1), first.start + 1);
  if (!ADJUSTS.test(callee.text)) return edits;
  // The call stays, so that its package and arguments are still used.
  const type = callee.text.startsWith('math.') ? 'float64' : callee.text.startsWith('bytes.') ? '[]byte' : 'string';
  return [...edits, edit('removed-call', node, `[]${type}{${first.text}, ${node.text}}[0]`, callee.text)];
};

const status: Mutator = ({ node }) => {
  const name = node.type === 'selector_expression' ? /^http\.Status(?!Text$)(\w+)$/.exec(node.text)?.[1] : undefined;
  return name ? [edit('status-code', node, name === 'OK' ? 'http.StatusInternalServerError' : 'http.StatusOK')] : [];
};

/** Types are not known, so a `+` counts as one of numbers only where the code shows a number. */
function isNotNumeric({ node }: NodeSite): boolean {
  if (!/^\+=?$/.test(node.get('operator').type)) return false;
  const operands = (sum: Node): Node[] =>
    signOf(sum) === '+' || sum === node ? sum.parts.flatMap((part) => operands(part.bare)) : [sum];
  const declared = (name: string): boolean =>
    /^[\w.]+$/.test(name) &&
    new RegExp(
      `\\b${name.replace(/.*\./, '')}((, \\w+)*[ \\t]+(u?int|float)\\d*\\b|(?<!, \\w+) := (-?\\d|len\\())`,
    ).test(node.source.text);
  return !operands(node).some(
    (operand) =>
      /^(int|float)_literal$/.test(operand.type) ||
      /^[-*/%]$/.test(signOf(operand)) ||
      /^(len|u?int\d*|float\d+)$/.test(calledPath(operand)) ||
      declared(operand.text),
  );
}

export const MUTATORS: MutatorTable = {
  branches: words('if_statement'),
  loops: words('for_statement for_clause'),
  returns: words('return_statement'),
  numbers: words('int_literal float_literal'),
  strings: words('interpreted_string_literal'),
  assignments: words('assignment_statement'),
  fixed: (value, { text }) => (value === 'true' ? `(true || ${text})` : `(false && (${text}))`),
  isNotNumeric,
  isArid,
  own: [removedStatement, removedError, emptiedBody, calls, status],
};
