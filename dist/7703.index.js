export const id = 7703;
export const ids = [7703];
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


/***/ }),

/***/ 57703:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText),
/* harmony export */   tableLines: () => (/* binding */ tableLines)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57336);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10627);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91516);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51859);
/* harmony import */ var _sections_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60884);







const MAX_ROWS = 50;
const MAX_WIDTH = 160;
const SECRET_RULE = 'PTG116';
const VERDICT_COLORS = {
    'high-concern': 'red',
    'worth-a-look': 'yellow',
    inconclusive: 'magenta',
    'minor-flags': 'cyan',
    'no-flags': 'green',
};
function renderText(report, view = {}) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(view.color ?? false);
    const leaks = [...report.findings, ...report.suppressed].some((finding) => finding.rule_id === SECRET_RULE);
    const sourceLine = leaks ? undefined : view.sourceLine;
    const list = (title, items, paint = String) => {
        const lines = [...items.slice(0, MAX_ROWS), ...rest(items.length, view)];
        return lines.length ? [colors.bold(title), ...lines.map((line) => `  ${paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(line))}`)] : [];
    };
    const blocks = [
        [colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)([_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_TITLE */ .uj, (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .rangeOf */ .be)(report), ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(report)].filter(Boolean).join(' · ')))],
        ...report.findings.map((finding) => findingLines(finding, sourceLine, colors)),
        ...(0,_sections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionsOf */ .K)(report).map((section) => sectionLines(section, view, colors)),
        list('Not analysed', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc)(report)),
        list('Notes', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOf */ .h$)(report)),
        list('Rules that did not run', (0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .idleRulesOf */ .hN)(report), colors.dim),
        [colors.bold(colors[VERDICT_COLORS[report.verdict.level]](report.verdict.text))],
    ];
    const paragraphs = blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
    return `${paragraphs.join('\n\n')}\n`;
}
function findingLines(finding, sourceLine, colors) {
    const { file, line, severity } = finding;
    const level = colors[severity === 'error' ? 'red' : 'yellow'](colors.bold(`${severity} ${finding.rule_id}`));
    const place = file === null ? '' : `  ${colors.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .location */ .C)(file, line)))}`;
    const source = file === null || line === null ? '' : sourceLine?.(file, line)?.trim();
    return [
        `${level} ${colors.dim(finding.rule_name)}${place}`,
        `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.message)}`,
        source && `  ${colors.dim(`${String(line).padStart(4)} |`)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(source, MAX_WIDTH))}`,
        finding.help && `  ${colors.green('Fix:')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.help)}`,
        finding.evidence && `  ${colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(finding.evidence))}`,
    ].filter((text) => Boolean(text));
}
function sectionLines({ title, lead, columns, rows, output }, view, colors) {
    const header = columns.map((text) => ({ text, tone: 'unmeasured' }));
    const body = [
        ...lead.map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine),
        ...(rows.length ? tableLines([header, ...rows.slice(0, MAX_ROWS)], colors) : []),
        ...rest(rows.length, view).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine),
        ...(output ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertText)(output.trimEnd()).split('\n') : []),
    ];
    return [colors.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(title)), ...body.map((line) => `  ${line}`)];
}
function tableLines(rows, colors) {
    const cells = rows.map((row) => row.map((cell) => {
        const [text, paint] = styled(cell, colors);
        return { text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(text), paint };
    }));
    const widths = (cells[0] ?? []).map((_, column) => Math.min(MAX_WIDTH / 2, Math.max(...cells.map((row) => row[column]?.text.length ?? 0))));
    const padded = ({ text, paint }, column) => paint(text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
    const files = rows.map(([first]) => (isPlacedName(first) ? first.file : undefined));
    return cells.flatMap((row, index) => {
        const file = files[index];
        const heading = file !== undefined && file !== files[index - 1] ? [colors.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertLine)(file))] : [];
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
        return [`${String(cell.line).padStart(5)} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(cell.code, MAX_WIDTH)}`, String];
    if ('code' in cell)
        return [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(cell.code, MAX_WIDTH), String];
    if ('file' in cell)
        return [(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .location */ .C)(cell.file, cell.line), colors.cyan];
    if (cell.tone === 'gap')
        return [`! ${cell.text}`, colors.yellow];
    return [cell.text, cell.tone === 'good' ? colors.green : colors.dim];
}
function rest(total, view) {
    return total > MAX_ROWS ? [(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .moreInJson */ .pm)(total - MAX_ROWS, view)] : [];
}


/***/ })

};
