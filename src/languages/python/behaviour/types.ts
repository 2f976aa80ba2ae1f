// Tells what concerns types alone from what is read at run time.

import { words } from '../../patterns.js';
import { lastName } from '../dotted-names.js';
import type { Module } from '../outline/module.js';
import { decoratorsOf, dottedText, type Node } from '../syntax/nodes.js';
import type { Part } from '../syntax/outline.js';

const FOR_TYPES =
  /^typing\.(final|override|overload|runtime_checkable|no_type_check|type_check_only|dataclass_transform|TypeVar|ParamSpec|TypeVarTuple|NewType|TypeAliasType|TypedDict)$/;
const BUILTIN_TYPES = words('int float complex str bytes bytearray bool object type list dict set frozenset tuple');
const RECORD_DECORATOR = /dataclass$|^attrs?\.|^strawberry\./;
const RECORD_BASE = /(Model|Schema|Settings|Struct|NamedTuple|Document)$/;
const RECORD_LIBRARIES = ['pydantic', 'pydantic_settings', 'sqlmodel', 'msgspec', 'ninja', 'beanie'];
const ROUTE =
  /\.(get|post|put|patch|delete|head|options|route|api_route|websocket|command|callback|tool|field|mutation|register)$/;
const VALIDATOR = /(^|\.)(validate_call|validate_arguments|beartype|typechecked|inject|tool)$/;

/** For a decorator, or a call that declares a type. */
export function isForTypes(node: Node, module: Module): boolean {
  return FOR_TYPES.test(module.qualify(dottedText(node.type === 'call' ? node.get('function') : node)));
}

/** Whether an assignment only names a type. */
export function isAlias(assignment: Node, module: Module): boolean {
  const value = assignment.child('right')?.bare;
  if (!value) return false;
  if (value.type === 'call') return isForTypes(value, module);
  if (value.find('call').length > 0) return false;
  if (/\bTypeAlias\b/.test(assignment.child('type')?.text ?? '')) return true;
  const alternatives: Node[] = [];
  value.walk((node) => {
    const isUnion = node.bare !== node || (node.type === 'binary_operator' && node.get('operator').type === '|');
    if (!isUnion && node.named) alternatives.push(node);
    return isUnion;
  });
  const isGeneric = (node: Node): boolean => {
    const name = node.type === 'subscript' ? module.qualify(dottedText(node.get('value'))) : '';
    return BUILTIN_TYPES.has(name) || /^(typing|collections\.abc)\./.test(name);
  };
  const isType = (node: Node): boolean =>
    node.type === 'none' || isGeneric(node) || BUILTIN_TYPES.has(node.text) || isClassName(lastName(dottedText(node)));
  if (alternatives.length === 1) return isGeneric(value);
  return isClassName(assignment.get('left').text) && alternatives.every(isType);
}

function isClassName(name: string): boolean {
  return /^_*[A-Z]\w*[a-z]/.test(name);
}

export function isTypedDict(type: Part, module: Module): boolean {
  return localAncestry(type, module).some((each) =>
    module.basesOf(each).some((base) => module.qualify(base) === 'typing.TypedDict'),
  );
}

/** A class, and the classes of its own file that it comes from. */
function localAncestry(type: Part, module: Module): Part[] {
  const ancestry = new Set([type]);
  for (const each of ancestry)
    for (const base of module.basesOf(each)) ancestry.add(localBase(base, each, module) ?? type);
  return [...ancestry];
}

function localBase(name: string, type: Part, module: Module): Part | undefined {
  return module.named(name).find((other) => other.form === 'class' && other.start < type.start);
}

/** Whether the annotations in a class's body define its fields. */
export function hasFields(owner: Part, module: Module): boolean {
  const isRecordBase = (base: string): boolean => {
    const isImported =
      module.isImported(base.split('.')[0] ?? '') && !/^(typing|abc|enum)\./.test(module.qualify(base));
    return RECORD_BASE.test(base) || (isImported && module.uses(...RECORD_LIBRARIES));
  };
  return localAncestry(owner, module).some(
    (type) =>
      type.decorators.some((name) => RECORD_DECORATOR.test(module.qualify(name))) ||
      module.basesOf(type).some((base) => !localBase(base, type, module) && isRecordBase(base)),
  );
}

/** Whether a framework reads the annotations of a function. Flask and click decorate in the same way, and do not. */
export function readsSignature(node: Node, module: Module): boolean {
  const names = decoratorsOf(node).map((decorator) => dottedText(decorator.child('function') ?? decorator));
  const ignoresTypes = module.uses('flask', 'click', 'quart', 'bottle') && !module.uses('fastapi', 'typer');
  return names.some((name) => VALIDATOR.test(name) || (!ignoresTypes && ROUTE.test(module.qualify(name))));
}
