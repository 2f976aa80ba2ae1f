export const id = 5228;
export const ids = [5228];
export const modules = {

/***/ 45228:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./.build/tsc/frontend/event.js
var frontend_event = __webpack_require__(9944);
// EXTERNAL MODULE: ./.build/tsc/frontend/output.js
var output = __webpack_require__(55815);
// EXTERNAL MODULE: ./.build/tsc/frontend/settings.js
var frontend_settings = __webpack_require__(57971);
// EXTERNAL MODULE: ./.build/tsc/frontend/workflow.js
var workflow = __webpack_require__(46515);
// EXTERNAL MODULE: ./.build/tsc/git/index.js + 3 modules
var git = __webpack_require__(93209);
// EXTERNAL MODULE: ./.build/tsc/report/failure.js
var failure = __webpack_require__(21508);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
;// CONCATENATED MODULE: ./.build/tsc/action/artifact.js



async function uploadArtifact(name, file) {
    try {
        const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(5690)]).then(__webpack_require__.bind(__webpack_require__, 35690));
        await new DefaultArtifactClient().uploadArtifact(name, [file], (0,external_node_path_.dirname)(file));
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.b)(error);
        const hint = cause.includes('(409)') ? ' Give each job of a matrix its own artifact-name.' : '';
        (0,workflow/* warn */.R8)(`The artifact "${name}" was not uploaded: ${cause}${hint}`);
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./.build/tsc/frontend/files.js
var files = __webpack_require__(68763);
// EXTERNAL MODULE: ./.build/tsc/report/render.js
var render = __webpack_require__(53408);
// EXTERNAL MODULE: ./.build/tsc/action/inputs.js
var inputs = __webpack_require__(99581);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/tsc/git/remote.js
var remote = __webpack_require__(14800);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/action/workspace.js








const WORKSPACE = (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.');
function workingDirectory() {
    const folder = (0,external_node_path_.resolve)(WORKSPACE, (0,inputs/* input */.hF)('working-directory') ?? '.');
    if ((0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
        return (0,external_node_fs_.realpathSync)(folder);
    throw new errors/* UserError */.y(`The working-directory ${folder} is not a folder.`, 'Name a folder of the checkout, relative to the workspace, and run actions/checkout first.');
}
function openCheckout(cwd) {
    const outside = (0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(WORKSPACE));
    for (let folder = cwd; folder !== outside && folder !== (0,external_node_path_.dirname)(folder); folder = (0,external_node_path_.dirname)(folder)) {
        (0,run.configureGit)('safe.directory', folder);
    }
    const repository = (0,git_repository/* openRepository */.h_)(cwd);
    const token = (0,inputs/* input */.hF)('github-token');
    if (token && !(0,remote/* hasCredentials */.Lk)(repository, `${workflow/* SERVER_URL */.UB}/`)) {
        const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
        (0,run.configureGit)(`http.${workflow/* SERVER_URL */.UB}/.extraheader`, `AUTHORIZATION: basic ${credentials}`);
    }
    return repository;
}

;// CONCATENATED MODULE: ./.build/tsc/action/delivery.js








const DEFAULT_REPORT = 'pr-test-guard-report.json';
async function deliver(result, cwd) {
    const file = (0,external_node_path_.resolve)(cwd, (0,inputs/* input */.hF)('json-output') ?? DEFAULT_REPORT);
    if (!('report' in result))
        return deliverPlain(result, file);
    const { report } = result;
    await (0,output/* writeReportFiles */.t4)(report, cwd, { jsonOutput: file, sarifOutput: (0,inputs/* input */.hF)('sarif-output') });
    return announce(report, file);
}
async function deliverFailure(report, cwd) {
    try {
        return await deliver({ report }, cwd);
    }
    catch {
        const file = (0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), `${process.pid}-${DEFAULT_REPORT}`);
        await (0,output/* writeReportFiles */.t4)(report, cwd, { jsonOutput: file });
        return announce(report, file);
    }
}
async function announce(report, file) {
    if (report.findings.length > 0 || !report.error) {
        process.stdout.write(await (0,render/* renderReport */.B)(report, 'text'));
    }
    (0,output/* logFailure */.H1)(report);
    await (0,workflow/* reportToWorkflow */.Fr)(report, outputPath(file));
    return { exitStatus: output/* EXIT_STATUS */.uc[report.status], report, file };
}
function deliverPlain(result, jsonFile) {
    const { exitStatus, json, summary } = result;
    if (json !== undefined)
        (0,files/* writeOutputFile */.B)(jsonFile, json);
    const file = result.file ?? (json === undefined ? null : jsonFile);
    const counts = { findings: 0, warnings: 0, errors: 0 };
    (0,workflow/* setStatusOutputs */.FO)(exitStatus === 0 ? 'clean' : 'failed', counts, file ? outputPath(file) : '');
    (0,workflow/* appendSummary */.fe)(summary);
    return { exitStatus, report: null, file };
}
function outputPath(file) {
    const inside = (0,external_node_path_.relative)(WORKSPACE, file);
    return inside.startsWith('..') || (0,external_node_path_.isAbsolute)((0,inputs/* input */.hF)('json-output') ?? '') ? file : inside;
}

;// CONCATENATED MODULE: ./.build/tsc/action/pull-request/index.js
async function publish(report, options) {
    if (options.comment || options.labels)
        await (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(8095)]).then(__webpack_require__.bind(__webpack_require__, 98095))).publishReport(report, options);
}
function pullRequestApi(token, number) {
    const ask = async (question) => {
        const { connect } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(497)]).then(__webpack_require__.bind(__webpack_require__, 20497));
        try {
            return await question(connect(token));
        }
        catch {
            return null;
        }
    };
    let reviews;
    return {
        reviews: () => {
            reviews ??= ask(async ({ octokit, repo }) => {
                const all = await octokit.paginate(octokit.rest.pulls.listReviews, {
                    ...repo,
                    pull_number: number,
                    per_page: 100,
                });
                return all.map(({ user, state }) => ({ author: user?.login ?? 'ghost', state }));
            });
            return reviews;
        },
        issue: (issue_number) => ask(async ({ octokit, repo }) => {
            const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
            return { title: data.title, body: data.body ?? '' };
        }),
    };
}

