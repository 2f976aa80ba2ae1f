export const id = 3948;
export const ids = [3948];
export const modules = {

/***/ 29588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ standingOf),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13301);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18480);



const MAX_TO_DOS = 5;
const MAX_POINTS = 3;
const MAX_MUTANTS = 3;
const ECHOES = {
    PTG015: ['PTG004', 'PTG012'],
    PTG011: ['PTG012', 'PTG003'],
};
function digestOf(findings) {
    const urgent = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .byUrgency */ .td)(findings);
    const major = urgent.filter((finding) => !(0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .isMinor */ .MM)(finding));
    const groups = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(major, (finding) => finding.subject ?? finding).values()];
    const chosen = new Set((0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .inTurns */ .gG)(groups.flatMap((group) => group.slice(0, 1))).slice(0, MAX_TO_DOS));
    const toDos = groups.filter(([lead]) => lead && chosen.has(lead)).map(toDoOf);
    const shown = new Set(toDos.flatMap(({ points }) => points.flatMap((point) => [...point.findings, ...point.echoes])));
    return { toDos, others: major.filter((finding) => !shown.has(finding)), minor: urgent.filter(_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .isMinor */ .MM) };
}
function standingOf({ confidence, rule_id: id }, echoes = []) {
    return [confidence, id, ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(echoes.map((echo) => `also ${echo.rule_id}`))].join(' · ');
}
function toDoOf(all) {
    const causeOf = ({ rule_id: id, severity }) => severity === 'error' ? undefined : all.find((other) => ECHOES[id]?.includes(other.rule_id));
    const byCause = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(all, causeOf);
    const group = byCause.get(undefined) ?? [];
    const points = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(group, (finding) => ((0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .mutantOf */ .nY)(finding) ? finding.rule_id : finding)).values()]
        .slice(0, MAX_POINTS)
        .map((alike) => pointOf(alike.slice(0, MAX_MUTANTS), alike.length))
        .map((point) => ({ ...point, echoes: byCause.get(point.findings[0]) ?? [] }));
    return { points, help: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(points.flatMap(({ findings }) => findings.map(({ help }) => help))).join(' ') };
}
function pointOf(findings, total) {
    const [lead] = findings;
    const details = (0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .detailsOf */ .cz)(lead).filter(({ essential }) => essential);
    const mutant = (0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .mutantOf */ .nY)(lead);
    if (!mutant) {
        const edit = (0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .editOf */ ._0)(lead);
        return { findings, message: lead.message, diff: edit ? (0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .diffLines */ .Pp)(edit) : [], details };
    }
    const diff = findings.flatMap((finding) => [
        ...(total > 1 ? [`@@ line ${finding.line} @@`] : []),
        ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .diffLines */ .Pp)((0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_0__/* .mutantOf */ .nY)(finding) ?? mutant),
    ]);
    const edits = total === 1 ? 'this edit' : `any of ${total > findings.length ? '' : 'these '}${total} edits`;
    const ending = total > findings.length ? ', such as these.' : '.';
    return { findings, message: `No test fails with ${edits} to \`${mutant.symbol}\`${ending}`, diff, details };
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

/***/ 51859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ idleSummaryOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hN: () => (/* binding */ idleRulesOf),
/* harmony export */   pm: () => (/* binding */ moreInJson),
/* harmony export */   sj: () => (/* binding */ unreadFilesOf),
/* harmony export */   tg: () => (/* binding */ asidesOf),
/* harmony export */   u_: () => (/* binding */ minorTitle)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16186);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19833);




