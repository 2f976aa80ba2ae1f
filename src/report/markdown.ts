import { posix } from 'node:path';
import { type Report, type ReportedFinding, TOOL_TITLE, type Verdict, type View } from '../model/report.js';
import type { Cell, Section } from '../model/section.js';
import { clip } from '../model/words.js';
import { annotationsLeftOut } from './annotations.js';
import { code, fenced, prose } from './markup.js';
import { encodePath, location } from './places.js';
import { gapsOf, idleRulesOf, moreInJson, notesOf, rangeOf, scopeOf } from './remarks.js';
import { sectionsOf } from './sections/index.js';

/** GitHub drops a whole summary that passes 1 MiB. */
const MAX_BYTES = 1_000_000;
/** Of every table and list but the findings. */
const MAX_ROWS = 200;
const MAX_TEXT = 2000;
const MAX_OUTPUT = 6000;

const ICONS: Readonly<Record<Verdict['level'], string>> = {
  'high-concern': '🔴',
  'worth-a-look': '🟠',
  inconclusive: '⚪',
  'minor-flags': '🟡',
  'no-flags': '🟢',
};

/** A part of the page, given the number of rows that a table or list may have. */
type Block = (rows: number) => string;
type Linker = (file: string, line: number | null, endLine?: number | null, form?: 'short') => string;

/** The step summary and the comment. It leads with the verdict, and loses rows until it fits `view.maxBytes`. */
export function renderMarkdown(report: Report, view: View = {}): string {
  const link = linker(report, view);
  const verdict = `### ${ICONS[report.verdict.level]} ${prose(report.verdict.text)}`;
  const range = rangeOf(report);
  const footer = [`${TOOL_TITLE} ${report.tool.version}`, code(range), ...scopeOf(report)].filter(Boolean);
  const blocks: Block[] = [
    () => verdict,
    () => errorQuote(report),
    findingsTable(report.findings, link, view),
    () => annotationsLeftOut(report).join(''),
    list('Not analysed', gapsOf(report), view),
    ...sectionsOf(report).flatMap((section) => sectionBlocks(section, link, view)),
    list('Notes', notesOf(report), view),
    () => foldedList('Rules that did not run', idleRulesOf(report)),
    () => `<sub>${footer.join(' · ')}</sub>`,
  ];
  const page = (rows: number): string => {
    const parts = blocks.map((block) => block(rows));
    return `${parts.filter(Boolean).join('\n\n')}\n`;
  };
  const fits = (text: string): boolean => Buffer.byteLength(text) <= (view.maxBytes ?? MAX_BYTES);
  for (let rows = Math.max(report.findings.length, MAX_ROWS); rows > 0; rows = Math.floor(rows * 0.85)) {
    const text = page(rows);
    if (fits(text)) return text;
  }
  return `${verdict}\n\nThe rest is in the JSON report.\n`;
}

function linker({ files }: Report, { linkBase }: View): Linker {
  const deleted = new Set(files.filter((file) => file.status === 'deleted').map((file) => file.path));
  return (file, line, endLine, form) => {
    // A browser would follow `..` out of the repository.
    if (!linkBase || deleted.has(file) || file.split('/').includes('..')) return code(location(file, line));
    const label = code(location(form === 'short' ? posix.basename(file) : file, line));
    const anchor = line === null ? '' : `#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
    return `[${label}](${linkBase.replace(/\/$/, '')}/${encodePath(file)}${anchor})`;
  };
}

function errorQuote({ error }: Report): string {
  if (!error) return '';
  const lines = [...clip(error.cause, MAX_OUTPUT).split('\n'), error.remedy].filter((line) => line.trim());
  return lines.map((line) => `> ${prose(line)}`).join('\n>\n');
}

// Two columns, since a path cannot wrap and would leave no room for the sentence beside it.
function findingsTable(findings: readonly ReportedFinding[], link: Linker, view: View): Block {
  const rows = findings.map((finding) => {
    const { severity, file, help } = finding;
    const level = severity === 'error' ? '❌&nbsp;**error**' : '⚠️&nbsp;warning';
    const lines = [
      file === null ? '' : link(file, finding.line, finding.end_line),
      prose(finding.message),
      ...comparisonLines(finding),
      help && `**Fix:** ${prose(help)}`,
    ];
    const evidence = finding.evidence && `<details><summary>Evidence</summary>${code(finding.evidence)}</details>`;
    return [
      `${level}<br>**${finding.rule_id}**<br>${prose(finding.rule_name)}`,
      lines.filter(Boolean).join('<br>') + evidence,
    ];
  });
  return table(['Rule', 'Finding'], rows, rows.length, view);
}

/** The evidence is folded away, but for a before and an after that the message does not quote. */
function comparisonLines({ evidence, message }: ReportedFinding): string[] {
  return [...evidence.matchAll(/(?:^|; )(before|after)=(.+?)(?=; \w+=|$)/gs)]
    .filter(([, , value = '']) => !message.includes(value))
    .map(([, key, value = '']) => `${key === 'before' ? 'Before' : 'After'}: ${code(value)}`);
}

function sectionBlocks({ title, lead, columns, rows, output }: Section, link: Linker, view: View): Block[] {
  const cells = rows.slice(0, MAX_ROWS).map((row) => row.map((cell) => cellMarkup(cell, link)));
  return [
    () => `#### ${prose(title)}`,
    () => lead.map((sentence) => prose(clip(sentence, MAX_TEXT))).join('\n\n'),
    table(columns.map(prose), cells, rows.length, view),
    () => (output ? fenced(output.slice(-MAX_OUTPUT).trimEnd(), 'text') : ''),
  ];
}

function cellMarkup(cell: Cell, link: Linker): string {
  if (typeof cell === 'string') return prose(clip(cell, MAX_TEXT));
  if ('code' in cell) {
    const place = 'file' in cell ? `<br>${link(cell.file, cell.line, null, 'short')}` : '';
    return code(clip(cell.code, MAX_TEXT)) + place;
  }
  if ('file' in cell) return link(cell.file, cell.line);
  const text = prose(clip(cell.text, MAX_TEXT));
  return { good: text, gap: `⚠️&nbsp;**${text}**`, unmeasured: `*${text}*` }[cell.tone];
}

function table(columns: readonly string[], rows: readonly string[][], total: number, view: View): Block {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return bounded([line(columns), line(columns.map(() => '---'))], rows.map(line), total, view);
}

function list(title: string, items: readonly string[], view: View): Block {
  return bounded([`#### ${title}`, ''], items.slice(0, MAX_ROWS).map(listItem), items.length, view);
}

function foldedList(title: string, items: readonly string[]): string {
  if (items.length === 0) return '';
  return `<details><summary>${title}</summary>\n\n${items.map(listItem).join('\n')}\n\n</details>`;
}

function listItem(text: string): string {
  return `- ${prose(clip(text, MAX_TEXT))}`;
}

function bounded(heading: readonly string[], lines: readonly string[], total: number, view: View): Block {
  return (rows) => {
    if (total === 0) return '';
    const shown = lines.slice(0, rows);
    const rest = total > shown.length ? ['', prose(moreInJson(total - shown.length, view))] : [];
    return [...heading, ...shown, ...rest].join('\n');
  };
}
