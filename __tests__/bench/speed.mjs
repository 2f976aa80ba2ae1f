// Times a check of each pull request, in turn with another build or the Python tool. See docs/measurements.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, measure, median, printHeader, printRow } from './measure.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { other: { type: 'string' }, runs: { type: 'string', default: '1' } },
});
const [list, clones, ...pythonTool] = positionals;
if (!clones) {
  console.error('Usage: speed.mjs [--other DIST] [--runs N] PULL_REQUESTS.tsv CLONES [-- PYTHON_TOOL_COMMAND...]');
  process.exit(2);
}

function readPullRequests() {
  const [names, ...rows] = readFileSync(list, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

function commandsFor({ language, base, head }, cwd) {
  const args = ['check', '--base', base, '--format', 'json'];
  const ofBuild = (cli) => [process.execPath, cli, ...args, '--head', head];
  const commands = [['this', ofBuild(CLI)]];
  if (values.other) commands.push(['other', ofBuild(resolve(values.other, 'cli.js'))]);
  if (pythonTool.length && language === 'python') {
    // It reads the working tree.
    execFileSync('git', ['checkout', '--quiet', '--detach', head], { cwd });
    commands.push(['Python', [...pythonTool, ...args]]);
  }
  return commands;
}

const figureOf = (runs, figure) => runs.map((run) => run[figure]);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** For each tool, its median times and its peak memory. */
function timeTools(pullRequest, index) {
  const cwd = resolve(clones, basename(pullRequest.repo));
  const commands = commandsFor(pullRequest, cwd);
  // Whichever runs second finds the files in the cache, so they take turns.
  const turns = Array.from({ length: Number(values.runs) }, (_, turn) =>
    (index + turn) % 2 ? commands.toReversed() : commands,
  );
  const all = turns.flat().map(([tool, command]) => ({ tool, ...measure(command, cwd) }));
  return commands.map(([tool]) => {
    const runs = all.filter((run) => run.tool === tool);
    const [wall, cpu] = ['wall', 'cpu'].map((figure) => median(figureOf(runs, figure)));
    return { tool, wall, cpu, memory: Math.max(...figureOf(runs, 'memory')) };
  });
}

const pullRequests = readPullRequests();
printHeader('Repository', 'Changes', 'Tool', 'Median CPU s', 'Mean CPU s', 'Most CPU s', 'Mean wall s', 'Peak MB');
for (const repo of new Set(figureOf(pullRequests, 'repo'))) {
  const all = pullRequests.filter((pullRequest) => pullRequest.repo === repo).flatMap(timeTools);
  for (const tool of new Set(figureOf(all, 'tool'))) {
    const runs = all.filter((run) => run.tool === tool);
    const cpu = figureOf(runs, 'cpu');
    const times = [median(cpu), mean(cpu), Math.max(...cpu), mean(figureOf(runs, 'wall'))];
    const memory = Math.max(...figureOf(runs, 'memory'));
    printRow(repo, runs.length, tool, ...times.map((time) => time.toFixed(2)), memory.toFixed(0));
  }
}
