export const id = 5963;
export const ids = [5963,5981];
export const modules = {

/***/ 70287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Parsers)
});

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
;// CONCATENATED MODULE: ./.build/tsc/languages/long-tables.js

const TOKEN = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`|^[ \t]*(?:#|\/\/).*|[()[\]{},]/gm;
const ROW_SIGN = /,|\$\{/g;
const TEMPLATE_ROW = /^[ \t]*\$\{/gm;
function holdsLongTable(text) {
    if (text.length < 2 * limits/* MAX_TABLE_ROWS */.I4 || (text.match(ROW_SIGN)?.length ?? 0) <= limits/* MAX_TABLE_ROWS */.I4)
        return false;
    const commasByBracket = [];
    for (const [token] of text.matchAll(TOKEN)) {
        if ('([{'.includes(token))
            commasByBracket.push(0);
        else if (')]}'.includes(token))
            commasByBracket.pop();
        else if (token === ',' && commasByBracket.length > 0)
            commasByBracket.push((commasByBracket.pop() ?? 0) + 1);
        const rows = token.startsWith('`') ? token.match(TEMPLATE_ROW)?.length : commasByBracket.at(-1);
        if ((rows ?? 0) > limits/* MAX_TABLE_ROWS */.I4)
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.build/tsc/model/language.js
var language = __webpack_require__(93083);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
;// CONCATENATED MODULE: ./.build/tsc/analysis/parsers.js





class Parsers {
    config;
    parse;
    loaded = new Map();
    parsed = new Map();
    bytesRead = { outlined: 0, parsed: 0 };
    constructor(config, parse = language/* parseAfresh */.$) {
        this.config = config;
        this.parse = parse;
    }
    async load(paths, bytes) {
        for (const entry of new Set(paths.map(classify/* languageEntryOf */.Iz))) {
            if (entry && !this.loaded.has(entry))
                this.loaded.set(entry, await entry.load(bytes));
        }
    }
    languageOf(path) {
        const entry = (0,classify/* languageEntryOf */.Iz)(path);
        return entry && this.loaded.get(entry);
    }
    facts(path, tree, testCode) {
        const language = this.languageOf(path);
        if (!language || !tree.has(path))
            return undefined;
        const key = `${tree.blobId(path)} ${testCode} ${path}`;
        let facts = this.parsed.get(key);
        if (!facts) {
            const options = { testCode, assertionFunctions: this.config.assertions.functions, tree };
            const excess = limitPassedBy(path, tree, testCode);
            facts = excess ? (0,empty_facts/* unparsed */.f)(path, '', excess) : this.parse(language, path, options);
            this.parsed.set(key, facts);
            this.bytesRead[language.parsesByDefinition ? 'outlined' : 'parsed'] += facts.text.length;
        }
        return facts;
    }
}
function limitPassedBy(path, tree, testCode) {
    if ((tree.bytes(path)?.length ?? 0) > limits/* MAX_SOURCE_BYTES */.Tw)
        return 'it is larger than the limit of 2 MB';
    return testCode && holdsLongTable(tree.text(path) ?? '')
        ? `it holds a table longer than the limit of ${limits/* MAX_TABLE_ROWS */.I4.toLocaleString('en-US')} rows`
        : null;
}


/***/ }),

/***/ 36059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59181);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19242);



function isMarkedAsTestCode({ kind, testCode, owner }) {
    return kind === 'test' || testCode === true || (owner !== null && isMarkedAsTestCode(owner));
}
function openProject(tree, config, parsers, collects) {
    const included = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .fU)(config.paths.tests.include);
    const excluded = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .fU)(config.paths.tests.exclude);
    const runnerCollects = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => collects({ path }, tree));
    const classOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => {
        const test = !excluded(path) &&
            (included(path) ||
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .followsTestConvention */ .MM)(path) ||
                runnerCollects(path) ||
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionsOf */ .Yq)(path)?.isTestCode?.(path, tree));
        return test ? 'test' : (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .productionOrOther */ .VV)(path, tree);
    });
    const facts = (path) => parsers.facts(path, tree, classOf(path) === 'test');
    const hasInlineTests = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => {
        const hint = (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path)?.inlineTestsHint;
        return hint !== undefined && classOf(path) === 'production' && hint.test(tree.text(path) ?? '');
    });
    const holdsTestCode = (path) => classOf(path) === 'test' || hasInlineTests(path);
    return {
        tree,
        classOf,
        holdsTestCode,
        roleOf: (definition) => {
            const fileClass = classOf(definition.path);
            return fileClass === 'production' && isMarkedAsTestCode(definition) ? 'test' : fileClass;
        },
        facts,
        collects: (path) => hasInlineTests(path) ||
            (classOf(path) === 'test' &&
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) &&
                (included(path) || (!(0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path) && (runnerCollects(path) || !(0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path))))),
        loadLanguages: (paths) => parsers.load(paths, 0),
        languageOf: (path) => parsers.languageOf(path),
        testsIn: (path) => holdsTestCode(path) ? (facts(path)?.definitions.filter((definition) => definition.kind === 'test') ?? []) : [],
    };
}


