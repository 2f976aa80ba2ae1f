import { loadedValue } from '../outline/imports.js';
import { bare, isCall, isFunction, isMember, memberName, type Node, nameOf, withoutCasts } from '../syntax/nodes.js';
import { type Scope, scopeDeclaring } from '../syntax/scope.js';

export interface Call {
  readonly node: Node;
  readonly args: readonly Node[];
}

/** One name of a chain such as `it.each(rows)(title, run)`, with the calls that follow it. */
export interface Link {
  readonly name: string;
  readonly node: Node;
  readonly calls: readonly Call[];
}

export type Origin =
  | 'global'
  /** A test library. The chain starts with the library's own name for the thing. */
  | 'library'
  /** Any other module. */
  | 'import'
  /** A member of a test's context. */
  | 'context'
  /** A function of this file. */
  | 'helper'
  /** Any other value. */
  | 'value';

export interface Chain {
  readonly origin: Origin;
  readonly module: string;
  readonly links: readonly Link[];
}

const MAX_LINKS = 60;
const MAX_ALIASES = 8;

const LIBRARIES =
  /^((node:)?assert(\/strict)?|(node|bun):test|vitest(\/.*)?|vite-plus\/test|@(jest\/globals|playwright\/.*|testing-library\/.*|std\/.*|effect\/vitest|fast-check\/(vitest|jest)|rstest\/core)|playwright\/test|mocha|chai|sinon|expect|expect-type|tsd|power-assert|should|ava|tape?|uvu(\/assert)?)$/;
/** Objects that only hold a library's functions. */
const HOLDERS = /^(chai|Deno|QUnit|globalThis|global|window)$/;
const AVA_ASSERTION = /^(is|not|true|false|truthy|falsy|deepEqual|like|regex|throws(Async)?)$/;
const CONTEXT_MEMBERS = /^(assert|expect|mock)$/;
const TEST_FUNCTIONS = /^[xf]?(test|it|describe)$|^suite$/;

/** Takes a chain apart, and renames its start to what it was imported or aliased from. */
export function resolveChain(node: Node, scope: Scope, aliases = 0): Chain {
  const links = linksOf(node);
  const [root, ...rest] = links;
  if (!root) return { origin: 'value', module: '', links };
  const name = nameOf(root.node);
  const declaring = name === undefined ? null : scopeDeclaring(name, scope);
  const imported = name === undefined ? loadedValue(root.node) : declaring ? undefined : scope.source.importOf(name);
  if (imported) return importedChain(imported.module, imported.name, root, rest);
  if (name !== undefined && !declaring) return { origin: 'global', module: '', links: withoutHolder(links) };

  const value = name === undefined ? root.node : declaring?.declared.get(name);
  const outer = name !== undefined && !value && declaring?.parent ? scopeDeclaring(name, declaring.parent) : null;
  const inContext =
    declaring?.testContext === name ||
    // A helper may hand the context to a callback under the same name.
    (outer?.testContext === root.name && AVA_ASSERTION.test(rest[0]?.name ?? '')) ||
    (!value && CONTEXT_MEMBERS.test(rest[0]?.name ?? '') && /^(t|ctx|context)$/.test(root.name));
  if (name !== undefined && inContext && root.calls.length === 0) return { origin: 'context', module: '', links: rest };
  const alias = value && aliases < MAX_ALIASES ? aliasedChain(value, declaring ?? scope, aliases + 1) : undefined;
  const last = alias?.links.at(-1);
  if (!alias || !last) return { origin: isFunction(value) ? 'helper' : 'value', module: '', links };
  const joined = { ...last, calls: [...last.calls, ...root.calls] };
  return { ...alias, links: [...alias.links.slice(0, -1), joined, ...rest] };
}

export const argumentsOf = (link: Link | undefined): readonly Node[] => link?.calls[0]?.args ?? [];
export const isCalled = (link: Link | undefined): boolean => (link?.calls.length ?? 0) > 0;

/** The expression up to and including the link's calls. */
export const nodeThrough = (link: Link): Node => link.calls.at(-1)?.node ?? link.node;

