export const id = 9827;
export const ids = [9827,5931,1635];
export const modules = {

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


/***/ }),

/***/ 64355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ landsIn),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   oD: () => (/* binding */ realPlace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function pathWithin(folder, path, paths = node_path__WEBPACK_IMPORTED_MODULE_1__) {
    const { isAbsolute, relative, sep } = paths;
    const steps = relative(folder, path);
    return isAbsolute(steps) || steps.split(sep)[0] === '..' ? null : steps.split(sep).join('/');
}
function landsIn(folder, path) {
    return pathWithin(folder, realPlace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))) !== null;
}
function realPlace(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPlace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}


/***/ }),

/***/ 69827:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/server/dist/mcp-BsZdsxbD.mjs + 2 modules
var mcp_BsZdsxbD = __webpack_require__(14264);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/server/dist/stdio.mjs + 1 modules
var stdio = __webpack_require__(71403);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/interrupt.js
var interrupt = __webpack_require__(23412);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/terminal.js
var shared_terminal = __webpack_require__(72259);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/report/agent.js
var agent = __webpack_require__(15931);
// EXTERNAL MODULE: ./.build/tsc/report/evidence-words.js
var evidence_words = __webpack_require__(13301);
// EXTERNAL MODULE: ./.build/tsc/report/ranking.js
var ranking = __webpack_require__(18480);
;// CONCATENATED MODULE: ./.build/tsc/frontends/mcp/findings.js






const MAX_FINDINGS = 30;
const baseArgument = schemas/* string */.YjP()
    .min(1)
    .optional()
    .describe('The branch or commit that the change is merged into. By default, the default branch.');
