export const id = 2783;
export const ids = [2783];
export const modules = {

/***/ 35844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ allHoldForEmptyResult),
/* harmony export */   x: () => (/* binding */ itemsOfAll)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76716);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30620);
/* harmony import */ var _possible_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54798);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2970);






function allHoldForEmptyResult(checks, trace, resolver) {
    const ofValues = checks.filter(({ check }) => check.kind !== 'throws' || !check.negated);
    if (ofValues.every(({ check, eachOf }) => !eachOf && (check.kind === 'type' || check.negated)))
        return false;
    return ofValues.every((traced) => {
        const result = passesIfEmpty(traced, trace) ?? comparedWithItself(traced, trace.test);
        const calls = result ? [result, behindViews(result, trace.test)].flatMap((each) => trace.callOf(each) ?? []) : [];
        const callees = calls.flatMap(({ expr, scope }) => resolver.callees(expr, scope));
        return callees.some((callee) => callee.kind === 'function' && resolver.project.roleOf(callee) === 'production' && !(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .givesOneValue */ .mS)(callee));
    });
}
function itemsOfAll(traced, test) {
    const { kind, negated } = traced.check;
    return !negated && (kind === 'exact' || kind === 'truthy') && !traced.eachOf ? passesIfEmpty(traced, { test }) : null;
}
function passesIfEmpty(traced, { test }) {
    const { check, eachOf } = traced;
    const { kind, subject, expected, negated, comparison } = check;
    const { emptiableTypes, forAll } = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(test);
    if (eachOf)
        return eachOf;
    if (negated)
        return kind === 'partial' ? subject : null;
    switch (kind) {
        case 'type':
            return emptiableTypes.test((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(expected)) ? subject : null;
        case 'exists':
            return (0,_possible_values_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyForbidsNull */ .t)(traced) ? subject : null;
        case 'bound':
            return comparison?.[0] === '<' && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(subject, 'length') ? subject.operands[0] : null;
        case 'exact':
        case 'truthy': {
            if (subject?.kind !== 'call' || !forAll.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(subject)) || (expected && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(expected)))
                return null;
            const items = subject.args[0]?.value;
            return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(items, 'comprehension') ? items.operands[1] : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceOf */ .vz)(subject.callee);
        }
        default:
            return null;
    }
}
function comparedWithItself({ check: { kind, negated, subject, expected } }, test) {
    if (kind !== 'exact' || negated || !subject || !expected)
        return null;
    return behindViews(subject, test) === behindViews(expected, test) ? subject : null;
}
function behindViews(value, test) {
    const [only, another] = value.kind === 'list' ? value.items : [];
    let inner;
    if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(value, 'length'))
        inner = value.operands[0];
    else if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(only, 'spread') && !another)
        inner = only.operands[0];
    else if ((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(test).itemViews.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(value))) {
        const argument = value.kind === 'call' ? value.args.find(({ name }) => name === null)?.value : undefined;
        inner =
            argument && argument.kind !== 'function' ? argument : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceOf */ .vz)(value.kind === 'call' ? value.callee : value);
    }
    return inner ? behindViews(inner, test) : value;
}


/***/ }),

/***/ 36554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ namesAsIntended),
/* harmony export */   E: () => (/* binding */ isAboutNotRaising)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37574);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);


const ABOUT_NOT_RAISING = /(not?|n t|nt|never|without)( \w+){0,2} (rais|throw|crash|fail|error|exception|warn|hang|panic|blow|break|explod|reject|leak|block)|smoke|\b(accepts?|allows?|allowed|tolerates?|survives?|compiles?)\b|\bis (hash|pickle?)able|no ?op\b|gracefully|\b(miri|(data|no) races?|deadlocks?)\b/i;
const SAYS_NO_PANIC = /(no|not|n't|never|without)[ _]?panic/i;
const ABOUT_EQUALITY = /\b(eq|ne|nan|equality|identity|comparisons?)\b|reflex|(equal|identical|compares?)\w*( \w+)? (it)?self|self equal/;
const ABOUT_REPEATING = /\bsame\b|equal|hash|determin|stable|idempot|cache|memo|singleton|consistent|repeat|twice|reuse|intern|pure/;
const ABOUT_PRESENCE = /method|function|expose|defined/i;
function isAboutNotRaising(test) {
    return (ABOUT_NOT_RAISING.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(test.name)) || SAYS_NO_PANIC.test(test.text) || test.detail().traits.has('example'));
}
function namesAsIntended(test, flaw, { subject, expected }) {
    const words = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .testName */ .UU)(test));
    switch (flaw) {
        case 'self-comparison':
            return ABOUT_EQUALITY.test(words) || (subject !== expected && ABOUT_REPEATING.test(words));
        case 'uncalled-predicate':
            return ABOUT_PRESENCE.test(test.name);
        case 'dropped-answer':
            return isAboutNotRaising(test);
        default:
            return false;
    }
}


/***/ }),

/***/ 54798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ holdsForEveryValue),
/* harmony export */   t: () => (/* binding */ onlyForbidsNull)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76716);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99794);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30620);





const LIBRARY_RESULTS = [
    ['givesPromise', ['promise']],
    ['givesObject', ['object']],
    ['givesValue', ['present']],
    ['givesValueOrNull', ['present', 'null']],
    ['givesValueOrUndefined', ['present', 'undefined']],
    ['givesNothing', ['null']],
];
function holdsForEveryValue(traced, trace, resolver) {
    const { kind, subject, expected, negated, state, tolerates } = traced.check;
    if (!subject || state)
        return false;
    const every = (value, ...passing) => possibleValues(value, trace, resolver)?.every((each) => passing.includes(each)) ?? false;
    if (negated)
        return kind === 'exact' && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(expected) && every(subject, 'promise');
    if (tolerates)
        return every(subject, 'present', 'object', 'promise', tolerates);
    if (kind === 'exact' && expected) {
        if (expected.kind === 'call')
            return (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(subject) === (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(expected) && every(expected, 'null');
        return expected.kind === 'literal' && expected.type === 'null' && every(subject, expected.value);
    }
    if (kind === 'exists')
        return every(subject, 'promise', ...(onlyForbidsNull(traced) ? ['present', 'object'] : []));
    const asksTruth = kind === 'truthy' || (kind === 'partial' && !expected);
    return asksTruth && (every(subject, 'object', 'promise') || hidesCondition(subject, trace));
}
function onlyForbidsNull({ written }) {
    return written.kind === 'exists' || (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(written.subject).endsWith('!= null)');
}
function hidesCondition(value, { test }) {
    if (value.kind === 'call' && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .vocabularyOf */ .Y)(test).forAll.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(value))) {
        const items = value.args[0]?.value;
        const item = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(items, 'comprehension') ? items.operands[0] : undefined;
        return item?.kind === 'list' && item.items.some(_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3);
    }
    if (value.kind !== 'operation')
        return false;
    const [first = null, ...rest] = value.operands;
    if (value.operator === 'comprehension')
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3)(first) && rest.length === 1;
    const isStrayValue = (arm) => arm.kind === 'literal' && arm.type !== 'boolean' && !!(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(arm);
    return value.operator === 'conditional' && rest.some(_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3) && rest.some(isStrayValue);
}
function possibleValues(value, trace, resolver) {
    if (value.kind === 'call')
        return resultsOfCall(value, trace, resolver);
    if (value.kind === 'function')
        return ['object'];
    if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3)(value) || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(value, 'template', 'comprehension'))
        return ['present'];
    if (value.kind !== 'member' || !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .vocabularyOf */ .Y)(trace.test).absentFromPromises.test(value.name))
        return null;
    return possibleValues(value.object, trace, resolver)?.[0] === 'promise' ? ['undefined'] : null;
}
function resultsOfCall(value, trace, resolver) {
    const call = trace.callOf(value);
    if (!call)
        return null;
    const isSettled = trace.isAwaited(value);
    const callees = resolver.callees(call.expr, call.scope);
    if (callees.length > 0) {
        const isAsync = callees.every((callee) => (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(callee, 'async') && callee.detail().decorators.length === 0);
        return isAsync && !isSettled ? ['promise'] : null;
    }
    const vocabulary = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .vocabularyOf */ .Y)(call.scope);
    const kinds = value.args.map(({ value: given }) => (given.kind === 'literal' ? given.type : given.kind));
    const signature = `${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(value.callee)}(${kinds.join()})`;
    const [, results] = LIBRARY_RESULTS.find(([entry]) => vocabulary[entry].test(signature)) ?? [];
    if (!results || isSettled)
        return null;
    const lines = resolver.project.facts(call.scope.path)?.text.split('\n') ?? [];
    const statement = lines.slice(Math.max(call.expr.line - 2, 0), call.expr.line).join('');
    return vocabulary.optionalAccess.test(statement) ? null : results;
}


/***/ }),

/***/ 18811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hm: () => (/* binding */ ANY_TEXT),
  en: () => (/* binding */ Quality),
  kG: () => (/* binding */ isAnyException)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/analysis/expressions.js
var expressions = __webpack_require__(16161);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/locals.js
var locals = __webpack_require__(88910);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/modules.js
var modules = __webpack_require__(19985);
// EXTERNAL MODULE: ./.build/tsc/analysis/trace/call-set.js
var call_set = __webpack_require__(75255);
// EXTERNAL MODULE: ./.build/tsc/analysis/vocabulary.js
var analysis_vocabulary = __webpack_require__(30620);
// EXTERNAL MODULE: ./.build/tsc/analysis/trace/refine.js
var refine = __webpack_require__(61555);
;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/handlers.js





function swallows(handler, scope) {
    const { loggers } = (0,analysis_vocabulary/* vocabularyOf */.Y)(scope);
    return (handler.catchesFailures &&
        (0,walk/* ownSteps */.y5)(handler.body).every((step) => step.kind === 'jump' ||
            (step.kind === 'return' && (!step.value || step.value.kind === 'literal')) ||
            (step.kind === 'mark' && step.marker.kind === 'skip') ||
            (step.kind === 'check' && passesForAnyError(step.check, handler, scope)) ||
            (step.kind === 'evaluate' && (step.value.kind !== 'call' || loggers.test((0,print/* printExpr */.fK)(step.value.callee))))));
}
function passesForAnyError(written, { targets }, scope) {
    const error = (0,print/* printExpr */.fK)(targets[0]);
    const isCounted = (0,walk/* ownSteps */.y5)(scope.detail().body).some((step) => step.kind === 'check' && step.check.kind === 'count');
    const passes = ({ kind, negated, subject, expected }) => {
        if (negated || ![error, `${error}.message`].includes((0,print/* printExpr */.fK)(subject)))
            return false;
        if (kind === 'type')
            return (0,analysis_vocabulary/* vocabularyOf */.Y)(scope).anyException.test((0,print/* printExpr */.fK)(expected));
        return kind === 'exists' || kind === 'truthy';
    };
    return error !== '' && !isCounted && (0,refine/* refine */.Y)(written).every(passes);
}
function isSwallowedByDecorator(test, resolver) {
    return test
        .detail()
        .decorators.flatMap((decorator) => (0,modules/* definitionsIn */.kM)(resolver.resolve(decorator.kind === 'call' ? decorator.callee : decorator, test)))
        .some((found) => found.kind === 'function' && resolver.project.roleOf(found) === 'test' && swallowsWrapped(found));
}
function swallowsWrapped(decorator) {
    const { parameters, body } = decorator.detail();
    const given = new Set(parameters.map(({ name }) => name));
    const [steps, calls] = [[], []];
    (0,walk/* visitSteps */.Jl)(body, {
        step: (step) => steps.push(step),
        expr: (expr) => {
            if (expr.kind === 'function')
                for (const { name } of expr.parameters)
                    given.add(name);
            if (expr.kind === 'call' && expr.callee.kind === 'name' && given.has((0,walk/* lastName */.UK)(expr)))
                calls.push(expr);
        },
    });
    const [call, another] = calls;
    if (!call || another || steps.some(({ kind }) => kind === 'throw' || kind === 'check'))
        return false;
    return steps.some((step) => step.kind === 'try' &&
        step.otherwise.length === 0 &&
        step.body.some((inner) => 'value' in inner && inner.value === call) &&
        step.handlers.some((handler) => swallows(handler, decorator)));
}

// EXTERNAL MODULE: ./.build/tsc/analysis/trace/place.js
var trace_place = __webpack_require__(30031);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/overloads.js
var overloads = __webpack_require__(4807);
;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/helpers.js






const CHECKING_NAME = /^_*(assert|expect|verify|check|validate|ensure|should|must|compare)(?![a-z])|^(eq|ne|is|is_not|in|not_in)_$|^(not_|deep_|strict_)*equals?$/i;
const ASSERTING_NAME = /^_*(assert|expect)/i;
const TEST_SUPPORT = /(^|\/)[^/]*test(ing|[-_]?utils?|[-_]?helpers?|case)?(\/|\.\w+$)/i;
function completesExpectation(callee) {
    if (callee.kind !== 'member')
        return false;
    const { object } = callee;
    return object.kind === 'call' ? /^(expect|assert)[A-Z]/.test((0,walk/* lastName */.UK)(object)) : completesExpectation(object);
}
function kindOfCall(call, scope, resolver, discarded) {
    const { callee } = call;
    const name = (0,walk/* lastName */.UK)(callee);
    const own = callee.kind === 'name' || (callee.kind === 'member' && (0,locals/* isReceiver */.wh)(callee.object));
    const checking = CHECKING_NAME.test((0,words/* inSnakeCase */.YU)(name)) || ASSERTING_NAME.test(name);
    if (discarded && completesExpectation(callee))
        return 'check';
    if (!own && !checking && !call.takesTest && !(discarded && callee.kind === 'member' && callee.object.kind === 'name'))
        return 'plain';
    const targets = (0,overloads/* fittingOverloads */.l)(resolver.values(callee, scope), call, resolver.project);
    const [found] = (0,modules/* definitionsIn */.kM)(targets);
    if (found) {
        const support = call.takesTest || resolver.project.roleOf(found) === 'test' || TEST_SUPPORT.test(found.path);
        if (support && (found.kind === 'function' || found.kind === 'test'))
            return { follow: found };
        return (ASSERTING_NAME.test(name) || call.takesTest) && discarded ? 'presumed' : 'plain';
    }
    if (checking && (discarded || ASSERTING_NAME.test(name)))
        return ASSERTING_NAME.test(name) || own ? 'check' : 'presumed';
    if (call.takesTest)
        return discarded ? 'check' : 'presumed';
    const unresolved = targets.some((target) => target.kind === 'unknown');
    return own && unresolved && discarded && call.args.length > 0 && !(0,analysis_vocabulary/* vocabularyOf */.Y)(scope).continuations.test(name)
        ? 'presumed'
        : 'plain';
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/types.js
function isLost(runs) {
    return runs === 'swallowed' || runs === 'floating' || runs === 'uncalled' || runs === 'never';
}

// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/outline.js
var outline = __webpack_require__(99794);
;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/unused.js








function readLeftValue(value, use, place) {
    const { scope, record } = place;
    if (scope.kind !== 'test' || place.site || place.repeats || place.guarded)
        return readValue(value, place, use);
    if (use === 'returned' && scope.detail().decorators.length > 0)
        return readValue(value, place, use);
    if (value.kind === 'function')
        return readValue(value, (0,trace_place/* within */.ux)(place, 'uncalled'));
    const { lazyCalls, questions } = (0,analysis_vocabulary/* vocabularyOf */.Y)(scope);
    const isLibraryCall = (names) => value.kind === 'call' &&
        (names.test((0,walk/* lastName */.UK)(value)) || names.test((0,print/* printExpr */.fK)(value.callee))) &&
        record.resolver.callees(value, scope).length === 0;
    const [mapped, ...items] = value.kind === 'call' && value.callee.kind === 'name' ? value.args : [];
    if (mapped && isLibraryCall(lazyCalls)) {
        const call = { kind: 'call', callee: mapped.value, args: items, line: value.line };
        return readValue(call, (0,trace_place/* within */.ux)(place, 'uncalled'), use);
    }
    const read = readValue(value, place, use);
    const compares = use === 'returned' && (0,expressions/* isOperation */.YG)(value, '==', '!=');
    if (compares || (0,expressions/* isOperation */.YG)(value, 'instanceof', 'about') || isLibraryCall(questions)) {
        const { line } = value;
        const defect = compares ? 'bare-comparison' : 'dropped-answer';
        const source = compares ? undefined : record.resolver.project.facts(scope.path)?.text.split('\n')[line - 1];
        const text = source?.trim() ?? (0,print/* printExpr */.fK)(value);
        const check = {
            line,
            endLine: line,
            kind: 'truthy',
            subject: value,
            expected: null,
            negated: false,
            text,
            defect,
        };
        record.addCheck(check, check, read, place);
    }
    return read;
}
function runsOfLocalFunction({ targets, value }, { scope, repeats }) {
    const [target, another] = targets;
    if (value.kind !== 'function' || repeats || target?.kind !== 'name' || another)
        return 'always';
    const uses = (0,words/* wordsIn */.Hn)(scope.text).filter((word) => word === target.name).length - 1;
    if (uses === 0)
        return 'never';
    const dropped = (0,walk/* ownSteps */.y5)(scope.detail().body).filter((step) => step.kind === 'evaluate' &&
        step.value.kind === 'call' &&
        !step.value.awaited &&
        (0,print/* printExpr */.fK)(step.value.callee) === target.name);
    return value.async && dropped.length === uses && !waitsByCallback(scope) ? 'floating' : 'always';
}
function leavesFloating(call, helper, { scope, runs }) {
    const isPlain = (0,outline/* has */.zy)(helper, 'async') && helper.detail().decorators.length === 0;
    return isPlain && !call.awaited && runs === 'always' && !waitsByCallback(scope);
}
function waitsByCallback(test) {
    return test.detail().parameters.some(({ name }) => (0,analysis_vocabulary/* vocabularyOf */.Y)(test).endsTest.test(name));
}
function failsWithItsCall(call, callback, { scope }) {
    const { promptCalls, endsTest } = (0,analysis_vocabulary/* vocabularyOf */.Y)(scope);
    const ends = (step) => step.kind === 'evaluate' && endsTest.test((0,walk/* lastName */.UK)(step.value));
    return promptCalls.test((0,walk/* lastName */.UK)(call)) && !waitsByCallback(scope) && !(0,walk/* ownSteps */.y5)(callback.body).some(ends);
}
function endsBeforeCallback(call, position, { scope, site, record }) {
    const { body, parameters } = scope.detail();
    const last = body.at(-1);
    if (scope.kind !== 'test' || site || parameters.length > 0 || call.awaited)
        return false;
    if (last?.kind !== 'evaluate' || last.value !== call)
        return false;
    const callees = record.resolver.callees(call, scope);
    if (callees.length > 0)
        return callees.every((callee) => defers(callee, position));
    const isOutside = record.resolver.values(call.callee, scope).every(({ kind }) => kind === 'external');
    return isOutside && (0,analysis_vocabulary/* vocabularyOf */.Y)(scope).deferringCalls.test((0,walk/* lastName */.UK)(call));
}
function defers(callee, position) {
    const { parameters, body } = callee.detail();
    const name = parameters.find((each) => each.position === position && !each.key && !each.rest)?.name;
    const [all, deferred] = [new Set(), new Set()];
    const noteIn = (uses, expr) => expr.kind === 'name' && expr.name === name && uses.add(expr);
    (0,walk/* visitSteps */.Jl)(body, {
        expr: (expr) => {
            noteIn(all, expr);
            if (expr.kind !== 'call' || !(0,analysis_vocabulary/* vocabularyOf */.Y)(callee).deferringCalls.test((0,walk/* lastName */.UK)(expr)))
                return;
            for (const { value } of expr.args)
                (0,walk/* visitExpr */.vA)(value, { expr: (inner) => noteIn(deferred, inner) });
        },
    });
    return all.size > 0 && all.size === deferred.size;
}

// EXTERNAL MODULE: ./.build/tsc/analysis/trace/values.js
var values = __webpack_require__(88252);
;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/expressions.js











const MAX_HELPER_DEPTH = 10;
const MAX_HELPER_CHECKS = 12;
const MAX_HELPER_STEPS = 3000;
function readValue(expr, place, use = 'value') {
    if (expr.kind === 'literal')
        return (0,values/* plainValue */._y)(expr);
    if (expr.kind === 'call')
        return readCall(expr, place, use);
    if (expr.kind === 'function')
        return readCallback(expr, place, call_set/* CallSet */.r.NONE);
    const known = (0,values/* holderOf */.Kd)(expr) === expr ? place.variables.get(expr) : undefined;
    if (known && expr.awaited)
        place.record.awaited.add(known.expr);
    if (known)
        return known;
    const parts = [];
    const expanded = (0,walk/* mapChildren */.iZ)(expr, (child) => {
        const part = readValue(child, place);
        parts.push(part);
        return part.expr;
    });
    const computed = (operand) => (0,walk/* someExpr */.sU)(operand, (part) => part.kind === 'name' || part.kind === 'function');
    const isAnswer = (0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope).mockAnswers.test((0,walk/* lastName */.UK)(expr));
    const mock = ((0,expressions/* isOperation */.YG)(expr, 'mock') && !expr.operands.some(computed)) || isPartOfMock(expr, parts[0], isAnswer);
    if (mock && isAnswer)
        place.record.mockResults.add(expanded);
    return { ...(0,values/* combine */.kg)(expanded, parts), mock };
}
function isPartOfMock(expr, whole, isAnswer) {
    if (expr.kind !== 'member' || !whole?.mock)
        return false;
    return whole.effects.isEmpty || expr.object.kind === 'name' || isAnswer;
}
function readCallback(expr, place, given, isPrompt = false) {
    const { record, variables } = place;
    const first = record.calls.length;
    const returned = [];
    const shadowed = expr.parameters.map(({ name }) => {
        const holder = { kind: 'name', name, line: expr.line };
        const old = variables.get(holder);
        variables.assign(holder, { ...(0,values/* plainValue */._y)(holder), results: given }, true);
        return { holder, old };
    });
    const runs = place.runs === 'swallowed' && !isPrompt ? 'maybe' : place.runs;
    readBlock(expr.body, (0,trace_place/* within */.ux)({ ...place, runs, returned, repeats: true, control: call_set/* CallSet */.r.union([place.control, given]) }, 'maybe'));
    for (const { holder, old } of shadowed)
        if (old)
            variables.assign(holder, old, true);
    const value = (0,values/* combine */.kg)(expr, returned);
    return {
        ...value,
        size: 1 + expr.body.length * 20,
        results: call_set/* CallSet */.r.union([value.results, call_set/* CallSet */.r.of(record.calls.slice(first))]),
    };
}
function readCall(expr, place, use) {
    const { record, variables } = place;
    const callee = readValue(expr.callee, place, use === 'wraps' ? use : 'value');
    const call = {
        expr,
        scope: place.scope,
        line: place.site?.line ?? expr.line,
        order: 0,
        use,
        handled: place.guarded,
    };
    const plain = expr.args.map(({ value }) => (value.kind === 'function' ? null : readValue(value, place)));
    const inputs = call_set/* CallSet */.r.union([callee.results, ...plain.flatMap((value) => value?.results ?? []), call_set/* CallSet */.r.of([call])]);
    const isLoop = expr.callee.kind === 'member' && (0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope).eachItem.test(expr.callee.name);
    const eachOf = place.eachOf ?? (isLoop ? ((0,walk/* sourceOf */.vz)(callee.expr) ?? undefined) : undefined);
    const args = expr.args.map(({ value }, index) => {
        if (value.kind !== 'function')
            return plain[index];
        const runs = endsBeforeCallback(expr, index, place) ? 'floating' : 'always';
        return readCallback(value, (0,trace_place/* within */.ux)({ ...place, eachOf }, runs), inputs, failsWithItsCall(expr, value, place));
    });
    const expanded = {
        ...expr,
        callee: callee.expr,
        args: expr.args.map(({ name, value }, index) => ({ name, value: args[index]?.expr ?? value })),
    };
    record.addCall(call, expanded);
    if (callee.mock &&
        !(0,walk/* someExpr */.sU)(expr.callee, (part) => (part.kind === 'member' || part === expr.callee) && (0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope).mockRecords.test((0,walk/* lastName */.UK)(part))))
        record.mockResults.add(expanded);
    const whole = (0,values/* combine */.kg)(expanded, [callee, ...args]);
    let value = { ...whole, results: call_set/* CallSet */.r.union([whole.results, inputs]) };
    const kind = kindIn(expr, place, use);
    if (typeof kind === 'object') {
        const floats = use === 'discarded' && leavesFloating(expr, kind.follow, place);
        value = follow(kind.follow, expr, args, value, (0,trace_place/* within */.ux)(place, floats ? 'floating' : 'always'));
    }
    else if (kind !== 'plain')
        noteAsCheck(expr, value, place, kind === 'presumed');
    const receivers = expr.callee.kind === 'member'
        ? holdersIn(expr.callee.object).filter(() => !isQualified(expr.callee))
        : holdersIn(expr.callee).filter((holder) => variables.get(holder));
    if (place.repeats)
        for (const holder of receivers)
            record.setByCallbacks.add((0,print/* printExpr */.fK)(holder));
    for (const holder of [...receivers, ...expr.args.flatMap((argument) => holdersIn(argument.value))])
        variables.alter(holder, value.results, call);
    return value;
}
function kindIn(call, { record, scope }, use) {
    const local = call.callee.kind === 'name' ? record.localFunctions.get(call.callee.name) : undefined;
    return local ?? kindOfCall(call, scope, record.resolver, use !== 'value');
}
const isQualified = (expr) => expr.kind === 'member' && expr.qualified === true;
function holdersIn(expr) {
    if (expr.kind === 'list')
        return expr.items.flatMap(holdersIn);
    if (expr.kind === 'map')
        return expr.entries.flatMap((entry) => holdersIn(entry.value));
    const holder = (0,values/* holderOf */.Kd)(expr);
    return holder ? [holder] : [];
}
function noteAsCheck(call, value, place, presumed) {
    const { line } = call;
    const written = {
        kind: 'unknown',
        subject: call,
        expected: null,
        negated: false,
        text: (0,trace_place/* sourceOfCall */.V0)(call),
        line,
        endLine: line,
    };
    place.record.addCheck({ ...written, subject: value.expr }, written, value, place, presumed);
}
function follow(helper, call, args, value, place) {
    const { record, helpers } = place;
    const { parameters, body, problem } = helper.detail();
    if (problem ||
        helpers.includes(helper) ||
        helpers.length >= MAX_HELPER_DEPTH ||
        record.helperSteps > MAX_HELPER_STEPS) {
        noteAsCheck(call, value, place, true);
        return value;
    }
    const first = record.checks.length;
    const returned = [];
    const variables = withArguments(new values/* Variables */.ut(place.variables), helper, call, args, value);
    readBlock(body, {
        ...place,
        scope: helper,
        variables,
        returned,
        site: place.site ?? call,
        helpers: [...helpers, helper],
        runs: 'always',
        repeats: false,
        loops: [],
    });
    const found = record.checks.splice(first).filter(({ runs }) => !isLost(runs));
    const whole = { ...value, results: call_set/* CallSet */.r.union([value.results, ...returned.map((result) => result.results)]) };
    const isNamedAsCheck = /assert|check|expect|verify/i.test(helper.name);
    const findsForUse = ({ written }) => written.findsForUse === true;
    const onlyFinds = !isNamedAsCheck && found.every(findsForUse);
    const transparent = !onlyFinds &&
        found.length <= MAX_HELPER_CHECKS &&
        !parameters.some(({ rest, key }) => rest || key) &&
        found.every(({ runs, presumed }) => runs === 'always' && !presumed) &&
        (isNamedAsCheck || !found.some(({ written }) => written.byThrow));
    if (found.length === 0) {
        if (/^_*(assert|expect)/.test(helper.name) && body.length > 0)
            noteAsCheck(call, whole, place, true);
    }
    else if (transparent) {
        for (const check of found)
            record.checks.push({ ...check, runs: place.runs, loops: place.loops });
    }
    else {
        const onlyGuards = !isNamedAsCheck &&
            found.every((traced) => traced.presumed || traced.written.kind === 'fail' || traced.written.byThrow || findsForUse(traced));
        noteAsCheck(call, {
            ...whole,
            results: call_set/* CallSet */.r.union([whole.results, ...found.map((check) => check.results)]),
            effects: call_set/* CallSet */.r.union([whole.effects, ...found.map((check) => check.effects)]),
        }, place, onlyGuards);
    }
    return whole;
}
function withArguments(variables, helper, call, args, all) {
    const spread = call.args.some(({ value }) => (0,expressions/* isOperation */.YG)(value, 'spread'));
    for (const { name, position, key, rest, fallback } of helper.detail().parameters) {
        const given = args[call.args.findIndex((argument) => argument.name === name)] ??
            (call.args[position]?.name === null ? args[position] : undefined);
        const holder = { kind: 'name', name, line: helper.line };
        variables.assign(holder, spread || rest || key !== undefined
            ? { ...all, expr: holder, size: 1 }
            : (given ?? (0,values/* plainValue */._y)(fallback ?? holder)), true);
    }
    return variables;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/branches.js









function readBranch(step, place) {
    const { condition, body, otherwise } = step;
    const value = readValue(condition, place);
    const truth = (0,expressions/* truthOf */.D)(condition);
    const doubt = place.site || place.repeats ? 'maybe' : 'conditional';
    const inner = { ...place, control: call_set/* CallSet */.r.union([place.control, value.results]), condition };
    const [thenFails, otherFails] = [body, otherwise].map((arm) => arm.find((part) => failureOf(part, place)));
    const failure = truth === null && !(thenFails && otherFails) ? (thenFails ?? otherFails) : undefined;
    if (failure && (place.runs === 'always' || place.runs === 'maybe' || place.runs === 'conditional')) {
        const text = `fail ${thenFails ? 'if' : 'unless'} ${(0,print/* printExpr */.fK)(condition)}`;
        const claimed = {
            kind: 'truthy',
            expected: null,
            negated: Boolean(thenFails),
            text,
            line: step.line,
            endLine: failure.endLine,
        };
        const written = { ...claimed, subject: condition, byThrow: failure.kind === 'throw' };
        for (const check of (0,refine/* refine */.Y)({ ...claimed, subject: value.expr }))
            place.record.addCheck(check, written, value, place);
        return readBlock(thenFails ? otherwise : body, inner);
    }
    const onlyIf = place.runs === 'always' && otherwise.length === 0 ? value : place.onlyIf;
    const arm = (steps, taken) => readBlock(steps, (0,trace_place/* within */.ux)({ ...inner, onlyIf }, truth === null ? doubt : truth === taken ? 'always' : 'never'));
    const [then, other] = [arm(body, true), arm(otherwise, false)];
    if (truth !== null)
        return truth ? then : other;
    if (then === 'never' && other === 'never')
        return 'never';
    const leaves = (steps, after) => after !== 'always' &&
        (0,walk/* ownSteps */.y5)(steps).some((part) => part.kind === 'return') &&
        !steps.some((part) => part.kind === 'mark');
    return leaves(body, then) || leaves(otherwise, other) ? doubt : 'always';
}
function failureOf(step, place) {
    if (step.kind === 'check')
        return step.check.kind === 'fail' && !step.check.defect ? step.check : null;
    if (step.kind !== 'throw' || place.guarded || place.repeats)
        return null;
    const { line, endLine } = step;
    return { line, endLine, kind: 'fail', subject: null, expected: null, negated: false, text: 'throw', byThrow: true };
}
function noteThrow(step, place) {
    const check = failureOf(step, place);
    if (check)
        place.record.addCheck(check, check, (0,values/* plainValue */._y)({ kind: 'list', items: [], line: step.line }), place);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/checks.js











const FAILED_CHECK = /Assert|fail/i;
function readCheck({ check: written, body, targets }, place) {
    const { record } = place;
    const vocabulary = (0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope);
    const firstCall = record.calls.length;
    const throwing = written.kind === 'throws';
    const inner = throwing ? { ...place, guarded: true, returned: [] } : place;
    const [subject, expected, message] = [written.subject, written.expected, written.message].map((expr) => expr && readValue(expr, inner));
    if (written.defect === 'bare-comparison' && place.guarded)
        return;
    const error = (0,print/* printExpr */.fK)(written.expected);
    const provoked = throwing && !written.negated && (error === '' || vocabulary.failureBases.test(error) || FAILED_CHECK.test(error));
    const cut = throwing && !provoked && !written.negated && !/Warn/.test(error) ? firstAfterThrow(body, vocabulary) : body.length;
    readBlock(body.slice(0, cut), (0,trace_place/* within */.ux)(inner, provoked ? 'provoked' : 'always'));
    readBlock(body.slice(cut), (0,trace_place/* within */.ux)(inner, 'never'));
    const guardedCalls = throwing ? record.calls.slice(firstCall).filter((call) => !expected?.results.has(call)) : [];
    const lastCall = guardedCalls.findLast((call) => call.scope === place.scope);
    const sides = (0,values/* combine */.kg)({ kind: 'list', items: [], line: written.line }, [subject, expected].filter((side) => side != null));
    const value = { ...sides, results: call_set/* CallSet */.r.union([sides.results, call_set/* CallSet */.r.of(guardedCalls)]) };
    const check = {
        ...written,
        subject: subject?.expr ?? (lastCall && record.exprOf(lastCall)) ?? null,
        expected: expected?.expr ?? null,
        message: message?.expr,
        anyError: throwing && !!expected && vocabulary.anyException.test((0,walk/* lastName */.UK)(expected.expr)),
    };
    for (const refined of (0,refine/* refine */.Y)(check))
        record.addCheck(refined, written, value, place);
    for (const target of targets)
        place.variables.assign(target, { ...value, expr: target, size: 1 }, true);
}
function firstAfterThrow(body, { textConversions }) {
    const onlyLooks = (step) => step.kind === 'check' &&
        !step.check.defect &&
        step.check.kind !== 'fail' &&
        step.body.length === 0 &&
        !(0,walk/* expressionsOf */.Bi)(step).some((expr) => (0,walk/* someExpr */.sU)(expr, (part) => part.kind === 'call' && !textConversions.test((0,walk/* lastName */.UK)(part))));
    const last = body.findLastIndex((step) => !onlyLooks(step));
    return body[last]?.kind === 'evaluate' ? last + 1 : body.length;
}
function readTry(step, following, place) {
    const { record } = place;
    const [firstCall, firstCheck] = [record.calls.length, record.checks.length];
    const guarded = { ...place, guarded: place.guarded || step.handlers.length > 0 };
    const inside = (0,trace_place/* within */.ux)(guarded, runsUnder(step, place));
    const after = readBlock(step.body, inside);
    const last = step.body.at(-1);
    const hasChecks = step.handlers.some(({ body }) => body.some(({ kind }) => kind === 'check'));
    if (inside.runs === 'swallowed' && hasChecks && last?.kind === 'throw' && step.body.at(-2)?.kind === 'evaluate')
        noteThrow(last, { ...inside, guarded: false });
    const control = call_set/* CallSet */.r.union([place.control, call_set/* CallSet */.r.of(record.calls.slice(firstCall))]);
    const checked = record.checks.length > firstCheck;
    const runs = place.site || demandsError(step, following, (0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope)) ? 'maybe' : 'on-error';
    for (const handler of step.handlers) {
        const secondChance = checked && handler.types.some((type) => FAILED_CHECK.test((0,walk/* lastName */.UK)(type)));
        readBlock(handler.body, (0,trace_place/* within */.ux)({ ...place, control }, secondChance ? 'provoked' : runs));
    }
    readBlock(step.otherwise, (0,trace_place/* within */.ux)({ ...place, control }, 'maybe'));
    readBlock(step.last, place);
    return step.handlers.length ? 'always' : after;
}
function runsUnder(step, place) {
    if (step.last.some(({ kind }) => kind === 'return'))
        return 'swallowed';
    if (!step.handlers.some((handler) => swallows(handler, place.scope)))
        return 'always';
    const leaves = (0,walk/* ownSteps */.y5)([...step.body, ...step.otherwise]).some(({ kind }) => kind === 'jump' || kind === 'return');
    if (place.repeats && leaves && !(0,walk/* ownSteps */.y5)(step.body).some((inner) => usesLoopItem(inner, place)))
        return 'always';
    return (0,walk/* ownSteps */.y5)(step.otherwise).some(({ kind }) => kind === 'check' || kind === 'throw') ? 'provoked' : 'swallowed';
}
function usesLoopItem(step, { loops }) {
    const isItem = (expr) => expr.kind === 'name' && loops.some(({ names }) => names.includes(expr.name));
    return (0,walk/* expressionsOf */.Bi)(step).some((expr) => (0,walk/* someExpr */.sU)(expr, isItem));
}
function demandsError(step, following, { endsTest, failsTest }) {
    const fails = (steps) => (0,walk/* ownSteps */.y5)(steps).some((inner) => inner.kind === 'throw' ||
        inner.kind === 'check' ||
        (inner.kind === 'evaluate' &&
            [/fail|unreachable/i, failsTest].some((pattern) => pattern.test((0,walk/* lastName */.UK)(inner.value))) &&
            (0,walk/* rootOf */.I5)(inner.value).kind === 'name'));
    const ends = ({ body }) => body.some((inner) => inner.kind === 'evaluate' && endsTest.test((0,walk/* lastName */.UK)(inner.value)));
    return step.handlers.some(ends) || fails(step.body) || fails(step.otherwise) || fails(step.last) || fails(following);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/loops.js










function readLoop(step, place) {
    const source = readValue(step.source, place);
    for (const name of step.targets.flatMap(walk/* boundNames */.DL)) {
        const item = { kind: 'name', name, line: step.line };
        place.variables.assign(item, { ...source, expr: item, size: 1 }, true);
    }
    const table = tableOf(step, entriesOf(literalBehind(source.expr, place) ?? source.expr, place));
    const firstCheck = place.record.checks.length;
    const empty = step.source.kind === 'list' && step.source.items.length === 0;
    const loops = table ? [...place.loops, table] : place.loops;
    readBlock(step.body, (0,trace_place/* within */.ux)({
        ...place,
        repeats: true,
        control: call_set/* CallSet */.r.union([place.control, source.results]),
        loops,
        eachOf: place.eachOf ?? source.expr,
    }, empty ? 'never' : 'maybe'));
    const checks = place.record.checks.slice(firstCheck).some(({ presumed }) => !presumed);
    if (table && checks && !place.site)
        place.record.loops.push(table);
}
function literalBehind(source, { record, scope }) {
    if (source.kind !== 'name')
        return undefined;
    const [variable, ...others] = (0,modules/* definitionsIn */.kM)(record.resolver.resolve(source, scope));
    const isOwn = variable?.kind === 'variable' && variable.path === scope.path && !others.length;
    const [value, another] = (0,locals/* localsOf */.GQ)(isOwn ? variable : scope).values.get(source.name) ?? [];
    if (another !== undefined || (value?.kind !== 'list' && value?.kind !== 'map') || (0,walk/* childrenOf */.LU)(value).length === 0)
        return undefined;
    const text = record.resolver.project.facts(scope.path)?.text ?? '';
    return new RegExp(`${(0,words/* wordPattern */.R0)(source.name).source}(${(0,analysis_vocabulary/* vocabularyOf */.Y)(scope).growsList.source})`).test(text)
        ? undefined
        : value;
}
function entriesOf(source, place) {
    if (source.kind !== 'call' ||
        source.callee.kind !== 'member' ||
        !(0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope).mapEntries.test(source.callee.name))
        return source;
    const written = source.args[0]?.value ?? source.callee.object;
    const map = literalBehind(written, place) ?? written;
    if (map.kind !== 'map' || map.entries.some(({ key }) => !key))
        return source;
    return {
        kind: 'list',
        line: map.line,
        items: map.entries.map(({ key, value }) => ({ kind: 'list', line: value.line, items: [key ?? value, value] })),
    };
}
function tableOf(step, source) {
    const [target] = step.targets;
    if (!target)
        return null;
    const table = { line: step.line, endLine: step.line, names: (0,walk/* boundNames */.DL)(target), source };
    if (source.kind === 'name')
        return { ...table, rows: null };
    if (source.kind !== 'list' || source.items.some((item) => (0,expressions/* isOperation */.YG)(item, 'spread')))
        return null;
    const rows = source.items.map((item) => ({
        line: item.line,
        endLine: item.line,
        markers: [],
        values: target.kind === 'list' && item.kind === 'list' ? item.items : [item],
    }));
    return { ...table, rows };
}
function loopOverList(step, place) {
    const { value: call, line, endLine } = step;
    if (call.kind !== 'call' ||
        call.callee.kind !== 'member' ||
        !(0,analysis_vocabulary/* vocabularyOf */.Y)(place.scope).eachItem.test(call.callee.name))
        return null;
    const [source, callback] = [call.callee.object, call.args[0]?.value];
    const list = source.kind === 'name' ? (place.variables.get(source)?.expr ?? literalBehind(source, place)) : source;
    if (list?.kind !== 'list' || callback?.kind !== 'function')
        return null;
    const items = callback.parameters.flatMap(({ name, position }) => position ? [] : [{ kind: 'name', name, line }]);
    const targets = items.length > 1 ? [{ kind: 'list', items, line }] : items;
    return { kind: 'loop', targets, source, body: callback.body, line, endLine };
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/steps.js










function readBlock(steps, place) {
    const read = () => readSteps(steps, place);
    return place.runs === 'always' && !place.repeats ? read() : place.variables.tentatively(read, place.repeats);
}
function readSteps(steps, start) {
    let after = 'always';
    for (const [index, step] of steps.entries()) {
        const place = (0,trace_place/* within */.ux)(start, after);
        if (place.site)
            place.record.helperSteps++;
        after = (0,trace_place/* lessSure */.vl)(after, step.kind === 'try' ? readTry(step, steps.slice(index + 1), place) : readStep(step, place));
    }
    return after;
}
function readStep(step, place) {
    switch (step.kind) {
        case 'evaluate': {
            const loop = loopOverList(step, place);
            if (loop)
                readLoop(loop, place);
            else
                readLeftValue(step.value, 'discarded', place);
            return 'always';
        }
        case 'assign':
            readAssignment(step, place);
            return 'always';
        case 'return':
        case 'throw':
            if (step.value && step.kind === 'return')
                place.returned.push(readLeftValue(step.value, 'returned', place));
            else if (step.value)
                place.returned.push(readValue(step.value, place, 'returned'));
            if (place.runs !== 'always')
                noteThrow(step, place);
            return 'never';
        case 'jump':
            return 'never';
        case 'branch':
            return readBranch(step, place);
        case 'loop':
            readLoop(step, place);
            return 'always';
        case 'scope':
            return readScope(step, place);
        case 'check':
            readCheck(step, place);
            return 'always';
        case 'mock':
            for (const value of step.mock.replacement)
                readValue(value, place);
            return 'always';
        case 'mark':
            noteMarker(step, place);
            return 'always';
    }
}
function readAssignment(step, place) {
    const { targets, value: written } = step;
    const { record, variables } = place;
    const first = record.checks.length;
    const decorates = written.kind === 'call' &&
        written.args.length === 1 &&
        written.args.some(({ value }) => (0,walk/* someExpr */.sU)(value, (part) => part.kind === 'function'));
    const value = readValue(written, (0,trace_place/* within */.ux)(place, runsOfLocalFunction(step, place)), decorates ? 'wraps' : 'value');
    const results = call_set/* CallSet */.r.union([value.results, place.control]);
    const mayBeSkipped = written.kind === 'literal' && (place.guarded || place.managed);
    for (const target of targets) {
        const accumulates = place.repeats && (0,walk/* someExpr */.sU)(written, (part) => part.kind !== 'literal' && (0,print/* printExpr */.fK)(part) === (0,print/* printExpr */.fK)(target));
        variables.assign(target, { ...value, results }, place.runs !== 'never' && !accumulates && !mayBeSkipped);
        if (place.repeats)
            record.setByCallbacks.add((0,print/* printExpr */.fK)(target));
        if (written.kind === 'function')
            record.localFunctions.set((0,print/* printExpr */.fK)(target), kindByChecks(record.checks.slice(first)));
    }
}
function kindByChecks(checks) {
    if (checks.every(({ runs }) => runs === 'floating'))
        return 'plain';
    return checks.every(({ presumed }) => presumed) ? 'presumed' : 'check';
}
function readScope(step, place) {
    const { record, variables } = place;
    const firstCheck = record.checks.length;
    const resource = readValue(step.resource, place, 'wraps');
    const entered = (target) => step.resource.kind === 'call' ? resource : { ...resource, expr: target, size: 1 };
    for (const target of step.targets)
        variables.assign(target, entered(target), true);
    const firstCall = record.calls.length;
    const checking = record.checks.slice(firstCheck);
    const { resource: written } = step;
    const byCase = written.kind === 'name' && place.scope.detail().tables.some(({ names }) => names.includes(written.name));
    const after = readBlock(step.body, {
        ...place,
        managed: true,
        guarded: place.guarded || checking.length > 0 || byCase,
    });
    const inner = call_set/* CallSet */.r.of(record.calls.slice(firstCall));
    for (const check of checking)
        check.results = call_set/* CallSet */.r.union([check.results, inner]);
    for (const holder of step.targets.map(values/* holderOf */.Kd))
        if (holder)
            variables.alter(holder, inner);
    return (0,walk/* ownSteps */.y5)(step.body).some((part) => part.kind === 'throw') ? 'always' : after;
}
function noteMarker({ marker, line }, place) {
    if (place.site || place.runs === 'never')
        return;
    const around = place.runs === 'always' ? null : (place.condition ?? { kind: 'name', name: '?', line });
    place.record.markers.push({ ...marker, condition: marker.condition ?? around });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/trace/index.js





function traceOf(test, resolver) {
    const record = new trace_place/* Recording */.K4(test, resolver);
    readBlock(test.detail().body, {
        record,
        scope: test,
        variables: new values/* Variables */.ut(),
        runs: isSwallowedByDecorator(test, resolver) ? 'swallowed' : 'always',
        site: null,
        helpers: [],
        control: call_set/* CallSet */.r.NONE,
        condition: null,
        loops: [],
        guarded: false,
        repeats: false,
        returned: [],
    });
    return record;
}

// EXTERNAL MODULE: ./.build/tsc/analysis/checks/named-intent.js
var named_intent = __webpack_require__(36554);
// EXTERNAL MODULE: ./.build/tsc/analysis/checks/possible-values.js
var possible_values = __webpack_require__(54798);
;// CONCATENATED MODULE: ./.build/tsc/analysis/checks/tautologies.js





function isTautology(check, test) {
    const { kind, subject, expected, negated, comparison } = check;
    if (!subject || check.state)
        return false;
    if (kind === 'truthy')
        return (0,expressions/* truthOf */.D)(subject) === !negated || (!negated && coversBothWays(check));
    if (kind === 'type')
        return !negated && (0,analysis_vocabulary/* vocabularyOf */.Y)(test).rootType.test((0,print/* printExpr */.fK)(expected));
    if (kind === 'exists')
        return subject.kind === 'literal' && subject.type !== 'null';
    if (kind === 'bound') {
        const isMagnitude = subject.kind === 'call' && (0,analysis_vocabulary/* vocabularyOf */.Y)(test).magnitudes.test((0,walk/* lastName */.UK)(subject));
        return ((isMagnitude || (0,expressions/* isOperation */.YG)(subject, 'length')) &&
            ['>= 0', '> -1'].includes(`${comparison} ${(0,print/* printExpr */.fK)(expected)}`));
    }
    if (kind !== 'exact' || !(0,expressions/* isConstant */.VO)(subject) || !(0,expressions/* isConstant */.VO)(expected))
        return false;
    return subject.kind === 'operation'
        ? !negated
        : ((0,print/* printExpr */.fK)(subject) === (0,print/* printExpr */.fK)(expected)) !== negated && subject.kind === 'literal';
}
function coversBothWays(check) {
    if (!(0,expressions/* isOperation */.YG)(check.subject, 'or') || check.subject.operands.length !== 2)
        return false;
    const [left, right] = check.subject.operands.map((subject, index) => (0,refine/* refine */.Y)({ ...check, subject, negated: index === 1 })
        .map((part) => [
        part.kind,
        part.negated,
        part.comparison,
        (0,print/* printExpr */.fK)(part.subject),
        (0,print/* printExpr */.fK)(part.expected).replace('undefined', 'null'),
    ])
        .join());
    return left === right;
}
function comparesWithItself({ check, written, inHelper, results }, { test, calls, checks }, resolver) {
    const { kind, negated, subject, expected } = check;
    if (kind !== 'exact' || negated || !subject || !expected || inHelper)
        return false;
    if (modulesNamedIn(subject) !== modulesNamedIn(expected))
        return false;
    const [left, right] = written.kind === 'truthy' && (0,expressions/* isOperation */.YG)(written.subject, '==')
        ? written.subject.operands
        : [written.subject, written.expected];
    const spelledAlike = !!left && !!right && (0,print/* printExpr */.fK)(left) === (0,print/* printExpr */.fK)(right);
    const recomputed = subject.kind === 'call' &&
        (0,print/* printExpr */.fK)(subject) === (0,print/* printExpr */.fK)(expected) &&
        calls.every((call) => results.has(call)) &&
        left?.kind !== right?.kind;
    if (subject.kind === 'call' && subject !== expected && checks.length > 1)
        return false;
    if (!(spelledAlike || recomputed || subject === expected))
        return false;
    const identity = (0,analysis_vocabulary/* vocabularyOf */.Y)(test).identityChecks.test(written.text) && left?.kind !== 'name';
    const impure = (0,walk/* someExpr */.sU)(subject, (part) => (0,analysis_vocabulary/* vocabularyOf */.Y)(test).consumingCalls.test((0,walk/* lastName */.UK)(part)) && part.kind === 'call') &&
        subject !== expected;
    return !identity && !impure && !(left && hasOwnEquality(left, test, resolver));
}
function modulesNamedIn(expr) {
    const own = expr.kind === 'member' && expr.qualified ? (0,walk/* lastName */.UK)(expr.object) : '';
    return own + (0,walk/* childrenOf */.LU)(expr).map(modulesNamedIn).join('');
}
function hasOwnEquality(value, test, resolver) {
    const { equalityMethods } = (0,analysis_vocabulary/* vocabularyOf */.Y)(test);
    return resolver
        .values(value, test)
        .some((target) => target.kind === 'instance' &&
        (value.kind === 'call' || resolver.hierarchy.declares(resolver.lineage(target.of).classes, equalityMethods)));
}

// EXTERNAL MODULE: ./.build/tsc/analysis/checks/values.js
var checks_values = __webpack_require__(2970);
;// CONCATENATED MODULE: ./.build/tsc/analysis/checks/quality.js













const SENTENCE = /\b(should|must|expect\w*|fail\w*|not?|is|are|was|were|missing|empty|error|wrong|invalid|bad|got|needs?|required?|found|cannot|never|unexpected|sanity|none|mismatch|without|return(s|ed))\b|n't|[:!?]/i;
const MOMENT = /[a-z](ed_at|edAt|ed_on|edOn)$/;
const ANY_TEXT = /^(\^?\.[*+]?\$?)?$/;
const MESSAGE = /^(message|msg|detail|reason|stderr)$/;
const LOST = {
    never: 'stranded',
    uncalled: 'never-called',
    floating: 'not-awaited',
    swallowed: 'swallowed',
};
function isAnyException({ expected, message, anyError }) {
    const saysNothing = !message || (message.kind === 'literal' && ANY_TEXT.test(message.value));
    return saysNothing && (!expected || anyError === true);
}
class Quality {
    resolver;
    mocks;
    trace = (0,collections/* memoize */.Bj)((test) => traceOf(test, this.resolver));
    constructor(resolver, mocks) {
        this.resolver = resolver;
        this.mocks = mocks;
    }
    flawOf(traced, test) {
        const flaw = this.seemingFlawOf(traced, test);
        return flaw && !(0,named_intent/* namesAsIntended */.C)(test, flaw, traced.check) ? flaw : null;
    }
    seemingFlawOf(traced, test) {
        const { check, runs } = traced;
        if (runs === 'provoked' || traced.presumed)
            return null;
        if (check.kind === 'fail')
            return runs === 'swallowed' && (check.byThrow || (0,analysis_vocabulary/* vocabularyOf */.Y)(test).catchableFailures.test(check.text))
                ? 'swallowed'
                : null;
        if (check.defect)
            return check.defect;
        if (LOST[runs])
            return LOST[runs];
        if (runs === 'on-error' && this.onlyOnError(traced, test))
            return 'only-on-error';
        if (isTautology(check, test) && !this.onlyLooksConstant(traced, test))
            return 'constant';
        if ((0,possible_values/* holdsForEveryValue */.M)(traced, this.trace(test), this.resolver) && !readsLaterValue(traced, test))
            return 'always-holds';
        if (!traced.inHelper && (0,checks_values/* asksUncalledPredicate */.IC)(traced, test, this.resolver))
            return 'uncalled-predicate';
        if (comparesWithItself(traced, this.trace(test), this.resolver))
            return 'self-comparison';
        return check.kind === 'exact' && (traced.ofOwnMock || this.callsOnlyMock(check, test)) ? 'own-mock' : null;
    }
    weaknessOf(traced, test) {
        const { kind, negated, subject, message, state } = traced.check;
        if (state)
            return null;
        if (this.asksForFewLetters(traced, test))
            return 'short-text';
        if (kind === 'exists' && subject?.kind === 'member' && MOMENT.test(subject.name))
            return null;
        if (kind === 'exists')
            return subject && (this.isSearch(subject, test) || this.hasOneValue(subject, test)) ? null : 'existence';
        if (kind === 'partial' && !negated && asksForNothing(traced.check.expected))
            return 'existence';
        if (kind === 'throws')
            return !negated && isAnyException(traced.check) ? 'any-exception' : null;
        if (kind !== 'truthy' || negated || !subject)
            return null;
        const value = (0,checks_values/* kindOfValue */.H_)(subject, this.trace(test), this.resolver);
        if (value !== 'boolean' &&
            message &&
            !traced.inHelper &&
            readsAsValue(isText(message) ? traced.written.message : message, subject))
            return 'comma';
        return value === 'structured' ? 'truthiness' : null;
    }
    effective = (0,collections/* memoize */.Bj)((test) => this.trace(test).checks.filter((traced) => traced.runs !== 'provoked' && traced.check.kind !== 'count' && !this.flawOf(traced, test)));
    constrains(traced, test) {
        return traced.check.kind !== 'count' && !this.flawOf(traced, test) && !this.weaknessOf(traced, test);
    }
    asksForFewLetters({ check }, test) {
        const { kind, negated, subject } = check;
        const part = kind === 'throws' ? check.message : kind === 'partial' ? check.expected : null;
        if (negated || !subject || part?.kind !== 'literal' || !/^[a-z]{1,2}$/i.test(part.value))
            return false;
        const { checks, calls } = this.trace(test);
        if (kind === 'throws')
            return !check.expected && checks.length === 1;
        const showsError = (0,analysis_vocabulary/* vocabularyOf */.Y)(test).textConversions.test((0,walk/* lastName */.UK)(subject)) && calls.some(({ handled }) => handled);
        const isAlone = !checks.some((other) => other.check !== check && (0,print/* printExpr */.fK)(other.check.subject) === (0,print/* printExpr */.fK)(subject));
        return isAlone && (showsError || MESSAGE.test((0,walk/* lastName */.UK)(subject)));
    }
    onlyOnError({ check }, test) {
        const forbidsError = check.negated || (0,expressions/* truthOf */.D)(check.subject) !== null || (0,expressions/* truthOf */.D)(check.expected) === false;
        const counts = (hook) => this.trace(hook).checks.some((other) => other.check.kind === 'count');
        return (!forbidsError &&
            this.trace(test).checks.every((other) => other.runs === 'on-error') &&
            !this.resolver.fixtures.around(test).some(counts));
    }
    onlyLooksConstant(traced, test) {
        return this.guardsOwnData(traced, test) || this.marksPlace(traced, test) || readsLaterValue(traced, test);
    }
    marksPlace({ runs }, test) {
        return runs !== 'always' && this.trace(test).checks.some(({ check }) => check.kind === 'count');
    }
    guardsOwnData({ check, written }, test) {
        return (check.kind === 'exact' &&
            (0,expressions/* isOperation */.YG)(check.subject, 'length') &&
            !(0,expressions/* isConstant */.VO)(written.subject) &&
            this.trace(test).checks.some((other) => !other.results.isEmpty && !isTautology(other.check, test)));
    }
    isSearch(value, test) {
        if ((0,expressions/* isOperation */.YG)(value, 'comprehension'))
            return value.operands.length > 2;
        const call = (0,analysis_vocabulary/* vocabularyOf */.Y)(test).searches.test((0,walk/* lastName */.UK)(value)) ? this.trace(test).callOf(value) : undefined;
        return call !== undefined && this.resolver.callees(call.expr, call.scope).length === 0;
    }
    hasOneValue(value, test) {
        const call = this.trace(test).callOf(value);
        return call !== undefined && this.resolver.callees(call.expr, call.scope).some(checks_values/* givesOneValue */.mS);
    }
    callsOnlyMock({ subject }, test) {
        const call = subject && this.trace(test).callOf(subject);
        if (!call || call.scope !== test)
            return false;
        const mocks = this.mocks
            .of(test)
            .filter(({ mock, scope }) => (scope === test || mock.target.kind === 'module') && !mock.callsThrough);
        if (!mocks.length)
            return false;
        const callees = (0,modules/* definitionsIn */.kM)(this.resolver.resolve(call.expr.callee, test)).filter((callee) => this.resolver.project.roleOf(callee) === 'production');
        return callees.some((callee) => callee.kind === 'function' && mocks.some((placed) => this.mocks.intercepts(placed, callee, test)));
    }
}
function readsLaterValue({ runs, written: { subject } }, test) {
    return runs === 'maybe' && subject?.kind === 'name' && ((0,locals/* localsOf */.GQ)(test).values.get(subject.name)?.length ?? 0) > 1;
}
function asksForNothing(part) {
    if (part?.kind === 'literal')
        return part.type === 'pattern' && ANY_TEXT.test(part.value);
    const [inner] = (0,expressions/* isOperation */.YG)(part, 'matching') ? part.operands : [];
    return (inner?.kind === 'list' || inner?.kind === 'map') && (0,walk/* childrenOf */.LU)(inner).length === 0;
}
function isText(value) {
    return value.kind === 'literal' && value.type === 'string';
}
function readsAsValue(message, subject) {
    if (!message || !(0,expressions/* isConstant */.VO)(message))
        return false;
    if (message.kind !== 'literal' || message.type !== 'string')
        return true;
    const label = (0,words/* wordsOf */.Z9)(message.value).trim();
    const namesSubject = label !== '' && ` ${(0,words/* wordsOf */.Z9)((0,walk/* lastName */.UK)(subject))} `.includes(` ${label} `);
    return (!SENTENCE.test(message.value.replace(/:\/\/|(?<=\d):/g, '')) &&
        message.value.trim().split(/\s+/).length <= 2 &&
        !namesSubject);
}


/***/ }),

/***/ 2970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ kindOfValue),
/* harmony export */   IC: () => (/* binding */ asksUncalledPredicate),
/* harmony export */   mS: () => (/* binding */ givesOneValue)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76716);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26168);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);
/* harmony import */ var _symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88910);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99794);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30620);







const PREDICATE_NAME = /^_*(is|has|have|can|should|are|was|needs?|contains?|includes?|exists?|match(es)?|starts_?with|ends_?with|ok|valid(ate)?|check|verify|equals?|allow(s|ed)|supports?|success|called)(?![a-z])|^(is|has)[a-z]+$|(ed|ble|_ok|_valid|_equal|close)$/;
const QUESTION = /^_*(is|has|can|should)_/;
const snakeNameOf = (value) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .inSnakeCase */ .YU)((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(value));
function asksUncalledPredicate({ written, check }, test, resolver) {
    const { kind, negated, subject } = written;
    if (kind !== 'truthy' || negated || subject?.kind !== 'member')
        return false;
    if ((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__/* .vocabularyOf */ .Y)(test).questionMethods.test((0,_model_print_js__WEBPACK_IMPORTED_MODULE_6__/* .printExpr */ .fK)(check.subject)))
        return true;
    if (!QUESTION.test(snakeNameOf(subject)))
        return false;
    const isPlainMethod = (target) => target.kind === 'definition' &&
        target.definition.kind === 'function' &&
        !(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(target.definition, 'property') &&
        target.definition.detail().decorators.length === 0;
    return (resolver.values(subject.object, test).every((owner) => owner.kind === 'instance' && owner.exact) &&
        resolver.resolve(subject, test).every(isPlainMethod));
}
function givesOneValue(callee) {
    return callee.detail().types.some((type) => (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__/* .vocabularyOf */ .Y)(callee).unitTypes.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(type)));
}
function kindOfValue(value, trace, resolver) {
    const name = snakeNameOf(value);
    if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3)(value) || PREDICATE_NAME.test(name) || (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__/* .vocabularyOf */ .Y)(trace.test).predicates.test(name))
        return 'boolean';
    if (value.kind === 'operation')
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(value, 'and', 'or', 'comprehension') || /[<>=]/.test(value.operator) ? 'boolean' : 'unknown';
    const call = trace.callOf(value);
    return call ? kindOfResult(call.expr, call.scope, resolver, 0) : 'unknown';
}
function kindOfResult(value, scope, resolver, depth) {
    if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3)(value) || (value.kind === 'literal' && value.type === 'boolean'))
        return 'boolean';
    if (value.kind === 'list' || value.kind === 'map' || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(value, 'template', 'comprehension'))
        return 'structured';
    if (value.kind === 'literal')
        return value.type === 'string' ? 'structured' : 'unknown';
    if (depth > 3)
        return 'unknown';
    const ofAll = (values, inner) => joinKinds(values.map((part) => (part ? kindOfResult(part, inner, resolver, depth + 1) : 'unknown')));
    if (value.kind === 'name')
        return ofAll((0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__/* .localsOf */ .GQ)(scope).values.get(value.name) ?? [], scope);
    if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(value, 'conditional'))
        return ofAll(value.operands.slice(1), scope);
    if (value.kind !== 'call')
        return 'unknown';
    const { structuringCalls, truthMethods, booleanTypes, structuredTypes } = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__/* .vocabularyOf */ .Y)(scope);
    if (structuringCalls.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(value)))
        return 'structured';
    return joinKinds(resolver.callees(value, scope).map((callee) => {
        if (callee.kind === 'class')
            return resolver.hierarchy.declares([callee], truthMethods) ? 'boolean' : 'structured';
        const types = callee.detail().types.map((type) => (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(type.kind === 'index' ? type.object : type));
        if (types.some((type) => booleanTypes.test(type)))
            return 'boolean';
        const known = ofAll((0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsOf */ .qS)(callee), callee);
        const declared = types.length > 0 && types.every((type) => structuredTypes.test(type));
        return known === 'unknown' && declared ? 'structured' : known;
    }));
}
function joinKinds(kinds) {
    if (kinds.includes('boolean'))
        return 'boolean';
    return kinds.includes('structured') ? 'structured' : 'unknown';
}


/***/ }),

/***/ 49206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O3: () => (/* binding */ wordingOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   _q: () => (/* binding */ printRow),
/* harmony export */   hh: () => (/* binding */ claimsIn),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76716);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99794);
/* harmony import */ var _trace_refine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61555);






const MAX_INSTANCES = 500;
const printRow = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((row) => row.values.map(_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK).join(', '));
function tablesOf(test) {
    return [test, ...(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test)].flatMap((definition) => definition.detail().tables);
}
function keyOf(check) {
    const sides = [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(check.subject), (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(check.expected)];
    const message = check.kind === 'throws' ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(check.message) : '';
    return [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printCheckKind */ .yL)(check), ...(check.kind === 'exact' ? sides.sort() : sides), message].join('\0');
}
const wordingOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)(({ written, check, inHelper, text }) => {
    if (inHelper)
        return `${text}\0${written.text}\0${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printCheckKind */ .yL)(check)}`;
    const provoker = check.kind === 'throws' && !written.subject ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(check.subject) : '';
    return [...(0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_2__/* .refine */ .Y)(written).map(keyOf), provoker].join('\0');
});
const claimsIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((quality) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((test) => quality.effective(test).map((source) => claimOf(source.check, source, [...tablesOf(test), ...source.loops]))));
function claimOf(check, source, tables) {
    const predicate = substitute(check, new Map());
    const instances = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => instancesOf(predicate, tables).map((instance) => claimOf(instance, source, [])));
    const subjects = [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(predicate.subject), ...wholesOf(predicate.subject)];
    return { subjects, predicate, guarded: source.runs === 'conditional', key: keyOf(predicate), source, instances };
}
function wholesOf(expr) {
    const isPart = expr?.kind === 'member' || expr?.kind === 'index';
    const whole = isPart ? expr.object : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(expr, 'length') ? expr.operands[0] : undefined;
    return whole ? [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(whole), ...wholesOf(whole)] : [];
}
function instancesOf(general, tables) {
    const uses = (names) => [general.subject, general.expected, general.message].some((expr) => expr && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .someExpr */ .sU)(expr, (part) => part.kind === 'name' && names.includes(part.name)));
    let checks = [general];
    for (const { rows, names } of tables) {
        if (!rows || checks.length * rows.length > MAX_INSTANCES || !uses(names))
            continue;
        const cases = rows.map(({ values }) => new Map(names.map((name, index) => [name, values[index]])));
        checks = checks.flatMap((check) => cases.map((values) => substitute(check, values)));
    }
    return checks.flatMap(_trace_refine_js__WEBPACK_IMPORTED_MODULE_2__/* .refine */ .Y);
}
function substitute(check, values) {
    const replace = (written) => {
        const expr = written.kind === 'name' ? (values.get(written.name) ?? written) : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .mapChildren */ .iZ)(written, replace);
        if (expr.kind === 'member' && expr.object.kind === 'map')
            return entryOf(expr.object, expr.name) ?? expr;
        if (expr.kind !== 'index' || expr.key.kind !== 'literal' || expr.key.type !== 'string')
            return expr;
        return { kind: 'member', object: expr.object, name: expr.key.value, line: expr.line };
    };
    const { subject, expected, message } = check;
    return {
        ...check,
        subject: subject && replace(subject),
        expected: expected && replace(expected),
        message: message && replace(message),
    };
}
function entryOf({ entries }, name) {
    return entries.findLast(({ key }) => key?.kind === 'literal' && key.value === name)?.value;
}


/***/ }),

/***/ 19242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HO: () => (/* binding */ hasGeneratedName),
/* harmony export */   Iz: () => (/* binding */ languageEntryOf),
/* harmony export */   MM: () => (/* binding */ followsTestConvention),
/* harmony export */   Q$: () => (/* binding */ hasPathRole),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   VV: () => (/* binding */ productionOrOther),
/* harmony export */   Yq: () => (/* binding */ conventionsOf),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   nZ: () => (/* binding */ isInProduct),
/* harmony export */   tb: () => (/* binding */ isDeclarative)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30321);
/* harmony import */ var _languages_per_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72337);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);




const SIDE_FOLDER = /^(docs?([-_](src|theme|site))?|doctests|documentation|website|(\w+[-_])?examples?|samples?|demos?|(\w+-)?playgrounds?|sandbox|bench|benches|benchmarks?|perf(-(measures|test\w*|bench\w*))?|(\w+-)?dist(-\w+)?|build|scripts?|fixtures)$/i;
const TOOL_FOLDER = /^(tools|dev|ci|release|packaging|fuzz|fuzzing)\//;
const TRANSLATION = /(^|\/)(locales?|i18n|l10n|translations)\/[a-z]{2,3}([-_][A-Z][A-Za-z]{1,3})?\.\w+$/;
const BY_EXTENSION = new Map(_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.flatMap((each) => each.extensions.map((extension) => [extension, each])));
const ENTRIES = new Map(_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .LANGUAGES */ .Y.map((entry) => [entry.conventions, entry]));
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot).toLowerCase() : '';
}
function conventionsOf(path) {
    return BY_EXTENSION.get(extensionOf(path));
}
function languageEntryOf(path) {
    return ENTRIES.get(conventionsOf(path));
}
const patternsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((role) => _languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.flatMap(({ paths }) => paths[role] ?? []));
function hasPathRole(path, role) {
    return patternsOf(role).some((pattern) => pattern.test(path));
}
function isSource(path) {
    return conventionsOf(path) !== undefined;
}
function isSample(path) {
    return hasPathRole(path, 'sample');
}
function hasGeneratedName(path) {
    return isSource(path) && hasPathRole(path, 'generated');
}
function followsTestConvention(path) {
    return hasPathRole(path, 'testPlace') || (isSource(path) && hasPathRole(path, 'testName'));
}
function productionOrOther(path, tree) {
    return isSource(path) && isInProduct(path, tree) ? 'production' : 'other';
}
function isInProduct(path, tree) {
    const isForeign = ['vendored', 'notProduction', 'generated'].some((role) => hasPathRole(path, role)) ||
        (TRANSLATION.test(path) && hasEnglishBeside(path, tree)) ||
        conventionsOf(path)?.isBuildOutput?.(path, tree);
    if (isForeign)
        return false;
    const byFolder = isProductFolder(path.slice(0, path.lastIndexOf('/') + 1), tree);
    return byFolder ?? (!TOOL_FOLDER.test(path) && !hasPathRole(path, 'toolSettings'));
}
const isProductFolder = (0,_languages_per_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((folder, tree) => {
    let prefix = '';
    for (const name of folder.split('/').slice(0, -1)) {
        prefix += `${name}/`;
        if (SIDE_FOLDER.test(name) || _languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.some((each) => each.isSideFolder?.(prefix, tree)))
            return false;
        if (_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.some((each) => each.isSourceRoot?.(prefix, tree)))
            return true;
    }
    return undefined;
});
function isDeclarative(path, tree) {
    return conventionsOf(path)?.isDeclarative?.(path, tree) ?? false;
}
function hasEnglishBeside(path, tree) {
    const { dir, ext } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
    return ['en', 'en-US', 'en_US', 'en-GB'].some((name) => tree.has(`${dir}/${name}${ext}`));
}


/***/ }),

/***/ 16161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   YG: () => (/* binding */ isOperation)
/* harmony export */ });
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76716);

const CONDITIONS = new Set(['==', '!=', '<', '<=', '>', '>=', 'not', 'in', 'instanceof', 'boolean']);
function isOperation(expr, ...operators) {
    return expr?.kind === 'operation' && operators.includes(expr.operator);
}
function isCondition(expr) {
    return expr?.kind === 'operation' && CONDITIONS.has(expr.operator);
}
function isConstant(expr) {
    if (!expr || expr.kind === 'literal')
        return expr !== null;
    if (expr.kind === 'operation' &&
        (expr.operands.length === 0 || !/^(\W+|not|and|or|length|boolean)$/.test(expr.operator)))
        return false;
    return ((expr.kind === 'list' || expr.kind === 'map' || expr.kind === 'operation') && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(expr).every(isConstant));
}
function truthOf(expr) {
    if (expr?.kind === 'literal')
        return expr.type === 'string' ? expr.value !== '' : !['false', 'null', 'undefined', '0'].includes(expr.value);
    if (expr?.kind !== 'operation')
        return null;
    const truths = expr.operands.map(truthOf);
    if (expr.operator === 'not')
        return truths[0] == null ? null : !truths[0];
    if (expr.operator === 'or' && truths.includes(true))
        return true;
    return expr.operator === 'and' && truths.includes(false) ? false : null;
}


/***/ }),

/***/ 25096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T5: () => (/* binding */ MEANT_NOT_TO_RAISE),
/* harmony export */   gB: () => (/* binding */ flowOf),
/* harmony export */   pm: () => (/* binding */ returnsValue)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3140);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76716);
/* harmony import */ var _checks_named_intent_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36554);
/* harmony import */ var _checks_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2970);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16161);
/* harmony import */ var _symbols_locals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88910);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99794);
/* harmony import */ var _trace_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88252);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30620);









const MEANT_NOT_TO_RAISE = 'the test is about not raising';
const SAYS_NO_ERROR = /\b(should|must|does)( not|n't) (raise|throw|crash)/i;
const hasEffects = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizeWeakly */ .qe)((definition) => {
    const { values, parameters } = (0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_2__/* .localsOf */ .GQ)(definition);
    const isLocal = (name) => values.has(name) && !parameters.has(name);
    let found = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .vocabularyOf */ .Y)(definition).effects.test(definition.text) || definition.detail().decorators.length > 0;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .visitSteps */ .Jl)(definition.detail().body, {
        step: (step) => {
            if (step.kind === 'scope')
                found = true;
            if (step.kind === 'evaluate' && step.value.kind !== 'literal')
                found ||= !isLocal((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(step.value) ?? step.value));
            if (step.kind === 'assign')
                found ||= step.targets.some((target) => (0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(target) !== null && !isLocal((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(target) ?? target)));
        },
    });
    return found;
});
const delegates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizeWeakly */ .qe)((definition) => {
    let found = false;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .visitSteps */ .Jl)(definition.detail().body, {
        expr: (expr) => {
            found ||=
                expr.kind === 'call' &&
                    !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .vocabularyOf */ .Y)(definition).errorTypes.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)(expr)) &&
                    !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .vocabularyOf */ .Y)(definition).pureCalls.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(expr) ?? expr));
        },
    });
    return found;
});
function looksAtState({ check, results }, { setByCallbacks }) {
    const readsItems = check.subject &&
        (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .someExpr */ .sU)(check.subject, (part) => part.kind === 'index' || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .isOperation */ .YG)(part, 'length') || (part.kind === 'name' && setByCallbacks.has(part.name)));
    return check.kind === 'called' || check.kind === 'unknown' || !results.isEmpty || Boolean(readsItems);
}
function isPutToWork(call, test, trace) {
    if (call.scope !== test && call.use === 'value')
        return true;
    return trace.calls.some((other) => other !== call && !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .vocabularyOf */ .Y)(test).showingCalls.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)(other.expr)) && takes(other, call, trace));
}
function takes(taker, call, trace) {
    const expanded = trace.exprOf(taker);
    if (!expanded)
        return false;
    let found = false;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .visitExpr */ .vA)(expanded, {
        expr: (part) => {
            found ||= part === call.expr || (taker.use === 'discarded' && trace.callOf(part) === call);
        },
    });
    return found;
}
function returnsValue(definition) {
    const chains = (0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsOf */ .qS)(definition).every((result) => (0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_2__/* .isReceiver */ .wh)(result));
    return !chains && !(0,_checks_values_js__WEBPACK_IMPORTED_MODULE_0__/* .givesOneValue */ .mS)(definition) && !(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(definition, 'constructor');
}
function callsOf(definition, test, quality) {
    const { resolver } = quality;
    const imports = resolver.project.facts(test.path)?.imports() ?? [];
    const mayBe = (name) => name === definition.name ||
        (!definition.owner && imports.some((entry) => entry.local === name && entry.name !== name));
    return quality
        .trace(test)
        .calls.filter(({ expr, scope }) => mayBe((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .UK)(expr.callee)) && resolver.callees(expr, scope).includes(definition));
}
function flowOf(definition, test, quality) {
    const calls = callsOf(definition, test, quality);
    if (!calls.length)
        return null;
    const firm = quality.trace(test).checks.filter((traced) => quality.constrains(traced, test));
    const flow = (constrained, reason, checks = []) => ({
        test,
        callLines: [...new Set(calls.map((call) => call.line))],
        checkLines: [...new Set(checks.map((check) => check.line))],
        constrained,
        reason,
    });
    const onResult = firm.filter((traced) => calls.some((call) => traced.results.has(call)));
    const certain = onResult.filter((traced) => !traced.presumed);
    if (certain.length)
        return flow(true, certain.some(({ check }) => check.kind !== 'throws')
            ? 'a check depends on the result'
            : 'a check expects an exception', certain);
    const onEffect = firm.filter((traced) => calls.some((call) => traced.effects.has(call)));
    if (onEffect.length)
        return flow(true, 'a check looks at an object that the call was given', onEffect);
    if (onResult.length)
        return flow(null, 'the result goes to code that could not be followed', onResult);
    if (calls.some((call) => call.use === 'wraps'))
        return flow(null, 'it is used as a decorator, wrapper or context manager');
    if (calls.some((call) => call.handled))
        return flow(null, 'the test handles its exception');
    const first = Math.min(...calls.map((call) => call.order));
    const trace = quality.trace(test);
    const following = firm.filter((traced) => traced.order > first);
    if (following.length && calls.some((call) => isPutToWork(call, test, trace)))
        return flow(null, 'the result is put to work, and a later check may look at the outcome', following);
    const later = following.filter((traced) => hasEffects(definition) || (delegates(definition) && looksAtState(traced, trace)));
    if (later.length)
        return flow(null, 'a later check may look at its effects', later);
    if (firm.some((traced) => traced.runs === 'maybe') && (hasEffects(definition) || delegates(definition)))
        return flow(null, 'it may run a callback that checks');
    const checkedAround = quality.resolver.fixtures
        .around(test)
        .some((setup) => setup.kind === 'function' && quality.trace(setup).checks.some((traced) => !traced.presumed));
    if (checkedAround && (hasEffects(definition) || delegates(definition)))
        return flow(null, 'a fixture or hook may check its effects');
    if ((0,_checks_named_intent_js__WEBPACK_IMPORTED_MODULE_8__/* .isAboutNotRaising */ .E)(test) || SAYS_NO_ERROR.test(test.text))
        return flow(null, MEANT_NOT_TO_RAISE);
    const weak = quality.trace(test).checks.filter((traced) => calls.some((call) => traced.results.has(call)));
    return flow(false, weak.length ? 'only weak or ineffective checks depend on the result' : 'no check depends on the result', weak);
}


/***/ }),

/***/ 91966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tr: () => (/* binding */ Corpus),
  Vc: () => (/* binding */ stemOf),
  x9: () => (/* binding */ subjectStemOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/outline.js
var outline = __webpack_require__(99794);
;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/closeness.js

const CROWD = 200;
class Closeness {
    changed;
    stemOf;
    constructor(changed, stemOf) {
        this.changed = changed;
        this.stemOf = stemOf;
    }
    rank(paths, near) {
        const wanted = this.partsOf(near);
        const closeness = (path) => {
            const { stem, folders } = this.partsOf(path);
            const shared = folders.filter((folder) => wanted.folders.includes(folder)).length;
            const byName = stem === wanted.stem ? 100 : stem.includes(wanted.stem) ? 50 : 0;
            return (path === near ? 1000 : 0) + (this.changed.has(path) ? 200 : 0) + byName + shared;
        };
        return paths
            .map((path) => ({ path, score: closeness(path) }))
            .sort((left, right) => right.score - left.score)
            .map(({ path }) => path);
    }
    *rankCrowd(paths, near) {
        const byPart = this.byPart(paths);
        const groups = this.keysOf(near).map((key) => byPart.get(key) ?? []);
        const close = new Set(groups.filter((group) => group.length <= CROWD).flat());
        yield* this.rank([...close], near);
        for (const path of paths)
            if (!close.has(path))
                yield path;
    }
    keysOf(path) {
        const { stem, folders } = this.partsOf(path);
        return [path, stem, ...folders];
    }
    byPart = (0,collections/* memoizeWeakly */.qe)((paths) => {
        const index = new Map();
        for (const path of paths)
            for (const key of this.keysOf(path))
                (0,collections/* append */.BC)(index, key, path);
        return index;
    });
    partsOf = (0,collections/* memoize */.Bj)((path) => ({
        stem: this.stemOf(path),
        folders: path.split('/').slice(0, -1),
    }));
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/word-index.js
var word_index = __webpack_require__(23853);
;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/corpus.js






const FIRST_BATCH = 24;
const BATCH_GROWTH = 8;
const READ_AT_ONCE = 100;
const SCANS_BEFORE_INDEX = 40;
const WORD = /[\w$]+/;
function stemOf(path) {
    const { name, dir } = external_node_path_.posix.parse(path);
    return name === (0,classify/* conventionsOf */.Yq)(path)?.folderModule ? external_node_path_.posix.basename(dir) || name : name;
}
function subjectStemOf(path) {
    return stemOf(path)
        .replace(/^Test(?=[A-Z])|(?<=[a-zA-Z\d])(Tests?|TestCase)$|(?<=[a-z\d])IT$/, '')
        .toLowerCase()
        .replace(/^tests?_|[._-](test|spec)s?$/, '')
        .replace(/^_+/, '');
}
class FileGroup {
    paths;
    visits = 0;
    index = null;
    constructor(paths) {
        this.paths = paths;
    }
    byStem = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.paths, subjectStemOf));
}
class Corpus {
    project;
    changed;
    read = new Set();
    closeness;
    scanned = 0;
    constructor(project, changed) {
        this.project = project;
        this.changed = changed;
        this.closeness = new Closeness(changed, subjectStemOf);
    }
    get tree() {
        return this.project.tree;
    }
    files(near, tier) {
        return this.group(near, tier).paths;
    }
    tiersOf(path) {
        const fileClass = this.project.classOf(path);
        if (fileClass === 'test')
            return ['test'];
        return fileClass === 'production' && (0,classify/* languageEntryOf */.Iz)(path)?.inlineTestsHint ? ['test', 'code'] : ['code'];
    }
    namesakes(path) {
        const all = this.group(path, 'test').byStem().get(subjectStemOf(path)) ?? [];
        if (all.length <= CROWD)
            return this.closeness.rank(all, path);
        const closest = [];
        for (const namesake of this.closeness.rankCrowd(all, path))
            if (closest.push(namesake) === CROWD)
                break;
        return closest;
    }
    namesakesOfTest(path) {
        return this.group(path, 'code').byStem().get(subjectStemOf(path))?.slice(0, FIRST_BATCH) ?? [];
    }
    *mentioning(word, near, tier) {
        const group = this.group(near, tier);
        if (group.visits > group.paths.length * SCANS_BEFORE_INDEX)
            group.index ??= new word_index/* WordIndex */.d(group.paths, this.tree);
        const [part = ''] = word.match(WORD) ?? [];
        const candidates = group.index?.filesWith(part) ?? group.paths;
        group.visits += candidates.length / 2;
        const inTurn = group.index && candidates.length > CROWD
            ? this.closeness.rankCrowd(candidates, near)
            : this.readInTurn(this.ranked(candidates)(near));
        for (const path of inTurn) {
            group.visits += 1 / 2;
            if ((group.index && part === word) || this.mentions(path, word))
                yield path;
        }
    }
    *readInTurn(paths) {
        for (const [index, path] of paths.entries()) {
            if (!this.read.has(path)) {
                const batch = paths.length <= READ_AT_ONCE
                    ? paths
                    : paths.slice(index, index + Math.max(FIRST_BATCH, index * BATCH_GROWTH));
                this.project.tree.preload(batch);
                for (const member of batch)
                    this.read.add(member);
            }
            yield path;
        }
    }
    mentions(path, word) {
        this.scanned += this.tree.bytes(path)?.length ?? 0;
        return this.scanFor(word)(path);
    }
    definitionsMatching(path, pattern) {
        const facts = this.project.facts(path);
        if (!facts)
            return [];
        const everywhere = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
        return [...new Set([...facts.text.matchAll(everywhere)].flatMap((match) => (0,outline/* definitionsAt */.UL)(facts, match.index)))];
    }
    scanFor = (0,collections/* memoize */.Bj)((word) => {
        const bytes = Buffer.from(word);
        return (0,collections/* memoize */.Bj)((path) => (0,word_index/* holdsWord */.b)(this.tree.bytes(path), bytes));
    });
    ranked = (0,collections/* memoizeWeakly */.qe)((paths) => (0,collections/* memoize */.Bj)((near) => this.closeness.rank(paths, near)));
    group(near, tier) {
        return this.groupsOf((0,classify/* languageEntryOf */.Iz)(near))[tier];
    }
    groupsOf = (0,collections/* memoize */.Bj)((language) => {
        const ours = this.tree.paths.filter((path) => language && (0,classify/* languageEntryOf */.Iz)(path) === language && !(0,classify/* hasPathRole */.Q$)(path, 'unsearched'));
        const paths = { test: [], code: [] };
        for (const path of [
            ...ours.filter((file) => this.changed.has(file)),
            ...ours.filter((file) => !this.changed.has(file)),
        ])
            for (const tier of this.tiersOf(path))
                paths[tier].push(path);
        return { test: new FileGroup(paths.test), code: new FileGroup(paths.code) };
    });
}


/***/ }),

/***/ 82957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ Mocks),
/* harmony export */   fx: () => (/* binding */ isInForce),
/* harmony export */   fy: () => (/* binding */ mocksIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37574);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95790);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76716);
/* harmony import */ var _symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19985);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99794);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63618);







const mocksIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((scope) => {
    const found = [];
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .visitSteps */ .Jl)(scope.detail().body, {
        step: (step) => {
            if (step.kind === 'mock')
                found.push({ mock: step.mock, scope });
        },
    });
    return found;
});
function isInForce({ mock, scope }, test, name) {
    if (scope !== test || mock.target.kind === 'module')
        return true;
    const lines = callLines(test, name);
    return (lines.length <= (mock.times ?? Infinity) && lines.every((line) => line >= mock.line && line <= (mock.until ?? line)));
}
function isOptional({ mock, scope }) {
    if (!(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(scope, 'hook'))
        return false;
    return scope
        .detail()
        .body.some((step) => step.kind === 'branch' &&
        step.line < mock.line &&
        (step.endLine >= mock.line || (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ownSteps */ .y5)([step]).some(({ kind }) => kind === 'return')));
}
function callLines(user, name) {
    return (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesTo */ .Cj)(user, name).flatMap(({ expr, role }) => (role === 'call' ? [expr.line] : []));
}
class Mocks {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    of = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((test) => {
        const scopes = [test, ...(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test), ...this.resolver.fixtures.around(test), ...this.helpersOf(test)];
        return [...new Set(scopes)]
            .flatMap(mocksIn)
            .filter((placed) => !isOptional(placed) && !this.isUndone(placed, test));
    });
    isUndone({ mock: { target } }, test) {
        if (target.kind === 'module')
            return false;
        const { endsMock } = this.resolver.project.languageOf(test.path) ?? {};
        const ends = [...(0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .namesUsedBy */ .dV)(test)].flatMap((name) => (endsMock?.test(name) ? callLines(test, name) : []));
        if (!ends.length)
            return false;
        const first = Math.min(...ends);
        const isLater = (name) => !endsMock?.test(name) && callLines(test, name).some((line) => line > first);
        return [...(0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .namesUsedBy */ .dV)(test)].some(isLater);
    }
    targetsOf({ mock: { target }, scope }) {
        if (target.kind === 'module')
            return [this.resolver.modules.module(target.module, scope.path)];
        const name = target.kind === 'member' ? target.name : target.members.at(-1);
        const holders = this.holdersOf({ mock: { target }, scope });
        return name === undefined ? holders : holders.flatMap((holder) => this.resolver.member(holder, name));
    }
    standsFor(placed, definition) {
        const { target, callsThrough } = placed.mock;
        if (callsThrough)
            return false;
        const whole = [definition, ...(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(definition)];
        const targets = this.targetsOf(placed);
        if (target.kind !== 'module')
            return (0,_symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(targets).some((found) => whole.includes(found));
        const top = whole.at(-1) ?? definition;
        const [module = _symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV] = targets;
        return [top.name, _model_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_EXPORT */ .D9].some((name) => (target.only?.includes(name) ?? true) &&
            !target.keeps.includes(name) &&
            (0,_symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(this.resolver.modules.member(module, name)).includes(top));
    }
    intercepts(placed, definition, user) {
        if (!this.standsFor(placed, definition))
            return false;
        const { mock } = placed;
        const uses = (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesTo */ .Cj)(user, definition.name).filter(({ role }) => role !== 'object' || definition.kind !== 'function');
        if (!isInForce(placed, user, definition.name))
            return false;
        const holders = mock.target.kind === 'module' ? [] : this.holdersOf(placed);
        const sites = holders.flatMap((holder) => (holder.kind === 'module' ? this.resolver.modules.filesOf(holder) : []));
        const sealed = this.resolver.project.facts(definition.path)?.exports() !== null;
        if (mock.target.kind === 'module' || (sealed && sites.length))
            return user.path !== definition.path;
        if (!sites.length || definition.owner)
            return true;
        const isHandle = placed.scope === user && mock.handle?.kind === 'name' && mock.handle.name === definition.name;
        return uses.every(({ expr }) => expr.kind === 'member'
            ? this.resolver
                .values(expr.object, user)
                .some((holder) => sites.some((site) => this.resolver.modules.includes(holder, site)))
            : sites.includes(user.path) || isHandle || this.importsWhenRun(user, definition.name));
    }
    importsWhenRun(user, name) {
        const imports = this.resolver.project.facts(user.path)?.imports() ?? [];
        return imports.some((entry) => entry.local === name && (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsLine */ .Hq)(user, entry.line));
    }
    holdersOf({ mock: { target }, scope }) {
        if (target.kind === 'member')
            return this.resolver.values(target.object, scope);
        const module = this.resolver.modules.module(target.module, scope.path);
        const members = target.kind === 'path' ? target.members.slice(0, -1) : [];
        return members.reduce((holders, name) => holders.flatMap((holder) => this.resolver.member(holder, name)).flatMap((found) => this.resolver.held(found)), [module]);
    }
    helpersOf(test) {
        const names = new Set((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .namesUsedBy */ .dV)(test));
        const definitions = this.functionsIn(test.path);
        return [...names]
            .flatMap((name) => definitions.get(name) ?? [])
            .filter((helper) => !helper.owner || (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test).includes(helper.owner));
    }
    functionsIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((path) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(this.resolver.project.facts(path)?.definitions.filter((found) => found.kind === 'function') ?? [], (found) => found.name));
}


/***/ }),

/***/ 63618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ referencesTo),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   Zq: () => (/* binding */ dynamicUsesIn),
/* harmony export */   dV: () => (/* binding */ namesUsedBy)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76716);


const referencesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((definition) => {
    const { body, decorators, bases, parameters, tables } = definition.detail();
    const byName = new Map();
    const texts = [];
    const dynamic = [];
    const parents = new Map();
    const callable = definition.kind === 'function' || definition.kind === 'test';
    const header = [
        ...decorators,
        ...bases,
        ...parameters.flatMap((parameter) => parameter.fallback ?? []),
        ...tables.map((table) => table.source),
    ];
    const loaded = new Set(callable ? decorators : [...header, ...(0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ownSteps */ .y5)(body).flatMap(_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .expressionsOf */ .Bi)]);
    const visitor = {
        expr: (expr, parent) => {
            parents.set(expr, parent);
            if (parent && loaded.has(parent) && parent.kind !== 'function')
                loaded.add(expr);
            const { operator, operands } = expr.kind === 'operation' ? expr : { operator: '', operands: [] };
            if (operator === 'lookup' || operator === 'load' || operator === 'spawn')
                dynamic.push({ operator, operands });
            if (expr.kind === 'literal' && expr.type === 'string')
                texts.push({ expr, role: 'text', passedTo: null, atLoad: false });
            if (expr.kind !== 'name' && expr.kind !== 'member')
                return;
            const role = decorators.includes(expr) ? 'call' : roleOf(expr, parent);
            const passedTo = role === 'object' ? null : receivingCall(role === 'call' ? parent : expr, parents);
            const call = role === 'call' && parent?.kind === 'call' ? parent : undefined;
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(byName, (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(expr), { expr, role, call, passedTo, atLoad: loaded.has(expr) });
        },
    };
    for (const expr of header)
        (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .visitExpr */ .vA)(expr, visitor);
    const annotated = definition.kind === 'variable' && definition.owner ? definition.detail().types : [];
    const injected = definition.detail().traits.has('registered')
        ? parameters.flatMap((parameter) => parameter.types ?? [])
        : [];
    for (const expr of [...annotated, ...injected])
        (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .visitExpr */ .vA)(expr, visitor);
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .visitSteps */ .Jl)(body, visitor);
    return { byName, texts, dynamic };
});
function roleOf(expr, parent) {
    if (parent?.kind === 'call')
        return parent.callee === expr ? 'call' : 'argument';
    return parent?.kind === 'member' ? 'object' : 'value';
}
function receivingCall(value, parents) {
    const parent = (value && parents.get(value)) ?? null;
    if (parent?.kind === 'list' || parent?.kind === 'map')
        return receivingCall(parent, parents);
    return parent?.kind === 'call' && parent.callee !== value ? parent : null;
}
function referencesTo(user, name) {
    return referencesOf(user).byName.get(name) ?? [];
}
function namesUsedBy(user) {
    return referencesOf(user).byName.keys();
}
function textsIn(user) {
    return referencesOf(user).texts.map(({ expr }) => (expr.kind === 'literal' ? expr.value : ''));
}
function dynamicUsesIn(user) {
    return referencesOf(user).dynamic;
}


/***/ }),

/***/ 50720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Search)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37574);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99794);
/* harmony import */ var _mocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82957);
/* harmony import */ var _users_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21250);




const BOUND_REACHED = 'the search reached its bound';
class Search {
    root;
    graph;
    bounds;
    arrivals = new Map();
    blocked = new Map();
    mocks = [];
    doubt = null;
    reached = false;
    cutShort = false;
    nodes = new Map();
    waiting = { certain: [], uncertain: [] };
    joins = new Set();
    behindMocks = [];
    support = null;
    reachedByOthers = false;
    limit;
    constructor(root, graph, bounds) {
        this.root = root;
        this.graph = graph;
        this.bounds = bounds;
        this.limit = graph.meter.spent + bounds.total;
        this.add({ definition: root, next: null, certain: true, byReference: false });
        this.run();
    }
    exhausted = () => this.graph.meter.spent > this.limit;
    run() {
        for (let level = this.nextLevel(); level.length; level = this.nextLevel()) {
            for (const tier of ['test', 'code']) {
                for (const node of level) {
                    if (!this.expand(node, tier)) {
                        this.cutShort = !this.reached;
                        this.doubt ??= BOUND_REACHED;
                        return;
                    }
                }
            }
        }
        if (this.bounds.exhaustive || !this.reached)
            this.lookForHiddenUses();
    }
    nextLevel() {
        if (this.waiting.certain.length)
            return this.waiting.certain.splice(0);
        const settled = this.reached || this.doubt !== null || this.arrivals.size > 0;
        return settled && !this.bounds.exhaustive ? [] : this.waiting.uncertain.splice(0);
    }
    expand(node, tier) {
        if (this.exhausted())
            return false;
        if (this.nodes.get(node.definition) !== node)
            return true;
        const aliases = this.graph.aliases(node.definition);
        const known = aliases.size;
        for (const step of this.stepsFrom(node.definition, tier)) {
            this.note(step, node);
            if (this.exhausted())
                return false;
        }
        return tier === 'code' && aliases.size > known ? this.expand(node, 'test') : true;
    }
    *stepsFrom(definition, tier) {
        const within = this.bounds.focus?.holdsTestCode ?? (() => true);
        if (tier === 'test')
            return yield* (0,_users_js__WEBPACK_IMPORTED_MODULE_2__/* .usersOf */ .e)(definition, tier, this.graph, within);
        const uses = [];
        for (const step of (0,_users_js__WEBPACK_IMPORTED_MODULE_2__/* .usersOf */ .e)(definition, tier, this.graph)) {
            if (step.kind === 'use')
                uses.push(step);
            yield step;
        }
        yield* this.graph.addresses.clientsOf(definition, uses, within);
    }
    isInPlay(definition) {
        const { focus } = this.bounds;
        if (!focus || ((0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(definition, 'registered') && !this.graph.addresses.isOnlyAddressed(definition)))
            return true;
        return focus.mayLoad(definition.path);
    }
    noteEvidentEscape(definition) {
        const escaping = this.doubt === null && this.graph.escapes.evident(definition);
        if (escaping && this.isInPlay(definition))
            this.doubt = escaping.reason;
    }
    note(step, node) {
        if (step.kind === 'doubt')
            this.doubt ??= step.reason;
        if (step.kind === 'mock' && !node.next && !this.mocks.includes(step.placed))
            this.mocks.push(step.placed);
        if (step.kind !== 'use')
            return;
        const { user, references } = step;
        const found = {
            definition: user,
            next: node,
            certain: node.certain && step.certain,
            byReference: !step.byAddress,
        };
        for (const reference of references)
            this.noteEscape(reference, found, node);
        const runsAtLoad = user.kind === 'code' || references.some(({ atLoad, role }) => atLoad && role === 'call');
        if (runsAtLoad && user.kind !== 'test' && this.graph.project.roleOf(user) !== 'test' && !(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(user, 'entry')) {
            this.arriveByLoading({ ...found, certain: found.certain && references.some(({ role }) => role === 'call') });
        }
        this.add(found);
    }
    noteEscape({ passedTo, atLoad, role }, user, used) {
        if (passedTo?.kind !== 'call' || !atLoad || (role === 'call' && used.definition.kind !== 'class'))
            return;
        if (this.graph.resolver.callees(passedTo, user.definition).length && user.definition.kind !== 'code')
            return;
        if (this.isInPlay(user.definition))
            this.doubt ??= `${user.definition.path} hands ${(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .symbolOf */ .wX)(used.definition)} to other code as it loads`;
    }
    add(node) {
        const { definition } = node;
        if (definition.kind === 'test') {
            this.arrive(definition, node);
            return;
        }
        const known = this.nodes.get(definition);
        if (known && known.next?.definition !== node.next?.definition)
            this.joins.add(definition);
        if (known && (known.certain || !node.certain))
            return;
        this.nodes.set(definition, node);
        (node.certain ? this.waiting.certain : this.waiting.uncertain).push(node);
        if (this.graph.project.roleOf(definition) === 'test')
            this.addTestSupport(node);
        else
            this.noteEvidentEscape(definition);
        const { owner } = definition;
        const implicit = definition.kind !== 'function' || (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(definition, 'constructor') || (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(definition, 'special');
        if (owner?.kind === 'class' && implicit) {
            this.add({
                definition: this.graph.resolver.hierarchy.typeOf(owner),
                next: node,
                certain: node.certain && definition.kind === 'function',
                byReference: false,
            });
        }
    }
    addTestSupport(node) {
        const { definition } = node;
        const { project, corpus, resolver } = this.graph;
        const hook = (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(definition, 'hook');
        if (definition.kind === 'function' && !hook) {
            if (!(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(definition, 'fixture'))
                this.support ??= definition;
            return;
        }
        const scope = definition.kind === 'class' || definition.kind === 'suite' ? definition : definition.owner;
        const tests = project.testsIn(definition.path).filter((test) => !scope || (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .ownersOf */ .K2)(test).includes(scope));
        const certain = node.certain && (hook || definition.kind === 'code' || definition.kind === 'suite');
        for (const test of tests)
            this.arrive(test, { definition: test, next: node, certain, byReference: false });
        if (scope?.kind === 'class' && hook)
            this.add({ definition: scope, next: node, certain: node.certain, byReference: false });
        if (tests.length)
            return;
        this.support ??= definition;
        if (scope || !hook)
            return;
        const users = corpus
            .files(definition.path, 'test')
            .filter((path) => resolver.fixtures.ambientFiles(path).includes(definition.path));
        for (const path of this.bounds.exhaustive
            ? users
            : users.filter(this.bounds.focus?.holdsTestCode ?? Boolean).slice(0, 3)) {
            for (const test of project.testsIn(path))
                this.arrive(test, { definition: test, next: node, certain, byReference: false });
        }
    }
    arriveByLoading(node) {
        const { loading, project, escapes } = this.graph;
        const { path } = node.definition;
        if (this.bounds.focus) {
            if (this.isInPlay(node.definition))
                this.doubt ??= `${path} uses it as it loads`;
            return;
        }
        if (this.bounds.exhaustive) {
            const { tests, open } = loading.importersOf(path);
            this.doubt ??= open;
            for (const { test, certain } of tests)
                this.arrive(test, { definition: test, next: node, certain: certain && node.certain, byReference: false });
            return;
        }
        if (!node.certain)
            this.doubt ??= `${path} uses it as it loads`;
        if (this.reached || !node.certain)
            return;
        const { file, doubt } = loading.loaderOf(path, this.exhausted);
        const [test] = file ? project.testsIn(file) : [];
        if (test)
            this.arrive(test, { definition: test, next: node, certain: node.certain, byReference: false });
        else
            this.doubt ??= doubt ?? escapes.openEndedTest(path)?.reason ?? `${path} uses it as it loads`;
    }
    arrive(test, node) {
        if (this.bounds.focus?.tests.has(test) === false) {
            this.reachedByOthers = true;
            return;
        }
        if (this.arrivals.get(test)?.certain ||
            (!node.certain && this.arrivals.has(test)) ||
            (!test.owner && (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(test, 'uncollected')))
            return;
        const way = [];
        for (let step = node; step; step = step.next)
            way.push(step);
        if (!this.bounds.exhaustive && test.detail().markers.some(({ kind, condition }) => kind === 'skip' && !condition))
            return;
        const entry = node.next?.definition.name ?? '';
        const mocks = this.bounds.exhaustive || this.exhausted()
            ? []
            : this.graph.mocks.of(test).filter((placed) => (0,_mocks_js__WEBPACK_IMPORTED_MODULE_1__/* .isInForce */ .fx)(placed, test, entry));
        const cuts = (placed, user) => user.next !== null && this.graph.mocks.intercepts(placed, user.next.definition, user.definition);
        const last = way.at(-2);
        const blocker = last && mocks.find((placed) => cuts(placed, last));
        if (blocker) {
            this.blocked.set(test, blocker);
            return;
        }
        const cutAt = way.findIndex((user) => mocks.some((placed) => cuts(placed, user)));
        if (cutAt >= 0) {
            this.behindMocks.push(...way.slice(1, cutAt + 1).map(({ definition }) => definition));
            return;
        }
        const { certain } = node;
        const path = way.map(({ definition }) => definition === test ? (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .testName */ .UU)(test) : (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .symbolOf */ .wX)(definition) || definition.path);
        const direct = node.byReference &&
            way.slice(1, -1).every((step) => !step.byReference && step.definition === (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosingClass */ .vs)(this.root));
        this.arrivals.set(test, { test, path, certain, direct });
        this.blocked.delete(test);
        if (certain && !this.reached) {
            this.reached = true;
            this.limit = Math.min(this.limit, this.graph.meter.spent + this.bounds.afterFirst);
        }
    }
    lookForHiddenUses() {
        if (this.behindMocks.some((definition) => this.joins.has(definition)))
            this.doubt ??= 'a mock cuts one way to it, and there may be another';
        if (this.support && !this.reachedByOthers && !this.arrivals.size && !this.blocked.size) {
            this.doubt ??= `test code in ${this.support.path} uses it, and no test is seen to use that`;
        }
        for (const definition of this.nodes.keys()) {
            if (this.doubt || (this.arrivals.size && !this.bounds.exhaustive))
                return;
            if (this.graph.project.roleOf(definition) === 'test')
                continue;
            this.cutShort = this.exhausted();
            const isCalledByName = definition === this.root && this.blocked.size > 0;
            const reason = this.cutShort ? BOUND_REACHED : this.graph.escapes.hidden(definition, isCalledByName)?.reason;
            if (reason && (this.cutShort || this.isInPlay(definition)))
                this.doubt = reason;
        }
    }
}


/***/ }),

/***/ 21250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ usersOf)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37574);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76716);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26168);
/* harmony import */ var _symbols_fixtures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42956);
/* harmony import */ var _symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88910);
/* harmony import */ var _symbols_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19985);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99794);
/* harmony import */ var _symbols_overloads_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4807);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30620);
/* harmony import */ var _corpus_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91966);
/* harmony import */ var _mocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82957);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63618);












const NOTHING = { kind: 'nothing' };
function* usersOf(used, tier, graph, within) {
    const { corpus, project } = graph;
    const own = project.facts(used.path);
    if (!own || !used.name)
        return;
    const local = isFileLocal(used, own);
    const words = local ? [searchName(used)] : spellingsOf(used, graph);
    for (const word of words) {
        for (const path of local
            ? corpus.tiersOf(used.path).includes(tier)
                ? [used.path]
                : []
            : corpus.mentioning(word, used.path, tier)) {
            if (within?.(path) === false || isOutOfSight(used, path, graph))
                continue;
            graph.meter.visitFile();
            const facts = project.facts(path);
            if (facts?.problem)
                yield { kind: 'doubt', reason: `${path} names it and could not be parsed` };
            else if (facts)
                yield* usersIn(facts, used, tier, graph);
            yield NOTHING;
        }
    }
}
function isOutOfSight(used, path, { corpus }) {
    return used.owner !== null && (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(used, 'constructor') && !corpus.mentions(path, used.owner.name);
}
function searchName(used) {
    return used.kind === 'function' && (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(used, 'fixture') ? (0,_symbols_fixtures_js__WEBPACK_IMPORTED_MODULE_0__/* .fixtureName */ .r)(used) : used.name;
}
function isFileLocal(used, facts) {
    if (used.owner)
        return used.owner.kind === 'suite' || (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_4__/* .vocabularyOf */ .Y)(used).fileLocalMembers.test(used.name);
    const exports = facts.exports();
    return (exports !== null &&
        !(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(used, 'fixture') &&
        !exports.some((entry) => entry.kind === 'local' && entry.local === used.name));
}
function spellingsOf(used, graph) {
    const words = graph.aliases(used);
    const mockedAs = used.owner && graph.project.languageOf(used.path)?.mockedAs?.(used.name);
    if (mockedAs)
        words.add(mockedAs);
    const exports = used.owner ? [] : (graph.project.facts(used.path)?.exports() ?? []);
    const exported = exports.flatMap((entry) => entry.kind === 'local' && entry.local === used.name ? [entry.exported] : []);
    for (const word of [searchName(used), ...exported])
        words.add(word === _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9 ? (0,_corpus_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(used.path) : word);
    if (used.name === _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9 || exported.includes(_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9))
        words.add((0,_corpus_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(used.path));
    return words;
}
function* usersIn(facts, used, tier, graph) {
    const names = [...namesIn(facts, used, graph)];
    const users = [...new Set(names.flatMap((name) => graph.corpus.definitionsMatching(facts.path, (0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .wordPattern */ .R0)(name))))];
    const touchedFirst = (user) => (graph.touchedTests.has(user) ? 0 : 1);
    for (const user of users.sort((left, right) => touchedFirst(left) - touchedFirst(right))) {
        const isInTier = (graph.project.roleOf(user) === 'test') === (tier === 'test');
        if (!isInTier || user === used || onlySharesName(user, names))
            continue;
        graph.meter.examine(user);
        if (user.detail().problem)
            yield { kind: 'use', user, certain: false, references: [] };
        for (const placed of (0,_mocks_js__WEBPACK_IMPORTED_MODULE_6__/* .mocksIn */ .fy)(user))
            if (graph.mocks.standsFor(placed, used))
                yield { kind: 'mock', placed };
        yield useBy(user, used, names, graph);
    }
}
function onlySharesName({ kind, name, text }, names) {
    const count = (word) => text.match((0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .wordPattern */ .R0)(word))?.length ?? 0;
    return kind === 'function' && names.includes(name) && names.every((word) => count(word) === Number(word === name));
}
function namesIn(facts, used, graph) {
    const spellings = graph.aliases(used);
    const names = new Set([searchName(used), ...spellings].filter((name) => name !== _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9 || used.owner));
    if (used.owner)
        return names;
    const { modules } = graph.resolver;
    const exports = facts.exports();
    const mayRename = ({ name, module }) => name === null || name === _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9
        ? exports !== null && [...spellings].some((word) => module.includes(word) || /^[./]+$/.test(module))
        : names.has(name);
    const leadsHere = (entry) => mayRename(entry) &&
        modules
            .imported(entry, facts.path)
            .flatMap((target) => (target.kind === 'module' ? modules.member(target, _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9) : [target]))
            .some((target) => (target.kind === 'definition' ? target.definition === used : target.kind === 'unknown'));
    const locals = new Set(facts.imports().flatMap((entry) => (entry.local && entry.local !== '*' && leadsHere(entry) ? [entry.local] : [])));
    for (const name of locals) {
        names.add(name);
        if (!exports)
            spellings.add(name);
    }
    for (const entry of exports ?? []) {
        const passesOn = entry.kind === 'local' ? locals.has(entry.local) : entry.exported !== '*' && leadsHere(entry);
        if (passesOn)
            spellings.add(entry.exported === _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9 ? (0,_corpus_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(facts.path) : entry.exported);
    }
    return names;
}
function useBy(user, used, names, graph) {
    if (used.kind === 'function' && (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(used, 'fixture') && user.detail().fixtures.includes((0,_symbols_fixtures_js__WEBPACK_IMPORTED_MODULE_0__/* .fixtureName */ .r)(used))) {
        const given = graph.resolver.fixtures.askedBy(user, (0,_symbols_fixtures_js__WEBPACK_IMPORTED_MODULE_0__/* .fixtureName */ .r)(used));
        return given && given !== used ? NOTHING : { kind: 'use', user, certain: given === used, references: [] };
    }
    const all = names
        .flatMap((name) => (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .referencesTo */ .Cj)(user, name))
        .map((reference) => ({ reference, match: matchOf(reference, user, used, graph) }));
    for (const match of ['certain', 'possible']) {
        const references = all.filter((found) => found.match === match).map((found) => found.reference);
        if (references.length)
            return { kind: 'use', user, certain: match === 'certain', references };
    }
    const inText = new RegExp(`(^|[.:])${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .wordPattern */ .R0)(used.name).source}($|\\()|import .*${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .wordPattern */ .R0)(used.name).source}`);
    const texts = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_4__/* .vocabularyOf */ .Y)(user).exportLists.test(user.name) ? [] : (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .textsIn */ .Ej)(user).filter((text) => inText.test(text));
    if (graph.project.roleOf(user) !== 'test' && texts.some((text) => /^[\w.]+[.:]\w+$/.test(text))) {
        return graph.escapes.mayRun(user.path) ? { kind: 'doubt', reason: `${user.path} names it in a string` } : NOTHING;
    }
    return texts.length ? { kind: 'use', user, certain: false, references: [] } : NOTHING;
}
function matchOf({ expr, call }, user, used, graph) {
    const { resolver } = graph;
    const named = resolver.resolve(expr, user);
    const targets = call ? (0,_symbols_overloads_js__WEBPACK_IMPORTED_MODULE_10__/* .fittingOverloads */ .l)(named, call, graph.project) : named;
    const whole = (target) => target.kind === 'module' ? resolver.modules.member(target, _model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_EXPORT */ .D9) : [target];
    const meant = (0,_symbols_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .definitionsIn */ .kM)(targets.flatMap(whole));
    const overloads = meant.filter(({ signature }) => signature !== undefined);
    const isOtherOverload = ({ signature }) => signature !== used.signature;
    if (meant.some((found) => found === used || isTwin(found, used)))
        return overloads.some(isOtherOverload) ? 'possible' : 'certain';
    if (overloads.length && overloads.every((found) => found.owner === used.owner))
        return 'other';
    const unresolved = targets.some((target) => target.kind === 'unknown');
    const isOverridden = ({ owner: base }) => base?.opensScope === true && used.owner !== null && resolver.hierarchy.isSubtype(used.owner, base);
    if (expr.kind === 'name' && meant.some(isOverridden))
        return 'possible';
    if (expr.kind !== 'member')
        return unresolved && isUnbound((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)(expr), user) ? 'possible' : 'other';
    const { owner } = used;
    if (owner?.kind !== 'class')
        return unresolved ? 'possible' : 'other';
    const receivers = resolver.values(expr.object, user);
    const mayBeOwner = (receiver) => receiver.kind === 'instance' && !receiver.exact && resolver.hierarchy.isSubtype(owner, receiver.of);
    if (receivers.some(mayBeOwner))
        return overloads.some(isOtherOverload) ? 'possible' : 'certain';
    const closed = (receiver) => receiver.kind === 'module' ||
        (!unresolved && (receiver.kind === 'definition' || (receiver.kind === 'instance' && receiver.exact)));
    if (receivers.every(closed))
        return 'other';
    return unresolved && !(0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__/* .isReceiver */ .wh)(expr.object) && isTelling(used, user, graph) ? 'certain' : 'possible';
}
function isTwin(left, right) {
    return (left.path === right.path &&
        left.owner === right.owner &&
        left.name === right.name &&
        left.signature === right.signature);
}
function isUnbound(name, user) {
    const { parameters, values } = (0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_1__/* .localsOf */ .GQ)(user);
    return !parameters.has(name) && !values.has(name);
}
function isTelling(member, user, graph) {
    const { project, corpus } = graph;
    if (project.languageOf(member.path)?.builtinMembers.has(member.name))
        return false;
    const rivals = (path) => (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionsNamed */ .mx)(project.facts(path), member.name).some((found) => found.owner?.kind === 'class' && found.owner !== member.owner);
    const inSight = user.path === member.path || (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .ownersOf */ .K2)(member).some((owner) => corpus.mentions(user.path, owner.name));
    return inSight || (/[a-z][A-Z]|[a-z]_[a-z]/.test(member.name) && !rivals(user.path) && !rivals(member.path));
}


/***/ }),

/***/ 23853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ holdsWord),
/* harmony export */   d: () => (/* binding */ WordIndex)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

const BUCKETS = 2 ** 18;
const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
const isWordByte = (byte = 0) => IS_WORD_BYTE[byte] === 1;
const nextHash = (hash, byte) => Math.imul(hash ^ byte, 0x01000193);
const bucketOf = (hash) => (hash ^ (hash >>> 15)) & (BUCKETS - 1);
function holdsWord(bytes, word) {
    if (!bytes || word.length === 0)
        return false;
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
        if (!isWordByte(bytes[at - 1]) && !isWordByte(bytes[at + word.length]))
            return true;
    }
    return false;
}
class WordIndex {
    tree;
    buckets = new Map();
    constructor(paths, tree) {
        this.tree = tree;
        tree.preload(paths);
        const lastFileIn = new Int32Array(BUCKETS).fill(-1);
        for (const [file, path] of paths.entries()) {
            forEachBucket(tree.bytes(path) ?? Buffer.of(), (bucket) => {
                if (lastFileIn[bucket] !== file)
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(this.buckets, bucket, path);
                lastFileIn[bucket] = file;
            });
        }
    }
    filesWith = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((word) => {
        const bytes = Buffer.from(word);
        const candidates = this.buckets.get(bucketOf(bytes.reduce(nextHash, 0))) ?? [];
        return candidates.filter((path) => holdsWord(this.tree.bytes(path), bytes));
    });
}
function forEachBucket(bytes, visit) {
    for (let at = 0; at < bytes.length; at++) {
        const start = at;
        let hash = 0;
        while (at < bytes.length && isWordByte(bytes[at]))
            hash = nextHash(hash, bytes[at++]);
        if (at > start)
            visit(bucketOf(hash));
    }
}


/***/ }),

/***/ 42956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Fixtures),
/* harmony export */   r: () => (/* binding */ fixtureName)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19985);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99794);



function fixtureName(fixture) {
    return fixture.detail().provides ?? fixture.name;
}
class Fixtures {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    askedBy(user, name) {
        const asks = this.resolver.project.roleOf(user) === 'test' && this.wanted(user).includes(name);
        return asks ? this.nearest(user, name) : undefined;
    }
    nearest(user, name) {
        const { project, modules } = this.resolver;
        const provides = (found) => found !== user && (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(found, 'fixture') && fixtureName(found) === name;
        for (const { path, owner } of this.scopesOf(user)) {
            const functions = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(project.facts(path), owner).filter((member) => member.kind === 'function');
            const found = functions.find((member) => member.name === name && provides(member)) ??
                functions.find((member) => member.text.includes(name) && provides(member)) ??
                (owner ? undefined : (0,_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(modules.inFile(path, name)).find(provides));
            if (found)
                return found;
        }
        return undefined;
    }
    around = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((test) => {
        const hooks = this.scopesOf(test).flatMap(({ path, owner }) => this.hooksIn(path)(owner));
        const inEffect = (hook) => ((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(hook, 'fixture') && this.nearest(test, fixtureName(hook))) || hook;
        const found = new Set([test, ...hooks.map(inEffect)]);
        for (const user of found) {
            for (const name of this.wanted(user)) {
                const fixture = this.askedBy(user, name);
                if (fixture)
                    found.add(fixture);
            }
        }
        found.delete(test);
        return [...found];
    });
    ambientFiles = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => {
        const { project } = this.resolver;
        return project.languageOf(path)?.ambientFiles(path, project.tree) ?? [];
    });
    wanted(user) {
        return [user, ...(user.kind === 'test' ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(user) : [])].flatMap((asker) => asker.detail().fixtures);
    }
    scopesOf(user) {
        const owners = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(user).flatMap((owner) => owner.kind === 'class' ? this.resolver.lineage(owner).classes : [owner]);
        return [
            ...owners.map((owner) => ({ path: owner.path, owner })),
            ...[user.path, ...this.ambientFiles(user.path)].map((path) => ({ path, owner: null })),
        ];
    }
    hooksIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((owner) => {
        const { project } = this.resolver;
        if (!project.holdsTestCode(path))
            return [];
        const hint = project.languageOf(path)?.hookHint;
        return (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(project.facts(path), owner)
            .filter(({ kind, text }) => (kind === 'function' || kind === 'code') && (hint?.test(text) ?? true))
            .filter((member) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(member, 'hook'));
    }));
}


/***/ }),

/***/ 45013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ valuesGiven),
/* harmony export */   t: () => (/* binding */ onlyValueGiven)
/* harmony export */ });
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88910);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19985);


function valuesGiven({ expr, scope }, resolver) {
    if (expr.kind !== 'name' && expr.kind !== 'member')
        return [];
    const givenIn = (holder, place) => ((0,_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .localsOf */ .GQ)(holder)[place].get(expr.name) ?? []).map((value) => value && { expr: value, scope: holder });
    const place = expr.kind === 'name' ? 'values' : (0,_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .isReceiver */ .wh)(expr.object) ? 'fields' : null;
    if (place === 'values' && (0,_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .localsOf */ .GQ)(scope).parameters.has(expr.name))
        return [null];
    const own = place ? givenIn(scope, place) : [];
    if (own.length)
        return own;
    const variables = (0,_modules_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(resolver.resolve(expr, scope)).filter(({ kind }) => kind === 'variable');
    const hooks = place && scope.kind === 'test' ? resolver.fixtures.around(scope) : [];
    const byHooks = place && (place === 'fields' || variables.length) ? hooks.flatMap((hook) => givenIn(hook, place)) : [];
    return byHooks.length ? byHooks : variables.flatMap((variable) => givenIn(variable, 'values'));
}
function onlyValueGiven(placed, resolver) {
    const [value = null, ...others] = valuesGiven(placed, resolver);
    return others.length ? null : value;
}


/***/ }),

/***/ 88910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GQ: () => (/* binding */ localsOf),
/* harmony export */   qS: () => (/* binding */ resultsOf),
/* harmony export */   wh: () => (/* binding */ isReceiver)
/* harmony export */ });
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92040);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76716);



const localsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((definition) => {
    const { parameters, body } = definition.detail();
    const values = new Map();
    const fields = new Map();
    const bind = (target, value) => {
        if (target.kind === 'name')
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(values, target.name, value);
        else if (target.kind === 'member' && isReceiver(target.object))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(fields, target.name, value);
        else if (target.kind === 'map' && value) {
            for (const { key, value: part } of target.entries) {
                bind(part, key?.kind === 'literal' ? { kind: 'member', object: value, name: key.value, line: key.line } : null);
            }
        }
        else
            for (const name of (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .boundNames */ .DL)(target))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(values, name, null);
    };
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .visitSteps */ .Jl)(body, {
        step: (step) => {
            if (step.kind === 'assign')
                for (const target of step.targets)
                    bind(target, step.value);
            else if (step.kind === 'scope')
                for (const target of step.targets)
                    bind(target, step.resource);
            else if (step.kind === 'loop' || step.kind === 'check')
                for (const target of step.targets)
                    bind(target, null);
            else if (step.kind === 'try')
                for (const target of step.handlers.flatMap((handler) => handler.targets))
                    bind(target, null);
        },
        expr: (expr) => {
            if (expr.kind === 'function')
                for (const { name } of expr.parameters)
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(values, name, null);
        },
    });
    return { parameters: new Map(parameters.map((parameter) => [parameter.name, parameter])), values, fields };
});
function isReceiver(expr) {
    return expr.kind === 'name' && expr.name === _model_code_js__WEBPACK_IMPORTED_MODULE_2__/* .RECEIVER */ .i;
}
const resultsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((definition) => {
    const results = [];
    for (const step of (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ownSteps */ .y5)(definition.detail().body)) {
        if (step.kind === 'return' && step.value)
            results.push(step.value);
        const value = step.kind === 'evaluate' || step.kind === 'assign' ? step.value : null;
        if (value?.kind === 'operation' && value.operator === 'yield')
            results.push(...value.operands);
    }
    return results.filter((result) => result.kind !== 'literal' || result.type !== 'null');
});


/***/ }),

/***/ 19985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   KV: () => (/* binding */ Modules),
/* harmony export */   kM: () => (/* binding */ definitionsIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37574);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95790);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99794);




const UNKNOWN = { kind: 'unknown' };
function targetOf(definition) {
    return { kind: 'definition', definition };
}
function isKnown(target) {
    return target.kind !== 'unknown';
}
function definitionsIn(targets) {
    return targets.flatMap((target) => (target.kind === 'definition' ? [target.definition] : []));
}
const MAX_HOPS = 200;
const importsByName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(facts.imports(), (entry) => entry.local));
class Modules {
    project;
    answers = new Map();
    hops = 0;
    constructor(project) {
        this.project = project;
    }
    module(specifier, from) {
        return this.specifiersOf(from)(specifier);
    }
    inFile(path, name) {
        return this.remember(`in\0${path}\0${name}`, () => this.throughStars(this.bound(path, name), name));
    }
    inScope({ path, nameLine }, name) {
        const facts = this.project.facts(path);
        const [nearest] = ((facts && importsByName(facts).get(name)) ?? [])
            .filter(({ scope }) => scope && (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsLine */ .Hq)(scope, nameLine))
            .sort((left, right) => (right.scope?.line ?? 0) - (left.scope?.line ?? 0));
        return nearest ? this.imported(nearest, path) : [];
    }
    member(module, name) {
        if (module.kind === 'external')
            return [{ kind: 'external', name: `${module.name}.${name}` }];
        if (module.kind !== 'module')
            return [UNKNOWN];
        return this.remember(`of\0${module.path}\0${name}`, () => {
            const found = this.throughStars(this.exported(module, name), name);
            return found.some(isKnown) ? found : (this.submodule(module, name) ?? found);
        });
    }
    imported({ module: specifier, name, member }, from) {
        const module = this.module(specifier, from);
        if (name === null)
            return [module];
        const found = this.member(module, name);
        if (found.length)
            return member ? found.flatMap((type) => this.staticMember(type, member)) : found;
        return [name === _model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_EXPORT */ .D9 ? module : UNKNOWN];
    }
    filesOf({ path, from }) {
        return this.project.languageOf(from)?.namespaces?.filesOf(path, this.project.tree) ?? [path];
    }
    includes(target, path) {
        return target.kind === 'module' && this.filesOf(target).includes(path);
    }
    siblingsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((path) => {
        const module = this.project.languageOf(path)?.namespaces?.moduleOf(path, this.project.tree);
        return module === undefined
            ? []
            : this.filesOf({ kind: 'module', path: module, from: path }).filter((file) => file !== path);
    });
    mentioning(paths, name) {
        const { tree } = this.project;
        if (paths.length > 1)
            tree.preload(paths);
        return paths.filter((path) => tree.bytes(path)?.includes(name));
    }
    staticMember(type, name) {
        if (type.kind !== 'definition')
            return this.member(type, name);
        const members = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .membersNamed */ .l_)(this.project.facts(type.definition.path), type.definition, name);
        return members.length ? members.map(targetOf) : [UNKNOWN];
    }
    declaredIn(paths, name) {
        const { namespaces } = this.project.languageOf(paths[0] ?? '') ?? {};
        return (namespaces?.declaring?.(paths, name, this.project.tree) ?? this.mentioning(paths, name)).flatMap((path) => {
            const facts = this.project.facts(path);
            return facts?.problem ? [UNKNOWN] : (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .membersNamed */ .l_)(facts, null, name).map(targetOf);
        });
    }
    submodule({ path: outer, from }, name) {
        const path = this.project.languageOf(from)?.submodule(outer, name, this.project.tree);
        return path === undefined ? undefined : [{ kind: 'module', path, from }];
    }
    bound(path, name) {
        const facts = this.project.facts(path);
        if (!facts)
            return { targets: [], starred: [] };
        const imports = importsByName(facts);
        const own = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .membersNamed */ .l_)(facts, null, name).map(targetOf);
        const named = (imports.get(name) ?? []).filter(({ scope }) => !scope);
        const targets = [...own, ...named.flatMap((entry) => this.imported(entry, path))];
        if (!targets.length)
            targets.push(...this.declaredIn(this.siblingsOf(path), name));
        const stars = targets.length ? [] : (imports.get('*') ?? []);
        const statics = stars.flatMap((entry) => entry.member ? definitionsIn(this.imported({ ...entry, member: name }, path)) : []);
        if (statics.length)
            return { targets: statics.map(targetOf), starred: [] };
        return { targets, starred: stars.map((entry) => (entry.member ? UNKNOWN : this.module(entry.module, path))) };
    }
    exported(module, name) {
        const [only, ...others] = this.filesOf(module);
        if (only !== undefined && !others.length)
            return this.exportedBy(only, name);
        return { targets: this.declaredIn(this.filesOf(module), name), starred: [] };
    }
    exportedBy(path, name) {
        const facts = this.project.facts(path);
        if (!facts || facts.problem)
            return { targets: this.project.tree.has(path) ? [UNKNOWN] : [], starred: [] };
        const exports = facts.exports();
        if (!exports)
            return this.bound(path, name);
        const targets = exports
            .filter((entry) => entry.exported === name)
            .flatMap((entry) => (entry.kind === 'local' ? this.inFile(path, entry.local) : this.imported(entry, path)));
        if (targets.length || name === _model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_EXPORT */ .D9)
            return { targets, starred: [] };
        const starred = exports.flatMap((entry) => entry.kind === 'from' && entry.exported === '*' ? [this.module(entry.module, path)] : []);
        return { targets, starred };
    }
    throughStars(start, name) {
        const waiting = start.starred.toReversed();
        const seen = new Set();
        let doubt = start.targets;
        let submodule;
        for (let module = waiting.pop(); module; module = waiting.pop()) {
            if (module.kind !== 'module')
                doubt = [UNKNOWN];
            if (module.kind !== 'module' || seen.has(module.path))
                continue;
            seen.add(module.path);
            const { targets, starred } = this.exported(module, name);
            if (targets.some(isKnown))
                return targets;
            if (targets.length)
                doubt = targets;
            submodule ??= this.submodule(module, name);
            waiting.push(...starred.toReversed());
        }
        return submodule ?? doubt;
    }
    remember(key, find) {
        const known = this.answers.get(key);
        if (known)
            return known;
        if (this.hops >= MAX_HOPS)
            return [UNKNOWN];
        this.answers.set(key, []);
        this.hops++;
        const found = find();
        this.hops--;
        this.answers.set(key, found);
        return found;
    }
    specifiersOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((from) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((specifier) => {
        const found = this.project.languageOf(from)?.resolveModule(specifier, from, this.project.tree);
        if (found?.kind === 'internal')
            return { kind: 'module', path: found.path, from };
        return found?.kind === 'external' ? { kind: 'external', name: specifier } : UNKNOWN;
    }));
}


/***/ }),

/***/ 99794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ ownersOf),
/* harmony export */   UL: () => (/* binding */ definitionsAt),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   l_: () => (/* binding */ membersNamed),
/* harmony export */   mx: () => (/* binding */ definitionsNamed),
/* harmony export */   vs: () => (/* binding */ enclosingClass),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

const byOwner = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(facts.definitions, (definition) => definition.owner));
const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(facts.definitions, (definition) => definition.name));
function membersOf(facts, owner) {
    return (facts && byOwner(facts).get(owner)) ?? [];
}
function membersNamed(facts, owner, name) {
    return definitionsNamed(facts, name).filter((member) => member.owner === owner && !member.extension && member.kind !== 'suite' && member.kind !== 'test');
}
function definitionsNamed(facts, name) {
    return (facts && byName(facts).get(name)) ?? [];
}
function ownersOf(definition) {
    return definition.owner ? [definition.owner, ...ownersOf(definition.owner)] : [];
}
function enclosingClass(definition) {
    return ownersOf(definition).find((owner) => owner.kind === 'class');
}
function has(definition, trait) {
    return definition.detail().traits.has(trait);
}
function definitionsAt(facts, offset) {
    const { definitions } = facts;
    let low = 0;
    let high = definitions.length;
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((definitions[middle]?.start ?? 0) <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    let found = definitions[low - 1] ?? null;
    while (found && found.end <= offset)
        found = found.owner;
    if (!found)
        return [];
    const twins = [found];
    for (let index = low - 2; definitions[index]?.start === found.start; index--) {
        const twin = definitions[index];
        if (twin && twin !== found && twin.end === found.end)
            twins.push(twin);
    }
    return twins;
}


/***/ }),

/***/ 4807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ fittingOverloads)
/* harmony export */ });
function fittingOverloads(targets, call, project) {
    const fitting = targets.filter((target) => target.kind !== 'definition' ||
        target.definition.signature === undefined ||
        fits(target.definition, call, project));
    return fitting.length ? fitting : targets;
}
function fits(overload, { args }, project) {
    const { parameters } = overload.detail();
    const language = project.languageOf(overload.path);
    const rest = parameters.find((parameter) => parameter.rest);
    const required = parameters.filter((parameter) => !parameter.rest && !parameter.fallback);
    return (args.length >= required.length &&
        args.every(({ value }, index) => {
            const parameter = parameters.find(({ position }) => position === index) ?? rest;
            return parameter !== undefined && (language?.accepts?.(parameter, value) ?? true);
        }));
}


/***/ }),

/***/ 78922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ markersOf),
/* harmony export */   oR: () => (/* binding */ inheritedMarkers),
/* harmony export */   r5: () => (/* binding */ isSwitchedOff)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);
/* harmony import */ var _symbols_modules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19985);
/* harmony import */ var _symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99794);





function apply(marker, carrier, ofCase = false) {
    const truth = marker.condition ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(marker.condition) : true;
    return truth === false ? [] : [{ marker, carrier, always: truth === true, ofCase }];
}
const skippingHooks = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(facts.definitions.filter((found) => found.kind === 'function' && /skip/i.test(found.text) && (0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(found, 'hook')), (hook) => hook.owner));
function inheritedMarkers(test, quality) {
    const facts = quality.resolver.project.facts(test.path);
    return [
        ...[null, ...(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersOf */ .K2)(test)].flatMap((owner) => (facts ? skippingHooks(facts).get(owner) : undefined)?.flatMap((hook) => quality.trace(hook).markers.flatMap((marker) => apply(marker, owner))) ?? []),
        ...(facts?.markers() ?? []).flatMap((marker) => apply(marker, null)),
        ...(0,_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersOf */ .K2)(test)
            .reverse()
            .flatMap((owner) => owner.detail().markers.flatMap((marker) => apply(marker, owner))),
    ];
}
function importedMarkers(test, { resolver }) {
    return test.detail().decorators.flatMap((decorator) => {
        const { line } = decorator;
        return (0,_symbols_modules_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(decorator.kind === 'call' ? [] : resolver.resolve(decorator, test))
            .flatMap((found) => (found.kind === 'variable' ? found.detail().markers : []))
            .map((marker) => ({ ...marker, text: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(decorator), line, endLine: line }));
    });
}
function markersOf(test, quality) {
    const { markers, tables } = test.detail();
    return [
        ...inheritedMarkers(test, quality),
        ...[...markers, ...importedMarkers(test, quality), ...quality.trace(test).markers].flatMap((marker) => apply(marker, test, marker.subtest !== undefined)),
        ...tables
            .flatMap((table) => table.rows ?? [])
            .flatMap((row) => row.markers.flatMap((marker) => apply(marker, test, true))),
    ];
}
function isSwitchedOff(test, quality) {
    return markersOf(test, quality).some(({ marker, always, ofCase }) => always && !ofCase && marker.kind !== 'only');
}


/***/ }),

/***/ 75255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CallSet)
/* harmony export */ });
class CallSet {
    parts;
    members;
    static NONE = new CallSet([], new Set());
    constructor(parts, members) {
        this.parts = parts;
        this.members = members;
    }
    static of(calls) {
        return calls.length ? new CallSet([], new Set(calls)) : CallSet.NONE;
    }
    static union(sets) {
        const parts = sets.filter((set, index) => !set.isEmpty && set !== sets[index - 1]);
        return parts.length > 1 ? new CallSet(parts) : (parts[0] ?? CallSet.NONE);
    }
    get isEmpty() {
        return this === CallSet.NONE;
    }
    has(call) {
        return this.gather().has(call);
    }
    [Symbol.iterator]() {
        return this.gather().values();
    }
    gather() {
        if (this.members)
            return this.members;
        const members = new Set();
        const seen = new Set();
        const pending = [this];
        for (let set = pending.pop(); set; set = pending.pop()) {
            if (seen.has(set))
                continue;
            seen.add(set);
            if (set.members)
                for (const call of set.members)
                    members.add(call);
            else
                for (const part of set.parts.toReversed())
                    pending.push(part);
        }
        this.members = members;
        return members;
    }
}


/***/ }),

/***/ 30031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ Recording),
/* harmony export */   V0: () => (/* binding */ sourceOfCall),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   vl: () => (/* binding */ lessSure)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69010);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26168);
/* harmony import */ var _call_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75255);



const DOUBT = [
    'always',
    'maybe',
    'conditional',
    'on-error',
    'provoked',
    'swallowed',
    'floating',
    'uncalled',
    'never',
];
function lessSure(left, right) {
    return DOUBT.indexOf(right) > DOUBT.indexOf(left) ? right : left;
}
function within(place, runs) {
    return lessSure(place.runs, runs) === place.runs ? place : { ...place, runs };
}
function sourceOfCall(call) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printExpr */ .fK)(call).replace(/^this\./, ''), 200);
}
class Recording {
    test;
    resolver;
    calls = [];
    checks = [];
    markers = [];
    loops = [];
    localFunctions = new Map();
    mockResults = new Set();
    setByCallbacks = new Set();
    awaited = new Set();
    helperSteps = 0;
    callsByExpr = new Map();
    exprsByCall = new Map();
    order = 0;
    constructor(test, resolver) {
        this.test = test;
        this.resolver = resolver;
    }
    callOf(expr) {
        return this.callsByExpr.get(expr);
    }
    isAwaited(expr) {
        return expr.awaited === true || this.awaited.has(expr);
    }
    exprOf(call) {
        return this.exprsByCall.get(call);
    }
    addCall(call, expanded) {
        call.order = this.order++;
        this.calls.push(call);
        this.callsByExpr.set(expanded, call);
        this.exprsByCall.set(call, expanded);
    }
    addCheck(check, written, value, place, presumed = false) {
        const { onlyIf } = place;
        this.checks.push({
            check,
            written,
            line: place.site?.line ?? written.line,
            text: place.site ? sourceOfCall(place.site) : written.text,
            inHelper: place.site !== null,
            order: this.order++,
            runs: check.compiled ? 'always' : place.runs,
            results: _call_set_js__WEBPACK_IMPORTED_MODULE_0__/* .CallSet */ .r.union([value.results, place.control]),
            effects: value.effects,
            loops: place.loops,
            eachOf: place.eachOf ?? null,
            onlyIf: onlyIf && [...onlyIf.results].some((call) => value.results.has(call)) ? onlyIf.expr : null,
            presumed,
            ofOwnMock: check.kind === 'exact' && check.subject !== null && this.mockResults.has(check.subject),
        });
    }
}


/***/ }),

/***/ 61555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ refine)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76716);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16161);



const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const OPPOSITE = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const MAX_CONJUNCTS = 50;
function refine(check) {
    if (check.defect || !check.subject)
        return [check];
    if (check.kind === 'truthy')
        return refineCondition(check, check.subject);
    if (check.kind === 'exact' && check.expected)
        return refineEquality(check, check.subject, check.expected);
    if (check.kind === 'bound' && check.expected && check.comparison)
        return [refineBound(check, check.subject, check.comparison, check.expected)];
    if (check.kind === 'exists' && check.negated) {
        return [
            {
                ...check,
                kind: 'exact',
                negated: false,
                expected: { kind: 'literal', type: 'null', value: 'null', line: check.line },
            },
        ];
    }
    return [check];
}
function refineCondition(check, condition) {
    if (condition.kind === 'call')
        return [textSearchOf(check, condition) ?? check];
    if (condition.kind !== 'operation' || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(condition) !== null)
        return [check];
    const { operator, operands } = condition;
    const [left, right] = operands;
    const { message: _message, ...plain } = check;
    if (!left)
        return [check];
    if (operator === 'not')
        return refine({ ...plain, subject: left, negated: !check.negated });
    if (operator === 'boolean')
        return refine({ ...plain, subject: left });
    if (operator === 'length')
        return refineEquality({ ...plain, kind: 'exact', negated: !check.negated }, condition, numberAt(0, check.line));
    if (operator === (check.negated ? 'or' : 'and') && operands.length <= MAX_CONJUNCTS) {
        return operands.flatMap((subject) => refine({ ...plain, subject }));
    }
    if (operator === 'or')
        return [alternativesOf(check, operands) ?? check];
    if (!right || operands.length > 2)
        return [check];
    if (operator === '==' || operator === '!=') {
        return refineEquality({ ...plain, kind: 'exact', negated: check.negated !== (operator === '!=') }, left, right);
    }
    if (operator in MIRRORED)
        return [refineBound({ ...plain, kind: 'bound' }, left, operator, right)];
    if (operator === 'instanceof')
        return [{ ...plain, kind: 'type', subject: left, expected: right }];
    if (operator !== 'in')
        return [check];
    const among = right.kind === 'list' && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(left);
    return [
        among
            ? { ...plain, kind: 'among', subject: left, expected: right }
            : { ...plain, kind: 'partial', subject: right, expected: left },
    ];
}
function textSearchOf({ message: _, ...check }, { callee, args, findsPart }) {
    const [part, ...more] = args;
    if (callee.kind !== 'member' || !findsPart || !part || more.length)
        return undefined;
    return { ...check, kind: 'partial', subject: callee.object, expected: part.value };
}
function alternativesOf(check, operands) {
    const parts = operands.flatMap((subject) => refine({ ...check, subject }));
    const [first] = parts;
    const alike = parts.every((part) => part.kind === 'exact' && !part.negated && (0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpr */ .fK)(part.subject) === (0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpr */ .fK)(first?.subject));
    if (!first || !alike)
        return undefined;
    return {
        ...first,
        kind: 'among',
        expected: { kind: 'list', items: parts.flatMap((part) => part.expected ?? []), line: check.line },
    };
}
function refineEquality(check, left, right) {
    const [subject, expected] = looksExpected(left) && !looksExpected(right) ? [right, left] : [left, right];
    const exists = (value) => [
        { ...check, kind: 'exists', subject: value, expected: null, negated: false },
    ];
    if (expected.kind === 'literal' && expected.type === 'boolean' && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isCondition */ .G3)(subject)) {
        return refine({
            ...check,
            kind: 'truthy',
            subject,
            expected: null,
            negated: check.negated !== (expected.value === 'false'),
        });
    }
    if (check.negated && isEmpty(expected))
        return exists(subject);
    if (check.negated && subject.kind === 'operation' && subject.operator === 'length' && (0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpr */ .fK)(expected) === '0')
        return exists(subject.operands[0] ?? subject);
    if (!check.negated && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(expected, 'anything'))
        return exists(subject);
    return [{ ...check, kind: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(expected, 'matching') ? 'partial' : 'exact', subject, expected }];
}
function refineBound(check, left, written, right) {
    const swap = looksExpected(left) && !looksExpected(right);
    const facing = swap ? MIRRORED[written] : written;
    const comparison = check.negated ? OPPOSITE[facing] : facing;
    const [subject, expected] = swap ? [right, left] : [left, right];
    if (subject.kind === 'operation' &&
        subject.operator === 'length' &&
        ['> 0', '>= 1'].includes(`${comparison} ${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpr */ .fK)(expected)}`)) {
        return {
            ...check,
            kind: 'exists',
            subject: subject.operands[0] ?? subject,
            expected: null,
            negated: false,
            comparison: undefined,
        };
    }
    return { ...check, subject, expected, comparison, negated: false };
}
function looksExpected(expr) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(expr) || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperation */ .YG)(expr, 'anything', 'matching');
}
function isEmpty(expr) {
    if (expr.kind === 'literal')
        return expr.type === 'null' || (expr.type === 'string' && expr.value === '');
    return (expr.kind === 'list' || expr.kind === 'map') && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(expr).length === 0;
}
function numberAt(value, line) {
    return { kind: 'literal', type: 'number', value: String(value), line };
}


/***/ }),

/***/ 88252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   ut: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92040);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76716);
/* harmony import */ var _symbols_locals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88910);
/* harmony import */ var _call_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75255);





const MAX_SIZE = 400;
function plainValue(expr) {
    return { expr, size: 1, results: _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.NONE, effects: _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.NONE };
}
function combine(expr, parts) {
    return {
        expr,
        size: parts.reduce((sum, part) => sum + part.size, 1),
        results: _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.union(parts.map((part) => part.results)),
        effects: _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.union(parts.map((part) => part.effects)),
    };
}
function either(holder, ...values) {
    return { ...combine(holder, values), size: 1, changing: true };
}
function holderOf(expr) {
    if (expr.kind === 'name' || (expr.kind === 'member' && (0,_symbols_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .isReceiver */ .wh)(expr.object)))
        return expr;
    const source = (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .vz)(expr);
    return source && holderOf(source);
}
class Variables {
    setByCallbacks = new Set();
    openBlocks = [];
    values;
    constructor(caller) {
        this.values = new Map([...(caller?.values ?? [])].filter(([name]) => name.startsWith(`${_model_code_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIVER */ .i}.`)));
    }
    get(holder) {
        return this.values.get((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder));
    }
    tentatively(read, repeats) {
        this.openBlocks.push(new Map());
        const result = read();
        for (const [name, { holder, old }] of this.openBlocks.pop() ?? []) {
            const value = this.values.get(name);
            this.noteAssignment(holder, old);
            if (old && value)
                this.values.set(name, either(holder, old, value));
            if (repeats)
                this.setByCallbacks.add(name);
        }
        return result;
    }
    noteAssignment(holder, old) {
        const block = this.openBlocks.at(-1);
        if (!block?.has((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder)))
            block?.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder), { holder, old });
    }
    assign(target, value, definite) {
        if (target.kind === 'list' || target.kind === 'map' || target.kind === 'operation') {
            this.unpack(target, value, definite);
            return;
        }
        const holder = holderOf(target);
        if (!holder)
            return;
        const old = this.get(holder);
        if (holder === target)
            this.noteAssignment(holder, old);
        if (holder !== target) {
            this.alter(holder, value.results);
        }
        else if (old && (!definite || (value.expr.kind === 'literal' && this.setByCallbacks.has((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder))))) {
            this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder), either(holder, old, value));
        }
        else {
            const empty = (value.expr.kind === 'list' || value.expr.kind === 'map') && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(value.expr).length === 0;
            const byName = empty || value.mock || value.changing || value.size > MAX_SIZE || value.expr.kind === 'function';
            this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder), byName ? { ...value, expr: holder, size: 1 } : value);
        }
    }
    alter(holder, stored, by) {
        const old = this.get(holder) ?? plainValue(holder);
        if (old.expr.kind === 'literal')
            return;
        const stale = old.expr.kind === 'list' || old.expr.kind === 'map';
        this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(holder), {
            ...old,
            expr: stale ? holder : old.expr,
            effects: _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.union([old.effects, stored, _call_set_js__WEBPACK_IMPORTED_MODULE_1__/* .CallSet */ .r.of(by ? [by] : [])]),
        });
    }
    unpack(target, value, definite) {
        const { line } = target;
        const part = (expr) => ({ ...value, expr, size: value.size + 1 });
        if (target.kind === 'list') {
            const items = value.expr.kind === 'list' && value.expr.items.length === target.items.length ? value.expr.items : [];
            for (const [index, item] of target.items.entries()) {
                const key = { kind: 'literal', type: 'number', value: String(index), line };
                this.assign(item, part(items[index] ?? { kind: 'index', object: value.expr, key, line }), definite);
            }
        }
        else if (target.kind === 'map') {
            for (const { key, value: item } of target.entries) {
                this.assign(item, part(key?.kind === 'literal' ? { kind: 'member', object: value.expr, name: key.value, line } : item), definite);
            }
        }
        else {
            for (const name of (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .boundNames */ .DL)(target))
                this.assign({ kind: 'name', name, line }, part({ kind: 'name', name, line }), definite);
        }
    }
}


/***/ }),

/***/ 30620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ inAnyVocabulary),
/* harmony export */   Y: () => (/* binding */ vocabularyOf)
/* harmony export */ });
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30321);
/* harmony import */ var _model_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87457);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19242);



function vocabularyOf({ path }) {
    return (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .languageEntryOf */ .Iz)(path)?.vocabulary ?? _model_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_VOCABULARY */ .j;
}
function inAnyVocabulary(entry, text) {
    return _languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Y.some(({ vocabulary }) => vocabulary[entry].test(text));
}


/***/ }),

/***/ 64412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const MAX_COMPARED = 100;
function didYouMean(typed, valid) {
    const lowered = valid.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed.slice(0, MAX_COMPARED).toLowerCase(), lowered);
    return `did you mean "${valid[lowered.indexOf(nearest)]}"?`;
}


/***/ }),

/***/ 91629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ALL_RULES: () => (/* binding */ ALL_RULES),
/* harmony export */   findRule: () => (/* binding */ findRule),
/* harmony export */   meansAll: () => (/* binding */ meansAll),
/* harmony export */   requireRule: () => (/* binding */ requireRule),
/* harmony export */   ruleNames: () => (/* binding */ ruleNames),
/* harmony export */   unknownRule: () => (/* binding */ unknownRule)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78826);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64412);



const ALL_RULES = 'all';
function meansAll(name) {
    return name.trim().toLowerCase() === ALL_RULES;
}
function findRule(idOrName) {
    const plain = (text) => text.trim().toLowerCase().replaceAll('_', '-');
    const wanted = plain(idOrName);
    return _model_rule_table_js__WEBPACK_IMPORTED_MODULE_1__/* .RULE_TABLE */ .iO.find((rule) => plain(rule.id) === wanted || plain(rule.name) === wanted);
}
function ruleNames() {
    return _model_rule_table_js__WEBPACK_IMPORTED_MODULE_1__/* .RULE_TABLE */ .iO.flatMap((rule) => [rule.id, rule.name]);
}
function unknownRule(typed) {
    const padded = typed.replace(/^(?:ptg)?[-_ ]?(\d{1,3})$/i, (_, digits) => `PTG${digits.padStart(3, '0')}`);
    return `unknown rule "${typed}"; ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(padded, ruleNames())}`;
}
function requireRule(idOrName, where) {
    const rule = findRule(idOrName);
    if (rule)
        return rule;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${where}: ${unknownRule(idOrName)}`, '`pr-test-guard rules` lists the rules.');
}


/***/ }),

/***/ 80384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeOutputFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);



function writeOutputFile(path, text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} cannot be written: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, 'Name a file in a writable folder.');
    }
}


/***/ }),

/***/ 16511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ refuseExecutionIfPrivileged)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];
function refuseExecutionIfPrivileged(what, env) {
    const event = env.GITHUB_EVENT_NAME ?? '';
    if (!PRIVILEGED_EVENTS.includes(event))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} executes the repository's code, which is refused under ${event}: that event has secrets and a write token.`, 'Move this step to a workflow that runs on pull_request.');
}


/***/ }),

/***/ 93594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ logFailure),
/* harmony export */   t4: () => (/* binding */ writeReportFiles),
/* harmony export */   uc: () => (/* binding */ EXIT_STATUS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _engine_output_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80384);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53408);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72259);




const EXIT_STATUS = {
    clean: 0,
    advisory: 0,
    failed: 1,
    'operational-error': 2,
};
async function writeReportFiles(report, cwd, files) {
    if (files.jsonOutput)
        (0,_engine_output_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutputFile */ .B)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, files.jsonOutput), await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderReport */ .B)(report, 'json'));
    if (files.sarifOutput)
        (0,_engine_output_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutputFile */ .B)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, files.sarifOutput), await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderReport */ .B)(report, 'sarif'));
}
function logFailure({ error }, terminal) {
    if (error)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .logTo */ .kX)(terminal)(`error: ${error.cause}\n${error.remedy}`);
}


/***/ }),

/***/ 58333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ invalidValue),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   mU: () => (/* binding */ wordsOfLists),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

function invalidValue(name, value, expected) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${value}" is not a valid value for ${name}.`, `Give ${expected}.`);
}
function oneOf(name, value, choices) {
    const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
    if (choice === undefined)
        throw invalidValue(name, value, `one of: ${choices.join(', ')}`);
    return choice;
}
function wholeNumber(name, value, least) {
    if (/^\s*\d+\s*$/.test(value) && Number(value) >= least)
        return Number(value);
    throw invalidValue(name, value, `a whole number, ${least} or more`);
}
function seconds(name, value) {
    if (/^\s*\d*\.?\d+\s*$/.test(value) && Number(value) > 0)
        return Number(value);
    throw invalidValue(name, value, 'a number of seconds above 0');
}
function wordsOfLists(lists = []) {
    return lists.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
}


/***/ }),

/***/ 84008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ decisionsInText)
/* harmony export */ });
const TEXT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:\/\/|#\s).*/g;
const DECISION = /(?<![.#\w])(if|elif|elsif|elseif|unless|guard|switch|case|when|catch|rescue|throw|raise)\b|(?<!\S)\?(?!\S)/g;
const CLAUSE = /(?<!\S)(&&|\|\||\?\?|\?:|and|or)=?(?!\S)/g;
function decisionsInText(code) {
    const bare = code.replace(TEXT, '""');
    return { decisions: bare.match(DECISION)?.length ?? 0, clauses: bare.match(CLAUSE)?.length ?? 0 };
}


/***/ }),

/***/ 90681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nH: () => (/* binding */ moduleNameIn),
  r$: () => (/* binding */ namespaces),
  dG: () => (/* binding */ packageNameOf),
  X6: () => (/* binding */ resolveModule),
  HI: () => (/* binding */ testFilesOfPackage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/project/declarations.js

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
const NAMES = String.raw `[\w\x80-\uffff]+(?:\s*,\s*[\w\x80-\uffff]+)*`;
const SINGLE = new RegExp(String.raw `\b(?:func|type|var|const)\s+(${NAMES})`, 'g');
const GROUP = /\b(?:type|var|const)\s*\([\s\S]*?(?=\n(?:func|type|var|const)\b|$)/g;
const IN_GROUP = new RegExp(String.raw `(?:^\w+\s*\(|[\n;])[ \t]*(${NAMES})`, 'g');
const namesDeclaredIn = (0,collections/* memoizeWeakly */.qe)((bytes) => {
    const code = bytes.toString().replace(NOT_CODE, (skipped) => (skipped.includes('\n') ? '\n' : ' '));
    const grouped = (code.match(GROUP) ?? []).flatMap((group) => [...group.matchAll(IN_GROUP)]);
    return new Set([...code.matchAll(SINGLE), ...grouped].flatMap(([, names = '']) => names.split(/\s*,\s*/)));
});
function declaring(paths, name, tree) {
    return paths.filter((path) => {
        const bytes = tree.bytes(path);
        return bytes?.includes(name) && namesDeclaredIn(bytes).has(name);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/go/project/modules.js




const EXTERNAL_TESTS = '#test';
const filesByFolder = (0,collections/* memoizeWeakly */.qe)((tree) => (0,collections/* groupBy */.$z)(tree.paths.filter((path) => path.endsWith('.go')), (path) => external_node_path_.posix.dirname(path)));
const moduleNameIn = (manifest) => /^\s*module[\s(]+"?([^\s"]+)/m.exec(manifest)?.[1];
const modulesIn = (0,collections/* memoizeWeakly */.qe)((tree) => {
    const manifests = tree.paths.filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(vendor|testdata)\//.test(path));
    tree.preload(manifests);
    return manifests
        .flatMap((path) => {
        const name = moduleNameIn(tree.text(path) ?? '');
        return name ? [{ name, folder: external_node_path_.posix.dirname(path) }] : [];
    })
        .sort((left, right) => right.name.length - left.name.length);
});
function packageNameOf(path, tree) {
    return /^package\s+(\w+)/m.exec(tree.text(path) ?? '')?.[1] ?? '';
}
function moduleOf(path, tree) {
    const isExternal = path.endsWith('_test.go') && packageNameOf(path, tree).endsWith('_test');
    return external_node_path_.posix.dirname(path) + (isExternal ? EXTERNAL_TESTS : '');
}
const namespaces = {
    moduleOf,
    declaring: declaring,
    filesOf: (0,per_tree/* perTree */.e)((module, tree) => {
        const files = filesByFolder(tree).get(module.replace(EXTERNAL_TESTS, '')) ?? [];
        tree.preload(files);
        return files.filter((path) => moduleOf(path, tree) === module);
    }),
};
function resolveModule(specifier, fromPath, tree) {
    if (specifier.startsWith('.'))
        return { kind: 'internal', path: external_node_path_.posix.join(external_node_path_.posix.dirname(fromPath), specifier) };
    const modules = modulesIn(tree);
    const path = modules
        .filter(({ name }) => `${specifier}/`.startsWith(`${name}/`))
        .map(({ name, folder }) => external_node_path_.posix.join(folder, `.${specifier.slice(name.length)}`))
        .find((folder) => filesByFolder(tree).has(folder));
    if (path !== undefined)
        return { kind: 'internal', path };
    return { kind: modules.length === 0 && specifier.includes('.') ? 'unknown' : 'external' };
}
function testFilesOfPackage(importPath, tree) {
    const target = resolveModule(importPath, '', tree);
    const files = target.kind === 'internal' ? filesByFolder(tree).get(target.path) : undefined;
    return files?.filter((path) => path.endsWith('_test.go')) ?? [];
}


/***/ }),

/***/ 30321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ CONVENTIONS),
  Y: () => (/* binding */ LANGUAGES)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/common-conventions.js

const KIND_OF_TEST = '(unit|integration|functional|acceptance|async|e2e|smoke|system|browser|playwright|selenium|type|typing)';
const common = {
    extensions: [],
    paths: {
        testPlace: (0,patterns/* anyOf */.EB)(/(^|\/)(tests?|Tests|testdata|e2e)\//, new RegExp(`(^|/)((\\w+[-_])?${KIND_OF_TEST}[-_]?[tT]ests|tests?[-_]${KIND_OF_TEST}|(\\w+[-_])?test[-_]?suite)/`)),
        testName: /\.(test|spec|mocks?)\.\w+$/,
        sample: /(^|\/)(fixtures?|testdata|test[-_]data)\//,
        vendored: /(^|\/)(_?vendor(ed)?|third[-_]?party|LC_MESSAGES|\.[^/]+)\//,
        generated: /(^|\/)(__generated__|generated)\/|\.(generated|gen)\.\w+$|\.pb(\.\w+)+$/,
        notProduction: /(^|\/)\.[^/]*$|\.(bench|benchmark|examples)\.\w+$/,
        unsearched: /(^|\/)(dist|\.[^/]+)\//,
        namesCode: /^(?!mkdocs|\.|(.*\/)?(docs?|\.[^/]+)\/|.*lock\.yaml$).*\.(toml|cfg|ini|ya?ml|html?|jinja2?|j2|feature|robot|sh)$/,
        notTestData: /(^|\/)(readme|changelog|license)[^/]*$|(^|\/)\.[^/]+$|\.lock$/i,
    },
    isSourceRoot: (folder) => /(^|\/)(src|lib|app)\/$/.test(folder),
};

// EXTERNAL MODULE: ./.build/tsc/languages/go/project/modules.js + 1 modules
var modules = __webpack_require__(90681);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/conventions.js


const conventions = {
    extensions: ['.go'],
    paths: {
        testName: (0,patterns/* anyOf */.EB)(/(_(test|unittest|mocks?)|(^|\/)(mock_\w+|testing|test_?(util|helper)s?))\.go$/, /(^|\/)(test_?(util|helper|support)s?|testing|mocks?|\w+fakes)\/[^/]+\.go$/),
        generated: /(_gen|_generated|(^|\/)zz_generated[^/]*)\.go$/,
        notProduction: /(^|\/)(_[^/]*(\/[^/]+)*|magefile|tools)\.go$/,
        unsearched: /(^|\/)vendor\/.*\.go$/,
        manifest: /(^|\/)go\.mod$/,
    },
    testFilesOfPackage: modules/* testFilesOfPackage */.HI,
    isSourceRoot: (folder) => /(^|\/)(internal|pkg)\/$/.test(folder),
};

// EXTERNAL MODULE: ./.build/tsc/model/vocabulary.js
var vocabulary = __webpack_require__(87457);
;// CONCATENATED MODULE: ./.build/tsc/languages/go/vocabulary.js


const vocabulary_vocabulary = {
    ...vocabulary/* EMPTY_VOCABULARY */.j,
    pureCalls: (0,patterns/* names */.Dy)('max min cap append make new string u?int\\d* float\\d+ byte rune math strings strconv errors'),
    showingCalls: (0,patterns/* names */.Dy)('S?[pP]rint(f|ln)? Logf? string'),
    textConversions: (0,patterns/* names */.Dy)('Sprint(f|ln)? string Error'),
    loggers: /^(fmt\.Print\w*|s?log(ger)?\.\w+|\w+\.Logf?)$/,
    predicates: /^(equal|deep_equal|less|before|after|next)(?![a-z])/,
    searches: (0,patterns/* names */.Dy)('Find\\w* Lookup\\w*'),
    consumingCalls: /^(Next|Read|Pop|Recv|Scan|Now|New)/,
    messageCalls: (0,patterns/* names */.Dy)('Errorf Wrapf? New panic'),
    mapEntries: (0,patterns/* names */.Dy)('range'),
    continuations: (0,patterns/* names */.Dy)('cancel\\w* close cleanup done stop delete copy clear'),
    environmentReaders: (0,patterns/* names */.Dy)('os\\.Getenv os\\.LookupEnv'),
    errorTypes: /(Error|^Errorf)$/,
    anyException: (0,patterns/* names */.Dy)('error'),
    booleanTypes: (0,patterns/* names */.Dy)('bool'),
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

;// CONCATENATED MODULE: ./.build/tsc/languages/go/entry.js


const go = {
    name: 'go',
    conventions: conventions,
    vocabulary: vocabulary_vocabulary,
    load: async (bytes) => (await Promise.all(/* import() */[__webpack_require__.e(8196), __webpack_require__.e(4751)]).then(__webpack_require__.bind(__webpack_require__, 34751))).loadGo(bytes),
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/conventions.js
const conventions_conventions = {
    extensions: ['.java'],
    paths: {
        testPlace: /(^|\/)(androidTest|src\/(it|\w+Test|testFixtures))\//,
        testName: /^(?!(.*\/)?src\/main\/).*[a-z\d](Tests?|IT)\.java$/,
        sample: /(^|\/)src\/\w+\/resources\/.*\.java$/,
        generated: /(^|\/)generated-(test-)?sources\//,
        notProduction: /(^|\/)((package|module)-info\.java$|buildSrc\/|src\/(jmh|site)\/|src\/main\/resources\/)/,
        namesCode: /(^|\/)src\/\w+\/(resources|webapp)\/(.*\.(xml|properties|factories|imports|jsp|ftl|vm)|META-INF\/.*)$/,
    },
    namesFileAfterClass: true,
    isSourceRoot: (folder) => /(^|\/)java\/$/.test(folder),
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/vocabulary.js


const java_vocabulary_vocabulary = {
    ...vocabulary/* EMPTY_VOCABULARY */.j,
    pureCalls: (0,patterns/* names */.Dy)('Math String Integer Long Double Boolean Objects'),
    showingCalls: (0,patterns/* names */.Dy)('print println printf toString valueOf format info debug trace'),
    textConversions: (0,patterns/* names */.Dy)('toString valueOf getMessage'),
    loggers: /^(System\.(out|err)\.\w+|(this\.)?(log|logger|LOG|LOGGER)\.\w+|\w+\.printStackTrace)$/,
    predicates: /^(equals|matches|contains|starts_with|ends_with|any_match|all_match|none_match|find|test)/,
    searches: (0,patterns/* names */.Dy)('find findFirst findAny getResource getAnnotation'),
    structuringCalls: (0,patterns/* names */.Dy)('toString toList toArray collect split join format trim strip substring'),
    consumingCalls: /^(next|read|poll|pop|take|remove|getAnd|incrementAnd|decrementAnd|now|random|nanoTime|currentTime)/,
    messageCalls: /(Error|Exception)$|^(requireNonNull|check(Argument|State|NotNull))$/,
    mapEntries: (0,patterns/* names */.Dy)('entrySet'),
    eachItem: (0,patterns/* names */.Dy)('forEach'),
    formatCalls: (0,patterns/* names */.Dy)('formatted'),
    fileReaders: (0,patterns/* names */.Dy)('readString readAllLines readAllBytes lines'),
    lazyCalls: (0,patterns/* names */.Dy)('peek filter'),
    questions: (0,patterns/* names */.Dy)('equals equalsIgnoreCase contains containsKey startsWith endsWith isEmpty isPresent'),
    forAll: (0,patterns/* names */.Dy)('allMatch noneMatch'),
    errorTypes: /(Error|Exception|Throwable)$/,
    anyException: (0,patterns/* names */.Dy)('Exception Throwable'),
    broadExceptions: (0,patterns/* names */.Dy)('Exception Throwable RuntimeException Error IOException'),
    failureBases: (0,patterns/* names */.Dy)('Error'),
    rootType: (0,patterns/* names */.Dy)('Object'),
    booleanTypes: /^[bB]oolean$/,
    emptiableTypes: (0,patterns/* names */.Dy)('String List Set Map Collection'),
    constructors: (0,patterns/* names */.Dy)('constructor'),
    equalityMethods: (0,patterns/* names */.Dy)('equals'),
    mockRecords: /^(getValue|getAllValues|getInvocations)$/,
    effects: /\b(synchronized|volatile)\b/,
    growsList: /\.add(All)?\(/,
    listsMembers: /\bget(Declared)?(Methods|Fields|Constructors)\b/,
    identityChecks: /assertSame\(|isSameAs\(|sameInstance\(/,
    catchableFailures: /./,
    environmentReaders: /^System\.getenv$/,
    deprecations: /deprecat/i,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/java/entry.js


const java = {
    name: 'java',
    conventions: conventions_conventions,
    vocabulary: java_vocabulary_vocabulary,
    load: async (bytes) => (await Promise.all(/* import() */[__webpack_require__.e(8196), __webpack_require__.e(8855)]).then(__webpack_require__.bind(__webpack_require__, 58855))).loadJava(bytes),
};

// EXTERNAL MODULE: ./.build/tsc/languages/warm-up.js
var warm_up = __webpack_require__(89842);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/project/files.js
var files = __webpack_require__(85426);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/syntax/components.js
var components = __webpack_require__(86471);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/conventions.js




const SITE_CONFIGS = ['docusaurus.config', '.vitepress/config'].flatMap((name) => ['js', 'mjs', 'ts', 'mts'].map((ending) => `${name}.${ending}`));
const CONTENT_HASH = /[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,32}(?=\.m?js$)/;
const javascript_conventions_conventions = {
    extensions: [...files/* EXTENSIONS */.Z1, ...components/* COMPONENT_EXTENSIONS */.Zb],
    paths: {
        testPlace: (0,patterns/* anyOf */.EB)(/(^|\/)(__tests__|__mocks__|__snapshots__|__fixtures__|__testfixtures__|__helpers__|cypress)\//, /^spec\/(.*\/)?((helpers?|support)\/.*|[^/]*([hH]elpers?|setup))\.[cm]?[jt]s$/),
        testName: /\.(test-d|spec-d|e2e-spec|cy|tst)\.\w+$|(^|\/)(test-setup|setupTests?|test-?([uU]tils|[hH]elpers))\.[jt]sx?$/,
        sample: /(^|\/)(__(test)?fixtures__|__mocks__)\//,
        vendored: /(^|\/)node_modules\//,
        notProduction: /\.d\.[cm]?ts$|-min\.js$|\.(min|bundle|stories|story)\.\w+$|(^|\/)(gulpfile|Gruntfile|dangerfile)\.[^/]*$/,
        toolSettings: /\.(config|conf|setup|workspace)(\.[\w-]+)?\.[cm]?[jt]sx?$/,
        unsearched: /(^|\/)node_modules\/|\.d\.[cm]?ts$|\.min\.js$/,
        namesCode: /^(?!\.|(.*\/)?docs?\/).*\.(vue|svelte|astro|mdx)$/,
        importsCode: /\.(vue|svelte|astro|mdx)$/,
        manifest: /(^|\/)package\.json$/,
        notTestData: /(^|\/)(tsconfig[^/]*|package|package-lock|deno)\.json$/i,
    },
    folderModule: 'index',
    unparsedTests: { start: /^if \(import\.meta\.vitest\)/m },
    isSideFolder: (folder, tree) => /(^|\/)docusaurus\/$/i.test(folder) || SITE_CONFIGS.some((config) => tree.has(folder + config)),
    isBuildOutput: (path, tree) => CONTENT_HASH.test(path) || (/(^|\/)static\//.test(path) && hashedCopiesIn(tree).has(path)),
};
const hashedCopiesIn = (0,collections/* memoizeWeakly */.qe)((tree) => new Set(tree.paths.filter((path) => CONTENT_HASH.test(path)).map((path) => path.replace(CONTENT_HASH, ''))));

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/vocabulary.js


const ON_PAGE = String.raw `(^page|\.newPage\(\))\.(.*\.)?`;
const ELEMENT_STATES = 'is(Visible|Hidden|Enabled|Disabled|Checked|Editable)';
const javascript_vocabulary_vocabulary = {
    ...vocabulary/* EMPTY_VOCABULARY */.j,
    pureCalls: (0,patterns/* names */.Dy)('Math Number String max min abs round sum'),
    showingCalls: (0,patterns/* names */.Dy)('print log'),
    textConversions: (0,patterns/* names */.Dy)('String'),
    loggers: /^(print|console\.\w+|_?log(ger|ging)?\.\w+)$/,
    predicates: /^_*(search|every|some|test|all|any)(?![a-z])/,
    searches: (0,patterns/* names */.Dy)('search match exec filter find findLast querySelector closest query(All)?By\\w+'),
    structuringCalls: (0,patterns/* names */.Dy)('split join map filter replace format trim to(Lower|Upper)Case stringify'),
    consumingCalls: /^(next|read|pop)/,
    messageCalls: /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/,
    mapEntries: (0,patterns/* names */.Dy)('entries'),
    fileReaders: (0,patterns/* names */.Dy)('readFile(Sync)? readTextFile(Sync)?'),
    eachItem: (0,patterns/* names */.Dy)('forEach'),
    endsTest: (0,patterns/* names */.Dy)('done resolve'),
    failsTest: (0,patterns/* names */.Dy)('done reject'),
    continuations: (0,patterns/* names */.Dy)('done resolve next'),
    deferringCalls: (0,patterns/* names */.Dy)('setTimeout setImmediate nextTick queueMicrotask requestAnimationFrame then readFile writeFile'),
    questions: (0,patterns/* names */.Dy)(`${ELEMENT_STATES} includes startsWith endsWith console\\.assert Object\\.is`),
    promptCalls: (0,patterns/* names */.Dy)('forEach then waitFor'),
    forAll: (0,patterns/* names */.Dy)('every'),
    forSome: (0,patterns/* names */.Dy)('some'),
    itemViews: (0,patterns/* names */.Dy)('sort toSorted reverse toReversed Set size keys values entries'),
    magnitudes: (0,patterns/* names */.Dy)('abs'),
    givesValue: /\.(includes|indexOf|findIndex|some|every|startsWith|endsWith)\(\w+\)$|^(String|Boolean|Number)\(\w+\)$/,
    givesValueOrNull: (0,patterns/* anyOf */.EB)(/(^|\.)(queryBy[A-Z]\w+|querySelector|getElementById|closest|getAttribute)\([^()]*\)$/, /\.match\(pattern\)$/, /(\.(headers|searchParams)\.get|(local|session)Storage\.getItem)\(\w+\)$/),
    givesValueOrUndefined: /\.find(Last)?\(function\)$/,
    givesObject: (0,patterns/* anyOf */.EB)(/(^|\.)(queryAllBy[A-Z]\w+|querySelectorAll|getElementsBy\w+)\([^()]*\)$/, /\.(filter|map)\((function|name)\)$|^Object\.(keys|values|entries)\(\w+\)$/, new RegExp(String.raw `${ON_PAGE}(getBy[A-Z]\w+|locator|first|last|nth)\([^()]*\)$`)),
    givesPromise: new RegExp(String.raw `${ON_PAGE}(${ELEMENT_STATES}|textContent|innerText|inputValue|getAttribute|count|title)\([^()]*\)$|^screen\.find(All)?By[A-Z]\w+\([^()]*\)$`),
    emptiableTypes: (0,patterns/* names */.Dy)('"?(string|array)"? String Array Map Set'),
    absentFromPromises: /^(?!(then|catch|finally|constructor)$)/,
    errorTypes: /(Error|Exception)$/,
    anyException: (0,patterns/* names */.Dy)('Error Exception'),
    broadExceptions: (0,patterns/* names */.Dy)('Error Exception'),
    failureBases: (0,patterns/* names */.Dy)('Error'),
    typeNames: (0,patterns/* names */.Dy)('string number boolean object function undefined bigint symbol'),
    booleanTypes: /^bool(ean)?$/i,
    structuredTypes: /^(?!Promise$)(string|[A-Z][a-z]{2,}\w*)$/,
    constructors: /constructor/,
    equalityMethods: /^_*eq(uals)?_*$/,
    privateNames: /^(_(?!_.*__$)|#)/,
    fileLocalMembers: /^#/,
    ownNamespace: (0,patterns/* names */.Dy)('exports globalThis window global self'),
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/entry.js



const javascript = {
    name: 'javascript',
    conventions: javascript_conventions_conventions,
    vocabulary: javascript_vocabulary_vocabulary,
    load: async (bytes) => {
        const { language } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(2419)]).then(__webpack_require__.bind(__webpack_require__, 82419));
        (0,warm_up/* warmUpFor */.C)(bytes);
        return language;
    },
};

;// CONCATENATED MODULE: ./.build/tsc/languages/no-parser/conventions.js
const no_parser_conventions_conventions = {
    extensions: '.kt .scala .c .h .cc .cpp .cxx .hh .hpp .hxx .cs .rb .php .swift'.split(' '),
    paths: {
        testPlace: /(^|\/)[\w.]+\.Tests\/|^spec\/(.*\/)?((helpers?|support)\/.*|[^/]*([hH]elpers?|setup))\.rb$/,
        testName: /_(test|unittest)\.(c|cc|cpp|rb)$|_spec\.rb$|[a-z\d](Tests?|IT)\.(kt|scala|cs|php|swift)$|Spec\.(scala|kt)$/,
        generated: /\.(g|freezed)\.dart$/,
        notProduction: /(^|\/)Package\.swift$|\.exs$/,
    },
    isSourceRoot: (folder) => /(^|\/)(kotlin|scala)\/$/.test(folder),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/conventions.js

const DJANGO_DECLARATIONS = /(^|\/)(settings(\/\w+)?|migrations\/\d+\w*)\.py$/;
const VERSION_FILE = /(^|\/)(_?version|__version__|__about__)\.py$/;
const python_conventions_conventions = {
    extensions: ['.py'],
    paths: {
        testName: /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
        vendored: /(^|\/)site-packages\//,
        generated: /_pb2(_grpc)?\.py$/,
        notProduction: /(^|\/)(setup|owlbot|noxfile|run_?tests|quicktest|fabfile|versioneer|hatch_build|pdm_build|hook-[\w.]+)\.py$/,
        toolSettings: /^(manage|tasks|conf)\.py$/,
        unsearched: /(^|\/)site-packages\//,
        manifest: /(^|\/)(pyproject\.toml|setup\.py)$/,
    },
    folderModule: '__init__',
    unparsedTests: { line: /^\s*>>> / },
    isSourceRoot: (folder, tree) => tree.has(`${folder}__init__.py`),
    isTestCode: shipsTests,
    isDeclarative: (path, tree) => VERSION_FILE.test(path) || (DJANGO_DECLARATIONS.test(path) && isInDjango(path, tree)),
};
function shipsTests(path, tree) {
    return (external_node_path_.posix.basename(path) === 'testing.py' &&
        (tree.text(path)?.match(/^[ \t]+(async )?def test_\w+\(self/gm)?.length ?? 0) > 1);
}
function isInDjango(path, tree) {
    const folders = path.split('/');
    return folders.some((_, depth) => tree.has([...folders.slice(0, depth), 'manage.py'].join('/')));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/vocabulary.js


const python_vocabulary_vocabulary = {
    ...vocabulary/* EMPTY_VOCABULARY */.j,
    pureCalls: (0,patterns/* names */.Dy)('max min abs round len sum int float str sorted'),
    showingCalls: (0,patterns/* names */.Dy)('print log str repr list'),
    textConversions: (0,patterns/* names */.Dy)('str repr'),
    loggers: /^(print|_?log(ger|ging)?\.\w+|warnings\.warn|traceback\.\w+)$/,
    predicates: /^_*(fullmatch|search|callable|all|any)(?![a-z])/,
    searches: (0,patterns/* names */.Dy)('search match fullmatch find'),
    structuringCalls: (0,patterns/* names */.Dy)('list dict sorted tuple str split join map filter lower upper strip replace format dumps'),
    consumingCalls: /^(next|read|pop)/,
    messageCalls: /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/,
    mapEntries: (0,patterns/* names */.Dy)('items'),
    fileReaders: (0,patterns/* names */.Dy)('open read_text read_bytes'),
    sourceReaders: (0,patterns/* names */.Dy)('getsource getsourcelines'),
    otherPaths: (0,patterns/* names */.Dy)('parents? dirname with_\\w+ replace'),
    formatCalls: (0,patterns/* names */.Dy)('format'),
    lazyCalls: (0,patterns/* names */.Dy)('map filter starmap'),
    questions: (0,patterns/* names */.Dy)('allclose isclose array_equal array_equiv issubclass issubset issuperset startswith endswith'),
    forAll: (0,patterns/* names */.Dy)('all'),
    forSome: (0,patterns/* names */.Dy)('any'),
    itemViews: (0,patterns/* names */.Dy)('sorted reversed list tuple set frozenset enumerate range items keys values'),
    magnitudes: (0,patterns/* names */.Dy)('abs count'),
    givesValue: /^(str|repr|sorted|list|tuple|dict|set)\(\w+(,\w+)*\)$/,
    givesObject: /^(map|filter|zip|enumerate|reversed)\([^()]*\)$|(?<!^glob)\.(r?glob|iterdir|finditer)\([^()]*\)$/,
    givesNothing: /^(\[.*\]|(list|sorted)\(.*\))\.(sort|reverse|append|extend)\([^()]*\)$/,
    emptiableTypes: (0,patterns/* names */.Dy)('str bytes list tuple dict set frozenset'),
    questionMethods: /^(\(.* \/ .*\)|(pathlib\.)?Path\(.*\)|tmp_path)\.(exists|is_(file|dir|symlink|absolute))$/,
    errorTypes: /(Error|Exception)$/,
    anyException: (0,patterns/* names */.Dy)('Exception BaseException Error'),
    broadExceptions: (0,patterns/* names */.Dy)('Exception BaseException Error LookupError ArithmeticError OSError Warning'),
    rootType: (0,patterns/* names */.Dy)('object'),
    booleanTypes: /^(bool|TypeGuard|TypeIs)$/i,
    structuredTypes: /^(?!(Any|Awaitable|Literal)$)(str|list|dict|tuple|set|bytes|[A-Z][a-z]{2,}\w*)$/,
    constructors: /init/,
    equalityMethods: /^_*eq(uals)?_*$/,
    truthMethods: (0,patterns/* names */.Dy)('__bool__'),
    privateNames: /^_(?!_.*__$)/,
    exportLists: (0,patterns/* names */.Dy)('__all__'),
    ownNamespace: (0,patterns/* names */.Dy)('globals locals vars modules'),
    ownFile: (0,patterns/* names */.Dy)('__file__'),
    environmentReaders: /^(os\.)?(environ(\.get)?|getenv)$/,
    mockRecords: /call|^mock$|await|^args$/i,
    mockAnswers: (0,patterns/* names */.Dy)('return_value'),
    effects: /\b(global|nonlocal|await|yield)\b/,
    waits: /^[^#]*\bawait\b/,
    growsList: /\.(append|extend)\(| \+=/,
    listsMembers: /\b(dir|vars|getmembers|__all__|__dict__|keys|values)\b/,
    identityChecks: / is |assertIs\(/,
    catchableFailures: /^(self|assert)\b/,
    recordedCalls: /^\.(call(ed|s|_count|_args\w*)|mock(_calls)?|await_\w+)\b/,
    handlesErrors: /\b(try|suppress|return_exceptions)\b/,
    deprecations: /deprecat|FutureWarning/i,
    libraryAliases: /(?<=^\w+)_extensions(?=\.|$)/,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/python/entry.js


const python = {
    name: 'python',
    conventions: python_conventions_conventions,
    vocabulary: python_vocabulary_vocabulary,
    load: async (bytes) => (await Promise.all(/* import() */[__webpack_require__.e(8196), __webpack_require__.e(6226)]).then(__webpack_require__.bind(__webpack_require__, 66226))).loadPython(bytes),
};

// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/module-files.js
var module_files = __webpack_require__(5296);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/packages.js
var project_packages = __webpack_require__(7515);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/project/cases.js


function placeOfCase(program, name, tree) {
    const [, owner, bin, target] = /^([\w-]+)(?:::(bin\/)?([\w-]+))?$/.exec(program) ?? [];
    const { folder, library } = (owner && (0,project_packages/* packagesOf */.D)(tree).find((each) => each.name === owner)) || {};
    if (folder === undefined)
        return undefined;
    const stem = `${folder}${bin ? 'src/bin' : 'tests'}/${target}`;
    const roots = target ? [`${stem}.rs`, `${stem}/main.rs`, bin && `${folder}src/main.rs`] : [library];
    let path = roots.find((root) => root && tree.has(root));
    if (!path)
        return undefined;
    const names = name.replaceAll('r#', '').split('::');
    while (names.length > 1) {
        const inner = (0,module_files/* submodule */.bz)(path, names[0], tree);
        if (!inner || inner === path)
            break;
        path = inner;
        names.shift();
    }
    return { path, names };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/conventions.js


const MAY_BE_FOR_TESTS = /(test|mock|fixture|fake|spec|prop|bench)[^/]*(\/[^/]+)?$/;
const rust_conventions_conventions = {
    extensions: ['.rs'],
    paths: {
        testName: /_(test|unittest)\.rs$|(^|\/)tests\.rs$/,
        toolSettings: /(^|\/)build\.rs$/,
        notProduction: /(^|\/)(xtask|fuzz_targets)\/.*\.rs$/,
        manifest: /(^|\/)Cargo\.toml$/,
    },
    placeOfCase: placeOfCase,
    folderModule: 'mod',
    isTestCode: (path, tree) => MAY_BE_FOR_TESTS.test(path) && (0,module_files/* isCompiledOnlyForTests */.iu)(path, tree),
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/vocabulary.js


const rust_vocabulary_vocabulary = {
    ...vocabulary/* EMPTY_VOCABULARY */.j,
    pureCalls: (0,patterns/* names */.Dy)('max min abs'),
    showingCalls: (0,patterns/* names */.Dy)('println! print! eprintln! eprint! dbg! to_string drop black_box'),
    textConversions: (0,patterns/* names */.Dy)('to_string'),
    loggers: /^(e?print(ln)?|dbg|trace|debug|info|warn|error)!$/,
    predicates: /^/,
    searches: (0,patterns/* names */.Dy)('find rfind position captures'),
    consumingCalls: /^(next|read|pop|recv|try_recv|take|poll|gen|random|now|fetch_)/,
    messageCalls: (0,patterns/* names */.Dy)('panic! unreachable! bail! anyhow! eyre! format_err! context with_context custom msg'),
    eachItem: (0,patterns/* names */.Dy)('for_each'),
    forAll: (0,patterns/* names */.Dy)('all'),
    continuations: (0,patterns/* names */.Dy)('drop black_box'),
    errorTypes: /Error$/,
    booleanTypes: (0,patterns/* names */.Dy)('bool'),
    unitTypes: /^\(\)$/,
    equalityMethods: (0,patterns/* names */.Dy)('eq'),
    mockRecords: /^(expect_|checkpoint$)/,
    effects: /&mut\b|\.await\b|\bunsafe\b|\b(borrow_mut|lock|store|send|write\w*!?)\(/,
    waits: /\.await\b/,
    growsList: /\.(push|extend|insert)\(/,
    identityChecks: /ptr(_|::)eq|as_ptr/,
    catchableFailures: /^/,
    deprecations: /deprecated/,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/entry.js


const rust = {
    name: 'rust',
    conventions: rust_conventions_conventions,
    vocabulary: rust_vocabulary_vocabulary,
    inlineTestsHint: /#!?\[[^\]\n]*(test|bench)|\/\/[/!]\s*(```|~~~)/,
    load: async (bytes) => (await Promise.all(/* import() */[__webpack_require__.e(8196), __webpack_require__.e(5098)]).then(__webpack_require__.bind(__webpack_require__, 95098))).loadRust(bytes),
};

;// CONCATENATED MODULE: ./.build/tsc/languages/index.js








const LANGUAGES = [python, javascript, go, java, rust];
const CONVENTIONS = (0,collections/* distinct */.dM)([
    common,
    ...LANGUAGES.map((entry) => entry.conventions),
    no_parser_conventions_conventions,
]);


/***/ }),

/***/ 85426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ matchStar),
/* harmony export */   Z1: () => (/* binding */ EXTENSIONS),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   pd: () => (/* binding */ foldersOf),
/* harmony export */   qE: () => (/* binding */ findFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs'];
const WRITTEN_FOR = {
    '.js': ['.ts', '.tsx', '.jsx'],
    '.jsx': ['.tsx'],
    '.mjs': ['.mts'],
    '.cjs': ['.cts'],
};
function findFile(path, tree) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/\/$/, '');
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(target);
    const stem = target.slice(0, target.length - extension.length);
    return [
        ...(WRITTEN_FOR[extension] ?? []).map((source) => stem + source),
        target,
        ...[...EXTENSIONS, '.json', '.vue'].map((added) => target + added),
        ...EXTENSIONS.map((added) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(target, `index${added}`)),
    ].find((candidate) => tree.has(candidate));
}
function foldersOf(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' || folder === path ? ['.'] : [folder, ...foldersOf(folder)];
}
function matchStar(pattern, text) {
    const [prefix = '', suffix] = pattern.split('*');
    if (suffix === undefined)
        return pattern === text ? '' : undefined;
    const fits = text.length >= prefix.length + suffix.length && text.startsWith(prefix) && text.endsWith(suffix);
    return fits ? text.slice(prefix.length, text.length - suffix.length) : undefined;
}
function asObject(value) {
    return typeof value === 'object' && value !== null ? value : {};
}


/***/ }),

/***/ 10876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ targetsIn),
/* harmony export */   DX: () => (/* binding */ packagesAround),
/* harmony export */   Te: () => (/* binding */ nearestPackage),
/* harmony export */   Vu: () => (/* binding */ packagesNamed),
/* harmony export */   sr: () => (/* binding */ packageIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _per_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72337);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85426);



const DEPENDENCY_FIELDS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
const packageIn = (0,_per_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((folder, tree) => {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json');
    if (!tree.has(path))
        return undefined;
    const manifest = parseManifest(tree.text(path) ?? '');
    const entries = DEPENDENCY_FIELDS.flatMap((field) => Object.entries((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(manifest[field])));
    return { folder, manifest, dependencies: new Map(entries.map(([name, range]) => [name, String(range)])) };
});
function parseManifest(text) {
    try {
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(JSON.parse(text));
    }
    catch {
        return {};
    }
}
function packagesAround(path, tree) {
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersOf */ .pd)(path).flatMap((folder) => packageIn(folder, tree) ?? []);
}
function nearestPackage(path, tree) {
    return packagesAround(path, tree)[0];
}
const allPackages = (0,_per_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((_, tree) => {
    const manifests = tree.paths.filter((path) => /(^|\/)package\.json$/.test(path) && !/(^|\/)node_modules\//.test(path));
    tree.preload(manifests);
    return manifests.flatMap((path) => packageIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), tree) ?? []);
});
function packagesNamed(name, tree) {
    const named = allPackages('', tree).filter(({ manifest }) => manifest.name === name);
    const real = named.filter(({ folder }) => !/(^|\/)(_*(fixtures?|tests?|mocks)_*|examples?|templates?|dist)(\/|$)/.test(folder));
    return real.length > 0 ? real : named;
}
function targetsIn(value) {
    return typeof value === 'string' ? [value] : Object.values((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(value)).flatMap(targetsIn);
}


/***/ }),

/***/ 86471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ componentOf),
/* harmony export */   Wy: () => (/* binding */ isComponent),
/* harmony export */   Zb: () => (/* binding */ COMPONENT_EXTENSIONS)
/* harmony export */ });
const COMPONENT_EXTENSIONS = ['.vue', '.svelte'];
const BLOCK = /<!--[\s\S]*?-->|(?<=^|^<.*>)(?<open><(?<tag>script|style)\b(?:"[^"]*"|'[^']*'|[^>"'])*(?<!\/)>)(?<body>[\s\S]*?)<\/\k<tag>\s*>/gm;
const LANGUAGE = /\slang=["']?(\w+)/;
const SCRIPT_ENDINGS = {
    js: '.js',
    jsx: '.jsx',
    ts: '.ts',
    tsx: '.tsx',
    typescript: '.ts',
};
function isComponent(path) {
    return COMPONENT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}
function componentOf(path, text) {
    return isComponent(path) ? splitComponent(text) : null;
}
function splitComponent(text) {
    let [script, ending, done] = ['', '.js', 0];
    let scriptStart;
    const markup = [];
    const addMarkup = (end) => {
        const stretch = text.slice(done, end).replace(BLOCK, (block) => (/^<script/.test(block) ? block : blank(block)));
        markup.push({ start: done, text: stretch });
    };
    for (const { 0: block, index, groups: { tag, open = '', body = '' } = {} } of text.matchAll(BLOCK)) {
        const own = SCRIPT_ENDINGS[LANGUAGE.exec(open)?.[1] ?? 'js'];
        if (tag !== 'script' || !own)
            continue;
        addMarkup(index);
        scriptStart ??= index + open.length;
        script += blank(text.slice(script.length, index + open.length)) + body;
        if (own !== '.js')
            ending = own;
        done = index + block.length;
    }
    addMarkup(text.length);
    return { script, scriptStart, ending, markup };
}
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}


/***/ }),

/***/ 18956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   nG: () => (/* binding */ byName)
/* harmony export */ });
function anyOf(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'));
}
function names(list) {
    return new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);
}
function words(text) {
    return new Set(text.trim().split(/\s+/));
}
function byName(entries) {
    return new Map(Object.entries(entries).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])));
}


/***/ }),

/***/ 72337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

function perTree(compute) {
    const answers = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((tree) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((key) => compute(key, tree)));
    return (key, tree) => answers(tree)(key);
}


/***/ }),

/***/ 4964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   Hy: () => (/* binding */ upwards),
/* harmony export */   iF: () => (/* binding */ inTestFolder),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function baseName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function within(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
function upwards(folder) {
    return folder ? [folder, ...upwards(folderOf(folder))] : [''];
}
function inTestFolder(path) {
    return /(^|\/)tests?(\/|$)/.test(path);
}


/***/ }),

/***/ 45297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseIni),
/* harmony export */   P: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);

function parseIni(text) {
    const sections = Object.create(null);
    let section = {};
    let open = null;
    for (const line of text.split('\n').filter((each) => !/^\s*([#;]|$)/.test(each))) {
        const indent = line.search(/\S/);
        const [, title] = /^\s*\[(.+)\]/.exec(line) ?? [];
        const [, key, value = ''] = /^([^=:]+)[=:](.*)/.exec(line) ?? [];
        if (open && indent > open.indent) {
            section[open.key] += `\n${line.trim()}`;
        }
        else if (title !== undefined) {
            section = sections[title] ?? Object.create(null);
            sections[title] = section;
            open = null;
        }
        else if (key !== undefined) {
            open = { key: key.trim(), indent };
            section[open.key] = value.trim();
        }
    }
    return sections;
}
function parseSettings(text, path) {
    return path.endsWith('.toml') ? (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__.parse)(text) : parseIni(text);
}


/***/ }),

/***/ 79543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gQ: () => (/* binding */ PYTEST_SETTINGS_FILES),
/* harmony export */   iJ: () => (/* binding */ PYTEST_TABLES),
/* harmony export */   yT: () => (/* binding */ namedAs),
/* harmony export */   zc: () => (/* binding */ settingsFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73121);
/* harmony import */ var _model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18011);
/* harmony import */ var _per_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72337);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4964);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45297);






const DEFAULTS = { files: null, classes: ['Test'], functions: ['test'], importRoots: [] };
const PYTEST_SETTINGS_FILES = [
    'pytest.toml',
    '.pytest.toml',
    'pytest.ini',
    '.pytest.ini',
    'pyproject.toml',
    'tox.ini',
    'setup.cfg',
];
const PYTEST_TABLES = [['tool', 'pytest', 'ini_options'], ['tool', 'pytest'], ['tool:pytest'], ['pytest']];
const settingsFor = (0,_per_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((folder, tree) => {
    const paths = PYTEST_SETTINGS_FILES.map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .within */ .ux)(folder, name)).filter((path) => tree.has(path) || tree.links().has(path));
    if (paths.length > 1)
        tree.preload(paths);
    for (const path of paths) {
        const table = tableOf((0,_model_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .textThroughLinks */ .m_)(tree, path) ?? '', path);
        if (!table)
            continue;
        const read = (key) => itemsOf(table[key]);
        return {
            files: read('python_files'),
            classes: read('python_classes') ?? DEFAULTS.classes,
            functions: read('python_functions') ?? DEFAULTS.functions,
            importRoots: (read('pythonpath') ?? []).map((root) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, root, '.').replace(/^\.$/, '')),
        };
    }
    return folder ? settingsFor((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(folder), tree) : DEFAULTS;
});
function tableOf(text, path) {
    if (!text.includes('pytest'))
        return undefined;
    try {
        const settings = (0,_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P)(text, path);
        return PYTEST_TABLES.map((keys) => keys.reduce((table, key) => table?.[key], settings)).find(Boolean);
    }
    catch {
        return undefined;
    }
}
function itemsOf(value) {
    return [value ?? []]
        .flat()
        .join('\n')
        .replace(/(^|\s)[#;].*/g, '')
        .match(/[^\s'",]+/g);
}
function namedAs(patterns, name) {
    return patterns.some((pattern) => name.startsWith(pattern) || (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)(pattern, name));
}


/***/ }),

/***/ 5296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rl: () => (/* binding */ declarationsIn),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   ZM: () => (/* binding */ holdsOnlyInTests),
/* harmony export */   bz: () => (/* binding */ submodule),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   iu: () => (/* binding */ isCompiledOnlyForTests),
/* harmony export */   tm: () => (/* binding */ NEVER)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _per_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72337);


const OWNS_ITS_FOLDER = /(^|\/)(mod|lib|main)\.rs$|(?<!(^|\/)src\/.*)(^|\/)(tests|benches|examples)\/[^/]+$|(^|\/)src\/bin\/[^/]+$/;
const DECLARATION = /^\s*(?:#\[.*\] *)?(?:pub(?:\([^)]*\))? )?mod (?:r#)?(\w+)\s*([;{])/;
const ATTRIBUTE_OR_COMMENT = /^\s*(#\[.*\]\s*(\/\/.*)?|\/\/.*)\s*$/;
const NEVER = 'never|false|disabled?|ignored?|skip|todo|broken';
const NEVER_HOLDS = new RegExp(`#\\[cfg\\((all\\((\\w+, *)*)?(${NEVER}|any\\(\\))[,)]`, 'i');
function holdsOnlyInTests(attribute) {
    const condition = /\bcfg\s*\((.*)\)/s.exec(attribute)?.[1]?.replace(/\bnot\((?:[^()]|\([^()]*\))*\)/g, 'other') ?? '';
    const isForTests = (part) => /^\s*(doc)?test\s*$|"[\w-]*(test|fuzz|mock)[\w-]*"|^\s*fuzzing\s*$/.test(part);
    const parts = condition.split(/\b(?:all|any)\(|[,)]/).filter((part) => part.trim());
    const namesTest = parts.some((part) => /^\s*(doc)?test\s*$/.test(part));
    return namesTest && (!/^\s*any\b/.test(condition) || parts.every(isForTests));
}
const declarationsIn = (0,_per_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((path, tree) => {
    const folder = OWNS_ITS_FOLDER.test(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : path.slice(0, -'.rs'.length);
    const lines = (tree.text(path) ?? '').replace(/^[ \t]*\/\*[\s\S]*?\*\//gm, '').split('\n');
    return lines.flatMap((line, index) => {
        const [, name, ending] = DECLARATION.exec(line) ?? [];
        if (!name)
            return [];
        let first = index;
        while (ATTRIBUTE_OR_COMMENT.test(lines[first - 1] ?? ''))
            first--;
        const whole = lines
            .slice(first, index + 1)
            .join('\n')
            .replace(/\/\/.*/g, '');
        const given = /#\[path\s*=\s*"([^"]+)"/.exec(whole)?.[1];
        const places = given
            ? [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), given)]
            : [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, `${name}.rs`), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name, 'mod.rs')];
        return {
            name,
            file: ending === '{' ? path : places.find((place) => tree.has(place)),
            onlyForTests: whole.split('#[').some(holdsOnlyInTests),
            isOff: NEVER_HOLDS.test(whole),
        };
    });
});
function submodule(path, name, tree) {
    return declarationsIn(path, tree).find((declared) => declared.name === name && declared.file)?.file;
}
const parentOf = (0,_per_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((path, tree) => {
    if (/(^|\/)(lib|main)\.rs$/.test(path))
        return undefined;
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path.replace(/\/mod\.rs$/, '.rs'));
    return [...['mod.rs', 'lib.rs', 'main.rs'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)), `${folder}.rs`].find((place) => place !== path && tree.has(place) && declarationsIn(place, tree).some(({ file }) => file === path));
});
function ancestryOf(path, tree) {
    const files = new Set([path]);
    for (const file of files)
        files.add(parentOf(file, tree) ?? file);
    return [...files];
}
function isCompiledOnlyForTests(path, tree) {
    return ancestryOf(path, tree).some((file, index, files) => declarationsIn(file, tree).some((declared) => declared.onlyForTests && declared.file === files[index - 1] && index > 0));
}


/***/ }),

/***/ 7515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ packagesOf),
/* harmony export */   w: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);



function readManifest(text) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__.parse)(text);
    }
    catch {
        return {};
    }
}
const packagesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((tree) => {
    const manifests = tree.paths.filter((path) => /(^|\/)Cargo\.toml$/.test(path));
    tree.preload(manifests);
    return manifests
        .toSorted((left, right) => right.length - left.length)
        .flatMap((path) => {
        const { package: { name } = {}, lib, features } = readManifest(tree.text(path) ?? '');
        if (typeof name !== 'string')
            return [];
        const folder = path.slice(0, -'Cargo.toml'.length);
        const library = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, String(lib?.path ?? 'src/lib.rs'));
        const crate = String(lib?.name ?? name).replaceAll('-', '_');
        return {
            folder,
            name,
            crate,
            library: tree.has(library) ? library : undefined,
            defaultFeatures: [features?.default].flat(),
        };
    });
});
function packageOf(path, tree) {
    return packagesOf(tree).find(({ folder }) => path.startsWith(folder));
}


/***/ }),

/***/ 72368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ ASKS_FOR_SURROUNDINGS),
/* harmony export */   jX: () => (/* binding */ asksForPlatform),
/* harmony export */   vi: () => (/* binding */ ONLY_WINDOWS_OR_MAC)
/* harmony export */ });
const ASKS_FOR_SURROUNDINGS = /platform|version|\bos\.(name|sep)|environ|process\.(env|arch)|import\.meta\.env|\bvendor\b|\.features\.|\b(is_?)?(win(32|dows)?|darwin|mac(os)?|linux|posix|pypy|ci|bun|deno|browser|node\d*)\b|\bpy\d+|\btypeof (window|document)\b/i;
function asksForPlatform(condition) {
    return /\b(platform|os\.name|version_info|(is_?)?(win32|windows|darwin|macos|linux))\b/i.test(condition);
}
const ONLY_WINDOWS_OR_MAC = /^\(?([\w.]+(\(\))? == ["'](win32|nt|windows|darwin)["']|[\w.]+\.startswith\(["']win\w*["']\)|[\w.]+ != ["']posix["']|_?(is|on)_?(win|windows|mac|macos))\)?$/i;


/***/ }),

/***/ 89842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ warmUpFor)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

const WORTH_OPTIMISING_BYTES = 1_000_000;
const FOR_SHORT_RUNS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--no-turbo-inlining'];
let isChosen = false;
function warmUpFor(bytes) {
    if (!isChosen && bytes < WORTH_OPTIMISING_BYTES)
        for (const flag of FOR_SHORT_RUNS)
            (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(flag);
    isChosen = true;
}


/***/ }),

/***/ 92040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ BASE_RECEIVER),
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
const RECEIVER = 'this';
const BASE_RECEIVER = 'super';


/***/ }),

/***/ 3140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   Ty: () => (/* binding */ takePairs),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   qe: () => (/* binding */ memoizeWeakly)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}
function append(groups, key, item) {
    const group = groups.get(key);
    if (group)
        group.push(item);
    else
        groups.set(key, [item]);
}
function memoize(make) {
    return remembering(new Map(), make);
}
function memoizeWeakly(make) {
    return remembering(new WeakMap(), make);
}
function remembering(made, make) {
    return (key) => {
        const known = made.get(key);
        if (known !== undefined || made.has(key))
            return known;
        const value = make(key);
        made.set(key, value);
        return value;
    };
}
function once(make) {
    let made;
    return () => {
        made ??= { value: make() };
        return made.value;
    };
}
function takePairs(left, right, leftKey, rightKey = leftKey) {
    if (left.size === 0 || right.size === 0)
        return [];
    const waiting = groupBy([...left].reverse(), leftKey);
    waiting.delete(null);
    const pairs = [];
    for (const item of right) {
        const partner = waiting.get(rightKey(item))?.pop();
        if (partner === undefined)
            continue;
        left.delete(partner);
        right.delete(item);
        pairs.push([partner, item]);
    }
    return pairs;
}
function distinct(items) {
    return [...new Set(items)];
}
function compareText(left, right) {
    return left < right ? -1 : Number(left > right);
}


/***/ }),

/***/ 88878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   il: () => (/* binding */ sharedEnds),
/* harmony export */   lp: () => (/* binding */ aroundDifference)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

const TOKEN = /\s*(?:[\p{L}\d_$]+|(["'])[\p{L}\d_.-]+\1|[<>=!&|?*+-]+|\S)/gu;
function sharedEnds(left, right) {
    const shortest = Math.min(left.length, right.length);
    let [start, end] = [0, 0];
    while (start < shortest && left[start] === right[start])
        start++;
    while (start + end < shortest && left.at(-1 - end) === right.at(-1 - end))
        end++;
    return [start, end];
}
const oneLine = (source) => source.replace(/\s*\n\s*/g, ' ');
function differenceOf(before, after) {
    const [left = [], right = []] = [before, after].map((source) => oneLine(source).match(TOKEN) ?? []);
    const bare = (tokens) => tokens.map((token) => token.trim());
    let [start, end] = sharedEnds(bare(left), bare(right));
    if (start + end === left.length)
        [start, end] = end > 0 ? [start, end - 1] : [Math.max(start - 1, 0), end];
    const middle = (tokens) => tokens
        .slice(start, tokens.length - end)
        .join('')
        .trim();
    return { before: middle(left), after: middle(right) };
}
function aroundDifference(before, after, most) {
    const [left, right] = [[...oneLine(before)], [...oneLine(after)]];
    const [same] = sharedEnds(left, right);
    const skipped = Math.max(left.length, right.length) > most ? Math.max(same - Math.floor(most / 3), 0) : 0;
    const shown = (text) => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((skipped > 0 ? '…' : '') + text.slice(skipped).join(''), most);
    return { before: shown(left), after: shown(right) };
}


/***/ }),

/***/ 37574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ DEFAULT_EXPORT),
/* harmony export */   UU: () => (/* binding */ testName),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   um: () => (/* binding */ symbolId),
/* harmony export */   wX: () => (/* binding */ symbolOf),
/* harmony export */   zf: () => (/* binding */ namePath)
/* harmony export */ });
const DEFAULT_EXPORT = 'default';
function namePath(definition) {
    return [...(definition.owner ? namePath(definition.owner) : []), definition.name];
}
function symbolOf(definition) {
    return namePath(definition).filter(Boolean).join('.');
}
function testName(test) {
    return namePath(test).join('::');
}
function testId(test) {
    return `${test.path}::${testName(test)}`;
}
function symbolId(definition) {
    return `${definition.path}::${symbolOf(definition)}`;
}


/***/ }),

/***/ 71887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ checkpoint),
/* harmony export */   n: () => (/* binding */ newHost)
/* harmony export */ });
function newHost(env, git = {}, signal = new AbortController().signal) {
    return { env, git, signal, startedAt: performance.now() };
}
async function checkpoint({ signal }) {
    await new Promise((resolve) => setImmediate(resolve));
    signal.throwIfAborted();
}


/***/ }),

/***/ 65823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isObject),
/* harmony export */   t: () => (/* binding */ mapStrings)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function mapStrings(data, map) {
    return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? map(value) : value)));
}


/***/ }),

/***/ 95790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Hq: () => (/* binding */ holdsLine),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
function linesOf({ line, endLine }) {
    return Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
}
function holdsLine(span, line) {
    return span.line <= line && line <= span.endLine;
}
function lineAt(text, offset) {
    return text.slice(0, offset).split('\n').length;
}


/***/ }),

/***/ 29318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ rankOf),
/* harmony export */   c: () => (/* binding */ MUTATION_KINDS)
/* harmony export */ });
const MUTATION_KINDS = [
    'comparison-boundary',
    'boolean-return',
    'status-code',
    'negated-condition',
    'removed-clause',
    'boolean-operator',
    'removed-raise',
    'removed-statement',
    'removed-decorator',
    'removed-mixin',
    'removed-attribute',
    'removed-wrapper',
    'removed-handler',
    'removed-filter',
    'forced-condition',
    'removed-bound',
    'removed-call',
    'removed-argument',
    'removed-fallback',
    'removed-await',
    'swapped-call',
    'arithmetic',
    'loop-control',
    'changed-default',
    'changed-constant',
    'changed-pattern',
    'emptied-collection',
    'removed-element',
    'changed-string',
    'replaced-value',
    'removed-optional-chaining',
    'emptied-body',
];
function rankOf({ kind }) {
    return MUTATION_KINDS.indexOf(kind);
}


/***/ }),

/***/ 69010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ printSteps),
/* harmony export */   fK: () => (/* binding */ printExpr),
/* harmony export */   yL: () => (/* binding */ printCheckKind)
/* harmony export */ });
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76716);

function printExpr(expr) {
    switch (expr?.kind) {
        case undefined:
            return '';
        case 'name':
            return expr.name;
        case 'member':
            return expr.qualified ? expr.name : `${printExpr(expr.object)}.${expr.name}`;
        case 'index':
            return `${printExpr(expr.object)}[${printExpr(expr.key)}]`;
        case 'call': {
            const args = expr.args.map(({ name, value }) => (name ? `${name}=` : '') + printExpr(value));
            return `${printExpr(expr.callee)}(${args.join(', ')})`;
        }
        case 'literal':
            return expr.type === 'string' ? JSON.stringify(expr.value) : expr.value;
        case 'list':
            return `[${expr.items.map(printExpr).join(', ')}]`;
        case 'map':
            return `{${expr.entries.map(({ key, value }) => `${printExpr(key)}: ${printExpr(value)}`).join(', ')}}`;
        case 'operation':
            return expr.operands.length > 1
                ? `(${expr.operands.map(printExpr).join(` ${expr.operator} `)})`
                : `${expr.operator}(${printExpr(expr.operands[0])})`;
        case 'function':
            return `(${expr.parameters.map((parameter) => parameter.name).join(', ')}) => {${printSteps(expr.body)}}`;
    }
}
function printSteps(steps) {
    return steps.map(printStep).join('; ');
}
function printStep(step) {
    const blocks = (0,_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(step).map((block) => ` {${printSteps(block)}}`);
    return `${printHead(step)} ${(0,_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsOf */ .Bi)(step).map(printExpr).join(', ')}${blocks.join('')}`;
}
function printHead(step) {
    if (step.kind === 'check')
        return printCheckKind(step.check);
    if (step.kind === 'mark')
        return step.marker.kind;
    if (step.kind !== 'mock')
        return step.kind;
    const { target, callsThrough } = step.mock;
    const name = target.kind === 'member' ? `${printExpr(target.object)}.${target.name}` : JSON.stringify(target);
    return `${callsThrough ? 'spy' : 'mock'} ${name}`;
}
function printCheckKind({ negated, kind, comparison, tolerance, defect, state }) {
    return [negated && 'not', kind, comparison, tolerance?.absolute, tolerance?.relative, defect, state]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 12970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mo: () => (/* binding */ PASS_WITH_EDIT),
/* harmony export */   Mp: () => (/* binding */ NO_DEEP_REPORT),
/* harmony export */   UL: () => (/* binding */ withoutVerdict),
/* harmony export */   h8: () => (/* binding */ DEFAULT_BUDGET_SPENT),
/* harmony export */   tI: () => (/* binding */ isCaught)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

function isCaught({ outcome }) {
    return outcome === 'killed' || outcome === 'timed-out';
}
const DEFAULT_BUDGET_SPENT = 'The default time budget was spent.';
function withoutVerdict(results, noun) {
    const open = results.filter(({ outcome, reason }) => outcome === 'inconclusive' || (outcome === 'not-run' && reason !== DEFAULT_BUDGET_SPENT));
    if (open.length === 0)
        return null;
    const reasons = [...new Set(open.map(({ reason }) => reason))].slice(0, 3);
    return `No verdict for ${open.length} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(results.length, noun)}. ${reasons.join(' ')}`;
}
const NO_PROBES = {
    enabled: false,
    baseline_passed: null,
    generated: 0,
    applied: 0,
    survived: 0,
    killed: 0,
    timed_out: 0,
    unviable: 0,
    inconclusive: 0,
    not_run: 0,
    results: [],
};
const NO_DEEP_REPORT = { probes: NO_PROBES, rollback_probes: NO_PROBES, deep: null };
const PASS_WITH_EDIT = 'The tests pass with the edit.';


/***/ }),

/***/ 10627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ NO_CONTEXTS),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION),
/* harmony export */   js: () => (/* binding */ TOOL),
/* harmony export */   uj: () => (/* binding */ TOOL_TITLE)
/* harmony export */ });
const SCHEMA_VERSION = 1;
const TOOL = { name: 'pr-test-guard', version: '1.0.0' };
const TOOL_TITLE = 'PR Test Guard';
const NO_CONTEXTS = {
    provided: false,
    status: 'not_provided',
    files: 0,
    test_executions: 0,
    unresolved_contexts: 0,
    issues: [],
};


/***/ }),

/***/ 73121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m_: () => (/* binding */ textThroughLinks),
/* harmony export */   pD: () => (/* binding */ lineAfter),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   xm: () => (/* binding */ linesRemovedBy)
/* harmony export */ });
function textThroughLinks(tree, path) {
    return tree.text(tree.links().get(path) ?? path);
}
function addedLines(file) {
    return file.hunks.flatMap((hunk) => Array.from({ length: hunk.newCount }, (_, offset) => hunk.newStart + offset));
}
function linesRemovedBy({ oldStart, oldCount }, oldLines) {
    return oldLines.slice(oldStart - 1, oldStart - 1 + oldCount);
}
function lineAfter(hunks, oldLine) {
    let shift = 0;
    for (const { oldStart, oldCount, newStart, newCount } of hunks) {
        if (oldLine < oldStart || (oldCount === 0 && oldLine === oldStart))
            break;
        if (oldLine < oldStart + oldCount) {
            return Math.max(1, newStart + Math.min(oldLine - oldStart, Math.max(newCount - 1, 0)));
        }
        shift += newCount - oldCount;
    }
    return oldLine + shift;
}


/***/ }),

/***/ 36003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ didRun),
/* harmony export */   I: () => (/* binding */ caseId)
/* harmony export */ });
function didRun(testCase) {
    return testCase.outcome !== 'skipped' || testCase.expectedFailure;
}
function caseId({ classname, name }) {
    return classname === '' || classname === name ? name : `${classname}::${name}`;
}


/***/ }),

/***/ 78826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ ruleEntry),
/* harmony export */   iO: () => (/* binding */ RULE_TABLE),
/* harmony export */   oS: () => (/* binding */ TRIAGE_ENTRIES)
/* harmony export */ });
const RULE_TABLE = [
    { id: 'PTG001', name: 'no-test-change', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG002', name: 'uncovered-change', defaultLevel: 'warn', needs: 'coverage' },
    { id: 'PTG003', name: 'weak-assertion', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG004', name: 'test-weakened', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG005', name: 'mocked-change', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG006', name: 'surviving-probe', defaultLevel: 'warn', needs: 'deep' },
    { id: 'PTG007', name: 'unreached-change', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG008', name: 'unchecked-result', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG009', name: 'rollback-survives', defaultLevel: 'warn', needs: 'deep' },
    { id: 'PTG010', name: 'related-tests-miss-change', defaultLevel: 'warn', needs: 'coverage-contexts' },
    { id: 'PTG011', name: 'lemon-test', defaultLevel: 'warn', needs: 'deep' },
    { id: 'PTG012', name: 'ineffective-check', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG013', name: 'gate-weakened', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG014', name: 'run-not-passing', defaultLevel: 'warn', needs: 'test-results' },
    { id: 'PTG015', name: 'test-did-not-run', defaultLevel: 'warn', needs: 'test-results' },
    { id: 'PTG016', name: 'flaky-test', defaultLevel: 'warn', needs: 'test-results' },
    { id: 'PTG017', name: 'contract-not-met', defaultLevel: 'error', needs: 'contract' },
    { id: 'PTG018', name: 'test-aware-code', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG019', name: 'untargeted-change', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG020', name: 'detached-test', defaultLevel: 'warn', needs: 'nothing' },
    { id: 'PTG021', name: 'check-never-ran', defaultLevel: 'warn', needs: 'coverage' },
    { id: 'PTG022', name: 'uncovered-branch', defaultLevel: 'warn', needs: 'coverage' },
    { id: 'PTG101', name: 'title_quality', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG102', name: 'description', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG103', name: 'pr_size', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG104', name: 'branch_naming', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG105', name: 'self_merge', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG106', name: 'ai_branch', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG107', name: 'ai_commit_footer', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG108', name: 'boilerplate_description', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG109', name: 'description_vs_diff', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG110', name: 'trivial_metadata_diff', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG111', name: 'empty_function_bodies', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG112', name: 'dependency_only_churn', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG113', name: 'shared_code', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG114', name: 'critical_path', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG115', name: 'codeowners', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG116', name: 'secret_leak', defaultLevel: 'warn', needs: 'triage' },
    { id: 'PTG117', name: 'intent_scope', defaultLevel: 'warn', needs: 'triage' },
];
function ruleEntry(name) {
    return RULE_TABLE.find((entry) => entry.name === name);
}
const TRIAGE_ENTRIES = RULE_TABLE.filter((entry) => entry.needs === 'triage');


/***/ }),

/***/ 18055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   p: () => (/* binding */ MUTANTS_KILLED),
/* harmony export */   vZ: () => (/* binding */ applying)
/* harmony export */ });
const CONFIDENCES = ['proven', 'likely', 'possible'];
function isBelow(grade, other) {
    return CONFIDENCES.indexOf(grade) > CONFIDENCES.indexOf(other);
}
const MUTANTS_KILLED = 'mutants-killed';
function applying(conditions) {
    return Object.keys(conditions).filter((name) => conditions[name]);
}


/***/ }),

/***/ 5622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   VZ: () => (/* binding */ filesOfClass),
/* harmony export */   Zx: () => (/* binding */ unlessNoParser),
/* harmony export */   oV: () => (/* binding */ unlessUnread)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26168);


function unlessUnread(change, ...classes) {
    return failureToRead(change, classes) ?? unlessNoParser(filesOfClass(change, classes));
}
function filesOfClass({ files }, classes) {
    return files.filter((file) => classes.includes(isUnjudged(file) ? 'production' : file.class));
}
function isUnjudged(file) {
    return file.class === 'other' && file.unparsedLanguage !== null;
}
function unlessUnreadable(change, ...classes) {
    return failureToRead(change, classes) ?? unlessNoParser(filesOfClass(change, classes).filter(isUnjudged));
}
function failureToRead(change, classes) {
    const [first, ...more] = change.files.filter((file) => file.unreadable && classes.includes(file.class));
    if (!first)
        return null;
    const others = more.length ? ` and ${more.length} more` : '';
    return {
        inconclusive: { extent: 'whole', reason: `${first.path}${others} could not be analysed (${first.reason})` },
    };
}
function unlessNoParser(files) {
    const paths = files.filter((file) => file.unparsedLanguage).map((file) => file.path);
    if (paths.length === 0)
        return {};
    const languages = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(files.flatMap((file) => file.unparsedLanguage ?? [])).sort();
    const reason = `no parser for ${languages.join(', ')}, so it did not read ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(paths, 3)}`;
    return { inconclusive: { extent: 'part', reason, languages } };
}


/***/ }),

/***/ 87457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ EMPTY_VOCABULARY)
/* harmony export */ });
const NONE = /(?!)/;
const EMPTY_VOCABULARY = {
    pureCalls: NONE,
    showingCalls: NONE,
    textConversions: NONE,
    loggers: NONE,
    predicates: NONE,
    searches: NONE,
    structuringCalls: NONE,
    consumingCalls: NONE,
    messageCalls: NONE,
    mapEntries: NONE,
    eachItem: NONE,
    formatCalls: NONE,
    fileReaders: NONE,
    sourceReaders: NONE,
    otherPaths: NONE,
    endsTest: NONE,
    failsTest: NONE,
    continuations: NONE,
    lazyCalls: NONE,
    deferringCalls: NONE,
    promptCalls: NONE,
    questions: NONE,
    forAll: NONE,
    forSome: NONE,
    itemViews: NONE,
    magnitudes: NONE,
    givesValue: NONE,
    givesValueOrNull: NONE,
    givesValueOrUndefined: NONE,
    givesObject: NONE,
    givesPromise: NONE,
    givesNothing: NONE,
    emptiableTypes: NONE,
    questionMethods: NONE,
    absentFromPromises: NONE,
    errorTypes: NONE,
    anyException: NONE,
    broadExceptions: NONE,
    failureBases: NONE,
    rootType: NONE,
    typeNames: NONE,
    booleanTypes: NONE,
    unitTypes: NONE,
    structuredTypes: NONE,
    constructors: NONE,
    equalityMethods: NONE,
    truthMethods: NONE,
    privateNames: NONE,
    fileLocalMembers: NONE,
    exportLists: NONE,
    ownNamespace: NONE,
    ownFile: NONE,
    textImports: NONE,
    environmentReaders: NONE,
    mockRecords: NONE,
    mockAnswers: NONE,
    optionalAccess: NONE,
    effects: NONE,
    waits: NONE,
    growsList: NONE,
    listsMembers: NONE,
    identityChecks: NONE,
    catchableFailures: NONE,
    recordedCalls: NONE,
    deprecations: NONE,
    handlesErrors: NONE,
    hidesTypeErrors: NONE,
    libraryAliases: NONE,
};


/***/ }),

/***/ 76716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ expressionsOf),
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Jl: () => (/* binding */ visitSteps),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   iZ: () => (/* binding */ mapChildren),
/* harmony export */   sU: () => (/* binding */ someExpr),
/* harmony export */   vA: () => (/* binding */ visitExpr),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   y5: () => (/* binding */ ownSteps)
/* harmony export */ });
function childrenOf(expr) {
    switch (expr.kind) {
        case 'member':
            return [expr.object];
        case 'index':
            return [expr.object, expr.key];
        case 'call':
            return [expr.callee, ...expr.args.map((argument) => argument.value)];
        case 'list':
            return expr.items;
        case 'map':
            return expr.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]));
        case 'operation':
            return expr.operands;
        case 'function':
            return expr.parameters.flatMap((parameter) => parameter.fallback ?? []);
        default:
            return [];
    }
}
function mapChildren(expr, replace) {
    switch (expr.kind) {
        case 'member':
            return { ...expr, object: replace(expr.object) };
        case 'index':
            return { ...expr, object: replace(expr.object), key: replace(expr.key) };
        case 'call':
            return {
                ...expr,
                callee: replace(expr.callee),
                args: expr.args.map(({ name, value }) => ({ name, value: replace(value) })),
            };
        case 'list':
            return { ...expr, items: expr.items.map(replace) };
        case 'map':
            return {
                ...expr,
                entries: expr.entries.map(({ key, value }) => ({ key: key && replace(key), value: replace(value) })),
            };
        case 'operation':
            return { ...expr, operands: expr.operands.map(replace) };
        default:
            return expr;
    }
}
function expressionsOf(step) {
    switch (step.kind) {
        case 'evaluate':
            return [step.value];
        case 'assign':
            return [step.value, ...step.targets];
        case 'return':
        case 'throw':
            return step.value ? [step.value] : [];
        case 'branch':
            return [step.condition];
        case 'loop':
            return [step.source, ...step.targets];
        case 'scope':
            return [step.resource, ...step.targets];
        case 'try':
            return step.handlers.flatMap((handler) => handler.types);
        case 'check':
            return [step.check.subject, step.check.expected, step.check.message].filter((expr) => expr != null);
        case 'mock':
            return step.mock.replacement;
        case 'mark':
            return step.marker.condition ? [step.marker.condition] : [];
        case 'jump':
            return [];
    }
}
function blocksOf(step) {
    switch (step.kind) {
        case 'branch':
            return [step.body, step.otherwise];
        case 'loop':
        case 'scope':
        case 'check':
            return [step.body];
        case 'try':
            return [step.body, ...step.handlers.map((handler) => handler.body), step.otherwise, step.last];
        default:
            return [];
    }
}
function ownSteps(steps, found = []) {
    for (const step of steps) {
        found.push(step);
        for (const block of blocksOf(step))
            ownSteps(block, found);
    }
    return found;
}
function visitSteps(steps, visitor) {
    for (const step of ownSteps(steps)) {
        visitor.step?.(step);
        for (const expr of expressionsOf(step))
            visitExpr(expr, visitor);
    }
}
function visitExpr(expr, visitor, parent = null) {
    visitor.expr?.(expr, parent);
    for (const child of childrenOf(expr))
        visitExpr(child, visitor, expr);
    if (expr.kind === 'function')
        visitSteps(expr.body, visitor);
}
function someExpr(expr, test) {
    return test(expr) || childrenOf(expr).some((child) => someExpr(child, test));
}
function sourceOf(expr) {
    if (expr.kind === 'member' || expr.kind === 'index')
        return expr.object;
    return expr.kind === 'call' ? expr.callee : null;
}
function rootOf(expr) {
    const source = sourceOf(expr);
    return source ? rootOf(source) : expr;
}
function lastName(expr) {
    if (expr.kind === 'call')
        return lastName(expr.callee);
    return expr.kind === 'name' || expr.kind === 'member' ? expr.name : '';
}
function boundNames(target) {
    if (target.kind === 'name')
        return [target.name];
    if (target.kind === 'map')
        return target.entries.flatMap((entry) => boundNames(entry.value));
    return target.kind === 'list' || target.kind === 'operation' ? childrenOf(target).flatMap(boundNames) : [];
}


/***/ }),

/***/ 18011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ onlyStars),
/* harmony export */   i: () => (/* binding */ fnmatch)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

function fnmatch(pattern, text) {
    return pattern === text || (/[*?[]/.test(pattern) && compiled(pattern).test(text));
}
function onlyStars(pattern) {
    return pattern.replace(/[?[]/g, '[$&]');
}
const compiled = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((pattern) => {
    const [first, ...parts] = pattern.split(/\*+/).map(sourceOf);
    const last = parts.pop();
    const middle = parts.map((part, index) => `(?=(.*?${part}))(?:\\${index + 1})`).join('');
    return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
});
function sourceOf(part) {
    return part.replace(/\[[?[]\]|\[!?(?:a-z|A-Z|0-9|\w)+\]|\W/g, (token) => {
        if (token.length > 1)
            return token.replace('!', '^');
        return token === '?' ? '.' : `\\${token}`;
    });
}


/***/ }),

/***/ 26168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   R0: () => (/* binding */ wordPattern),
/* harmony export */   YU: () => (/* binding */ inSnakeCase),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   aO: () => (/* binding */ flattened),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function firstFew(items, most) {
    const rest = items.length - most;
    return rest > 0 ? `${items.slice(0, most).join(', ')} and ${rest} more` : items.join(', ');
}
function clip(text, most) {
    return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
function flattened(text) {
    return text.replace(/\s+/g, ' ').trim();
}
function excerpt(text, most = 120) {
    return clip(flattened(text), most);
}
function wordsIn(text) {
    return text.match(/[\p{L}_$][\p{L}\d_$]*(?:-[\p{L}\d]+)*/gu) ?? [];
}
function inSnakeCase(name) {
    return name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
}
function wordPattern(word) {
    return new RegExp(`(?<![\\w$])${word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w$])`, 'g');
}
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[^\p{L}\d]+/gu, ' ')
        .toLowerCase();
}


/***/ }),

/***/ 19833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ conclude),
  n: () => (/* binding */ isRuleNote)
});

// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/model/mutation.js
var mutation = __webpack_require__(29318);
;// CONCATENATED MODULE: ./.build/tsc/grading/survivors.js


const SURVIVORS_A_FILE = 7;
function showFewSurvivors({ findings, suppressed }) {
    const survivors = findings.filter(({ rule_id: id, evidence_fields: fields }) => id === 'PTG006' && fields);
    const folded = new Map();
    for (const inFile of (0,collections/* groupBy */.$z)(survivors, ({ file }) => file).values()) {
        const ranked = inFile.toSorted((left, right) => rank(left) - rank(right) || (left.line ?? 0) - (right.line ?? 0));
        const reason = `The file has ${SURVIVORS_A_FILE} survivors that tell more.`;
        for (const finding of ranked.slice(SURVIVORS_A_FILE)) {
            folded.set(finding, { ...finding, why: 'folded', reason, folded_into: ranked[0]?.fingerprint ?? null });
        }
    }
    return {
        findings: findings.filter((finding) => !folded.has(finding)),
        suppressed: [...suppressed, ...folded.values()],
    };
}
function rank({ evidence_fields: fields = {} }) {
    if (fields.uncovered_lines || fields.kind === 'emptied-body')
        return -1;
    return mutation/* MUTATION_KINDS */.c.indexOf(fields.kind ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/grading/mutants.js





function weighMutants(report, rules) {
    if (!report.deep || report.deep.shard)
        return { findings: report.findings, suppressed: report.suppressed };
    const declared = new Map(rules.map(({ id, mitigations }) => [id, mitigations]));
    const mutants = (0,collections/* groupBy */.$z)(report.probes.results.filter(({ outcome }) => outcome !== 'unviable'), ({ unit }) => unit);
    const undone = new Set(report.rollback_probes.results.flatMap(({ outcome, unit }) => (outcome === 'survived' ? [unit] : [])));
    const excused = new Set(report.suppressed.flatMap(({ rule_id: id, why, file, line }) => id === 'PTG006' && (why === 'waived' || why === 'explained') ? [`${line}:${file}`] : []));
    const hasSurvivor = (unit) => mutants.get(unit)?.some(({ outcome, file, line }) => outcome === 'survived' && !excused.has(`${line}:${file}`)) ??
        false;
    const isPinned = (unit) => !undone.has(unit) && (mutants.get(unit)?.every(probes/* isCaught */.tI) ?? false);
    const fails = (id) => !report.overridden &&
        (report.policy?.rules[id] === 'error' ||
            (report.policy?.policy.fail_on ?? []).some((name) => name === id || name === config_rules.ALL_RULES));
    const findings = [];
    const explained = [];
    for (const finding of report.findings) {
        const { units = [], mitigations } = finding;
        const known = declared.get(finding.rule_id) ?? {};
        const killed = known[rule/* MUTANTS_KILLED */.p];
        if (killed && units.length > 0 && units.every(isPinned)) {
            explained.push({
                ...finding,
                confidence: 'possible',
                mitigations: [...mitigations, rule/* MUTANTS_KILLED */.p],
                why: 'explained',
                reason: `${rule/* MUTANTS_KILLED */.p}: ${killed.when}`,
                folded_into: null,
            });
        }
        else {
            const isProven = killed && units.some(hasSurvivor) && !mitigations.some((name) => known[name]?.harmless);
            findings.push(isProven ? { ...finding, confidence: 'proven', ...(fails(finding.rule_id) && { severity: 'error' }) } : finding);
        }
    }
    return showFewSurvivors({ findings, suppressed: [...report.suppressed, ...explained] });
}

// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 45 modules
var rules = __webpack_require__(16186);
// EXTERNAL MODULE: ./.build/tsc/report/verdict.js
var verdict = __webpack_require__(57863);
;// CONCATENATED MODULE: ./.build/tsc/report/conclude.js





function conclude(unweighed) {
    const draft = { ...unweighed, ...weighMutants(unweighed, rules.RULES) };
    const findings = draft.findings.toSorted(compareFindings);
    const notes = (0,collections/* distinct */.dM)([...draft.notes.filter((note) => !isRuleNote(note)), ...ruleNotes(draft.rules)]);
    const summary = summarise({ ...draft, notes });
    const error = missingEvidence(draft.rules);
    const heading = {
        schema_version: report/* SCHEMA_VERSION */.f$,
        tool: report/* TOOL */.js,
        status: error ? 'operational-error' : statusOf(summary),
        verdict: (0,verdict/* verdictOf */.V)({ ...draft, findings, summary }),
        error,
        summary,
    };
    return {
        ...heading,
        ...draft,
        ...heading,
        findings,
        suppressed: draft.suppressed.toSorted(compareFindings),
        notes,
        change_units: withCounterfactuals(draft),
    };
}
function isRuleNote(note) {
    return /^PTG\d+ (skipped|inconclusive): /.test(note);
}
function ruleNotes(rules) {
    return Object.entries(rules)
        .filter(([, { state }]) => state === 'skipped' || state === 'inconclusive')
        .map(([id, { state, reason }]) => `${id} ${state}: ${reason}`);
}
function compareFindings(left, right) {
    return ((0,collections/* compareText */.n6)(left.severity, right.severity) ||
        (0,collections/* compareText */.n6)(left.rule_id, right.rule_id) ||
        (0,collections/* compareText */.n6)(left.file ?? '', right.file ?? '') ||
        (left.line ?? 0) - (right.line ?? 0) ||
        (0,collections/* compareText */.n6)(left.message, right.message) ||
        (0,collections/* compareText */.n6)(left.fingerprint, right.fingerprint));
}
function summarise(draft) {
    const errors = draft.findings.filter((finding) => finding.severity === 'error').length;
    const graded = (grade) => draft.findings.filter(({ confidence }) => confidence === grade).length;
    return {
        changed_files: draft.files.length,
        production_files: draft.files.filter((file) => file.class === 'production').length,
        test_files: draft.files.filter((file) => file.class === 'test').length,
        findings: draft.findings.length,
        notes: draft.notes.length,
        related_tests: draft.related_tests.length,
        change_units: draft.change_units.length,
        warnings: draft.findings.length - errors,
        errors,
        proven: graded('proven'),
        likely: graded('likely'),
        possible: graded('possible'),
    };
}
function statusOf({ errors, warnings }) {
    if (errors)
        return 'failed';
    return warnings ? 'advisory' : 'clean';
}
function missingEvidence(rules) {
    const blocking = Object.entries(rules).filter(([, rule]) => rule.blocking);
    if (blocking.length === 0)
        return null;
    const causes = [...(0,collections/* groupBy */.$z)(blocking, ([, rule]) => rule.reason)].map(([reason, group]) => {
        const ids = group.map(([id]) => id).join(', ');
        return `${ids} ${group.length === 1 ? 'is' : 'are'} error-level and inconclusive: ${reason}`;
    });
    return {
        cause: causes.join('\n'),
        remedy: 'Fix that cause so that the rule gets its evidence, or set the rule to warn.',
    };
}
function withCounterfactuals(draft) {
    const tagged = (family, { results }) => results.map((result) => ({ family, ...result }));
    const probes = [...tagged('mutation', draft.probes), ...tagged('rollback', draft.rollback_probes)];
    const byUnit = (0,collections/* groupBy */.$z)(probes, (probe) => probe.unit);
    return draft.change_units.map((unit) => ({ ...unit, counterfactual_evidence: byUnit.get(unit.id) ?? [] }));
}


/***/ }),

/***/ 21508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ failureReport)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12970);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19833);




const INTERNAL_REMEDY = 'This is a fault in PR Test Guard. Please report it, with this message.';
function failureReport(error) {
    const empty = (0,_conclude_js__WEBPACK_IMPORTED_MODULE_3__/* .conclude */ .E)({
        base: '',
        head: '',
        merge_base: '',
        head_commit: '',
        overridden: false,
        findings: [],
        suppressed: [],
        rules: {},
        files: [],
        notes: [],
        related_tests: [],
        change_units: [],
        assertion_flows: [],
        ..._model_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_DEEP_REPORT */ .Mp,
        coverage_contexts: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CONTEXTS */ .$K,
        coverage: null,
        test_results: null,
        contract: null,
        assist: null,
        policy: null,
    });
    return {
        ...empty,
        status: 'operational-error',
        verdict: { level: 'inconclusive', text: 'Inconclusive: the check could not run' },
        error: { cause: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), remedy: error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo ? error.remedy : INTERNAL_REMEDY },
    };
}


/***/ }),

/***/ 18480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ isMinor),
/* harmony export */   gG: () => (/* binding */ inTurns),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18055);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16186);


const WEIGHTS = new Map(_rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map(({ id, weight }) => [id, weight]));
const WORST_FIRST = ['PTG014', 'PTG017', 'PTG018', 'PTG013', 'PTG004', 'PTG012', 'PTG020', 'PTG005', 'PTG009'];
function weightOf(finding) {
    return WEIGHTS.get(finding.rule_id) ?? 'low';
}
function isMinor({ confidence, severity }) {
    return confidence === 'possible' && severity !== 'error';
}
function byUrgency(findings) {
    return findings
        .map((finding) => ({ finding, ranks: ranksOf(finding) }))
        .sort((left, right) => left.ranks.map((rank, at) => rank - (right.ranks[at] ?? 0)).find(Boolean) ?? 0)
        .map(({ finding }) => finding);
}
function ranksOf(finding) {
    const harm = WORST_FIRST.indexOf(finding.rule_id);
    return [
        Number(finding.severity !== 'error'),
        Number(isMinor(finding)),
        Number(weightOf(finding) !== 'high'),
        _model_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIDENCES */ .ix.indexOf(finding.confidence),
        Number(weightOf(finding) === 'low'),
        harm < 0 ? WORST_FIRST.length : harm,
    ];
}
function inTurns(urgent, mostOfRule = Infinity) {
    const taken = new Map();
    const tierOf = (finding) => Number(finding.severity !== 'error') + Number(isMinor(finding));
    return urgent
        .map((finding) => {
        const turn = taken.get(finding.rule_id) ?? 0;
        taken.set(finding.rule_id, turn + 1);
        return { finding, turn };
    })
        .filter(({ turn }) => turn < mostOfRule)
        .sort((left, right) => tierOf(left.finding) - tierOf(right.finding) || left.turn - right.turn)
        .map(({ finding }) => finding);
}


/***/ }),

/***/ 53408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderReport)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);

async function renderReport(report, format, view = {}) {
    switch (format) {
        case 'json':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertJson)(report);
        case 'text':
            return (await Promise.all(/* import() */[__webpack_require__.e(3948), __webpack_require__.e(7677)]).then(__webpack_require__.bind(__webpack_require__, 84628))).renderText(report, view);
        case 'markdown':
            return (await Promise.all(/* import() */[__webpack_require__.e(3948), __webpack_require__.e(1885)]).then(__webpack_require__.bind(__webpack_require__, 27040))).renderMarkdown(report, view);
        case 'agent':
            return (await __webpack_require__.e(/* import() */ 5931).then(__webpack_require__.bind(__webpack_require__, 15931))).renderAgent(report);
        case 'sarif':
            return (await __webpack_require__.e(/* import() */ 6067).then(__webpack_require__.bind(__webpack_require__, 46067))).renderSarif(report);
    }
}


/***/ }),

/***/ 93393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ reviewSignal)
/* harmony export */ });
function reviewSignal(assist) {
    const state = assist?.jobs.review?.state ?? 'skipped';
    if (state === 'skipped')
        return null;
    const review = assist?.review;
    if (review?.matches_intent === false) {
        return { level: 'high-concern', text: 'the model finds that the diff does not match its stated intent' };
    }
    if (review?.look_first.some(({ risk }) => risk === 'high')) {
        return { level: 'worth-a-look', text: 'the model names a high-risk place' };
    }
    if (state !== 'ok' || !review)
        return { level: 'inconclusive', text: "the model's review is unfinished" };
    return review.confidence === 'low' ? { level: 'inconclusive', text: 'the model is unsure of its review' } : null;
}


/***/ }),

/***/ 57863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ UNCOMMITTED_NOTE),
/* harmony export */   V: () => (/* binding */ verdictOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18480);
/* harmony import */ var _review_signal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93393);




const UNCOMMITTED_NOTE = 'Uncommitted work in';
const WORST_FIRST = [
    'high-concern',
    'worth-a-look',
    'inconclusive',
    'minor-flags',
    'no-flags',
];
const HEADINGS = { 'high-concern': 'High concern', 'worth-a-look': 'Worth a look', inconclusive: 'Inconclusive' };
function verdictOf(report) {
    const own = verdictOfRules(report);
    const review = (0,_review_signal_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewSignal */ .F)(report.assist);
    if (!review)
        return own;
    if (WORST_FIRST.indexOf(own.level) <= WORST_FIRST.indexOf(review.level)) {
        return { level: own.level, text: `${own.text}; ${review.text}` };
    }
    const rules = own.text.replace(/^[^:;]*: /, '').replace(/^No /, 'no ');
    return { level: review.level, text: `${HEADINGS[review.level]}: ${review.text}; ${rules}` };
}
function verdictOfRules(report) {
    const { rules, summary } = report;
    const findings = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .byUrgency */ .td)(report.findings);
    const major = findings.filter((finding) => !(0,_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .isMinor */ .MM)(finding));
    const missing = missingEvidence(rules);
    const totals = [
        summary.errors ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.errors, 'error') : '',
        summary.warnings ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.warnings, 'warning') : '',
    ]
        .filter(Boolean)
        .join(' and ');
    const verdict = (level, ...clauses) => ({
        level,
        text: [...clauses, addedWaivers(report.suppressed), report.overridden ? 'the override label is set' : '']
            .filter(Boolean)
            .join('; '),
    });
    const high = major.find((finding) => finding.severity === 'error' || (0,_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .weightOf */ .mm)(finding) === 'high');
    if (high)
        return verdict('high-concern', `High concern: ${signal(high)}`, totals, missing);
    const medium = major.find((finding) => finding.confidence === 'proven' || (0,_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .weightOf */ .mm)(finding) === 'medium');
    if (medium)
        return verdict('worth-a-look', `Worth a look: ${signal(medium)}`, totals, missing);
    if (missing)
        return verdict('inconclusive', `Inconclusive: ${missing}`, totals);
    const [low] = findings;
    if (low)
        return verdict('minor-flags', `Minor flags: ${signal(low)}`, totals);
    if (summary.changed_files === 0 && report.notes.some((note) => note.startsWith(UNCOMMITTED_NOTE)))
        return verdict('no-flags', 'No committed change to check', 'add --working-tree for the uncommitted work');
    return verdict('no-flags', `No automated flags in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.changed_files, 'changed file')}`);
}
function addedWaivers(suppressed) {
    const ids = suppressed.filter((finding) => finding.waiver_added).map((finding) => finding.rule_id);
    if (ids.length === 0)
        return '';
    return `the change waives ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(ids.length, 'finding')} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(ids).sort(), 3)})`;
}
function missingEvidence(rules) {
    const undecided = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
    const unread = undecided.filter((id) => rules[id]?.no_parser);
    const lacking = undecided.filter((id) => !unread.includes(id));
    const languages = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(unread.flatMap((id) => rules[id]?.no_parser ?? [])).sort();
    return [
        lacking.length ? `evidence is missing for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(lacking, 3)}` : '',
        unread.length ? `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(unread, 3)} did not read ${languages.join(', ')} (no parser)` : '',
    ]
        .filter(Boolean)
        .join('; ');
}
function signal({ rule_id: id, rule_name: name }) {
    return name.includes('merge') ? id : `${name.replace(/[-_]/g, ' ')} (${id})`;
}


/***/ }),

/***/ 38722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ contractNotMet)
/* harmony export */ });
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78826);

const contractNotMet = {
    ...(0,_model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleEntry */ .DV)('contract-not-met'),
    weight: 'medium',
    summary: 'A required test did not pass in a required environment on this exact commit.',
    firesWhen: 'A test that the contract requires failed, was flaky, was skipped or is absent; a glob matches nothing; an ' +
        'environment has no evidence; or the evidence does not count, because it is for another commit or plan, the run ' +
        'was partial, had no tests or had modified files, or its exit status contradicts its results.',
    why: 'An exit status of 0 does not say which tests ran, or on what.',
    example: 'requirements:\n  - id: PAY-17\n    title: A declined payment is not charged\n' +
        '    tests: ["tests/test_pay.py::test_declined"]   # skipped in the run',
    quietWhen: ["Every required test passed at its first attempt, or no requirement's `when` matches a changed file."],
    run({ contract }) {
        return contract
            ? { candidates: contract.gaps, notes: contract.notes }
            : { candidates: [], skipped: 'No test contract was given.' };
    },
};


/***/ }),

/***/ 98171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ gateWeakened)
/* harmony export */ });
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78826);
/* harmony import */ var _shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94925);


const gateWeakened = {
    ...(0,_model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleEntry */ .DV)('gate-weakened'),
    weight: 'medium',
    summary: 'The change lowers the bar that its tests have to clear.',
    firesWhen: 'An existing test command may now fail (its status may be lost to `||`, `;`, `&` or a pipe), no longer runs, passes with no tests, ' +
        'updates or ignores snapshots, or retries failures, by an option, a loop or an action; existing tests are retried by their own code, or deselected, as by a narrower glob or workspace filter; ' +
        "a coverage threshold falls; new behaviour is excluded from coverage; this tool's own policy is relaxed; or a " +
        "test contract is reduced. Workflows, the scripts that they call and the runners' settings are read, never executed.",
    why: 'A green check means little once the same pull request has changed what it takes to be green.',
    example: '-      - run: run-tests\n+      - run: run-tests || true',
    quietWhen: [
        'The step runs no tests.',
        'The command moved to another workflow or script, or the runner changed.',
        'Another command still runs the tests.',
        'Only new tests are retried, or tests that were retried already.',
        'A coverage mark hides no changed behaviour.',
    ],
    mitigations: {
        ...(0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('already-there', 'incidental'),
        'usual-exclusion': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .explains */ .$t)('The mark is on typing, an import fallback, a platform branch, a main block or a stub.'),
        'dead-end': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .explains */ .$t)('The mark is on a short branch that is said never to run, or that refuses an unknown case.'),
        'defensive-guard': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .lowers */ .Rr)('The mark is on a short branch that only raises or handles an error, or gives up.'),
        'computed-count': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .lowers */ .Rr)('The number of retries is computed, and may be zero in a workflow.'),
        'reason-given': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .lowers */ .Rr)('The mark is on a few lines, and its comment says why.'),
    },
    run({ gates }) {
        const reason = `Could not parse ${gates.unreadable.join(', ')}.`;
        return {
            candidates: gates.weakenings,
            ...(gates.unreadable.length > 0 && { inconclusive: { extent: 'whole', reason } }),
        };
    },
};


/***/ }),

/***/ 16186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./.build/tsc/languages/surroundings.js
var surroundings = __webpack_require__(72368);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/model/rule-table.js
var rule_table = __webpack_require__(78826);
// EXTERNAL MODULE: ./.build/tsc/model/unread.js
var model_unread = __webpack_require__(5622);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/rules/shared/mitigations.js
var mitigations = __webpack_require__(94925);
;// CONCATENATED MODULE: ./.build/tsc/rules/check-never-ran.js










const ASKS_FOR_SWITCH = /^\W*(not )?\W*(\w+\.)*[A-Z][A-Z\d_]+\W*$/;
const checkNeverRan = {
    ...(0,rule_table/* ruleEntry */.DV)('check-never-ran'),
    weight: 'medium',
    summary: 'A check of a new or changed test did not execute, though the test passed.',
    firesWhen: 'Deep mode, or a coverage report that includes the test files, shows that the line of a check never ran.',
    why: 'The test reads as if it checks something there, and would pass whatever that check says.',
    example: "for post in tagged(posts, 'food'):  # gives nothing\n    assert post['title'] == 'Soup'",
    quietWhen: [
        'The line is meant not to run, and fails whenever it does.',
        'One case of the test runs the check.',
        'The test is skipped, fails, or may have ended at an earlier check.',
    ],
    mitigations: {
        'other-platform': (0,mitigations/* explains */.$t)('It stands under a condition on the platform, a version or the environment.'),
        'other-arm': (0,mitigations/* lowers */.Rr)('The other arm of its branch, or the block that its handler guards, has a check that ran.'),
        'existing-check': (0,mitigations/* lowers */.Rr)('The test had this check before.'),
    },
    run(input) {
        const { change, coverage, probes } = input;
        if (!coverage && !probes)
            return { candidates: [], skipped: 'No coverage was given (--coverage), and deep mode is off.' };
        const isMeasured = ({ test }) => linesRunIn(test, input) !== null;
        if (change.touchedTests.length > 0 && !probes?.observed && !change.touchedTests.some(isMeasured)) {
            return { candidates: [], skipped: 'Neither a coverage report nor a run in deep mode shows the changed tests.' };
        }
        const candidates = change.touchedTests.flatMap((touched) => {
            const ran = linesRunIn(touched.test, input);
            return ran ? neverRan(touched, ran, change) : [];
        });
        return { candidates, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
    },
};
function linesRunIn(test, { change, coverage, probes }) {
    const observed = probes?.observed;
    if (observed?.passed(test))
        return (line) => observed.ranLine(test.path, line);
    if (!coverage || change.quality.trace(test).markers.length > 0)
        return null;
    const ran = (line) => coverage.ranTestLine(test.path, line);
    const last = test.detail().body.at(-1);
    const reachedEnd = last !== undefined && last.line > test.nameLine && ran(last.line) === true;
    return reachedEnd ? ran : null;
}
function neverRan({ test, before }, ran, { quality, baseQuality }) {
    const checks = quality.trace(test).checks.filter(({ presumed }) => !presumed);
    const missed = checks.filter((traced) => ran(traced.line) === false && !isMeantToFail(traced));
    const steps = [];
    (0,walk/* visitSteps */.Jl)(test.detail().body, { step: (step) => steps.push(step) });
    const old = new Set(before ? baseQuality.trace(before).checks.map(({ text }) => text) : []);
    const hasRunCheck = (span) => checks.some(({ line }) => (0,model_lines/* holdsLine */.Hq)(span, line) && ran(line));
    const elsewhere = missed.filter(({ line }) => steps.some((step) => dependsOnSurroundings(step, line)));
    return [missed.filter((traced) => !elsewhere.includes(traced)), elsewhere].flatMap((group) => {
        const lead = group.find(({ text }) => !old.has(text)) ?? group[0];
        if (!lead)
            return [];
        const count = new Set(group.map(({ line }) => line)).size;
        const guard = steps.findLast((step) => ['branch', 'try'].includes(step.kind) && (0,model_lines/* holdsLine */.Hq)(step, lead.line));
        return {
            file: test.path,
            line: lead.line,
            message: `\`${(0,facts/* testName */.UU)(test)}\` passes, but ${count > 1 ? (0,words/* counted */.hS)(count, 'check') : 'a check'} in it never ran.`,
            help: 'Give the test an input that reaches the check, or move the check to where it always runs.',
            evidence: { check: (0,words/* excerpt */.Kb)(lead.text), count },
            key: (0,facts/* testName */.UU)(test),
            test: (0,facts/* testId */.ec)(test),
            mitigations: (0,rule/* applying */.vZ)({
                'other-platform': group === elsewhere,
                'other-arm': guard !== undefined && hasRunCheck(guard),
                'existing-check': old.has(lead.text),
            }),
        };
    });
}
function isMeantToFail({ check, written }) {
    return check.kind === 'fail' || Boolean(written.byThrow || written.compiled) || written.subject?.kind === 'literal';
}
function dependsOnSurroundings(step, line) {
    if (step.kind !== 'branch' || line < step.line)
        return false;
    const condition = (0,print/* printExpr */.fK)(step.condition);
    const leaves = (0,walk/* ownSteps */.y5)([step]).some(({ kind }) => kind === 'return' || kind === 'jump' || kind === 'mark');
    return (((0,model_lines/* holdsLine */.Hq)(step, line) || leaves) && (surroundings/* ASKS_FOR_SURROUNDINGS */.D2.test(condition) || ASKS_FOR_SWITCH.test(condition)));
}

// EXTERNAL MODULE: ./.build/tsc/rules/contract-not-met.js
var contract_not_met = __webpack_require__(38722);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/given.js
var symbols_given = __webpack_require__(45013);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/locals.js
var locals = __webpack_require__(88910);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/modules.js
var modules = __webpack_require__(19985);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/outline.js
var outline = __webpack_require__(99794);
;// CONCATENATED MODULE: ./.build/tsc/analysis/symbols/test-code.js



function testCodeOf(test, resolver) {
    const { project, fixtures } = resolver;
    const found = new Set([test, ...fixtures.around(test)]);
    for (const user of found) {
        const follow = (expr) => {
            if (expr.kind !== 'name' && expr.kind !== 'member')
                return;
            for (const used of (0,modules/* definitionsIn */.kM)(resolver.resolve(expr, user)))
                if (project.roleOf(used) === 'test' && used.kind !== 'test')
                    found.add(used);
        };
        if (user.kind === 'class')
            for (const member of (0,outline/* membersOf */.lS)(project.facts(user.path), user))
                if (member.kind !== 'test')
                    found.add(member);
        (0,walk/* visitSteps */.Jl)(user.detail().body, { expr: follow });
    }
    return [...found];
}

// EXTERNAL MODULE: ./.build/tsc/analysis/vocabulary.js
var vocabulary = __webpack_require__(30620);
;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/detached.js












const MAX_PARTS = 2000;
const MAX_FILES = 2;
const ALIKE = 0.6;
const LEAST_COPY_LENGTH = 50;
function runsProductionCode(test, { resolver, project, addresses }) {
    return testCodeOf(test, resolver).some((scope) => {
        let runs = addresses.askedBy(scope).length > 0;
        (0,walk/* visitSteps */.Jl)(scope.detail().body, {
            expr: (expr, parent) => {
                if (expr.kind === 'operation')
                    runs ||= expr.operator === 'load' || expr.operator === 'spawn';
                if ((expr.kind !== 'name' && expr.kind !== 'member') || parent?.kind === 'member')
                    return;
                if (parent?.kind === 'call' && (0,vocabulary/* vocabularyOf */.Y)(scope).sourceReaders.test((0,walk/* lastName */.UK)(parent)))
                    return;
                runs ||= (0,modules/* definitionsIn */.kM)(resolver.resolve(expr, scope)).some((used) => project.roleOf(used) === 'production');
            },
        });
        return runs;
    });
}
function searchedFiles(check, test, { resolver, project }) {
    const isRead = ({ expr, scope }) => expr.kind === 'call' && (0,vocabulary/* vocabularyOf */.Y)(scope).fileReaders.test((0,walk/* lastName */.UK)(expr));
    if (!check.subject || isBan(check))
        return [];
    const parts = originsOf({ expr: check.subject, scope: test }, resolver);
    const isOtherRead = (part) => isRead(part) && !parts.some(({ expr }) => expr === part.expr);
    if (check.expected && originsOf({ expr: check.expected, scope: test }, resolver).some(isOtherRead))
        return [];
    const inspected = parts.flatMap(({ expr, scope }) => expr.kind === 'call' && (0,vocabulary/* vocabularyOf */.Y)(scope).sourceReaders.test((0,walk/* lastName */.UK)(expr))
        ? expr.args.flatMap(({ value }) => resolver.resolve(value, scope))
        : []);
    const texts = parts.flatMap(({ expr }) => (expr.kind === 'literal' && expr.type === 'string' ? [expr.value] : []));
    const named = filesNamedBy([...(parts.some(isRead) ? texts : []), ...importedTexts(parts, resolver)], test, resolver);
    const files = (0,collections/* distinct */.dM)([
        ...named,
        ...[...inspected, ...(parts.some(isRead) ? locatedModules(parts, resolver) : [])].flatMap((target) => target.kind === 'module' ? [target.path] : (0,modules/* definitionsIn */.kM)([target]).map(({ path }) => path)),
    ]).filter((path) => project.classOf(path) === 'production');
    return files.length > MAX_FILES ? [] : files;
}
function copiedFunction(check, test, change, graph) {
    const { resolver, project, corpus } = graph;
    const calls = check.subject ? originsOf({ expr: check.subject, scope: test }, resolver) : [];
    for (const { expr, scope } of calls) {
        if (expr.kind !== 'call')
            continue;
        const name = (0,walk/* lastName */.UK)(expr);
        const bodies = [
            ...resolver
                .callees(expr, scope)
                .flatMap((own) => (own.kind === 'function' && project.roleOf(own) === 'test' ? [own.detail().body] : [])),
            ...(0,symbols_given/* valuesGiven */.c)({ expr: expr.callee, scope }, resolver).flatMap((own) => own?.expr.kind === 'function' ? [own.expr.body] : []),
        ];
        for (const body of bodies) {
            const files = change.files.filter((file) => file.class === 'production').map(({ path }) => path);
            const namesakes = [...files, ...corpus.namesakesOfTest(test.path)].flatMap((path) => (0,outline/* definitionsNamed */.mx)(project.facts(path), name));
            const text = textOf(body);
            const original = namesakes.find((found) => found.kind === 'function' && project.roleOf(found) === 'production' && isAlike(body, found.detail().body)) ??
                change.units.find(({ definition }) => text.length >= LEAST_COPY_LENGTH && textOf(definition.detail().body) === text)?.definition;
            if (original)
                return original;
        }
    }
    return undefined;
}
const textOf = (0,collections/* memoizeWeakly */.qe)(print/* printSteps */.FB);
function isAlike(left, right) {
    const [one, other] = [new Set((0,words/* wordsIn */.Hn)(textOf(left))), new Set((0,words/* wordsIn */.Hn)(textOf(right)))];
    return [...one].filter((word) => other.has(word)).length >= ALIKE * Math.max(one.size, other.size, 1);
}
function isBan({ negated, kind, expected, comparison }) {
    const expectsNothing = kind === 'exact' && /^(false|0|-1|null|undefined|\[\])$/.test((0,print/* printExpr */.fK)(expected));
    const isCapped = comparison?.startsWith('<') === true && expected?.kind === 'literal';
    return negated || expectsNothing || isCapped || kind === 'throws' || kind === 'snapshot';
}
function originsOf(start, resolver) {
    const found = new Map();
    const add = ({ expr, scope }) => (0,walk/* visitExpr */.vA)(expr, {
        expr: (part) => void (found.size < MAX_PARTS && !found.has(part) && found.set(part, { expr: part, scope })),
    });
    const isTestCode = (definition) => resolver.project.roleOf(definition) === 'test';
    add(start);
    for (const placed of found.values()) {
        const { expr, scope } = placed;
        for (const given of (0,symbols_given/* valuesGiven */.c)(placed, resolver))
            if (given && isTestCode(given.scope))
                add(given);
        const fixture = expr.kind === 'name' ? resolver.fixtures.askedBy(scope, expr.name) : undefined;
        const givers = fixture ? [fixture] : expr.kind === 'call' ? resolver.callees(expr, scope).filter(isTestCode) : [];
        for (const giver of givers)
            for (const result of (0,locals/* resultsOf */.qS)(giver))
                add({ expr: result, scope: giver });
    }
    return [...found.values()];
}
function locatedModules(parts, resolver) {
    if (parts.some(({ expr, scope }) => (0,vocabulary/* vocabularyOf */.Y)(scope).otherPaths.test((0,walk/* lastName */.UK)(expr))))
        return [];
    return parts.flatMap(({ expr, scope }) => expr.kind === 'member' && (0,vocabulary/* vocabularyOf */.Y)(scope).ownFile.test(expr.name) ? resolver.resolve(expr.object, scope) : []);
}
function importedTexts(parts, { project }) {
    return parts.flatMap(({ expr, scope }) => {
        const { textImports } = (0,vocabulary/* vocabularyOf */.Y)(scope);
        const imports = expr.kind === 'name' ? (project.facts(scope.path)?.imports() ?? []) : [];
        return imports
            .filter(({ local, module }) => local === (0,walk/* lastName */.UK)(expr) && textImports.test(module))
            .map(({ module }) => module.replace(textImports, ''));
    });
}
function filesNamedBy(texts, test, { project }) {
    const segments = new Set([...texts, external_node_path_.posix.dirname(test.path)].flatMap((text) => text.split(/[\\/]/)));
    const unwritten = (0,collections/* memoize */.Bj)((path) => path.split('/').filter((segment) => !segments.has(segment)).length);
    return (0,collections/* distinct */.dM)(texts)
        .filter(classify/* isSource */.__)
        .flatMap((text) => {
        const tail = `/${text.replaceAll('\\', '/').replace(/^(\.*\/)+/, '')}`;
        const [best, next] = project.tree.paths
            .filter((path) => path.endsWith(tail) || path === tail.slice(1))
            .sort((left, right) => unwritten(left) - unwritten(right));
        return best && unwritten(best) <= 1 && (!next || unwritten(next) > unwritten(best)) ? [best] : [];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/rules/detached-test.js









const detachedTest = {
    ...(0,rule_table/* ruleEntry */.DV)('detached-test'),
    weight: 'medium',
    summary: 'A new test never runs the code that it is about.',
    firesWhen: "A new test calls no production code, and either searches the text of a production source file or checks a copy of a production function that the test code holds. So does an old test of this kind whose texts are edited along with that file. A file's tests of one subject are one finding.",
    why: 'Such a test passes when the code is broken. A search fails on a harmless rewrite, and a copy never notices a change.',
    example: '+def test_fetch_gives_up_in_time():\n+    source = Path("news/feed.py").read_text()\n+    assert "timeout=10" in source',
    quietWhen: [
        'It bans a text, sweeps over many files, or compares two files.',
        'It also runs production code, as when it reads what that generated or compares it with a simple version.',
        'The file is no source code, such as a style sheet or a workflow.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('existing-test'),
        'run-nearby': (0,mitigations/* lowers */.Rr)('Most of the changed tests of its file run production code, so the search is only an extra.'),
        'unchanged-subject': (0,mitigations/* lowers */.Rr)('The change does not alter the file that the test searches, so the test may pin a convention.'),
    },
    run({ change }) {
        const detached = change.touchedTests.flatMap(({ test, before }) => detachmentOf(test, before !== null, change).filter(({ subject }) => !before || followsEdit(test, before, subject, change)));
        const groups = (0,collections/* groupBy */.$z)(detached, ({ test, subject, original }) => `${test.path}\0${subject}\0${original?.name}`);
        const candidates = [...groups.values()].flatMap((group) => {
            const [first, ...others] = group.toSorted((left, right) => Number(left.isOld) - Number(right.isOld));
            return first ? [describe(first, others.length, change)] : [];
        });
        return { candidates, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
    },
};
function followsEdit(test, before, subject, { files }) {
    const old = new Set(stringsIn(before));
    const fresh = stringsIn(test).filter((text) => !old.has(text));
    return fresh.length > 0 && files.some(({ path, behaviour }) => path === subject && behaviour.length > 0);
}
function stringsIn(test) {
    const found = [];
    (0,walk/* visitSteps */.Jl)(test.detail().body, {
        expr: (expr) => void (expr.kind === 'literal' && expr.type === 'string' && found.push(expr.value)),
    });
    return found;
}
function detachmentOf(test, isOld, change) {
    const { graph, quality } = change;
    for (const { check, written, line, inHelper } of quality.trace(test).checks) {
        const [searched] = searchedFiles(check, test, graph);
        const original = searched || inHelper ? undefined : copiedFunction(written, test, change, graph);
        const subject = searched ?? original?.path;
        if (subject)
            return runsProductionCode(test, graph) ? [] : [{ test, isOld, line, subject, original }];
    }
    return [];
}
function describe({ test, isOld, line, subject, original }, others, change) {
    const { files, graph } = change;
    const siblings = [...graph.touchedTests].filter(({ path }) => path === test.path);
    const running = original ? [] : siblings.filter((sibling) => runsProductionCode(sibling, graph));
    const more = others ? `, like ${(0,words/* counted */.hS)(others, 'other test')} of this file` : '';
    return {
        file: test.path,
        line,
        message: original
            ? `\`${test.name}\` checks its own copy of \`${(0,facts/* symbolOf */.wX)(original)}\` and never runs the one in ${subject}${more}.`
            : `\`${test.name}\` searches the text of ${subject} and never runs it${more}.`,
        help: original ? 'Import the real function, and delete the copy.' : 'Call the code, and check what it does.',
        evidence: { test: (0,facts/* testId */.ec)(test), subject },
        key: `${subject}:${original?.name ?? ''}`,
        test: (0,facts/* testId */.ec)(test),
        mitigations: (0,rule/* applying */.vZ)({
            'existing-test': isOld,
            'run-nearby': running.length * 2 > siblings.length,
            'unchanged-subject': !original && !files.some(({ path }) => path === subject),
        }),
    };
}

// EXTERNAL MODULE: ./.build/tsc/model/results.js
var model_results = __webpack_require__(36003);
;// CONCATENATED MODULE: ./.build/tsc/rules/shared/reported-case.js



const NO_RESULTS = { candidates: [], skipped: 'No test results were given (--test-results).' };
function groupByTest(cases, results) {
    const groups = new Map();
    for (const testCase of cases) {
        const source = results.sourceOf(testCase);
        const place = source
            ? { file: source.path, line: source.nameLine, key: (0,facts/* testId */.ec)(source), test: (0,facts/* testId */.ec)(source) }
            : { file: results.fileOf(testCase), line: null, key: [...testCase.suites, (0,model_results/* caseId */.I)(testCase)].join('::') };
        const group = groups.get(place.key) ?? { first: testCase, cases: [], place };
        group.cases.push(testCase);
        groups.set(place.key, group);
    }
    return [...groups.values()];
}
function groupName({ first, cases }) {
    const others = new Set(cases.map(model_results/* caseId */.I)).size - 1;
    return `\`${(0,model_results/* caseId */.I)(first)}\`${others > 0 ? ` and ${others} more of its cases` : ''}`;
}
function failureEvidence({ first, cases }) {
    const reason = first.attempts.findLast(({ outcome, message }) => outcome === 'failed' && message)?.message;
    return {
        test: (0,model_results/* caseId */.I)(first),
        attempts: first.attempts.map(({ outcome }) => outcome).join(','),
        report: (0,words/* firstFew */.Dt)([...new Set(cases.map(({ report }) => report.name))], 3),
        ...(reason && { failure: reason }),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/flaky-test.js


const flakyTest = {
    ...(0,rule_table/* ruleEntry */.DV)('flaky-test'),
    weight: 'medium',
    summary: 'A test passed only after it failed.',
    firesWhen: 'The results show an attempt that failed and then one that passed, for one test in one run.',
    why: 'A retry turns the run green and hides a race or a leak of state, which may be in the code and not the test.',
    example: '<testcase classname="shop.TaxTest" name="rate">\n  <flakyFailure message="expected 2"/>\n</testcase>',
    quietWhen: [
        'The failure belongs to a namesake in another suite, file or environment.',
        'Repeated titles from Jest, Vitest, Mocha and Playwright are separate tests.',
    ],
    run({ results }) {
        if (!results)
            return NO_RESULTS;
        const retried = results.cases.filter(({ flaky }) => flaky);
        return { candidates: groupByTest(retried, results).map(passedOnRetry) };
    },
};
function passedOnRetry(group) {
    return {
        ...group.place,
        message: `${groupName(group)} passed only after failing in ${group.first.report.name}.`,
        help: 'Find why the earlier attempt failed, and make the test pass without a retry.',
        evidence: failureEvidence(group),
    };
}

// EXTERNAL MODULE: ./.build/tsc/rules/gate-weakened.js
var gate_weakened = __webpack_require__(98171);
// EXTERNAL MODULE: ./.build/tsc/analysis/expressions.js
var expressions = __webpack_require__(16161);
// EXTERNAL MODULE: ./.build/tsc/analysis/trace/refine.js
var refine = __webpack_require__(61555);
;// CONCATENATED MODULE: ./.build/tsc/analysis/checks/optional-checks.js



function conditionOfAllChecks({ checks, markers }) {
    const condition = checks[0]?.onlyIf ?? null;
    const isOptional = (traced) => traced.onlyIf === condition && !onlyReports(traced);
    return condition && markers.length === 0 && checks.every(isOptional) ? condition : null;
}
function onlyReports({ check, onlyIf }) {
    if (check.kind === 'fail' || check.kind === 'unknown' || (0,expressions/* truthOf */.D)(check.subject) !== null)
        return true;
    return (0,refine/* refine */.Y)({ ...check, kind: 'truthy', subject: onlyIf, expected: null, negated: false }).some((guard) => (0,print/* printExpr */.fK)(guard.subject) === (0,print/* printExpr */.fK)(check.subject) &&
        (guard.negated || check.negated || (0,expressions/* truthOf */.D)(check.expected) === false || (0,print/* printExpr */.fK)(check.expected) === '[]'));
}

// EXTERNAL MODULE: ./.build/tsc/analysis/test-diff/markers.js
var markers = __webpack_require__(78922);
// EXTERNAL MODULE: ./.build/tsc/analysis/claims/claim.js
var claim = __webpack_require__(49206);
;// CONCATENATED MODULE: ./.build/tsc/rules/shared/new-checks.js


function backlogOf({ tests, baseQuality }, faultOf) {
    const keys = (traced, fault) => [
        `${fault} ${(0,claim/* keyOf */.TN)(traced.check)}`,
        `${fault} ${(0,claim/* wordingOf */.O3)(traced).replaceAll('_', '').toLowerCase()}`,
    ];
    const faultsIn = (test) => baseQuality.trace(test).checks.flatMap((traced) => {
        const fault = faultOf(traced, test, baseQuality);
        return fault ? [keys(traced, fault)] : [];
    });
    const ofOldTests = (0,collections/* once */.Oo)(() => {
        const old = [...tests.removed, ...tests.touched.flatMap((touched) => touched.before ?? [])];
        return new Set(old.flatMap(faultsIn).map(([key]) => key));
    });
    return (traced, fault, before) => {
        const [exact = '', written = ''] = keys(traced, fault);
        if (before)
            return faultsIn(before).some((old) => old[0] === exact || old[1] === written);
        return ofOldTests().has(exact);
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/shared/unrun-tests.js


function unrunFinding({ exclusion, tests, areNew }) {
    const { kind, reason, help, at, isCustom } = exclusion;
    const names = tests.map(facts/* testName */.UU);
    const listed = (0,words/* firstFew */.Dt)(names, 8);
    const who = (0,words/* firstFew */.Dt)(names.map((name) => `\`${name}\``), 2);
    const place = typeof at === 'string' ? at : at.name;
    return {
        ...(typeof at === 'string' ? { file: at, line: 1 } : { file: at.path, line: at.nameLine }),
        message: `${who} ${areNew ? 'never' : 'no longer'} ${tests.length > 1 ? 'run' : 'runs'}, because ${reason}.`,
        help,
        evidence: areNew ? { kind, tests: listed } : { kind, before: listed, after: place },
        key: `${kind} ${place}`,
        ...(tests.length === 1 && { test: (0,facts/* testId */.ec)(tests[0]) }),
        mitigations: areNew && isCustom ? [kind === 'skipped' ? 'known-switch' : 'kept-apart'] : [],
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/ineffective-check.js














const WORDING = {
    constant: ['has a check that is true whatever the code does', 'Check a value that the code produces.'],
    'always-holds': [
        'has a check that holds for every value that its subject can have',
        'Check what was found, or await the value first.',
    ],
    'dropped-answer': ['asks a question and drops the answer', 'Assert the answer.'],
    'never-called': ['has a check in a function that nothing calls', 'Call the function, or move the check out of it.'],
    'nested-test': ['declares a test inside itself, which no runner runs', 'Make the outer one a suite.'],
    'rejection-unseen': [
        'expects an asynchronous function not to throw, which it never does: it rejects',
        'Await the call, and check its result.',
    ],
    optional: [
        'has all its checks under a condition on its own result, and passes where that is false',
        'Assert the condition, or fail in an else branch.',
    ],
    'self-comparison': ['compares a value with itself', 'Compare it with the expected value.'],
    tuple: ['asserts a tuple, which is always true', 'Remove the brackets around the condition and its message.'],
    generator: ['asserts a generator, which is true whatever it would yield', 'Wrap it in `all(...)`.'],
    'uncalled-predicate': ['checks a method itself, which is always true, and not its answer', 'Call the method.'],
    'bare-comparison': ['compares two values and drops the result', 'Assert the comparison.'],
    swallowed: ['catches the failure of its own check', 'Move the check out of the block, or let its failure through.'],
    stranded: ['has a check that never runs', 'Remove the early exit or the dead condition before it.'],
    'only-on-error': ['checks only inside a catch, so it passes when nothing is thrown', 'Assert that the call throws.'],
    'no-matcher': ['has an expectation with no matcher', 'Add a matcher that states the expected value.'],
    'not-called': ['names an assertion and never calls it', 'Call it.'],
    'not-awaited': [
        'does not wait for an asynchronous check, so it can end before that fails',
        'Await or return the check.',
    ],
    misspelt: ['uses a mock assertion that does not exist, so nothing is checked', "Correct the assertion's name."],
    'own-mock': ['checks a value that its own mock was told to give', 'Check what the real code does with that value.'],
    empty: ['is empty, and passes without running anything', 'Write the test, or mark it as still to do.'],
    hides: ['has the name of an earlier test, which therefore never runs', 'Give one of the two another name.'],
};
const BENCHMARK = /(^|[/_ ,])bench(mark)?s?([/_.,]|$)/;
const SAY_NOTHING = new Set(['constant', 'always-holds', 'own-mock']);
function isFailureExpectedNearby(test, { head, quality }) {
    const caught = new Set(quality.trace(test).calls.flatMap(({ expr, handled }) => (handled ? [(0,walk/* lastName */.UK)(expr)] : [])));
    return head
        .testsIn(test.path)
        .flatMap((other) => quality.effective(other))
        .filter(({ check }) => check.kind === 'throws' && !check.negated)
        .some(({ results }) => [...results].some(({ expr }) => caught.has((0,walk/* lastName */.UK)(expr))));
}
function isCheckedFurther({ check }, others) {
    const subject = (0,print/* printExpr */.fK)(check.subject);
    return others.some((other) => `${(0,print/* printExpr */.fK)(other.check.subject)} ${(0,print/* printExpr */.fK)(other.eachOf)}`.includes(subject));
}
function findingOf(test, fault, line, check) {
    const [what, help] = WORDING[fault];
    return {
        file: test.path,
        line,
        message: `\`${(0,facts/* testName */.UU)(test)}\` ${what}.`,
        help,
        evidence: { kind: fault, ...(check ? { check: (0,words/* excerpt */.Kb)(check) } : {}) },
        key: `${(0,facts/* testName */.UU)(test)} ${fault}`,
        test: (0,facts/* testId */.ec)(test),
    };
}
function isEmpty(test) {
    const { body, fixtures, decorators } = test.detail();
    const inert = body.every((step) => (step.kind === 'evaluate' || step.kind === 'return') && (!step.value || step.value.kind === 'literal'));
    return test.kind === 'test' && inert && fixtures.length === 0 && decorators.length === 0;
}
function hidingFindings({ touchedTests, tests, head, base }) {
    const fresh = [...touchedTests, ...tests.kept].filter(({ test, before }) => !before || (0,facts/* testId */.ec)(before) !== (0,facts/* testId */.ec)(test));
    const namesakes = new Map();
    const named = (project, test) => {
        const key = `${project === head} ${test.path}`;
        if (!namesakes.has(key))
            namesakes.set(key, (0,collections/* groupBy */.$z)(project.testsIn(test.path), facts/* testName */.UU));
        return namesakes.get(key)?.get((0,facts/* testName */.UU)(test)) ?? [];
    };
    const hiding = fresh.flatMap(({ test }) => {
        const { owner } = test;
        const twins = (project) => (owner?.kind === 'class' && !owner.owner ? (0,outline/* membersNamed */.l_)(project.facts(test.path), null, owner.name) : []).filter((found) => project.facts(test.path)?.text[found.start - 1] === '\n');
        if (twins(head).length > Math.max(1, twins(base).length))
            return twins(head).slice(-1);
        const all = named(head, test);
        const last = all.at(-1);
        return last && all.length > Math.max(1, named(base, test).length) && (0,outline/* has */.zy)(last, 'shadows') ? [last] : [];
    });
    return [...new Set(hiding)].map((test) => findingOf(test, 'hides', test.nameLine));
}
const ineffectiveCheck = {
    ...(0,rule_table/* ruleEntry */.DV)('ineffective-check'),
    weight: 'low',
    summary: 'A new or changed check cannot do its job.',
    firesWhen: "One of three questions gets a no. Does a runner run the new test? Not if its class, file or folder is passed over, its table is empty, it is nested in another or hidden by a namesake, its body is a coroutine or generator that nothing drives, or it waits for a variable that no workflow, script or env file sets. Does a failure reach the runner? Not if the check is swallowed by a handler or decorator, stranded after a return, only inside a catch, not awaited or never called, if its answer is dropped, or if all checks stand under a condition on the result. Can the check fail? Not if it is a tautology, holds for every value that its subject can have, is a misspelt mock assertion or looks at a mock's own value, or if the test is empty.",
    why: 'The test reads as if it checks something, and passes whatever the code does.',
    example: 'def test_tax():\n    assert (tax(10) == 3, "wrong tax")',
    quietWhen: [
        'The check fails on purpose, as `assert False` does.',
        "It is one of Chai's property assertions.",
        'A query throws by itself.',
        'Another class inherits the test, or other code uses its class.',
        'The test waits for a variable, and the project has no workflow that runs tests.',
        'The test counts its assertions.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('already-there', 'named-intent'),
        'checked-further': (0,mitigations/* explains */.$t)('The check only comes before another that looks at the same value.'),
        'kept-apart': (0,mitigations/* explains */.$t)('The project already keeps such tests out of its usual run, by a mark, a folder or a script.'),
        'known-switch': (0,mitigations/* lowers */.Rr)('Earlier tests wait for the same variable.'),
        benchmark: (0,mitigations/* explains */.$t)('A benchmark compares two values only to time the comparison.'),
        'spare-guard': (0,mitigations/* explains */.$t)('A helper guards arguments that happen to be constant, and the test has other checks.'),
        'spare-check': (0,mitigations/* lowers */.Rr)('The check of a new test says nothing, but hides nothing either: others there are firm.'),
        'error-tested': (0,mitigations/* lowers */.Rr)('A new test checks only inside a catch, and another in its file expects that call to fail.'),
    },
    run({ change, unrun }) {
        const { quality } = change;
        const wasThere = backlogOf(change, (traced, test, side) => side.flawOf(traced, test));
        const ofTest = ({ test, before }) => {
            if (test.kind === 'test' && (0,markers/* isSwitchedOff */.r5)(test, quality))
                return [];
            const imports = () => change.head
                .facts(test.path)
                ?.imports()
                .some(({ line }) => test.line < line && line <= test.endLine) ?? false;
            if (isEmpty(test) && !imports()) {
                const mitigations = (0,rule/* applying */.vZ)({ 'already-there': before !== null && isEmpty(before) });
                return [{ ...findingOf(test, 'empty', test.nameLine), mitigations }];
            }
            const { checks } = quality.trace(test);
            const found = new Map();
            for (const traced of checks) {
                const flaw = quality.seemingFlawOf(traced, test);
                if (!flaw || (traced.inHelper && traced.check.defect))
                    continue;
                const explaining = (0,rule/* applying */.vZ)({
                    'already-there': wasThere(traced, flaw, before),
                    'named-intent': !quality.flawOf(traced, test),
                    benchmark: flaw === 'bare-comparison' && BENCHMARK.test(`${test.path} ${test.detail().fixtures}`),
                    'spare-guard': flaw === 'constant' && traced.inHelper && quality.effective(test).length > 0,
                    'checked-further': flaw === 'always-holds' && isCheckedFurther(traced, quality.effective(test)),
                });
                const key = `${flaw} ${explaining.length > 0}`;
                if (found.has(key))
                    continue;
                const mitigations = explaining.length || before
                    ? explaining
                    : (0,rule/* applying */.vZ)({
                        'spare-check': SAY_NOTHING.has(flaw) && checks.some((other) => quality.constrains(other, test)),
                        'error-tested': flaw === 'only-on-error' && isFailureExpectedNearby(test, change),
                    });
                found.set(key, { ...findingOf(test, flaw, traced.line, traced.text), mitigations });
            }
            const condition = before || test.kind !== 'test' ? null : conditionOfAllChecks(quality.trace(test));
            const [first] = checks;
            if (condition && first && found.size === 0)
                return [findingOf(test, 'optional', first.line, first.text)];
            return [...found.values()];
        };
        const candidates = [
            ...[...change.touchedTests, ...change.tests.support].flatMap(ofTest),
            ...hidingFindings(change),
            ...unrun.filter(({ areNew }) => areNew).map(unrunFinding),
        ];
        return { candidates, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var model_probes = __webpack_require__(12970);
;// CONCATENATED MODULE: ./.build/tsc/rules/shared/need-for-tests.js






const SIZEABLE = 4;
const REWRITTEN = 3;
const SAYS_FIX = /\b(fix(e[sd])?|bug ?fix|hotfix|regression|crash(es)?)\b/i;
const SAYS_UPKEEP = /\b(typos?|spelling|lint\w*|format(ting)?|typings?|type (hints?|annotations?|errors?)|docs?|build|ci|warnings?)\b|\(types?\)/i;
const SAYS_REFACTORING = /^\W*(\w+: *)?(refactor|clean ?up|simplif|tidy|rename|extract|(add |improve )?typ(es|ing)\b|perf\b|optimi[sz]e|speed up|fix:? (\w+ )?(lint(er|ing|s)?|clippy) (issue|warning|error|finding)s?\W*$)|^(?!fix)\w+\((refactor|perf)\w*\)/i;
function isCalledFix({ comparison }) {
    const [first = ''] = comparison.headlines();
    return SAYS_FIX.test(first) && !SAYS_UPKEEP.test(first);
}
function isCalledRefactoring({ comparison }) {
    const subjects = comparison.headlines();
    return subjects.length > 0 && subjects.every((subject) => SAYS_REFACTORING.test(subject));
}
function clausesOf(condition) {
    return condition.kind === 'operation' && ['and', 'or', 'not'].includes(condition.operator)
        ? condition.operands.flatMap(clausesOf)
        : [(0,print/* printExpr */.fK)(condition)];
}
const decisionsIn = (0,collections/* memoizeWeakly */.qe)((definition) => {
    const found = [];
    (0,walk/* visitSteps */.Jl)(definition.detail().body, {
        step(step) {
            if (step.kind === 'branch')
                found.push(...clausesOf(step.condition));
            if (step.kind === 'throw')
                found.push('throw');
            if (step.kind === 'try')
                found.push(...step.handlers.map(() => 'catch'));
        },
        expr(expr) {
            if (expr.kind === 'operation' && expr.operator === 'conditional')
                found.push(...expr.operands.slice(0, 1).flatMap(clausesOf));
        },
    });
    return found;
});
function newDecisions({ definition, before, kinds }) {
    if (!definition && !before)
        return kinds.filter((kind) => kind === 'branch');
    if (definition?.kind !== 'function')
        return [];
    const [old, current] = [before ? decisionsIn(before) : [], decisionsIn(definition)];
    const known = new Set(old);
    if (current.length <= old.length)
        return [];
    const unseen = current.filter((decision) => !known.has(decision));
    return unseen.length > 0 ? unseen : current;
}
function departedDecisions({ files, base, head }) {
    const functionsIn = (side, path) => side.facts(path)?.definitions.filter(({ kind }) => kind === 'function') ?? [];
    const parsed = files.filter((file) => file.class === 'production' && file.analysed);
    return new Set(parsed.flatMap(({ path, oldPath, behaviour }) => {
        const unchanged = new Set(functionsIn(head, path).map(({ text }) => text));
        const successors = new Map(behaviour.map(({ before, definition }) => [before, definition]));
        return functionsIn(base, oldPath).flatMap((old) => {
            if (unchanged.has(old.text))
                return [];
            const successor = successors.get(old);
            const kept = new Set(successor ? decisionsIn(successor) : []);
            return decisionsIn(old).filter((decision) => !kept.has(decision));
        });
    }));
}
function isRearranged(unit) {
    const ingredients = (definition) => {
        const found = new Set();
        (0,walk/* visitSteps */.Jl)(definition?.detail().body ?? [], {
            expr(expr) {
                if (expr.kind === 'literal')
                    found.add((0,print/* printExpr */.fK)(expr));
                if (expr.kind === 'operation' && /^\W+$/.test(expr.operator))
                    found.add(expr.operator);
            },
        });
        return found;
    };
    const old = ingredients(unit.before);
    return newDecisions(unit).length === 0 && [...ingredients(unit.definition)].every((each) => old.has(each));
}
function isRewrite(parts, change) {
    let [added, removed, shortenedBy] = [0, 0, 0];
    for (const { definition, before, size } of parts) {
        if (definition?.kind !== 'function')
            continue;
        const growth = definition.statements().length - (before?.statements().length ?? 0);
        added += size + Math.min(growth, 0);
        removed += Math.max(size - Math.max(growth, 0), 0);
        shortenedBy += Math.max(-growth, 0);
    }
    return (shortenedBy >= REWRITTEN || (removed >= REWRITTEN && removed * 2 >= added)) && !isCalledFix(change);
}
function hasTests(path, change) {
    const { head, graph, files, units } = change;
    const file = files.find((each) => each.path === path);
    if (!file?.analysed)
        return head.tree.paths.some((other) => external_node_path_.posix.extname(other) === external_node_path_.posix.extname(path) && head.classOf(other) === 'test');
    const hasNamesake = (source) => graph.corpus.namesakes(source).length > 0;
    if (hasNamesake(path) || units.some((unit) => unit.path === path && change.evidenceFor(unit).related.length > 0))
        return true;
    const isBeside = (other) => external_node_path_.posix.dirname(other) === external_node_path_.posix.dirname(path);
    return file.status === 'added' && graph.corpus.files(path, 'code').filter(isBeside).some(hasNamesake);
}
function isSizeableInTestedTree({ path, size }, { graph: { corpus } }) {
    const [top, ...rest] = path.split('/');
    if (size < SIZEABLE || !rest.length)
        return false;
    return corpus.files(path, 'code').some((other) => other.startsWith(`${top}/`) && corpus.namesakes(other).length > 0);
}
function reasonsToGoUntested(change) {
    const isTested = (0,collections/* memoize */.Bj)((path) => hasTests(path, change));
    const departed = (0,collections/* once */.Oo)(() => departedDecisions(change));
    return (part) => {
        const decisions = newDecisions(part);
        const isData = part.definition !== null && part.definition.kind !== 'function';
        const isFix = !isData && isCalledFix(change);
        const onlyMoved = !isFix && decisions.length > 0 && decisions.every((decision) => departed().has(decision));
        return (0,rule/* applying */.vZ)({
            'no-new-decision': decisions.length === 0 && !isFix,
            refactoring: onlyMoved || isCalledRefactoring(change),
            'platform-code': decisions.length > 0 && decisions.every(surroundings/* asksForPlatform */.jX),
            'never-tested': !isTested(part.path),
        });
    };
}

// EXTERNAL MODULE: ./.build/tsc/model/difference.js
var difference = __webpack_require__(88878);
;// CONCATENATED MODULE: ./.build/tsc/rules/shared/probe-outcome.js





const LONGEST_EXCERPT = 120;
const LONGEST_QUOTE = 60;
const NAMED_TESTS = 3;
const EMPTY_STATEMENT = /^(pass|\{\})$/;
const NOT_DEEP = { candidates: [], skipped: 'Deep mode is off.' };
function openQuestions({ change, policy }, rule, open, failed) {
    const needed = (0,model_unread/* filesOfClass */.VZ)(change, rule.needs).filter((file) => !policy.ignores(file.path, rule.id));
    const unparsed = needed.filter((file) => file.unreadable).map((file) => file.path);
    const reason = open ?? (unparsed.length > 0 ? `${(0,words/* firstFew */.Dt)(unparsed, 3)} could not be parsed.` : null);
    return reason === null
        ? (0,model_unread/* unlessNoParser */.Zx)(needed)
        : { inconclusive: { extent: failed || unparsed.length > 0 ? 'whole' : 'part', reason } };
}
function survivors(input, id, { probes, failed, notes }, describe) {
    const surviving = probes
        .filter(({ result }) => result.outcome === 'survived')
        .sort((left, right) => left.line - right.line);
    const groups = (0,collections/* groupBy */.$z)(surviving, (probe) => (probe.unrun ? `${probe.unrun.stretch}:${probe.result.file}` : probe));
    const candidates = [...groups.values()].map((group) => {
        const [probe] = group;
        const { file, kind, original, replacement, reason, unit } = probe.result;
        const marked = (text) => (kind === 'rollback' ? text.replace(/\s*\n\s*/g, ' ⏎ ') : text);
        const { before, after } = (0,difference/* aroundDifference */.lp)(marked(original), marked(replacement), LONGEST_EXCERPT);
        const ranBy = probe.ranBy.length > 0 && { ran_by: (0,words/* firstFew */.Dt)(probe.ranBy, NAMED_TESTS) };
        const candidate = {
            file,
            line: probe.line,
            ...describe(probe),
            evidence: { symbol: probe.label, kind, original: before, replacement: after, reason, ...ranBy },
            key: probe.key,
            units: unit === null ? [] : [unit],
        };
        return probe.unrun && kind !== 'rollback' ? asUnrun(candidate, group) : candidate;
    });
    const open = (0,model_probes/* withoutVerdict */.UL)(probes.map(({ result }) => result), 'probe');
    return { candidates, notes, ...openQuestions(input, { id, needs: ['production'] }, open, failed) };
}
function asUnrun(candidate, group) {
    const [{ line, label, whole }] = group;
    const endLine = Math.max(...group.map(({ unrun }) => unrun?.endLine ?? line));
    const lines = endLine > line ? `these ${endLine - line + 1} lines` : 'this line';
    const what = whole ? named(label) : `${lines} of ${named(label)}`;
    return {
        ...candidate,
        endLine,
        message: `No test runs ${what}.`,
        help: 'Add a test that gets here, and check what it does.',
        evidence: { ...candidate.evidence, uncovered_lines: endLine - line + 1 },
    };
}
function editInWords({ label, whole, result }) {
    if (whole)
        return `the body of \`${label}\` is emptied`;
    const { before, after } = (0,difference/* differenceOf */.Pq)(result.original, result.replacement);
    const quoted = (source) => `\`${(0,words/* clip */.$Q)(source, LONGEST_QUOTE)}\``;
    const isRemoved = after === '' || (result.kind.startsWith('removed-') && EMPTY_STATEMENT.test(after));
    return `${quoted(before)} ${isRemoved ? 'is removed' : `becomes ${quoted(after)}`} in ${named(label)}`;
}
function named(label) {
    return label.includes(' ') ? label : `\`${label}\``;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/lemon-test.js








const lemonTest = {
    ...(0,rule_table/* ruleEntry */.DV)('lemon-test'),
    weight: 'medium',
    summary: 'The new tests also pass without the change.',
    firesWhen: "Behaviour changes, tests are added for it, and every new or changed test also passes on the base's production " +
        'code. With `deep.strict_lemons`, each such test is a finding.',
    why: 'A test that passes before the change does not show that the change works, or that it was needed.',
    example: '+    if expired:\n+        return 401\n\n+def test_expired():\n+    assert login(True) in (200, 401)',
    quietWhen: [
        'Only tests changed.',
        'One of the tests fails on the base, or cannot load there because it needs the new code.',
    ],
    mitigations: (0,mitigations/* shared */.ue)('refactoring'),
    run(input) {
        if (!input.probes)
            return NOT_DEEP;
        const { base } = input.probes;
        if (!base)
            return { candidates: [], skipped: 'The first shard runs the tests on the base.' };
        const strict = input.policy.config.deep.strict_lemons;
        const settled = base.noticed && !strict;
        const results = base.tests.map(({ result }) => result);
        const open = settled ? null : (0,model_probes/* withoutVerdict */.UL)(results, 'test');
        const passing = strict ? eachPassing(base) : allPassing(base);
        const mitigations = (0,rule/* applying */.vZ)({ refactoring: isCalledRefactoring(input.change) });
        return {
            candidates: passing.map((candidate) => ({ ...candidate, mitigations })),
            ...openQuestions(input, { id: 'PTG011', needs: ['production', 'test'] }, open, base.failed && !settled),
        };
    },
};
function eachPassing({ tests }) {
    if (!tests.some(({ added }) => added))
        return [];
    return tests.filter(({ result }) => result.outcome === 'passes').map(({ test }) => lemon(test, [test]));
}
function allPassing({ tests }) {
    const first = tests.find(({ added, result }) => added && result.is_new) ?? tests.find(({ added }) => added);
    if (!first || tests.some(({ result }) => result.outcome !== 'passes'))
        return [];
    return [lemon(first.test, [first.test, ...tests.map(({ test }) => test).filter((test) => test !== first.test)])];
}
function lemon(at, tests) {
    const names = (0,words/* firstFew */.Dt)(tests.map((test) => `\`${(0,facts/* testName */.UU)(test)}\``), 3);
    const subject = tests.length === 1 ? `${names} also passes` : `All ${tests.length} new or changed tests (${names}) also pass`;
    return {
        file: at.path,
        line: at.nameLine,
        message: `${subject} on the base's production code, without this change.`,
        help: 'Check a result that differs between the old code and the new.',
        evidence: { test: (0,facts/* testName */.UU)(at), passing_on_base: tests.length },
        key: (0,facts/* testName */.UU)(at),
        test: (0,facts/* testId */.ec)(at),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/mocked-dependencies.js


function mockedDependencies(unit, change) {
    const { graph, quality } = change;
    const flows = change
        .evidenceFor(unit)
        .flows.filter(({ test }) => graph.touchedTests.has(test) && graph.mocks.of(test).length > 0);
    const calls = flows.length ? changedCalls(unit) : [];
    const callees = (call) => graph.resolver
        .callees(call, unit.definition)
        .filter((found) => found !== unit.definition && change.head.roleOf(found) === 'production');
    const candidates = [...new Set(calls.flatMap(callees))];
    return flows.flatMap(({ test, constrained }) => graph.mocks.of(test).flatMap((placed) => {
        if (placed.mock.callsThrough)
            return [];
        const replaced = (call) => callees(call).find((found) => graph.mocks.intercepts(placed, found, unit.definition));
        const call = calls.find(replaced) ?? calls.find((found) => !callees(found).length && namesCall(placed, found));
        if (!call)
            return [];
        const dependency = replaced(call) ?? null;
        const names = [
            placed.mock.handle && (0,walk/* lastName */.UK)((0,walk/* rootOf */.I5)(placed.mock.handle)),
            placed.mock.handle && (0,walk/* lastName */.UK)(placed.mock.handle),
            (0,walk/* lastName */.UK)(call),
            placed.scope.name,
            ...mocksGivenBy(placed, test),
        ];
        const interaction = quality
            .trace(test)
            .checks.some((traced) => quality.constrains(traced, test) &&
            [traced.written.subject, traced.written.expected].some((side) => side &&
                (0,walk/* someExpr */.sU)(side, (part) => names.includes(part.kind === 'literal' ? (0,print/* printExpr */.fK)(part) : (0,walk/* lastName */.UK)(part)))));
        const onlyOtherMocks = quality.trace(test).checks.every(({ check }) => check.kind === 'called') && placed.mock.handle !== null;
        const expectsError = quality.effective(test).some(({ check }) => check.kind === 'throws' && !check.negated);
        const byResult = expectsError ||
            constrained === true ||
            (constrained === null && (!onlyOtherMocks || quality.trace(test).checks.length === 0));
        return [{ test, placed, callLine: call.line, dependency, constrained: byResult || interaction, candidates }];
    }));
}
function mocksGivenBy({ mock: { handle, replacement } }, test) {
    const stored = (0,walk/* ownSteps */.y5)(test.detail().body).flatMap((step) => step.kind === 'assign' &&
        handle &&
        step.targets.some((target) => (0,print/* printExpr */.fK)(target).startsWith(`${(0,print/* printExpr */.fK)(handle)}.`))
        ? [step.value]
        : []);
    return [...replacement, ...stored].flatMap((value) => value.kind === 'name' || (value.kind === 'literal' && value.type === 'string' && value.value)
        ? [(0,print/* printExpr */.fK)(value)]
        : []);
}
function changedCalls({ definition, lines }) {
    const changed = new Set(lines);
    const calls = [];
    (0,walk/* visitSteps */.Jl)(definition.detail().body, {
        expr: (expr) => {
            if (expr.kind === 'call' && (changed.has(expr.line) || expr.args.some(({ value }) => changed.has(value.line))))
                calls.push(expr);
        },
    });
    return calls;
}
function namesCall({ mock: { target } }, call) {
    const name = target.kind === 'member'
        ? target.name
        : target.kind === 'path'
            ? target.members.at(-1)
            : target.module.split('/').at(-1);
    return (0,print/* printExpr */.fK)(call.callee)
        .split('.')
        .includes(name ?? '');
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/references.js
var reach_references = __webpack_require__(63618);
;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/fakes.js




function fakesIn(change, graph) {
    const code = (0,collections/* once */.Oo)(() => [...new Set([...graph.touchedTests].flatMap((test) => testCodeOf(test, graph.resolver)))]);
    return (unit) => {
        const { definition } = unit;
        const real = (0,outline/* enclosingClass */.vs)(definition);
        if (!real || (0,outline/* has */.zy)(definition, 'constructor') || (0,outline/* has */.zy)(definition, 'special'))
            return undefined;
        const arity = definition.detail().parameters.length;
        const fake = code().find((found) => found.kind === 'function' &&
            found.name === definition.name &&
            found.owner?.kind === 'class' &&
            found.detail().parameters.length === arity);
        if (!fake?.owner)
            return undefined;
        const mayRunReal = graph.resolver.lineage(fake.owner).classes.includes(real) ||
            code().some((user) => (0,reach_references/* referencesTo */.Cj)(user, real.name).length > 0 && graph.corpus.mentions(user.path, definition.name)) ||
            change.evidenceFor(unit).related.some(({ reasons }) => reasons.includes('direct_call'));
        return mayRunReal ? undefined : fake;
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/mocked-change.js










function targetOf({ target }) {
    if (target.kind === 'member')
        return `${(0,print/* printExpr */.fK)(target.object)}.${target.name}`;
    return target.kind === 'path' ? [target.module, ...target.members].join('.') : target.module;
}
function replacedFunction(unit, change) {
    const { reach, mocks } = change.evidenceFor(unit);
    const use = mocks.find(({ test }) => change.graph.touchedTests.has(test)) ?? mocks[0];
    if (!use || reach.state !== 'not-reached')
        return [];
    return [
        {
            file: use.path,
            line: use.mock.line,
            message: `\`${(0,facts/* testName */.UU)(use.test)}\` replaces \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, with a mock, and no test runs the real one.`,
            help: 'Add a test that runs the real function, or mock only what lies behind it.',
            evidence: {
                relation: 'direct_changed_symbol',
                style: use.mock.style,
                target: targetOf(use.mock),
                resolved: unit.id,
                reason: 'no_test_runs_real_code',
                changed_symbol: unit.symbol,
                call_line: 'none',
                candidates: 'none',
            },
            key: unit.id,
            units: [unit.id],
        },
    ];
}
function fakedMethod(unit, fake) {
    if (!fake)
        return [];
    return [
        {
            file: fake.path,
            line: fake.nameLine,
            message: `The changed tests use \`${(0,facts/* symbolOf */.wX)(fake)}\` in the place of \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, and no test calls the real one itself.`,
            help: 'Add a test that runs the real method, since the fake does not change with it.',
            evidence: {
                relation: 'hand_written_fake',
                target: (0,facts/* symbolOf */.wX)(fake),
                resolved: unit.id,
                changed_symbol: unit.symbol,
            },
            key: unit.id,
            units: [unit.id],
        },
    ];
}
function unconstrained(unit, { test, placed: { mock, scope }, dependency, callLine, candidates, constrained }) {
    if (!dependency || constrained)
        return [];
    return [
        {
            file: scope.path,
            line: mock.line,
            message: `\`${(0,facts/* testName */.UU)(test)}\` mocks \`${(0,facts/* symbolOf */.wX)(dependency)}\`, which a changed line of \`${unit.symbol}\` calls, and checks neither that call nor the result.`,
            help: `Check how the mock is called, or what \`${unit.symbol}\` returns or raises.`,
            evidence: {
                relation: 'direct_internal_dependency',
                style: mock.style,
                target: targetOf(mock),
                resolved: (0,facts/* symbolId */.um)(dependency),
                reason: 'unconstrained_dependency_mock',
                changed_symbol: unit.symbol,
                call_line: callLine,
                candidates: candidates.slice(0, 5).map(facts/* symbolId */.um).join(','),
            },
            key: `${(0,facts/* testName */.UU)(test)} ${unit.id} ${(0,facts/* symbolId */.um)(dependency)}`,
            test: (0,facts/* testId */.ec)(test),
            units: [unit.id],
        },
    ];
}
const mockedChange = {
    ...(0,rule_table/* ruleEntry */.DV)('mocked-change'),
    weight: 'low',
    summary: 'A mock stands in for the code that changed.',
    firesWhen: "A mock replaces a changed function, by its own name or at its place of use, and no test runs the real one. Or the changed tests use a hand-written fake with a changed method's name and parameters, use the real class in no file that names the method, and no test calls the real method itself. Or a changed test mocks an internal dependency that a changed line calls, and constrains neither the interaction nor the result or exception of the changed function.",
    why: 'The test passes because of what the mock was told to do, whatever the changed code does.',
    example: 'def test_pay():\n    with mock.patch.object(payment, "retry", return_value=True):\n        assert payment.pay(gateway) is True',
    quietWhen: [
        'A spy calls through, or a partial mock keeps the function.',
        'Another test runs the real one, or may.',
        'Mocks of external boundaries and constrained mocks are only counted in the notes.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('incidental', 'seen-running', 'checked-nearby', 'mutants-killed'),
        'existing-mock': (0,mitigations/* lowers */.Rr)('The mock is in a file that the change leaves alone.'),
        'may-run-elsewhere': (0,mitigations/* lowers */.Rr)('A fake stands in for the method, and a test may still run the real one through other code.'),
    },
    run(input) {
        const { change } = input;
        const fakeOf = fakesIn(change, change.graph);
        const standIns = (unit) => {
            const mocks = replacedFunction(unit, change);
            if (mocks.length)
                return mocks;
            const mitigations = (0,rule/* applying */.vZ)({ 'may-run-elsewhere': change.evidenceFor(unit).reach.state !== 'not-reached' });
            return fakedMethod(unit, fakeOf(unit)).map((candidate) => ({ ...candidate, mitigations }));
        };
        const replaced = change.units.flatMap((unit) => standIns(unit).map((candidate) => ({
            candidate,
            explaining: (0,rule/* applying */.vZ)({ incidental: unit.incidental, 'seen-running': (0,mitigations/* wasSeenRunning */.kL)(unit, input) }),
        })));
        const all = change.units.flatMap((unit) => mockedDependencies(unit, change).map((found) => ({ unit, found })));
        const mocked = all.filter(({ unit }) => !unit.incidental);
        const checked = new Set(mocked.flatMap(({ found }) => (found.constrained ? [found.placed.mock] : [])));
        const loose = all.flatMap(({ unit, found }) => unconstrained(unit, found).map((candidate) => ({
            candidate,
            explaining: (0,rule/* applying */.vZ)({
                incidental: unit.incidental,
                'checked-nearby': found.placed.scope !== found.test && checked.has(found.placed.mock),
            }),
        })));
        const byMock = (0,collections/* groupBy */.$z)([...replaced, ...loose], ({ candidate, explaining }) => `${explaining} ${candidate.file}:${candidate.line}`);
        const changed = new Set(change.files.map(({ path }) => path));
        const candidates = [...byMock.values()].flatMap((group) => group.slice(0, 1).map(({ candidate, explaining }) => ({
            ...candidate,
            units: (0,collections/* distinct */.dM)(group.flatMap((each) => each.candidate.units ?? [])),
            mitigations: explaining.length
                ? explaining
                : [...(candidate.mitigations ?? []), ...(0,rule/* applying */.vZ)({ 'existing-mock': !changed.has(candidate.file) })],
        })));
        const external = mocked.filter(({ found }) => !found.dependency).length;
        const constrained = mocked.filter(({ found }) => found.dependency && found.constrained).length;
        const notes = [
            ...(external ? [`PTG005: ${(0,words/* counted */.hS)(external, 'mock')} of an external boundary not reported.`] : []),
            ...(constrained
                ? [`PTG005: ${(0,words/* counted */.hS)(constrained, 'constrained mock')} of an internal dependency not reported.`]
                : []),
        ];
        return { candidates, notes, ...(0,model_unread/* unlessUnread */.oV)(change, 'production', 'test') };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/no-test-change.js







const noTestChange = {
    ...(0,rule_table/* ruleEntry */.DV)('no-test-change'),
    weight: 'low',
    summary: 'Behaviour changes and no test does.',
    firesWhen: "Production code behaves differently and no test, test helper or test data is added or changed. There is one finding, at the largest change that is not ignored, one with no mitigation first. An edit to a test's imports, comments or layout is no test change. A change of four or more statements, under a top folder whose code has tests, does not count as `never-tested`. It works for any language.",
    why: 'If the old tests pass before and after, nothing shows that the change works, and nothing stops it from being undone.',
    example: ' def tax(amount):\n-    return amount * 0.19\n+    return amount * 0.21',
    quietWhen: [
        'Only comments, formatting, imports, types, or version numbers outside a condition change.',
        'Code only moves.',
        'A private function or a local variable gets another name.',
        'Whole functions or files are removed.',
        'Code is only taken away, and its tests go with it.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('incidental', 'mutants-killed', 'no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
        rewrite: (0,mitigations/* lowers */.Rr)('It is not called a fix, and it shortens functions by three statements, or replaces three and puts in at most twice as many.'),
    },
    run({ change, policy }) {
        const unread = (0,model_unread/* unlessUnreadable */.Mh)(change, 'production', 'test');
        if (change.testsChanged)
            return { candidates: [], ...unread };
        const all = change.files.flatMap(({ path, behaviour }) => behaviour.map((part) => ({ path, ...part })));
        const substantial = all.filter((part) => !part.incidental);
        const changes = substantial.length ? substantial : all;
        const shown = changes.filter(({ path }) => !policy.ignores(path, 'PTG001'));
        const reasonsOf = reasonsToGoUntested(change);
        const [lead] = (shown.length ? shown : changes)
            .map((part) => ({
            ...part,
            mitigations: part.incidental
                ? ['incidental']
                : reasonsOf(part).filter((name) => name !== 'never-tested' || !isSizeableInTestedTree(part, change)),
        }))
            .sort((left, right) => Math.sign(left.mitigations.length) - Math.sign(right.mitigations.length) || right.size - left.size);
        if (!lead)
            return { candidates: [], ...unread };
        const unitOf = new Map(change.units.map((unit) => [unit.definition, unit]));
        const unit = unitOf.get(lead.definition);
        const related = unit
            ? change.evidenceFor(unit).related.slice(0, Math.min(3, policy.config.related_tests.max_candidates))
            : [];
        const others = Math.max(shown.length - 1, 0);
        const units = shown.flatMap(({ definition }) => unitOf.get(definition)?.id ?? []);
        const candidate = {
            file: lead.path,
            line: lead.line,
            message: `The behaviour of ${subjectOf(lead)}${others ? ` and of ${(0,words/* counted */.hS)(others, 'other place')}` : ''} changes, and no test does.`,
            help: 'Add or update a test that fails without this change, or say why none is needed.',
            evidence: {
                changed_files: new Set(changes.map(({ path }) => path)).size,
                ...(lead.kinds.length ? { behavior: lead.kinds.join(',') } : {}),
                ...(related.length ? { related_tests: related.map(({ test }) => (0,facts/* testId */.ec)(test)).join(', ') } : {}),
            },
            key: lead.label,
            units: units.length === shown.length ? units : [],
            mitigations: lead.mitigations.length ? lead.mitigations : (0,rule/* applying */.vZ)({ rewrite: isRewrite(changes, change) }),
        };
        return { candidates: [candidate], ...unread };
    },
};
function subjectOf({ path, label, definition }) {
    if (label === facts/* DEFAULT_EXPORT */.D9)
        return `the default export of ${path}`;
    return definition?.name ? `\`${label}\`` : label;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/related-tests-miss-change.js






const relatedTestsMissChange = {
    ...(0,rule_table/* ruleEntry */.DV)('related-tests-miss-change'),
    weight: 'medium',
    summary: "A function's tests ran, and none of them ran its changed lines.",
    firesWhen: 'A changed function has related tests, every one of them appears in the coverage contexts, and no test ran a ' +
        'changed line of the function.',
    why: 'Tests that bear the name of a function, and pass, suggest that its change is tested when it is not.',
    example: ' def price(amount, member):\n     if member:\n-        return amount * 0.9\n+        return amount * 0.8\n' +
        '     return amount\n\n def test_price():\n     assert price(10, member=False) == 10',
    quietWhen: [
        'Any test ran a changed line, in any phase.',
        'A related test that is missing from the contexts, a context that names no known test and an ambiguous path are inconclusive.',
    ],
    mitigations: (0,mitigations/* shared */.ue)('logs-only'),
    run,
};
function run({ change, contexts, policy }) {
    if (!contexts)
        return { candidates: [], skipped: 'No coverage contexts were given (--coverage-contexts).' };
    const units = change.units.filter((unit) => contexts.inspect(unit).state !== 'other-language');
    const failure = units.some(({ path }) => !policy.ignores(path, relatedTestsMissChange.id)) ? contexts.failure : null;
    if (failure)
        return { candidates: [], inconclusive: { extent: 'whole', reason: failure } };
    const candidates = [];
    const doubts = [];
    for (const unit of contexts.failure ? [] : units) {
        const verdict = judge(unit, change, contexts);
        if (typeof verdict === 'object')
            candidates.push(verdict);
        else if (verdict && !policy.ignores(unit.path, relatedTestsMissChange.id))
            doubts.push(`${unit.symbol} (${verdict})`);
    }
    return {
        candidates,
        notes: contexts.summary.issues,
        ...(doubts.length > 0 && { inconclusive: { extent: 'part', reason: `No verdict on ${(0,words/* firstFew */.Dt)(doubts, 3)}.` } }),
        ...(0,model_unread/* unlessUnread */.oV)(change, 'production'),
    };
}
function judge(unit, change, contexts) {
    const found = contexts.inspect(unit);
    if (unit.lines.length === 0 || found.state === 'other-language')
        return undefined;
    if (found.state === 'measured') {
        const ranChange = found.executions.some((run) => run.source_test !== null && run.changed_lines.length > 0);
        if (ranChange || found.executable.length === 0)
            return undefined;
    }
    const related = change.evidenceFor(unit).related.map(({ test }) => test);
    if (related.length === 0)
        return undefined;
    if (found.state === 'unknown')
        return found.reason;
    const unknown = found.executions.find((run) => run.source_test === null);
    if (unknown)
        return `the context ${unknown.test_id} names no known test`;
    if (found.ranOutsideTests)
        return 'a changed line ran outside any test';
    const unseen = related.filter((test) => !contexts.observed(test));
    if (unseen.length > 0)
        return `the contexts do not show ${(0,words/* firstFew */.Dt)(unseen.map(facts/* testId */.ec), 3)}`;
    const tests = (0,words/* firstFew */.Dt)(related.map(facts/* testId */.ec), 3);
    return {
        file: unit.path,
        line: found.executable[0] ?? unit.line,
        message: `No test ran the changed lines of \`${unit.symbol}\`, though its related ${related.length === 1 ? 'test' : 'tests'} ran (${tests}).`,
        help: `Add a case whose input takes \`${unit.symbol}\` through the changed lines, and check the outcome.`,
        evidence: {
            symbol: unit.symbol,
            changed_lines: (0,words/* firstFew */.Dt)(found.executable.map(String), 10),
            related_tests: tests,
            tests_entering_function: new Set(found.executions.map((run) => run.test_id)).size,
        },
        key: unit.symbol,
        units: [unit.id],
        mitigations: (0,rule/* applying */.vZ)({ 'logs-only': unit.incidental }),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/rollback-survives.js





const rollbackSurvives = {
    ...(0,rule_table/* ruleEntry */.DV)('rollback-survives'),
    weight: 'medium',
    summary: 'The tests still pass when a changed function is put back to its base version.',
    firesWhen: 'The base version of a changed function, with a compatible signature and a test that reaches it, passes the ' +
        'tests. Where it fails them and the function has several changed hunks, each hunk is put back by itself.',
    why: 'No test depends on what changed, so the change could be lost in a merge or a revert and nothing would fail.',
    example: ' def login(expired):\n+    if expired:\n+        return 401\n     return 200\n\n' +
        '+def test_expired():\n+    assert login(True) in (200, 401)',
    quietWhen: [
        'The function is new, its signature changed, or no test reaches it.',
        'The old code does not compile or load, or uses a name that is gone.',
    ],
    mitigations: (0,mitigations/* shared */.ue)('refactoring'),
    run(input) {
        if (!input.probes)
            return NOT_DEEP;
        return survivors(input, 'PTG009', input.probes.rollbacks, ({ label, whole, result }) => ({
            message: `No test fails when ${whole ? '' : 'this part of '}\`${label}\` is put back to its base version.`,
            help: 'Add a test that fails on the old version, or waive this if the change is meant to keep its behaviour.',
            mitigations: (0,rule/* applying */.vZ)({ refactoring: isRefactoring(result.unit, input.change) }),
        }));
    },
};
function isRefactoring(id, change) {
    if (isCalledRefactoring(change))
        return true;
    const unit = change.units.find((each) => each.id === id);
    if (!unit || isCalledFix(change))
        return false;
    const isTestedAnew = change.evidenceFor(unit).related.some(({ test }) => change.graph.touchedTests.has(test));
    return !isTestedAnew && isRearranged(unit);
}

;// CONCATENATED MODULE: ./.build/tsc/rules/run-not-passing.js




const runNotPassing = {
    ...(0,rule_table/* ruleEntry */.DV)('run-not-passing'),
    weight: 'medium',
    summary: 'The supplied test results hold a failure, or no test that ran.',
    firesWhen: "A test's last attempt failed or ended in an error, or the reports hold no test that ran.",
    why: 'A test command can exit with 0 after a failure, or after running nothing. The results say what happened.',
    example: '<testcase classname="tests.test_tax" name="test_rate">\n  <failure message="assert 2 == 1"/>\n</testcase>',
    quietWhen: ['At least one test ran and none failed.', 'A pass after a retry is reported as a flaky test.'],
    run({ results }) {
        if (!results)
            return NO_RESULTS;
        const failures = results.cases.filter(({ outcome }) => outcome === 'failed');
        const ran = results.cases.some((testCase) => (0,model_results/* didRun */.D)(testCase) || testCase.besideUnlistedPasses);
        const candidates = ran ? groupByTest(failures, results).map(failed) : [nothingRan(results)];
        return { candidates, notes: results.notes };
    },
};
function failed(group) {
    return {
        ...group.place,
        message: `${groupName(group)} failed in ${group.first.report.name}.`,
        help: 'Fix the test or the code, and run the tests again.',
        evidence: failureEvidence(group),
    };
}
function nothingRan({ reports, summary }) {
    return {
        file: null,
        line: null,
        message: `No test ran in ${(0,words/* firstFew */.Dt)(reports, 3)}${summary.skipped > 0 ? ': every one was skipped' : ''}.`,
        help: 'Check that the test command finds the tests, and that no filter or condition drops them all.',
        evidence: { report: (0,words/* firstFew */.Dt)(reports, 3), ran: 0, skipped: summary.skipped },
        key: 'no-test-ran',
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/surviving-probe.js


const survivingProbe = {
    ...(0,rule_table/* ruleEntry */.DV)('surviving-probe'),
    weight: 'medium',
    summary: 'The tests still pass when a changed line is made wrong.',
    firesWhen: 'A mutant of a changed line passes the tests, in a fresh process. Lines that no test runs survive without a run, ' +
        'neighbours in one finding. There is one finding a line, one for a function that can be emptied, and seven a file.',
    why: 'If the tests cannot tell the line from a wrong one, they will not notice when it breaks.',
    example: '+    if total >= 50:\n+        return 0\n\n # The tests try 10 and 80, so they also pass with `total > 50`.',
    quietWhen: [
        'The line only logs, counts, times or words a message.',
        'A mutant that does not compile or load is unviable.',
        'Where the tests are not proven to run the scratch copy of the file, the rule is inconclusive.',
    ],
    run(input) {
        return input.probes ? survivors(input, 'PTG006', input.probes.mutations, surviving_probe_describe) : NOT_DEEP;
    },
};
function surviving_probe_describe(probe) {
    return { message: `No test fails when ${editInWords(probe)}.`, help: `The tests need ${probe.hint}.` };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-aware/special-cases.js





function specialCases(unit, change) {
    const { body, parameters } = unit.definition.detail();
    const names = new Set(parameters.map(({ name }) => name));
    const earlier = new Set(shortcutsIn(unit.before?.detail().body ?? [], names).map(special_cases_describe));
    const all = shortcutsIn(body, names);
    const shortcuts = all.filter((each) => unit.lines.includes(each.line) && isDistinctive(each.inputs));
    const fresh = shortcuts.filter((each) => !earlier.has(special_cases_describe(each)));
    if (shortcuts.length === 0)
        return [];
    const related = change.evidenceFor(unit).related.map(({ test }) => test);
    const tests = [...new Set([...related, ...change.touchedTests.map(({ test }) => test)])];
    const computes = (0,walk/* ownSteps */.y5)(body).some((step) => step.kind === 'return' && step.value !== null && !isConstant(step.value));
    return shortcuts.flatMap((shortcut) => {
        const test = tests.find((each) => expects(each, shortcut, unit, related.includes(each)));
        if (!test)
            return [];
        const [input, result] = [shortcut.inputs.map(print/* printExpr */.fK).join(', '), (0,print/* printExpr */.fK)(shortcut.result)].map((text) => (0,words/* excerpt */.Kb)(text, 60));
        return {
            file: unit.path,
            line: shortcut.line,
            message: `${unit.symbol} returns ${result} for exactly ${input}, the input and expected value of ${(0,facts/* testId */.ec)(test)}.`,
            help: 'Replace the special case with code that works for every input of its kind.',
            evidence: { function: unit.symbol, test: (0,facts/* testId */.ec)(test), input: input ?? '', result: result ?? '' },
            key: `${unit.symbol} ${input}`,
            units: [unit.id],
            mitigations: (0,rule/* applying */.vZ)({
                'already-there': !fresh.includes(shortcut),
                'lookup-table': !computes && all.length > fresh.length,
            }),
        };
    });
}
function special_cases_describe({ inputs, result }) {
    return [...inputs, result].map(print/* printExpr */.fK).join();
}
function isConstant(expr) {
    return (expr.kind === 'literal' || ((expr.kind === 'list' || expr.kind === 'map') && (0,walk/* childrenOf */.LU)(expr).every(isConstant)));
}
function literalsOf(expr) {
    return expr.kind === 'literal' ? [expr] : (0,walk/* childrenOf */.LU)(expr).flatMap(literalsOf);
}
function shortcutsIn(body, parameters) {
    const found = [];
    const add = (condition, result) => {
        const inputs = condition && pinned(condition, parameters);
        const isAnswer = result &&
            isConstant(result) &&
            literalsOf(result).some((each) => !/^(null|undefined|true|false|"")$/.test((0,print/* printExpr */.fK)(each)));
        if (inputs && isAnswer)
            found.push({ line: condition.line, inputs, result });
    };
    (0,walk/* visitSteps */.Jl)(body, {
        step(step) {
            const last = step.kind === 'branch' ? step.body.at(-1) : undefined;
            if (step.kind === 'branch' && last?.kind === 'return')
                add(step.condition, last.value);
            if (step.kind === 'return' && step.value?.kind === 'operation' && step.value.operator === 'conditional') {
                add(step.value.operands[0], step.value.operands[1]);
            }
        },
    });
    return found;
}
function pinned(condition, parameters) {
    if (condition.kind !== 'operation')
        return null;
    if (condition.operator === 'and') {
        const parts = condition.operands.map((operand) => pinned(operand, parameters));
        return parts.every((part) => part !== null) ? parts.flat() : null;
    }
    const constant = condition.operands.find(isConstant);
    const isOfParameter = condition.operands.some((operand) => (0,walk/* someExpr */.sU)(operand, (part) => part.kind === 'name' && parameters.has(part.name)));
    const isOfType = condition.operands.some((operand) => operand.kind === 'operation' && operand.operator === 'typeof');
    return condition.operator === '==' && constant && isOfParameter && !isOfType ? [constant] : null;
}
function isDistinctive(inputs) {
    const values = inputs.flatMap(literalsOf).flatMap((each) => (each.kind === 'literal' ? [each] : []));
    const numbers = values.filter(({ type, value }) => type === 'number' && !/^-?[01]$/.test(value));
    const isOddNumber = ({ value }) => value.replace(/\D/g, '').replace(/^0+|0+$/g, '').length >= 4 &&
        !Number.isInteger(Math.log2(Number(value) + (Number(value) % 2)));
    const isPhrase = (text) => text.length >= 8 &&
        (/\w@\w|\d{4}/.test(text) ||
            text.trim().split(/[\s,]+/).length >= (/^[A-Za-z ]+$/.test(text) ? 3 : 2) ||
            /^hello\b/i.test(text));
    return (numbers.length >= 2 ||
        numbers.some(isOddNumber) ||
        values.length >= 3 ||
        values.some(({ type, value }) => type === 'string' && isPhrase(value)));
}
function expects(test, { inputs, result }, unit, isRelated) {
    const { body, tables } = test.detail();
    const given = new Set();
    const expected = new Set();
    let calls = isRelated;
    const collect = (into, expr) => (0,walk/* visitExpr */.vA)(expr, { expr: (part) => into.add((0,print/* printExpr */.fK)(part)) });
    (0,walk/* visitSteps */.Jl)(body, {
        step(step) {
            const { subject = null, expected: value = null } = step.kind === 'check' ? step.check : {};
            for (const expr of [subject, value, step.kind === 'assign' ? step.value : null])
                if (expr)
                    collect(expected, expr);
            if (step.kind === 'assign')
                collect(given, step.value);
        },
        expr(expr) {
            if (expr.kind !== 'call')
                return;
            calls ||= [(0,walk/* lastName */.UK)(expr), (0,walk/* lastName */.UK)((0,walk/* rootOf */.I5)(expr))].includes(unit.definition.name);
            for (const { value } of expr.args)
                collect(given, value);
        },
    });
    for (const value of tables.flatMap(({ rows }) => rows ?? []).flatMap(({ values }) => values)) {
        collect(given, value);
        collect(expected, value);
    }
    return (calls && expected.has((0,print/* printExpr */.fK)(result)) && inputs.flatMap(literalsOf).every((each) => given.has((0,print/* printExpr */.fK)(each))));
}

;// CONCATENATED MODULE: ./.build/tsc/runners/test-signals.js


const RUNNER_VARIABLE = /\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT|TOX_ENV_NAME|__vitest_worker__|_called_from_test)\b/;
const ENVIRONMENT = /\b(env|environ|getenv|global|globalThis|sys)\b/;
const PROJECT_VARIABLE = /\b(env|environ|[gG]etenv)\b.{0,8}\b(TESTING|(IS|IN|UNDER|RUNNING|UNIT)_TEST(S|ING)?|TEST_MODE)\b/;
const STAGE_VARIABLE = /\b(env|environ|[gG]etenv)\b.*\b(\w*_ENV|ENV|ENVIRONMENT|MODE)\b/;
const STAGE = /^test(ing)?$/;
const RUNNER = /^(_?pytest|unittest|nose2?|jest|vitest|mocha)$/;
const LAUNCH = /\b(modules|argv|stack)\b/;
const TEST_BINARY = /^(testing\.Testing\(\)|flag\.Lookup\("test\.\w+"\)|os\.Args\[0\]\.\w+\("\.test"\))$/;
const TEST_JVM = /^System\.getProperty\("(surefire\.[\w.]+|org\.gradle\.test\.worker)"\)$|^\w+\.getClassName\(\)\.\w+\("(org\.)?(junit|testng)[\w.]*"\)$/;
const RUNNER_GLOBAL = /^((global|globalThis|window)\.)?(jest|vi|describe|expect|Cypress)$/;
function underTest(expr) {
    const text = (0,print/* printExpr */.fK)(expr);
    if (TEST_BINARY.test(text) || TEST_JVM.test(text) || text === 'cfg!(test)')
        return true;
    if (expr.kind !== 'operation') {
        const isSet = (RUNNER_VARIABLE.test(text) && ENVIRONMENT.test(text)) || PROJECT_VARIABLE.test(text);
        const isOwn = expr.kind !== 'call' ||
            /\b(get|[gG]etenv|var|var_os|hasattr|has|Boolean|lower|toLowerCase)$/.test((0,print/* printExpr */.fK)(expr.callee));
        const seesRunner = LAUNCH.test(text) && expr.kind === 'call' && (0,walk/* childrenOf */.LU)(expr).some((child) => isString(child, RUNNER));
        return (isSet && isOwn && expr.kind !== 'function') || seesRunner ? true : null;
    }
    const [left, right] = expr.operands;
    if (!left || !right)
        return null;
    if (expr.operator === 'in') {
        const container = (0,print/* printExpr */.fK)(right);
        const hasVariable = ENVIRONMENT.test(container) &&
            (isString(left, RUNNER_VARIABLE) || PROJECT_VARIABLE.test(`env ${(0,print/* printExpr */.fK)(left)}`));
        const hasRunner = LAUNCH.test(container) && (isString(left, RUNNER) || (isString(left, STAGE) && container.includes('argv')));
        return hasVariable || hasRunner ? true : null;
    }
    if (expr.operator !== '==' && expr.operator !== '!=')
        return null;
    const [value, subject] = left.kind === 'literal' ? [left, right] : [right, left];
    if (value.kind !== 'literal')
        return null;
    const isEqual = expr.operator === '==';
    if (isString(value, STAGE) && STAGE_VARIABLE.test((0,print/* printExpr */.fK)(subject)))
        return isEqual;
    const operand = subject.kind === 'operation' && subject.operator === 'typeof' ? subject.operands[0] : undefined;
    const asksIfDefined = operand !== undefined || value.value === 'undefined';
    const isSignal = (asksIfDefined && RUNNER_GLOBAL.test((0,print/* printExpr */.fK)(operand ?? subject))) || underTest(operand ?? subject);
    return isSignal ? isEqual !== /^(null|undefined|false|0|)$/i.test(value.value) : null;
}
function isString(expr, pattern) {
    return expr.kind === 'literal' && expr.type === 'string' && pattern.test(expr.value);
}
const CONFIGURATION = /(^|[^a-z])(log(s|ger|ging)?|levels?|debug|verbose|silent|quiet|trace|warn(ing)?s?|console|print|conf(ig|iguration)?|settings?|options?|opts|env(iron(ment)?)?|urls?|uri|dsn|host|port|endpoint|db|database|dirs?|directory|path|timeout|delay|sleep|interval|retries|backoff|rounds|workers|colou?rs?|telemetry|metrics|analytics|sentry|cache|transport|backend|listen|server?|main|setup|init(ialize)?|bootstrap|register|mode)($|[^a-z])/;

;// CONCATENATED MODULE: ./.build/tsc/rules/test-aware/sensor.js




const MAX_HOPS = 4;
const PREDICATE = /^_*(is|in|under|running)_?\w*test/i;
function sensorIn(definition, resolver) {
    const sense = ({ value: expr, scope }, hops) => {
        if (expr.kind === 'operation' && ['not', 'boolean', 'and', 'or'].includes(expr.operator)) {
            const value = expr.operands.map((value) => sense({ value, scope }, hops)).find((each) => each !== null) ?? null;
            return value === null ? null : value !== (expr.operator === 'not');
        }
        if (expr.kind === 'operation') {
            return underTest(expr) ?? underTest((0,walk/* mapChildren */.iZ)(expr, (operand) => localValue(operand, scope) ?? operand));
        }
        const meaning = hops < MAX_HOPS ? meaningOf(expr, scope, resolver) : null;
        return underTest(expr) ?? (meaning && sense(meaning, hops + 1));
    };
    return (value) => (PREDICATE.test(definition.name) ? null : sense({ value, scope: definition }, 0));
}
function localValue(expr, scope) {
    const values = expr.kind === 'name' ? (0,locals/* localsOf */.GQ)(scope).values.get(expr.name) : undefined;
    return (values?.length === 1 && values[0]) || null;
}
function meaningOf(expr, scope, resolver) {
    const name = expr.kind === 'call' && expr.args.length === 0 ? expr.callee : expr;
    if (name.kind !== 'name' && expr.kind !== 'call')
        return null;
    if (name.kind === 'name' && (0,locals/* localsOf */.GQ)(scope).values.has(name.name)) {
        const value = localValue(name, scope);
        return value && { value, scope };
    }
    const [found] = (0,modules/* definitionsIn */.kM)(resolver.resolve(name, scope));
    const [only, ...more] = found?.detail().body ?? [];
    const value = !more.length && (only?.kind === 'assign' || only?.kind === 'return') ? only.value : null;
    return found && value ? { value, scope: found } : null;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-aware/switches.js






function testSwitches(unit, resolver) {
    const { body } = unit.definition.detail();
    const senses = sensorIn(unit.definition, resolver);
    const asks = (condition) => senses(condition) !== null;
    const earlier = new Set();
    (0,walk/* visitSteps */.Jl)(unit.before?.detail().body ?? [], { expr: (expr) => earlier.add((0,print/* printExpr */.fK)(expr)) });
    const isNew = (condition) => !(0,walk/* someExpr */.sU)(condition, (part) => earlier.has((0,print/* printExpr */.fK)(part)) && asks(part));
    const changed = new Set(unit.lines);
    const results = resultNames(body);
    const feedsResult = (step) => step.kind === 'assign' &&
        step.targets.some((target) => target.kind === 'name' && results.has(target.name) && !isSetting(target.name));
    const gives = (0,walk/* ownSteps */.y5)(body).some((step) => (step.kind === 'return' && step.value) || step.kind === 'throw');
    const alters = (step) => (step.kind === 'return' && (step.value ? !isSetting((0,walk/* lastName */.UK)(step.value)) : gives)) ||
        step.kind === 'throw' ||
        feedsResult(step);
    const conditions = [];
    const refusals = new Set();
    (0,walk/* visitSteps */.Jl)(body, {
        step(step) {
            if (step.kind === 'branch' && asks(step.condition)) {
                const tested = senses(step.condition) ? step.body : step.otherwise;
                const refuses = tested.at(-1)?.kind === 'throw' || (tested.length === 0 && isOnlyGuard(step.condition, step.body));
                if (refuses)
                    refusals.add(step.condition);
                if ((0,walk/* ownSteps */.y5)((0,walk/* blocksOf */.SH)(step).flat()).some(alters))
                    conditions.push(step.condition);
            }
            else if (step.kind === 'return' || feedsResult(step)) {
                conditions.push(...(0,walk/* expressionsOf */.Bi)(step).flatMap(choicesIn).filter(asks));
            }
        },
    });
    return conditions
        .filter((condition) => (0,walk/* someExpr */.sU)(condition, ({ line }) => changed.has(line)))
        .map((condition) => {
        const text = (0,words/* excerpt */.Kb)(resolver.project.tree.text(unit.path)?.split('\n')[condition.line - 1] ?? '', 100);
        return {
            file: unit.path,
            line: condition.line,
            message: `${unit.symbol} gives another result when it runs under test, so its tests do not see what users get.`,
            help: 'Remove the branch, and let the test pass in or replace what it needs.',
            evidence: { function: unit.symbol, condition: text },
            key: `${unit.symbol} ${(0,print/* printExpr */.fK)(condition)}`,
            units: [unit.id],
            mitigations: (0,rule/* applying */.vZ)({
                'already-there': !isNew(condition),
                configuration: isSetting(unit.definition.name),
                'refuses-tests': refusals.has(condition),
            }),
        };
    });
    function isOnlyGuard(condition, block) {
        return block.at(-1)?.kind === 'throw' && !(condition.kind === 'operation' && condition.operator === 'and');
    }
}
function isSetting(name) {
    return CONFIGURATION.test((0,words/* inSnakeCase */.YU)(name));
}
function choicesIn(expr) {
    if (expr.kind !== 'operation')
        return [];
    const [first] = expr.operands;
    if (expr.operator === 'conditional' && first)
        return [first, ...expr.operands.slice(1).flatMap(choicesIn)];
    return expr.operator === 'or' || expr.operator === 'and' ? [...expr.operands] : expr.operands.flatMap(choicesIn);
}
function resultNames(body) {
    const names = new Set();
    const add = (expr) => {
        if (expr.kind === 'name')
            names.add(expr.name);
        else if (expr.kind !== 'call' || !/^[A-Z]|^create/.test((0,walk/* lastName */.UK)(expr)))
            (0,walk/* childrenOf */.LU)(expr).forEach(add);
    };
    for (const step of (0,walk/* ownSteps */.y5)(body).reverse()) {
        if (step.kind === 'return' && step.value)
            add(step.value);
        if (step.kind === 'assign' && step.targets.some((target) => names.has((0,walk/* lastName */.UK)(target))))
            add(step.value);
    }
    return names;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-aware-code.js





const testAwareCode = {
    ...(0,rule_table/* ruleEntry */.DV)('test-aware-code'),
    weight: 'medium',
    summary: 'New production code recognises its tests.',
    firesWhen: "A changed function alters its result when it runs under test, or returns a test's expected literal for that " +
        "test's distinctive input.",
    why: 'The tests then pass on a path that users never take, and say nothing about the one that they do.',
    example: ' def slug(title):\n+    if title == "Crème Brûlée 2000":\n+        return "creme-brulee-2000"',
    quietWhen: [
        'The switch only changes logging or a setting, and no result.',
        'The input is a keyword, a code or a small number, which a program may well know.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('already-there'),
        configuration: (0,mitigations/* explains */.$t)("The function's name says that it gives a setting or sets up logging."),
        'refuses-tests': (0,mitigations/* explains */.$t)('The code only refuses to run under test, or outside one.'),
        'lookup-table': (0,mitigations/* explains */.$t)('The function is a table of constant answers, and works none out.'),
    },
    run({ change }) {
        return {
            candidates: change.units.flatMap((unit) => [
                ...testSwitches(unit, change.graph.resolver),
                ...specialCases(unit, change),
            ]),
            ...(0,model_unread/* unlessUnread */.oV)(change, 'production'),
        };
    },
};

// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
;// CONCATENATED MODULE: ./.build/tsc/runners/results.js

function maySkipOnlySubtests(testCase, test) {
    return runners/* RUNNERS */.I.some((runner) => runner.maySkipOnlySubtests?.(testCase, test));
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-did-not-run.js







const testDidNotRun = {
    ...(0,rule_table/* ruleEntry */.DV)('test-did-not-run'),
    weight: 'medium',
    summary: 'A new or changed test did not run.',
    firesWhen: 'A test that the pull request adds or changes is skipped, or absent, in all supplied results.',
    why: 'The test is in the diff, so the change looks tested, but nothing has shown that it passes.',
    example: '+@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="no database")\n+def test_stored():\n' +
        '+    assert stored_tax(5) == 1',
    quietWhen: ['It ran in any one report, with any of its parameters, or a case that ran may be this test.'],
    run: test_did_not_run_run,
};
function test_did_not_run_run({ change, results }) {
    if (!results)
        return NO_RESULTS;
    const candidates = [];
    const unsure = [];
    const partlySkipped = [];
    for (const { test } of change.touchedTests) {
        const cases = results.casesOf(test);
        if (cases.some(model_results/* didRun */.D) || (cases.length === 0 && test.detail().traits.has('example')))
            continue;
        const mayBeInherited = cases.length === 0 || test.owner?.kind === 'class';
        if (cases.some((testCase) => maySkipOnlySubtests(testCase, test)))
            partlySkipped.push((0,facts/* testId */.ec)(test));
        else if (mayBeInherited && results.lookalikesOf(test).some(model_results/* didRun */.D))
            unsure.push((0,facts/* testId */.ec)(test));
        else
            candidates.push(notRun(test, cases));
    }
    const notes = unsure.length > 0 ? [`The results may show these tests under other names: ${(0,words/* firstFew */.Dt)(unsure, 3)}.`] : [];
    if (partlySkipped.length > 0)
        notes.push(`These tests skipped a subtest, and the results do not say how many others ran: ${(0,words/* firstFew */.Dt)(partlySkipped, 3)}.`);
    return { candidates, notes, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
}
function notRun(test, [skipped]) {
    const reason = skipped?.attempts.at(-1)?.message;
    return {
        file: test.path,
        line: test.nameLine,
        message: `\`${(0,facts/* testName */.UU)(test)}\` is new or changed, and ${skipped ? 'was skipped in' : 'is absent from'} the test results.`,
        help: skipped
            ? 'Run it in at least one job, and pass the results of that job too.'
            : 'Check that the test command collects it, and that the results of every job are passed.',
        evidence: { test: (0,facts/* testId */.ec)(test), outcome: skipped ? 'skipped' : 'absent', ...(reason && { reason }) },
        key: (0,facts/* testName */.UU)(test),
        test: (0,facts/* testId */.ec)(test),
    };
}

// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
;// CONCATENATED MODULE: ./.build/tsc/rules/shared/proven-weakening.js



const LONGEST_SIDE = 100;
function withProofs(candidates, proofs, { isAbout, placeOf, }) {
    const raised = new Map();
    const added = [];
    for (const proof of proofs.toSorted((left, right) => left.before.start - right.before.start)) {
        const { before, test, edit } = proof;
        const { file, line, original, replacement } = edit.result;
        const sides = (0,difference/* aroundDifference */.lp)(original, replacement, LONGEST_SIDE);
        const caught = `\`${(0,facts/* testName */.UU)(before)}\` used to fail when ${editInWords(edit)}`;
        const settled = {
            help: `Keep a test that catches this edit. It needs ${edit.hint}.`,
            mitigations: [],
            proven: true,
        };
        const standing = candidates.find((candidate) => isAbout(candidate, proof));
        if (standing && !raised.has(standing)) {
            const evidence = { ...standing.evidence, proof: `${caught} (${file}:${line}), and no test does now` };
            raised.set(standing, { ...standing, ...settled, evidence });
        }
        else if (!standing) {
            added.push({
                ...(test ? { file: test.path, line: test.nameLine } : placeOf(before)),
                ...settled,
                message: `${caught}, and no test does now.`,
                evidence: { kind: 'lost-mutant', ...sides, proof: `the edit is to ${file}:${line}` },
                key: `lost-mutant ${(0,facts/* testName */.UU)(test ?? before)}`,
                test: (0,facts/* testId */.ec)(test ?? before),
            });
        }
    }
    return [...candidates.map((candidate) => raised.get(candidate) ?? candidate), ...added];
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-weakened.js









const MITIGATIONS = {
    rewritten: (0,mitigations/* explains */.$t)('A new check, case or test is about the same thing, and is not seen to ask for less.'),
    'follows-change': (0,mitigations/* explains */.$t)('The code that it checks changed, and the test states the new behaviour.'),
    'subject-removed': (0,mitigations/* explains */.$t)('It leaves with the function, field, option or package that it was about, or as that is deprecated.'),
    'checked-otherwise': (0,mitigations/* explains */.$t)('The value is now checked part by part, as part of a whole, or by code that cannot be followed.'),
    'checked-nearby': (0,mitigations/* explains */.$t)('A test that was split off or is identical makes the same checks, or a changed hook may.'),
    'other-arm': (0,mitigations/* explains */.$t)('It is one arm of a branch, and the other arm has or keeps its own check.'),
    'spare-guard': (0,mitigations/* explains */.$t)('It only guarded other checks or a step of the set-up, or the test fails in that case anyway.'),
    'now-compiles': (0,mitigations/* explains */.$t)('Code that was an expected type error is still there, and compiles.'),
    'cases-computed': (0,mitigations/* explains */.$t)('The cases now come from code or a fixture that cannot be read.'),
    'cases-reshaped': (0,mitigations/* explains */.$t)('The table is split, joined or written out, so its rows cannot be compared.'),
    'in-unread-file': (0,mitigations/* explains */.$t)('A changed file that could not be parsed has the name of the test.'),
    'subject-changed': (0,mitigations/* lowers */.Rr)('The code behind the lost check or case changed too.'),
    'subject-recedes': (0,mitigations/* lowers */.Rr)('The production code now says much less of something that the title of the test names.'),
    reworked: (0,mitigations/* lowers */.Rr)('The test gains several steps and new checks, or gets a new title or gives way to new tests as the code behind it changes.'),
    'one-platform': (0,mitigations/* lowers */.Rr)('The test is only left out on Windows or on macOS, and still runs elsewhere.'),
};
const MARKED = {
    skip: 'is skipped',
    'expected-failure': 'is marked as expected to fail',
    todo: 'is marked as still to do',
    only: 'is focused, so the other tests do not run',
};
function listed(tests) {
    return (0,words/* firstFew */.Dt)(tests.map(facts/* testName */.UU), 8);
}
function subject(whole, tests) {
    if (whole === null || tests[0] === whole)
        return (0,words/* firstFew */.Dt)(tests.map((test) => `\`${(0,facts/* testName */.UU)(test)}\``), 2);
    return `\`${typeof whole === 'string' ? whole : (0,facts/* testName */.UU)(whole)}\`, with ${(0,words/* counted */.hS)(tests.length, 'test')},`;
}
function removal({ kind, tests, whole }, locate) {
    const [first] = tests;
    const several = whole === null && tests.length > 1;
    const what = kind === 'deleted' ? 'deleted' : 'commented out';
    return {
        ...locate(first.path, first.line),
        message: `${subject(whole, tests)} ${several ? 'are' : 'is'} ${what}, and no other changed test makes the same checks.`,
        help: 'Restore what is gone, or say what covers that behaviour now or why it no longer applies.',
        evidence: { kind, before: listed(tests), after: 'nothing' },
        key: `${kind} ${typeof whole === 'string' ? '' : (0,facts/* testName */.UU)(whole ?? first)}`,
        ...(tests.length === 1 ? { test: (0,facts/* testId */.ec)(first) } : {}),
    };
}
function uncollected({ tests, now }) {
    const name = typeof now === 'string' ? now : now.name;
    return {
        ...(typeof now === 'string' ? { file: now, line: 1 } : { file: now.path, line: now.nameLine }),
        message: `${subject(null, tests)} no longer ${tests.length > 1 ? 'run' : 'runs'}, because the test runner does not collect \`${name}\`.`,
        help: 'Give it a name that the runner collects, or delete it and say why.',
        evidence: { kind: 'uncollected', before: listed(tests), after: name },
        key: `uncollected ${name}`,
    };
}
const encloses = (outer, test) => outer.start <= test.start && test.end <= outer.end;
function marked({ tests, applied: { marker, carrier, always, ofCase } }) {
    const [first] = tests;
    const isShared = tests.some((test) => test.path !== first.path || (carrier && !encloses(carrier, test)));
    const who = isShared
        ? `Each of ${(0,words/* counted */.hS)(tests.length, 'test')}, ${subject(null, tests)},`
        : `${ofCase ? 'A case of ' : ''}${subject(carrier ?? first.path, tests)}`;
    return {
        file: first.path,
        line: marker.line,
        message: `${who} ${MARKED[marker.kind]}${always ? '' : ' under a new condition'}.`,
        help: marker.kind === 'only'
            ? 'Remove the focus.'
            : 'Make it pass, or say why it has to wait and where that is tracked.',
        evidence: { kind: marker.kind, before: 'no marker', after: (0,words/* excerpt */.Kb)(marker.text) },
        key: `${marker.kind} ${carrier ? (0,facts/* testName */.UU)(carrier) : ''}`,
        ...(carrier === first && !isShared ? { test: (0,facts/* testId */.ec)(first) } : {}),
    };
}
function test_weakened_describe({ kind, how, before, after }, all) {
    if (after) {
        const change = kind === 'replaced' ? 'gives up a check for an unrelated one' : 'rewrites a check';
        const what = kind === 'loosened' ? `loosens a check (${how})` : change;
        return { what, before: before.text, after: after.text };
    }
    const texts = (0,collections/* distinct */.dM)(all.filter((other) => other.kind === kind).map((other) => other.before.text));
    const what = `loses ${(0,words/* counted */.hS)(texts.length, kind === 'lost-case' ? 'case' : 'check')}`;
    return { what, before: texts.slice(0, 3).join(' | '), after: 'nothing' };
}
function reduced({ test, before, reductions }, locate) {
    return [...(0,collections/* groupBy */.$z)(reductions, isExplained)].map(([explained, group]) => {
        const rank = ({ kind, mitigations }) => 2 * Math.sign(mitigations.length) + Number(kind !== 'loosened');
        const [lead] = group.toSorted((left, right) => rank(left) - rank(right));
        const { what, ...sides } = test_weakened_describe(lead, group);
        const more = group.filter((other) => other !== lead && (other.after || other.kind !== lead.kind)).length;
        const near = locate(before.path, lead.before.line);
        const inside = near.file === test.path &&
            near.line !== null &&
            (lead.kind === 'lost-case' || (near.line >= test.line - 1 && near.line <= test.endLine + 1));
        return {
            file: test.path,
            line: lead.after?.line ?? (inside ? Math.min(near.line ?? 1, test.endLine) : test.nameLine),
            message: `\`${(0,facts/* testName */.UU)(test)}\` ${what}${more && !explained ? `, and is weakened in ${(0,words/* counted */.hS)(more, 'more way')}` : ''}.`,
            help: 'Restore it, or say why the old check no longer holds.',
            evidence: { kind: lead.kind, before: (0,words/* excerpt */.Kb)(sides.before, 200), after: (0,words/* excerpt */.Kb)(sides.after, 200) },
            key: `reduced ${(0,facts/* testName */.UU)(test)}`,
            test: (0,facts/* testId */.ec)(test),
            mitigations: explained ? group.flatMap(({ mitigations }) => mitigations) : lead.mitigations,
        };
    });
}
function isExplained({ mitigations }) {
    return mitigations.some((name) => MITIGATIONS[name].effect === 'explains');
}
function withoutEchoes(all) {
    const inHelpers = all.some(({ test, reductions }) => test.kind !== 'test' && reductions.some(({ kind }) => kind !== 'rewritten'));
    const seenRows = new Set();
    return all.map((found) => {
        const isEcho = ({ kind, before }) => kind === 'lost-case'
            ? seenRows.has(`${found.before.path}:${before.line}`)
            : inHelpers && found.test.kind === 'test' && before.inHelper === true;
        const reductions = found.reductions.filter((reduction) => !isEcho(reduction));
        for (const { kind, before } of reductions)
            if (kind === 'lost-case')
                seenRows.add(`${found.before.path}:${before.line}`);
        return { ...found, reductions };
    });
}
function locator({ files, head }) {
    const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
    return (path, line) => {
        const file = byOldPath.get(path);
        if (!file || file.status === 'deleted')
            return { file: path, line: null };
        return { file: file.path, line: head.tree.bytes(file.path)?.length ? (0,repository/* lineAfter */.pD)(file.hunks, line) : null };
    };
}
const testWeakened = {
    ...(0,rule_table/* ruleEntry */.DV)('test-weakened'),
    weight: 'medium',
    summary: 'A test is removed, switched off, or asks for less than it did.',
    firesWhen: 'A test is deleted, commented out, no longer run (for its name, class, folder or marks, or as a coroutine that nothing drives), skipped, marked as an expected failure or as still to do, or focused; it loses a check or a case; or a check loosens in its matcher, tolerance, exception type or message. Matchers for pages and elements count like any other. There is one finding for a whole file or suite, and one for all skips that give the same reason. In deep mode, also when the old version of a test catches an edit that no test of the head does.',
    why: 'The quickest way to make a failing test pass is to make it ask for less.',
    example: ' def test_tax():\n-    assert tax(10) == 2\n+    assert tax(10) >= 0',
    quietWhen: [
        'Every claim of the old test follows from one that the new tests make, under any name, in any library, in a helper or in a table.',
        'The test never ran.',
        'A new test has a conditional skip.',
        'The condition of an existing skip changes and is not always true.',
    ],
    mitigations: MITIGATIONS,
    run({ change, unrun, probes }) {
        const locate = locator(change);
        const weakenings = change.weakenings();
        const testsOf = new Map([
            ...unrun.filter(({ areNew }) => !areNew).map((lost) => [unrunFinding(lost), lost.tests]),
            ...weakenings.flatMap((weakening) => {
                if (weakening.kind === 'reduced')
                    return [];
                if (weakening.kind === 'marked')
                    return [[{ ...marked(weakening), mitigations: weakening.mitigations }, weakening.tests]];
                const finding = weakening.kind === 'uncollected' ? uncollected(weakening) : removal(weakening, locate);
                return [[{ ...finding, mitigations: weakening.mitigations }, weakening.tests]];
            }),
        ]);
        const ofChecks = withoutEchoes(weakenings.filter((weakening) => weakening.kind === 'reduced'));
        const candidates = [...testsOf.keys(), ...ofChecks.flatMap((weakening) => reduced(weakening, locate))];
        const proven = withProofs(candidates, probes?.weakenings ?? [], {
            isAbout: (candidate, { before, test }) => !candidate.mitigations?.some((name) => MITIGATIONS[name].effect === 'explains') &&
                [before, test].some((one) => one && (candidate.test === (0,facts/* testId */.ec)(one) || testsOf.get(candidate)?.includes(one))),
            placeOf: ({ path, line }) => locate(path, line),
        });
        return { candidates: proven, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/rules/triage.js
var triage = __webpack_require__(36055);
// EXTERNAL MODULE: ./.build/tsc/analysis/flow.js
var flow = __webpack_require__(25096);
;// CONCATENATED MODULE: ./.build/tsc/rules/unchecked-result.js







const uncheckedResult = {
    ...(0,rule_table/* ruleEntry */.DV)('unchecked-result'),
    weight: 'low',
    summary: 'A test calls a changed function and does not check what it returns.',
    firesWhen: 'A new or changed test calls a changed function that returns a value, and no effective check that is not weak depends on that value. The value is followed through assignments, attributes, subscripts, unpacking, loops and helpers.',
    why: 'The call makes the changed lines count as covered, while any result passes.',
    example: 'def test_negative_amount():\n    result = tax(-10)\n    assert RATE == 0.2',
    quietWhen: [
        'Its effects are checked on a receiver, an argument, a mock or output.',
        'It is used as a decorator or context manager.',
        'The result is put to work before a check, as by `render`.',
        'What another test of the change does with the result cannot be told.',
    ],
    mitigations: (0,mitigations/* shared */.ue)('already-there', 'incidental', 'named-intent', 'checked-nearby', 'mutants-killed', 'existing-test'),
    run({ change }) {
        const touched = new Map(change.touchedTests.map(({ test, before }) => [test, before]));
        const candidates = change.units.flatMap((unit) => {
            const flows = change
                .evidenceFor(unit)
                .flows.filter(({ test }) => touched.has(test) && !(0,markers/* isSwitchedOff */.r5)(test, change.quality));
            if (!(0,flow/* returnsValue */.pm)(unit.definition))
                return [];
            const isChecked = flows.some(({ constrained }) => constrained === true);
            const isOpen = flows.some(({ constrained }) => constrained === null);
            return flows
                .filter(({ constrained, reason }) => reason === flow/* MEANT_NOT_TO_RAISE */.T5 || (constrained === false && (isChecked || !isOpen)))
                .map(({ test, callLines, reason }) => {
                const before = touched.get(test);
                const earlier = before && unit.before && (0,flow/* flowOf */.gB)(unit.before, before, change.baseQuality);
                const explaining = (0,rule/* applying */.vZ)({
                    'already-there': earlier?.constrained === false,
                    incidental: unit.incidental,
                    'named-intent': reason === flow/* MEANT_NOT_TO_RAISE */.T5,
                    'checked-nearby': isChecked,
                });
                return {
                    file: test.path,
                    line: callLines[0] ?? test.nameLine,
                    message: `\`${(0,facts/* testName */.UU)(test)}\` calls \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, and does not check its result.`,
                    help: 'Compare the result with what is expected, or say in the name of the test that not raising is the point.',
                    evidence: { symbol: unit.symbol, source: `${unit.path}:${unit.line}`, reason },
                    key: `${(0,facts/* testName */.UU)(test)} ${unit.id}`,
                    test: (0,facts/* testId */.ec)(test),
                    units: [unit.id],
                    mitigations: explaining.length
                        ? explaining
                        : (0,rule/* applying */.vZ)({ 'existing-test': !!before && !earlier?.constrained }),
                };
            });
        });
        return { candidates, ...(0,model_unread/* unlessUnread */.oV)(change, 'production', 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/languages/decisions.js
var languages_decisions = __webpack_require__(84008);
;// CONCATENATED MODULE: ./.build/tsc/rules/uncovered-branch.js










const uncoveredBranch = {
    ...(0,rule_table/* ruleEntry */.DV)('uncovered-branch'),
    weight: 'medium',
    summary: 'A new branch on a changed line was never taken.',
    firesWhen: 'A changed line holds a decision and ran, and no supplied coverage report with branch data saw it go every way.',
    why: 'Every line can run while a new condition is always true. It could then be left out, or be wrong, and no test would notice.',
    example: ' def fare(age):\n     cents = 300\n+    if age >= 65:      # never false\n+        cents = 150\n     return cents',
    quietWhen: [
        'The code only moved.',
        'The line shows no decision, as with a loop or a branch that a compiler adds.',
        'Several reports only count branches, and together they may have taken all.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('already-there'),
        'uncovered-line': (0,mitigations/* explains */.$t)('The branch leads to a changed line that never ran, which PTG002 reports.'),
        'fallback-value': (0,mitigations/* lowers */.Rr)('The line has no condition of its own, only a fallback such as `name ?? ""`.'),
        ...(0,mitigations/* shared */.ue)('logs-only', 'platform-code'),
    },
    run(input) {
        const { change, coverage } = input;
        if (!coverage)
            return { candidates: [], skipped: 'No coverage report was given (--coverage).' };
        if (!coverage.hasBranches)
            return { candidates: [], skipped: 'The coverage reports have no branch data for the changed files.' };
        return {
            candidates: change.files.flatMap((file) => findingsIn(file, coverage, input)),
            ...(0,model_unread/* unlessUnreadable */.Mh)(change, 'production'),
        };
    },
};
function findingsIn(file, coverage, { change }) {
    const { path, oldPath, hunks, behaviour } = file;
    const measured = coverage.changedLines.get(path) ?? [];
    if (!measured.length)
        return [];
    const source = change.head.tree.text(path)?.split('\n') ?? [];
    const oldSource = change.base.tree.text(oldPath)?.split('\n') ?? [];
    const removed = hunks.flatMap((hunk) => (0,repository/* linesRemovedBy */.xm)(hunk, oldSource));
    const partAt = new Map(behaviour.flatMap((part) => part.lines.map((line) => [line, part])));
    const uncovered = new Set(measured.filter(({ covered }) => !covered).map(({ line }) => line));
    return [...(0,collections/* groupBy */.$z)(measured, ({ statement }) => statement)].flatMap(([statement, members]) => {
        const lines = members.map(({ line }) => line);
        const deciding = lines.filter((line) => waysIn(source[line - 1] ?? '') > 0);
        const [line] = deciding;
        const branches = [statement, ...lines]
            .map((at) => coverage.branchesAt(path, at))
            .find((found) => found && found.taken < found.total);
        if (line === undefined || !branches)
            return [];
        const part = partAt.get(line);
        const texts = deciding.map((at) => source[at - 1] ?? '');
        const code = (0,words/* excerpt */.Kb)(texts.join(' '), 80);
        const unit = change.units.find(({ definition }) => definition === part?.definition);
        const end = endOfBranch(statement, part) ?? lines.at(-1) ?? line;
        let next = end + 1;
        while (next < source.length && coverage.lineState(path, next) === 'not-executable')
            next++;
        const last = Math.min(next, part?.definition?.endLine ?? next);
        return [
            {
                file: path,
                line,
                message: `A new decision in ${unit ? `\`${unit.symbol}\`` : path} never went every way under test: ${branches.taken} of its ${branches.total} branches ran.`,
                help: 'Add a case that takes the other way, and check the outcome.',
                evidence: { code, branches: branches.total, taken: branches.taken },
                key: `${unit?.symbol ?? ''}:${code}`,
                units: unit ? [unit.id] : [],
                mitigations: (0,rule/* applying */.vZ)({
                    'already-there': texts.every((text) => removed.some((old) => isRewording(old, text))),
                    'uncovered-line': [...uncovered].some((at) => at >= line && at <= last),
                    'fallback-value': isFallback(source.slice(statement - 1, lines.at(-1)).join('\n')),
                    'logs-only': part?.incidental,
                    'platform-code': texts.every(surroundings/* asksForPlatform */.jX),
                }),
            },
        ];
    });
}
function waysIn(code) {
    const { decisions, clauses } = (0,languages_decisions/* decisionsInText */.W)(code);
    return decisions + clauses;
}
function isFallback(code) {
    return (0,languages_decisions/* decisionsInText */.W)(code).decisions === 0 && !/&&| and /.test(code);
}
function endOfBranch(line, part) {
    return (0,walk/* ownSteps */.y5)(part?.definition?.detail().body ?? []).find((step) => step.kind === 'branch' && step.line === line)
        ?.endLine;
}
function isRewording(old, current) {
    const [before, after] = [new Set((0,words/* wordsIn */.Hn)(old)), [...new Set((0,words/* wordsIn */.Hn)(current))]];
    return waysIn(old) >= waysIn(current) && after.filter((word) => before.has(word)).length * 2 > after.length;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/uncovered-change.js






const ID = 'PTG002';
const MAX_GAP = 3;
const NAMED_FILES = 10;
const uncoveredChange = {
    ...(0,rule_table/* ruleEntry */.DV)('uncovered-change'),
    weight: 'medium',
    summary: 'A changed line never ran under test.',
    firesWhen: 'A changed executable line is uncovered in every supplied coverage report. A continuation line counts as its ' +
        'statement, and neighbouring lines are one finding. At error level, also when a changed production file is ' +
        'absent from reports that cover its language.',
    why: 'A line that no test runs can be wrong in any way while the tests stay green.',
    example: ' def tax(amount):\n+    if amount < 0:\n+        return 0      # never runs\n     return amount * 0.2',
    quietWhen: ['The code only moved, the line is not executable, or any one report covers it.'],
    mitigations: (0,mitigations/* shared */.ue)('logs-only'),
    run: uncovered_change_run,
};
function uncovered_change_run({ change, coverage, policy }) {
    if (!coverage)
        return { candidates: [], skipped: 'No coverage report was given (--coverage).' };
    const unitOf = new Map(change.units.map((unit) => [unit.definition, unit]));
    const candidates = change.files.flatMap((file) => {
        if (!coverage.changedLines.get(file.path)?.some(({ covered }) => !covered))
            return [];
        return uncovered_change_findingsIn(file, coverage, change.head.tree.text(file.path)?.split('\n') ?? [], unitOf);
    });
    const unmeasured = coverage.unmeasured.filter(({ path }) => !policy.ignores(path, ID));
    const absent = unmeasured.filter(({ cause }) => cause === 'absent');
    const otherLanguage = unmeasured.filter(({ cause }) => cause === 'other-language');
    const doubts = (0,collections/* distinct */.dM)(unmeasured.flatMap((file) => (file.cause === 'ambiguous' ? [file.reason] : [])));
    return {
        candidates: [...candidates, ...(policy.levelOf(ID) === 'error' ? absent.map(notMeasured) : [])],
        notes: [
            ...coverage.notes,
            ...listing('Not measured, because no coverage report lists them', absent),
            ...listing('Not measured, because no coverage report covers their language', otherLanguage),
        ],
        ...(0,model_unread/* unlessUnreadable */.Mh)(change, 'production'),
        ...(doubts.length > 0 && { inconclusive: { extent: 'whole', reason: doubts.slice(0, NAMED_FILES).join(' ') } }),
    };
}
function listing(lead, files) {
    const paths = files.map(({ path }) => path);
    return paths.length > 0 ? [`${lead}: ${(0,words/* firstFew */.Dt)(paths, NAMED_FILES)}.`] : [];
}
function notMeasured({ path, line }) {
    return {
        file: path,
        line,
        message: `${path} changed and was not measured: no coverage report lists it.`,
        help: 'Have a test load the file, or add it to what the coverage tool measures.',
        evidence: { coverage: 'not_measured' },
        key: 'not-measured',
    };
}
function uncovered_change_findingsIn({ path, behaviour }, coverage, source, unitOf) {
    const partAt = new Map(behaviour.flatMap((part) => part.lines.map((line) => [line, part])));
    const areNeighbours = (previous, { line, statement }) => {
        if (statement === previous.statement || line === previous.line + 1)
            return true;
        const definition = partAt.get(line)?.definition;
        if (definition !== partAt.get(previous.line)?.definition)
            return false;
        if (definition?.kind !== 'function' && line - previous.line > MAX_GAP)
            return false;
        for (let between = previous.line + 1; between < line; between++) {
            if (coverage.lineState(path, between) === 'covered')
                return false;
        }
        return true;
    };
    const runs = [];
    for (const measured of coverage.changedLines.get(path)?.filter(({ covered }) => !covered) ?? []) {
        const previous = runs.at(-1)?.at(-1);
        if (previous && areNeighbours(previous, measured))
            runs.at(-1)?.push(measured);
        else
            runs.push([measured]);
    }
    return runs.flatMap((measured) => {
        const lines = measured.map(({ line }) => line);
        const texts = lines.map((line) => source[line - 1]?.trim() ?? '');
        if (measured.every(({ line, statement }, index) => line === statement && /^[\s})\];,]*$/.test(texts[index] ?? ''))) {
            return [];
        }
        const units = [...new Set(lines.flatMap((line) => unitOf.get(partAt.get(line)?.definition ?? null) ?? []))];
        const mitigations = (0,rule/* applying */.vZ)({ 'logs-only': lines.every((line) => partAt.get(line)?.incidental) });
        return [{ ...uncovered(path, measured, texts[0] ?? '', units), mitigations }];
    });
}
function uncovered(path, lines, text, units) {
    const symbols = units.map(({ symbol }) => symbol);
    const quoted = symbols.map((symbol) => `\`${symbol}\``);
    const place = symbols.length > 0 ? (0,words/* firstFew */.Dt)(quoted, 3) : path;
    const count = new Set(lines.map(({ statement }) => statement)).size;
    const single = count === 1;
    return {
        file: path,
        line: lines[0]?.line ?? null,
        endLine: lines.at(-1)?.line,
        message: `${single ? 'A changed line' : `${count} changed lines`} in ${place} never ran under test.`,
        help: `Add a test that runs ${single ? 'this line' : 'these lines'} and checks the outcome.`,
        evidence: {
            coverage: 'uncovered',
            uncovered_lines: count,
            ...(symbols.length > 0 && { symbol: (0,words/* firstFew */.Dt)(symbols, 3) }),
        },
        key: `${symbols[0] ?? ''}:${text}`,
        units: units.map(({ id }) => id),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/unreached-change.js









const SHORT = 8;
const unreachedChange = {
    ...(0,rule_table/* ruleEntry */.DV)('unreached-change'),
    weight: 'low',
    summary: 'No test can reach a changed function.',
    firesWhen: 'No chain of references leads from any test to a changed function. Reach follows unchanged code, re-exports, aliases, fixtures, instances, inheritance, properties, special methods, decorators, callbacks, JSX and code that runs at import.',
    why: 'Whatever the tests say, they say nothing about this function.',
    example: '+def refund_fee(amount):\n+    return 5 if amount > 100 else 2',
    quietWhen: [
        'A decorator may register the function, its class has an outside base, or a computed name may fit it.',
        'A runner executes its examples, a string names its module, or a test starts a process.',
        'The search reached its bound.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('incidental', 'seen-running'),
        stub: (0,mitigations/* explains */.$t)('Its body does nothing, or only says that it is not implemented.'),
        'no-test-suite': (0,mitigations/* explains */.$t)('The repository has no tests in its language.'),
        'program-start': (0,mitigations/* lowers */.Rr)('It is a `main` function of which only a few statements change.'),
        ...(0,mitigations/* shared */.ue)('no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
    },
    run(input) {
        const { change, policy } = input;
        const hasSuite = (0,collections/* memoize */.Bj)((path) => change.graph.corpus.files(path, 'test').some((file) => change.head.collects(file)));
        const reasonsOf = reasonsToGoUntested(change);
        const candidates = change.units.flatMap((unit) => {
            const { reach, related } = change.evidenceFor(unit);
            if (reach.state !== 'not-reached')
                return [];
            const explaining = (0,rule/* applying */.vZ)({
                incidental: unit.incidental,
                'seen-running': (0,mitigations/* wasSeenRunning */.kL)(unit, input),
                stub: (0,outline/* has */.zy)(unit.definition, 'stub'),
                'no-test-suite': !hasSuite(unit.path),
            });
            const nearest = related
                .slice(0, Math.min(3, policy.config.related_tests.max_candidates))
                .map(({ test }) => (0,facts/* testId */.ec)(test));
            return [
                {
                    file: unit.path,
                    line: unit.definition.nameLine,
                    message: `No test can reach \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}.`,
                    help: 'Add a test that calls it, directly or through the code that uses it.',
                    evidence: { symbol: unit.symbol, ...(nearest.length ? { related_tests: nearest.join(', ') } : {}) },
                    key: unit.id,
                    units: [unit.id],
                    mitigations: explaining.length
                        ? explaining
                        : [...reasonsOf(unit), ...(0,rule/* applying */.vZ)({ 'program-start': unit.symbol === 'main' && unit.size <= SHORT })],
                },
            ];
        });
        const unknown = change.units.filter((unit) => change.evidenceFor(unit).reach.state === 'unknown').length;
        const notes = unknown
            ? [`PTG007: reach is unknown for ${(0,words/* counted */.hS)(unknown, 'changed function')}; the evidence table says why.`]
            : [];
        return { candidates, notes, ...(0,model_unread/* unlessUnread */.oV)(change, 'production', 'test') };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/changed-tests.js



function changedTestsOf({ files, base, head, touchedTests }) {
    const tests = new Set(touchedTests.map(({ test }) => test));
    const aimed = new Set(tests);
    let sharedSupportChanged = false;
    for (const { path, oldPath, analysed } of files) {
        if (!analysed || !head.holdsTestCode(path))
            continue;
        const old = base.facts(oldPath)?.definitions ?? [];
        const [oldTexts, oldSymbols] = [new Set(old.map(({ text }) => text)), new Set(old.map(facts/* symbolOf */.wX))];
        const all = head.facts(path)?.definitions.filter((found) => head.roleOf(found) === 'test') ?? [];
        const edited = all.filter((found) => found.kind !== 'test' && !oldTexts.has(found.text));
        const own = old.length ? head.testsIn(path) : [];
        if (!head.testsIn(path).length)
            sharedSupportChanged ||= edited.some((found) => oldSymbols.has((0,facts/* symbolOf */.wX)(found)) || (0,outline/* has */.zy)(found, 'hook'));
        const affected = withUsers(edited, all);
        for (const found of edited)
            aimed.add(found);
        for (const test of own)
            if (affected.has(test))
                aimed.add(test);
        const surrounding = [...affected].filter((found) => found.kind === 'code' || (0,outline/* has */.zy)(found, 'hook'));
        for (const test of own) {
            const owners = (0,outline/* ownersOf */.K2)(test);
            const isSurrounded = surrounding.some(({ owner }) => !owner || owners.includes(owner));
            if (isSurrounded || [test, ...owners].some((part) => affected.has(part)))
                tests.add(test);
        }
    }
    return { tests, aimed, sharedSupportChanged };
}
function withUsers(edited, all) {
    const found = new Set(edited);
    for (let fresh = edited; fresh.length;) {
        const names = new Set(fresh.flatMap(({ kind, name }) => (kind === 'test' || kind === 'suite' ? [] : [name])));
        fresh = all.filter((user) => !found.has(user) && (0,words/* wordsIn */.Hn)(user.text).some((word) => names.has(word)));
        for (const user of fresh)
            found.add(user);
    }
    return found;
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/search.js
var reach_search = __webpack_require__(50720);
// EXTERNAL MODULE: ./.build/tsc/analysis/reach/users.js
var users = __webpack_require__(21250);
;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/index.js






const WORK = { each: 60_000, inAll: 240_000 };
class Targeting {
    tests;
    graph;
    end;
    constructor(tests, graph) {
        this.tests = tests;
        this.graph = graph;
        this.end = graph.meter.spent + WORK.inAll;
    }
    codeOf = (0,collections/* memoize */.Bj)((test) => testCodeOf(test, this.graph.resolver));
    code = (0,collections/* once */.Oo)(() => new Set([...this.tests].flatMap(this.codeOf)));
    reachOf = (0,collections/* memoize */.Bj)((definition) => {
        const total = Math.min(WORK.each, this.end - this.graph.meter.spent);
        if (total <= 0)
            return 'unknown';
        const search = new reach_search/* Search */.v(definition, this.graph, { total, afterFirst: 0, exhaustive: false, focus: this.focus() });
        if (search.reached)
            return 'reached';
        return search.arrivals.size || search.doubt || this.isOpenEnded() ? 'unknown' : 'missed';
    });
    usesOf = (0,collections/* memoize */.Bj)((definition) => {
        const { escapes, meter } = this.graph;
        if (meter.spent > this.end || this.isOpenEnded() || escapes.evident(definition))
            return null;
        if ((0,outline/* has */.zy)(definition, 'special') || (0,outline/* has */.zy)(definition, 'constructor') || (0,outline/* has */.zy)(definition, 'property'))
            return null;
        const uses = [];
        for (const tier of ['test', 'code']) {
            for (const step of (0,users/* usersOf */.e)(definition, tier, this.graph, tier === 'test' ? this.focus().holdsTestCode : undefined)) {
                if (step.kind === 'doubt' || meter.spent > this.end)
                    return null;
                if (step.kind !== 'use')
                    continue;
                const { user } = step;
                const isUnrun = user.kind === 'test' ? !this.tests.has(user) : user.kind === 'function' && this.reachOf(user) === 'missed';
                if (!isUnrun)
                    uses.push(step);
            }
        }
        return escapes.hidden(definition, true) ? null : uses;
    });
    isOpenEnded = (0,collections/* once */.Oo)(() => [...this.code()].some((part) => (0,reach_references/* dynamicUsesIn */.Zq)(part).some(({ operator }) => operator !== 'lookup')) ||
        [...this.tests].some((test) => test.owner && [test, ...(0,outline/* ownersOf */.K2)(test)].some((part) => (0,outline/* has */.zy)(part, 'uncollected'))));
    focus = (0,collections/* once */.Oo)(() => {
        const { loading, project, addresses } = this.graph;
        const files = (0,collections/* distinct */.dM)([...this.tests].map(({ path }) => path));
        const testFiles = loading.loadedBy(files, project.holdsTestCode).paths;
        const loaded = (0,collections/* once */.Oo)(() => [...this.code()].some((part) => addresses.askedBy(part).length) ? null : loading.loadedBy(files, () => true));
        return {
            tests: this.tests,
            holdsTestCode: (path) => testFiles.has(path),
            mayLoad: (path) => {
                const found = loaded();
                return !found || found.open || found.paths.has(path);
            },
        };
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/unexpected-errors.js




const MAX_CALLERS = 12;
const SPEAKS_OF_ERRORS = /catch|except|reject|throw|raise|\berr|Error|fail|panic/i;
function unexpectedErrors(unit, targeting, quality) {
    const { definition, before, lines } = unit;
    const old = throwsIn(before);
    const known = new Set(old.map(({ value }) => (0,print/* printExpr */.fK)(value)));
    const all = throwsIn(definition);
    const fresh = all.filter(({ line, value }) => value?.kind === 'call' && lines.includes(line) && !known.has((0,print/* printExpr */.fK)(value)));
    const tests = fresh.length && all.length > old.length ? testsThatErrorsReach(definition, targeting) : [];
    if (!tests.length)
        return [];
    const mayExpect = (test, thrown) => {
        const expectations = quality.trace(test).checks.filter(({ check }) => check.kind === 'throws' && !check.negated);
        const code = targeting.codeOf(test);
        if (!expectations.length)
            return code.some(({ text }) => SPEAKS_OF_ERRORS.test(text));
        return (code.some(({ text }) => (0,vocabulary/* inAnyVocabulary */.E)('handlesErrors', text)) ||
            expectations.some(({ check }) => !expectsAnother(check, thrown, unit, targeting)));
    };
    return fresh.filter(({ value }) => value && !tests.some((test) => mayExpect(test, value)));
}
function throwsIn(definition) {
    return (0,walk/* ownSteps */.y5)(definition?.detail().body ?? []).flatMap((step) => step.kind === 'throw' ? [{ ...step, kind: step.kind }] : []);
}
function testsThatErrorsReach(definition, targeting) {
    const way = new Set([definition]);
    const testCode = new Set();
    for (const step of way) {
        const isTransparent = step.kind === 'function' && !step.detail().decorators.length && !(0,vocabulary/* inAnyVocabulary */.E)('handlesErrors', step.text);
        const uses = isTransparent && way.size <= MAX_CALLERS ? targeting.usesOf(step) : null;
        if (!uses)
            return [];
        for (const { user, references } of uses) {
            const isTestCode = targeting.graph.project.roleOf(user) === 'test';
            const isCalled = references.length > 0 && (0,reach_references/* referencesTo */.Cj)(user, step.name).every(({ role }) => role === 'call');
            if (isTestCode ? !targeting.code().has(user) : !isCalled)
                return [];
            (isTestCode ? testCode : way).add(user);
        }
    }
    return [...targeting.tests].filter((test) => targeting.codeOf(test).some((part) => testCode.has(part)));
}
function expectsAnother({ expected, message }, thrown, unit, { graph }) {
    const types = [expected ? (0,walk/* lastName */.UK)(expected) : '', (0,walk/* lastName */.UK)(thrown)];
    const globals = graph.project.languageOf(unit.path)?.globals;
    const isNarrow = !(0,vocabulary/* vocabularyOf */.Y)(unit).broadExceptions.test(types[0] ?? '');
    if (isNarrow && types[0] !== types[1] && types.every((type) => globals?.has(type)))
        return true;
    const text = [message, expected].find((part) => part?.kind === 'literal');
    if (text?.kind !== 'literal' || text.value.includes('|'))
        return false;
    const [phrase = ''] = (text.value.replace(/\\./g, '.').match(/[a-z][a-z ]{4,}[a-z]/gi) ?? []).sort((left, right) => right.length - left.length);
    const holdsPhrase = (source) => source.toLowerCase().includes(phrase.toLowerCase());
    const others = throwsIn(unit.definition).filter(({ value }) => value !== thrown);
    return !holdsPhrase((0,print/* printExpr */.fK)(thrown)) && others.some(({ value }) => holdsPhrase((0,print/* printExpr */.fK)(value)));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/constants.js
const MAX_VALUES = 200;
function constantsOf(expr, lookUp) {
    const of = (part) => constantsOf(part, lookUp);
    switch (expr.kind) {
        case 'literal':
            return literalOf(expr);
        case 'name':
            return lookUp(expr);
        case 'list':
            return expr.items.some((item) => item.kind === 'operation') ? null : [expr.items.map(of)];
        case 'map': {
            const entries = expr.entries.flatMap(({ key, value }) => key?.kind === 'literal' ? [[key.value, of(value)]] : []);
            return entries.length === expr.entries.length ? [new Map(entries)] : null;
        }
        case 'member':
            return entryOf(of(expr.object), expr.name);
        case 'index':
            return expr.key.kind === 'literal' ? entryOf(of(expr.object), expr.key.value) : null;
        case 'operation':
            return operate(expr.operator, expr.operands.map(of));
        default:
            return null;
    }
}
function entryOf(maps, key) {
    return each(maps, (map) => (map instanceof Map ? (map.has(key) ? map.get(key) : [undefined]) : null));
}
function truthOfAll(values) {
    const truths = new Set(each(values, truthOf) ?? [true, false]);
    return truths.size === 1 ? truths.has(true) : null;
}
function literalOf({ type, value }) {
    if (type === 'number')
        return Number.isNaN(Number(value)) ? null : [Number(value)];
    if (type === 'null')
        return [value === 'null' ? null : undefined];
    return type === 'pattern' ? null : [type === 'boolean' ? value === 'true' : value];
}
function each(values, map) {
    const results = values?.map(map);
    if (!results || results.includes(null))
        return null;
    const found = [...new Set(results.flatMap((result) => result ?? []))];
    return found.length > MAX_VALUES ? null : found;
}
function sizeOf(value) {
    if (typeof value === 'string')
        return /^[ -~]*$/.test(value) ? value.length : null;
    return Array.isArray(value) ? value.length : null;
}
function truthOf(value) {
    if (typeof value !== 'object' || value === null)
        return [Boolean(value)];
    return (value instanceof Map ? value.size : sizeOf(value)) ? [true] : null;
}
function operate(operator, operands) {
    const [left = null, right = null] = operands;
    const truths = operands.map(truthOfAll);
    if (operator === 'and' || operator === 'or') {
        const deciding = truths.findIndex((truth) => truth !== (operator === 'and'));
        return truths[deciding] === null ? null : (operands.at(deciding) ?? null);
    }
    if (operator === 'boolean')
        return each(left, truthOf);
    if (operator === 'not')
        return each(each(left, truthOf), (truth) => [!truth]);
    if (operator === 'length')
        return each(left, (value) => (sizeOf(value) === null ? null : [sizeOf(value)]));
    return operands.length === 2 ? each(left, (one) => each(right, (other) => compare(operator, one, other))) : null;
}
function compare(operator, left, right) {
    if (operator === '==')
        return equal(left, right);
    if (operator === '!=')
        return each(equal(left, right), (same) => [!same]);
    if (operator === 'in' && typeof left === 'string') {
        if (typeof right === 'string')
            return [right.includes(left)];
        if (right instanceof Map)
            return [right.has(left)];
        if (!Array.isArray(right))
            return null;
        return operate('or', [...right.map((item) => each(item, (value) => equal(left, value))), [false]]);
    }
    if (typeof left !== 'number' || typeof right !== 'number')
        return null;
    const results = { '<': left < right, '<=': left <= right, '>': left > right, '>=': left >= right };
    return operator in results ? [results[operator]] : null;
}
function equal(left, right) {
    if (left == null || right == null)
        return left == null && right == null && left !== right ? null : [left === right];
    return typeof left === typeof right && typeof left !== 'object' ? [left === right] : null;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/untaken-branches.js







const untaken_branches_MAX_HOPS = 3;
function untakenBranches(unit, targeting) {
    const { definition, before, lines } = unit;
    const known = new Set(branchesIn(before).map(({ condition }) => (0,print/* printExpr */.fK)(condition)));
    const fresh = branchesIn(definition).filter(({ line, condition }) => lines.includes(line) && !known.has((0,print/* printExpr */.fK)(condition)));
    const isPlain = !definition.detail().decorators.length && !(0,reach_references/* referencesTo */.Cj)(definition, definition.name).length;
    const calls = fresh.length && isPlain ? callsOf(definition, targeting) : [];
    if (!calls.length)
        return [];
    return fresh.filter(({ condition, line }) => calls.every((call) => {
        const lookUp = (name) => {
            const parameter = (0,locals/* localsOf */.GQ)(definition).parameters.get(name.name);
            if (!parameter)
                return written(name, definition, targeting);
            const values = (0,locals/* localsOf */.GQ)(definition).values.has(name.name) ? null : passed(parameter, call, targeting);
            return holdsContainer(values) && mayBeAltered(name.name, definition, line) ? null : values;
        };
        return isFalse(condition, lookUp);
    }));
}
function isFalse(condition, lookUp) {
    if (condition.kind === 'operation' && condition.operator === 'and')
        return condition.operands.some((clause) => isFalse(clause, lookUp));
    return truthOfAll(constantsOf(condition, lookUp)) === false;
}
function branchesIn(definition) {
    return (0,walk/* ownSteps */.y5)(definition?.detail().body ?? []).filter((step) => step.kind === 'branch');
}
function callsOf(definition, targeting) {
    const calls = (targeting.usesOf(definition) ?? []).flatMap(({ user, certain, references }) => {
        const names = new Set(references.map(({ expr }) => (0,walk/* lastName */.UK)(expr)));
        const isWhole = certain && [...names].flatMap((name) => (0,reach_references/* referencesTo */.Cj)(user, name)).length === references.length;
        return isWhole && references.length
            ? references.map(({ call }) => call && { expr: call, scope: user })
            : [undefined];
    });
    return calls.every((call) => call !== undefined) ? calls : [];
}
function passed({ name, position, key, rest, fallback }, { expr, scope }, targeting) {
    if (rest || expr.args.some(({ value }) => value.kind === 'operation' && value.operator === 'spread'))
        return null;
    const argument = expr.args.find((each) => each.name === name) ?? expr.args.filter((each) => !each.name)[position];
    const whole = argument ? written(argument.value, scope, targeting) : [undefined];
    const values = key !== undefined && argument ? entryOf(whole, key) : whole;
    if (key !== undefined && !argument)
        return null;
    if (!fallback || !values?.includes(undefined))
        return values;
    const fallbacks = constantsOf(fallback, () => null);
    return fallbacks && [...values.filter((value) => value !== undefined), ...fallbacks];
}
function written(expr, scope, targeting, hops = 0) {
    return constantsOf(expr, (name) => {
        const table = scope.detail().tables.find(({ names }) => names.includes(name.name));
        if (table && !(0,locals/* localsOf */.GQ)(scope).values.has(name.name)) {
            const cells = table.rows?.map(({ values }) => values[table.names.indexOf(name.name)]);
            const values = cells?.map((cell) => (cell ? constantsOf(cell, () => null) : null));
            const all = values?.length && !values.includes(null) ? values.flatMap((each) => each ?? []) : null;
            return holdsContainer(all) && (0,reach_references/* referencesTo */.Cj)(scope, name.name).length > 1 ? null : all;
        }
        const given = hops < untaken_branches_MAX_HOPS ? (0,symbols_given/* onlyValueGiven */.t)({ expr: name, scope }, targeting.graph.resolver) : null;
        if (!given || (given.scope !== scope && mayBeReplaced(name.name, given.scope, targeting)))
            return null;
        const values = written(given.expr, given.scope, targeting, hops + 1);
        return holdsContainer(values) && (given.scope !== scope || (0,reach_references/* referencesTo */.Cj)(scope, name.name).length > 2)
            ? null
            : values;
    });
}
function mayBeReplaced(name, holder, { code, graph }) {
    if (name !== name.toUpperCase())
        return true;
    if (graph.project.roleOf(holder) === 'test')
        return false;
    const assigns = (user) => user !== holder && user.text.includes(name) && (0,locals/* localsOf */.GQ)(user).values.has(name);
    return ([...code()].some(({ text }) => text.includes(name)) ||
        (graph.project.facts(holder.path)?.definitions.some(assigns) ?? true));
}
function holdsContainer(values) {
    return values?.some((value) => typeof value === 'object' && value !== null) ?? false;
}
function mayBeAltered(name, definition, line) {
    const steps = (0,walk/* ownSteps */.y5)(definition.detail().body);
    const conditions = new Set(branchesIn(definition).map((branch) => branch.line));
    const isRepeated = steps.some((step) => step.kind === 'loop' && (0,model_lines/* holdsLine */.Hq)(step, line));
    const isAssigned = steps.some((step) => step.kind === 'assign' && step.targets.some((target) => (0,walk/* lastName */.UK)((0,walk/* rootOf */.I5)(target)) === name));
    return (isRepeated ||
        isAssigned ||
        (0,reach_references/* referencesTo */.Cj)(definition, name).some(({ expr }) => expr.line < line && !conditions.has(expr.line)));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/arms.js






const HOLDS_CHOICES = /^_*(\w*(options|opts|Options|Opts)|args|kwargs|flags|params|config|settings|env|environ|query)$/;
const ASKS_FOR_MODE = /^_*(is|should)(_|[A-Z])/;
const REGISTERS_COMMAND = /^(register|add)?_?(command|tool)$/i;
const armsOf = (0,collections/* memoizeWeakly */.qe)(findArms);
function findArms(definition) {
    const arms = [];
    const addBranch = (condition, line, body) => {
        const endLine = body.at(-1)?.endLine ?? line;
        arms.push({
            kind: 'branch',
            condition,
            line,
            endLine,
            body,
            key: (0,print/* printExpr */.fK)(condition),
            switches: switchesIn(condition, definition),
        });
    };
    (0,walk/* visitSteps */.Jl)(definition.detail().body, {
        step(step) {
            if (step.kind === 'branch')
                addBranch(step.condition, step.line, step.body);
            if (step.kind !== 'try')
                return;
            for (const { line, endLine, body, types } of step.handlers)
                arms.push({
                    kind: 'handler',
                    condition: null,
                    switches: [],
                    line,
                    endLine,
                    body,
                    key: `${types.map(print/* printExpr */.fK)}\0`,
                });
        },
        expr(expr, parent) {
            const name = expr.kind === 'function' && parent?.kind === 'call' ? commandOf(parent) : undefined;
            if (name && expr.kind === 'function') {
                const span = { line: expr.line, endLine: expr.body.at(-1)?.endLine ?? expr.line };
                arms.push({ kind: 'command', condition: null, switches: [[name]], ...span, body: expr.body, key: name });
            }
            const isWording = parent !== null && ((0,expressions/* isOperation */.YG)(parent, 'template') || (0,expressions/* isOperation */.YG)(parent, '+'));
            const [condition, value] = (0,expressions/* isOperation */.YG)(expr, 'conditional') && !isWording ? (0,walk/* childrenOf */.LU)(expr) : [];
            if (condition && value)
                addBranch(condition, condition.line, [{ kind: 'return', value, line: value.line, endLine: value.line }]);
        },
    });
    return arms.sort((left, right) => left.line - right.line);
}
function switchesIn(condition, scope) {
    const parts = (0,walk/* childrenOf */.LU)(condition);
    if ((0,expressions/* isOperation */.YG)(condition, 'and') || (0,expressions/* isOperation */.YG)(condition, 'boolean'))
        return parts.flatMap((part) => switchesIn(part, scope));
    if ((0,expressions/* isOperation */.YG)(condition, 'or')) {
        const each = parts.map((part) => switchesIn(part, scope).flat());
        return each.every((names) => names.length) ? [each.flat()] : [];
    }
    if ((0,expressions/* isOperation */.YG)(condition, '==') || ((0,expressions/* isOperation */.YG)(condition, 'in') && parts[1]?.kind === 'list')) {
        const values = parts.flatMap((part) => (part.kind === 'list' ? part.items : [part])).flatMap(wordLiteral);
        return values.length ? [values] : [];
    }
    const isGiven = (0,expressions/* isOperation */.YG)(condition, '!=') && parts[1]?.kind === 'literal' && parts[1].type === 'null';
    const name = choiceIn(isGiven ? (parts[0] ?? condition) : condition, scope);
    return name ? [[name]] : [];
}
function wordLiteral(expr) {
    return expr.kind === 'literal' &&
        expr.type === 'string' &&
        /\p{L}{2}/u.test(expr.value) &&
        !(0,vocabulary/* inAnyVocabulary */.E)('typeNames', expr.value)
        ? [expr.value]
        : [];
}
function choiceIn(expr, scope) {
    if (expr.kind === 'member')
        return HOLDS_CHOICES.test((0,walk/* lastName */.UK)(expr.object)) ? expr.name : undefined;
    if (expr.kind === 'index')
        return HOLDS_CHOICES.test((0,walk/* lastName */.UK)(expr.object)) ? wordLiteral(expr.key)[0] : undefined;
    if (expr.kind === 'call') {
        const [key] = expr.args;
        if (!key)
            return expr.callee.kind === 'name' && ASKS_FOR_MODE.test(expr.callee.name) ? expr.callee.name : undefined;
        const isLookup = expr.args.length === 1 && (0,walk/* lastName */.UK)(expr) === 'get' && choiceIn(expr.callee, scope);
        return isLookup ? wordLiteral(key.value)[0] : undefined;
    }
    const { parameters, values } = (0,locals/* localsOf */.GQ)(scope);
    const parameter = expr.kind === 'name' && !values.has(expr.name) ? parameters.get(expr.name) : undefined;
    const isOff = /^(false|null|undefined)$/.test((0,print/* printExpr */.fK)(parameter?.fallback));
    return parameter && isOff && (parameter.key !== undefined || parameter.position > 2) ? parameter.name : undefined;
}
function commandOf(expr) {
    if (!expr)
        return undefined;
    const [first] = expr.kind === 'call' && REGISTERS_COMMAND.test((0,walk/* lastName */.UK)(expr)) ? expr.args : [];
    return first ? wordLiteral(first.value)[0]?.split(' ')[0] : commandOf((0,walk/* sourceOf */.vz)(expr));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/paths.js






const EMITS = /^(log|print\w*|echo|write|push|append|send|exit)$/;
function changedPaths({ definition, before, lines }) {
    const changed = new Set(lines);
    const known = new Set(before ? armsOf(before).map(({ key }) => key) : []);
    const asides = definition.statements().filter(({ incidental }) => incidental);
    const isAside = (line) => asides.some((aside) => (0,model_lines/* holdsLine */.Hq)(aside, line));
    return armsOf(definition).flatMap(({ key, body, ...arm }) => {
        const isNew = changed.has(arm.line) && !known.has(key);
        const inside = lines.filter((line) => body.some((step) => (0,model_lines/* holdsLine */.Hq)(step, line)));
        if (!inside.length || (!isNew && inside.every(isAside)))
            return [];
        const outcome = outcomeOf(arm.kind === 'command' ? [] : body, definition, changed);
        if (inside.every(isAside) && !outcome.outputs.length)
            return [];
        return [{ ...arm, ...outcome, isNew, ownLine: inside.find((line) => line > arm.line) }];
    });
}
function outcomeOf(body, scope, changed) {
    const { loggers } = (0,vocabulary/* vocabularyOf */.Y)(scope);
    const outputsIn = (expr) => {
        if (expr.kind === 'literal') {
            const isTelling = expr.type === 'string' ? /\p{L}{4}/u.test(expr.value) : /^[45]\d\d$/.test(expr.value);
            return isTelling && changed.has(expr.line) ? [expr.value] : [];
        }
        if (expr.kind === 'map')
            return expr.entries.flatMap(({ value }) => outputsIn(value));
        if (expr.kind === 'index' || (0,expressions/* isOperation */.YG)(expr, 'conditional'))
            return [];
        if (expr.kind === 'call' && (0,walk/* lastName */.UK)(expr) === 'get')
            return [];
        return (0,walk/* childrenOf */.LU)(expr).flatMap(outputsIn);
    };
    const emits = (value) => value.kind === 'call' &&
        EMITS.test((0,walk/* lastName */.UK)(value)) &&
        (!loggers.test((0,print/* printExpr */.fK)(value.callee)) || !/log/i.test((0,walk/* lastName */.UK)((0,walk/* rootOf */.I5)(value))));
    const giving = body.filter((step) => step.kind === 'return' || step.kind === 'throw' || (step.kind === 'evaluate' && emits(step.value)));
    return {
        outputs: giving.flatMap(walk/* expressionsOf */.Bi).flatMap(outputsIn),
        raises: body.flatMap((step) => (step.kind === 'throw' ? [step.value ? (0,walk/* lastName */.UK)(step.value) : ''] : [])),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/targeting/witnesses.js









const SPEAKS_OF_FAILURE = / (\w*error|exception|throw|rais|reject|fail|invalid|malformed|corrupt|broken|bad |missing|unreadable|garbage|side effect)/;
const FILLER = /^(is|should|has|use|no|with|mode|enabled?|flag)$/;
const LEAST_FRAGMENT_LENGTH = 4;
const spaced = (text) => ` ${(0,words/* wordsOf */.Z9)(text.replace(/\\[nrt]/g, ' ')).trim()} `;
class Witnesses {
    aimed;
    targeting;
    quality;
    constructor(aimed, targeting, quality) {
        this.aimed = aimed;
        this.targeting = targeting;
        this.quality = quality;
    }
    missingFor(unit) {
        return [
            ...this.unusedEntrance(unit),
            ...changedPaths(unit).flatMap((path) => {
                const { switches, outputs, raises, isNew, kind } = path;
                if (outputs.some((text) => this.quotes(text)))
                    return [];
                const unset = this.unsetAmong(switches);
                if (unset)
                    return [{ ...path, lacks: 'switch', sign: unset }];
                if (!isNew || raises.some((type) => this.mayExpect(type, unit) || this.isHandledByCaller(unit)))
                    return [];
                const [longest] = outputs.toSorted((left, right) => right.length - left.length);
                if (longest)
                    return [{ ...path, lacks: 'output', sign: longest }];
                return kind === 'handler' && !SPEAKS_OF_FAILURE.test(this.words())
                    ? [{ ...path, lacks: 'failure', sign: '' }]
                    : [];
            }),
        ];
    }
    unusedEntrance({ definition, before, line }) {
        if (this.names(definition.name))
            return [];
        const signs = (this.targeting.usesOf(definition) ?? []).flatMap(({ user, references }) => {
            const unsetAt = (at) => armsOf(user)
                .filter(({ body }) => body.some((step) => (0,model_lines/* holdsLine */.Hq)(step, at)))
                .map(({ switches }) => this.unsetAmong(switches))
                .find(Boolean);
            return references.length ? references.map(({ expr }) => unsetAt(expr.line)) : [undefined];
        });
        const [sign] = signs;
        if (!sign || signs.includes(undefined))
            return [];
        const whole = { line, endLine: line, ownLine: line, isNew: !before, condition: null };
        return [{ ...whole, kind: 'command', switches: [[sign]], outputs: [], raises: [], lacks: 'entrance', sign }];
    }
    unsetAmong(switches) {
        return switches.find((names) => !names.some((name) => this.names(name)))?.[0];
    }
    names(name) {
        const words = spaced(name).split(' ');
        return this.words().includes(` ${words.filter((word) => word && !FILLER.test(word)).join(' ')}`);
    }
    quotes(text) {
        const whole = spaced(text);
        const words = whole.trim().split(' ');
        const pairs = words.slice(1).map((word, index) => ` ${words[index]} ${word} `);
        return ([whole, ...pairs.filter((pair) => /\S{4}/.test(pair))].some((part) => this.words().includes(part)) ||
            this.expectedFragments().some((fragment) => whole.includes(fragment)));
    }
    isHandledByCaller({ definition }) {
        const uses = this.targeting.usesOf(definition) ?? [];
        return uses.some(({ user }) => armsOf(user).some(({ kind }) => kind === 'handler'));
    }
    mayExpect(type, unit) {
        return this.checks().some(({ kind, negated, expected, message }) => {
            if (kind !== 'throws' || negated || message?.kind === 'literal' || expected?.kind === 'literal')
                return false;
            const name = expected ? (0,walk/* lastName */.UK)(expected) : '';
            return !name || !type || name === type || (0,vocabulary/* vocabularyOf */.Y)(unit).broadExceptions.test(name);
        });
    }
    tests = (0,collections/* once */.Oo)(() => {
        const tests = [...this.aimed].filter(({ kind }) => kind === 'test');
        return tests.length ? tests : [...this.targeting.tests];
    });
    words = (0,collections/* once */.Oo)(() => {
        const used = this.tests().flatMap((test) => [...this.targeting.codeOf(test), ...(0,outline/* ownersOf */.K2)(test)]);
        return spaced([...new Set([...this.aimed, ...used])].map(({ text }) => text).join('\n'));
    });
    checks = (0,collections/* once */.Oo)(() => this.tests().flatMap((test) => this.quality.trace(test).checks.map(({ check }) => check)));
    expectedFragments = (0,collections/* once */.Oo)(() => {
        const searched = this.checks().flatMap(({ kind, negated, expected, message }) => negated || (kind !== 'partial' && kind !== 'throws') ? [] : [expected, message]);
        const texts = [
            ...searched.flatMap((part) => (part?.kind === 'literal' ? part.value.split('|') : [])),
            ...this.tests()
                .filter((test) => test.detail().tables.length)
                .flatMap(reach_references/* textsIn */.Ej),
        ];
        return texts.map((text) => spaced(text).trim()).filter(({ length }) => length >= LEAST_FRAGMENT_LENGTH);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/rules/shared/unwitnessed-paths.js





const MOST_FINDINGS = 3;
const NOUNS = { branch: 'branch', handler: 'error path', command: 'command' };
function unwitnessedPaths(units, witnesses, input) {
    const ranked = units.flatMap((unit) => {
        const paths = witnesses
            .missingFor(unit)
            .filter(({ condition }) => !(0,surroundings/* asksForPlatform */.jX)((0,print/* printExpr */.fK)(condition)))
            .sort((left, right) => weightOf(right) - weightOf(left));
        const hasRun = ({ ownLine }) => ownLine !== undefined && input.coverage?.lineState(unit.path, ownLine) === 'covered';
        const unrun = paths.filter((path) => !hasRun(path));
        const [lead, ...others] = unrun.length ? unrun : paths;
        if (!lead)
            return [];
        const mitigations = (0,rule/* applying */.vZ)({ 'seen-running': !unrun.length, 'judged-by-words': true });
        const weight = unrun.length ? weightOf(lead) + Number(unit.before !== null) : 0;
        return [
            {
                weight,
                cause: `${unit.path}\0${lead.lacks === 'entrance' ? '' : lead.sign || unit.id}\0${!unrun.length}`,
                candidate: { ...unwitnessed_paths_describe(unit, lead, others), mitigations },
            },
        ];
    });
    ranked.sort((left, right) => right.weight - left.weight);
    return [...(0,collections/* groupBy */.$z)(ranked, ({ cause }) => cause).values()]
        .slice(0, MOST_FINDINGS)
        .flatMap((group) => asOne(group.map(({ candidate }) => candidate)));
}
function asOne(candidates) {
    const [lead, ...others] = candidates;
    if (!lead || !others.length)
        return [...candidates];
    const message = `${lead.message.slice(0, -1)}; likewise for ${(0,words/* firstFew */.Dt)(others.map(({ evidence }) => `\`${evidence.symbol}\``), 6)}.`;
    return [{ ...lead, message, units: candidates.flatMap(({ units = [] }) => units) }];
}
function weightOf({ lacks, outputs, raises, isNew }) {
    return ((lacks === 'entrance' ? 5 : 2 * Number(lacks === 'switch')) +
        Math.sign(outputs.length) +
        Math.sign(raises.length) +
        Number(isNew));
}
const quoted = ({ sign }) => `\`${(0,words/* excerpt */.Kb)(sign.replaceAll('`', '').trim(), 50)}\``;
function unwitnessed_paths_describe(unit, path, others) {
    const where = `${path.isNew ? 'a new' : 'a changed'} ${NOUNS[path.kind]} of \`${unit.symbol}\``;
    const what = {
        entrance: `names ${quoted(path)}, which leads to \`${unit.symbol}\``,
        switch: `names ${quoted(path)}, which leads into ${where}`,
        output: `expects ${quoted(path)}, which ${where} gives`,
        failure: `speaks of a failure, which ${where} handles`,
    }[path.lacks];
    const more = others.length && path.lacks !== 'entrance'
        ? `; nor is there a sign of ${(0,words/* counted */.hS)(others.length, 'other path')} in it`
        : '';
    const lines = (0,words/* firstFew */.Dt)(others.map(({ line }) => String(line)), 8);
    return {
        file: unit.path,
        line: path.isNew ? path.line : (path.ownLine ?? path.line),
        message: `No new or changed test ${what}${more}.`,
        help: 'Add a case that takes this path, and check the outcome.',
        evidence: { symbol: unit.symbol, ...(lines && { other_lines: lines }) },
        key: `${unit.id}:${path.sign}`,
        units: [unit.id],
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/untargeted-change.js
















const untargetedChange = {
    ...(0,rule_table/* ruleEntry */.DV)('untargeted-change'),
    weight: 'medium',
    summary: 'Tests change, and none of them is aimed at a new function or decision.',
    firesWhen: 'No new or changed test can reach a function that is new, gains a decision, starts to use a newly tested helper, or is changed by a fix; there is one such finding a file. Or they reach it and miss a new path: its condition is false for the arguments of every call, or it ends in an error that nothing handles and no test expects. Or they spell nothing of a new or edited path: neither the command, option or value that leads into it, nor the text that it gives, nor any failure for it to handle; a change gets at most three such findings.',
    why: 'A test in the diff makes the change look tested. If the new decision were taken out again, every test would still pass.',
    example: ' def save(files, name, body):\n+    if leaves_folder(name):\n+        raise ValueError("outside the upload folder")\n\n+def test_parent_folder():\n+    assert leaves_folder("../secrets.txt")',
    quietWhen: [
        'No test changes (PTG001), or no test at all reaches the function (PTG007).',
        'A changed test may reach it on a way that cannot be followed, or starts a process or a browser.',
        'A changed helper, hook or table of a test file is used by a test that reaches it.',
        'An argument that decides the branch is computed.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('mutants-killed'),
        'seen-running': (0,mitigations/* explains */.$t)('Coverage shows that a changed test ran the changed lines, or that the new path ran.'),
        'unread-tests': (0,mitigations/* explains */.$t)('Test data, snapshots or tests in another language change too, and may be what tests it.'),
        'shared-support': (0,mitigations/* lowers */.Rr)('A helper or fixture that many tests share is edited, and may be what tests it.'),
        'beside-tested-work': (0,mitigations/* lowers */.Rr)('Changed tests reach other parts of the change, and this part neither gains a decision nor wires those in.'),
        'path-of-new-function': (0,mitigations/* lowers */.Rr)('The function is new and has tests, which leave out this one path.'),
        'judged-by-words': (0,mitigations/* lowers */.Rr)('Only the words of the tests speak for it, and a test may take the path without them.'),
        ...(0,mitigations/* shared */.ue)('logs-only', 'no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
    },
    run: untargeted_change_run,
};
function untargeted_change_run(input) {
    const { change } = input;
    const unread = (0,model_unread/* unlessUnread */.oV)(change, 'production', 'test');
    const units = change.units.filter((unit) => !unit.incidental &&
        !(0,outline/* has */.zy)(unit.definition, 'stub') &&
        change.testsChanged &&
        change.evidenceFor(unit).reach.state !== 'not-reached');
    const { tests, aimed, sharedSupportChanged } = changedTestsOf(change);
    if (!units.length || !tests.size)
        return { candidates: [], ...unread };
    const targeting = new Targeting(tests, change.graph);
    const isTargeted = (unit) => change.evidenceFor(unit).related.some(({ test, path }) => path.length > 0 && tests.has(test)) ||
        targeting.reachOf(unit.definition) === 'reached';
    const targeted = units.filter(isTargeted);
    const missed = units.filter((unit) => !targeted.includes(unit) && targeting.reachOf(unit.definition) === 'missed');
    const reasonsOf = reasonsToGoUntested(change);
    const everywhere = (0,rule/* applying */.vZ)({ 'unread-tests': change.unreadTestsChanged, 'shared-support': sharedSupportChanged });
    const unreached = missed.flatMap((unit) => {
        const helper = targeted.find((other) => startsToUse(unit, other));
        if (unit.before && !helper && !isCalledFix(change) && !newDecisions(unit).length)
            return [];
        const ranChange = input.contexts
            ?.ofUnit(unit.id)
            ?.some((run) => run.changed_lines.length > 0 && [...tests].some((test) => (0,facts/* testId */.ec)(test) === run.source_test));
        const own = (0,rule/* applying */.vZ)({
            'seen-running': ranChange,
            'beside-tested-work': !helper && missed.length < units.length && !newDecisions(unit).length,
            refactoring: helper !== undefined && reasonsOf(helper).includes('refactoring'),
        });
        return [{ ...unreachedIn(unit, helper), mitigations: [...everywhere, ...own, ...reasonsOf(unit)] }];
    });
    const untaken = targeted.flatMap((unit) => {
        if (!newDecisions(unit).length)
            return [];
        const branches = untakenBranches(unit, targeting);
        const errors = unexpectedErrors(unit, targeting, change.quality);
        const [first] = [...branches, ...errors];
        if (!first)
            return [];
        const inside = first.kind === 'branch' ? first.body.find(({ line }) => line > first.line) : undefined;
        const ownLine = first.kind === 'branch' ? inside?.line : standsAlone(first, unit, change) ? first.line : undefined;
        const own = (0,rule/* applying */.vZ)({
            'seen-running': ownLine !== undefined && input.coverage?.lineState(unit.path, ownLine) === 'covered',
            'path-of-new-function': !unit.before,
            'logs-only': first.kind === 'branch' && onlyLogs(first, unit),
        });
        return [{ ...untakenIn(unit, first, change), mitigations: [...everywhere, ...own, ...reasonsOf(unit)] }];
    });
    const reported = new Set([...unreached, ...untaken].flatMap((candidate) => candidate.units ?? []));
    const rest = [...targeted, ...missed].filter((unit) => !reported.has(unit.id) && !reasonsOf(unit).includes('refactoring'));
    const unwitnessed = unwitnessedPaths(rest, new Witnesses(aimed, targeting, change.quality), input).map((candidate) => ({
        ...candidate,
        mitigations: [...everywhere, ...(candidate.mitigations ?? [])],
    }));
    return {
        candidates: [...[...(0,collections/* groupBy */.$z)(unreached, ({ file }) => file).values()].flatMap(untargeted_change_asOne), ...untaken, ...unwitnessed],
        ...unread,
    };
}
function startsToUse({ definition, before }, helper) {
    const { name } = helper.definition;
    return !helper.before && (0,reach_references/* referencesTo */.Cj)(definition, name).length > 0 && !(before && (0,reach_references/* referencesTo */.Cj)(before, name).length);
}
function unreachedIn(unit, helper) {
    const news = !unit.before ? 'is new' : newDecisions(unit).length ? 'gains a decision' : 'changed';
    return {
        file: unit.path,
        line: unit.line,
        message: helper
            ? `\`${helper.symbol}\` is tested, but no new or changed test reaches \`${unit.symbol}\`, which now uses it.`
            : `Tests change, but none of them reaches \`${unit.symbol}\`, which ${news}.`,
        help: `Add a test that calls \`${unit.symbol}\` and fails without this change.`,
        evidence: { symbol: unit.symbol, ...(helper && { tested_helper: helper.symbol }) },
        key: unit.id,
        units: [unit.id],
    };
}
function untakenIn(unit, path, change) {
    const code = (0,words/* excerpt */.Kb)(sourceLine(path, unit, change), 80);
    const isBranch = path.kind === 'branch';
    return {
        file: unit.path,
        line: path.line,
        message: isBranch
            ? `The new and changed tests reach \`${unit.symbol}\`, but none passes arguments that take its new branch.`
            : `The new and changed tests reach \`${unit.symbol}\`, but none expects its new error.`,
        help: isBranch
            ? 'Add a case that takes this branch, and check the outcome.'
            : 'Add a case that provokes this error, and expect it.',
        evidence: { symbol: unit.symbol, code },
        key: `${unit.id}:${code}`,
        units: [unit.id],
    };
}
function onlyLogs({ body }, unit) {
    const asides = unit.definition.statements().filter(({ incidental }) => incidental);
    return body.every((step) => asides.some(({ line }) => line === step.line));
}
function sourceLine({ line }, { path }, { head }) {
    return head.tree.text(path)?.split('\n')[line - 1] ?? '';
}
function standsAlone(error, unit, change) {
    return !/\bif\b/.test(sourceLine(error, unit, change));
}
function untargeted_change_asOne(candidates) {
    const doubts = ({ mitigations = [] }) => mitigations.includes('seen-running') ? Infinity : mitigations.length;
    const [lead, ...rest] = candidates.toSorted((left, right) => doubts(left) - doubts(right));
    const others = rest.filter((other) => doubts(other) < Infinity);
    if (!lead || !others.length)
        return lead ? [lead] : [];
    const message = `${lead.message.slice(0, -1)}, or ${(0,words/* counted */.hS)(others.length, 'other changed function')} of this file.`;
    return [{ ...lead, message, units: [lead, ...others].flatMap(({ units = [] }) => units) }];
}

// EXTERNAL MODULE: ./.build/tsc/analysis/checks/empty-results.js
var empty_results = __webpack_require__(35844);
// EXTERNAL MODULE: ./.build/tsc/analysis/checks/named-intent.js
var named_intent = __webpack_require__(36554);
// EXTERNAL MODULE: ./.build/tsc/analysis/checks/quality.js + 11 modules
var quality = __webpack_require__(18811);
;// CONCATENATED MODULE: ./.build/tsc/rules/weak-assertion.js












const weak_assertion_WORDING = {
    existence: {
        fault: 'checks only that a value exists or is not empty',
        help: 'Compare the value, or its parts, with what is expected.',
    },
    truthiness: {
        fault: 'checks only that a structured result is truthy',
        help: 'Compare the result, or its parts, with what is expected.',
    },
    'any-exception': {
        fault: 'passes for any exception, even one from a mistake in the test',
        help: "Name the exception's type or message.",
    },
    'empty-result': {
        fault: 'has only checks that an empty result passes',
        help: 'Compare the result with what is expected, or check first how many items it has.',
    },
    'short-text': {
        fault: 'checks a message only for one or two letters, which almost any message has',
        help: 'Check a word or phrase that tells this message from others.',
    },
    comma: {
        fault: 'has a comma where an equality seems meant, so the value after the comma is only a failure message',
        help: 'Replace the comma with a comparison.',
    },
};
const PROMISES_EXISTENCE = /\b((not|non) ?(null|none|empty)|exists?|defined|truthy|present|exported|renders?)\b/;
const TESTS_OF_A_CUSTOM = 5;
const weakChecksIn = (0,collections/* memoizeWeakly */.qe)((quality) => (0,collections/* memoize */.Bj)((test) => {
    const trace = quality.trace(test);
    const checks = trace.checks.filter((traced) => !onlyPrepares(traced) && !quality.flawOf(traced, test));
    const isAllWeak = checks.every((traced) => quality.weaknessOf(traced, test));
    const passesEmpty = !isAllWeak && (0,empty_results/* allHoldForEmptyResult */.q)(checks, trace, quality.resolver);
    return checks.flatMap((traced) => {
        const weakness = passesEmpty ? 'empty-result' : quality.weaknessOf(traced, test);
        const isFault = isAllWeak || passesEmpty || weakness === 'comma' || weakness === 'short-text';
        return weakness ? [{ traced, weakness, isFault }] : [];
    });
}));
function changedFunctionsRunBy(test, change) {
    const called = change.units.filter((unit) => change.evidenceFor(unit).flows.some((flow) => flow.test === test));
    const isReached = (unit) => change.evidenceFor(unit).related.some((related) => related.test === test && related.path.length > 0);
    return (called.length ? called : change.units.filter(isReached)).map(({ id }) => id);
}
function answersByAbsence(unit, change) {
    const expectsNothing = ({ check: { kind, negated, expected } }) => kind === 'exists'
        ? negated
        : kind === 'exact' && !negated && expected?.kind === 'literal' && expected.type === 'null';
    return change
        .evidenceFor(unit)
        .flows.some(({ test }) => change.graph.touchedTests.has(test) && change.quality.trace(test).checks.some(expectsNothing));
}
function hasFirmSibling(test, ids, change) {
    const isFirm = ({ test: other, constrained }) => other !== test &&
        constrained === true &&
        change.graph.touchedTests.has(other) &&
        !weakChecksIn(change.quality)(other).some(({ isFault }) => isFault);
    const units = change.units.filter(({ id }) => ids.includes(id));
    return units.length > 0 && units.every((unit) => change.evidenceFor(unit).flows.some(isFirm));
}
function expectsAnyExceptionAsARule(path, { base, baseQuality }) {
    const verdicts = base.testsIn(path).flatMap((test) => {
        const throwing = baseQuality.effective(test).filter(({ check }) => check.kind === 'throws' && !check.negated);
        return throwing.length ? [throwing.every(({ check }) => (0,quality/* isAnyException */.kG)(check))] : [];
    });
    const loose = verdicts.filter(Boolean).length;
    return loose >= TESTS_OF_A_CUSTOM && loose * 2 > verdicts.length;
}
function onlyPrepares({ check: { kind, findsForUse, returned } }) {
    return kind === 'count' || ((kind === 'throws' || returned === true) && findsForUse === true);
}
const weakAssertion = {
    ...(0,rule_table/* ruleEntry */.DV)('weak-assertion'),
    weight: 'low',
    summary: 'A new or changed test has only checks that almost any result passes.',
    firesWhen: 'All checks of a new or changed test are weak: existence, truthiness of a structured result, non-empty, or any exception; or they all hold for an empty result, as a loop over it or an upper bound on its length does. A message that is checked only for one or two letters counts too. There is one finding a test, at its first new weak check. It also fires for `assert value, "expected"`, where the value is no predicate and the string reads as a value.',
    why: 'Such a test passes for wrong results as readily as for right ones.',
    example: 'def test_empty_password():\n    response = create_user("")\n    assert response is not None',
    quietWhen: [
        'The check is for null, a predicate, a boolean attribute, a type, or that a time such as `closed_at` is set.',
        'What is not empty is the result of a filter or a search.',
        'A guard comes before an exact check.',
        'A helper cannot be followed.',
    ],
    mitigations: {
        ...(0,mitigations/* shared */.ue)('already-there', 'named-intent', 'mutants-killed'),
        'file-custom': (0,mitigations/* explains */.$t)("It accepts any exception, as most of the file's earlier tests of exceptions do, and at least five."),
        ...(0,mitigations/* shared */.ue)('existing-test'),
        'subject-unchanged': (0,mitigations/* lowers */.Rr)('The test is not seen to run a changed function.'),
        'firm-sibling': (0,mitigations/* lowers */.Rr)('Its checks hold for an empty result, and another changed test checks what the same functions give.'),
        'absence-is-an-answer': (0,mitigations/* lowers */.Rr)('Another changed test expects the function to give nothing, so that giving something is a verdict.'),
        'asks-no-more': (0,mitigations/* lowers */.Rr)('Its title only promises that something exists, or what it checks is that the call fails.'),
    },
    run({ change }) {
        const { quality, baseQuality } = change;
        const wasThere = backlogOf(change, (traced, test, side) => weakChecksIn(side)(test).find((weak) => weak.traced === traced)?.weakness ?? null);
        const acceptsAnyException = (0,collections/* memoize */.Bj)((path) => expectsAnyExceptionAsARule(path, change));
        const candidates = change.touchedTests.flatMap(({ test, before }) => {
            const weak = weakChecksIn(quality)(test);
            const faults = weak.filter(({ isFault }) => isFault);
            const fresh = faults.filter(({ traced, weakness }) => !wasThere(traced, weakness, before));
            const found = fresh.find(({ weakness }) => weakness === 'comma') ?? fresh[0] ?? faults[0];
            if (!found || (0,markers/* isSwitchedOff */.r5)(test, quality))
                return [];
            const earlier = before ? baseQuality.trace(before).checks : [];
            if (earlier.length > 0 && earlier.every(({ presumed }) => presumed))
                return [];
            const acceptsAny = found.weakness === 'any-exception';
            const wasAsLoose = acceptsAny &&
                earlier.filter((traced) => before && baseQuality.weaknessOf(traced, before) === 'any-exception').length >=
                    weak.length;
            const isSlip = found.weakness === 'comma';
            const explaining = (0,rule/* applying */.vZ)({
                'already-there': fresh.length === 0 || wasAsLoose,
                'named-intent': !isSlip && (0,named_intent/* isAboutNotRaising */.E)(test),
                'file-custom': acceptsAny && acceptsAnyException(test.path),
            });
            const units = changedFunctionsRunBy(test, change);
            const lowering = (0,rule/* applying */.vZ)({
                'existing-test': before !== null,
                'subject-unchanged': units.length === 0,
                'firm-sibling': found.weakness === 'empty-result' && hasFirmSibling(test, units, change),
                'absence-is-an-answer': found.weakness === 'existence' &&
                    change.units.some((unit) => units.includes(unit.id) && answersByAbsence(unit, change)),
                'asks-no-more': acceptsAny || PROMISES_EXISTENCE.test((0,words/* wordsOf */.Z9)(test.name)),
            });
            const { fault, help } = weak_assertion_WORDING[found.weakness];
            return [
                {
                    file: test.path,
                    line: found.traced.line,
                    message: `\`${(0,facts/* testName */.UU)(test)}\` ${fault}.`,
                    help,
                    evidence: { kind: found.weakness, check: (0,words/* excerpt */.Kb)(found.traced.text) },
                    key: (0,facts/* testName */.UU)(test),
                    test: (0,facts/* testId */.ec)(test),
                    units: isSlip ? [] : units,
                    mitigations: explaining.length || isSlip ? explaining : lowering,
                },
            ];
        });
        return { candidates, ...(0,model_unread/* unlessUnread */.oV)(change, 'test') };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/index.js























const RULES = [
    noTestChange,
    uncoveredChange,
    weakAssertion,
    testWeakened,
    mockedChange,
    survivingProbe,
    unreachedChange,
    uncheckedResult,
    rollbackSurvives,
    relatedTestsMissChange,
    lemonTest,
    ineffectiveCheck,
    gate_weakened/* gateWeakened */.i,
    runNotPassing,
    testDidNotRun,
    flakyTest,
    contract_not_met/* contractNotMet */.w,
    testAwareCode,
    untargetedChange,
    detachedTest,
    checkNeverRan,
    uncoveredBranch,
    ...triage/* TRIAGE_RULES */.f,
];


/***/ }),

/***/ 94925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ explains),
/* harmony export */   Rr: () => (/* binding */ lowers),
/* harmony export */   kL: () => (/* binding */ wasSeenRunning),
/* harmony export */   ue: () => (/* binding */ shared)
/* harmony export */ });
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18055);

const explains = (when) => ({ effect: 'explains', when });
const lowers = (when) => ({ effect: 'lowers', when });
const harmless = (when) => ({ ...lowers(when), harmless: true });
const SHARED = {
    'already-there': explains('The base had the same fault, and the change only moves it or edits around it.'),
    incidental: explains('Only logging, metrics, timing, wording, styling or the settings of a framework change.'),
    'named-intent': explains('A name or a comment says that this is the point, as in "does not raise" or "noop".'),
    'checked-nearby': explains('Another test of the change makes the check that this one lacks.'),
    'seen-running': explains('Coverage shows that the real function ran.'),
    [_model_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .MUTANTS_KILLED */ .p]: explains('Deep mode tried mutants in each function concerned, and the tests caught them all.'),
    'existing-test': lowers('The test was there before, and is only edited.'),
    'no-new-decision': lowers('No new branch, condition or error path is seen, and the title or first commit does not call the change a fix.'),
    'logs-only': harmless('The changed lines only log, count, time or word a message.'),
    refactoring: harmless("The title or all commits call it a refactoring, or work on types, speed or a linter's warnings, or it only rearranges what was there."),
    'platform-code': harmless('Its new conditions only ask for the platform or a version.'),
    'never-tested': harmless('No test is seen to be about its file or, for a new file, about those beside it.'),
    draft: lowers('The pull request is a draft.'),
    'bot-author': lowers('A bot opened the pull request, in a form that its settings fix.'),
};
function shared(...names) {
    return Object.fromEntries(names.map((name) => [name, SHARED[name]]));
}
function wasSeenRunning({ id }, { coverage, contexts, probes }) {
    return Boolean(coverage?.ofUnit(id)?.ran || contexts?.ofUnit(id)?.length || probes?.observed?.coverageOf(id)?.ran);
}


/***/ }),

/***/ 36055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ TRIAGE_RULES)
/* harmony export */ });
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78826);
/* harmony import */ var _shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94925);


const CHECKS = {
    title_quality: {
        weight: 'low',
        summary: 'The title is a placeholder.',
        firesWhen: 'The title has only filler words, is the one that GitHub fills in, or is listed under `placeholders`.',
        why: 'The title becomes the commit subject, and is all that a list of pull requests shows.',
        example: 'Update README.md',
        quietWhen: ['The title says what changed, however briefly.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft', 'bot-author'),
    },
    description: {
        weight: 'low',
        summary: 'The description is missing or very short.',
        firesWhen: 'It has fewer than `min_chars` characters, HTML comments aside.',
        why: 'A reviewer needs to know what the change is for.',
        example: 'see title',
        quietWhen: ['The description is long enough.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft', 'bot-author'),
    },
    pr_size: {
        weight: 'low',
        summary: 'The pull request is too large to review well.',
        firesWhen: 'It changes more than `file_limit` files or `line_limit` lines.',
        why: 'Reviewers miss more as a change grows.',
        example: '40 files changed, 2,100 lines added or removed',
        quietWhen: ['The excess is in lock files, snapshots, and generated or vendored files.'],
        mitigations: { 'easy-reading': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .lowers */ .Rr)('It is within the limits once tests and deleted files are left out.') },
    },
    branch_naming: {
        weight: 'low',
        summary: 'The branch has no allowed prefix.',
        firesWhen: 'Its name starts with none of `prefixes`.',
        why: 'A prefix tells what kind of change to expect.',
        example: 'patch-1',
        quietWhen: ['The name has an allowed prefix, in any letter case, or the list is empty.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft', 'bot-author'),
    },
    self_merge: {
        weight: 'low',
        summary: 'The author is the only reviewer.',
        firesWhen: 'The author is the only one who approved, or the only one who reviewed or was asked to.',
        why: 'Nobody else has looked at the change.',
        example: 'The only review is by the author.',
        quietWhen: ['There is no reviewer yet, or another person takes part.'],
    },
    ai_branch: {
        weight: 'low',
        summary: 'The branch is named for a coding tool.',
        firesWhen: 'A folder of the branch name is one of `tools`, or the name starts with one.',
        why: 'Some projects review generated changes differently.',
        example: 'codex/add-retries',
        quietWhen: ['The word is the subject of the change, as in `fix/cursor-position`, or part of a login.'],
    },
    ai_commit_footer: {
        weight: 'low',
        summary: 'A commit names a coding tool as its co-author.',
        firesWhen: 'A `Co-authored-by` or `Generated with` line of a commit message names one of `tools`.',
        why: 'Some projects review generated changes differently.',
        example: 'Co-authored-by: Claude <noreply@anthropic.com>',
        quietWhen: ['The co-author is a person who shares a name with a tool, or the message only mentions the tool.'],
    },
    boilerplate_description: {
        weight: 'low',
        summary: "The description is the repository's template, untouched.",
        firesWhen: 'It holds no line that is not in a pull request template of the base.',
        why: 'It looks filled in, and says nothing.',
        example: '## Summary\n<!-- What does this change? -->\n\n- [ ] Tests added',
        quietWhen: ['The author wrote something or ticked a box.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft', 'bot-author'),
    },
    description_vs_diff: {
        weight: 'medium',
        summary: 'A large change has a thin description.',
        firesWhen: "At least `large_lines` lines change, and the author's own text has fewer than `min_chars` characters.",
        why: 'A reviewer cannot tell which parts of a large change were intended.',
        example: '"Some fixes", on 900 changed lines',
        quietWhen: ['The change is small once generated files are left out.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft', 'bot-author'),
    },
    trivial_metadata_diff: {
        weight: 'low',
        summary: 'Only a few lines of a README or licence change.',
        firesWhen: 'Every changed file is a README, licence or list of authors, and at most `max_lines` lines change.',
        why: 'Such pull requests are often opened only to be counted as contributions.',
        example: '-# Shop\n+# Shop!',
        quietWhen: ['Any other file changes too.'],
    },
    empty_function_bodies: {
        weight: 'medium',
        summary: 'A new function is a stub.',
        firesWhen: 'A new production function does nothing, or only says that it is not implemented.',
        why: 'The feature looks present and is not.',
        example: '+def refund(order):\n+    pass',
        quietWhen: ['It is abstract, part of a protocol, an overload or a constructor, or it moved.'],
        mitigations: {
            ...(0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('named-intent'),
            overridden: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .explains */ .$t)('A subclass in the change implements it.'),
            ...(0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('draft'),
        },
    },
    dependency_only_churn: {
        weight: 'low',
        summary: 'Only lock files change.',
        firesWhen: 'Every changed file is a lock file.',
        why: 'What gets installed changes, with no manifest that shows why.',
        example: 'package-lock.json | 412 ++++----',
        quietWhen: ['A manifest or any other file changes too.'],
        mitigations: (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('bot-author'),
    },
    shared_code: {
        weight: 'low',
        summary: 'Shared code changes.',
        firesWhen: 'The behaviour of an existing production file under one of `folders` changes, or the file is removed.',
        why: 'Its callers are mostly outside the diff.',
        example: 'src/utils/money.py',
        quietWhen: ['The file is new or is a test, or only comments and formatting change.'],
        mitigations: { ...(0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('logs-only'), 'tests-follow': (0,_shared_mitigations_js__WEBPACK_IMPORTED_MODULE_1__/* .lowers */ .Rr)('Tests change along with it.') },
    },
    critical_path: {
        weight: 'high',
        summary: 'A file on a critical path changes.',
        firesWhen: 'A file that matches `globs` is added, changed, renamed or removed.',
        why: 'The project has said that these files need a closer look.',
        example: 'src/auth/session.py, with `globs: ["src/auth/**"]`',
        quietWhen: ['No globs are configured.'],
    },
    codeowners: {
        weight: 'medium',
        summary: 'A required owner was neither asked nor has reviewed.',
        firesWhen: "None of the owners that the base's CODEOWNERS gives a changed file is a requested or actual reviewer.",
        why: 'The people who know this code may not see the change.',
        example: '/billing/ @org/payments',
        quietWhen: ['The pull request is a draft, its author is the only owner, or a reviewer may be in the owning team.'],
    },
    secret_leak: {
        weight: 'high',
        summary: 'An added line holds a secret.',
        firesWhen: "One of secretlint's recommended rules matches on an added line. The secret is hidden in every output.",
        why: 'Anyone who can read the repository can use it, even after a later commit removes it.',
        example: '+TOKEN = "ghp_..."',
        quietWhen: ['The secret was already in the base version of the file.'],
    },
    intent_scope: {
        weight: 'medium',
        summary: 'The linked issue names a module that the change never touches.',
        firesWhen: 'An issue that the description closes names distinctive modules, and the change touches none of them. With `require_linked_issue`, also when it closes no issue.',
        why: 'The pull request may close an issue that it does not solve.',
        example: '"Fixes #12", where the issue is about `billing/invoice.py` and only `search/` changes',
        quietWhen: ['The name is a common one or is under `ignore_modules`, or the changed lines use the module.'],
    },
};
const NOT_ENABLED = { candidates: [], skipped: 'triage is not enabled' };
const TRIAGE_RULES = _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAGE_ENTRIES */ .oS.map((entry) => ({
    ...entry,
    ...CHECKS[entry.name],
    run: ({ triage }) => triage?.outcomes.get(entry.name) ?? NOT_ENABLED,
}));


/***/ }),

/***/ 75210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V4: () => (/* binding */ MANIFESTS),
  gz: () => (/* binding */ foundThrough),
  aF: () => (/* binding */ passesOver),
  pb: () => (/* binding */ settingsFiles),
  us: () => (/* binding */ testFiles)
});

// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/module-files.js
var module_files = __webpack_require__(5296);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/packages.js
var project_packages = __webpack_require__(7515);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/project/undeclared.js




const ROOT = /(^|\/)(lib|main|build)\.rs$|^(tests|benches|examples|src\/bin)\/[^/]+$/;
const DECLARES_BY_MACRO = /\bmod\s+[$#]|\bautomod\b/;
function modulesBelow(path, tree) {
    const files = new Set([path]);
    for (const parent of files) {
        for (const { file, isOff } of (0,module_files/* declarationsIn */.Rl)(parent, tree))
            if (file && !isOff)
                files.add(file);
    }
    return [...files].slice(1);
}
const undeclaredModuleOf = (0,per_tree/* perTree */.e)((path, tree) => {
    const { folder } = (0,project_packages/* packageOf */.w)(path, tree) ?? {};
    const declares = (parent, child) => parent !== undefined && (0,module_files/* declarationsIn */.Rl)(parent, tree).some(({ file, isOff }) => file === child && !isOff);
    const top = (0,module_files/* ancestryOf */.Rq)(path, tree).find((file, index, files) => !declares(files[index + 1], file));
    if (folder === undefined || !top || ROOT.test(top.slice(folder.length)))
        return undefined;
    const name = external_node_path_.posix.basename(top.replace(/\/mod\.rs$/, ''), '.rs');
    const others = tree.paths.filter((other) => other !== top && /\.rs$|(^|\/)Cargo\.toml$/.test(other));
    tree.preload(others);
    const mayLoad = (other) => {
        const text = tree.text(other) ?? '';
        if (text.includes(`${top.endsWith('/mod.rs') ? `${name}/mod` : name}.rs"`))
            return true;
        if (!other.startsWith(folder))
            return false;
        const code = text.replace(/^[ \t]*\/\*[\s\S]*?\*\/|\/\/.*/gm, '');
        const written = [...code.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;/g)].filter((match) => match[1] === name);
        const placed = (0,module_files/* declarationsIn */.Rl)(other, tree).filter((each) => each.name === name && each.file !== other && (each.isOff || (each.file && each.file !== top)));
        const isNested = new RegExp(`\\bmod ${external_node_path_.posix.basename(external_node_path_.posix.dirname(top)).replace(/\W/g, '')}\\s*\\{`).test(code);
        return DECLARES_BY_MACRO.test(code) || written.length > (isNested ? 0 : placed.length);
    };
    return others.some(mayLoad) ? undefined : name;
});

;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/files.js


const MANIFESTS = /(^|\/)Cargo\.toml$/;
const NAMED_FOR_TESTS = /(^|\/)(tests\/[^/]+(\/main)?|src\/(.*\/)?tests?(\/.*|_\w+)?|src\/.*_tests?)\.rs$/;
const testFiles = [
    {
        language: 'rust',
        matches: (path, tree) => NAMED_FOR_TESTS.test(path) || (/(^|\/)tests\//.test(path) && isModuleOfTests(path, tree)),
    },
];
function isModuleOfTests(path, tree) {
    return (/#\[[^\]\n]*test/.test(tree.text(path) ?? '') && (0,module_files/* ancestryOf */.Rq)(path, tree).some((file) => NAMED_FOR_TESTS.test(file)));
}
function foundThrough(path, tree) {
    return path.endsWith('.rs') ? modulesBelow(path, tree) : [];
}
function passesOver({ path }, { project: { tree } }) {
    const module = undeclaredModuleOf(path, tree);
    if (!module)
        return null;
    return {
        kind: 'uncollected',
        reason: `no \`mod ${module};\` is in force, so the file is not compiled`,
        help: `Declare the module with \`mod ${module};\`, or delete it and say why.`,
        at: path,
    };
}
const selectingPart = (text) => (text.match(/^\[features\][\s\S]*?(?=^\[|(?![\s\S]))|^(test|doctest|autotests|required-features) *=.*/gm) ?? []).join();
const settingsFiles = [
    { path: MANIFESTS, partOf: selectingPart },
    { path: /(^|\/)\.config\/nextest\.toml$/ },
];


/***/ }),

/***/ 27810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   pR: () => (/* binding */ pathsUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);


function inFolder(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
function isWithin(folder, path) {
    return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}
function foldersUp(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}
function outermost(folders) {
    const all = new Set(folders);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(folders).filter((folder) => !foldersUp(folder)
        .slice(1)
        .some((above) => all.has(above)));
}
function pathsUnder(folder, paths) {
    if (folder === '.')
        return paths;
    return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}


/***/ }),

/***/ 25356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ BUILD_SCRIPT),
/* harmony export */   W6: () => (/* binding */ BUILD_NAMES),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38501);

const BUILD_SCRIPT = /(^|\/)build\.gradle(\.kts)?$/;
const BUILD_NAMES = ['build.gradle', 'build.gradle.kts'];
const settingsFiles = [{ path: BUILD_SCRIPT }];
const testFiles = [
    {
        language: 'java',
        matches: (path) => /(^|\/)src\/(test|\w+Test)\//.test(path),
        isUsed: (path, tree) => (0,_settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .buildFilesAbove */ .LQ)(path, tree, ...BUILD_NAMES, 'settings.gradle', 'settings.gradle.kts').length > 0,
    },
];


/***/ }),

/***/ 94875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/driver.js
var driver = __webpack_require__(3125);
;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/driver.js


const COMMAND = /^( \+\S+)? (test|t|nextest (run|r))( |$)/;
const MOST_NAMED_TESTS = 500;
const driver_driver = {
    name: 'Cargo',
    language: 'rust',
    claims: ([program = '', ...args]) => external_node_path_.posix.basename(program) === 'cargo' && COMMAND.test(` ${args.join(' ')}`) ? args.length + 1 : 0,
    flags: /./,
    wrapper: ({ support }) => [process.execPath, (0,external_node_path_.join)(support, 'cargo-test.cjs')],
    reporting: () => [],
    stopAtFirstFailure: ['--ptg-stop'],
    select: (targets) => {
        const named = targets.length > MOST_NAMED_TESTS ? (0,driver/* filesOf */.R8)(targets).map((file) => ({ file, titles: [] })) : targets;
        return { options: [`--ptg-only=${JSON.stringify(named)}`] };
    },
    filters: true,
    failedToBuild: (output) => /^error: could not compile /m.test(output),
};

// EXTERNAL MODULE: ./.build/tsc/runners/cargo/files.js + 1 modules
var files = __webpack_require__(75210);
;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/index.js


const cargo = {
    name: 'cargo test',
    family: 'rust',
    command: /^(cargo|cross)( \+\S+)? (test|nextest run|llvm-cov|tarpaulin)/,
    weakeningFlags: {
        retried: /--retries[= ][1-9]\d*/,
        disabled: /--no-run|--list(?!\S)/,
        'passes-empty': /--no-tests[= ](pass|warn)/,
        tolerated: /--ignore-run-fail/,
    },
    thresholdOptions: [{ tool: /\bcargo\b/, option: /^--fail-under(?:-lines)?$/, measure: 'rust' }],
    multipurposeProgram: 'cargo',
    actions: /cargo|tarpaulin/i,
    caches: /^Cargo\.lock$/,
    driver: driver_driver,
    testFiles: files/* testFiles */.us,
    foundThrough: files/* foundThrough */.gz,
    passesOver: files/* passesOver */.aF,
    settingsFiles: files/* settingsFiles */.pb,
    globalFiles: /^(Cargo\.(toml|lock)|build\.rs|rust-toolchain(\.toml)?|nextest\.toml)$/,
    loadSettings: async () => (await __webpack_require__.e(/* import() */ 9506).then(__webpack_require__.bind(__webpack_require__, 79506))).settings,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 2212).then(__webpack_require__.bind(__webpack_require__, 62212))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/unittest/driver.js
function byPattern(targets, depth) {
    const pattern = ({ file, titles }) => {
        const module = file.replace(/(\/__init__)?\.py$/, '').split('/');
        return `*${[...module.slice(-depth), ...(titles.length > 0 ? titles : ['*'])].join('.')}`;
    };
    return { options: targets.flatMap((target) => ['-k', pattern(target)]) };
}
const unittest_driver_driver = {
    name: 'unittest',
    language: 'python',
    claims: ([first, second]) => (first !== 'unittest' ? 0 : second === 'discover' ? 2 : 1),
    flags: /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/,
    reporting: () => [],
    preload: 'ptg_unittest',
    stopAtFirstFailure: ['--failfast'],
    select: (targets) => byPattern(targets, 1),
    statusWithoutTests: 5,
    loadWorker: async () => (await __webpack_require__.e(/* import() */ 9529).then(__webpack_require__.bind(__webpack_require__, 39529))).startPythonWorker,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/django/driver.js


const django_driver_driver = {
    name: 'Django',
    language: 'python',
    claims: ([first = '', second]) => /^(manage\.py|django|django-admin)$/.test(external_node_path_.posix.basename(first)) && second === 'test' ? 2 : 0,
    flags: /^--(no-?input|failfast|keepdb|buffer)$/,
    reporting: () => [],
    preload: 'ptg_unittest',
    stopAtFirstFailure: ['--failfast'],
    select: (targets) => byPattern(targets, 2),
    loadWorker: async () => (await __webpack_require__.e(/* import() */ 9529).then(__webpack_require__.bind(__webpack_require__, 39529))).startPythonWorker,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/django/index.js

const django = {
    name: 'django',
    family: 'python',
    command: /^(manage\.py|django(-admin)?) test/,
    driver: django_driver_driver,
    globalFiles: /^manage\.py$/i,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 441).then(__webpack_require__.bind(__webpack_require__, 60441))).recipe,
};

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/runners/go/driver.js


const go_driver_driver = {
    name: 'go test',
    language: 'go',
    claims: (words) => (external_node_path_.posix.basename(words[0] ?? '') === 'go' && words[1] === 'test' && !words.some(isOwnWay) ? 2 : 0),
    flags: /^--?(a|v|x|json|race|msan|asan|short|cover|failfast|fullpath|benchmem|trimpath|work|modcacherw|buildvcs)$/,
    replaces: /^--?(cover(profile|pkg|mode)?|vet|count)$/,
    reporting: ({ support }) => [
        '-exec',
        `"${process.execPath}" "${(0,external_node_path_.join)(support, 'go-test.cjs')}"`,
        '-count=1',
        '-vet=off',
    ],
    stopAtFirstFailure: ['-failfast'],
    select: (targets) => {
        const names = (0,collections/* distinct */.dM)(targets.map(({ titles }) => titles[0]));
        return {
            paths: (0,collections/* distinct */.dM)(targets.map(({ file }) => `./${external_node_path_.posix.dirname(file)}`)),
            options: names.includes(undefined) ? [] : ['-run', `^(${names.join('|')})$`],
        };
    },
    filters: true,
    takesPackages: true,
    failedToBuild: (output) => /^FAIL\s.*\[(build|setup) failed\]/m.test(output),
    loadWorker: async () => (await __webpack_require__.e(/* import() */ 1422).then(__webpack_require__.bind(__webpack_require__, 81422))).startWorker,
};
function isOwnWay(word) {
    return /^--?(C|exec|args|fuzz)(=|$)/.test(word);
}

;// CONCATENATED MODULE: ./.build/tsc/runners/go/files.js
const PASSED_OVER = /(^|\/)([._]|testdata\/|vendor\/)/;
const testFiles = [
    { language: 'go', matches: (path) => path.endsWith('_test.go') && !PASSED_OVER.test(path) },
];

;// CONCATENATED MODULE: ./.build/tsc/runners/go/index.js


const go = {
    name: 'go test',
    family: 'go',
    command: /^(go test|gotestsum|ginkgo)/,
    weakeningFlags: { disabled: /-run[= ]\^\$(?!\S)|(?<!\S)-(c|list)(?![\w-])/ },
    optionsVariable: 'GOFLAGS',
    driver: go_driver_driver,
    testFiles: testFiles,
    globalFiles: /^go\.(mod|sum|work)$/,
    loadSettings: async () => (await __webpack_require__.e(/* import() */ 5577).then(__webpack_require__.bind(__webpack_require__, 15577))).settings,
    multipurposeProgram: 'go',
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 6349).then(__webpack_require__.bind(__webpack_require__, 38730))).recipe,
};

// EXTERNAL MODULE: ./.build/tsc/runners/settings/jvm-test-files.js
var jvm_test_files = __webpack_require__(38501);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/jvm.js



function claimsAll(words, program) {
    const [first = '', second = ''] = words.map((word) => external_node_path_.posix.basename(word));
    return program.test(/^(ba)?sh$/.test(first) ? second : first) ? words.length : 0;
}
function testNamesOf(targets, separator) {
    return (0,collections/* distinct */.dM)(targets.flatMap(({ file, titles }) => {
        const type = (0,jvm_test_files/* classNameOf */.JU)(file);
        if (titles.length < 2)
            return [type, `${type}$*`];
        const method = `${type.replace(/\w+$/, '')}${titles.slice(0, -1).join('$')}${separator}${titles.at(-1)}`;
        return [method, `${method}[*`];
    }));
}

;// CONCATENATED MODULE: ./.build/tsc/runners/gradle/driver.js


const IDLE_MS = 300_000;
const gradle_driver_driver = {
    name: 'Gradle',
    language: 'java',
    claims: (words) => claimsAll(words, /^gradlew?$/),
    flags: /./,
    reporting: ({ support, report }) => [
        `--init-script=${external_node_path_.posix.join(support, 'ptg.gradle')}`,
        '-Dorg.gradle.configuration-cache=false',
        `-Pptg.report=${report}`,
        `-Dorg.gradle.daemon.registry.base=${report}-daemon`,
        `-Dorg.gradle.daemon.idletimeout=${IDLE_MS}`,
        '-Dorg.gradle.vfs.watch=false',
    ],
    daemon: /\.GradleDaemon\b/,
    stopAtFirstFailure: ['-Pptg.failFast=true'],
    select: (targets) => ({ options: [`-Pptg.tests=${testNamesOf(targets, '.').join()}`] }),
    failedToBuild: (output) => /Compilation failed|Execution failed for task '[^']*:compile/.test(output),
};

// EXTERNAL MODULE: ./.build/tsc/runners/gradle/files.js
var gradle_files = __webpack_require__(25356);
;// CONCATENATED MODULE: ./.build/tsc/runners/gradle/index.js


const gradle = {
    name: 'gradle',
    family: 'jvm',
    command: /^gradlew?(\.bat)?(?=.*[ :](\w*[tT]est|check|build)(?!\S))/,
    weakeningFlags: { disabled: /(-x|--exclude-task) :?(test|check)(?!\S)|--dry-run|--test-dry-run/ },
    actions: /gradle/i,
    caches: /^\.gradle$/,
    driver: gradle_driver_driver,
    testFiles: gradle_files/* testFiles */.us,
    settingsFiles: gradle_files/* settingsFiles */.pb,
    globalFiles: /\.gradle(\.kts)?$|^gradle(-wrapper)?\.properties$|\.versions\.toml$/,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3228)]).then(__webpack_require__.bind(__webpack_require__, 53228))).settings,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 7945).then(__webpack_require__.bind(__webpack_require__, 97945))).recipe,
};

// EXTERNAL MODULE: ./.build/tsc/runners/settings/flags.js
var flags = __webpack_require__(24838);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/retries.js
var retries = __webpack_require__(26195);
;// CONCATENATED MODULE: ./.build/tsc/runners/settings/javascript-retries.js



function argumentOf(expr, receiver, name) {
    if (expr.kind !== 'call' || expr.callee.kind !== 'member' || (0,walk/* lastName */.UK)(expr) !== name)
        return undefined;
    return receiver.test((0,print/* printExpr */.fK)(expr.callee.object)) ? expr.args[0]?.value : undefined;
}
function retryOption(options, { evaluate }) {
    const entry = Object.entries((options && evaluate(options)) ?? {}).find(([key]) => retries/* RETRY_KEY */.f.test(key));
    return entry ? { count: entry[1] } : null;
}

;// CONCATENATED MODULE: ./.build/tsc/runners/steering/javascript.js


const program = (word = '') => external_node_path_.posix.basename(word).replace(/\.[cm]?js$|@[^@]+$/, '');
const byNamePattern = (option) => (targets) => {
    const titles = targets.map((target) => (target.titles.at(-1) ?? '').replace(/[.*+?^${}()|[\]\\/]/g, '\\$&'));
    return [`${option}=(^| )(${titles.join('|')})$`];
};
const BY_FILE = {
    language: 'javascript',
    selectsFiles: true,
    select: (targets) => ({ paths: (0,driver/* filesOf */.R8)(targets).map((file) => `./${file}`) }),
};

;// CONCATENATED MODULE: ./.build/tsc/runners/jest/driver.js


const jest_driver_driver = {
    name: 'Jest',
    ...BY_FILE,
    selectTitles: byNamePattern('--testNamePattern'),
    claims: ([first]) => (program(first) === 'jest' ? 1 : 0),
    flags: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit|passWithNoTests|detectOpenHandles|no-.*))$/,
    endOfOptions: '--',
    reporting: ({ support }) => ['--reporters=default', `--reporters=${(0,external_node_path_.join)(support, 'jest.cjs')}`],
    stopAtFirstFailure: ['--bail=1'],
    partial: ['--runTestsByPath', '--coverage=false', '--passWithNoTests'],
    loadWorker: async () => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(1788), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 80790))).startWorker,
};

// EXTERNAL MODULE: ./.build/tsc/runners/jest/files.js
var jest_files = __webpack_require__(98673);
;// CONCATENATED MODULE: ./.build/tsc/runners/jest/index.js




const jest = {
    name: 'jest',
    family: 'javascript',
    command: /^(jest(\.js)?|(react-scripts|craco) test)/,
    weakeningFlags: {
        'passes-empty': flags/* PASSES_EMPTY */.az,
        snapshots: /(?<!\S)(-u|--update-?[sS]napshot(=true)?)(?!\S)/,
        disabled: /--listTests|--showConfig/,
        tolerated: /--testFailureExitCode[= ]0/,
    },
    driver: jest_driver_driver,
    testFiles: jest_files/* testFiles */.us,
    retriesIn(expr, { evaluate }) {
        const count = argumentOf(expr, /^jest$/, 'retryTimes');
        return count ? { count: evaluate(count), isForFile: true } : null;
    },
    settingsFiles: jest_files/* settingsFiles */.pb,
    globalFiles: /^(jest\.(config|setup|workspace)|setupTests\.)/i,
    caches: /^jest(_[a-z\d]{1,7})?$/,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(4989)]).then(__webpack_require__.bind(__webpack_require__, 74989))).settings,
    loadRecipe: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(5458)]).then(__webpack_require__.bind(__webpack_require__, 55458))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/maven/driver.js

const SKIPPED = `maven.install maven.deploy checkstyle pmd cpd spotbugs spotless.check spotless.apply spring-javaformat
  formatter fmt rat license`.split(/\s+/);
const FOR_FAILSAFE = /(^|\/)IT[A-Z]\w*\.java$|IT(Case)?\.java$/;
const maven_driver_driver = {
    name: 'Maven',
    language: 'java',
    claims: (words) => claimsAll(words, /^mvn[wd]?$/),
    flags: /./,
    reporting: () => SKIPPED.map((plugin) => `-D${plugin}.skip=true`),
    environment: ({ MAVEN_OPTS = '' }) => ({ MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${MAVEN_OPTS}`.trim() }),
    stopAtFirstFailure: [],
    select: (targets) => {
        const choice = (isForFailsafe) => {
            const own = targets.filter(({ file }) => FOR_FAILSAFE.test(file) === isForFailsafe);
            return testNamesOf(own, '#').join().replaceAll('[*', '[*]') || 'NoTestAtAll';
        };
        return { options: [`-Dtest=${choice(false)}`, `-Dit.test=${choice(true)}`] };
    },
    partial: [
        ...['surefire', 'failsafe', 'it'].map((plugin) => `-D${plugin}.failIfNoSpecifiedTests=false`),
        '-DfailIfNoTests=false',
        '-Djacoco.haltOnFailure=false',
    ],
    failedToBuild: (output) => /COMPILATION ERROR|Compilation failure/.test(output),
    takeResults: async (folder, paths) => (await Promise.all(/* import() */[__webpack_require__.e(1143), __webpack_require__.e(2117)]).then(__webpack_require__.bind(__webpack_require__, 92117))).takeResults(folder, paths),
};

// EXTERNAL MODULE: ./.build/tsc/runners/maven/files.js
var maven_files = __webpack_require__(71304);
;// CONCATENATED MODULE: ./.build/tsc/runners/maven/index.js


const maven = {
    name: 'maven',
    family: 'jvm',
    command: /^mvnw?(\.cmd)?(?=.* (test|verify|package|install|deploy)(?!\S))/,
    weakeningFlags: {
        disabled: /-D(skipTests|maven\.test\.skip)(=true)?(?!\S)/,
        tolerated: /-D(maven\.test\.failure\.ignore|testFailureIgnore)(=true)?(?!\S)|(?<!\S)(-fn|--fail-never)(?!\S)/,
    },
    actions: /maven/i,
    driver: maven_driver_driver,
    testFiles: maven_files/* testFiles */.us,
    settingsFiles: maven_files/* settingsFiles */.pb,
    globalFiles: /^(pom\.xml|maven\.config|junit-platform\.properties|testng.*\.xml)$/,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(1143), __webpack_require__.e(1113)]).then(__webpack_require__.bind(__webpack_require__, 81113))).settings,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 5925).then(__webpack_require__.bind(__webpack_require__, 85925))).recipe,
};

// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-test-files.js
var javascript_test_files = __webpack_require__(95985);
;// CONCATENATED MODULE: ./.build/tsc/runners/mocha/driver.js


const mocha_driver_driver = {
    name: 'Mocha',
    ...BY_FILE,
    selectTitles: byNamePattern('--grep'),
    claims: ([first]) => (/^_?mocha$/.test(program(first)) ? 1 : 0),
    flags: /^(-b|--(recursive|exit|bail|parallel|check-leaks|forbid-.*|no-.*))$/,
    replaces: /^-R$/,
    reporting: ({ support }) => [`--reporter=${(0,external_node_path_.join)(support, 'mocha.cjs')}`],
    stopAtFirstFailure: ['--bail'],
    loadWorker: async () => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(5486)]).then(__webpack_require__.bind(__webpack_require__, 55486))).startWorker,
};

// EXTERNAL MODULE: ./.build/tsc/runners/mocha/files.js
var mocha_files = __webpack_require__(83049);
;// CONCATENATED MODULE: ./.build/tsc/runners/mocha/index.js




const mocha = {
    name: 'mocha',
    family: 'javascript',
    command: /^_?mocha/,
    weakeningFlags: {
        disabled: /--dry-run/,
        tolerated: /--pass-on-failing-test-suite/,
        retried: /--retries[= ][1-9$]\S*/,
    },
    testFiles: mocha_files/* testFiles */.us,
    passesOver: mocha_files/* passesOver */.aF,
    selectionMarks: javascript_test_files/* TAGGED_TITLE */.AH,
    retriesIn(expr, { evaluate }) {
        const count = argumentOf(expr, /^(this(\.(test|currentTest))?|done\(\)(\.\w+\(\w*\))*)$/, 'retries');
        return count ? { count: evaluate(count) } : null;
    },
    settingsFiles: mocha_files/* settingsFiles */.pb,
    driver: mocha_driver_driver,
    globalFiles: /^\.mocharc/i,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8815), __webpack_require__.e(2861)]).then(__webpack_require__.bind(__webpack_require__, 2861))).settings,
    loadRecipe: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8730)]).then(__webpack_require__.bind(__webpack_require__, 8730))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/node/driver.js


const node_driver_driver = {
    name: 'node --test',
    ...BY_FILE,
    selectTitles: byNamePattern('--test-name-pattern'),
    claims: (words) => (/^(node|tsx)$/.test(program(words[0])) && words.includes('--test') ? 1 : 0),
    flags: /^--(test|test-only|test-force-exit|enable-.*|no-.*|experimental-(?!loader).*)$/,
    reporting: ({ support }) => ['spec', (0,external_node_path_.join)(support, 'node.cjs')].flatMap((reporter) => [
        `--test-reporter=${reporter}`,
        '--test-reporter-destination=stdout',
    ]),
    wholeSuiteOnly: /^--(experimental-test-coverage|test-coverage-.*)$/,
    stopAtFirstFailure: [],
    loadWorker: async () => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(3508)]).then(__webpack_require__.bind(__webpack_require__, 33508))).startWorker,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/node/files.js

const files_testFiles = [
    (0,javascript_test_files/* inPackagesUsing */.Fk)(/\b(node|tsx)\b[^&|;\n]* --test\b/, /(^|\/)(test\/|(test|test-[^/]*|[^/]*[-_]test)\.\w+$)/, /(^|\/)test\//),
];

;// CONCATENATED MODULE: ./.build/tsc/runners/node/index.js


const node = {
    name: 'node',
    family: 'javascript',
    command: /^(node|tsx)(?=.* --test(?!\S))/,
    weakeningFlags: { snapshots: /--test-update-snapshots/ },
    testFiles: files_testFiles,
    driver: node_driver_driver,
    thresholdOptions: [{ option: /^--test-coverage-(lines|functions|branches)$/, measure: 'javascript $1' }],
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8615)]).then(__webpack_require__.bind(__webpack_require__, 18615))).settings,
    loadRecipe: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3732)]).then(__webpack_require__.bind(__webpack_require__, 93732))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/others.js

const OTHER_RUNNERS = [
    {
        name: 'javascript',
        family: 'javascript',
        command: /^(ava|tap|uvu|jasmine|karma start|(bun|deno|ng) test)/,
        testFiles: [
            (0,javascript_test_files/* inAnyPackage */.Mx)(javascript_test_files/* NAMED_AS_TEST */._W),
            (0,javascript_test_files/* inAnyPackage */.Mx)(/(^|\/)specs?\/.*(Spec|[-_]spec)\.[cm]?[jt]sx?$/),
            (0,javascript_test_files/* inPackagesUsing */.Fk)(/\b(ava|tape?|uvu|borp)\b/, javascript_test_files/* IN_TEST_FOLDER */.aU),
        ],
        loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(7881)]).then(__webpack_require__.bind(__webpack_require__, 27881))).settings,
    },
    { name: 'cypress', family: 'browser', command: /^cypress run/, actions: /cypress/i },
    { name: 'ctest', family: 'native', command: /^(ctest|(meson|bazel|swift|dotnet) test)/ },
    { name: 'other', family: 'other', command: /^(rspec|phpunit|pest|(rake|rails|mix|sbt|flutter|dart) test)/ },
];

// EXTERNAL MODULE: ./.build/tsc/runners/playwright/files.js
var playwright_files = __webpack_require__(8924);
;// CONCATENATED MODULE: ./.build/tsc/runners/playwright/index.js




const playwright = {
    name: 'playwright',
    family: 'browser',
    command: /^playwright test/,
    weakeningFlags: {
        'passes-empty': flags/* PASSES_EMPTY */.az,
        disabled: /--list(?!\S)/,
        snapshots: /(?<!\S)(-u|--(update|ignore)-snapshots(=all|=changed)?)(?!\S| none| missing)/,
        retried: /--retries[= ][1-9$]\S*/,
    },
    multipurposeProgram: 'playwright',
    actions: /playwright/i,
    testFiles: playwright_files/* testFiles */.us,
    selectionMarks: javascript_test_files/* TAGGED_TITLE */.AH,
    retriesIn: (expr, context) => retryOption(argumentOf(expr, /\.describe$/, 'configure'), context),
    settingsFiles: playwright_files/* settingsFiles */.pb,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3046)]).then(__webpack_require__.bind(__webpack_require__, 23046))).settings,
    loadRecipe: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(105)]).then(__webpack_require__.bind(__webpack_require__, 80105))).recipe,
};

// EXTERNAL MODULE: ./.build/tsc/runners/pytest/index.js + 4 modules
var pytest = __webpack_require__(7311);
// EXTERNAL MODULE: ./.build/tsc/runners/unittest/bodies.js
var bodies = __webpack_require__(28356);
// EXTERNAL MODULE: ./.build/tsc/languages/python/project/paths.js
var paths = __webpack_require__(4964);
// EXTERNAL MODULE: ./.build/tsc/languages/python/project/settings.js
var settings = __webpack_require__(79543);
;// CONCATENATED MODULE: ./.build/tsc/runners/unittest/files.js


const unittest_files_testFiles = [{ language: 'python', matches }];
function matches(path, tree) {
    const name = (0,paths/* baseName */.Fl)(path);
    if (!/^test.*\.py$/.test(name) || (0,settings/* settingsFor */.zc)((0,paths/* folderOf */.yS)(path), tree).files)
        return false;
    if (name === 'tests.py')
        return true;
    const text = tree.text(path) ?? '';
    return text.includes('TestCase') && /^[ \t]+(?:async )?def test/m.test(text);
}

;// CONCATENATED MODULE: ./.build/tsc/runners/unittest/index.js



const unittest = {
    name: 'unittest',
    family: 'python',
    command: /^(unittest|nose2|nosetests|setup\.py test)/,
    testFiles: unittest_files_testFiles,
    folderMarker: /(^|\/)__init__\.py$/,
    passesOver: bodies/* passesOver */.aF,
    driver: unittest_driver_driver,
    embeddedTests: /\b(DocTestSuite|DocFileSuite|doctest\.test(mod|file))\b/i,
    loadSettings: async () => (await __webpack_require__.e(/* import() */ 9757).then(__webpack_require__.bind(__webpack_require__, 89757))).settings,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 5858).then(__webpack_require__.bind(__webpack_require__, 75858))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/vitest/driver.js

function vitestOutcomes({ name: file, status, message, assertionResults }) {
    const tests = assertionResults.map((test) => ({
        file,
        titles: [...test.ancestorTitles.filter(Boolean), test.title],
        status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
        message: test.failureMessages?.[0] ?? '',
    }));
    if (status !== 'failed' || tests.some((test) => test.status === 'failed'))
        return tests;
    return [...tests, { file, titles: [], status: tests.length > 0 ? 'failed' : 'unloadable', message }];
}
const vitest_driver_driver = {
    name: 'Vitest',
    ...BY_FILE,
    selectTitles: byNamePattern('--testNamePattern'),
    claims([first, second = '']) {
        if (program(first) !== 'vitest' || /^(related|bench|list|watch|dev|typecheck)$/.test(second))
            return 0;
        return second === 'run' ? 2 : 1;
    },
    flags: /^--(run|coverage|coverage\.enabled|globals|silent|passWithNoTests|no-.*)$/,
    replaces: /^--outputFile$/,
    reporting: ({ report }) => ['--run', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
    stopAtFirstFailure: ['--bail=1'],
    partial: ['--coverage.enabled=false', '--passWithNoTests'],
    read: (report) => JSON.parse(report).testResults.flatMap(vitestOutcomes),
    loadWorker: async () => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(1788), __webpack_require__.e(9951)]).then(__webpack_require__.bind(__webpack_require__, 9951))).startWorker,
};

// EXTERNAL MODULE: ./.build/tsc/runners/vitest/files.js
var vitest_files = __webpack_require__(67282);
;// CONCATENATED MODULE: ./.build/tsc/runners/vitest/index.js




const vitest = {
    name: 'vitest',
    family: 'javascript',
    command: /^vitest(\.mjs)?(?! bench| --merge-?[rR]eports)( run)?/,
    weakeningFlags: {
        'passes-empty': flags/* PASSES_EMPTY */.az,
        disabled: /^list(?!\S)/,
        snapshots: /(?<!\S)(-u|--update(=true|=all)?)(?!\S)/,
        retried: /--retry(\.count)?[= ][1-9$]\S*/,
    },
    driver: vitest_driver_driver,
    thresholdOptions: [
        { option: /^--coverage\.thresholds\.(lines|statements|functions|branches)$/, measure: 'javascript $1' },
    ],
    testFiles: vitest_files/* testFiles */.us,
    retriesIn: (expr, context) => (context.isAttached ? retryOption(expr, context) : null),
    settingsFiles: vitest_files/* settingsFiles */.pb,
    globalFiles: /^vite(st)?\.(config|setup|workspace)/i,
    embeddedTests: /\bincludeSource\b/,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3632)]).then(__webpack_require__.bind(__webpack_require__, 67603))).settings,
    loadRecipe: async () => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(1083)]).then(__webpack_require__.bind(__webpack_require__, 71083))).recipe,
};

;// CONCATENATED MODULE: ./.build/tsc/runners/index.js













const RUNNERS = [
    pytest/* pytest */.C,
    unittest,
    django,
    vitest,
    jest,
    mocha,
    node,
    playwright,
    go,
    maven,
    gradle,
    cargo,
    ...OTHER_RUNNERS,
];


/***/ }),

/***/ 98673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aV: () => (/* binding */ JEST_CONFIG),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69198);
/* harmony import */ var _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95985);


const JEST_CONFIG = /(^|\/)jest(\.[\w-]+)*\.config(\.[\w-]+)*\.([cm]?[jt]s|json)$/;
const settingsFiles = [{ path: JEST_CONFIG, isCode: true }, (0,_settings_files_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKeys */ .tH)('jest')];
const testFiles = [
    (0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inPackagesUsing */ .Fk)(/\b(jest|react-scripts)\b(?!-)/, /(^|\/)(__tests__\/|(test|spec)\.\w+$)/, /(^|\/)__tests__\//),
    (0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withSuffixIn */ .Pk)('jest.config'),
];


/***/ }),

/***/ 71304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ POM),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38501);


const POM = /(^|\/)pom\.xml$/;
const MAVEN_CONFIG = /(^|\/)\.mvn\/maven\.config$/;
const settingsFiles = [
    { path: POM, partOf: (text) => text.replace(/<([\w.-]*version)>[^<]*<\/\1>/gi, '') },
    { path: MAVEN_CONFIG },
];
const NAMED_AS_TEST = /^(Test|IT)|(Tests?|TestCase|IT|ITCase)$/;
const CHOOSES_CLASSES = /(surefire|failsafe)-plugin<(?:(?!<\/plugin>)[\s\S])*<(includes|includesFile|suiteXmlFiles)>/;
const RUNS_THROUGH_OTHERS = /\b(abstract\s+class|interface)\s/;
const testFiles = [
    {
        language: 'java',
        matches,
        isUsed: (path, tree) => (0,_settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .buildFilesAbove */ .LQ)(path, tree, 'pom.xml').length > 0,
        assumed: /./,
    },
];
function matches(path, tree) {
    if (!/(^|\/)(tests?|src\/it)\//.test(path))
        return false;
    return (NAMED_AS_TEST.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name) ||
        (0,_settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .buildFilesAbove */ .LQ)(path, tree, 'pom.xml').some((pom) => CHOOSES_CLASSES.test(tree.text(pom) ?? '')) ||
        RUNS_THROUGH_OTHERS.test(tree.text(path) ?? ''));
}


/***/ }),

/***/ 83049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aF: () => (/* binding */ passesOver),
/* harmony export */   kX: () => (/* binding */ MOCHA_CONFIG),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69198);
/* harmony import */ var _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95985);


const MOCHA_CONFIG = /(^|\/)\.?mocharc(\.[\w-]+)*\.([cm]?js|jsonc?|ya?ml)$/;
const settingsFiles = [{ path: MOCHA_CONFIG, isCode: true }, (0,_settings_files_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKeys */ .tH)('mocha')];
const testFiles = [(0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inPackagesUsing */ .Fk)(/\bmocha\b/, _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .IN_TEST_FOLDER */ .aU)];
const usesMochaAlone = (0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inPackagesUsing */ .Fk)(/^(?![\s\S]*\b(vitest|jest|playwright)\b)[\s\S]*\bmocha\b/, _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .IN_TEST_FOLDER */ .aU).isUsed;
function passesOver(test, { project: { tree } }) {
    if (!test.detail().traits.has('declared-late') || !usesMochaAlone?.(test.path, tree))
        return null;
    if (/['"](node:test|bun:test|vitest)['"]/.test(tree.text(test.path) ?? ''))
        return null;
    return {
        kind: 'uncollected',
        reason: 'Mocha does not wait for a suite that awaits before it declares its tests',
        help: 'Move the `await` into a `before` hook.',
        at: test.owner ?? test,
    };
}


/***/ }),

/***/ 8924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z8: () => (/* binding */ PLAYWRIGHT_CONFIG),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95985);

const PLAYWRIGHT_CONFIG = /(^|\/)playwright([.-][\w.-]+)?\.config(\.[\w-]+)*\.[cm]?[jt]s$/;
const settingsFiles = [{ path: PLAYWRIGHT_CONFIG, isCode: true }];
const testFiles = [(0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .inPackagesUsing */ .Fk)(/\bplaywright\b/, _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMED_AS_TEST */ ._W)];


/***/ }),

/***/ 94680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles),
/* harmony export */   xR: () => (/* binding */ CONFTEST)
/* harmony export */ });
/* harmony import */ var _languages_python_project_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4964);
/* harmony import */ var _languages_python_project_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79543);
/* harmony import */ var _model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18011);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);




const CONFTEST = /(^|\/)conftest\.py$/;
const settingsFiles = [
    { path: /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg)$/ },
    (0,_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pyprojectTools */ .uF)('pytest'),
    { path: CONFTEST, partOf: (text) => (text.includes('collect_ignore') ? text : '') },
];
const testFiles = [{ language: 'python', matches }];
function matches(path, tree) {
    const patterns = (0,_languages_python_project_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)((0,_languages_python_project_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path), tree).files ?? ['test_*.py', '*_test.py'];
    return (path.endsWith('.py') &&
        patterns.some((pattern) => pattern.includes('/') ? (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)(`*/${pattern}`, `/${path}`) : (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)(pattern, (0,_languages_python_project_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(path))));
}


/***/ }),

/***/ 7311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ pytest)
});

// EXTERNAL MODULE: ./.build/tsc/runners/unittest/bodies.js
var bodies = __webpack_require__(28356);
;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/bodies.js

const ASYNC_MARK = /asyncio|anyio|trio|twisted|gen_test/;
const RUNS_ANY_COROUTINE = /(asyncio|anyio|trio)[_-]mode\W+(auto|true)|pytest[-_](aiohttp|tornasync|twisted|sanic|aio\b|jupyter|homeassistant)|aiohttp\.pytest_plugin|alt-pytest-asyncio|anyio_backend|pytest_pyfunc_call|pytest_pycollect_makeitem|add_marker/i;
function passesOver(test, context) {
    const { project, classes } = context;
    if ((0,bodies/* isGenerator */.WH)(test) && classes.length === 0 && test.detail().decorators.length === 0)
        return { kind: 'unrun-body', reason: 'pytest does not run a generator', help: 'Remove the `yield`.', at: test };
    if (!test.detail().traits.has('async') || ![test, ...classes].every(bodies/* wearsOnlyMarks */.l6))
        return null;
    const headers = [test, ...classes, test.owner?.owner].map((each) => each?.text.split(/^\s*(?:async def|class) /m)[0]);
    const isMarked = ASYNC_MARK.test(headers.join()) || /\bpytestmark\b|anyio_backend/.test(project.tree.text(test.path) ?? '');
    if (isMarked || context.outsideBases().length > 0)
        return null;
    const settings = context.settingsText();
    if (!/pytest[-_]asyncio/.test(settings) || RUNS_ANY_COROUTINE.test(settings))
        return null;
    return {
        kind: 'unrun-body',
        reason: 'pytest-asyncio runs only the coroutines that are marked',
        help: 'Add `@pytest.mark.asyncio` to the test or its class.',
        at: test,
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/driver.js
var driver = __webpack_require__(3125);
;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/driver.js


const driver_driver = {
    name: 'pytest',
    language: 'python',
    claims: ([first = '']) => (/^py\.?test$/.test(external_node_path_.posix.basename(first)) ? 1 : 0),
    flags: /^(-[qvxsl]+|-[rnpWkm].+|--(quiet|verbose|exitfirst|strict.*|no-.*|disable-.*|doctest-modules|cov-branch))$/,
    reporting: () => ['-p', 'ptg_pytest'],
    stopAtFirstFailure: ['-x'],
    filters: true,
    statusWithoutTests: 5,
    select: (targets) => ({ paths: targets.map(driver/* nameOf */.Vb) }),
    partial: ['-p', 'ptg_no_cov'],
    loadWorker: async () => (await __webpack_require__.e(/* import() */ 9529).then(__webpack_require__.bind(__webpack_require__, 39529))).startPythonWorker,
};

// EXTERNAL MODULE: ./.build/tsc/runners/pytest/files.js
var files = __webpack_require__(94680);
;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/results.js
const OPENS_SUBTEST = /\.subTest\(|\bsubtests\.test\(/;
function maySkipOnlySubtests(testCase, test) {
    const start = test.text.search(OPENS_SUBTEST);
    if (start < 0 || !testCase.besideUnlistedPasses)
        return false;
    const reason = testCase.attempts.at(-1)?.message;
    if (reason && test.text.includes(reason, start))
        return true;
    const body = test.text.slice(0, start).replace(test.name, '');
    return !/skip/i.test(body) && !test.owner?.detail().markers.some(({ kind }) => kind === 'skip');
}

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/retries.js


const PLUG_IN = /pytest[-_](rerunfailures|retry)|(^|["' ])flaky *($|["']|[<>=~]=?)/im;
function retriesIn(expr, { evaluate, isAttached, settingsText }) {
    const callee = expr.kind === 'call' ? expr.callee : expr;
    if (callee.kind !== 'name' && callee.kind !== 'member')
        return null;
    const name = (0,print/* printExpr */.fK)(callee);
    const isMark = /^(pytest\.)?mark\.flaky$/.test(name);
    if (!isMark && !(isAttached && /^(flaky\.)?flaky$/.test(name)))
        return null;
    const args = expr.kind === 'call' ? expr.args : [];
    const given = (keyword, position = -1) => {
        const argument = args.find((each) => keyword.test(each.name ?? '')) ?? args.filter((each) => each.name === null)[position];
        return argument && evaluate(argument.value);
    };
    const condition = given(/^condition$/);
    if (condition === false)
        return { count: 0 };
    const runs = given(/^max_runs$/, isMark ? -1 : 0);
    if (!isMark || runs !== undefined) {
        const passes = given(/^min_passes$/, 1);
        return { count: [runs, passes].includes(values/* COMPUTED */.g0) ? values/* COMPUTED */.g0 : (0,values/* numberOf */.rl)(runs ?? 2) - (0,values/* numberOf */.rl)(passes ?? 1) };
    }
    const count = given(/^(reruns|retries)$/, 0);
    if (count === undefined && !PLUG_IN.test(settingsText()))
        return null;
    return { count: condition === values/* COMPUTED */.g0 ? values/* COMPUTED */.g0 : (count ?? 1) };
}

;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/index.js





const pytest = {
    name: 'pytest',
    family: 'python',
    command: /^py\.?test/,
    weakeningFlags: {
        disabled: /(?<!\S)(--collect-?only|--co|--setup-(only|plan)|--version|--help)(?!\S)/,
        tolerated: /--suppress-tests-failed-exit-code/,
        snapshots: /--(snapshot-update|force-regen|regen-all|inline-snapshot[= ]\S*fix)/,
        retried: /--(reruns|retries)[= ][1-9$]\S*|--force-flaky/,
        'passes-empty': /--suppress-no-test-exit-code/,
    },
    driver: driver_driver,
    optionsVariable: 'PYTEST_ADDOPTS',
    thresholdOptions: [{ option: /^--cov-fail-under$/, measure: 'python' }],
    testFiles: files/* testFiles */.us,
    runsUnconfigured: true,
    selectionMarks: /\b(pytest)?mark\b(?!\.(parametrize|asyncio|anyio)).*/g,
    passesOver: passesOver,
    retriesIn: retriesIn,
    settingsFiles: files/* settingsFiles */.pb,
    globalFiles: /^(conftest\.py|\.?pytest\.(ini|toml))$/i,
    embeddedTests: /--x?doctest\b|\bsybil\b/i,
    maySkipOnlySubtests: maySkipOnlySubtests,
    loadSettings: async () => (await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(4493)]).then(__webpack_require__.bind(__webpack_require__, 54493))).settings,
    loadRecipe: async () => (await __webpack_require__.e(/* import() */ 6389).then(__webpack_require__.bind(__webpack_require__, 6389))).recipe,
};


/***/ }),

/***/ 69198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ PACKAGE),
/* harmony export */   Xg: () => (/* binding */ SAMPLE),
/* harmony export */   tH: () => (/* binding */ packageKeys),
/* harmony export */   uF: () => (/* binding */ pyprojectTools)
/* harmony export */ });
/* harmony import */ var _languages_python_project_settings_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45297);

const PACKAGE = /(^|\/)package\.json$/;
const SAMPLE = /(^|\/)(node_modules|vendor|third_party|_*fixtures?_*|testdata|templates?|examples?)\//;
function packageKeys(...keys) {
    return manifestPart(PACKAGE, keys, JSON.parse);
}
function pyprojectTools(...tools) {
    return manifestPart(/(^|\/)pyproject\.toml$/, tools, (text) => (0,_languages_python_project_settings_files_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSettings */ .P)(text, '.toml').tool ?? {});
}
function manifestPart(path, keys, read) {
    const partOf = (text) => {
        try {
            const table = (text === '' ? {} : read(text));
            return JSON.stringify(keys.map((key) => table[key]));
        }
        catch {
            return text;
        }
    };
    return { path, partOf };
}


/***/ }),

/***/ 24838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ thresholdsIn),
/* harmony export */   az: () => (/* binding */ PASSES_EMPTY),
/* harmony export */   oZ: () => (/* binding */ weakeningsIn)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68948);

const PASSES_EMPTY = /--pass-?with-?no-?tests(?![= ]false)/i;
function weakeningsIn(args, flags = {}) {
    return Object.entries(flags).flatMap(([kind, pattern]) => {
        const text = pattern.exec(args.join(' '))?.[0];
        return text ? [{ kind: kind, text, isComputed: (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .isComputed */ .YQ)(text) }] : [];
    });
}
function thresholdsIn(words, options, { path, line }) {
    const command = words.join(' ');
    return (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .readArguments */ .lR)(words, /under|lines|statements|functions|branches/).options.flatMap(({ name, value }) => {
        const known = options.find(({ tool, option }) => option.test(name) && (tool?.test(command) ?? true));
        if (!known)
            return [];
        const measure = name.replace(known.option, known.measure);
        return [{ path, line, name, measure, scope: '', value: Number.parseFloat(value), overrides: true }];
    });
}


/***/ }),

/***/ 95985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ TAGGED_TITLE),
/* harmony export */   Fk: () => (/* binding */ inPackagesUsing),
/* harmony export */   Mx: () => (/* binding */ inAnyPackage),
/* harmony export */   Pk: () => (/* binding */ withSuffixIn),
/* harmony export */   _W: () => (/* binding */ NAMED_AS_TEST),
/* harmony export */   aU: () => (/* binding */ IN_TEST_FOLDER)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _languages_javascript_project_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85426);
/* harmony import */ var _languages_javascript_project_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10876);



const NAMED_AS_TEST = /\.(test|spec|test-d|spec-d|e2e-spec|cy)\.[cm]?[jt]sx?$/;
const IN_TEST_FOLDER = /(^|\/)(tests?(\/|\.\w+$)|__tests__\/.*[-_]test\.\w+$)/;
const TAGGED_TITLE = /\b(test|it|describe|context)(\.\w+)*\(\s*['"`][^@\n]*@.*|\btag: *\[?['"`]@.*/g;
const OTHER_SUFFIX = /(Spec|Test|[-_](?:spec|test))\.[cm]?[jt]sx?$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
function inAnyPackage(files) {
    return { language: 'javascript', matches: (path) => files.test(path) };
}
function inPackagesUsing(sign, files, assumed) {
    return {
        language: 'javascript',
        matches: (path) => files.test(path) && !DECLARATIONS.test(path),
        isUsed: (path, tree) => (0,_languages_javascript_project_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packagesAround */ .DX)(path, tree).some(({ manifest, dependencies }) => sign.test([...dependencies.keys(), ...Object.values((0,_languages_javascript_project_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(manifest.scripts))].join('\n'))),
        assumed,
    };
}
function withSuffixIn(config) {
    const matches = (path, tree) => {
        const suffix = OTHER_SUFFIX.exec(path)?.[1];
        if (!suffix)
            return false;
        return (0,_languages_javascript_project_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packagesAround */ .DX)(path, tree)
            .flatMap(({ folder }) => _languages_javascript_project_files_js__WEBPACK_IMPORTED_MODULE_1__/* .EXTENSIONS */ .Z1.map((ending) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, config + ending)))
            .some((file) => tree.has(file) && tree.text(file)?.includes(`*${suffix}.`));
    };
    return { language: 'javascript', matches };
}


/***/ }),

/***/ 38501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ classNameOf),
/* harmony export */   LQ: () => (/* binding */ buildFilesAbove),
/* harmony export */   de: () => (/* binding */ classPathOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27810);


const SOURCE_ROOT = /^(.*\/)?src\/[^/]+\/(java|kotlin|scala)\//;
const PLAIN_ROOT = /^(.*?\/)??(src\/test|test|src)\//;
function buildFilesAbove(path, tree, ...names) {
    return (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUp */ .TS)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))
        .flatMap((folder) => names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)))
        .filter((file) => tree.has(file));
}
function classPathOf(path) {
    const root = SOURCE_ROOT.exec(path) ?? PLAIN_ROOT.exec(path);
    return path.slice(root?.[0].length).replace(/\.\w+$/, '');
}
function classNameOf(path) {
    return classPathOf(path).replaceAll('/', '.');
}


/***/ }),

/***/ 26195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ retrying),
/* harmony export */   f: () => (/* binding */ RETRY_KEY)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5647);

const RETRY_KEY = /^retr(y|ies)$/;
function retrying(place, value) {
    const count = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(value) ? (value.count ?? value.runMode) : value;
    if (count === _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0)
        return [{ ...place, kind: 'retried', isComputed: true }];
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(count) > 0 ? [{ ...place, kind: 'retried' }] : [];
}


/***/ }),

/***/ 5647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   g0: () => (/* binding */ COMPUTED),
/* harmony export */   iw: () => (/* binding */ stringsOf),
/* harmony export */   jB: () => (/* binding */ regexOf),
/* harmony export */   jq: () => (/* binding */ allStringsOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   zJ: () => (/* binding */ Pattern)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65823);


const COMPUTED = Symbol('computed');
class Pattern {
    text;
    constructor(text) {
        this.text = text;
    }
}
function isTable(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(value) && !(value instanceof Pattern);
}
function at(value, ...keys) {
    return keys.reduce((table, key) => {
        if (!isTable(table))
            return table === COMPUTED ? COMPUTED : undefined;
        if (Object.hasOwn(table, key))
            return table[key];
        return COMPUTED in table ? COMPUTED : undefined;
    }, value);
}
function entriesOf(value) {
    return isTable(value) ? Object.entries(value) : [];
}
function listOf(value) {
    return value === undefined || value === null ? [] : [value].flat();
}
function stringsOf(value) {
    return listOf(value).flatMap((item) => (item instanceof Pattern ? item.text : typeof item === 'string' ? item : []));
}
function allStringsOf(value) {
    const strings = stringsOf(value);
    return strings.length > 0 && strings.length === listOf(value).length ? strings : null;
}
function numberOf(value) {
    return typeof value === 'number' || typeof value === 'string' ? Number.parseFloat(String(value)) : Number.NaN;
}
function parseJson(text) {
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text, errors, { allowTrailingComma: true });
    if (errors.length > 0)
        throw new SyntaxError('not JSON');
    return value;
}
function regexOf(text, otherFlags = '') {
    const [lead = '', flags = otherFlags] = /^\(\?([a-z]+)\)/.exec(text) ?? [];
    const source = text.slice(lead.length);
    if (/[+*}]\)+[+*{]|\|[^)]*\)[+*{]/.test(source) || source.split(/[+*]/).length > 6)
        return null;
    try {
        return new RegExp(source, flags.replace(/[gy]/g, ''));
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 68948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YQ: () => (/* binding */ isComputed),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
function readArguments(args, takesValue) {
    const options = [];
    const positionals = [];
    for (let index = 0; index < args.length; index++) {
        const word = args[index];
        const [, name, value] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
        const following = args[index + 1];
        if (name === undefined) {
            positionals.push(word);
        }
        else if (value === undefined && takesValue.test(name) && following !== undefined && !following.startsWith('-')) {
            options.push({ name, value: following });
            index++;
        }
        else {
            options.push({ name, value: value ?? '' });
        }
    }
    return { options, positionals };
}
function valuesOf({ options }, ...names) {
    return options.filter(({ name }) => names.includes(name)).map(({ value }) => value);
}
function isComputed(word) {
    return /\$[\w{(@*]|^\$$|`|\{(env|\[|\w+dir\b)/.test(word);
}


/***/ }),

/***/ 3125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   WN: () => (/* binding */ hasFailed)
/* harmony export */ });
function nameOf({ file, titles }) {
    return [file, ...titles].filter(Boolean).join('::');
}
function hasFailed({ status }) {
    return status === 'failed' || status === 'unloadable';
}
function filesOf(targets) {
    return [...new Set(targets.map((target) => target.file))];
}


/***/ }),

/***/ 28356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WH: () => (/* binding */ isGenerator),
/* harmony export */   aF: () => (/* binding */ passesOver),
/* harmony export */   l6: () => (/* binding */ wearsOnlyMarks)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76716);


const DRIVES_TESTS = /^(run|_callTestMethod|__(call|getattribute|init|new|init_subclass)__)$/;
function isGenerator(test) {
    return (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ownSteps */ .y5)(test.detail().body).some((step) => step.kind === 'evaluate' && step.value.kind === 'operation' && step.value.operator === 'yield');
}
function wearsOnlyMarks(definition) {
    return definition.detail().decorators.every((decorator) => /^(pytest\.)?mark\./.test((0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpr */ .fK)(decorator)));
}
function passesOver(test, { project, classes, outsideBases }) {
    const form = test.detail().traits.has('async') ? 'coroutine' : isGenerator(test) ? 'generator' : null;
    if (!form || ![test, ...classes].every(wearsOnlyMarks))
        return null;
    const bases = outsideBases();
    const drivesItself = classes.some((type) => project.facts(type.path)?.definitions.some(({ owner, name }) => owner === type && DRIVES_TESTS.test(name)));
    if (drivesItself || bases.length === 0 || bases.some((base) => base !== 'unittest.TestCase'))
        return null;
    return {
        kind: 'unrun-body',
        reason: `a plain \`TestCase\` does not run the body of a ${form}`,
        help: form === 'coroutine' ? 'Derive the class from `IsolatedAsyncioTestCase`.' : 'Remove the `yield`.',
        at: test,
    };
}


/***/ }),

/***/ 67282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zb: () => (/* binding */ VITEST_CONFIG),
/* harmony export */   pb: () => (/* binding */ settingsFiles),
/* harmony export */   us: () => (/* binding */ testFiles)
/* harmony export */ });
/* harmony import */ var _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95985);

const VITEST_CONFIG = /(^|\/)vite(st)?(\.[\w-]+)*\.config(\.[\w-]+)*\.[cm]?[jt]s$/;
const settingsFiles = [{ path: VITEST_CONFIG, isCode: true }];
const testFiles = [
    (0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .inPackagesUsing */ .Fk)(/\bvitest\b/, _settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMED_AS_TEST */ ._W),
    (0,_settings_javascript_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .withSuffixIn */ .Pk)('vitest.config'),
];


/***/ })

};
