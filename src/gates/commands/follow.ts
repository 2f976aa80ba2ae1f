import { inFolder } from '../../runners/folders.js';
import { RUNNERS } from '../../runners/index.js';
import { weakeningsIn } from '../../runners/settings/flags.js';
import { globIn } from '../../runners/settings/javascript-shared.js';
import { type Cited, leafOf, type Place, type Run, type Weakness } from '../../runners/settings/model.js';
import type { Side } from '../../runners/settings/side.js';
import { isComputed } from '../../runners/shell/options.js';
import { isInert, wordsOf } from '../../runners/shell/syntax.js';
import { makeCalls } from './make.js';
import { packageCalls } from './package-scripts.js';
import { findRunner, isUnrelated, programOf, saysItTests, unwrap } from './runners.js';
import { commandsOf, PLAIN_SHELL, type ShellMode } from './shell.js';
import { toxCalls } from './tox.js';

/** Shell text that a step, package script, make target or tox environment runs. */
export interface Script extends Place {
  readonly name: string;
  readonly text: string;
  readonly cwd: string;
  readonly mode?: ShellMode;
  readonly weaknesses?: readonly Weakness[];
}

/** What the callers of a command have settled. */
export type Caller = Pick<Run, 'origin' | 'script' | 'trail' | 'weaknesses'>;

/** The scripts that a command starts: undefined for another tool's command, empty when they cannot be found. */
export type CallReader = (words: readonly string[], cwd: string, side: Side) => readonly Script[] | undefined;

const CALL_READERS: readonly CallReader[] = [packageCalls, toxCalls, makeCalls, shellCalls];
const MAX_DEPTH = 8;
const MAX_COMMANDS = 50_000;

/** Follows commands through the scripts that they call, down to test runners. */
export class Follower {
  readonly side: Side;
  /** Every command that was met, for the options of tools that are no runners. */
  readonly commands: (Cited & { readonly words: readonly string[] })[] = [];

  constructor(side: Side) {
    this.side = side;
  }

  runsOf(script: Script, caller: Caller): Run[] {
    if (this.commands.length > MAX_COMMANDS) {
      this.side.unreadable.add(script.path);
      return [];
    }
    const inherited = [...caller.weaknesses, ...(script.weaknesses ?? [])];
    const commands = commandsOf(script.text, script.mode ?? PLAIN_SHELL);
    const cite = (text: string, offset: number): Cited => ({ path: script.path, line: script.line + offset, text });
    if (commands.every(({ words }) => isInert(words))) {
      const place = cite(script.text.trim().split('\n')[0] ?? '', 0);
      const weaknesses = [...inherited, { ...place, kind: 'disabled' as const }];
      const trail = [...caller.trail, place];
      return [
        {
          ...caller,
          script: script.name,
          runner: 'nothing',
          family: null,
          args: [script.name],
          cwd: script.cwd,
          trail,
          weaknesses,
        },
      ];
    }
    let { cwd } = script;
    return commands.flatMap(({ words, typed, offset, weakness }) => {
      const place = cite(words.join(' '), offset);
      if (
        caller.trail.some(({ path, line, text }) => path === place.path && line === place.line && text === place.text)
      ) {
        return [];
      }
      if (words[0] === 'cd') cwd = folderFrom(cwd, words[1] ?? '.', script.cwd, this.side);
      const own = weakness ? [{ ...cite(weakness.text, weakness.offset), kind: weakness.kind }] : [];
      const context = {
        ...caller,
        script: script.name,
        trail: [...caller.trail, place],
        weaknesses: [...inherited, ...own],
      };
      this.commands.push({ ...place, words });
      const given = words.map((word, index) =>
        typed[index] === word && !script.text.includes('globstar') ? expandedByShell(word, cwd, this.side) : word,
      );
      const variableOf = (name: string): Cited | undefined => {
        const word = words.find((each) => each.startsWith(`${name}=`));
        return word === undefined ? undefined : cite(word.slice(name.length + 1), offset);
      };
      return this.runsOfCommand(unwrap(given), cwd, place, context).map((run) => withAddedOptions(run, variableOf));
    });
  }

