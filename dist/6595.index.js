export const id = 6595;
export const ids = [6595,747];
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


/***/ })

};
