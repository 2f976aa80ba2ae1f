export const id = 3632;
export const ids = [3632];
export const modules = {

/***/ 59181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ globProblem),
/* harmony export */   _R: () => (/* binding */ splitExclusions),
/* harmony export */   fU: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;
function globMatcher(globs) {
    const { included, excluded } = splitExclusions(globs);
    const [adding, subtracting] = [included.map(compile), excluded.map(compile)];
    return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}
function splitExclusions(globs) {
    return {
        included: globs.filter((glob) => !glob.startsWith('!')),
        excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    };
}
function compile(glob) {
    const pattern = glob.replace(/^(\.\/)+/, '').replace(/(^|\/)$/, '$1**');
    return new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern, { dot: true, matchBase: !glob.includes('/'), nonegate: true, nocomment: true });
}
function globProblem(glob) {
    const pattern = glob.replace(/^!/, '');
    if (pattern === '')
        return 'a pattern must not be empty';
    if (pattern.length > MAX_GLOB_LENGTH)
        return `a pattern may have at most ${MAX_GLOB_LENGTH} characters`;
    const alternatives = (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MAX_ALTERNATIVES + 1 });
    if (alternatives.length > MAX_ALTERNATIVES)
        return `its braces give more than ${MAX_ALTERNATIVES} patterns`;
    if (alternatives.some((path) => /^(\/|\\\\|~\/|[a-z]:[\\/])/i.test(path))) {
        return `"${glob}" is absolute; patterns are relative to the repository`;
    }
    if (alternatives.some((path) => path.split(/[\\/]/).includes('..'))) {
        return `"${glob}" has ".."; patterns stay inside the repository`;
    }
    return /\\(?![[\]{}()!])/.test(pattern) ? `"${glob}" has a backslash; separate folders with "/"` : null;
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


/***/ }),

/***/ 27272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exportedSettings)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37574);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24962);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5647);



function exportedSettings(text, path, side) {
    if (path.endsWith('.json'))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    const facts = side.project.facts(path);
    if (!facts || facts.problem)
        throw new SyntaxError(path);
    const evaluate = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluator */ .Y)(facts);
    const exported = Object.fromEntries((facts.exports() ?? []).map((each) => [
        each.exported === '*' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPUTED */ .g0 : each.exported,
        each.kind === 'local' ? evaluate({ kind: 'name', name: each.local, line: 1 }) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPUTED */ .g0,
    ]));
    return exported[_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_EXPORT */ .D9] ?? (Object.keys(exported).length > 0 ? exported : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPUTED */ .g0);
}


/***/ }),

/***/ 41418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   F3: () => (/* binding */ globOmissions),
/* harmony export */   JH: () => (/* binding */ typedPattern),
/* harmony export */   JJ: () => (/* binding */ weakeningSettings),
/* harmony export */   Lt: () => (/* binding */ fileFilter),
/* harmony export */   Lu: () => (/* binding */ globsIn),
/* harmony export */   Qs: () => (/* binding */ byTitle),
/* harmony export */   VH: () => (/* binding */ OF_ANOTHER_RUNNER),
/* harmony export */   bi: () => (/* binding */ titleFilter),
/* harmony export */   hn: () => (/* binding */ MAIN_CONFIG),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   xu: () => (/* binding */ metricThresholds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59181);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37574);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27810);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68948);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96948);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26195);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5647);









