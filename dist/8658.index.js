export const id = 8658;
export const ids = [8658,2618];
export const modules = {

/***/ 8658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./.build/tsc/report/failure.js
var failure = __webpack_require__(21508);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/event.js
var shared_event = __webpack_require__(63523);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/links.js
var links = __webpack_require__(38046);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/settings.js + 2 modules
var shared_settings = __webpack_require__(13401);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/terminal.js
var shared_terminal = __webpack_require__(72259);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/values.js
var values = __webpack_require__(58333);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/workflow.js
var workflow = __webpack_require__(72618);
;// CONCATENATED MODULE: ./.build/tsc/frontends/action/artifact.js



async function uploadArtifact(name, file) {
    try {
        const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(1143), __webpack_require__.e(1351), __webpack_require__.e(8787)]).then(__webpack_require__.bind(__webpack_require__, 48787));
        await new DefaultArtifactClient().uploadArtifact(name, [file], (0,external_node_path_.dirname)(file));
    }
    catch (error) {
        (0,workflow/* warn */.R8)(`The artifact "${name}" was not uploaded: ${explain(error)}`);
    }
}
function explain(error) {
    if (error instanceof Error && error.name === 'GHESNotSupportedError') {
        return 'upload-artifact does not work on GitHub Enterprise Server. Give the output report-path to actions/upload-artifact@v3 instead.';
    }
    const cause = (0,errors/* messageOf */.bD)(error);
    return cause.includes('(409)') ? `${cause} Give each job of a matrix its own artifact-name.` : cause;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./.build/tsc/engine/output-file.js
var output_file = __webpack_require__(80384);
// EXTERNAL MODULE: ./.build/tsc/report/render.js
var render = __webpack_require__(53408);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/output.js
var output = __webpack_require__(93594);
// EXTERNAL MODULE: ./.build/tsc/frontends/action/inputs.js
var inputs = __webpack_require__(73507);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./.build/tsc/engine/index.js + 3 modules
var engine = __webpack_require__(82062);
// EXTERNAL MODULE: ./.build/tsc/git/remote.js
var remote = __webpack_require__(14800);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
;// CONCATENATED MODULE: ./.build/tsc/git/safe-directory.js


function trustingConfig(folders, env, { resolve, sep } = external_node_path_) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    const usual = [resolve(env.XDG_CONFIG_HOME || resolve(home, '.config'), 'git/config'), resolve(home, '.gitconfig')];
    const included = env.GIT_CONFIG_GLOBAL === undefined ? usual : [env.GIT_CONFIG_GLOBAL].filter(Boolean);
    const setting = (key, value) => `${key} = ${JSON.stringify(resolve(value).replaceAll(sep, '/'))}\n`;
    return [
        '[include]\n',
        ...included.map((file) => setting('path', file)),
        '[safe]\n',
        ...folders.map((each) => setting('directory', each)),
    ].join('');
}

// EXTERNAL MODULE: ./.build/tsc/git/temporary.js
var git_temporary = __webpack_require__(87947);
// EXTERNAL MODULE: ./.build/tsc/model/host.js
var host = __webpack_require__(71887);
;// CONCATENATED MODULE: ./.build/tsc/frontends/action/workspace.js












