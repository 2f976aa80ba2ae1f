import type { Report } from '../../model/report.js';
import type { Section } from '../../model/section.js';
import { counted } from '../../model/words.js';
import { assistSections } from './assist.js';
import { contractSections } from './contract.js';
import { deepSections } from './deep.js';
import { evidenceSections } from './evidence.js';
import { testChangeSections } from './test-changes.js';

/** The tables that follow the findings. */
export function sectionsOf(report: Report): Section[] {
  return [
    ...contractSections(report),
    ...assistSections(report.assist, report.change_units),
    ...testChangeSections(report),
    ...evidenceSections(report),
    ...deepSections(report),
    ...waiverSections(report),
  ];
}

export function headingOf({ title, gist }: Section): string {
  return gist ? `${title}: ${gist}` : title;
}

function waiverSections({ suppressed }: Report): Section[] {
  const rows = suppressed
    .filter(({ why }) => why === 'waived')
    .map(({ rule_id: id, file, line, reason, waiver_added: isNew }) => [
      id,
      file === null ? '' : { file, line },
      reason,
      isNew ? 'this change' : 'before',
    ]);
  return rows.length
    ? [
        {
          title: 'Waived',
          gist: counted(rows.length, 'finding'),
          lead: [],
          columns: ['Rule', 'Where', 'Reason', 'Since'],
          rows,
        },
      ]
    : [];
}
