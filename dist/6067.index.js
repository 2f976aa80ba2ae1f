export const id = 6067;
export const ids = [6067,1635];
export const modules = {

/***/ 40092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': '&#64;' };
const LIVE_WORD = /@|#\d|GH-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]+:|\$/i;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;
function escaped(text) {
    return text
        .replace(/[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
        .replace(/[&<>@]/g, (mark) => ENTITIES[mark] ?? mark);
}
function codeTag(text) {
    const unlinked = escaped(text.replace(/(?<=[\w.+-])@(?=[\w-]+\.)/g, '@\u200b'));
    return `<code>${unlinked.replace(/:(?=\/\/)|(?<=www)\.|\$/gi, '\\$&')}</code>`;
}
function code(text) {
    const line = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text);
    if (line === '')
        return '';
    return /[`|<@]|##\[|^\s|\s$/.test(line) ? codeTag(line) : `\`${line}\``;
}
function prose(text) {
    const word = (token) => (LIVE_WORD.test(token) ? codeTag(token) : escaped(token));
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text)
        .trim()
        .split(CODE_SPAN)
        .map((piece, index) => (index % 2 ? code(piece) : piece.replace(/\S+/g, word)))
        .join('')
        .replace(/^[-+#=:]/, '\\$&')
        .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
function fenced(text, language) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertText)(text).replaceAll('<!--', '<\u200b!--')}\n${fence}`;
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

/***/ 81635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   needsOf: () => (/* binding */ needsOf),
/* harmony export */   ruleMarkdown: () => (/* binding */ ruleMarkdown),
/* harmony export */   ruleText: () => (/* binding */ ruleText)
/* harmony export */ });
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40092);

const NEEDS = {
    nothing: 'the change alone',
    coverage: '`--coverage`',
    'coverage-contexts': '`--coverage-contexts`',
    'test-results': '`--test-results`',
    deep: '`--deep`',
    contract: '`--contract`',
    triage: '`triage.enabled`',
};
function needsOf(rule) {
    return NEEDS[rule.needs];
}
function standing(rule) {
    return `Default level: ${rule.defaultLevel}. Needs ${needsOf(rule)}. Weight in the verdict: ${rule.weight}.`;
}
function mitigationsOf({ mitigations = {} }) {
    return Object.entries(mitigations).map(([name, { effect, when, harmless }]) => `\`${name}\` (${effect === 'lowers' ? 'makes it possible' : 'explains it'}${harmless ? '; harmless by nature' : ''}): ${when}`);
}
function bulleted(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
function ruleText(rule) {
    const indented = (text) => text.trimEnd().replace(/^(?=.)/gm, '  ');
    const part = (title, text) => `${title}\n${indented(wrap(text))}`;
    const parts = [
        `${rule.id} ${rule.name}\n${indented(wrap(rule.summary))}\n${indented(standing(rule))}`,
        part('Fires when', rule.firesWhen),
        part('Why it matters', rule.why),
        `Example\n${indented(rule.example)}`,
        part('Stays quiet for', bulleted(rule.quietWhen)),
        ...(rule.mitigations ? [part('Mitigations', bulleted(mitigationsOf(rule)))] : []),
    ];
    return `${parts.join('\n\n')}\n`;
}
function ruleMarkdown(rule) {
    const isDiff = /^[-+]/m.test(rule.example) && !/^[^-+ \n]/m.test(rule.example);
    return [
        `${rule.summary} ${standing(rule)}`,
        `**Fires when.** ${rule.firesWhen}`,
        `**Why it matters.** ${rule.why}`,
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(rule.example.trimEnd(), isDiff ? 'diff' : 'text'),
        '**Stays quiet for.**',
        bulleted(rule.quietWhen),
        ...(rule.mitigations ? ['**Mitigations.**', bulleted(mitigationsOf(rule))] : []),
    ].join('\n\n');
}
function wrap(text) {
    return text.replace(/(?![^\n]{1,96}$)([^\n]{1,96}) /gm, '$1\n');
}


/***/ }),

/***/ 46067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16186);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91516);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18480);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51859);
/* harmony import */ var _rule_pages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81635);







function renderSarif(report) {
    const rules = _rules_index_js__WEBPACK_IMPORTED_MODULE_1__.RULES.filter(({ id }) => report.rules[id]?.state !== 'off');
    const indexes = new Map(rules.map(({ id }, index) => [id, index]));
    const anchor = (report.files.find((file) => file.status !== 'deleted') ?? report.files[0])?.path;
    const toResult = (finding) => result(finding, indexes.get(finding.rule_id), anchor);
    const notifications = [
        ...(report.error ? [{ level: 'error', message: plain(`${report.error.cause} ${report.error.remedy}`) }] : []),
        ...report.notes.map((note) => ({ level: 'note', message: plain(note) })),
        ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadFilesOf */ .sj)(report).map((file) => ({
            level: 'warning',
            message: plain(`${file.path} was not analysed: ${file.reason}`),
        })),
    ];
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertJson)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj, version: report.tool.version, rules: rules.map(descriptor) } },
                invocations: [{ executionSuccessful: report.error === null, toolExecutionNotifications: notifications }],
                results: report.findings.map(toResult),
            },
        ],
    });
}
function descriptor(rule) {
    return {
        id: rule.id,
        name: rule.name,
        shortDescription: { text: rule.summary },
        fullDescription: { text: rule.firesWhen },
        help: { text: (0,_rule_pages_js__WEBPACK_IMPORTED_MODULE_5__.ruleText)(rule), markdown: (0,_rule_pages_js__WEBPACK_IMPORTED_MODULE_5__.ruleMarkdown)(rule) },
        defaultConfiguration: { level: rule.defaultLevel === 'error' ? 'error' : 'warning' },
        properties: { tags: ['testing'] },
    };
}
function result(finding, ruleIndex, anchor) {
    const path = finding.file ?? anchor;
    const lines = finding.test_merge_lines ?? finding;
    const startLine = lines.line ?? 1;
    const region = { startLine, endLine: Math.max(startLine, lines.end_line ?? 1) };
    return {
        ruleId: finding.rule_id,
        ruleIndex,
        level: (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .isMinor */ .MM)(finding) ? 'note' : finding.severity,
        message: plain(`${finding.message} ${finding.help}`),
        locations: path ? [{ physicalLocation: { artifactLocation: { uri: (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .encodePath */ .O)(path) }, region } }] : [],
        partialFingerprints: { 'prTestGuard/v1': finding.fingerprint },
        properties: { evidence: finding.evidence, confidence: finding.confidence, mitigations: finding.mitigations },
    };
}
function plain(text) {
    return { text: text.replace(/\](?=\()/g, '\\]').replace(/\{(\d+)\}/g, '{{$1}}') };
}


/***/ })

};
