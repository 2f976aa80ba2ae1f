export const id = 3298;
export const ids = [3298,5981];
export const modules = {

/***/ 26271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ editOf),
/* harmony export */   q: () => (/* binding */ chooseConfig)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85981);



async function chooseConfig(comparison, paths, options) {
    if (options.config === false)
        return { config: (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)(), source: null, selfSupplied: false, notes: [] };
    const ofHead = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.inHead)(comparison, path, options.configOnDisk));
    const ofBase = options.configFrom === 'base' ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.beyondChange)(comparison, path)) : null;
    if (options.config !== null && !ofHead && !ofBase)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.missingConfig)(options.config);
    const config = ofHead ? await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.readConfig)(ofHead) : (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
    const own = { config, source: ofHead?.path ?? null, selfSupplied: false, notes: [] };
    if (options.configFrom === 'head' || sameFile(ofHead, ofBase))
        return own;
    const trusted = ofBase && (await readIfValid(ofBase));
    if (trusted) {
        const note = `The base's \`${ofBase.path}\` judges this change; the head's configuration differs from it.`;
        return { config: trusted, source: ofBase.path, selfSupplied: false, notes: [note] };
    }
    const cause = ofBase ? `The base's \`${ofBase.path}\` is not valid` : 'The base has no configuration';
    const note = `${cause}, so ${ofHead ? `the head's \`${ofHead.path}\` is` : 'the defaults are'} used.`;
    return { ...own, selfSupplied: ofHead !== null, notes: [note] };
}
async function editOf({ base, head }, paths) {
    if (paths.every((path) => base.blobId(path) === head.blobId(path)))
        return null;
    const fileIn = (tree) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.inTree)(tree, path));
    const [old, current] = [fileIn(base), fileIn(head)];
    const path = (current ?? old)?.path;
    const [before, after] = await Promise.all([readIfValid(old), readIfValid(current)]);
    return path && before && after ? { path, before, after } : null;
}
function sameFile(left, right) {
    return left && right ? left.path === right.path && left.bytes.equals(right.bytes) : left === right;
}
async function readIfValid(file) {
    return file ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.readConfig)(file).catch(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .nullIfRefused */ .Je) : (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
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

/***/ 33298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   levelIn: () => (/* binding */ levelIn),
/* harmony export */   loadPolicy: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18055);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26271);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85981);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59181);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91629);







const CONTRACT_RULE = 'PTG017';
const NEVER_EXCUSED = ['PTG014', CONTRACT_RULE];
async function loadPolicy(comparison, options) {
    const demanded = [
        ...new Set(options.failOn.map((name) => ((0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.meansAll)(name) ? _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES : (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.requireRule)(name, 'fail-on').id))),
    ];
    const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.configPaths)(comparison.root, options);
    const chosen = await (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseConfig */ .q)(comparison, paths, options);
    const named = demanded.flatMap((id) => (id === _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES ? rulesOnByDefault() : id));
    const required = [...new Set([...named, ...(options.contract === null ? [] : [CONTRACT_RULE])])];
    const guarded = chosen.selfSupplied ? required : [];
    const config = withOptions(guard(chosen.config, guarded), demanded, options.minConfidence);
    const leastGradeOf = (ruleId) => guarded.includes(ruleId) ? (options.minConfidence ?? _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.policy.min_confidence) : config.policy.min_confidence;
    const label = config.policy.override_label;
    const overridden = options.pullRequest?.labels.some((name) => name.toLowerCase() === label.toLowerCase()) ?? false;
    const ignored = (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .fU)(config.paths.ignore);
    return {
        config,
        source: chosen.source,
        overridden,
        notes: [
            ...(overridden ? [overrideNote(label)] : []),
            ...chosen.notes,
            ...(guarded.length ? [guardNote(guarded)] : []),
            ...idleErrorNotes(config),
        ],
        edit: await (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .editOf */ ._)(comparison, paths),
        levelOf: (ruleId) => levelIn(config, ruleId),
        failsOn: (ruleId, confidence) => levelIn(config, ruleId) === 'error' && !(0,_model_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)(confidence, leastGradeOf(ruleId)),
        waivesErrors: (ruleId) => config.policy.waive_errors.includes(ruleId) && !guarded.includes(ruleId),
        ignores: (path, ruleId) => ruleId !== CONTRACT_RULE && ignored(path) && (ruleId ? !guarded.includes(ruleId) : guarded.length === 0),
        excuses: (ruleId) => overridden && !NEVER_EXCUSED.includes(ruleId),
    };
}
function levelIn(config, ruleId) {
    const level = config.rules[ruleId] ?? 'off';
    if (level === 'off' || (!config.triage.enabled && (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.findRule)(ruleId)?.needs === 'triage'))
        return 'off';
    return config.policy.fail_on.some((id) => id === ruleId || id === _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES) ? 'error' : level;
}
function rulesOnByDefault() {
    const config = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
    return Object.keys(config.rules).filter((id) => levelIn(config, id) !== 'off');
}
function guard(config, ruleIds) {
    if (ruleIds.length === 0)
        return config;
    const guardsTriage = ruleIds.some((id) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.findRule)(id)?.needs === 'triage');
    return {
        ...config,
        rules: { ...config.rules, ...Object.fromEntries(ruleIds.map((id) => [id, 'error'])) },
        policy: { ...config.policy, override_label: config.policy.override_label && _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.policy.override_label },
        paths: { ...config.paths, tests: _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.paths.tests },
        assertions: _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.assertions,
        triage: guardsTriage ? { ..._defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.triage, enabled: true } : config.triage,
    };
}
function withOptions(config, failOn, least = config.policy.min_confidence) {
    const rules = [...new Set([...config.policy.fail_on, ...failOn])];
    return { ...config, policy: { ...config.policy, fail_on: rules, min_confidence: least } };
}
function overrideNote(label) {
    const limit = `except for ${NEVER_EXCUSED.join(' and ')}`;
    return `The override label \`${label}\` turns errors into warnings and accepts inconclusive rules, ${limit}.`;
}
function guardNote(ruleIds) {
    const setAside = 'its paths.tests, assertions and override label are set aside, as are min_confidence and waive_errors for them';
    return `The head's configuration cannot lower or hide ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .firstFew */ .Dt)(ruleIds, 8)}, which the workflow requires: ${setAside}.`;
}
function idleErrorNotes(config) {
    const idle = Object.keys(config.rules).filter((id) => (config.rules[id] === 'error' || config.policy.fail_on.includes(id)) && levelIn(config, id) === 'off');
    const note = (ids, cause) => ids.length ? [`${ids.join(', ')} cannot fail the check: ${cause}.`] : [];
    const off = idle.filter((id) => config.rules[id] === 'off');
    const disabled = idle.filter((id) => !off.includes(id));
    return [...note(off, '`off` wins over fail-on'), ...note(disabled, 'triage is not enabled')];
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
