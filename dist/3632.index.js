export const id = 3632;
export const ids = [3632];
export const modules = {

/***/ 27272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exportedSettings)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37574);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69010);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76716);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5647);




const PASSES_THROUGH = /^(define\w*|create\w*Config|freeze)$/;
const RUNNER_DEFAULTS = /^(configDefaults|coverageConfigDefaults|defaults)\.\w*(xclude|Ignore)\w*$|^defaultExclude$/;
const MAX_STEPS = 20_000;
function exportedSettings(text, path, side) {
    if (path.endsWith('.json'))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    const facts = side.project.facts(path);
    if (!facts || facts.problem)
        throw new SyntaxError(path);
    const evaluate = evaluator(facts);
    const exported = Object.fromEntries((facts.exports() ?? []).map((each) => [
        each.exported === '*' ? _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0 : each.exported,
        each.kind === 'local' ? evaluate({ kind: 'name', name: each.local, line: 1 }) : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0,
    ]));
    return exported[_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_EXPORT */ .D9] ?? (Object.keys(exported).length > 0 ? exported : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0);
}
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
        if (!definition || entered.has(name))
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
        switch (expr.kind) {
            case 'literal':
                return expr.type === 'boolean' ? expr.value === 'true' : expr.type === 'null' ? undefined : expr.value;
            case 'name':
                return named(expr.name);
            case 'list':
                return expr.items.flatMap(evaluate);
            case 'function':
                return resultOf(expr.body);
            case 'operation':
                return expr.operator === 'spread' && expr.operands[0] ? evaluate(expr.operands[0]) : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
            case 'map':
                return expr.entries
                    .map(({ key, value }) => {
                    const name = key && evaluate(key);
                    return name === null ? evaluate(value) : typeof name === 'string' ? { [name]: evaluate(value) } : _values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0;
                })
                    .reduce((table, part) => Object.assign(table, (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(part) ? part : { [_values_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPUTED */ .g0]: true }), {});
            case 'call': {
                const args = expr.args.map(({ value }) => evaluate(value));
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


/***/ }),

/***/ 41418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   F3: () => (/* binding */ globOmissions),
/* harmony export */   JJ: () => (/* binding */ weakeningSettings),
/* harmony export */   Lt: () => (/* binding */ fileFilter),
/* harmony export */   Lu: () => (/* binding */ globsIn),
/* harmony export */   VH: () => (/* binding */ OF_ANOTHER_RUNNER),
/* harmony export */   bi: () => (/* binding */ titleFilter),
/* harmony export */   hn: () => (/* binding */ MAIN_CONFIG),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   xu: () => (/* binding */ metricThresholds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37574);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68948);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96948);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8178);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5647);







const OF_ANOTHER_RUNNER = /['"](@playwright\/test|node:test|bun:test)['"]|\bcy\.\w+\(|\bDeno\.test\(/;
const MAIN_CONFIG = /(^|\/)(package\.json|\w+\.config\.\w+)$/;
const METRICS = ['lines', 'statements', 'functions', 'branches'];
function globIn(folder, glob) {
    const pattern = (0,_side_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, glob.replace('<rootDir>', '.'));
    const grouped = pattern.replace(/(?<![?*+@!])\(/g, '@(');
    const matchers = [...new Set([pattern, grouped, `${pattern}/**`])].map((each) => new minimatch__WEBPACK_IMPORTED_MODULE_1__/* .Minimatch */ .VR(each, { dot: true }));
    return (path) => matchers.some((matcher) => matcher.match(path));
}
function globsIn(folder, globs) {
    const adding = globs.filter((glob) => !glob.startsWith('!')).map((glob) => globIn(folder, glob));
    const subtracting = globs.filter((glob) => glob.startsWith('!')).map((glob) => globIn(folder, glob.slice(1)));
    return (path) => adding.some((matches) => matches(path)) && !subtracting.some((matches) => matches(path));
}
function fileFilter(run, words, matches) {
    if (words.length === 0 || words.some(_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ))
        return [];
    return [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run), text: words.join(' '), keepsFile: (path) => words.some((word) => matches(word, path)) }];
}
function titleFilter(run, parsed) {
    const source = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '-t', '--testNamePattern').at(-1);
    const pattern = source && !(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(source) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .regexOf */ .jB)(source, 'i') : null;
    return pattern
        ? [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run), text: `-t ${source}`, keepsTest: (test) => pattern.test((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .namePath */ .zf)(test).join(' ')) }]
        : [];
}
const WEAKENING_SETTINGS = [
    ['passWithNoTests', /^true$/, 'passes-empty'],
    ['ignoreSnapshots', /^true$/, 'snapshots'],
    ['updateSnapshots', /^(all|changed)$/, 'snapshots'],
    ['update', /^(true|all)$/, 'snapshots'],
    ['retry', /^[1-9]/, 'retried'],
    ['retries', /^[1-9]/, 'retried'],
];
function weakeningSettings(side, path, settings) {
    return WEAKENING_SETTINGS.filter(([key, values]) => values.test(String((0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(settings, key)))).map(([key, , kind]) => ({
        ...side.cite(path, key, key),
        kind,
    }));
}
function metricThresholds(side, path, table, scope, ...landmarks) {
    return METRICS.filter((metric) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric) !== undefined).map((metric) => ({
        ...side.cite(path, '', ...landmarks, scope, metric),
        measure: `javascript ${metric}`,
        scope: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric) === _values_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPUTED */ .g0 ? '' : scope,
        name: `${scope} ${metric}`.trim(),
        value: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .numberOf */ .rl)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric)),
    }));
}
function globOmissions(side, path, globs, ...landmarks) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsOf */ .iw)(globs).map((glob) => {
        const matches = globIn(folder, glob);
        return {
            ...side.cite(path, `${landmarks.at(-1)}: ${glob}`, ...landmarks, glob),
            matches: (file) => (0,_side_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, file) && matches(file),
        };
    });
}


