// Retries that test code asks for: on a test, its suite or its file, or in a set-up file for all tests.
import type { Analysis } from '../analysis/index.js';
import { definitionsIn } from '../analysis/symbols/modules.js';
import { has, ownersOf } from '../analysis/symbols/outline.js';
import type { Resolver } from '../analysis/symbols/resolver.js';
import type { ChangedFile } from '../model/change.js';
import type { Expr } from '../model/code.js';
import { groupBy, memoize } from '../model/collections.js';
import { type Definition, testName } from '../model/facts.js';
import { printExpr } from '../model/print.js';
import { applying, type Candidate } from '../model/rule.js';
import { childrenOf, expressionsOf, ownSteps } from '../model/walk.js';
import { excerpt, firstFew } from '../model/words.js';
import { RUNNERS } from '../runners/index.js';
import { evaluator } from '../runners/settings/evaluate.js';
import type { Weakness } from '../runners/settings/model.js';
import { retrying } from '../runners/settings/retries.js';
import { Collection } from './collection/collection.js';
import { isTestOrSetUp, MAY_RETRY, SET_UP } from './files.js';

interface Request {
  /** The test, suite or class that it holds for; null for the file. */
  readonly scope: Definition | null;
  /** Undefined where it turns retries off. */
  readonly weakness: Weakness | undefined;
}

/** Tests that had to pass at the first try, and no longer do. */
export async function newRetries(files: readonly ChangedFile[], change: Analysis): Promise<Candidate[]> {
  for (const project of [change.base, change.head])
    await project.loadLanguages(change.files.map(({ path }) => path).filter((path) => SET_UP.test(path)));
  const [base, head] = [requestReader(change.baseQuality.resolver), requestReader(change.quality.resolver)];
  const inForce = (test: Definition, requestsIn: typeof base): Weakness | undefined =>
    [test, ...ownersOf(test), null]
      .map((scope) => requestsIn(test.path).findLast((request) => request.scope === scope))
      .find(Boolean)?.weakness;
  const paths = new Set(files.map(({ path }) => path));
  const retried = [...change.tests.touched, ...change.tests.kept].flatMap(({ test, before }) => {
    const cause = before && paths.has(test.path) && inForce(test, head);
    return before && cause && !inForce(before, base) ? [{ test, before, cause }] : [];
  });
  const runs = retried.length > 0 ? await (await import('./collection/runs.js')).openRuns(change) : null;
  const byCause = groupBy(
    retried.filter(({ before }) => !runs?.wasRetried(before)),
    ({ cause }) => cause,
  );
  const ofTests = [...byCause].map(([cause, group]) => {
    const names = [...new Set(group.map(({ test }) => `\`${testName(test)}\``))];
    return finding(cause, `${firstFew(names, 2)} now ${names.length > 1 ? 'pass' : 'passes'} after a failed try`);
  });

  const forAll = (path: string, requestsIn: typeof base): Weakness[] =>
    requestsIn(path).flatMap(({ scope, weakness }) => (!scope && weakness) || []);
  const hadRetries = (): boolean => change.files.some(({ oldPath }) => forAll(oldPath, base).length > 0);
  const ofSetUp = files
    .filter(({ path }) => change.head.testsIn(path).length === 0 && (SET_UP.test(path) || !change.head.collects(path)))
    .flatMap(({ path }) => forAll(path, head).slice(0, 1))
    .filter(() => !hadRetries() && change.base.tree.paths.some((path) => change.base.collects(path)))
    .map((cause) => finding(cause, 'The tests that this file sets up now pass after a failed try'));
  return [...ofTests, ...ofSetUp];
}

function finding({ path, line, text, isComputed }: Weakness, what: string): Candidate {
  return {
    file: path,
    line,
    message: `${what}, because of \`${excerpt(text, 60)}\`.`,
    help: 'Fix what makes the test fail now and then, or say in the pull request why it needs more tries.',
    evidence: { kind: 'retried', cause: excerpt(text) },
    key: `retried ${text} ${what}`,
    mitigations: applying({ 'computed-count': isComputed === true }),
  };
}

function requestReader(resolver: Resolver): (path: string) => Request[] {
  const { project } = resolver;
  const { settingsText } = new Collection(resolver);

  const askedBy = (expr: Expr, at: Definition, isAttached: boolean, home = at): Request[] => {
    const facts = project.facts(home.path);
    if (!facts) return [];
    const context = { evaluate: evaluator(facts), isAttached, settingsText };
    const request = RUNNERS.map((runner) => runner.retriesIn?.(expr, context)).find(Boolean);
    if (!request) return isAttached ? [] : childrenOf(expr).flatMap((inner) => askedBy(inner, at, false));
    const [weakness] = retrying({ path: at.path, line: expr.line, text: shortened(expr) }, request.count);
    return [{ scope: request.isForFile ? null : scopeOf(expr, at, facts.definitions), weakness }];
  };

  // A mark may have a name of its own:
  //   unsteady = pytest.mark.flaky(reruns=3)
  const behind = (decorator: Expr, at: Definition): Request[] =>
    definitionsIn(decorator.kind === 'call' ? [] : resolver.resolve(decorator, at))
      .filter(({ kind }) => kind === 'variable')
      .flatMap((variable) =>
        variable
          .detail()
          .body.flatMap((step) =>
            step.kind === 'assign' ? askedBy({ ...step.value, line: decorator.line }, at, true, variable) : [],
          ),
      );

  const requestsOf = (definition: Definition): Request[] => {
    if (!MAY_RETRY.test(definition.text)) return [];
    const { decorators, options, body } = definition.detail();
    const attached = isCarrier(definition) ? [...decorators, ...(options ? [options] : [])] : [];
    const statements = takesEffect(definition) ? ownSteps(body) : [];
    return [
      ...attached.flatMap((expr) => [...askedBy(expr, definition, true), ...behind(expr, definition)]),
      ...statements.flatMap(expressionsOf).flatMap((expr) => askedBy(expr, definition, false)),
    ];
  };
  return memoize((path: string) =>
    isTestOrSetUp(path, project) ? (project.facts(path)?.definitions.flatMap(requestsOf) ?? []) : [],
  );
}

function isCarrier({ kind }: Definition): boolean {
  return kind === 'test' || kind === 'suite' || kind === 'class';
}

/** The runner runs or reads it unasked, unlike a helper or a constant. */
function takesEffect(definition: Definition): boolean {
  const { kind, name } = definition;
  return kind === 'test' || kind === 'code' || has(definition, 'hook') || /^pytest(mark$|_)/.test(name);
}

/** A statement holds for its suite, unless it is chained to a declaration:  it('saves', ...).retries(2) */
function scopeOf(expr: Expr, at: Definition, all: readonly Definition[]): Definition | null {
  if (isCarrier(at)) return at;
  const declared = all.find((each) => isCarrier(each) && each.start >= at.start && each.end <= at.end);
  return isChained(expr) ? (declared ?? at) : at.owner;
}

function isChained(expr: Expr): boolean {
  return expr.kind === 'call' && expr.callee.kind === 'member' && /^(call|operation)$/.test(expr.callee.object.kind);
}

function shortened(expr: Expr): string {
  return isChained(expr) ? printExpr(expr).replace(/^.*\)(?=\.\w+\()/s, '') : printExpr(expr);
}
