import { describe, expect, it } from 'vitest';
import { printExpr } from '../../../src/model/print.js';
import { detailOf, mocksIn, production, stepsOf, testFile } from './support.js';

const HEAD = 'import pytest, unittest\nfrom pytest import mark\nfrom unittest.mock import patch\n';
const detail = (text, name = 'test_a') => detailOf(testFile(HEAD + text), name);
const marker = ({ kind, condition }) => `${kind} ${printExpr(condition)}`.trim();

describe('collection', () => {
  it.each([
    ['class TestA:', false],
    ['class A(unittest.TestCase):', false],
    ['class A:\n  __test__ = True', false],
    ['class A:', true],
    ['class A(object):', true],
    ['class Mixin: pass\nclass A(Mixin):', true],
    ['class TestA:\n  def __init__(self): pass', true],
    ['class A(Base):\n  __test__ = False', true],
    ['__test__ = False\nclass TestA:', true],
  ])('in %j, uncollected is %s', (header, uncollected) => {
    expect(detail(`${header}\n  def test_a(self): pass`).traits.has('uncollected')).toBe(uncollected);
  });

  it('takes no fixture for a test, and follows the settings', () => {
    const text = `${HEAD}@pytest.fixture\ndef check_client(): pass\ndef check_a(): pass\ndef test_a(): pass`;
    const facts = testFile(text, { files: { 'pytest.ini': '[pytest]\npython_functions = check_*' } });
    expect(facts.definitions.map((one) => one.kind)).toEqual(['function', 'test', 'function']);
  });

  it('sees a test hide another, but not across the arms of a condition', () => {
    expect(detail('def test_a(): pass\ndef test_a(): pass').traits).toContain('shadows');
    expect(detail('if a:\n  def test_a(): pass\nelse:\n  def test_a(): pass').traits).not.toContain('shadows');
  });
});

describe('markers', () => {
  it.each([
    ['@mark.skip', 'skip'],
    ['later = pytest.mark.skip(reason="a")\n@later', 'skip'],
    ['@mark.skipif(a, reason="b")', 'skip a'],
    ['@mark.skipif("a")', 'skip opaque("a")'],
    ['@mark.xfail(reason="a")', 'expected-failure'],
    ['@unittest.skipUnless(a, "b")', 'skip not(a)'],
  ])('reads %j', (text, expected) => {
    expect(detail(`${text}\ndef test_a(): pass`).markers.map(marker)).toEqual([expected]);
  });

  it.each([
    ['pytestmark = [mark.slow, mark.skip]', ['skip']],
    ['pytest.skip("a", allow_module_level=True)', ['skip']],
    ['if a:\n  pytest.skip("b", allow_module_level=True)', ['skip a']],
    ['try:\n  import a\nexcept ImportError:\n  raise unittest.SkipTest', ['skip opaque()']],
    ['np = pytest.importorskip("numpy")', ['skip opaque("numpy")']],
    ['def helper():\n  pytest.skip("a")', []],
  ])('reads %j for the file', (text, expected) => {
    expect(
      testFile(HEAD + text)
        .markers()
        .map(marker),
    ).toEqual(expected);
  });

  it.each(['self.skipTest("a")', 'raise unittest.SkipTest("a")', 'request.applymarker(pytest.mark.skip)'])(
    'reads %j as a step',
    (body) => {
      expect(stepsOf(body).map((step) => marker(step.marker))).toEqual(['skip']);
    },
  );
});

describe('tables', () => {
  it.each([
    ['@mark.parametrize("a, b", [(1, 2), pytest.param(3, 4, marks=mark.skip)])', ['1,2', '3,4 skip']],
    ['@mark.parametrize("a", [(1, 2)])', ['[1, 2]']],
    ['@mark.parametrize(argnames=["a"], argvalues=[(1,)])', ['1']],
    ['A = [1]\nB = [*A, 2]\n@mark.parametrize("a", B + [3])', ['1', '2', '3']],
    ['from parameterized import parameterized\n@parameterized.expand([(1, 2)])', ['1,2']],
    ['@pytest.fixture(params=[1, 2])', ['1', '2']],
    ['A = [1]\nA.append(2)\n@mark.parametrize("a", A)', undefined],
    ['@mark.parametrize("a", range(3))', undefined],
  ])('reads %j', (text, expected) => {
    const [{ rows }] = detail(`${text}\ndef test_a(a, b): pass`).tables;
    expect(rows?.map((row) => [row.values.map(printExpr).join(), ...row.markers.map(marker)].join(' '))).toEqual(
      expected,
    );
  });
});

it('tells fixtures from mocks and cases', () => {
  const text = `@patch("shop.outer")
class TestA:
  @mark.usefixtures("db")
  @mark.parametrize("row,lazy", [(1, 2)], indirect=["lazy"])
  @patch("shop.b")
  @patch("shop.given", 1)
  @patch("shop.a")
  def test_a(self, a, b, outer, row, lazy, client, plain=1): pass
  def test_b(self, outer): pass`;
  expect(detail(text).fixtures).toEqual(['lazy', 'client', 'db']);
  expect(mocksIn(detail(text).body)).toEqual(['patch shop/b as b', 'patch shop/given with 1', 'patch shop/a as a']);
  expect(mocksIn(detail(text, 'TestA').body)).toEqual(['patch shop/outer as outer']);
});

describe('traits', () => {
  it.each([
    ['def __init__(self): a', ['constructor']],
    ['async def __aenter__(self): a', ['special', 'async']],
    ['@size.setter\n  def size(self, a): a', ['property']],
    ['@abc.abstractmethod\n  def f(self): raise NotImplementedError()', ['declaration', 'stub']],
    ['@functools.lru_cache(1)\n  def f(self): a', []],
    ['@app.route("/")\n  def f(self): a', ['registered']],
  ])('of %j', (method, traits) => {
    expect([...production(`class A:\n  ${method}`).definitions[1].detail().traits]).toEqual(traits);
  });

  it('of fixtures and hooks', () => {
    const fixture = detail('@pytest.fixture(name="b", autouse=True)\ndef a(c): return c', 'a');
    expect(fixture).toMatchObject({ traits: new Set(['fixture', 'hook']), provides: 'b', fixtures: ['c'] });
    expect(detail('class TestA:\n  def setup_method(self): a', 'setup_method').traits).toEqual(new Set(['hook']));
  });
});
