import type { Change, ChangedFile } from '../model/change.js';
import { addedLines, linesRemovedBy } from '../model/repository.js';
import { applying, type Candidate } from '../model/rule.js';
import { excerpt } from '../model/words.js';

/** The marks by which coverage tools are told to leave code out. */
const PRAGMA =
  /(?:#|\/\/|\/\*).*?(pragma[:\s]?\s*no\s*cover|(?:istanbul|[cv]8) ignore(?! (?:stop|end))(?: \w+)*|node:coverage (?:ignore next(?: \d+)?|disable)|(?:LCOV|GCOVR|GRCOV)_EXCL_(?:LINE|START)|:nocov:|@codeCoverageIgnore(?:Start)?\b|\$COVERAGE-OFF\$|coverage-ignore)|(\[ExcludeFromCodeCoverage\b|\bcoverage\(off\)|not\(tarpaulin_include\))/i;
const OPENS_RANGE = /start|disable|:nocov:|-OFF/i;
const CLOSES_RANGE = /ignore (stop|end)|coverage enable|_EXCL_STOP|:nocov:|CoverageIgnoreEnd|COVERAGE-ON/;
const COMMENT_ONLY = /^\s*(#|\/\/|\/?\*|\{\/\*|\[|$)/;

/** Conditions under which code cannot run in an ordinary test: typing, missing imports, other platforms, scripts. */
const USUAL_CONDITION =
  /TYPE_CHECKING|\bMYPY\b|ImportError|ModuleNotFoundError|PackageNotFoundError|__main__|require\.main|import\.meta\.(main|url|hot|vitest)|\b(sys|process|os)\.(platform|version\w*|name|implementation|arch)\b|\bplatform\.\w+\(|\b(is_?|on_?)?(win|win32|windows|macos|darwin|linux|cygwin|pypy|py3\d*)\b|\bis(ReactNative|Server|Browser|Deno|Bun|SSR)\b|\bcanUseDOM\b|typeof (window|document|process|globalThis|self|navigator)|__debug__|\bcfg!?\((windows|unix|target_)|runtime\.GOOS|@(\w+\.)?(overload|abstractmethod)|\bProtocol\b|__repr__/i;
/** Statements that only say that they are never reached. */
const USUAL_STATEMENT =
  /^\s*(\.\.\.|pass|(from \S+ )?import .*|return NotImplemented|assert False\b.*|.*(NotImplementedError|AssertionError|assert_?never|unreachable|: never\b|satisfies never).*|(else|default|case _|finally)?[\s:{}();]*|.*:\s*(\.\.\.|pass))\s*$/i;

/** How authors say that a branch is only there for what cannot happen. */
const SAYS_UNREACHABLE =
  /\b(unreachable|impossible|defensive|exhaustive\w*|type[ -]?check(er|ing)|mypy|pyright)\b|(never|n['o]t) (ever )?(happen|occur|be reached|get here)/i;
/** What only a mistake of the programmer can cause. */
const BLAMES_THE_CODE = /please (report|file)|\bbug\b.*report|with(in|out) an? .*provider|(never|n['o]t) happen/i;
const BRANCH = /^[\s}]*(if|elif|else|except|catch|case|default|raise|throw|return)\b/;
const GIVES_UP = /\b(raise|throw)\b|\breturn( (None|null|undefined))?[\s;}]*$/;
const HANDLER = /^[\s}]*(except|catch)\b/;
/** Several words after the mark, as in `# pragma: no cover - needs a second disk`. */
const GIVES_REASON = /^\W*(\p{L}\S*\s+){2}\S/u;
const OTHERWISE = /^[\s}]*(default|else|case _)\s*[:{]/;
const UNKNOWN_CASE = /\b(raise|throw)\b.*\b(unknown|unrecogni[sz]ed|unexpected|unhandled)\b/i;
/** A longer block does more than give up. */
const MAX_GUARD_LINES = 6;

interface Range {
  readonly first: number;
  readonly last: number;
}

/** New marks that leave new behaviour out of coverage. */
export function newPragmas(file: ChangedFile, { base, head }: Change): Candidate[] {
  const behaviour = new Map(file.behaviour.flatMap((part) => part.lines.map((line) => [line, part] as const)));
  if (behaviour.size === 0) return [];
  const lines = (head.tree.text(file.path) ?? '').split(/\r?\n/);
  const marked = addedLines(file).filter((line) => pragmaIn(lines[line - 1]));
  if (marked.length === 0) return [];
  const oldLines = (base.tree.text(file.oldPath) ?? '').split(/\r?\n/);
  const comments = file.analysed ? head.facts(file.path)?.comments() : undefined;
  const commented = comments && new Set(comments.map(({ line }) => line));
  // A mark on a line that was only edited is as old as the one that it replaces.
  const inherited = new Set(
    file.hunks.flatMap((hunk) => {
      const { newStart, newCount } = hunk;
      const count = linesRemovedBy(hunk, oldLines).filter(pragmaIn).length;
      return count === 0 ? [] : marked.filter((line) => line >= newStart && line < newStart + newCount).slice(0, count);
    }),
  );
  const replaced = file.hunks.flatMap((hunk) => linesRemovedBy(hunk, oldLines));
  const moved = new Set(
    replaced.filter((text) => pragmaIn(text) && /\w\W+\w/.test(codeOf(text))).map((text) => text.trim()),
  );
  const oldCode = new Set(replaced.map(tokensOf));
  for (const line of marked) if (moved.delete(lines[line - 1]?.trim() ?? '')) inherited.add(line);
  let coveredTo = 0;
  return marked.flatMap((line) => {
    if (line <= coveredTo || commented?.has(line) === false) return [];
    const pragma = pragmaIn(lines[line - 1]) ?? '';
    const { first, last } = excludedBy(pragma, line, lines);
    if (!inherited.has(line)) coveredTo = last;
    const span = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const changed = span.filter((each) => behaviour.has(each));
    const substantial = changed.filter((each) => !behaviour.get(each)?.incidental);
    const unusual = substantial.filter((each) => !USUAL_STATEMENT.test(codeOf(lines[each - 1])));
    const hidden = unusual.filter((each) => !oldCode.has(tokensOf(lines[each - 1] ?? '')));
    const shown = hidden[0] ?? changed[0];
    if (shown === undefined) return [];
    const body = span.slice(1).filter((each) => !COMMENT_ONLY.test(lines[each - 1] ?? ''));
    const isStub = body.length > 0 && body.every((each) => USUAL_STATEMENT.test(codeOf(lines[each - 1])));
    const explaining = applying({
      'already-there': inherited.has(line) || (unusual.length > 0 && hidden.length === 0),
      incidental: substantial.length === 0,
      'usual-exclusion':
        isStub ||
        (substantial.length > 0 && unusual.length === 0) ||
        headersOf(first, lines).some((header) => USUAL_CONDITION.test(header)),
      'dead-end': isDeadEnd(line, { first, last }, lines),
    });
    const label = behaviour.get(shown)?.label;
    const code = excerpt(codeOf(lines[shown - 1]), 80);
    return {
      file: file.path,
      line,
      message: `\`${pragma}\` leaves new behaviour of ${label} out of coverage.`,
      help: 'Remove the mark and test the code, or say in the pull request why it cannot be tested.',
      evidence: { kind: 'coverage-excluded', code, lines: hidden.length || changed.length },
      key: `pragma ${label} ${code}`,
      mitigations: explaining.length
        ? explaining
        : applying({
            'defensive-guard': isGuard({ first, last }, lines),
            'reason-given':
              GIVES_REASON.test(lines[line - 1]?.split(pragma)[1] ?? '') && last - first <= MAX_GUARD_LINES,
          }),
    };
  });
}

/** A short branch that is said never to run, or that refuses the cases which the others leave over. */
function isDeadEnd(line: number, { first, last }: Range, lines: readonly string[]): boolean {
  if (last - line > MAX_GUARD_LINES || !BRANCH.test(codeOf(lines[first - 1]))) return false;
  const above = lines[line - 2] ?? '';
  const own = lines.slice(line - 1, last);
  const comments = [COMMENT_ONLY.test(above) ? above : '', ...own]
    .map((text) => /(#|\/[/*]).*/.exec(text)?.[0])
    .join(' ');
  const isLeftOver = [above, ...own.slice(0, 2)].some((text) => OTHERWISE.test(text));
  const code = own.join(' ');
  return SAYS_UNREACHABLE.test(comments) || BLAMES_THE_CODE.test(code) || (isLeftOver && UNKNOWN_CASE.test(code));
}

/** Such as `if user is None: raise LookupError(name)`, with no other statement. */
function isGuard({ first, last }: Range, lines: readonly string[]): boolean {
  const [header = '', next = header] = lines
    .slice(first - 1, last)
    .filter((text) => !COMMENT_ONLY.test(text))
    .map(codeOf);
  const code = lines.slice(first, last).filter((text) => !COMMENT_ONLY.test(text));
  return (
    code.length <= MAX_GUARD_LINES &&
    BRANCH.test(header) &&
    (HANDLER.test(header) || [header, next].some((text) => GIVES_UP.test(text)))
  );
}

/** Equal for a line that was only moved, indented or marked. */
function tokensOf(line: string): string {
  return codeOf(line).replace(/[\s;,]+/g, '');
}

function pragmaIn(line = ''): string | undefined {
  const match = PRAGMA.exec(line.slice(0, 1000));
  return match?.[1] ?? match?.[2];
}

function codeOf(line = ''): string {
  return line.slice(0, 1000).replace(/\/\*.*?\*\/|(\s#|\/\/).*/g, '');
}

function indentOf(line = ''): number {
  return line.search(/\S/);
}

/** A mark applies to its own statement or the next, with the block that hangs from it, unless it says otherwise. */
function excludedBy(pragma: string, line: number, lines: readonly string[]): Range {
  const after = (start: number, test: (text: string) => boolean): number => {
    let next = start + 1;
    while (next <= lines.length && !test(lines[next - 1] ?? '')) next++;
    return next;
  };
  const own = lines[line - 1] ?? '';
  const leads = COMMENT_ONLY.test(own) && /^\W*$|^\s*(#|\[|\*)/.test(codeOf(own));
  const first = leads ? after(line, (text) => !COMMENT_ONLY.test(text)) : line;
  if (/ignore file/.test(pragma)) return { first, last: lines.length };
  if (OPENS_RANGE.test(pragma)) return { first, last: after(line, (text) => CLOSES_RANGE.test(text)) };
  const count = /next (\d+)/.exec(pragma)?.[1];
  if (count) return { first, last: Math.min(line + Number(count), lines.length) };
  if (/ignore else/.test(pragma)) return { first, last: first - 1 };
  const depth = indentOf(lines[first - 1]);
  return {
    first,
    last: after(first, (text) => indentOf(text) >= 0 && indentOf(text) <= depth && !/^\s*(\)|\{)/.test(text)) - 1,
  };
}

/** The line, the blocks around it, the decorators on them, and the arms that come before theirs. */
function headersOf(line: number, lines: readonly string[]): string[] {
  const headers = [codeOf(lines[line - 1])];
  let depth = indentOf(lines[line - 1]);
  for (let index = line - 2; index >= 0 && index >= line - 500; index--) {
    const text = codeOf(lines[index]);
    const indent = indentOf(text);
    const continues = /^[\s}]*(else|elif|\))/.test(headers.at(-1) ?? '') || text.trimStart().startsWith('@');
    if (indent < 0 || indent > depth || (indent === depth && !continues)) {
      if (indent === 0 && depth === 0) break;
      continue;
    }
    headers.push(text);
    depth = indent;
  }
  return headers;
}