/***/ }),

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

/***/ 25793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/analysis/parsers.js + 1 modules
var parsers = __webpack_require__(70287);
// EXTERNAL MODULE: ./.build/tsc/analysis/project.js
var analysis_project = __webpack_require__(36059);
// EXTERNAL MODULE: ./.build/tsc/config/defaults.js
var defaults = __webpack_require__(94502);
// EXTERNAL MODULE: ./.build/tsc/config/files.js
var files = __webpack_require__(85981);
// EXTERNAL MODULE: ./.build/tsc/gates/gates.js + 10 modules
var gates_gates = __webpack_require__(79641);
// EXTERNAL MODULE: ./.build/tsc/git/index.js + 3 modules
var git = __webpack_require__(93209);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/runners/collects.js
var collects = __webpack_require__(16388);
// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
;// CONCATENATED MODULE: ./.build/tsc/engine/doctor/diagnosis.js
const DIAGNOSIS_VERSION = 1;

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
;// CONCATENATED MODULE: ./.build/tsc/engine/doctor/observe.js

async function observe(area, look) {
    try {
        return { area, ...(await look()) };
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        return { area, state: 'problem', text: `${error.message} ${error.remedy}` };
    }
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/reports.js
var reports = __webpack_require__(48576);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/index.js + 2 modules
var evidence_results = __webpack_require__(98196);
;// CONCATENATED MODULE: ./.build/tsc/engine/doctor/reports.js







const COVERAGE_NAMES = [
    '**/{coverage.xml,coverage.json,coverage-final.json,lcov.info,*.lcov,cobertura*.xml,clover.xml,jacoco*.xml,cover*.out}',
];
const RESULT_NAMES = [
    '**/{*junit*.xml,TEST-*.xml,test-results*.xml,vitest.xml,mocha.xml,playwright.xml,node-test.xml,gotestsum.xml}',
    '**/test-results/*.xml',
];
const MAX_FOUND = 10;
async function observeReports(project, root, options) {
    const { cwd } = options;
    const find = (given, names) => {
        if (given.length > 0)
            return given;
        const found = (0,dist/* globSync */.AZ)(names, { cwd, deep: 6, ignore: ['**/node_modules/**', '**/fixtures/**', '**/testdata/**'] });
        return found.sort().slice(0, MAX_FOUND);
    };
    const coverage = find(options.coverage, COVERAGE_NAMES).map((pattern) => observe('coverage', async () => {
        const { listed, ambiguous } = (0,reports/* readCoverageReports */.Q)([pattern], { root, cwd }, project.tree, []);
        const unsure = ambiguous.size > 0 ? `, and ${ambiguous.size} cannot be told from a namesake` : '';
        return {
            state: unsure ? 'problem' : 'ok',
            text: `${pattern}: its paths match ${(0,words/* counted */.hS)(listed.size, 'tracked file')}${unsure}.`,
        };
    }));
    const results = find(options.testResults, RESULT_NAMES).map((pattern) => observe('results', async () => {
        const cases = (0,report_files/* readReports */.oh)([pattern], cwd, 'test report', evidence_results.readJUnit).reports.flat();
        const { fileOf } = await (0,case_map/* mapCases */.g)(cases, project, { root, cwd });
        const placed = cases.filter((each) => fileOf(each) !== null).length;
        const state = cases.length === 0 ? 'problem' : placed === 0 ? 'add' : 'ok';
        return { state, text: `${pattern}: ${(0,words/* counted */.hS)(cases.length, 'test')}, of which ${placed} match a tracked file.` };
    }));
    const orElse = (found, area, text) => found.length > 0 ? found : [{ area, state: 'add', text }];
    return [
        ...orElse(await Promise.all(coverage), 'coverage', 'No coverage report found. With --coverage, PTG002 finds changed lines that no test ran.'),
        ...orElse(await Promise.all(results), 'results', 'No JUnit XML found. With --test-results, PTG014 to PTG016 find failed, skipped and flaky tests.'),
    ];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/tsc/runners/toolchains/steps.js
var toolchains_steps = __webpack_require__(34443);
;// CONCATENATED MODULE: ./.build/tsc/engine/doctor/workflow.js




const EVEN_AFTER_FAILURE = `\${{ !cancelled() }}`;
const HEADER = `name: PR Test Guard
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
`;
function workflowFor(suites) {
    const steps = [{ uses: 'actions/checkout@v7' }];
    let hasTested = false;
    const push = (step) => {
        steps.push(hasTested ? { ...step, if: EVEN_AFTER_FAILURE } : step);
    };
    for (const [environment, sharing] of (0,collections/* groupBy */.$z)(suites, (suite) => suite.environment)) {
        environment.setup.forEach(push);
        for (const { folder, packages = [], commands, env } of sharing) {
            if (environment.add && packages.length > 0)
                push((0,toolchains_steps/* runIn */.V)(folder, environment.add(packages, folder)));
            push({ ...(0,toolchains_steps/* runIn */.V)(folder, commands), env });
            hasTested = true;
        }
    }
    const reports = (kind) => (0,collections/* distinct */.dM)(suites.flatMap(({ folder, [kind]: path }) => (path ? `${external_node_path_.posix.join(folder, path)}\n` : []))).join('') ||
        undefined;
    const inputs = { 'test-results': reports('results'), coverage: reports('coverage') };
    const check = { uses: 'org/ptg@v1', ...(hasTested ? { if: EVEN_AFTER_FAILURE, with: inputs } : {}) };
    const jobs = { 'test-guard': { 'runs-on': 'ubuntu-latest', steps: [...steps, check] } };
    return HEADER + (0,yaml_dist/* stringify */.As)({ jobs }, { lineWidth: 0, aliasDuplicateObjects: false });
}

;// CONCATENATED MODULE: ./.build/tsc/engine/doctor/index.js

















async function diagnose(repository, options, baseName) {
    const { head, root } = (0,git/* compareRevisions */.w)(repository, (0,git/* resolveRevisions */.Z)(repository, 'HEAD'));
    let config = (0,defaults/* defaultConfig */.sb)();
    const configuration = await observe('configuration', async () => {
        const onDisk = await (0,files.configOnDisk)(root, options);
        config = onDisk.config;
        return {
            state: 'ok',
            text: onDisk.source ? `${onDisk.source} is valid.` : 'No .pr-test-guard.yml; the defaults apply.',
        };
    });
    const project = (0,analysis_project/* openProject */.U)(head, config, new parsers/* Parsers */.F(config), collects/* collects */.s);
    const side = await (0,gates_gates/* openSide */.Ov)(project);
    const gates = (0,gates_gates/* readGates */.D6)(side, (0,gates_gates/* configuredRunners */.mw)(side));
    const recipes = await Promise.all(runners/* RUNNERS */.I.map(async (runner) => ({ runner: runner.name, recipe: await runner.loadRecipe?.() })));
    const found = recipes.flatMap(({ runner, recipe }) => recipe?.suites(project).map((suite) => ({ runner, suite })) ?? []);
    return {
        schema_version: DIAGNOSIS_VERSION,
        observations: [
            observeDepth(repository),
            await observe('base', async () => {
                const revisions = (0,git/* resolveRevisions */.Z)(repository, baseName);
                const changed = (0,words/* counted */.hS)((0,git/* compareRevisions */.w)(repository, revisions).files.length, 'changed file');
                return {
                    state: 'ok',
                    text: `${revisions.baseName}, with merge base ${revisions.baseCommit.slice(0, 10)} and ${changed}.`,
                };
            }),
            configuration,
            ...observeLanguages(project),
            observeRunners(found, gates),
            ...(await observeReports(project, root, options)),
            observeWorkflows(gates),
        ],
        workflow: workflowFor(found.map(({ suite }) => suite)),
    };
}
function observeDepth({ shallow }) {
    const text = shallow
        ? 'The clone is shallow. The Action fetches what it needs; for the CLI, run `git fetch --unshallow` or set fetch-depth: 0.'
        : 'The clone has its full history.';
    return { area: 'git', state: shallow ? 'add' : 'ok', text };
}
function observeLanguages(project) {
    const sources = project.tree.paths.filter((path) => (0,classify/* isSource */.__)(path) && project.classOf(path) !== 'other');
    if (sources.length === 0)
        return [{ area: 'languages', state: 'add', text: 'No tracked source files.' }];
    return [...(0,collections/* groupBy */.$z)(sources, (path) => (0,classify/* languageEntryOf */.Iz)(path)?.name ?? external_node_path_.posix.extname(path))].map(([name, paths]) => {
        const tests = paths.filter((path) => project.classOf(path) === 'test').length;
        const isParsed = !name.startsWith('.');
        const advice = [
            isParsed ? '' : ' Not parsed: coverage, test results and a contract are its evidence.',
            tests > 0 ? '' : ' If it has tests, name them in paths.tests.include.',
        ].join('');
        const text = `${name}: ${(0,words/* counted */.hS)(paths.length - tests, 'production file')}, ${(0,words/* counted */.hS)(tests, 'test file')}.${advice}`;
        return { area: 'languages', state: advice ? 'add' : 'ok', text };
    });
}
function observeRunners(found, { workflows, scripts, bare }) {
    const started = [...workflows, ...scripts, ...bare].filter(({ family }) => family !== null && family !== 'guard');
    const names = (0,collections/* distinct */.dM)([...found, ...started].map(({ runner }) => runner));
    return names.length > 0
        ? {
            area: 'runners',
            state: 'ok',
            text: `Found ${names.join(', ')}. With --deep and --test-command, the tests are probed too.`,
        }
        : { area: 'runners', state: 'add', text: 'No test runner found.' };
}
function observeWorkflows({ workflows }) {
    const steps = workflows.filter(({ family }) => family === 'guard');
    const step = steps.find(model/* isEnforced */.x5) ?? steps[0];
    if (!step)
        return { area: 'workflow', state: 'add', text: 'No workflow runs this check. Paste the one below.' };
    const [weakness] = step.weaknesses;
    const place = step.trail[0]?.path;
    return weakness
        ? {
            area: 'workflow',
            state: 'problem',
            text: `The check in ${place} cannot stop a pull request, because of \`${weakness.text}\`.`,
        }
        : { area: 'workflow', state: 'ok', text: `${place} runs this check.` };
}


/***/ }),

