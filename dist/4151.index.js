export const id = 4151;
export const ids = [4151,747,6595];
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

/***/ 10747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64412);



const MAX_PROBLEMS = 10;
const MAX_SHOWN = 60;
const KINDS = {
    object: 'a group of fields',
    record: 'a group of fields',
    array: 'a list',
    string: 'text',
    boolean: 'true or false',
    number: 'a number',
    int: 'a whole number',
};
function validate(schema, document, file, remedy) {
    const validFields = new Map();
    const result = schema.safeParse(document, {
        reportInput: true,
        error(issue) {
            if (issue.code === 'unrecognized_keys')
                validFields.set(issue.keys, Object.keys(issue.inst.shape));
            if (issue.code === 'invalid_value')
                return `must be one of ${issue.values.join(', ')}`;
            return issue.code === 'invalid_type' ? `must be ${KINDS[issue.expected] ?? issue.expected}` : undefined;
        },
    });
    if (result.success)
        return result.data;
    const issues = result.error.issues.flatMap(innermost);
    const problems = issues.flatMap((issue) => {
        if (issue.code !== 'unrecognized_keys')
            return `${pathOf(issue.path)}: ${complaint(issue)}`;
        const valid = validFields.get(issue.keys) ?? [];
        return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => {
            const hint = valid.length ? (0,_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(key, valid) : 'this group has no fields';
            return `${pathOf([...issue.path, key])}: unknown field; ${hint}`;
        });
    });
    const shown = [...problems.slice(0, MAX_PROBLEMS), ...(problems.length > MAX_PROBLEMS ? ['and more'] : [])];
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo([`${file} is not valid:`, ...shown].join('\n  '), remedy);
}
function innermost(issue) {
    if (issue.code !== 'invalid_union')
        return [issue];
    const meant = issue.errors.find((inner) => inner.some(({ code, path }) => path.length > 0 || !code.startsWith('invalid_')));
    return meant?.flatMap((inner) => innermost({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
function complaint({ code, message, input }) {
    if (code === 'custom')
        return message;
    if (input === undefined)
        return `is missing; it ${message}`;
    if (input === '')
        return message;
    const value = typeof input === 'number' ? String(input) : JSON.stringify(input);
    return `${message}, not ${input === null ? 'empty' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(value, MAX_SHOWN)}`;
}
function pathOf(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(String(step), MAX_SHOWN)}`));
    return steps.join('').replace(/^\./, '') || 'the top level';
}


/***/ }),

/***/ 14151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyContract: () => (/* binding */ verifyContract)
/* harmony export */ });
/* harmony import */ var _evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32724);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76595);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59514);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(788);







const UNMET = {
    failed: ['failed', 'Fix the failure, then run the environment again.'],
    flaky: ['is flaky: it passed only after failing', 'Make it pass without a retry, then run the environment again.'],
    skipped: ['was skipped', 'Make it run in this environment, or require it only where it can.'],
    absent: [
        'is absent from the results',
        "Restore the test, or make the environment's command run it; check the id with `plan`.",
    ],
};
async function verifyContract(change, policy, options) {
    const plan = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__.makePlan)(change, policy, options);
    const files = options.evidence.length > 0
        ? (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readReports */ .oh)(options.evidence, options.cwd, 'evidence file', _record_js__WEBPACK_IMPORTED_MODULE_3__/* .readEvidence */ .At).reports
        : [];
    const lineOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(change.head.tree.text(plan.contract) ?? '');
    const gaps = [];
    const gap = (name, message, help, evidence) => {
        gaps.push({
            file: plan.contract,
            line: lineOf(name),
            message,
            help,
            evidence,
            key: Object.values(evidence).join(' '),
        });
    };
    const again = (name) => `Run \`pr-test-guard run --environment ${name}\` on a clean checkout of this commit, and pass its evidence.`;
    const rejected = new Map(files.map((file) => [file, mismatchOf(file, plan) ?? (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .defectOf */ .Lh)(file)]));
    for (const [{ name, environment }, reason] of rejected) {
        if (reason)
            gap(environment, `The evidence for ${environment} in ${name} ${reason}.`, again(environment), {
                environment,
                outcome: 'rejected',
                file: name,
            });
    }
    const notes = [...plan.notes];
    const rows = [];
    for (const { name: environment, required } of plan.environments.filter((each) => each.required.length > 0)) {
        const given = files.filter((file) => file.environment === environment);
        const counted = given.filter((file) => !rejected.get(file));
        const own = rowsOf(required, environment, counted.flatMap(({ cases }) => cases));
        if (counted.length === 0) {
            const outcome = given.length > 0 ? 'rejected' : 'missing';
            const needing = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)([...new Set(required.map(({ requirement }) => requirement))], 3);
            if (outcome === 'missing')
                gap(environment, `The evidence for ${environment} is missing, so ${needing} cannot be met.`, again(environment), { environment, outcome });
            for (const row of own)
                rows.push({ ...row, outcome });
            continue;
        }
        for (const row of own) {
            rows.push(row);
            const { requirement, test, outcome } = row;
            const [what, help] = UNMET[outcome] ?? [];
            const problem = outcome === 'absent' && test.includes('*') ? 'matches no test' : what;
            if (help)
                gap(requirement, `${requirement} is not met in ${environment}: ${test} ${problem}.`, help, {
                    requirement,
                    test,
                    environment,
                    outcome,
                });
        }
        if (counted.some((file) => file.exit_status !== 0) && own.every(({ outcome }) => outcome === 'passed')) {
            notes.push(`The run in ${environment} failed on tests that the contract does not require.`);
        }
    }
    return {
        summary: { path: plan.contract, digest: plan.digest, commit: plan.commit, met: gaps.length === 0, rows },
        gaps,
        notes,
    };
}
function mismatchOf(file, plan) {
    if (file.commit !== plan.commit)
        return `is stale: it is for commit ${file.commit.slice(0, 12)}, not ${plan.commit.slice(0, 12)}`;
    if (file.plan_digest !== plan.digest)
        return 'is stale: it is for another plan, made with another contract, base or override label';
    return file.intact ? null : 'was altered after the run: it does not agree with its digest';
}
function rowsOf(required, environment, cases) {
    const byId = new Map();
    for (const each of cases)
        for (const id of new Set((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(each)))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(byId, id, each);
    const rows = required.flatMap(({ requirement, title, pattern, tests }) => {
        const groups = new Map(tests.map((id) => [id, [...(byId.get((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .normalised */ .Z7)(id)) ?? [])]]));
        const claimed = new Set([...groups.values()].flat());
        const isSettled = tests.includes(pattern) && claimed.size > 0;
        const matcher = new _patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .TestPattern */ .du(pattern);
        for (const each of isSettled ? [] : cases) {
            if (!claimed.has(each) && matcher.names(each))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(groups, tests.length === 1 && tests[0] === pattern ? pattern : each.id, each);
        }
        if (groups.size === 0)
            groups.set(pattern, []);
        return [...groups].map(([test, found]) => ({ requirement, title, test, environment, outcome: (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(found) }));
    });
    return [...new Map(rows.map((row) => [JSON.stringify([row.requirement, row.test]), row])).values()];
}


/***/ }),

/***/ 32724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   du: () => (/* binding */ TestPattern)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37574);
/* harmony import */ var _model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18011);