const pathsArgument = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const findingsOutput = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['clean', 'advisory', 'failed', 'operational-error']),
    total: schemas/* int */.Whr().describe('All findings. The most urgent are listed.'),
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({
        rule_id: schemas/* string */.YjP(),
        confidence: schemas/* enum */.k5n(rule/* CONFIDENCES */.ix),
        severity: schemas/* enum */.k5n(['warning', 'error']),
        file: schemas/* string */.YjP().nullable(),
        line: schemas/* int */.Whr().nullable(),
        message: schemas/* string */.YjP(),
        evidence: schemas/* array */.YOg(schemas/* string */.YjP()),
        help: schemas/* string */.YjP().describe('What would settle it.'),
    })),
    not_analysed: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What the findings, or their absence, say nothing about.'),
    next: schemas/* string */.YjP(),
});
function findingsAnswer(report, steps, findings = report.findings) {
    if (report.error && findings.length === 0)
        throw new errors/* UserError */.yo(report.error.cause, report.error.remedy);
    const next = findings.every(ranking/* isMinor */.MM) ? steps.settled : steps.open;
    const listed = (0,ranking/* byUrgency */.td)(findings)
        .slice(0, MAX_FINDINGS)
        .map((finding) => {
        const { rule_id, confidence, severity, file, line, message } = finding;
        return {
            rule_id,
            confidence,
            severity,
            file,
            line,
            message,
            evidence: (0,evidence_words/* evidenceLines */.p1)(finding),
            help: (0,agent.adviceFor)(finding),
        };
    });
    const data = {
        status: report.status,
        total: findings.length,
        findings: listed,
        not_analysed: (0,agent.notAnalysedLines)(report),
        next,
    };
    return { text: `${(0,agent.renderAgent)(report, findings, data.not_analysed)}\nNext: ${next}`, data };
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/mcp/prove.js




const description = "Runs the project's tests against small deliberate mistakes in the changed code, in a scratch copy, and lists those that no test notices. It may take minutes. After writing tests for them, call it with `retry_survivors`, which takes seconds.";
const inputSchema = schemas/* strictObject */.rej({
    base: baseArgument,
    retry_survivors: schemas/* boolean */.zMY()
        .default(false)
        .describe('Try only the mistakes that survived the last call, against the new and changed tests.'),
    time_budget: schemas/* number */.aig().positive().optional().describe('Stop after this many seconds.'),
});
const outputSchema = findingsOutput.extend({
    caught: schemas/* int */.Whr().describe('The mistakes that a test noticed.'),
    survived: schemas/* int */.Whr(),
    undecided: schemas/* int */.Whr(),
});
const annotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: true };
const OPEN = 'For each edit shown, add a test that passes now and would fail with that edit. Then call `prove` with `retry_survivors`. If an edit cannot change what the code does, leave it and tell the user.';
function addProve(server, session) {
    let last = null;
    server.registerTool('prove', { description, inputSchema, outputSchema, annotations }, (args, context) => session.answer(async () => {
        const retried = args.retry_survivors ? last : undefined;
        if (retried === null || retried?.survivors.length === 0)
            throw new errors/* UserError */.yo('There are no survivors to try again.', 'Call `prove` without `retry_survivors`.');
        const base = args.base ?? retried?.base;
        const { options, ...change } = await session.request({
            base,
            workingTree: true,
            deep: true,
            timeBudget: args.time_budget?.toString(),
        });
        const deep = options.deep && { ...options.deep, only: retried?.survivors };
        const request = { ...change, options: { ...options, deep, onProgress: progressTo(context) } };
        const { report } = await session.engine.check(request, context.mcpReq.signal);
        const failure = report.deep?.baseline_failure;
        if (failure)
            throw new errors/* UserError */.yo(`${failure.reason}\n${failure.output}`, 'Make the tests pass, then call `prove` again.');
        const open = resultsOf(report).filter(({ outcome }) => outcome === 'survived' || (retried && isUndecided(outcome)));
        last = { base, survivors: open.flatMap(({ key }) => key ?? []) };
        return answerOf(report, retried !== undefined);
    }));
}
const resultsOf = ({ probes, rollback_probes }) => [
    ...probes.results,
    ...rollback_probes.results,
];
const isUndecided = (outcome) => outcome === 'inconclusive' || outcome === 'not-run';
function answerOf(report, isRetry) {
    const outcomes = resultsOf(report).map(({ outcome }) => outcome);
    const caught = resultsOf(report).filter(probes/* isCaught */.tI).length;
    const survived = outcomes.filter((outcome) => outcome === 'survived').length;
    const undecided = outcomes.filter(isUndecided).length;
    const settled = isRetry
        ? 'Call `prove` once more without `retry_survivors`, since those lines may have other gaps.'
        : undecided > 0
            ? 'This is no pass. Remove the cause under "Not analysed", such as by a larger `time_budget`, and call `prove` again.'
            : 'Nothing here needs work.';
    const { text, data } = findingsAnswer(report, { open: OPEN, settled });
    const counts = `${undecided ? 'Unfinished. ' : ''}Edits tried: ${caught} caught, ${survived} survived${undecided ? `, ${undecided} undecided` : ''}.`;
    return { text: `${counts}\n${text}`, data: { ...data, caught, survived, undecided } };
}
function progressTo({ mcpReq }) {
    const progressToken = mcpReq._meta?.progressToken;
    let last = -1;
    return (step) => {
        if (progressToken === undefined || !step || step.done <= last)
            return;
        last = step.done;
        const params = { progressToken, progress: step.done, total: step.total, message: step.activity };
        mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/engine/index.js + 3 modules
var engine = __webpack_require__(82062);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/paths.js
var paths = __webpack_require__(64355);
// EXTERNAL MODULE: ./.build/tsc/report/escape.js
var report_escape = __webpack_require__(16999);
// EXTERNAL MODULE: ./.build/tsc/report/failure.js
var failure = __webpack_require__(21508);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/settings.js + 2 modules
var shared_settings = __webpack_require__(13401);
;// CONCATENATED MODULE: ./.build/tsc/frontends/mcp/session.js









class McpSession {
    terminal;
    testCommand;
    engine;
    running = new Set();
    constructor(terminal, testCommand) {
        this.terminal = terminal;
        this.testCommand = testCommand;
        this.engine = new engine/* Engine */.N(terminal);
    }
    get canProve() {
        return this.testCommand !== undefined;
    }
    async request(settings) {
        const { coverage = [], testResults = [], evidence = [], contract, base, workingTree } = settings;
        const paths = [...coverage, ...testResults, ...evidence, ...(contract === undefined ? [] : [contract])];
        for (const path of paths)
            await this.refuseIfOutside(path);
        const { terminal, testCommand } = this;
        const options = (0,shared_settings/* toCheckOptions */.a)({ ...settings, testCommand }, { cwd: terminal.cwd, configFrom: 'head', configOnDisk: true, pullRequest: null, terminal, prefix: '' });
        return { base, uncommitted: workingTree ? 'working-tree' : undefined, options };
    }
    async answer(work) {
        const call = work();
        this.running.add(call);
        try {
            const { text, data } = await call;
            return { content: [{ type: 'text', text: (0,report_escape.inertText)(text) }], structuredContent: data };
        }
        catch (error) {
            const { cause, remedy } = (0,failure/* failureReport */.L)(error).error ?? {};
            return { content: [{ type: 'text', text: (0,report_escape.inertText)(`${cause}\n${remedy}`) }], isError: true };
        }
        finally {
            this.running.delete(call);
        }
    }
    async idle() {
        await Promise.allSettled(this.running);
    }
    async refuseIfOutside(pattern) {
        const [root, cwd] = [(0,external_node_fs_.realpathSync)(await this.engine.root()), (0,external_node_fs_.realpathSync)(this.terminal.cwd)];
        const isOutside = (path) => (0,paths/* pathWithin */.RY)(root, (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : path) === null;
        const hidesWayOut = /[{,](\.\.|\/)|[*}].*\.\./.test(pattern);
        if (hidesWayOut ||
            isOutside((0,external_node_path_.resolve)(cwd, pattern)) ||
            (0,report_files/* expandPattern */.nh)(pattern, cwd).some(({ path }) => isOutside(path)))
            throw new errors/* UserError */.yo(`${pattern} is outside the repository.`, `Give a path inside ${root}.`);
    }
}

// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var rules = __webpack_require__(91629);
// EXTERNAL MODULE: ./.build/tsc/report/rule-pages.js
var rule_pages = __webpack_require__(81635);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 45 modules
var tsc_rules = __webpack_require__(16186);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/affected.js
var affected = __webpack_require__(59975);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/listings.js
var listings = __webpack_require__(82958);
;// CONCATENATED MODULE: ./.build/tsc/frontends/mcp/tools.js







const MAX_TESTS = 50;
const tools_annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
const workingTreeArgument = schemas/* boolean */.zMY().default(true).describe('Whether uncommitted and untracked work counts.');
const contractArgument = schemas/* string */.YjP().min(1).describe("The test contract's path in the repository.");
function addReadingTools(server, session) {
    for (const add of [addCheck, addAffected, addExplain, addDoctor, addPlan, addVerify])
        add(server, session);
}
function addCheck(server, session) {
    const inputSchema = schemas/* strictObject */.rej({
        base: baseArgument,
        working_tree: workingTreeArgument,
        coverage: pathsArgument.optional().describe('Coverage reports of this change, as paths or globs.'),
        test_results: pathsArgument.optional().describe('JUnit XML reports of this change, as paths or globs.'),
    });
    const description = 'Reads the change and its tests, and lists what looks tested and is not: missing, weak, ineffective or weakened tests, mocks over the changed code, lowered gates. It runs no tests, so call it after each edit.';
    const steps = {
        open: 'Settle the likely and proven findings, then call `check` again.',
        settled: session.canProve
            ? 'Reading shows no gap, but it finds only some. Unless you have done so for this code, call `prove` to see whether the tests notice mistakes in it.'
            : 'Reading shows no gap, but it finds only some, and no test was run. `affected` lists the tests to run.',
    };
    server.registerTool('check', { description, inputSchema, outputSchema: findingsOutput, annotations: tools_annotations }, (args, { mcpReq }) => session.answer(async () => {
        const { base, working_tree: workingTree, coverage, test_results: testResults } = args;
        const request = await session.request({ base, workingTree, coverage, testResults });
        return findingsAnswer((await session.engine.check(request, mcpReq.signal)).report, steps);
    }));
}
function addAffected(server, session) {
    const description = 'Lists the tests that the change can reach, so that only those need to be run.';
    const inputSchema = schemas/* strictObject */.rej({ base: baseArgument, working_tree: workingTreeArgument });
    const outputSchema = schemas/* object */.Ikc({
        whole_suite: schemas/* boolean */.zMY(),
        reasons: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Why the whole suite is affected.'),
        files: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The test files to run. Empty for the whole suite.'),
        tests: schemas/* array */.YOg(schemas/* string */.YjP()).describe(`The tests in them, where there are at most ${MAX_TESTS}.`),
    });
    server.registerTool('affected', { description, inputSchema, outputSchema, annotations: tools_annotations }, (args, { mcpReq }) => session.answer(async () => {
        const request = await session.request({ base: args.base, workingTree: args.working_tree });
        const { list } = await session.engine.affected(request, mcpReq.signal);
        const { whole_suite, reasons } = list;
        const files = whole_suite ? [] : list.files;
        const tests = whole_suite || list.tests.length > MAX_TESTS ? [] : list.tests.map(({ id }) => id);
        const lines = whole_suite
            ? [...reasons, 'Next: run all the tests.']
            : files.length
                ? ['Next: run these.', ...(tests.length ? tests : files)]
                : [];
        return { text: [(0,affected.affectedHeadline)(list), ...lines].join('\n'), data: { whole_suite, reasons, files, tests } };
    }));
}
function addExplain(server, session) {
    const description = 'Says what a rule flags and why, with an example.';
    const inputSchema = schemas/* strictObject */.rej({ rule: schemas/* string */.YjP().describe('Its id or name, such as PTG004 or test-weakened.') });
    const outputSchema = schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        name: schemas/* string */.YjP(),
        summary: schemas/* string */.YjP(),
        fires_when: schemas/* string */.YjP(),
        why: schemas/* string */.YjP(),
        example: schemas/* string */.YjP(),
    });
    server.registerTool('explain', { description, inputSchema, outputSchema, annotations: tools_annotations }, (args) => session.answer(async () => {
        const { id } = (0,rules.requireRule)(args.rule, 'explain');
        const rule = tsc_rules.RULES.find((known) => known.id === id);
        const { name, summary, firesWhen, why, example } = rule;
        return {
            text: (0,rule_pages.ruleText)({ ...rule, mitigations: undefined }),
            data: { id, name, summary, fires_when: firesWhen, why, example },
        };
    }));
}
function addDoctor(server, session) {
    const description = 'Says what is set up in this repository, what would add evidence, and gives a GitHub workflow for it.';
    const inputSchema = schemas/* strictObject */.rej({ base: baseArgument });
    const observation = schemas/* object */.Ikc({ area: schemas/* string */.YjP(), state: schemas/* enum */.k5n(['ok', 'add', 'problem']), text: schemas/* string */.YjP() });
    const outputSchema = schemas/* object */.Ikc({ observations: schemas/* array */.YOg(observation), workflow: schemas/* string */.YjP() });
    server.registerTool('doctor', { description, inputSchema, outputSchema, annotations: tools_annotations }, (args, { mcpReq }) => session.answer(async () => {
        const diagnosis = await session.engine.doctor(await session.request(args), mcpReq.signal);
        return {
            text: (0,listings/* diagnosisText */.f)(diagnosis),
            data: { observations: diagnosis.observations, workflow: diagnosis.workflow },
        };
    }));
}
function addPlan(server, session) {
    const description = 'Lists the tests that a test contract requires of the last commit, in each environment.';
    const inputSchema = schemas/* strictObject */.rej({ contract: contractArgument, base: baseArgument });
    const required = schemas/* looseObject */._H3({ requirement: schemas/* string */.YjP(), pattern: schemas/* string */.YjP(), tests: schemas/* array */.YOg(schemas/* string */.YjP()) });
    const environment = schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), command: schemas/* string */.YjP(), required: schemas/* array */.YOg(required) });
    const outputSchema = schemas/* object */.Ikc({ commit: schemas/* string */.YjP(), environments: schemas/* array */.YOg(environment), notes: schemas/* array */.YOg(schemas/* string */.YjP()) });
    server.registerTool('plan', { description, inputSchema, outputSchema, annotations: tools_annotations }, (args, { mcpReq }) => session.answer(async () => {
        const plan = await session.engine.plan(await session.request(args), mcpReq.signal);
        const { commit, environments, notes } = plan;
        const next = 'Next: record each environment with the command `ptg run`, then call `verify` with the evidence files.';
        return { text: `${(0,listings/* planText */.P)(plan)}\n${next}`, data: { commit, environments, notes } };
    }));
}
function addVerify(server, session) {
    const description = 'Checks recorded evidence against a test contract, for the last commit.';
    const evidence = pathsArgument.default([]).describe('The files that `ptg run` wrote, as paths or globs.');
    const inputSchema = schemas/* strictObject */.rej({ contract: contractArgument, evidence, base: baseArgument });
    const steps = {
        open: 'Make the required tests pass, commit, record the evidence again, and call `verify`.',
        settled: 'The contract is met.',
    };
    server.registerTool('verify', { description, inputSchema, outputSchema: findingsOutput, annotations: tools_annotations }, (args, { mcpReq }) => session.answer(async () => findingsAnswer((await session.engine.verify(await session.request(args), mcpReq.signal)).report, steps)));
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/mcp/index.js








const INSTRUCTIONS = `${report/* TOOL_TITLE */.uj} finds changes that look tested and are not. Call \`check\` before you finish a change, settle its likely and proven findings, and call it again. Settle a finding by fixing the code or by making the tests stronger, never by skipping, loosening or deleting a test.`;
async function serve({ testCommand }, terminal) {
    await (0,interrupt/* withInterrupts */.$)(terminal, testCommand !== undefined, async (interrupted) => {
        const session = new McpSession(terminal, testCommand);
        const newServer = () => {
            const server = new mcp_BsZdsxbD.t(report/* TOOL */.js, { instructions: INSTRUCTIONS });
            addReadingTools(server, session);
            if (testCommand !== undefined)
                addProve(server, session);
            return server;
        };
        const connection = (0,stdio/* serveStdio */.L)(newServer, { onerror: ({ message }) => (0,shared_terminal/* logTo */.kX)(terminal)(message) });
        await new Promise((resolve) => {
            terminal.stdin.once('end', resolve).once('close', resolve);
            interrupted.addEventListener('abort', resolve);
        });
        await connection.close();
        await session.idle();
    });
}


/***/ }),

