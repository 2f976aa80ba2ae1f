export const id = 5427;
export const ids = [5427,8693];
export const modules = {

/***/ 38693:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   UQ: () => (/* binding */ WrongKindError),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nh: () => (/* binding */ expandPattern),
/* harmony export */   oh: () => (/* binding */ readReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65949);





class WrongKindError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y {
}
const CHUNK_BYTES = 64 * 1024;
function expandPattern(pattern, cwd, excluded = []) {
    const literal = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(literal) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(literal).isFile())
        return [{ path: literal, name: pattern }];
    if (!(0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .isDynamicPattern */ .ey)(pattern))
        return [];
    const ignore = ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**']), ...excluded];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)(pattern, { cwd, ignore, dot: true, absolute: true, expandDirectories: false })
        .sort()
        .map((path) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, path).replaceAll('\\', '/') }));
}
function readReports(patterns, cwd, kind, read) {
    const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const reports = new Map();
    const notes = new Set();
    for (const pattern of patterns.filter((candidate) => !candidate.startsWith('!'))) {
        const files = expandPattern(pattern, cwd, excluded);
        if (files.length === 0)
            throw nothingFound(pattern, cwd, kind);
        const refusals = [];
        for (const file of files.filter(({ path }) => !reports.has(path))) {
            try {
                reports.set(file.path, read(file));
            }
            catch (error) {
                if (!(error instanceof WrongKindError))
                    throw error;
                refusals.push(error);
                notes.add(`Skipped a file that ${pattern} matches: ${error.message}`);
            }
        }
        if (refusals.length === files.length)
            throw refusals[0];
    }
    if (reports.size === 0)
        throw nothingFound(patterns.join(' '), cwd, kind);
    return { reports: [...reports.values()], notes: [...notes] };
}
function nothingFound(pattern, cwd, kind) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern))
        ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${pattern} is a folder or a device, not a ${kind}.`, 'Name a file, or give a glob.')
        : new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`No ${kind} matches ${pattern}.`, `Write it in an earlier step, and check the path, which starts from ${cwd}.`);
}
function* chunksOf(file) {
    const descriptor = openReport(file);
    try {
        const decoder = new TextDecoder();
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        for (let size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer); size > 0; size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer)) {
            yield decoder.decode(buffer.subarray(0, size), { stream: true });
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function textOf(file) {
    return [...chunksOf(file)].join('');
}
function openReport({ path, name }) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size <= _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_REPORT_BYTES */ .WA)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}.`, 'Check the path and its permissions.');
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} is larger than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_REPORT_BYTES */ .WA / 2 ** 20} MB for a report.`, 'Write several smaller reports, and pass them all.');
}
function malformed(name, problem) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} is truncated or malformed: ${problem}.`, 'Write it again, and make sure that the tool which writes it runs to its end.');
}


/***/ }),

/***/ 15427:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeReports: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js
var report_files = __webpack_require__(38693);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var model_report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/probes/shards.js
var shards = __webpack_require__(20814);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 1 modules
var conclude = __webpack_require__(52368);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
;// CONCATENATED MODULE: ./.build/tsc/report/schema.js


const schema_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(schema_text);
const count = schemas/* int */.Whr().min(0);
const line = schemas/* int */.Whr().min(1);
const lines = schemas/* array */.YOg(line);
const findingFields = {
    rule_id: schema_text,
    severity: schemas/* enum */.k5n(['warning', 'error']),
    file: schema_text.nullable(),
    line: line.nullable(),
    message: schema_text,
    evidence: schema_text.describe('key=value; ...'),
    end_line: line.nullable(),
    rule_name: schema_text,
    help: schema_text,
    fingerprint: schema_text.describe('Unique in the report, and the same when lines shift.'),
};
const suppressedFinding = schemas/* object */.Ikc({
    ...findingFields,
    why: schemas/* enum */.k5n(['waived', 'ignored-path', 'folded']),
    reason: schema_text,
    folded_into: schema_text.nullable().describe('The fingerprint of the finding that explains it.'),
});
const probeFields = {
    file: schema_text,
    line,
    kind: schema_text,
    original: schema_text,
    replacement: schema_text,
    outcome: schemas/* enum */.k5n(['killed', 'survived', 'timed-out', 'inconclusive', 'not-run']),
    reason: schema_text,
    unit: schema_text.nullable(),
    killed_by: schema_text.nullable(),
    index: count,
};
function counts(...names) {
    return Object.fromEntries(names.map((name) => [name, count]));
}
const probes = schemas/* object */.Ikc({
    enabled: schemas/* boolean */.zMY(),
    baseline_passed: schemas/* boolean */.zMY().nullable(),
    ...counts('generated', 'applied', 'survived', 'killed', 'timed_out', 'inconclusive', 'not_run'),
    results: schemas/* array */.YOg(schemas/* object */.Ikc(probeFields)),
})
    .meta({ id: 'probes' });
