export const id = 8095;
export const ids = [8095,497];
export const modules = {

/***/ 20497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   TK: () => (/* binding */ isRejected),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* unused harmony export statusOf */
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


const TIMEOUT_MS = 15_000;
function connect(token) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    return { octokit, repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo };
}
function statusOf(error) {
    return error.status;
}
function isRateLimit(error) {
    const { status, response } = error;
    const headers = response?.headers ?? {};
    const exhausted = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers;
    return status === 429 || (status === 403 && (exhausted || /rate limit/i.test((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error))));
}
/** The token may not do this. GitHub answers 404 where it may not even see the thing. */
function isDenied(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
/** Only this request was at fault, so that another is worth a try. */
function isRejected(error) {
    return isDenied(error) || statusOf(error) === 422;
}
/** Gives null instead of a failure that `expected` accepts. */
async function unless(expected, request) {
    try {
        return await request;
    }
    catch (error) {
        if (expected(error))
            return null;
        throw error;
    }
}
function isGone(error) {
    return statusOf(error) === 404;
}
/** The cause, and the remedy where there is one. */
function explain(error) {
    const { status, response } = error;
    const cause = `${response ? `HTTP ${status}: ` : ''}${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error).replace(/\s+/g, ' ').slice(0, 200)}`;
    if (isRateLimit(error))
        return `GitHub's rate limit was reached (${cause}). The next run will try again.`;
    if (isDenied(error)) {
        return `GitHub refused the token (${cause}). Give the job "pull-requests: write"; the token of a pull request from a fork or from Dependabot is read-only.`;
    }
    return `${isRejected(error) ? 'GitHub rejected the request' : 'GitHub could not be reached'} (${cause}).`;
}


/***/ }),

/***/ 98095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishReport: () => (/* binding */ publishReport)
});

// EXTERNAL MODULE: ./.build/tsc/frontend/workflow.js
var workflow = __webpack_require__(46515);
// EXTERNAL MODULE: ./.build/tsc/action/pull-request/client.js
var pull_request_client = __webpack_require__(20497);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./.build/tsc/report/markdown.js
var markdown = __webpack_require__(12517);
;// CONCATENATED MODULE: ./.build/tsc/action/pull-request/comment.js



const MAX_CHARACTERS = 65_536;
// It counts only at the very start, where neither a quotation nor text from the pull request can put it.
const MARKER = /^<!-- pr-test-guard version=1 commit=(\w+) run=(\d+) -->/;
async function updateComment(target, report, options) {
    const { octokit, repo, number } = target;
    const { headSha, draft } = options.pullRequest;
    const run = github/* context */._.runId || 0;
    const marker = `<!-- pr-test-guard version=1 commit=${headSha} run=${run} -->\n`;
    // No character is less than a byte.
    const body = marker +
        (0,markdown.renderMarkdown)(report, { linkBase: options.linkBase ?? undefined, maxBytes: MAX_CHARACTERS - marker.length });
    const isLater = (comment) => {
        const [, commit, itsRun] = MARKER.exec(comment.body) ?? [];
        return commit !== headSha && Number(itsRun) > run;
    };
    // Asked after each listing, so that a newer run's comment cannot be in the list while its push is unknown.
    const isOutdated = async (own) => (await target.isOutdated()) ?? own.some(isLater);
    const own = await ownComments(target);
    const mayPost = !draft && report.status !== 'clean';
    if (own.length === 0 && !mayPost)
        return;
    if (await isOutdated(own))
        return;
    if ((await keepOne(target, own, body)) || !mayPost)
        return;
    const { data: posted } = await octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
    // Another run may have posted at the same time.
    const all = await ownComments(target, posted.user?.login);
    const rival = all.findLast((comment) => comment.id !== posted.id);
    if (rival)
        await keepOne(target, all, (await isOutdated(all)) ? rival.body : body);
}
/** Every run keeps the oldest, so that two of them never remove each other's. False when there is none. */
async function keepOne(target, [oldest, ...rest], body) {
    const { issues } = target.octokit.rest;
    if (!oldest)
        return false;
    if (oldest.body !== body) {
        const edited = await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, issues.updateComment({ ...target.repo, comment_id: oldest.id, body }));
        if (!edited)
            return keepOne(target, rest, body);
    }
    for (const { id } of rest)
        await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, issues.deleteComment({ ...target.repo, comment_id: id }));
    return true;
}
/** Those with the marker, by a bot or by the token's user, oldest first. */
async function ownComments({ octokit, repo, number }, knownLogin) {
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
        ...repo,
        issue_number: number,
        per_page: 100,
    });
    const marked = all.filter(({ body }) => MARKER.test(body ?? ''));
    let login = knownLogin;
    if (!login && marked.some(({ user }) => user?.type !== 'Bot')) {
        // Only a person's token has a user: the workflow's is refused here.
        login = (await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isDenied */.GZ, octokit.rest.users.getAuthenticated()))?.data.login;
    }
    return marked
        .filter(({ user }) => user && (user.type === 'Bot' || user.login === login))
        .map(({ id, body = '' }) => ({ id, body }))
        .sort((a, b) => a.id - b.id);
}

