import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contract } from '../../contracts/shop.js';
import { tempDir, writeFiles } from '../../support/repository.js';
import { LOOSE_TEST, STRICT_TEST, shopBranch } from '../../support/weakened.js';
import { connect } from './connect.js';

test('the reading tools answer, two at once, and follow the working tree', async () => {
  const repository = shopBranch();
  const { client, call } = await connect(repository.dir);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['check', 'affected', 'explain', 'doctor', 'plan', 'verify']);
  for (const tool of tools)
    expect(tool).toMatchObject({ annotations: { readOnlyHint: true }, outputSchema: { type: 'object' } });

  repository.write({ 'tests/test_shop.py': LOOSE_TEST });
  const [edited, committed] = await Promise.all([call('check'), call('check', { working_tree: false })]);
  expect(edited.data.findings).toMatchObject([
    { rule_id: 'PTG004', file: 'tests/test_shop.py', line: 4, help: 'Restore it.' },
  ]);
  expect(edited.text).toMatch(/- assert tax\(10\) == 2.*Next: Settle/s);
  expect(committed.data).toMatchObject({ status: 'clean', findings: [] });
  expect((await call('affected')).data.files).toEqual(['tests/test_shop.py']);
  repository.write({ 'tests/test_shop.py': STRICT_TEST });
  expect((await call('check')).data.findings).toEqual([]);

  expect((await call('explain', { rule: 'test-weakened' })).data.id).toBe('PTG004');
  expect((await call('doctor')).data.workflow).toContain('org/ptg@v1');
});

test('a contract is planned and verified', async () => {
  const repository = shopBranch();
  repository.commit({
    'contract.yml': contract([{ id: 'TAX', title: 'Tax is a fifth', tests: ['tests/test_shop.py::test_tax'] }]),
  });
  const { call } = await connect(repository.dir);
  expect((await call('plan', { contract: 'contract.yml' })).text).toContain('tests/test_shop.py::test_tax');
  expect((await call('verify', { contract: 'contract.yml' })).data).toMatchObject({
    status: 'failed',
    findings: [{ rule_id: 'PTG017' }],
  });
});

test('bad arguments and paths outside the repository get a clear error, and the server lives on', async () => {
  const repository = shopBranch();
  const outside = tempDir();
  writeFiles(outside, { 'lcov.info': 'SF:shop.py\nDA:1,1\nend_of_record\n' });
  symlinkSync(outside, join(repository.dir, 'out'));
  const { call } = await connect(repository.dir);
  const refused = (text: RegExp) => ({ isError: true, text: expect.stringMatching(text) });
  for (const path of [join(outside, 'lcov.info'), '../*/lcov.info', '{..,a}/lcov.info', 'out/lcov.info', 'o*/*.info'])
    expect(await call('check', { coverage: [path] }), path).toMatchObject(refused(/outside the repository/));
  expect(await call('plan', { contract: '../contract.yml' })).toMatchObject(refused(/outside the repository/));
  expect(await call('check', { base: 3 })).toMatchObject(refused(/base/));
  expect(await call('check', { test_command: 'true' })).toMatchObject(refused(/test_command/));
  expect(await call('check', { base: '--output=x' })).toMatchObject(refused(/is not a commit/));
  expect(await call('explain', { rule: 'PTG4' })).toMatchObject(refused(/PTG004/));
  expect((await call('check')).data.status).toBe('clean');
});
