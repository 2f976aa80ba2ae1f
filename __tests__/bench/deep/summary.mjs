// Prints the figures from the results of `run.mjs`. It fails if a survivor is refuted, or has no label.
//
//   node __tests__/bench/deep/summary.mjs DIR [LABELS]
//
// LABELS (by default `labels.json`, which is model-labelled) says for each change, tool and `file:line` whether a
// survivor there is worth a test, and why.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { printHeader, printRow } from '../measure.mjs';
import { readJson } from './meter.mjs';

const PARTS = ['suite', 'rival', 'functions', 'ours', 'confirmed'];

const [results, labelsFile = join(import.meta.dirname, 'labels.json')] = process.argv.slice(2);
if (!results) throw new Error('Usage: summary.mjs DIR [LABELS]');
const labels = readJson(labelsFile);
const placeOf = ({ file, line }) => `${file}:${line}`;

function complain(...words) {
  console.error(...words);
  process.exitCode = 1;
}

function isWorthTest(name, tool, survivor) {
  const label = labels[name]?.[tool]?.[placeOf(survivor)];
  if (!label) complain('No label:', name, tool, placeOf(survivor), survivor.edit ?? survivor.message);
  return label?.startsWith('yes') ?? false;
}

function figuresOf(name) {
  const fileOf = (part) => join(results, name, `${part}.json`);
  const [suite, rival, functions, ours, { refuted }] = PARTS.map(fileOf).map(readJson);
  const worthy = rival.survivors.filter((survivor) => isWorthTest(name, 'rival', survivor));
  const gaps = [...new Map(worthy.map((gap) => [placeOf(gap), gap])).values()];
  const isShown = ({ file, line }) =>
    ours.shown.some((own) => own.file === file && own.line <= line && line <= own.endLine);
  for (const gap of gaps.filter((each) => !isShown(each))) console.error('Missed:', name, placeOf(gap), gap.edit);
  for (const key of refuted) complain('Refuted:', name, key);
  return {
    name,
    tool: rival.tool,
    kill: existsSync(fileOf('kill')) && readJson(fileOf('kill')),
    sums: {
      suiteCpu: suite.cost.cpu,
      ourCpu: ours.cost.cpu,
      rivalCpu: rival.cost.cpu,
      functionsCpu: functions.cost?.cpu ?? 0,
      ourEdits: ours.probes.length,
      rivalEdits: rival.mutants,
      gaps: gaps.length,
      found: gaps.filter(isShown).length,
      shown: ours.shown.length,
      confirmed: ours.shown.length - refuted.length,
      worthy: ours.shown.filter((survivor) => isWorthTest(name, 'ours', survivor)).length,
    },
    megabytes: [suite, ours, rival].map(({ cost }) => cost.memory.toFixed(0)).join(' / '),
  };
}

function printSums(name, changes, megabytes = '') {
  const sum = (field) => changes.reduce((total, { sums }) => total + sums[field], 0);
  printRow(
    name,
    `${sum('ourEdits')} / ${sum('rivalEdits')}`,
    ['suiteCpu', 'ourCpu', 'rivalCpu'].map((field) => sum(field).toFixed(1)).join(' / '),
    (sum('ourCpu') / sum('rivalCpu')).toFixed(2),
    sum('functionsCpu') ? `${sum('functionsCpu').toFixed(1)}; ${(sum('ourCpu') / sum('functionsCpu')).toFixed(2)}` : '',
    megabytes,
    `${sum('found')} of ${sum('gaps')}`,
    `${sum('shown')} / ${sum('confirmed')} / ${sum('worthy')}`,
  );
}

const names = readdirSync(results).sort();
const isComplete = (name) => PARTS.every((part) => existsSync(join(results, name, `${part}.json`)));
for (const name of names.filter((each) => !isComplete(each))) console.error('Left out, since a part is missing:', name);
const changes = names.filter(isComplete).map(figuresOf);
printHeader(
  'Change',
  'Edits: ours / rival',
  'CPU s: suite / ours / rival',
  'CPU ratio',
  'mutmut on functions: CPU s; ratio',
  'MB: suite / ours / rival',
  "Rival's gaps found",
  'Shown / confirmed / worth a test',
);
for (const tool of new Set(changes.map((change) => change.tool))) {
  const beside = changes.filter((change) => change.tool === tool);
  for (const change of beside) printSums(change.name, [change], change.megabytes);
  printSums(`Beside ${tool}`, beside);
}
for (const { name, kill } of changes.filter((change) => change.kill)) {
  console.log(`\n${name}: ${kill.secondsEach.toFixed(3)} s for each of ${kill.kills} killed mutants`);
}
