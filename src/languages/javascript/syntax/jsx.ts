import type * as t from '@babel/types';
import { type Node, stringOf } from './nodes.js';

/** An element's children as they render: white space follows JSX's rules, and neighbouring texts are one. */
export function renderedChildren(element: t.JSXElement | t.JSXFragment): (Node | string)[] {
  const rendered: (Node | string)[] = [];
  for (const child of element.children) {
    const value = child.type === 'JSXExpressionContainer' ? child.expression : child;
    const text = value.type === 'JSXText' ? renderedText(value.value) : stringOf(value);
    if (text === '' || value.type === 'JSXEmptyExpression') continue;
    const last = rendered.at(-1);
    if (text !== undefined && typeof last === 'string') rendered[rendered.length - 1] = last + text;
    else rendered.push(text ?? value);
  }
  return rendered;
}

function renderedText(text: string): string {
  return text
    .replace(/[ \t\r\n]+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(/^\n|\n$/g, '')
    .replaceAll('\n', ' ');
}
