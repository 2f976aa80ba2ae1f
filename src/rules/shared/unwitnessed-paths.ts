// The part of PTG019 that goes by what the changed tests spell out, where their arguments cannot be worked out.
import type { UnwitnessedPath, Witnesses } from '../../analysis/targeting/witnesses.js';
import { asksForPlatform } from '../../languages/surroundings.js';
import type { ChangeUnit } from '../../model/change.js';
import { groupBy } from '../../model/collections.js';
import { printExpr } from '../../model/print.js';
import { applying, type Candidate } from '../../model/rule.js';
import { counted, excerpt, firstFew } from '../../model/words.js';
import type { RuleInput } from '../rule.js';

/** More than this in one change would bury the rest of the report. */
const MOST_FINDINGS = 3;
const NOUNS = { branch: 'branch', handler: 'error path', command: 'command' };

/** One candidate a function, for those whose untested paths are the plainest. */
export function unwitnessedPaths(units: readonly ChangeUnit[], witnesses: Witnesses, input: RuleInput): Candidate[] {
  const ranked = units.flatMap((unit) => {
    const paths = witnesses
      .missingFor(unit)
      .filter(({ condition }) => !asksForPlatform(printExpr(condition)))
      .sort((left, right) => weightOf(right) - weightOf(left));
    const hasRun = ({ ownLine }: UnwitnessedPath): boolean =>
      ownLine !== undefined && input.coverage?.lineState(unit.path, ownLine) === 'covered';
    const unrun = paths.filter((path) => !hasRun(path));
    const [lead, ...others] = unrun.length ? unrun : paths;
    if (!lead) return [];
    const mitigations = applying({ 'seen-running': !unrun.length, 'judged-by-words': true });
    const weight = unrun.length ? weightOf(lead) + Number(unit.before !== null) : 0;
    return [
      {
        weight,
        cause: `${unit.path}\0${lead.lacks === 'entrance' ? '' : lead.sign || unit.id}\0${!unrun.length}`,
        candidate: { ...describe(unit, lead, others), mitigations },
      },
    ];
  });
  ranked.sort((left, right) => right.weight - left.weight);
  return [...groupBy(ranked, ({ cause }) => cause).values()]
    .slice(0, MOST_FINDINGS)
    .flatMap((group) => asOne(group.map(({ candidate }) => candidate)));
}

/** A file's functions that ask for one option are one finding, as are those to which no changed test finds the way. */
function asOne(candidates: readonly Candidate[]): Candidate[] {
  const [lead, ...others] = candidates;
  if (!lead || !others.length) return [...candidates];
  const message = `${lead.message.slice(0, -1)}; likewise for ${firstFew(
    others.map(({ evidence }) => `\`${evidence.symbol}\``),
    6,
  )}.`;
  return [{ ...lead, message, units: candidates.flatMap(({ units = [] }) => units) }];
}

function weightOf({ lacks, outputs, raises, isNew }: UnwitnessedPath): number {
  return (
    (lacks === 'entrance' ? 5 : 2 * Number(lacks === 'switch')) +
    Math.sign(outputs.length) +
    Math.sign(raises.length) +
    Number(isNew)
  );
}

const quoted = ({ sign }: UnwitnessedPath): string => `\`${excerpt(sign.replaceAll('`', '').trim(), 50)}\``;

function describe(unit: ChangeUnit, path: UnwitnessedPath, others: readonly UnwitnessedPath[]): Candidate {
  const where = `${path.isNew ? 'a new' : 'a changed'} ${NOUNS[path.kind]} of \`${unit.symbol}\``;
  const what = {
    entrance: `names ${quoted(path)}, which leads to \`${unit.symbol}\``,
    switch: `names ${quoted(path)}, which leads into ${where}`,
    output: `expects ${quoted(path)}, which ${where} gives`,
    failure: `speaks of a failure, which ${where} handles`,
  }[path.lacks];
  const more =
    others.length && path.lacks !== 'entrance'
      ? `; nor is there a sign of ${counted(others.length, 'other path')} in it`
      : '';
  const lines = firstFew(
    others.map(({ line }) => String(line)),
    8,
  );
  return {
    file: unit.path,
    line: path.isNew ? path.line : (path.ownLine ?? path.line),
    message: `No new or changed test ${what}${more}.`,
    help: 'Add a case that takes this path, and check the outcome.',
    evidence: { symbol: unit.symbol, ...(lines && { other_lines: lines }) },
    key: `${unit.id}:${path.sign}`,
    units: [unit.id],
  };
}
