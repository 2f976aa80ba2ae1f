export const id = 9070;
export const ids = [9070];
export const modules = {

/***/ 69070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _analysis_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30249);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72590);
/* harmony import */ var _model_host_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89547);
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87843);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58371);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29983);
/* harmony import */ var _runners_collects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4688);







async function check({ comparison, options, parse }) {
    const policy = await (0,_config_index_js__WEBPACK_IMPORTED_MODULE_1__.loadPolicy)(comparison, options);
    const title = options.pullRequest?.title;
    const titled = title ? { ...comparison, headlines: () => [title] } : comparison;
    const change = await (0,_analysis_index_js__WEBPACK_IMPORTED_MODULE_0__/* .analyseChange */ .a)(titled, policy.config, _runners_collects_js__WEBPACK_IMPORTED_MODULE_5__/* .collects */ .s, parse);
    await (0,_model_host_js__WEBPACK_IMPORTED_MODULE_6__/* .checkpoint */ .F)(comparison.host);
    const evidence = await gatherEvidence(change, policy, options);
    const input = { change, policy, ...evidence };
    const active = _rules_index_js__WEBPACK_IMPORTED_MODULE_4__.RULES.filter((rule) => policy.levelOf(rule.id) !== 'off');
    const outcomes = new Map(active.map((rule) => [rule.id, rule.run(input)]));
    const report = (0,_report_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)(input, outcomes);
    if (!options.assist)
        return report;
    const { assistCheck } = await Promise.all(/* import() */[__webpack_require__.e(5453), __webpack_require__.e(4204), __webpack_require__.e(9689), __webpack_require__.e(45), __webpack_require__.e(8905), __webpack_require__.e(4253), __webpack_require__.e(1627), __webpack_require__.e(656), __webpack_require__.e(4360), __webpack_require__.e(1800), __webpack_require__.e(2248)]).then(__webpack_require__.bind(__webpack_require__, 82248));
    const assisted = { ...report, assist: await assistCheck(report, input, options, options.assist) };
    return { ...assisted, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .V)(assisted) };
}
async function gatherEvidence(change, policy, options) {
    const coverage = options.coverage.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4204), __webpack_require__.e(45), __webpack_require__.e(4793), __webpack_require__.e(4784)]).then(__webpack_require__.bind(__webpack_require__, 4784))).readCoverage(change, options)
        : null;
    const contexts = options.coverageContexts.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4204), __webpack_require__.e(45), __webpack_require__.e(4793), __webpack_require__.e(5385)]).then(__webpack_require__.bind(__webpack_require__, 65385))).readContexts(change, options)
        : null;
    const results = options.testResults.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4204), __webpack_require__.e(45), __webpack_require__.e(5097)]).then(__webpack_require__.bind(__webpack_require__, 95097))).readResults(change, options)
        : null;
    const contract = options.contract !== null || options.evidence.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4204), __webpack_require__.e(9689), __webpack_require__.e(4939)]).then(__webpack_require__.bind(__webpack_require__, 4939))).verifyContract(change, policy, options)
        : null;
    const gates = await (await __webpack_require__.e(/* import() */ 1012).then(__webpack_require__.bind(__webpack_require__, 1012))).compareGates(change, policy, options);
    const unrun = await (await __webpack_require__.e(/* import() */ 6226).then(__webpack_require__.bind(__webpack_require__, 56226))).unrunTests(change);
    const triage = policy.config.triage.enabled
        ? await (await Promise.all(/* import() */[__webpack_require__.e(1627), __webpack_require__.e(4316), __webpack_require__.e(1774)]).then(__webpack_require__.bind(__webpack_require__, 81774))).runTriage(change, policy, options)
        : null;
    const log = (text) => options.log(triage ? triage.redact(text) : text);
    const probes = options.deep
        ? await (await Promise.all(/* import() */[__webpack_require__.e(5453), __webpack_require__.e(8905), __webpack_require__.e(4253), __webpack_require__.e(1800), __webpack_require__.e(8791)]).then(__webpack_require__.bind(__webpack_require__, 78791))).runProbes(change, policy, { ...options, log }, options.deep, coverage)
        : null;
    return { coverage, contexts, results, contract, gates, unrun, triage, probes };
}


/***/ })

};
