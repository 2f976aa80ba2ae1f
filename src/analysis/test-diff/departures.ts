import type { Project } from '../../model/change.js';
import { memoize, once } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import type { Comparison, FileDiff } from '../../model/repository.js';
import { lastName, ownSteps, visitSteps } from '../../model/walk.js';
import { wordsIn, wordsOf } from '../../model/words.js';
import type { Behaviour } from '../behaviour/index.js';
import { followsTestConvention, hasPathRole, isSource } from '../classify.js';
import { stemOf, subjectStemOf } from '../reach/corpus.js';
import { definitionsIn, type Target } from '../symbols/modules.js';
import { has } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import type { TracedCheck } from '../trace/types.js';
import { inAnyVocabulary, vocabularyOf } from '../vocabulary.js';

/** A name such as `max_retries` or a special method's, which does not turn up by chance. */
const DISTINCTIVE = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}|^__\w{3,}__$/u;
const NO_TOPIC = /^(tests?|retur|with|when|from|that|this|shoul|does|none|null|true|false|error|raise|throw)$/;
const MAX_FOLLOWED = 20;
/** How many uses a word must lose to count as withdrawn. One or two may go by mistake, which its test would have shown. */
const LEAST_RECESSION = 3;

/** What the change takes out of the production code or alters in it, and whether a test refers to that. */
export class Departures {
  constructor(
    private readonly comparison: Comparison,
    private readonly behaviour: Behaviour,
    private readonly base: Resolver,
    private readonly head: Project,
  ) {}

  /** Whether source text has a name that the production code no longer has. */
  namedIn(text: string): boolean {
    const { declared, vanished } = this.words();
    return wordsIn(text).some(
      (word) => vanished.has(stemOfWord(word)) || declared.has(word.replace(/^(mock|fake)_/, '')),
    );
  }

  /** Whether a test of the base is about something that is gone, itself or through its fixtures. */
  removesSubjectOf(test: Definition): boolean {
    if (this.deletedPackages().some((folder) => test.path.startsWith(folder))) return true;
    if (this.files().length === 0) return false;
    const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
    const { declared, receding } = this.words();
    const isRemoved = (target: Target): boolean =>
      this.removed().has('definition' in target ? target.definition : 'path' in target ? target.path : '');
    const usesRemoved = (user: Definition): boolean =>
      wordsIn(user.text).some((word) => declared.has(word)) || this.referencesOf(user).some(isRemoved);
    const leavesWithModule = !this.comparison.head.has(test.path) && declared.has(subjectStemOf(test.path));
    if (leavesWithModule || users.some(usesRemoved)) return true;
    if (this.mayBeOfLostGuard(test)) return false;
    const title = ` ${wordsOf(testName(test))} `;
    const partsOf = (name: string): string[] => wordsOf(name).trim().split(' ');
    const isInTitle = (name: string): boolean =>
      DISTINCTIVE.test(name) && partsOf(name).every((part) => title.includes(` ${part}`));
    return [...receding, ...declared].some(isInTitle) || users.some((user) => this.namedIn(user.text));
  }

  /** Whether the production code says much less of something in a test's title, as when a feature is withdrawn. */
  recedesFrom(test: Definition): boolean {
    const { before, after } = this.topics();
    const recedes = (topic: string): boolean => (before.get(topic) ?? 0) - (after.get(topic) ?? 0) >= LEAST_RECESSION;
    return !this.mayBeOfLostGuard(test) && topicsIn(testName(test)).some(recedes);
  }

