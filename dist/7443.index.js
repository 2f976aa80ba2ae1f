export const id = 7443;
export const ids = [7443,1635];
export const modules = {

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


/***/ }),

/***/ 17443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderRules: () => (/* binding */ renderRules)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3140);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16186);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16999);
/* harmony import */ var _rule_pages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81635);




const FORMAT_VERSION = 1;
const INTRODUCTION = `# Rules

This page is the output of \`pr-test-guard rules --format markdown\`. \`pr-test-guard explain RULE\` prints one entry.

Rules judge what the pull request did, never the repository's backlog. What cannot be resolved is \`unknown\`, and gives no
finding. A rule whose input was not given is skipped, with a note. [Configuration](configuration.md) sets the levels and
waives a finding; [the report](report.md) says how weights make the verdict, and how findings with one cause are folded.`;
function renderRules(format) {
    if (format === 'json')
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertJson)({ schema_version: FORMAT_VERSION, rules: _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map(asData) });
    return format === 'markdown' ? reference() : listing();
}
function asData(rule) {
    const { id, name, needs, weight, summary, why, example } = rule;
    const wording = { summary, fires_when: rule.firesWhen, why, example, quiet_when: rule.quietWhen.join(' ') };
    return { id, name, default_level: rule.defaultLevel, needs, weight, ...wording, mitigations: rule.mitigations ?? {} };
}
function listing() {
    const width = Math.max(..._rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map((rule) => rule.name.length));
    const groups = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(_rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES, _rule_pages_js__WEBPACK_IMPORTED_MODULE_2__.needsOf)].map(([needs, rules]) => {
        const lines = rules.map((rule) => `  ${rule.id}  ${rule.name.padEnd(width)}  ${rule.defaultLevel.padEnd(5)}  ${rule.summary}`);
        return `With ${needs}\n${lines.join('\n')}`;
    });
    return `${groups.join('\n\n')}\n\n\`pr-test-guard explain RULE\` says more.\n`;
}
function reference() {
    const rows = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map((rule) => {
        const link = `[${rule.id}](#${rule.id.toLowerCase()}-${rule.name})`;
        return `| ${link} | \`${rule.name}\` | ${rule.summary.replaceAll('|', '\\|')} | ${(0,_rule_pages_js__WEBPACK_IMPORTED_MODULE_2__.needsOf)(rule)} |`;
    });
    const table = ['| Id | Name | Flags | Needs |', '|---|---|---|---|', ...rows].join('\n');
    const entries = _rules_index_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map((rule) => `## ${rule.id} ${rule.name}\n\n${(0,_rule_pages_js__WEBPACK_IMPORTED_MODULE_2__.ruleMarkdown)(rule)}`);
    return `${[INTRODUCTION, table, ...entries].join('\n\n')}\n`;
}


/***/ }),

/***/ 81635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   needsOf: () => (/* binding */ needsOf),
/* harmony export */   ruleMarkdown: () => (/* binding */ ruleMarkdown),
/* harmony export */   ruleText: () => (/* binding */ ruleText)
/* harmony export */ });
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40092);

const NEEDS = {
    nothing: 'the change alone',
    coverage: '`--coverage`',
    'coverage-contexts': '`--coverage-contexts`',
    'test-results': '`--test-results`',
    deep: '`--deep`',
    contract: '`--contract`',
    triage: '`triage.enabled`',
};
function needsOf(rule) {
    return NEEDS[rule.needs];
}
function standing(rule) {
    return `Default level: ${rule.defaultLevel}. Needs ${needsOf(rule)}. Weight in the verdict: ${rule.weight}.`;
}
function mitigationsOf({ mitigations = {} }) {
    return Object.entries(mitigations).map(([name, { effect, when, harmless }]) => `\`${name}\` (${effect === 'lowers' ? 'makes it possible' : 'explains it'}${harmless ? '; harmless by nature' : ''}): ${when}`);
}
function bulleted(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
function ruleText(rule) {
    const indented = (text) => text.trimEnd().replace(/^(?=.)/gm, '  ');
    const part = (title, text) => `${title}\n${indented(wrap(text))}`;
    const parts = [
        `${rule.id} ${rule.name}\n${indented(wrap(rule.summary))}\n${indented(standing(rule))}`,
        part('Fires when', rule.firesWhen),
        part('Why it matters', rule.why),
        `Example\n${indented(rule.example)}`,
        part('Stays quiet for', bulleted(rule.quietWhen)),
        ...(rule.mitigations ? [part('Mitigations', bulleted(mitigationsOf(rule)))] : []),
    ];
    return `${parts.join('\n\n')}\n`;
}
function ruleMarkdown(rule) {
    const isDiff = /^[-+]/m.test(rule.example) && !/^[^-+ \n]/m.test(rule.example);
    return [
        `${rule.summary} ${standing(rule)}`,
        `**Fires when.** ${rule.firesWhen}`,
        `**Why it matters.** ${rule.why}`,
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(rule.example.trimEnd(), isDiff ? 'diff' : 'text'),
        '**Stays quiet for.**',
        bulleted(rule.quietWhen),
        ...(rule.mitigations ? ['**Mitigations.**', bulleted(mitigationsOf(rule))] : []),
    ].join('\n\n');
}
function wrap(text) {
    return text.replace(/(?![^\n]{1,96}$)([^\n]{1,96}) /gm, '$1\n');
}


/***/ })

};
