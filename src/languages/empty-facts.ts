import type { Detail, FileFacts } from '../model/facts.js';

export const NO_DETAIL: Detail = {
  traits: new Set(),
  parameters: [],
  decorators: [],
  bases: [],
  types: [],
  body: [],
  markers: [],
  tables: [],
  fixtures: [],
};

/** The facts of a file that could not be parsed. */
export function unparsed(path: string, text: string, problem: string): FileFacts {
  const none = (): never[] => [];
  return { path, text, problem, definitions: [], imports: none, exports: none, markers: none, comments: none };
}
