import { groupBy } from '../model/collections.js';
import type { RuleInfo } from '../model/rule.js';
import { RULES } from '../rules/index.js';
import { inertJson } from './escape.js';
import { needsOf, ruleMarkdown } from './rule-pages.js';

const FORMAT_VERSION = 1;

const INTRODUCTION = `# Rules

This page is the output of \`pr-test-guard rules --format markdown\`. \`pr-test-guard explain RULE\` prints one entry.

Rules judge what the pull request did, never the repository's backlog. What cannot be resolved is \`unknown\`, and gives no
finding. A rule whose input was not given is skipped, with a note. [Configuration](configuration.md) sets the levels and
waives a finding; [the report](report.md) says how weights make the verdict, and how findings with one cause are folded.`;

/** What `rules` prints. The Markdown is the rule reference. */
export function renderRules(format: 'text' | 'json' | 'markdown'): string {
  if (format === 'json') return inertJson({ schema_version: FORMAT_VERSION, rules: RULES.map(asData) });
  return format === 'markdown' ? reference() : listing();
}

function asData(rule: RuleInfo): object {
  const { id, name, needs, weight, summary, why, example } = rule;
  const wording = { summary, fires_when: rule.firesWhen, why, example, quiet_when: rule.quietWhen.join(' ') };
  return { id, name, default_level: rule.defaultLevel, needs, weight, ...wording, mitigations: rule.mitigations ?? {} };
}

function listing(): string {
  const width = Math.max(...RULES.map((rule) => rule.name.length));
  const groups = [...groupBy(RULES, needsOf)].map(([needs, rules]) => {
    const lines = rules.map(
      (rule) => `  ${rule.id}  ${rule.name.padEnd(width)}  ${rule.defaultLevel.padEnd(5)}  ${rule.summary}`,
    );
    return `With ${needs}\n${lines.join('\n')}`;
  });
  return `${groups.join('\n\n')}\n\n\`pr-test-guard explain RULE\` says more.\n`;
}

function reference(): string {
  const rows = RULES.map((rule) => {
    const link = `[${rule.id}](#${rule.id.toLowerCase()}-${rule.name})`;
    return `| ${link} | \`${rule.name}\` | ${rule.summary.replaceAll('|', '\\|')} | ${needsOf(rule)} |`;
  });
  const table = ['| Id | Name | Flags | Needs |', '|---|---|---|---|', ...rows].join('\n');
  const entries = RULES.map((rule) => `## ${rule.id} ${rule.name}\n\n${ruleMarkdown(rule)}`);
  return `${[INTRODUCTION, table, ...entries].join('\n\n')}\n`;
}
