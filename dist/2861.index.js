export const id = 2861;
export const ids = [2861];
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

/***/ 2861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settings: () => (/* binding */ settings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/files.js
var files = __webpack_require__(69198);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-shared.js
var javascript_shared = __webpack_require__(41418);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/mocha/files.js
var mocha_files = __webpack_require__(83049);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-files.js
var javascript_files = __webpack_require__(27272);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var settings_values = __webpack_require__(5647);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
;// CONCATENATED MODULE: ./.build/tsc/runners/mocha/options.js






const FILES = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((type) => `.mocharc.${type}`);
const TAKES_VALUE = /^(-[rRtsugfOjn]|--(require|import|(experimental-)?loader|reporter(-options?)?|timeouts?|slow|ui|f?grep|ignore|exclude|extension|retries|jobs|config|package|opts|spec|file|globals?|node-option|watch-(files|ignore)|compilers|env-file|conditions))$/;
const ALIASES = new Map(Object.entries({ g: 'grep', f: 'fgrep', i: 'invert', r: 'require', exclude: 'ignore' }));
function optionsOf(run, side) {
    const parsed = (0,options/* readArguments */.lR)(run.args, TAKES_VALUE);
    const nearest = (option, names) => {
        if (run.args.includes(`--no-${option}`))
            return [];
        const named = (0,options/* valuesOf */.sm)(parsed, `--${option}`).map((name) => (0,folders/* inFolder */._z)(run.cwd, name));
        const near = (0,folders/* foldersUp */.TS)(run.cwd).flatMap((folder) => names.map((name) => (0,folders/* inFolder */._z)(folder, name)));
        return [...named, ...near.filter((path) => side.has(path))].slice(0, 1);
    };
    const tables = [
        ...nearest('config', FILES).map((path) => ({ path, table: side.has(path) ? side.read(path, parse) : settings_values/* COMPUTED */.g0 })),
        ...nearest('package', ['package.json']).map((path) => ({ path, table: packageTable(side, path) })),
    ];
    const typed = [...parsed.options, ...parsed.positionals.map((value) => ({ name: 'spec', value }))].map(({ name, value }) => ({
        ...(0,model/* leafOf */.eo)(run),
        text: name === 'spec' ? value : `${name} ${value}`.trim(),
        name: canonical(name.replace(/^-+(no-)?/, '')),
        value: (0,options/* isComputed */.YQ)(value) ? settings_values/* COMPUTED */.g0 : value || String(!name.startsWith('--no-')),
    }));
    const written = tables.flatMap(({ path, table }) => (0,settings_values/* entriesOf */.Mc)(table).flatMap(([key, values]) => (0,settings_values/* listOf */.c3)(values).map((each) => {
        const value = each === settings_values/* COMPUTED */.g0 ? each : each instanceof settings_values/* Pattern */.zJ ? each.text : String(each);
        const place = side.cite(path, `${key}: ${String(value)}`, path.endsWith('package.json') ? '"mocha": {' : '', key, value === settings_values/* COMPUTED */.g0 ? '' : value);
        return { ...place, name: canonical(key), value };
    })));
    const all = [...typed, ...written];
    const isHidden = tables.some(({ table }) => (0,settings_values.at)(table, '*') === settings_values/* COMPUTED */.g0) ||
        (0,options/* valuesOf */.sm)(parsed, '--opts').length > 0 ||
        side.has((0,folders/* inFolder */._z)(run.cwd, 'test/mocha.opts'));
    return {
        given: all.flatMap(({ value, ...option }) => (typeof value === 'string' ? [{ ...option, value }] : [])),
        computed: [...all.filter(({ value }) => value === settings_values/* COMPUTED */.g0).map(({ name }) => name), ...(isHidden ? ['*'] : [])],
        tables,
    };
}
function packageTable(side, path) {
    return (0,settings_values.at)(side.read(path, javascript_files/* exportedSettings */.N), 'mocha');
}
function canonical(name) {
    return ALIASES.get(name) ?? name;
}
function parse(text, path, side) {
    if (/\.ya?ml$/.test(path))
        return (0,dist/* parse */.qg)(text, { logLevel: 'error' });
    return /\.[cm]?js$/.test(path) ? (0,javascript_files/* exportedSettings */.N)(text, path, side) : (0,settings_values/* parseJson */.qF)(text);
}

;// CONCATENATED MODULE: ./.build/tsc/runners/mocha/settings.js








const CHOOSES_FILES = /^(\*|spec|file|extension|recursive)$/;
const COMPILES_ON_LOAD = /\bts-?(node|x)\b|babel|swc|esbuild|sucrase|jiti|strip-types/;
const DECLARES_TESTS = /\b(it|test|specify)(\.\w+)?\(/;
const settings = {
    ofRun,
    configuredFolders: (side) => [
        ...side.find(mocha_files/* MOCHA_CONFIG */.kX).filter((path) => /(^|\/)\.mocharc\.\w+$/.test(path)),
        ...side.find(files/* PACKAGE */.Hy).filter((path) => side.text(path).includes('"mocha"') && packageTable(side, path)),
    ].map((path) => external_node_path_.posix.dirname(path)),
};
function ofRun(run, side) {
    const { given, computed, tables } = optionsOf(run, side);
    const named = (name) => given.filter((option) => option.name === name);
    const files = computed.some((name) => CHOOSES_FILES.test(name)) ? null : fileSelectors(run, side, named);
    const certain = named('ignore').filter(({ value }) => !value.startsWith('./'));
    const ignored = certain.map(({ value, ...place }) => {
        const matches = globOf(run.cwd, value);
        return { ...place, keepsFile: (path) => !matches(path) };
    });
    const first = named('file').map(({ value }) => (0,folders/* inFolder */._z)(run.cwd, value));
    const chosen = [...ignored, ...(files ?? [])].map((selector) => ({
        ...selector,
        keepsFile: (path) => first.includes(path) || (selector.keepsFile?.(path) ?? true),
    }));
    return {
        selection: [[...chosen, ...(computed.includes('invert') ? [] : titleSelectors(named))]],
        isOpaque: files === null ||
            certain.length < named('ignore').length ||
            computed.some((name) => /^(ignore|f?grep|invert)$/.test(name)),
        cannotRun: javascript_shared/* OF_ANOTHER_RUNNER */.VH,
        weaknesses: tables.flatMap(({ path, table }) => (0,javascript_shared/* weakeningSettings */.JJ)(side, path, table)),
    };
}
function globOf(folder, glob) {
    const matcher = new index_min/* Minimatch */.VR((0,folders/* inFolder */._z)(folder, glob));
    return (path) => matcher.match(path);
}
function fileSelectors(run, side, named) {
    const specs = named('spec');
    const words = specs.length > 0 ? specs.map(({ value }) => value) : ['test'];
    const [recursive] = named('recursive');
    const extensions = named('extension');
    const endings = (extensions.map(({ value }) => value).join() || 'js,cjs,mjs')
        .split(/ *, */)
        .map((ending) => ending.replace(/^\.?/, '.'));
    const loaders = ['require', 'import', 'loader', 'node-option'].flatMap(named).map(({ value }) => value);
    const formsOf = (path) => COMPILES_ON_LOAD.test(loaders.join()) ? [path] : [path, path.replace(/\.([cm]?)tsx?$/, '.$1js')];
    const targets = words.map((word) => {
        const place = (0,folders/* inFolder */._z)(run.cwd, word);
        const matches = globOf(run.cwd, word);
        return {
            names: (path) => formsOf(path).some((form) => matches(form) || endings.some((ending) => form === place + ending)),
            holds: (path) => (0,folders/* isWithin */.UO)(place, path),
            isParentOf: (path) => external_node_path_.posix.dirname(path) === place,
        };
    });
    const keeping = (inFolders) => (path) => targets.some((target) => target.names(path) || inFolders(target, path));
    const isNamed = keeping(({ holds }, path) => holds(path));
    const { paths } = side.project.tree;
    const tests = paths.filter((path) => isNamed(path) && side.project.classOf(path) === 'test');
    const isReal = ({ names, holds }) => paths.some((path) => names(path) || holds(path));
    const onlyLoads = tests.length === 1 && !DECLARES_TESTS.test(side.text(tests[0]));
    if (tests.length === 0 || onlyLoads || !targets.every(isReal))
        return null;
    const selectors = [
        {
            ...(specs[0] ?? (0,model/* leafOf */.eo)(run)),
            text: listed(specs) || 'mocha test',
            isDefault: specs.length === 0,
            keepsFile: isNamed,
        },
        {
            ...(extensions[0] ?? (0,model/* leafOf */.eo)(run)),
            text: listed(extensions) || "Mocha's default extensions",
            isDefault: extensions.length === 0,
            keepsFile: keeping((_, path) => !isNamed(path) || formsOf(path).some((form) => endings.some((ending) => form.endsWith(ending)))),
        },
    ];
    if (recursive?.value === 'true')
        return selectors;
    const shallow = {
        ...(recursive ?? specs[0] ?? (0,model/* leafOf */.eo)(run)),
        text: `mocha ${words.join(' ')}, without --recursive`,
        isDefault: true,
        keepsFile: keeping(({ isParentOf }, path) => !isNamed(path) || isParentOf(path)),
    };
    return [...selectors, shallow];
}
function listed(options) {
    return options.map(({ text, value }, index) => (index === 0 ? text : value)).join(', ');
}
function titleSelectors(named) {
    const [filter] = [...named('fgrep'), ...named('grep')];
    const pattern = filter?.name === 'grep' ? (0,javascript_shared/* typedPattern */.JH)(filter.value) : undefined;
    if (!filter || pattern === null)
        return [];
    const inverts = named('invert')[0]?.value === 'true';
    const matches = (title) => pattern?.test(title) ?? title.includes(filter.value);
    const text = inverts ? `${filter.text}, inverted` : filter.text;
    return [(0,javascript_shared/* byTitle */.Qs)({ ...filter, text }, (title) => matches(title) !== inverts)];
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


/***/ })

};
