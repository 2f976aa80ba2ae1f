export const id = 8286;
export const ids = [8286,1629];
export const modules = {

/***/ 21916:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 90029:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9691);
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
    const problem = (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globProblem */ .A)(pattern);
    if (problem)
        context.addIssue(problem);
})
    .meta({ minLength: 1 });
const globs = listOf(glob);


/***/ }),

/***/ 59181:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ globProblem),
/* harmony export */   f: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;
function globMatcher(globs) {
    const adding = globs.filter((glob) => !glob.startsWith('!')).map(compile);
    const subtracting = globs.filter((glob) => glob.startsWith('!')).map((glob) => compile(glob.slice(1)));
    return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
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

/***/ 64412:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const MAX_COMPARED = 100;
function didYouMean(typed, valid) {
    const lowered = valid.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed.slice(0, MAX_COMPARED).toLowerCase(), lowered);
    return `did you mean "${valid[lowered.indexOf(nearest)]}"?`;
}


/***/ }),

/***/ 91629:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRule: () => (/* binding */ findRule),
/* harmony export */   requireRule: () => (/* binding */ requireRule),
/* harmony export */   ruleNames: () => (/* binding */ ruleNames),
/* harmony export */   unknownRule: () => (/* binding */ unknownRule)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34339);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64412);



function findRule(idOrName) {
    const plain = (text) => text.trim().toLowerCase().replaceAll('_', '-');
    const wanted = plain(idOrName);
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.find((rule) => plain(rule.id) === wanted || plain(rule.name) === wanted);
}
function ruleNames() {
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.flatMap((rule) => [rule.id, rule.name]);
}
function unknownRule(typed) {
    const padded = typed.replace(/^(?:ptg)?[-_ ]?(\d{1,3})$/i, (_, digits) => `PTG${digits.padStart(3, '0')}`);
    return `unknown rule "${typed}"; ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(padded, ruleNames())}`;
}
function requireRule(idOrName, where) {
    const rule = findRule(idOrName);
    if (rule)
        return rule;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${where}: ${unknownRule(idOrName)}`, '`pr-test-guard rules` lists the rules.');
}


/***/ }),

/***/ 28286:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configSchema: () => (/* binding */ configSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
// EXTERNAL MODULE: ./.build/tsc/config/defaults.js
var defaults = __webpack_require__(94502);
// EXTERNAL MODULE: ./.build/tsc/config/fields.js
var fields = __webpack_require__(90029);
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
const ruleList = (0,fields/* listOf */.c3)(schemas/* string */.YjP()).transform((items, context) => {
    const ids = new Set();
    for (const name of new Set(items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean))) {
        const rule = (0,rules.findRule)(name);
        if (rule)
            ids.add(rule.id);
        else
            context.addIssue((0,rules.unknownRule)(name));
    }
    return [...ids];
});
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
        fail_on: ruleList.default(defaults/* DEFAULTS */.zY.policy.fail_on).describe('Rules to raise to error. `off` wins over it.'),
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
})
    .meta({ title: 'PR Test Guard configuration' })
    .transform(({ $schema: _, ...config }) => config);


/***/ })

};
