export const id = 6912;
export const ids = [6912];
export const modules = {

/***/ 66912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  affected: () => (/* binding */ affected)
});

// EXTERNAL MODULE: ./.build/tsc/analysis/index.js + 35 modules
var analysis = __webpack_require__(83549);
// EXTERNAL MODULE: ./.build/tsc/config/index.js
var tsc_config = __webpack_require__(33298);
// EXTERNAL MODULE: ./.build/tsc/execution/test-command.js + 3 modules
var test_command = __webpack_require__(31961);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/runners/collects.js
var collects = __webpack_require__(16388);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/area.js + 4 modules
var scratch_area = __webpack_require__(45682);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/syntax.js
var syntax = __webpack_require__(26495);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/driver.js
var driver = __webpack_require__(3125);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/packages.js
var steering_packages = __webpack_require__(5342);
// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
;// CONCATENATED MODULE: ./.build/tsc/engine/affected/whole-suite.js


const DEPENDENCIES = /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-.*\.yaml|.*\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|(.*[-_.])?(requirements|constraints).*\.(txt|in))$/i;
const TOOL_SETTINGS = /^(tox\.ini|noxfile\.py|babel\.(config|setup|workspace).*|\.babelrc.*|[jt]sconfig.*\.json)$/i;
const PROSE = /^(docs?\/.*|[^/]*)\.(md|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES)\.(md|rst)$|^(LICEN[CS]E|NOTICE|AUTHORS)[^/]*$/i;
function runsEmbeddedTests(text, language) {
    return runners/* RUNNERS */.I.some(({ driver, embeddedTests }) => driver?.language === language && embeddedTests?.test(text));
}
function affectsEveryTest(path) {
    const name = external_node_path_.posix.basename(path);
    if (DEPENDENCIES.test(name))
        return `${path} sets the dependencies.`;
    const configures = TOOL_SETTINGS.test(name) || runners/* RUNNERS */.I.some(({ globalFiles }) => globalFiles?.test(name));
    return configures ? `${path} configures the test runner.` : null;
}
function isProse(path) {
    return PROSE.test(path);
}

;// CONCATENATED MODULE: ./.build/tsc/engine/affected/run.js









