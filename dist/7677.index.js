export const id = 7677;
export const ids = [7677,4922];
export const modules = {

/***/ 57336:
/***/ ((module) => {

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

/***/ 13301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pi: () => (/* binding */ doubtsOf),
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   _0: () => (/* binding */ editOf),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   nY: () => (/* binding */ mutantOf),
/* harmony export */   p1: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12970);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16186);


const ESSENTIAL = new Map([
    ['check', 'Check'],
    ['condition', 'Condition'],
    ['command', 'Command'],
    ['failure', 'Failure'],
    ['ran_by', 'Run by'],
    ['proof', 'Proof'],
]);
const SIDES = ['before', 'after', 'original', 'replacement'];
const FOR_SCRIPTS = ['kind', 'relation', 'style', 'coverage', 'behavior', 'outcome', 'uncovered_lines', 'count'];
const IDENTIFIER_FOR_SCRIPTS = /^[a-z]+(_[a-z]+)+$/;
const ABSENT = /^(|none|nothing|no marker)$/;
const WHOLE_FUNCTION = ['rollback', 'emptied-body'];
function fieldsOf({ evidence, evidence_fields: fields }) {
    const pairs = () => [...evidence.matchAll(/(?:^|; )(\w+)=(.*?)(?=; \w+=|$)/gs)].map((pair) => pair.slice(1));
    return fields ?? Object.fromEntries(pairs());
}
function mutantOf(finding) {
    const { original, replacement = '', kind = '', symbol, uncovered_lines: unrun } = fieldsOf(finding);
    if (original === undefined || symbol === undefined || WHOLE_FUNCTION.includes(kind) || unrun)
        return null;
    return { before: original, after: replacement, symbol };
}
function editOf(finding) {
    const fields = fieldsOf(finding);
    const side = (text = '') => (ABSENT.test(text) ? '' : text);
    const [before, after] = fields.kind === 'rollback' ? [fields.original, fields.replacement] : [fields.before, fields.after];
    const edit = mutantOf(finding) ?? { before: side(before), after: side(after) };
    return [edit.before, edit.after].every((text) => isQuoted(text, finding)) ? null : edit;
}
function isQuoted(text, { message }) {
    return text === '' || message.includes(`\`${text}\``);
}
function diffLines({ before, after }) {
    const marked = (mark, text) => text === '' ? [] : text.split('\n').map((line) => `${mark} ${line}`);
    return [...marked('-', before), ...marked('+', after)];
}
function detailsOf(finding) {
    const isSaid = (key, value) => ESSENTIAL.has(key) ? isQuoted(value, finding) : finding.message.includes(value) || finding.subject === value;
    return Object.entries(fieldsOf(finding))
        .filter(([key]) => !SIDES.includes(key) && !FOR_SCRIPTS.includes(key))
        .filter(([key, value]) => !(key === 'reason' && (IDENTIFIER_FOR_SCRIPTS.test(value) || value === _model_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_WITH_EDIT */ .Mo)))
        .filter(([key, value]) => !ABSENT.test(value) && !isSaid(key, value))
        .map(([key, value]) => ({
        label: ESSENTIAL.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' '),
        value,
        essential: ESSENTIAL.has(key),
    }));
}
function doubtsOf({ rule_id: id, mitigations }) {
    return mitigations.map((name) => _rules_index_js__WEBPACK_IMPORTED_MODULE_1__.RULES.find((rule) => rule.id === id)?.mitigations?.[name]?.when ?? name);
}
function evidenceLines(finding) {
    const edit = editOf(finding);
    return [
        ...(edit ? diffLines(edit) : []),
        ...detailsOf(finding).map(({ label, value }) => `${label}: ${value}`),
        ...doubtsOf(finding).map((doubt) => `May be fine: ${doubt}`),
    ];
}


/***/ }),

/***/ 84628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderText: () => (/* binding */ renderText),
  sectionsAsText: () => (/* binding */ sectionsAsText),
  tableLines: () => (/* binding */ tableLines)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var model_report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/report/digest.js
