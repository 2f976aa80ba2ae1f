export const id = 5815;
export const ids = [5815];
export const modules = {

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

/***/ 99374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nf: () => (/* binding */ TrackedPaths),
/* harmony export */   XL: () => (/* binding */ dottedModule),
/* harmony export */   Z1: () => (/* binding */ isAbsolutePath),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);


const Strength = { exact: 3, wholePath: 2, suffix: 1 };
const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const RUNNER_WORKSPACE = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\//;
const INSTALLED = /^.*\/(?:site|dist)-packages\//;
const DOTTED_EXTENSIONS = ['.py', '.java', '.kt', '.scala', '.groovy', '.cs', '.php'];
function cleanPath(name) {
    const slashed = name.trim().replaceAll('\\', '/');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(slashed.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, ''));
}
function isAbsolutePath(cleanName) {
    return ABSOLUTE.test(cleanName);
}
class TrackedPaths {
    all;
    byEnding = new Map();
    constructor(paths) {
        this.all = new Set(paths);
        for (const path of paths)
            for (const ending of endingsOf(path))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.byEnding, ending, path);
    }
    matcherFor(origin) {
        const root = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(cleanPath(origin.root), '/');
        const folders = foldersOf(origin);
        return (rawName) => {
            const name = cleanPath(rawName);
            if (INSTALLED.test(name))
                return this.installed(name.replace(INSTALLED, ''), folders);
            if (name.startsWith(root))
                return this.exact(name.slice(root.length), [''], root);
            if (!isAbsolutePath(name))
                return this.exact(name, folders, '') ?? this.bySuffix(name, folders);
            const workspace = RUNNER_WORKSPACE.exec(name)?.[0];
            const inWorkspace = workspace ? this.exact(name.slice(workspace.length), [''], workspace) : null;
            return inWorkspace ?? this.bySuffix(name, folders);
        };
    }
    exact(name, folders, outside) {
        const path = folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)).find((candidate) => this.all.has(candidate));
        return path === undefined ? null : { paths: [path], strength: Strength.exact, outside };
    }
    installed(importPath, folders) {
        const paths = this.byEnding.get(importPath);
        return paths ? { paths: nearest(paths, importPath, folders), strength: Strength.suffix, outside: null } : null;
    }
    bySuffix(name, folders) {
        const ending = endingsOf(name).find((candidate) => this.byEnding.has(candidate));
        if (ending === undefined)
            return null;
        const outside = name.slice(0, -ending.length);
        if (outside.includes('node_modules/'))
            return null;
        const paths = nearest(this.byEnding.get(ending) ?? [], ending, folders);
        const hasFolder = ending.includes('/');
        const whole = folders.some((folder) => paths.includes(folder + ending));
        const foreign = isAbsolutePath(name) || /^[^/]*\./.test(outside);
        const credible = outside === '' || (foreign ? whole || hasFolder : whole && hasFolder);
        return credible ? { paths, strength: whole && hasFolder ? Strength.wholePath : Strength.suffix, outside } : null;
    }
}
function dottedModule(dotted, filesNamed) {
    const parts = dotted.split(/[.$]/);
    for (let length = parts.length; length > 0; length--) {
        const stem = parts.slice(0, length).join('/');
        const paths = DOTTED_EXTENSIONS.flatMap((extension) => filesNamed(stem + extension));
        if (paths.length > 0)
            return { paths, members: parts.slice(length) };
    }
    return { paths: [], members: parts };
}
function endingsOf(path) {
    const endings = [path];
    for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        endings.push(path.slice(slash + 1));
    }
    return endings;
}
function foldersOf({ root, cwd, report }) {
    const upFrom = (path) => {
        const segments = cleanPath((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path)).split('/');
        if (segments[0] === '..' || segments[0] === '.')
            return [];
        return segments.map((_, dropped) => `${segments.slice(0, segments.length - dropped).join('/')}/`);
    };
    return [...new Set([...upFrom(report).slice(1), ...upFrom(cwd), ''])];
}
function nearest(paths, ending, folders) {
    if (paths.length === 1)
        return paths;
    for (const folder of folders) {
        if (paths.includes(folder + ending))
            return [folder + ending];
        const inside = paths.filter((path) => path.startsWith(folder));
        if (inside.length > 0)
            return inside;
    }
    return paths;
}


