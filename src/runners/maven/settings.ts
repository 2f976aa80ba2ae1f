import { posix } from 'node:path';
import { memoizeWeakly } from '../../model/collections.js';
import { fnmatch } from '../../model/wildcard.js';
import { inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { classPattern, tagSelector } from '../settings/jvm.js';
import { buildFilesAbove } from '../settings/jvm-test-files.js';
import { leafOf, type Run, type RunSettings, type Selector, UNRESTRICTED, type Weakness } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';
import { jacocoSettings } from './coverage.js';
import { POM } from './files.js';
import { type Execution, type Invocation, Module, moduleFolder, type Setting } from './pom.js';

const TAKES_VALUE = /^(-[DPfsT]|-pl|-rf|--(define|activate-profiles|file|settings|threads|projects|resume-from))$/;

/** A plugin that runs tests, with the properties that it reads. */
interface TestPlugin {
  readonly name: string;
  readonly goal: string;
  readonly includes: readonly string[];
  readonly choice: string;
  readonly skips: readonly string[];
}

const SUREFIRE: TestPlugin = {
  name: 'surefire',
  goal: 'test',
  includes: ['Test*', '*Test', '*Tests', '*TestCase'],
  choice: 'test',
  skips: ['skipTests'],
};
const FAILSAFE: TestPlugin = {
  name: 'failsafe',
  goal: 'integration-test',
  includes: ['IT*', '*IT', '*ITCase'],
  choice: 'it.test',
  skips: ['skipITs', 'skipTests'],
};

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) => [...new Set(moduleOfTest(side).values())],
  coverage: (side) => side.find(POM).map((path) => jacocoSettings(side, path)),
};

const moduleOfTest = memoizeWeakly(({ project }: Side): ReadonlyMap<string, string> => {
  const tests = project.tree.paths.filter((path) => /(^|\/)src\/test\/.*\.(java|kt|scala)$/.test(path));
  return new Map(
    tests.flatMap((path) =>
      buildFilesAbove(path, project.tree, 'pom.xml')
        .slice(0, 1)
        .map((pom) => [path, posix.dirname(pom)]),
    ),
  );
});

