import { memoize, once } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { type Comparison, type FileDiff, linesRemovedBy } from '../../model/repository.js';
import { lastName, ownSteps, visitSteps } from '../../model/walk.js';
import { wordsIn } from '../../model/words.js';
import type { Behaviour } from '../behaviour/index.js';
import { wordsOf } from '../claims/quality.js';
import { followsTestConvention, isSource } from '../classify.js';
import { stemOf } from '../reach/corpus.js';
import { definitionsIn, type Target } from '../symbols/modules.js';
import { has } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import type { TracedCheck } from '../trace/types.js';

/** A name such as `max_retries` or `__sub__`, which does not turn up by chance. */
const DISTINCTIVE = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}|^__\w{3,}__$/u;
/** Two words or more between quotes, or as a plain pattern. */
const PHRASE = /(?<=["'`/])(?=.{10})[A-Za-z][\w.,!?-]*(?: [\w.,!?-]+){1,30}(?=["'`/])/g;
/** That an error is no longer raised is just what a deleted test would have shown, so its words excuse nothing. */
const RAISES = /\b(raise|throw)\b|(Error|Exception)(\(|$)/;
const COMMENT = /(^|\s)(\/\/|#)|\/\*|^\s*\*|<!--/;
const ASSIGNED_FIELD = /(?<=\.)\w+(?= ?(?:[+-]?=[^=]|\+\+))/g;
const DEPRECATION = /deprecat|FutureWarning/i;
const MANIFEST = /\/(package\.json|pyproject\.toml|setup\.py)$/;
const MAX_FOLLOWED = 20;

/** What the change takes out of the production code or alters in it, and whether a test refers to that. */
export class Departures {
  constructor(
    private readonly comparison: Comparison,
    private readonly behaviour: Behaviour,
    private readonly base: Resolver,
  ) {}

  /** Whether source text has a name, or a text for users, that the production code no longer has. */
  namedIn(text: string): boolean {
    const { declared, vanished, receding, cutText, keptText } = this.words();
    const isGone = (word: string): boolean => vanished.has(word) || declared.has(word.replace(/^(mock|fake)_/, ''));
    const isCut = (phrase: string): boolean => cutText.includes(`\0${phrase}`) && !keptText().includes(phrase);
    return (
      (receding.has('deprecation') && DEPRECATION.test(text)) ||
      wordsIn(text).some(isGone) ||
      (text.toLowerCase().match(PHRASE) ?? []).some(isCut)
    );
  }

  /** Whether a test of the base is about something that is gone, itself or through its fixtures. */
  takes(test: Definition): boolean {
    if (this.deletedPackages().some((folder) => test.path.startsWith(folder))) return true;
    if (this.files().length === 0) return false;
    const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
    const { declared, receding } = this.words();
    const usesRemoved = (user: Definition): boolean =>
      wordsIn(user.text).some((word) => declared.has(word)) ||
      this.referencesOf(user).some((target) => this.isRemoved(target));
    if (users.some(usesRemoved)) return true;
    // When a guard goes, so do the words of its condition, and the test of that guard is the one to ask about.
    const expectsError = ownSteps(test.detail().body).some(
      (step) => step.kind === 'check' && step.check.kind === 'throws',
    );
    if (expectsError && !DEPRECATION.test(test.text) && this.losesGuard()) return false;
    const title = ` ${wordsOf(testName(test))} `;
    const isInTitle = (name: string): boolean =>
      DISTINCTIVE.test(name) &&
      wordsOf(name)
        .trim()
        .split(' ')
        .every((word) => title.includes(` ${word}`));
    return [...receding, ...declared].some(isInTitle) || users.some((user) => this.namedIn(user.text));
  }

  /** False only where all the code behind a check of the base can be followed, and none of it changed. */
  mayAffect({ results }: TracedCheck): boolean {
    if (this.behaviour.changes.size === 0) return false;
    const callees = [...results].map(({ expr, scope }) => this.base.callees(expr, scope));
    const behind = new Set(callees.flat());
    for (const definition of behind) {
      if (definition.kind === 'class' || this.altered().has(definition) || behind.size > MAX_FOLLOWED) return true;
      const targets = this.referencesOf(definition);
      if (targets.some(({ kind }) => kind === 'unknown')) return true;
      for (const used of definitionsIn(targets)) behind.add(used);
    }
    return behind.size === 0 || callees.some((found) => found.length === 0);
  }

  /** What a definition's names stand for. A member that cannot be resolved is unknown; a local name is not. */
  private readonly referencesOf = memoize((user: Definition): Target[] => {
    const targets: Target[] = [];
    visitSteps(user.detail().body, {
      expr: (expr) => {
        const found = expr.kind === 'name' || expr.kind === 'member' ? this.base.resolve(expr, user) : [];
        targets.push(...found.filter(({ kind }) => kind !== 'unknown' || expr.kind === 'member'));
      },
    });
    return targets;
  });

  private isRemoved(target: Target): boolean {
    return target.kind === 'module'
      ? this.removed().has(target.path)
      : target.kind === 'definition' && this.removed().has(target.definition);
  }

  private readonly altered = once(
    () => new Set([...this.behaviour.removed, ...this.behaviour.edited.map(([old]) => old)]),
  );

  private readonly removed = once(
    () =>
      new Set([
        ...this.behaviour.removed,
        ...this.files().flatMap(({ status, path }) => (status === 'deleted' ? [path] : [])),
      ]),
  );

  private readonly deletedPackages = once((): string[] =>
    this.comparison.files
      .filter(({ status, path }) => status === 'deleted' && MANIFEST.test(path) && !followsTestConvention(path))
      .map(({ path }) => path.replace(/[^/]+$/, ''))
      .filter((folder) => !this.comparison.head.paths.some((path) => path.startsWith(folder))),
  );

  private readonly losesGuard = once((): boolean => {
    const guards = (code: Definition): number =>
      code.statements().filter(({ kinds }) => kinds.includes('exception')).length;
    return this.behaviour.edited.some(([old, current]) => guards(old) > guards(current));
  });

  private readonly files = once((): FileDiff[] =>
    this.comparison.files.filter(
      (file) => isSource(file.oldPath) && !file.binary && this.base.project.classOf(file.oldPath) !== 'test',
    ),
  );

  private readonly words = once(() => {
    const { edited, renamed } = this.behaviour;
    const files = this.files().map((file) => ({
      ...file,
      was: this.comparison.base.text(file.oldPath) ?? '',
      is: this.comparison.head.text(file.path) ?? '',
    }));
    const [before, after] = [countWords(files.map(({ was }) => was)), countWords(files.map(({ is }) => is))];
    for (const { name } of renamed) before.delete(name);
    const lost = (word: string): number => (before.get(word) ?? 0) - (after.get(word) ?? 0);
    const languages = [...new Set(files.flatMap((file) => this.base.project.languageOf(file.oldPath) ?? []))];
    const isBuiltIn = (word: string): boolean =>
      languages.some(({ globals, builtinMembers }) => globals.has(word) || builtinMembers.has(word));
    const isTelling = (word: string): boolean => DISTINCTIVE.test(word) && !RAISES.test(word) && !isBuiltIn(word);
    const names = [
      ...[...this.removed()].map((gone) => (typeof gone === 'string' ? stemOf(gone) : gone.name)),
      ...edited.flatMap(([old]) => old.detail().parameters.map(({ name }) => name)),
    ];
    const deprecated = edited
      .filter(([old, current]) => isDeprecated(current) && !isDeprecated(old))
      .map(([, code]) => (code.owner && has(code, 'constructor') ? code.owner.name : code.name));
    // A field that its module no longer sets is gone, though another module has one of that name.
    const unset = files.flatMap(
      ({ was, is }) => was.match(ASSIGNED_FIELD)?.filter((word) => lost(word) > 0 && !is.includes(word)) ?? [],
    );
    const cuts = files.flatMap(({ was, hunks }) =>
      hunks
        .filter(({ oldCount, newCount }) => newCount * 2 < oldCount)
        .flatMap((hunk) => linesRemovedBy(hunk, was.split('\n')))
        .filter((line, index, all) => !COMMENT.test(line) && !RAISES.test(`${all[index - 1]} ${line}`)),
    );
    const flat = (texts: readonly string[]): string => texts.join(' ').replace(/\s+/g, ' ').toLowerCase();
    return {
      declared: new Set([...names.filter((word) => word !== '' && !after.has(word)), ...deprecated]),
      vanished: new Set([...[...before.keys()].filter((word) => !after.has(word)), ...unset].filter(isTelling)),
      receding: new Set(
        [...before.keys()].filter((word) =>
          word === 'deprecation' ? lost(word) > 0 : lost(word) >= 3 && isTelling(word),
        ),
      ),
      // A mark before each piece of text lets a phrase match only from its start.
      cutText: flat(cuts.map((line) => `\0${line.trim()}`.replace(/["'`>}] ?/g, '\0'))),
      keptText: once(() => flat(files.map(({ is }) => is))),
    };
  });
}

/** Every use of it warns. */
function isDeprecated(definition: Definition): boolean {
  if (definition.kind !== 'function' || !DEPRECATION.test(definition.text)) return false;
  const { decorators, body } = definition.detail();
  const warnings = body.flatMap((step) =>
    step.kind === 'evaluate' && /warn/i.test(lastName(step.value)) ? [step.value] : [],
  );
  return [...decorators.map(lastName), ...warnings.map(printExpr)].some((text) => DEPRECATION.test(text));
}

/** All spellings of "deprecated" count as one word. */
function countWords(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const written of texts.flatMap(wordsIn)) {
    const word = DEPRECATION.test(written) ? 'deprecation' : written;
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}
