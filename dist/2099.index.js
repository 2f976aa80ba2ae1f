export const id = 2099;
export const ids = [2099];
export const modules = {

/***/ 57336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 62099:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emitReport: () => (/* binding */ emitReport),
/* harmony export */   wantsColor: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57336);
/* harmony import */ var _frontend_output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55815);
/* harmony import */ var _frontend_workflow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46515);
/* harmony import */ var _report_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21508);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53408);





function wantsColor() {
    return picocolors__WEBPACK_IMPORTED_MODULE_4__.isColorSupported && (process.stdout.isTTY || Number(process.env.FORCE_COLOR) > 0);
}
async function emitReport(flags, produce) {
    let report;
    try {
        const produced = await produce();
        report = produced.report;
        await (0,_frontend_output_js__WEBPACK_IMPORTED_MODULE_0__/* .writeReportFiles */ .t4)(report, process.cwd(), flags);
        if (flags.format !== 'github')
            process.stdout.write(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderReport */ .B)(report, flags.format, viewOf(produced)));
    }
    catch (error) {
        report = (0,_report_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failureReport */ .L)(error);
        await (0,_frontend_output_js__WEBPACK_IMPORTED_MODULE_0__/* .writeReportFiles */ .t4)(report, process.cwd(), flags).catch(() => undefined);
    }
    (0,_frontend_output_js__WEBPACK_IMPORTED_MODULE_0__/* .logFailure */ .H1)(report);
    if (flags.format === 'github')
        await (0,_frontend_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .reportToWorkflow */ .Fr)(report, flags.jsonOutput ?? '');
    process.exitCode = _frontend_output_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_STATUS */ .uc[report.status];
}
function viewOf({ report, comparison }) {
    const lines = new Map();
    return {
        color: wantsColor(),
        linkBase: (0,_frontend_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .linkBaseOf */ .ZQ)(report.head_commit),
        sourceLine(file, line) {
            if (!lines.has(file))
                lines.set(file, comparison?.head.text(file)?.split(/\r?\n/) ?? []);
            return lines.get(file)?.[line - 1];
        },
    };
}


/***/ }),

/***/ 46515:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ setStatusOutputs),
/* harmony export */   Fr: () => (/* binding */ reportToWorkflow),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   UB: () => (/* binding */ SERVER_URL),
/* harmony export */   ZQ: () => (/* binding */ linkBaseOf),
/* harmony export */   fe: () => (/* binding */ appendSummary)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10627);
/* harmony import */ var _report_annotations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64628);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16999);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53408);






const MAX_SUMMARY_BYTES = 1000 * 1000;
const SERVER_URL = process.env.GITHUB_SERVER_URL || 'https://github.com';
function linkBaseOf(commit) {
    const repository = process.env.GITHUB_REPOSITORY;
    return repository && commit ? `${SERVER_URL}/${repository}/blob/${commit}` : undefined;
}
async function reportToWorkflow(report, reportPath) {
    if (report.error)
        annotate('error', `${report.error.cause}\n${report.error.remedy}`);
    process.stdout.write((0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_3__/* .renderAnnotations */ .H)(report));
    setStatusOutputs(report.status, report.summary, reportPath);
    const view = { linkBase: linkBaseOf(report.head_commit), maxBytes: MAX_SUMMARY_BYTES, reportPath };
    appendSummary(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__/* .renderReport */ .B)(report, 'markdown', view));
}
function setStatusOutputs(status, { findings, warnings, errors }, reportPath) {
    setOutputs({
        status,
        'findings-count': String(findings),
        'warning-count': String(warnings),
        'error-count': String(errors),
        'report-path': reportPath,
    });
}
function setOutputs(outputs) {
    const lines = Object.entries(outputs).map(([name, value]) => {
        if (!/[\r\n]/.test(value))
            return `${name}=${value}\n`;
        const delimiter = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        return `${name}<<${delimiter}\n${value}\n${delimiter}\n`;
    });
    if (process.env.GITHUB_OUTPUT)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(process.env.GITHUB_OUTPUT, lines.join(''));
}
function appendSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, markdown);
}
function annotate(level, message) {
    process.stdout.write(`::${level} title=${_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOL_TITLE */ .uj}::${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__.inertText)(message).replace(/[%\n]/g, encodeURIComponent)}\n`);
}
function warn(message) {
    annotate('warning', message);
}


/***/ }),

/***/ 64628:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ renderAnnotations),
/* harmony export */   y: () => (/* binding */ annotationsLeftOut)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);




const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;
function renderAnnotations(report) {
    return selectAnnotations(report).map(annotation).join('');
}
function annotationsLeftOut(report) {
    const selected = selectAnnotations(report);
    const omitted = report.findings.length - selected.length;
    const levels = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(selected, (finding) => finding.severity).values()];
    const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
    if (omitted + unseen === 0)
        return [];
    const causes = [
        omitted ? `${omitted} by the bounds in github.annotations` : '',
        unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
    ];
    return [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}
function selectAnnotations({ findings, policy }) {
    if (!policy)
        return [];
    const bounds = policy.github.annotations;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, (finding) => finding.rule_id).values()]
        .flatMap((ofRule) => ofRule.slice(0, bounds.max_per_rule).map((finding, round) => ({ finding, round })))
        .sort((left, right) => rankOf(left.finding) - rankOf(right.finding) || left.round - right.round)
        .slice(0, bounds.max_total)
        .map(({ finding }) => finding);
}
function rankOf(finding) {
    return finding.severity === 'error' ? 0 : 1;
}
function annotation(finding) {
    const { file, line, end_line: endLine } = finding;
    const properties = Object.entries({
        file,
        line,
        endLine: endLine === line ? null : endLine,
        title: `${_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj} / ${finding.rule_id}`,
    })
        .filter(([, value]) => value !== null)
        .map(([name, value]) => `${name}=${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(String(value)).replace(/[%\n:,]/g, encodeURIComponent)}`);
    const lines = [finding.message, finding.help, finding.evidence].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine);
    const message = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(lines.join('\n'), MAX_MESSAGE).replace(/[%\n]/g, encodeURIComponent);
    return `::${finding.severity} ${properties.join(',')}::${message}\n`;
}


/***/ })

};
