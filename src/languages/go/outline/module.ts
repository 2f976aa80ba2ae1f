import { once } from '../../../model/collections.js';
import type { Import } from '../../../model/facts.js';
import type { ParseOptions } from '../../../model/language.js';
import type { Node } from '../../tree-sitter/node.js';
import { namespaces, packageNameOf, resolveModule } from '../project/modules.js';
import { specsOf, textValue } from '../syntax/nodes.js';

/** One file, with what its names stand for. */
export class Module {
  constructor(
    readonly path: string,
    readonly topLevel: readonly Node[],
    readonly options: ParseOptions,
  ) {}

  private specs(declaration: string): Node[] {
    return this.topLevel.filter(({ type }) => type === declaration).flatMap(specsOf);
  }

  readonly imports = once((): Import[] =>
    this.specs('import_declaration').map((spec) => {
      const module = textValue(spec.get('path'));
      const name = spec.child('name')?.text ?? this.defaultName(module, spec.source.text);
      return { local: name === '_' ? null : name === '.' ? '*' : name, module, name: null, line: spec.line };
    }),
  );

  /** A package is mostly named as its folder. Its own files are read only where the code shows otherwise. */
  private defaultName(specifier: string, text: string): string {
    const usual = specifier.replace(/[/.]v\d+$/, '').replace(/^.*\/(go-)?|[-.]go$/g, '');
    if (text.includes(`${usual}.`)) return usual;
    const { tree } = this.options;
    const target = resolveModule(specifier, this.path, tree);
    const [file] = target.kind === 'internal' ? namespaces.filesOf(target.path, tree) : [];
    return file ? packageNameOf(file, tree) : usual;
  }

  private readonly importsByName = once(() => new Map(this.imports().map(({ local, module }) => [local, module])));

  /** The path of the package that a name stands for. */
  packageOf(name: string): string | undefined {
    return this.importsByName().get(name);
  }

  uses(path: RegExp): boolean {
    return this.imports().some(({ module }) => path.test(module));
  }

  /** Helpers that check may stand in any file. */
  readonly knowsTests = once(() => this.options.testCode || this.uses(/^testing$/));

  /** The types that the file declares, by name. */
  readonly types = once(
    () => new Map(this.specs('type_declaration').map((spec) => [spec.get('name').text, spec.get('type')])),
  );
}
