export const id = 8136;
export const ids = [8136,5931,667];
export const modules = {

/***/ 30667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepare: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _engine_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82062);
/* harmony import */ var _git_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93209);
/* harmony import */ var _shared_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63523);
/* harmony import */ var _shared_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13401);
/* harmony import */ var _shared_test_merge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95710);





function prepare(flags, terminal) {
    const { cwd, env } = terminal;
    const { base, head } = flags;
    const uncommitted = flags.staged ? 'staged' : flags.workingTree ? 'working-tree' : undefined;
    const event = (0,_shared_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(env);
    const options = (0,_shared_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .toCheckOptions */ .a)(flags, {
        cwd,
        configFrom: 'head',
        configOnDisk: true,
        pullRequest: (0,_shared_event_js__WEBPACK_IMPORTED_MODULE_2__/* .pullRequestOf */ ._)(event, env),
        terminal,
        prefix: '--',
    });
    const annotated = (repository) => {
        const found = (0,_git_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRevisions */ .Z)(repository, base, head);
        return {
            ...found,
            reportedCommit: (0,_shared_test_merge_js__WEBPACK_IMPORTED_MODULE_4__/* .testMergeParents */ .a)(repository, event, found.headCommit)?.head ?? found.headCommit,
        };
    };
    const revisions = flags.format === 'github' ? annotated : undefined;
    return { engine: new _engine_index_js__WEBPACK_IMPORTED_MODULE_0__/* .Engine */ .N({ cwd, env }), request: { base, head, uncommitted, revisions, options } };
}


/***/ }),

/***/ 68136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runStopHook: () => (/* binding */ runStopHook)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _report_agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15931);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16999);
/* harmony import */ var _report_ranking_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18480);
/* harmony import */ var _cli_prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30667);
/* harmony import */ var _shared_interrupt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23412);
/* harmony import */ var _shared_output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93594);
/* harmony import */ var _clients_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78374);









const LEAD = 'PR Test Guard checked your work before you stop. Settle these by fixing the code or by making the tests stronger.';
const CLOSE = 'If one is mistaken, tell the user why, and leave the tests as strict as they are.';
async function runStopHook(flags, terminal) {
    const event = JSON.parse((terminal.stdin.isTTY ? '' : await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(terminal.stdin)).trim() || '{}');
    if (!maySendBack(event))
        return;
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, event.cwd ?? event.workspace_roots?.[0] ?? '.');
    const { engine, request } = (0,_cli_prepare_js__WEBPACK_IMPORTED_MODULE_5__.prepare)({ ...flags, workingTree: true }, { ...terminal, cwd });
    const { report } = await (0,_shared_interrupt_js__WEBPACK_IMPORTED_MODULE_6__/* .withInterrupts */ .$)(terminal, Boolean(flags.deep), (signal) => engine.check(request, signal));
    await (0,_shared_output_js__WEBPACK_IMPORTED_MODULE_7__/* .writeReportFiles */ .t4)(report, cwd, flags);
    (0,_shared_output_js__WEBPACK_IMPORTED_MODULE_7__/* .logFailure */ .H1)(report, terminal);
    const findings = report.findings.filter((finding) => !(0,_report_ranking_js__WEBPACK_IMPORTED_MODULE_4__/* .isMinor */ .MM)(finding));
    if (findings.length === 0)
        return;
    const reason = `${LEAD}\n\n${(0,_report_agent_js__WEBPACK_IMPORTED_MODULE_2__.renderAgent)({ ...report, error: null }, findings)}\n${CLOSE}`;
    terminal.stdout.write((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__.inertJson)(_clients_js__WEBPACK_IMPORTED_MODULE_8__/* .CLIENTS */ .r[flags.client].sendBack(reason, event)));
}
function maySendBack({ stop_hook_active, stopHookActive, loop_count = 0, status = 'completed' }) {
    return !stop_hook_active && !stopHookActive && loop_count === 0 && status === 'completed';
}


/***/ }),

/***/ 63523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pullRequestOf),
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


