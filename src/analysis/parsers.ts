import type { Config } from '../config/index.js';
import { unparsed } from '../languages/empty-facts.js';
import { holdsLongTable } from '../languages/long-tables.js';
import type { FileFacts } from '../model/facts.js';
import { type Language, type LanguageEntry, parseAfresh } from '../model/language.js';
import { MAX_SOURCE_BYTES, MAX_TABLE_ROWS } from '../model/limits.js';
import type { Tree } from '../model/repository.js';
import { languageEntryOf } from './classify.js';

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
