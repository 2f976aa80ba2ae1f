export const id = 5981;
export const ids = [5981];
export const modules = {

/***/ 94502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sb: () => (/* binding */ defaultConfig),
/* harmony export */   vd: () => (/* binding */ defaultLevels),
/* harmony export */   zY: () => (/* binding */ DEFAULTS)
/* harmony export */ });
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78826);
/* harmony import */ var _triage_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80215);


const DEFAULTS = {
    policy: { fail_on: [], min_confidence: 'possible', waive_errors: [], override_label: 'ptg:approved' },
    paths: { ignore: [], tests: { include: [], exclude: [] } },
    related_tests: { max_candidates: 5, mappings: [] },
    assertions: { functions: [] },
    deep: { strict_lemons: false },
    github: { annotations: { max_total: 50, max_per_rule: 10 } },
    triage: _triage_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAGE_DEFAULTS */ .e,
    assist: {
        max_tokens: 200_000,
        max_cost: null,
        daily_tokens: null,
        daily_cost: null,
        prices: null,
        repositories: [],
        answer_tokens: 4000,
        timeout_seconds: 90,
        review: { max_tool_calls: 12, max_steps: 15, max_tokens: 80_000, timeout_seconds: 90 },
        triage: { max_failures: 3 },
        tests: { max_survivors: 10, attempts: 2, timeout_seconds: 120 },
    },
};
function defaultLevels() {
    return Object.fromEntries(_model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_TABLE */ .iO.map((rule) => [rule.id, rule.defaultLevel]));
}
function defaultConfig() {
    return { rules: defaultLevels(), ...DEFAULTS };
}


/***/ }),

/***/ 6265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseDocument),
/* harmony export */   U: () => (/* binding */ documentOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65949);




const MAX_DEPTH = 32;
const MAX_VALUES = 50_000;
const REMEDIES = {
    JSON: 'Correct the file. JSON needs double quotes, and allows no comments and no trailing commas.',
    TOML: 'Correct the file. TOML needs quotes around text, and = after a key.',
    YAML: 'Correct the file. YAML is indented with spaces, and needs a space after a colon.',
};
const FORMATS = { '.json': 'JSON', '.toml': 'TOML' };
function documentOnDisk(file, path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (!stats)
            return null;
        if (!stats.isFile())
            throw new Error('it is not a file');
        refuseIfLarge(path, stats.size);
        return { path, bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) };
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`, 'Check the path and its permissions.');
    }
}
async function parseDocument({ path, bytes }) {
    refuseIfLarge(path, bytes.length);
    const text = decode(path, bytes);
    const format = FORMATS[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path).toLowerCase()] ?? 'YAML';
    try {
        const value = text.trim() === '' ? null : await parse(format, text);
        refuseIfUnbounded(value);
        if (format === 'JSON')
            (await __webpack_require__.e(/* import() */ 9498).then(__webpack_require__.bind(__webpack_require__, 79498))).refuseRepeatedKeys(text);
        return value ?? {};
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} cannot be read as ${format}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).trim()}`, REMEDIES[format]);
    }
}
function refuseIfLarge(path, size) {
    if (size <= _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} has ${size} bytes, and the limit is 1 MB.`, 'Check that it is the right file.');
}
function decode(path, bytes) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} is not UTF-8 text.`, 'Save it as UTF-8.');
    }
}
async function parse(format, text) {
    if (format === 'JSON')
        return JSON.parse(text);
    if (format === 'YAML')
        return (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1515)]).then(__webpack_require__.bind(__webpack_require__, 31515))).parseYaml(text, MAX_DEPTH);
    const toml = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return toml.parse(text);
    }
    catch (error) {
        throw error instanceof toml.TomlError ? new Error(`line ${error.line}: ${error.message.split('\n')[0]}`) : error;
    }
}
function refuseIfUnbounded(root) {
    let budget = MAX_VALUES;
    const walk = (value, depth) => {
        if (depth > MAX_DEPTH)
            throw new Error(`it nests more than ${MAX_DEPTH} levels deep`);
        if (--budget < 0)
            throw new Error(`it holds more than ${MAX_VALUES} values`);
        if (typeof value === 'object' && value !== null)
            for (const item of Object.values(value))
                walk(item, depth + 1);
    };
    walk(root, 0);
}


/***/ }),

