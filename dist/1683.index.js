export const id = 1683;
export const ids = [1683,4922,2837];
export const modules = {

/***/ 82062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Engine)
});

// EXTERNAL MODULE: ./.build/tsc/git/index.js + 3 modules
var git = __webpack_require__(93209);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var repository = __webpack_require__(12086);
;// CONCATENATED MODULE: ./.build/tsc/model/bounded-cache.js
class BoundedCache {
    capacity;
    entries = new Map();
    used = 0;
    constructor(capacity) {
        this.capacity = capacity;
    }
    get(key) {
        const entry = this.entries.get(key);
        if (entry && this.entries.delete(key))
            this.entries.set(key, entry);
        return entry?.value;
    }
    set(key, value, size) {
        if (size > this.capacity || this.entries.has(key))
            return;
        this.entries.set(key, { value, size });
        this.used += size;
        for (const [oldest, entry] of this.entries) {
            if (this.used <= this.capacity)
                break;
            this.entries.delete(oldest);
            this.used -= entry.size;
        }
    }
}

// EXTERNAL MODULE: ./.build/tsc/model/host.js
var model_host = __webpack_require__(71887);
// EXTERNAL MODULE: ./.build/tsc/model/language.js
var model_language = __webpack_require__(93083);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./.build/tsc/engine/watched-tree.js

class WatchedTree {
    tree;
    questions = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    moveTo(next) {
        const agrees = [...this.questions.values()].every((ask) => (0,external_node_util_.isDeepStrictEqual)(ask(this.tree), ask(next)));
        if (agrees)
            this.tree = next;
        return agrees;
    }
    get paths() {
        return this.ask('paths', (tree) => tree.paths);
    }
    has(path) {
        return this.ask(`has ${path}`, (tree) => tree.has(path));
    }
    blobId(path) {
        return this.ask(`content ${path}`, (tree) => tree.blobId(path));
    }
    bytes(path) {
        return this.blobId(path) === undefined ? undefined : this.tree.bytes(path);
    }
    text(path) {
        return this.blobId(path) === undefined ? undefined : this.tree.text(path);
    }
    links() {
        return this.ask('links', (tree) => tree.links());
    }
    preload(paths) {
        this.tree.preload(paths);
    }
    ask(name, question) {
        this.questions.set(name, question);
        return question(this.tree);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/engine/facts-cache.js



const KEPT_SOURCE_CHARACTERS = 4_000_000;
class FactsCache {
    idle = null;
    async lend({ base, head }, work) {
        const sides = { base: sideFor(base, this.idle?.base), head: sideFor(head, this.idle?.head) };
        this.idle = null;
        const result = await work((language, path, options) => {
            const { tree, ...settings } = options;
            if (tree !== head && tree !== base)
                return (0,model_language/* parseAfresh */.$)(language, path, options);
            const side = tree === head ? sides.head : sides.base;
            const key = JSON.stringify([tree.blobId(path), path, settings]);
            const facts = side.facts.get(key) ?? language.parse(path, tree.text(path) ?? '', { ...settings, tree: side.tree });
            side.facts.set(key, facts, facts.text.length + key.length);
            return facts;
        });
        this.idle = sides;
        return result;
    }
}
function sideFor(tree, earlier) {
    return earlier?.tree.moveTo(tree)
        ? earlier
        : { tree: new WatchedTree(tree), facts: new BoundedCache(KEPT_SOURCE_CHARACTERS) };
}

;// CONCATENATED MODULE: ./.build/tsc/engine/index.js





const KEPT_BLOB_BYTES = 64 * 2 ** 20;
class Engine {
    setup;
    blobs = new BoundedCache(KEPT_BLOB_BYTES);
    facts = new FactsCache();
    constructor(setup) {
        this.setup = setup;
    }
    check(request, signal) {
        return this.onChange(request, signal, async (open) => ({
            report: await (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(4174), __webpack_require__.e(5274)]).then(__webpack_require__.bind(__webpack_require__, 65274))).check(open),
            comparison: open.comparison,
        }));
    }
    affected(request, signal) {
        return this.onChange(request, signal, async (open) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8815), __webpack_require__.e(8919), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(8106), __webpack_require__.e(6912)]).then(__webpack_require__.bind(__webpack_require__, 66912))).affected(open, request));
    }
    policy(request, signal) {
        return this.onChange(request, signal, async ({ comparison, options }) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3298)]).then(__webpack_require__.bind(__webpack_require__, 33298))).loadPolicy(comparison, options));
    }
    plan(request, signal) {
        return this.onChange(request, signal, async (open) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(1143), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(4151), __webpack_require__.e(4174), __webpack_require__.e(7142)]).then(__webpack_require__.bind(__webpack_require__, 67142))).plan(open));
    }
    run(request, signal) {
        return this.onChange(request, signal, async (open) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(1143), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(4151), __webpack_require__.e(4174), __webpack_require__.e(7142)]).then(__webpack_require__.bind(__webpack_require__, 67142))).run(open, request));
    }
    verify(request, signal) {
        return this.onChange(request, signal, async (open) => ({
            report: await (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(1143), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(4151), __webpack_require__.e(4174), __webpack_require__.e(7142)]).then(__webpack_require__.bind(__webpack_require__, 67142))).verify(open),
            comparison: open.comparison,
        }));
    }
    doctor({ base, options }, signal) {
        return this.call(signal, async (repository) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8815), __webpack_require__.e(1143), __webpack_require__.e(8919), __webpack_require__.e(9641), __webpack_require__.e(1820), __webpack_require__.e(5963)]).then(__webpack_require__.bind(__webpack_require__, 25793))).diagnose(repository, options, base));
    }
    replay(request, signal) {
        return this.call(signal, async (repository) => {
            const [{ replay }, { check }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(1837)]).then(__webpack_require__.bind(__webpack_require__, 1837)), Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(1318), __webpack_require__.e(8065), __webpack_require__.e(4174), __webpack_require__.e(5274)]).then(__webpack_require__.bind(__webpack_require__, 65274))]);
            return replay(repository, request, (revisions, options) => this.open(repository, revisions, { options }, check));
        });
    }
    root() {
        return this.call(undefined, async ({ root }) => root);
    }
    async call(signal, work, env = this.setup.env) {
        const { cwd, git } = this.setup;
        const host = (0,model_host/* newHost */.n)(env, git, signal);
        try {
            return await work((0,repository/* openRepository */.h_)(cwd, host));
        }
        finally {
            await (0,model_host/* checkpoint */.F)(host);
        }
    }
    async onChange(request, signal, work) {
        const { base, head, uncommitted, options } = request;
        const env = options.assist
            ? (await __webpack_require__.e(/* import() */ 474).then(__webpack_require__.bind(__webpack_require__, 474))).withoutModelKeys(this.setup.env, options.assist.endpoint)
            : this.setup.env;
        const onRepository = async (repository) => {
            const revisions = (await request.revisions?.(repository)) ?? (0,git/* resolveRevisions */.Z)(repository, base, head);
            const configOnDisk = options.configOnDisk && !repository.bare && uncommitted !== 'staged';
            return this.open(repository, revisions, { uncommitted, options: { ...options, configOnDisk } }, work);
        };
        return this.call(signal, onRepository, env);
    }
    open(repository, revisions, { uncommitted, options }, work) {
        const comparison = (0,git/* compareRevisions */.w)(repository, revisions, uncommitted, this.blobs);
        return this.facts.lend(comparison, (parse) => work({ comparison, options, parse }));
    }
}


