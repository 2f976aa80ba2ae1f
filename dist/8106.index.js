export const id = 8106;
export const ids = [8106];
export const modules = {

/***/ 2725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ cleanEnvironment)
/* harmony export */ });
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;
function cleanEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}


/***/ }),

/***/ 14155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput),
/* harmony export */   w: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const TAIL_CHARACTERS = 256 * 1024;
const LINE_CHARACTERS = 64 * 1024;
const STREAM_CHARACTERS = 16 * 1024 * 1024;
class BoundedOutput {
    forward;
    tail = '';
    pending = '';
    forwarded = 0;
    constructor(forward) {
        this.forward = forward;
    }
    write(text) {
        this.tail += text;
        if (this.tail.length > 2 * TAIL_CHARACTERS)
            this.tail = this.tail.slice(-TAIL_CHARACTERS);
        if (!this.forward || this.forwarded > STREAM_CHARACTERS)
            return;
        this.pending += text;
        const end = this.pending.length > LINE_CHARACTERS ? this.pending.length : this.pending.lastIndexOf('\n') + 1;
        if (end === 0)
            return;
        this.forward(this.pending.slice(0, end).replace(/\r?\n$/, ''));
        this.pending = this.pending.slice(end);
        this.forwarded += end;
    }
    finish() {
        const tail = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.tail.slice(-TAIL_CHARACTERS));
        if (this.forwarded > STREAM_CHARACTERS) {
            this.forward?.(`[The output passed 16 MB and was cut. It ended with:]\n${lastLines(tail, 100)}`);
        }
        else if (this.pending) {
            this.forward?.(this.pending);
        }
        return tail;
    }
}
function lastLines(output, count) {
    const lines = output.trimEnd().split(/\r?\n/).slice(-count);
    return lines.map((line) => line.slice(0, 300)).join('\n');
}


/***/ }),

/***/ 40649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ runShell)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./.build/tsc/execution/process/environment.js
var environment = __webpack_require__(2725);
// EXTERNAL MODULE: ./.build/tsc/execution/process/output.js
var process_output = __webpack_require__(14155);
// EXTERNAL MODULE: ./.build/tsc/execution/process/privileged.js
var privileged = __webpack_require__(16511);
;// CONCATENATED MODULE: ./.build/tsc/execution/process/shell-launch.js
const WATCHED_SHELL = [
    'case $PTG_MARK in PTG_RUN_?*) ;; *) exit 2 ;; esac',
    '{ trap "" TERM; read _ <&3',
    'for pid in $(grep -ls "$PTG_MARK=" /proc/[0-9]*/environ | cut -d/ -f3); do kill -KILL "$pid"; done',
    'kill -KILL 0; } >/dev/null 2>&1 &',
    'export "$PTG_MARK=1"',
    'exec 3<&- 2>&1',
    'command -v bash >/dev/null && exec bash --norc -e -c "$1"',
    'exec /bin/sh -e -c "$1"',
].join('\n');
function shellLaunch(command, platform = process.platform) {
    const script = command.replaceAll('\r\n', '\n');
    return platform === 'win32'
        ? { program: asOneCmdLine(script), args: [], options: { shell: true, stdio: ['ignore', 'pipe', 'pipe'] } }
        : {
            program: '/bin/sh',
            args: ['-c', WATCHED_SHELL, 'sh', script],
            options: { detached: true, stdio: ['ignore', 'pipe', 'ignore', 'pipe'] },
        };
}
function asOneCmdLine(script) {
    const lines = script
        .replaceAll('^\n', '')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => !/^($|#|::|@?rem(\s|$))/i.test(line));
    return lines.length > 1 ? lines.map((line) => `(${line})`).join(' && ') : (lines[0] ?? 'rem');
}

// EXTERNAL MODULE: ./.build/tsc/execution/process/strays.js
var strays = __webpack_require__(4788);
;// CONCATENATED MODULE: ./.build/tsc/execution/process/shell.js








const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runShell(command, options) {
    (0,privileged/* refuseExecutionIfPrivileged */.$)('A test command', options.env);
    options.signal?.throwIfAborted();
    const started = performance.now();
    const mark = (0,strays/* newMark */.e0)();
    const launch = shellLaunch(command);
    const env = { ...(0,environment/* cleanEnvironment */.h)(options.env), PTG_MARK: mark };
    const child = (0,external_node_child_process_.spawn)(launch.program, launch.args, { ...launch.options, cwd: options.cwd, env });
    const output = new process_output/* BoundedOutput */.l(options.onOutput);
    const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
    for (const stream of streams)
        stream.setEncoding('utf8').on('data', (text) => output.write(text));
    const closed = new Promise((resolve) => child.on('close', resolve));
    const timers = [];
    const stop = () => {
        signalGroup(child, 'SIGTERM');
        timers.push(setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS));
    };
    let timedOut = false;
    const expire = () => {
        timedOut = true;
        stop();
    };
    const limit = (options.timeoutSeconds ?? Infinity) * 1000;
    if (limit <= LONGEST_TIMER_MS)
        timers.push(setTimeout(expire, limit));
    options.signal?.addEventListener('abort', stop);
    try {
        const [code, signal] = (await (0,external_node_events_.once)(child, 'exit'));
        const result = {
            status: signal === null ? code : 128 + external_node_os_.constants.signals[signal],
            timedOut,
            seconds: (performance.now() - started) / 1000,
        };
        signalGroup(child, 'SIGKILL');
        const { daemon } = options;
        if (daemon && !timedOut && !options.signal?.aborted)
            daemon.keeper.keep(mark, daemon.command);
        else {
            daemon?.keeper.end();
            (0,strays/* endMarked */.Qc)(mark);
        }
        timers.push(setTimeout(() => child.stdio.map((stream) => stream?.destroy()), GRACE_MS));
        await closed;
        options.signal?.throwIfAborted();
        return { ...result, output: output.finish() };
    }
    finally {
        for (const timer of timers)
            clearTimeout(timer);
        options.signal?.removeEventListener('abort', stop);
    }
}
function signalGroup(child, signal) {
    if (child.pid === undefined)
        return;
    if (process.platform === 'win32') {
        if (child.exitCode === null)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        return;
    }
    try {
        process.kill(-child.pid, signal);
    }
    catch {
    }
}


/***/ }),

/***/ 4788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ endMarked),
/* harmony export */   S3: () => (/* binding */ Daemons),
/* harmony export */   e0: () => (/* binding */ newMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);



function newMark() {
    return `PTG_RUN_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(12).toString('hex')}`;
}
const ROUNDS = 5;
class Daemons {
    marks = new Set();
    keep(mark, command) {
        const daemons = processesWith(`${mark}=`).filter((pid) => command.test(commandOf(pid)));
        if (daemons.length > 0)
            this.marks.add(mark);
        endMarked(mark, daemons);
    }
    end() {
        for (const mark of this.marks)
            endMarked(mark);
        this.marks.clear();
    }
}
function commandOf(pid) {
    if (process.platform === 'darwin')
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/cmdline`, 'utf8');
    }
    catch {
        return '';
    }
}
function endMarked(mark, spared = []) {
    const ended = new Set(spared);
    for (let round = 0; round < ROUNDS; round++) {
        const found = processesWith(`${mark}=`).filter((pid) => !ended.has(pid));
        if (found.length === 0)
            return;
        for (const pid of found) {
            ended.add(pid);
            try {
                process.kill(pid, 'SIGKILL');
            }
            catch {
            }
        }
    }
}
function processesWith(assignment) {
    if (process.platform === 'darwin') {
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: Infinity });
        return (stdout ?? '').split('\n').flatMap((line) => (line.includes(assignment) ? [Number.parseInt(line, 10)] : []));
    }
    if (process.platform !== 'linux')
        return [];
    const hasIt = (pid) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/environ`).includes(assignment);
        }
        catch {
            return false;
        }
    };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name) && hasIt(name))
        .map(Number);
}


