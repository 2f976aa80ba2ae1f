import { describe, expect, test } from 'vitest';
import { type Case, expectedFindings, namedRules, readFixtures } from './support/cases.js';
import { runCase } from './support/run-case.js';

const FIXTURES = readFixtures();
const TEST_RULES = Array.from({ length: 18 }, (_, index) => `PTG${String(index + 1).padStart(3, '0')}`);

describe.concurrent('fixture', () => {
  for (const fixture of FIXTURES) test(fixture.name, ({ onTestFinished }) => runCase(fixture, onTestFinished));
});

describe('balance of fixtures', () => {
  const fires = (fixture: Case, id: string) => expectedFindings(fixture).some(({ rules }) => rules.includes(id));
  // A case that judges every rule says little about any one of them, so a quiet case must name its rule.
  const isQuiet = (fixture: Case, id: string) =>
    namedRules(fixture).includes(id) && !fires(fixture, id) && fixture.headers.exit?.[0] !== '2';

  test.each(TEST_RULES)('%s has a firing fixture, and as many quiet ones', (id) => {
    const firing = FIXTURES.filter((fixture) => fires(fixture, id)).length;
    expect(firing, 'firing fixtures').toBeGreaterThan(0);
    expect(FIXTURES.filter((fixture) => isQuiet(fixture, id)).length, 'quiet fixtures').toBeGreaterThanOrEqual(firing);
  });
});
