import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DIST, PROJECT, run } from '../../support/process.js';
import { Repository } from '../../support/repository.js';
import { LOOSE_TEST, STRICT_TEST, shopBranch } from '../../support/weakened.js';

const GUARDED = 'def tax(amount):\n    if amount < 0:\n        raise ValueError(amount)\n    return amount / 5\n';

test('--staged sees the index alone, so a test that is not staged does not count', async () => {
  const repository = shopBranch();
  const refusal = '\ndef test_negative():\n    with pytest.raises(ValueError):\n        tax(-1)\n';
  repository.commit({ '.pr-test-guard.yml': 'rules: {PTG001: warn}\n' });
  repository.write({ 'shop.py': GUARDED, 'tests/test_shop.py': `import pytest\n${STRICT_TEST}${refusal}` });
  repository.git('add', 'shop.py');
  repository.write({ '.pr-test-guard.yml': 'rules: {PTG001: off}\n' });
  const before = repository.git('status', '--porcelain');
  expect((await repository.check(['--staged'])).report.findings).toMatchObject([{ rule_id: 'PTG001' }]);
  expect(repository.git('status', '--porcelain')).toBe(before);
  repository.git('add', 'tests');
  expect((await repository.check(['--staged'])).report.findings).toEqual([]);
  expect(await repository.check(['--staged', '--working-tree'])).toMatchObject({ status: 2 });
});

test("the pre-commit hook's command stops `git commit -a`, whose index is a temporary one", async () => {
  const [{ entry, args }] = parse(new Repository(PROJECT).read('.pre-commit-hooks.yaml'));
  const repository = shopBranch();
  const command = [entry.replace('ptg', `node '${join(DIST, 'cli.js')}'`), ...args].join(' ');
  repository.write({ '.git/hooks/pre-commit': `#!/bin/sh\n${command}\n`, 'tests/test_shop.py': LOOSE_TEST });
  chmodSync(join(repository.dir, '.git/hooks/pre-commit'), 0o755);
  const { status, stderr } = await run('git', ['commit', '-a', '-m', 'loosen'], { cwd: repository.dir });
  expect([status, stderr]).toEqual([1, expect.stringContaining('PTG004')]);
});