const FILES_NAMED = 10;
const ASIDE = /^PTG\d+: .*( not reported|the evidence table says why)\.$/;
const INPUTS = {
    coverage: 'coverage',
    'coverage-contexts': 'per-test coverage',
    'test-results': 'test results',
    deep: 'deep mode',
    contract: 'a contract',
    triage: 'pull-request data',
};
function scopeOf(report) {
    if (report.policy === null)
        return [];
    const { summary, coverage, test_results: results } = report;
    const files = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.changed_files, 'changed file');
    return [
        `${files} (${summary.production_files} production, ${summary.test_files} test)`,
        coverage && `${coverage.uncovered_lines} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(coverage.changed_lines, 'changed line')} uncovered`,
        results && `${results.passed} passed, ${results.failed} failed, ${results.skipped} skipped, ${results.flaky} flaky`,
    ].filter((part) => part !== null);
}
function rangeOf({ base, head }) {
    const short = (name) => (/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 10) : name);
    return base && `${short(base)}...${short(head)}`;
}
function unreadFilesOf({ files }) {
    return files.filter((file) => !file.analysed && file.class !== 'other');
}
function gapsOf(report) {
    const unread = unreadFilesOf(report);
    const files = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unread, (file) => file.reason)].map(([reason, group]) => {
        const paths = group.map((file) => `\`${file.path}\``);
        return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(paths, FILES_NAMED)}: ${reason}`;
    });
    return [...rulesIn(report, 'inconclusive'), ...files];
}
function idleRulesOf(report) {
    const switchedOff = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.filter(({ id, needs }) => needs !== 'triage' && report.rules[id]?.state === 'off');
    const off = switchedOff.length ? [`${switchedOff.map(({ id }) => id).join(', ')} off in the configuration.`] : [];
    return [...rulesIn(report, 'skipped'), ...off];
}
function idleSummaryOf({ rules }) {
    const idle = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.filter(({ id, needs }) => rules[id]?.state === 'skipped' || (rules[id]?.state === 'off' && needs !== 'triage'));
    if (idle.length === 0)
        return '';
    const wanted = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(idle.filter(({ id }) => rules[id]?.state === 'skipped').flatMap(({ needs }) => INPUTS[needs] ?? []));
    const off = idle.filter(({ id }) => rules[id]?.state === 'off').length;
    const causes = [wanted.length ? `for want of ${wanted.join(', ')}` : '', off ? `${off} switched off` : ''].filter(Boolean);
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(idle.length, 'rule')} did not run${causes.length ? ` (${causes.join('; ')})` : ''}`;
}
function notesOf({ notes }) {
    return notes.filter((note) => !(0,_conclude_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleNote */ .n)(note) && !ASIDE.test(note));
}
function asidesOf({ notes, suppressed }) {
    const tally = (why, fate) => {
        const count = suppressed.filter((finding) => finding.why === why).length;
        return count ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'finding')} ${fate}.`] : [];
    };
    return [
        ...notes.filter((note) => ASIDE.test(note)),
        ...tally('ignored-path', 'hidden by paths.ignore'),
        ...tally('folded', 'folded into others with the same cause'),
        ...tally('explained', 'explained by the change itself'),
    ];
}
function minorTitle(minor) {
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(minor.length, 'finding')} that the change may explain`;
}
function moreInJson(count, view) {
    return `${count} more in the JSON report${view.reportPath ? `, \`${view.reportPath}\`` : ''}.`;
}
function rulesIn(report, state) {
    const rules = Object.entries(report.rules).filter(([, rule]) => rule.state === state);
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rules, ([, rule]) => rule.reason)].map(([reason, group]) => `${group.map(([id]) => id).join(', ')} ${state}: ${reason}`);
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


/***/ }),

/***/ 27311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ headingOf),
  K: () => (/* binding */ sectionsOf)
});

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/report/sections/assist.js
var assist = __webpack_require__(13424);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/contract.js

function contractSections({ contract }) {
    if (!contract)
        return [];
    const { path, met, commit, digest, rows } = contract;
    const hasPassed = ({ outcome }) => Number(outcome === 'passed');
    const sorted = rows.toSorted((one, other) => hasPassed(one) - hasPassed(other) ||
        (0,collections/* compareText */.n6)(one.requirement, other.requirement) ||
        (0,collections/* compareText */.n6)(one.test, other.test));
    const count = `${rows.filter(hasPassed).length} of ${rows.length} required results passed`;
    return [
        {
            title: 'Test contract',
            open: true,
            lead: [
                `\`${path}\` is ${met ? 'met' : 'not met'} on commit ${commit.slice(0, 12)}: ${count}.`,
                `Plan \`${digest}\``,
            ],
            columns: ['Requirement', 'Test', 'Environment', 'Outcome'],
            rows: sorted.map(({ requirement, title, test, environment, outcome }) => [
                title ? `${requirement}: ${title}` : requirement,
                { code: test },
                environment,
                { text: outcome, tone: outcome === 'passed' ? 'good' : 'gap' },
            ]),
        },
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/difference.js
var difference = __webpack_require__(88878);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/deep.js


