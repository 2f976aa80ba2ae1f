import { expect, it } from 'vitest';
import { TestPattern } from '../../src/contracts/patterns.js';

const PYTEST = { file: 'tests/test_pay.py', classname: 'tests.test_pay.TestPay', titles: ['TestPay::test_card[visa]'] };
const MAVEN = { file: null, classname: 'shop.TaxTest', titles: ['rate'] };
const GO = { file: null, classname: 'example.com/shop/pay', titles: ['TestDeclined/visa'] };
const VITEST = { file: 'app/[id]/page.test.ts', classname: 'app/[id]/page.test.ts', titles: ['page > opens'] };

it.each([
  ['tests/test_pay.py::TestPay::test_card', PYTEST, true],
  ['tests/test_pay.py::TestPay::test_card[visa]', PYTEST, true],
  ['tests/**/test_*.py::TestPay', PYTEST, true],
  ['./tests/', PYTEST, true],
  ['tests/test_pay.py::TestPay::test_car', PYTEST, false],
  ['tests/test_pay.py::TestPay::test_card[amex]', PYTEST, false],
  ['other/test_pay.py::TestPay::test_card', PYTEST, false],
  ['shop.TaxTest#rate', MAVEN, true],
  ['shop.TaxTest.rate', MAVEN, true],
  ['shop.*Test::*', MAVEN, true],
  ['shop.Tax::rate', MAVEN, false],
  ['example.com/shop/pay::TestDeclined', GO, true],
  ['example.com/shop/cart::TestDeclined', GO, false],
  ['app/[id]/page.test.ts::page::opens', VITEST, true],
  ['app/[id]/page.test.ts > page > opens', VITEST, true],
])('%s', (pattern, test, expected) => {
  expect(new TestPattern(pattern).names(test)).toBe(expected);
});
