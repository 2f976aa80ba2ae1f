// Counts the faults in faults.json that the static check finds, and those of the rest that deep mode shows.
//
//   node __tests__/bench/faults/run.mjs [--static] [--whole-suite] [--keep DIR] CLONE ...
//
// A clone has its repository's name, and the dependencies of its tests installed. Each commit is checked out in it,
// and its tests are executed: those that it edits or that are named for a file that it edits, unless --whole-suite.
// --keep stores the reports in DIR, and uses those that are there.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printHeader, printRow } from '../measure.mjs';
import { git, guard } from '../recall/tools.mjs';

const TEST_FILE = /(^|\/)test_[^/]*\.py$|\.test\.tsx?$/;

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: { static: { type: 'boolean' }, 'whole-suite': { type: 'boolean' }, keep: { type: 'string' } },
});
if (clones.length === 0) throw new Error('Usage: run.mjs [--static] [--whole-suite] [--keep DIR] CLONE ...');
const { projects } = JSON.parse(readFileSync(join(import.meta.dirname, 'faults.json'), 'utf8'));

function kept(name, make) {
  if (!values.keep) return make();
  const file = join(values.keep, `${name}.json`);
  mkdirSync(values.keep, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(make()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

function testsOf(clone, commit) {
  const stemOf = (path) => basename(path).replace(/^test_|\..*/g, '');
  const edited = git(clone, ['diff', '--name-only', `${commit}^`, commit, '--', '*.py', '*.ts', '*.tsx']).split('\n');
  return git(clone, ['ls-tree', '-r', '--name-only', commit, 'src', 'tests'])
    .split('\n')
    .filter((path) => TEST_FILE.test(path) && edited.some((other) => stemOf(other) === stemOf(path)));
}

function deepReport(clone, commit, command) {
  git(clone, ['checkout', '--quiet', '--detach', commit]);
  const tests = values['whole-suite'] ? [] : testsOf(clone, commit);
  return guard(clone, 'check', '--base', `${commit}^`, '--deep', '--test-command', [command, ...tests].join(' '));
}

/** The rules whose findings stand at one of the fault's places, or say that nothing tests the function around it. */
function rulesAt({ places }, { findings, change_units: units }) {
  const spansOf = (finding) => {
    const isOfFunction = /^PTG0(07|19)$/.test(finding.rule_id) || finding.evidence_fields?.kind === 'emptied-body';
    const whole = units.filter(({ id }) => isOfFunction && finding.units?.includes(id));
    return [
      [finding.file, finding.line, finding.end_line ?? finding.line],
      ...whole.flatMap(({ file, changed_lines: lines }) => lines.map((line) => [file, line, line])),
    ];
  };
  const meets = ([file, from, to], place) => {
    const [, path, first, last = first] = place.match(/^(.*):(\d+)(?:-(\d+))?$/);
    return file === path && from <= Number(last) && to >= Number(first);
  };
  const matching = findings.filter((each) => spansOf(each).some((span) => places.some((place) => meets(span, place))));
  return [...new Set(matching.map(({ rule_id: id }) => id))];
}

const rows = [];
printHeader('Commit', 'Place', 'Decidable', 'Static', 'Deep');
for (const clone of clones) {
  const project = projects.find(({ repository }) => basename(repository) === basename(resolve(clone)));
  if (!project) throw new Error(`${clone} is named for none of ${projects.map((each) => each.repository).join(', ')}.`);
  for (const [commit, faults] of Object.entries(project.commits).filter(([, listed]) => listed.length > 0)) {
    const read = kept(`${commit}-static`, () => guard(clone, 'check', '--base', `${commit}^`, '--head', commit));
    const needsRun = !values.static && faults.some((fault) => rulesAt(fault, read).length === 0);
    const run = needsRun ? kept(`${commit}-deep`, () => deepReport(clone, commit, project.command)) : null;
    const failed = run?.probes.baseline_passed === false;
    for (const fault of faults) {
      const [found, shown] = [rulesAt(fault, read), run ? rulesAt(fault, run) : []];
      rows.push({ decidable: fault.decidable, found: found.length > 0, shown: shown.length > 0, failed });
      const deep = failed ? 'the baseline fails' : shown.join(' ');
      printRow(commit, fault.places[0], fault.decidable ? 'yes' : 'no', found.join(' '), deep);
    }
  }
}

const share = (all, key) => `${all.filter((row) => row[key]).length} of ${all.length}`;
const [decidable, rest] = [rows.filter((row) => row.decidable), rows.filter((row) => !row.found)];
console.log(`\nStatic: ${share(rows, 'found')}; ${share(decidable, 'found')} that are decidable.`);
if (!values.static)
  console.log(`Deep mode, of the rest: ${share(rest, 'shown')}. The baseline fails for ${share(rest, 'failed')}.`);
