export const id = 7770;
export const ids = [7770];
export const modules = {

/***/ 96004:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ analyseChange)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var model_facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
// EXTERNAL MODULE: ./.build/tsc/change/classify.js
var classify = __webpack_require__(26468);
;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/pairing.js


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
    (0,collections/* takePairs */.Ty)(old, current, (definition) => `${(0,model_facts/* symbolOf */.wX)(definition)}\0${definition.text}`);
    return { path, before: [...old], after: [...current] };
}
function pairDefinitions(files) {
    const edited = [];
    const removed = new Set();
    const added = new Set();
    const hasBehaviour = (definition) => definition.statements().length > 0;
    const named = (definition) => (definition.kind === 'code' ? null : (0,model_facts/* symbolOf */.wX)(definition));
    const identical = (definition) => `${(0,model_facts/* symbolOf */.wX)(definition)}\0${shapeOf(definition)}`;
    const leftovers = files.map((file) => {
        const old = new Set(file.before.filter(hasBehaviour));
        const current = new Set(file.after.filter(hasBehaviour));
        (0,collections/* takePairs */.Ty)(old, current, identical);
        for (const pair of (0,collections/* takePairs */.Ty)(old, current, named))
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

// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
;// CONCATENATED MODULE: ./.build/tsc/change/reach/references.js


const referencesOf = (0,collections/* memoizeWeakly */.qe)((definition) => {
    const { body, decorators, bases, parameters, tables } = definition.detail();
    const byName = new Map();
    const texts = [];
    const dynamic = [];
    const parents = new Map();
    const callable = definition.kind === 'function' || definition.kind === 'test';
    const header = [
        ...decorators,
        ...bases,
        ...parameters.flatMap((parameter) => parameter.fallback ?? []),
        ...tables.map((table) => table.source),
    ];
    const loaded = new Set(callable ? decorators : [...header, ...(0,walk/* ownSteps */.y5)(body).flatMap(walk/* expressionsOf */.Bi)]);
    const visitor = {
        expr: (expr, parent) => {
            parents.set(expr, parent);
            if (parent && loaded.has(parent) && parent.kind !== 'function')
                loaded.add(expr);
            const { operator, operands } = expr.kind === 'operation' ? expr : { operator: '', operands: [] };
            if (operator === 'lookup' || operator === 'load' || operator === 'spawn')
                dynamic.push({ operator, operands });
            if (expr.kind === 'literal' && expr.type === 'string')
                texts.push({ expr, role: 'text', passedTo: null, atLoad: false });
            if (expr.kind !== 'name' && expr.kind !== 'member')
                return;
            const role = decorators.includes(expr) ? 'call' : roleOf(expr, parent);
            const passedTo = role === 'object' ? null : receivingCall(role === 'call' ? parent : expr, parents);
            (0,collections/* append */.BC)(byName, (0,walk/* lastName */.UK)(expr), { expr, role, passedTo, atLoad: loaded.has(expr) });
        },
    };
    for (const expr of header)
        (0,walk/* visitExpr */.vA)(expr, visitor);
    const annotated = definition.kind === 'variable' && definition.owner ? definition.detail().types : [];
    const injected = definition.detail().traits.has('registered')
        ? parameters.flatMap((parameter) => parameter.types ?? [])
        : [];
    for (const expr of [...annotated, ...injected])
        (0,walk/* visitExpr */.vA)(expr, visitor);
    (0,walk/* visitSteps */.Jl)(body, visitor);
    return { byName, texts, dynamic };
});
function roleOf(expr, parent) {
    if (parent?.kind === 'call')
        return parent.callee === expr ? 'call' : 'argument';
    return parent?.kind === 'member' ? 'object' : 'value';
}
function receivingCall(value, parents) {
    const parent = (value && parents.get(value)) ?? null;
    if (parent?.kind === 'list' || parent?.kind === 'map')
        return receivingCall(parent, parents);
    return parent?.kind === 'call' && parent.callee !== value ? parent : null;
}
function referencesTo(user, name) {
    return referencesOf(user).byName.get(name) ?? [];
}
function namesUsedBy(user) {
    return referencesOf(user).byName.keys();
}
function textsIn(user) {
    return referencesOf(user).texts.map(({ expr }) => (expr.kind === 'literal' ? expr.value : ''));
}
function dynamicUsesIn(user) {
    return referencesOf(user).dynamic;
}

;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/rebinding.js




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
        if (!old.length || old.some((left) => current.some((right) => mayBeSame(left, right, sides))))
            return [];
        if (!after.definitions.some((user) => user.text.includes(name) && referencesTo(user, name).length > 0))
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
function mayBeSame(old, current, sides) {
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
        const parts = name
            .replace(/^\w+:/, '')
            .replace(/\.default$/, '')
            .split(/[./]/);
        return `${parts[0]?.replace(/_extensions$/, '')} ${parts.at(-1)}`;
    };
    return ends(old.name) === ends(current.name);
}
function isSuccessor(old, current, sides) {
    if (shapeOf(old) === shapeOf(current))
        return true;
    if ((0,model_facts/* symbolOf */.wX)(old) !== (0,model_facts/* symbolOf */.wX)(current))
        return false;
    const path = sides.pathAfter(old.path);
    const wasThere = sides.base.project.facts(current.path)?.definitions.some((found) => found.name === current.name);
    const remains = sides.head.project.facts(path)?.definitions.some((found) => found.name === old.name);
    return path === current.path || (!remains && !wasThere);
}

// EXTERNAL MODULE: ./.build/tsc/change/names/locals.js
var locals = __webpack_require__(1751);
;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/renames.js





const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
function withoutRenames(pairs, base) {
    const removed = new Set(pairs.removed);
    const added = new Set(pairs.added);
    const nameless = (definition) => definition.kind === 'function' || definition.kind === 'variable' ? namelessShapeOf(definition) : null;
    const bareName = (definition) => (0,model_facts/* symbolOf */.wX)(definition).replace(/(^|\.)[_#]+/g, '$1') || null;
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
    if (/^(_(?!_.*__$)|#)/.test(definition.name))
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

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/statements.js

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

;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/wording.js


const SAYS_SOMETHING = /(Error|Exception|Warning)$|^(warn|warning|deprecated?|t|_|[un]?gettext\w*)$/;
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
                    if (SAYS_SOMETHING.test((0,walk/* lastName */.UK)(call)) || HELP_TEXT.test(name ?? ''))
                        collect(value);
            },
        });
    }
    return [...found].map((literal) => (literal.kind === 'literal' ? literal.value : ''));
}

;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/index.js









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
        if (!file || file.status === 'deleted' || !counts(edit, gone))
            continue;
        const fresh = edit.added.filter((statement) => !moved.has(statement));
        for (const statement of fresh)
            (0,collections/* append */.BC)(statements, file.path, statement);
        const change = describe(edit, linesOf(fresh, touchedLines(file)), file);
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
function counts({ before, after, added, removed }, gone) {
    if (after || !before)
        return added.length + removed.length > 0;
    if (before.owner && gone.has(before.owner))
        return false;
    if (before.kind === 'variable')
        return before.owner !== null;
    return (before.kind === 'code' &&
        ![...gone].some((other) => other.name && other.path === before.path && before.text.includes(other.name)));
}
function linesOf(statements, touched) {
    const lines = statements.flatMap(({ line, endLine }) => {
        const own = Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset).filter((at) => touched.has(at));
        return own.length ? own : [line];
    });
    return [...new Set(lines)].sort((left, right) => left - right);
}
function describe({ before, after, added, removed }, lines, file) {
    const all = [...added, ...removed];
    const named = after ?? before;
    const nearRemoval = before?.path === file.oldPath ? (0,repository/* lineAfter */.pD)(file.hunks, removed[0]?.line ?? 1) : 1;
    return {
        definition: after,
        before,
        label: (named && (0,model_facts/* symbolOf */.wX)(named)) || `the top level of ${file.path}`,
        lines,
        line: lines[0] ?? (after ? Math.min(Math.max(nearRemoval, after.nameLine), after.endLine) : nearRemoval),
        size: Math.max(added.length, removed.length),
        kinds: [...new Set(all.flatMap((statement) => statement.kinds))].sort(),
        incidental: all.every((statement) => statement.incidental) ||
            onlyRelabels(removed, added) ||
            (!!before && !!after && onlyRewords(before, after)),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/change/behaviour/plain-text.js
const MOVED_LINES = 3;
const INLINE_TESTS = /^\s*#\[cfg\(test\)\]\s*\n\s*(pub )?mod \w+\s*\{|^if \(import\.meta\.vitest\)/m;
const COMPONENT = /\.(vue|svelte)$/i;
const STYLE_SHEET = /^<style\b.*?(<\/style>|(?!.))/gms;
const squeeze = (text) => text.replace(/\s+/g, '');
function blockOf(source, start, count) {
    const lines = Array.from({ length: count }, (_, offset) => start + offset).filter((line) => source[line - 1]?.trim());
    return { lines, text: squeeze(lines.map((line) => source[line - 1]).join('')) };
}
function codeOf(path, tree) {
    const text = tree.text(path) ?? '';
    return COMPONENT.test(path) ? text.replace(STYLE_SHEET, (sheet) => sheet.replace(/.+/g, '')) : text;
}
function inlineTestsStart(text) {
    const found = INLINE_TESTS.exec(text);
    return found ? text.slice(0, found.index).split('\n').length : Number.POSITIVE_INFINITY;
}
function plainTextChanges(files, { base, head }) {
    const edits = files.flatMap((file) => {
        const oldText = codeOf(file.oldPath, base);
        const newText = file.status === 'deleted' ? '' : codeOf(file.path, head);
        if (squeeze(oldText) === squeeze(newText))
            return [];
        const [old, current] = [oldText.split('\n'), newText.split('\n')];
        const testsStart = inlineTestsStart(newText);
        return file.hunks
            .filter((hunk) => hunk.newStart < testsStart - 1)
            .map((hunk) => ({
            file,
            near: Math.max(1, hunk.newStart),
            removed: blockOf(old, hunk.oldStart, hunk.oldCount),
            added: blockOf(current, hunk.newStart, Math.min(hunk.newCount, testsStart - hunk.newStart)),
        }));
    });
    const textsOf = (blocks) => new Set(blocks.filter((block) => block.lines.length >= MOVED_LINES).map((block) => block.text));
    const gone = textsOf(edits.map((edit) => edit.removed));
    const come = textsOf(edits.map((edit) => edit.added));
    const changes = new Map(files.map((file) => [file.path, []]));
    for (const { file, near, removed, added } of edits) {
        const lines = gone.has(added.text) ? [] : added.lines;
        const size = Math.max(lines.length, come.has(removed.text) ? 0 : removed.lines.length);
        if (file.status === 'deleted' || size === 0 || removed.text === added.text)
            continue;
        const line = lines[0] ?? near;
        changes
            .get(file.path)
            ?.push({ definition: null, before: null, label: file.path, lines, line, size, kinds: [], incidental: false });
    }
    return changes;
}

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/change/flow.js
var flow = __webpack_require__(90078);
// EXTERNAL MODULE: ./.build/tsc/change/names/outline.js
var outline = __webpack_require__(37489);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/change/project.js + 3 modules
var project = __webpack_require__(22112);
;// CONCATENATED MODULE: ./.build/tsc/change/reach/corpus.js




const FIRST_BATCH = 24;
const BATCH_GROWTH = 8;
const SMALL_SHELF = 100;
const SCANS_BEFORE_INDEX = 40;
const corpus_WORD = /[\w$]+/g;
const NOT_OURS = /(^|\/)(node_modules|site-packages|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.min\.js$/;
function stemOf(path) {
    const { name, dir } = external_node_path_.posix.parse(path);
    return /^(__init__|index|mod)$/.test(name) ? external_node_path_.posix.basename(dir) || name : name;
}
function subjectStemOf(path) {
    return stemOf(path)
        .toLowerCase()
        .replace(/^tests?_|[._-](test|spec)s?$/, '')
        .replace(/^_+/, '');
}
function wordPattern(word) {
    return new RegExp(`(?<![\\w$])${word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w$])`, 'g');
}
function isWordByte(byte) {
    return byte !== undefined && /[\w$]/.test(String.fromCharCode(byte));
}
function holdsWord(bytes, word) {
    if (!bytes || !word)
        return false;
    const length = Buffer.byteLength(word);
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + length)) {
        if (!isWordByte(bytes[at - 1]) && !isWordByte(bytes[at + length]))
            return true;
    }
    return false;
}
class Shelf {
    paths;
    visits = 0;
    index = null;
    constructor(paths) {
        this.paths = paths;
    }
    byStem = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.paths, subjectStemOf));
}
class Corpus {
    project;
    changed;
    read = new Set();
    scanned = 0;
    constructor(project, changed) {
        this.project = project;
        this.changed = changed;
    }
    files(near, tier) {
        return this.shelf(near, tier).paths;
    }
    namesakes(path) {
        return this.closestFirst(this.shelf(path, 'test').byStem().get(subjectStemOf(path)) ?? [], path);
    }
    *mentioning(word, near, tier) {
        const shelf = this.shelf(near, tier);
        if (shelf.visits > shelf.paths.length * SCANS_BEFORE_INDEX)
            shelf.index ??= this.indexOf(shelf.paths);
        const [part = ''] = word.match(corpus_WORD) ?? [];
        const candidates = shelf.index ? (shelf.index.get(part) ?? []) : shelf.paths;
        shelf.visits += candidates.length / 2;
        for (const path of this.readInTurn(this.closestFirst(candidates, near))) {
            shelf.visits += 1 / 2;
            if ((shelf.index && part === word) || this.mentions(path, word))
                yield path;
        }
    }
    *readInTurn(paths) {
        for (const [index, path] of paths.entries()) {
            if (!this.read.has(path)) {
                const batch = paths.length <= SMALL_SHELF ? paths : paths.slice(index, index + Math.max(FIRST_BATCH, index * BATCH_GROWTH));
                this.project.tree.preload(batch);
                for (const member of batch)
                    this.read.add(member);
            }
            yield path;
        }
    }
    mentions(path, word) {
        const bytes = this.project.tree.bytes(path);
        this.scanned += bytes?.length ?? 0;
        return holdsWord(bytes, word);
    }
    definitionsMatching(path, pattern) {
        const facts = this.project.facts(path);
        if (!facts)
            return [];
        const everywhere = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
        return [...new Set([...facts.text.matchAll(everywhere)].flatMap((match) => (0,outline/* definitionsAt */.UL)(facts, match.index)))];
    }
    indexOf(paths) {
        const index = new Map();
        this.project.tree.preload(paths);
        for (const path of paths) {
            this.read.add(path);
            for (const word of new Set(this.project.tree.bytes(path)?.toString().match(corpus_WORD)))
                (0,collections/* append */.BC)(index, word, path);
        }
        return index;
    }
    shelf(near, tier) {
        return this.shelves().get(`${(0,project/* languageEntryOf */.Iz)(near)?.name} ${tier}`) ?? new Shelf([]);
    }
    shelves = (0,collections/* once */.Oo)(() => {
        const ours = this.project.tree.paths.filter((path) => (0,project/* languageEntryOf */.Iz)(path) && !NOT_OURS.test(path));
        const groups = (0,collections/* groupBy */.$z)([...ours.filter((path) => this.changed.has(path)), ...ours.filter((path) => !this.changed.has(path))], (path) => `${(0,project/* languageEntryOf */.Iz)(path)?.name} ${this.project.classOf(path) === 'test' ? 'test' : 'code'}`);
        return new Map([...groups].map(([key, paths]) => [key, new Shelf(paths)]));
    });
    partsOf = (0,collections/* memoize */.Bj)((path) => ({
        stem: subjectStemOf(path),
        folders: path.split('/').slice(0, -1),
    }));
    closestFirst(paths, near) {
        const wanted = this.partsOf(near);
        const closeness = (path) => {
            const { stem, folders } = this.partsOf(path);
            const shared = folders.filter((folder) => wanted.folders.includes(folder)).length;
            const byName = stem === wanted.stem ? 100 : stem.includes(wanted.stem) ? 50 : 0;
            return (path === near ? 1000 : 0) + (this.changed.has(path) ? 200 : 0) + byName + shared;
        };
        return paths
            .map((path) => ({ path, score: closeness(path) }))
            .sort((left, right) => right.score - left.score)
            .map(({ path }) => path);
    }
}

// EXTERNAL MODULE: ./.build/tsc/change/names/modules.js
var names_modules = __webpack_require__(72394);
;// CONCATENATED MODULE: ./.build/tsc/change/reach/mocks.js






