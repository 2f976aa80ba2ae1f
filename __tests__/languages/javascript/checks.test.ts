import { describe, expect, it } from 'vitest';
import { printedTest, testSteps } from './support.js';

const HEADER =
  "import assert from 'node:assert'; import request from 'supertest'; import { waitFor } from '@testing-library/react'";
const checksIn = (body) => printedTest(body, HEADER).replaceAll(' {}', '');

describe('one check in every library', () => {
  it.each([
    [
      'exact a, 1',
      ['expect(a).toBe(1)', 'expect(a).to.deep.equal(1)', 'a.should.eql(1)', "assert.strictEqual(a, 1, 'why')"],
    ],
    ['exact a, null', ['expect(a).toBeNull()', 'expect(a).to.be.null', 'assert.isNull(a)']],
    ['exact length(a), 2', ['expect(a).toHaveLength(2)', 'expect(a).to.have.lengthOf(2)', 'assert.equal(a.length, 2)']],
    [
      'exact a.b, 1',
      ["expect(a).toHaveProperty('b', 1)", "expect(a).to.have.property('b', 1)", "assert.propertyVal(a, 'b', 1)"],
    ],
    ['not exact a, 1', ['expect(a).not.toEqual(1)', 'expect(a).to.not.equal(1)', 'assert.notDeepEqual(a, 1)']],
    [
      'exists a',
      [
        'expect(a).toBeDefined()',
        'expect(a).not.toBeNull()',
        'expect(a).to.not.be.undefined',
        'assert.notEqual(a, null)',
        'should.exist(a)',
      ],
    ],
    ['truthy a', ['expect(a).toBeTruthy()', 'expect(a).to.be.ok', 'assert(a)', 'assert.ok(a)']],
    ['bound > a, 1', ['expect(a).toBeGreaterThan(1)', 'expect(a).to.be.above(1)', 'assert.isAbove(a, 1)']],
    ['approximate 0.005 a, 1', ['expect(a).toBeCloseTo(1)', 'expect(a).to.be.closeTo(1, 0.005)']],
    ['partial a, b', ['expect(a).toContain(b)', 'expect(a).to.include(b)', 'assert.match(a, b)']],
    [
      'type a, Cart',
      ['expect(a).toBeInstanceOf(Cart)', 'expect(a).toEqual(expect.any(Cart))', 'expect(a).to.be.an.instanceof(Cart)'],
    ],
    [
      'called a, [1]',
      ['expect(a).toHaveBeenCalledWith(1)', 'expect(a).to.have.been.calledWith(1)', 'sinon.assert.calledWith(a, 1)'],
    ],
    [
      'throws RangeError {evaluate f()}',
      [
        'expect(() => f()).toThrow(RangeError)',
        'expect(() => { f() }).to.throw(RangeError)',
        "assert.throws(() => f(), RangeError, 'why')",
      ],
    ],
    [
      'throws f(), "gone"',
      ["await expect(f()).rejects.toThrow('gone')", "await expect(f()).to.be.rejectedWith(Error, 'gone')"],
    ],
    ['not throws f()', ['expect(f).not.toThrow()', 'assert.doesNotThrow(f)']],
    ['fail ', ['expect.unreachable()', "assert.fail('why')", "done(new Error('why'))"]],
  ])('%s', (expected, forms) => {
    expect(forms.map(checksIn)).toEqual(forms.map(() => expected));
  });
});

it.each([
  ['expect(a).toBeVisible()', 'truthy visible a'],
  ['expect(a).toBeValid()', 'unknown [a]'],
  ['expect.assertions(2)', 'count 2'],
  ['expect(a).toEqual({ b: expect.anything() })', 'exact a, {"b": anything()}'],
  ['expectTypeOf(a).toEqualTypeOf<string>()', 'type a, type string()'],
  ['type Case = Expect<Equal<typeof a, 1>>', 'type type Expect<Equal<typeofa1>>(a)'],
  ['// @ts-expect-error\nf(1)', 'evaluate f(1); not type f(1)'],
  ["const row = screen.getByRole('row')", 'unknown [screen, "row"]; assign screen.getByRole("row"), row'],
  ["await page.getByRole('row').click()", 'evaluate page.getByRole("row").click()'],
  ["await request(app).get('/').expect(200)", 'exact request(app).get("/").status, 200'],
  ["expect(queryByText('a')).not.toBeNull()", 'partial queryByText("a")'],
  ['a && expect(b).toBe(1)', 'branch a {exact b, 1}'],
  ['expectTotal(a, 1)', 'evaluate expectTotal(a, 1)'],
])('%s', (body, expected) => {
  expect(checksIn(body)).toBe(expected);
});

