export const id = 8196;
export const ids = [8196];
export const modules = {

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

/***/ 82532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   EE: () => (/* binding */ argument),
/* harmony export */   Hn: () => (/* binding */ isTrue),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   MQ: () => (/* binding */ operation),
/* harmony export */   OH: () => (/* binding */ methodCallsIn),
/* harmony export */   Si: () => (/* binding */ keyword),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   kZ: () => (/* binding */ isNull),
/* harmony export */   n8: () => (/* binding */ positional),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   rd: () => (/* binding */ nameExpr),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   zu: () => (/* binding */ values)
/* harmony export */ });
function nameExpr(name, line) {
    return { kind: 'name', name, line };
}
function member(object, name, line = object.line) {
    return { kind: 'member', object, name, line };
}
function literal(type, value, line) {
    return { kind: 'literal', type, value, line };
}
function operation(operator, operands, line = operands[0]?.line ?? 0) {
    return { kind: 'operation', operator, operands, line };
}
function list(items, line) {
    return { kind: 'list', items, line };
}
function call(callee, given, findsPart = false) {
    return { kind: 'call', callee, args: given.map((value) => ({ name: null, value })), findsPart, line: callee.line };
}
function dotted(expr) {
    if (expr.kind === 'name')
        return expr.name;
    const object = expr.kind === 'member' && dotted(expr.object);
    return object ? `${object}.${expr.name}` : '';
}
function methodCallsIn(expr) {
    return expr.kind === 'call' && expr.callee.kind === 'member' ? [...methodCallsIn(expr.callee.object), expr] : [];
}
function positional(call) {
    return call.args.filter(({ name }) => name === null).map(({ value }) => value);
}
function values(call) {
    return call.args.map(({ value }) => value);
}
function keyword(call, ...names) {
    return call.args.find(({ name }) => name !== null && names.includes(name))?.value;
}
function argument(call, position, ...names) {
    return positional(call)[position] ?? keyword(call, ...names);
}
function stringOf(expr) {
    return expr?.kind === 'literal' && expr.type === 'string' ? expr.value : undefined;
}
function numberOf(expr) {
    if (expr?.kind === 'literal' && expr.type === 'number')
        return Number(expr.value);
    const [base, exponent] = operandsOf(expr, '**');
    return base ? numberOf(base) ** numberOf(exponent) : Number.NaN;
}
function isTrue(expr) {
    return expr?.kind === 'literal' && expr.type === 'boolean' && expr.value === 'true';
}
function isNull(expr) {
    return expr?.kind === 'literal' && expr.type === 'null';
}
function operandsOf(expr, operator) {
    return expr?.kind === 'operation' && expr.operator === operator ? expr.operands : [];
}


/***/ }),

/***/ 60665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ isAridName),
/* harmony export */   RS: () => (/* binding */ fillsCache),
/* harmony export */   n8: () => (/* binding */ asksCache),
/* harmony export */   ss: () => (/* binding */ isErrorName),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

const endingIn = (...names) => new RegExp(`(^|_)(${names.join('|')})$`);
const ARID_NAME = endingIn('msg|message|help|help_text|hint|description|doc|epilog|usage|label|title|caption|placeholder|tooltip|alt', 'verbose_name|verbose_name_plural|metavar|display_name|warning', '(timeout|delay|interval|backoff|sleep|jitter|debounce|elapsed)(_(ms|s|secs?|seconds|millis))?', 'stack_?level|exc_info|logger|log_level|(buffer|chunk|cache|pool)_?size|maxsize|(max|num)_workers');
function isAridName(name) {
    return ARID_NAME.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .inSnakeCase */ .YU)(name).replace(/\W/g, '_').replace(/_+$/, ''));
}
const CACHE = '(\\b|_)(cache|memo)|[a-z](Cache|Memo)';
const CACHE_LOOKUP = new RegExp(`(${CACHE})\\.(has|contains(Key|_key)?)\\(|\\bin [\\w.]*(${CACHE})$`);
const CACHE_STORE = new RegExp(`^[\\w.#]*(${CACHE})(\\[[^\\]]*\\] = |\\.(set|put|insert)\\()`);
const asksCache = (condition) => CACHE_LOOKUP.test(condition);
const fillsCache = (statement) => CACHE_STORE.test(statement);
function isProse(content) {
    return /\p{L}{2}[,.:!?]? +['"(]?\p{L}+(?![\p{L}=-])|^\p{Lu}\p{Ll}+(\.+|[!?…]|: .*)$|\n/u.test(content);
}
const isErrorName = (name) => /(Error|Exception|Warning)$/.test(name);


/***/ }),

