export const id = 9761;
export const ids = [9761,1159];
export const modules = {

/***/ 1159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   TK: () => (/* binding */ isRejected),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);



const TIMEOUT_MS = 15_000;
function connect(token) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { baseUrl: process.env.GITHUB_API_URL || 'https://api.github.com' });
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    return { octokit, repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo };
}
function statusOf(error) {
    return error.status;
}
function isRateLimit(error) {
    const { status, response } = error;
    const headers = response?.headers ?? {};
    const exhausted = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers;
    return status === 429 || (status === 403 && (exhausted || /rate limit/i.test((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))));
}
function isDenied(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
function isRejected(error) {
    return isDenied(error) || statusOf(error) === 422;
}
async function unless(expected, request) {
    try {
        return await request;
    }
    catch (error) {
        if (expected(error))
            return null;
        throw error;
    }
}
function isGone(error) {
    return statusOf(error) === 404;
}
function explain(error, permissions) {
    const { status, response } = error;
    const cause = `${response ? `HTTP ${status}: ` : ''}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200)}`;
    if (isRateLimit(error))
        return `GitHub's rate limit was reached (${cause}). The next run will try again.`;
    if (isDenied(error)) {
        const needed = permissions.map((permission) => `"${permission}"`).join(' and ');
        return `GitHub refused the token (${cause}). Give the job ${needed}. Under pull_request, the token of a fork or of Dependabot is read-only: post from a workflow_run workflow, with "command: publish".`;
    }
    return `${isRejected(error) ? 'GitHub rejected the request' : 'GitHub could not be reached'} (${cause}).`;
}


/***/ }),

/***/ 9761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishReport: () => (/* binding */ publishReport)
});

// EXTERNAL MODULE: ./.build/tsc/frontends/shared/workflow.js
var workflow = __webpack_require__(72618);
// EXTERNAL MODULE: ./.build/tsc/frontends/action/pull-request/client.js
var pull_request_client = __webpack_require__(1159);
// EXTERNAL MODULE: ./.build/tsc/report/markdown.js + 1 modules
var markdown = __webpack_require__(27040);
// EXTERNAL MODULE: ./.build/tsc/report/ranking.js
var ranking = __webpack_require__(18480);
// EXTERNAL MODULE: ./.build/tsc/report/review-signal.js
var review_signal = __webpack_require__(93393);
;// CONCATENATED MODULE: ./.build/tsc/frontends/action/pull-request/comment.js




const MAX_CHARACTERS = 65_536;
const MARKER = /^<!-- pr-test-guard version=1 commit=(\w+) run=(\d+) -->/;
async function updateComment(target, report, options) {
    const { octokit, repo, number } = target;
    const { headSha, draft } = options.pullRequest;
    const run = Number(process.env.GITHUB_RUN_ID) || 0;
    const marker = `<!-- pr-test-guard version=1 commit=${headSha} run=${run} -->\n`;
    const body = marker +
        (0,markdown.renderMarkdown)(report, {
            linkBase: options.linkBase ?? undefined,
            maxBytes: MAX_CHARACTERS - marker.length,
            brief: true,
        });
    const isLater = (comment) => {
        const [, commit, itsRun] = MARKER.exec(comment.body) ?? [];
        return commit !== headSha && Number(itsRun) > run;
    };
    const isOutdated = async (own) => (await target.isOutdated()) ?? own.some(isLater);
    const own = await ownComments(target);
    const modelObjects = ((0,review_signal/* reviewSignal */.F)(report.assist)?.level ?? 'inconclusive') !== 'inconclusive';
    const mayPost = !draft && (report.error !== null || modelObjects || !report.findings.every(ranking/* isMinor */.MM));
    if (own.length === 0 && !mayPost)
        return;
    if (await isOutdated(own))
        return;
    if ((await keepOne(target, own, body)) || !mayPost)
        return;
    const { data: posted } = await octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
    const all = await ownComments(target, posted.user?.login);
    const rival = all.findLast((comment) => comment.id !== posted.id);
    if (rival)
        await keepOne(target, all, (await isOutdated(all)) ? rival.body : body);
}
async function keepOne(target, [oldest, ...rest], body) {
    const { issues } = target.octokit.rest;
    if (!oldest)
        return false;
    if (oldest.body !== body) {
        const edited = await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, issues.updateComment({ ...target.repo, comment_id: oldest.id, body }));
        if (!edited)
            return keepOne(target, rest, body);
    }
    for (const { id } of rest)
        await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, issues.deleteComment({ ...target.repo, comment_id: id }));
    return true;
}
async function ownComments({ octokit, repo, number }, knownLogin) {
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
        ...repo,
        issue_number: number,
        per_page: 100,
    });
    const marked = all.filter(({ body }) => MARKER.test(body ?? ''));
    let login = knownLogin;
    if (!login && marked.some(({ user }) => user?.type !== 'Bot')) {
        login = (await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isDenied */.GZ, octokit.rest.users.getAuthenticated()))?.data.login;
    }
    return marked
        .filter(({ user }) => user && (user.type === 'Bot' || user.login === login))
        .map(({ id, body = '' }) => ({ id, body }))
        .sort((a, b) => a.id - b.id);
}

