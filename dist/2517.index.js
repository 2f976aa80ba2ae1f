export const id = 2517;
export const ids = [2517];
export const modules = {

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


/***/ }),

/***/ 12517:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26168);
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64628);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40092);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91516);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51859);
/* harmony import */ var _sections_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60884);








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
    const verdict = `### ${ICONS[report.verdict.level]} ${report.verdict.text}`;
    const range = (0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .rangeOf */ .be)(report);
    const footer = [`${_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_TITLE */ .uj} ${report.tool.version}`, (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(range), ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeOf */ .Od)(report)].filter(Boolean);
    const blocks = [
        () => verdict,
        () => errorQuote(report),
        findingsTable(report.findings, link, view),
        () => (0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationsLeftOut */ .y)(report).join(''),
        list('Not analysed', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .gapsOf */ .dc)(report), view),
        ...(0,_sections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionsOf */ .K)(report).flatMap((section) => sectionBlocks(section, link, view)),
        list('Notes', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(report), view),
        () => foldedList('Rules that did not run', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .idleRulesOf */ .hN)(report)),
        () => `<sub>${footer.join(' · ')}</sub>`,
    ];
    const page = (rows) => {
        const parts = blocks.map((block) => block(rows));
        return `${parts.filter(Boolean).join('\n\n')}\n`;
    };
    const fits = (text) => Buffer.byteLength(text) <= (view.maxBytes ?? MAX_BYTES);
    for (let rows = Math.max(report.findings.length, MAX_ROWS); rows > 0; rows = Math.floor(rows * 0.85)) {
        const text = page(rows);
        if (fits(text))
            return text;
    }
    return `${verdict}\n\nThe rest is in the JSON report.\n`;
}
function linker({ files }, { linkBase }) {
    const deleted = new Set(files.filter((file) => file.status === 'deleted').map((file) => file.path));
    return (file, line, endLine, form) => {
        if (!linkBase || deleted.has(file))
            return (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .location */ .C)(file, line));
        const label = (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .location */ .C)(form === 'short' ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) : file, line));
        const anchor = line === null ? '' : `#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
        return `[${label}](${linkBase.replace(/\/$/, '')}/${(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .encodePath */ .O)(file)}${anchor})`;
    };
}
function errorQuote({ error }) {
    if (!error)
        return '';
    const lines = [...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(error.cause, MAX_OUTPUT).split('\n'), error.remedy].filter((line) => line.trim());
    return lines.map((line) => `> ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(line)}`).join('\n>\n');
}
function findingsTable(findings, link, view) {
    const rows = findings.map((finding) => {
        const { severity, file, help } = finding;
        const level = severity === 'error' ? '❌&nbsp;**error**' : '⚠️&nbsp;warning';
        const lines = [
            file === null ? '' : link(file, finding.line, finding.end_line),
            (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(finding.message),
            ...comparisonLines(finding),
            help && `**Fix:** ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(help)}`,
        ];
        const evidence = finding.evidence && `<details><summary>Evidence</summary>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.evidence)}</details>`;
        return [
            `${level}<br>**${finding.rule_id}**<br>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(finding.rule_name)}`,
            lines.filter(Boolean).join('<br>') + evidence,
        ];
    });
    return table(['Rule', 'Finding'], rows, rows.length, view);
}
function comparisonLines({ evidence, message }) {
    return [...evidence.matchAll(/(?:^|; )(before|after)=(.+?)(?=; \w+=|$)/gs)]
        .filter(([, , value = '']) => !message.includes(value))
        .map(([, key, value = '']) => `${key === 'before' ? 'Before' : 'After'}: ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(value)}`);
}
function sectionBlocks({ title, lead, columns, rows, output }, link, view) {
    const cells = rows.slice(0, MAX_ROWS).map((row) => row.map((cell) => cellMarkup(cell, link)));
    return [
        () => `#### ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(title)}`,
        () => lead.map((sentence) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(sentence, MAX_TEXT))).join('\n\n'),
        table(columns.map(_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS), cells, rows.length, view),
        () => (output ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(output.slice(-MAX_OUTPUT).trimEnd(), 'text') : ''),
    ];
}
function cellMarkup(cell, link) {
    if (typeof cell === 'string')
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(cell, MAX_TEXT));
    if ('code' in cell) {
        const place = 'file' in cell ? `<br>${link(cell.file, cell.line, null, 'short')}` : '';
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(cell.code, MAX_TEXT)) + place;
    }
    if ('file' in cell)
        return link(cell.file, cell.line);
    const text = (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(cell.text, MAX_TEXT));
    return { good: text, gap: `⚠️&nbsp;**${text}**`, unmeasured: `*${text}*` }[cell.tone];
}
function table(columns, rows, total, view) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    return bounded([line(columns), line(columns.map(() => '---'))], rows.map(line), total, view);
}
function list(title, items, view) {
    return bounded([`#### ${title}`, ''], items.slice(0, MAX_ROWS).map(listItem), items.length, view);
}
function foldedList(title, items) {
    if (items.length === 0)
        return '';
    return `<details><summary>${title}</summary>\n\n${items.map(listItem).join('\n')}\n\n</details>`;
}
function listItem(text) {
    return `- ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(text, MAX_TEXT))}`;
}
function bounded(heading, lines, total, view) {
    return (rows) => {
        if (total === 0)
            return '';
        const shown = lines.slice(0, rows);
        const rest = total > shown.length ? ['', (0,_markup_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .moreInJson */ .pm)(total - shown.length, view))] : [];
        return [...heading, ...shown, ...rest].join('\n');
    };
}


