import { describe, expect, test } from 'vitest';
import { defaultConfig } from '../../src/config/defaults.js';
import { readConfig } from '../../src/config/files.js';
import { globMatcher } from '../../src/config/globs.js';

const read = (text: string | Buffer, extension = 'yml') =>
  readConfig({ path: `ptg.${extension}`, bytes: Buffer.from(text) });

describe('accepted', () => {
  test.each([
    ['an empty file', '', 'yml'],
    ['comments alone', '# nothing yet\n', 'yml'],
    ['empty keys', 'rules:\npolicy:\npaths:\n  ignore:\n  tests:\ntriage:\n  checks:\n', 'yml'],
    ['an empty JSON file', '\n', 'json'],
    ['a $schema for editors', '{"$schema": "config.schema.json"}', 'json'],
  ])('%s gives the defaults', async (_, text, extension) => {
    expect(await read(text, extension)).toEqual(defaultConfig());
  });

  test.each([
    ['PTG003: ERROR', 'error'],
    ['ptg003: " Off "', 'off'],
    ['PTG003: false', 'off'],
    ['PTG003: no', 'off'],
    ['PTG003: true', 'warn'],
    ['weak-assertion: {level: error}', 'error'],
    ['Weak_Assertion: {action: false}', 'off'],
  ])('%s', async (entry, level) => {
    expect((await read(`rules:\n  ${entry}\n`)).rules).toEqual({ ...defaultConfig().rules, PTG003: level });
  });

  test.each([
    ['yml', 'policy:\n  fail_on: ptg004, flaky-test,PTG004\npaths:\n  ignore: docs/**\n'],
    ['yml', '\ufeffpolicy:\r\n  fail_on:\r\n    - PTG004\r\n    - PTG016\r\npaths:\r\n  ignore: [docs/**]\r\n'],
    ['yml', 'policy:\r  fail_on: [PTG004, PTG016]\rpaths:\r  ignore: docs/**\r'],
    ['JSON', '\ufeff{"policy": {"fail_on": "PTG004,PTG016"}, "paths": {"ignore": ["docs/**"]}}'],
    ['toml', '\ufeff[policy]\r\nfail_on = ["PTG004", "PTG016"]\r\n[paths]\r\nignore = "docs/**"\r\n'],
  ])('%s: %j', async (extension, text) => {
    const { policy, paths } = await read(text, extension);
    expect([policy.fail_on, paths.ignore]).toEqual([['PTG004', 'PTG016'], ['docs/**']]);
  });

  test('anchors, merge keys and the switches of YAML 1.1', async () => {
    const config = await read(
      'paths: {tests: {include: &specs [spec/**]}}\ndeep: {strict_lemons: yes}\n' +
        'related_tests: {mappings: [&first {source: a.py, tests: *specs}, {<<: *first, source: b.py}]}',
    );
    expect(config.related_tests.mappings[1]).toEqual({ source: 'b.py', tests: ['spec/**'] });
    expect(config.deep.strict_lemons).toBe(true);
  });
});

