import { isStub } from '../outline/traits.js';
import { blockOf, isFiller, type Node } from '../syntax/node.js';
import { type Mutator, replace } from './edit.js';

export const removedRaise: Mutator = (node) =>
  node.type === 'raise_statement' && !/^raise\s+(NotImplementedError|AssertionError)\b/.test(node.text)
    ? [replace('removed-raise', 'pass', node)]
    : [];

/** Only statements with an effect: without a plain assignment, the next use of its name would simply crash. */
export const removedStatement: Mutator = (node) => {
  const [value] = node.parts;
  const hasEffect =
    node.type === 'delete_statement'
      ? value?.type === 'subscript'
      : node.type === 'expression_statement' && value !== undefined && isEffect(value.bare);
  return hasEffect ? [replace('removed-statement', 'pass', node)] : [];
};

function isEffect(value: Node): boolean {
  if (value.type === 'assignment')
    return /^(attribute|subscript)$/.test(value.get('left').type) && !!value.child('right');
  return /^(call|await|augmented_assignment)$/.test(value.type);
}

/** `matters` tells the statements whose loss a test should notice. */
export function emptiedBody(matters: (statement: Node) => boolean): Mutator {
  return (node) => {
    if (node.type !== 'function_definition' || isStub(node)) return [];
    const body = blockOf(node).filter((statement) => !isFiller(statement));
    const [first] = body;
    if (!first || !body.some(matters) || /^return(\s+None)?$/.test(first.text)) return [];
    let yields = false;
    for (const statement of body) {
      statement.walk((inner) => {
        yields ||= inner.type === 'yield';
        return !/^(function_definition|lambda)$/.test(inner.type);
      });
    }
    return [replace('emptied-body', yields ? 'return; yield' : 'return None', first, body.at(-1))];
  };
}
