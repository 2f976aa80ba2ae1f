export const id = 2618;
export const ids = [2618];
export const modules = {

/***/ 72618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ setStatusOutputs),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   VB: () => (/* binding */ summariseToWorkflow),
/* harmony export */   fe: () => (/* binding */ appendSummary),
/* harmony export */   reportToWorkflow: () => (/* binding */ reportToWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _report_annotations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64628);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16999);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53408);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38046);







const MAX_SUMMARY_BYTES = 1000 * 1000;
async function reportToWorkflow(report, reportPath) {
    if (report.error)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(`${report.error.cause}\n${report.error.remedy}`), { title: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj });
    const annotate = { error: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm };
    for (const { level, message, properties } of (0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationsOf */ .I)(report))
        annotate[level](message, properties);
    await summariseToWorkflow(report, reportPath);
}
async function summariseToWorkflow(report, reportPath) {
    setStatusOutputs(report.status, report.summary, reportPath);
    const view = { linkBase: (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .linkBaseOf */ .Z)(report.head_commit, process.env), maxBytes: MAX_SUMMARY_BYTES, reportPath };
    await appendSummary(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__/* .renderReport */ .B)(report, 'markdown', view));
}
function setStatusOutputs(status, { findings, warnings, errors, proven, likely, }, reportPath) {
    if (!prepareCommandFile('GITHUB_OUTPUT'))
        return;
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('status', status);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('findings-count', findings);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('warning-count', warnings);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('error-count', errors);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('proven-count', proven);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('likely-count', likely);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('report-path', reportPath);
}
async function appendSummary(markdown) {
    if (prepareCommandFile('GITHUB_STEP_SUMMARY'))
        await _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .summary */ .z.addRaw(markdown).write();
}
function prepareCommandFile(variable) {
    const path = process.env[variable];
    if (path)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, '');
    return Boolean(path);
}
function warn(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(message), { title: _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj });
}


/***/ }),

/***/ 64628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf),
/* harmony export */   y: () => (/* binding */ annotationsLeftOut)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13301);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18480);






const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;
function annotationsOf(report) {
    return selectAnnotations(report).map(annotation);
}
function annotationsLeftOut(report) {
    const selected = selectAnnotations(report);
    const omitted = report.findings.length - selected.length;
    const levels = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(selected, levelOf).values()];
    const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
    if (omitted + unseen === 0)
        return [];
    const causes = [
        omitted ? `${omitted} by the bounds in github.annotations` : '',
        unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
    ];
    return [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}
function selectAnnotations({ findings, policy }) {
    if (!policy)
        return [];
    const bounds = policy.github.annotations;
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .gG)((0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .byUrgency */ .td)(findings), bounds.max_per_rule).slice(0, bounds.max_total);
}
function levelOf(finding) {
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .isMinor */ .MM)(finding) ? 'notice' : finding.severity;
}
function annotation(finding) {
    const { file, line, end_line: endLine } = finding;
    const lines = [finding.message, finding.help, ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceLines */ .p1)(finding)].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine);
    return {
        level: levelOf(finding),
        message: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(lines.join('\n'), MAX_MESSAGE),
        properties: {
            title: `${_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj} / ${finding.rule_id}`,
            file: file === null ? undefined : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(file),
            startLine: line ?? undefined,
            endLine: endLine === line ? undefined : (endLine ?? undefined),
        },
    };
}


/***/ }),

/***/ 13301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pi: () => (/* binding */ doubtsOf),
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   _0: () => (/* binding */ editOf),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   nY: () => (/* binding */ mutantOf),
/* harmony export */   p1: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12970);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16186);


const ESSENTIAL = new Map([
    ['check', 'Check'],
    ['condition', 'Condition'],
    ['command', 'Command'],
    ['failure', 'Failure'],
    ['ran_by', 'Run by'],
    ['proof', 'Proof'],
]);
const SIDES = ['before', 'after', 'original', 'replacement'];
const FOR_SCRIPTS = ['kind', 'relation', 'style', 'coverage', 'behavior', 'outcome', 'uncovered_lines', 'count'];
const IDENTIFIER_FOR_SCRIPTS = /^[a-z]+(_[a-z]+)+$/;
const ABSENT = /^(|none|nothing|no marker)$/;
const WHOLE_FUNCTION = ['rollback', 'emptied-body'];
function fieldsOf({ evidence, evidence_fields: fields }) {
    const pairs = () => [...evidence.matchAll(/(?:^|; )(\w+)=(.*?)(?=; \w+=|$)/gs)].map((pair) => pair.slice(1));
    return fields ?? Object.fromEntries(pairs());
}
function mutantOf(finding) {
    const { original, replacement = '', kind = '', symbol, uncovered_lines: unrun } = fieldsOf(finding);
    if (original === undefined || symbol === undefined || WHOLE_FUNCTION.includes(kind) || unrun)
        return null;
    return { before: original, after: replacement, symbol };
}
function editOf(finding) {
    const fields = fieldsOf(finding);
    const side = (text = '') => (ABSENT.test(text) ? '' : text);
    const [before, after] = fields.kind === 'rollback' ? [fields.original, fields.replacement] : [fields.before, fields.after];
    const edit = mutantOf(finding) ?? { before: side(before), after: side(after) };
    return [edit.before, edit.after].every((text) => isQuoted(text, finding)) ? null : edit;
}
function isQuoted(text, { message }) {
    return text === '' || message.includes(`\`${text}\``);
}
function diffLines({ before, after }) {
    const marked = (mark, text) => text === '' ? [] : text.split('\n').map((line) => `${mark} ${line}`);
    return [...marked('-', before), ...marked('+', after)];
}
function detailsOf(finding) {
    const isSaid = (key, value) => ESSENTIAL.has(key) ? isQuoted(value, finding) : finding.message.includes(value) || finding.subject === value;
    return Object.entries(fieldsOf(finding))
        .filter(([key]) => !SIDES.includes(key) && !FOR_SCRIPTS.includes(key))
        .filter(([key, value]) => !(key === 'reason' && (IDENTIFIER_FOR_SCRIPTS.test(value) || value === _model_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_WITH_EDIT */ .Mo)))
        .filter(([key, value]) => !ABSENT.test(value) && !isSaid(key, value))
        .map(([key, value]) => ({
        label: ESSENTIAL.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' '),
        value,
        essential: ESSENTIAL.has(key),
    }));
}
function doubtsOf({ rule_id: id, mitigations }) {
    return mitigations.map((name) => _rules_index_js__WEBPACK_IMPORTED_MODULE_1__.RULES.find((rule) => rule.id === id)?.mitigations?.[name]?.when ?? name);
}
function evidenceLines(finding) {
    const edit = editOf(finding);
    return [
        ...(edit ? diffLines(edit) : []),
        ...detailsOf(finding).map(({ label, value }) => `${label}: ${value}`),
        ...doubtsOf(finding).map((doubt) => `May be fine: ${doubt}`),
    ];
}


/***/ })

};
