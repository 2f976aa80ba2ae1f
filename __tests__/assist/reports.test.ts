import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { readUntrustedReport } from '../../src/frontends/action/untrusted-report.js';
import { renderReport } from '../../src/report/render.js';
import { runFromSource } from '../support/in-process.js';
import { MODEL_KEY, ModelServer } from '../support/model-server.js';
import { PROJECT } from '../support/process.js';
import { tempDir, writeFiles } from '../support/repository.js';
import { hostedPullRequest } from '../support/triage.js';
import { BASE, CLAIMS, done, HEAD } from './support.js';

const stored = (name: string) => JSON.parse(readFileSync(join(PROJECT, 'fixtures/release-1', name), 'utf8'));
const OK = { state: 'ok', reason: null };
const NOTHING = { ...OK, model: 'openai/sample', claims: null, review: null, triage: null, tests: null };
const usage = { requests: 1, input_tokens: 100, output_tokens: 20, estimated: false, cost: 0.1 };
const draft = (patch: string) => ({ file: 'a.py', patch, kills: [{ file: 'b.py', line: 1, replacement: patch }] });
const review = (words: string) => ({
  summary: words,
  files: [],
  matches_intent: false,
  mismatch: words,
  look_first: Array(50).fill({ file: 'a.py', line: 1, risk: 'low', why: words }),
  questions: Array(50).fill(words),
  confidence: 'high',
});

test("the model's words stay bounded text, also in a report from another workflow", async () => {
  const words = `\n::error::x\n\`\`\`\n</details><img src=x> [link](http://127.0.0.1/) @team \u001b[2J ${'y'.repeat(3000)}`;
  const assist = {
    ...NOTHING,
    model: words,
    reason: words,
    usage,
    jobs: { review: OK },
    review: review(words),
    claims: [{ text: words, units: [words] }],
    triage: [{ test: words, cause: words, regression_test: words }],
    tests: [draft(words)],
  };
  const folder = tempDir();
  writeFiles(folder, { 'report.json': JSON.stringify({ ...stored('report.json'), assist }) });
  const report = readUntrustedReport({ path: join(folder, 'report.json'), name: 'report.json' });
  const [markdown, text] = [await renderReport(report, 'markdown'), await renderReport(report, 'text')];
  expect(report.verdict.text).toContain('the model finds');
  expect(new MarkdownIt({ html: true, linkify: true }).render(markdown)).not.toMatch(/<img|<a /);
  for (const page of [markdown, text]) {
    expect(page).toContain("The model's review");
    expect(page).not.toMatch(/^\s*::/m);
    expect(page).not.toContain('\u001b');
    expect(page.match(/y/g).length).toBeLessThan(20_000);
  }
});

test("merge adds up the shards' usage and drafts, and keeps the first one's review", async () => {
  const skipped = { state: 'skipped', reason: 'The first shard does it.' };
  const parts = [
    { ...NOTHING, usage, jobs: { review: OK, tests: OK }, review: review('No.'), tests: [draft('one')] },
    {
      ...NOTHING,
      usage,
      jobs: { review: skipped, tests: { state: 'partial', reason: 'Few.' } },
      tests: [draft('two')],
    },
  ];
  const cwd = tempDir();
  const shard = (index: number) => JSON.stringify({ ...stored(`shard-${index}.json`), assist: parts[index - 1] });
  writeFiles(cwd, { 'a.json': shard(2), 'b.json': shard(1) });
  const { stdout } = await runFromSource(['merge', '--format', 'json', 'a.json', 'b.json'], { cwd });
  expect(JSON.parse(stdout).assist).toMatchObject({
    state: 'partial',
    reason: 'tests: Few.',
    usage: { requests: 2, input_tokens: 200, cost: 0.2 },
    review: { summary: 'No.' },
    tests: [{ patch: 'one' }, { patch: 'two' }],
  });
});

test('the Action reads the linked issue, and posts and labels a mismatch without failing', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, HEAD);
  api.issues[3] = { title: 'Totals ignore tax', body: null };
  const model = await ModelServer.start(
    'anthropic',
    CLAIMS,
    done({ matches_intent: false, mismatch: 'No tax is added.' }),
  );
  const inputs = {
    assist: 'claims\nreview',
    model: 'anthropic/sample',
    'model-url': model.url,
    'model-key': MODEL_KEY,
  };
  const step = await runAction({ inputs: { ...inputs, comment: 'true', labels: 'true' }, pull: { body: 'Fixes #3' } });
  expect([step.status, step.outputs.status, api.labels]).toEqual([0, 'clean', ['ptg:intent-mismatch']]);
  expect(model.sent).toContain('Totals ignore tax');
  expect(api.comments[0].body).toContain('No tax is added.');
  expect(api.comments[0].body).toContain('| 1 | `shop.py::total` | 3 directly |');
  expect(JSON.stringify([step, api.comments])).not.toContain(MODEL_KEY);
});
