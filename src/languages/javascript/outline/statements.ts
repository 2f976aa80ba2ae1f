import type * as t from '@babel/types';
import { DEFAULT_EXPORT } from '../../../model/facts.js';
import {
  boundNames,
  concernsTypesAlone,
  declarationIn,
  type Node,
  nameOf,
  statementsIn,
  withoutCasts,
} from '../syntax/nodes.js';
import { blockScope } from '../syntax/scope.js';
import { outlineAssignment, outlineConstructor } from './assignments.js';
import { declaredImports, listedExports, loadedValue } from './imports.js';
import type { Place } from './place.js';
import { outlineNestedTests, outlineTestStatement } from './surroundings.js';
import { entryTraits, scriptTraits } from './traits.js';
import { type Binding, defineCode, defineValue, defineVariable } from './values.js';

/** Finds the definitions among the statements of a module, namespace or suite. */
export function outlineStatements(place: Place, statements: readonly Node[]): void {
  const { testCode } = place.scope.source.options;
  for (const statement of statements) {
    if (testCode && outlineTestStatement(place, statement)) continue;
    outlineStatement(place, statement);
    if (testCode) outlineNestedTests(place, statement);
  }
}

export function outlineStatement(place: Place, statement: Node): void {
  const { source } = place.scope;
  const node = declarationIn(statement);
  if (concernsTypesAlone(node)) return;
  if (statement.type === 'ExportDefaultDeclaration' || node.type === 'TSExportAssignment') {
    outlineDefault(place, statement, node.type === 'TSExportAssignment' ? node.expression : node);
    return;
  }
  const bind = (id: t.Identifier, rest: Omit<Binding, 'name'>): Binding => {
    const { name } = id;
    if (node !== statement && !place.scope.parent) source.exports.push({ kind: 'local', exported: name, local: name });
    return { name, nameNode: id, traits: () => entryTraits(place.scope, name), ...rest };
  };
  switch (node.type) {
    case 'ImportDeclaration':
    case 'TSImportEqualsDeclaration':
    case 'EmptyStatement':
      break;
    case 'ExportNamedDeclaration':
    case 'ExportAllDeclaration':
      source.exports.push(...listedExports(node));
      break;
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      if (node.id) defineNamed(place, bind(node.id, { node: statement, value: node }));
      break;
    case 'VariableDeclaration':
      for (const declarator of node.declarations) {
        const whole = node.declarations.length === 1 ? statement : declarator;
        const bindings = boundNames(declarator.id).map((id) =>
          bind(id, { node: whole, value: declarator.init, annotation: id.typeAnnotation }),
        );
        if (declaredImports(declarator)) continue;
        for (const binding of bindings) {
          if (declarator.id.type === 'Identifier') defineNamed(place, binding);
          else defineVariable(place, binding, declarator.id);
        }
      }
      break;
    case 'TSEnumDeclaration':
      defineVariable(place, bind(node.id, { node: statement, value: node }));
      break;
    case 'TSModuleDeclaration':
      if (node.id.type === 'Identifier') outlineNamespace(place, node, bind.bind(null, node.id));
      break;
    default:
      if (node.type === 'ExpressionStatement' && (loadedValue(node.expression) || outlineAssignment(place, node)))
        break;
      defineCode(place, node, [node], () => scriptTraits(source, node));
  }
}

function defineNamed(place: Place, binding: Binding): void {
  if (!outlineConstructor(place, binding)) defineValue(place, binding);
}

export function outlineDefault(place: Place, statement: Node, exported: Node): void {
  const { source } = place.scope;
  const value = withoutCasts(exported);
  const id = 'id' in value && value.id?.type === 'Identifier' ? value.id : undefined;
  const local = nameOf(value) ?? id?.name ?? DEFAULT_EXPORT;
  source.exports.push({ kind: 'local', exported: DEFAULT_EXPORT, local });
  if (value.type === 'Identifier') return;
  defineNamed(place, {
    name: local,
    node: statement,
    nameNode: id,
    value,
    traits: () => entryTraits(place.scope, local, value),
  });
}

/** A namespace's members are top-level definitions, and its name is a variable that holds them. */
function outlineNamespace(
  place: Place,
  node: t.TSModuleDeclaration,
  bind: (rest: Omit<Binding, 'name'>) => Binding,
): void {
  const statements = node.body?.type === 'TSModuleBlock' ? node.body.body : statementsIn(node.body);
  const before = place.definitions.length;
  outlineStatements({ ...place, scope: blockScope(place.scope, statements) }, statements);
  const members = place.definitions.slice(before).filter(({ owner, name }) => owner === place.owner && name !== '');
  if (members.length === 0) return;
  const properties = members.map(({ name }): t.ObjectProperty => {
    const id: t.Identifier = { type: 'Identifier', name, loc: node.id.loc };
    return { type: 'ObjectProperty', key: id, value: id, computed: false, shorthand: true, loc: node.id.loc };
  });
  const { name: holder } = defineVariable(
    place,
    bind({ node: node.id, value: { type: 'ObjectExpression', properties, loc: node.id.loc } }),
  );
  for (const { name } of members)
    place.scope.source.exports.push({ kind: 'local', exported: `${holder}.${name}`, local: name });
}
