import type { Language } from '../../model/language.js';
import { addressing } from './addresses.js';
import { BUILTIN_MEMBERS, GLOBALS, INERT_BASES } from './builtins.js';
import { escapes } from './escapes.js';
import { readFacts } from './facts.js';
import { DYNAMIC_HINT } from './lowering/calls.js';
import { mutations } from './mutators/index.js';
import { ambientFiles } from './project/ambient.js';
import { resolveModule } from './project/modules.js';
import { componentOf } from './syntax/components.js';

export const language: Language = {
  name: 'javascript',
  parse: readFacts,
  embeddedCodeStart: (path, text) => componentOf(path, text)?.scriptStart,
  resolveModule,
  // A folder's files are no members of its index file.
  submodule: () => undefined,
  ambientFiles,
  escapes,
  addressing,
  globals: GLOBALS,
  builtinMembers: BUILTIN_MEMBERS,
  inertBases: INERT_BASES,
  dynamicHint: DYNAMIC_HINT,
  endsMock: /^(mockRestore|restore|restoreAll|restoreAllMocks|callThrough)$/,
  mutations,
};