/***/ 59975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedHeadline: () => (/* binding */ affectedHeadline),
/* harmony export */   affectedLines: () => (/* binding */ affectedLines),
/* harmony export */   affectedSections: () => (/* binding */ affectedSections),
/* harmony export */   commandToRun: () => (/* binding */ commandToRun)
/* harmony export */ });
/* harmony import */ var _execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16511);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26168);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);
/* harmony import */ var _report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13424);





function commandToRun(run, testCommand, prefix, env) {
    if (!run)
        return null;
    (0,_execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseExecutionIfPrivileged */ .$)('Running the affected tests', env);
    if (testCommand?.trim())
        return testCommand;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${prefix}run needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`);
}
function affectedHeadline({ whole_suite: wholeSuite, tests, files }) {
    if (wholeSuite)
        return 'The whole suite is affected.';
    if (tests.length === 0)
        return 'The change reaches no test.';
    return `The change can reach ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(tests.length, 'test')} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(files.length, 'file')}.`;
}
function affectedSections({ assist }) {
    return (0,_report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__/* .assistSections */ .u)(assist, []);
}
function affectedLines(list) {
    const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(reasons, 2)}`);
    return lines.map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine);
}


/***/ }),

/***/ 13401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ toCheckOptions)
});

// EXTERNAL MODULE: ./.build/tsc/execution/process/privileged.js
var privileged = __webpack_require__(16511);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/assist.js
var assist = __webpack_require__(94922);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/values.js
var values = __webpack_require__(58333);
;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/assist-settings.js




