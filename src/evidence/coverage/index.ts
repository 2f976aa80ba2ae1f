import { posix } from 'node:path';
import type { Change, ChangedFile, ChangeUnit } from '../../model/change.js';
import type { Coverage, LineState, MeasuredLine, UnitCoverage, UnmeasuredFile } from '../../model/coverage.js';
import { linesOf } from '../../model/lines.js';
import type { CheckOptions } from '../../model/options.js';
import { firstFew } from '../../model/words.js';
import { mergeBranches } from './branches.js';
import type { Lines } from './listing.js';
import { type Measurements, readCoverageReports } from './reports.js';
import { bodyOf, listedLineFinder } from './statements.js';

/** The listed line that stands for a line, and whether it ran. Undefined where nothing is executable. */
type Meter = (line: number) => { readonly statement: number; readonly covered: boolean } | undefined;

/** Extensions that one coverage tool measures together. */
const FAMILIES = [/^\.(?:[cm]?[jt]sx?|vue|svelte)$/, /^\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx)$/, /^\.(?:java|kt)$/];
/** Some tools list every line of a block. Where there is a parser, these lines are left out already. */
const COMMENT = /^\s*(?:$|\/\/|\/\*(?!.*\*\/\s*\S)|\*(?:\s|\/|$)|#\s)/;

export async function readCoverage(change: Change, { coverage, cwd }: CheckOptions): Promise<Coverage> {
  const files = change.files.filter((file) => file.class === 'production' && file.status !== 'deleted');
  const paths = files.map(({ path }) => path);
  const testFiles = new Set(change.touchedTests.map(({ test }) => test.path));
  const measured = readCoverageReports(coverage, { root: change.comparison.root, cwd }, change.head.tree, [
    ...paths,
    ...testFiles,
  ]);
  const meters = new Map<string, Meter>();
  const changedLines = new Map<string, MeasuredLine[]>();
  const unmeasured: UnmeasuredFile[] = [];
  const families = new Set([...measured.listed].map(familyOf));

  for (const file of files) {
    const accounts = measured.lines.get(file.path);
    const lines = linesToJudge(file, change);
    const meter = accounts && meterFor(file, accounts);
    const states = meter ? measure(lines, meter) : [];
    // A report that may mean this file could cover what the others miss.
    const undecided = measured.ambiguous.has(file.path) && states.some(({ covered }) => !covered);
    if (meter && !undecided) {
      meters.set(file.path, meter);
      changedLines.set(file.path, states);
    } else if (lines[0] !== undefined) unmeasured.push(whyUnmeasured(file.path, lines[0], measured, families));
  }

  const units = new Map(change.units.map((unit) => [unit.id, unit]));
  const statements = [...changedLines.values()].flatMap(distinctStatements);
  return {
    summary: { changed_lines: statements.length, uncovered_lines: statements.filter(({ covered }) => !covered).length },
    changedLines,
    unmeasured,
    notes: [...measured.notes, ...staleness(paths, measured, change)],
    hasBranches: paths.some((path) => measured.branches.get(path)?.some(({ size }) => size > 0)),
    branchesAt: (path, line) =>
      mergeBranches(measured.branches.get(path)?.flatMap((account) => account.get(line) ?? []) ?? []),
    lineState(path: string, line: number): LineState {
      const meter = meters.get(path);
      if (!meter) return 'not-measured';
      const state = meter(line);
      return state ? (state.covered ? 'covered' : 'uncovered') : 'not-executable';
    },
    ranTestLine(path: string, line: number): boolean | undefined {
      const accounts = measured.ambiguous.has(path) ? [] : (measured.lines.get(path) ?? []);
      const states = accounts.flatMap((account) => account.get(line) ?? []);
      return states.length > 0 ? states.includes(true) : undefined;
    },
    ofUnit(unitId: string): UnitCoverage | null {
      const unit = units.get(unitId);
      const meter = unit && meters.get(unit.path);
      return unit && meter ? unitCoverage(unit, meter) : null;
    },
  };
}

/** A report on another version of a file leaves new lines unlisted, which looks the same as not executable. */
function staleness(paths: readonly string[], { lines }: Measurements, change: Change): string[] {
  const stale = paths.filter((path) =>
    lines.get(path)?.some((account) => {
      const length = change.head.tree.text(path)?.split('\n').length ?? 0;
      return [...account.keys()].some((line) => line > length);
    }),
  );
  const advice = 'It may have been written for another commit, or for compiled code.';
  return stale.length > 0 ? [`A coverage report lists lines past the end of ${firstFew(stale, 3)}. ${advice}`] : [];
}

function linesToJudge(file: ChangedFile, change: Change): number[] {
  const lines = [...new Set(file.behaviour.flatMap((part) => part.lines))].sort((first, second) => first - second);
  if (file.analysed || lines.length === 0) return lines;
  const source = change.head.tree.text(file.path)?.split('\n') ?? [];
  return lines.filter((line) => !COMMENT.test(source[line - 1] ?? ''));
}

function meterFor(file: ChangedFile, accounts: readonly Lines[]): Meter {
  const finders = accounts.map((lines) => ({ lines, find: listedLineFinder(file.statements, lines) }));
  return (line) => {
    const states = finders.flatMap(({ lines, find }) => {
      const statement = find(line);
      return statement === undefined ? [] : [{ statement, covered: lines.get(statement) === true }];
    });
    return states.find(({ covered }) => covered) ?? states[0];
  };
}

function measure(lines: readonly number[], meter: Meter): MeasuredLine[] {
  return lines.flatMap((line) => {
    const state = meter(line);
    return state ? [{ line, ...state }] : [];
  });
}

function distinctStatements(lines: readonly MeasuredLine[]): MeasuredLine[] {
  return [...new Map(lines.map((line) => [line.statement, line])).values()];
}

function unitCoverage(unit: ChangeUnit, meter: Meter): UnitCoverage | null {
  const body = bodyOf(unit.definition);
  const inBody = measure(linesOf(body), meter).filter(({ statement }) => statement >= body.line);
  if (inBody.length === 0) return null;
  const changed = distinctStatements(measure(unit.lines, meter));
  return {
    ran: inBody.some(({ covered }) => covered),
    covered: changed.filter(({ covered }) => covered).length,
    executable: changed.length,
  };
}

function familyOf(path: string): string {
  const extension = posix.extname(path).toLowerCase();
  return FAMILIES.find((family) => family.test(extension))?.source ?? extension;
}

function whyUnmeasured(path: string, line: number, { ambiguous }: Measurements, families: Set<string>): UnmeasuredFile {
  const reason = ambiguous.get(path);
  if (reason !== undefined) return { path, line, cause: 'ambiguous', reason };
  return { path, line, cause: families.has(familyOf(path)) ? 'absent' : 'other-language' };
}