/***/ }),

/***/ 50774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ mapCases)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/index.js + 18 modules
var languages = __webpack_require__(30321);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-paths.js
var report_paths = __webpack_require__(99374);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/case-files.js





const FILE_NAME = /^\S.*\.(?:[cm]?[jt]sx?|py|vue|svelte|rb|php)$/;
function casePlaces(project, root, cwd) {
    const tracked = new report_paths/* TrackedPaths */.Nf(project.tree.paths);
    const filesNamed = (0,collections/* memoize */.Bj)((report) => {
        const match = tracked.matcherFor({ root, cwd, report });
        return (0,collections/* memoize */.Bj)((name) => match(name)?.paths ?? []);
    });
    const inModule = (0,collections/* memoize */.Bj)((report) => (0,collections/* memoize */.Bj)((dotted) => {
        const ofPackage = languages/* CONVENTIONS */.p.flatMap((each) => each.testFilesOfPackage?.(dotted, project.tree) ?? []);
        if (ofPackage.length > 0)
            return { paths: ofPackage, owners: [] };
        const { paths, members } = (0,report_paths/* dottedModule */.XL)(dotted, filesNamed(report));
        const [path] = paths;
        if (path) {
            const own = (0,classify/* conventionsOf */.Yq)(path)?.namesFileAfterClass ? [external_node_path_.posix.parse(path).name] : [];
            return { paths, owners: [...own, ...members] };
        }
        const qualified = /[./:]/.test(dotted);
        return { paths: qualified ? [] : null, owners: members.filter((member) => /^[A-Z]/.test(member)) };
    }));
    return ({ name, classname, suites, file, titled, report }) => {
        const [inProgram] = languages/* CONVENTIONS */.p.flatMap((each) => each.placeOfCase?.(classname, name, project.tree) ?? []);
        if (inProgram && !titled)
            return { paths: [inProgram.path], owners: [], names: inProgram.names };
        const module = titled ? null : inModule(report.path)(classname || name);
        if (module?.paths?.length === 1)
            return module;
        const owners = module?.owners ?? [];
        for (const place of [file, classname, suites[0]]) {
            if (!place || (place !== file && !FILE_NAME.test(place)))
                continue;
            const paths = filesNamed(report.path)(place).filter((path) => place === file || project.classOf(path) === 'test');
            if (paths.length > 0)
                return { paths, owners };
        }
        return module ?? { paths: null, owners };
    };
}

// EXTERNAL MODULE: ./.build/tsc/evidence/results/titles.js
var titles = __webpack_require__(81581);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/case-map.js