  private runsOfCommand(words: readonly string[], cwd: string, place: Cited, caller: Caller): Run[] {
    if (words.length === 0 || isInert(words)) return [];
    const known = findRunner(words);
    if (known) {
      const { runner, args } = known;
      const flags = weakeningsIn(args, runner.weakeningFlags).map((flag) => ({ ...place, ...flag }));
      const weaknesses = [...caller.weaknesses, ...flags];
      return [{ ...caller, runner: runner.name, family: runner.family, args, cwd, weaknesses }];
    }
    const scripts = CALL_READERS.reduce<ReturnType<CallReader>>(
      (found, read) => found ?? read(words, cwd, this.side),
      undefined,
    );
    if (!scripts && isUnrelated(words)) return [];
    const named = saysItTests(words);
    const opaque: Run = { ...caller, runner: named ? 'script' : 'unknown', family: null, args: words, cwd };
    if (!scripts?.length || caller.trail.length > MAX_DEPTH) return [opaque];
    const runs = scripts.flatMap((script) =>
      this.runsOf(script.path ? script : { ...script, ...place, text: script.text }, caller),
    );
    // A script that is named for tests runs them, even with a program that is not known here.
    const isVague = runs.every(({ runner }) => runner === 'unknown');
    return named && isVague ? runs.map((run) => ({ ...run, runner: 'script' })) : runs;
  }
}

/** A runner may take more options from a variable. `variableOf` gives its value, where it is set. */
export function withAddedOptions(run: Run, variableOf: (name: string) => Cited | undefined): Run {
  const runner = RUNNERS.find(({ name }) => name === run.runner);
  const variable = runner?.optionsVariable && variableOf(runner.optionsVariable);
  if (!variable) return run;
  const added = wordsOf(variable.text.replaceAll('\n', ' '));
  const flags = weakeningsIn(added, runner.weakeningFlags).map((flag) => ({ ...variable, ...flag }));
  return {
    ...run,
    args: [...added, ...run.args],
    trail: [...run.trail, { ...variable, text: leafOf(run).text }],
    weaknesses: [...run.weaknesses, ...flags],
  };
}

/** To a shell, an unquoted `**` is one folder. Only a glob that matches nothing reaches the program as it is. */
function expandedByShell(word: string, cwd: string, side: Side): string {
  if (!word.includes('**/') || word.startsWith('-')) return word;
  const shallow = word.replaceAll('**', '*');
  return side.project.tree.paths.some(globIn(cwd, shallow)) ? shallow : word;
}

/** Where `cd` leads. The end of a subshell is not seen, so a folder that does not exist is tried from the start. */
function folderFrom(cwd: string, target: string, start: string, side: Side): string {
  if (isComputed(target) || /^[-/~]/.test(target)) return start;
  const folder = inFolder(cwd, target);
  const exists = folder === '.' || side.project.tree.paths.some((path) => path.startsWith(`${folder}/`));
  return exists ? folder : inFolder(start, target);
}

function shellCalls(words: readonly string[], cwd: string, side: Side): Script[] | undefined {
  const isShell = /^((ba|z)?sh|source|\.)$/.test(programOf(words));
  const start = isShell ? words.findIndex((word, index) => index > 0 && !word.startsWith('-')) : 0;
  const [file = '', ...args] = words.slice(start);
  const options = words.slice(1, start).join(' ');
  const modeOf = (flags: string): ShellMode => ({ errexit: /(^| )-[a-z]*e/.test(flags), pipefail: false });
  // An inline script has no file of its own, and takes the place of its caller.
  if (isShell && /-[a-z]*c/.test(options))
    return [{ name: '', path: '', line: 0, text: file, cwd, mode: modeOf(options) }];
  const path = inFolder(cwd, file);
  if (!side.has(path)) return undefined;
  const text = side.read(path, String) ?? '';
  const shebang = /^#!.*\b(ba|z)?sh\b.*/.exec(text)?.[0];
  if (!isShell && !shebang && !path.endsWith('.sh')) return undefined;
  const filled = text.replace(/"?\$(@|\*|\{@\})"?/g, () => args.map((word) => JSON.stringify(word)).join(' '));
  // A prefix such as `${VENV}pytest` only says where the program is.
  const bare = filled.replace(/^(\s*)\$\{\w+\}(?=\w)/gm, '$1');
  return [{ name: path, path, line: 1, text: bare, cwd, mode: modeOf(`${options} ${shebang}`) }];
}
