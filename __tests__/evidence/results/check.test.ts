import { expect, test } from 'vitest';
import { placesOf, recordedProject } from '../../support/recorded.js';

async function findings(project, file) {
  const { report } = await recordedProject(project).check(['--test-results', `out/${file}.xml`]);
  return { failed: placesOf(report, 'PTG014'), notRun: placesOf(report, 'PTG015'), flaky: placesOf(report, 'PTG016') };
}

test.each(['jest', 'vitest', 'mocha', 'node20', 'node24'])('%s: cases point at their source tests', async (runner) => {
  const { failed, notRun, flaky } = await findings('javascript', runner);
  // Two tests share the title of the other failure, so it has no line.
  expect(failed.filter((place) => !place.endsWith(':null'))).toEqual(['test/tax.test.js:8']);
  expect(failed).toHaveLength(2);
  expect({ notRun, flaky }).toEqual({ notRun: ['test/tax.test.js:11'], flaky: [] });
});

test('pytest: failures, reruns, skips and modules that do not load', async () => {
  expect(await findings('python', 'pytest')).toEqual({
    failed: ['tests/test_broken.py:null', 'tests/test_outcomes.py:19', 'tests/test_outcomes.py:23'],
    notRun: ['tests/test_broken.py:4', 'tests/test_optional.py:6', 'tests/test_outcomes.py:28'],
    flaky: ['tests/test_outcomes.py:13'],
  });
});

test('Playwright: a failure in one project is no retry of another', async () => {
  expect(await findings('playwright', 'playwright')).toEqual({
    failed: ['tests/tax.spec.js:4'],
    notRun: [],
    flaky: [],
  });
});

test('Surefire: cases point at their methods', async () => {
  const file = 'src/test/java/shop/TaxTest.java';
  expect(await findings('java', 'surefire')).toEqual({ failed: [`${file}:16`], notRun: [], flaky: [`${file}:11`] });
});
