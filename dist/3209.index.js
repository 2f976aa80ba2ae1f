export const id = 3209;
export const ids = [3209,2837,5218];
export const modules = {

/***/ 93209:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wo: () => (/* binding */ compareRevisions),
  Zz: () => (/* binding */ resolveRevisions)
});

// UNUSED EXPORTS: compare

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var model_repository = __webpack_require__(73121);
// EXTERNAL MODULE: ./.build/tsc/git/objects.js
var git_objects = __webpack_require__(25264);
// EXTERNAL MODULE: ./.build/tsc/git/repository.js
var git_repository = __webpack_require__(12086);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var git_run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/git/tree.js


const UTF8 = new TextDecoder();
const READ_AHEAD = 32;
const SOURCE = /\.(py|[cm]?[jt]sx?)$/;
function isRegularFile(mode) {
    return mode.startsWith('100');
}
function listFiles(repository, treeish) {
    const listing = (0,git_run.git)(repository.root, ['ls-tree', '-r', '-z', '--full-tree', treeish], {
        env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
    });
    const files = new Map();
    for (const entry of listing.split('\0').filter(isRegularFile)) {
        const tab = entry.indexOf('\t');
        files.set(entry.slice(tab + 1), entry.slice('100644 blob '.length, tab));
    }
    return files;
}
function filesBefore(after, entries) {
    const files = new Map(after);
    for (const entry of entries)
        files.delete(entry.after.path);
    for (const { before } of entries)
        if (isRegularFile(before.mode))
            files.set(before.path, before.id);
    return files;
}
function lazyTree(repository, objects, list) {
    const files = (0,collections/* once */.Oo)(list);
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
        preload: (wanted) => objects.expect(idsOf(wanted)),
    };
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
    const raw = (0,git_run.gitBytes)(repository.root, [...RAW, '--no-renames', from, to], { env });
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/git/working-tree.js





