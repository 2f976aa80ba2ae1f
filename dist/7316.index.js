export const id = 7316;
export const ids = [7316];
export const modules = {

/***/ 90078:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gB: () => (/* binding */ flowOf),
/* harmony export */   pm: () => (/* binding */ returnsValue)
/* harmony export */ });
/* unused harmony export callsOf */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3140);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76716);
/* harmony import */ var _names_locals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1751);
/* harmony import */ var _names_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37489);
/* harmony import */ var _tests_quality_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92832);
/* harmony import */ var _trace_refine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9733);
/* harmony import */ var _trace_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44514);







const SHOWS = /^(print|log|str|repr|list)$/;
const SAYS_NO_ERROR = /\b(should|must|does)( not|n't) (raise|throw|crash)/i;
const hasEffects = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizeWeakly */ .qe)((definition) => {
    const { values, parameters } = (0,_names_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .localsOf */ .GQ)(definition);
    const isLocal = (name) => values.has(name) && !parameters.has(name);
    let found = /\b(global|nonlocal|await|yield)\b/.test(definition.text) || definition.detail().decorators.length > 0;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .visitSteps */ .Jl)(definition.detail().body, {
        step: (step) => {
            if (step.kind === 'scope')
                found = true;
            if (step.kind === 'evaluate' && step.value.kind !== 'literal')
                found ||= !isLocal((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(step.value) ?? step.value));
            if (step.kind === 'assign')
                found ||= step.targets.some((target) => (0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(target) !== null && !isLocal((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(target) ?? target)));
        },
    });
    return found;
});
const delegates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizeWeakly */ .qe)((definition) => {
    let found = false;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .visitSteps */ .Jl)(definition.detail().body, {
        expr: (expr) => {
            found ||=
                expr.kind === 'call' &&
                    !/(Error|Exception)$/.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(expr)) &&
                    !/^(Math|max|min|abs|round|len|sum|int|float|str|sorted|Number|String)$/.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)((0,_trace_values_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(expr) ?? expr));
        },
    });
    return found;
});
function looksAtState({ check, results }, { setByCallbacks }) {
    const readsItems = check.subject &&
        (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .someExpr */ .sU)(check.subject, (part) => part.kind === 'index' || (0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_3__/* .isOperation */ .YG)(part, 'length') || (part.kind === 'name' && setByCallbacks.has(part.name)));
    return check.kind === 'called' || check.kind === 'unknown' || results.size > 0 || Boolean(readsItems);
}
function isPutToWork(call, test, trace) {
    if (call.scope !== test && call.use === 'value')
        return true;
    return trace.calls.some((other) => other !== call && !SHOWS.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(other.expr)) && takes(other, call, trace));
}
function takes(taker, call, trace) {
    const expanded = trace.exprOf(taker);
    if (!expanded)
        return false;
    let found = false;
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .visitExpr */ .vA)(expanded, {
        expr: (part) => {
            found ||= part === call.expr || (taker.use === 'discarded' && trace.callOf(part) === call);
        },
    });
    return found;
}
function returnsValue(definition) {
    const chains = (0,_names_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsOf */ .qS)(definition).every((result) => result.kind === 'name' && result.name === 'this');
    return !chains && !(0,_names_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(definition, 'constructor');
}
function callsOf(definition, test, quality) {
    const { resolver } = quality;
    const imports = resolver.project.facts(test.path)?.imports() ?? [];
    const mayBe = (name) => name === definition.name ||
        (!definition.owner && imports.some((entry) => entry.local === name && entry.name !== name));
    return quality
        .trace(test)
        .calls.filter(({ expr, scope }) => mayBe((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(expr.callee)) && resolver.callees(expr, scope).includes(definition));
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
    if ((0,_tests_quality_js__WEBPACK_IMPORTED_MODULE_2__/* .isAboutNotRaising */ .EY)(test) || SAYS_NO_ERROR.test(test.text))
        return flow(null, 'the test is about not raising');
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
    const weak = quality.trace(test).checks.filter((traced) => calls.some((call) => traced.results.has(call)));
    return flow(false, weak.length ? 'only weak or ineffective checks depend on the result' : 'no check depends on the result', weak);
}


/***/ }),

/***/ 1751:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 72394:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   KV: () => (/* binding */ Modules),
/* harmony export */   kM: () => (/* binding */ definitionsIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37574);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37489);



const UNKNOWN = { kind: 'unknown' };
function targetOf(definition) {
    return { kind: 'definition', definition };
}
function definitionsIn(targets) {
    return targets.flatMap((target) => (target.kind === 'definition' ? [target.definition] : []));
}
const importsByName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(facts.imports(), (entry) => entry.local));
class Modules {
    project;
    answers = new Map();
    constructor(project) {
        this.project = project;
    }
    module(specifier, from) {
        return this.specifiersOf(from)(specifier);
    }
    inFile(path, name) {
        return this.remember(`in\0${path}\0${name}`, () => {
            const facts = this.project.facts(path);
            if (!facts)
                return [];
            const imports = importsByName(facts);
            const own = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .membersNamed */ .l_)(facts, null, name).map(targetOf);
            const bound = [...own, ...(imports.get(name) ?? []).flatMap((entry) => this.imported(entry, path))];
            return bound.length ? bound : this.fromAny(imports.get('*') ?? [], name, path);
        });
    }
    member(module, name) {
        if (module.kind === 'external')
            return [{ kind: 'external', name: `${module.name}.${name}` }];
        if (module.kind !== 'module')
            return [UNKNOWN];
        return this.remember(`of\0${module.path}\0${name}`, () => {
            const { project } = this;
            const found = this.exported(module.path, name);
            if (found.some((target) => target.kind !== 'unknown'))
                return found;
            const path = project.languageOf(module.from)?.submodule(module.path, name, project.tree);
            return path === undefined ? found : [{ kind: 'module', path, from: module.from }];
        });
    }
    imported({ module: specifier, name }, from) {
        const module = this.module(specifier, from);
        if (name === null)
            return [module];
        const found = this.member(module, name);
        if (found.length)
            return found;
        return [name === _model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_EXPORT */ .D9 ? module : UNKNOWN];
    }
    exported(path, name) {
        const facts = this.project.facts(path);
        if (!facts)
            return this.project.tree.has(path) ? [UNKNOWN] : [];
        if (facts.problem)
            return [UNKNOWN];
        const exports = facts.exports();
        if (!exports)
            return this.inFile(path, name);
        const named = exports
            .filter((entry) => entry.exported === name)
            .flatMap((entry) => (entry.kind === 'local' ? this.inFile(path, entry.local) : this.imported(entry, path)));
        if (named.length || name === _model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_EXPORT */ .D9)
            return named;
        return this.fromAny(exports.flatMap((entry) => (entry.kind === 'from' && entry.exported === '*' ? [entry] : [])), name, path);
    }
    fromAny(sources, name, from) {
        let doubt = [];
        for (const source of sources) {
            const module = this.module(source.module, from);
            const found = module.kind === 'module' ? this.member(module, name) : [UNKNOWN];
            if (found.some((target) => target.kind !== 'unknown'))
                return found;
            if (found.length)
                doubt = found;
        }
        return doubt;
    }
    remember(key, find) {
        const known = this.answers.get(key);
        if (known)
            return known;
        this.answers.set(key, []);
        const found = find();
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

/***/ 37489:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    return definitionsNamed(facts, name).filter((member) => member.owner === owner && member.kind !== 'suite' && member.kind !== 'test');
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

/***/ 95825:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   _q: () => (/* binding */ printRow),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   vN: () => (/* binding */ claimsByCase),
/* harmony export */   z9: () => (/* binding */ writtenClaimOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76716);
/* harmony import */ var _trace_refine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9733);
/* harmony import */ var _matcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11260);





const MAX_CASES = 500;
const printRow = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((row) => row.values.map(_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK).join(', '));
const subjectOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)(({ check }) => (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(check.subject));
const claimOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((check) => {
    const sides = [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(check.subject), (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(check.expected)];
    const message = check.kind === 'throws' ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(check.message) : '';
    return [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printCheckKind */ .yL)(check), ...(check.kind === 'exact' ? sides.sort() : sides), message].join('\0');
});
const writtenClaimOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)(({ written, check, inHelper, text }) => {
    if (inHelper)
        return `${text}\0${written.text}\0${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printCheckKind */ .yL)(check)}`;
    return `${(0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YP)(written).map(claimOf).join('\0')}\0${check.kind === 'throws' && !written.subject ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(check.subject) : ''}`;
});
function claimsByCase(traced, test) {
    let checks = [traced.check];
    for (const table of [...(0,_matcher_js__WEBPACK_IMPORTED_MODULE_1__/* .tablesOf */ .tI)(test), ...traced.loops]) {
        if (!table.rows || checks.length * table.rows.length > MAX_CASES || !uses(traced.check, table))
            continue;
        const { rows, names } = table;
        checks = checks.flatMap((check) => rows.map((row) => substitute(check, new Map(names.map((name, index) => [name, row.values[index]])))));
    }
    return checks.flatMap(_trace_refine_js__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YP).map(claimOf);
}
function uses({ subject, expected, message }, { names }) {
    return [subject, expected, message].some((expr) => expr && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .someExpr */ .sU)(expr, (part) => part.kind === 'name' && names.includes(part.name)));
}
function substitute(check, values) {
    const replace = (expr) => expr.kind === 'name' ? (values.get(expr.name) ?? expr) : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .mapChildren */ .iZ)(expr, replace);
    const { subject, expected, message } = check;
    return {
        ...check,
        subject: subject && replace(subject),
        expected: expected && replace(expected),
        message: message && replace(message),
    };
}


/***/ }),

/***/ 2437:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ markersOf),
/* harmony export */   oR: () => (/* binding */ inheritedMarkers),
/* harmony export */   r5: () => (/* binding */ isSwitchedOff)
/* harmony export */ });
/* unused harmony export apply */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69010);
/* harmony import */ var _names_modules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72394);
/* harmony import */ var _names_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37489);
/* harmony import */ var _trace_refine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9733);





function apply(marker, carrier, ofCase = false) {
    const truth = marker.condition ? (0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_2__/* .truthOf */ .D)(marker.condition) : true;
    return truth === false ? [] : [{ marker, carrier, always: truth === true, ofCase }];
}
const skippingHooks = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((facts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(facts.definitions.filter((found) => found.kind === 'function' && /skip/i.test(found.text) && (0,_names_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(found, 'hook')), (hook) => hook.owner));
function inheritedMarkers(test, quality) {
    const facts = quality.resolver.project.facts(test.path);
    return [
        ...[null, ...(0,_names_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test)].flatMap((owner) => (facts ? skippingHooks(facts).get(owner) : undefined)?.flatMap((hook) => quality.trace(hook).markers.flatMap((marker) => apply(marker, owner))) ?? []),
        ...(facts?.markers() ?? []).flatMap((marker) => apply(marker, null)),
        ...(0,_names_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test)
            .reverse()
            .flatMap((owner) => owner.detail().markers.flatMap((marker) => apply(marker, owner))),
    ];
}
function importedMarkers(test, { resolver }) {
    return test.detail().decorators.flatMap((decorator) => {
        const { line } = decorator;
        return (0,_names_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(decorator.kind === 'call' ? [] : resolver.resolve(decorator, test))
            .flatMap((found) => (found.kind === 'variable' ? found.detail().markers : []))
            .map((marker) => ({ ...marker, text: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printExpr */ .fK)(decorator), line, endLine: line }));
    });
}
function markersOf(test, quality) {
    const { markers, tables } = test.detail();
    return [
        ...inheritedMarkers(test, quality),
        ...[...markers, ...importedMarkers(test, quality), ...quality.trace(test).markers].flatMap((marker) => apply(marker, test)),
        ...tables
            .flatMap((table) => table.rows ?? [])
            .flatMap((row) => row.markers.flatMap((marker) => apply(marker, test, true))),
    ];
}
function isSwitchedOff(test, quality) {
    return markersOf(test, quality).some(({ marker, always, ofCase }) => always && !ofCase && marker.kind !== 'only');
}


/***/ }),

/***/ 11260:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Hi: () => (/* binding */ featuresOf),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   bM: () => (/* binding */ matchTests),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37574);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76716);
/* harmony import */ var _names_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37489);
/* harmony import */ var _trace_refine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9733);
/* harmony import */ var _quality_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92832);