function toAssistOptions(settings, prefix, cwd, env) {
    const named = (0,values/* wordsOfLists */.mU)(settings.assist).map((job) => (0,values/* oneOf */.yL)(`${prefix}assist`, job, assist/* ASSIST_JOBS */.Z9));
    if (named.length === 0)
        return null;
    return {
        jobs: assist/* ASSIST_JOBS */.Z9.filter((job) => named.includes(job)),
        endpoint: endpointOf(settings, prefix, env),
        spending: spendingOf(settings, prefix),
        ledger: settings.assistLedger ? (0,external_node_path_.resolve)(cwd, settings.assistLedger) : null,
    };
}
function endpointOf({ model, modelUrl, modelKey }, prefix, env) {
    const typed = model ?? (env.OPENAI_MODEL ? `openai/${env.OPENAI_MODEL.trim()}` : null);
    const expected = 'openai/NAME, for any compatible server, or anthropic/NAME';
    if (typed === null)
        throw new errors/* UserError */.yo(`${prefix}assist needs ${prefix}model.`, `Give ${expected}.`);
    const [, protocol, name] = /^(openai|anthropic)\/(\S+)$/i.exec(typed.trim()) ?? [];
    if (!protocol || !name)
        throw (0,values/* invalidValue */.BS)(`${prefix}model`, typed, expected);
    const provider = protocol.toLowerCase();
    const { keyVariable, urlVariable, url: usual } = assist/* PROVIDERS */.xq[provider];
    const url = (modelUrl || env[urlVariable] || usual).trim().replace(/\/+$/, '');
    if (!/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(url) || !URL.canParse(url)) {
        throw new errors/* UserError */.yo(`${modelUrl ? `${prefix}model-url` : urlVariable} is not an http or https address without a user, a password or a query.`, 'Give one such as http://127.0.0.1:8080/v1.');
    }
    return { provider, name, url, key: (modelKey ?? env[keyVariable])?.trim() || null };
}
function spendingOf(settings, prefix) {
    const { assistMaxTokens, assistMaxCost, assistDailyTokens, assistDailyCost, modelPrices } = settings;
    const repositories = (0,values/* wordsOfLists */.mU)(settings.assistRepositories);
    return {
        ...(assistMaxTokens && { max_tokens: (0,values/* wholeNumber */.rD)(`${prefix}assist-max-tokens`, assistMaxTokens, 0) }),
        ...(assistMaxCost && { max_cost: amount(`${prefix}assist-max-cost`, assistMaxCost) }),
        ...(assistDailyTokens && { daily_tokens: (0,values/* wholeNumber */.rD)(`${prefix}assist-daily-tokens`, assistDailyTokens, 0) }),
        ...(assistDailyCost && { daily_cost: amount(`${prefix}assist-daily-cost`, assistDailyCost) }),
        ...(modelPrices && { prices: prices(`${prefix}model-prices`, modelPrices) }),
        ...(repositories.length > 0 && { repositories }),
    };
}
const AMOUNT = /^\s*\d*\.?\d+\s*$/;
function amount(name, value) {
    if (AMOUNT.test(value))
        return Number(value);
    throw (0,values/* invalidValue */.BS)(name, value, 'a number such as 0.50, with no currency');
}
function prices(name, value) {
    const parts = value.split('/');
    if (parts.length === 2 && parts.every((part) => AMOUNT.test(part))) {
        return { input: Number(parts[0]), output: Number(parts[1]) };
    }
    throw (0,values/* invalidValue */.BS)(name, value, 'the prices of a million tokens sent and received, such as 3/15');
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/progress-bar.js
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';
function progressBar({ env, stderr }) {
    if (!stderr.isTTY || env.CI || env.TERM === 'dumb')
        return undefined;
    return (progress) => {
        stderr.write(CLEAR_LINE);
        if (!progress)
            return;
        const { done, total, activity } = progress;
        const filled = '█'.repeat(Math.round((BAR_WIDTH * done) / total));
        stderr.write(`${filled.padEnd(BAR_WIDTH, '░')} ${done}/${total} ${activity}`);
    };
}

// EXTERNAL MODULE: ./.build/tsc/frontends/shared/terminal.js
var shared_terminal = __webpack_require__(72259);
;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/settings.js







function toCheckOptions(settings, { prefix, terminal, ...frontEnd }) {
    const configFrom = settings.configFrom ?? frontEnd.configFrom;
    return {
        ...frontEnd,
        log: (0,shared_terminal/* logTo */.kX)(terminal),
        onProgress: progressBar(terminal),
        config: settings.config ?? null,
        configFrom: (0,values/* oneOf */.yL)(`${prefix}config-from`, configFrom, ['head', 'base']),
        failOn: (0,values/* wordsOfLists */.mU)(settings.failOn),
        minConfidence: settings.minConfidence === undefined
            ? undefined
            : (0,values/* oneOf */.yL)(`${prefix}min-confidence`, settings.minConfidence, rule/* CONFIDENCES */.ix),
        coverage: settings.coverage ?? [],
        coverageContexts: settings.coverageContexts ?? [],
        testResults: settings.testResults ?? [],
        deep: toDeepOptions(settings, prefix, terminal),
        assist: toAssistOptions(settings, prefix, frontEnd.cwd, terminal.env),
        contract: settings.contract ?? null,
        evidence: settings.evidence ?? [],
    };
}
function toDeepOptions(settings, prefix, { env }) {
    const { testCommand, maxProbes, jobs, timeBudget, shard } = settings;
    const bounds = {
        maxProbes: maxProbes === undefined ? null : (0,values/* wholeNumber */.rD)(`${prefix}max-probes`, maxProbes, 0),
        jobs: jobs === undefined ? 1 : (0,values/* wholeNumber */.rD)(`${prefix}jobs`, jobs, 1),
        timeBudgetSeconds: timeBudget === undefined ? null : (0,values/* seconds */.YA)(`${prefix}time-budget`, timeBudget),
        shard: shard === undefined ? null : parseShard(`${prefix}shard`, shard),
    };
    if (!settings.deep)
        return null;
    (0,privileged/* refuseExecutionIfPrivileged */.$)('Deep mode', env);
    if (!testCommand?.trim()) {
        throw new errors/* UserError */.yo(`${prefix}deep needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs the tests, such as "pytest -q" or "npm test".`);
    }
    return { testCommand, ...bounds };
}
function parseShard(name, value) {
    const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw (0,values/* invalidValue */.BS)(name, value, 'I/N with I from 1 to N, such as 2/4');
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

/***/ 15931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adviceFor: () => (/* binding */ adviceFor),
/* harmony export */   notAnalysedLines: () => (/* binding */ notAnalysedLines),
/* harmony export */   renderAgent: () => (/* binding */ renderAgent),
/* harmony export */   renderAgentFinding: () => (/* binding */ renderAgentFinding)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13301);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91516);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18480);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51859);