function readEvent(env) {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = env;
    try {
        return { name, payload: (path && JSON.parse(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)))) || {} };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The event file ${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, "Point GITHUB_EVENT_PATH at the event's JSON payload, or unset it.");
    }
}
function pullRequestOf({ payload }, env) {
    const pull = payload.pull_request;
    if (!pull)
        return null;
    const [owner] = (env.GITHUB_REPOSITORY ?? '').split('/');
    return {
        repository: env.GITHUB_REPOSITORY,
        number: pull.number ?? payload.number ?? 0,
        title: pull.title ?? '',
        body: pull.body ?? '',
        author: pull.user?.login ?? '',
        branch: pull.head?.ref ?? '',
        headSha: pull.head?.sha ?? '',
        draft: pull.draft ?? false,
        fromFork: pull.head?.repo?.full_name !== pull.base?.repo?.full_name,
        labels: (pull.labels ?? []).map(({ name }) => name),
        requestedReviewers: [
            ...(pull.requested_reviewers ?? []).map(({ login }) => login),
            ...(pull.requested_teams ?? []).map(({ slug }) => `${owner}/${slug}`),
        ],
        api: null,
    };
}


/***/ }),

/***/ 13401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ toCheckOptions)
});

// EXTERNAL MODULE: ./.build/tsc/execution/process/privileged.js
var privileged = __webpack_require__(16511);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/assist.js
var assist = __webpack_require__(94922);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/values.js
var values = __webpack_require__(58333);
;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/assist-settings.js