// EXTERNAL MODULE: ./.build/tsc/frontend/test-merge.js
var test_merge = __webpack_require__(52439);
// EXTERNAL MODULE: ./.build/tsc/git/revisions.js
var git_revisions = __webpack_require__(33442);
// EXTERNAL MODULE: ./.build/tsc/git/objects.js
var objects = __webpack_require__(25264);
;// CONCATENATED MODULE: ./.build/tsc/action/names.js





function localCommit(repository, name) {
    return (0,git_revisions/* findCommits */.Cu)(repository, [name])[0] ?? null;
}
function fetchedCommit(repository, id) {
    if (id === null)
        return null;
    (0,remote/* ensureCommits */.nm)(repository, [id]);
    return localCommit(repository, id);
}
function findCommit(repository, name) {
    if ((0,remote/* isObjectId */.TS)(name))
        return fetchedCommit(repository, name);
    const local = localCommit(repository, name) ?? localCommit(repository, `origin/${name}`);
    if (local)
        return local;
    const [, start, steps] = /^(.+?)([~^].*)$/.exec(name) ?? [];
    if (start) {
        const tip = findCommit(repository, start);
        return tip && (0,remote/* deepenUntil */.MZ)(repository, [tip], () => localCommit(repository, tip + steps));
    }
    const short = name.replace(/^(refs\/remotes\/)?origin\//, '');
    return fetchedCommit(repository, (0,remote/* remoteTip */.W_)(repository, [`refs/heads/${short}`, `refs/tags/${short}`, short]));
}
function resolveName(repository, role, name) {
    let commit;
    try {
        commit = findCommit(repository, name);
    }
    catch (error) {
        throw new errors/* UserError */.y(`The ${role} "${name}" is not in the checkout, and ${(0,errors/* messageOf */.b)(error)}`, objects/* FETCH_REMEDY */.C2);
    }
    if (commit)
        return { name, commit };
    throw new errors/* UserError */.y(`The ${role} "${name}" is not a commit of the checkout or of its remote.`, `Set \`${role}\` to a branch, a tag or a full commit id, or leave it unset.`);
}
function resolveBranch(repository, branch) {
    const name = `origin/${branch}`;
    const tip = repository.shallow ? (0,run.unlessRefused)(() => (0,remote/* remoteTip */.W_)(repository, [`refs/heads/${branch}`])) : null;
    return { ...resolveName(repository, 'base', tip ?? localCommit(repository, name) ?? branch), name };
}

;// CONCATENATED MODULE: ./.build/tsc/action/revisions.js






const NO_COMMIT = /^0+$/;
function eventRevisions(repository, event, settings) {
    const { payload } = event;
    const branch = payload.pull_request?.base?.ref ?? process.env.GITHUB_BASE_REF ?? '';
    const base = isEventsOwnBase(settings.base, branch, payload) ? undefined : settings.base;
    const checkout = resolveName(repository, 'head', settings.head ?? 'HEAD');
    const merge = (0,test_merge/* testMergeParents */.a)(repository, event, checkout.commit);
    if (merge) {
        (0,remote/* ensureCommits */.nm)(repository, [merge.base, merge.head]);
        const revisions = base
            ? sinceMergeBase(repository, resolveName(repository, 'base', base), checkout)
            : between({ name: `origin/${branch}`, commit: merge.base }, checkout);
        return { ...revisions, reportedCommit: merge.head };
    }
    const id = settings.head ? undefined : eventHead(event);
    const head = id === undefined || id === checkout.commit ? checkout : resolveName(repository, 'head', id);
    if (base)
        return sinceMergeBase(repository, resolveName(repository, 'base', base), head);
    if (branch)
        return unlessEmpty(event, pullRequestRevisions(repository, branch, payload.pull_request?.base?.sha, head));
    if (payload.merge_group?.base_sha) {
        return between(resolveName(repository, 'base', payload.merge_group.base_sha), head);
    }
    return ((event.name === 'push' && pushRevisions(repository, payload, head)) || branchRevisions(repository, event, head));
}
function isEventsOwnBase(base, branch, payload) {
    return ['origin/', `origin/${branch}`, payload.pull_request?.base?.sha].includes(base);
}
function eventHead({ name, payload }) {
    if (name !== 'push') {
        return payload.pull_request?.head?.sha ?? payload.merge_group?.head_sha ?? payload.workflow_run?.head_sha;
    }
    if (!NO_COMMIT.test(payload.after ?? ''))
        return payload.after;
    throw new errors/* UserError */.y(`This push deleted ${payload.ref}, so there is no change to check.`, 'Skip the step for such pushes, with `if: github.event.deleted != true`.');
}
function between(base, head) {
    return {
        baseName: base.name,
        headName: head.name,
        baseCommit: base.commit,
        headCommit: head.commit,
        targetCommit: base.commit,
        reportedCommit: head.commit,
    };
}
function sinceMergeBase(repository, base, head) {
    const baseCommit = (0,remote/* fetchMergeBase */.sl)(repository, base.commit, head.commit);
    if (!baseCommit)
        throw (0,git_revisions/* noMergeBase */.rc)(repository, base.name, head.name);
    return { ...between(base, head), baseCommit };
}
function pullRequestRevisions(repository, branch, id, head) {
    const fromBranch = () => sinceMergeBase(repository, resolveBranch(repository, branch), head);
    if (!id)
        return fromBranch();
    const revisions = (0,run.unlessRefused)(fromBranch);
    if (revisions && revisions.baseCommit !== head.commit)
        return revisions;
    return sinceMergeBase(repository, { ...resolveName(repository, 'base', id), name: `origin/${branch}` }, head);
}
function pushRevisions(repository, payload, head) {
    const { before, forced, ref } = payload;
    if (!before || NO_COMMIT.test(before))
        return null;
    const previous = () => resolveName(repository, 'base', before);
    if (forced === false)
        return between(previous(), head);
    if (ref === `refs/heads/${payload.repository?.default_branch}`)
        return sinceMergeBase(repository, previous(), head);
    if (forced)
        return null;
    const revisions = (0,run.unlessRefused)(() => sinceMergeBase(repository, previous(), head));
    return revisions?.baseCommit === before ? revisions : null;
}
function branchRevisions(repository, event, head) {
    const { name, payload } = event;
    const branch = payload.workflow_run?.pull_requests?.[0]?.base?.ref ?? payload.repository?.default_branch;
    const base = branch ? resolveBranch(repository, branch) : resolveName(repository, 'base', (0,git_revisions/* defaultBase */.px)(repository));
    const revisions = sinceMergeBase(repository, base, head);
    const isNewRef = name === 'push' && branch !== undefined && payload.ref !== `refs/heads/${branch}`;
    return isNewRef ? revisions : unlessEmpty(event, revisions);
}
function unlessEmpty({ name }, revisions) {
    if (revisions.baseCommit !== revisions.headCommit)
        return revisions;
    throw new errors/* UserError */.y(`There is no change to check: this ${name || 'local'} run names none, and ${revisions.headName} is already part of ${revisions.baseName}.`, 'Run on pull_request, merge_group or push, or set the `base` and `head` inputs.');
}

;// CONCATENATED MODULE: ./.build/tsc/action/index.js












const COMMANDS = {
    check: () => Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(5386), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(3089)]).then(__webpack_require__.bind(__webpack_require__, 73089)),
    affected: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(100), __webpack_require__.e(5386), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(474), __webpack_require__.e(6633)]).then(__webpack_require__.bind(__webpack_require__, 96633)),
    merge: () => Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(9691), __webpack_require__.e(8937)]).then(__webpack_require__.bind(__webpack_require__, 28937)),
    run: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(5386), __webpack_require__.e(1600), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(8196), __webpack_require__.e(8380), __webpack_require__.e(746), __webpack_require__.e(5412)]).then(__webpack_require__.bind(__webpack_require__, 35412)),
    verify: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(5386), __webpack_require__.e(1600), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(8196), __webpack_require__.e(8380), __webpack_require__.e(746), __webpack_require__.e(252)]).then(__webpack_require__.bind(__webpack_require__, 90252)),
};
async function runAction() {
    const token = (0,inputs/* input */.hF)('github-token') ?? '';
    const wanted = { 'upload-artifact': false, comment: false, labels: false };
    let cwd = WORKSPACE;
    let pullRequest = null;
    let delivered;
    try {
        for (const name of ['upload-artifact', 'comment', 'labels'])
            wanted[name] = (0,inputs/* booleanInput */.tE)(name);
        cwd = workingDirectory();
        const event = (0,frontend_event/* readEvent */.j)();
        pullRequest = (0,frontend_event/* pullRequestOf */._)(event);
        if (!(0,inputs/* booleanInput */.tE)('allow-override', true))
            pullRequest &&= { ...pullRequest, labels: [] };
        if (pullRequest && token)
            pullRequest = { ...pullRequest, api: pullRequestApi(token, pullRequest.number) };
        delivered = await deliver(await execute(cwd, event, pullRequest), cwd);
    }
    catch (error) {
        delivered = await deliverFailure((0,failure/* failureReport */.L)(error), cwd);
    }
    const { report, file, exitStatus } = delivered;
    if (report && pullRequest) {
        const linkBase = (0,workflow/* linkBaseOf */.ZQ)(report.head_commit) ?? null;
        await publish(report, { token, comment: wanted.comment, labels: wanted.labels, pullRequest, linkBase });
    }
    if (file && wanted['upload-artifact'])
        await uploadArtifact((0,inputs/* input */.hF)('artifact-name') ?? 'pr-test-guard-report', file);
    return exitStatus;
}
async function execute(cwd, event, pullRequest) {
    const name = (0,frontend_settings/* oneOf */.yL)('command', (0,inputs/* input */.hF)('command') ?? 'check', Object.keys(COMMANDS));
    (0,inputs/* refuseUnusedInputs */.IS)(name);
    const settings = (0,inputs/* readSettings */.sb)();
    const options = (0,frontend_settings/* toCheckOptions */.aj)(settings, {
        cwd,
        configFrom: 'base',
        configOnDisk: false,
        pullRequest,
        log: output/* log */.Rm,
        prefix: '',
    });
    const compare = () => {
        const repository = openCheckout(cwd);
        return (0,git/* compareRevisions */.wo)(repository, eventRevisions(repository, event, settings));
    };
    return (await COMMANDS[name]()).execute({ options, compare });
}


