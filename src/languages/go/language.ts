import type { Language } from '../../model/language.js';
import { mutationsOf } from '../tree-sitter/mutators.js';
import { BUILTIN_MEMBERS, GLOBALS, INERT_BASES } from './builtins.js';
import { readFacts } from './facts.js';
import { DYNAMIC_HINT } from './lowering/calls.js';
import { MUTATORS } from './mutators/index.js';
import { HOOK } from './outline/traits.js';
import { namespaces, resolveModule } from './project/modules.js';
import { loadGrammar } from './syntax/parse.js';

export async function loadGo(bytes: number): Promise<Language> {
  const grammar = await loadGrammar(bytes);
  return {
    name: 'go',
    parse: (path, text, options) => readFacts(grammar, path, text, options),
    resolveModule,
    submodule: () => undefined,
    namespaces,
    ambientFiles: () => [],
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    dynamicHint: DYNAMIC_HINT,
    hookHint: HOOK,
    endsMock: /^(Unpatch(All)?|Unset)$/,
    mutations: (_path, text, lines) => mutationsOf(grammar, MUTATORS, text, lines),
  };
}