/***/ }),

/***/ 45682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ withScratchTrees)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
// EXTERNAL MODULE: ./.build/tsc/git/temporary.js
var temporary = __webpack_require__(87947);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/support-files.js



function writeSupportFiles(folder) {
    for (const source of insideFolders())
        (0,external_node_fs_.cpSync)(source, folder, { recursive: true });
}
function insideFolders() {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const isBundled = (0,external_node_fs_.existsSync)([here, 'grammars'].join(external_node_path_.sep));
    const parent = [here, isBundled ? 'inside' : '..'].join(external_node_path_.sep);
    return (0,external_node_fs_.readdirSync)(parent)
        .map((name) => [parent, name, ...(isBundled ? [] : ['inside'])].join(external_node_path_.sep))
        .filter((path) => (0,external_node_fs_.existsSync)(path));
}

// EXTERNAL MODULE: ./.build/tsc/execution/scratch/paths.js
var paths = __webpack_require__(64355);
;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/environment.js



const DROPPED = /^(GIT_DIR|GIT_WORK_TREE|GIT_INDEX_FILE|GIT_COMMON_DIR|PYTHONDONTWRITEBYTECODE|NODE_TEST_CONTEXT)$/;
function scratchEnvironment({ root, dir, temp, support }, original) {
    const redirect = (path) => {
        const within = (0,external_node_path_.isAbsolute)(path) ? (0,paths/* pathWithin */.RY)(root, path) : null;
        return within !== null && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, within)) ? (0,external_node_path_.join)(dir, within) : path;
    };
    const isOwnCache = (path = '') => (0,external_node_path_.isAbsolute)(path) && (0,paths/* pathWithin */.RY)(root, path) === null;
    const env = Object.fromEntries(Object.entries(original)
        .filter(([name]) => !DROPPED.test(name))
        .map(([name, value = '']) => [name, value.split(external_node_path_.delimiter).map(redirect).join(external_node_path_.delimiter)]));
    return {
        ...env,
        TMPDIR: temp,
        TEMP: temp,
        TMP: temp,
        PYTHONPYCACHEPREFIX: isOwnCache(original.PYTHONPYCACHEPREFIX)
            ? original.PYTHONPYCACHEPREFIX
            : (0,external_node_path_.join)(support, 'bytecode'),
        PYTHONPATH: [support, env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
        PTG_CHECKOUT: root,
        PTG_SCRATCH: dir,
        ...(env.UV_PROJECT_ENVIRONMENT || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.venv')) ? { UV_NO_SYNC: '1' } : {}),
    };
}

// EXTERNAL MODULE: ./.build/tsc/execution/scratch/remove.js
var remove = __webpack_require__(60303);
;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/repository.js



const COPIED_SETTING = /^(user\.|branch\.|filter\.|remote\..*\.(url|fetch)$|core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode)$)/;
const OFF_FOR_CHECKOUT = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'index.sparse'];
function checkOutApart(place, commit, dir) {
    const gitDir = (0,external_node_path_.join)(dir, '.git');
    const [format = '', ...paths] = (0,run.git)(place, [
        'rev-parse',
        '--show-object-format',
        ...['objects', 'shallow', 'info/exclude'].flatMap((name) => ['--git-path', name]),
    ]).split('\n');
    const [objects = '', shallow = '', exclude = ''] = paths.map((path) => (0,external_node_path_.resolve)(place.root, path));
    const refs = ['heads', 'tags', 'remotes', 'notes'].map((kind) => `refs/${kind}`);
    const listed = (0,run.git)(place, ['for-each-ref', '--format=%(objectname) %(refname)', ...refs]);
    const files = {
        HEAD: `${commit}\n`,
        config: settings(place, format),
        'packed-refs': listed && `${listed}\n`,
        'objects/info/alternates': `${objects}\n`,
    };
    for (const folder of ['refs', 'info', 'objects/info'])
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(gitDir, folder), { recursive: true });
    for (const [name, text] of Object.entries(files))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, name), text);
    if ((0,external_node_fs_.existsSync)(shallow))
        (0,external_node_fs_.copyFileSync)(shallow, (0,external_node_path_.join)(gitDir, 'shallow'));
    if ((0,external_node_fs_.existsSync)(exclude))
        (0,external_node_fs_.copyFileSync)(exclude, (0,external_node_path_.join)(gitDir, 'info/exclude'));
    (0,run.git)(place, [
        ...OFF_FOR_CHECKOUT.flatMap((name) => ['-c', `${name}=false`]),
        ...['-c', 'core.hooksPath=/dev/null', `--work-tree=${dir}`],
        ...['read-tree', '--reset', '-u', '--no-recurse-submodules', commit],
    ], {
        env: { GIT_INDEX_FILE: (0,external_node_path_.join)(gitDir, 'index') },
        remedy: `The repository must hold every file of the head, and ${(0,external_node_path_.dirname)(dir)} must have room for them.`,
    });
}
function settings(place, objectFormat) {
    const quoted = (text) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    const copied = (0,run.tryGit)(place, ['config', '--local', '--list', '-z'])
        .stdout.toString()
        .split('\0')
        .flatMap((entry) => {
        const [key = '', ...value] = entry.split('\n');
        if (!COPIED_SETTING.test(key))
            return [];
        const [section, ...middle] = key.split('.');
        const name = middle.pop();
        const header = middle.length > 0 ? `${section} ${quoted(middle.join('.'))}` : section;
        return [`[${header}]\n${name} = ${value.length > 0 ? quoted(value.join('\n')) : 'true'}\n`];
    });
    const format = objectFormat === 'sha256' ? '1\n[extensions]\nobjectformat = sha256' : '0';
    return [`[core]\nrepositoryformatversion = ${format}\n`, ...copied].join('');
}

// EXTERNAL MODULE: ./.build/tsc/execution/scratch/tree.js + 1 modules
var scratch_tree = __webpack_require__(3695);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/untracked.js





