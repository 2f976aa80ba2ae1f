import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { names } from '../patterns.js';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('max min abs round len sum int float str sorted'),
  showingCalls: names('print log str repr list'),
  textConversions: names('str repr'),
  loggers: /^(print|_?log(ger|ging)?\.\w+|warnings\.warn|traceback\.\w+)$/,
  predicates: /^_*(fullmatch|search|callable|all|any)(?![a-z])/,
  searches: names('search match fullmatch find'),
  structuringCalls: names('list dict sorted tuple str split join map filter lower upper strip replace format dumps'),
  consumingCalls: /^(next|read|pop)/,
  messageCalls: /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/,
  mapEntries: names('items'),
  formatCalls: names('format'),

  errorTypes: /(Error|Exception)$/,
  anyException: names('Exception BaseException Error'),
  broadExceptions: names('Exception BaseException Error LookupError ArithmeticError OSError Warning'),
  rootType: names('object'),
  booleanTypes: /^(bool|TypeGuard|TypeIs)$/i,
  structuredTypes: /^(?!(Any|Awaitable|Literal)$)(str|list|dict|tuple|set|bytes|[A-Z][a-z]{2,}\w*)$/,
  constructors: /init/,
  equalityMethods: /^_*eq(uals)?_*$/,
  truthMethods: names('__bool__'),
  privateNames: /^_(?!_.*__$)/,
  exportLists: names('__all__'),
  ownNamespace: names('globals locals vars modules'),
  collectionSwitches: names('__test__ __init__'),
  mockRecords: /call|^mock$|await|^args$/i,
  mockAnswers: names('return_value'),

  effects: /\b(global|nonlocal|await|yield)\b/,
  growsList: /\.(append|extend)\(| \+=/,
  listsMembers: /\b(dir|vars|getmembers|__all__|__dict__|keys|values)\b/,
  identityChecks: / is |assertIs\(/,
  catchableFailures: /^(self|assert)\b/,
  recordedCalls: /^\.(call(ed|s|_count|_args\w*)|mock(_calls)?|await_\w+)\b/,
  deprecations: /deprecat|FutureWarning/i,
  libraryAliases: /(?<=^\w+)_extensions(?=\.|$)/,
};
