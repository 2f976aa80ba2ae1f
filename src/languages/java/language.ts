import type { Language } from '../../model/language.js';
import { loadGrammar } from '../tree-sitter/grammar.js';
import { mutationsOf } from '../tree-sitter/mutators.js';
import { BUILTIN_MEMBERS, GLOBALS, INERT_BASES } from './builtins.js';
import { escapes } from './escapes.js';
import { readFacts } from './facts.js';
import { DYNAMIC_HINT } from './lowering/calls.js';
import { accepts } from './lowering/types.js';
import { MUTATORS } from './mutators/index.js';
import { namespaces, resolveModule } from './project/modules.js';
import { GRAMMAR } from './syntax/parse.js';

export async function loadJava(bytes: number): Promise<Language> {
  const grammar = await loadGrammar(GRAMMAR, bytes);
  return {
    name: 'java',
    parse: (path, text, options) => readFacts(grammar, path, text, options),
    resolveModule,
    submodule: () => undefined,
    namespaces,
    accepts,
    ambientFiles: () => [],
    escapes,
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    dynamicHint: DYNAMIC_HINT,
    hookHint: /Before|After|setUp|tearDown|Parameter/,
    endsMock: /^(reset|clearAllCaches|doCallRealMethod|thenCallRealMethod)$/,
    mutations: (_path, text, lines) => mutationsOf(grammar, MUTATORS, text, lines),
  };
}
