export const id = 1820;
export const ids = [1820];
export const modules = {

/***/ 9406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ mergeBranches),
/* harmony export */   u: () => (/* binding */ byLine)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

function byLine(format, outcomes) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(outcomes, ({ line }) => line)].map(([line, own]) => {
        const taken = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(own, ({ id }) => id)].map(([id, all]) => [id, all.some((each) => each.taken)]);
        return [line, namedBranches(format, new Map(taken))];
    });
}
function namedBranches(format, outcomes) {
    const missed = [...outcomes].flatMap(([id, taken]) => (taken ? [] : [`${format} ${id}`]));
    return { total: outcomes.size, taken: outcomes.size - missed.length, missed };
}
function mergeBranches(records) {
    const [first] = records;
    if (!first)
        return null;
    const { total } = first;
    if (records.some((record) => record.taken >= record.total))
        return { total, taken: total };
    const formats = new Set(records.map(({ missed }) => missed?.[0]?.split(' ')[0]));
    if (formats.size > 1 || !first.missed)
        return {
            total,
            taken: Math.min(total, records.reduce((sum, { taken }) => sum + taken, 0)),
        };
    return {
        total,
        taken: total - first.missed.filter((id) => records.every(({ missed }) => missed?.includes(id))).length,
    };
}


/***/ }),

/***/ 89214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ readCoverageFile),
  G: () => (/* binding */ startOf)
});

// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/json-formats.js
var json_formats = __webpack_require__(29685);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/listing.js
var coverage_listing = __webpack_require__(8664);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/branches.js
var coverage_branches = __webpack_require__(9406);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/text-formats.js



