import { describe, expect, it } from 'vitest';
import { printExpr, printSteps } from '../../../src/model/print.js';
import { detailOf, language, mocksIn, printed, production, stepsOf } from './support.js';

describe('code', () => {
  it.each([
    ['super().go(self.a, b=-1)', 'evaluate super.go(this.a, b=-1)'],
    ['x = await f(*a)', 'assign f(spread(a)), x'],
    ['x += len(a)', 'assign (x + length(a)), x'],
    ['f(a < b <= c, d not in e)', 'evaluate f(((a < b) and (b <= c)), not((d in e)))'],
    ['f(getattr(a, "b"), f"c{d}")', 'evaluate f(a.b, ("c" template d))'],
    ['if (x := f()): g(x)', 'assign f(), x; branch x {evaluate g(x)} {}'],
    ['with a() as (b, c), d: e()', 'scope a(), [b, c] {scope d {evaluate e()}}'],
    ['@hook\ndef f(a): return self', 'assign hook((a) => {return this}), f'],
    ['class A(B):\n  def f(self): self.g()', 'assign () => {evaluate B; assign (self) => {evaluate self.g()}, f}, A'],
  ])('lowers %j', (body, steps) => expect(printed(body)).toBe(steps));

  it.each([
    ['getattr(a, b)', 'lookup'],
    ['globals()[a]', 'lookup'],
    ['importlib.import_module(a)', 'load'],
    ['subprocess.run([a])', 'spawn'],
  ])('marks %s as a %s, which the hint finds', (body, operator) => {
    expect(stepsOf(body)[0].value.operator).toBe(operator);
    expect(body).toMatch(language.dynamicHint);
  });

  it('reads parameters without the receiver, and their types', () => {
    const text = 'class A:\n  def f(self, a: "Optional[m.B]", /, b: C | None = 1, *c) -> bool: pass';
    const { parameters, types } = detailOf(production(text), 'f');
    expect(
      parameters.map((one) => [one.name, one.position, one.types?.map(printExpr), printExpr(one.fallback), one.rest]),
    ).toEqual([
      ['a', 0, ['m.B'], '', undefined],
      ['b', 1, ['C'], '1', undefined],
      ['c', 2, undefined, '', true],
    ]);
    expect(types.map(printExpr)).toEqual(['bool']);
  });

  it('lowers each clause at the top of a module by itself', () => {
    const facts = production('if a:\n  b()\nelif c: d()\nelse:\n  e()\ntry: f()\nexcept G as h: i()\n');
    expect(facts.definitions.map((one) => printSteps(one.detail().body))).toEqual([
      'branch a {} {}',
      'evaluate b()',
      'branch c {evaluate d()} {}',
      '',
      'evaluate e()',
      'try  {evaluate f()} {} {}',
      'try G {} {evaluate i()} {} {}',
    ]);
  });

  it('finds only plain asserts in production code', () => {
    const { body } = detailOf(production('def f(t):\n  assert t\n  t.assertTrue(1)\n  t == 1'), 'f');
    expect(printSteps(body)).toBe('truthy t {}; evaluate t.assertTrue(1); evaluate (t == 1)');
  });
});