async function mapCases(cases, project, { root, cwd }) {
    const placeOf = (0,collections/* memoize */.Bj)(casePlaces(project, root, cwd));
    const unplaced = cases.some((testCase) => placeOf(testCase).paths === null);
    const testFiles = unplaced ? project.tree.paths.filter((path) => project.collects(path)) : [];
    await project.loadLanguages([...new Set([...testFiles, ...cases.flatMap((each) => placeOf(each).paths ?? [])])]);
    const titlesIn = (0,collections/* memoize */.Bj)((path) => new titles/* TitleIndex */.Fn(project.testsIn(path)));
    const readings = (testCase) => (0,titles/* readingsOf */.RO)(testCase, placeOf(testCase));
    const byWord = (0,collections/* once */.Oo)(() => indexWords(cases));
    const everyTitle = (0,collections/* once */.Oo)(() => {
        project.tree.preload(testFiles);
        return new titles/* TitleIndex */.Fn(testFiles.flatMap((path) => project.testsIn(path)).filter(hasFixedWords));
    });
    const testsFor = (testCase) => {
        const { paths } = placeOf(testCase);
        return (paths?.map(titlesIn) ?? [everyTitle()]).flatMap((titles) => titles.find(readings(testCase)));
    };
    const sharingWordsWith = (test) => {
        const words = (0,titles/* fixedWordsOf */.bs)(test);
        const lists = words.map((word) => byWord().get(word) ?? []);
        const rarest = lists.reduce((best, list) => (list.length < best.length ? list : best), cases);
        return rarest.filter((testCase) => words.every((word) => (0,titles/* captionOf */.Ux)(testCase).includes(word)));
    };
    const mayBeIn = (testCase, path) => placeOf(testCase).paths?.includes(path) ?? true;
    const mayBeRenamed = (test) => (0,classify/* conventionsOf */.Yq)(test.path)?.namesFileAfterClass
        ? [...sharingWordsWith(test), ...cases.filter((testCase) => placeOf(testCase).paths?.includes(test.path))]
        : sharingWordsWith(test);
    const bearsName = (testCase, test) => [readings(testCase), ...(0,titles/* parentsOf */.fY)(testCase).map((parent) => [parent])].some((names) => titlesIn(test.path).find(names).includes(test));
    const sourceOf = (testCase) => onlyOne(testsFor(testCase));
    return {
        sourceOf,
        fileOf: (testCase) => onlyOne(placeOf(testCase).paths ?? []) ?? sourceOf(testCase)?.path ?? null,
        casesOf: (test) => sharingWordsWith(test).filter((testCase) => mayBeIn(testCase, test.path) && bearsName(testCase, test)),
        lookalikesOf: (test) => mayBeRenamed(test).filter((testCase) => {
            const untracked = placeOf(testCase).paths?.length === 0;
            return untracked ? testCase.classname.includes(external_node_path_.posix.parse(test.path).name) : testsFor(testCase).length === 0;
        }),
    };
}
function hasFixedWords(test) {
    return (0,titles/* fixedWordsOf */.bs)(test).length > 0 || (test.owner !== null && hasFixedWords(test.owner));
}
function indexWords(cases) {
    const index = new Map();
    for (const testCase of cases)
        for (const word of new Set((0,titles/* titleWords */.id)((0,titles/* captionOf */.Ux)(testCase))))
            (0,collections/* append */.BC)(index, word, testCase);
    return index;
}
function onlyOne(items) {
    return items.length === 1 ? (items[0] ?? null) : null;
}


/***/ }),

/***/ 98196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJUnit: () => (/* binding */ readJUnit),
  readResults: () => (/* binding */ readResults),
  summarise: () => (/* binding */ summarise)
});

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/case-map.js + 1 modules
var case_map = __webpack_require__(50774);
// EXTERNAL MODULE: ./.build/tsc/evidence/xml.js
var xml = __webpack_require__(21744);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/evidence/results/retries.js