/***/ 48576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readCoverageReports)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89214);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8664);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73483);





function readCoverageReports(patterns, { root, cwd }, tree, wanted) {
    const placement = new _placement_js__WEBPACK_IMPORTED_MODULE_3__/* .ReportPlacement */ .e(tree, { root, cwd });
    const isWanted = (0,_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOneOf */ .A)(wanted);
    const lines = new Map();
    const branches = new Map();
    const { notes } = (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readReports */ .oh)(patterns, cwd, 'coverage report', (file) => {
        const listing = new _listing_js__WEBPACK_IMPORTED_MODULE_2__/* .ReportListing */ .Rw(isWanted);
        (0,_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .readCoverageFile */ .j)(file, listing);
        for (const placed of placement.place(file, listing)) {
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(lines, placed.path, placed.lines);
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(branches, placed.path, listing.branchesOf(placed.lines));
        }
    });
    return { listed: placement.listed, ambiguous: placement.ambiguous, lines, branches, notes };
}


/***/ }),

/***/ 50774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ mapCases)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/index.js + 18 modules
var languages = __webpack_require__(30321);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-paths.js
var report_paths = __webpack_require__(99374);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/case-files.js





const FILE_NAME = /^\S.*\.(?:[cm]?[jt]sx?|py|vue|svelte|rb|php)$/;
function casePlaces(project, root, cwd) {
    const tracked = new report_paths/* TrackedPaths */.Nf(project.tree.paths);
    const filesNamed = (0,collections/* memoize */.Bj)((report) => {
        const match = tracked.matcherFor({ root, cwd, report });
        return (0,collections/* memoize */.Bj)((name) => match(name)?.paths ?? []);
    });
    const inModule = (0,collections/* memoize */.Bj)((report) => (0,collections/* memoize */.Bj)((dotted) => {
        const ofPackage = languages/* CONVENTIONS */.p.flatMap((each) => each.testFilesOfPackage?.(dotted, project.tree) ?? []);
        if (ofPackage.length > 0)
            return { paths: ofPackage, owners: [] };
        const { paths, members } = (0,report_paths/* dottedModule */.XL)(dotted, filesNamed(report));
        const [path] = paths;
        if (path) {
            const own = (0,classify/* conventionsOf */.Yq)(path)?.namesFileAfterClass ? [external_node_path_.posix.parse(path).name] : [];
            return { paths, owners: [...own, ...members] };
        }
        const qualified = /[./:]/.test(dotted);
        return { paths: qualified ? [] : null, owners: members.filter((member) => /^[A-Z]/.test(member)) };
    }));
    return ({ name, classname, suites, file, titled, report }) => {
        const [inProgram] = languages/* CONVENTIONS */.p.flatMap((each) => each.placeOfCase?.(classname, name, project.tree) ?? []);
        if (inProgram && !titled)
            return { paths: [inProgram.path], owners: [], names: inProgram.names };
        const module = titled ? null : inModule(report.path)(classname || name);
        if (module?.paths?.length === 1)
            return module;
        const owners = module?.owners ?? [];
        for (const place of [file, classname, suites[0]]) {
            if (!place || (place !== file && !FILE_NAME.test(place)))
                continue;
            const paths = filesNamed(report.path)(place).filter((path) => place === file || project.classOf(path) === 'test');
            if (paths.length > 0)
                return { paths, owners };
        }
        return module ?? { paths: null, owners };
    };
}

