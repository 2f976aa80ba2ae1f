// Tests whose checks look at something that stands in for the code: its source text, or a copy of it.
import { posix } from 'node:path';
import type { Change } from '../../model/change.js';
import type { Check, Expr, Steps } from '../../model/code.js';
import { distinct, memoize, memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { lastName, visitExpr, visitSteps } from '../../model/walk.js';
import { wordsIn } from '../../model/words.js';
import { isSource } from '../classify.js';
import type { Graph } from '../reach/graph.js';
import { type Placed, valuesGiven } from '../symbols/given.js';
import { resultsOf } from '../symbols/locals.js';
import { definitionsIn, type Target } from '../symbols/modules.js';
import { definitionsNamed } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import { testCodeOf } from '../symbols/test-code.js';
import { vocabularyOf } from '../vocabulary.js';

const MAX_PARTS = 2000;
/** A check of more files than this is about a convention. */
const MAX_FILES = 2;
/** The share of their words that a copy and its original have in common, when they have one name. */
const ALIKE = 0.6;
/** A shorter body is the same as another by chance. */
const LEAST_COPY_LENGTH = 50;

/** Whether a test, or test code that it uses, calls production code or may do so. */
export function runsProductionCode(test: Definition, { resolver, project, addresses }: Graph): boolean {
  return testCodeOf(test, resolver).some((scope) => {
    let runs = addresses.askedBy(scope).length > 0;
    visitSteps(scope.detail().body, {
      expr: (expr, parent) => {
        if (expr.kind === 'operation') runs ||= expr.operator === 'load' || expr.operator === 'spawn';
        if ((expr.kind !== 'name' && expr.kind !== 'member') || parent?.kind === 'member') return;
        if (parent?.kind === 'call' && vocabularyOf(scope).sourceReaders.test(lastName(parent))) return;
        runs ||= definitionsIn(resolver.resolve(expr, scope)).some((used) => project.roleOf(used) === 'production');
      },
    });
    return runs;
  });
}

/** The production files in whose text a check looks for something:  assert "timeout=10" in read(FEED_SOURCE) */
export function searchedFiles(check: Check, test: Definition, { resolver, project }: Graph): string[] {
  const isRead = ({ expr, scope }: Placed): boolean =>
    expr.kind === 'call' && vocabularyOf(scope).fileReaders.test(lastName(expr));
  if (!check.subject || isBan(check)) return [];
  const parts = originsOf({ expr: check.subject, scope: test }, resolver);
  // Two files that are compared are kept in step, which no run could show.
  const isOtherRead = (part: Placed): boolean => isRead(part) && !parts.some(({ expr }) => expr === part.expr);
  if (check.expected && originsOf({ expr: check.expected, scope: test }, resolver).some(isOtherRead)) return [];
  const inspected = parts.flatMap(({ expr, scope }) =>
    expr.kind === 'call' && vocabularyOf(scope).sourceReaders.test(lastName(expr))
      ? expr.args.flatMap(({ value }) => resolver.resolve(value, scope))
      : [],
  );
  const texts = parts.flatMap(({ expr }) => (expr.kind === 'literal' && expr.type === 'string' ? [expr.value] : []));
  const named = filesNamedBy([...(parts.some(isRead) ? texts : []), ...importedTexts(parts, resolver)], test, resolver);
  const files = distinct([
    ...named,
    ...[...inspected, ...(parts.some(isRead) ? locatedModules(parts, resolver) : [])].flatMap((target) =>
      target.kind === 'module' ? [target.path] : definitionsIn([target]).map(({ path }) => path),
    ),
  ]).filter((path) => project.classOf(path) === 'production');
  return files.length > MAX_FILES ? [] : files;
}

/** The production function of which a check calls a copy that the test code holds. */
export function copiedFunction(check: Check, test: Definition, change: Change, graph: Graph): Definition | undefined {
  const { resolver, project, corpus } = graph;
  const calls = check.subject ? originsOf({ expr: check.subject, scope: test }, resolver) : [];
  for (const { expr, scope } of calls) {
    if (expr.kind !== 'call') continue;
    const name = lastName(expr);
    const bodies = [
      ...resolver
        .callees(expr, scope)
        .flatMap((own) => (own.kind === 'function' && project.roleOf(own) === 'test' ? [own.detail().body] : [])),
      ...valuesGiven({ expr: expr.callee, scope }, resolver).flatMap((own) =>
        own?.expr.kind === 'function' ? [own.expr.body] : [],
      ),
    ];
    for (const body of bodies) {
      const files = change.files.filter((file) => file.class === 'production').map(({ path }) => path);
      const namesakes = [...files, ...corpus.namesakesOfTest(test.path)].flatMap((path) =>
        definitionsNamed(project.facts(path), name),
      );
      const text = textOf(body);
      const original =
        namesakes.find(
          (found) =>
            found.kind === 'function' && project.roleOf(found) === 'production' && isAlike(body, found.detail().body),
        ) ??
        change.units.find(
          ({ definition }) => text.length >= LEAST_COPY_LENGTH && textOf(definition.detail().body) === text,
        )?.definition;
      if (original) return original;
    }
  }
  return undefined;
}

const textOf = memoizeWeakly(printSteps);

function isAlike(left: Steps, right: Steps): boolean {
  const [one, other] = [new Set(wordsIn(textOf(left))), new Set(wordsIn(textOf(right)))];
  return [...one].filter((word) => other.has(word)).length >= ALIKE * Math.max(one.size, other.size, 1);
}

/** A check that text is absent, or occurs no more than so often. */
function isBan({ negated, kind, expected, comparison }: Check): boolean {
  const expectsNothing = kind === 'exact' && /^(false|0|-1|null|undefined|\[\])$/.test(printExpr(expected));
  const isCapped = comparison?.startsWith('<') === true && expected?.kind === 'literal';
  return negated || expectsNothing || isCapped || kind === 'throws' || kind === 'snapshot';
}

/** All the expressions that a value is made from, through variables, fixtures and helpers of the test code. */
function originsOf(start: Placed, resolver: Resolver): Placed[] {
  const found = new Map<Expr, Placed>();
  const add = ({ expr, scope }: Placed): void =>
    visitExpr(expr, {
      expr: (part) => void (found.size < MAX_PARTS && !found.has(part) && found.set(part, { expr: part, scope })),
    });
  const isTestCode = (definition: Definition): boolean => resolver.project.roleOf(definition) === 'test';
  add(start);
  for (const placed of found.values()) {
    const { expr, scope } = placed;
    for (const given of valuesGiven(placed, resolver)) if (given && isTestCode(given.scope)) add(given);
    const fixture = expr.kind === 'name' ? resolver.fixtures.askedBy(scope, expr.name) : undefined;
    const givers = fixture ? [fixture] : expr.kind === 'call' ? resolver.callees(expr, scope).filter(isTestCode) : [];
    for (const giver of givers) for (const result of resultsOf(giver)) add({ expr: result, scope: giver });
  }
  return [...found.values()];
}

/** The modules that are asked for their own file, unless that only leads on to another. */
function locatedModules(parts: readonly Placed[], resolver: Resolver): Target[] {
  if (parts.some(({ expr, scope }) => vocabularyOf(scope).otherPaths.test(lastName(expr)))) return [];
  return parts.flatMap(({ expr, scope }) =>
    expr.kind === 'member' && vocabularyOf(scope).ownFile.test(expr.name) ? resolver.resolve(expr.object, scope) : [],
  );
}

/** The paths of the files that are imported as text:  import source from './feed.ts?raw' */
function importedTexts(parts: readonly Placed[], { project }: Resolver): string[] {
  return parts.flatMap(({ expr, scope }) => {
    const { textImports } = vocabularyOf(scope);
    const imports = expr.kind === 'name' ? (project.facts(scope.path)?.imports() ?? []) : [];
    return imports
      .filter(({ local, module }) => local === lastName(expr) && textImports.test(module))
      .map(({ module }) => module.replace(textImports, ''));
  });
}

/** The source files that the strings spell, whole or in pieces:  join(ROOT, "news", fileName) */
function filesNamedBy(texts: readonly string[], test: Definition, { project }: Resolver): string[] {
  const segments = new Set([...texts, posix.dirname(test.path)].flatMap((text) => text.split(/[\\/]/)));
  const unwritten = memoize((path: string) => path.split('/').filter((segment) => !segments.has(segment)).length);
  return distinct(texts)
    .filter(isSource)
    .flatMap((text) => {
      const tail = `/${text.replaceAll('\\', '/').replace(/^(\.*\/)+/, '')}`;
      const [best, next] = project.tree.paths
        .filter((path) => path.endsWith(tail) || path === tail.slice(1))
        .sort((left, right) => unwritten(left) - unwritten(right));
      return best && unwritten(best) <= 1 && (!next || unwritten(next) > unwritten(best)) ? [best] : [];
    });
}
