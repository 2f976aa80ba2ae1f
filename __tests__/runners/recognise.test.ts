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
const files: Record<string, string> = {
  'package.json': JSON.stringify({ scripts, workspaces: { packages: ['libs/*', 'app'] } }),
  'pnpm-workspace.yaml': '\ufeffpackages:\r\n  - libs/**\r\n  - ./app/\r\n  - "!libs/old"\r\n',
  'app/package.json': '{"name":"app","scripts":{"test":"jest","built":"tsc && jest","odd":"make"}}',
  'libs/fees/package.json': '{"name":"@shop/fees","scripts":{"test":"vitest","built":"vitest","odd":"vitest"}}',
  'libs/old/package.json': '{"name":"@shop/old","scripts":{"test":"mocha"}}',
  'libs/types/package.json': '{"name":"@shop/types","scripts":{"test":"echo none"}}',
};
const tree = { paths: Object.keys(files), text: (path) => files[path] } as unknown as Tree;

test.each([
  ['pnpm -r test', 'app libs/fees'],
  ['CI=1 pnpm run --recursive --parallel test --silent', 'app libs/fees'],
  ['pnpm --filter "@shop/*" test', 'libs/fees'],
  ['pnpm --filter=./app exec vitest run', 'app'],
  ["pnpm -F '!app' test", 'libs/fees'],
  ['pnpm -C app test', 'app'],
  ['npm test --workspaces', 'app libs/fees libs/old'],
  ['npm run test -w app -w libs/old -- --ci', 'app libs/old'],
  ['yarn workspace @shop/old test', 'libs/old'],
  ['yarn workspaces run test', 'app libs/fees libs/old'],
])('%j runs in %s', (command, folders) => {
  const found = recognise(command, '', tree);
  expect((found?.packages ?? [found]).map((one) => one?.folder).join(' ')).toBe(folders);
});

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
  'npm test --workspaces --include-workspace-root',
  'pnpm --filter app... exec vitest',
  'pnpm -r built',
  'pnpm -r odd',
  'yarn workspaces foreach -A run test',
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