// EXTERNAL MODULE: ./.build/tsc/rules/triage.js
var triage = __webpack_require__(36055);
;// CONCATENATED MODULE: ./.build/tsc/frontends/action/pull-request/labels.js



function ofCheck(...names) {
    return (finding) => names.includes(finding.rule_name);
}
const isHighCheck = ofCheck(...triage/* TRIAGE_RULES */.f.filter((rule) => rule.weight === 'high').map((rule) => rule.name));
const INTENT_LABEL = 'ptg:intent-mismatch';
const LABELS = {
    'ptg:blocker': (finding) => finding.severity === 'error' || isHighCheck(finding),
    'ptg:security': ofCheck('secret_leak', 'critical_path'),
    'ptg:weak-tests': (finding) => finding.rule_id.startsWith('PTG0'),
    'ptg:ai-authored': ofCheck('ai_branch', 'ai_commit_footer'),
    [INTENT_LABEL]: ofCheck('intent_scope'),
};
async function updateLabels(target, report) {
    const { octokit, repo, number } = target;
    const issue = { ...repo, issue_number: number };
    const present = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, { ...issue, per_page: 100 });
    const has = (label) => present.some(({ name }) => name.toLowerCase() === label);
    const own = Object.entries(LABELS)
        .filter(([label]) => label !== report.policy?.policy.override_label.toLowerCase())
        .map(([label, condition]) => ({
        label,
        earned: report.findings.some((finding) => !(0,ranking/* isMinor */.MM)(finding) && condition(finding)) ||
            (label === INTENT_LABEL && report.assist?.review?.matches_intent === false),
    }));
    const missing = own.filter(({ label, earned }) => earned && !has(label)).map(({ label }) => label);
    const isUndecided = (label) => report.status === 'operational-error' || (label === INTENT_LABEL && report.assist?.jobs.review?.state === 'failed');
    const stale = own.filter(({ label, earned }) => !earned && has(label) && !isUndecided(label));
    if (missing.length + stale.length === 0)
        return;
    if (await target.isOutdated())
        return;
    if (missing.length > 0)
        await octokit.rest.issues.addLabels({ ...issue, labels: missing });
    for (const { label } of stale)
        await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isGone */.ST, octokit.rest.issues.removeLabel({ ...issue, name: label }));
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/action/pull-request/publish.js




async function publishReport(report, options) {
    const jobs = [
        ...(options.comment
            ? [{ name: 'comment', run: (target) => updateComment(target, report, options) }]
            : []),
        ...(options.labels ? [{ name: 'labels', run: (target) => updateLabels(target, report) }] : []),
    ];
    const failed = [];
    let cause;
    for (const { name, run } of jobs) {
        try {
            if (cause && !(0,pull_request_client/* isRejected */.TK)(cause))
                throw cause;
            await run(targetOf(options));
        }
        catch (error) {
            cause ??= error;
            failed.push(name);
        }
    }
    if (failed.length === 0)
        return;
    const permissions = ['pull-requests: write', ...(failed.includes('labels') ? ['issues: write'] : [])];
    const reason = options.token ? (0,pull_request_client/* explain */.WE)(cause, permissions) : 'the input github-token is empty.';
    (0,workflow/* warn */.R8)(`The pull request's ${failed.join(' and ')} could not be updated: ${reason}`);
}
function targetOf({ token, pullRequest: { number, headSha } }) {
    const client = (0,pull_request_client.connect)(token);
    const isOutdated = async () => {
        const now = await (0,pull_request_client/* unless */.NJ)(pull_request_client/* isDenied */.GZ, client.octokit.rest.pulls.get({ ...client.repo, pull_number: number }));
        const outdated = now && now.data.head.sha !== headSha;
        if (outdated)
            process.stdout.write('The pull request has a newer commit, so this run leaves it as it is.\n');
        return outdated;
    };
    return { ...client, number, isOutdated };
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
