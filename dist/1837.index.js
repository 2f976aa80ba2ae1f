export const id = 1837;
export const ids = [1837];
export const modules = {

/***/ 59181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ globProblem),
/* harmony export */   _R: () => (/* binding */ splitExclusions),
/* harmony export */   fU: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;
function globMatcher(globs) {
    const { included, excluded } = splitExclusions(globs);
    const [adding, subtracting] = [included.map(compile), excluded.map(compile)];
    return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}
function splitExclusions(globs) {
    return {
        included: globs.filter((glob) => !glob.startsWith('!')),
        excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    };
}
function compile(glob) {
    const pattern = glob.replace(/^(\.\/)+/, '').replace(/(^|\/)$/, '$1**');
    return new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern, { dot: true, matchBase: !glob.includes('/'), nonegate: true, nocomment: true });
}
function globProblem(glob) {
    const pattern = glob.replace(/^!/, '');
    if (pattern === '')
        return 'a pattern must not be empty';
    if (pattern.length > MAX_GLOB_LENGTH)
        return `a pattern may have at most ${MAX_GLOB_LENGTH} characters`;
    const alternatives = (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MAX_ALTERNATIVES + 1 });
    if (alternatives.length > MAX_ALTERNATIVES)
        return `its braces give more than ${MAX_ALTERNATIVES} patterns`;
    if (alternatives.some((path) => /^(\/|\\\\|~\/|[a-z]:[\\/])/i.test(path))) {
        return `"${glob}" is absolute; patterns are relative to the repository`;
    }
    if (alternatives.some((path) => path.split(/[\\/]/).includes('..'))) {
        return `"${glob}" has ".."; patterns stay inside the repository`;
    }
    return /\\(?![[\]{}()!])/.test(pattern) ? `"${glob}" has a backslash; separate folders with "/"` : null;
}


/***/ }),

/***/ 1837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/host.js
var host = __webpack_require__(71887);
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
        assist: null,
        contract: null,
        evidence: [],
        pullRequest: null,
        log,
    };
}

;// CONCATENATED MODULE: ./.build/tsc/engine/replay/commits.js

async function replayCommit(commit, check) {
    const { id, base } = commit;
    const started = performance.now();
    const revisions = { baseName: base, baseCommit: base, targetCommit: base, headName: id, headCommit: id };
    let outcome;
    try {
        outcome = outcomeOf(await check({ ...revisions, reportedCommit: id }));
    }
    catch (error) {
        outcome = { error: (0,errors/* messageOf */.bD)(error), inconclusive: [], findings: [], explained: [] };
    }
    return { ...commit, time_ms: Math.round(performance.now() - started), ...structuredClone(outcome) };
}
function outcomeOf({ findings, suppressed, rules }) {
    const inconclusive = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
    const explained = suppressed
        .filter(({ why }) => why === 'explained')
        .map(({ rule_id, file, line, mitigations }) => ({ rule_id, file, line, mitigations }));
    return { error: null, inconclusive, findings, explained };
}

// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/engine/replay/history.js


