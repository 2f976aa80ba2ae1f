/** Matches nothing. */
const NONE = /(?!)/;

/**
 * The names and spellings of a language and its libraries to which analysis gives a meaning.
 * A pattern is matched against one name, unless it says otherwise, and has no `g` flag.
 * A language starts from this table, in which nothing matches, and fills in what it has.
 */
export const EMPTY_VOCABULARY = {
  // Calls
  /** Compute a result and do nothing else, by the name that the call starts from. */
  pureCalls: NONE,
  /** Only print or convert what they are given. */
  showingCalls: NONE,
  /** Turn a value into text, and cannot fail. */
  textConversions: NONE,
  /** Write to a log, by the whole callee, such as `log.info`. */
  loggers: NONE,
  /** Answer yes or no although their names do not say so. In snake case. */
  predicates: NONE,
  /** Give what they looked for or nothing, so that a result says what was found. */
  searches: NONE,
  /** Give text or a collection. */
  structuringCalls: NONE,
  /** Give another value each time. */
  consumingCalls: NONE,
  /** Take a sentence for people: errors, warnings and text to translate. */
  messageCalls: NONE,
  /** Give the keys and values of a map as pairs. */
  mapEntries: NONE,
  /** Run a callback for each item of a list. */
  eachItem: NONE,
  /** Fill the placeholders of the text that they are called on. */
  formatCalls: NONE,
  /** Open or read a file. */
  fileReaders: NONE,
  /** Give the source text of a function, class or module. */
  sourceReaders: NONE,
  /** Lead from a path to another, such as that of its folder. */
  otherPaths: NONE,
  /** The callbacks with which a test says that it has ended. */
  endsTest: NONE,
  /** The callbacks with which a test can say that it has failed. */
  failsTest: NONE,
  /** Callbacks that only pass control on, and check nothing. */
  continuations: NONE,

  /** Do nothing until their result is gone through. */
  lazyCalls: NONE,
  /** Call their callback only after the calling code has ended. */
  deferringCalls: NONE,
  /** Have called their callback, and passed on its failure, by the time that they end. */
  promptCalls: NONE,
  /** Only answer a question, so that a call whose answer is dropped does nothing. By name or by the whole callee. */
  questions: NONE,
  /** Ask whether something holds for each item of a collection. */
  forAll: NONE,
  /** Ask whether it holds for any. */
  forSome: NONE,
  /** Give the items of a collection in another form or order, and none where it has none. */
  itemViews: NONE,
  /** Never give a number below zero. */
  magnitudes: NONE,

  // What library calls give, by the whole callee and the kinds of its arguments: `text.match(pattern)`
  /** Never an absent value, though it may be false or empty. */
  givesValue: NONE,
  givesValueOrNull: NONE,
  givesValueOrUndefined: NONE,
  /** An object that is true even where it is empty, or describes nothing. */
  givesObject: NONE,
  givesPromise: NONE,
  givesNothing: NONE,

  // Types and members
  /** Types of text and collections, which have an empty value. */
  emptiableTypes: NONE,
  /** A library's method that answers a question, by the whole expression that names it. */
  questionMethods: NONE,
  /** The members that a promise lacks, and that read as undefined. */
  absentFromPromises: NONE,
  errorTypes: NONE,
  /** Error types of which every error is one. */
  anyException: NONE,
  /** Those, and the bases of whole families of errors. */
  broadExceptions: NONE,
  /** Error types that a failed check is one of, although their names do not say so. */
  failureBases: NONE,
  /** The type that every value has. */
  rootType: NONE,
  /** The texts that a test of a value's type compares with. */
  typeNames: NONE,
  booleanTypes: NONE,
  /** Types with one value, so that being there is all that can be said of a result. */
  unitTypes: NONE,
  /** Declared types whose values say more than whether they are true. */
  structuredTypes: NONE,
  /** Matches the name of any constructor, so that other methods need not be parsed. */
  constructors: NONE,
  /** With one, a class decides itself what it equals. */
  equalityMethods: NONE,
  /** With one, a class decides itself whether it is true. */
  truthMethods: NONE,
  privateNames: NONE,
  /** Members that only their own file can name. */
  fileLocalMembers: NONE,
  /** Variables whose strings list a module's names, and use none. */
  exportLists: NONE,
  /** The names under which a file has its own top level as an object. */
  ownNamespace: NONE,
  /** The member that holds the path of a module's file. */
  ownFile: NONE,
  /** The ending with which an import asks for the text of a file. */
  textImports: NONE,
  /** The table of environment variables, and the functions that read one, by their whole name. */
  environmentReaders: NONE,
  /** The members through which a mock tells how it was used. */
  mockRecords: NONE,
  /** The members that hold what a mock gives. */
  mockAnswers: NONE,

  // Source text
  /** Makes a chain give nothing where one of its links is absent. */
  optionalAccess: NONE,
  /** Shows that a function does more than compute its result. */
  effects: NONE,
  /** A line that waits for a result, of which the neutral form keeps no trace. */
  waits: NONE,
  /** What follows the name of a list where it is added to. */
  growsList: NONE,
  /** Goes through all that an object has, and so needs no name to be written. */
  listsMembers: NONE,
  /** A check that two values are one object. */
  identityChecks: NONE,
  /** An outright failure that ordinary handlers catch. Some libraries fail with an error that they let through. */
  catchableFailures: NONE,
  /** What follows a mock where its calls are read, such as `.calls[0]`. */
  recordedCalls: NONE,
  deprecations: NONE,
  /** Shows that code may stop an error on its way, or turn it into a result. */
  handlesErrors: NONE,
  /** A comment that hides the type checker's errors. */
  hidesTypeErrors: NONE,
  /** The parts of an outside name that only spell the same library in another way. */
  libraryAliases: NONE,
};

export type Vocabulary = Readonly<typeof EMPTY_VOCABULARY>;