it('gives a catch callback the shape of a handler', () => {
  const [step] = testSteps('await f().catch((error) => expect(error.code).toBe(1))');
  expect(step).toMatchObject({ kind: 'try', handlers: [{ targets: [{ name: 'error' }], body: [{ kind: 'check' }] }] });
});

it.each([
  ['expect(a)', 'no-matcher'],
  ['expect(a).to.be', 'no-matcher'],
  ['expect(a).toBeNull', 'not-called'],
  ['sinon.assert.calledOnce', 'not-called'],
  ['a === 1', 'bare-comparison'],
  ['spy.calledOnce', 'misspelt'],
  ['expect(a).resolves.toBe(1)', 'not-awaited'],
  ['a.then((b) => expect(b).toBe(1))', 'not-awaited'],
  ['waitFor(() => expect(a).toBe(1))', 'not-awaited'],
  ['setTimeout(() => expect(a).toBe(1))', 'not-awaited'],
  ['expect(a).to.be.true', undefined],
  ['const later = expect(a); later.toBe(1)', undefined],
  ['return expect(a).resolves.toBe(1)', undefined],
  ['pending.push(expect(a).resolves.toBe(1))', undefined],
  ['a.then((b) => expect(b).toBe(1)); await settle()', undefined],
  ["cy.get('a').then((b) => expect(b).toBe(1))", undefined],
  ['expectTypeOf<string>(a)', undefined],
])('the defect of %s', (body, defect) => {
  expect(/no-matcher|not-called|bare-comparison|misspelt|not-awaited/.exec(checksIn(body))?.[0]).toBe(defect);
});

describe('mocks', () => {
  const lastMock = (body) => testSteps(body).findLast(({ kind }) => kind === 'mock').mock;

  it.each([
    ["vi.spyOn(a, 'b')", true],
    ["vi.spyOn(a, 'b', 'get').mockReturnValue(1)", false],
    ["const spy = jest.spyOn(a, 'b'); spy.mockResolvedValueOnce(1)", false],
    ["spy = jest.spyOn(a, 'b'); let spy; spy.mockImplementation(() => 1)", false],
    ["jest.spyOn(a, 'b').mockImplementation((c) => original(c))", true],
    ["const box = sinon.createSandbox(); box.stub(a, 'b')", false],
    ["sinon.stub(a.prototype, 'b').callThrough()", true],
    ["mock.method(a, 'b')", true],
    ['a.b = vi.fn()', false],
  ])('%s calls through: %s', (body, callsThrough) => {
    expect(lastMock(body)).toMatchObject({
      target: { kind: 'member', object: { name: 'a' }, name: 'b' },
      callsThrough,
    });
  });

  it.each([
    ["vi.mock('./m')", null, [], false],
    ["vi.mock(import('./m'), () => ({ a: 1 }))", null, [], false],
    ["jest.mock('./m', () => ({ ...jest.requireActual('./m'), a: jest.fn() }))", ['a'], [], false],
    ["vi.mock('./m', async (load) => { const { b } = await load(); return { a: 1, b } })", null, ['b'], false],
    ["vi.mock('./m', async (load) => wrap(await load()))", null, [], true],
    ["vi.mock('./m', { spy: true })", null, [], true],
  ])('%s', (body, only, keeps, callsThrough) => {
    expect(lastMock(body)).toMatchObject({ target: { kind: 'module', module: './m', only, keeps }, callsThrough });
  });
});