/***/ }),

/***/ 40092:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ }),

/***/ 91516:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ location),
/* harmony export */   O: () => (/* binding */ encodePath)
/* harmony export */ });
function location(file, line) {
    return line === null ? file : `${file}:${line}`;
}
function encodePath(path) {
    return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
        .replaceAll('%2F', '/')
        .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 51859:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hN: () => (/* binding */ idleRulesOf),
/* harmony export */   pm: () => (/* binding */ moreInJson)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34339);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52368);




const FILES_NAMED = 10;
function scopeOf(report) {
    if (report.policy === null)
        return [];
    const { summary, coverage, test_results: results } = report;
    const files = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(summary.changed_files, 'changed file');
    return [
        `${files} (${summary.production_files} production, ${summary.test_files} test)`,
        coverage && `${coverage.uncovered_lines} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(coverage.changed_lines, 'changed line')} uncovered`,
        results && `${results.passed} passed, ${results.failed} failed, ${results.skipped} skipped, ${results.flaky} flaky`,
    ].filter((part) => part !== null);
}
function rangeOf({ base, head }) {
    const short = (name) => (/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 10) : name);
    return base && `${short(base)}...${short(head)}`;
}
function gapsOf(report) {
    const unread = report.files.filter((file) => !file.analysed && file.class !== 'other');
    const files = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unread, (file) => file.reason)].map(([reason, group]) => {
        const paths = group.map((file) => `\`${file.path}\``);
        return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(paths, FILES_NAMED)}: ${reason}`;
    });
    return [...rulesIn(report, 'inconclusive'), ...files];
}
function idleRulesOf(report) {
    const switchedOff = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.filter(({ id, needs }) => needs !== 'triage' && report.rules[id]?.state === 'off');
    const off = switchedOff.length ? [`${switchedOff.map(({ id }) => id).join(', ')} off in the configuration.`] : [];
    return [...rulesIn(report, 'skipped'), ...off];
}
function notesOf({ notes, suppressed }) {
    const ignored = suppressed.filter(({ why }) => why === 'ignored-path').length;
    const folded = suppressed.filter(({ why }) => why === 'folded').length;
    return [
        ...notes.filter((note) => !(0,_conclude_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuleNote */ .n)(note)),
        ...(ignored ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(ignored, 'finding')} hidden by paths.ignore.`] : []),
        ...(folded ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(folded, 'finding')} folded into others with the same cause.`] : []),
    ];
}
function moreInJson(count, view) {
    return `${count} more in the JSON report${view.reportPath ? `, \`${view.reportPath}\`` : ''}.`;
}
function rulesIn(report, state) {
    const rules = Object.entries(report.rules).filter(([, rule]) => rule.state === state);
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rules, ([, rule]) => rule.reason)].map(([reason, group]) => `${group.map(([id]) => id).join(', ')} ${state}: ${reason}`);
}


/***/ }),

/***/ 60884:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ sectionsOf)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/contract.js

function contractSections({ contract }) {
    if (!contract)
        return [];
    const { path, met, commit, digest, rows } = contract;
    const hasPassed = ({ outcome }) => Number(outcome === 'passed');
    const sorted = rows.toSorted((one, other) => hasPassed(one) - hasPassed(other) ||
        (0,collections/* compareText */.n6)(one.requirement, other.requirement) ||
        (0,collections/* compareText */.n6)(one.test, other.test));
    const count = `${rows.filter(hasPassed).length} of ${rows.length} required results passed`;
    return [
        {
            title: 'Test contract',
            lead: [
                `\`${path}\` is ${met ? 'met' : 'not met'} on commit ${commit.slice(0, 12)}: ${count}.`,
                `Plan \`${digest}\``,
            ],
            columns: ['Requirement', 'Test', 'Environment', 'Outcome'],
            rows: sorted.map(({ requirement, title, test, environment, outcome }) => [
                title ? `${requirement}: ${title}` : requirement,
                { code: test },
                environment,
                { text: outcome, tone: outcome === 'passed' ? 'good' : 'gap' },
            ]),
        },
    ];
}

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
;// CONCATENATED MODULE: ./.build/tsc/report/sections/deep.js

