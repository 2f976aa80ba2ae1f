// Tells the parts of a component that only say how it looks.
import type * as t from '@babel/types';
import { contains, isCall, isFunction, type Node, nameOf, stringOf, walk } from '../syntax/nodes.js';

const STYLE_ATTRIBUTE = /^(class|classes|(\w+C|c)lassName|style|sx|data-test-?id)$/;
const JOINS_CLASSES = /^(cn|cx|clsx|class[Nn]ames|cva|twMerge|twJoin)$/;
const UTILITY_CLASS =
  /^([\w-]+:)*-?([mp][trblxy]?|[wh]|(min|max)-[wh]|bg|text|font|border|rounded|gap|flex|grid|items|justify|shadow)-\S+$/;
const CLASS_NAME = /^[\w:/.%#![\]-]+$/;

const isStyleAttribute = (node: Node): node is t.JSXAttribute =>
  node.type === 'JSXAttribute' && node.name.type === 'JSXIdentifier' && STYLE_ATTRIBUTE.test(node.name.name);

/** An attribute that styles its element, and neither decides nor computes anything. */
export function isFixedStyle(node: Node): boolean {
  const decides = (part: Node): boolean =>
    isFunction(part) || isCall(part) || /^(Conditional|Logical|Binary)Expression$/.test(part.type);
  return isStyleAttribute(node) && !contains(node, decides);
}

/** The strings in a node that name style classes, where it chooses or joins them. What they are compared with is none. */
export function classNamesIn(node: Node): Node[] {
  const found: Node[] = [];
  if (!isStyleAttribute(node) && !(isCall(node) && JOINS_CLASSES.test(nameOf(node.callee) ?? ''))) return found;
  walk(node, (part) => {
    if (stringOf(part) !== undefined || part.type === 'TemplateElement') found.push(part);
    const isOtherCall = isCall(part) && !JOINS_CLASSES.test(nameOf(part.callee) ?? '');
    return !isOtherCall && !/^(Binary|Member)Expression$/.test(part.type);
  });
  return found;
}

/** Such as `"w-full px-3 border"`, wherever it is kept. */
export function listsUtilityClasses(text: string): boolean {
  const names = text.length < 1000 ? text.trim().split(/\s+/) : [];
  return names.every((name) => CLASS_NAME.test(name)) && names.filter((name) => UTILITY_CLASS.test(name)).length > 1;
}
