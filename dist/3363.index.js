export const id = 3363;
export const ids = [3363];
export const modules = {

/***/ 83363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openRuns: () => (/* binding */ openRuns)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94875);
/* harmony import */ var _runners_settings_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96948);
/* harmony import */ var _runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45819);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79641);






const ALWAYS_SET = /^(CI|HOME|PATH|USER|SHELL|LANG|TERM|PWD|TE?MP(DIR)?|OS|NODE_ENV|MODE|DEV|TEST|VIRTUAL_ENV)$|^(GITHUB|RUNNER|ACTIONS|JEST|VITEST|PYTEST|TOX|JAVA|ANDROID|CONDA|npm)(_|$)/;
async function openRuns(change) {
    const sides = [await (0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .openSide */ .Ov)(change.base), await (0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .openSide */ .Ov)(change.head)];
    const base = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => (0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .readGates */ .D6)(sides[0], withDefaults((0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .configuredRunners */ .mw)(sides[0]))));
    const head = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => (0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .readGates */ .D6)(sides[1], withDefaults((0,_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .configuredRunners */ .mw)(sides[1]))));
    const hadDropped = ({ keepsFile }) => change.base.tree.paths.some((path) => keepsFile?.(path) === false && change.base.collects(path));
    return {
        deselection(test, before) {
            const runs = runsFor(test, head());
            const isBeyondThem = runs.every(({ cannotRun }) => cannotRun?.test(change.head.tree.text(test.path) ?? ''));
            if (isBeyondThem || runs.some((run) => run.isOpaque || (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectsTest */ .A2)(run, test)))
                return null;
            const dropping = runs.flatMap((run) => (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectorsDropping */ .g1)(run, test));
            const earlier = before ? runsFor(before, base()) : [];
            const known = new Set(earlier.flatMap(({ selection }) => selection.flat()).map(({ text }) => text));
            if (before && !(earlier.some((run) => (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectsTest */ .A2)(run, before)) && dropping.every(({ text }) => known.has(text))))
                return null;
            const [cause] = dropping;
            if (!cause || change.importersOf(test.path).tests.some((other) => other.test.path !== test.path))
                return null;
            const causes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(dropping.map(({ text }) => `\`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpt */ .Kb)(text, 80)}\``));
            return {
                kind: 'deselected',
                reason: `it is left out by ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(causes, 2)}`,
                help: 'Put it where the test command finds it, or run it in another step.',
                at: cause.keepsFile?.(test.path) === false ? test.path : test,
                isCustom: head().scripts.some((run) => (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectsTest */ .A2)(run, test)) ||
                    dropping.some((each) => (each.keepsTest && !each.isDefault) || hadDropped(each)),
            };
        },
        wasRetried: (before) => runsFor(before, base()).some((run) => (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectsTest */ .A2)(run, before) && run.weaknesses.some(({ kind }) => kind === 'retried')),
        gate(test, variables, collection) {
            if (variables.length === 0 || !head().workflows.some(_runners_settings_model_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestRun */ .w8))
                return null;
            const settings = collection.settingsText();
            if (/toJSON\((secrets|vars)\)|uses: *[\w-]+\/[\w.-]+\/\.github\/workflows/i.test(settings))
                return null;
            const own = change.head.tree.text(test.path) ?? '';
            const isSet = (name) => ALWAYS_SET.test(name) ||
                (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .wordPattern */ .R0)(name).test(settings) ||
                new RegExp(`${name}["'\\]]* *\\??= *["'\\w]|(setenv|setdefault|stubEnv)\\(["']${name}`).test(own.replace(/^\s*(#|\/\/|\*).*|(["']).*? .*?\2/gm, ''));
            if (variables.some(isSet))
                return null;
            return {
                kind: 'skipped',
                reason: `no workflow, script or env file sets \`${variables.join('` or `')}\``,
                help: 'Set the variable in a workflow, or make the test run without it.',
                at: test,
                isCustom: variables.every((name) => change.base.tree.text(test.path)?.includes(name)),
            };
        },
    };
}
function withDefaults(configured) {
    const unconfigured = _runners_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RUNNERS */ .I.filter(({ runsUnconfigured, name }) => runsUnconfigured && !configured.some(({ runner }) => runner === name));
    const asRun = { cwd: '.', args: [], script: '', trail: [], weaknesses: [] };
    return [...configured, ...unconfigured.map(({ name, family }) => ({ ...asRun, runner: name, family, origin: name }))];
}
function runsFor({ path }, { workflows, scripts, bare }) {
    const tiers = [workflows, scripts, bare].map((runs) => runs.filter((run) => (0,_runners_settings_model_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestRun */ .w8)(run) && run.family !== 'guard' && run.family !== 'other' && (0,_runners_settings_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldTests */ .SE)(run, path)));
    return tiers.find((runs) => runs.length > 0) ?? [];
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
