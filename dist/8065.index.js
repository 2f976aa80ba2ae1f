export const id = 8065;
export const ids = [8065,3298,5981];
export const modules = {

/***/ 53847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ isGenerated)
});

;// CONCATENATED MODULE: ./.build/tsc/languages/generated.js
const HEADER = /^(?:\s+|(?:#|\/\/|package ).*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|r?("""|''')[\s\S]*?\1|<\?php|['"]use \w+['"];?)*/;
const MARKS = [
    /^(@generated|auto-?generated ?\/?>|Revision ID: \w)/,
    /^Generated (by|from|with|using) (?!an? |the )\S/,
    /^((note|warning|caution)\W+)?(this (\w+ )?(file|code|class|module) (is|was|has been)|this is an?) (auto(matically)?[- ]?|@)?generated\b/i,
    /^(file )?(auto(matically)?[- ]?generated|generated (code|file))( file| code)?( (by|from|with)\b|\s*([-.,:!*]|$))/i,
];
const WARNING = /\bDO NOT (EDIT|MODIFY)\b/;
function startsAsGenerated(start) {
    const header = HEADER.exec(start)?.[0] ?? '';
    const lines = header.split(/[\r\n]/).map((line) => line.replace(/^[^\w@]+/, ''));
    return (lines.some((line) => MARKS.some((mark) => mark.test(line))) ||
        (WARNING.test(header) && /generated/i.test(header)) ||
        start.split('\n').some(isMinified));
}
function isMinified(line) {
    return line.length > 3000 && (line.match(/[;}](var |const |let |function|return|if\()/g)?.length ?? 0) >= 10;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/generated.js

const TELLING_LENGTH = 20_000;
function isGenerated({ path, oldPath, status }, base, head) {
    return (status === 'deleted' || looksGenerated(path, head)) && (status === 'added' || looksGenerated(oldPath, base));
}
function looksGenerated(path, tree) {
    return startsAsGenerated(tree.bytes(path)?.toString('utf8', 0, TELLING_LENGTH) ?? '');
}


/***/ }),

/***/ 83549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ analyseChange)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/pairing.js


const shapeOf = (0,collections/* memoizeWeakly */.qe)((definition) => definition
    .statements()
    .map(({ depth, shape }) => `${depth} ${shape}`)
    .join('\n'));