const CACHE = /^(\.git|__pycache__|\.(pytest|mypy|ruff)_cache|\.tox|\.nox|\.nyc_output|\.turbo|.*\.tsbuildinfo)$/;
const CACHE_AMONG_PACKAGES = /^\.(cache|vite.*|tmp)$/;
const PACKAGE_FOLDER = /^(node_modules|site-packages)$/;
const BESIDE_PACKAGES = /^(\.bin|\.prisma|.*\.(dist|egg)-info)$/;
const INSTALL_RECORD = /(\.pth|\.egg-link|__editable__[^/\\]*\.py|direct_url\.json)$/;
const LARGEST_SCRIPT_BYTES = 64 * 1024;
async function bringUntracked(mirror, workingTree) {
    const { root, dir } = mirror;
    if ((0,run.git)(mirror, ['rev-parse', '--is-bare-repository']) === 'true')
        return [];
    const list = (command, ...flags) => (0,run.git)(mirror, [command, '-z', ...flags])
        .split('\0')
        .filter(Boolean);
    const others = ['--others', '--exclude-standard', '--directory'];
    const edited = workingTree ? list('diff-index', '--name-only', 'HEAD') : [];
    const submodules = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.gitmodules'))
        ? list('ls-files', '--stage').flatMap((entry) => /^160000 [^\t]*\t(.*)$/s.exec(entry)?.slice(1) ?? [])
        : [];
    const ignored = list('ls-files', ...others, '--ignored');
    const untracked = list('ls-files', ...others).filter((path) => workingTree || isInstallation((0,external_node_path_.join)(root, path)));
    for (const path of [...edited, ...submodules]) {
        if ((0,paths/* landsIn */.OF)(dir, (0,external_node_path_.join)(dir, path)))
            await (0,promises_.rm)((0,external_node_path_.join)(dir, path), { recursive: true, force: true });
    }
    const brought = [];
    for (const path of [...edited, ...submodules, ...untracked, ...ignored].sort()) {
        const [from, to] = [(0,external_node_path_.resolve)(root, path), (0,external_node_path_.resolve)(dir, path)];
        const inCache = (0,external_node_path_.dirname)(path)
            .split('/')
            .some((name) => CACHE.test(name));
        if (inCache || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }) || !(0,paths/* landsIn */.OF)(dir, to))
            continue;
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(to), { recursive: true });
        await bring(mirror, from, to);
        brought.push(to);
    }
    return brought;
}
async function redirectLinks(mirror, commit) {
    for (const entry of (0,run.git)(mirror, ['ls-tree', '-rz', '--full-tree', commit]).split('\0')) {
        if (!entry.startsWith('120000 '))
            continue;
        const link = (0,external_node_path_.join)(mirror.dir, entry.slice(entry.indexOf('\t') + 1));
        if (!(0,external_node_fs_.lstatSync)(link, { throwIfNoEntry: false })?.isSymbolicLink())
            continue;
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), await (0,promises_.readlink)(link));
        const redirected = counterpart(mirror, target);
        if (redirected === target)
            continue;
        await (0,promises_.rm)(link);
        await (0,promises_.symlink)(redirected, link);
    }
}
function counterpart({ root, dir }, path) {
    if ((0,paths/* pathWithin */.RY)(dir, path) !== null)
        return path;
    const within = (0,paths/* pathWithin */.RY)(root, path) ?? (0,paths/* pathWithin */.RY)(root, (0,paths/* realPlace */.oD)(path));
    return within === null ? path : (0,external_node_path_.join)(dir, within);
}
function isInstallation(path) {
    return /^node_modules$|\.egg-info$/.test((0,external_node_path_.basename)(path)) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, 'pyvenv.cfg'));
}
async function bring(mirror, from, to) {
    mirror.signal.throwIfAborted();
    const stats = (0,external_node_fs_.lstatSync)(from, { throwIfNoEntry: false });
    if (!stats || CACHE.test((0,external_node_path_.basename)(from)) || from === mirror.skip)
        return;
    if (!stats.isFile() && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, '.rustc_info.json')))
        return;
    if (PACKAGE_FOLDER.test((0,external_node_path_.basename)(from)) && !stats.isFile() && (0,external_node_fs_.existsSync)(from)) {
        await bringPackages(mirror, (0,external_node_fs_.realpathSync)(from), to, workspaceNames(mirror.root, (0,external_node_fs_.realpathSync)(from)));
    }
    else if (stats.isSymbolicLink()) {
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(from), await (0,promises_.readlink)(from));
        const kind = (0,external_node_fs_.existsSync)(from) && (0,external_node_fs_.statSync)(from).isDirectory() ? 'junction' : 'file';
        await (0,promises_.symlink)(counterpart(mirror, target), to, kind);
    }
    else if (stats.isDirectory()) {
        await (0,promises_.mkdir)(to);
        for (const name of (0,external_node_fs_.readdirSync)(from))
            await bring(mirror, (0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name));
    }
    else if (stats.isFile() && (INSTALL_RECORD.test(from) || isScript(from)) && stats.size < LARGEST_SCRIPT_BYTES) {
        const asBytes = (text) => Buffer.from(text).toString('latin1');
        const [root, dir] = [asBytes(mirror.root), asBytes(mirror.dir)];
        const text = (await (0,promises_.readFile)(from, 'latin1')).split(root).reduce((start, rest) => {
            return start + (/^[\w.-]/.test(rest) ? root : dir) + rest;
        });
        await (0,promises_.writeFile)(to, text, { encoding: 'latin1', mode: stats.mode });
    }
    else if (stats.isFile()) {
        await (0,promises_.copyFile)(from, to, external_node_fs_.constants.COPYFILE_FICLONE).catch((error) => {
            if (error.code !== 'EACCES')
                throw error;
        });
    }
}
function isScript(path) {
    return /^(bin|Scripts)$/.test((0,external_node_path_.basename)((0,external_node_path_.dirname)(path))) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, '../../pyvenv.cfg'));
}
async function bringPackages(mirror, from, to, workspaces) {
    await (0,promises_.mkdir)(to);
    for (const entry of (0,external_node_fs_.readdirSync)(from, { withFileTypes: true })) {
        const [source, target] = [(0,external_node_path_.join)(from, entry.name), (0,external_node_path_.join)(to, entry.name)];
        if (CACHE.test(entry.name) || CACHE_AMONG_PACKAGES.test(entry.name))
            continue;
        if (entry.isDirectory() && entry.name.startsWith('@'))
            await bringPackages(mirror, source, target, workspaces);
        else if (!entry.isDirectory() || BESIDE_PACKAGES.test(entry.name) || dependsOn(source, workspaces)) {
            await bring(mirror, source, target);
        }
        else
            await (0,promises_.symlink)(source, target, 'junction');
    }
}
function workspaceNames(root, folder) {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory() && entry.name.startsWith('@')) {
            return workspaceNames(root, path).map((name) => `${entry.name}/${name}`);
        }
        const within = entry.isSymbolicLink() && (0,external_node_fs_.existsSync)(path) ? (0,paths/* pathWithin */.RY)(root, (0,external_node_fs_.realpathSync)(path)) : null;
        return within === null || within.includes('node_modules') ? [] : [entry.name];
    });
}
function dependsOn(folder, workspaces) {
    const manifest = (0,external_node_path_.join)(folder, 'package.json');
    if (workspaces.length === 0 || !(0,external_node_fs_.existsSync)(manifest))
        return false;
    const text = (0,external_node_fs_.readFileSync)(manifest, 'utf8');
    return workspaces.some((name) => text.includes(`"${name}":`));
}

;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/area.js












const AREA_NAME = /^ptg-deep-(\d+)-\w{6}$/;
async function withScratchTrees(comparison, signal, work) {
    const root = external_node_fs_.realpathSync.native(comparison.root);
    const { host } = comparison;
    const area = (0,temporary/* makeTemporaryFolder */.w)(host.env, `ptg-deep-${process.pid}-`);
    removeAbandoned((0,external_node_path_.dirname)(area));
    const support = (0,external_node_path_.join)(area, 'support');
    let count = 0;
    const trees = [];
    async function makeTree() {
        signal.throwIfAborted();
        count += 1;
        const dir = (0,external_node_path_.join)(area, String(count), (0,external_node_path_.basename)(root));
        const temp = (0,external_node_path_.join)(area, `t${count}`);
        (0,external_node_fs_.mkdirSync)(temp);
        checkOutApart(comparison, comparison.headCommit, dir);
        const mirror = { root, host, dir, skip: area, signal };
        await redirectLinks(mirror, comparison.headCommit);
        const brought = await bringUntracked(mirror, comparison.workingTree);
        const env = scratchEnvironment({ root, dir, temp, support }, host.env);
        const tree = new scratch_tree/* ScratchTree */.P({ dir, temp, support }, env, originals(comparison, dir, new Set(brought)));
        trees.push(tree);
        return tree;
    }
    try {
        writeSupportFiles(support);
        return await work(makeTree);
    }
    finally {
        for (const tree of trees)
            tree.daemons.end();
        removeFolder(area);
    }
}
function originals(comparison, dir, brought) {
    const isBrought = (path) => path !== dir && (brought.has(path) || isBrought((0,external_node_path_.dirname)(path)));
    const read = (file) => {
        const path = (0,paths/* pathWithin */.RY)(dir, file) ?? '';
        if (isBrought(file))
            return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(comparison.root, path));
        return (0,run.gitBytes)(comparison, ['cat-file', '--filters', `${comparison.headCommit}:${path}`]);
    };
    return (file) => {
        if (!file.startsWith(`${dir}${external_node_path_.sep}.git${external_node_path_.sep}`))
            return (0,collections/* once */.Oo)(() => read(file));
        const content = (0,external_node_fs_.readFileSync)(file);
        return () => content;
    };
}
function removeAbandoned(temporary) {
    const abandoned = (area) => {
        const pid = Number(AREA_NAME.exec((0,external_node_path_.basename)(area))?.[1]);
        return pid === process.pid ? predatesProcess(area) : pid > 0 && !isRunning(pid);
    };
    for (const name of (0,external_node_fs_.readdirSync)(temporary))
        if (abandoned((0,external_node_path_.join)(temporary, name)))
            removeFolder((0,external_node_path_.join)(temporary, name));
}
function removeFolder(folder) {
    try {
        (0,remove/* remove */.T)(folder);
    }
    catch {
    }
}
function predatesProcess(folder) {
    return ((0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - process.uptime() * 1000;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}


/***/ }),

