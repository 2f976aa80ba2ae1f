import { parse } from 'smol-toml';
import { packageOf } from '../../languages/rust/project/packages.js';
import type { Definition } from '../../model/facts.js';
import { inFolder } from '../folders.js';
import { holds } from '../settings/expression.js';
import type { Cited, Selector } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { valuesOf } from '../shell/options.js';
import { type Command, hasFlag } from './flags.js';
import { harnessName } from './names.js';

type Profiles = Readonly<Record<string, { readonly 'default-filter'?: unknown } | undefined>>;

const readProfiles = (text: string): Profiles => (parse(text).profile ?? {}) as Profiles;

/** nextest's `-E` and `default-filter`, where they go by the names of tests and packages. */
export function byFilterset({ cargo, place, cwd, isNextest, side }: Command): Selector[] {
  if (!isNextest) return [];
  const path = inFolder(cwd, '.config/nextest.toml');
  const profiles = hasFlag(cargo, '--ignore-default-filter') ? undefined : side.read(path, readProfiles);
  const byDefault =
    profiles?.[valuesOf(cargo, '-P', '--profile')[0] ?? '']?.['default-filter'] ??
    profiles?.default?.['default-filter'];
  const given = valuesOf(cargo, '-E', '--filterset', '--filter-expr');
  return [
    ...(given.length > 0
      ? filterset(given.map((set) => `(${set})`).join(' or '), { ...place, text: `-E ${given.join(' -E ')}` }, side)
      : []),
    ...(typeof byDefault === 'string'
      ? filterset(byDefault, side.cite(path, `default-filter = ${byDefault}`, byDefault), side)
      : []),
  ];
}

function filterset(expression: string, cited: Cited, { project: { tree } }: Side): Selector[] {
  const words = expression
    .replace(
      /\b(test|package)\(([=~]?[\w:-]+)\)/g,
      (_, kind: string, text: string) => ` ${kind}:${text.replaceAll('-', '_')} `,
    )
    .replace(/\ball\(\)/g, ' test:~ ')
    .replace(/[!&|+-]/g, (sign) => ({ '!': ' not ', '&': ' and ', '-': ' and not ' })[sign] ?? ' or ');
  if (words.split(/[\s()]+/).some((word) => !/^(not|and|or|(test|package):.*|)$/.test(word))) return [];
  const isTrueOf = (test: Definition, word: string): boolean => {
    const [, kind, sign, text = ''] = /^(\w+):([=~]?)(.*)/.exec(word) ?? [];
    const name =
      kind === 'test' ? harnessName(test, tree) : (packageOf(test.path, tree)?.name.replaceAll('-', '_') ?? '');
    return sign === '=' || (kind === 'package' && !sign) ? name === text : name.includes(text);
  };
  return [{ ...cited, keepsTest: (test) => holds(words, (word) => isTrueOf(test, word)) }];
}
