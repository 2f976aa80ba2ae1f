export const id = 5356;
export const ids = [5356];
export const modules = {

/***/ 90029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Os: () => (/* binding */ group),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   gV: () => (/* binding */ globs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59181);


const SWITCHES = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
function group(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => value ?? {}, zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape)).prefault({});
}
function count(fallback) {
    const error = 'must be a whole number, 0 or more';
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr({ error }).min(0, { error }).default(fallback);
}
function asSwitch(value) {
    return typeof value === 'string' ? (SWITCHES.get(value.toLowerCase()) ?? value) : value;
}
function flag(fallback) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()).default(fallback);
}
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item, zod__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ()], { error: 'must be a list of texts, or one text' })
        .transform((value) => [value ?? []].flat());
}
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1, { error: 'must not be empty' });
const glob = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .trim()
    .superRefine((pattern, context) => {
    const problem = (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globProblem */ .AI)(pattern);
    if (problem)
        context.addIssue(problem);
})
    .meta({ minLength: 1 });
const globs = listOf(glob);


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

/***/ 75356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configSchema: () => (/* binding */ configSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/config/defaults.js
var defaults = __webpack_require__(94502);
// EXTERNAL MODULE: ./.build/tsc/config/fields.js
var fields = __webpack_require__(90029);
;// CONCATENATED MODULE: ./.build/tsc/config/assist.js



const amount = schemas/* number */.aig({ error: 'must be a number, 0 or more' }).min(0, { error: 'must be a number, 0 or more' });
const limit = amount.nullable().default(null);
function positive(fallback) {
    const error = 'must be a whole number, 1 or more';
    return schemas/* int */.Whr({ error }).min(1, { error }).default(fallback);
}
function seconds(fallback) {
    const error = 'must be a number of seconds above 0, up to 3600';
    return schemas/* number */.aig({ error }).positive({ error }).max(3600, { error }).default(fallback);
}
function assistSchema() {
    const { review, triage, tests, ...run } = defaults/* DEFAULTS */.zY.assist;
    return (0,fields/* group */.Os)({
        max_tokens: (0,fields/* count */.U9)(run.max_tokens).describe('Tokens for one run, sent and received.'),
        max_cost: limit.describe('The cost of one run. Needs prices.'),
        daily_tokens: limit.describe('Tokens for a day. Needs a ledger.'),
        daily_cost: limit.describe('The cost of a day. Needs prices and a ledger.'),
        prices: schemas/* strictObject */.rej({ input: amount, output: amount })
            .nullable()
            .default(null)
            .describe('For a million tokens.'),
        repositories: (0,fields/* listOf */.c3)(fields/* word */.Vm).default(run.repositories).describe('Those that may be sent, as owner/name or owner/*.'),
        answer_tokens: positive(run.answer_tokens).describe('Tokens for one answer.'),
        timeout_seconds: seconds(run.timeout_seconds).describe('For one answer outside the review, with its retries.'),
        review: (0,fields/* group */.Os)({
            max_tool_calls: (0,fields/* count */.U9)(review.max_tool_calls),
            max_steps: positive(review.max_steps),
            max_tokens: positive(review.max_tokens),
            timeout_seconds: seconds(review.timeout_seconds),
        }),
        triage: (0,fields/* group */.Os)({ max_failures: positive(triage.max_failures) }),
        tests: (0,fields/* group */.Os)({
            max_survivors: positive(tests.max_survivors),
            attempts: positive(tests.attempts).describe('Drafts for one survivor.'),
            timeout_seconds: seconds(tests.timeout_seconds).describe('For one run of a draft.'),
        }),
    });
}

// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var rules = __webpack_require__(91629);
// EXTERNAL MODULE: ./.build/tsc/config/triage-defaults.js
var triage_defaults = __webpack_require__(80215);
;// CONCATENATED MODULE: ./.build/tsc/config/triage.js


function triageSchema() {
    const { enabled, checks: defaults } = triage_defaults/* TRIAGE_DEFAULTS */.e;
    const words = (value) => (0,fields/* listOf */.c3)(fields/* word */.Vm).default(value);
    const checks = (0,fields/* group */.Os)({
        title_quality: (0,fields/* group */.Os)({ placeholders: words(defaults.title_quality.placeholders) }),
        description: (0,fields/* group */.Os)({ min_chars: (0,fields/* count */.U9)(defaults.description.min_chars) }),
        pr_size: (0,fields/* group */.Os)({
            file_limit: (0,fields/* count */.U9)(defaults.pr_size.file_limit),
            line_limit: (0,fields/* count */.U9)(defaults.pr_size.line_limit),
        }),
        branch_naming: (0,fields/* group */.Os)({ prefixes: words(defaults.branch_naming.prefixes) }),
        self_merge: (0,fields/* group */.Os)({}),
        ai_branch: (0,fields/* group */.Os)({ tools: words(defaults.ai_branch.tools) }),
        ai_commit_footer: (0,fields/* group */.Os)({ tools: words(defaults.ai_commit_footer.tools) }),
        boilerplate_description: (0,fields/* group */.Os)({}),
        description_vs_diff: (0,fields/* group */.Os)({
            min_chars: (0,fields/* count */.U9)(defaults.description_vs_diff.min_chars),
            large_lines: (0,fields/* count */.U9)(defaults.description_vs_diff.large_lines),
        }),
        trivial_metadata_diff: (0,fields/* group */.Os)({ max_lines: (0,fields/* count */.U9)(defaults.trivial_metadata_diff.max_lines) }),
        empty_function_bodies: (0,fields/* group */.Os)({}),
        dependency_only_churn: (0,fields/* group */.Os)({}),
        shared_code: (0,fields/* group */.Os)({ folders: words(defaults.shared_code.folders) }),
        critical_path: (0,fields/* group */.Os)({ globs: fields/* globs */.gV.default(defaults.critical_path.globs) }),
        codeowners: (0,fields/* group */.Os)({}),
        secret_leak: (0,fields/* group */.Os)({}),
        intent_scope: (0,fields/* group */.Os)({
            ignore_modules: words(defaults.intent_scope.ignore_modules),
            require_linked_issue: (0,fields/* flag */.Jt)(defaults.intent_scope.require_linked_issue),
        }),
    });
    return (0,fields/* group */.Os)({ enabled: (0,fields/* flag */.Jt)(enabled), checks });
}

;// CONCATENATED MODULE: ./.build/tsc/config/schema.js







const LEVELS = ['off', 'warn', 'error'];
function anyCase(words) {
    const loose = (text) => text.replace(/[-_]/g, '[-_]').replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
    return [{ enum: words }, { type: 'string', pattern: `^(${words.map(loose).join('|')})$` }];
}
const levelWord = schemas/* string */.YjP()
    .transform((typed) => (0,fields/* asSwitch */.TD)(typed.trim().toLowerCase()))
    .pipe(schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* enum */.k5n(LEVELS)]))
    .meta({ anyOf: anyCase(LEVELS) });
