import { posix } from 'node:path';
import { isWithin } from '../folders.js';
import { classPattern } from '../settings/jvm.js';
import type { CoverageSettings, Omission, Threshold } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { statementsOf } from './script.js';

const SWITCHED_OFF = /^(enabled|isEnabled|failOnViolation|isFailOnViolation)[ =]+false$/;

/** The literal limits and exclusions of JaCoCo in one build script. */
export function jacocoSettings(side: Side, path: string): CoverageSettings {
  const statements = (side.read(path, statementsOf) ?? []).filter(({ blocks }) => /jacoco/i.test(blocks.join()));
  const thresholds: Threshold[] = [];
  let [rule, limit] = [{ element: 'BUNDLE', isOn: true }, new Map<string, string>()];
  let pending: { line: number; rule: typeof rule; limit: typeof limit }[] = [];
  for (const { text, line, blocks } of statements) {
    const [, name = '', value = ''] = /^(\w+)[ =]+(.*)$/.exec(text) ?? [];
    if (text === 'rule') rule = { element: 'BUNDLE', isOn: true };
    else if (text === 'limit') limit = new Map();
    else if (name === 'element') rule.element = value.replaceAll("'", '');
    else if (SWITCHED_OFF.test(text) && blocks.at(-1) === 'rule') rule.isOn = false;
    else if (blocks.at(-1) === 'limit') limit.set(name, value.replaceAll("'", ''));
    if (name === 'minimum') pending.push({ line, rule, limit });
  }
  const isOff = ({ text, blocks }: (typeof statements)[number]): boolean =>
    SWITCHED_OFF.test(text) && /Verification|violationRules/.test(blocks.at(-1) ?? '');
  if (statements.some(isOff)) pending = [];
  for (const { line, rule, limit } of pending.filter((each) => each.rule.isOn)) {
    const name = `${rule.element} ${limit.get('counter') ?? 'INSTRUCTION'}`;
    const value = /^(?:(?:new )?BigDecimal(?:\.valueOf)?\()?([\d.]*\d)/.exec(limit.get('minimum') ?? '')?.[1];
    const measure = `jacoco ${name} ${limit.get('value') ?? 'COVEREDRATIO'}`;
    thresholds.push({ path, line, measure, scope: '', name: name.toLowerCase(), value: Number(value) });
  }
  const omissions = statements
    .filter(({ text }) => /\bexcludes?\b/.test(text))
    .flatMap(({ text, line }) =>
      [...text.matchAll(/'([^'$]*\*[^'$]*|[^'$]+\.class)'/g)].map(([, glob = '']): Omission => {
        const matches = classPattern(glob.includes('/') ? glob : `**/${glob.replace(/\.(?!class$)/g, '/')}`);
        const isOmitted = (file: string): boolean => isWithin(posix.dirname(path), file) && matches(file);
        return { path, line, text: `exclude ${glob}`, matches: isOmitted };
      }),
    );
  return { thresholds, omissions };
}
