export const id = 6735;
export const ids = [6735,1824];
export const modules = {

/***/ 59181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ globProblem),
/* harmony export */   _R: () => (/* binding */ splitExclusions),
/* harmony export */   fU: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;
function globMatcher(globs) {
    const { included, excluded } = splitExclusions(globs);
    const [adding, subtracting] = [included.map(compile), excluded.map(compile)];
    return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}
function splitExclusions(globs) {
    return {
        included: globs.filter((glob) => !glob.startsWith('!')),
        excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    };
}
function compile(glob) {
    const pattern = glob.replace(/^(\.\/)+/, '').replace(/(^|\/)$/, '$1**');
    return new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern, { dot: true, matchBase: !glob.includes('/'), nonegate: true, nocomment: true });
}
function globProblem(glob) {
    const pattern = glob.replace(/^!/, '');
    if (pattern === '')
        return 'a pattern must not be empty';
    if (pattern.length > MAX_GLOB_LENGTH)
        return `a pattern may have at most ${MAX_GLOB_LENGTH} characters`;
    const alternatives = (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MAX_ALTERNATIVES + 1 });
    if (alternatives.length > MAX_ALTERNATIVES)
        return `its braces give more than ${MAX_ALTERNATIVES} patterns`;
    if (alternatives.some((path) => /^(\/|\\\\|~\/|[a-z]:[\\/])/i.test(path))) {
        return `"${glob}" is absolute; patterns are relative to the repository`;
    }
    if (alternatives.some((path) => path.split(/[\\/]/).includes('..'))) {
        return `"${glob}" has ".."; patterns stay inside the repository`;
    }
    return /\\(?![[\]{}()!])/.test(pattern) ? `"${glob}" has a backslash; separate folders with "/"` : null;
}


/***/ }),

/***/ 86735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeReports: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/mutation/shards.js
var mutation_shards = __webpack_require__(81546);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 2 modules
var conclude = __webpack_require__(19833);
// EXTERNAL MODULE: ./.build/tsc/model/assist.js
var assist = __webpack_require__(94922);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/engine/merge-assist.js


function joinAssists(parts) {
    const [first] = parts;
    if (!first)
        return null;
    const jobs = Object.fromEntries(assist/* ASSIST_JOBS */.Z9.flatMap((job) => {
        const states = parts.flatMap((part) => part.jobs[job] ?? []);
        return states.length ? [[job, joinStates(states)]] : [];
    }));
    const sum = (field) => parts.reduce((total, { usage }) => total + (usage[field] ?? 0), 0);
    return {
        ...first,
        ...(0,assist/* stateOfJobs */.fG)(jobs),
        jobs,
        usage: {
            requests: sum('requests'),
            input_tokens: sum('input_tokens'),
            output_tokens: sum('output_tokens'),
            estimated: parts.some(({ usage }) => usage.estimated),
            cost: parts.some(({ usage }) => usage.cost !== null) ? Number(sum('cost').toFixed(6)) : null,
        },
        tests: parts.some(({ tests }) => tests) ? parts.flatMap(({ tests }) => tests ?? []) : null,
    };
}
function joinStates(states) {
    const tried = states.filter(({ state }) => state !== 'skipped');
    const reasons = (tried.length ? tried : states.slice(0, 1)).flatMap(({ reason }) => reason ?? []);
    return { state: (0,assist/* overallState */.rQ)(states), reason: (0,collections/* distinct */.dM)(reasons).join(' ') || null };
}

// EXTERNAL MODULE: ./.build/tsc/engine/stored-report.js
var stored_report = __webpack_require__(9598);
;// CONCATENATED MODULE: ./.build/tsc/engine/merge.js






