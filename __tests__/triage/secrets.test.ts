import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectSecrets } from '../../src/triage/secrets/detect.js';
import { redactor } from '../../src/triage/secrets/redact.js';
import { pullRequest } from '../support/repository.js';
import { hostedPullRequest, SAMPLE_TOKEN, triageConfig } from '../support/triage.js';

const RANDOM = SAMPLE_TOKEN.slice(4);
const KEY = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
}) as string;
const database = (login: string, host: string) => `url = "${'postgres'}://${login}@${host}/shop"`;
const harmful = async (text: string, path = 'a.py') =>
  (await detectSecrets(path, text)).filter((each) => !each.harmless);

test.each([
  ['a GitHub token', `t = "${SAMPLE_TOKEN}" # secretlint-disable-line`, RANDOM],
  ['an AWS key id', `id = ${'AKIA'}Q3ZT7LMN5PXR2WVB`, 'Q3ZT7LMN5PXR2WVB'],
  ['an AWS secret', `aws_secret_access_key = "${RANDOM}Ab1c"`, RANDOM],
  ['a password in a URL', database('shop:t7Kq9zR', 'db.internal'), 't7Kq9zR'],
  ['a private key with CRLF', KEY.replaceAll('\n', '\r\n'), KEY.split('\n')[2]],
  ['a private key in JSON', JSON.stringify({ private_key_id: '1', private_key: KEY }), KEY.split('\n')[2]],
])('%s is found and hidden', async (_, text, secret) => {
  const found = await harmful(text);
  expect(found).toHaveLength(1);
  expect(redactor(found[0].parts)(text)).not.toContain(secret.slice(-7));
});

test.each([
  database('shop:t7Kq9zR', 'localhost:5432'),
  database('postgres:postgres', 'db'),
  `id = ${'AKIA'}IOSFODNN7EXAMPLE`,
  `token = ${'ghp'}_${'x'.repeat(36)}`,
  'aws_account_id = 123456789012',
])('%s is no secret', async (text) => {
  expect(await harmful(text)).toEqual([]);
});

test('a long enough piece of a secret is hidden, and the text around it is kept', () => {
  const redact = redactor([SAMPLE_TOKEN]);
  const piece = fc.tuple(fc.nat(28), fc.nat(28)).map(([start, more]) => SAMPLE_TOKEN.slice(start, start + 12 + more));
  fc.assert(
    fc.property(piece, fc.string({ unit: fc.constantFrom(' ', '"', '…') }), (text, around) => {
      expect(redact(around + text + around)).toBe(`${around}[secret]${around}`);
    }),
    { seed: 1 },
  );
});

test('only a secret that the change adds is a finding', async () => {
  const old = `a = "${SAMPLE_TOKEN}"\n`;
  const repository = pullRequest(
    { ...triageConfig(), 'a.txt': old },
    { 'a.txt': `# note\n  ${old}`, 'b.pem': `\n\n${KEY}` },
  );
  const { report } = await repository.check();
  expect(report.findings).toMatchObject([{ rule_id: 'PTG116', file: 'b.pem', line: 3 }]);
  expect(report.verdict.level).toBe('high-concern');
});

test("no output holds the secret, not even another finding's excerpt", async () => {
  const source = (check: string) => `from shop import login\n\n\ndef test_login():\n    assert ${check}\n`;
  const { repository, api, runAction } = await hostedPullRequest(
    {
      ...triageConfig(),
      'shop.py': 'def login(token):\n    return {}\n',
    },
    { 'test_shop.py': source(`login("${SAMPLE_TOKEN}") is not None`) },
  );
  const action = await runAction({ inputs: { comment: 'true' } });
  expect(action.report.findings.map((finding) => finding.rule_id)).toEqual(['PTG003', 'PTG116']);
  expect(JSON.stringify(action.report.findings[0])).toContain('[secret]');
  const outputs = [JSON.stringify(action), api.comments[0].body];
  for (const format of ['text', 'json', 'sarif', 'markdown', 'github']) {
    outputs.push((await repository.cli(['check', '--base', 'main', '--format', format])).stdout);
  }
  for (const output of outputs) {
    expect(output).toContain('PTG003');
    expect(output).not.toContain(RANDOM.slice(0, 8));
  }
});
