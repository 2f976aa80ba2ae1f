import { posix } from 'node:path';
import { type Invocation, unquoted } from './recognise.js';
import type { ReportPlace, TestTarget } from './runner.js';

export interface Steering {
  /** Null for the whole command. */
  readonly targets: readonly TestTarget[] | null;
  readonly stopAtFirstFailure: boolean;
  /** No run has shown that the command holds the targets. Named outright, they might get past its own exclusions. */
  readonly unconfirmed?: true;
}

/** Whether the runner is to collect its tests as usual, and its reporter is to pick the targets from them. */
export function isFiltered({ runner }: Invocation, { targets, unconfirmed }: Steering): boolean {
  return Boolean(targets && unconfirmed && runner.filters);
}

const quoted = (word: string): string => (/^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Without its value. `--coverage.enabled` is the long form of `--coverage`. */
const optionName = (word = ''): string => unquoted(word).replace(/(\.enabled)?(=.*)?$/s, '');

/** The user's command with a reporter and a selection. `settings` is the text of the runner's configuration. */
export function commandLine(invocation: Invocation, steering: Steering, place: ReportPlace, settings: string): string {
  const { runner, before, launch, options, paths, folder } = invocation;
  const local = steering.targets?.map(({ file, titles }) => ({
    file: posix.relative(`/${folder}`, `/${file}`),
    titles,
  }));
  const selection = local && (isFiltered(invocation, steering) ? { options: [] } : runner.select(local));
  const added = [
    ...runner.reporting(place),
    ...(steering.stopAtFirstFailure ? runner.stopAtFirstFailure : []),
    ...((selection && runner.partial?.(`${options.flat().join(' ')}\n${settings}`)) ?? []),
    ...(selection && 'options' in selection ? selection.options : []),
  ];
  // Some runners refuse a long option that is given twice.
  const overridden = new Set(added.map(optionName).filter((name) => name.startsWith('--')));
  const kept = options.filter(
    ([word]) => !overridden.has(optionName(word)) && !runner.replaces?.test(optionName(word)),
  );
  // The reporters for Python are found through PYTHONPATH, which the command may set.
  const withSupport = (assignment: string): string => `${assignment}:${quoted(place.support)}`;
  return [
    before.replace(/\bPYTHONPATH=[^\s;&]+/g, withSupport),
    ...launch.map((word) => (word.startsWith('PYTHONPATH=') ? withSupport(word) : word)),
    ...kept.flat(),
    ...added.map(quoted),
    ...(runner.endOfOptions ? [runner.endOfOptions] : []),
    ...(selection && 'paths' in selection ? selection.paths.map(quoted) : paths),
  ].join(' ');
}
