import type { Report, View } from '../model/report.js';
import { inertJson } from './escape.js';

export type Format = 'text' | 'json' | 'markdown' | 'sarif' | 'agent';

/** The report as a document that ends with a line end. Only the format that is asked for loads. */
export async function renderReport(report: Report, format: Format, view: View = {}): Promise<string> {
  switch (format) {
    case 'json':
      return inertJson(report);
    case 'text':
      return (await import('./text.js')).renderText(report, view);
    case 'markdown':
      return (await import('./markdown.js')).renderMarkdown(report, view);
    case 'agent':
      return (await import('./agent.js')).renderAgent(report);
    case 'sarif':
      return (await import('./sarif.js')).renderSarif(report);
  }
}