/***/ }),

/***/ 17654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ commitSubjects),
/* harmony export */   u: () => (/* binding */ commitMessages)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12086);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42837);




function readCommits(repository, { targetCommit, reportedCommit }) {
    const range = [reportedCommit, `^${targetCommit}`];
    if (repository.shallow && (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .isCutShort */ .zy)(repository, range))
        return null;
    const listing = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__.git)(repository, ['rev-list', '--encoding=UTF-8', '--format=%B%x00', ...range, '--']);
    return [...listing.matchAll(/commit (\w+)\n([^\0]*)\0/g)].map(([, id = '', message = '']) => ({ id, message }));
}
function commitSubjects(repository, ends) {
    return (readCommits(repository, ends) ?? []).map(({ message }) => message.split('\n', 1).join()).reverse();
}
async function commitMessages(comparison, mayFetch) {
    const { root, host, targetCommit, reportedCommit } = comparison;
    const repository = (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .openRepository */ .h_)(root, host);
    const read = () => readCommits(repository, comparison);
    return mayFetch ? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .deepenUntil */ .MZ)(repository, [targetCommit, reportedCommit], read).catch(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .nullIfRefused */ .Je) : read();
}


/***/ }),

/***/ 93209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ compareRevisions),
  Z: () => (/* binding */ resolveRevisions)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var model_repository = __webpack_require__(73121);
// EXTERNAL MODULE: ./.build/tsc/git/commits.js
var commits = __webpack_require__(17654);
// EXTERNAL MODULE: ./.build/tsc/git/objects.js
var git_objects = __webpack_require__(25264);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var git_run = __webpack_require__(42837);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/git/tree.js