const MAX_FINDINGS = 30;
const MAX_GAPS = 10;
const WAY_OUT = /[,;]? or (say|explain|waive|delete|have|ask|set the rule)\b.*$/s;
function renderAgent(report, findings = report.findings, remarks = [...notAnalysedLines(report), (0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .idleSummaryOf */ .Gy)(report)]) {
    const shown = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_2__/* .byUrgency */ .td)(findings).slice(0, MAX_FINDINGS);
    const rest = findings.length - shown.length;
    const blocks = [
        headingOf(report, findings.length),
        ...shown.map(renderAgentFinding),
        rest > 0 ? `${rest} more will be shown once these are settled.` : '',
        remarks.filter(Boolean).join('\n'),
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
function renderAgentFinding(finding) {
    const { file, line, rule_id: id, rule_name: name, severity, confidence, help } = finding;
    const place = file === null ? '' : `${(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .location */ .C)(file, line)}: `;
    return [
        `${place}${id} ${name} (${confidence}${severity === 'error' ? ', error' : ''})`,
        finding.message,
        ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p1)(finding),
        ...(help ? [`To settle: ${adviceFor(finding)}`] : []),
    ]
        .map(_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine)
        .join('\n  ');
}
function adviceFor({ help }) {
    return help.replace(WAY_OUT, '.');
}
function notAnalysedLines(report) {
    const notes = (0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOf */ .h$)(report).filter((note) => !/waive/i.test(note));
    const lines = [...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .gapsOf */ .dc)(report).map((gap) => `Not analysed: ${gap}`), ...notes.map((note) => `Note: ${note}`)];
    const rest = lines.length > MAX_GAPS ? `${lines.length - MAX_GAPS} more such lines are in the JSON report.` : '';
    return [...lines.slice(0, MAX_GAPS), rest].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine);
}
function headingOf({ error, summary }, count) {
    if (error)
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine)(`The check could not finish: ${error.cause}`);
    return `${count ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(count, 'finding') : 'No findings'} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(summary.changed_files, 'changed file')}.`;
}


/***/ }),

/***/ 13301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pi: () => (/* binding */ doubtsOf),
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   _0: () => (/* binding */ editOf),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   nY: () => (/* binding */ mutantOf),
/* harmony export */   p1: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12970);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16186);


