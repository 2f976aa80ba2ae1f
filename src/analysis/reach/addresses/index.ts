import { type AddressUse, COMPUTED } from '../../../model/addresses.js';
import type { Expr } from '../../../model/code.js';
import { memoize } from '../../../model/collections.js';
import type { Definition } from '../../../model/facts.js';
import { visitSteps } from '../../../model/walk.js';
import { isSource } from '../../classify.js';
import { onlyValueGiven } from '../../symbols/given.js';
import { definitionsIn } from '../../symbols/modules.js';
import type { Graph } from '../graph.js';
import type { SearchStep } from '../users.js';
import { type Address, Registry } from './registry.js';
import { keywordOf, mayTake, routeNameIn, spell, takes } from './spelling.js';

/** In a larger suite, not every request is read to show that none asks for an address. */
const MAX_CLIENT_FILES = 80;

/** A use of an address, spelt out. */
type Asked =
  | { readonly kind: 'route'; readonly method: string | null; readonly url: string }
  | { readonly kind: 'command'; readonly programs: readonly Definition[]; readonly words: readonly string[] };

/** Joins the definitions that are registered under an address to the test code that asks for it. */
export class Addresses {
  private readonly registry: Registry;

  constructor(private readonly graph: Graph) {
    this.registry = new Registry(graph);
  }

  /** The test code that asks for a definition. `uses` are those of the definition in production code. */
  *clientsOf(
    definition: Definition,
    uses: readonly SearchStep[],
    within: (path: string) => boolean,
  ): Generator<SearchStep> {
    const { corpus, project, meter } = this.graph;
    if (!project.languageOf(definition.path)?.addressing) return;
    for (const address of this.registry.addressesOf(definition, uses)) {
      const files = keywordOf(address.path) || address.kind === 'command' ? [] : corpus.files(definition.path, 'test');
      for (const file of this.filesHolding(address, corpus.readInTurn(files.slice(0, MAX_CLIENT_FILES)))) {
        for (const user of within(file) ? this.clientsIn(file) : []) {
          meter.examine(user);
          const fits = this.askedBy(user).map((asked) => this.fitOf(asked, address));
          const certain = fits.includes('certain');
          yield certain || fits.includes('possible')
            ? { kind: 'use', user, certain, references: [], byAddress: true }
            : { kind: 'nothing' };
        }
      }
    }
  }

  /** Whether all its decorators register it under an address. */
  isOnlyAddressed(definition: Definition): boolean {
    const { length } = definition.detail().decorators;
    return length > 0 && this.registry.decoratorsOf(definition).length === length;
  }

  /** Whether the suite is seen to ask for addresses, and nothing in it can ask for one of this definition's. */
  readonly isNeverAskedFor = memoize((definition: Definition): boolean => {
    if (definition.kind !== 'function' || !this.isOnlyAddressed(definition)) return false;
    const addresses = this.registry.addressesOf(definition, []);
    const isUnwritten = (address: Address): boolean =>
      (address.kind === 'route' ? keywordOf(address.path) !== undefined : address.groups.length > 0) &&
      !address.names.some((name) => name.includes(COMPUTED)) &&
      !this.isWrittenElsewhere(address, definition);
    if (!addresses.every(isUnwritten)) return false;
    const all = this.allAskedIn(this.graph.corpus.files(definition.path, 'test'));
    const mayAsk = (asked: Asked, { path }: Address): boolean =>
      asked.kind === 'route'
        ? takes(path, asked.url) || mayTake(path, asked.url)
        : !asked.words.length || asked.words.some((word) => word.includes(COMPUTED));
    return addresses.every((address) => {
      const ofKind = all.filter(({ kind }) => kind === address.kind);
      return ofKind.length > 0 && !ofKind.some((asked) => mayAsk(asked, address));
    });
  });

  readonly askedBy = memoize((user: Definition): Asked[] => {
    const { project, resolver } = this.graph;
    const addressing = project.languageOf(user.path)?.addressing;
    const found: Asked[] = [];
    if (!addressing?.useHint.test(user.text)) return found;
    visitSteps(user.detail().body, {
      expr: (expr) => {
        const use = expr.kind === 'call' && addressing.useOf(expr, (part) => spell(part, user, resolver));
        if (use) found.push(this.spellOut(use, user));
      },
    });
    return found;
  });