const UTF8 = new TextDecoder();
const READ_AHEAD = 32;
const SOURCE = /\.(py|[cm]?[jt]sx?|go|java|rs)$/;
const LINK_MODE = '120000';
const MAX_LINK_HOPS = 40;
function isRegularFile(mode) {
    return mode.startsWith('100');
}
function listFiles(repository, treeish) {
    const listing = (0,git_run.git)(repository, ['ls-tree', '-r', '-z', '--full-tree', treeish], {
        env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
    });
    const found = { files: new Map(), links: new Map() };
    for (const entry of listing.split('\0')) {
        const tab = entry.indexOf('\t');
        entriesOfMode(found, entry)?.set(entry.slice(tab + 1), entry.slice('100644 blob '.length, tab));
    }
    return found;
}
function entriesOfMode({ files, links }, mode) {
    if (isRegularFile(mode))
        return files;
    return mode.startsWith(LINK_MODE) ? links : undefined;
}
function filesBefore(head, entries) {
    const found = { files: new Map(head.files), links: new Map(head.links) };
    for (const { after } of entries)
        entriesOfMode(found, after.mode)?.delete(after.path);
    for (const { before } of entries)
        entriesOfMode(found, before.mode)?.set(before.path, before.id);
    return found;
}
function lazyTree(repository, objects, list) {
    const listing = (0,collections/* once */.Oo)(list);
    const files = () => listing().files;
    const paths = (0,collections/* once */.Oo)(() => [...files().keys()].sort());
    const idsOf = (wanted) => wanted.flatMap((path) => files().get(path) ?? []);
    const relatives = relativesIn(paths);
    const bytes = (path) => {
        const id = files().get(path);
        return id === undefined ? undefined : objects.read(repository, id, () => idsOf(relatives(path)));
    };
    return {
        get paths() {
            return paths();
        },
        has: (path) => files().has(path),
        blobId: (path) => files().get(path),
        bytes,
        text(path) {
            const content = bytes(path);
            return content && UTF8.decode(content);
        },
        links: (0,collections/* once */.Oo)(() => followLinks(listing(), repository, objects)),
        preload: (wanted) => objects.expect(idsOf(wanted)),
    };
}
function followLinks({ files, links }, repository, objects) {
    const follow = (path, hops) => {
        const id = links.get(path);
        if (id === undefined || hops > MAX_LINK_HOPS)
            return files.has(path) ? path : null;
        const target = String(objects.read(repository, id, () => [...links.values()]));
        return external_node_path_.posix.isAbsolute(target) ? null : follow(external_node_path_.posix.join(external_node_path_.posix.dirname(path), target), hops + 1);
    };
    return new Map([...links.keys()].map((path) => [path, follow(path, 0)]));
}
function relativesIn(paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(paths(), nameOf));
    const sources = (0,collections/* once */.Oo)(() => paths().filter((path) => SOURCE.test(path)));
    return (path) => [...around(byName().get(nameOf(path)) ?? [], path), ...around(sources(), path)];
}
function around(sorted, path) {
    const at = sorted.indexOf(path);
    const start = Math.max(0, at - READ_AHEAD / 2);
    return at < 0 ? [] : sorted.slice(start, start + READ_AHEAD);
}

;// CONCATENATED MODULE: ./.build/tsc/git/diff.js