const LCOV_LINE = /^DA:\s*(\d+)\s*,\s*(-?[\d.]+(?:e\+?\d+)?)\s*(?:,|$)/i;
const LCOV_BRANCH = /^BRDA:\s*(\d+)\s*,\s*(f?\d+\s*,.*),\s*(-|[\d.]+(?:e\+?\d+)?)$/i;
const LCOV_RECORD = /^(?:[A-Z]+:|#|$)/;
const GO_BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.\d+\s+\d+\s+(\d+)$/;
const MAX_BLOCK_LINES = 1_000_000;
function readLcov(chunks, name, listing) {
    let lines = null;
    let inRecord = false;
    const outcomes = [];
    eachLine(chunks, (text, number) => {
        if (text.startsWith('DA:')) {
            if (!inRecord)
                throw (0,report_files/* malformed */.Qm)(name, `line ${number} belongs to no file`);
            if (!lines)
                return;
            const match = LCOV_LINE.exec(text);
            if (!match)
                throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not "DA:line,count"`);
            (0,coverage_listing/* record */.g1)(lines, Number(match[1]), Number(match[2]) !== 0);
        }
        else if (text.startsWith('BRDA:')) {
            const [, line, id, count] = (lines && LCOV_BRANCH.exec(text)) ?? [];
            if (id)
                outcomes.push({ line: Number(line), id, taken: Number(count) > 0 });
        }
        else if (text.startsWith('SF:')) {
            lines = listing.file(text.slice('SF:'.length));
            inRecord = true;
        }
        else if (text === 'end_of_record') {
            for (const branches of (0,coverage_branches/* byLine */.u)('lcov', outcomes.splice(0)))
                listing.recordBranches(lines, ...branches);
            inRecord = false;
        }
        else if (!LCOV_RECORD.test(text))
            throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not LCOV`);
    });
    if (inRecord)
        throw (0,report_files/* malformed */.Qm)(name, 'its last file has no end_of_record');
}
function readGoProfile(chunks, name, listing) {
    eachLine(chunks, (text, number) => {
        if (text === '' || text.startsWith('mode:'))
            return;
        const [, file, first, last, count] = GO_BLOCK.exec(text) ?? [];
        if (file === undefined || Number(last) - Number(first) > MAX_BLOCK_LINES) {
            throw (0,report_files/* malformed */.Qm)(name, `line ${number} is not a block of a Go profile`);
        }
        const lines = listing.file(file);
        for (let line = Number(first); lines && line <= Number(last); line++)
            (0,coverage_listing/* record */.g1)(lines, line, count !== '0');
    });
}
function eachLine(chunks, visit) {
    let rest = '';
    let number = 0;
    for (const chunk of chunks) {
        const [first = '', ...others] = chunk.split(/\r\n?|\n/);
        rest += first;
        for (const next of others) {
            visit(rest.trim(), ++number);
            rest = next;
        }
    }
    visit(rest.trim(), ++number);
}

// EXTERNAL MODULE: ./.build/tsc/evidence/xml.js
var xml = __webpack_require__(21744);
;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/xml-formats.js



function readXmlCoverage(chunks, name, listing) {
    let lines = null;
    let javaPackage = '';
    let source = null;
    let recognised = false;
    const readLine = (number, count, attributes) => {
        if (!lines)
            return;
        const [line, hits] = [number, count].map((text) => Number.parseFloat(text ?? ''));
        if (Number.isNaN(line + hits))
            throw (0,report_files/* malformed */.Qm)(name, 'a <line> lacks its number or its count');
        (0,coverage_listing/* record */.g1)(lines, line, hits !== 0);
        listing.recordBranches(lines, line, branchesIn(attributes));
    };
    const open = (tag, attributes, parents) => {
        const parent = parents.at(-1);
        if (tag === 'line') {
            if (parent === 'sourcefile')
                readLine(attributes.nr, attributes.ci, attributes);
            else if (parents.at(-2) === 'class')
                readLine(attributes.number, attributes.hits, attributes);
            else if (parent === 'file' && attributes.type !== 'method')
                readLine(attributes.num, cloverCount(attributes), attributes);
        }
        else if (tag === 'class' && attributes.filename !== undefined)
            lines = listing.file(attributes.filename);
        else if (tag === 'file')
            lines = listing.file(attributes.path ?? attributes.name ?? '');
        else if (tag === 'sourcefile')
            lines = listing.file([javaPackage, attributes.name].filter(Boolean).join('/'));
        else if (tag === 'package')
            javaPackage = attributes.name ?? '';
        else if (tag === 'source')
            source = '';
    };
    (0,xml/* visitXml */.V)([...chunks].join(''), name, {
        checkRoot(tag) {
            if (tag !== 'coverage' && tag !== 'report')
                throw (0,coverage_listing/* notCoverage */.sX)(name, describeRoot(tag));
            recognised = true;
        },
        bulky: ['class', 'file', 'sourcefile'],
        wantsContent: () => lines !== null,
        open,
        text(piece) {
            if (source !== null)
                source += piece;
        },
        close() {
            if (source?.trim())
                listing.sources.push(source.trim());
            source = null;
        },
    });
    if (!recognised)
        throw (0,coverage_listing/* notCoverage */.sX)(name, 'it holds no XML element');
}
function branchesIn(attributes) {
    const { cb, mb, count, truecount, falsecount } = attributes;
    const counting = (taken, missed) => ({ taken, total: taken + missed || 0 });
    if (cb !== undefined)
        return counting(Number(cb), Number(mb));
    if (truecount !== undefined && count !== undefined)
        return counting(Number(truecount), Number(falsecount));
    if (truecount !== undefined)
        return { total: 2, taken: Math.sign(Number(truecount)) + Math.sign(Number(falsecount)) };
    const [, taken = 0, total = 0] = /\((\d+)\/(\d+)\)/.exec(attributes['condition-coverage'] ?? '') ?? [];
    const missed = attributes['missing-branches']?.split(',').map((next) => `cobertura ${next}`);
    return { taken: Number(taken), total: Number(total), missed };
}
function describeRoot(tag) {
    return tag.startsWith('testsuite') ? 'it holds JUnit test results' : `its root is <${tag}>`;
}
function cloverCount({ count, truecount, falsecount }) {
    return count ?? String(Number(truecount) + Number(falsecount));
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/coverage/formats.js





const READERS = [
    { start: /^</, read: readXmlCoverage },
    { start: /^\{/, read: json_formats/* readJsonCoverage */.DR },
    { start: /^mode:/, read: readGoProfile },
    { start: /^(?:#.*\s+)*(?:TN|SF):/, read: readLcov },
];
function readCoverageFile(file, listing) {
    const start = startOf(file);
    const reader = READERS.find((candidate) => candidate.start.test(start));
    if (!reader)
        throw (0,coverage_listing/* notCoverage */.sX)(file.name, start === '' ? 'it is empty' : 'its format is not known');
    reader.read((0,report_files/* chunksOf */.U_)(file), file.name, listing);
}
function startOf(file) {
    const [chunk = ''] = (0,report_files/* chunksOf */.U_)(file);
    return chunk.trimStart().slice(0, 1000);
}


/***/ }),

/***/ 29685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ readJsonCoverage),
/* harmony export */   pN: () => (/* binding */ readCoveragePyLines),
/* harmony export */   sJ: () => (/* binding */ isCoveragePyEntry)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65823);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9406);
/* harmony import */ var _json_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57458);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8664);





