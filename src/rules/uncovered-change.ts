import type { BehaviourChange, ChangedFile, ChangeUnit } from '../model/change.js';
import { distinct } from '../model/collections.js';
import type { Coverage, MeasuredLine, UnmeasuredFile } from '../model/coverage.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnreadable } from '../model/unread.js';
import { firstFew } from '../model/words.js';
import type { Rule, RuleInput } from './rule.js';
import { shared } from './shared/mitigations.js';

const ID = 'PTG002';
/** How far apart two lines may be and still be neighbours, outside a function, with nothing executable between. */
const MAX_GAP = 3;
const NAMED_FILES = 10;

export const uncoveredChange: Rule = {
  ...ruleEntry('uncovered-change'),
  weight: 'medium',
  summary: 'A changed line never ran under test.',
  firesWhen:
    'A changed executable line is uncovered in every supplied coverage report. A continuation line counts as its ' +
    'statement, and neighbouring lines are one finding. At error level, also when a changed production file is ' +
    'absent from reports that cover its language.',
  why: 'A line that no test runs can be wrong in any way while the tests stay green.',
  example: ' def tax(amount):\n+    if amount < 0:\n+        return 0      # never runs\n     return amount * 0.2',
  quietWhen: ['The code only moved, the line is not executable, or any one report covers it.'],
  mitigations: shared('logs-only'),
  run,
};

function run({ change, coverage, policy }: RuleInput): RuleOutcome {
  if (!coverage) return { candidates: [], skipped: 'No coverage report was given (--coverage).' };
  const unitOf = new Map(change.units.map((unit) => [unit.definition, unit]));
  const candidates = change.files.flatMap((file) => {
    if (!coverage.changedLines.get(file.path)?.some(({ covered }) => !covered)) return [];
    return findingsIn(file, coverage, change.head.tree.text(file.path)?.split('\n') ?? [], unitOf);
  });

  const unmeasured = coverage.unmeasured.filter(({ path }) => !policy.ignores(path, ID));
  const absent = unmeasured.filter(({ cause }) => cause === 'absent');
  const otherLanguage = unmeasured.filter(({ cause }) => cause === 'other-language');
  const doubts = distinct(unmeasured.flatMap((file) => (file.cause === 'ambiguous' ? [file.reason] : [])));
  return {
    candidates: [...candidates, ...(policy.levelOf(ID) === 'error' ? absent.map(notMeasured) : [])],
    notes: [
      ...coverage.notes,
      ...listing('Not measured, because no coverage report lists them', absent),
      ...listing('Not measured, because no coverage report covers their language', otherLanguage),
    ],
    ...unlessUnreadable(change, 'production'),
    ...(doubts.length > 0 && { inconclusive: { extent: 'whole', reason: doubts.slice(0, NAMED_FILES).join(' ') } }),
  };
}

function listing(lead: string, files: readonly { readonly path: string }[]): string[] {
  const paths = files.map(({ path }) => path);
  return paths.length > 0 ? [`${lead}: ${firstFew(paths, NAMED_FILES)}.`] : [];
}

function notMeasured({ path, line }: UnmeasuredFile): Candidate {
  return {
    file: path,
    line,
    message: `${path} changed and was not measured: no coverage report lists it.`,
    help: 'Have a test load the file, or add it to what the coverage tool measures.',
    evidence: { coverage: 'not_measured' },
    key: 'not-measured',
  };
}

function findingsIn(
  { path, behaviour }: ChangedFile,
  coverage: Coverage,
  source: readonly string[],
  unitOf: ReadonlyMap<BehaviourChange['definition'], ChangeUnit>,
): Candidate[] {
  const partAt = new Map(behaviour.flatMap((part) => part.lines.map((line) => [line, part] as const)));
  const areNeighbours = (previous: MeasuredLine, { line, statement }: MeasuredLine): boolean => {
    if (statement === previous.statement || line === previous.line + 1) return true;
    const definition = partAt.get(line)?.definition;
    if (definition !== partAt.get(previous.line)?.definition) return false;
    if (definition?.kind !== 'function' && line - previous.line > MAX_GAP) return false;
    for (let between = previous.line + 1; between < line; between++) {
      if (coverage.lineState(path, between) === 'covered') return false;
    }
    return true;
  };

  const runs: MeasuredLine[][] = [];
  for (const measured of coverage.changedLines.get(path)?.filter(({ covered }) => !covered) ?? []) {
    const previous = runs.at(-1)?.at(-1);
    if (previous && areNeighbours(previous, measured)) runs.at(-1)?.push(measured);
    else runs.push([measured]);
  }

  return runs.flatMap((measured) => {
    const lines = measured.map(({ line }) => line);
    const texts = lines.map((line) => source[line - 1]?.trim() ?? '');
    // Some tools list a block's closing bracket, which is nothing to test.
    if (
      measured.every(({ line, statement }, index) => line === statement && /^[\s})\];,]*$/.test(texts[index] ?? ''))
    ) {
      return [];
    }
    const units = [...new Set(lines.flatMap((line) => unitOf.get(partAt.get(line)?.definition ?? null) ?? []))];
    const mitigations = applying({ 'logs-only': lines.every((line) => partAt.get(line)?.incidental) });
    return [{ ...uncovered(path, measured, texts[0] ?? '', units), mitigations }];
  });
}

function uncovered(
  path: string,
  lines: readonly MeasuredLine[],
  text: string,
  units: readonly ChangeUnit[],
): Candidate {
  const symbols = units.map(({ symbol }) => symbol);
  const quoted = symbols.map((symbol) => `\`${symbol}\``);
  const place = symbols.length > 0 ? firstFew(quoted, 3) : path;
  const count = new Set(lines.map(({ statement }) => statement)).size;
  const single = count === 1;
  return {
    file: path,
    line: lines[0]?.line ?? null,
    endLine: lines.at(-1)?.line,
    message: `${single ? 'A changed line' : `${count} changed lines`} in ${place} never ran under test.`,
    help: `Add a test that runs ${single ? 'this line' : 'these lines'} and checks the outcome.`,
    evidence: {
      coverage: 'uncovered',
      uncovered_lines: count,
      ...(symbols.length > 0 && { symbol: firstFew(symbols, 3) }),
    },
    key: `${symbols[0] ?? ''}:${text}`,
    units: units.map(({ id }) => id),
  };
}
