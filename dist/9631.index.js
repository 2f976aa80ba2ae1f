export const id = 9631;
export const ids = [9631];
export const modules = {

/***/ 9631:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _shared_interrupt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23412);

async function execute({ openEngine, request, terminal }) {
    const executes = request.options.deep !== null;
    return (0,_shared_interrupt_js__WEBPACK_IMPORTED_MODULE_0__/* .withInterrupts */ .$)(terminal, executes, (signal) => openEngine().check(request, signal));
}


/***/ }),

/***/ 23412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
async function withInterrupts({ signals }, executes, work) {
    const controller = new AbortController();
    const interrupt = (name) => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
    for (const name of executes ? SIGNALS : [])
        signals.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            signals.off(name, interrupt);
    }
}


/***/ })

};