function mergeReports(patterns, cwd, read = stored_report/* readStoredReport */.k) {
    if (patterns.length === 0)
        throw new errors/* UserError */.yo('merge needs reports.', "Set reports to each shard's JSON report.");
    const named = (file) => ({ name: file.name, report: read(file) });
    const shards = (0,report_files/* readReports */.oh)(patterns, cwd, 'JSON report', named).reports;
    const joined = (0,mutation_shards/* joinShards */.eS)(shards);
    const indexOf = ({ report }) => report.deep?.shard?.index ?? 0;
    const inOrder = shards.toSorted((left, right) => indexOf(left) - indexOf(right));
    return (0,conclude/* conclude */.E)({ ...joined, assist: joinAssists(inOrder.flatMap(({ report }) => report.assist ?? [])) });
}


/***/ }),

/***/ 9598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readStoredReport)
/* harmony export */ });
/* harmony import */ var _evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);
/* harmony import */ var _grading_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51824);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78826);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39591);






function readStoredReport(file) {
    const text = (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(file);
    let report;
    try {
        report = JSON.parse(text);
    }
    catch (error) {
        throw (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(file.name, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
    }
    if (report?.tool?.name !== _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL */ .js.name || report.schema_version !== _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${file.name} is no JSON report of this version of ${_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL */ .js.name}.`, 'Give the files that the shards or the check wrote with json-output.');
    }
    const [issue] = _report_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .reportSchema */ .Q.safeParse(report).error?.issues ?? [];
    if (issue)
        throw (0,_evidence_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(file.name, `${issue.path.join('.')}: ${issue.message}`);
    return upgraded(report);
}
function upgraded(report) {
    return {
        ...report,
        assist: report.assist ?? null,
        findings: report.findings.map(graded),
        suppressed: report.suppressed.map(graded),
    };
}
function graded(finding) {
    const isProven = _model_rule_table_js__WEBPACK_IMPORTED_MODULE_3__/* .RULE_TABLE */ .iO.some((rule) => rule.id === finding.rule_id && (0,_grading_index_js__WEBPACK_IMPORTED_MODULE_5__/* .provesItsFindings */ .k)(rule));
    const { confidence = isProven ? 'proven' : 'likely', mitigations = [] } = finding;
    return { ...finding, confidence, mitigations };
}


/***/ }),

/***/ 6618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UQ: () => (/* binding */ WrongKindError),
  U_: () => (/* binding */ chunksOf),
  nh: () => (/* binding */ expandPattern),
  Qm: () => (/* binding */ malformed),
  oh: () => (/* binding */ readReports),
  b6: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
;// CONCATENATED MODULE: ./.build/tsc/evidence/report-globs.js

function globSearch(search, paths = external_node_path_) {
    if (paths.sep === '/')
        return search;
    const target = paths.resolve(search.cwd, search.glob);
    const isOnOtherDrive = paths.isAbsolute(paths.relative(search.cwd, target));
    const cwd = isOnOtherDrive ? paths.parse(target).root : search.cwd;
    const portable = (glob) => (paths.isAbsolute(glob) ? paths.relative(cwd, paths.resolve(cwd, glob)) : glob).replaceAll(paths.sep, '/');
    return { glob: portable(search.glob), ignore: search.ignore.map(portable), cwd };
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/report-files.js







class WrongKindError extends errors/* UserError */.yo {
}
const CHUNK_BYTES = 64 * 1024;
const UTF16_START = /^(?:fffe|feff|(?:(?!00)..00){2}|(?:00(?!00)..){2})/;
function expandPattern(pattern, cwd, excluded = []) {
    const literal = (0,external_node_path_.resolve)(cwd, pattern);
    if ((0,external_node_fs_.existsSync)(literal) && (0,external_node_fs_.statSync)(literal).isFile())
        return [{ path: literal, name: pattern }];
    const ignore = ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**']), ...excluded];
    const { glob, ...scope } = globSearch({ glob: pattern, ignore, cwd });
    if (!(0,dist/* isDynamicPattern */.ey)(glob))
        return [];
    return (0,dist/* globSync */.AZ)(glob, { ...scope, dot: true, absolute: true, expandDirectories: false })
        .sort()
        .map((path) => ({ path: (0,external_node_path_.resolve)(path), name: (0,external_node_path_.relative)(cwd, path).replaceAll('\\', '/') }));
}
function readReports(patterns, cwd, kind, read) {
    const { included, excluded } = (0,globs/* splitExclusions */._R)(patterns);
    const reports = new Map();
    const notes = new Set();
    for (const pattern of included) {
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
    return (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, pattern))
        ? new errors/* UserError */.yo(`${pattern} is a folder or a device, not a ${kind}.`, 'Name a file, or give a glob.')
        : new errors/* UserError */.yo(`No ${kind} matches ${pattern}.`, `Write it in an earlier step, and check the path, which starts from ${cwd}.`);
}
function* chunksOf(file) {
    const descriptor = openReport(file);
    try {
        const decoder = new TextDecoder();
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        let size = (0,external_node_fs_.readSync)(descriptor, buffer);
        if (UTF16_START.test(buffer.toString('hex', 0, Math.min(size, 4)))) {
            throw new errors/* UserError */.yo(`${file.name} is in UTF-16, and reports are read as UTF-8.`, "Save it as UTF-8, or let the tool write the file itself: Windows PowerShell's > writes UTF-16.");
        }
        for (; size > 0; size = (0,external_node_fs_.readSync)(descriptor, buffer)) {
            yield decoder.decode(buffer.subarray(0, size), { stream: true });
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function textOf(file) {
    return [...chunksOf(file)].join('');
}
function openReport({ path, name }) {
    try {
        if ((0,external_node_fs_.statSync)(path).size <= limits/* MAX_REPORT_BYTES */.WA)
            return (0,external_node_fs_.openSync)(path, 'r');
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${name} cannot be read: ${(0,errors/* messageOf */.bD)(error)}.`, 'Check the path and its permissions.');
    }
    throw new errors/* UserError */.yo(`${name} is larger than the limit of ${limits/* MAX_REPORT_BYTES */.WA / 2 ** 20} MB for a report.`, 'Write several smaller reports, and pass them all.');
}
function malformed(name, problem) {
    return new errors/* UserError */.yo(`${name} is truncated or malformed: ${problem}.`, 'Write it again, and make sure that the tool which writes it runs to its end.');
}


/***/ }),

