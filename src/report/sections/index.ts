import type { Report } from '../../model/report.js';
import type { Section } from '../../model/section.js';
import { contractSections } from './contract.js';
import { deepSections } from './deep.js';
import { evidenceSections } from './evidence.js';

/** The tables that follow the findings. */
export function sectionsOf(report: Report): Section[] {
  return [...contractSections(report), ...evidenceSections(report), ...deepSections(report), ...waiverSections(report)];
}

function waiverSections({ suppressed }: Report): Section[] {
  const rows = suppressed
    .filter(({ why }) => why === 'waived')
    .map(({ rule_id: id, file, line, reason }) => [id, file === null ? '' : { file, line }, reason]);
  return rows.length ? [{ title: 'Waived', lead: [], columns: ['Rule', 'Where', 'Reason'], rows }] : [];
}