/***/ }),

/***/ 96948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   w8: () => (/* binding */ isTestRun),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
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

/***/ 8178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   mn: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65949);
/* harmony import */ var _model_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73121);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);




class Side {
    project;
    unreadable = new Set();
    parsed = new Map();
    listed = new Map();
    constructor(project) {
        this.project = project;
    }
    has(path) {
        return this.project.tree.has(path) || this.project.tree.links().has(path);
    }
    text(path) {
        return ((0,_model_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .textThroughLinks */ .m_)(this.project.tree, path) ?? '').replaceAll('\r\n', '\n');
    }
    find(kind) {
        const known = this.listed.get(kind);
        if (known)
            return known;
        const { tree } = this.project;
        const paths = [...tree.paths, ...tree.links().keys()].filter((path) => kind.test(path) && !_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
        this.listed.set(kind, paths);
        return paths;
    }
    read(path, parse) {
        const values = this.parsed.get(parse) ?? new Map();
        this.parsed.set(parse, values);
        if (!values.has(path) && this.has(path)) {
            values.set(path, undefined);
            try {
                const text = this.text(path);
                const leadsOutside = this.project.tree.links().get(path) === null;
                if (leadsOutside || text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CONFIG_BYTES */ .GW)
                    throw new RangeError(path);
                values.set(path, parse(text, path, this));
            }
            catch {
                this.unreadable.add(path);
            }
        }
        return values.get(path);
    }
    cite(path, text, ...landmarks) {
        const source = this.read(path, withoutComments) ?? '';
        const offset = landmarks.reduce((from, landmark) => Math.max(from, source.indexOf(landmark, from)), 0);
        return { path, text, line: source.slice(0, offset).split('\n').length };
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
}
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
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);

const COMPUTED = Symbol('computed');
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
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
    return listOf(value).filter((item) => typeof item === 'string');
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
function regexOf(source, flags = '') {
    if (/[+*}]\)+[+*{]|\|[^)]*\)[+*{]/.test(source) || source.split(/[+*]/).length > 6)
        return null;
    try {
        return new RegExp(source, flags);
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 73632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27272);
/* harmony import */ var _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41418);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96948);
/* harmony import */ var _settings_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8178);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5647);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68948);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67282);








