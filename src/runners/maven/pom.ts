// The settings of a plugin as one module gets them: from its POM, its parents, its profiles and the command line.
import { posix } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { foldersUp, inFolder } from '../folders.js';
import type { Cited } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { at, listOf, stringsOf } from '../settings/values.js';

/** A POM, or one of its profiles. */
interface Section {
  readonly path: string;
  readonly table: unknown;
  /** Leads to it in the file. */
  readonly landmark: string;
}

export interface Setting extends Cited {
  /** With properties filled in; one for each item of a list. */
  readonly values: readonly string[];
}

/** What the command line adds. */
export interface Invocation {
  readonly profiles: readonly string[];
  readonly properties: ReadonlyMap<string, Setting>;
}

/** One run of a plugin. `property` is the one that the plugin reads when the element is absent. */
export type Execution = (element: string, ...properties: string[]) => Setting | undefined;

export function parsePom(text: string): unknown {
  if (XMLValidator.validate(text) !== true) throw new SyntaxError('not XML');
  return at(new XMLParser({ parseTagValue: false, processEntities: false }).parse(text), 'project');
}

export function pluginsIn(table: unknown, name: string, ...place: string[]): unknown[] {
  return listOf(at(table, 'build', ...place, 'plugins', 'plugin')).filter((each) => at(each, 'artifactId') === name);
}

export const executionsOf = (plugin: unknown): unknown[] => listOf(at(plugin, 'executions', 'execution'));

export class Module {
  /** The one that wins first. */
  private readonly sections: Section[] = [];

  constructor(
    private readonly side: Side,
    readonly folder: string,
    private readonly invocation: Invocation,
  ) {
    for (const path of foldersUp(folder).map((each) => inFolder(each, 'pom.xml'))) {
      const table = side.read(path, parsePom);
      if (table === undefined) continue;
      this.sections.push(...this.activeProfiles(path, table), { path, table, landmark: '' });
      if (at(table, 'parent') === undefined) break;
    }
  }

  /** The plugin's runs: that of the life cycle, where it `runsUnasked`, and those that are declared with the goal. */
  executions(name: string, goal: string, runsUnasked: boolean): Execution[] {
    const declared = (...place: string[]): [Section, unknown][] =>
      this.sections.flatMap((section) =>
        pluginsIn(section.table, name, ...place).map((plugin): [Section, unknown] => [section, plugin]),
      );
    const used = declared();
    if (used.length === 0 && !runsUnasked) return [];
    const plugins = [...used, ...declared('pluginManagement')];
    const idOf = (execution: unknown): unknown => at(execution, 'id') ?? 'default';
    const withGoal = plugins
      .flatMap(([, plugin]) => executionsOf(plugin))
      .filter((execution) => stringsOf(at(execution, 'goals', 'goal')).includes(goal));
    // A parent outside the repository, such as Spring Boot's, may declare the run.
    const ids = new Set([...(runsUnasked || !withGoal.length ? [`default-${goal}`] : []), ...withGoal.map(idOf)]);
    return [...ids].map((id) => {
      const own = plugins.flatMap(([section, plugin]) =>
        executionsOf(plugin).flatMap((each): [Section, unknown][] => (idOf(each) === id ? [[section, each]] : [])),
      );
      return (element, ...properties) => {
        for (const [{ path, landmark }, holder] of [...own, ...plugins]) {
          const value = element === 'phase' ? at(holder, element) : at(holder, 'configuration', element);
          if (value !== undefined) return this.setting(path, element, value, landmark, name);
        }
        return properties.map((property) => this.property(property)).find(Boolean);
      };
    });
  }

  private property(name: string, depth = 0): Setting | undefined {
    const section = this.sections.find(({ table }) => at(table, 'properties', name) !== undefined);
    const given = this.invocation.properties.get(name);
    if (given || !section) return given;
    const { path, table, landmark } = section;
    return this.setting(path, name, at(table, 'properties', name), landmark, '<properties', depth);
  }

  private setting(path: string, name: string, value: unknown, section: string, holder: string, depth = 0): Setting {
    const written = typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsOf);
    const inner = (property: string): Setting | undefined =>
      depth < 5 ? this.property(property, depth + 1) : undefined;
    // `<skipTests>${skip.unit}</skipTests>` is decided where the property is set.
    const deciding = inner(/^\$\{([^}]+)\}$/.exec(written.join())?.[1] ?? '');
    const values = written.map((item) =>
      item.replace(/\$\{([^}]+)\}/g, (whole, property: string) => inner(property)?.values.join() ?? whole),
    );
    const text = `<${name}>${values.join(', ')}</${name}>`;
    return deciding ?? { ...this.side.cite(path, text, section, holder, `<${name}`), values };
  }

  /** Those that depend on the machine count as off. */
  private activeProfiles(path: string, pom: unknown): Section[] {
    const { profiles: asked } = this.invocation;
    const all = listOf(at(pom, 'profiles', 'profile'));
    const named = all.filter((profile) => asked.includes(String(at(profile, 'id'))));
    const byDefault = all.filter(
      (profile) => at(profile, 'activation', 'activeByDefault') === 'true' && !asked.includes(`!${at(profile, 'id')}`),
    );
    return (named.length ? named : byDefault).map((table) => ({ path, table, landmark: `>${at(table, 'id')}<` }));
  }
}

/** The folder of a module, from its POM or from itself. */
export const moduleFolder = (path: string): string => (path.endsWith('.xml') ? posix.dirname(path) : path);