const OF_ANOTHER_RUNNER = /['"](@playwright\/test|node:test|bun:test)['"]|\bcy\.\w+\(|\bDeno\.test\(/;
const MAIN_CONFIG = /(^|\/)(package\.json|\w+\.config\.\w+)$/;
const METRICS = ['lines', 'statements', 'functions', 'branches'];
function globIn(folder, glob) {
    const pattern = (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, glob.replace('<rootDir>', '.'));
    const grouped = pattern.replace(/(?<![?*+@!])\(/g, '@(');
    const matchers = [...new Set([pattern, grouped, `${pattern}/**`])].map((each) => new minimatch__WEBPACK_IMPORTED_MODULE_1__/* .Minimatch */ .VR(each, { dot: true }));
    return (path) => matchers.some((matcher) => matcher.match(path));
}
function globsIn(folder, globs) {
    const { included, excluded } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .splitExclusions */ ._R)(globs);
    const adding = included.map((glob) => globIn(folder, glob));
    const subtracting = excluded.map((glob) => globIn(folder, glob));
    return (path) => adding.some((matches) => matches(path)) && !subtracting.some((matches) => matches(path));
}
function fileFilter(run, words, matches) {
    if (words.length === 0 || words.some(_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ))
        return [];
    return [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .leafOf */ .eo)(run), text: words.join(' '), keepsFile: (path) => words.some((word) => matches(word, path)) }];
}
function titleFilter(run, parsed) {
    const source = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '-t', '--testNamePattern').at(-1);
    const pattern = source && !(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ)(source) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .regexOf */ .jB)(source, 'i') : null;
    return pattern
        ? [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .leafOf */ .eo)(run), text: `-t ${source}`, keepsTest: (test) => pattern.test((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .namePath */ .zf)(test).join(' ')) }]
        : [];
}
const WEAKENING_SETTINGS = [
    ['passWithNoTests', /^true$/, 'passes-empty'],
    ['ignoreSnapshots', /^true$/, 'snapshots'],
    ['updateSnapshots', /^(all|changed)$/, 'snapshots'],
    ['update', /^(true|all)$/, 'snapshots'],
    ['dryRun', /^true$/, 'disabled'],
    ['dry-run', /^true$/, 'disabled'],
    ['passOnFailingTestSuite', /^true$/, 'tolerated'],
    ['pass-on-failing-test-suite', /^true$/, 'tolerated'],
];
function weakeningSettings(side, path, settings, ...landmarks) {
    const cite = (key) => side.cite(path, key, ...landmarks, key);
    const switches = WEAKENING_SETTINGS.filter(([key, values]) => values.test(String((0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(settings, key))));
    const retries = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(settings).filter(([key]) => _retries_js__WEBPACK_IMPORTED_MODULE_5__/* .RETRY_KEY */ .f.test(key));
    return [
        ...switches.map(([key, , kind]) => ({ ...cite(key), kind })),
        ...retries.flatMap(([key, count]) => (0,_retries_js__WEBPACK_IMPORTED_MODULE_5__/* .retrying */ .R)(cite(key), count)),
    ];
}
function byTitle(place, passes, titleOf = (test) => (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .namePath */ .zf)(test).join(' ')) {
    const keepsTest = (test) => {
        const title = titleOf(test);
        return title === null || title.includes('${') || passes(title);
    };
    return { ...place, keepsTest };
}
function typedPattern(text, otherFlags = '') {
    const [, source = text, flags = otherFlags] = /^\/(.*)\/([a-z]*)$/.exec(text) ?? [];
    return (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ)(text) ? null : (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .regexOf */ .jB)(source, flags);
}
function metricThresholds(side, path, table, scope, ...landmarks) {
    return METRICS.filter((metric) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric) !== undefined).map((metric) => ({
        ...side.cite(path, '', ...landmarks, scope, metric),
        measure: `javascript ${metric}`,
        scope: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric) === _values_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPUTED */ .g0 ? '' : scope,
        name: `${scope} ${metric}`.trim(),
        value: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .numberOf */ .rl)((0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric)),
    }));
}
function globOmissions(side, path, globs, ...landmarks) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsOf */ .iw)(globs).map((glob) => {
        const matches = globIn(folder, glob);
        return {
            ...side.cite(path, `${landmarks.at(-1)}: ${glob}`, ...landmarks, glob),
            matches: (file) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, file) && matches(file),
        };
    });
}


/***/ }),

/***/ 96948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tc: () => (/* binding */ UNRESTRICTED),
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   w8: () => (/* binding */ isTestRun),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
const UNRESTRICTED = { selection: [[]], weaknesses: [] };
function isEnforced(run) {
    return !run.weaknesses.some(({ kind }) => kind === 'tolerated' || kind === 'disabled');
}
function isTestRun(run) {
    return run.runner !== 'unknown' && run.runner !== 'nothing';
}
function leafOf(run) {
    return run.trail.at(-1) ?? { path: run.cwd, line: 1, text: run.runner };
}


/***/ }),

/***/ 67603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27810);
/* harmony import */ var _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27272);
/* harmony import */ var _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41418);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96948);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5647);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68948);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67282);