const RANGE_REMEDY = 'Give a range such as v1.0..main, or one branch for its latest commits.';
function listCommits(repository, range, most) {
    const options = ['--first-parent', `--max-count=${most + 1}`, '--encoding=UTF-8', '--format=%H%x00%P%x00%cI%x00%s'];
    const listed = (0,run.git)(repository, ['rev-list', ...options, '--end-of-options', range, '--'], {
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
        throw new errors/* UserError */.yo(`"${range}" holds no commit with a parent to compare it with.`, RANGE_REMEDY + deepen);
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
;// CONCATENATED MODULE: ./.build/tsc/engine/replay/totals.js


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
    const ofGrade = (grade) => tally(all.filter(({ confidence }) => confidence === grade));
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
        grades: { proven: ofGrade('proven'), likely: ofGrade('likely'), possible: ofGrade('possible') },
        mitigations: byMitigation(all, commits.flatMap(({ explained }) => explained)),
        commits,
        notes,
    };
}
function byMitigation(findings, explained) {
    const namesOf = ({ rule_id: id, mitigations }) => mitigations.map((name) => `${id}/${name}`);
    const names = (0,collections/* distinct */.dM)([...findings, ...explained].flatMap(namesOf)).sort(collections/* compareText */.n6);
    return Object.fromEntries(names.map((name) => {
        const carries = (candidate) => namesOf(candidate).includes(name);
        return [name, { explained: explained.filter(carries).length, ...tally(findings.filter(carries)) }];
    }));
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
// EXTERNAL MODULE: ./.build/tsc/evidence/report-files.js + 1 modules
var report_files = __webpack_require__(6618);
// EXTERNAL MODULE: ./.build/tsc/model/json.js
var json = __webpack_require__(65823);
// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/engine/output-file.js
var output_file = __webpack_require__(80384);
;// CONCATENATED MODULE: ./.build/tsc/engine/replay/verdicts.js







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
        (0,output_file/* writeOutputFile */.B)((0,external_node_path_.resolve)(cwd, name), `${JSON.stringify(file, null, 2)}\n`);
    }
}
function keyOf(fingerprint, commit) {
    return `${fingerprint}@${commit.slice(0, 7)}`.toLowerCase();
}
function invalid(name, problem) {
    return new errors/* UserError */.yo(`${name} is not a valid file of verdicts: ${problem}.`, `Start from what --draft-verdicts writes, and set each "verdict" to one of: ${LABELS.join(', ')}.`);
}
function parseEntries(text, name) {
    let file;
    try {
        file = JSON.parse(text);
    }
    catch (error) {
        throw invalid(name, (0,errors/* messageOf */.bD)(error));
    }
    if (!(0,json/* isObject */.G)(file) || !Array.isArray(file.verdicts))
        throw invalid(name, 'it has no list of "verdicts"');
    if (file.schema_version !== verdicts_VERSION)
        throw invalid(name, `its "schema_version" is not ${verdicts_VERSION}`);
    return file.verdicts.map((entry, index) => {
        if (!(0,json/* isObject */.G)(entry) || typeof entry.fingerprint !== 'string') {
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

;// CONCATENATED MODULE: ./.build/tsc/engine/replay/index.js







const PROGRESS_EVERY = 50;
async function replay(repository, request, check) {
    const { cwd, config, log, range, draftVerdicts } = request;
    const verdicts = new Verdicts();
    for (const name of request.verdicts)
        verdicts.read(name, cwd);
    if (draftVerdicts !== null)
        verdicts.readIfPresent(draftVerdicts, cwd);
    const { commits, notes } = listCommits(repository, range, request.maxCommits);
    const options = { ...staticOptions(cwd, log), config, configOnDisk: !repository.bare || config !== null };
    const replayed = [];
    for (const commit of commits) {
        replayed.push(await replayCommit(commit, (revisions) => check(revisions, options)));
        await (0,host/* checkpoint */.F)(repository.host);
        if (replayed.length % PROGRESS_EVERY === 0)
            log(`Replayed ${replayed.length} of ${commits.length} commits.`);
    }
    if (replayed.every(({ error }) => error !== null)) {
        throw new errors/* UserError */.yo(`No commit could be checked. The newest says: ${replayed[0]?.error}`, `\`check --base ${commits[0]?.base} --head ${commits[0]?.id}\` gives the remedy.`);
    }
    if (draftVerdicts !== null)
        verdicts.draft(draftVerdicts, cwd, replayed);
    return totalUp(range, replayed, verdicts, notes);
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

/***/ 65949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   I4: () => (/* binding */ MAX_TABLE_ROWS),
/* harmony export */   Ml: () => (/* binding */ MAX_TEST_CASES),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = 2 * MEGABYTE;
const MAX_CONFIG_BYTES = MEGABYTE;
const MAX_REPORT_BYTES = 200 * MEGABYTE;
const MAX_TEST_CASES = 500_000;
const MAX_TABLE_ROWS = 10_000;


/***/ }),

/***/ 91516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ })

};