/***/ 56927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isKept)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94875);



const DEPENDENCIES = /^(node_modules|site-packages|\.yarn|\.tox|\.nox)$/;
const CACHES = /^(__pycache__|\.(mypy|ruff)_cache|(node|v8)-compile-cache.*|tsx-\w+)$/;
function isKept(path) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (DEPENDENCIES.test(name) || CACHES.test(name))
        return true;
    return _runners_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNERS */ .I.some(({ caches }) => caches?.test(name)) || isMarked(path);
}
function isMarked(folder) {
    return ['pyvenv.cfg', '.rustc_info.json'].some((mark) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, mark)));
}


/***/ }),

/***/ 64355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ landsIn),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   oD: () => (/* binding */ realPlace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function pathWithin(folder, path, paths = node_path__WEBPACK_IMPORTED_MODULE_1__) {
    const { isAbsolute, relative, sep } = paths;
    const steps = relative(folder, path);
    return isAbsolute(steps) || steps.split(sep)[0] === '..' ? null : steps.split(sep).join('/');
}
function landsIn(folder, path) {
    return pathWithin(folder, realPlace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))) !== null;
}
function realPlace(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPlace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}


/***/ }),

/***/ 60303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ remove)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function remove(path) {
    const attempt = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 2 });
    try {
        attempt();
    }
    catch {
        unlock(path);
        attempt();
    }
}
function unlock(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700);
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path))
        unlock((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
}


/***/ }),

/***/ 3695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ NO_EDITS),
  P: () => (/* binding */ ScratchTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/execution/process/strays.js
var strays = __webpack_require__(4788);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/kept.js
var kept = __webpack_require__(56927);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/paths.js
var paths = __webpack_require__(64355);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/remove.js
var remove = __webpack_require__(60303);
;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/snapshot.js



const statsOf = (path) => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
class Snapshot {
    root;
    source;
    top;
    constructor(root, source) {
        this.root = root;
        this.source = source;
        this.top = this.record(root);
    }
    restore(onAdded) {
        this.restoreEntry(this.root, this.top, onAdded);
    }
    contentOf(path) {
        const entry = this.entriesOf((0,external_node_path_.dirname)(path))?.get((0,external_node_path_.basename)(path));
        return entry?.kind === 'file' ? entry.content() : undefined;
    }
    expect(path, content) {
        if (content === null) {
            this.entriesOf((0,external_node_path_.dirname)(path))?.delete((0,external_node_path_.basename)(path));
            return;
        }
        const stats = (0,external_node_fs_.lstatSync)(path);
        const entry = { kind: 'file', mode: stats.mode, stats, content: () => content };
        this.entriesOf((0,external_node_path_.dirname)(path), true)?.set((0,external_node_path_.basename)(path), entry);
    }
    entriesOf(folder, create = false) {
        if (folder === this.root)
            return this.top.kind === 'folder' ? this.top.entries : undefined;
        const [siblings, name] = [this.entriesOf((0,external_node_path_.dirname)(folder), create), (0,external_node_path_.basename)(folder)];
        if (create && siblings && !siblings.has(name)) {
            siblings.set(name, { kind: 'folder', mode: (0,external_node_fs_.lstatSync)(folder).mode, entries: new Map() });
        }
        const entry = siblings?.get(name);
        return entry?.kind === 'folder' ? entry.entries : undefined;
    }
    record(path) {
        const stats = statsOf(path);
        if (stats?.isSymbolicLink())
            return { kind: 'link', target: (0,external_node_fs_.readlinkSync)(path) };
        if (stats?.isFile())
            return { kind: 'file', mode: stats.mode, stats, content: this.source.contentOf(path) };
        if (!stats?.isDirectory() || (path !== this.root && this.source.isKept(path)))
            return { kind: 'unwatched' };
        const entries = new Map((0,external_node_fs_.readdirSync)(path).map((name) => [name, this.record(path + external_node_path_.sep + name)]));
        return { kind: 'folder', mode: stats.mode, entries };
    }
    restoreEntry(path, entry, onAdded) {
        if (entry.kind === 'unwatched')
            return;
        const stats = statsOf(path);
        if (entry.kind === 'link') {
            if (stats?.isSymbolicLink() && (0,external_node_fs_.readlinkSync)(path) === entry.target)
                return;
            (0,remove/* remove */.T)(path);
            (0,external_node_fs_.symlinkSync)(entry.target, path);
        }
        else if (entry.kind === 'file') {
            if (stats && isUntouched(entry.stats, stats))
                return;
            (0,remove/* remove */.T)(path);
            (0,external_node_fs_.writeFileSync)(path, entry.content());
            (0,external_node_fs_.chmodSync)(path, entry.mode);
            (0,external_node_fs_.utimesSync)(path, entry.stats.atimeMs / 1000, entry.stats.mtimeMs / 1000);
            entry.stats = (0,external_node_fs_.lstatSync)(path);
        }
        else {
            if (!stats?.isDirectory()) {
                (0,remove/* remove */.T)(path);
                (0,external_node_fs_.mkdirSync)(path);
            }
            if (stats?.mode !== entry.mode)
                (0,external_node_fs_.chmodSync)(path, entry.mode);
            for (const name of (0,external_node_fs_.readdirSync)(path)) {
                if (!entry.entries.has(name) && !this.source.isKept(path + external_node_path_.sep + name))
                    onAdded(path + external_node_path_.sep + name);
            }
            for (const [name, child] of entry.entries)
                this.restoreEntry(path + external_node_path_.sep + name, child, onAdded);
        }
    }
}
function isUntouched(was, is) {
    return was.ctimeMs === is.ctimeMs && was.mtimeMs === is.mtimeMs && was.size === is.size && was.ino === is.ino;
}

;// CONCATENATED MODULE: ./.build/tsc/execution/scratch/tree.js








const NO_EDITS = new Map();
class ScratchTree {
    folders;
    env;
    daemons = new strays/* Daemons */.S3();
    stamps = new Map();
    files;
    temporaryFiles;
    spared = new Set();
    constructor(folders, env, contentOf) {
        this.folders = folders;
        this.env = env;
        this.files = new Snapshot(folders.dir, { contentOf, isKept: kept/* isKept */.t });
        this.temporaryFiles = new Snapshot(folders.temp, {
            contentOf,
            isKept: (path) => (0,external_node_path_.basename)(path).startsWith('ptg-') || (0,kept/* isKept */.t)(path),
        });
    }
    clean() {
        this.restore((path) => {
            if (![...this.spared].some((paths) => paths.has(path)))
                (0,remove/* remove */.T)(path);
        });
    }
    spareAdded() {
        const added = new Set();
        this.restore((path) => added.add(path));
        this.spared.add(added);
        return () => this.spared.delete(added);
    }
    restore(onAdded) {
        for (const snapshot of [this.files, this.temporaryFiles])
            snapshot.restore(onAdded);
    }
    async withEdits(edits, work) {
        const undo = [];
        try {
            for (const [path, content] of edits) {
                const file = (0,external_node_path_.join)(this.folders.dir, path);
                if (!(0,paths/* landsIn */.OF)(this.folders.dir, file)) {
                    throw new errors/* UserError */.yo(`${path} lies behind a link that leaves the scratch tree.`, 'Run deep mode on a change that does not replace a source folder with a link.');
                }
                const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
                const original = this.files.contentOf(file) ?? (stats?.isFile() ? (0,external_node_fs_.readFileSync)(file) : null);
                undo.unshift(() => this.put(file, original, stats?.mode));
                this.put(file, content && original ? withLineEndsOf(original, content) : content, stats?.mode);
            }
            return await work();
        }
        finally {
            for (const step of undo)
                step();
        }
    }
    put(file, content, mode) {
        const previous = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        (0,external_node_fs_.rmSync)(file, { force: true });
        if (content === null) {
            this.files.expect(file, null);
            for (let dir = (0,external_node_path_.dirname)(file); (0,external_node_fs_.existsSync)(dir) && (0,external_node_fs_.readdirSync)(dir).length === 0; dir = (0,external_node_path_.dirname)(dir)) {
                (0,external_node_fs_.rmdirSync)(dir);
                this.files.expect(dir, null);
            }
            return;
        }
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, content);
        if (mode !== undefined)
            (0,external_node_fs_.chmodSync)(file, mode);
        const stamp = Math.max(Math.ceil(Date.now() / 1000), Math.ceil(previous / 1000) + 1, this.stamps.get(file) ?? 0);
        this.stamps.set(file, stamp + 1);
        (0,external_node_fs_.utimesSync)(file, stamp, stamp);
        this.files.expect(file, content);
    }
}
function withLineEndsOf(original, content) {
    if (!original.includes('\r\n') || content.includes('\r\n'))
        return content;
    return Buffer.from(content.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}


/***/ }),

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ TestCommand),
  E: () => (/* binding */ WHOLE_COMMAND)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/syntax.js