var digest = __webpack_require__(29588);
// EXTERNAL MODULE: ./.build/tsc/report/escape.js
var report_escape = __webpack_require__(16999);
// EXTERNAL MODULE: ./.build/tsc/report/evidence-words.js
var evidence_words = __webpack_require__(13301);
// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/report/remarks.js
var remarks = __webpack_require__(51859);
// EXTERNAL MODULE: ./.build/tsc/report/sections/index.js + 3 modules
var report_sections = __webpack_require__(27311);
;// CONCATENATED MODULE: ./.build/tsc/report/text-findings.js





const MAX_WIDTH = 160;
function toDoLines({ points, help }, index, view, colors) {
    const lines = [...points.flatMap((point) => pointLines(point, view, colors)), ...fixLines(help, colors)];
    return lines.map((line, at) => `${at === 0 ? colors.bold(`${index + 1}.`) : '  '} ${line}`);
}
function pointLines({ findings: [finding], echoes, message, diff, details }, view, colors) {
    const { file, line } = finding;
    const evidence = [
        ...diff.map((text) => diffLine(text, colors)),
        ...details.map(({ label, value }) => (0,report_escape.inertLine)(`${label}: ${value}`)),
    ];
    const source = evidence.length || file === null || line === null ? '' : view.sourceLine?.(file, line)?.trim();
    return [
        (0,report_escape.inertLine)(message),
        aboutLine(finding, colors, echoes),
        ...evidence,
        ...(source ? [`${colors.dim(`${line} |`)} ${(0,report_escape.inertLine)((0,words/* clip */.$Q)(source, MAX_WIDTH))}`] : []),
    ];
}
function listedLines(finding, { verbose }, colors) {
    const more = verbose ? [...(0,evidence_words/* evidenceLines */.p1)(finding).map(report_escape.inertLine), ...fixLines(finding.help, colors)] : [];
    return [`  ${aboutLine(finding, colors)}  ${(0,report_escape.inertLine)(finding.message)}`, ...more.map((line) => `    ${line}`)];
}
function diffLine(text, colors) {
    const paint = text.startsWith('-') ? colors.red : text.startsWith('+') ? colors.green : colors.dim;
    return paint((0,report_escape.inertLine)(text));
}
function aboutLine(finding, colors, echoes = []) {
    const { file, line, severity } = finding;
    return [
        file !== null && colors.cyan((0,report_escape.inertLine)((0,places/* location */.C)(file, line))),
        severity === 'error' && colors.red(colors.bold('error')),
        colors.dim((0,digest/* standingOf */.Y)(finding, echoes)),
    ]
        .filter(Boolean)
        .join(' · ');
}
function fixLines(help, colors) {
    return help ? [`${colors.bold('Fix:')} ${(0,report_escape.inertLine)(help)}`] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/report/text.js










const MAX_ROWS = 50;
const SCREEN_LINES = 40;
const SECRET_RULE = 'PTG116';
const VERDICT_COLORS = {
    'high-concern': 'red',
    'worth-a-look': 'yellow',
    inconclusive: 'magenta',
    'minor-flags': 'cyan',
    'no-flags': 'green',
};
function renderText(report, view = {}) {
    const colors = picocolors.createColors(view.color ?? false);
    const leaks = [...report.findings, ...report.suppressed].some((finding) => finding.rule_id === SECRET_RULE);
    const safeView = leaks ? { ...view, sourceLine: undefined } : view;
    const titled = (title, lines) => lines.length ? [colors.bold(title), ...lines] : [];
    const list = (title, items) => titled(title, [...items.slice(0, MAX_ROWS), ...rest(items.length, view)].map((line) => `  ${(0,report_escape.inertLine)(line)}`));
    const listed = (title, findings) => titled(title, findings.flatMap((finding) => listedLines(finding, view, colors)));
    const { toDos, others, minor } = (0,digest/* digestOf */.o)(report.findings);
    const sections = (0,report_sections/* sectionsOf */.K)(report);
    const isOpen = (section) => Boolean(view.verbose || section.open);
    const gists = sections.filter((section) => !isOpen(section)).map(report_sections/* headingOf */.W);
    const asides = [...(0,remarks/* idleRulesOf */.hN)(report), ...(0,remarks/* asidesOf */.tg)(report)];
    const footer = [
        ...gists,
        view.verbose ? '' : (0,remarks/* idleSummaryOf */.Gy)(report),
        [model_report/* TOOL_TITLE */.uj, (0,remarks/* rangeOf */.be)(report), ...(0,remarks/* scopeOf */.Od)(report), view.verbose ? '' : '--verbose shows more']
            .filter(Boolean)
            .join(' · '),
    ];
    const verdict = colors.bold(colors[VERDICT_COLORS[report.verdict.level]](report.verdict.text));
    const blocks = [
        [verdict],
        ...toDos.map((toDo, index) => toDoLines(toDo, index, safeView, colors)),
        listed((0,words/* counted */.hS)(others.length, 'more finding'), others),
        listed((0,remarks/* minorTitle */.u_)(minor), minor),
        list('Not analysed', (0,remarks/* gapsOf */.dc)(report)),
        list('Notes', (0,remarks/* notesOf */.h$)(report)),
        ...sections.filter(isOpen).map((section) => sectionLines(section, view, colors)),
        list('About this run', view.verbose ? asides : []),
        footer.filter(Boolean).map((line) => colors.dim((0,report_escape.inertLine)(line))),
    ];
    const paragraphs = blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
    const hasScrolled = blocks.flat().length + paragraphs.length > SCREEN_LINES;
    return `${[...paragraphs, ...(hasScrolled ? [verdict] : [])].join('\n\n')}\n`;
}
function sectionsAsText(sections) {
    const colors = picocolors.createColors(false);
    return sections.map((section) => `\n${sectionLines(section, {}, colors).join('\n')}\n`).join('');
}
function sectionLines(section, view, colors) {
    const { lead, columns, rows, rewrites = [], output } = section;
    const header = columns.map((text) => ({ text, tone: 'unmeasured' }));
    const body = [
        ...lead.map(report_escape.inertLine),
        ...(rows.length ? tableLines([header, ...rows.slice(0, MAX_ROWS)], colors) : []),
        ...rest(rows.length, view).map(report_escape.inertLine),
        ...rewrites.flatMap((rewrite) => [
            `${colors.cyan((0,report_escape.inertLine)((0,places/* location */.C)(rewrite.file, rewrite.line)))} ${(0,report_escape.inertLine)(rewrite.name ?? '')}`.trimEnd(),
            ...(0,evidence_words/* diffLines */.Pp)(rewrite).map((line) => `  ${diffLine(line, colors)}`),
        ]),
        ...(output ? (0,report_escape.inertText)(output.trimEnd()).split('\n') : []),
    ];
    return [colors.bold((0,report_escape.inertLine)((0,report_sections/* headingOf */.W)(section))), ...body.map((line) => `  ${line}`)];
}
function tableLines(rows, colors) {
    const cells = rows.map((row) => row.map((cell) => {
        const [text, paint] = styled(cell, colors);
        return { text: (0,report_escape.inertLine)(text), paint };
    }));
    const widths = (cells[0] ?? []).map((_, column) => Math.min(MAX_WIDTH / 2, Math.max(...cells.map((row) => row[column]?.text.length ?? 0))));
    const padded = ({ text, paint }, column) => paint(text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
    const files = rows.map(([first]) => (isPlacedName(first) ? first.file : undefined));
    return cells.flatMap((row, index) => {
        const file = files[index];
        const heading = file !== undefined && file !== files[index - 1] ? [colors.cyan((0,report_escape.inertLine)(file))] : [];
        return [...heading, row.map(padded).join('  ').trimEnd()];
    });
}
function isPlacedName(cell) {
    return typeof cell === 'object' && 'code' in cell && 'file' in cell;
}
function styled(cell, colors) {
    if (typeof cell === 'string')
        return [cell, String];
    if (isPlacedName(cell))
        return [`${String(cell.line).padStart(5)} ${(0,words/* clip */.$Q)(cell.code, MAX_WIDTH)}`, String];
    if ('code' in cell)
        return [(0,words/* clip */.$Q)(cell.code, MAX_WIDTH), String];
    if ('file' in cell)
        return [(0,places/* location */.C)(cell.file, cell.line), colors.cyan];
    if (cell.tone === 'gap')
        return [`! ${cell.text}`, colors.yellow];
    return [cell.text, cell.tone === 'good' ? colors.green : colors.dim];
}
function rest(total, view) {
    return total > MAX_ROWS ? [(0,remarks/* moreInJson */.pm)(total - MAX_ROWS, view)] : [];
}


/***/ })

};