const testFields = { file: schema_text, test_name: schema_text, line };
const deepRun = schemas/* object */.Ikc({
    test_command: schema_text,
    runner: schema_text.nullable(),
    shard: schemas/* object */.Ikc(counts('index', 'count')).nullable(),
    plan: schema_text,
    baseline_failure: schemas/* object */.Ikc({ reason: schema_text, output: schema_text }).nullable(),
    tests_on_base: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schema_text,
        line,
        test_name: schema_text,
        is_new: schemas/* boolean */.zMY(),
        outcome: schemas/* enum */.k5n(['fails', 'passes', 'needs-new-code', 'inconclusive', 'not-run']),
        reason: schema_text,
    })),
});
const changeUnit = schemas/* object */.Ikc({
    id: schema_text,
    file: schema_text,
    symbol: schema_text,
    line,
    changed_lines: lines,
    behavior_kinds: schemas/* array */.YOg(schemas/* enum */.k5n(['branch', 'condition', 'return', 'exception', 'call', 'state'])),
    reach: schemas/* object */.Ikc({ state: schemas/* enum */.k5n(['reached', 'not-reached', 'unknown']), path: texts, reason: schema_text.nullable() }),
    related_tests: texts,
    directly_exercising_tests: texts,
    indirectly_exercising_tests: texts,
    mock_replacement_tests: texts,
    constrained_tests: texts,
    unconstrained_tests: texts,
    coverage: schemas/* object */.Ikc({ ran: schemas/* boolean */.zMY(), ...counts('covered', 'executable') }).nullable(),
    dynamic_test_evidence: schemas/* array */.YOg(schemas/* object */.Ikc({ test_id: schema_text, source_test: schema_text.nullable(), phase: schema_text, changed_lines: lines })),
    counterfactual_evidence: schemas/* array */.YOg(schemas/* object */.Ikc({ family: schemas/* enum */.k5n(['mutation', 'rollback']), ...probeFields })),
    counts: schemas/* object */.Ikc({
        ...counts('related', 'direct', 'indirect', 'mocked', 'constrained', 'unconstrained', 'undecided'),
        executed: count.nullable(),
    }),
});
const relatedTest = schemas/* object */.Ikc({
    ...testFields,
    matched_symbols: texts,
    matched_sources: texts,
    reasons: schemas/* array */.YOg(schemas/* enum */.k5n(['direct_call', 'call_path', 'import', 'mock_target', 'test_name', 'configured_mapping'])),
});
const assertionFlow = schemas/* object */.Ikc({
    ...testFields,
    symbol: schema_text,
    call_lines: lines,
    assertion_lines: lines,
    constrained: schemas/* boolean */.zMY().nullable(),
    reason: schema_text,
});
const policy = schemas/* looseObject */._H3({
    rules: schemas/* record */.g1P(schema_text, schemas/* enum */.k5n(['off', 'warn', 'error'])),
    policy: schemas/* looseObject */._H3({ fail_on: texts, override_label: schema_text }),
    github: schemas/* looseObject */._H3({ annotations: schemas/* looseObject */._H3(counts('max_total', 'max_per_rule')) }),
});
const contract = schemas/* object */.Ikc({
    path: schema_text,
    digest: schema_text,
    commit: schema_text,
    met: schemas/* boolean */.zMY(),
    rows: schemas/* array */.YOg(schemas/* object */.Ikc({
        requirement: schema_text,
        title: schema_text,
        test: schema_text,
        environment: schema_text,
        outcome: schemas/* enum */.k5n(['passed', 'failed', 'flaky', 'skipped', 'absent', 'missing', 'rejected']),
    })),
});
const reportSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(model_report/* SCHEMA_VERSION */.f$),
    tool: schemas/* object */.Ikc({ name: schema_text, version: schema_text }),
    status: schemas/* enum */.k5n(['clean', 'advisory', 'failed', 'operational-error']),
    verdict: schemas/* object */.Ikc({
        level: schemas/* enum */.k5n(['high-concern', 'worth-a-look', 'inconclusive', 'minor-flags', 'no-flags']),
        text: schema_text,
    }),
    error: schemas/* object */.Ikc({ cause: schema_text, remedy: schema_text }).nullable().describe('Why the status is operational-error.'),
    summary: schemas/* object */.Ikc({
        ...counts('changed_files', 'production_files', 'test_files', 'findings', 'notes'),
        ...counts('related_tests', 'change_units', 'warnings', 'errors'),
    }),
    base: schema_text,
    head: schema_text,
    merge_base: schema_text,
    head_commit: schema_text.describe('The commit whose lines the report gives.'),
    overridden: schemas/* boolean */.zMY().describe('The pull request carries the override label.'),
    findings: schemas/* array */.YOg(schemas/* object */.Ikc(findingFields)),
    suppressed: schemas/* array */.YOg(suppressedFinding),
    rules: schemas/* record */.g1P(schema_text, schemas/* object */.Ikc({
        state: schemas/* enum */.k5n(['ran', 'skipped', 'inconclusive', 'off']),
        reason: schema_text.nullable(),
        blocking: schemas/* literal */.euz(true).optional().describe('Its missing evidence makes the status operational-error.'),
    })),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schema_text,
        status: schemas/* enum */.k5n(['added', 'modified', 'deleted', 'renamed']),
        class: schemas/* enum */.k5n(['production', 'test', 'other']),
        analysed: schemas/* boolean */.zMY(),
        reason: schema_text.nullable(),
    })),
    notes: texts,
    related_tests: schemas/* array */.YOg(relatedTest),
    change_units: schemas/* array */.YOg(changeUnit),
    assertion_flows: schemas/* array */.YOg(assertionFlow),
    probes,
    rollback_probes: probes,
    deep: deepRun.nullable(),
    coverage_contexts: schemas/* object */.Ikc({
        provided: schemas/* boolean */.zMY(),
        status: schema_text,
        ...counts('files', 'test_executions', 'unresolved_contexts'),
        issues: texts,
    }),
    coverage: schemas/* object */.Ikc(counts('changed_lines', 'uncovered_lines')).nullable(),
    test_results: schemas/* object */.Ikc(counts('passed', 'failed', 'skipped', 'flaky')).nullable(),
    contract: contract.nullable(),
    policy: policy.nullable().describe('The effective configuration.'),
})
    .meta({ title: 'PR Test Guard report' });

