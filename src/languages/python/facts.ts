import { once } from '../../model/collections.js';
import type { Comment, Definition, DefinitionKind, FileFacts, Import } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import { unparsed } from '../empty-facts.js';
import { statementsOf } from './behaviour/statements.js';
import { Details } from './outline/details.js';
import { Module } from './outline/module.js';
import { misreading } from './syntax/misreading.js';
import type { Part } from './syntax/outline.js';
import type { Grammar } from './syntax/parse.js';
import { Source, SyntaxProblem } from './syntax/source.js';
import { Collection } from './testing/collection.js';

export function readFacts(grammar: Grammar, path: string, text: string, options: ParseOptions): FileFacts {
  const source = new Source(text);
  try {
    const problem = misreading(source);
    return problem ? unparsed(path, text, problem) : factsOf(new Module(grammar, path, source, options), text);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    return unparsed(path, text, `syntax error on line ${source.lineAt(error.offset)}: ${error.message}`);
  }
}

function factsOf(module: Module, text: string): FileFacts {
  const { path, source } = module;
  const collection = module.options.testCode ? new Collection(module) : null;
  const details = new Details(module, collection);
  const definitions = new Map<Part | null, Definition>();
  for (const part of module.parts) {
    const { start, end } = part;
    definitions.set(part, {
      kind: collection?.isTest(part) ? 'test' : kindOf(part),
      path,
      name: part.name,
      owner: definitions.get(part.owner) ?? null,
      ...source.span(part),
      nameLine: source.lineAt(part.nameStart),
      start,
      end,
      text: text.slice(start, part.ownEnd),
      detail: once(() => details.of(part)),
      statements: once(() => statementsOf(part, module)),
    });
  }
  return {
    path,
    text,
    problem: null,
    definitions: [...definitions.values()],
    imports: once((): Import[] => module.imports().flatMap(({ forTypes, ...item }) => (forTypes ? [] : item))),
    exports: () => null,
    markers: once(() => details.fileMarkers()),
    comments: once((): Comment[] =>
      module.scan.comments.map((range) => ({ text: source.slice(range).slice(1), ...source.span(range) })),
    ),
  };
}

function kindOf({ form }: Part): DefinitionKind {
  return form === 'function' || form === 'class' || form === 'variable' ? form : 'code';
}