const level = schemas/* union */.KCZ([schemas/* boolean */.zMY(), levelWord], { error: 'must be off, warn or error' })
    .transform((value) => (typeof value === 'string' ? value : value ? 'warn' : 'off'));
const levelInGroup = schemas/* strictObject */.rej({ level: level.optional(), action: level.optional() })
    .transform((given, context) => {
    if (given.level && given.action)
        context.addIssue('has both "level" and "action"; keep one');
    const value = given.level ?? given.action;
    if (!value)
        context.addIssue('needs "level" or "action"');
    return value ?? core/* NEVER */.tm;
})
    .meta({ minProperties: 1, maxProperties: 1 });
const schema_rules = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([level, levelInGroup], { error: 'must be off, warn or error' }))
    .meta({ propertyNames: { anyOf: anyCase((0,rules.ruleNames)()) } })
    .nullable()
    .transform((given, context) => {
    const levels = {};
    for (const [name, value] of Object.entries(given ?? {})) {
        const id = (0,rules.findRule)(name)?.id;
        if (id && !levels[id])
            levels[id] = value;
        else
            context.addIssue({ code: 'custom', path: [name], message: id ? `${id} is set twice` : (0,rules.unknownRule)(name) });
    }
    return { ...(0,defaults/* defaultLevels */.vd)(), ...levels };
});
function ruleList(allowsAll) {
    return (0,fields/* listOf */.c3)(schemas/* string */.YjP()).transform((items, context) => {
        const ids = new Set();
        for (const name of new Set(items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean))) {
            const id = allowsAll && (0,rules.meansAll)(name) ? rules.ALL_RULES : (0,rules.findRule)(name)?.id;
            if (id)
                ids.add(id);
            else
                context.addIssue((0,rules.unknownRule)(name));
        }
        return [...ids];
    });
}
const confidence = schemas/* string */.YjP()
    .transform((typed) => typed.trim().toLowerCase())
    .pipe(schemas/* enum */.k5n(rule/* CONFIDENCES */.ix, { error: 'must be proven, likely or possible' }))
    .meta({ anyOf: anyCase(rule/* CONFIDENCES */.ix) });