const SIMILAR = 0.5;
const SIMILAR_WITH_SAME_NAME = 0.2;
const MAX_SHARERS = 40;
function tablesOf(test) {
    return [test, ...(0,_names_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .ownersOf */ .K2)(test)].flatMap((definition) => definition.detail().tables);
}
const printMarker = ({ kind, condition }) => `${kind} ${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(condition)}`;
const bodyOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printSteps */ .FB)(test.detail().body));
const contentOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => {
    const { markers, decorators, fixtures } = test.detail();
    const rows = tablesOf(test).map((table) => table.rows?.map((row) => [...row.values.map(_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK), ...row.markers.map(printMarker)]) ??
        (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(table.source));
    return JSON.stringify([
        bodyOf(test),
        rows,
        markers.map(printMarker),
        decorators.map(_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK),
        [...fixtures].sort(),
    ]);
});
function matchTests(files, setUpOf) {
    const untouched = [];
    const paired = [];
    const removed = new Set();
    const added = new Set();
    const pair = (pairs) => {
        for (const found of pairs)
            paired.push(found);
    };
    for (const { before, after } of files) {
        const [old, current] = [new Set(before), new Set(after)];
        for (const found of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(old, current, (test) => `${(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .testName */ .UU)(test)}\0${test.text}`))
            untouched.push(found);
        pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(old, current, (test) => `${(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .testName */ .UU)(test)}\0${contentOf(test)}`));
        pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(old, current, (test) => (bodyOf(test).length > 40 ? contentOf(test) : null)));
        pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(old, current, _model_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .testName */ .UU));
        for (const test of old)
            removed.add(test);
        for (const test of current)
            added.add(test);
    }
    pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(removed, added, (test) => `${test.name}\0${contentOf(test)}`));
    pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(removed, added, (test) => (bodyOf(test) ? contentOf(test) : null)));
    pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(removed, added, (test) => bodyOf(test) || null));
    pair(takeSimilar(removed, added));
    pair((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(removed, added, questionsOf));
    for (const [old, current] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takePairs */ .Ty)(new Set(removed), new Set(added), expectationsOf)) {
        const now = new Set([current, ...setUpOf(current)].flatMap(literalsOf));
        if (literalsOf(old).every((literal) => now.has(literal)) && removed.delete(old) && added.delete(current))
            paired.push([old, current]);
    }
    return { untouched, paired, added: [...added], removed: [...removed] };
}
function questionsOf(test) {
    const { body } = test.detail();
    const asked = body.flatMap((step) => step.kind === 'check' ? (0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YP)(step.check).map(({ subject }) => (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(subject)) : [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printSteps */ .FB)([step])]);
    const isSpecific = body.some(({ kind }) => kind === 'check') && /\([^()]*["\d]/.test(asked.join());
    return isSpecific ? `${test.path}\0${asked.join('\n')}` : null;
}
function literalsOf(definition) {
    const literals = [];
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .visitSteps */ .Jl)(definition.detail().body, {
        expr: (expr) => {
            if (expr.kind === 'literal')
                literals.push((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(expr));
        },
    });
    return literals;
}
function expectationsOf(test) {
    const checks = (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ownSteps */ .y5)(test.detail().body).flatMap((step) => (step.kind === 'check' ? (0,_trace_refine_js__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YP)(step.check) : []));
    const expectations = checks.map(({ kind, subject, expected }) => `${kind} ${subject && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(subject)} ${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(expected)}`);
    return checks.some(({ expected }) => expected) ? `${test.path}\0${expectations.join()}` : null;
}
const featuresOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => {
    const features = new Set(titleOf(test)
        .split(' ')
        .map((word) => `title ${word}`));
    (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .visitSteps */ .Jl)(test.detail().body, {
        expr: (expr) => {
            if (expr.kind === 'name' || expr.kind === 'member')
                features.add(expr.name);
            if (expr.kind === 'literal')
                features.add((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(expr));
            if (expr.kind === 'call' && expr.args.length && expr.args.every(({ value }) => value.kind === 'literal'))
                features.add((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(expr));
        },
    });
    return features;
});
const checksOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ownSteps */ .y5)(test.detail().body)
    .flatMap((step) => (step.kind === 'check' ? [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(step.check.subject) + (0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(step.check.expected)] : []))
    .filter((text) => text.length >= 30));
const titleOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => (0,_quality_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(test.name)
    .replace(/\b(test|should|it)\b/g, '')
    .trim()
    .replace(/ +/g, ' '));
const PLACEHOLDER = /%[a-z#]|\$\{[^}]*\}|\$\w+/g;
const sortedWords = (title) => (0,_quality_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(title.replace(PLACEHOLDER, '')).trim().split(' ').sort().join();
const ownWordsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => sortedWords(test.name));
const wordsWithSuiteOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeWeakly */ .qe)((test) => sortedWords(`${test.owner?.name ?? ''} ${test.name}`));
function sharesTitleWithSuite(old, current) {
    return ownWordsOf(old) === wordsWithSuiteOf(current) || wordsWithSuiteOf(old) === ownWordsOf(current);
}
const lessExtension = (path) => path.replace(/\.\w+$/, '');
function similarity(old, current) {
    const [left, right] = [featuresOf(old), featuresOf(current)];
    let shared = 0;
    for (const feature of left)
        if (right.has(feature))
            shared++;
    const score = shared / (left.size + right.size - shared);
    if (titleOf(old) === titleOf(current) || sharesTitleWithSuite(old, current))
        return score >= SIMILAR_WITH_SAME_NAME || lessExtension(old.path) === lessExtension(current.path) ? 1 + score : 0;
    const checks = checksOf(old);
    const keepsChecks = checks.length > 0 && checks.every((check) => checksOf(current).includes(check));
    return score >= (keepsChecks ? SIMILAR_WITH_SAME_NAME : SIMILAR) ? score : 0;
}
function takeSimilar(removed, added) {
    if (!removed.size || !added.size)
        return [];
    const keysOf = (test) => [...featuresOf(test), `whole title ${titleOf(test)}`];
    const sharers = new Map();
    for (const test of added)
        for (const key of keysOf(test))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(sharers, key, test);
    const candidates = [...removed].flatMap((old) => {
        const telling = keysOf(old)
            .map((key) => sharers.get(key) ?? [])
            .filter((tests) => tests.length <= MAX_SHARERS);
        return [...new Set(telling.flat())]
            .map((current) => ({ old, current, score: similarity(old, current) }))
            .filter(({ score }) => score > 0);
    });
    const pairs = [];
    for (const { old, current } of candidates.sort((left, right) => right.score - left.score)) {
        if (!removed.has(old) || !added.has(current))
            continue;
        removed.delete(old);
        added.delete(current);
        pairs.push([old, current]);
    }
    return pairs;
}


/***/ }),

/***/ 92832:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  en: () => (/* binding */ Quality),
  EY: () => (/* binding */ isAboutNotRaising),
  kG: () => (/* binding */ isAnyException),
  Z9: () => (/* binding */ wordsOf)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/change/names/locals.js
var locals = __webpack_require__(1751);
// EXTERNAL MODULE: ./.build/tsc/change/names/modules.js
var modules = __webpack_require__(72394);
// EXTERNAL MODULE: ./.build/tsc/change/names/outline.js
var outline = __webpack_require__(37489);
// EXTERNAL MODULE: ./.build/tsc/change/trace/place.js
var trace_place = __webpack_require__(97493);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/change/trace/helpers.js
var trace_helpers = __webpack_require__(4899);
// EXTERNAL MODULE: ./.build/tsc/change/trace/refine.js
var refine = __webpack_require__(9733);
// EXTERNAL MODULE: ./.build/tsc/change/trace/values.js
var values = __webpack_require__(44514);
;// CONCATENATED MODULE: ./.build/tsc/change/trace/expressions.js







