import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { names } from '../patterns.js';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('Math String Integer Long Double Boolean Objects'),
  showingCalls: names('print println printf toString valueOf format info debug trace'),
  textConversions: names('toString valueOf getMessage'),
  loggers: /^(System\.(out|err)\.\w+|(this\.)?(log|logger|LOG|LOGGER)\.\w+|\w+\.printStackTrace)$/,
  predicates: /^(equals|matches|contains|starts_with|ends_with|any_match|all_match|none_match|find|test)/,
  searches: names('find findFirst findAny getResource getAnnotation'),
  structuringCalls: names('toString toList toArray collect split join format trim strip substring'),
  consumingCalls: /^(next|read|poll|pop|take|remove|getAnd|incrementAnd|decrementAnd|now|random|nanoTime|currentTime)/,
  messageCalls: /(Error|Exception)$|^(requireNonNull|check(Argument|State|NotNull))$/,
  mapEntries: names('entrySet'),
  eachItem: names('forEach'),
  formatCalls: names('formatted'),
  fileReaders: names('readString readAllLines readAllBytes lines'),
  lazyCalls: names('peek filter'),
  questions: names('equals equalsIgnoreCase contains containsKey startsWith endsWith isEmpty isPresent'),
  forAll: names('allMatch noneMatch'),

  errorTypes: /(Error|Exception|Throwable)$/,
  anyException: names('Exception Throwable'),
  broadExceptions: names('Exception Throwable RuntimeException Error IOException'),
  failureBases: names('Error'),
  rootType: names('Object'),
  booleanTypes: /^[bB]oolean$/,
  emptiableTypes: names('String List Set Map Collection'),
  constructors: names('constructor'),
  equalityMethods: names('equals'),
  mockRecords: /^(getValue|getAllValues|getInvocations)$/,

  effects: /\b(synchronized|volatile)\b/,
  growsList: /\.add(All)?\(/,
  listsMembers: /\bget(Declared)?(Methods|Fields|Constructors)\b/,
  identityChecks: /assertSame\(|isSameAs\(|sameInstance\(/,
  catchableFailures: /./,
  environmentReaders: /^System\.getenv$/,
  deprecations: /deprecat/i,
};
