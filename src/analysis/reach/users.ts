import type { Tier } from '../../model/escapes.js';
import { DEFAULT_EXPORT, type Definition, type FileFacts } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { wordPattern } from '../../model/words.js';
import { fixtureName } from '../symbols/fixtures.js';
import { isReceiver, localsOf } from '../symbols/locals.js';
import { definitionsIn, type Target } from '../symbols/modules.js';
import { definitionsNamed, has, ownersOf } from '../symbols/outline.js';
import { fittingOverloads } from '../symbols/overloads.js';
import { vocabularyOf } from '../vocabulary.js';
import { stemOf } from './corpus.js';
import type { Graph } from './graph.js';
import { mocksIn, type PlacedMock } from './mocks.js';
import { type Reference, referencesTo, textsIn } from './references.js';

/** What looking at one more definition or file showed. Every look is reported, so that a search can stop after it. */
export type SearchStep =
  | {
      readonly kind: 'use';
      readonly user: Definition;
      readonly certain: boolean;
      readonly references: readonly Reference[];
      /** It asks for an address that the definition is registered under. */
      readonly byAddress?: boolean;
    }
  | { readonly kind: 'mock'; readonly placed: PlacedMock }
  | { readonly kind: 'doubt'; readonly reason: string }
  | { readonly kind: 'nothing' };

const NOTHING: SearchStep = { kind: 'nothing' };

/** The definitions of one tier that refer to `used`, found through its name and the names that it is given elsewhere. */
export function* usersOf(
  used: Definition,
  tier: Tier,
  graph: Graph,
  within?: (path: string) => boolean,
): Generator<SearchStep> {
  const { corpus, project } = graph;
  const own = project.facts(used.path);
  if (!own || !used.name) return;
  const local = isFileLocal(used, own);
  const words = local ? [searchName(used)] : spellingsOf(used, graph);
  for (const word of words) {
    for (const path of local
      ? corpus.tiersOf(used.path).includes(tier)
        ? [used.path]
        : []
      : corpus.mentioning(word, used.path, tier)) {
      if (within?.(path) === false || isOutOfSight(used, path, graph)) continue;
      graph.meter.visitFile();
      const facts = project.facts(path);
      if (facts?.problem) yield { kind: 'doubt', reason: `${path} names it and could not be parsed` };
      else if (facts) yield* usersIn(facts, used, tier, graph);
      yield NOTHING;
    }
  }
}

/** Every class has a constructor of the same name, and its subclasses are found as users of the class. */
function isOutOfSight(used: Definition, path: string, { corpus }: Graph): boolean {
  return used.owner !== null && has(used, 'constructor') && !corpus.mentions(path, used.owner.name);
}

function searchName(used: Definition): string {
  return used.kind === 'function' && has(used, 'fixture') ? fixtureName(used) : used.name;
}

function isFileLocal(used: Definition, facts: FileFacts): boolean {
  if (used.owner) return used.owner.kind === 'suite' || vocabularyOf(used).fileLocalMembers.test(used.name);
  const exports = facts.exports();
  return (
    exports !== null &&
    !has(used, 'fixture') &&
    !exports.some((entry) => entry.kind === 'local' && entry.local === used.name)
  );
}

/** The words of which any file that uses the definition holds one. Each alias is found as its file is read. */
function spellingsOf(used: Definition, graph: Graph): Set<string> {
  const words = graph.aliases(used);
  const mockedAs = used.owner && graph.project.languageOf(used.path)?.mockedAs?.(used.name);
  if (mockedAs) words.add(mockedAs);
  const exports = used.owner ? [] : (graph.project.facts(used.path)?.exports() ?? []);
  const exported = exports.flatMap((entry) =>
    entry.kind === 'local' && entry.local === used.name ? [entry.exported] : [],
  );
  for (const word of [searchName(used), ...exported]) words.add(word === DEFAULT_EXPORT ? stemOf(used.path) : word);
  if (used.name === DEFAULT_EXPORT || exported.includes(DEFAULT_EXPORT)) words.add(stemOf(used.path));
  return words;
}

