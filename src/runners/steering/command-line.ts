import { posix } from 'node:path';
import { unquoted } from '../shell/syntax.js';
import type { Driver, ReportPlace, TestTarget } from './driver.js';
import { targetsIn } from './packages.js';
import type { Invocation } from './recognise.js';

export interface Steering {
  /** Null for the whole command. */
  readonly targets: readonly TestTarget[] | null;
  readonly stopAtFirstFailure: boolean;
  /** No run has shown that the command holds the targets. Named outright, they might get past its own exclusions. */
  readonly unconfirmed?: true;
  /** The folder of the one package to run, of a command that has several. */
  readonly onlyPackage?: string;
  /** The other tests of the targets' files must not run. */
  readonly byTitle?: true;
  /** More options for the runner, with which a worker gets inside it. */
  readonly options?: readonly string[];
}

/** Whether the runner is to collect its tests as usual, and its reporter is to pick the targets from them. */
export function isFiltered({ driver }: Invocation, { targets, unconfirmed }: Steering): boolean {
  return Boolean(targets && unconfirmed && driver.filters);
}

export const quoted = (word: string): string =>
  /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** c8 and nyc wrap the runner, and check thresholds that may stand in their own files. */
function withoutCoverageCheck(launch: readonly string[]): readonly string[] {
  const start = launch.findIndex((word) => /(^|\/)(c8|nyc)(@[^/]+)?$/.test(word)) + 1;
  if (start === 0) return launch;
  const rest = launch
    .slice(start)
    .join(' ')
    .replace(/(?<!\S)--(check-coverage|100)([= ](true|false))? /g, '');
  return [...launch.slice(0, start), '--check-coverage=false', rest];
}

/** Each runner of the command, with the file that it reports to. */
export function reportsOf({ driver, packages }: Invocation, report: string): { driver: Driver; report: string }[] {
  return packages?.map((one, index) => ({ driver: one.driver, report: `${report}-${index}` })) ?? [{ driver, report }];
}

/** Runs in turn the packages that hold a target, and fails if one does. */
function inEachPackage(packages: readonly Invocation[], steering: Steering, place: ReportPlace): string {
  const onFailure = steering.stopAtFirstFailure ? 'exit' : 'ptg_status=$?';
  const steps = packages.flatMap((one, index) => {
    const targets = steering.targets && targetsIn(packages, one, steering.targets);
    if (targets?.length === 0 || (steering.onlyPackage ?? one.folder) !== one.folder) return [];
    const report = `${place.report}-${index}`;
    const line = commandLine(one, { ...steering, targets }, { ...place, report });
    return [`( export PTG_REPORT=${quoted(report)} && ${line} ) || ${onFailure}`];
  });
  return `{ ${['ptg_status=0', ...steps, 'exit $ptg_status'].join('; ')}; }`;
}

/** The user's command with a reporter and a selection. */
export function commandLine(invocation: Invocation, steering: Steering, place: ReportPlace): string {
  const { driver, before, launch, options, paths, folder, env, packages } = invocation;
  if (packages) return `${before} ${inEachPackage(packages, steering, place)}`;
  // Without its value. `--coverage.enabled` is the long form of `--coverage`.
  const optionName = (word = ''): string => unquoted(word, env).replace(/(\.enabled)?(=.*)?$/s, '');
  const local = steering.targets?.map(({ file, titles }) => ({
    file: posix.relative(`/${folder}`, `/${file}`),
    titles,
  }));
  const selection = local && (isFiltered(invocation, steering) ? { options: [] } : driver.select(local));
  const added = [
    ...driver.reporting(place),
    ...(steering.options ?? []),
    ...(steering.stopAtFirstFailure ? driver.stopAtFirstFailure : []),
    ...((selection && driver.partial) ?? []),
    ...((steering.byTitle && local && driver.selectTitles?.(local)) || []),
    ...(selection && 'options' in selection ? selection.options : []),
  ];
  // Some runners refuse a long option that is given twice.
  const overridden = new Set(added.map(optionName).filter((name) => name.startsWith('--')));
  const givesWay = (name: string): boolean | undefined =>
    overridden.has(name) || driver.replaces?.test(name) || (selection && driver.wholeSuiteOnly?.test(name));
  const kept = options.filter(([word]) => !givesWay(optionName(word)));
  // The reporters for Python are found through PYTHONPATH, which the command may set.
  const withSupport = (assignment: string): string => `${assignment}:${quoted(place.support)}`;
  const program = launch.findIndex((_, at) => driver.claims(launch.slice(at).map((word) => unquoted(word, env))) > 0);
  const started = launch.toSpliced(program, 0, ...(driver.wrapper?.(place).map(quoted) ?? []));
  return [
    before.replace(/\bPYTHONPATH=[^\s;&]+/g, withSupport),
    ...(selection ? withoutCoverageCheck(started) : started).map((word) =>
      word.startsWith('PYTHONPATH=') ? withSupport(word) : word,
    ),
    ...kept.flat(),
    ...added.map(quoted),
    ...(driver.endOfOptions ? [driver.endOfOptions] : []),
    ...(selection && 'paths' in selection ? selection.paths.map(quoted) : paths),
  ].join(' ');
}