const QUIET = ['core.splitIndex=false', 'core.fsmonitor=false', 'core.safecrlf=false', 'core.hooksPath=/dev/null'];
function withWorkingTree(repository, use) {
    const { root } = repository;
    if (repository.bare) {
        throw new errors/* UserError */.y(`${root} has no working tree.`, 'Run this in a checkout, or leave out --working-tree.');
    }
    return (0,git_repository/* withTemporaryFolder */.EX)((folder) => {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index'), GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(folder, 'objects') };
        const index = (0,external_node_path_.resolve)(root, (0,git_run.git)(root, ['rev-parse', '--git-path', 'index']));
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(env.GIT_OBJECT_DIRECTORY, 'info'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(env.GIT_OBJECT_DIRECTORY, 'info', 'alternates'), `${repository.objectFolder}\n`);
        const run = (args, input) => (0,git_run.gitBytes)(root, [...QUIET.flatMap((setting) => ['-c', setting]), ...args], { env, input });
        const list = (...flags) => run(['ls-files', '-z', ...flags])
            .toString('latin1')
            .split('\0')
            .filter((path) => path !== '' && !path.endsWith('/'));
        const paths = [...list('--modified'), ...list('--others', '--exclude-standard')];
        const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
        run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], input);
        const tree = run(['write-tree', '--missing-ok']).toString().trim();
        return use({ ...repository, objectFolder: env.GIT_OBJECT_DIRECTORY }, tree);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/git/index.js









function compare({ cwd, base, head, workingTree = false }) {
    const repository = openRepository(cwd);
    return compareRevisions(repository, resolveRevisions(repository, base, head), workingTree);
}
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
function compareRevisions(repository, revisions, workingTree = false) {
    const { baseCommit, headCommit, targetCommit } = revisions;
    const objects = new git_objects/* ObjectCache */.UF();
    const treeOf = (list) => lazyTree(repository, objects, list);
    const { files, entries, listHead } = workingTree
        ? readWorkingTree(repository, objects, revisions)
        : { ...readDiff(repository, baseCommit, headCommit), listHead: (0,collections/* once */.Oo)(() => listFiles(repository, headCommit)) };
    const base = treeOf(() => filesBefore(listHead(), entries));
    return {
        ...revisions,
        files,
        head: treeOf(listHead),
        root: repository.root,
        workingTree,
        base,
        target: targetCommit === baseCommit ? base : treeOf(() => listFiles(repository, targetCommit)),
        reportedLine: lineTranslator(repository, revisions),
    };
}
function readWorkingTree(repository, objects, { baseCommit, headCommit, headName }) {
    if (headName !== 'HEAD' && (0,revisions/* findCommits */.Cu)(repository, ['HEAD'])[0] !== headCommit) {
        throw new errors/* UserError */.y(`--working-tree reads the checkout, and "${headName}" is not checked out.`, 'Leave out either --head or --working-tree.');
    }
    return withWorkingTree(repository, (snapshot, tree) => {
        const diff = readDiff(snapshot, baseCommit, tree);
        const listed = listFiles(snapshot, tree);
        const changed = diff.files.flatMap(({ path }) => listed.get(path) ?? []);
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    const promisors = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['config', '--list', '--name-only']);
    const remote = /^remote\.(.+)\.promisor$/m.exec(promisors)?.[1] ?? 'origin';
    (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin', remote], {
        input: asLines(missing),
        remedy: FETCH_REMEDY,
    });
}
class ObjectCache {
    #contents = new Map();
    #expected = [];
    expect(ids) {
        for (const id of ids)
            this.#expected.push(id);
    }
    load(repository, ids) {
        const wanted = [...new Set(ids)].filter((id) => !this.#contents.has(id));
        if (wanted.length === 0)
            return;
        fetchMissingBlobs(repository, wanted);
        const output = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.gitBytes)(repository.root, ['cat-file', '--batch=%(objectsize)', '--buffer'], {
            input: asLines(wanted),
            env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
        });
        let offset = 0;
        for (const id of wanted) {
            const start = output.indexOf('\n', offset) + 1;
            const size = Number(output.toString('latin1', offset, start));
            if (Number.isNaN(size)) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The repository lacks the object ${id}.`, 'Run `git fsck`, or clone it again.');
            }
            this.#contents.set(id, output.subarray(start, start + size));
            offset = start + size + 1;
        }
    }
    read(repository, id, likelyNext) {
        if (!this.#contents.has(id)) {
            const expected = this.#expected.splice(0);
            this.load(repository, expected.includes(id) ? expected : [id, ...expected, ...likelyNext()]);
        }
        return this.#contents.get(id);
    }
}


/***/ }),

/***/ 12086:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ withTemporaryFolder),
/* harmony export */   QY: () => (/* binding */ isolatedGit),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42837);




function openRepository(cwd) {
    const questions = ['--is-inside-work-tree', '--is-shallow-repository', '--show-object-format'];
    const [inside, shallow, objectFormat = '', ...paths] = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__.git)(cwd, ['rev-parse', ...questions, '--git-path', 'objects', '--show-cdup'], { remedy: 'Run this inside a git repository that git accepts. In a workflow, run actions/checkout first.' }).split('\n');
    const bare = inside !== 'true';
    const here = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    const root = bare ? (0,_run_js__WEBPACK_IMPORTED_MODULE_3__.git)(cwd, ['rev-parse', '--absolute-git-dir']) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(here, paths.pop() ?? '');
    const objectFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(here, paths.join('\n'));
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(objectFolder, 'pack');
    const partial = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
    return { root, bare, shallow: shallow === 'true', partial, objectFormat, objectFolder };
}
function withTemporaryFolder(use) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ptg-git-'));
    try {
        return use(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
function isolatedGit(repository, args, input) {
    return withTemporaryFolder((folder) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'refs'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'HEAD'), 'ref: refs/heads/none\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'config'), `[core]\nrepositoryFormatVersion=1\nbare\nattributesFile=\n[extensions]\nobjectFormat=${repository.objectFormat}\n`);
        const env = {
            GIT_DIR: folder,
            GIT_OBJECT_DIRECTORY: repository.objectFolder,
            GIT_CONFIG_GLOBAL: node_os__WEBPACK_IMPORTED_MODULE_1__.devNull,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_COUNT: '0',
            GIT_CONFIG_PARAMETERS: undefined,
            GIT_ATTR_NOSYSTEM: '1',
        };
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__.gitBytes)(folder, args, { env, input });
    });
}


/***/ }),

/***/ 33442:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['cat-file', '--batch-check=%(objectname)'], { input })
        .split('\n')
        .map((answer) => (/^[0-9a-f]+$/.test(answer) ? answer : null));
}
function findRange(repository, base, head) {
    if ([base, head].every((name) => /^\w(?!.*\.\.)[\w./^~-]*$/.test(name))) {
        const { ok, stdout } = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.tryGit)(repository.root, ['rev-parse', `${base}^{commit}...${head}^{commit}`, '--']);
        const [headId = null, baseId = null, mergeBase = null] = stdout.toString().match(/[0-9a-f]+/g) ?? [];
        if (ok)
            return [baseId, headId, mergeBase];
    }
    const [baseId = null, headId = null] = findCommits(repository, [base, head]);
    return [baseId, headId, baseId && headId && findMergeBase(repository, baseId, headId)];
}
function unknownRevision(repository, role, name) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The ${role} "${name}" is not a commit in this repository.`, `Fetch it, or name an existing branch, tag or commit as the ${role}.${repository.shallow ? ` ${SHALLOW_REMEDY}` : ''}`);
}
function defaultBase(repository) {
    if (process.env.GITHUB_BASE_REF)
        return `origin/${process.env.GITHUB_BASE_REF}`;
    const format = '--format=%(refname) %(if)%(symref)%(then)%(symref:short)%(else)%(refname:short)%(end)';
    const listing = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['for-each-ref', format, 'refs/remotes/*/HEAD', ...USUAL_BASES]);
    const names = new Map(listing.split('\n').map((line) => line.split(' ')));
    const remoteHeads = [...names.keys()].filter((ref) => ref.endsWith('/HEAD'));
    const name = ['refs/remotes/origin/HEAD', ...remoteHeads, ...USUAL_BASES].map((ref) => names.get(ref)).find(Boolean);
    if (name)
        return name;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('There is no base to compare with: no remote has a default branch, and neither main nor master exists.', 'Name the branch that the change will be merged into, with --base REF.');
}
function findMergeBase(repository, base, head) {
    const { ok, stdout } = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.tryGit)(repository.root, ['merge-base', base, head]);
    return ok ? stdout.toString().trim() : null;
}
function noMergeBase(repository, base, head) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`"${base}" and "${head}" have no merge base: they share no commit in this repository.`, repository.shallow ? SHALLOW_REMEDY : 'Name a base that the head branched from.');
}
function parentsOf(repository, commit) {
    const [header = ''] = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__.git)(repository.root, ['cat-file', 'commit', commit]).split('\n\n');
    return [...header.matchAll(/\nparent (\w+)/g)].map(([, id = '']) => id);
}


