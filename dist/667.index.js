export const id = 667;
export const ids = [667];
export const modules = {

/***/ 30667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepare: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _engine_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82062);
/* harmony import */ var _git_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93209);
/* harmony import */ var _shared_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63523);
/* harmony import */ var _shared_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13401);
/* harmony import */ var _shared_test_merge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95710);





function prepare(flags, terminal) {
    const { cwd, env } = terminal;
    const { base, head } = flags;
    const uncommitted = flags.staged ? 'staged' : flags.workingTree ? 'working-tree' : undefined;
    const event = (0,_shared_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(env);
    const options = (0,_shared_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .toCheckOptions */ .a)(flags, {
        cwd,
        configFrom: 'head',
        configOnDisk: true,
        pullRequest: (0,_shared_event_js__WEBPACK_IMPORTED_MODULE_2__/* .pullRequestOf */ ._)(event, env),
        terminal,
        prefix: '--',
    });
    const annotated = (repository) => {
        const found = (0,_git_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRevisions */ .Z)(repository, base, head);
        return {
            ...found,
            reportedCommit: (0,_shared_test_merge_js__WEBPACK_IMPORTED_MODULE_4__/* .testMergeParents */ .a)(repository, event, found.headCommit)?.head ?? found.headCommit,
        };
    };
    const revisions = flags.format === 'github' ? annotated : undefined;
    return { engine: new _engine_index_js__WEBPACK_IMPORTED_MODULE_0__/* .Engine */ .N({ cwd, env }), request: { base, head, uncommitted, revisions, options } };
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


/***/ })

};
