export const id = 92;
export const ids = [92,7703,3895,8693];
export const modules = {

/***/ 57336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 33895:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _change_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96004);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84155);
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3420);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34339);




async function check(comparison, options) {
    const policy = await (0,_config_index_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPolicy */ .t)(comparison, options);
    const change = await (0,_change_index_js__WEBPACK_IMPORTED_MODULE_0__/* .analyseChange */ .a)(comparison, policy.config);
    const evidence = await gatherEvidence(change, policy, options);
    const input = { change, policy, ...evidence };
    const active = _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RULES */ .y.filter((rule) => policy.levelOf(rule.id) !== 'off');
    const outcomes = new Map(active.map((rule) => [rule.id, rule.run(input)]));
    return (0,_report_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)(input, outcomes);
}
async function gatherEvidence(change, policy, options) {
    const coverage = options.coverage.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(7563), __webpack_require__.e(9388)]).then(__webpack_require__.bind(__webpack_require__, 19388))).readCoverage(change, options)
        : null;
    const contexts = options.coverageContexts.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(7563), __webpack_require__.e(8710)]).then(__webpack_require__.bind(__webpack_require__, 8710))).readContexts(change, options)
        : null;
    const results = options.testResults.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(1600), __webpack_require__.e(8196)]).then(__webpack_require__.bind(__webpack_require__, 98196))).readResults(change, options)
        : null;
    const contract = options.contract !== null || options.evidence.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(8380), __webpack_require__.e(8693)]).then(__webpack_require__.bind(__webpack_require__, 58380))).verifyContract(change, policy, options)
        : null;
    const gates = await (await __webpack_require__.e(/* import() */ 9838).then(__webpack_require__.bind(__webpack_require__, 59838))).compareGates(change, policy, options);
    const triage = policy.config.triage.enabled
        ? await (await Promise.all(/* import() */[__webpack_require__.e(4454), __webpack_require__.e(6211)]).then(__webpack_require__.bind(__webpack_require__, 96211))).runTriage(change, policy, options)
        : null;
    const log = (text) => options.log(triage ? triage.redact(text) : text);
    const probes = options.deep
        ? await (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(474), __webpack_require__.e(9984)]).then(__webpack_require__.bind(__webpack_require__, 35932))).runProbes(change, policy, { ...options, log }, options.deep, coverage)
        : null;
    return { coverage, contexts, results, contract, gates, triage, probes };
}


/***/ }),

/***/ 57458:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isObject),
/* harmony export */   s: () => (/* binding */ eachJsonMember)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38693);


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
        throw (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)(name, `it is not valid JSON (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error).replace(/(?: in JSON)? at position.*/, '')})`);
    }
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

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


/***/ }),

/***/ 17711:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReplay: () => (/* binding */ runReplay)
});

// EXTERNAL MODULE: ./.build/tsc/frontend/files.js
var files = __webpack_require__(68763);
// EXTERNAL MODULE: ./.build/tsc/frontend/output.js
var output = __webpack_require__(55815);
// EXTERNAL MODULE: ./.build/tsc/frontend/settings.js
var settings = __webpack_require__(57971);
// EXTERNAL MODULE: ./.build/tsc/report/escape.js
var report_escape = __webpack_require__(16999);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
;// CONCATENATED MODULE: ./.build/tsc/model/options.js
function staticOptions(cwd, log) {
    return {
        cwd,
        config: null,
        configFrom: 'head',
        configOnDisk: true,
        failOn: [],
        coverage: [],
        coverageContexts: [],
        testResults: [],
        deep: null,
        contract: null,
        evidence: [],
        pullRequest: null,
        log,
    };
}

// EXTERNAL MODULE: ./.build/tsc/check.js
var check = __webpack_require__(33895);
// EXTERNAL MODULE: ./.build/tsc/git/index.js + 3 modules
var git = __webpack_require__(93209);
;// CONCATENATED MODULE: ./.build/tsc/replay/commits.js



async function replayCommit(repository, commit, options) {
    const { id, base } = commit;
    const started = performance.now();
    const revisions = { baseName: base, baseCommit: base, targetCommit: base, headName: id, headCommit: id };
    let outcome;
    try {
        outcome = outcomeOf(await (0,check.check)((0,git/* compareRevisions */.wo)(repository, { ...revisions, reportedCommit: id }), options));
    }
    catch (error) {
        outcome = { error: (0,errors/* messageOf */.b)(error), inconclusive: [], findings: [] };
    }
    return { ...commit, time_ms: Math.round(performance.now() - started), ...structuredClone(outcome) };
}
function outcomeOf({ findings, rules }) {
    const inconclusive = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
    return { error: null, inconclusive, findings };
}

// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/replay/history.js


const RANGE_REMEDY = 'Give a range such as v1.0..main or main~50..main, or one branch for its latest commits.';
function listCommits(repository, range, most) {
    const options = ['--first-parent', `--max-count=${most + 1}`, '--encoding=UTF-8', '--format=%H%x00%P%x00%cI%x00%s'];
    const listed = (0,run.git)(repository.root, ['rev-list', ...options, '--end-of-options', range, '--'], {
        remedy: RANGE_REMEDY,
    })
        .split('\n')
        .filter((line) => line.includes('\0'))
        .map((line) => {
        const [id = '', parents = '', committedAt = '', subject = ''] = line.split('\0');
        return { id, base: parents.split(' ')[0] ?? '', subject, committed_at: committedAt };
    });
    const withParent = listed.filter(({ base }) => base !== '');
    const deepen = repository.shallow ? ' This clone is shallow: `git fetch --unshallow` gets the rest.' : '';
    if (withParent.length === 0) {
        throw new errors/* UserError */.y(`"${range}" holds no commit with a parent to compare it with.`, RANGE_REMEDY + deepen);
    }
    const notes = [];
    if (withParent.length > most)
        notes.push(`Only the newest ${most} commits were replayed; --max-commits raises that.`);
    if (withParent.length < listed.length)
        notes.push(`The oldest commit has no parent, and was left out.${deepen}`);
    return { commits: withParent.slice(0, most), notes };
}

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
;// CONCATENATED MODULE: ./.build/tsc/replay/totals.js


