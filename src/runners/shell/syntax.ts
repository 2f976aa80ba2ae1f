// The only module that sees the syntax tree of a shell script.
import { type Command, type CommandArgument, parse, type Statement, type SyntaxNode, type WordPart } from 'unbash';
import type { Environment } from '../../model/host.js';

/** A program and its arguments, with what the script around them settles. */
export interface SimpleCommand {
  /** As the program gets them, after any assignments. Variables stay as `$NAME`. */
  readonly words: readonly string[];
  /** The same words with their quotes. */
  readonly typed: readonly string[];
  /** Offsets into the script: its own, and that of the list of commands that it is part of. */
  readonly start: number;
  readonly statementStart: number;
  /** It stands in a block, a function, a subshell or a substitution. */
  readonly isNested: boolean;
  /** `if`, `while` or `!` takes its exit status. */
  readonly isCondition: boolean;
  /** It is nothing but its words: no redirection, and no command's output among them. */
  isPlain: boolean;
  /** The operators before and after it; `;` stands for a line end too. */
  previous: string;
  next: string;
  pipedTo?: SimpleCommand;
  /** The `true` of `a && b || true`, for both `a` and `b`. A fallback that can still fail swallows nothing. */
  swallowedBy?: SimpleCommand;
}

type Context = Pick<SimpleCommand, 'statementStart' | 'isNested' | 'isCondition'>;
type Variables = (name: string) => string;

const TOP: Context = { statementStart: 0, isNested: false, isCondition: false };

/** A command that does nothing that could fail. */
export function isInert([program, argument]: readonly string[]): boolean {
  return /^(true|:|echo|printf)$/.test(program ?? '') || (program === 'exit' && argument === '0');
}

/** The commands of a script, in order, with no regard to conditions. */
export function simpleCommandsOf(script: string): SimpleCommand[] {
  const { commands, errors } = parse(script);
  if (!errors?.length) return inStatements(commands, TOP);
  // PowerShell and cmd are no bash, yet most of their lines read the same.
  return [...script.matchAll(/(?:\\\n|.)+/g)].flatMap(({ 0: line, index }) =>
    inLine(line).map((command) =>
      Object.assign(command, { start: index + command.start, statementStart: index, isPlain: false }),
    ),
  );
}

function inLine(line: string): SimpleCommand[] {
  // PowerShell starts a program with `& pytest`.
  const { commands, errors } = parse(line.replace(/^(\s*)&(?=\s)/, '$1 '));
  const found = inStatements(commands, TOP);
  // A line that cannot be read may do anything, which is not the same as doing nothing.
  return found.length === 0 && errors?.length ? [standIn('$UNREADABLE', 0, TOP)] : found;
}

/** For syntax that does something, yet starts no program that can be named. */
function standIn(word: string, start: number, context: Context): SimpleCommand {
  return { ...context, words: [word], typed: [word], start, isPlain: false, previous: ';', next: ';' };
}

/** The words of one command line. */
export function wordsOf(line: string): string[] {
  return simpleCommandsOf(line).flatMap(({ words }) => words);
}

/** A word as the program gets it. */
export function unquoted(word: string, env: Environment): string {
  const command = parse(`: ${word}`).commands[0]?.command;
  const argument = command?.type === 'Command' ? command.args[0] : undefined;
  return argument ? argumentValue(argument, (name) => env[name] ?? '') : word;
}

function inStatements(statements: readonly Statement[], context: Context): SimpleCommand[] {
  return statements.flatMap(({ command, pos, background }) => {
    const commands = commandsIn(command, { ...context, statementStart: pos });
    const last = commands.at(-1);
    if (last && background) last.next = '&';
    return commands;
  });
}

