import { expect, test } from 'vitest';
import type { Tree } from '../../src/model/repository.js';
import { commandLine } from '../../src/runners/steering/command-line.js';
import { recognise } from '../../src/runners/steering/recognise.js';

const scripts = {
  test: 'npm run unit',
  preunit: 'tsc',
  unit: 'vitest --run --coverage',
  both: 'jest && mocha',
  audited: 'jest',
  postaudited: 'eslint .',
  loop: 'npm run loop',
};
const tree = { text: (path) => (path === 'package.json' ? JSON.stringify({ scripts }) : undefined) } as Tree;

test.each([
  ['pytest', 'pytest'],
  ['.venv/bin/python -X dev -m pytest -q', 'pytest'],
  ['uv run --with pytest --group test python -m unittest', 'unittest'],
  ['uv run pytest', 'pytest'],
  ['poetry run pytest tests\r\n', 'pytest'],
  ['CI=1 coverage run -m pytest \\\n  -q', 'pytest'],
  ['python manage.py test shop', 'Django'],
  ['npx --no-install vitest@4 run', 'Vitest'],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'Jest'],
  ['npx c8 mocha', 'Mocha'],
  ['node --import tsx --test', 'node --test'],
  ['npm test', 'Vitest'],
])('%j is %s', (command, runner) => {
  expect(recognise(command, '', tree)?.driver.name).toBe(runner);
});

test.each([
  'make test',
  'echo pytest',
  'docker run image pytest',
  'pytest | tee log',
  'pytest || true',
  'pytest $(cat list)',
  'pytest && npm test',
  'cd /elsewhere && pytest',
  'npm test --workspaces',
  'npm run both',
  'npm run audited',
  'npm run loop',
])('%j is left as typed', (command) => {
  expect(recognise(command, '', tree)).toBeNull();
});

function selecting(command: string, file: string, titles: string[] = []) {
  const steering = { targets: [{ file, titles }], stopAtFirstFailure: true };
  return commandLine(recognise(command, '', tree), steering, { support: '/s', report: '/r' }).trim();
}

test("a selection takes the place of the user's paths, and keeps their options", () => {
  expect(selecting('cd api && pytest -q tests -k "not slow" --cov shop', "api/tests/it's.py", ['test_a'])).toBe(
    `cd api &&  pytest -q -k "not slow" --cov shop -p ptg_pytest -x -p ptg_no_cov 'tests/it'\\''s.py::test_a'`,
  );
});

test('a script keeps its earlier steps, and no option is given twice', () => {
  const line = selecting('npm test', 'a.test.ts');
  expect(line).toMatch(/tsc && +vitest .* \.\/a\.test\.ts$/);
  expect(line.match(/--(run|coverage)\S*/g)).toEqual(['--run', '--coverage.enabled=false']);
});

test('c8 and nyc check no threshold on a selection', () => {
  expect(selecting('npx c8 --check-coverage --lines 90 mocha', 'a.js')).toMatch(
    /^npx c8 --check-coverage=false --lines 90 mocha /,
  );
  expect(selecting('nyc mocha', 'a.js')).toMatch(/^nyc --check-coverage=false mocha /);
});
