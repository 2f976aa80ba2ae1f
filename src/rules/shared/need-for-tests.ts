// What kind of work a production change is, and so how much a maintainer would miss its tests.

import { posix } from 'node:path';
import type { Analysis } from '../../analysis/index.js';
import { asksForPlatform } from '../../languages/surroundings.js';
import type { BehaviourChange, ChangeUnit, Project } from '../../model/change.js';
import type { Expr } from '../../model/code.js';
import { memoize, memoizeWeakly, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { applying } from '../../model/rule.js';
import { visitSteps } from '../../model/walk.js';

export type ChangedPart = BehaviourChange & { readonly path: string };

/** In statements. */
const SIZEABLE = 4;
const REWRITTEN = 3;
const SAYS_FIX = /\b(fix(e[sd])?|bug ?fix|hotfix|regression|crash(es)?)\b/i;
/** "Fix a typo" and "fix(types): ..." mend nothing that a test could show. */
const SAYS_UPKEEP =
  /\b(typos?|spelling|lint\w*|format(ting)?|typings?|type (hints?|annotations?|errors?)|docs?|build|ci|warnings?)\b|\(types?\)/i;
/** Work on speed, or for a linter, means to keep the behaviour too. */
const SAYS_REFACTORING =
  /^\W*(\w+: *)?(refactor|clean ?up|simplif|tidy|rename|extract|(add |improve )?typ(es|ing)\b|perf\b|optimi[sz]e|speed up|fix:? (\w+ )?(lint(er|ing|s)?|clippy) (issue|warning|error|finding)s?\W*$)|^(?!fix)\w+\((refactor|perf)\w*\)/i;

/** Later commits often say "fix" of the pull request's own mistakes, so the first one speaks for it. */
export function isCalledFix({ comparison }: Analysis): boolean {
  const [first = ''] = comparison.headlines();
  return SAYS_FIX.test(first) && !SAYS_UPKEEP.test(first);
}

export function isCalledRefactoring({ comparison }: Analysis): boolean {
  const subjects = comparison.headlines();
  return subjects.length > 0 && subjects.every((subject) => SAYS_REFACTORING.test(subject));
}

function clausesOf(condition: Expr): string[] {
  return condition.kind === 'operation' && ['and', 'or', 'not'].includes(condition.operator)
    ? condition.operands.flatMap(clausesOf)
    : [printExpr(condition)];
}

/** One entry for each clause of a condition and each error path: `if a and b: raise E` has three. */
const decisionsIn = memoizeWeakly((definition: Definition): string[] => {
  const found: string[] = [];
  visitSteps(definition.detail().body, {
    step(step): void {
      if (step.kind === 'branch') found.push(...clausesOf(step.condition));
      if (step.kind === 'throw') found.push('throw');
      if (step.kind === 'try') found.push(...step.handlers.map(() => 'catch'));
    },
    expr(expr): void {
      if (expr.kind === 'operation' && expr.operator === 'conditional')
        found.push(...expr.operands.slice(0, 1).flatMap(clausesOf));
    },
  });
  return found;
});

/** Empty unless a function has more decisions than it had, since a reworded condition is no new one. */
export function newDecisions({ definition, before, kinds }: BehaviourChange): string[] {
  // Without a parser, the text shows that there is a new one, and not which.
  if (!definition && !before) return kinds.filter((kind) => kind === 'branch');
  if (definition?.kind !== 'function') return [];
  const [old, current] = [before ? decisionsIn(before) : [], decisionsIn(definition)];
  const known = new Set(old);
  if (current.length <= old.length) return [];
  const unseen = current.filter((decision) => !known.has(decision));
  return unseen.length > 0 ? unseen : current;
}

/** The decisions that leave the functions of the changed files, as when a block becomes a function of its own. */
function departedDecisions({ files, base, head }: Analysis): Set<string> {
  const functionsIn = (side: Project, path: string): Definition[] =>
    side.facts(path)?.definitions.filter(({ kind }) => kind === 'function') ?? [];
  const parsed = files.filter((file) => file.class === 'production' && file.analysed);
  return new Set(
    parsed.flatMap(({ path, oldPath, behaviour }) => {
      const unchanged = new Set(functionsIn(head, path).map(({ text }) => text));
      const successors = new Map(behaviour.map(({ before, definition }) => [before, definition]));
      return functionsIn(base, oldPath).flatMap((old) => {
        if (unchanged.has(old.text)) return [];
        const successor = successors.get(old);
        const kept = new Set(successor ? decisionsIn(successor) : []);
        return decisionsIn(old).filter((decision) => !kept.has(decision));
      });
    }),
  );
}

/** Whether a function gains no decision, constant or operator: `t = a * 2; return t` for `return a * 2`. */
export function isRearranged(unit: ChangeUnit): boolean {
  const ingredients = (definition: Definition | null): Set<string> => {
    const found = new Set<string>();
    visitSteps(definition?.detail().body ?? [], {
      expr(expr): void {
        if (expr.kind === 'literal') found.add(printExpr(expr));
        if (expr.kind === 'operation' && /^\W+$/.test(expr.operator)) found.add(expr.operator);
      },
    });
    return found;
  };
  const old = ingredients(unit.before);
  return newDecisions(unit).length === 0 && [...ingredients(unit.definition)].every((each) => old.has(each));
}

/** New behaviour is mostly added. A rewrite has new conditions too, but it shortens functions or replaces their code. */
export function isRewrite(parts: readonly BehaviourChange[], change: Analysis): boolean {
  let [added, removed, shortenedBy] = [0, 0, 0];
  for (const { definition, before, size } of parts) {
    if (definition?.kind !== 'function') continue;
    const growth = definition.statements().length - (before?.statements().length ?? 0);
    added += size + Math.min(growth, 0);
    removed += Math.max(size - Math.max(growth, 0), 0);
    shortenedBy += Math.max(-growth, 0);
  }
  return (shortenedBy >= REWRITTEN || (removed >= REWRITTEN && removed * 2 >= added)) && !isCalledFix(change);
}

function hasTests(path: string, change: Analysis): boolean {
  const { head, graph, files, units } = change;
  const file = files.find((each) => each.path === path);
  // Without a parser, all that can be told is whether the language has tests here.
  if (!file?.analysed)
    return head.tree.paths.some(
      (other) => posix.extname(other) === posix.extname(path) && head.classOf(other) === 'test',
    );
  const hasNamesake = (source: string): boolean => graph.corpus.namesakes(source).length > 0;
  if (hasNamesake(path) || units.some((unit) => unit.path === path && change.evidenceFor(unit).related.length > 0))
    return true;
  const isBeside = (other: string): boolean => posix.dirname(other) === posix.dirname(path);
  return file.status === 'added' && graph.corpus.files(path, 'code').filter(isBeside).some(hasNamesake);
}

/** A file without tests is no mere script where the code around it has them, and much of it changes. */
export function isSizeableInTestedTree({ path, size }: ChangedPart, { graph: { corpus } }: Analysis): boolean {
  const [top, ...rest] = path.split('/');
  if (size < SIZEABLE || !rest.length) return false;
  return corpus.files(path, 'code').some((other) => other.startsWith(`${top}/`) && corpus.namesakes(other).length > 0);
}

/** Returns what speaks against asking for a test of a part. Nothing does for a fix or a new decision in tested code. */
export function reasonsToGoUntested(change: Analysis): (part: ChangedPart) => string[] {
  const isTested = memoize((path: string) => hasTests(path, change));
  const departed = once(() => departedDecisions(change));
  return (part) => {
    const decisions = newDecisions(part);
    const isData = part.definition !== null && part.definition.kind !== 'function';
    const isFix = !isData && isCalledFix(change);
    const onlyMoved = !isFix && decisions.length > 0 && decisions.every((decision) => departed().has(decision));
    return applying({
      'no-new-decision': decisions.length === 0 && !isFix,
      refactoring: onlyMoved || isCalledRefactoring(change),
      'platform-code': decisions.length > 0 && decisions.every(asksForPlatform),
      'never-tested': !isTested(part.path),
    });
  };
}
