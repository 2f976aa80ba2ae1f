export const id = 8615;
export const ids = [8615,7881];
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

/***/ 18615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37574);
/* harmony import */ var _settings_by_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27881);
/* harmony import */ var _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41418);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96948);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68948);





const settings = {
    ofRun(run, side) {
        const chosen = _settings_by_paths_js__WEBPACK_IMPORTED_MODULE_0__.settings.ofRun(run, side);
        const titles = [
            ...titleSelector(run, '--test-name-pattern', true),
            ...titleSelector(run, '--test-skip-pattern', false),
        ];
        return { ...chosen, selection: chosen.selection.map((group) => [...group, ...titles]) };
    },
};
function titleSelector(run, option, keeps) {
    const sources = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesOf */ .sm)((0,_shell_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readArguments */ .lR)(run.args, /^--test-(name|skip)-pattern$/), option);
    const patterns = sources.flatMap((source) => (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .typedPattern */ .JH)(source) ?? []);
    if (sources.length === 0 || patterns.length < sources.length)
        return [];
    const matches = (titles) => [...titles.split('\n'), titles.replaceAll('\n', ' ')].some((title) => patterns.some((each) => each.test(title)));
    const place = { ...(0,_settings_model_js__WEBPACK_IMPORTED_MODULE_2__/* .leafOf */ .eo)(run), text: `${option} ${sources.join(' ')}` };
    return [
        (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .byTitle */ .Qs)(place, (titles) => matches(titles) === keeps, (test) => (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .namePath */ .zf)(test).join('\n')),
    ];
}


/***/ }),

/***/ 27881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68948);
/* harmony import */ var _javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41418);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96948);



const settings = { ofRun };
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .readArguments */ .lR)(run.args, /^(-[rc]|--(require|import|loader|config|file|ignore|exclude|preload))$/);
    const paths = parsed.positionals.map((word) => ({ word, matches: (0,_javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(run.cwd, word) }));
    const real = paths.filter(({ matches }) => side.project.tree.paths.some((path) => matches(path) && side.project.collects(path)));
    const ignored = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(parsed, '--ignore', '--exclude').map((glob) => {
        const matches = (0,_javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(run.cwd, glob);
        return { ...(0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .leafOf */ .eo)(run), text: `--ignore ${glob}`, keepsFile: (path) => !matches(path) };
    });
    const named = new Map(real.map(({ word, matches }) => [word, matches]));
    const chosen = (0,_javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFilter */ .Lt)(run, [...named.keys()], (word, path) => named.get(word)?.(path) ?? false);
    return { selection: [[...chosen, ...ignored]], weaknesses: [] };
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