;// CONCATENATED MODULE: ./.build/tsc/frontend/merge.js






function mergeReports(patterns, cwd) {
    if (patterns.length === 0)
        throw new errors/* UserError */.y('merge needs reports.', "Set reports to each shard's JSON report.");
    return (0,conclude/* conclude */.E)((0,shards/* joinShards */.eS)((0,report_files/* readReports */.oh)(patterns, cwd, 'JSON report', readReport).reports));
}
function readReport(file) {
    const text = (0,report_files/* textOf */.b6)(file);
    let report;
    try {
        report = JSON.parse(text);
    }
    catch (error) {
        throw (0,report_files/* malformed */.Qm)(file.name, (0,errors/* messageOf */.b)(error));
    }
    if (report?.tool?.name !== model_report/* TOOL */.js.name || report.schema_version !== model_report/* SCHEMA_VERSION */.f$) {
        throw new errors/* UserError */.y(`${file.name} is no JSON report of this version of ${model_report/* TOOL */.js.name}.`, 'Give the files that the shards wrote with json-output.');
    }
    const [issue] = reportSchema.safeParse(report).error?.issues ?? [];
    if (issue)
        throw (0,report_files/* malformed */.Qm)(file.name, `${issue.path.join('.')}: ${issue.message}`);
    return { name: file.name, report };
}


/***/ }),

/***/ 65949:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = 2 * MEGABYTE;
const MAX_CONFIG_BYTES = MEGABYTE;
const MAX_REPORT_BYTES = 200 * MEGABYTE;


/***/ }),

/***/ 20814:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ inShard),
/* harmony export */   eS: () => (/* binding */ joinShards),
/* harmony export */   fS: () => (/* binding */ summarise)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12970);