const LONGEST_SELECTION = 80_000;
async function runSelection(change, selection, command, log) {
    let targets = needsWholeCommand(change, selection, command, log)
        ? null
        : targetsOf(change.head, selection, command.invocation, log);
    if (targets?.length === 0 && command.invocation?.hasSteps && change.files.length > 0) {
        log('No test is selected, but another step of the command may fail, so all of it runs.');
        targets = null;
    }
    if (targets?.length === 0) {
        log('There are no tests to run.');
        return null;
    }
    if (targets === null)
        command.invocation = null;
    const { signal, env: original } = change.comparison.host;
    const env = original.PYTHONPYCACHEPREFIX ? {} : { PYTHONPYCACHEPREFIX: undefined, PYTHONDONTWRITEBYTECODE: '1' };
    return (0,scratch_area/* withScratchTrees */.s)(change.comparison, signal, async (makeTree) => {
        const run = await command.run(await makeTree(), { targets, stopAtFirstFailure: false, unconfirmed: true }, { signal, env, onOutput: log });
        if (run.status !== command.invocation?.driver.statusWithoutTests)
            return run;
        log("The command's own options leave out every selected test.");
        return null;
    });
}
function needsWholeCommand({ files }, selection, { invocation, text }, log) {
    if (selection.wholeSuite.length > 0)
        return true;
    const changesCode = files.some((file) => file.class === 'production');
    if (invocation === null) {
        if (files.length === 0)
            return false;
        log('The test command is no runner whose tests can be selected, so all of it runs.');
        return true;
    }
    if (!changesCode || !runsEmbeddedTests(text, invocation.driver.language))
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
    const inScope = (file) => head.languageOf(file)?.name === invocation.driver.language && isGivenTo(invocation, file);
    const outside = [...byFile.keys()].filter((file) => !inScope(file));
    if (outside.length > 0)
        log(`The test command does not cover ${(0,words/* firstFew */.Dt)(outside, 3)}.`);
    const targets = [...byFile]
        .filter(([file]) => inScope(file))
        .sort(([left], [right]) => (0,collections/* compareText */.n6)(left, right))
        .flatMap(([file, selected]) => selected.length === head.testsIn(file).length || inheritsTests(head, file)
        ? [{ file, titles: [] }]
        : selected.map((test) => ({ file, titles: (0,facts/* namePath */.zf)(test) })));
    if (invocation.driver.filters)
        return targets;
    const wholeFiles = (0,driver/* filesOf */.R8)(targets).map((file) => ({ file, titles: [] }));
    const fitting = [targets, wholeFiles].find((some) => some.map(driver/* nameOf */.Vb).join('      ').length < LONGEST_SELECTION);
    if (!fitting)
        log('The selection is too long for a command line, so the whole command runs.');
    return fitting ?? null;
}
function isGivenTo({ driver, folder, paths, env, packages }, file) {
    if (packages) {
        const owner = (0,steering_packages/* packageOf */.wg)(packages, file);
        return owner !== undefined && isGivenTo(owner, file);
    }
    const under = (path) => !external_node_path_.posix.relative(`/${path}`, `/${file}`).startsWith('..');
    const covers = (argument) => {
        const [fixed = ''] = (0,syntax/* unquoted */.qZ)(argument, env).split(/::|[*?{[]/);
        return !fixed.includes('/') || external_node_path_.posix.isAbsolute(fixed) || `/${file}`.startsWith(external_node_path_.posix.join('/', folder, fixed));
    };
    return paths.length === 0 || driver.takesPackages ? under(folder) : paths.some(covers);
}
function inheritsTests(head, file) {
    const classes = head.facts(file)?.definitions.filter(({ kind }) => kind === 'class' || kind === 'suite') ?? [];
    const local = new Set(classes.map(({ name }) => name));
    return classes.some((each) => each.detail().bases.some((base) => !('name' in base && base.name.endsWith('TestCase') && !local.has(base.name))));
}

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
;// CONCATENATED MODULE: ./.build/tsc/engine/affected/edited-code.js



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
function runsAtLoad(line, outermost) {
    if (outermost?.kind !== 'function')
        return outermost === undefined;
    const firstOfBody = outermost.statements().find(({ depth }) => depth > 0);
    return line <= outermost.nameLine || line < (firstOfBody?.line ?? Infinity);
}
function definitionsAt(facts, lines) {
    const byLine = new Map();
    for (const definition of facts.definitions.filter(isBody)) {
        for (const line of (0,model_lines/* linesOf */.Dx)(definition))
            (0,collections/* append */.BC)(byLine, line, definition);
    }
    const text = facts.text.split('\n');
    const outside = lines.some((line) => runsAtLoad(line, byLine.get(line)?.[0]) && text[line - 1]?.trim());
    return outside ? null : [...new Set(lines.flatMap((line) => byLine.get(line) ?? []))];
}

;// CONCATENATED MODULE: ./.build/tsc/engine/affected/readers.js

const LISTS_FILES = /\b(r?glob|iglob|globSync|globby\w*|iterdir|listdir|scandir|walk(_packages)?|iter_modules|(read|open)dir(Sync)?|require\.context)\s*[(<]|ls-files|fast-glob/;
const PLAIN_IMPORT = /(\bfrom|\bimport|\b(require|import|mock)\()\s*(['"])[^'"?!]*\3/g;
function mayRead(code, isTestCode, path) {
    const { base, name, dir } = external_node_path_.posix.parse(path);
    const names = (word, text) => text.includes(word) && new RegExp(`['"\`/]${word.replace(/[^\w]/g, '\\$&')}['"\`/?]`).test(text);
    if (code.includes(name)) {
        const rest = code.replace(PLAIN_IMPORT, '');
        if (names(base, rest) || (/\bresolve\(|\.__file__/.test(rest) && names(name, rest)))
            return true;
        if (rest.includes(`${name}.__file__`))
            return true;
    }
    return LISTS_FILES.test(code) && (isTestCode || dir.split('/').some((folder) => folder && names(folder, code)));
}

// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
;// CONCATENATED MODULE: ./.build/tsc/engine/affected/runner-code.js


const PYTHON_PLUGINS = /(?<![\w-])-p["',\s]*[\w.]+|pytest_plugins\b[^=\n]*=\s*(\[[^\]]*\]|\([^)]*\)|.*)|pytest11\b[^[]*(\[[^\]]*\])?|(DJANGO_SETTINGS_MODULE|--ds|--settings|--testrunner).*/g;
const FILE_LISTS = /\b(exclude|include|collectCoverageFrom|\w+IgnorePatterns)["']?\s*:\s*\[[^\]]*\]/g;
const TEST_SCRIPT = /test|spec|unit|jest|mocha|cover|^ci\b/i;
async function codeOfRunner(head, settings, command) {
    const loaded = new Map();
    const add = (paths, source) => {
        for (const path of paths)
            if (!loaded.has(path))
                loaded.set(path, source);
    };
    const text = (path) => head.tree.text(path) ?? '';
    const appliesFixtures = [command.text, ...settings.filter((path) => !path.endsWith('.py')).map(text)].some((each) => /\busefixtures\s*=/.test(each));
    await head.loadLanguages(settings);
    add([...filesNamed(head, command.text, command.folder), ...pluginsNamed(head, command.text)], 'the test command');
    for (const path of settings) {
        const [name, facts] = [external_node_path_.posix.basename(path), head.facts(path)];
        if (name === 'conftest.py' && facts)
            add(appliesFixtures ? [path] : usedByHooks(head, facts), path);
        else if (facts)
            add([path], path);
        if (/\.(py|ini|toml|cfg)$/.test(name))
            add(pluginsNamed(head, text(path)), path);
        else if (!/^[jt]sconfig|\.(txt|in)$/.test(name)) {
            const relevant = name === 'package.json' ? testSettingsOf(text(path)) : text(path);
            add(filesNamed(head, relevant.replace(FILE_LISTS, ''), external_node_path_.posix.dirname(path)), path);
        }
    }
    for (const [path, source] of loaded) {
        await head.loadLanguages([path]);
        const facts = head.facts(path);
        if (!facts)
            continue;
        const passedOn = (facts.exports() ?? []).filter((entry) => entry.kind === 'from');
        const outer = head.languageOf(path)?.enclosingModule?.(path, head.tree);
        add([...imported(head, path, [...facts.imports(), ...passedOn]), ...(outer ? [outer] : [])], source);
        if (path.endsWith('.py'))
            add(pluginsNamed(head, facts.text), source);
    }
    return loaded;
}
function imported(head, path, imports) {
    const language = head.languageOf(path);
    return imports.flatMap(({ module, name }) => {
        const target = language?.resolveModule(module, path, head.tree);
        if (target?.kind !== 'internal')
            return target?.kind === 'unknown' ? ['*'] : [];
        return [target.path, (name && language?.submodule(target.path, name, head.tree)) || target.path];
    });
}
function usedByHooks(head, facts) {
    const functions = facts.definitions.filter(({ kind }) => kind === 'function');
    if (!functions.some(({ name }) => name.startsWith('pytest_')))
        return [];
    const code = functions.filter((each) => !each.detail().traits.has('fixture')).map(({ text }) => text);
    const words = new Set(code.join(' ').split(/\W+/));
    const isUsed = ({ local }) => local === '*' || words.has(local ?? '');
    return imported(head, facts.path, facts.imports().filter(isUsed));
}
function testSettingsOf(manifest) {
    const parsed = (0,values/* parseJson */.qF)(manifest);
    const scripts = (0,values/* entriesOf */.Mc)((0,values.at)(parsed, 'scripts')).map((entry) => entry.join(' '));
    const sections = ['jest', 'mocha', 'ava', 'tap', 'nyc', 'babel'].map((key) => JSON.stringify((0,values.at)(parsed, key)));
    return [...scripts.filter((script) => TEST_SCRIPT.test(script)), ...sections].join('\n');
}
function filesNamed(head, text, folder) {
    const words = text.replace(/<rootDir>|\$\{?(__dirname|PWD)\}?/g, '.').match(/[\w@.-]*[./][\w@./-]+/g) ?? [];
    const endings = ['', '.js', '.cjs', '.mjs', '.ts', '.tsx', '.jsx'];
    return [...new Set(words)]
        .flatMap((word) => endings.map((ending) => external_node_path_.posix.join(folder, word + ending)))
        .filter((path) => head.tree.has(path) && !(head.collects(path) && head.testsIn(path).length > 0));
}
function pluginsNamed(head, text) {
    const names = (text.match(PYTHON_PLUGINS) ?? []).flatMap((setting) => setting.replace(/^-p/, '').match(/[\w.]+/g) ?? []);
    const modules = names.flatMap((name) => [name, name.replace(/\.[A-Z]\w*$/, '')]);
    const endings = modules.flatMap((name) => ['.py', '/__init__.py'].map((end) => `/${name.replaceAll('.', '/')}${end}`));
    return endings.length === 0 ? [] : head.tree.paths.filter((path) => endings.some((end) => `/${path}`.endsWith(end)));
}

;// CONCATENATED MODULE: ./.build/tsc/engine/affected/select.js








const WORTHWHILE_SHARE = 0.6;
const FEWEST_TO_WEIGH = 20;
async function selectTests(change, config, command) {
    const selector = new TestSelector(change, command !== null);
    await change.head.loadLanguages(selector.testFiles);
    change.head.tree.preload([...selector.testFiles, ...selector.settings()]);
    const runnerCode = await codeOfRunner(change.head, selector.settings(), command ?? { text: '', folder: '' });
    for (const file of change.files)
        selector.trace(file, runnerCode);
    for (const file of change.files)
        selector.addReaders(file, runnerCode);
    selector.addSharedTests();
    for (const { source, tests } of config.related_tests.mappings) {
        const [isSource, isTest] = [(0,globs/* globMatcher */.fU)([source].flat()), (0,globs/* globMatcher */.fU)(tests)];
        const changed = change.files.find((file) => isSource(file.path));
        if (!changed)
            continue;
        for (const path of selector.testFiles.filter(isTest))
            selector.addFile(path, `is mapped to ${changed.path}`);
    }
    return selector;
}
class TestSelector {
    change;
    willRun;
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
    testCount = (0,collections/* once */.Oo)(() => this.testFiles.reduce((count, path) => count + this.change.head.testsIn(path).length, 0));
    codeFiles = (0,collections/* once */.Oo)(() => {
        const { head } = this.change;
        const paths = head.tree.paths.filter((path) => head.classOf(path) !== 'other' && head.languageOf(path));
        head.tree.preload(paths);
        return paths;
    });
    constructor(change, willRun) {
        this.change = change;
        this.willRun = willRun;
        this.testFiles = change.head.tree.paths.filter((path) => change.head.collects(path));
    }
    isSettled() {
        if (!this.willRun)
            return false;
        if (this.wholeSuite.length > 0)
            return true;
        const size = [...this.tests.keys()].filter(({ path }) => this.change.head.collects(path)).length;
        if (size >= FEWEST_TO_WEIGH && size > WORTHWHILE_SHARE * this.testCount()) {
            this.wholeSuite.push(`At least ${size} of ${this.testCount()} tests are affected, so selecting would save little.`);
        }
        return this.wholeSuite.length > 0;
    }
    addReaders({ path, oldPath }, runnerCode) {
        const { head } = this.change;
        if (this.isSettled() || this.wholeSuite.length > 0)
            return;
        for (const reader of this.codeFiles()) {
            const [code, isTestCode] = [head.tree.text(reader) ?? '', head.classOf(reader) === 'test'];
            if (reader === path || ![...new Set([path, oldPath])].some((each) => mayRead(code, isTestCode, each)))
                continue;
            if (runnerCode.has(reader))
                this.wholeSuite.push(`The runner loads ${reader}, which may read ${path}.`);
            else if (head.collects(reader))
                this.addFile(reader, `may read ${path}`);
            else
                this.addDependents(this.change.importersOf(reader), () => `loads ${reader}, which may read ${path}`);
        }
    }
    trace(file, runnerCode) {
        if (this.isSettled())
            return;
        const { path, oldPath, status } = file;
        const { base, head } = this.change;
        const global = affectsEveryTest(path) ?? affectsEveryTest(oldPath);
        const gone = status === 'deleted' || status === 'renamed';
        const loader = runnerCode.get(path) ?? (file.class === 'production' ? runnerCode.get('*') : undefined);
        if (global !== null)
            this.wholeSuite.push(global);
        else if (loader)
            this.wholeSuite.push(`Through ${loader}, the runner may load ${path} for any test.`);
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
        const mayBeShared = ({ owner, path }) => owner !== null || !this.change.head.languageOf(path)?.namespaces;
        for (const file of new Set([...this.tests.keys()].filter(mayBeShared).map((test) => test.path))) {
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
            if (this.isSettled())
                return;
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
        if (!this.isSettled())
            this.addOneLoader(path);
    }
    addOneLoader(path) {
        const loaders = this.change.importersOf(path).tests.filter(({ certain }) => certain);
        const shortest = loaders.reduce((least, { path: route }) => Math.min(least, route.length), Infinity);
        const nearest = loaders.filter(({ path: route }) => route.length === shortest).map(({ test }) => test);
        if (nearest[0] && !nearest.some((test) => this.tests.has(test)))
            add(this.tests, nearest[0], `loads ${path}`);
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

;// CONCATENATED MODULE: ./.build/tsc/engine/affected/index.js








async function affected({ comparison, options, parse }, { testCommand, onList }) {
    const { config } = await (0,tsc_config.loadPolicy)(comparison, options);
    const change = await (0,analysis/* analyseChange */.a)(comparison, config, collects/* collects */.s, parse);
    const command = testCommand ? new test_command/* TestCommand */.o(testCommand, comparison, options.cwd) : null;
    const selection = await selectTests(change, config, command);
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
    const list = {
        schema_version: 1,
        merge_base: comparison.baseCommit,
        head_commit: comparison.reportedCommit,
        whole_suite: wholeSuite,
        reasons: [...new Set(selection.wholeSuite)],
        files: head.tree.paths.filter((path) => selected.has(path) || (wholeSuite && head.collects(path))),
        tests,
    };
    onList?.(list);
    const run = command && (await runSelection(change, selection, command, options.log));
    const exitStatus = run?.status ?? 0;
    if (!options.assist)
        return { list, exitStatus };
    const { assistRun } = await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(1143), __webpack_require__.e(1577), __webpack_require__.e(2648), __webpack_require__.e(8472), __webpack_require__.e(3274), __webpack_require__.e(1824)]).then(__webpack_require__.bind(__webpack_require__, 3274));
    return { list: { ...list, assist: await assistRun(run, change, options, options.assist) }, exitStatus };
}


/***/ })

};
