import { globMatcher } from '../config/globs.js';
import type { Config } from '../config/index.js';
import type { FileClass, Project } from '../model/change.js';
import { memoize } from '../model/collections.js';
import type { Collects } from '../model/collects.js';
import type { Definition, FileFacts } from '../model/facts.js';
import type { Tree } from '../model/repository.js';
import {
  conventionsOf,
  followsTestConvention,
  isSample,
  isSource,
  languageEntryOf,
  productionOrOther,
} from './classify.js';
import type { Parsers } from './parsers.js';

function isMarkedAsTestCode({ kind, testCode, owner }: Definition): boolean {
  return kind === 'test' || testCode === true || (owner !== null && isMarkedAsTestCode(owner));
}

export function openProject(tree: Tree, config: Config, parsers: Parsers, collects: Collects): Project {
  const included = globMatcher(config.paths.tests.include);
  const excluded = globMatcher(config.paths.tests.exclude);
  const runnerCollects = memoize((path: string) => collects({ path }, tree));
  const classOf = memoize((path: string): FileClass => {
    const test =
      !excluded(path) &&
      (included(path) ||
        followsTestConvention(path) ||
        runnerCollects(path) ||
        conventionsOf(path)?.isTestCode?.(path, tree));
    return test ? 'test' : productionOrOther(path, tree);
  });
  const facts = (path: string): FileFacts | undefined => parsers.facts(path, tree, classOf(path) === 'test');
  const hasInlineTests = memoize((path: string): boolean => {
    const hint = languageEntryOf(path)?.inlineTestsHint;
    return hint !== undefined && classOf(path) === 'production' && hint.test(tree.text(path) ?? '');
  });
  const holdsTestCode = (path: string): boolean => classOf(path) === 'test' || hasInlineTests(path);
  return {
    tree,
    classOf,
    holdsTestCode,
    roleOf: (definition) => {
      const fileClass = classOf(definition.path);
      return fileClass === 'production' && isMarkedAsTestCode(definition) ? 'test' : fileClass;
    },
    facts,
    collects: (path) =>
      hasInlineTests(path) ||
      (classOf(path) === 'test' &&
        isSource(path) &&
        (included(path) || (!isSample(path) && (runnerCollects(path) || !languageEntryOf(path))))),
    loadLanguages: (paths) => parsers.load(paths, 0),
    languageOf: (path) => parsers.languageOf(path),
    testsIn: (path): Definition[] =>
      holdsTestCode(path) ? (facts(path)?.definitions.filter((definition) => definition.kind === 'test') ?? []) : [],
  };
}