const MAX_HELPER_DEPTH = 3;
const MAX_HELPER_CHECKS = 12;
const MAX_HELPER_STEPS = 3000;
const MOCK_RECORD = /call|^mock$|await|^args$/i;
function readValue(expr, place, use = 'value') {
    if (expr.kind === 'literal')
        return (0,values/* plainValue */._y)(expr);
    if (expr.kind === 'call')
        return readCall(expr, place, use);
    if (expr.kind === 'function')
        return readCallback(expr, place, new Set());
    const known = (0,values/* holderOf */.Kd)(expr) === expr ? place.variables.get(expr) : undefined;
    if (known)
        return known;
    const parts = [];
    const expanded = (0,walk/* mapChildren */.iZ)(expr, (child) => {
        const part = readValue(child, place);
        parts.push(part);
        return part.expr;
    });
    const computed = (operand) => (0,walk/* someExpr */.sU)(operand, (part) => part.kind === 'name' || part.kind === 'function');
    const mock = ((0,refine/* isOperation */.YG)(expr, 'mock') && !expr.operands.some(computed)) || isPartOfMock(expr, parts[0]);
    if (mock && (0,walk/* lastName */.UK)(expr) === 'return_value')
        place.record.mockResults.add(expanded);
    return { ...(0,values/* combine */.kg)(expanded, parts), mock };
}
function isPartOfMock(expr, whole) {
    if (expr.kind !== 'member' || !whole?.mock)
        return false;
    return whole.effects.size === 0 || expr.object.kind === 'name' || expr.name === 'return_value';
}
function readCallback(expr, place, given) {
    const { record, variables } = place;
    const first = record.calls.length;
    const returned = [];
    const shadowed = expr.parameters.map(({ name }) => {
        const holder = { kind: 'name', name, line: expr.line };
        const old = variables.get(holder);
        variables.assign(holder, { ...(0,values/* plainValue */._y)(holder), results: given }, true);
        return { holder, old };
    });
    const runs = place.runs === 'swallowed' ? 'maybe' : place.runs;
    readBlock(expr.body, (0,trace_place/* within */.ux)({ ...place, runs, returned, repeats: true, control: (0,values/* union */.KC)([place.control, given]) }, 'maybe'));
    for (const { holder, old } of shadowed)
        if (old)
            variables.assign(holder, old, true);
    const value = (0,values/* combine */.kg)(expr, returned);
    return {
        ...value,
        size: 1 + expr.body.length * 20,
        results: (0,values/* union */.KC)([value.results, new Set(record.calls.slice(first))]),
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
    const inputs = (0,values/* union */.KC)([callee.results, ...plain.flatMap((value) => value?.results ?? []), new Set([call])]);
    const args = expr.args.map(({ value }, index) => plain[index] ?? readCallback(value, place, inputs));
    const expanded = {
        ...expr,
        callee: callee.expr,
        args: expr.args.map(({ name, value }, index) => ({ name, value: args[index]?.expr ?? value })),
    };
    record.addCall(call, expanded);
    if (callee.mock &&
        !(0,walk/* someExpr */.sU)(expr.callee, (part) => (part.kind === 'member' || part === expr.callee) && MOCK_RECORD.test((0,walk/* lastName */.UK)(part))))
        record.mockResults.add(expanded);
    const whole = (0,values/* combine */.kg)(expanded, [callee, ...args]);
    let value = { ...whole, results: (0,values/* union */.KC)([whole.results, inputs]) };
    const kind = kindIn(expr, place, use);
    if (typeof kind === 'object')
        value = follow(kind.follow, expr, args, value, place);
    else if (kind !== 'plain')
        noteAsCheck(expr, value, place, kind === 'presumed');
    const receivers = expr.callee.kind === 'member'
        ? holdersIn(expr.callee.object)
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
    return local ?? (0,trace_helpers/* kindOfCall */.AU)(call, scope, record.resolver, use !== 'value');
}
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
    const found = record.checks.splice(first).filter(({ runs }) => runs !== 'never' && runs !== 'swallowed');
    const whole = { ...value, results: (0,values/* union */.KC)([value.results, ...returned.map((result) => result.results)]) };
    const isNamedAsCheck = /assert|check|expect|verify/i.test(helper.name);
    const findsForUse = ({ written }) => (0,trace_helpers/* isQuery */.P4)(written) && !(0,trace_helpers/* isStatementOf */.nK)(helper, written);
    const onlyFinds = !isNamedAsCheck && found.every(findsForUse);
    const transparent = !onlyFinds &&
        found.length <= MAX_HELPER_CHECKS &&
        !parameters.some(({ rest, key }) => rest || key) &&
        found.every(({ runs, presumed }) => runs === 'always' && !presumed);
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
            found.every((traced) => traced.presumed || traced.check.kind === 'fail' || findsForUse(traced));
        noteAsCheck(call, {
            ...whole,
            results: (0,values/* union */.KC)([whole.results, ...found.map((check) => check.results)]),
            effects: (0,values/* union */.KC)([whole.effects, ...found.map((check) => check.effects)]),
        }, place, onlyGuards);
    }
    return whole;
}
function withArguments(variables, helper, call, args, all) {
    const spread = call.args.some(({ value }) => (0,refine/* isOperation */.YG)(value, 'spread'));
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

;// CONCATENATED MODULE: ./.build/tsc/change/trace/checks.js







const HARMLESS_CALL = /^(print|console\.\w+|_?log(ger|ging)?\.\w+|warnings\.warn|traceback\.\w+)$/;
const FAILED_CHECK = /Assert|fail/i;
function readCheck({ check: written, body, targets }, place) {
    const { record } = place;
    const firstCall = record.calls.length;
    const throwing = written.kind === 'throws';
    const inner = throwing ? { ...place, guarded: true, returned: [] } : place;
    const [subject, expected, message] = [written.subject, written.expected, written.message].map((expr) => expr && readValue(expr, inner));
    if (written.defect === 'bare-comparison' && place.guarded)
        return;
    const error = (0,print/* printExpr */.fK)(written.expected);
    const provoked = throwing && !written.negated && (error === '' || error === 'Error' || FAILED_CHECK.test(error));
    const cut = throwing && !provoked && !written.negated && !/Warn/.test(error) ? firstAfterThrow(body) : body.length;
    readBlock(body.slice(0, cut), (0,trace_place/* within */.ux)(inner, provoked ? 'provoked' : 'always'));
    readBlock(body.slice(cut), (0,trace_place/* within */.ux)(inner, 'never'));
    const guardedCalls = throwing ? record.calls.slice(firstCall).filter((call) => !expected?.results.has(call)) : [];
    const lastCall = guardedCalls.findLast((call) => call.scope === place.scope);
    const sides = (0,values/* combine */.kg)({ kind: 'list', items: [], line: written.line }, [subject, expected].filter((side) => side != null));
    const value = { ...sides, results: (0,values/* union */.KC)([sides.results, new Set(guardedCalls)]) };
    const check = {
        ...written,
        subject: subject?.expr ?? (lastCall && record.exprOf(lastCall)) ?? null,
        expected: expected?.expr ?? null,
        message: message?.expr,
    };
    for (const refined of (0,refine/* refine */.YP)(check))
        record.addCheck(refined, written, value, place);
    for (const target of targets)
        place.variables.assign(target, { ...value, expr: target, size: 1 }, true);
}
function firstAfterThrow(body) {
    const onlyLooks = (step) => step.kind === 'check' &&
        !step.check.defect &&
        step.check.kind !== 'fail' &&
        step.body.length === 0 &&
        !(0,walk/* expressionsOf */.Bi)(step).some((expr) => (0,walk/* someExpr */.sU)(expr, (part) => part.kind === 'call' && !/^(str|repr|String)$/.test((0,walk/* lastName */.UK)(part))));
    const last = body.findLastIndex((step) => !onlyLooks(step));
    return body[last]?.kind === 'evaluate' ? last + 1 : body.length;
}
function readTry(step, following, place) {
    const { record } = place;
    const [firstCall, firstCheck] = [record.calls.length, record.checks.length];
    const guarded = { ...place, guarded: place.guarded || step.handlers.length > 0 };
    const after = readBlock(step.body, (0,trace_place/* within */.ux)(guarded, runsUnder(step, place)));
    const control = (0,values/* union */.KC)([place.control, new Set(record.calls.slice(firstCall))]);
    const checked = record.checks.length > firstCheck;
    const runs = place.site || demandsError(step, following) ? 'maybe' : 'on-error';
    for (const handler of step.handlers) {
        const secondChance = checked && handler.types.some((type) => FAILED_CHECK.test((0,walk/* lastName */.UK)(type)));
        readBlock(handler.body, (0,trace_place/* within */.ux)({ ...place, control }, secondChance ? 'provoked' : runs));
    }
    readBlock(step.otherwise, (0,trace_place/* within */.ux)({ ...place, control }, 'maybe'));
    readBlock(step.last, place);
    return step.handlers.length ? 'always' : after;
}
function runsUnder(step, place) {
    if (!step.handlers.some(swallows))
        return 'always';
    const leaves = (0,walk/* ownSteps */.y5)([...step.body, ...step.otherwise]).some(({ kind }) => kind === 'jump' || kind === 'return');
    if (place.repeats && place.loops.length === 0 && leaves)
        return 'always';
    return (0,walk/* ownSteps */.y5)(step.otherwise).some(({ kind }) => kind === 'check' || kind === 'throw') ? 'provoked' : 'swallowed';
}
function swallows(handler) {
    return (handler.catchesFailures &&
        (0,walk/* ownSteps */.y5)(handler.body).every((step) => step.kind === 'jump' ||
            (step.kind === 'return' && (!step.value || step.value.kind === 'literal')) ||
            (step.kind === 'mark' && step.marker.kind === 'skip') ||
            (step.kind === 'evaluate' && (step.value.kind !== 'call' || HARMLESS_CALL.test((0,print/* printExpr */.fK)(step.value.callee))))));
}
function demandsError(step, following) {
    const fails = (steps) => (0,walk/* ownSteps */.y5)(steps).some((inner) => inner.kind === 'throw' ||
        inner.kind === 'check' ||
        (inner.kind === 'evaluate' &&
            /fail|unreachable|^done$|^reject$/i.test((0,walk/* lastName */.UK)(inner.value)) &&
            (0,walk/* rootOf */.I5)(inner.value).kind === 'name'));
    const ends = ({ body }) => body.some((inner) => inner.kind === 'evaluate' && /^(done|resolve)$/.test((0,walk/* lastName */.UK)(inner.value)));
    return step.handlers.some(ends) || fails(step.body) || fails(step.otherwise) || fails(step.last) || fails(following);
}

;// CONCATENATED MODULE: ./.build/tsc/change/trace/loops.js







const GROWS = ['.push(', '.append(', '.extend(', ' +='];
function readLoop(step, place) {
    const source = readValue(step.source, place);
    for (const name of step.targets.flatMap(walk/* boundNames */.DL)) {
        const item = { kind: 'name', name, line: step.line };
        place.variables.assign(item, { ...source, expr: item, size: 1 }, true);
    }
    const table = tableOf(step, entriesOf(sharedList(source.expr, place) ?? source.expr));
    if (table && !place.site)
        place.record.loops.push(table);
    const empty = step.source.kind === 'list' && step.source.items.length === 0;
    const loops = table ? [...place.loops, table] : place.loops;
    readBlock(step.body, (0,trace_place/* within */.ux)({ ...place, repeats: true, control: (0,values/* union */.KC)([place.control, source.results]), loops }, empty ? 'never' : 'maybe'));
}
function sharedList(source, { record, scope }) {
    if (source.kind !== 'name')
        return undefined;
    const [variable, ...others] = (0,modules/* definitionsIn */.kM)(record.resolver.resolve(source, scope));
    const [step] = variable?.kind === 'variable' && variable.path === scope.path && !others.length ? variable.detail().body : [];
    if (step?.kind !== 'assign' || step.value.kind !== 'list' || step.value.items.length === 0)
        return undefined;
    const text = record.resolver.project.facts(scope.path)?.text ?? '';
    return GROWS.some((edit) => text.includes(source.name + edit)) ? undefined : step.value;
}
function holdsCheck(body) {
    let found = false;
    (0,walk/* visitSteps */.Jl)(body, {
        step: ({ kind }) => {
            found ||= kind === 'check';
        },
    });
    return found;
}
function entriesOf(source) {
    if (source.kind !== 'call' || source.callee.kind !== 'member' || !/^(items|entries)$/.test(source.callee.name))
        return source;
    const map = source.args[0]?.value ?? source.callee.object;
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
    if (!target || !holdsCheck(step.body))
        return null;
    const table = { line: step.line, endLine: step.line, names: (0,walk/* boundNames */.DL)(target), source };
    if (source.kind === 'name')
        return { ...table, rows: null };
    if (source.kind !== 'list' || source.items.some((item) => (0,refine/* isOperation */.YG)(item, 'spread')))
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
    if (call.kind !== 'call' || call.callee.kind !== 'member' || call.callee.name !== 'forEach')
        return null;
    const [source, callback] = [call.callee.object, call.args[0]?.value];
    const list = source.kind === 'name' ? (place.variables.get(source)?.expr ?? sharedList(source, place)) : source;
    if (list?.kind !== 'list' || callback?.kind !== 'function')
        return null;
    const items = callback.parameters.flatMap(({ name, position }) => position ? [] : [{ kind: 'name', name, line }]);
    const targets = items.length > 1 ? [{ kind: 'list', items, line }] : items;
    return { kind: 'loop', targets, source, body: callback.body, line, endLine };
}

;// CONCATENATED MODULE: ./.build/tsc/change/trace/steps.js









function readBlock(steps, start) {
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
                readValue(step.value, place, 'discarded');
            return 'always';
        }
        case 'assign':
            readAssignment(step, place);
            return 'always';
        case 'return':
        case 'throw':
            if (step.value)
                place.returned.push(readValue(step.value, place, 'returned'));
            if (step.kind === 'return')
                noteReturnedComparison(step, place);
            if (step.kind === 'throw' && place.runs !== 'always' && !place.guarded && !place.repeats)
                noteFailure(step, place);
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
function readAssignment({ targets, value: written }, place) {
    const { record, variables } = place;
    const first = record.checks.length;
    const decorates = written.kind === 'call' &&
        written.args.length === 1 &&
        written.args.some(({ value }) => (0,walk/* someExpr */.sU)(value, (part) => part.kind === 'function'));
    const unused = written.kind === 'function' &&
        !place.repeats &&
        targets.every((target) => target.kind === 'name' && isMentionedOnce(target.name, place.scope));
    const value = readValue(written, (0,trace_place/* within */.ux)(place, unused ? 'never' : 'always'), decorates ? 'wraps' : 'value');
    const results = (0,values/* union */.KC)([value.results, place.control]);
    const mayBeSkipped = written.kind === 'literal' && (place.guarded || place.managed);
    for (const target of targets) {
        variables.assign(target, { ...value, results }, place.runs === 'always' && !place.repeats && !mayBeSkipped);
        if (place.repeats)
            for (const { setByCallbacks } of [variables, record])
                setByCallbacks.add((0,print/* printExpr */.fK)(target));
        if (written.kind === 'function')
            record.localFunctions.set((0,print/* printExpr */.fK)(target), kindByChecks(record.checks.slice(first)));
    }
}
function kindByChecks(checks) {
    if (checks.length === 0)
        return 'plain';
    return checks.every(({ presumed }) => presumed) ? 'presumed' : 'check';
}
function isMentionedOnce(name, { text }) {
    return (0,words/* wordsIn */.Hn)(text).filter((word) => word === name).length === 1;
}
function readBranch({ condition, body, otherwise }, place) {
    const control = (0,values/* union */.KC)([place.control, readValue(condition, place).results]);
    const truth = (0,refine/* truthOf */.D)(condition);
    const doubt = place.site || place.repeats ? 'maybe' : 'conditional';
    const arm = (steps, taken) => readBlock(steps, (0,trace_place/* within */.ux)({ ...place, control, condition }, truth === null ? doubt : truth === taken ? 'always' : 'never'));
    const [then, other] = [arm(body, true), arm(otherwise, false)];
    if (truth !== null)
        return truth ? then : other;
    if (then === 'never' && other === 'never')
        return 'never';
    const leaves = (steps, after) => after !== 'always' &&
        (0,walk/* ownSteps */.y5)(steps).some((step) => step.kind === 'return') &&
        !steps.some((step) => step.kind === 'mark');
    return leaves(body, then) || leaves(otherwise, other) ? doubt : 'always';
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
    const inner = new Set(record.calls.slice(firstCall));
    for (const check of checking)
        for (const call of inner)
            check.results.add(call);
    for (const holder of step.targets.map(values/* holderOf */.Kd))
        if (holder)
            variables.alter(holder, inner);
    return (0,walk/* ownSteps */.y5)(step.body).some((part) => part.kind === 'throw') ? 'always' : after;
}
function noteFailure({ line, endLine }, place) {
    const check = { line, endLine, kind: 'fail', subject: null, expected: null, negated: false, text: 'throw' };
    place.record.addCheck(check, check, (0,values/* plainValue */._y)({ kind: 'list', items: [], line }), place);
}
function noteReturnedComparison({ value, line, endLine }, place) {
    if (place.scope.kind !== 'test' ||
        place.site ||
        place.repeats ||
        place.guarded ||
        !(0,refine/* isOperation */.YG)(value, '==', '!=') ||
        place.scope.detail().decorators.length)
        return;
    const check = {
        line,
        endLine,
        kind: 'truthy',
        subject: value,
        expected: null,
        negated: false,
        text: (0,print/* printExpr */.fK)(value),
        defect: 'bare-comparison',
    };
    place.record.addCheck(check, check, place.returned.at(-1) ?? (0,values/* plainValue */._y)(value), place);
}
function noteMarker({ marker, line }, place) {
    if (place.site || place.runs === 'never')
        return;
    const around = place.runs === 'always' ? null : (place.condition ?? { kind: 'name', name: '?', line });
    place.record.markers.push({ ...marker, condition: marker.condition ?? around });
}

;// CONCATENATED MODULE: ./.build/tsc/change/trace/index.js



function traceOf(test, resolver) {
    const record = new trace_place/* Recording */.K4(test, resolver);
    readBlock(test.detail().body, {
        record,
        scope: test,
        variables: new values/* Variables */.ut(),
        runs: 'always',
        site: null,
        helpers: [],
        control: new Set(),
        condition: null,
        loops: [],
        guarded: false,
        repeats: false,
        returned: [],
    });
    return record;
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/value-kinds.js





const STRUCTURING_CALL = /^(list|dict|sorted|tuple|str|split|join|map|filter|lower|upper|strip|replace|format|trim|to(Lower|Upper)Case|dumps|stringify)$/;
const PREDICATE_NAME = /^_*(is|has|have|can|should|are|was|needs?|contains?|includes?|exists?|match(es)?|fullmatch|search|starts_?with|ends_?with|all|any|every|some|test|ok|valid(ate)?|check|verify|equals?|allow(s|ed)|supports?|success|called|callable)(?![a-z])|^(is|has)[a-z]+$|(ed|ble|_ok|_valid|_equal|close)$/;
const QUESTION = /^_*(is|has|can|should)_/;
const snakeNameOf = (value) => (0,words/* inSnakeCase */.YU)((0,walk/* lastName */.UK)(value));
function asksUncalledPredicate({ kind, negated, subject }, test, resolver) {
    if (kind !== 'truthy' || negated || subject?.kind !== 'member' || !QUESTION.test(snakeNameOf(subject)))
        return false;
    if (/method|function|expose|defined/i.test(test.name))
        return false;
    const isPlainMethod = (target) => target.kind === 'definition' &&
        target.definition.kind === 'function' &&
        !(0,outline/* has */.zy)(target.definition, 'property') &&
        target.definition.detail().decorators.length === 0;
    return (resolver.values(subject.object, test).every((owner) => owner.kind === 'instance' && owner.exact) &&
        resolver.resolve(subject, test).every(isPlainMethod));
}
function kindOfValue(value, trace, resolver) {
    if ((0,refine/* isCondition */.G3)(value) || PREDICATE_NAME.test(snakeNameOf(value)))
        return 'boolean';
    if (value.kind === 'operation')
        return (0,refine/* isOperation */.YG)(value, 'and', 'or', 'comprehension') || /[<>=]/.test(value.operator) ? 'boolean' : 'unknown';
    const call = trace.callOf(value);
    return call ? kindOfResult(call.expr, call.scope, resolver, 0) : 'unknown';
}
function kindOfResult(value, scope, resolver, depth) {
    if ((0,refine/* isCondition */.G3)(value) || (value.kind === 'literal' && value.type === 'boolean'))
        return 'boolean';
    if (value.kind === 'list' || value.kind === 'map' || (0,refine/* isOperation */.YG)(value, 'template', 'comprehension'))
        return 'structured';
    if (value.kind === 'literal')
        return value.type === 'string' ? 'structured' : 'unknown';
    if (depth > 3)
        return 'unknown';
    const ofAll = (values, inner) => joinKinds(values.map((part) => (part ? kindOfResult(part, inner, resolver, depth + 1) : 'unknown')));
    if (value.kind === 'name')
        return ofAll((0,locals/* localsOf */.GQ)(scope).values.get(value.name) ?? [], scope);
    if ((0,refine/* isOperation */.YG)(value, 'conditional'))
        return ofAll(value.operands.slice(1), scope);
    if (value.kind !== 'call')
        return 'unknown';
    if (STRUCTURING_CALL.test((0,walk/* lastName */.UK)(value)))
        return 'structured';
    return joinKinds(resolver.callees(value, scope).map((callee) => {
        if (callee.kind === 'class') {
            const ownTruth = (0,outline/* membersOf */.lS)(resolver.project.facts(callee.path), callee).some(({ name }) => name === '__bool__');
            return ownTruth ? 'boolean' : 'structured';
        }
        const types = callee.detail().types.map((type) => (0,walk/* lastName */.UK)(type.kind === 'index' ? type.object : type));
        if (types.some((type) => /^(bool(ean)?|TypeGuard|TypeIs)$/i.test(type)))
            return 'boolean';
        const known = ofAll((0,locals/* resultsOf */.qS)(callee), callee);
        const declared = types.length > 0 &&
            types.every((type) => /^(str(ing)?|list|dict|tuple|set|bytes|[A-Z][a-z]{2,}\w*)$/.test(type) &&
                !/^(Any|Promise|Awaitable|Literal)$/.test(type));
        return known === 'unknown' && declared ? 'structured' : known;
    }));
}
function joinKinds(kinds) {
    if (kinds.includes('boolean'))
        return 'boolean';
    return kinds.includes('structured') ? 'structured' : 'unknown';
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/quality.js










const ANY_EXCEPTION = /^(Exception|BaseException|Error|Throwable)?$/;
const SENTENCE = /\b(should|must|expect\w*|fail\w*|not?|is|are|was|were|missing|empty|error|wrong|invalid|bad|got|needs?|required?|found|cannot|never|unexpected|sanity|none|mismatch|without|return(s|ed))\b|n't|[:!?]/i;
const SEARCH = /^(search|match|fullmatch|exec|find|findLast|querySelector|closest|query(All)?By\w+)$/;
const MOMENT = /[a-z](ed_at|edAt|ed_on|edOn)$/;
const ABOUT_EQUALITY = /\b(eq|ne|nan|equality|identity|comparisons?)\b|reflex|(equal|identical|compares?)\w*( \w+)? (it)?self|self equal/;
const ABOUT_REPEATING = /\bsame\b|equal|hash|determin|stable|idempot|cache|memo|singleton|consistent|repeat|twice|reuse|intern|pure/;
const ABOUT_NOT_RAISING = /(not?|n t|nt|never|without)( \w+){0,2} (rais|throw|crash|fail|error|exception|warn|hang|panic|blow|break|explod|reject|leak|block)|smoke|\b(accepts?|allows?|allowed|tolerates?|survives?|compiles?)\b|\bis (hash|pickle?)able|no ?op\b|gracefully/i;
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[^\p{L}\d]+/gu, ' ')
        .toLowerCase();
}
function isAboutNotRaising(test) {
    return ABOUT_NOT_RAISING.test(wordsOf(test.name));
}
function isAnyException({ expected, message }) {
    return !message && ANY_EXCEPTION.test(expected ? (0,walk/* lastName */.UK)(expected) || '?' : '');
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
        const { check, runs } = traced;
        if (runs === 'provoked' || traced.presumed)
            return null;
        if (check.kind === 'fail')
            return runs === 'swallowed' && /^(self|this|assert|expect)\b/.test(check.text) ? 'swallowed' : null;
        if (check.defect)
            return check.defect;
        if (runs === 'never')
            return 'stranded';
        if (runs === 'swallowed')
            return 'swallowed';
        if (runs === 'on-error' && this.onlyOnError(traced, test))
            return 'only-on-error';
        if (isTautology(check) && !this.onlyLooksConstant(traced, test))
            return 'constant';
        if (!traced.inHelper && asksUncalledPredicate(traced.written, test, this.resolver))
            return 'uncalled-predicate';
        if (this.comparesWithItself(traced, test))
            return 'self-comparison';
        return check.kind === 'exact' && (traced.ofOwnMock || this.callsOnlyMock(check, test)) ? 'own-mock' : null;
    }
    weaknessOf(traced, test) {
        const { kind, negated, subject, message } = traced.check;
        if (kind === 'exists' && subject?.kind === 'member' && MOMENT.test(subject.name))
            return null;
        if (kind === 'exists')
            return subject?.kind === 'call' && this.isSearch(subject, test) ? null : 'existence';
        if (kind === 'throws')
            return !negated && isAnyException(traced.check) ? 'any-exception' : null;
        if (kind !== 'truthy' || negated || !subject)
            return null;
        const value = kindOfValue(subject, this.trace(test), this.resolver);
        if (value !== 'boolean' && message && !traced.inHelper && readsAsValue(traced.written.message, subject))
            return 'comma';
        return value === 'structured' ? 'truthiness' : null;
    }
    effective = (0,collections/* memoize */.Bj)((test) => this.trace(test).checks.filter((traced) => traced.runs !== 'provoked' && traced.check.kind !== 'count' && !this.flawOf(traced, test)));
    constrains(traced, test) {
        return traced.check.kind !== 'count' && !this.flawOf(traced, test) && !this.weaknessOf(traced, test);
    }
    onlyOnError({ check }, test) {
        const forbidsError = check.negated || (0,refine/* truthOf */.D)(check.subject) !== null || (0,refine/* truthOf */.D)(check.expected) === false;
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
            (0,refine/* isOperation */.YG)(check.subject, 'length') &&
            !(0,refine/* isConstant */.VO)(written.subject) &&
            this.trace(test).checks.some((other) => other.results.size > 0 && !isTautology(other.check)));
    }
    comparesWithItself({ check, written, inHelper, results }, test) {
        const { kind, negated, subject, expected } = check;
        if (kind !== 'exact' || negated || !subject || !expected || inHelper)
            return false;
        const [left, right] = written.kind === 'truthy' && (0,refine/* isOperation */.YG)(written.subject, '==')
            ? written.subject.operands
            : [written.subject, written.expected];
        const spelledAlike = !!left && !!right && (0,print/* printExpr */.fK)(left) === (0,print/* printExpr */.fK)(right);
        const { calls, checks } = this.trace(test);
        const recomputed = subject.kind === 'call' &&
            (0,print/* printExpr */.fK)(subject) === (0,print/* printExpr */.fK)(expected) &&
            calls.every((call) => results.has(call)) &&
            left?.kind !== right?.kind;
        if (subject.kind === 'call' && subject !== expected && checks.length > 1)
            return false;
        if (!(spelledAlike || recomputed || subject === expected) || ABOUT_EQUALITY.test(wordsOf((0,facts/* testName */.UU)(test))))
            return false;
        if (subject !== expected && ABOUT_REPEATING.test(wordsOf((0,facts/* testName */.UU)(test))))
            return false;
        const identity = / is |assertIs\(|\.toBe\(|strictEqual|\.equal\(/.test(written.text) && left?.kind !== 'name';
        const impure = (0,walk/* someExpr */.sU)(subject, (part) => /^(next|read|pop)/.test((0,walk/* lastName */.UK)(part)) && part.kind === 'call') &&
            subject !== expected;
        return !identity && !impure && !(left && this.hasOwnEquality(left, test));
    }
    isSearch(value, test) {
        const call = SEARCH.test((0,walk/* lastName */.UK)(value)) ? this.trace(test).callOf(value) : undefined;
        return call !== undefined && this.resolver.callees(call.expr, call.scope).length === 0;
    }
    hasOwnEquality(value, test) {
        const { resolver } = this;
        return resolver
            .values(value, test)
            .some((target) => target.kind === 'instance' &&
            (value.kind === 'call' ||
                resolver
                    .lineage(target.of)
                    .classes.some((type) => (0,outline/* membersOf */.lS)(resolver.project.facts(type.path), type).some(({ name }) => /^_*eq(uals)?_*$/.test(name)))));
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
        const callees = (0,modules/* definitionsIn */.kM)(this.resolver.resolve(call.expr.callee, test)).filter((callee) => this.resolver.project.classOf(callee.path) === 'production');
        return callees.some((callee) => callee.kind === 'function' && mocks.some((placed) => this.mocks.intercepts(placed, callee, test)));
    }
}
function readsLaterValue({ runs, written: { subject } }, test) {
    return runs === 'maybe' && subject?.kind === 'name' && ((0,locals/* localsOf */.GQ)(test).values.get(subject.name)?.length ?? 0) > 1;
}
function isTautology(check) {
    const { kind, subject, expected, negated, comparison } = check;
    if (!subject)
        return false;
    if (kind === 'truthy')
        return (0,refine/* truthOf */.D)(subject) === !negated || (!negated && coversBothWays(check));
    if (kind === 'type')
        return !negated && (0,print/* printExpr */.fK)(expected) === 'object';
    if (kind === 'exists')
        return subject.kind === 'literal' && subject.type !== 'null';
    if (kind === 'bound')
        return (0,refine/* isOperation */.YG)(subject, 'length') && ['>= 0', '> -1'].includes(`${comparison} ${(0,print/* printExpr */.fK)(expected)}`);
    if (kind !== 'exact' || !(0,refine/* isConstant */.VO)(subject) || !(0,refine/* isConstant */.VO)(expected))
        return false;
    return subject.kind === 'operation'
        ? !negated
        : ((0,print/* printExpr */.fK)(subject) === (0,print/* printExpr */.fK)(expected)) !== negated && subject.kind === 'literal';
}
function coversBothWays(check) {
    if (!(0,refine/* isOperation */.YG)(check.subject, 'or') || check.subject.operands.length !== 2)
        return false;
    const [left, right] = check.subject.operands.map((subject, index) => (0,refine/* refine */.YP)({ ...check, subject, negated: index === 1 })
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
function readsAsValue(message, subject) {
    if (!message || !(0,refine/* isConstant */.VO)(message))
        return false;
    if (message.kind !== 'literal' || message.type !== 'string')
        return true;
    const label = wordsOf(message.value).trim();
    const namesSubject = label !== '' && ` ${wordsOf((0,walk/* lastName */.UK)(subject))} `.includes(` ${label} `);
    return (!SENTENCE.test(message.value.replace(/:\/\/|(?<=\d):/g, '')) &&
        message.value.trim().split(/\s+/).length <= 2 &&
        !namesSubject);
}


/***/ }),

/***/ 4899:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ kindOfCall),
/* harmony export */   P4: () => (/* binding */ isQuery),
/* harmony export */   nK: () => (/* binding */ isStatementOf)
/* harmony export */ });
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76716);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _names_locals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1751);
/* harmony import */ var _names_modules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72394);