const SUBMODULE = '160000';
const STATUS = { A: 'added', D: 'deleted', R: 'renamed' };
const RAW = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev'];
const PATCH = ['--patch', '--unified=0', '--full-index', '--diff-algorithm=myers', '--indent-heuristic'];
const BIG_FILES = ['-c', 'core.bigFileThreshold=32m'];
const PATCH_HEADER = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@|Binary files )/g;
function diffTrees(repository, from, to) {
    return readDiff(repository, from, to).files;
}
function readDiff(repository, from, to) {
    if (repository.partial)
        fetchChangedBlobs(repository, from, to);
    const output = (0,git_repository/* isolatedGit */.QY)(repository, [...BIG_FILES, ...RAW, ...PATCH, '--find-renames', '-l2000', from, to]);
    const boundary = output.indexOf('\0\0') + 1;
    const patches = parsePatches(output.toString('latin1', boundary));
    const entries = parseEntries(output.toString('utf8', 0, boundary));
    const files = entries.map((entry) => fileDiff(entry, patches)).sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path));
    return { files, entries };
}
function fetchChangedBlobs(repository, from, to) {
    const env = { GIT_OBJECT_DIRECTORY: repository.objectFolder };
    const raw = (0,git_run.gitBytes)(repository, [...RAW, '--no-renames', from, to], { env });
    const ids = parseEntries(raw.toString())
        .flatMap(({ before, after }) => [before, after])
        .filter(({ mode }) => Number(mode) !== 0 && mode !== SUBMODULE)
        .map(({ id }) => id);
    (0,git_objects/* fetchMissingBlobs */.$u)(repository, ids);
}
function parseEntries(raw) {
    const fields = raw.split('\0');
    const entries = [];
    for (let index = 0; index < fields.length - 1;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = (fields[index++] ?? '')
            .slice(1)
            .split(' ');
        const letter = status.charAt(0);
        const oldPath = fields[index++] ?? '';
        const path = letter === 'R' ? (fields[index++] ?? '') : oldPath;
        entries.push({
            letter,
            before: { mode: oldMode, id: oldId, path: oldPath },
            after: { mode: newMode, id: newId, path },
        });
    }
    return entries;
}
function parsePatches(text) {
    const patches = new Map();
    let patch = { binary: false, hunks: [] };
    for (const [, ids, oldStart, oldCount = 1, newStart, newCount = 1] of text.matchAll(PATCH_HEADER)) {
        if (ids) {
            patch = { binary: false, hunks: [] };
            patches.set(ids, patch);
        }
        else if (oldStart) {
            patch.hunks.push({
                oldStart: Number(oldStart),
                oldCount: Number(oldCount),
                newStart: Number(newStart),
                newCount: Number(newCount),
            });
        }
        else {
            patch.binary = true;
        }
    }
    return patches;
}
function fileDiff({ letter, before, after }, patches) {
    const paths = { path: after.path, oldPath: before.path };
    const wasFile = isRegularFile(before.mode);
    const isFile = isRegularFile(after.mode);
    const status = STATUS[letter] ?? 'modified';
    if (!wasFile && !isFile)
        return { ...paths, status, binary: true, hunks: [] };
    const none = '0'.repeat(before.id.length);
    const patch = patches.get(`${wasFile ? before.id : none}..${isFile ? after.id : none}`);
    return {
        ...paths,
        status: wasFile === isFile ? status : isFile ? 'added' : 'deleted',
        binary: patch?.binary ?? false,
        hunks: patch?.hunks ?? [],
    };
}

// EXTERNAL MODULE: ./.build/tsc/git/revisions.js
var revisions = __webpack_require__(33442);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./.build/tsc/git/working-tree.js





