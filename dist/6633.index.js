export const id = 6633;
export const ids = [6633,5854];
export const modules = {

/***/ 96633:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _frontend_affected_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95854);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _probes_affected_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63140);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);
/* harmony import */ var _report_markup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40092);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99581);






const SHOWN_LINES = 200;
const LONGEST_LINE = 500;
async function execute({ compare, options }) {
    const testCommand = (0,_frontend_affected_js__WEBPACK_IMPORTED_MODULE_0__.commandToRun)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .booleanInput */ .tE)('run'), (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .input */ .hF)('test-command'), '');
    const { list, run } = await (0,_probes_affected_index_js__WEBPACK_IMPORTED_MODULE_1__.findAffected)(compare(), options);
    const lines = (0,_frontend_affected_js__WEBPACK_IMPORTED_MODULE_0__.affectedLines)(list);
    const shown = lines.slice(0, SHOWN_LINES).map((line) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(line, LONGEST_LINE));
    options.log([(0,_frontend_affected_js__WEBPACK_IMPORTED_MODULE_0__.affectedHeadline)(list), ...shown].join('\n'));
    const exitStatus = testCommand === null ? 0 : await run(testCommand);
    const summary = [
        '## Affected tests',
        (0,_frontend_affected_js__WEBPACK_IMPORTED_MODULE_0__.affectedHeadline)(list),
        exitStatus !== 0 && `The tests failed with status ${exitStatus}.`,
        shown.length > 0 && (0,_report_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(shown.join('\n'), 'text'),
        lines.length > shown.length && `The JSON report has the other ${lines.length - shown.length}.`,
    ];
    return { exitStatus, summary: `${summary.filter(Boolean).join('\n\n')}\n`, json: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertJson)(list) };
}


/***/ }),

/***/ 95854:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedHeadline: () => (/* binding */ affectedHeadline),
/* harmony export */   affectedLines: () => (/* binding */ affectedLines),
/* harmony export */   commandToRun: () => (/* binding */ commandToRun)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60696);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);




function commandToRun(run, testCommand, prefix) {
    if (!run)
        return null;
    (0,_probes_process_privileged_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseExecutionIfPrivileged */ .$)('Running the affected tests');
    if (testCommand?.trim())
        return testCommand;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${prefix}run needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`);
}
function affectedHeadline({ whole_suite: wholeSuite, tests, files }) {
    if (wholeSuite)
        return 'The whole suite is affected.';
    if (tests.length === 0)
        return 'The change reaches no test.';
    return `The change can reach ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(tests.length, 'test')} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(files.length, 'file')}.`;
}
function affectedLines(list) {
    const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(reasons, 2)}`);
    return lines.map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine);
}


/***/ }),

/***/ 63140:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findAffected: () => (/* binding */ findAffected)
});

// EXTERNAL MODULE: ./.build/tsc/change/index.js + 36 modules
var tsc_change = __webpack_require__(96004);
// EXTERNAL MODULE: ./.build/tsc/config/index.js + 1 modules
var tsc_config = __webpack_require__(84155);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/probes/process/interrupt.js
var interrupt = __webpack_require__(99574);
// EXTERNAL MODULE: ./.build/tsc/probes/runners/recognise.js + 2 modules
var recognise = __webpack_require__(65755);
// EXTERNAL MODULE: ./.build/tsc/probes/runners/runner.js
var runner = __webpack_require__(33477);
// EXTERNAL MODULE: ./.build/tsc/probes/runners/test-command.js + 1 modules
var test_command = __webpack_require__(37640);
// EXTERNAL MODULE: ./.build/tsc/probes/scratch/area.js + 3 modules
var scratch_area = __webpack_require__(67038);
;// CONCATENATED MODULE: ./.build/tsc/probes/affected/whole-suite.js

const DEPENDENCIES = /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-.*\.yaml|.*\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|(.*[-_.])?(requirements|constraints).*\.(txt|in))$/i;
const RUNNER_SETTINGS = /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|manage\.py|(jest|vite|vitest|babel)\.(config|setup|workspace).*|\.mocharc.*|\.babelrc.*|[jt]sconfig.*\.json|setupTests\..*)$/i;
const PROSE = /^(docs?\/.*|[^/]*)\.(md|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES)\.(md|rst)$|^(LICEN[CS]E|NOTICE|AUTHORS)[^/]*$/i;
const EMBEDDED_TESTS = {
    python: /--x?doctest\b|\b(sybil|DocTestSuite|DocFileSuite|doctest\.test(mod|file))\b/i,
    javascript: /\bincludeSource\b/,
};
function runsEmbeddedTests(text, language) {
    return EMBEDDED_TESTS[language]?.test(text) ?? false;
}
function affectsEveryTest(path) {
    const name = external_node_path_.posix.basename(path);
    if (DEPENDENCIES.test(name))
        return `${path} sets the dependencies.`;
    return RUNNER_SETTINGS.test(name) ? `${path} configures the test runner.` : null;
}
function isProse(path) {
    return PROSE.test(path);
}

