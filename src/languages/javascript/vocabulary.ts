import { EMPTY_VOCABULARY, type Vocabulary } from '../../model/vocabulary.js';
import { anyOf, names } from '../patterns.js';

const ON_PAGE = String.raw`(^page|\.newPage\(\))\.(.*\.)?`;
const ELEMENT_STATES = 'is(Visible|Hidden|Enabled|Disabled|Checked|Editable)';

export const vocabulary: Vocabulary = {
  ...EMPTY_VOCABULARY,

  pureCalls: names('Math Number String max min abs round sum'),
  showingCalls: names('print log'),
  textConversions: names('String'),
  loggers: /^(print|console\.\w+|_?log(ger|ging)?\.\w+)$/,
  predicates: /^_*(search|every|some|test|all|any)(?![a-z])/,
  searches: names('search match exec filter find findLast querySelector closest query(All)?By\\w+'),
  structuringCalls: names('split join map filter replace format trim to(Lower|Upper)Case stringify'),
  consumingCalls: /^(next|read|pop)/,
  messageCalls: /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/,
  mapEntries: names('entries'),
  fileReaders: names('readFile(Sync)? readTextFile(Sync)?'),
  eachItem: names('forEach'),
  endsTest: names('done resolve'),
  failsTest: names('done reject'),
  continuations: names('done resolve next'),
  deferringCalls: names(
    'setTimeout setImmediate nextTick queueMicrotask requestAnimationFrame then readFile writeFile',
  ),
  questions: names(`${ELEMENT_STATES} includes startsWith endsWith console\\.assert Object\\.is`),
  promptCalls: names('forEach then waitFor'),
  forAll: names('every'),
  forSome: names('some'),
  itemViews: names('sort toSorted reverse toReversed Set size keys values entries'),
  magnitudes: names('abs'),

  givesValue: /\.(includes|indexOf|findIndex|some|every|startsWith|endsWith)\(\w+\)$|^(String|Boolean|Number)\(\w+\)$/,
  givesValueOrNull: anyOf(
    /(^|\.)(queryBy[A-Z]\w+|querySelector|getElementById|closest|getAttribute)\([^()]*\)$/,
    /\.match\(pattern\)$/,
    /(\.(headers|searchParams)\.get|(local|session)Storage\.getItem)\(\w+\)$/,
  ),
  givesValueOrUndefined: /\.find(Last)?\(function\)$/,
  givesObject: anyOf(
    /(^|\.)(queryAllBy[A-Z]\w+|querySelectorAll|getElementsBy\w+)\([^()]*\)$/,
    /\.(filter|map)\((function|name)\)$|^Object\.(keys|values|entries)\(\w+\)$/,
    new RegExp(String.raw`${ON_PAGE}(getBy[A-Z]\w+|locator|first|last|nth)\([^()]*\)$`),
  ),
  givesPromise: new RegExp(
    String.raw`${ON_PAGE}(${ELEMENT_STATES}|textContent|innerText|inputValue|getAttribute|count|title)\([^()]*\)$|^screen\.find(All)?By[A-Z]\w+\([^()]*\)$`,
  ),

  emptiableTypes: names('"?(string|array)"? String Array Map Set'),
  absentFromPromises: /^(?!(then|catch|finally|constructor)$)/,
  errorTypes: /(Error|Exception)$/,
  anyException: names('Error Exception'),
  broadExceptions: names('Error Exception'),
  failureBases: names('Error'),
  typeNames: names('string number boolean object function undefined bigint symbol'),
  booleanTypes: /^bool(ean)?$/i,
  structuredTypes: /^(?!Promise$)(string|[A-Z][a-z]{2,}\w*)$/,
  constructors: /constructor/,
  equalityMethods: /^_*eq(uals)?_*$/,
  privateNames: /^(_(?!_.*__$)|#)/,
  fileLocalMembers: /^#/,
  ownNamespace: names('exports globalThis window global self'),
  textImports: /\?raw$/,
  environmentReaders: /^(process|import\.meta|Bun)\.env$|^Deno\.env\.get$/,
  mockRecords: /call|^mock$|^args$/i,

  optionalAccess: /\?\./,
  effects: /\b(global|await|yield)\b/,
  waits: /^(?!\s*(\/\/|\/?\*)).*\bawait\b/,
  growsList: /\.push\(| \+=/,
  listsMembers: /\b(keys|entries|values|ownKeys|getOwnPropertyNames)\b|\bfor \(.* in /,
  identityChecks: /\.toBe\(|strictEqual|\.equal\(/,
  catchableFailures: /^(this|assert|expect)\b/,
  recordedCalls: /^\.(call(ed|s|Count|Args\w*)|mock)\b/,
  handlesErrors: /\b(try|catch|then|allSettled)\b/,
  hidesTypeErrors: /@ts-(?:ignore|nocheck)\b/,
  deprecations: /deprecat/i,
  libraryAliases: /^\w+:|\.default$/,
};
