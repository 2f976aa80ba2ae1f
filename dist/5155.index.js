export const id = 5155;
export const ids = [5155];
export const modules = {

/***/ 5155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16999);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27040);
/* harmony import */ var _report_markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40092);
/* harmony import */ var _shared_affected_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59975);
/* harmony import */ var _shared_interrupt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23412);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73507);







const SHOWN_LINES = 200;
const LONGEST_LINE = 500;
function shownLines(list) {
    return (0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.affectedLines)(list)
        .slice(0, SHOWN_LINES)
        .map((line) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(line, LONGEST_LINE));
}
async function execute({ openEngine, request, terminal }) {
    const testCommand = (0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.commandToRun)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .booleanInput */ .tE)('run'), (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)('test-command'), '', terminal.env);
    const onList = (list) => request.options.log([(0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.affectedHeadline)(list), ...shownLines(list)].join('\n'));
    const { list, exitStatus } = await (0,_shared_interrupt_js__WEBPACK_IMPORTED_MODULE_4__/* .withInterrupts */ .$)(terminal, testCommand !== null, (signal) => openEngine().affected({ ...request, testCommand, onList }, signal));
    const [lines, shown] = [(0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.affectedLines)(list), shownLines(list)];
    const summary = [
        '## Affected tests',
        (0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.affectedHeadline)(list),
        exitStatus !== 0 && `The tests failed with status ${exitStatus}.`,
        shown.length > 0 && (0,_report_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(shown.join('\n'), 'text'),
        lines.length > shown.length && `The JSON report has the other ${lines.length - shown.length}.`,
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__.sectionsAsMarkdown)((0,_shared_affected_js__WEBPACK_IMPORTED_MODULE_3__.affectedSections)(list)),
    ];
    return { exitStatus, summary: `${summary.filter(Boolean).join('\n\n')}\n`, json: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__.inertJson)(list) };
}


/***/ }),

/***/ 59975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedHeadline: () => (/* binding */ affectedHeadline),
/* harmony export */   affectedLines: () => (/* binding */ affectedLines),
/* harmony export */   affectedSections: () => (/* binding */ affectedSections),
/* harmony export */   commandToRun: () => (/* binding */ commandToRun)
/* harmony export */ });
/* harmony import */ var _execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16511);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26168);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);
/* harmony import */ var _report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13424);





function commandToRun(run, testCommand, prefix, env) {
    if (!run)
        return null;
    (0,_execution_process_privileged_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseExecutionIfPrivileged */ .$)('Running the affected tests', env);
    if (testCommand?.trim())
        return testCommand;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${prefix}run needs ${prefix}test-command.`, `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`);
}
function affectedHeadline({ whole_suite: wholeSuite, tests, files }) {
    if (wholeSuite)
        return 'The whole suite is affected.';
    if (tests.length === 0)
        return 'The change reaches no test.';
    return `The change can reach ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(tests.length, 'test')} in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(files.length, 'file')}.`;
}
function affectedSections({ assist }) {
    return (0,_report_sections_assist_js__WEBPACK_IMPORTED_MODULE_3__/* .assistSections */ .u)(assist, []);
}
function affectedLines(list) {
    const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(reasons, 2)}`);
    return lines.map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine);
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

/***/ 27040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown),
  sectionsAsMarkdown: () => (/* binding */ sectionsAsMarkdown)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var model_report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/report/annotations.js
var annotations = __webpack_require__(64628);
// EXTERNAL MODULE: ./.build/tsc/report/digest.js
var report_digest = __webpack_require__(29588);
// EXTERNAL MODULE: ./.build/tsc/report/evidence-words.js
var evidence_words = __webpack_require__(13301);
// EXTERNAL MODULE: ./.build/tsc/report/markup.js
var markup = __webpack_require__(40092);
;// CONCATENATED MODULE: ./.build/tsc/report/markdown-findings.js



