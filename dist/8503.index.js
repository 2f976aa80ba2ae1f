export const id = 8503;
export const ids = [8503];
export const modules = {

/***/ 8503:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/change/classify.js
var classify = __webpack_require__(26468);
// EXTERNAL MODULE: ./.build/tsc/change/project.js + 3 modules
var change_project = __webpack_require__(22112);
// EXTERNAL MODULE: ./.build/tsc/config/defaults.js
var defaults = __webpack_require__(94502);
// EXTERNAL MODULE: ./.build/tsc/config/files.js
var files = __webpack_require__(85981);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/files.js
var gates_files = __webpack_require__(85589);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/gates.js + 15 modules
var gates_gates = __webpack_require__(11857);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/model.js
var model = __webpack_require__(22903);
// EXTERNAL MODULE: ./.build/tsc/git/index.js + 3 modules
var git = __webpack_require__(93209);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/doctor/diagnosis.js
const DIAGNOSIS_VERSION = 1;

;// CONCATENATED MODULE: ./.build/tsc/doctor/recipes.js
const PACKAGE = /(^|\/)package\.json$/;
const NODE = ['uses: actions/setup-node@v4', 'run: npm ci'];
const RECIPES = [
    {
        runner: 'pytest',
        sign: [
            /(^|\/)(pyproject\.toml|pytest\.ini|tox\.ini|setup\.cfg|conftest\.py|[\w-]*requirements[\w-]*\.txt|test_\w+\.py)$/,
            /pytest|^def test/m,
        ],
        setup: ['uses: actions/setup-python@v5', 'run: pip install -e . pytest pytest-cov'],
        command: 'pytest --junitxml=junit.xml --cov --cov-report=xml',
        results: 'junit.xml',
        coverage: 'coverage.xml',
    },
    {
        runner: 'vitest',
        sign: [PACKAGE, /"vitest\b/],
        setup: NODE,
        command: 'npx vitest run --reporter=junit --outputFile=vitest.xml --coverage --coverage.reporter=lcov',
        results: 'vitest.xml',
        coverage: 'coverage/lcov.info',
    },
    {
        runner: 'jest',
        sign: [PACKAGE, /"jest\b/],
        setup: [...NODE, 'run: npm install --no-save jest-junit'],
        command: 'npx jest --reporters=default --reporters=jest-junit --coverage',
        results: 'junit.xml',
        coverage: 'coverage/lcov.info',
    },
    {
        runner: 'mocha',
        sign: [PACKAGE, /"mocha\b/],
        setup: NODE,
        command: 'npx mocha --reporter xunit --reporter-option output=mocha.xml',
        results: 'mocha.xml',
    },
    {
        runner: 'node',
        sign: [PACKAGE, /\bnode\b.* --test\b/],
        setup: NODE,
        command: 'node --test --test-reporter=junit --test-reporter-destination=node-test.xml',
        results: 'node-test.xml',
    },
    {
        runner: 'go test',
        sign: [/(^|\/)go\.mod$/, /^module /m],
        setup: ['uses: actions/setup-go@v5', 'run: go install gotest.tools/gotestsum@latest'],
        command: 'gotestsum --junitfile gotestsum.xml -- -coverprofile=coverage.out ./...',
        results: 'gotestsum.xml',
        coverage: 'coverage.out',
    },
    {
        runner: 'maven',
        sign: [/(^|\/)pom\.xml$/, /<project/],
        setup: [],
        command: 'mvn -B test',
        results: '**/surefire-reports/TEST-*.xml',
    },
    {
        runner: 'gradle',
        sign: [/(^|\/)build\.gradle(\.kts)?$/, /\S/],
        setup: [],
        command: './gradlew test',
        results: '**/build/test-results/**/TEST-*.xml',
    },
    {
        runner: 'cargo test',
        sign: [/(^|\/)Cargo\.toml$/, /\[(package|workspace)\]/],
        setup: [
            'run: cargo install --locked cargo-nextest',
            `run: printf '[profile.ci.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
        ],
        command: 'cargo nextest run --config-file "$RUNNER_TEMP/nextest.toml" --profile ci',
        results: 'target/nextest/ci/junit.xml',
    },
];
function workflowFor(recipes) {
    const steps = new Set(recipes.flatMap(({ setup, command }) => [...setup, `run: ${command}`]));
    const input = (name, paths) => {
        const lines = [...new Set(paths)].flatMap((path) => (path ? [`            ${path}`] : []));
        return lines.length > 0 ? [`          ${name}: |`, ...lines] : [];
    };
    const inputs = [
        ...input('test-results', recipes.map(({ results }) => results)),
        ...input('coverage', recipes.map(({ coverage }) => coverage)),
    ];
    return [
        'name: PR Test Guard',
        'on:',
        '  pull_request:',
        '    types: [opened, synchronize, reopened, labeled, unlabeled]',
        '  merge_group:',
        'permissions:',
        '  contents: read',
        'jobs:',
        '  test-guard:',
        '    runs-on: ubuntu-latest',
        '    steps:',
        ...['uses: actions/checkout@v4', ...steps, 'uses: org/ptg@v1'].map((step) => `      - ${step}`),
        ...(inputs.length > 0 ? ['        with:', ...inputs] : []),
        '',
    ].join('\n');
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/reports.js
var reports = __webpack_require__(26195);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js
var report_files = __webpack_require__(38693);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/index.js + 2 modules
var evidence_results = __webpack_require__(98196);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
;// CONCATENATED MODULE: ./.build/tsc/doctor/reports.js







const COVERAGE_NAMES = [
    '**/{coverage.xml,coverage.json,coverage-final.json,lcov.info,*.lcov,cobertura*.xml,clover.xml,jacoco*.xml,cover*.out}',
];
const RESULT_NAMES = [
    '**/{*junit*.xml,TEST-*.xml,test-results*.xml,vitest.xml,mocha.xml,node-test.xml,gotestsum.xml}',
    '**/test-results/*.xml',
];
const MAX_FOUND = 10;
async function observe(area, look) {
    try {
        return { area, ...(await look()) };
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.y))
            throw error;
        return { area, state: 'problem', text: `${error.message} ${error.remedy}` };
    }
}
async function observeReports(project, root, options) {
    const { cwd } = options;
    const find = (given, names) => {
        if (given.length > 0)
            return given;
        const found = (0,dist/* globSync */.AZ)(names, { cwd, deep: 6, ignore: ['**/node_modules/**', '**/fixtures/**', '**/testdata/**'] });
        return found.sort().slice(0, MAX_FOUND);
    };
    const coverage = find(options.coverage, COVERAGE_NAMES).map((pattern) => observe('coverage', async () => {
        const { listed, ambiguous } = (0,reports/* readCoverageReports */.Q)([pattern], { root, cwd }, project.tree, []);
        const unsure = ambiguous.size > 0 ? `, and ${ambiguous.size} cannot be told from a namesake` : '';
        return {
            state: unsure ? 'problem' : 'ok',
            text: `${pattern}: its paths match ${(0,words/* counted */.hS)(listed.size, 'tracked file')}${unsure}.`,
        };
    }));
    const results = find(options.testResults, RESULT_NAMES).map((pattern) => observe('results', async () => {
        const cases = (0,report_files/* readReports */.oh)([pattern], cwd, 'test report', evidence_results.readJUnit).reports.flat();
        const { fileOf } = await (0,case_map/* mapCases */.g)(cases, project, { root, cwd });
        const placed = cases.filter((each) => fileOf(each) !== null).length;
        const state = cases.length === 0 ? 'problem' : placed === 0 ? 'add' : 'ok';
        return { state, text: `${pattern}: ${(0,words/* counted */.hS)(cases.length, 'test')}, of which ${placed} match a tracked file.` };
    }));
    const orElse = (found, area, text) => found.length > 0 ? found : [{ area, state: 'add', text }];
    return [
        ...orElse(await Promise.all(coverage), 'coverage', 'No coverage report found. With --coverage, PTG002 finds changed lines that no test ran.'),
        ...orElse(await Promise.all(results), 'results', 'No JUnit XML found. With --test-results, PTG014 to PTG016 find failed, skipped and flaky tests.'),
    ];
}

;// CONCATENATED MODULE: ./.build/tsc/doctor/index.js















const MAX_SIGNS = 200;
async function diagnose(options, baseName) {
    const repository = (0,git_repository/* openRepository */.h_)(options.cwd);
    const { head, root } = (0,git/* compareRevisions */.wo)(repository, (0,git/* resolveRevisions */.Zz)(repository, 'HEAD'));
    let config = (0,defaults/* defaultConfig */.sb)();
    const configuration = await observe('configuration', async () => {
        const found = await (0,files.configOnDisk)(root, options);
        config = found.config;
        return {
            state: 'ok',
            text: found.source ? `${found.source} is valid.` : 'No .pr-test-guard.yml; the defaults apply.',
        };
    });
    const project = (0,change_project/* openProject */.U8)(head, config, new change_project/* Parsers */.FZ(config));
    const side = await (0,gates_gates/* openSide */.Ov)(project);
    const gates = (0,gates_gates/* readGates */.D6)(side, (0,gates_gates/* configuredRunners */.mw)(side));
    const recipes = recipesFor(project);
    return {
        schema_version: DIAGNOSIS_VERSION,
        observations: [
            observeDepth(repository),
            await observe('base', async () => {
                const revisions = (0,git/* resolveRevisions */.Zz)(repository, baseName);
                const changed = (0,words/* counted */.hS)((0,git/* compareRevisions */.wo)(repository, revisions).files.length, 'changed file');
                return {
                    state: 'ok',
                    text: `${revisions.baseName}, with merge base ${revisions.baseCommit.slice(0, 10)} and ${changed}.`,
                };
            }),
            configuration,
            ...observeLanguages(project),
            observeRunners(recipes, gates),
            ...(await observeReports(project, root, options)),
            observeWorkflows(gates),
        ],
        workflow: workflowFor(recipes),
    };
}
function observeDepth({ shallow }) {
    const text = shallow
        ? 'The clone is shallow. The Action fetches what it needs; for the CLI, run `git fetch --unshallow` or set fetch-depth: 0.'
        : 'The clone has its full history.';
    return { area: 'git', state: shallow ? 'add' : 'ok', text };
}
function observeLanguages(project) {
    const sources = project.tree.paths.filter((path) => (0,classify/* isSource */.__)(path) && project.classOf(path) !== 'other');
    if (sources.length === 0)
        return [{ area: 'languages', state: 'add', text: 'No tracked source files.' }];
    return [...(0,collections/* groupBy */.$z)(sources, (path) => (0,change_project/* languageEntryOf */.Iz)(path)?.name ?? external_node_path_.posix.extname(path))].map(([name, paths]) => {
        const tests = paths.filter((path) => project.classOf(path) === 'test').length;
        const isParsed = !name.startsWith('.');
        const advice = [
            isParsed ? '' : ' Not parsed: coverage, test results and a contract are its evidence.',
            tests > 0 ? '' : ' If it has tests, name them in paths.tests.include.',
        ].join('');
        const text = `${name}: ${(0,words/* counted */.hS)(paths.length - tests, 'production file')}, ${(0,words/* counted */.hS)(tests, 'test file')}.${advice}`;
        return { area: 'languages', state: advice ? 'add' : 'ok', text };
    });
}
function recipesFor({ tree }) {
    return RECIPES.filter(({ sign: [file, text] }) => {
        const paths = tree.paths.filter((path) => file.test(path) && !gates_files/* SAMPLE */.Xg.test(path)).slice(0, MAX_SIGNS);
        tree.preload(paths);
        return paths.some((path) => text.test(tree.text(path) ?? ''));
    });
}
function observeRunners(recipes, { workflows, scripts, bare }) {
    const started = [...workflows, ...scripts, ...bare].filter(({ family }) => family !== null && family !== 'guard');
    const names = (0,collections/* distinct */.dM)([...recipes, ...started].map(({ runner }) => runner));
    return names.length > 0
        ? {
            area: 'runners',
            state: 'ok',
            text: `Found ${names.join(', ')}. With --deep and --test-command, the tests are probed too.`,
        }
        : { area: 'runners', state: 'add', text: 'No test runner found.' };
}
function observeWorkflows({ workflows }) {
    const steps = workflows.filter(({ family }) => family === 'guard');
    const step = steps.find(model/* isEnforced */.x5) ?? steps[0];
    if (!step)
        return { area: 'workflow', state: 'add', text: 'No workflow runs this check. Paste the one below.' };
    const [weakness] = step.weaknesses;
    const place = step.trail[0]?.path;
    return weakness
        ? {
            area: 'workflow',
            state: 'problem',
            text: `The check in ${place} cannot stop a pull request, because of \`${weakness.text}\`.`,
        }
        : { area: 'workflow', state: 'ok', text: `${place} runs this check.` };
}


/***/ }),

/***/ 89214:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ readCoverageFile),
  G: () => (/* binding */ startOf)
});

// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js
var report_files = __webpack_require__(38693);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/json-formats.js
var json_formats = __webpack_require__(29685);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/listing.js
var coverage_listing = __webpack_require__(8664);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/text-formats.js


const LCOV_LINE = /^DA:\s*(\d+)\s*,\s*(-?[\d.]+(?:e\+?\d+)?)\s*(?:,|$)/i;
const LCOV_RECORD = /^(?:[A-Z]+:|#|$)/;
const GO_BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.\d+\s+\d+\s+(\d+)$/;
const MAX_BLOCK_LINES = 1_000_000;
function readLcov(chunks, name, listing) {
    let lines = null;
    let inRecord = false;
    eachLine(chunks, (text, number) => {
        if (text.startsWith('DA:')) {
            if (!inRecord)
                throw (0,report_files/* malformed */.Qm)(name, `line ${number} belongs to no file`);
            if (!lines)
                return;
            const match = LCOV_LINE.exec(text);
            if (!match)
                throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not "DA:line,count"`);
            (0,coverage_listing/* record */.g1)(lines, Number(match[1]), Number(match[2]) !== 0);
        }
        else if (text.startsWith('SF:')) {
            lines = listing.file(text.slice('SF:'.length));
            inRecord = true;
        }
        else if (text === 'end_of_record')
            inRecord = false;
        else if (!LCOV_RECORD.test(text))
            throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not LCOV`);
    });
    if (inRecord)
        throw (0,report_files/* malformed */.Qm)(name, 'its last file has no end_of_record');
}
function readGoProfile(chunks, name, listing) {
    eachLine(chunks, (text, number) => {
        if (text === '' || text.startsWith('mode:'))
            return;
        const [, file, first, last, count] = GO_BLOCK.exec(text) ?? [];
        if (file === undefined || Number(last) - Number(first) > MAX_BLOCK_LINES) {
            throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not a block of a Go profile`);
        }
        const lines = listing.file(file);
        for (let line = Number(first); lines && line <= Number(last); line++)
            (0,coverage_listing/* record */.g1)(lines, line, count !== '0');
    });
}
function eachLine(chunks, visit) {
    let rest = '';
    let number = 0;
    for (const chunk of chunks) {
        const [first = '', ...others] = chunk.split(/\r\n?|\n/);
        rest += first;
        for (const next of others) {
            visit(rest.trim(), ++number);
            rest = next;
        }
    }
    visit(rest.trim(), ++number);
}

// EXTERNAL MODULE: ./.build/tsc/evidence/xml.js
var xml = __webpack_require__(21744);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/xml-formats.js



function readXmlCoverage(chunks, name, listing) {
    let lines = null;
    let javaPackage = '';
    let source = null;
    let recognised = false;
    const readLine = (number, count) => {
        if (!lines)
            return;
        const [line, hits] = [number, count].map((text) => Number.parseFloat(text ?? ''));
        if (Number.isNaN(line + hits))
            throw (0,report_files/* malformed */.Qm)(name, 'a <line> lacks its number or its count');
        (0,coverage_listing/* record */.g1)(lines, line, hits !== 0);
    };
    const open = (tag, attributes, parents) => {
        const parent = parents.at(-1);
        if (parent === undefined) {
            if (tag !== 'coverage' && tag !== 'report')
                throw (0,coverage_listing/* notCoverage */.sX)(name, describeRoot(tag));
            recognised = true;
        }
        else if (tag === 'line') {
            if (parent === 'sourcefile')
                readLine(attributes.nr, attributes.ci);
            else if (parents.at(-2) === 'class')
                readLine(attributes.number, attributes.hits);
            else if (parent === 'file' && attributes.type !== 'method')
                readLine(attributes.num, cloverCount(attributes));
        }
        else if (tag === 'class' && attributes.filename !== undefined)
            lines = listing.file(attributes.filename);
        else if (tag === 'file')
            lines = listing.file(attributes.path ?? attributes.name ?? '');
        else if (tag === 'sourcefile')
            lines = listing.file([javaPackage, attributes.name].filter(Boolean).join('/'));
        else if (tag === 'package')
            javaPackage = attributes.name ?? '';
        else if (tag === 'source')
            source = '';
    };
    (0,xml/* visitXml */.V)(chunks, name, {
        open,
        text(piece) {
            if (source !== null)
                source += piece;
        },
        close() {
            if (source?.trim())
                listing.sources.push(source.trim());
            source = null;
        },
    });
    if (!recognised)
        throw (0,coverage_listing/* notCoverage */.sX)(name, 'it holds no XML element');
}
function describeRoot(tag) {
    return tag.startsWith('testsuite') ? 'it holds JUnit test results' : `its root is <${tag}>`;
}
function cloverCount({ count, truecount, falsecount }) {
    return count ?? String(Number(truecount) + Number(falsecount));
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/formats.js





const READERS = [
    { start: /^</, read: readXmlCoverage },
    { start: /^\{/, read: json_formats/* readJsonCoverage */.DR },
    { start: /^mode:/, read: readGoProfile },
    { start: /^(?:#.*\s+)*(?:TN|SF):/, read: readLcov },
];
function readCoverageFile(file, listing) {
    const start = startOf(file);
    const reader = READERS.find((candidate) => candidate.start.test(start));
    if (!reader)
        throw (0,coverage_listing/* notCoverage */.sX)(file.name, start === '' ? 'it is empty' : 'its format is not known');
    reader.read((0,report_files/* chunksOf */.U_)(file), file.name, listing);
}
function startOf(file) {
    const [chunk = ''] = (0,report_files/* chunksOf */.U_)(file);
    return chunk.trimStart().slice(0, 1000);
}


/***/ }),

/***/ 29685:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ readJsonCoverage),
/* harmony export */   pN: () => (/* binding */ readCoveragePyLines),
/* harmony export */   sJ: () => (/* binding */ isCoveragePyEntry)
/* harmony export */ });
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38693);
/* harmony import */ var _json_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57458);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8664);



function readJsonCoverage(chunks, name, listing) {
    let foreign;
    (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .eachJsonMember */ .s)(chunks, name, ({ key, value, inFiles }) => {
        const entry = (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(value) && (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(value.data) ? value.data : value;
        if (inFiles && isCoveragePyEntry(entry))
            readCoveragePyLines(entry, listing.file(key));
        else if ((0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(entry) && 'statementMap' in entry)
            readStatements(entry, listing.file(key), name);
        else if (listing.files.size > 0 && key !== 'totals' && key !== 'meta') {
            throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, `the entry for ${key} has no lines`);
        }
        else if (key !== 'totals' && key !== 'meta')
            foreign ??= key;
    });
    if (foreign === undefined || listing.files.size > 0)
        return;
    throw (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .notCoverage */ .sX)(name, foreign === 'total' ? 'it is a summary, with no lines' : `"${foreign}" lists no lines`);
}
function isCoveragePyEntry(value) {
    const isLineList = (list) => Array.isArray(list) && list.every(Number.isInteger);
    return (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(value) && isLineList(value.executed_lines) && isLineList(value.missing_lines ?? []);
}
function readCoveragePyLines(entry, lines) {
    if (!lines)
        return;
    for (const line of entry.executed_lines)
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, true);
    for (const line of entry.missing_lines ?? [])
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, false);
}
function readStatements({ statementMap, s: counts }, lines, name) {
    if (!(0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(statementMap) || !(0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(counts))
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, 'a file lacks its statement counts');
    if (!lines)
        return;
    for (const [id, statement] of Object.entries(statementMap)) {
        const line = (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(statement) && (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(statement.start) ? statement.start.line : undefined;
        if (typeof line !== 'number' || !(id in counts))
            throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, `statement ${id} lacks its line or count`);
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, Boolean(counts[id]));
    }
}


/***/ }),

/***/ 57458:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isObject),
/* harmony export */   s: () => (/* binding */ eachJsonMember)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38693);


const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from('"\\,{}[]');
const FILES_KEY = /^\s*"files"\s*:\s*$/;
function eachJsonMember(chunks, name, visit) {
    let depth = 0;
    let memberDepth = 1;
    let inString = false;
    let escaped = false;
    let pending = '';
    const emit = (text) => {
        for (const [key, value] of Object.entries(parseMember(text, name)))
            visit({ key, value, inFiles: memberDepth > 1 });
    };
    for (const chunk of chunks) {
        let start = 0;
        const cut = (index) => {
            const text = pending + chunk.slice(start, index);
            pending = '';
            start = index + 1;
            return text;
        };
        for (let index = 0; index < chunk.length; index++) {
            const code = chunk.charCodeAt(index);
            if (escaped)
                escaped = false;
            else if (code === QUOTE)
                inString = !inString;
            else if (inString)
                escaped = code === BACKSLASH;
            else if (code === COMMA && depth === memberDepth)
                emit(cut(index));
            else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
                depth++;
                if (depth === 1 && cut(index).trim() !== '')
                    throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'text stands outside its JSON object');
                if (depth === 2 && code === OPEN_BRACE && FILES_KEY.test(pending + chunk.slice(start, index))) {
                    cut(index);
                    memberDepth = 2;
                }
            }
            else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && depth-- === memberDepth) {
                emit(cut(index));
                memberDepth = 1;
            }
        }
        pending += chunk.slice(start);
    }
    if (depth !== 0 || pending.trim() !== '')
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'its JSON object does not end where the file does');
}
function parseMember(text, name) {
    try {
        return JSON.parse(`{${text}}`);
    }
    catch (error) {
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, `it is not valid JSON (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error).replace(/(?: in JSON)? at position.*/, '')})`);
    }
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 8664:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   ll: () => (/* binding */ Listing),
/* harmony export */   sX: () => (/* binding */ notCoverage)
/* harmony export */ });
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38693);

class Listing {
    wanted;
    sources = [];
    files = new Map();
    constructor(wanted) {
        this.wanted = wanted;
    }
    file(name) {
        if (!this.files.has(name))
            this.files.set(detached(name), this.wanted(name) ? new Map() : null);
        return this.files.get(name) ?? null;
    }
}
function record(lines, line, ran) {
    lines.set(line, ran || lines.get(line) === true);
}
function detached(text) {
    return Buffer.from(text).toString();
}
function notCoverage(name, why) {
    return new _report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WrongKindError */ .UQ(`${name} is not a coverage report: ${why}.`, 'Pass Cobertura, JaCoCo or Clover XML, coverage.py or Istanbul JSON, LCOV, or a Go profile, in UTF-8.');
}


/***/ }),

/***/ 73483:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ couldBeOneOf),
/* harmony export */   W: () => (/* binding */ Placement)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38693);
/* harmony import */ var _report_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99374);






function couldBeOneOf(paths) {
    const baseNames = new Set(paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    return (name) => baseNames.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanPath */ .ts)(name)));
}
class Placement {
    folders;
    listed = new Set();
    ambiguous = new Map();
    tracked;
    modules;
    constructor(tree, folders) {
        this.folders = folders;
        this.tracked = new _report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TrackedPaths */ .Nf(tree.paths);
        this.modules = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => goModules(tree));
    }
    place(file, { files, sources }) {
        const match = this.matcherFor(file, sources);
        const names = [...files.keys()];
        const matches = names.flatMap((name) => {
            const found = match(name);
            return found ? [{ name, ...found }] : [];
        });
        if (matches.length === 0)
            throw namesNoTrackedFile(file, names);
        const checkouts = new Set(matches.map(({ outside }) => outside));
        const placed = [];
        for (const { name, paths } of matches.filter(({ outside }) => !isBelowCheckout(outside, checkouts))) {
            const lines = files.get(name);
            for (const path of paths) {
                this.listed.add(path);
                if (lines && paths.length > 1)
                    this.ambiguous.set(path, ambiguity(file, name, paths));
                else if (lines)
                    placed.push({ name, path, lines });
            }
        }
        return placed;
    }
    matcherFor(file, sources = []) {
        const match = this.tracked.matcherFor({ ...this.folders, report: file.path });
        return (name) => {
            const module = name.endsWith('.go') && this.modules().find(({ prefix }) => name.startsWith(prefix));
            const inModule = module && match(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folders.root, module.folder, name.slice(module.prefix.length)));
            const starts = (0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsolutePath */ .Z1)((0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanPath */ .ts)(name)) ? [] : sources;
            return inModule || (strongest(starts.flatMap((source) => match(`${source}/${name}`) ?? [])) ?? match(name));
        };
    }
}
function strongest(matches) {
    const strength = Math.max(...matches.map((match) => match.strength));
    const best = matches.filter((match) => match.strength === strength);
    return best[0] ? { ...best[0], paths: [...new Set(best.flatMap((match) => match.paths))] } : null;
}
function isBelowCheckout(outside, checkouts) {
    if (!outside)
        return false;
    if (!(0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsolutePath */ .Z1)(outside) && !outside.startsWith('..') && checkouts.has(''))
        return true;
    const above = [...outside.slice(0, -1).matchAll(/\//g)].map(({ index }) => outside.slice(0, index + 1));
    return above.some((folder) => folder !== '/' && checkouts.has(folder));
}
function namesNoTrackedFile({ name }, names) {
    if (names.length === 0) {
        return new _report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongKindError */ .UQ(`${name} lists no source file.`, 'Check which files the coverage tool is set to measure.');
    }
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${name} names no file that git tracks here; it lists ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(names, 3)}.`, "Measure this repository's source files, not a build of them, and keep the report in the package that it covers.");
}
function goModules(tree) {
    const manifests = tree.paths.filter((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === 'go.mod');
    tree.preload(manifests);
    return manifests
        .flatMap((path) => {
        const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(path) ?? '')?.[1];
        return name ? [{ prefix: `${name}/`, folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) }] : [];
    })
        .sort((first, second) => second.prefix.length - first.prefix.length);
}
function ambiguity(file, name, paths) {
    return (`${file.name} lists "${name}", which fits ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(paths, 3)}. Write the report with paths from the ` +
        "repository's root (for pytest-cov, one --cov=. in place of several), or keep it in the package that it covers.");
}


