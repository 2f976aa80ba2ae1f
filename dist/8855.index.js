export const id = 8855;
export const ids = [8855];
export const modules = {

/***/ 58855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadJava: () => (/* binding */ loadJava)
});

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/grammar.js + 1 modules
var tree_sitter_grammar = __webpack_require__(39877);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/mutators.js
var mutators = __webpack_require__(37641);
// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/builtins.js

const GLOBALS = (0,patterns/* words */.aL)(`
  Object String StringBuilder CharSequence Math System Thread Runtime Class Enum Record Number Integer Long Short Byte
  Double Float Boolean Character Iterable Comparable Runnable Throwable Exception Error RuntimeException AssertionError
  IllegalArgumentException IllegalStateException NullPointerException UnsupportedOperationException
`);
const BUILTIN_MEMBERS = (0,patterns/* words */.aL)(`
  equals hashCode toString clone finalize compareTo compare close iterator spliterator hasNext next run call apply accept
  test get set add addAll put remove clear size length isEmpty contains containsKey keySet values entrySet stream forEach
  getMessage getLocalizedMessage getCause fillInStackTrace readObject writeObject readResolve writeReplace valueOf
`);
const INERT_BASES = (0,patterns/* words */.aL)(`
  Object Serializable Cloneable Comparable Comparator AutoCloseable Closeable Iterable Iterator Runnable Callable
  Throwable Exception Error RuntimeException IllegalArgumentException IllegalStateException IOException
`);
const INERT_ANNOTATIONS = (0,patterns/* words */.aL)(`
  Override Deprecated SuppressWarnings SuppressFBWarnings SafeVarargs FunctionalInterface Serial Nullable NonNull Nonnull
  NullMarked CheckForNull CheckReturnValue CanIgnoreReturnValue VisibleForTesting Beta API Immutable ThreadSafe
  NotThreadSafe GuardedBy Contract Since InlineMe Documented
`);

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/escapes.js

const ACCESSOR = /^(?:get|set|is)([A-Z])(\w*)$/;
const escapes = {
    toDefinition: (definition, sources) => {
        const [, first, rest] = ACCESSOR.exec(definition.name) ?? [];
        if (!first || definition.kind !== 'function' || definition.statements().length > 3)
            return null;
        const property = first.toLowerCase() + rest;
        const quoted = new RegExp(`["'.]${property}\\\\?["']`);
        for (const path of sources.mentioning(property, definition.path, 'test')) {
            if (quoted.test(sources.tree.text(path) ?? ''))
                return { kind: 'named-in-text', reason: `${path} names the property of ${(0,facts/* symbolOf */.wX)(definition)}` };
        }
        return null;
    },
};

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/facts.js
var tree_sitter_facts = __webpack_require__(77739);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/syntax/nodes.js

