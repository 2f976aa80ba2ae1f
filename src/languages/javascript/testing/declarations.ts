import type * as t from '@babel/types';
import { bare, isCall, isFunctionValue, isText, type Node, withoutCasts } from '../syntax/nodes.js';
import type { Scope } from '../syntax/scope.js';
import { type Chain, type Link, resolveChain } from './chain.js';

/** A call that declares a test, a suite or a hook. */
export interface Declaration {
  readonly kind: 'test' | 'suite' | 'hook';
  readonly node: Node;
  /** Such as `it`, `xit` or `beforeEach`, then the modifiers. The last link's last call is the declaration itself. */
  readonly links: readonly Link[];
  readonly title: Node | undefined;
  readonly callback: Node | undefined;
  readonly options: t.ObjectExpression | undefined;
}

const HOOK = /^(before|after|around)(Each|All)$/;
const SUITE = /^(describe|suite)$/;
/** Names that mean a test only where the runner provides them. */
const RUNNER_NAMES: readonly [RegExp, Declaration['kind']][] = [
  [/^(xit|xtest|fit|specify|xspecify)$/, 'test'],
  [/^(xdescribe|fdescribe|context|xcontext)$/, 'suite'],
  [/^(before|after|setup|teardown|suiteSetup|suiteTeardown)$/, 'hook'],
];
const NO_DECLARATION = /^(use|step|configure|setTimeout|slow|info|scoped|override|expect|mock|run|bind|call|apply)$/;
/** Members of a test function whose own members declare nothing either. */
const TOOLBOX = /^(step|expect|mock)$/;
const TAKES_ARGUMENTS = /^(each|for|skipIf|runIf|if|todoIf|prop|extend)$/;
/** A project's own form, such as `itIf(condition)(title, body)`. */
const WRAPPER = /^(it|test|describe)(?=_\w|[A-Z])/;
export const RUNTIME_MARK = /^(skip|fixme|fail|todo)$/;

export function declarationOf(expression: Node, scope: Scope): Declaration | undefined {
  const node = bare(expression);
  if (!isCall(node)) return undefined;
  const chain = resolveChain(node, scope);
  const kind = kindOf(chain);
  const last = chain.links.at(-1);
  if (!kind && last && chain.links.length === 1) return wrappedDeclaration(node, last);
  if (!kind || !last || last.calls.length !== (TAKES_ARGUMENTS.test(last.name) ? 2 : 1)) return undefined;

  const args = node.arguments.map(withoutCasts);
  const options = args.find((argument) => argument.type === 'ObjectExpression');
  const [first, ...later] = args.filter((argument) => argument !== options);
  const found = { kind, node, links: chain.links, options };
  if (kind === 'hook') {
    const callback = args.find(isFunctionValue) ?? first;
    const isLookAlike = /^(setup|teardown)$/.test(last.name) && !isFunctionValue(callback);
    return callback && !isLookAlike ? { ...found, title: undefined, callback } : undefined;
  }
  const callback = later.find(isFunctionValue) ?? later.find((each) => !isText(each) && each.type !== 'NumericLiteral');
  // Playwright's `test.skip(condition, reason)` declares nothing.
  const isMark = RUNTIME_MARK.test(last.name) && !isText(first) && !isFunctionValue(callback);
  if (!first || isMark) return undefined;
  if (isFunctionValue(first)) return isProvided(chain) ? { ...found, title: undefined, callback: first } : undefined;
  const isUsual = /^(test|it|describe)$/.test(chain.links[0]?.name ?? '');
  if (!callback)
    return isText(first) && (isProvided(chain) || (isUsual && chain.links.length > 1))
      ? { ...found, title: first, callback }
      : undefined;
  const isSure =
    isProvided(chain) || (isFunctionValue(callback) && (isUsual || isText(first))) || (isUsual && isText(first));
  return isSure ? { ...found, title: first, callback } : undefined;
}

export function isWrapper({ name, calls }: Link): boolean {
  return calls.length > 1 && WRAPPER.test(name);
}

function wrappedDeclaration(node: Node, link: Link): Declaration | undefined {
  const [title, callback] = link.calls.at(-1)?.args.map(withoutCasts) ?? [];
  if (!isWrapper(link) || !isText(title) || !isFunctionValue(callback)) return undefined;
  return {
    kind: link.name.startsWith('describe') ? 'suite' : 'test',
    node,
    links: [link],
    title,
    callback,
    options: undefined,
  };
}

function isProvided({ origin }: Chain): boolean {
  return origin === 'global' || origin === 'library' || origin === 'context';
}

function kindOf(chain: Chain): Declaration['kind'] | undefined {
  const names = chain.links.map(({ name }) => name);
  const [root = '', ...modifiers] = names;
  if (chain.origin === 'helper') return undefined;

  if (NO_DECLARATION.test(names.at(-1) ?? '') || modifiers.some((name) => TOOLBOX.test(name))) return undefined;
  if (chain.origin === 'context') return root === 'test' ? 'test' : undefined;
  if (HOOK.test(root)) return 'hook';
  if (SUITE.test(root)) return 'suite';
  if (/^(test|it)$/.test(root) || (chain.origin !== 'global' && /^[a-z]\w*Test$/.test(root))) {
    if (modifiers.some((name) => HOOK.test(name) || /^(before|after)$/.test(name))) return 'hook';
    return modifiers.some((name) => SUITE.test(name)) ? 'suite' : 'test';
  }
  return isProvided(chain) ? RUNNER_NAMES.find(([pattern]) => pattern.test(root))?.[1] : undefined;
}
