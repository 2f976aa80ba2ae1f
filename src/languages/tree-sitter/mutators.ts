// The mutators that compiled languages with braces have in common. Each avoids edits that would not compile.
import type { Mutation } from '../../model/mutation.js';
import { collectMutations } from '../mutators/collect.js';
import { closest, type Edit, edit, type Site } from '../mutators/edit.js';
import { isStatus, nextNumber, otherStatus, otherString } from '../mutators/literals.js';
import { BOUNDARIES, conditionEdits, EQUALITIES, isClamp, swappedArithmetic } from '../mutators/operators.js';
import type { Grammar } from './grammar.js';
import type { Node } from './node.js';
import { Source } from './source.js';

export type NodeSite = Site<Node>;
export type Mutator = (site: NodeSite) => Edit[];

/** Sets hold types of node. Operators are a `binary_expression` or `unary_expression` in every such grammar. */
export interface MutatorTable {
  /** With a `condition` that may be forced either way. */
  readonly branches: ReadonlySet<string>;
  readonly loops: ReadonlySet<string>;
  readonly returns: ReadonlySet<string>;
  readonly numbers: ReadonlySet<string>;
  /** In one pair of double quotes. */
  readonly strings: ReadonlySet<string>;
  /** With an `operator` such as `+=`. */
  readonly assignments: ReadonlySet<string>;
  /** What stands in for a condition, where the bare `true` or `false` would leave a name unused. */
  fixed?(value: string, condition: Node): string;
  /** It binds a name that later code needs, so it can be neither forced nor negated. */
  bindsName?(condition: Node): boolean;
  /** Whether `+` joins texts here, or for another reason has no opposite. */
  isNotNumeric(site: NodeSite): boolean;
  /** Code that no test should be asked to pin down. */
  isArid(site: NodeSite): boolean;
  /** A line may break between any two tokens. */
  readonly breaksAnywhere?: true;
  /** The language's own: removals, emptied bodies, swapped calls. */
  readonly own: readonly Mutator[];
}

export function mutationsOf(
  grammar: Grammar,
  table: MutatorTable,
  text: string,
  lines: ReadonlySet<number>,
): Mutation[] {
  const shared = [comparison, wholeCondition, clauses, arithmetic, literals, loopControl];
  const language = {
    mutators: [...shared.map((mutate) => (site: NodeSite) => mutate(site, table)), ...table.own],
    childrenOf: (node: Node) => node.parts,
    offsetsOf: (node: Node) => node,
    isArid: table.isArid,
    // Every mutant is compiled and started afresh.
    isDeferred: () => true,
    lineBreakAfter: ({ end }: Edit) =>
      table.breaksAnywhere || /^[ \t]*(\/\/|[\r\n}]|$)/.test(text.slice(end, end + 200)) ? '\n' : '',
  };
  return collectMutations(language, grammar.parse(new Source(text)).statements, text, lines);
}

type SharedMutator = (site: NodeSite, table: MutatorTable) => Edit[];

const { forced, withoutClause } = conditionEdits(String);

export const signOf = (node: Node): string => (node.type === 'binary_expression' ? node.get('operator').type : '');
const joinerOf = (node: Node): 'and' | 'or' | undefined => (({ '&&': 'and', '||': 'or' }) as const)[signOf(node)];
const isNegation = (node: Node): boolean => node.type === 'unary_expression' && node.text.startsWith('!');

/** The site around this one, past any brackets. */
export const outer = (site: NodeSite): NodeSite | undefined => closest(site.parent, ({ node }) => node.bare === node);

const isIn = (site: NodeSite, types: ReadonlySet<string>): boolean => types.has(outer(site)?.node.type ?? '');

const comparison: SharedMutator = (site, table) => {
  const { node } = site;
  const [moved, opposite] = [BOUNDARIES.get(signOf(node)), EQUALITIES.get(signOf(node))];
  if (moved) return clamps(site) ? [] : [edit('comparison-boundary', node.get('operator'), moved, node.text)];
  // A loop that is turned round mostly hangs, which shows nothing.
  if (!opposite || isIn(site, table.loops)) return [];
  const kind = isIn(site, table.returns) ? 'boolean-return' : 'negated-condition';
  return [edit(kind, node.get('operator'), opposite, node.text)];
};