var syntax = __webpack_require__(26495);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/packages.js
var steering_packages = __webpack_require__(5342);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/command-line.js



function isFiltered({ driver }, { targets, unconfirmed }) {
    return Boolean(targets && unconfirmed && driver.filters);
}
const quoted = (word) => /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function withoutCoverageCheck(launch) {
    const start = launch.findIndex((word) => /(^|\/)(c8|nyc)(@[^/]+)?$/.test(word)) + 1;
    if (start === 0)
        return launch;
    const rest = launch
        .slice(start)
        .join(' ')
        .replace(/(?<!\S)--(check-coverage|100)([= ](true|false))? /g, '');
    return [...launch.slice(0, start), '--check-coverage=false', rest];
}
function reportsOf({ driver, packages }, report) {
    return packages?.map((one, index) => ({ driver: one.driver, report: `${report}-${index}` })) ?? [{ driver, report }];
}
function inEachPackage(packages, steering, place) {
    const onFailure = steering.stopAtFirstFailure ? 'exit' : 'ptg_status=$?';
    const steps = packages.flatMap((one, index) => {
        const targets = steering.targets && (0,steering_packages/* targetsIn */.A6)(packages, one, steering.targets);
        if (targets?.length === 0 || (steering.onlyPackage ?? one.folder) !== one.folder)
            return [];
        const report = `${place.report}-${index}`;
        const line = commandLine(one, { ...steering, targets }, { ...place, report });
        return [`( export PTG_REPORT=${quoted(report)} && ${line} ) || ${onFailure}`];
    });
    return `{ ${['ptg_status=0', ...steps, 'exit $ptg_status'].join('; ')}; }`;
}
function commandLine(invocation, steering, place) {
    const { driver, before, launch, options, paths, folder, env, packages } = invocation;
    if (packages)
        return `${before} ${inEachPackage(packages, steering, place)}`;
    const optionName = (word = '') => (0,syntax/* unquoted */.qZ)(word, env).replace(/(\.enabled)?(=.*)?$/s, '');
    const local = steering.targets?.map(({ file, titles }) => ({
        file: external_node_path_.posix.relative(`/${folder}`, `/${file}`),
        titles,
    }));
    const selection = local && (isFiltered(invocation, steering) ? { options: [] } : driver.select(local));
    const added = [
        ...driver.reporting(place),
        ...(steering.options ?? []),
        ...(steering.stopAtFirstFailure ? driver.stopAtFirstFailure : []),
        ...((selection && driver.partial) ?? []),
        ...((steering.byTitle && local && driver.selectTitles?.(local)) || []),
        ...(selection && 'options' in selection ? selection.options : []),
    ];
    const overridden = new Set(added.map(optionName).filter((name) => name.startsWith('--')));
    const givesWay = (name) => overridden.has(name) || driver.replaces?.test(name) || (selection && driver.wholeSuiteOnly?.test(name));
    const kept = options.filter(([word]) => !givesWay(optionName(word)));
    const withSupport = (assignment) => `${assignment}:${quoted(place.support)}`;
    const program = launch.findIndex((_, at) => driver.claims(launch.slice(at).map((word) => (0,syntax/* unquoted */.qZ)(word, env))) > 0);
    const started = launch.toSpliced(program, 0, ...(driver.wrapper?.(place).map(quoted) ?? []));
    return [
        before.replace(/\bPYTHONPATH=[^\s;&]+/g, withSupport),
        ...(selection ? withoutCoverageCheck(started) : started).map((word) => word.startsWith('PYTHONPATH=') ? withSupport(word) : word),
        ...kept.flat(),
        ...added.map(quoted),
        ...(driver.endOfOptions ? [driver.endOfOptions] : []),
        ...(selection && 'paths' in selection ? selection.paths.map(quoted) : paths),
    ].join(' ');
}

// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/workspaces.js