function ofRun(run: Run, side: Side): RunSettings {
  const config = inFolder(run.cwd, '.mvn/maven.config');
  const parsed = readArguments(run.args, TAKES_VALUE);
  const root = inFolder(run.cwd, moduleFolder(valuesOf(parsed, '-f', '--file')[0] ?? '.'));
  const invocation = invocationOf([
    ...(side.text(config).match(/^[^#\n].*/gm) ?? [])
      .flatMap((line) => line.split(/\s+/))
      .map((word) => ({ ...side.cite(config, word, word) })),
    ...run.args.map((text) => ({ ...leafOf(run), text })),
  ]);
  const verifies =
    run.trail.length === 0 || parsed.positionals.some((goal) => /verify|install|deploy|integ/.test(goal));
  const owners = moduleOfTest(side);
  const runs = [...new Set(owners.values())]
    .filter((folder) => isWithin(root, folder))
    .flatMap((folder) => {
      const module = new Module(side, folder, invocation);
      return (verifies ? [SUREFIRE, FAILSAFE] : [SUREFIRE]).flatMap((plugin) =>
        module
          .executions(`maven-${plugin.name}-plugin`, plugin.goal, plugin === SUREFIRE)
          .map((execution) => ({ folder, plugin, execution, skip: skipOf(execution, plugin) })),
      );
    });
  if (runs.length === 0) return UNRESTRICTED;
  const forAll = (kind: Weakness['kind'], causes: (Setting | undefined)[]): Weakness[] =>
    causes[0] && causes.every(Boolean) ? [{ ...causes[0], kind }] : [];
  const ignoresFailures = ({ execution }: (typeof runs)[number]): Setting | undefined =>
    ifTrue(execution('testFailureIgnore', 'maven.test.failure.ignore'));
  return {
    selection: runs.map((each) => {
      const cause = each.skip ?? ignoresFailures(each);
      const inModule = (path: string): boolean => (owners.get(path) ?? each.folder) === each.folder;
      return [
        { ...leafOf(run), text: `module ${each.folder}`, keepsFile: inModule },
        ...(cause ? [{ ...cause, keepsFile: () => false }] : []),
        ...selectorsOf(each.execution, each.plugin, run),
      ];
    }),
    // A profile may depend on the machine, and a computed word may name any.
    isOpaque: run.args.some(isComputed),
    weaknesses: [
      ...forAll(
        'disabled',
        runs.map(({ skip }) => skip),
      ),
      ...forAll('tolerated', runs.filter(({ skip }) => !skip).map(ignoresFailures)),
    ],
  };
}

function invocationOf(words: readonly Omit<Setting, 'values'>[]): Invocation {
  const profiles: string[] = [];
  const properties = new Map<string, Setting>();
  for (const [index, word] of words.entries()) {
    const before = words[index - 1]?.text ?? '';
    const text = /^(-[DP]|--define|--activate-profiles)$/.test(before) ? `${before}=${word.text}` : word.text;
    profiles.push(...(/^(?:-P|--activate-profiles)=?(.+)/.exec(text)?.[1]?.split(',') ?? []));
    const [, name, value = 'true'] = /^(?:-D|--define)=?([^=]+)(?:=(.*))?$/.exec(text) ?? [];
    if (name) properties.set(name, { ...word, values: [value] });
  }
  return { profiles, properties };
}

const ifTrue = (setting: Setting | undefined): Setting | undefined =>
  setting?.values.join().toLowerCase() === 'true' ? setting : undefined;

function skipOf(execution: Execution, { skips }: TestPlugin): Setting | undefined {
  const phase = execution('phase');
  return [
    ...skips.map((name) => ifTrue(execution(name, name))),
    ifTrue(execution('skip', 'maven.test.skip')),
    ifTrue(execution('skipExec', 'maven.test.skip.exec')),
    /^(none|never|)$/.test(phase?.values.join() ?? 'test') ? phase : undefined,
  ].find(Boolean);
}

function selectorsOf(execution: Execution, plugin: TestPlugin, run: Run): Selector[] {
  const read = (element: string, property = element): Setting | undefined => {
    const setting = execution(element, property);
    return setting?.values.join('') && !setting.values.some(isComputed) ? setting : undefined;
  };
  const itemsOf = ({ values }: Setting): string[] => values.flatMap((value) => value.split(/\s*,\s*/)).filter(Boolean);
  const tags = [['groups', true] as const, ['excludedGroups', false] as const].flatMap(([name, wanted]) => {
    const setting = read(name);
    return setting ? tagSelector(setting, setting.values.join(), wanted) : [];
  });
  // A choice by name takes the place of the includes and excludes.
  const choice = read('test', plugin.choice);
  if (choice) return [...tags, byPatterns(choice, itemsOf(choice))];
  const [includes, excludes] = ['includes', 'excludes'].map((name) => read(name, `${plugin.name}.${name}`));
  const isListed = ['includes', 'includesFile', 'suiteXmlFiles'].some((name) =>
    execution(name, `${plugin.name}.${name}`),
  );
  return [
    ...tags,
    ...(includes ? [byPatterns(includes, itemsOf(includes))] : []),
    ...(isListed ? [] : [byPatterns({ ...leafOf(run), text: `${plugin.name}'s default names` }, plugin.includes)]),
    ...(excludes
      ? itemsOf(excludes).map((item) => byPatterns({ ...excludes, text: `exclude ${item}` }, [`!${item}`]))
      : []),
  ];
}

/** Patterns such as `shop.Tax*Test#round*+refund`, where `!` excludes. */
function byPatterns(cited: Omit<Setting, 'values'>, patterns: readonly string[]): Selector {
  const read = patterns.map((pattern) => {
    const [type = '', methods = ''] = pattern.replace(/^!/, '').split('#');
    const glob = type.replace(/\.(java|class|\*)$/, '').replaceAll('.', '/');
    const matches = classPattern(`**/${glob || '*'}`);
    const isRegex = pattern.includes('%regex[');
    const excludes = pattern.startsWith('!');
    return { excludes, methods: methods.split('+').filter(Boolean), inFile: isRegex ? () => !excludes : matches };
  });
  const keeps = (path: string, name?: string): boolean => {
    const hits = read.filter(
      ({ inFile, methods, excludes }) =>
        inFile(path) && (!methods.length || (name ? methods.some((method) => fnmatch(method, name)) : !excludes)),
    );
    return !hits.some(({ excludes }) => excludes) && (hits.length > 0 || read.every(({ excludes }) => excludes));
  };
  const namesMethods = read.some(({ methods }) => methods.length > 0);
  return {
    path: cited.path,
    line: cited.line,
    text: cited.text,
    keepsFile: (path) => keeps(path),
    ...(namesMethods && { keepsTest: ({ path, name }) => keeps(path, name) }),
  };
}
