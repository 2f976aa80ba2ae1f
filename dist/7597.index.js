export const id = 7597;
export const ids = [7597];
export const modules = {

/***/ 67597:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   optionsFrom: () => (/* binding */ optionsFrom),
/* harmony export */   prepare: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _frontend_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9944);
/* harmony import */ var _frontend_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55815);
/* harmony import */ var _frontend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57971);
/* harmony import */ var _frontend_test_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52439);
/* harmony import */ var _git_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93209);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12086);






function optionsFrom(flags) {
    return (0,_frontend_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .toCheckOptions */ .aj)(flags, {
        cwd: process.cwd(),
        configFrom: 'head',
        configOnDisk: true,
        pullRequest: (0,_frontend_event_js__WEBPACK_IMPORTED_MODULE_0__/* .pullRequestOf */ ._)((0,_frontend_event_js__WEBPACK_IMPORTED_MODULE_0__/* .readEvent */ .j)()),
        log: _frontend_output_js__WEBPACK_IMPORTED_MODULE_1__/* .log */ .Rm,
        prefix: '--',
    });
}
function prepare(flags) {
    const options = optionsFrom(flags);
    const repository = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)(options.cwd);
    const revisions = (0,_git_index_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveRevisions */ .Zz)(repository, flags.base, flags.head);
    const merge = flags.format === 'github' ? (0,_frontend_test_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .testMergeParents */ .a)(repository, (0,_frontend_event_js__WEBPACK_IMPORTED_MODULE_0__/* .readEvent */ .j)(), revisions.headCommit) : null;
    const reportedCommit = merge?.head ?? revisions.headCommit;
    return {
        comparison: (0,_git_index_js__WEBPACK_IMPORTED_MODULE_4__/* .compareRevisions */ .wo)(repository, { ...revisions, reportedCommit }, flags.workingTree),
        options: { ...options, configOnDisk: !repository.bare },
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


/***/ })

};
