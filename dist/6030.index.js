export const id = 6030;
export const ids = [6030];
export const modules = {

/***/ 12681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Collection)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _analysis_classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19242);
/* harmony import */ var _analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99794);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3140);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95790);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _runners_collects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16388);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94875);








const SETTINGS = /\.(ya?ml|toml|ini|cfg|(ba)?sh|ps1|bat|mk|env|envrc|bazel|nix)$|(^|\/)(\.env[^/]*|package\.json|[Mm]akefile|[Jj]ustfile|Jenkinsfile|Dockerfile[^/]*|[^/]*(requirements[^/]*\.txt|(conftest|noxfile|tasks|__init__)\.py|([cC]onfig|[sS]etup)[^/]*\.([cm]?[jt]s|py)))$|(^|\/)(requirements|\.?ci|scripts?|bin|tools)\/[^/]+$/;
const MAX_GENERATIONS = 10;
class Collection {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    exclusionOf(test) {
        const exclusion = this.ownExclusionOf(test);
        return exclusion && !(test.owner?.kind === 'class' && this.isUsed(test.owner, 0)) ? exclusion : null;
    }
    isMisnamed(path) {
        const { project, modules } = this.resolver;
        const { dir, name } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
        const language = (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path)?.name;
        const isFoundByName = _runners_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNERS */ .I.some(({ runsUnconfigured, testFiles }) => runsUnconfigured && testFiles?.some((kind) => kind.language === language));
        const others = project.tree.paths.filter((other) => other !== path && project.classOf(other) === 'test');
        return (isFoundByName &&
            others.some((other) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(other) === dir && project.collects(other)) &&
            !project.facts(path)?.definitions.some((each) => each.kind === 'code' && (0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(each, 'main-guard')) &&
            modules.mentioning(others, name).length === 0 &&
            !this.settingsText().includes(name));
    }
    settingsText = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => {
        const { tree } = this.resolver.project;
        const paths = tree.paths.filter((path) => SETTINGS.test(path) && !/node_modules\/|[-.]lock\./.test(path));
        tree.preload(paths);
        return paths.map((path) => tree.text(path)).join('\n');
    });
    ownExclusionOf(test) {
        const { project } = this.resolver;
        const culprit = () => ((0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(test, 'private') ? test : (test.owner ?? test));
        const at = !project.collects(test.path) ? test.path : (0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(test, 'uncollected') ? culprit() : null;
        if (at) {
            const reason = `the test runner does not collect \`${typeof at === 'string' ? at : at.name}\``;
            const help = 'Give it a name and form that the runner collects, or delete it and say why.';
            return { kind: 'uncollected', reason, help, at };
        }
        if (test.detail().tables.some(isWrittenEmpty))
            return { kind: 'skipped', reason: 'its table of cases is empty', help: 'Add a case.', at: test };
        const classes = test.owner?.kind === 'class' ? this.resolver.lineage(test.owner).classes : [];
        const outsideBases = () => classes.flatMap((type) => this.outsideBasesOf(type));
        return (0,_runners_collects_js__WEBPACK_IMPORTED_MODULE_3__/* .passedOver */ .J)(test, { project, classes, outsideBases, settingsText: this.settingsText });
    }
    outsideBasesOf(type) {
        return type
            .detail()
            .bases.flatMap((base) => this.resolver.values(base, type))
            .flatMap((target) => (target.kind === 'definition' ? [] : [target.kind === 'external' ? target.name : '']));
    }
    isUsed(type, generation) {
        const { project } = this.resolver;
        return this.mentionsOf(type).some((user) => user.kind !== 'class' ||
            generation > MAX_GENERATIONS ||
            (project.collects(user.path) && !(0,_analysis_symbols_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(user, 'uncollected')) ||
            this.isUsed(user, generation + 1));
    }
    mentionsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((type) => {
        const { project, modules } = this.resolver;
        const name = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .wordPattern */ .R0)(type.name).source;
        const usesName = new RegExp(name);
        const onlyNames = new RegExp(`^(from|import) |^${name}\\.\\w+ *=`);
        return modules
            .mentioning(project.tree.paths.filter((path) => project.classOf(path) === 'test'), type.name)
            .flatMap((path) => project.facts(path)?.definitions ?? [])
            .filter((other) => other.name !== type.name || other.path !== type.path)
            .filter((other) => other.owner !== type && usesName.test(other.text) && !onlyNames.test(other.text));
    });
}
function isWrittenEmpty(table) {
    return table.rows?.length === 0 && table.source.kind === 'list' && (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsLine */ .Hq)(table, table.source.line);
}


/***/ }),

