export const id = 746;
export const ids = [746];
export const modules = {

/***/ 50746:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ contract_plan),
  run: () => (/* binding */ contract_run),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/change/index.js + 36 modules
var change = __webpack_require__(96004);
// EXTERNAL MODULE: ./.build/tsc/config/index.js + 1 modules
var config = __webpack_require__(84155);
// EXTERNAL MODULE: ./.build/tsc/evidence/contract/index.js
var evidence_contract = __webpack_require__(58380);
// EXTERNAL MODULE: ./.build/tsc/evidence/contract/plan.js + 1 modules
var plan = __webpack_require__(28346);
// EXTERNAL MODULE: ./.build/tsc/evidence/contract/record.js
var record = __webpack_require__(59743);
// EXTERNAL MODULE: ./.build/tsc/evidence/contract/reductions.js
var reductions = __webpack_require__(26612);
// EXTERNAL MODULE: ./.build/tsc/config/nearest.js
var nearest = __webpack_require__(64412);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/results.js
var results = __webpack_require__(36003);
// EXTERNAL MODULE: ./.build/tsc/probes/process/interrupt.js
var interrupt = __webpack_require__(99574);
// EXTERNAL MODULE: ./.build/tsc/probes/process/shell.js + 1 modules
var shell = __webpack_require__(31671);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js
var report_files = __webpack_require__(38693);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/index.js + 2 modules
var evidence_results = __webpack_require__(98196);
;// CONCATENATED MODULE: ./.build/tsc/evidence/contract/run.js














