import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { type Definition, namePath } from '../../model/facts.js';
import { fnmatch, onlyStars } from '../../model/wildcard.js';
import { foldersUp, inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { classPattern, tagSelector } from '../settings/jvm.js';
import { classNameOf } from '../settings/jvm-test-files.js';
import { type Cited, leafOf, type Run, type RunSettings, type Selector, type Weakness } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';
import { jacocoSettings } from './coverage.js';
import { BUILD_NAMES, BUILD_SCRIPT } from './files.js';
import { literalArguments, type Statement, statementsOf } from './script.js';

const EVERY_TASK = '*';
const TASK_HEADERS = [
  /^tasks\.(?:named|getByName|register|create)\b.*?'(test)'/,
  /^(?:project\.)?(?:tasks\.)?(test)(?:$|\.)/,
  /^tasks\.\w+(?:<Test>\('(\w+)'|\('(\w+)', (?:type: )?Test\b)/,
  /^task (\w+) ?\(type: Test\b/,
  /^val (\w+) (?:by|=) tasks\..*\bTest\b/,
];

const WEAKENINGS: Readonly<Partial<Record<Weakness['kind'], RegExp>>> = {
  disabled: /(^|\.)(enabled|isEnabled|setEnabled)[ =(]+false\)?$|(^|\.)onlyIf false$/,
  tolerated: /(^|\.)(ignoreFailures|setIgnoreFailures)[ =(]+true\)?$/,
  'passes-empty': /(^|\.)(is)?failOnNo(Matching|Discovered)Tests(\.set)?[ =(]+false\)?$/i,
};

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) => side.find(BUILD_SCRIPT).map((path) => posix.dirname(path)),
  coverage: (side) => side.find(BUILD_SCRIPT).map((path) => jacocoSettings(side, path)),
};

/** The test task that a statement configures or declares. */
function taskOf({ blocks, text }: Statement): string | undefined {
  for (const header of [...blocks, text].filter((each) => !/^(sub|all)projects$/.test(each)).slice(0, 1)) {
    if (/^tasks\.withType[(<]Test\b/.test(header)) return EVERY_TASK;
    const name = TASK_HEADERS.flatMap((pattern) => pattern.exec(header)?.slice(1) ?? []).find(Boolean);
    if (name) return name;
  }
  return undefined;
}

/** Those of a project's own script, and those that the scripts above it hand down. */
function statementsFor(side: Side, folder: string): Statement[] {
  return foldersUp(folder).flatMap((above) =>
    BUILD_NAMES.flatMap((name) => side.read(inFolder(above, name), statementsOf) ?? []).filter(
      ({ blocks: [outer] }) => outer === 'allprojects' || (outer === 'subprojects') === (above !== folder),
    ),
  );
}

function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, /^(-[xpbI]|--(tests|exclude-task|project-dir|init-script))$/);
  const root = inFolder(run.cwd, valuesOf(parsed, '-p', '--project-dir')[0] ?? '.');
  const asked = parsed.positionals.map((task) => task.replace(/.*:/, ''));
  const chosen = valuesOf(parsed, '--tests');
  const typed =
    chosen.length && !chosen.some(isComputed)
      ? [byName({ ...leafOf(run), text: `--tests ${chosen.join(' ')}` }, chosen, true)]
      : [];
  const all = side.find(BUILD_SCRIPT).map((path) => posix.dirname(path));
  const tasks = all
    .filter((folder) => isWithin(root, folder))
    .flatMap((folder) => {
      const byTask = groupBy(statementsFor(side, folder), taskOf);
      const inner = all.filter((other) => other !== folder && isWithin(folder, other));
      const keepsFile = (path: string): boolean => isWithin(folder, path) && !inner.some((one) => isWithin(one, path));
      // Which tasks `check` or another one depends on is not read, so any may run.
      const names = asked.join() === 'test' ? ['test'] : [...new Set(['test', ...byTask.keys()])];
      return names
        .filter((name) => name !== undefined && name !== EVERY_TASK)
        .map((name) => ({
          name,
          project: { ...leafOf(run), text: `project ${folder}`, keepsFile },
          statements: [...(byTask.get(EVERY_TASK) ?? []), ...(byTask.get(name) ?? [])],
        }));
    });
  const main = tasks.filter(
    ({ name, project }) =>
      name === 'test' && side.project.tree.paths.some((path) => /src\/test\//.test(path) && project.keepsFile(path)),
  );
  const weaknesses = Object.entries(WEAKENINGS).flatMap(([kind, pattern]) => {
    const causes = main.map(({ statements }) => statements.map(withOnlyIf).find(({ text }) => pattern.test(text)));
    return causes[0] && causes.every(Boolean) ? [{ ...causes[0], kind: kind as Weakness['kind'] }] : [];
  });
  const selection = tasks.map(({ project, statements }) => [project, ...typed, ...selectorsOf(statements)]);
  return { selection: selection.length ? selection : [typed], weaknesses };
}

function withOnlyIf(statement: Statement): Statement {
  const isCondition = /(^|\.)onlyIf$/.test(statement.blocks.at(-1) ?? '');
  return isCondition ? { ...statement, text: `onlyIf ${statement.text}` } : statement;
}

function selectorsOf(statements: readonly Statement[]): Selector[] {
  const kinds: [method: string, select: (cited: Cited, values: string[], wanted: boolean) => Selector][] = [
    ['', byPath],
    ['TestsMatching', byName],
    ['(?:Tags|Groups|Categories)', (cited, values, wanted) => tagSelector(cited, values.join(), wanted)],
  ];
  return kinds.flatMap(([method, select]) => {
    const including = statements.filter(({ text }) => new RegExp(`(^|\\.)include${method}\\b`).test(text));
    // Includes add up, so one that is computed may take in anything.
    const included = including.map((statement) => literalArguments(statement, `include${method}`));
    const [first] = including;
    return [
      ...(first && included.every(Boolean) ? [select(first, included.flat() as string[], true)] : []),
      ...statements.flatMap((statement) => {
        const values = literalArguments(statement, `exclude${method}`);
        return values ? select(statement, values, false) : [];
      }),
    ];
  });
}

function byPath(cited: Cited, globs: readonly string[], wanted: boolean): Selector {
  const patterns = globs.map(classPattern);
  return { ...cited, keepsFile: (path) => patterns.some((matches) => matches(path)) === wanted };
}

/** Patterns such as `shop.*`, `*TaxTest` or `TaxTest.rounds*`. One that starts with a capital needs no package. */
function byName(cited: Cited, patterns: readonly string[], wanted: boolean): Selector {
  const matches = (test: Definition, pattern: string): boolean => {
    const packageName = /^[A-Z]/.test(pattern) ? '' : classNameOf(test.path).replace(/\w+$/, '');
    const classes = namePath(test).slice(0, -1);
    const type = packageName + classes.join('$');
    return [packageName + classes[0], type, `${type}.${test.name}`].some((name) => fnmatch(onlyStars(pattern), name));
  };
  return { ...cited, keepsTest: (test) => patterns.some((pattern) => matches(test, pattern)) === wanted };
}
