export const id = 3046;
export const ids = [3046];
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

/***/ 23046:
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
// EXTERNAL MODULE: ./.build/tsc/model/wildcard.js
var wildcard = __webpack_require__(18011);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/evaluate.js
var evaluate = __webpack_require__(24962);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-files.js
var javascript_files = __webpack_require__(27272);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-shared.js
var javascript_shared = __webpack_require__(41418);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
// EXTERNAL MODULE: ./.build/tsc/runners/playwright/files.js
var files = __webpack_require__(8924);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/runners/playwright/own-files.js


const SOURCE = /\.[cm]?[jt]sx?$/;
const PLAYWRIGHT = /^(@playwright\/(test|experimental-ct-\w+)|playwright\/test)$/;
const GIVES_TEST = /(?:\b(?:import|const)\s+(?:test|base)\b[^'"\n]*?|\{[^{}]*?\btest\b[^{}]*\}\s*|\bexport\s*\*\s*)(?:from\s*|=\s*require\()['"]([^'"]+)['"]/g;
const MAX_HOPS = 4;
const ownFilesOf = (0,collections/* memoizeWeakly */.qe)((side) => {
    const { project } = side;
    const byModuleName = (0,collections/* once */.Oo)(() => {
        const sources = side.find(SOURCE);
        project.tree.preload(sources.filter((path) => project.collects(path)));
        return (0,collections/* groupBy */.$z)(sources, moduleName);
    });
    const takesTest = (path, hops) => {
        const modules = byModuleName();
        return [...side.text(path).matchAll(GIVES_TEST)].some(([, specifier = '']) => {
            if (PLAYWRIGHT.test(specifier))
                return true;
            if (hops === 0 || !/[./]/.test(specifier))
                return false;
            const target = specifier.startsWith('.') ? stemOf(external_node_path_.posix.join(external_node_path_.posix.dirname(path), specifier)) : null;
            const named = modules.get(moduleName(target ?? specifier)) ?? [];
            const [file, rival] = named.filter((each) => target === null || stemOf(each) === target);
            return file !== undefined && rival === undefined && takesTest(file, hops - 1);
        });
    };
    return (0,collections/* memoize */.Bj)((path) => takesTest(path, MAX_HOPS));
});
function stemOf(path) {
    return path.replace(SOURCE, '').replace(/\/(index)?$/, '');
}
function moduleName(path) {
    return external_node_path_.posix.basename(stemOf(path));
}

;// CONCATENATED MODULE: ./.build/tsc/runners/playwright/settings.js












const FILES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((type) => `playwright.config.${type}`);
const TAKES_VALUE = /^(-[cgGju]|--(config|grep|grep-invert|project|browser|reporter|output|retries|repeat-each|shard|workers|max-failures|(global-)?timeout|trace|tsconfig|only-changed|update-[\w-]+|test-list(-invert)?))$/;
const SELECTING_KEYS = ['testDir', 'testMatch', 'testIgnore', 'grep', 'grepInvert'];
const DEFAULT_MATCH = '**/*.@(spec|test).?(c|m)[jt]s?(x)';
const settings = {
    ofRun,
    configuredFolders: (side) => side
        .find(files/* PLAYWRIGHT_CONFIG */.Z8)
        .filter((path) => javascript_shared/* MAIN_CONFIG */.hn.test(path))
        .map((path) => external_node_path_.posix.dirname(path)),
};
function ofRun(run, side) {
    const parsed = (0,options/* readArguments */.lR)(run.args, TAKES_VALUE);
    const config = configOf(run, parsed, side);
    const { path, table } = config;
    const listed = (0,values/* listOf */.c3)((0,values.at)(table, 'projects'));
    const projects = listed.length > 0 ? listed : [{}];
    const names = projects.flatMap((project) => (0,values/* stringsOf */.iw)((0,values.at)(project, 'name')));
    const isChoosing = (0,options/* valuesOf */.sm)(parsed, '--project').length > 0;
    const further = parsed.positionals.filter((word) => isChoosing && names.includes(word));
    const wanted = [...(0,options/* valuesOf */.sm)(parsed, '--project'), ...further];
    const chosen = projects.filter((project) => isWanted(project, wanted));
    const files = (0,javascript_shared/* fileFilter */.Lt)(run, parsed.positionals.filter((word) => !further.includes(word)), (word, file) => (0,javascript_shared/* typedPattern */.JH)(word.replace(/^\.\/|(:\d+)+$/g, ''), 'i')?.test(`/${file}`) ?? true);
    const groups = [
        ...chosen.map((each) => [...files, ...typedTitles(run, parsed, config, each), ...selectorsOf(config, each)]),
        ...neededBy(chosen, projects).map((each) => selectorsOf(config, each)),
    ];
    const place = isChoosing
        ? { ...(0,model/* leafOf */.eo)(run), text: `--project ${wanted.join(' ')}` }
        : side.cite(path, `projects: ${names.join(', ')}`, 'projects');
    const anyProject = {
        ...place,
        keepsFile: (file) => groups.some((group) => group.every(({ keepsFile }) => keepsFile?.(file) ?? true)),
        ...(groups.flat().some(({ keepsTest }) => keepsTest) && {
            keepsTest: (test) => groups.some((group) => group.every(({ keepsTest }) => keepsTest?.(test) ?? true)),
        }),
    };
    const isUnread = (project) => SELECTING_KEYS.some((key) => (0,values/* listOf */.c3)((0,values.at)(project, key) ?? (0,values.at)(table, key)).includes(values/* COMPUTED */.g0));
    return {
        selection: chosen.length === 0 ? [[]] : groups.map((group) => (listed.length > 0 ? [...group, anyProject] : group)),
        isOpaque: chosen.length === 0 ||
            chosen.some(isUnread) ||
            [...wanted, ...parsed.positionals, ...(0,options/* valuesOf */.sm)(parsed, '-g', '--grep', '--grep-invert')].some(options/* isComputed */.YQ),
        owns: ownFilesOf(side),
        weaknesses: [
            ...(0,javascript_shared/* weakeningSettings */.JJ)(side, path, table),
            ...chosen.flatMap((project) => (0,javascript_shared/* weakeningSettings */.JJ)(side, path, project, ...landmarksOf(project))),
        ],
    };
}
function configOf(run, parsed, side) {
    const [named] = (0,options/* valuesOf */.sm)(parsed, '-c', '--config');
    const place = (0,folders/* inFolder */._z)(run.cwd, named ?? '.');
    const path = [place, ...FILES.map((name) => (0,folders/* inFolder */._z)(place, name))].find((each) => side.has(each));
    if (path === undefined)
        return { side, path: (0,folders/* inFolder */._z)(place, 'playwright.config.ts'), table: named ? values/* COMPUTED */.g0 : {} };
    return { side, path, table: files/* PLAYWRIGHT_CONFIG */.Z8.test(path) ? side.read(path, javascript_files/* exportedSettings */.N) : values/* COMPUTED */.g0 };
}
function isWanted(project, wanted) {
    const name = (0,values.at)(project, 'name');
    if (wanted.length === 0 || name === values/* COMPUTED */.g0)
        return true;
    return wanted.some((word) => (0,options/* isComputed */.YQ)(word) || (0,wildcard/* fnmatch */.i)(word.toLowerCase(), String(name).toLowerCase()));
}
function neededBy(chosen, projects) {
    const namedBy = (project) => {
        const names = [...(0,values/* stringsOf */.iw)((0,values.at)(project, 'dependencies')), ...(0,values/* stringsOf */.iw)((0,values.at)(project, 'teardown'))];
        return projects.filter((other) => names.includes(String((0,values.at)(other, 'name'))));
    };
    const needed = new Set(chosen.flatMap(namedBy));
    for (const project of needed)
        for (const other of namedBy(project))
            needed.add(other);
    return [...needed];
}
function landmarksOf(project) {
    return ['projects', ...(0,values/* stringsOf */.iw)((0,values.at)(project, 'name'))];
}
function typedTitles(run, parsed, config, project) {
    return parsed.options.flatMap(({ name, value }) => {
        const pattern = /^(-[gG]|--grep(-invert)?)$/.test(name) && value ? (0,javascript_shared/* typedPattern */.JH)(value, 'i') : null;
        const place = { ...(0,model/* leafOf */.eo)(run), text: `${name} ${value}` };
        const keeps = /^(-g|--grep)$/.test(name);
        return pattern ? [(0,javascript_shared/* byTitle */.Qs)(place, (title) => pattern.test(title) === keeps, titlesIn(config, project))] : [];
    });
}
function selectorsOf(config, project) {
    const { side, path, table } = config;
    const setting = (key, select) => {
        const isOwn = (0,values.at)(project, key) !== undefined;
        const items = (0,values/* listOf */.c3)((0,values.at)(isOwn ? project : table, key));
        if (items.length === 0 || items.includes(values/* COMPUTED */.g0))
            return [];
        const shown = items.map((item) => (item instanceof values/* Pattern */.zJ ? `/${item.text}/` : String(item))).join(', ');
        const where = isOwn ? (0,values/* stringsOf */.iw)((0,values.at)(project, 'name')).map((name) => ` in ${name}`) : [];
        const place = side.cite(path, `${key}: ${shown}${where.join('')}`, ...(isOwn ? landmarksOf(project) : []), key);
        return [select(place, items)].flat();
    };
    const titles = (keeps) => (place, items) => {
        const patterns = (0,values/* stringsOf */.iw)(items).flatMap((text) => (0,values/* regexOf */.jB)(text) ?? []);
        const passes = (title) => patterns.some((pattern) => pattern.test(title)) === keeps;
        return patterns.length === items.length ? (0,javascript_shared/* byTitle */.Qs)(place, passes, titlesIn(config, project)) : [];
    };
    const files = (keeps) => (place, items) => {
        const matchers = items.map(fileMatcher);
        return { ...place, keepsFile: (file) => matchers.some((matches) => matches(file) ?? keeps) === keeps };
    };
    const isMatchSet = ((0,values.at)(project, 'testMatch') ?? (0,values.at)(table, 'testMatch')) !== undefined;
    const byDefault = files(true)(side.cite(path, "Playwright's default testMatch"), [DEFAULT_MATCH]);
    return [
        ...setting('testDir', (place, [folder]) => ({
            ...place,
            keepsFile: (file) => (0,folders/* isWithin */.UO)((0,folders/* inFolder */._z)(external_node_path_.posix.dirname(path), String(folder)), file),
        })),
        ...(isMatchSet ? setting('testMatch', files(true)) : [{ ...byDefault, isDefault: true }]),
        ...setting('testIgnore', files(false)),
        ...setting('grep', titles(true)),
        ...setting('grepInvert', titles(false)),
    ];
}
function fileMatcher(item) {
    if (item instanceof values/* Pattern */.zJ)
        return (file) => (0,values/* regexOf */.jB)(item.text)?.test(`/${file}`);
    const matcher = new index_min/* Minimatch */.VR(String(item).replace(/^(\*\*\/)?/, '**/'), { nocase: true, dot: true });
    return (file) => matcher.match(`/${file}`);
}
function titlesIn({ side, path, table }, project) {
    const root = (0,folders/* inFolder */._z)(external_node_path_.posix.dirname(path), (0,values/* stringsOf */.iw)((0,values.at)(table, 'testDir'))[0] ?? '.');
    return (test) => {
        const facts = side.project.facts(test.path);
        const words = [];
        for (let part = test; part; part = part.owner) {
            const { options } = part.detail();
            words.unshift(part.name, ...(0,values/* listOf */.c3)(options && (0,values.at)(facts ? (0,evaluate/* evaluator */.Y)(facts)(options) : values/* COMPUTED */.g0, 'tag')));
        }
        words.unshift((0,values.at)(project, 'name') ?? '', ...(0,values/* listOf */.c3)((0,values.at)(table, 'tag')), external_node_path_.posix.relative(root, test.path));
        return words.includes(values/* COMPUTED */.g0) ? null : ` ${words.join(' ')}`;
    };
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
