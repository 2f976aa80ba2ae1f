import type { RuleInfo } from '../model/rule.js';
import { fenced } from './markup.js';

const NEEDS: Readonly<Record<RuleInfo['needs'], string>> = {
  nothing: 'the change alone',
  coverage: '`--coverage`',
  'coverage-contexts': '`--coverage-contexts`',
  'test-results': '`--test-results`',
  deep: '`--deep`',
  contract: '`--contract`',
  triage: '`triage.enabled`',
};

export function needsOf(rule: RuleInfo): string {
  return NEEDS[rule.needs];
}

function standing(rule: RuleInfo): string {
  return `Default level: ${rule.defaultLevel}. Needs ${needsOf(rule)}. Weight in the verdict: ${rule.weight}.`;
}

function mitigationsOf({ mitigations = {} }: RuleInfo): string[] {
  return Object.entries(mitigations).map(
    ([name, { effect, when, harmless }]) =>
      `\`${name}\` (${effect === 'lowers' ? 'makes it possible' : 'explains it'}${harmless ? '; harmless by nature' : ''}): ${when}`,
  );
}

function bulleted(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** What `explain` prints. */
export function ruleText(rule: RuleInfo): string {
  const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '  ');
  const part = (title: string, text: string): string => `${title}\n${indented(wrap(text))}`;
  const parts = [
    `${rule.id} ${rule.name}\n${indented(wrap(rule.summary))}\n${indented(standing(rule))}`,
    part('Fires when', rule.firesWhen),
    part('Why it matters', rule.why),
    `Example\n${indented(rule.example)}`,
    part('Stays quiet for', bulleted(rule.quietWhen)),
    ...(rule.mitigations ? [part('Mitigations', bulleted(mitigationsOf(rule)))] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** A rule's entry in the reference, less its heading. */
export function ruleMarkdown(rule: RuleInfo): string {
  const isDiff = /^[-+]/m.test(rule.example) && !/^[^-+ \n]/m.test(rule.example);
  return [
    `${rule.summary} ${standing(rule)}`,
    `**Fires when.** ${rule.firesWhen}`,
    `**Why it matters.** ${rule.why}`,
    fenced(rule.example.trimEnd(), isDiff ? 'diff' : 'text'),
    '**Stays quiet for.**',
    bulleted(rule.quietWhen),
    ...(rule.mitigations ? ['**Mitigations.**', bulleted(mitigationsOf(rule))] : []),
  ].join('\n\n');
}

function wrap(text: string): string {
  return text.replace(/(?![^\n]{1,96}$)([^\n]{1,96}) /gm, '$1\n');
}