function commandsIn(node: SyntaxNode | undefined, context: Context): SimpleCommand[] {
  const block = (inner: SyntaxNode | undefined): SimpleCommand[] => commandsIn(inner, { ...context, isNested: true });
  const clause = (inner: SyntaxNode): SimpleCommand[] =>
    commandsIn(inner, { ...context, isNested: true, isCondition: true });
  switch (node?.type) {
    case 'Command':
      return inCommand(node, context);
    case 'CompoundList':
      return inStatements(node.commands, context);
    case 'AndOr':
      return joined(
        node.commands.map((each) => commandsIn(each, context)),
        node.operators,
      );
    case 'Pipeline': {
      const isCondition = context.isCondition || node.prefixes.some(({ type }) => type === 'Negation');
      const commands = joined(
        node.commands.map((each) => commandsIn(each, { ...context, isCondition })),
        node.operators.map(() => '|'),
      );
      for (const command of commands) command.isPlain = false;
      return commands;
    }
    case 'If': {
      const [asked, arms] = [clause(node.clause), [node.then, ...node.elif, node.else].flatMap(block)];
      // if pytest; then echo passed; else echo failed; fi
      const onlyTalks = arms.every(({ words, isPlain }) => isPlain && isInert(words) && words[0] !== 'exit');
      if (onlyTalks) for (const command of asked) command.swallowedBy ??= arms.at(-1);
      return [...asked, ...arms];
    }
    case 'Elif':
      return [...clause(node.clause), ...block(node.then)];
    case 'While':
      return [...clause(node.clause), ...block(node.body)];
    case 'Case':
      return [standIn('case', node.pos, context), ...node.items.flatMap(({ body }) => block(body))];
    case 'Redirected':
      return block(node.command);
    case 'TestCommand':
    case 'ArithmeticCommand':
      return [standIn('[[', node.pos, context)];
    case 'For':
      return [standIn('for', node.pos, context), ...block(node.body)];
    case 'ArithmeticFor':
    case 'Select':
    case 'Function':
    case 'Subshell':
    case 'BraceGroup':
    case 'Coproc':
      return block(node.body);
    default:
      return [];
  }
}

/** The command comes last, after those whose output it takes: `cat list`, then `pytest $(cat list)`. */
function inCommand({ prefix, name, args, redirects, pos }: Command, context: Context): SimpleCommand[] {
  const all = [...prefix.filter((each) => each.type === 'Assignment'), ...(name ? [name] : []), ...args];
  const substitutions = all
    .map((each) => (each.type === 'Assignment' ? each.value : each))
    .flatMap((word) => (word.type === 'Word' && word.parts) || [])
    .filter((part) => part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution');
  const inner = substitutions.flatMap(({ script }) =>
    (script?.commands ?? []).flatMap(({ command }) => commandsIn(command, { ...context, isNested: true })),
  );
  const own: SimpleCommand = {
    ...context,
    words: all.map((each) => argumentValue(each, (variable) => `$${variable}`)),
    typed: all.map(({ text }) => text),
    start: pos,
    isPlain: redirects.length + substitutions.length === 0,
    previous: ';',
    next: ';',
  };
  return all.length > 0 ? [...inner, own] : [];
}

function joined(parts: readonly SimpleCommand[][], operators: readonly string[]): SimpleCommand[] {
  let swallower: SimpleCommand | undefined;
  let restIsInert = true;
  for (const [index, part] of [...parts.entries()].reverse()) {
    const [last, next, following] = [part.at(-1), operators[index], parts[index + 1]?.[0]];
    if (last) last.previous = operators[index - 1] ?? last.previous;
    if (last && next) last.next = next;
    if (last && next === '|') last.pipedTo = following;
    if (next === '||' && restIsInert) swallower = following;
    for (const command of part) command.swallowedBy ??= swallower;
    // `echo failed=1 >> "$GITHUB_ENV"` hands the failure to a later step.
    restIsInert &&= part.every(({ words }) => isInert(words) && !words.some((word) => /^\w+=/.test(word)));
  }
  return parts.flat();
}

function argumentValue(argument: CommandArgument, variables: Variables): string {
  if (argument.type === 'Word')
    return argument.parts?.map((part) => partValue(part, variables)).join('') ?? argument.value;
  return argument.value.type === 'Word'
    ? `${argument.name}=${argumentValue(argument.value, variables)}`
    : argument.text;
}

function partValue(part: WordPart, variables: Variables): string {
  if (part.type === 'DoubleQuoted') return part.parts.map((inner) => partValue(inner, variables)).join('');
  if ('value' in part) return part.value;
  const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
  return name === undefined ? part.text : variables(name);
}