const TITLING_RUNNER = /^(?:jest|vitest|mocha|playwright|cypress|bun)\b(?![./])/i;
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const QUALIFIED_NAME = /^[^\s]+(?:\.|::|\/)[^\s]+$/;
const NUMBERED_CASE = /^(?:\[\d+\]|repetition \d+ of)/;
const UNRECORDED_FAILURE = { outcome: 'failed', message: '' };
function foldRetries(suite, report) {
    const groups = new Map();
    for (const element of suite.cases) {
        const standsAlone = isTitled(element, suite) || NUMBERED_CASE.test(element.name);
        (0,collections/* append */.BC)(groups, standsAlone ? element : `${element.file}\n${element.classname}\n${element.name}`, element);
    }
    const repeats = [...groups.values()];
    const ranTwice = repeats.length > 1 && repeats.every((elements) => elements.length > 1);
    const hidesFailures = suite.names.at(-1) === 'pytest' && !ranTwice;
    const listedPasses = suite.cases.filter(({ attempts }) => attempts[0]?.outcome === 'passed').length;
    const besideUnlistedPasses = suite.producer.startsWith('pytest') && suite.passesInHeader > listedPasses;
    return repeats.map((elements) => {
        const last = elements.at(-1);
        const attempts = elements.flatMap((element) => hidesFailures && element !== last && element.attempts[0]?.outcome === 'passed'
            ? [UNRECORDED_FAILURE]
            : element.attempts);
        const everFailed = attempts.some(({ outcome }) => outcome === 'failed');
        const outcome = attempts.findLast((attempt) => attempt.outcome !== 'skipped')?.outcome ?? 'skipped';
        return {
            name: last.name,
            classname: last.classname,
            suites: suite.names,
            file: last.file ?? suite.file,
            titled: isTitled(last, suite),
            attempts,
            outcome,
            flaky: everFailed && outcome === 'passed',
            expectedFailure: last.expectedFailure && outcome === 'skipped',
            besideUnlistedPasses,
            report,
        };
    });
}
function isTitled({ name, classname, file }, suite) {
    if (suite.names.at(-1) === 'pytest')
        return false;
    if (TITLING_RUNNER.test(suite.producer) || classname === name || classname === 'test')
        return true;
    const inScript = [file, suite.file, classname, suite.names[0]].some((place) => SCRIPT_FILE.test(place ?? ''));
    if (inScript && !/^Test\S*$/.test(name))
        return true;
    return /^[^[(]*\s/.test(name) && !QUALIFIED_NAME.test(classname) && classname !== suite.names.at(-1);
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/results/junit.js



const MAX_MESSAGE = 200;
const NOT_RUN = /^(?:notrun|disabled|skipped)$/i;
const COLOUR = /(?:\u001b|#x1B)?\[[\d;]+m/g;
function parseJUnit(text, report) {
    const reader = new JUnitReader(report);
    (0,xml/* visitXml */.V)(text, report.name, reader);
    if (reader.suites.length === 0 && report.name.endsWith('.xml'))
        throw (0,report_files/* malformed */.Qm)(report.name, 'it holds no element');
    if (reader.suites.length === 0)
        throw notJUnit(report, 'it is not XML');
    return reader.suites.flatMap((suite) => foldRetries(suite, report));
}
function notJUnit({ name }, why) {
    return new report_files/* WrongKindError */.UQ(`${name} is not a JUnit XML report: ${why}.`, "Pass the file that the test runner's JUnit reporter writes.");
}
class JUnitReader {
    report;
    suites = [];
    bulky = ['system-out', 'system-err'];
    openSuites = [];
    openCase = null;
    awaitingText = null;
    constructor(report) {
        this.report = report;
    }
    checkRoot(tag) {
        if (tag !== 'testsuite' && tag !== 'testsuites')
            throw notJUnit(this.report, `its root is <${tag}>`);
    }
    wantsContent() {
        return false;
    }
    open(tag, attributes, parents) {
        if (tag === 'testsuite' || tag === 'testsuites')
            this.openSuite(tag, attributes);
        else if (tag === 'testcase')
            this.openCase = { attributes, before: [], after: [] };
        else if (this.openCase && parents.at(-1) === 'testcase')
            this.readAttempt(this.openCase, tag, attributes);
        else if ((tag === 'error' || tag === 'failure') && parents.at(-1) === 'testsuite')
            this.failSuite(attributes);
    }
    text(piece) {
        const attempt = this.awaitingText;
        if (attempt && attempt.message.length < MAX_MESSAGE)
            attempt.message = (attempt.message + piece).trimStart();
    }
    close(tag) {
        this.awaitingText = null;
        if (tag === 'testsuite' || tag === 'testsuites')
            this.openSuites.pop();
        if (tag !== 'testcase' || !this.openCase)
            return;
        this.openSuites.at(-1)?.cases.push(finish(this.openCase));
        this.openCase = null;
    }
    openSuite(tag, attributes) {
        const { name = '', file, filepath, tests, failures, errors, skipped } = attributes;
        const parent = this.openSuites.at(-1);
        const suite = {
            producer: parent?.producer || name,
            names: [...(parent?.names ?? []), ...(tag === 'testsuite' ? [name] : [])],
            file: file || filepath || parent?.file || null,
            passesInHeader: Number(tests) - Number(failures) - Number(errors) - Number(skipped),
            cases: [],
        };
        this.openSuites.push(suite);
        this.suites.push(suite);
    }
    readAttempt(open, tag, attributes) {
        if (tag === 'failure' || tag === 'error')
            open.failure ??= this.attempt('failed', attributes);
        else if (tag === 'flakyFailure' || tag === 'flakyError')
            open.before.push(this.attempt('failed', attributes));
        else if (tag === 'rerunFailure' || tag === 'rerunError')
            open.after.push(this.attempt('failed', attributes));
        else if (tag === 'skipped') {
            open.skip = this.attempt('skipped', attributes);
            open.skipType = attributes.type;
        }
    }
    failSuite(attributes) {
        const suite = this.openSuites.at(-1);
        const failure = this.attempt('failed', attributes);
        this.awaitingText = null;
        suite?.cases.push(finish({ attributes: { name: suite.names.at(-1) }, before: [], after: [], failure }));
    }
    attempt(outcome, { message = '' }) {
        const attempt = { outcome, message };
        this.awaitingText = message === '' ? attempt : null;
        return attempt;
    }
}
function finish({ attributes, before, after, failure, skip, skipType }) {
    const plain = { outcome: NOT_RUN.test(attributes.status ?? '') ? 'skipped' : 'passed', message: '' };
    const own = (skipType === 'todo' ? skip : failure) ?? skip ?? plain;
    return {
        name: attributes.name?.trim() ?? '',
        classname: attributes.classname?.trim() ?? '',
        file: attributes.file || null,
        attempts: [...before, own, ...after].map(({ outcome, message }) => ({ outcome, message: firstLine(message) })),
        expectedFailure: own === skip && skipType === 'pytest.xfail' && !own.message.includes('[NOTRUN]'),
    };
}
function firstLine(message) {
    const [line = ''] = message.trimStart().split(/[\r\n]/, 1);
    return line.slice(0, MAX_MESSAGE).replace(COLOUR, '').trim();
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/results/index.js





async function readResults(change, { testResults, cwd }) {
    let room = limits/* MAX_TEST_CASES */.Ml;
    const { reports, notes } = (0,report_files/* readReports */.oh)(testResults, cwd, 'test report', (file) => {
        const cases = readJUnit(file, room);
        room -= cases.length;
        return { name: file.name, cases };
    });
    const cases = reports.flatMap((report) => report.cases);
    const map = await (0,case_map/* mapCases */.g)(cases, change.head, { root: change.comparison.root, cwd });
    return { ...map, cases, summary: summarise(cases), reports: reports.map(({ name }) => name), notes };
}
function readJUnit(file, room = limits/* MAX_TEST_CASES */.Ml) {
    const text = (0,report_files/* textOf */.b6)(file);
    let count = 0;
    for (const _ of text.matchAll(/<testcase[\s/>]/g)) {
        if (++count <= room)
            continue;
        throw new errors/* UserError */.yo(`${file.name} takes the test reports past the limit of ${limits/* MAX_TEST_CASES */.Ml.toLocaleString('en-US')} cases.`, 'Pass only the reports of the suites that this change concerns.');
    }
    return parseJUnit(text, file);
}
function summarise(cases) {
    const count = (outcome) => cases.filter((testCase) => testCase.outcome === outcome).length;
    return {
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        flaky: cases.filter(({ flaky }) => flaky).length,
    };
}


/***/ }),

/***/ 81581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ TitleIndex),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   bs: () => (/* binding */ fixedWordsOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   id: () => (/* binding */ titleWords)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37574);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);



const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]*\}|\$[\w#][\w.]*/g;
function joined(parts) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .flattened */ .aO)(parts.join(' ').replace(/\s[>›»]\s/g, ' '));
}
function readingsOf({ name, classname, suites, titled }, { owners, names }) {
    if (names)
        return names.map((_, dropped) => joined(names.slice(0, names.length - dropped)));
    if (!titled)
        return [joined([...owners, name.replace(/(?:[[(@]| \().*$/s, '')])];
    return [[...suites, name], [classname, name], [name]].map(joined);
}
function parentsOf({ classname, suites }) {
    return classname === 'test' ? suites.map((_, index) => joined(suites.slice(0, index + 1))) : [];
}
function captionOf(testCase) {
    return `${parentsOf(testCase).at(-1) ?? ''} ${testCase.name}`;
}
function titleWords(text) {
    return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
function fixedWordsOf(test) {
    const tokens = test.name.replace(PLACEHOLDER, '\0').split(/\s+/);
    return tokens.filter((token) => !token.includes('\0')).flatMap(titleWords);
}
class TitleIndex {
    plain = new Map();
    templates = [];
    constructor(tests) {
        for (const test of tests) {
            const title = joined((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .namePath */ .zf)(test));
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(this.plain, title, test);
            const pieces = title.split(PLACEHOLDER).map((piece) => piece.replaceAll('%%', '%'));
            if (pieces.length > 1)
                this.templates.push({ pieces, test });
        }
    }
    find(readings) {
        for (const reading of readings) {
            const tests = this.plain.get(reading);
            if (tests)
                return tests;
        }
        return this.templates
            .filter(({ pieces }) => readings.some((reading) => fills(reading, pieces)))
            .map(({ test }) => test);
    }
}
function fills(text, pieces) {
    const [first = '', ...rest] = pieces;
    const last = rest.pop() ?? '';
    if (!text.startsWith(first) || !text.endsWith(last))
        return false;
    let position = first.length;
    for (const piece of rest) {
        position = text.indexOf(piece, position);
        if (position < 0)
            return false;
        position += piece.length;
    }
    return position <= text.length - last.length;
}


/***/ }),

/***/ 21744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ visitXml)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41143);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6618);