const mocksIn = (0,collections/* memoizeWeakly */.qe)((scope) => {
    const found = [];
    (0,walk/* visitSteps */.Jl)(scope.detail().body, {
        step: (step) => {
            if (step.kind === 'mock')
                found.push({ mock: step.mock, scope });
        },
    });
    return found;
});
function isInForce({ mock, scope }, test, name) {
    if (scope !== test || mock.target.kind === 'module')
        return true;
    const lines = callLines(test, name);
    return (lines.length <= (mock.times ?? Infinity) && lines.every((line) => line >= mock.line && line <= (mock.until ?? line)));
}
function isOptional({ mock, scope }) {
    if (!(0,outline/* has */.zy)(scope, 'hook'))
        return false;
    return scope
        .detail()
        .body.some((step) => step.kind === 'branch' &&
        step.line < mock.line &&
        (step.endLine >= mock.line || (0,walk/* ownSteps */.y5)([step]).some(({ kind }) => kind === 'return')));
}
function callLines(user, name) {
    return referencesTo(user, name).flatMap(({ expr, role }) => (role === 'call' ? [expr.line] : []));
}
class Mocks {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    of = (0,collections/* memoize */.Bj)((test) => {
        const scopes = [test, ...(0,outline/* ownersOf */.K2)(test), ...this.resolver.fixtures.around(test), ...this.helpersOf(test)];
        return [...new Set(scopes)]
            .flatMap(mocksIn)
            .filter((placed) => !isOptional(placed) && !this.isUndone(placed, test));
    });
    isUndone({ mock: { target } }, test) {
        if (target.kind === 'module')
            return false;
        const { endsMock } = this.resolver.project.languageOf(test.path) ?? {};
        const ends = [...namesUsedBy(test)].flatMap((name) => (endsMock?.test(name) ? callLines(test, name) : []));
        if (!ends.length)
            return false;
        const first = Math.min(...ends);
        const isLater = (name) => !endsMock?.test(name) && callLines(test, name).some((line) => line > first);
        return [...namesUsedBy(test)].some(isLater);
    }
    targetsOf({ mock: { target }, scope }) {
        if (target.kind === 'module')
            return [this.resolver.modules.module(target.module, scope.path)];
        const name = target.kind === 'member' ? target.name : target.members.at(-1);
        const holders = this.holdersOf({ mock: { target }, scope });
        return name === undefined ? holders : holders.flatMap((holder) => this.resolver.member(holder, name));
    }
    standsFor(placed, definition) {
        const { target, callsThrough } = placed.mock;
        if (callsThrough)
            return false;
        const whole = [definition, ...(0,outline/* ownersOf */.K2)(definition)];
        const targets = this.targetsOf(placed);
        if (target.kind !== 'module')
            return (0,names_modules/* definitionsIn */.kM)(targets).some((found) => whole.includes(found));
        const top = whole.at(-1) ?? definition;
        const [module = names_modules/* UNKNOWN */.HV] = targets;
        return [top.name, model_facts/* DEFAULT_EXPORT */.D9].some((name) => (target.only?.includes(name) ?? true) &&
            !target.keeps.includes(name) &&
            (0,names_modules/* definitionsIn */.kM)(this.resolver.modules.member(module, name)).includes(top));
    }
    intercepts(placed, definition, user) {
        if (!this.standsFor(placed, definition))
            return false;
        const { mock } = placed;
        const uses = referencesTo(user, definition.name).filter(({ role }) => role !== 'object' || definition.kind !== 'function');
        if (!isInForce(placed, user, definition.name))
            return false;
        const holders = mock.target.kind === 'module' ? [] : this.holdersOf(placed);
        const sites = holders.flatMap((holder) => (holder.kind === 'module' ? [holder.path] : []));
        const sealed = this.resolver.project.facts(definition.path)?.exports() !== null;
        if (mock.target.kind === 'module' || (sealed && sites.length))
            return user.path !== definition.path;
        if (!sites.length || definition.owner)
            return true;
        const isHandle = placed.scope === user && mock.handle?.kind === 'name' && mock.handle.name === definition.name;
        return uses.every(({ expr }) => expr.kind === 'member'
            ? this.resolver
                .values(expr.object, user)
                .some((holder) => holder.kind === 'module' && sites.includes(holder.path))
            : sites.includes(user.path) || isHandle || this.importsWhenRun(user, definition.name));
    }
    importsWhenRun(user, name) {
        const imports = this.resolver.project.facts(user.path)?.imports() ?? [];
        return imports.some((entry) => entry.local === name && entry.line >= user.line && entry.line <= user.endLine);
    }
    holdersOf({ mock: { target }, scope }) {
        if (target.kind === 'member')
            return this.resolver.values(target.object, scope);
        const module = this.resolver.modules.module(target.module, scope.path);
        const members = target.kind === 'path' ? target.members.slice(0, -1) : [];
        return members.reduce((holders, name) => holders.flatMap((holder) => this.resolver.member(holder, name)).flatMap((found) => this.resolver.held(found)), [module]);
    }
    helpersOf(test) {
        const names = new Set(namesUsedBy(test));
        const definitions = this.functionsIn(test.path);
        return [...names]
            .flatMap((name) => definitions.get(name) ?? [])
            .filter((helper) => !helper.owner || (0,outline/* ownersOf */.K2)(test).includes(helper.owner));
    }
    functionsIn = (0,collections/* memoize */.Bj)((path) => (0,collections/* groupBy */.$z)(this.resolver.project.facts(path)?.definitions.filter((found) => found.kind === 'function') ?? [], (found) => found.name));
}

;// CONCATENATED MODULE: ./.build/tsc/change/names/fixtures.js