const QUIET = ['core.splitIndex=false', 'core.fsmonitor=false', 'core.safecrlf=false', 'core.hooksPath=/dev/null'];
function withUncommitted(repository, work, use) {
    const { root } = repository;
    if (repository.bare) {
        throw new errors/* UserError */.yo(`${root} has no working tree.`, `Run this in a checkout, or leave out --${work}.`);
    }
    return (0,git_repository/* withTemporaryFolder */.EX)(repository.host, (folder) => {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index'), GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(folder, 'objects') };
        const pending = work === 'staged' && repository.host.env.GIT_INDEX_FILE;
        const index = (0,external_node_path_.resolve)(root, pending || (0,git_run.git)(repository, ['rev-parse', '--git-path', 'index']));
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(env.GIT_OBJECT_DIRECTORY, 'info'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(env.GIT_OBJECT_DIRECTORY, 'info', 'alternates'), `${repository.objectFolder}\n`);
        const run = (args, input) => (0,git_run.gitBytes)(repository, [...QUIET.flatMap((setting) => ['-c', setting]), ...args], { env, input });
        const list = (...flags) => run(['ls-files', '-z', ...flags])
            .toString('latin1')
            .split('\0')
            .filter((path) => path !== '' && !path.endsWith('/'));
        const paths = work === 'staged' ? [] : [...list('--modified'), ...list('--others', '--exclude-standard')];
        const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
        run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], input);
        const tree = run(['write-tree', '--missing-ok']).toString().trim();
        return use({ ...repository, objectFolder: env.GIT_OBJECT_DIRECTORY }, tree);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/git/index.js









function resolveRevisions(repository, baseName = (0,revisions/* defaultBase */.px)(repository), headName = 'HEAD') {
    const [targetCommit, headCommit, baseCommit] = (0,revisions/* findRange */.pj)(repository, baseName, headName);
    if (!targetCommit)
        throw (0,revisions/* unknownRevision */.EX)(repository, 'base', baseName);
    if (!headCommit)
        throw (0,revisions/* unknownRevision */.EX)(repository, 'head', headName);
    if (!baseCommit)
        throw (0,revisions/* noMergeBase */.rc)(repository, baseName, headName);
    return { baseName, headName, baseCommit, headCommit, targetCommit, reportedCommit: headCommit };
}
function compareRevisions(repository, revisions, uncommitted, blobs) {
    const { baseCommit, headCommit, targetCommit } = revisions;
    const objects = new git_objects/* ObjectCache */.UF(blobs);
    const treeOf = (list) => lazyTree(repository, objects, list);
    const { files, entries, listHead } = uncommitted
        ? readUncommitted(repository, objects, revisions, uncommitted)
        : { ...readDiff(repository, baseCommit, headCommit), listHead: (0,collections/* once */.Oo)(() => listFiles(repository, headCommit)) };
    const base = treeOf(() => filesBefore(listHead(), entries));
    return {
        ...revisions,
        files,
        head: treeOf(listHead),
        root: repository.root,
        host: repository.host,
        workingTree: uncommitted !== undefined,
        base,
        target: targetCommit === baseCommit ? base : treeOf(() => listFiles(repository, targetCommit)),
        headlines: (0,collections/* once */.Oo)(() => (0,commits/* commitSubjects */.h)(repository, revisions)),
        reportedLine: lineTranslator(repository, revisions),
    };
}
function readUncommitted(repository, objects, { baseCommit, headCommit, headName }, work) {
    if (headName !== 'HEAD' && (0,revisions/* findCommits */.Cu)(repository, ['HEAD'])[0] !== headCommit) {
        throw new errors/* UserError */.yo(`--${work} reads the checkout, and "${headName}" is not checked out.`, `Leave out either --head or --${work}.`);
    }
    return withUncommitted(repository, work, (snapshot, tree) => {
        const diff = readDiff(snapshot, baseCommit, tree);
        const listed = listFiles(snapshot, tree);
        const changed = diff.files.flatMap(({ path }) => listed.files.get(path) ?? listed.links.get(path) ?? []);
        objects.load(snapshot, changed);
        return { ...diff, listHead: () => listed };
    });
}
function lineTranslator(repository, { headCommit, reportedCommit }) {
    const hunks = (0,collections/* once */.Oo)(() => new Map(diffTrees(repository, headCommit, reportedCommit).map((file) => [file.oldPath, file.hunks])));
    return (path, line) => {
        if (reportedCommit === headCommit)
            return line;
        return (0,model_repository/* lineAfter */.pD)(hunks().get(path) ?? [], line);
    };
}


/***/ }),

/***/ 25264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ fetchMissingBlobs),
/* harmony export */   C2: () => (/* binding */ FETCH_REMEDY),
/* harmony export */   Ih: () => (/* binding */ asLines),
/* harmony export */   UF: () => (/* binding */ ObjectCache),
/* harmony export */   tH: () => (/* binding */ FETCH),
/* harmony export */   xC: () => (/* binding */ missingObjects)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12086);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42837);