function readJsonCoverage(chunks, name, listing) {
    let foreign;
    (0,_json_members_js__WEBPACK_IMPORTED_MODULE_1__/* .eachJsonMember */ .s)(chunks, name, ({ key, value, inFiles }) => {
        const entry = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(value) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(value.data) ? value.data : value;
        const readBranches = (format, outcomesIn) => {
            const lines = listing.file(key);
            if (!lines || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(entry))
                return;
            for (const branches of (0,_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .byLine */ .u)(format, outcomesIn(entry)))
                listing.recordBranches(lines, ...branches);
        };
        if (inFiles && isCoveragePyEntry(entry)) {
            readCoveragePyLines(entry, listing.file(key));
            readBranches('coverage.py', coveragePyOutcomes);
        }
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(entry) && 'statementMap' in entry) {
            readStatements(entry, listing.file(key), name);
            readBranches('istanbul', istanbulOutcomes);
        }
        else if (listing.files.size > 0 && key !== 'totals' && key !== 'meta') {
            throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, `the entry for ${key} has no lines`);
        }
        else if (key !== 'totals' && key !== 'meta')
            foreign ??= key;
    });
    if (foreign === undefined || listing.files.size > 0)
        return;
    throw (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .notCoverage */ .sX)(name, foreign === 'total' ? 'it is a summary, with no lines' : `"${foreign}" lists no lines`);
}
function isCoveragePyEntry(value) {
    const isLineList = (list) => Array.isArray(list) && list.every(Number.isInteger);
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(value) && isLineList(value.executed_lines) && isLineList(value.missing_lines ?? []);
}
function readCoveragePyLines(entry, lines) {
    if (!lines)
        return;
    for (const line of entry.executed_lines)
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, true);
    for (const line of entry.missing_lines ?? [])
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, false);
}
function coveragePyOutcomes({ executed_branches: executed, missing_branches: missing }) {
    const read = (pairs, taken) => (Array.isArray(pairs) ? pairs : [])
        .filter(Array.isArray)
        .map(([line, next]) => ({ line, id: String(next), taken }));
    return [...read(executed, true), ...read(missing, false)];
}
function istanbulOutcomes({ branchMap, b: counts }) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(branchMap) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(counts))
        return [];
    return Object.entries(branchMap).flatMap(([id, branch]) => {
        const start = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(branch) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(branch.loc) ? branch.loc.start : branch;
        const arms = counts[id];
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(start) || typeof start.line !== 'number' || !Array.isArray(arms))
            return [];
        const { line, column = id } = start;
        return arms.map((count, arm) => ({
            line,
            id: `${column} ${(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(branch) && branch.type} ${arm}`,
            taken: count !== 0,
        }));
    });
}
function readStatements({ statementMap, s: counts }, lines, name) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(statementMap) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(counts))
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, 'a file lacks its statement counts');
    if (!lines)
        return;
    for (const [id, statement] of Object.entries(statementMap)) {
        const line = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(statement) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .G)(statement.start) ? statement.start.line : undefined;
        if (typeof line !== 'number' || !(id in counts))
            throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(name, `statement ${id} lacks its line or count`);
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1)(lines, line, Boolean(counts[id]));
    }
}


/***/ }),

/***/ 57458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ eachJsonMember)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6618);


const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from('"\\,{}[]');
const FILES_KEY = /^\s*"files"\s*:\s*$/;
function eachJsonMember(chunks, name, visit) {
    let depth = 0;
    let memberDepth = 1;
    let inString = false;
    let escaped = false;
    let pending = '';
    const emit = (text) => {
        for (const [key, value] of Object.entries(parseMember(text, name)))
            visit({ key, value, inFiles: memberDepth > 1 });
    };
    for (const chunk of chunks) {
        let start = 0;
        const cut = (index) => {
            const text = pending + chunk.slice(start, index);
            pending = '';
            start = index + 1;
            return text;
        };
        for (let index = 0; index < chunk.length; index++) {
            const code = chunk.charCodeAt(index);
            if (escaped)
                escaped = false;
            else if (code === QUOTE)
                inString = !inString;
            else if (inString)
                escaped = code === BACKSLASH;
            else if (code === COMMA && depth === memberDepth)
                emit(cut(index));
            else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
                depth++;
                if (depth === 1 && cut(index).trim() !== '')
                    throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'text stands outside its JSON object');
                if (depth === 2 && code === OPEN_BRACE && FILES_KEY.test(pending + chunk.slice(start, index))) {
                    cut(index);
                    memberDepth = 2;
                }
            }
            else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && depth-- === memberDepth) {
                emit(cut(index));
                memberDepth = 1;
            }
        }
        pending += chunk.slice(start);
    }
    if (depth !== 0 || pending.trim() !== '')
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, 'its JSON object does not end where the file does');
}
function parseMember(text, name) {
    try {
        return JSON.parse(`{${text}}`);
    }
    catch (error) {
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, `it is not valid JSON (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/(?: in JSON)? at position.*/, '')})`);
    }
}


/***/ }),

