// Readers of what a user typed as a flag or an input. `name` is the option, for the message.
import { UserError } from '../../model/errors.js';

export function invalidValue(name: string, value: string, expected: string): UserError {
  return new UserError(`"${value}" is not a valid value for ${name}.`, `Give ${expected}.`);
}

export function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice === undefined) throw invalidValue(name, value, `one of: ${choices.join(', ')}`);
  return choice;
}

export function wholeNumber(name: string, value: string, least: number): number {
  if (/^\s*\d+\s*$/.test(value) && Number(value) >= least) return Number(value);
  throw invalidValue(name, value, `a whole number, ${least} or more`);
}

export function seconds(name: string, value: string): number {
  if (/^\s*\d*\.?\d+\s*$/.test(value) && Number(value) > 0) return Number(value);
  throw invalidValue(name, value, 'a number of seconds above 0');
}

/** The items of lists that commas or white space separate. */
export function wordsOfLists(lists: readonly string[] = []): string[] {
  return lists.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
}