/***/ 51824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ provesItsFindings),
/* harmony export */   o: () => (/* binding */ grade)
/* harmony export */ });
function grade(rule, candidate) {
    const mitigations = [...new Set(candidate.mitigations)];
    const applied = mitigations.map((name) => ({ name, ...mitigationOf(rule, name) }));
    const explaining = applied.find(({ effect }) => effect === 'explains');
    return {
        confidence: applied.length ? 'possible' : (candidate.proven ?? provesItsFindings(rule)) ? 'proven' : 'likely',
        mitigations,
        explanation: explaining ? `${explaining.name}: ${explaining.when}` : null,
    };
}
function provesItsFindings({ needs }) {
    return needs !== 'nothing' && needs !== 'triage';
}
function mitigationOf(rule, name) {
    const mitigation = rule.mitigations?.[name];
    if (!mitigation)
        throw new Error(`${rule.id} does not declare the mitigation "${name}".`);
    return mitigation;
}


/***/ }),

/***/ 65949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   I4: () => (/* binding */ MAX_TABLE_ROWS),
/* harmony export */   Ml: () => (/* binding */ MAX_TEST_CASES),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = 2 * MEGABYTE;
const MAX_CONFIG_BYTES = MEGABYTE;
const MAX_REPORT_BYTES = 200 * MEGABYTE;
const MAX_TEST_CASES = 500_000;
const MAX_TABLE_ROWS = 10_000;


/***/ }),

/***/ 81546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ inShard),
/* harmony export */   eS: () => (/* binding */ joinShards),
/* harmony export */   fS: () => (/* binding */ summarise)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12970);


