export const id = 5794;
export const ids = [5794];
export const modules = {

/***/ 12681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Collection)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _analysis_classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19242);
/* harmony import */ var _analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99794);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3140);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95790);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _runners_collects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16388);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94875);








const SETTINGS = /\.(ya?ml|toml|ini|cfg|(ba)?sh|ps1|bat|mk|env|envrc|bazel|nix)$|(^|\/)(\.env[^/]*|package\.json|[Mm]akefile|[Jj]ustfile|Jenkinsfile|Dockerfile[^/]*|[^/]*(requirements[^/]*\.txt|(conftest|noxfile|tasks|__init__)\.py|([cC]onfig|[sS]etup)[^/]*\.([cm]?[jt]s|py)))$|(^|\/)(requirements|\.?ci|scripts?|bin|tools)\/[^/]+$/;
const MAX_GENERATIONS = 10;
class Collection {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    exclusionOf(test) {
        const exclusion = this.ownExclusionOf(test);
        return exclusion && !(test.owner?.kind === 'class' && this.isUsed(test.owner, 0)) ? exclusion : null;
    }
    isMisnamed(path) {
        const { project, modules } = this.resolver;
        const { dir, name } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
        const language = (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path)?.name;
        const isFoundByName = _runners_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNERS */ .I.some(({ runsUnconfigured, testFiles }) => runsUnconfigured && testFiles?.some((kind) => kind.language === language));
        const others = project.tree.paths.filter((other) => other !== path && project.classOf(other) === 'test');
        return (isFoundByName &&
            others.some((other) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(other) === dir && project.collects(other)) &&
            !project.facts(path)?.definitions.some((each) => each.kind === 'code' && (0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(each, 'main-guard')) &&
            modules.mentioning(others, name).length === 0 &&
            !this.settingsText().includes(name));
    }
    settingsText = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => {
        const { tree } = this.resolver.project;
        const paths = tree.paths.filter((path) => SETTINGS.test(path) && !/node_modules\/|[-.]lock\./.test(path));
        tree.preload(paths);
        return paths.map((path) => tree.text(path)).join('\n');
    });
    ownExclusionOf(test) {
        const { project } = this.resolver;
        const culprit = () => ((0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(test, 'private') ? test : (test.owner ?? test));
        const at = !project.collects(test.path) ? test.path : (0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(test, 'uncollected') ? culprit() : null;
        if (at) {
            const reason = `the test runner does not collect \`${typeof at === 'string' ? at : at.name}\``;
            const help = 'Give it a name and form that the runner collects, or delete it and say why.';
            return { kind: 'uncollected', reason, help, at };
        }
        if (test.detail().tables.some(isWrittenEmpty))
            return { kind: 'skipped', reason: 'its table of cases is empty', help: 'Add a case.', at: test };
        const classes = test.owner?.kind === 'class' ? this.resolver.lineage(test.owner).classes : [];
        const outsideBases = () => classes.flatMap((type) => this.outsideBasesOf(type));
        return (0,_runners_collects_js__WEBPACK_IMPORTED_MODULE_3__/* .passedOver */ .J)(test, { project, classes, outsideBases, settingsText: this.settingsText });
    }
    outsideBasesOf(type) {
        return type
            .detail()
            .bases.flatMap((base) => this.resolver.values(base, type))
            .flatMap((target) => (target.kind === 'definition' ? [] : [target.kind === 'external' ? target.name : '']));
    }
    isUsed(type, generation) {
        const { project } = this.resolver;
        return this.mentionsOf(type).some((user) => user.kind !== 'class' ||
            generation > MAX_GENERATIONS ||
            (project.collects(user.path) && !(0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(user, 'uncollected')) ||
            this.isUsed(user, generation + 1));
    }
    mentionsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((type) => {
        const { project, modules } = this.resolver;
        const name = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .wordPattern */ .R0)(type.name).source;
        const usesName = new RegExp(name);
        const onlyNames = new RegExp(`^(from|import) |^${name}\\.\\w+ *=`);
        return modules
            .mentioning(project.tree.paths.filter((path) => project.classOf(path) === 'test'), type.name)
            .flatMap((path) => project.facts(path)?.definitions ?? [])
            .filter((other) => other.name !== type.name || other.path !== type.path)
            .filter((other) => other.owner !== type && usesName.test(other.text) && !onlyNames.test(other.text));
    });
}
function isWrittenEmpty(table) {
    return table.rows?.length === 0 && table.source.kind === 'list' && (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsLine */ .Hq)(table, table.source.line);
}


/***/ }),

