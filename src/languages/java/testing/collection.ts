// Which methods JUnit and TestNG run.
import type { Node } from '../../tree-sitter/node.js';
import type { JavaFile } from '../outline/file.js';
import { annotationNamed, annotationsOf, hasModifier, parametersOf } from '../syntax/nodes.js';

/** A project's own annotations for tests mostly end in `Test` too. */
const TEST = /^((?!Before|After)\w*Test|TestFactory|TestTemplate|Theory|Property)$/;
const HOOK = /^(Before|After)(Each|All|Class|Method|Test|Suite|Groups)?$/;

/** Annotations that become tests, hooks, markers and tables, or only label them. */
export const READ_ANNOTATIONS =
  /^((Parameterized)?Test|(Before|After)\w*|Nested|DisplayName|Order|Ignore|(Disabled|Enabled)\w*|(Value|Csv|Method|Enum|Null|Empty|NullAndEmpty)Source)$/;

/** `types` are those around the method, nearest first. */
export function isTest(method: Node, [type]: readonly Node[], file: JavaFile): boolean {
  if (!file.options.testCode || !type || method.type !== 'method_declaration' || !method.child('body')) return false;
  if (annotationNamed(method, TEST)) return true;
  if (!hasModifier(method, 'public') || hasModifier(method, 'static') || method.get('type').text !== 'void')
    return false;
  // TestNG's annotation on a class stands for each of its public methods.
  if (annotationNamed(type, /^Test$/)) return annotationsOf(method).length === 0;
  const base = type.child('superclass')?.text ?? '';
  const usesAnnotations = file.imports.some(
    ({ module, name }) => /^org\.(junit|testng)/.test(module) && /Test$|^null$/.test(`${name}`),
  );
  const isJUnit3 = /\bTestCase$/.test(base) ? !annotationNamed(type, /^RunWith$/) : /Test/.test(base);
  return (
    isJUnit3 && !usesAnnotations && method.get('name').text.startsWith('test') && parametersOf(method).length === 0
  );
}

export function isHook(method: Node): boolean {
  return annotationNamed(method, HOOK) !== undefined || /^(setUp|tearDown)$/.test(method.get('name').text);
}

/** JUnit 5 passes over these without a word. */
export function isUncollected(test: Node, types: readonly Node[], file: JavaFile): boolean {
  if (!file.importsFrom('org.junit.jupiter')) return false;
  const returnsValue =
    test.get('type').text !== 'void' && annotationNamed(test, /^(Parameterized)?Test$/) !== undefined;
  // An inner class needs `@Nested`, which another annotation may carry.
  const isHiddenInner = (type: Node): boolean =>
    type.type === 'class_declaration' &&
    !hasModifier(type, 'static') &&
    !hasModifier(type, 'abstract') &&
    annotationsOf(type).every(({ text }) => /^@(DisplayName|Tag)\b/.test(text));
  return (
    hasModifier(test, 'private') ||
    hasModifier(test, 'static') ||
    returnsValue ||
    types.slice(0, -1).some(isHiddenInner)
  );
}
