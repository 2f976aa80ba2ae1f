export const id = 8586;
export const ids = [8586];
export const modules = {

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

/***/ 60665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ isAridName),
/* harmony export */   RS: () => (/* binding */ fillsCache),
/* harmony export */   n8: () => (/* binding */ asksCache),
/* harmony export */   ss: () => (/* binding */ isErrorName),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

const endingIn = (...names) => new RegExp(`(^|_)(${names.join('|')})$`);
const ARID_NAME = endingIn('msg|message|help|help_text|hint|description|doc|epilog|usage|label|title|caption|placeholder|tooltip|alt', 'verbose_name|verbose_name_plural|metavar|display_name|warning', '(timeout|delay|interval|backoff|sleep|jitter|debounce|elapsed)(_(ms|s|secs?|seconds|millis))?', 'stack_?level|exc_info|logger|log_level|(buffer|chunk|cache|pool)_?size|maxsize|(max|num)_workers');
function isAridName(name) {
    return ARID_NAME.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .inSnakeCase */ .YU)(name).replace(/\W/g, '_').replace(/_+$/, ''));
}
const CACHE = '(\\b|_)(cache|memo)|[a-z](Cache|Memo)';
const CACHE_LOOKUP = new RegExp(`(${CACHE})\\.(has|contains(Key|_key)?)\\(|\\bin [\\w.]*(${CACHE})$`);
const CACHE_STORE = new RegExp(`^[\\w.#]*(${CACHE})(\\[[^\\]]*\\] = |\\.(set|put|insert)\\()`);
const asksCache = (condition) => CACHE_LOOKUP.test(condition);
const fillsCache = (statement) => CACHE_STORE.test(statement);
function isProse(content) {
    return /\p{L}{2}[,.:!?]? +['"(]?\p{L}+(?![\p{L}=-])|^\p{Lu}\p{Ll}+(\.+|[!?…]|: .*)$|\n/u.test(content);
}
const isErrorName = (name) => /(Error|Exception|Warning)$/.test(name);


/***/ }),

/***/ 68586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProbes: () => (/* binding */ runProbes)
});

// EXTERNAL MODULE: ./.build/tsc/execution/test-command.js + 3 modules
var test_command = __webpack_require__(31961);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var model_words = __webpack_require__(26168);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/area.js + 4 modules
var scratch_area = __webpack_require__(45682);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/tree.js + 1 modules
var scratch_tree = __webpack_require__(3695);
;// CONCATENATED MODULE: ./.build/tsc/execution/workbench.js

function workbenchOf(command, tree, head, stop) {
    return {
        folders: tree.folders,
        env: tree.env,
        text: (path) => head.text(path),
        withEdits: (edits, work) => tree.withEdits(edits, work),
        spareAdded: () => tree.spareAdded(),
        run: ({ steering, edits = scratch_tree/* NO_EDITS */.q, env, signal, timeoutSeconds }) => tree.withEdits(edits, () => command.run(tree, steering, { env, timeoutSeconds, signal: signal ? AbortSignal.any([stop, signal]) : stop })),
    };
}

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/mutation/bench.js