const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc',
];
const FETCH_REMEDY = 'Make sure that the remote can be reached. In a workflow, give `github-token` read access to the contents, or check out with `fetch-depth: 0`.';
function asLines(items) {
    return items.map((item) => `${item}\n`).join('');
}
function missingObjects(repository, ids) {
    const answers = (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isolatedGit */ .QY)(repository, ['cat-file', '--batch-check', '--buffer'], asLines(ids)).toString();
    return [...answers.matchAll(/^(\w+) missing$/gm)].map(([, id = '']) => id);
}
function fetchMissingBlobs(repository, ids) {
    const missing = repository.partial && ids.length > 0 ? missingObjects(repository, ids) : [];
    if (missing.length === 0)
        return;
    const promisors = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository, ['config', '--list', '--name-only']);
    const remote = /^remote\.(.+)\.promisor$/m.exec(promisors)?.[1] ?? 'origin';
    (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository, ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin', remote], {
        input: asLines(missing),
        remedy: FETCH_REMEDY,
    });
}
class ObjectCache {
    kept;
    #contents = new Map();
    #expected = [];
    constructor(kept) {
        this.kept = kept;
    }
    #has(id) {
        const content = this.#contents.get(id) ?? this.kept?.get(id);
        if (content)
            this.#contents.set(id, content);
        return content !== undefined;
    }
    expect(ids) {
        for (const id of ids)
            this.#expected.push(id);
    }
    load(repository, ids) {
        const wanted = [...new Set(ids)].filter((id) => !this.#has(id));
        if (wanted.length === 0)
            return;
        fetchMissingBlobs(repository, wanted);
        const output = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.gitBytes)(repository, ['cat-file', '--batch=%(objectsize)', '--buffer'], {
            input: asLines(wanted),
            env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
        });
        let offset = 0;
        for (const id of wanted) {
            const start = output.indexOf('\n', offset) + 1;
            const size = Number(output.toString('latin1', offset, start));
            if (Number.isNaN(size)) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The repository lacks the object ${id}.`, 'Run `git fsck`, or clone it again.');
            }
            const content = Buffer.from(output.subarray(start, start + size));
            this.#contents.set(id, content);
            this.kept?.set(id, content, size + id.length);
            offset = start + size + 1;
        }
    }
    read(repository, id, likelyNext) {
        if (!this.#has(id)) {
            const expected = this.#expected.splice(0);
            this.load(repository, expected.includes(id) ? expected : [id, ...expected, ...likelyNext()]);
        }
        return this.#contents.get(id);
    }
}


/***/ }),

/***/ 10752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ gitProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);



function gitProgram(platform, searchPath = '', exists = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) {
    if (platform !== 'win32')
        return 'git';
    const found = searchPath
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.win32.delimiter)
        .map((folder) => folder.replaceAll('"', ''))
        .filter((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.isAbsolute(folder))
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, 'git.exe'))
        .find((path) => exists(path));
    if (found)
        return found;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('git.exe is in no folder of the PATH.', 'Install git and put it on the PATH.');
}


/***/ }),

/***/ 14800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lk: () => (/* binding */ hasCredentials),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
/* harmony export */   TS: () => (/* binding */ isObjectId),
/* harmony export */   W_: () => (/* binding */ remoteTip),
/* harmony export */   nm: () => (/* binding */ ensureCommits),
/* harmony export */   sl: () => (/* binding */ fetchMergeBase),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25264);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10752);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33442);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42837);





const REMOTE = 'origin';
const DEEPER = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];
function isObjectId(name) {
    return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
}
async function askRemote({ root, host }, args) {
    host.signal.throwIfAborted();
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 1260).then(__webpack_require__.bind(__webpack_require__, 81260));
    const { exitCode, stdout, stderr } = await getExecOutput(`"${(0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .gitProgram */ .V)(process.platform, host.env.PATH)}"`, [...args], {
        cwd: root,
        env: (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.environment)(host),
        input: Buffer.alloc(0),
        silent: true,
        ignoreReturnCode: true,
    });
    if (exitCode !== 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`git ${args[0]} failed: ${stderr.trim()}`, _objects_js__WEBPACK_IMPORTED_MODULE_1__/* .FETCH_REMEDY */ .C2);
    return stdout;
}
async function fetch(repository, flags, ids) {
    await askRemote(repository, [..._objects_js__WEBPACK_IMPORTED_MODULE_1__/* .FETCH */ .tH, ...flags, '--', REMOTE, ...ids]);
}
async function ensureCommits(repository, ids) {
    const missing = (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .missingObjects */ .xC)(repository, ids);
    if (missing.length > 0)
        await fetch(repository, repository.shallow ? ['--depth=1'] : [], missing);
}
async function remoteTip(repository, refs) {
    const listing = await askRemote(repository, ['ls-remote', '--', REMOTE, ...refs]);
    const ids = new Map(listing.split('\n').map((line) => line.split('\t').reverse()));
    return refs.map((ref) => ids.get(ref)).find(Boolean) ?? null;
}
async function deepenUntil(repository, ids, find) {
    for (const step of DEEPER) {
        const found = find();
        if (found !== null || (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.git)(repository, ['rev-parse', '--is-shallow-repository']) !== 'true')
            return found;
        await fetch(repository, [step], ids);
    }
    return find();
}
function isCutShort(repository, range) {
    const ends = (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.git)(repository, ['rev-list', '--max-parents=0', ...range, '--']);
    return ends.split('\n').some((id) => id !== '' && (0,_revisions_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(repository, id).length > 0);
}
async function fetchMergeBase(repository, base, head) {
    if (!repository.shallow)
        return (0,_revisions_js__WEBPACK_IMPORTED_MODULE_3__/* .findMergeBase */ .fe)(repository, base, head);
    if ((0,_revisions_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(repository, head)[0] === base)
        return base;
    return deepenUntil(repository, [base, head], () => {
        const found = (0,_revisions_js__WEBPACK_IMPORTED_MODULE_3__/* .findMergeBase */ .fe)(repository, base, head);
        return found && !isCutShort(repository, [base, head, `^${found}`]) ? found : null;
    });
}
function hasCredentials(repository, serverUrl) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.tryGit)(repository, ['config', '--get-urlmatch', 'http.extraheader', serverUrl]).ok;
}


/***/ }),

/***/ 12086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ withTemporaryFolder),
/* harmony export */   QY: () => (/* binding */ isolatedGit),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42837);
/* harmony import */ var _temporary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87947);




function openRepository(cwd, host) {
    const questions = ['--is-inside-work-tree', '--is-shallow-repository', '--show-object-format'];
    const [inside, shallow, objectFormat = '', ...paths] = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)({ root: cwd, host }, ['rev-parse', ...questions, '--git-path', 'objects', '--show-cdup'], { remedy: 'Run this inside a git repository that git accepts. In a workflow, run actions/checkout first.' }).split('\n');
    const bare = inside !== 'true';
    const here = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    const root = bare ? (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)({ root: cwd, host }, ['rev-parse', '--absolute-git-dir']) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, paths.pop() ?? '');
    const objectFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, paths.join('\n'));
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objectFolder, 'pack');
    const partial = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
    return { host, root, bare, shallow: shallow === 'true', partial, objectFormat, objectFolder };
}
function withTemporaryFolder(host, use) {
    const folder = (0,_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTemporaryFolder */ .w)(host.env, 'ptg-git-');
    try {
        return use(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
function isolatedGit(repository, args, input) {
    return withTemporaryFolder(repository.host, (folder) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'refs'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'HEAD'), 'ref: refs/heads/none\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config'), `[core]\nrepositoryFormatVersion=1\nbare\nattributesFile=\n[extensions]\nobjectFormat=${repository.objectFormat}\n`);
        const env = {
            GIT_DIR: folder,
            GIT_OBJECT_DIRECTORY: repository.objectFolder,
            GIT_CONFIG_GLOBAL: '/dev/null',
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_COUNT: '0',
            GIT_CONFIG_PARAMETERS: undefined,
            GIT_ATTR_NOSYSTEM: '1',
        };
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.gitBytes)({ root: folder, host: repository.host }, args, { env, input });
    });
}


/***/ }),

/***/ 33442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ findCommits),
/* harmony export */   EX: () => (/* binding */ unknownRevision),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fe: () => (/* binding */ findMergeBase),
/* harmony export */   pj: () => (/* binding */ findRange),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   rc: () => (/* binding */ noMergeBase)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25264);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42837);



const USUAL_BASES = ['refs/remotes/origin/main', 'refs/remotes/origin/master', 'refs/heads/main', 'refs/heads/master'];
const SHALLOW_REMEDY = 'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0` in a workflow.';
function findCommits(repository, names) {
    const input = (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .asLines */ .Ih)(names.map((name) => `${name.replaceAll('\n', ' ')}^{commit}`));
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository, ['cat-file', '--batch-check=%(objectname)'], { input })
        .split('\n')
        .map((answer) => (/^[0-9a-f]+$/.test(answer) ? answer : null));
}
function findRange(repository, base, head) {
    if ([base, head].every((name) => /^\w(?!.*\.\.)[\w./^~-]*$/.test(name))) {
        const { ok, stdout } = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.tryGit)(repository, ['rev-parse', `${base}^{commit}...${head}^{commit}`, '--']);
        const [headId = null, baseId = null, mergeBase = null] = stdout.toString().match(/[0-9a-f]+/g) ?? [];
        if (ok)
            return [baseId, headId, mergeBase];
    }
    const [baseId = null, headId = null] = findCommits(repository, [base, head]);
    return [baseId, headId, baseId && headId && findMergeBase(repository, baseId, headId)];
}
function unknownRevision(repository, role, name) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The ${role} "${name}" is not a commit in this repository.`, `Fetch it, or name an existing branch, tag or commit as the ${role}.${repository.shallow ? ` ${SHALLOW_REMEDY}` : ''}`);
}
function defaultBase(repository) {
    const branch = repository.host.env.GITHUB_BASE_REF;
    if (branch)
        return `origin/${branch}`;
    const format = '--format=%(refname) %(if)%(symref)%(then)%(symref:short)%(else)%(refname:short)%(end)';
    const listing = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository, ['for-each-ref', format, 'refs/remotes/*/HEAD', ...USUAL_BASES]);
    const names = new Map(listing.split('\n').map((line) => line.split(' ')));
    const remoteHeads = [...names.keys()].filter((ref) => ref.endsWith('/HEAD'));
    const name = ['refs/remotes/origin/HEAD', ...remoteHeads, ...USUAL_BASES].map((ref) => names.get(ref)).find(Boolean);
    if (name)
        return name;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There is no base to compare with: no remote has a default branch, and neither main nor master exists.', 'Name the branch that the change will be merged into, with --base REF.');
}
function findMergeBase(repository, base, head) {
    const { ok, stdout } = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.tryGit)(repository, ['merge-base', base, head]);
    return ok ? stdout.toString().trim() : null;
}
function noMergeBase(repository, base, head) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${base}" and "${head}" have no merge base: they share no commit in this repository.`, repository.shallow ? SHALLOW_REMEDY : 'Name a base that the head branched from.');
}
function parentsOf(repository, commit) {
    const [header = ''] = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository, ['cat-file', 'commit', commit]).split('\n\n');
    return [...header.matchAll(/\nparent (\w+)/g)].map(([, id = '']) => id);
}


