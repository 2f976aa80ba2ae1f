import type { Recipe } from './recipe.js';
import type { Family, Weakness } from './settings/model.js';
import type { Driver } from './steering/driver.js';

/** All that is known of one test runner. Every check loads these values, so what needs a parser loads on demand. */
export interface Runner {
  readonly name: string;
  readonly family: Family;
  /** Matches the start of its command line in a workflow or script; what is left are the arguments. */
  readonly command: RegExp;
  /** The arguments with which it protects less. */
  readonly weakeningFlags?: Partial<Record<Weakness['kind'], RegExp>>;
  /** Without one, its command is run as typed and judged by its exit status. */
  readonly driver?: Driver;
  loadRecipe?(): Promise<Recipe>;
}
