export const id = 3089;
export const ids = [3089,3895];
export const modules = {

/***/ 73089:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33895);

async function execute({ compare, options }) {
    return { report: await (0,_check_js__WEBPACK_IMPORTED_MODULE_0__.check)(compare(), options) };
}


/***/ }),

/***/ 33895:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _change_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96004);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84155);
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3420);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34339);




async function check(comparison, options) {
    const policy = await (0,_config_index_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPolicy */ .t)(comparison, options);
    const change = await (0,_change_index_js__WEBPACK_IMPORTED_MODULE_0__/* .analyseChange */ .a)(comparison, policy.config);
    const evidence = await gatherEvidence(change, policy, options);
    const input = { change, policy, ...evidence };
    const active = _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RULES */ .y.filter((rule) => policy.levelOf(rule.id) !== 'off');
    const outcomes = new Map(active.map((rule) => [rule.id, rule.run(input)]));
    return (0,_report_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)(input, outcomes);
}
async function gatherEvidence(change, policy, options) {
    const coverage = options.coverage.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(7563), __webpack_require__.e(9388)]).then(__webpack_require__.bind(__webpack_require__, 19388))).readCoverage(change, options)
        : null;
    const contexts = options.coverageContexts.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(7563), __webpack_require__.e(8710)]).then(__webpack_require__.bind(__webpack_require__, 8710))).readContexts(change, options)
        : null;
    const results = options.testResults.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(8196)]).then(__webpack_require__.bind(__webpack_require__, 98196))).readResults(change, options)
        : null;
    const contract = options.contract !== null || options.evidence.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(8380), __webpack_require__.e(8693)]).then(__webpack_require__.bind(__webpack_require__, 58380))).verifyContract(change, policy, options)
        : null;
    const gates = await (await __webpack_require__.e(/* import() */ 9838).then(__webpack_require__.bind(__webpack_require__, 59838))).compareGates(change, policy, options);
    const triage = policy.config.triage.enabled
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4454), __webpack_require__.e(6211)]).then(__webpack_require__.bind(__webpack_require__, 96211))).runTriage(change, policy, options)
        : null;
    const log = (text) => options.log(triage ? triage.redact(text) : text);
    const probes = options.deep
        ? await (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(474), __webpack_require__.e(9984)]).then(__webpack_require__.bind(__webpack_require__, 35932))).runProbes(change, policy, { ...options, log }, options.deep, coverage)
        : null;
    return { coverage, contexts, results, contract, gates, triage, probes };
}


/***/ }),

/***/ 3420:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport)
});

// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 24 modules
var rules = __webpack_require__(34339);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 1 modules
var conclude = __webpack_require__(52368);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/report/folding.js
const test = (finding) => (finding.test ? [finding.test] : []);
const functions = (finding) => finding.units ?? [];
const firstLine = ({ file, line }) => (line === null ? [] : [`${line}:${file}`]);
const everyLine = ({ file, line, endLine }) => line === null ? [] : Array.from({ length: (endLine ?? line) - line + 1 }, (_, offset) => `${line + offset}:${file}`);
const EXPLANATIONS = [
    { rule: 'PTG004', about: test, by: ['PTG012'], covering: test },
    { rule: 'PTG003', about: test, by: ['PTG012', 'PTG004'], covering: test },
    { rule: 'PTG008', about: test, by: ['PTG012', 'PTG004', 'PTG003'], covering: test },
    { rule: 'PTG007', about: functions, by: ['PTG002', 'PTG005'], covering: functions },
    { rule: 'PTG006', about: firstLine, by: ['PTG002'], covering: everyLine },
];
function explanations(byRule) {
    const explained = new Map();
    for (const { rule, about, by, covering } of EXPLANATIONS) {
        const causes = new Map();
        for (const cause of by.flatMap((id) => byRule.get(id) ?? [])) {
            for (const subject of covering(cause.finding))
                if (!causes.has(subject))
                    causes.set(subject, cause);
        }
        for (const item of byRule.get(rule) ?? []) {
            const found = about(item.finding).map((subject) => causes.get(subject));
            if (found[0] && found.every(Boolean))
                explained.set(item, found[0]);
        }
    }
    return explained;
}

// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
;// CONCATENATED MODULE: ./.build/tsc/report/waivers.js

const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;
function waiversIn(head) {
    const files = new Map();
    return (ruleId, path, line) => {
        const waivers = files.get(path) ?? readWaivers(head, path);
        files.set(path, waivers);
        const own = waivers.get(`${ruleId}:${line}`);
        return own || (waivers.get(`${ruleId}:${line - 1}`) ?? own);
    };
}
function readWaivers(head, path) {
    const waivers = new Map();
    if (!head.tree.text(path)?.includes(MARK))
        return waivers;
    for (const { line, text } of commentLines(head, path)) {
        for (const [, names = '', reason = ''] of text.matchAll(WAIVER)) {
            for (const name of names.split(',')) {
                const rule = (0,config_rules.findRule)(name);
                if (rule)
                    waivers.set(`${rule.id}:${line}`, reason.replace(/(\*\/|#|\/\/)\s*$/, '').trim());
            }
        }
    }
    return waivers;
}
function commentLines(head, path) {
    const facts = head.facts(path);
    if (facts && facts.problem === null) {
        return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
    }
    return (head.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
        const start = text.search(COMMENT_START);
        return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/report/findings.js







const MAX_SENTENCE = 1000;
const MAX_EVIDENCE_VALUE = 500;
const IGNORED = { why: 'ignored-path', reason: 'Its file matches paths.ignore.', folded_into: null };
function judgeFindings(input, outcomes) {
    const all = rules/* RULES */.y.flatMap((rule) => judge(input, rule, outcomes.get(rule.id)?.findings ?? []));
    const hidden = new Map();
    const notes = [];
    for (const item of all) {
        const { file, rule_id: id } = item.reported;
        if (file !== null && input.policy.ignores(file, id))
            hidden.set(item, IGNORED);
    }
    const inScope = all.filter((item) => !hidden.has(item));
    const waiverOf = waiversIn(input.change.head);
    for (const item of inScope) {
        const { finding, reported, isError } = item;
        if (finding.file === null || finding.line === null)
            continue;
        const reason = waiverOf(reported.rule_id, finding.file, finding.line);
        if (reason === undefined)
            continue;
        const waiver = `The waiver of ${reported.rule_id} at ${(0,places/* location */.C)(finding.file, reported.line)}`;
        if (isError)
            notes.push(`${waiver} has no effect: an error cannot be waived.`);
        else if (reason === '')
            notes.push(`${waiver} has no effect: it needs a reason after a colon.`);
        else
            hidden.set(item, { why: 'waived', reason: shorten(input, reason, MAX_SENTENCE), folded_into: null });
    }
    for (const [item, { reported: cause }] of explanations((0,collections/* groupBy */.$z)(inScope, ({ reported }) => reported.rule_id))) {
        if (item.isError || hidden.has(item))
            continue;
        hidden.set(item, { why: 'folded', reason: `${cause.rule_id} explains it.`, folded_into: cause.fingerprint });
    }
    return {
        findings: all.filter((item) => !hidden.has(item)).map((item) => item.reported),
        suppressed: [...hidden].map(([item, suppression]) => ({ ...item.reported, ...suppression })),
        notes,
    };
}
function judge(input, rule, findings) {
    const { comparison } = input.change;
    const isError = input.policy.levelOf(rule.id) === 'error';
    const severity = isError && !input.policy.excuses(rule.id) ? 'error' : 'warning';
    const seen = new Map();
    return findings
        .toSorted((left, right) => (left.line ?? 0) - (right.line ?? 0))
        .map((finding) => {
        const { file, line, endLine = line } = finding;
        const translated = (at) => file === null || at === null ? null : comparison.reportedLine(file, at);
        const identity = JSON.stringify([rule.id, file, finding.key]);
        const occurrence = seen.get(identity) ?? 0;
        seen.set(identity, occurrence + 1);
        const reported = {
            rule_id: rule.id,
            severity,
            file,
            line: translated(line),
            message: shorten(input, finding.message, MAX_SENTENCE),
            evidence: Object.entries(finding.evidence)
                .map(([key, value]) => `${key}=${shorten(input, String(value), MAX_EVIDENCE_VALUE)}`)
                .join('; '),
            end_line: translated(endLine),
            rule_name: rule.name,
            help: shorten(input, finding.help, MAX_SENTENCE),
            fingerprint: (0,external_node_crypto_.createHash)('sha256').update(`${identity}${occurrence}`).digest('hex').slice(0, 20),
        };
        return { finding, reported, isError };
    });
}
function shorten({ triage }, text, most) {
    return (0,words/* clip */.$Q)(triage ? triage.redact(text) : text, most);
}

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/report/units.js


const MAX_LISTED = 50;
function describeUnits(input) {
    const { change, policy } = input;
    const studied = change.units.map((unit) => {
        const evidence = change.evidenceFor(unit);
        return { unit, evidence, candidates: evidence.related.slice(0, policy.config.related_tests.max_candidates) };
    });
    return {
        related_tests: relatedTests(studied, change.comparison),
        change_units: studied.map((item) => describeUnit(item, input)),
        assertion_flows: studied.flatMap((item) => assertionFlows(item, change.comparison)),
    };
}
function describeUnit({ unit, evidence, candidates }, input) {
    const { comparison } = input.change;
    const { reach, related, flows, mocks } = evidence;
    const direct = idsOf(related.filter(({ reasons }) => reasons.includes('direct_call')));
    const reaching = idsOf([
        ...related.filter(({ reasons }) => reasons.includes('call_path')),
        ...(reach.state === 'reached' ? [reach] : []),
    ]);
    const indirect = without(reaching, direct);
    const mocked = idsOf(mocks);
    const constrained = idsOf(flows.filter((flow) => flow.constrained === true));
    const unconstrained = without(idsOf(flows.filter((flow) => flow.constrained === false)), constrained);
    const executions = input.contexts?.ofUnit(unit.id) ?? null;
    const ranChange = executions?.filter((execution) => execution.changed_lines.length > 0);
    return {
        id: unit.id,
        file: unit.path,
        symbol: unit.symbol,
        line: comparison.reportedLine(unit.path, unit.definition.nameLine),
        changed_lines: reportedLines(comparison, unit.path, unit.lines),
        behavior_kinds: unit.kinds,
        reach: describeReach(reach),
        related_tests: idsOf(candidates),
        directly_exercising_tests: direct.slice(0, MAX_LISTED),
        indirectly_exercising_tests: indirect.slice(0, MAX_LISTED),
        mock_replacement_tests: mocked.slice(0, MAX_LISTED),
        constrained_tests: constrained.slice(0, MAX_LISTED),
        unconstrained_tests: unconstrained.slice(0, MAX_LISTED),
        coverage: input.coverage?.ofUnit(unit.id) ?? null,
        dynamic_test_evidence: (0,collections/* distinct */.dM)([...(ranChange ?? []), ...(executions ?? [])])
            .slice(0, MAX_LISTED)
            .map((run) => ({ ...run, changed_lines: reportedLines(comparison, unit.path, run.changed_lines) })),
        counterfactual_evidence: [],
        counts: {
            related: related.length,
            direct: direct.length,
            indirect: indirect.length,
            mocked: mocked.length,
            constrained: constrained.length,
            unconstrained: unconstrained.length,
            undecided: without(idsOf(flows), [...constrained, ...unconstrained]).length,
            executed: ranChange ? new Set(ranChange.map((run) => run.test_id)).size : null,
        },
    };
}
function describeReach(reach) {
    return {
        state: reach.state,
        path: reach.state === 'reached' ? [(0,facts/* testId */.ec)(reach.test), ...reach.path] : [],
        reason: reach.state === 'unknown' ? reach.reason : null,
    };
}
function relatedTests(studied, comparison) {
    const links = studied.flatMap(({ unit, candidates }) => candidates.map((related) => ({ unit, ...related })));
    return [...(0,collections/* groupBy */.$z)(links, (link) => link.test)].map(([test, group]) => ({
        ...placeOf(test, comparison),
        matched_symbols: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.symbol)),
        matched_sources: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.path)),
        reasons: (0,collections/* distinct */.dM)(group.flatMap(({ reasons }) => reasons)),
    }));
}
function assertionFlows({ unit, evidence }, comparison) {
    return evidence.flows.slice(0, MAX_LISTED).map(({ test, callLines, checkLines, constrained, reason }) => ({
        ...placeOf(test, comparison),
        symbol: unit.symbol,
        call_lines: reportedLines(comparison, test.path, callLines),
        assertion_lines: reportedLines(comparison, test.path, checkLines),
        constrained,
        reason,
    }));
}
function placeOf(test, comparison) {
    return { file: test.path, test_name: (0,facts/* testName */.UU)(test), line: comparison.reportedLine(test.path, test.nameLine) };
}
function reportedLines(comparison, path, lines) {
    return (0,collections/* distinct */.dM)(lines.map((line) => comparison.reportedLine(path, line)));
}
function idsOf(items) {
    return (0,collections/* distinct */.dM)(items.map(({ test }) => (0,facts/* testId */.ec)(test)));
}
function without(ids, others) {
    const excluded = new Set(others);
    return ids.filter((id) => !excluded.has(id));
}

;// CONCATENATED MODULE: ./.build/tsc/report/build.js






function buildReport(input, outcomes) {
    const { change, policy, triage } = input;
    const { comparison } = change;
    const judged = judgeFindings(input, outcomes);
    const draft = {
        base: comparison.baseName,
        head: comparison.headName,
        merge_base: comparison.baseCommit,
        head_commit: comparison.reportedCommit,
        overridden: policy.overridden,
        findings: judged.findings,
        suppressed: judged.suppressed,
        rules: Object.fromEntries(rules/* RULES */.y.map(({ id }) => [id, stateOf(id, outcomes.get(id), policy)])),
        files: change.files.map((file) => ({
            path: file.path,
            status: file.status,
            class: file.class,
            analysed: file.analysed,
            reason: file.reason,
        })),
        notes: [
            ...policy.notes,
            ...judged.notes,
            ...input.gates.notes,
            ...[...outcomes.values()].flatMap((outcome) => outcome.notes ?? []),
        ],
        ...describeUnits(input),
        ...(input.probes?.report ?? probes/* NO_DEEP_REPORT */.M),
        coverage_contexts: input.contexts?.summary ?? report/* NO_CONTEXTS */.$K,
        coverage: input.coverage?.summary ?? null,
        test_results: input.results?.summary ?? null,
        contract: input.contract?.summary ?? null,
        policy: policy.config,
    };
    return (0,conclude/* conclude */.E)(triage ? mapStrings(draft, (text) => triage.redact(text)) : draft);
}
function stateOf(id, outcome, policy) {
    if (!outcome)
        return { state: 'off', reason: null };
    if (outcome.skipped !== undefined)
        return { state: 'skipped', reason: outcome.skipped };
    if (!outcome.inconclusive)
        return { state: 'ran', reason: null };
    const { extent, reason } = outcome.inconclusive;
    const blocks = extent === 'whole' && policy.levelOf(id) === 'error' && !policy.excuses(id);
    return { state: 'inconclusive', reason, ...(blocks && { blocking: true }) };
}
function mapStrings(draft, map) {
    return JSON.parse(JSON.stringify(draft, (_key, value) => (typeof value === 'string' ? map(value) : value)));
}


/***/ }),

/***/ 91516:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
