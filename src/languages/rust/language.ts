import type { Language } from '../../model/language.js';
import { BUILTIN_MEMBERS, GLOBALS, INERT_BASES } from './builtins.js';
import { readFacts } from './facts.js';
import { SPAWNS } from './lowering/calls.js';
import { mutationsOf } from './mutators/index.js';
import { parentOf, submodule } from './project/module-files.js';
import { namespaces, resolveModule } from './project/modules.js';
import { loadGrammar } from './syntax/parse.js';

export async function loadRust(bytes: number): Promise<Language> {
  const grammar = await loadGrammar(bytes);
  return {
    name: 'rust',
    parse: (path, text, options) => readFacts(grammar, path, text, options),
    resolveModule,
    submodule,
    namespaces,
    ambientFiles: () => [],
    enclosingModule: parentOf,
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    dynamicHint: SPAWNS,
    hookHint: /(?!)/,
    mockedAs: (method) => `expect_${method}`,
    endsMock: /^checkpoint$/,
    mutations: (_path, text, lines) => mutationsOf(grammar, text, lines),
  };
}
