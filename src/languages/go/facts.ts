import type { Marker } from '../../model/code.js';
import type { FileFacts } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import { NO_DETAIL } from '../empty-facts.js';
import { nameExpr } from '../expressions.js';
import { type Part, readFile } from '../tree-sitter/facts.js';
import type { Grammar } from '../tree-sitter/grammar.js';
import type { Node } from '../tree-sitter/node.js';
import { statementsOf } from './behaviour/statements.js';
import { fieldDetail, functionDetail, typeDetail, variableDetail } from './outline/details.js';
import { Module } from './outline/module.js';
import { isTest } from './outline/traits.js';
import { constraintOf, holds } from './project/constraints.js';
import { fieldsOf, plainType, specsOf } from './syntax/nodes.js';

export function readFacts(grammar: Grammar, path: string, text: string, options: ParseOptions): FileFacts {
  return readFile(grammar, path, text, (topLevel) => {
    const module = new Module(path, topLevel, options);
    return {
      parts: topLevel.flatMap((node) => partsOf(node, module)),
      imports: module.imports,
      markers: () => fileMarkers(path, text),
    };
  });
}

/** A file that a plain `go test` does not compile is skipped: always for a tag that nobody sets, else on a condition. */
function fileMarkers(path: string, text: string): Marker[] {
  const constraint = constraintOf(path, text);
  if (!constraint || holds(constraint)) return [];
  const isNeverSet = /^(ignored?|never|skip|disabled?|exclude)$/.test(constraint.condition);
  return [
    { ...constraint, kind: 'skip', condition: isNeverSet ? null : nameExpr(constraint.condition, constraint.line) },
  ];
}

function partsOf(node: Node, module: Module): Part[] {
  if (/^(function|method)_declaration$/.test(node.type)) return functionParts(node, module);
  if (!/^(var|const|type)_declaration$/.test(node.type)) return [];
  return specsOf(node).flatMap((spec) =>
    spec.type === 'type_spec' ? typeParts(spec, module) : variableParts(spec, module),
  );
}

function named(
  node: Node,
  name = node.get('name'),
): Pick<Part, 'name' | 'nameStart' | 'range' | 'owner' | 'statements'> {
  return { name: name.text, nameStart: name.start, range: node, owner: null, statements: () => statementsOf(node) };
}

/** A method gets an owner of its own, which extends the type of its receiver. */
function functionParts(node: Node, module: Module, declaredIn: Part | null = null): Part[] {
  const [receiver] = fieldsOf(node.child('receiver'));
  const extension: Part | undefined = receiver && {
    ...named(node, plainType(receiver.type)),
    kind: 'class',
    extension: true,
    ownEnd: node.start,
    detail: () => NO_DETAIL,
    statements: () => [],
  };
  const own: Part = {
    ...named(node),
    kind: isTest(node, module) ? 'test' : 'function',
    owner: extension ?? declaredIn,
    detail: () => functionDetail(node, module),
  };
  return extension ? [extension, own] : [own];
}

function typeParts(spec: Node, module: Module): Part[] {
  const type = spec.get('type');
  const owner: Part = { ...named(spec), kind: 'class', detail: () => typeDetail(type, module) };
  const methods = type.parts.filter((part) => part.type === 'method_elem');
  const fields = (type.type === 'struct_type' ? fieldsOf(type) : []).map(
    ({ name, type: declared, declaration }): Part => ({
      ...named(declaration, declared),
      kind: 'variable',
      name,
      owner,
      detail: () => fieldDetail(declared, module),
    }),
  );
  return [owner, ...fields, ...methods.flatMap((method) => functionParts(method, module, owner))];
}

function variableParts(spec: Node, module: Module): Part[] {
  return spec.all('name').map((name) => ({
    ...named(spec, name),
    ...(name.text === '_' ? { kind: 'code', name: '' } : { kind: 'variable' }),
    detail: () => variableDetail(spec, module),
  }));
}