/***/ 15794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   newRetries: () => (/* binding */ newRetries)
/* harmony export */ });
/* harmony import */ var _analysis_symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19985);
/* harmony import */ var _analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99794);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37574);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69010);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18055);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76716);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26168);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94875);
/* harmony import */ var _runners_settings_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24962);
/* harmony import */ var _runners_settings_retries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26195);
/* harmony import */ var _collection_collection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12681);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39867);













async function newRetries(files, change) {
    for (const project of [change.base, change.head])
        await project.loadLanguages(change.files.map(({ path }) => path).filter((path) => _files_js__WEBPACK_IMPORTED_MODULE_6__/* .SET_UP */ .Fc.test(path)));
    const [base, head] = [requestReader(change.baseQuality.resolver), requestReader(change.quality.resolver)];
    const inForce = (test, requestsIn) => [test, ...(0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ownersOf */ .K2)(test), null]
        .map((scope) => requestsIn(test.path).findLast((request) => request.scope === scope))
        .find(Boolean)?.weakness;
    const paths = new Set(files.map(({ path }) => path));
    const retried = [...change.tests.touched, ...change.tests.kept].flatMap(({ test, before }) => {
        const cause = before && paths.has(test.path) && inForce(test, head);
        return before && cause && !inForce(before, base) ? [{ test, before, cause }] : [];
    });
    const runs = retried.length > 0 ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(9641), __webpack_require__.e(3363)]).then(__webpack_require__.bind(__webpack_require__, 83363))).openRuns(change) : null;
    const byCause = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(retried.filter(({ before }) => !runs?.wasRetried(before)), ({ cause }) => cause);
    const ofTests = [...byCause].map(([cause, group]) => {
        const names = [...new Set(group.map(({ test }) => `\`${(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .testName */ .UU)(test)}\``))];
        return finding(cause, `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .firstFew */ .Dt)(names, 2)} now ${names.length > 1 ? 'pass' : 'passes'} after a failed try`);
    });
    const forAll = (path, requestsIn) => requestsIn(path).flatMap(({ scope, weakness }) => (!scope && weakness) || []);
    const hadRetries = () => change.files.some(({ oldPath }) => forAll(oldPath, base).length > 0);
    const ofSetUp = files
        .filter(({ path }) => change.head.testsIn(path).length === 0 && (_files_js__WEBPACK_IMPORTED_MODULE_6__/* .SET_UP */ .Fc.test(path) || !change.head.collects(path)))
        .flatMap(({ path }) => forAll(path, head).slice(0, 1))
        .filter(() => !hadRetries() && change.base.tree.paths.some((path) => change.base.collects(path)))
        .map((cause) => finding(cause, 'The tests that this file sets up now pass after a failed try'));
    return [...ofTests, ...ofSetUp];
}
function finding({ path, line, text, isComputed }, what) {
    return {
        file: path,
        line,
        message: `${what}, because of \`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .excerpt */ .Kb)(text, 60)}\`.`,
        help: 'Fix what makes the test fail now and then, or say in the pull request why it needs more tries.',
        evidence: { kind: 'retried', cause: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .excerpt */ .Kb)(text) },
        key: `retried ${text} ${what}`,
        mitigations: (0,_model_rule_js__WEBPACK_IMPORTED_MODULE_10__/* .applying */ .vZ)({ 'computed-count': isComputed === true }),
    };
}
function requestReader(resolver) {
    const { project } = resolver;
    const { settingsText } = new _collection_collection_js__WEBPACK_IMPORTED_MODULE_5__/* .Collection */ .p(resolver);
    const askedBy = (expr, at, isAttached, home = at) => {
        const facts = project.facts(home.path);
        if (!facts)
            return [];
        const context = { evaluate: (0,_runners_settings_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluator */ .Y)(facts), isAttached, settingsText };
        const request = _runners_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNERS */ .I.map((runner) => runner.retriesIn?.(expr, context)).find(Boolean);
        if (!request)
            return isAttached ? [] : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .childrenOf */ .LU)(expr).flatMap((inner) => askedBy(inner, at, false));
        const [weakness] = (0,_runners_settings_retries_js__WEBPACK_IMPORTED_MODULE_4__/* .retrying */ .R)({ path: at.path, line: expr.line, text: shortened(expr) }, request.count);
        return [{ scope: request.isForFile ? null : scopeOf(expr, at, facts.definitions), weakness }];
    };
    const behind = (decorator, at) => (0,_analysis_symbols_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(decorator.kind === 'call' ? [] : resolver.resolve(decorator, at))
        .filter(({ kind }) => kind === 'variable')
        .flatMap((variable) => variable
        .detail()
        .body.flatMap((step) => step.kind === 'assign' ? askedBy({ ...step.value, line: decorator.line }, at, true, variable) : []));
    const requestsOf = (definition) => {
        if (!_files_js__WEBPACK_IMPORTED_MODULE_6__/* .MAY_RETRY */ .LE.test(definition.text))
            return [];
        const { decorators, options, body } = definition.detail();
        const attached = isCarrier(definition) ? [...decorators, ...(options ? [options] : [])] : [];
        const statements = takesEffect(definition) ? (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .ownSteps */ .y5)(body) : [];
        return [
            ...attached.flatMap((expr) => [...askedBy(expr, definition, true), ...behind(expr, definition)]),
            ...statements.flatMap(_model_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .expressionsOf */ .Bi).flatMap((expr) => askedBy(expr, definition, false)),
        ];
    };
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestOrSetUp */ .BS)(path, project) ? (project.facts(path)?.definitions.flatMap(requestsOf) ?? []) : []);
}
function isCarrier({ kind }) {
    return kind === 'test' || kind === 'suite' || kind === 'class';
}
function takesEffect(definition) {
    const { kind, name } = definition;
    return kind === 'test' || kind === 'code' || (0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(definition, 'hook') || /^pytest(mark$|_)/.test(name);
}
function scopeOf(expr, at, all) {
    if (isCarrier(at))
        return at;
    const declared = all.find((each) => isCarrier(each) && each.start >= at.start && each.end <= at.end);
    return isChained(expr) ? (declared ?? at) : at.owner;
}
function isChained(expr) {
    return expr.kind === 'call' && expr.callee.kind === 'member' && /^(call|operation)$/.test(expr.callee.object.kind);
}
function shortened(expr) {
    return isChained(expr) ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_12__/* .printExpr */ .fK)(expr).replace(/^.*\)(?=\.\w+\()/s, '') : (0,_model_print_js__WEBPACK_IMPORTED_MODULE_12__/* .printExpr */ .fK)(expr);
}


