import { language } from '../../../src/languages/javascript/language.js';
import { symbolOf } from '../../../src/model/facts.js';
import { printSteps } from '../../../src/model/print.js';

export function treeOf(files = {}) {
  return {
    paths: Object.keys(files).sort(),
    has: (path) => path in files,
    links: () => new Map(),
    blobId: (path) => files[path],
    bytes: (path) => (path in files ? Buffer.from(files[path]) : undefined),
    text: (path) => files[path],
    preload: () => undefined,
  };
}

/** A path with `.test.` in it is test code. */
export function parse(text, path = 'src/a.tsx', files = {}) {
  return language.parse(path, text, { testCode: path.includes('.test.'), assertionFunctions: [], tree: treeOf(files) });
}

export const parseTests = (text) => parse(text, 'src/a.test.tsx');

/** Each definition as its kind, symbol and traits. */
export function outline(facts) {
  return facts.definitions.map((each) =>
    [each.kind, symbolOf(each), ...each.detail().traits].filter(Boolean).join(' '),
  );
}

export const lastTest = (text) => parseTests(text).definitions.findLast(({ kind }) => kind === 'test');

/** The steps of a test with this body. */
export const testSteps = (body, header = '') =>
  lastTest(`${header}\nit('works', async () => {\n${body}\n})`).detail().body;

export const printedTest = (body, header) => printSteps(testSteps(body, header));