/***/ 8664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rw: () => (/* binding */ ReportListing),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   sX: () => (/* binding */ notCoverage)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6618);


class ReportListing {
    wanted;
    sources = [];
    files = new Map();
    constructor(wanted) {
        this.wanted = wanted;
    }
    branchesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((_lines) => new Map());
    recordBranches(lines, line, branches) {
        if (lines && branches.total > 0)
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.branchesOf(lines), line, branches);
    }
    file(name) {
        if (!this.files.has(name))
            this.files.set(detached(name), this.wanted(name) ? new Map() : null);
        return this.files.get(name) ?? null;
    }
}
function record(lines, line, ran) {
    lines.set(line, ran || lines.get(line) === true);
}
function detached(text) {
    return Buffer.from(text).toString();
}
function notCoverage(name, why) {
    return new _report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WrongKindError */ .UQ(`${name} is not a coverage report: ${why}.`, 'Pass Cobertura, JaCoCo or Clover XML, coverage.py or Istanbul JSON, LCOV, or a Go profile, in UTF-8.');
}


/***/ }),

/***/ 73483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ couldBeOneOf),
/* harmony export */   e: () => (/* binding */ ReportPlacement)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6618);
/* harmony import */ var _report_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99374);






function couldBeOneOf(paths) {
    const baseNames = new Set(paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    return (name) => baseNames.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanPath */ .ts)(name)));
}
class ReportPlacement {
    folders;
    listed = new Set();
    ambiguous = new Map();
    tracked;
    modules;
    constructor(tree, folders) {
        this.folders = folders;
        this.tracked = new _report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TrackedPaths */ .Nf(tree.paths);
        this.modules = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => goModules(tree));
    }
    place(file, { files, sources }) {
        const match = this.matcherFor(file, sources);
        const names = [...files.keys()];
        const matches = names.flatMap((name) => {
            const found = match(name);
            return found ? [{ name, ...found }] : [];
        });
        if (matches.length === 0)
            throw namesNoTrackedFile(file, names);
        const checkouts = new Set(matches.map(({ outside }) => outside));
        const placed = [];
        for (const { name, paths } of matches.filter(({ outside }) => !isBelowCheckout(outside, checkouts))) {
            const lines = files.get(name);
            for (const path of paths) {
                this.listed.add(path);
                if (lines && paths.length > 1)
                    this.ambiguous.set(path, ambiguity(file, name, paths));
                else if (lines)
                    placed.push({ name, path, lines });
            }
        }
        return placed;
    }
    matcherFor(file, sources = []) {
        const match = this.tracked.matcherFor({ ...this.folders, report: file.path });
        return (name) => {
            const module = name.endsWith('.go') && this.modules().find(({ prefix }) => name.startsWith(prefix));
            const inModule = module && match(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folders.root, module.folder, name.slice(module.prefix.length)));
            const starts = (0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsolutePath */ .Z1)((0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanPath */ .ts)(name)) ? [] : sources;
            return inModule || (strongest(starts.flatMap((source) => match(`${source}/${name}`) ?? [])) ?? match(name));
        };
    }
}
function strongest(matches) {
    const strength = Math.max(...matches.map((match) => match.strength));
    const best = matches.filter((match) => match.strength === strength);
    return best[0] ? { ...best[0], paths: [...new Set(best.flatMap((match) => match.paths))] } : null;
}
function isBelowCheckout(outside, checkouts) {
    if (!outside)
        return false;
    if (!(0,_report_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsolutePath */ .Z1)(outside) && !outside.startsWith('..') && checkouts.has(''))
        return true;
    const above = [...outside.slice(0, -1).matchAll(/\//g)].map(({ index }) => outside.slice(0, index + 1));
    return above.some((folder) => folder !== '/' && checkouts.has(folder));
}
function namesNoTrackedFile({ name }, names) {
    if (names.length === 0) {
        return new _report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongKindError */ .UQ(`${name} lists no source file.`, 'Check which files the coverage tool is set to measure.');
    }
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${name} names no file that git tracks here; it lists ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(names, 3)}.`, "Measure this repository's source files, not a build of them, and keep the report in the package that it covers.");
}
function goModules(tree) {
    const manifests = tree.paths.filter((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === 'go.mod');
    tree.preload(manifests);
    return manifests
        .flatMap((path) => {
        const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(path) ?? '')?.[1];
        return name ? [{ prefix: `${name}/`, folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) }] : [];
    })
        .sort((first, second) => second.prefix.length - first.prefix.length);
}
function ambiguity(file, name, paths) {
    return (`${file.name} lists "${name}", which fits ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(paths, 3)}. Write the report with paths from the ` +
        "repository's root (for pytest-cov, one --cov=. in place of several), or keep it in the package that it covers.");
}


/***/ }),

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