class Bench {
    tree;
    equipment;
    worker = null;
    edited = [];
    constructor(tree, equipment) {
        this.tree = tree;
        this.equipment = equipment;
    }
    expect(probes) {
        this.edited = (0,collections/* distinct */.dM)(probes.map(({ path }) => path));
    }
    async observe(watched, targets) {
        await this.rest();
        this.tree.clean();
        this.worker = this.newWorker();
        const observation = (await this.worker?.observe(watched, targets ?? undefined)) ?? null;
        this.equipment.signal.throwIfAborted();
        return observation;
    }
    async runWarm(mutant, tests, conditions) {
        this.tree.clean();
        this.worker ??= this.newWorker();
        const result = await this.worker?.run?.(mutant, tests, conditions);
        this.equipment.signal.throwIfAborted();
        return result ?? { kind: 'fresh', reason: 'the runner cannot stay warm' };
    }
    async runFresh(edits, steering, timeoutSeconds) {
        const { command, signal } = this.equipment;
        await this.rest();
        this.tree.clean();
        return this.tree.withEdits(edits, () => command.run(this.tree, steering, { signal, timeoutSeconds }));
    }
    get isWarm() {
        return this.worker?.run !== undefined;
    }
    async within(edits, work) {
        await this.rest();
        return this.tree.withEdits(edits, () => work().finally(() => this.rest()));
    }
    async rest() {
        const { worker } = this;
        this.worker = null;
        await worker?.dispose();
    }
    newWorker() {
        const { command, head, signal, startWorker } = this.equipment;
        return (command.invocation && startWorker?.(workbenchOf(command, this.tree, head, signal), this.edited)) || null;
    }
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/crew.js



const BUDGET_SPENT = Symbol('the time budget is spent');
const LONGEST_BUDGET_SECONDS = 2_000_000;
const DEFAULT_BUDGET = { seconds: 120, baselines: 5 };
const RESERVED_BASELINES = 1.5;
class Crew {
    makeTree;
    equipment;
    deep;
    abort;
    benches = [];
    expected = [];
    lastStart = Infinity;
    constructor(makeTree, equipment, deep, abort) {
        this.makeTree = makeTree;
        this.equipment = equipment;
        this.deep = deep;
        this.abort = abort;
    }
    async bench(index = 0) {
        if (!this.benches[index]) {
            this.benches[index] = new Bench(await this.makeTree(), this.equipment);
            this.benches[index].expect(this.expected);
        }
        return this.benches[index];
    }
    expect(probes) {
        this.expected = probes;
        for (const bench of this.benches)
            bench?.expect(probes);
    }
    startClock(baselineSeconds, givenEnd) {
        const now = performance.now();
        if (this.deep.timeBudgetSeconds !== null) {
            this.lastStart = givenEnd - Math.min(RESERVED_BASELINES * baselineSeconds * 1000, (givenEnd - now) / 3);
        }
        else if (this.deep.maxProbes === null) {
            this.lastStart = now + Math.max(DEFAULT_BUDGET.seconds, DEFAULT_BUDGET.baselines * baselineSeconds) * 1000;
        }
    }
    hasTime() {
        return performance.now() < this.lastStart;
    }
    async each(items, work) {
        const queue = items.values();
        const job = async (index) => {
            const bench = await this.bench(index);
            for (const item of queue)
                await work(item, bench);
        };
        const count = Math.min(this.deep.jobs, items.length);
        await Promise.all(Array.from({ length: count }, (_, index) => job(index).catch(this.abort)));
        this.equipment.signal.throwIfAborted();
    }
    async rest() {
        await Promise.allSettled(this.benches.map((bench) => bench.rest()));
    }
}
function endOfBudget({ host }, { timeBudgetSeconds }) {
    return host.startedAt + Math.min(timeBudgetSeconds ?? Infinity, LONGEST_BUDGET_SECONDS) * 1000;
}
async function withCrew(comparison, command, deep, work) {
    const controller = new AbortController();
    const { host, head } = comparison;
    const { signal } = controller;
    const cancel = () => controller.abort(host.signal.reason);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const startWorker = (await command.invocation?.driver.loadWorker?.()) ?? null;
    const left = endOfBudget(comparison, deep) - performance.now();
    const timer = setTimeout(() => controller.abort(BUDGET_SPENT), Math.max(left, 0));
    try {
        host.signal.throwIfAborted();
        host.signal.addEventListener('abort', cancel);
        await (0,scratch_area/* withScratchTrees */.s)(comparison, signal, async (makeTree) => {
            const crew = new Crew(makeTree, { command, head, signal, startWorker }, deep, (error) => controller.abort(error));
            await work(crew).finally(() => crew.rest());
        });
    }
    catch (error) {
        if (error !== BUDGET_SPENT)
            throw error;
    }
    finally {
        clearTimeout(timer);
        host.signal.removeEventListener('abort', cancel);
    }
}

// EXTERNAL MODULE: ./.build/tsc/runners/steering/driver.js
var steering_driver = __webpack_require__(3125);
// EXTERNAL MODULE: ./.build/tsc/model/difference.js
var difference = __webpack_require__(88878);
;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/probe.js

function probesOf(subjects) {
    return subjects.flatMap(({ whole, lines }) => [...(whole ? [whole] : []), ...lines.flat()]);
}
function keeping(subjects, isKept) {
    return subjects.map(({ whole, lines }) => ({
        whole: whole && isKept(whole) ? whole : null,
        lines: lines.map((line) => line.filter(isKept)).filter((line) => line.length > 0),
    }));
}
function keyOf({ path, key }) {
    return `${path}:${key}`;
}
function filesWith(probes, head) {
    const files = new Map();
    for (const { path, edit } of probes.toSorted((left, right) => right.edit.start - left.edit.start)) {
        files.set(path, splice(files.get(path) ?? head.bytes(path) ?? Buffer.alloc(0), edit, edit.bytes));
    }
    return files;
}
const decoder = new TextDecoder();
function byteOffset(bytes, offset) {
    let [low, high] = [bytes.subarray(0, 3).toString() === '\ufeff' ? 3 : 0, bytes.length];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (decoder.decode(bytes.subarray(0, middle)).length <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
function splice(bytes, { start, end }, replacement) {
    return Buffer.concat([
        bytes.subarray(0, byteOffset(bytes, start)),
        replacement,
        bytes.subarray(byteOffset(bytes, end)),
    ]);
}
function differingLines(before, after) {
    const [left, right] = [before.split(/\r?\n/), after.split(/\r?\n/)];
    const [start, end] = (0,difference/* sharedEnds */.il)(left, right);
    const middle = (lines) => lines
        .slice(start, lines.length - end)
        .join('\n')
        .trim();
    return { original: middle(left), replacement: middle(right) };
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/judged.js


function judgedProbe(probe, verdict, { change, index, session, search }) {
    const { path, line, label, key, kind, original, replacement, hint, whole, definition, span } = probe;
    const stretch = session?.sightings?.loaded(path) ? session.sightings.startOfUnrun(probe) : definition.line;
    return {
        line,
        label,
        key,
        hint,
        whole,
        editedFiles: () => filesWith([probe], change.comparison.head),
        ranBy: verdict.outcome === 'survived' ? (search?.tests.covering(probe).map(steering_driver/* nameOf */.Vb) ?? []) : [],
        unrun: verdict.unrun ? { stretch, endLine: Math.max(line, span.endLine) } : null,
        result: {
            file: path,
            line: change.comparison.reportedLine(path, line),
            kind,
            original,
            replacement,
            outcome: verdict.outcome,
            reason: verdict.reason,
            unit: probe.unit?.id ?? null,
            killed_by: verdict.killer ? (0,steering_driver/* nameOf */.Vb)(verdict.killer) : null,
            index,
            key: keyOf(probe),
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/inline-tests.js
function canBeCarriedOver(code, project) {
    if (code.owner)
        return canBeCarriedOver(code.owner, project);
    const startsLine = code.start === 0 || project.tree.text(code.path)?.[code.start - 1] === '\n';
    return startsLine && project.roleOf(code) === 'test' && !code.detail().traits.has('example');
}
function inlineTestsOf(path, project) {
    const definitions = project.holdsTestCode(path) ? (project.facts(path)?.definitions ?? []) : [];
    return definitions.filter((code) => !code.owner && canBeCarriedOver(code, project));
}
function baseWithHeadTests({ path, oldPath }, { base, head }) {
    const [old, current] = [inlineTestsOf(oldPath, base), inlineTestsOf(path, head)];
    if (old.length + current.length === 0)
        return base.tree.bytes(oldPath) ?? null;
    const tests = current.map(({ start, end }) => head.tree.text(path)?.slice(start, end)).join('\n\n');
    const text = old.reduceRight((rest, { start, end }, index) => rest.slice(0, start) + (index === old.length - 1 ? tests : '') + rest.slice(end), base.tree.text(oldPath) ?? '');
    return Buffer.from(old.length > 0 ? text : `${text}\n${tests}\n`);
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/base-code.js

function planBaseCode(change) {
    const production = change.files.filter((file) => file.class === 'production');
    const paths = production
        .filter((file) => file.status !== 'deleted' && file.behaviour.some((part) => !part.incidental))
        .map((file) => file.path);
    const touched = change.touchedTests.filter(({ test }) => change.head.classOf(test.path) === 'test' || canBeCarriedOver(test, change.head));
    if (paths.length === 0 || touched.length === 0)
        return null;
    const edits = new Map(production.map((file) => [file.path, null]));
    for (const file of production) {
        if (file.status !== 'added')
            edits.set(file.oldPath, baseWithHeadTests(file, change));
    }
    const importers = paths.map((path) => change.importersOf(path));
    const loading = new Set(importers.flatMap(({ tests }) => tests.map(({ test }) => test.path)));
    const open = importers.some((each) => each.open !== null);
    const length = ({ line, endLine }) => endLine - line;
    const tests = touched.map(({ test, before }) => ({
        test,
        isNew: before === null,
        added: (before === null || length(test) > length(before)) && (open || loading.has(test.path)),
    }));
    return { edits, tests, paths };
}

// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/former-tests.js


const MOST_WATCHED_FILES = 80;
function planFormerTests(change, policy) {
    const { base, files } = change;
    const edited = change.touchedTests.filter((touched) => !onlyGrew(touched, change));
    const supported = change.tests.support
        .filter((support) => !onlyGrew(support, change))
        .flatMap((support) => change.dependentsOf(support.test).tests)
        .map(({ test }) => ({ test, before: base.testsIn(test.path).find((old) => (0,facts/* testName */.UU)(old) === (0,facts/* testName */.UU)(test)) }));
    const all = [...change.tests.removed.map((before) => ({ before, test: null })), ...supported, ...edited];
    const tests = [...new Map(all.map(({ before, test }) => [before, test]))].flatMap(([before, test]) => before && base.classOf(before.path) === 'test' && !policy.ignores(before.path, 'PTG004') ? [{ before, test }] : []);
    if (tests.length === 0)
        return null;
    const ofTests = files.filter((file) => file.class === 'test' || base.classOf(file.oldPath) === 'test');
    const edits = new Map();
    for (const { oldPath, status } of ofTests)
        if (status !== 'added')
            edits.set(oldPath, base.tree.bytes(oldPath) ?? null);
    return { edits, tests };
}
function onlyGrew({ test, before }, { files, quality }) {
    if (!before)
        return true;
    const file = files.find(({ path, oldPath }) => path === test.path && oldPath === before.path);
    if (!file || test.text === before.text)
        return false;
    const losesLines = file.hunks.some(({ oldStart, oldCount }) => oldCount > 0 && oldStart <= before.endLine && oldStart + oldCount > before.line);
    const harmless = [...test.detail().tables, ...quality.trace(test).checks.map(({ written }) => written)];
    return (!losesLines &&
        (0,repository/* addedLines */.u4)(file)
            .filter((line) => line >= test.line && line <= (0,repository/* lineAfter */.pD)(file.hunks, before.endLine))
            .every((added) => harmless.some(({ line, endLine }) => line <= added && added <= endLine)));
}
function filesNear({ tests }, { base, head }) {
    const testFiles = new Set(tests.map(({ before }) => before.path));
    const near = new Set([...testFiles].flatMap((path) => importedBy(path, base)));
    for (const path of near) {
        if (near.size >= MOST_WATCHED_FILES)
            break;
        for (const imported of importedBy(path, head))
            near.add(imported);
    }
    const languages = new Set([...testFiles].map((path) => base.languageOf(path)));
    return [...new Set([...near, ...head.tree.paths])]
        .filter((path) => head.tree.has(path) && head.classOf(path) === 'production')
        .filter((path) => head.languageOf(path) && languages.has(head.languageOf(path)))
        .slice(0, MOST_WATCHED_FILES);
}
function importedBy(path, project) {
    const language = project.languageOf(path);
    return (project.facts(path)?.imports() ?? []).flatMap(({ module, name }) => {
        const target = language?.resolveModule(module, path, project.tree);
        if (target?.kind !== 'internal')
            return [];
        return [(name && language?.submodule(target.path, name, project.tree)) || target.path];
    });
}

// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/statements.js
var statements = __webpack_require__(10168);
// EXTERNAL MODULE: ./.build/tsc/model/mutation.js
var mutation = __webpack_require__(29318);
;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/mutations.js





function planMutations(change, policy, units) {
    const files = change.files.filter((file) => file.class === 'production' && file.behaviour.length > 0 && !policy.ignores(file.path, 'PTG006'));
    const outsideFunctions = files
        .flatMap((file) => file.behaviour)
        .flatMap(({ definition, lines, label, incidental }) => definition && definition.kind !== 'function' && !incidental ? [{ definition, lines, label, unit: null }] : []);
    const sites = [...units.map((unit) => ({ ...unit, unit })), ...outsideFunctions];
    const subjects = subjectsAt(sites, change.head);
    const unknown = files.filter((file) => !change.head.languageOf(file.path)).map((file) => file.path);
    const notes = [
        probesOf(subjects).length === 0 && sites.length > 0 && 'PTG006 has no edit that applies to the changed lines.',
        unknown.length > 0 && `Deep mode has no probes for the language of ${(0,model_words/* firstFew */.Dt)(unknown, 3)}.`,
    ];
    return { subjects, notes: notes.filter((note) => note !== false) };
}
function subjectsAt(sites, head) {
    const subjects = new Map();
    for (const [path, inFile] of (0,collections/* groupBy */.$z)(sites, ({ definition }) => definition.path)) {
        const text = head.tree.text(path) ?? '';
        const ranked = (head.languageOf(path)?.mutations(path, text, new Set(inFile.flatMap(({ lines }) => lines))) ?? [])
            .filter(({ replacement }) => !replacement.includes('\ufffd'))
            .sort((left, right) => (0,mutation/* rankOf */.I)(left) - (0,mutation/* rankOf */.I)(right));
        const innermostFirst = inFile.toSorted((left, right) => sizeOf(left.definition) - sizeOf(right.definition));
        const bySite = (0,collections/* groupBy */.$z)(ranked, ({ line }) => innermostFirst.find(({ definition }) => definition.line <= line && line <= definition.endLine));
        const numbered = numbering();
        for (const site of inFile) {
            const own = bySite.get(site) ?? [];
            const emptied = own.find((mutation) => emptiesAll(mutation, site.definition));
            const probes = own.map((mutation) => numbered(toProbe(site, text, mutation, mutation === emptied)));
            const ofLines = probes.filter(({ whole }) => !whole);
            subjects.set(site, {
                whole: probes.find(({ whole }) => whole) ?? null,
                lines: [...(0,collections/* groupBy */.$z)(ofLines, ({ line }) => line).values()],
            });
        }
    }
    return sites.flatMap((site) => subjects.get(site) ?? []);
}
function sizeOf({ start, end }) {
    return end - start;
}
function emptiesAll({ kind, line }, definition) {
    return kind === 'emptied-body' && definition.kind === 'function' && line <= (0,statements/* bodyOf */.E)(definition).line;
}
function toProbe({ definition, lines, label, unit }, text, mutation, whole) {
    const { start, end, line, endLine, kind, hint, atLoad, replacement } = mutation;
    const from = text.lastIndexOf('\n', start - 1) + 1;
    const to = text.includes('\n', end) ? text.indexOf('\n', end) : text.length;
    const shown = differingLines(text.slice(from, to), text.slice(from, start) + replacement + text.slice(end, to));
    return {
        path: definition.path,
        line: lines.find((changed) => changed >= line && (whole || changed <= endLine)) ?? (whole ? (lines[0] ?? line) : line),
        span: { line, endLine },
        kind,
        ...shown,
        hint,
        definition,
        unit,
        label,
        key: `${label}:${kind}:${shown.original}`,
        edit: { start, end, bytes: Buffer.from(replacement) },
        atLoad,
        whole,
    };
}
function numbering() {
    const counts = new Map();
    return (probe) => {
        counts.set(probe.key, (counts.get(probe.key) ?? 0) + 1);
        return { ...probe, key: `${probe.key}:${counts.get(probe.key)}` };
    };
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/ranking.js
function rankUnits(change, coverage) {
    const touched = new Set(change.touchedTests.map(({ test }) => test));
    const strength = (unit) => {
        const { reach, flows, related } = change.evidenceFor(unit);
        const measured = coverage?.ofUnit(unit.id);
        if (measured ? measured.covered < measured.executable : reach.state === 'not-reached')
            return 0;
        const constraining = flows.filter((flow) => flow.constrained);
        if (constraining.length > 0)
            return constraining.some((flow) => touched.has(flow.test)) ? 4 : 3;
        return related.some(({ test, path }) => path.length > 0 && touched.has(test)) ? 2 : 1;
    };
    return change.units
        .filter((unit) => !unit.incidental)
        .map((unit) => ({ unit, strength: strength(unit) }))
        .sort((left, right) => left.strength - right.strength || right.unit.size - left.unit.size)
        .map(({ unit }) => unit);
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/rollbacks.js







function planRollbacks(change, units) {
    const subjects = [];
    const incompatible = [];
    for (const unit of units) {
        const { before } = unit;
        if (!before)
            continue;
        if (canStandIn(change, before, unit.definition)) {
            const whole = wholeRollback(change, unit, before);
            const hunks = hunksOf(change, unit, before).flatMap((hunk) => hunkRollback(change, whole, before, hunk) ?? []);
            const numbered = hunks.map((probe, place) => [{ ...probe, key: `${unit.id}:${place + 1}` }]);
            subjects.push({ whole, lines: hunks.length > 1 ? numbered : [] });
        }
        else
            incompatible.push(unit.symbol);
    }
    const note = `PTG009 did not roll back ${(0,model_words/* firstFew */.Dt)(incompatible, 3)}: the signature or place changed.`;
    return { subjects, notes: incompatible.length > 0 ? [note] : [] };
}
function canStandIn(change, before, after) {
    const [old, now] = [before.detail(), after.detail()];
    const column = (text, { start }) => start - (text?.lastIndexOf('\n', start - 1) ?? 0);
    return (before.kind === 'function' &&
        (0,facts/* symbolOf */.wX)(before) === (0,facts/* symbolOf */.wX)(after) &&
        column(change.base.tree.text(before.path), before) === column(change.head.tree.text(after.path), after) &&
        ['async', 'property'].every((trait) => old.traits.has(trait) === now.traits.has(trait)) &&
        old.parameters.length === now.parameters.length &&
        old.parameters.every(({ name, position, rest, fallback }, index) => {
            const other = now.parameters[index];
            return (name === other?.name && position === other.position && !rest === !other.rest && (fallback || !other.fallback));
        }));
}
function wholeRollback(change, unit, before) {
    const { definition, path } = unit;
    const differing = differingStatements(change, definition, before);
    return {
        path,
        line: unit.line,
        span: (0,statements/* bodyOf */.E)(definition),
        kind: 'rollback',
        ...(differing ?? differingLines(definition.text, before.text)),
        hint: '',
        definition,
        unit,
        label: unit.label,
        key: unit.id,
        edit: { start: definition.start, end: definition.end, bytes: baseBytes(change, before.path, before) },
        atLoad: unit.line < (0,statements/* bodyOf */.E)(definition).line,
        whole: true,
    };
}
function hunksOf({ files }, { path, definition }, before) {
    const file = files.find((each) => each.path === path && each.oldPath === before.path);
    const isInside = ({ nameLine, endLine }, start, count) => firstLine(start, count) > nameLine && firstLine(start, count) + count <= endLine + 1;
    return (file?.hunks ?? []).filter((hunk) => isInside(definition, hunk.newStart, hunk.newCount) && isInside(before, hunk.oldStart, hunk.oldCount));
}
function hunkRollback(change, whole, before, hunk) {
    const [line, oldLine] = [firstLine(hunk.newStart, hunk.newCount), firstLine(hunk.oldStart, hunk.oldCount)];
    const touches = (first, count) => (statement) => statement.line < first + count && statement.endLine >= first;
    const differing = differingStatements(change, whole.definition, before, [
        touches(line, hunk.newCount),
        touches(oldLine, hunk.oldCount),
    ]);
    if (!differing || withoutProse(differing.original) === withoutProse(differing.replacement))
        return null;
    const { definition } = whole;
    if (sharesLocal(before, definition, oldLine, hunk.oldCount) || sharesLocal(definition, before, line, hunk.newCount))
        return null;
    const old = offsetsOf(change.base.tree.text(before.path) ?? '', oldLine, hunk.oldCount);
    return {
        ...whole,
        ...differing,
        line: Math.min(line, whole.definition.endLine),
        edit: {
            ...offsetsOf(change.head.tree.text(whole.path) ?? '', line, hunk.newCount),
            bytes: baseBytes(change, before.path, old),
        },
        atLoad: line < whole.span.line,
        whole: false,
    };
}
function sharesLocal(own, other, first, count) {
    const locals = new Set();
    (0,walk/* visitSteps */.Jl)(own.detail().body, {
        step(step) {
            if (step.kind === 'assign')
                for (const name of step.targets.flatMap(walk/* boundNames */.DL))
                    locals.add(name);
        },
    });
    const outside = own.text.split('\n');
    const inside = outside.splice(first - own.line, count);
    const names = (lines, name) => (0,model_words/* wordPattern */.R0)(name).test(lines.join('\n'));
    return [...locals].some((name) => names(inside, name) && names(outside, name) && !names([other.text], name));
}
function withoutProse(source) {
    return source.replace(/(["'])((?:\\.|(?!\1)[^\\\n])*)\1/g, (literal, _, content) => (0,arid/* isProse */.y6)(content) ? '""' : literal);
}
function differingStatements({ head, base }, after, before, [inHead, inBase] = [() => true, () => true]) {
    const telling = (definition, within) => new Set(definition.statements().filter((statement) => !statement.incidental && within(statement)));
    const [now, old] = [telling(after, inHead), telling(before, inBase)];
    (0,collections/* takePairs */.Ty)(now, old, ({ shape, plainShape }) => plainShape ?? shape);
    if (now.size + old.size === 0)
        return null;
    const sourceOf = (statements, text = '') => text
        .split(/\r?\n/)
        .filter((_, index) => [...statements].some(({ line, endLine }) => line <= index + 1 && index < endLine))
        .join('\n')
        .trim();
    return {
        original: sourceOf(now, head.tree.text(after.path)),
        replacement: sourceOf(old, base.tree.text(before.path)),
    };
}
function firstLine(start, count) {
    return count === 0 ? start + 1 : start;
}
function offsetsOf(text, line, count) {
    const lines = text.split(/(?<=\n)/);
    const lengthOf = (first) => lines.slice(0, first).join('').length;
    return { start: lengthOf(line - 1), end: lengthOf(line - 1 + count) };
}
function baseBytes({ base }, path, { start, end }) {
    const source = base.tree.bytes(path) ?? Buffer.alloc(0);
    return source.subarray(byteOffset(source, start), byteOffset(source, end));
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/index.js








function makePlan(change, policy, coverage, deep) {
    const { only, maxProbes } = deep;
    const on = (rule) => policy.levelOf(rule) !== 'off';
    const ranked = rankUnits(change, coverage);
    const unitsFor = (rule) => ranked.filter((unit) => !policy.ignores(unit.path, rule));
    const narrowed = (family) => only ? { subjects: keeping(family.subjects, (probe) => only.includes(keyOf(probe))), notes: [] } : family;
    return {
        mutations: on('PTG006') ? narrowed(planMutations(change, policy, unitsFor('PTG006'))) : null,
        rollbacks: on('PTG009') ? narrowed(planRollbacks(change, unitsFor('PTG009'))) : null,
        base: on('PTG011') && !only ? planBaseCode(change) : null,
        former: on('PTG004') && !only && maxProbes !== 0 ? planFormerTests(change, policy) : null,
        watchesChecks: on('PTG021') && change.touchedTests.length > 0,
    };
}
function digestOf({ mutations, rollbacks, base }, { maxProbes }) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(`${maxProbes}`);
    for (const probe of probesOf([...(mutations?.subjects ?? []), ...(rollbacks?.subjects ?? [])])) {
        hash.update(`${keyOf(probe)}\0`).update(probe.edit.bytes);
    }
    for (const { test } of base?.tests ?? [])
        hash.update((0,facts/* testId */.ec)(test));
    return hash.digest('hex').slice(0, 16);
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/progress.js
class Progress {
    listener;
    done = 0;
    total = 0;
    constructor(listener) {
        this.listener = listener;
    }
    start() {
        this.tell('running the unmodified tests', 'Deep mode: running the unmodified tests.');
    }
    baselinePassed(seconds) {
        this.tell('probing', `Deep mode: the unmodified tests ran in ${seconds.toFixed(1)} s.`);
    }
    expect(steps) {
        this.total += steps;
    }
    step(what) {
        this.done += 1;
        this.tell('probing', `[${this.done}/${this.total}] ${what}`);
    }
    end() {
        this.listener.onProgress?.(null);
    }
    tell(activity, line) {
        const { log, onProgress } = this.listener;
        if (onProgress)
            onProgress({ done: this.done, total: this.total, activity });
        else
            log(line);
    }
}

// EXTERNAL MODULE: ./.build/tsc/execution/process/output.js
var process_output = __webpack_require__(14155);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/titles.js
var titles = __webpack_require__(81581);
;// CONCATENATED MODULE: ./.build/tsc/mutation/outcomes.js




function targetsOf(tests) {
    const targets = tests.flatMap(({ file, titles }) => (file === null ? [] : [{ file, titles }]));
    return [...new Map(targets.map((target) => [(0,steering_driver/* nameOf */.Vb)(target), target])).values()];
}
function outcomesByTest(run, project) {
    const byFile = new Map();
    for (const outcome of run.outcomes)
        (0,collections/* append */.BC)(byFile, outcome.file, outcome);
    const inFile = (0,collections/* memoize */.Bj)((path) => {
        const tests = project.testsIn(path);
        const byFullName = new titles/* TitleIndex */.Fn(tests);
        const bare = new Map(tests.map((test) => [{ ...test, owner: null }, test]));
        const byOwnName = new titles/* TitleIndex */.Fn([...bare.keys()]);
        const found = new Map();
        for (const outcome of byFile.get(path) ?? []) {
            const reading = (titles) => [(0,model_words/* flattened */.aO)(titles.join(' '))];
            const exact = byFullName.find(reading(outcome.titles));
            const fitting = exact.length > 0 ? exact : byOwnName.find(reading(outcome.titles.slice(-1))).map((test) => bare.get(test));
            for (const test of fitting)
                (0,collections/* append */.BC)(found, test, outcome);
        }
        return found;
    });
    return (test) => inFile(test.path).get(test) ?? [];
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/verdict.js


const IMPORT_FAILURE = /^(E\s+)?(ImportError|ModuleNotFoundError|IndentationError|TabError|TypeCheckError)\b|error TS\d+|Cannot find (module|package)|Failed to (load url|resolve import)/;
const MISSING_NAME = /^(NameError\b|UnboundLocalError\b|ReferenceError\b.* (is not defined|before initialization))/;
const LOAD_FAILURE = /\b(ImportError|ModuleNotFoundError|SyntaxError(?!.*JSON)|IndentationError|TabError|ERROR collecting|errors? during collection|Cannot find (module|package)|failed to run|Failed Suites|error TS\d+|Transform failed|COMPILATION ERROR|Compilation failed|java:\d+: error|\w+\.go:\d+:\d+)\b/g;
const MISSING_NAME_IN_OUTPUT = /\b(NameError|UnboundLocalError|ReferenceError)\b/g;
const NO_TESTS = /\b(no tests ran|Ran 0 tests|No tests? (files )?found|0 passing)\b|^[#ℹ] tests 0$/m;
const SOME_TESTS = /\b[1-9]\d* (passed|passing)\b|\bRan [1-9]|^[#ℹ] pass [1-9]/m;
function passed(run) {
    return run.status === 0 && !run.timedOut;
}
function failedToLoad({ status, message }) {
    return status === 'unloadable' || (status === 'failed' && IMPORT_FAILURE.test(message));
}
function outputShowsLoadFailure(run, baseline, pattern = LOAD_FAILURE) {
    return (run.output.match(pattern)?.length ?? 0) > (baseline.output.match(pattern)?.length ?? 0);
}
function ranNoTests(run, steered) {
    if (steered)
        return !run.outcomes.some(({ status }) => status === 'passed' || status === 'failed');
    return NO_TESTS.test(run.output) && !SOME_TESTS.test(run.output);
}
const UNVIABLE = {
    outcome: 'unviable',
    reason: 'With the edit the code does not compile, type-check or load, which says nothing about the tests.',
    applied: true,
};
const TIMED_OUT = {
    outcome: 'timed-out',
    reason: 'The tests took more than three times as long as before, plus 5 s.',
    applied: true,
};
const SURVIVED = { outcome: 'survived', reason: probes/* PASS_WITH_EDIT */.Mo, applied: true };
function killedBy(killer) {
    return { outcome: 'killed', reason: `${(0,steering_driver/* nameOf */.Vb)(killer)} fails.`, killer, applied: true };
}
function showsBehaviour(failure, isRollback) {
    return !failedToLoad(failure) && !(isRollback && MISSING_NAME.test(failure.message));
}
function verdictByStatus(run, { baseline, driver, hasSteps, isRollback }) {
    const inconclusive = (reason) => ({ outcome: 'inconclusive', reason, applied: true });
    if (passed(run))
        return ranNoTests(run, driver !== null) ? inconclusive('With the edit no test ran.') : SURVIVED;
    const isUnviable = run.status === 126 ||
        run.status === 127 ||
        (driver !== null && !hasSteps && run.outcomes.length === 0) ||
        outputShowsLoadFailure(run, baseline) ||
        (isRollback && outputShowsLoadFailure(run, baseline, MISSING_NAME_IN_OUTPUT));
    if (isUnviable)
        return UNVIABLE;
    const status = `The command exits with status ${run.status}`;
    return run.outcomes.length > 0
        ? inconclusive(`${status}, though no test fails.`)
        : { outcome: 'killed', reason: `${status}.`, applied: true };
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/baseline.js





const SHOWN_LINES = 30;
async function runBaseline(bench, { command, change }, watched, scope) {
    const { invocation } = command;
    const runPlainly = () => bench.runFresh(scratch_tree/* NO_EDITS */.q, { targets: scope, stopAtFirstFailure: false });
    const problemWith = (run) => problemOf(run, command.invocation !== null, change);
    let observation = await bench.observe(watched, scope);
    let run = observation && runOf(observation);
    if (!run || problemWith(run) !== null)
        [observation, run] = [null, await runPlainly()];
    if (invocation && (run.outcomes.length === 0 || (invocation.scripted && problemWith(run) !== null))) {
        command.invocation = null;
        const steered = run;
        run = await runPlainly();
        if (passed(steered))
            command.invocation = invocation;
    }
    const reason = problemWith(run);
    const output = (0,process_output/* lastLines */.w)(run.output.replaceAll(`${bench.tree.folders.dir}/`, ''), SHOWN_LINES);
    return { run, observation, scope, failure: reason === null ? null : { reason, output } };
}
function runOf({ run }) {
    return { ...run, status: run.status ?? 1 };
}
function problemOf(run, steered, change) {
    if (passed(run)) {
        return ranNoTests(run, steered) ? 'The test command ran no tests. Give one that runs them.' : null;
    }
    const failures = run.outcomes.filter(steering_driver/* hasFailed */.WN);
    const outcomesOf = outcomesByTest(run, change.head);
    const ofChange = change.touchedTests.flatMap(({ test }) => [
        ...outcomesOf(test).filter(steering_driver/* hasFailed */.WN),
        ...failures.filter(({ file, titles }) => file === test.path && titles.length === 0),
    ]);
    const somePass = run.outcomes.some(({ status }) => status === 'passed');
    if (failures.length > 0 && ofChange.length === 0 && somePass && !mayHaveStopped(run, change))
        return null;
    const failure = ofChange[0] ?? failures[0];
    const detail = (failure && (0,steering_driver/* nameOf */.Vb)(failure)) || `status ${run.status}`;
    return `The unmodified tests fail (${detail}). Make the test command pass on the head, with only tracked and ignored files.`;
}
function mayHaveStopped(run, { head }) {
    const executed = run.outcomes.filter(({ status }) => status !== 'skipped');
    const last = executed.at(-1);
    if (!last?.file || !(0,steering_driver/* hasFailed */.WN)(last))
        return false;
    const { file } = last;
    const outcomesOf = outcomesByTest({ outcomes: executed }, head);
    const tests = head.testsIn(file);
    const later = tests.slice(tests.findIndex((test) => outcomesOf(test).includes(last)) + 1);
    const reported = new Set(executed.map((outcome) => outcome.file));
    const isLeftOut = (path) => !reported.has(path) && head.collects(path) && head.languageOf(path) === head.languageOf(file);
    return (later.some((test) => outcomesOf(test).length === 0) ||
        head.tree.paths.some((path) => isLeftOut(path) && head.testsIn(path).length > 0));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/kept.js
var kept = __webpack_require__(56927);
;// CONCATENATED MODULE: ./.build/tsc/mutation/built-copies.js





const SHARE_OF_NAMES = 0.5;
const BUILD_FOLDER = /(^|\/)(dist|build|out)\//;
function builtCopyFinder(dir, head) {
    const candidates = (0,collections/* once */.Oo)(() => codeUnder(dir, '', head));
    const namesIn = (0,collections/* memoize */.Bj)((path) => new Set((0,model_words/* wordsIn */.Hn)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, path), 'utf8'))));
    return (0,collections/* memoize */.Bj)((path) => {
        const definitions = head.facts(path)?.definitions ?? [];
        const names = definitions.flatMap(({ kind, name }) => (kind === 'code' ? [] : (0,model_words/* wordsIn */.Hn)(name).slice(-1)));
        return candidates()
            .filter((other) => head.languageOf(other) === head.languageOf(path))
            .filter((other) => names.filter((name) => namesIn(other).has(name)).length > names.length * SHARE_OF_NAMES);
    });
}
function codeUnder(dir, folder, head) {
    return (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(dir, folder), { withFileTypes: true }).flatMap((entry) => {
        const path = folder + entry.name;
        if (entry.isDirectory()) {
            return entry.name.startsWith('.') || (0,kept/* isKept */.t)((0,external_node_path_.join)(dir, path)) ? [] : codeUnder(dir, `${path}/`, head);
        }
        const isCode = entry.isFile() && head.languageOf(path) !== undefined && !/\.d\.[cm]?ts$/.test(path);
        const isBuilt = !head.tree.has(path) || (BUILD_FOLDER.test(path) && head.classOf(path) === 'other');
        return isCode && isBuilt ? [path] : [];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/plan/choice.js


const DEFAULT_MAX_PROBES = 200;
function chooseMutants({ subjects, notes }, { sightings, maxProbes }) {
    const wholes = subjects.flatMap(({ whole }) => whole ?? []);
    const [firsts = [], ...others] = byDepth(subjects);
    const all = maxProbes === null ? [wholes, firsts, ...others].flat() : [firsts, wholes, ...others].flat();
    const costly = all.filter((probe) => maxProbes !== null || !sightings?.showsUnrun(probe));
    const limit = maxProbes ?? DEFAULT_MAX_PROBES;
    const left = new Set(costly.slice(limit));
    const note = `PTG006 chose ${limit} of ${costly.length} possible edits; max-probes sets how many.`;
    return { subjects: keeping(subjects, (probe) => !left.has(probe)), notes: [...(left.size ? [note] : []), ...notes] };
}
function chooseRollbacks({ subjects, notes }, grounds) {
    const { change, coverage, sightings, maxProbes } = grounds;
    const isReached = (unit) => (sightings?.coverageOf(unit.id) ?? coverage?.ofUnit(unit.id))?.ran ??
        change.evidenceFor(unit).reach.state === 'reached';
    const reached = keeping(subjects, ({ unit }) => unit !== null && isReached(unit));
    const unreached = subjects.flatMap(({ whole }) => (whole?.unit && !isReached(whole.unit) ? [whole.unit.symbol] : []));
    const all = [...reached.flatMap(({ whole }) => whole ?? []), ...byDepth(reached).flat()];
    const limit = maxProbes ?? DEFAULT_MAX_PROBES;
    const chosen = new Set(all.slice(0, limit));
    const added = [
        all.length > limit && `PTG009 chose ${limit} of ${all.length} possible rollbacks; max-probes sets how many.`,
        unreached.length > 0 && `PTG009 did not roll back ${(0,model_words/* firstFew */.Dt)(unreached, 3)}: no test is known to reach there.`,
    ];
    return {
        subjects: keeping(subjects, (probe) => chosen.has(probe)),
        notes: [...notes, ...added.filter((note) => note !== false)],
    };
}
function byDepth(subjects) {
    return columnsOf(columnsOf(subjects.map(({ lines }) => lines)).flat());
}
function columnsOf(rows) {
    const columns = [];
    for (const row of rows) {
        for (const [place, item] of row.entries()) {
            columns[place] ??= [];
            columns[place].push(item);
        }
    }
    return columns;
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/confirm.js

function mayHideOthers({ atLoad, kind, definition }) {
    return kind === 'rollback' || (atLoad && (definition.kind === 'function' || definition.kind === 'class'));
}
function batchesOf(suspects) {
    const meet = (left, right) => left.path === right.path &&
        ((left.edit.start <= right.edit.end && right.edit.start <= left.edit.end) ||
            (left.definition === right.definition && (mayHideOthers(left) || mayHideOthers(right))));
    const batches = [];
    for (const suspect of suspects) {
        const batch = batches.find((others) => !others.some((other) => meet(suspect, other)));
        if (batch)
            batch.push(suspect);
        else
            batches.push([suspect]);
    }
    return batches;
}
async function confirm_confirm(batch, confirmation) {
    if (batch.length === 0)
        return;
    const verdict = await confirmation.attempt(batch);
    if (verdict.outcome === 'survived' || batch.length === 1) {
        for (const probe of batch)
            confirmation.settle(probe, verdict);
        return;
    }
    const killers = targetsOf(verdict.killer ? [verdict.killer] : []);
    const caught = killers.length > 0 ? await caughtBy(killers, batch, confirmation) : [];
    const parts = caught.length > 0 ? [batch.filter((probe) => !caught.includes(probe))] : halvesOf(batch);
    for (const part of parts)
        await confirm_confirm(part, confirmation);
}
async function caughtBy(killers, batch, confirmation) {
    const caught = [];
    for (const [place, half] of halvesOf(batch).entries()) {
        const mustHoldOne = place === 1 && caught.length === 0 && half.length > 1;
        const verdict = mustHoldOne ? null : await confirmation.attempt(half, killers);
        if (verdict && verdict.outcome !== 'killed')
            continue;
        if (verdict && half.length === 1) {
            confirmation.settle(half[0], verdict);
            caught.push(...half);
        }
        else
            caught.push(...(await caughtBy(killers, half, confirmation)));
    }
    return caught;
}
function halvesOf(batch) {
    return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/isolation.js

const MESSAGE = 'ptg-tripwire';
const TRIPWIRES = {
    python: {
        preamble: /^[\s\S]*(?<=^|\n)from __future__ import\s*(\([^)]*\))?.*\r?\n|^(#.*\r?\n)*/,
        statement: (armed) => `if __name__ ${armed ? '!=' : '=='} "": raise SystemError("ptg-" + "tripwire")\n`,
    },
    go: {
        preamble: /^[\s\S]*/,
        statement: (armed) => `\nfunc init() { if len("ptg") ${armed ? '>' : '<'} 0 { panic("ptg-" + "tripwire") } }\n`,
    },
    javascript: {
        preamble: /^((#!|\/\/).*\r?\n)*/,
        statement: (armed) => `if (Date.now() ${armed ? '>' : '<'} 0) throw new Error('ptg-'.concat('tripwire'));\n`,
    },
    rust: {
        preamble: /^[\s\S]*/,
        statement: (armed) => `\nconst _: u8 = ${armed ? '""' : '0'};\n`,
        isCompiled: true,
    },
    java: {
        preamble: /^[\s\S]*/,
        statement: (armed) => `\nclass PtgTripwire { int wire = ${armed ? '""' : '0'}; }\n`,
        isCompiled: true,
    },
};
function isolationOf(session, bench, path, likely) {
    return session.once(`isolation:${path}`, async () => {
        const { sightings } = session;
        if (await loadsBuiltCopy(session, bench, path))
            return unproven(`Some tests load an earlier build of ${path}.`);
        if (sightings?.loaded(path))
            return { state: 'proven' };
        if (sightings?.seesAllOf(path))
            return withoutProof(session, path);
        const trips = (targets) => tripsWire(session, bench, path, targets);
        if ((likely && (await trips(likely))) || (await trips(null)))
            return { state: 'proven' };
        return withoutProof(session, path);
    });
}
async function loadsBuiltCopy(session, bench, path) {
    const tripwire = TRIPWIRES[session.change.head.languageOf(path)?.name ?? ''];
    const copies = session.builtCopiesOf(path);
    if (!tripwire || tripwire.isCompiled || copies.length === 0)
        return false;
    return session.once(`built:${copies.join('\n')}`, async () => {
        const edits = new Map(copies.map((copy) => [copy, Buffer.from(tripwire.statement(true))]));
        return !session.holds(await session.runFresh(bench, edits, { targets: null, stopAtFirstFailure: true }));
    });
}
async function tripsWire(session, bench, path, targets) {
    const { head } = session.change;
    const tripwire = TRIPWIRES[head.languageOf(path)?.name ?? ''];
    const bytes = head.tree.bytes(path);
    if (!tripwire || !bytes)
        return false;
    const text = head.tree.text(path) ?? '';
    const start = head.languageOf(path)?.embeddedCodeStart?.(path, text) ?? tripwire.preamble.exec(text)?.[0].length ?? 0;
    const runWith = (armed) => {
        const content = splice(bytes, { start, end: start }, Buffer.from(tripwire.statement(armed)));
        return session.runFresh(bench, new Map([[path, content]]), { targets, stopAtFirstFailure: true });
    };
    const run = await runWith(true);
    if (session.holds(run))
        return false;
    if (run.output.includes(MESSAGE) || run.outcomes.some(({ message }) => message.includes(MESSAGE)))
        return true;
    if (tripwire.isCompiled && session.command.invocation?.driver.failedToBuild?.(run.output))
        return true;
    return session.holds(await runWith(false));
}
function withoutProof({ change }, path) {
    const { head } = change;
    const { tests, open } = change.importersOf(path);
    const language = head.languageOf(path);
    const hasTests = head.tree.paths.some((other) => head.collects(other) && head.languageOf(other) === language);
    const loadsBuild = change.files.some((file) => file.class === 'other' && change.importersOf(file.path).tests.some(({ certain }) => certain));
    if (tests.length === 0 && open === null && hasTests && !loadsBuild)
        return { state: 'unloaded' };
    return unproven(`The tests do not run the scratch copy of ${path}: they load an installed or built copy, or none.`);
}
function unproven(problem) {
    const remedy = 'Install the project as editable or build it in the test command, and name no absolute path of the checkout there.';
    return { state: 'unproven', reason: `${problem} ${remedy}` };
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/test-choice.js





const RELATED_TESTS = 30;
const RELATED_FILES = 3;
const SAMPLED_SUITES = 4;
class TestChoice {
    session;
    killers = new Map();
    touched;
    constructor(session) {
        this.session = session;
        this.touched = new Set(session.targetsFor(session.change.touchedTests.map(({ test }) => test)).map(steering_driver/* nameOf */.Vb));
    }
    noteKill({ definition, line }, test) {
        this.killers.set(definition, [{ test, line }, ...(this.killers.get(definition) ?? [])]);
    }
    covering(probe) {
        const { sightings } = this.session;
        const { atLoad, definition } = probe;
        const seen = atLoad && definition.kind === 'function' ? sightings?.entering(definition) : sightings?.useOf(probe)?.tests;
        return this.ranked(seen ?? [], definition);
    }
    ranked(tests, definition) {
        const words = this.wordsFor(definition);
        const rank = (test) => {
            const named = new Set((0,model_words/* wordsOf */.Z9)((0,steering_driver/* nameOf */.Vb)(test)).split(' '));
            return (this.touched.has((0,steering_driver/* nameOf */.Vb)(test)) ? 0 : 100) - words.filter((word) => named.has(word)).length;
        };
        const slowness = (test) => Math.min(Math.max(Math.floor(Math.log10(this.session.secondsOf(test))), -1), 9);
        return tests
            .filter((test) => !this.session.setAside.has((0,steering_driver/* nameOf */.Vb)(test)))
            .map((test) => ({ test, rank: rank(test), slowness: slowness(test) }))
            .sort((left, right) => left.rank - right.rank || left.slowness - right.slowness || compareNames(left.test, right.test))
            .map(({ test }) => test);
    }
    likely(probe) {
        const { sightings } = this.session;
        const covering = this.covering(probe);
        const runsLine = new Set(covering.map(steering_driver/* nameOf */.Vb));
        const enters = new Set(sightings?.entering(probe.definition).map(steering_driver/* nameOf */.Vb));
        const killers = (this.killers.get(probe.definition) ?? [])
            .filter(({ test }) => runsLine.has((0,steering_driver/* nameOf */.Vb)(test)) || !enters.has((0,steering_driver/* nameOf */.Vb)(test)))
            .toSorted((left, right) => Number(right.line === probe.line) - Number(left.line === probe.line))
            .map(({ test }) => test);
        const others = covering.length > 0 || sightings?.showsUnrun(probe) ? covering : this.guessed(probe.definition);
        return targetsOf([...killers, ...others]).filter((test) => this.session.isReliable(test));
    }
    witnesses(probes) {
        const { sightings, change, command, baseline, hasSteps } = this.session;
        if (!sightings || !command.invocation?.driver.selectsFiles || hasSteps)
            return null;
        const isShared = (probe) => probe.atLoad || (sightings.useOf(probe)?.shared ?? true);
        const paths = sightings.isolatesFiles ? [] : (0,collections/* distinct */.dM)(probes.map(({ path }) => path));
        const importers = paths.map((path) => change.importersOf(path));
        if (importers.some(({ open }) => open !== null) || probes.some(isShared))
            return null;
        const files = new Set([
            ...importers.flatMap(({ tests }) => tests.map(({ test }) => test.path)),
            ...[...sightings.opaqueTests, ...probes.flatMap((probe) => this.covering(probe))].map(({ file }) => file),
        ]);
        const tests = targetsOf(baseline.outcomes.filter(({ file, status }) => file !== null && files.has(file) && status === 'passed'));
        const standAlone = tests.length > 0 && tests.every((test) => this.session.isReliable(test));
        return standAlone && !this.session.isWholeSuite(tests) ? tests : null;
    }
    guessed = (0,collections/* memoize */.Bj)((definition) => {
        const { sightings, baseline } = this.session;
        if (!sightings?.loaded(definition.path))
            return this.related(definition.path);
        const passing = targetsOf(baseline.outcomes.filter(({ status }) => status === 'passed'));
        const name = ` ${(0,model_words/* wordsOf */.Z9)(definition.name).trim()} `;
        const named = passing.filter((test) => ` ${(0,model_words/* wordsOf */.Z9)((0,steering_driver/* nameOf */.Vb)(test))} `.includes(name));
        const near = this.ranked(targetsOf([...sightings.near(definition), ...named]), definition);
        if (near.length > 0)
            return near.slice(0, RELATED_TESTS);
        const suites = (0,collections/* groupBy */.$z)([...this.related(definition.path), ...this.ranked(passing, definition)], ({ file, titles }) => (0,steering_driver/* nameOf */.Vb)({ file, titles: titles.slice(0, -1) }));
        return [...suites.values()].slice(0, SAMPLED_SUITES).flatMap((tests) => tests.slice(0, 1));
    });
    wordsFor = (0,collections/* memoize */.Bj)(({ name, owner, path }) => (0,collections/* distinct */.dM)((0,model_words/* wordsOf */.Z9)(`${name} ${owner?.name ?? ''} ${external_node_path_.posix.parse(path).name}`).split(' ')).filter((word) => word.length > 2));
    related = (0,collections/* memoize */.Bj)((path) => {
        const { change } = this.session;
        const touched = new Set(change.touchedTests.map(({ test }) => test));
        const importers = change.importersOf(path).tests.map(({ test }) => test);
        const lists = change.units
            .filter((unit) => unit.path === path)
            .map((unit) => change.evidenceFor(unit).related.map(({ test }) => test));
        return this.session.targetsFor([importers.filter((test) => touched.has(test)), ...lists].flatMap(firstFew));
    });
}
function compareNames(left, right) {
    return (0,collections/* compareText */.n6)((0,steering_driver/* nameOf */.Vb)(left), (0,steering_driver/* nameOf */.Vb)(right));
}
function firstFew(tests) {
    const files = (0,collections/* distinct */.dM)(tests.map((test) => test.path)).slice(0, RELATED_FILES);
    return tests.filter((test) => files.includes(test.path)).slice(0, RELATED_TESTS);
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/trial.js






const FIRST_TESTS = 5;
const MANY_TESTS = 50;
async function tryWarm(session, bench, probe, tests, reloads = false) {
    const reloading = reloads ? probe.path : undefined;
    if (tests.length >= MANY_TESTS) {
        const verdict = await runAndControl(session, bench, probe, tests.slice(0, FIRST_TESTS), reloading);
        if (verdict !== SURVIVED)
            return verdict;
    }
    return runAndControl(session, bench, probe, tests, reloading);
}
async function runAndControl(session, bench, probe, tests, reloading) {
    const conditions = { timeoutSeconds: session.timeLimit(reloading ? undefined : tests), reloading };
    const mutant = { path: probe.path, content: filesWith([probe], session.change.head.tree).get(probe.path) };
    const result = await bench.runWarm(mutant, tests, conditions);
    if (result.kind === 'fresh')
        return null;
    if (result.kind === 'unviable')
        return UNVIABLE;
    const failure = result.kind === 'ran' ? result.outcomes.find(steering_driver/* hasFailed */.WN) : undefined;
    if (result.kind === 'ran' && !failure)
        return result.outcomes.length > 0 ? SURVIVED : null;
    if (failure && !showsBehaviour(failure, probe.kind === 'rollback'))
        return UNVIABLE;
    const upToKiller = result.kind === 'ran' && failure?.titles.length ? targetsOf(result.outcomes) : tests;
    const question = `warm:${reloading}:${upToKiller.map(steering_driver/* nameOf */.Vb).join('\n')}`;
    const control = async () => {
        const unedited = await bench.runWarm(null, upToKiller, conditions);
        return unedited.kind === 'ran' ? unedited.outcomes : [];
    };
    const passing = await session.once(question, () => steadilyPassing(session, control, failure));
    if (failure ? passing.has((0,steering_driver/* nameOf */.Vb)(failure)) : tests.every((test) => passing.has((0,steering_driver/* nameOf */.Vb)(test)))) {
        return failure ? killedBy(failure) : TIMED_OUT;
    }
    return null;
}
async function tryFresh(session, bench, probes, targets) {
    const { baseline, command, hasSteps } = session;
    const driver = command.invocation?.driver ?? null;
    const isRollback = probes.some(({ kind }) => kind === 'rollback');
    const edits = filesWith(probes, session.change.head.tree);
    const counts = (test) => targets ? session.isReliable(test) : !session.setAside.has((0,steering_driver/* nameOf */.Vb)(test));
    for (const stopAtFirstFailure of [true, false]) {
        const stops = stopAtFirstFailure && session.setAside.size === 0;
        const run = await session.runFresh(bench, edits, { targets, stopAtFirstFailure });
        if (run.timedOut)
            return TIMED_OUT;
        if (driver?.failedToBuild?.(run.output) && !passed(run))
            return UNVIABLE;
        const failures = run.outcomes.filter(steering_driver/* hasFailed */.WN).sort((left, right) => (0,collections/* compareText */.n6)((0,steering_driver/* nameOf */.Vb)(left), (0,steering_driver/* nameOf */.Vb)(right)));
        if (failures.length === 0 || passed(run)) {
            const verdict = verdictByStatus(run, { baseline, driver, hasSteps, isRollback });
            return verdict.outcome === 'killed' && !(await commandPasses(session, bench)) ? UNSTEADY_COMMAND : verdict;
        }
        for (const failure of failures.filter((each) => counts(each) && showsBehaviour(each, isRollback))) {
            if (await passesUnedited(session, bench, failure, targets))
                return killedBy(failure);
            (targets ? session.needCompany : session.setAside).add((0,steering_driver/* nameOf */.Vb)(failure));
        }
        if (failures.some(counts))
            return UNVIABLE;
        if (!stops || driver?.stopAtFirstFailure.length === 0)
            break;
    }
    return SURVIVED;
}
const UNSTEADY_COMMAND = {
    outcome: 'inconclusive',
    reason: 'The test command also fails at times with no edit, and does not say in which test.',
    applied: true,
};
function commandPasses(session, bench) {
    const holds = async () => session.holds(await session.runFresh(bench, scratch_tree/* NO_EDITS */.q, { targets: null, stopAtFirstFailure: true }));
    return session.once('command', async () => (await holds()) && holds());
}
async function passesUnedited(session, bench, test, targets) {
    const passesAmong = async (company) => {
        const byFile = session.command.invocation?.driver.selectsFiles;
        const names = company && (byFile ? (0,steering_driver/* filesOf */.R8)(company).sort() : company.map(steering_driver/* nameOf */.Vb));
        const control = async () => (await session.runFresh(bench, scratch_tree/* NO_EDITS */.q, { targets: company, stopAtFirstFailure: false })).outcomes;
        const passing = await session.once(`fresh:${names?.join('\n')}`, () => steadilyPassing(session, control));
        return passing.has((0,steering_driver/* nameOf */.Vb)(test));
    };
    if (targets)
        return passesAmong(targets);
    return (session.steady.has((0,steering_driver/* nameOf */.Vb)(test)) ||
        (test.file !== null && !session.isMostlyStartUp && (await passesAmong(targetsOf([test])))) ||
        passesAmong(null));
}
async function steadilyPassing(session, control, killer) {
    const first = passingIn(await control());
    if ((killer ? [(0,steering_driver/* nameOf */.Vb)(killer)] : [...first]).every((name) => session.steady.has(name)))
        return first;
    const both = new Set([...passingIn(await control())].filter((name) => first.has(name)));
    for (const name of both)
        session.steady.add(name);
    return both;
}
function passingIn(outcomes) {
    const failing = new Set(outcomes.filter(steering_driver/* hasFailed */.WN).map(steering_driver/* nameOf */.Vb));
    const withOwners = (test) => [...test.titles.keys(), Infinity].map((depth) => (0,steering_driver/* nameOf */.Vb)({ ...test, titles: test.titles.slice(0, depth) }));
    const names = outcomes.filter(({ status }) => status === 'passed').flatMap(withOwners);
    return new Set(names.filter((name) => !failing.has(name)));
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/search.js








const UNRUN = { outcome: 'survived', reason: 'No test runs the line.', unrun: true };
const UNLOADED = { outcome: 'survived', reason: 'No test loads the file.', unrun: true };
const ONLY_FAILING = { outcome: 'inconclusive', reason: 'Only tests that already fail run the line.' };
class Search {
    subjects;
    setup;
    verdicts = new Map();
    tests;
    ways = new Map();
    suspects = new Map();
    lastOfLine;
    session;
    constructor(subjects, setup) {
        this.subjects = subjects;
        this.setup = setup;
        this.session = setup.session;
        this.tests = new TestChoice(setup.session);
        this.lastOfLine = new Set(subjects.flatMap(({ whole, lines }) => [whole ?? undefined, ...lines.map((line) => line.at(-1))]));
    }
    async run() {
        const { crew } = this.setup;
        do {
            await this.runWarm();
            await this.sweep('fresh');
            if (this.waiting().length === 0 || !crew.hasTime())
                await this.confirmSuspects();
        } while (this.waiting().length > 0 && crew.hasTime());
        await this.confirmSuspects();
    }
    async runWarm() {
        const isWarm = (probe) => this.wayOf(probe) !== 'fresh';
        while (this.waiting().some(isWarm) && this.setup.crew.hasTime()) {
            await this.sweep('warm');
            await this.sweep('reloading');
        }
    }
    open(subject) {
        const { whole, lines } = subject;
        const goesOn = (probe) => {
            const verdict = this.verdicts.get(probe);
            return verdict !== undefined && !endsLine(verdict);
        };
        const next = whole && !goesOn(whole) ? [whole] : lines.flatMap((line) => line.find((probe) => !goesOn(probe)) ?? []);
        return next.filter((probe) => !this.verdicts.has(probe));
    }
    waiting(subjects = this.subjects) {
        return subjects.flatMap((subject) => this.open(subject)).filter((probe) => !this.suspects.has(probe));
    }
    wayOf(probe) {
        return this.ways.get(probe) ?? 'warm';
    }
    async sweep(way) {
        const { crew } = this.setup;
        const due = (subject) => this.waiting([subject]).filter((probe) => this.wayOf(probe) === way);
        const pathOf = (subject) => due(subject)[0]?.path;
        const screen = (probe, bench) => way === 'fresh' ? this.screenFresh(probe, bench) : this.screenWarm(probe, bench, way);
        while (this.subjects.some(pathOf) && crew.hasTime()) {
            const round = this.subjects.filter(pathOf);
            await crew.each(way === 'reloading' ? [...(0,collections/* groupBy */.$z)(round, pathOf).values()].flat() : round, async (subject, bench) => {
                for (const probe of due(subject))
                    if (crew.hasTime())
                        await screen(probe, bench);
            });
        }
    }
    async screenWarm(probe, bench, way) {
        const { sightings } = this.session;
        const use = sightings?.useOf(probe);
        const likely = sightings?.loaded(probe.path) ? this.tests.likely(probe) : [];
        if (!use && this.setup.isUncovered(probe))
            return this.settle(probe, UNRUN);
        if (sightings?.showsUnrun(probe) && likely.length === 0) {
            if (sightings.seesAllOf(probe.path))
                return this.settle(probe, UNRUN);
            return void this.suspects.set(probe, { ...UNRUN, applied: true });
        }
        const isOnlyInTests = use && !use.shared && !probe.atLoad && use.tests.length > 0;
        if (isOnlyInTests && this.tests.covering(probe).length === 0)
            return this.settle(probe, ONLY_FAILING);
        if (likely.length === 0)
            return void this.ways.set(probe, 'fresh');
        if (way === 'warm' && probe.atLoad)
            return void this.ways.set(probe, 'reloading');
        const verdict = await tryWarm(this.session, bench, probe, likely, way === 'reloading');
        if (!verdict)
            this.ways.set(probe, way === 'warm' ? 'reloading' : 'fresh');
        else if (verdict.outcome === 'survived')
            this.suspects.set(probe, SURVIVED);
        else
            this.settle(probe, verdict);
    }
    async screenFresh(probe, bench) {
        const { session } = this;
        const likely = this.tests.likely(probe);
        if (likely.length === 0) {
            const doubt = await this.unlessIsolated(probe, bench);
            return this.settle(probe, doubt ?? (await tryFresh(session, bench, [probe], null)));
        }
        const targets = session.isWholeSuite(likely) ? null : likely;
        const verdict = await tryFresh(session, bench, [probe], targets);
        if ((0,probes/* isCaught */.tI)(verdict) || verdict.outcome === 'unviable')
            return this.settle(probe, verdict);
        const allRan = likely.every((test) => session.isReliable(test)) && session.includes(likely, this.tests.witnesses([probe]));
        if (targets && !(allRan && verdict.outcome === 'survived'))
            return void this.suspects.set(probe, SURVIVED);
        this.settle(probe, (await this.unlessIsolated(probe, bench)) ?? verdict);
    }
    async confirmSuspects() {
        const { session } = this;
        const { crew } = this.setup;
        await crew.each([...this.suspects.keys()], async (probe, bench) => {
            const doubt = await this.unlessIsolated(probe, bench);
            if (doubt)
                this.settle(probe, doubt);
        });
        const batches = batchesOf([...this.suspects.keys()]);
        await crew.each(batches, (batch, bench) => confirm_confirm(batch, {
            attempt: async (probes, targets) => {
                const witnesses = targets ?? this.tests.witnesses(probes);
                const verdict = await tryFresh(session, bench, probes, witnesses);
                const needsSuite = !targets && verdict.outcome === 'survived' && witnesses?.some((test) => !session.isReliable(test));
                return needsSuite ? tryFresh(session, bench, probes, null) : verdict;
            },
            settle: (probe, verdict) => this.settle(probe, verdict.outcome === 'survived' ? (this.suspects.get(probe) ?? verdict) : verdict),
        }));
    }
    async unlessIsolated(probe, bench) {
        const likely = this.tests.likely(probe);
        const narrower = likely.length > 0 && !this.session.isWholeSuite(likely);
        const isolation = await isolationOf(this.session, bench, probe.path, narrower ? likely : null);
        if (isolation.state === 'proven')
            return null;
        return isolation.state === 'unloaded'
            ? UNLOADED
            : { outcome: 'inconclusive', reason: isolation.reason, fundamental: true };
    }
    settle(probe, verdict) {
        this.suspects.delete(probe);
        this.verdicts.set(probe, verdict);
        for (const test of targetsOf(verdict.killer ? [verdict.killer] : []))
            this.tests.noteKill(probe, test);
        this.setup.onVerdict(probe, verdict, endsLine(verdict) || this.lastOfLine.has(probe));
    }
}
function endsLine({ outcome }) {
    return outcome === 'survived' || outcome === 'inconclusive';
}

// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
;// CONCATENATED MODULE: ./.build/tsc/mutation/sightings.js







const wasRun = ({ tests, shared }) => shared || tests.length > 0;
class Sightings {
    observation;
    change;
    mayBeBuilt;
    outcomesOf;
    constructor(observation, change, mayBeBuilt) {
        this.observation = observation;
        this.change = change;
        this.mayBeBuilt = mayBeBuilt;
        this.outcomesOf = outcomesByTest(observation.run, change.head);
    }
    get opaqueTests() {
        return this.observation.opaqueTests;
    }
    get isolatesFiles() {
        return this.observation.isolatesFiles ?? false;
    }
    loaded = (0,collections/* memoize */.Bj)((path) => [...(this.observation.lines.get(path)?.values() ?? [])].some(wasRun));
    useOf = (0,collections/* memoizeWeakly */.qe)(({ definition, span }) => this.useOfSpan(definition, span));
    entering(definition) {
        return this.useOfSpan(definition, (0,statements/* bodyOf */.E)(definition))?.tests ?? [];
    }
    near(definition) {
        const { path, name } = definition;
        const text = this.change.head.tree.text(path) ?? '';
        const naming = text.split('\n').flatMap((line, index) => ((0,model_words/* wordsIn */.Hn)(line).includes(name) ? [index + 1] : []));
        const spans = [definition, ...naming.map((line) => ({ line, endLine: line }))];
        return targetsOf(spans.flatMap((span) => this.statementsIn(path, span)).flatMap(([, { tests }]) => tests));
    }
    showsUnrun(probe) {
        const use = probe.atLoad ? null : this.useOf(probe);
        return use !== null && !wasRun(use);
    }
    seesAllOf(path) {
        return this.observation.lines.has(path) && this.opaqueTests.length === 0 && !this.mayBeBuilt(path);
    }
    startOfUnrun({ path, line, definition }) {
        const earlier = this.statementsIn(path, { line: (0,statements/* bodyOf */.E)(definition).line, endLine: line });
        return earlier[earlier.findLastIndex(([, use]) => wasRun(use)) + 1]?.[0] ?? line;
    }
    coverageOf(unitId) {
        const unit = this.change.units.find(({ id }) => id === unitId);
        if (!unit || !this.loaded(unit.path))
            return null;
        const ran = this.statementsIn(unit.path, (0,statements/* bodyOf */.E)(unit.definition)).some(([, use]) => wasRun(use));
        const changed = new Set(unit.lines.flatMap((line) => this.startsFor(unit.definition, line)));
        const covered = [...changed].filter((line) => this.ranLine(unit.path, line)).length;
        return ran || this.seesAllOf(unit.path) ? { ran, covered, executable: changed.size } : null;
    }
    executionsOf(unitId) {
        const unit = this.change.units.find(({ id }) => id === unitId);
        if (!unit || this.coverageOf(unitId) === null)
            return null;
        const { definition, lines } = unit;
        const entering = this.entering(definition);
        const runners = lines.map((line) => {
            const tests = line < (0,statements/* bodyOf */.E)(definition).line ? entering : this.useOfSpan(definition, { line, endLine: line })?.tests;
            return new Set(tests?.map(steering_driver/* nameOf */.Vb));
        });
        return entering
            .map((test) => ({
            test_id: (0,steering_driver/* nameOf */.Vb)(test),
            source_test: this.sourcesIn(test.file).get((0,steering_driver/* nameOf */.Vb)(test)) ?? null,
            phase: 'run',
            changed_lines: lines.filter((_, place) => runners[place]?.has((0,steering_driver/* nameOf */.Vb)(test))),
        }))
            .sort((left, right) => (0,collections/* compareText */.n6)(left.test_id, right.test_id));
    }
    passed(test) {
        const outcomes = this.outcomesOf(test);
        return outcomes.some(({ status }) => status === 'passed') && !outcomes.some(steering_driver/* hasFailed */.WN);
    }
    ranLine(path, line) {
        const use = this.observation.lines.get(path)?.get(line);
        return use && wasRun(use);
    }
    sourcesIn = (0,collections/* memoize */.Bj)((path) => {
        const tests = this.change.head.testsIn(path);
        return new Map(tests.flatMap((test) => this.outcomesOf(test).map((outcome) => [(0,steering_driver/* nameOf */.Vb)(outcome), (0,facts/* testId */.ec)(test)])));
    });
    useOfSpan(definition, span) {
        if (!this.loaded(definition.path))
            return null;
        const starts = new Set([...this.startsFor(definition, span.line), ...(0,model_lines/* linesOf */.Dx)(span)]);
        const uses = [...starts].flatMap((line) => this.observation.lines.get(definition.path)?.get(line) ?? []);
        if (uses.length === 0)
            return null;
        return { tests: targetsOf(uses.flatMap(({ tests }) => tests)), shared: uses.some(({ shared }) => shared) };
    }
    startsFor(definition, line) {
        const watched = this.observation.lines.get(definition.path);
        const own = watched?.has(line) ? [line] : [];
        const continued = definition
            .statements()
            .filter((each) => each.line < line && (own.length > 0 ? each.endLine === line : each.endLine >= line))
            .findLast((each) => watched?.has(each.line));
        return [...(continued ? [continued.line] : []), ...own];
    }
    statementsIn(path, span) {
        const watched = this.observation.lines.get(path);
        return (0,model_lines/* linesOf */.Dx)(span).flatMap((line) => {
            const use = watched?.get(line);
            return use ? [[line, use]] : [];
        });
    }
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/session.js




const TIMEOUT_FACTOR = 3;
const TIMEOUT_EXTRA_SECONDS = 5;
const NEGLIGIBLE_SHARE = 0.2;
class Session {
    change;
    command;
    builtCopiesOf;
    baseline;
    sightings;
    outcomesOf;
    setAside;
    needCompany = new Set();
    steady = new Set();
    scope;
    seconds = new Map();
    answers = new Map();
    constructor(change, command, { run, observation, scope }, builtCopiesOf) {
        this.change = change;
        this.command = command;
        this.builtCopiesOf = builtCopiesOf;
        this.baseline = run;
        this.scope = scope;
        this.outcomesOf = outcomesByTest(run, change.head);
        this.setAside = new Set(run.outcomes.filter(steering_driver/* hasFailed */.WN).map(steering_driver/* nameOf */.Vb));
        const mayBeBuilt = (path) => this.hasSteps || builtCopiesOf(path).length > 0;
        this.sightings = observation && new Sightings(observation, change, mayBeBuilt);
        for (const outcome of run.outcomes) {
            this.seconds.set((0,steering_driver/* nameOf */.Vb)(outcome), (this.seconds.get((0,steering_driver/* nameOf */.Vb)(outcome)) ?? 0) + (outcome.seconds ?? Infinity));
        }
    }
    get steered() {
        return this.command.invocation !== null;
    }
    get hasSteps() {
        return this.command.invocation?.hasSteps ?? false;
    }
    secondsOf(test) {
        return this.seconds.get((0,steering_driver/* nameOf */.Vb)(test)) ?? Infinity;
    }
    get isMostlyStartUp() {
        const inTests = [...this.seconds.values()].reduce((sum, seconds) => sum + seconds, 0);
        return inTests < this.baseline.seconds * NEGLIGIBLE_SHARE;
    }
    timeLimit(tests) {
        const own = tests?.reduce((sum, test) => sum + this.secondsOf(test), 0) ?? Infinity;
        return TIMEOUT_FACTOR * Math.min(own, this.baseline.seconds) + TIMEOUT_EXTRA_SECONDS;
    }
    runFresh(bench, edits, steering) {
        const stopAtFirstFailure = steering.stopAtFirstFailure && this.setAside.size === 0;
        const targets = steering.targets ?? this.scope;
        return bench.runFresh(edits, { ...steering, targets, stopAtFirstFailure }, this.timeLimit());
    }
    holds(run) {
        const failures = run.outcomes.filter(steering_driver/* hasFailed */.WN);
        const onlyKnown = failures.length > 0 && failures.every((failure) => this.setAside.has((0,steering_driver/* nameOf */.Vb)(failure)));
        return passed(run) || (onlyKnown && !run.timedOut && run.outcomes.some(({ status }) => status === 'passed'));
    }
    isReliable(test) {
        return !this.setAside.has((0,steering_driver/* nameOf */.Vb)(test)) && !this.needCompany.has((0,steering_driver/* nameOf */.Vb)(test));
    }
    targetsFor(tests) {
        return targetsOf(tests.flatMap(this.outcomesOf).filter(({ status }) => status === 'passed'));
    }
    includes(targets, others) {
        const byFile = this.command.invocation?.driver.selectsFiles;
        const name = (test) => (byFile ? test.file : (0,steering_driver/* nameOf */.Vb)(test));
        const selected = new Set(targets.map(name));
        const wanted = others ?? this.baseline.outcomes.filter(({ status }) => status !== 'skipped');
        return wanted.every((test) => selected.has(name(test)));
    }
    isWholeSuite(targets) {
        return this.includes(targets, null);
    }
    once(question, find) {
        if (!this.answers.has(question))
            this.answers.set(question, find());
        return this.answers.get(question);
    }
}

// EXTERNAL MODULE: ./.build/tsc/mutation/shards.js
var shards = __webpack_require__(81546);
;// CONCATENATED MODULE: ./.build/tsc/mutation/supplied-coverage.js



const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
function uncoveredBy(coverage, { head }) {
    const packages = (0,collections/* once */.Oo)(() => head.tree.paths.filter((path) => MANIFEST.test(path)).map((path) => external_node_path_.posix.dirname(path)));
    const packageOf = (path) => packages()
        .filter((folder) => path.startsWith(`${folder}/`))
        .reduce((longest, folder) => (folder.length > longest.length ? folder : longest), '');
    const hasAllTests = (0,collections/* memoize */.Bj)((folder) => head.tree.paths.every((path) => !head.collects(path) || packageOf(path) === folder));
    return ({ path, span, atLoad }) => {
        const states = (0,model_lines/* linesOf */.Dx)(span).map((line) => coverage?.lineState(path, line));
        return !atLoad && states.includes('uncovered') && !states.includes('covered') && hasAllTests(packageOf(path));
    };
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/tests-on-base.js






const PASSES = { outcome: 'passes', reason: "It passes on the base's production code." };
const FAILS = { outcome: 'fails', reason: "It fails on the base's production code." };
const HANGS = { outcome: 'fails', reason: "It times out on the base's production code." };
const NEEDS_NEW_CODE = { outcome: 'needs-new-code', reason: 'It cannot load without the new code.' };
const NOT_RUN = { outcome: 'not-run', reason: 'The test command skips or leaves out the test.' };
const inconclusive = (reason) => ({ outcome: 'inconclusive', reason });
const MOST_WARM_TESTS = 10;
async function runTestsOnWarmBase(session, bench, plan) {
    const [[path, content] = [], ...others] = plan.edits;
    if (!path || !content || others.length > 0 || plan.tests.length > MOST_WARM_TESTS)
        return null;
    const conditions = { timeoutSeconds: session.timeLimit() };
    const answers = [];
    for (const { test } of plan.tests) {
        const targets = session.targetsFor([test]);
        if (targets.length === 0) {
            answers.push(NOT_RUN);
            continue;
        }
        const run = await bench.runWarm({ path, content }, targets, conditions);
        if (run.kind !== 'ran' || run.outcomes.some(failedToLoad))
            return null;
        const fails = run.outcomes.some(steering_driver/* hasFailed */.WN);
        if (fails && !isPassed(await bench.runWarm(null, targets, conditions)))
            return null;
        answers.push(fails ? FAILS : PASSES);
    }
    return answers.includes(FAILS) ? { answers, noticed: true, failed: false } : null;
}
function isPassed(run) {
    return run?.kind === 'ran' && !run.outcomes.some(steering_driver/* hasFailed */.WN);
}
async function runTestsOnBase(session, bench, plan) {
    const tests = plan.tests.map(({ test }) => test);
    const { answers, noticed } = await (session.steered ? byTest : byExitStatus)(session, bench, plan, tests);
    const passing = tests.filter((_, index) => answers[index] === PASSES);
    const doubt = passing.length > 0 ? await doubtAboutIsolation(session, bench, plan, passing, noticed) : null;
    return {
        answers: answers.map((answer) => (answer === PASSES && doubt !== null ? inconclusive(doubt) : answer)),
        noticed,
        failed: doubt !== null,
    };
}
const byTest = async (session, bench, { edits }, tests) => {
    const targets = session.targetsFor(tests);
    if (targets.length === 0)
        return { answers: tests.map(() => NOT_RUN), noticed: false };
    const alone = !session.isWholeSuite(targets) && (await passWithoutOthers(session, bench, targets));
    const runOnBase = (some) => session.runFresh(bench, edits, { targets: some, stopAtFirstFailure: false });
    const together = await runOnBase(alone ? targets : null);
    const answers = new Map();
    const files = (0,steering_driver/* filesOf */.R8)(targets);
    const apart = (together.timedOut || ranNoTests(together, true)) && (files.length > 1 || !alone);
    for (const file of files) {
        const run = apart ? await runOnBase(targets.filter((target) => target.file === file)) : together;
        const running = tests.filter((test) => test.path === file && session.targetsFor([test]).length > 0);
        for (const [test, answer] of readAnswers(session, run, running))
            answers.set(test, answer);
    }
    const [first] = together.outcomes;
    const inCompany = tests.filter((test) => answers.get(test) === FAILS && session.targetsFor([test]).some((own) => !first || (0,steering_driver/* nameOf */.Vb)(own) !== (0,steering_driver/* nameOf */.Vb)(first)));
    for (const test of await passingAlone(session, bench, edits, inCompany))
        answers.set(test, PASSES);
    const noticed = [...answers.values()].some(({ outcome }) => outcome === 'fails' || outcome === 'needs-new-code');
    return { answers: tests.map((test) => answers.get(test) ?? NOT_RUN), noticed };
};
function passWithoutOthers(session, bench, targets) {
    return session.once('new tests alone', async () => {
        const warm = bench.isWarm ? await bench.runWarm(null, targets, { timeoutSeconds: session.timeLimit() }) : null;
        if (isPassed(warm))
            return true;
        const run = await session.runFresh(bench, scratch_tree/* NO_EDITS */.q, { targets, stopAtFirstFailure: true });
        return session.holds(run) && !ranNoTests(run, true);
    });
}
function passingAlone(session, bench, edits, tests) {
    return bench.within(edits, async () => {
        const passing = [];
        let mayBeWarm = tests.length > 1;
        for (const test of tests) {
            const targets = session.targetsFor([test]);
            const warm = mayBeWarm
                ? await bench.runWarm(null, targets, { timeoutSeconds: session.timeLimit() })
                : null;
            mayBeWarm = warm?.kind === 'ran';
            const run = warm?.kind === 'ran'
                ? warm
                : await session.runFresh(bench, scratch_tree/* NO_EDITS */.q, { targets, stopAtFirstFailure: false, byTitle: true });
            const own = outcomesByTest(run, session.change.head)(test);
            if (own.some(({ status }) => status === 'passed') && !own.some(steering_driver/* hasFailed */.WN))
                passing.push(test);
        }
        return passing;
    });
}
function readAnswers(session, run, tests) {
    const outcomesOf = outcomesByTest(run, session.change.head);
    const silent = tests.filter((test) => outcomesOf(test).length === 0);
    const answer = (test) => {
        const outcomes = outcomesOf(test);
        const failures = outcomes.filter(({ status }) => status === 'failed');
        if (failures.length > 0)
            return failures.every(failedToLoad) ? NEEDS_NEW_CODE : FAILS;
        if (run.timedOut && outcomes.length < session.outcomesOf(test).length) {
            return silent.length > 1 ? inconclusive("A test of its file times out on the base's production code.") : HANGS;
        }
        if (outcomes.some(({ status }) => status === 'passed'))
            return PASSES;
        const hookFailed = run.outcomes.some(({ file, titles, status }) => file === test.path && !titles.length && status === 'failed');
        return hookFailed ? FAILS : NEEDS_NEW_CODE;
    };
    return tests.map((test) => [test, answer(test)]);
}
const byExitStatus = async (session, bench, { edits }, tests) => {
    const run = await session.runFresh(bench, edits, test_command/* WHOLE_COMMAND */.E);
    if (passed(run)) {
        const answers = [];
        for (const { path } of tests) {
            answers.push((await isolationOf(session, bench, path, null)).state === 'proven' ? PASSES : NOT_RUN);
        }
        return { answers, noticed: false };
    }
    const sole = outputShowsLoadFailure(run, session.baseline) ? NEEDS_NEW_CODE : run.timedOut ? HANGS : FAILS;
    const shared = inconclusive("The command fails on the base's production code, and does not say in which test.");
    return { answers: tests.map(() => (tests.length === 1 ? sole : shared)), noticed: true };
};
async function doubtAboutIsolation(session, bench, plan, passing, noticed) {
    if (noticed && plan.edits.size === 1)
        return null;
    const files = new Set(passing.map((test) => test.path));
    const imported = plan.paths.filter((path) => session.change.importersOf(path).tests.some(({ test, certain }) => certain && files.has(test.path)));
    const targets = session.targetsFor(passing);
    let doubt = null;
    for (const path of imported.length > 0 ? imported : plan.paths) {
        const isolation = await isolationOf(session, bench, path, targets.length > 0 ? targets : null);
        if (isolation.state === 'proven' && imported.length === 0)
            return null;
        if (isolation.state === 'unproven')
            doubt ??= isolation.reason;
        if (doubt !== null && imported.length > 0)
            break;
    }
    return doubt;
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/weakening.js













const MOST_DISTANT_EDITS = 30;
const MOST_FRESH_RUNS = 20;
async function observeFormerTests(plan, change, bench) {
    const files = (0,collections/* distinct */.dM)(plan.tests.map(({ before }) => before.path)).map((file) => ({ file, titles: [] }));
    const observation = await bench.within(plan.edits, () => bench.observe(filesNear(plan, change), files));
    if (!observation)
        return null;
    const outcomesOf = outcomesByTest(observation.run, change.base);
    const tests = new Map();
    for (const former of plan.tests.filter(({ before }) => !outcomesOf(before).some(steering_driver/* hasFailed */.WN))) {
        for (const outcome of outcomesOf(former.before))
            if (outcome.status === 'passed')
                tests.set((0,steering_driver/* nameOf */.Vb)(outcome), former);
    }
    const exercised = [...observation.lines]
        .filter(([, lines]) => [...lines.values()].some((use) => use.tests.some((test) => tests.has((0,steering_driver/* nameOf */.Vb)(test)))))
        .map(([path]) => path);
    return { edits: plan.edits, observation, tests, exercised };
}
async function caughtByFormerTests(former, head, crew, limit) {
    const { observation } = former;
    const session = new Session(head.change, head.command, { run: runOf(observation), observation, scope: null }, () => []);
    const testsAt = (probe) => (session.sightings?.useOf(probe)?.tests ?? []).filter((test) => {
        const known = former.tests.get((0,steering_driver/* nameOf */.Vb)(test));
        return known !== undefined && isPartOfCommand(known, head);
    });
    const probes = chooseEdits(former, head, (probe) => !probe.atLoad && testsAt(probe).length > 0).slice(0, limit);
    const killers = new Map();
    if (probes.length === 0)
        return new Map();
    crew.expect(probes);
    const bench = await crew.bench();
    await bench.within(former.edits, async () => {
        const needFresh = [];
        for (const probe of probes) {
            if (!crew.hasTime())
                return;
            const isShared = session.sightings?.useOf(probe)?.shared;
            const verdict = isShared ? null : await tryWarm(session, bench, probe, testsAt(probe));
            if (!verdict)
                needFresh.push(probe);
            else if (verdict.killer)
                killers.set(probe, former.tests.get((0,steering_driver/* nameOf */.Vb)(verdict.killer)));
        }
        for (const probe of needFresh.slice(0, MOST_FRESH_RUNS)) {
            if (!crew.hasTime())
                return;
            const { killer } = await tryFresh(session, bench, [probe], testsAt(probe));
            if (killer)
                killers.set(probe, former.tests.get((0,steering_driver/* nameOf */.Vb)(killer)));
        }
    });
    const caught = new Map();
    for (const probe of probes) {
        const killer = killers.get(probe);
        if (killer)
            (0,collections/* append */.BC)(caught, killer, probe);
    }
    return caught;
}
function isPartOfCommand({ before, test }, { baseline, change }) {
    const path = test?.path ?? before.path;
    const isKept = change.head.testsIn(path).length > 0;
    return targetsOf(baseline.outcomes).some(({ file }) => isKept ? file === path : external_node_path_.posix.dirname(file) === external_node_path_.posix.dirname(path));
}
function chooseEdits(former, head, isExercised) {
    const { head: project } = head.change;
    const sites = former.exercised.flatMap((path) => {
        const lines = former.observation.lines.get(path);
        const wasRun = (line) => lines?.get(line)?.tests.some((test) => former.tests.has((0,steering_driver/* nameOf */.Vb)(test))) ?? false;
        return (project.facts(path)?.definitions ?? [])
            .filter((definition) => definition.kind === 'function' && (0,model_lines/* linesOf */.Dx)(definition).some(wasRun))
            .map((definition) => ({ definition, lines: (0,model_lines/* linesOf */.Dx)(definition), label: (0,facts/* symbolOf */.wX)(definition), unit: null }));
    });
    const named = new Set([...former.tests.values()].flatMap(({ before }) => (0,model_words/* wordsIn */.Hn)(before.text)));
    const isNamed = ({ name, owner }) => named.has(name) || named.has(owner?.name ?? '');
    const all = byDepth(subjectsAt(sites, project)).flat().filter(isExercised);
    const near = (0,collections/* distinct */.dM)([
        ...all.filter((probe) => head.sightings?.showsUnrun(probe)),
        ...all.filter(({ definition }) => isNamed(definition)),
    ]);
    return (0,collections/* distinct */.dM)([...near, ...all]).slice(0, near.length + MOST_DISTANT_EDITS);
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/run.js













class Run {
    task;
    baseline = null;
    session = null;
    search = null;
    onBase = null;
    weakenings = [];
    weakeningsTried = false;
    isFirst;
    constructor(task) {
        this.task = task;
        this.isFirst = (0,shards/* inShard */.Iw)(0, task.deep.shard);
    }
    chosen() {
        const { change, coverage, deep, plan } = this.task;
        const grounds = { change, coverage, sightings: this.session?.sightings ?? null, maxProbes: deep.maxProbes };
        return {
            mutations: plan.mutations && chooseMutants(plan.mutations, grounds),
            rollbacks: plan.rollbacks && chooseRollbacks(plan.rollbacks, grounds),
        };
    }
    own(family) {
        const { plan, deep } = this.task;
        const all = [...(plan.mutations?.subjects ?? []), ...(plan.rollbacks?.subjects ?? [])];
        const places = (0,collections/* distinct */.dM)(probesOf(all).map(({ definition }) => definition));
        return (family?.subjects ?? []).filter((subject) => probesOf([subject]).some(({ definition }) => (0,shards/* inShard */.Iw)(places.indexOf(definition) + 1, deep.shard)));
    }
    async perform(crew) {
        const { change, command, coverage, deep, plan, progress } = this.task;
        progress.start();
        const bench = await crew.bench();
        const former = plan.former && this.isFirst ? await observeFormerTests(plan.former, change, bench) : null;
        const planned = probesOf([...(plan.mutations?.subjects ?? []), ...(plan.rollbacks?.subjects ?? [])]);
        const testFiles = (0,collections/* distinct */.dM)(change.touchedTests.map(({ test }) => test.path));
        const sources = (0,collections/* distinct */.dM)([...planned, ...change.units].map(({ path }) => path).concat(former?.exercised ?? []));
        const scope = deep.only && testFiles.length > 0 ? testFiles.map((file) => ({ file, titles: [] })) : null;
        crew.expect(planned);
        const watched = (0,collections/* distinct */.dM)([...sources, ...(plan.watchesChecks ? testFiles : [])]);
        this.baseline = await runBaseline(bench, this.task, watched, scope);
        if (this.baseline.failure)
            return;
        progress.baselinePassed(this.baseline.run.seconds);
        crew.startClock(this.baseline.run.seconds, endOfBudget(change.comparison, deep));
        const builtCopiesOf = builtCopyFinder(bench.tree.folders.dir, change.head);
        for (const path of sources)
            builtCopiesOf(path);
        const session = new Session(change, command, this.baseline, builtCopiesOf);
        this.session = session;
        const { mutations, rollbacks } = this.chosen();
        const subjects = [...this.own(mutations), ...this.own(rollbacks)];
        const base = this.isFirst ? plan.base : null;
        progress.expect(subjects.reduce((sum, { whole, lines }) => sum + (whole ? 1 : 0) + lines.length, 0));
        progress.expect((base ? 1 : 0) + (former ? 1 : 0));
        this.search = new Search(subjects, {
            session,
            crew,
            isUncovered: uncoveredBy(coverage, change),
            onVerdict: (probe, { outcome }, isLast) => {
                if (isLast)
                    progress.step(`${probe.path}:${probe.line} ${probe.kind}: ${outcome}`);
                const spared = outcome === 'survived' || outcome === 'inconclusive';
                if (spared)
                    progress.expect(-(subjects.find(({ whole }) => whole === probe)?.lines.length ?? 0));
            },
        });
        if (base)
            await this.tryOnBase(base, session, bench);
        await this.search.run();
        if (former && session.sightings)
            await this.proveWeakenings(former, session, crew);
    }
    async tryOnBase(base, session, bench) {
        const { deep, progress } = this.task;
        if (bench.isWarm)
            this.onBase = await runTestsOnWarmBase(session, bench, base);
        if (bench.isWarm && !this.onBase) {
            const targets = session.targetsFor(base.tests.map(({ test }) => test));
            if (targets.length > 0 && !session.isWholeSuite(targets))
                await passWithoutOthers(session, bench, targets);
            if (deep.timeBudgetSeconds === null)
                await this.search?.runWarm();
        }
        this.onBase ??= await runTestsOnBase(session, bench, base);
        const passing = this.onBase.answers.filter(({ outcome }) => outcome === 'passes').length;
        progress.step(`new and changed tests on the base: ${passing} of ${base.tests.length} pass`);
    }
    async proveWeakenings(former, session, crew) {
        const { change, deep, progress } = this.task;
        const caught = [...(await caughtByFormerTests(former, session, crew, deep.maxProbes ?? DEFAULT_MAX_PROBES))];
        const search = new Search(caught.map(([, probes]) => ({ whole: null, lines: [probes] })), {
            session,
            crew,
            isUncovered: () => false,
            onVerdict: (probe, verdict) => {
                const [test] = caught.find(([, probes]) => probes.includes(probe)) ?? [];
                if (!test || verdict.outcome !== 'survived')
                    return;
                this.weakenings.push({ ...test, edit: judgedProbe(probe, verdict, { change, index: 0, session, search }) });
            },
        });
        await search.run();
        this.weakeningsTried = crew.hasTime() || former.exercised.length === 0;
        progress.step(`edited and removed tests: ${this.weakenings.length} caught an edit that now goes unnoticed`);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/mutation/index.js











async function runProbes(change, policy, options, deep, coverage) {
    const plan = makePlan(change, policy, coverage, deep);
    const command = new test_command/* TestCommand */.o(deep.testCommand, change.comparison, options.cwd);
    const task = { change, command, coverage, deep, plan, progress: new Progress(options) };
    const run = new Run(task);
    const isNeeded = hasWork(run, task);
    if (isNeeded) {
        await withCrew(change.comparison, command, deep, (crew) => run.perform(crew)).finally(() => task.progress.end());
    }
    const chosen = run.chosen();
    const [mutations, rollbacks] = [familyOf(chosen.mutations, run, task), familyOf(chosen.rollbacks, run, task)];
    const base = run.isFirst ? baseEvidence(run, task) : null;
    const left = [...mutations.summary.results, ...rollbacks.summary.results].some(({ reason }) => reason === probes/* DEFAULT_BUDGET_SPENT */.h8);
    const notes = [
        run.isFirst && !isNeeded && nothingToRun(task),
        left && 'Deep mode reached its default time budget before it had tried every edit; time-budget sets another.',
        ...(isNeeded ? remarksOn(run, task) : []),
    ];
    return {
        mutations: mutations.evidence,
        rollbacks: rollbacks.evidence,
        base,
        weakenings: run.weakenings,
        observed: run.session?.sightings ?? null,
        notes: notes.filter((note) => note !== false),
        report: {
            probes: mutations.summary,
            rollback_probes: rollbacks.summary,
            deep: {
                test_command: deep.testCommand,
                runner: command.invocation?.driver.name ?? null,
                shard: deep.shard,
                plan: digestOf(plan, deep),
                baseline_failure: run.baseline?.failure ?? null,
                tests_on_base: base?.tests.map(({ result }) => result) ?? [],
            },
        },
    };
}
function hasWork(run, { plan, command, deep }) {
    const families = deep.maxProbes === 0 ? [] : [plan.mutations, plan.rollbacks];
    if (!run.isFirst)
        return families.some((family) => run.own(family).length > 0);
    const canWatch = command.invocation?.driver.loadWorker !== undefined;
    return (families.some((family) => probesOf(family?.subjects ?? []).length > 0) ||
        plan.base !== null ||
        (canWatch && !deep.only && (plan.former !== null || plan.watchesChecks)));
}
function nothingToRun({ plan, deep }) {
    if (deep.only)
        return 'Deep mode ran no tests: the change no longer has the edits that were to be tried again.';
    return plan.former || plan.watchesChecks
        ? 'Deep mode ran no tests: there is no changed code to edit, and the runner of this command cannot be watched.'
        : 'Deep mode ran no tests: the change has no code to edit and no test to watch, for the rules that are on.';
}
function remarksOn({ session, isFirst, weakeningsTried }, { plan, deep }) {
    if (!session)
        return [];
    const setAside = [...session.setAside].sort();
    const planned = new Set(probesOf([plan.mutations, plan.rollbacks].flatMap((each) => each?.subjects ?? [])).map(keyOf));
    const gone = deep.only?.filter((key) => !planned.has(key)) ?? [];
    const why = session.sightings ? 'the time budget was spent' : 'the runner could not be watched';
    return [
        setAside.length > 0 &&
            `Deep mode set aside ${(0,model_words/* counted */.hS)(setAside.length, 'test')} that failed with no edit: ${(0,model_words/* firstFew */.Dt)(setAside, 5)}.`,
        isFirst &&
            plan.former !== null &&
            !weakeningsTried &&
            `Deep mode did not finish comparing the edited tests: ${why}.`,
        gone.length > 0 && `The change no longer has ${(0,model_words/* counted */.hS)(gone.length, 'edit')} of those to be tried again.`,
    ];
}
function familyOf(family, run, task) {
    const { baseline, search, session } = run;
    const places = new Map(probesOf(family?.subjects ?? []).map((probe, index) => [probe, index]));
    const own = run.own(family);
    const open = new Set(own.flatMap((subject) => search?.open(subject) ?? [subject.whole, ...subject.lines.map(([first]) => first)]));
    const judged = probesOf(own)
        .filter((probe) => search?.verdicts.has(probe) || open.has(probe))
        .map((probe) => ({ probe, verdict: search?.verdicts.get(probe) ?? unjudged(run, task) }));
    const probes = judged.map(({ probe, verdict }) => judgedProbe(probe, verdict, { change: task.change, index: places.get(probe) ?? 0, session, search }));
    return {
        evidence: {
            probes,
            failed: judged.some(({ verdict }) => verdict.fundamental),
            notes: (run.isFirst && family?.notes) || [],
        },
        summary: (0,shards/* summarise */.fS)(probes.map(({ result }) => result), {
            enabled: family !== null,
            baseline_passed: family && baseline && baseline.failure === null,
            applied: judged.filter(({ verdict }) => verdict.applied).length,
        }),
    };
}
function unjudged({ baseline }, { deep }) {
    if (baseline?.failure)
        return { outcome: 'inconclusive', reason: baseline.failure.reason, fundamental: true };
    return {
        outcome: 'not-run',
        reason: deep.timeBudgetSeconds === null ? probes/* DEFAULT_BUDGET_SPENT */.h8 : 'The time budget was spent.',
    };
}
function baseEvidence(run, task) {
    const { onBase, baseline } = run;
    const tests = (task.plan.base?.tests ?? []).map(({ test, isNew, added }, index) => {
        const { outcome, reason } = onBase?.answers[index] ?? unjudged(run, task);
        const line = task.change.comparison.reportedLine(test.path, test.nameLine);
        return {
            test,
            added,
            result: { file: test.path, line, test_name: (0,facts/* testName */.UU)(test), is_new: isNew, outcome, reason },
        };
    });
    const failed = onBase?.failed ?? (tests.length > 0 && Boolean(baseline?.failure));
    return { tests, noticed: onBase?.noticed ?? false, failed };
}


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


/***/ })

};
