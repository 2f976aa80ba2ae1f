export const id = 790;
export const ids = [790];
export const modules = {

/***/ 80790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startWorker: () => (/* binding */ startWorker)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _steering_javascript_session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43813);
/* harmony import */ var _steering_javascript_warm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37504);



const startWorker = (workbench) => {
    const runner = (name) => `--runner=${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workbench.folders.support, name)}`;
    async function open() {
        const command = new _steering_javascript_session_js__WEBPACK_IMPORTED_MODULE_1__/* .ServingCommand */ .O(workbench);
        const options = [runner('jest-warm-runner.cjs')];
        await command.start(['PTG_RUNS'], { targets: null, stopAtFirstFailure: false, options });
        if (!(await command.greeting('PTG_RUNS')))
            return command.close().then(() => null);
        return { run: (request) => command.ask('PTG_RUNS', request), close: () => command.close() };
    }
    return (0,_steering_javascript_warm_js__WEBPACK_IMPORTED_MODULE_2__/* .warmWorker */ .k)(workbench, [runner('jest-trace-runner.cjs')], { isolates: true, kindOf: () => 'any', open });
};


/***/ })

};
