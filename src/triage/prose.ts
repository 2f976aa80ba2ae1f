import { flattened } from '../model/words.js';

/** What GitHub shows of a Markdown text. */
export function visibleText(markdown: string): string {
  return markdown.replace(/<!--[\s\S]*?(-->|$)/g, '').trim();
}

export function withoutCodeBlocks(markdown: string): string {
  return markdown.replace(/(```|~~~)[\s\S]*?(\1|$)/g, ' ');
}

/** The visible lines that are not empty, with their white space evened out. */
export function visibleLines(markdown: string): string[] {
  return visibleText(markdown).split('\n').map(flattened).filter(Boolean);
}
