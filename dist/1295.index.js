export const id = 1295;
export const ids = [1295];
export const modules = {

/***/ 81295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTriage: () => (/* binding */ runTriage)
});

// EXTERNAL MODULE: ./.build/tsc/model/rule-table.js
var rule_table = __webpack_require__(78826);
// EXTERNAL MODULE: ./.build/tsc/git/commits.js
var git_commits = __webpack_require__(17654);
// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
;// CONCATENATED MODULE: ./.build/tsc/triage/outcome.js

const QUIET = { candidates: [] };
function skipped(reason) {
    return { candidates: [], skipped: reason };
}
function flag(message, help, evidence, mitigations = []) {
    return { candidates: [{ file: null, line: null, message, help, evidence, key: 'pull-request', mitigations }] };
}
function onPullRequest(check) {
    return (input) => input.pullRequest ? check(input.pullRequest, input) : skipped('there is no pull-request metadata');
}
function isByBot(pullRequest) {
    return pullRequest?.author.endsWith('[bot]') ?? false;
}
function onPresentation(check) {
    return onPullRequest((pullRequest, input) => {
        const outcome = check(pullRequest, input);
        const mitigations = (0,rule/* applying */.vZ)({ draft: pullRequest.draft, 'bot-author': isByBot(pullRequest) });
        return { ...outcome, candidates: outcome.candidates.map((candidate) => ({ ...candidate, mitigations })) };
    });
}
function lowerCaseWords(text) {
    return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/coding-tools.js


const HELP = 'Review it as generated code, and check that a person has run it.';
const COMMON_NOUNS = new Set(['cursor']);
const GIVEN_NAMES = new Set(['claude', 'devin']);
const PRODUCT_WORD = /^(ai|agent|app|bot|cli|code|coding|swe|github|openai|anthropic|opus|sonnet|haiku|gpt|\d+)$/;
const MACHINE_ADDRESS = /^no-?reply@|\[bot\]|agent@|\.ai$|@anthropic\.com$/i;
const CO_AUTHOR = /^[ \t]*co-authored-by:([^<\n]*)(?:<([^>\n]*)>)?/gim;
const GENERATED_WITH = /^[^\p{L}\n]*generated (?:with|by) \[?([^\]\n(]*)/gimu;
const aiBranch = onPullRequest(({ branch, author }, { options }) => {
    const name = branch.toLowerCase().replaceAll('_', '-');
    const folders = name.split('/').slice(0, -1);
    const isAuthor = (tool) => GIVEN_NAMES.has(tool) && author.toLowerCase().includes(tool) && !author.endsWith('[bot]');
    const isNamed = (tool) => folders.some((folder) => folder === tool || folder.endsWith(`-${tool}`)) ||
        `${name}-`.startsWith(COMMON_NOUNS.has(tool) ? `${tool}-agent-` : `${tool}-`) ||
        name === tool;
    const tool = options.ai_branch.tools
        .map((each) => each.toLowerCase())
        .find((each) => isNamed(each) && !isAuthor(each));
    return tool ? flag(`The branch ${branch} is named for the coding tool ${tool}.`, HELP, { branch, tool }) : QUIET;
});
const aiCommitFooter = async ({ change, options, pullRequest }) => {
    const commits = await (0,git_commits/* commitMessages */.u)(change.comparison, pullRequest !== null);
    if (!commits)
        return skipped("the pull request's commits are not in this clone");
    const credited = commits.flatMap(({ id, message }) => {
        const tool = options.ai_commit_footer.tools.find((each) => credits(message, each.toLowerCase()));
        return tool ? [{ id, tool }] : [];
    });
    const [first] = credited;
    if (!first)
        return QUIET;
    const commit = first.id.slice(0, 7);
    return flag(`The footer of commit ${commit} credits the coding tool ${first.tool}.`, HELP, {
        commit,
        tool: first.tool,
        commits: credited.length,
    });
};
function credits(message, tool) {
    const toolWords = lowerCaseWords(tool);
    const names = (text) => toolWords.every((word) => lowerCaseWords(text).includes(word));
    const otherWords = (text) => lowerCaseWords(text).filter((word) => !toolWords.includes(word));
    const isProduct = (text) => names(text) && otherWords(text).every((word) => PRODUCT_WORD.test(word));
    const isCoAuthor = ([, name = '', address = '']) => {
        if (MACHINE_ADDRESS.test(address.trim()) && (names(name) || name.trim().toLowerCase() === `${tool}agent`))
            return true;
        return GIVEN_NAMES.has(tool) ? isProduct(name) && otherWords(name).length > 0 : names(name);
    };
    return ([...message.matchAll(CO_AUTHOR)].some(isCoAuthor) ||
        [...message.matchAll(GENERATED_WITH)].some(([, name = '']) => isProduct(name)));
}

// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
// EXTERNAL MODULE: ./.build/tsc/analysis/generated.js + 1 modules
var generated = __webpack_require__(53847);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/triage/files.js





const LOCK_FILE = /(\.lock[b]?|\.lockfile|[.-]lock\.(json|ya?ml|hcl)|^npm-shrinkwrap\.json|^go(\.work)?\.sum|^Package\.resolved|^pylock\.(.+\.)?toml)$/;
const GENERATED_PATH = /(^|\/)(dist|vendor|_vendor|third_party|node_modules|generated|__generated__|__snapshots__)\/|\.(min\.(js|css)|(js|css)\.map|snap|pb\.go|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/;
function isLockFile(path) {
    return LOCK_FILE.test(external_node_path_.posix.basename(path));
}
function changedLines(files) {
    return files.flatMap((file) => file.hunks).reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
}
function handWrittenFiles({ files, comparison }) {
    const marked = markedGenerated(comparison.target);
    const left = files.filter(({ path }) => !isLockFile(path) && !GENERATED_PATH.test(path) && !marked(path));
    const texts = left.filter((file) => !file.binary).map((file) => file.path);
    comparison.base.preload(texts);
    comparison.head.preload(texts);
    return left.filter((file) => file.binary || !(0,generated/* isGenerated */.U)(file, comparison.base, comparison.head));
}
function markedGenerated(tree) {
    const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
    const lines = /^[ \t]*([^#\s]\S*)[ \t](?:.*[ \t])?([-!]?)linguist-(?:generated|vendored)(=false)?/gm;
    for (const [, pattern = '', unset, isFalse] of (tree.text('.gitattributes') ?? '').matchAll(lines)) {
        patterns.add(unset || isFalse ? `!${pattern}` : pattern);
    }
    return (path) => patterns.ignores(path);
}
function placeOf({ path, status, hunks: [first] }) {
    return { file: path, line: first && status !== 'deleted' ? Math.max(first.newStart, 1) : null };
}
function firstAndMore(files) {
    return (0,words/* firstFew */.Dt)(files.map((file) => file.path), 2);
}
function groupFiles(files, namesOf) {
    const groups = new Map();
    for (const file of files)
        for (const name of (0,collections/* distinct */.dM)(namesOf(file)))
            (0,collections/* append */.BC)(groups, name, file);
    return groups;
}

// EXTERNAL MODULE: ./.build/tsc/triage/prose.js
var prose = __webpack_require__(90467);
;// CONCATENATED MODULE: ./.build/tsc/triage/checks/description.js




const TEMPLATE = /^(\.github\/|docs\/)?pull_request_template(\.\w+|\/[^/]+)?$/i;
const description = onPresentation(({ body }, { options }) => {
    const { min_chars } = options.description;
    const chars = [...(0,prose/* visibleText */.Q6)(body)].length;
    if (chars >= min_chars)
        return QUIET;
    return flag(chars ? `The description has only ${(0,words/* counted */.hS)(chars, 'character')}.` : 'The pull request has no description.', 'Say what the change does, and why.', { chars, min_chars });
});
const boilerplateDescription = onPresentation(({ body }, { change: { comparison } }) => {
    const lines = (0,prose/* visibleLines */.gB)(body);
    const untouched = templates(comparison.target).find(({ known }) => lines.length ? lines.every((line) => known.has(line)) : known.size === 0);
    if (!body.trim() || !untouched)
        return QUIET;
    return flag(`The description is the template ${untouched.path}, with nothing filled in.`, 'Fill in the template.', {
        template: untouched.path,
    });
});
const descriptionVsDiff = onPresentation(({ body }, { change, options }) => {
    const { min_chars, large_lines } = options.description_vs_diff;
    const forms = templates(change.comparison.target);
    const isOwn = (line) => !forms.some(({ known }) => known.has(line.replace(/\[x\]/i, '[ ]')));
    const chars = [...(0,prose/* visibleLines */.gB)(body).filter(isOwn).join(' ')].length;
    if (chars >= min_chars)
        return QUIET;
    const lines = changedLines(handWrittenFiles(change));
    if (lines < large_lines)
        return QUIET;
    return flag(`The change has ${(0,words/* counted */.hS)(lines, 'line')}, and the author describes it in ${(0,words/* counted */.hS)(chars, 'character')}.`, 'Describe the main parts of the change, and why each is needed.', { lines, chars, min_chars });
});
function templates(tree) {
    return tree.paths
        .filter((path) => TEMPLATE.test(path))
        .map((path) => ({ path, known: new Set((0,prose/* visibleLines */.gB)(tree.text(path) ?? '')) }));
}

// EXTERNAL MODULE: ./.build/tsc/triage/issue-links.js
var issue_links = __webpack_require__(21359);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
;// CONCATENATED MODULE: ./.build/tsc/triage/modules.js



const COMMON = new Set(`action actions application apps assets base build check checks client code command commands common component components
  config configuration constants context core data default defaults error errors event events exception exceptions feature
  features file files format function functions handler handlers helper helpers hooks index init input interface internal
  issue java json library list logging main message messages model models module modules object option options output package
  packages page pages path public python request requests response result results scripts server service services settings
  setup shared source state string support system test testing tests text time tools type types update user users util utils
  value values version view views`.split(/\s+/));
const SHORTEST_NAME = 4;
const IDENTIFIER = /[\p{L}\p{N}_-]+/gu;
const AS_CODE = /`[^`\n]+`|(?<!\S)\S*\w[./_]\w\S*|(?<![\w-])[\w-]+ (?:module|package|component|service|code)\b/g;
function canonical(name) {
    return lowerCaseWords(name).join('');
}
function namesIn(text) {
    return (text.match(IDENTIFIER) ?? []).map(canonical);
}
function distinctiveModules({ base }, ignored) {
    const sources = base.tree.paths.filter((path) => base.classOf(path) === 'production');
    const places = new Map();
    for (const path of sources) {
        const segments = path.split('/');
        for (const [index, segment] of segments.entries()) {
            const name = canonical(index === segments.length - 1 ? segment.replace(/\..*/, '') : segment);
            const place = segments.slice(0, index + 1).join('/');
            const known = places.get(name);
            if (known === undefined)
                places.set(name, place);
            else if (known !== place && !place.startsWith(`${known}/`))
                places.set(name, null);
        }
    }
    const [first = '', last = ''] = [sources[0], sources.at(-1)];
    const holdsAll = (place) => first.startsWith(`${place}/`) && last.startsWith(`${place}/`);
    const unwanted = new Set([...COMMON, ...ignored.map(canonical)]);
    const isIgnored = (place) => ignored.some((name) => `${place}/`.startsWith(name.replace(/\/?$/, '/')));
    return new Map([...places].flatMap(([name, place]) => place && name.length >= SHORTEST_NAME && !unwanted.has(name) && !holdsAll(place) && !isIgnored(place)
        ? [[name, place]]
        : []));
}
function touchedNames({ files, comparison }) {
    return new Set(files.flatMap((file) => {
        const lines = file.class === 'production' ? (comparison.head.text(file.path)?.split('\n') ?? []) : [];
        const added = lines.length ? (0,repository/* addedLines */.u4)(file).map((line) => lines[line - 1]) : [];
        return namesIn([file.path, file.oldPath, ...added].join('\n'));
    }));
}
function mentionedNames(issue) {
    const body = (0,prose/* visibleText */.Q6)(issue.body).replace(/https?:\/\/\S+/g, ' ');
    const asCode = (0,prose/* withoutCodeBlocks */.eu)(body).match(AS_CODE) ?? [];
    return { title: namesIn(issue.title), asCode: asCode.flatMap(namesIn), all: namesIn(`${issue.title} ${body}`) };
}

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/intent.js



const MAX_ISSUES = 10;
const intentScope = onPullRequest(async (pullRequest, { change, options }) => {
    const { ignore_modules, require_linked_issue } = options.intent_scope;
    const { any, own: numbers } = (0,issue_links/* closedIssues */.V)(pullRequest);
    if (!any) {
        if (!require_linked_issue)
            return QUIET;
        return flag('The pull request closes no issue.', 'Link one in the description, as in "Fixes #12".', { issues: 0 });
    }
    if (numbers.length === 0)
        return skipped('the linked issue is in another repository');
    const modules = distinctiveModules(change, ignore_modules);
    const touched = touchedNames(change);
    const candidates = [];
    const unread = numbers.slice(MAX_ISSUES);
    for (const number of numbers.slice(0, MAX_ISSUES)) {
        const issue = await pullRequest.api?.issue(number);
        if (!issue)
            unread.push(number);
        const missed = issue ? missedModules(mentionedNames(issue), modules, touched) : '';
        if (!missed)
            continue;
        candidates.push({
            file: null,
            line: null,
            message: `Issue ${number} names ${missed}, which this change never touches.`,
            help: 'Check that the change solves that issue, or explain how it does.',
            evidence: { issue: number, modules: missed },
            key: `issue:${number}`,
        });
    }
    if (unread.length === 0)
        return { candidates };
    const reason = `issue ${unread.join(', ')} could not be read`;
    return unread.length === numbers.length ? skipped(reason) : { candidates, inconclusive: { extent: 'part', reason } };
});
function missedModules({ title, asCode, all }, modules, touched) {
    const inTitle = title.filter((name) => modules.has(name));
    const [named, excusing] = inTitle.length ? [inTitle, [...inTitle, ...asCode]] : [asCode, all];
    if (excusing.some((name) => modules.has(name) && touched.has(name)))
        return '';
    return [...new Set(named.flatMap((name) => modules.get(name) ?? []))].join(', ');
}

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/naming.js


const FILLER = new Set(`wip draft todo tbd tmp temp test testing untitled title placeholder asdf foo misc stuff things work in progress
  update updates updated fix fixes fixed bugfix hotfix bug bugs issue change changes changed edit edits patch feat feature
  chore code file files minor small quick some various new my a the and first initial commit pr pull request
  main master dev develop`.split(/\s+/));
const GITHUB_DEFAULT = /^(?:update|create|delete) (\S+)$/i;
const titleQuality = onPresentation(({ title }, { change, options }) => {
    const text = title.trim();
    const isFiller = !/\d\.\d/.test(text) && lowerCaseWords(text).every((word) => FILLER.has(word) || /^\d+$/.test(word));
    const namedFile = GITHUB_DEFAULT.exec(text)?.[1];
    const isDefault = change.files.some(({ path }) => external_node_path_.posix.basename(path) === namedFile);
    const isListed = ['Add files via upload', ...options.title_quality.placeholders].some((placeholder) => lowerCaseWords(placeholder).join() === lowerCaseWords(text).join());
    if (!isFiller && !isDefault && !isListed)
        return QUIET;
    return flag(`The title "${text}" is a placeholder.`, 'Say in the title what the change does.', { title: text });
});
const branchNaming = onPresentation(({ branch }, { options }) => {
    const { prefixes } = options.branch_naming;
    const allowed = prefixes.some((prefix) => branch.toLowerCase().startsWith(prefix.toLowerCase()));
    if (allowed || prefixes.length === 0)
        return QUIET;
    return flag(`The branch ${branch} has no allowed prefix.`, `Start branch names with one of ${prefixes.join(', ')}.`, {
        branch,
    });
});

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var config_globs = __webpack_require__(59181);
;// CONCATENATED MODULE: ./.build/tsc/triage/checks/places.js




const sharedCode = ({ change, options, ignores }) => {
    const folders = options.shared_code.folders.map((folder) => folder.toLowerCase().replace(/^\/|\/$/g, ''));
    const affectsCallers = (file) => file.status !== 'added' && (file.status !== 'modified' || file.unreadable || file.behaviour.length > 0);
    const files = change.files.filter((file) => file.class === 'production' && affectsCallers(file) && !ignores(file.path));
    const groups = groupFiles(files, ({ oldPath }) => folders.filter((folder) => `/${oldPath.toLowerCase()}`.includes(`/${folder}/`)).slice(0, 1));
    return {
        candidates: [...groups].map(([folder, group]) => ({
            ...placeOf(group[0]),
            message: `Shared code under ${folder}/ changes: ${firstAndMore(group)}.`,
            help: 'Check the callers that are outside the diff.',
            evidence: { folder, files: group.length },
            key: folder,
            mitigations: (0,rule/* applying */.vZ)({
                'logs-only': group.every(({ behaviour }) => behaviour.length > 0 && behaviour.every((part) => part.incidental)),
                'tests-follow': change.touchedTests.length > 0,
            }),
        })),
    };
};
const criticalPath = ({ change, options }) => {
    const { globs } = options.critical_path;
    if (globs.length === 0)
        return QUIET;
    const isCritical = (0,config_globs/* globMatcher */.fU)(globs);
    return {
        candidates: change.files.flatMap((file) => {
            const path = [file.path, file.oldPath].find(isCritical);
            if (!path)
                return [];
            return {
                ...placeOf(file),
                message: `${path} is on a critical path, and is ${file.status}.`,
                help: 'Have someone who knows this code review it.',
                evidence: { path, status: file.status },
                key: 'critical',
            };
        }),
    };
};

;// CONCATENATED MODULE: ./.build/tsc/triage/owners.js


const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^@\s]+@[^@\s]+)$/;
function readOwners(tree) {
    const location = LOCATIONS.find((path) => tree.has(path));
    const rules = ((location && tree.text(location)) ?? '').split(/\r\n?|\n/).flatMap(parseLine);
    return (path) => rules.findLast((rule) => rule.matches(path))?.owners ?? [];
}
function parseLine(line) {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(?:\\.|\S)+/g) ?? [];
    if (!pattern || pattern.startsWith('!') || !owners.every((owner) => OWNER.test(owner)))
        return [];
    return [{ matches: matcher(pattern), owners }];
}
function matcher(pattern) {
    const rule = ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern.replace(/\\?([[\]])/g, '\\$1'));
    const plainParts = pattern.split(/[*?/\\]/);
    return (path) => plainParts.every((part) => path.includes(part)) &&
        rule.ignores(path) &&
        !(pattern.endsWith('/*') && path.includes('/') && rule.ignores(`${external_node_path_.posix.dirname(path)}/`));
}

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/reviewers.js



const NO_REVIEWS = "the pull request's reviews could not be read";
async function reviewsOf({ api }) {
    return (await api?.reviews())
        ?.filter(({ author, state }) => state !== 'PENDING' && !author.endsWith('[bot]'))
        .map(({ author, state }) => ({ author: author.toLowerCase(), state }));
}
const selfMerge = onPullRequest(async (pullRequest) => {
    const { author, requestedReviewers } = pullRequest;
    const reviews = await reviewsOf(pullRequest);
    if (!reviews)
        return skipped(NO_REVIEWS);
    const onlyAuthor = (logins) => logins.length > 0 && logins.every((login) => login.toLowerCase() === author.toLowerCase());
    const approvers = reviews.filter(({ state }) => state === 'APPROVED').map((review) => review.author);
    const reviewers = [...requestedReviewers, ...reviews.map((review) => review.author)];
    if (!onlyAuthor(approvers) && !onlyAuthor(reviewers))
        return QUIET;
    const role = onlyAuthor(approvers) ? 'approver' : 'reviewer';
    return flag(`The author, ${author}, is the only ${role}.`, 'Ask someone else for a review.', { author, role });
});
const codeowners = onPullRequest(async (pullRequest, { change, ignores }) => {
    if (pullRequest.draft)
        return QUIET;
    const author = pullRequest.author.toLowerCase();
    const ownersOf = readOwners(change.comparison.target);
    const asked = new Set(pullRequest.requestedReviewers.map((name) => `@${name.toLowerCase()}`));
    const groups = groupFiles(change.files.filter(({ path }) => !ignores(path)), ({ path, oldPath }) => [path, oldPath]
        .map((each) => ownersOf(each).filter((owner) => owner.toLowerCase() !== `@${author}`))
        .filter((owners) => owners.length > 0 && !owners.some((owner) => asked.has(owner.toLowerCase())))
        .map((owners) => owners.join(', ')));
    if (groups.size === 0)
        return QUIET;
    const reviews = await reviewsOf(pullRequest);
    if (!reviews)
        return skipped(NO_REVIEWS);
    const reviewed = new Set(reviews.filter((review) => review.author !== author).map((review) => `@${review.author}`));
    const mayTakePart = (owner) => owner.startsWith('@') ? owner.includes('/') && reviewed.size > 0 : reviewed.size + asked.size > 0;
    const candidates = [];
    const notes = [];
    for (const [owners, files] of groups) {
        const names = owners.toLowerCase().split(', ');
        if (names.some((owner) => reviewed.has(owner)))
            continue;
        if (names.some(mayTakePart)) {
            notes.push(`PTG115 cannot tell whether a reviewer stands for ${owners}.`);
            continue;
        }
        candidates.push({
            ...placeOf(files[0]),
            message: `No owner of ${firstAndMore(files)} was asked for a review or gave one: ${owners}.`,
            help: 'Ask one of the owners for a review.',
            evidence: { owners, files: files.length },
            key: owners,
        });
    }
    return { candidates, notes };
});

// EXTERNAL MODULE: ./.build/tsc/triage/secrets/detect.js
var detect = __webpack_require__(93075);
;// CONCATENATED MODULE: ./.build/tsc/triage/secrets/scan.js

const MAX_SCANNED_MEGABYTES = 50;
async function scanChange({ files, base, head }) {
    const texts = files.filter((file) => file.hunks.length > 0);
    base.preload(texts.map((file) => file.oldPath));
    head.preload(texts.map((file) => file.path));
    const added = [];
    const values = new Set();
    const tooLarge = [];
    for (const file of texts) {
        const sides = [base.bytes(file.oldPath), head.bytes(file.path)];
        if (sides.some((bytes) => bytes && bytes.length > MAX_SCANNED_MEGABYTES * 2 ** 20)) {
            if (file.status !== 'deleted')
                tooLarge.push(file);
            continue;
        }
        const [oldText = '', newText = ''] = sides.map((bytes) => bytes?.toString());
        const [before, after] = [await (0,detect/* detectSecrets */.N)(file.oldPath, oldText), await (0,detect/* detectSecrets */.N)(file.path, newText)];
        for (const part of [...before, ...after].flatMap((secret) => (secret.harmless ? [] : secret.parts)))
            values.add(part);
        const known = new Set(before.map((secret) => secret.parts.join('')));
        const fresh = after.filter((secret) => !secret.harmless && !known.has(secret.parts.join('')));
        for (const secret of onePerLine(file.path, newText, fresh))
            added.push(secret);
    }
    return { added, values: [...values], tooLarge };
}
function onePerLine(path, text, secrets) {
    const located = [];
    let line = 1;
    let position = 0;
    for (const { kind, offset } of secrets) {
        for (; position < offset; position++)
            if (text[position] === '\n')
                line++;
        if (located.at(-1)?.line !== line)
            located.push({ path, line, kind, ordinal: located.length });
    }
    return located;
}

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/secrets.js


const secretLeak = ({ secrets: { added, tooLarge } }) => {
    const candidates = added.map(({ path, line, kind, ordinal }) => ({
        file: path,
        line,
        message: `An added line holds a secret (${kind}).`,
        help: 'Revoke it, since it stays in the history, and read its replacement from a secret store.',
        evidence: { kind },
        key: `${kind}:${ordinal}`,
    }));
    if (tooLarge.length === 0)
        return { candidates };
    const reason = `a file over ${MAX_SCANNED_MEGABYTES} MB is not scanned: ${firstAndMore(tooLarge)}`;
    return { candidates, inconclusive: { extent: 'whole', reason } };
};

;// CONCATENATED MODULE: ./.build/tsc/triage/checks/size.js





const METADATA_FILE = /^(readme|licen[cs]e|copying|notice|authors|contributors)([._-][a-z0-9._-]+)?$/i;
const PROSE_EXTENSION = /^(\.(md|markdown|rst|txt|adoc|mit|apache|lesser|\d+))?$/i;
const prSize = ({ change, options }) => {
    const { file_limit, line_limit } = options.pr_size;
    const written = handWrittenFiles(change);
    const [files, lines] = [written.length, changedLines(written)];
    const excess = [
        ...(files > file_limit ? [`${(0,words/* counted */.hS)(files, 'file')} (the limit is ${file_limit})`] : []),
        ...(lines > line_limit ? [`${(0,words/* counted */.hS)(lines, 'line')} (the limit is ${line_limit})`] : []),
    ];
    if (excess.length === 0)
        return QUIET;
    const demanding = written.filter((file) => file.class !== 'test' && file.status !== 'deleted');
    return flag(`The pull request changes ${excess.join(' and ')}, generated files aside.`, 'Split it into parts that can be reviewed on their own.', { files, file_limit, lines, line_limit }, (0,rule/* applying */.vZ)({ 'easy-reading': demanding.length <= file_limit && changedLines(demanding) <= line_limit }));
};
const trivialMetadataDiff = ({ change: { files }, options }) => {
    const isMetadata = (path) => METADATA_FILE.test(external_node_path_.posix.basename(path)) && PROSE_EXTENSION.test(external_node_path_.posix.extname(path));
    const lines = changedLines(files);
    if (files.length === 0 || lines > options.trivial_metadata_diff.max_lines)
        return QUIET;
    if (!files.every(({ path }) => isMetadata(path)))
        return QUIET;
    return flag(`The whole change is ${(0,words/* counted */.hS)(lines, 'line')} of ${firstAndMore(files)}.`, 'Check that the edit is worth a pull request of its own.', { files: files.length, lines });
};
const dependencyOnlyChurn = ({ change: { files }, pullRequest }) => {
    if (files.length === 0 || !files.every(({ path }) => isLockFile(path)))
        return QUIET;
    return flag(`Only lock files change: ${firstAndMore(files)}.`, 'Say which dependencies change and why, or include the manifest that asks for them.', { files: files.length, lines: changedLines(files) }, (0,rule/* applying */.vZ)({ 'bot-author': isByBot(pullRequest) }));
};

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/unread.js
var unread = __webpack_require__(5622);
;// CONCATENATED MODULE: ./.build/tsc/triage/checks/stubs.js



const MEANT_TO_BE_EMPTY = /no_?op/i;
const emptyFunctionBodies = ({ change, pullRequest }) => {
    const stubs = change.units.filter(({ before, definition }) => !before && isStub(definition));
    const overridden = stubs.length ? overriddenMethods(change) : new Set();
    const candidates = stubs.map(({ definition }) => ({
        file: definition.path,
        line: definition.nameLine,
        message: `The new function ${(0,facts/* symbolOf */.wX)(definition)} is a stub: its body does nothing.`,
        help: 'Implement it, declare it abstract, or leave it out until it is needed.',
        evidence: { symbol: (0,facts/* symbolOf */.wX)(definition) },
        key: (0,facts/* symbolOf */.wX)(definition),
        mitigations: (0,rule/* applying */.vZ)({
            'named-intent': MEANT_TO_BE_EMPTY.test(definition.name),
            overridden: overridden.has(`${definition.owner?.name}.${definition.name}`),
            draft: pullRequest?.draft,
        }),
    }));
    return { candidates, ...(0,unread/* unlessUnread */.oV)(change, 'production') };
};
function isStub({ detail }) {
    const { traits } = detail();
    return traits.has('stub') && !traits.has('declaration') && !traits.has('constructor');
}
function overriddenMethods({ files, head }) {
    const members = files
        .filter((file) => file.class === 'production')
        .flatMap(({ path }) => head.facts(path)?.definitions ?? [])
        .filter((definition) => definition.kind === 'function' && definition.owner);
    return new Set(members.flatMap((member) => (member.owner?.detail().bases ?? []).flatMap((base) => {
        const named = base.kind === 'index' ? base.object : base;
        return 'name' in named && !isStub(member) ? `${named.name}.${member.name}` : [];
    })));
}

// EXTERNAL MODULE: ./.build/tsc/triage/secrets/redact.js
var redact = __webpack_require__(44369);
;// CONCATENATED MODULE: ./.build/tsc/triage/index.js












const CHECKS = {
    title_quality: titleQuality,
    description: description,
    pr_size: prSize,
    branch_naming: branchNaming,
    self_merge: selfMerge,
    ai_branch: aiBranch,
    ai_commit_footer: aiCommitFooter,
    boilerplate_description: boilerplateDescription,
    description_vs_diff: descriptionVsDiff,
    trivial_metadata_diff: trivialMetadataDiff,
    empty_function_bodies: emptyFunctionBodies,
    dependency_only_churn: dependencyOnlyChurn,
    shared_code: sharedCode,
    critical_path: criticalPath,
    codeowners: codeowners,
    secret_leak: secretLeak,
    intent_scope: intentScope,
};
async function runTriage(change, policy, { pullRequest }) {
    const secrets = await scanChange(change.comparison);
    const input = { change, options: policy.config.triage.checks, pullRequest, secrets };
    const outcomes = new Map();
    for (const { id, name } of rule_table/* TRIAGE_ENTRIES */.oS) {
        if (policy.levelOf(id) === 'off')
            continue;
        const ignores = (path) => policy.ignores(path, id);
        outcomes.set(name, await CHECKS[name]({ ...input, ignores }));
    }
    return { outcomes, redact: (0,redact/* redactor */.$)(secrets.values) };
}


/***/ }),

/***/ 21359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ closedIssues)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90467);


const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;
function closedIssues({ body, repository }) {
    const links = [...(0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCodeBlocks */ .eu)((0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleText */ .Q6)(body)).matchAll(CLOSING)];
    const here = repository?.toLowerCase();
    const own = links.filter(([, short, long]) => ((short ?? long)?.toLowerCase() ?? here) === here);
    return { any: links.length > 0, own: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(own.map(([, , , number]) => Number(number))) };
}


/***/ }),

/***/ 90467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   eu: () => (/* binding */ withoutCodeBlocks),
/* harmony export */   gB: () => (/* binding */ visibleLines)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

function visibleText(markdown) {
    return markdown.replace(/<!--[\s\S]*?(-->|$)/g, '').trim();
}
function withoutCodeBlocks(markdown) {
    return markdown.replace(/(```|~~~)[\s\S]*?(\1|$)/g, ' ');
}
function visibleLines(markdown) {
    return visibleText(markdown).split('\n').map(_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .flattened */ .aO).filter(Boolean);
}


/***/ }),

