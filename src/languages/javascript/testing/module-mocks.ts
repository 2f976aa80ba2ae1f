import { posix } from 'node:path';
import type * as t from '@babel/types';
import type { Mock } from '../../../model/code.js';
import type { Context } from '../lowering/context.js';
import { lowerAll } from '../lowering/expressions.js';
import { loadedSpecifier } from '../outline/imports.js';
import { resolveModule } from '../project/modules.js';
import {
  bare,
  bodyOf,
  boundNames,
  contains,
  dottedName,
  endOf,
  isCall,
  isFunctionValue,
  keyOf,
  type Node,
  nameOf,
  propertyOf,
  spanOf,
  startOf,
  stringOf,
} from '../syntax/nodes.js';
import { blockScope, declaredValue, type Scope, type Source } from '../syntax/scope.js';

const LOADS_ORIGINAL = /\.(importActual|requireActual)$/;

/** Which exports are replaced, and whether the real ones may run all the same. */
interface Extent {
  readonly only: readonly string[] | null;
  readonly keeps: readonly string[];
  readonly callsThrough: boolean;
}

const EVERYTHING: Extent = { only: null, keeps: [], callsThrough: false };
const UNSURE: Extent = { ...EVERYTHING, callsThrough: true };

export function moduleMock(node: Node, style: string, args: readonly Node[], context: Context): Mock | undefined {
  const [first, second] = args.map(bare);
  const module = first && stringOf(loadedSpecifier(first) ?? first);
  if (module === undefined) return undefined;
  const { source } = context.scope;
  const { only, keeps, callsThrough } = extentOf(module, second, context.scope);
  return {
    style,
    target: { kind: 'module', module, only, keeps },
    callsThrough: callsThrough || isAlsoRealIn(source, module, node),
    handle: null,
    replacement: lowerAll(args.slice(1), context),
    ...spanOf(node),
  };
}

function extentOf(module: string, given: Node | undefined, scope: Scope): Extent {
  if (!given) return manualMockUsesOriginal(module, scope.source) ? UNSURE : EVERYTHING;
  const factory = declaredValue(given, scope);
  if (factory.type === 'ObjectExpression') return propertyOf(factory, 'spy') ? UNSURE : EVERYTHING;
  return isFunctionValue(factory) ? factoryExtent(factory, scope) : UNSURE;
}

function factoryExtent(factory: t.Function, scope: Scope): Extent {
  const statements = bodyOf(factory);
  const originals = new Set(factory.params.flatMap(boundNames).map(({ name }) => name));
  const usesOriginal = (root: Node): boolean =>
    contains(
      root,
      (node) =>
        originals.has(nameOf(node) ?? '') || (isCall(node) && LOADS_ORIGINAL.test(dottedName(node.callee) ?? '')),
    );
  for (const statement of statements) {
    const declarators = statement.type === 'VariableDeclaration' ? statement.declarations : [];
    for (const { id, init } of declarators) {
      if (init && usesOriginal(init)) for (const { name } of boundNames(id)) originals.add(name);
    }
  }
  if (!usesOriginal(factory.body)) return EVERYTHING;

  const returned = statements.find((statement) => statement.type === 'ReturnStatement')?.argument;
  const exports = returned && declaredValue(returned, blockScope(scope, statements));
  if (exports?.type !== 'ObjectExpression') return UNSURE;
  const keys = (real: boolean): string[] =>
    exports.properties.flatMap((property) => {
      const key = keyOf(property);
      return key !== undefined && usesOriginal(property.type === 'ObjectProperty' ? property.value : property) === real
        ? [key]
        : [];
    });
  const spreadsOriginal = exports.properties.some((each) => each.type === 'SpreadElement' && usesOriginal(each));
  return spreadsOriginal ? { ...EVERYTHING, only: keys(false) } : { ...EVERYTHING, keeps: keys(true) };
}

/** The file in `__mocks__` that stands in for a module. */
function manualMockOf(path: string): string {
  return posix.join(posix.dirname(path), '__mocks__', posix.basename(path));
}

function manualMockUsesOriginal(module: string, { path, options: { tree } }: Source): boolean {
  const target = resolveModule(module, path, tree);
  const text = target.kind === 'internal' ? tree.text(manualMockOf(target.path)) : undefined;
  return /\b(importActual|requireActual)\b/.test(text ?? '');
}

/** Whether the file takes the mock back, or loads the real module beside it. */
function isAlsoRealIn({ text }: Source, module: string, mock: Node): boolean {
  const rest = text.slice(0, startOf(mock)) + text.slice(endOf(mock));
  const uses = rest.matchAll(/\.(?:importActual|requireActual|unmock|dontMock)(?:<[^\n]*?>)?\(\s*['"`]([^'"`\n]+)/g);
  return [...uses].some((use) => use[1] === module);
}
