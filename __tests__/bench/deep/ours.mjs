import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../measure.mjs';
import { inScratchFolder, metered } from './meter.mjs';

/** The default number. Naming it lifts the default time budget, which would make the result depend on the load. */
const MAX_PROBES = '200';
const RULES = { PTG006: 'probes', PTG009: 'rollback_probes' };

export function checkDeeply(clone, testCommand, rulesOff, env = []) {
  return inScratchFolder((folder) => {
    const config = join(folder, 'config.json');
    writeFileSync(config, JSON.stringify({ rules: Object.fromEntries(rulesOff.map((rule) => [rule, 'off'])) }));
    const check = [process.execPath, CLI, 'check', '--base', 'HEAD^', '--config', config, '--format', 'json'];
    return metered(
      ['env', ...env, ...check, '--deep', '--max-probes', MAX_PROBES, '--test-command', testCommand],
      clone,
    );
  });
}

export function runDeepMode({ clone }, testCommand) {
  // PTG004 would also mutate code that did not change.
  const { cost, stdout } = checkDeeply(clone, testCommand, ['PTG004']);
  const report = JSON.parse(stdout);
  if (report.deep.baseline_failure) throw new Error(report.deep.baseline_failure.output);
  const survivorsAmong = (findings) =>
    findings.filter((finding) => finding.rule_id in RULES).map((finding) => survivorOf(finding, report));
  return {
    cost,
    probes: Object.values(RULES).flatMap((family) => report[family].results),
    shown: survivorsAmong(report.findings),
    folded: survivorsAmong(report.suppressed),
  };
}

function survivorOf({ rule_id: rule, file, line, end_line: endLine, message, evidence_fields: fields }, report) {
  const probe = report[RULES[rule]].results.find(
    (each) => each.outcome === 'survived' && each.file === file && each.line === line,
  );
  const survivor = { ...probe, endLine: endLine ?? line, message, unrun: 'uncovered_lines' in fields };
  if (probe.kind !== 'rollback') return survivor;
  // The key of a hunk's rollback ends in the hunk's number.
  const isWhole = probe.key.endsWith(probe.unit);
  const unit = report.change_units.find(({ id }) => id === probe.unit);
  return { ...survivor, rolledBack: isWhole ? [line, ...unit.changed_lines] : [line] };
}