function deepSections({ deep, probes, rollback_probes: rollbacks }) {
    if (!deep)
        return [];
    const suffix = deep.shard ? ` (shard ${deep.shard.index}/${deep.shard.count})` : '';
    if (deep.baseline_failure) {
        const { reason, output } = deep.baseline_failure;
        return [{ title: `Deep mode${suffix}`, lead: [reason], columns: [], rows: [], output }];
    }
    return [
        baseSection(deep.tests_on_base),
        probeSection(`Mutation probes${suffix}`, probes),
        probeSection(`Rollback probes${suffix}`, rollbacks),
    ].filter((section) => section.rows.length > 0);
}
const OUTCOMES = {
    killed: { text: 'killed', tone: 'good' },
    'timed-out': { text: 'timed out', tone: 'good' },
    survived: { text: 'survived', tone: 'gap' },
    fails: { text: 'fails', tone: 'good' },
    'needs-new-code': { text: 'needs the new code to load', tone: 'good' },
    passes: { text: 'passes', tone: 'gap' },
    inconclusive: { text: 'inconclusive', tone: 'unmeasured' },
    'not-run': { text: 'not run', tone: 'unmeasured' },
};
function baseSection(tests) {
    const count = (...outcomes) => tests.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const [failing, unloadable, open] = [count('fails'), count('needs-new-code'), count('inconclusive', 'not-run')];
    const total = (0,words/* counted */.hS)(tests.length, tests.every((test) => test.is_new) ? 'new test' : 'new or changed test');
    const lead = [
        open < tests.length && `${failing} of ${total} ${tests.length === 1 ? 'fails' : 'fail'} without this change.`,
        unloadable > 0 && `${unloadable} cannot load without it.`,
        open > 0 && `No verdict for ${(0,words/* counted */.hS)(open, 'test')}.`,
    ];
    const why = ({ outcome, reason }) => open === 0 ? [] : [outcome === 'inconclusive' || outcome === 'not-run' ? reason : ''];
    return {
        title: 'Tests on the base',
        lead: [lead.filter(Boolean).join(' ')],
        columns: ['Test', 'Where', 'Without this change', ...(open > 0 ? ['Why'] : [])],
        rows: tests.map((test) => [
            { code: test.test_name },
            { file: test.file, line: test.line },
            OUTCOMES[test.outcome],
            ...why(test),
        ]),
    };
}
const LONGEST_EDIT = 60;
function probeSection(title, summary) {
    const { generated, killed, timed_out: timedOut, survived, inconclusive, not_run: notRun, results } = summary;
    const parts = [
        `${killed} killed${timedOut > 0 ? ` (${timedOut} timed out)` : ''}`,
        `${survived} survived`,
        inconclusive > 0 && `${inconclusive} inconclusive`,
        notRun > 0 && `${notRun} not run`,
    ];
    return {
        title,
        lead: [`${(0,words/* counted */.hS)(generated, 'probe')}: ${parts.filter(Boolean).join(', ')}.`],
        columns: ['Where', 'Edit', 'Outcome', 'Why'],
        rows: results.map((result) => [
            { file: result.file, line: result.line },
            editOf(result),
            OUTCOMES[result.outcome],
            result.killed_by === null ? result.reason : { code: result.killed_by },
        ]),
    };
}
function editOf({ kind, unit, original, replacement }) {
    const symbol = unit?.split('::').at(-1) ?? 'a function';
    if (kind === 'rollback')
        return `base version of ${symbol}`;
    if (kind === 'emptied-body')
        return `empty body for ${symbol}`;
    const oneLine = (source) => (0,words/* clip */.$Q)(source.replace(/\s+/g, ' '), LONGEST_EDIT);
    return { code: `${oneLine(original)} → ${oneLine(replacement) || '(removed)'}` };
}