/***/ 42797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ collectMutations)
/* harmony export */ });
/* harmony import */ var _model_mutation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29318);
/* harmony import */ var _hints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38825);


function collectMutations(language, roots, text, lines) {
    const wanted = wantedRanges(text, lines);
    const touches = ({ start, end }) => wanted.some((range) => range.start < end && start < range.end);
    const found = new Map();
    const pending = roots.map((node) => ({ site: { node, parent: undefined, text }, deferred: false }));
    for (let next = pending.pop(); next; next = pending.pop()) {
        const { site } = next;
        if (!touches(language.offsetsOf(site.node)) || language.isArid(site))
            continue;
        const deferred = next.deferred || language.isDeferred(site);
        for (const edit of language.mutators.flatMap((mutate) => mutate(site))) {
            const { kind, start, end, replacement, about = { start, end: start + 1 } } = edit;
            if (!touches(about) || replacement === text.slice(start, end))
                continue;
            const key = `${start}:${end}:${replacement}`;
            const same = found.get(key);
            if (same && (0,_model_mutation_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .I)(same) <= (0,_model_mutation_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .I)(edit))
                continue;
            found.set(key, { ...edit, atLoad: !deferred && kind !== 'emptied-body' });
        }
        for (const node of language.childrenOf(site.node))
            pending.push({ site: { node, parent: site, text }, deferred });
    }
    let [line, counted] = [1, 0];
    return [...found.values()]
        .sort((left, right) => left.start - right.start || (0,_model_mutation_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .I)(left) - (0,_model_mutation_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .I)(right))
        .map((edit) => {
        const { kind, start, end, atLoad } = edit;
        line += breaksIn(text.slice(counted, start));
        counted = start;
        const replaced = breaksIn(text.slice(start, end));
        const padding = language.lineBreakAfter(edit, text).repeat(Math.max(0, replaced - breaksIn(edit.replacement)));
        const replacement = edit.replacement + padding;
        return { kind, start, end, replacement, line, endLine: line + replaced, atLoad, hint: (0,_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .hintOf */ .$)(edit, text) };
    });
}
const breaksIn = (text) => text.split('\n').length - 1;
function wantedRanges(text, lines) {
    const ranges = [];
    let start = 0;
    for (const [index, content] of text.split('\n').entries()) {
        const end = start + content.length + 1;
        const last = ranges.at(-1);
        if (lines.has(index + 1)) {
            if (last?.end === start)
                last.end = end;
            else
                ranges.push({ start, end });
        }
        start = end;
    }
    return ranges;
}


/***/ }),

/***/ 84651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: () => (/* binding */ withoutItem),
/* harmony export */   hc: () => (/* binding */ edit),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
function edit(kind, { start, end }, replacement, subject) {
    return { kind, start, end, replacement, ...(subject === undefined ? {} : { subject }) };
}
function closest(from, matches) {
    let site = from;
    while (site && !matches(site))
        site = site.parent;
    return site;
}
const COMMA_AFTER = /(?:\s|(?:#|\/\/).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,[ \t]*/y;
function withoutItem(kind, item, text, subject) {
    COMMA_AFTER.lastIndex = item.end;
    const after = COMMA_AFTER.exec(text)?.[0].length ?? 0;
    const before = after ? 0 : (/, ?$/.exec(text.slice(Math.max(0, item.start - 2), item.start))?.[0].length ?? 0);
    const range = { start: item.start - before, end: item.end + after };
    return edit(kind, range, '', subject ?? text.slice(item.start, item.end));
}


/***/ }),

/***/ 38825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ hintOf),
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

