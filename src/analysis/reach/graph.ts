import type { Project } from '../../model/change.js';
import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { Parsers } from '../parsers.js';
import type { Resolver } from '../symbols/resolver.js';
import { Addresses } from './addresses/index.js';
import { Meter } from './budget.js';
import { Corpus } from './corpus.js';
import { Escapes } from './escapes/index.js';
import { Loading } from './loading.js';
import type { Mocks } from './mocks.js';

/** The parts that searches of one project share. */
export class Graph {
  readonly project: Project;
  readonly corpus: Corpus;
  readonly meter: Meter;
  readonly loading: Loading;
  readonly escapes: Escapes;
  readonly addresses = new Addresses(this);

  constructor(
    readonly resolver: Resolver,
    readonly mocks: Mocks,
    parsers: Parsers,
    changedPaths: ReadonlySet<string>,
    /** Searched before any other test. */
    readonly touchedTests: ReadonlySet<Definition>,
  ) {
    this.project = resolver.project;
    this.corpus = new Corpus(this.project, changedPaths);
    this.meter = new Meter(this.project, this.corpus, parsers);
    this.loading = new Loading(this);
    this.escapes = new Escapes(this);
  }

  /** The words under which a definition is known so far to be passed on. */
  readonly aliases = memoize((_definition: Definition) => new Set<string>());

  /** The definitions of a file that may choose code at run time. */
  readonly dynamicDefinitions = memoize((path: string): readonly Definition[] => {
    const hint = this.project.languageOf(path)?.dynamicHint;
    if (!hint) return this.project.facts(path)?.definitions ?? [];
    return (this.project.tree.text(path) ?? '').search(hint) < 0 ? [] : this.corpus.definitionsMatching(path, hint);
  });
}