// EXTERNAL MODULE: ./.build/tsc/evidence/results/titles.js
var titles = __webpack_require__(81581);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/case-map.js





async function mapCases(cases, project, { root, cwd }) {
    const placeOf = (0,collections/* memoize */.Bj)(casePlaces(project, root, cwd));
    const unplaced = cases.some((testCase) => placeOf(testCase).paths === null);
    const testFiles = unplaced ? project.tree.paths.filter((path) => project.collects(path)) : [];
    await project.loadLanguages([...new Set([...testFiles, ...cases.flatMap((each) => placeOf(each).paths ?? [])])]);
    const titlesIn = (0,collections/* memoize */.Bj)((path) => new titles/* TitleIndex */.Fn(project.testsIn(path)));
    const readings = (testCase) => (0,titles/* readingsOf */.RO)(testCase, placeOf(testCase));
    const byWord = (0,collections/* once */.Oo)(() => indexWords(cases));
    const everyTitle = (0,collections/* once */.Oo)(() => {
        project.tree.preload(testFiles);
        return new titles/* TitleIndex */.Fn(testFiles.flatMap((path) => project.testsIn(path)).filter(hasFixedWords));
    });
    const testsFor = (testCase) => {
        const { paths } = placeOf(testCase);
        return (paths?.map(titlesIn) ?? [everyTitle()]).flatMap((titles) => titles.find(readings(testCase)));
    };
    const sharingWordsWith = (test) => {
        const words = (0,titles/* fixedWordsOf */.bs)(test);
        const lists = words.map((word) => byWord().get(word) ?? []);
        const rarest = lists.reduce((best, list) => (list.length < best.length ? list : best), cases);
        return rarest.filter((testCase) => words.every((word) => (0,titles/* captionOf */.Ux)(testCase).includes(word)));
    };
    const mayBeIn = (testCase, path) => placeOf(testCase).paths?.includes(path) ?? true;
    const mayBeRenamed = (test) => (0,classify/* conventionsOf */.Yq)(test.path)?.namesFileAfterClass
        ? [...sharingWordsWith(test), ...cases.filter((testCase) => placeOf(testCase).paths?.includes(test.path))]
        : sharingWordsWith(test);
    const bearsName = (testCase, test) => [readings(testCase), ...(0,titles/* parentsOf */.fY)(testCase).map((parent) => [parent])].some((names) => titlesIn(test.path).find(names).includes(test));
    const sourceOf = (testCase) => onlyOne(testsFor(testCase));
    return {
        sourceOf,
        fileOf: (testCase) => onlyOne(placeOf(testCase).paths ?? []) ?? sourceOf(testCase)?.path ?? null,
        casesOf: (test) => sharingWordsWith(test).filter((testCase) => mayBeIn(testCase, test.path) && bearsName(testCase, test)),
        lookalikesOf: (test) => mayBeRenamed(test).filter((testCase) => {
            const untracked = placeOf(testCase).paths?.length === 0;
            return untracked ? testCase.classname.includes(external_node_path_.posix.parse(test.path).name) : testsFor(testCase).length === 0;
        }),
    };
}
function hasFixedWords(test) {
    return (0,titles/* fixedWordsOf */.bs)(test).length > 0 || (test.owner !== null && hasFixedWords(test.owner));
}
function indexWords(cases) {
    const index = new Map();
    for (const testCase of cases)
        for (const word of new Set((0,titles/* titleWords */.id)((0,titles/* captionOf */.Ux)(testCase))))
            (0,collections/* append */.BC)(index, word, testCase);
    return index;
}
function onlyOne(items) {
    return items.length === 1 ? (items[0] ?? null) : null;
}


