import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScratchTrees } from '../../src/execution/scratch/area.js';
import { TestCommand } from '../../src/execution/test-command.js';
import { loadJava } from '../../src/languages/java/language.js';
import { nameOf } from '../../src/runners/steering/driver.js';
import { SAMPLE } from '../languages/java/sample.js';
import { mutantsOf } from '../languages/mutants.js';
import { compare } from '../support/in-process.js';
import { GRADLE_BUILD, POM } from '../support/java.js';
import { pullRequest } from '../support/repository.js';

/** Gradle too, and whole runs of deep mode and `affected`, which take minutes. */
const RUNS_ALL = Boolean(process.env.PTG_ALL_TOOLCHAINS);

const SOURCE = 'src/main/java/shop/Shipping.java';
const TESTS = 'src/test/java/shop/ShippingTest.java';
const shipping = (body: string): string =>
  `package shop;\n\nclass Shipping {\n  static int fee(int total) {\n    ${body}\n  }\n}\n`;
const HEAD = {
  [SOURCE]: shipping('return total >= 50 ? 0 : 5;'),
  [TESTS]: `package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class ShippingTest {
  @Test void small() { assertEquals(5, Shipping.fee(10)); }
  @Test void unselected() { assertEquals(5, Shipping.fee(20)); }
  @Nested @DisplayName("Large orders") class Large {
    @ParameterizedTest @ValueSource(ints = {80, 90}) void free(int total) { assertEquals(0, Shipping.fee(total)); }
  }
}
`,
};
const OTHER = {
  'src/test/java/shop/OtherTest.java':
    'package shop;\nclass OtherTest { @org.junit.jupiter.api.Test void runs() { System.out.println("the other test"); } }\n',
};

const BUILDS = [
  { command: 'mvn -B -o test', files: { 'pom.xml': POM }, output: 'target' },
  { command: 'gradle test', files: { 'build.gradle': GRADLE_BUILD }, output: 'build' },
].slice(0, RUNS_ALL ? 2 : 1);

test.for(BUILDS)('$command compiles every mutant, runs the chosen tests, and tells a broken build', async (build) => {
  const { dir } = pullRequest({ ...build.files, ...OTHER }, HEAD);
  const comparison = compare({ cwd: dir, base: 'main' });
  const command = new TestCommand(build.command, comparison, dir);
  const mutants = mutantsOf(await loadJava(0), 'Till.java', SAMPLE).map(({ text }, index): [string, Buffer] => [
    `src/main/java/mutant${index}/Till.java`,
    Buffer.from(`package mutant${index}; ${text}`),
  ]);
  expect(mutants.length).toBeGreaterThan(40);
  const targets = [
    { file: TESTS, titles: ['ShippingTest', 'small'] },
    { file: TESTS, titles: ['ShippingTest', 'Large', 'free'] },
  ];
  await withScratchTrees(comparison, new AbortController().signal, async (makeTree) => {
    const tree = await makeTree();
    const runWith = (body: string, more: [string, Buffer][]) =>
      tree.withEdits(new Map([[SOURCE, Buffer.from(shipping(body))], ...more]), () =>
        command.run(tree, { targets, stopAtFirstFailure: false }, {}),
      );
    const killed = await runWith('return total > 80 ? 0 : 5;', mutants);
    expect(killed.outcomes.map((each) => `${nameOf(each)} ${each.status}`).sort(), killed.output).toEqual([
      `${TESTS}::ShippingTest::Large::free failed`,
      `${TESTS}::ShippingTest::Large::free passed`,
      `${TESTS}::ShippingTest::small passed`,
    ]);
    const broken = await runWith('return "none";', []);
    expect(broken.outcomes).toEqual([]);
    const { driver } = command.invocation ?? {};
    expect([killed, broken].map(({ output }) => driver?.failedToBuild?.(output))).toEqual([false, true]);
  });
  expect(existsSync(join(dir, build.output))).toBe(false);
});

test.runIf(RUNS_ALL).for(BUILDS)('$command: deep mode and affected', { timeout: 600_000 }, async (build) => {
  const repository = pullRequest({ ...build.files, ...OTHER, [SOURCE]: shipping('return 5;') }, HEAD);
  const { report } = await repository.check(['--deep', '--max-probes', '2', '--test-command', build.command]);
  expect(report.findings.map(({ rule_id, line }) => `${rule_id} ${line}`)).toEqual(['PTG006 5']);
  expect(report.probes).toMatchObject({ survived: 1, unviable: 0, inconclusive: 0 });

  const command = `${build.command}${build.output === 'build' ? ' --info' : ''}`;
  const run = await repository.cli(['affected', '--base', 'main', '--run', '--test-command', command]);
  expect(run.status, run.stderr).toBe(0);
  expect(run.stdout + run.stderr).toContain('BUILD SUCCESS');
  expect(run.stdout + run.stderr).not.toContain('the other test');
});