/***/ }),

/***/ 99581:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ refuseUnusedInputs),
/* harmony export */   dt: () => (/* binding */ listInput),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _frontend_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57971);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


function input(name) {
    return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}
function listInput(name) {
    return (input(name) ?? '')
        .split('\n')
        .map((item) => item.trim())
        .filter(Boolean);
}
function booleanInput(name, fallback = false) {
    return (0,_frontend_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(name, input(name) ?? String(fallback), ['true', 'false']) === 'true';
}
const HONOURED_BY = {
    'fail-on': ['check', 'verify'],
    coverage: ['check'],
    'coverage-contexts': ['check'],
    'test-results': ['check'],
    deep: ['check'],
    contract: ['check', 'run', 'verify'],
    evidence: ['check', 'verify'],
    environment: ['run'],
    reports: ['merge'],
    run: ['affected'],
};
function refuseUnusedInputs(command) {
    for (const [name, commands] of Object.entries(HONOURED_BY)) {
        if (commands.includes(command) || (input(name) ?? 'false').toLowerCase() === 'false')
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`The command ${command} does not use the input ${name}.`, command === 'merge'
            ? "Remove it here; the shards' own inputs decide the merged report."
            : `Give it to a step whose command is ${commands.join(' or ')}.`);
    }
}
function readSettings() {
    return {
        base: input('base'),
        head: input('head'),
        config: input('config'),
        configFrom: input('config-from'),
        failOn: listInput('fail-on'),
        coverage: listInput('coverage'),
        coverageContexts: listInput('coverage-contexts'),
        testResults: listInput('test-results'),
        deep: booleanInput('deep'),
        testCommand: input('test-command'),
        maxProbes: input('max-probes'),
        jobs: input('jobs'),
        timeBudget: input('time-budget'),
        shard: input('shard'),
        contract: input('contract'),
        evidence: listInput('evidence'),
    };
}