const UNKNOWN = { folders: [], words: [] };
const CHOOSERS = {
    npm: { all: /^(--workspaces|--?ws)$/, filter: /^(-w|--workspace)$/, folder: /^--prefix$/ },
    pnpm: { all: /^(-r|--recursive)$/, filter: /^(-F|--filter)$/, folder: /^(-C|--dir)$/ },
    yarn: { folder: /^--cwd$/ },
};
const HARMLESS = /^(-s|-[Aptvi]+|--(silent|if-present|parallel|stream|sequential|no-bail|aggregate-output|all|verbose|interlaced|topological(-dev)?|(workspace-concurrency|reporter|jobs)=.*))$/;
function manifestIn(tree, folder) {
    return (0,values/* parseJson */.qF)(tree.text(external_node_path_.posix.join(folder, 'package.json')) ?? '{}');
}
function workspaceCall(typed, root, tree, env) {
    const request = readRequest(typed, env);
    if (!request)
        return null;
    const { manager, filters, folder, isUnderstood, skipsMissing, command } = request;
    const [name = ''] = command;
    if (!isUnderstood || name === '')
        return UNKNOWN;
    const hasScript = (place) => name === 'exec' || (0,values.at)(manifestIn(tree, place), 'scripts', name === 't' ? 'test' : name) !== undefined;
    const words = name === 'exec' ? [manager, ...command] : [manager, 'run', ...command];
    if (folder !== undefined) {
        const place = external_node_path_.posix.join(root, folder);
        return external_node_path_.posix.isAbsolute(folder) || place.startsWith('..') ? UNKNOWN : { folders: [place], words };
    }
    const settings = ['.npmrc', 'pnpm-workspace.yaml'].map((file) => tree.text(external_node_path_.posix.join(root, file)) ?? '').join();
    const rootScript = String((0,values.at)(manifestIn(tree, root), 'scripts', name) ?? 'foreach');
    const includesRoot = /include-?workspace-?root/i.test(settings) || (typed.includes('foreach') && !rootScript.includes('foreach'));
    const chosen = includesRoot ? [] : choose(membersOf(manager, root, tree), filters, root, tree);
    return skipsMissing || chosen.every(hasScript) ? { folders: chosen.filter(hasScript), words } : UNKNOWN;
}
function readRequest([manager = '', ...typed], env) {
    const chooser = Object.hasOwn(CHOOSERS, manager) ? CHOOSERS[manager] : undefined;
    if (!chooser)
        return null;
    const rest = [...typed];
    const next = () => (0,syntax/* unquoted */.qZ)(rest.shift() ?? '', env);
    const [filters, command] = [[], []];
    let [all, isUnderstood] = [false, true];
    let folder;
    while (rest.length > 0 && rest[0] !== '--' && (manager === 'npm' || command.length === 0)) {
        const word = next();
        const [option = '', value] = word.split(/=(.*)/s);
        if (chooser.all?.test(word) || (manager === 'yarn' && /^(workspaces|foreach)$/.test(word)))
            all = true;
        else if (chooser.filter?.test(option) || (manager === 'yarn' && word === 'workspace'))
            filters.push(value ?? next());
        else if (chooser.folder.test(option))
            folder = value ?? next();
        else if (word.startsWith('-'))
            isUnderstood &&= HARMLESS.test(word);
        else if (command.length > 0)
            isUnderstood = false;
        else if (!/^run(-script)?$/.test(word))
            command.push(word);
    }
    const choosesPackages = all || filters.length > 0;
    if (!choosesPackages && folder === undefined)
        return null;
    const args = rest[0] === '--' ? rest.slice(1) : rest;
    const needsSeparator = args.length > 0 && (command[0] !== 'exec' || manager === 'npm');
    return {
        manager,
        filters,
        folder,
        isUnderstood: isUnderstood && !(choosesPackages && folder !== undefined),
        skipsMissing: manager === 'pnpm' || typed.includes('--if-present') || typed.includes('foreach'),
        command: [...command, ...(needsSeparator ? ['--'] : []), ...args],
    };
}
function membersOf(manager, root, tree) {
    const listed = manager === 'pnpm'
        ? (0,dist/* parseDocument */.Tp)(tree.text(external_node_path_.posix.join(root, 'pnpm-workspace.yaml')) ?? '').toJS()
        : (0,values.at)(manifestIn(tree, root), 'workspaces');
    const globs = (0,values/* stringsOf */.iw)((0,values.at)(listed, 'packages') ?? listed);
    const folders = tree.paths
        .filter((path) => path.endsWith('/package.json') && !path.includes('node_modules/'))
        .map(external_node_path_.posix.dirname)
        .filter((folder) => folder !== root);
    return globs.length === 0 ? [] : matching(folders, globs, (folder, glob) => isAt(folder, root, glob));
}
function choose(members, filters, root, tree) {
    const matches = (folder, filter) => {
        const flat = (name) => name.replaceAll('/', ':');
        const name = (0,values.at)(manifestIn(tree, folder), 'name');
        return ((typeof name === 'string' && (0,index_min/* minimatch */.xF)(flat(name), flat(filter))) ||
            (filter.includes('/') && isAt(folder, root, filter.replace(/^\{(.*)\}$/, '$1'))));
    };
    const isKnown = (filter) => members.some((folder) => matches(folder, filter.replace(/^!/, '')));
    return filters.every(isKnown) ? matching(members, filters, matches) : [];
}
const isAt = (folder, root, glob) => (0,index_min/* minimatch */.xF)(`${folder}/package.json`, external_node_path_.posix.join(root, glob, 'package.json'));
function matching(folders, patterns, matches) {
    const adding = patterns.filter((pattern) => !pattern.startsWith('!'));
    return folders.filter((folder) => (adding.length === 0 || adding.some((pattern) => matches(folder, pattern))) &&
        !patterns.some((pattern) => pattern.startsWith('!') && matches(folder, pattern.slice(1))));
}

;// CONCATENATED MODULE: ./.build/tsc/runners/steering/recognise.js







const DRIVERS = runners/* RUNNERS */.I.flatMap(({ driver }) => driver ?? []);
const ASSIGNMENT = /^\w+=/;
const LAUNCHER = /^(python[\d.]*|pypy3?|uv|poetry|pipenv|pdm|coverage|env|cross-env|npx|npm|pnpm|yarn|bunx|node|c8|nyc|exec)$/;
const NAMES_A_PACKAGE = /^(-p|--(with|package|group|extra|source))$/;
const SCRIPT_CALL = /^(?:npm|pnpm|yarn)(?: -s| --silent)?(?: run| run-script)? ([\w:.-]+)(?: -s| --silent)?(?: -- (.*))?$/;
const DEEPEST_SCRIPT = 4;
function recognise(command, folder, tree, env = {}, depth = 0) {
    const text = command.replaceAll('\r\n', '\n').replaceAll('\\\n', ' ').trim();
    const steps = (0,syntax/* simpleCommandsOf */.oB)(text);
    const last = steps.pop();
    if (!last?.isPlain || last.isNested || last.next !== ';' || last.previous === '||')
        return null;
    const runnerOf = (words, place) => {
        const first = words.findIndex((word) => !ASSIGNMENT.test(word));
        const call = workspaceCall(words.slice(first), place, tree, env);
        if (!call)
            return fromScript(words, place, tree, env, depth) ?? fromWords(words, place, env);
        const inPackage = [...words.slice(0, first), ...call.words];
        const found = call.folders
            .filter((member) => !doesNothing((0,values.at)(manifestIn(tree, member), 'scripts', call.words[2] ?? '')))
            .map((member) => {
            const one = fromScript(inPackage, member, tree, env, depth) ?? fromWords(inPackage, member, env);
            const enter = `cd ${quoted(`./${external_node_path_.posix.relative(`/${place}`, `/${member}`)}`)}`;
            return one && { ...one, before: `${enter} && ${one.before}`, scripted: true };
        });
        return found.every((one) => one !== null) ? together(found, place) : null;
    };
    let here = folder;
    for (const { typed, isNested } of steps) {
        if (runnerOf(typed, here))
            return null;
        if (isNested || (typed[0] !== 'cd' && typed[0] !== 'pushd'))
            continue;
        const target = (0,syntax/* unquoted */.qZ)(typed[1] ?? '/', env);
        here = external_node_path_.posix.join(here, target);
        if (external_node_path_.posix.isAbsolute(target) || here.startsWith('..'))
            return null;
    }
    const found = runnerOf(last.typed, here);
    const before = text.slice(0, last.start).replace(/ +$/, '');
    const hasSteps = steps.some(({ words: [first = ''] }) => !/^(cd|export|source|\.|set)$/.test(first));
    return found && { ...found, before: `${before} ${found.before}`, hasSteps: hasSteps || found.hasSteps };
}
function doesNothing(script) {
    return (typeof script === 'string' && (0,syntax/* simpleCommandsOf */.oB)(script).every(({ words, isPlain }) => isPlain && (0,syntax/* isInert */.ND)(words)));
}
function together(packages, folder) {
    const [first] = packages;
    if (!first || packages.length === 1)
        return first ?? null;
    if (packages.some((one) => one.hasSteps || one.packages || !one.driver.selectsFiles))
        return null;
    const driver = (0,steering_packages/* jointDriver */.Ny)(first.driver, packages);
    return { ...first, driver, before: '', launch: [], options: [], paths: [], folder, packages };
}
function fromWords(words, folder, env) {
    const values = words.map((word) => (0,syntax/* unquoted */.qZ)(word, env));
    const first = words.findIndex((word) => !ASSIGNMENT.test(word));
    const end = LAUNCHER.test(external_node_path_.posix.basename(values[first] ?? '')) ? words.length : first + 1;
    for (let start = Math.max(first, 0); start < end; start++) {
        if (NAMES_A_PACKAGE.test(values[start - 1] ?? ''))
            continue;
        for (const driver of DRIVERS) {
            const length = driver.claims(values.slice(start));
            if (length === 0)
                continue;
            const args = words.slice(start + length);
            if (args.includes('--'))
                return null;
            const launch = words.slice(0, start + length);
            return {
                driver,
                before: '',
                launch,
                ...splitArguments(args, driver, env),
                env,
                folder,
                scripted: false,
                hasSteps: false,
            };
        }
    }
    return null;
}
function splitArguments(args, driver, env) {
    const options = [];
    const paths = [];
    let wantsValue = false;
    for (const word of args) {
        const value = (0,syntax/* unquoted */.qZ)(word, env);
        if (value.startsWith('-'))
            options.push([word]);
        else if (wantsValue)
            options.at(-1)?.push(word);
        else
            paths.push(word);
        wantsValue = value.startsWith('-') && !value.includes('=') && !driver.flags.test(value);
    }
    return { options, paths };
}
function fromScript(words, folder, tree, env, depth) {
    const first = words.findIndex((word) => !ASSIGNMENT.test(word));
    const [, called, args = ''] = SCRIPT_CALL.exec(words.slice(first).join(' ')) ?? [];
    if (called === undefined || depth > DEEPEST_SCRIPT)
        return null;
    const name = called === 't' ? 'test' : called;
    const scripts = (0,values.at)(manifestIn(tree, folder), 'scripts');
    const [script, pre, post] = ['', 'pre', 'post'].map((prefix) => (0,values.at)(scripts, prefix + name));
    if (typeof script !== 'string' || post)
        return null;
    const found = recognise(`${typeof pre === 'string' ? `${pre} && ` : ''}${script} ${args}`, folder, tree, env, depth + 1);
    const levels = folder.split('/').filter((part) => part !== '' && part !== '.').length + 1;
    const bins = Array.from({ length: levels }, (_, up) => `$PWD/${'../'.repeat(up)}node_modules/.bin`);
    const exports = [...words.slice(0, first), `PATH="${bins.join(':')}:$PATH"`].join(' ');
    return found && { ...found, before: `set +e && export ${exports} && ${found.before}`, scripted: true };
}

