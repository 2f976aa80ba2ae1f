import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { names } from '../patterns.js';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('Math Number String max min abs round sum'),
  showingCalls: names('print log'),
  textConversions: names('String'),
  loggers: /^(print|console\.\w+|_?log(ger|ging)?\.\w+)$/,
  predicates: /^_*(search|every|some|test|all|any)(?![a-z])/,
  searches: names('search match exec find findLast querySelector closest query(All)?By\\w+'),
  structuringCalls: names('split join map filter replace format trim to(Lower|Upper)Case stringify'),
  consumingCalls: /^(next|read|pop)/,
  messageCalls: /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/,
  mapEntries: names('entries'),
  eachItem: names('forEach'),
  endsTest: names('done resolve'),
  failsTest: names('done reject'),
  continuations: names('done resolve next'),

  errorTypes: /(Error|Exception)$/,
  anyException: names('Error Exception'),
  broadExceptions: names('Error Exception'),
  failureBases: names('Error'),
  booleanTypes: /^bool(ean)?$/i,
  structuredTypes: /^(?!Promise$)(string|[A-Z][a-z]{2,}\w*)$/,
  constructors: /constructor/,
  equalityMethods: /^_*eq(uals)?_*$/,
  privateNames: /^(_(?!_.*__$)|#)/,
  fileLocalMembers: /^#/,
  ownNamespace: names('exports globalThis window global self'),
  mockRecords: /call|^mock$|^args$/i,

  effects: /\b(global|await|yield)\b/,
  growsList: /\.push\(| \+=/,
  listsMembers: /\b(keys|entries|values|ownKeys|getOwnPropertyNames)\b|\bfor \(.* in /,
  identityChecks: /\.toBe\(|strictEqual|\.equal\(/,
  catchableFailures: /^(this|assert|expect)\b/,
  recordedCalls: /^\.(call(ed|s|Count|Args\w*)|mock)\b/,
  deprecations: /deprecat/i,
  libraryAliases: /^\w+:|\.default$/,
};
