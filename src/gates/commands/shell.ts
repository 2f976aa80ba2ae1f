import { type ParseEntry, parse } from 'shell-quote';
import type { Weakness } from '../../runners/settings/model.js';

export interface ShellCommand {
  readonly words: readonly string[];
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

interface Piece {
  readonly words: string[];
  readonly offset: number;
  /** The operator that follows it. */
  next: string;
}

const LOGICAL_LINE = /(?:(?:&&|\|)[ \t]*\n|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|(?<!\S)#.*|.)*\n?/g;
const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*['"]?(\w+)['"]?(.*\n)([\s\S]*?^[ \t]*\1$)/gm;
const OPENS_BLOCK = /^(if|for|while|until|case|\{)$/;
const CLOSES_BLOCK = /^(fi|done|esac|\})$/;
const KEYWORD = /^(if|then|elif|else|fi|while|until|do|done|esac|!|\{|\})$/;
/** The script looks at exit statuses itself, so what becomes of a failure is not known. */
const INSPECTS_STATUS = /\$\?|PIPESTATUS|LASTEXITCODE|\btrap\b.*\bERR\b/;

/** A command that does nothing that could fail. */
export function isInert([program, argument]: readonly string[]): boolean {
  return /^(true|:|echo|printf)$/.test(program ?? '') || (program === 'exit' && argument === '0');
}

/** The words of one command line. Variables stay as `$NAME`. */
export function wordsOf(line: string): string[] {
  return piecesOf(line, 0).flatMap(({ words }) => words);
}

/** The commands of a script, in order, with no regard to conditions. */
export function commandsOf(script: string, mode: ShellMode): ShellCommand[] {
  const pieces = splitScript(script);
  const inspects = INSPECTS_STATUS.test(script);
  const last = pieces.at(-1);
  const swallowers = findSwallowers(pieces);
  const commands: ShellCommand[] = [];
  let { errexit, pipefail } = mode;
  let relaxedAt: Piece | undefined;
  let stop: Piece | undefined;
  let depth = 0;
  for (const [index, piece] of pieces.entries()) {
    const { words, offset, next } = piece;
    const start = words.findIndex((word) => !KEYWORD.test(word));
    const isCondition = /^(if|elif|while|until|!)$/.test(words[0] ?? '');
    depth += Number(words.some((word) => OPENS_BLOCK.test(word))) - Number(CLOSES_BLOCK.test(words[0] ?? ''));
    if (words[0] === 'set') {
      const options = words.join(' ');
      errexit = switched(options, /([-+])(?:[a-z]*e[a-z]*\b|o errexit)/, errexit);
      pipefail = switched(options, /([-+])[a-z]*o pipefail/, pipefail);
      relaxedAt = errexit ? undefined : piece;
    }
    const blame = (kind: Weakness['kind'], before: string, cause: Piece): ShellCommand['weakness'] => ({
      kind,
      text: `${before}${cause.words.join(' ')}`,
      offset: cause.offset,
    });
    const swallower = swallowers.get(piece);
    const receiver = pieces[index + 1];
    let weakness: ShellCommand['weakness'] = null;
    if (stop) weakness = blame('disabled', '', stop);
    else if (swallower) weakness = blame('tolerated', '|| ', swallower);
    else if (inspects || isCondition) weakness = null;
    else if (next === '|' && !pipefail && receiver && /^(tee|cat|tail|head|true)$/.test(receiver.words[0] ?? '')) {
      weakness = blame('tolerated', '| ', receiver);
    } else if (!errexit && last && isInert(last.words) && next === ';' && piece !== last) {
      weakness = relaxedAt ? blame('tolerated', '', relaxedAt) : blame('tolerated', '; ', last);
    }
    const isUnconditional = depth === 0 && (pieces[index - 1]?.next ?? ';') === ';';
    if (isUnconditional && words.join(' ') === 'exit 0') stop ??= piece;
    if (start >= 0) commands.push({ words: words.slice(start), offset, weakness });
  }
  return commands;
}

function switched(options: string, pattern: RegExp, current: boolean): boolean {
  const sign = pattern.exec(options)?.[1];
  return sign ? sign === '-' : current;
}

/** For `a && b || true`, maps both `a` and `b` to `true`. A fallback that can still fail swallows nothing. */
function findSwallowers(pieces: readonly Piece[]): Map<Piece, Piece> {
  const swallowers = new Map<Piece, Piece>();
  let swallower: Piece | undefined;
  let restIsInert = true;
  for (let index = pieces.length - 1; index >= 0; index--) {
    const piece = pieces[index] as Piece;
    if (piece.next === ';') [swallower, restIsInert] = [undefined, true];
    else if (piece.next === '||' && restIsInert) swallower = pieces[index + 1];
    if (swallower) swallowers.set(piece, swallower);
    // `echo failed=1 >> "$GITHUB_ENV"` hands the failure to a later step.
    restIsInert &&= isInert(piece.words) && !piece.words.some((word) => /^\w+=/.test(word));
  }
  return swallowers;
}

function splitScript(script: string): Piece[] {
  const lineEnds = (text: string): string => text.replace(/[^\n]/g, '');
  const plain = script
    .replace(/\$\{\{.*?\}\}/g, '$EXPRESSION')
    .replace(HERE_DOCUMENT, (_all, _mark, rest: string, body: string) => rest + lineEnds(body));
  let offset = 0;
  return (plain.match(LOGICAL_LINE) ?? []).flatMap((line) => {
    const pieces = piecesOf(line.replace(/\\?\n/g, ' '), offset);
    offset += lineEnds(line).length;
    return pieces;
  });
}

function piecesOf(line: string, offset: number): Piece[] {
  const pieces: Piece[] = [];
  let words: string[] = [];
  let redirected = false;
  const end = (next: string): void => {
    const previous = pieces.at(-1);
    if (words.length > 0) pieces.push({ words, offset, next });
    else if (previous && next !== ';') previous.next = next;
    words = [];
  };
  for (const token of tokensOf(line)) {
    if (typeof token === 'object' && 'comment' in token) break;
    if (typeof token === 'string' || token.op === 'glob') {
      if (!redirected) words.push(typeof token === 'string' ? token : token.pattern);
      redirected = false;
    } else if (/[<>]/.test(token.op)) {
      if (/^[12]$/.test(words.at(-1) ?? '') && words[0] !== 'exit') words.pop();
      redirected = true;
    } else {
      end(/^(&&|\|\|?|&)$/.test(token.op) ? token.op : ';');
    }
  }
  end(';');
  return pieces;
}

function tokensOf(line: string): ParseEntry[] {
  try {
    return parse(line, (name) => `$${name}`) as ParseEntry[];
  } catch {
    return ['$UNREADABLE'];
  }
}