const HINTS = {
    'comparison-boundary': 'a case exactly on the boundary of %',
    'boolean-return': 'a case that reaches this return and checks the answer',
    'status-code': 'a check that the status is exactly %',
    'negated-condition': 'a case on each side of %, and what differs between them',
    'removed-clause': 'a case that % alone decides',
    'boolean-operator': 'a case where only one side of % holds',
    'removed-raise': 'a case that expects this error',
    'removed-statement': 'a check of the effect of %',
    'removed-decorator': 'a case that % turns away or alters',
    'removed-mixin': 'a case that depends on what % adds',
    'removed-attribute': 'a case that depends on % being set here',
    'removed-wrapper': 'a case that needs %, such as a failure inside the block',
    'removed-handler': 'a case that triggers % and checks what follows',
    'removed-filter': 'data with an item that % leaves out',
    'forced-condition': 'a case on each side of %',
    'removed-bound': 'a case where % decides the result',
    'removed-call': 'an input that % changes',
    'removed-argument': 'a case where passing % makes a difference',
    'removed-fallback': 'a case that falls back to %',
    'removed-await': 'a case that depends on the outcome of %, such as its failure',
    'swapped-call': 'an input that tells % from its opposite',
    arithmetic: 'a check of the exact value of %, with operands other than 0 and 1',
    'loop-control': 'a case with more items after the one that reaches %',
    'changed-default': 'a call that leaves out % and checks the result',
    'changed-constant': 'a check that depends on the value being exactly %',
    'changed-pattern': 'an input that depends on %',
    'emptied-collection': 'a check of what % holds',
    'removed-element': 'a case that depends on % being there',
    'changed-string': 'a check that depends on the exact text %',
    'replaced-value': 'a check that depends on the value of %',
    'removed-optional-chaining': 'a case where % is missing',
    'emptied-body': 'a check of what the function returns or does',
};
const LONGEST_QUOTE = 60;
function quoted(code) {
    return `\`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(code.replaceAll('`', "'"), LONGEST_QUOTE)}\``;
}
function hintOf({ kind, hint, subject, start, end }, text) {
    return hint ?? HINTS[kind].replace('%', () => quoted(subject ?? text.slice(start, end)));
}


/***/ }),

/***/ 57139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ withoutAnchors),
/* harmony export */   Pt: () => (/* binding */ nextNumber),
/* harmony export */   eM: () => (/* binding */ otherString),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
/* harmony export */   q3: () => (/* binding */ MOST_ELEMENTS),
/* harmony export */   rI: () => (/* binding */ otherStatus),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _arid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60665);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84651);
/* harmony import */ var _hints_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38825);



const MOST_ELEMENTS = 8;
const isStatus = (code) => /^(20[0-8]|30[0-8]|4[0-2]\d|431|451|50\d|51[01])$/.test(code);
function otherStatus(at, code) {
    return (0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .edit */ .hc)('status-code', at, Number(code) < 400 ? '500' : '200');
}
function nextNumber(written) {
    const value = Number(written.replaceAll('_', ''));
    if (!(value < Number.MAX_SAFE_INTEGER))
        return undefined;
    const next = Number((value + 1).toPrecision(16));
    return Number.isInteger(next) && written.includes('.') ? `${next}.0` : String(next);
}
function otherString(content) {
    return (0,_arid_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(content) ? undefined : 'mutant';
}
function withoutAnchors(source, start) {
    const anchors = [/^(\^|\\A)(?!\(?\.[*+])/.exec(source), /(?<!\\|\.[*+]\)?)(\$|\\[Zz])$/.exec(source)];
    return anchors.flatMap((anchor, isEnd) => {
        if (!anchor)
            return [];
        const at = start + anchor.index;
        const hint = `an input with more text ${isEnd ? 'after' : 'before'} what ${(0,_hints_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .T)(source)} matches`;
        return { ...(0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .edit */ .hc)('changed-pattern', { start: at, end: at + anchor[0].length }, ''), hint };
    });
}
function withoutRepeats(source, start) {
    return [...source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|[*?}]\+|\+[?+]?/g)]
        .filter(([token]) => token === '+')
        .map(({ index }) => ({
        ...(0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .edit */ .hc)('changed-pattern', { start: start + index, end: start + index + 1 }, ''),
        hint: `an input in which the part before \`+\` in ${(0,_hints_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .T)(source)} repeats`,
    }));
}


/***/ }),

/***/ 30658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ opposites),
/* harmony export */   P: () => (/* binding */ conditionEdits),
/* harmony export */   Xs: () => (/* binding */ swappedArithmetic),
/* harmony export */   ZE: () => (/* binding */ EQUALITIES),
/* harmony export */   oz: () => (/* binding */ isClamp),
/* harmony export */   t$: () => (/* binding */ BOUNDARIES)
/* harmony export */ });
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84651);
/* harmony import */ var _hints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38825);


