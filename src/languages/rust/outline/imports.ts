import type { Span } from '../../../model/code.js';
import { distinct } from '../../../model/collections.js';
import type { Import } from '../../../model/facts.js';
import { ownModuleName } from '../lowering/paths.js';
import { isOutsideCrate, libraryNamed } from '../project/modules.js';
import type { File } from './place.js';

/** A `use` declaration, with the number of inline modules around it, and the lines in which it holds if not in all. */
export interface Use {
  readonly text: string;
  readonly line: number;
  readonly depth: number;
  readonly scope: Span | undefined;
}

/** Each path of a tree such as `a::{self, b as c, d::*}`. */
function pathsOf(text: string): { path: string[]; alias?: string }[] {
  const tree = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|\br#/g, '').replace(/^[\s\S]*?\buse\b/, '');
  const found: { path: string[]; alias?: string }[] = [];
  const prefixes: string[][] = [[]];
  let path: string[] = [];
  for (const [token = '', alias] of tree.matchAll(/\bas\s+(\w+)|[\p{L}\w]+|[*{},;]/gu)) {
    const whole = [...(prefixes.at(-1) ?? []), ...path];
    if (!alias && !'{},;'.includes(token)) {
      path.push(token);
      continue;
    }
    if (token === '{') prefixes.push(whole);
    else if (path.length > 0) found.push({ path: path.at(-1) === 'self' ? whole.slice(0, -1) : whole, alias });
    if (token === '}') prefixes.pop();
    path = [];
  }
  return found;
}

/** The path as the top of the file would write it. */
export function fromFileTop(path: readonly string[], depth: number): readonly string[] {
  if (depth === 0 || path[0] !== 'super') return path;
  return path[1] === 'super' ? fromFileTop(path.slice(1), depth - 1) : ['self', ...path.slice(1)];
}

export function importsOf({ text, line, depth, scope }: Use): Import[] {
  return pathsOf(text).flatMap(({ path: written, alias }): Import[] => {
    const path = fromFileTop(written, depth);
    const [name = '', outer] = [path.at(-1), path.slice(0, -1)];
    const module = outer.join('::');
    // The file's own names are in sight already, and the variants of an enum are no definitions.
    if ((module === 'self' && !alias) || outer.some((part) => /^[A-Z]/.test(part))) return [];
    const place = { line, ...(scope && { scope }) };
    if (name === '*') return [{ local: '*', module, name: null, ...place }];
    const local = alias === '_' ? null : (alias ?? name);
    return [outer.length ? { local, module, name, ...place } : { local, module: name, name: null, ...place }];
  });
}

/** A path may start with the name of a crate, or with `crate`, `self` or `super`, with no `use`. */
export function impliedImports({ source, path, options: { tree } }: File, written: readonly Import[]): Import[] {
  const bound = new Set(written.flatMap(({ local, scope }) => (scope ? [] : local)));
  const starts = distinct(source.text.match(/(?<![:\w$])[a-z_]\w*(?=::)/g) ?? []);
  return starts.flatMap((name) => {
    const isModule =
      /^(crate|self|super)$/.test(name) || libraryNamed(name, path, tree) || isOutsideCrate(name, path, tree);
    return isModule && !bound.has(name) ? { local: ownModuleName(name), module: name, name: null, line: 1 } : [];
  });
}
