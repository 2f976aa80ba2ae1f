export const id = 4628;
export const ids = [4628];
export const modules = {

/***/ 64628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/** Workflow commands, each with its line end. */
function renderAnnotations(report) {
    return selectAnnotations(report).map(annotation).join('');
}
/** Says which findings a reader will not see beside the code, if there are any. */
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
// GitHub shows only the first few of a level, so each rule's first comes before any rule's second.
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