/***/ 85981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   beyondChange: () => (/* binding */ beyondChange),
/* harmony export */   configOnDisk: () => (/* binding */ configOnDisk),
/* harmony export */   configPaths: () => (/* binding */ configPaths),
/* harmony export */   firstFound: () => (/* binding */ firstFound),
/* harmony export */   inHead: () => (/* binding */ inHead),
/* harmony export */   inTree: () => (/* binding */ inTree),
/* harmony export */   missingConfig: () => (/* binding */ missingConfig),
/* harmony export */   readConfig: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94502);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6265);





const CONFIG_NAMES = ['yml', 'yaml', 'json', 'toml'].map((extension) => `.pr-test-guard.${extension}`);
async function readConfig(file) {
    const [document, { configSchema }, { validate }] = await Promise.all([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .T)(file),
        Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8343), __webpack_require__.e(5356)]).then(__webpack_require__.bind(__webpack_require__, 75356)),
        __webpack_require__.e(/* import() */ 747).then(__webpack_require__.bind(__webpack_require__, 10747)),
    ]);
    return validate(configSchema, document, file.path, 'Correct it, and check it with `pr-test-guard validate-config`.');
}
async function configOnDisk(root, choice) {
    const file = choice.config === false ? null : firstFound(configPaths(root, choice), (path) => onDisk(root, path));
    if (file)
        return { config: await readConfig(file), source: file.path };
    if (typeof choice.config === 'string')
        throw missingConfig(choice.config);
    return { config: (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultConfig */ .sb)(), source: null };
}
function configPaths(root, { cwd, config }) {
    if (typeof config !== 'string')
        return CONFIG_NAMES;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), config);
    const folder = isOutside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')];
}
function firstFound(paths, find) {
    for (const path of paths) {
        const file = find(path);
        if (file)
            return file;
    }
    return null;
}
function onDisk(root, path) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOnDisk */ .U)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path), isOutside(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path) : path);
}
function inTree(tree, path) {
    const bytes = tree.bytes(path);
    return bytes ? { path, bytes } : null;
}
function inHead({ root, head, base, target }, path, fromDisk) {
    const isBare = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'));
    if (fromDisk && !isBare)
        return onDisk(root, path);
    return inTree(head, path) ?? (base.has(path) || target.has(path) ? null : onDisk(root, path));
}
function beyondChange({ root, head, target }, path) {
    if (target.has(path))
        return inTree(target, path);
    if (head.has(path))
        return null;
    const file = onDisk(root, path);
    return file && (isOutside(path) || node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), path))
        ? file
        : null;
}
function missingConfig(typed) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The configuration ${typed} does not exist.`, 'Correct the path, or leave it out to use .pr-test-guard.yml or the defaults.');
}
function isOutside(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(/[\\/]/)[0] === '..';
}


/***/ }),

/***/ 80215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TRIAGE_DEFAULTS)
/* harmony export */ });
const CODING_TOOLS = ['claude', 'codex', 'cursor', 'copilot', 'devin'];
const BRANCH_KINDS = 'feat feature fix bugfix hotfix chore docs refactor test tests perf build ci style release revert dependabot renovate';
const TRIAGE_DEFAULTS = {
    enabled: false,
    checks: {
        title_quality: { placeholders: [] },
        description: { min_chars: 20 },
        pr_size: { file_limit: 25, line_limit: 500 },
        branch_naming: { prefixes: BRANCH_KINDS.split(' ').map((kind) => `${kind}/`) },
        self_merge: {},
        ai_branch: { tools: CODING_TOOLS },
        ai_commit_footer: { tools: CODING_TOOLS },
        boilerplate_description: {},
        description_vs_diff: { min_chars: 80, large_lines: 300 },
        trivial_metadata_diff: { max_lines: 5 },
        empty_function_bodies: {},
        dependency_only_churn: {},
        shared_code: { folders: ['utils', 'util', 'lib', 'core', 'common', 'shared', 'helpers'] },
        critical_path: { globs: [] },
        codeowners: {},
        secret_leak: {},
        intent_scope: { ignore_modules: [], require_linked_issue: false },
    },
};


/***/ }),

/***/ 65949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   I4: () => (/* binding */ MAX_TABLE_ROWS),
/* harmony export */   Ml: () => (/* binding */ MAX_TEST_CASES),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = 2 * MEGABYTE;
const MAX_CONFIG_BYTES = MEGABYTE;
const MAX_REPORT_BYTES = 200 * MEGABYTE;
const MAX_TEST_CASES = 500_000;
const MAX_TABLE_ROWS = 10_000;


/***/ })

};