function opposites(pairs) {
    return new Map(pairs.split(/\s+/).flatMap((pair) => {
        const [one = '', other = ''] = pair.split('/');
        return [
            [one, other],
            [other, one],
        ];
    }));
}
const BOUNDARIES = opposites('</<= >/>=');
const EQUALITIES = opposites('==/!= ===/!==');
const ARITHMETIC = new Map([
    ...opposites('+/- <</>> |/&'),
    ...Object.entries({ '*': '/', '/': '*', '//': '*', '%': '*', '**': '*', '^': '&' }),
]);
function swappedArithmetic(at, operator, right, whole) {
    const sign = operator.replace(/=$/, '');
    const other = ARITHMETIC.get(sign);
    const isIdentity = (/^([+-]|<<|>>)$/.test(sign) ? /^0(\.0)?$/ : /^1(\.0)?$/).test(right);
    return other && !isIdentity ? [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)('arithmetic', at, operator.replace(sign, other), whole)] : [];
}
function isClamp(operands, outcomes) {
    return [...operands].sort().join('\n') === [...outcomes].sort().join('\n');
}
function conditionEdits(literal) {
    return {
        forced: (at, code, joinedBy) => (joinedBy ? [joinedBy === 'or'] : [false, true]).map((value) => ({
            ...(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)('forced-condition', at, literal(value)),
            hint: `a case where ${(0,_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .T)(code)} is ${!value}, and whose result would differ if it were ${value}`,
        })),
        withoutClause: (at, code, joinedBy) => ({
            ...(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)('removed-clause', at, literal(joinedBy === 'and')),
            hint: `a case where only ${(0,_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .T)(code)} is ${joinedBy === 'or'}`,
        }),
    };
}


/***/ }),

/***/ 39877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ loadGrammar)
});

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/node.js
var tree_sitter_node = __webpack_require__(67366);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./.build/tsc/languages/warm-up.js
var warm_up = __webpack_require__(89842);
;// CONCATENATED MODULE: ./.build/tsc/languages/tree-sitter/runtime.js






function loadParser(grammar, bytes) {
    (0,warm_up/* warmUpFor */.C)(bytes);
    return parserOf(grammar);
}
const loadRuntime = (0,collections/* once */.Oo)(async () => {
    const runtime = (0,external_node_module_.createRequire)(import.meta.url)(asset('web-tree-sitter', 'cjs'));
    await runtime.Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)(asset('web-tree-sitter', 'wasm')) });
    return runtime;
});
const parserOf = (0,collections/* memoize */.Bj)(async (grammar) => {
    const runtime = await loadRuntime();
    const language = await runtime.Language.load((0,external_node_fs_.readFileSync)(asset(grammar, 'wasm')));
    return new runtime.Parser().setLanguage(language);
});
function asset(name, extension) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const file = [name, extension].join('.');
    const bundled = [here, 'grammars', file].join(external_node_path_.sep);
    return (0,external_node_fs_.existsSync)(bundled) ? bundled : [here, '..', '..', '..', 'node_modules', name, file].join(external_node_path_.sep);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/tree-sitter/grammar.js



