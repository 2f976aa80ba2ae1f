export const id = 8693;
export const ids = [8693];
export const modules = {

/***/ 38693:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   UQ: () => (/* binding */ WrongKindError),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nh: () => (/* binding */ expandPattern),
/* harmony export */   oh: () => (/* binding */ readReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65949);





class WrongKindError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y {
}
const CHUNK_BYTES = 64 * 1024;
function expandPattern(pattern, cwd, excluded = []) {
    const literal = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(literal) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(literal).isFile())
        return [{ path: literal, name: pattern }];
    if (!(0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .isDynamicPattern */ .ey)(pattern))
        return [];
    const ignore = ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**']), ...excluded];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)(pattern, { cwd, ignore, dot: true, absolute: true, expandDirectories: false })
        .sort()
        .map((path) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, path).replaceAll('\\', '/') }));
}
function readReports(patterns, cwd, kind, read) {
    const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const reports = new Map();
    const notes = new Set();
    for (const pattern of patterns.filter((candidate) => !candidate.startsWith('!'))) {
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
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern))
        ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${pattern} is a folder or a device, not a ${kind}.`, 'Name a file, or give a glob.')
        : new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`No ${kind} matches ${pattern}.`, `Write it in an earlier step, and check the path, which starts from ${cwd}.`);
}
function* chunksOf(file) {
    const descriptor = openReport(file);
    try {
        const decoder = new TextDecoder();
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        for (let size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer); size > 0; size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer)) {
            yield decoder.decode(buffer.subarray(0, size), { stream: true });
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function textOf(file) {
    return [...chunksOf(file)].join('');
}
function openReport({ path, name }) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size <= _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_REPORT_BYTES */ .WA)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}.`, 'Check the path and its permissions.');
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} is larger than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_REPORT_BYTES */ .WA / 2 ** 20} MB for a report.`, 'Write several smaller reports, and pass them all.');
}
function malformed(name, problem) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${name} is truncated or malformed: ${problem}.`, 'Write it again, and make sure that the tool which writes it runs to its end.');
}


/***/ })

};