/***/ }),

/***/ 42837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   environment: () => (/* binding */ environment),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   gitBytes: () => (/* binding */ gitBytes),
/* harmony export */   tryGit: () => (/* binding */ tryGit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10752);



const KEPT_VARIABLE = /^GIT_(CONFIG|SSH|SSL|HTTP|PROXY|ASKPASS|ALLOW_PROTOCOL|EXEC_PATH|CEILING|DISCOVERY)/;
const OWN_SETTINGS = [['core.useReplaceRefs', 'false']];
function environment(host) {
    const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !name.startsWith('GIT_') || KEPT_VARIABLE.test(name)));
    if (host.git.globalFile)
        env.GIT_CONFIG_GLOBAL = host.git.globalFile;
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of [...OWN_SETTINGS, ...(host.git.values ?? [])]) {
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
function tryGit({ root: cwd, host }, args, options = {}) {
    const { error, pid, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)((0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .gitProgram */ .V)(process.platform, host.env.PATH), args, {
        cwd,
        env: { ...environment(host), ...options.env },
        input: options.input,
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (error && !pid) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`git could not be started in ${cwd}: ${error.message}`, 'Install git and put it on the PATH.');
    }
    return { ok: status === 0, stdout, stderr: stderr.toString().trim() };
}
function gitBytes(place, args, options = {}) {
    place.host.signal.throwIfAborted();
    const { ok, stdout, stderr } = tryGit(place, args, options);
    if (ok)
        return stdout;
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`git ${command} failed: ${stderr}`, options.remedy ?? 'Fix what git reports, then run again.');
}
function git(place, args, options = {}) {
    return gitBytes(place, args, options).toString().replace(/\n$/, '');
}


