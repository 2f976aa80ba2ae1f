import type * as t from '@babel/types';
import type { Export, Import } from '../../../model/facts.js';
import {
  bare,
  dottedName,
  isCall,
  isMember,
  keyOf,
  lineOf,
  memberName,
  type Node,
  nameOf,
  stringOf,
  walk,
} from '../syntax/nodes.js';

const LOADERS = /^(require|proxyquire|esmock|rewire|(vi|jest)\.(importActual|requireActual|importMock|requireMock))$/;
const MAY_LOAD = /\b(require|import|proxyquire|esmock|rewire)(Actual|Mock)?\s*[(<]/;

/** The specifier in `require(...)`, `import(...)` and their kin. */
export function loadedSpecifier(node: Node): Node | undefined {
  if (node.type === 'ImportExpression') return node.source;
  if (node.type === 'TSExternalModuleReference') return node.expression;
  return isCall(node) && LOADERS.test(dottedName(node.callee) ?? '') ? node.arguments[0] : undefined;
}

/** What `require('m')` or `require('m').name` stands for. */
export function loadedValue(node: Node): { module: string; name: string | null } | undefined {
  const value = bare(node);
  const name = isMember(value) ? memberName(value) : null;
  const module = stringOf(loadedSpecifier(isMember(value) ? bare(value.object) : value));
  return module === undefined || name === undefined ? undefined : { module, name };
}

/** The local that stands for a module which is loaded in the middle of an expression. */
export const syntheticLocal = (module: string): string => `import(${module})`;

/** The imports of a declarator that does nothing but import. */
export function declaredImports({ id, init }: t.VariableDeclarator): Import[] | undefined {
  const loaded = init && loadedValue(init);
  if (!loaded) return undefined;
  const line = lineOf(id);
  if (id.type === 'Identifier') return [{ local: id.name, ...loaded, line }];
  if (id.type !== 'ObjectPattern' || loaded.name !== null) return undefined;
  const imports = id.properties.flatMap((property) => {
    const local = property.type === 'ObjectProperty' ? nameOf(property.value) : undefined;
    const name = keyOf(property);
    return local && name ? [{ local, module: loaded.module, name, line }] : [];
  });
  return imports.length === id.properties.length ? imports : undefined;
}

export function findImports(program: t.Program, text: string): Import[] {
  const imports = program.body.flatMap(staticImports);
  if (!MAY_LOAD.test(text)) return imports;
  walk(program, (node) => {
    if (node.type === 'TSImportEqualsDeclaration') return false;
    const declared = node.type === 'VariableDeclarator' ? declaredImports(node) : undefined;
    if (declared) imports.push(...declared);
    const module = stringOf(loadedSpecifier(node));
    if (module !== undefined) imports.push({ local: syntheticLocal(module), module, name: null, line: lineOf(node) });
    return !declared;
  });
  return imports;
}

const isValue = (kind: string | null | undefined): boolean => kind !== 'type' && kind !== 'typeof';
const specifierName = (node: t.Identifier | t.StringLiteral): string =>
  node.type === 'Identifier' ? node.name : node.value;

function staticImports(node: Node): Import[] {
  const line = lineOf(node);
  if (node.type === 'TSImportEqualsDeclaration' && isValue(node.importKind)) {
    const loaded = loadedValue(node.moduleReference);
    return loaded ? [{ local: node.id.name, ...loaded, line }] : [];
  }
  if (node.type !== 'ImportDeclaration' || !isValue(node.importKind)) return [];
  const module = node.source.value;
  if (node.specifiers.length === 0) return [{ local: null, module, name: null, line }];
  return node.specifiers.flatMap((specifier): Import[] => {
    const bound = { local: specifier.local.name, module, line: lineOf(specifier) };
    if (specifier.type === 'ImportNamespaceSpecifier') return [{ ...bound, name: null }];
    if (specifier.type === 'ImportDefaultSpecifier') return [{ ...bound, name: 'default' }];
    return isValue(specifier.importKind) ? [{ ...bound, name: specifierName(specifier.imported) }] : [];
  });
}

/** The exports of `export { a }` and `export ... from`. */
export function listedExports(node: t.ExportNamedDeclaration | t.ExportAllDeclaration): Export[] {
  if (!isValue(node.exportKind)) return [];
  if (node.type === 'ExportAllDeclaration') {
    return [{ kind: 'from', exported: '*', module: node.source.value, name: null }];
  }
  return node.specifiers.flatMap((specifier): Export[] => {
    const exported = specifierName(specifier.exported);
    const module = node.source?.value ?? '';
    if (specifier.type === 'ExportNamespaceSpecifier') return [{ kind: 'from', exported, module, name: null }];
    if (specifier.type === 'ExportDefaultSpecifier') return [{ kind: 'from', exported, module, name: 'default' }];
    if (!isValue(specifier.exportKind)) return [];
    const local = specifierName(specifier.local);
    return [node.source ? { kind: 'from', exported, module, name: local } : { kind: 'local', exported, local }];
  });
}
