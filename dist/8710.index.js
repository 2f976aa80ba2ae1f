export const id = 8710;
export const ids = [8710];
export const modules = {

/***/ 8710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readContexts: () => (/* binding */ readContexts)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-paths.js
var report_paths = __webpack_require__(99374);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/context-names.js



const PHASE = /\|(setup|run|teardown)$/;
const RUN_LABEL = /^[^:[]*\|/;
function parseContext(label, filesNamed) {
    const phase = PHASE.exec(label)?.[1] ?? 'run';
    const id = label.replace(PHASE, '').replace(RUN_LABEL, '');
    const [file = '', ...rest] = id.split('::');
    const { paths, members } = rest.length > 0 ? { paths: filesNamed(file), members: rest } : (0,report_paths/* dottedModule */.XL)(id, filesNamed);
    const name = members.join('::').replace(/[[@].*$/s, '');
    return { id, phase, path: paths.length === 1 ? (paths[0] ?? null) : null, name };
}
function sourceFinder(project) {
    const testsIn = (0,collections/* memoize */.Bj)((path) => new Map(project.testsIn(path).map((test) => [(0,facts/* testName */.UU)(test), test])));
    return ({ path, name }) => (path === null ? undefined : testsIn(path).get(name));
}

// EXTERNAL MODULE: ./.build/tsc/model/json.js
var json = __webpack_require__(65823);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/formats.js + 2 modules
var formats = __webpack_require__(89214);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/json-formats.js
var json_formats = __webpack_require__(29685);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/json-members.js
var json_members = __webpack_require__(57458);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/listing.js
var coverage_listing = __webpack_require__(8664);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/placement.js
var coverage_placement = __webpack_require__(73483);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/context-reports.js









function readContextReports(change, { coverageContexts, cwd }) {
    const placement = new coverage_placement/* ReportPlacement */.e(change.head.tree, { root: change.comparison.root, cwd });
    const isWanted = (0,coverage_placement/* couldBeOneOf */.A)(change.units.map(({ path }) => path));
    const accounts = new Map();
    const { reports, notes } = (0,report_files/* readReports */.oh)(coverageContexts, cwd, 'coverage report with contexts', (file) => {
        const listing = new coverage_listing/* ReportListing */.Rw(isWanted);
        const { labels, byFile } = readLabels(file, listing);
        const match = placement.matcherFor(file);
        const filesNamed = (0,collections/* memoize */.Bj)((name) => match(name)?.paths ?? []);
        const contextOf = (0,collections/* memoize */.Bj)((label) => parseContext(label, filesNamed));
        for (const { name, path, lines } of placement.place(file, listing)) {
            const contextsAt = (line) => (byFile.get(name)?.[line] ?? []).filter(Boolean).map(contextOf);
            (0,collections/* append */.BC)(accounts, path, { lines, contextsAt });
        }
        return { name: file.name, contexts: [...labels].filter(Boolean).map(contextOf) };
    });
    const contexts = reports.flatMap((report) => report.contexts);
    const withoutContexts = reports.filter((report) => report.contexts.length === 0).map(({ name }) => name);
    return { accounts, ambiguous: placement.ambiguous, listed: placement.listed, contexts, withoutContexts, notes };
}
function readLabels(file, listing) {
    const wrongKind = new report_files/* WrongKindError */.UQ(`${file.name} is not a JSON report of coverage.py, or lists no file.`, 'Run the tests with `--cov-context=test`, then write it with `coverage json --show-contexts`.');
    if (!(0,formats/* startOf */.G)(file).startsWith('{'))
        throw wrongKind;
    const labels = new Set();
    const byFile = new Map();
    (0,json_members/* eachJsonMember */.s)((0,report_files/* chunksOf */.U_)(file), file.name, ({ key, value, inFiles }) => {
        if (!inFiles)
            return;
        const contexts = (0,json/* isObject */.G)(value) ? (value.contexts ?? {}) : undefined;
        if (!(0,json_formats/* isCoveragePyEntry */.sJ)(value) || !isLabelsByLine(contexts)) {
            throw (0,report_files/* malformed */.Qm)(file.name, `the entry for ${key} does not list its lines and their contexts`);
        }
        for (const atLine of Object.values(contexts))
            for (const label of atLine ?? [])
                labels.add(label);
        const lines = listing.file(key);
        (0,json_formats/* readCoveragePyLines */.pN)(value, lines);
        if (lines)
            byFile.set(key, contexts);
    });
    if (listing.files.size === 0)
        throw wrongKind;
    return { labels, byFile };
}
function isLabelsByLine(value) {
    const isLabels = (list) => Array.isArray(list) && list.every((label) => typeof label === 'string');
    return (0,json/* isObject */.G)(value) && Object.values(value).every(isLabels);
}

// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/statements.js
var statements = __webpack_require__(10168);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/contexts.js








const NO_CONTEXTS_REMEDY = 'Run pytest with --cov-context=test (from Python 3.14, also with COVERAGE_CORE=ctrace), ' +
    'then `coverage json --show-contexts`.';
async function readContexts(change, options) {
    const { accounts, ambiguous, listed, contexts, withoutContexts, notes } = readContextReports(change, options);
    await change.head.loadLanguages([...new Set(contexts.flatMap(({ path }) => path ?? []))]);
    const sourceOf = sourceFinder(change.head);
    const files = new Map(change.files.map((file) => [file.path, file]));
    const units = new Map(change.units.map((unit) => [unit.id, unit]));
    const extensions = new Set([...listed].map((path) => external_node_path_.posix.extname(path)));
    const findersIn = (0,collections/* memoize */.Bj)((path) => (accounts.get(path) ?? []).map((account) => ({
        ...account,
        find: (0,statements/* listedLineFinder */.C)(files.get(path)?.statements ?? [], account.lines),
    })));
    const inspect = (0,collections/* memoize */.Bj)((unit) => {
        if (!extensions.has(external_node_path_.posix.extname(unit.path)))
            return { state: 'other-language' };
        const reason = ambiguous.get(unit.path) ?? (accounts.has(unit.path) ? null : `No report lists ${unit.path}.`);
        return reason === null ? executionsIn(unit, findersIn(unit.path), sourceOf) : { state: 'unknown', reason };
    });
    const unresolved = new Set(contexts.filter(({ path }) => path === null).map(({ id }) => id));
    for (const found of change.units.map(inspect)) {
        if (found.state !== 'measured')
            continue;
        for (const run of found.executions)
            if (run.source_test === null)
                unresolved.add(run.test_id);
    }
    const observed = new Set(contexts.filter(({ phase }) => phase === 'run').map(({ path, name }) => `${path}::${name}`));
    const lacking = `${(0,words/* firstFew */.Dt)(withoutContexts, 3)} has no test contexts. ${NO_CONTEXTS_REMEDY}`;
    const issues = [
        ...notes,
        ...(withoutContexts.length > 0 ? [lacking] : []),
        ...(unresolved.size > 0 ? [`These contexts name no test in the source: ${(0,words/* firstFew */.Dt)([...unresolved], 3)}.`] : []),
        ...new Set(ambiguous.values()),
    ];
    const failure = contexts.length === 0 ? lacking : null;
    return {
        summary: {
            provided: true,
            status: failure ? 'no_contexts' : issues.length > 0 ? 'partial' : 'available',
            files: listed.size,
            test_executions: new Set(contexts.map(({ id }) => id)).size,
            unresolved_contexts: unresolved.size,
            issues,
        },
        failure,
        inspect,
        observed: (test) => observed.has((0,facts/* testId */.ec)(test)),
        ofUnit(unitId) {
            const unit = units.get(unitId);
            const found = unit && !failure ? inspect(unit) : null;
            return found?.state === 'measured' ? found.executions : null;
        },
    };
}
function executionsIn(unit, accounts, sourceOf) {
    const body = (0,statements/* bodyOf */.E)(unit.definition);
    const runs = new Map();
    const linesRunBy = (context) => {
        const key = `${context.id}|${context.phase}`;
        const run = runs.get(key) ?? { context, lines: new Set() };
        runs.set(key, run);
        return run.lines;
    };
    const executable = new Set();
    let ranOutsideTests = false;
    for (const { lines, contextsAt, find } of accounts) {
        const entering = [...new Set((0,model_lines/* linesOf */.Dx)(body).flatMap(contextsAt))];
        for (const context of entering)
            linesRunBy(context);
        for (const line of unit.lines) {
            const listedLine = find(line);
            if (listedLine === undefined)
                continue;
            executable.add(line);
            const runners = line < body.line ? entering : [...contextsAt(listedLine), ...contextsAt(line)];
            for (const context of runners)
                linesRunBy(context).add(line);
            if (line >= body.line && runners.length === 0 && lines.get(listedLine))
                ranOutsideTests = true;
        }
    }
    const ascending = (lines) => [...lines].sort((first, second) => first - second);
    const executions = [...runs]
        .sort(([first], [second]) => (first < second ? -1 : 1))
        .map(([, { context, lines }]) => {
        const source = sourceOf(context);
        return {
            test_id: context.id,
            source_test: source ? (0,facts/* testId */.ec)(source) : null,
            phase: context.phase,
            changed_lines: ascending(lines),
        };
    });
    return { state: 'measured', executable: ascending(executable), executions, ranOutsideTests };
}


/***/ }),

/***/ 10168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ listedLineFinder),
/* harmony export */   E: () => (/* binding */ bodyOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95790);


function listedLineFinder(statements, lines) {
    const innermost = new Map();
    const length = ({ line, endLine }) => endLine - line;
    for (const statement of statements.toSorted((first, second) => length(second) - length(first))) {
        for (let line = statement.line; line <= statement.endLine; line++)
            innermost.set(line, statement);
    }
    const firstListed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((statement) => {
        if (!statement)
            return undefined;
        if (lines.has(statement.line))
            return statement.line;
        return (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(statement).find((line) => lines.has(line) && innermost.get(line) === statement);
    });
    return (line) => (lines.has(line) ? line : firstListed(innermost.get(line)));
}
function bodyOf(definition) {
    const first = definition.statements().find((statement) => statement.depth > 0);
    const line = Math.min(Math.max(first?.line ?? 0, definition.nameLine + 1), definition.endLine);
    return { line, endLine: definition.endLine };
}


/***/ })

};
