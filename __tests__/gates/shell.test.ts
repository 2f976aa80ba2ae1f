import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { findRunner, unwrap } from '../../src/gates/commands/runners.js';
import { commandsOf } from '../../src/gates/commands/shell.js';
import { wordsOf } from '../../src/runners/shell/syntax.js';

// `false` stands for a failing test run, and the real shell says whether the failure gets through.
it.each([
  'false',
  'false || true',
  'false || :',
  'false 2>&1 || exit 0',
  'false || echo "a || b"',
  'false || exit 1',
  'false || { echo failed; exit 1; }',
  'false || (echo failed && exit 1)',
  '(cd . && false) || true',
  'true && false && echo ok || echo failed',
  'false \\\n  --flag || true',
  'false ||\n  true',
  'false | cat',
  'set -euo pipefail\nfalse | cat',
  'false\necho done',
  'set +e\nfalse\necho done',
  'set +e\nfalse\ncode=$?\necho done\nexit $code',
  'exit 0\nfalse',
  'if [ -z 1 ]; then\n  exit 0\nfi\nfalse',
  '[ -z 1 ] && exit 0\nfalse',
  'cat <<END\nexit 0\nEND\nfalse',
  'false # || true',
  'false || { echo failed; }',
  'false || (echo failed; exit 1)',
  'for each in a b; do\n  false\ndone || true',
  'output=$(false) || true',
  '(exit 0)\nfalse',
])('agrees with bash on %j', (script) => {
  const command = commandsOf(script, { errexit: true, pipefail: false }).find(({ words }) => words[0] === 'false');
  expect(command?.weakness !== null).toBe(spawnSync('bash', ['-ec', script]).status === 0);
});

it.each([
  ['uv run --with pytest-cov --locked python -m pytest -q', 'pytest', ['-q']],
  ['CI=1 xvfb-run -a npx vitest run src', 'vitest', ['src']],
  ['coverage run --source shop -m pytest', 'pytest', []],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'jest', []],
  ['cargo +nightly nextest run', 'cargo test', []],
  ['pip install pytest', undefined, undefined],
  ['pytest-watch', undefined, undefined],
])('finds the runner of %s', (line, name, args) => {
  const found = findRunner(unwrap(wordsOf(line)));
  expect([found?.runner.name, found?.args]).toEqual([name, args]);
});

it('finds the commands of a script that is no bash', () => {
  const script = 'if ($env:CI) {\n  pip install .\n}\r\n& pytest -q\r\n';
  expect(commandsOf(script, { errexit: true, pipefail: true }).at(-1)).toEqual({
    words: ['pytest', '-q'],
    typed: ['pytest', '-q'],
    offset: 3,
    weakness: null,
  });
});

it('does not take a line that it cannot read for one that does nothing', () => {
  expect(wordsOf(') pytest')).not.toEqual([]);
});