const FILES = ['vitest', 'vite'].flatMap((tool) => ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((type) => `${tool}.config.${type}`));
const WORKSPACE = /(^|\/)vitest\.(workspace|projects)\.\w+$/;
const TAKES_VALUE = /^(-[crt]|--(config|root|dir|exclude|project|reporter|pool|environment|mode|shard|retry|bail|changed|testNamePattern|outputFile.*|(max|min)Workers|\w+Timeout|\w+\.[\w.]+))$/;
const settings = {
    ofRun,
    configuredFolders: (side) => side
        .find(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .VITEST_CONFIG */ .Zb)
        .filter((path) => _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .MAIN_CONFIG */ .hn.test(path) && /vitest|\btest:/.test(path + side.text(path)))
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)),
    coverage: (side) => side.find(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .VITEST_CONFIG */ .Zb).map((path) => coverageIn(side, path)),
};
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .readArguments */ .lR)(run.args, TAKES_VALUE);
    const root = (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(run.cwd, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(parsed, '-r', '--root')[0] ?? '.');
    const named = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(parsed, '-c', '--config').map((name) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(root, name));
    const path = named[0] ?? (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUp */ .TS)(root).flatMap((folder) => configIn(side, folder))[0] ?? (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(root, 'vitest.config.ts');
    const table = side.read(path, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exportedSettings */ .N);
    const folders = [...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(parsed, '--dir'), ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(parsed, '-r', '--root')].slice(0, 1);
    const typed = [
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .fileFilter */ .Lt)(run, parsed.positionals.filter((word) => !/^(run|watch|dev)$/.test(word)), (word, file) => `/${file}`.toLowerCase().includes(word.replace(/^\.\/|:\d+$|\*.*/g, '').toLowerCase())),
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .fileFilter */ .Lt)(run, folders, (folder, file) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)((0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(run.cwd, folder), file)),
        ...(0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .titleFilter */ .bi)(run, parsed),
        ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(parsed, '--exclude').map((glob) => ({
            ...(0,_settings_model_js__WEBPACK_IMPORTED_MODULE_7__/* .leafOf */ .eo)(run),
            text: `--exclude ${glob}`,
            keepsFile: not((0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(root, glob)),
        })),
    ];
    const isWorkspace = side.find(WORKSPACE).some((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file) === root);
    return {
        selection: (isWorkspace ? [[]] : projectsOf(side, path, root, table)).map((group) => [...typed, ...group]),
        cannotRun: _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .OF_ANOTHER_RUNNER */ .VH,
        isOpaque: (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(table, 'test') === _settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPUTED */ .g0,
        weaknesses: (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .weakeningSettings */ .JJ)(side, path, (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(table, 'test')),
    };
}
function not(matches) {
    return (path) => !matches(path);
}
function configIn(side, folder) {
    return FILES.map((name) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, name)).filter((path) => side.has(path));
}
function projectsOf(side, path, root, table) {
    const listed = ['projects', 'workspace'].map((key) => (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(table, 'test')).find(([name]) => name === key)?.[1]);
    const projects = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(listed[0] ?? listed[1]);
    if (projects.length === 0)
        return [selectorsOf(side, path, root, table)];
    return projects.flatMap((project) => {
        if ((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isTable */ .bI)(project)) {
            const inherited = project.extends === true ? selectorsOf(side, path, root, table, ['exclude']) : [];
            return [[...inherited, ...selectorsOf(side, path, root, project)]];
        }
        if (typeof project !== 'string')
            return [[]];
        const matches = (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(root, project);
        const configs = side.find(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .VITEST_CONFIG */ .Zb).filter((file) => file !== path && matches(file));
        const folders = configs.map(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname);
        const within = (keepsFile) => ({
            ...side.cite(path, `projects: ${project}`, project),
            keepsFile,
        });
        return [
            [within((file) => matches(file) && !folders.some((folder) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, file)))],
            ...configs.map((config) => [
                within((file) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(config), file)),
                ...selectorsOf(side, config, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(config), side.read(config, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exportedSettings */ .N)),
            ]),
        ];
    });
}
function selectorsOf(side, path, start, table, keys = ['include', 'exclude']) {
    const test = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(table, 'test');
    const folders = [(0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(table), (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(test)].flat().filter(([key]) => key === 'root' || key === 'dir');
    if (folders.some(([, folder]) => typeof folder !== 'string'))
        return [];
    const root = folders.reduce((folder, [, inner]) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, String(inner)), start);
    const included = keys.includes('include') ? (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .allStringsOf */ .jq)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(test, 'include')) : null;
    return [
        ...(included
            ? [
                {
                    ...side.cite(path, `include: ${included.join(', ')}`, 'test', 'include'),
                    keepsFile: (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globsIn */ .Lu)(root, included),
                },
            ]
            : []),
        ...(0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsOf */ .iw)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(test, 'exclude'))
            .filter((glob) => !glob.startsWith('!'))
            .map((glob) => ({ ...side.cite(path, `exclude: ${glob}`, 'exclude', glob), keepsFile: not((0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(root, glob)) })),
    ];
}
function coverageIn(side, path) {
    const coverage = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(side.read(path, _settings_javascript_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exportedSettings */ .N), 'test', 'coverage');
    const limits = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(coverage, 'thresholds') ?? coverage;
    const global = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(limits, '100') === true ? Object.fromEntries(_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb.map((metric) => [metric, 100])) : limits;
    const scopes = limits === coverage ? [] : (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(limits).filter(([, value]) => (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isTable */ .bI)(value) || value === _settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPUTED */ .g0);
    return {
        thresholds: [['', global], ...scopes.filter(([scope]) => /[/*.]/.test(scope))].flatMap(([scope, metrics]) => (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .metricThresholds */ .xu)(side, path, metrics, scope, 'coverage')),
        omissions: (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globOmissions */ .F3)(side, path, (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(coverage, 'exclude'), 'coverage', 'exclude'),
    };
}


/***/ })

};