const ESSENTIAL = new Map([
    ['check', 'Check'],
    ['condition', 'Condition'],
    ['command', 'Command'],
    ['failure', 'Failure'],
    ['ran_by', 'Run by'],
    ['proof', 'Proof'],
]);
const SIDES = ['before', 'after', 'original', 'replacement'];
const FOR_SCRIPTS = ['kind', 'relation', 'style', 'coverage', 'behavior', 'outcome', 'uncovered_lines', 'count'];
const IDENTIFIER_FOR_SCRIPTS = /^[a-z]+(_[a-z]+)+$/;
const ABSENT = /^(|none|nothing|no marker)$/;
const WHOLE_FUNCTION = ['rollback', 'emptied-body'];
function fieldsOf({ evidence, evidence_fields: fields }) {
    const pairs = () => [...evidence.matchAll(/(?:^|; )(\w+)=(.*?)(?=; \w+=|$)/gs)].map((pair) => pair.slice(1));
    return fields ?? Object.fromEntries(pairs());
}
function mutantOf(finding) {
    const { original, replacement = '', kind = '', symbol, uncovered_lines: unrun } = fieldsOf(finding);
    if (original === undefined || symbol === undefined || WHOLE_FUNCTION.includes(kind) || unrun)
        return null;
    return { before: original, after: replacement, symbol };
}
function editOf(finding) {
    const fields = fieldsOf(finding);
    const side = (text = '') => (ABSENT.test(text) ? '' : text);
    const [before, after] = fields.kind === 'rollback' ? [fields.original, fields.replacement] : [fields.before, fields.after];
    const edit = mutantOf(finding) ?? { before: side(before), after: side(after) };
    return [edit.before, edit.after].every((text) => isQuoted(text, finding)) ? null : edit;
}
function isQuoted(text, { message }) {
    return text === '' || message.includes(`\`${text}\``);
}
function diffLines({ before, after }) {
    const marked = (mark, text) => text === '' ? [] : text.split('\n').map((line) => `${mark} ${line}`);
    return [...marked('-', before), ...marked('+', after)];
}
function detailsOf(finding) {
    const isSaid = (key, value) => ESSENTIAL.has(key) ? isQuoted(value, finding) : finding.message.includes(value) || finding.subject === value;
    return Object.entries(fieldsOf(finding))
        .filter(([key]) => !SIDES.includes(key) && !FOR_SCRIPTS.includes(key))
        .filter(([key, value]) => !(key === 'reason' && (IDENTIFIER_FOR_SCRIPTS.test(value) || value === _model_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_WITH_EDIT */ .Mo)))
        .filter(([key, value]) => !ABSENT.test(value) && !isSaid(key, value))
        .map(([key, value]) => ({
        label: ESSENTIAL.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' '),
        value,
        essential: ESSENTIAL.has(key),
    }));
}
function doubtsOf({ rule_id: id, mitigations }) {
    return mitigations.map((name) => _rules_index_js__WEBPACK_IMPORTED_MODULE_1__.RULES.find((rule) => rule.id === id)?.mitigations?.[name]?.when ?? name);
}
function evidenceLines(finding) {
    const edit = editOf(finding);
    return [
        ...(edit ? diffLines(edit) : []),
        ...detailsOf(finding).map(({ label, value }) => `${label}: ${value}`),
        ...doubtsOf(finding).map((doubt) => `May be fine: ${doubt}`),
    ];
}


/***/ }),

/***/ 40092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': '&#64;' };
const LIVE_WORD = /@|#\d|GH-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]+:|\$/i;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;
function escaped(text) {
    return text
        .replace(/[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
        .replace(/[&<>@]/g, (mark) => ENTITIES[mark] ?? mark);
}
function codeTag(text) {
    const unlinked = escaped(text.replace(/(?<=[\w.+-])@(?=[\w-]+\.)/g, '@\u200b'));
    return `<code>${unlinked.replace(/:(?=\/\/)|(?<=www)\.|\$/gi, '\\$&')}</code>`;
}
function code(text) {
    const line = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text);
    if (line === '')
        return '';
    return /[`|<@]|##\[|^\s|\s$/.test(line) ? codeTag(line) : `\`${line}\``;
}
function prose(text) {
    const word = (token) => (LIVE_WORD.test(token) ? codeTag(token) : escaped(token));
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text)
        .trim()
        .split(CODE_SPAN)
        .map((piece, index) => (index % 2 ? code(piece) : piece.replace(/\S+/g, word)))
        .join('')
        .replace(/^[-+#=:]/, '\\$&')
        .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
function fenced(text, language) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertText)(text).replaceAll('<!--', '<\u200b!--')}\n${fence}`;
}


/***/ }),

/***/ 91516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ location),
/* harmony export */   O: () => (/* binding */ encodePath)
/* harmony export */ });
function location(file, line) {
    return line === null ? file : `${file}:${line}`;
}
function encodePath(path) {
    return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
        .replaceAll('%2F', '/')
        .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 51859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ idleSummaryOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hN: () => (/* binding */ idleRulesOf),
/* harmony export */   pm: () => (/* binding */ moreInJson),
/* harmony export */   sj: () => (/* binding */ unreadFilesOf),
/* harmony export */   tg: () => (/* binding */ asidesOf),
/* harmony export */   u_: () => (/* binding */ minorTitle)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16186);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19833);




const FILES_NAMED = 10;
const ASIDE = /^PTG\d+: .*( not reported|the evidence table says why)\.$/;
const INPUTS = {
    coverage: 'coverage',
    'coverage-contexts': 'per-test coverage',
    'test-results': 'test results',
    deep: 'deep mode',
    contract: 'a contract',
    triage: 'pull-request data',
};
function scopeOf(report) {
    if (report.policy === null)
        return [];
    const { summary, coverage, test_results: results } = report;
    const files = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.changed_files, 'changed file');
    return [
        `${files} (${summary.production_files} production, ${summary.test_files} test)`,
        coverage && `${coverage.uncovered_lines} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(coverage.changed_lines, 'changed line')} uncovered`,
        results && `${results.passed} passed, ${results.failed} failed, ${results.skipped} skipped, ${results.flaky} flaky`,
    ].filter((part) => part !== null);
}
function rangeOf({ base, head }) {
    const short = (name) => (/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 10) : name);
    return base && `${short(base)}...${short(head)}`;
}
function unreadFilesOf({ files }) {
    return files.filter((file) => !file.analysed && file.class !== 'other');
}
function gapsOf(report) {
    const unread = unreadFilesOf(report);
    const files = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unread, (file) => file.reason)].map(([reason, group]) => {
        const paths = group.map((file) => `\`${file.path}\``);
        return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(paths, FILES_NAMED)}: ${reason}`;
    });
    return [...rulesIn(report, 'inconclusive'), ...files];
}
function idleRulesOf(report) {
    const switchedOff = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.filter(({ id, needs }) => needs !== 'triage' && report.rules[id]?.state === 'off');
    const off = switchedOff.length ? [`${switchedOff.map(({ id }) => id).join(', ')} off in the configuration.`] : [];
    return [...rulesIn(report, 'skipped'), ...off];
}
function idleSummaryOf({ rules }) {
    const idle = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.filter(({ id, needs }) => rules[id]?.state === 'skipped' || (rules[id]?.state === 'off' && needs !== 'triage'));
    if (idle.length === 0)
        return '';
    const wanted = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(idle.filter(({ id }) => rules[id]?.state === 'skipped').flatMap(({ needs }) => INPUTS[needs] ?? []));
    const off = idle.filter(({ id }) => rules[id]?.state === 'off').length;
    const causes = [wanted.length ? `for want of ${wanted.join(', ')}` : '', off ? `${off} switched off` : ''].filter(Boolean);
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(idle.length, 'rule')} did not run${causes.length ? ` (${causes.join('; ')})` : ''}`;
}
function notesOf({ notes }) {
    return notes.filter((note) => !(0,_conclude_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleNote */ .n)(note) && !ASIDE.test(note));
}
function asidesOf({ notes, suppressed }) {
    const tally = (why, fate) => {
        const count = suppressed.filter((finding) => finding.why === why).length;
        return count ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'finding')} ${fate}.`] : [];
    };
    return [
        ...notes.filter((note) => ASIDE.test(note)),
        ...tally('ignored-path', 'hidden by paths.ignore'),
        ...tally('folded', 'folded into others with the same cause'),
        ...tally('explained', 'explained by the change itself'),
    ];
}
function minorTitle(minor) {
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(minor.length, 'finding')} that the change may explain`;
}
function moreInJson(count, view) {
    return `${count} more in the JSON report${view.reportPath ? `, \`${view.reportPath}\`` : ''}.`;
}
function rulesIn(report, state) {
    const rules = Object.entries(report.rules).filter(([, rule]) => rule.state === state);
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rules, ([, rule]) => rule.reason)].map(([reason, group]) => `${group.map(([id]) => id).join(', ')} ${state}: ${reason}`);
}


/***/ }),

/***/ 81635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   needsOf: () => (/* binding */ needsOf),
/* harmony export */   ruleMarkdown: () => (/* binding */ ruleMarkdown),
/* harmony export */   ruleText: () => (/* binding */ ruleText)
/* harmony export */ });
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40092);

const NEEDS = {
    nothing: 'the change alone',
    coverage: '`--coverage`',
    'coverage-contexts': '`--coverage-contexts`',
    'test-results': '`--test-results`',
    deep: '`--deep`',
    contract: '`--contract`',
    triage: '`triage.enabled`',
};
function needsOf(rule) {
    return NEEDS[rule.needs];
}
function standing(rule) {
    return `Default level: ${rule.defaultLevel}. Needs ${needsOf(rule)}. Weight in the verdict: ${rule.weight}.`;
}
function mitigationsOf({ mitigations = {} }) {
    return Object.entries(mitigations).map(([name, { effect, when, harmless }]) => `\`${name}\` (${effect === 'lowers' ? 'makes it possible' : 'explains it'}${harmless ? '; harmless by nature' : ''}): ${when}`);
}
function bulleted(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
function ruleText(rule) {
    const indented = (text) => text.trimEnd().replace(/^(?=.)/gm, '  ');
    const part = (title, text) => `${title}\n${indented(wrap(text))}`;
    const parts = [
        `${rule.id} ${rule.name}\n${indented(wrap(rule.summary))}\n${indented(standing(rule))}`,
        part('Fires when', rule.firesWhen),
        part('Why it matters', rule.why),
        `Example\n${indented(rule.example)}`,
        part('Stays quiet for', bulleted(rule.quietWhen)),
        ...(rule.mitigations ? [part('Mitigations', bulleted(mitigationsOf(rule)))] : []),
    ];
    return `${parts.join('\n\n')}\n`;
}
function ruleMarkdown(rule) {
    const isDiff = /^[-+]/m.test(rule.example) && !/^[^-+ \n]/m.test(rule.example);
    return [
        `${rule.summary} ${standing(rule)}`,
        `**Fires when.** ${rule.firesWhen}`,
        `**Why it matters.** ${rule.why}`,
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(rule.example.trimEnd(), isDiff ? 'diff' : 'text'),
        '**Stays quiet for.**',
        bulleted(rule.quietWhen),
        ...(rule.mitigations ? ['**Mitigations.**', bulleted(mitigationsOf(rule))] : []),
    ].join('\n\n');
}
function wrap(text) {
    return text.replace(/(?![^\n]{1,96}$)([^\n]{1,96}) /gm, '$1\n');
}


/***/ }),

