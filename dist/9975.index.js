export const id = 9975;
export const ids = [9975,4922];
export const modules = {

/***/ 59975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedHeadline: () => (/* binding */ affectedHeadline),
/* harmony export */   affectedLines: () => (/* binding */ affectedLines),
/* harmony export */   affectedSections: () => (/* binding */ affectedSections),
/* harmony export */   commandToRun: () => (/* binding */ commandToRun)
/* harmony export */ });
/* harmony import */ var _execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16511);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26168);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);
/* harmony import */ var _report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13424);





function commandToRun(run, testCommand, prefix, env) {
    if (!run)
        return null;
    (0,_execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseExecutionIfPrivileged */ .$)('Running the affected tests', env);
    if (testCommand?.trim())
        return testCommand;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${prefix}run needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`);
}
function affectedHeadline({ whole_suite: wholeSuite, tests, files }) {
    if (wholeSuite)
        return 'The whole suite is affected.';
    if (tests.length === 0)
        return 'The change reaches no test.';
    return `The change can reach ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(tests.length, 'test')} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(files.length, 'file')}.`;
}
function affectedSections({ assist }) {
    return (0,_report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__/* .assistSections */ .u)(assist, []);
}
function affectedLines(list) {
    const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(reasons, 2)}`);
    return lines.map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine);
}


/***/ }),

/***/ 94922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ ASSIST_STATES),
/* harmony export */   Z9: () => (/* binding */ ASSIST_JOBS),
/* harmony export */   _B: () => (/* binding */ MOST),
/* harmony export */   fG: () => (/* binding */ stateOfJobs),
/* harmony export */   lq: () => (/* binding */ RATINGS),
/* harmony export */   rQ: () => (/* binding */ overallState),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

const ASSIST_JOBS = ['claims', 'review', 'triage', 'tests'];
const PROVIDERS = {
    openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
    anthropic: {
        keyVariable: 'ANTHROPIC_API_KEY',
        urlVariable: 'ANTHROPIC_BASE_URL',
        url: 'https://api.anthropic.com/v1',
    },
};
const ASSIST_STATES = ['ok', 'partial', 'failed', 'skipped'];
const RATINGS = ['high', 'medium', 'low'];
const MOST = { sentence: 400, paragraph: 1200, source: 5000, items: 10, places: 3, drafts: 50 };
function overallState(parts) {
    const [first = 'skipped', ...rest] = parts.map(({ state }) => state).filter((state) => state !== 'skipped');
    return rest.every((state) => state === first) ? first : 'partial';
}
function stateOfJobs(jobs) {
    const names = new Map();
    for (const job of ASSIST_JOBS) {
        const reason = jobs[job]?.reason;
        if (reason)
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(names, reason, job);
    }
    const reasons = [...names].map(([reason, group]) => `${group.join(', ')}: ${reason}`);
    return { state: overallState(Object.values(jobs)), reason: reasons.join(' ') || null };
}


/***/ }),

/***/ 91516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ location),
/* harmony export */   O: () => (/* binding */ encodePath)
/* harmony export */ });
function location(file, line) {
    return line === null ? file : `${file}:${line}`;
}
function encodePath(path) {
    return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
        .replaceAll('%2F', '/')
        .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 13424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ assistSections)
/* harmony export */ });
/* harmony import */ var _model_assist_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94922);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91516);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55794);