/***/ }),

/***/ 9944:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pullRequestOf),
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


function readEvent() {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = process.env;
    try {
        return { name, payload: (path && JSON.parse(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)))) || {} };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`The event file ${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`, "Point GITHUB_EVENT_PATH at the event's JSON payload, or unset it.");
    }
}
function pullRequestOf({ payload }) {
    const pull = payload.pull_request;
    if (!pull)
        return null;
    const [owner] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    return {
        number: pull.number ?? payload.number ?? 0,
        title: pull.title ?? '',
        body: pull.body ?? '',
        author: pull.user?.login ?? '',
        branch: pull.head?.ref ?? '',
        headSha: pull.head?.sha ?? '',
        draft: pull.draft ?? false,
        labels: (pull.labels ?? []).map(({ name }) => name),
        requestedReviewers: [
            ...(pull.requested_reviewers ?? []).map(({ login }) => login),
            ...(pull.requested_teams ?? []).map(({ slug }) => `${owner}/${slug}`),
        ],
        api: null,
    };
}


/***/ }),

/***/ 52439:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ testMergeParents)
/* harmony export */ });
/* harmony import */ var _git_revisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33442);

function testMergeParents(repository, { payload }, commit) {
    const head = payload.pull_request?.head?.sha;
    if (!head)
        return null;
    const [base, second, third] = (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(repository, commit);
    return base && second === head && !third ? { base, head } : null;
}


/***/ }),

