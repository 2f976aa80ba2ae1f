import picocolors from 'picocolors';
import { type Report, type ReportedFinding, TOOL_TITLE, type Verdict, type View } from '../model/report.js';
import type { Cell, Section } from '../model/section.js';
import { clip, counted } from '../model/words.js';
import { digestOf } from './digest.js';
import { inertLine, inertText } from './escape.js';
import { diffLines } from './evidence-words.js';
import { location } from './places.js';
import {
  asidesOf,
  gapsOf,
  idleRulesOf,
  idleSummaryOf,
  minorTitle,
  moreInJson,
  notesOf,
  rangeOf,
  scopeOf,
} from './remarks.js';
import { headingOf, sectionsOf } from './sections/index.js';
import { type Colors, diffLine, listedLines, MAX_WIDTH, toDoLines } from './text-findings.js';

type Paint = (text: string) => string;

/** Of every table and list but the findings. */
const MAX_ROWS = 50;
/** A longer report ends with its verdict too, since the first line has left the screen. */
const SCREEN_LINES = 40;
const SECRET_RULE = 'PTG116';

const VERDICT_COLORS = {
  'high-concern': 'red',
  'worth-a-look': 'yellow',
  inconclusive: 'magenta',
  'minor-flags': 'cyan',
  'no-flags': 'green',
} as const satisfies Record<Verdict['level'], keyof Colors>;

/**
 * For a terminal: the verdict, the first things to do, a line for each other finding, and what was not analysed.
 * Each table is one line, unless `view.verbose` is set. The cause of an error is the caller's to print.
 */
export function renderText(report: Report, view: View = {}): string {
  const colors = picocolors.createColors(view.color ?? false);
  // Source lines do not come from the report, so no secret has been taken out of them.
  const leaks = [...report.findings, ...report.suppressed].some((finding) => finding.rule_id === SECRET_RULE);
  const safeView = leaks ? { ...view, sourceLine: undefined } : view;
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length ? [colors.bold(title), ...lines] : [];
  const list = (title: string, items: readonly string[]): string[] =>
    titled(
      title,
      [...items.slice(0, MAX_ROWS), ...rest(items.length, view)].map((line) => `  ${inertLine(line)}`),
    );
  const listed = (title: string, findings: readonly ReportedFinding[]): string[] =>
    titled(
      title,
      findings.flatMap((finding) => listedLines(finding, view, colors)),
    );

  const { toDos, others, minor } = digestOf(report.findings);
  const sections = sectionsOf(report);
  const isOpen = (section: Section): boolean => Boolean(view.verbose || section.open);
  const gists = sections.filter((section) => !isOpen(section)).map(headingOf);
  const asides = [...idleRulesOf(report), ...asidesOf(report)];
  const footer = [
    ...gists,
    view.verbose ? '' : idleSummaryOf(report),
    [TOOL_TITLE, rangeOf(report), ...scopeOf(report), view.verbose ? '' : '--verbose shows more']
      .filter(Boolean)
      .join(' · '),
  ];
  const verdict = colors.bold(colors[VERDICT_COLORS[report.verdict.level]](report.verdict.text));
  const blocks = [
    [verdict],
    ...toDos.map((toDo, index) => toDoLines(toDo, index, safeView, colors)),
    listed(counted(others.length, 'more finding'), others),
    listed(minorTitle(minor), minor),
    list('Not analysed', gapsOf(report)),
    list('Notes', notesOf(report)),
    ...sections.filter(isOpen).map((section) => sectionLines(section, view, colors)),
    list('About this run', view.verbose ? asides : []),
    footer.filter(Boolean).map((line) => colors.dim(inertLine(line))),
  ];
  const paragraphs = blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
  const hasScrolled = blocks.flat().length + paragraphs.length > SCREEN_LINES;
  return `${[...paragraphs, ...(hasScrolled ? [verdict] : [])].join('\n\n')}\n`;
}

/** Sections on their own, for a command that makes no report. */
export function sectionsAsText(sections: readonly Section[]): string {
  const colors = picocolors.createColors(false);
  return sections.map((section) => `\n${sectionLines(section, {}, colors).join('\n')}\n`).join('');
}

function sectionLines(section: Section, view: View, colors: Colors): string[] {
  const { lead, columns, rows, rewrites = [], output } = section;
  const header = columns.map((text): Cell => ({ text, tone: 'unmeasured' }));
  const body = [
    ...lead.map(inertLine),
    ...(rows.length ? tableLines([header, ...rows.slice(0, MAX_ROWS)], colors) : []),
    ...rest(rows.length, view).map(inertLine),
    ...rewrites.flatMap((rewrite) => [
      `${colors.cyan(inertLine(location(rewrite.file, rewrite.line)))} ${inertLine(rewrite.name ?? '')}`.trimEnd(),
      ...diffLines(rewrite).map((line) => `  ${diffLine(line, colors)}`),
    ]),
    ...(output ? inertText(output.trimEnd()).split('\n') : []),
  ];
  return [colors.bold(inertLine(headingOf(section))), ...body.map((line) => `  ${line}`)];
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
