import type { Weakness } from '../../runners/settings/model.js';
import { isInert, type SimpleCommand, simpleCommandsOf } from '../../runners/shell/syntax.js';

export interface ShellCommand {
  readonly words: readonly string[];
  /** The same words with their quotes. */
  readonly typed: readonly string[];
  /** Lines after the script's first. */
  readonly offset: number;
  /** What swallows its failure, or keeps it from running. */
  readonly weakness: (Pick<Weakness, 'kind' | 'text'> & { readonly offset: number }) | null;
}

export interface ShellMode {
  /** The first failure ends the script. */
  readonly errexit: boolean;
  /** A failure anywhere in a pipeline fails it. */
  readonly pipefail: boolean;
}

export const PLAIN_SHELL: ShellMode = { errexit: false, pipefail: false };

/** Programs that succeed whatever is piped to them. */
const PASSES_ON = /^(tee|cat|tail|head|true)$/;
/** The script looks at exit statuses itself, so what becomes of a failure is not known. */
const INSPECTS_STATUS = /\$\?|PIPESTATUS|LASTEXITCODE|\btrap\b.*\bERR\b/;

/** A bare `wait` succeeds whatever became of the jobs. */
const AWAITS_JOB = /\bwait +[-"$%]/;

/** The commands of a script, each with what becomes of its failure. */
export function commandsOf(script: string, mode: ShellMode): ShellCommand[] {
  const text = script.replaceAll('\r\n', '\n').replace(/\$\{\{.*?\}\}/g, '$EXPRESSION');
  const commands = simpleCommandsOf(text);
  const offsetOf = lineCounter(text);
  const inspects = INSPECTS_STATUS.test(script);
  const last = commands.at(-1);
  let { errexit, pipefail } = mode;
  let relaxedAt: SimpleCommand | undefined;
  let stop: SimpleCommand | undefined;

  const blame = (kind: Weakness['kind'], before: string, cause: SimpleCommand): ShellCommand['weakness'] => ({
    kind,
    text: `${before}${cause.words.join(' ')}`,
    offset: offsetOf(cause.statementStart),
  });
  const weaknessOf = (command: SimpleCommand, index: number): ShellCommand['weakness'] => {
    const { swallowedBy, pipedTo } = command;
    if (stop) return blame('disabled', '', stop);
    if (swallowedBy) return blame('tolerated', command.isCondition ? 'if ...; then ' : '|| ', swallowedBy);
    const retry = retryOf(commands, index, text);
    if (retry) return { kind: 'retried', text: retry, offset: offsetOf(command.statementStart) };
    if (inspects || command.isCondition) return null;
    if (!pipefail && pipedTo && PASSES_ON.test(pipedTo.words[0] ?? '')) return blame('tolerated', '| ', pipedTo);
    if (command.next === '&' && !AWAITS_JOB.test(script))
      return { kind: 'tolerated', text: '&', offset: offsetOf(command.statementStart) };
    // A script ends with the status of its last command, which a bare `exit` only hands on.
    const isOutlived =
      last && !last.isNested && (command.isNested ? isInert(last.words) : last.words.join() !== 'exit');
    if (errexit || !isOutlived || command.next !== ';' || command === last) return null;
    return relaxedAt ? blame('tolerated', '', relaxedAt) : blame('tolerated', '; ', last);
  };

  return commands.map((command, index) => {
    const { words } = command;
    const line = words.join(' ');
    if (words[0] === 'set') {
      errexit = switched(line, /([-+])(?:[a-z]*e[a-z]*\b|o errexit)/, errexit);
      pipefail = switched(line, /([-+])[a-z]*o pipefail/, pipefail);
      relaxedAt = errexit ? undefined : command;
    }
    const weakness = weaknessOf(command, index);
    if (line === 'exit 0' && !command.isNested && command.previous === ';') stop ??= command;
    return { words, typed: command.typed, offset: offsetOf(command.statementStart), weakness };
  });
}

/** The words by which the script gives a command more than one try. */
function retryOf(commands: readonly SimpleCommand[], index: number, script: string): string | null {
  const [previous, command, following] = [commands[index - 1], commands[index] as SimpleCommand, commands[index + 1]];
  // pytest || pytest --last-failed
  const repeats = (first?: SimpleCommand, second?: SimpleCommand): boolean =>
    first?.next === '||' && first.words.every((word, at) => word === second?.words[at]);
  if (repeats(command, following)) return `|| ${following?.words.join(' ')}`;
  if (repeats(previous, command)) return `|| ${command.words.join(' ')}`;
  // for try in 1 2 3; do pytest && break; done
  const { isNested, isCondition, next, start } = command;
  if (isNested && (isCondition || next === '&&') && following?.words[0] === 'break') return 'break';
  return (isCondition && /\b(until|while +!)(?= +$)/.exec(script.slice(Math.max(start - 12, 0), start))?.[0]) || null;
}

function switched(options: string, pattern: RegExp, current: boolean): boolean {
  const sign = pattern.exec(options)?.[1];
  return sign ? sign === '-' : current;
}

/** How many line ends come before a position. */
function lineCounter(text: string): (position: number) => number {
  const counts = new Uint32Array(text.length + 1);
  for (let index = 0; index < text.length; index++)
    counts[index + 1] = (counts[index] ?? 0) + Number(text[index] === '\n');
  return (position) => counts[position] ?? 0;
}
