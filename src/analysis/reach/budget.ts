import type { Project } from '../../model/change.js';
import type { Definition } from '../../model/facts.js';
import type { Parsers } from '../parsers.js';
import type { Corpus } from './corpus.js';

// Work is counted in bytes of source that are parsed and lowered. Other work is a share of that.
const SCAN_COST = 1 / 1500;
const OUTLINE_COST = 1 / 25;
const PARSE_COST = 1 / 4;
/** Looking again at what is parsed already. */
const REVISIT_COST = 20;
/** Looking into a file that holds a name, though none of its code may use it. */
const FILE_COST = 10;

/** Counts work, never time, so that the same change always stops at the same place. */
export class Meter {
  private readonly seen = new Set<Definition>();
  private examined = 0;

  constructor(
    private readonly project: Project,
    private readonly corpus: Corpus,
    private readonly parsers: Parsers,
  ) {}

  get spent(): number {
    const { outlined, parsed } = this.parsers.bytesRead;
    return this.examined + this.corpus.scanned * SCAN_COST + outlined * OUTLINE_COST + parsed * PARSE_COST;
  }

  visitFile(): void {
    this.examined += FILE_COST;
  }

  examine(definition: Definition): void {
    const share = this.project.languageOf(definition.path)?.parsesByDefinition ? 1 : PARSE_COST;
    this.examined += REVISIT_COST + (this.seen.has(definition) ? 0 : definition.text.length * share);
    this.seen.add(definition);
  }
}