const VERSION = 1;
function totalUp(range, replayed, verdicts, notes) {
    const commits = replayed.map((commit) => ({
        ...commit,
        findings: commit.findings.map((finding) => ({ ...finding, verdict: verdicts.of(commit.id, finding) })),
    }));
    const all = commits.flatMap(({ id, findings }) => findings.map((finding) => ({ ...finding, commit: id })));
    const byRule = [...(0,collections/* groupBy */.$z)(all, ({ rule_id }) => rule_id)].sort(([left], [right]) => (0,collections/* compareText */.n6)(left, right));
    const times = commits.flatMap(({ error, time_ms }) => (error === null ? [time_ms] : [])).sort((a, b) => a - b);
    const percentile = (share) => times[Math.ceil(share * times.length) - 1] ?? 0;
    const overall = tally(all);
    return {
        schema_version: VERSION,
        tool: report/* TOOL */.js,
        range,
        summary: {
            commits_checked: times.length,
            commits_failed: commits.length - times.length,
            flagged_share: ratio(overall.commits_flagged, times.length) ?? 0,
            ...overall,
            time_ms: {
                total: times.reduce((sum, time) => sum + time, 0),
                median: percentile(0.5),
                p95: percentile(0.95),
                max: percentile(1),
            },
        },
        rules: Object.fromEntries(byRule.map(([id, found]) => [id, { name: found[0]?.rule_name ?? '', ...tally(found) }])),
        commits,
        notes,
    };
}
function tally(findings) {
    const count = (label) => findings.filter(({ verdict }) => verdict === label).length;
    return {
        commits_flagged: new Set(findings.map(({ commit }) => commit)).size,
        findings: findings.length,
        useful: count('useful'),
        noise: count('noise'),
        unclear: count('unclear'),
        unlabelled: count(null),
        precision: ratio(count('useful'), count('useful') + count('noise')),
    };
}
function ratio(part, whole) {
    return whole === 0 ? null : Number((part / whole).toFixed(4));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/evidence/coverage/json-members.js
var json_members = __webpack_require__(57458);
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js
var report_files = __webpack_require__(38693);
// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
;// CONCATENATED MODULE: ./.build/tsc/replay/verdicts.js







const verdicts_VERSION = 1;
const LABELS = ['useful', 'noise', 'unclear'];
class Verdicts {
    entries = new Map();
    read(name, cwd) {
        for (const entry of parseEntries((0,report_files/* textOf */.b6)({ path: (0,external_node_path_.resolve)(cwd, name), name }), name)) {
            const key = keyOf(entry.fingerprint, entry.commit);
            const known = this.entries.get(key)?.verdict;
            if (known && entry.verdict && known !== entry.verdict) {
                throw invalid(name, `${entry.fingerprint} is called both ${known} and ${entry.verdict}`);
            }
            if (!known)
                this.entries.set(key, entry);
        }
    }
    readIfPresent(name, cwd) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, name)))
            this.read(name, cwd);
    }
    of(commit, { fingerprint }) {
        const labelAt = (where) => this.entries.get(keyOf(fingerprint, where))?.verdict;
        return labelAt(commit) ?? labelAt('') ?? null;
    }
    draft(name, cwd, commits) {
        const added = commits.flatMap(({ id, findings }) => findings
            .filter((finding) => this.of(id, finding) === null && !this.entries.has(keyOf(finding.fingerprint, id)))
            .map(({ fingerprint, rule_id, file, line }) => ({
            fingerprint,
            commit: id,
            rule: rule_id,
            location: file === null ? null : (0,places/* location */.C)(file, line),
            verdict: null,
        })));
        const file = { schema_version: verdicts_VERSION, verdicts: [...this.entries.values(), ...added] };
        (0,files/* writeOutputFile */.B)((0,external_node_path_.resolve)(cwd, name), `${JSON.stringify(file, null, 2)}\n`);
    }
}
function keyOf(fingerprint, commit) {
    return `${fingerprint}@${commit.slice(0, 7)}`.toLowerCase();
}
function invalid(name, problem) {
    return new errors/* UserError */.y(`${name} is not a valid file of verdicts: ${problem}.`, `Start from what --draft-verdicts writes, and set each "verdict" to one of: ${LABELS.join(', ')}.`);
}
function parseEntries(text, name) {
    let file;
    try {
        file = JSON.parse(text);
    }
    catch (error) {
        throw invalid(name, (0,errors/* messageOf */.b)(error));
    }
    if (!(0,json_members/* isObject */.G)(file) || !Array.isArray(file.verdicts))
        throw invalid(name, 'it has no list of "verdicts"');
    if (file.schema_version !== verdicts_VERSION)
        throw invalid(name, `its "schema_version" is not ${verdicts_VERSION}`);
    return file.verdicts.map((entry, index) => {
        if (!(0,json_members/* isObject */.G)(entry) || typeof entry.fingerprint !== 'string') {
            throw invalid(name, `verdicts[${index}] has no "fingerprint"`);
        }
        const commit = entry.commit ?? '';
        if (typeof commit !== 'string' || !/^(?:[0-9a-f]{7,})?$/i.test(commit)) {
            throw invalid(name, `verdicts[${index}].commit is not a commit's id`);
        }
        const typed = String(entry.verdict ?? '').trim();
        const verdict = LABELS.find((label) => label === typed.toLowerCase()) ?? null;
        if (verdict === null && typed !== '')
            throw invalid(name, `verdicts[${index}].verdict is "${typed}"`);
        return { ...entry, fingerprint: entry.fingerprint.trim(), commit, verdict };
    });
}

