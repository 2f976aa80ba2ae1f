// The patterns and tags by which Maven and Gradle select tests.
import { Minimatch } from 'minimatch';
import type { Definition } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { holds } from './expression.js';
import { classPathOf } from './jvm-test-files.js';
import type { Cited, Selector } from './model.js';

/** Matches a source file against an Ant pattern for its class, which may end in `.java` or `.class`. */
export function classPattern(pattern: string): (path: string) => boolean {
  const glob = pattern.replace(/\.(java|class|\*)$/, '').replace(/\/$/, '/**');
  const matcher = new Minimatch(glob, { dot: true });
  return (path) => matcher.match(classPathOf(path));
}

/** JUnit's tags and categories, and TestNG's groups, by their last name. `isOpen`: a test may get more from elsewhere. */
function tagsOf(test: Definition): { tags: Set<string>; isOpen: boolean } {
  const tags = new Set<string>();
  let isOpen = false;
  for (let carrier: Definition | null = test; carrier; carrier = carrier.owner) {
    const { decorators, bases } = carrier.detail();
    isOpen ||= bases.length > 0;
    for (const decorator of decorators) {
      const isTag = decorator.kind === 'call' && /^(Tag|Category)$/.test(lastName(decorator));
      const values = isTag ? decorator.args.flatMap(({ value }) => (value.kind === 'list' ? value.items : value)) : [];
      for (const value of values) tags.add(value.kind === 'literal' ? lastPart(value.value) : lastName(value));
      // A tag may be a constant, or stand on one of the project's own annotations.
      isOpen ||= !isTag || (lastName(decorator) === 'Tag' && values.some(({ kind }) => kind !== 'literal'));
    }
  }
  return { tags, isOpen };
}

const lastPart = (name: string): string => name.replace(/\.class$/, '').replace(/.*\./, '');

/** Keeps the tests whose tags fit, or do not fit, an expression such as `fast & !db, smoke`. */
export function tagSelector(cited: Cited, expression: string, wanted: boolean): Selector {
  const spelt = expression.replace(/&+/g, ' and ').replace(/[|,]+/g, ' or ').replaceAll('!', ' not ');
  const keepsTest = (test: Definition): boolean => {
    const { tags, isOpen } = tagsOf(test);
    return (
      /\b(any|none)\(|[*$]/.test(expression) ||
      holds(spelt, (word) => tags.has(lastPart(word))) === wanted ||
      (isOpen && holds(spelt, () => true) === wanted)
    );
  };
  return { ...cited, keepsTest };
}
