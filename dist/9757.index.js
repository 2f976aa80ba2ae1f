export const id = 9757;
export const ids = [9757];
export const modules = {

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

/***/ 89757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settings: () => (/* binding */ settings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _settings_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96948);
/* harmony import */ var _settings_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8178);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68948);




const settings = { ofRun };
function ofRun(run, side) {
    const parsed = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .readArguments */ .lR)(run.args, /^(-[sptk]|--(start-directory|pattern|top-level-directory))$/);
    const [command = 'discover', folder = '.'] = parsed.positionals;
    const start = (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(run.cwd, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(parsed, '-s', '--start-directory')[0] ?? folder);
    const place = (0,_settings_model_js__WEBPACK_IMPORTED_MODULE_3__/* .leafOf */ .eo)(run);
    const exists = side.project.tree.paths.some((path) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(start, path));
    if (command !== 'discover' || !/\bunittest\b/.test(place.text) || run.args.some(_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .isComputed */ .YQ) || !exists)
        return { selection: [[]], weaknesses: [] };
    const isEntered = (each) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(each, start) || side.has(`${each}/__init__.py`);
    const selectors = [
        { ...place, text: `discover -s ${start}`, keepsFile: (path) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(start, path) },
        {
            ...place,
            text: 'unittest discover, in folders with an __init__.py',
            isDefault: true,
            keepsFile: (path) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUp */ .TS)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).every(isEntered),
        },
        {
            ...place,
            text: 'unittest discover, in classes',
            isDefault: true,
            keepsTest: (test) => test.owner !== null || /load_tests|FunctionTestCase/.test(side.text(test.path)),
        },
    ];
    return { selection: [selectors], weaknesses: [] };
}


/***/ })

};