// EXTERNAL MODULE: ./.build/tsc/execution/process/shell.js + 1 modules
var shell = __webpack_require__(40649);
// EXTERNAL MODULE: ./.build/tsc/execution/scratch/paths.js
var paths = __webpack_require__(64355);
;// CONCATENATED MODULE: ./.build/tsc/execution/test-command.js







const WHOLE_COMMAND = { targets: null, stopAtFirstFailure: false };
class TestCommand {
    text;
    comparison;
    cwd;
    invocation;
    folder;
    poetryEnvironment;
    constructor(text, comparison, cwd) {
        this.text = text;
        this.comparison = comparison;
        this.cwd = cwd;
        this.folder = (0,paths/* pathWithin */.RY)((0,external_node_fs_.realpathSync)(comparison.root), (0,external_node_fs_.realpathSync)(cwd)) ?? '';
        this.invocation =
            process.platform === 'win32' ? null : recognise(text, this.folder, comparison.head, comparison.host.env);
    }
    async run(tree, steering, options) {
        const { dir, temp, support } = tree.folders;
        const report = (0,external_node_path_.join)(temp, 'ptg-report');
        const cwd = (0,external_node_path_.join)(dir, this.folder);
        (0,external_node_fs_.mkdirSync)(cwd, { recursive: true });
        const { invocation } = this;
        const reports = invocation ? reportsOf(invocation, report) : [];
        for (const each of reports)
            (0,external_node_fs_.rmSync)(each.report, { force: true });
        const takeResults = async () => (await invocation?.driver.takeResults?.(dir, this.comparison.head.paths)) ?? [];
        await takeResults();
        const line = invocation ? commandLine(invocation, steering, { support, report }) : this.text;
        const filter = invocation && isFiltered(invocation, steering) ? (0,external_node_path_.join)(temp, 'ptg-filter') : undefined;
        if (filter)
            (0,external_node_fs_.writeFileSync)(filter, JSON.stringify(steering.targets));
        this.poetryEnvironment ??= this.findPoetryEnvironment(options.signal);
        const env = {
            ...tree.env,
            ...(await this.poetryEnvironment),
            ...invocation?.driver.environment?.(tree.env),
            PTG_REPORT: report,
            PTG_FILTER: filter,
            PTG_PRELOAD: invocation?.driver.preload,
            ...options.env,
        };
        const daemon = invocation?.driver.daemon && { command: invocation.driver.daemon, keeper: tree.daemons };
        const result = await (0,shell/* runShell */.E)(line, { ...options, cwd, env, daemon });
        const outcomes = reports.flatMap((each) => (0,external_node_fs_.existsSync)(each.report) ? readOutcomes(each.driver, each.report, dir) : []);
        return { ...result, outcomes: [...outcomes, ...(await takeResults())] };
    }
    async findPoetryEnvironment(signal) {
        const poetry = /(\S*\bpoetry) run\b/.exec(this.text)?.[1];
        const { env } = this.comparison.host;
        if (poetry === undefined || env.VIRTUAL_ENV)
            return {};
        const cwd = this.invocation ? (0,external_node_path_.join)(this.comparison.root, this.invocation.folder) : this.cwd;
        const { status, output } = await (0,shell/* runShell */.E)(`${poetry} env info --path`, { cwd, env, signal });
        const path = output.split(/\r?\n/).find((line) => (0,external_node_path_.isAbsolute)(line));
        const outside = status === 0 && path !== undefined && (0,paths/* pathWithin */.RY)(this.comparison.root, path) === null;
        return outside ? { VIRTUAL_ENV: path } : {};
    }
}
function readOutcomes(driver, report, dir) {
    const text = (0,external_node_fs_.readFileSync)(report, 'utf8');
    let outcomes;
    try {
        outcomes =
            driver.read?.(text) ??
                text
                    .split('\n')
                    .slice(0, -1)
                    .map((line) => JSON.parse(line));
    }
    catch {
        return [];
    }
    return outcomes.map((outcome) => ({
        ...outcome,
        file: outcome.file ? (0,paths/* pathWithin */.RY)(dir, outcome.file) : null,
        message: (0,external_node_util_.stripVTControlCharacters)(outcome.message),
    }));
}


/***/ }),

/***/ 26495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   oB: () => (/* binding */ simpleCommandsOf),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28919);