const EMPTY = { lead: [], columns: [], rows: [], open: true };
const sentence = (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.sentence);
const paragraph = (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.paragraph);
function assistSections(assist, units) {
    if (!assist)
        return [];
    const { review, claims, triage, tests } = assist;
    return [
        ...(review ? [reviewSection(review)] : []),
        ...(claims ? [claimsSection(claims, units)] : []),
        ...(triage ?? []).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map(triageSection),
        ...(tests ?? []).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map(draftSection),
        usageSection(assist),
    ];
}
function reviewSection(review) {
    const intent = review.matches_intent
        ? 'It finds that the diff matches the stated intent.'
        : `It finds that the diff does not match the stated intent: ${paragraph(review.mismatch ?? '')}`;
    return {
        ...EMPTY,
        title: "The model's review, in its own words and unverified",
        lead: [
            `Summary: ${paragraph(review.summary)}`,
            intent,
            ...review.questions.slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items).map((question) => `Question: ${sentence(question)}`),
            `Its confidence is ${review.confidence}.`,
        ],
        columns: ['Look first', 'Risk', 'Why'],
        rows: review.look_first
            .slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.places)
            .map(({ file, line, risk, why }) => [{ file, line }, risk, sentence(why)]),
    };
}
function claimsSection(claims, units) {
    const shown = claims.slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items);
    const rows = shown.flatMap((claim, index) => {
        const named = units.filter(({ id }) => claim.units.includes(id)).slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items);
        const number = String(index + 1);
        if (named.length === 0)
            return [[number, { text: 'none named', tone: 'unmeasured' }, ..._evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN.map(() => '')]];
        return named.map((unit) => [number, { code: unit.id }, ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceCells */ .Z)(unit)]);
    });
    return {
        ...EMPTY,
        title: "What the change claims, in the model's words, with our evidence",
        lead: shown.length
            ? shown.map(({ text }, index) => `Claim ${index + 1}: ${sentence(text)}`)
            : ['It found no claim.'],
        columns: ['Claim', 'Changed function', ..._evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN],
        rows,
    };
}
function triageSection({ test, cause, regression_test: source }) {
    return {
        ...EMPTY,
        title: "A failing test, in the model's words and unverified",
        lead: [
            `Test: \`${sentence(test)}\``,
            `Likely cause: ${paragraph(cause)}`,
            ...(source.trim() ? ['A regression test, which was not run:'] : []),
        ],
        output: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(source, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.source).trim(),
    };
}
function draftSection({ kills, patch }) {
    const edits = kills
        .slice(0, _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items)
        .map(({ file, line, replacement }) => `It fails with the edit at \`${sentence((0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .location */ .C)(file, line))}\`: \`${sentence(replacement) || '(removed)'}\``);
    const fits = patch.length <= _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.source;
    return {
        ...EMPTY,
        title: 'A test that the model drafted, verified by running it',
        lead: [
            'It passed three times on the head, and no rule has a finding in it. Read it before you apply it.',
            ...edits,
            ...(fits ? [] : ['The patch is in the JSON report.']),
        ],
        output: fits ? patch : '',
    };
}
function usageSection({ state, reason, model, usage, triage, tests }) {
    const { requests, input_tokens: input, output_tokens: output, estimated, cost } = usage;
    const tokens = `${estimated ? 'about ' : ''}${input} tokens sent and ${output} received`;
    const spent = [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(requests, 'request'), tokens, ...(cost === null ? [] : [`cost ${cost}`])].join(', ');
    const unshown = [triage, tests].reduce((sum, list) => sum + Math.max((list?.length ?? 0) - _model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST */ ._B.items, 0), 0);
    return {
        ...EMPTY,
        title: `Model assistance: ${state}`,
        lead: [
            `\`${sentence(model)}\`: ${requests ? spent : 'nothing was sent'}.`,
            ...(reason ? [paragraph(reason)] : []),
            ...(unshown ? [`The JSON report has ${unshown} more of its answers.`] : []),
        ],
    };
}


/***/ }),

/***/ 55794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UN: () => (/* binding */ EVIDENCE_COLUMNS),
/* harmony export */   Z: () => (/* binding */ evidenceCells),
/* harmony export */   gN: () => (/* binding */ evidenceSections)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12970);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26168);



