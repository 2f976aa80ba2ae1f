import type { DefinitionKind, Import } from '../../../model/facts.js';
import type { Outline, Part } from '../../tree-sitter/facts.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Range } from '../../tree-sitter/source.js';
import { statementsOf } from '../behaviour/statements.js';
import { Scope } from '../lowering/scope.js';
import { holdsOnlyInTests } from '../project/module-files.js';
import { attributeOf, attributesOf } from '../syntax/attributes.js';
import { itemsIn, macroName, macroTokens } from '../syntax/macros.js';
import { typeName } from '../syntax/types.js';
import { isTest, makesTests } from '../testing/collection.js';
import { docTestsIn } from '../testing/doc-tests.js';
import { markersOf } from '../testing/markers.js';
import { detailOf } from './details.js';
import { impliedImports, importsOf, type Use } from './imports.js';
import type { File, Place } from './place.js';

const KINDS: Readonly<Record<string, DefinitionKind>> = {
  function_item: 'function',
  function_signature_item: 'function',
  macro_definition: 'function',
  struct_item: 'class',
  enum_item: 'class',
  union_item: 'class',
  trait_item: 'class',
  impl_item: 'class',
  const_item: 'variable',
  static_item: 'variable',
  type_item: 'variable',
};

/** Finds the definitions and imports of one file. An inline module is a suite if it holds tests, and else no level at all. */
export class ItemReader {
  private readonly parts: Part[] = [];
  private readonly uses: Use[] = [];
  private readonly modules: Import[] = [];
  private readonly functions: { readonly node: Node; readonly depth: number }[] = [];

  constructor(private readonly file: File) {}

  outline(topLevel: readonly Node[], comments: readonly Range[]): Outline {
    const { file } = this;
    const attributes = topLevel.filter(({ type }) => type === 'inner_attribute_item').map(attributeOf);
    const testCode = file.options.testCode || attributes.some(({ node }) => holdsOnlyInTests(node.text));
    const place = { file, owner: null, testCode, depth: 0 };
    this.read(topLevel, place);
    const examples = testCode ? [] : docTestsIn(comments, this.parts, place);
    return {
      parts: [...this.parts, ...examples.map(({ part }) => part)].sort((a, b) => a.range.start - b.range.start),
      imports: () => {
        const uses = [...this.uses, ...this.usesInFunctions(), ...examples.flatMap((example) => example.uses)];
        const written = [...this.modules, ...uses.flatMap(importsOf)];
        return [...written, ...impliedImports(file, written)];
      },
      markers: () => markersOf(attributes, new Scope(place)),
    };
  }

  private usesInFunctions(): Use[] {
    return this.functions
      .filter(({ node }) => /\buse /.test(node.text))
      .flatMap(({ node, depth }) =>
        node.find('use_declaration').map(({ text, line }) => ({ text, line, depth, scope: node.span })),
      );
  }

  private read(nodes: readonly Node[], outer: Place): void {
    for (const written of nodes) {
      const node = written.type === 'expression_statement' ? (written.parts[0] as Node) : written;
      const isForTests = attributesOf(written).some(
        ({ name, node }) => name === 'bench' || (name === 'cfg' && holdsOnlyInTests(node.text)),
      );
      const place = isForTests ? { ...outer, testCode: true } : outer;
      const kind = KINDS[node.type];
      // These are test code as well, and have to go where the tests go.
      if (isForTests && /^(use_declaration|extern_crate_declaration|mod_item)$/.test(node.type) && !node.child('body'))
        this.add(node, 'code', '', place);
      if (kind) this.readDefinition(node, kind, place);
      else if (node.type === 'mod_item') this.readModule(node, place);
      else if (node.type === 'macro_invocation') this.readMacro(written, node, place);
      else if (node.type === 'use_declaration')
        this.uses.push({ text: node.text, line: node.line, depth: place.depth, scope: place.scope });
      else if (node.type === 'extern_crate_declaration' && node.child('alias'))
        this.modules.push({
          local: node.get('alias').text,
          module: node.get('name').text,
          name: null,
          line: node.line,
        });
    }
  }

  private readDefinition(node: Node, kind: DefinitionKind, place: Place): void {
    if (kind === 'function') this.functions.push({ node, depth: place.depth });
    if (node.type === 'function_item' && isTest(node)) {
      this.add(node, 'test', node.get('name').text, { ...place, testCode: true });
      return;
    }
    const name = node.type === 'impl_item' ? typeName(node.get('type')) : node.get('name').text;
    const part = this.add(node, kind, node.type === 'macro_definition' ? `${name}!` : name, place);
    this.read(node.ofType('declaration_list')?.parts ?? [], { ...place, owner: part });
  }

  private readModule(node: Node, place: Place): void {
    const [name, body] = [node.get('name').text, node.child('body')];
    this.modules.push({ local: name, module: body ? 'self' : `self::${name}`, name: null, line: node.line });
    if (!body) return;
    const inner = { ...place, depth: place.depth + 1 };
    const holdsTests = body.parts.some((item) => isTest(item) || (place.testCode && /^tests?$/.test(name)));
    const isSuite = holdsTests || (place.testCode && /#\[[\w:]*test/.test(body.text));
    if (!isSuite) this.read(body.parts, inner);
    else this.read(body.parts, { ...inner, owner: this.add(node, 'suite', name, place), scope: node.span });
  }

  private readMacro(written: Node, invocation: Node, place: Place): void {
    const tokens = macroTokens(invocation);
    const items = macroName(invocation) === 'mock!' ? [] : itemsIn(this.file.grammar, tokens);
    if (items.length > 0) this.read(items, place);
    else if (!makesTests(invocation, place)) this.add(written, 'code', '', place);
    else this.add(written, 'test', /\w+/.exec(tokens.text)?.[0] ?? macroName(invocation), { ...place, testCode: true });
  }

  private add(node: Node, kind: DefinitionKind, name: string, place: Place): Part {
    const part: Part = {
      kind,
      name: name.replace(/^r#/, ''),
      owner: place.owner,
      range: { start: startOf(node), end: node.end },
      nameStart: (node.child('name') ?? node).start,
      ownEnd: node.ofType('declaration_list')?.start,
      testCode: place.testCode,
      extension: node.type === 'impl_item',
      detail: () => detailOf(node, kind, place),
      statements: () => statementsOf(node, place),
    };
    this.parts.push(part);
    return part;
  }
}

/** At its first attribute, but below any doc test, which is a definition of its own. */
function startOf(item: Node): number {
  const starts = attributesOf(item).map(({ node }) => node.start);
  return starts.find((start) => !/```|~~~/.test(item.source.slice({ start, end: item.start }))) ?? item.start;
}