/***/ }),

/***/ 98196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJUnit: () => (/* binding */ readJUnit),
  readResults: () => (/* binding */ readResults),
  summarise: () => (/* binding */ summarise)
});

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/evidence/xml.js
var xml = __webpack_require__(21744);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/retries.js

const TITLING_RUNNER = /^(?:jest|vitest|mocha|playwright|cypress|bun)\b(?![./])/i;
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const QUALIFIED_NAME = /^[^\s]+(?:\.|::|\/)[^\s]+$/;
const NUMBERED_CASE = /^(?:\[\d+\]|repetition \d+ of)/;
const UNRECORDED_FAILURE = { outcome: 'failed', message: '' };
function foldRetries(suite, report) {
    const groups = new Map();
    for (const element of suite.cases) {
        const standsAlone = isTitled(element, suite) || NUMBERED_CASE.test(element.name);
        (0,collections/* append */.BC)(groups, standsAlone ? element : `${element.file}\n${element.classname}\n${element.name}`, element);
    }
    const repeats = [...groups.values()];
    const ranTwice = repeats.length > 1 && repeats.every((elements) => elements.length > 1);
    const hidesFailures = suite.names.at(-1) === 'pytest' && !ranTwice;
    const listedPasses = suite.cases.filter(({ attempts }) => attempts[0]?.outcome === 'passed').length;
    const besideUnlistedPasses = suite.producer.startsWith('pytest') && suite.passesInHeader > listedPasses;
    return repeats.map((elements) => {
        const last = elements.at(-1);
        const attempts = elements.flatMap((element) => hidesFailures && element !== last && element.attempts[0]?.outcome === 'passed'
            ? [UNRECORDED_FAILURE]
            : element.attempts);
        const everFailed = attempts.some(({ outcome }) => outcome === 'failed');
        const outcome = attempts.findLast((attempt) => attempt.outcome !== 'skipped')?.outcome ?? 'skipped';
        return {
            name: last.name,
            classname: last.classname,
            suites: suite.names,
            file: last.file ?? suite.file,
            titled: isTitled(last, suite),
            attempts,
            outcome,
            flaky: everFailed && outcome === 'passed',
            expectedFailure: last.expectedFailure && outcome === 'skipped',
            besideUnlistedPasses,
            report,
        };
    });
}
function isTitled({ name, classname, file }, suite) {
    if (suite.names.at(-1) === 'pytest')
        return false;
    if (TITLING_RUNNER.test(suite.producer) || classname === name || classname === 'test')
        return true;
    const inScript = [file, suite.file, classname, suite.names[0]].some((place) => SCRIPT_FILE.test(place ?? ''));
    if (inScript && !/^Test\S*$/.test(name))
        return true;
    return /^[^[(]*\s/.test(name) && !QUALIFIED_NAME.test(classname) && classname !== suite.names.at(-1);
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/results/junit.js



const MAX_MESSAGE = 200;
const NOT_RUN = /^(?:notrun|disabled|skipped)$/i;
const COLOUR = /(?:\u001b|#x1B)?\[[\d;]+m/g;
function parseJUnit(text, report) {
    const reader = new JUnitReader(report);
    (0,xml/* visitXml */.V)(text, report.name, reader);
    if (reader.suites.length === 0 && report.name.endsWith('.xml'))
        throw (0,report_files/* malformed */.Qm)(report.name, 'it holds no element');
    if (reader.suites.length === 0)
        throw notJUnit(report, 'it is not XML');
    return reader.suites.flatMap((suite) => foldRetries(suite, report));
}
function notJUnit({ name }, why) {
    return new report_files/* WrongKindError */.UQ(`${name} is not a JUnit XML report: ${why}.`, "Pass the file that the test runner's JUnit reporter writes.");
}
class JUnitReader {
    report;
    suites = [];
    bulky = ['system-out', 'system-err'];
    openSuites = [];
    openCase = null;
    awaitingText = null;
    constructor(report) {
        this.report = report;
    }
    checkRoot(tag) {
        if (tag !== 'testsuite' && tag !== 'testsuites')
            throw notJUnit(this.report, `its root is <${tag}>`);
    }
    wantsContent() {
        return false;
    }
    open(tag, attributes, parents) {
        if (tag === 'testsuite' || tag === 'testsuites')
            this.openSuite(tag, attributes);
        else if (tag === 'testcase')
            this.openCase = { attributes, before: [], after: [] };
        else if (this.openCase && parents.at(-1) === 'testcase')
            this.readAttempt(this.openCase, tag, attributes);
        else if ((tag === 'error' || tag === 'failure') && parents.at(-1) === 'testsuite')
            this.failSuite(attributes);
    }
    text(piece) {
        const attempt = this.awaitingText;
        if (attempt && attempt.message.length < MAX_MESSAGE)
            attempt.message = (attempt.message + piece).trimStart();
    }
    close(tag) {
        this.awaitingText = null;
        if (tag === 'testsuite' || tag === 'testsuites')
            this.openSuites.pop();
        if (tag !== 'testcase' || !this.openCase)
            return;
        this.openSuites.at(-1)?.cases.push(finish(this.openCase));
        this.openCase = null;
    }
    openSuite(tag, attributes) {
        const { name = '', file, filepath, tests, failures, errors, skipped } = attributes;
        const parent = this.openSuites.at(-1);
        const suite = {
            producer: parent?.producer || name,
            names: [...(parent?.names ?? []), ...(tag === 'testsuite' ? [name] : [])],
            file: file || filepath || parent?.file || null,
            passesInHeader: Number(tests) - Number(failures) - Number(errors) - Number(skipped),
            cases: [],
        };
        this.openSuites.push(suite);
        this.suites.push(suite);
    }
    readAttempt(open, tag, attributes) {
        if (tag === 'failure' || tag === 'error')
            open.failure ??= this.attempt('failed', attributes);
        else if (tag === 'flakyFailure' || tag === 'flakyError')
            open.before.push(this.attempt('failed', attributes));
        else if (tag === 'rerunFailure' || tag === 'rerunError')
            open.after.push(this.attempt('failed', attributes));
        else if (tag === 'skipped') {
            open.skip = this.attempt('skipped', attributes);
            open.skipType = attributes.type;
        }
    }
    failSuite(attributes) {
        const suite = this.openSuites.at(-1);
        const failure = this.attempt('failed', attributes);
        this.awaitingText = null;
        suite?.cases.push(finish({ attributes: { name: suite.names.at(-1) }, before: [], after: [], failure }));
    }
    attempt(outcome, { message = '' }) {
        const attempt = { outcome, message };
        this.awaitingText = message === '' ? attempt : null;
        return attempt;
    }
}
function finish({ attributes, before, after, failure, skip, skipType }) {
    const plain = { outcome: NOT_RUN.test(attributes.status ?? '') ? 'skipped' : 'passed', message: '' };
    const own = (skipType === 'todo' ? skip : failure) ?? skip ?? plain;
    return {
        name: attributes.name?.trim() ?? '',
        classname: attributes.classname?.trim() ?? '',
        file: attributes.file || null,
        attempts: [...before, own, ...after].map(({ outcome, message }) => ({ outcome, message: firstLine(message) })),
        expectedFailure: own === skip && skipType === 'pytest.xfail' && !own.message.includes('[NOTRUN]'),
    };
}
function firstLine(message) {
    const [line = ''] = message.trimStart().split(/[\r\n]/, 1);
    return line.slice(0, MAX_MESSAGE).replace(COLOUR, '').trim();
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/results/index.js





async function readResults(change, { testResults, cwd }) {
    let room = limits/* MAX_TEST_CASES */.Ml;
    const { reports, notes } = (0,report_files/* readReports */.oh)(testResults, cwd, 'test report', (file) => {
        const cases = readJUnit(file, room);
        room -= cases.length;
        return { name: file.name, cases };
    });
    const cases = reports.flatMap((report) => report.cases);
    const map = await (0,case_map/* mapCases */.g)(cases, change.head, { root: change.comparison.root, cwd });
    return { ...map, cases, summary: summarise(cases), reports: reports.map(({ name }) => name), notes };
}
function readJUnit(file, room = limits/* MAX_TEST_CASES */.Ml) {
    const text = (0,report_files/* textOf */.b6)(file);
    let count = 0;
    for (const _ of text.matchAll(/<testcase[\s/>]/g)) {
        if (++count <= room)
            continue;
        throw new errors/* UserError */.yo(`${file.name} takes the test reports past the limit of ${limits/* MAX_TEST_CASES */.Ml.toLocaleString('en-US')} cases.`, 'Pass only the reports of the suites that this change concerns.');
    }
    return parseJUnit(text, file);
}
function summarise(cases) {
    const count = (outcome) => cases.filter((testCase) => testCase.outcome === outcome).length;
    return {
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        flaky: cases.filter(({ flaky }) => flaky).length,
    };
}


/***/ }),

/***/ 81581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ TitleIndex),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   bs: () => (/* binding */ fixedWordsOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   id: () => (/* binding */ titleWords)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37574);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);



const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]*\}|\$[\w#][\w.]*/g;
function joined(parts) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .flattened */ .aO)(parts.join(' ').replace(/\s[>›»]\s/g, ' '));
}
function readingsOf({ name, classname, suites, titled }, { owners, names }) {
    if (names)
        return names.map((_, dropped) => joined(names.slice(0, names.length - dropped)));
    if (!titled)
        return [joined([...owners, name.replace(/(?:[[(@]| \().*$/s, '')])];
    return [[...suites, name], [classname, name], [name]].map(joined);
}
function parentsOf({ classname, suites }) {
    return classname === 'test' ? suites.map((_, index) => joined(suites.slice(0, index + 1))) : [];
}
function captionOf(testCase) {
    return `${parentsOf(testCase).at(-1) ?? ''} ${testCase.name}`;
}
function titleWords(text) {
    return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
function fixedWordsOf(test) {
    const tokens = test.name.replace(PLACEHOLDER, '\0').split(/\s+/);
    return tokens.filter((token) => !token.includes('\0')).flatMap(titleWords);
}
class TitleIndex {
    plain = new Map();
    templates = [];
    constructor(tests) {
        for (const test of tests) {
            const title = joined((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .namePath */ .zf)(test));
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(this.plain, title, test);
            const pieces = title.split(PLACEHOLDER).map((piece) => piece.replaceAll('%%', '%'));
            if (pieces.length > 1)
                this.templates.push({ pieces, test });
        }
    }
    find(readings) {
        for (const reading of readings) {
            const tests = this.plain.get(reading);
            if (tests)
                return tests;
        }
        return this.templates
            .filter(({ pieces }) => readings.some((reading) => fills(reading, pieces)))
            .map(({ test }) => test);
    }
}
function fills(text, pieces) {
    const [first = '', ...rest] = pieces;
    const last = rest.pop() ?? '';
    if (!text.startsWith(first) || !text.endsWith(last))
        return false;
    let position = first.length;
    for (const piece of rest) {
        position = text.indexOf(piece, position);
        if (position < 0)
            return false;
        position += piece.length;
    }
    return position <= text.length - last.length;
}


/***/ }),

/***/ 39867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ isTestOrSetUp),
/* harmony export */   Ep: () => (/* binding */ WORKFLOW),
/* harmony export */   Fc: () => (/* binding */ SET_UP),
/* harmony export */   K4: () => (/* binding */ contractsAmong),
/* harmony export */   LE: () => (/* binding */ MAY_RETRY),
/* harmony export */   SX: () => (/* binding */ ISTANBUL_CONFIG),
/* harmony export */   TJ: () => (/* binding */ PYTHON_SETTINGS),
/* harmony export */   Vb: () => (/* binding */ CODECOV_CONFIG),
/* harmony export */   wh: () => (/* binding */ CALLED),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94875);
/* harmony import */ var _runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);



