export const id = 7824;
export const ids = [7824];
export const modules = {

/***/ 39867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ isTestOrSetUp),
/* harmony export */   Ep: () => (/* binding */ WORKFLOW),
/* harmony export */   Fc: () => (/* binding */ SET_UP),
/* harmony export */   K4: () => (/* binding */ contractsAmong),
/* harmony export */   LE: () => (/* binding */ MAY_RETRY),
/* harmony export */   SX: () => (/* binding */ ISTANBUL_CONFIG),
/* harmony export */   TJ: () => (/* binding */ PYTHON_SETTINGS),
/* harmony export */   Vb: () => (/* binding */ CODECOV_CONFIG),
/* harmony export */   wh: () => (/* binding */ CALLED),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94875);
/* harmony import */ var _runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);



const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const PYTHON_SETTINGS = /(^|\/)(pyproject\.toml|tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/;
const ISTANBUL_CONFIG = /(^|\/)\.(nyc|c8)rc(\.json|\.ya?ml)?$/;
const CODECOV_CONFIG = /^(\.github\/)?\.?codecov\.ya?ml$/;
const CALLED = /(^|\/)(action\.ya?ml|(GNU)?[Mm]akefile|[^/]+\.(ba)?sh)$|(^|\/)(\.?ci|scripts?|bin|tools)\/[^/.]+$/;
const SETTINGS = [
    { path: WORKFLOW },
    (0,_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .packageKeys */ .tH)('scripts', 'nyc', 'c8'),
    (0,_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pyprojectTools */ .uF)('coverage', 'tox'),
    { path: /(^|\/)(tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/ },
    { path: ISTANBUL_CONFIG },
    { path: CODECOV_CONFIG },
    ..._runners_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.flatMap(({ settingsFiles }) => settingsFiles ?? []),
];
const MAY_RETRY = /retr(y|ies)|rerun|flaky|^[ \t]*@\w+\r?$/im;
const SET_UP = /set-?up|conftest/i;
function isTestOrSetUp(path, project) {
    const role = project.classOf(path);
    return role === 'test' || (role === 'other' && SET_UP.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && !_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
}
const CONTRACT_KEYS = ['requirements', 'environments', 'results'];
function contractsAmong(paths, tree) {
    const documents = paths.filter((path) => /\.(ya?ml|json|toml)$/.test(path) && !/[-.]lock\./.test(path) && !_runners_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path) && tree.has(path));
    tree.preload(documents);
    return documents.filter((path) => CONTRACT_KEYS.every((key) => tree.bytes(path)?.includes(key)));
}


/***/ }),

/***/ 97824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareGates: () => (/* binding */ compareGates)
});

// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/files.js
var files = __webpack_require__(69198);
// EXTERNAL MODULE: ./.build/tsc/gates/files.js
var gates_files = __webpack_require__(39867);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/gates/pragmas.js