const ERROR = '❌&nbsp;**error**';
function toDoItem({ points, help }, index, link) {
    const paragraphs = [...points.flatMap((point) => pointParagraphs(point, link)), help && `**Fix:** ${(0,markup/* prose */.CS)(help)}`];
    const text = paragraphs.filter(Boolean).join('\n\n');
    return `${index + 1}. ${text.replace(/\n(?=.)/g, '\n   ')}`;
}
function pointParagraphs({ findings: [finding], echoes, message, diff, details }, link) {
    const about = [finding.severity === 'error' && ERROR, placeOf(finding, link), (0,report_digest/* standingOf */.Y)(finding, echoes)];
    const lines = [(0,markup/* prose */.CS)(message), `<sub>${about.filter(Boolean).join(' · ')}</sub>`, ...details.map(detailLine)];
    return [lines.join('<br>'), diff.length ? (0,markup/* fenced */.OF)(diff.join('\n'), 'diff') : ''];
}
function findingRow(finding, link) {
    const { severity, confidence, help } = finding;
    const edit = (0,evidence_words/* editOf */._0)(finding);
    const lines = [
        placeOf(finding, link),
        (0,markup/* prose */.CS)(finding.message),
        ...(edit ? (0,evidence_words/* diffLines */.Pp)(edit).map(markup/* code */.aY) : []),
        ...(0,evidence_words/* detailsOf */.cz)(finding).map(detailLine),
        ...(0,evidence_words/* doubtsOf */.Pi)(finding).map((doubt) => `**May be fine:** ${(0,markup/* prose */.CS)(doubt)}`),
        help && `**Fix:** ${(0,markup/* prose */.CS)(help)}`,
    ];
    const level = severity === 'error' ? ERROR : 'warning';
    return [
        `**${finding.rule_id}**<br>${(0,markup/* prose */.CS)(finding.rule_name)}<br>${level},&nbsp;${confidence}`,
        lines.filter(Boolean).join('<br>'),
    ];
}
function placeOf({ file, line, end_line: endLine }, link) {
    return file === null ? '' : link(file, line, endLine);
}
function detailLine({ label, value }) {
    return `${(0,markup/* prose */.CS)(label)}: ${(0,markup/* code */.aY)(value)}`;
}

// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/report/ranking.js
var ranking = __webpack_require__(18480);
// EXTERNAL MODULE: ./.build/tsc/report/remarks.js
var remarks = __webpack_require__(51859);
// EXTERNAL MODULE: ./.build/tsc/report/sections/index.js + 3 modules
var sections = __webpack_require__(27311);
;// CONCATENATED MODULE: ./.build/tsc/report/markdown.js












