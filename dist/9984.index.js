export const id = 9984;
export const ids = [9984,2837,5218];
export const modules = {

/***/ 81581:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ TitleIndex),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   bs: () => (/* binding */ fixedWordsOf),
/* harmony export */   fY: () => (/* binding */ parentsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37574);


const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]*\}|\$[\w#][\w.]*/g;
function joined(parts) {
    return parts
        .join(' ')
        .replace(/\s[>›»]\s/g, ' ')
        .replace(/\s+/g, ' ')
        .trim();
}
function readingsOf({ name, classname, suites, titled }, owners) {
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
function wordsOf(text) {
    return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
function fixedWordsOf(test) {
    const tokens = test.name.replace(PLACEHOLDER, '\0').split(/\s+/);
    return tokens.filter((token) => !token.includes('\0')).flatMap(wordsOf);
}
class TitleIndex {
    plain = new Map();
    templates = [];
    constructor(tests) {
        for (const test of tests) {
            const title = joined((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .namePath */ .zf)(test));
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.plain, title, test);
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

/***/ 35932:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProbes: () => (/* binding */ runProbes)
});

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/probes/plan/probe.js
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
    const shortest = Math.min(left.length, right.length);
    let [head, tail] = [0, 0];
    while (head < shortest && left[head] === right[head])
        head++;
    while (head + tail < shortest && left.at(-1 - tail) === right.at(-1 - tail))
        tail++;
    const middle = (lines) => lines
        .slice(head, lines.length - tail)
        .join('\n')
        .trim();
    return { original: middle(left), replacement: middle(right) };
}

// EXTERNAL MODULE: ./.build/tsc/probes/runners/runner.js
var runner = __webpack_require__(33477);
;// CONCATENATED MODULE: ./.build/tsc/probes/verdict.js

const IMPORT_FAILURE = /^(E\s+)?(ImportError|ModuleNotFoundError|IndentationError|TabError)\b|Cannot find (module|package)|Failed to (load url|resolve import)/;
const MISSING_NAME = /^(NameError\b|ReferenceError\b.* is not defined)/;
const LOAD_FAILURE = /\b(ImportError|ModuleNotFoundError|SyntaxError(?!.*JSON)|IndentationError|TabError|ERROR collecting|errors? during collection|Cannot find (module|package)|failed to run|Failed Suites|error TS\d+|Transform failed)\b/g;
const MISSING_NAME_IN_OUTPUT = /\b(NameError|ReferenceError)\b/g;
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
const DOES_NOT_LOAD = {
    outcome: 'inconclusive',
    reason: 'With the edit the code does not import, collect or compile, which says nothing about the tests.',
};
function verdictOf(run, { baseline, steered, hasSteps, rollback }) {
    const failures = run.outcomes.filter(({ status }) => status === 'failed' || status === 'unloadable');
    const [killedBy] = failures
        .filter((failure) => !failedToLoad(failure) && !(rollback && MISSING_NAME.test(failure.message)))
        .map(runner/* nameOf */.V)
        .sort();
    if (passed(run)) {
        return ranNoTests(run, steered)
            ? { outcome: 'inconclusive', reason: 'With the edit no test ran.' }
            : { outcome: 'survived', reason: 'The whole test command passes with the edit.' };
    }
    if (run.timedOut) {
        return { outcome: 'timed-out', reason: 'The tests took more than three times as long as before, plus 5 s.' };
    }
    if (killedBy !== undefined)
        return { outcome: 'killed', reason: `${killedBy} fails.`, killedBy };
    if (failures.length > 0)
        return DOES_NOT_LOAD;
    if (run.outcomes.length > 0) {
        return { outcome: 'inconclusive', reason: `The command exits with status ${run.status}, though no test fails.` };
    }
    const unloadable = (steered && !hasSteps) ||
        run.status === 126 ||
        run.status === 127 ||
        outputShowsLoadFailure(run, baseline) ||
        (rollback && outputShowsLoadFailure(run, baseline, MISSING_NAME_IN_OUTPUT));
    return unloadable ? DOES_NOT_LOAD : { outcome: 'killed', reason: `The command exits with status ${run.status}.` };
}

;// CONCATENATED MODULE: ./.build/tsc/probes/isolation.js


const MESSAGE = 'ptg-tripwire';
const TRIPWIRES = {
    python: {
        preamble: /^[\s\S]*(?<=^|\n)from __future__ import\s*(\([^)]*\))?.*\r?\n|^(#.*\r?\n)*/,
        statement: (armed) => `if __name__ ${armed ? '!=' : '=='} "": raise SystemError("ptg-" + "tripwire")\n`,
    },
    javascript: {
        preamble: /^((#!|\/\/).*\r?\n)*/,
        statement: (armed) => `if (Date.now() ${armed ? '>' : '<'} 0) throw new Error('ptg-'.concat('tripwire'));\n`,
    },
};
function isolationOf(session, tree, path, likely) {
    return session.once(`isolation:${path}`, async () => {
        const trips = (targets) => tripsWire(session, tree, path, targets);
        if ((likely && (await trips(likely))) || (await trips(null)))
            return { state: 'proven' };
        return withoutProof(session, path);
    });
}
async function tripsWire(session, tree, path, targets) {
    const { head } = session.change;
    const tripwire = TRIPWIRES[head.languageOf(path)?.name ?? ''];
    const bytes = head.tree.bytes(path);
    if (!tripwire || !bytes)
        return false;
    const start = tripwire.preamble.exec(head.tree.text(path) ?? '')?.[0].length ?? 0;
    const runWith = (armed) => {
        const content = splice(bytes, { start, end: start }, Buffer.from(tripwire.statement(armed)));
        return session.run(tree, new Map([[path, content]]), { targets, stopAtFirstFailure: true });
    };
    const run = await runWith(true);
    if (passed(run))
        return false;
    if (run.output.includes(MESSAGE) || run.outcomes.some(({ message }) => message.includes(MESSAGE)))
        return true;
    return passed(await runWith(false));
}
function withoutProof({ change }, path) {
    const { head } = change;
    const { tests, open } = change.importersOf(path);
    const language = head.languageOf(path);
    const hasTests = head.tree.paths.some((other) => head.collects(other) && head.languageOf(other) === language);
    const loadsBuild = change.files.some((file) => file.class === 'other' && change.importersOf(file.path).tests.some(({ certain }) => certain));
    if (tests.length === 0 && open === null && hasTests && !loadsBuild)
        return { state: 'unloaded' };
    return {
        state: 'unproven',
        reason: `The tests do not run the scratch copy of ${path}: they load an installed or built copy, or none. ` +
            'Install the project as editable or build it in the test command, and name no absolute path of the checkout there.',
    };
}

;// CONCATENATED MODULE: ./.build/tsc/probes/judge.js


const TESTS_FOR_A_FUNCTION = 30;
const FILES_FOR_A_FUNCTION = 3;
async function judge(session, tree, probe, all) {
    if (probe.uncovered)
        return { outcome: 'survived', reason: 'Coverage shows that no test runs the line.' };
    const attempt = async (targets) => {
        const run = await session.run(tree, new Map([[probe.path, probe.content]]), { targets, stopAtFirstFailure: true });
        const { baseline, steered, command } = session;
        const hasSteps = command.invocation?.hasSteps ?? false;
        return { ...verdictOf(run, { baseline, steered, hasSteps, rollback: probe.kind === 'rollback' }), applied: true };
    };
    const isKill = ({ outcome }) => outcome === 'killed' || outcome === 'timed-out';
    const related = await session.once(`related:${probe.path}`, async () => relatedTargets(session, probe.path, all));
    const narrower = related.length > 0 && !session.isWholeSuite(related);
    if (related.length > 0) {
        const first = await attempt(narrower ? related : null);
        if (isKill(first) && (!narrower || (await session.passesAlone(tree, related))))
            return first;
        if (!narrower)
            return first.outcome === 'survived' ? ((await unlessIsolated()) ?? first) : first;
    }
    return (await unlessIsolated()) ?? attempt(null);
    async function unlessIsolated() {
        const isolation = await isolationOf(session, tree, probe.path, narrower ? related : null);
        if (isolation.state === 'proven')
            return null;
        if (isolation.state === 'unloaded')
            return { outcome: 'survived', reason: 'No test loads the file.' };
        return { outcome: 'inconclusive', reason: isolation.reason, fundamental: true };
    }
}
function relatedTargets(session, path, probes) {
    const { change } = session;
    if (!session.steered)
        return [];
    const touched = new Set(change.touchedTests.map(({ test }) => test));
    const touchedImporters = change
        .importersOf(path)
        .tests.map(({ test }) => test)
        .filter((test) => touched.has(test));
    const units = new Set(probes.flatMap((probe) => (probe.path === path && probe.unit ? [probe.unit] : [])));
    const lists = [...units].map((unit) => change.evidenceFor(unit).related.map(({ test }) => test));
    return session.targetsFor([touchedImporters, ...lists].flatMap(firstFew));
}
function firstFew(tests) {
    const files = [...new Set(tests.map((test) => test.path))].slice(0, FILES_FOR_A_FUNCTION);
    return tests.filter((test) => files.includes(test.path)).slice(0, TESTS_FOR_A_FUNCTION);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.build/tsc/probes/plan/base-code.js
function planBaseCode(change) {
    const production = change.files.filter((file) => file.class === 'production');
    const paths = production
        .filter((file) => file.status !== 'deleted' && file.behaviour.some((part) => !part.incidental))
        .map((file) => file.path);
    if (paths.length === 0 || change.touchedTests.length === 0)
        return null;
    const edits = new Map(production.map((file) => [file.path, null]));
    for (const { oldPath, status } of production) {
        if (status !== 'added')
            edits.set(oldPath, change.base.tree.bytes(oldPath) ?? null);
    }
    const importers = paths.map((path) => change.importersOf(path));
    const loading = new Set(importers.flatMap(({ tests }) => tests.map(({ test }) => test.path)));
    const open = importers.some((each) => each.open !== null);
    const length = ({ line, endLine }) => endLine - line;
    const tests = change.touchedTests.map(({ test, before }) => ({
        test,
        isNew: before === null,
        added: (before === null || length(test) > length(before)) && (open || loading.has(test.path)),
    }));
    return { edits, tests, paths };
}

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/model/language.js
const MUTATION_KINDS = [
    'comparison-boundary',
    'boolean-return',
    'status-code',
    'negated-condition',
    'boolean-operator',
    'removed-raise',
    'removed-statement',
    'emptied-body',
];

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/probes/plan/mutations.js




const rank = (mutation) => MUTATION_KINDS.indexOf(mutation.kind);
function planMutations(change, policy, units, coverage, limit) {
    const files = change.files.filter((file) => file.class === 'production' && file.behaviour.length > 0 && !policy.ignores(file.path, 'PTG006'));
    const outsideFunctions = files.flatMap(({ path, behaviour }) => behaviour
        .filter((part) => part.definition && part.definition.kind !== 'function' && !part.incidental)
        .map((part) => ({ path, behaviour: part, unit: null })));
    const sites = [...units.map((unit) => ({ path: unit.path, behaviour: unit, unit })), ...outsideFunctions];
    const candidates = candidatesOf(change, sites);
    const probes = candidates.slice(0, limit).map((candidate) => toProbe(change, coverage, candidate));
    const unknown = files.filter((file) => !change.head.languageOf(file.path)).map((file) => file.path);
    const notes = [
        candidates.length > limit &&
            `PTG006 probed ${limit} of ${candidates.length} possible lines; max-probes sets how many.`,
        candidates.length === 0 && sites.length > 0 && 'PTG006 has no edit that applies to the changed lines.',
        unknown.length > 0 && `Deep mode has no probes for the language of ${(0,words/* firstFew */.Dt)(unknown, 3)}.`,
    ];
    return { probes: withUniqueKeys(probes), notes: notes.filter((note) => note !== false) };
}
function candidatesOf(change, sites) {
    const linesByPath = new Map();
    for (const { path, behaviour } of sites)
        (0,collections/* append */.BC)(linesByPath, path, behaviour.lines);
    const bestByLine = (0,collections/* memoize */.Bj)((path) => {
        const lines = new Set(linesByPath.get(path)?.flat());
        const all = change.head.languageOf(path)?.mutations(path, change.head.tree.text(path) ?? '', lines) ?? [];
        const best = new Map();
        for (const mutation of all.filter(({ replacement }) => !replacement.includes('\ufffd'))) {
            const other = best.get(mutation.line);
            if (!other || rank(mutation) < rank(other))
                best.set(mutation.line, mutation);
        }
        return best;
    });
    const taken = new Set();
    const rounds = [];
    for (const site of sites) {
        const { line = 1, endLine = 0 } = site.behaviour.definition ?? {};
        const best = bestByLine(site.path);
        const own = Array.from({ length: endLine - line + 1 }, (_, offset) => best.get(line + offset))
            .filter((mutation) => mutation !== undefined)
            .filter((mutation) => !taken.has(mutation))
            .sort((left, right) => rank(left) - rank(right));
        for (const [round, mutation] of own.entries()) {
            taken.add(mutation);
            rounds[round] ??= [];
            rounds[round].push({ ...site, mutation });
        }
    }
    return rounds.flat();
}
function toProbe(change, coverage, { path, behaviour, unit, mutation }) {
    const text = change.head.tree.text(path) ?? '';
    const { start, end, line, endLine, kind } = mutation;
    const shown = differingLines(text, text.slice(0, start) + mutation.replacement + text.slice(end));
    const states = Array.from({ length: endLine - line + 1 }, (_, offset) => coverage?.lineState(path, line + offset));
    return {
        path,
        line,
        kind,
        ...shown,
        unit,
        label: behaviour.label,
        key: `${behaviour.label}:${kind}:${shown.original}`,
        content: splice(change.head.tree.bytes(path) ?? Buffer.alloc(0), mutation, Buffer.from(mutation.replacement)),
        uncovered: states.includes('uncovered') && !states.includes('covered'),
    };
}
function withUniqueKeys(probes) {
    const counts = new Map();
    return probes.map((probe) => {
        const count = (counts.get(probe.path + probe.key) ?? 0) + 1;
        counts.set(probe.path + probe.key, count);
        return { ...probe, key: `${probe.key}:${count}` };
    });
}

;// CONCATENATED MODULE: ./.build/tsc/probes/plan/ranking.js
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

;// CONCATENATED MODULE: ./.build/tsc/probes/plan/rollbacks.js



function planRollbacks(change, units, coverage, limit) {
    const fitting = [];
    const incompatible = [];
    const unreached = [];
    for (const unit of units) {
        const { before } = unit;
        if (!before)
            continue;
        const reached = coverage?.ofUnit(unit.id)?.ran ?? change.evidenceFor(unit).reach.state === 'reached';
        if (!canStandIn(change, before, unit.definition))
            incompatible.push(unit.symbol);
        else if (reached)
            fitting.push({ unit, before });
        else
            unreached.push(unit.symbol);
    }
    const notes = [
        fitting.length > limit && `PTG009 rolled back ${limit} of ${fitting.length} functions; max-probes sets how many.`,
        incompatible.length > 0 && `PTG009 did not roll back ${(0,words/* firstFew */.Dt)(incompatible, 3)}: the signature or place changed.`,
        unreached.length > 0 && `PTG009 did not roll back ${(0,words/* firstFew */.Dt)(unreached, 3)}: no test is known to reach there.`,
    ];
    return {
        probes: fitting.slice(0, limit).map(({ unit, before }) => rollbacks_toProbe(change, unit, before)),
        notes: notes.filter((note) => note !== false),
    };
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
function rollbacks_toProbe(change, unit, before) {
    const source = change.base.tree.bytes(before.path) ?? Buffer.alloc(0);
    const old = source.subarray(byteOffset(source, before.start), byteOffset(source, before.end));
    return {
        path: unit.path,
        line: unit.line,
        kind: 'rollback',
        ...differingLines(unit.definition.text, before.text),
        unit,
        label: unit.label,
        key: unit.id,
        content: splice(change.head.tree.bytes(unit.path) ?? Buffer.alloc(0), unit.definition, old),
        uncovered: false,
    };
}

;// CONCATENATED MODULE: ./.build/tsc/probes/plan/index.js






function makePlan(change, policy, coverage, limit) {
    const on = (rule) => policy.levelOf(rule) !== 'off';
    const ranked = rankUnits(change, coverage);
    const unitsFor = (rule) => ranked.filter((unit) => !policy.ignores(unit.path, rule));
    return {
        mutations: on('PTG006') ? planMutations(change, policy, unitsFor('PTG006'), coverage, limit) : null,
        rollbacks: on('PTG009') ? planRollbacks(change, unitsFor('PTG009'), coverage, limit) : null,
        base: on('PTG011') ? planBaseCode(change) : null,
    };
}
function digestOf({ mutations, rollbacks, base }) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for (const { path, content, uncovered } of [...(mutations?.probes ?? []), ...(rollbacks?.probes ?? [])]) {
        hash.update(`${path}\0${uncovered}\0`).update(content);
    }
    for (const { test } of base?.tests ?? [])
        hash.update((0,facts/* testId */.ec)(test));
    return hash.digest('hex').slice(0, 16);
}

// EXTERNAL MODULE: ./.build/tsc/probes/runners/test-command.js + 1 modules
var test_command = __webpack_require__(37640);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.build/tsc/evidence/results/titles.js
var titles = __webpack_require__(81581);
// EXTERNAL MODULE: ./.build/tsc/probes/process/output.js
var process_output = __webpack_require__(800);
;// CONCATENATED MODULE: ./.build/tsc/probes/baseline.js






const SHOWN_LINES = 30;
async function runBaseline(command, tree, signal) {
    let run = await command.run(tree, test_command/* WHOLE_COMMAND */.E, { signal });
    const { invocation } = command;
    if (invocation && (run.outcomes.length === 0 || (invocation.scripted && !passed(run)))) {
        command.invocation = null;
        const steered = run;
        run = await command.run(tree, test_command/* WHOLE_COMMAND */.E, { signal });
        if (passed(steered))
            command.invocation = invocation;
    }
    const reason = problemWith(run, command.invocation !== null);
    const output = (0,process_output/* lastLines */.w)(run.output.replaceAll(`${tree.folders.dir}/`, ''), SHOWN_LINES);
    return { run, failure: reason === null ? null : { reason, output } };
}
function problemWith(run, steered) {
    if (passed(run)) {
        return ranNoTests(run, steered) ? 'The test command ran no tests. Give one that runs them.' : null;
    }
    const failure = run.outcomes.find(({ status }) => status === 'failed' || status === 'unloadable');
    const detail = (failure && (0,runner/* nameOf */.V)(failure)) || `status ${run.status}`;
    return `The unmodified tests fail (${detail}). Make the test command pass on the head, with only tracked and ignored files.`;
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
            const reading = (titles) => [titles.join(' ').replace(/\s+/g, ' ').trim()];
            const exact = byFullName.find(reading(outcome.titles));
            const fitting = exact.length > 0 ? exact : byOwnName.find(reading(outcome.titles.slice(-1))).map((test) => bare.get(test));
            for (const test of fitting)
                (0,collections/* append */.BC)(found, test, outcome);
        }
        return found;
    });
    return (test) => inFile(test.path).get(test) ?? [];
}

// EXTERNAL MODULE: ./.build/tsc/probes/process/interrupt.js
var interrupt = __webpack_require__(99574);
;// CONCATENATED MODULE: ./.build/tsc/probes/progress.js
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';
class Progress {
    total;
    log;
    done = 0;
    bar = process.stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
    constructor(total, log) {
        this.total = total;
        this.log = log;
    }
    start() {
        if (this.bar)
            this.draw('running the unmodified tests');
        else
            this.log('Deep mode: running the unmodified tests.');
    }
    baselinePassed(seconds) {
        if (this.bar)
            this.draw('probing');
        else
            this.log(`Deep mode: the unmodified tests pass in ${seconds.toFixed(1)} s.`);
    }
    step(what) {
        this.done += 1;
        if (this.bar)
            this.draw('probing');
        else
            this.log(`[${this.done}/${this.total}] ${what}`);
    }
    end() {
        if (this.bar)
            process.stderr.write(CLEAR_LINE);
    }
    draw(activity) {
        const filled = '█'.repeat(Math.round((BAR_WIDTH * this.done) / this.total));
        process.stderr.write(`${CLEAR_LINE}${filled.padEnd(BAR_WIDTH, '░')} ${this.done}/${this.total} ${activity}`);
    }
}

// EXTERNAL MODULE: ./.build/tsc/probes/scratch/area.js + 3 modules
var scratch_area = __webpack_require__(67038);
// EXTERNAL MODULE: ./.build/tsc/probes/scratch/tree.js
var scratch_tree = __webpack_require__(45372);
;// CONCATENATED MODULE: ./.build/tsc/probes/session.js




const TIMEOUT_FACTOR = 3;
const TIMEOUT_EXTRA_SECONDS = 5;
class Session {
    change;
    command;
    baseline;
    signal;
    outcomesOf;
    answers = new Map();
    constructor(change, command, baseline, signal) {
        this.change = change;
        this.command = command;
        this.baseline = baseline;
        this.signal = signal;
        this.outcomesOf = outcomesByTest(baseline, change.head);
    }
    get steered() {
        return this.command.invocation !== null;
    }
    run(tree, edits, steering) {
        const timeoutSeconds = TIMEOUT_FACTOR * this.baseline.seconds + TIMEOUT_EXTRA_SECONDS;
        return tree.withEdits(edits, () => this.command.run(tree, steering, { signal: this.signal, timeoutSeconds }));
    }
    targetsFor(tests) {
        const targets = tests.flatMap((test) => this.outcomesOf(test)
            .filter(({ status }) => status === 'passed')
            .map(({ titles }) => ({ file: test.path, titles })));
        return [...new Map(targets.map((target) => [(0,runner/* nameOf */.V)(target), target])).values()];
    }
    isWholeSuite(targets) {
        const byFile = this.command.invocation?.runner.selectsFiles;
        const name = (test) => (byFile ? test.file : (0,runner/* nameOf */.V)(test));
        const selected = new Set(targets.map(name));
        return this.baseline.outcomes.every((outcome) => outcome.status === 'skipped' || selected.has(name(outcome)));
    }
    passesAlone(tree, targets) {
        return this.once(`alone:${targets.map(runner/* nameOf */.V).join('\n')}`, async () => {
            const run = await this.run(tree, scratch_tree/* NO_EDITS */.q, { targets, stopAtFirstFailure: true });
            return passed(run) && !ranNoTests(run, true);
        });
    }
    once(question, find) {
        if (!this.answers.has(question))
            this.answers.set(question, find());
        return this.answers.get(question);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/probes/schedule.js






const BUDGET_SPENT = Symbol('the time budget is spent');
const LONGEST_BUDGET_SECONDS = 2_000_000;
async function runTasks(tasks, { change, command, log }, { jobs, timeBudgetSeconds }) {
    const controller = new AbortController();
    const { signal } = controller;
    (0,external_node_events_.setMaxListeners)(0, signal);
    const progress = new Progress(tasks.length, log);
    let baseline = null;
    async function work(makeTree) {
        progress.start();
        const first = await makeTree();
        baseline = await runBaseline(command, first, signal);
        if (baseline.failure)
            return;
        progress.baselinePassed(baseline.run.seconds);
        const session = new Session(change, command, baseline.run, signal);
        const queue = tasks.values();
        const job = async (index) => {
            const tree = index === 0 ? first : await makeTree();
            for (const task of queue)
                progress.step(await task(session, tree));
        };
        const count = Math.min(jobs, tasks.length);
        await Promise.all(Array.from({ length: count }, (_, index) => job(index).catch((error) => controller.abort(error))));
        signal.throwIfAborted();
    }
    const budget = Math.min(timeBudgetSeconds ?? Infinity, LONGEST_BUDGET_SECONDS);
    const timer = setTimeout(() => controller.abort(BUDGET_SPENT), Math.max(budget * 1000 - performance.now(), 0));
    try {
        await (0,interrupt/* withInterrupts */.$)((interrupt) => {
            interrupt.addEventListener('abort', () => controller.abort(interrupt.reason));
            return (0,scratch_area/* withScratchTrees */.s)(change.comparison, signal, work);
        });
    }
    catch (error) {
        if (error !== BUDGET_SPENT)
            throw error;
    }
    finally {
        clearTimeout(timer);
        progress.end();
    }
    return baseline;
}

// EXTERNAL MODULE: ./.build/tsc/probes/shards.js
var shards = __webpack_require__(20814);
;// CONCATENATED MODULE: ./.build/tsc/probes/tests-on-base.js





const PASSES = { outcome: 'passes', reason: "It passes on the base's production code." };
const FAILS = { outcome: 'fails', reason: "It fails on the base's production code." };
const HANGS = { outcome: 'fails', reason: "It times out on the base's production code." };
const NEEDS_NEW_CODE = { outcome: 'needs-new-code', reason: 'It cannot load without the new code.' };
const NOT_RUN = { outcome: 'not-run', reason: 'The test command skips or leaves out the test.' };
const inconclusive = (reason) => ({ outcome: 'inconclusive', reason });
async function runTestsOnBase(session, tree, plan) {
    const tests = plan.tests.map(({ test }) => test);
    const { answers, noticed } = await (session.steered ? byTest : byExitStatus)(session, tree, plan, tests);
    const passing = tests.filter((_, index) => answers[index] === PASSES);
    const doubt = passing.length > 0 ? await doubtAboutIsolation(session, tree, plan, passing, noticed) : null;
    return {
        answers: answers.map((answer) => (answer === PASSES && doubt !== null ? inconclusive(doubt) : answer)),
        noticed,
        failed: doubt !== null,
    };
}
const byTest = async (session, tree, { edits }, tests) => {
    const targets = session.targetsFor(tests);
    if (targets.length === 0)
        return { answers: tests.map(() => NOT_RUN), noticed: false };
    const alone = !session.isWholeSuite(targets) && (await session.passesAlone(tree, targets));
    const runOnBase = (some) => session.run(tree, edits, { targets: some, stopAtFirstFailure: false });
    const together = await runOnBase(alone ? targets : null);
    const answers = new Map();
    const files = (0,runner/* filesOf */.R)(targets);
    const apart = (together.timedOut || ranNoTests(together, true)) && (files.length > 1 || !alone);
    for (const file of files) {
        const run = apart ? await runOnBase(targets.filter((target) => target.file === file)) : together;
        const running = tests.filter((test) => test.path === file && session.targetsFor([test]).length > 0);
        for (const [test, answer] of readAnswers(session, run, running))
            answers.set(test, answer);
    }
    const noticed = [...answers.values()].some(({ outcome }) => outcome === 'fails' || outcome === 'needs-new-code');
    return { answers: tests.map((test) => answers.get(test) ?? NOT_RUN), noticed };
};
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
const byExitStatus = async (session, tree, { edits }, tests) => {
    const run = await session.run(tree, edits, test_command/* WHOLE_COMMAND */.E);
    if (passed(run)) {
        const answers = [];
        for (const { path } of tests) {
            answers.push((await isolationOf(session, tree, path, null)).state === 'proven' ? PASSES : NOT_RUN);
        }
        return { answers, noticed: false };
    }
    const sole = outputShowsLoadFailure(run, session.baseline) ? NEEDS_NEW_CODE : run.timedOut ? HANGS : FAILS;
    const shared = inconclusive("The command fails on the base's production code, and does not say in which test.");
    return { answers: tests.map(() => (tests.length === 1 ? sole : shared)), noticed: true };
};
async function doubtAboutIsolation(session, tree, plan, passing, noticed) {
    if (noticed && plan.edits.size === 1)
        return null;
    const files = new Set(passing.map((test) => test.path));
    const imported = plan.paths.filter((path) => session.change.importersOf(path).tests.some(({ test, certain }) => certain && files.has(test.path)));
    const targets = session.targetsFor(passing);
    let doubt = null;
    for (const path of imported.length > 0 ? imported : plan.paths) {
        const isolation = await isolationOf(session, tree, path, targets.length > 0 ? targets : null);
        if (isolation.state === 'proven' && imported.length === 0)
            return null;
        if (isolation.state === 'unproven')
            doubt ??= isolation.reason;
        if (doubt !== null && imported.length > 0)
            break;
    }
    return doubt;
}

;// CONCATENATED MODULE: ./.build/tsc/probes/index.js







async function runProbes(change, policy, options, deep, coverage) {
    const plan = makePlan(change, policy, coverage, deep.maxProbes);
    const all = [...(plan.mutations?.probes ?? []), ...(plan.rollbacks?.probes ?? [])];
    const own = new Set(all.filter((_, place) => (0,shards/* inShard */.Iw)(place + 1, deep.shard)));
    const ownsBase = (0,shards/* inShard */.Iw)(0, deep.shard);
    const found = { verdicts: new Map(), onBase: null };
    const tasks = [
        ...(plan.base && ownsBase ? [baseTask(plan.base, found)] : []),
        ...[...own].map((probe) => probeTask(probe, all, found)),
    ];
    const command = new test_command/* TestCommand */.o(deep.testCommand, change.comparison, options.cwd);
    const baseline = tasks.length > 0 ? await runTasks(tasks, { change, command, log: options.log }, deep) : null;
    const family = (planned) => {
        const judged = (planned?.probes ?? [])
            .map((probe, index) => ({ probe, index, verdict: found.verdicts.get(probe) ?? unjudged(baseline) }))
            .filter(({ probe }) => own.has(probe));
        const probes = judged.map(({ probe, index, verdict }) => judgedProbe(change, probe, index, verdict));
        return {
            evidence: { probes, failed: judged.some(({ verdict }) => verdict.fundamental), notes: planned?.notes ?? [] },
            summary: (0,shards/* summarise */.fS)(probes.map(({ result }) => result), {
                enabled: planned !== null,
                baseline_passed: planned && baseline && baseline.failure === null,
                applied: judged.filter(({ verdict }) => verdict.applied).length,
            }),
        };
    };
    const [mutations, rollbacks] = [family(plan.mutations), family(plan.rollbacks)];
    const base = ownsBase ? baseEvidence(change, plan.base, found.onBase, baseline) : null;
    return {
        mutations: mutations.evidence,
        rollbacks: rollbacks.evidence,
        base,
        report: {
            probes: mutations.summary,
            rollback_probes: rollbacks.summary,
            deep: {
                test_command: deep.testCommand,
                runner: command.invocation?.runner.name ?? null,
                shard: deep.shard,
                plan: digestOf(plan),
                baseline_failure: baseline?.failure ?? null,
                tests_on_base: base?.tests.map(({ result }) => result) ?? [],
            },
        },
    };
}
function probeTask(probe, all, found) {
    return async (session, tree) => {
        const verdict = await judge(session, tree, probe, all);
        found.verdicts.set(probe, verdict);
        return `${probe.path}:${probe.line} ${probe.kind}: ${verdict.outcome}`;
    };
}
function baseTask(plan, found) {
    return async (session, tree) => {
        found.onBase = await runTestsOnBase(session, tree, plan);
        const passing = found.onBase.answers.filter(({ outcome }) => outcome === 'passes').length;
        return `new and changed tests on the base: ${passing} of ${plan.tests.length} pass`;
    };
}
function unjudged(baseline) {
    return baseline?.failure
        ? { outcome: 'inconclusive', reason: baseline.failure.reason, fundamental: true }
        : { outcome: 'not-run', reason: 'The time budget was spent.' };
}
function judgedProbe(change, probe, index, verdict) {
    const { path, line, label, key, kind, original, replacement } = probe;
    return {
        line,
        label,
        key,
        result: {
            file: path,
            line: change.comparison.reportedLine(path, line),
            kind,
            original,
            replacement,
            outcome: verdict.outcome,
            reason: verdict.reason,
            unit: probe.unit?.id ?? null,
            killed_by: verdict.killedBy ?? null,
            index,
        },
    };
}
function baseEvidence(change, plan, onBase, baseline) {
    const tests = (plan?.tests ?? []).map(({ test, isNew, added }, index) => {
        const { outcome, reason } = onBase?.answers[index] ?? unjudged(baseline);
        const line = change.comparison.reportedLine(test.path, test.nameLine);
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
