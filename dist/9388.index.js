export const id = 9388;
export const ids = [9388];
export const modules = {

/***/ 19388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCoverage: () => (/* binding */ readCoverage)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95790);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9406);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48576);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10168);






const FAMILIES = [/^\.(?:[cm]?[jt]sx?|vue|svelte)$/, /^\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx)$/, /^\.(?:java|kt)$/];
const COMMENT = /^\s*(?:$|\/\/|\/\*(?!.*\*\/\s*\S)|\*(?:\s|\/|$)|#\s)/;
async function readCoverage(change, { coverage, cwd }) {
    const files = change.files.filter((file) => file.class === 'production' && file.status !== 'deleted');
    const paths = files.map(({ path }) => path);
    const testFiles = new Set(change.touchedTests.map(({ test }) => test.path));
    const measured = (0,_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .readCoverageReports */ .Q)(coverage, { root: change.comparison.root, cwd }, change.head.tree, [
        ...paths,
        ...testFiles,
    ]);
    const meters = new Map();
    const changedLines = new Map();
    const unmeasured = [];
    const families = new Set([...measured.listed].map(familyOf));
    for (const file of files) {
        const accounts = measured.lines.get(file.path);
        const lines = linesToJudge(file, change);
        const meter = accounts && meterFor(file, accounts);
        const states = meter ? measure(lines, meter) : [];
        const undecided = measured.ambiguous.has(file.path) && states.some(({ covered }) => !covered);
        if (meter && !undecided) {
            meters.set(file.path, meter);
            changedLines.set(file.path, states);
        }
        else if (lines[0] !== undefined)
            unmeasured.push(whyUnmeasured(file.path, lines[0], measured, families));
    }
    const units = new Map(change.units.map((unit) => [unit.id, unit]));
    const statements = [...changedLines.values()].flatMap(distinctStatements);
    return {
        summary: { changed_lines: statements.length, uncovered_lines: statements.filter(({ covered }) => !covered).length },
        changedLines,
        unmeasured,
        notes: [...measured.notes, ...staleness(paths, measured, change)],
        hasBranches: paths.some((path) => measured.branches.get(path)?.some(({ size }) => size > 0)),
        branchesAt: (path, line) => (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBranches */ .r)(measured.branches.get(path)?.flatMap((account) => account.get(line) ?? []) ?? []),
        lineState(path, line) {
            const meter = meters.get(path);
            if (!meter)
                return 'not-measured';
            const state = meter(line);
            return state ? (state.covered ? 'covered' : 'uncovered') : 'not-executable';
        },
        ranTestLine(path, line) {
            const accounts = measured.ambiguous.has(path) ? [] : (measured.lines.get(path) ?? []);
            const states = accounts.flatMap((account) => account.get(line) ?? []);
            return states.length > 0 ? states.includes(true) : undefined;
        },
        ofUnit(unitId) {
            const unit = units.get(unitId);
            const meter = unit && meters.get(unit.path);
            return unit && meter ? unitCoverage(unit, meter) : null;
        },
    };
}
function staleness(paths, { lines }, change) {
    const stale = paths.filter((path) => lines.get(path)?.some((account) => {
        const length = change.head.tree.text(path)?.split('\n').length ?? 0;
        return [...account.keys()].some((line) => line > length);
    }));
    const advice = 'It may have been written for another commit, or for compiled code.';
    return stale.length > 0 ? [`A coverage report lists lines past the end of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(stale, 3)}. ${advice}`] : [];
}
function linesToJudge(file, change) {
    const lines = [...new Set(file.behaviour.flatMap((part) => part.lines))].sort((first, second) => first - second);
    if (file.analysed || lines.length === 0)
        return lines;
    const source = change.head.tree.text(file.path)?.split('\n') ?? [];
    return lines.filter((line) => !COMMENT.test(source[line - 1] ?? ''));
}
function meterFor(file, accounts) {
    const finders = accounts.map((lines) => ({ lines, find: (0,_statements_js__WEBPACK_IMPORTED_MODULE_4__/* .listedLineFinder */ .C)(file.statements, lines) }));
    return (line) => {
        const states = finders.flatMap(({ lines, find }) => {
            const statement = find(line);
            return statement === undefined ? [] : [{ statement, covered: lines.get(statement) === true }];
        });
        return states.find(({ covered }) => covered) ?? states[0];
    };
}
function measure(lines, meter) {
    return lines.flatMap((line) => {
        const state = meter(line);
        return state ? [{ line, ...state }] : [];
    });
}
function distinctStatements(lines) {
    return [...new Map(lines.map((line) => [line.statement, line])).values()];
}
function unitCoverage(unit, meter) {
    const body = (0,_statements_js__WEBPACK_IMPORTED_MODULE_4__/* .bodyOf */ .E)(unit.definition);
    const inBody = measure((0,_model_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(body), meter).filter(({ statement }) => statement >= body.line);
    if (inBody.length === 0)
        return null;
    const changed = distinctStatements(measure(unit.lines, meter));
    return {
        ran: inBody.some(({ covered }) => covered),
        covered: changed.filter(({ covered }) => covered).length,
        executable: changed.length,
    };
}
function familyOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
    return FAMILIES.find((family) => family.test(extension))?.source ?? extension;
}
function whyUnmeasured(path, line, { ambiguous }, families) {
    const reason = ambiguous.get(path);
    if (reason !== undefined)
        return { path, line, cause: 'ambiguous', reason };
    return { path, line, cause: families.has(familyOf(path)) ? 'absent' : 'other-language' };
}


/***/ }),

/***/ 48576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readCoverageReports)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89214);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8664);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73483);





function readCoverageReports(patterns, { root, cwd }, tree, wanted) {
    const placement = new _placement_js__WEBPACK_IMPORTED_MODULE_3__/* .ReportPlacement */ .e(tree, { root, cwd });
    const isWanted = (0,_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOneOf */ .A)(wanted);
    const lines = new Map();
    const branches = new Map();
    const { notes } = (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readReports */ .oh)(patterns, cwd, 'coverage report', (file) => {
        const listing = new _listing_js__WEBPACK_IMPORTED_MODULE_2__/* .ReportListing */ .Rw(isWanted);
        (0,_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .readCoverageFile */ .j)(file, listing);
        for (const placed of placement.place(file, listing)) {
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(lines, placed.path, placed.lines);
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(branches, placed.path, listing.branchesOf(placed.lines));
        }
    });
    return { listed: placement.listed, ambiguous: placement.ambiguous, lines, branches, notes };
}


/***/ }),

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


/***/ })

};