const TOP = { statementStart: 0, isNested: false, isCondition: false };
function isInert([program, argument]) {
    return /^(true|:|echo|printf)$/.test(program ?? '') || (program === 'exit' && argument === '0');
}
function simpleCommandsOf(script) {
    const { commands, errors } = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script);
    if (!errors?.length)
        return inStatements(commands, TOP);
    return [...script.matchAll(/(?:\\\n|.)+/g)].flatMap(({ 0: line, index }) => inLine(line).map((command) => Object.assign(command, { start: index + command.start, statementStart: index, isPlain: false })));
}
function inLine(line) {
    const { commands, errors } = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(line.replace(/^(\s*)&(?=\s)/, '$1 '));
    const found = inStatements(commands, TOP);
    return found.length === 0 && errors?.length ? [standIn('$UNREADABLE', 0, TOP)] : found;
}
function standIn(word, start, context) {
    return { ...context, words: [word], typed: [word], start, isPlain: false, previous: ';', next: ';' };
}
function wordsOf(line) {
    return simpleCommandsOf(line).flatMap(({ words }) => words);
}
function unquoted(word, env) {
    const command = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`: ${word}`).commands[0]?.command;
    const argument = command?.type === 'Command' ? command.args[0] : undefined;
    return argument ? argumentValue(argument, (name) => env[name] ?? '') : word;
}
function inStatements(statements, context) {
    return statements.flatMap(({ command, pos, background }) => {
        const commands = commandsIn(command, { ...context, statementStart: pos });
        const last = commands.at(-1);
        if (last && background)
            last.next = '&';
        return commands;
    });
}
function commandsIn(node, context) {
    const block = (inner) => commandsIn(inner, { ...context, isNested: true });
    const clause = (inner) => commandsIn(inner, { ...context, isNested: true, isCondition: true });
    switch (node?.type) {
        case 'Command':
            return inCommand(node, context);
        case 'CompoundList':
            return inStatements(node.commands, context);
        case 'AndOr':
            return joined(node.commands.map((each) => commandsIn(each, context)), node.operators);
        case 'Pipeline': {
            const isCondition = context.isCondition || node.prefixes.some(({ type }) => type === 'Negation');
            const commands = joined(node.commands.map((each) => commandsIn(each, { ...context, isCondition })), node.operators.map(() => '|'));
            for (const command of commands)
                command.isPlain = false;
            return commands;
        }
        case 'If': {
            const [asked, arms] = [clause(node.clause), [node.then, ...node.elif, node.else].flatMap(block)];
            const onlyTalks = arms.every(({ words, isPlain }) => isPlain && isInert(words) && words[0] !== 'exit');
            if (onlyTalks)
                for (const command of asked)
                    command.swallowedBy ??= arms.at(-1);
            return [...asked, ...arms];
        }
        case 'Elif':
            return [...clause(node.clause), ...block(node.then)];
        case 'While':
            return [...clause(node.clause), ...block(node.body)];
        case 'Case':
            return [standIn('case', node.pos, context), ...node.items.flatMap(({ body }) => block(body))];
        case 'Redirected':
            return block(node.command);
        case 'TestCommand':
        case 'ArithmeticCommand':
            return [standIn('[[', node.pos, context)];
        case 'For':
            return [standIn('for', node.pos, context), ...block(node.body)];
        case 'ArithmeticFor':
        case 'Select':
        case 'Function':
        case 'Subshell':
        case 'BraceGroup':
        case 'Coproc':
            return block(node.body);
        default:
            return [];
    }
}
function inCommand({ prefix, name, args, redirects, pos }, context) {
    const all = [...prefix.filter((each) => each.type === 'Assignment'), ...(name ? [name] : []), ...args];
    const substitutions = all
        .map((each) => (each.type === 'Assignment' ? each.value : each))
        .flatMap((word) => (word.type === 'Word' && word.parts) || [])
        .filter((part) => part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution');
    const inner = substitutions.flatMap(({ script }) => (script?.commands ?? []).flatMap(({ command }) => commandsIn(command, { ...context, isNested: true })));
    const own = {
        ...context,
        words: all.map((each) => argumentValue(each, (variable) => `$${variable}`)),
        typed: all.map(({ text }) => text),
        start: pos,
        isPlain: redirects.length + substitutions.length === 0,
        previous: ';',
        next: ';',
    };
    return all.length > 0 ? [...inner, own] : [];
}
function joined(parts, operators) {
    let swallower;
    let restIsInert = true;
    for (const [index, part] of [...parts.entries()].reverse()) {
        const [last, next, following] = [part.at(-1), operators[index], parts[index + 1]?.[0]];
        if (last)
            last.previous = operators[index - 1] ?? last.previous;
        if (last && next)
            last.next = next;
        if (last && next === '|')
            last.pipedTo = following;
        if (next === '||' && restIsInert)
            swallower = following;
        for (const command of part)
            command.swallowedBy ??= swallower;
        restIsInert &&= part.every(({ words }) => isInert(words) && !words.some((word) => /^\w+=/.test(word)));
    }
    return parts.flat();
}
function argumentValue(argument, variables) {
    if (argument.type === 'Word')
        return argument.parts?.map((part) => partValue(part, variables)).join('') ?? argument.value;
    return argument.value.type === 'Word'
        ? `${argument.name}=${argumentValue(argument.value, variables)}`
        : argument.text;
}
function partValue(part, variables) {
    if (part.type === 'DoubleQuoted')
        return part.parts.map((inner) => partValue(inner, variables)).join('');
    if ('value' in part)
        return part.value;
    const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
    return name === undefined ? part.text : variables(name);
}


/***/ }),

/***/ 5342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ targetsIn),
/* harmony export */   Ny: () => (/* binding */ jointDriver),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function packageOf(packages, file) {
    return packages
        .filter(({ folder }) => file.startsWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '/')))
        .sort((left, right) => right.folder.length - left.folder.length)[0];
}
function targetsIn(packages, one, all) {
    return all.filter(({ file }) => packageOf(packages, file) === one);
}
function jointDriver(first, packages) {
    const name = [...new Set(packages.map(({ driver }) => driver.name))].join(', ');
    const loaders = packages.flatMap(({ driver }) => driver.loadWorker ?? []);
    const loadWorker = async () => jointWorker(packages, await Promise.all(loaders.map((load) => load())));
    return { ...first, name, loadWorker: loaders.length === packages.length ? loadWorker : undefined };
}
function jointWorker(packages, starters) {
    return (workbench) => ({
        async observe(watched, targets) {
            const observations = [];
            for (const [index, one] of packages.entries()) {
                const own = targets && targetsIn(packages, one, targets);
                if (own?.length === 0)
                    continue;
                const worker = starters[index](narrowed(workbench, one.folder), []);
                try {
                    observations.push(await worker.observe(watched, own));
                }
                finally {
                    await worker.dispose();
                }
            }
            return {
                run: jointResult(observations.map(({ run }) => run)),
                lines: new Map(watched.flatMap((path) => jointLines(path, observations))),
                opaqueTests: observations.flatMap(({ opaqueTests }) => opaqueTests),
            };
        },
        dispose: async () => { },
    });
}
function narrowed(workbench, onlyPackage) {
    return {
        ...workbench,
        run: (request) => workbench.run({ ...request, steering: { ...request.steering, onlyPackage } }),
    };
}
function jointResult(runs) {
    const failed = runs.find(({ status }) => status !== 0);
    return {
        status: failed ? failed.status : 0,
        timedOut: runs.some(({ timedOut }) => timedOut),
        seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
        output: (failed ?? runs.at(-1))?.output ?? '',
        outcomes: runs.flatMap(({ outcomes }) => outcomes),
    };
}
function jointLines(path, observations) {
    const joint = new Map();
    for (const { lines } of observations) {
        const uses = lines.get(path);
        if (!uses)
            return [];
        for (const [line, { tests, shared }] of uses) {
            const known = joint.get(line) ?? { tests: [], shared: false };
            joint.set(line, { tests: [...known.tests, ...tests], shared: known.shared || shared });
        }
    }
    return observations.length > 0 ? [[path, joint]] : [];
}


/***/ })

};
