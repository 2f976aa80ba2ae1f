import { expect, test } from 'vitest';
import { loadJava } from '../../../src/languages/java/language.js';
import { checkedMutants, mutantsOf } from '../mutants.js';
import { SAMPLE } from './sample.js';

const language = await loadJava(0);

test.each([
  ['comparison-boundary', 'amount < 0', 'amount <= 0'],
  ['removed-clause', 'amount < 0 ||', 'false ||'],
  ['removed-raise', 'throw new IllegalArgumentException("too much: " + amount);', ';'],
  ['removed-statement', 'total = 1;', ';'],
  ['removed-statement', 'reader.close();', '{ if (false) reader.close(); }'],
  ['removed-bound', 'Math.max(amount, fee)', '(amount)'],
  ['removed-call', 'whole.trim()', 'whole'],
  ['removed-filter', '.filter(name -> name.startsWith("a"))', ''],
  ['swapped-call', 'startsWith', 'endsWith'],
  ['arithmetic', 'total + amount', 'total - amount'],
  ['loop-control', 'continue;', 'break;'],
  ['replaced-value', 'return total;', 'return 0;'],
  ['changed-string', '"EUR"', '"mutant"'],
])('%s: %s', (kind, from, to) => {
  const mutant = mutantsOf(language, 'Till.java', SAMPLE).find(({ text }) => text === SAMPLE.replace(from, to));
  expect(mutant?.kind).toBe(kind);
});

test('mutants keep their lines and parse, and leave logs, messages and annotations alone', () => {
  for (const text of checkedMutants(language, 'Till.java', [SAMPLE])) {
    expect(language.parse('Till.java', text, { testCode: false }).problem, text).toBeNull();
    expect(text).toContain('"unused"');
    if (text.includes('String whole')) expect(text).toContain('println("labelled " + 1)');
    if (text.includes('new IllegalArg')) expect(text).toContain('("too much: " + amount)');
  }
});
