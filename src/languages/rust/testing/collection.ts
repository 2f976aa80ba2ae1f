import type { Node } from '../../tree-sitter/node.js';
import type { Place } from '../outline/place.js';
import { type Attribute, attributesOf } from '../syntax/attributes.js';
import { macroName } from '../syntax/macros.js';

const MAKES_TEST = /^(\w+_)?test$|^(rstest|test_case|test_matrix|quickcheck|proptest)$/;
const DESCRIBES_TEST = /^(cfg|cfg_attr|ignore|should_panic|case|fixture|once|timeout|serial|awt|trace|bench)$/;

function makesTest({ name, tokens }: Attribute): boolean {
  return MAKES_TEST.test(name) || (name === 'cfg_attr' && /,\s*(\w+::)*(\w+_)?test\s*[()]/.test(tokens?.text ?? ''));
}

export const isTest = (item: Node): boolean => item.type === 'function_item' && attributesOf(item).some(makesTest);

export const isHarnessAttribute = (attribute: Attribute): boolean =>
  makesTest(attribute) || DESCRIBES_TEST.test(attribute.name);

/** A macro that writes a test for each use, as its rules or its name show:  parses!(empty, "", None); */
export function makesTests(invocation: Node, { file, testCode }: Place): boolean {
  if (!testCode) return false;
  const name = macroName(invocation).slice(0, -1);
  const rules = new RegExp(`^([ \\t]*)macro_rules! ${name.replace(/\W/g, '')}\\b[\\s\\S]*?^\\1[})]`, 'm').exec(
    file.source.text,
  )?.[0];
  return rules ? /#\[[\w:]*test\b/.test(rules) : /^(test|\w+_test)$/.test(name);
}
