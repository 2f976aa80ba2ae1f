import { afterAll, describe, expect, test, vi } from 'vitest';
import { pullRequest } from '../support/repository.js';

// A made-up language in TypeScript's syntax: a folder is one namespace, tests stand beside code, `/* extension */`
// adds to a class, `/* structural */` is an interface, and a method may be overloaded.
vi.doMock('../../src/languages/index.js', async (original) => {
  const real = await original<typeof import('../../src/languages/index.js')>();
  const { javascript } = await import('../../src/languages/javascript/entry.js');
  const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));
  const mark = (definition, text) => {
    const { kind, owner, detail } = definition;
    const before = text.slice(0, definition.start).trimEnd();
    definition.testCode = kind === 'suite';
    definition.extension = kind === 'class' && before.endsWith('/* extension */');
    definition.opensScope = kind === 'class';
    if (kind === 'function' && owner?.kind === 'class') definition.signature = `(${detail().parameters.length})`;
    if (before.endsWith('/* structural */'))
      definition.detail = () => ({ ...detail(), traits: new Set(['structural']) });
  };
  const toy = {
    name: 'toy',
    extensions: ['.toy'],
    conventions: { extensions: ['.toy'], paths: {} },
    vocabulary: javascript.vocabulary,
    inlineTestsHint: /\bdescribe\(/,
    load: async () => {
      const host = await javascript.load(0);
      return {
        ...host,
        parse: (path, text, options) => {
          const facts = host.parse(`${path}.ts`, text, { ...options, testCode: true });
          for (const definition of facts.definitions) mark(Object.assign(definition, { path }), text);
          return { ...facts, path, exports: () => null };
        },
        resolveModule: (path) => ({ kind: 'internal', path }),
        namespaces: {
          moduleOf: folderOf,
          filesOf: (folder, tree) => tree.paths.filter((path) => folderOf(path) === folder),
        },
      };
    },
  };
  return { LANGUAGES: [toy], CONVENTIONS: [...real.CONVENTIONS, toy.conventions] };
});

// Test files share their modules, so this one loads its own and leaves none behind.
vi.resetModules();
const { runFromSource } = await import('../support/in-process.js');
afterAll(() => {
  vi.doUnmock('../../src/languages/index.js');
  vi.resetModules();
});

/** Checks a change from `files(1)` to `files(2)`. */
async function check(files: (version: number) => Record<string, string>) {
  const { dir } = pullRequest(files(1), files(2));
  const report = JSON.parse(
    (await runFromSource(['check', '--base', 'main', '--format', 'json'], { cwd: dir })).stdout,
  );
  return {
    report,
    rules: report.findings.map((finding) => finding.rule_id),
    reach: report.change_units.map((unit) => `${unit.symbol} ${unit.reach.state}`),
  };
}

const suite = (body: string, marker = '') =>
  `describe('tests', () => {\n  it${marker}('works', () => {\n    ${body};\n  });\n});\n`;
const tax = (rate: number) => `function tax(net) {\n  return net * ${rate};\n}\n`;

describe('tests in a production file', () => {
  test('reach the code beside them, and are no test change while they stay as they are', async () => {
    const { report, rules, reach } = await check((n) => ({ 'shop/tax.toy': tax(n) + suite('expect(tax(0)).toBe(0)') }));
    expect([reach, rules, report.files[0].class]).toEqual([['tax reached'], ['PTG001'], 'production']);
  });

  test('count as a test change', async () => {
    const { rules } = await check((n) => ({ 'shop/tax.toy': tax(n) + suite(`expect(tax(1)).toBe(${n})`) }));
    expect(rules).toEqual([]);
  });

  test('are seen to be switched off', async () => {
    const { rules } = await check((n) => ({
      'shop/tax.toy': tax(1) + suite('expect(tax(1)).toBe(1)', n > 1 ? '.skip' : ''),
    }));
    expect(rules).toEqual(['PTG004']);
  });

  test('have helpers whose edits change no behaviour', async () => {
    const { reach, rules } = await check((n) => ({
      'shop/tax.toy': `${tax(1)}describe('tests', () => {\n  function net() {\n    return ${n};\n  }\n  it('works', () => expect(tax(net())).toBe(net()));\n});\n`,
    }));
    expect([reach, rules]).toEqual([[], []]);
  });
});

describe('qualified names', () => {
  test('resolve among the files of a module and through its import, and not to a namesake elsewhere', async () => {
    const { reach } = await check((n) => ({
      'depot/tax.toy': tax(n),
      'shop/tax.toy': tax(n),
      'shop/total.toy': 'function total(net) {\n  return net + tax(net);\n}\n',
      'web/page.toy': `import * as shop from 'shop';\n${suite('expect(shop.total(0)).toBe(0)')}`,
    }));
    expect(reach).toEqual(['tax not-reached', 'tax reached']);
  });

  const methods = (n: number) =>
    `/* extension */\nclass Cart {\n  total() {\n    return ${n};\n  }\n  weight() {\n    return ${n};\n  }\n}\n`;

  test('find a method that is defined away from its type', async () => {
    const { reach } = await check((n) => ({
      'shop/cart.toy': `class Cart {}\n${suite('expect(new Cart().total()).toBe(1)')}`,
      'shop/sums.toy': methods(n),
    }));
    expect(reach).toEqual(['Cart.total reached', 'Cart.weight not-reached']);
  });

  test.each([
    ['/* structural */', 'class Cart {}', 'reached'],
    ['', 'class Cart {}\n/* extension */\nclass Cart extends Priced {}', 'reached'],
    ['', 'class Cart {}', 'unknown'],
  ])('follow a call through an interface: %j %j is %s', async (mark, cart, state) => {
    const { reach } = await check((n) => ({
      'shop/cart.toy': `${cart}\n`,
      'shop/pay.toy': `${mark}\nclass Priced {\n  total() {}\n}\nfunction pay(item: Priced) {\n  return item.total();\n}\n${suite('expect(pay(new Cart())).toBe(1)')}`,
      'shop/sums.toy': methods(n),
    }));
    expect(reach[0]).toBe(`Cart.total ${state}`);
  });

  test('tell overloads apart, also where a member is called by its plain name', async () => {
    const { reach } = await check((n) => ({
      'shop/fees.toy': `class Fees {\n  fee(a) {\n    return a + ${n};\n  }\n  fee(a, b) {\n    return b + ${n};\n  }\n  least() {\n    return fee(0);\n  }\n}\n${suite('expect(new Fees().least()).toBe(1)')}`,
    }));
    expect(reach).toEqual(['Fees.fee reached', 'Fees.fee not-reached']);
  });
});
