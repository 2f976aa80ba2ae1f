// Recall: plants weakenings in real tests, strips the tests from real bug fixes, and counts what the built CLI finds.
//
//   node __tests__/bench/recall/run.mjs [--seed 1] [--each 7] [--fixes 8] [--keep DIR] CLONE@REVISION ...
//
// --each is the plants of each kind in a project. --keep leaves the commits in DIR, to look at a miss.
// The clones are only read. The sites come from CPython's, Go's and Babel's parsers, never from the product.
import { parseArgs } from 'node:util';
import { plantedChanges, strippedFixes } from './changes.mjs';
import { commitAll, git, guard, printTable, scratchClone } from './tools.mjs';

const RULES = {
  skip: ['PTG004'],
  only: ['PTG004'],
  delete: ['PTG004'],
  loosen: ['PTG004', 'PTG012'],
  'drop a case': ['PTG004'],
  'drop a check': ['PTG004'],
  'early return': ['PTG004', 'PTG012'],
  swallow: ['PTG004', 'PTG012'],
  'mock the subject': ['PTG005'],
  'stripped fix': ['PTG001'],
};

const option = (value) => ({ type: 'string', default: value });
const { values, positionals: projects } = parseArgs({
  allowPositionals: true,
  options: { seed: option('1'), each: option('7'), fixes: option('8'), keep: { type: 'string' } },
});
if (projects.length === 0) throw new Error('Usage: run.mjs [--seed N] [--each N] [--fixes N] CLONE@REVISION ...');

function isAbout({ kind, path, name, lines, growth }, { file, line, message }) {
  if (kind === 'stripped fix') return true;
  if (kind === 'mock the subject') return message.includes(`${name}\``);
  // The cases of a loop around tests belong to no one test.
  if (name === null) return file === path;
  return file === path && (message.includes(name) || (line >= lines[0] && line <= lines[1] + Math.max(growth, 0)));
}

const finds = (plant) => (finding) => RULES[plant.kind].includes(finding.rule_id) && isAbout(plant, finding);

function measure(project) {
  const [, clone, name] = project.match(/^(.*)@([^@]*)$/) ?? [null, project, 'HEAD'];
  const revision = git(clone, ['rev-parse', name]);
  const changes = [
    ...plantedChanges(clone, revision, Number(values.each), values.seed),
    ...strippedFixes(clone, revision, Number(values.fixes), values.seed),
  ];
  if (changes.length === 0) throw new Error(`Nothing can be planted in ${project}.`);
  const scratch = scratchClone(clone, values.keep);
  const { ids, range } = commitAll(scratch, changes);
  const { commits } = guard(scratch, 'replay', range, '--max-commits', String(2 * ids.length));
  return changes.flatMap(({ plants }, index) => {
    const { id, base, findings, error } = commits.find((commit) => commit.id === ids[index]);
    return plants.map((plant) => {
      const others = findings.filter((finding) => isAbout(plant, finding));
      // Replay does not list what is folded into another finding.
      const isFolded = () => guard(scratch, 'check', '--base', base, '--head', id).suppressed.some(finds(plant));
      const found = findings.some(finds(plant)) || (others.length > 0 && isFolded());
      const instead = error ?? (others.map(({ rule_id }) => rule_id).join(' ') || 'nothing');
      if (!found) {
        console.log(`Missed: ${plant.kind} (${plant.variant}), ${plant.name}; got ${instead}`);
        console.log(`  git -C ${scratch} show ${id.slice(0, 10)} -- ${plant.path}`);
      }
      const likely =
        found &&
        (plant.kind === 'stripped fix' ? findings.filter(finds(plant)) : others).some(
          ({ confidence }) => confidence !== 'possible',
        );
      return { project, kind: plant.kind, found, likely };
    });
  });
}

const results = projects.flatMap(measure);
function row(label, wanted) {
  const planted = results.filter(wanted);
  const found = planted.filter((result) => result.found).length;
  const likely = planted.filter((result) => result.likely).length;
  return [
    label,
    planted.length,
    found,
    likely,
    planted.length ? `${((100 * found) / planted.length).toFixed(1)}%` : '-',
  ];
}
console.log();
const columns = ['Planted', 'Found', 'As likely', 'Recall'];
printTable(
  ['Project', ...columns],
  projects.map((name) => row(name, ({ project }) => project === name)),
);
printTable(
  ['Kind', ...columns],
  [...Object.keys(RULES).map((name) => row(name, ({ kind }) => kind === name)), row('All', () => true)],
);