describe('checks', () => {
  it.each([
    ['assert a is None', 'truthy (a == null)'],
    ['self.assertIsNone(a)', 'truthy (a == null)'],
    ['self.assertNotEqual(first=a, second=1)', 'truthy (a != 1)'],
    ['self.assertNotIn(a, b)', 'truthy not((a in b))'],
    ['self.assertCountEqual(a, b)', 'truthy (sorted(a) == sorted(b))'],
    ['self.assertContains(a, "b")', 'partial a, "b"'],
    ['self.assertEqual(*a)', 'unknown [spread(a)]'],
    ['equal = self.assertEqual\nequal(a, 1)', 'assign this.assertEqual, equal; truthy (a == 1)'],
    ['assert a, "b"', 'truthy a, "b"'],
    ['assert pytest.approx(1) == a', 'approximate 1e-12 0.000001 a, 1'],
    ['assert a == pytest.approx(1, abs=0.5)', 'approximate 0.5 a, 1'],
    ['assert a == [pytest.approx(1), ANY]', 'truthy (a == [about(1), anything()])'],
    ['assert math.isclose(a, 1, rel_tol=t)', 'approximate a, 1'],
    ['self.assertAlmostEqual(a, 1, 2)', 'approximate 0.005 a, 1'],
    ['np.testing.assert_allclose(a, b, atol=1)', 'approximate 1 1e-7 a, b'],
    ['assert re.search("b", a)', 'partial a, "b"'],
    ['assert a == snapshot', 'snapshot a'],
    ['with pytest.raises(E, match="m"): f()', 'throws E, "m" {evaluate f()}'],
    ['with pytest.raises(Exception): f()', 'throws  {evaluate f()}'],
    ['self.assertRaisesRegex(E, "m", f, 1)', 'throws f(1), E, "m"'],
    ['m.assert_called_once_with(1, a=2)', 'called m, [1, {"a": 2}]'],
    ['assert not m.called', 'not called m'],
    ['self.assertEqual(m.call_count, 2)', 'called m, 2'],
    ['raise AssertionError', 'fail '],
    ['assert False', 'fail '],
    ['assert (a, "b")', 'truthy tuple [a, "b"]'],
    ['a == 1', 'truthy bare-comparison (a == 1)'],
    ['m.assert_called_once', 'called not-called m'],
    ['assert m.called_once_with(1)', 'called misspelt m'],
    ['m.assert_caled_with(1)', 'called misspelt m'],
    ['pytest.raises(E)', 'throws not-called E'],
    ['self.assertValid(a)', 'evaluate this.assertValid(a)'],
    ['return pytest.raises(E)', 'return pytest.raises(E)'],
  ])('reads %j', (body, steps) => expect(printed(body).replaceAll(' {}', '')).toBe(steps));

  it.each([
    ['from hamcrest import *', 'assert_that(a, is_not(equal_to(1)))', 'truthy (a != 1) {}'],
    [
      'from assertpy import assert_that',
      'assert_that(a).is_not_none().is_length(2)',
      'truthy (a != null) {}; truthy (length(a) == 2) {}',
    ],
    ['from assertpy import assert_that', 'assert_that(a)', 'unknown no-matcher a {}'],
    ['from nose.tools import eq_', 'eq_(a, 1)', 'truthy (a == 1) {}'],
    ['from typing_extensions import assert_type', 'assert_type(a, int)', 'type a, int {}'],
    ['from pytest import raises as r\nthrows = r', 'throws(E, f)', 'throws f(), E {}'],
    ['from helpers import raises', 'raises(E, f)', 'evaluate raises(E, f)'],
  ])('resolves names after %j', (header, body, steps) => expect(printed(body, { header })).toBe(steps));

  it('counts configured functions', () => {
    expect(printed('verify_sum(a)', { assertionFunctions: ['verify_*'] })).toBe('unknown [a] {}');
  });

  it.each([
    ['try: assert a\nexcept Exception: pass', true],
    ['try: assert a\nexcept (KeyError, AssertionError) as e: pass', true],
    ['with contextlib.suppress(AssertionError): assert a', true],
    ['try: assert a\nexcept KeyError: pass', false],
    ['try: pytest.fail("a")\nexcept Exception: pass', false],
  ])('knows whether %j catches a failure', (body, catches) => {
    expect(stepsOf(body)[0].handlers[0].catchesFailures).toBe(catches);
  });
});

describe('mocks', () => {
  it.each([
    ['with patch("shop.rates.f", return_value=1) as m: pass', ['patch shop/rates/f as m with 1']],
    ['with mock.patch.object(rates, "f") as m:\n  m.return_value = 2', ['patch.object rates.f as m with 2']],
    [
      'with patch.multiple("shop", a=1, b=mock.DEFAULT): pass',
      ['patch.multiple shop/a with 1', 'patch.multiple shop/b'],
    ],
    ['p = patch("shop.f")\nself.m = p.start()', ['patch shop/f as this.m']],
    ['self.enterContext(patch("shop.f"))', ['patch shop/f']],
    ['base = "shop"\nmocker.patch(f"{base}.f").return_value = 1', ['mocker.patch shop/f with 1']],
    ['monkeypatch.setattr(rates, "f", g, raising=False)', ['monkeypatch.setattr rates.f with g']],
    ['monkeypatch.setattr("shop.f", g)', ['monkeypatch.setattr shop/f with g']],
    ['rates.f = Mock(return_value=1)', ['assignment rates.f as rates.f with 1']],
    ['s = mocker.spy(rates, "f")', ['mocker.spy rates.f as s through']],
    ['with patch.object(rates, "f", wraps=g): pass', ['patch.object rates.f with g through']],
    ['real = rates.f\ndef g(): real()\nmocker.patch("shop.f", g)', ['mocker.patch shop/f with g through']],
    ['patch("shop.f")', []],
    ['client.patch("/a.b")', []],
    ['m = Mock()\nm.f = Mock()\nself.g = Mock()', []],
  ])('reads %j', (body, mocks) => expect(mocksIn(stepsOf(body))).toEqual(mocks));

  it('does not take the object of a waiting patch for one that is handed on', () => {
    expect(printed('p = patch.object(rates, "f")')).toBe('assign patch(), p');
  });

  it('ends the mock of a block with the block', () => {
    const [{ mock }, inner] = stepsOf('with patch("shop.f"):\n  f()\ng()');
    expect(mock.endLine).toBe(inner.endLine);
  });
});