/***/ }),

/***/ 42837:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   configureGit: () => (/* binding */ configureGit),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   gitBytes: () => (/* binding */ gitBytes),
/* harmony export */   tryGit: () => (/* binding */ tryGit),
/* harmony export */   unlessRefused: () => (/* binding */ unlessRefused)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);


const KEPT_VARIABLE = /^GIT_(CONFIG|SSH|SSL|HTTP|PROXY|ASKPASS|ALLOW_PROTOCOL|EXEC_PATH|CEILING|DISCOVERY)/;
const settings = [['core.useReplaceRefs', 'false']];
function configureGit(key, value) {
    settings.push([key, value]);
}
function environment() {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_') || KEPT_VARIABLE.test(name)));
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of settings) {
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
function tryGit(cwd, args, options = {}) {
    const { error, pid, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
        cwd,
        env: { ...environment(), ...options.env },
        input: options.input,
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (error && !pid) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`git could not be started in ${cwd}: ${error.message}`, 'Install git and put it on the PATH.');
    }
    return { ok: status === 0, stdout, stderr: stderr.toString().trim() };
}
function gitBytes(cwd, args, options = {}) {
    const { ok, stdout, stderr } = tryGit(cwd, args, options);
    if (ok)
        return stdout;
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`git ${command} failed: ${stderr}`, options.remedy ?? 'Fix what git reports, then run again.');
}
function git(cwd, args, options = {}) {
    return gitBytes(cwd, args, options).toString().replace(/\n$/, '');
}
function unlessRefused(ask) {
    try {
        return ask();
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y)
            return null;
        throw error;
    }
}


/***/ })

};
