import type * as t from '@babel/types';
import { once } from '../../../model/collections.js';
import { contextOf, listExpr } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import {
  bare,
  bodyOf,
  boundNames,
  contains,
  declarationIn,
  findAll,
  isCall,
  isFunction,
  isFunctionValue,
  lineOf,
  methodCall,
  type Node,
  nameOf,
  oneLine,
  parametersOf,
  statementsIn,
  walk,
} from '../syntax/nodes.js';
import { blockScope, declaredValue, type Scope } from '../syntax/scope.js';
import { resolveChain } from '../testing/chain.js';
import { declarationOf } from '../testing/declarations.js';
import { marker, negated, runtimeMarkers } from '../testing/markers.js';
import { outlineFixtures } from './fixtures.js';
import type { Place, Surrounding } from './place.js';
import { outlineStatement, outlineStatements } from './statements.js';
import { listedTable, tableOf } from './tables.js';
import { asEffect, defineDeclared } from './tests.js';

const declaresTests = (root: Node, scope: Scope): boolean =>
  contains(root, (node) => isCall(node) && (declarationOf(node, scope)?.kind ?? 'hook') !== 'hook');

/** Takes a statement that declares tests, directly or in a loop or branch. False for any other. */
export function outlineTestStatement(place: Place, statement: Node): boolean {
  const { scope } = place;
  const expression = statement.type === 'ExpressionStatement' ? bare(statement.expression) : undefined;
  const declaration = expression && declarationOf(expression, scope);
  if (declaration) {
    defineDeclared(place, declaration);
    return true;
  }
  const markers = expression && runtimeMarkers(expression, resolveChain(expression, scope), contextOf(scope));
  if (markers && place.surroundings.length === 0) {
    place.markers.push(...markers);
  }
  const blocks = blocksOf(expression ?? statement, scope);
  if (blocks.length === 0 || !declaresTests(statement, scope)) return false;
  for (const { statements, parameters = [], surrounding } of blocks) {
    outlineStatements(within(place, statements, parameters, surrounding), statements.map(asEffect));
  }
  return true;
}

interface Block {
  readonly statements: readonly Node[];
  readonly parameters?: readonly Node[];
  readonly surrounding?: Surrounding | undefined;
}

function within(
  place: Place,
  statements: readonly Node[],
  parameters: readonly Node[],
  surrounding: Surrounding | undefined,
): Place {
  const surroundings = surrounding ? [...place.surroundings, surrounding] : place.surroundings;
  return { ...place, scope: blockScope(place.scope, statements, parameters), surroundings };
}

function blocksOf(node: Node, scope: Scope): Block[] {
  switch (node.type) {
    case 'BlockStatement':
      return [{ statements: node.body }];
    case 'IfStatement':
      return [
        { statements: statementsIn(node.consequent), surrounding: guard(node.test, true, scope) },
        { statements: statementsIn(node.alternate), surrounding: guard(node.test, false, scope) },
      ];
    case 'LogicalExpression': {
      const effect: Node = {
        type: 'ExpressionStatement',
        expression: node.right,
        start: node.right.start,
        end: node.end,
        loc: node.right.loc,
      };
      return [{ statements: [effect], surrounding: guard(node.left, node.operator === '&&', scope) }];
    }
    case 'ForOfStatement':
    case 'ForInStatement': {
      const parameters =
        node.left.type === 'VariableDeclaration' ? node.left.declarations.map(({ id }) => id) : [node.left];
      return [{ statements: statementsIn(node.body), parameters, surrounding: loop(node.right, parameters, scope) }];
    }
    case 'ForStatement': {
      const parameters = node.init?.type === 'VariableDeclaration' ? node.init.declarations.map(({ id }) => id) : [];
      return [
        {
          statements: statementsIn(node.body),
          parameters,
          surrounding: node.test ? loop(node.test, parameters, scope) : undefined,
        },
      ];
    }
    default: {
      const call = methodCall(node);
      const callback = call && /^(forEach|map)$/.test(call.name) && call.args[0] ? bare(call.args[0]) : undefined;
      if (!call || !isFunctionValue(callback)) return [];
      const parameters = parametersOf(callback);
      return [
        { statements: bodyOf(callback), parameters, surrounding: loop(call.object, parameters.slice(0, 1), scope) },
      ];
    }
  }
}

function guard(test: Node, runsWhen: boolean, scope: Scope): Surrounding {
  const markers = once(() => {
    const condition = lower(test, contextOf(scope));
    const text = `${runsWhen ? 'if' : 'unless'} (${oneLine(test, scope.source.text)})`;
    return marker('skip', runsWhen ? negated(condition, test) : condition, text, lineOf(test));
  });
  return { parts: [test], markers };
}

function loop(cases: Node, parameters: readonly Node[], scope: Scope): Surrounding {
  return {
    parts: [...parameters, declaredValue(cases, scope)],
    tables: once(() => [listedTable(cases, parameters, false, contextOf(scope))]),
  };
}

/** Finds the fixtures, and the tests inside functions, of a statement that has a definition of its own. */
export function outlineNestedTests(place: Place, statement: Node): void {
  const { scope } = place;
  walk(statement, (node) => {
    const declaration = isCall(node) ? declarationOf(node, scope) : undefined;
    if (declaration) defineDeclared(place, declaration);
    else if (isCall(node)) outlineFixtures(place, node);
    else if (isFunction(node) && declaresTests(node, scope)) outlineHelper(place, node, helperName(statement, node));
    return !declaration && !isFunction(node);
  });
}

function helperName(statement: Node, fn: t.Function): string | undefined {
  const node = declarationIn(statement);
  if (node === fn && fn.type === 'FunctionDeclaration') return fn.id?.name;
  const declarators = node.type === 'VariableDeclaration' ? node.declarations : [];
  return nameOf(declarators.find(({ init }) => init && bare(init) === fn)?.id);
}

/** A function that declares tests: each call of it is one case of them. */
function outlineHelper(place: Place, fn: t.Function, name: string | undefined): void {
  const parameters = parametersOf(fn);
  const statements = bodyOf(fn).map(asEffect);
  const { program } = place.scope.source.file;
  const calls =
    name === undefined
      ? []
      : findAll(program, (node): node is t.CallExpression => isCall(node) && nameOf(node.callee) === name);
  const tables = once(() => {
    const context = contextOf(place.scope);
    const rows = calls.map((node) => ({ node, args: lowerAll(node.arguments, context) }));
    const source = listExpr(
      fn,
      rows.flatMap(({ args }) => args),
    );
    return [tableOf(fn, parameters, source, rows.length > 0 ? rows : null)];
  });
  const takesCases = parameters.flatMap(boundNames).length > 0;
  const inside = within(place, statements, parameters, takesCases ? { parts: calls, tables } : undefined);
  for (const statement of statements) {
    if (outlineTestStatement(inside, statement)) continue;
    // The tests see the function's names. Its other statements are already its own.
    if (/^(Variable|Function|Class)Declaration$/.test(statement.type)) outlineStatement(inside, statement);
    outlineNestedTests(inside, statement);
  }
}