async function recordRun(plan, change, options, request) {
    const { root } = change.comparison;
    const environment = environmentOf(plan, request.environment);
    if ((0,run.git)(root, ['rev-parse', 'HEAD']) !== plan.commit) {
        throw new errors/* UserError */.y(`The plan is for ${plan.commit}, which is not checked out.`, 'Check that commit out, then run again.');
    }
    const here = (0,external_node_fs_.realpathSync)(options.cwd);
    const cwd = (0,external_node_path_.join)(root, plan.contract).startsWith(here + external_node_path_.sep) ? here : root;
    const isTracked = ({ path }) => change.head.tree.has((0,external_node_path_.relative)(root, path).replaceAll(external_node_path_.sep, '/'));
    for (const { files } of resultFiles(environment, cwd)) {
        for (const file of files.filter((each) => !isTracked(each) && isReport(each)))
            (0,external_node_fs_.rmSync)(file.path);
    }
    const modifiedBefore = modifiedFiles(root, plan.commit);
    const timeoutSeconds = request.timeoutSeconds ?? environment.timeout;
    const { status, timedOut } = await (0,interrupt/* withInterrupts */.$)((signal) => (0,shell/* runShell */.E)(environment.command, { cwd, timeoutSeconds, signal, onOutput: options.log }));
    const { results, cases } = readResultFiles(environment, cwd, isTracked);
    return {
        plan_digest: plan.digest,
        commit: plan.commit,
        environment: environment.name,
        command: environment.command,
        exit_status: status,
        timed_out: timedOut,
        modified_files: [...new Set([...modifiedBefore, ...modifiedFiles(root, plan.commit)])],
        results,
        cases: await recordCases(cases, change.head, root, cwd),
    };
}
function environmentOf({ environments, contract }, name) {
    const environment = environments.find((each) => each.name === name);
    if (environment)
        return environment;
    const names = environments.map((each) => each.name);
    throw new errors/* UserError */.y(`${contract} has no environment "${name}"; ${(0,nearest/* didYouMean */.a)(name, names)}`, `Give one of: ${names.join(', ')}.`);
}
function modifiedFiles(root, commit) {
    const list = (...args) => (0,run.git)(root, args).split('\0').filter(Boolean);
    const unwatched = list('ls-files', '-vz').filter((entry) => /^[a-z]/.test(entry));
    const changed = list('diff', '--name-only', '-z', '--no-ext-diff', '--ignore-submodules=untracked', commit, '--');
    return [...changed, ...unwatched.map((entry) => entry.slice(2))];
}
function resultFiles({ results }, cwd) {
    const excluded = results.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    return results
        .filter((pattern) => !pattern.startsWith('!'))
        .map((pattern) => ({ pattern, files: (0,report_files/* expandPattern */.nh)(pattern, cwd, excluded) }));
}
function isReport(file) {
    for (const chunk of (0,report_files/* chunksOf */.U_)(file))
        if (chunk.includes('<testsuite'))
            return true;
    return false;
}
function readResultFiles(environment, cwd, isTracked) {
    const results = [];
    const read = new Map();
    for (const { pattern, files } of resultFiles(environment, cwd)) {
        let problem = 'the command wrote no test report there, and one from an earlier run does not count';
        for (const file of files.filter((each) => !isTracked(each))) {
            try {
                if (!read.has(file.path)) {
                    read.set(file.path, (0,evidence_results.readJUnit)(file));
                    results.push({ path: file.name, digest: (0,plan.digestOf)((0,external_node_fs_.readFileSync)(file.path)), problem: null });
                }
                problem = null;
            }
            catch (error) {
                if (!(error instanceof errors/* UserError */.y))
                    throw error;
                if (error instanceof report_files/* WrongKindError */.UQ)
                    continue;
                problem = error.message.replace(/\.$/, '');
                break;
            }
        }
        if (problem)
            results.push({ path: pattern, digest: null, problem });
    }
    return { results, cases: [...read.values()].flat() };
}
async function recordCases(cases, project, root, cwd) {
    const map = await (0,case_map/* mapCases */.g)(cases, project, { root, cwd });
    const filesOf = packageFiles(project);
    return cases.map((testCase) => {
        const { name, classname, attempts } = testCase;
        const source = map.sourceOf(testCase);
        const [head = name] = name.split('/');
        const declaring = () => filesOf(classname).filter((path) => project.tree.text(path)?.includes(` ${head}(`));
        return {
            id: (0,results/* caseId */.I)(testCase),
            file: map.fileOf(testCase) ?? (testCase.titled || declaring().length !== 1 ? null : (declaring()[0] ?? null)),
            classname,
            titles: source
                ? [...new Set([(0,facts/* testName */.UU)(source), name, [...(0,facts/* testName */.UU)(source).split('::').slice(0, -1), name].join('::')])]
                : [name],
            attempts: [...attempts],
        };
    });
}
function packageFiles(project) {
    const tests = project.tree.paths.filter((path) => project.classOf(path) === 'test' && !project.languageOf(path));
    return (0,collections/* memoize */.Bj)((classname) => {
        const inside = tests.filter((path) => `/${classname}`.endsWith(`/${external_node_path_.posix.dirname(path)}`));
        const paths = inside.length > 0 ? inside : tests.filter((path) => !path.includes('/'));
        project.tree.preload(paths);
        return paths;
    });
}

// EXTERNAL MODULE: ./.build/tsc/frontend/files.js
var files = __webpack_require__(68763);
// EXTERNAL MODULE: ./.build/tsc/report/build.js + 4 modules
var build = __webpack_require__(3420);
// EXTERNAL MODULE: ./.build/tsc/rules/contract-not-met.js
var contract_not_met = __webpack_require__(38722);
// EXTERNAL MODULE: ./.build/tsc/rules/gate-weakened.js
var gate_weakened = __webpack_require__(98171);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 24 modules
var rules = __webpack_require__(34339);
;// CONCATENATED MODULE: ./.build/tsc/contract.js














