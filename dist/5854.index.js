export const id = 5854;
export const ids = [5854];
export const modules = {

/***/ 95854:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedHeadline: () => (/* binding */ affectedHeadline),
/* harmony export */   affectedLines: () => (/* binding */ affectedLines),
/* harmony export */   commandToRun: () => (/* binding */ commandToRun)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60696);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);




function commandToRun(run, testCommand, prefix) {
    if (!run)
        return null;
    (0,_probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseExecutionIfPrivileged */ .$)('Running the affected tests');
    if (testCommand?.trim())
        return testCommand;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${prefix}run needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`);
}
function affectedHeadline({ whole_suite: wholeSuite, tests, files }) {
    if (wholeSuite)
        return 'The whole suite is affected.';
    if (tests.length === 0)
        return 'The change reaches no test.';
    return `The change can reach ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(tests.length, 'test')} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(files.length, 'file')}.`;
}
function affectedLines(list) {
    const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(reasons, 2)}`);
    return lines.map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine);
}


/***/ })

};
