import type { Part } from '../../tree-sitter/facts.js';
import type { Node } from '../../tree-sitter/node.js';
import { headerStatement, statementsOf } from '../../tree-sitter/statements.js';
import { BEHAVIOUR } from '../behaviour/statements.js';
import { signatureOf } from '../lowering/types.js';
import { CONSTRUCTORS, FIELDS, membersOf, TYPES } from '../syntax/nodes.js';
import { isTest } from '../testing/collection.js';
import { codeDetail, methodDetail, typeDetail, variableDetail } from './details.js';
import type { JavaFile } from './file.js';

/** The types of a file and their members. Classes inside a method are part of that method. */
export function partsOf(file: JavaFile): Part[] {
  const parts: Part[] = [];
  /** `types` are those around the member, nearest first. */
  const add = (node: Node, owner: Part | null, types: readonly Node[]): void => {
    const common = { owner, range: node, statements: () => statementsOf(node, BEHAVIOUR) };
    const named = (name: Node): Pick<Part, 'name' | 'nameStart'> => ({ name: name.text, nameStart: name.start });
    if (TYPES.has(node.type)) {
      const part: Part = {
        ...common,
        ...named(node.get('name')),
        kind: 'class',
        opensScope: true,
        ownEnd: node.get('body').start,
        detail: () => typeDetail(node, file),
        statements: () => headerStatement(node, BEHAVIOUR),
      };
      parts.push(part);
      for (const member of membersOf(node)) add(member, part, [node, ...types]);
    } else if (node.type === 'method_declaration' || CONSTRUCTORS.has(node.type)) {
      const runsAsTest = isTest(node, types, file);
      parts.push({
        ...common,
        ...named(node.get('name')),
        // Under its own name, a constructor would hide its class from the code inside.
        ...(CONSTRUCTORS.has(node.type) && { name: 'constructor' }),
        ...(runsAsTest ? { kind: 'test' } : { kind: 'function', signature: signatureOf(node) }),
        detail: () => methodDetail(node, types, runsAsTest, file),
      });
    } else if (FIELDS.has(node.type) || node.type === 'enum_constant') {
      for (const declarator of node.type === 'enum_constant' ? [node] : node.all('declarator')) {
        const detail = (): ReturnType<Part['detail']> => variableDetail(node, declarator, types, file);
        parts.push({ ...common, ...named(declarator.get('name')), kind: 'variable', detail });
      }
    } else if (node.type === 'static_initializer' || node.type === 'block') {
      parts.push({ ...common, name: '', kind: 'code', detail: () => codeDetail(node, file) });
    }
  };
  for (const node of file.topLevel) add(node, null, []);
  return parts;
}
