import { words } from '../../patterns.js';
import type { Node } from '../../tree-sitter/node.js';

export const TYPES = words(
  'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
);
export const CONSTRUCTORS = words('constructor_declaration compact_constructor_declaration');
export const FIELDS = words('field_declaration constant_declaration');

export const isAnnotation = ({ type }: Node): boolean => type === 'annotation' || type === 'marker_annotation';

export function annotationsOf(declaration: Node): Node[] {
  return declaration.ofType('modifiers')?.children.filter(isAnnotation) ?? [];
}

/** Without its package. */
export function annotationName(annotation: Node): string {
  return annotation.get('name').text.replace(/.*\./s, '');
}

export function annotationNamed(declaration: Node, name: RegExp): Node | undefined {
  return annotationsOf(declaration).find((annotation) => name.test(annotationName(annotation)));
}

/** The items of one of an annotation's elements; one where it is no array. */
export function elementOf(annotation: Node | undefined, name = 'value'): Node[] {
  const given = annotation?.child('arguments')?.parts ?? [];
  const value = given.find((part) => (part.child('key')?.text ?? 'value') === name);
  const inner = value?.type === 'element_value_pair' ? value.get('value') : value;
  if (!inner) return [];
  return inner.type === 'element_value_array_initializer' ? inner.parts : [inner];
}

export function hasModifier(declaration: Node, modifier: string): boolean {
  return declaration.ofType('modifiers')?.ofType(modifier) !== undefined;
}

export function membersOf(type: Node): Node[] {
  return (type.child('body')?.parts ?? []).flatMap((part) =>
    part.type === 'enum_body_declarations' ? part.parts : part,
  );
}

export function basesOf(type: Node): Node[] {
  return ['superclass', 'super_interfaces', 'extends_interfaces']
    .flatMap((clause) => type.ofType(clause)?.parts ?? [])
    .flatMap((part) => (part.type === 'type_list' ? part.parts : part));
}

export function parametersOf(method: Node): Node[] {
  return method.child('parameters')?.parts.filter(({ type }) => type !== 'receiver_parameter') ?? [];
}

export function parameterName(parameter: Node): string {
  return ((parameter.ofType('variable_declarator') ?? parameter).child('name') ?? parameter).text;
}

export function parameterType(parameter: Node): Node | undefined {
  return parameter.type === 'spread_parameter'
    ? parameter.parts.find((part) => part.type !== 'modifiers' && !isAnnotation(part))
    : parameter.child('type');
}