function workspace() {
    return (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.');
}
function workingDirectory() {
    const folder = (0,external_node_path_.resolve)(workspace(), (0,inputs/* input */.hF)('working-directory') ?? '.');
    if ((0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
        return (0,external_node_fs_.realpathSync)(folder);
    throw new errors/* UserError */.yo(`The working-directory ${folder} is not a folder.`, 'Name a folder of the checkout, relative to the workspace, and run actions/checkout first.');
}
function trusting(cwd) {
    const outside = (0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(workspace()));
    const folders = [];
    for (let folder = cwd; folder !== outside && folder !== (0,external_node_path_.dirname)(folder); folder = (0,external_node_path_.dirname)(folder)) {
        folders.push(folder);
    }
    const temporary = (0,git_temporary/* makeTemporaryFolder */.w)(process.env, 'ptg-config-');
    process.on('exit', () => (0,external_node_fs_.rmSync)(temporary, { recursive: true, force: true }));
    const globalFile = (0,external_node_path_.join)(temporary, 'config');
    (0,external_node_fs_.writeFileSync)(globalFile, trustingConfig(folders, process.env));
    return { globalFile };
}
function credentialsFor(repository) {
    const token = (0,inputs/* input */.hF)('github-token');
    const server = `${(0,links/* serverUrl */.V)(process.env)}/`;
    if (!token || (0,remote/* hasCredentials */.Lk)(repository, server))
        return {};
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    (0,core/* setSecret */.Pq)(credentials);
    return { values: [[`http.${server}.extraheader`, `AUTHORIZATION: basic ${credentials}`]] };
}
function engineFor(cwd) {
    const { env } = process;
    const open = (git) => (0,git_repository/* openRepository */.h_)(cwd, (0,host/* newHost */.n)(env, git));
    const repository = (0,errors/* unlessRefused */.J0)(() => open({})) ?? open(trusting(cwd));
    return new engine/* Engine */.N({ cwd, env, git: { ...repository.host.git, ...credentialsFor(repository) } });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/action/delivery.js









const DEFAULT_REPORT = 'pr-test-guard-report.json';
async function deliver(result, cwd) {
    const file = (0,external_node_path_.resolve)(cwd, (0,inputs/* input */.hF)('json-output') ?? DEFAULT_REPORT);
    if (!('report' in result))
        return deliverPlain(result, file);
    const { report } = result;
    await (0,output/* writeReportFiles */.t4)(report, cwd, { jsonOutput: file, sarifOutput: (0,inputs/* input */.hF)('sarif-output') });
    if (!result.relayed)
        return announce(report, file);
    await (0,workflow/* summariseToWorkflow */.VB)(report, outputPath(file));
    return { exitStatus: 0, report, file };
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
        process.stdout.write(await (0,render/* renderReport */.B)(report, 'text', { verbose: true }));
    }
    (0,output/* logFailure */.H1)(report, (0,shared_terminal/* processTerminal */.qH)());
    await (0,workflow.reportToWorkflow)(report, outputPath(file));
    return { exitStatus: output/* EXIT_STATUS */.uc[report.status], report, file };
}
async function deliverPlain(result, jsonFile) {
    const { exitStatus, json, summary } = result;
    if (json !== undefined)
        (0,output_file/* writeOutputFile */.B)(jsonFile, json);
    const file = result.file ?? (json === undefined ? null : jsonFile);
    const counts = { findings: 0, warnings: 0, errors: 0, proven: 0, likely: 0 };
    (0,workflow/* setStatusOutputs */.FO)(exitStatus === 0 ? 'clean' : 'failed', counts, file ? outputPath(file) : '');
    await (0,workflow/* appendSummary */.fe)(summary);
    return { exitStatus, report: null, file };
}
function outputPath(file) {
    const inside = (0,external_node_path_.relative)(workspace(), file);
    return inside.startsWith('..') || (0,external_node_path_.isAbsolute)((0,inputs/* input */.hF)('json-output') ?? '') ? file : inside;
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/action/pull-request/index.js
async function publish(report, options) {
    if (options.comment || options.labels)
        await (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(3948), __webpack_require__.e(9761)]).then(__webpack_require__.bind(__webpack_require__, 9761))).publishReport(report, options);
}
function pullRequestApi(token, number) {
    const ask = async (question) => {
        const { connect } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(1159)]).then(__webpack_require__.bind(__webpack_require__, 1159));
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

// EXTERNAL MODULE: ./.build/tsc/git/revisions.js
var git_revisions = __webpack_require__(33442);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/test-merge.js
var test_merge = __webpack_require__(95710);
// EXTERNAL MODULE: ./.build/tsc/git/objects.js
var objects = __webpack_require__(25264);
;// CONCATENATED MODULE: ./.build/tsc/frontends/action/names.js




function localCommit(repository, name) {
    return (0,git_revisions/* findCommits */.Cu)(repository, [name])[0] ?? null;
}
async function fetchedCommit(repository, id) {
    if (id === null)
        return null;
    await (0,remote/* ensureCommits */.nm)(repository, [id]);
    return localCommit(repository, id);
}
async function findCommit(repository, name) {
    if ((0,remote/* isObjectId */.TS)(name))
        return fetchedCommit(repository, name);
    const local = localCommit(repository, name) ?? localCommit(repository, `origin/${name}`);
    if (local)
        return local;
    const [, start, steps] = /^(.+?)([~^].*)$/.exec(name) ?? [];
    if (start) {
        const tip = await findCommit(repository, start);
        return tip && (0,remote/* deepenUntil */.MZ)(repository, [tip], () => localCommit(repository, tip + steps));
    }
    const short = name.replace(/^(refs\/remotes\/)?origin\//, '');
    return fetchedCommit(repository, await (0,remote/* remoteTip */.W_)(repository, [`refs/heads/${short}`, `refs/tags/${short}`, short]));
}
async function resolveName(repository, role, name) {
    let commit;
    try {
        commit = await findCommit(repository, name);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`The ${role} "${name}" is not in the checkout, and ${(0,errors/* messageOf */.bD)(error)}`, objects/* FETCH_REMEDY */.C2);
    }
    if (commit)
        return { name, commit };
    throw new errors/* UserError */.yo(`The ${role} "${name}" is not a commit of the checkout or of its remote.`, `Set \`${role}\` to a branch, a tag or a full commit id, or leave it unset.`);
}
async function resolveBranch(repository, branch) {
    const name = `origin/${branch}`;
    const tip = repository.shallow ? await (0,remote/* remoteTip */.W_)(repository, [`refs/heads/${branch}`]).catch(errors/* nullIfRefused */.Je) : null;
    return { ...(await resolveName(repository, 'base', tip ?? localCommit(repository, name) ?? branch)), name };
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/action/revisions.js





const NO_COMMIT = /^0+$/;
async function eventRevisions(repository, event, settings) {
    const { payload } = event;
    const branch = payload.pull_request?.base?.ref ?? process.env.GITHUB_BASE_REF ?? '';
    const base = isEventsOwnBase(settings.base, branch, payload) ? undefined : settings.base;
    const checkout = await resolveName(repository, 'head', settings.head ?? 'HEAD');
    const merge = (0,test_merge/* testMergeParents */.a)(repository, event, checkout.commit);
    if (merge) {
        await (0,remote/* ensureCommits */.nm)(repository, [merge.base, merge.head]);
        const revisions = base
            ? await sinceMergeBase(repository, await resolveName(repository, 'base', base), checkout)
            : between({ name: `origin/${branch}`, commit: merge.base }, checkout);
        return { ...revisions, reportedCommit: merge.head };
    }
    const id = settings.head ? undefined : eventHead(event);
    const head = id === undefined || id === checkout.commit ? checkout : await resolveName(repository, 'head', id);
    if (base)
        return sinceMergeBase(repository, await resolveName(repository, 'base', base), head);
    if (branch)
        return unlessEmpty(event, await pullRequestRevisions(repository, branch, payload.pull_request?.base?.sha, head));
    if (payload.merge_group?.base_sha) {
        return between(await resolveName(repository, 'base', payload.merge_group.base_sha), head);
    }
    return ((event.name === 'push' && (await pushRevisions(repository, payload, head))) ||
        branchRevisions(repository, event, head));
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
    throw new errors/* UserError */.yo(`This push deleted ${payload.ref}, so there is no change to check.`, 'Skip the step for such pushes, with `if: github.event.deleted != true`.');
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
async function sinceMergeBase(repository, base, head) {
    const baseCommit = await (0,remote/* fetchMergeBase */.sl)(repository, base.commit, head.commit);
    if (!baseCommit)
        throw (0,git_revisions/* noMergeBase */.rc)(repository, base.name, head.name);
    return { ...between(base, head), baseCommit };
}
async function pullRequestRevisions(repository, branch, id, head) {
    const fromBranch = async () => sinceMergeBase(repository, await resolveBranch(repository, branch), head);
    if (!id)
        return fromBranch();
    const revisions = await fromBranch().catch(errors/* nullIfRefused */.Je);
    if (revisions && revisions.baseCommit !== head.commit)
        return revisions;
    return sinceMergeBase(repository, { ...(await resolveName(repository, 'base', id)), name: `origin/${branch}` }, head);
}
async function pushRevisions(repository, payload, head) {
    const { before, forced, ref } = payload;
    if (!before || NO_COMMIT.test(before))
        return null;
    const previous = () => resolveName(repository, 'base', before);
    const sincePrevious = async () => sinceMergeBase(repository, await previous(), head);
    if (forced === false)
        return between(await previous(), head);
    if (ref === `refs/heads/${payload.repository?.default_branch}`)
        return sincePrevious();
    if (forced)
        return null;
    const revisions = await sincePrevious().catch(errors/* nullIfRefused */.Je);
    return revisions?.baseCommit === before ? revisions : null;
}
async function branchRevisions(repository, event, head) {
    const { name, payload } = event;
    const branch = payload.workflow_run?.pull_requests?.[0]?.base?.ref ?? payload.repository?.default_branch;
    const base = branch
        ? await resolveBranch(repository, branch)
        : await resolveName(repository, 'base', (0,git_revisions/* defaultBase */.px)(repository));
    const revisions = await sinceMergeBase(repository, base, head);
    const isNewRef = name === 'push' && branch !== undefined && payload.ref !== `refs/heads/${branch}`;
    return isNewRef ? revisions : unlessEmpty(event, revisions);
}
function unlessEmpty({ name }, revisions) {
    if (revisions.baseCommit !== revisions.headCommit)
        return revisions;
    throw new errors/* UserError */.yo(`There is no change to check: this ${name || 'local'} run names none, and ${revisions.headName} is already part of ${revisions.baseName}.`, 'Run on pull_request, merge_group or push, or set the `base` and `head` inputs.');
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/action/index.js












const COMMANDS = {
    check: () => __webpack_require__.e(/* import() */ 9631).then(__webpack_require__.bind(__webpack_require__, 9631)),
    affected: () => Promise.all(/* import() */[__webpack_require__.e(3948), __webpack_require__.e(5155)]).then(__webpack_require__.bind(__webpack_require__, 5155)),
    merge: () => Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(6735), __webpack_require__.e(6019)]).then(__webpack_require__.bind(__webpack_require__, 86019)),
    publish: () => Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(9792)]).then(__webpack_require__.bind(__webpack_require__, 39792)),
    run: () => __webpack_require__.e(/* import() */ 9014).then(__webpack_require__.bind(__webpack_require__, 19014)),
    verify: () => __webpack_require__.e(/* import() */ 2270).then(__webpack_require__.bind(__webpack_require__, 2270)),
};
async function runAction() {
    const token = (0,inputs/* input */.hF)('github-token') ?? '';
    const wanted = { 'upload-artifact': false, comment: false, labels: false };
    let cwd = workspace();
    let pullRequest = null;
    let delivered;
    try {
        for (const name of ['upload-artifact', 'comment', 'labels'])
            wanted[name] = (0,inputs/* booleanInput */.tE)(name);
        cwd = workingDirectory();
        const event = wanted.comment || wanted.labels ? await eventToPostOn(token) : (0,shared_event/* readEvent */.j)(process.env);
        pullRequest = (0,shared_event/* pullRequestOf */._)(event, process.env);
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
        const linkBase = (0,links/* linkBaseOf */.Z)(report.head_commit, process.env) ?? null;
        await publish(report, { token, comment: wanted.comment, labels: wanted.labels, pullRequest, linkBase });
    }
    if (file && wanted['upload-artifact'])
        await uploadArtifact((0,inputs/* input */.hF)('artifact-name') ?? 'pr-test-guard-report', file);
    return exitStatus;
}
async function eventToPostOn(token) {
    const event = (0,shared_event/* readEvent */.j)(process.env);
    if (event.name === 'workflow_run')
        return (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(3531)]).then(__webpack_require__.bind(__webpack_require__, 73531))).withPullRequest(event, token);
    if (!event.payload.pull_request)
        (0,shared_terminal/* logTo */.kX)((0,shared_terminal/* processTerminal */.qH)())('This event has no pull request, so no comment or label is set.');
    return event;
}
async function execute(cwd, event, pullRequest) {
    const name = (0,values/* oneOf */.yL)('command', (0,inputs/* input */.hF)('command') ?? 'check', Object.keys(COMMANDS));
    (0,inputs/* refuseUnusedInputs */.IS)(name);
    const settings = (0,inputs/* readSettings */.sb)();
    const terminal = (0,shared_terminal/* processTerminal */.qH)();
    const options = (0,shared_settings/* toCheckOptions */.a)(settings, {
        cwd,
        configFrom: 'base',
        configOnDisk: false,
        pullRequest,
        terminal,
        prefix: '',
    });
    const request = { options, revisions: (repository) => eventRevisions(repository, event, settings) };
    return (await COMMANDS[name]()).execute({ openEngine: () => engineFor(cwd), request, terminal, event });
}


