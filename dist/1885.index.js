export const id = 1885;
export const ids = [1885,4922];
export const modules = {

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

/***/ 64628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf),
/* harmony export */   y: () => (/* binding */ annotationsLeftOut)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _evidence_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13301);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18480);






const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;
function annotationsOf(report) {
    return selectAnnotations(report).map(annotation);
}
function annotationsLeftOut(report) {
    const selected = selectAnnotations(report);
    const omitted = report.findings.length - selected.length;
    const levels = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(selected, levelOf).values()];
    const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
    if (omitted + unseen === 0)
        return [];
    const causes = [
        omitted ? `${omitted} by the bounds in github.annotations` : '',
        unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
    ];
    return [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}
function selectAnnotations({ findings, policy }) {
    if (!policy)
        return [];
    const bounds = policy.github.annotations;
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .gG)((0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .byUrgency */ .td)(findings), bounds.max_per_rule).slice(0, bounds.max_total);
}
function levelOf(finding) {
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .isMinor */ .MM)(finding) ? 'notice' : finding.severity;
}
function annotation(finding) {
    const { file, line, end_line: endLine } = finding;
    const lines = [finding.message, finding.help, ...(0,_evidence_words_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceLines */ .p1)(finding)].filter(Boolean).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine);
    return {
        level: levelOf(finding),
        message: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(lines.join('\n'), MAX_MESSAGE),
        properties: {
            title: `${_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj} / ${finding.rule_id}`,
            file: file === null ? undefined : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(file),
            startLine: line ?? undefined,
            endLine: endLine === line ? undefined : (endLine ?? undefined),
        },
    };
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