const OPTIONS = {
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    ignoreDeclaration: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    maxNestedTags: 200,
    jPath: false,
};
const END = 'end-of-report';
function visitXml(text, name, visitor) {
    refuseEntities(text, name);
    const contentParser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A(OPTIONS);
    const parents = [];
    const visit = (nodes, bulky) => {
        for (const node of nodes) {
            const [tag = ''] = Object.keys(node);
            if (tag === '#text') {
                visitor.text(node[tag] ?? '');
                continue;
            }
            const children = node[tag] ?? [];
            visitor.open(tag, node[':@'] ?? {}, parents);
            parents.push(tag);
            if (!bulky.includes(tag))
                visit(children, bulky);
            else if (visitor.wantsContent())
                visit(parseWhole(contentParser, children[0]?.['#text'] ?? '', name), []);
            parents.pop();
            visitor.close(tag);
        }
    };
    visit(parseDocument(text, name, visitor), visitor.bulky);
}
function parseDocument(text, name, visitor) {
    let hasRoot = false;
    const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A({
        ...OPTIONS,
        stopNodes: visitor.bulky.map((tag) => `..${tag}`),
        updateTag(tag) {
            if (hasRoot || tag.includes(END))
                return tag;
            hasRoot = true;
            visitor.checkRoot(tag);
            return tag;
        },
    });
    try {
        return parseWhole(parser, text, name);
    }
    catch (error) {
        if (hasRoot)
            throw error;
        return [];
    }
}
function parseWhole(parser, text, name) {
    let nodes;
    try {
        nodes = parser.parse(`${text}<${END}/>`);
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo)
            throw error;
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\.$/, '');
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, problem.includes('readTagExp') ? 'it ends inside a tag' : problem);
    }
    if (!nodes.pop()?.[END])
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'an element is never closed');
    return nodes;
}
function refuseEntities(text, name) {
    const prolog = text.slice(0, text.search(/<[^?!]/));
    if (!prolog.includes('<!ENTITY'))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} declares XML entities, which are never expanded.`, 'Pass the report as its tool wrote it, with no entity declarations.');
}


/***/ })

};