function linksOf(outermost: Node): Link[] {
  const links: Link[] = [];
  let calls: Call[] = [];
  let node = bare(outermost);
  while (links.length < MAX_LINKS) {
    if (isCall(node) && !loadedValue(node)) {
      calls.unshift({ node, args: node.arguments });
      node = withoutCasts(node.callee);
    } else if (node.type === 'TaggedTemplateExpression') {
      calls.unshift({ node, args: [node.quasi] });
      node = withoutCasts(node.tag);
    } else if (isMember(node)) {
      links.unshift({ name: memberName(node) ?? '', node, calls });
      calls = [];
      node = withoutCasts(node.object);
    } else break;
  }
  return [{ name: node.type === 'ThisExpression' ? 'this' : (nameOf(node) ?? ''), node, calls }, ...links];
}

function withoutHolder(links: readonly Link[]): readonly Link[] {
  return links.length > 1 && HOLDERS.test(links[0]?.name ?? '') && !isCalled(links[0]) ? links.slice(1) : links;
}

function importedChain(module: string, name: string | null, root: Link, rest: readonly Link[]): Chain {
  const whole = name === null || name === 'default';
  if (!LIBRARIES.test(module)) return { origin: 'import', module, links: [whole ? root : { ...root, name }, ...rest] };
  const own = /assert|sinon|should|^expect$/.exec(module)?.[0];
  const named = whole ? [] : [{ ...root, name }];
  // These modules are one object, whose members may also be imported one by one.
  if (own && name !== own) {
    const object = { name: own, node: root.node, calls: whole ? root.calls : [] };
    return { origin: 'library', module, links: [object, ...named, ...rest] };
  }
  if (!whole) return { origin: 'library', module, links: [...named, ...rest] };
  const isRunner = /^(node:test|ava|tape?|@playwright\/test)$/.test(module);
  const callsItself =
    isRunner && (isCalled(root) || !/^(test|it|describe|suite|mock|expect)$/.test(rest[0]?.name ?? ''));
  return { origin: 'library', module, links: callsItself ? [{ ...root, name: 'test' }, ...rest] : rest };
}

/** What `const run = it.skipIf(slow)` or `const expect = chai.expect` stands for. */
function aliasedChain(value: Node, scope: Scope, aliases: number): Chain | undefined {
  if (value.type === 'ConditionalExpression')
    return chosenChain(value.test, [value.consequent, value.alternate], scope, aliases);
  if (!isCall(value) && !isMember(value) && value.type !== 'Identifier') return undefined;
  const chain = resolveChain(value, scope, aliases);
  const [first, second] = chain.links;
  if (!first || chain.origin === 'helper') return undefined;
  if (first.name === 'sinon' && second?.name === 'createSandbox') return { ...chain, links: [first] };
  if (first.name === 'expect' && second?.name === 'configure') return { ...chain, links: [first] };
  if (/^expect(TypeOf)?$/.test(first.name) && isCalled(first) && !second) return chain;
  if (TEST_FUNCTIONS.test(first.name)) return !isCalled(first) && chain.origin !== 'value' ? chain : undefined;
  return /^(expect|assert|vi|jest|sinon)$/.test(first.name) && !chain.links.some(isCalled) ? chain : undefined;
}

/** `ready ? it : it.skip` is `it.runIf(ready)`. */
function chosenChain(condition: Node, options: readonly Node[], scope: Scope, aliases: number): Chain | undefined {
  const chains = options.map((option) => aliasedChain(bare(option), scope, aliases));
  const skips = chains.map((chain) => !chain || chain.links.some(({ name }) => /^(skip|todo|x.*)$/.test(name)));
  // `row.only ? it.only : it` focuses nothing until a row asks for it.
  const unfocused = chains.find((chain, index) => !skips[index] && !chain?.links.some(({ name }) => name === 'only'));
  const running = unfocused ?? chains[skips.indexOf(false)];
  if (!running || !skips.includes(true)) return running;
  const guard = {
    name: skips[0] ? 'skipIf' : 'runIf',
    node: condition,
    calls: [{ node: condition, args: [condition] }],
  };
  return { ...running, links: [...running.links, guard] };
}