function isCutFrom(current, old) {
    if (current.statements().length < old.statements().length)
        return true;
    const [step] = current.kind === 'variable' ? current.detail().body : [];
    if (step?.kind !== 'assign' || (step.value.kind !== 'list' && step.value.kind !== 'map'))
        return false;
    const words = shapeOf(current).split(' ');
    const found = shapeOf(old)
        .split(' ')
        .reduce((count, word) => count + Number(word === words[count]), 0);
    return found === words.length;
}
function withoutUnchanged({ path, before, after }) {
    const old = new Set(before);
    const current = new Set(after);
    (0,collections/* takePairs */.Ty)(old, current, (definition) => `${(0,facts/* symbolOf */.wX)(definition)}\0${definition.text}`);
    return { path, before: [...old], after: [...current] };
}
function pairDefinitions(files) {
    const edited = [];
    const removed = new Set();
    const added = new Set();
    const hasBehaviour = (definition) => definition.statements().length > 0;
    const named = (definition) => (definition.kind === 'code' ? null : (0,facts/* symbolOf */.wX)(definition));
    const asOverload = (definition) => definition.signature === undefined ? null : (0,facts/* symbolOf */.wX)(definition) + definition.signature;
    const identical = (definition) => `${(0,facts/* symbolOf */.wX)(definition)}\0${shapeOf(definition)}`;
    const leftovers = files.map((file) => {
        const old = new Set(file.before.filter(hasBehaviour));
        const current = new Set(file.after.filter(hasBehaviour));
        (0,collections/* takePairs */.Ty)(old, current, identical);
        for (const key of [asOverload, named])
            for (const pair of (0,collections/* takePairs */.Ty)(old, current, key))
                edited.push(pair);
        for (const definition of old)
            removed.add(definition);
        for (const definition of current)
            added.add(definition);
        return { old, current };
    });
    (0,collections/* takePairs */.Ty)(removed, added, identical);
    (0,collections/* takePairs */.Ty)(removed, added, (definition) => definition.kind === 'class' ? null : `${definition.name}\0${shapeOf(definition)}`);
    for (const pair of (0,collections/* takePairs */.Ty)(removed, added, named))
        edited.push(pair);
    for (const { old, current } of leftovers) {
        const code = (side, left) => new Set([...side].filter((definition) => definition.kind === 'code' && left.has(definition)));
        for (const pair of (0,collections/* takePairs */.Ty)(code(old, removed), code(current, added), (definition) => definition.text.slice(0, 12))) {
            removed.delete(pair[0]);
            added.delete(pair[1]);
            edited.push(pair);
        }
    }
    return { edited, added: [...added], removed: [...removed] };
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/references.js
var references = __webpack_require__(63618);
// EXTERNAL MODULE: ./.build/tsc/analysis/vocabulary.js
var vocabulary = __webpack_require__(30620);
;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/rebinding.js





function reboundNames(file, sides) {
    const before = sides.base.project.facts(file.oldPath);
    const after = sides.head.project.facts(file.path);
    if (!before || !after)
        return [];
    const spelling = (entry) => `${entry.local}\0${entry.module}\0${entry.name}`;
    const unchanged = new Set(before.imports().map(spelling));
    const fresh = after.imports().filter((entry) => !unchanged.has(spelling(entry)));
    return [...(0,collections/* groupBy */.$z)(fresh, (entry) => entry.local)].flatMap(([name, [entry]]) => {
        if (!entry || name === null || name === '*')
            return [];
        const old = sides.base.modules.inFile(file.oldPath, name);
        const current = sides.head.modules.inFile(file.path, name);
        if (!old.length || old.some((left) => current.some((right) => mayBeSame(left, right, file, sides))))
            return [];
        const usesIt = (user) => sides.head.project.roleOf(user) !== 'test' && user.text.includes(name) && (0,references/* referencesTo */.Cj)(user, name).length > 0;
        if (!after.definitions.some(usesIt))
            return [];
        const { line } = entry;
        return [
            {
                definition: null,
                before: null,
                label: `the import of ${name}`,
                lines: [line],
                line,
                size: 1,
                kinds: ['call'],
                incidental: false,
            },
        ];
    });
}
function mayBeSame(old, current, file, sides) {
    if (old.kind === 'unknown' || current.kind === 'unknown')
        return true;
    if (old.kind === 'definition' && current.kind === 'definition')
        return isSuccessor(old.definition, current.definition, sides);
    if (old.kind === 'module' && current.kind === 'module') {
        return sides.pathAfter(old.path) === current.path || !sides.head.project.tree.has(old.path);
    }
    if (old.kind !== 'external' || current.kind !== 'external')
        return false;
    const ends = (name) => {
        const parts = name.split((0,vocabulary/* vocabularyOf */.Y)(file).libraryAliases).join('').split(/[./]/);
        return `${parts[0]} ${parts.at(-1)}`;
    };
    return ends(old.name) === ends(current.name);
}
function isSuccessor(old, current, sides) {
    if (shapeOf(old) === shapeOf(current))
        return true;
    if ((0,facts/* symbolOf */.wX)(old) !== (0,facts/* symbolOf */.wX)(current))
        return false;
    const path = sides.pathAfter(old.path);
    const wasThere = sides.base.project.facts(current.path)?.definitions.some((found) => found.name === current.name);
    const remains = sides.head.project.facts(path)?.definitions.some((found) => found.name === old.name);
    return path === current.path || (!remains && !wasThere);
}

// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/locals.js
var locals = __webpack_require__(88910);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/outline.js
var outline = __webpack_require__(99794);
;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/renames.js







const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
function withoutRenames(pairs, base) {
    const removed = new Set(pairs.removed);
    const added = new Set(pairs.added);
    const nameless = (definition) => definition.kind === 'function' || definition.kind === 'variable' ? namelessShapeOf(definition) : null;
    const bareName = (definition) => (0,facts/* symbolOf */.wX)(definition).replace(/(^|\.)[_#]+/g, '$1') || null;
    const renamed = [
        ...(0,collections/* takePairs */.Ty)(removed, added, (old) => (isPrivate(old, base) ? nameless(old) : null), nameless),
        ...(0,collections/* takePairs */.Ty)(removed, added, bareName),
    ];
    const names = new Map(renamed.map(([old, current]) => [old.name, current.name]));
    const edited = [...pairs.edited, ...renamed].filter(([old, current]) => rename(rename(shapeOf(old), names), renamedLocals(old, current)) !== shapeOf(current));
    return { edited, added: [...added], removed: [...removed] };
}
function namelessShapeOf(definition) {
    return rename(shapeOf(definition), new Map([[definition.name, '']]));
}
function isPrivate(definition, project) {
    if ((0,vocabulary/* vocabularyOf */.Y)(definition).privateNames.test(definition.name) || (0,outline/* has */.zy)(definition, 'private'))
        return true;
    const exports = project.facts(definition.path)?.exports();
    return (!definition.owner && exports?.every((entry) => entry.kind !== 'local' || entry.local !== definition.name) === true);
}
function renamedLocals(old, current) {
    if (old.kind !== 'function' || old.statements().length !== current.statements().length)
        return new Map();
    const [before, after] = [(0,locals/* localsOf */.GQ)(old), (0,locals/* localsOf */.GQ)(current)];
    const gone = [...before.values.keys()].filter((name) => !after.values.has(name) && !before.parameters.has(name));
    const used = new Set(shapeOf(old).match(WORD));
    const come = [...after.values.keys()].filter((name) => !used.has(name));
    const safe = gone.length > 0 && gone.length === come.length && !isAlsoData(old, gone);
    return new Map(safe ? gone.map((name, index) => [name, come[index] ?? name]) : []);
}
function isAlsoData(definition, names) {
    let found = false;
    (0,walk/* visitSteps */.Jl)(definition.detail().body, {
        expr: (expr) => {
            if (expr.kind === 'literal')
                found ||= (expr.value.match(WORD) ?? []).some((word) => names.includes(word));
            if (expr.kind === 'call')
                found ||= expr.args.some(({ name }) => name !== null && names.includes(name));
            if (expr.kind === 'member')
                found ||= names.includes(expr.name);
        },
    });
    return found;
}
function rename(shape, names) {
    return names.size ? shape.replace(WORD, (word) => names.get(word) ?? word) : shape;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/statements.js

const MAX_EDITS = 400;
const MOVED_RUN = 3;
function diffStatements(before, after) {
    const old = [...(before?.statements() ?? [])];
    const current = [...(after?.statements() ?? [])];
    const comparator = (left, right) => left.depth === right.depth && left.shape === right.shape;
    const parts = old.length && current.length ? (0,array/* diffArrays */.E)(old, current, { comparator, maxEditLength: MAX_EDITS }) : undefined;
    if (!parts)
        return { before, after, removed: old, added: current };
    return {
        before,
        after,
        removed: parts.flatMap((part) => (part.removed ? part.value : [])),
        added: parts.flatMap((part) => (part.added ? part.value : [])),
    };
}
function movedStatements(edits) {
    const origins = new Map();
    for (const edit of edits)
        for (const run of runsOf(edit.removed))
            origins.set(run.key, edit);
    const moved = new Set();
    for (const edit of origins.size ? edits : []) {
        for (const { key, statements } of runsOf(edit.added)) {
            if ((origins.get(key) ?? edit) !== edit)
                for (const statement of statements)
                    moved.add(statement);
        }
    }
    return moved;
}
function runsOf(all) {
    return all.slice(MOVED_RUN - 1).map((_, index) => {
        const statements = all.slice(index, index + MOVED_RUN);
        return { key: statements.map((statement) => statement.shape).join('\n'), statements };
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/wording.js



const HELP_TEXT = /^(help|help_text|description|doc|epilog|usage|msg|hint)$/;
const RELEASE = / "([\w@/:.-]+@)?v?\d+\.\d+\.\d+(?:-[\w.]+)?"/g;
const PLACEHOLDER = /%(\(\w+\))?[sdr]|\{\{?\w*\}/g;
const LEAST_WORDS = 4;
function onlyRewords(before, after) {
    const [old, current] = [sentencesOf(before), sentencesOf(after)];
    if (old.length === 0 || old.length !== current.length)
        return false;
    const blanked = (definition, sentences) => sentences.reduce((shape, sentence) => shape.replace(sentence, () => `…${sentence.match(PLACEHOLDER)?.sort() ?? ''}`), shapeOf(definition));
    return blanked(before, old) === blanked(after, current);
}
function onlyRelabels(removed, added) {
    const plain = ({ shape, plainShape = shape, kinds, depth }) => `${depth} ${kinds.includes('condition') ? plainShape : plainShape.replace(RELEASE, '$1')}`;
    return (removed.length === added.length &&
        removed.every((old, index) => {
            const current = added[index];
            return (current !== undefined &&
                old.shape !== current.shape &&
                plain(old) === plain(current) &&
                !onlySwaps(old, current));
        }));
}
function onlySwaps(old, current) {
    const sorted = ({ shape }) => shape.split(' ').sort().join();
    return old.kinds.includes('condition') && sorted(old) === sorted(current);
}
function sentencesOf(definition) {
    const { body, decorators } = definition.detail();
    const found = new Set();
    const collect = (message) => (0,walk/* visitExpr */.vA)(message, {
        expr: (part) => {
            if (part.kind === 'literal' && part.type === 'string' && part.value.trim().split(/\s+/).length >= LEAST_WORDS)
                found.add(part);
        },
    });
    for (const root of [...decorators, ...(0,walk/* ownSteps */.y5)(body).flatMap(walk/* expressionsOf */.Bi)]) {
        (0,walk/* visitExpr */.vA)(root, {
            expr: (call) => {
                if (call.kind !== 'call')
                    return;
                for (const { name, value } of call.args)
                    if ((0,vocabulary/* vocabularyOf */.Y)(definition).messageCalls.test((0,walk/* lastName */.UK)(call)) || HELP_TEXT.test(name ?? ''))
                        collect(value);
            },
        });
    }
    return [...found].map((literal) => (literal.kind === 'literal' ? literal.value : ''));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/index.js










function behaviourOf(files, sides) {
    const { edited, added, removed } = withoutRenames(pairDefinitions(files), sides.base.project);
    const edits = [
        ...edited.map(([before, after]) => diffStatements(before, after)),
        ...added.map((after) => diffStatements(null, after)),
        ...removed.map((before) => diffStatements(before, null)),
    ];
    const moved = movedStatements(edits);
    const byPath = new Map(files.map((file) => [file.path, file]));
    const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
    const touchedLines = (0,collections/* memoize */.Bj)((file) => new Set((0,repository/* addedLines */.u4)(file)));
    const gone = new Set(removed);
    const changes = new Map();
    const statements = new Map();
    for (const edit of edits) {
        const file = edit.after ? byPath.get(edit.after.path) : byOldPath.get(edit.before?.path ?? '');
        if (!file || file.status === 'deleted' || !isTestable(edit, gone))
            continue;
        const fresh = edit.added.filter((statement) => !moved.has(statement));
        for (const statement of fresh)
            (0,collections/* append */.BC)(statements, file.path, statement);
        const change = describeEdit(edit, changedLinesOf(fresh, touchedLines(file)), file);
        const declares = !isProcedure(edit.after ?? edit.before) && (0,classify/* isDeclarative */.tb)(file.path, sides.head.project.tree);
        (0,collections/* append */.BC)(changes, file.path, declares ? { ...change, incidental: true } : change);
    }
    for (const file of files) {
        if (file.status === 'modified' || file.status === 'renamed') {
            for (const change of reboundNames(file, sides))
                (0,collections/* append */.BC)(changes, file.path, change);
        }
        changes.get(file.path)?.sort((left, right) => left.line - right.line);
    }
    const successors = new Set(added.map(namelessShapeOf));
    const renamed = removed.filter((old) => old.kind === 'function' && successors.has(namelessShapeOf(old)));
    return { changes, statements, removed: removed.filter((old) => !renamed.includes(old)), renamed, edited };
}
function isProcedure(definition) {
    return definition?.kind === 'function' && definition.name !== definition.name.toUpperCase();
}
function isTestable({ before, after, added, removed }, gone) {
    if (after || !before)
        return added.length + removed.length > 0;
    if (before.owner && gone.has(before.owner))
        return false;
    if (before.kind === 'variable')
        return before.owner !== null;
    return (before.kind === 'code' &&
        ![...gone].some((other) => other.name && other.path === before.path && before.text.includes(other.name)));
}
function changedLinesOf(statements, touched) {
    const lines = statements.flatMap((statement) => {
        const own = (0,model_lines/* linesOf */.Dx)(statement).filter((line) => touched.has(line));
        return own.length ? own : [statement.line];
    });
    return [...new Set(lines)].sort((left, right) => left - right);
}
function describeEdit({ before, after, added, removed }, lines, file) {
    const all = [...added, ...removed];
    const named = after ?? before;
    const nearRemoval = before?.path === file.oldPath ? (0,repository/* lineAfter */.pD)(file.hunks, removed[0]?.line ?? 1) : 1;
    return {
        definition: after,
        before,
        label: (named && (0,facts/* symbolOf */.wX)(named)) || `the top level of ${file.path}`,
        lines,
        line: lines[0] ?? (after ? Math.min(Math.max(nearRemoval, after.nameLine), after.endLine) : nearRemoval),
        size: Math.max(added.length, removed.length),
        kinds: [...new Set(all.flatMap((statement) => statement.kinds))].sort(),
        incidental: all.every((statement) => statement.incidental) ||
            onlyRelabels(removed, added) ||
            (!!before && !!after && onlyRewords(before, after)),
    };
}

// EXTERNAL MODULE: ./.build/tsc/languages/decisions.js
var decisions = __webpack_require__(84008);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/no-parser/text.js


const STRING = (0,patterns/* anyOf */.EB)(/<<[-~<]?['"]?(?<label>[A-Z_]+)\b[\s\S]*?(?:^\s*\k<label>\b|(?![\s\S]))/, /"""[\s\S]*?"""|`[^`]*`|@"(?:[^"]|"")*"|\br(?<hashes>#+)"[\s\S]*?"\k<hashes>|\bR"\w*\([\s\S]*?\)\w*"/, /"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'/);
const SLASHES = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/;
const HASH = /#(?![[{]).*/;
const tokens = (...comments) => new RegExp(`(?<![^\\s;,(){}>])(?<comment>${(0,patterns/* anyOf */.EB)(...comments).source})|${STRING.source}`, 'gm');
const C_LIKE = tokens(SLASHES);
const LANGUAGES = [
    { name: 'C', extensions: '.c .h', tokens: C_LIKE },
    { name: 'C++', extensions: '.cc .cpp .cxx .hh .hpp .hxx', tokens: C_LIKE },
    { name: 'C#', extensions: '.cs', tokens: C_LIKE },
    { name: 'Clojure', extensions: '.clj .cljc .cljs' },
    { name: 'Dart', extensions: '.dart', tokens: C_LIKE },
    { name: 'Elixir', extensions: '.ex .exs', tokens: tokens(HASH) },
    { name: 'Erlang', extensions: '.erl' },
    { name: 'Groovy', extensions: '.groovy', tokens: C_LIKE },
    { name: 'Haskell', extensions: '.hs' },
    { name: 'Julia', extensions: '.jl' },
    { name: 'Kotlin', extensions: '.kt', tokens: C_LIKE },
    { name: 'Lua', extensions: '.lua' },
    { name: 'OCaml', extensions: '.ml' },
    { name: 'Perl', extensions: '.pm' },
    { name: 'PHP', extensions: '.php', tokens: tokens(SLASHES, HASH) },
    { name: 'R', extensions: '.r' },
    { name: 'Ruby', extensions: '.rb', tokens: tokens(HASH, /^=begin\b[\s\S]*?^=end\b.*/) },
    { name: 'Scala', extensions: '.scala', tokens: C_LIKE },
    { name: 'Swift', extensions: '.swift', tokens: C_LIKE },
    { name: 'Zig', extensions: '.zig', tokens: C_LIKE },
];
const DIRECTIVE = /^#(!|.*\b(frozen_string_literal|(en)?coding):)|#include|\\$|\\u+000[aAdD]|\?>/;
const COMMENT_OR_IMPORT = /^\s*($|\/\/|\/\*|\*|#(?!\[)|(import|using|use|package|require)\b|"[\w./-]+"$|[()]$)/;
function isCommentOrImport(line) {
    return COMMENT_OR_IMPORT.test(line);
}
function languageOf(path) {
    const extension = external_node_path_.posix.extname(path).toLowerCase();
    return LANGUAGES.find(({ extensions }) => extensions.split(' ').includes(extension));
}
function languageNameOf(path) {
    return languageOf(path)?.name;
}
function withoutComments(path, text) {
    const pattern = languageOf(path)?.tokens;
    if (!pattern)
        return text;
    return text.replace(pattern, (token, comment) => comment && !DIRECTIVE.test(comment) ? comment.replace(/[^\n]+/g, '') : token);
}

// EXTERNAL MODULE: ./.build/tsc/analysis/generated.js + 1 modules
var analysis_generated = __webpack_require__(53847);
;// CONCATENATED MODULE: ./.build/tsc/analysis/files.js






function readFile(file, base, head) {
    const link = head.classOf(file.path) === 'other' ? codeLinksIn(head).get(file.path) : undefined;
    const marked = head.classOf(file.path) === 'production' && (0,analysis_generated/* isGenerated */.U)(file, base.tree, head.tree);
    const oldClass = marked || file.status === 'added' ? 'other' : base.classOf(file.oldPath);
    const newClass = marked || file.status === 'deleted' ? oldClass : head.classOf(link ?? file.path);
    const generated = marked || (newClass === 'other' && (0,classify/* hasGeneratedName */.HO)(file.path));
    const result = (state, reason, sides = {}) => ({
        ...file,
        before: [],
        after: [],
        ...sides,
        class: newClass,
        oldClass,
        generated,
        state,
        reason,
    });
    if (link)
        return result('unread', `it is run through the link ${link}`);
    if (newClass === 'other' && isUnjudgedCode(file, base.tree, head.tree))
        return result('no-source', 'its language has no parser');
    if (newClass === 'other' && oldClass === 'other')
        return result('no-source', generated ? 'it is generated' : 'it is neither production nor test code');
    if (!(0,classify/* isSource */.__)(file.path) && !(0,classify/* isSource */.__)(file.oldPath))
        return result('no-source', 'it is data for tests');
    if (head.tree.links().has(file.path))
        return result('unread', 'it is a link');
    if (!(0,classify/* languageEntryOf */.Iz)(file.path) && !(0,classify/* languageEntryOf */.Iz)(file.oldPath)) {
        return file.binary
            ? result('unread', 'it is not text')
            : result('plain', 'its language has no parser, so it is compared as text');
    }
    if (hidesEdit(file, base.tree, head.tree))
        return result('unread', 'it changes in bytes that are not UTF-8');
    const old = oldClass === 'other' ? undefined : base.facts(file.oldPath);
    const current = file.status === 'deleted' || newClass === 'other' ? undefined : head.facts(file.path);
    const sides = withoutUnchanged({
        path: file.path,
        before: old?.definitions ?? [],
        after: current?.definitions ?? [],
    });
    const problemOf = (whole, parts) => whole ?? parts.map((part) => part.detail().problem).find(Boolean);
    const [was, is] = [problemOf(old?.problem, sides.before), problemOf(current?.problem, sides.after)];
    if (is || (file.binary && file.status !== 'deleted'))
        return result('unread', is ?? 'it is not text');
    return was ? result('unread', `in the base, ${was}`) : result('parsed', null, sides);
}
function isUnjudgedCode(file, base, head) {
    const { path, binary } = file;
    const isOnlyNamed = !binary && !(0,classify/* isSource */.__)(path) && languageNameOf(path) !== undefined;
    return isOnlyNamed && (0,classify/* isInProduct */.nZ)(path, head) && !(0,analysis_generated/* isGenerated */.U)(file, base, head);
}
const codeLinksIn = (0,collections/* memoizeWeakly */.qe)((project) => {
    const links = [...project.tree.links()].filter(([link]) => (0,classify/* isSource */.__)(link) && project.classOf(link) !== 'other');
    return new Map(links.map(([link, target]) => [target, link]));
});
function hidesEdit({ path, oldPath, hunks }, base, head) {
    const text = head.text(path);
    if (!text?.includes('\ufffd'))
        return false;
    const [old, current] = [(base.text(oldPath) ?? '').split('\n'), text.split('\n')];
    return hunks.some((hunk) => {
        const added = current.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount).join('\n');
        return added.includes('\ufffd') && added === (0,repository/* linesRemovedBy */.xm)(hunk, old).join('\n');
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/behaviour/plain-text.js





const MOVED_LINES = 3;
const squeeze = (text) => text.replace(/\s+/g, '');
function blockOf(source, start, count) {
    const lines = Array.from({ length: count }, (_, offset) => start + offset).filter((line) => source[line - 1]?.trim());
    const code = lines.map((line) => source[line - 1]).join('\n');
    return { lines, text: squeeze(code), decisions: (0,decisions/* decisionsInText */.W)(code).decisions };
}
function codeOf(path, tree) {
    return withoutComments(path, tree.text(path) ?? '');
}
function unparsedLanguageOf(file, { base, head }) {
    if (file.state === 'parsed' || file.state === 'unread')
        return null;
    if (file.class === 'other' && !isUnjudgedCode(file, base, head))
        return null;
    const language = languageNameOf(file.path);
    if (!language || (file.class === 'test' ? (0,classify/* isSample */.RN)(file.path) : file.status === 'deleted'))
        return null;
    return squeeze(codeOf(file.oldPath, base)) === squeeze(codeOf(file.path, head)) ? null : language;
}
function inlineTestsStart(path, text) {
    const found = (0,classify/* conventionsOf */.Yq)(path)?.unparsedTests?.start?.exec(text);
    return found ? (0,model_lines/* lineAt */.mh)(text, found.index) : Number.POSITIVE_INFINITY;
}
function plainTextChanges(files, { base, head }) {
    const edits = files.flatMap((file) => {
        const oldText = codeOf(file.oldPath, base);
        const newText = file.status === 'deleted' ? '' : codeOf(file.path, head);
        if (squeeze(oldText) === squeeze(newText))
            return [];
        const [old, current] = [oldText.split('\n'), newText.split('\n')];
        const testsStart = inlineTestsStart(file.path, newText);
        const blocks = file.hunks
            .filter((hunk) => hunk.newStart < testsStart - 1)
            .map((hunk) => ({
            file,
            near: Math.max(1, hunk.newStart),
            removed: blockOf(old, hunk.oldStart, hunk.oldCount),
            added: blockOf(current, hunk.newStart, Math.min(hunk.newCount, testsStart - hunk.newStart)),
        }));
        const inComments = blocks.length === file.hunks.length && blocks.every(({ removed, added }) => removed.text === added.text);
        return inComments
            ? blocks.slice(0, 1).map((block) => ({ ...block, added: { lines: [block.near], text: newText, decisions: 0 } }))
            : blocks;
    });
    const textsOf = (blocks) => new Set(blocks.filter((block) => block.lines.length >= MOVED_LINES).map((block) => block.text));
    const gone = textsOf(edits.map((edit) => edit.removed));
    const come = textsOf(edits.map((edit) => edit.added));
    const gained = new Map();
    for (const { file, removed, added } of edits)
        gained.set(file, (gained.get(file) ?? 0) + added.decisions - removed.decisions);
    const changes = new Map(files.map((file) => [file.path, []]));
    for (const { file, near, removed, added } of edits) {
        const lines = gone.has(added.text) ? [] : added.lines;
        const size = Math.max(lines.length, come.has(removed.text) ? 0 : removed.lines.length);
        if (file.status === 'deleted' || size === 0 || removed.text === added.text)
            continue;
        const line = lines[0] ?? near;
        const decides = added.decisions > removed.decisions && (gained.get(file) ?? 0) > 0;
        const kinds = decides ? ['branch'] : [];
        changes
            .get(file.path)
            ?.push({ definition: null, before: null, label: file.path, lines, line, size, kinds, incidental: false });
    }
    return changes;
}

// EXTERNAL MODULE: ./.build/tsc/analysis/checks/quality.js + 11 modules
var checks_quality = __webpack_require__(18811);
// EXTERNAL MODULE: ./.build/tsc/analysis/flow.js
var flow = __webpack_require__(25096);
// EXTERNAL MODULE: ./.build/tsc/analysis/reach/search.js
var reach_search = __webpack_require__(50720);
// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var model_words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/analysis/reach/corpus.js + 1 modules
var reach_corpus = __webpack_require__(91966);
;// CONCATENATED MODULE: ./.build/tsc/analysis/related-tests.js





const REASONS = [
    'direct_call',
    'call_path',
    'mock_target',
    'test_name',
    'configured_mapping',
    'import',
];
function mockUses({ blocked, mocks }) {
    const inTests = mocks
        .filter(({ scope }) => scope.kind === 'test' && !blocked.has(scope))
        .map((placed) => [placed.scope, placed]);
    return [...blocked, ...inTests].map(([test, { mock, scope }]) => ({ test, mock, path: scope.path }));
}
function relatedTests(unit, search, mapped, graph) {
    const { project, corpus } = graph;
    const reasons = new Map();
    for (const { test, direct, certain } of search.arrivals.values())
        if (certain)
            (0,collections/* append */.BC)(reasons, test, direct ? 'direct_call' : 'call_path');
    for (const { test } of mockUses(search))
        (0,collections/* append */.BC)(reasons, test, 'mock_target');
    for (const test of mapped.flatMap((path) => project.testsIn(path)))
        (0,collections/* append */.BC)(reasons, test, 'configured_mapping');
    const name = ` ${(0,model_words/* wordsOf */.Z9)(unit.definition.name).trim()} `;
    const namesakes = corpus.namesakes(unit.path).slice(0, 2);
    const nearby = new Set([...namesakes, ...[...reasons.keys()].map((test) => test.path)]);
    for (const path of nearby) {
        const imports = importsModule(path, unit, graph);
        for (const test of project.testsIn(path)) {
            if (name.length > 4 && (imports || namesakes.includes(path)) && titleWords(test).includes(name))
                (0,collections/* append */.BC)(reasons, test, 'test_name');
            if (imports && (reasons.has(test) || (!search.reached && namesakes.includes(path))))
                (0,collections/* append */.BC)(reasons, test, 'import');
        }
    }
    const related = [...reasons].map(([test, found]) => {
        const arrival = search.arrivals.get(test);
        return {
            test,
            reasons: REASONS.filter((reason) => found.includes(reason)),
            path: arrival?.certain ? arrival.path : [],
        };
    });
    const rank = ({ test, reasons: [first = 'import', ...more], path }) => REASONS.indexOf(first) * 1000 +
        (graph.touchedTests.has(test) ? 0 : 100) +
        Math.min(path.length, 9) * 10 -
        more.length;
    return related.sort((left, right) => rank(left) - rank(right));
}
const titleWords = (0,collections/* memoizeWeakly */.qe)((test) => ` ${(0,model_words/* wordsOf */.Z9)([test, ...(0,outline/* ownersOf */.K2)(test)].map(({ name }) => name).join(' '))} `);
function importsModule(testPath, { path, definition }, { project, resolver }) {
    const top = (0,outline/* ownersOf */.K2)(definition).at(-1) ?? definition;
    return (project.facts(testPath)?.imports() ?? []).some((entry) => {
        const module = resolver.modules.module(entry.module, testPath);
        if (module.kind !== 'module')
            return false;
        const telling = entry.name === top.name || entry.name === (0,reach_corpus/* stemOf */.Vc)(path);
        return (resolver.modules.includes(module, path) ||
            (telling &&
                resolver.modules
                    .imported(entry, testPath)
                    .some((target) => target.kind === 'definition' ? target.definition === top : resolver.modules.includes(target, path))));
    });
}
function mappedFiles(config, { project }) {
    const mappings = config.related_tests.mappings.map(({ source, tests }) => {
        const excluded = (0,globs/* globMatcher */.fU)(config.paths.tests.exclude);
        return {
            applies: (0,globs/* globMatcher */.fU)([source]),
            paths: project.tree.paths.filter((0,globs/* globMatcher */.fU)(tests)).filter((path) => !excluded(path)),
        };
    });
    return (0,collections/* memoize */.Bj)((source) => {
        const paths = [...new Set(mappings.filter(({ applies }) => applies(source)).flatMap((mapping) => mapping.paths))];
        project.tree.preload(paths);
        return paths;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/evidence.js





const WORK = {
    firstTry: 25_000,
    secondTry: 120_000,
    afterFirstTest: 3000,
    inAll: 160_000,
    moreForEachFunction: 3000,
    least: 1500,
};
const MAX_FLOWS = 20;
function staticEvidenceOf(units, graph, quality, config) {
    const mapped = mappedFiles(config, graph);
    const touchedCallers = callersAmong(graph.touchedTests, quality);
    return new Map([...searchAll(units, graph)].map(([unit, search]) => {
        const related = relatedTests(unit, search, mapped(unit.path), graph);
        const direct = related.filter(({ reasons }) => reasons.includes('direct_call')).map(({ test }) => test);
        const callers = new Set([...touchedCallers(unit.definition), ...direct.slice(0, MAX_FLOWS)]);
        const flows = [...callers]
            .filter((test) => !search.blocked.has(test))
            .flatMap((test) => (0,flow/* flowOf */.gB)(unit.definition, test, quality) ?? []);
        return [unit, { reach: reachOf(search, related), related, flows, mocks: mockUses(search) }];
    }));
}
function callersAmong(tests, quality) {
    const calls = [...tests].flatMap((test) => quality.trace(test).calls.map((call) => ({ test, call })));
    const byName = (0,collections/* groupBy */.$z)(calls, ({ call }) => (0,walk/* lastName */.UK)(call.expr.callee));
    const byCallee = (0,collections/* memoize */.Bj)((name) => {
        const callers = new Map();
        for (const { test, call } of byName.get(name) ?? [])
            for (const callee of quality.resolver.callees(call.expr, call.scope))
                (0,collections/* append */.BC)(callers, callee, test);
        return callers;
    });
    return (callee) => byCallee(callee.name).get(callee) ?? [];
}
function searchAll(units, graph) {
    const end = graph.meter.spent + WORK.inAll + WORK.moreForEachFunction * units.length;
    const search = ({ definition }, most) => {
        const total = Math.max(WORK.least, Math.min(most, end - graph.meter.spent));
        return new reach_search/* Search */.v(definition, graph, { total, afterFirst: WORK.afterFirstTest, exhaustive: false });
    };
    const searches = new Map(units.map((unit) => [unit, search(unit, WORK.firstTry)]));
    for (const [unit, first] of searches) {
        if (first.cutShort && graph.meter.spent < end)
            searches.set(unit, search(unit, WORK.secondTry));
    }
    return searches;
}
function reachOf(search, related) {
    const best = related.find(({ test }) => search.arrivals.get(test)?.certain);
    if (best)
        return { state: 'reached', test: best.test, path: best.path };
    const [possible] = search.arrivals.values();
    if (possible)
        return {
            state: 'unknown',
            reason: `${possible.path[0]} may reach it, through a reference that could not be resolved`,
        };
    return search.doubt ? { state: 'unknown', reason: search.doubt } : { state: 'not-reached' };
}

// EXTERNAL MODULE: ./.build/tsc/analysis/parsers.js + 1 modules
var analysis_parsers = __webpack_require__(70287);
// EXTERNAL MODULE: ./.build/tsc/analysis/project.js
var project = __webpack_require__(36059);
// EXTERNAL MODULE: ./.build/tsc/model/addresses.js
var model_addresses = __webpack_require__(53929);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/given.js
var symbols_given = __webpack_require__(45013);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/modules.js
var modules = __webpack_require__(19985);
// EXTERNAL MODULE: ./.build/tsc/analysis/reach/users.js
var users = __webpack_require__(21250);
;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/escapes/computed-names.js








const computed_names_PLACEHOLDER = /%[sdr]|\{[^}]*\}/;
const BUILT_NAME = /["'`](_*[a-z]+_?)(?:%s|\$?\{|["'`]\s*\+)/g;
const MAX_HOPS = 3;
function lookedUp(definition, isCalledByName, graph) {
    const { resolver, corpus, meter } = graph;
    const { owner, path } = definition;
    const family = owner?.kind === 'class' ? resolver.lineage(owner).classes : [];
    const word = owner?.name ?? (0,reach_corpus/* stemOf */.Vc)(path);
    const nearby = [...corpus.mentioning(word, path, 'test'), ...corpus.mentioning(word, path, 'code')];
    for (const file of new Set([path, ...family.map((type) => type.path), ...nearby])) {
        for (const user of graph.dynamicDefinitions(file)) {
            meter.examine(user);
            const fits = (0,references/* dynamicUsesIn */.Zq)(user).map((use) => fitOf(use, user, definition, graph));
            if (fits.includes('close') ||
                (fits.includes('loose') && (!isCalledByName || (0,vocabulary/* vocabularyOf */.Y)(user).listsMembers.test(user.text))))
                return { kind: 'computed-name', reason: `${(0,facts/* symbolOf */.wX)(user) || file} looks code up by a computed name` };
        }
    }
    return null;
}
function namedByPrefix({ name, path, owner }, isCalledByName, { corpus }) {
    const prefix = /^_*[a-z]+(_|(?=[A-Z]))/.exec(name)?.[0];
    const builders = (prefix && buildersByPrefix(corpus)(corpus.files(path, 'code')).get(prefix)) || [];
    const inSight = (file) => file === path || corpus.mentions(file, owner?.name ?? (0,reach_corpus/* stemOf */.Vc)(path));
    const file = builders.find((each) => !isCalledByName || inSight(each));
    return file ? { kind: 'computed-name', reason: `${file} builds names that start with ${prefix}` } : null;
}
const buildersByPrefix = (0,collections/* memoizeWeakly */.qe)(({ tree }) => (0,collections/* memoize */.Bj)((files) => {
    const builders = new Map();
    tree.preload(files);
    for (const file of files)
        for (const [, prefix = ''] of (tree.text(file) ?? '').matchAll(BUILT_NAME))
            (0,collections/* append */.BC)(builders, prefix, file);
    return builders;
}));
function fitOf({ operator, operands }, user, wanted, graph) {
    const [object, key] = operands;
    if (operator === 'load')
        return wanted.owner ? 'none' : 'loose';
    if (operator !== 'lookup' || !object)
        return 'none';
    const pieces = key ? piecesOf(key, user) : [null];
    if (!patternOf(pieces).test(wanted.name))
        return 'none';
    const holders = graph.resolver.values(object, user).filter((target) => mayHold(target, object, user, wanted, graph));
    if (!holders.length)
        return 'none';
    if (pieces.length > 1)
        return 'close';
    if (graph.project.roleOf(user) === 'test')
        return 'loose';
    return wanted.owner && holders.every(({ kind }) => kind === 'unknown') ? 'loose' : 'close';
}
function mayHold(target, object, user, wanted, { resolver }) {
    const { owner, name, path } = wanted;
    if (target.kind === 'module')
        return owner
            ? resolver.modules.includes(target, path)
            : (0,modules/* definitionsIn */.kM)(resolver.modules.member(target, name)).includes(wanted);
    if (!owner)
        return target.kind !== 'instance' && user.path === path && isOwnNamespace(object, user);
    if (target.kind === 'unknown')
        return true;
    const type = target.kind === 'instance' ? target.of : target.kind === 'definition' ? target.definition : null;
    return (type !== null && (resolver.lineage(owner).classes.includes(type) || resolver.lineage(type).classes.includes(owner)));
}
function isOwnNamespace(object, user) {
    const values = object.kind === 'name' ? ((0,locals/* localsOf */.GQ)(user).values.get(object.name) ?? []) : [];
    return [object, ...values].some((value) => value !== null && (0,walk/* someExpr */.sU)(value, (part) => (0,vocabulary/* vocabularyOf */.Y)(user).ownNamespace.test((0,walk/* lastName */.UK)(part))));
}
function piecesOf(text, user, hops = 0) {
    if (text.kind === 'literal')
        return [text.value];
    if (text.kind === 'name') {
        const { values, parameters } = (0,locals/* localsOf */.GQ)(user);
        const [value, ...others] = values.get(text.name) ?? [];
        const isFixed = value && !others.length && !parameters.has(text.name) && hops < MAX_HOPS;
        return isFixed ? piecesOf(value, user, hops + 1) : [null];
    }
    if (text.kind === 'operation' && (text.operator === 'template' || text.operator === '+'))
        return text.operands.flatMap((part) => piecesOf(part, user, hops));
    const format = formatOf(text, user);
    if (format?.kind !== 'literal')
        return [null];
    return format.value.split(computed_names_PLACEHOLDER).flatMap((piece, index) => (index ? [null, piece] : [piece]));
}
function formatOf(text, user) {
    if (text.kind === 'operation')
        return text.operator === '%' ? text.operands[0] : undefined;
    return text.kind === 'call' && text.callee.kind === 'member' && (0,vocabulary/* vocabularyOf */.Y)(user).formatCalls.test(text.callee.name)
        ? text.callee.object
        : undefined;
}
function patternOf(pieces) {
    const [start, end] = [pieces[0], pieces.at(-1)].map((piece) => (/^\w*$/.test(piece ?? '') ? (piece ?? '') : ''));
    return new RegExp(`^(?=${start}).*${end}$`, 'i');
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/addresses/spelling.js



const spelling_MAX_HOPS = 4;
const NAMED = '\x02';
const OPEN_PART = new RegExp(`[${model_addresses/* COMPUTED */.g}${model_addresses/* PARAMETER */.a}]`);
function spell(expr, scope, resolver, hops = 0) {
    if (!expr || hops > spelling_MAX_HOPS)
        return model_addresses/* COMPUTED */.g;
    if (expr.kind === 'operation' && (expr.operator === 'template' || expr.operator === '+'))
        return expr.operands.map((part) => spell(part, scope, resolver, hops + 1)).join('');
    const name = expr.kind === 'call' && resolver.project.languageOf(scope.path)?.addressing?.routeNameIn?.(expr);
    if (name)
        return `${model_addresses/* COMPUTED */.g}${NAMED}${spell(name, scope, resolver, hops + 1)}${NAMED}`;
    const given = (0,symbols_given/* onlyValueGiven */.t)({ expr, scope }, resolver);
    if (given)
        return spell(given.expr, given.scope, resolver, hops + 1);
    return piecesOf(expr, scope)
        .map((piece) => piece ?? model_addresses/* COMPUTED */.g)
        .join('');
}
function routeNameIn(url) {
    const [, name] = url.split(NAMED);
    return name && !name.includes(model_addresses/* COMPUTED */.g) ? name : null;
}
function plainPath(url) {
    return url
        .replace(/^https?:\/\/[^/]*|[?#].*/gs, '')
        .split('/')
        .filter(Boolean)
        .join('/');
}
function keywordOf(path) {
    return path.split('/').findLast((segment) => /\w/.test(segment) && !OPEN_PART.test(segment));
}
function takes(route, url) {
    if (route.includes(model_addresses/* COMPUTED */.g) && !keywordOf(route))
        return false;
    const asked = plainPath(url.startsWith(`${model_addresses/* COMPUTED */.g}/`) ? url.slice(1) : url);
    return asked !== model_addresses/* COMPUTED */.g && !asked.includes(NAMED) && fits(segmentsOf(route), segmentsOf(asked));
}
function mayTake(route, url) {
    if (!url.includes(model_addresses/* COMPUTED */.g) || routeNameIn(url))
        return false;
    const [left = '', right = ''] = [route, plainPath(url)].map((path) => path.split(OPEN_PART)[0]);
    return left.startsWith(right) || right.startsWith(left);
}
function segmentsOf(path) {
    return path ? path.split('/') : [];
}
function fits(route, asked) {
    let ends = new Set([0]);
    for (const segment of route) {
        const [start = '', ...rest] = segment.split(OPEN_PART);
        const isTaken = (text) => text !== undefined && (rest.length ? text.startsWith(start) && text.endsWith(rest.at(-1) ?? '') : text === start);
        const first = Math.min(...ends);
        ends = new Set(segment === model_addresses/* COMPUTED */.g
            ? [...asked.keys(), asked.length].filter((end) => end >= first)
            : [...ends].flatMap((end) => (isTaken(asked[end]) ? [end + 1] : [])));
    }
    return ends.has(asked.length);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/addresses/registry.js










const MAX_MOUNT_DEPTH = 5;
class Registry {
    graph;
    constructor(graph) {
        this.graph = graph;
    }
    addressesOf(definition, uses) {
        const entries = [...this.decoratorsOf(definition), ...this.entriesAmong(uses)];
        return [...entries.flatMap((entry) => this.addressesFrom(entry, definition)), ...this.throughClass(definition)];
    }
    decoratorsOf = (0,collections/* memoize */.Bj)((definition) => definition.detail().decorators.flatMap((decorator) => {
        const bare = { kind: 'call', callee: decorator, args: [], line: decorator.line };
        return this.entryOf(decorator.kind === 'call' ? decorator : bare, definition);
    }));
    throughClass({ owner, name, path }) {
        const { project, resolver } = this.graph;
        const methods = project.languageOf(path)?.addressing?.methodsServedBy?.(name);
        if (methods === undefined || owner?.kind !== 'class' || !resolver.lineage(owner).outsideBase)
            return [];
        return [...this.decoratorsOf(owner), ...this.entriesFor(owner)].flatMap((entry) => this.addressesFrom({ ...entry, methods }, owner));
    }
    addressesFrom(entry, handler) {
        const { kind, methods, router, scope } = entry;
        const isCommand = kind === 'command';
        const groups = isCommand && router ? (0,modules/* definitionsIn */.kM)(this.graph.resolver.resolve(router, scope)) : [];
        const paths = isCommand ? [''] : this.pathsOf(entry, 0).map(plainPath);
        return paths.map((path) => ({ kind, path, methods, names: entry.names(handler.name), file: scope.path, groups }));
    }
    pathsOf({ router, scope, path }, depth) {
        const { resolver, project } = this.graph;
        const made = router && (0,symbols_given/* onlyValueGiven */.t)({ expr: router, scope }, resolver);
        const own = made?.expr.kind === 'call'
            ? project.languageOf(scope.path)?.addressing?.routerOf(made.expr, (part) => spell(part, made.scope, resolver))
            : null;
        const mounts = depth < MAX_MOUNT_DEPTH ? this.mountsOf(router, scope) : [];
        const isRoot = router ? own?.isApplication : !mounts.length && scope.kind === 'variable' && !scope.owner;
        const ownPrefix = own?.prefix ?? (router ? model_addresses/* COMPUTED */.g : '');
        const prefixes = mounts.flatMap((mount) => this.pathsOf(mount, depth + 1).map((outer) => `${outer}/${mount.replacesPrefix ? '' : ownPrefix}`));
        if (isRoot)
            prefixes.push('');
        return [...new Set(prefixes.length ? prefixes : [`${model_addresses/* COMPUTED */.g}/${ownPrefix}`])].map((prefix) => `${prefix}/${path}`);
    }
    mountsOf(router, scope) {
        if (!router)
            return scope.kind === 'variable' ? [...this.entriesFor(scope), ...this.entriesNaming(scope.path)] : [];
        if (router.kind === 'name' && scope.kind === 'function' && (0,locals/* localsOf */.GQ)(scope).values.has(router.name)) {
            const isRouter = (part) => part.kind === 'name' && part.name === router.name;
            const inside = this.entriesIn(scope).filter(({ targets }) => targets.some(isRouter));
            return inside.length ? inside : this.entriesFor(scope);
        }
        return (0,modules/* definitionsIn */.kM)(this.graph.resolver.resolve(router, scope)).flatMap(this.entriesFor);
    }
    entriesFor = (0,collections/* memoize */.Bj)((definition) => this.entriesAmong([...(0,users/* usersOf */.e)(definition, 'code', this.graph)]));
    entriesNaming = (0,collections/* memoize */.Bj)((path) => {
        const { corpus, resolver } = this.graph;
        const name = [...path.split('/').slice(-2, -1), (0,reach_corpus/* stemOf */.Vc)(path)].join('.');
        const namesModule = (part, from) => part.kind === 'literal' && resolver.modules.includes(resolver.modules.module(part.value, from), path);
        return [...corpus.mentioning(name, path, 'code')].flatMap((file) => corpus
            .definitionsMatching(file, (0,model_words/* wordPattern */.R0)(name))
            .flatMap(this.entriesIn)
            .filter(({ targets }) => targets.some((target) => (0,walk/* someExpr */.sU)(target, (part) => namesModule(part, file)))));
    });
    entriesAmong(uses) {
        return uses.flatMap((use) => {
            if (use.kind !== 'use' || !use.certain)
                return [];
            const holding = this.entriesIn(use.user).filter((entry) => use.references.some(({ expr }) => this.partsOf(entry).has(expr)));
            return holding.filter((outer) => !holding.some(({ targets }) => targets !== outer.targets && this.holdsAll(outer, targets)));
        });
    }
    holdsAll(entry, targets) {
        return targets.every((target) => this.partsOf(entry).has(target));
    }
    partsOf = (0,collections/* memoize */.Bj)((entry) => {
        const parts = new Set();
        for (const target of entry.targets)
            (0,walk/* visitExpr */.vA)(target, { expr: (part) => void parts.add(part) });
        return parts;
    });
    entriesIn = (0,collections/* memoize */.Bj)((scope) => {
        const entries = [];
        (0,walk/* visitSteps */.Jl)(scope.detail().body, { expr: (expr) => void entries.push(...this.entryOf(expr, scope)) });
        return entries;
    });
    entryOf(call, scope) {
        if (call.kind !== 'call')
            return [];
        const { project, resolver } = this.graph;
        const found = project
            .languageOf(scope.path)
            ?.addressing?.registrationOf(call, (part) => spell(part, scope, resolver));
        return found ? [{ ...found, scope }] : [];
    }
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/addresses/index.js








const MAX_CLIENT_FILES = 80;
class Addresses {
    graph;
    registry;
    constructor(graph) {
        this.graph = graph;
        this.registry = new Registry(graph);
    }
    *clientsOf(definition, uses, within) {
        const { corpus, project, meter } = this.graph;
        if (!project.languageOf(definition.path)?.addressing)
            return;
        for (const address of this.registry.addressesOf(definition, uses)) {
            const files = keywordOf(address.path) || address.kind === 'command' ? [] : corpus.files(definition.path, 'test');
            for (const file of this.filesHolding(address, corpus.readInTurn(files.slice(0, MAX_CLIENT_FILES)))) {
                for (const user of within(file) ? this.clientsIn(file) : []) {
                    meter.examine(user);
                    const fits = this.askedBy(user).map((asked) => this.fitOf(asked, address));
                    const certain = fits.includes('certain');
                    yield certain || fits.includes('possible')
                        ? { kind: 'use', user, certain, references: [], byAddress: true }
                        : { kind: 'nothing' };
                }
            }
        }
    }
    isOnlyAddressed(definition) {
        const { length } = definition.detail().decorators;
        return length > 0 && this.registry.decoratorsOf(definition).length === length;
    }
    isNeverAskedFor = (0,collections/* memoize */.Bj)((definition) => {
        if (definition.kind !== 'function' || !this.isOnlyAddressed(definition))
            return false;
        const addresses = this.registry.addressesOf(definition, []);
        const isUnwritten = (address) => (address.kind === 'route' ? keywordOf(address.path) !== undefined : address.groups.length > 0) &&
            !address.names.some((name) => name.includes(model_addresses/* COMPUTED */.g)) &&
            !this.isWrittenElsewhere(address, definition);
        if (!addresses.every(isUnwritten))
            return false;
        const all = this.allAskedIn(this.graph.corpus.files(definition.path, 'test'));
        const mayAsk = (asked, { path }) => asked.kind === 'route'
            ? takes(path, asked.url) || mayTake(path, asked.url)
            : !asked.words.length || asked.words.some((word) => word.includes(model_addresses/* COMPUTED */.g));
        return addresses.every((address) => {
            const ofKind = all.filter(({ kind }) => kind === address.kind);
            return ofKind.length > 0 && !ofKind.some((asked) => mayAsk(asked, address));
        });
    });
    askedBy = (0,collections/* memoize */.Bj)((user) => {
        const { project, resolver } = this.graph;
        const addressing = project.languageOf(user.path)?.addressing;
        const found = [];
        if (!addressing?.useHint.test(user.text))
            return found;
        (0,walk/* visitSteps */.Jl)(user.detail().body, {
            expr: (expr) => {
                const use = expr.kind === 'call' && addressing.useOf(expr, (part) => spell(part, user, resolver));
                if (use)
                    found.push(this.spellOut(use, user));
            },
        });
        return found;
    });
    spellOut(use, scope) {
        const { resolver } = this.graph;
        if (use.kind === 'route')
            return { ...use, url: spell(use.url, scope, resolver) };
        const wordsIn = (expr) => {
            const given = (0,symbols_given/* onlyValueGiven */.t)({ expr, scope }, resolver);
            return given?.expr.kind === 'list'
                ? given.expr.items.map((item) => spell(item, given.scope, resolver))
                : spell(expr, scope, resolver).split(' ');
        };
        const programs = (0,modules/* definitionsIn */.kM)(resolver.resolve(use.program, scope));
        return { kind: 'command', programs, words: use.words.flatMap(wordsIn) };
    }
    fitOf(asked, address) {
        const { kind, names, groups, methods, file, path } = address;
        if (asked.kind !== kind)
            return 'other';
        if (asked.kind === 'command') {
            if (!names.some((name) => asked.words.includes(name)))
                return 'other';
            const isEntered = (group) => asked.programs.includes(group) ||
                [group.name, ...this.registry.addressesOf(group, []).flatMap((outer) => outer.names)].some((name) => asked.words.includes(name));
            return groups.every(isEntered) ? 'certain' : 'possible';
        }
        const method = asked.method === 'head' ? 'get' : asked.method;
        if (method && methods && !methods.includes(method) && !methods.includes(model_addresses/* COMPUTED */.g))
            return 'other';
        const [name, namespace] = routeNameIn(asked.url)?.split(/[:.]/).reverse() ?? [];
        if (name === undefined)
            return takes(path, asked.url) ? 'certain' : 'other';
        if (!names.includes(name))
            return 'other';
        const isTelling = !namespace || /[_-]/.test(name) || file.split('/').includes(namespace);
        return isTelling || this.graph.corpus.mentions(file, namespace) ? 'certain' : 'possible';
    }
    *filesHolding(address, others) {
        for (const word of wordsOf(address))
            yield* this.graph.corpus.mentioning(word, address.file, 'test');
        yield* others;
    }
    isWrittenElsewhere(address, handler) {
        const { corpus } = this.graph;
        return wordsOf(address).some((word) => {
            const [inTest] = corpus.mentioning(word, handler.path, 'test');
            const inText = new RegExp(`["'/.]${word.replace(/\W/g, '.')}["'/?]`);
            const isOther = (found) => found !== handler && !this.isOwnPath(found, inText);
            return (inTest !== undefined ||
                [...corpus.mentioning(word, handler.path, 'code')].some((file) => corpus.definitionsMatching(file, inText).some(isOther)));
        });
    }
    isOwnPath({ text, line, nameLine }, inText) {
        const belowDecorators = text.split('\n').slice(nameLine - line);
        return nameLine > line && !inText.test(belowDecorators.join('\n'));
    }
    allAskedIn = (0,collections/* memoize */.Bj)((files) => {
        const { corpus, project, escapes } = this.graph;
        const [first = ''] = files;
        const own = new Set(files);
        const isForeign = (path) => !own.has(path) && (0,classify/* isSource */.__)(path) && project.classOf(path) === 'test';
        const roams = (path) => Boolean(project.facts(path)?.problem) ||
            project.languageOf(path)?.addressing?.roamingHint.test(project.tree.text(path) ?? '') !== false;
        if (files.length > MAX_CLIENT_FILES || project.tree.paths.some(isForeign) || escapes.openEndedTest(first))
            return [];
        if ([...corpus.readInTurn(files)].some(roams))
            return [];
        return files.flatMap(this.clientsIn).flatMap(this.askedBy);
    });
    clientsIn = (0,collections/* memoize */.Bj)((path) => {
        const hint = this.graph.project.languageOf(path)?.addressing?.useHint;
        return hint ? this.graph.corpus.definitionsMatching(path, hint) : [];
    });
}
function wordsOf({ path, names }) {
    return [...new Set([keywordOf(path) ?? [], names].flat())].filter((word) => !word.includes(model_addresses/* COMPUTED */.g));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/budget.js
const SCAN_COST = 1 / 1500;
const OUTLINE_COST = 1 / 25;
const PARSE_COST = 1 / 4;
const REVISIT_COST = 20;
const FILE_COST = 10;
class Meter {
    project;
    corpus;
    parsers;
    seen = new Set();
    examined = 0;
    constructor(project, corpus, parsers) {
        this.project = project;
        this.corpus = corpus;
        this.parsers = parsers;
    }
    get spent() {
        const { outlined, parsed } = this.parsers.bytesRead;
        return this.examined + this.corpus.scanned * SCAN_COST + outlined * OUTLINE_COST + parsed * PARSE_COST;
    }
    visitFile() {
        this.examined += FILE_COST;
    }
    examine(definition) {
        const share = this.project.languageOf(definition.path)?.parsesByDefinition ? 1 : PARSE_COST;
        this.examined += REVISIT_COST + (this.seen.has(definition) ? 0 : definition.text.length * share);
        this.seen.add(definition);
    }
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/word-index.js
var word_index = __webpack_require__(23853);
;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/escapes/handed-over.js




const MAX_SUBCLASS_DEPTH = 2;
function classHandedOver(type, graph, depth = 0) {
    const { resolver } = graph;
    for (const step of [...(0,users/* usersOf */.e)(type, 'test', graph), ...(0,users/* usersOf */.e)(type, 'code', graph)]) {
        if (step.kind === 'doubt')
            return { kind: 'named-in-text', reason: step.reason };
        if (step.kind !== 'use')
            continue;
        const { user, references } = step;
        const isSubclass = user.kind === 'class' && user !== type && resolver.lineage(user).classes.includes(type);
        const base = isSubclass && resolver.lineage(user).outsideBase;
        if (base)
            return {
                kind: 'called-from-outside',
                reason: `its subclass ${user.name} extends ${base}, which is outside the repository`,
            };
        const bySubclass = isSubclass && depth < MAX_SUBCLASS_DEPTH && classHandedOver(user, graph, depth + 1);
        if (bySubclass)
            return bySubclass;
        const leaves = references.some(({ passedTo, role }) => passedTo?.kind === 'call'
            ? !resolver.callees(passedTo, user).length
            : role === 'value' && user.kind !== 'class' && user.kind !== 'test');
        if (leaves)
            return { kind: 'handed-over', reason: `${user.path} hands ${type.name} to code that was not followed` };
    }
    return null;
}
function moduleHandedOver(path, { corpus, project, resolver }) {
    const { modules } = resolver;
    const stem = (0,reach_corpus/* stemOf */.Vc)(path);
    for (const file of [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')]) {
        for (const entry of project.facts(file)?.imports() ?? []) {
            const { local } = entry;
            if (!local || !`${entry.module}.${entry.name}`.includes(stem) || (entry.name !== null && entry.name !== stem))
                continue;
            if (!modules.imported(entry, file).some((target) => modules.includes(target, path)))
                continue;
            const isValue = corpus
                .definitionsMatching(file, new RegExp(`${(0,model_words/* wordPattern */.R0)(local).source}(?!\\.)`))
                .some((user) => (0,references/* referencesTo */.Cj)(user, local).some(({ role }) => role === 'value' || role === 'argument'));
            if (isValue)
                return { kind: 'handed-over', reason: `${file} hands on the whole of ${path}` };
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/escapes/index.js











const MAX_SETTINGS = 3000;
const MAX_IMPORTERS = 20;
const SETTINGS_MODULE = /settings|conf(ig)?\w*[./]/i;
const fromOutside = (reason) => ({ kind: 'called-from-outside', reason });
class Escapes {
    graph;
    constructor(graph) {
        this.graph = graph;
    }
    evident(definition) {
        const { resolver, project, corpus } = this.graph;
        const language = project.languageOf(definition.path);
        const symbol = (0,facts/* symbolOf */.wX)(definition) || `the top level of ${definition.path}`;
        const { owner, name } = definition;
        if ((0,outline/* has */.zy)(definition, 'registered') && !this.graph.addresses.isNeverAskedFor(definition))
            return fromOutside(`a decorator may register ${symbol}`);
        const emitted = language?.escapes?.toDefinition?.(definition, corpus);
        if (emitted)
            return emitted;
        if ((0,outline/* has */.zy)(definition, 'entry') && !(0,outline/* has */.zy)(definition, 'main-guard'))
            return fromOutside(`${symbol} is an entry point`);
        const type = definition.kind === 'class' ? definition : owner?.kind === 'class' ? owner : null;
        const base = type && resolver.lineage(type).outsideBase;
        if (base)
            return fromOutside(`${type.name} extends ${base}, which is outside the repository`);
        if (owner?.kind !== 'class')
            return null;
        if ((0,outline/* has */.zy)(resolver.hierarchy.typeOf(owner), 'registered'))
            return fromOutside(`a decorator may register ${owner.name}`);
        return language?.builtinMembers.has(name) ? fromOutside(`other libraries call methods named ${name}`) : null;
    }
    hidden(definition, isCalledByName) {
        const { graph } = this;
        const { owner, kind, name, path } = definition;
        if ((0,outline/* has */.zy)(definition, 'main-guard'))
            return this.namedInSettings(path) ?? this.openEndedTest(path);
        if (!name && kind !== 'function')
            return null;
        const mayBeCallback = owner?.kind === 'class' && kind === 'function' && !isCalledByName;
        return (this.settingWith([name], name) ??
            lookedUp(definition, isCalledByName, graph) ??
            namedByPrefix(definition, isCalledByName, graph) ??
            (owner ? null : this.throughModule(definition)) ??
            graph.project.languageOf(path)?.escapes?.toModule?.(path, graph.corpus) ??
            (mayBeCallback ? classHandedOver(graph.resolver.hierarchy.typeOf(owner), graph) : null));
    }
    mayRun = (0,collections/* memoize */.Bj)((path) => {
        const { corpus, project, loading } = this.graph;
        if (project.classOf(path) !== 'production' || this.openEndedTest(path))
            return true;
        const files = new Set([path]);
        for (const file of files) {
            if (files.size > MAX_IMPORTERS || project.holdsTestCode(file) || this.mayBeLoadedByName(file))
                return true;
            for (const tier of ['test', 'code'])
                for (const other of corpus.mentioning((0,reach_corpus/* stemOf */.Vc)(file), file, tier))
                    if (loading.mayImport(other, file))
                        files.add(other);
        }
        return false;
    });
    mayBeLoadedByName(path) {
        const { corpus, project } = this.graph;
        const facts = project.facts(path);
        const finder = project.languageOf(path)?.escapes;
        const stem = (0,reach_corpus/* stemOf */.Vc)(path);
        const inText = new RegExp(`["'./]${(0,model_words/* wordPattern */.R0)(stem).source}["']`);
        const isQuotedIn = (file) => inText.test(project.tree.text(file) ?? '') && !this.graph.loading.mayImport(file, path);
        return (!facts ||
            SETTINGS_MODULE.test(path) ||
            !external_node_path_.posix.basename(path).startsWith(stem) ||
            Boolean(facts.problem || this.settingWith([stem], path) || finder?.toModule?.(path, corpus)) ||
            facts.definitions.some((found) => (found.kind === 'class' || found.kind === 'function') && !found.owner && this.evident(found)) ||
            [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')].some(isQuotedIn));
    }
    sourcesThatRun = (0,collections/* once */.Oo)(() => {
        const { corpus } = this.graph;
        return {
            tree: corpus.tree,
            files: corpus.files.bind(corpus),
            mentioning: corpus.mentioning.bind(corpus),
            mayRun: this.mayRun,
        };
    });
    namedInSettings(path) {
        const parts = path
            .replace(/\.\w+$/, '')
            .split('/')
            .slice(-2);
        return parts.length > 1 ? this.settingWith([parts.join('.'), parts.join('/')], path) : null;
    }
    openEndedTest(path) {
        return this.openEndedAmong(this.graph.corpus.files(path, 'test'));
    }
    openEndedAmong = (0,collections/* memoize */.Bj)((testFiles) => {
        const { graph } = this;
        const isOpenEnded = (user) => graph.project.roleOf(user) === 'test' && (0,references/* dynamicUsesIn */.Zq)(user).some((use) => use.operator !== 'lookup');
        for (const path of graph.corpus.readInTurn(testFiles)) {
            if (graph.dynamicDefinitions(path).some(isOpenEnded))
                return { kind: 'process', reason: `${path} starts a process or loads code by name` };
        }
        return null;
    });
    throughModule(definition) {
        const { corpus, project } = this.graph;
        const { path } = definition;
        const finder = project.languageOf(path)?.escapes;
        const outer = finder?.reexporterOf?.(path) ?? path;
        const isPassedOn = outer !== path && corpus.mentions(outer, (0,reach_corpus/* stemOf */.Vc)(path));
        return (moduleHandedOver(path, this.graph) ??
            (isPassedOn ? moduleHandedOver(outer, this.graph) : null) ??
            finder?.throughModule?.(definition, this.sourcesThatRun()) ??
            null);
    }
    settingWith(spellings, label) {
        const { tree } = this.graph.project;
        const words = spellings.map((word) => Buffer.from(word));
        const setting = this.settings().find((file) => words.some((word) => (0,word_index/* holdsWord */.b)(tree.bytes(file), word)));
        return setting ? { kind: 'named-in-text', reason: `${setting} names ${label}` } : null;
    }
    settings = (0,collections/* once */.Oo)(() => {
        const { tree } = this.graph.project;
        const paths = tree.paths
            .filter((path) => (0,classify/* hasPathRole */.Q$)(path, 'namesCode') && !(0,classify/* hasPathRole */.Q$)(path, 'unsearched'))
            .slice(0, MAX_SETTINGS);
        tree.preload(paths);
        return paths;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/loading.js



const FEW_FILES = 8;
const MAX_LOADED = 200;
class Loading {
    graph;
    loaders = new Map();
    expanded = new Set();
    doubt = null;
    constructor(graph) {
        this.graph = graph;
    }
    loaderOf(path, exhausted) {
        const { corpus, project } = this.graph;
        if (this.loaders.has(path))
            return { file: this.loaders.get(path) };
        const near = [...corpus.namesakes(path), ...corpus.files(path, 'test')].filter((file) => project.collects(file) && !this.expanded.has(file));
        for (const file of corpus.readInTurn(near)) {
            if (!this.loaders.has(file))
                this.loaders.set(file, file);
            const queue = new Set([file]);
            for (const loaded of queue) {
                if (this.loaders.has(path))
                    return { file: this.loaders.get(path) };
                if (exhausted())
                    return { doubt: 'the search reached its bound' };
                const { paths, doubt } = this.loadsOf(loaded);
                this.doubt ??= doubt;
                for (const next of paths) {
                    if (!this.loaders.has(next))
                        this.loaders.set(next, file);
                    if (!this.expanded.has(next))
                        queue.add(next);
                }
                if (queue.size > FEW_FILES)
                    this.preloadCode(corpus.files(path, 'code'));
            }
            for (const loaded of queue)
                this.expanded.add(loaded);
        }
        return { file: this.loaders.get(path), doubt: this.doubt };
    }
    preloadCode = (0,collections/* memoize */.Bj)((paths) => this.graph.project.tree.preload(paths));
    mayImport(file, module) {
        const { paths, doubt } = this.loadsOf(file);
        return doubt !== null || paths.includes(module);
    }
    loadedBy(files, passes) {
        const paths = new Set(files);
        const loadsByName = (user) => (0,references/* dynamicUsesIn */.Zq)(user).some(({ operator }) => operator === 'load');
        let open = false;
        for (const file of paths) {
            if (paths.size > files.length + MAX_LOADED)
                return { paths, open: true };
            const loads = this.loadsOf(file);
            open ||= loads.doubt !== null || this.graph.dynamicDefinitions(file).some(loadsByName);
            const next = loads.paths.filter(passes);
            this.graph.project.tree.preload(next);
            for (const path of next)
                paths.add(path);
        }
        return { paths, open };
    }
    importersOf(path) {
        const { project, corpus } = this.graph;
        if (!project.languageOf(path))
            return { tests: [], open: `no parser reads ${path}` };
        const { importers, open } = this.wholeGraph(corpus.files(path, 'test'));
        const routes = routesTo([path], importers);
        const doubtful = routesTo([...open.keys()], importers);
        const tests = [...new Map([...doubtful, ...routes])].flatMap(([file, route]) => project.testsIn(file).map((test) => ({ test, path: route, certain: routes.has(file) })));
        const unread = [...open.keys()].find((file) => project.collects(file) && project.facts(file)?.problem);
        return {
            tests,
            open: unread ? `${unread} could not be parsed` : (this.graph.escapes.namedInSettings(path)?.reason ?? null),
        };
    }
    wholeGraph = (0,collections/* memoize */.Bj)((testFiles) => this.readWholeGraph(testFiles));
    readWholeGraph(testFiles) {
        const { corpus, project } = this.graph;
        project.tree.preload([...testFiles, ...corpus.files(testFiles[0] ?? '', 'code')]);
        const importers = new Map();
        const open = new Map();
        const files = new Set(testFiles);
        for (const file of files) {
            const { paths, doubt } = this.loadsOf(file);
            const reason = doubt ?? (this.loadsByComputedName(file) ? 'it loads code by a computed name' : null);
            if (reason)
                open.set(file, reason);
            for (const loaded of paths) {
                (0,collections/* append */.BC)(importers, loaded, file);
                files.add(loaded);
            }
        }
        return { importers, open };
    }
    loadsByComputedName(path) {
        return this.graph
            .dynamicDefinitions(path)
            .some((user) => (0,references/* dynamicUsesIn */.Zq)(user).some((use) => use.operator !== 'lookup'));
    }
    loadsOf = (0,collections/* memoize */.Bj)((path) => {
        const { project, resolver } = this.graph;
        const language = project.languageOf(path);
        const named = language?.namespaces?.filesLoadedBy?.(path, project.tree);
        if (named)
            return { paths: named, doubt: null };
        const facts = project.facts(path);
        if (!facts || !language)
            return { paths: [], doubt: (0,classify/* hasPathRole */.Q$)(path, 'importsCode') ? `no parser reads ${path}` : null };
        let doubt = facts.problem && `${path} could not be parsed`;
        const paths = new Set(project.holdsTestCode(path) ? resolver.fixtures.ambientFiles(path) : []);
        const sources = [...facts.imports(), ...(facts.exports() ?? []).filter((entry) => entry.kind === 'from')];
        const isLoaded = (file) => project.classOf(file) !== 'test' || project.classOf(path) === 'test';
        for (const { module, name } of sources) {
            const target = resolver.modules.module(module, path);
            if (target.kind === 'unknown')
                doubt ??= `the import of ${module} in ${path} could not be resolved`;
            if (target.kind !== 'module')
                continue;
            const files = resolver.modules.filesOf(target);
            for (const file of files.length > 1 ? files.filter(isLoaded) : files)
                paths.add(file);
            const inner = name && language.submodule(target.path, name, project.tree);
            if (inner)
                paths.add(inner);
        }
        for (const sibling of resolver.modules.siblingsOf(path).filter(isLoaded))
            paths.add(sibling);
        const outer = language.enclosingModule?.(path, project.tree);
        return { paths: outer ? [...paths, outer] : [...paths], doubt };
    });
}
function routesTo(targets, importers) {
    const routes = new Map(targets.map((target) => [target, [target]]));
    for (const [loaded, route] of routes) {
        for (const importer of importers.get(loaded) ?? [])
            if (!routes.has(importer))
                routes.set(importer, [importer, ...route]);
    }
    return routes;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/reach/graph.js






class Graph {
    resolver;
    mocks;
    touchedTests;
    project;
    corpus;
    meter;
    loading;
    escapes;
    addresses = new Addresses(this);
    constructor(resolver, mocks, parsers, changedPaths, touchedTests) {
        this.resolver = resolver;
        this.mocks = mocks;
        this.touchedTests = touchedTests;
        this.project = resolver.project;
        this.corpus = new reach_corpus/* Corpus */.Tr(this.project, changedPaths);
        this.meter = new Meter(this.project, this.corpus, parsers);
        this.loading = new Loading(this);
        this.escapes = new Escapes(this);
    }
    aliases = (0,collections/* memoize */.Bj)((_definition) => new Set());
    dynamicDefinitions = (0,collections/* memoize */.Bj)((path) => {
        const hint = this.project.languageOf(path)?.dynamicHint;
        if (!hint)
            return this.project.facts(path)?.definitions ?? [];
        return (this.project.tree.text(path) ?? '').search(hint) < 0 ? [] : this.corpus.definitionsMatching(path, hint);
    });
}

// EXTERNAL MODULE: ./.build/tsc/analysis/reach/mocks.js
var reach_mocks = __webpack_require__(82957);
// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/fixtures.js
var fixtures = __webpack_require__(42956);
;// CONCATENATED MODULE: ./.build/tsc/analysis/symbols/hierarchy.js




const MAX_GENERATIONS = 100;
class Hierarchy {
    resolver;
    lineages = new Map();
    constructor(resolver) {
        this.resolver = resolver;
    }
    typeOf(part) {
        const named = part.extension ? (0,modules/* definitionsIn */.kM)(this.resolver.outerName(part.name, part)) : [];
        return named.find(({ kind }) => kind === 'class') ?? part;
    }
    lineage(type, generation = 0) {
        const known = this.lineages.get(type);
        if (known)
            return known;
        if (generation >= MAX_GENERATIONS)
            return { classes: [type], outsideBase: 'a distant ancestor' };
        const classes = new Set([type, ...this.partsOf(this.typeOf(type))]);
        let outsideBase = null;
        this.lineages.set(type, { classes: [...classes], outsideBase });
        for (const part of [...classes]) {
            const inherited = this.inheritedBy(part, generation);
            for (const ancestor of inherited.flatMap((lineage) => lineage.classes))
                classes.add(ancestor);
            if (part === type || !part.extension)
                outsideBase ??= inherited.find((lineage) => lineage.outsideBase)?.outsideBase ?? null;
        }
        const lineage = { classes: [...classes], outsideBase };
        this.lineages.set(type, lineage);
        return lineage;
    }
    isSubtype(type, base) {
        if (this.lineage(type).classes.includes(base))
            return true;
        if (!(0,outline/* has */.zy)(base, 'structural'))
            return false;
        const own = this.methodNamesOf(type);
        return this.methodNamesOf(base).every((name) => own.includes(name));
    }
    declares(classes, name) {
        const { project } = this.resolver;
        return classes.some((type) => (0,outline/* membersOf */.lS)(project.facts(type.path), type).some((member) => name.test(member.name)));
    }
    methodNamesOf(type) {
        return this.lineage(type)
            .classes.flatMap((part) => (0,outline/* membersOf */.lS)(this.resolver.project.facts(part.path), part))
            .flatMap(({ kind, name }) => (kind === 'function' ? [name] : []));
    }
    inheritedBy(part, generation) {
        const { resolver } = this;
        return part.detail().bases.flatMap((written) => {
            const base = written.kind === 'index' ? written.object : written;
            const inside = (0,modules/* definitionsIn */.kM)(resolver.values(base, part)).filter((found) => found.kind === 'class' && found !== part);
            if (inside.length)
                return inside.map((found) => this.lineage(found, generation + 1));
            const isInert = resolver.project.languageOf(part.path)?.inertBases.has((0,walk/* lastName */.UK)(base));
            return isInert ? [] : [{ classes: [], outsideBase: (0,walk/* lastName */.UK)(base) || 'a computed class' }];
        });
    }
    partsOf = (0,collections/* memoize */.Bj)((type) => {
        const { project, modules } = this.resolver;
        const namespaces = project.languageOf(type.path)?.namespaces;
        if (!namespaces)
            return [type];
        const files = namespaces.extendingFiles?.(type.path, project.tree, type.name) ?? modules.siblingsOf(type.path);
        const extensions = modules
            .mentioning([...new Set([type.path, ...files])], type.name)
            .flatMap((path) => (0,outline/* definitionsNamed */.mx)(project.facts(path), type.name))
            .filter((part) => part.extension && this.typeOf(part) === type);
        return [type, ...extensions];
    });
}

// EXTERNAL MODULE: ./.build/tsc/analysis/symbols/overloads.js
var overloads = __webpack_require__(4807);
;// CONCATENATED MODULE: ./.build/tsc/analysis/symbols/resolver.js










const MAX_DEPTH = 14;
const MAX_TARGETS = 8;
class Resolver {
    project;
    modules;
    fixtures;
    hierarchy = new Hierarchy(this);
    answers = new Map();
    depth = 0;
    constructor(project) {
        this.project = project;
        this.modules = new modules/* Modules */.KV(project);
        this.fixtures = new fixtures/* Fixtures */.j(this);
    }
    resolve(expr, scope) {
        const known = this.answers.get(expr);
        if (known)
            return known;
        if (this.depth > MAX_DEPTH)
            return [modules/* UNKNOWN */.HV];
        this.answers.set(expr, [modules/* UNKNOWN */.HV]);
        this.depth++;
        const found = [...new Set(this.find(expr, scope))];
        this.depth--;
        const targets = found.length && found.length <= MAX_TARGETS ? found : [modules/* UNKNOWN */.HV];
        this.answers.set(expr, targets);
        return targets;
    }
    values(expr, scope) {
        return this.resolve(expr, scope).flatMap((target) => this.held(target));
    }
    callees(call, scope) {
        return (0,modules/* definitionsIn */.kM)(this.called(call, scope));
    }
    member(owner, name) {
        if (owner.kind === 'instance')
            return this.classMember(owner.of, name);
        if (owner.kind === 'definition') {
            return owner.definition.kind === 'class' ? this.classMember(owner.definition, name) : [modules/* UNKNOWN */.HV];
        }
        const found = this.modules.member(owner, name);
        if (found.length)
            return found;
        const whole = this.asValue(owner).filter((target) => target.kind !== 'module');
        return whole.length ? whole.flatMap((target) => this.member(target, name)) : [modules/* UNKNOWN */.HV];
    }
    lineage(type) {
        return this.hierarchy.lineage(type);
    }
    called(call, scope) {
        const targets = this.values(call.callee, scope).flatMap((target) => this.asValue(target));
        return (0,overloads/* fittingOverloads */.l)(targets, call, this.project);
    }
    find(expr, scope) {
        switch (expr.kind) {
            case 'name':
                return this.name(expr.name, scope);
            case 'member':
                return this.values(expr.object, scope).flatMap((owner) => this.member(owner, expr.name));
            case 'call':
                return this.called(expr, scope).flatMap((target) => target.kind === 'definition' ? this.resultOf(target.definition) : [modules/* UNKNOWN */.HV]);
            case 'operation': {
                const choices = expr.operator === 'conditional' ? expr.operands.slice(1) : expr.operands;
                const choice = expr.operator === 'conditional' || expr.operator === 'or';
                return choice ? choices.flatMap((operand) => this.resolve(operand, scope)) : [modules/* UNKNOWN */.HV];
            }
            default:
                return [modules/* UNKNOWN */.HV];
        }
    }
    name(name, scope) {
        if (name === code/* RECEIVER */.i || name === code/* BASE_RECEIVER */.K) {
            const type = (0,outline/* enclosingClass */.vs)(scope);
            const classes = !type
                ? []
                : name === code/* RECEIVER */.i
                    ? [this.hierarchy.typeOf(type)]
                    : this.lineage(type).classes.slice(1);
            return classes.map((of) => ({ kind: 'instance', of, exact: false }));
        }
        if (scope.kind !== 'function' && scope.kind !== 'test')
            return this.outerName(name, scope);
        const { parameters, values } = (0,locals/* localsOf */.GQ)(scope);
        const parameter = parameters.get(name);
        if (parameter) {
            const fixture = this.fixtures.askedBy(scope, name);
            const given = fixture ? this.resultOf(fixture) : [modules/* UNKNOWN */.HV];
            return given.includes(modules/* UNKNOWN */.HV) && parameter.types?.length ? this.instancesOf(parameter.types, scope) : given;
        }
        const assigned = values.get(name)?.flatMap((value) => (value ? this.resolve(value, scope) : [modules/* UNKNOWN */.HV]));
        return [...(assigned ?? []), ...this.outerName(name, scope)];
    }
    outerName(name, scope) {
        const facts = this.project.facts(scope.path);
        for (const owner of (0,outline/* ownersOf */.K2)(scope)) {
            const inherited = owner.opensScope && scope.kind !== 'class' ? (0,modules/* definitionsIn */.kM)(this.classMember(owner, name)) : [];
            if (inherited.length)
                return inherited.map(modules/* targetOf */.$r);
            const visible = owner.kind === 'suite' ||
                owner.opensScope ||
                (owner === scope.owner && scope.kind !== 'function' && scope.kind !== 'test');
            const members = visible ? (0,outline/* membersNamed */.l_)(facts, owner, name).filter((member) => member !== scope) : [];
            if (members.length)
                return members.map(modules/* targetOf */.$r);
        }
        const confined = this.modules.inScope(scope, name);
        const found = confined.length ? confined : this.modules.inFile(scope.path, name);
        if (found.some((target) => target !== modules/* UNKNOWN */.HV))
            return found;
        return this.project.languageOf(scope.path)?.globals.has(name) ? [{ kind: 'external', name }] : found;
    }
    classMember(type, name) {
        const own = (ancestor) => (0,outline/* membersNamed */.l_)(this.project.facts(ancestor.path), ancestor, name);
        const isSettled = own(type).some(({ signature }) => signature === undefined);
        const declared = isSettled ? [type] : this.lineage(type).classes;
        const [nearest, ...farther] = declared.map(own).filter((found) => found.length);
        if (nearest) {
            const all = [...nearest, ...farther.flat().filter(({ signature }) => signature !== undefined)];
            const isOverridden = (member) => !nearest.includes(member) && all.find(({ signature }) => signature === member.signature) !== member;
            return all.filter((member) => !isOverridden(member)).map(modules/* targetOf */.$r);
        }
        const assigned = declared.flatMap((ancestor) => this.assignedBeside(ancestor, ancestor.path, name, 'fields'));
        return assigned.length ? assigned : [modules/* UNKNOWN */.HV];
    }
    assignedBeside(owner, path, name, place) {
        return (0,outline/* membersOf */.lS)(this.project.facts(path), owner)
            .filter((member) => member.kind === 'function' && member.text.includes(name))
            .filter((member) => (this.project.roleOf(member) === 'test' || (0,vocabulary/* vocabularyOf */.Y)(member).constructors.test(member.name)) &&
            ((0,outline/* has */.zy)(member, 'hook') || (0,outline/* has */.zy)(member, 'constructor')))
            .flatMap((member) => ((0,locals/* localsOf */.GQ)(member)[place].get(name) ?? []).flatMap((value) => (value ? this.resolve(value, member) : [modules/* UNKNOWN */.HV])));
    }
    held(target, depth = 0) {
        if (target.kind !== 'definition' || depth > 3)
            return [target];
        const { definition } = target;
        if (definition.kind === 'variable')
            return this.contentOf(definition).flatMap((content) => this.held(content, depth + 1));
        const property = definition.kind === 'function' && definition.owner?.kind === 'class' && (0,outline/* has */.zy)(definition, 'property');
        return property ? this.resultOf(definition) : [target];
    }
    contentOf = (0,collections/* memoize */.Bj)((variable) => {
        const { name, owner, path } = variable;
        const { body, types } = variable.detail();
        const values = (0,locals/* localsOf */.GQ)(variable).values.get(name) ?? body.map((step) => (step.kind === 'assign' ? step.value : null));
        const found = [
            ...values.flatMap((value) => (value && value.kind !== 'literal' ? this.resolve(value, variable) : [])),
            ...this.assignedBeside(owner, path, name, owner?.kind === 'class' ? 'fields' : 'values'),
        ];
        return found.length && !found.includes(modules/* UNKNOWN */.HV) ? found : this.instancesOf(types, variable);
    });
    asValue(target) {
        const whole = target.kind === 'module' ? this.modules.member(target, facts/* DEFAULT_EXPORT */.D9) : [];
        return whole.length ? whole.flatMap((found) => this.held(found)) : [target];
    }
    resultOf(callee) {
        if (callee.kind === 'class')
            return [{ kind: 'instance', of: callee, exact: true }];
        if (callee.kind !== 'function')
            return [modules/* UNKNOWN */.HV];
        const declared = this.instancesOf(callee.detail().types, callee);
        const results = declared.includes(modules/* UNKNOWN */.HV)
            ? (0,locals/* resultsOf */.qS)(callee).flatMap((result) => this.resolve(result, callee))
            : declared;
        return results.length ? results : [modules/* UNKNOWN */.HV];
    }
    instancesOf(types, scope) {
        const instances = types
            .flatMap((type) => this.resolve(type, scope))
            .map((type) => type.kind === 'definition' && type.definition.kind === 'class'
            ? { kind: 'instance', of: type.definition, exact: false }
            : modules/* UNKNOWN */.HV);
        return instances.length ? instances : [modules/* UNKNOWN */.HV];
    }
}

// EXTERNAL MODULE: ./.build/tsc/analysis/claims/claim.js
var claim = __webpack_require__(49206);
// EXTERNAL MODULE: ./.build/tsc/analysis/test-diff/markers.js
var markers = __webpack_require__(78922);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/analysis/trace/refine.js
var refine = __webpack_require__(61555);
;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/similarity.js







const SAME_TEST = 1;
const OVERLAP = { alone: 0.5, supported: 0.2 };
const similarity_PLACEHOLDER = /%[a-z#]|\$\{[^}]*\}|\$\w+/g;
function similarity_titleWords(title) {
    const words = (0,model_words/* wordsOf */.Z9)(title.replace(similarity_PLACEHOLDER, '')).split(' ');
    return words.filter((word) => !/^(test|should|it|)$/.test(word)).sort();
}
const valuesOf = (0,collections/* memoizeWeakly */.qe)((test) => {
    const values = new Set();
    const visitor = {
        expr: (expr) => {
            if (expr.kind === 'literal')
                values.add(expr.value);
            else if (expr.kind === 'member' || expr.kind === 'call')
                values.add((0,walk/* lastName */.UK)(expr));
        },
    };
    (0,walk/* visitSteps */.Jl)(test.detail().body, visitor);
    for (const { rows } of (0,claim/* tablesOf */.tI)(test))
        for (const value of rows?.flatMap((row) => row.values) ?? [])
            (0,walk/* visitExpr */.vA)(value, { expr: (expr) => values.add(expr.kind === 'literal' ? expr.value : (0,walk/* lastName */.UK)(expr)) });
    if (test.kind === 'variable')
        for (const word of (0,model_words/* wordsIn */.Hn)(test.text))
            values.add(word);
    values.delete('');
    return values;
});
const featuresOf = (0,collections/* memoizeWeakly */.qe)((test) => {
    const features = new Set(similarity_titleWords(test.name).map((word) => `title ${word}`));
    (0,walk/* visitSteps */.Jl)(test.detail().body, {
        expr: (expr) => {
            if (expr.kind === 'name' || expr.kind === 'member')
                features.add(expr.name);
            const isSample = expr.kind === 'call' && expr.args.length && expr.args.every(({ value }) => value.kind === 'literal');
            if (expr.kind === 'literal' || isSample)
                features.add((0,print/* printExpr */.fK)(expr));
        },
    });
    return features;
});
function shareHeld(test, holders, itemsOf) {
    const items = [...itemsOf(test)];
    return items.filter((item) => holders.some((holder) => itemsOf(holder).has(item))).length / items.length;
}
const signatures = (0,collections/* memoizeWeakly */.qe)((test) => {
    const { body } = test.detail();
    const checks = (0,walk/* ownSteps */.y5)(body).flatMap((step) => (step.kind === 'check' ? (0,refine/* refine */.Y)(step.check) : []));
    const asked = body
        .map((step) => step.kind === 'check' ? (0,refine/* refine */.Y)(step.check).map(({ subject }) => (0,print/* printExpr */.fK)(subject)) : (0,print/* printSteps */.FB)([step]))
        .join();
    const expected = checks.map(({ kind, subject, expected }) => `${kind} ${subject && (0,walk/* lastName */.UK)(subject)} ${(0,print/* printExpr */.fK)(expected)}`);
    return {
        title: `named ${similarity_titleWords(test.name)}`,
        fullTitle: `named ${similarity_titleWords(`${test.owner?.name ?? ''} ${test.name}`)}`,
        questions: checks.length > 0 && /\([^()]*["\d]/.test(asked) ? `${test.path} asks ${asked}` : null,
        answers: checks.some((check) => check.expected) ? `${test.path} expects ${expected}` : null,
        checks: checks
            .map((check) => (0,print/* printExpr */.fK)(check.subject) + (0,print/* printExpr */.fK)(check.expected))
            .filter((text) => text.length >= 30),
    };
});
function signaturesOf(test) {
    const { title, fullTitle, questions, answers } = signatures(test);
    return [title, fullTitle, questions, answers].filter((text) => text !== null);
}
function runsInVariants(test, setUp) {
    return [test, ...setUp].some((code) => (0,claim/* tablesOf */.tI)(code).length > 0) || (0,outline/* has */.zy)(test, 'uncollected');
}
function similarity(old, current, { setUpOf, standsInPlaceOf }) {
    const [a, b] = [signatures(old), signatures(current)];
    const shared = shareHeld(old, [current], featuresOf) * featuresOf(old).size || 0;
    const overlap = shared / (featuresOf(old).size + featuresOf(current).size - shared) || 0;
    const isSameFile = old.path.replace(/\.\w+$/, '') === current.path.replace(/\.\w+$/, '');
    const isSameTitle = a.title === b.title || a.title === b.fullTitle || a.fullTitle === b.title;
    if (isSameTitle)
        return overlap >= OVERLAP.supported || isSameFile ? 2 * SAME_TEST + overlap : 0;
    const keepsChecks = a.checks.length > 0 && a.checks.every((check) => b.checks.includes(check));
    const keepsInput = () => shareHeld(old, [current, ...setUpOf(current)], valuesOf) === 1;
    if (overlap >= (keepsChecks ? OVERLAP.supported : OVERLAP.alone) ||
        (a.questions !== null && a.questions === b.questions) ||
        (a.answers !== null && a.answers === b.answers && keepsInput()))
        return SAME_TEST + overlap;
    const echoes = shareHeld(old, [current], (test) => new Set(similarity_titleWords(test.name))) > 0.5;
    return echoes || standsInPlaceOf(current, old) || (runsInVariants(current, setUpOf(current)) && keepsInput())
        ? overlap
        : 0;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/matching.js






const MAX_SHARERS = 40;
const printMarker = ({ kind, condition }) => `${kind} ${(0,print/* printExpr */.fK)(condition)}`;
const bodyOf = (0,collections/* memoizeWeakly */.qe)((test) => (0,print/* printSteps */.FB)(test.detail().body));
const contentOf = (0,collections/* memoizeWeakly */.qe)((test) => {
    const { markers, decorators, bases, parameters, fixtures, traits, body } = test.detail();
    const header = [...decorators, ...bases, ...parameters.flatMap(({ fallback }) => fallback ?? [])];
    const rows = (0,claim/* tablesOf */.tI)(test).map(({ rows, source }) => rows?.map((row) => [...row.values.map(print/* printExpr */.fK), ...row.markers.map(printMarker)]) ?? (0,print/* printExpr */.fK)(source));
    let waits = Number(traits.has('async'));
    (0,walk/* visitSteps */.Jl)(body, { expr: (expr) => (waits += Number(expr.awaited ?? false)) });
    return JSON.stringify([
        bodyOf(test),
        waits,
        rows,
        markers.map(printMarker),
        header.map(print/* printExpr */.fK),
        fixtures.toSorted(),
    ]);
});
const WITHIN_FILE = [
    (test) => `${(0,facts/* testName */.UU)(test)}\0${contentOf(test)}`,
    (test) => (bodyOf(test).length > 40 ? contentOf(test) : null),
    facts/* testName */.UU,
];
const ACROSS_FILES = [
    (test) => `${test.name}\0${contentOf(test)}`,
    (test) => (bodyOf(test) ? contentOf(test) : null),
    (test) => bodyOf(test) || null,
];
function matchTests(files, context) {
    const sides = files.map(({ before, after }) => [new Set(before), new Set(after)]);
    const untouched = sides.flatMap((side) => (0,collections/* takePairs */.Ty)(...side, (test) => `${(0,facts/* testName */.UU)(test)}\0${test.text}`));
    const inPlace = sides.flatMap((side) => WITHIN_FILE.flatMap((keyOf) => (0,collections/* takePairs */.Ty)(...side, keyOf)));
    const removed = new Set(sides.flatMap(([old]) => [...old]));
    const added = new Set(sides.flatMap(([, current]) => [...current]));
    const paired = [...inPlace, ...ACROSS_FILES.flatMap((keyOf) => (0,collections/* takePairs */.Ty)(removed, added, keyOf))];
    const edited = paired.filter(([old, current]) => contentOf(old) !== contentOf(current));
    const linksOf = linker([...added, ...edited.map(([, current]) => current)], context);
    for (const { old, current, score } of [...removed].flatMap(linksOf).sort((a, b) => b.score - a.score)) {
        if (score >= SAME_TEST && removed.has(old) && added.delete(current) && removed.delete(old))
            paired.push([old, current]);
    }
    const successorsOf = (old) => linksOf(old).map(({ current }) => current);
    return { untouched, paired, added: [...added], removed: [...removed], successorsOf };
}
function linker(candidates, context) {
    const keysOf = (test) => [...featuresOf(test), ...signaturesOf(test)];
    const sharers = new Map();
    return (0,collections/* memoizeWeakly */.qe)((old) => {
        if (sharers.size === 0)
            for (const test of candidates)
                for (const key of keysOf(test))
                    (0,collections/* append */.BC)(sharers, key, test);
        const telling = keysOf(old).map((key) => sharers.get(key) ?? []);
        return [...new Set(telling.filter((tests) => tests.length <= MAX_SHARERS).flat())]
            .map((current) => ({ old, current, score: similarity(old, current, context) }))
            .filter(({ score }) => score > 0);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/changes.js









function testChangesOf(files, base, head) {
    const [baseProject, headProject] = [base.resolver.project, head.resolver.project];
    const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
    const context = {
        setUpOf: (test) => head.resolver.fixtures.around(test).filter((setup) => setup.path === test.path),
        standsInPlaceOf: ({ path, line, endLine }, old) => {
            const file = byOldPath.get(old.path);
            const middle = (0,repository/* lineAfter */.pD)(file?.hunks ?? [], (old.line + old.endLine) >> 1);
            return path === file?.path && line < middle && middle < endLine;
        },
    };
    const matches = matchTests(files.map(({ path, oldPath, status }) => ({
        before: status === 'added' || isSample(oldPath, baseProject) ? [] : baseProject.testsIn(oldPath),
        after: status === 'deleted' || isSample(path, headProject) ? [] : headProject.testsIn(path),
    })), context);
    const support = supportChangesOf(files, context);
    const markersOn = (test, quality) => (0,markers/* inheritedMarkers */.oR)(test, quality)
        .map(({ marker, always }) => `${marker.kind} ${always}`)
        .join();
    const differs = ([before, test]) => contentOf(before) !== contentOf(test) ||
        waitsIn(before) !== waitsIn(test) ||
        markersOn(before, base) !== markersOn(test, head);
    const edited = (0,collections/* groupBy */.$z)(files.flatMap((file) => file.after), ({ path }) => path);
    const changedNames = (0,collections/* memoize */.Bj)((path) => new Set(edited.get(path)?.map(({ kind, name }) => kind === 'variable' && name)));
    const changedCode = new Set(files.flatMap((file) => file.after));
    const hasChangedOwner = (test) => (0,outline/* ownersOf */.K2)(test).some((owner) => changedCode.has(owner));
    const mayHaveOtherCases = (test) => !headProject.languageOf(test.path)?.parsesByDefinition &&
        (edited.get(test.path) ?? []).some(({ kind }) => kind === 'function') &&
        (0,claim/* tablesOf */.tI)(test).some(({ source }) => source.kind === 'call');
    const surroundingsChanged = ([before, test]) => markersOn(before, base) !== markersOn(test, head) ||
        ((hasChangedOwner(test) ||
            mayHaveOtherCases(test) ||
            (0,model_words/* wordsIn */.Hn)(test.text).some((word) => changedNames(test.path).has(word))) &&
            (differs([before, test]) || casesOf(before, base) !== casesOf(test, head)));
    const asTouched = ([before, test]) => ({ test, before });
    const added = new Set(matches.added);
    const touched = [
        ...matches.paired.filter(differs).map(asTouched),
        ...matches.untouched.filter(surroundingsChanged).map(asTouched),
        ...matches.added.filter((test) => !stoodUnrecognised(test, baseProject)).map((test) => ({ test, before: null })),
    ];
    const changed = new Set(touched.map(({ test }) => test));
    return {
        touched: touched.sort(byPlace),
        kept: [...matches.paired, ...matches.untouched].filter(([, test]) => !changed.has(test)).map(asTouched),
        removed: matches.removed,
        support: support.filter(({ test }) => test.kind === 'function'),
        supportChanged: support.length > 0,
        successorsOf: matches.successorsOf,
        isNew: (test) => added.has(test),
    };
}
function waitsIn(code) {
    return code.text.split('\n').filter((line) => (0,vocabulary/* vocabularyOf */.Y)(code).waits.test(line)).length;
}
function casesOf(test, quality) {
    return quality
        .trace(test)
        .loops.flatMap(({ rows }) => rows?.map(claim/* printRow */._q) ?? [])
        .join('\n');
}
function isSample(path, project) {
    return (0,classify/* isSample */.RN)(path) && !project.collects(path);
}
function stoodUnrecognised({ path, text }, base) {
    return base.tree.has(path) && !base.holdsTestCode(path) && (base.tree.text(path) ?? '').includes(text);
}
function byPlace({ test: left }, { test: right }) {
    return left.path === right.path ? left.start - right.start : left.path < right.path ? -1 : 1;
}
function supportChangesOf(files, context) {
    const isSupport = (code) => code.kind !== 'test' && code.kind !== 'suite' && !isBlank(code);
    const sides = files.map(({ before, after }) => ({
        before: before.filter(isSupport),
        after: after.filter(isSupport),
    }));
    const { paired, added } = matchTests(sides, context);
    const isSame = ([old, current]) => old.name === current.name && (old.path === current.path || !(0,outline/* has */.zy)(old, 'hook'));
    const edited = paired.filter(([old, current]) => contentOf(old) !== contentOf(current) || waitsIn(old) !== waitsIn(current));
    return [
        ...edited.map((pair) => ({ test: pair[1], before: isSame(pair) ? pair[0] : null })),
        ...added.map((test) => ({ test, before: null })),
    ];
}
function isBlank({ detail }) {
    return [detail().body, detail().decorators, detail().bases].every((part) => part.length === 0);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/departures.js










const DISTINCTIVE = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}|^__\w{3,}__$/u;
const NO_TOPIC = /^(tests?|retur|with|when|from|that|this|shoul|does|none|null|true|false|error|raise|throw)$/;
const MAX_FOLLOWED = 20;
const LEAST_RECESSION = 3;
class Departures {
    comparison;
    behaviour;
    base;
    head;
    constructor(comparison, behaviour, base, head) {
        this.comparison = comparison;
        this.behaviour = behaviour;
        this.base = base;
        this.head = head;
    }
    namedIn(text) {
        const { declared, vanished } = this.words();
        return (0,model_words/* wordsIn */.Hn)(text).some((word) => vanished.has(stemOfWord(word)) || declared.has(word.replace(/^(mock|fake)_/, '')));
    }
    removesSubjectOf(test) {
        if (this.deletedPackages().some((folder) => test.path.startsWith(folder)))
            return true;
        if (this.files().length === 0)
            return false;
        const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
        const { declared, receding } = this.words();
        const isRemoved = (target) => this.removed().has('definition' in target ? target.definition : 'path' in target ? target.path : '');
        const usesRemoved = (user) => (0,model_words/* wordsIn */.Hn)(user.text).some((word) => declared.has(word)) || this.referencesOf(user).some(isRemoved);
        const leavesWithModule = !this.comparison.head.has(test.path) && declared.has((0,reach_corpus/* subjectStemOf */.x9)(test.path));
        if (leavesWithModule || users.some(usesRemoved))
            return true;
        if (this.mayBeOfLostGuard(test))
            return false;
        const title = ` ${(0,model_words/* wordsOf */.Z9)((0,facts/* testName */.UU)(test))} `;
        const partsOf = (name) => (0,model_words/* wordsOf */.Z9)(name).trim().split(' ');
        const isInTitle = (name) => DISTINCTIVE.test(name) && partsOf(name).every((part) => title.includes(` ${part}`));
        return [...receding, ...declared].some(isInTitle) || users.some((user) => this.namedIn(user.text));
    }
    recedesFrom(test) {
        const { before, after } = this.topics();
        const recedes = (topic) => (before.get(topic) ?? 0) - (after.get(topic) ?? 0) >= LEAST_RECESSION;
        return !this.mayBeOfLostGuard(test) && topicsIn((0,facts/* testName */.UU)(test)).some(recedes);
    }
    mayBeOfLostGuard(test) {
        const expectsError = (0,walk/* ownSteps */.y5)(test.detail().body).some((step) => 'check' in step && step.check.kind === 'throws');
        return expectsError && !(0,vocabulary/* vocabularyOf */.Y)(test).deprecations.test(test.text) && this.losesGuard();
    }
    mayAffect({ results }) {
        if (this.behaviour.changes.size === 0)
            return false;
        const callees = [...results].map(({ expr, scope }) => this.base.callees(expr, scope));
        const behind = new Set(callees.flat());
        for (const definition of behind) {
            if (definition.kind === 'class' || this.altered().has(definition) || behind.size > MAX_FOLLOWED)
                return true;
            const targets = this.referencesOf(definition);
            if (targets.some(({ kind }) => kind === 'unknown'))
                return true;
            for (const used of (0,modules/* definitionsIn */.kM)(targets))
                behind.add(used);
        }
        return behind.size === 0 || callees.some((found) => found.length === 0);
    }
    referencesOf = (0,collections/* memoize */.Bj)((user) => {
        const targets = [];
        (0,walk/* visitSteps */.Jl)(user.detail().body, {
            expr: (expr) => {
                const found = expr.kind === 'name' || expr.kind === 'member' ? this.base.resolve(expr, user) : [];
                targets.push(...found.filter(({ kind }) => kind !== 'unknown' || expr.kind === 'member'));
            },
        });
        return targets;
    });
    altered = (0,collections/* once */.Oo)(() => new Set([...this.behaviour.removed, ...this.behaviour.edited.flat()]));
    removed = (0,collections/* once */.Oo)(() => {
        const deleted = this.files().filter(({ status }) => status === 'deleted');
        return new Set([...this.behaviour.removed, ...deleted.map(({ path }) => path)]);
    });
    deletedPackages = (0,collections/* once */.Oo)(() => this.comparison.files
        .filter(({ status, path }) => status === 'deleted' && path.includes('/') && (0,classify/* hasPathRole */.Q$)(path, 'manifest') && !(0,classify/* followsTestConvention */.MM)(path))
        .map(({ path }) => path.replace(/[^/]+$/, ''))
        .filter((folder) => !this.comparison.head.paths.some((path) => path.startsWith(folder))));
    losesGuard = (0,collections/* once */.Oo)(() => {
        const guards = (code) => code.statements().filter(({ kinds }) => kinds.includes('exception')).length;
        return this.behaviour.edited.some(([old, current]) => guards(old) > guards(current));
    });
    files = (0,collections/* once */.Oo)(() => this.comparison.files.filter((file) => (0,classify/* isSource */.__)(file.oldPath) && !file.binary && this.base.project.classOf(file.oldPath) !== 'test'));
    topics = (0,collections/* once */.Oo)(() => {
        const count = (texts) => countWords(texts.flatMap(topicsIn));
        return {
            before: count(this.files().map((file) => textWithoutTests(file.oldPath, this.base.project))),
            after: count(this.files().map((file) => textWithoutTests(file.path, this.head))),
        };
    });
    words = (0,collections/* once */.Oo)(() => {
        const { edited, renamed } = this.behaviour;
        const files = this.files();
        const before = countWords(files.map((file) => textWithoutTests(file.oldPath, this.base.project)));
        const after = countWords(files.map((file) => textWithoutTests(file.path, this.head)));
        for (const { name } of renamed)
            before.delete(name);
        const lost = (word) => (before.get(word) ?? 0) - (after.get(word) ?? 0);
        const languages = [...new Set(files.flatMap((file) => this.base.project.languageOf(file.oldPath) ?? []))];
        const isBuiltIn = (word) => languages.some(({ globals, builtinMembers }) => globals.has(word) || builtinMembers.has(word));
        const isTelling = (word) => DISTINCTIVE.test(word) && !(0,vocabulary/* inAnyVocabulary */.E)('errorTypes', word) && !isBuiltIn(word);
        const names = [
            ...[...this.removed()].map((gone) => (typeof gone === 'string' ? (0,reach_corpus/* stemOf */.Vc)(gone) : gone.name)),
            ...edited.flatMap(([old]) => old.detail().parameters.map(({ name }) => name)),
        ];
        const deprecated = edited
            .filter(([old, current]) => isDeprecated(current) && !isDeprecated(old))
            .map(([, code]) => (code.owner && (0,outline/* has */.zy)(code, 'constructor') ? code.owner.name : code.name));
        const words = [...before.keys()];
        return {
            declared: new Set([...names.filter((word) => word !== '' && !after.has(word)), ...deprecated]),
            vanished: new Set(words.filter((word) => (word === 'deprecation' ? lost(word) > 0 : !after.has(word) && isTelling(word)))),
            receding: words.filter((word) => lost(word) >= LEAST_RECESSION && isTelling(word)),
        };
    });
}
function textWithoutTests(path, project) {
    const text = project.tree.text(path) ?? '';
    if (project.classOf(path) !== 'production' || !project.holdsTestCode(path))
        return text;
    let [kept, from] = ['', 0];
    for (const definition of project.facts(path)?.definitions ?? []) {
        if (definition.start < from || project.roleOf(definition) !== 'test')
            continue;
        kept += text.slice(from, definition.start);
        from = definition.end;
    }
    return kept + text.slice(from);
}
function topicsIn(text) {
    return ((0,model_words/* wordsOf */.Z9)(text).match(/\p{L}{4,}/gu) ?? [])
        .map((word) => word.slice(0, 5))
        .filter((word) => !NO_TOPIC.test(word));
}
function isDeprecated(definition) {
    const { deprecations } = (0,vocabulary/* vocabularyOf */.Y)(definition);
    if (definition.kind !== 'function' || !deprecations.test(definition.text))
        return false;
    const { decorators, body } = definition.detail();
    const warnings = body.flatMap((step) => step.kind === 'evaluate' && /warn/i.test((0,walk/* lastName */.UK)(step.value)) ? [step.value] : []);
    return [...decorators.map(walk/* lastName */.UK), ...warnings.map(print/* printExpr */.fK)].some((text) => deprecations.test(text));
}
const stemOfWord = (word) => ((0,vocabulary/* inAnyVocabulary */.E)('deprecations', word) ? 'deprecation' : word);
function countWords(texts) {
    const counts = new Map();
    for (const word of texts.flatMap(model_words/* wordsIn */.Hn).map(stemOfWord))
        counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/unparsed.js




function changesOtherTests(file, { base, head }) {
    if (file.status === 'deleted' || (file.hunks.length === 0 && !file.binary) || file.class === 'other')
        return false;
    if (file.class === 'test' && file.state !== 'plain')
        return file.state !== 'parsed' && !(0,classify/* hasPathRole */.Q$)(file.path, 'notTestData');
    const text = head.text(file.path) ?? '';
    const lines = text.split('\n');
    const added = (0,repository/* addedLines */.u4)(file);
    if (file.class === 'production') {
        const start = inlineTestsStart(file.path, text);
        const example = (0,classify/* conventionsOf */.Yq)(file.path)?.unparsedTests?.line;
        return added.some((line) => line > start || example?.test(lines[line - 1] ?? ''));
    }
    const code = (source) => source
        .split('\n')
        .filter((line) => !isCommentOrImport(line))
        .join('')
        .replace(/\s+/g, '');
    return code(text) !== code(base.text(file.oldPath) ?? '');
}

// EXTERNAL MODULE: ./.build/tsc/model/rule.js
var rule = __webpack_require__(18055);
// EXTERNAL MODULE: ./.build/tsc/analysis/expressions.js
var expressions = __webpack_require__(16161);
// EXTERNAL MODULE: ./.build/tsc/analysis/checks/empty-results.js
var empty_results = __webpack_require__(35844);
;// CONCATENATED MODULE: ./.build/tsc/analysis/claims/implies.js







function implies(strong, weak, isSubtype) {
    if (strong.guarded && !weak.guarded)
        return false;
    if (strong.key === weak.key)
        return true;
    const [a, b] = [strong.predicate, weak.predicate];
    const [[subject, ...wholes], [other, ...otherWholes]] = [strong.subjects, weak.subjects];
    if (subject === other)
        return a.kind === b.kind ? isNarrower(a, b, isSubtype) : isStricterKind(a, b);
    if (otherWholes.includes(subject))
        return (pins(a) ||
            (a.kind === 'called' &&
                a.expected?.kind === 'list' &&
                (0,vocabulary/* inAnyVocabulary */.E)('recordedCalls', other.slice(subject.length))));
    if (wholes.includes(other)) {
        const key = b.kind === 'partial' && b.expected?.kind === 'literal' ? `${other}.${b.expected.value}` : '';
        return !b.negated && (b.kind === 'exists' || b.kind === 'truthy' || (!a.negated && strong.subjects.includes(key)));
    }
    return isAlternativeIn(a, b);
}
function pins({ kind, negated, expected }) {
    const isWhole = kind === 'exact' || kind === 'snapshot' || (kind === 'partial' && expected?.kind === 'list');
    return isWhole && !negated && !(expected && isWildcard(expected));
}
function isStricterKind(a, b) {
    if ([a.kind, b.kind].some((kind) => kind === 'throws' || kind === 'called' || kind === 'unknown'))
        return false;
    if (a.kind === 'truthy' && b.kind === 'exact' && !b.negated)
        return a.negated ? isFalsy(b.expected) : (0,print/* printExpr */.fK)(b.expected) === 'true';
    if (b.kind === 'truthy' && b.negated)
        return pins(a) && isFalsy(a.expected);
    if (a.kind === 'exact' && (0,print/* printExpr */.fK)(a.expected) === 'null')
        return b.negated || b.kind === 'among';
    if (b.kind === 'exists' || b.kind === 'truthy')
        return !a.negated && a.kind !== 'exists';
    return pins(a) && !(b.kind === 'exact' && !b.negated && (a.kind !== 'snapshot' || !a.expected));
}
function isFalsy(expr) {
    return (0,expressions/* truthOf */.D)(expr) === false || ((expr?.kind === 'list' || expr?.kind === 'map') && (0,walk/* childrenOf */.LU)(expr).length === 0);
}
function isNarrower(a, b, isSubtype) {
    if (a.negated || b.negated)
        return a.kind === 'exact' && !a.negated && (0,print/* printExpr */.fK)(a.expected) !== (0,print/* printExpr */.fK)(b.expected);
    switch (a.kind) {
        case 'approximate':
            return (0,print/* printExpr */.fK)(a.expected) === (0,print/* printExpr */.fK)(b.expected) && !widensTolerance(b, a);
        case 'bound':
            return a.comparison?.[0] === b.comparison?.[0] && limitOf(a) <= limitOf(b);
        case 'among':
        case 'type':
            return itemsOf(a.expected).every((item) => itemsOf(b.expected).includes(item));
        case 'partial':
            return contains(a.expected, b.expected);
        case 'throws':
            return (0,checks_quality/* isAnyException */.kG)(b) || (isErrorOf(a.expected, b.expected, isSubtype) && contains(a.message, b.message));
        case 'called':
            return !b.expected || matches(a.expected, b.expected) || ((0,print/* printExpr */.fK)(b.expected) === '1' && /once/i.test(a.text));
        default:
            return matches(a.expected, b.expected);
    }
}
function isErrorOf(type, wider, isSubtype) {
    if (!type || !wider)
        return !wider;
    return itemsOf(type).every((item) => itemsOf(wider).includes(item)) || isSubtype(type, wider);
}
function widensTolerance({ tolerance: old, expected }, { tolerance: current }) {
    if (!old || !current || (current.relative <= 1e-6 && current.absolute <= 1e-12 && old.relative === 0))
        return false;
    const size = Math.abs(numberOf(expected));
    if (!Number.isNaN(size))
        return Math.max(current.absolute, current.relative * size) > Math.max(old.absolute, old.relative * size) * 1.01;
    const growth = [current.absolute - old.absolute, current.relative - old.relative];
    const grows = Math.min(...growth) >= 0 && Math.max(...growth) > 0;
    return grows || current.absolute > 100 * Math.max(old.absolute, old.relative);
}
function limitOf({ comparison = '<', expected }) {
    const limit = numberOf(expected) * (comparison[0] === '<' ? 1 : -1);
    return comparison.length === 2 ? limit : limit - (Number.isInteger(limit) ? 1 : 1e-9);
}
function numberOf(expr) {
    return expr?.kind === 'literal' && expr.type === 'number' ? Number(expr.value) : Number.NaN;
}
function itemsOf(expr) {
    return expr?.kind === 'list' ? expr.items.map(print/* printExpr */.fK) : [(0,print/* printExpr */.fK)(expr)];
}
function contains(more, less) {
    if (!less || !more)
        return !less;
    if (more.kind === 'literal' && less.kind === 'literal')
        return checks_quality/* ANY_TEXT */.hm.test(less.value) || more.value.includes(less.value);
    return more.kind === 'map' && less.kind === 'map' ? hasEntries(more, less) : matches(more, less);
}
function hasEntries(more, less) {
    const values = new Map(more.entries.map(({ key, value }) => [(0,print/* printExpr */.fK)(key), value]));
    return less.entries.every(({ key, value }) => matches(values.get((0,print/* printExpr */.fK)(key)) ?? null, value));
}
const isWildcard = (expr) => (0,expressions/* isOperation */.YG)(expr, 'anything', 'matching');
function matches(value, pattern) {
    if (!value || !pattern)
        return false;
    if (isWildcard(pattern) && !(0,walk/* someExpr */.sU)(value, isWildcard))
        return true;
    const [parts, wanted] = [(0,walk/* childrenOf */.LU)(value), (0,walk/* childrenOf */.LU)(pattern)];
    if (wanted.length === 0 || parts.length !== wanted.length)
        return (0,print/* printExpr */.fK)(value) === (0,print/* printExpr */.fK)(pattern);
    if (value.kind === 'map' && pattern.kind === 'map')
        return hasEntries(value, pattern);
    const isAlike = value.kind === pattern.kind && (0,walk/* lastName */.UK)(value) === (0,walk/* lastName */.UK)(pattern);
    return isAlike && parts.every((part, index) => matches(part, wanted[index] ?? null));
}
function isAlternativeIn(a, b) {
    if (b.kind !== 'truthy' || b.negated)
        return false;
    if ((0,expressions/* isOperation */.YG)(b.subject, 'or'))
        return b.subject.operands.some((subject) => (0,refine/* refine */.Y)({ ...b, subject }).some((part) => (0,claim/* keyOf */.TN)(part) === (0,claim/* keyOf */.TN)(a)));
    const [all, some] = [a.subject, b.subject];
    if (a.negated || all?.kind !== 'call' || some?.kind !== 'call')
        return false;
    const operands = (call) => [(0,walk/* sourceOf */.vz)(call.callee), ...call.args.map(({ value }) => value)].map(print/* printExpr */.fK).join();
    return ((0,vocabulary/* inAnyVocabulary */.E)('forAll', (0,walk/* lastName */.UK)(all)) &&
        (0,vocabulary/* inAnyVocabulary */.E)('forSome', (0,walk/* lastName */.UK)(some)) &&
        operands(all) === operands(some));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/claims/loosening.js

const RANK = {
    exact: 5,
    approximate: 4,
    partial: 3,
    among: 3,
    bound: 3,
    type: 2,
    truthy: 1,
    exists: 1,
};
const WITHIN_KIND = {
    exact: 'a wildcard for a value',
    approximate: 'a wider tolerance',
    bound: 'a wider bound',
    partial: 'a shorter match',
    called: 'other calls pass too',
    throws: 'a wider exception type, or less of its message',
};
function loosening(old, current, isSubtype) {
    const [a, b] = [old.predicate, current.predicate];
    const unguarded = { ...current, guarded: old.guarded };
    if (implies(unguarded, old, isSubtype) || !(implies(old, unguarded, isSubtype) || ranksLower(old, current)))
        return null;
    if (old.subjects[0] !== current.subjects[0])
        return current.subjects.includes(old.subjects[0]) ? 'only a part is checked' : 'other values pass too';
    if (a.negated)
        return null;
    if (a.kind === b.kind && !b.negated)
        return WITHIN_KIND[a.kind] ?? 'more values pass';
    return b.kind === 'snapshot' ? 'a snapshot for a stated value' : 'a looser matcher';
}
function ranksLower({ predicate: a, subjects }, { predicate: b, subjects: others }) {
    const rank = RANK[b.kind] ?? Number.POSITIVE_INFINITY;
    if (a.kind === 'called' && others.includes(subjects[0], 1))
        return a.expected?.kind !== 'list' && rank < 4;
    if (subjects[0] !== others[0])
        return subjects.includes(others[0]) && b.kind === 'type' && (RANK[a.kind] ?? 0) > rank;
    if (b.negated)
        return b.kind !== 'truthy' && b.kind in RANK && (RANK[a.kind] ?? 0) > 1;
    if (a.kind !== b.kind)
        return rank < (RANK[a.kind] ?? 0);
    if (a.kind === 'called')
        return a.expected?.kind === 'list' && a.expected.items.length > 0 && b.expected?.kind !== 'list';
    return a.kind === 'throws' ? Boolean(a.message && !b.message && a.expected) : widensTolerance(a, b);
}

// EXTERNAL MODULE: ./.build/tsc/analysis/trace/place.js
var place = __webpack_require__(30031);
;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/losses.js












const MAX_RIVALS = 200;
function revisionOf(old, current, diff) {
    const [was, is] = [(0,claim/* claimsIn */.hh)(diff.base)(old), (0,claim/* claimsIn */.hh)(diff.head)(current)];
    const [before, after] = [new Set(was), new Set(is)];
    const momentOf = momentsIn(old, current, was, is);
    const kept = [
        (claim) => `${claim.key} ${momentOf(claim)}`,
        (claim) => claim.key,
        ({ source }) => (0,claim/* wordingOf */.O3)(source),
    ].flatMap((keyOf) => (0,collections/* takePairs */.Ty)(before, after, keyOf));
    const callsIn = (side, test) => new Set(side.trace(test).calls.map(({ expr }) => (0,place/* sourceOfCall */.V0)(expr)));
    const [oldCalls, calls] = [callsIn(diff.base, old), callsIn(diff.head, current)];
    const isOwn = ({ source }) => !(oldCalls.has(source.text) && calls.has(source.text) && (source.inHelper || source.check.kind === 'unknown'));
    const keptKeys = new Set(kept.map(([, claim]) => claim.key));
    const fresh = [...after].filter(isOwn);
    const isSubtype = subtypesIn(old, diff);
    const byRoot = (0,collections/* groupBy */.$z)(before.size ? is.flatMap((claim) => [claim, ...claim.instances()]) : [], (claim) => claim.subjects.at(-1));
    const isImplied = (claim) => diff.gainedClaims().has(claim.key) ||
        (byRoot.get(claim.subjects.at(-1)) ?? [])
            .slice(0, MAX_RIVALS)
            .some((other) => momentOf(other) === momentOf(claim) && implies(other, claim, isSubtype));
    const lost = [...before].filter((claim) => !claim.source.presumed && isOwn(claim) && !isImplied(claim) && !claim.instances().every(isImplied));
    const expected = new Set(lost.map(({ predicate }) => (0,print/* printExpr */.fK)(predicate.expected)));
    const rivals = fresh.filter(({ key, predicate }) => !keptKeys.has(key) || expected.has((0,print/* printExpr */.fK)(predicate.expected)));
    const newlyGuarded = kept
        .filter(([one, other]) => !one.guarded && other.guarded && one.predicate.kind !== 'fail' && !one.source.presumed)
        .map(([one, other]) => ({ kind: 'loosened', old: one, current: other, how: 'it runs only under a condition' }));
    const successions = withSuccessors(lost, rivals.slice(0, MAX_RIVALS), isSubtype);
    const losses = [...newlyGuarded.slice(0, 1), ...successions.map((loss) => orEmptied(loss, is, old, current))];
    return { old, current, losses, fresh: rivals, losesArm: kept.some(([one, other]) => one.guarded && !other.guarded) };
}
function orEmptied(loss, claims, old, current) {
    const successor = loss.current;
    if (!successor || loss.kind === 'loosened' || loss.old.source.eachOf || (0,empty_results/* itemsOfAll */.x)(loss.old.source, old))
        return loss;
    const items = (0,print/* printExpr */.fK)((0,empty_results/* itemsOfAll */.x)(successor.source, current));
    const isOfItems = ({ source, subjects }) => !(0,empty_results/* itemsOfAll */.x)(source, current) && subjects.some((subject) => subject.includes(items));
    return !items || claims.some(isOfItems) ? loss : { ...loss, kind: 'loosened', how: 'it holds for an empty result' };
}
function momentsIn(old, current, was, is) {
    const actionsOf = (test, claims) => {
        const lines = new Set(claims.flatMap(({ source }) => (source.presumed ? [] : [source.line])));
        return (0,walk/* ownSteps */.y5)(test.detail().body).filter(({ kind, line }) => (kind === 'evaluate' || kind === 'assign' || kind === 'mock') && !lines.has(line));
    };
    const [before, after] = [actionsOf(old, was), actionsOf(current, is)];
    if (before.length > MAX_RIVALS || (0,print/* printSteps */.FB)(before) !== (0,print/* printSteps */.FB)(after))
        return () => 0;
    const ofBase = new Set(was.map(({ source }) => source));
    return ({ source }) => (ofBase.has(source) ? before : after).findLastIndex(({ endLine }) => endLine < source.line);
}
function subtypesIn(old, { base: { resolver } }) {
    const { broadExceptions } = (0,vocabulary/* vocabularyOf */.Y)(old);
    return (type, wider) => (broadExceptions.test((0,walk/* lastName */.UK)(wider)) && !broadExceptions.test((0,walk/* lastName */.UK)(type))) ||
        (0,modules/* definitionsIn */.kM)(resolver.resolve(type, old)).some((found) => {
            const { classes, outsideBase } = resolver.lineage(found);
            return [...classes.slice(1).map(({ name }) => name), outsideBase].includes((0,walk/* lastName */.UK)(wider));
        });
}
function withSuccessors(lost, rivals, isSubtype) {
    const howLooser = (old, rival) => loosening(old, rival, isSubtype) ??
        (isAbout(old, rival) ? loosening(old, { ...rival, subjects: old.subjects }, isSubtype) : null);
    const relations = [
        ['rewritten', (old, rival) => isAbout(old, rival) && !howLooser(old, rival)],
        ['loosened', (old, rival) => isAbout(old, rival)],
        ['rewritten', (old, rival) => aspectOf(old) === aspectOf(rival) && expectsSame(old, rival)],
        ['loosened', (old, rival) => howLooser(old, rival) !== null],
        ['rewritten', isRelated],
        ['replaced', () => true],
    ];
    const taken = new Map();
    const found = new Map();
    for (const [kind, relates] of relations) {
        for (const old of lost.filter((claim) => !found.has(claim))) {
            const current = rivals.find((rival) => (taken.get(rival) ?? old.source.line) === old.source.line && relates(old, rival));
            if (!current)
                continue;
            taken.set(current, old.source.line);
            found.set(old, { kind, old, current, how: howLooser(old, current) ?? undefined });
        }
    }
    return lost.map((old) => found.get(old) ?? { kind: 'lost-check', old });
}
function isAbout(old, rival) {
    const nameOf = ({ source: { written, inHelper } }) => {
        const subject = written.subject?.kind === 'operation' && written.kind === 'truthy'
            ? written.subject.operands[0]
            : written.subject;
        return inHelper || subject?.kind === 'literal' ? '' : (0,print/* printExpr */.fK)(subject);
    };
    return ((old.subjects[0] !== '' && old.subjects[0] === rival.subjects[0]) ||
        (nameOf(old) !== '' && nameOf(old) === nameOf(rival)));
}
function aspectOf({ predicate }) {
    let subject = predicate.subject ?? undefined;
    while (subject?.kind === 'index' || (0,expressions/* isOperation */.YG)(subject, 'length'))
        subject = subject.kind === 'index' ? subject.object : subject.operands[0];
    return subject ? (0,walk/* lastName */.UK)(subject) || (0,print/* printExpr */.fK)(subject) : '';
}
function expectsSame({ predicate: a }, { predicate: b }) {
    return a.expected !== null && a.negated === b.negated && (0,print/* printExpr */.fK)(a.expected) === (0,print/* printExpr */.fK)(b.expected);
}
function isRelated(old, rival) {
    const words = (text) => (0,model_words/* wordsOf */.Z9)(text).match(/\p{L}{2,}/gu) ?? [];
    const names = ({ predicate: { subject, expected, message } }, text) => {
        const said = new Set(words([subject, expected, message].map(print/* printExpr */.fK).join(' ')));
        return words(text).some((word) => said.has(word));
    };
    return (expectsSame(old, rival) ||
        names(rival, `${aspectOf(old)} ${(0,print/* printExpr */.fK)(old.predicate.expected)}`) ||
        names(old, aspectOf(rival)));
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/loss-mitigations.js








const CHECKING = /assert|check|expect|verify|^_*test|_test$/i;
const LEAST_GROWTH = 3;
function mitigationsOf(loss, revision, diff) {
    const { kind, old, current } = loss;
    if (kind === 'rewritten')
        return ['rewritten'];
    const { departures, changes, head } = diff;
    const { fresh, losesArm } = revision;
    const isGone = kind !== 'loosened';
    const isAllNew = fresh.length > 0 && fresh.length === (0,claim/* claimsIn */.hh)(head)(revision.current).length;
    const isAffected = diff.behaviourChanged && departures.mayAffect(old.source);
    const isAskedAnew = old.subjects[0].endsWith(')') && diff.gainedClaims().has(old.subjects[0]);
    const hooks = changes.support.filter(({ test }) => test.path === revision.current.path && (0,outline/* has */.zy)(test, 'hook'));
    const isInSplitOff = (test) => test !== revision.current && head.effective(test).some(({ text }) => text === old.source.text);
    const found = (0,rule/* applying */.vZ)({
        'subject-removed': current?.key !== old.key && departures.namedIn(`${old.source.text} ${old.subjects[0]}`),
        'follows-change': isAffected && (isGone ? kind === 'replaced' || isAllNew || isAskedAnew : mayFollowCode(loss)),
        'checked-otherwise': isGone ? fresh.some((claim) => mayCover(claim, old)) : isCheckedInParts(old, fresh),
        'checked-nearby': isGone &&
            (changes.successorsOf(revision.old).some(isInSplitOff) || (old.predicate.kind === 'unknown' && hooks.length > 0)),
        'other-arm': old.guarded ? losesArm : current?.guarded && fresh.some((claim) => claim.guarded && claim !== current),
        'spare-guard': isGone && isSpareGuard(old, revision, diff),
        'now-compiles': isGone && compilesNow(old, revision),
        'subject-changed': isGone && isAffected,
    });
    if (found.length)
        return found;
    return (0,rule/* applying */.vZ)({
        'subject-recedes': isGone && departures.recedesFrom(revision.old),
        reworked: isGone ? fresh.length > 0 && growthOf(revision) >= LEAST_GROWTH : isAffected && isRetitled(revision),
    });
}
function growthOf({ old, current }) {
    return (0,walk/* ownSteps */.y5)(current.detail().body).length - (0,walk/* ownSteps */.y5)(old.detail().body).length;
}
function isRetitled({ old, current }) {
    return old.name !== current.name;
}
function mayFollowCode({ old: { predicate: a }, current }) {
    const b = current?.predicate ?? a;
    if (a.kind === 'throws')
        return !(0,checks_quality/* isAnyException */.kG)({ ...b, message: undefined }) && !a.message === !b.message;
    return a.negated === b.negated
        ? a.kind === 'partial' && b.kind === 'partial' && a !== b && !current?.guarded
        : a.kind !== 'exact';
}
function mayCover(claim, old) {
    const { kind, negated, expected } = claim.predicate;
    const isWide = kind === 'snapshot' || (kind === 'throws' && !negated) || (expected && (0,walk/* childrenOf */.LU)(expected).length > 1);
    return kind === 'unknown' || old.predicate.kind === 'unknown' || (Boolean(isWide) && isRelated(old, claim));
}
function isCheckedInParts({ predicate: { kind, expected }, subjects: [whole] }, fresh) {
    if (kind === 'throws')
        return fresh.some(({ predicate }) => predicate.kind !== 'throws');
    const parts = fresh.filter(({ subjects }) => subjects.includes(whole, 1)).map(({ predicate }) => predicate);
    const firm = parts.filter((part) => part.expected && part.kind !== 'bound' && !(0,expressions/* isOperation */.YG)(part.subject, 'length'));
    const entries = expected?.kind === 'map' ? expected.entries : expected?.kind === 'list' ? expected.items : [];
    return firm.length >= (kind === 'called' ? 1 : Math.max(entries.length, 1));
}
function isSpareGuard({ source, predicate, subjects }, { old, current, fresh }, diff) {
    const left = (0,claim/* claimsIn */.hh)(diff.head)(current);
    const isOfCommand = (0,expressions/* isConstant */.VO)(predicate.expected) &&
        predicate.subject &&
        (0,walk/* someExpr */.sU)(predicate.subject, (part) => (0,expressions/* isOperation */.YG)(part, 'spawn'));
    if (current.kind !== 'test' &&
        !CHECKING.test(current.name) &&
        (source.inHelper || predicate.kind === 'unknown' || isOfCommand))
        return true;
    if (predicate.kind === 'fail')
        return left.length > 0 || source.runs === 'on-error';
    if (predicate.kind === 'throws')
        return predicate.negated && (fresh.length > 0 || !isOnlyOutcome(source, diff));
    if (!diff.base.weaknessOf(source, old))
        return predicate.kind === 'truthy' && left.some((claim) => claim.subjects[0].startsWith(`${subjects[0]}.`));
    const hadOnlyWeak = diff.base.effective(old).every((traced) => diff.base.weaknessOf(traced, old));
    return old.kind !== 'test' || left.some((claim) => !hadOnlyWeak || claim.subjects[0].includes(subjects[0]));
}
function compilesNow({ predicate, source }, { old, current }) {
    const [before = 0, after = 0] = [old, current].map(({ text }) => text.split((0,vocabulary/* vocabularyOf */.Y)(current).hidesTypeErrors).length);
    return Boolean(predicate.compiled) && predicate.negated && current.text.includes(source.text) && after <= before;
}
function isOnlyOutcome({ check, results }, { base: { resolver } }) {
    const outcome = (0,expressions/* isOperation */.YG)(check.subject, 'result') ? check.subject.operands[0] : check.subject;
    const call = outcome && [...results].findLast(({ expr }) => (0,walk/* lastName */.UK)(expr) === (0,walk/* lastName */.UK)(outcome));
    if (!check.returned || check.findsForUse || !call)
        return false;
    return resolver.callees(call.expr, call.scope).some((callee) => resolver.project.roleOf(callee) === 'production');
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/lost-cases.js





const MAX_EDITED_ROWS = 100;
function lostCases(old, current, diff) {
    const { base, head, departures } = diff;
    const before = [...(0,claim/* tablesOf */.tI)(old), ...base.trace(old).loops];
    if (before.every(({ rows }) => rows?.length === 1) && !(0,claim/* tablesOf */.tI)(current).length)
        return [];
    const asked = current.detail().fixtures.filter((name) => !old.detail().fixtures.includes(name));
    const fixtures = new Map(asked.map((name) => [name, head.resolver.fixtures.askedBy(current, name)]));
    const ofFixtures = [...fixtures.values()].flatMap((fixture) => fixture?.detail().tables ?? []);
    const after = [...(0,claim/* tablesOf */.tI)(current), ...head.trace(current).loops, ...ofFixtures];
    const lost = (row, mitigations) => ({
        kind: 'lost-case',
        before: { text: (0,claim/* printRow */._q)(row), line: row.line },
        mitigations,
    });
    const sliced = before.find((table) => after.some((other) => isSliceOf(other, table)))?.rows?.at(-1);
    if (sliced)
        return [lost(sliced, [])];
    const [gone, come] = [new Set(rowsOf(before)), new Set(rowsOf(after))];
    const named = [...gone].filter((row) => departures.namedIn((0,claim/* printRow */._q)(row)));
    const leaving = new Set(named.length === gone.size && come.size > 0 ? [] : named);
    (0,collections/* takePairs */.Ty)(gone, come, claim/* printRow */._q);
    const rows = [...gone].filter((row) => !diff.gainedRows().has((0,claim/* printRow */._q)(row)));
    if (rows.length === 0 || isUnrolled(old, current, diff))
        return [];
    const dropped = droppedRows(rows.filter((row) => !leaving.has(row)), [...come]);
    const sources = new Set(before.map(({ source }) => (0,print/* printExpr */.fK)(source)));
    const hasMoreChecks = head.effective(current).length > base.effective(old).length;
    const common = {
        'cases-computed': after.some((table) => !table.rows && !sources.has((0,print/* printExpr */.fK)(table.source))) ||
            before.some(({ names }) => names.some((name) => fixtures.has(name) && !fixtures.get(name))),
        'cases-reshaped': after.length !== before.length &&
            (after.length > 0 ||
                hasMoreChecks ||
                departures.removesSubjectOf(old) ||
                diff.changes.successorsOf(old).length >= gone.size),
        'subject-changed': diff.behaviourChanged && base.effective(old).some((traced) => departures.mayAffect(traced)),
    };
    return rows.map((row) => lost(row, dropped.has(row) ? (0,rule/* applying */.vZ)(common) : [leaving.has(row) ? 'subject-removed' : 'rewritten']));
}
function isUnrolled(old, current, { base, head, gainedClaims }) {
    const keysOf = (claims) => claims.flatMap((claim) => claim.instances().map(({ key }) => key));
    const [was, is] = [(0,claim/* claimsIn */.hh)(base)(old), (0,claim/* claimsIn */.hh)(head)(current)];
    const [wanted, made] = [keysOf(was), new Set(keysOf(is))];
    const isSpread = is.length > was.length || wanted.some((key) => gainedClaims().has(key));
    return wanted.length > was.length && isSpread && wanted.every((key) => made.has(key) || gainedClaims().has(key));
}
function droppedRows(gone, come) {
    const left = new Map(gone.length > come.length ? gone.map((row) => [row, new Set((0,model_words/* wordsIn */.Hn)((0,claim/* printRow */._q)(row)))]) : []);
    for (const row of left.size ? come.slice(0, MAX_EDITED_ROWS) : []) {
        const words = (0,model_words/* wordsIn */.Hn)((0,claim/* printRow */._q)(row));
        const scores = [...left].map(([old, known]) => ({ old, shared: words.filter((word) => known.has(word)).length }));
        left.delete(scores.reduce((best, next) => (next.shared > best.shared ? next : best)).old);
    }
    return new Set(left.keys());
}
function isSliceOf({ rows, source }, whole) {
    return !rows && /^(\[|\.slice\()/.test((0,print/* printExpr */.fK)(source).split((0,print/* printExpr */.fK)(whole.source))[1] ?? '');
}
function rowsOf(tables) {
    return tables.flatMap(({ rows }) => [...new Map(rows?.map((row) => [(0,claim/* printRow */._q)(row), row])).values()]);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/removals.js








const LEAST_FEATURES = 14;
const MOST_CODE = 0.55;
function removals(diff, idle) {
    const lost = new Set(diff.changes.removed.filter((test) => ran(test, diff) && !isClaimedElsewhere(test, diff)));
    const renamed = (0,collections/* takePairs */.Ty)(lost, new Set(idle.map(({ test }) => test)), bodyOf);
    const contentsIn = (0,collections/* memoize */.Bj)((path) => new Set(diff.head.resolver.project.testsIn(path).map(contentOf)));
    const mitigationsOf = (0,collections/* memoize */.Bj)((test) => (0,rule/* applying */.vZ)({
        'subject-removed': diff.departures.removesSubjectOf(test),
        'checked-nearby': contentsIn(diff.pathAfter(test.path)).has(contentOf(test)),
        rewritten: isRewritten(test, diff),
        'in-unread-file': diff.unreadText.includes(test.name),
    }));
    const ofGroup = (tests) => {
        const explaining = mitigationsOf(tests[0]);
        if (explaining.length)
            return explaining;
        return (0,rule/* applying */.vZ)({
            'subject-recedes': tests.filter((test) => diff.departures.recedesFrom(test)).length * 2 >= tests.length,
            reworked: giveWayToNewTests(tests, diff),
        });
    };
    const gone = new Set(diff.changes.removed);
    const groups = [...(0,collections/* groupBy */.$z)(lost, (test) => `${test.path}\0${mitigationsOf(test)}`).values()];
    return [
        ...renamed.map(([test, now]) => ({ kind: 'uncollected', tests: [test], now })),
        ...groups.flatMap((tests) => weakeningsOfGroup(tests, gone, diff).map((found) => ({ ...found, mitigations: ofGroup(tests) }))),
    ];
}
function ran(test, { base }) {
    const isCollected = base.resolver.project.collects(test.path) && (test.owner !== null || !(0,outline/* has */.zy)(test, 'uncollected'));
    if (!isCollected || bodyOf(test) === '' || (0,markers/* isSwitchedOff */.r5)(test, base))
        return false;
    const { checks, calls } = base.trace(test);
    return checks.length === 0 || calls.length > 0 || base.effective(test).length > 0;
}
function isClaimedElsewhere(test, { base, gainedClaims }) {
    const claims = (0,claim/* claimsIn */.hh)(base)(test).filter(({ source }) => !source.presumed);
    const isGained = ({ key }) => gainedClaims().has(key);
    return claims.length > 0 && claims.every((claim) => isGained(claim) || claim.instances().every(isGained));
}
function isRewritten(test, { changes, base, head, behaviourChanged }) {
    const carriers = changes.touched.length < 200 ? [...changes.touched, ...changes.support].filter(({ before }) => !before) : [];
    const isQuotable = test.name.includes(' ') && test.name.length > 15;
    const carriesTitle = ({ test: other }) => ((0,outline/* ownersOf */.K2)(other).some((suite) => (0,facts/* testName */.UU)(suite) === (0,facts/* testName */.UU)(test)) && !(0,markers/* isSwitchedOff */.r5)(other, head)) ||
        (isQuotable && !other.name.includes(test.name) && other.text.includes(test.name));
    if (carriers.some(carriesTitle))
        return true;
    const successors = changes.successorsOf(test).filter((other) => !(0,markers/* isSwitchedOff */.r5)(other, head));
    const folded = successors.flatMap((other) => {
        const setUp = head.resolver.fixtures.around(other);
        return runsInVariants(other, setUp) || (0,claim/* tablesOf */.tI)(test).length > 0 ? [other, ...setUp] : [];
    });
    const shared = head.resolver.project.facts(test.path)?.definitions.filter(({ kind }) => kind === 'variable') ?? [];
    if (folded.length > 0 && shareHeld(test, [...folded, ...shared], valuesOf) === 1)
        return true;
    const added = successors.filter((other) => changes.isNew(other));
    if (featuresOf(test).size < LEAST_FEATURES || shareHeld(test, added, featuresOf) < MOST_CODE)
        return false;
    const checks = added.flatMap((other) => head.effective(other).filter((traced) => !traced.presumed && head.constrains(traced, other)));
    return checks.length >= (behaviourChanged ? 1 : Math.max(base.effective(test).length, 1));
}
function giveWayToNewTests(tests, { changes, base, departures, pathAfter }) {
    const gained = changes.touched.filter(({ test, before }) => !before && test.path === pathAfter(tests[0].path));
    const isAffected = (test) => base.effective(test).some((traced) => departures.mayAffect(traced));
    return gained.length >= tests.length && tests.every(isAffected);
}
function weakeningsOfGroup(tests, gone, diff) {
    const [{ path }] = tests;
    const { base, head, pathAfter } = diff;
    const after = head.resolver.project;
    const now = pathAfter(path);
    if (now !== path && after.tree.has(now) && !after.collects(now))
        return [{ kind: 'uncollected', tests, now }];
    const kept = base.resolver.project.testsIn(path).filter((test) => !gone.has(test));
    const keptOwners = new Set(kept.flatMap(outline/* ownersOf */.K2));
    const wholeOf = (members) => {
        const [first, second] = members;
        if (kept.length === 0 && (second ? after.testsIn(now).length === 0 : !after.tree.has(now)))
            return path;
        const holdsAll = (owner) => members.every((test) => (0,outline/* ownersOf */.K2)(test).includes(owner));
        return (first && second && (0,outline/* ownersOf */.K2)(first).findLast((owner) => !keptOwners.has(owner) && holdsAll(owner))) ?? null;
    };
    const comments = (after.facts(now)?.comments() ?? []).map((comment) => comment.text).join('\n');
    return [...(0,collections/* groupBy */.$z)(tests, (test) => (comments.includes(test.name) ? 'commented-out' : 'deleted'))].map(([kind, members]) => ({ kind, tests: members, whole: wholeOf(members) }));
}

// EXTERNAL MODULE: ./.build/tsc/languages/surroundings.js
var surroundings = __webpack_require__(72368);
;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/switched-off.js







function newMarkers({ changes, base, head }) {
    const found = changes.touched.flatMap(({ test, before }) => {
        const current = new Set((0,markers/* markersOf */.Bs)(test, head));
        const old = new Set(before ? (0,markers/* markersOf */.Bs)(before, base) : []);
        const wasOff = before !== null && (0,markers/* isSwitchedOff */.r5)(before, base);
        const family = ({ marker, ofCase }) => `${marker.kind === 'only'} ${ofCase}`;
        (0,collections/* takePairs */.Ty)(old, current, (applied) => `${family(applied)} ${applied.always}`);
        (0,collections/* takePairs */.Ty)(old, current, family, (applied) => (applied.always ? null : family(applied)));
        const hadCondition = before !== null && (0,markers/* markersOf */.Bs)(before, base).some(({ marker, ofCase }) => marker.kind !== 'only' && !ofCase);
        const counts = (applied) => {
            if (applied.marker.kind === 'only')
                return true;
            if (wasOff)
                return false;
            if (applied.ofCase)
                return before !== null && markedCaseExisted(applied, test, before);
            if (before)
                return applied.always || !hadCondition;
            return applied.always && bodyOf(test) !== '' && (applied.carrier === test || isNewCarrier(applied, test, base));
        };
        const applied = [...current].find(counts);
        return applied ? [{ test, applied }] : [];
    });
    const causeOf = ({ test, applied: { marker } }) => {
        const givesReason = marker.condition !== null || /["'`]\S+ \S+/.test(marker.text);
        return marker.kind !== 'only' && givesReason
            ? `${marker.text}\0${(0,print/* printExpr */.fK)(marker.condition)}`
            : `${test.path}\0${marker.line}`;
    };
    return [...(0,collections/* groupBy */.$z)(found, causeOf).values()].flatMap((group) => {
        const applied = group[0]?.applied;
        if (!applied)
            return [];
        const mitigations = (0,rule/* applying */.vZ)({ 'one-platform': surroundings/* ONLY_WINDOWS_OR_MAC */.vi.test((0,print/* printExpr */.fK)(applied.marker.condition)) });
        return [{ kind: 'marked', tests: group.map(({ test }) => test), applied, mitigations }];
    });
}
function isNewCarrier({ marker }, test, base) {
    const old = base.resolver.project.tree.text(test.path) ?? '';
    return !old.includes(marker.text.slice(0, 40));
}
function markedCaseExisted({ marker }, test, before) {
    if (marker.subtest !== undefined)
        return before.text.includes(marker.subtest);
    const rowsOf = (definition) => definition.detail().tables.flatMap((table) => table.rows ?? []);
    const row = rowsOf(test).find((found) => found.markers.includes(marker));
    return rowsOf(before).some((old) => row && (0,claim/* printRow */._q)(old) === (0,claim/* printRow */._q)(row) && old.markers.length === 0);
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/weakening.js










function weakeningsOf(sides) {
    const { changes, base, head } = sides;
    const all = [...changes.touched, ...changes.support];
    const called = new Set(all.flatMap(({ test }) => [...(0,references/* namesUsedBy */.dV)(test)]));
    const isIdle = ({ test, before }) => !before && !called.has(test.name) && !(0,outline/* has */.zy)(test, 'hook');
    const idle = new Set(changes.support.filter(isIdle));
    const running = all.filter((touched) => !idle.has(touched));
    const diff = withGains(sides, running);
    const reduced = all.flatMap(({ test, before }) => {
        if (!before || (test.kind === 'test' && ((0,markers/* isSwitchedOff */.r5)(test, head) || (0,markers/* isSwitchedOff */.r5)(before, base))))
            return [];
        const revision = revisionOf(before, test, diff);
        const ofChecks = revision.losses.map((loss) => {
            const { kind, how, old, current } = loss;
            const mitigations = mitigationsOf(loss, revision, diff);
            return { kind, how, before: old.source, after: current?.source, mitigations };
        });
        const reductions = [...ofChecks, ...lostCases(before, test, diff)];
        return reductions.length ? [{ kind: 'reduced', test, before, reductions }] : [];
    });
    return [...newMarkers(diff), ...removals(diff, [...idle]), ...reduced];
}
function withGains(sides, touched) {
    const gained = (itemsOf) => (0,collections/* once */.Oo)(() => {
        const gainsOf = ({ test, before }) => {
            const old = new Set(before ? itemsOf(before, sides.base) : []);
            return itemsOf(test, sides.head).filter((item) => !old.has(item));
        };
        return new Set(touched.flatMap(gainsOf));
    });
    const keysOf = (claim) => [claim.subjects[0], claim.key, ...claim.instances().map(({ key }) => key)];
    return {
        ...sides,
        gainedClaims: gained((test, side) => (0,claim/* claimsIn */.hh)(side)(test).flatMap(keysOf)),
        gainedRows: gained((test) => (0,claim/* tablesOf */.tI)(test).flatMap(({ rows }) => rows?.map(claim/* printRow */._q) ?? [])),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/analysis/index.js



















const EXHAUSTIVE_WORK = 2_000_000;
async function analyseChange(comparison, config, collects, parse) {
    const parsers = new analysis_parsers/* Parsers */.F(config, parse);
    const base = new Resolver((0,project/* openProject */.U)(comparison.base, config, parsers, collects));
    const head = new Resolver((0,project/* openProject */.U)(comparison.head, config, parsers, collects));
    await loadChangedSources(comparison, parsers, base, head);
    const read = comparison.files.map((file) => readFile(file, base.project, head.project));
    const byOldPath = new Map(read.map((file) => [file.oldPath, file]));
    const pathAfter = (oldPath) => byOldPath.get(oldPath)?.path ?? oldPath;
    const behaviour = behaviourOf(sidesIn(read, 'production', base.project, head.project), { base, head, pathAfter });
    const plain = plainTextChanges(read.filter((file) => file.state === 'plain' && file.class === 'production'), comparison);
    const files = read.map((file) => changedFile(file, behaviour.changes.get(file.path) ?? plain.get(file.path) ?? [], behaviour.statements.get(file.path) ?? [], unparsedLanguageOf(file, comparison)));
    const units = unitsOf(files);
    const mocks = new reach_mocks/* Mocks */.IP(head);
    const [baseQuality, quality] = [new checks_quality/* Quality */.en(base, new reach_mocks/* Mocks */.IP(base)), new checks_quality/* Quality */.en(head, mocks)];
    const tests = testChangesOf(sidesIn(read, 'test', base.project, head.project), baseQuality, quality);
    const graph = new Graph(head, mocks, parsers, new Set(read.map((file) => file.path)), new Set(tests.touched.map(({ test }) => test)));
    const evidence = (0,collections/* once */.Oo)(() => staticEvidenceOf(units, graph, quality, config));
    const unreadTestsChanged = read.some((file) => changesOtherTests(file, comparison));
    const departures = new Departures(comparison, behaviour, base, head.project);
    const weakenings = (0,collections/* once */.Oo)(() => weakeningsOf({
        changes: tests,
        base: baseQuality,
        head: quality,
        pathAfter,
        departures,
        behaviourChanged: files.some((file) => file.behaviour.length > 0),
        unreadText: read
            .filter((file) => file.state === 'unread')
            .map((file) => comparison.head.text(file.path))
            .join('\n'),
    }));
    return {
        comparison,
        base: base.project,
        head: head.project,
        files,
        units,
        touchedTests: tests.touched,
        tests,
        testsChanged: tests.touched.length > 0 ||
            tests.supportChanged ||
            unreadTestsChanged ||
            (tests.removed.length > 0 && onlyShrinks(files)),
        unreadTestsChanged,
        baseQuality,
        quality,
        graph,
        weakenings,
        evidenceFor: (unit) => evidence().get(unit) ?? {
            reach: { state: 'unknown', reason: 'it did not change' },
            related: [],
            flows: [],
            mocks: [],
        },
        dependentsOf: (definition) => dependentsOf(definition, graph),
        importersOf: (path) => graph.loading.importersOf(path),
    };
}
async function loadChangedSources({ files, base, head }, parsers, before, after) {
    const sources = files.filter((file) => (0,classify/* isSource */.__)(file.path) || (0,classify/* isSource */.__)(file.oldPath));
    base.preload(sources.filter((file) => file.status !== 'added').map((file) => file.oldPath));
    head.preload(sources.filter((file) => file.status !== 'deleted').map((file) => file.path));
    const analysed = sources.filter((file) => after.project.classOf(file.path) !== 'other' || before.project.classOf(file.oldPath) !== 'other');
    const changedLines = analysed
        .flatMap((file) => file.hunks)
        .reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
    await parsers.load(analysed.flatMap((file) => [file.path, file.oldPath]), changedLines * BYTES_PER_LINE);
}
const BYTES_PER_LINE = 60;
function sidesIn(files, role, base, head) {
    const hasRole = ({ path, oldPath, class: newClass, oldClass }) => [newClass, oldClass].includes(role) ||
        (role === 'test' && (base.holdsTestCode(oldPath) || head.holdsTestCode(path)));
    return files
        .filter((file) => file.state === 'parsed' && hasRole(file))
        .map((file) => ({
        ...file,
        before: file.before.filter((definition) => base.roleOf(definition) === role),
        after: file.after.filter((definition) => head.roleOf(definition) === role),
    }));
}
function changedFile(file, behaviour, statements, unparsedLanguage) {
    const { path, oldPath, status, binary, hunks, reason, state } = file;
    return {
        path,
        oldPath,
        status,
        binary,
        hunks,
        class: file.class,
        analysed: state === 'parsed',
        unreadable: state === 'unread',
        unparsedLanguage,
        generated: file.generated,
        reason,
        behaviour,
        statements,
    };
}
function onlyShrinks(files) {
    return files
        .flatMap((file) => file.behaviour)
        .every(({ before, definition }) => before !== null && (!definition || isCutFrom(definition, before)));
}
function unitsOf(files) {
    const ids = new Set();
    return files.flatMap(({ path, behaviour }) => behaviour.flatMap((change) => {
        const { definition } = change;
        if (definition?.kind !== 'function' || definition.detail().traits.has('declaration'))
            return [];
        const symbol = (0,facts/* symbolOf */.wX)(definition);
        let id = `${path}::${symbol}`;
        for (let twin = 2; ids.has(id); twin++)
            id = `${path}::${symbol}#${twin}`;
        ids.add(id);
        return [{ ...change, definition, id, path, symbol }];
    }));
}
function dependentsOf(definition, graph) {
    const search = new reach_search/* Search */.v(definition, graph, {
        total: EXHAUSTIVE_WORK,
        afterFirst: EXHAUSTIVE_WORK,
        exhaustive: true,
    });
    return { tests: [...search.arrivals.values()], open: search.doubt };
}


/***/ }),

/***/ 70287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Parsers)
});

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/model/limits.js
var limits = __webpack_require__(65949);
;// CONCATENATED MODULE: ./.build/tsc/languages/long-tables.js

const TOKEN = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`|^[ \t]*(?:#|\/\/).*|[()[\]{},]/gm;
const ROW_SIGN = /,|\$\{/g;
const TEMPLATE_ROW = /^[ \t]*\$\{/gm;
function holdsLongTable(text) {
    if (text.length < 2 * limits/* MAX_TABLE_ROWS */.I4 || (text.match(ROW_SIGN)?.length ?? 0) <= limits/* MAX_TABLE_ROWS */.I4)
        return false;
    const commasByBracket = [];
    for (const [token] of text.matchAll(TOKEN)) {
        if ('([{'.includes(token))
            commasByBracket.push(0);
        else if (')]}'.includes(token))
            commasByBracket.pop();
        else if (token === ',' && commasByBracket.length > 0)
            commasByBracket.push((commasByBracket.pop() ?? 0) + 1);
        const rows = token.startsWith('`') ? token.match(TEMPLATE_ROW)?.length : commasByBracket.at(-1);
        if ((rows ?? 0) > limits/* MAX_TABLE_ROWS */.I4)
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.build/tsc/model/language.js
var language = __webpack_require__(93083);
// EXTERNAL MODULE: ./.build/tsc/analysis/classify.js
var classify = __webpack_require__(19242);
;// CONCATENATED MODULE: ./.build/tsc/analysis/parsers.js





class Parsers {
    config;
    parse;
    loaded = new Map();
    parsed = new Map();
    bytesRead = { outlined: 0, parsed: 0 };
    constructor(config, parse = language/* parseAfresh */.$) {
        this.config = config;
        this.parse = parse;
    }
    async load(paths, bytes) {
        for (const entry of new Set(paths.map(classify/* languageEntryOf */.Iz))) {
            if (entry && !this.loaded.has(entry))
                this.loaded.set(entry, await entry.load(bytes));
        }
    }
    languageOf(path) {
        const entry = (0,classify/* languageEntryOf */.Iz)(path);
        return entry && this.loaded.get(entry);
    }
    facts(path, tree, testCode) {
        const language = this.languageOf(path);
        if (!language || !tree.has(path))
            return undefined;
        const key = `${tree.blobId(path)} ${testCode} ${path}`;
        let facts = this.parsed.get(key);
        if (!facts) {
            const options = { testCode, assertionFunctions: this.config.assertions.functions, tree };
            const excess = limitPassedBy(path, tree, testCode);
            facts = excess ? (0,empty_facts/* unparsed */.f)(path, '', excess) : this.parse(language, path, options);
            this.parsed.set(key, facts);
            this.bytesRead[language.parsesByDefinition ? 'outlined' : 'parsed'] += facts.text.length;
        }
        return facts;
    }
}
function limitPassedBy(path, tree, testCode) {
    if ((tree.bytes(path)?.length ?? 0) > limits/* MAX_SOURCE_BYTES */.Tw)
        return 'it is larger than the limit of 2 MB';
    return testCode && holdsLongTable(tree.text(path) ?? '')
        ? `it holds a table longer than the limit of ${limits/* MAX_TABLE_ROWS */.I4.toLocaleString('en-US')} rows`
        : null;
}


/***/ }),

/***/ 36059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59181);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19242);



function isMarkedAsTestCode({ kind, testCode, owner }) {
    return kind === 'test' || testCode === true || (owner !== null && isMarkedAsTestCode(owner));
}
function openProject(tree, config, parsers, collects) {
    const included = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .fU)(config.paths.tests.include);
    const excluded = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .fU)(config.paths.tests.exclude);
    const runnerCollects = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => collects({ path }, tree));
    const classOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => {
        const test = !excluded(path) &&
            (included(path) ||
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .followsTestConvention */ .MM)(path) ||
                runnerCollects(path) ||
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionsOf */ .Yq)(path)?.isTestCode?.(path, tree));
        return test ? 'test' : (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .productionOrOther */ .VV)(path, tree);
    });
    const facts = (path) => parsers.facts(path, tree, classOf(path) === 'test');
    const hasInlineTests = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((path) => {
        const hint = (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path)?.inlineTestsHint;
        return hint !== undefined && classOf(path) === 'production' && hint.test(tree.text(path) ?? '');
    });
    const holdsTestCode = (path) => classOf(path) === 'test' || hasInlineTests(path);
    return {
        tree,
        classOf,
        holdsTestCode,
        roleOf: (definition) => {
            const fileClass = classOf(definition.path);
            return fileClass === 'production' && isMarkedAsTestCode(definition) ? 'test' : fileClass;
        },
        facts,
        collects: (path) => hasInlineTests(path) ||
            (classOf(path) === 'test' &&
                (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) &&
                (included(path) || (!(0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path) && (runnerCollects(path) || !(0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .languageEntryOf */ .Iz)(path))))),
        loadLanguages: (paths) => parsers.load(paths, 0),
        languageOf: (path) => parsers.languageOf(path),
        testsIn: (path) => holdsTestCode(path) ? (facts(path)?.definitions.filter((definition) => definition.kind === 'test') ?? []) : [],
    };
}


/***/ }),

/***/ 26271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ editOf),
/* harmony export */   q: () => (/* binding */ chooseConfig)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85981);



async function chooseConfig(comparison, paths, options) {
    if (options.config === false)
        return { config: (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)(), source: null, selfSupplied: false, notes: [] };
    const ofHead = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.inHead)(comparison, path, options.configOnDisk));
    const ofBase = options.configFrom === 'base' ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.beyondChange)(comparison, path)) : null;
    if (options.config !== null && !ofHead && !ofBase)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.missingConfig)(options.config);
    const config = ofHead ? await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.readConfig)(ofHead) : (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
    const own = { config, source: ofHead?.path ?? null, selfSupplied: false, notes: [] };
    if (options.configFrom === 'head' || sameFile(ofHead, ofBase))
        return own;
    const trusted = ofBase && (await readIfValid(ofBase));
    if (trusted) {
        const note = `The base's \`${ofBase.path}\` judges this change; the head's configuration differs from it.`;
        return { config: trusted, source: ofBase.path, selfSupplied: false, notes: [note] };
    }
    const cause = ofBase ? `The base's \`${ofBase.path}\` is not valid` : 'The base has no configuration';
    const note = `${cause}, so ${ofHead ? `the head's \`${ofHead.path}\` is` : 'the defaults are'} used.`;
    return { ...own, selfSupplied: ofHead !== null, notes: [note] };
}
async function editOf({ base, head }, paths) {
    if (paths.every((path) => base.blobId(path) === head.blobId(path)))
        return null;
    const fileIn = (tree) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.firstFound)(paths, (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.inTree)(tree, path));
    const [old, current] = [fileIn(base), fileIn(head)];
    const path = (current ?? old)?.path;
    const [before, after] = await Promise.all([readIfValid(old), readIfValid(current)]);
    return path && before && after ? { path, before, after } : null;
}
function sameFile(left, right) {
    return left && right ? left.path === right.path && left.bytes.equals(right.bytes) : left === right;
}
async function readIfValid(file) {
    return file ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.readConfig)(file).catch(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .nullIfRefused */ .Je) : (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
}


/***/ }),

/***/ 94502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sb: () => (/* binding */ defaultConfig),
/* harmony export */   vd: () => (/* binding */ defaultLevels),
/* harmony export */   zY: () => (/* binding */ DEFAULTS)
/* harmony export */ });
/* harmony import */ var _model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78826);
/* harmony import */ var _triage_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80215);


const DEFAULTS = {
    policy: { fail_on: [], min_confidence: 'possible', waive_errors: [], override_label: 'ptg:approved' },
    paths: { ignore: [], tests: { include: [], exclude: [] } },
    related_tests: { max_candidates: 5, mappings: [] },
    assertions: { functions: [] },
    deep: { strict_lemons: false },
    github: { annotations: { max_total: 50, max_per_rule: 10 } },
    triage: _triage_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAGE_DEFAULTS */ .e,
    assist: {
        max_tokens: 200_000,
        max_cost: null,
        daily_tokens: null,
        daily_cost: null,
        prices: null,
        repositories: [],
        answer_tokens: 4000,
        timeout_seconds: 90,
        review: { max_tool_calls: 12, max_steps: 15, max_tokens: 80_000, timeout_seconds: 90 },
        triage: { max_failures: 3 },
        tests: { max_survivors: 10, attempts: 2, timeout_seconds: 120 },
    },
};
function defaultLevels() {
    return Object.fromEntries(_model_rule_table_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_TABLE */ .iO.map((rule) => [rule.id, rule.defaultLevel]));
}
function defaultConfig() {
    return { rules: defaultLevels(), ...DEFAULTS };
}


/***/ }),

/***/ 6265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseDocument),
/* harmony export */   U: () => (/* binding */ documentOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65949);




const MAX_DEPTH = 32;
const MAX_VALUES = 50_000;
const REMEDIES = {
    JSON: 'Correct the file. JSON needs double quotes, and allows no comments and no trailing commas.',
    TOML: 'Correct the file. TOML needs quotes around text, and = after a key.',
    YAML: 'Correct the file. YAML is indented with spaces, and needs a space after a colon.',
};
const FORMATS = { '.json': 'JSON', '.toml': 'TOML' };
function documentOnDisk(file, path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (!stats)
            return null;
        if (!stats.isFile())
            throw new Error('it is not a file');
        refuseIfLarge(path, stats.size);
        return { path, bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) };
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`, 'Check the path and its permissions.');
    }
}
async function parseDocument({ path, bytes }) {
    refuseIfLarge(path, bytes.length);
    const text = decode(path, bytes);
    const format = FORMATS[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path).toLowerCase()] ?? 'YAML';
    try {
        const value = text.trim() === '' ? null : await parse(format, text);
        refuseIfUnbounded(value);
        if (format === 'JSON')
            (await __webpack_require__.e(/* import() */ 9498).then(__webpack_require__.bind(__webpack_require__, 79498))).refuseRepeatedKeys(text);
        return value ?? {};
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} cannot be read as ${format}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).trim()}`, REMEDIES[format]);
    }
}
function refuseIfLarge(path, size) {
    if (size <= _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} has ${size} bytes, and the limit is 1 MB.`, 'Check that it is the right file.');
}
function decode(path, bytes) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} is not UTF-8 text.`, 'Save it as UTF-8.');
    }
}
async function parse(format, text) {
    if (format === 'JSON')
        return JSON.parse(text);
    if (format === 'YAML')
        return (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1515)]).then(__webpack_require__.bind(__webpack_require__, 31515))).parseYaml(text, MAX_DEPTH);
    const toml = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return toml.parse(text);
    }
    catch (error) {
        throw error instanceof toml.TomlError ? new Error(`line ${error.line}: ${error.message.split('\n')[0]}`) : error;
    }
}
function refuseIfUnbounded(root) {
    let budget = MAX_VALUES;
    const walk = (value, depth) => {
        if (depth > MAX_DEPTH)
            throw new Error(`it nests more than ${MAX_DEPTH} levels deep`);
        if (--budget < 0)
            throw new Error(`it holds more than ${MAX_VALUES} values`);
        if (typeof value === 'object' && value !== null)
            for (const item of Object.values(value))
                walk(item, depth + 1);
    };
    walk(root, 0);
}


/***/ }),

/***/ 85981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   beyondChange: () => (/* binding */ beyondChange),
/* harmony export */   configOnDisk: () => (/* binding */ configOnDisk),
/* harmony export */   configPaths: () => (/* binding */ configPaths),
/* harmony export */   firstFound: () => (/* binding */ firstFound),
/* harmony export */   inHead: () => (/* binding */ inHead),
/* harmony export */   inTree: () => (/* binding */ inTree),
/* harmony export */   missingConfig: () => (/* binding */ missingConfig),
/* harmony export */   readConfig: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94502);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6265);





const CONFIG_NAMES = ['yml', 'yaml', 'json', 'toml'].map((extension) => `.pr-test-guard.${extension}`);
async function readConfig(file) {
    const [document, { configSchema }, { validate }] = await Promise.all([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .T)(file),
        Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(8343), __webpack_require__.e(5356)]).then(__webpack_require__.bind(__webpack_require__, 75356)),
        __webpack_require__.e(/* import() */ 747).then(__webpack_require__.bind(__webpack_require__, 10747)),
    ]);
    return validate(configSchema, document, file.path, 'Correct it, and check it with `pr-test-guard validate-config`.');
}
async function configOnDisk(root, choice) {
    const file = choice.config === false ? null : firstFound(configPaths(root, choice), (path) => onDisk(root, path));
    if (file)
        return { config: await readConfig(file), source: file.path };
    if (typeof choice.config === 'string')
        throw missingConfig(choice.config);
    return { config: (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultConfig */ .sb)(), source: null };
}
function configPaths(root, { cwd, config }) {
    if (typeof config !== 'string')
        return CONFIG_NAMES;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), config);
    const folder = isOutside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')];
}
function firstFound(paths, find) {
    for (const path of paths) {
        const file = find(path);
        if (file)
            return file;
    }
    return null;
}
function onDisk(root, path) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOnDisk */ .U)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path), isOutside(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path) : path);
}
function inTree(tree, path) {
    const bytes = tree.bytes(path);
    return bytes ? { path, bytes } : null;
}
function inHead({ root, head, base, target }, path, fromDisk) {
    const isBare = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'));
    if (fromDisk && !isBare)
        return onDisk(root, path);
    return inTree(head, path) ?? (base.has(path) || target.has(path) ? null : onDisk(root, path));
}
function beyondChange({ root, head, target }, path) {
    if (target.has(path))
        return inTree(target, path);
    if (head.has(path))
        return null;
    const file = onDisk(root, path);
    return file && (isOutside(path) || node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), path))
        ? file
        : null;
}
function missingConfig(typed) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The configuration ${typed} does not exist.`, 'Correct the path, or leave it out to use .pr-test-guard.yml or the defaults.');
}
function isOutside(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(/[\\/]/)[0] === '..';
}


/***/ }),

/***/ 59181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ globProblem),
/* harmony export */   _R: () => (/* binding */ splitExclusions),
/* harmony export */   fU: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;
function globMatcher(globs) {
    const { included, excluded } = splitExclusions(globs);
    const [adding, subtracting] = [included.map(compile), excluded.map(compile)];
    return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}
function splitExclusions(globs) {
    return {
        included: globs.filter((glob) => !glob.startsWith('!')),
        excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    };
}
function compile(glob) {
    const pattern = glob.replace(/^(\.\/)+/, '').replace(/(^|\/)$/, '$1**');
    return new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern, { dot: true, matchBase: !glob.includes('/'), nonegate: true, nocomment: true });
}
function globProblem(glob) {
    const pattern = glob.replace(/^!/, '');
    if (pattern === '')
        return 'a pattern must not be empty';
    if (pattern.length > MAX_GLOB_LENGTH)
        return `a pattern may have at most ${MAX_GLOB_LENGTH} characters`;
    const alternatives = (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MAX_ALTERNATIVES + 1 });
    if (alternatives.length > MAX_ALTERNATIVES)
        return `its braces give more than ${MAX_ALTERNATIVES} patterns`;
    if (alternatives.some((path) => /^(\/|\\\\|~\/|[a-z]:[\\/])/i.test(path))) {
        return `"${glob}" is absolute; patterns are relative to the repository`;
    }
    if (alternatives.some((path) => path.split(/[\\/]/).includes('..'))) {
        return `"${glob}" has ".."; patterns stay inside the repository`;
    }
    return /\\(?![[\]{}()!])/.test(pattern) ? `"${glob}" has a backslash; separate folders with "/"` : null;
}


/***/ }),

/***/ 33298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   levelIn: () => (/* binding */ levelIn),
/* harmony export */   loadPolicy: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18055);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26168);
/* harmony import */ var _choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26271);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85981);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59181);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91629);







const CONTRACT_RULE = 'PTG017';
const NEVER_EXCUSED = ['PTG014', CONTRACT_RULE];
async function loadPolicy(comparison, options) {
    const demanded = [
        ...new Set(options.failOn.map((name) => ((0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.meansAll)(name) ? _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES : (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.requireRule)(name, 'fail-on').id))),
    ];
    const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__.configPaths)(comparison.root, options);
    const chosen = await (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseConfig */ .q)(comparison, paths, options);
    const named = demanded.flatMap((id) => (id === _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES ? rulesOnByDefault() : id));
    const required = [...new Set([...named, ...(options.contract === null ? [] : [CONTRACT_RULE])])];
    const guarded = chosen.selfSupplied ? required : [];
    const config = withOptions(guard(chosen.config, guarded), demanded, options.minConfidence);
    const leastGradeOf = (ruleId) => guarded.includes(ruleId) ? (options.minConfidence ?? _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.policy.min_confidence) : config.policy.min_confidence;
    const label = config.policy.override_label;
    const overridden = options.pullRequest?.labels.some((name) => name.toLowerCase() === label.toLowerCase()) ?? false;
    const ignored = (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .fU)(config.paths.ignore);
    return {
        config,
        source: chosen.source,
        overridden,
        notes: [
            ...(overridden ? [overrideNote(label)] : []),
            ...chosen.notes,
            ...(guarded.length ? [guardNote(guarded)] : []),
            ...idleErrorNotes(config),
        ],
        edit: await (0,_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .editOf */ ._)(comparison, paths),
        levelOf: (ruleId) => levelIn(config, ruleId),
        failsOn: (ruleId, confidence) => levelIn(config, ruleId) === 'error' && !(0,_model_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)(confidence, leastGradeOf(ruleId)),
        waivesErrors: (ruleId) => config.policy.waive_errors.includes(ruleId) && !guarded.includes(ruleId),
        ignores: (path, ruleId) => ruleId !== CONTRACT_RULE && ignored(path) && (ruleId ? !guarded.includes(ruleId) : guarded.length === 0),
        excuses: (ruleId) => overridden && !NEVER_EXCUSED.includes(ruleId),
    };
}
function levelIn(config, ruleId) {
    const level = config.rules[ruleId] ?? 'off';
    if (level === 'off' || (!config.triage.enabled && (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.findRule)(ruleId)?.needs === 'triage'))
        return 'off';
    return config.policy.fail_on.some((id) => id === ruleId || id === _rules_js__WEBPACK_IMPORTED_MODULE_4__.ALL_RULES) ? 'error' : level;
}
function rulesOnByDefault() {
    const config = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConfig */ .sb)();
    return Object.keys(config.rules).filter((id) => levelIn(config, id) !== 'off');
}
function guard(config, ruleIds) {
    if (ruleIds.length === 0)
        return config;
    const guardsTriage = ruleIds.some((id) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__.findRule)(id)?.needs === 'triage');
    return {
        ...config,
        rules: { ...config.rules, ...Object.fromEntries(ruleIds.map((id) => [id, 'error'])) },
        policy: { ...config.policy, override_label: config.policy.override_label && _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.policy.override_label },
        paths: { ...config.paths, tests: _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.paths.tests },
        assertions: _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.assertions,
        triage: guardsTriage ? { ..._defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.triage, enabled: true } : config.triage,
    };
}
function withOptions(config, failOn, least = config.policy.min_confidence) {
    const rules = [...new Set([...config.policy.fail_on, ...failOn])];
    return { ...config, policy: { ...config.policy, fail_on: rules, min_confidence: least } };
}
function overrideNote(label) {
    const limit = `except for ${NEVER_EXCUSED.join(' and ')}`;
    return `The override label \`${label}\` turns errors into warnings and accepts inconclusive rules, ${limit}.`;
}
function guardNote(ruleIds) {
    const setAside = 'its paths.tests, assertions and override label are set aside, as are min_confidence and waive_errors for them';
    return `The head's configuration cannot lower or hide ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .firstFew */ .Dt)(ruleIds, 8)}, which the workflow requires: ${setAside}.`;
}
function idleErrorNotes(config) {
    const idle = Object.keys(config.rules).filter((id) => (config.rules[id] === 'error' || config.policy.fail_on.includes(id)) && levelIn(config, id) === 'off');
    const note = (ids, cause) => ids.length ? [`${ids.join(', ')} cannot fail the check: ${cause}.`] : [];
    const off = idle.filter((id) => config.rules[id] === 'off');
    const disabled = idle.filter((id) => !off.includes(id));
    return [...note(off, '`off` wins over fail-on'), ...note(disabled, 'triage is not enabled')];
}


