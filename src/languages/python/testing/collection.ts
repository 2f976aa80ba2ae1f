// Which functions are tests, and which of them the runner will find.

import { once } from '../../../model/collections.js';
import type { Module } from '../outline/module.js';
import { folderOf } from '../project/paths.js';
import { namedAs, type PytestSettings, settingsFor } from '../project/settings.js';
import type { Part } from '../syntax/outline.js';

const FIXTURE = /(^|[._])fixture$/;
const NO_BASE = /^(object|(abc\.)?ABC|(typing\.)?(Generic|Protocol))$/;

export function isFixtureDecorator(qualified: string): boolean {
  return FIXTURE.test(qualified);
}

export class Collection {
  private readonly module: Module;
  private readonly settings: PytestSettings;

  constructor(module: Module) {
    this.module = module;
    this.settings = settingsFor(folderOf(module.path), module.options.tree);
  }

  isTest(part: Part): boolean {
    if (part.form !== 'function') return false;
    const isNamed =
      namedAs(this.settings.functions, part.name) || (part.owner !== null && part.name.startsWith('test'));
    const isOther = (decorator: string): boolean =>
      isFixtureDecorator(this.module.qualify(decorator)) || /property$|contextmanager$/.test(decorator);
    return isNamed && !part.decorators.some(isOther);
  }

  /** For a test or a class. */
  isUncollected(part: Part): boolean {
    if (part.decorators.some((name) => /(^|\.)nottest$/.test(name)) || this.switchedOff().has(part.name)) return true;
    if (part.owner ? this.isUncollected(part.owner) : this.optIn(null) === false) return true;
    if (part.form !== 'class') return false;
    const { lineage, outside } = this.ancestry(part);
    const optIn = lineage.map((type) => this.optIn(type)).find((flag) => flag !== undefined);
    // A base from another file may be a `TestCase`, which is collected whatever its name.
    if (optIn === false || outside) return optIn === false;
    const isBuilt = lineage.some((type) =>
      ['__init__', '__new__'].some((name) => this.module.named(name, type).length > 0),
    );
    return isBuilt || !(optIn || namedAs(this.settings.classes, part.name));
  }

  /** Whether it replaces an earlier test, or class of tests, in the same block. */
  shadows(part: Part): boolean {
    const namesakes = this.module.named(part.name, part.owner);
    const holdsTests = (other: Part): boolean => this.isTest(other) || other.members.some((one) => this.isTest(one));
    return namesakes.some((other) => other.start < part.start && other.guard === part.guard && holdsTests(other));
  }

  private readonly switchedOff = once(() => {
    const found = this.module.source.text.matchAll(/^[ \t]*(\w+)\.__test__\s*=\s*False/gm);
    return new Set(Array.from(found, ([, name]) => name));
  });

  private optIn(owner: Part | null): boolean | undefined {
    const flag = this.module.named('__test__', owner).at(-1);
    return flag && !/=\s*(False|None|0)$/.test(this.module.source.slice(flag));
  }

  private ancestry(part: Part): { lineage: Part[]; outside: boolean } {
    const lineage = new Set([part]);
    let outside = false;
    for (const type of lineage) {
      for (const base of this.module.basesOf(type)) {
        const local = this.module.named(base).findLast((other) => other.form === 'class' && other.start < type.start);
        if (local) lineage.add(local);
        else outside ||= !NO_BASE.test(this.module.qualify(base));
      }
    }
    return { lineage: [...lineage], outside };
  }
}
