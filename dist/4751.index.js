export const id = 4751;
export const ids = [4751];
export const modules = {

/***/ 34751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadGo: () => (/* binding */ loadGo)
});

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/mutators.js
var mutators = __webpack_require__(37641);
// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/builtins.js

const BASIC_TYPES = (0,patterns/* words */.aL)(`
  any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string
  uint uint8 uint16 uint32 uint64 uintptr
`);
const GLOBALS = new Set([
    ...BASIC_TYPES,
    ...(0,patterns/* words */.aL)('append cap clear close complex copy delete imag iota len make max min new panic print println real recover'),
]);
const BUILTIN_MEMBERS = (0,patterns/* words */.aL)(`
  Accept AppendBinary AppendText As Close Deadline Done Enabled Err Error Flush Format Get GoString GobDecode GobEncode
  Handle Header Hijack Is Len Less Lock LogValue MarshalBinary MarshalJSON MarshalText MarshalTOML MarshalXML MarshalYAML
  Open Pop Push Read ReadAt ReadByte ReadDir ReadFrom ReadRune RoundTrip Scan Seek ServeHTTP Set Stat String Swap
  Temporary Timeout Type Unlock UnmarshalBinary UnmarshalJSON UnmarshalText UnmarshalTOML UnmarshalXML UnmarshalYAML
  Unwrap Value WithAttrs WithGroup Write WriteAt WriteByte WriteHeader WriteString WriteTo IsZero Equal
`);
const INERT_BASES = (0,patterns/* words */.aL)('Mutex RWMutex Once WaitGroup Mock Suite');

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/languages/expressions.js
var expressions = __webpack_require__(82532);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/facts.js
var facts = __webpack_require__(77739);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/expression-rules.js
var expression_rules = __webpack_require__(68750);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/statements.js
var statements = __webpack_require__(27996);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/syntax/nodes.js

const isString = (node) => node.type.endsWith('_string_literal');
const textValue = ({ text }) => text.startsWith('`') ? text.slice(1, -1).replaceAll('\r', '') : (0,expression_rules/* stringValue */.r$)(text);
function plainType(type) {
    const { bare } = type;
    return /^(pointer|generic)_type$/.test(bare.type) ? plainType(bare.parts[0]) : bare;
}
function specsOf(declaration) {
    return declaration.parts.flatMap((part) => (part.type.endsWith('_spec_list') ? part.parts : [part]));
}
function fieldsOf(list) {
    const declarations = (list?.ofType('field_declaration_list') ?? list)?.parts ?? [];
    return declarations.flatMap((declaration) => {
        const type = declaration.child('type');
        if (!type)
            return [];
        const unnamed = declaration.type === 'field_declaration' ? (plainType(type).child('name') ?? plainType(type)).text : '_';
        const written = declaration.all('name').map(({ text }) => text);
        return (written.length > 0 ? written : [unnamed]).map((name) => ({ name, type, declaration }));
    });
}
function calledPath(node) {
    let path = '';
    let at = (node.type === 'expression_statement' ? node.parts[0] : node).bare;
    if (at.type !== 'call_expression')
        return '';
    while (at.type === 'call_expression' || at.type === 'selector_expression') {
        if (at.type === 'selector_expression')
            path = `.${at.get('field').text}${path}`;
        at = at.parts[0].bare;
    }
    return (at.type === 'identifier' ? at.text : '') + path;
}
const takesTest = (definition) => /\btesting\.(T|TB)\b/.test(definition.child('parameters')?.text ?? '');

;// CONCATENATED MODULE: ./.build/tsc/languages/go/behaviour/incidental.js