function* usersIn(facts: FileFacts, used: Definition, tier: Tier, graph: Graph): Generator<SearchStep> {
  const names = [...namesIn(facts, used, graph)];
  const users = [...new Set(names.flatMap((name) => graph.corpus.definitionsMatching(facts.path, wordPattern(name))))];
  const touchedFirst = (user: Definition): number => (graph.touchedTests.has(user) ? 0 : 1);
  for (const user of users.sort((left, right) => touchedFirst(left) - touchedFirst(right))) {
    const isInTier = (graph.project.roleOf(user) === 'test') === (tier === 'test');
    if (!isInTier || user === used || onlySharesName(user, names)) continue;
    graph.meter.examine(user);
    if (user.detail().problem) yield { kind: 'use', user, certain: false, references: [] };
    for (const placed of mocksIn(user)) if (graph.mocks.standsFor(placed, used)) yield { kind: 'mock', placed };
    yield useBy(user, used, names, graph);
  }
}

/** A function whose source holds the name once, as its own, need not be parsed. */
function onlySharesName({ kind, name, text }: Definition, names: readonly string[]): boolean {
  const count = (word: string): number => text.match(wordPattern(word))?.length ?? 0;
  return kind === 'function' && names.includes(name) && names.every((word) => count(word) === Number(word === name));
}

/** The names under which a file may know the definition. Those that it passes on are searched for as well. */
function namesIn(facts: FileFacts, used: Definition, graph: Graph): Set<string> {
  const spellings = graph.aliases(used);
  const names = new Set([searchName(used), ...spellings].filter((name) => name !== DEFAULT_EXPORT || used.owner));
  if (used.owner) return names;
  const { modules } = graph.resolver;
  const exports = facts.exports();
  const mayRename = ({ name, module }: { name: string | null; module: string }): boolean =>
    name === null || name === DEFAULT_EXPORT
      ? exports !== null && [...spellings].some((word) => module.includes(word) || /^[./]+$/.test(module))
      : names.has(name);
  const leadsHere = (entry: { name: string | null; module: string }): boolean =>
    mayRename(entry) &&
    modules
      .imported(entry, facts.path)
      .flatMap((target) => (target.kind === 'module' ? modules.member(target, DEFAULT_EXPORT) : [target]))
      .some((target) => (target.kind === 'definition' ? target.definition === used : target.kind === 'unknown'));
  const locals = new Set(
    facts.imports().flatMap((entry) => (entry.local && entry.local !== '*' && leadsHere(entry) ? [entry.local] : [])),
  );
  for (const name of locals) {
    names.add(name);
    if (!exports) spellings.add(name);
  }
  for (const entry of exports ?? []) {
    const passesOn = entry.kind === 'local' ? locals.has(entry.local) : entry.exported !== '*' && leadsHere(entry);
    if (passesOn) spellings.add(entry.exported === DEFAULT_EXPORT ? stemOf(facts.path) : entry.exported);
  }
  return names;
}

function useBy(user: Definition, used: Definition, names: readonly string[], graph: Graph): SearchStep {
  if (used.kind === 'function' && has(used, 'fixture') && user.detail().fixtures.includes(fixtureName(used))) {
    const given = graph.resolver.fixtures.askedBy(user, fixtureName(used));
    return given && given !== used ? NOTHING : { kind: 'use', user, certain: given === used, references: [] };
  }
  const all = names
    .flatMap((name) => referencesTo(user, name))
    .map((reference) => ({ reference, match: matchOf(reference, user, used, graph) }));
  for (const match of ['certain', 'possible']) {
    const references = all.filter((found) => found.match === match).map((found) => found.reference);
    if (references.length) return { kind: 'use', user, certain: match === 'certain', references };
  }
  const inText = new RegExp(
    `(^|[.:])${wordPattern(used.name).source}($|\\()|import .*${wordPattern(used.name).source}`,
  );
  const texts = vocabularyOf(user).exportLists.test(user.name) ? [] : textsIn(user).filter((text) => inText.test(text));
  if (graph.project.roleOf(user) !== 'test' && texts.some((text) => /^[\w.]+[.:]\w+$/.test(text))) {
    return graph.escapes.mayRun(user.path) ? { kind: 'doubt', reason: `${user.path} names it in a string` } : NOTHING;
  }
  return texts.length ? { kind: 'use', user, certain: false, references: [] } : NOTHING;
}

