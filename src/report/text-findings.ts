import type picocolors from 'picocolors';
import type { ReportedFinding, View } from '../model/report.js';
import { clip } from '../model/words.js';
import { type Point, standingOf, type ToDo } from './digest.js';
import { inertLine } from './escape.js';
import { evidenceLines } from './evidence-words.js';
import { location } from './places.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const MAX_WIDTH = 160;

/** An item of the numbered list of things to do. */
export function toDoLines({ points, help }: ToDo, index: number, view: View, colors: Colors): string[] {
  const lines = [...points.flatMap((point) => pointLines(point, view, colors)), ...fixLines(help, colors)];
  return lines.map((line, at) => `${at === 0 ? colors.bold(`${index + 1}.`) : '  '} ${line}`);
}

function pointLines(
  { findings: [finding], echoes, message, diff, details }: Point,
  view: View,
  colors: Colors,
): string[] {
  const { file, line } = finding;
  const evidence = [
    ...diff.map((text) => diffLine(text, colors)),
    ...details.map(({ label, value }) => inertLine(`${label}: ${value}`)),
  ];
  const source = evidence.length || file === null || line === null ? '' : view.sourceLine?.(file, line)?.trim();
  return [
    inertLine(message),
    aboutLine(finding, colors, echoes),
    ...evidence,
    ...(source ? [`${colors.dim(`${line} |`)} ${inertLine(clip(source, MAX_WIDTH))}`] : []),
  ];
}

/** A finding that is not among the first things to do: one line, or with `verbose` all of it. */
export function listedLines(finding: ReportedFinding, { verbose }: View, colors: Colors): string[] {
  const more = verbose ? [...evidenceLines(finding).map(inertLine), ...fixLines(finding.help, colors)] : [];
  return [`  ${aboutLine(finding, colors)}  ${inertLine(finding.message)}`, ...more.map((line) => `    ${line}`)];
}

export function diffLine(text: string, colors: Colors): string {
  const paint = text.startsWith('-') ? colors.red : text.startsWith('+') ? colors.green : colors.dim;
  return paint(inertLine(text));
}

function aboutLine(finding: ReportedFinding, colors: Colors, echoes: Point['echoes'] = []): string {
  const { file, line, severity } = finding;
  return [
    file !== null && colors.cyan(inertLine(location(file, line))),
    severity === 'error' && colors.red(colors.bold('error')),
    colors.dim(standingOf(finding, echoes)),
  ]
    .filter(Boolean)
    .join(' · ');
}

function fixLines(help: string, colors: Colors): string[] {
  return help ? [`${colors.bold('Fix:')} ${inertLine(help)}`] : [];
}