const DIVIDED_RULES = ['PTG006', 'PTG009'];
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
        unviable: count('unviable'),
        inconclusive: count('inconclusive'),
        not_run: count('not-run'),
        results,
    };
}
function joinShards(named) {
    const shards = named.map(asShard).sort((left, right) => left.index - right.index);
    const [first] = shards;
    if (!first)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There are no reports to merge.', "Name each shard's JSON report.");
    checkComplete(first, shards);
    const reports = shards.map(({ report }) => report);
    const probes = joinSummaries(reports.map((report) => report.probes));
    const rollbacks = joinSummaries(reports.map((report) => report.rollback_probes));
    const resultsOf = { PTG006: probes.results, PTG009: rollbacks.results };
    const stateOf = (id) => joinStates(reports.flatMap((report) => report.rules[id] ?? []), (0,_model_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutVerdict */ .UL)(resultsOf[id] ?? [], 'probe'));
    return {
        ...first.report,
        findings: joinFindings(reports.map((report) => report.findings)),
        suppressed: joinFindings(reports.map((report) => report.suppressed)),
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
        ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} is the report of a run that failed: ${error.cause}`, 'Run that shard again.')
        : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} is not the report of a shard.`, 'Merge the reports of `check --deep --shard I/N`.');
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
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${other.name} has another ${what} than ${first.name}${values}.`, 'Merge the shards of one run, made on the same commits with the same options.');
    }
    const twice = shards.findIndex((shard, place) => shard.index === shards[place + 1]?.index);
    if (twice >= 0) {
        const [one, other] = shards.slice(twice);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${one?.name} and ${other?.name} are both shard ${one?.index}/${first.count}.`, 'Give each shard once.');
    }
    if (shards.length < first.count) {
        const gap = shards.findIndex((shard, place) => shard.index !== place + 1);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Shard ${(gap < 0 ? shards.length : gap) + 1}/${first.count} is missing: there are reports of ${shards.length}.`, "Run every shard, and give each one's report a name of its own.");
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
function joinFindings(byShard) {
    return byShard.flatMap((findings, place) => findings.filter(({ rule_id: id }) => place === 0 || DIVIDED_RULES.includes(id)));
}


/***/ }),

/***/ 39591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ reportSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/model/assist.js
var assist = __webpack_require__(94922);
;// CONCATENATED MODULE: ./.build/tsc/report/assist-schema.js


const assist_schema_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(assist_schema_text);
const count = schemas/* int */.Whr().min(0);
const line = schemas/* int */.Whr().min(1);
const state = { state: schemas/* enum */.k5n(assist/* ASSIST_STATES */.Lp), reason: assist_schema_text.nullable() };
const review = schemas/* object */.Ikc({
    summary: assist_schema_text,
    files: texts,
    matches_intent: schemas/* boolean */.zMY(),
    mismatch: assist_schema_text.nullable(),
    look_first: schemas/* array */.YOg(schemas/* object */.Ikc({ file: assist_schema_text, line: line.nullable(), risk: schemas/* enum */.k5n(assist/* RATINGS */.lq), why: assist_schema_text })),
    questions: texts,
    confidence: schemas/* enum */.k5n(assist/* RATINGS */.lq),
});
const draft = schemas/* object */.Ikc({
    kills: schemas/* array */.YOg(schemas/* object */.Ikc({ file: assist_schema_text, line, replacement: assist_schema_text })),
    file: assist_schema_text,
    patch: assist_schema_text.describe('For `git apply`. It adds one file.'),
});
const assistReportSchema = schemas/* object */.Ikc({
    ...state,
    model: assist_schema_text,
    jobs: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(assist/* ASSIST_JOBS */.Z9), schemas/* object */.Ikc(state)),
    usage: schemas/* object */.Ikc({
        requests: count,
        input_tokens: count,
        output_tokens: count,
        estimated: schemas/* boolean */.zMY(),
        cost: schemas/* number */.aig().min(0).nullable(),
    }),
    claims: schemas/* array */.YOg(schemas/* object */.Ikc({ text: assist_schema_text, units: texts.describe('Ids in change_units.') })).nullable(),
    review: review.nullable(),
    triage: schemas/* array */.YOg(schemas/* object */.Ikc({ test: assist_schema_text, cause: assist_schema_text, regression_test: assist_schema_text })).nullable(),
    tests: schemas/* array */.YOg(draft).nullable(),
});

;// CONCATENATED MODULE: ./.build/tsc/report/schema.js




const schema_text = schemas/* string */.YjP();
const schema_texts = schemas/* array */.YOg(schema_text);
const schema_count = schemas/* int */.Whr().min(0);
const schema_line = schemas/* int */.Whr().min(1);
const lines = schemas/* array */.YOg(schema_line);
const findingFields = {
    rule_id: schema_text,
    severity: schemas/* enum */.k5n(['warning', 'error']),
    file: schema_text.nullable(),
    line: schema_line.nullable(),
    message: schema_text,
    evidence: schema_text.describe('key=value; ...'),
    end_line: schema_line.nullable(),
    test_merge_lines: schemas/* object */.Ikc({ line: schema_line, end_line: schema_line.nullable() })
        .optional()
        .describe("Its place in GitHub's test merge, where that differs."),
    rule_name: schema_text,
    help: schema_text,
    fingerprint: schema_text.describe('Unique in the report, and the same when lines shift.'),
    confidence: schemas/* enum */.k5n(rule/* CONFIDENCES */.ix).default('likely'),
    mitigations: schema_texts.default([]).describe('The names of what in the change speaks against it.'),
    subject: schema_text.optional().describe('The id of the one test or function that it is about.'),
    evidence_fields: schemas/* record */.g1P(schema_text, schema_text).optional().describe('The evidence, by key.'),
    units: schema_texts.optional().describe('The ids of the changed functions that it is about.'),
};
const suppressedFinding = schemas/* object */.Ikc({
    ...findingFields,
    why: schemas/* enum */.k5n(['explained', 'waived', 'ignored-path', 'folded']),
    reason: schema_text,
    folded_into: schema_text.nullable().describe('The fingerprint of the finding that explains it.'),
    waiver_added: schemas/* literal */.euz(true).optional().describe('The change itself adds the waiver.'),
});
const probeFields = {
    file: schema_text,
    line: schema_line,
    kind: schema_text,
    original: schema_text,
    replacement: schema_text,
    outcome: schemas/* enum */.k5n(['killed', 'survived', 'timed-out', 'unviable', 'inconclusive', 'not-run']),
    reason: schema_text,
    unit: schema_text.nullable(),
    killed_by: schema_text.nullable(),
    index: schema_count,
    key: schema_text.optional().describe('The same for as long as the edited code is.'),
};
function counts(...names) {
    return Object.fromEntries(names.map((name) => [name, schema_count]));
}
const probes = schemas/* object */.Ikc({
    enabled: schemas/* boolean */.zMY(),
    baseline_passed: schemas/* boolean */.zMY().nullable(),
    ...counts('generated', 'applied', 'survived', 'killed', 'timed_out', 'inconclusive', 'not_run'),
    unviable: schema_count.default(0),
    results: schemas/* array */.YOg(schemas/* object */.Ikc(probeFields)),
})
    .meta({ id: 'probes' });
const testFields = { file: schema_text, test_name: schema_text, line: schema_line };
const deepRun = schemas/* object */.Ikc({
    test_command: schema_text,
    runner: schema_text.nullable(),
    shard: schemas/* object */.Ikc(counts('index', 'count')).nullable(),
    plan: schema_text,
    baseline_failure: schemas/* object */.Ikc({ reason: schema_text, output: schema_text }).nullable(),
    tests_on_base: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schema_text,
        line: schema_line,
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
    line: schema_line,
    changed_lines: lines,
    behavior_kinds: schemas/* array */.YOg(schemas/* enum */.k5n(['branch', 'condition', 'return', 'exception', 'call', 'state'])),
    reach: schemas/* object */.Ikc({ state: schemas/* enum */.k5n(['reached', 'not-reached', 'unknown']), path: schema_texts, reason: schema_text.nullable() }),
    related_tests: schema_texts,
    directly_exercising_tests: schema_texts,
    indirectly_exercising_tests: schema_texts,
    mock_replacement_tests: schema_texts,
    constrained_tests: schema_texts,
    unconstrained_tests: schema_texts,
    coverage: schemas/* object */.Ikc({ ran: schemas/* boolean */.zMY(), ...counts('covered', 'executable') }).nullable(),
    dynamic_test_evidence: schemas/* array */.YOg(schemas/* object */.Ikc({ test_id: schema_text, source_test: schema_text.nullable(), phase: schema_text, changed_lines: lines })),
    counterfactual_evidence: schemas/* array */.YOg(schemas/* object */.Ikc({ family: schemas/* enum */.k5n(['mutation', 'rollback']), ...probeFields })),
    counts: schemas/* object */.Ikc({
        ...counts('related', 'direct', 'indirect', 'mocked', 'constrained', 'unconstrained', 'undecided'),
        executed: schema_count.nullable(),
    }),
});
const relatedTest = schemas/* object */.Ikc({
    ...testFields,
    matched_symbols: schema_texts,
    matched_sources: schema_texts,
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
const listedTests = schemas/* array */.YOg(schemas/* object */.Ikc({ file: schema_text, line: schema_line.nullable(), test_name: schema_text }));
const rewrites = schemas/* array */.YOg(schemas/* object */.Ikc({ file: schema_text, line: schema_line.nullable(), name: schema_text.nullable(), before: schema_text, after: schema_text }));
const testChanges = schemas/* object */.Ikc({
    added: listedTests,
    removed: listedTests,
    expectations: rewrites,
    snapshots: rewrites,
    counts: schemas/* object */.Ikc(counts('added', 'removed', 'expectations', 'snapshots')),
});
const policy = schemas/* looseObject */._H3({
    rules: schemas/* record */.g1P(schema_text, schemas/* enum */.k5n(['off', 'warn', 'error'])),
    policy: schemas/* looseObject */._H3({ fail_on: schema_texts, override_label: schema_text }),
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
    schema_version: schemas/* literal */.euz(report/* SCHEMA_VERSION */.f$),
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
        proven: schema_count.default(0),
        likely: schema_count.default(0),
        possible: schema_count.default(0),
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
        no_parser: schema_texts.optional().describe('The languages of the changed files that it did not read.'),
    })),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schema_text,
        status: schemas/* enum */.k5n(['added', 'modified', 'deleted', 'renamed']),
        class: schemas/* enum */.k5n(['production', 'test', 'other']),
        analysed: schemas/* boolean */.zMY(),
        reason: schema_text.nullable(),
    })),
    notes: schema_texts,
    related_tests: schemas/* array */.YOg(relatedTest),
    change_units: schemas/* array */.YOg(changeUnit),
    assertion_flows: schemas/* array */.YOg(assertionFlow),
    test_changes: testChanges.optional(),
    probes,
    rollback_probes: probes,
    deep: deepRun.nullable(),
    coverage_contexts: schemas/* object */.Ikc({
        provided: schemas/* boolean */.zMY(),
        status: schema_text,
        ...counts('files', 'test_executions', 'unresolved_contexts'),
        issues: schema_texts,
    }),
    coverage: schemas/* object */.Ikc(counts('changed_lines', 'uncovered_lines')).nullable(),
    test_results: schemas/* object */.Ikc(counts('passed', 'failed', 'skipped', 'flaky')).nullable(),
    contract: contract.nullable(),
    assist: assistReportSchema.nullable().default(null).describe('What a model added. Null when none was asked.'),
    policy: policy.nullable().describe('The effective configuration.'),
})
    .meta({ title: 'PR Test Guard report' });


/***/ })

};