/***/ 93075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ detectSecrets)
/* harmony export */ });
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31577);

const SCANNERS = _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.filter((rule) => !rule.meta.id.endsWith('filter-comments'));
const URL_WITH_PASSWORD = /:\/\/([^:/]+):([^@]+)@([^/:?]*)/;
const NOT_A_CREDENTIAL = /^AWSAccountID |^AWSAccessKeyID (?!AKIA|ASIA)|EXAMPLE(KEY)?$|x{12}|X{12}/;
async function detectSecrets(path, content) {
    const matches = [];
    const context = {
        createTranslator: () => (kind, data) => ({ kind, value: Object.values(data)[0] }),
        report: (match) => matches.push(match),
    };
    const source = { content, filePath: path, ext: '', contentType: 'text' };
    for (const rule of SCANNERS)
        await rule.create(context, { enableIDScanRule: true }).file?.(source);
    return matches.map(toSecret).sort((a, b) => a.offset - b.offset);
}
function toSecret({ message: { kind, value }, range: [offset] }) {
    const [, user, password, host = ''] = URL_WITH_PASSWORD.exec(value) ?? [];
    if (password) {
        const harmless = password === user || /^(localhost\b|127\.0\.0\.1\b)/.test(host);
        return { kind, offset, parts: [`:${password}@`], harmless };
    }
    const parts = value
        .replace(/-----[A-Z ]+-----|^https:\/\/[^/]+\//g, '')
        .split(/\s|\\[nr]/)
        .filter(Boolean);
    return { kind, offset, parts, harmless: NOT_A_CREDENTIAL.test(`${kind} ${value}`) };
}


/***/ }),

/***/ 44369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ redactor)
/* harmony export */ });
const PIECE = 12;
const SHORTEST = 6;
const MASK = '[secret]';
function redactor(secrets) {
    const pieces = new Set();
    for (const secret of secrets.filter(({ length }) => length >= SHORTEST)) {
        const lastStart = Math.max(secret.length - PIECE, 0);
        for (let start = 0; start <= lastStart; start++)
            pieces.add(secret.slice(start, start + PIECE));
    }
    const lengths = [...new Set([...pieces].map(({ length }) => length))].sort((a, b) => b - a);
    return (text) => {
        if (pieces.size === 0)
            return text;
        let shown = '';
        let hiddenUntil = 0;
        for (let index = 0; index < text.length; index++) {
            const length = lengths.find((each) => pieces.has(text.slice(index, index + each)));
            if (index >= hiddenUntil)
                shown += length ? MASK : text[index];
            if (length)
                hiddenUntil = Math.max(hiddenUntil, index + length);
        }
        return shown;
    };
}


/***/ })

};