function deepSections({ deep, probes, rollback_probes: rollbacks }) {
    if (!deep)
        return [];
    const suffix = deep.shard ? ` (shard ${deep.shard.index}/${deep.shard.count})` : '';
    if (deep.baseline_failure) {
        const { reason, output } = deep.baseline_failure;
        return [{ title: `Deep mode${suffix}`, open: true, lead: [reason], columns: [], rows: [], output }];
    }
    return [
        baseSection(deep.tests_on_base),
        probeSection(`Mutation probes${suffix}`, probes),
        probeSection(`Rollback probes${suffix}`, rollbacks),
    ].filter((section) => section.rows.length > 0);
}
const OUTCOMES = {
    killed: { text: 'killed', tone: 'good' },
    'timed-out': { text: 'timed out', tone: 'good' },
    survived: { text: 'survived', tone: 'gap' },
    fails: { text: 'fails', tone: 'good' },
    'needs-new-code': { text: 'needs the new code to load', tone: 'good' },
    passes: { text: 'passes', tone: 'gap' },
    unviable: { text: 'unviable', tone: 'unmeasured' },
    inconclusive: { text: 'inconclusive', tone: 'unmeasured' },
    'not-run': { text: 'not run', tone: 'unmeasured' },
};
function baseSection(tests) {
    const count = (...outcomes) => tests.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const [failing, unloadable, open] = [count('fails'), count('needs-new-code'), count('inconclusive', 'not-run')];
    const total = (0,words/* counted */.hS)(tests.length, tests.every((test) => test.is_new) ? 'new test' : 'new or changed test');
    const lead = [
        open < tests.length && `${failing} of ${total} ${tests.length === 1 ? 'fails' : 'fail'} without this change.`,
        unloadable > 0 && `${unloadable} cannot load without it.`,
        open > 0 && `No verdict for ${(0,words/* counted */.hS)(open, 'test')}.`,
    ];
    const why = ({ outcome, reason }) => open === 0 ? [] : [outcome === 'inconclusive' || outcome === 'not-run' ? reason : ''];
    return {
        title: 'Tests on the base',
        gist: lead.filter(Boolean).join(' '),
        lead: [],
        columns: ['Test', 'Where', 'Without this change', ...(open > 0 ? ['Why'] : [])],
        rows: tests.map((test) => [
            { code: test.test_name },
            { file: test.file, line: test.line },
            OUTCOMES[test.outcome],
            ...why(test),
        ]),
    };
}
const LONGEST_EDIT = 60;
function probeSection(title, summary) {
    const { killed, timed_out: timedOut, survived, unviable, inconclusive, not_run: notRun, results } = summary;
    const parts = [
        `${killed} killed${timedOut > 0 ? ` (${timedOut} timed out)` : ''}`,
        `${survived} survived`,
        unviable > 0 && `${unviable} unviable`,
        inconclusive > 0 && `${inconclusive} inconclusive`,
        notRun > 0 && `${notRun} not run`,
    ];
    return {
        title,
        gist: parts.filter(Boolean).join(', '),
        lead: [],
        columns: ['Where', 'Edit', 'Outcome', 'Why'],
        rows: results
            .toSorted((left, right) => rankOf(left) - rankOf(right))
            .map((result) => [
            { file: result.file, line: result.line },
            editOf(result),
            OUTCOMES[result.outcome],
            result.killed_by === null ? result.reason : { code: result.killed_by },
        ]),
    };
}
function rankOf({ outcome }) {
    return ['survived', 'inconclusive', 'not-run', 'unviable', 'timed-out', 'killed'].indexOf(outcome);
}
function editOf({ kind, unit, original, replacement }) {
    const symbol = unit?.split('::').at(-1) ?? 'a function';
    if (kind === 'rollback')
        return `base version of ${symbol}`;
    if (kind === 'emptied-body')
        return `empty body for ${symbol}`;
    const { before, after } = (0,difference/* aroundDifference */.lp)(original, replacement, LONGEST_EDIT);
    return { code: `${before} → ${after || '(removed)'}` };
}

// EXTERNAL MODULE: ./.build/tsc/report/sections/evidence.js
var evidence = __webpack_require__(55794);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/test-changes.js

function testChangeSections({ test_changes: changes }) {
    if (!changes)
        return [];
    const { added, removed, expectations, snapshots, counts } = changes;
    const gist = [
        counts.added && `${counts.added} added`,
        counts.removed && `${counts.removed} removed`,
        counts.expectations && `${(0,words/* counted */.hS)(counts.expectations, 'expectation')} rewritten`,
        counts.snapshots && `${(0,words/* counted */.hS)(counts.snapshots, 'snapshot')} rewritten`,
    ].filter(Boolean);
    if (gist.length === 0)
        return [];
    const rowsOf = (what, tests) => tests.map(({ test_name: name, file, line }) => [what, { code: name }, { file, line }]);
    const rows = [...rowsOf('removed', removed), ...rowsOf('added', added)];
    const rewrites = [...expectations, ...snapshots];
    const unlisted = counts.added + counts.removed + counts.expectations + counts.snapshots - rows.length - rewrites.length;
    return [
        {
            title: 'What changed in the tests',
            gist: gist.join(', '),
            lead: unlisted > 0 ? [`The first of each kind are listed, and ${unlisted} more are not.`] : [],
            columns: ['Change', 'Test', 'Where'],
            rows,
            rewrites,
        },
    ];
}

;// CONCATENATED MODULE: ./.build/tsc/report/sections/index.js






function sectionsOf(report) {
    return [
        ...contractSections(report),
        ...(0,assist/* assistSections */.u)(report.assist, report.change_units),
        ...testChangeSections(report),
        ...(0,evidence/* evidenceSections */.gN)(report),
        ...deepSections(report),
        ...waiverSections(report),
    ];
}
function headingOf({ title, gist }) {
    return gist ? `${title}: ${gist}` : title;
}
function waiverSections({ suppressed }) {
    const rows = suppressed
        .filter(({ why }) => why === 'waived')
        .map(({ rule_id: id, file, line, reason, waiver_added: isNew }) => [
        id,
        file === null ? '' : { file, line },
        reason,
        isNew ? 'this change' : 'before',
    ]);
    return rows.length
        ? [
            {
                title: 'Waived',
                gist: (0,words/* counted */.hS)(rows.length, 'finding'),
                lead: [],
                columns: ['Rule', 'Where', 'Reason', 'Since'],
                rows,
            },
        ]
        : [];
}


/***/ })

};
