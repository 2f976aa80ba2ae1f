export const id = 5218;
export const ids = [5218,2837];
export const modules = {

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