/***/ 13424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ assistSections)
/* harmony export */ });
/* harmony import */ var _model_assist_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94922);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91516);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55794);




const EMPTY = { lead: [], columns: [], rows: [], open: true };
const sentence = (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.sentence);
const paragraph = (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.paragraph);
function assistSections(assist, units) {
    if (!assist)
        return [];
    const { review, claims, triage, tests } = assist;
    return [
        ...(review ? [reviewSection(review)] : []),
        ...(claims ? [claimsSection(claims, units)] : []),
        ...(triage ?? []).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map(triageSection),
        ...(tests ?? []).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map(draftSection),
        usageSection(assist),
    ];
}
function reviewSection(review) {
    const intent = review.matches_intent
        ? 'It finds that the diff matches the stated intent.'
        : `It finds that the diff does not match the stated intent: ${paragraph(review.mismatch ?? '')}`;
    return {
        ...EMPTY,
        title: "The model's review, in its own words and unverified",
        lead: [
            `Summary: ${paragraph(review.summary)}`,
            intent,
            ...review.questions.slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map((question) => `Question: ${sentence(question)}`),
            `Its confidence is ${review.confidence}.`,
        ],
        columns: ['Look first', 'Risk', 'Why'],
        rows: review.look_first
            .slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.places)
            .map(({ file, line, risk, why }) => [{ file, line }, risk, sentence(why)]),
    };
}
function claimsSection(claims, units) {
    const shown = claims.slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items);
    const rows = shown.flatMap((claim, index) => {
        const named = units.filter(({ id }) => claim.units.includes(id)).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items);
        const number = String(index + 1);
        if (named.length === 0)
            return [[number, { text: 'none named', tone: 'unmeasured' }, ..._evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN.map(() => '')]];
        return named.map((unit) => [number, { code: unit.id }, ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceCells */ .Z)(unit)]);
    });
    return {
        ...EMPTY,
        title: "What the change claims, in the model's words, with our evidence",
        lead: shown.length
            ? shown.map(({ text }, index) => `Claim ${index + 1}: ${sentence(text)}`)
            : ['It found no claim.'],
        columns: ['Claim', 'Changed function', ..._evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN],
        rows,
    };
}
function triageSection({ test, cause, regression_test: source }) {
    return {
        ...EMPTY,
        title: "A failing test, in the model's words and unverified",
        lead: [
            `Test: \`${sentence(test)}\``,
            `Likely cause: ${paragraph(cause)}`,
            ...(source.trim() ? ['A regression test, which was not run:'] : []),
        ],
        output: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(source, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.source).trim(),
    };
}
function draftSection({ kills, patch }) {
    const edits = kills
        .slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items)
        .map(({ file, line, replacement }) => `It fails with the edit at \`${sentence((0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .location */ .C)(file, line))}\`: \`${sentence(replacement) || '(removed)'}\``);
    const fits = patch.length <= _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.source;
    return {
        ...EMPTY,
        title: 'A test that the model drafted, verified by running it',
        lead: [
            'It passed three times on the head, and no rule has a finding in it. Read it before you apply it.',
            ...edits,
            ...(fits ? [] : ['The patch is in the JSON report.']),
        ],
        output: fits ? patch : '',
    };
}
function usageSection({ state, reason, model, usage, triage, tests }) {
    const { requests, input_tokens: input, output_tokens: output, estimated, cost } = usage;
    const tokens = `${estimated ? 'about ' : ''}${input} tokens sent and ${output} received`;
    const spent = [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(requests, 'request'), tokens, ...(cost === null ? [] : [`cost ${cost}`])].join(', ');
    const unshown = [triage, tests].reduce((sum, list) => sum + Math.max((list?.length ?? 0) - _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items, 0), 0);
    return {
        ...EMPTY,
        title: `Model assistance: ${state}`,
        lead: [
            `\`${sentence(model)}\`: ${requests ? spent : 'nothing was sent'}.`,
            ...(reason ? [paragraph(reason)] : []),
            ...(unshown ? [`The JSON report has ${unshown} more of its answers.`] : []),
        ],
    };
}


