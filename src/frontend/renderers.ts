// NOT BUILT: stands in for src/report/ until it lands.
import { messageOf, UserError } from '../model/errors.js';
import type { Report } from '../model/report.js';

export interface View {
  color?: boolean;
  sourceLine?: (file: string, line: number) => string | undefined;
  linkBase?: string;
  maxBytes?: number;
  reportPath?: string;
}
export const renderReport = async (report: Report, _format: string, _view: View): Promise<string> =>
  `${JSON.stringify(report, null, 2)}\n`;
export const renderAnnotations = (_report: Report): string => '';
export const renderMarkdown = (_report: Report, _view: View): string => '';
export const inertText = (text: string): string => text;
export const failureReport = (error: unknown): Report =>
  ({
    status: 'operational-error',
    summary: { findings: 0, warnings: 0, errors: 0 },
    error: { cause: messageOf(error), remedy: error instanceof UserError ? error.remedy : '' },
  }) as Report;
