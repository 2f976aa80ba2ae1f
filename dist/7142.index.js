export const id = 7142;
export const ids = [7142];
export const modules = {

/***/ 86821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contractReductions: () => (/* binding */ contractReductions)
/* harmony export */ });
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85981);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59181);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32724);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(788);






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
    return file && (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .readContract */ .Jz)(file).catch(_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .nullIfRefused */ .Je);
}
async function lossesOf(requirement, before, after, { base, head }) {
    const triggers = head.tree.paths.filter((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(requirement.when));
    const appliesAsOften = ({ when }) => when.length === 0 || (requirement.when.length > 0 && triggers.every((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(when)));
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

/***/ 67142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ contracts_plan),
  run: () => (/* binding */ contracts_run),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/analysis/index.js + 35 modules
var analysis = __webpack_require__(83549);
// EXTERNAL MODULE: ./.build/tsc/config/index.js
var config = __webpack_require__(33298);
// EXTERNAL MODULE: ./.build/tsc/contracts/index.js
var contracts = __webpack_require__(14151);
// EXTERNAL MODULE: ./.build/tsc/contracts/plan.js + 1 modules
var plan = __webpack_require__(76595);
// EXTERNAL MODULE: ./.build/tsc/contracts/record.js
var record = __webpack_require__(59514);
// EXTERNAL MODULE: ./.build/tsc/contracts/reductions.js
var reductions = __webpack_require__(86821);
// EXTERNAL MODULE: ./.build/tsc/config/nearest.js
var nearest = __webpack_require__(64412);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/execution/process/shell.js + 1 modules
var shell = __webpack_require__(40649);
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
// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/index.js + 2 modules
var evidence_results = __webpack_require__(98196);
;// CONCATENATED MODULE: ./.build/tsc/contracts/result-files.js






function resultFiles({ results }, cwd) {
    const { included, excluded } = (0,globs/* splitExclusions */._R)(results);
    return included.map((pattern) => ({ pattern, files: (0,report_files/* expandPattern */.nh)(pattern, cwd, excluded) }));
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
                if (!(error instanceof errors/* UserError */.yo))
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

;// CONCATENATED MODULE: ./.build/tsc/contracts/run.js











async function recordRun(plan, change, options, request) {
    const { comparison } = change;
    const { root } = comparison;
    const { env, signal } = comparison.host;
    const environment = environmentOf(plan, request.environment);
    if ((0,run.git)(comparison, ['rev-parse', 'HEAD']) !== plan.commit) {
        throw new errors/* UserError */.yo(`The plan is for ${plan.commit}, which is not checked out.`, 'Check that commit out, then run again.');
    }
    const here = (0,external_node_fs_.realpathSync)(options.cwd);
    const cwd = (0,external_node_path_.join)(root, plan.contract).startsWith(here + external_node_path_.sep) ? here : root;
    const isTracked = ({ path }) => change.head.tree.has((0,external_node_path_.relative)(root, path).replaceAll(external_node_path_.sep, '/'));
    for (const { files } of resultFiles(environment, cwd)) {
        for (const file of files.filter((each) => !isTracked(each) && isReport(each)))
            (0,external_node_fs_.rmSync)(file.path);
    }
    const modifiedBefore = modifiedFiles(comparison, plan.commit);
    const timeoutSeconds = request.timeoutSeconds ?? environment.timeout;
    const { status, timedOut } = await (0,shell/* runShell */.E)(environment.command, {
        cwd,
        env,
        timeoutSeconds,
        signal,
        onOutput: options.log,
    });
    const { results, cases } = readResultFiles(environment, cwd, isTracked);
    return {
        plan_digest: plan.digest,
        commit: plan.commit,
        environment: environment.name,
        command: environment.command,
        exit_status: status,
        timed_out: timedOut,
        modified_files: [...new Set([...modifiedBefore, ...modifiedFiles(comparison, plan.commit)])],
        results,
        cases: await recordCases(cases, change.head, root, cwd),
    };
}
function environmentOf({ environments, contract }, name) {
    const environment = environments.find((each) => each.name === name);
    if (environment)
        return environment;
    const names = environments.map((each) => each.name);
    throw new errors/* UserError */.yo(`${contract} has no environment "${name}"; ${(0,nearest/* didYouMean */.a)(name, names)}`, `Give one of: ${names.join(', ')}.`);
}
function modifiedFiles(place, commit) {
    const list = (...args) => (0,run.git)(place, args).split('\0').filter(Boolean);
    const unwatched = list('ls-files', '-vz').filter((entry) => /^[a-z]/.test(entry));
    const changed = list('diff', '--name-only', '-z', '--no-ext-diff', '--ignore-submodules=untracked', commit, '--');
    return [...changed, ...unwatched.map((entry) => entry.slice(2))];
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

// EXTERNAL MODULE: ./.build/tsc/report/build.js + 7 modules
var build = __webpack_require__(44174);
// EXTERNAL MODULE: ./.build/tsc/rules/contract-not-met.js
var contract_not_met = __webpack_require__(38722);
// EXTERNAL MODULE: ./.build/tsc/rules/gate-weakened.js
var gate_weakened = __webpack_require__(98171);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 45 modules
var rules = __webpack_require__(16186);
// EXTERNAL MODULE: ./.build/tsc/runners/collects.js
var collects = __webpack_require__(16388);
// EXTERNAL MODULE: ./.build/tsc/engine/output-file.js
var output_file = __webpack_require__(80384);
;// CONCATENATED MODULE: ./.build/tsc/engine/contracts.js















const TIMED_OUT = 124;
async function analyse({ comparison, options, parse }) {
    const policy = await (0,config.loadPolicy)(comparison, { ...options, configFrom: 'base' });
    return { policy, change: await (0,analysis/* analyseChange */.a)(comparison, policy.config, collects/* collects */.s, parse) };
}
async function contracts_plan(open) {
    const { change, policy } = await analyse(open);
    return (0,plan.makePlan)(change, policy, open.options);
}
async function contracts_run(open, request) {
    const { options } = open;
    const file = (0,external_node_path_.resolve)(options.cwd, request.output);
    const { change, policy } = await analyse(open);
    const frozen = await (0,plan.makePlan)(change, policy, options);
    (0,output_file/* writeOutputFile */.B)(file, '');
    (0,external_node_fs_.rmSync)(file);
    const recorded = await recordRun(frozen, change, options, request);
    (0,output_file/* writeOutputFile */.B)(file, (0,record/* evidenceText */.rS)(recorded));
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
async function verify(open) {
    const { change, policy: configured } = await analyse(open);
    const policy = {
        ...configured,
        levelOf: (id) => (id === contract_not_met/* contractNotMet */.w.id ? 'error' : configured.levelOf(id)),
        ignores: () => false,
    };
    const contract = await (0,contracts.verifyContract)(change, policy, open.options);
    const gates = { weakenings: await (0,reductions.contractReductions)(change, contract.summary.path), unreadable: [], notes: [] };
    const none = { coverage: null, contexts: null, results: null, unrun: [], triage: null, probes: null };
    const input = { change: { ...change, units: [] }, policy, contract, gates, ...none };
    const outcomes = rules.RULES.filter(({ id }) => policy.levelOf(id) !== 'off').map((rule) => {
        const isJudged = rule === contract_not_met/* contractNotMet */.w || rule === gate_weakened/* gateWeakened */.i;
        return [
            rule.id,
            isJudged ? rule.run(input) : { candidates: [], skipped: '`verify` judges the test contract alone.' },
        ];
    });
    return (0,build/* buildReport */.F)(input, new Map(outcomes));
}


/***/ }),

/***/ 99374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nf: () => (/* binding */ TrackedPaths),
/* harmony export */   XL: () => (/* binding */ dottedModule),
/* harmony export */   Z1: () => (/* binding */ isAbsolutePath),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);


const Strength = { exact: 3, wholePath: 2, suffix: 1 };
const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const RUNNER_WORKSPACE = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\//;
const INSTALLED = /^.*\/(?:site|dist)-packages\//;
const DOTTED_EXTENSIONS = ['.py', '.java', '.kt', '.scala', '.groovy', '.cs', '.php'];
function cleanPath(name) {
    const slashed = name.trim().replaceAll('\\', '/');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(slashed.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, ''));
}
function isAbsolutePath(cleanName) {
    return ABSOLUTE.test(cleanName);
}
class TrackedPaths {
    all;
    byEnding = new Map();
    constructor(paths) {
        this.all = new Set(paths);
        for (const path of paths)
            for (const ending of endingsOf(path))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.byEnding, ending, path);
    }
    matcherFor(origin) {
        const root = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(cleanPath(origin.root), '/');
        const folders = foldersOf(origin);
        return (rawName) => {
            const name = cleanPath(rawName);
            if (INSTALLED.test(name))
                return this.installed(name.replace(INSTALLED, ''), folders);
            if (name.startsWith(root))
                return this.exact(name.slice(root.length), [''], root);
            if (!isAbsolutePath(name))
                return this.exact(name, folders, '') ?? this.bySuffix(name, folders);
            const workspace = RUNNER_WORKSPACE.exec(name)?.[0];
            const inWorkspace = workspace ? this.exact(name.slice(workspace.length), [''], workspace) : null;
            return inWorkspace ?? this.bySuffix(name, folders);
        };
    }
    exact(name, folders, outside) {
        const path = folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)).find((candidate) => this.all.has(candidate));
        return path === undefined ? null : { paths: [path], strength: Strength.exact, outside };
    }
    installed(importPath, folders) {
        const paths = this.byEnding.get(importPath);
        return paths ? { paths: nearest(paths, importPath, folders), strength: Strength.suffix, outside: null } : null;
    }
    bySuffix(name, folders) {
        const ending = endingsOf(name).find((candidate) => this.byEnding.has(candidate));
        if (ending === undefined)
            return null;
        const outside = name.slice(0, -ending.length);
        if (outside.includes('node_modules/'))
            return null;
        const paths = nearest(this.byEnding.get(ending) ?? [], ending, folders);
        const hasFolder = ending.includes('/');
        const whole = folders.some((folder) => paths.includes(folder + ending));
        const foreign = isAbsolutePath(name) || /^[^/]*\./.test(outside);
        const credible = outside === '' || (foreign ? whole || hasFolder : whole && hasFolder);
        return credible ? { paths, strength: whole && hasFolder ? Strength.wholePath : Strength.suffix, outside } : null;
    }
}
function dottedModule(dotted, filesNamed) {
    const parts = dotted.split(/[.$]/);
    for (let length = parts.length; length > 0; length--) {
        const stem = parts.slice(0, length).join('/');
        const paths = DOTTED_EXTENSIONS.flatMap((extension) => filesNamed(stem + extension));
        if (paths.length > 0)
            return { paths, members: parts.slice(length) };
    }
    return { paths: [], members: parts };
}
function endingsOf(path) {
    const endings = [path];
    for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        endings.push(path.slice(slash + 1));
    }
    return endings;
}
function foldersOf({ root, cwd, report }) {
    const upFrom = (path) => {
        const segments = cleanPath((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path)).split('/');
        if (segments[0] === '..' || segments[0] === '.')
            return [];
        return segments.map((_, dropped) => `${segments.slice(0, segments.length - dropped).join('/')}/`);
    };
    return [...new Set([...upFrom(report).slice(1), ...upFrom(cwd), ''])];
}
function nearest(paths, ending, folders) {
    if (paths.length === 1)
        return paths;
    for (const folder of folders) {
        if (paths.includes(folder + ending))
            return [folder + ending];
        const inside = paths.filter((path) => path.startsWith(folder));
        if (inside.length > 0)
            return inside;
    }
    return paths;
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

/***/ 21744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ visitXml)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41143);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6618);