const CHECKING_NAME = /^_*(assert|expect|verify|check|validate|ensure|should|must|compare)(?![a-z])|^(eq|ne|is|is_not|in|not_in)_$|^(not_|deep_|strict_)*equals?$/i;
const ASSERTING_NAME = /^_*(assert|expect)/i;
const TEST_SUPPORT = /(^|\/)[^/]*test(ing|[-_]?utils?|[-_]?helpers?|case)?(\/|\.\w+$)/i;
function isQuery({ kind, text }) {
    return kind === 'unknown' && /^(?!expect).*\b(get|find)(All)?By[A-Z]/.test(text);
}
function isStatementOf(helper, { text }) {
    return helper.text.split(/[;\n]|\) ?\{/).some((part) => part.replace(/^\s*(await )?|[\s}]*$/g, '') === text);
}
function completesExpectation(callee) {
    if (callee.kind !== 'member')
        return false;
    const { object } = callee;
    return object.kind === 'call' ? /^(expect|assert)[A-Z]/.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(object)) : completesExpectation(object);
}
function kindOfCall(call, scope, resolver, discarded) {
    const { callee } = call;
    const name = (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(callee);
    const own = callee.kind === 'name' || (callee.kind === 'member' && (0,_names_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .isReceiver */ .wh)(callee.object));
    const checking = CHECKING_NAME.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .inSnakeCase */ .YU)(name)) || ASSERTING_NAME.test(name);
    if (discarded && completesExpectation(callee))
        return 'check';
    if (!own && !checking && !(discarded && callee.kind === 'member' && callee.object.kind === 'name'))
        return 'plain';
    const targets = resolver.values(callee, scope);
    const [found] = (0,_names_modules_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(targets);
    if (found) {
        const support = resolver.project.classOf(found.path) === 'test' || TEST_SUPPORT.test(found.path);
        if (support && (found.kind === 'function' || found.kind === 'test'))
            return { follow: found };
        return ASSERTING_NAME.test(name) && discarded ? 'presumed' : 'plain';
    }
    if (checking && (discarded || ASSERTING_NAME.test(name)))
        return ASSERTING_NAME.test(name) || own ? 'check' : 'presumed';
    const unresolved = targets.some((target) => target.kind === 'unknown');
    return own && unresolved && discarded && call.args.length > 0 && !/^(done|resolve|next)$/.test(name)
        ? 'presumed'
        : 'plain';
}


/***/ }),

/***/ 97493:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ Recording),
/* harmony export */   V0: () => (/* binding */ sourceOfCall),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   vl: () => (/* binding */ lessSure)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69010);

const DOUBT = ['always', 'maybe', 'conditional', 'on-error', 'provoked', 'swallowed', 'never'];
function lessSure(left, right) {
    return DOUBT.indexOf(right) > DOUBT.indexOf(left) ? right : left;
}
function within(place, runs) {
    return lessSure(place.runs, runs) === place.runs ? place : { ...place, runs };
}
function sourceOfCall(call) {
    return (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printExpr */ .fK)(call).replace(/^this\./, ''), 200);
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
        this.checks.push({
            check,
            written,
            line: place.site?.line ?? written.line,
            text: place.site ? sourceOfCall(place.site) : written.text,
            inHelper: place.site !== null,
            order: this.order++,
            runs: check.compiled ? 'always' : place.runs,
            results: new Set([...value.results, ...place.control]),
            effects: value.effects,
            loops: place.loops,
            presumed,
            ofOwnMock: check.kind === 'exact' && check.subject !== null && this.mockResults.has(check.subject),
        });
    }
}


/***/ }),

/***/ 9733:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   YG: () => (/* binding */ isOperation),
/* harmony export */   YP: () => (/* binding */ refine)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76716);


const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const OPPOSITE = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const CONDITIONS = new Set(['==', '!=', '<', '<=', '>', '>=', 'not', 'in', 'instanceof', 'boolean']);
const SEARCHES = /^(includes|startswith|endswith)$/i;
const MAX_CONJUNCTS = 50;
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
    if (condition.kind !== 'operation' || truthOf(condition) !== null)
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
    const among = right.kind === 'list' && !isConstant(left);
    return [
        among
            ? { ...plain, kind: 'among', subject: left, expected: right }
            : { ...plain, kind: 'partial', subject: right, expected: left },
    ];
}
function textSearchOf({ message: _, ...check }, { callee, args }) {
    const [part, ...more] = args;
    if (callee.kind !== 'member' || !SEARCHES.test(callee.name) || !part || more.length)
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
    if (expected.kind === 'literal' && expected.type === 'boolean' && isCondition(subject)) {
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
    if (!check.negated && isOperation(expected, 'anything'))
        return exists(subject);
    return [{ ...check, kind: isOperation(expected, 'matching') ? 'partial' : 'exact', subject, expected }];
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
    return isConstant(expr) || isOperation(expr, 'anything', 'matching');
}
function isEmpty(expr) {
    if (expr.kind === 'literal')
        return expr.type === 'null' || (expr.type === 'string' && expr.value === '');
    return (expr.kind === 'list' || expr.kind === 'map') && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(expr).length === 0;
}
function numberAt(value, line) {
    return { kind: 'literal', type: 'number', value: String(value), line };
}


/***/ }),

/***/ 44514:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   ut: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92040);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76716);
/* harmony import */ var _names_locals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1751);




const MAX_SIZE = 400;
const NONE = new Set();
function plainValue(expr) {
    return { expr, size: 1, results: NONE, effects: NONE };
}
function union(sets) {
    const filled = sets.filter((set) => set.size > 0);
    return filled.length <= 1 ? (filled[0] ?? NONE) : new Set(filled.flatMap((set) => [...set]));
}
function combine(expr, parts) {
    return {
        expr,
        size: parts.reduce((sum, part) => sum + part.size, 1),
        results: union(parts.map((part) => part.results)),
        effects: union(parts.map((part) => part.effects)),
    };
}
function holderOf(expr) {
    if (expr.kind === 'name' || (expr.kind === 'member' && (0,_names_locals_js__WEBPACK_IMPORTED_MODULE_0__/* .isReceiver */ .wh)(expr.object)))
        return expr;
    const source = (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expr);
    return source && holderOf(source);
}
class Variables {
    setByCallbacks = new Set();
    values;
    constructor(caller) {
        this.values = new Map([...(caller?.values ?? [])].filter(([name]) => name.startsWith(`${_model_code_js__WEBPACK_IMPORTED_MODULE_2__/* .RECEIVER */ .i}.`)));
    }
    get(holder) {
        return this.values.get((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(holder));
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
        if (holder !== target) {
            this.alter(holder, value.results);
        }
        else if (old && (!definite || (value.expr.kind === 'literal' && this.setByCallbacks.has((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(holder))))) {
            this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(holder), { ...combine(holder, [old, value]), size: 1, changing: true });
        }
        else {
            const empty = (value.expr.kind === 'list' || value.expr.kind === 'map') && (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(value.expr).length === 0;
            const byName = empty || value.mock || value.changing || value.size > MAX_SIZE || value.expr.kind === 'function';
            this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(holder), byName ? { ...value, expr: holder, size: 1 } : value);
        }
    }
    alter(holder, stored, by) {
        const old = this.get(holder) ?? plainValue(holder);
        if (old.expr.kind === 'literal')
            return;
        const stale = old.expr.kind === 'list' || old.expr.kind === 'map';
        this.values.set((0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printExpr */ .fK)(holder), {
            ...old,
            expr: stale ? holder : old.expr,
            effects: union([old.effects, stored, by ? new Set([by]) : NONE]),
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
            for (const name of (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .boundNames */ .DL)(target))
                this.assign({ kind: 'name', name, line }, part({ kind: 'name', name, line }), definite);
        }
    }
}


/***/ }),

/***/ 68763:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${path} cannot be written: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`, 'Name a file in a writable folder.');
    }
}


/***/ }),

/***/ 55815:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ logFailure),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   t4: () => (/* binding */ writeReportFiles),
/* harmony export */   uc: () => (/* binding */ EXIT_STATUS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53408);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68763);




const EXIT_STATUS = {
    clean: 0,
    advisory: 0,
    failed: 1,
    'operational-error': 2,
};
async function writeReportFiles(report, cwd, files) {
    if (files.jsonOutput)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeOutputFile */ .B)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, files.jsonOutput), await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderReport */ .B)(report, 'json'));
    if (files.sarifOutput)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeOutputFile */ .B)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, files.sarifOutput), await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderReport */ .B)(report, 'sarif'));
}
function log(text) {
    process.stderr.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(text).replace(/\n$/, '')}\n`);
}
function logFailure({ error }) {
    if (error)
        log(`error: ${error.cause}\n${error.remedy}`);
}


/***/ }),

/***/ 57971:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   aj: () => (/* binding */ toCheckOptions),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60696);


