import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { renderAgent } from '../../src/report/agent.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { inertJson, inertText, printable } from '../../src/report/escape.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { code, fenced, prose } from '../../src/report/markup.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderText } from '../../src/report/text.js';
import { finding, reportOf, unit } from './support.js';

const PIECES = [
  ...'\n\r\t |`\\*_~[]()<>!&#:@$%,-+=.1a\0\u001b\u0085\u202e\u2028\ud800é',
  ...['::error::', '##[error]', '<!-- ptg -->', '<img src=x>', '</code>', '```', '[a](b)', '&lt;', '%0A', '    '],
  ...['@someone', '#12', 'GH-1', 'https://a.invalid', 'www.a.invalid', 'a@b.invalid', ':tada:', '1. ', '---', '😀'],
];
const hostile = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 10 });
const forAnyText = (holds: (text: string) => void) => fc.assert(fc.property(hostile, holds), { seed: 7, numRuns: 200 });

const markdown = new MarkdownIt({ html: true, linkify: true });

function everywhere(text: string) {
  const fields = { before: `${text} 1`, after: `${text} 2`, check: `${text} 3`, [`key ${text}`]: `${text} 4` };
  return reportOf({
    base: text,
    findings: [finding({ file: text, message: text, help: text, evidence: text, evidence_fields: fields })],
    test_changes: {
      added: [{ file: text, line: 1, test_name: text }],
      removed: [],
      expectations: [{ file: text, line: 1, name: text, before: text, after: text }],
      snapshots: [],
      counts: { added: 1, removed: 0, expectations: 1, snapshots: 0 },
    },
    suppressed: [{ ...finding({ file: text }), why: 'waived', reason: text, folded_into: null }],
    files: [{ path: text, status: 'added', class: 'test', analysed: false, reason: text }],
    rules: {
      PTG002: { state: 'inconclusive', reason: text, blocking: true },
      PTG006: { state: 'skipped', reason: text },
    },
    notes: [text],
    change_units: [unit(text, { file: text })],
  });
}

const tagsOf = (html: string) => html.match(/<[^>]*>/g)?.filter((tag) => !/^<\/?code>$/.test(tag));
const visible = (html: string) =>
  markdown.utils.unescapeAll(html.replace(/<[^>]*>|\u200b/g, '').replaceAll('\\', '\\\\'));

function expectInert(output: string) {
  expect(output).not.toMatch(/^\s*::|##\[/m);
  expect(output.replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
}

test('a log and a terminal get no command and no control character', () => {
  forAnyText((text) => {
    expectInert(inertText(text));
    for (const verbose of [false, true]) expectInert(renderText(everywhere(text), { verbose }));
    expectInert(renderText(reportOf({ findings: [finding()] }), { sourceLine: () => text }));
    expectInert(renderAgent(everywhere(text)));
  });
});

test('JSON and SARIF are safe in a log, and keep every value', () => {
  forAnyText((text) => {
    const report = everywhere(text);
    expectInert(inertJson(report) + renderSarif(report));
    expect(JSON.parse(inertJson(report))).toEqual(report);
    expect(JSON.parse(renderSarif(report)).runs[0].results[0].properties.evidence).toBe(text);
  });
});

test('a finding is one annotation, with the properties that it was given', () => {
  forAnyText((text) => {
    const annotations = annotationsOf(everywhere(text));
    expect(annotations).toMatchObject([
      { level: 'warning', properties: { startLine: 4, title: 'PR Test Guard / PTG003' } },
    ]);
    expectInert(`${annotations[0].properties.file}\n${annotations[0].message}`);
  });
});

test('Markdown gains no element, mention or comment', () => {
  const view = { linkBase: 'http://127.0.0.1/blob/abc' };
  const skeleton = (page: string) => tagsOf(markdown.render(page).replace(/ href="http:\/\/127\.0\.0\.1\/[^"]*"/g, ''));
  const plain = skeleton(renderMarkdown(everywhere('x'), view));
  forAnyText((text) => {
    const page = renderMarkdown(everywhere(`${text}x`), view);
    if (!text.includes('\n')) expect(skeleton(page)).toEqual(plain);
    expect(page).not.toContain('<!--');
    expect(markdown.render(page).replace(/<code\b.*?<\/code>|<a .*?>/gs, '')).not.toMatch(/@|#\d|GH-\d|:tada:|\$/);
    expectInert(page);
  });
});

test('Markdown shows the very text, in a cell and in a block', () => {
  const inCell = (markup: string) => /<td>(.*)<\/td>/.exec(markdown.render(`| a |\n|---|\n| ${markup} |`))?.[1] ?? '';
  forAnyText((text) => {
    expect(visible(inCell(code(text)))).toBe(printable(text));
    const unmarked = (shown: string) => shown.replaceAll('`', '').trim();
    expect(unmarked(visible(inCell(prose(text))))).toBe(unmarked(printable(text)));
    expect(markdown.parse(fenced(text, 'text'), {}).map((token) => token.type)).toEqual(['fence']);
  });
});
