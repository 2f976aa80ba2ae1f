export const id = 5931;
export const ids = [5931];
export const modules = {

/***/ 15931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adviceFor: () => (/* binding */ adviceFor),
/* harmony export */   notAnalysedLines: () => (/* binding */ notAnalysedLines),
/* harmony export */   renderAgent: () => (/* binding */ renderAgent),
/* harmony export */   renderAgentFinding: () => (/* binding */ renderAgentFinding)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13301);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91516);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18480);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51859);






const MAX_FINDINGS = 30;
const MAX_GAPS = 10;
const WAY_OUT = /[,;]? or (say|explain|waive|delete|have|ask|set the rule)\b.*$/s;
function renderAgent(report, findings = report.findings, remarks = [...notAnalysedLines(report), (0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .idleSummaryOf */ .Gy)(report)]) {
    const shown = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_2__/* .byUrgency */ .td)(findings).slice(0, MAX_FINDINGS);
    const rest = findings.length - shown.length;
    const blocks = [
        headingOf(report, findings.length),
        ...shown.map(renderAgentFinding),
        rest > 0 ? `${rest} more will be shown once these are settled.` : '',
        remarks.filter(Boolean).join('\n'),
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
function renderAgentFinding(finding) {
    const { file, line, rule_id: id, rule_name: name, severity, confidence, help } = finding;
    const place = file === null ? '' : `${(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .location */ .C)(file, line)}: `;
    return [
        `${place}${id} ${name} (${confidence}${severity === 'error' ? ', error' : ''})`,
        finding.message,
        ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p1)(finding),
        ...(help ? [`To settle: ${adviceFor(finding)}`] : []),
    ]
        .map(_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine)
        .join('\n  ');
}
function adviceFor({ help }) {
    return help.replace(WAY_OUT, '.');
}
function notAnalysedLines(report) {
    const notes = (0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOf */ .h$)(report).filter((note) => !/waive/i.test(note));
    const lines = [...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .gapsOf */ .dc)(report).map((gap) => `Not analysed: ${gap}`), ...notes.map((note) => `Note: ${note}`)];
    const rest = lines.length > MAX_GAPS ? `${lines.length - MAX_GAPS} more such lines are in the JSON report.` : '';
    return [...lines.slice(0, MAX_GAPS), rest].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine);
}
function headingOf({ error, summary }, count) {
    if (error)
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertLine)(`The check could not finish: ${error.cause}`);
    return `${count ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(count, 'finding') : 'No findings'} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(summary.changed_files, 'changed file')}.`;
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


/***/ })

};