/***/ 46515:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ setStatusOutputs),
/* harmony export */   Fr: () => (/* binding */ reportToWorkflow),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   UB: () => (/* binding */ SERVER_URL),
/* harmony export */   ZQ: () => (/* binding */ linkBaseOf),
/* harmony export */   fe: () => (/* binding */ appendSummary)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _report_annotations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64628);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16999);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53408);






const MAX_SUMMARY_BYTES = 1000 * 1000;
const SERVER_URL = process.env.GITHUB_SERVER_URL || 'https://github.com';
function linkBaseOf(commit) {
    const repository = process.env.GITHUB_REPOSITORY;
    return repository && commit ? `${SERVER_URL}/${repository}/blob/${commit}` : undefined;
}
async function reportToWorkflow(report, reportPath) {
    if (report.error)
        annotate('error', `${report.error.cause}\n${report.error.remedy}`);
    process.stdout.write((0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_3__/* .renderAnnotations */ .H)(report));
    setStatusOutputs(report.status, report.summary, reportPath);
    const view = { linkBase: linkBaseOf(report.head_commit), maxBytes: MAX_SUMMARY_BYTES, reportPath };
    appendSummary(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__/* .renderReport */ .B)(report, 'markdown', view));
}
function setStatusOutputs(status, { findings, warnings, errors }, reportPath) {
    setOutputs({
        status,
        'findings-count': String(findings),
        'warning-count': String(warnings),
        'error-count': String(errors),
        'report-path': reportPath,
    });
}
function setOutputs(outputs) {
    const lines = Object.entries(outputs).map(([name, value]) => {
        if (!/[\r\n]/.test(value))
            return `${name}=${value}\n`;
        const delimiter = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        return `${name}<<${delimiter}\n${value}\n${delimiter}\n`;
    });
    if (process.env.GITHUB_OUTPUT)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(process.env.GITHUB_OUTPUT, lines.join(''));
}
function appendSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, markdown);
}
function annotate(level, message) {
    process.stdout.write(`::${level} title=${_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj}::${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(message).replace(/[%\n]/g, encodeURIComponent)}\n`);
}
function warn(message) {
    annotate('warning', message);
}


/***/ }),