const CONTINUATIONS = ['', '::*', '/*', '[*', '(*'];
function normalised(name) {
    return name.replace(/ [>›] /g, '::');
}
function namesTitle(pattern, title) {
    return CONTINUATIONS.some((rest) => (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .fnmatch */ .i)((0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyStars */ ._)(pattern + rest), title));
}
class TestPattern {
    whole;
    title;
    files;
    constructor(pattern) {
        this.whole = normalised(pattern);
        const [place = '', ...rest] = this.whole.split('::');
        const path = place.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
        const options = { dot: true, matchBase: true, nonegate: true, nocomment: true };
        const globs = [path, `${path}/**`, path.replace(/[[\]()]/g, '\\$&')];
        this.files = globs.map((glob) => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, options));
        this.title = rest.length > 0 ? rest.join('::') : null;
    }
    namesFile(path) {
        return this.files.some((glob) => glob.match(path));
    }
    names({ file, classname, titles }) {
        const { title, whole } = this;
        const spellings = titles.map(normalised);
        if (file !== null &&
            this.namesFile(file) &&
            (title === null || spellings.some((each) => namesTitle(title, each)))) {
            return true;
        }
        const qualified = spellings.flatMap((each) => ['::', '.', '#'].map((joint) => classname + joint + each));
        return classname !== '' && [...qualified, ...spellings].some((each) => namesTitle(whole, each));
    }
    async expand(project) {
        const paths = project.tree.paths.filter((path) => this.namesFile(path) && project.collects(path));
        project.tree.preload(paths);
        await project.loadLanguages(paths);
        return paths
            .flatMap((path) => project.testsIn(path))
            .filter((test) => this.names({ file: test.path, classname: '', titles: [(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .testName */ .UU)(test)] }))
            .filter((test) => !(0,_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .testName */ .UU)(test).includes('${') && !test.detail().traits.has('uncollected'))
            .map(_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .testId */ .ec);
    }
}
function idsOf({ file, titles }) {
    return file === null ? [] : titles.map((title) => `${file}::${normalised(title)}`);
}