const LOG = /(^|\.)(\w*log(ger|rus)?|zap)\.(\w+\.)*((debug|info|warn(ing)?|error|trace|print|log)(f|ln|w|s|context|attrs)?|msgf?|send)$|(^|\.)(log|debug)f$/i;
const METRIC = /(metrics?|stats|statsd|counter|gauge|histogram|span|total|seconds|latency|duration)\.(\w+\.)*(inc|dec|observe|record|RecordError|SetAttributes|AddEvent)$|\.WithLabelValues\.\w+$/i;
function isIncidental(statement) {
    if (statement.type !== 'if_statement')
        return [LOG, METRIC].some((pattern) => pattern.test(calledPath(statement)));
    const body = statement.get('consequence').parts;
    return (!statement.child('initializer') &&
        !statement.child('alternative') &&
        statement.get('condition').find('call_expression').length === 0 &&
        body.length > 0 &&
        body.every((inner) => inner.type === 'expression_statement' && isIncidental(inner)));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/behaviour/statements.js





const TYPES_ONLY = (0,patterns/* words */.aL)('type_spec type_alias type_declaration method_elem');
const VERSION = /^\w*version\b[^=]*=\s*"v?\d+\.\d[\w.+-]*"$/i;
const BEHAVIOUR = {
    blocks: (0,patterns/* words */.aL)('block statement_list'),
    kinds: {
        branch: (0,patterns/* words */.aL)(`if_statement for_statement expression_switch_statement type_switch_statement select_statement
      expression_case type_case communication_case default_case break_statement continue_statement goto_statement`),
        condition: (0,patterns/* words */.aL)('if_statement expression_case == != < <= > >= && || !'),
        return: (0,patterns/* words */.aL)('return_statement'),
        exception: (0,patterns/* words */.aL)('defer_statement'),
        call: (0,patterns/* words */.aL)('call_expression go_statement'),
        state: (0,patterns/* words */.aL)('assignment_statement short_var_declaration inc_statement dec_statement send_statement var_spec const_spec'),
    },
    isClause: ({ type }) => type === 'if_statement' || type.endsWith('_case'),
    hasNoBehaviour,
    isIncidental: isIncidental,
    respell: (node) => {
        if (node.type === 'parameter_declaration')
            return node.all('name');
        if (node.field === 'result' || node.field === 'type_parameters')
            return [];
        if (isString(node))
            return JSON.stringify(textValue(node));
        if (node.type === 'int_literal')
            return /^0\d/.test(node.text) ? (0,expression_rules/* numberValue */.Vg)(`0o${node.text}`) : (0,expression_rules/* numberValue */.Vg)(node.text);
        return node.type === 'interface_type' && node.parts.length === 0 ? 'any' : undefined;
    },
};
function hasNoBehaviour(node) {
    if (node.type === 'field_declaration')
        return !node.child('tag');
    if (/^(var|const)_spec$/.test(node.type))
        return (/^_\s+[^=\s]/.test(node.text) || VERSION.test(node.text) || (node.type === 'var_spec' && !node.child('value')));
    return TYPES_ONLY.has(node.type) || (node.type.endsWith('_declaration') && takesTest(node));
}
const statementsOf = (node) => (0,statements/* statementsOf */.G)(node, BEHAVIOUR);

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/comparisons.js



const EQUALS = /^(reflect\.DeepEqual|(.*\/)?(bytes|slices|maps|cmp|proto)\.Equal|.*\/assert\.ObjectsAreEqual(Values)?)$/;
const DIFFERS = /\/(cmp\.Diff|pretty\.(Diff|Compare)|deep\.Equal)$/;
const WANTED = /^(want|exp(ect|[A-Z]|$)|golden)/i;
function facing(left, right) {
    const isWanted = (side) => (0,walk/* someExpr */.sU)(side, (part) => part.kind !== 'call' && WANTED.test((0,walk/* lastName */.UK)(part)));
    return isWanted(left) && !isWanted(right) ? [right, left] : [left, right];
}
function comparingCall(call, scope) {
    const name = scope.qualified(call);
    const [left, right, ...options] = (0,expressions/* values */.zu)(call);
    const operator = EQUALS.test(name) ? '==' : DIFFERS.test(name) ? '!=' : undefined;
    if (!left || !right || !operator)
        return undefined;
    const [subject, expected] = name.endsWith('cmp.Diff') ? facing(right, left) : facing(left, right);
    for (const value of options)
        scope.hoisted.push({ kind: 'evaluate', value, line: call.line, endLine: call.line });
    const ignoresParts = options.some((option) => /^Ignore(Fields|Types|MapEntries|SliceElements)$/.test((0,walk/* lastName */.UK)(option)));
    return (0,expressions/* operation */.MQ)(operator, [subject, ignoresParts ? (0,expressions/* operation */.MQ)('matching', [expected]) : expected], call.line);
}
const isDifference = (value, scope) => (0,expressions/* operandsOf */.ep)(scope.follow(value), '!=').length > 0;
function comparison(written, scope) {
    if (written.kind !== 'operation' || !/^(==|!=|>)$/.test(written.operator))
        return written;
    const [left, right] = written.operands;
    const difference = (0,expressions/* operandsOf */.ep)(left, 'length')[0] ?? left;
    if (/^(""|null|0)$/.test((0,print/* printExpr */.fK)(right)) && isDifference(difference, scope))
        return written.operator === '==' ? (0,expressions/* operation */.MQ)('not', [difference]) : difference;
    return written.operator === '>' ? written : { ...written, operands: facing(left, right) };
}

// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/lowering.js
var lowering = __webpack_require__(44473);
// EXTERNAL MODULE: ./.build/tsc/languages/written-claim.js
var written_claim = __webpack_require__(16969);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/mocks.js





const PATCHES = /\/(gomonkey(\/v\d+)?\.ApplyFunc\w*|monkey\.Patch)$/;
const objectOf = ({ callee }) => (callee.kind === 'member' ? callee.object : callee);
function expectedArguments(args, line) {
    const matcher = (value) => {
        const name = (0,expressions/* dotted */.Bs)(value.kind === 'call' ? value.callee : value);
        if (name === 'gomock.Eq' && value.kind === 'call')
            return (0,expressions/* values */.zu)(value)[0] ?? value;
        if (/^(gomock\.Any|mock\.Anything)$/.test(name))
            return (0,expressions/* operation */.MQ)('anything', [], value.line);
        return /^(gomock|mock)\./.test(name) ? (0,expressions/* operation */.MQ)('matching', [value]) : value;
    };
    return (0,expressions/* list */.p_)(args.map(matcher), line);
}
function mockSteps(call, node, scope) {
    const [first, ...rest] = (0,expressions/* values */.zu)(call);
    if (first && PATCHES.test(scope.qualified(call)))
        return mockOf((0,walk/* lastName */.UK)(call), first, rest, node);
    const claim = verification(call);
    return claim ? [(0,written_claim/* checkStep */.bn)(claim, node.span, (0,lowering/* oneLine */.T)(node))] : expectation(call, node, scope);
}
function verification(call) {
    const name = (0,walk/* lastName */.UK)(call);
    const [, method, ...args] = (0,expressions/* values */.zu)(call);
    if (name === 'AssertExpectations')
        return { kind: 'called', subject: objectOf(call) };
    if (!/^Assert(Not|NumberOf)?Call(ed|s)$/.test(name))
        return undefined;
    const subject = (0,expressions/* member */.Dc)(objectOf(call), (0,expressions/* stringOf */.Je)(method) ?? (0,print/* printExpr */.fK)(method));
    const expected = name === 'AssertNumberOfCalls' ? (args[0] ?? null) : expectedArguments(args, call.line);
    return { kind: 'called', subject, expected, negated: name === 'AssertNotCalled' };
}
function expectation(call, node, scope) {
    const links = (0,expressions/* methodCallsIn */.OH)(call);
    const at = links.findIndex((link) => (0,walk/* lastName */.UK)(link) === 'EXPECT' || ((0,walk/* lastName */.UK)(link) === 'On' && (0,expressions/* stringOf */.Je)((0,expressions/* values */.zu)(link)[0])));
    const start = links[at];
    const isOn = start !== undefined && (0,walk/* lastName */.UK)(start) === 'On';
    const [expected, ...settings] = links.slice(isOn ? at : at + 1);
    if (!start || !expected || (isOn && settings.length === 0))
        return undefined;
    const mock = objectOf(start);
    const method = isOn ? (0,expressions/* stringOf */.Je)((0,expressions/* values */.zu)(start)[0]) : (0,walk/* lastName */.UK)(expected);
    const args = (0,expressions/* values */.zu)(expected).slice(isOn ? 1 : 0);
    const isOptional = settings.some((link) => /^(AnyTimes|Maybe|MaxTimes)$/.test((0,walk/* lastName */.UK)(link)));
    const isVerified = !isOn || /AssertExpectations|\bNew\w+\(t\)/.test(node.source.text);
    if (!isOptional && isVerified) {
        const claim = {
            kind: 'called',
            subject: (0,expressions/* member */.Dc)(mock, method),
            expected: expectedArguments(args, call.line),
        };
        scope.deferred.push((0,written_claim/* checkStep */.bn)(claim, node.span, (0,lowering/* oneLine */.T)(node)));
    }
    const made = scope.follow(mock);
    const isFresh = mock.kind === 'name' && made.kind === 'call' && /mock/i.test(scope.qualified(made));
    return [
        ...(isFresh ? scope.assign(mock, (0,expressions/* operation */.MQ)('mock', [], call.line), node) : []),
        { kind: 'evaluate', value: (0,expressions/* list */.p_)(settings.flatMap(expressions/* values */.zu), call.line), ...node.span },
    ];
}
function assignedMock(target, value, node, scope) {
    if (value.kind === 'call' && PATCHES.test(scope.qualified(value)))
        return mockSteps(value, node, scope) ?? [];
    const name = (0,expressions/* dotted */.Bs)(target);
    const [head = '', ...members] = name.split('.');
    const isShared = members.length === 0 ? !scope.locals.has(head) : scope.qualified(target) !== name;
    const isSwap = node.type === 'assignment_statement' && value.kind === 'function' && name !== '' && isShared;
    return isSwap ? mockOf('assignment', target, [value], node) : [];
}
function mockOf(style, replaced, replacement, node) {
    const target = replaced.kind === 'member'
        ? { kind: 'member', object: replaced.object, name: replaced.name }
        : { kind: 'path', module: '.', members: [(0,walk/* lastName */.UK)(replaced)] };
    const callsThrough = replacement.some((value) => /\b(orig|old|real|prev)\w*\(/.test((0,print/* printExpr */.fK)(value)));
    return [
        { kind: 'mock', mock: { style, target, callsThrough, handle: null, replacement, ...node.span }, ...node.span },
    ];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/errors.js




const ERROR_NAME = /^(?!want|exp)(err(\d*|[A-Z]\w*)|[a-z]\w*Err(or)?|[a-z]err|Err)$/;
const isError = (value, scope) => ERROR_NAME.test((0,walk/* lastName */.UK)(value)) || (0,walk/* lastName */.UK)(scope.follow(value)) === 'recover';
function errorBehind(text) {
    const isMessage = text.kind === 'call' && text.args.length === 0 && (0,walk/* lastName */.UK)(text) === 'Error';
    return isMessage && text.callee.kind === 'member' ? text.callee.object : undefined;
}
function noError(subject, scope) {
    const [first] = (0,expressions/* operandsOf */.ep)(scope.follow(subject), 'result');
    return {
        kind: 'throws',
        subject,
        negated: true,
        returned: true,
        findsForUse: first !== undefined && (0,expressions/* dotted */.Bs)(first) !== '_',
    };
}
function errorClaim(condition, holds, scope) {
    if (condition.kind === 'call') {
        const [first, second] = (0,expressions/* values */.zu)(condition);
        if (first && second && /(^|\/)errors\.(Is|As)$/.test(scope.qualified(condition)))
            return { kind: 'throws', subject: first, expected: second, negated: !holds };
        const error = condition.findsPart && condition.callee.kind === 'member' && errorBehind(condition.callee.object);
        return error && holds ? { kind: 'throws', subject: error, message: first } : undefined;
    }
    if (condition.kind !== 'operation')
        return undefined;
    const [left, right] = condition.operands;
    if (condition.operator === 'not')
        return errorClaim(left, !holds, scope);
    if (condition.operator !== '==' && condition.operator !== '!=')
        return undefined;
    const isEqual = holds === (condition.operator === '==');
    const error = errorBehind(left);
    if (error && isEqual)
        return { kind: 'throws', subject: error, message: right };
    if (!isError(left, scope))
        return undefined;
    if ((0,expressions/* isNull */.kZ)(right))
        return isEqual ? noError(left, scope) : { kind: 'throws', subject: left };
    return { kind: 'throws', subject: left, expected: right, negated: !isEqual };
}
function withErrorChecks(branch, node, scope) {
    const { condition, body, otherwise } = branch;
    const failure = body.find((step) => step.kind === 'check' && step.check.kind === 'fail');
    if (!failure)
        return [branch];
    const alternatives = (0,expressions/* operandsOf */.ep)(condition, 'or').length > 0 ? (0,expressions/* operandsOf */.ep)(condition, 'or') : [condition];
    const claims = alternatives.map((alternative) => errorClaim(alternative, false, scope));
    const rest = alternatives.filter((_, index) => !claims[index]);
    const span = { line: node.line, endLine: failure.endLine };
    const text = `fail if ${(0,lowering/* oneLine */.T)(node.get('condition'))}`;
    const checks = claims.flatMap((claim) => (claim ? [(0,written_claim/* checkStep */.bn)(claim, span, text)] : []));
    if (rest.length === 0)
        return [...checks, ...otherwise];
    return [...checks, { ...branch, condition: rest.length === 1 ? rest[0] : (0,expressions/* operation */.MQ)('or', rest) }];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/testify.js






const PACKAGE = /\/testify\/(assert|require)\.\w+$/;
const condition = (subject, holds, scope) => errorClaim(subject, holds, scope) ?? { kind: 'truthy', subject, negated: !holds };
const equal = (expected, actual, _, scope) => {
    const [subject, wanted] = actual.kind === 'literal' || expected.kind === 'literal' ? literalLast(actual, expected) : facing(actual, expected);
    return errorClaim((0,expressions/* operation */.MQ)('==', [subject, wanted]), true, scope) ?? { kind: 'exact', subject, expected: wanted };
};
const literalLast = (left, right) => left.kind === 'literal' ? [right, left] : [left, right];
const bound = (comparison, limit) => (subject, expected) => ({
    kind: 'bound',
    subject,
    comparison,
    expected: limit ? (0,expressions/* literal */.eu)('number', limit, subject.line) : expected,
});
const near = (kind) => (expected, subject, delta) => ({
    kind: 'approximate',
    subject,
    expected,
    ...(!Number.isNaN((0,expressions/* numberOf */.rl)(delta)) && { tolerance: { absolute: 0, relative: 0, [kind]: (0,expressions/* numberOf */.rl)(delta) } }),
});
const nil = ({ line }) => (0,expressions/* literal */.eu)('null', 'null', line);
const contains = (subject, expected, _, scope) => errorClaim((0,expressions/* call */.T1)({ kind: 'member', object: subject, name: 'Contains', line: subject.line }, [expected], true), true, scope) ?? { kind: 'partial', subject, expected };
const hasMessage = (subject, message) => ({ kind: 'throws', subject, message });
const isErrorOf = (subject, expected) => ({ kind: 'throws', subject, expected });
const panicsWith = (message, subject) => ({ kind: 'throws', subject, message });
const hasType = (expected, subject) => ({ kind: 'type', subject, expected });
const empty = (subject, _, __, scope) => isDifference(subject, scope)
    ? { kind: 'truthy', subject, negated: true }
    : { kind: 'exact', subject: (0,expressions/* operation */.MQ)('length', [subject]), expected: (0,expressions/* literal */.eu)('number', '0', subject.line) };
const fail = () => ({ kind: 'fail', subject: null });
const ASSERTIONS = {
    Equal: equal,
    EqualValues: equal,
    EqualExportedValues: equal,
    Exactly: equal,
    Same: equal,
    JSONEq: equal,
    YAMLEq: equal,
    ElementsMatch: equal,
    True: (subject, _, __, scope) => condition(subject, true, scope),
    False: (subject, _, __, scope) => condition(subject, false, scope),
    Nil: (subject, _, __, scope) => equal(nil(subject), subject, subject, scope),
    Empty: empty,
    Zero: (subject) => ({ kind: 'exact', subject, expected: (0,expressions/* literal */.eu)('number', '0', subject.line) }),
    Len: (subject, expected) => ({ kind: 'exact', subject: (0,expressions/* operation */.MQ)('length', [subject]), expected }),
    Contains: contains,
    Subset: contains,
    Regexp: (expected, subject) => ({ kind: 'partial', subject, expected }),
    Greater: bound('>'),
    GreaterOrEqual: bound('>='),
    Less: bound('<'),
    LessOrEqual: bound('<='),
    Positive: bound('>', '0'),
    Negative: bound('<', '0'),
    InDelta: near('absolute'),
    InDeltaSlice: near('absolute'),
    WithinDuration: near('absolute'),
    InEpsilon: near('relative'),
    IsType: hasType,
    Implements: hasType,
    Error: (subject) => ({ kind: 'throws', subject }),
    NoError: (subject, _, __, scope) => noError(subject, scope),
    ErrorIs: isErrorOf,
    ErrorAs: isErrorOf,
    EqualError: hasMessage,
    ErrorContains: hasMessage,
    Panics: (subject) => ({ kind: 'throws', subject }),
    PanicsWithValue: panicsWith,
    PanicsWithError: panicsWith,
    Fail: fail,
    FailNow: fail,
};
const FURTHER = /^(Eventually\w*|Never|Condition|(No)?(File|Dir)Exists|HTTP\w+|Is(Non)?(In|De)creasing|WithinRange)f?$/;
function testifyClaim(written, scope) {
    const args = argumentsOf(written, scope);
    if (!args)
        return undefined;
    const name = (0,walk/* lastName */.UK)(written).replace(/f$/, '');
    const positive = name.replace(/^Not/, '');
    const missing = (0,expressions/* nameExpr */.rd)('_', written.line);
    const [first = missing, second = missing, third = missing] = args;
    if (!Object.hasOwn(ASSERTIONS, positive)) {
        const isAssertion = FURTHER.test(name) || (PACKAGE.test(scope.qualified(written)) && !/^(New|Objects)/.test(name));
        return isAssertion ? (0,written_claim/* unknownClaim */.Nx)(args, written.line) : undefined;
    }
    if (name === 'NotZero')
        return { kind: 'exists', subject: first };
    if (name === 'NotContains')
        return { kind: 'partial', subject: first, expected: second, negated: true };
    const claim = ASSERTIONS[positive](first, second, third, scope);
    return name === positive ? claim : { ...claim, negated: !claim.negated, findsForUse: false };
}
function argumentsOf(written, scope) {
    const { callee } = written;
    if (PACKAGE.test(scope.qualified(written)))
        return (0,expressions/* values */.zu)(written).slice(1);
    if (callee.kind === 'name') {
        const isDotImport = scope.module
            .imports()
            .some(({ local, module }) => local === '*' && PACKAGE.test(`${module}.New`));
        return isDotImport && scope.handles.has((0,expressions/* dotted */.Bs)((0,expressions/* values */.zu)(written)[0] ?? callee))
            ? (0,expressions/* values */.zu)(written).slice(1)
            : undefined;
    }
    if (callee.kind !== 'member' || written.args.length === 0)
        return undefined;
    const asserter = scope.follow(callee.object);
    const isAsserter = asserter.kind === 'call'
        ? /\/testify\/(assert|require)\.New$|^\w+\.(Require|Assert)$/.test(scope.qualified(asserter))
        : (0,expressions/* dotted */.Bs)(asserter) === code/* RECEIVER */.i && scope.inSuite;
    return isAsserter ? (0,expressions/* values */.zu)(written) : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/index.js








const PASSED = 'passed';
const FAILS = /^(Errorf?|Fatalf?|Fail|FailNow)$/;
const SKIPS = /^Skip(f|Now)?$/;
const BOOKKEEPING = /^(Helper|Parallel|Logf?)$/;
function isHandle(expr, scope) {
    if (expr.kind === 'name')
        return scope.handles.has(expr.name);
    return /^(t|T|tb|TB)$/.test((0,walk/* lastName */.UK)(expr));
}
function testSteps(call, node, scope) {
    const { callee } = call;
    const [text, name] = [(0,lowering/* oneLine */.T)(node), (0,walk/* lastName */.UK)(callee)];
    if (callee.kind === 'member' && isHandle(callee.object, scope)) {
        if (FAILS.test(name))
            return [(0,written_claim/* checkStep */.bn)({ kind: 'fail', subject: null }, node.span, text)];
        if (SKIPS.test(name))
            return [{ kind: 'mark', marker: { kind: 'skip', condition: null, text, ...node.span }, ...node.span }];
        if (BOOKKEEPING.test(name) && node.find('argument_list')[0]?.find('call_expression').length === 0)
            return [];
    }
    if ((0,written_claim/* isConfiguredAssertion */.ro)(scope.module.options, name, (0,expressions/* dotted */.Bs)(callee)))
        return [(0,written_claim/* checkStep */.bn)((0,written_claim/* unknownClaim */.Nx)((0,expressions/* values */.zu)(call), call.line), node.span, text)];
    return subtestSteps(call, node, scope) ?? mockSteps(call, node, scope);
}
function subtestSteps(call, node, scope) {
    const { callee } = call;
    const [title, run] = (0,expressions/* values */.zu)(call);
    if (callee.kind !== 'member' || callee.name !== 'Run' || !title || run?.kind !== 'function')
        return undefined;
    if (!isHandle(callee.object, scope) && (0,expressions/* dotted */.Bs)(callee.object) !== code/* RECEIVER */.i)
        return undefined;
    const subtest = title.kind === 'literal' ? scope.nodeOf(title)?.text : undefined;
    const body = subtest === undefined ? run.body : run.body.map((step) => inSubtest(step, subtest));
    if (!(0,walk/* ownSteps */.y5)(body).some(({ kind }) => kind === 'return'))
        return [...body];
    return [{ kind: 'loop', targets: [], source: (0,expressions/* literal */.eu)('boolean', 'true', node.line), body, ...node.span }];
}
function inSubtest(step, subtest) {
    if (step.kind === 'mark')
        return { ...step, marker: { subtest, ...step.marker } };
    return step.kind === 'branch' ? { ...step, body: step.body.map((inner) => inSubtest(inner, subtest)) } : step;
}
function outcomeOnceChecked(condition) {
    if (condition.kind !== 'operation')
        return undefined;
    const outcomes = condition.operands.map(outcomeOnceChecked);
    if (outcomes.includes(undefined))
        return undefined;
    if (condition.operator === 'not')
        return !outcomes[0];
    if (condition.operator === 'or')
        return outcomes.includes(true);
    return condition.operator === 'and' || condition.operator === PASSED ? !outcomes.includes(false) : undefined;
}
function testExpression(call, node, scope) {
    const claim = testifyClaim(call, scope);
    if (claim) {
        scope.hoisted.push((0,written_claim/* checkStep */.bn)(claim, node.span, (0,lowering/* oneLine */.T)(node)));
        return (0,expressions/* operation */.MQ)(PASSED, [], call.line);
    }
    const takesTest = (0,expressions/* values */.zu)(call).some((value) => isHandle(value, scope));
    return comparingCall(call, scope) ?? (takesTest ? { ...call, takesTest } : call);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/calls.js


const SPAWNS = /^(os\/exec\.Command(Context)?|os\.StartProcess)$|\/testscript\.(Run\w*|Main)$/;
const FINDS_PART = /^(strings|bytes|(golang\.org\/x\/exp\/)?slices)\.(Contains|HasPrefix|HasSuffix)$/;
const DYNAMIC_HINT = /\b(Command(Context)?|StartProcess|testscript|MethodByName|plugin\.Open)\b/;
function lowerCall(node, scope) {
    const written = (0,expressions/* call */.T1)(scope.expr(node.get('function')), scope.exprs(node.get('arguments').parts));
    const known = knownCall(written, scope);
    return known ?? (scope.module.knowsTests() ? testExpression(written, node, scope) : written);
}
function knownCall(written, scope) {
    const { callee, line } = written;
    const name = scope.qualified(written);
    const args = (0,expressions/* values */.zu)(written);
    const [first, second] = args;
    if (!first)
        return undefined;
    if (name === 'len')
        return (0,expressions/* operation */.MQ)('length', args, line);
    if (name === 'new')
        return first.kind === 'name' || first.kind === 'member' ? (0,expressions/* call */.T1)(first, []) : first;
    if (/^(u?int\d*|float\d+|string)$/.test(name) && first.kind === 'literal')
        return first;
    if (SPAWNS.test(name))
        return (0,expressions/* operation */.MQ)('spawn', args, line);
    if (name === 'plugin.Open')
        return (0,expressions/* operation */.MQ)('load', args, line);
    if (callee.kind === 'member' && callee.name === 'MethodByName')
        return (0,expressions/* operation */.MQ)('lookup', [callee.object, first], line);
    return second && FINDS_PART.test(name) ? (0,expressions/* call */.T1)((0,expressions/* member */.Dc)(first, name.replace(/.*\./, '')), [second], true) : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/literals.js


const MAX_NESTING = 30;
function compositeLiteral(node, scope) {
    const type = plainType(node.get('type'));
    const content = contentOf(node.get('body'), type, scope, 0);
    if (!/^(type_identifier|qualified_type)$/.test(type.type))
        return content;
    const named = content.kind === 'map' && content.entries.every(({ key }) => key?.kind === 'literal');
    const args = named
        ? content.entries.map(({ key, value }) => ({ name: key?.kind === 'literal' ? key.value : null, value }))
        : [{ name: null, value: content }];
    const isEmpty = node.get('body').parts.length === 0;
    return { kind: 'call', callee: scope.expr(type), args: isEmpty ? [] : args, line: node.line };
}
function contentOf(body, written, scope, depth) {
    if (body.type !== 'literal_value')
        return scope.expr(body);
    if (depth > MAX_NESTING)
        return scope.opaque(body);
    const name = written?.type === 'type_identifier' ? written.text : '';
    const type = scope.types.get(name) ?? scope.module.types().get(name) ?? written;
    const element = type?.child('element') ?? type?.child('value');
    const inner = (node) => contentOf(node.bare, element && plainType(element), scope, depth + 1);
    const fields = type?.type === 'struct_type' ? fieldsOf(type) : [];
    const { parts, line } = body;
    if (fields.length === 0 && !parts.some((part) => part.type === 'keyed_element'))
        return (0,expressions/* list */.p_)(parts.map(inner), line);
    const entries = parts.map((part, index) => {
        if (part.type !== 'keyed_element') {
            const field = fields[index]?.name;
            return {
                key: field ? (0,expressions/* literal */.eu)('string', field, part.line) : (0,expressions/* operation */.MQ)('position', [], part.line),
                value: inner(part),
            };
        }
        const [key, value] = part.parts.map(({ bare }) => bare);
        const isField = !element && key.type === 'identifier';
        return { key: isField ? (0,expressions/* literal */.eu)('string', key.text, key.line) : inner(key), value: inner(value) };
    });
    return { kind: 'map', entries, line };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/expressions.js







const HANDLE_TYPE = /^\*?(testing\.(T|B|F|TB)|(\w+\.)?(Testing(T|B|TB)|TB|CollectT))$/;
const expressions_text = (node) => (0,expressions/* literal */.eu)('string', textValue(node), node.line);
const unary = (node, scope) => {
    const value = expression_rules/* unary */.gh(node, scope);
    if (node.ofType('&') && value.kind === 'name' && scope.follow(value).kind === 'literal')
        scope.hoisted.push(...scope.assign(value, (0,expressions/* list */.p_)([], node.line), node));
    return value;
};
const EXPRESSIONS = {
    identifier: expression_rules/* identifier */.Cv,
    type_identifier: expression_rules/* identifier */.Cv,
    package_identifier: expression_rules/* identifier */.Cv,
    blank_identifier: expression_rules/* identifier */.Cv,
    iota: expression_rules/* identifier */.Cv,
    true: expression_rules/* constant */.dY('boolean'),
    false: expression_rules/* constant */.dY('boolean'),
    nil: expression_rules/* constant */.dY('null', 'null'),
    int_literal: expression_rules/* number */.ai,
    float_literal: expression_rules/* number */.ai,
    imaginary_literal: expression_rules/* constant */.dY('number'),
    rune_literal: expression_rules/* string */.Yj,
    interpreted_string_literal: expressions_text,
    raw_string_literal: expressions_text,
    composite_literal: (node, scope) => compositeLiteral(node, scope),
    func_literal: lowerFunction,
    unary_expression: unary,
    binary_expression: (node, scope) => {
        const value = expression_rules/* binary */.aw(node, scope);
        return scope.module.knowsTests() ? comparison(value, scope) : value;
    },
    selector_expression: expression_rules/* memberOf */.C5('operand', 'field'),
    qualified_type: expression_rules/* memberOf */.C5('package', 'name'),
    index_expression: expression_rules/* index */.Pe,
    slice_expression: (node, scope) => {
        const bounds = ['start', 'end'].map((field) => scope.exprs(node.all(field))[0] ?? (0,expressions/* literal */.eu)('null', 'null', node.line));
        return { kind: 'index', object: scope.expr(node.get('operand')), key: (0,expressions/* operation */.MQ)(':', bounds), line: node.line };
    },
    call_expression: (node, scope) => lowerCall(node, scope),
    variadic_argument: (node, scope) => (0,expressions/* operation */.MQ)('spread', scope.exprs(node.parts), node.line),
    expression_list: expression_rules/* listOfParts */.Yq,
    type_assertion_expression: expression_rules/* through */.sc('operand'),
    type_conversion_expression: (node, scope) => {
        const value = scope.expr(node.get('operand'));
        if (node.get('type').type !== 'generic_type')
            return value;
        return { kind: 'call', callee: scope.expr(node.get('type')), args: [{ name: null, value }], line: node.line };
    },
    type_instantiation_expression: expression_rules/* through */.sc('type'),
    generic_type: expression_rules/* through */.sc('type'),
    pointer_type: expression_rules/* through */.sc(),
};
function namedTypes(type, scope) {
    const plain = type && plainType(type);
    if (!plain || !/^(type_identifier|qualified_type)$/.test(plain.type))
        return [];
    return BASIC_TYPES.has(plain.text) && plain.text !== 'bool' ? [] : [scope.expr(plain)];
}
function lowerFunction(node, scope) {
    const { receiver, deferred } = scope;
    const parameters = fieldsOf(node.get('parameters')).map(({ name, type, declaration }, position) => {
        if (name === receiver)
            scope.receiver = null;
        if (HANDLE_TYPE.test(type.text))
            scope.handles.add(name);
        const own = scope.name(name, node.line);
        scope.locals.set(own.name, own);
        const rest = declaration.type.startsWith('variadic');
        return { name: own.name, position, ...(rest ? { rest } : { types: namedTypes(type, scope) }) };
    });
    scope.deferred = [];
    const steps = scope.steps(node.child('body'));
    const end = steps.at(-1)?.kind === 'return' ? steps.length - 1 : steps.length;
    const body = [...steps.slice(0, end), ...scope.deferred, ...steps.slice(end)];
    Object.assign(scope, { receiver, deferred });
    return { kind: 'function', parameters, body, line: node.line };
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/step-rules.js
var step_rules = __webpack_require__(2730);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/assignments.js



const assignment = (node, scope) => {
    if ((node.child('operator')?.type.length ?? 0) > 1)
        return step_rules/* assignment */.mU(node, scope);
    const [left, right] = [node.child('left'), node.get('right')];
    if (!left)
        return scope.evaluate(scope.expr(right), node);
    if (left.text === right.text)
        return [];
    return bind(left.parts, right.type === 'expression_list' ? right.parts : [right], node, scope);
};
const declaration = (node, scope) => {
    const value = node.type === 'type_alias' ? [node.get('type')] : node.child('value')?.parts;
    if (value)
        return bind(node.all('name'), value, node, scope);
    const type = node.child('type');
    const isNamed = type && /^(type_identifier|qualified_type|generic_type)$/.test(type.type) && !BASIC_TYPES.has(type.text);
    const zero = () => (isNamed ? (0,expressions/* call */.T1)(scope.expr(type), []) : (0,expressions/* list */.p_)([], node.line));
    return scope.exprs(node.all('name')).flatMap((target) => scope.assign(target, zero(), node));
};
function bind(left, right, node, scope) {
    const [values, targets] = [scope.exprs(right), scope.exprs(left)];
    const [first, value] = [targets[0], values[0]];
    if (targets.length === 1)
        return left[0]?.text === '_' ? [{ kind: 'evaluate', value, ...node.span }] : scope.assign(first, value, node);
    if (values.length === targets.length) {
        if (node.type === 'assignment_statement')
            return scope.assign((0,expressions/* list */.p_)(targets, node.line), (0,expressions/* list */.p_)(values, node.line), node);
        return targets.flatMap((target, index) => scope.assign(target, values[index], node));
    }
    const holder = first.kind === 'name' ? first : (0,expressions/* nameExpr */.rd)('_', node.line);
    const further = (position) => {
        const source = right[0].bare;
        if (source.type === 'type_assertion_expression')
            return (0,expressions/* operation */.MQ)('instanceof', [holder, scope.expr(source.get('type'))]);
        if (value.kind === 'index')
            return (0,expressions/* operation */.MQ)('in', scope.exprs(source.parts.toReversed()));
        return (0,expressions/* operation */.MQ)('result', [holder, (0,expressions/* literal */.eu)('number', String(position), node.line)]);
    };
    return [
        ...scope.assign(holder, value, node),
        ...targets.flatMap((target, position) => {
            if (target === holder || left[position]?.text === '_')
                return [];
            return scope.assign(target, position === 0 ? holder : further(position), node);
        }),
    ];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/steps.js






const specs = (node, scope) => scope.block(specsOf(node));
const expression = (node, scope) => scope.evaluate(scope.expr(node.parts[0]), node);
const block = (node, scope) => {
    const { parts } = node;
    const at = parts.findIndex(({ type, text }) => type === 'defer_statement' && text.includes('recover()'));
    const recovery = parts[at];
    if (!recovery)
        return scope.block(parts);
    const [before, body] = [scope.block(parts.slice(0, at)), scope.block(parts.slice(at + 1))];
    const handlers = [{ catchesFailures: false, types: [], targets: [], body: [], ...recovery.span }];
    const span = { line: recovery.line, endLine: node.span.endLine };
    return [...before, { kind: 'try', body, handlers, otherwise: [], last: scope.steps(recovery), ...span }];
};
const ifElse = (node, scope) => {
    const before = scope.steps(node.child('initializer'));
    const condition = scope.expr(node.get('condition'));
    before.push(...scope.hoisted.splice(0));
    const [body, otherwise] = [scope.steps(node.get('consequence')), scope.steps(node.child('alternative'))];
    const outcome = outcomeOnceChecked(condition);
    if (outcome !== undefined)
        return [...before, ...(outcome ? body : otherwise)];
    const branch = { kind: 'branch', condition, body, otherwise, ...node.span };
    return [...before, ...withErrorChecks(branch, node, scope)];
};
const countingLoop = step_rules/* countingLoop */.WL('initializer', (node) => node.ofType('for_clause'));
const loop = (node, scope) => {
    if (node.ofType('for_clause'))
        return countingLoop(node, scope);
    const range = node.ofType('range_clause');
    const header = range?.get('right') ?? node.parts.find(({ field }) => field !== 'body');
    if (!header)
        return step_rules/* whileLoop */.iM(node, scope);
    const source = scope.expr(header);
    const names = scope.exprs(range?.child('left')?.parts ?? []);
    for (const name of names)
        if (name.kind === 'name')
            scope.locals.set(name.name, name);
    const over = scope.follow(source).kind === 'map' || node.source.text.includes(`\nvar ${(0,expressions/* dotted */.Bs)(source)} = map[`)
        ? { targets: [(0,expressions/* list */.p_)(names, node.line)], source: (0,expressions/* call */.T1)((0,expressions/* member */.Dc)(source, 'range'), []) }
        : { targets: names.toReversed(), source };
    return [{ kind: 'loop', ...over, body: scope.steps(node.get('body')), ...node.span }];
};
const cases = (node, scope) => {
    const before = scope.steps(node.child('initializer'));
    const [subject] = scope.exprs(node.all('value'));
    const [alias] = scope.exprs(node.all('alias'));
    if (subject && alias)
        before.push(...scope.assign(alias, subject, node.get('value')));
    const conditionOf = (arm) => {
        const communication = arm.child('communication');
        if (communication) {
            before.push(...scope.steps(communication));
            return scope.opaque(communication);
        }
        const operator = arm.type === 'type_case' ? 'instanceof' : '==';
        const tests = scope
            .exprs(arm.child('value')?.parts ?? arm.all('type'))
            .map((value) => (subject ? (0,expressions/* operation */.MQ)(operator, [subject, value]) : value));
        return tests.length === 1 ? tests[0] : (0,expressions/* operation */.MQ)('or', tests, arm.line);
    };
    const bodyOf = (arm) => scope.block(arm?.ofType('statement_list')?.parts.filter(({ text }) => text !== 'break') ?? []);
    const arms = node.parts
        .filter(({ type }) => type.endsWith('_case') && type !== 'default_case')
        .map((arm) => ({ line: arm.line, condition: conditionOf(arm), body: bodyOf(arm) }));
    return [...before, ...step_rules/* branches */.J0(arms, bodyOf(node.ofType('default_case')), node)];
};
const STEPS = {
    block,
    expression_statement: expression,
    go_statement: expression,
    defer_statement: (node, scope) => expression(node, scope).map((step) => step.kind === 'return' || step.kind === 'throw'
        ? { kind: 'evaluate', value: step.value, ...node.span }
        : step),
    short_var_declaration: assignment,
    assignment_statement: assignment,
    receive_statement: assignment,
    send_statement: (node, scope) => {
        const [channel, value] = scope.exprs(node.parts);
        return scope.evaluate((0,expressions/* call */.T1)((0,expressions/* member */.Dc)(channel, 'send'), [value]), node);
    },
    inc_statement: step_rules/* increment */.GV,
    dec_statement: step_rules/* increment */.GV,
    var_declaration: specs,
    const_declaration: specs,
    type_declaration: specs,
    var_spec: declaration,
    const_spec: declaration,
    type_alias: declaration,
    type_spec: (node, scope) => {
        scope.types.set(node.get('name').text, node.get('type'));
        return [];
    },
    return_statement: step_rules/* leaving */.dv('return'),
    break_statement: step_rules/* jump */.lA,
    continue_statement: step_rules/* jump */.lA,
    goto_statement: step_rules/* nothing */.s6,
    fallthrough_statement: step_rules/* nothing */.s6,
    labeled_statement: (node, scope) => scope.block(node.parts.slice(1)),
    if_statement: ifElse,
    for_statement: loop,
    expression_switch_statement: cases,
    type_switch_statement: cases,
    select_statement: cases,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/go/lowering/scope.js






const LEAVES_FOR_GOOD = /^(panic|log\.(Fatal|Panic)(f|ln)?|os\.Exit)$/;
class Scope extends lowering/* Lowering */.C {
    module;
    table = { expressions: EXPRESSIONS, steps: STEPS };
    types = new Map();
    handles = new Set();
    deferred = [];
    inSuite = false;
    constructor(module) {
        super();
        this.module = module;
    }
    qualified(expr) {
        const name = (0,expressions/* dotted */.Bs)(expr.kind === 'call' ? expr.callee : expr);
        return name.replace(/^\w+(?=\.)/, (head) => (this.locals.has(head) ? head : (this.module.packageOf(head) ?? head)));
    }
    evaluate(value, node) {
        if (value.kind === 'operation' && value.operator === PASSED)
            return [];
        const steps = value.kind === 'call' && this.module.knowsTests() ? testSteps(value, node, this) : undefined;
        if (steps)
            return steps;
        if (value.kind !== 'call' || !LEAVES_FOR_GOOD.test(this.qualified(value)))
            return super.evaluate(value, node);
        return [{ kind: node.text === 'os.Exit(0)' ? 'return' : 'throw', value, ...node.span }];
    }
    assign(target, value, node) {
        const mocks = this.module.options.testCode ? assignedMock(target, value, node, this) : [];
        return mocks.length > 0 ? mocks : super.assign(target, value, node);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/testing/entry-points.js



const OUTPUT = /(?:\/\/|\/\*)\s*(?:unordered )?output:/i;
function outputOf(example) {
    const body = example.get('body');
    const start = body.parts.at(-1)?.end ?? body.start;
    const tail = example.source.slice({ start, end: body.end - 1 });
    const found = OUTPUT.exec(tail);
    if (!found)
        return undefined;
    const text = tail
        .slice(found.index + found[0].length)
        .replace(/(\s|^\s*\/\/|\*\/)+/gm, ' ')
        .trim();
    return { text, ...example.source.span({ start: start + found.index, end: body.end - 1 }) };
}
function withOutputCheck(body, node) {
    const output = node.get('name').text.startsWith('Example') && node.child('body') ? outputOf(node) : undefined;
    if (!output)
        return body;
    const subject = (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)('printed', node.line), [{ kind: 'function', parameters: [], body, line: node.line }]);
    const expected = (0,expressions/* literal */.eu)('string', output.text, output.line);
    return [(0,written_claim/* checkStep */.bn)({ kind: 'exact', subject, expected }, output, `// Output: ${output.text}`)];
}
function withStatusCheck(body, node) {
    const [parameter] = node.get('name').text === 'TestMain' ? fieldsOf(node.get('parameters')) : [];
    const block = node.child('body');
    if (!parameter?.type.text.endsWith('.M') || !block)
        return body;
    const use = block.find('identifier').find(({ text }) => text === parameter.name);
    const { span } = use ?? node.get('name');
    const check = (0,written_claim/* checkStep */.bn)({ kind: 'unknown', subject: (0,expressions/* nameExpr */.rd)('status', span.line) }, span, `${parameter.name}.Run()`);
    if (!use)
        return [...body, { kind: 'return', value: null, ...span }, check];
    const isDropped = new RegExp(`^\\s*(_ = )?${parameter.name}\\.Run\\(\\)[^]*\\bos\\.Exit\\(0\\)`, 'm').test(block.text);
    const handlers = [{ catchesFailures: true, types: [], targets: [], body: [], ...span }];
    const step = isDropped ? { kind: 'try', body: [check], handlers, otherwise: [], last: [], ...span } : check;
    const at = Math.max(0, body.findIndex(({ endLine }) => endLine >= span.line));
    return body.toSpliced(at, 0, step);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/outline/traits.js


const HOOK = /\b((Set[uU]p|TearDown)(Sub)?(Test|Suite)|(Before|After)Test)\b/;
const startsAs = (prefix, name) => new RegExp(`^${prefix}(?!\\p{Ll})`, 'u').test(name);
function isTest(node, module) {
    if (!module.options.testCode || !node.child('body'))
        return false;
    const name = node.get('name').text;
    const types = fieldsOf(node.get('parameters')).map(({ type }) => type.text.replace(/\w+\./, ''));
    if (node.child('receiver'))
        return name.startsWith('Test') && !node.child('result') && /^(\*C)?$/.test(types.join());
    if (!module.path.endsWith('_test.go'))
        return false;
    if (startsAs('Example', name))
        return outputOf(node) !== undefined;
    return (startsAs('Test', name) && types.join() === '*T') || (startsAs('Fuzz', name) && types.join() === '*F');
}
function functionTraits(node) {
    const name = node.get('name').text;
    const body = node.child('body');
    if (!body)
        return ['declaration'];
    const isStub = body.parts.every(({ text }) => /^(return$|panic\("(not |un)implemented)/i.test(text));
    const traits = isStub ? ['stub'] : [];
    if (node.child('receiver'))
        return HOOK.test(name) ? [...traits, 'hook'] : traits;
    if (name === 'main')
        return [...traits, 'entry', 'main-guard'];
    const isExportedToC = node.source.text.slice(Math.max(0, node.start - 200), node.start).includes(`//export ${name}`);
    return name === 'init' || name === 'TestMain' || isExportedToC ? [...traits, 'entry'] : traits;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/outline/details.js






function functionDetail(node, module) {
    const scope = new Scope(module);
    const [receiver] = fieldsOf(node.child('receiver'));
    scope.receiver = receiver && receiver.name !== '_' ? receiver.name : null;
    scope.inSuite =
        receiver !== undefined && module.options.testCode && (isTest(node, module) || /suite/i.test(receiver.type.text));
    const { parameters, body } = lowerFunction(node, scope);
    const result = node.child('result');
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set(functionTraits(node)),
        parameters,
        types: namedTypes(result?.type === 'parameter_list' ? fieldsOf(result)[0]?.type : result, scope),
        body: module.options.testCode ? withOutputCheck(withStatusCheck(body, node), node) : body,
    };
}
function typeDetail(type, module) {
    const scope = new Scope(module);
    const isInterface = type.type === 'interface_type';
    const embedded = isInterface
        ? type.parts.flatMap((part) => (part.type === 'type_elem' ? part.parts : []))
        : fieldsOf(type).flatMap((field) => (field.declaration.child('name') ? [] : [field.type]));
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set(isInterface ? ['structural', 'declaration'] : []),
        bases: embedded.flatMap((base) => namedTypes(base, scope)),
    };
}
function fieldDetail(type, module) {
    return { ...empty_facts/* NO_DETAIL */.Q, types: namedTypes(type, new Scope(module)) };
}
function variableDetail(spec, module) {
    const scope = new Scope(module);
    return { ...empty_facts/* NO_DETAIL */.Q, types: namedTypes(spec.child('type'), scope), body: scope.steps(spec) };
}

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/go/project/modules.js + 1 modules
var modules = __webpack_require__(90681);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/outline/module.js



class Module {
    path;
    topLevel;
    options;
    constructor(path, topLevel, options) {
        this.path = path;
        this.topLevel = topLevel;
        this.options = options;
    }
    specs(declaration) {
        return this.topLevel.filter(({ type }) => type === declaration).flatMap(specsOf);
    }
    imports = (0,collections/* once */.Oo)(() => this.specs('import_declaration').map((spec) => {
        const module = textValue(spec.get('path'));
        const name = spec.child('name')?.text ?? this.defaultName(module, spec.source.text);
        return { local: name === '_' ? null : name === '.' ? '*' : name, module, name: null, line: spec.line };
    }));
    defaultName(specifier, text) {
        const usual = specifier.replace(/[/.]v\d+$/, '').replace(/^.*\/(go-)?|[-.]go$/g, '');
        if (text.includes(`${usual}.`))
            return usual;
        const { tree } = this.options;
        const target = (0,modules/* resolveModule */.X6)(specifier, this.path, tree);
        const [file] = target.kind === 'internal' ? modules/* namespaces */.r$.filesOf(target.path, tree) : [];
        return file ? (0,modules/* packageNameOf */.dG)(file, tree) : usual;
    }
    importsByName = (0,collections/* once */.Oo)(() => new Map(this.imports().map(({ local, module }) => [local, module])));
    packageOf(name) {
        return this.importsByName().get(name);
    }
    uses(path) {
        return this.imports().some(({ module }) => path.test(module));
    }
    knowsTests = (0,collections/* once */.Oo)(() => this.options.testCode || this.uses(/^testing$/));
    types = (0,collections/* once */.Oo)(() => new Map(this.specs('type_declaration').map((spec) => [spec.get('name').text, spec.get('type')])));
}

// EXTERNAL MODULE: ./.build/tsc/languages/go/project/constraints.js
var constraints = __webpack_require__(73172);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/facts.js









function readFacts(grammar, path, text, options) {
    return (0,facts/* readFile */.T)(grammar, path, text, (topLevel) => {
        const module = new Module(path, topLevel, options);
        return {
            parts: topLevel.flatMap((node) => partsOf(node, module)),
            imports: module.imports,
            markers: () => fileMarkers(path, text),
        };
    });
}
function fileMarkers(path, text) {
    const constraint = (0,constraints/* constraintOf */.vY)(path, text);
    if (!constraint || (0,constraints/* holds */.v9)(constraint))
        return [];
    const isNeverSet = /^(ignored?|never|skip|disabled?|exclude)$/.test(constraint.condition);
    return [
        { ...constraint, kind: 'skip', condition: isNeverSet ? null : (0,expressions/* nameExpr */.rd)(constraint.condition, constraint.line) },
    ];
}
function partsOf(node, module) {
    if (/^(function|method)_declaration$/.test(node.type))
        return functionParts(node, module);
    if (!/^(var|const|type)_declaration$/.test(node.type))
        return [];
    return specsOf(node).flatMap((spec) => spec.type === 'type_spec' ? typeParts(spec, module) : variableParts(spec, module));
}
function named(node, name = node.get('name')) {
    return { name: name.text, nameStart: name.start, range: node, owner: null, statements: () => statementsOf(node) };
}
function functionParts(node, module, declaredIn = null) {
    const [receiver] = fieldsOf(node.child('receiver'));
    const extension = receiver && {
        ...named(node, plainType(receiver.type)),
        kind: 'class',
        extension: true,
        ownEnd: node.start,
        detail: () => empty_facts/* NO_DETAIL */.Q,
        statements: () => [],
    };
    const own = {
        ...named(node),
        kind: isTest(node, module) ? 'test' : 'function',
        owner: extension ?? declaredIn,
        detail: () => functionDetail(node, module),
    };
    return extension ? [extension, own] : [own];
}
function typeParts(spec, module) {
    const type = spec.get('type');
    const owner = { ...named(spec), kind: 'class', detail: () => typeDetail(type, module) };
    const methods = type.parts.filter((part) => part.type === 'method_elem');
    const fields = (type.type === 'struct_type' ? fieldsOf(type) : []).map(({ name, type: declared, declaration }) => ({
        ...named(declaration, declared),
        kind: 'variable',
        name,
        owner,
        detail: () => fieldDetail(declared, module),
    }));
    return [owner, ...fields, ...methods.flatMap((method) => functionParts(method, module, owner))];
}
function variableParts(spec, module) {
    return spec.all('name').map((name) => ({
        ...named(spec, name),
        ...(name.text === '_' ? { kind: 'code', name: '' } : { kind: 'variable' }),
        detail: () => variableDetail(spec, module),
    }));
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/edit.js
var edit = __webpack_require__(84651);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/literals.js
var literals = __webpack_require__(57139);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/operators.js
var operators = __webpack_require__(30658);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/mutators/arid.js



const NO_BEHAVIOUR = /^(import_declaration|type_declaration|type_arguments|parameter_list)$|_type$/;
const UNOBSERVABLE = /^(time\.Sleep|runtime\.\w+|cancel\w*)$|\.(R?Lock|R?Unlock|Grow)$/;
const ARID_ARGUMENTS = /^(panic|make|errors\.(New|Wrapf?)|fmt\.Errorf)$/;
function isArid({ node, parent }) {
    const user = parent?.node;
    if (node.type === 'argument_list')
        return ARID_ARGUMENTS.test(calledPath(user)) || (0,arid/* isErrorName */.ss)(calledPath(user));
    if (node.field === 'condition')
        return /\bruntime\.GO(OS|ARCH)\b/.test(node.text);
    return isAridNode(node);
}
function isAridNode(node) {
    if (NO_BEHAVIOUR.test(node.type) || isIncidental(node))
        return true;
    switch (node.type) {
        case 'function_declaration':
        case 'method_declaration':
            return /^(main|GoString)$/.test(node.get('name').text) || takesTest(node);
        case 'defer_statement':
            return UNOBSERVABLE.test(calledPath(node.parts[0])) || /\.(Close|Stop)\(\)$/.test(node.text);
        case 'expression_statement':
            return UNOBSERVABLE.test(calledPath(node)) || (0,arid/* fillsCache */.RS)(node.text);
        case 'keyed_element':
        case 'const_spec':
        case 'var_spec':
        case 'short_var_declaration':
        case 'assignment_statement':
            return ((0,arid/* fillsCache */.RS)(node.text) || ((0,arid/* isAridName */.I3)(node.parts[0].text) && node.find('call_expression').length === 0));
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/mutators/removals.js



const EFFECTS = /^(expression|assignment|inc|dec|defer|go)_statement$/;
const FUNCTION = /^(function_declaration|method_declaration|func_literal)$/;
const resultsOf = (definition) => {
    const result = definition.child('result');
    return result?.type === 'parameter_list' ? fieldsOf(result).map(({ type }) => type) : result ? [result] : [];
};
const removedStatement = ({ node, parent }) => {
    if (!EFFECTS.test(node.type) || !/^(block|statement_list)$/.test(parent?.node.type ?? ''))
        return [];
    if (/^_ =/.test(node.text) && node.find('call_expression').length === 0)
        return [];
    const panics = calledPath(node) === 'panic';
    if (panics && parent?.parent?.node.type !== 'if_statement')
        return [];
    return [(0,edit/* edit */.hc)(panics ? 'removed-raise' : 'removed-statement', node, `if false { ${node.text} }`)];
};
const removedError = (site) => {
    const last = site.node.type === 'return_statement' ? site.node.parts[0]?.parts.at(-1) : undefined;
    const definition = last && (0,edit/* closest */.kp)(site, ({ node }) => FUNCTION.test(node.type))?.node;
    if (!last || !definition || resultsOf(definition).at(-1)?.text !== 'error')
        return [];
    if (!/^(errors\.New\(|fmt\.Errorf\(|(\w+\.)?[eE]rr[A-Z]\w*$|&?[\w.]*Error\{)/.test(last.text))
        return [];
    return [(0,edit/* edit */.hc)('removed-raise', last, `func(error) error { return nil }(${last.text})`)];
};
function zeroOf({ text }) {
    if (/^(\*|\[\]|map\[|chan\b|func\b|error$|any$)/.test(text))
        return 'nil';
    if (/^(u?int\d*|float\d+|byte|rune)$/.test(text))
        return '0';
    return text === 'string' ? '""' : text === 'bool' ? 'false' : `*new(${text})`;
}
const emptiedBody = ({ node }) => {
    const statements = /^(function|method)_declaration$/.test(node.type) ? (node.child('body')?.parts ?? []) : [];
    const [first] = statements;
    const exit = `return ${resultsOf(node).map(zeroOf).join(', ')}`.trim();
    if (!first || statements.every(isAridNode) || first.text === exit)
        return [];
    return [{ ...(0,edit/* edit */.hc)('emptied-body', first, `${exit}; ${first.text}`), about: node }];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/go/mutators/index.js








const OPPOSITE_CALLS = (0,operators/* opposites */.Hl)(`min/max math.Min/math.Max math.Floor/math.Ceil slices.Min/slices.Max ${['strings', 'bytes']
    .flatMap((from) => ['HasPrefix/HasSuffix', 'TrimPrefix/TrimSuffix', 'TrimLeft/TrimRight', 'ToLower/ToUpper', 'Index/LastIndex'].map((pair) => pair.replace(/\w+/g, `${from}.$&`)))
    .join(' ')}`);
const ADJUSTS = /^((strings|bytes)\.(Trim\w*|ToLower|ToUpper|Replace(All)?)|(file)?path\.Clean|math\.(Abs|Round))$/;
const calls = ({ node }) => {
    if (node.type !== 'call_expression')
        return [];
    const callee = node.get('function');
    const [first] = node.get('arguments').parts;
    const other = OPPOSITE_CALLS.get(callee.text);
    const edits = other ? [(0,edit/* edit */.hc)('swapped-call', callee, other, node.text)] : [];
    if (!first)
        return edits;
    if (/^regexp\.(Must)?Compile$/.test(callee.text) && isString(first))
        return (0,literals/* withoutAnchors */.BP)(first.text.slice(1, -1), first.start + 1);
    if (!ADJUSTS.test(callee.text))
        return edits;
    const type = callee.text.startsWith('math.') ? 'float64' : callee.text.startsWith('bytes.') ? '[]byte' : 'string';
    return [...edits, (0,edit/* edit */.hc)('removed-call', node, `[]${type}{${first.text}, ${node.text}}[0]`, callee.text)];
};
const mutators_status = ({ node }) => {
    const name = node.type === 'selector_expression' ? /^http\.Status(?!Text$)(\w+)$/.exec(node.text)?.[1] : undefined;
    return name ? [(0,edit/* edit */.hc)('status-code', node, name === 'OK' ? 'http.StatusInternalServerError' : 'http.StatusOK')] : [];
};
function isNotNumeric({ node }) {
    if (!/^\+=?$/.test(node.get('operator').type))
        return false;
    const operands = (sum) => (0,mutators/* signOf */.rL)(sum) === '+' || sum === node ? sum.parts.flatMap((part) => operands(part.bare)) : [sum];
    const declared = (name) => /^[\w.]+$/.test(name) &&
        new RegExp(`\\b${name.replace(/.*\./, '')}((, \\w+)*[ \\t]+(u?int|float)\\d*\\b|(?<!, \\w+) := (-?\\d|len\\())`).test(node.source.text);
    return !operands(node).some((operand) => /^(int|float)_literal$/.test(operand.type) ||
        /^[-*/%]$/.test((0,mutators/* signOf */.rL)(operand)) ||
        /^(len|u?int\d*|float\d+)$/.test(calledPath(operand)) ||
        declared(operand.text));
}
const MUTATORS = {
    branches: (0,patterns/* words */.aL)('if_statement'),
    loops: (0,patterns/* words */.aL)('for_statement for_clause'),
    returns: (0,patterns/* words */.aL)('return_statement'),
    numbers: (0,patterns/* words */.aL)('int_literal float_literal'),
    strings: (0,patterns/* words */.aL)('interpreted_string_literal'),
    assignments: (0,patterns/* words */.aL)('assignment_statement'),
    fixed: (value, { text }) => (value === 'true' ? `(true || ${text})` : `(false && (${text}))`),
    isNotNumeric,
    isArid: isArid,
    own: [removedStatement, removedError, emptiedBody, calls, mutators_status],
};

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/grammar.js + 1 modules
var grammar = __webpack_require__(39877);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/syntax/parse.js


const FUNCTIONS = (0,patterns/* words */.aL)('function_declaration method_declaration');
const OPTIONS = {
    name: 'tree-sitter-go',
    leftOut: new Set([...(0,patterns/* words */.aL)('( ) [ ] { } . ; empty_statement'), '\n', '\0']),
    comments: (0,patterns/* words */.aL)('comment'),
    brackets: (0,patterns/* words */.aL)('parenthesized_expression parenthesized_type literal_element expression_list'),
    isLeaf: ({ type }) => type.endsWith('_string_literal'),
    finish: unwrapStatements,
    bodies: { canWait: (_body, { type }) => FUNCTIONS.has(type), prefix: 'func f()', suffix: '' },
    repair: (text) => text.replace(/\bnew\((?!\[|map\[|chan\b|func\b|struct\b|interface\b)/g, 'neW('),
};
function loadGrammar(bytes) {
    return (0,grammar/* loadGrammar */.o)(OPTIONS, bytes);
}
function unwrapStatements(node) {
    const list = node.type === 'block' ? node.ofType('statement_list') : undefined;
    if (!list)
        return;
    node.children.length = 0;
    for (const statement of list.children)
        node.children.push(statement);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/language.js








async function loadGo(bytes) {
    const grammar = await loadGrammar(bytes);
    return {
        name: 'go',
        parse: (path, text, options) => readFacts(grammar, path, text, options),
        resolveModule: modules/* resolveModule */.X6,
        submodule: () => undefined,
        namespaces: modules/* namespaces */.r$,
        ambientFiles: () => [],
        globals: GLOBALS,
        builtinMembers: BUILTIN_MEMBERS,
        inertBases: INERT_BASES,
        dynamicHint: DYNAMIC_HINT,
        hookHint: HOOK,
        endsMock: /^(Unpatch(All)?|Unset)$/,
        mutations: (_path, text, lines) => (0,mutators/* mutationsOf */.QK)(grammar, MUTATORS, text, lines),
    };
}


/***/ }),

/***/ 73172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mayHold),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   vY: () => (/* binding */ constraintOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95790);


const SYSTEMS = 'aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows';
const PROCESSORS = '386|arm|arm64|loong64|mips(?:64)?(?:le)?|ppc64(?:le)?|riscv64|s390x|wasm';
const OTHER_PLATFORM = new RegExp(`_(${SYSTEMS}|${PROCESSORS})(?:_amd64)?_test\\.go$`);
const OTHER_TAGS = new RegExp(`^(${SYSTEMS}|${PROCESSORS}|race|gccgo|goexperiment\\.\\w+)$`);
const MOST_OPEN_TAGS = 8;
const USUAL_TAGS = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
function constraintOf(path, text) {
    const header = text.slice(0, Math.max(0, text.search(/^package\s/m)));
    const found = /^\/\/go:build[ \t]+(.*\S)/m.exec(header) ?? /^\/\/ ?\+build[ \t]+(.*\S)/m.exec(header);
    if (!found) {
        const platform = OTHER_PLATFORM.exec(path)?.[1];
        return platform ? { line: 1, endLine: 1, text: `_${platform}_test.go`, condition: platform } : undefined;
    }
    const [written, tags = ''] = found;
    const line = (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineAt */ .mh)(header, found.index);
    const condition = written.includes('+build') ? tags.replace(/\s+/g, '||').replaceAll(',', '&&') : tags;
    return { line, endLine: line, text: written, condition };
}
const holds = ({ condition }) => evaluate(condition, (tag) => USUAL_TAGS.test(tag));
function mayHold({ condition }, tags) {
    const open = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(condition.match(/[\w.]+/g) ?? []).filter((tag) => USUAL_TAGS.test(tag) || OTHER_TAGS.test(tag));
    if (open.length > MOST_OPEN_TAGS)
        return true;
    return Array.from({ length: 2 ** open.length }).some((_, choice) => evaluate(condition, (tag) => open.includes(tag) ? Boolean((choice >> open.indexOf(tag)) & 1) : tags.includes(tag)));
}
function evaluate(condition, isSet) {
    let truths = condition.replace(/[\w.]+/g, (tag) => (isSet(tag) ? '1' : '0')).replace(/\s/g, '');
    for (let before = ''; before !== truths;) {
        before = truths;
        truths = truths
            .replace(/\(([01])\)/g, '$1')
            .replace(/!([01])/g, (_, value) => (value === '1' ? '0' : '1'))
            .replace(/(?<!!)([01])&&([01])/g, (_, left, right) => (left === '1' ? right : '0'))
            .replace(/(?<![!&])([01])\|\|([01])(?!&)/g, (_, left, right) => (left === '1' ? '1' : right));
    }
    return truths !== '0';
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
