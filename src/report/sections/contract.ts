import type { Report } from '../../model/report.js';
import type { Section } from '../../model/section.js';

// NOT BUILT
export function contractSections(_report: Report): Section[] {
  return [];
}