/***/ }),

/***/ 24962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ evaluator)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76716);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26168);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5647);




const PASSES_THROUGH = /^(define\w*|create\w*Config|freeze|Number|parseInt|int)$/;
const RUNNER_DEFAULTS = /^(configDefaults|coverageConfigDefaults|defaults)\.\w*(xclude|Ignore)\w*$|^defaultExclude$/;
const SET_IN_WORKFLOWS = /^((process|os)\.)?(env|environ|getenv)(\.get)?\W+(CI|GITHUB_ACTIONS)\b(["'](, .*)?[\])])?$/;
const SAYS_CI = /^(is_?)?ci$/i;
const MAX_STEPS = 20_000;
function evaluator(facts) {
    let budget = MAX_STEPS;
    const entered = new Set();
    const resultOf = (steps) => {
        const last = steps.at(-1);
        const isPlain = (last?.kind === 'return' || last?.kind === 'assign') && !steps.some(({ kind }) => kind === 'branch');
        return isPlain && last.value ? evaluate(last.value) : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
    };
    const named = (name) => {
        const definition = facts.definitions.find((each) => each.owner === null && each.name === name);
        if (!definition)
            return SAYS_CI.test(name) ? 'true' : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
        const assignments = facts.text.match(new RegExp(`(?<!\\.)${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordPattern */ .R0)(name).source} (\\|\\||\\?\\?|\\+)?= `, 'g'));
        if (entered.has(name) || (assignments?.length ?? 0) > 1)
            return _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
        entered.add(name);
        const value = resultOf(definition.detail().body);
        entered.delete(name);
        return value;
    };
    const evaluate = (expr) => {
        if (--budget < 0)
            return _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
        if ((expr.kind === 'name' || expr.kind === 'member') && RUNNER_DEFAULTS.test((0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printExpr */ .fK)(expr)))
            return [];
        if (/^(member|index|call)$/.test(expr.kind) && SET_IN_WORKFLOWS.test((0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printExpr */ .fK)(expr)))
            return 'true';
        switch (expr.kind) {
            case 'literal':
                if (expr.type === 'pattern')
                    return new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .Pattern */ .zJ(expr.value);
                return expr.type === 'boolean' ? expr.value === 'true' : expr.type === 'null' ? undefined : expr.value;
            case 'name':
                return named(expr.name);
            case 'list':
                return expr.items.flatMap(evaluate);
            case 'function':
                return resultOf(expr.body);
            case 'operation':
                return operate(expr, evaluate);
            case 'map':
                return expr.entries
                    .map(({ key, value }) => {
                    const name = key && evaluate(key);
                    return name === null ? evaluate(value) : typeof name === 'string' ? { [name]: evaluate(value) } : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
                })
                    .reduce((table, part) => Object.assign(table, part && !(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(part) ? { [_values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0]: true } : part), {});
            case 'call': {
                const args = expr.args.map(({ value }) => evaluate(value));
                if ((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(expr) === 'RegExp' && args.every((each) => typeof each === 'string'))
                    return new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .Pattern */ .zJ(args[1] ? `(?${args[1]})${args[0]}` : String(args[0]));
                if ((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(expr) === 'mergeConfig')
                    return merged(args[0], args[1]);
                return PASSES_THROUGH.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(expr)) && args.length === 1 ? args[0] : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
            }
            default:
                return _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
        }
    };
    return evaluate;
}
function merged(under, over) {
    if (Array.isArray(over))
        return under === undefined ? over : [under, over].flat();
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(over) || under === undefined)
        return over;
    const table = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(under) ? { ...under } : { [_values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0]: true };
    for (const [key, value] of Object.entries(over))
        table[key] = merged((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(under) ? under[key] : under, value);
    return table;
}
function truthOf(value) {
    return value === _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0 ? null : Boolean(value) && value !== '0';
}
function operate({ operator, operands }, evaluate) {
    const values = operands.map(evaluate);
    const [first, second, third] = values;
    if (operator === 'spread')
        return first;
    if (first === _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0)
        return _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
    const firstThat = (decides) => values.find((value, index) => value === _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0 || decides(value) || index === values.length - 1);
    switch (operator) {
        case 'conditional':
            return truthOf(first) ? second : third;
        case 'boolean':
        case 'not':
            return truthOf(first) === (operator === 'boolean');
        case 'and':
        case 'or':
            return firstThat((value) => truthOf(value) === (operator === 'or'));
        case '??':
            return firstThat((value) => value !== undefined);
        case '==':
        case '!=':
            return second === _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0 ? _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0 : (first === second) === (operator === '==');
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
    }
}


/***/ })

};
