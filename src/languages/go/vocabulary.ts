import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { names } from '../patterns.js';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('max min cap append make new string u?int\\d* float\\d+ byte rune math strings strconv errors'),
  showingCalls: names('S?[pP]rint(f|ln)? Logf? string'),
  textConversions: names('Sprint(f|ln)? string Error'),
  loggers: /^(fmt\.Print\w*|s?log(ger)?\.\w+|\w+\.Logf?)$/,
  predicates: /^(equal|deep_equal|less|before|after|next)(?![a-z])/,
  searches: names('Find\\w* Lookup\\w*'),
  consumingCalls: /^(Next|Read|Pop|Recv|Scan|Now|New)/,
  messageCalls: names('Errorf Wrapf? New panic'),
  mapEntries: names('range'),
  continuations: names('cancel\\w* close cleanup done stop delete copy clear'),

  environmentReaders: names('os\\.Getenv os\\.LookupEnv'),

  errorTypes: /(Error|^Errorf)$/,
  anyException: names('error'),
  booleanTypes: names('bool'),
  privateNames: /^[a-z_]/,
  mockRecords: /^(EXPECT|On|Calls|Assert\w+)$/,

  effects: /\b(go|defer) |<-/,
  growsList: / = append\(/,
  listsMembers: /\b(NumMethod|NumField|VisibleFields)\b/,
  identityChecks: /\.Same\(/,
  recordedCalls: /^\.Calls\b/,
  deprecations: /\bDeprecated:/,
  libraryAliases: /\/v\d+(?=[./]|$)|^golang\.org\/x\/(exp|net)\//,
};
