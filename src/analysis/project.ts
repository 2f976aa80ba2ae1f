import { posix } from 'node:path';
import { globMatcher } from '../config/globs.js';
import type { Config } from '../config/index.js';
import { unparsed } from '../languages/empty-facts.js';
import { LANGUAGES } from '../languages/index.js';
import { holdsLongTable } from '../languages/long-tables.js';
import type { FileClass, Project } from '../model/change.js';
import { memoize } from '../model/collections.js';
import type { Collects } from '../model/collects.js';
import type { Definition, FileFacts } from '../model/facts.js';
import { type Language, type LanguageEntry, parseAfresh } from '../model/language.js';
import { MAX_SOURCE_BYTES, MAX_TABLE_ROWS } from '../model/limits.js';
import type { Tree } from '../model/repository.js';
import { conventionsOf, followsTestConvention, isSample, isSource, productionOrOther } from './classify.js';

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((entry) => entry.conventions.extensions.map((extension) => [extension, entry])),
);

export function languageEntryOf(path: string): LanguageEntry | undefined {
  return BY_EXTENSION.get(posix.extname(path).toLowerCase());
}

/** What the two sides share: the loaded languages, and the facts of files that are the same on both. */
export class Parsers {
  private readonly loaded = new Map<LanguageEntry, Language>();
  private readonly parsed = new Map<string, FileFacts>();

  readonly bytesRead = { outlined: 0, parsed: 0 };

  constructor(
    private readonly config: Config,
    private readonly parse = parseAfresh,
  ) {}

  async load(paths: readonly string[], bytes: number): Promise<void> {
    for (const entry of new Set(paths.map(languageEntryOf))) {
      if (entry && !this.loaded.has(entry)) this.loaded.set(entry, await entry.load(bytes));
    }
  }

  languageOf(path: string): Language | undefined {
    const entry = languageEntryOf(path);
    return entry && this.loaded.get(entry);
  }

  facts(path: string, tree: Tree, testCode: boolean): FileFacts | undefined {
    const language = this.languageOf(path);
    if (!language || !tree.has(path)) return undefined;
    const key = `${tree.blobId(path)} ${testCode} ${path}`;
    let facts = this.parsed.get(key);
    if (!facts) {
      const options = { testCode, assertionFunctions: this.config.assertions.functions, tree };
      const excess = limitPassedBy(path, tree, testCode);
      facts = excess ? unparsed(path, '', excess) : this.parse(language, path, options);
      this.parsed.set(key, facts);
      this.bytesRead[language.parsesByDefinition ? 'outlined' : 'parsed'] += facts.text.length;
    }
    return facts;
  }
}

function limitPassedBy(path: string, tree: Tree, testCode: boolean): string | null {
  if ((tree.bytes(path)?.length ?? 0) > MAX_SOURCE_BYTES) return 'it is larger than the limit of 2 MB';
  return testCode && holdsLongTable(tree.text(path) ?? '')
    ? `it holds a table longer than the limit of ${MAX_TABLE_ROWS.toLocaleString('en-US')} rows`
    : null;
}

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
