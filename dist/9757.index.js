export const id = 9757;
export const ids = [9757];
export const modules = {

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

/***/ 89757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37574);
/* harmony import */ var _model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18011);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96948);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68948);






const settings = { ofRun };
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .readArguments */ .lR)(run.args, /^(-[sptk]|--(start-directory|pattern|top-level-directory))$/);
    const [command = 'discover', folder = '.'] = parsed.positionals;
    const start = (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(run.cwd, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '-s', '--start-directory')[0] ?? folder);
    const place = (0,_settings_model_js__WEBPACK_IMPORTED_MODULE_3__/* .leafOf */ .eo)(run);
    const exists = side.project.tree.paths.some((path) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(start, path));
    if (command !== 'discover' || !/\bunittest\b/.test(place.text) || run.args.some(_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ) || !exists)
        return _settings_model_js__WEBPACK_IMPORTED_MODULE_3__/* .UNRESTRICTED */ .Tc;
    const isEntered = (each) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(each, start) || side.has(`${each}/__init__.py`);
    const selectors = [
        { ...place, text: `discover -s ${start}`, keepsFile: (path) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(start, path) },
        {
            ...place,
            text: 'unittest discover, in folders with an __init__.py',
            isDefault: true,
            keepsFile: (path) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUp */ .TS)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).every(isEntered),
        },
        {
            ...place,
            text: 'unittest discover, in classes',
            isDefault: true,
            keepsTest: (test) => test.owner !== null || /load_tests|FunctionTestCase/.test(side.text(test.path)),
        },
    ];
    const pattern = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '-p', '--pattern')[0] ?? parsed.positionals[2];
    if (pattern)
        selectors.push({ ...place, text: `-p ${pattern}`, keepsFile: (path) => (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)(pattern, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) });
    const names = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '-k');
    if (names.length > 0) {
        const matches = (name, test) => (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)(name.includes('*') ? `*${name}` : `*${name}*`, `${test.path.replace(/\.py$/, '').replaceAll('/', '.')}.${(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .symbolOf */ .wX)(test)}`);
        selectors.push({
            ...place,
            text: `-k ${names.join(' -k ')}`,
            keepsTest: (test) => names.some((name) => matches(name, test)),
        });
    }
    return { selection: [selectors], weaknesses: [] };
}


/***/ })

};