const PRAGMA = /(?:#|\/\/|\/\*).*?(pragma[:\s]?\s*no\s*cover|(?:istanbul|[cv]8) ignore(?! (?:stop|end))(?: \w+)*|node:coverage (?:ignore next(?: \d+)?|disable)|(?:LCOV|GCOVR|GRCOV)_EXCL_(?:LINE|START)|:nocov:|@codeCoverageIgnore(?:Start)?\b|\$COVERAGE-OFF\$|coverage-ignore)|(\[ExcludeFromCodeCoverage\b|\bcoverage\(off\)|not\(tarpaulin_include\))/i;
const OPENS_RANGE = /start|disable|:nocov:|-OFF/i;
const CLOSES_RANGE = /ignore (stop|end)|coverage enable|_EXCL_STOP|:nocov:|CoverageIgnoreEnd|COVERAGE-ON/;
const COMMENT_ONLY = /^\s*(#|\/\/|\/?\*|\{\/\*|\[|$)/;
const USUAL_CONDITION = /TYPE_CHECKING|\bMYPY\b|ImportError|ModuleNotFoundError|PackageNotFoundError|__main__|require\.main|import\.meta\.(main|url|hot|vitest)|\b(sys|process|os)\.(platform|version\w*|name|implementation|arch)\b|\bplatform\.\w+\(|\b(is_?|on_?)?(win|win32|windows|macos|darwin|linux|cygwin|pypy|py3\d*)\b|\bis(ReactNative|Server|Browser|Deno|Bun|SSR)\b|\bcanUseDOM\b|typeof (window|document|process|globalThis|self|navigator)|__debug__|\bcfg!?\((windows|unix|target_)|runtime\.GOOS|@(\w+\.)?(overload|abstractmethod)|\bProtocol\b|__repr__/i;
const USUAL_STATEMENT = /^\s*(\.\.\.|pass|(from \S+ )?import .*|return NotImplemented|assert False\b.*|.*(NotImplementedError|AssertionError|assert_?never|unreachable|: never\b|satisfies never).*|(else|default|case _|finally)?[\s:{}();]*|.*:\s*(\.\.\.|pass))\s*$/i;
const SAYS_UNREACHABLE = /\b(unreachable|impossible|defensive|exhaustive\w*|type[ -]?check(er|ing)|mypy|pyright)\b|(never|n['o]t) (ever )?(happen|occur|be reached|get here)/i;
const BLAMES_THE_CODE = /please (report|file)|\bbug\b.*report|with(in|out) an? .*provider|(never|n['o]t) happen/i;
const BRANCH = /^[\s}]*(if|elif|else|except|catch|case|default|raise|throw|return)\b/;
const GIVES_UP = /\b(raise|throw)\b|\breturn( (None|null|undefined))?[\s;}]*$/;
const HANDLER = /^[\s}]*(except|catch)\b/;
const GIVES_REASON = /^\W*(\p{L}\S*\s+){2}\S/u;
const OTHERWISE = /^[\s}]*(default|else|case _)\s*[:{]/;
const UNKNOWN_CASE = /\b(raise|throw)\b.*\b(unknown|unrecogni[sz]ed|unexpected|unhandled)\b/i;
const MAX_GUARD_LINES = 6;
function newPragmas(file, { base, head }) {
    const behaviour = new Map(file.behaviour.flatMap((part) => part.lines.map((line) => [line, part])));
    if (behaviour.size === 0)
        return [];
    const lines = (head.tree.text(file.path) ?? '').split(/\r?\n/);
    const marked = (0,repository/* addedLines */.u4)(file).filter((line) => pragmaIn(lines[line - 1]));
    if (marked.length === 0)
        return [];
    const oldLines = (base.tree.text(file.oldPath) ?? '').split(/\r?\n/);
    const comments = file.analysed ? head.facts(file.path)?.comments() : undefined;
    const commented = comments && new Set(comments.map(({ line }) => line));
    const inherited = new Set(file.hunks.flatMap((hunk) => {
        const { newStart, newCount } = hunk;
        const count = (0,repository/* linesRemovedBy */.xm)(hunk, oldLines).filter(pragmaIn).length;
        return count === 0 ? [] : marked.filter((line) => line >= newStart && line < newStart + newCount).slice(0, count);
    }));
    const replaced = file.hunks.flatMap((hunk) => (0,repository/* linesRemovedBy */.xm)(hunk, oldLines));
    const moved = new Set(replaced.filter((text) => pragmaIn(text) && /\w\W+\w/.test(codeOf(text))).map((text) => text.trim()));
    const oldCode = new Set(replaced.map(tokensOf));
    for (const line of marked)
        if (moved.delete(lines[line - 1]?.trim() ?? ''))
            inherited.add(line);
    let coveredTo = 0;
    return marked.flatMap((line) => {
        if (line <= coveredTo || commented?.has(line) === false)
            return [];
        const pragma = pragmaIn(lines[line - 1]) ?? '';
        const { first, last } = excludedBy(pragma, line, lines);
        if (!inherited.has(line))
            coveredTo = last;
        const span = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
        const changed = span.filter((each) => behaviour.has(each));
        const substantial = changed.filter((each) => !behaviour.get(each)?.incidental);
        const unusual = substantial.filter((each) => !USUAL_STATEMENT.test(codeOf(lines[each - 1])));
        const hidden = unusual.filter((each) => !oldCode.has(tokensOf(lines[each - 1] ?? '')));
        const shown = hidden[0] ?? changed[0];
        if (shown === undefined)
            return [];
        const body = span.slice(1).filter((each) => !COMMENT_ONLY.test(lines[each - 1] ?? ''));
        const isStub = body.length > 0 && body.every((each) => USUAL_STATEMENT.test(codeOf(lines[each - 1])));
        const explaining = (0,rule/* applying */.vZ)({
            'already-there': inherited.has(line) || (unusual.length > 0 && hidden.length === 0),
            incidental: substantial.length === 0,
            'usual-exclusion': isStub ||
                (substantial.length > 0 && unusual.length === 0) ||
                headersOf(first, lines).some((header) => USUAL_CONDITION.test(header)),
            'dead-end': isDeadEnd(line, { first, last }, lines),
        });
        const label = behaviour.get(shown)?.label;
        const code = (0,words/* excerpt */.Kb)(codeOf(lines[shown - 1]), 80);
        return {
            file: file.path,
            line,
            message: `\`${pragma}\` leaves new behaviour of ${label} out of coverage.`,
            help: 'Remove the mark and test the code, or say in the pull request why it cannot be tested.',
            evidence: { kind: 'coverage-excluded', code, lines: hidden.length || changed.length },
            key: `pragma ${label} ${code}`,
            mitigations: explaining.length
                ? explaining
                : (0,rule/* applying */.vZ)({
                    'defensive-guard': isGuard({ first, last }, lines),
                    'reason-given': GIVES_REASON.test(lines[line - 1]?.split(pragma)[1] ?? '') && last - first <= MAX_GUARD_LINES,
                }),
        };
    });
}
function isDeadEnd(line, { first, last }, lines) {
    if (last - line > MAX_GUARD_LINES || !BRANCH.test(codeOf(lines[first - 1])))
        return false;
    const above = lines[line - 2] ?? '';
    const own = lines.slice(line - 1, last);
    const comments = [COMMENT_ONLY.test(above) ? above : '', ...own]
        .map((text) => /(#|\/[/*]).*/.exec(text)?.[0])
        .join(' ');
    const isLeftOver = [above, ...own.slice(0, 2)].some((text) => OTHERWISE.test(text));
    const code = own.join(' ');
    return SAYS_UNREACHABLE.test(comments) || BLAMES_THE_CODE.test(code) || (isLeftOver && UNKNOWN_CASE.test(code));
}
function isGuard({ first, last }, lines) {
    const [header = '', next = header] = lines
        .slice(first - 1, last)
        .filter((text) => !COMMENT_ONLY.test(text))
        .map(codeOf);
    const code = lines.slice(first, last).filter((text) => !COMMENT_ONLY.test(text));
    return (code.length <= MAX_GUARD_LINES &&
        BRANCH.test(header) &&
        (HANDLER.test(header) || [header, next].some((text) => GIVES_UP.test(text))));
}
function tokensOf(line) {
    return codeOf(line).replace(/[\s;,]+/g, '');
}
function pragmaIn(line = '') {
    const match = PRAGMA.exec(line.slice(0, 1000));
    return match?.[1] ?? match?.[2];
}
function codeOf(line = '') {
    return line.slice(0, 1000).replace(/\/\*.*?\*\/|(\s#|\/\/).*/g, '');
}
function indentOf(line = '') {
    return line.search(/\S/);
}
function excludedBy(pragma, line, lines) {
    const after = (start, test) => {
        let next = start + 1;
        while (next <= lines.length && !test(lines[next - 1] ?? ''))
            next++;
        return next;
    };
    const own = lines[line - 1] ?? '';
    const leads = COMMENT_ONLY.test(own) && /^\W*$|^\s*(#|\[|\*)/.test(codeOf(own));
    const first = leads ? after(line, (text) => !COMMENT_ONLY.test(text)) : line;
    if (/ignore file/.test(pragma))
        return { first, last: lines.length };
    if (OPENS_RANGE.test(pragma))
        return { first, last: after(line, (text) => CLOSES_RANGE.test(text)) };
    const count = /next (\d+)/.exec(pragma)?.[1];
    if (count)
        return { first, last: Math.min(line + Number(count), lines.length) };
    if (/ignore else/.test(pragma))
        return { first, last: first - 1 };
    const depth = indentOf(lines[first - 1]);
    return {
        first,
        last: after(first, (text) => indentOf(text) >= 0 && indentOf(text) <= depth && !/^\s*(\)|\{)/.test(text)) - 1,
    };
}
function headersOf(line, lines) {
    const headers = [codeOf(lines[line - 1])];
    let depth = indentOf(lines[line - 1]);
    for (let index = line - 2; index >= 0 && index >= line - 500; index--) {
        const text = codeOf(lines[index]);
        const indent = indentOf(text);
        const continues = /^[\s}]*(else|elif|\))/.test(headers.at(-1) ?? '') || text.trimStart().startsWith('@');
        if (indent < 0 || indent > depth || (indent === depth && !continues)) {
            if (indent === 0 && depth === 0)
                break;
            continue;
        }
        headers.push(text);
        depth = indent;
    }
    return headers;
}

;// CONCATENATED MODULE: ./.build/tsc/gates/index.js




const GATE_FILES = [...gates_files/* SETTINGS */.yy, { path: gates_files/* CALLED */.wh }];
const NOTHING = { weakenings: [], unreadable: [], notes: [] };
async function compareGates(change, policy, options) {
    if (policy.levelOf('PTG013') === 'off')
        return NOTHING;
    const { weakenings, unreadable, notes } = change.files.some((file) => holdsGates(file, change)) || changesLinkedGates(change)
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(9641), __webpack_require__.e(9911)]).then(__webpack_require__.bind(__webpack_require__, 79911))).compareSettings(change)
        : NOTHING;
    const relaxed = policy.edit ? (await __webpack_require__.e(/* import() */ 9651).then(__webpack_require__.bind(__webpack_require__, 99651))).relaxedPolicy(change, policy.edit) : [];
    const pragmas = change.files.flatMap((file) => newPragmas(file, change));
    const retrying = change.files.filter(({ path }) => (0,gates_files/* isTestOrSetUp */.BS)(path, change.head) && gates_files/* MAY_RETRY */.LE.test(change.head.tree.text(path) ?? ''));
    const retries = retrying.length > 0 ? await (await __webpack_require__.e(/* import() */ 5794).then(__webpack_require__.bind(__webpack_require__, 15794))).newRetries(retrying, change) : [];
    return {
        weakenings: [...weakenings, ...relaxed, ...pragmas, ...retries, ...(await reducedContracts(change, options))],
        unreadable,
        notes,
    };
}
function holdsGates({ path, oldPath }, { base, head }) {
    if (files/* SAMPLE */.Xg.test(path))
        return false;
    return GATE_FILES.some(({ path: kind, partOf }) => {
        if (!kind.test(path) && !kind.test(oldPath))
            return false;
        const [before, after] = [base, head].map(({ tree }) => partOf ? partOf(tree.text(path) ?? '') : tree.blobId(path));
        return path !== oldPath || before !== after;
    });
}
function changesLinkedGates({ base, head }) {
    return [...base.tree.links().keys(), ...head.tree.links().keys()]
        .filter((path) => !files/* SAMPLE */.Xg.test(path) && GATE_FILES.some((kind) => kind.path.test(path)))
        .some((path) => base.tree.links().get(path) !== head.tree.links().get(path) ||
        (0,repository/* textThroughLinks */.m_)(base.tree, path) !== (0,repository/* textThroughLinks */.m_)(head.tree, path));
}
async function reducedContracts(change, options) {
    const paths = new Set((0,gates_files/* contractsAmong */.K4)(change.files.map(({ oldPath }) => oldPath), change.base.tree));
    if (options.contract !== null)
        paths.add((await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6595)]).then(__webpack_require__.bind(__webpack_require__, 76595))).contractPath(change.comparison, options));
    if (paths.size === 0)
        return [];
    const { contractReductions } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6821)]).then(__webpack_require__.bind(__webpack_require__, 86821));
    return (await Promise.all([...paths].map((path) => contractReductions(change, path)))).flat();
}


/***/ })

};
