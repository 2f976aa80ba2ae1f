import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { tempDir } from '../../support/repository.js';
import { shopBranch } from '../../support/weakened.js';

const ALL = ['init', '--agent', 'claude', 'codex', 'copilot', 'gemini', 'cursor'];

test('without --write it prints each file and writes none', async () => {
  const repository = shopBranch();
  const { stdout } = await repository.cli(['init', '--agent', 'gemini']);
  expect(stdout.match(/^# \S+$/gm)).toEqual([
    '# .github/workflows/test-guard.yml',
    '# .gemini/settings.json',
    '# AGENTS.md',
  ]);
  expect(stdout).toMatch(/uses: org\/ptg@v1.*"mcpServers".*"AfterAgent".*ptg hook stop --client gemini/s);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('--write keeps what the files hold, as they were saved, and changes nothing the second time', async () => {
  const repository = shopBranch();
  const own = { hooks: [{ type: 'command', command: 'make lint' }] };
  repository.commit({
    '.claude/settings.json': `\ufeff{\r\n\t// ours\r\n\t"hooks": {"Stop": [${JSON.stringify(own)}]}\r\n}\r\n`,
    '.mcp.json': '{"mcpServers": {"db": {"command": "db"}}}',
    '.codex/config.toml': '# ours\nmodel = "m"',
    '.cursor/hooks.json': '',
    'AGENTS.md': '# Rules\n',
  });
  const args = [...ALL, '--write', '--test-command', 'pytest -q'];
  expect(await repository.cli(args, { cwd: 'tests' })).toMatchObject({ status: 0 });

  const server = { command: 'ptg', args: ['mcp', '--test-command', 'pytest -q'] };
  const claude = repository.read('.claude/settings.json');
  expect(claude).toMatch(/^\ufeff\{\r\n\t\/\/ ours(?!.*[^\r]\n)/s);
  expect(parseJson(claude.slice(1)).hooks.Stop).toMatchObject([
    own,
    { hooks: [{ command: 'ptg hook stop --client claude' }] },
  ]);
  expect(JSON.parse(repository.read('.mcp.json')).mcpServers).toEqual({ db: { command: 'db' }, ptg: server });
  expect(parseToml(repository.read('.codex/config.toml'))).toEqual({ model: 'm', mcp_servers: { ptg: server } });
  expect(JSON.parse(repository.read('.cursor/hooks.json'))).toEqual({
    version: 1,
    hooks: { stop: [{ command: 'ptg hook stop --client cursor' }] },
  });
  expect(repository.read('AGENTS.md').match(/^#.*/gm)).toEqual(['# Rules', '## PR Test Guard']);
  expect(repository.read('.github/workflows/test-guard.yml')).toContain('org/ptg@v1');

  repository.commit({});
  expect((await repository.cli(args)).stdout).toMatch(/^(Kept .*\n)+$/);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('a file that cannot be merged, or lies behind a link, stops it before anything is written', async () => {
  const repository = shopBranch();
  repository.commit({ '.cursor/hooks.json': '{\n"hooks": [\n' });
  expect(await repository.cli([...ALL, '--write'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/\.cursor\/hooks\.json.*line 3/),
  });
  expect(repository.git('status', '--porcelain')).toBe('');
  symlinkSync(tempDir(), join(repository.dir, '.claude'));
  expect((await repository.cli([...ALL, '--write'])).stderr).toContain('leaves the repository');
});
