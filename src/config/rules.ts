import { UserError } from '../model/errors.js';
import type { RuleEntry } from '../model/rule.js';
import { RULE_TABLE } from '../model/rule-table.js';
import { didYouMean } from './nearest.js';

/** In `fail-on`, every rule that is not off. */
export const ALL_RULES = 'all';

export function meansAll(name: string): boolean {
  return name.trim().toLowerCase() === ALL_RULES;
}

/** A rule by its id or its name, in any letter case, with hyphens or underscores. */
export function findRule(idOrName: string): RuleEntry | undefined {
  const plain = (text: string): string => text.trim().toLowerCase().replaceAll('_', '-');
  const wanted = plain(idOrName);
  return RULE_TABLE.find((rule) => plain(rule.id) === wanted || plain(rule.name) === wanted);
}

export function ruleNames(): string[] {
  return RULE_TABLE.flatMap((rule) => [rule.id, rule.name]);
}

export function unknownRule(typed: string): string {
  // A missing zero is nearer to the intended id than its spelling says.
  const padded = typed.replace(/^(?:ptg)?[-_ ]?(\d{1,3})$/i, (_, digits: string) => `PTG${digits.padStart(3, '0')}`);
  return `unknown rule "${typed}"; ${didYouMean(padded, ruleNames())}`;
}

/** `where` names the option or command that the user typed it in. */
export function requireRule(idOrName: string, where: string): RuleEntry {
  const rule = findRule(idOrName);
  if (rule) return rule;
  throw new UserError(`${where}: ${unknownRule(idOrName)}`, '`pr-test-guard rules` lists the rules.');
}
