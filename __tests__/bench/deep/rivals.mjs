// Each rival mutates the changed code alone. A mutant that no test runs counts among its survivors.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder, metered, readJson } from './meter.mjs';

const iniList = (values) => values.map((value) => `\n  ${value}`).join('');

/** `scope` is `lines` or `functions`. */
function mutmut({ clone, source, ranges }, scope) {
  const command = (action) => [
    join(clone, '.venv/bin/python'),
    join(import.meta.dirname, 'mutmut_on_change.py'),
    action,
    JSON.stringify(ranges),
  ];
  const settings = `[mutmut]
source_paths = ${source}
only_mutate = ${iniList([...new Set(ranges.map(({ file }) => file))])}
also_copy = ${iniList(readdirSync(clone).filter((name) => !name.startsWith('.') && name !== source))}
`;
  // The flag refuses to overwrite a file of the project.
  writeFileSync(join(clone, 'setup.cfg'), settings, { flag: 'wx' });
  try {
    const { cost } = metered(command(scope), clone);
    const [python, ...args] = command('results');
    const mutants = JSON.parse(execFileSync(python, args, { cwd: clone, encoding: 'utf8' }));
    const survivors = mutants.filter(({ status }) => ['survived', 'no tests', 'not checked'].includes(status));
    return { tool: 'mutmut', cost, mutants: mutants.length, survivors };
  } finally {
    for (const made of ['setup.cfg', 'mutants']) rmSync(join(clone, made), { recursive: true, force: true });
  }
}

function describeEdit(clone, file, { location: { start, end }, replacement }) {
  const line = readFileSync(join(clone, file), 'utf8').split('\n')[start.line - 1];
  return `-${line.slice(start.column - 1, start.line === end.line ? end.column - 1 : undefined)} +${replacement}`;
}

function stryker({ clone, ranges }, testCommand, installation) {
  const testRunner = testCommand.includes('vitest') ? 'vitest' : 'jest';
  return inScratchFolder((folder) => {
    const reportFile = join(folder, 'report.json');
    const settingsFile = join(folder, 'stryker.json');
    const settings = {
      testRunner,
      plugins: [join(installation, `node_modules/@stryker-mutator/${testRunner}-runner/dist/src/index.js`)],
      mutate: ranges.map(({ file, first, last }) => `${file}:${first}-${last}`),
      reporters: ['json'],
      jsonReporter: { fileName: reportFile },
      // On a busy machine the default would end sound runs, and charge it for the restarts.
      timeoutMS: 60_000,
    };
    writeFileSync(settingsFile, JSON.stringify(settings));
    const { cost } = metered([join(installation, 'node_modules/.bin/stryker'), 'run', settingsFile], clone);
    const mutants = Object.entries(readJson(reportFile).files).flatMap(([file, { mutants }]) =>
      mutants.map((mutant) => ({
        file,
        line: mutant.location.start.line,
        status: mutant.status,
        edit: describeEdit(clone, file, mutant),
      })),
    );
    const survivors = mutants.filter(({ status }) => ['Survived', 'NoCoverage'].includes(status));
    return { tool: 'StrykerJS', cost, mutants: mutants.length, survivors };
  });
}

const isPython = ({ ranges }) => ranges.some(({ file }) => file.endsWith('.py'));

export function runRivalOnLines(change, testCommand, strykerInstallation) {
  return isPython(change) ? mutmut(change, 'lines') : stryker(change, testCommand, strykerInstallation);
}

/** The cost of mutmut as its users can limit it. Empty beside StrykerJS, whose command line takes lines. */
export function runRivalOnFunctions(change) {
  return isPython(change) ? { cost: mutmut(change, 'functions').cost } : {};
}