const DEFAULT_MAX_PROBES = 3;
function toCheckOptions(settings, { prefix, ...surroundings }) {
    const configFrom = settings.configFrom ?? surroundings.configFrom;
    return {
        ...surroundings,
        config: settings.config ?? null,
        configFrom: oneOf(`${prefix}config-from`, configFrom, ['head', 'base']),
        failOn: (settings.failOn ?? []).flatMap((list) => list.split(/[\s,]+/)).filter(Boolean),
        coverage: settings.coverage ?? [],
        coverageContexts: settings.coverageContexts ?? [],
        testResults: settings.testResults ?? [],
        deep: toDeepOptions(settings, prefix),
        contract: settings.contract ?? null,
        evidence: settings.evidence ?? [],
    };
}
function toDeepOptions(settings, prefix) {
    const { testCommand, maxProbes, jobs, timeBudget, shard } = settings;
    const bounds = {
        maxProbes: maxProbes === undefined ? DEFAULT_MAX_PROBES : wholeNumber(`${prefix}max-probes`, maxProbes, 0),
        jobs: jobs === undefined ? 1 : wholeNumber(`${prefix}jobs`, jobs, 1),
        timeBudgetSeconds: timeBudget === undefined ? null : seconds(`${prefix}time-budget`, timeBudget),
        shard: shard === undefined ? null : parseShard(`${prefix}shard`, shard),
    };
    if (!settings.deep)
        return null;
    (0,_probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseExecutionIfPrivileged */ .$)('Deep mode');
    if (!testCommand?.trim()) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${prefix}deep needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs the tests, such as "pytest -q" or "npm test".`);
    }
    return { testCommand, ...bounds };
}
function invalidValue(name, value, expected) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`"${value}" is not a valid value for ${name}.`, `Give ${expected}.`);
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
function parseShard(name, value) {
    const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw invalidValue(name, value, 'I/N with I from 1 to N, such as 2/4');
}


/***/ }),

/***/ 92040:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ BASE_RECEIVER),
/* harmony export */   i: () => (/* binding */ RECEIVER)
/* harmony export */ });
const RECEIVER = 'this';
const BASE_RECEIVER = 'super';


/***/ }),

/***/ 3140:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    const made = new Map();
    return (key) => {
        if (!made.has(key))
            made.set(key, make(key));
        return made.get(key);
    };
}
function memoizeWeakly(make) {
    const made = new WeakMap();
    return (key) => {
        if (!made.has(key))
            made.set(key, make(key));
        return made.get(key);
    };
}
function once(make) {
    const get = memoize(make);
    return () => get(null);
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

/***/ 37574:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ DEFAULT_EXPORT),
/* harmony export */   UU: () => (/* binding */ testName),
/* harmony export */   ec: () => (/* binding */ testId),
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


/***/ }),

/***/ 69010:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ printSteps),
/* harmony export */   Kb: () => (/* binding */ excerpt),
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
            return `${printExpr(expr.object)}.${expr.name}`;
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
function printCheckKind({ negated, kind, comparison, tolerance, defect }) {
    return [negated && 'not', kind, comparison, tolerance?.absolute, tolerance?.relative, defect]
        .filter(Boolean)
        .join(' ');
}
function excerpt(text, length = 120) {
    const flat = text.replace(/\s+/g, ' ').trim();
    return flat.length > length ? `${flat.slice(0, length - 1)}…` : flat;
}


/***/ }),

/***/ 12970:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ NO_DEEP_REPORT),
/* harmony export */   U: () => (/* binding */ withoutVerdict)
/* harmony export */ });
function withoutVerdict(results, noun) {
    const open = results.filter(({ outcome }) => outcome === 'inconclusive' || outcome === 'not-run');
    if (open.length === 0)
        return null;
    const reasons = [...new Set(open.map(({ reason }) => reason))].slice(0, 3);
    return `No verdict for ${open.length} of ${results.length} ${noun}${results.length === 1 ? '' : 's'}. ${reasons.join(' ')}`;
}
const NO_PROBES = {
    enabled: false,
    baseline_passed: null,
    generated: 0,
    applied: 0,
    survived: 0,
    killed: 0,
    timed_out: 0,
    inconclusive: 0,
    not_run: 0,
    results: [],
};
const NO_DEEP_REPORT = { probes: NO_PROBES, rollback_probes: NO_PROBES, deep: null };


/***/ }),

/***/ 10627:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pD: () => (/* binding */ lineAfter),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   xm: () => (/* binding */ linesRemovedBy)
/* harmony export */ });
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 76716:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 26168:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   YU: () => (/* binding */ inSnakeCase),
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
function wordsIn(text) {
    return text.match(/[\p{L}_$][\p{L}\d_$]*(?:-[\p{L}\d]+)*/gu) ?? [];
}
function inSnakeCase(name) {
    return name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
}


/***/ }),

/***/ 60696:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ refuseExecutionIfPrivileged)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];
function refuseExecutionIfPrivileged(what) {
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    if (!PRIVILEGED_EVENTS.includes(event))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${what} executes the repository's code, which is refused under ${event}: that event has secrets and a write token.`, 'Move this step to a workflow that runs on pull_request.');
}


/***/ }),

/***/ 52368:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ conclude),
  n: () => (/* binding */ isRuleNote)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 24 modules
var tsc_rules = __webpack_require__(34339);
;// CONCATENATED MODULE: ./.build/tsc/report/verdict.js


function verdictOf(report) {
    const { findings, rules, summary } = report;
    const weights = new Map(tsc_rules/* RULES */.y.map((rule) => [rule.id, rule.weight]));
    const weighing = (weight) => findings.find((finding) => weights.get(finding.rule_id) === weight);
    const undecided = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
    const missing = undecided.length ? `evidence is missing for ${(0,words/* firstFew */.Dt)(undecided, 3)}` : '';
    const totals = [
        summary.errors ? (0,words/* counted */.hS)(summary.errors, 'error') : '',
        summary.warnings ? (0,words/* counted */.hS)(summary.warnings, 'warning') : '',
    ]
        .filter(Boolean)
        .join(' and ');
    const verdict = (level, ...clauses) => ({
        level,
        text: [...clauses, report.overridden ? 'the override label is set' : ''].filter(Boolean).join('; '),
    });
    const high = findings.find((finding) => finding.severity === 'error') ?? weighing('high');
    if (high)
        return verdict('high-concern', `High concern: ${signal(high)}`, totals, missing);
    const medium = weighing('medium');
    if (medium)
        return verdict('worth-a-look', `Worth a look: ${signal(medium)}`, totals, missing);
    if (missing)
        return verdict('inconclusive', `Inconclusive: ${missing}`, totals);
    const [low] = findings;
    if (low)
        return verdict('minor-flags', `Minor flags: ${signal(low)}`, totals);
    return verdict('no-flags', `No automated flags in ${(0,words/* counted */.hS)(summary.changed_files, 'changed file')}`);
}
function signal({ rule_id: id, rule_name: name }) {
    return name.includes('merge') ? id : `${name.replace(/[-_]/g, ' ')} (${id})`;
}

;// CONCATENATED MODULE: ./.build/tsc/report/conclude.js



function conclude(draft) {
    const findings = draft.findings.toSorted(compareFindings);
    const notes = (0,collections/* distinct */.dM)([...draft.notes.filter((note) => !isRuleNote(note)), ...ruleNotes(draft.rules)]);
    const summary = summarise({ ...draft, notes });
    const error = missingEvidence(draft.rules);
    const heading = {
        schema_version: report/* SCHEMA_VERSION */.f$,
        tool: report/* TOOL */.js,
        status: error ? 'operational-error' : statusOf(summary),
        verdict: verdictOf({ ...draft, findings, summary }),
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ failureReport)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12970);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52368);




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
        ..._model_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_DEEP_REPORT */ .M,
        coverage_contexts: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CONTEXTS */ .$K,
        coverage: null,
        test_results: null,
        contract: null,
        policy: null,
    });
    return {
        ...empty,
        status: 'operational-error',
        verdict: { level: 'inconclusive', text: 'Inconclusive: the check could not run' },
        error: { cause: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error), remedy: error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y ? error.remedy : INTERNAL_REMEDY },
    };
}


/***/ }),

/***/ 53408:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderReport)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);

async function renderReport(report, format, view = {}) {
    switch (format) {
        case 'json':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertJson)(report);
        case 'text':
            return (await __webpack_require__.e(/* import() */ 7703).then(__webpack_require__.bind(__webpack_require__, 57703))).renderText(report, view);
        case 'markdown':
            return (await __webpack_require__.e(/* import() */ 2517).then(__webpack_require__.bind(__webpack_require__, 12517))).renderMarkdown(report, view);
        case 'sarif':
            return (await __webpack_require__.e(/* import() */ 6067).then(__webpack_require__.bind(__webpack_require__, 46067))).renderSarif(report);
    }
}


/***/ }),

/***/ 38722:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ contractNotMet)
/* harmony export */ });
const contractNotMet = {
    id: 'PTG017',
    name: 'contract-not-met',
    defaultLevel: 'error',
    needs: 'contract',
    weight: 'medium',
    summary: 'A required test did not pass in a required environment on this exact commit.',
    firesWhen: 'A test that the contract requires failed, was flaky, was skipped or is absent; a glob matches nothing; an ' +
        'environment has no evidence; or the evidence does not count, because it is for another commit or plan, the run ' +
        'was partial, had no tests or had modified files, or its exit status contradicts its results.',
    why: 'An exit status of 0 does not say which tests ran, or on what.',
    example: 'requirements:\n  - id: PAY-17\n    title: A declined payment is not charged\n' +
        '    tests: ["tests/test_pay.py::test_declined"]   # skipped in the run',
    quietWhen: "Every required test passed at its first attempt, or no requirement's `when` matches a changed file.",
    run({ contract }) {
        return contract
            ? { findings: contract.gaps, notes: contract.notes }
            : { findings: [], skipped: 'No test contract was given.' };
    },
};


/***/ }),

/***/ 98171:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ gateWeakened)
/* harmony export */ });
const gateWeakened = {
    id: 'PTG013',
    name: 'gate-weakened',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'medium',
    summary: 'The change lowers the bar that its tests have to clear.',
    firesWhen: 'An existing test command may now fail, no longer runs, or passes with no tests; existing tests are deselected; ' +
        "a coverage threshold falls; new behaviour is excluded from coverage; this tool's own policy is relaxed; or a " +
        "test contract is reduced. Workflows, the scripts that they call and the runners' settings are read, never executed.",
    why: 'A green check means little once the same pull request has changed what it takes to be green.',
    example: '-      - run: run-tests\n+      - run: run-tests || true',
    quietWhen: 'The step runs no tests, the command moved to another workflow or script, the runner changed, or another command ' +
        'still runs the tests. The usual coverage exclusions pass: typing, import fallbacks, platform branches and main blocks. ' +
        'So does a mark on code that only moved, or on a short branch that is said never to run or that refuses an unknown case.',
    run({ gates }) {
        const reason = `Could not parse ${gates.unreadable.join(', ')}.`;
        return {
            findings: gates.weakenings,
            ...(gates.unreadable.length > 0 && { inconclusive: { extent: 'whole', reason } }),
        };
    },
};


/***/ }),

/***/ 34339:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./.build/tsc/rules/contract-not-met.js
var contract_not_met = __webpack_require__(38722);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/results.js
var model_results = __webpack_require__(36003);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/rules/reported-case.js



