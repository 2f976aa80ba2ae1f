import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { TestTarget } from '../../src/runners/steering/driver.js';
import type { Worker } from '../../src/runners/steering/worker.js';
import { workerIn } from '../support/javascript-workbench.js';

const SOURCE = `const RATE = 2
function price(count) {
  if (count > 9)
    return 0
  let total = 0
  for (let left = count; left > 0; left--) total += RATE
  return total
}
const open = () =>
  'open'
`;

const TESTS = `
describe('price', () => {
  before(() => { open() })
  it('adds', () => { assert.equal(price(2), 4) })
  it('is free', async () => { await null; assert.equal(price(0), 0) })
})
it('starts a process', () => { execSync('true') })
`;

const REQUIRES = `const assert = require('node:assert'); const { execSync } = require('node:child_process')
const { price, open } = require('./price.js');`;
const COMMON_JS = `${SOURCE}module.exports = { price, open }\n`;

const PROJECTS = {
  'node --test': {
    'price.js': COMMON_JS,
    'price.test.js': `${REQUIRES} const { before, describe, it } = require('node:test')${TESTS}`,
  },
  'node_modules/.bin/mocha price.test.js': { 'price.js': COMMON_JS, 'price.test.js': REQUIRES + TESTS },
  'node_modules/.bin/jest': {
    'price.js': COMMON_JS,
    'price.test.js': `${REQUIRES} const before = beforeAll${TESTS}`,
  },
  'node_modules/.bin/vitest run': {
    'price.js': `${SOURCE}export { price, open }\n`,
    'price.test.js': `import assert from 'node:assert'; import { execSync } from 'node:child_process'
import { beforeAll as before, describe, it } from 'vitest'; import { price, open } from './price.js'${TESTS}`,
  },
};

async function start(command: string, files: Record<string, string>): Promise<{ worker: Worker; dir: string }> {
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'ptg-')));
  const dir = join(temp, 'tree');
  mkdirSync(dir);
  for (const [path, text] of Object.entries({ 'package.json': '{}', ...files })) writeFileSync(join(dir, path), text);
  symlinkSync(resolve('node_modules'), join(dir, 'node_modules'));
  const worker = await workerIn(dir, temp, command);
  onTestFinished(async () => {
    await worker.dispose();
    rmSync(temp, { recursive: true });
  });
  return { worker, dir };
}

const test = (...titles: string[]): TestTarget => ({ file: 'price.test.js', titles });
const ADDS = test('price', 'adds');
const IS_FREE = test('price', 'is free');

describe.skipIf(process.platform === 'win32')('the workers of JavaScript', { timeout: 120_000 }, () => {
  it.each(Object.entries(PROJECTS))('%s tells which tests run each line', async (command, files) => {
    const { worker, dir } = await start(command, { ...files, 'broken.js': 'if (' });
    const { run, lines, opaqueTests } = await worker.observe(['price.js', 'price.test.js', 'broken.js']);
    expect(run.status, run.output).toBe(0);
    expect(Object.fromEntries(lines.get('price.js') ?? [])).toMatchObject({
      1: { tests: [], shared: true },
      3: { tests: [ADDS, IS_FREE], shared: false },
      4: { tests: [], shared: false },
      10: { tests: [], shared: true },
    });
    expect(lines.get('price.test.js')?.get(5)?.tests).toEqual([ADDS]);
    expect(lines.has('broken.js')).toBe(false);
    expect(opaqueTests).toEqual([test('starts a process')]);
    expect(readFileSync(join(dir, 'price.js'), 'utf8')).toBe(files['price.js']);
  });

  it.each(['node_modules/.bin/jest', 'node_modules/.bin/vitest run'] as const)('%s stays warm', async (command) => {
    const files = PROJECTS[command];
    const extra = `it('leaves nothing', () => { assert.equal(globalThis.left, undefined); assert.equal(open(), 'open') })
      let isPrepared; it('prepares', () => { isPrepared = true }); it('depends', () => { open(); assert.ok(isPrepared) })`;
    const { worker, dir } = await start(command, { ...files, 'price.test.js': files['price.test.js'] + extra });
    const verdict = async (from: string, to: string, tests = [ADDS, IS_FREE], seconds = 30): Promise<unknown> => {
      const content = Buffer.from(files['price.js'].replace(from, to));
      const result = await worker.run?.({ path: 'price.js', content }, tests, { timeoutSeconds: seconds });
      return result?.kind === 'ran' ? result.outcomes.map(({ status }) => status).join() : result?.kind;
    };
    expect(await verdict('+= RATE', '-= RATE')).toBe('failed');
    expect(await verdict('> 9', '> 8')).toBe('passed,passed');
    expect(await verdict('RATE = 2', 'RATE = 3')).toBe('failed');
    expect(await verdict('> 9', '>')).toBe('unviable');
    expect(await verdict('left--', 'left++')).toBe('timed-out');
    expect(await verdict('RATE = 2', 'RATE = missing')).toBe('unloadable');
    expect(await verdict('RATE = 2', 'RATE = globalThis.left = 2')).toBe('passed,passed');
    expect(await verdict('> 9', '> 8', [test('leaves nothing')])).toBe('passed');
    expect(await verdict('let total = 0', "let total = /(a*)*b/.test('a'.repeat(99))", [ADDS], 0.5)).toBe('timed-out');
    expect(await worker.run?.(null, [ADDS], { timeoutSeconds: 30 })).toMatchObject({
      outcomes: [{ ...ADDS, status: 'passed' }],
    });
    // A new sandbox cannot be to blame, so Jest's worker leaves the control run to its caller.
    expect(await verdict('> 9', '> 8', [test('depends')])).toBe(command.includes('jest') ? 'failed' : 'fresh');
    expect(readFileSync(join(dir, 'price.js'), 'utf8')).toBe(files['price.js']);
  });

  it.each([
    ['node_modules/.bin/mocha a.test.js b.test.js', false],
    ['node_modules/.bin/vitest run --globals --no-isolate --no-file-parallelism', false],
    ['node_modules/.bin/vitest run --globals --no-file-parallelism', true],
  ])('%s: whether each test file has modules of its own', async (command, isolatesFiles) => {
    const passing = `it('passes', () => {})`;
    const { worker } = await start(command, { 'a.test.js': passing, 'b.test.js': passing });
    expect(await worker.observe([])).toMatchObject({ run: { status: 0 }, isolatesFiles });
  });

  it('knows nothing of a file whose earlier build a test loads', async () => {
    const { worker } = await start('node --test', {
      'package.json': '{ "main": "price.built.js" }',
      'price.js': COMMON_JS,
      'price.built.js': COMMON_JS,
      'price.test.js': `require('node:test').it('loads both', () => { require('./price.js'); require('./') })`,
    });
    const { run, lines } = await worker.observe(['price.js']);
    expect([run.status, lines.size]).toEqual([0, 0]);
  });

  it('neither blames nor trusts a test that reads the rewritten source', async () => {
    const { worker } = await start('node --test', {
      'price.js': COMMON_JS,
      'price.test.js': `require('node:test').it('reads', () => {
        require('node:assert').match(require('node:fs').readFileSync('price.js', 'utf8'), /^const/) })
        require('node:test').it('evaluates', () => {
          require('node:vm').runInNewContext(require('node:fs').readFileSync('price.js', 'utf8'), { module: {} }) })`,
    });
    const { run, opaqueTests } = await worker.observe(['price.js']);
    expect(run.outcomes).toMatchObject([{ status: 'passed' }, { status: 'passed' }]);
    expect(opaqueTests).toEqual([test('reads'), test('evaluates')]);
  });
});