const TYPES = (0,patterns/* words */.aL)('class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration');
const CONSTRUCTORS = (0,patterns/* words */.aL)('constructor_declaration compact_constructor_declaration');
const FIELDS = (0,patterns/* words */.aL)('field_declaration constant_declaration');
const isAnnotation = ({ type }) => type === 'annotation' || type === 'marker_annotation';
function annotationsOf(declaration) {
    return declaration.ofType('modifiers')?.children.filter(isAnnotation) ?? [];
}
function annotationName(annotation) {
    return annotation.get('name').text.replace(/.*\./s, '');
}
function annotationNamed(declaration, name) {
    return annotationsOf(declaration).find((annotation) => name.test(annotationName(annotation)));
}
function elementOf(annotation, name = 'value') {
    const given = annotation?.child('arguments')?.parts ?? [];
    const value = given.find((part) => (part.child('key')?.text ?? 'value') === name);
    const inner = value?.type === 'element_value_pair' ? value.get('value') : value;
    if (!inner)
        return [];
    return inner.type === 'element_value_array_initializer' ? inner.parts : [inner];
}
function hasModifier(declaration, modifier) {
    return declaration.ofType('modifiers')?.ofType(modifier) !== undefined;
}
function membersOf(type) {
    return (type.child('body')?.parts ?? []).flatMap((part) => part.type === 'enum_body_declarations' ? part.parts : part);
}
function basesOf(type) {
    return ['superclass', 'super_interfaces', 'extends_interfaces']
        .flatMap((clause) => type.ofType(clause)?.parts ?? [])
        .flatMap((part) => (part.type === 'type_list' ? part.parts : part));
}
function parametersOf(method) {
    return method.child('parameters')?.parts.filter(({ type }) => type !== 'receiver_parameter') ?? [];
}
function parameterName(parameter) {
    return ((parameter.ofType('variable_declarator') ?? parameter).child('name') ?? parameter).text;
}
function parameterType(parameter) {
    return parameter.type === 'spread_parameter'
        ? parameter.parts.find((part) => part.type !== 'modifiers' && !isAnnotation(part))
        : parameter.child('type');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/outline/file.js


const THIS_FILE = 'this file';
class JavaFile {
    topLevel;
    source;
    options;
    imports;
    constructor(topLevel, source, options) {
        this.topLevel = topLevel;
        this.source = source;
        this.options = options;
        this.imports = topLevel.flatMap((node) => (node.type === 'import_declaration' ? importOf(node) : []));
    }
    members = (0,collections/* once */.Oo)(() => {
        const all = [...this.topLevel];
        for (const node of all)
            if (TYPES.has(node.type))
                for (const member of membersOf(node))
                    all.push(member);
        return all;
    });
    fields = (0,collections/* once */.Oo)(() => {
        const entries = this.members()
            .filter(({ type }) => FIELDS.has(type))
            .flatMap((declaration) => declaration
            .all('declarator')
            .map((one) => [one.get('name').text, { declaration, value: one.child('value') }]));
        return new Map(entries);
    });
    methods = (0,collections/* once */.Oo)(() => this.members().filter(({ type }) => type === 'method_declaration'));
    methodNames = (0,collections/* once */.Oo)(() => new Set(this.methods().map((method) => method.get('name').text)));
    declaresMethod(name) {
        return this.methodNames().has(name);
    }
    importsFrom(prefix) {
        return this.imports.some(({ module }) => module.startsWith(prefix));
    }
    ownersOfMember(name) {
        if (this.declaresMethod(name))
            return THIS_FILE;
        return this.candidates(name, true)
            .map(({ module, name: type }) => `${module}.${type}`)
            .join(' ');
    }
    qualified(type) {
        const imported = this.candidates(type, false).map(({ module }) => `${module}.${type}`);
        return imported.join(' ') || type;
    }
    candidates(local, isMember) {
        const ofKind = this.imports.filter(({ member }) => (member !== undefined) === isMember);
        const named = ofKind.filter((entry) => entry.local === local);
        return named.length ? named : ofKind.filter((entry) => entry.local === '*');
    }
}
function importOf({ text, line }) {
    const parts = text.replace(/^import\s+(static\s)?|[\s;]/g, '').split('.');
    const local = parts.at(-1) ?? '';
    const capital = parts.findIndex((part) => /^\p{Lu}/u.test(part));
    const typeAt = capital < 0 ? parts.length - 1 : capital;
    const name = parts[typeAt] === '*' ? null : (parts[typeAt] ?? null);
    const module = parts.slice(0, typeAt).join('.');
    return { local, module, name, line, ...(typeAt < parts.length - 1 && { member: local }) };
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/statements.js
var statements = __webpack_require__(27996);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/behaviour/statements.js



const CLAUSES = (0,patterns/* words */.aL)('catch_clause finally_clause');
const FOR_THE_COMPILER = (0,patterns/* words */.aL)('final public protected private sealed non-sealed abstract');
const DECLARATIONS = (0,patterns/* words */.aL)(`
  local_variable_declaration field_declaration constant_declaration formal_parameter method_declaration resource
  enhanced_for_statement
`);
const NUMBERS = (0,patterns/* words */.aL)('integral_type floating_point_type');
const LOGS = /^((this\.)?(_?log(ger)?|getLog(ger)?\(\))|System\.(out|err))\s*\.\s*\w+\(|^\w+\.printStackTrace\(/i;
const DECLARES_LOGGER = /^[\w\s]*\bLog(ger)?\s+\w+\s*=/;
const ASKS_LOG_LEVEL = /^if\s*\(\s*\w+\.is(\w+Enabled|Loggable)\([\w.]*\)\s*\)/;
function isLogging({ type, text }) {
    if (type === 'if_statement')
        return ASKS_LOG_LEVEL.test(text);
    return type === 'expression_statement' ? LOGS.test(text) : FIELDS.has(type) && DECLARES_LOGGER.test(text);
}
const isInert = (annotation) => INERT_ANNOTATIONS.has(annotationName(annotation));
function hasNoBehaviour(node) {
    const declarators = node.all('declarator');
    if (declarators.some((one) => /^(serialVersionUID|VERSION)$/.test(one.get('name').text)))
        return true;
    const onlyDeclares = /^(interface|annotation_type)_declaration$/.test(node.type) ||
        (node.type === 'method_declaration' && !node.child('body')) ||
        (declarators.length > 0 && declarators.every((one) => !one.child('value')));
    return onlyDeclares && annotationsOf(node).every(isInert);
}
function respell(node) {
    if (node.type === 'modifiers')
        return node.children.filter((one) => (isAnnotation(one) ? !isInert(one) : !FOR_THE_COMPILER.has(one.type)));
    if (node.type === 'generic_type')
        return node.parts;
    if (node.type === 'field_access' && node.field !== 'left' && node.get('object').type === 'this')
        return [node.get('field')];
    if (node.type === 'method_invocation')
        return node.parts.filter(({ type }) => type !== 'this');
    if (node.type === 'cast_expression' && !NUMBERS.has(node.get('type').type))
        return [node.get('value')];
    if (!DECLARATIONS.has(node.type))
        return undefined;
    return node.children.filter(({ field, type }) => field !== 'type' || NUMBERS.has(type));
}
const BEHAVIOUR = {
    blocks: (0,patterns/* words */.aL)('block constructor_body class_body interface_body enum_body annotation_type_body switch_block'),
    kinds: {
        branch: (0,patterns/* words */.aL)(`
      if_statement ternary_expression switch_expression switch_label for_statement enhanced_for_statement while_statement
      do_statement break_statement continue_statement
    `),
        condition: (0,patterns/* words */.aL)('== != < <= > >= && || ! instanceof'),
        return: (0,patterns/* words */.aL)('return_statement yield_statement'),
        exception: (0,patterns/* words */.aL)('throw_statement try_statement try_with_resources_statement catch_clause assert_statement'),
        call: (0,patterns/* words */.aL)('method_invocation object_creation_expression explicit_constructor_invocation'),
        state: (0,patterns/* words */.aL)('assignment_expression update_expression variable_declarator enum_constant'),
    },
    isClause: ({ type, field }) => CLAUSES.has(type) ||
        (type === 'if_statement' && field === 'alternative') ||
        (field === null && /_statement$|^local_variable_declaration$/.test(type)),
    hasNoBehaviour,
    isIncidental: isLogging,
    respell,
};

// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/languages/expressions.js
var expressions = __webpack_require__(82532);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/lowering/types.js



function typeExpr(type) {
    const [outer, inner] = type.parts.filter((part) => !isAnnotation(part));
    if (type.type === 'array_type')
        return (0,expressions/* nameExpr */.rd)(`${(0,walk/* lastName */.UK)(typeExpr(type.get('element')))}[]`, type.line);
    if (type.type === 'scoped_type_identifier' && outer && inner)
        return (0,expressions/* member */.Dc)(typeExpr(outer), inner.text);
    return outer ? typeExpr(outer) : (0,expressions/* nameExpr */.rd)(type.text, type.line);
}
function lowerParameters(method) {
    return parametersOf(method).map((parameter, position) => {
        const type = parameterType(parameter);
        const rest = parameter.type === 'spread_parameter';
        return { name: parameterName(parameter), position, types: type ? [typeExpr(type)] : [], ...(rest && { rest }) };
    });
}
function signatureOf(method) {
    const types = lowerParameters(method).map(({ types = [], rest }) => types.map(walk/* lastName */.UK) + (rest ? '...' : ''));
    return `(${types.join(', ')})`;
}
const LITERALS = [
    [/^(byte|short|int|long|float|double)$/, /number/],
    [/^(Byte|Short|Integer|Long|Float|Double|Number)$/, /number|null/],
    [/^boolean$/, /boolean/],
    [/^Boolean$/, /boolean|null/],
    [/^(String|CharSequence)$/, /string|null/],
    [/\[\]$|^(List|Set|Map|Collection|Iterable|File|Path|Reader|InputStream|Class)$/, /null/],
];
function accepts({ types: [type] = [], rest }, argument) {
    const takes = type && !rest && LITERALS.find(([name]) => name.test((0,walk/* lastName */.UK)(type)))?.[1];
    if (!takes)
        return true;
    if (argument.kind !== 'literal')
        return argument.kind !== 'function';
    return takes.test(argument.type) || (argument.value.length === 1 && takes.test('number'));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/collection.js

const TEST = /^((?!Before|After)\w*Test|TestFactory|TestTemplate|Theory|Property)$/;
const HOOK = /^(Before|After)(Each|All|Class|Method|Test|Suite|Groups)?$/;
const READ_ANNOTATIONS = /^((Parameterized)?Test|(Before|After)\w*|Nested|DisplayName|Order|Ignore|(Disabled|Enabled)\w*|(Value|Csv|Method|Enum|Null|Empty|NullAndEmpty)Source)$/;
function isTest(method, [type], file) {
    if (!file.options.testCode || !type || method.type !== 'method_declaration' || !method.child('body'))
        return false;
    if (annotationNamed(method, TEST))
        return true;
    if (!hasModifier(method, 'public') || hasModifier(method, 'static') || method.get('type').text !== 'void')
        return false;
    if (annotationNamed(type, /^Test$/))
        return annotationsOf(method).length === 0;
    const base = type.child('superclass')?.text ?? '';
    const usesAnnotations = file.imports.some(({ module, name }) => /^org\.(junit|testng)/.test(module) && /Test$|^null$/.test(`${name}`));
    const isJUnit3 = /\bTestCase$/.test(base) ? !annotationNamed(type, /^RunWith$/) : /Test/.test(base);
    return (isJUnit3 && !usesAnnotations && method.get('name').text.startsWith('test') && parametersOf(method).length === 0);
}
function isHook(method) {
    return annotationNamed(method, HOOK) !== undefined || /^(setUp|tearDown)$/.test(method.get('name').text);
}
function isUncollected(test, types, file) {
    if (!file.importsFrom('org.junit.jupiter'))
        return false;
    const returnsValue = test.get('type').text !== 'void' && annotationNamed(test, /^(Parameterized)?Test$/) !== undefined;
    const isHiddenInner = (type) => type.type === 'class_declaration' &&
        !hasModifier(type, 'static') &&
        !hasModifier(type, 'abstract') &&
        annotationsOf(type).every(({ text }) => /^@(DisplayName|Tag)\b/.test(text));
    return (hasModifier(test, 'private') ||
        hasModifier(test, 'static') ||
        returnsValue ||
        types.slice(0, -1).some(isHiddenInner));
}

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/languages/traits.js
var traits = __webpack_require__(81874);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/lowering.js
var lowering = __webpack_require__(44473);
// EXTERNAL MODULE: ./.build/tsc/languages/written-claim.js
var written_claim = __webpack_require__(16969);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/claim.js




function checkStep(claim, node, body = [], targets = []) {
    const [subject, expected] = [claim.subject, claim.expected].map((side) => (side ? inNeutralForm(side) : null));
    const check = { negated: false, text: (0,lowering/* oneLine */.T)(node), ...node.span, ...claim, subject, expected };
    return { kind: 'check', check, targets, body, ...node.span };
}
function inNeutralForm(written) {
    const expr = (0,walk/* mapChildren */.iZ)(written, inNeutralForm);
    if (expr.kind !== 'call' || expr.callee.kind !== 'member')
        return expr;
    const { object, name } = expr.callee;
    const [first, second] = (0,expressions/* values */.zu)(expr);
    if (!first && (name === 'size' || name === 'length'))
        return sizeOf(object);
    if (!first && name === 'isEmpty')
        return (0,expressions/* operation */.MQ)('==', [sizeOf(object), (0,expressions/* literal */.eu)('number', '0', expr.line)]);
    if (first?.kind === 'literal' && first.type === 'null')
        return expr;
    const isOnType = object.kind === 'name' && /^[A-Z][a-z]/.test(object.name);
    if (first && !second && name === 'get' && !isOnType)
        return { kind: 'index', object, key: first, line: expr.line };
    if (first && name === 'equals' && (!second || (object.kind === 'name' && /^(Objects|Arrays)$/.test(object.name))))
        return (0,expressions/* operation */.MQ)('==', second ? [first, second] : [object, first]);
    return expr;
}
const sizeOf = (value) => (0,expressions/* operation */.MQ)('length', [value]);
const asked = (value, method, ...given) => (0,expressions/* call */.T1)((0,expressions/* member */.Dc)(value, method), given);
const compares = (operator) => (subject, [expected]) => expected && (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)(operator, [subject, expected]));
const equal = compares('==');
const isValue = (type, value, operator = '==') => (subject, _, scope) => compares(operator)(subject, [(0,expressions/* literal */.eu)(type, value, subject.line)], scope);
const isNull = isValue('null', 'null');
const isTrue = (subject) => (0,written_claim/* holds */.v9)(subject);
const ofPart = (part, read) => (subject, given, scope) => read(part(subject), given, scope);
const isEmpty = ofPart(sizeOf, isValue('number', '0'));
const hasEach = (subject, given) => given.map((expected) => ({ kind: 'partial', subject, expected }));
const isAmong = (subject, given) => ({ kind: 'among', subject, expected: (0,expressions/* list */.p_)(given, subject.line) });
const hasExactly = (subject, given, scope) => equal(subject, [(0,expressions/* list */.p_)(given, subject.line)], scope);
const hasEntry = (subject, [key, value], scope) => key && value && equal(asked(subject, 'get', key), [value], scope);
const not = (read) => (subject, given, scope) => {
    const claims = read(subject, given, scope);
    return claims && [claims].flat().map((claim) => ({ ...claim, negated: !claim.negated }));
};
const isClose = (subject, [expected, margin], scope) => {
    if (!expected || !margin)
        return undefined;
    const written = scope.constant(margin);
    const amount = (0,expressions/* numberOf */.rl)(scope.constant(written.kind === 'call' ? ((0,expressions/* values */.zu)(written)[0] ?? written) : written));
    if (amount === 0)
        return equal(subject, [expected], scope);
    const isRelative = /percent/i.test(scope.nodeOf(margin)?.text ?? '');
    const tolerance = isRelative ? { absolute: 0, relative: amount / 100 } : { absolute: amount, relative: 0 };
    return { kind: 'approximate', subject, expected, ...(!Number.isNaN(amount) && { tolerance }) };
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/hamcrest.js





const valueOrMatcher = (subject, [inner], scope) => inner && (isMatcher(inner, scope) ? hamcrestClaims(subject, inner, scope) : equal(subject, [inner], scope));
const negation = (subject, given, scope) => [valueOrMatcher(subject, given, scope)].flat().length === 1 ? not(valueOrMatcher)(subject, given, scope) : undefined;
const MATCHERS = (0,patterns/* byName */.nG)({
    is: valueOrMatcher,
    not: negation,
    allOf: (subject, given, scope) => given.flatMap((inner) => hamcrestClaims(subject, inner, scope)),
    'equalTo equalToObject sameInstance theInstance comparesEqualTo': equal,
    nullValue: isNull,
    notNullValue: not(isNull),
    anything: ({ line }) => (0,written_claim/* holds */.v9)((0,expressions/* literal */.eu)('boolean', 'true', line)),
    'instanceOf isA': compares('instanceof'),
    greaterThan: compares('>'),
    greaterThanOrEqualTo: compares('>='),
    lessThan: compares('<'),
    lessThanOrEqualTo: compares('<='),
    closeTo: isClose,
    'containsString startsWith endsWith matchesPattern matchesRegex hasItem hasItems hasKey hasItemInArray': hasEach,
    'contains containsInAnyOrder arrayContaining arrayContainingInAnyOrder': hasExactly,
    'oneOf isOneOf': isAmong,
    'empty emptyString isEmptyString emptyArray emptyIterable anEmptyMap': isEmpty,
    'hasSize arrayWithSize iterableWithSize aMapWithSize hasLength': ofPart(sizeOf, valueOrMatcher),
    hasToString: ofPart((subject) => asked(subject, 'toString'), valueOrMatcher),
    hasEntry: (subject, [key, ...value], scope) => key && valueOrMatcher(asked(subject, 'get', key), value, scope),
    hasProperty: (subject, [name, ...value], scope) => valueOrMatcher((0,expressions/* member */.Dc)(subject, (0,expressions/* stringOf */.Je)(name) ?? ''), value, scope),
});
function isMatcher(expr, scope) {
    if (expr.kind !== 'call')
        return /Matcher/.test(scope.typeNameOf(expr));
    const owners = scope.ownersOf(expr.callee);
    return (/hamcrest/.test(owners) && (MATCHERS.has((0,walk/* lastName */.UK)(expr)) || expr.callee.kind === 'name' || !owners.includes(' ')));
}
function hamcrestClaims(subject, matcher, scope) {
    const read = matcher.kind === 'call' && isMatcher(matcher, scope) ? MATCHERS.get((0,walk/* lastName */.UK)(matcher)) : undefined;
    const claims = matcher.kind === 'call' ? read?.(subject, (0,expressions/* values */.zu)(matcher), scope) : undefined;
    return [claims ?? (0,written_claim/* unknownClaim */.Nx)([subject, matcher], subject.line)].flat();
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/assertions.js





const UNARY = (0,patterns/* byName */.nG)({
    assertTrue: isTrue,
    assertFalse: not(isTrue),
    assertNull: isNull,
    assertNotNull: not(isNull),
});
const BINARY = (0,patterns/* byName */.nG)({
    'assertEquals assertArrayEquals assertIterableEquals assertSame assertEqualsDeep': equal,
    'assertNotEquals assertNotSame': not(equal),
    assertInstanceOf: compares('instanceof'),
});
const LIBRARY = /\b(junit|testng|hamcrest)\b/;
function isFromFramework({ call }, scope) {
    const owners = scope.ownersOf(call.callee);
    return LIBRARY.test(owners) || (call.callee.kind === 'name' && owners === '');
}
function assertionClaims(link, scope) {
    const { name, given, call } = link;
    const owners = scope.ownersOf(call.callee);
    if (name === 'fail' && (isFromFramework(link, scope) || /assertj/.test(owners)))
        return { kind: 'fail', subject: null };
    if (!isFromFramework(link, scope))
        return undefined;
    const [matcher, actual] = given.toReversed();
    if (name === 'assertThat' && matcher && actual)
        return (0,expressions/* stringOf */.Je)(actual) !== undefined &&
            !/Matcher/.test(scope.typeNameOf(matcher)) &&
            !isMatcherCall(matcher, scope)
            ? isTrue(matcher, [], scope)
            : hamcrestClaims(actual, matcher, scope);
    const isTestNg = /testng\.(Assert|asserts\.\w+)\b/.test(owners);
    const messageIsLast = isTestNg || /jupiter/.test(owners);
    const unary = UNARY.get(name);
    const only = messageIsLast ? given[0] : given.at(-1);
    if (unary && only)
        return unary(only, [], scope);
    const binary = BINARY.get(name);
    const startsWithMessage = !messageIsLast && given.length > 2 && (given.length > 3 || !endsInMargin(given, scope));
    const [first, second, third] = given.slice(startsWithMessage ? 1 : 0);
    if (!binary || !first || !second)
        return undefined;
    const [subject, expected] = isTestNg ? [first, second] : [second, first];
    const hasMargin = third && (!messageIsLast || isMargin(third, scope));
    return hasMargin && binary === equal
        ? isClose(subject, [expected, third], scope)
        : binary(subject, [expected], scope);
}
function isMatcherCall(expr, scope) {
    return expr.kind === 'call' && (expr.callee.kind === 'name' || /Matchers/.test(scope.ownersOf(expr.callee)));
}
function endsInMargin([first, , third], scope) {
    if (!first || !third)
        return false;
    const isText = (0,expressions/* isNull */.kZ)(first) ||
        scope.typeNameOf(first) === 'String' ||
        /^(toString|format)$|message$|^msg$/i.test((0,walk/* lastName */.UK)(first)) ||
        (first.kind !== 'call' && (0,walk/* someExpr */.sU)(first, (part) => (0,expressions/* stringOf */.Je)(part) !== undefined));
    return !isText && isMargin(third, scope);
}
function isMargin(expr, scope) {
    const value = scope.constant(expr);
    return ((value.kind === 'literal' && value.type === 'number') ||
        /^(double|float)$/.test(scope.typeNameOf(expr)) ||
        /delta|eps|tol|precision|accuracy|margin/i.test((0,walk/* lastName */.UK)(expr)));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/chain.js


function linksOf(expr) {
    const links = [];
    for (let call = expr; call.kind === 'call'; call = call.callee.kind === 'member' ? call.callee.object : call.callee)
        links.push({ name: (0,walk/* lastName */.UK)(call.callee), given: (0,expressions/* values */.zu)(call), call });
    return links.reverse();
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/exceptions.js






const thrownAt = (line) => (0,expressions/* nameExpr */.rd)('thrown', line);
function around(expectation, body, node) {
    return checkStep({ kind: 'throws', subject: null, ...expectation }, node, body, [thrownAt(node.line)]);
}
function stepsOfCode(code, node) {
    if (code.kind !== 'function')
        return [{ kind: 'evaluate', value: (0,expressions/* call */.T1)(code, []), ...node.span }];
    return code.body.map((step) => step.kind === 'return' && step.value ? { ...step, kind: 'evaluate', value: step.value } : step);
}
function throwsStep(expectation, code, node) {
    return around(expectation, stepsOfCode(code, node), node);
}
const typesOf = (types, line) => types.length === 1 ? types[0] : (0,expressions/* list */.p_)(types, line);
const isFailure = (step) => step.kind === 'check' && step.check.kind === 'fail';
function asThrowsCheck({ body, handlers, last }, node) {
    const expecting = handlers.filter((one) => !one.body.some((step) => step.kind === 'throw' || isFailure(step)));
    const [handler, ...others] = expecting;
    const end = body.at(-1);
    if (!handler || others.length || handler.catchesFailures || !end || !isFailure(end))
        return undefined;
    if ((0,walk/* ownSteps */.y5)(handler.body).some(({ kind }) => kind === 'return' || kind === 'jump'))
        return undefined;
    const { line, targets } = handler;
    const expectation = { expected: typesOf(handler.types, line), text: (0,lowering/* oneLine */.T)(node) };
    return [
        around(expectation, body.slice(0, -1), node),
        { kind: 'assign', targets, value: thrownAt(line), line, endLine: line },
        ...handler.body,
        ...last,
    ];
}
function withFlaggedExceptions(steps, block) {
    const result = [];
    for (const step of steps) {
        const last = result.at(-1);
        const isFlagCheck = step.kind === 'check' && step.check.kind === 'truthy' && !step.check.negated;
        const flag = isFlagCheck && step.check.subject ? (0,expressions/* dotted */.Bs)(step.check.subject) : '';
        const raises = (one) => one.kind === 'assign' && (0,expressions/* isTrue */.Hn)(one.value) && one.targets.some((target) => (0,expressions/* dotted */.Bs)(target) === flag);
        const node = flag &&
            last?.kind === 'try' &&
            last.handlers.every(({ body }) => body.some(raises)) &&
            block.parts.find(({ line, type }) => line === last.line && type.startsWith('try'));
        const failure = node && checkStep({ kind: 'fail', subject: null }, node);
        const checks = failure && last?.kind === 'try' && asThrowsCheck({ ...last, body: [...last.body, failure] }, node);
        if (checks)
            result.splice(-1, 1, ...checks);
        else
            result.push(step);
    }
    return result;
}
function expectingException(method, types, body, scope) {
    const test = [method, ...types].map((carrier) => annotationNamed(carrier, /^Test$/)).find(Boolean);
    const expected = scope.exprs([...elementOf(test, 'expected'), ...elementOf(test, 'expectedExceptions')]);
    if (!test || expected.length === 0)
        return body;
    const subject = asked(thrownAt(test.line), 'getMessage');
    return [
        around({ expected: typesOf(expected, test.line) }, body, test),
        ...scope
            .exprs(elementOf(test, 'expectedExceptionsMessageRegExp'))
            .map((pattern) => checkStep({ kind: 'partial', subject, expected: pattern }, test)),
    ];
}
function withExpectedExceptions(steps, scope) {
    if (!scope.file.options.testCode)
        return steps;
    const ruleCall = (step) => step.kind === 'evaluate' &&
        step.value.kind === 'call' &&
        step.value.callee.kind === 'member' &&
        scope.typeNameOf(step.value.callee.object) === 'ExpectedException'
        ? step.value
        : undefined;
    const calls = steps.flatMap((step) => ruleCall(step) ?? []).filter((one) => one.kind === 'call');
    const node = calls[0] && scope.nodeOf(calls[0]);
    if (!node)
        return steps;
    const start = steps.findIndex(ruleCall);
    const typed = calls.find((one) => (0,walk/* lastName */.UK)(one) === 'expect' && (0,expressions/* values */.zu)(one)[0]?.kind !== 'call');
    const thrown = thrownAt(node.line);
    const details = calls.flatMap((one) => {
        const [given] = (0,expressions/* values */.zu)(one);
        if (one === typed || !given)
            return [];
        const isMessage = (0,walk/* lastName */.UK)(one) === 'expectMessage';
        const subject = isMessage
            ? asked(thrown, 'getMessage')
            : (0,walk/* lastName */.UK)(one) === 'expect'
                ? thrown
                : asked(thrown, 'getCause');
        const claims = given.kind === 'call' ? hamcrestClaims(subject, given, scope) : [{ kind: 'partial', subject, expected: given }];
        return claims.map((claim) => checkStep(claim, scope.nodeOf(one) ?? node));
    });
    const guarded = steps.slice(start).filter((step) => !ruleCall(step));
    return [
        ...steps.slice(0, start),
        around({ expected: (typed && (0,expressions/* values */.zu)(typed)[0]) ?? null }, guarded, node),
        ...details,
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/fluent.js








const messageOf = (error) => asked(error, 'getMessage');
const isPresent = ofPart((optional) => asked(optional, 'isPresent'), isTrue);
const fluent_MATCHERS = (0,patterns/* byName */.nG)({
    'isEqualTo isSameAs isSameInstanceAs isEqualByComparingTo containsExactlyElementsOf': (subject, given, scope) => (given.length > 1 && scope.nodeOf(given[1])?.text.match(/offset|within/) ? isClose : equal)(subject, given, scope),
    'isNotEqualTo isNotSameAs isNotSameInstanceAs': not(equal),
    isNull: isNull,
    isNotNull: not(isNull),
    isTrue: isTrue,
    isFalse: not(isTrue),
    isZero: isValue('number', '0'),
    isOne: isValue('number', '1'),
    isNotZero: isValue('number', '0', '!='),
    isPositive: isValue('number', '0', '>'),
    isNegative: isValue('number', '0', '<'),
    isNotNegative: isValue('number', '0', '>='),
    'isGreaterThan isAfter': compares('>'),
    'isGreaterThanOrEqualTo isAtLeast isAfterOrEqualTo': compares('>='),
    'isLessThan isBefore': compares('<'),
    'isLessThanOrEqualTo isAtMost isBeforeOrEqualTo': compares('<='),
    isBetween: (subject, [low, high], scope) => low &&
        high &&
        [compares('>=')(subject, [low], scope), compares('<=')(subject, [high], scope)].flatMap((one) => one ?? []),
    isCloseTo: isClose,
    'isInstanceOf isExactlyInstanceOf': compares('instanceof'),
    isNotInstanceOf: not(compares('instanceof')),
    isEmpty: isEmpty,
    'isNotEmpty isNotBlank': not(isEmpty),
    isPresent,
    'isNotPresent isAbsent': not(isPresent),
    hasValue: ofPart((optional) => asked(optional, 'get'), equal),
    hasSize: ofPart(sizeOf, equal),
    hasSizeGreaterThan: ofPart(sizeOf, compares('>')),
    hasSizeGreaterThanOrEqualTo: ofPart(sizeOf, compares('>=')),
    hasSizeLessThan: ofPart(sizeOf, compares('<')),
    'contains containsKey containsKeys containsAtLeast startsWith endsWith containsPattern containsMatch': hasEach,
    'doesNotContain doesNotContainKey doesNotContainKeys': not(hasEach),
    'containsExactly containsExactlyInAnyOrder containsOnly': hasExactly,
    containsEntry: hasEntry,
    'isIn isAnyOf': isAmong,
    hasToString: ofPart((value) => asked(value, 'toString'), equal),
    hasMessage: ofPart(messageOf, equal),
    'hasMessageContaining hasMessageStartingWith hasMessageEndingWith hasMessageMatching': ofPart(messageOf, hasEach),
});
const SETTINGS = /^(as([A-Z]\w*)?|describedAs|with(FailMessage|Representation)|overriding\w+|using\w+|ignoring\w+|comparing\w+|inOrder)$/;
const NAVIGATION = /^(extracting|flatExtracting|map|filteredOn|first|last|element|get|size|cause|rootCause|hasMessageThat)$/;
const THROWN_TYPE = /^assertThat(\w+Exception)$/;
function fluentSteps(links, node, scope) {
    const start = links.findIndex(({ name }) => /^(assertThat\w*|then(ThrownBy|Code)?|that)$/.test(name));
    const [first, ...rest] = links.slice(start);
    if (start < 0 || !first)
        return undefined;
    const owners = scope.ownersOf(links[0].call.callee);
    const isInherited = owners !== THIS_FILE && first.name === 'assertThat' && (owners === '' || /^soft/.test(owners));
    if (!/assertj|truth/.test(owners) && !isInherited)
        return undefined;
    if (first.name === 'then' && rest[0]?.name.startsWith('should'))
        return undefined;
    const thrower = rest.find(({ name }) => name === 'isThrownBy')?.given[0];
    const code = /(ThrownBy|Code)$/.test(first.name) ? first.given[0] : thrower;
    if (code)
        return thrownSteps(first, code, rest, node, scope);
    const [subject, ...more] = first.given;
    if (!subject || more.length)
        return undefined;
    const claims = claimsOf(subject, rest, scope);
    const isIdle = rest.every(({ name }) => SETTINGS.test(name));
    const fallback = isIdle
        ? { kind: 'truthy', subject, defect: 'no-matcher' }
        : (0,written_claim/* unknownClaim */.Nx)([subject], node.line);
    return (claims.length ? claims : [fallback]).map((claim) => checkStep(claim, node));
}
function claimsOf(start, links, scope) {
    let subject = start;
    return links.flatMap(({ name, given }, index) => {
        if (SETTINGS.test(name))
            return [];
        if (NAVIGATION.test(name)) {
            subject = name === 'hasMessageThat' ? messageOf(subject) : asked(subject, name, ...given);
            return [];
        }
        if (name === 'isWithin')
            return [];
        const read = name === 'of' ? isClose : fluent_MATCHERS.get(name);
        const operands = name === 'of' ? [...given, ...(links[index - 1]?.given ?? [])] : given;
        return (read?.(subject, operands, scope) ?? (0,written_claim/* unknownClaim */.Nx)([subject, (0,expressions/* nameExpr */.rd)(name, subject.line), ...given], subject.line));
    });
}
function thrownSteps(first, code, rest, node, scope) {
    const typed = first.name === 'assertThatExceptionOfType' ? first : rest.find(({ name }) => /^is(Exactly)?InstanceOf$/.test(name));
    const negated = first.name === 'assertThatNoException' || rest.some(({ name }) => name.startsWith('doesNotThrow'));
    const named = negated ? undefined : THROWN_TYPE.exec(first.name)?.[1];
    const expected = typed?.given[0] ?? (named ? (0,expressions/* nameExpr */.rd)(named, node.line) : null);
    const others = rest
        .filter((link) => link !== typed && !/^(isThrownBy|doesNotThrow\w*)$/.test(link.name))
        .map((link) => ({ ...link, name: link.name.replace(/^with(?=Message|Cause)/, 'has') }));
    return [
        throwsStep({ expected, negated }, code, node),
        ...claimsOf(thrownAt(node.line), others, scope).map((claim) => checkStep(claim, node)),
    ];
}
function responseSteps(links, node, scope) {
    const first = links.findIndex(({ name }) => name.startsWith('andExpect'));
    const callee = links[first]?.call.callee;
    if (callee?.kind !== 'member')
        return undefined;
    const matchers = links.flatMap(({ name, given }) => (name.startsWith('andExpect') ? given : []));
    return matchers.map((matcher) => {
        const last = linksOf(matcher).at(-1);
        const part = last?.call.callee.kind === 'member' ? last.call.callee.object : undefined;
        const { line } = matcher;
        const claim = last && part
            ? {
                kind: 'exact',
                subject: (0,expressions/* member */.Dc)(callee.object, (0,print/* printExpr */.fK)(part)),
                expected: (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)(last.name, line), last.given),
            }
            : (0,written_claim/* unknownClaim */.Nx)([callee.object, matcher], line);
        return checkStep(claim, scope.nodeOf(matcher) ?? node);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/markers.js




function marker(node, condition, kind = 'skip') {
    return { kind, condition, text: (0,lowering/* oneLine */.T)(node), ...node.span };
}
function markersOf(declaration, scope) {
    return annotationsOf(declaration).flatMap((annotation) => {
        const name = annotationName(annotation);
        if (name === 'Disabled' || name === 'Ignore')
            return marker(annotation, null);
        if (name === 'ExpectedToFail')
            return marker(annotation, null, 'expected-failure');
        if (name === 'EnabledIfEnvironmentVariable') {
            const { line } = annotation;
            const value = (0,expressions/* call */.T1)((0,expressions/* member */.Dc)((0,expressions/* nameExpr */.rd)('System', line), 'getenv'), scope.exprs(elementOf(annotation, 'named')));
            return marker(annotation, (0,expressions/* operation */.MQ)('==', [value, (0,expressions/* literal */.eu)('null', 'null', line)]));
        }
        if (/^(Disabled|Enabled)[A-Z]/.test(name))
            return marker(annotation, scope.opaque(annotation));
        const [enabled] = name === 'Test' ? scope.exprs(elementOf(annotation, 'enabled')) : [];
        return enabled ? marker(annotation, (0,expressions/* operation */.MQ)('not', [scope.constant(enabled)])) : [];
    });
}
function assumptionStep(links, node, scope) {
    const [first] = links;
    if (!first || !/^(assume[A-Z]|abort$)/.test(first.name))
        return undefined;
    const owners = scope.ownersOf(first.call.callee);
    if (!/Assum/.test(owners))
        return undefined;
    const { name, given } = first;
    const asked = /jupiter/.test(owners) ? given[0] : given.at(-1);
    const conditions = {
        abort: null,
        assumeTrue: asked && (0,expressions/* operation */.MQ)('not', [scope.constant(asked)]),
        assumeFalse: asked && scope.constant(asked),
    };
    const condition = name in conditions ? (conditions[name] ?? null) : (0,expressions/* operation */.MQ)('opaque', given, node.line);
    return { kind: 'mark', marker: marker(node, condition), ...node.span };
}
function thrownStep(step, node, scope) {
    const name = step.kind === 'throw' && step.value && scope.file.options.testCode ? (0,walk/* lastName */.UK)(step.value) : '';
    return /^(Skip|TestAborted|AssumptionViolated)Exception$/.test(name)
        ? { kind: 'mark', marker: marker(node, null), ...node.span }
        : step;
}

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/mocks.js






const RUNS_REAL_CODE = /CallRealMethod|CALLS_REAL_METHODS|callRealMethod/;
const isMockito = ({ callee }, scope) => /mockito/i.test(scope.ownersOf(callee));
function mockValue(call, scope) {
    const name = (0,walk/* lastName */.UK)(call);
    if (!/^(mock|any([A-Z]\w*)?|eq|same|argThat|isA|notNull|isNotNull)$/.test(name) || !isMockito(call, scope))
        return undefined;
    if (name === 'mock')
        return (0,expressions/* operation */.MQ)(RUNS_REAL_CODE.test(scope.file.source.text) ? 'opaque' : 'mock', [], call.line);
    if (name === 'eq' || name === 'same')
        return (0,expressions/* values */.zu)(call)[0];
    if (/hamcrest/.test(scope.ownersOf(call.callee)) && /^(anyOf|isA)$/.test(name))
        return undefined;
    return name === 'argThat' ? (0,expressions/* operation */.MQ)('matching', (0,expressions/* values */.zu)(call), call.line) : (0,expressions/* operation */.MQ)('anything', [], call.line);
}
function mockSteps(links, node, scope) {
    const [first] = links;
    if (!first || !isMockito(first.call, scope))
        return undefined;
    return /^(verify|then$)/.test(first.name) ? verification(links, node, scope) : stub(links, node, scope);
}
function stub(links, node, scope) {
    const at = links.findIndex(({ name }) => name === 'when' || name === 'given');
    const [given] = links[at]?.given ?? [];
    if (!given)
        return undefined;
    const answersFirst = links.slice(0, at).some(({ name }) => /^(do|will)[A-Z]/.test(name));
    const method = links[at + 1];
    const stubbed = answersFirst && method ? (0,expressions/* member */.Dc)(given, method.name) : stubbedIn(given);
    if (stubbed?.kind !== 'member')
        return undefined;
    const answers = answersFirst ? links.slice(0, at) : links.slice(at + 1);
    const replacement = answers.flatMap((link) => link.given);
    return [mockStep(links[at]?.name ?? '', stubbed, replacement, node.line, node, scope)];
}
function stubbedIn(given) {
    const [step] = given.kind === 'function' ? given.body : [];
    const named = step?.kind === 'return' && step.value ? step.value : given;
    return linksOf(named)[0]?.call.callee ?? named;
}
function mockStep(style, handle, replacement, line, node, scope) {
    const declared = scope.declarationOf(handle.object)?.type;
    const object = declared ?? handle.object;
    const type = (0,words/* wordPattern */.R0)((0,walk/* lastName */.UK)(object)).source;
    const hasReal = new RegExp(`(?<!spy\\()new\\s+${type}|@InjectMocks\\s[\\w\\s]*?${type}|${type}\\s*\\.\\s*(?!class)[a-z]`);
    const { text } = scope.file.source;
    const callsThrough = RUNS_REAL_CODE.test(text) || (declared !== undefined && hasReal.test(text));
    const target = { kind: 'member', object, name: handle.name };
    return {
        kind: 'mock',
        mock: { style, target, callsThrough, handle, replacement, line, endLine: line },
        ...node.span,
    };
}
function verification(links, node, scope) {
    const [first, ...rest] = links;
    const [mock] = first.given;
    if (!mock)
        return undefined;
    const should = first.name === 'then' ? rest.shift() : undefined;
    const verb = should?.name ?? first.name;
    if (/(No|Zero)Interactions$/.test(verb))
        return first.given.map((subject) => checkStep({ kind: 'called', subject, negated: true }, node));
    const [method] = rest;
    if (verb !== 'verify' && verb !== 'should')
        return [checkStep((0,written_claim/* unknownClaim */.Nx)(first.given, node.line), node)];
    if (!method) {
        const isStatic = mock.kind === 'function' || first.call.callee.kind === 'member';
        const idle = { kind: 'called', subject: mock, defect: 'no-matcher' };
        return [checkStep(isStatic ? (0,written_claim/* unknownClaim */.Nx)(first.given, node.line) : idle, node)];
    }
    const subject = (0,expressions/* member */.Dc)(mock, method.name);
    const mode = should?.given[0] ?? first.given[1];
    const count = mode?.kind === 'call' && (0,walk/* lastName */.UK)(mode) === 'times' ? (0,expressions/* values */.zu)(mode)[0] : undefined;
    const negated = (!!mode && (0,walk/* lastName */.UK)(mode) === 'never') || (0,expressions/* numberOf */.rl)(count) === 0;
    const claims = [
        { kind: 'called', subject, expected: (0,expressions/* list */.p_)(method.given, node.line), negated },
        ...(count && (0,expressions/* numberOf */.rl)(count) !== 1 && !negated ? [{ kind: 'called', subject, expected: count }] : []),
    ];
    const checks = claims.map((claim) => checkStep(claim, node));
    const declaration = scope.declarationOf(mock);
    if (!declaration || /\bspy\(|@Spy|SpyBean/.test(scope.file.source.text))
        return checks;
    return [mockStep('verify', subject, [], Math.min(declaration.line, node.line), node, scope), ...checks];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/index.js










const THROWS = /^(assertThrows(Exactly)?|expectThrows|catchThrowable(OfType)?|catchException|assertDoesNotThrow)$/;
const CHECKING_LINK = /^(expect[A-Z]\w*|assert[A-Z]\w*|verify(Complete|Error\w*)?|statusCode|untilAsserted|until)$/;
function testingSteps(written, node, scope) {
    const value = withoutThrowsChecks(written, node, scope);
    if (value.kind !== 'call')
        return value === written ? undefined : [];
    const links = linksOf(value);
    const marker = assumptionStep(links, node, scope);
    return ((marker && [marker]) ??
        fluentSteps(links, node, scope) ??
        mockSteps(links, node, scope) ??
        responseSteps(links, node, scope) ??
        plainSteps(links, node, scope) ?? [{ kind: 'evaluate', value, ...node.span }]);
}
function plainSteps(links, node, scope) {
    const last = links.at(-1);
    const { name, given, call } = last;
    const code = given.filter(({ kind }) => kind === 'function');
    if (/^(assertAll|assertTimeout\w*|assertSoftly)$/.test(name) && code.length)
        return code.flatMap((lambda) => stepsOfCode(lambda, node));
    const claims = assertionClaims(last, scope);
    if (claims)
        return [claims].flat().map((claim) => checkStep(claim, node));
    if ((0,written_claim/* isConfiguredAssertion */.ro)(scope.file.options, name, (0,expressions/* dotted */.Bs)(call.callee)))
        return [checkStep((0,written_claim/* unknownClaim */.Nx)(given, node.line), node)];
    const checks = links.length > 1 && links.slice(1).some((link) => CHECKING_LINK.test(link.name));
    return checks ? [checkStep((0,written_claim/* unknownClaim */.Nx)([call], node.line), node)] : undefined;
}
function withoutThrowsChecks(expr, node, scope) {
    const links = linksOf(expr);
    const last = links.at(-1);
    if (last?.name === 'andReturn') {
        const checks = responseSteps(links, node, scope) ?? [];
        scope.hoisted.push(...checks);
        return expr;
    }
    const isLibrary = last && THROWS.test(last.name) && (isFromFramework(last, scope) || last.name.startsWith('catch'));
    if (!last || !isLibrary) {
        let changed = false;
        const copy = (0,walk/* mapChildren */.iZ)(expr, (child) => {
            const inner = withoutThrowsChecks(child, node, scope);
            changed ||= inner !== child;
            return inner;
        });
        return changed ? copy : expr;
    }
    const written = scope.nodeOf(expr) ?? node;
    const isType = (one) => scope.nodeOf(one)?.type === 'class_literal';
    const [expected = null] = last.given.filter(isType);
    const others = last.given.filter((one) => !isType(one) && one.kind !== 'literal').map((one) => scope.follow(one));
    const code = others.find(({ kind }) => kind === 'function') ?? others.at(-1);
    if (!code)
        return expr;
    const negated = last.name === 'assertDoesNotThrow';
    const type = expected ?? (others.length > 1 && others[0] !== code && !negated ? others[0] : null);
    scope.hoisted.push(throwsStep({ expected: type, negated }, code, written));
    return thrownAt(expr.line);
}

// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/expression-rules.js
var expression_rules = __webpack_require__(68750);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/lowering/calls.js




const DYNAMIC_HINT = /get(Declared)?(Method|Field|Constructor)|forName|loadClass|ServiceLoader|ProcessBuilder|\.exec\(/;
const LISTS = /^((List|Set|ImmutableList|ImmutableSet|Arguments)\.of|(Arrays\.)?asList|(Arguments\.)?arguments|(Collections\.)?(singleton|singletonList|emptyList|emptySet))$/;
const FINDS_PART = /^(contains|containsKey|startsWith|endsWith|matches)$/;
const invocation = (node, scope) => {
    const { text: name, line } = node.get('name');
    const [object] = scope.exprs(node.all('object'));
    const args = scope.exprs(node.get('arguments').parts);
    const callee = object ? (0,expressions/* member */.Dc)(object, name, line) : (0,expressions/* nameExpr */.rd)(name, line);
    if (LISTS.test((0,expressions/* dotted */.Bs)(callee)) && (object || !scope.file.declaresMethod(name)))
        return (0,expressions/* list */.p_)(args, node.line);
    const sides = object && name === 'equals' && args.length === 1 ? [object, ...args] : [];
    if (sides.some((side) => (0,expressions/* stringOf */.Je)(side) !== undefined))
        return (0,expressions/* operation */.MQ)('==', sides, node.line);
    const lowered = (0,expressions/* call */.T1)(callee, args, FINDS_PART.test(name));
    return (scope.file.options.testCode && mockValue(lowered, scope)) || dynamicUse(name, object, args) || lowered;
};
function dynamicUse(name, object, args) {
    if (!object)
        return undefined;
    if (/^get(Declared)?(Method|Field)s?$/.test(name))
        return (0,expressions/* operation */.MQ)('lookup', [object, ...args.slice(0, 1)]);
    if (/^(Class\.forName|ServiceLoader\.load)$|\.loadClass$/.test(`${(0,walk/* lastName */.UK)(object)}.${name}`))
        return (0,expressions/* operation */.MQ)('load', args, object.line);
    return name === 'exec' && (0,walk/* lastName */.UK)(object) === 'getRuntime' ? (0,expressions/* operation */.MQ)('spawn', args, object.line) : undefined;
}
const creation = (node, scope) => {
    const type = typeExpr(node.get('type'));
    const args = scope.exprs([...node.get('arguments').parts, ...node.parts.filter(({ type }) => type === 'class_body')]);
    if ((0,walk/* lastName */.UK)(type) === 'ProcessBuilder')
        return (0,expressions/* operation */.MQ)('spawn', args, node.line);
    const [outer] = node.children[0]?.named ? scope.exprs(node.parts.slice(0, 1)) : [];
    return (0,expressions/* call */.T1)(outer ? (0,expressions/* member */.Dc)(outer, (0,walk/* lastName */.UK)(type)) : type, args);
};
const methodReference = (node, scope) => {
    const [owner, name] = node.parts;
    const object = scope.expr(owner ?? node);
    return name ? (0,expressions/* member */.Dc)(object, name.text) : object;
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/lowering/expressions.js






const functionOf = (node, scope) => {
    const given = node.child('parameters');
    const written = given?.type === 'identifier' ? [given] : parametersOf(node);
    for (const parameter of written)
        scope.declare(parameterName(parameter), parameterType(parameter), node.line);
    const parameters = written.map((parameter, position) => ({ name: parameterName(parameter), position }));
    const body = node.child('body');
    return { kind: 'function', parameters, body: scope.steps(body).map(returning(body)), line: node.line };
};
const returning = (body) => (step) => step.kind === 'evaluate' && !/^(block|constructor_body)$/.test(body?.type ?? '')
    ? { ...step, kind: 'return' }
    : step;
const hoisting = (result) => (node, scope) => {
    const steps = scope.steps(node);
    scope.hoisted.push(...steps);
    return result(node, scope);
};
const expressions_text = (node) => {
    if (!node.text.startsWith('"""'))
        return (0,expressions/* literal */.eu)('string', expression_rules/* stringValue */.r$(node.text), node.line);
    const lines = node.text.slice(3, -3).split(/\r?\n/).slice(1);
    const margins = lines.filter((line, at) => line.trim() || at === lines.length - 1).map((line) => line.search(/\S|$/));
    const margin = margins.reduce((least, next) => Math.min(least, next), Infinity);
    return (0,expressions/* literal */.eu)('string', expression_rules/* stringValue */.r$(`"${lines.map((line) => line.slice(margin)).join('\n')}"`), node.line);
};
const instanceTest = (node, scope) => {
    const value = scope.expr(node.get('left'));
    const [type, name] = [node.child('right'), node.child('name')];
    if (name) {
        scope.declare(name.text, type, node.line);
        scope.hoisted.push(...scope.assign((0,expressions/* nameExpr */.rd)(name.text, name.line), value, node));
    }
    return (0,expressions/* operation */.MQ)('instanceof', [value, type ? typeExpr(type) : scope.opaque(node.get('pattern'))], node.line);
};
const fieldAccess = (node, scope) => {
    const [object, { text: name, line }] = [scope.expr(node.get('object')), node.get('field')];
    if (name === code/* RECEIVER */.i)
        return (0,expressions/* operation */.MQ)('opaque', [object]);
    if (object.kind === 'name' && object.name === code/* RECEIVER */.i && !scope.isLocal(name))
        return (0,expressions/* nameExpr */.rd)(name, line);
    return name === 'length' ? (0,expressions/* operation */.MQ)('length', [object]) : (0,expressions/* member */.Dc)(object, name, line);
};
const each = (types, rule) => Object.fromEntries(types.split(' ').map((type) => [type, rule]));
const EXPRESSIONS = {
    identifier: expression_rules/* identifier */.Cv,
    this: (node) => (0,expressions/* nameExpr */.rd)(code/* RECEIVER */.i, node.line),
    super: (node) => (0,expressions/* nameExpr */.rd)(code/* BASE_RECEIVER */.K, node.line),
    ...each('true false', expression_rules/* constant */.dY('boolean')),
    null_literal: expression_rules/* constant */.dY('null'),
    ...each('decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal', expression_rules/* number */.ai),
    ...each('decimal_floating_point_literal hex_floating_point_literal', expression_rules/* number */.ai),
    string_literal: expressions_text,
    character_literal: expression_rules/* string */.Yj,
    ...each('type_identifier scoped_type_identifier generic_type array_type integral_type', typeExpr),
    class_literal: (node) => typeExpr(node.parts[0]),
    field_access: fieldAccess,
    array_access: expression_rules/* index */.Pe,
    method_invocation: invocation,
    object_creation_expression: creation,
    method_reference: methodReference,
    lambda_expression: functionOf,
    class_body: (node, scope) => ({ kind: 'function', parameters: [], body: scope.block(node.parts), line: node.line }),
    binary_expression: expression_rules/* binary */.aw,
    unary_expression: expression_rules/* unary */.gh,
    ternary_expression: expression_rules/* operationOf */.zI('conditional', 'condition', 'consequence', 'alternative'),
    instanceof_expression: instanceTest,
    cast_expression: expression_rules/* through */.sc('value'),
    ...each('array_initializer element_value_array_initializer', expression_rules/* listOfParts */.Yq),
    array_creation_expression: (node, scope) => node.child('value') ? scope.expr(node.get('value')) : scope.opaque(node),
    assignment_expression: hoisting(expression_rules/* through */.sc('left')),
    update_expression: hoisting((node, scope) => scope.opaque(node)),
    switch_expression: hoisting((node, scope) => scope.opaque(node)),
};

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/step-rules.js
var step_rules = __webpack_require__(2730);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/lowering/steps.js








const CATCHES_FAILURES = /^(Throwable|Error|Assertion\w*Error|ComparisonFailure)$/;
const block = (node, scope) => withExpectedExceptions(withFlaggedExceptions(scope.block(node.parts), node), scope);
const declaration = (node, scope) => (node.type === 'resource' ? [node] : node.all('declarator')).flatMap((declarator) => {
    const [name, given] = [declarator.child('name'), declarator.child('value')];
    if (!name)
        return [];
    const value = given && scope.expr(given);
    scope.declare(name.text, node.child('type'), node.line, value);
    return value ? scope.assign((0,expressions/* nameExpr */.rd)(name.text, name.line), value, node) : [];
});
const eachLoop = (node, scope) => {
    scope.declare(node.get('name').text, node.get('type'), node.line);
    return step_rules/* eachLoop */.oM('name', 'value')(node, scope);
};
const switchSteps = (node, scope) => {
    const subject = scope.expr(node.get('condition'));
    const arms = [];
    let fallback = [];
    for (const arm of node.get('body').parts) {
        const labels = arm.parts.filter(({ type }) => type === 'switch_label');
        const body = scope.block(arm.parts.filter(({ type }) => type !== 'switch_label' && type !== 'break_statement'));
        const tests = scope.exprs(labels.flatMap(({ parts }) => parts)).map((value) => (0,expressions/* operation */.MQ)('==', [subject, value]));
        if (tests.length === 0)
            fallback = body;
        else
            arms.push({ line: arm.line, condition: tests.length > 1 ? (0,expressions/* operation */.MQ)('or', tests) : tests[0], body });
    }
    return step_rules/* branches */.J0(arms, fallback, node);
};
function handlerOf(clause, scope) {
    const parameter = clause.ofType('catch_formal_parameter');
    const written = parameter.ofType('catch_type')?.parts ?? [];
    const { text: name } = parameter.get('name');
    scope.declare(name, written[0], clause.line);
    const types = written.map(typeExpr);
    return {
        catchesFailures: types.some((type) => CATCHES_FAILURES.test((0,walk/* lastName */.UK)(type))),
        types,
        targets: [(0,expressions/* nameExpr */.rd)(name, clause.line)],
        body: scope.steps(clause.get('body')),
        ...clause.span,
    };
}
const trySteps = (node, scope) => {
    const body = [...scope.block(node.child('resources')?.parts ?? []), ...scope.steps(node.get('body'))];
    const handlers = node.parts.flatMap((part) => (part.type === 'catch_clause' ? handlerOf(part, scope) : []));
    const last = scope.steps(node.ofType('finally_clause')?.parts[0]);
    if (handlers.length === 0)
        return [...body, ...last];
    const step = { kind: 'try', body, handlers, otherwise: [], last, ...node.span };
    return asThrowsCheck(step, node) ?? [step];
};
const localDefinition = (node, scope) => {
    const body = node.child('body');
    const value = body?.type === 'class_body' ? scope.expr(body) : functionOf(node, scope);
    return [{ kind: 'evaluate', value, ...node.span }];
};
const STEPS = {
    block,
    constructor_body: block,
    static_initializer: step_rules/* block */.om,
    expression_statement: step_rules/* block */.om,
    yield_statement: step_rules/* block */.om,
    labeled_statement: (node, scope) => scope.block(node.parts.slice(1)),
    synchronized_statement: (node, scope) => scope.steps(node.get('body')),
    local_variable_declaration: declaration,
    field_declaration: declaration,
    resource: declaration,
    assignment_expression: step_rules/* assignment */.mU,
    update_expression: step_rules/* increment */.GV,
    return_statement: step_rules/* leaving */.dv('return'),
    throw_statement: (node, scope) => step_rules/* leaving */.dv('throw')(node, scope)
        .map((step) => thrownStep(step, node, scope)),
    break_statement: step_rules/* jump */.lA,
    continue_statement: step_rules/* jump */.lA,
    if_statement: step_rules/* ifElse */.Tk,
    while_statement: step_rules/* whileLoop */.iM,
    do_statement: step_rules/* whileLoop */.iM,
    for_statement: step_rules/* countingLoop */.WL('init'),
    enhanced_for_statement: eachLoop,
    switch_expression: switchSteps,
    try_statement: trySteps,
    try_with_resources_statement: trySteps,
    assert_statement: (node, scope) => [checkStep({ kind: 'truthy', subject: scope.expr(node.parts[0]) }, node)],
    explicit_constructor_invocation: (node, scope) => {
        const callee = (0,expressions/* member */.Dc)(scope.expr(node.get('constructor')), 'constructor');
        return scope.evaluate((0,expressions/* call */.T1)(callee, scope.exprs(node.get('arguments').parts)), node);
    },
    method_declaration: localDefinition,
    constructor_declaration: localDefinition,
    class_declaration: localDefinition,
    record_declaration: localDefinition,
    enum_declaration: step_rules/* nothing */.s6,
    interface_declaration: step_rules/* nothing */.s6,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/lowering/scope.js








const TABLE = { expressions: EXPRESSIONS, steps: STEPS };
class Scope extends lowering/* Lowering */.C {
    file;
    table = TABLE;
    declared = new Map();
    constructor(file) {
        super();
        this.file = file;
    }
    declare(name, written, line, value) {
        const named = value && this.nodeOf(value)?.find('class_literal')[0]?.parts[0];
        const type = written?.text === 'var' ? named : written;
        this.declared.set(name, { type: type && typeExpr(type), line });
    }
    isLocal(name) {
        return this.declared.has(name);
    }
    declarationOf(variable) {
        const name = (0,expressions/* dotted */.Bs)(variable).replace(/^this\./, '');
        const field = this.file.fields().get(name)?.declaration;
        return this.declared.get(name) ?? (field && { type: typeExpr(field.get('type')), line: field.line });
    }
    typeNameOf(variable) {
        const type = this.declarationOf(variable)?.type;
        return type ? (0,walk/* lastName */.UK)(type) : '';
    }
    constant(expr) {
        const value = this.follow(expr);
        const field = value.kind === 'name' && !this.isLocal(value.name) ? this.file.fields().get(value.name) : undefined;
        return field?.value && hasModifier(field.declaration, 'final') ? new Scope(this.file).expr(field.value) : value;
    }
    ownersOf(callee) {
        if (callee.kind !== 'member')
            return this.file.ownersOfMember((0,walk/* lastName */.UK)(callee));
        return this.file.qualified(this.typeNameOf(callee.object) || (0,expressions/* dotted */.Bs)(callee.object));
    }
    evaluate(value, node) {
        return (this.file.options.testCode && testingSteps(value, node, this)) || super.evaluate(value, node);
    }
    assign(target, value, node) {
        return super.assign(target, this.file.options.testCode ? withoutThrowsChecks(value, node, this) : value, node);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/testing/tables.js






const rowOf = (items, line) => ({ values: items, markers: [], line, endLine: line });
const written = (rows, line) => ({
    rows,
    source: (0,expressions/* list */.p_)(rows.map((row) => (0,expressions/* list */.p_)(row.values, row.line)), line),
});
function tablesOf(test, file) {
    const sources = annotationsOf(test).flatMap((annotation) => casesOf(annotation, test, new Scope(file)));
    return tableOf(sources, lowerParameters(test).map(({ name }) => name), test);
}
function classTablesOf(type, file) {
    const members = file.options.testCode ? membersOf(type) : [];
    const provider = members.find((member) => member.child('body') && annotationNamed(member, /^Parameters$/));
    if (!provider || !annotationNamed(type, /^RunWith$/))
        return [];
    const byConstructor = members.filter((member) => CONSTRUCTORS.has(member.type)).flatMap(lowerParameters);
    const byField = members
        .filter((member) => annotationNamed(member, /^Parameter$/))
        .flatMap((field) => field.all('declarator'));
    const names = [...byConstructor.map(({ name }) => name), ...byField.map((one) => one.get('name').text)];
    return tableOf([provided(provider.get('name').text, provider, names.length, file)], names, provider);
}
function tableOf(sources, names, node) {
    const [first] = sources;
    if (!first)
        return [];
    const rows = sources.every((each) => each.rows) ? sources.flatMap((each) => each.rows ?? []) : null;
    const source = sources.length > 1
        ? (0,expressions/* list */.p_)(sources.map((each) => each.source), node.line)
        : first.source;
    return [{ names, rows, source, ...node.span }];
}
function casesOf(annotation, test, scope) {
    const { line } = annotation;
    const name = annotationName(annotation);
    const texts = (element) => scope.exprs(elementOf(annotation, element));
    const single = (items) => [
        written(items.map((item) => rowOf([item], item.line)), line),
    ];
    const width = lowerParameters(test).length;
    switch (name) {
        case 'ValueSource':
            return single(texts(annotation.child('arguments')?.parts[0]?.child('key')?.text ?? ''));
        case 'NullSource':
        case 'EmptySource':
        case 'NullAndEmptySource':
            return single([
                ...(name.includes('Null') ? [(0,expressions/* literal */.eu)('null', 'null', line)] : []),
                ...(name.includes('Empty') ? [(0,expressions/* literal */.eu)('string', '', line)] : []),
            ]);
        case 'CsvSource':
            return [written(csvRows(annotation, test, scope), line)];
        case 'MethodSource': {
            const named = texts('value').map((one) => (0,expressions/* stringOf */.Je)(one)?.replace(/.*#/, '') ?? '');
            return (named.length ? named : [test.get('name').text]).map((one) => provided(one, annotation, width, scope.file));
        }
        case 'Test':
            return texts('dataProvider').map((one) => provided((0,expressions/* stringOf */.Je)(one) ?? '', annotation, width, scope.file));
        default:
            if (name === 'EnumSource' && texts('names').length && !texts('mode').length)
                return single(texts('names'));
            return name.endsWith('Source') ? [{ rows: null, source: scope.opaque(annotation) }] : [];
    }
}
function csvRows(annotation, test, scope) {
    const text = (element) => scope.exprs(elementOf(annotation, element));
    const delimiter = (0,expressions/* stringOf */.Je)([...text('delimiter'), ...text('delimiterString')][0]) ?? ',';
    const lines = text('textBlock').flatMap((block) => ((0,expressions/* stringOf */.Je)(block) ?? '')
        .split('\n')
        .map((line, index) => (0,expressions/* literal */.eu)('string', line, block.line + 1 + index))
        .filter((line) => /^\s*[^\s#]/.test((0,expressions/* stringOf */.Je)(line) ?? '')));
    const types = lowerParameters(test).map(({ types: [type] = [] }) => (type ? (0,walk/* lastName */.UK)(type) : ''));
    return [...text('value'), ...lines].map((row) => {
        const cells = (0,expressions/* stringOf */.Je)(row)?.split(delimiter);
        return rowOf(cells?.map((cell, index) => cellValue(cell.trim(), types[index] ?? '', row.line)) ?? [row], row.line);
    });
}
function cellValue(cell, type, line) {
    if (cell === '')
        return (0,expressions/* literal */.eu)('null', 'null', line);
    if (/^(byte|short|int(eger)?|long|float|double)$/i.test(type))
        return (0,expressions/* literal */.eu)('number', (0,expression_rules/* numberValue */.Vg)(cell), line);
    return (0,expressions/* literal */.eu)(/^boolean$/i.test(type) ? 'boolean' : 'string', cell.replace(/^'(.*)'$/, '$1'), line);
}
function provided(name, user, width, file) {
    const provider = file
        .methods()
        .filter((method) => !annotationNamed(method, /Test$/))
        .find((method) => {
        const [alias] = elementOf(annotationNamed(method, /^DataProvider$/), 'name');
        return (alias?.text.slice(1, -1) ?? method.get('name').text) === name;
    });
    const source = (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)(provider?.get('name').text ?? name, user.line), []);
    const [only, ...others] = new Scope(file).steps(provider?.child('body'));
    const result = only?.kind === 'return' && others.length === 0 ? only.value : null;
    const items = result ? itemsOf(result) : undefined;
    const rows = items?.map((item) => rowOf(item.kind === 'list' && item.items.length >= width ? item.items : [item], item.line));
    return { rows: rows ?? null, source };
}
function itemsOf(rows) {
    if (rows.kind === 'call')
        return /Stream\.of$/.test((0,expressions/* dotted */.Bs)(rows.callee)) ? (0,expressions/* values */.zu)(rows) : undefined;
    if (rows.kind !== 'list')
        return undefined;
    const [only, ...others] = rows.items;
    const isWrapped = only?.kind === 'list' && !others.length && only.items.every(({ kind }) => kind === 'list');
    return isWrapped ? only.items : rows.items;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/outline/details.js












const CALLED_BY_THE_PLATFORM = /^(equals|hashCode|toString|compareTo|iterator|close)$/;
function decoratorsOf(declaration, scope) {
    const isActive = (name) => !INERT_ANNOTATIONS.has(name) && !(scope.file.options.testCode && READ_ANNOTATIONS.test(name));
    const own = annotationsOf(declaration)
        .filter((annotation) => isActive(annotationName(annotation)))
        .map((annotation) => {
        const values = annotation.child('arguments')?.parts.map((part) => (part.child('key') ? part.get('value') : part));
        return (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)(annotationName(annotation), annotation.line), scope.exprs(values ?? []));
    });
    const groups = scope.exprs(elementOf(annotationNamed(declaration, /^Test$/), 'groups'));
    return groups.length ? [...own, (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)('Tag', declaration.line), groups)] : own;
}
function typeDetail(type, file) {
    const scope = new Scope(file);
    const decorators = decoratorsOf(type, scope);
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set((0,traits/* traitsAmong */.y)({ registered: decorators.length > 0, private: hasModifier(type, 'private') })),
        decorators,
        bases: basesOf(type).map(typeExpr),
        markers: markersOf(type, scope),
        tables: classTablesOf(type, file),
    };
}
function methodDetail(method, types, isTest, file) {
    const scope = new Scope(file);
    for (const one of parametersOf(method))
        scope.declare(parameterName(one), parameterType(one), method.line);
    const name = method.get('name').text;
    const steps = scope.steps(method.child('body'));
    const body = isTest ? expectingException(method, types, steps, scope) : steps;
    const inherited = isTest && body.length === 0 ? types.flatMap((type) => decoratorsOf(type, scope)) : [];
    const decorators = [...decoratorsOf(method, scope), ...inherited];
    const hook = file.options.testCode && isHook(method);
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set((0,traits/* traitsAmong */.y)({
            constructor: CONSTRUCTORS.has(method.type),
            special: CALLED_BY_THE_PLATFORM.test(name),
            declaration: !method.child('body'),
            stub: body.every(saysNotImplemented),
            registered: !isTest && !hook && [method, ...parametersOf(method)].some((one) => decoratorsOf(one, scope).length),
            entry: name === 'main',
            private: hasModifier(method, 'private'),
            hook,
            uncollected: isTest && isUncollected(method, types, file),
        })),
        parameters: lowerParameters(method),
        decorators,
        types: method.all('type').map(typeExpr),
        body,
        markers: isTest ? markersOf(method, scope) : [],
        tables: isTest ? tablesOf(method, file) : [],
    };
}
function saysNotImplemented(step) {
    return step.kind === 'throw' && !!step.value && /^(UnsupportedOperation|NotImplemented)/.test((0,walk/* lastName */.UK)(step.value));
}
function variableDetail(declaration, declarator, types, file) {
    const scope = new Scope(file);
    const type = typeExpr(declaration.child('type') ?? types[0].get('name'));
    const decorators = decoratorsOf(declaration, scope);
    const value = initialValue(declaration, declarator, type, scope);
    const targets = [(0,expressions/* nameExpr */.rd)(declarator.get('name').text, declarator.line)];
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set((0,traits/* traitsAmong */.y)({
            registered: decorators.length > 0 && !file.options.testCode,
            private: hasModifier(declaration, 'private'),
        })),
        decorators,
        types: [type],
        body: value ? [{ kind: 'assign', targets, value, ...declaration.span }] : [],
    };
}
function initialValue(declaration, declarator, type, scope) {
    if (declaration.type === 'enum_constant')
        return (0,expressions/* call */.T1)(type, scope.exprs([...(declaration.child('arguments')?.parts ?? []), ...declaration.all('body')]));
    if (declarator.child('value'))
        return scope.expr(declarator.get('value'));
    if (annotationNamed(declaration, /^Mock(ito)?(Bean)?$/))
        return (0,expressions/* operation */.MQ)('mock', [], declaration.line);
    return annotationNamed(declaration, /^(InjectMocks|Spy)$/) && (0,expressions/* call */.T1)(type, []);
}
function codeDetail(block, file) {
    return { ...empty_facts/* NO_DETAIL */.Q, body: new Scope(file).steps(block) };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/outline/members.js






function partsOf(file) {
    const parts = [];
    const add = (node, owner, types) => {
        const common = { owner, range: node, statements: () => (0,statements/* statementsOf */.G)(node, BEHAVIOUR) };
        const named = (name) => ({ name: name.text, nameStart: name.start });
        if (TYPES.has(node.type)) {
            const part = {
                ...common,
                ...named(node.get('name')),
                kind: 'class',
                opensScope: true,
                ownEnd: node.get('body').start,
                detail: () => typeDetail(node, file),
                statements: () => (0,statements/* headerStatement */.z)(node, BEHAVIOUR),
            };
            parts.push(part);
            for (const member of membersOf(node))
                add(member, part, [node, ...types]);
        }
        else if (node.type === 'method_declaration' || CONSTRUCTORS.has(node.type)) {
            const runsAsTest = isTest(node, types, file);
            parts.push({
                ...common,
                ...named(node.get('name')),
                ...(CONSTRUCTORS.has(node.type) && { name: 'constructor' }),
                ...(runsAsTest ? { kind: 'test' } : { kind: 'function', signature: signatureOf(node) }),
                detail: () => methodDetail(node, types, runsAsTest, file),
            });
        }
        else if (FIELDS.has(node.type) || node.type === 'enum_constant') {
            for (const declarator of node.type === 'enum_constant' ? [node] : node.all('declarator')) {
                const detail = () => variableDetail(node, declarator, types, file);
                parts.push({ ...common, ...named(declarator.get('name')), kind: 'variable', detail });
            }
        }
        else if (node.type === 'static_initializer' || node.type === 'block') {
            parts.push({ ...common, name: '', kind: 'code', detail: () => codeDetail(node, file) });
        }
    };
    for (const node of file.topLevel)
        add(node, null, []);
    return parts;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/facts.js



function readFacts(grammar, path, text, options) {
    return (0,tree_sitter_facts/* readFile */.T)(grammar, path, text, (topLevel, source) => {
        const file = new JavaFile(topLevel, source, options);
        return { parts: partsOf(file), imports: () => file.imports };
    });
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/edit.js
var edit = __webpack_require__(84651);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/operators.js
var operators = __webpack_require__(30658);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/mutators/calls.js


const OPPOSITES = (0,operators/* opposites */.Hl)('startsWith/endsWith toUpperCase/toLowerCase anyMatch/allMatch isBefore/isAfter plusDays/minusDays stripLeading/stripTrailing');
const OF_MATH = (0,operators/* opposites */.Hl)('min/max floor/ceil');
const KEEPS_TYPE = /^(trim|strip|to(Lower|Upper)Case|distinct|sorted|limit|skip|negate|reversed|normalize)$/;
const changedCall = ({ node, parent }) => {
    const object = node.type === 'method_invocation' ? node.child('object') : undefined;
    if (!object)
        return [];
    const name = node.get('name');
    const given = node.get('arguments').parts;
    const isMath = object.text === 'Math';
    const opposite = (isMath ? OF_MATH : OPPOSITES).get(name.text);
    const swaps = opposite ? [(0,edit/* edit */.hc)('swapped-call', name, opposite)] : [];
    if (isMath) {
        const kept = /^(abs|min|max)$/.test(name.text) ? given.find(({ type }) => !type.endsWith('literal')) : undefined;
        return kept
            ? [...swaps, (0,edit/* edit */.hc)(name.text === 'abs' ? 'removed-call' : 'removed-bound', node, `(${kept.text})`)]
            : swaps;
    }
    if (/^[A-Z]\w*$/.test(object.text) || parent?.node.type === 'expression_statement')
        return swaps;
    const link = { start: node.text.lastIndexOf('.', name.start - node.start) + node.start, end: node.end };
    if (name.text === 'filter' && given.length === 1)
        return [(0,edit/* edit */.hc)('removed-filter', link, '')];
    return KEEPS_TYPE.test(name.text) ? [...swaps, (0,edit/* edit */.hc)('removed-call', link, '')] : swaps;
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/mutators/removals.js



function bindsName(condition) {
    return condition.find('instanceof_expression').some((test) => test.child('name') || test.child('pattern'));
}
const CALLABLE = /^(lambda_expression|(method|constructor|compact_constructor)_declaration|static_initializer)$/;
const callableAround = (site) => (0,edit/* closest */.kp)(site, ({ node }) => CALLABLE.test(node.type))?.node;
const removedStatement = (site) => {
    const { node, parent } = site;
    const [inner] = node.type === 'expression_statement' ? node.parts : [];
    if (!inner || parent?.node.type === 'switch_rule' || (0,arid/* fillsCache */.RS)(node.text))
        return [];
    if (inner.child('operator')?.type === '=' && mayBeFirstValue(inner.get('left'), site))
        return [];
    const isInTry = (0,edit/* closest */.kp)(site, (each) => each.node.ofType('catch_clause') !== undefined);
    return [(0,edit/* edit */.hc)('removed-statement', node, isInTry ? `{ if (false) ${node.text} }` : ';', inner.text)];
};
function mayBeFirstValue(target, site) {
    const name = (target.child('field') ?? target).text;
    if (!/^\w+$/.test(name))
        return false;
    const callable = callableAround(site);
    const isBlankLocal = callable
        ?.find('variable_declarator')
        .some((one) => one.get('name').text === name && !one.child('value'));
    return ((!!isBlankLocal && target.type === 'identifier') ||
        new RegExp(`\\bfinal\\b[^;=(){}]*\\b${name}\\s*;`).test(site.text));
}
const removedThrow = ({ node, parent }) => {
    const branch = parent?.parent?.node;
    if (node.type !== 'throw_statement' || branch?.type !== 'if_statement' || branch.child('alternative'))
        return [];
    return bindsName(branch.get('condition')) ? [] : [(0,edit/* edit */.hc)('removed-raise', node, ';')];
};
function neutralValueOf(type) {
    if (/^[bB]oolean$/.test(type.text))
        return 'false';
    if (type.text === 'String')
        return '""';
    return /^(integral|floating_point)_type$/.test(type.type) ? '0' : 'null';
}
const replacedResult = (site) => {
    const [value] = site.node.type === 'return_statement' ? site.node.parts : [];
    const type = callableAround(site)?.child('type');
    if (!value || !type || (0,mutators/* signOf */.rL)(value.bare) || /literal$|^(true|false|this|unary_expression)$/.test(value.bare.type))
        return [];
    const neutral = neutralValueOf(type);
    return neutral === 'false'
        ? ['true', 'false'].map((answer) => (0,edit/* edit */.hc)('boolean-return', value, answer))
        : [(0,edit/* edit */.hc)('replaced-value', value, neutral)];
};
const emptiedBody = ({ node }) => {
    const body = node.type === 'method_declaration' ? node.child('body') : undefined;
    if (!body || body.parts.length < 2)
        return [];
    const type = node.get('type');
    const replacement = type.type === 'void_type' ? '{}' : `{ return ${neutralValueOf(type)}; }`;
    return [{ ...(0,edit/* edit */.hc)('emptied-body', body, replacement), about: node }];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/mutators/index.js







const MUTATORS = {
    branches: (0,patterns/* words */.aL)('if_statement ternary_expression'),
    loops: (0,patterns/* words */.aL)('while_statement do_statement for_statement enhanced_for_statement'),
    returns: (0,patterns/* words */.aL)('return_statement'),
    numbers: (0,patterns/* words */.aL)('decimal_integer_literal decimal_floating_point_literal'),
    strings: (0,patterns/* words */.aL)('string_literal'),
    assignments: (0,patterns/* words */.aL)('assignment_expression'),
    bindsName: bindsName,
    isNotNumeric,
    isArid,
    breaksAnywhere: true,
    own: [removedStatement, removedThrow, replacedResult, emptiedBody, changedCall],
};
function isNotNumeric(site) {
    if (!site.node.get('operator').type.startsWith('+'))
        return false;
    const user = (0,edit/* closest */.kp)(site.parent, ({ node }) => !/^(binary|parenthesized)_expression$/.test(node.type));
    const whole = (0,edit/* closest */.kp)(site, ({ parent }) => parent === user)?.node ?? site.node;
    const names = whole.find('identifier').map(({ text }) => text.replaceAll('$', '\\$'));
    const isReturned = user?.node.type === 'return_statement';
    const declaration = (0,edit/* closest */.kp)(site, ({ node }) => (isReturned ? /^method_decl/ : /_declaration$/).test(node.type))?.node;
    const isUsedAsText = (isReturned || user?.node.type === 'variable_declarator') && declaration?.child('type')?.text === 'String';
    const declaredAsText = new RegExp(`\\b(String|CharSequence)\\s+(${names.join('|')})\\b(?!\\s*\\()`);
    return isUsedAsText || /"|toString\(|substring\(|getName\(/.test(whole.text) || declaredAsText.test(site.text);
}
function isArid({ node, parent }) {
    const name = node.child('name')?.text ?? '';
    switch (node.type) {
        case 'switch_label':
        case 'assert_statement':
            return true;
        case 'string_literal':
            return node.text.startsWith('"""');
        case 'method_declaration':
            return name === 'hashCode';
        case 'variable_declarator':
            return name === 'serialVersionUID' || (0,arid/* isAridName */.I3)(name);
        case 'method_invocation':
            return /^(sleep|ensureCapacity)$/.test(name);
        case 'argument_list': {
            const made = parent?.node.child('type')?.text ?? '';
            const isCapacity = /^(StringBuilder|ArrayList|HashMap|HashSet)\b/.test(made) && /^\([\d\s]*\)$/.test(node.text);
            return (0,arid/* isErrorName */.ss)(made) || isCapacity;
        }
        default:
            return isAnnotation(node) || isLogging(node);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/project/modules.js



const STANDARD_ROOT = /^(.*?\/)?src\/[^/]+\/java\d*(\/|$)/;
const DECLARATION = /^\s*package\s+([\w.]+)\s*;/m;
const packagesIn = (0,collections/* memoizeWeakly */.qe)((tree) => {
    const folders = new Map();
    for (const path of tree.paths)
        if (path.endsWith('.java'))
            (0,collections/* append */.BC)(folders, external_node_path_.posix.dirname(path), path);
    tree.preload([...folders].flatMap(([folder, paths]) => (STANDARD_ROOT.test(folder) ? [] : paths.slice(0, 1))));
    const files = new Map();
    const byFolder = new Map();
    for (const [folder, paths] of folders) {
        const name = STANDARD_ROOT.test(folder)
            ? folder.replace(STANDARD_ROOT, '').replaceAll('/', '.')
            : (DECLARATION.exec(tree.text(paths[0] ?? '') ?? '')?.[1] ?? '');
        byFolder.set(folder, name);
        for (const path of paths)
            (0,collections/* append */.BC)(files, name, path);
    }
    return { files, byFolder };
});
const namespaces = {
    moduleOf: (path, tree) => packagesIn(tree).byFolder.get(external_node_path_.posix.dirname(path)) ?? '',
    filesOf: (module, tree) => packagesIn(tree).files.get(module) ?? [],
    extendingFiles: () => [],
    declaring,
    filesLoadedBy,
};
const filesByType = (0,collections/* memoizeWeakly */.qe)((tree) => (0,collections/* groupBy */.$z)([...packagesIn(tree).files.values()].flat(), (path) => external_node_path_.posix.basename(path, '.java')));
function filesLoadedBy(path, tree) {
    const code = (tree.text(path) ?? '').replace(/^\s*(\/?\*|\/\/).*/gm, '');
    return [...new Set(code.match(/[\p{L}\d_$]+/gu))]
        .flatMap((word) => filesByType(tree).get(word) ?? [])
        .filter((file) => file !== path && code.includes(namespaces.moduleOf(file, tree)));
}
function declaring(paths, name, tree) {
    const own = paths.filter((path) => path.endsWith(`/${name}.java`) || path === `${name}.java`);
    if (own.length > 0 || !/^[A-Z]\w*[a-z]\w*$/.test(name) || GLOBALS.has(name))
        return own;
    tree.preload(paths);
    const declaration = new RegExp(`^([a-z]+ )*(class|interface|enum|record) ${name}\\b`, 'm');
    return paths.filter((path) => tree.bytes(path)?.includes(name) && declaration.test(tree.text(path) ?? ''));
}
function resolveModule(specifier, _from, tree) {
    return packagesIn(tree).files.has(specifier) ? { kind: 'internal', path: specifier } : { kind: 'external' };
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/node.js
var tree_sitter_node = __webpack_require__(67366);
;// CONCATENATED MODULE: ./.build/tsc/languages/java/syntax/parse.js


const WITH_BODY = (0,patterns/* words */.aL)('if_statement for_statement enhanced_for_statement while_statement do_statement');
const BODY = (0,patterns/* words */.aL)('consequence alternative body');
const GRAMMAR = {
    name: 'tree-sitter-java',
    leftOut: (0,patterns/* words */.aL)('( ) { } [ ] ; . @ type_arguments type_parameters throws permits'),
    brackets: (0,patterns/* words */.aL)('parenthesized_expression'),
    comments: (0,patterns/* words */.aL)('line_comment block_comment'),
    isLeaf: ({ type }) => type === 'string_literal' || type === 'import_declaration',
    finish: addBraces,
    bodies: { canWait: (_body, { type }) => type === 'method_declaration', prefix: 'class A{void f()', suffix: '}' },
    repair: (text) => text.replace(/^import\s+module\s+[\w.]+;|@[\w.]+(?=\s*\.\.\.)/gm, (found) => found.replace(/./g, ' ')),
};
function addBraces(node) {
    if (!WITH_BODY.has(node.type))
        return;
    for (const [index, child] of node.children.entries()) {
        const isElseIf = child.field === 'alternative' && child.type === 'if_statement';
        if (!BODY.has(child.field ?? '') || child.type === 'block' || isElseIf)
            continue;
        const block = new tree_sitter_node/* Node */.b('block', child.field, true, child.start, child.end, child.source);
        block.children.push(child);
        node.children[index] = block;
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/java/language.js










async function loadJava(bytes) {
    const grammar = await (0,tree_sitter_grammar/* loadGrammar */.o)(GRAMMAR, bytes);
    return {
        name: 'java',
        parse: (path, text, options) => readFacts(grammar, path, text, options),
        resolveModule: resolveModule,
        submodule: () => undefined,
        namespaces: namespaces,
        accepts: accepts,
        ambientFiles: () => [],
        escapes: escapes,
        globals: GLOBALS,
        builtinMembers: BUILTIN_MEMBERS,
        inertBases: INERT_BASES,
        dynamicHint: DYNAMIC_HINT,
        hookHint: /Before|After|setUp|tearDown|Parameter/,
        endsMock: /^(reset|clearAllCaches|doCallRealMethod|thenCallRealMethod)$/,
        mutations: (_path, text, lines) => (0,mutators/* mutationsOf */.QK)(grammar, MUTATORS, text, lines),
    };
}


/***/ }),

/***/ 81874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ traitsAmong)
/* harmony export */ });
function traitsAmong(flags) {
    return Object.keys(flags).filter((trait) => flags[trait]);
}


/***/ }),

/***/ 68750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   Pe: () => (/* binding */ index),
/* harmony export */   Vg: () => (/* binding */ numberValue),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   Yq: () => (/* binding */ listOfParts),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   gh: () => (/* binding */ unary),
/* harmony export */   r$: () => (/* binding */ stringValue),
/* harmony export */   sc: () => (/* binding */ through),
/* harmony export */   zI: () => (/* binding */ operationOf)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82532);

const OPERATORS = { '&&': 'and', '||': 'or' };
const FLATTENED = /^(&&|\|\||\+|\|)$/;
const ESCAPES = { n: '\n', t: '\t', r: '\r', '"': '"', "'": "'", '\\': '\\' };
const identifier = (node, scope) => scope.name(node.text, node.line);
const constant = (type, value) => (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(type, value ?? node.text, node.line);
function numberValue(written) {
    const digits = written
        .replaceAll('_', '')
        .replace(/^0x/i.test(written) ? /([iu](\d+|size)|L)$/i : /([iuf](\d+|size)|[LFD])$/i, '');
    if (/^(\d+|0[xob][\da-f]+)$/i.test(digits) && !Number.isNaN(Number(digits)))
        return BigInt(digits).toString();
    return Number.isNaN(Number(digits)) ? digits : String(Number(digits));
}
const number = (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('number', numberValue(node.text), node.line);
function stringValue(written) {
    return written.slice(1, -1).replace(/\\(.)/g, (sequence, sign) => ESCAPES[sign] ?? sequence);
}
const string = (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('string', stringValue(node.text), node.line);
const binary = (node, scope) => {
    const sign = node.get('operator').type;
    const operands = [];
    let left = node;
    do {
        operands.push(left.get('right'));
        left = left.get('left').bare;
    } while (FLATTENED.test(sign) && left.type === node.type && left.get('operator').type === sign);
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(OPERATORS[sign] ?? sign, scope.exprs([left, ...operands.reverse()]), node.line);
};
const unary = (node, scope) => {
    const sign = node.children[0]?.type ?? '';
    const value = scope.expr(node.parts.at(-1));
    if (/^[&*+]$/.test(sign))
        return value;
    if (sign === '-' && value.kind === 'literal')
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(value.type, `-${value.value}`, node.line);
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(sign === '!' ? 'not' : sign, [value], node.line);
};
const memberOf = (object, name) => (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(scope.expr(node.get(object)), node.get(name).text, node.get(name).line);
const index = (node, scope) => {
    const [object, key] = scope.exprs(node.parts);
    return { kind: 'index', object, key, line: node.line };
};
const through = (field) => (node, scope) => scope.expr(field ? node.get(field) : node.parts[0]);
const listOfParts = (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(scope.exprs(node.parts), node.line);
const operationOf = (operator, ...fields) => (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(operator, scope.exprs(fields.flatMap((field) => node.all(field))), node.line);


/***/ }),

/***/ 77739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readFile)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24663);


function readFile(grammar, path, text, outlineOf) {
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_0__/* .Source */ .k(text);
    const { statements, comments = [], problem = null } = grammar.outline(source);
    const outline = problem ? { parts: [], imports: () => [] } : outlineOf(statements, source, comments);
    const definitions = new Map();
    for (const part of outline.parts) {
        const { owner, range, nameStart = range.start, ownEnd = range.end, detail, statements, ...named } = part;
        definitions.set(part, {
            ...named,
            path,
            owner: definitions.get(owner) ?? null,
            ...source.span(range),
            nameLine: source.lineAt(nameStart),
            start: range.start,
            end: range.end,
            text: text.slice(range.start, ownEnd),
            detail: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(detail),
            statements: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(statements),
        });
    }
    return {
        path,
        text,
        problem,
        definitions: [...definitions.values()],
        imports: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.imports()),
        exports: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.exports?.() ?? null),
        markers: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.markers?.() ?? []),
        comments: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => (grammar.parse(source).comments ?? []).map((range) => ({
            text: source.slice(range).replace(COMMENT_MARKS, ''),
            ...source.span(range),
        }))),
    };
}
const COMMENT_MARKS = /^\/[/*]+!?|\*\/$|\r?\n?$/g;


/***/ }),

/***/ 44473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Lowering),
/* harmony export */   T: () => (/* binding */ oneLine)
/* harmony export */ });
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92040);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82532);


const MAX_DEPTH = 95;
const MAX_HOPS = 8;
class Lowering {
    receiver = null;
    locals = new Map();
    hoisted = [];
    origins = new WeakMap();
    depth = 0;
    expr(written) {
        const node = written.bare;
        if (this.depth >= MAX_DEPTH)
            return this.opaque(node);
        this.depth++;
        const rule = this.table.expressions[node.type];
        const expr = rule ? rule(node, this) : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(node.type, this.exprs(node.parts), node.line);
        this.depth--;
        this.origins.set(expr, node);
        return expr;
    }
    exprs(nodes) {
        return nodes.map((node) => this.expr(node));
    }
    steps(node) {
        if (!node)
            return [];
        if (this.depth >= MAX_DEPTH)
            return [{ kind: 'evaluate', value: this.opaque(node), ...node.span }];
        const outer = this.hoisted.splice(0);
        this.depth++;
        const own = this.table.steps[node.type]?.(node, this) ?? this.evaluate(this.expr(node), node);
        this.depth--;
        return [...this.hoisted.splice(0, this.hoisted.length, ...outer), ...own];
    }
    block(nodes) {
        return nodes.flatMap((node) => this.steps(node));
    }
    evaluate(value, node) {
        return [{ kind: 'evaluate', value, ...node.span }];
    }
    assign(target, value, node) {
        if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(target))
            this.locals.set((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(target), value);
        return [{ kind: 'assign', targets: [target], value, ...node.span }];
    }
    name(identifier, line) {
        if (identifier === this.receiver)
            return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .nameExpr */ .rd)(_model_code_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIVER */ .i, line);
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .nameExpr */ .rd)(identifier === _model_code_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIVER */ .i ? `${identifier}$` : identifier, line);
    }
    opaque(node) {
        const names = new Set(node.find('identifier').map(({ text }) => text));
        const used = [...names].map((name) => this.name(name, node.line));
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)('opaque', used, node.line);
    }
    follow(expr) {
        let current = expr;
        for (let hops = 0; hops < MAX_HOPS; hops++)
            current = this.locals.get((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(current)) ?? current;
        return current;
    }
    nodeOf(expr) {
        return this.origins.get(expr);
    }
}
const oneLine = (node) => node.text.replace(/\s*\n\s*/g, ' ');


/***/ }),

/***/ 37641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ outer),
/* harmony export */   QK: () => (/* binding */ mutationsOf),
/* harmony export */   rL: () => (/* binding */ signOf)
/* harmony export */ });
/* harmony import */ var _mutators_collect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42797);
/* harmony import */ var _mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84651);
/* harmony import */ var _mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57139);
/* harmony import */ var _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30658);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24663);





function mutationsOf(grammar, table, text, lines) {
    const shared = [comparison, wholeCondition, clauses, arithmetic, literals, loopControl];
    const language = {
        mutators: [...shared.map((mutate) => (site) => mutate(site, table)), ...table.own],
        childrenOf: (node) => node.parts,
        offsetsOf: (node) => node,
        isArid: table.isArid,
        isDeferred: () => true,
        lineBreakAfter: ({ end }) => table.breaksAnywhere || /^[ \t]*(\/\/|[\r\n}]|$)/.test(text.slice(end, end + 200)) ? '\n' : '',
    };
    return (0,_mutators_collect_js__WEBPACK_IMPORTED_MODULE_0__/* .collectMutations */ .$)(language, grammar.parse(new _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Source */ .k(text)).statements, text, lines);
}
const { forced, withoutClause } = (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionEdits */ .P)(String);
const signOf = (node) => (node.type === 'binary_expression' ? node.get('operator').type : '');
const joinerOf = (node) => ({ '&&': 'and', '||': 'or' })[signOf(node)];
const isNegation = (node) => node.type === 'unary_expression' && node.text.startsWith('!');
const outer = (site) => (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(site.parent, ({ node }) => node.bare === node);
const isIn = (site, types) => types.has(outer(site)?.node.type ?? '');
const comparison = (site, table) => {
    const { node } = site;
    const [moved, opposite] = [_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.get(signOf(node)), _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.get(signOf(node))];
    if (moved)
        return clamps(site) ? [] : [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('comparison-boundary', node.get('operator'), moved, node.text)];
    if (!opposite || isIn(site, table.loops))
        return [];
    const kind = isIn(site, table.returns) ? 'boolean-return' : 'negated-condition';
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(kind, node.get('operator'), opposite, node.text)];
};
function clamps(site) {
    const user = outer(site);
    const first = user?.node.child('consequence');
    if (!user || !first)
        return false;
    const next = user.parent?.node.parts.find(({ start }) => start > user.node.start);
    const second = user.node.child('alternative') ?? (/\breturn\b/.test(first.text) ? next : undefined);
    const plain = (text) => text.replace(/\b(return|else)\b|[{};\s]/g, '');
    const outcomes = [first, second].flatMap((arm) => (arm ? plain(arm.text).split('=') : []));
    return (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .isClamp */ .oz)(site.node.parts.map(({ text }) => plain(text)), outcomes);
}
function keepingNames(change, condition, table) {
    return { ...change, replacement: table.fixed?.(change.replacement, condition) ?? change.replacement };
}
const wholeCondition = (site, table) => {
    const { node } = site;
    const isPredicate = isIn(site, table.returns) && (_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.has(signOf(node)) || _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.has(signOf(node)) || isNegation(node));
    const isCondition = isIn(site, table.branches) && outer(site)?.node.child('condition')?.bare === node;
    if (!(isPredicate || isCondition) || table.bindsName?.(node) || /^(true|false)$/.test(node.text))
        return [];
    const kind = isPredicate ? 'boolean-return' : 'negated-condition';
    const negated = isNegation(node) ? node.text.slice(1) : `!(${node.text})`;
    return [
        ...(_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.has(signOf(node)) ? [] : [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(kind, node, negated)]),
        ...forced(node, node.text, joinerOf(node)).map((change) => keepingNames(change, node, table)),
    ];
};
const clauses = ({ node }, table) => {
    const joiner = joinerOf(node);
    if (!joiner || table.bindsName?.(node))
        return [];
    return [
        (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('boolean-operator', node.get('operator'), joiner === 'and' ? '||' : '&&', node.text),
        ...node.parts
            .filter((clause) => joinerOf(clause.bare) !== joiner)
            .map((clause) => keepingNames(withoutClause(clause, clause.text, joiner), clause, table)),
    ];
};
const arithmetic = (site, table) => {
    const { node } = site;
    const operator = signOf(node) || table.assignments.has(node.type) ? node.child('operator') : undefined;
    if (!operator || table.isNotNumeric(site))
        return [];
    return (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .swappedArithmetic */ .Xs)(operator, operator.type, node.get('right').text, node.text);
};
const literals = (site, table) => {
    const { node } = site;
    const { text } = node;
    if (table.numbers.has(node.type)) {
        if ((0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(text) && /status|code|http/i.test(site.parent?.parent?.node.text.slice(0, 200) ?? ''))
            return [(0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .otherStatus */ .rI)(node, text)];
        const next = /^0\d/.test(text) || _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.has(signOf(outer(site)?.node ?? node)) ? undefined : (0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .nextNumber */ .Pt)(text);
        return next ? [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('changed-constant', node, next)] : [];
    }
    if (table.strings.has(node.type)) {
        const other = (0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .otherString */ .eM)(text.slice(1, -1));
        return other ? [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('changed-string', node, `"${other}"`)] : [];
    }
    if (node.children.some(({ named }) => named) || !/^(true|false)$/.test(text) || isIn(site, table.loops))
        return [];
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(isIn(site, table.returns) ? 'boolean-return' : 'changed-constant', node, String(text === 'false'))];
};
const loopControl = (site, table) => {
    const word = /^(break|continue)_(statement|expression)$/.exec(site.node.type)?.[1];
    if (!word || site.node.parts.length > 0)
        return [];
    const around = (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(site, ({ node }) => table.loops.has(node.type) || /switch|select_statement/.test(node.type))?.node;
    if (!around || !table.loops.has(around.type) || /^(for\s*(\{|\(\s*;\s*;)|loop\b|while\s*\(?true\b)/.test(around.text))
        return [];
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('loop-control', site.node, site.node.text.replace(word, word === 'break' ? 'continue' : 'break'))];
};


/***/ }),

/***/ 27996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ statementsOf),
/* harmony export */   z: () => (/* binding */ headerStatement)
/* harmony export */ });
function statementsOf(root, table) {
    const found = [];
    const pending = [{ node: root, depth: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
        const { node, depth } = next;
        if (table.hasNoBehaviour(node))
            continue;
        const isBlock = table.blocks.has(node.type);
        const { shape, kinds, nested } = isBlock ? { shape: '{}', kinds: [], nested: [node] } : headerOf(node, table);
        const end = nested[0] ? Math.max(nested[0].start, node.start + 1) : node.end;
        const span = node.source.span({ start: node.start, end });
        found.push({ ...span, depth, shape, kinds, incidental: table.isIncidental(node) });
        const inner = nested.flatMap((part, index) => index === 0 && table.blocks.has(part.type)
            ? part.parts.map((statement) => ({ node: statement, depth: depth + 1 }))
            : [{ node: part, depth: index === 0 ? depth + 1 : depth }]);
        for (const item of inner.reverse())
            pending.push(item);
    }
    return found;
}
function headerStatement(node, table) {
    return statementsOf(node, { ...table, hasNoBehaviour: (inner) => inner !== node || table.hasNoBehaviour(inner) });
}
function headerOf(root, table) {
    const shape = [];
    const types = new Set();
    const nested = [];
    const pending = [root];
    for (let token = pending.pop(); token !== undefined; token = pending.pop()) {
        if (typeof token === 'string') {
            shape.push(token);
            continue;
        }
        const node = token.bare;
        if (node.type === ',' || node.type === 'else')
            continue;
        if (token !== root && (table.blocks.has(node.type) || table.isClause(node))) {
            nested.push(node);
            continue;
        }
        types.add(node.type);
        const tokens = table.respell?.(node) ?? tokensOf(node);
        if (typeof tokens === 'string')
            shape.push(tokens);
        else
            for (const inner of tokens.toReversed())
                pending.push(inner);
    }
    const kinds = Object.keys(table.kinds).filter((kind) => [...types].some((type) => table.kinds[kind].has(type)));
    return { shape: shape.join(' '), kinds, nested };
}
function tokensOf(node) {
    if (!node.named)
        return node.type;
    const isEmptyBrackets = node.children.length === 0 && /^[([{]/.test(node.text);
    return node.children.length > 0 || isEmptyBrackets ? [`(${signOf(node.type)}`, ...node.children, ')'] : node.text;
}
function signOf(type) {
    return type.replace(/[a-z_]/g, (letter) => String.fromCharCode(0x2500 + letter.charCodeAt(0) - 0x5f));
}


/***/ })

};
