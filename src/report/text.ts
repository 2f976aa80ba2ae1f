import picocolors from 'picocolors';
import { type Report, type ReportedFinding, TOOL_TITLE, type Verdict, type View } from '../model/report.js';
import type { Cell, Section } from '../model/section.js';
import { clip } from '../model/words.js';
import { inertLine, inertText } from './escape.js';
import { location } from './places.js';
import { gapsOf, idleRulesOf, moreInJson, notesOf, rangeOf, scopeOf } from './remarks.js';
import { sectionsOf } from './sections/index.js';

type Colors = ReturnType<typeof picocolors.createColors>;
type Paint = (text: string) => string;

/** Of every table and list but the findings. */
const MAX_ROWS = 50;
const MAX_WIDTH = 160;
const SECRET_RULE = 'PTG116';

const VERDICT_COLORS = {
  'high-concern': 'red',
  'worth-a-look': 'yellow',
  inconclusive: 'magenta',
  'minor-flags': 'cyan',
  'no-flags': 'green',
} as const satisfies Record<Verdict['level'], keyof Colors>;

/** For a terminal. The verdict comes last, where it stays on the screen. The cause of an error is the caller's to print. */
export function renderText(report: Report, view: View = {}): string {
  const colors = picocolors.createColors(view.color ?? false);
  // Source lines do not come from the report, so no secret has been taken out of them.
  const leaks = [...report.findings, ...report.suppressed].some((finding) => finding.rule_id === SECRET_RULE);
  const sourceLine = leaks ? undefined : view.sourceLine;
  const list = (title: string, items: readonly string[], paint: Paint = String): string[] => {
    const lines = [...items.slice(0, MAX_ROWS), ...rest(items.length, view)];
    return lines.length ? [colors.bold(title), ...lines.map((line) => `  ${paint(inertLine(line))}`)] : [];
  };
  const blocks = [
    [colors.dim(inertLine([TOOL_TITLE, rangeOf(report), ...scopeOf(report)].filter(Boolean).join(' · ')))],
    ...report.findings.map((finding) => findingLines(finding, sourceLine, colors)),
    ...sectionsOf(report).map((section) => sectionLines(section, view, colors)),
    list('Not analysed', gapsOf(report)),
    list('Notes', notesOf(report)),
    list('Rules that did not run', idleRulesOf(report), colors.dim),
    [colors.bold(colors[VERDICT_COLORS[report.verdict.level]](report.verdict.text))],
  ];
  const paragraphs = blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

function findingLines(finding: ReportedFinding, sourceLine: View['sourceLine'], colors: Colors): string[] {
  const { file, line, severity } = finding;
  const level = colors[severity === 'error' ? 'red' : 'yellow'](colors.bold(`${severity} ${finding.rule_id}`));
  const place = file === null ? '' : `  ${colors.cyan(inertLine(location(file, line)))}`;
  const source = file === null || line === null ? '' : sourceLine?.(file, line)?.trim();
  return [
    `${level} ${colors.dim(finding.rule_name)}${place}`,
    `  ${inertLine(finding.message)}`,
    source && `  ${colors.dim(`${String(line).padStart(4)} |`)} ${inertLine(clip(source, MAX_WIDTH))}`,
    finding.help && `  ${colors.green('Fix:')} ${inertLine(finding.help)}`,
    finding.evidence && `  ${colors.dim(inertLine(finding.evidence))}`,
  ].filter((text): text is string => Boolean(text));
}

function sectionLines({ title, lead, columns, rows, output }: Section, view: View, colors: Colors): string[] {
  const header = columns.map((text): Cell => ({ text, tone: 'unmeasured' }));
  const body = [
    ...lead.map(inertLine),
    ...(rows.length ? tableLines([header, ...rows.slice(0, MAX_ROWS)], colors) : []),
    ...rest(rows.length, view).map(inertLine),
    ...(output ? inertText(output.trimEnd()).split('\n') : []),
  ];
  return [colors.bold(inertLine(title)), ...body.map((line) => `  ${line}`)];
}

/** Columns that line up. To keep them narrow, a name's file is a line above its rows. */
export function tableLines(rows: Section['rows'], colors: Colors): string[] {
  const cells = rows.map((row) =>
    row.map((cell) => {
      const [text, paint] = styled(cell, colors);
      return { text: inertLine(text), paint };
    }),
  );
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.min(MAX_WIDTH / 2, Math.max(...cells.map((row) => row[column]?.text.length ?? 0))),
  );
  const padded = ({ text, paint }: { text: string; paint: Paint }, column: number): string =>
    paint(text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
  const files = rows.map(([first]) => (isPlacedName(first) ? first.file : undefined));
  return cells.flatMap((row, index) => {
    const file = files[index];
    const heading = file !== undefined && file !== files[index - 1] ? [colors.cyan(inertLine(file))] : [];
    return [...heading, row.map(padded).join('  ').trimEnd()];
  });
}

function isPlacedName(cell: Cell | undefined): cell is Extract<Cell, { code: string; file: string }> {
  return typeof cell === 'object' && 'code' in cell && 'file' in cell;
}

function styled(cell: Cell, colors: Colors): [string, Paint] {
  if (typeof cell === 'string') return [cell, String];
  if (isPlacedName(cell)) return [`${String(cell.line).padStart(5)} ${clip(cell.code, MAX_WIDTH)}`, String];
  if ('code' in cell) return [clip(cell.code, MAX_WIDTH), String];
  if ('file' in cell) return [location(cell.file, cell.line), colors.cyan];
  if (cell.tone === 'gap') return [`! ${cell.text}`, colors.yellow];
  return [cell.text, cell.tone === 'good' ? colors.green : colors.dim];
}

function rest(total: number, view: View): string[] {
  return total > MAX_ROWS ? [moreInJson(total - MAX_ROWS, view)] : [];
}