const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const PYTHON_SETTINGS = /(^|\/)(pyproject\.toml|tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/;
const ISTANBUL_CONFIG = /(^|\/)\.(nyc|c8)rc(\.json|\.ya?ml)?$/;
const CODECOV_CONFIG = /^(\.github\/)?\.?codecov\.ya?ml$/;
const CALLED = /(^|\/)(action\.ya?ml|(GNU)?[Mm]akefile|[^/]+\.(ba)?sh)$|(^|\/)(\.?ci|scripts?|bin|tools)\/[^/.]+$/;
const SETTINGS = [
    { path: WORKFLOW },
    (0,_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .packageKeys */ .tH)('scripts', 'nyc', 'c8'),
    (0,_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pyprojectTools */ .uF)('coverage', 'tox'),
    { path: /(^|\/)(tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/ },
    { path: ISTANBUL_CONFIG },
    { path: CODECOV_CONFIG },
    ..._runners_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.flatMap(({ settingsFiles }) => settingsFiles ?? []),
];
const MAY_RETRY = /retr(y|ies)|rerun|flaky|^[ \t]*@\w+\r?$/im;
const SET_UP = /set-?up|conftest/i;
function isTestOrSetUp(path, project) {
    const role = project.classOf(path);
    return role === 'test' || (role === 'other' && SET_UP.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && !_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
}
const CONTRACT_KEYS = ['requirements', 'environments', 'results'];
function contractsAmong(paths, tree) {
    const documents = paths.filter((path) => /\.(ya?ml|json|toml)$/.test(path) && !/[-.]lock\./.test(path) && !_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path) && tree.has(path));
    tree.preload(documents);
    return documents.filter((path) => CONTRACT_KEYS.every((key) => tree.bytes(path)?.includes(key)));
}


/***/ }),

