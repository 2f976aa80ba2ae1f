import type { Trait } from '../../../model/facts.js';
import type { Node } from '../../tree-sitter/node.js';
import { fieldsOf } from '../syntax/nodes.js';
import { outputOf } from '../testing/entry-points.js';
import type { Module } from './module.js';

/** The methods that a suite runs around its tests. */
export const HOOK = /\b((Set[uU]p|TearDown)(Sub)?(Test|Suite)|(Before|After)Test)\b/;

/** `Testify` is no test: what follows the prefix may not be a small letter. */
const startsAs = (prefix: string, name: string): boolean => new RegExp(`^${prefix}(?!\\p{Ll})`, 'u').test(name);

export function isTest(node: Node, module: Module): boolean {
  if (!module.options.testCode || !node.child('body')) return false;
  const name = node.get('name').text;
  const types = fieldsOf(node.get('parameters')).map(({ type }) => type.text.replace(/\w+\./, ''));
  if (node.child('receiver')) return name.startsWith('Test') && !node.child('result') && /^(\*C)?$/.test(types.join());
  if (!module.path.endsWith('_test.go')) return false;
  if (startsAs('Example', name)) return outputOf(node) !== undefined;
  return (startsAs('Test', name) && types.join() === '*T') || (startsAs('Fuzz', name) && types.join() === '*F');
}

export function functionTraits(node: Node): Trait[] {
  const name = node.get('name').text;
  const body = node.child('body');
  if (!body) return ['declaration'];
  const isStub = body.parts.every(({ text }) => /^(return$|panic\("(not |un)implemented)/i.test(text));
  const traits: Trait[] = isStub ? ['stub'] : [];
  if (node.child('receiver')) return HOOK.test(name) ? [...traits, 'hook'] : traits;
  if (name === 'main') return [...traits, 'entry', 'main-guard'];
  const isExportedToC = node.source.text.slice(Math.max(0, node.start - 200), node.start).includes(`//export ${name}`);
  return name === 'init' || name === 'TestMain' || isExportedToC ? [...traits, 'entry'] : traits;
}