const FILES = ['vitest', 'vite'].flatMap((tool) => ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((type) => `${tool}.config.${type}`));
const WORKSPACE = /(^|\/)vitest\.(workspace|projects)\.\w+$/;
const TAKES_VALUE = /^(-[crt]|--(config|root|dir|exclude|project|reporter|pool|environment|mode|shard|retry|bail|changed|testNamePattern|outputFile.*|(max|min)Workers|\w+Timeout|\w+\.[\w.]+))$/;
const settings = {
    ofRun,
    configuredFolders: (side) => side
        .find(_files_js__WEBPACK_IMPORTED_MODULE_6__/* .VITEST_CONFIG */ .Zb)
        .filter((path) => _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_CONFIG */ .hn.test(path) && /vitest|\btest:/.test(path + side.text(path)))
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)),
    coverage: (side) => side.find(_files_js__WEBPACK_IMPORTED_MODULE_6__/* .VITEST_CONFIG */ .Zb).map((path) => coverageIn(side, path)),
};
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .readArguments */ .lR)(run.args, TAKES_VALUE);
    const root = (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(run.cwd, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '-r', '--root')[0] ?? '.');
    const named = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '-c', '--config').map((name) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(root, name));
    const path = named[0] ?? (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUp */ .TS)(root).flatMap((folder) => configIn(side, folder))[0] ?? (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(root, 'vitest.config.ts');
    const table = side.read(path, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedSettings */ .N);
    const folders = [...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '--dir'), ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '-r', '--root')].slice(0, 1);
    const typed = [
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .fileFilter */ .Lt)(run, parsed.positionals.filter((word) => !/^(run|watch|dev)$/.test(word)), (word, file) => `/${file}`.toLowerCase().includes(word.replace(/^\.\/|:\d+$|\*.*/g, '').toLowerCase())),
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .fileFilter */ .Lt)(run, folders, (folder, file) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)((0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(run.cwd, folder), file)),
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .titleFilter */ .bi)(run, parsed),
        ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '--exclude').map((glob) => ({
            ...(0,_settings_model_js__WEBPACK_IMPORTED_MODULE_4__/* .leafOf */ .eo)(run),
            text: `--exclude ${glob}`,
            keepsFile: not((0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .globIn */ .wh)(root, glob)),
        })),
    ];
    const isWorkspace = side.find(WORKSPACE).some((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file) === root);
    return {
        selection: (isWorkspace ? [[]] : projectsOf(side, path, root, table)).map((group) => [...typed, ...group]),
        cannotRun: _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .OF_ANOTHER_RUNNER */ .VH,
        isOpaque: (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(table, 'test') === _settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .COMPUTED */ .g0,
        weaknesses: [
            ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .weakeningSettings */ .JJ)(side, path, (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(table, 'test')),
            ...(0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(table, 'test', 'projects')).flatMap((each) => (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .weakeningSettings */ .JJ)(side, path, (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(each, 'test'), 'projects')),
        ],
    };
}
function not(matches) {
    return (path) => !matches(path);
}
function configIn(side, folder) {
    return FILES.map((name) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, name)).filter((path) => side.has(path));
}
function projectsOf(side, path, root, table) {
    const listed = ['projects', 'workspace'].map((key) => (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(table, 'test')).find(([name]) => name === key)?.[1]);
    const projects = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(listed[0] ?? listed[1]);
    if (projects.length === 0)
        return [selectorsOf(side, path, root, table)];
    return projects.flatMap((project) => {
        if ((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isTable */ .bI)(project)) {
            const inherited = project.extends === true ? selectorsOf(side, path, root, table, ['exclude']) : [];
            return [[...inherited, ...selectorsOf(side, path, root, project)]];
        }
        if (typeof project !== 'string')
            return [[]];
        const matches = (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .globIn */ .wh)(root, project);
        const configs = side.find(_files_js__WEBPACK_IMPORTED_MODULE_6__/* .VITEST_CONFIG */ .Zb).filter((file) => file !== path && matches(file));
        const folders = configs.map(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname);
        const within = (keepsFile) => ({
            ...side.cite(path, `projects: ${project}`, project),
            keepsFile,
        });
        return [
            [within((file) => matches(file) && !folders.some((folder) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, file)))],
            ...configs.map((config) => [
                within((file) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(config), file)),
                ...selectorsOf(side, config, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(config), side.read(config, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedSettings */ .N)),
            ]),
        ];
    });
}
function selectorsOf(side, path, start, table, keys = ['include', 'exclude']) {
    const test = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(table, 'test');
    const folders = [(0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(table), (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(test)].flat().filter(([key]) => key === 'root' || key === 'dir');
    if (folders.some(([, folder]) => typeof folder !== 'string'))
        return [];
    const root = folders.reduce((folder, [, inner]) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, String(inner)), start);
    const included = keys.includes('include') ? (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .allStringsOf */ .jq)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(test, 'include')) : null;
    return [
        ...(included
            ? [
                {
                    ...side.cite(path, `include: ${included.join(', ')}`, 'test', 'include'),
                    keepsFile: (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .globsIn */ .Lu)(root, included),
                },
            ]
            : []),
        ...(0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsOf */ .iw)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(test, 'exclude'))
            .filter((glob) => !glob.startsWith('!'))
            .map((glob) => ({ ...side.cite(path, `exclude: ${glob}`, 'exclude', glob), keepsFile: not((0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .globIn */ .wh)(root, glob)) })),
    ];
}
function coverageIn(side, path) {
    const coverage = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(side.read(path, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedSettings */ .N), 'test', 'coverage');
    const limits = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(coverage, 'thresholds') ?? coverage;
    const global = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(limits, '100') === true ? Object.fromEntries(_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .METRICS */ .Cb.map((metric) => [metric, 100])) : limits;
    const scopes = limits === coverage ? [] : (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(limits).filter(([, value]) => (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isTable */ .bI)(value) || value === _settings_values_js__WEBPACK_IMPORTED_MODULE_5__/* .COMPUTED */ .g0);
    return {
        thresholds: [['', global], ...scopes.filter(([scope]) => /[/*.]/.test(scope))].flatMap(([scope, metrics]) => (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .metricThresholds */ .xu)(side, path, metrics, scope, 'coverage')),
        omissions: (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .globOmissions */ .F3)(side, path, (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_5__.at)(coverage, 'exclude'), 'coverage', 'exclude'),
    };
}


/***/ })

};