const TIMED_OUT = 124;
async function contract_open(comparison, options) {
    const policy = await (0,config/* loadPolicy */.t)(comparison, { ...options, configFrom: 'base' });
    return { policy, change: await (0,change/* analyseChange */.a)(comparison, policy.config) };
}
async function contract_plan(comparison, options) {
    const { change, policy } = await contract_open(comparison, options);
    return (0,plan.makePlan)(change, policy, options);
}
async function contract_run(comparison, options, request) {
    const file = (0,external_node_path_.resolve)(options.cwd, request.output);
    const { change, policy } = await contract_open(comparison, options);
    const frozen = await (0,plan.makePlan)(change, policy, options);
    (0,files/* writeOutputFile */.B)(file, '');
    (0,external_node_fs_.rmSync)(file);
    const recorded = await recordRun(frozen, change, options, request);
    (0,files/* writeOutputFile */.B)(file, (0,record/* evidenceText */.rS)(recorded));
    const outcomes = recorded.cases.map((each) => (0,record/* outcomeOf */.sG)([each]));
    const counts = ['passed', 'failed', 'flaky', 'skipped'].map((name) => `${outcomes.filter((each) => each === name).length} ${name}`);
    const defect = (0,record/* defectOf */.Lh)(recorded);
    const summary = [
        `${recorded.environment}: exit status ${recorded.exit_status}; ${counts.join(', ')}.`,
        `Evidence for commit ${recorded.commit.slice(0, 12)} is in ${request.output}.`,
        ...(defect ? [`It will not count, since it ${defect}.`] : []),
    ];
    return { exitStatus: recorded.timed_out ? TIMED_OUT : recorded.exit_status, summary, file };
}
async function verify(comparison, options) {
    const { change, policy: configured } = await contract_open(comparison, options);
    const policy = {
        ...configured,
        levelOf: (id) => (id === contract_not_met/* contractNotMet */.w.id ? 'error' : configured.levelOf(id)),
        ignores: () => false,
    };
    const contract = await (0,evidence_contract.verifyContract)(change, policy, options);
    const gates = { weakenings: await (0,reductions.contractReductions)(change, contract.summary.path), unreadable: [], notes: [] };
    const none = { coverage: null, contexts: null, results: null, triage: null, probes: null };
    const input = { change: { ...change, units: [] }, policy, contract, gates, ...none };
    const outcomes = rules/* RULES */.y.filter(({ id }) => policy.levelOf(id) !== 'off').map((rule) => {
        const isJudged = rule === contract_not_met/* contractNotMet */.w || rule === gate_weakened/* gateWeakened */.i;
        return [
            rule.id,
            isJudged ? rule.run(input) : { findings: [], skipped: '`verify` judges the test contract alone.' },
        ];
    });
    return (0,build/* buildReport */.F)(input, new Map(outcomes));
}


/***/ }),

/***/ 26612:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contractReductions: () => (/* binding */ contractReductions)
/* harmony export */ });
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85981);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59181);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25477);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38637);