/***/ }),

/***/ 76595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contractPath: () => (/* binding */ contractPath),
  digestOf: () => (/* binding */ digestOf),
  makePlan: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/tsc/config/files.js
var files = __webpack_require__(85981);
// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/model/contract.js
const PLAN_VERSION = 1;

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/contracts/patterns.js
var patterns = __webpack_require__(32724);
// EXTERNAL MODULE: ./.build/tsc/contracts/schema.js
var schema = __webpack_require__(788);
;// CONCATENATED MODULE: ./.build/tsc/contracts/plan.js








function digestOf(content) {
    return `sha256:${(0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')}`;
}
function contractPath({ root }, { cwd, contract }) {
    if (contract === null)
        throw new errors/* UserError */.yo('No test contract was given.', 'Name its file with `contract`.');
    return (0,files.configPaths)(root, { cwd, config: contract })[0] ?? contract;
}
async function makePlan(change, policy, options) {
    const { comparison } = change;
    if (comparison.workingTree) {
        throw new errors/* UserError */.yo('A test contract holds for a commit, not for uncommitted work.', 'Leave out --working-tree or --staged.');
    }
    const path = contractPath(comparison, options);
    const notes = [];
    const sources = await sourcesOf(change, policy, path, notes);
    const changed = comparison.files.flatMap((file) => [file.path, file.oldPath]);
    const applies = ({ when }) => when.length === 0 || changed.some((0,globs/* globMatcher */.fU)(when));
    const expand = (0,collections/* memoize */.Bj)((project) => (0,collections/* memoize */.Bj)((pattern) => new patterns/* TestPattern */.du(pattern).expand(project)));
    const required = new Map();
    const settings = Object.assign({}, ...sources.toReversed().map(({ contract }) => contract.environments));
    for (const { contract, projects } of sources) {
        for (const requirement of contract.requirements.filter(applies)) {
            for (const pattern of requirement.tests) {
                const found = (await Promise.all(projects.map((project) => expand(project)(pattern)))).flat();
                for (const name of (0,schema/* environmentsOf */.M2)(requirement, contract)) {
                    const obligations = required.get(name) ?? new Map();
                    const key = JSON.stringify([requirement.id, pattern]);
                    const { title = requirement.title, tests = [] } = obligations.get(key) ?? {};
                    obligations.set(key, {
                        requirement: requirement.id,
                        title,
                        pattern,
                        tests: [...new Set([...tests, ...found])].sort(),
                    });
                    required.set(name, obligations);
                }
            }
        }
    }
    const environments = Object.entries(settings).map(([name, environment]) => ({
        name,
        ...environment,
        required: [...(required.get(name)?.values() ?? [])],
    }));
    if (required.size === 0)
        notes.push(`No requirement of ${path} applies to the files of this change.`);
    const frozen = { contract: path, commit: comparison.headCommit, environments };
    return { schema_version: PLAN_VERSION, digest: digestOf(JSON.stringify([PLAN_VERSION, frozen])), ...frozen, notes };
}
async function sourcesOf({ comparison, base, head }, policy, path, notes) {
    const [baseFile, headFile] = [(0,files.inTree)(comparison.target, path), (0,files.inHead)(comparison, path, false)];
    const own = headFile && (await (0,schema/* readContract */.Jz)(headFile));
    const binding = baseFile && (await (0,schema/* readContract */.Jz)(baseFile).catch((error) => (own ? null : Promise.reject(error))));
    const isEdited = comparison.head.blobId(path) !== comparison.base.blobId(path);
    if (binding && !(policy.overridden && own)) {
        if (isEdited)
            notes.push(`The change edits ${path}. What it adds is required now; the base's requirements and commands still hold.`);
        return [
            { contract: complete(binding, path), projects: [base, head] },
            ...(own && isEdited ? [{ contract: own, projects: [head] }] : []),
        ];
    }
    if (!own)
        throw new errors/* UserError */.yo(`The contract ${path} exists neither in the base nor in the head.`, 'Correct the path.');
    notes.push(binding
        ? `The override label approves what the change takes out of ${path}.`
        : `The base has no valid ${path}, so the change's own is used.`);
    return [{ contract: complete(binding && !isEdited ? binding : own, path), projects: [head] }];
}
function complete(contract, path) {
    const empty = contract.requirements.find(({ tests }) => tests.length === 0);
    if (contract.requirements.length > 0 && !empty)
        return contract;
    throw new errors/* UserError */.yo(empty ? `${empty.id} in ${path} names no tests.` : `${path} has no requirements.`, 'Give each requirement at least one test.');
}


