import type { Driver, TestOutcome } from '../steering/driver.js';
import { BY_FILE, byNamePattern, program } from '../steering/javascript.js';

interface VitestFile {
  readonly name: string;
  readonly status: string;
  readonly message: string;
  readonly assertionResults: readonly {
    readonly ancestorTitles: readonly string[];
    readonly title: string;
    readonly status: string;
    readonly failureMessages?: readonly string[];
  }[];
}

function vitestOutcomes({ name: file, status, message, assertionResults }: VitestFile): TestOutcome[] {
  const tests = assertionResults.map(
    (test): TestOutcome => ({
      file,
      titles: [...test.ancestorTitles.filter(Boolean), test.title],
      status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
      message: test.failureMessages?.[0] ?? '',
    }),
  );
  if (status !== 'failed' || tests.some((test) => test.status === 'failed')) return tests;
  // With tests, it is a hook that failed.
  return [...tests, { file, titles: [], status: tests.length > 0 ? 'failed' : 'unloadable', message }];
}

export const driver: Driver = {
  name: 'Vitest',
  ...BY_FILE,
  selectTitles: byNamePattern('--testNamePattern'),
  claims([first, second = '']: readonly string[]): number {
    if (program(first) !== 'vitest' || /^(related|bench|list|watch|dev|typecheck)$/.test(second)) return 0;
    return second === 'run' ? 2 : 1;
  },
  flags: /^--(run|coverage|coverage\.enabled|globals|silent|passWithNoTests|no-.*)$/,
  replaces: /^--outputFile$/,
  reporting: ({ report }) => ['--run', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
  stopAtFirstFailure: ['--bail=1'],
  partial: ['--coverage.enabled=false', '--passWithNoTests'],
  read: (report) => (JSON.parse(report) as { testResults: VitestFile[] }).testResults.flatMap(vitestOutcomes),
  loadWorker: async () => (await import('./worker.js')).startWorker,
};
