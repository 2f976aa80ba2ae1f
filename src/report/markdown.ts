import { posix } from 'node:path';
import {
  type Report,
  type ReportedFinding,
  type Rewrite,
  TOOL_TITLE,
  type Verdict,
  type View,
} from '../model/report.js';
import type { Cell, Section } from '../model/section.js';
import { clip, counted } from '../model/words.js';
import { annotationsLeftOut } from './annotations.js';
import { type Digest, digestOf } from './digest.js';
import { diffLines } from './evidence-words.js';
import { findingRow, type Linker, toDoItem } from './markdown-findings.js';
import { code, fenced, prose } from './markup.js';
import { encodePath, location } from './places.js';
import { byUrgency } from './ranking.js';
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

/**
 * The step summary and the comment: the verdict, the first things to do and what was not analysed, with the rest
 * collapsed. It loses rows until it fits `view.maxBytes`.
 */
export function renderMarkdown(report: Report, view: View = {}): string {
  const link = linker(report, view);
  const verdict = `### ${ICONS[report.verdict.level]} ${prose(report.verdict.text)}`;
  const range = rangeOf(report);
  const footer = [`${TOOL_TITLE} ${report.tool.version}`, code(range), ...scopeOf(report)].filter(Boolean);
  const digest = digestOf(report.findings);
  const toDos = digest.toDos.map((toDo, index) => toDoItem(toDo, index, link));
  const asides = [...idleRulesOf(report), ...asidesOf(report), ...annotationsLeftOut(report)];
  const blocks: Block[] = [
    () => verdict,
    () => errorQuote(report),
    (rows) => toDos.slice(0, rows).join('\n\n'),
    list('Not analysed', gapsOf(report), view),
    list('Notes', notesOf(report), view),
    ...findingTables(report, digest, link, view),
    ...sectionsOf(report).map((section) => sectionBlock(section, link, view)),
    folded(idleSummaryOf(report) || 'About this run', list('', asides, view)),
    () => `<sub>${footer.join(' · ')}</sub>`,
  ];
  const page = (rows: number): string => `${joined(blocks)(rows)}\n`;
  const fits = (text: string): boolean => Buffer.byteLength(text) <= (view.maxBytes ?? MAX_BYTES);
  for (let rows = Math.max(report.findings.length, MAX_ROWS); rows > 0; rows = Math.floor(rows * 0.85)) {
    const text = page(rows);
    if (fits(text)) return text;
  }
  return `${verdict}\n\nThe rest is in the JSON report.\n`;
}

/** Sections on their own, for a command that makes no report. */
export function sectionsAsMarkdown(sections: readonly Section[]): string {
  return joined(sections.map((section) => sectionBlock(section, linker({ files: [] }, {}), {})))(MAX_ROWS);
}

function linker({ files }: Pick<Report, 'files'>, { linkBase }: View): Linker {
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

function findingTables({ findings }: Report, { others, minor }: Digest, link: Linker, view: View): Block[] {
  const tableOf = (title: string, listed: readonly ReportedFinding[]): Block => {
    const rows = listed.map((finding) => findingRow(finding, link));
    return folded(title, table(['Rule', 'Finding'], rows, rows.length, view));
  };
  if (view.brief) return [tableOf(counted(others.length, 'more finding'), others), tableOf(minorTitle(minor), minor)];
  const unseen = [
    others.length && `${others.length} more to act on`,
    minor.length && `${minor.length} that the change may explain`,
  ];
  const gist = [`${findings.length} in all`, ...unseen].filter(Boolean).join(', ');
  return [tableOf(`Table of findings: ${gist}`, byUrgency(findings))];
}

function sectionBlock(section: Section, link: Linker, view: View): Block {
  const { title, lead, columns, rows, rewrites = [], output } = section;
  const cells = rows.slice(0, MAX_ROWS).map((row) => row.map((cell) => cellMarkup(cell, link)));
  const diffs = rewrites.slice(0, MAX_ROWS).map((rewrite) => rewriteMarkup(rewrite, link));
  const body = joined([
    () => lead.map((sentence) => prose(clip(sentence, MAX_TEXT))).join('\n\n'),
    table(columns.map(prose), cells, rows.length, view),
    bounded([], diffs, rewrites.length, view),
    () => (output ? fenced(output.slice(-MAX_OUTPUT).trimEnd(), 'text') : ''),
  ]);
  return section.open ? joined([() => `#### ${prose(title)}`, body]) : folded(headingOf(section), body);
}

function rewriteMarkup(rewrite: Rewrite, link: Linker): string {
  const heading = [code(rewrite.name ?? ''), link(rewrite.file, rewrite.line)].filter(Boolean).join(' in ');
  const diff = diffLines(rewrite).join('\n');
  return diff ? `${heading}\n\n${fenced(diff, 'diff')}\n` : `${heading}, a binary file\n`;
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
  return bounded(title ? [`**${title}**`, ''] : [], items.slice(0, MAX_ROWS).map(listItem), items.length, view);
}

function joined(blocks: readonly Block[]): Block {
  return (rows) =>
    blocks
      .map((block) => block(rows))
      .filter(Boolean)
      .join('\n\n');
}

/** Markdown is not read in the title, so that must hold no text from the change. */
function folded(title: string, body: Block): Block {
  return (rows) => {
    const text = body(rows);
    return text && `<details><summary>${title}</summary>\n\n${text}\n\n</details>`;
  };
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
