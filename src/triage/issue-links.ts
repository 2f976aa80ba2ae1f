import { distinct } from '../model/collections.js';
import type { PullRequest } from '../model/options.js';
import { visibleText, withoutCodeBlocks } from './prose.js';

const CLOSING =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;

/** Whether the description closes any issue, and the numbers of those in this repository. */
export function closedIssues({ body, repository }: PullRequest): { readonly any: boolean; readonly own: number[] } {
  const links = [...withoutCodeBlocks(visibleText(body)).matchAll(CLOSING)];
  const here = repository?.toLowerCase();
  const own = links.filter(([, short, long]) => ((short ?? long)?.toLowerCase() ?? here) === here);
  return { any: links.length > 0, own: distinct(own.map(([, , , number]) => Number(number))) };
}
