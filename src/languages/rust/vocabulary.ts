import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { names } from '../patterns.js';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('max min abs'),
  showingCalls: names('println! print! eprintln! eprint! dbg! to_string drop black_box'),
  textConversions: names('to_string'),
  loggers: /^(e?print(ln)?|dbg|trace|debug|info|warn|error)!$/,
  // The compiler lets nothing but a `bool` be a condition.
  predicates: /^/,
  searches: names('find rfind position captures'),
  consumingCalls: /^(next|read|pop|recv|try_recv|take|poll|gen|random|now|fetch_)/,
  messageCalls: names('panic! unreachable! bail! anyhow! eyre! format_err! context with_context custom msg'),
  eachItem: names('for_each'),
  forAll: names('all'),
  continuations: names('drop black_box'),

  errorTypes: /Error$/,
  booleanTypes: names('bool'),
  unitTypes: /^\(\)$/,
  equalityMethods: names('eq'),
  mockRecords: /^(expect_|checkpoint$)/,

  effects: /&mut\b|\.await\b|\bunsafe\b|\b(borrow_mut|lock|store|send|write\w*!?)\(/,
  waits: /\.await\b/,
  growsList: /\.(push|extend|insert)\(/,
  identityChecks: /ptr(_|::)eq|as_ptr/,
  catchableFailures: /^/,
  deprecations: /deprecated/,
};