/***/ }),

/***/ 73507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ refuseUnusedInputs),
/* harmony export */   dt: () => (/* binding */ listInput),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _shared_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58333);



function input(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
}
function listInput(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3)(name).filter(Boolean);
}
function booleanInput(name, fallback = false) {
    return (0,_shared_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(name, input(name) ?? String(fallback), ['true', 'false']) === 'true';
}
const HONOURED_BY = {
    'fail-on': ['check', 'verify'],
    'min-confidence': ['check', 'verify'],
    coverage: ['check'],
    'coverage-contexts': ['check'],
    'test-results': ['check'],
    deep: ['check'],
    assist: ['check', 'affected'],
    contract: ['check', 'run', 'verify'],
    evidence: ['check', 'verify'],
    environment: ['run'],
    reports: ['merge', 'publish'],
    run: ['affected'],
};
function refuseUnusedInputs(command) {
    for (const [name, commands] of Object.entries(HONOURED_BY)) {
        if (commands.includes(command) || (input(name) ?? 'false').toLowerCase() === 'false')
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The command ${command} does not use the input ${name}.`, command === 'merge'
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
        minConfidence: input('min-confidence'),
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
        assist: listInput('assist'),
        model: input('model'),
        modelUrl: input('model-url'),
        modelKey: input('model-key'),
        modelPrices: input('model-prices'),
        assistMaxTokens: input('assist-max-tokens'),
        assistMaxCost: input('assist-max-cost'),
        assistDailyTokens: input('assist-daily-tokens'),
        assistDailyCost: input('assist-daily-cost'),
        assistLedger: input('assist-ledger'),
        assistRepositories: listInput('assist-repositories'),
    };
}


/***/ }),

/***/ 63523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pullRequestOf),
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


function readEvent(env) {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = env;
    try {
        return { name, payload: (path && JSON.parse(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)))) || {} };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The event file ${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, "Point GITHUB_EVENT_PATH at the event's JSON payload, or unset it.");
    }
}
function pullRequestOf({ payload }, env) {
    const pull = payload.pull_request;
    if (!pull)
        return null;
    const [owner] = (env.GITHUB_REPOSITORY ?? '').split('/');
    return {
        repository: env.GITHUB_REPOSITORY,
        number: pull.number ?? payload.number ?? 0,
        title: pull.title ?? '',
        body: pull.body ?? '',
        author: pull.user?.login ?? '',
        branch: pull.head?.ref ?? '',
        headSha: pull.head?.sha ?? '',
        draft: pull.draft ?? false,
        fromFork: pull.head?.repo?.full_name !== pull.base?.repo?.full_name,
        labels: (pull.labels ?? []).map(({ name }) => name),
        requestedReviewers: [
            ...(pull.requested_reviewers ?? []).map(({ login }) => login),
            ...(pull.requested_teams ?? []).map(({ slug }) => `${owner}/${slug}`),
        ],
        api: null,
    };
}


/***/ }),

/***/ 38046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ serverUrl),
/* harmony export */   Z: () => (/* binding */ linkBaseOf)
/* harmony export */ });
function serverUrl(env) {
    return env.GITHUB_SERVER_URL || 'https://github.com';
}
function linkBaseOf(commit, env) {
    const repository = env.GITHUB_REPOSITORY;
    return repository && commit ? `${serverUrl(env)}/${repository}/blob/${commit}` : undefined;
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

/***/ 95710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 72618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ setStatusOutputs),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   VB: () => (/* binding */ summariseToWorkflow),
/* harmony export */   fe: () => (/* binding */ appendSummary),
/* harmony export */   reportToWorkflow: () => (/* binding */ reportToWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _report_annotations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64628);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16999);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53408);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38046);







const MAX_SUMMARY_BYTES = 1000 * 1000;
async function reportToWorkflow(report, reportPath) {
    if (report.error)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(`${report.error.cause}\n${report.error.remedy}`), { title: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj });
    const annotate = { error: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm };
    for (const { level, message, properties } of (0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationsOf */ .I)(report))
        annotate[level](message, properties);
    await summariseToWorkflow(report, reportPath);
}
async function summariseToWorkflow(report, reportPath) {
    setStatusOutputs(report.status, report.summary, reportPath);
    const view = { linkBase: (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .linkBaseOf */ .Z)(report.head_commit, process.env), maxBytes: MAX_SUMMARY_BYTES, reportPath };
    await appendSummary(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__/* .renderReport */ .B)(report, 'markdown', view));
}
function setStatusOutputs(status, { findings, warnings, errors, proven, likely, }, reportPath) {
    if (!prepareCommandFile('GITHUB_OUTPUT'))
        return;
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('status', status);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('findings-count', findings);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('warning-count', warnings);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('error-count', errors);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('proven-count', proven);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('likely-count', likely);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('report-path', reportPath);
}
async function appendSummary(markdown) {
    if (prepareCommandFile('GITHUB_STEP_SUMMARY'))
        await _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .summary */ .z.addRaw(markdown).write();
}
function prepareCommandFile(variable) {
    const path = process.env[variable];
    if (path)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, '');
    return Boolean(path);
}
function warn(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(message), { title: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj });
}


/***/ }),

/***/ 64628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf),
/* harmony export */   y: () => (/* binding */ annotationsLeftOut)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13301);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18480);






const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;
function annotationsOf(report) {
    return selectAnnotations(report).map(annotation);
}
function annotationsLeftOut(report) {
    const selected = selectAnnotations(report);
    const omitted = report.findings.length - selected.length;
    const levels = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(selected, levelOf).values()];
    const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
    if (omitted + unseen === 0)
        return [];
    const causes = [
        omitted ? `${omitted} by the bounds in github.annotations` : '',
        unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
    ];
    return [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}
function selectAnnotations({ findings, policy }) {
    if (!policy)
        return [];
    const bounds = policy.github.annotations;
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .gG)((0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .byUrgency */ .td)(findings), bounds.max_per_rule).slice(0, bounds.max_total);
}
function levelOf(finding) {
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .isMinor */ .MM)(finding) ? 'notice' : finding.severity;
}
function annotation(finding) {
    const { file, line, end_line: endLine } = finding;
    const lines = [finding.message, finding.help, ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceLines */ .p1)(finding)].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine);
    return {
        level: levelOf(finding),
        message: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(lines.join('\n'), MAX_MESSAGE),
        properties: {
            title: `${_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj} / ${finding.rule_id}`,
            file: file === null ? undefined : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(file),
            startLine: line ?? undefined,
            endLine: endLine === line ? undefined : (endLine ?? undefined),
        },
    };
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


/***/ })

};