/***/ }),

/***/ 26195:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readCoverageReports)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38693);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89214);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8664);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73483);





function readCoverageReports(patterns, { root, cwd }, tree, wanted) {
    const placement = new _placement_js__WEBPACK_IMPORTED_MODULE_3__/* .Placement */ .W(tree, { root, cwd });
    const isWanted = (0,_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOneOf */ .A)(wanted);
    const lines = new Map();
    const { notes } = (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readReports */ .oh)(patterns, cwd, 'coverage report', (file) => {
        const listing = new _listing_js__WEBPACK_IMPORTED_MODULE_2__/* .Listing */ .ll(isWanted);
        (0,_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .readCoverageFile */ .j)(file, listing);
        for (const placed of placement.place(file, listing))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(lines, placed.path, placed.lines);
    });
    return { listed: placement.listed, ambiguous: placement.ambiguous, lines, notes };
}


/***/ }),

/***/ 85589:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ WORKFLOW),
/* harmony export */   Hy: () => (/* binding */ PACKAGE),
/* harmony export */   K4: () => (/* binding */ contractsAmong),
/* harmony export */   SX: () => (/* binding */ ISTANBUL_CONFIG),
/* harmony export */   TJ: () => (/* binding */ PYTHON_SETTINGS),
/* harmony export */   U2: () => (/* binding */ gatePartOf),
/* harmony export */   Vb: () => (/* binding */ CODECOV_CONFIG),
/* harmony export */   Xg: () => (/* binding */ SAMPLE),
/* harmony export */   Zb: () => (/* binding */ VITEST_CONFIG),
/* harmony export */   aV: () => (/* binding */ JEST_CONFIG),
/* harmony export */   wh: () => (/* binding */ CALLED),
/* harmony export */   xR: () => (/* binding */ CONFTEST),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const PACKAGE = /(^|\/)package\.json$/;
const PYTHON_SETTINGS = /(^|\/)(\.?pytest\.(ini|toml)|pyproject\.toml|tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/;
const CONFTEST = /(^|\/)conftest\.py$/;
const JEST_CONFIG = /(^|\/)jest(\.[\w-]+)*\.config(\.[\w-]+)*\.([cm]?[jt]s|json)$/;
const VITEST_CONFIG = /(^|\/)vite(st)?(\.[\w-]+)*\.config(\.[\w-]+)*\.[cm]?[jt]s$/;
const ISTANBUL_CONFIG = /(^|\/)\.(nyc|c8)rc(\.json|\.ya?ml)?$/;
const CODECOV_CONFIG = /^(\.github\/)?\.?codecov\.ya?ml$/;
const CALLED = /(^|\/)(action\.ya?ml|(GNU)?[Mm]akefile|[^/]+\.(ba)?sh)$|(^|\/)(\.?ci|scripts?|bin|tools)\/[^/.]+$/;
const SAMPLE = /(^|\/)(node_modules|vendor|third_party|_*fixtures?_*|testdata|templates?|examples?)\//;
const SETTINGS = [
    WORKFLOW,
    PACKAGE,
    PYTHON_SETTINGS,
    JEST_CONFIG,
    VITEST_CONFIG,
    ISTANBUL_CONFIG,
    CODECOV_CONFIG,
];
const CONTRACT_KEYS = ['requirements', 'environments', 'results'];
function contractsAmong(paths, tree) {
    const documents = paths.filter((path) => /\.(ya?ml|json|toml)$/.test(path) && !/[-.]lock\./.test(path) && !SAMPLE.test(path) && tree.has(path));
    tree.preload(documents);
    return documents.filter((path) => CONTRACT_KEYS.every((key) => tree.bytes(path)?.includes(key)));
}
function gatePartOf(path, tree) {
    if (path.endsWith('pyproject.toml')) {
        const tables = (tree.text(path) ?? '').split(/^(?=\[)/m);
        return tables.filter((table) => /^(\[tool\]|\[?tool\.(pytest|coverage|tox))/m.test(table)).join('');
    }
    if (!PACKAGE.test(path))
        return tree.blobId(path);
    try {
        const { scripts, jest, nyc, c8 } = JSON.parse(tree.text(path) ?? '{}');
        return JSON.stringify([scripts, jest, nyc, c8]);
    }
    catch {
        return tree.blobId(path);
    }
}


/***/ })

};