function matchOf(
  { expr, call }: Reference,
  user: Definition,
  used: Definition,
  graph: Graph,
): 'certain' | 'possible' | 'other' {
  const { resolver } = graph;
  const named = resolver.resolve(expr, user);
  const targets = call ? fittingOverloads(named, call, graph.project) : named;
  const whole = (target: Target): Target[] =>
    target.kind === 'module' ? resolver.modules.member(target, DEFAULT_EXPORT) : [target];
  const meant = definitionsIn(targets.flatMap(whole));
  const overloads = meant.filter(({ signature }) => signature !== undefined);
  const isOtherOverload = ({ signature }: Definition): boolean => signature !== used.signature;
  if (meant.some((found) => found === used || isTwin(found, used)))
    return overloads.some(isOtherOverload) ? 'possible' : 'certain';
  // The arguments chose another overload of the same class.
  if (overloads.length && overloads.every((found) => found.owner === used.owner)) return 'other';
  const unresolved = targets.some((target) => target.kind === 'unknown');
  // A plain name in a base class may run a subclass's override.
  const isOverridden = ({ owner: base }: Definition): boolean =>
    base?.opensScope === true && used.owner !== null && resolver.hierarchy.isSubtype(used.owner, base);
  if (expr.kind === 'name' && meant.some(isOverridden)) return 'possible';
  if (expr.kind !== 'member') return unresolved && isUnbound(lastName(expr), user) ? 'possible' : 'other';
  const { owner } = used;
  if (owner?.kind !== 'class') return unresolved ? 'possible' : 'other';
  const receivers = resolver.values(expr.object, user);
  const mayBeOwner = (receiver: Target): boolean =>
    receiver.kind === 'instance' && !receiver.exact && resolver.hierarchy.isSubtype(owner, receiver.of);
  if (receivers.some(mayBeOwner)) return overloads.some(isOtherOverload) ? 'possible' : 'certain';
  const closed = (receiver: Target): boolean =>
    receiver.kind === 'module' ||
    (!unresolved && (receiver.kind === 'definition' || (receiver.kind === 'instance' && receiver.exact)));
  if (receivers.every(closed)) return 'other';
  return unresolved && !isReceiver(expr.object) && isTelling(used, user, graph) ? 'certain' : 'possible';
}

/** A getter and its setter, or two definitions under a condition, share one name. */
function isTwin(left: Definition, right: Definition): boolean {
  return (
    left.path === right.path &&
    left.owner === right.owner &&
    left.name === right.name &&
    left.signature === right.signature
  );
}

function isUnbound(name: string, user: Definition): boolean {
  const { parameters, values } = localsOf(user);
  return !parameters.has(name) && !values.has(name);
}

/** A member's name alone identifies it when no built-in has it, and its class is in sight or no other class has it. */
function isTelling(member: Definition, user: Definition, graph: Graph): boolean {
  const { project, corpus } = graph;
  if (project.languageOf(member.path)?.builtinMembers.has(member.name)) return false;
  const rivals = (path: string): boolean =>
    definitionsNamed(project.facts(path), member.name).some(
      (found) => found.owner?.kind === 'class' && found.owner !== member.owner,
    );
  const inSight = user.path === member.path || ownersOf(member).some((owner) => corpus.mentions(user.path, owner.name));
  return inSight || (/[a-z][A-Z]|[a-z]_[a-z]/.test(member.name) && !rivals(user.path) && !rivals(member.path));
}