async function loadGrammar(options, bytes) {
    const parser = await loadParser(options.name, bytes);
    const read = (source, range, prefix, suffix, defer) => {
        const written = `${prefix}${source.slice(range)}${suffix}\n`;
        const text = options.prepare?.(written) ?? written;
        const shift = range.start - prefix.length;
        let tree = parser.parse(text);
        const repaired = tree.rootNode.hasError ? options.repair?.(text) : undefined;
        if (repaired !== undefined) {
            tree.delete();
            tree = parser.parse(repaired);
        }
        try {
            if (!tree.rootNode.hasError)
                return copy(tree, source, shift, options, repaired ? undefined : defer);
            const line = source.lineAt(Math.min(shift + errorOffset(tree.rootNode), range.end));
            return { statements: [], problem: `syntax error on line ${line}` };
        }
        finally {
            tree.delete();
        }
    };
    const deferBody = (node, parent) => {
        const { bodies } = options;
        if (node.field !== 'body' || !bodies?.canWait(node, parent))
            return false;
        node.defer(() => bodyIn(read(node.source, node, bodies.prefix, bodies.suffix).statements, node).children);
        return true;
    };
    return {
        parse: (source, range = wholeOf(source), prefix = '', suffix = '') => read(source, range, prefix, suffix),
        outline: (source) => read(source, wholeOf(source), '', '', deferBody),
    };
}
const wholeOf = ({ text }) => ({ start: 0, end: text.length });
function bodyIn(statements, { start }) {
    let node = statements[0];
    while (node.start < start)
        node = node.children.at(-1);
    return node;
}
function errorOffset(root) {
    let node = root;
    for (let inner = root; inner; inner = node.children.find((child) => child.hasError)) {
        node = inner;
    }
    return node.startIndex;
}
function copy(tree, source, shift, options, defer) {
    const isNamed = isNamedIn(tree.language);
    const { types, fields } = tree.language;
    const comma = new tree_sitter_node/* Node */.b(',', null, false, 0, 0, source);
    const comments = [];
    const cursor = tree.walk();
    const root = new tree_sitter_node/* Node */.b('module', null, true, shift, shift, source);
    const parents = cursor.gotoFirstChild() ? [root] : [];
    for (let parent = parents.at(-1); parent; parent = parents.at(-1)) {
        const id = cursor.nodeTypeId;
        const type = types[id] ?? '';
        if (type === ',')
            parent.children.push(comma);
        else if (options.comments?.has(type))
            comments.push({ start: cursor.startIndex + shift, end: cursor.endIndex + shift });
        else if (!options.leftOut.has(type)) {
            const field = fields[cursor.currentFieldId] ?? null;
            const named = isNamed(id);
            const node = new tree_sitter_node/* Node */.b(type, field, named, cursor.startIndex + shift, cursor.endIndex + shift, source);
            node.wraps = options.brackets.has(type);
            parent.children.push(node);
            if (named && !options.isLeaf?.(node) && !defer?.(node, parent) && cursor.gotoFirstChild()) {
                parents.push(node);
                continue;
            }
        }
        while (parents.length > 0 && !cursor.gotoNextSibling()) {
            cursor.gotoParent();
            const finished = parents.pop();
            options.finish?.(finished);
        }
    }
    cursor.delete();
    return { statements: root.parts, comments };
}
const isNamedIn = (0,collections/* memoizeWeakly */.qe)((language) => (0,collections/* memoize */.Bj)((id) => language.nodeTypeIsNamed(id)));


/***/ }),

/***/ 67366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Node)
/* harmony export */ });
class Node {
    type;
    field;
    named;
    start;
    end;
    source;
    wraps = false;
    content = [];
    constructor(type, field, named, start, end, source) {
        this.type = type;
        this.field = field;
        this.named = named;
        this.start = start;
        this.end = end;
        this.source = source;
    }
    get children() {
        if (typeof this.content === 'function')
            this.content = this.content();
        return this.content;
    }
    defer(read) {
        this.content = read;
    }
    get text() {
        return this.source.slice(this);
    }
    get line() {
        return this.source.lineAt(this.start);
    }
    get span() {
        return this.source.span(this);
    }
    get parts() {
        return this.children.filter((child) => child.named);
    }
    get bare() {
        let node = this;
        while (node.wraps && node.children.length === 1)
            node = node.children[0];
        return node;
    }
    child(field) {
        return this.children.find((child) => child.field === field);
    }
    get(field) {
        return this.child(field);
    }
    all(field) {
        return this.children.filter((child) => child.field === field);
    }
    ofType(type) {
        return this.children.find((child) => child.type === type);
    }
    walk(visit) {
        const pending = [this];
        for (let node = pending.pop(); node; node = pending.pop()) {
            if (!visit(node))
                continue;
            for (let index = node.children.length - 1; index >= 0; index--)
                pending.push(node.children[index]);
        }
    }
    find(type) {
        const found = [];
        this.walk((node) => {
            if (node.type === type)
                found.push(node);
            return node.type !== type;
        });
        return found;
    }
}


/***/ }),