const OPTIONS = {
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    ignoreDeclaration: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    maxNestedTags: 200,
    jPath: false,
};
const END = 'end-of-report';
function visitXml(text, name, visitor) {
    refuseEntities(text, name);
    const contentParser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A(OPTIONS);
    const parents = [];
    const visit = (nodes, bulky) => {
        for (const node of nodes) {
            const [tag = ''] = Object.keys(node);
            if (tag === '#text') {
                visitor.text(node[tag] ?? '');
                continue;
            }
            const children = node[tag] ?? [];
            visitor.open(tag, node[':@'] ?? {}, parents);
            parents.push(tag);
            if (!bulky.includes(tag))
                visit(children, bulky);
            else if (visitor.wantsContent())
                visit(parseWhole(contentParser, children[0]?.['#text'] ?? '', name), []);
            parents.pop();
            visitor.close(tag);
        }
    };
    visit(parseDocument(text, name, visitor), visitor.bulky);
}
function parseDocument(text, name, visitor) {
    let hasRoot = false;
    const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A({
        ...OPTIONS,
        stopNodes: visitor.bulky.map((tag) => `..${tag}`),
        updateTag(tag) {
            if (hasRoot || tag.includes(END))
                return tag;
            hasRoot = true;
            visitor.checkRoot(tag);
            return tag;
        },
    });
    try {
        return parseWhole(parser, text, name);
    }
    catch (error) {
        if (hasRoot)
            throw error;
        return [];
    }
}
function parseWhole(parser, text, name) {
    let nodes;
    try {
        nodes = parser.parse(`${text}<${END}/>`);
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo)
            throw error;
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\.$/, '');
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, problem.includes('readTagExp') ? 'it ends inside a tag' : problem);
    }
    if (!nodes.pop()?.[END])
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'an element is never closed');
    return nodes;
}
function refuseEntities(text, name) {
    const prolog = text.slice(0, text.search(/<[^?!]/));
    if (!prolog.includes('<!ENTITY'))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} declares XML entities, which are never expanded.`, 'Pass the report as its tool wrote it, with no entity declarations.');
}


/***/ }),

/***/ 2725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ cleanEnvironment)
/* harmony export */ });
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;
function cleanEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}


/***/ }),

/***/ 14155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 40649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./.build/tsc/execution/process/environment.js
var environment = __webpack_require__(2725);
// EXTERNAL MODULE: ./.build/tsc/execution/process/output.js
var process_output = __webpack_require__(14155);
// EXTERNAL MODULE: ./.build/tsc/execution/process/privileged.js
var privileged = __webpack_require__(16511);
;// CONCATENATED MODULE: ./.build/tsc/execution/process/shell-launch.js
const WATCHED_SHELL = [
    'case $PTG_MARK in PTG_RUN_?*) ;; *) exit 2 ;; esac',
    '{ trap "" TERM; read _ <&3',
    'for pid in $(grep -ls "$PTG_MARK=" /proc/[0-9]*/environ | cut -d/ -f3); do kill -KILL "$pid"; done',
    'kill -KILL 0; } >/dev/null 2>&1 &',
    'export "$PTG_MARK=1"',
    'exec 3<&- 2>&1',
    'command -v bash >/dev/null && exec bash --norc -e -c "$1"',
    'exec /bin/sh -e -c "$1"',
].join('\n');
function shellLaunch(command, platform = process.platform) {
    const script = command.replaceAll('\r\n', '\n');
    return platform === 'win32'
        ? { program: asOneCmdLine(script), args: [], options: { shell: true, stdio: ['ignore', 'pipe', 'pipe'] } }
        : {
            program: '/bin/sh',
            args: ['-c', WATCHED_SHELL, 'sh', script],
            options: { detached: true, stdio: ['ignore', 'pipe', 'ignore', 'pipe'] },
        };
}
function asOneCmdLine(script) {
    const lines = script
        .replaceAll('^\n', '')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => !/^($|#|::|@?rem(\s|$))/i.test(line));
    return lines.length > 1 ? lines.map((line) => `(${line})`).join(' && ') : (lines[0] ?? 'rem');
}

// EXTERNAL MODULE: ./.build/tsc/execution/process/strays.js
var strays = __webpack_require__(4788);
;// CONCATENATED MODULE: ./.build/tsc/execution/process/shell.js








const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runShell(command, options) {
    (0,privileged/* refuseExecutionIfPrivileged */.$)('A test command', options.env);
    options.signal?.throwIfAborted();
    const started = performance.now();
    const mark = (0,strays/* newMark */.e0)();
    const launch = shellLaunch(command);
    const env = { ...(0,environment/* cleanEnvironment */.h)(options.env), PTG_MARK: mark };
    const child = (0,external_node_child_process_.spawn)(launch.program, launch.args, { ...launch.options, cwd: options.cwd, env });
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
        const { daemon } = options;
        if (daemon && !timedOut && !options.signal?.aborted)
            daemon.keeper.keep(mark, daemon.command);
        else {
            daemon?.keeper.end();
            (0,strays/* endMarked */.Qc)(mark);
        }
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

/***/ 4788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ endMarked),
/* harmony export */   S3: () => (/* binding */ Daemons),
/* harmony export */   e0: () => (/* binding */ newMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);



function newMark() {
    return `PTG_RUN_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(12).toString('hex')}`;
}
const ROUNDS = 5;
class Daemons {
    marks = new Set();
    keep(mark, command) {
        const daemons = processesWith(`${mark}=`).filter((pid) => command.test(commandOf(pid)));
        if (daemons.length > 0)
            this.marks.add(mark);
        endMarked(mark, daemons);
    }
    end() {
        for (const mark of this.marks)
            endMarked(mark);
        this.marks.clear();
    }
}
function commandOf(pid) {
    if (process.platform === 'darwin')
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/cmdline`, 'utf8');
    }
    catch {
        return '';
    }
}
function endMarked(mark, spared = []) {
    const ended = new Set(spared);
    for (let round = 0; round < ROUNDS; round++) {
        const found = processesWith(`${mark}=`).filter((pid) => !ended.has(pid));
        if (found.length === 0)
            return;
        for (const pid of found) {
            ended.add(pid);
            try {
                process.kill(pid, 'SIGKILL');
            }
            catch {
            }
        }
    }
}
function processesWith(assignment) {
    if (process.platform === 'darwin') {
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: Infinity });
        return (stdout ?? '').split('\n').flatMap((line) => (line.includes(assignment) ? [Number.parseInt(line, 10)] : []));
    }
    if (process.platform !== 'linux')
        return [];
    const hasIt = (pid) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/environ`).includes(assignment);
        }
        catch {
            return false;
        }
    };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name) && hasIt(name))
        .map(Number);
}


/***/ })

};