;// CONCATENATED MODULE: ./.build/tsc/replay/index.js







const PROGRESS_EVERY = 50;
async function replay(request) {
    const { cwd, config, log, range, draftVerdicts } = request;
    const verdicts = new Verdicts();
    for (const name of request.verdicts)
        verdicts.read(name, cwd);
    if (draftVerdicts !== null)
        verdicts.readIfPresent(draftVerdicts, cwd);
    const repository = (0,git_repository/* openRepository */.h_)(cwd);
    const { commits, notes } = listCommits(repository, range, request.maxCommits);
    const options = { ...staticOptions(cwd, log), config, configOnDisk: !repository.bare || config !== null };
    const replayed = [];
    for (const commit of commits) {
        replayed.push(await replayCommit(repository, commit, options));
        if (replayed.length % PROGRESS_EVERY === 0)
            log(`Replayed ${replayed.length} of ${commits.length} commits.`);
    }
    if (replayed.every(({ error }) => error !== null)) {
        throw new errors/* UserError */.y(`No commit could be checked. The newest says: ${replayed[0]?.error}`, `\`check --base ${commits[0]?.base} --head ${commits[0]?.id}\` gives the remedy.`);
    }
    if (draftVerdicts !== null)
        verdicts.draft(draftVerdicts, cwd, replayed);
    return totalUp(range, replayed, verdicts, notes);
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/report/text.js
var report_text = __webpack_require__(57703);
;// CONCATENATED MODULE: ./.build/tsc/replay/text.js





const MAX_SUBJECT = 100;
function renderReplay(report, color) {
    const colors = picocolors.createColors(color);
    const commits = report.commits
        .filter(({ findings, error }) => findings.length > 0 || error !== null)
        .map(({ id, subject, findings, error }) => [
        colors.bold((0,report_escape.inertLine)(`${id.slice(0, 10)} ${(0,words/* clip */.$Q)(subject, MAX_SUBJECT)}`)),
        ...(error === null ? findings.map(findingLine) : [`Could not be checked: ${error}`]).map((line) => (0,report_escape.inertLine)(`  ${line}`)),
    ]);
    const blocks = [...commits, (0,report_text.tableLines)(ruleRows(report), colors), summaryLines(report).map(report_escape.inertLine)];
    const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return `${paragraphs.join('\n\n')}\n`;
}
function findingLine({ rule_id, file, line, message, verdict }) {
    return [rule_id, file && (0,places/* location */.C)(file, line), message, verdict && `[${verdict}]`].filter(Boolean).join('  ');
}
function ruleRows({ rules, summary }) {
    if (summary.findings === 0)
        return [];
    const row = (name, { findings, commits_flagged, useful, noise, unclear, unlabelled, precision }) => [
        name,
        ...[findings, commits_flagged, useful, noise, unclear, unlabelled].map(String),
        precision === null ? '-' : percent(precision),
    ];
    const rows = [
        ['Rule', 'Findings', 'Commits', 'Useful', 'Noise', 'Unclear', 'Unlabelled', 'Precision'],
        ...Object.entries(rules).map(([id, tally]) => row(`${id} ${tally.name}`, tally)),
        row('All', summary),
    ];
    return summary.unlabelled < summary.findings ? rows : rows.map((cells) => cells.slice(0, 3));
}
function summaryLines({ summary, notes, commits }) {
    const { commits_checked, commits_flagged, commits_failed, flagged_share, time_ms: time } = summary;
    const undecided = commits.filter(({ inconclusive }) => inconclusive.length > 0).length;
    return [
        `${commits_flagged} of ${(0,words/* counted */.hS)(commits_checked, 'commit')} flagged (${percent(flagged_share)}), ` +
            `with ${(0,words/* counted */.hS)(summary.findings, 'finding')}.`,
        `Time a commit: median ${time.median} ms, 95th percentile ${time.p95} ms, longest ${time.max} ms; ` +
            `${(time.total / 1000).toFixed(1)} s in all.`,
        ...(undecided > 0 ? [`A rule was inconclusive on ${(0,words/* counted */.hS)(undecided, 'commit')}.`] : []),
        ...(commits_failed > 0 ? [`${(0,words/* counted */.hS)(commits_failed, 'commit')} could not be checked.`] : []),
        ...notes,
    ];
}
function percent(share) {
    return `${Math.round(share * 100)}%`;
}

;// CONCATENATED MODULE: ./.build/tsc/replay/command.js






async function runReplay(range, flags, color) {
    const report = await replay({
        cwd: process.cwd(),
        log: output/* log */.Rm,
        range,
        maxCommits: (0,settings/* wholeNumber */.rD)('--max-commits', flags.maxCommits, 1),
        config: flags.config ?? null,
        verdicts: flags.verdicts ?? [],
        draftVerdicts: flags.draftVerdicts ?? null,
    });
    if (flags.jsonOutput)
        (0,files/* writeOutputFile */.B)(flags.jsonOutput, (0,report_escape.inertJson)(report));
    return flags.format === 'json' ? (0,report_escape.inertJson)(report) : renderReplay(report, color);
}


/***/ }),

/***/ 3420:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport)
});

// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 24 modules
var rules = __webpack_require__(34339);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 1 modules
var conclude = __webpack_require__(52368);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/report/folding.js
const test = (finding) => (finding.test ? [finding.test] : []);
const functions = (finding) => finding.units ?? [];
const firstLine = ({ file, line }) => (line === null ? [] : [`${line}:${file}`]);
const everyLine = ({ file, line, endLine }) => line === null ? [] : Array.from({ length: (endLine ?? line) - line + 1 }, (_, offset) => `${line + offset}:${file}`);
const EXPLANATIONS = [
    { rule: 'PTG004', about: test, by: ['PTG012'], covering: test },
    { rule: 'PTG003', about: test, by: ['PTG012', 'PTG004'], covering: test },
    { rule: 'PTG008', about: test, by: ['PTG012', 'PTG004', 'PTG003'], covering: test },
    { rule: 'PTG007', about: functions, by: ['PTG002', 'PTG005'], covering: functions },
    { rule: 'PTG006', about: firstLine, by: ['PTG002'], covering: everyLine },
];
function explanations(byRule) {
    const explained = new Map();
    for (const { rule, about, by, covering } of EXPLANATIONS) {
        const causes = new Map();
        for (const cause of by.flatMap((id) => byRule.get(id) ?? [])) {
            for (const subject of covering(cause.finding))
                if (!causes.has(subject))
                    causes.set(subject, cause);
        }
        for (const item of byRule.get(rule) ?? []) {
            const found = about(item.finding).map((subject) => causes.get(subject));
            if (found[0] && found.every(Boolean))
                explained.set(item, found[0]);
        }
    }
    return explained;
}

// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
;// CONCATENATED MODULE: ./.build/tsc/report/waivers.js