  /**
   * A removed guard takes its words with it, and that must not excuse removing the test of the guard:
   *   if amount > max_amount: raise ...        def test_over_max_amount(): with raises(ValueError): ...
   */
  private mayBeOfLostGuard(test: Definition): boolean {
    const expectsError = ownSteps(test.detail().body).some((step) => 'check' in step && step.check.kind === 'throws');
    return expectsError && !vocabularyOf(test).deprecations.test(test.text) && this.losesGuard();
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

  private readonly altered = once(() => new Set([...this.behaviour.removed, ...this.behaviour.edited.flat()]));

  private readonly removed = once(() => {
    const deleted = this.files().filter(({ status }) => status === 'deleted');
    return new Set([...this.behaviour.removed, ...deleted.map(({ path }) => path)]);
  });

  private readonly deletedPackages = once((): string[] =>
    this.comparison.files
      .filter(
        ({ status, path }) =>
          status === 'deleted' && path.includes('/') && hasPathRole(path, 'manifest') && !followsTestConvention(path),
      )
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

  private readonly topics = once(() => {
    const count = (texts: readonly string[]): Map<string, number> => countWords(texts.flatMap(topicsIn));
    return {
      before: count(this.files().map((file) => textWithoutTests(file.oldPath, this.base.project))),
      after: count(this.files().map((file) => textWithoutTests(file.path, this.head))),
    };
  });

  /**
   * `declared`: the removed definitions, modules and parameters, and what is newly deprecated.
   * `vanished`: the distinctive words that the changed files no longer hold. `receding`: those that they hold less often.
   */
  private readonly words = once(() => {
    const { edited, renamed } = this.behaviour;
    const files = this.files();
    const before = countWords(files.map((file) => textWithoutTests(file.oldPath, this.base.project)));
    const after = countWords(files.map((file) => textWithoutTests(file.path, this.head)));
    for (const { name } of renamed) before.delete(name);
    const lost = (word: string): number => (before.get(word) ?? 0) - (after.get(word) ?? 0);
    const languages = [...new Set(files.flatMap((file) => this.base.project.languageOf(file.oldPath) ?? []))];
    const isBuiltIn = (word: string): boolean =>
      languages.some(({ globals, builtinMembers }) => globals.has(word) || builtinMembers.has(word));
    // An error type that leaves the code excuses nothing: its test would have shown that it is no longer raised.
    const isTelling = (word: string): boolean =>
      DISTINCTIVE.test(word) && !inAnyVocabulary('errorTypes', word) && !isBuiltIn(word);
    const names = [
      ...[...this.removed()].map((gone) => (typeof gone === 'string' ? stemOf(gone) : gone.name)),
      ...edited.flatMap(([old]) => old.detail().parameters.map(({ name }) => name)),
    ];
    const deprecated = edited
      .filter(([old, current]) => isDeprecated(current) && !isDeprecated(old))
      .map(([, code]) => (code.owner && has(code, 'constructor') ? code.owner.name : code.name));
    const words = [...before.keys()];
    return {
      declared: new Set([...names.filter((word) => word !== '' && !after.has(word)), ...deprecated]),
      vanished: new Set(
        words.filter((word) => (word === 'deprecation' ? lost(word) > 0 : !after.has(word) && isTelling(word))),
      ),
      receding: words.filter((word) => lost(word) >= LEAST_RECESSION && isTelling(word)),
    };
  });
}

/** Less the tests inside a production file, whose words say nothing of what the product still has. */
function textWithoutTests(path: string, project: Project): string {
  const text = project.tree.text(path) ?? '';
  if (project.classOf(path) !== 'production' || !project.holdsTestCode(path)) return text;
  let [kept, from] = ['', 0];
  for (const definition of project.facts(path)?.definitions ?? []) {
    if (definition.start < from || project.roleOf(definition) !== 'test') continue;
    kept += text.slice(from, definition.start);
    from = definition.end;
  }
  return kept + text.slice(from);
}

/** The starts of the longer words, so that "expiration" and `isExpired` are one topic. */
function topicsIn(text: string): string[] {
  return (wordsOf(text).match(/\p{L}{4,}/gu) ?? [])
    .map((word) => word.slice(0, 5))
    .filter((word) => !NO_TOPIC.test(word));
}

/** By a decorator, or by a warning that every call gives. */
function isDeprecated(definition: Definition): boolean {
  const { deprecations } = vocabularyOf(definition);
  if (definition.kind !== 'function' || !deprecations.test(definition.text)) return false;
  const { decorators, body } = definition.detail();
  const warnings = body.flatMap((step) =>
    step.kind === 'evaluate' && /warn/i.test(lastName(step.value)) ? [step.value] : [],
  );
  return [...decorators.map(lastName), ...warnings.map(printExpr)].some((text) => deprecations.test(text));
}

/** All spellings of "deprecated" count as one word. */
const stemOfWord = (word: string): string => (inAnyVocabulary('deprecations', word) ? 'deprecation' : word);

function countWords(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of texts.flatMap(wordsIn).map(stemOfWord)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