const good = (text) => ({ text, tone: 'good' });
const gap = (text) => ({ text, tone: 'gap' });
const unmeasured = (text) => ({ text, tone: 'unmeasured' });
const MAX_DOUBTS = 4;
const NOT_MEASURED = unmeasured('not measured');
const EVIDENCE_COLUMNS = ['Called by tests', 'Lines run', 'Result checked', 'Wrong edits caught'];
function evidenceCells(unit) {
    return [staticCell(unit), dynamicCell(unit), constraintCell(unit), counterfactualCell(unit)];
}
function evidenceSections(report) {
    if (report.change_units.length === 0)
        return [];
    const judged = report.change_units
        .map((unit) => {
        const cells = evidenceCells(unit);
        const toned = (tone) => cells.filter((cell) => cell.tone === tone).length;
        return { unit, cells, gaps: toned('gap'), backed: Math.min(toned('good'), 1) };
    })
        .sort((left, right) => right.gaps - left.gaps || left.backed - right.backed);
    const withGaps = judged.filter(({ gaps }) => gaps > 0).length;
    const unknown = report.change_units.filter(({ reach }) => reach.state === 'unknown').length;
    const gist = [
        (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(judged.length, 'function'),
        withGaps && `${withGaps} with a gap`,
        unknown && `${unknown} that could not be traced`,
    ];
    const rows = judged.map(({ unit, cells }) => [
        { code: unit.symbol, file: unit.file, line: unit.line },
        unit.behavior_kinds.join(', '),
        unit.counts.related ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(unit.counts.related, 'test') : 'none',
        ...cells,
    ]);
    return [
        {
            title: 'Evidence for the changed code',
            gist: gist.filter(Boolean).join(', '),
            lead: doubts(report.change_units),
            columns: ['Function', 'What changed', 'Related tests', ...EVIDENCE_COLUMNS],
            rows,
        },
    ];
}
function doubts(units) {
    const unknown = units.filter(({ reach }) => reach.state === 'unknown');
    const sentences = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(unknown, ({ reach }) => reach.reason)].map(([reason, group]) => {
        const names = group.map(({ symbol }) => `\`${symbol}\``);
        return `Whether a test calls ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(names, 3)} is unknown: ${reason}`;
    });
    const rest = sentences.length > MAX_DOUBTS ? ['The JSON report has the other reasons, in `reach`.'] : [];
    return [...sentences.slice(0, MAX_DOUBTS), ...rest];
}
function staticCell({ reach, counts }) {
    if (reach.state === 'unknown')
        return unmeasured('unknown');
    if (reach.state === 'not-reached')
        return gap(counts.mocked ? 'mocked only' : 'none');
    return good(counts.direct ? `${counts.direct} directly` : `${counts.indirect} indirectly`);
}
function dynamicCell({ coverage, counts: { executed } }) {
    const tests = executed === null ? '' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(executed, 'test');
    if (coverage && !coverage.ran && !executed)
        return gap('none');
    if (coverage?.executable) {
        const lines = `${coverage.covered}/${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(coverage.executable, 'line')}`;
        const tone = coverage.covered < coverage.executable ? gap : good;
        return tone(executed ? `${lines}, ${tests}` : lines);
    }
    if (executed)
        return good(tests);
    if (coverage)
        return good('ran');
    return executed === null ? NOT_MEASURED : gap('none');
}
function constraintCell({ reach, counts }) {
    if (counts.constrained)
        return good((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(counts.constrained, 'test'));
    if (reach.state === 'not-reached')
        return gap('none');
    return counts.unconstrained && !counts.undecided ? gap('none') : unmeasured('unknown');
}
function counterfactualCell({ counterfactual_evidence: probes }) {
    const tried = probes.filter(({ outcome }) => outcome !== 'not-run');
    const survived = tried.filter(({ outcome }) => outcome === 'survived').length;
    const killed = tried.filter(_model_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCaught */ .tI).length;
    if (survived)
        return gap(`${killed} of ${tried.length}`);
    if (killed)
        return good(`${killed} of ${tried.length}`);
    return tried.length ? unmeasured('inconclusive') : NOT_MEASURED;
}


/***/ })

};
