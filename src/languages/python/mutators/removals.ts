import { edit } from '../../mutators/edit.js';
import { isStub } from '../outline/traits.js';
import { blockOf, dottedText, isFiller, type Node } from '../syntax/nodes.js';
import { holdsNothingTelling } from './arid.js';
import { isTested, type Mutator, type PythonSite, scopeOf } from './site.js';

export const removedRaise: Mutator = ({ node }) =>
  node.type === 'raise_statement' && !/^raise\s+(NotImplementedError|AssertionError)\b/.test(node.text)
    ? [edit('removed-raise', node, 'pass')]
    : [];

export const removedStatement: Mutator = (site) =>
  hasEffect(site) ? [edit('removed-statement', site.node, 'pass')] : [];

/** A name's first assignment has none that counts: without it, the next use would simply crash. */
function hasEffect(site: PythonSite): boolean {
  const value = site.node.parts[0]?.bare;
  if (site.node.type === 'delete_statement') return value?.type === 'subscript';
  if (site.node.type !== 'expression_statement' || !value) return false;
  if (value.type !== 'assignment') return /^(call|await|augmented_assignment)$/.test(value.type);
  return /^(attribute|subscript)$/.test(value.get('left').type) || isBound(value.get('left').text, site);
}

/** Whether the name is a parameter, a loop's variable, or is assigned earlier in a block around the site. */
export function isBound(name: string, site: PythonSite): boolean {
  const scope = scopeOf(site);
  if (scope?.type !== 'function_definition') return false;
  const binds = (statement: Node): boolean =>
    statement.start < site.node.start &&
    (/^(global|nonlocal)_statement$/.test(statement.type)
      ? statement.parts.some(({ text }) => text === name)
      : statement.ofType('assignment')?.get('left').text === name);
  for (let at = site.parent; at && at.node !== scope; at = at.parent) {
    if (at.node.parts.some(binds) || (at.node.type === 'for_statement' && at.node.get('left').text === name))
      return true;
  }
  return scope.get('parameters').parts.some((parameter) => (parameter.parts[0] ?? parameter).text === name);
}

export const loopControl: Mutator = ({ node }) => {
  if (node.type === 'break_statement') return [edit('loop-control', node, 'continue')];
  return node.type === 'continue_statement' ? [edit('loop-control', node, 'break')] : [];
};

/** A coroutine is always true. Elsewhere, one that is not awaited crashes or is a removed statement. */
export const removedAwait: Mutator = (site) => {
  const [value] = site.node.type === 'await' && isTested(site) ? site.node.parts : [];
  return value ? [edit('removed-await', { start: site.node.start, end: value.start }, '', value.text)] : [];
};

const NEUTRAL_VALUES: readonly (readonly [RegExp, string])[] = [
  [/^Optional\b|\| ?None$|^None ?\|/, 'None'],
  [/^bool$/, 'False'],
  [/^(int|float)$/, '0'],
  [/^str$/, '""'],
  [/^bytes$/, 'b""'],
  [/^(list|List|Sequence|Iterable|Collection)\b/, '[]'],
  [/^(dict|Dict|Mapping|MutableMapping)\b/, '{}'],
  [/^(set|Set)\b/, 'set()'],
  [/^(tuple|Tuple)(\[.*\.\.\.\])?$/, '()'],
];

/** The emptiest value of the type that a function declares. */
export function neutralValueOf(definition: Node): string {
  const declared = definition.child('return_type')?.text.replace(/['"]|\b\w+\.(?=\w)/g, '') ?? '';
  return NEUTRAL_VALUES.find(([type]) => type.test(declared))?.[1] ?? 'None';
}

export const emptiedBody: Mutator = ({ node }) => {
  if (node.type !== 'function_definition' || isStub(node) || holdsNothingTelling(node)) return [];
  const body = blockOf(node).filter((statement) => !isFiller(statement));
  const [first, last] = [body[0], body.at(-1)];
  if (!first || !last || /^return(\s+None)?$/.test(first.text)) return [];
  let yields = false;
  for (const statement of body) {
    statement.walk((inner) => {
      yields ||= inner.type === 'yield';
      return !/^(function_definition|lambda)$/.test(inner.type);
    });
  }
  const replacement = yields ? emptyGenerator(node) : `return ${neutralValueOf(node)}`;
  return [{ ...edit('emptied-body', { start: first.start, end: last.end }, replacement), about: node }];
};

/** A context manager that never yields only crashes. */
function emptyGenerator(definition: Node): string {
  const above = definition.source.text.slice(Math.max(0, definition.start - 80), definition.start);
  return /contextmanager\s*$/.test(above) ? 'yield' : 'return; yield';
}

export const isPlainValue = (node: Node): boolean => node.type === 'subscript' || dottedText(node) !== '';
