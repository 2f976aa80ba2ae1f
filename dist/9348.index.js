export const id = 9348;
export const ids = [9348,2837];
export const modules = {

/***/ 19348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  notingUncommittedWork: () => (/* binding */ notingUncommittedWork)
});

// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/git/uncommitted.js

function uncommittedPaths(place) {
    const flags = ['--porcelain', '-z', '--no-renames', '--ignore-submodules', '--untracked-files=all'];
    const { stdout } = (0,run.tryGit)(place, ['-c', 'core.fsmonitor=false', 'status', ...flags]);
    const entries = stdout.toString().split('\0').filter(Boolean);
    const paths = (untracked) => entries.filter((entry) => entry.startsWith('??') === untracked).map((entry) => entry.slice('?? '.length));
    return { tracked: paths(false), untracked: paths(true) };
}

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 2 modules
var conclude = __webpack_require__(19833);
// EXTERNAL MODULE: ./.build/tsc/report/verdict.js
var verdict = __webpack_require__(57863);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/uncommitted.js





function notingUncommittedWork(report, comparison) {
    const { head, headName, workingTree } = comparison;
    if (workingTree || headName !== 'HEAD')
        return report;
    const { tracked, untracked } = uncommittedPaths(comparison);
    const isCode = (path) => (0,classify/* isSource */.__)(path) &&
        !/(^|\/)(node_modules|site-packages|coverage|htmlcov)\//.test(path) &&
        ((0,classify/* followsTestConvention */.MM)(path) || (0,classify/* productionOrOther */.VV)(path, head) === 'production');
    const paths = [...tracked, ...untracked.filter(isCode)];
    if (paths.length === 0)
        return report;
    const note = `${verdict/* UNCOMMITTED_NOTE */.$} ${(0,words/* counted */.hS)(paths.length, 'file')} was not checked (${(0,words/* firstFew */.Dt)(paths, 3)}). Add --working-tree to include it.`;
    return (0,conclude/* conclude */.E)({ ...report, notes: [note, ...report.notes] });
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


/***/ })

};
