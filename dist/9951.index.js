export const id = 9951;
export const ids = [9951];
export const modules = {

/***/ 9951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startWorker: () => (/* binding */ startWorker)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _steering_javascript_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43813);
/* harmony import */ var _steering_javascript_warm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37504);





function reporterOption({ folders }, name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.temp, 'ptg-reporters', 'node_modules');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const reporter = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.support, name));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), `export { default } from ${JSON.stringify(reporter)};`);
    return `--reporter=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)}`;
}
const startWorker = (workbench) => {
    const { dir, temp } = workbench.folders;
    let kinds;
    const kindOf = (file) => (kinds ? (kinds[file] ?? null) : 'unknown');
    async function open(file) {
        const command = new _steering_javascript_session_js__WEBPACK_IMPORTED_MODULE_3__/* .ServingCommand */ .O(workbench);
        const options = [reporterOption(workbench, 'vitest-warm-reporter.mjs')];
        const steering = { targets: [{ file, titles: [] }], stopAtFirstFailure: false, options };
        const env = { PTG_FIRST_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file), TMPDIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, 'ptg-vitest'), PTG_TMPDIR: temp };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.TMPDIR, { recursive: true });
        await command.start(['PTG_FILES', 'PTG_RUNS'], steering, env);
        kinds = (await command.greeting('PTG_FILES'))?.kinds ?? kinds ?? {};
        const isReady = kindOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file)) !== null && (await command.greeting('PTG_RUNS'));
        if (!isReady)
            return command.close().then(() => null);
        return {
            async run(request) {
                return (await command.ask('PTG_FILES', request)) ? command.ask('PTG_RUNS', request) : null;
            },
            close: () => command.close(),
        };
    }
    return (0,_steering_javascript_warm_js__WEBPACK_IMPORTED_MODULE_4__/* .warmWorker */ .k)(workbench, [reporterOption(workbench, 'vitest-trace-reporter.mjs')], {
        isolates: false,
        kindOf,
        open,
    });
};


/***/ })

};