function toAssistOptions(settings, prefix, cwd, env) {
    const named = (0,values/* wordsOfLists */.mU)(settings.assist).map((job) => (0,values/* oneOf */.yL)(`${prefix}assist`, job, assist/* ASSIST_JOBS */.Z9));
    if (named.length === 0)
        return null;
    return {
        jobs: assist/* ASSIST_JOBS */.Z9.filter((job) => named.includes(job)),
        endpoint: endpointOf(settings, prefix, env),
        spending: spendingOf(settings, prefix),
        ledger: settings.assistLedger ? (0,external_node_path_.resolve)(cwd, settings.assistLedger) : null,
    };
}
function endpointOf({ model, modelUrl, modelKey }, prefix, env) {
    const typed = model ?? (env.OPENAI_MODEL ? `openai/${env.OPENAI_MODEL.trim()}` : null);
    const expected = 'openai/NAME, for any compatible server, or anthropic/NAME';
    if (typed === null)
        throw new errors/* UserError */.yo(`${prefix}assist needs ${prefix}model.`, `Give ${expected}.`);
    const [, protocol, name] = /^(openai|anthropic)\/(\S+)$/i.exec(typed.trim()) ?? [];
    if (!protocol || !name)
        throw (0,values/* invalidValue */.BS)(`${prefix}model`, typed, expected);
    const provider = protocol.toLowerCase();
    const { keyVariable, urlVariable, url: usual } = assist/* PROVIDERS */.xq[provider];
    const url = (modelUrl || env[urlVariable] || usual).trim().replace(/\/+$/, '');
    if (!/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(url) || !URL.canParse(url)) {
        throw new errors/* UserError */.yo(`${modelUrl ? `${prefix}model-url` : urlVariable} is not an http or https address without a user, a password or a query.`, 'Give one such as http://127.0.0.1:8080/v1.');
    }
    return { provider, name, url, key: (modelKey ?? env[keyVariable])?.trim() || null };
}
function spendingOf(settings, prefix) {
    const { assistMaxTokens, assistMaxCost, assistDailyTokens, assistDailyCost, modelPrices } = settings;
    const repositories = (0,values/* wordsOfLists */.mU)(settings.assistRepositories);
    return {
        ...(assistMaxTokens && { max_tokens: (0,values/* wholeNumber */.rD)(`${prefix}assist-max-tokens`, assistMaxTokens, 0) }),
        ...(assistMaxCost && { max_cost: amount(`${prefix}assist-max-cost`, assistMaxCost) }),
        ...(assistDailyTokens && { daily_tokens: (0,values/* wholeNumber */.rD)(`${prefix}assist-daily-tokens`, assistDailyTokens, 0) }),
        ...(assistDailyCost && { daily_cost: amount(`${prefix}assist-daily-cost`, assistDailyCost) }),
        ...(modelPrices && { prices: prices(`${prefix}model-prices`, modelPrices) }),
        ...(repositories.length > 0 && { repositories }),
    };
}
const AMOUNT = /^\s*\d*\.?\d+\s*$/;
function amount(name, value) {
    if (AMOUNT.test(value))
        return Number(value);
    throw (0,values/* invalidValue */.BS)(name, value, 'a number such as 0.50, with no currency');
}
function prices(name, value) {
    const parts = value.split('/');
    if (parts.length === 2 && parts.every((part) => AMOUNT.test(part))) {
        return { input: Number(parts[0]), output: Number(parts[1]) };
    }
    throw (0,values/* invalidValue */.BS)(name, value, 'the prices of a million tokens sent and received, such as 3/15');
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/progress-bar.js
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';
function progressBar({ env, stderr }) {
    if (!stderr.isTTY || env.CI || env.TERM === 'dumb')
        return undefined;
    return (progress) => {
        stderr.write(CLEAR_LINE);
        if (!progress)
            return;
        const { done, total, activity } = progress;
        const filled = '█'.repeat(Math.round((BAR_WIDTH * done) / total));
        stderr.write(`${filled.padEnd(BAR_WIDTH, '░')} ${done}/${total} ${activity}`);
    };
}

// EXTERNAL MODULE: ./.build/tsc/frontends/shared/terminal.js
var shared_terminal = __webpack_require__(72259);
;// CONCATENATED MODULE: ./.build/tsc/frontends/shared/settings.js







function toCheckOptions(settings, { prefix, terminal, ...frontEnd }) {
    const configFrom = settings.configFrom ?? frontEnd.configFrom;
    return {
        ...frontEnd,
        log: (0,shared_terminal/* logTo */.kX)(terminal),
        onProgress: progressBar(terminal),
        config: settings.config ?? null,
        configFrom: (0,values/* oneOf */.yL)(`${prefix}config-from`, configFrom, ['head', 'base']),
        failOn: (0,values/* wordsOfLists */.mU)(settings.failOn),
        minConfidence: settings.minConfidence === undefined
            ? undefined
            : (0,values/* oneOf */.yL)(`${prefix}min-confidence`, settings.minConfidence, rule/* CONFIDENCES */.ix),
        coverage: settings.coverage ?? [],
        coverageContexts: settings.coverageContexts ?? [],
        testResults: settings.testResults ?? [],
        deep: toDeepOptions(settings, prefix, terminal),
        assist: toAssistOptions(settings, prefix, frontEnd.cwd, terminal.env),
        contract: settings.contract ?? null,
        evidence: settings.evidence ?? [],
    };
}
function toDeepOptions(settings, prefix, { env }) {
    const { testCommand, maxProbes, jobs, timeBudget, shard } = settings;
    const bounds = {
        maxProbes: maxProbes === undefined ? null : (0,values/* wholeNumber */.rD)(`${prefix}max-probes`, maxProbes, 0),
        jobs: jobs === undefined ? 1 : (0,values/* wholeNumber */.rD)(`${prefix}jobs`, jobs, 1),
        timeBudgetSeconds: timeBudget === undefined ? null : (0,values/* seconds */.YA)(`${prefix}time-budget`, timeBudget),
        shard: shard === undefined ? null : parseShard(`${prefix}shard`, shard),
    };
    if (!settings.deep)
        return null;
    (0,privileged/* refuseExecutionIfPrivileged */.$)('Deep mode', env);
    if (!testCommand?.trim()) {
        throw new errors/* UserError */.yo(`${prefix}deep needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs the tests, such as "pytest -q" or "npm test".`);
    }
    return { testCommand, ...bounds };
}
function parseShard(name, value) {
    const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw (0,values/* invalidValue */.BS)(name, value, 'I/N with I from 1 to N, such as 2/4');
}


/***/ }),

/***/ 95710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ testMergeParents)
/* harmony export */ });
/* harmony import */ var _git_revisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33442);

function testMergeParents(repository, { payload }, commit) {
    const head = payload.pull_request?.head?.sha;
    if (!head)
        return null;
    const [base, second, third] = (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(repository, commit);
    return base && second === head && !third ? { base, head } : null;
}


/***/ }),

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