  private spellOut(use: AddressUse, scope: Definition): Asked {
    const { resolver } = this.graph;
    if (use.kind === 'route') return { ...use, url: spell(use.url, scope, resolver) };
    const wordsIn = (expr: Expr): string[] => {
      const given = onlyValueGiven({ expr, scope }, resolver);
      return given?.expr.kind === 'list'
        ? given.expr.items.map((item) => spell(item, given.scope, resolver))
        : spell(expr, scope, resolver).split(' ');
    };
    const programs = definitionsIn(resolver.resolve(use.program, scope));
    return { kind: 'command', programs, words: use.words.flatMap(wordsIn) };
  }

  private fitOf(asked: Asked, address: Address): 'certain' | 'possible' | 'other' {
    const { kind, names, groups, methods, file, path } = address;
    if (asked.kind !== kind) return 'other';
    if (asked.kind === 'command') {
      if (!names.some((name) => asked.words.includes(name))) return 'other';
      const isEntered = (group: Definition): boolean =>
        asked.programs.includes(group) ||
        [group.name, ...this.registry.addressesOf(group, []).flatMap((outer) => outer.names)].some((name) =>
          asked.words.includes(name),
        );
      return groups.every(isEntered) ? 'certain' : 'possible';
    }
    const method = asked.method === 'head' ? 'get' : asked.method;
    if (method && methods && !methods.includes(method) && !methods.includes(COMPUTED)) return 'other';
    const [name, namespace] = routeNameIn(asked.url)?.split(/[:.]/).reverse() ?? [];
    if (name === undefined) return takes(path, asked.url) ? 'certain' : 'other';
    if (!names.includes(name)) return 'other';
    // Many applications have an `index`, and each has it in a namespace of its own.
    const isTelling = !namespace || /[_-]/.test(name) || file.split('/').includes(namespace);
    return isTelling || this.graph.corpus.mentions(file, namespace) ? 'certain' : 'possible';
  }

  private *filesHolding(address: Address, others: Iterable<string>): Generator<string> {
    for (const word of wordsOf(address)) yield* this.graph.corpus.mentioning(word, address.file, 'test');
    yield* others;
  }

  /** A helper that is not understood may send it, and other code may redirect to it. */
  private isWrittenElsewhere(address: Address, handler: Definition): boolean {
    const { corpus } = this.graph;
    return wordsOf(address).some((word) => {
      const [inTest] = corpus.mentioning(word, handler.path, 'test');
      const inText = new RegExp(`["'/.]${word.replace(/\W/g, '.')}["'/?]`);
      const isOther = (found: Definition): boolean => found !== handler && !this.isOwnPath(found, inText);
      return (
        inTest !== undefined ||
        [...corpus.mentioning(word, handler.path, 'code')].some((file) =>
          corpus.definitionsMatching(file, inText).some(isOther),
        )
      );
    });
  }

  /** Another route may have the same word in its path. */
  private isOwnPath({ text, line, nameLine }: Definition, inText: RegExp): boolean {
    const belowDecorators = text.split('\n').slice(nameLine - line);
    return nameLine > line && !inText.test(belowDecorators.join('\n'));
  }

  /** Empty where the suite may ask for more than can be read. */
  private readonly allAskedIn = memoize((files: readonly string[]): Asked[] => {
    const { corpus, project, escapes } = this.graph;
    const [first = ''] = files;
    const own = new Set(files);
    const isForeign = (path: string): boolean => !own.has(path) && isSource(path) && project.classOf(path) === 'test';
    const roams = (path: string): boolean =>
      Boolean(project.facts(path)?.problem) ||
      project.languageOf(path)?.addressing?.roamingHint.test(project.tree.text(path) ?? '') !== false;
    if (files.length > MAX_CLIENT_FILES || project.tree.paths.some(isForeign) || escapes.openEndedTest(first))
      return [];
    if ([...corpus.readInTurn(files)].some(roams)) return [];
    return files.flatMap(this.clientsIn).flatMap(this.askedBy);
  });

  private readonly clientsIn = memoize((path: string): Definition[] => {
    const hint = this.graph.project.languageOf(path)?.addressing?.useHint;
    return hint ? this.graph.corpus.definitionsMatching(path, hint) : [];
  });
}

/** Any code that writes the address holds one of these. */
function wordsOf({ path, names }: Address): string[] {
  return [...new Set([keywordOf(path) ?? [], names].flat())].filter((word) => !word.includes(COMPUTED));
}