/** Told from the text of the arms, and of the statement after them: `{ x = limit }`, `{ return a } return b`. */
function clamps(site: NodeSite): boolean {
  const user = outer(site);
  const first = user?.node.child('consequence');
  if (!user || !first) return false;
  const next = user.parent?.node.parts.find(({ start }) => start > user.node.start);
  const second = user.node.child('alternative') ?? (/\breturn\b/.test(first.text) ? next : undefined);
  const plain = (text: string): string => text.replace(/\b(return|else)\b|[{};\s]/g, '');
  const outcomes = [first, second].flatMap((arm) => (arm ? plain(arm.text).split('=') : []));
  return isClamp(
    site.node.parts.map(({ text }) => plain(text)),
    outcomes,
  );
}

function keepingNames(change: Edit, condition: Node, table: MutatorTable): Edit {
  return { ...change, replacement: table.fixed?.(change.replacement, condition) ?? change.replacement };
}

const wholeCondition: SharedMutator = (site, table) => {
  const { node } = site;
  const isPredicate =
    isIn(site, table.returns) && (BOUNDARIES.has(signOf(node)) || EQUALITIES.has(signOf(node)) || isNegation(node));
  const isCondition = isIn(site, table.branches) && outer(site)?.node.child('condition')?.bare === node;
  if (!(isPredicate || isCondition) || table.bindsName?.(node) || /^(true|false)$/.test(node.text)) return [];
  const kind = isPredicate ? 'boolean-return' : 'negated-condition';
  const negated = isNegation(node) ? node.text.slice(1) : `!(${node.text})`;
  return [
    ...(EQUALITIES.has(signOf(node)) ? [] : [edit(kind, node, negated)]),
    ...forced(node, node.text, joinerOf(node)).map((change) => keepingNames(change, node, table)),
  ];
};

const clauses: SharedMutator = ({ node }, table) => {
  const joiner = joinerOf(node);
  if (!joiner || table.bindsName?.(node)) return [];
  return [
    edit('boolean-operator', node.get('operator'), joiner === 'and' ? '||' : '&&', node.text),
    ...node.parts
      .filter((clause) => joinerOf(clause.bare) !== joiner)
      .map((clause) => keepingNames(withoutClause(clause, clause.text, joiner), clause, table)),
  ];
};

const arithmetic: SharedMutator = (site, table) => {
  const { node } = site;
  const operator = signOf(node) || table.assignments.has(node.type) ? node.child('operator') : undefined;
  if (!operator || table.isNotNumeric(site)) return [];
  return swappedArithmetic(operator, operator.type, node.get('right').text, node.text);
};

const literals: SharedMutator = (site, table) => {
  const { node } = site;
  const { text } = node;
  if (table.numbers.has(node.type)) {
    if (isStatus(text) && /status|code|http/i.test(site.parent?.parent?.node.text.slice(0, 200) ?? ''))
      return [otherStatus(node, text)];
    // The boundary of a comparison has its own edit.
    const next = /^0\d/.test(text) || BOUNDARIES.has(signOf(outer(site)?.node ?? node)) ? undefined : nextNumber(text);
    return next ? [edit('changed-constant', node, next)] : [];
  }
  if (table.strings.has(node.type)) {
    const other = otherString(text.slice(1, -1));
    return other ? [edit('changed-string', node, `"${other}"`)] : [];
  }
  if (node.children.some(({ named }) => named) || !/^(true|false)$/.test(text) || isIn(site, table.loops)) return [];
  return [edit(isIn(site, table.returns) ? 'boolean-return' : 'changed-constant', node, String(text === 'false'))];
};

/** A `break` in a switch only ends its arm, and a loop with no condition needs its `break`. */
const loopControl: SharedMutator = (site, table) => {
  const word = /^(break|continue)_(statement|expression)$/.exec(site.node.type)?.[1];
  if (!word || site.node.parts.length > 0) return [];
  const around = closest(
    site,
    ({ node }) => table.loops.has(node.type) || /switch|select_statement/.test(node.type),
  )?.node;
  if (!around || !table.loops.has(around.type) || /^(for\s*(\{|\(\s*;\s*;)|loop\b|while\s*\(?true\b)/.test(around.text))
    return [];
  return [edit('loop-control', site.node, site.node.text.replace(word, word === 'break' ? 'continue' : 'break'))];
};
