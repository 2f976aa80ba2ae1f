import type { Report } from '../../model/report.js';
import type { Section } from '../../model/section.js';

// NOT BUILT
export function deepSections(_report: Report): Section[] {
  return [];
}