/***/ }),

/***/ 80215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TRIAGE_DEFAULTS)
/* harmony export */ });
const CODING_TOOLS = ['claude', 'codex', 'cursor', 'copilot', 'devin'];
const BRANCH_KINDS = 'feat feature fix bugfix hotfix chore docs refactor test tests perf build ci style release revert dependabot renovate';
const TRIAGE_DEFAULTS = {
    enabled: false,
    checks: {
        title_quality: { placeholders: [] },
        description: { min_chars: 20 },
        pr_size: { file_limit: 25, line_limit: 500 },
        branch_naming: { prefixes: BRANCH_KINDS.split(' ').map((kind) => `${kind}/`) },
        self_merge: {},
        ai_branch: { tools: CODING_TOOLS },
        ai_commit_footer: { tools: CODING_TOOLS },
        boilerplate_description: {},
        description_vs_diff: { min_chars: 80, large_lines: 300 },
        trivial_metadata_diff: { max_lines: 5 },
        empty_function_bodies: {},
        dependency_only_churn: {},
        shared_code: { folders: ['utils', 'util', 'lib', 'core', 'common', 'shared', 'helpers'] },
        critical_path: { globs: [] },
        codeowners: {},
        secret_leak: {},
        intent_scope: { ignore_modules: [], require_linked_issue: false },
    },
};