const mappings = schemas/* array */.YOg(schemas/* strictObject */.rej({
    source: fields/* glob */.TI.describe('Production files.'),
    tests: fields/* globs */.gV.refine((list) => list.length > 0, 'needs at least one pattern').describe('Their tests.'),
}))
    .nullable()
    .transform((list) => list ?? []);
const configSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    rules: schema_rules.default((0,defaults/* defaultLevels */.vd)()).describe('The level of a rule, by its id or its name.'),
    policy: (0,fields/* group */.Os)({
        fail_on: ruleList(true)
            .default(defaults/* DEFAULTS */.zY.policy.fail_on)
            .describe('Rules to raise to error, or `all`. `off` wins over it.'),
        min_confidence: confidence
            .default(defaults/* DEFAULTS */.zY.policy.min_confidence)
            .describe('A finding below this grade is never an error.'),
        waive_errors: ruleList(false)
            .default(defaults/* DEFAULTS */.zY.policy.waive_errors)
            .describe('Rules whose errors a waiver may excuse.'),
        override_label: schemas/* string */.YjP()
            .trim()
            .default(defaults/* DEFAULTS */.zY.policy.override_label)
            .describe("The label that turns a pull request's errors into warnings. Empty for none."),
    }),
    paths: (0,fields/* group */.Os)({
        ignore: fields/* globs */.gV.default(defaults/* DEFAULTS */.zY.paths.ignore).describe('Hides the findings in these files.'),
        tests: (0,fields/* group */.Os)({
            include: fields/* globs */.gV.default(defaults/* DEFAULTS */.zY.paths.tests.include).describe('More files that are test code.'),
            exclude: fields/* globs */.gV.default(defaults/* DEFAULTS */.zY.paths.tests.exclude).describe('Files that are never test code.'),
        }),
    }),
    related_tests: (0,fields/* group */.Os)({
        max_candidates: (0,fields/* count */.U9)(defaults/* DEFAULTS */.zY.related_tests.max_candidates).describe('Related tests shown for a function.'),
        mappings: mappings.default(defaults/* DEFAULTS */.zY.related_tests.mappings).describe('More candidates for some files.'),
    }),
    assertions: (0,fields/* group */.Os)({
        functions: (0,fields/* listOf */.c3)(fields/* word */.Vm).default(defaults/* DEFAULTS */.zY.assertions.functions).describe('More names that count as assertions.'),
    }),
    deep: (0,fields/* group */.Os)({
        strict_lemons: (0,fields/* flag */.Jt)(defaults/* DEFAULTS */.zY.deep.strict_lemons).describe('Report each new test that passes on the base.'),
    }),
    github: (0,fields/* group */.Os)({
        annotations: (0,fields/* group */.Os)({
            max_total: (0,fields/* count */.U9)(defaults/* DEFAULTS */.zY.github.annotations.max_total).describe('Annotations in all. 0 for none.'),
            max_per_rule: (0,fields/* count */.U9)(defaults/* DEFAULTS */.zY.github.annotations.max_per_rule).describe('Annotations for a rule. 0 for none.'),
        }),
    }),
    triage: triageSchema(),
    assist: assistSchema(),
})
    .meta({ title: 'PR Test Guard configuration' })
    .transform(({ $schema: _, ...config }) => config);


/***/ })

};
