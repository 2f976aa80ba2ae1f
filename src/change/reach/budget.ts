import type { Project } from '../../model/change.js';
import type { Definition } from '../../model/facts.js';
import type { Corpus } from './corpus.js';

/** Costs are in bytes of parsed source. Searching a byte is far cheaper, and outlining one lies between. */
const SCAN_COST = 1 / 1000;
const OUTLINE_COST = 1 / 12;
/** Looking again at what is parsed already. */
const REVISIT_COST = 30;

/** Counts work, never time, so that the same change always stops at the same place. */
export class Meter {
  private readonly seen = new Set<Definition | string>();
  private parsed = 0;

  constructor(
    private readonly project: Project,
    private readonly corpus: Corpus,
  ) {}

  get spent(): number {
    return this.parsed + this.corpus.scanned * SCAN_COST;
  }

  open(path: string): void {
    this.charge(path, (this.project.tree.bytes(path)?.length ?? 0) * OUTLINE_COST);
  }

  examine(definition: Definition): void {
    this.charge(definition, definition.text.length);
  }

  private charge(what: Definition | string, cost: number): void {
    this.parsed += this.seen.has(what) ? REVISIT_COST : cost + REVISIT_COST;
    this.seen.add(what);
  }
}