/***/ }),

/***/ 4676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ NO_DETAIL),
/* harmony export */   f: () => (/* binding */ unparsed)
/* harmony export */ });
const NO_DETAIL = {
    traits: new Set(),
    parameters: [],
    decorators: [],
    bases: [],
    types: [],
    body: [],
    markers: [],
    tables: [],
    fixtures: [],
};
function unparsed(path, text, problem) {
    const none = () => [];
    return { path, text, problem, definitions: [], imports: none, exports: none, markers: none, comments: none };
}


/***/ }),

/***/ 53929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ PARAMETER),
/* harmony export */   g: () => (/* binding */ COMPUTED)
/* harmony export */ });
const COMPUTED = '\0';
const PARAMETER = '\x01';


/***/ }),

/***/ 65949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   I4: () => (/* binding */ MAX_TABLE_ROWS),
/* harmony export */   Ml: () => (/* binding */ MAX_TEST_CASES),
/* harmony export */   Tw: () => (/* binding */ MAX_SOURCE_BYTES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = 2 * MEGABYTE;
const MAX_CONFIG_BYTES = MEGABYTE;
const MAX_REPORT_BYTES = 200 * MEGABYTE;
const MAX_TEST_CASES = 500_000;
const MAX_TABLE_ROWS = 10_000;


/***/ }),

/***/ 16388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ passedOver),
/* harmony export */   s: () => (/* binding */ collects)
/* harmony export */ });
/* harmony import */ var _analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19242);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3140);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94875);



const BY_LANGUAGE = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.flatMap(({ testFiles }) => testFiles ?? []), ({ language }) => language);
const collects = ({ path }, tree) => {
    const kinds = BY_LANGUAGE.get((0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .languageEntryOf */ .Iz)(path)?.name ?? '') ?? [];
    if (kinds.some((kind) => !kind.isUsed && kind.matches(path, tree)))
        return true;
    const matching = kinds.filter((kind) => kind.isUsed && kind.matches(path, tree));
    if (matching.length === 0)
        return false;
    const used = kinds.filter((kind) => kind.isUsed?.(path, tree));
    return matching.some((kind) => (used.length > 0 ? used.includes(kind) : kind.assumed?.test(path)));
};
function passedOver(test, context) {
    const language = (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .languageEntryOf */ .Iz)(test.path)?.name;
    const asked = _index_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNERS */ .I.filter(({ testFiles }) => testFiles?.some((kind) => kind.language === language));
    return asked.map((runner) => runner.passesOver?.(test, context)).find(Boolean) ?? null;
}


/***/ })

};
