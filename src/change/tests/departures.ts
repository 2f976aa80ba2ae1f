import { posix } from 'node:path';
import { groupBy, memoize, once } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import type { Comparison, FileDiff } from '../../model/repository.js';
import { lastName, ownSteps, visitSteps } from '../../model/walk.js';
import { wordsIn } from '../../model/words.js';
import type { Behaviour } from '../behaviour/index.js';
import { followsTestConvention, isSource } from '../classify.js';
import type { Resolver } from '../names/resolver.js';
import { stemOf, subjectStemOf } from '../reach/corpus.js';
import { wordsOf } from './quality.js';
import { RemovedPhrases } from './removed-phrases.js';

const COMPOUND = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}/u;
/** A test uses such a method without its name, which only the title may give. */
const OPERATOR = /^__[a-z]{3,}__$/;
/** An error that is no longer raised is what a deleted test would have shown. */
const ERROR_NAME = /(Error|Exception)$/;
const ASSIGNED_FIELD = /(?<=\.)\w+(?= ?(?:[+-]?=[^=]|\+\+))/g;
const DEPRECATION = /deprecat|FutureWarning/i;
const MANIFEST = /\/(package\.json|pyproject\.toml|setup\.py)$/;

interface Names {
  /** Of definitions, parameters and modules that no changed file has any more, and of functions now deprecated. */
  readonly declared: ReadonlySet<string>;
  /** Other distinctive words that no changed file has any more, such as options and keys. */
  readonly vanished: ReadonlySet<string>;
  /** Distinctive words that the change removes from many more lines than it adds them to. */
  readonly receding: ReadonlySet<string>;
  /** How many uses each distinctive word loses. */
  readonly lost: ReadonlyMap<string, number>;
}

/** What the change takes out of the code, so that tests of it may go as well. */
export class Departures {
  constructor(
    private readonly comparison: Comparison,
    private readonly behaviour: Behaviour,
    private readonly base: Resolver,
    private readonly head: Resolver,
  ) {}

  /** Whether source text of a test file names something that is gone. */
  namedIn(text: string, testPath: string): boolean {
    const { declared, vanished, receding } = this.names();
    if (receding.has('deprecation') && DEPRECATION.test(text)) return true;
    if (this.files().length === 0) return false;
    const fromSubject = this.goneFrom(subjectStemOf(testPath));
    const isGone = (word: string): boolean => declared.has(word) || vanished.has(word) || fromSubject.has(word);
    return (
      wordsIn(text).some((word) => isGone(word) || declared.has(word.replace(/^(mock|fake)_/, ''))) ||
      this.phrases().isIn(text)
    );
  }

  /** Fields that the modules of one name set and no longer have, and that did not move to another. */
  private readonly goneFrom = memoize((stem: string): ReadonlySet<string> => {
    const { base, head } = this.comparison;
    const files = this.filesByStem().get(stem) ?? [];
    const texts = files.map((file) => base.text(file.oldPath) ?? '');
    const [had, kept] = [countWords(texts), countWords(files.map((file) => head.text(file.path) ?? ''))];
    const { lost } = this.names();
    const assigned = texts.flatMap((text) => text.match(ASSIGNED_FIELD) ?? []);
    return new Set(assigned.filter((word) => !kept.has(word) && (lost.get(word) ?? 0) >= (had.get(word) ?? 1)));
  });

  private readonly filesByStem = once(() => groupBy(this.files(), (file) => subjectStemOf(file.oldPath)));

  private readonly phrases = once(() => new RemovedPhrases(this.files(), this.comparison));

  /** Whether a test of the base is about something that is gone, itself or through its fixtures. */
  takes(test: Definition): boolean {
    if (this.files().length === 0) return false;
    const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
    const { declared, receding } = this.names();
    if (users.some((user) => wordsIn(user.text).some((word) => declared.has(word)) || this.refersToRemoved(user)))
      return true;
    // When a guard goes, so do the words of its condition, and the test of that guard is the one to ask about.
    const expectsError = ownSteps(test.detail().body).some(
      (step) => step.kind === 'check' && step.check.kind === 'throws',
    );
    if (expectsError && !DEPRECATION.test(test.text) && this.losesGuard()) return false;
    const title = ` ${wordsOf(testName(test))} `;
    const inTitle = (name: string): boolean =>
      wordsOf(name)
        .trim()
        .split(' ')
        .every((word) => title.includes(` ${word}`));
    const named = [...receding, ...declared].some(
      (name) => (COMPOUND.test(name) || OPERATOR.test(name)) && inTitle(name),
    );
    return named || users.some((user) => this.namedIn(user.text, test.path));
  }

