export const id = 736;
export const ids = [736,2837,5218];
export const modules = {

/***/ 42837:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   configureGit: () => (/* binding */ configureGit),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   gitBytes: () => (/* binding */ gitBytes),
/* harmony export */   tryGit: () => (/* binding */ tryGit),
/* harmony export */   unlessRefused: () => (/* binding */ unlessRefused)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


const KEPT_VARIABLE = /^GIT_(CONFIG|SSH|SSL|HTTP|PROXY|ASKPASS|ALLOW_PROTOCOL|EXEC_PATH|CEILING|DISCOVERY)/;
const settings = [['core.useReplaceRefs', 'false']];
function configureGit(key, value) {
    settings.push([key, value]);
}
function environment() {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_') || KEPT_VARIABLE.test(name)));
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of settings) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return {
        ...env,
        GIT_CONFIG_COUNT: String(count),
        GIT_GRAFT_FILE: '',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        LC_ALL: 'C',
    };
}
function tryGit(cwd, args, options = {}) {
    const { error, pid, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
        cwd,
        env: { ...environment(), ...options.env },
        input: options.input,
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (error && !pid) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`git could not be started in ${cwd}: ${error.message}`, 'Install git and put it on the PATH.');
    }
    return { ok: status === 0, stdout, stderr: stderr.toString().trim() };
}
function gitBytes(cwd, args, options = {}) {
    const { ok, stdout, stderr } = tryGit(cwd, args, options);
    if (ok)
        return stdout;
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`git ${command} failed: ${stderr}`, options.remedy ?? 'Fix what git reports, then run again.');
}
function git(cwd, args, options = {}) {
    return gitBytes(cwd, args, options).toString().replace(/\n$/, '');
}
function unlessRefused(ask) {
    try {
        return ask();
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y)
            return null;
        throw error;
    }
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


/***/ })

};
