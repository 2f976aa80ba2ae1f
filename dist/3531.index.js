export const id = 3531;
export const ids = [3531,1159];
export const modules = {

/***/ 1159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   TK: () => (/* binding */ isRejected),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);



const TIMEOUT_MS = 15_000;
function connect(token) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { baseUrl: process.env.GITHUB_API_URL || 'https://api.github.com' });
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
    return status === 429 || (status === 403 && (exhausted || /rate limit/i.test((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))));
}
function isDenied(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
function isRejected(error) {
    return isDenied(error) || statusOf(error) === 422;
}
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
function explain(error, permissions) {
    const { status, response } = error;
    const cause = `${response ? `HTTP ${status}: ` : ''}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200)}`;
    if (isRateLimit(error))
        return `GitHub's rate limit was reached (${cause}). The next run will try again.`;
    if (isDenied(error)) {
        const needed = permissions.map((permission) => `"${permission}"`).join(' and ');
        return `GitHub refused the token (${cause}). Give the job ${needed}. Under pull_request, the token of a fork or of Dependabot is read-only: post from a workflow_run workflow, with "command: publish".`;
    }
    return `${isRejected(error) ? 'GitHub rejected the request' : 'GitHub could not be reached'} (${cause}).`;
}


/***/ }),

/***/ 73531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withPullRequest: () => (/* binding */ withPullRequest)
/* harmony export */ });
/* harmony import */ var _shared_workflow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72618);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1159);


async function withPullRequest(event, token) {
    const giveUp = (reason) => {
        (0,_shared_workflow_js__WEBPACK_IMPORTED_MODULE_0__/* .warn */ .R8)(`No comment or label was set: ${reason}`);
        return event;
    };
    if (!token)
        return giveUp('the input github-token is empty.');
    const run = event.payload.workflow_run ?? {};
    let pulls;
    try {
        pulls = await openPullRequestsOf(run, token);
    }
    catch (error) {
        return giveUp((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(error, ['pull-requests: write']));
    }
    const [pull, another] = pulls;
    if (!pull)
        return giveUp(`no open pull request has the head ${run.head_sha}. It may be closed, or have a newer commit.`);
    if (another)
        return giveUp(`${pulls.length} open pull requests have the head ${run.head_sha}, and the run does not say which is its own.`);
    return { ...event, payload: { ...event.payload, pull_request: pull } };
}
async function openPullRequestsOf(run, token) {
    const source = run.head_repository?.full_name;
    if (!source || !run.head_branch)
        return [];
    const { octokit, repo } = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.connect)(token);
    const head = `${source.split('/')[0]}:${run.head_branch}`;
    const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...repo, state: 'open', head, per_page: 100 });
    return pulls
        .filter(({ head }) => head.sha === run.head_sha && head.ref === run.head_branch && head.repo?.full_name === source)
        .map((pull) => ({
        ...pull,
        requested_reviewers: pull.requested_reviewers ?? [],
        requested_teams: pull.requested_teams ?? [],
    }));
}


/***/ })

};