/***/ }),

/***/ 87947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ makeTemporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38354);




function makeTemporaryFolder(env, prefix) {
    const parent = (process.platform === 'win32' ? env.TEMP || env.TMP : env.TMPDIR || env.TMP || env.TEMP) || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(parent), prefix));
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The temporary folder ${parent} cannot be used: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}.`, 'Set TMPDIR (TEMP on Windows) to a folder that exists and can be written to.');
    }
}


/***/ }),

/***/ 94922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ ASSIST_STATES),
/* harmony export */   Z9: () => (/* binding */ ASSIST_JOBS),
/* harmony export */   _B: () => (/* binding */ MOST),
/* harmony export */   fG: () => (/* binding */ stateOfJobs),
/* harmony export */   lq: () => (/* binding */ RATINGS),
/* harmony export */   rQ: () => (/* binding */ overallState),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

const ASSIST_JOBS = ['claims', 'review', 'triage', 'tests'];
const PROVIDERS = {
    openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
    anthropic: {
        keyVariable: 'ANTHROPIC_API_KEY',
        urlVariable: 'ANTHROPIC_BASE_URL',
        url: 'https://api.anthropic.com/v1',
    },
};
const ASSIST_STATES = ['ok', 'partial', 'failed', 'skipped'];
const RATINGS = ['high', 'medium', 'low'];
const MOST = { sentence: 400, paragraph: 1200, source: 5000, items: 10, places: 3, drafts: 50 };
function overallState(parts) {
    const [first = 'skipped', ...rest] = parts.map(({ state }) => state).filter((state) => state !== 'skipped');
    return rest.every((state) => state === first) ? first : 'partial';
}
function stateOfJobs(jobs) {
    const names = new Map();
    for (const job of ASSIST_JOBS) {
        const reason = jobs[job]?.reason;
        if (reason)
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(names, reason, job);
    }
    const reasons = [...names].map(([reason, group]) => `${group.join(', ')}: ${reason}`);
    return { state: overallState(Object.values(jobs)), reason: reasons.join(' ') || null };
}


/***/ }),

/***/ 93083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ parseAfresh)
/* harmony export */ });
const parseAfresh = (language, path, options) => language.parse(path, options.tree.text(path) ?? '', options);


/***/ })

};
