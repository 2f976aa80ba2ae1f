import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROJECT } from './process.js';

/** A finding's mark at the end of a line. */
export const MARK = /\s*<<(PTG\d{3}(?:\|PTG\d{3})*)$/;

const HEADERS = [
  'rules',
  'args',
  'env',
  'cwd',
  'setup',
  'exit',
  'says',
  'expect',
  'explained',
  'state',
  'confidence',
  'lowered',
  'subject',
] as const;
type Header = (typeof HEADERS)[number];

export interface CaseFile {
  oldPath: string;
  path: string;
  tracked: boolean;
  flags: string[];
  lines: string[];
}

/** One small pull request. fixtures/README.md describes the format. */
export interface Case {
  name: string;
  headers: Partial<Record<Header, string[]>>;
  files: CaseFile[];
}

export interface Expected {
  /** Any one of them. */
  rules: string[];
  path?: string;
  line?: number;
  many?: boolean;
}

function parseFileTitle(title: string): CaseFile {
  const [, untracked, name = '', flags] = /^(\? )?(.*?)(?: \[(.*)\])?$/.exec(title) ?? [];
  const [oldPath = '', path = oldPath] = name.split(' -> ');
  return { oldPath, path, tracked: !untracked, flags: flags?.split(' ') ?? [], lines: [] };
}

export function parseCases(topic: string, text: string): Case[] {
  const cases: Case[] = [];
  for (const line of text.split('\n')) {
    const current = cases.at(-1);
    const file = current?.files.at(-1);
    if (line.startsWith('=== ')) cases.push({ name: `${topic}: ${line.slice(4)}`, headers: {}, files: [] });
    else if (line.startsWith('--- ')) current?.files.push(parseFileTitle(line.slice(4)));
    else if (file) file.lines.push(line);
    else if (current && line) {
      const header = HEADERS.find((name) => line.startsWith(`${name}: `));
      if (!header) throw new Error(`${current.name}: unknown header in "${line}"`);
      current.headers[header] = [...(current.headers[header] ?? []), line.slice(header.length + 2)];
    }
  }
  return cases;
}

export function readFixtures(): Case[] {
  const folder = join(PROJECT, 'fixtures');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => parseCases(basename(name, '.txt'), readFileSync(join(folder, name), 'utf8')));
}

/** The lines of the base (`-`) or the head (`+`), marks included. None means that the file is absent there. */
export function linesOf(file: CaseFile, side: '-' | '+'): string[] {
  const lines = file.tracked
    ? file.lines.filter((line) => ['', ' ', side].includes(line.slice(0, 1))).map((line) => line.slice(1))
    : file.lines;
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}

export function expectedFindings({ files, headers }: Case): Expected[] {
  const marked = files
    .filter((file) => file.tracked)
    .flatMap((file) =>
      linesOf(file, '+').flatMap((text, index) => {
        const rules = MARK.exec(text)?.[1]?.split('|');
        return rules ? [{ rules, path: file.path, line: index + 1 }] : [];
      }),
    );
  const listed = (headers.expect ?? []).map((text) => {
    const [, rules = '', many, path] = /^(\S+?)(\+)?(?: (.+))?$/.exec(text) ?? [];
    return { rules: rules.split('|'), path, many: Boolean(many) };
  });
  return [...marked, ...listed];
}

/** The rules that a case names; none means that all are judged. */
export function namedRules({ headers }: Case): string[] {
  return headers.rules?.[0]?.match(/\S+/g) ?? [];
}
