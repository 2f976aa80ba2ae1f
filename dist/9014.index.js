export const id = 9014;
export const ids = [9014];
export const modules = {

/***/ 19014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16511);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _report_markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40092);
/* harmony import */ var _shared_interrupt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23412);
/* harmony import */ var _shared_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58333);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73507);






async function execute({ openEngine, request, terminal }) {
    (0,_execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseExecutionIfPrivileged */ .$)('`run`', terminal.env);
    const budget = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)('time-budget');
    const run = {
        ...request,
        environment: required('environment'),
        output: required('evidence-output'),
        timeoutSeconds: budget === undefined ? undefined : (0,_shared_values_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .YA)('time-budget', budget),
    };
    const { exitStatus, summary, file } = await (0,_shared_interrupt_js__WEBPACK_IMPORTED_MODULE_3__/* .withInterrupts */ .$)(terminal, true, (signal) => openEngine().run(run, signal));
    request.options.log(summary.join('\n'));
    return { exitStatus, file, summary: `${summary.map(_report_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS).join('\n\n')}\n` };
}
function required(name) {
    const value = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)(name);
    if (value === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The command run needs the input ${name}.`, `Add ${name} under \`with\`.`);
    return value;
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


/***/ }),

/***/ 40092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': '&#64;' };
const LIVE_WORD = /@|#\d|GH-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]+:|\$/i;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;
function escaped(text) {
    return text
        .replace(/[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
        .replace(/[&<>@]/g, (mark) => ENTITIES[mark] ?? mark);
}
function codeTag(text) {
    const unlinked = escaped(text.replace(/(?<=[\w.+-])@(?=[\w-]+\.)/g, '@\u200b'));
    return `<code>${unlinked.replace(/:(?=\/\/)|(?<=www)\.|\$/gi, '\\$&')}</code>`;
}
function code(text) {
    const line = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text);
    if (line === '')
        return '';
    return /[`|<@]|##\[|^\s|\s$/.test(line) ? codeTag(line) : `\`${line}\``;
}
function prose(text) {
    const word = (token) => (LIVE_WORD.test(token) ? codeTag(token) : escaped(token));
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text)
        .trim()
        .split(CODE_SPAN)
        .map((piece, index) => (index % 2 ? code(piece) : piece.replace(/\S+/g, word)))
        .join('')
        .replace(/^[-+#=:]/, '\\$&')
        .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
function fenced(text, language) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertText)(text).replaceAll('<!--', '<\u200b!--')}\n${fence}`;
}


/***/ })

};
