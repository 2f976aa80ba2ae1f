import type { RuleInfo } from '../model/rule.js';
import { RULES } from '../rules/index.js';

/** A rule by its id or its name, in any letter case, with hyphens or underscores. */
export function findRule(idOrName: string): RuleInfo | undefined {
  const plain = (text: string): string => text.trim().toLowerCase().replaceAll('_', '-');
  const wanted = plain(idOrName);
  return RULES.find((rule) => plain(rule.id) === wanted || plain(rule.name) === wanted);
}