const MAX_BYTES = 1_000_000;
const MAX_ROWS = 200;
const MAX_TEXT = 2000;
const MAX_OUTPUT = 6000;
const ICONS = {
    'high-concern': '🔴',
    'worth-a-look': '🟠',
    inconclusive: '⚪',
    'minor-flags': '🟡',
    'no-flags': '🟢',
};
function renderMarkdown(report, view = {}) {
    const link = linker(report, view);
    const verdict = `### ${ICONS[report.verdict.level]} ${(0,markup/* prose */.CS)(report.verdict.text)}`;
    const range = (0,remarks/* rangeOf */.be)(report);
    const footer = [`${model_report/* TOOL_TITLE */.uj} ${report.tool.version}`, (0,markup/* code */.aY)(range), ...(0,remarks/* scopeOf */.Od)(report)].filter(Boolean);
    const digest = (0,report_digest/* digestOf */.o)(report.findings);
    const toDos = digest.toDos.map((toDo, index) => toDoItem(toDo, index, link));
    const asides = [...(0,remarks/* idleRulesOf */.hN)(report), ...(0,remarks/* asidesOf */.tg)(report), ...(0,annotations/* annotationsLeftOut */.y)(report)];
    const blocks = [
        () => verdict,
        () => errorQuote(report),
        (rows) => toDos.slice(0, rows).join('\n\n'),
        list('Not analysed', (0,remarks/* gapsOf */.dc)(report), view),
        list('Notes', (0,remarks/* notesOf */.h$)(report), view),
        ...findingTables(report, digest, link, view),
        ...(0,sections/* sectionsOf */.K)(report).map((section) => sectionBlock(section, link, view)),
        folded((0,remarks/* idleSummaryOf */.Gy)(report) || 'About this run', list('', asides, view)),
        () => `<sub>${footer.join(' · ')}</sub>`,
    ];
    const page = (rows) => `${joined(blocks)(rows)}\n`;
    const fits = (text) => Buffer.byteLength(text) <= (view.maxBytes ?? MAX_BYTES);
    for (let rows = Math.max(report.findings.length, MAX_ROWS); rows > 0; rows = Math.floor(rows * 0.85)) {
        const text = page(rows);
        if (fits(text))
            return text;
    }
    return `${verdict}\n\nThe rest is in the JSON report.\n`;
}
function sectionsAsMarkdown(sections) {
    return joined(sections.map((section) => sectionBlock(section, linker({ files: [] }, {}), {})))(MAX_ROWS);
}
function linker({ files }, { linkBase }) {
    const deleted = new Set(files.filter((file) => file.status === 'deleted').map((file) => file.path));
    return (file, line, endLine, form) => {
        if (!linkBase || deleted.has(file) || file.split('/').includes('..'))
            return (0,markup/* code */.aY)((0,places/* location */.C)(file, line));
        const label = (0,markup/* code */.aY)((0,places/* location */.C)(form === 'short' ? external_node_path_.posix.basename(file) : file, line));
        const anchor = line === null ? '' : `#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
        return `[${label}](${linkBase.replace(/\/$/, '')}/${(0,places/* encodePath */.O)(file)}${anchor})`;
    };
}
function errorQuote({ error }) {
    if (!error)
        return '';
    const lines = [...(0,words/* clip */.$Q)(error.cause, MAX_OUTPUT).split('\n'), error.remedy].filter((line) => line.trim());
    return lines.map((line) => `> ${(0,markup/* prose */.CS)(line)}`).join('\n>\n');
}
function findingTables({ findings }, { others, minor }, link, view) {
    const tableOf = (title, listed) => {
        const rows = listed.map((finding) => findingRow(finding, link));
        return folded(title, table(['Rule', 'Finding'], rows, rows.length, view));
    };
    if (view.brief)
        return [tableOf((0,words/* counted */.hS)(others.length, 'more finding'), others), tableOf((0,remarks/* minorTitle */.u_)(minor), minor)];
    const unseen = [
        others.length && `${others.length} more to act on`,
        minor.length && `${minor.length} that the change may explain`,
    ];
    const gist = [`${findings.length} in all`, ...unseen].filter(Boolean).join(', ');
    return [tableOf(`Table of findings: ${gist}`, (0,ranking/* byUrgency */.td)(findings))];
}
function sectionBlock(section, link, view) {
    const { title, lead, columns, rows, rewrites = [], output } = section;
    const cells = rows.slice(0, MAX_ROWS).map((row) => row.map((cell) => cellMarkup(cell, link)));
    const diffs = rewrites.slice(0, MAX_ROWS).map((rewrite) => rewriteMarkup(rewrite, link));
    const body = joined([
        () => lead.map((sentence) => (0,markup/* prose */.CS)((0,words/* clip */.$Q)(sentence, MAX_TEXT))).join('\n\n'),
        table(columns.map(markup/* prose */.CS), cells, rows.length, view),
        bounded([], diffs, rewrites.length, view),
        () => (output ? (0,markup/* fenced */.OF)(output.slice(-MAX_OUTPUT).trimEnd(), 'text') : ''),
    ]);
    return section.open ? joined([() => `#### ${(0,markup/* prose */.CS)(title)}`, body]) : folded((0,sections/* headingOf */.W)(section), body);
}
function rewriteMarkup(rewrite, link) {
    const heading = [(0,markup/* code */.aY)(rewrite.name ?? ''), link(rewrite.file, rewrite.line)].filter(Boolean).join(' in ');
    const diff = (0,evidence_words/* diffLines */.Pp)(rewrite).join('\n');
    return diff ? `${heading}\n\n${(0,markup/* fenced */.OF)(diff, 'diff')}\n` : `${heading}, a binary file\n`;
}
function cellMarkup(cell, link) {
    if (typeof cell === 'string')
        return (0,markup/* prose */.CS)((0,words/* clip */.$Q)(cell, MAX_TEXT));
    if ('code' in cell) {
        const place = 'file' in cell ? `<br>${link(cell.file, cell.line, null, 'short')}` : '';
        return (0,markup/* code */.aY)((0,words/* clip */.$Q)(cell.code, MAX_TEXT)) + place;
    }
    if ('file' in cell)
        return link(cell.file, cell.line);
    const text = (0,markup/* prose */.CS)((0,words/* clip */.$Q)(cell.text, MAX_TEXT));
    return { good: text, gap: `⚠️&nbsp;**${text}**`, unmeasured: `*${text}*` }[cell.tone];
}
function table(columns, rows, total, view) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    return bounded([line(columns), line(columns.map(() => '---'))], rows.map(line), total, view);
}
function list(title, items, view) {
    return bounded(title ? [`**${title}**`, ''] : [], items.slice(0, MAX_ROWS).map(listItem), items.length, view);
}
function joined(blocks) {
    return (rows) => blocks
        .map((block) => block(rows))
        .filter(Boolean)
        .join('\n\n');
}
function folded(title, body) {
    return (rows) => {
        const text = body(rows);
        return text && `<details><summary>${title}</summary>\n\n${text}\n\n</details>`;
    };
}
function listItem(text) {
    return `- ${(0,markup/* prose */.CS)((0,words/* clip */.$Q)(text, MAX_TEXT))}`;
}
function bounded(heading, lines, total, view) {
    return (rows) => {
        if (total === 0)
            return '';
        const shown = lines.slice(0, rows);
        const rest = total > shown.length ? ['', (0,markup/* prose */.CS)((0,remarks/* moreInJson */.pm)(total - shown.length, view))] : [];
        return [...heading, ...shown, ...rest].join('\n');
    };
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