/***/ }),

/***/ 59514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ readEvidence),
/* harmony export */   Lh: () => (/* binding */ defectOf),
/* harmony export */   rS: () => (/* binding */ evidenceText),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _config_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10747);
/* harmony import */ var _evidence_report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6618);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76595);





const KIND = 'pr-test-guard-evidence';
const VERSION = 1;
const REMEDY = 'Give the file that `run` wrote to its evidence-output, with the same version of this tool.';
const recordedCase = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    classname: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    titles: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    attempts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']), message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).min(1),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    plan_digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    environment: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    exit_status: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    timed_out: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    modified_files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    results: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(), problem: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable() })),
    cases: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(recordedCase),
});
const fileSchema = runSchema.extend({ schema_version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(VERSION), kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(KIND), digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
function digestOfRun(run) {
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__.digestOf)(JSON.stringify(runSchema.parse(run)));
}
function evidenceText(run) {
    return `${JSON.stringify({ schema_version: VERSION, kind: KIND, digest: digestOfRun(run), ...run }, null, 2)}\n`;
}
function readEvidence(file) {
    const text = (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file);
    let document;
    try {
        document = JSON.parse(text);
    }
    catch (error) {
        throw text.includes(KIND) ? (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(file.name, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)) : notEvidence(file);
    }
    if (document?.kind !== KIND)
        throw notEvidence(file);
    const { schema_version: _version, kind: _kind, digest, ...run } = (0,_config_validation_js__WEBPACK_IMPORTED_MODULE_0__.validate)(fileSchema, document, file.name, REMEDY);
    return { ...run, name: file.name, intact: digest === digestOfRun(run) };
}
function notEvidence({ name }) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is not an evidence file.`, REMEDY);
}
function outcomeOf(cases) {
    const outcomes = cases.map(({ attempts }) => {
        const last = attempts.at(-1)?.outcome;
        if (!attempts.some(({ outcome }) => outcome === 'failed'))
            return last;
        return last === 'passed' ? 'flaky' : 'failed';
    });
    return ['failed', 'flaky', 'skipped', 'passed'].find((each) => outcomes.includes(each)) ?? 'absent';
}
function defectOf({ timed_out, modified_files, results, cases, exit_status }) {
    const unusable = results.find(({ problem }) => problem !== null);
    const hasFailure = outcomeOf(cases) === 'failed';
    if (modified_files.length > 0)
        return `is of a run on modified tracked files (${modified_files.slice(0, 3).join(', ')})`;
    if (timed_out)
        return 'is of a partial run, which reached its time limit';
    if (unusable)
        return `has no usable results in ${unusable.path}: ${unusable.problem}`;
    if (cases.length === 0)
        return 'is of a run in which no tests ran';
    if (exit_status === 0 && hasFailure)
        return 'has exit status 0, which contradicts the failure in its results';
    if (exit_status !== 0 && !hasFailure)
        return `has exit status ${exit_status}, which contradicts results with no failure`;
    return exit_status > 128 && exit_status < 160 ? 'is of a partial run, which a signal ended' : null;
}


/***/ }),

/***/ 788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jz: () => (/* binding */ readContract),
/* harmony export */   M2: () => (/* binding */ environmentsOf),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6265);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90029);
/* harmony import */ var _config_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64412);
/* harmony import */ var _config_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10747);





const DEFAULT_TIMEOUT_SECONDS = 3600;
const name = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === 'number' ? String(value) : value), _config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm);
const environment = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    command: _config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm,
    results: _config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .globs */ .gV.refine((patterns) => patterns.length > 0, {
        error: 'must name the JUnit XML that the command writes',
    }),
    timeout: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive({ error: 'must be a number of seconds above 0' }).default(DEFAULT_TIMEOUT_SECONDS),
});
const requirement = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    id: name,
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().default(''),
    when: _config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .globs */ .gV.default([]),
    tests: (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm),
    environments: (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(name).default([]),
});
const contractSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1).optional(),
    environments: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm, environment),
    requirements: zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => value ?? [], zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(requirement)),
})
    .superRefine(({ environments, requirements }, context) => {
    const known = Object.keys(environments);
    const complain = (message, ...path) => context.addIssue({ code: 'custom', message, path });
    if (known.length === 0)
        return complain('must name at least one environment', 'environments');
    const ids = new Set();
    for (const [index, { id, environments: wanted }] of requirements.entries()) {
        if (ids.has(id))
            complain(`"${id}" is the id of an earlier requirement`, 'requirements', index, 'id');
        ids.add(id);
        for (const each of wanted.filter((candidate) => !known.includes(candidate))) {
            complain(`"${each}" is no environment; ${(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(each, known)}`, 'requirements', index, 'environments');
        }
    }
});
async function readContract(file) {
    return (0,_config_validation_js__WEBPACK_IMPORTED_MODULE_3__.validate)(contractSchema, await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .T)(file), file.path, 'Correct it, and check it with `pr-test-guard plan`.');
}
function environmentsOf({ environments }, contract) {
    return environments.length > 0 ? environments : Object.keys(contract.environments);
}
function lineFinder(text) {
    const lines = new Map();
    for (const [index, line] of text.split('\n').entries()) {
        const id = /\bid["']?\s*[:=]\s*["']?([^"',}#\r]+)/.exec(line)?.[1];
        const key = (id ?? /^\s*(?:\[environments\.)?["']?([^"':\]#]+)/.exec(line)?.[1] ?? '').trim();
        if (!lines.has(key))
            lines.set(key, index + 1);
    }
    return (wanted) => lines.get(wanted) ?? null;
}


/***/ }),

/***/ 6618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UQ: () => (/* binding */ WrongKindError),
  U_: () => (/* binding */ chunksOf),
  nh: () => (/* binding */ expandPattern),
  Qm: () => (/* binding */ malformed),
  oh: () => (/* binding */ readReports),
  b6: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
;// CONCATENATED MODULE: ./.build/tsc/evidence/report-globs.js

function globSearch(search, paths = external_node_path_) {
    if (paths.sep === '/')
        return search;
    const target = paths.resolve(search.cwd, search.glob);
    const isOnOtherDrive = paths.isAbsolute(paths.relative(search.cwd, target));
    const cwd = isOnOtherDrive ? paths.parse(target).root : search.cwd;
    const portable = (glob) => (paths.isAbsolute(glob) ? paths.relative(cwd, paths.resolve(cwd, glob)) : glob).replaceAll(paths.sep, '/');
    return { glob: portable(search.glob), ignore: search.ignore.map(portable), cwd };
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/report-files.js







class WrongKindError extends errors/* UserError */.yo {
}
const CHUNK_BYTES = 64 * 1024;
const UTF16_START = /^(?:fffe|feff|(?:(?!00)..00){2}|(?:00(?!00)..){2})/;
function expandPattern(pattern, cwd, excluded = []) {
    const literal = (0,external_node_path_.resolve)(cwd, pattern);
    if ((0,external_node_fs_.existsSync)(literal) && (0,external_node_fs_.statSync)(literal).isFile())
        return [{ path: literal, name: pattern }];
    const ignore = ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**']), ...excluded];
    const { glob, ...scope } = globSearch({ glob: pattern, ignore, cwd });
    if (!(0,dist/* isDynamicPattern */.ey)(glob))
        return [];
    return (0,dist/* globSync */.AZ)(glob, { ...scope, dot: true, absolute: true, expandDirectories: false })
        .sort()
        .map((path) => ({ path: (0,external_node_path_.resolve)(path), name: (0,external_node_path_.relative)(cwd, path).replaceAll('\\', '/') }));
}
function readReports(patterns, cwd, kind, read) {
    const { included, excluded } = (0,globs/* splitExclusions */._R)(patterns);
    const reports = new Map();
    const notes = new Set();
    for (const pattern of included) {
        const files = expandPattern(pattern, cwd, excluded);
        if (files.length === 0)
            throw nothingFound(pattern, cwd, kind);
        const refusals = [];
        for (const file of files.filter(({ path }) => !reports.has(path))) {
            try {
                reports.set(file.path, read(file));
            }
            catch (error) {
                if (!(error instanceof WrongKindError))
                    throw error;
                refusals.push(error);
                notes.add(`Skipped a file that ${pattern} matches: ${error.message}`);
            }
        }
        if (refusals.length === files.length)
            throw refusals[0];
    }
    if (reports.size === 0)
        throw nothingFound(patterns.join(' '), cwd, kind);
    return { reports: [...reports.values()], notes: [...notes] };
}
function nothingFound(pattern, cwd, kind) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, pattern))
        ? new errors/* UserError */.yo(`${pattern} is a folder or a device, not a ${kind}.`, 'Name a file, or give a glob.')
        : new errors/* UserError */.yo(`No ${kind} matches ${pattern}.`, `Write it in an earlier step, and check the path, which starts from ${cwd}.`);
}
function* chunksOf(file) {
    const descriptor = openReport(file);
    try {
        const decoder = new TextDecoder();
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        let size = (0,external_node_fs_.readSync)(descriptor, buffer);
        if (UTF16_START.test(buffer.toString('hex', 0, Math.min(size, 4)))) {
            throw new errors/* UserError */.yo(`${file.name} is in UTF-16, and reports are read as UTF-8.`, "Save it as UTF-8, or let the tool write the file itself: Windows PowerShell's > writes UTF-16.");
        }
        for (; size > 0; size = (0,external_node_fs_.readSync)(descriptor, buffer)) {
            yield decoder.decode(buffer.subarray(0, size), { stream: true });
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function textOf(file) {
    return [...chunksOf(file)].join('');
}
function openReport({ path, name }) {
    try {
        if ((0,external_node_fs_.statSync)(path).size <= limits/* MAX_REPORT_BYTES */.WA)
            return (0,external_node_fs_.openSync)(path, 'r');
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${name} cannot be read: ${(0,errors/* messageOf */.bD)(error)}.`, 'Check the path and its permissions.');
    }
    throw new errors/* UserError */.yo(`${name} is larger than the limit of ${limits/* MAX_REPORT_BYTES */.WA / 2 ** 20} MB for a report.`, 'Write several smaller reports, and pass them all.');
}
function malformed(name, problem) {
    return new errors/* UserError */.yo(`${name} is truncated or malformed: ${problem}.`, 'Write it again, and make sure that the tool which writes it runs to its end.');
}


/***/ })

};