/***/ 6030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  unrunTests: () => (/* binding */ unrunTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/analysis/test-diff/markers.js
var markers = __webpack_require__(78922);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
// EXTERNAL MODULE: ./.build/tsc/gates/collection/collection.js
var collection = __webpack_require__(12681);
// EXTERNAL MODULE: ./.build/tsc/analysis/expressions.js
var expressions = __webpack_require__(16161);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/locals.js
var locals = __webpack_require__(88910);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/modules.js
var modules = __webpack_require__(19985);
// EXTERNAL MODULE: ./.build/tsc/analysis/vocabulary.js
var vocabulary = __webpack_require__(30620);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
;// CONCATENATED MODULE: ./.build/tsc/gates/collection/variables.js






const MAX_DEPTH = 8;
function unsetVariablesOf(markers, test, resolver) {
    const { environmentReaders } = (0,vocabulary/* vocabularyOf */.Y)(test);
    const isEnvironment = (expr) => environmentReaders.test((0,print/* printExpr */.fK)(expr));
    let read = [];
    const evaluate = (expr, depth) => {
        if (!expr || depth > MAX_DEPTH)
            return null;
        const { line } = expr;
        const inner = (part) => evaluate(part, depth + 1);
        const answer = (truth) => truth === null ? null : { kind: 'literal', type: 'boolean', value: String(truth), line };
        const unset = (name) => {
            const text = typeof name === 'string' ? name : name?.kind === 'literal' ? name.value : null;
            if (text === null)
                return null;
            read.push(text);
            return { kind: 'literal', type: 'null', value: 'null', line };
        };
        if (expr.kind === 'literal')
            return expr;
        if (expr.kind === 'name')
            return inner(valueOfVariable(expr, test, resolver));
        if (expr.kind === 'member')
            return isEnvironment(expr.object) ? unset(expr.name) : null;
        if (expr.kind === 'index')
            return isEnvironment(expr.object) ? unset(expr.key) : null;
        if (expr.kind === 'call') {
            const [name, fallback] = expr.args.map(({ value }) => value);
            const absent = isEnvironment(expr.callee) ? unset(name) : null;
            return absent && fallback ? inner(fallback) : absent;
        }
        if (expr.kind !== 'operation')
            return null;
        const { operator, operands } = expr;
        if (operator === 'in')
            return operands[1] && isEnvironment(operands[1]) && unset(operands[0]) ? answer(false) : null;
        const values = operands.map(inner);
        if (operator === 'boolean')
            return answer((0,expressions/* truthOf */.D)(values[0]));
        if (operator === 'and' || operator === 'or' || operator === 'not') {
            const truths = values.map(expressions/* truthOf */.D);
            const decisive = operator === 'or';
            if (operator === 'not')
                return answer(truths[0] == null ? null : !truths[0]);
            return answer(truths.includes(decisive) ? decisive : truths.includes(null) ? null : !decisive);
        }
        const [left, right] = values.map((value) => value && (0,print/* printExpr */.fK)(value).replace(/^undefined$/, 'null'));
        return (operator === '==' || operator === '!=') && left && right
            ? answer((left === right) === (operator === '=='))
            : null;
    };
    for (const { marker, ofCase } of markers) {
        read = [];
        const applies = marker.kind === 'skip' && !ofCase && (0,expressions/* truthOf */.D)(evaluate(marker.condition ?? undefined, 0));
        if (applies && read.length > 0)
            return (0,collections/* distinct */.dM)(read);
    }
    return [];
}
function valueOfVariable(name, test, resolver) {
    const [variable, other] = (0,modules/* definitionsIn */.kM)(resolver.outerName(name.name, test));
    const shared = variable?.kind === 'variable' && !other ? (0,locals/* localsOf */.GQ)(variable).values.get(name.name) : undefined;
    const [value, another] = (0,locals/* localsOf */.GQ)(test).values.get(name.name) ?? shared ?? [];
    return another === undefined && value?.kind !== 'literal' ? (value ?? undefined) : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/gates/collection/index.js







async function unrunTests(change) {
    const unmarked = unmarkedFoldersOf(change);
    const cutOff = cutOffFilesOf(change);
    const suspects = await suspectsOf(change, unmarked, cutOff);
    if (suspects.length === 0)
        return [];
    const [base, head] = [new collection/* Collection */.p(change.baseQuality.resolver), new collection/* Collection */.p(change.quality.resolver)];
    const marksIn = (path, { tree }) => runners/* RUNNERS */.I.flatMap(({ selectionMarks }) => (selectionMarks && tree.text(path)?.match(selectionMarks)) || []).join();
    const hasNewMarks = (0,collections/* memoize */.Bj)((path) => marksIn(path, change.base) !== marksIn(path, change.head));
    const mayBeDeselected = ({ test, before }) => !change.base.tree.has(test.path) ||
        hasNewMarks(test.path) ||
        unmarked.some((folder) => test.path.startsWith(folder)) ||
        (before ? before.path !== test.path : (0,markers/* markersOf */.Bs)(test, change.quality).length > 0);
    const runs = suspects.some(mayBeDeselected) ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(9641), __webpack_require__.e(4161)]).then(__webpack_require__.bind(__webpack_require__, 83363))).openRuns(change) : null;
    const ofNew = (test) => {
        if (change.quality.trace(test).checks.length === 0)
            return null;
        if (!change.head.collects(test.path) && (change.base.tree.has(test.path) || !head.isMisnamed(test.path)))
            return null;
        const variables = unsetVariablesOf((0,markers/* markersOf */.Bs)(test, change.quality), test, change.quality.resolver);
        return head.exclusionOf(test) ?? runs?.deselection(test, null) ?? runs?.gate(test, variables, head) ?? null;
    };
    const ofOld = (test, before) => {
        const exclusion = head.exclusionOf(test) ?? runs?.deselection(test, before);
        const staysPut = exclusion?.kind === 'uncollected' &&
            exclusion.at === before.path &&
            change.base.collects(before.path) &&
            !cutOff.has(before.path);
        if (!exclusion || exclusion.kind === 'skipped' || staysPut)
            return null;
        return base.exclusionOf(before) || (0,markers/* isSwitchedOff */.r5)(before, change.baseQuality) ? null : exclusion;
    };
    const found = suspects.flatMap(({ test, before }) => {
        const exclusion = before ? ofOld(test, before) : ofNew(test);
        return exclusion && !(0,markers/* isSwitchedOff */.r5)(test, change.quality)
            ? [{ exclusion, test: before ?? test, areNew: !before }]
            : [];
    });
    const causes = (0,collections/* groupBy */.$z)(found, ({ exclusion: { reason, at }, areNew }) => [areNew, reason, typeof at === 'string' ? at : at.path].join());
    return [...causes.values()].flatMap((group) => group.slice(0, 1).map(({ exclusion, areNew }) => ({ exclusion, areNew, tests: group.map(({ test }) => test) })));
}
function unmarkedFoldersOf({ files, head }) {
    return files
        .filter(({ oldPath }) => !head.tree.has(oldPath) && runners/* RUNNERS */.I.some(({ folderMarker }) => folderMarker?.test(oldPath)))
        .map(({ oldPath }) => `${external_node_path_.posix.dirname(oldPath)}/`);
}
function cutOffFilesOf({ files, base, head }) {
    const declared = (path, { tree }) => runners/* RUNNERS */.I.flatMap(({ foundThrough }) => foundThrough?.(path, tree) ?? []);
    const kept = new Set(files.flatMap(({ path }) => declared(path, head)));
    return new Set(files.flatMap(({ oldPath }) => declared(oldPath, base)).filter((path) => !kept.has(path) && head.tree.has(path)));
}
async function suspectsOf(change, unmarked, cutOff) {
    const { base, head, tests, files } = change;
    const hasNewFrame = (0,collections/* memoize */.Bj)((path) => frameOf(path, base) !== frameOf(path, head));
    const changed = new Set(files.map(({ path }) => path));
    const inUnmarked = head.tree.paths.filter((path) => unmarked.some((folder) => path.startsWith(folder)) && head.collects(path));
    const inherited = files.flatMap(({ oldPath, class: role }) => role === 'test' && hasNewFrame(oldPath) ? ancestorFilesOf(oldPath, change) : []);
    const others = [...new Set([...inUnmarked, ...cutOff, ...inherited])].filter((path) => !changed.has(path));
    await head.loadLanguages(others);
    const untouched = others.flatMap((path) => {
        const old = (0,collections/* groupBy */.$z)(base.testsIn(path), facts/* testName */.UU);
        return head.testsIn(path).flatMap((test) => (old.get((0,facts/* testName */.UU)(test)) ?? []).map((before) => ({ test, before })));
    });
    const kept = tests.kept.filter(({ test, before }) => before?.path !== test.path ||
        before.name !== test.name ||
        before.text !== test.text ||
        hasNewFrame(test.path) ||
        cutOff.has(test.path) ||
        inUnmarked.includes(test.path));
    return [...tests.touched, ...kept, ...untouched];
}
function frameOf(path, project) {
    const parts = project.facts(path)?.definitions.filter(({ kind }) => kind !== 'test') ?? [];
    return parts.map(({ kind, name, text, owner }) => (kind === 'function' ? owner && name : text)).join('\n');
}
function ancestorFilesOf(path, { base, head, baseQuality }) {
    const headers = new Set(head.facts(path)?.definitions.map(({ text }) => text));
    const classes = base.facts(path)?.definitions.filter(({ kind, text }) => kind === 'class' && !headers.has(text)) ?? [];
    return classes.flatMap((type) => baseQuality.resolver.lineage(type).classes.map((ancestor) => ancestor.path));
}


/***/ })

};