const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;
function waiversIn(head) {
    const files = new Map();
    return (ruleId, path, line) => {
        const waivers = files.get(path) ?? readWaivers(head, path);
        files.set(path, waivers);
        const own = waivers.get(`${ruleId}:${line}`);
        return own || (waivers.get(`${ruleId}:${line - 1}`) ?? own);
    };
}
function readWaivers(head, path) {
    const waivers = new Map();
    if (!head.tree.text(path)?.includes(MARK))
        return waivers;
    for (const { line, text } of commentLines(head, path)) {
        for (const [, names = '', reason = ''] of text.matchAll(WAIVER)) {
            for (const name of names.split(',')) {
                const rule = (0,config_rules.findRule)(name);
                if (rule)
                    waivers.set(`${rule.id}:${line}`, reason.replace(/(\*\/|#|\/\/)\s*$/, '').trim());
            }
        }
    }
    return waivers;
}
function commentLines(head, path) {
    const facts = head.facts(path);
    if (facts && facts.problem === null) {
        return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
    }
    return (head.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
        const start = text.search(COMMENT_START);
        return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/report/findings.js







const MAX_SENTENCE = 1000;
const MAX_EVIDENCE_VALUE = 500;
const IGNORED = { why: 'ignored-path', reason: 'Its file matches paths.ignore.', folded_into: null };
function judgeFindings(input, outcomes) {
    const all = rules/* RULES */.y.flatMap((rule) => judge(input, rule, outcomes.get(rule.id)?.findings ?? []));
    const hidden = new Map();
    const notes = [];
    for (const item of all) {
        const { file, rule_id: id } = item.reported;
        if (file !== null && input.policy.ignores(file, id))
            hidden.set(item, IGNORED);
    }
    const inScope = all.filter((item) => !hidden.has(item));
    const waiverOf = waiversIn(input.change.head);
    for (const item of inScope) {
        const { finding, reported, isError } = item;
        if (finding.file === null || finding.line === null)
            continue;
        const reason = waiverOf(reported.rule_id, finding.file, finding.line);
        if (reason === undefined)
            continue;
        const waiver = `The waiver of ${reported.rule_id} at ${(0,places/* location */.C)(finding.file, reported.line)}`;
        if (isError)
            notes.push(`${waiver} has no effect: an error cannot be waived.`);
        else if (reason === '')
            notes.push(`${waiver} has no effect: it needs a reason after a colon.`);
        else
            hidden.set(item, { why: 'waived', reason: shorten(input, reason, MAX_SENTENCE), folded_into: null });
    }
    for (const [item, { reported: cause }] of explanations((0,collections/* groupBy */.$z)(inScope, ({ reported }) => reported.rule_id))) {
        if (item.isError || hidden.has(item))
            continue;
        hidden.set(item, { why: 'folded', reason: `${cause.rule_id} explains it.`, folded_into: cause.fingerprint });
    }
    return {
        findings: all.filter((item) => !hidden.has(item)).map((item) => item.reported),
        suppressed: [...hidden].map(([item, suppression]) => ({ ...item.reported, ...suppression })),
        notes,
    };
}
function judge(input, rule, findings) {
    const { comparison } = input.change;
    const isError = input.policy.levelOf(rule.id) === 'error';
    const severity = isError && !input.policy.excuses(rule.id) ? 'error' : 'warning';
    const seen = new Map();
    return findings
        .toSorted((left, right) => (left.line ?? 0) - (right.line ?? 0))
        .map((finding) => {
        const { file, line, endLine = line } = finding;
        const translated = (at) => file === null || at === null ? null : comparison.reportedLine(file, at);
        const identity = JSON.stringify([rule.id, file, finding.key]);
        const occurrence = seen.get(identity) ?? 0;
        seen.set(identity, occurrence + 1);
        const reported = {
            rule_id: rule.id,
            severity,
            file,
            line: translated(line),
            message: shorten(input, finding.message, MAX_SENTENCE),
            evidence: Object.entries(finding.evidence)
                .map(([key, value]) => `${key}=${shorten(input, String(value), MAX_EVIDENCE_VALUE)}`)
                .join('; '),
            end_line: translated(endLine),
            rule_name: rule.name,
            help: shorten(input, finding.help, MAX_SENTENCE),
            fingerprint: (0,external_node_crypto_.createHash)('sha256').update(`${identity}${occurrence}`).digest('hex').slice(0, 20),
        };
        return { finding, reported, isError };
    });
}
function shorten({ triage }, text, most) {
    return (0,words/* clip */.$Q)(triage ? triage.redact(text) : text, most);
}

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/report/units.js


const MAX_LISTED = 50;
function describeUnits(input) {
    const { change, policy } = input;
    const studied = change.units.map((unit) => {
        const evidence = change.evidenceFor(unit);
        return { unit, evidence, candidates: evidence.related.slice(0, policy.config.related_tests.max_candidates) };
    });
    return {
        related_tests: relatedTests(studied, change.comparison),
        change_units: studied.map((item) => describeUnit(item, input)),
        assertion_flows: studied.flatMap((item) => assertionFlows(item, change.comparison)),
    };
}
function describeUnit({ unit, evidence, candidates }, input) {
    const { comparison } = input.change;
    const { reach, related, flows, mocks } = evidence;
    const direct = idsOf(related.filter(({ reasons }) => reasons.includes('direct_call')));
    const reaching = idsOf([
        ...related.filter(({ reasons }) => reasons.includes('call_path')),
        ...(reach.state === 'reached' ? [reach] : []),
    ]);
    const indirect = without(reaching, direct);
    const mocked = idsOf(mocks);
    const constrained = idsOf(flows.filter((flow) => flow.constrained === true));
    const unconstrained = without(idsOf(flows.filter((flow) => flow.constrained === false)), constrained);
    const executions = input.contexts?.ofUnit(unit.id) ?? null;
    const ranChange = executions?.filter((execution) => execution.changed_lines.length > 0);
    return {
        id: unit.id,
        file: unit.path,
        symbol: unit.symbol,
        line: comparison.reportedLine(unit.path, unit.definition.nameLine),
        changed_lines: reportedLines(comparison, unit.path, unit.lines),
        behavior_kinds: unit.kinds,
        reach: describeReach(reach),
        related_tests: idsOf(candidates),
        directly_exercising_tests: direct.slice(0, MAX_LISTED),
        indirectly_exercising_tests: indirect.slice(0, MAX_LISTED),
        mock_replacement_tests: mocked.slice(0, MAX_LISTED),
        constrained_tests: constrained.slice(0, MAX_LISTED),
        unconstrained_tests: unconstrained.slice(0, MAX_LISTED),
        coverage: input.coverage?.ofUnit(unit.id) ?? null,
        dynamic_test_evidence: (0,collections/* distinct */.dM)([...(ranChange ?? []), ...(executions ?? [])])
            .slice(0, MAX_LISTED)
            .map((run) => ({ ...run, changed_lines: reportedLines(comparison, unit.path, run.changed_lines) })),
        counterfactual_evidence: [],
        counts: {
            related: related.length,
            direct: direct.length,
            indirect: indirect.length,
            mocked: mocked.length,
            constrained: constrained.length,
            unconstrained: unconstrained.length,
            undecided: without(idsOf(flows), [...constrained, ...unconstrained]).length,
            executed: ranChange ? new Set(ranChange.map((run) => run.test_id)).size : null,
        },
    };
}
function describeReach(reach) {
    return {
        state: reach.state,
        path: reach.state === 'reached' ? [(0,facts/* testId */.ec)(reach.test), ...reach.path] : [],
        reason: reach.state === 'unknown' ? reach.reason : null,
    };
}
function relatedTests(studied, comparison) {
    const links = studied.flatMap(({ unit, candidates }) => candidates.map((related) => ({ unit, ...related })));
    return [...(0,collections/* groupBy */.$z)(links, (link) => link.test)].map(([test, group]) => ({
        ...placeOf(test, comparison),
        matched_symbols: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.symbol)),
        matched_sources: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.path)),
        reasons: (0,collections/* distinct */.dM)(group.flatMap(({ reasons }) => reasons)),
    }));
}
function assertionFlows({ unit, evidence }, comparison) {
    return evidence.flows.slice(0, MAX_LISTED).map(({ test, callLines, checkLines, constrained, reason }) => ({
        ...placeOf(test, comparison),
        symbol: unit.symbol,
        call_lines: reportedLines(comparison, test.path, callLines),
        assertion_lines: reportedLines(comparison, test.path, checkLines),
        constrained,
        reason,
    }));
}
function placeOf(test, comparison) {
    return { file: test.path, test_name: (0,facts/* testName */.UU)(test), line: comparison.reportedLine(test.path, test.nameLine) };
}
function reportedLines(comparison, path, lines) {
    return (0,collections/* distinct */.dM)(lines.map((line) => comparison.reportedLine(path, line)));
}
function idsOf(items) {
    return (0,collections/* distinct */.dM)(items.map(({ test }) => (0,facts/* testId */.ec)(test)));
}
function without(ids, others) {
    const excluded = new Set(others);
    return ids.filter((id) => !excluded.has(id));
}

;// CONCATENATED MODULE: ./.build/tsc/report/build.js






function buildReport(input, outcomes) {
    const { change, policy, triage } = input;
    const { comparison } = change;
    const judged = judgeFindings(input, outcomes);
    const draft = {
        base: comparison.baseName,
        head: comparison.headName,
        merge_base: comparison.baseCommit,
        head_commit: comparison.reportedCommit,
        overridden: policy.overridden,
        findings: judged.findings,
        suppressed: judged.suppressed,
        rules: Object.fromEntries(rules/* RULES */.y.map(({ id }) => [id, stateOf(id, outcomes.get(id), policy)])),
        files: change.files.map((file) => ({
            path: file.path,
            status: file.status,
            class: file.class,
            analysed: file.analysed,
            reason: file.reason,
        })),
        notes: [
            ...policy.notes,
            ...judged.notes,
            ...input.gates.notes,
            ...[...outcomes.values()].flatMap((outcome) => outcome.notes ?? []),
        ],
        ...describeUnits(input),
        ...(input.probes?.report ?? probes/* NO_DEEP_REPORT */.M),
        coverage_contexts: input.contexts?.summary ?? report/* NO_CONTEXTS */.$K,
        coverage: input.coverage?.summary ?? null,
        test_results: input.results?.summary ?? null,
        contract: input.contract?.summary ?? null,
        policy: policy.config,
    };
    return (0,conclude/* conclude */.E)(triage ? mapStrings(draft, (text) => triage.redact(text)) : draft);
}
function stateOf(id, outcome, policy) {
    if (!outcome)
        return { state: 'off', reason: null };
    if (outcome.skipped !== undefined)
        return { state: 'skipped', reason: outcome.skipped };
    if (!outcome.inconclusive)
        return { state: 'ran', reason: null };
    const { extent, reason } = outcome.inconclusive;
    const blocks = extent === 'whole' && policy.levelOf(id) === 'error' && !policy.excuses(id);
    return { state: 'inconclusive', reason, ...(blocks && { blocking: true }) };
}
function mapStrings(draft, map) {
    return JSON.parse(JSON.stringify(draft, (_key, value) => (typeof value === 'string' ? map(value) : value)));
}


/***/ }),