;// CONCATENATED MODULE: ./.build/tsc/report/sections/evidence.js


const good = (text) => ({ text, tone: 'good' });
const gap = (text) => ({ text, tone: 'gap' });
const unmeasured = (text) => ({ text, tone: 'unmeasured' });
const MAX_DOUBTS = 4;
const NOT_MEASURED = unmeasured('not measured');
function evidenceSections(report) {
    if (report.change_units.length === 0)
        return [];
    const rows = report.change_units
        .map((unit) => {
        const cells = [staticCell(unit), dynamicCell(unit), constraintCell(unit), counterfactualCell(unit)];
        const toned = (tone) => cells.filter((cell) => cell.tone === tone).length;
        return { unit, cells, gaps: toned('gap'), backed: Math.min(toned('good'), 1) };
    })
        .sort((left, right) => right.gaps - left.gaps || left.backed - right.backed)
        .map(({ unit, cells }) => [
        { code: unit.symbol, file: unit.file, line: unit.line },
        unit.behavior_kinds.join(', '),
        unit.counts.related ? (0,words/* counted */.hS)(unit.counts.related, 'test') : 'none',
        ...cells,
    ]);
    return [
        {
            title: 'Evidence for each changed function',
            lead: doubts(report.change_units),
            columns: ['Function', 'Changed', 'Candidates', 'Static', 'Dynamic', 'Constraint', 'Counterfactual'],
            rows,
        },
    ];
}
function doubts(units) {
    const unknown = units.filter(({ reach }) => reach.state === 'unknown');
    const sentences = [...(0,collections/* groupBy */.$z)(unknown, ({ reach }) => reach.reason)].map(([reason, group]) => {
        const names = group.map(({ symbol }) => `\`${symbol}\``);
        return `Reach is unknown for ${(0,words/* firstFew */.Dt)(names, 3)}: ${reason}`;
    });
    const rest = sentences.length > MAX_DOUBTS ? ['The JSON report has the other reasons, in `reach`.'] : [];
    return [...sentences.slice(0, MAX_DOUBTS), ...rest];
}
function staticCell({ reach, counts }) {
    if (reach.state === 'unknown')
        return unmeasured('unknown');
    if (reach.state === 'not-reached')
        return gap(counts.mocked ? 'mocked only' : 'not reached');
    return good(counts.direct ? `${counts.direct} direct` : `${counts.indirect} indirect`);
}
function dynamicCell({ coverage, counts: { executed } }) {
    const tests = executed === null ? '' : (0,words/* counted */.hS)(executed, 'test');
    if (coverage && !coverage.ran && !executed)
        return gap('none');
    if (coverage?.executable) {
        const lines = `${coverage.covered}/${(0,words/* counted */.hS)(coverage.executable, 'line')}`;
        const tone = coverage.covered < coverage.executable ? gap : good;
        return tone(executed ? `${lines}, ${tests}` : lines);
    }
    if (executed)
        return good(tests);
    if (coverage)
        return good('ran');
    return executed === null ? NOT_MEASURED : gap('none');
}
function constraintCell({ reach, counts }) {
    if (counts.constrained)
        return good((0,words/* counted */.hS)(counts.constrained, 'test'));
    if (reach.state === 'not-reached')
        return gap('none');
    return counts.unconstrained && !counts.undecided ? gap('none') : unmeasured('unknown');
}
function counterfactualCell({ counterfactual_evidence: probes }) {
    const tried = probes.filter(({ outcome }) => outcome !== 'not-run');
    const survived = tried.filter(({ outcome }) => outcome === 'survived').length;
    const killed = tried.filter(({ outcome }) => outcome === 'killed' || outcome === 'timed-out').length;
    if (survived)
        return gap(`${survived}/${tried.length} survived`);
    if (killed)
        return good(`${killed}/${tried.length} killed`);
    return tried.length ? unmeasured('inconclusive') : NOT_MEASURED;
}

;// CONCATENATED MODULE: ./.build/tsc/report/sections/index.js



function sectionsOf(report) {
    return [...contractSections(report), ...evidenceSections(report), ...deepSections(report), ...waiverSections(report)];
}
function waiverSections({ suppressed }) {
    const rows = suppressed
        .filter(({ why }) => why === 'waived')
        .map(({ rule_id: id, file, line, reason }) => [id, file === null ? '' : { file, line }, reason]);
    return rows.length ? [{ title: 'Waived', lead: [], columns: ['Rule', 'Where', 'Reason'], rows }] : [];
}


/***/ })

};