/***/ 14800:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lk: () => (/* binding */ hasCredentials),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
/* harmony export */   TS: () => (/* binding */ isObjectId),
/* harmony export */   W_: () => (/* binding */ remoteTip),
/* harmony export */   nm: () => (/* binding */ ensureCommits),
/* harmony export */   sl: () => (/* binding */ fetchMergeBase),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25264);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33442);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42837);



const REMOTE = 'origin';
const DEEPER = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];
function isObjectId(name) {
    return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
}
function fetch(repository, flags, ids) {
    (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, [..._objects_js__WEBPACK_IMPORTED_MODULE_0__/* .FETCH */ .tH, ...flags, '--', REMOTE, ...ids], { remedy: _objects_js__WEBPACK_IMPORTED_MODULE_0__/* .FETCH_REMEDY */ .C2 });
}
function ensureCommits(repository, ids) {
    const missing = (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .missingObjects */ .xC)(repository, ids);
    if (missing.length > 0)
        fetch(repository, repository.shallow ? ['--depth=1'] : [], missing);
}
function remoteTip(repository, refs) {
    const listing = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['ls-remote', '--', REMOTE, ...refs], { remedy: _objects_js__WEBPACK_IMPORTED_MODULE_0__/* .FETCH_REMEDY */ .C2 });
    const ids = new Map(listing.split('\n').map((line) => line.split('\t').reverse()));
    return refs.map((ref) => ids.get(ref)).find(Boolean) ?? null;
}
function deepenUntil(repository, ids, find) {
    for (const step of DEEPER) {
        const found = find();
        if (found !== null || (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['rev-parse', '--is-shallow-repository']) !== 'true')
            return found;
        fetch(repository, [step], ids);
    }
    return find();
}
function isCutShort(repository, range) {
    const ends = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['rev-list', '--max-parents=0', ...range, '--']);
    return ends.split('\n').some((id) => id !== '' && (0,_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(repository, id).length > 0);
}
function fetchMergeBase(repository, base, head) {
    if (!repository.shallow)
        return (0,_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .findMergeBase */ .fe)(repository, base, head);
    if ((0,_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(repository, head)[0] === base)
        return base;
    return deepenUntil(repository, [base, head], () => {
        const found = (0,_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .findMergeBase */ .fe)(repository, base, head);
        return found && !isCutShort(repository, [base, head, `^${found}`]) ? found : null;
    });
}
function hasCredentials(repository, serverUrl) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.tryGit)(repository.root, ['config', '--get-urlmatch', 'http.extraheader', serverUrl]).ok;
}


/***/ }),

/***/ 64628:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ renderAnnotations),
/* harmony export */   y: () => (/* binding */ annotationsLeftOut)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);




const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;
function renderAnnotations(report) {
    return selectAnnotations(report).map(annotation).join('');
}
function annotationsLeftOut(report) {
    const selected = selectAnnotations(report);
    const omitted = report.findings.length - selected.length;
    const levels = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(selected, (finding) => finding.severity).values()];
    const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
    if (omitted + unseen === 0)
        return [];
    const causes = [
        omitted ? `${omitted} by the bounds in github.annotations` : '',
        unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
    ];
    return [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}
function selectAnnotations({ findings, policy }) {
    if (!policy)
        return [];
    const bounds = policy.github.annotations;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, (finding) => finding.rule_id).values()]
        .flatMap((ofRule) => ofRule.slice(0, bounds.max_per_rule).map((finding, round) => ({ finding, round })))
        .sort((left, right) => rankOf(left.finding) - rankOf(right.finding) || left.round - right.round)
        .slice(0, bounds.max_total)
        .map(({ finding }) => finding);
}
function rankOf(finding) {
    return finding.severity === 'error' ? 0 : 1;
}
function annotation(finding) {
    const { file, line, end_line: endLine } = finding;
    const properties = Object.entries({
        file,
        line,
        endLine: endLine === line ? null : endLine,
        title: `${_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj} / ${finding.rule_id}`,
    })
        .filter(([, value]) => value !== null)
        .map(([name, value]) => `${name}=${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(String(value)).replace(/[%\n:,]/g, encodeURIComponent)}`);
    const lines = [finding.message, finding.help, finding.evidence].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine);
    const message = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(lines.join('\n'), MAX_MESSAGE).replace(/[%\n]/g, encodeURIComponent);
    return `::${finding.severity} ${properties.join(',')}::${message}\n`;
}


/***/ })

};