/***/ 91516:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ location),
/* harmony export */   O: () => (/* binding */ encodePath)
/* harmony export */ });
function location(file, line) {
    return line === null ? file : `${file}:${line}`;
}
function encodePath(path) {
    return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
        .replaceAll('%2F', '/')
        .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 51859:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hN: () => (/* binding */ idleRulesOf),
/* harmony export */   pm: () => (/* binding */ moreInJson)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34339);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52368);




const FILES_NAMED = 10;
function scopeOf(report) {
    if (report.policy === null)
        return [];
    const { summary, coverage, test_results: results } = report;
    const files = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.changed_files, 'changed file');
    return [
        `${files} (${summary.production_files} production, ${summary.test_files} test)`,
        coverage && `${coverage.uncovered_lines} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(coverage.changed_lines, 'changed line')} uncovered`,
        results && `${results.passed} passed, ${results.failed} failed, ${results.skipped} skipped, ${results.flaky} flaky`,
    ].filter((part) => part !== null);
}
function rangeOf({ base, head }) {
    const short = (name) => (/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 10) : name);
    return base && `${short(base)}...${short(head)}`;
}
function gapsOf(report) {
    const unread = report.files.filter((file) => !file.analysed && file.class !== 'other');
    const files = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unread, (file) => file.reason)].map(([reason, group]) => {
        const paths = group.map((file) => `\`${file.path}\``);
        return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(paths, FILES_NAMED)}: ${reason}`;
    });
    return [...rulesIn(report, 'inconclusive'), ...files];
}
function idleRulesOf(report) {
    const switchedOff = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.filter(({ id, needs }) => needs !== 'triage' && report.rules[id]?.state === 'off');
    const off = switchedOff.length ? [`${switchedOff.map(({ id }) => id).join(', ')} off in the configuration.`] : [];
    return [...rulesIn(report, 'skipped'), ...off];
}
function notesOf({ notes, suppressed }) {
    const ignored = suppressed.filter(({ why }) => why === 'ignored-path').length;
    const folded = suppressed.filter(({ why }) => why === 'folded').length;
    return [
        ...notes.filter((note) => !(0,_conclude_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleNote */ .n)(note)),
        ...(ignored ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(ignored, 'finding')} hidden by paths.ignore.`] : []),
        ...(folded ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(folded, 'finding')} folded into others with the same cause.`] : []),
    ];
}
function moreInJson(count, view) {
    return `${count} more in the JSON report${view.reportPath ? `, \`${view.reportPath}\`` : ''}.`;
}
function rulesIn(report, state) {
    const rules = Object.entries(report.rules).filter(([, rule]) => rule.state === state);
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rules, ([, rule]) => rule.reason)].map(([reason, group]) => `${group.map(([id]) => id).join(', ')} ${state}: ${reason}`);
}


/***/ }),

/***/ 60884:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ sectionsOf)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/contract.js

function contractSections({ contract }) {
    if (!contract)
        return [];
    const { path, met, commit, digest, rows } = contract;
    const hasPassed = ({ outcome }) => Number(outcome === 'passed');
    const sorted = rows.toSorted((one, other) => hasPassed(one) - hasPassed(other) ||
        (0,collections/* compareText */.n6)(one.requirement, other.requirement) ||
        (0,collections/* compareText */.n6)(one.test, other.test));
    const count = `${rows.filter(hasPassed).length} of ${rows.length} required results passed`;
    return [
        {
            title: 'Test contract',
            lead: [
                `\`${path}\` is ${met ? 'met' : 'not met'} on commit ${commit.slice(0, 12)}: ${count}.`,
                `Plan \`${digest}\``,
            ],
            columns: ['Requirement', 'Test', 'Environment', 'Outcome'],
            rows: sorted.map(({ requirement, title, test, environment, outcome }) => [
                title ? `${requirement}: ${title}` : requirement,
                { code: test },
                environment,
                { text: outcome, tone: outcome === 'passed' ? 'good' : 'gap' },
            ]),
        },
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/deep.js

