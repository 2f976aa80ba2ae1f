import { join, posix } from 'node:path';
import { filesOf, type Runner, type TestOutcome } from './runner.js';

const program = (word = ''): string => posix.basename(word).replace(/\.[cm]?js$|@[^@]+$/, '');

const BY_FILE: Pick<Runner, 'language' | 'selectsFiles' | 'select'> = {
  language: 'javascript',
  selectsFiles: true,
  select: (targets) => ({ paths: filesOf(targets).map((file) => `./${file}`) }),
};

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

export const vitest: Runner = {
  name: 'Vitest',
  ...BY_FILE,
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
};

export const jest: Runner = {
  name: 'Jest',
  ...BY_FILE,
  claims: ([first]) => (program(first) === 'jest' ? 1 : 0),
  flags: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit|passWithNoTests|detectOpenHandles|no-.*))$/,
  endOfOptions: '--',
  reporting: ({ support }) => ['--reporters=default', `--reporters=${join(support, 'jest.cjs')}`],
  stopAtFirstFailure: ['--bail=1'],
  partial: ['--runTestsByPath', '--coverage=false', '--passWithNoTests'],
};

export const mocha: Runner = {
  name: 'Mocha',
  ...BY_FILE,
  claims: ([first]) => (/^_?mocha$/.test(program(first)) ? 1 : 0),
  flags: /^(-b|--(recursive|exit|bail|parallel|check-leaks|forbid-.*|no-.*))$/,
  replaces: /^-R$/,
  reporting: ({ support }) => [`--reporter=${join(support, 'mocha.cjs')}`],
  stopAtFirstFailure: ['--bail'],
};

export const nodeTest: Runner = {
  name: 'node --test',
  ...BY_FILE,
  claims: (words) => (/^(node|tsx)$/.test(program(words[0])) && words.includes('--test') ? 1 : 0),
  flags: /^--(test|test-only|test-force-exit|enable-.*|no-.*|experimental-(?!loader).*)$/,
  reporting: ({ support }) =>
    ['spec', join(support, 'node.cjs')].flatMap((reporter) => [
      `--test-reporter=${reporter}`,
      '--test-reporter-destination=stdout',
    ]),
  wholeSuiteOnly: /^--(experimental-test-coverage|test-coverage-.*)$/,
  // It has no such option.
  stopAtFirstFailure: [],
};
