import { posix } from 'node:path';
import { isWithin } from '../folders.js';
import { classPattern } from '../settings/jvm.js';
import type { CoverageSettings, Omission, Threshold } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { at, listOf, stringsOf } from '../settings/values.js';
import { executionsOf, parsePom, pluginsIn } from './pom.js';

const JACOCO = 'jacoco-maven-plugin';

/** The limits and exclusions of JaCoCo in one POM and all its profiles. */
export function jacocoSettings(side: Side, path: string): CoverageSettings {
  const pom = side.read(path, parsePom);
  const plugins = [pom, ...listOf(at(pom, 'profiles', 'profile'))].flatMap((table) => [
    ...pluginsIn(table, JACOCO),
    ...pluginsIn(table, JACOCO, 'pluginManagement'),
  ]);
  const filledIn = (value: unknown): string =>
    String(value).replace(/\$\{([^}]+)\}/, (whole, name: string) => String(at(pom, 'properties', name) ?? whole));
  const thresholds: Threshold[] = [];
  const omissions: Omission[] = [];
  for (const plugin of plugins) {
    for (const holder of [plugin, ...executionsOf(plugin)]) {
      const setting = (name: string): unknown =>
        at(holder, 'configuration', name) ??
        at(plugin, 'configuration', name) ??
        at(pom, 'properties', `jacoco.${name}`);
      const isEnforced = filledIn(setting('skip')) !== 'true' && filledIn(setting('haltOnFailure')) !== 'false';
      for (const rule of isEnforced ? listOf(at(holder, 'configuration', 'rules', 'rule')) : []) {
        for (const limit of listOf(at(rule, 'limits', 'limit'))) {
          const written = at(limit, 'minimum');
          if (written === undefined) continue;
          const counter = String(at(limit, 'counter') ?? 'INSTRUCTION');
          const property = /\$\{([^}]+)\}/.exec(String(written))?.[1];
          const landmarks = property ? [`<${property}>`] : [JACOCO, '<limit', `>${written}<`];
          const name = `${at(rule, 'element') ?? 'BUNDLE'} ${counter}`;
          thresholds.push({
            ...side.cite(path, '', ...landmarks),
            measure: `jacoco ${name} ${at(limit, 'value') ?? 'COVEREDRATIO'}`,
            scope: '',
            name: name.toLowerCase(),
            value: ratioOf(filledIn(written)),
          });
        }
      }
      for (const glob of stringsOf(at(holder, 'configuration', 'excludes', 'exclude'))) {
        const matches = classPattern(glob);
        omissions.push({
          ...side.cite(path, `exclude ${glob}`, JACOCO, glob),
          matches: (file) => isWithin(posix.dirname(path), file) && matches(file),
        });
      }
    }
  }
  return { thresholds, omissions };
}

function ratioOf(limit: string): number {
  return Number.parseFloat(limit) / (limit.endsWith('%') ? 100 : 1);
}