function deepSections({ deep, probes, rollback_probes: rollbacks }) {
    if (!deep)
        return [];
    const suffix = deep.shard ? ` (shard ${deep.shard.index}/${deep.shard.count})` : '';
    if (deep.baseline_failure) {
        const { reason, output } = deep.baseline_failure;
        return [{ title: `Deep mode${suffix}`, lead: [reason], columns: [], rows: [], output }];
    }
    return [
        baseSection(deep.tests_on_base),
        probeSection(`Mutation probes${suffix}`, probes),
        probeSection(`Rollback probes${suffix}`, rollbacks),
    ].filter((section) => section.rows.length > 0);
}
const OUTCOMES = {
    killed: { text: 'killed', tone: 'good' },
    'timed-out': { text: 'timed out', tone: 'good' },
    survived: { text: 'survived', tone: 'gap' },
    fails: { text: 'fails', tone: 'good' },
    'needs-new-code': { text: 'needs the new code to load', tone: 'good' },
    passes: { text: 'passes', tone: 'gap' },
    inconclusive: { text: 'inconclusive', tone: 'unmeasured' },
    'not-run': { text: 'not run', tone: 'unmeasured' },
};
function baseSection(tests) {
    const count = (...outcomes) => tests.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const [failing, unloadable, open] = [count('fails'), count('needs-new-code'), count('inconclusive', 'not-run')];
    const total = (0,words/* counted */.hS)(tests.length, tests.every((test) => test.is_new) ? 'new test' : 'new or changed test');
    const lead = [
        open < tests.length && `${failing} of ${total} ${tests.length === 1 ? 'fails' : 'fail'} without this change.`,
        unloadable > 0 && `${unloadable} cannot load without it.`,
        open > 0 && `No verdict for ${(0,words/* counted */.hS)(open, 'test')}.`,
    ];
    const why = ({ outcome, reason }) => open === 0 ? [] : [outcome === 'inconclusive' || outcome === 'not-run' ? reason : ''];
    return {
        title: 'Tests on the base',
        lead: [lead.filter(Boolean).join(' ')],
        columns: ['Test', 'Where', 'Without this change', ...(open > 0 ? ['Why'] : [])],
        rows: tests.map((test) => [
            { code: test.test_name },
            { file: test.file, line: test.line },
            OUTCOMES[test.outcome],
            ...why(test),
        ]),
    };
}
const LONGEST_EDIT = 60;
function probeSection(title, summary) {
    const { generated, killed, timed_out: timedOut, survived, inconclusive, not_run: notRun, results } = summary;
    const parts = [
        `${killed} killed${timedOut > 0 ? ` (${timedOut} timed out)` : ''}`,
        `${survived} survived`,
        inconclusive > 0 && `${inconclusive} inconclusive`,
        notRun > 0 && `${notRun} not run`,
    ];
    return {
        title,
        lead: [`${(0,words/* counted */.hS)(generated, 'probe')}: ${parts.filter(Boolean).join(', ')}.`],
        columns: ['Where', 'Edit', 'Outcome', 'Why'],
        rows: results.map((result) => [
            { file: result.file, line: result.line },
            editOf(result),
            OUTCOMES[result.outcome],
            result.killed_by === null ? result.reason : { code: result.killed_by },
        ]),
    };
}
function editOf({ kind, unit, original, replacement }) {
    const symbol = unit?.split('::').at(-1) ?? 'a function';
    if (kind === 'rollback')
        return `base version of ${symbol}`;
    if (kind === 'emptied-body')
        return `empty body for ${symbol}`;
    const oneLine = (source) => (0,words/* clip */.$Q)(source.replace(/\s+/g, ' '), LONGEST_EDIT);
    return { code: `${oneLine(original)} → ${oneLine(replacement) || '(removed)'}` };
}

;// CONCATENATED MODULE: ./.build/tsc/report/sections/evidence.js


const good = (text) => ({ text, tone: 'good' });
const gap = (text) => ({ text, tone: 'gap' });
const unmeasured = (text) => ({ text, tone: 'unmeasured' });
const MAX_DOUBTS = 4;
const NOT_MEASURED = unmeasured('not measured');
function evidenceSections(report) {
    if (report.change_units.length === 0)
        return [];
    const rows = report.change_units
        .map((unit) => {
        const cells = [staticCell(unit), dynamicCell(unit), constraintCell(unit), counterfactualCell(unit)];
        const toned = (tone) => cells.filter((cell) => cell.tone === tone).length;
        return { unit, cells, gaps: toned('gap'), backed: Math.min(toned('good'), 1) };
    })
        .sort((left, right) => right.gaps - left.gaps || left.backed - right.backed)
        .map(({ unit, cells }) => [
        { code: unit.symbol, file: unit.file, line: unit.line },
        unit.behavior_kinds.join(', '),
        unit.counts.related ? (0,words/* counted */.hS)(unit.counts.related, 'test') : 'none',
        ...cells,
    ]);
    return [
        {
            title: 'Evidence for each changed function',
            lead: doubts(report.change_units),
            columns: ['Function', 'Changed', 'Candidates', 'Static', 'Dynamic', 'Constraint', 'Counterfactual'],
            rows,
        },
    ];
}
function doubts(units) {
    const unknown = units.filter(({ reach }) => reach.state === 'unknown');
    const sentences = [...(0,collections/* groupBy */.$z)(unknown, ({ reach }) => reach.reason)].map(([reason, group]) => {
        const names = group.map(({ symbol }) => `\`${symbol}\``);
        return `Reach is unknown for ${(0,words/* firstFew */.Dt)(names, 3)}: ${reason}`;
    });
    const rest = sentences.length > MAX_DOUBTS ? ['The JSON report has the other reasons, in `reach`.'] : [];
    return [...sentences.slice(0, MAX_DOUBTS), ...rest];
}
function staticCell({ reach, counts }) {
    if (reach.state === 'unknown')
        return unmeasured('unknown');
    if (reach.state === 'not-reached')
        return gap(counts.mocked ? 'mocked only' : 'not reached');
    return good(counts.direct ? `${counts.direct} direct` : `${counts.indirect} indirect`);
}
function dynamicCell({ coverage, counts: { executed } }) {
    const tests = executed === null ? '' : (0,words/* counted */.hS)(executed, 'test');
    if (coverage && !coverage.ran && !executed)
        return gap('none');
    if (coverage?.executable) {
        const lines = `${coverage.covered}/${(0,words/* counted */.hS)(coverage.executable, 'line')}`;
        const tone = coverage.covered < coverage.executable ? gap : good;
        return tone(executed ? `${lines}, ${tests}` : lines);
    }
    if (executed)
        return good(tests);
    if (coverage)
        return good('ran');
    return executed === null ? NOT_MEASURED : gap('none');
}
function constraintCell({ reach, counts }) {
    if (counts.constrained)
        return good((0,words/* counted */.hS)(counts.constrained, 'test'));
    if (reach.state === 'not-reached')
        return gap('none');
    return counts.unconstrained && !counts.undecided ? gap('none') : unmeasured('unknown');
}
function counterfactualCell({ counterfactual_evidence: probes }) {
    const tried = probes.filter(({ outcome }) => outcome !== 'not-run');
    const survived = tried.filter(({ outcome }) => outcome === 'survived').length;
    const killed = tried.filter(({ outcome }) => outcome === 'killed' || outcome === 'timed-out').length;
    if (survived)
        return gap(`${survived}/${tried.length} survived`);
    if (killed)
        return good(`${killed}/${tried.length} killed`);
    return tried.length ? unmeasured('inconclusive') : NOT_MEASURED;
}