function fixtureName(fixture) {
    return fixture.detail().provides ?? fixture.name;
}
class Fixtures {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    askedBy(user, name) {
        const asks = this.resolver.project.classOf(user.path) === 'test' && this.wanted(user).includes(name);
        return asks ? this.nearest(user, name) : undefined;
    }
    nearest(user, name) {
        const { project, modules } = this.resolver;
        const provides = (found) => found !== user && (0,outline/* has */.zy)(found, 'fixture') && fixtureName(found) === name;
        for (const { path, owner } of this.scopesOf(user)) {
            const functions = (0,outline/* membersOf */.lS)(project.facts(path), owner).filter((member) => member.kind === 'function');
            const found = functions.find((member) => member.name === name && provides(member)) ??
                functions.find((member) => member.text.includes(name) && provides(member)) ??
                (owner ? undefined : (0,names_modules/* definitionsIn */.kM)(modules.inFile(path, name)).find(provides));
            if (found)
                return found;
        }
        return undefined;
    }
    around = (0,collections/* memoize */.Bj)((test) => {
        const hooks = this.scopesOf(test).flatMap(({ path, owner }) => this.hooksIn(path)(owner));
        const inEffect = (hook) => ((0,outline/* has */.zy)(hook, 'fixture') && this.nearest(test, fixtureName(hook))) || hook;
        const found = new Set([test, ...hooks.map(inEffect)]);
        for (const user of found) {
            for (const name of this.wanted(user)) {
                const fixture = this.askedBy(user, name);
                if (fixture)
                    found.add(fixture);
            }
        }
        found.delete(test);
        return [...found];
    });
    ambientFiles = (0,collections/* memoize */.Bj)((path) => {
        const { project } = this.resolver;
        return project.languageOf(path)?.ambientFiles(path, project.tree) ?? [];
    });
    wanted(user) {
        return [user, ...(user.kind === 'test' ? (0,outline/* ownersOf */.K2)(user) : [])].flatMap((asker) => asker.detail().fixtures);
    }
    scopesOf(user) {
        const owners = (0,outline/* ownersOf */.K2)(user).flatMap((owner) => owner.kind === 'class' ? this.resolver.lineage(owner).classes : [owner]);
        return [
            ...owners.map((owner) => ({ path: owner.path, owner })),
            ...[user.path, ...this.ambientFiles(user.path)].map((path) => ({ path, owner: null })),
        ];
    }
    hooksIn = (0,collections/* memoize */.Bj)((path) => (0,collections/* memoize */.Bj)((owner) => {
        const { project } = this.resolver;
        if (project.classOf(path) !== 'test')
            return [];
        const hint = project.languageOf(path)?.hookHint;
        return (0,outline/* membersOf */.lS)(project.facts(path), owner)
            .filter(({ kind, text }) => (kind === 'function' || kind === 'code') && (hint?.test(text) ?? true))
            .filter((member) => (0,outline/* has */.zy)(member, 'hook'));
    }));
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/users.js









const NOTHING = { kind: 'nothing' };
function* usersOf(used, tier, graph) {
    const { corpus, project } = graph;
    const own = project.facts(used.path);
    if (!own || !used.name)
        return;
    const local = isFileLocal(used, own);
    const inTier = (project.classOf(used.path) === 'test') === (tier === 'test');
    const words = local ? [searchName(used)] : spellingsOf(used, graph);
    for (const word of words) {
        for (const path of local ? (inTier ? [used.path] : []) : corpus.mentioning(word, used.path, tier)) {
            if (isOutOfSight(used, path, graph))
                continue;
            const facts = project.facts(path);
            if (facts?.problem)
                yield { kind: 'doubt', reason: `${path} names it and could not be parsed` };
            else if (facts)
                yield* usersIn(facts, used, graph);
            yield NOTHING;
        }
    }
}
function isOutOfSight(used, path, { corpus }) {
    return used.owner !== null && (0,outline/* has */.zy)(used, 'constructor') && !corpus.mentions(path, used.owner.name);
}
function searchName(used) {
    return used.kind === 'function' && (0,outline/* has */.zy)(used, 'fixture') ? fixtureName(used) : used.name;
}
function isFileLocal(used, facts) {
    if (used.owner)
        return used.owner.kind === 'suite' || used.name.startsWith('#');
    const exports = facts.exports();
    return (exports !== null &&
        !(0,outline/* has */.zy)(used, 'fixture') &&
        !exports.some((entry) => entry.kind === 'local' && entry.local === used.name));
}
function spellingsOf(used, graph) {
    const words = graph.aliases(used);
    const exports = used.owner ? [] : (graph.project.facts(used.path)?.exports() ?? []);
    const exported = exports.flatMap((entry) => entry.kind === 'local' && entry.local === used.name ? [entry.exported] : []);
    for (const word of [searchName(used), ...exported])
        words.add(word === model_facts/* DEFAULT_EXPORT */.D9 ? stemOf(used.path) : word);
    if (used.name === model_facts/* DEFAULT_EXPORT */.D9 || exported.includes(model_facts/* DEFAULT_EXPORT */.D9))
        words.add(stemOf(used.path));
    return words;
}
function* usersIn(facts, used, graph) {
    const names = [...namesIn(facts, used, graph)];
    const users = [...new Set(names.flatMap((name) => graph.corpus.definitionsMatching(facts.path, wordPattern(name))))];
    const touchedFirst = (user) => (graph.touchedTests.has(user) ? 0 : 1);
    for (const user of users.sort((left, right) => touchedFirst(left) - touchedFirst(right))) {
        if (user === used || onlySharesName(user, names))
            continue;
        graph.meter.examine(user);
        if (user.detail().problem)
            yield { kind: 'use', user, certain: false, references: [] };
        for (const placed of mocksIn(user))
            if (graph.mocks.standsFor(placed, used))
                yield { kind: 'mock', placed };
        yield sightingOf(user, used, names, graph);
    }
}
function onlySharesName({ kind, name, text }, names) {
    const count = (word) => text.match(wordPattern(word))?.length ?? 0;
    return kind === 'function' && names.includes(name) && names.every((word) => count(word) === Number(word === name));
}
function namesIn(facts, used, graph) {
    const spellings = graph.aliases(used);
    const names = new Set([searchName(used), ...spellings].filter((name) => name !== model_facts/* DEFAULT_EXPORT */.D9 || used.owner));
    if (used.owner)
        return names;
    const { modules } = graph.resolver;
    const exports = facts.exports();
    const mayRename = ({ name, module }) => name === null || name === model_facts/* DEFAULT_EXPORT */.D9
        ? exports !== null && [...spellings].some((word) => module.includes(word) || /^[./]+$/.test(module))
        : names.has(name);
    const leadsHere = (entry) => mayRename(entry) &&
        modules
            .imported(entry, facts.path)
            .flatMap((target) => (target.kind === 'module' ? modules.member(target, model_facts/* DEFAULT_EXPORT */.D9) : [target]))
            .some((target) => (target.kind === 'definition' ? target.definition === used : target.kind === 'unknown'));
    const locals = new Set(facts.imports().flatMap((entry) => (entry.local && entry.local !== '*' && leadsHere(entry) ? [entry.local] : [])));
    for (const name of locals) {
        names.add(name);
        if (!exports)
            spellings.add(name);
    }
    for (const entry of exports ?? []) {
        const passesOn = entry.kind === 'local' ? locals.has(entry.local) : entry.exported !== '*' && leadsHere(entry);
        if (passesOn)
            spellings.add(entry.exported === model_facts/* DEFAULT_EXPORT */.D9 ? stemOf(facts.path) : entry.exported);
    }
    return names;
}
function sightingOf(user, used, names, graph) {
    if (used.kind === 'function' && (0,outline/* has */.zy)(used, 'fixture') && user.detail().fixtures.includes(fixtureName(used))) {
        const given = graph.resolver.fixtures.askedBy(user, fixtureName(used));
        return given && given !== used ? NOTHING : { kind: 'use', user, certain: given === used, references: [] };
    }
    const all = names
        .flatMap((name) => referencesTo(user, name))
        .map((reference) => ({ reference, match: matchOf(reference, user, used, graph) }));
    for (const match of ['certain', 'possible']) {
        const references = all.filter((found) => found.match === match).map((found) => found.reference);
        if (references.length)
            return { kind: 'use', user, certain: match === 'certain', references };
    }
    const inText = new RegExp(`(^|[.:])${wordPattern(used.name).source}($|\\()|import .*${wordPattern(used.name).source}`);
    const texts = user.name === '__all__' ? [] : textsIn(user).filter((text) => inText.test(text));
    if (graph.project.classOf(user.path) !== 'test' && texts.some((text) => /^[\w.]+[.:]\w+$/.test(text))) {
        return { kind: 'doubt', reason: `${user.path} names it in a string` };
    }
    return texts.length ? { kind: 'use', user, certain: false, references: [] } : NOTHING;
}
function matchOf({ expr }, user, used, graph) {
    const { resolver } = graph;
    const targets = resolver.resolve(expr, user);
    const whole = (target) => target.kind === 'module' ? resolver.modules.member(target, model_facts/* DEFAULT_EXPORT */.D9) : [target];
    if ((0,names_modules/* definitionsIn */.kM)(targets.flatMap(whole)).some((found) => found === used || isTwin(found, used)))
        return 'certain';
    const unresolved = targets.some((target) => target.kind === 'unknown');
    if (expr.kind !== 'member')
        return unresolved && isUnbound((0,walk/* lastName */.UK)(expr), user) ? 'possible' : 'other';
    const { owner } = used;
    if (owner?.kind !== 'class')
        return unresolved ? 'possible' : 'other';
    const family = resolver.lineage(owner).classes;
    const receivers = resolver.values(expr.object, user);
    const mayBeOwner = (receiver) => receiver.kind === 'instance' && !receiver.exact && family.includes(receiver.of);
    if (receivers.some(mayBeOwner))
        return 'certain';
    const closed = (receiver) => receiver.kind === 'module' ||
        (!unresolved && (receiver.kind === 'definition' || (receiver.kind === 'instance' && receiver.exact)));
    if (receivers.every(closed))
        return 'other';
    return unresolved && !(0,locals/* isReceiver */.wh)(expr.object) && isTelling(used, user, graph) ? 'certain' : 'possible';
}
function isTwin(left, right) {
    return left.path === right.path && left.owner === right.owner && left.name === right.name;
}
function isUnbound(name, user) {
    const { parameters, values } = (0,locals/* localsOf */.GQ)(user);
    return !parameters.has(name) && !values.has(name);
}
function isTelling(member, user, graph) {
    const { project, corpus } = graph;
    if (project.languageOf(member.path)?.builtinMembers.has(member.name))
        return false;
    const rivals = (path) => (0,outline/* definitionsNamed */.mx)(project.facts(path), member.name).some((found) => found.owner?.kind === 'class' && found.owner !== member.owner);
    const inSight = user.path === member.path || (0,outline/* ownersOf */.K2)(member).some((owner) => corpus.mentions(user.path, owner.name));
    return inSight || (/[a-z][A-Z]|[a-z]_[a-z]/.test(member.name) && !rivals(user.path) && !rivals(member.path));
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/search.js




const BOUND_REACHED = 'the search reached its bound';
class Search {
    root;
    graph;
    bounds;
    arrivals = new Map();
    blocked = new Map();
    mocks = [];
    doubt = null;
    reached = false;
    cutShort = false;
    nodes = new Map();
    waiting = { certain: [], uncertain: [] };
    joins = new Set();
    behindMocks = [];
    support = null;
    limit;
    constructor(root, graph, bounds) {
        this.root = root;
        this.graph = graph;
        this.bounds = bounds;
        this.limit = graph.meter.spent + bounds.total;
        this.add({ definition: root, next: null, certain: true, byReference: false });
        this.run();
    }
    exhausted = () => this.graph.meter.spent > this.limit;
    run() {
        for (let level = this.nextLevel(); level.length; level = this.nextLevel()) {
            for (const tier of ['test', 'code']) {
                for (const node of level) {
                    if (!this.expand(node, tier)) {
                        this.cutShort = !this.reached;
                        this.doubt ??= BOUND_REACHED;
                        return;
                    }
                }
            }
        }
        if (this.bounds.exhaustive || !this.reached)
            this.lookForHiddenUses();
    }
    nextLevel() {
        if (this.waiting.certain.length)
            return this.waiting.certain.splice(0);
        const settled = this.reached || this.doubt !== null || this.arrivals.size > 0;
        return settled && !this.bounds.exhaustive ? [] : this.waiting.uncertain.splice(0);
    }
    expand(node, tier) {
        if (this.exhausted())
            return false;
        if (this.nodes.get(node.definition) !== node)
            return true;
        const aliases = this.graph.aliases(node.definition);
        const known = aliases.size;
        for (const sighting of usersOf(node.definition, tier, this.graph)) {
            this.note(sighting, node);
            if (this.exhausted())
                return false;
        }
        return tier === 'code' && aliases.size > known ? this.expand(node, 'test') : true;
    }
    note(sighting, node) {
        if (sighting.kind === 'doubt')
            this.doubt ??= sighting.reason;
        if (sighting.kind === 'mock' && !node.next && !this.mocks.includes(sighting.placed))
            this.mocks.push(sighting.placed);
        if (sighting.kind !== 'use')
            return;
        const { user, references } = sighting;
        const found = { definition: user, next: node, certain: node.certain && sighting.certain, byReference: true };
        for (const reference of references)
            this.noteEscape(reference, found, node);
        const runsAtLoad = user.kind === 'code' || references.some(({ atLoad, role }) => atLoad && role === 'call');
        if (runsAtLoad && user.kind !== 'test' && this.graph.project.classOf(user.path) !== 'test' && !(0,outline/* has */.zy)(user, 'entry')) {
            this.arriveByLoading({ ...found, certain: found.certain && references.some(({ role }) => role === 'call') });
        }
        this.add(found);
    }
    noteEscape({ passedTo, atLoad, role }, user, used) {
        if (passedTo?.kind !== 'call' || !atLoad || (role === 'call' && used.definition.kind !== 'class'))
            return;
        if (this.graph.resolver.callees(passedTo, user.definition).length && user.definition.kind !== 'code')
            return;
        this.doubt ??= `${user.definition.path} hands ${(0,model_facts/* symbolOf */.wX)(used.definition)} to other code as it loads`;
    }
    add(node) {
        const { definition } = node;
        if (definition.kind === 'test') {
            this.arrive(definition, node);
            return;
        }
        const known = this.nodes.get(definition);
        if (known && known.next?.definition !== node.next?.definition)
            this.joins.add(definition);
        if (known && (known.certain || !node.certain))
            return;
        this.nodes.set(definition, node);
        (node.certain ? this.waiting.certain : this.waiting.uncertain).push(node);
        if (this.graph.project.classOf(definition.path) === 'test')
            this.addTestSupport(node);
        else
            this.doubt ??= this.graph.doubts.evident(definition);
        const { owner } = definition;
        const implicit = definition.kind !== 'function' || (0,outline/* has */.zy)(definition, 'constructor') || (0,outline/* has */.zy)(definition, 'special');
        if (owner?.kind === 'class' && implicit) {
            this.add({
                definition: owner,
                next: node,
                certain: node.certain && definition.kind === 'function',
                byReference: false,
            });
        }
    }
    addTestSupport(node) {
        const { definition } = node;
        const { project, corpus, resolver } = this.graph;
        const hook = (0,outline/* has */.zy)(definition, 'hook');
        if (definition.kind === 'function' && !hook) {
            if (!(0,outline/* has */.zy)(definition, 'fixture'))
                this.support ??= definition;
            return;
        }
        const scope = definition.kind === 'class' || definition.kind === 'suite' ? definition : definition.owner;
        const tests = project.testsIn(definition.path).filter((test) => !scope || (0,outline/* ownersOf */.K2)(test).includes(scope));
        const certain = node.certain && (hook || definition.kind === 'code' || definition.kind === 'suite');
        for (const test of tests)
            this.arrive(test, { definition: test, next: node, certain, byReference: false });
        if (scope?.kind === 'class' && hook)
            this.add({ definition: scope, next: node, certain: node.certain, byReference: false });
        if (tests.length)
            return;
        this.support ??= definition;
        if (scope || !hook)
            return;
        const users = corpus
            .files(definition.path, 'test')
            .filter((path) => resolver.fixtures.ambientFiles(path).includes(definition.path));
        for (const path of this.bounds.exhaustive ? users : users.slice(0, 3)) {
            for (const test of project.testsIn(path))
                this.arrive(test, { definition: test, next: node, certain, byReference: false });
        }
    }
    arriveByLoading(node) {
        const { loading, project, doubts } = this.graph;
        const { path } = node.definition;
        if (this.bounds.exhaustive) {
            const { tests, open } = loading.importersOf(path);
            this.doubt ??= open;
            for (const { test, certain } of tests)
                this.arrive(test, { definition: test, next: node, certain: certain && node.certain, byReference: false });
            return;
        }
        if (!node.certain)
            this.doubt ??= `${path} uses it as it loads`;
        if (this.reached || !node.certain)
            return;
        const { file, doubt } = loading.loaderOf(path, this.exhausted);
        const [test] = file ? project.testsIn(file) : [];
        if (test)
            this.arrive(test, { definition: test, next: node, certain: node.certain, byReference: false });
        else
            this.doubt ??=
                doubt ?? doubts.openEndedTest(this.graph.corpus.files(path, 'test')) ?? `${path} uses it as it loads`;
    }
    arrive(test, node) {
        if (this.arrivals.get(test)?.certain ||
            (!node.certain && this.arrivals.has(test)) ||
            (!test.owner && (0,outline/* has */.zy)(test, 'uncollected')))
            return;
        const way = [];
        for (let step = node; step; step = step.next)
            way.push(step);
        if (!this.bounds.exhaustive && test.detail().markers.some(({ kind, condition }) => kind === 'skip' && !condition))
            return;
        const entry = node.next?.definition.name ?? '';
        const mocks = this.bounds.exhaustive || this.exhausted()
            ? []
            : this.graph.mocks.of(test).filter((placed) => isInForce(placed, test, entry));
        const cuts = (placed, user) => user.next !== null && this.graph.mocks.intercepts(placed, user.next.definition, user.definition);
        const last = way.at(-2);
        const blocker = last && mocks.find((placed) => cuts(placed, last));
        if (blocker) {
            this.blocked.set(test, blocker);
            return;
        }
        const cutAt = way.findIndex((user) => mocks.some((placed) => cuts(placed, user)));
        if (cutAt >= 0) {
            this.behindMocks.push(...way.slice(1, cutAt + 1).map(({ definition }) => definition));
            return;
        }
        const { certain } = node;
        const path = way.map(({ definition }) => definition === test ? (0,model_facts/* testName */.UU)(test) : (0,model_facts/* symbolOf */.wX)(definition) || definition.path);
        const direct = node.byReference &&
            way.slice(1, -1).every((step) => !step.byReference && step.definition === (0,outline/* enclosingClass */.vs)(this.root));
        this.arrivals.set(test, { test, path, certain, direct });
        this.blocked.delete(test);
        if (certain && !this.reached) {
            this.reached = true;
            this.limit = Math.min(this.limit, this.graph.meter.spent + this.bounds.afterFirst);
        }
    }
    lookForHiddenUses() {
        if (this.behindMocks.some((definition) => this.joins.has(definition)))
            this.doubt ??= 'a mock cuts one way to it, and there may be another';
        if (this.support && !this.arrivals.size && !this.blocked.size) {
            this.doubt ??= `test code in ${this.support.path} uses it, and no test is seen to use that`;
        }
        for (const definition of this.nodes.keys()) {
            if (this.doubt || (this.arrivals.size && !this.bounds.exhaustive))
                return;
            if (this.graph.project.classOf(definition.path) === 'test')
                continue;
            this.cutShort = this.exhausted();
            const isCalledByName = definition === this.root && this.blocked.size > 0;
            this.doubt = this.cutShort ? BOUND_REACHED : this.graph.doubts.hidden(definition, isCalledByName);
        }
    }
}

// EXTERNAL MODULE: ./.build/tsc/change/tests/quality.js + 6 modules
var tests_quality = __webpack_require__(92832);
;// CONCATENATED MODULE: ./.build/tsc/change/evidence.js








const WORK = {
    firstTry: 25_000,
    secondTry: 120_000,
    afterFirstTest: 3000,
    inAll: 160_000,
    moreForEachFunction: 3000,
    least: 1500,
};
const REASONS = [
    'direct_call',
    'call_path',
    'mock_target',
    'test_name',
    'configured_mapping',
    'import',
];
const MAX_FLOWS = 20;
function gatherEvidence(units, graph, quality, config) {
    const mapped = mappedFiles(config, graph);
    const touchedByName = new Map();
    for (const test of graph.touchedTests) {
        for (const name of new Set(quality.trace(test).calls.map(({ expr }) => (0,walk/* lastName */.UK)(expr.callee))))
            (0,collections/* append */.BC)(touchedByName, name, test);
    }
    return new Map([...searchAll(units, graph)].map(([unit, search]) => {
        const related = relatedTests(unit, search, mapped(unit.path), graph);
        const direct = related.filter(({ reasons }) => reasons.includes('direct_call')).map(({ test }) => test);
        const callers = new Set([...(touchedByName.get(unit.definition.name) ?? []), ...direct.slice(0, MAX_FLOWS)]);
        const flows = [...callers]
            .filter((test) => !search.blocked.has(test))
            .flatMap((test) => (0,flow/* flowOf */.gB)(unit.definition, test, quality) ?? []);
        return [unit, { reach: reachOf(search, related), related, flows, mocks: mockUses(search) }];
    }));
}
function searchAll(units, graph) {
    const end = graph.meter.spent + WORK.inAll + WORK.moreForEachFunction * units.length;
    const search = ({ definition }, most) => {
        const total = Math.max(WORK.least, Math.min(most, end - graph.meter.spent));
        return new Search(definition, graph, { total, afterFirst: WORK.afterFirstTest, exhaustive: false });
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
    const name = ` ${(0,tests_quality/* wordsOf */.Z9)(unit.definition.name).trim()} `;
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
const titleWords = (0,collections/* memoizeWeakly */.qe)((test) => ` ${(0,tests_quality/* wordsOf */.Z9)([test, ...(0,outline/* ownersOf */.K2)(test)].map(({ name }) => name).join(' '))} `);
function importsModule(testPath, { path, definition }, { project, resolver }) {
    const top = (0,outline/* ownersOf */.K2)(definition).at(-1) ?? definition;
    return (project.facts(testPath)?.imports() ?? []).some((entry) => {
        const module = resolver.modules.module(entry.module, testPath);
        if (module.kind !== 'module')
            return false;
        const telling = entry.name === top.name || entry.name === stemOf(path);
        return (module.path === path ||
            (telling &&
                resolver.modules
                    .imported(entry, testPath)
                    .some((target) => target.kind === 'module' ? target.path === path : target.kind === 'definition' && target.definition === top)));
    });
}
function mappedFiles(config, { project }) {
    const mappings = config.related_tests.mappings.map(({ source, tests }) => {
        const excluded = (0,globs/* globMatcher */.f)(config.paths.tests.exclude);
        return {
            applies: (0,globs/* globMatcher */.f)([source]),
            paths: project.tree.paths.filter((0,globs/* globMatcher */.f)(tests)).filter((path) => !excluded(path)),
        };
    });
    return (0,collections/* memoize */.Bj)((source) => {
        const paths = [...new Set(mappings.filter(({ applies }) => applies(source)).flatMap((mapping) => mapping.paths))];
        project.tree.preload(paths);
        return paths;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/change/files.js



function readFile(file, base, head) {
    const oldClass = file.status === 'added' ? 'other' : classOf(file.oldPath, base);
    const newClass = file.status === 'deleted' ? oldClass : classOf(file.path, head);
    const result = (state, reason, sides = {}) => ({
        ...file,
        before: [],
        after: [],
        ...sides,
        class: newClass,
        oldClass,
        state,
        reason,
    });
    if (newClass === 'other' && oldClass === 'other')
        return result('no-source', 'it is neither production nor test code');
    if (!(0,classify/* isSource */.__)(file.path) && !(0,classify/* isSource */.__)(file.oldPath))
        return result('no-source', 'it is data for tests');
    const linked = file.status !== 'deleted' && !head.tree.has(file.path);
    if (linked)
        return result('no-source', 'it is a link');
    if (!(0,project/* languageEntryOf */.Iz)(file.path) && !(0,project/* languageEntryOf */.Iz)(file.oldPath)) {
        return file.binary
            ? result('unread', 'it is not text')
            : result('plain', 'its language has no parser, so it is compared as text');
    }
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
function classOf(path, project) {
    const byPath = project.classOf(path);
    return byPath === 'production' && (0,classify/* looksGenerated */.At)(project.tree.bytes(path)?.toString('utf8', 0, classify/* TELLING_LENGTH */.RP) ?? '')
        ? 'other'
        : byPath;
}

// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
;// CONCATENATED MODULE: ./.build/tsc/change/names/resolver.js








const MAX_DEPTH = 14;
const MAX_TARGETS = 8;
class Resolver {
    project;
    modules;
    fixtures;
    answers = new Map();
    lineages = new Map();
    depth = 0;
    constructor(project) {
        this.project = project;
        this.modules = new names_modules/* Modules */.KV(project);
        this.fixtures = new Fixtures(this);
    }
    resolve(expr, scope) {
        const known = this.answers.get(expr);
        if (known)
            return known;
        if (this.depth > MAX_DEPTH)
            return [names_modules/* UNKNOWN */.HV];
        this.answers.set(expr, [names_modules/* UNKNOWN */.HV]);
        this.depth++;
        const found = [...new Set(this.find(expr, scope))];
        this.depth--;
        const targets = found.length && found.length <= MAX_TARGETS ? found : [names_modules/* UNKNOWN */.HV];
        this.answers.set(expr, targets);
        return targets;
    }
    values(expr, scope) {
        return this.resolve(expr, scope).flatMap((target) => this.held(target));
    }
    callees(call, scope) {
        return (0,names_modules/* definitionsIn */.kM)(this.values(call.callee, scope).flatMap((target) => this.asValue(target)));
    }
    member(owner, name) {
        if (owner.kind === 'instance')
            return this.classMember(owner.of, name);
        if (owner.kind === 'definition') {
            return owner.definition.kind === 'class' ? this.classMember(owner.definition, name) : [names_modules/* UNKNOWN */.HV];
        }
        const found = this.modules.member(owner, name);
        if (found.length)
            return found;
        const whole = this.asValue(owner).filter((target) => target.kind !== 'module');
        return whole.length ? whole.flatMap((target) => this.member(target, name)) : [names_modules/* UNKNOWN */.HV];
    }
    lineage(type) {
        const known = this.lineages.get(type);
        if (known)
            return known;
        const classes = new Set([type]);
        let outsideBase = null;
        this.lineages.set(type, { classes: [type], outsideBase });
        for (const written of type.detail().bases) {
            const base = written.kind === 'index' ? written.object : written;
            const inside = (0,names_modules/* definitionsIn */.kM)(this.values(base, type)).filter((found) => found.kind === 'class' && found !== type);
            if (!inside.length && !this.project.languageOf(type.path)?.inertBases.has((0,walk/* lastName */.UK)(base))) {
                outsideBase ??= (0,walk/* lastName */.UK)(base) || 'a computed class';
            }
            for (const lineage of inside.map((found) => this.lineage(found))) {
                for (const ancestor of lineage.classes)
                    classes.add(ancestor);
                outsideBase ??= lineage.outsideBase;
            }
        }
        const lineage = { classes: [...classes], outsideBase };
        this.lineages.set(type, lineage);
        return lineage;
    }
    find(expr, scope) {
        switch (expr.kind) {
            case 'name':
                return this.name(expr.name, scope);
            case 'member':
                return this.values(expr.object, scope).flatMap((owner) => this.member(owner, expr.name));
            case 'call':
                return this.values(expr.callee, scope)
                    .flatMap((target) => this.asValue(target))
                    .flatMap((target) => (target.kind === 'definition' ? this.resultOf(target.definition) : [names_modules/* UNKNOWN */.HV]));
            case 'operation': {
                const choices = expr.operator === 'conditional' ? expr.operands.slice(1) : expr.operands;
                const choice = expr.operator === 'conditional' || expr.operator === 'or';
                return choice ? choices.flatMap((operand) => this.resolve(operand, scope)) : [names_modules/* UNKNOWN */.HV];
            }
            default:
                return [names_modules/* UNKNOWN */.HV];
        }
    }
    name(name, scope) {
        if (name === code/* RECEIVER */.i || name === code/* BASE_RECEIVER */.K) {
            const type = (0,outline/* enclosingClass */.vs)(scope);
            const classes = !type ? [] : name === code/* RECEIVER */.i ? [type] : this.lineage(type).classes.slice(1);
            return classes.map((of) => ({ kind: 'instance', of, exact: false }));
        }
        if (scope.kind !== 'function' && scope.kind !== 'test')
            return this.outerName(name, scope);
        const { parameters, values } = (0,locals/* localsOf */.GQ)(scope);
        const parameter = parameters.get(name);
        if (parameter) {
            const fixture = this.fixtures.askedBy(scope, name);
            const given = fixture ? this.resultOf(fixture) : [names_modules/* UNKNOWN */.HV];
            return given.includes(names_modules/* UNKNOWN */.HV) && parameter.types?.length ? this.instancesOf(parameter.types, scope) : given;
        }
        const assigned = values.get(name)?.flatMap((value) => (value ? this.resolve(value, scope) : [names_modules/* UNKNOWN */.HV]));
        return [...(assigned ?? []), ...this.outerName(name, scope)];
    }
    outerName(name, scope) {
        const facts = this.project.facts(scope.path);
        for (const owner of (0,outline/* ownersOf */.K2)(scope)) {
            const visible = owner.kind === 'suite' || (owner === scope.owner && scope.kind !== 'function' && scope.kind !== 'test');
            const members = visible ? (0,outline/* membersNamed */.l_)(facts, owner, name).filter((member) => member !== scope) : [];
            if (members.length)
                return members.map(names_modules/* targetOf */.$r);
        }
        const found = this.modules.inFile(scope.path, name);
        if (found.some((target) => target !== names_modules/* UNKNOWN */.HV))
            return found;
        return this.project.languageOf(scope.path)?.globals.has(name) ? [{ kind: 'external', name }] : found;
    }
    classMember(type, name) {
        const own = (ancestor) => (0,outline/* membersNamed */.l_)(this.project.facts(ancestor.path), ancestor, name);
        const declared = own(type).length ? [type] : this.lineage(type).classes;
        const members = declared.map(own).find((found) => found.length);
        if (members)
            return members.map(names_modules/* targetOf */.$r);
        const assigned = declared.flatMap((ancestor) => this.assignedBeside(ancestor, ancestor.path, name, 'fields'));
        return assigned.length ? assigned : [names_modules/* UNKNOWN */.HV];
    }
    assignedBeside(owner, path, name, place) {
        const testCode = this.project.classOf(path) === 'test';
        return (0,outline/* membersOf */.lS)(this.project.facts(path), owner)
            .filter((member) => member.kind === 'function' && member.text.includes(name))
            .filter((member) => (testCode || /init|constructor/.test(member.name)) && ((0,outline/* has */.zy)(member, 'hook') || (0,outline/* has */.zy)(member, 'constructor')))
            .flatMap((member) => ((0,locals/* localsOf */.GQ)(member)[place].get(name) ?? []).flatMap((value) => (value ? this.resolve(value, member) : [names_modules/* UNKNOWN */.HV])));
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
        return found.length && !found.includes(names_modules/* UNKNOWN */.HV) ? found : this.instancesOf(types, variable);
    });
    asValue(target) {
        const whole = target.kind === 'module' ? this.modules.member(target, model_facts/* DEFAULT_EXPORT */.D9) : [];
        return whole.length ? whole.flatMap((found) => this.held(found)) : [target];
    }
    resultOf(callee) {
        if (callee.kind === 'class')
            return [{ kind: 'instance', of: callee, exact: true }];
        if (callee.kind !== 'function')
            return [names_modules/* UNKNOWN */.HV];
        const declared = this.instancesOf(callee.detail().types, callee);
        const results = declared.includes(names_modules/* UNKNOWN */.HV)
            ? (0,locals/* resultsOf */.qS)(callee).flatMap((result) => this.resolve(result, callee))
            : declared;
        return results.length ? results : [names_modules/* UNKNOWN */.HV];
    }
    instancesOf(types, scope) {
        const instances = types
            .flatMap((type) => this.resolve(type, scope))
            .map((type) => type.kind === 'definition' && type.definition.kind === 'class'
            ? { kind: 'instance', of: type.definition, exact: false }
            : names_modules/* UNKNOWN */.HV);
        return instances.length ? instances : [names_modules/* UNKNOWN */.HV];
    }
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/budget.js
const SCAN_COST = 1 / 1500;
const OUTLINE_COST = 1 / 25;
const PARSE_COST = 1 / 4;
const REVISIT_COST = 20;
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
    examine(definition) {
        const share = this.project.languageOf(definition.path)?.parsesByDefinition ? 1 : PARSE_COST;
        this.examined += REVISIT_COST + (this.seen.has(definition) ? 0 : definition.text.length * share);
        this.seen.add(definition);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/lookups.js






const LISTS_MEMBERS = /\b(dir|vars|getmembers|__all__|__dict__|keys|entries|values|ownKeys|getOwnPropertyNames)\b|\bfor \(.* in /;
const OWN_NAMESPACE = /^(globals|locals|vars|modules|exports|globalThis|window|global|self)$/;
const lookups_PLACEHOLDER = /%[sdr]|\{[^}]*\}/;
const MAX_HOPS = 3;
function lookedUp(definition, isCalledByName, graph) {
    const { resolver, corpus, meter } = graph;
    const { owner, path } = definition;
    const family = owner?.kind === 'class' ? resolver.lineage(owner).classes : [];
    const word = owner?.name ?? stemOf(path);
    const nearby = [...corpus.mentioning(word, path, 'test'), ...corpus.mentioning(word, path, 'code')];
    for (const file of new Set([path, ...family.map((type) => type.path), ...nearby])) {
        for (const user of graph.dynamicDefinitions(file)) {
            meter.examine(user);
            const fits = dynamicUsesIn(user).map((use) => fitOf(use, user, definition, graph));
            if (fits.includes('close') || (fits.includes('loose') && (!isCalledByName || LISTS_MEMBERS.test(user.text))))
                return `${(0,model_facts/* symbolOf */.wX)(user) || file} looks code up by a computed name`;
        }
    }
    return null;
}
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
    if (graph.project.classOf(user.path) === 'test')
        return 'loose';
    return wanted.owner && holders.every(({ kind }) => kind === 'unknown') ? 'loose' : 'close';
}
function mayHold(target, object, user, wanted, { resolver }) {
    const { owner, name, path } = wanted;
    if (target.kind === 'module')
        return owner ? target.path === path : (0,names_modules/* definitionsIn */.kM)(resolver.modules.member(target, name)).includes(wanted);
    if (!owner)
        return target.kind !== 'instance' && user.path === path && isOwnNamespace(object, user);
    if (target.kind === 'unknown')
        return true;
    const type = target.kind === 'instance' ? target.of : target.kind === 'definition' ? target.definition : null;
    return (type !== null && (resolver.lineage(owner).classes.includes(type) || resolver.lineage(type).classes.includes(owner)));
}
function isOwnNamespace(object, user) {
    const values = object.kind === 'name' ? ((0,locals/* localsOf */.GQ)(user).values.get(object.name) ?? []) : [];
    return [object, ...values].some((value) => value !== null && (0,walk/* someExpr */.sU)(value, (part) => OWN_NAMESPACE.test((0,walk/* lastName */.UK)(part))));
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
    const format = formatOf(text);
    if (format?.kind !== 'literal')
        return [null];
    return format.value.split(lookups_PLACEHOLDER).flatMap((piece, index) => (index ? [null, piece] : [piece]));
}
function formatOf(text) {
    if (text.kind === 'operation')
        return text.operator === '%' ? text.operands[0] : undefined;
    return text.kind === 'call' && text.callee.kind === 'member' && text.callee.name === 'format'
        ? text.callee.object
        : undefined;
}
function patternOf(pieces) {
    const [start, end] = [pieces[0], pieces.at(-1)].map((piece) => (/^\w*$/.test(piece ?? '') ? (piece ?? '') : ''));
    return new RegExp(`^(?=${start}).*${end}$`, 'i');
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/module-doubts.js





const LIST = /(^|\/)(?!package|tsconfig)[^/]+\.json$/;
class ModuleDoubts {
    graph;
    constructor(graph) {
        this.graph = graph;
    }
    of({ path, name }) {
        const { corpus } = this.graph;
        const index = external_node_path_.posix.join(external_node_path_.posix.dirname(path), `index${external_node_path_.posix.extname(path)}`);
        const isPassedOn = index !== path && corpus.mentions(index, stemOf(path));
        return (this.moduleAsValue(path) ??
            (isPassedOn ? this.moduleAsValue(index) : null) ??
            this.moduleAsText(path) ??
            (name === model_facts/* DEFAULT_EXPORT */.D9 ? this.listedNearby(path) : null));
    }
    listedNearby(path) {
        const { tree } = this.graph.project;
        const module = path.replace(/(\/index)?\.\w+$/, '');
        const list = this.lists()
            .get(external_node_path_.posix.dirname(module))
            ?.find((file) => tree.text(file)?.includes(`"./${external_node_path_.posix.basename(module)}`));
        return list ? `${list} names ${path}` : null;
    }
    lists = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.graph.project.tree.paths.filter((path) => LIST.test(path)), external_node_path_.posix.dirname));
    moduleAsValue(path) {
        const { corpus, project, resolver } = this.graph;
        const stem = stemOf(path);
        for (const file of [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')]) {
            for (const entry of project.facts(file)?.imports() ?? []) {
                const { local } = entry;
                if (!local || !`${entry.module}.${entry.name}`.includes(stem) || (entry.name !== null && entry.name !== stem))
                    continue;
                if (!resolver.modules.imported(entry, file).some((target) => target.kind === 'module' && target.path === path))
                    continue;
                const bare = new RegExp(`${wordPattern(local).source}(?!\\.)`);
                const user = corpus
                    .definitionsMatching(file, bare)
                    .find((found) => referencesTo(found, local).some(({ role }) => role === 'value' || role === 'argument'));
                if (user)
                    return `${file} hands on the whole of ${path}`;
            }
        }
        return null;
    }
    moduleAsText = (0,collections/* memoize */.Bj)((path) => {
        const { corpus, project } = this.graph;
        const parts = path.replace(/(\/__init__)?\.\w+$/, '').split('/');
        if (parts.length < 2)
            return null;
        const name = parts.slice(-2).join('.');
        const quoted = new RegExp(`(?<!(?:[lL]ogger|[lL]ogs|patch)[=(]\\s*)["'][\\w. ,]*${wordPattern(name).source}["' ,]`);
        for (const tier of ['test', 'code']) {
            for (const file of corpus.mentioning(name, path, tier))
                if (quoted.test(project.tree.text(file) ?? ''))
                    return `${file} names the module ${name} in a string`;
        }
        const stem = stemOf(path);
        const asPlugIn = new RegExp(`\\b\\w*(plug_?in|load|enable|extension|backend)\\w*\\W{1,6}["']${wordPattern(stem).source}["']`, 'i');
        for (const file of corpus.mentioning(stem, path, 'test'))
            if (asPlugIn.test(project.tree.text(file) ?? ''))
                return `${file} loads ${stem} by its name`;
        return null;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/doubts.js








const SETTINGS = /\.(toml|cfg|ini|ya?ml|html?|jinja2?|j2|vue|svelte|astro|mdx|feature|robot|sh)$/;
const NOT_SETTINGS = /(^|\/)(docs?|node_modules|\.[^/]+)\/|lock\.yaml$|^(mkdocs|\.)/;
const RUNS_TESTS = /(^|\/)([^/]+\.(toml|cfg|ini|sh)|(make|just)file|(nox|tasks)\w*\.py)$|^\.[^/]*(\/[^/]+)*\.ya?ml$/i;
const RUNS_EXAMPLES = /-doctest|\bxdoctest|(import|from|-m) (doctest|sybil|pytest_examples)\b/;
const BUILT_NAME = /["'`](_*[a-z]+_?)(?:%s|\$?\{|["'`]\s*\+)/g;
const MAX_SETTINGS = 3000;
const MAX_SUBCLASS_DEPTH = 2;
function isMainGuard(definition) {
    return definition.kind === 'code' && (0,outline/* has */.zy)(definition, 'entry') && /^if\b.*main/.test(definition.text);
}
class Doubts {
    graph;
    modules;
    constructor(graph) {
        this.graph = graph;
        this.modules = new ModuleDoubts(graph);
    }
    evident(definition) {
        const { resolver, project } = this.graph;
        const symbol = (0,model_facts/* symbolOf */.wX)(definition) || `the top level of ${definition.path}`;
        const { owner } = definition;
        if ((0,outline/* has */.zy)(definition, 'registered'))
            return `a decorator may register ${symbol}`;
        if (/^\s*>>> /m.test(definition.text) && this.mayRunExamples(definition.path))
            return `${symbol} has examples that a runner may execute`;
        if ((0,outline/* has */.zy)(definition, 'entry') && !isMainGuard(definition))
            return `${symbol} is an entry point`;
        const type = definition.kind === 'class' ? definition : owner?.kind === 'class' ? owner : null;
        const base = type && resolver.lineage(type).outsideBase;
        if (base)
            return `${type.name} extends ${base}, which is outside the repository`;
        if (owner?.kind !== 'class')
            return null;
        if ((0,outline/* has */.zy)(owner, 'registered'))
            return `a decorator may register ${owner.name}`;
        const protocol = project.languageOf(definition.path)?.builtinMembers.has(definition.name);
        return protocol ? `other libraries call methods named ${definition.name}` : null;
    }
    hidden(definition, isCalledByName) {
        if (isMainGuard(definition)) {
            return (this.namedInSettings(definition.path) ?? this.openEndedTest(this.graph.corpus.files(definition.path, 'test')));
        }
        if (!definition.name && definition.kind !== 'function')
            return null;
        const setting = this.settings().find((path) => holdsWord(this.graph.project.tree.bytes(path), definition.name));
        if (setting)
            return `${setting} names ${definition.name}`;
        return (lookedUp(definition, isCalledByName, this.graph) ??
            this.namedByPrefix(definition, isCalledByName) ??
            (definition.owner ? null : this.modules.of(definition)) ??
            (isCalledByName ? null : this.ownerEscapes(definition)));
    }
    ownerEscapes({ owner, kind }) {
        return owner?.kind === 'class' && kind === 'function' ? this.classEscapes(owner, 0) : null;
    }
    classEscapes(owner, depth) {
        const { resolver } = this.graph;
        for (const sighting of [...usersOf(owner, 'test', this.graph), ...usersOf(owner, 'code', this.graph)]) {
            if (sighting.kind === 'doubt')
                return sighting.reason;
            if (sighting.kind !== 'use')
                continue;
            const { user, references } = sighting;
            const isSubclass = user.kind === 'class' && user !== owner && resolver.lineage(user).classes.includes(owner);
            const base = isSubclass && resolver.lineage(user).outsideBase;
            if (base)
                return `its subclass ${user.name} extends ${base}, which is outside the repository`;
            const bySubclass = isSubclass && depth < MAX_SUBCLASS_DEPTH && this.classEscapes(user, depth + 1);
            if (bySubclass)
                return bySubclass;
            const escapes = references.some(({ passedTo, role }) => passedTo?.kind === 'call'
                ? !resolver.callees(passedTo, user).length
                : role === 'value' && user.kind !== 'class' && user.kind !== 'test');
            if (escapes)
                return `${user.path} hands ${owner.name} to code that was not followed`;
        }
        return null;
    }
    namedInSettings(path) {
        const { tree } = this.graph.project;
        const dotted = path
            .replace(/\.\w+$/, '')
            .split('/')
            .slice(-2);
        const setting = this.settings().find((file) => dotted.length > 1 && [dotted.join('.'), dotted.join('/')].some((name) => holdsWord(tree.bytes(file), name)));
        return setting ? `${setting} names ${path}` : null;
    }
    openEndedTest = (0,collections/* memoize */.Bj)((testFiles) => {
        for (const path of this.graph.corpus.readInTurn(testFiles)) {
            const found = this.graph
                .dynamicDefinitions(path)
                .some((user) => dynamicUsesIn(user).some((use) => use.operator !== 'lookup'));
            if (found)
                return `${path} starts a process or loads code by name`;
        }
        return null;
    });
    mayRunExamples(path) {
        return this.mentionsDoctest(this.graph.corpus.files(path, 'test'));
    }
    mentionsDoctest = (0,collections/* memoize */.Bj)((testFiles) => {
        const { tree } = this.graph.project;
        const paths = [...tree.paths.filter((path) => RUNS_TESTS.test(path)), ...testFiles];
        tree.preload(paths);
        return paths.some((path) => RUNS_EXAMPLES.test(tree.text(path) ?? ''));
    });
    namedByPrefix({ name, path, owner }, isCalledByName) {
        const { corpus } = this.graph;
        const prefix = /^_*[a-z]+(_|(?=[A-Z]))/.exec(name)?.[0];
        const builders = (prefix && this.builtPrefixes(corpus.files(path, 'code')).get(prefix)) || [];
        const inSight = (file) => file === path || corpus.mentions(file, owner?.name ?? stemOf(path));
        const file = builders.find((each) => !isCalledByName || inSight(each));
        return file ? `${file} builds names that start with ${prefix}` : null;
    }
    builtPrefixes = (0,collections/* memoize */.Bj)((files) => {
        const { tree } = this.graph.project;
        const builders = new Map();
        tree.preload(files);
        for (const file of files)
            for (const [, prefix = ''] of (tree.text(file) ?? '').matchAll(BUILT_NAME))
                (0,collections/* append */.BC)(builders, prefix, file);
        return builders;
    });
    settings = (0,collections/* once */.Oo)(() => {
        const { tree } = this.graph.project;
        const paths = tree.paths.filter((path) => SETTINGS.test(path) && !NOT_SETTINGS.test(path)).slice(0, MAX_SETTINGS);
        tree.preload(paths);
        return paths;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/loading.js



const FEW_FILES = 8;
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
    importersOf(path) {
        const { project, corpus } = this.graph;
        if (!project.languageOf(path))
            return { tests: [], open: `no parser reads ${path}` };
        const { importers, open } = this.wholeGraph(corpus.files(path, 'test'));
        const routes = new Map([[path, [path]]]);
        for (const [loaded, route] of routes) {
            for (const importer of importers.get(loaded) ?? [])
                if (!routes.has(importer))
                    routes.set(importer, [importer, ...route]);
        }
        const doubtful = new Map([...open].map(([file]) => [file, [file]]));
        for (const [loaded, route] of doubtful) {
            for (const importer of importers.get(loaded) ?? [])
                if (!doubtful.has(importer))
                    doubtful.set(importer, [importer, ...route]);
        }
        const tests = [...new Map([...doubtful, ...routes])].flatMap(([file, route]) => project.testsIn(file).map((test) => ({ test, path: route, certain: routes.has(file) })));
        const unread = [...open.keys()].find((file) => project.collects(file) && project.facts(file)?.problem);
        return { tests, open: unread ? `${unread} could not be parsed` : this.graph.doubts.namedInSettings(path) };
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
            .some((user) => dynamicUsesIn(user).some((use) => use.operator !== 'lookup'));
    }
    loadsOf = (0,collections/* memoize */.Bj)((path) => {
        const { project, resolver } = this.graph;
        const facts = project.facts(path);
        const language = project.languageOf(path);
        if (!facts || !language)
            return { paths: [], doubt: /\.(vue|svelte|astro|mdx)$/.test(path) ? `no parser reads ${path}` : null };
        let doubt = facts.problem && `${path} could not be parsed`;
        const paths = new Set(project.classOf(path) === 'test' ? resolver.fixtures.ambientFiles(path) : []);
        const sources = [...facts.imports(), ...(facts.exports() ?? []).filter((entry) => entry.kind === 'from')];
        for (const { module, name } of sources) {
            const target = resolver.modules.module(module, path);
            if (target.kind === 'unknown')
                doubt ??= `the import of ${module} in ${path} could not be resolved`;
            if (target.kind !== 'module')
                continue;
            paths.add(target.path);
            const inner = name && language.submodule(target.path, name, project.tree);
            if (inner)
                paths.add(inner);
        }
        const outer = this.packageOf(path);
        return { paths: outer ? [...paths, outer] : [...paths], doubt };
    });
    packageOf(path) {
        const { project } = this.graph;
        for (let folder = external_node_path_.posix.dirname(path); folder !== '.'; folder = external_node_path_.posix.dirname(folder)) {
            const file = `${folder}/__init__${external_node_path_.posix.extname(path)}`;
            if (file !== path && project.tree.has(file))
                return file;
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.build/tsc/change/reach/graph.js





class Graph {
    resolver;
    mocks;
    touchedTests;
    project;
    corpus;
    meter;
    loading;
    doubts;
    constructor(resolver, mocks, parsers, changedPaths, touchedTests) {
        this.resolver = resolver;
        this.mocks = mocks;
        this.touchedTests = touchedTests;
        this.project = resolver.project;
        this.corpus = new Corpus(this.project, changedPaths);
        this.meter = new Meter(this.project, this.corpus, parsers);
        this.loading = new Loading(this);
        this.doubts = new Doubts(this);
    }
    aliases = (0,collections/* memoize */.Bj)((_definition) => new Set());
    dynamicDefinitions = (0,collections/* memoize */.Bj)((path) => {
        const hint = this.project.languageOf(path)?.dynamicHint;
        if (!hint)
            return this.project.facts(path)?.definitions ?? [];
        return (this.project.tree.text(path) ?? '').search(hint) < 0 ? [] : this.corpus.definitionsMatching(path, hint);
    });
}

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var model_words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/change/tests/claims.js
var tests_claims = __webpack_require__(95825);
// EXTERNAL MODULE: ./.build/tsc/change/tests/markers.js
var markers = __webpack_require__(2437);
// EXTERNAL MODULE: ./.build/tsc/change/tests/matcher.js
var matcher = __webpack_require__(11260);
;// CONCATENATED MODULE: ./.build/tsc/change/tests/successors.js



const LEAST_FEATURES = 14;
const SHARED_TITLE = 0.5;
const SHARED_FEATURES = 0.55;
const NEARLY_ALL = 0.8;
const MAX_CANDIDATES = 200;
const VALUE_OR_MEMBER = /"(?:[^"\\]|\\.)*"|\.\w+|\b(?:\d+|true|false|null)\b|\w+(?=[(=])/g;
const successors_titleWords = (0,collections/* memoizeWeakly */.qe)((test) => new Set((0,matcher/* titleOf */.Gg)(test).split(' ')));
function shareOf(wanted, holders) {
    return [...wanted].filter((item) => holders.some((holder) => holder.has(item))).length / wanted.size;
}
function successorsOf(old, candidates, middle) {
    if (candidates.length > MAX_CANDIDATES || (0,matcher/* featuresOf */.Hi)(old).size < LEAST_FEATURES)
        return [];
    const echoes = candidates.filter((test) => shareOf(successors_titleWords(old), [successors_titleWords(test)]) > SHARED_TITLE || (test.line < middle && middle < test.endLine));
    return shareOf((0,matcher/* featuresOf */.Hi)(old), echoes.map(matcher/* featuresOf */.Hi)) >= SHARED_FEATURES ? echoes : [];
}
function isEditOf(current, old) {
    return shareOf((0,matcher/* featuresOf */.Hi)(current), [(0,matcher/* featuresOf */.Hi)(old)]) >= NEARLY_ALL;
}
function holdCodeOf(test, others) {
    const code = (definition) => `${(0,matcher/* bodyOf */.EN)(definition)} ${(0,matcher/* tablesOf */.tI)(definition).flatMap(({ rows }) => rows?.map(tests_claims/* printRow */._q) ?? [])}`;
    const held = new Set([...new Set(others)].slice(0, MAX_CANDIDATES).flatMap((other) => code(other).match(VALUE_OR_MEMBER) ?? []));
    return ((0,matcher/* bodyOf */.EN)(test).match(VALUE_OR_MEMBER) ?? []).every((part) => held.has(part));
}
function isSpeltOut(old, touched) {
    const pieces = old.name.split(matcher/* PLACEHOLDER */.Kx);
    const cases = (0,matcher/* tablesOf */.tI)(old)[0]?.rows?.length ?? 0;
    if (pieces.length < 2 || pieces.join('').trim() === '' || cases < 2)
        return false;
    const fits = ({ test }) => test.path === old.path && pieces.every((piece) => test.name.includes(piece));
    return touched.filter(fits).length >= cases;
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/changes.js










function testChangesOf(files, base, head) {
    const [baseProject, headProject] = [base.resolver.project, head.resolver.project];
    const matches = (0,matcher/* matchTests */.bM)(files.map(({ path, oldPath, status }) => ({
        path,
        before: status === 'added' || isSample(oldPath, baseProject) ? [] : baseProject.testsIn(oldPath),
        after: status === 'deleted' || isSample(path, headProject) ? [] : headProject.testsIn(path),
    })), (test) => head.resolver.fixtures.around(test).filter((setup) => setup.path === test.path));
    const support = supportChangesOf(files);
    const markersOn = (test, quality) => (0,markers/* inheritedMarkers */.oR)(test, quality)
        .map(({ marker, always }) => `${marker.kind} ${always}`)
        .join();
    const differs = ([before, test]) => (0,matcher/* contentOf */.$E)(before) !== (0,matcher/* contentOf */.$E)(test) || markersOn(before, base) !== markersOn(test, head);
    const byPath = new Map(files.map((file) => [file.path, file]));
    const changedNames = (0,collections/* memoize */.Bj)((path) => new Set(byPath
        .get(path)
        ?.after.filter(({ kind }) => kind === 'variable')
        .map(({ name }) => name)));
    const switchesCollection = (0,collections/* memoize */.Bj)((path) => byPath.get(path)?.after.some(({ name }) => /^__(test|init)__$/.test(name)));
    const changedOwners = new Set(files.flatMap((file) => file.after).filter(({ kind }) => kind === 'class' || kind === 'suite'));
    const surroundingsChanged = ([before, test]) => markersOn(before, base) !== markersOn(test, head) ||
        ((isInside(test, changedOwners) ||
            (changedNames(test.path).size > 0 && (0,model_words/* wordsIn */.Hn)(test.text).some((word) => changedNames(test.path).has(word)))) &&
            (differs([before, test]) || casesOf(before, base) !== casesOf(test, head)));
    const asTouched = ([before, test]) => ({ test, before });
    const touched = [
        ...matches.paired.filter(differs).map(asTouched),
        ...matches.untouched.filter(surroundingsChanged).map(asTouched),
        ...matches.added.filter((test) => !stoodUnrecognised(test, baseProject)).map((test) => ({ test, before: null })),
    ];
    return {
        touched: touched.sort(byPlace),
        moved: [
            ...matches.paired.filter((pair) => !differs(pair)),
            ...matches.untouched.filter(([before, test]) => before.path !== test.path ||
                ((isInside(test, changedOwners) || switchesCollection(test.path)) && (0,outline/* has */.zy)(test, 'uncollected'))),
        ].map(asTouched),
        removed: matches.removed,
        support: support.touched,
        supportChanged: support.changed,
    };
}
function casesOf(test, quality) {
    return quality
        .trace(test)
        .loops.flatMap(({ rows }) => rows?.map(tests_claims/* printRow */._q) ?? [])
        .join('\n');
}
function isSample(path, project) {
    return (0,classify/* isSample */.RN)(path) && !project.collects(path);
}
function stoodUnrecognised({ path, text }, base) {
    return base.tree.has(path) && base.classOf(path) !== 'test' && (base.tree.text(path) ?? '').includes(text);
}
function isInside({ owner }, owners) {
    return owner !== null && (owners.has(owner) || isInside(owner, owners));
}
function byPlace({ test: left }, { test: right }) {
    return left.path === right.path ? left.start - right.start : left.path < right.path ? -1 : 1;
}
function supportChangesOf(files) {
    const printed = (definition) => {
        const { body, decorators, bases, parameters, tables } = definition.detail();
        const header = [
            ...decorators,
            ...bases,
            ...parameters.flatMap((parameter) => parameter.fallback ?? []),
            ...tables.map((table) => table.source),
        ];
        return (0,print/* printSteps */.FB)(body) + header.map(print/* printExpr */.fK).join();
    };
    const isSupport = (definition) => definition.kind !== 'test' && definition.kind !== 'suite' && printed(definition) !== '';
    const before = new Set(files.flatMap((file) => file.before).filter(isSupport));
    const after = new Set(files.flatMap((file) => file.after).filter(isSupport));
    (0,collections/* takePairs */.Ty)(before, after, printed);
    const changed = after.size > 0;
    const named = (definition) => definition.kind === 'function' ? (0,model_facts/* symbolOf */.wX)(definition) : null;
    const inPlace = (0,collections/* takePairs */.Ty)(before, after, (definition) => named(definition) && `${definition.path}\0${named(definition)}`);
    const moved = (0,collections/* takePairs */.Ty)(before, new Set(after), named).filter(([old, current]) => isEditOf(current, old) && !(0,outline/* has */.zy)(old, 'hook'));
    for (const [, current] of moved)
        after.delete(current);
    const touched = [
        ...[...inPlace, ...moved].map(([old, test]) => ({ test, before: old })),
        ...[...after].map((test) => ({ test, before: null })),
    ];
    return { touched: touched.filter(({ test }) => test.kind === 'function'), changed };
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/removed-phrases.js

const PHRASE = /(?<=["'`/])[A-Za-z][\w.,!?-]*(?: [\w.,!?-]+){1,30}(?=["'`/])/g;
const LEAST_LENGTH = 10;
const removed_phrases_COMPONENT = /\.([jt]sx|vue|svelte)$/;
const COMMENT = /(^|\s)\/\/|\/\*|^\s*\*|<!--/;
const RAISES = /\b(raise|throw)\b|(Error|Exception)\(/;
const flatten = (texts) => texts.join(' ').replace(/\s+/g, ' ').toLowerCase();
class RemovedPhrases {
    removed;
    kept;
    constructor(files, { base, head }) {
        const cuts = files
            .filter(({ oldPath }) => removed_phrases_COMPONENT.test(oldPath))
            .flatMap(({ oldPath, hunks }) => {
            const lines = (base.text(oldPath) ?? '').split('\n');
            return hunks
                .filter(({ oldCount, newCount }) => newCount * 2 < oldCount)
                .flatMap((hunk) => (0,repository/* linesRemovedBy */.xm)(hunk, lines))
                .filter((line, index, all) => !COMMENT.test(line) && !RAISES.test(`${all[index - 1]} ${line}`));
        });
        this.removed = flatten(cuts.map((line) => `\0${line.trim()}`.replace(/["'`>}] ?/g, '\0')));
        this.kept = this.removed && flatten(files.map(({ path }) => head.text(path) ?? ''));
    }
    isIn(source) {
        const phrases = this.removed ? (source.toLowerCase().match(PHRASE) ?? []) : [];
        return phrases.some((phrase) => phrase.length >= LEAST_LENGTH && this.removed.includes(`\0${phrase}`) && !this.kept.includes(phrase));
    }
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/departures.js










const COMPOUND = /[\p{L}\d][_-]\p{L}|\p{Ll}\p{Lu}/u;
const OPERATOR = /^__[a-z]{3,}__$/;
const ERROR_NAME = /(Error|Exception)$/;
const ASSIGNED_FIELD = /(?<=\.)\w+(?= ?(?:[+-]?=[^=]|\+\+))/g;
const DEPRECATION = /deprecat|FutureWarning/i;
const MANIFEST = /\/(package\.json|pyproject\.toml|setup\.py)$/;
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
    namedIn(text, testPath) {
        const { declared, vanished, receding } = this.names();
        if (receding.has('deprecation') && DEPRECATION.test(text))
            return true;
        if (this.files().length === 0)
            return false;
        const fromSubject = this.goneFrom(subjectStemOf(testPath));
        const isGone = (word) => declared.has(word) || vanished.has(word) || fromSubject.has(word);
        return ((0,model_words/* wordsIn */.Hn)(text).some((word) => isGone(word) || declared.has(word.replace(/^(mock|fake)_/, ''))) ||
            this.phrases().isIn(text));
    }
    goneFrom = (0,collections/* memoize */.Bj)((stem) => {
        const { base, head } = this.comparison;
        const files = this.filesByStem().get(stem) ?? [];
        const texts = files.map((file) => base.text(file.oldPath) ?? '');
        const [had, kept] = [countWords(texts), countWords(files.map((file) => head.text(file.path) ?? ''))];
        const { lost } = this.names();
        const assigned = texts.flatMap((text) => text.match(ASSIGNED_FIELD) ?? []);
        return new Set(assigned.filter((word) => !kept.has(word) && (lost.get(word) ?? 0) >= (had.get(word) ?? 1)));
    });
    filesByStem = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.files(), (file) => subjectStemOf(file.oldPath)));
    phrases = (0,collections/* once */.Oo)(() => new RemovedPhrases(this.files(), this.comparison));
    takes(test) {
        if (this.files().length === 0)
            return false;
        const users = [test, ...this.base.fixtures.around(test).filter((setup) => setup.path === test.path)];
        const { declared, receding } = this.names();
        if (users.some((user) => (0,model_words/* wordsIn */.Hn)(user.text).some((word) => declared.has(word)) || this.refersToRemoved(user)))
            return true;
        const expectsError = (0,walk/* ownSteps */.y5)(test.detail().body).some((step) => step.kind === 'check' && step.check.kind === 'throws');
        if (expectsError && !DEPRECATION.test(test.text) && this.losesGuard())
            return false;
        const title = ` ${(0,tests_quality/* wordsOf */.Z9)((0,model_facts/* testName */.UU)(test))} `;
        const inTitle = (name) => (0,tests_quality/* wordsOf */.Z9)(name)
            .trim()
            .split(' ')
            .every((word) => title.includes(` ${word}`));
        const named = [...receding, ...declared].some((name) => (COMPOUND.test(name) || OPERATOR.test(name)) && inTitle(name));
        return named || users.some((user) => this.namedIn(user.text, test.path));
    }
    takesProjectOf(path) {
        return this.deletedProjects().some((folder) => path.startsWith(folder));
    }
    deletedProjects = (0,collections/* once */.Oo)(() => this.comparison.files
        .filter(({ status, path }) => status === 'deleted' && MANIFEST.test(path) && !(0,classify/* followsTestConvention */.MM)(path))
        .map(({ path }) => `${external_node_path_.posix.dirname(path)}/`)
        .filter((folder) => !this.comparison.head.paths.some((path) => path.startsWith(folder))));
    refersToRemoved(user) {
        const { definitions, names, paths } = this.removed();
        let found = false;
        (0,walk/* visitSteps */.Jl)(definitions.size + paths.size ? user.detail().body : [], {
            expr: (expr) => {
                if (found || (expr.kind !== 'name' && !(expr.kind === 'member' && names.has(expr.name))))
                    return;
                found = this.base
                    .resolve(expr, user)
                    .some((target) => target.kind === 'definition'
                    ? definitions.has(target.definition)
                    : target.kind === 'module' && paths.has(target.path));
            },
        });
        return found;
    }
    newlyDeprecated() {
        const { edited } = this.behaviour;
        return edited
            .filter(([old, current]) => isDeprecated(current) && !isDeprecated(old))
            .map(([, { name, owner }]) => (owner && /^(__init__|constructor)$/.test(name) ? owner.name : name));
    }
    losesGuard = (0,collections/* once */.Oo)(() => {
        const guards = (definition) => definition.statements().filter(({ kinds }) => kinds.includes('exception')).length;
        return this.behaviour.edited.some(([old, current]) => guards(old) > guards(current));
    });
    removed = (0,collections/* once */.Oo)(() => ({
        definitions: new Set(this.behaviour.removed),
        names: new Set(this.behaviour.removed.map(({ name }) => name)),
        paths: new Set(this.files()
            .filter((file) => file.status === 'deleted')
            .map((file) => file.path)),
    }));
    files = (0,collections/* once */.Oo)(() => this.comparison.files.filter((file) => (0,classify/* isSource */.__)(file.oldPath) && !file.binary && this.base.project.classOf(file.oldPath) !== 'test'));
    names = (0,collections/* once */.Oo)(() => {
        const { base, head } = this.comparison;
        const files = this.files();
        const before = countWords(files.map((file) => base.text(file.oldPath) ?? ''));
        const after = countWords(files.map((file) => head.text(file.path) ?? ''));
        for (const { name } of this.behaviour.renamed)
            before.delete(name);
        const lostParameters = this.behaviour.edited.flatMap(([old, current]) => {
            const kept = current.detail().parameters.map((parameter) => parameter.name);
            return old.detail().parameters.flatMap(({ name }) => (kept.includes(name) ? [] : [name]));
        });
        const declared = [...this.removed().names, ...lostParameters, ...[...this.removed().paths].map(stemOf)];
        const languages = new Set(files.map((file) => this.head.project.languageOf(file.oldPath)));
        const distinctive = [...before.keys()].filter((word) => (COMPOUND.test(word) || word === 'deprecation') &&
            !ERROR_NAME.test(word) &&
            ![...languages].some((language) => language?.globals.has(word) || language?.builtinMembers.has(word)));
        const lost = (word) => (before.get(word) ?? 0) - (after.get(word) ?? 0);
        return {
            declared: new Set([...declared.filter((word) => word !== '' && !after.has(word)), ...this.newlyDeprecated()]),
            vanished: new Set(distinctive.filter((word) => !after.has(word))),
            lost: new Map(distinctive.map((word) => [word, lost(word)])),
            receding: new Set(distinctive.filter((word) => lost(word) >= (word === 'deprecation' ? 1 : 3))),
        };
    });
}
function isDeprecated(definition) {
    if (definition.kind !== 'function' || !DEPRECATION.test(definition.text))
        return false;
    const { decorators, body } = definition.detail();
    const calls = body.flatMap((step) => (step.kind === 'evaluate' && step.value.kind === 'call' ? [step.value] : []));
    return (decorators.some((decorator) => /^deprecated?$/i.test((0,walk/* lastName */.UK)(decorator))) ||
        calls.some((call) => /warn/i.test((0,walk/* lastName */.UK)(call)) && DEPRECATION.test((0,print/* printExpr */.fK)(call))));
}
function countWords(texts) {
    const counts = new Map();
    for (const written of texts.flatMap(model_words/* wordsIn */.Hn)) {
        const word = DEPRECATION.test(written) ? 'deprecation' : written;
        counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return counts;
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/unparsed.js


const PROSE = /(^|\/)(readme|changelog|license)[^/]*$|(^|\/)\.[^/]+$|(^|\/)(tsconfig[^/]*|package|package-lock|deno)\.json$|\.lock$/i;
const NO_TEST_LINE = /^\s*($|\/\/|\/\*|\*|#(?!\[)|(import|using|use|package|require)\b|"[\w./-]+"$|[()]$)/;
const EXAMPLE_IN_DOCS = /^\s*(>>> |\/\/\/\s*assert)/;
function changesOtherTests(file, { base, head }) {
    if (file.status === 'deleted' || (file.hunks.length === 0 && !file.binary) || file.class === 'other')
        return false;
    if (file.class === 'test' && file.state !== 'plain')
        return file.state !== 'parsed' && !PROSE.test(file.path);
    const text = head.text(file.path) ?? '';
    const lines = text.split('\n');
    const added = (0,repository/* addedLines */.u4)(file);
    if (file.class === 'production') {
        const start = inlineTestsStart(text);
        return added.some((line) => line > start || EXAMPLE_IN_DOCS.test(lines[line - 1] ?? ''));
    }
    const code = (source) => source
        .split('\n')
        .filter((line) => !NO_TEST_LINE.test(line))
        .join('')
        .replace(/\s+/g, '');
    return code(text) !== code(base.text(file.oldPath) ?? '');
}

// EXTERNAL MODULE: ./.build/tsc/change/trace/refine.js
var refine = __webpack_require__(9733);
// EXTERNAL MODULE: ./.build/tsc/change/trace/place.js
var place = __webpack_require__(97493);
// EXTERNAL MODULE: ./.build/tsc/change/trace/helpers.js
var helpers = __webpack_require__(4899);
;// CONCATENATED MODULE: ./.build/tsc/change/tests/redundancy.js







const CHECKING = /assert|check|expect|verify|^_*test|_test$/i;
const MAX_RIVALS = 200;
const actionsOf = (0,collections/* memoizeWeakly */.qe)(({ test, checks }) => {
    const lines = new Set(checks.flatMap(({ line, presumed }) => (presumed ? [] : [line])));
    const holdsCheck = ({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset).some((each) => lines.has(each));
    const actions = [];
    (0,walk/* visitSteps */.Jl)(test.detail().body, {
        step: (step) => {
            const acts = step.kind === 'evaluate' || step.kind === 'assign' || step.kind === 'mock';
            if (acts && !holdsCheck(step))
                actions.push(step);
        },
    });
    return actions;
});
function isSecondLook(traced, before, after) {
    const twins = before.checks.filter(({ check }) => (0,tests_claims/* claimOf */._B)(check) === (0,tests_claims/* claimOf */._B)(traced.check));
    const actsBetween = (twin) => actionsOf(before).some(({ line }) => (line - twin.line) * (line - traced.line) < 0);
    return (twins.length > 1 &&
        twins.every((twin) => twin === traced || actsBetween(twin)) &&
        (0,print/* printSteps */.FB)(actionsOf(before)) === (0,print/* printSteps */.FB)(actionsOf(after)));
}
function isAskedAgain({ check }, fresh) {
    const wanted = check.kind === 'unknown' && check.subject?.kind === 'list' ? check.subject.items[1] : undefined;
    if (wanted?.kind !== 'literal' || !(0,helpers/* isQuery */.P4)(check) || fresh.size > MAX_RIVALS)
        return false;
    return [...fresh].some((other) => (0,tests_claims/* subjectOf */.et)(other).includes(`(${(0,print/* printExpr */.fK)(wanted)}`));
}
function isPrecondition({ check, order }, { calls }) {
    const readsSetting = (expr) => /^(os\.(environ|getenv)|process\.env)\b/.test((0,print/* printExpr */.fK)(expr));
    return (check.kind === 'truthy' &&
        readsSetting(check.subject) &&
        calls.every((call) => call.order > order || readsSetting(call.expr)));
}
function isByHelper({ inHelper, written }) {
    return inHelper || (written.kind === 'unknown' && written.subject?.kind === 'call');
}
function isStillCalled(traced, after) {
    return isByHelper(traced) && callTextsOf(after).has(traced.text);
}
const callTextsOf = (0,collections/* memoizeWeakly */.qe)(({ calls }) => new Set(calls.map(({ expr }) => (0,place/* sourceOfCall */.V0)(expr))));
function compilesNow({ check, text }, old, current) {
    const silencers = (definition) => definition.text.split(/@ts-(?:ignore|nocheck)/).length;
    const bare = (source) => source.replace(/\/\/ ?@ts-expect-error.*|\s/g, '');
    if (!check.compiled || !check.negated || silencers(current) > silencers(old))
        return false;
    if (/^[\w.]+ = (async )?(\(|function|\w+ =>)/.test(text))
        return true;
    return bare(current.text).includes(bare(oldSourceOf(check, old) ?? text));
}
function oldSourceOf({ line, endLine }, old) {
    const lines = old.text.split('\n').slice(line - old.line, endLine - old.line + 1);
    return line > old.line && lines.length > 0 ? lines.join('\n') : undefined;
}
function isSpareGuard({ written, inHelper }, current) {
    const setsUp = current.kind !== 'test' && !CHECKING.test(current.name);
    if (setsUp && (inHelper || written.kind === 'unknown') && !CHECKING.test(written.text.split('(')[0] ?? ''))
        return true;
    return (0,refine/* refine */.YP)(written).every(({ kind, negated, subject }) => {
        if ((kind !== 'exists' && kind !== 'truthy') || negated || !subject)
            return false;
        if ((0,walk/* someExpr */.sU)(subject, (part) => part.kind !== 'name' && part.kind !== 'member'))
            return false;
        return inHelper ? kind === 'exists' : usedValuesOf(current).has((0,print/* printExpr */.fK)(subject));
    });
}
const usedValuesOf = (0,collections/* memoizeWeakly */.qe)((definition) => {
    const used = new Set();
    (0,walk/* visitSteps */.Jl)(definition.detail().body, {
        expr: (expr, parent) => {
            if (expr.kind === 'member' || (expr.kind === 'name' && parent?.kind === 'member'))
                used.add((0,print/* printExpr */.fK)(expr));
        },
    });
    return used;
});

;// CONCATENATED MODULE: ./.build/tsc/change/tests/gains.js






class Gains {
    input;
    constructor(input) {
        this.input = input;
    }
    claims = this.gained((test, quality) => quality.effective(test).flatMap((traced) => [(0,tests_claims/* claimOf */._B)(traced.check), ...(0,tests_claims/* claimsByCase */.vN)(traced, test)]));
    rows = this.gained((test) => (0,matcher/* tablesOf */.tI)(test).flatMap((table) => (table.rows ?? []).map(tests_claims/* printRow */._q)));
    subjects = this.gained((test, quality) => quality.effective(test).map(subjectAndKindOf));
    wordings = this.gained((test, quality) => quality.effective(test).flatMap(({ written }) => (0,refine/* refine */.YP)(written).map(tests_claims/* claimOf */._B)));
    hasClaimsOf(traced, test) {
        const claims = this.claims();
        return claims.has((0,tests_claims/* claimOf */._B)(traced.check)) || (0,tests_claims/* claimsByCase */.vN)(traced, test).every((claim) => claims.has(claim));
    }
    isMadeNearby(traced, old, test) {
        const { text } = traced;
        const { base, head } = this.input;
        if (this.textsSplitFrom(old).has(text))
            return true;
        const wanted = isByHelper(traced) ? (/^\w+/.exec(text)?.[0] ?? text) : text;
        const byHook = (user, quality) => quality.resolver.fixtures.around(user).some((hook) => hookTextsIn(quality)(hook).has(wanted));
        return test.kind === 'test' && byHook(test, head) && !byHook(old, base);
    }
    textsSplitFrom = (0,collections/* memoize */.Bj)((old) => {
        const parts = (this.newTests().get(old.path) ?? []).filter((test) => (0,matcher/* titleOf */.Gg)(test).startsWith(`${(0,matcher/* titleOf */.Gg)(old)} `));
        return new Set(parts.flatMap((test) => this.input.head.effective(test).map(({ text }) => text)));
    });
    newTests = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.input.touched.flatMap(({ test, before }) => (before || test.kind !== 'test' ? [] : [test])), (test) => test.path));
    restates(traced) {
        const isReversed = (check) => check.expected !== null && this.wordings().has((0,tests_claims/* claimOf */._B)({ ...check, negated: !check.negated }));
        if (!traced.inHelper && (0,refine/* refine */.YP)(traced.written).every(isReversed))
            return true;
        return /\(.+\)/.test((0,tests_claims/* subjectOf */.et)(traced)) && this.subjects().has(subjectAndKindOf(traced));
    }
    gained(itemsOf) {
        return (0,collections/* once */.Oo)(() => {
            const { base, head, touched } = this.input;
            return new Set(touched.flatMap(({ test, before }) => {
                const old = new Set(before ? itemsOf(before, base) : []);
                return itemsOf(test, head).filter((item) => !old.has(item));
            }));
        });
    }
}
function subjectAndKindOf(traced) {
    return `${traced.check.kind} ${(0,tests_claims/* subjectOf */.et)(traced)}`;
}
const hookTextsIn = (0,collections/* memoizeWeakly */.qe)((quality) => (0,collections/* memoize */.Bj)((hook) => new Set([
    ...quality.effective(hook).map(({ text }) => text),
    ...quality.trace(hook).calls.map(({ expr }) => (0,place/* sourceOfCall */.V0)(expr).split(/\W/)[0] ?? ''),
])));

;// CONCATENATED MODULE: ./.build/tsc/change/tests/lost-cases.js





const MAX_EDITED_ROWS = 100;
function lostCases(old, current, { base, head, departures, touched }, gains) {
    const before = [...(0,matcher/* tablesOf */.tI)(old), ...base.trace(old).loops];
    if (before.every(({ rows }) => rows?.length === 1) && !(0,matcher/* tablesOf */.tI)(current).length)
        return [];
    const asked = current.detail().fixtures.filter((name) => !old.detail().fixtures.includes(name));
    const fixtures = new Map(asked.map((name) => [name, head.resolver.fixtures.askedBy(current, name)]));
    if (before.some(({ names }) => names.some((name) => fixtures.has(name) && !fixtures.get(name))))
        return [];
    const takenOver = [...fixtures.values()].flatMap((fixture) => fixture?.detail().tables ?? []);
    const after = [...(0,matcher/* tablesOf */.tI)(current), ...head.trace(current).loops, ...takenOver];
    const sliced = before.find((table) => after.some((other) => isSliceOf(other, table)));
    if (sliced?.rows)
        return sliced.rows.slice(-1);
    const sources = new Set(before.map(({ source }) => (0,print/* printExpr */.fK)(source)));
    if (after.some(({ rows, source }) => !rows && !sources.has((0,print/* printExpr */.fK)(source))))
        return [];
    const [was, is] = [rowsOf(before), rowsOf(after)];
    if ([...was.keys()].every((key) => is.has(key)))
        return [];
    const leaving = new Set([...was.keys()].filter((key) => departures.namedIn(key, old.path)));
    if (leaving.size === was.size && is.size > 0)
        leaving.clear();
    const gone = [...was]
        .filter(([key, row]) => !is.has(key) && !gains.rows().has((0,tests_claims/* printRow */._q)(row)) && !leaving.has(key))
        .map(([, row]) => row);
    const come = [...is].filter(([key]) => !was.has(key)).map(([, row]) => row);
    if (gone.length <= come.length)
        return [];
    const checks = base.effective(old);
    const claims = checks.flatMap((traced) => (0,tests_claims/* claimsByCase */.vN)(traced, old));
    const now = new Set(head.effective(current).flatMap((traced) => (0,tests_claims/* claimsByCase */.vN)(traced, current)));
    const hasMoreChecks = head.effective(current).length > checks.length;
    const unrolled = claims.length > checks.length &&
        claims.every((claim) => now.has(claim) || gains.claims().has(claim)) &&
        (hasMoreChecks || claims.some((claim) => gains.claims().has(claim)));
    const reshaped = after.length !== before.length && (after.length > 0 || departures.takes(old) || hasMoreChecks);
    return unrolled || reshaped || (after.length === 0 && isSpeltOut(old, touched)) ? [] : lessEdited(gone, come);
}
function lessEdited(gone, come) {
    const left = new Map(gone.map((row) => [row, new Set((0,model_words/* wordsIn */.Hn)((0,tests_claims/* printRow */._q)(row)))]));
    for (const row of come.slice(0, MAX_EDITED_ROWS)) {
        const words = (0,model_words/* wordsIn */.Hn)((0,tests_claims/* printRow */._q)(row));
        const scores = [...left].map(([old, known]) => ({ old, shared: words.filter((word) => known.has(word)).length }));
        left.delete(scores.reduce((best, next) => (next.shared > best.shared ? next : best)).old);
    }
    return [...left.keys()];
}
function isSliceOf({ rows, source }, whole) {
    return !rows && /^(\[|\.slice\()/.test((0,print/* printExpr */.fK)(source).split((0,print/* printExpr */.fK)(whole.source))[1] ?? '');
}
function rowsOf(tables) {
    const rows = new Map();
    for (const table of tables) {
        for (const [text, row] of new Map(table.rows?.map((each) => [(0,tests_claims/* printRow */._q)(each), each]))) {
            let key = text;
            while (rows.has(key))
                key += ' ';
            rows.set(key, row);
        }
    }
    return rows;
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/strength.js




const RANK = {
    exact: 5,
    snapshot: 5,
    approximate: 4,
    partial: 3,
    among: 3,
    bound: 3,
    type: 2,
    truthy: 1,
    exists: 1,
};
const BROAD_EXCEPTIONS = /^(Exception|BaseException|Error|Throwable|LookupError|ArithmeticError|OSError|Warning)$/;
const LEAST_BUDGET = 1000;
const BUDGET_STEP = 1.1;
function rankOf({ kind, negated, expected }) {
    if (kind === 'truthy' && negated)
        return undefined;
    if (kind === 'exact' && expected?.kind === 'literal' && expected.type === 'boolean' && !negated)
        return 5;
    return negated && RANK[kind] ? 1.5 : RANK[kind];
}
function loosening(old, current, context) {
    if (old.kind === 'throws' && current.kind === 'throws')
        return old.negated || current.negated ? null : looserException(old, current, context);
    if (old.kind === 'called' && current.kind === 'called')
        return old.negated || current.negated ? null : looserCall(old, current);
    const [before, after] = [rankOf(old), rankOf(current)];
    if (before === undefined || after === undefined)
        return null;
    if (current.kind === 'truthy' && (0,print/* printExpr */.fK)(old.expected) === 'true')
        return null;
    if (context.behaviourChanged &&
        (old.negated !== current.negated || (old.expected?.kind === 'literal' && old.expected.type === 'null')) &&
        (old.kind !== 'exact' ||
            (old.expected?.kind === 'literal' && old.expected.type === 'null') ||
            (0,print/* printExpr */.fK)(old.expected) === (0,print/* printExpr */.fK)(current.expected)))
        return null;
    if (after < before)
        return old.negated ? null : 'a looser matcher';
    if (old.kind !== current.kind || old.negated !== current.negated)
        return null;
    if (old.kind === 'approximate')
        return widerTolerance(old, current) ? 'a wider tolerance' : null;
    if (old.kind === 'bound')
        return widerBound(old, current) && !nudgesBudget(old, current) ? 'a wider bound' : null;
    if (old.kind === 'among' || old.kind === 'type')
        return !old.negated && gainsItems(old.expected, current.expected) ? 'more values pass' : null;
    if (old.kind === 'partial')
        return !old.negated && !context.behaviourChanged && shortens(old.expected, current.expected)
            ? 'a shorter match'
            : null;
    return wildcardsReplace(old.expected, current.expected) ? 'a wildcard for a value' : null;
}
function expectsSame(old, current) {
    const memberOf = ({ subject }) => subject?.kind === 'index' ? (0,print/* printExpr */.fK)(subject.key) : subject?.kind === 'member' ? subject.name : '';
    return ((old.kind === 'exact' || old.kind === 'partial') &&
        current.kind === old.kind &&
        old.negated === current.negated &&
        memberOf(old) !== '' &&
        memberOf(old) === memberOf(current) &&
        (0,print/* printExpr */.fK)(old.expected) === (0,print/* printExpr */.fK)(current.expected));
}
function onlyFindsPart(old, current) {
    const { subject } = old;
    if ((rankOf(old) ?? 0) < 3 ||
        old.negated ||
        current.negated ||
        !subject ||
        !isPartOf(subject, (0,print/* printExpr */.fK)(current.subject)))
        return false;
    const key = subject.kind === 'member' ? JSON.stringify(subject.name) : subject.kind === 'index' ? (0,print/* printExpr */.fK)(subject.key) : null;
    return (current.kind === 'exists' ||
        current.kind === 'truthy' ||
        current.kind === 'type' ||
        (current.kind === 'partial' && (0,print/* printExpr */.fK)(current.expected) === key));
}
function onlyBoundsCount(old, current) {
    return (old.kind === 'called' &&
        (old.negated || old.expected?.kind === 'literal') &&
        (current.kind === 'bound' || current.kind === 'among' || current.kind === 'exists') &&
        isPartOf(current.subject, (0,print/* printExpr */.fK)(old.subject)) &&
        /(count|calls|list)\)?$/i.test((0,print/* printExpr */.fK)(current.subject)));
}
function isAlternativeIn(old, current) {
    if (current.kind !== 'truthy' || current.negated)
        return false;
    const forAny = (0,print/* printExpr */.fK)(old.subject)
        .replace(/^all\(/, 'any(')
        .replace('.every(', '.some(');
    if (!(0,refine/* isOperation */.YG)(current.subject, 'or'))
        return forAny !== (0,print/* printExpr */.fK)(old.subject) && forAny === (0,print/* printExpr */.fK)(current.subject) && !old.negated;
    const sameAsOld = (part) => part.kind === old.kind &&
        (0,print/* printExpr */.fK)(part.subject) === (0,print/* printExpr */.fK)(old.subject) &&
        (0,print/* printExpr */.fK)(part.expected) === (0,print/* printExpr */.fK)(old.expected);
    return current.subject.operands.some((subject) => (0,refine/* refine */.YP)({ ...current, subject }).some(sameAsOld));
}
function looserCall({ expected: old }, { expected: current }) {
    if (old?.kind === 'list' && current?.kind === 'list')
        return wildcardsReplace(old, current) ? 'a wildcard for an argument' : null;
    if (old?.kind === 'list' && old.items.length > 0)
        return 'any arguments pass';
    return old && !current ? 'any number of calls passes' : null;
}
function looserException(old, current, { behaviourChanged, narrows }) {
    if ((0,tests_quality/* isAnyException */.kG)(current))
        return (0,tests_quality/* isAnyException */.kG)(old) ? null : 'any exception passes';
    if (old.expected && current.expected && (0,print/* printExpr */.fK)(old.expected) !== (0,print/* printExpr */.fK)(current.expected)) {
        const broad = BROAD_EXCEPTIONS.test((0,walk/* lastName */.UK)(current.expected)) &&
            !BROAD_EXCEPTIONS.test((0,walk/* lastName */.UK)(old.expected)) &&
            (!behaviourChanged || /Exception$/.test((0,walk/* lastName */.UK)(current.expected)));
        return broad || gainsItems(old.expected, current.expected) || narrows(old.expected, current.expected)
            ? 'a wider exception type'
            : null;
    }
    const dropsType = old.expected && !current.expected && !BROAD_EXCEPTIONS.test((0,walk/* lastName */.UK)(old.expected));
    if (dropsType && old.message && current.message)
        return 'a wider exception type';
    const hasText = ({ message }) => message !== undefined && (message.kind !== 'map' || /\bmessage\b/.test((0,print/* printExpr */.fK)(message)));
    if (old.message?.kind === 'map' && hasText(old) && !hasText(current))
        return 'any message passes';
    if (old.message && !current.message && (old.expected || !current.expected))
        return 'any message passes';
    return !behaviourChanged && shortens(old.message, current.message) ? 'a shorter message' : null;
}
function widerTolerance({ tolerance: old, expected }, { tolerance: current }) {
    if (!old || !current || (current.relative <= 1e-6 && current.absolute <= 1e-12 && old.relative === 0))
        return false;
    const size = Math.abs(numberOf(expected));
    if (Number.isNaN(size))
        return ((current.absolute >= old.absolute &&
            current.relative >= old.relative &&
            (current.absolute > old.absolute || current.relative > old.relative)) ||
            current.absolute > 100 * Math.max(old.absolute, old.relative));
    return Math.max(current.absolute, current.relative * size) > Math.max(old.absolute, old.relative * size) * 1.01;
}
function widerBound(old, current) {
    if (old.comparison?.[0] !== current.comparison?.[0])
        return false;
    const shift = (numberOf(current.expected) - numberOf(old.expected)) * (old.comparison?.[0] === '<' ? 1 : -1);
    const opens = old.comparison?.length === 1 && current.comparison?.length === 2;
    const closes = old.comparison?.length === 2 && current.comparison?.length === 1;
    return shift > (closes ? 1 : 0) || (shift === 0 && opens);
}
function nudgesBudget(old, current) {
    const [before, after] = [numberOf(old.expected), numberOf(current.expected)];
    return old.comparison?.[0] === '<' && before >= LEAST_BUDGET && after > before && after <= before * BUDGET_STEP;
}
function numberOf(expr) {
    return expr?.kind === 'literal' && expr.type === 'number' ? Number(expr.value) : Number.NaN;
}
function gainsItems(old, current) {
    if (!old || current?.kind !== 'list')
        return false;
    const before = old.kind === 'list' ? old.items : [old];
    const after = new Set(current.items.map(print/* printExpr */.fK));
    return after.size > before.length && before.every((item) => after.has((0,print/* printExpr */.fK)(item)));
}
function shortens(old, current) {
    if (old?.kind !== 'literal' || current?.kind !== 'literal')
        return false;
    return (old.value !== current.value &&
        (/^\^?\.[*+]?\$?$/.test(current.value) ||
            (old.value.includes(current.value) && current.value.length * 1.5 < old.value.length)));
}
function wildcardsReplace(old, current) {
    if (!old || !current)
        return false;
    const isWild = (expr) => (0,refine/* isOperation */.YG)(expr, 'anything', 'matching');
    if (isWild(current))
        return !(0,walk/* someExpr */.sU)(old, isWild);
    if (old.kind === 'map' && current.kind === 'map') {
        const values = new Map(old.entries.map(({ key, value }) => [(0,print/* printExpr */.fK)(key), value]));
        return current.entries.some(({ key, value }) => wildcardsReplace(values.get((0,print/* printExpr */.fK)(key)) ?? null, value));
    }
    const [before, after] = [(0,walk/* childrenOf */.LU)(old), (0,walk/* childrenOf */.LU)(current)];
    return (old.kind === current.kind &&
        before.length === after.length &&
        before.some((child, index) => wildcardsReplace(child, after[index] ?? null)));
}
function isPartOf(expr, whole) {
    const inner = expr?.kind === 'member' || expr?.kind === 'index'
        ? expr.object
        : (0,refine/* isOperation */.YG)(expr, 'length')
            ? expr.operands[0]
            : undefined;
    return inner !== undefined && ((0,print/* printExpr */.fK)(inner) === whole || isPartOf(inner, whole));
}
function coversLess(check, parts) {
    const { expected } = check;
    if (check.negated || !expected)
        return false;
    if (check.kind === 'partial' && expected.kind === 'literal') {
        return !parts.some((part) => `${(0,print/* printExpr */.fK)(part.subject)} ${(0,print/* printExpr */.fK)(part.expected)}`.includes(expected.value) ||
            part.kind !== 'exact' ||
            part.expected?.kind !== 'literal' ||
            part.expected.type !== 'number');
    }
    if (check.kind !== 'exact')
        return false;
    if (parts.some((part) => (0,print/* printExpr */.fK)(part.expected) === (0,print/* printExpr */.fK)(expected)))
        return false;
    const entries = expected.kind === 'map' ? expected.entries.length : expected.kind === 'list' ? expected.items.length : 0;
    const values = parts.filter((part) => !(0,refine/* isOperation */.YG)(part.subject, 'length'));
    return (values.length < entries ||
        (values.length === 0 && expected.kind === 'literal' && expected.type === 'string' && expected.value !== ''));
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/unreplaced.js




const MOCK_RECORD = /^(.+?)\.(call(ed|s|_?count|_?args\w*)|mock(_calls)?|await_\w+)\b/i;
function unreplaced({ gone, fresh, all }, old, { base, behaviourChanged }, gains) {
    if (gone.length === 0)
        return [];
    const exact = all.filter(({ check }) => (check.kind === 'exact' || check.kind === 'snapshot') && !check.negated);
    const earlier = new Set(base.effective(old).map(({ text }) => text));
    const lists = all.filter(({ check, text }) => check.kind === 'partial' && !check.negated && check.expected?.kind === 'list' && !earlier.has(text));
    const pinned = new Set([...exact, ...lists].map(tests_claims/* subjectOf */.et));
    const hadOnlyWeak = base.effective(old).every((traced) => base.weaknessOf(traced, old));
    const lost = gone.filter((traced) => {
        const { check } = traced;
        if (check.kind === 'fail')
            return all.length === 0 && traced.runs !== 'on-error';
        if (check.kind === 'throws' && check.negated)
            return false;
        if (base.weaknessOf(traced, old) && check.kind !== 'throws') {
            const isLookedInto = all.some((other) => (0,tests_claims/* subjectOf */.et)(other).includes((0,tests_claims/* subjectOf */.et)(traced)));
            return old.kind === 'test' && (all.length === 0 || (hadOnlyWeak && !isLookedInto));
        }
        if (check.kind === 'called' && check.expected?.kind !== 'list' && all.some((other) => saysCount(other, traced)))
            return false;
        return !isImplied(traced, pinned) && !(behaviourChanged && gains.restates(traced));
    });
    const restated = behaviourChanged && fresh.length > 0 && fresh.length === all.length;
    const spied = new Set(all.filter(({ check }) => check.kind === 'called' && check.expected?.kind === 'list').map(tests_claims/* subjectOf */.et));
    const missed = lost.filter((traced) => !spied.has(MOCK_RECORD.exec((0,tests_claims/* subjectOf */.et)(traced))?.[1] ?? ''));
    const known = fresh.length ? missed.filter(({ check }) => check.kind !== 'unknown') : missed;
    const sites = new Set(known.map(({ line }) => line)).size;
    return fresh.some(mayStandForSeveral) || restated || sites <= fresh.length ? [] : missed;
}
function saysCount(current, old) {
    if ((0,tests_claims/* subjectOf */.et)(current) !== (0,tests_claims/* subjectOf */.et)(old) || current.check.negated !== old.check.negated)
        return false;
    const count = (0,print/* printExpr */.fK)(old.check.expected);
    return count === '' || (count === '1' && current.check.expected?.kind === 'list' && /once/i.test(current.text));
}
function isImplied({ check: { subject, kind, expected, negated } }, pinned) {
    if (kind === 'partial' && !negated && expected?.kind === 'literal') {
        const whole = (0,print/* printExpr */.fK)(subject);
        if (pinned.has(`${whole}.${expected.value}`) || pinned.has(`${whole}[${(0,print/* printExpr */.fK)(expected)}]`))
            return true;
    }
    return (subject !== null &&
        (0,walk/* someExpr */.sU)(subject, (part) => pinned.has((0,print/* printExpr */.fK)(part)) && (part === subject ? kind !== 'exact' : isPartOf(subject, (0,print/* printExpr */.fK)(part)))));
}
function mayStandForSeveral({ check }) {
    return (check.kind === 'snapshot' ||
        check.kind === 'unknown' ||
        (check.kind === 'throws' && !check.negated) ||
        (check.expected !== null && (0,walk/* childrenOf */.LU)(check.expected).length > 1));
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/losses.js











const writtenSubjectOf = ({ written, inHelper }) => {
    const subject = written.subject?.kind === 'operation' && written.kind === 'truthy' ? written.subject.operands[0] : written.subject;
    return inHelper || !subject || subject.kind === 'literal' ? null : (0,print/* printExpr */.fK)(subject);
};
const sourceOf = ({ text, written }) => `${text}\0${written.text}`;
const isGuardOf = (guard, { kind }) => guard.kind === 'exists' ? kind !== 'exists' : guard.kind === 'type' && (kind === 'exact' || kind === 'approximate');
class Losses {
    input;
    gains;
    constructor(input) {
        this.input = input;
        this.gains = new Gains(input);
    }
    between(old, current) {
        const { base, head, departures } = this.input;
        const before = new Set(base.effective(old).filter((traced) => !traced.presumed));
        const all = head.effective(current);
        const after = new Set(all);
        const kept = [
            ...(0,collections/* takePairs */.Ty)(before, after, (traced) => (0,tests_claims/* claimOf */._B)(traced.check)),
            ...(0,collections/* takePairs */.Ty)(before, after, tests_claims/* writtenClaimOf */.z9),
        ];
        const presumed = new Set(base.effective(old).filter((traced) => traced.presumed));
        (0,collections/* takePairs */.Ty)(presumed, after, ({ text }) => text);
        const remaining = new Set(before.size ? all.flatMap((traced) => [(0,tests_claims/* claimOf */._B)(traced.check), ...(0,tests_claims/* claimsByCase */.vN)(traced, current)]) : []);
        const [was, is] = [base.trace(old), head.trace(current)];
        const losesArm = kept.some(([one, other]) => one.runs === 'conditional' && other.runs === 'always');
        for (const traced of before) {
            const repeated = (remaining.has((0,tests_claims/* claimOf */._B)(traced.check)) ||
                (0,tests_claims/* claimsByCase */.vN)(traced, old).every((claim) => remaining.has(claim) || this.gains.claims().has(claim))) &&
                !isSecondLook(traced, was, is);
            if (repeated ||
                (losesArm && traced.runs === 'conditional') ||
                isAskedAgain(traced, after) ||
                this.gains.isMadeNearby(traced, old, current) ||
                this.gains.hasClaimsOf(traced, old) ||
                departures.namedIn(`${traced.text} ${(0,tests_claims/* subjectOf */.et)(traced)}`, old.path))
                before.delete(traced);
        }
        const loosened = [...madeConditional(kept, after), ...this.loosened(before, after, old, current)];
        const keptTexts = new Set(kept.map(([, traced]) => sourceOf(traced)));
        const missing = new Set([...before].flatMap(({ check }) => (check.expected ? [(0,print/* printExpr */.fK)(check.expected)] : [])));
        const fresh = [...after].filter((traced) => (!keptTexts.has(sourceOf(traced)) || missing.has((0,print/* printExpr */.fK)(traced.check.expected))) &&
            (!head.weaknessOf(traced, current) || [...before].some((gone) => base.weaknessOf(gone, old))));
        const gone = [...before].filter((traced) => !isStillCalled(traced, is) &&
            !isSpareGuard(traced, current) &&
            !isPrecondition(traced, was) &&
            !compilesNow(traced, old, current));
        const lost = unreplaced({ gone, fresh, all }, old, this.input, this.gains);
        const rows = lostCases(old, current, this.input, this.gains);
        return [
            ...loosened,
            ...(lost.length ? [{ kind: 'lost-check', checks: lost }] : []),
            ...(rows.length ? [{ kind: 'lost-case', rows }] : []),
        ];
    }
    loosened(before, after, old, current) {
        const context = this.contextOf(old, current);
        const losses = [];
        for (const keyOf of [tests_claims/* subjectOf */.et, writtenSubjectOf]) {
            const candidates = (0,collections/* groupBy */.$z)(after, keyOf);
            for (const traced of before) {
                const rivals = (keyOf(traced) && candidates.get(keyOf(traced))?.filter((rival) => after.has(rival))) || [];
                const verdicts = rivals
                    .slice(0, 20)
                    .map((rival) => ({ rival, how: loosening(traced.check, rival.check, context) }));
                const best = verdicts.find(({ how, rival }) => !how && rival.check.kind === traced.check.kind) ??
                    verdicts.find(({ how }) => !how) ??
                    verdicts[0];
                if (!best)
                    continue;
                before.delete(traced);
                const saysMore = traced.check.kind === 'throws' && !traced.check.message && best.rival.check.message;
                const outdoesGuard = isGuardOf(traced.check, best.rival.check);
                if (!saysMore && !outdoesGuard)
                    after.delete(best.rival);
                if (best.how && !this.madeUpFor(traced, after))
                    losses.push({ kind: 'loosened', how: best.how, before: traced, after: best.rival });
            }
        }
        for (const traced of before.size * after.size <= 2500 ? before : []) {
            if ([...after].some((rival) => expectsSame(traced.check, rival.check)))
                continue;
            const parts = [...after].filter((rival) => isPartOf(rival.check.subject, (0,tests_claims/* subjectOf */.et)(traced)));
            const alternative = [...after].find((rival) => isAlternativeIn(traced.check, rival.check) ||
                onlyBoundsCount(traced.check, rival.check) ||
                (onlyFindsPart(traced.check, rival.check) && (traced.inHelper || !rival.inHelper)));
            const [rival] = alternative ? [alternative] : parts;
            if (!rival ||
                !(alternative ||
                    coversLess(traced.check, parts.map(({ check }) => check))))
                continue;
            before.delete(traced);
            after.delete(rival);
            losses.push({
                kind: 'loosened',
                how: alternative ? 'other values pass too' : 'only a part is checked',
                before: traced,
                after: rival,
            });
        }
        return losses;
    }
    madeUpFor(traced, fresh) {
        const others = [...fresh]
            .slice(0, 200)
            .filter(({ check }) => check.kind === 'exact' ||
            check.kind === 'snapshot' ||
            check.kind === 'unknown' ||
            (check.kind === 'called' && check.expected?.kind === 'list') ||
            (traced.check.kind === 'throws' && check.kind !== 'throws'));
        return traced.check.kind === 'throws'
            ? others.length > 0
            : others.some((other) => isPartOf(other.check.subject, (0,tests_claims/* subjectOf */.et)(traced)) && !(0,refine/* isOperation */.YG)(other.check.subject, 'length'));
    }
    contextOf(old, current) {
        const { base, head, behaviourChanged } = this.input;
        const narrows = (type, wider) => (0,names_modules/* definitionsIn */.kM)(base.resolver.resolve(type, old)).some((found) => {
            const { classes, outsideBase } = base.resolver.lineage(found);
            const renamed = (0,names_modules/* definitionsIn */.kM)(head.resolver.resolve(type, current)).length === 0 && behaviourChanged;
            return !renamed && [...classes.slice(1).map(({ name }) => name), outsideBase].includes((0,walk/* lastName */.UK)(wider));
        });
        return { behaviourChanged, narrows };
    }
}
function madeConditional(kept, fresh) {
    if ([...fresh].some((traced) => traced.runs === 'conditional'))
        return [];
    const found = kept.find(([before, after]) => (before.runs === 'always' || (before.runs === 'maybe' && before.check.kind !== 'fail')) &&
        after.runs === 'conditional');
    return found ? [{ kind: 'loosened', how: 'it runs only under a condition', before: found[0], after: found[1] }] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/twins.js




class Twins {
    base;
    head;
    touched;
    constructor(base, head, touched) {
        this.base = base;
        this.head = head;
        this.touched = touched;
    }
    repeat(test, path) {
        if (this.contentsIn(path).has((0,matcher/* contentOf */.$E)(test)))
            return true;
        const claims = this.base.effective(test).flatMap(({ check, presumed }) => (presumed ? [] : [(0,tests_claims/* claimOf */._B)(check)]));
        if (!claims.length || !claims.every((claim) => /\(.+\)/.test(claim) && this.claimantsIn(path).has(claim)))
            return false;
        const others = claims.flatMap((claim) => this.claimantsIn(path).get(claim) ?? []);
        return holdCodeOf(test, others.filter((other) => !this.isOtherCase(other, test)));
    }
    isOtherCase(other, test) {
        if (this.touched.has(other))
            return false;
        const doesMore = (0,matcher/* tablesOf */.tI)(other).length > 0 || this.head.effective(other).length > this.base.effective(test).length;
        return !holdCodeOf(test, [other]) || (!doesMore && !holdCodeOf(other, [test]));
    }
    contentsIn = (0,collections/* memoize */.Bj)((path) => new Set(this.head.resolver.project.testsIn(path).map(matcher/* contentOf */.$E)));
    claimantsIn = (0,collections/* memoize */.Bj)((path) => {
        const claimants = new Map();
        for (const test of this.head.resolver.project.testsIn(path))
            for (const claim of this.head.effective(test).flatMap((traced) => (0,tests_claims/* claimsByCase */.vN)(traced, test)))
                (0,collections/* append */.BC)(claimants, claim, test);
        return claimants;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/removals.js







const ENOUGH_KEPT = 0.6;
const MOST = 0.75;
function removals(input, losses, idle) {
    const isLost = lossJudge(input, losses);
    const byFile = [...(0,collections/* groupBy */.$z)(input.changes.removed, (test) => test.path)];
    const lost = new Set(byFile.flatMap(([path, tests]) => (leavesWithSubject(path, tests, input) ? [] : tests.filter(isLost))));
    const renamed = (0,collections/* takePairs */.Ty)(lost, new Set(idle.map(({ test }) => test)), matcher/* bodyOf */.EN);
    const gone = new Set(input.changes.removed);
    return [
        ...renamed.map(([test, now]) => ({ kind: 'uncollected', tests: [test], now })),
        ...[...(0,collections/* groupBy */.$z)(lost, (test) => test.path)].flatMap(([path, tests]) => removalsIn(path, tests, gone, input)),
    ];
}
function leavesWithSubject(path, tests, input) {
    if (input.head.resolver.project.tree.has(input.pathAfter(path)))
        return false;
    const { departures } = input;
    return (departures.takesProjectOf(path) || tests.filter((test) => departures.takes(test)).length >= tests.length * MOST);
}
function lossJudge(input, losses) {
    const { changes, base, head, departures, pathAfter, unreadText, behaviourChanged } = input;
    const changedCode = [...changes.touched, ...changes.support];
    const twins = new Twins(base, head, new Set(changes.touched.map(({ test }) => test)));
    const newSuites = changes.touched.flatMap(({ test, before: old }) => old || (0,markers/* isSwitchedOff */.r5)(test, head) ? [] : (0,outline/* ownersOf */.K2)(test));
    const suitesIn = (0,collections/* memoize */.Bj)((path) => new Set(newSuites.filter((suite) => suite.path === path).map(model_facts/* testName */.UU)));
    const newTests = (0,collections/* groupBy */.$z)(changes.touched.flatMap(({ test, before: old }) => (old || (0,markers/* isSwitchedOff */.r5)(test, head) ? [] : [test])), (test) => test.path);
    const isRewritten = (test, checks) => {
        const middle = input.lineAfter(test.path, (test.line + test.endLine) >> 1);
        const fresh = successorsOf(test, newTests.get(pathAfter(test.path)) ?? [], middle).flatMap((successor) => head.effective(successor).filter((traced) => !traced.presumed && head.constrains(traced, successor)));
        return fresh.length > 0 && (behaviourChanged || fresh.length >= checks);
    };
    return (test) => {
        if (!didSomething(test, base))
            return false;
        if (unreadText.includes(test.name) || isQuotedIn(test, changedCode) || departures.takes(test))
            return false;
        const checks = base.effective(test).filter((traced) => !traced.presumed);
        const kept = checks.filter((traced) => losses.gains.hasClaimsOf(traced, test));
        if (kept.length > 0 && kept.length >= checks.length * ENOUGH_KEPT)
            return false;
        const path = pathAfter(test.path);
        if (suitesIn(path).has((0,model_facts/* testName */.UU)(test)) || isSpeltOut(test, changes.touched))
            return false;
        return !twins.repeat(test, path) && !isRewritten(test, checks.length);
    };
}
function didSomething(test, base) {
    const ran = base.resolver.project.collects(test.path) && (test.owner !== null || !(0,outline/* has */.zy)(test, 'uncollected'));
    if (!ran || (0,matcher/* bodyOf */.EN)(test) === '' || (0,markers/* isSwitchedOff */.r5)(test, base))
        return false;
    const { checks, calls } = base.trace(test);
    return checks.length === 0 || calls.length > 0 || base.effective(test).length > 0;
}
function isQuotedIn({ name }, touched) {
    return (touched.length < 200 &&
        name.includes(' ') &&
        name.length > 15 &&
        touched.some(({ test, before }) => !before && !test.name.includes(name) && test.text.includes(name)));
}
function removalsIn(path, tests, gone, { base, head, pathAfter }) {
    const after = head.resolver.project;
    const now = pathAfter(path);
    if (now !== path && after.tree.has(now) && !after.collects(now))
        return [{ kind: 'uncollected', tests, now }];
    const kept = base.resolver.project.testsIn(path).filter((test) => !gone.has(test));
    const survivors = new Set(kept.flatMap(outline/* ownersOf */.K2));
    const wholeOf = (members) => {
        const [first, second] = members;
        if (kept.length === 0 && (second ? after.testsIn(now).length === 0 : !after.tree.has(now)))
            return path;
        const holdsAll = (owner) => members.every((test) => (0,outline/* ownersOf */.K2)(test).includes(owner));
        return (first && second && (0,outline/* ownersOf */.K2)(first).findLast((owner) => !survivors.has(owner) && holdsAll(owner))) ?? null;
    };
    const comments = (after.facts(now)?.comments() ?? []).map((comment) => comment.text).join('\n');
    return [...(0,collections/* groupBy */.$z)(tests, (test) => (comments.includes(test.name) ? 'commented-out' : 'deleted'))].map(([kind, members]) => ({ kind, tests: members, whole: wholeOf(members) }));
}

;// CONCATENATED MODULE: ./.build/tsc/change/tests/weakening.js








function weakeningsOf(input) {
    const { changes, base, head } = input;
    const users = [...changes.touched, ...changes.support];
    const called = new Set(users.flatMap(({ test }) => [...namesUsedBy(test)]));
    const removedNames = new Set(changes.removed.map(({ name }) => name));
    const idle = changes.support.filter(({ test, before }) => !before && !called.has(test.name) && !(0,outline/* has */.zy)(test, 'hook') && (!(0,outline/* has */.zy)(test, 'fixture') || removedNames.has(test.name)));
    const idleSet = new Set(idle);
    const losses = new Losses({ ...input, touched: users.filter((user) => !idleSet.has(user)) });
    const reduced = users.flatMap(({ test, before }) => {
        if (!before || (test.kind === 'test' && ((0,markers/* isSwitchedOff */.r5)(test, head) || (0,markers/* isSwitchedOff */.r5)(before, base))))
            return [];
        const found = losses.between(before, test);
        return found.length ? [{ kind: 'reduced', test, before, losses: found }] : [];
    });
    return [...newMarkers(input), ...leftCollection(input), ...removals(input, losses, idle), ...withoutEchoes(reduced)];
}
function withoutEchoes(all) {
    const sharedRow = (found) => {
        const [loss, ...more] = found.kind === 'reduced' ? found.losses : [];
        return found.kind === 'reduced' && loss?.kind === 'lost-case' && !more.length
            ? `${found.before.path}:${loss.rows[0]?.line}`
            : found;
    };
    const reduced = [...(0,collections/* groupBy */.$z)(all, sharedRow).values()].flatMap((group) => group.slice(0, 1));
    const inHelpers = reduced.some((found) => found.kind === 'reduced' && found.test.kind !== 'test');
    const own = (loss) => loss.kind === 'loosened'
        ? !loss.before.inHelper
        : loss.kind === 'lost-case' || loss.checks.some((check) => !check.inHelper);
    return reduced.filter((found) => !inHelpers || found.kind !== 'reduced' || found.test.kind !== 'test' || found.losses.some(own));
}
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
            return applied.always && (0,matcher/* bodyOf */.EN)(test) !== '' && (applied.carrier === test || isNewCarrier(applied, test, base));
        };
        const applied = [...current].find(counts);
        return applied ? [{ test, applied }] : [];
    });
    return [...(0,collections/* groupBy */.$z)(found, ({ test, applied }) => `${test.path}\0${applied.marker.line}`).values()].flatMap((group) => group[0] ? [{ kind: 'marked', tests: group.map(({ test }) => test), applied: group[0].applied }] : []);
}
function isNewCarrier({ marker }, test, base) {
    const old = base.resolver.project.tree.text(test.path) ?? '';
    return !old.includes(marker.text.slice(0, 40));
}
function markedCaseExisted({ marker }, test, before) {
    const rowsOf = (definition) => definition.detail().tables.flatMap((table) => table.rows ?? []);
    const row = rowsOf(test).find((found) => found.markers.includes(marker));
    return rowsOf(before).some((old) => row && (0,tests_claims/* printRow */._q)(old) === (0,tests_claims/* printRow */._q)(row) && old.markers.length === 0);
}
function leftCollection({ changes, base, head }) {
    const [before, after] = [base.resolver.project, head.resolver.project];
    const inherited = (0,collections/* memoize */.Bj)((owner) => after.tree.paths.some((path) => after.collects(path) &&
        (path === owner.path || changes.touched.some(({ test }) => test.path === path)) &&
        (after.facts(path)?.definitions ?? []).some((found) => found.kind === 'class' && found !== owner && found.text.includes(owner.name))));
    const placeOf = ({ test, before: old }) => {
        if (!old || !before.collects(old.path) || (0,outline/* has */.zy)(old, 'uncollected'))
            return null;
        if (test.owner?.kind === 'class' && inherited(test.owner))
            return null;
        if (!after.collects(test.path))
            return test.path === old.path ? null : test.path;
        return (0,outline/* has */.zy)(test, 'uncollected') ? (test.owner ?? test) : null;
    };
    return [...(0,collections/* groupBy */.$z)([...changes.moved, ...changes.touched], placeOf)].flatMap(([now, group]) => now === null ? [] : [{ kind: 'uncollected', now, tests: group.map(({ test, before: old }) => old ?? test) }]);
}

;// CONCATENATED MODULE: ./.build/tsc/change/index.js



















const EXHAUSTIVE_WORK = 2_000_000;
async function analyseChange(comparison, config) {
    const parsers = new project/* Parsers */.FZ(config);
    const base = new Resolver((0,project/* openProject */.U8)(comparison.base, config, parsers));
    const head = new Resolver((0,project/* openProject */.U8)(comparison.head, config, parsers));
    await loadChangedSources(comparison, parsers, base, head);
    const read = comparison.files.map((file) => readFile(file, base.project, head.project));
    const byOldPath = new Map(read.map((file) => [file.oldPath, file]));
    const pathAfter = (oldPath) => byOldPath.get(oldPath)?.path ?? oldPath;
    const behaviour = behaviourOf(sidesIn(read, 'production'), { base, head, pathAfter });
    const plain = plainTextChanges(read.filter((file) => file.state === 'plain' && file.class === 'production'), comparison);
    const files = read.map((file) => changedFile(file, behaviour.changes.get(file.path) ?? plain.get(file.path) ?? [], behaviour.statements.get(file.path) ?? []));
    const units = unitsOf(files);
    const mocks = new Mocks(head);
    const [baseQuality, quality] = [new tests_quality/* Quality */.en(base, new Mocks(base)), new tests_quality/* Quality */.en(head, mocks)];
    const tests = testChangesOf(sidesIn(read, 'test'), baseQuality, quality);
    const graph = new Graph(head, mocks, parsers, new Set(read.map((file) => file.path)), new Set(tests.touched.map(({ test }) => test)));
    const evidence = (0,collections/* once */.Oo)(() => gatherEvidence(units, graph, quality, config));
    const departures = new Departures(comparison, behaviour, base, head);
    const weakenings = (0,collections/* once */.Oo)(() => weakeningsOf({
        changes: tests,
        base: baseQuality,
        head: quality,
        pathAfter,
        lineAfter: (oldPath, line) => (0,repository/* lineAfter */.pD)(byOldPath.get(oldPath)?.hunks ?? [], line),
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
            read.some((file) => changesOtherTests(file, comparison)) ||
            (tests.removed.length > 0 && onlyShrinks(files)),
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
function sidesIn(files, wanted) {
    return files
        .filter((file) => file.state === 'parsed' && (file.class === wanted || file.oldClass === wanted))
        .map((file) => ({
        ...file,
        before: file.oldClass === wanted ? file.before : [],
        after: file.class === wanted ? file.after : [],
    }));
}
function changedFile(file, behaviour, statements) {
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
        const symbol = (0,model_facts/* symbolOf */.wX)(definition);
        let id = `${path}::${symbol}`;
        for (let twin = 2; ids.has(id); twin++)
            id = `${path}::${symbol}#${twin}`;
        ids.add(id);
        return [{ ...change, definition, id, path, symbol }];
    }));
}
function dependentsOf(definition, graph) {
    const search = new Search(definition, graph, {
        total: EXHAUSTIVE_WORK,
        afterFirst: EXHAUSTIVE_WORK,
        exhaustive: true,
    });
    return { tests: [...search.arrivals.values()], open: search.doubt };
}


/***/ }),

/***/ 84155:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ levelIn),
  t: () => (/* binding */ loadPolicy)
});

// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/config/defaults.js
var defaults = __webpack_require__(94502);
// EXTERNAL MODULE: ./.build/tsc/config/files.js
var files = __webpack_require__(85981);
;// CONCATENATED MODULE: ./.build/tsc/config/choice.js



async function chooseConfig(comparison, paths, options) {
    if (options.config === false)
        return { config: (0,defaults/* defaultConfig */.sb)(), source: null, selfSupplied: false, notes: [] };
    const ofHead = (0,files.firstFound)(paths, (path) => (0,files.inHead)(comparison, path, options.configOnDisk));
    const ofBase = options.configFrom === 'base' ? (0,files.firstFound)(paths, (path) => (0,files.beyondChange)(comparison, path)) : null;
    if (options.config !== null && !ofHead && !ofBase)
        throw (0,files.missingConfig)(options.config);
    const config = ofHead ? await (0,files.readConfig)(ofHead) : (0,defaults/* defaultConfig */.sb)();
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
    const fileIn = (tree) => (0,files.firstFound)(paths, (path) => (0,files.inTree)(tree, path));
    const [old, current] = [fileIn(base), fileIn(head)];
    const path = (current ?? old)?.path;
    const [before, after] = await Promise.all([readIfValid(old), readIfValid(current)]);
    return path && before && after ? { path, before, after } : null;
}
function sameFile(left, right) {
    return left && right ? left.path === right.path && left.bytes.equals(right.bytes) : left === right;
}
async function readIfValid(file) {
    try {
        return file ? await (0,files.readConfig)(file) : (0,defaults/* defaultConfig */.sb)();
    }
    catch (error) {
        if (error instanceof errors/* UserError */.y)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var rules = __webpack_require__(91629);
;// CONCATENATED MODULE: ./.build/tsc/config/index.js





const CONTRACT_RULE = 'PTG017';
const NEVER_EXCUSED = ['PTG014', CONTRACT_RULE];
async function loadPolicy(comparison, options) {
    const demanded = [...new Set(options.failOn.map((name) => (0,rules.requireRule)(name, 'fail-on').id))];
    const paths = (0,files.configPaths)(comparison.root, options);
    const chosen = await chooseConfig(comparison, paths, options);
    const required = options.contract === null ? demanded : [...new Set([...demanded, CONTRACT_RULE])];
    const guarded = chosen.selfSupplied ? required : [];
    const config = withFailOn(guard(chosen.config, guarded), demanded);
    const label = config.policy.override_label;
    const overridden = options.pullRequest?.labels.some((name) => name.toLowerCase() === label.toLowerCase()) ?? false;
    const ignored = (0,globs/* globMatcher */.f)(config.paths.ignore);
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
        edit: await editOf(comparison, paths),
        levelOf: (ruleId) => levelIn(config, ruleId),
        ignores: (path, ruleId) => ruleId !== CONTRACT_RULE && ignored(path) && (ruleId ? !guarded.includes(ruleId) : guarded.length === 0),
        excuses: (ruleId) => overridden && !NEVER_EXCUSED.includes(ruleId),
    };
}
function levelIn(config, ruleId) {
    const level = config.rules[ruleId] ?? 'off';
    if (level === 'off' || (!config.triage.enabled && (0,rules.findRule)(ruleId)?.needs === 'triage'))
        return 'off';
    return config.policy.fail_on.includes(ruleId) ? 'error' : level;
}
function guard(config, ruleIds) {
    if (ruleIds.length === 0)
        return config;
    const guardsTriage = ruleIds.some((id) => (0,rules.findRule)(id)?.needs === 'triage');
    return {
        ...config,
        rules: { ...config.rules, ...Object.fromEntries(ruleIds.map((id) => [id, 'error'])) },
        policy: { ...config.policy, override_label: config.policy.override_label && defaults/* DEFAULTS */.zY.policy.override_label },
        paths: { ...config.paths, tests: defaults/* DEFAULTS */.zY.paths.tests },
        assertions: defaults/* DEFAULTS */.zY.assertions,
        triage: guardsTriage ? { ...defaults/* DEFAULTS */.zY.triage, enabled: true } : config.triage,
    };
}
function withFailOn(config, ruleIds) {
    return { ...config, policy: { ...config.policy, fail_on: [...new Set([...config.policy.fail_on, ...ruleIds])] } };
}
function overrideNote(label) {
    const limit = `except for ${NEVER_EXCUSED.join(' and ')}`;
    return `The override label \`${label}\` turns errors into warnings and accepts inconclusive rules, ${limit}.`;
}
function guardNote(ruleIds) {
    const setAside = 'its paths.tests, assertions and override label are set aside';
    return `The head's configuration cannot lower or hide ${ruleIds.join(', ')}, which the workflow requires: ${setAside}.`;
}
function idleErrorNotes(config) {
    const idle = Object.keys(config.rules).filter((id) => (config.rules[id] === 'error' || config.policy.fail_on.includes(id)) && levelIn(config, id) === 'off');
    const note = (ids, cause) => ids.length ? [`${ids.join(', ')} cannot fail the check: ${cause}.`] : [];
    const off = idle.filter((id) => config.rules[id] === 'off');
    const disabled = idle.filter((id) => !off.includes(id));
    return [...note(off, '`off` wins over fail-on'), ...note(disabled, 'triage is not enabled')];
}


/***/ }),

/***/ 64412:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const MAX_COMPARED = 100;
function didYouMean(typed, valid) {
    const lowered = valid.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed.slice(0, MAX_COMPARED).toLowerCase(), lowered);
    return `did you mean "${valid[lowered.indexOf(nearest)]}"?`;
}


/***/ }),

/***/ 91629:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRule: () => (/* binding */ findRule),
/* harmony export */   requireRule: () => (/* binding */ requireRule),
/* harmony export */   ruleNames: () => (/* binding */ ruleNames),
/* harmony export */   unknownRule: () => (/* binding */ unknownRule)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34339);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64412);



function findRule(idOrName) {
    const plain = (text) => text.trim().toLowerCase().replaceAll('_', '-');
    const wanted = plain(idOrName);
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.find((rule) => plain(rule.id) === wanted || plain(rule.name) === wanted);
}
function ruleNames() {
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.flatMap((rule) => [rule.id, rule.name]);
}
function unknownRule(typed) {
    const padded = typed.replace(/^(?:ptg)?[-_ ]?(\d{1,3})$/i, (_, digits) => `PTG${digits.padStart(3, '0')}`);
    return `unknown rule "${typed}"; ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(padded, ruleNames())}`;
}
function requireRule(idOrName, where) {
    const rule = findRule(idOrName);
    if (rule)
        return rule;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${where}: ${unknownRule(idOrName)}`, '`pr-test-guard rules` lists the rules.');
}


/***/ })

};