// EXTERNAL MODULE: ./.build/tsc/rules/triage.js
var triage = __webpack_require__(36055);
;// CONCATENATED MODULE: ./.build/tsc/action/pull-request/labels.js


function ofCheck(...names) {
    return (finding) => names.includes(finding.rule_name);
}
const isHighCheck = ofCheck(...triage/* TRIAGE_RULES */.f.filter((rule) => rule.weight === 'high').map((rule) => rule.name));
const LABELS = {
    'ptg:blocker': (finding) => finding.severity === 'error' || isHighCheck(finding),
    'ptg:security': ofCheck('secret_leak', 'critical_path'),
    'ptg:weak-tests': (finding) => finding.rule_id.startsWith('PTG0'),
    'ptg:ai-authored': ofCheck('ai_branch', 'ai_commit_footer'),
    'ptg:intent-mismatch': ofCheck('intent_scope'),
};
async function updateLabels(target, report) {
    const { octokit, repo, number } = target;
    const issue = { ...repo, issue_number: number };
    // The event's own list is as old as the event.
    const present = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, { ...issue, per_page: 100 });
    const has = (label) => present.some(({ name }) => name.toLowerCase() === label);
    const own = Object.entries(LABELS)
        .filter(([label]) => label !== report.policy?.policy.override_label.toLowerCase())
        .map(([label, condition]) => ({ label, earned: report.findings.some(condition) }));
    const missing = own.filter(({ label, earned }) => earned && !has(label)).map(({ label }) => label);
    // A check that could not finish has not shown that a label is out of date.
    const stale = report.status === 'operational-error' ? [] : own.filter(({ label, earned }) => !earned && has(label));
    if (missing.length + stale.length === 0)
        return;
    if (await target.isOutdated())
        return;
    if (missing.length > 0)
        await octokit.rest.issues.addLabels({ ...issue, labels: missing });
    for (const { label } of stale)
        await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, octokit.rest.issues.removeLabel({ ...issue, name: label }));
}

;// CONCATENATED MODULE: ./.build/tsc/action/pull-request/publish.js




async function publishReport(report, options) {
    const jobs = [
        ...(options.comment ? [{ name: 'comment', run: (target) => updateComment(target, report, options) }] : []),
        ...(options.labels ? [{ name: 'labels', run: (target) => updateLabels(target, report) }] : []),
    ];
    const failed = [];
    let cause;
    for (const { name, run } of jobs) {
        try {
            // After a rate limit or in an outage, more requests would only make it worse.
            if (cause && !(0,pull_request_client/* isRejected */.TK)(cause))
                throw cause;
            await run(targetOf(options));
        }
        catch (error) {
            cause ??= error;
            failed.push(name);
        }
    }
    if (failed.length === 0)
        return;
    const reason = options.token ? (0,pull_request_client/* explain */.WE)(cause) : 'the input github-token is empty.';
    (0,workflow/* warn */.R8)(`The pull request's ${failed.join(' and ')} could not be updated: ${reason}`);
}
function targetOf({ token, pullRequest: { number, headSha } }) {
    const client = (0,pull_request_client.connect)(token);
    const isOutdated = async () => {
        const now = await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isDenied */.GZ, client.octokit.rest.pulls.get({ ...client.repo, pull_number: number }));
        const outdated = now && now.data.head.sha !== headSha;
        if (outdated)
            process.stdout.write('The pull request has a newer commit, so this run leaves it as it is.\n');
        return outdated;
    };
    return { ...client, number, isOutdated };
}


/***/ })

};
