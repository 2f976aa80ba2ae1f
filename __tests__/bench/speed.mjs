// Usage: node __tests__/bench/speed.mjs PULL_REQUESTS.tsv CLONES PYTHON_TOOL_COMMAND...
// Times both tools on the same pull requests, in turn. See docs/measurements.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { CLI, measure, median, printHeader, printRow } from './measure.mjs';

const [list, clones, ...pythonTool] = process.argv.slice(2);
if (pythonTool.length === 0) {
  console.error('Usage: speed.mjs PULL_REQUESTS.tsv CLONES PYTHON_TOOL_COMMAND...');
  process.exit(2);
}

function readPullRequests() {
  const [names, ...rows] = readFileSync(list, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

function timeBoth({ repo, language, base, head }, index) {
  const cwd = resolve(clones, basename(repo));
  // The Python tool reads the working tree.
  execFileSync('git', ['checkout', '--quiet', '--detach', head], { cwd });
  const args = ['check', '--base', base, '--format', 'json'];
  const tools = [['ours', [process.execPath, CLI, ...args]]];
  if (language === 'python') tools.push(['theirs', [...pythonTool, ...args]]);
  // Whichever runs second finds the files in the cache, so they take turns.
  if (index % 2) tools.reverse();
  return Object.fromEntries(tools.map(([name, command]) => [name, measure(command, cwd)]));
}

const total = (runs, figure) => runs.reduce((sum, run) => sum + run[figure], 0);
const peak = (runs, figure) => Math.max(...runs.map((run) => run[figure]));

function figures(runs) {
  const walls = runs.map(({ wall }) => wall);
  const times = [
    total(runs, 'wall') / runs.length,
    median(walls),
    peak(runs, 'wall'),
    total(runs, 'cpu') / runs.length,
  ];
  return [...times.map((time) => time.toFixed(2)), peak(runs, 'memory').toFixed(0)];
}

const pullRequests = readPullRequests();
printHeader('Repository', 'Pull requests', 'Tool', 'Mean s', 'Median s', 'Slowest s', 'Mean CPU s', 'Peak MB', 'Ratio');
for (const repo of new Set(pullRequests.map((pullRequest) => pullRequest.repo))) {
  const runs = pullRequests.filter((pullRequest) => pullRequest.repo === repo).map(timeBoth);
  const [ours, theirs] = ['ours', 'theirs'].map((tool) => runs.flatMap((run) => run[tool] ?? []));
  const ratio = theirs.length ? (total(ours, 'wall') / total(theirs, 'wall')).toFixed(2) : '';
  printRow(repo, runs.length, 'this', ...figures(ours), ratio);
  if (theirs.length) printRow('', '', 'Python', ...figures(theirs), '');
}