/***/ 4676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ NO_DETAIL),
/* harmony export */   f: () => (/* binding */ unparsed)
/* harmony export */ });
const NO_DETAIL = {
    traits: new Set(),
    parameters: [],
    decorators: [],
    bases: [],
    types: [],
    body: [],
    markers: [],
    tables: [],
    fixtures: [],
};
function unparsed(path, text, problem) {
    const none = () => [];
    return { path, text, problem, definitions: [], imports: none, exports: none, markers: none, comments: none };
}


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


/***/ }),

/***/ 16388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ passedOver),
/* harmony export */   s: () => (/* binding */ collects)
/* harmony export */ });
/* harmony import */ var _analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19242);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94875);



const BY_LANGUAGE = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.flatMap(({ testFiles }) => testFiles ?? []), ({ language }) => language);
const collects = ({ path }, tree) => {
    const kinds = BY_LANGUAGE.get((0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .languageEntryOf */ .Iz)(path)?.name ?? '') ?? [];
    if (kinds.some((kind) => !kind.isUsed && kind.matches(path, tree)))
        return true;
    const matching = kinds.filter((kind) => kind.isUsed && kind.matches(path, tree));
    if (matching.length === 0)
        return false;
    const used = kinds.filter((kind) => kind.isUsed?.(path, tree));
    return matching.some((kind) => (used.length > 0 ? used.includes(kind) : kind.assumed?.test(path)));
};
function passedOver(test, context) {
    const language = (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .languageEntryOf */ .Iz)(test.path)?.name;
    const asked = _index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.filter(({ testFiles }) => testFiles?.some((kind) => kind.language === language));
    return asked.map((runner) => runner.passesOver?.(test, context)).find(Boolean) ?? null;
}


/***/ }),

/***/ 34443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ runIn),
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
function shellWord(text) {
    return /^[\w@./=:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw `'\''`)}'`;
}
function runIn(folder, commands) {
    return { run: commands.join('\n'), ...(folder === '.' ? {} : { 'working-directory': folder }) };
}


/***/ })

};
