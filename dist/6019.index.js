export const id = 6019;
export const ids = [6019];
export const modules = {

/***/ 86019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _engine_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86735);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73507);
/* harmony import */ var _untrusted_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58965);



async function execute(context) {
    const { event } = context;
    const { options } = context.request;
    const patterns = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .listInput */ .dt)('reports');
    if (event.name !== 'workflow_run')
        return { report: (0,_engine_merge_js__WEBPACK_IMPORTED_MODULE_0__.mergeReports)(patterns, options.cwd) };
    const report = (0,_engine_merge_js__WEBPACK_IMPORTED_MODULE_0__.mergeReports)(patterns, options.cwd, _untrusted_report_js__WEBPACK_IMPORTED_MODULE_2__/* .readUntrustedReport */ .J);
    return { report: options.pullRequest ? await (0,_untrusted_report_js__WEBPACK_IMPORTED_MODULE_2__/* .tieToRun */ .x)(report, context) : report };
}


/***/ }),

/***/ 58965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readUntrustedReport),
/* harmony export */   x: () => (/* binding */ tieToRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _engine_stored_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9598);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65823);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26168);
/* harmony import */ var _report_conclude_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19833);
/* harmony import */ var _report_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21508);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39591);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16186);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73507);










const MAX_MEGABYTES = 20;
const MAX_TEXT = 10_000;
const ORIGIN_NOTE = "This report comes from the pull request's own workflow run, which its author can alter.";
const RULE_NAMES = new Map(_rules_index_js__WEBPACK_IMPORTED_MODULE_6__.RULES.map(({ id, name }) => [id, name]));
function readUntrustedReport(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file.path).size > MAX_MEGABYTES * 2 ** 20) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file.name} is larger than the limit of ${MAX_MEGABYTES} MB for a report from another workflow.`, "Read the findings in that workflow's summary.");
    }
    const report = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_8__/* .mapStrings */ .t)(_report_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .reportSchema */ .Q.parse((0,_engine_stored_report_js__WEBPACK_IMPORTED_MODULE_1__/* .readStoredReport */ .k)(file)), (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(text, MAX_TEXT));
    if (report.policy === null && report.error) {
        return (0,_report_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .failureReport */ .L)(new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(report.error.cause, report.error.remedy));
    }
    const nameOf = (id) => {
        const name = RULE_NAMES.get(id);
        if (name)
            return name;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file.name} names a rule that this version does not have: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(id, 40)}`, 'Use the same version of the Action in both workflows.');
    };
    const named = (finding) => ({
        ...finding,
        rule_name: nameOf(finding.rule_id),
    });
    for (const id of Object.keys(report.rules))
        nameOf(id);
    return (0,_report_conclude_js__WEBPACK_IMPORTED_MODULE_3__/* .conclude */ .E)({
        ...report,
        findings: report.findings.map(named),
        suppressed: report.suppressed.map(named),
        notes: [ORIGIN_NOTE, ...report.notes],
    });
}
async function tieToRun(report, { event, request, openEngine }) {
    const commit = event.payload.workflow_run?.head_sha;
    const didNotRun = report.policy === null && report.error !== null && report.head_commit === '';
    if (didNotRun)
        return report;
    if (report.head_commit !== commit) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The report is not of the commit ${commit}, which the run checked.`, 'Download it from that run, with run-id set to github.event.workflow_run.id.');
    }
    if (!request.options.pullRequest || !(0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .booleanInput */ .tE)('labels'))
        return report;
    return { ...report, policy: (await openEngine().policy(request)).config };
}


/***/ })

};