describe('refused', () => {
  test.each([
    ['paths: {tests: {inculde: []}}', 'paths.tests.inculde: unknown field; did you mean "include"?'],
    ['polcy:', 'polcy: unknown field; did you mean "policy"?'],
    ['rules: {PTG4: warn}', 'rules.PTG4: unknown rule "PTG4"; did you mean "PTG004"?'],
    ['rules: {weak-asertion: warn}', 'did you mean "weak-assertion"?'],
    ['rules: {PTG001: eror}', 'rules.PTG001: must be off, warn or error, not "eror"'],
    ['rules: {PTG001: constructor}', 'rules.PTG001: must be off, warn or error'],
    ['rules: {PTG001: }', 'rules.PTG001: must be off, warn or error, not empty'],
    ['rules: {PTG001: {level: warn, action: warn}}', 'rules.PTG001: has both "level" and "action"'],
    ['rules: {PTG001: {levle: warn}}', 'rules.PTG001.levle: unknown field; did you mean "level"?'],
    ['rules: {PTG001: off, no-test-change: error}', 'rules.no-test-change: PTG001 is set twice'],
    ['rules: [PTG001]', 'rules: must be a group of fields'],
    ['policy: {fail_on: flaky}', 'policy.fail_on: unknown rule "flaky"; did you mean "flaky-test"?'],
    ['paths: {ignore: [a, " "]}', 'paths.ignore[1]: a pattern must not be empty'],
    ['paths: {ignore: "!"}', 'paths.ignore: a pattern must not be empty'],
    ['paths: {ignore: /src/**}', 'paths.ignore: "/src/**" is absolute'],
    ['paths: {ignore: "!C:/src"}', 'is absolute'],
    ['paths: {ignore: "{a,..}/b"}', 'has ".."'],
    ['paths: {ignore: docs\\**}', 'has a backslash'],
    [`paths: {ignore: "${'{a,b}'.repeat(40)}"}`, 'more than 256 patterns'],
    ['related_tests: {mappings: [{source: a}]}', 'related_tests.mappings[0].tests: is missing'],
    ['related_tests: {max_candidates: -1}', 'related_tests.max_candidates: must be a whole number, 0 or more, not -1'],
    ['github: {annotations: {max_total: 1.5}}', 'github.annotations.max_total: must be a whole number'],
    ['github: {annotations: {max_total: true}}', 'must be a whole number, 0 or more, not true'],
    ['triage: {checks: {pr_sise: {}}}', 'triage.checks.pr_sise: unknown field; did you mean "pr_size"?'],
    ['- rules', 'the top level: must be a group of fields'],
    ['rules: {}\nrules: {}', 'line 2: "rules" is set twice'],
    ['rules: {}\n---\npolicy: {}', 'line 2: a second document'],
    ['paths:\n  ignore:\n    - **/*.py', 'line 3: **/*.py is no alias; quote a pattern'],
    ['paths:\n  ignore:\n    - !docs/**', 'quote a pattern'],
    ['rules:\n\tPTG001: off', 'line 2: Tabs are not allowed'],
  ])('%s', async (text, message) => {
    await expect(read(text)).rejects.toMatchObject({ name: 'UserError', message: expect.stringContaining(message) });
  });

  const laughs = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  test.each([
    ['more than 1 MB', `#${' '.repeat(1024 * 1024)}`, 'yml', 'limit is 1 MB'],
    ['UTF-16', Buffer.from('\ufeffrules: {}', 'utf16le'), 'yml', 'not UTF-8'],
    ['aliases that multiply', ['a0: &a0 x', ...laughs].join('\n'), 'yml', 'alias'],
    ['many aliases', `a: &a x\nb: [${Array(101).fill('*a')}]`, 'yml', 'more than 100 aliases'],
    ['an alias inside itself', 'rules: &a {x: *a}', 'yml', 'levels deep'],
    ['deep YAML', '['.repeat(500_000), 'yml', 'levels deep'],
    ['deep JSON', `${'['.repeat(400_000)}${']'.repeat(400_000)}`, 'json', 'levels deep'],
    ['deep TOML', `a = ${'['.repeat(400_000)}`, 'toml', 'as TOML'],
    ['cut JSON', '{"rules": ', 'json', 'ptg.json cannot be read as JSON'],
    ['a key twice in JSON', '{"rules": {},\n"rules": {}}', 'json', 'line 2: "rules" is set twice'],
    ['countless problems', JSON.stringify({ paths: { ignore: Array(200_000).fill(1) } }), 'json', 'values'],
  ])('%s', async (_, text, extension, message) => {
    const refusal = await read(text, extension).catch((error) => error);
    expect(refusal).toMatchObject({ name: 'UserError', message: expect.stringContaining(message) });
    expect(refusal.message.length).toBeLessThan(2000);
  });
});

test.each([
  [['docs/**'], 'docs/.hidden/a.py', true],
  [['*.py'], 'deep/in/a.py', true],
  [['src/*.py'], 'src/in/a.py', false],
  [['./setup.py'], 'setup.py', true],
  [['./setup.py'], 'pkg/setup.py', false],
  [['docs/'], 'docs/in/a.py', true],
  [['!docs/keep.py', 'docs/**'], 'docs/keep.py', false],
  [['!docs/**'], 'src/a.py', false],
  [['app/\\[id\\]/**'], 'app/[id]/page.ts', true],
])('%j against %s is %s', (globs, path, matches) => {
  expect(globMatcher(globs)(path)).toBe(matches);
});
