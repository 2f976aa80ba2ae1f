export const id = 2117;
export const ids = [2117];
export const modules = {

/***/ 92117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   takeResults: () => (/* binding */ takeResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41143);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75824);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3140);
/* harmony import */ var _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38501);
/* harmony import */ var _settings_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8178);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5647);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71304);








const REPORT_FOLDERS = ['target/surefire-reports', 'target/failsafe-reports'];
function takeResults(dir, paths) {
    const sources = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(paths.filter((path) => path.endsWith('.java')), _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_2__/* .classNameOf */ .JU);
    const modules = paths.filter((path) => _files_js__WEBPACK_IMPORTED_MODULE_5__/* .POM */ .LW.test(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path));
    return modules.flatMap((module) => {
        const fileOf = (type) => sources.get(type.replace(/\$.*/, ''))?.find((path) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(module, path));
        const folders = REPORT_FOLDERS.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, module, folder)).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
        return folders
            .flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), name })))
            .filter(({ name }) => /^TEST-.*\.xml$/.test(name))
            .flatMap((report) => takeCases(report.path).map(({ name, classname, ...result }) => {
            const type = fileOf(classname) ? classname : report.name.slice('TEST-'.length, -'.xml'.length);
            const method = name === classname ? '' : name.replace(/[([{].*/s, '');
            return {
                file: fileOf(type) ?? null,
                titles: method ? [...type.replace(/.*\./, '').split('$'), method] : [],
                ...result,
            };
        }));
    });
}
const PARSER = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    stopNodes: ['*.system-out', '*.system-err'],
});
function takeCases(path) {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
    if (fast_xml_parser__WEBPACK_IMPORTED_MODULE_8__/* .XMLValidator */ .iI.validate(text) !== true)
        return [];
    return (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(PARSER.parse(text), 'testsuite', 'testcase')).map((element) => {
        const failure = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'failure') ?? (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'error');
        const unfailed = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'skipped') === undefined ? 'passed' : 'skipped';
        return {
            name: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'name') ?? ''),
            classname: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'classname') ?? ''),
            status: failure === undefined ? unfailed : 'failed',
            message: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(failure, 'message') ?? ''),
            seconds: Number((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'time')) || 0,
        };
    });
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

/***/ 75824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iI: () => (/* binding */ XMLValidator)
/* harmony export */ });
/* harmony import */ var _validator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61176);






const XMLValidator = {
  validate: _validator_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t
}


/***/ })

};