/***/ }),

/***/ 55794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UN: () => (/* binding */ EVIDENCE_COLUMNS),
/* harmony export */   Z: () => (/* binding */ evidenceCells),
/* harmony export */   gN: () => (/* binding */ evidenceSections)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12970);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26168);



const good = (text) => ({ text, tone: 'good' });
const gap = (text) => ({ text, tone: 'gap' });
const unmeasured = (text) => ({ text, tone: 'unmeasured' });
const MAX_DOUBTS = 4;
const NOT_MEASURED = unmeasured('not measured');
const EVIDENCE_COLUMNS = ['Called by tests', 'Lines run', 'Result checked', 'Wrong edits caught'];
function evidenceCells(unit) {
    return [staticCell(unit), dynamicCell(unit), constraintCell(unit), counterfactualCell(unit)];
}
function evidenceSections(report) {
    if (report.change_units.length === 0)
        return [];
    const judged = report.change_units
        .map((unit) => {
        const cells = evidenceCells(unit);
        const toned = (tone) => cells.filter((cell) => cell.tone === tone).length;
        return { unit, cells, gaps: toned('gap'), backed: Math.min(toned('good'), 1) };
    })
        .sort((left, right) => right.gaps - left.gaps || left.backed - right.backed);
    const withGaps = judged.filter(({ gaps }) => gaps > 0).length;
    const unknown = report.change_units.filter(({ reach }) => reach.state === 'unknown').length;
    const gist = [
        (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(judged.length, 'function'),
        withGaps && `${withGaps} with a gap`,
        unknown && `${unknown} that could not be traced`,
    ];
    const rows = judged.map(({ unit, cells }) => [
        { code: unit.symbol, file: unit.file, line: unit.line },
        unit.behavior_kinds.join(', '),
        unit.counts.related ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(unit.counts.related, 'test') : 'none',
        ...cells,
    ]);
    return [
        {
            title: 'Evidence for the changed code',
            gist: gist.filter(Boolean).join(', '),
            lead: doubts(report.change_units),
            columns: ['Function', 'What changed', 'Related tests', ...EVIDENCE_COLUMNS],
            rows,
        },
    ];
}
function doubts(units) {
    const unknown = units.filter(({ reach }) => reach.state === 'unknown');
    const sentences = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(unknown, ({ reach }) => reach.reason)].map(([reason, group]) => {
        const names = group.map(({ symbol }) => `\`${symbol}\``);
        return `Whether a test calls ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(names, 3)} is unknown: ${reason}`;
    });
    const rest = sentences.length > MAX_DOUBTS ? ['The JSON report has the other reasons, in `reach`.'] : [];
    return [...sentences.slice(0, MAX_DOUBTS), ...rest];
}
function staticCell({ reach, counts }) {
    if (reach.state === 'unknown')
        return unmeasured('unknown');
    if (reach.state === 'not-reached')
        return gap(counts.mocked ? 'mocked only' : 'none');
    return good(counts.direct ? `${counts.direct} directly` : `${counts.indirect} indirectly`);
}
function dynamicCell({ coverage, counts: { executed } }) {
    const tests = executed === null ? '' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(executed, 'test');
    if (coverage && !coverage.ran && !executed)
        return gap('none');
    if (coverage?.executable) {
        const lines = `${coverage.covered}/${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(coverage.executable, 'line')}`;
        const tone = coverage.covered < coverage.executable ? gap : good;
        return tone(executed ? `${lines}, ${tests}` : lines);
    }
    if (executed)
        return good(tests);
    if (coverage)
        return good('ran');
    return executed === null ? NOT_MEASURED : gap('none');
}
function constraintCell({ reach, counts }) {
    if (counts.constrained)
        return good((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(counts.constrained, 'test'));
    if (reach.state === 'not-reached')
        return gap('none');
    return counts.unconstrained && !counts.undecided ? gap('none') : unmeasured('unknown');
}
function counterfactualCell({ counterfactual_evidence: probes }) {
    const tried = probes.filter(({ outcome }) => outcome !== 'not-run');
    const survived = tried.filter(({ outcome }) => outcome === 'survived').length;
    const killed = tried.filter(_model_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCaught */ .tI).length;
    if (survived)
        return gap(`${killed} of ${tried.length}`);
    if (killed)
        return good(`${killed} of ${tried.length}`);
    return tried.length ? unmeasured('inconclusive') : NOT_MEASURED;
}


/***/ })

};
