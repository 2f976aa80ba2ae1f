import { python } from '../../../src/languages/python/entry.js';
import { printExpr, printSteps } from '../../../src/model/print.js';
import { ownSteps } from '../../../src/model/walk.js';

export const language = await python.load(0);

export function treeOf(files = {}) {
  return {
    paths: Object.keys(files).sort(),
    has: (path) => Object.hasOwn(files, path),
    links: () => new Map(),
    blobId: (path) => files[path],
    bytes: (path) => Buffer.from(files[path]),
    text: (path) => files[path],
    preload: () => {},
  };
}

export function production(text) {
  return language.parse('shop/code.py', text, { testCode: false, assertionFunctions: [], tree: treeOf() });
}

export function testFile(text, { files = {}, assertionFunctions = [] } = {}) {
  return language.parse('tests/test_it.py', text, { testCode: true, assertionFunctions, tree: treeOf(files) });
}

export function detailOf(facts, name) {
  return facts.definitions.findLast((definition) => definition.name === name).detail();
}

const IMPORTS = `import contextlib, math, re, unittest, pytest
import numpy as np
from unittest import mock
from unittest.mock import ANY, Mock, patch
from shop import rates
`;

/** The steps of a test method with this body. */
export function stepsOf(body, { header = '', ...options } = {}) {
  const text = `${IMPORTS}${header}\nclass TestIt:\n    def test_it(self):\n${body.replace(/^/gm, '        ')}\n`;
  return detailOf(testFile(text, options), 'test_it').body;
}

export function printed(body, options) {
  return printSteps(stepsOf(body, options));
}

export function mocksIn(steps) {
  return ownSteps(steps)
    .filter((step) => step.kind === 'mock')
    .map(({ mock: { style, target, handle, callsThrough, replacement } }) => {
      const name =
        target.kind === 'path'
          ? [target.module, ...target.members].join('/')
          : `${printExpr(target.object)}.${target.name}`;
      const given = replacement.length ? `with ${replacement.map(printExpr)}` : '';
      return [style, name, handle && `as ${printExpr(handle)}`, given, callsThrough && 'through']
        .filter(Boolean)
        .join(' ');
    });
}