function inShard(place, shard) {
    return shard === null || place % shard.count === shard.index - 1;
}
function summarise(results, rest) {
    const count = (outcome) => results.filter((each) => each.outcome === outcome).length;
    return {
        enabled: rest.enabled,
        baseline_passed: rest.baseline_passed,
        generated: results.length,
        applied: rest.applied,
        survived: count('survived'),
        killed: count('killed') + count('timed-out'),
        timed_out: count('timed-out'),
        inconclusive: count('inconclusive'),
        not_run: count('not-run'),
        results,
    };
}
function joinShards(named) {
    const shards = named.map(asShard).sort((left, right) => left.index - right.index);
    const [first] = shards;
    if (!first)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('There are no reports to merge.', "Name each shard's JSON report.");
    checkComplete(first, shards);
    const reports = shards.map(({ report }) => report);
    const probes = joinSummaries(reports.map((report) => report.probes));
    const rollbacks = joinSummaries(reports.map((report) => report.rollback_probes));
    const resultsOf = { PTG006: probes.results, PTG009: rollbacks.results };
    const stateOf = (id) => joinStates(reports.flatMap((report) => report.rules[id] ?? []), (0,_model_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutVerdict */ .U)(resultsOf[id] ?? [], 'probe'));
    return {
        ...first.report,
        findings: onceEach(reports.flatMap((report) => report.findings)),
        suppressed: onceEach(reports.flatMap((report) => report.suppressed)),
        rules: Object.fromEntries(Object.keys(first.report.rules).map((id) => [id, stateOf(id)])),
        notes: reports.flatMap((report) => report.notes),
        probes,
        rollback_probes: rollbacks,
        deep: {
            ...first.deep,
            shard: null,
            baseline_failure: shards.find(({ deep }) => deep.baseline_failure)?.deep.baseline_failure ?? null,
            tests_on_base: shards.flatMap(({ deep }) => deep.tests_on_base),
        },
    };
}
function asShard({ name, report }) {
    const { deep, error } = report;
    if (deep?.shard)
        return { name, report, deep, ...deep.shard };
    throw error && !deep
        ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${name} is the report of a run that failed: ${error.cause}`, 'Run that shard again.')
        : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${name} is not the report of a shard.`, 'Merge the reports of `check --deep --shard I/N`.');
}
const MUST_AGREE = [
    ['head commit', ({ report }) => report.head_commit],
    ['base commit', ({ report }) => report.merge_base],
    ['number of shards', ({ count }) => count],
    ['version of this tool', ({ report }) => report.tool.version],
    ['test command', ({ deep }) => deep.test_command],
    ['policy', ({ report }) => JSON.stringify([report.policy, report.overridden])],
    ['choice of probes', ({ deep }) => deep.plan],
];
function checkComplete(first, shards) {
    for (const [what, of] of MUST_AGREE) {
        const other = shards.find((shard) => of(shard) !== of(first));
        if (!other)
            continue;
        const values = what === 'policy' ? '' : ` (${of(other)}, not ${of(first)})`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${other.name} has another ${what} than ${first.name}${values}.`, 'Merge the shards of one run, made on the same commits with the same options.');
    }
    const twice = shards.findIndex((shard, place) => shard.index === shards[place + 1]?.index);
    if (twice >= 0) {
        const [one, other] = shards.slice(twice);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${one?.name} and ${other?.name} are both shard ${one?.index}/${first.count}.`, 'Give each shard once.');
    }
    if (shards.length < first.count) {
        const gap = shards.findIndex((shard, place) => shard.index !== place + 1);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`Shard ${(gap < 0 ? shards.length : gap) + 1}/${first.count} is missing: there are reports of ${shards.length}.`, "Run every shard, and give each one's report a name of its own.");
    }
}
function joinSummaries(summaries) {
    const baselines = summaries.flatMap((summary) => summary.baseline_passed ?? []);
    return summarise(summaries.flatMap((summary) => summary.results).sort((left, right) => left.index - right.index), {
        enabled: summaries.some((summary) => summary.enabled),
        baseline_passed: baselines.length > 0 ? baselines.every(Boolean) : null,
        applied: summaries.reduce((sum, summary) => sum + summary.applied, 0),
    });
}
function joinStates(states, reason) {
    const worst = states.find((each) => each.blocking) ??
        states.find((each) => each.state === 'inconclusive') ??
        states.find((each) => each.state === 'ran') ??
        states[0];
    return { ...worst, reason: reason ?? worst.reason };
}
function onceEach(findings) {
    return [...new Map(findings.map((finding) => [finding.fingerprint, finding])).values()];
}


/***/ })

};
