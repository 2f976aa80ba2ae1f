export const id = 9861;
export const ids = [9861];
export const modules = {

/***/ 89861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emitReport: () => (/* binding */ emitReport)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _report_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21508);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53408);
/* harmony import */ var _shared_links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38046);
/* harmony import */ var _shared_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93594);
/* harmony import */ var _shared_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72259);






async function emitReport(cli, flags, produce) {
    let report;
    try {
        const produced = await produce();
        report = produced.report;
        await (0,_shared_output_js__WEBPACK_IMPORTED_MODULE_2__/* .writeReportFiles */ .t4)(report, cli.cwd, flags);
        if (flags.format !== 'github')
            cli.stdout.write(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_1__/* .renderReport */ .B)(report, flags.format, { ...viewOf(produced, cli), verbose: flags.verbose }));
    }
    catch (error) {
        report = (0,_report_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureReport */ .L)(error);
        await (0,_shared_output_js__WEBPACK_IMPORTED_MODULE_2__/* .writeReportFiles */ .t4)(report, cli.cwd, flags).catch(() => undefined);
    }
    (0,_shared_output_js__WEBPACK_IMPORTED_MODULE_2__/* .logFailure */ .H1)(report, cli);
    if (flags.format === 'github') {
        const { reportToWorkflow } = await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(3838), __webpack_require__.e(2618)]).then(__webpack_require__.bind(__webpack_require__, 72618));
        await reportToWorkflow(report, flags.jsonOutput ?? '');
    }
    cli.exitStatus = _shared_output_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_STATUS */ .uc[report.status];
}
function viewOf({ report, comparison }, cli) {
    const linesIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((file) => comparison?.head.text(file)?.split(/\r?\n/) ?? []);
    return {
        color: (0,_shared_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColor */ .zK)(cli),
        linkBase: (0,_shared_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkBaseOf */ .Z)(report.head_commit, cli.env),
        sourceLine: (file, line) => linesIn(file)[line - 1],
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


/***/ })

};