const NO_RESULTS = { findings: [], skipped: 'No test results were given (--test-results).' };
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
    id: 'PTG016',
    name: 'flaky-test',
    defaultLevel: 'warn',
    needs: 'test-results',
    weight: 'medium',
    summary: 'A test passed only after it failed.',
    firesWhen: 'The results show an attempt that failed and then one that passed, for one test in one run.',
    why: 'A retry turns the run green and hides a race or a leak of state, which may be in the code and not the test.',
    example: '<testcase classname="shop.TaxTest" name="rate">\n  <flakyFailure message="expected 2"/>\n</testcase>',
    quietWhen: 'The failure belongs to a namesake in another suite, file or environment. Repeated titles from Jest, Vitest, ' +
        'Mocha and Playwright are separate tests.',
    run({ results }) {
        if (!results)
            return NO_RESULTS;
        const retried = results.cases.filter(({ flaky }) => flaky);
        return { findings: groupByTest(retried, results).map(passedOnRetry) };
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
// EXTERNAL MODULE: ./.build/tsc/change/names/outline.js
var outline = __webpack_require__(37489);
// EXTERNAL MODULE: ./.build/tsc/change/tests/markers.js
var markers = __webpack_require__(2437);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/change/tests/claims.js
var claims = __webpack_require__(95825);
;// CONCATENATED MODULE: ./.build/tsc/rules/new-checks.js

function backlogOf({ tests, baseQuality }, faultOf) {
    const keys = (traced, fault) => [
        `${fault} ${(0,claims/* claimOf */._B)(traced.check)}`,
        `${fault} ${(0,claims/* writtenClaimOf */.z9)(traced).replaceAll('_', '').toLowerCase()}`,
    ];
    const faultsIn = (test) => baseQuality.trace(test).checks.flatMap((traced) => {
        const fault = faultOf(traced, test, baseQuality);
        return fault ? [keys(traced, fault)] : [];
    });
    let ofRemoved;
    return (traced, fault, before) => {
        const [exact = '', written = ''] = keys(traced, fault);
        if (before)
            return faultsIn(before).some((old) => old[0] === exact || old[1] === written);
        ofRemoved ??= new Set([...tests.removed, ...tests.touched.flatMap((touched) => touched.before ?? [])]
            .flatMap(faultsIn)
            .map(([key]) => key));
        return ofRemoved.has(exact);
    };
}

// EXTERNAL MODULE: ./.build/tsc/rules/readable.js
var readable = __webpack_require__(69835);
;// CONCATENATED MODULE: ./.build/tsc/rules/ineffective-check.js







const WORDING = {
    constant: ['has a check that is true whatever the code does', 'Check a value that the code produces.'],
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
function findingOf(test, fault, line, check) {
    const [what, help] = WORDING[fault];
    return {
        file: test.path,
        line,
        message: `\`${(0,facts/* testName */.UU)(test)}\` ${what}.`,
        help,
        evidence: { kind: fault, ...(check ? { check: (0,print/* excerpt */.Kb)(check) } : {}) },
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
    const fresh = [...touchedTests, ...tests.moved].filter(({ test, before }) => !before || (0,facts/* testId */.ec)(before) !== (0,facts/* testId */.ec)(test));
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
    id: 'PTG012',
    name: 'ineffective-check',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'A new or changed check cannot do its job.',
    firesWhen: "A check is a tautology, a tuple, a generator, a predicate that is not called, or a bare comparison; is swallowed, stranded after a return, or only inside a catch; has a matcher that is never called or not awaited; is a misspelt mock assertion; or looks at a mock's own value. Also an empty test, and a test that is hidden by another of the same name.",
    why: 'The test reads as if it checks something, and passes whatever the code does.',
    example: 'def test_tax():\n    assert (tax(10) == 3, "wrong tax")',
    quietWhen: "The test is about equality itself; the check fails on purpose, as `assert False` does; it is one of Chai's property assertions; a query throws by itself; the test counts its assertions; the fault was there before.",
    run({ change }) {
        const { quality } = change;
        const wasThere = backlogOf(change, (traced, test, side) => side.flawOf(traced, test));
        const ofTest = ({ test, before }) => {
            if (test.kind === 'test' && (0,markers/* isSwitchedOff */.r5)(test, quality))
                return [];
            if (isEmpty(test))
                return before && isEmpty(before) ? [] : [findingOf(test, 'empty', test.nameLine)];
            const found = new Map();
            for (const traced of quality.trace(test).checks) {
                const flaw = quality.flawOf(traced, test);
                if (!flaw || found.has(flaw) || wasThere(traced, flaw, before))
                    continue;
                if (flaw === 'bare-comparison' &&
                    /(^|[/_ ,])bench(mark)?s?([/_.,]|$)/.test(`${test.path} ${test.detail().fixtures}`))
                    continue;
                const isGuard = flaw === 'constant' && quality.effective(test).length > 0;
                if (traced.inHelper && (traced.check.defect || isGuard))
                    continue;
                found.set(flaw, findingOf(test, flaw, traced.line, traced.text));
            }
            return [...found.values()];
        };
        const findings = [...[...change.touchedTests, ...change.tests.support].flatMap(ofTest), ...hidingFindings(change)];
        return { findings, ...(0,readable/* unlessUnread */.o)(change, 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var model_probes = __webpack_require__(12970);
;// CONCATENATED MODULE: ./.build/tsc/rules/probe-outcome.js


const NOT_DEEP = { findings: [], skipped: 'Deep mode is off.' };
function openQuestions({ change, policy }, rule, open, failed) {
    const unparsed = change.files
        .filter((file) => file.unreadable && rule.needs.includes(file.class) && !policy.ignores(file.path, rule.id))
        .map((file) => file.path);
    const reason = open ?? (unparsed.length > 0 ? `${(0,words/* firstFew */.Dt)(unparsed, 3)} could not be parsed.` : null);
    return reason === null ? {} : { inconclusive: { extent: failed || unparsed.length > 0 ? 'whole' : 'part', reason } };
}
function survivors(input, id, { probes, failed, notes }, describe) {
    const findings = probes
        .filter(({ result }) => result.outcome === 'survived')
        .map((probe) => {
        const { file, kind, original, replacement, reason, unit } = probe.result;
        return {
            file,
            line: probe.line,
            ...describe(probe),
            evidence: { symbol: probe.label, kind, original: excerpt(original), replacement: excerpt(replacement), reason },
            key: probe.key,
            units: unit === null ? [] : [unit],
        };
    });
    const open = (0,model_probes/* withoutVerdict */.U)(probes.map(({ result }) => result), 'probe');
    return { findings, notes, ...openQuestions(input, { id, needs: ['production'] }, open, failed) };
}
const LONGEST_EXCERPT = 120;
function excerpt(source) {
    return (0,words/* clip */.$Q)(source.replace(/\s*\n\s*/g, ' '), LONGEST_EXCERPT);
}

;// CONCATENATED MODULE: ./.build/tsc/rules/lemon-test.js




const lemonTest = {
    id: 'PTG011',
    name: 'lemon-test',
    defaultLevel: 'warn',
    needs: 'deep',
    weight: 'medium',
    summary: 'The new tests also pass without the change.',
    firesWhen: "Behaviour changes, tests are added for it, and every new or changed test also passes on the base's production " +
        'code. With `deep.strict_lemons`, each such test is a finding.',
    why: 'A test that passes before the change does not show that the change works, or that it was needed.',
    example: '+    if expired:\n+        return 401\n\n+def test_expired():\n+    assert login(True) in (200, 401)',
    quietWhen: 'Only tests changed. One of the tests fails on the base, or cannot load there because it needs the new code.',
    run(input) {
        if (!input.probes)
            return NOT_DEEP;
        const { base } = input.probes;
        if (!base)
            return { findings: [], skipped: 'The first shard runs the tests on the base.' };
        const strict = input.policy.config.deep.strict_lemons;
        const settled = base.noticed && !strict;
        const results = base.tests.map(({ result }) => result);
        const open = settled ? null : (0,model_probes/* withoutVerdict */.U)(results, 'test');
        return {
            findings: strict ? eachPassing(base) : allPassing(base),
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

// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
;// CONCATENATED MODULE: ./.build/tsc/change/mocked-dependencies.js


function mockedDependencies(unit, change) {
    const { graph, quality } = change;
    const flows = change
        .evidenceFor(unit)
        .flows.filter(({ test }) => graph.touchedTests.has(test) && graph.mocks.of(test).length > 0);
    const calls = flows.length ? changedCalls(unit) : [];
    const callees = (call) => graph.resolver
        .callees(call, unit.definition)
        .filter((found) => found !== unit.definition && change.head.classOf(found.path) === 'production');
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

;// CONCATENATED MODULE: ./.build/tsc/rules/mocked-change.js






const idOf = (definition) => `${definition.path}::${(0,facts/* symbolOf */.wX)(definition)}`;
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
function unconstrained(unit, { test, placed: { mock, scope }, dependency, callLine, candidates }) {
    if (!dependency)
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
                resolved: idOf(dependency),
                reason: 'unconstrained_dependency_mock',
                changed_symbol: unit.symbol,
                call_line: callLine,
                candidates: candidates.slice(0, 5).map(idOf).join(','),
            },
            key: `${(0,facts/* testName */.UU)(test)} ${unit.id} ${idOf(dependency)}`,
            test: (0,facts/* testId */.ec)(test),
        },
    ];
}
const mockedChange = {
    id: 'PTG005',
    name: 'mocked-change',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'A mock stands in for the code that changed.',
    firesWhen: 'A mock replaces a changed function, by its own name or at its place of use, and no test runs the real one. Or a changed test mocks an internal dependency that a changed line calls, and constrains neither the interaction nor the result or exception of the changed function.',
    why: 'The test passes because of what the mock was told to do, whatever the changed code does.',
    example: 'def test_pay():\n    with mock.patch.object(payment, "retry", return_value=True):\n        assert payment.pay(gateway) is True',
    quietWhen: 'A spy calls through; a partial mock keeps the function; another test runs the real one, or may; tests share the mock, and one of them checks it. Mocks of external boundaries and constrained mocks are counted in the notes.',
    run({ change, coverage, contexts }) {
        const units = change.units.filter((unit) => !unit.incidental);
        const neverRan = units.filter((unit) => !coverage?.ofUnit(unit.id)?.ran && !contexts?.ofUnit(unit.id)?.length);
        const replaced = neverRan.flatMap((unit) => replacedFunction(unit, change));
        const mocked = units.flatMap((unit) => mockedDependencies(unit, change).map((found) => ({ unit, found })));
        const checked = new Set(mocked.flatMap(({ found }) => (found.constrained ? [found.placed.mock] : [])));
        const loose = mocked
            .filter(({ found }) => !found.constrained && (found.placed.scope === found.test || !checked.has(found.placed.mock)))
            .flatMap(({ unit, found }) => unconstrained(unit, found));
        const findings = [...(0,collections/* groupBy */.$z)([...replaced, ...loose], ({ file, line }) => `${file}:${line}`).values()].flatMap((group) => (group[0] ? [{ ...group[0], units: group.flatMap((finding) => finding.units ?? []) }] : []));
        const external = mocked.filter(({ found }) => !found.dependency).length;
        const constrained = mocked.filter(({ found }) => found.dependency && found.constrained).length;
        const notes = [
            ...(external ? [`PTG005: ${(0,words/* counted */.hS)(external, 'mock')} of an external boundary not reported.`] : []),
            ...(constrained
                ? [`PTG005: ${(0,words/* counted */.hS)(constrained, 'constrained mock')} of an internal dependency not reported.`]
                : []),
        ];
        return { findings, notes, ...(0,readable/* unlessUnread */.o)(change, 'production', 'test') };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/no-test-change.js



const noTestChange = {
    id: 'PTG001',
    name: 'no-test-change',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'Behaviour changes and no test does.',
    firesWhen: "Production code behaves differently and no test, test helper or test data is added or changed. There is one finding, at the largest change that is not ignored. An edit to a test's imports, comments or layout is no test change. It works for any language.",
    why: 'If the old tests pass before and after, nothing shows that the change works, and nothing stops it from being undone.',
    example: ' def tax(amount):\n-    return amount * 0.19\n+    return amount * 0.21',
    quietWhen: "Only comments, formatting, imports, types, version numbers outside a condition, logging, the wording of an error or of text to translate, a component's styles, class names or prop types, a view's entry in the API documentation, or Django's settings and schema migrations change; code only moves; a private function or a local variable gets another name; whole functions or files are removed; code is only taken away, and its tests go with it.",
    run({ change, policy }) {
        const unread = (0,readable/* unlessUnread */.o)(change, 'production', 'test');
        const changes = change.files.flatMap(({ path, behaviour }) => behaviour.filter((part) => !part.incidental).map((part) => ({ path, ...part })));
        const shown = changes.filter(({ path }) => !policy.ignores(path, 'PTG001'));
        const [largest] = (shown.length ? shown : changes).sort((left, right) => right.size - left.size);
        if (!largest || change.testsChanged)
            return { findings: [], ...unread };
        const unit = change.units.find(({ definition }) => definition === largest.definition);
        const related = unit
            ? change.evidenceFor(unit).related.slice(0, Math.min(3, policy.config.related_tests.max_candidates))
            : [];
        const others = Math.max(shown.length - 1, 0);
        const subject = subjectOf(largest);
        const finding = {
            file: largest.path,
            line: largest.line,
            message: `The behaviour of ${subject}${others ? ` and of ${(0,words/* counted */.hS)(others, 'other place')}` : ''} changes, and no test does.`,
            help: 'Add or update a test that fails without this change, or say why none is needed.',
            evidence: {
                changed_files: new Set(changes.map(({ path }) => path)).size,
                ...(largest.kinds.length ? { behavior: largest.kinds.join(',') } : {}),
                ...(related.length ? { related_tests: related.map(({ test }) => (0,facts/* testId */.ec)(test)).join(', ') } : {}),
            },
            key: largest.label,
        };
        return { findings: [finding], ...unread };
    },
};
function subjectOf({ path, label, definition }) {
    if (label === facts/* DEFAULT_EXPORT */.D9)
        return `the default export of ${path}`;
    return definition?.name ? `\`${label}\`` : label;
}

;// CONCATENATED MODULE: ./.build/tsc/rules/related-tests-miss-change.js



const relatedTestsMissChange = {
    id: 'PTG010',
    name: 'related-tests-miss-change',
    defaultLevel: 'warn',
    needs: 'coverage-contexts',
    weight: 'medium',
    summary: "A function's tests ran, and none of them ran its changed lines.",
    firesWhen: 'A changed function has related tests, every one of them appears in the coverage contexts, and no test ran a ' +
        'changed line of the function.',
    why: 'Tests that bear the name of a function, and pass, suggest that its change is tested when it is not.',
    example: ' def price(amount, member):\n     if member:\n-        return amount * 0.9\n+        return amount * 0.8\n' +
        '     return amount\n\n def test_price():\n     assert price(10, member=False) == 10',
    quietWhen: 'Any test ran a changed line, in any phase. A related test that is missing from the contexts, a context that ' +
        'names no known test and an ambiguous path are inconclusive.',
    run,
};
function run({ change, contexts, policy }) {
    if (!contexts)
        return { findings: [], skipped: 'No coverage contexts were given (--coverage-contexts).' };
    const units = change.units.filter((unit) => contexts.inspect(unit).state !== 'other-language');
    const failure = units.some(({ path }) => !policy.ignores(path, relatedTestsMissChange.id)) ? contexts.failure : null;
    if (failure)
        return { findings: [], inconclusive: { extent: 'whole', reason: failure } };
    const findings = [];
    const doubts = [];
    for (const unit of contexts.failure ? [] : units) {
        const verdict = judge(unit, change, contexts);
        if (typeof verdict === 'object')
            findings.push(verdict);
        else if (verdict && !policy.ignores(unit.path, relatedTestsMissChange.id))
            doubts.push(`${unit.symbol} (${verdict})`);
    }
    return {
        findings,
        notes: contexts.summary.issues,
        ...(doubts.length > 0 && { inconclusive: { extent: 'part', reason: `No verdict on ${(0,words/* firstFew */.Dt)(doubts, 3)}.` } }),
        ...(0,readable/* unlessUnread */.o)(change, 'production'),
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
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/rollback-survives.js

const rollbackSurvives = {
    id: 'PTG009',
    name: 'rollback-survives',
    defaultLevel: 'warn',
    needs: 'deep',
    weight: 'medium',
    summary: 'The tests still pass when a changed function is put back to its base version.',
    firesWhen: 'The base version of a changed function, with a compatible signature and a test that reaches it, passes the ' +
        'whole test command.',
    why: 'No test depends on what changed, so the change could be lost in a merge or a revert and nothing would fail.',
    example: ' def login(expired):\n+    if expired:\n+        return 401\n     return 200\n\n' +
        '+def test_expired():\n+    assert login(True) in (200, 401)',
    quietWhen: 'The function is new, its signature changed, or no test reaches it. Import, collection and syntax failures are ' +
        'inconclusive.',
    run(input) {
        if (!input.probes)
            return NOT_DEEP;
        return survivors(input, 'PTG009', input.probes.rollbacks, ({ label }) => ({
            message: `No test fails when \`${label}\` is put back to its base version.`,
            help: 'Add a test that fails on the old version, or waive this if the change is meant to keep its behaviour.',
        }));
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/run-not-passing.js



const runNotPassing = {
    id: 'PTG014',
    name: 'run-not-passing',
    defaultLevel: 'warn',
    needs: 'test-results',
    weight: 'medium',
    summary: 'The supplied test results hold a failure, or no test that ran.',
    firesWhen: "A test's last attempt failed or ended in an error, or the reports hold no test that ran.",
    why: 'A test command can exit with 0 after a failure, or after running nothing. The results say what happened.',
    example: '<testcase classname="tests.test_tax" name="test_rate">\n  <failure message="assert 2 == 1"/>\n</testcase>',
    quietWhen: 'At least one test ran and none failed. A pass after a retry is reported as a flaky test.',
    run({ results }) {
        if (!results)
            return NO_RESULTS;
        const failures = results.cases.filter(({ outcome }) => outcome === 'failed');
        const findings = results.cases.some(model_results/* didRun */.D) ? groupByTest(failures, results).map(failed) : [nothingRan(results)];
        return { findings, notes: results.notes };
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
    id: 'PTG006',
    name: 'surviving-probe',
    defaultLevel: 'warn',
    needs: 'deep',
    weight: 'medium',
    summary: 'The tests still pass when a changed line is made wrong.',
    firesWhen: 'A mutation of a changed line passes the whole test command. On a line that coverage shows to be uncovered, or ' +
        'in a file that no test loads, the mutation survives without being run.',
    why: 'If the tests cannot tell the line from a wrong one, they will not notice when it breaks.',
    example: '+    if total >= 50:\n+        return 0\n\n # The tests try 10 and 80, so they also pass with `total > 50`.',
    quietWhen: 'The line only logs, counts, times or words a message. A mutation that does not load, or whose file the tests ' +
        'are not proven to run from the scratch tree, is inconclusive.',
    run(input) {
        return input.probes ? survivors(input, 'PTG006', input.probes.mutations, describe) : NOT_DEEP;
    },
};
const HELP = {
    'comparison-boundary': 'Add a test with a value exactly on the boundary.',
    'boolean-return': 'Add a test that reaches this return and checks its value.',
    'status-code': 'Add a test that checks this exact status.',
    'negated-condition': 'Test both sides of the condition, and check what differs between them.',
    'boolean-operator': 'Add a test in which only one of the operands holds.',
    'removed-raise': 'Add a test that expects this error.',
    'removed-statement': 'Check the effect of this statement in a test, or remove it if it has none.',
    'emptied-body': 'Add a test that checks what the function returns or does.',
};
function describe({ label, result }) {
    const { original, replacement, kind } = result;
    const edit = replacement === '' ? 'is removed' : `becomes \`${excerpt(replacement)}\``;
    const subject = kind === 'emptied-body'
        ? `the body of \`${label}\` is emptied`
        : `\`${excerpt(original)}\` in \`${label}\` ${edit}`;
    return {
        message: `No test fails when ${subject}.`,
        help: HELP[kind] ?? 'Add a test that fails with this edit.',
    };
}

;// CONCATENATED MODULE: ./.build/tsc/rules/test-aware/special-cases.js



function specialCases(unit, change) {
    const { body, parameters } = unit.definition.detail();
    const names = new Set(parameters.map(({ name }) => name));
    const earlier = new Set(shortcutsIn(unit.before?.detail().body ?? [], names).map(special_cases_describe));
    const all = shortcutsIn(body, names);
    const shortcuts = all.filter((each) => unit.lines.includes(each.line) && !earlier.has(special_cases_describe(each)) && isDistinctive(each.inputs));
    if (shortcuts.length === 0)
        return [];
    const related = change.evidenceFor(unit).related.map(({ test }) => test);
    const tests = [...new Set([...related, ...change.touchedTests.map(({ test }) => test)])];
    const computes = (0,walk/* ownSteps */.y5)(body).some((step) => step.kind === 'return' && step.value !== null && !isConstant(step.value));
    return shortcuts.flatMap((shortcut) => {
        if (!computes && all.length > shortcuts.length)
            return [];
        const test = tests.find((each) => expects(each, shortcut, unit, related.includes(each)));
        if (!test)
            return [];
        const [input, result] = [shortcut.inputs.map(print/* printExpr */.fK).join(', '), (0,print/* printExpr */.fK)(shortcut.result)].map((text) => (0,print/* excerpt */.Kb)(text, 60));
        return {
            file: unit.path,
            line: shortcut.line,
            message: `${unit.symbol} returns ${result} for exactly ${input}, the input and expected value of ${(0,facts/* testId */.ec)(test)}.`,
            help: 'Replace the special case with code that works for every input of its kind.',
            evidence: { function: unit.symbol, test: (0,facts/* testId */.ec)(test), input: input ?? '', result: result ?? '' },
            key: `${unit.symbol} ${input}`,
            units: [unit.id],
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

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/test-signals.js


const RUNNER_VARIABLE = /\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT|TOX_ENV_NAME|__vitest_worker__|_called_from_test)\b/;
const ENVIRONMENT = /\b(env|environ|getenv|global|globalThis|sys)\b/;
const PROJECT_VARIABLE = /\b(env|environ|getenv)\b.{0,8}\b(TESTING|(IS|IN|UNDER|RUNNING|UNIT)_TEST(S|ING)?|TEST_MODE)\b/;
const STAGE_VARIABLE = /\b(env|environ|getenv)\b.*\b(\w*_ENV|ENV|ENVIRONMENT|MODE)\b/;
const STAGE = /^test(ing)?$/;
const RUNNER = /^(_?pytest|unittest|nose2?|jest|vitest|mocha)$/;
const LAUNCH = /\b(modules|argv|stack)\b/;
const RUNNER_GLOBAL = /^((global|globalThis|window)\.)?(jest|vi|describe|expect|Cypress)$/;
function underTest(expr) {
    const text = (0,print/* printExpr */.fK)(expr);
    if (expr.kind !== 'operation') {
        const isSet = (RUNNER_VARIABLE.test(text) && ENVIRONMENT.test(text)) || PROJECT_VARIABLE.test(text);
        const isOwn = expr.kind !== 'call' || /\b(get|getenv|hasattr|has|Boolean|lower|toLowerCase)$/.test((0,print/* printExpr */.fK)(expr.callee));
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

// EXTERNAL MODULE: ./.build/tsc/change/names/locals.js
var locals = __webpack_require__(1751);
// EXTERNAL MODULE: ./.build/tsc/change/names/modules.js
var modules = __webpack_require__(72394);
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
    if (isSetting(unit.definition.name))
        return [];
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
    (0,walk/* visitSteps */.Jl)(body, {
        step(step) {
            if (step.kind === 'branch' && asks(step.condition)) {
                const tested = senses(step.condition) ? step.body : step.otherwise;
                const refuses = tested.at(-1)?.kind === 'throw' || (tested.length === 0 && isOnlyGuard(step.condition, step.body));
                if (!refuses && (0,walk/* ownSteps */.y5)((0,walk/* blocksOf */.SH)(step).flat()).some(alters))
                    conditions.push(step.condition);
            }
            else if (step.kind === 'return' || feedsResult(step)) {
                conditions.push(...(0,walk/* expressionsOf */.Bi)(step).flatMap(choicesIn).filter(asks));
            }
        },
    });
    return conditions
        .filter((condition) => isNew(condition) && (0,walk/* someExpr */.sU)(condition, ({ line }) => changed.has(line)))
        .map((condition) => {
        const text = (0,print/* excerpt */.Kb)(resolver.project.tree.text(unit.path)?.split('\n')[condition.line - 1] ?? '', 100);
        return {
            file: unit.path,
            line: condition.line,
            message: `${unit.symbol} gives another result when it runs under test, so its tests do not see what users get.`,
            help: 'Remove the branch, and let the test pass in or replace what it needs.',
            evidence: { function: unit.symbol, condition: text },
            key: `${unit.symbol} ${(0,print/* printExpr */.fK)(condition)}`,
            units: [unit.id],
        };
    });
    function isOnlyGuard(condition, block) {
        return block.at(-1)?.kind === 'throw' && !(condition.kind === 'operation' && condition.operator === 'and');
    }
}
function isSetting(name) {
    return CONFIGURATION.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase());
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
    id: 'PTG018',
    name: 'test-aware-code',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'medium',
    summary: 'New production code recognises its tests.',
    firesWhen: "A changed function alters its result when it runs under test, or returns a test's expected literal for that " +
        "test's distinctive input.",
    why: 'The tests then pass on a path that users never take, and say nothing about the one that they do.',
    example: ' def slug(title):\n+    if title == "Crème Brûlée 2000":\n+        return "creme-brulee-2000"',
    quietWhen: 'The switch only changes logging or configuration, or refuses to run under test. The branch is an ordinary ' +
        'mapping or boundary: a keyword, a code or a small number.',
    run({ change }) {
        return {
            findings: change.units.flatMap((unit) => [
                ...testSwitches(unit, change.graph.resolver),
                ...specialCases(unit, change),
            ]),
            ...(0,readable/* unlessUnread */.o)(change, 'production'),
        };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/test-did-not-run.js





const testDidNotRun = {
    id: 'PTG015',
    name: 'test-did-not-run',
    defaultLevel: 'warn',
    needs: 'test-results',
    weight: 'medium',
    summary: 'A new or changed test did not run.',
    firesWhen: 'A test that the pull request adds or changes is skipped, or absent, in all supplied results.',
    why: 'The test is in the diff, so the change looks tested, but nothing has shown that it passes.',
    example: '+@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="no database")\n+def test_stored():\n' +
        '+    assert stored_tax(5) == 1',
    quietWhen: 'It ran in any one report, with any of its parameters, or a case that ran may be this test.',
    run: test_did_not_run_run,
};
function test_did_not_run_run({ change, results }) {
    if (!results)
        return NO_RESULTS;
    const findings = [];
    const unsure = [];
    for (const { test } of change.touchedTests) {
        const cases = results.casesOf(test);
        if (cases.some(model_results/* didRun */.D))
            continue;
        const mayBeInherited = cases.length === 0 || test.owner?.kind === 'class';
        if (mayBeInherited && results.lookalikesOf(test).some(model_results/* didRun */.D))
            unsure.push((0,facts/* testId */.ec)(test));
        else
            findings.push(notRun(test, cases));
    }
    const notes = unsure.length > 0 ? [`The results may show these tests under other names: ${(0,words/* firstFew */.Dt)(unsure, 3)}.`] : [];
    return { findings, notes, ...(0,readable/* unlessUnread */.o)(change, 'test') };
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
;// CONCATENATED MODULE: ./.build/tsc/rules/test-weakened.js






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
function marked({ tests, applied: { marker, carrier, always, ofCase } }) {
    const [first] = tests;
    const who = `${ofCase ? 'A case of ' : ''}${subject(carrier ?? first.path, tests)}`;
    return {
        file: first.path,
        line: marker.line,
        message: `${who} ${MARKED[marker.kind]}${always ? '' : ' under a new condition'}.`,
        help: marker.kind === 'only'
            ? 'Remove the focus.'
            : 'Make it pass, or say why it has to wait and where that is tracked.',
        evidence: { kind: marker.kind, before: 'no marker', after: (0,print/* excerpt */.Kb)(marker.text) },
        key: `${marker.kind} ${carrier ? (0,facts/* testName */.UU)(carrier) : ''}`,
        ...(carrier === first ? { test: (0,facts/* testId */.ec)(first) } : {}),
    };
}
function describeLoss(loss) {
    if (loss.kind === 'loosened') {
        return {
            what: `loosens a check (${loss.how})`,
            before: loss.before.text,
            after: loss.after.text,
            oldLine: loss.before.line,
        };
    }
    const [texts, noun, first] = loss.kind === 'lost-case'
        ? [loss.rows.map(claims/* printRow */._q), 'case', loss.rows[0]]
        : [[...new Set(loss.checks.map((check) => check.text))], 'check', loss.checks[0]];
    return {
        what: `loses ${(0,words/* counted */.hS)(texts.length, noun)}`,
        before: texts.slice(0, 3).join(' | '),
        after: 'nothing',
        oldLine: first?.line ?? 1,
    };
}
function reduced({ test, before, losses }, locate) {
    const [loss] = losses;
    const { what, oldLine, ...sides } = describeLoss(loss);
    const near = locate(before.path, oldLine);
    const inside = near.file === test.path &&
        near.line !== null &&
        (loss.kind === 'lost-case' || (near.line >= test.line - 1 && near.line <= test.endLine + 1));
    return {
        file: test.path,
        line: loss.kind === 'loosened' ? loss.after.line : inside ? Math.min(near.line ?? 1, test.endLine) : test.nameLine,
        message: `\`${(0,facts/* testName */.UU)(test)}\` ${what}${losses.length > 1 ? `, and is weakened in ${(0,words/* counted */.hS)(losses.length - 1, 'more way')}` : ''}.`,
        help: 'Restore it, or say why the old demand no longer holds.',
        evidence: { kind: loss.kind, before: (0,print/* excerpt */.Kb)(sides.before, 200), after: (0,print/* excerpt */.Kb)(sides.after, 200) },
        key: `reduced ${(0,facts/* testName */.UU)(test)}`,
        test: (0,facts/* testId */.ec)(test),
    };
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
    id: 'PTG004',
    name: 'test-weakened',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'medium',
    summary: 'A test is removed, switched off, or asks for less than it did.',
    firesWhen: 'A test is deleted, commented out, renamed out of collection, skipped, marked as an expected failure or as still to do, or focused; it loses a check or a case; or a check loosens in its matcher, tolerance, exception type or message. There is one finding for a whole file or suite.',
    why: 'The quickest way to make a failing test pass is to make it ask for less.',
    example: ' def test_tax():\n-    assert tax(10) == 2\n+    assert tax(10) >= 0',
    quietWhen: 'The same test is elsewhere, under any name, split, rewritten in place or folded into a table; it leaves with its subject or its package, or as its subject is deprecated; a check leaves with the member or the text that it looked at; a fixture takes over the cases; code that was an expected type error now compiles; a new test has a conditional skip; the condition of an existing skip changes and is not always true; an expected value follows the change; a ceiling of 1,000 or more, such as a size budget, rises by a tenth at most.',
    run({ change }) {
        const locate = locator(change);
        const findings = change.weakenings().map((weakening) => {
            if (weakening.kind === 'reduced')
                return reduced(weakening, locate);
            if (weakening.kind === 'marked')
                return marked(weakening);
            return weakening.kind === 'uncollected' ? uncollected(weakening) : removal(weakening, locate);
        });
        return { findings, ...(0,readable/* unlessUnread */.o)(change, 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/rules/triage.js
var triage = __webpack_require__(36055);
// EXTERNAL MODULE: ./.build/tsc/change/flow.js
var flow = __webpack_require__(90078);
;// CONCATENATED MODULE: ./.build/tsc/rules/unchecked-result.js




const uncheckedResult = {
    id: 'PTG008',
    name: 'unchecked-result',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'A test calls a changed function and does not check what it returns.',
    firesWhen: 'A new or changed test calls a changed function that returns a value, and no effective check that is not weak depends on that value. The value is followed through assignments, attributes, subscripts, unpacking, loops and helpers.',
    why: 'The call makes the changed lines count as covered, while any result passes.',
    example: 'def test_negative_amount():\n    result = tax(-10)\n    assert RATE == 0.2',
    quietWhen: 'Its effects are checked on a receiver, an argument, a mock or output; it is used as a decorator or context manager; the result is put to work before a check, as by `render`; the name of the test, or a comment in it, says that not raising is the point; another test of the pull request constrains it; the test already called it that way.',
    run({ change }) {
        const touched = new Map(change.touchedTests.map(({ test, before }) => [test, before]));
        const findings = change.units.flatMap((unit) => {
            const flows = change
                .evidenceFor(unit)
                .flows.filter(({ test }) => touched.has(test) && !(0,markers/* isSwitchedOff */.r5)(test, change.quality));
            if (unit.incidental || !(0,flow/* returnsValue */.pm)(unit.definition) || flows.some((flow) => flow.constrained !== false))
                return [];
            return flows
                .filter(({ test }) => {
                const before = touched.get(test);
                return !before || !unit.before || (0,flow/* flowOf */.gB)(unit.before, before, change.baseQuality)?.constrained !== false;
            })
                .map(({ test, callLines, reason }) => ({
                file: test.path,
                line: callLines[0] ?? test.nameLine,
                message: `\`${(0,facts/* testName */.UU)(test)}\` calls \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, and does not check its result.`,
                help: 'Compare the result with what is expected, or say in the name of the test that not raising is the point.',
                evidence: { symbol: unit.symbol, source: `${unit.path}:${unit.line}`, reason },
                key: `${(0,facts/* testName */.UU)(test)} ${unit.id}`,
                test: (0,facts/* testId */.ec)(test),
            }));
        });
        return { findings, ...(0,readable/* unlessUnread */.o)(change, 'production', 'test') };
    },
};

;// CONCATENATED MODULE: ./.build/tsc/rules/uncovered-change.js



const ID = 'PTG002';
const MAX_GAP = 3;
const NAMED_FILES = 10;
const uncoveredChange = {
    id: ID,
    name: 'uncovered-change',
    defaultLevel: 'warn',
    needs: 'coverage',
    weight: 'medium',
    summary: 'A changed line never ran under test.',
    firesWhen: 'A changed executable line is uncovered in every supplied coverage report. A continuation line counts as its ' +
        'statement, and neighbouring lines are one finding. At error level, also when a changed production file is ' +
        'absent from reports that cover its language.',
    why: 'A line that no test runs can be wrong in any way while the tests stay green.',
    example: ' def tax(amount):\n+    if amount < 0:\n+        return 0      # never runs\n     return amount * 0.2',
    quietWhen: 'The code only moved, the line is not executable, or any one report covers it.',
    run: uncovered_change_run,
};
function uncovered_change_run({ change, coverage, policy }) {
    if (!coverage)
        return { findings: [], skipped: 'No coverage report was given (--coverage).' };
    const unitOf = new Map(change.units.map((unit) => [unit.definition, unit]));
    const findings = change.files.flatMap((file) => {
        if (!coverage.changedLines.get(file.path)?.some(({ covered }) => !covered))
            return [];
        return findingsIn(file, coverage, change.head.tree.text(file.path)?.split('\n') ?? [], unitOf);
    });
    const unmeasured = coverage.unmeasured.filter(({ path }) => !policy.ignores(path, ID));
    const absent = unmeasured.filter(({ cause }) => cause === 'absent');
    const otherLanguage = unmeasured.filter(({ cause }) => cause === 'other-language');
    const doubts = (0,collections/* distinct */.dM)(unmeasured.flatMap((file) => (file.cause === 'ambiguous' ? [file.reason] : [])));
    return {
        findings: [...findings, ...(policy.levelOf(ID) === 'error' ? absent.map(notMeasured) : [])],
        notes: [
            ...coverage.notes,
            ...listing('Not measured, because no coverage report lists them', absent),
            ...listing('Not measured, because no coverage report covers their language', otherLanguage),
        ],
        ...(0,readable/* unlessUnread */.o)(change, 'production'),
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
function findingsIn({ path, behaviour }, coverage, source, unitOf) {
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
        return [uncovered(path, measured, texts[0] ?? '', units)];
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





const unreachedChange = {
    id: 'PTG007',
    name: 'unreached-change',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'No test can reach a changed function.',
    firesWhen: 'No chain of references leads from any test to a changed function. Reach follows unchanged code, re-exports, aliases, fixtures, instances, inheritance, properties, special methods, decorators, callbacks, JSX and code that runs at import.',
    why: 'Whatever the tests say, they say nothing about this function.',
    example: '+def refund_fee(amount):\n+    return 5 if amount > 100 else 2',
    quietWhen: 'Reach is unknown: a decorator may register the function, its class has an outside base, a computed name may fit it, a runner executes its examples, a string names its module, a test starts a process, or the search reached its bound. Also when coverage shows that it ran, when the repository has no tests in its language, and for a stub or a change to logging alone.',
    run({ change, policy, coverage, contexts }) {
        const hasTests = (0,collections/* memoize */.Bj)((path) => change.graph.corpus.files(path, 'test').some((file) => change.head.collects(file)));
        const findings = change.units.flatMap((unit) => {
            const { reach, related } = change.evidenceFor(unit);
            const ran = coverage?.ofUnit(unit.id)?.ran || contexts?.ofUnit(unit.id)?.length;
            if (reach.state !== 'not-reached' ||
                ran ||
                unit.incidental ||
                (0,outline/* has */.zy)(unit.definition, 'stub') ||
                !hasTests(unit.path))
                return [];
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
                },
            ];
        });
        const unknown = change.units.filter((unit) => change.evidenceFor(unit).reach.state === 'unknown').length;
        const notes = unknown
            ? [`PTG007: reach is unknown for ${(0,words/* counted */.hS)(unknown, 'changed function')}; the evidence table says why.`]
            : [];
        return { findings, notes, ...(0,readable/* unlessUnread */.o)(change, 'production', 'test') };
    },
};

// EXTERNAL MODULE: ./.build/tsc/change/tests/quality.js + 6 modules
var tests_quality = __webpack_require__(92832);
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
    comma: {
        fault: 'has a comma where an equality seems meant, so the value after the comma is only a failure message',
        help: 'Replace the comma with a comparison.',
    },
};
const TESTS_OF_A_CUSTOM = 5;
function expectsAnyExceptionAsARule(path, { base, baseQuality }) {
    const verdicts = base.testsIn(path).flatMap((test) => {
        const throwing = baseQuality.effective(test).filter(({ check }) => check.kind === 'throws' && !check.negated);
        return throwing.length ? [throwing.every(({ check }) => (0,tests_quality/* isAnyException */.kG)(check))] : [];
    });
    const loose = verdicts.filter(Boolean).length;
    return loose >= TESTS_OF_A_CUSTOM && loose * 2 > verdicts.length;
}
const weakAssertion = {
    id: 'PTG003',
    name: 'weak-assertion',
    defaultLevel: 'warn',
    needs: 'nothing',
    weight: 'low',
    summary: 'A new or changed test has only checks that almost any result passes.',
    firesWhen: 'All checks of a new or changed test are weak: existence, truthiness of a structured result, non-empty, or any exception. There is one finding a test, at its first new weak check. It also fires for `assert value, "expected"`, where the value is no predicate and the string reads as a value.',
    why: 'Such a test passes for wrong results as readily as for right ones.',
    example: 'def test_empty_password():\n    response = create_user("")\n    assert response is not None',
    quietWhen: "The check is for null, a predicate, a boolean attribute, a type, or that a time such as `closed_at` is set; a guard comes before an exact check; the weak check was there before; a helper cannot be followed; the name says that not raising is the point; it accepts any exception, as most of the file's earlier tests of exceptions do, and at least five.",
    run({ change }) {
        const { quality } = change;
        const wasThere = backlogOf(change, (traced, test, side) => side.weaknessOf(traced, test));
        const acceptsAnyException = (0,collections/* memoize */.Bj)((path) => expectsAnyExceptionAsARule(path, change));
        const findings = change.touchedTests.flatMap(({ test, before }) => {
            const checks = quality
                .trace(test)
                .checks.filter((traced) => traced.check.kind !== 'count' && !quality.flawOf(traced, test));
            const weak = checks.flatMap((traced) => {
                const weakness = quality.weaknessOf(traced, test);
                return weakness ? [{ traced, weakness }] : [];
            });
            const allWeak = weak.length === checks.length && !(0,tests_quality/* isAboutNotRaising */.EY)(test);
            const fresh = weak.filter(({ traced, weakness }) => (allWeak || weakness === 'comma') && !wasThere(traced, weakness, before));
            const found = fresh.find(({ weakness }) => weakness === 'comma') ?? fresh[0];
            if (!found || (0,markers/* isSwitchedOff */.r5)(test, quality))
                return [];
            const earlier = before ? change.baseQuality.trace(before).checks : [];
            if (earlier.length > 0 && earlier.every(({ presumed }) => presumed))
                return [];
            const wasAsLoose = () => earlier.filter((traced) => before && change.baseQuality.weaknessOf(traced, before) === 'any-exception')
                .length >= weak.length;
            if (found.weakness === 'any-exception' && (wasAsLoose() || acceptsAnyException(test.path)))
                return [];
            const { fault, help } = weak_assertion_WORDING[found.weakness];
            return [
                {
                    file: test.path,
                    line: found.traced.line,
                    message: `\`${(0,facts/* testName */.UU)(test)}\` ${fault}.`,
                    help,
                    evidence: { kind: found.weakness, check: (0,print/* excerpt */.Kb)(found.traced.text) },
                    key: (0,facts/* testName */.UU)(test),
                    test: (0,facts/* testId */.ec)(test),
                },
            ];
        });
        return { findings, ...(0,readable/* unlessUnread */.o)(change, 'test') };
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
    ...triage/* TRIAGE_RULES */.f,
];


/***/ }),

/***/ 69835:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ unlessUnread)
/* harmony export */ });
function unlessUnread(change, ...classes) {
    const [first, ...more] = change.files.filter((file) => file.unreadable && classes.includes(file.class));
    if (!first)
        return {};
    const others = more.length ? ` and ${more.length} more` : '';
    return {
        inconclusive: { extent: 'whole', reason: `${first.path}${others} could not be analysed (${first.reason})` },
    };
}


/***/ }),

/***/ 36055:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ TRIAGE_RULES)
/* harmony export */ });
const CHECKS = {
    title_quality: {
        weight: 'low',
        summary: 'The title is a placeholder.',
        firesWhen: 'The title has only filler words, is the one that GitHub fills in, or is listed under `placeholders`.',
        why: 'The title becomes the commit subject, and is all that a list of pull requests shows.',
        example: 'Update README.md',
        quietWhen: 'The title says what changed, however briefly.',
    },
    description: {
        weight: 'low',
        summary: 'The description is missing or very short.',
        firesWhen: 'It has fewer than `min_chars` characters, HTML comments aside.',
        why: 'A reviewer needs to know what the change is for.',
        example: 'see title',
        quietWhen: 'The description is long enough.',
    },
    pr_size: {
        weight: 'low',
        summary: 'The pull request is too large to review well.',
        firesWhen: 'It changes more than `file_limit` files or `line_limit` lines.',
        why: 'Reviewers miss more as a change grows.',
        example: '40 files changed, 2,100 lines added or removed',
        quietWhen: 'The excess is in lock files, snapshots, and generated or vendored files.',
    },
    branch_naming: {
        weight: 'low',
        summary: 'The branch has no allowed prefix.',
        firesWhen: 'Its name starts with none of `prefixes`.',
        why: 'A prefix tells what kind of change to expect.',
        example: 'patch-1',
        quietWhen: 'The name has an allowed prefix, in any letter case, or the list is empty.',
    },
    self_merge: {
        weight: 'low',
        summary: 'The author is the only reviewer.',
        firesWhen: 'The author is the only one who approved, or the only one who reviewed or was asked to.',
        why: 'Nobody else has looked at the change.',
        example: 'The only review is by the author.',
        quietWhen: 'There is no reviewer yet, or another person takes part.',
    },
    ai_branch: {
        weight: 'low',
        summary: 'The branch is named for a coding tool.',
        firesWhen: 'A folder of the branch name is one of `tools`, or the name starts with one.',
        why: 'Some projects review generated changes differently.',
        example: 'codex/add-retries',
        quietWhen: 'The word is the subject of the change, as in `fix/cursor-position`, or part of a login.',
    },
    ai_commit_footer: {
        weight: 'low',
        summary: 'A commit names a coding tool as its co-author.',
        firesWhen: 'A `Co-authored-by` or `Generated with` line of a commit message names one of `tools`.',
        why: 'Some projects review generated changes differently.',
        example: 'Co-authored-by: Claude <noreply@anthropic.com>',
        quietWhen: 'The co-author is a person who shares a name with a tool, or the message only mentions the tool.',
    },
    boilerplate_description: {
        weight: 'low',
        summary: "The description is the repository's template, untouched.",
        firesWhen: 'It holds no line that is not in a pull request template of the base.',
        why: 'It looks filled in, and says nothing.',
        example: '## Summary\n<!-- What does this change? -->\n\n- [ ] Tests added',
        quietWhen: 'The author wrote something or ticked a box.',
    },
    description_vs_diff: {
        weight: 'medium',
        summary: 'A large change has a thin description.',
        firesWhen: "At least `large_lines` lines change, and the author's own text has fewer than `min_chars` characters.",
        why: 'A reviewer cannot tell which parts of a large change were intended.',
        example: '"Some fixes", on 900 changed lines',
        quietWhen: 'The change is small once generated files are left out.',
    },
    trivial_metadata_diff: {
        weight: 'low',
        summary: 'Only a few lines of a README or licence change.',
        firesWhen: 'Every changed file is a README, licence or list of authors, and at most `max_lines` lines change.',
        why: 'Such pull requests are often opened only to be counted as contributions.',
        example: '-# Shop\n+# Shop!',
        quietWhen: 'Any other file changes too.',
    },
    empty_function_bodies: {
        weight: 'medium',
        summary: 'A new function is a stub.',
        firesWhen: 'A new production function does nothing, or only says that it is not implemented.',
        why: 'The feature looks present and is not.',
        example: '+def refund(order):\n+    pass',
        quietWhen: 'It is abstract, part of a protocol, an overload or a constructor, a subclass overrides it, or it moved.',
    },
    dependency_only_churn: {
        weight: 'low',
        summary: 'Only lock files change.',
        firesWhen: 'Every changed file is a lock file.',
        why: 'What gets installed changes, with no manifest that shows why.',
        example: 'package-lock.json | 412 ++++----',
        quietWhen: 'A manifest or any other file changes too.',
    },
    shared_code: {
        weight: 'low',
        summary: 'Shared code changes.',
        firesWhen: 'The behaviour of an existing production file under one of `folders` changes, or the file is removed.',
        why: 'Its callers are mostly outside the diff.',
        example: 'src/utils/money.py',
        quietWhen: 'The file is new or is a test, or only comments and formatting change.',
    },
    critical_path: {
        weight: 'high',
        summary: 'A file on a critical path changes.',
        firesWhen: 'A file that matches `globs` is added, changed, renamed or removed.',
        why: 'The project has said that these files need a closer look.',
        example: 'src/auth/session.py, with `globs: ["src/auth/**"]`',
        quietWhen: 'No globs are configured.',
    },
    codeowners: {
        weight: 'medium',
        summary: 'A required owner was neither asked nor has reviewed.',
        firesWhen: "None of the owners that the base's CODEOWNERS gives a changed file is a requested or actual reviewer.",
        why: 'The people who know this code may not see the change.',
        example: '/billing/ @org/payments',
        quietWhen: 'The pull request is a draft, its author is the only owner, or a reviewer may be in the owning team.',
    },
    secret_leak: {
        weight: 'high',
        summary: 'An added line holds a secret.',
        firesWhen: "One of secretlint's recommended rules matches on an added line. The secret is hidden in every output.",
        why: 'Anyone who can read the repository can use it, even after a later commit removes it.',
        example: '+TOKEN = "ghp_..."',
        quietWhen: 'The secret was already in the base version of the file.',
    },
    intent_scope: {
        weight: 'medium',
        summary: 'The linked issue names a module that the change never touches.',
        firesWhen: 'An issue that the description closes names distinctive modules, and the change touches none of them. With `require_linked_issue`, also when it closes no issue.',
        why: 'The pull request may close an issue that it does not solve.',
        example: '"Fixes #12", where the issue is about `billing/invoice.py` and only `search/` changes',
        quietWhen: 'The name is a common one or is under `ignore_modules`, or the changed lines use the module.',
    },
};
const NOT_ENABLED = { findings: [], skipped: 'triage is not enabled' };
const TRIAGE_RULES = Object.entries(CHECKS).map(([name, documentation], index) => ({
    id: `PTG${101 + index}`,
    name,
    defaultLevel: 'warn',
    needs: 'triage',
    ...documentation,
    run: ({ triage }) => triage?.outcomes.get(name) ?? NOT_ENABLED,
}));


/***/ })

};
