export const id = 1605;
export const ids = [1605,7881];
export const modules = {

/***/ 11605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _settings_by_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27881);
/* harmony import */ var _settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41418);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96948);
/* harmony import */ var _settings_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8178);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68948);






const OWN_SETTINGS = /(^|\/)(\.mocharc\.\w+|mocha\.opts)$/;
const CHOOSES_FILES = /^--(recursive|config|package|opts|spec|file)\b/;
const TAKES_VALUE = /^(-[rRtsugfOjn]|--(require|import|loader|reporter(-options?)?|timeout|slow|ui|f?grep|ignore|exclude|extension|retries|jobs))$/;
const settings = { ofRun };
function ofRun(run, side) {
    const chosen = _settings_by_paths_js__WEBPACK_IMPORTED_MODULE_1__.settings.ofRun(run, side);
    const hasSettings = side.find(OWN_SETTINGS).length > 0 || /"mocha"\s*:\s*\{/.test(side.text((0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(run.cwd, 'package.json')));
    if (hasSettings || run.args.some((word) => CHOOSES_FILES.test(word) || (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(word)))
        return chosen;
    const { positionals } = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .readArguments */ .lR)(run.args, TAKES_VALUE);
    const targets = positionals.length > 0 ? positionals : ['test'];
    const reads = (target, path) => {
        const folder = (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(run.cwd, target);
        return (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, path) && path !== folder ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) === folder : (0,_settings_javascript_shared_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(run.cwd, target)(path);
    };
    if (!side.project.tree.paths.some((path) => targets.some((target) => reads(target, path))))
        return chosen;
    const shallow = {
        ...(0,_settings_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run),
        text: `mocha ${targets.join(' ')}, without --recursive`,
        isDefault: true,
        keepsFile: (path) => targets.some((target) => reads(target, path)) ||
            !targets.some((target) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)((0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(run.cwd, target), path)),
    };
    return { ...chosen, selection: chosen.selection.map((group) => [...group, shallow]) };
}


/***/ }),

/***/ 27881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68948);
/* harmony import */ var _javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41418);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96948);



const settings = { ofRun };
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .readArguments */ .lR)(run.args, /^(-[rc]|--(require|import|loader|config|file|ignore|exclude|preload))$/);
    const paths = parsed.positionals.map((word) => ({ word, matches: (0,_javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(run.cwd, word) }));
    const real = paths.filter(({ matches }) => side.project.tree.paths.some((path) => matches(path) && side.project.collects(path)));
    const ignored = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(parsed, '--ignore', '--exclude').map((glob) => {
        const matches = (0,_javascript_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(run.cwd, glob);
        return { ...(0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .leafOf */ .eo)(run), text: `--ignore ${glob}`, keepsFile: (path) => !matches(path) };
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


/***/ })

};
