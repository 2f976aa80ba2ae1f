// The two kinds of function whose check the runner makes: examples and `TestMain`.
import type { Span, Step, Steps } from '../../../model/code.js';
import { call, literal, nameExpr } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { checkStep } from '../../written-claim.js';
import { fieldsOf } from '../syntax/nodes.js';

const OUTPUT = /(?:\/\/|\/\*)\s*(?:unordered )?output:/i;

/** What an example says that it prints. Without that it is compiled and never run. */
export function outputOf(example: Node): (Span & { text: string }) | undefined {
  const body = example.get('body');
  const start = body.parts.at(-1)?.end ?? body.start;
  const tail = example.source.slice({ start, end: body.end - 1 });
  const found = OUTPUT.exec(tail);
  if (!found) return undefined;
  const text = tail
    .slice(found.index + found[0].length)
    .replace(/(\s|^\s*\/\/|\*\/)+/gm, ' ')
    .trim();
  return { text, ...example.source.span({ start: start + found.index, end: body.end - 1 }) };
}

export function withOutputCheck(body: Steps, node: Node): Steps {
  const output = node.get('name').text.startsWith('Example') && node.child('body') ? outputOf(node) : undefined;
  if (!output) return body;
  const subject = call(nameExpr('printed', node.line), [{ kind: 'function', parameters: [], body, line: node.line }]);
  const expected = literal('string', output.text, output.line);
  return [checkStep({ kind: 'exact', subject, expected }, output, `// Output: ${output.text}`)];
}

/**
 * `TestMain` checks that the package's tests pass, by running them. It undoes that where it drops their status:
 *   m.Run();  os.Exit(0)
 */
export function withStatusCheck(body: Steps, node: Node): Steps {
  const [parameter] = node.get('name').text === 'TestMain' ? fieldsOf(node.get('parameters')) : [];
  const block = node.child('body');
  if (!parameter?.type.text.endsWith('.M') || !block) return body;
  const use = block.find('identifier').find(({ text }) => text === parameter.name);
  const { span } = use ?? node.get('name');
  const check = checkStep({ kind: 'unknown', subject: nameExpr('status', span.line) }, span, `${parameter.name}.Run()`);
  if (!use) return [...body, { kind: 'return', value: null, ...span }, check];
  const isDropped = new RegExp(`^\\s*(_ = )?${parameter.name}\\.Run\\(\\)[^]*\\bos\\.Exit\\(0\\)`, 'm').test(
    block.text,
  );
  const handlers = [{ catchesFailures: true, types: [], targets: [], body: [], ...span }];
  const step: Step = isDropped ? { kind: 'try', body: [check], handlers, otherwise: [], last: [], ...span } : check;
  const at = Math.max(
    0,
    body.findIndex(({ endLine }) => endLine >= span.line),
  );
  return body.toSpliced(at, 0, step);
}
