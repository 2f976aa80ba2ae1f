import { stringify } from 'yaml';
import type { Config } from '../config/index.js';
import { findRule } from '../config/rules.js';
import { inertJson, inertLine, inertText } from './escape.js';

const FORMAT_VERSION = 1;

/** What `validate-config` prints. The text is itself a valid configuration. */
export function renderConfig(config: Config, source: string | null, format: 'text' | 'json'): string {
  if (format === 'json') return inertJson({ schema_version: FORMAT_VERSION, source, ...config });
  const heading = source === null ? 'No configuration file. The defaults are valid:' : `${source} is valid. In effect:`;
  const { triage, rules } = config;
  // The triage checks and their options would be most of the page, and mean nothing while triage is off.
  const inForce = Object.entries(rules).filter(([id]) => findRule(id)?.needs !== 'triage');
  const shown = triage.enabled ? config : { ...config, rules: Object.fromEntries(inForce), triage: { enabled: false } };
  return `# ${inertLine(heading)}\n${inertText(stringify(shown, { aliasDuplicateObjects: false }))}`;
}
