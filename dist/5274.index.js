export const id = 5274;
export const ids = [5274];
export const modules = {

/***/ 65274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _analysis_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83549);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33298);
/* harmony import */ var _model_host_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71887);
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44174);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57863);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16186);
/* harmony import */ var _runners_collects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16388);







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
    const { assistCheck } = await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(8815), __webpack_require__.e(1143), __webpack_require__.e(8919), __webpack_require__.e(1577), __webpack_require__.e(2648), __webpack_require__.e(8472), __webpack_require__.e(8106), __webpack_require__.e(3274)]).then(__webpack_require__.bind(__webpack_require__, 3274));
    const assisted = { ...report, assist: await assistCheck(report, input, options, options.assist) };
    return { ...assisted, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .V)(assisted) };
}
async function gatherEvidence(change, policy, options) {
    const coverage = options.coverage.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1143), __webpack_require__.e(1820), __webpack_require__.e(9388)]).then(__webpack_require__.bind(__webpack_require__, 19388))).readCoverage(change, options)
        : null;
    const contexts = options.coverageContexts.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1143), __webpack_require__.e(1820), __webpack_require__.e(8710)]).then(__webpack_require__.bind(__webpack_require__, 8710))).readContexts(change, options)
        : null;
    const results = options.testResults.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1143), __webpack_require__.e(5815)]).then(__webpack_require__.bind(__webpack_require__, 98196))).readResults(change, options)
        : null;
    const contract = options.contract !== null || options.evidence.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(4151)]).then(__webpack_require__.bind(__webpack_require__, 14151))).verifyContract(change, policy, options)
        : null;
    const gates = await (await __webpack_require__.e(/* import() */ 7824).then(__webpack_require__.bind(__webpack_require__, 97824))).compareGates(change, policy, options);
    const unrun = await (await __webpack_require__.e(/* import() */ 6030).then(__webpack_require__.bind(__webpack_require__, 6030))).unrunTests(change);
    const triage = policy.config.triage.enabled
        ? await (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(298), __webpack_require__.e(1295)]).then(__webpack_require__.bind(__webpack_require__, 81295))).runTriage(change, policy, options)
        : null;
    const log = (text) => options.log(triage ? triage.redact(text) : text);
    const probes = options.deep
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(8106), __webpack_require__.e(8586)]).then(__webpack_require__.bind(__webpack_require__, 68586))).runProbes(change, policy, { ...options, log }, options.deep, coverage)
        : null;
    return { coverage, contexts, results, contract, gates, unrun, triage, probes };
}


/***/ })

};
