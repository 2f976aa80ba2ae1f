import { expect, test } from 'vitest';
import { expectedFindings, linesOf, parseCases } from './cases.js';
import { differences } from './run-case.js';

const found = (rule_id: string, line: number | null) => ({ rule_id, file: 'a.py', line, message: 'm' });

test('a case gives its two sides and its expected findings', () => {
  const [fixture] = parseCases(
    'topic',
    '=== one\nexpect: PTG001+\n--- old.py -> a.py [crlf]\n x\n-y\n+z <<PTG003|PTG004\n\n',
  );
  expect(fixture.files[0]).toMatchObject({ oldPath: 'old.py', path: 'a.py', flags: ['crlf'] });
  expect(linesOf(fixture.files[0], '-')).toEqual(['x', 'y']);
  expect(expectedFindings(fixture)).toEqual([
    { rules: ['PTG003', 'PTG004'], path: 'a.py', line: 2 },
    { rules: ['PTG001'], path: undefined, many: true },
  ]);
});

test('a misspelt header is refused', () => {
  expect(() => parseCases('topic', '=== one\nexpects: PTG001\n')).toThrow('unknown header');
});

test('a finding matches within three lines, and once', () => {
  const expected = [{ rules: ['PTG003'], path: 'a.py', line: 5 }];
  expect(differences(expected, [found('PTG003', 8)])).toEqual([]);
  expect(differences(expected, [found('PTG003', 9)])).toEqual(['missed PTG003 at a.py:5', 'noise PTG003 at a.py:9: m']);
  expect(differences(expected, [found('PTG003', 7), found('PTG003', 5)])).toEqual(['noise PTG003 at a.py:7: m']);
  expect(differences([{ rules: ['PTG003'], many: true }], [found('PTG003', 7), found('PTG003', null)])).toEqual([]);
});
