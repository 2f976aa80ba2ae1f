import { append, once } from '../../../model/collections.js';
import type { ParseOptions } from '../../../model/language.js';
import { clausesOf, dottedText, undecorated } from '../syntax/nodes.js';
import { outline, type Part } from '../syntax/outline.js';
import type { Grammar, Parsed } from '../syntax/parse.js';
import { type Scan, scan } from '../syntax/scanner.js';
import type { Source } from '../syntax/source.js';
import { type PythonImport, readImports } from './imports.js';

const ALIAS = /^\w+\s*=\s*([A-Za-z_][\w.]*)$/;
const MAX_ALIAS_HOPS = 5;
/** What `from library import *` brings that matters here. */
const STARRED: Readonly<Record<string, RegExp>> = {
  pytest: /^(raises|warns|approx|mark|fixture|param|skip|xfail|fail)$/,
  unittest: /^(skip|skipIf|skipUnless|expectedFailure|SkipTest)$/,
  'unittest.mock': /^(patch|\w*Mock|ANY|create_autospec)$/,
  mock: /^(patch|\w*Mock|ANY|create_autospec)$/,
  hamcrest: /^assert_that$/,
  'nose.tools': /^(assert_\w+|eq_|ok_)$/,
  'numpy.testing': /^assert_/,
  typing: /^(cast|overload|final|TypeVar|Generic|Protocol|Union|Optional|Callable|Literal)$/,
};

/** One file: its outline, what its names stand for, and the syntax of each part on demand. */
export class Module {
  readonly path: string;
  readonly source: Source;
  readonly options: ParseOptions;
  readonly scan: Scan;
  readonly parts: readonly Part[];
  private readonly grammar: Grammar;
  private readonly parsed = new Map<number, Parsed>();
  private readonly byName = new Map<string, Part[]>();

  /** Throws a `SyntaxProblem`. */
  constructor(grammar: Grammar, path: string, source: Source, options: ParseOptions) {
    this.grammar = grammar;
    this.path = path;
    this.source = source;
    this.options = options;
    this.scan = scan(source.text);
    this.parts = outline(source, this.scan.lines);
    for (const part of this.parts) if (part.name) append(this.byName, key(part.owner, part.name), part);
  }

  readonly imports = once((): PythonImport[] => readImports(this.source, this.scan.lines));

  private readonly importsByName = once(
    () =>
      new Map(
        this.imports()
          .toReversed()
          .map((item) => [item.local, item]),
      ),
  );

  private readonly starred = once(() => this.imports().filter((item) => item.local === '*'));

  private readonly packages = once(() => new Set(this.imports().map((item) => item.module.split('.')[0])));

  /** Whether it imports anything from one of these top-level packages. */
  uses(...packages: string[]): boolean {
    return packages.some((name) => this.packages().has(name));
  }

  isImported(name: string): boolean {
    return this.importsByName().has(name);
  }

  /** The parts that bind a name in a class, or in the module for null. */
  named(name: string, owner: Part | null = null): readonly Part[] {
    return this.byName.get(key(owner, name)) ?? [];
  }

  /**
   * A dotted name in full, through imports and aliases: `pytest.mark.skip` for `mark.skip`.
   * What the file itself defines starts with a dot; any other name stays as it is.
   */
  qualify(dotted: string, hops = 0): string {
    const dot = dotted.indexOf('.');
    const head = dot < 0 ? dotted : dotted.slice(0, dot);
    const rest = dotted.slice(head.length);
    const imported = this.importsByName().get(head);
    if (imported) return canonical(imported.module + (imported.name ? `.${imported.name}` : '') + rest);
    const [part, ...others] = this.named(head);
    if (!part) {
      const star = this.starred().find(({ module }) => Object.hasOwn(STARRED, module) && STARRED[module]?.test(head));
      return canonical(star ? `${star.module}.${dotted}` : dotted);
    }
    const alias = others.length === 0 && hops < MAX_ALIAS_HOPS && ALIAS.exec(this.source.slice(part))?.[1];
    return alias ? this.qualify(alias + rest, hops + 1) : `.${dotted}`;
  }

  /** The dotted names of a class's bases, without type arguments; empty for one that is computed. */
  basesOf(part: Part): string[] {
    const [header] = this.syntax(part).statements;
    const bases = header ? (undecorated(header).child('superclasses')?.parts ?? []) : [];
    return bases
      .filter((base) => base.type !== 'keyword_argument')
      .map((base) => dottedText(base.type === 'subscript' ? base.get('value') : base));
  }

  /** For a class, its header alone. */
  syntax(part: Part): Parsed {
    let parsed = this.parsed.get(part.start);
    if (!parsed) {
      const range = { start: part.start, end: part.ownEnd };
      const opening = openingFor(this.source.slice(range));
      parsed = this.grammar.parse(this.source, range, opening);
      if (opening) parsed = { ...parsed, statements: parsed.statements.flatMap((node) => clausesOf(node).slice(1)) };
      this.parsed.set(part.start, parsed);
    }
    return parsed;
  }
}

function key(owner: Part | null, name: string): string {
  return owner ? `${owner.start} ${name}` : name;
}

/** One spelling for libraries that go by several. */
function canonical(name: string): string {
  return name
    .replace(/^(?:.*\.)?(?:mock|asynctest)\.(?=patch\b|\w*Mock$|ANY$|call$|create_autospec$|mock_open$)/, 'mock.')
    .replace(/^(?:.*\.)?(?:\w+_)?mocker\./, 'mocker.')
    .replace(/^typing_extensions\./, 'typing.')
    .replace(/^(?:unittest2|unittest\.case)\./, 'unittest.');
}

/** A later clause parses only after the first one of its statement. */
function openingFor(text: string): string {
  if (/^(?:elif|else)\b/.test(text)) return 'if 0:\n';
  return /^(?:except|finally)\b/.test(text) ? 'try:\n' : '';
}