;// CONCATENATED MODULE: ./.build/tsc/probes/affected/run.js










const LONGEST_SELECTION = 80_000;
async function runSelection(change, selection, testCommand, { cwd, log }) {
    const command = new test_command/* TestCommand */.o(testCommand, change.comparison, cwd);
    const targets = needsWholeCommand(change, selection, command, log)
        ? null
        : targetsOf(change.head, selection, command.invocation, log);
    if (targets?.length === 0) {
        log('There are no tests to run.');
        return 0;
    }
    if (targets === null)
        command.invocation = null;
    return (0,interrupt/* withInterrupts */.$)((signal) => (0,scratch_area/* withScratchTrees */.s)(change.comparison, signal, async (makeTree) => {
        const run = await command.run(await makeTree(), { targets, stopAtFirstFailure: false, unconfirmed: true }, { signal, onOutput: log });
        if (run.status !== command.invocation?.runner.statusWithoutTests)
            return run.status;
        log("The command's own options leave out every selected test.");
        return 0;
    }));
}
function needsWholeCommand({ files }, selection, { invocation, text }, log) {
    if (selection.wholeSuite.length > 0)
        return true;
    const changesCode = files.some((file) => file.class === 'production');
    if (invocation === null) {
        if (!changesCode && selection.tests.size + selection.files.size === 0)
            return false;
        log('The test command is no runner whose tests can be selected, so all of it runs.');
        return true;
    }
    if (!changesCode || !runsEmbeddedTests(text, invocation.runner.language))
        return false;
    log('The test command runs tests that are written outside test files, so all of it runs.');
    return true;
}
function targetsOf(head, { tests, files }, invocation, log) {
    const byFile = new Map([...files.keys()].map((file) => [file, []]));
    for (const test of tests.keys())
        (0,collections/* append */.BC)(byFile, test.path, test);
    if (!invocation)
        return [];
    const inScope = (file) => head.languageOf(file)?.name === invocation.runner.language && isGivenTo(invocation, file);
    const outside = [...byFile.keys()].filter((file) => !inScope(file));
    if (outside.length > 0)
        log(`The test command does not cover ${(0,words/* firstFew */.Dt)(outside, 3)}.`);
    const targets = [...byFile]
        .filter(([file]) => inScope(file))
        .sort(([left], [right]) => (0,collections/* compareText */.n6)(left, right))
        .flatMap(([file, selected]) => selected.length === head.testsIn(file).length || inheritsTests(head, file)
        ? [{ file, titles: [] }]
        : selected.map((test) => ({ file, titles: (0,facts/* namePath */.zf)(test) })));
    if (invocation.runner.filters)
        return targets;
    const wholeFiles = (0,runner/* filesOf */.R)(targets).map((file) => ({ file, titles: [] }));
    const fitting = [targets, wholeFiles].find((some) => some.map(runner/* nameOf */.V).join('      ').length < LONGEST_SELECTION);
    if (!fitting)
        log('The selection is too long for a command line, so the whole command runs.');
    return fitting ?? null;
}
function isGivenTo({ folder, paths }, file) {
    const under = (path) => !external_node_path_.posix.relative(`/${path}`, `/${file}`).startsWith('..');
    const covers = (argument) => {
        const [fixed = ''] = (0,recognise/* unquoted */.q)(argument).split(/::|[*?{[]/);
        return !fixed.includes('/') || external_node_path_.posix.isAbsolute(fixed) || `/${file}`.startsWith(external_node_path_.posix.join('/', folder, fixed));
    };
    return paths.length === 0 ? under(folder) : paths.some(covers);
}
function inheritsTests(head, file) {
    const classes = head.facts(file)?.definitions.filter(({ kind }) => kind === 'class' || kind === 'suite') ?? [];
    const local = new Set(classes.map(({ name }) => name));
    return classes.some((each) => each.detail().bases.some((base) => !('name' in base && base.name.endsWith('TestCase') && !local.has(base.name))));
}

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
;// CONCATENATED MODULE: ./.build/tsc/probes/affected/edited-code.js

function editedDefinitions(change, file) {
    const [before, after] = [change.base.facts(file.oldPath), change.head.facts(file.path)];
    if (file.status !== 'modified' || !before || !after)
        return null;
    const range = (start, count) => Array.from({ length: count }, (_, at) => start + at);
    const old = definitionsAt(before, file.hunks.flatMap((hunk) => range(hunk.oldStart, hunk.oldCount)));
    const now = definitionsAt(after, file.hunks.flatMap((hunk) => range(hunk.newStart, hunk.newCount)));
    if (!old || !now)
        return null;
    const names = new Set([...old, ...now].map(facts/* testName */.UU));
    const edited = after.definitions.filter((each) => isBody(each) && names.has((0,facts/* testName */.UU)(each)));
    const remaining = new Set(edited.map(facts/* testName */.UU));
    const removesFunction = old.some((each) => each.kind === 'function' && !remaining.has((0,facts/* testName */.UU)(each)));
    return removesFunction ? null : edited;
}
const isBody = ({ kind }) => kind === 'function' || kind === 'test';
function definitionsAt(facts, lines) {
    const byLine = new Map();
    for (const definition of facts.definitions.filter(isBody)) {
        for (let line = definition.line; line <= definition.endLine; line++) {
            byLine.set(line, [...(byLine.get(line) ?? []), definition]);
        }
    }
    const text = facts.text.split('\n');
    const outside = lines.some((line) => !byLine.has(line) && text[line - 1]?.trim());
    return outside ? null : [...new Set(lines.flatMap((line) => byLine.get(line) ?? []))];
}

;// CONCATENATED MODULE: ./.build/tsc/probes/affected/select.js






async function selectTests(change, config) {
    const selector = new Selector(change);
    await change.head.loadLanguages(selector.testFiles);
    change.head.tree.preload([...selector.testFiles, ...selector.settings()]);
    for (const file of change.files)
        selector.trace(file);
    selector.addSharedTests();
    for (const { source, tests } of config.related_tests.mappings) {
        const [isSource, isTest] = [(0,globs/* globMatcher */.f)([source].flat()), (0,globs/* globMatcher */.f)(tests)];
        const changed = change.files.find((file) => isSource(file.path));
        if (!changed)
            continue;
        for (const path of selector.testFiles.filter(isTest))
            selector.addFile(path, `is mapped to ${changed.path}`);
    }
    return selector;
}
class Selector {
    change;
    wholeSuite = [];
    tests = new Map();
    files = new Map();
    testFiles;
    filesWithoutTests = (0,collections/* once */.Oo)(() => this.testFiles
        .filter((path) => this.change.head.testsIn(path).length === 0)
        .filter((path) => !this.change.importersOf(path).tests.some(({ certain }) => certain)));
    settings = (0,collections/* once */.Oo)(() => this.change.head.tree.paths.filter((path) => affectsEveryTest(path) && !/lock/.test(external_node_path_.posix.basename(path))));
    unknownTests = (0,collections/* memoize */.Bj)((language) => {
        const { head } = this.change;
        const own = this.testFiles.filter((path) => head.languageOf(path) === language);
        if (own.length === 0)
            return `No ${language.name} test file is known, so any test may run the change.`;
        const source = [...this.settings(), ...own].find((path) => runsEmbeddedTests(head.tree.text(path) ?? '', language.name));
        return source ? `${source} runs tests that are written outside test files.` : null;
    });
    foreignTests = (0,collections/* memoize */.Bj)((language) => {
        const { head } = this.change;
        const samples = new Map(this.testFiles.map((path) => [head.languageOf(path), path]));
        samples.delete(language);
        return [...samples.values()].flatMap((path) => this.change.importersOf(path).tests.flatMap(({ test, certain }) => (certain ? [] : [test])));
    });
    constructor(change) {
        this.change = change;
        this.testFiles = change.head.tree.paths.filter((path) => change.head.collects(path));
    }
    trace(file) {
        const { path, oldPath, status } = file;
        const { base, head } = this.change;
        const global = affectsEveryTest(path) ?? affectsEveryTest(oldPath);
        const gone = status === 'deleted' || status === 'renamed';
        if (global !== null)
            this.wholeSuite.push(global);
        else if (file.class === 'other' && isProse(path) && isProse(oldPath))
            this.traceProse(file);
        else if (gone && !base.collects(oldPath))
            this.wholeSuite.push(`${oldPath} is gone, and anything may have used it.`);
        else if (status === 'deleted')
            this.addMentioning(external_node_path_.posix.parse(oldPath).name);
        else if (!file.analysed || file.binary || !head.facts(path))
            this.wholeSuite.push(`${path} cannot be traced to tests.`);
        else {
            if (gone)
                this.addMentioning(external_node_path_.posix.parse(oldPath).name);
            this.traceCode(file);
        }
    }
    addFile(path, reason) {
        const tests = this.change.head.testsIn(path);
        for (const test of tests)
            add(this.tests, test, reason);
        if (tests.length === 0)
            add(this.files, path, reason);
    }
    addSharedTests() {
        for (const file of new Set([...this.tests.keys()].map((test) => test.path))) {
            const users = this.change.importersOf(file).tests.filter(({ test, certain }) => certain && test.path !== file);
            for (const { test } of users)
                add(this.tests, test, `may share the tests of ${file}`);
        }
    }
    traceCode(file) {
        const { path } = file;
        const { head } = this.change;
        for (const other of this.filesWithoutTests()) {
            if (head.languageOf(other) === head.languageOf(path))
                add(this.files, other, 'has tests that cannot be traced');
        }
        if (file.class === 'production')
            this.addBeyondReach(path);
        const edited = editedDefinitions(this.change, file);
        if (edited === null) {
            this.addImporters(file, `loads ${path}`);
            return;
        }
        if (file.class === 'production' && edited.length > 0)
            this.addOpenEnded(path);
        for (const definition of edited) {
            if (definition.kind === 'test')
                add(this.tests, definition, 'is new or changed');
            const name = `${(0,facts/* symbolOf */.wX)(definition)} in ${path}`;
            const dependents = this.change.dependentsOf(definition);
            this.addDependents(dependents, ({ path: steps, certain }) => {
                const between = steps.slice(1, -1);
                return `${certain ? 'reaches' : 'may reach'} ${name}${between.length > 0 ? ` through ${between.join(', ')}` : ''}`;
            });
            if (dependents.open !== null)
                this.addImporters(file, `may reach ${name}: ${dependents.open}`);
        }
    }
    addBeyondReach(path) {
        const language = this.change.head.languageOf(path);
        if (!language)
            return;
        const unknown = this.unknownTests(language);
        if (unknown)
            this.wholeSuite.push(unknown);
        for (const test of this.foreignTests(language))
            add(this.tests, test, `may run ${path} in another process`);
    }
    addOpenEnded(path) {
        for (const { test, certain } of this.change.importersOf(path).tests) {
            if (!certain)
                add(this.tests, test, `may run ${path} in a way that cannot be followed`);
        }
    }
    addImporters({ path, class: kind }, reason) {
        const importers = this.change.importersOf(path);
        const collected = this.change.head.collects(path);
        if (collected)
            this.addFile(path, 'is in a changed test file');
        this.addDependents(importers, () => reason);
        if (importers.open !== null)
            this.wholeSuite.push(`Any test may load ${path}: ${importers.open}`);
        else if (kind !== 'production' && !collected && importers.tests.length === 0) {
            this.wholeSuite.push(`No test imports ${path}, so the runner itself may use it.`);
        }
    }
    addDependents({ tests }, reason) {
        for (const dependent of tests)
            add(this.tests, dependent.test, reason(dependent));
    }
    traceProse({ path, oldPath }) {
        const { tree } = this.change.head;
        if (this.settings().some((other) => /doctest[-_]glob|sybil/i.test(tree.text(other) ?? ''))) {
            this.wholeSuite.push(`${path} may hold examples that the runner executes.`);
        }
        for (const name of new Set([path, oldPath]))
            this.addMentioning(external_node_path_.posix.basename(name));
    }
    addMentioning(name) {
        const { tree } = this.change.head;
        for (const path of this.testFiles)
            if (tree.text(path)?.includes(name))
                this.addFile(path, `is in a file that names ${name}`);
    }
}
function add(reasons, key, reason) {
    reasons.set(key, (reasons.get(key) ?? new Set()).add(reason));
}

;// CONCATENATED MODULE: ./.build/tsc/probes/affected/index.js






async function findAffected(comparison, options) {
    const { config } = await (0,tsc_config/* loadPolicy */.t)(comparison, options);
    const change = await (0,tsc_change/* analyseChange */.a)(comparison, config);
    const selection = await selectTests(change, config);
    const { head } = change;
    const tests = [
        ...[...selection.files].map(([file, reasons]) => ({ id: file, file, test_name: null, line: null, reasons: [...reasons] })),
        ...[...selection.tests].map(([test, reasons]) => ({
            id: (0,facts/* testId */.ec)(test),
            file: test.path,
            test_name: (0,facts/* testName */.UU)(test),
            line: comparison.reportedLine(test.path, test.nameLine),
            reasons: [...reasons],
        })),
    ].sort((left, right) => (0,collections/* compareText */.n6)(left.file, right.file) || (left.line ?? 0) - (right.line ?? 0));
    const wholeSuite = selection.wholeSuite.length > 0;
    const selected = new Set(tests.map((test) => test.file));
    return {
        list: {
            schema_version: 1,
            merge_base: comparison.baseCommit,
            head_commit: comparison.reportedCommit,
            whole_suite: wholeSuite,
            reasons: [...new Set(selection.wholeSuite)],
            files: head.tree.paths.filter((path) => selected.has(path) || (wholeSuite && head.collects(path))),
            tests,
        },
        run: (testCommand) => runSelection(change, selection, testCommand, options),
    };
}


/***/ }),

/***/ 40092:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
