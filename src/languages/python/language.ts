import type { Language } from '../../model/language.js';
import { addressing } from './addresses.js';
import { BUILTIN_MEMBERS, GLOBALS, INERT_BASES } from './builtins.js';
import { escapes } from './escapes.js';
import { readFacts } from './facts.js';
import { DYNAMIC_HINT } from './lowering/calls.js';
import { mutationsOf } from './mutators/index.js';
import { HOOK_HINT } from './outline/traits.js';
import { ambientFiles } from './project/ambient.js';
import { enclosingModule, resolveModule, submodule } from './project/modules.js';
import { loadGrammar } from './syntax/parse.js';

export async function loadPython(bytes: number): Promise<Language> {
  const grammar = await loadGrammar(bytes);
  return {
    name: 'python',
    parse: (path, text, options) => readFacts(grammar, path, text, options),
    resolveModule,
    submodule,
    ambientFiles,
    enclosingModule,
    escapes,
    addressing,
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    parsesByDefinition: true,
    dynamicHint: DYNAMIC_HINT,
    hookHint: HOOK_HINT,
    endsMock: /^(undo|stop|stopall)$/,
    mutations: (_path, text, lines) => mutationsOf(grammar, text, lines),
  };
}
