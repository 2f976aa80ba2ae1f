import type { Expr } from '../../../model/code.js';
import { append, memoize, memoizeWeakly } from '../../../model/collections.js';
import type { Escape, Sources } from '../../../model/escapes.js';
import { type Definition, symbolOf } from '../../../model/facts.js';
import { lastName, someExpr } from '../../../model/walk.js';
import { localsOf } from '../../symbols/locals.js';
import { definitionsIn, type Target } from '../../symbols/modules.js';
import { vocabularyOf } from '../../vocabulary.js';
import { stemOf } from '../corpus.js';
import type { Graph } from '../graph.js';
import { type DynamicUse, dynamicUsesIn } from '../references.js';

const PLACEHOLDER = /%[sdr]|\{[^}]*\}/;
/** The start of a name in a string that goes on with a placeholder or a sum. */
const BUILT_NAME = /["'`](_*[a-z]+_?)(?:%s|\$?\{|["'`]\s*\+)/g;
const MAX_HOPS = 3;

type Fit = 'close' | 'loose' | 'none';

/**
 * Code that may get at a definition under a name that it computes. For one that tests call by its name, it
 * is not enough that code nearby looks up or loads something: the object or the form of the name has to fit.
 */
export function lookedUp(definition: Definition, isCalledByName: boolean, graph: Graph): Escape | null {
  const { resolver, corpus, meter } = graph;
  const { owner, path } = definition;
  const family = owner?.kind === 'class' ? resolver.lineage(owner).classes : [];
  const word = owner?.name ?? stemOf(path);
  const nearby = [...corpus.mentioning(word, path, 'test'), ...corpus.mentioning(word, path, 'code')];
  for (const file of new Set([path, ...family.map((type) => type.path), ...nearby])) {
    for (const user of graph.dynamicDefinitions(file)) {
      meter.examine(user);
      const fits = dynamicUsesIn(user).map((use) => fitOf(use, user, definition, graph));
      if (
        fits.includes('close') ||
        (fits.includes('loose') && (!isCalledByName || vocabularyOf(user).listsMembers.test(user.text)))
      )
        return { kind: 'computed-name', reason: `${symbolOf(user) || file} looks code up by a computed name` };
    }
  }
  return null;
}

/** A dispatcher builds names such as `visit_` plus a node's kind. */
export function namedByPrefix(
  { name, path, owner }: Definition,
  isCalledByName: boolean,
  { corpus }: Graph,
): Escape | null {
  const prefix = /^_*[a-z]+(_|(?=[A-Z]))/.exec(name)?.[0];
  const builders = (prefix && buildersByPrefix(corpus)(corpus.files(path, 'code')).get(prefix)) || [];
  const inSight = (file: string): boolean => file === path || corpus.mentions(file, owner?.name ?? stemOf(path));
  const file = builders.find((each) => !isCalledByName || inSight(each));
  return file ? { kind: 'computed-name', reason: `${file} builds names that start with ${prefix}` } : null;
}

const buildersByPrefix = memoizeWeakly(({ tree }: Sources) =>
  memoize((files: readonly string[]): Map<string, string[]> => {
    const builders = new Map<string, string[]>();
    tree.preload(files);
    for (const file of files)
      for (const [, prefix = ''] of (tree.text(file) ?? '').matchAll(BUILT_NAME)) append(builders, prefix, file);
    return builders;
  }),
);

function fitOf({ operator, operands }: DynamicUse, user: Definition, wanted: Definition, graph: Graph): Fit {
  const [object, key] = operands;
  if (operator === 'load') return wanted.owner ? 'none' : 'loose';
  if (operator !== 'lookup' || !object) return 'none';
  const pieces = key ? piecesOf(key, user) : [null];
  if (!patternOf(pieces).test(wanted.name)) return 'none';
  const holders = graph.resolver.values(object, user).filter((target) => mayHold(target, object, user, wanted, graph));
  if (!holders.length) return 'none';
  if (pieces.length > 1) return 'close';
  // A test's names are written in the tests, where the search for the name finds them.
  if (graph.project.roleOf(user) === 'test') return 'loose';
  return wanted.owner && holders.every(({ kind }) => kind === 'unknown') ? 'loose' : 'close';
}

function mayHold(target: Target, object: Expr, user: Definition, wanted: Definition, { resolver }: Graph): boolean {
  const { owner, name, path } = wanted;
  if (target.kind === 'module')
    return owner
      ? resolver.modules.includes(target, path)
      : definitionsIn(resolver.modules.member(target, name)).includes(wanted);
  if (!owner) return target.kind !== 'instance' && user.path === path && isOwnNamespace(object, user);
  if (target.kind === 'unknown') return true;
  const type = target.kind === 'instance' ? target.of : target.kind === 'definition' ? target.definition : null;
  return (
    type !== null && (resolver.lineage(owner).classes.includes(type) || resolver.lineage(type).classes.includes(owner))
  );
}

/** A module that is passed on as a value is an escape of its own, so only a file's way to name itself counts here. */
function isOwnNamespace(object: Expr, user: Definition): boolean {
  const values = object.kind === 'name' ? (localsOf(user).values.get(object.name) ?? []) : [];
  return [object, ...values].some(
    (value) => value !== null && someExpr(value, (part) => vocabularyOf(user).ownNamespace.test(lastName(part))),
  );
}

/** The fixed parts of a string in order, with null for each part that is computed. */
export function piecesOf(text: Expr, user: Definition, hops = 0): (string | null)[] {
  if (text.kind === 'literal') return [text.value];
  if (text.kind === 'name') {
    const { values, parameters } = localsOf(user);
    const [value, ...others] = values.get(text.name) ?? [];
    const isFixed = value && !others.length && !parameters.has(text.name) && hops < MAX_HOPS;
    return isFixed ? piecesOf(value, user, hops + 1) : [null];
  }
  if (text.kind === 'operation' && (text.operator === 'template' || text.operator === '+'))
    return text.operands.flatMap((part) => piecesOf(part, user, hops));
  const format = formatOf(text, user);
  if (format?.kind !== 'literal') return [null];
  return format.value.split(PLACEHOLDER).flatMap((piece, index) => (index ? [null, piece] : [piece]));
}

function formatOf(text: Expr, user: Definition): Expr | undefined {
  if (text.kind === 'operation') return text.operator === '%' ? text.operands[0] : undefined;
  return text.kind === 'call' && text.callee.kind === 'member' && vocabularyOf(user).formatCalls.test(text.callee.name)
    ? text.callee.object
    : undefined;
}

/** Only the two ends count, so that no name makes the match slow. */
function patternOf(pieces: readonly (string | null)[]): RegExp {
  const [start, end] = [pieces[0], pieces.at(-1)].map((piece) => (/^\w*$/.test(piece ?? '') ? (piece ?? '') : ''));
  return new RegExp(`^(?=${start}).*${end}$`, 'i');
}
