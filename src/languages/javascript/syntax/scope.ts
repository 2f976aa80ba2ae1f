import type * as t from '@babel/types';
import { append, once } from '../../../model/collections.js';
import type { Definition, Export, Import } from '../../../model/facts.js';
import type { ParseOptions } from '../../../model/language.js';
import { declaredImports, findImports } from '../outline/imports.js';
import { bare, bodyOf, boundNames, declarationIn, type Node, nameOf } from './nodes.js';

interface OwnExports {
  readonly localOf: ReadonlyMap<string, string>;
  readonly namesOf: ReadonlyMap<string, readonly string[]>;
}

/** One parsed file, and what its outline has found so far. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly file: t.File;
  readonly options: ParseOptions;
  readonly imports: () => readonly Import[];
  readonly importOf: (local: string) => Import | undefined;
  readonly exports: Export[];
  /** The exports of the file's own names, by either name. For use once the outline is complete. */
  readonly ownExports: () => OwnExports;
  /** Calls that became a test, suite or hook, and so are no part of the code around them. */
  readonly lifted: Set<Node>;
  /** The top-level classes, to which later statements may attach methods. */
  readonly holders: Map<string, Definition>;
}

export interface Scope {
  readonly source: Source;
  readonly parent: Scope | null;
  /** Each name with its first value, where the declaration shows one. Imports are not among them. */
  readonly declared: ReadonlyMap<string, Node | null>;
  /** The parameter through which the runner hands a test its context, or its `done` callback. */
  readonly testContext?: string;
}

export function moduleScope(path: string, text: string, file: t.File, options: ParseOptions): Scope {
  const imports = once(() => findImports(file.program, text));
  const byLocal = once(() => new Map(imports().map((entry) => [entry.local, entry])));
  const importOf = (local: string): Import | undefined => byLocal().get(local);
  const exports: Export[] = [];
  const ownExports = once(() => indexed(exports));
  const source: Source = {
    path,
    text,
    file,
    options,
    imports,
    importOf,
    exports,
    ownExports,
    lifted: new Set(),
    holders: new Map(),
  };
  return { source, parent: null, declared: declaredNames(file.program.body) };
}

function indexed(exports: readonly Export[]): OwnExports {
  const own = exports.filter((entry) => entry.kind === 'local');
  const namesOf = new Map<string, string[]>();
  for (const { local, exported } of own) append(namesOf, local, exported);
  return { localOf: new Map(own.map(({ exported, local }) => [exported, local])), namesOf };
}

export function blockScope(parent: Scope, statements: readonly Node[], parameters: readonly Node[] = []): Scope {
  return { source: parent.source, parent, declared: declaredNames(statements, parameters) };
}

export function functionScope(parent: Scope, fn: t.Function, testContext?: string): Scope {
  const declared = declaredNames(bodyOf(fn), fn.params);
  // `({ expect: check }) => ...` gives the context's `expect` another name.
  for (const property of fn.params.flatMap((each) => (each.type === 'ObjectPattern' ? each.properties : []))) {
    if (property.type !== 'ObjectProperty' || nameOf(property.key) !== 'expect') continue;
    const alias = nameOf(property.value);
    if (alias !== undefined && alias !== 'expect') declared.set(alias, property.key);
  }
  return { source: parent.source, parent, declared, testContext };
}

export function scopeDeclaring(name: string, scope: Scope): Scope | null {
  let current: Scope | null = scope;
  while (current && !current.declared.has(name)) current = current.parent;
  return current;
}

/** The value that a name was declared with; any other expression is its own value. */
export function declaredValue(node: Node, scope: Scope): Node {
  const value = bare(node);
  return (value.type === 'Identifier' && scopeDeclaring(value.name, scope)?.declared.get(value.name)) || value;
}

export function importsFrom(source: Source, modules: RegExp): boolean {
  return source.imports().some(({ module }) => modules.test(module));
}

export function declaredNames(statements: readonly Node[], parameters: readonly Node[] = []): Map<string, Node | null> {
  const declared = new Map<string, Node | null>(parameters.flatMap(boundNames).map(({ name }) => [name, null]));
  for (const node of statements.map(declarationIn)) {
    if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id) {
      declared.set(node.id.name, node);
    }
    if (node.type !== 'VariableDeclaration') continue;
    for (const declarator of node.declarations.filter((each) => !declaredImports(each))) {
      const value = declarator.id.type === 'Identifier' && declarator.init ? bare(declarator.init) : null;
      for (const { name } of boundNames(declarator.id)) declared.set(name, value);
    }
  }
  return declared;
}