;// CONCATENATED MODULE: ./.build/tsc/report/sections/index.js



function sectionsOf(report) {
    return [...contractSections(report), ...evidenceSections(report), ...deepSections(report), ...waiverSections(report)];
}
function waiverSections({ suppressed }) {
    const rows = suppressed
        .filter(({ why }) => why === 'waived')
        .map(({ rule_id: id, file, line, reason }) => [id, file === null ? '' : { file, line }, reason]);
    return rows.length ? [{ title: 'Waived', lead: [], columns: ['Rule', 'Where', 'Reason'], rows }] : [];
}


/***/ }),

/***/ 57703:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText),
/* harmony export */   tableLines: () => (/* binding */ tableLines)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57336);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91516);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51859);
/* harmony import */ var _sections_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60884);







const MAX_ROWS = 50;
const MAX_WIDTH = 160;
const SECRET_RULE = 'PTG116';
const VERDICT_COLORS = {
    'high-concern': 'red',
    'worth-a-look': 'yellow',
    inconclusive: 'magenta',
    'minor-flags': 'cyan',
    'no-flags': 'green',
};
function renderText(report, view = {}) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(view.color ?? false);
    const leaks = [...report.findings, ...report.suppressed].some((finding) => finding.rule_id === SECRET_RULE);
    const sourceLine = leaks ? undefined : view.sourceLine;
    const list = (title, items, paint = String) => {
        const lines = [...items.slice(0, MAX_ROWS), ...rest(items.length, view)];
        return lines.length ? [colors.bold(title), ...lines.map((line) => `  ${paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(line))}`)] : [];
    };
    const blocks = [
        [colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)([_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj, (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .rangeOf */ .be)(report), ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(report)].filter(Boolean).join(' · ')))],
        ...report.findings.map((finding) => findingLines(finding, sourceLine, colors)),
        ...(0,_sections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionsOf */ .K)(report).map((section) => sectionLines(section, view, colors)),
        list('Not analysed', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc)(report)),
        list('Notes', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOf */ .h$)(report)),
        list('Rules that did not run', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .idleRulesOf */ .hN)(report), colors.dim),
        [colors.bold(colors[VERDICT_COLORS[report.verdict.level]](report.verdict.text))],
    ];
    const paragraphs = blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
    return `${paragraphs.join('\n\n')}\n`;
}
function findingLines(finding, sourceLine, colors) {
    const { file, line, severity } = finding;
    const level = colors[severity === 'error' ? 'red' : 'yellow'](colors.bold(`${severity} ${finding.rule_id}`));
    const place = file === null ? '' : `  ${colors.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .location */ .C)(file, line)))}`;
    const source = file === null || line === null ? '' : sourceLine?.(file, line)?.trim();
    return [
        `${level} ${colors.dim(finding.rule_name)}${place}`,
        `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.message)}`,
        source && `  ${colors.dim(`${String(line).padStart(4)} |`)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(source, MAX_WIDTH))}`,
        finding.help && `  ${colors.green('Fix:')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.help)}`,
        finding.evidence && `  ${colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.evidence))}`,
    ].filter((text) => Boolean(text));
}
function sectionLines({ title, lead, columns, rows, output }, view, colors) {
    const header = columns.map((text) => ({ text, tone: 'unmeasured' }));
    const body = [
        ...lead.map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine),
        ...(rows.length ? tableLines([header, ...rows.slice(0, MAX_ROWS)], colors) : []),
        ...rest(rows.length, view).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine),
        ...(output ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(output.trimEnd()).split('\n') : []),
    ];
    return [colors.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(title)), ...body.map((line) => `  ${line}`)];
}
function tableLines(rows, colors) {
    const cells = rows.map((row) => row.map((cell) => {
        const [text, paint] = styled(cell, colors);
        return { text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(text), paint };
    }));
    const widths = (cells[0] ?? []).map((_, column) => Math.min(MAX_WIDTH / 2, Math.max(...cells.map((row) => row[column]?.text.length ?? 0))));
    const padded = ({ text, paint }, column) => paint(text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
    const files = rows.map(([first]) => (isPlacedName(first) ? first.file : undefined));
    return cells.flatMap((row, index) => {
        const file = files[index];
        const heading = file !== undefined && file !== files[index - 1] ? [colors.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(file))] : [];
        return [...heading, row.map(padded).join('  ').trimEnd()];
    });
}
function isPlacedName(cell) {
    return typeof cell === 'object' && 'code' in cell && 'file' in cell;
}
function styled(cell, colors) {
    if (typeof cell === 'string')
        return [cell, String];
    if (isPlacedName(cell))
        return [`${String(cell.line).padStart(5)} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(cell.code, MAX_WIDTH)}`, String];
    if ('code' in cell)
        return [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(cell.code, MAX_WIDTH), String];
    if ('file' in cell)
        return [(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .location */ .C)(cell.file, cell.line), colors.cyan];
    if (cell.tone === 'gap')
        return [`! ${cell.text}`, colors.yellow];
    return [cell.text, cell.tone === 'good' ? colors.green : colors.dim];
}
function rest(total, view) {
    return total > MAX_ROWS ? [(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .moreInJson */ .pm)(total - MAX_ROWS, view)] : [];
}


/***/ })

};