async function contractReductions(change, path) {
    const { base, head, files } = change;
    const newPath = files.find(({ oldPath }) => oldPath === path)?.path ?? path;
    const before = await validContract(base, path);
    const after = await validContract(head, newPath);
    if (!before || (!after && head.tree.has(newPath)))
        return [];
    const lineOf = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(head.tree.text(newPath) ?? '');
    const gap = files.find((file) => file.path === newPath)?.hunks[0]?.newStart ?? 1;
    const findings = [];
    for (const requirement of before.requirements) {
        const successor = after?.requirements.find(({ id }) => id === requirement.id);
        const losses = after ? await lossesOf(requirement, before, after, change) : [];
        if (after && losses.length === 0)
            continue;
        const what = successor ? losses.join('; ') : 'it is removed';
        findings.push({
            file: newPath,
            line: after ? (lineOf(requirement.id) ?? Math.max(gap, 1)) : null,
            message: `The change reduces the test contract for ${requirement.id}: ${what}.`,
            help: 'Restore it, or have the reduction approved with the override label; until then it takes no effect.',
            evidence: { kind: 'contract-reduced', requirement: requirement.id },
            key: `contract ${requirement.id}`,
        });
    }
    return findings;
}
async function validContract({ tree }, path) {
    const file = (0,_config_files_js__WEBPACK_IMPORTED_MODULE_0__.inTree)(tree, path);
    try {
        return file && (await (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .readContract */ .Jz)(file));
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y)
            return null;
        throw error;
    }
}
async function lossesOf(requirement, before, after, { base, head }) {
    const triggers = head.tree.paths.filter((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(requirement.when));
    const appliesAsOften = ({ when }) => when.length === 0 || (requirement.when.length > 0 && triggers.every((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(when)));
    const own = after.requirements.find(({ id }) => id === requirement.id);
    const heirs = after.requirements.filter((each) => each === own || appliesAsOften(each));
    const environments = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentsOf */ .M2)(requirement, before);
    const dropped = new Set();
    const droppedPlaces = new Set();
    for (const pattern of requirement.tests) {
        const ids = await new _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .TestPattern */ .du(pattern).expand(base);
        const isListed = ids.length === 0 || ids.includes(pattern);
        const remaining = new Set(isListed ? [] : await new _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .TestPattern */ .du(pattern).expand(head));
        for (const id of isListed ? [pattern] : ids) {
            const exists = isListed || remaining.has(id);
            const keepers = heirs.filter(({ tests }) => tests.some((each) => (each === pattern ? exists : exists && covers(each, id))));
            const places = new Set(keepers.flatMap((each) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentsOf */ .M2)(each, after)));
            if (keepers.length === 0)
                dropped.add(id);
            else
                for (const name of environments)
                    if (!places.has(name))
                        droppedPlaces.add(name);
        }
    }
    return [
        ...(dropped.size > 0 ? [`it no longer needs ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)([...dropped], 3)}`] : []),
        ...(droppedPlaces.size > 0 ? [`it no longer holds in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)([...droppedPlaces], 3)}`] : []),
        ...(own && !appliesAsOften(own) ? ['it applies to fewer files'] : []),
    ];
}
function covers(pattern, id) {
    const [place = '', ...title] = id.split('::');
    return new _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .TestPattern */ .du(pattern).names({ file: place, classname: place, titles: [title.join('::')] });
}


/***/ }),

/***/ 99574:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
async function withInterrupts(work) {
    const controller = new AbortController();
    const interrupt = (name) => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
    for (const name of SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, interrupt);
        controller.signal.throwIfAborted();
    }
}


/***/ }),

/***/ 800:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput),
/* harmony export */   w: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const TAIL_CHARACTERS = 256 * 1024;
const LINE_CHARACTERS = 64 * 1024;
const STREAM_CHARACTERS = 16 * 1024 * 1024;
class BoundedOutput {
    forward;
    tail = '';
    pending = '';
    forwarded = 0;
    constructor(forward) {
        this.forward = forward;
    }
    write(text) {
        this.tail += text;
        if (this.tail.length > 2 * TAIL_CHARACTERS)
            this.tail = this.tail.slice(-TAIL_CHARACTERS);
        if (!this.forward || this.forwarded > STREAM_CHARACTERS)
            return;
        this.pending += text;
        const end = this.pending.length > LINE_CHARACTERS ? this.pending.length : this.pending.lastIndexOf('\n') + 1;
        if (end === 0)
            return;
        this.forward(this.pending.slice(0, end).replace(/\r?\n$/, ''));
        this.pending = this.pending.slice(end);
        this.forwarded += end;
    }
    finish() {
        const tail = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.tail.slice(-TAIL_CHARACTERS));
        if (this.forwarded > STREAM_CHARACTERS) {
            this.forward?.(`[The output passed 16 MB and was cut. It ended with:]\n${lastLines(tail, 100)}`);
        }
        else if (this.pending) {
            this.forward?.(this.pending);
        }
        return tail;
    }
}
function lastLines(output, count) {
    const lines = output.trimEnd().split(/\r?\n/).slice(-count);
    return lines.map((line) => line.slice(0, 300)).join('\n');
}


/***/ }),

/***/ 31671:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ runShell)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./.build/tsc/probes/process/environment.js
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;
function cleanEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}

