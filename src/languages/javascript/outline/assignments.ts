import type * as t from '@babel/types';
import { memoizeWeakly } from '../../../model/collections.js';
import { DEFAULT_EXPORT, type Definition } from '../../../model/facts.js';
import { dottedName, isCall, isFunction, keyOf, type Node, nameOf, withoutCasts } from '../syntax/nodes.js';
import { declaredValue, type Source } from '../syntax/scope.js';
import { defineHolder, defineMember, holdsMethods, memberTraits } from './classes.js';
import { loadedValue } from './imports.js';
import type { Place } from './place.js';
import { outlineDefault } from './statements.js';
import { entryTraits } from './traits.js';
import { type Binding, defineValue } from './values.js';

const WHOLE_MODULE = /^(module\.)?exports$/;
const ONE_EXPORT = /^(?:module\.)?exports\.([^.]+)$/;
const METHOD = /^([^.]+)(?:\.prototype)?\.([^.]+)$/;

/** The targets of `a = b = value`, and the value. */
function assigned(expression: Node): { targets: string[]; value: Node } {
  const targets: string[] = [];
  let value = withoutCasts(expression);
  for (; value.type === 'AssignmentExpression' && value.operator === '='; value = withoutCasts(value.right)) {
    targets.push(dottedName(value.left) ?? '');
  }
  return { targets, value };
}

/** CommonJS exports, and methods that are attached by assignment. False for any other statement. */
export function outlineAssignment(place: Place, statement: t.ExpressionStatement): boolean {
  if (place.scope.parent) return false;
  const { targets, value } = assigned(statement.expression);
  if (isCall(value) && targets.length === 0) return outlineMerge(place, value);
  const exported = targets.flatMap((target) => ONE_EXPORT.exec(target)?.[1] ?? []);
  const isWhole = targets.some((target) => WHOLE_MODULE.test(target));
  if (isWhole) exportWhole(place, statement, value);
  for (const name of exported) exportOne(place, name, statement, value);
  return isWhole || exported.length > 0 || outlineMethod(place, statement, targets[0] ?? '', value);
}

function exportWhole(place: Place, statement: Node, value: Node): void {
  const { exports } = place.scope.source;
  const loaded = loadedValue(value);
  if (loaded) {
    exports.push({
      kind: 'from',
      exported: DEFAULT_EXPORT,
      module: loaded.module,
      name: loaded.name ?? DEFAULT_EXPORT,
    });
    if (loaded.name === null) exports.push({ kind: 'from', exported: '*', ...loaded });
  } else if (value.type === 'ObjectExpression') exportKeys(place, value);
  else {
    outlineDefault(place, statement, value);
    const object = declaredValue(value, place.scope);
    for (const property of object.type === 'ObjectExpression' ? object.properties : []) {
      const [exported, local] = [keyOf(property), property.type === 'ObjectProperty' && nameOf(property.value)];
      if (exported && local) exports.push({ kind: 'local', exported, local });
    }
  }
}

function exportKeys(place: Place, object: t.ObjectExpression): void {
  const { source } = place.scope;
  for (const property of object.properties) {
    if (property.type === 'SpreadElement') {
      const module = loadedValue(property.argument)?.module ?? source.importOf(nameOf(property.argument) ?? '')?.module;
      if (module !== undefined) source.exports.push({ kind: 'from', exported: '*', module, name: null });
      continue;
    }
    const name = keyOf(property);
    if (name === undefined) defineMember(place, property);
    else exportOne(place, name, property, property.type === 'ObjectProperty' ? withoutCasts(property.value) : property);
  }
}

function exportOne(place: Place, exported: string, node: Node, value: Node): void {
  const { source } = place.scope;
  const loaded = loadedValue(value);
  const local = nameOf(value);
  // A name of the module may be taken by something else.
  const isTaken = place.scope.declared.has(exported) || source.importOf(exported) !== undefined;
  const name = local ?? (isTaken ? `exports.${exported}` : exported);
  source.exports.push(loaded ? { kind: 'from', exported, ...loaded } : { kind: 'local', exported, local: name });
  if (loaded || local) return;
  const role = value.type === 'ObjectMethod' ? value.kind : '';
  defineValue(place, {
    name,
    node,
    value,
    traits: () => [...memberTraits(name, role), ...entryTraits(place.scope, name)],
  });
}

/** `Object.assign(module.exports, {...})` and `Object.assign(Cart.prototype, {...})`. */
function outlineMerge(place: Place, call: t.CallExpression | t.OptionalCallExpression): boolean {
  const [target, object, more] = call.arguments;
  if (dottedName(call.callee) !== 'Object.assign' || !target || object?.type !== 'ObjectExpression' || more)
    return false;
  const name = dottedName(target) ?? '';
  if (!WHOLE_MODULE.test(name)) return outlinePrototype(place, name, object);
  exportKeys(place, object);
  return true;
}

const holderNamed = (place: Place, name: string | undefined): Definition | undefined =>
  place.scope.source.holders.get(name ?? '');

function outlinePrototype(place: Place, target: string, object: Node): boolean {
  const owner = holderNamed(place, /^([^.]+)\.prototype$/.exec(target)?.[1]);
  if (!owner || object.type !== 'ObjectExpression' || !holdsMethods(object)) return false;
  for (const property of object.properties)
    if (property.type !== 'SpreadElement') defineMember({ ...place, owner }, property);
  return true;
}

function outlineMethod(place: Place, node: Node, target: string, value: Node): boolean {
  if (outlinePrototype(place, target, value)) return true;
  const [, holder, name] = METHOD.exec(target) ?? [];
  if (name === undefined || !isFunction(value) || place.scope.source.options.testCode) return false;
  const owner = holderNamed(place, holder);
  // On anything but a class of this file, there is no telling who calls it.
  if (owner)
    defineValue({ ...place, owner }, { name, node, value, header: [target], traits: () => memberTraits(name, '') });
  else defineValue(place, { name: target, node, value, traits: () => ['registered'] });
  return true;
}

const prototypeUsers = memoizeWeakly(({ text }: Source) => new Set(text.match(/(?<![\w$.])[\w$]+(?=\.prototype\b)/g)));

/** A function with a prototype of its own is a class, and its constructor. */
export function outlineConstructor(place: Place, binding: Binding): boolean {
  const { source } = place.scope;
  if (place.scope.parent || !binding.value) return false;
  const { targets, value } = assigned(binding.value);
  if (targets.some((target) => WHOLE_MODULE.test(target))) {
    source.exports.push({ kind: 'local', exported: DEFAULT_EXPORT, local: binding.name });
  }
  if (!isFunction(value) || !prototypeUsers(source).has(binding.name)) return false;
  const owner = defineHolder(place, binding, value.body, []);
  defineValue({ ...place, owner }, { ...binding, name: 'constructor', value, traits: () => ['constructor'] });
  return true;
}
