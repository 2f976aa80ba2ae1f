export const id = 9911;
export const ids = [9911];
export const modules = {

/***/ 79911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareSettings: () => (/* binding */ compareSettings)
});

// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/selection.js
var selection = __webpack_require__(45819);
// EXTERNAL MODULE: ./.build/tsc/gates/gates.js + 10 modules
var gates = __webpack_require__(79641);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-shared.js
var javascript_shared = __webpack_require__(41418);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
;// CONCATENATED MODULE: ./.build/tsc/gates/compare/places.js

function inHead({ path, line }) {
    return { file: path, line };
}
function whereLost(places, { files }) {
    const touched = places.flatMap(({ path, line }) => files.filter(({ oldPath }) => oldPath === path).map((file) => ({ file, line })));
    const altered = touched.find(({ file, line }) => file.hunks.some(({ oldStart, oldCount }) => line >= oldStart && line < oldStart + oldCount));
    const { file, line = 1 } = altered ?? touched[0] ?? {};
    return file ? { file: file.path, line: file.status === 'deleted' ? null : (0,repository/* lineAfter */.pD)(file.hunks, line) } : null;
}

;// CONCATENATED MODULE: ./.build/tsc/gates/compare/coverage.js






function identityOf({ path, name, measure, scope, value }) {
    return [path, name, measure, scope, value].join(' ');
}
function fallenThresholds(base, head, { comparison }) {
    const old = new Map(base.thresholds.map((threshold) => [identityOf(threshold), threshold]));
    const arrived = head.thresholds.filter((threshold) => !old.has(identityOf(threshold)));
    const falls = new Map();
    for (const before of old.values()) {
        const fall = fallOf(before, arrived, base, head);
        if (fall)
            (0,collections/* append */.BC)(falls, `${fall.after?.path ?? before.path} ${fall.after !== undefined}`, fall);
    }
    return [...falls.values()].flatMap((group) => {
        const first = group[0]?.after;
        const where = first
            ? inHead(first)
            : whereLost(group.map(({ before }) => before), comparison);
        if (!where)
            return [];
        const changes = group.map(({ before, after }) => after ? `${after.name} from ${before.value} to ${after.value}` : `${before.name} of ${before.value}`);
        const kind = first ? 'threshold-lowered' : 'threshold-removed';
        return {
            ...where,
            message: `A coverage threshold ${first ? 'falls' : 'is removed'}: ${(0,words/* firstFew */.Dt)(changes, 4)}.`,
            help: 'Restore the threshold and add tests to meet it, or say in the pull request why it falls.',
            evidence: { kind, thresholds: changes.join(', ') },
            key: kind,
        };
    });
}
function fallOf(before, arrived, base, head) {
    if (before.value === 0 || Number.isNaN(before.value))
        return null;
    const isAlike = ({ measure, scope, value }) => canReplace(measure, before.measure) && (scope === before.scope || Number.isNaN(value));
    const isLower = ({ value }) => value === 0 || (value < before.value && Math.sign(value) === Math.sign(before.value));
    const rivals = arrived.filter(isAlike);
    if (head.thresholds.some((other) => identityOf(other) === identityOf(before))) {
        const wasOverridden = base.thresholds.some((other) => other.overrides && isAlike(other));
        const after = rivals.find((rival) => rival.overrides && !wasOverridden && isLower(rival));
        return after ? { before, after } : null;
    }
    const own = rivals.filter(({ path, name }) => path === before.path && name === before.name);
    const enclosing = head.thresholds.filter((other) => other.measure === before.measure && isAlike(other) && (0,folders/* isWithin */.UO)(folderOf(other), folderOf(before)));
    const successors = own.length > 0 ? own : [...rivals, ...enclosing];
    return successors.every(isLower) && hasFiles(before, head) ? { before, after: own[0] ?? rivals[0] } : null;
}
function canReplace(one, other) {
    const measures = [one, other];
    return (one === other || (measures.includes('codecov project') && !measures.some((each) => /patch|changed/.test(each))));
}
function folderOf({ path, overrides }) {
    return overrides && !path.endsWith('package.json') ? '.' : external_node_path_.posix.dirname(path);
}
function hasFiles(threshold, { side }) {
    const folder = folderOf(threshold);
    if (folder === '.' && threshold.scope === '')
        return true;
    return side.project.tree.paths.some((0,javascript_shared/* globIn */.wh)(folder, threshold.scope || '**'));
}
function newOmissions(base, head, { files }) {
    const changed = files.filter(({ behaviour }) => behaviour.some(({ lines, incidental }) => lines.length > 0 && !incidental));
    const measured = changed.filter(({ path, oldPath }) => !base.omissions.some(({ matches }) => matches(path) || matches(oldPath)));
    const known = new Set(base.omissions.map(({ text }) => text));
    return head.omissions.flatMap((omission) => {
        const hidden = known.has(omission.text) ? [] : measured.map(({ path }) => path).filter(omission.matches);
        if (hidden.length === 0)
            return [];
        return {
            ...inHead(omission),
            message: `\`${omission.text}\` leaves new behaviour out of coverage: ${(0,words/* firstFew */.Dt)(hidden, 3)}.`,
            help: 'Measure the file and test its new code, or say in the pull request why it cannot be tested.',
            evidence: { kind: 'coverage-omitted', cause: omission.text, files: (0,words/* firstFew */.Dt)(hidden, 20) },
            key: `omitted ${omission.text}`,
        };
    });
}

// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
;// CONCATENATED MODULE: ./.build/tsc/gates/compare/own-inputs.js




const FAILS_ON_ALL = 'fails on every rule';
const EVIDENCE = ['coverage', 'coverage-contexts', 'test-results'];
function relaxedInputs(base, head, comparison) {
    const stepsOf = ({ workflows }) => workflows.filter((run) => run.family === 'guard' && (0,model/* isEnforced */.x5)(run));
    const steps = stepsOf(head);
    const [step] = steps;
    if (!step)
        return [];
    const kept = new Set(steps.flatMap(demandsOf).map(({ text }) => text));
    const isComputedNow = (input) => steps.some((run) => inputOf(run, input).some(options/* isComputed */.YQ));
    const isOutweighed = (input, old) => (input === 'fail-on' && kept.has(FAILS_ON_ALL)) ||
        (input === 'min-confidence' &&
            !inputOf(old, 'fail-on').some(Boolean) &&
            steps.some((run) => inputOf(run, 'fail-on').some(Boolean)));
    return stepsOf(base).flatMap((run) => {
        const { path, line } = (0,model/* leafOf */.eo)(run);
        const lines = base.side
            .text(path)
            .split('\n')
            .slice(line - 1);
        const lost = demandsOf(run).filter(({ input, text }) => !kept.has(text) && !isComputedNow(input) && !isOutweighed(input, run));
        return [...new Set(lost.map(({ input }) => input))].map((input) => {
            const texts = lost.filter((demand) => demand.input === input).map(({ text }) => text);
            const offset = Math.max(lines.findIndex((each) => each.includes(input)), 0);
            return {
                ...(whereLost([{ path, line: line + offset }], comparison) ?? inHead((0,model/* leafOf */.eo)(step))),
                message: `The workflow relaxes this check: it no longer ${texts.join(' or ')}.`,
                help: `Restore \`${input}\`, or have the change approved in a pull request of its own.`,
                evidence: { kind: `policy-relaxed ${input}` },
                key: `input ${input}`,
            };
        });
    });
}
function inputOf({ args }, name) {
    return (0,options/* valuesOf */.sm)((0,options/* readArguments */.lR)(args, /^--(?!deep|no-config)/), `--${name}`);
}
function demandsOf(run) {
    const names = inputOf(run, 'fail-on').flatMap((list) => list.split(/[\s,]+/));
    const rules = names.flatMap((name) => (0,config_rules.findRule)(name)?.id ?? []);
    const leastGrade = inputOf(run, 'min-confidence').at(-1)?.trim().toLowerCase() || 'possible';
    const demand = (applies, input, text) => (applies ? [{ input, text }] : []);
    return [
        ...rules.map((id) => ({ input: 'fail-on', text: `fails on ${id}` })),
        ...demand(names.some(config_rules.meansAll), 'fail-on', FAILS_ON_ALL),
        ...demand(leastGrade !== 'proven', 'min-confidence', 'fails on likely findings'),
        ...demand(leastGrade === 'possible', 'min-confidence', 'fails on possible findings'),
        ...EVIDENCE.flatMap((input) => demand(inputOf(run, input).some(Boolean), input, `reads ${input}`)),
        ...inputOf(run, 'contract').flatMap((path) => demand(path !== '', 'contract', `verifies ${path}`)),
        ...demand(inputOf(run, 'deep').some((value) => /^(true)?$/i.test(value)), 'deep', 'runs deep mode'),
        ...demand(/^(base)?$/i.test(inputOf(run, 'config-from').at(-1) ?? 'head'), 'config-from', 'takes its policy from the base'),
        ...demand(inputOf(run, 'allow-override').some((value) => !/^(true)?$/i.test(value)), 'allow-override', 'limits the override label'),
        ...demand(inputOf(run, 'no-config').length === 0, 'no-config', 'reads its configuration'),
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
;// CONCATENATED MODULE: ./.build/tsc/gates/compare/runs.js






const EFFECTS = {
    disabled: 'no longer runs',
    tolerated: 'may now fail without failing the check',
    'passes-empty': 'now passes when it finds no tests',
    snapshots: 'no longer compares its snapshots',
    retried: 'now passes when a failing test passes on another try',
    'after-merge': 'no longer runs before a merge',
};
const command = (run) => [run.runner, run.cwd, ...run.args].join(' ');
const family = (run) => run.family ?? ((0,model/* isTestRun */.w8)(run) ? run.runner : command(run));
const commandInPlace = (run) => `${run.origin} ${command(run)}`;
const familyInPlace = (run) => `${run.origin} ${family(run)}`;
const script = (run) => `${run.origin} ${(0,model/* leafOf */.eo)(run).path} ${run.script}`;
const STAGES = [
    [commandInPlace, 'as strong'],
    [command, 'as strong'],
    [commandInPlace, 'weaker'],
    [familyInPlace, 'as strong'],
    [command, 'weaker'],
    [familyInPlace, 'weaker'],
    [family, 'as strong'],
    [family, 'weaker'],
];
function isGate(run) {
    return (0,model/* isTestRun */.w8)(run) && (0,model/* isEnforced */.x5)(run);
}
function newWeakness(before, after) {
    if (before.weaknesses.some(({ kind }) => kind === 'disabled'))
        return undefined;
    const added = after.weaknesses.filter(({ kind }) => !before.weaknesses.some((known) => known.kind === kind));
    return Object.keys(EFFECTS).flatMap((kind) => added.filter((weakness) => weakness.kind === kind))[0];
}
function pairRuns(base, head) {
    const free = new Set(head);
    const weakened = [];
    let left = base.toSorted((one, other) => Number((0,model/* isEnforced */.x5)(other)) - Number((0,model/* isEnforced */.x5)(one)));
    const pair = (key, fits) => {
        const candidates = new Map();
        for (const run of free)
            (0,collections/* append */.BC)(candidates, key(run), run);
        left = left.filter((before) => {
            const after = candidates.get(key(before))?.find((run) => free.has(run) && fits(before, run));
            const cause = after && newWeakness(before, after);
            if (after && cause && isGate(before))
                weakened.push({ before, after, cause });
            return !(after && free.delete(after));
        });
    };
    for (const [key, wanted] of STAGES) {
        pair(key, (before, after) => {
            if (!isGate(before) && (0,model/* isEnforced */.x5)(after) && command(before) !== command(after))
                return false;
            return (newWeakness(before, after) === undefined) === (wanted === 'as strong');
        });
    }
    const arrivals = [...free].filter(model/* isEnforced */.x5);
    left = left.filter((run) => isGate(run) && !arrivals.some((after) => mayReplace(after, run)));
    pair(script, (_before, after) => after.runner === 'nothing');
    return { weakened, removed: left, hasNewUnknown: arrivals.some(({ runner }) => runner === 'script') };
}
function mayReplace(after, before) {
    if (before.family === 'guard')
        return after.family === null && after.args.some((word) => word.includes('.github/'));
    const families = [before.family, after.family];
    return families.includes(null) || families.every((each) => each === 'javascript' || each === 'browser');
}
function mayCover(remaining, gone) {
    if (!isGate(remaining) || (remaining.family === 'guard') !== (gone.family === 'guard'))
        return false;
    const overlaps = (0,folders/* isWithin */.UO)(remaining.cwd, gone.cwd) || (0,folders/* isWithin */.UO)(gone.cwd, remaining.cwd);
    return overlaps && (remaining.family === null || gone.family === null || remaining.family === gone.family);
}
function nameOf(run) {
    if (run.trail.length === 0)
        return `The test runner ${run.runner}`;
    return `${run.family === 'guard' ? 'The check' : 'The test command'} \`${(0,words/* excerpt */.Kb)((0,model/* leafOf */.eo)(run).text, 80)}\``;
}
function weakenedFinding({ before, after, cause }) {
    const text = `\`${(0,words/* excerpt */.Kb)(cause.text, 60)}\``;
    const reason = after.runner === 'nothing' ? `: ${text} stands in its place` : `, because of ${text}`;
    return {
        ...inHead(cause),
        message: `${nameOf(before)} ${EFFECTS[cause.kind]}${reason}.`,
        help: 'Restore the command and fix what fails, or say in the pull request why it need not hold.',
        evidence: { kind: cause.kind, command: (0,words/* excerpt */.Kb)((0,model/* leafOf */.eo)(before).text), cause: (0,words/* excerpt */.Kb)(cause.text) },
        key: `${cause.kind} ${cause.text} ${before.origin}`,
        mitigations: (0,rule/* applying */.vZ)({ 'computed-count': cause.isComputed === true }),
    };
}
function removedFinding(run, comparison) {
    const where = whereLost(run.trail, comparison);
    if (!where)
        return [];
    return [
        {
            ...where,
            message: `${nameOf(run)} no longer runs, and nothing takes its place.`,
            help: 'Put the command back, or say in the pull request where it runs now.',
            evidence: { kind: 'removed', command: (0,words/* excerpt */.Kb)((0,model/* leafOf */.eo)(run).text) },
            key: `removed ${command(run)}`,
        },
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/files.js
var settings_files = __webpack_require__(69198);
;// CONCATENATED MODULE: ./.build/tsc/gates/compare/selection.js








function selectorsOf(runs) {
    return runs.flatMap(({ selection }) => selection.flat());
}
async function lostTests(tiers, change) {
    const { base, head } = change;
    const suspects = findSuspects(tiers, change);
    const paths = suspects.map(({ path }) => path);
    for (const project of [base, head]) {
        project.tree.preload(paths);
        await project.loadLanguages(paths);
    }
    const lost = new Map();
    const earlier = new Set(tiers.flatMap(({ before }) => selectorsOf(before)).map(({ text }) => text));
    for (const suspect of suspects) {
        const { path, before, after } = suspect;
        if (before.every(({ cannotRun }) => cannotRun?.test(head.tree.text(path) ?? '')))
            continue;
        const ran = new Set(base
            .testsIn(path)
            .filter((test) => before.some((run) => (0,selection/* selectsTest */.A2)(run, test)))
            .map(facts/* testName */.UU));
        for (const test of head.testsIn(path)) {
            if (!ran.has((0,facts/* testName */.UU)(test)) || after.some((run) => (0,selection/* selectsTest */.A2)(run, test)))
                continue;
            const cause = causeOfLoss(test, suspect, earlier);
            if (cause)
                (0,collections/* append */.BC)(lost, cause, (0,facts/* testId */.ec)(test));
        }
    }
    return [...lost].flatMap(([cause, tests]) => lostFinding(cause, tests, change));
}
function findSuspects(tiers, { base, head }) {
    const isRead = (run) => /^(python|javascript|browser|go|jvm|rust)$/.test(run.family ?? '');
    const known = tiers.map((tier) => ({
        ...tier,
        before: tier.before.filter(isRead),
        after: tier.after.filter(isRead),
    }));
    const isQuiet = known.map(({ before, after, hasNewUnknown }) => hasNewUnknown || describe(before) === describe(after));
    if (isQuiet.every(Boolean))
        return [];
    const files = head.tree.paths.filter((path) => base.tree.has(path) && base.collects(path) && !settings_files/* SAMPLE */.Xg.test(path));
    return files.flatMap((path) => {
        const owning = known.findIndex(({ before }) => before.some((run) => run.owns && (0,selection/* mayHoldTests */.SE)(run, path)));
        const index = owning >= 0 ? owning : known.findIndex(({ before }) => before.some((run) => (0,selection/* mayHoldTests */.SE)(run, path)));
        const tier = known[index];
        if (!tier || isQuiet[index])
            return [];
        const before = tier.before.filter((run) => !run.isOpaque && (0,selection/* selectsFile */.Ap)(run, path) && (owning < 0 || run.owns));
        const after = known
            .slice(0, index + 1)
            .flatMap((each) => each.after.filter((run) => (0,selection/* mayHoldTests */.SE)(run, path) && (owning < 0 || run.owns)));
        const runsWhole = after.some((run) => (0,selection/* groupsFor */.KE)(run, path).some((group) => !group.some(({ keepsTest }) => keepsTest)));
        return before.length === 0 || runsWhole ? [] : [{ path, before, after, removed: tier.removed }];
    });
}
function describe(runs) {
    const descriptions = runs.map((run) => [run.family, run.cwd, ...selectorsOf([run]).map(({ text }) => text)].join());
    return [...new Set(descriptions)].sort().join();
}
function causeOfLoss(test, { before, after, removed }, earlier) {
    const dropping = (runs) => runs.flatMap((run) => (0,selection/* selectorsDropping */.g1)(run, test));
    const successors = after.filter(({ origin }) => before.some((run) => run.origin === origin));
    const own = selectorsOf(before).map(({ text }) => text);
    return ([...dropping(successors), ...dropping(after)].find(({ text }) => !earlier.has(text)) ??
        before.find((run) => removed.includes(run)) ??
        dropping(successors).find(({ text }) => !own.includes(text)));
}
function lostFinding(cause, tests, { comparison }) {
    const isRun = 'runner' in cause;
    const where = isRun ? whereLost(cause.trail, comparison) : inHead(cause);
    const text = (0,words/* excerpt */.Kb)(isRun ? (0,model/* leafOf */.eo)(cause).text : cause.text, 80);
    const count = (0,words/* counted */.hS)(tests.length, 'test');
    const what = isRun ? `${nameOf(cause)} is gone, and with it ${count}` : `\`${text}\` deselects ${count}`;
    if (!where)
        return [];
    return [
        {
            ...where,
            message: `${what} that nothing else runs: ${(0,words/* firstFew */.Dt)(tests, 3)}.`,
            help: 'Select the tests again, or run them in another step.',
            evidence: { kind: 'deselected', cause: text, count: tests.length, tests: (0,words/* firstFew */.Dt)(tests, 20) },
            key: `deselected ${text}`,
        },
    ];
}

;// CONCATENATED MODULE: ./.build/tsc/gates/compare/index.js







const TIERS = ['workflows', 'scripts', 'bare'];
async function compareSettings(change) {
    const sides = [await (0,gates/* openSide */.Ov)(change.base), await (0,gates/* openSide */.Ov)(change.head)];
    const configured = sides.flatMap(gates/* configuredRunners */.mw);
    const [base, head] = [(0,gates/* readGates */.D6)(sides[0], configured), (0,gates/* readGates */.D6)(sides[1], configured)];
    const tiers = TIERS.map((name) => compareTier(name, base, head, change));
    const findings = [
        ...tiers.flatMap((tier) => tier.findings),
        ...(await lostTests(tiers, change)),
        ...fallenThresholds(base, head, change),
        ...newOmissions(base, head, change),
        ...relaxedInputs(base, head, change.comparison),
    ];
    const unreadable = change.files.filter(({ path }) => head.side.unreadable.has(path)).map(({ path }) => path);
    const mended = change.files.filter(({ oldPath }) => base.side.unreadable.has(oldPath)).map(({ oldPath }) => oldPath);
    const distinct = new Map();
    for (const finding of findings) {
        const { kind, cause = '' } = finding.evidence;
        const key = `${finding.file} ${finding.line} ${kind} ${cause}`;
        if (!distinct.has(key) &&
            (unreadable.length + mended.length === 0 || !/removed|deselected|policy/.test(String(kind))))
            distinct.set(key, finding);
    }
    return {
        weakenings: [...distinct.values()],
        unreadable,
        notes: mended.map((path) => `PTG013 could not parse the base's ${path}, so it has nothing to compare with.`),
    };
}
function compareTier(name, base, head, change) {
    const { removed, hasNewUnknown, ...pairing } = pairRuns(base[name], head[name]);
    const weakened = pairing.weakened.filter(({ cause }) => cause.kind !== 'retried' || base.side.has(cause.path));
    const inWorkflow = name === 'workflows';
    const remaining = inWorkflow ? head.workflows : [...head.workflows, ...head.scripts];
    const gone = removed.filter((run) => testsRemain(run, base, head, inWorkflow));
    const standsIn = (other, run) => head.workflows.includes(other) ||
        other.trail[0]?.path === run.trail[0]?.path ||
        !head.scripts.some(({ origin }) => origin === run.origin);
    const uncovered = gone.filter((run) => !remaining.some((other) => mayCover(other, run) && standsIn(other, run)));
    const reported = new Set([
        ...uncovered,
        ...weakened.filter(({ after }) => !(0,model/* isEnforced */.x5)(after)).map(({ before }) => before),
    ]);
    return {
        findings: [...weakened.map(weakenedFinding), ...uncovered.flatMap((run) => removedFinding(run, change.comparison))],
        before: base[name].filter((run) => (0,model/* isEnforced */.x5)(run) && !reported.has(run)),
        after: head[name].filter(model/* isEnforced */.x5),
        removed: inWorkflow ? gone : [],
        hasNewUnknown,
    };
}
function testsRemain(run, base, head, inWorkflow) {
    const hasTests = ({ side: { project } }) => project.tree.paths.some((path) => (0,selection/* selectsFile */.Ap)(run, path) && project.classOf(path) === 'test');
    return run.family === 'guard' || hasTests(head) || (inWorkflow && !hasTests(base));
}


/***/ }),

/***/ 45819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ selectsTest),
/* harmony export */   Ap: () => (/* binding */ selectsFile),
/* harmony export */   KE: () => (/* binding */ groupsFor),
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   g1: () => (/* binding */ selectorsDropping)
/* harmony export */ });
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27810);

const TEST_FILES = {
    python: /\.py$/,
    javascript: /\.[cm]?[jt]sx?$/,
    browser: /\.[cm]?[jt]sx?$/,
    go: /_test\.go$/,
    rust: /\.rs$/,
    jvm: /\.(java|kt|scala)$/,
};
function mayHoldTests(run, path) {
    return (0,_folders_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(run.cwd, path) && (TEST_FILES[run.family ?? '']?.test(path) ?? true) && (run.owns?.(path) ?? true);
}
function groupsFor(run, path) {
    if (!mayHoldTests(run, path))
        return [];
    return run.selection.filter((group) => group.every(({ keepsFile }) => keepsFile?.(path) ?? true));
}
function selectsFile(run, path) {
    return groupsFor(run, path).length > 0;
}
function selectsTest(run, test) {
    return groupsFor(run, test.path).some((group) => group.every(({ keepsTest }) => keepsTest?.(test) ?? true));
}
function selectorsDropping(run, test) {
    return run.selection
        .flat()
        .filter(({ keepsFile, keepsTest }) => keepsFile?.(test.path) === false || keepsTest?.(test) === false);
}


/***/ })

};