// EXTERNAL MODULE: ./.build/tsc/probes/process/output.js
var process_output = __webpack_require__(800);
// EXTERNAL MODULE: ./.build/tsc/probes/process/privileged.js
var privileged = __webpack_require__(60696);
;// CONCATENATED MODULE: ./.build/tsc/probes/process/shell.js






const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const WATCHED = '{ trap "" TERM; read _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&- 2>&1';
async function runShell(command, options) {
    (0,privileged/* refuseExecutionIfPrivileged */.$)('A test command');
    options.signal?.throwIfAborted();
    const started = performance.now();
    const child = start(command, options.cwd, cleanEnvironment(options.env ?? process.env));
    const output = new process_output/* BoundedOutput */.l(options.onOutput);
    const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
    for (const stream of streams)
        stream.setEncoding('utf8').on('data', (text) => output.write(text));
    const closed = new Promise((resolve) => child.on('close', resolve));
    const timers = [];
    const stop = () => {
        signalGroup(child, 'SIGTERM');
        timers.push(setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS));
    };
    let timedOut = false;
    const expire = () => {
        timedOut = true;
        stop();
    };
    const limit = (options.timeoutSeconds ?? Infinity) * 1000;
    if (limit <= LONGEST_TIMER_MS)
        timers.push(setTimeout(expire, limit));
    options.signal?.addEventListener('abort', stop);
    try {
        const [code, signal] = (await (0,external_node_events_.once)(child, 'exit'));
        const result = {
            status: signal === null ? code : 128 + external_node_os_.constants.signals[signal],
            timedOut,
            seconds: (performance.now() - started) / 1000,
        };
        signalGroup(child, 'SIGKILL');
        timers.push(setTimeout(() => child.stdio.map((stream) => stream?.destroy()), GRACE_MS));
        await closed;
        options.signal?.throwIfAborted();
        return { ...result, output: output.finish() };
    }
    finally {
        for (const timer of timers)
            clearTimeout(timer);
        options.signal?.removeEventListener('abort', stop);
    }
}
function start(command, cwd, env) {
    return process.platform === 'win32'
        ? (0,external_node_child_process_.spawn)(command, { cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
        : (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WATCHED, 'sh', command], {
            cwd,
            env,
            detached: true,
            stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
        });
}
function signalGroup(child, signal) {
    if (child.pid === undefined)
        return;
    if (process.platform === 'win32') {
        if (child.exitCode === null)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        return;
    }
    try {
        process.kill(-child.pid, signal);
    }
    catch {
    }
}


/***/ }),

/***/ 3420:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport)
});

// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 24 modules
var rules = __webpack_require__(34339);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 1 modules
var conclude = __webpack_require__(52368);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/report/folding.js
const test = (finding) => (finding.test ? [finding.test] : []);
const functions = (finding) => finding.units ?? [];
const firstLine = ({ file, line }) => (line === null ? [] : [`${line}:${file}`]);
const everyLine = ({ file, line, endLine }) => line === null ? [] : Array.from({ length: (endLine ?? line) - line + 1 }, (_, offset) => `${line + offset}:${file}`);
const EXPLANATIONS = [
    { rule: 'PTG004', about: test, by: ['PTG012'], covering: test },
    { rule: 'PTG003', about: test, by: ['PTG012', 'PTG004'], covering: test },
    { rule: 'PTG008', about: test, by: ['PTG012', 'PTG004', 'PTG003'], covering: test },
    { rule: 'PTG007', about: functions, by: ['PTG002', 'PTG005'], covering: functions },
    { rule: 'PTG006', about: firstLine, by: ['PTG002'], covering: everyLine },
];
function explanations(byRule) {
    const explained = new Map();
    for (const { rule, about, by, covering } of EXPLANATIONS) {
        const causes = new Map();
        for (const cause of by.flatMap((id) => byRule.get(id) ?? [])) {
            for (const subject of covering(cause.finding))
                if (!causes.has(subject))
                    causes.set(subject, cause);
        }
        for (const item of byRule.get(rule) ?? []) {
            const found = about(item.finding).map((subject) => causes.get(subject));
            if (found[0] && found.every(Boolean))
                explained.set(item, found[0]);
        }
    }
    return explained;
}

// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
;// CONCATENATED MODULE: ./.build/tsc/report/waivers.js

const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;
function waiversIn(head) {
    const files = new Map();
    return (ruleId, path, line) => {
        const waivers = files.get(path) ?? readWaivers(head, path);
        files.set(path, waivers);
        const own = waivers.get(`${ruleId}:${line}`);
        return own || (waivers.get(`${ruleId}:${line - 1}`) ?? own);
    };
}
function readWaivers(head, path) {
    const waivers = new Map();
    if (!head.tree.text(path)?.includes(MARK))
        return waivers;
    for (const { line, text } of commentLines(head, path)) {
        for (const [, names = '', reason = ''] of text.matchAll(WAIVER)) {
            for (const name of names.split(',')) {
                const rule = (0,config_rules.findRule)(name);
                if (rule)
                    waivers.set(`${rule.id}:${line}`, reason.replace(/(\*\/|#|\/\/)\s*$/, '').trim());
            }
        }
    }
    return waivers;
}
function commentLines(head, path) {
    const facts = head.facts(path);
    if (facts && facts.problem === null) {
        return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
    }
    return (head.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
        const start = text.search(COMMENT_START);
        return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/report/findings.js







const MAX_SENTENCE = 1000;
const MAX_EVIDENCE_VALUE = 500;
const IGNORED = { why: 'ignored-path', reason: 'Its file matches paths.ignore.', folded_into: null };
function judgeFindings(input, outcomes) {
    const all = rules/* RULES */.y.flatMap((rule) => judge(input, rule, outcomes.get(rule.id)?.findings ?? []));
    const hidden = new Map();
    const notes = [];
    for (const item of all) {
        const { file, rule_id: id } = item.reported;
        if (file !== null && input.policy.ignores(file, id))
            hidden.set(item, IGNORED);
    }
    const inScope = all.filter((item) => !hidden.has(item));
    const waiverOf = waiversIn(input.change.head);
    for (const item of inScope) {
        const { finding, reported, isError } = item;
        if (finding.file === null || finding.line === null)
            continue;
        const reason = waiverOf(reported.rule_id, finding.file, finding.line);
        if (reason === undefined)
            continue;
        const waiver = `The waiver of ${reported.rule_id} at ${(0,places/* location */.C)(finding.file, reported.line)}`;
        if (isError)
            notes.push(`${waiver} has no effect: an error cannot be waived.`);
        else if (reason === '')
            notes.push(`${waiver} has no effect: it needs a reason after a colon.`);
        else
            hidden.set(item, { why: 'waived', reason: shorten(input, reason, MAX_SENTENCE), folded_into: null });
    }
    for (const [item, { reported: cause }] of explanations((0,collections/* groupBy */.$z)(inScope, ({ reported }) => reported.rule_id))) {
        if (item.isError || hidden.has(item))
            continue;
        hidden.set(item, { why: 'folded', reason: `${cause.rule_id} explains it.`, folded_into: cause.fingerprint });
    }
    return {
        findings: all.filter((item) => !hidden.has(item)).map((item) => item.reported),
        suppressed: [...hidden].map(([item, suppression]) => ({ ...item.reported, ...suppression })),
        notes,
    };
}
function judge(input, rule, findings) {
    const { comparison } = input.change;
    const isError = input.policy.levelOf(rule.id) === 'error';
    const severity = isError && !input.policy.excuses(rule.id) ? 'error' : 'warning';
    const seen = new Map();
    return findings
        .toSorted((left, right) => (left.line ?? 0) - (right.line ?? 0))
        .map((finding) => {
        const { file, line, endLine = line } = finding;
        const translated = (at) => file === null || at === null ? null : comparison.reportedLine(file, at);
        const identity = JSON.stringify([rule.id, file, finding.key]);
        const occurrence = seen.get(identity) ?? 0;
        seen.set(identity, occurrence + 1);
        const reported = {
            rule_id: rule.id,
            severity,
            file,
            line: translated(line),
            message: shorten(input, finding.message, MAX_SENTENCE),
            evidence: Object.entries(finding.evidence)
                .map(([key, value]) => `${key}=${shorten(input, String(value), MAX_EVIDENCE_VALUE)}`)
                .join('; '),
            end_line: translated(endLine),
            rule_name: rule.name,
            help: shorten(input, finding.help, MAX_SENTENCE),
            fingerprint: (0,external_node_crypto_.createHash)('sha256').update(`${identity}${occurrence}`).digest('hex').slice(0, 20),
        };
        return { finding, reported, isError };
    });
}
function shorten({ triage }, text, most) {
    return (0,words/* clip */.$Q)(triage ? triage.redact(text) : text, most);
}

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/report/units.js


const MAX_LISTED = 50;
function describeUnits(input) {
    const { change, policy } = input;
    const studied = change.units.map((unit) => {
        const evidence = change.evidenceFor(unit);
        return { unit, evidence, candidates: evidence.related.slice(0, policy.config.related_tests.max_candidates) };
    });
    return {
        related_tests: relatedTests(studied, change.comparison),
        change_units: studied.map((item) => describeUnit(item, input)),
        assertion_flows: studied.flatMap((item) => assertionFlows(item, change.comparison)),
    };
}
function describeUnit({ unit, evidence, candidates }, input) {
    const { comparison } = input.change;
    const { reach, related, flows, mocks } = evidence;
    const direct = idsOf(related.filter(({ reasons }) => reasons.includes('direct_call')));
    const reaching = idsOf([
        ...related.filter(({ reasons }) => reasons.includes('call_path')),
        ...(reach.state === 'reached' ? [reach] : []),
    ]);
    const indirect = without(reaching, direct);
    const mocked = idsOf(mocks);
    const constrained = idsOf(flows.filter((flow) => flow.constrained === true));
    const unconstrained = without(idsOf(flows.filter((flow) => flow.constrained === false)), constrained);
    const executions = input.contexts?.ofUnit(unit.id) ?? null;
    const ranChange = executions?.filter((execution) => execution.changed_lines.length > 0);
    return {
        id: unit.id,
        file: unit.path,
        symbol: unit.symbol,
        line: comparison.reportedLine(unit.path, unit.definition.nameLine),
        changed_lines: reportedLines(comparison, unit.path, unit.lines),
        behavior_kinds: unit.kinds,
        reach: describeReach(reach),
        related_tests: idsOf(candidates),
        directly_exercising_tests: direct.slice(0, MAX_LISTED),
        indirectly_exercising_tests: indirect.slice(0, MAX_LISTED),
        mock_replacement_tests: mocked.slice(0, MAX_LISTED),
        constrained_tests: constrained.slice(0, MAX_LISTED),
        unconstrained_tests: unconstrained.slice(0, MAX_LISTED),
        coverage: input.coverage?.ofUnit(unit.id) ?? null,
        dynamic_test_evidence: (0,collections/* distinct */.dM)([...(ranChange ?? []), ...(executions ?? [])])
            .slice(0, MAX_LISTED)
            .map((run) => ({ ...run, changed_lines: reportedLines(comparison, unit.path, run.changed_lines) })),
        counterfactual_evidence: [],
        counts: {
            related: related.length,
            direct: direct.length,
            indirect: indirect.length,
            mocked: mocked.length,
            constrained: constrained.length,
            unconstrained: unconstrained.length,
            undecided: without(idsOf(flows), [...constrained, ...unconstrained]).length,
            executed: ranChange ? new Set(ranChange.map((run) => run.test_id)).size : null,
        },
    };
}
function describeReach(reach) {
    return {
        state: reach.state,
        path: reach.state === 'reached' ? [(0,facts/* testId */.ec)(reach.test), ...reach.path] : [],
        reason: reach.state === 'unknown' ? reach.reason : null,
    };
}
function relatedTests(studied, comparison) {
    const links = studied.flatMap(({ unit, candidates }) => candidates.map((related) => ({ unit, ...related })));
    return [...(0,collections/* groupBy */.$z)(links, (link) => link.test)].map(([test, group]) => ({
        ...placeOf(test, comparison),
        matched_symbols: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.symbol)),
        matched_sources: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.path)),
        reasons: (0,collections/* distinct */.dM)(group.flatMap(({ reasons }) => reasons)),
    }));
}
function assertionFlows({ unit, evidence }, comparison) {
    return evidence.flows.slice(0, MAX_LISTED).map(({ test, callLines, checkLines, constrained, reason }) => ({
        ...placeOf(test, comparison),
        symbol: unit.symbol,
        call_lines: reportedLines(comparison, test.path, callLines),
        assertion_lines: reportedLines(comparison, test.path, checkLines),
        constrained,
        reason,
    }));
}
function placeOf(test, comparison) {
    return { file: test.path, test_name: (0,facts/* testName */.UU)(test), line: comparison.reportedLine(test.path, test.nameLine) };
}
function reportedLines(comparison, path, lines) {
    return (0,collections/* distinct */.dM)(lines.map((line) => comparison.reportedLine(path, line)));
}
function idsOf(items) {
    return (0,collections/* distinct */.dM)(items.map(({ test }) => (0,facts/* testId */.ec)(test)));
}
function without(ids, others) {
    const excluded = new Set(others);
    return ids.filter((id) => !excluded.has(id));
}

;// CONCATENATED MODULE: ./.build/tsc/report/build.js






function buildReport(input, outcomes) {
    const { change, policy, triage } = input;
    const { comparison } = change;
    const judged = judgeFindings(input, outcomes);
    const draft = {
        base: comparison.baseName,
        head: comparison.headName,
        merge_base: comparison.baseCommit,
        head_commit: comparison.reportedCommit,
        overridden: policy.overridden,
        findings: judged.findings,
        suppressed: judged.suppressed,
        rules: Object.fromEntries(rules/* RULES */.y.map(({ id }) => [id, stateOf(id, outcomes.get(id), policy)])),
        files: change.files.map((file) => ({
            path: file.path,
            status: file.status,
            class: file.class,
            analysed: file.analysed,
            reason: file.reason,
        })),
        notes: [
            ...policy.notes,
            ...judged.notes,
            ...input.gates.notes,
            ...[...outcomes.values()].flatMap((outcome) => outcome.notes ?? []),
        ],
        ...describeUnits(input),
        ...(input.probes?.report ?? probes/* NO_DEEP_REPORT */.M),
        coverage_contexts: input.contexts?.summary ?? report/* NO_CONTEXTS */.$K,
        coverage: input.coverage?.summary ?? null,
        test_results: input.results?.summary ?? null,
        contract: input.contract?.summary ?? null,
        policy: policy.config,
    };
    return (0,conclude/* conclude */.E)(triage ? mapStrings(draft, (text) => triage.redact(text)) : draft);
}
function stateOf(id, outcome, policy) {
    if (!outcome)
        return { state: 'off', reason: null };
    if (outcome.skipped !== undefined)
        return { state: 'skipped', reason: outcome.skipped };
    if (!outcome.inconclusive)
        return { state: 'ran', reason: null };
    const { extent, reason } = outcome.inconclusive;
    const blocks = extent === 'whole' && policy.levelOf(id) === 'error' && !policy.excuses(id);
    return { state: 'inconclusive', reason, ...(blocks && { blocking: true }) };
}
function mapStrings(draft, map) {
    return JSON.parse(JSON.stringify(draft, (_key, value) => (typeof value === 'string' ? map(value) : value)));
}


/***/ }),

/***/ 91516:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
