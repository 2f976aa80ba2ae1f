import { once } from '../../../model/collections.js';
import type { Import } from '../../../model/facts.js';
import type { ParseOptions } from '../../../model/language.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Source } from '../../tree-sitter/source.js';
import { FIELDS, membersOf, TYPES } from '../syntax/nodes.js';

/** What `ownersOfMember` says of a method that the file declares itself. */
export const THIS_FILE = 'this file';

/** One parsed file, and the names that are in sight in it. */
export class JavaFile {
  readonly imports: readonly Import[];

  constructor(
    readonly topLevel: readonly Node[],
    readonly source: Source,
    readonly options: ParseOptions,
  ) {
    this.imports = topLevel.flatMap((node) => (node.type === 'import_declaration' ? importOf(node) : []));
  }

  private readonly members = once((): Node[] => {
    const all = [...this.topLevel];
    for (const node of all) if (TYPES.has(node.type)) for (const member of membersOf(node)) all.push(member);
    return all;
  });

  /** Of all its classes, by name. */
  readonly fields = once(() => {
    const entries = this.members()
      .filter(({ type }) => FIELDS.has(type))
      .flatMap((declaration) =>
        declaration
          .all('declarator')
          .map((one) => [one.get('name').text, { declaration, value: one.child('value') }] as const),
      );
    return new Map(entries);
  });

  readonly methods = once(() => this.members().filter(({ type }) => type === 'method_declaration'));
  private readonly methodNames = once(() => new Set(this.methods().map((method) => method.get('name').text)));

  declaresMethod(name: string): boolean {
    return this.methodNames().has(name);
  }

  importsFrom(prefix: string): boolean {
    return this.imports.some(({ module }) => module.startsWith(prefix));
  }

  /** The types that a method with no receiver may come from, between spaces. */
  ownersOfMember(name: string): string {
    if (this.declaresMethod(name)) return THIS_FILE;
    return this.candidates(name, true)
      .map(({ module, name: type }) => `${module}.${type}`)
      .join(' ');
  }

  /** Likewise, the full names that a type may have. */
  qualified(type: string): string {
    const imported = this.candidates(type, false).map(({ module }) => `${module}.${type}`);
    return imported.join(' ') || type;
  }

  private candidates(local: string, isMember: boolean): Import[] {
    const ofKind = this.imports.filter(({ member }) => (member !== undefined) === isMember);
    const named = ofKind.filter((entry) => entry.local === local);
    return named.length ? named : ofKind.filter((entry) => entry.local === '*');
  }
}

/** The first name with a capital is the type, and what follows it is a member. */
function importOf({ text, line }: Node): Import {
  const parts = text.replace(/^import\s+(static\s)?|[\s;]/g, '').split('.');
  const local = parts.at(-1) ?? '';
  const capital = parts.findIndex((part) => /^\p{Lu}/u.test(part));
  const typeAt = capital < 0 ? parts.length - 1 : capital;
  const name = parts[typeAt] === '*' ? null : (parts[typeAt] ?? null);
  const module = parts.slice(0, typeAt).join('.');
  return { local, module, name, line, ...(typeAt < parts.length - 1 && { member: local }) };
}