  /** Whether a file stood in a package or sample project that is deleted as a whole. */
  takesProjectOf(path: string): boolean {
    return this.deletedProjects().some((folder) => path.startsWith(folder));
  }

  private readonly deletedProjects = once((): string[] =>
    this.comparison.files
      .filter(({ status, path }) => status === 'deleted' && MANIFEST.test(path) && !followsTestConvention(path))
      .map(({ path }) => `${posix.dirname(path)}/`)
      .filter((folder) => !this.comparison.head.paths.some((path) => path.startsWith(folder))),
  );

  private refersToRemoved(user: Definition): boolean {
    const { definitions, names, paths } = this.removed();
    let found = false;
    visitSteps(definitions.size + paths.size ? user.detail().body : [], {
      expr: (expr) => {
        if (found || (expr.kind !== 'name' && !(expr.kind === 'member' && names.has(expr.name)))) return;
        found = this.base
          .resolve(expr, user)
          .some((target) =>
            target.kind === 'definition'
              ? definitions.has(target.definition)
              : target.kind === 'module' && paths.has(target.path),
          );
      },
    });
    return found;
  }

  private newlyDeprecated(): string[] {
    const { edited } = this.behaviour;
    return edited
      .filter(([old, current]) => isDeprecated(current) && !isDeprecated(old))
      .map(([, { name, owner }]) => (owner && /^(__init__|constructor)$/.test(name) ? owner.name : name));
  }

  private readonly losesGuard = once((): boolean => {
    const guards = (definition: Definition): number =>
      definition.statements().filter(({ kinds }) => kinds.includes('exception')).length;
    return this.behaviour.edited.some(([old, current]) => guards(old) > guards(current));
  });

  private readonly removed = once(() => ({
    definitions: new Set(this.behaviour.removed),
    names: new Set(this.behaviour.removed.map(({ name }) => name)),
    paths: new Set(
      this.files()
        .filter((file) => file.status === 'deleted')
        .map((file) => file.path),
    ),
  }));

  private readonly files = once((): FileDiff[] =>
    this.comparison.files.filter(
      (file) => isSource(file.oldPath) && !file.binary && this.base.project.classOf(file.oldPath) !== 'test',
    ),
  );

  private readonly names = once((): Names => {
    const { base, head } = this.comparison;
    const files = this.files();
    const before = countWords(files.map((file) => base.text(file.oldPath) ?? ''));
    const after = countWords(files.map((file) => head.text(file.path) ?? ''));
    for (const { name } of this.behaviour.renamed) before.delete(name);
    const lostParameters = this.behaviour.edited.flatMap(([old, current]) => {
      const kept = current.detail().parameters.map((parameter) => parameter.name);
      return old.detail().parameters.flatMap(({ name }) => (kept.includes(name) ? [] : [name]));
    });
    const declared = [...this.removed().names, ...lostParameters, ...[...this.removed().paths].map(stemOf)];
    const languages = new Set(files.map((file) => this.head.project.languageOf(file.oldPath)));
    const distinctive = [...before.keys()].filter(
      (word) =>
        (COMPOUND.test(word) || word === 'deprecation') &&
        !ERROR_NAME.test(word) &&
        ![...languages].some((language) => language?.globals.has(word) || language?.builtinMembers.has(word)),
    );
    const lost = (word: string): number => (before.get(word) ?? 0) - (after.get(word) ?? 0);
    return {
      declared: new Set([...declared.filter((word) => word !== '' && !after.has(word)), ...this.newlyDeprecated()]),
      vanished: new Set(distinctive.filter((word) => !after.has(word))),
      lost: new Map(distinctive.map((word) => [word, lost(word)])),
      receding: new Set(distinctive.filter((word) => lost(word) >= (word === 'deprecation' ? 1 : 3))),
    };
  });
}

/** Every use of it warns. */
function isDeprecated(definition: Definition): boolean {
  if (definition.kind !== 'function' || !DEPRECATION.test(definition.text)) return false;
  const { decorators, body } = definition.detail();
  const calls = body.flatMap((step) => (step.kind === 'evaluate' && step.value.kind === 'call' ? [step.value] : []));
  return (
    decorators.some((decorator) => /^deprecated?$/i.test(lastName(decorator))) ||
    calls.some((call) => /warn/i.test(lastName(call)) && DEPRECATION.test(printExpr(call)))
  );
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
