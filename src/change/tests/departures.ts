import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { Comparison, FileDiff } from '../../model/repository.js';
import { visitSteps } from '../../model/walk.js';
import type { Behaviour } from '../behaviour/index.js';
import { isSource } from '../classify.js';
import type { Resolver } from '../names/resolver.js';
import { stemOf } from '../reach/corpus.js';

const WORD = /[\p{L}_$][\p{L}\d_$]*(?:-[\p{L}\d]+)*/gu;
const COMPOUND = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}/u;
/** An error that is no longer raised is what a deleted test would have shown. */
const ERROR_NAME = /(Error|Exception)$/;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** What the change takes out of the code, so that tests of it may go as well. */
export class Departures {
  constructor(
    private readonly comparison: Comparison,
    private readonly behaviour: Behaviour,
    private readonly base: Resolver,
    private readonly head: Resolver,
  ) {}

  /** Whether source text names something that is gone. */
  namedIn(text: string): boolean {
    const names = this.names();
    return names.size > 0 && wordsIn(text).some((word) => names.has(word));
  }

  /** Whether a test of the base uses something that is gone, itself or through its fixtures. */
  takes(test: Definition): boolean {
    if (this.names().size === 0) return false;
    const removed = new Set(this.behaviour.removed);
    const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
    return users.some((user) => this.namedIn(user.text) || this.refersTo(user, removed));
  }

  private refersTo(user: Definition, removed: ReadonlySet<Definition>): boolean {
    const names = new Set([...removed].map((definition) => definition.name));
    const deleted = this.deletedPaths();
    let found = false;
    visitSteps(user.detail().body, {
      expr: (expr) => {
        if (found || (expr.kind !== 'name' && !(expr.kind === 'member' && names.has(expr.name)))) return;
        found = this.base
          .resolve(expr, user)
          .some((target) =>
            target.kind === 'definition'
              ? removed.has(target.definition)
              : target.kind === 'module' && deleted.has(target.path),
          );
      },
    });
    return found;
  }

  private readonly deletedPaths = once(
    () =>
      new Set(
        this.files()
          .filter((file) => file.status === 'deleted')
          .map((file) => file.path),
      ),
  );

  private readonly files = once((): FileDiff[] =>
    this.comparison.files.filter(
      (file) => isSource(file.oldPath) && !file.binary && this.base.project.classOf(file.oldPath) !== 'test',
    ),
  );

  private readonly names = once((): Set<string> => {
    const { base, head } = this.comparison;
    const files = this.files();
    const remaining = new Set(files.flatMap((file) => wordsIn(head.text(file.path) ?? '')));
    const { removed, edited } = this.behaviour;
    const lostParameters = edited.flatMap(([old, current]) => {
      const kept = current.detail().parameters.map((parameter) => parameter.name);
      return old
        .detail()
        .parameters.map((parameter) => parameter.name)
        .filter((name) => !kept.includes(name));
    });
    const declared = new Set([...removed.map((definition) => definition.name), ...lostParameters]);
    const gone = files.flatMap((file) => {
      const lines = (base.text(file.oldPath) ?? '').split('\n');
      const text = file.hunks
        .flatMap((hunk) => lines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldCount))
        .join('\n');
      const globals = this.head.project.languageOf(file.oldPath)?.globals;
      return wordsIn(text).filter(
        (word) => declared.has(word) || (COMPOUND.test(word) && !ERROR_NAME.test(word) && !globals?.has(word)),
      );
    });
    const modules = [...this.deletedPaths()].map(stemOf);
    // The empty name keeps the set from being empty while any definition is gone.
    return new Set([...[...gone, ...modules].filter((word) => !remaining.has(word)), ...(removed.length ? [''] : [])]);
  });
}