/***/ 24663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Source)
/* harmony export */ });
class Source {
    text;
    lineStarts = [0];
    constructor(text, read = text) {
        this.text = read;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
    }
    lineAt(offset) {
        let low = 1;
        let high = this.lineStarts.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.lineStarts[middle] <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    span({ start, end }) {
        return { line: this.lineAt(start), endLine: this.lineAt(Math.max(start, end - 1)) };
    }
    slice({ start, end }) {
        return this.text.slice(start, end);
    }
}


/***/ }),

/***/ 2730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ increment),
/* harmony export */   J0: () => (/* binding */ branches),
/* harmony export */   Tk: () => (/* binding */ ifElse),
/* harmony export */   WL: () => (/* binding */ countingLoop),
/* harmony export */   dv: () => (/* binding */ leaving),
/* harmony export */   iM: () => (/* binding */ whileLoop),
/* harmony export */   lA: () => (/* binding */ jump),
/* harmony export */   mU: () => (/* binding */ assignment),
/* harmony export */   oM: () => (/* binding */ eachLoop),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   s6: () => (/* binding */ nothing)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82532);

const MAX_NESTED_ARMS = 8;
const nothing = () => [];
const block = (node, scope) => scope.block(node.parts);
const jump = (node) => [{ kind: 'jump', ...node.span }];
const leaving = (kind) => (node, scope) => [{ kind, value: scope.exprs(node.parts)[0] ?? null, ...node.span }];
const ifElse = (node, scope) => [
    ...scope.steps(node.child('initializer')),
    {
        kind: 'branch',
        condition: scope.expr(node.get('condition')),
        body: scope.steps(node.get('consequence')),
        otherwise: scope.steps(node.child('alternative')),
        ...node.span,
    },
];
const whileLoop = (node, scope) => {
    const [source = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('boolean', 'true', node.line)] = scope.exprs(node.all('condition'));
    return [{ kind: 'loop', targets: [], source, body: scope.steps(node.get('body')), ...node.span }];
};
const eachLoop = (target, source) => (node, scope) => [
    {
        kind: 'loop',
        targets: scope.exprs(node.all(target)),
        source: scope.expr(node.get(source)),
        body: scope.steps(node.get('body')),
        ...node.span,
    },
];
const countingLoop = (start, header = (loop) => loop) => (node, scope) => {
    const before = scope.block(header(node).all(start));
    const [source = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('boolean', 'true', node.line)] = scope.exprs(header(node).all('condition'));
    const body = scope.block([node.get('body'), ...header(node).all('update')]);
    return [...before, { kind: 'loop', targets: [], source, body, ...node.span }];
};
const assignment = (node, scope) => {
    const [value, target] = scope.exprs([node.get('right'), node.get('left')]);
    const sign = node.child('operator')?.type.slice(0, -1);
    return scope.assign(target, sign ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(sign, [target, value]) : value, node);
};
const increment = (node, scope) => {
    const target = scope.expr(node.parts[0]);
    return scope.assign(target, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(node.ofType('++') ? '+' : '-', [target, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('number', '1', node.line)]), node);
};
function branches(arms, fallback, whole) {
    const { endLine } = whole.span;
    const branch = (arm, otherwise) => [{ kind: 'branch', ...arm, otherwise, endLine }];
    const flat = arms.slice(MAX_NESTED_ARMS).flatMap((arm) => branch(arm, arm === arms.at(-1) ? fallback : []));
    return arms
        .slice(0, MAX_NESTED_ARMS)
        .reduceRight((otherwise, arm) => branch(arm, otherwise), flat.length > 0 ? flat : fallback);
}


/***/ }),

/***/ 16969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nx: () => (/* binding */ unknownClaim),
/* harmony export */   bn: () => (/* binding */ checkStep),
/* harmony export */   ro: () => (/* binding */ isConfiguredAssertion),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _model_wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18011);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82532);


function holds(condition) {
    return { kind: 'truthy', subject: condition };
}
function checkStep(claim, { line, endLine }, text) {
    const check = { expected: null, negated: false, ...claim, text, line, endLine };
    return { kind: 'check', check, targets: [], body: [], line, endLine };
}
function unknownClaim(given, line) {
    return { kind: 'unknown', subject: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(given, line) };
}
function isConfiguredAssertion({ assertionFunctions }, ...names) {
    return assertionFunctions.some((pattern) => names.some((name) => name && (0,_model_wildcard_js__WEBPACK_IMPORTED_MODULE_0__/* .fnmatch */ .i)(pattern, name)));
}


/***/ })

};
