export const id = 5098;
export const ids = [5098];
export const modules = {

/***/ 95098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadRust: () => (/* binding */ loadRust)
});

// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/builtins.js

const GLOBALS = (0,patterns/* words */.aL)(`
  Some None Ok Err Option Result Vec String Box Default Clone Into From TryFrom TryInto Iterator IntoIterator ToString
  AsRef AsMut PartialEq PartialOrd Ord drop size_of bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize
  println! print! eprintln! eprint! dbg! write! writeln! cfg! env! option_env! concat! stringify! include_str! include_bytes!
  trace! debug! info! warn! error! pin! pin_mut! json!
`);
const BUILTIN_MEMBERS = (0,patterns/* words */.aL)(`
  len is_empty is_some is_none is_ok is_err ok err unwrap unwrap_err expect expect_err iter into_iter clone to_string to_owned
  into as_ref as_mut as_str as_slice as_bytes map and_then filter collect next get get_mut insert remove push pop contains
  contains_key extend join split trim parse min max abs first last keys values take
`);
const INERT_BASES = (0,patterns/* words */.aL)('Send Sync Sized Copy Eq Unpin');

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/facts.js
var facts = __webpack_require__(77739);
// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/expression-rules.js
var expression_rules = __webpack_require__(68750);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/node.js
var node = __webpack_require__(67366);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/statements.js
var statements = __webpack_require__(27996);
// EXTERNAL MODULE: ./.build/tsc/languages/expressions.js
var expressions = __webpack_require__(82532);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/source.js
var tree_sitter_source = __webpack_require__(24663);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/grammar.js + 1 modules
var grammar = __webpack_require__(39877);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/syntax/attributes.js
const attributes = new WeakMap();
function attributeOf(node) {
    const inner = node.ofType('attribute');
    const path = inner?.parts[0]?.text.split('::') ?? [];
    return { name: (path[0] === 'case' ? path[0] : path.at(-1)) ?? '', tokens: inner?.child('arguments'), node };
}
function attachAttributes(parent) {
    if (!parent.ofType('attribute_item'))
        return;
    let pending = [];
    for (const child of parent.children.splice(0)) {
        if (child.type === 'attribute_item') {
            pending.push(attributeOf(child));
            continue;
        }
        parent.children.push(child);
        if (pending.length > 0)
            attributes.set(/^(match_arm|\w*field_initializer)$/.test(parent.type) ? parent : child, pending);
        pending = [];
    }
}
function attributesOf(node) {
    return attributes.get(node) ?? [];
}
const INERT = /^(allow|warn|deny|forbid|expect|doc|inline|cold|must_use|deprecated|non_exhaustive|track_caller|skip|macro_export|macro_use|automock|async_trait|instrument|no_panic|coverage)$/;
function isInert({ name, tokens }) {
    const applied = name === 'cfg_attr' ? /,\s*(?:\w+::)*(\w+)\s*(?:[(=].*)?,?\s*\)$/s.exec(tokens?.text ?? '')?.[1] : name;
    return INERT.test(applied ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/syntax/parse.js



const LEAVES = (0,patterns/* words */.aL)(`
  identifier type_identifier field_identifier token_tree token_tree_pattern string_literal raw_string_literal boolean_literal
  use_declaration visibility_modifier lifetime where_clause
`);
const OPTIONS = {
    name: 'tree-sitter-rust',
    leftOut: (0,patterns/* words */.aL)('( ) [ ] { } . ; :: shebang empty_statement'),
    comments: (0,patterns/* words */.aL)('line_comment block_comment'),
    brackets: (0,patterns/* words */.aL)('parenthesized_expression'),
    isLeaf: (node) => LEAVES.has(node.type),
    finish: (node) => {
        attachAttributes(node);
        unbrace(node);
    },
    repair,
    bodies: {
        canWait: ({ text }, { type }) => type === 'function_item' && !/```|~~~/.test(text),
        prefix: 'fn f()',
        suffix: '',
    },
};
function loadGrammar(bytes) {
    return (0,grammar/* loadGrammar */.o)(OPTIONS, bytes);
}
function unbrace(node) {
    const body = node.type === 'match_arm' ? node.child('value') : node.type === 'closure_expression' && node.child('body');
    if (body && body.type === 'block' && !/_(statement|declaration|item)$/.test(body.children[0]?.type ?? ''))
        body.wraps = true;
}
const blank = (text) => text.replace(/[^\r\n]/g, ' ');
function repair(text) {
    return text
        .replace(/\bunsafe(?= extern "[\w-]+" \{)|\bsafe(?= (fn|static)\b)|[~[]const\]?(?= [A-Z])|\bconst(?= trait\b)|(?<=\bimpl(<.*>)? )const\b/g, blank)
        .replace(/(?<=^[ \t]*)#\[.*\](?=\s*(ref |mut )*\w+(: [\w() ]+)?,)/gm, blank)
        .replace(/&(?=raw::)/g, blank)
        .replace(/\b(str|u8|try|gen|raw)(?=!|(?<=&raw)[,).;])/g, (word) => word.toUpperCase())
        .replace(/^[ \t]*macro_rules! \w+ \{$[\s\S]*?^\}/gm, (rules) => rules.replace(/[~$]/g, ' '));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/syntax/macros.js



const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|[bc]?r(#*)"[\s\S]*?"\1|[bc]?"(?:[^"\\]|\\[\s\S])*"|b?'(?:[^'\\]|\\.[^']*)'|\w+|::|=>|\S/gu;
const MAX_PIECES = 4;
function tokensIn(source, range) {
    let depth = 0;
    return [...source.slice(range).matchAll(TOKEN)].flatMap(({ 0: text, index }) => {
        if (/^\/[/*]/.test(text))
            return [];
        if (')]}'.includes(text))
            depth--;
        const token = { text, depth, start: range.start + index, end: range.start + index + text.length };
        if ('([{'.includes(text))
            depth++;
        return token;
    });
}
const inside = ({ start, end }) => ({ start: start + 1, end: end - 1 });
const macroName = (invocation) => `${invocation.get('macro').text.split('::').at(-1)}!`;
const macroTokens = (invocation) => invocation.ofType('token_tree');
function expressionsIn(grammar, source, range) {
    const [statement, more] = grammar.parse(source, range, 'f(', '\n);').statements;
    return more ? undefined : statement?.parts[0]?.child('arguments')?.parts;
}
function argumentsOf(grammar, tokens) {
    const { source } = tokens;
    const whole = expressionsIn(grammar, source, inside(tokens));
    if (whole)
        return whole;
    const pieces = piecesOf(tokens);
    const found = [];
    while (pieces.length > 0) {
        const { start, end } = pieces[0];
        let parsed;
        const last = pieces.slice(0, MAX_PIECES).findIndex((piece) => {
            parsed = expressionsIn(grammar, source, { start, end: piece.end });
            return parsed;
        });
        found.push(...(parsed ?? [new node/* Node */.b('token_tree', null, true, start, end, source)]));
        pieces.splice(0, Math.max(last, 0) + 1);
    }
    return found;
}
function piecesOf(tokens) {
    const pieces = [];
    let isOpen = false;
    for (const { text, depth, start, end } of tokensIn(tokens.source, inside(tokens))) {
        const last = pieces.at(-1);
        const separates = depth === 0 && /^(,|;|=>)$/.test(text);
        if (!separates && isOpen && last)
            last.end = end;
        else if (!separates)
            pieces.push({ start, end });
        isOpen = !separates;
    }
    return pieces;
}
function matchArguments(grammar, tokens) {
    const { source } = tokens;
    const pieces = piecesOf(tokens).slice(0, MAX_PIECES);
    for (const [index, { end }] of pieces.entries()) {
        const [value] = expressionsIn(grammar, source, { start: tokens.start + 1, end }) ?? [];
        const next = pieces[index + 1];
        if (!value || !next)
            continue;
        const [pattern] = grammar.parse(source, next, 'match x{', '\n=>x}').statements[0]?.find('match_pattern') ?? [];
        return pattern && { value, pattern };
    }
    return undefined;
}
function itemsIn(grammar, tokens) {
    const range = inside(tokens);
    if (!/\b(fn|struct|impl|mod|enum|use) \w/.test(tokens.text))
        return [];
    const { statements, problem } = grammar.parse(tokens.source, range);
    if (!problem || !tokens.text.includes('#[test]'))
        return statements;
    const { text } = tokens.source;
    const plain = tokens.source
        .slice(range)
        .replace(/(?<=\bfn \w+\s*\()[\s\S]*?(?=\)\s*(->[^{;]*)?\{[ \t]*\r?$)/gm, blank);
    return grammar.parse(new tree_sitter_source/* Source */.k(text.slice(0, range.start) + plain + text.slice(range.end)), range).statements;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/calls.js

const SPAWNS = /\bCommand::new\b|\bcargo_bin|CARGO_BIN_EXE|\bTestCases::new\b/;
const SEARCHES = /^(contains|contains_key|starts_with|ends_with)$/;
const errorOf = (result) => (0,expressions/* member */.Dc)(result, 'err');
const isPresent = (value) => (0,expressions/* operation */.MQ)('!=', [value, (0,expressions/* literal */.eu)('null', 'null', value.line)]);
const isAbsent = (value) => (0,expressions/* operation */.MQ)('==', [value, (0,expressions/* literal */.eu)('null', 'null', value.line)]);
const QUERIES = {
    unwrap: (receiver) => receiver,
    ok: (receiver) => receiver,
    as_ref: (receiver) => receiver,
    as_deref: (receiver) => receiver,
    as_slice: (receiver) => receiver,
    unwrap_err: errorOf,
    err: errorOf,
    is_err: errorOf,
    is_ok: isPresent,
    is_some: isPresent,
    is_none: isAbsent,
    len: (receiver) => (0,expressions/* operation */.MQ)('length', [receiver]),
    is_empty: (receiver) => (0,expressions/* operation */.MQ)('==', [(0,expressions/* operation */.MQ)('length', [receiver]), (0,expressions/* literal */.eu)('number', '0', receiver.line)]),
};
function methodOf(node) {
    const callee = node.type === 'call_expression' ? node.get('function') : undefined;
    return (callee?.child('field') ?? callee?.child('function')?.child('field'))?.text ?? '';
}
function unwraps(node) {
    const [method, given] = [methodOf(node), node.child('arguments')?.text ?? ''];
    if (/^expect(_err)?$/.test(method))
        return /^\(\s*(r#*"|"|&format!)/.test(given);
    return node.type === 'try_expression' || (/^unwrap(_err)?$/.test(method) && given === '()');
}
function callExpr(node, scope) {
    const callee = scope.expr(node.get('function'));
    const method = methodOf(node);
    if (callee.kind === 'member' && unwraps(node))
        return method.endsWith('_err') ? errorOf(callee.object) : callee.object;
    const given = scope.exprs(node.get('arguments').parts);
    const [first] = given;
    if (method && callee.kind === 'member') {
        const { object } = callee;
        if (!first && Object.hasOwn(QUERIES, method))
            return QUERIES[method]?.(object) ?? object;
        if (/^to_(string|owned)$/.test(method) && (0,expressions/* stringOf */.Je)(object) !== undefined)
            return object;
        if (/^(iter|into_iter|to_vec)$/.test(method) && scope.follow(object).kind === 'list')
            return object;
        return (0,expressions/* call */.T1)(callee, given, SEARCHES.test(method));
    }
    const path = (0,expressions/* dotted */.Bs)(callee);
    if (first && (/^(Some|Ok)$/.test(path) || (path === 'String.from' && (0,expressions/* stringOf */.Je)(first) !== undefined)))
        return first;
    if (SPAWNS.test(node.get('function').text))
        return (0,expressions/* operation */.MQ)('spawn', given, node.line);
    if (scope.place.testCode && isGeneratedMock(path, scope))
        return (0,expressions/* operation */.MQ)('mock', given, node.line);
    return (0,expressions/* call */.T1)(callee, given);
}
function isGeneratedMock(path, { place }) {
    const type = /\b(Mock[A-Z]\w*)\.(new|default)$/.exec(path)?.[1];
    const { text } = place.file.source;
    return type !== undefined && !text.includes(`struct ${type}`) && /\.expect_\w+\(\)/.test(text);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/syntax/types.js
const WRAPPER = /^(Option|\w*Result|Box|Rc|Arc|Pin|Cow)$/;
function namedType(type) {
    const inner = type.child('type') ?? type.child('trait') ?? (type.type === 'bounded_type' ? type.parts[0] : undefined);
    return inner ? namedType(inner) : type;
}
const typeName = (type) => namedType(type).child('name')?.text ?? namedType(type).text;
function heldType(type) {
    if (type.type === 'reference_type')
        return heldType(type.get('type'));
    const held = type.child('type_arguments')?.parts.find((part) => part.type !== 'lifetime');
    return held && WRAPPER.test(typeName(type)) ? heldType(held) : namedType(type);
}

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/module-files.js
var module_files = __webpack_require__(5296);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/packages.js
var project_packages = __webpack_require__(7515);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/project/modules.js




const STANDARD = /^(std|core|alloc|proc_macro)$/;
function resolveModule(specifier, from, tree) {
    const [first = '', ...rest] = specifier.split('::');
    const step = (file, name) => file && (name === 'self' ? file : name === 'super' ? (0,module_files/* parentOf */.gN)(file, tree) : (0,module_files/* submodule */.bz)(file, name, tree));
    const start = first === 'crate' ? crateRootOf(from, tree) : (step(from, first) ?? libraryNamed(first, from, tree));
    const path = rest.reduce(step, start);
    if (path)
        return { kind: 'internal', path };
    return { kind: !start && isOutsideCrate(first, from, tree) ? 'external' : 'unknown' };
}
function crateRootOf(path, tree) {
    const top = (0,module_files/* ancestryOf */.Rq)(path, tree).at(-1);
    const isRoot = /(^|\/)(lib|main)\.rs$|(^|\/)(bin|tests|benches|examples)\//.test(top);
    return isRoot ? top : ((0,project_packages/* packageOf */.w)(path, tree)?.library ?? top);
}
function libraryNamed(crate, from, tree) {
    const named = (0,project_packages/* packagesOf */.D)(tree).filter((each) => each.crate === crate);
    return (named.find(({ folder }) => from.startsWith(folder)) ?? named.at(-1))?.library;
}
function isOutsideCrate(name, from, tree) {
    return STANDARD.test(name) || dependenciesIn((0,project_packages/* packageOf */.w)(from, tree)?.folder ?? '', tree).has(name);
}
const DEPENDENCY = /^(?:([\w-]+)(?:\.\w+)? *=(?!.*\bpath\b)|\[.*dependencies\.([\w-]+)\])/gm;
const dependenciesIn = (0,per_tree/* perTree */.e)((folder, tree) => {
    const found = [...(tree.text(`${folder}Cargo.toml`) ?? '').matchAll(DEPENDENCY)];
    return new Set(found.map(([, key, table = '']) => (key ?? table).replaceAll('-', '_')));
});
const IMPL_HEADER = /^[ \t]*(?:unsafe )?impl\b[^{;]*/gm;
const implHeadersIn = (0,per_tree/* perTree */.e)((folder, tree) => {
    const paths = tree.paths.filter((path) => path.startsWith(folder) && path.endsWith('.rs'));
    tree.preload(paths);
    return paths.map((path) => ({ path, headers: tree.text(path)?.match(IMPL_HEADER)?.join('\n') ?? '' }));
});
const namespaces = {
    moduleOf: (path) => path,
    filesOf: (module) => [module],
    extendingFiles: (path, tree, type) => {
        const extending = new RegExp(`(\\bimpl|\\bfor|>)\\s+[&\\w:' ]*${(0,words/* wordPattern */.R0)(type).source}`);
        return implHeadersIn((0,project_packages/* packageOf */.w)(path, tree)?.folder ?? '', tree)
            .filter(({ headers }) => headers.includes(type) && extending.test(headers))
            .map((file) => file.path);
    },
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/outline/imports.js



function pathsOf(text) {
    const tree = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|\br#/g, '').replace(/^[\s\S]*?\buse\b/, '');
    const found = [];
    const prefixes = [[]];
    let path = [];
    for (const [token = '', alias] of tree.matchAll(/\bas\s+(\w+)|[\p{L}\w]+|[*{},;]/gu)) {
        const whole = [...(prefixes.at(-1) ?? []), ...path];
        if (!alias && !'{},;'.includes(token)) {
            path.push(token);
            continue;
        }
        if (token === '{')
            prefixes.push(whole);
        else if (path.length > 0)
            found.push({ path: path.at(-1) === 'self' ? whole.slice(0, -1) : whole, alias });
        if (token === '}')
            prefixes.pop();
        path = [];
    }
    return found;
}
function fromFileTop(path, depth) {
    if (depth === 0 || path[0] !== 'super')
        return path;
    return path[1] === 'super' ? fromFileTop(path.slice(1), depth - 1) : ['self', ...path.slice(1)];
}
function importsOf({ text, line, depth, scope }) {
    return pathsOf(text).flatMap(({ path: written, alias }) => {
        const path = fromFileTop(written, depth);
        const [name = '', outer] = [path.at(-1), path.slice(0, -1)];
        const module = outer.join('::');
        if ((module === 'self' && !alias) || outer.some((part) => /^[A-Z]/.test(part)))
            return [];
        const place = { line, ...(scope && { scope }) };
        if (name === '*')
            return [{ local: '*', module, name: null, ...place }];
        const local = alias === '_' ? null : (alias ?? name);
        return [outer.length ? { local, module, name, ...place } : { local, module: name, name: null, ...place }];
    });
}
function impliedImports({ source, path, options: { tree } }, written) {
    const bound = new Set(written.flatMap(({ local, scope }) => (scope ? [] : local)));
    const starts = (0,collections/* distinct */.dM)(source.text.match(/(?<![:\w$])[a-z_]\w*(?=::)/g) ?? []);
    return starts.flatMap((name) => {
        const isModule = /^(crate|self|super)$/.test(name) || libraryNamed(name, path, tree) || isOutsideCrate(name, path, tree);
        return isModule && !bound.has(name) ? { local: ownModuleName(name), module: name, name: null, line: 1 } : [];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/paths.js


const ownModuleName = (name) => (name === 'super' ? 'super$' : name);
const isModuleName = (name) => /^(?!([iuf](\d+|size)|str|char|bool|env)$)[a-z_][a-z_\d:]*$/.test(name);
function segmentsOf(node) {
    if (!node)
        return [];
    if (node.type.startsWith('scoped_'))
        return [...segmentsOf(node.child('path')), ...segmentsOf(node.get('name'))];
    const inner = node.type === 'bracketed_type'
        ? node.parts[0]
        : /^(generic|qualified)_/.test(node.type) && (node.child('type') ?? node.parts[0]);
    return inner ? segmentsOf(inner) : [node.text.replace(/^r#/, '')];
}
function pathExpr(node, { place }) {
    const { line } = node;
    const [first = '', ...rest] = fromFileTop(segmentsOf(node), place.depth);
    if ((rest.at(-1) ?? first) === 'None' && (rest.length === 0 || first === 'Option'))
        return (0,expressions/* literal */.eu)('null', 'null', line);
    const own = first === 'Self' && place.owner?.kind === 'class' ? place.owner.name : first;
    const start = /^[\p{L}\w]+$|^\(\)$/u.test(own)
        ? (0,expressions/* nameExpr */.rd)(own === 'this' ? 'this$' : ownModuleName(own), line)
        : (0,expressions/* operation */.MQ)('opaque', [], line);
    const names = [first, ...rest];
    return rest.reduce((object, name, index) => ({
        kind: 'member',
        object,
        name,
        qualified: isModuleName(names[index] ?? ''),
        line,
    }), start);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/patterns.js




const partsOf = (pattern) => pattern.children.filter(({ type, field, named }) => (named || type === '_') && !field && type !== 'mutable_specifier');
function plain(pattern) {
    const wraps = /^(reference|ref|mut|captured|match)_pattern$/.test(pattern.type);
    return wraps ? plain(partsOf(pattern).at(-1)) : pattern;
}
const isVariable = ({ type, text }) => /^(shorthand_field_)?identifier$/.test(type) && !/^[A-Z]/.test(text);
const variantOf = (pattern) => (pattern.type === 'tuple_struct_pattern' ? pattern.get('type').text : '');
function matchesAnything(written) {
    const pattern = plain(written);
    if (pattern.type === 'tuple_pattern')
        return partsOf(pattern).every(matchesAnything);
    return pattern.type === '_' || pattern.type === 'remaining_field_pattern' || isVariable(pattern);
}
function expectedBy(written, scope) {
    const pattern = plain(written);
    const { type, line } = pattern;
    if (matchesAnything(pattern))
        return (0,expressions/* operation */.MQ)('anything', [], line);
    if (type === 'struct_pattern') {
        const args = pattern.parts
            .filter((field) => field.child('pattern'))
            .map((field) => ({ name: field.get('name').text, value: expectedBy(field.get('pattern'), scope) }));
        return { kind: 'call', callee: pathExpr(pattern.get('type'), scope), args, line };
    }
    if (!/^(tuple|tuple_struct|slice|or)_pattern$/.test(type))
        return scope.expr(pattern);
    const parts = partsOf(pattern).map((part) => expectedBy(part, scope));
    if (/^(Some|Ok)$/.test(variantOf(pattern)) && parts[0])
        return parts[0];
    if (type === 'tuple_struct_pattern')
        return (0,expressions/* call */.T1)(pathExpr(pattern.get('type'), scope), parts);
    return type === 'or_pattern' ? (0,expressions/* operation */.MQ)('matching', parts, line) : (0,expressions/* list */.p_)(parts, line);
}
function conditionOf(written, value, scope) {
    const guard = written.child('condition');
    const fits = fitOf(plain(written), value, scope);
    if (!guard)
        return fits;
    scope.hoisted.push(...bind(written, value, scope));
    return matchesAnything(written) ? scope.expr(guard) : (0,expressions/* operation */.MQ)('and', [fits, scope.expr(guard)]);
}
function fitOf(pattern, value, scope) {
    const [variant, parts] = [variantOf(pattern), partsOf(pattern)];
    const [inner] = parts;
    if (pattern.text === 'None')
        return isAbsent(value);
    if (pattern.type === 'or_pattern')
        return (0,expressions/* operation */.MQ)('or', parts.map((part) => fitOf(plain(part), value, scope)));
    if (!inner || !/^(Some|Ok|Err)$/.test(variant))
        return (0,expressions/* operation */.MQ)('==', [value, expectedBy(pattern, scope)]);
    if (matchesAnything(inner))
        return variant === 'Err' ? errorOf(value) : isPresent(value);
    return fitOf(plain(inner), variant === 'Err' ? errorOf(value) : value, scope);
}
function bindingsOf(written, value) {
    const pattern = plain(written);
    const captured = written.type === 'captured_pattern' ? bindingsOf(written.parts[0], value) : [];
    if (isVariable(pattern))
        return [...captured, [pattern, value]];
    const variant = variantOf(pattern);
    const inner = partsOf(pattern).flatMap((part, index) => {
        if (part.type === 'field_pattern')
            return bindingsOf(part.child('pattern') ?? part.get('name'), (0,expressions/* member */.Dc)(value, part.get('name').text));
        if (/^(Some|Ok)$/.test(variant) || pattern.type === 'or_pattern')
            return bindingsOf(part, value);
        const key = (0,expressions/* literal */.eu)('number', String(index), value.line);
        const item = value.kind === 'list' && value.items.length === partsOf(pattern).length ? value.items[index] : undefined;
        return bindingsOf(part, variant === 'Err' ? errorOf(value) : (item ?? { kind: 'index', object: value, key, line: value.line }));
    });
    return pattern.type.endsWith('_pattern') ? [...captured, ...inner] : captured;
}
function bind(pattern, value, scope, statement = pattern) {
    return bindingsOf(pattern, value).flatMap(([name, part]) => scope.assign(pathExpr(name, scope), part, statement));
}
const variablesIn = (pattern) => bindingsOf(pattern, (0,expressions/* list */.p_)([], 0)).map(([name]) => name);
function targetOf(written, scope) {
    const pattern = plain(written);
    if (pattern.type === 'tuple_pattern')
        return (0,expressions/* list */.p_)(partsOf(pattern).map((part) => targetOf(part, scope)), pattern.line);
    if (isVariable(pattern) || pattern.type === '_')
        return (0,expressions/* nameExpr */.rd)(pattern.text, pattern.line);
    return (0,expressions/* operation */.MQ)('opaque', variablesIn(pattern).map((name) => pathExpr(name, scope)), pattern.line);
}
function parametersOf(written, scope) {
    return written.children
        .filter(({ type, named }) => (named || type === '_') && type !== 'self_parameter')
        .filter((parameter) => parameter.child('pattern')?.type !== 'self')
        .flatMap((parameter, position) => {
        const pattern = plain(parameter.child('pattern') ?? parameter);
        const types = parameter.type === 'parameter' ? [pathExpr(heldType(parameter.get('type')), scope)] : [];
        if (isVariable(pattern))
            return [{ name: pattern.text, position, types }];
        return variablesIn(pattern).map(({ text }) => ({ name: text, position, key: text }));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/macros.js




const FORMATS = Object.fromEntries([
    ...'format format_args print println eprint eprintln panic unreachable bail anyhow eyre'
        .split(' ')
        .map((name) => [`${name}!`, 0]),
    ...['write!', 'writeln!'].map((name) => [name, 1]),
]);
const KEYWORD = /^(let|mut|fn|if|else|match|for|in|while|loop|as|ref|move|return|pub|impl|true|false|use|dyn|const|_)$/;
const takesFormat = (macro) => macro in FORMATS;
function namesAmong(node, scope, inStrings = false) {
    const found = new Map();
    const unknown = (0,expressions/* operation */.MQ)('opaque', [], node.line);
    const tokens = tokensIn(node.source, node);
    for (const [index, { text }] of tokens.entries()) {
        const before = tokens[index - 1]?.text;
        const path = inStrings ? /^"(?:\w+::)*([a-z_]\w*)"$/.exec(text) : null;
        const word = path?.[1] ?? `${text}${tokens[index + 1]?.text === '!' && tokens[index + 2]?.text !== '=' ? '!' : ''}`;
        if (!/^[\p{L}_][\p{L}\w]*!?$/u.test(word) || KEYWORD.test(word) || before === '$')
            continue;
        const isMember = before === '.' || before === '::' || text.includes('::');
        found.set(`${isMember} ${word}`, isMember ? (0,expressions/* member */.Dc)(unknown, word) : scope.name(word, node.line));
    }
    return [...found.values()];
}
function template(written, scope) {
    const [format, ...given] = written.map((node) => scope.expr(node.type === 'assignment_expression' ? node.get('right') : node));
    const text = (0,expressions/* stringOf */.Je)(format);
    if (!format || text === undefined)
        return format ? [format, ...given] : [];
    const named = (name) => given[written.slice(1).findIndex((node) => node.child('left')?.text === name)];
    let position = 0;
    const parts = text.split(/(?<!\{)\{(\w*)(?=[:}])/).flatMap((piece, index) => {
        if (index % 2 === 0)
            return piece === '' || piece === '}' ? [] : [(0,expressions/* literal */.eu)('string', piece.replace(/^\}/, ''), format.line)];
        const value = /^\d*$/.test(piece) ? given[piece ? Number(piece) : position++] : named(piece);
        return [value ?? scope.name(piece, format.line)];
    });
    const whole = [...parts, ...given.filter((value) => !parts.includes(value))];
    return [whole.length === 1 && whole[0]?.kind === 'literal' ? format : (0,expressions/* operation */.MQ)('template', whole, format.line)];
}
function matchExpr(tokens, scope) {
    const parsed = matchArguments(scope.place.file.grammar, tokens);
    return parsed ? conditionOf(parsed.pattern, scope.expr(parsed.value), scope) : scope.opaque(tokens);
}
function macroExpr(node, scope) {
    const [name, tokens, { line }] = [macroName(node), macroTokens(node), node];
    if (name === 'matches!')
        return matchExpr(tokens, scope);
    if (/^(env|cargo_bin\w*)!$/.test(name) && SPAWNS.test(node.text))
        return (0,expressions/* operation */.MQ)('spawn', [], line);
    const written = scope.argumentsOf(tokens);
    const before = FORMATS[name];
    const given = before === undefined
        ? scope.exprs(written)
        : [...scope.exprs(written.slice(0, before)), ...template(written.slice(before), scope)];
    if (name === 'format!' && given[0])
        return given[0];
    if (name !== 'vec!')
        return (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)(name, line), given);
    const repeats = written.length === 2 && node.source.text.slice(written[0]?.end, written[1]?.start).includes(';');
    return repeats ? (0,expressions/* operation */.MQ)('repeat', given, line) : (0,expressions/* list */.p_)(given, line);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/expressions.js







function textOfLiteral(written) {
    const quoted = written.slice(written.search(/["']/)).replace(/#+$/, '').replaceAll('\r\n', '\n');
    return /^[bc]?r/.test(written) ? quoted.slice(1, -1) : expression_rules/* stringValue */.r$(quoted.replace(/\\\n\s*/g, ''));
}
const expressions_text = (node) => (0,expressions/* literal */.eu)('string', textOfLiteral(node.text), node.line);
const hoisted = (node, scope) => scope.hoist(node);
const field = (node, scope) => {
    const [object, name] = [scope.expr(node.get('value')), node.get('field')];
    if (name.type !== 'integer_literal')
        return (0,expressions/* member */.Dc)(object, name.text.replace(/^r#/, ''), name.line);
    return { kind: 'index', object, key: scope.expr(name), line: node.line };
};
const array = (node, scope) => node.child('length') ? (0,expressions/* operation */.MQ)('repeat', scope.exprs(node.parts), node.line) : expression_rules/* listOfParts */.Yq(node, scope);
const range = (node, scope) => (0,expressions/* operation */.MQ)(`range${node.children.map((child) => (child.named ? '_' : child.type)).join('')}`, scope.exprs(node.parts), node.line);
const construction = (node, scope) => ({
    kind: 'call',
    callee: pathExpr(node.get('name'), scope),
    args: node.get('body').parts.map((part) => {
        const value = scope.expr(part.parts.at(-1));
        if (part.type === 'base_field_initializer')
            return { name: null, value: (0,expressions/* operation */.MQ)('spread', [value]) };
        return { name: (part.child('field') ?? part).text, value };
    }),
    line: node.line,
});
const closure = (node, scope) => ({
    kind: 'function',
    parameters: parametersOf(node.get('parameters'), scope),
    body: scope.bodyOf(node.get('body'), true),
    line: node.line,
});
const deferredBlock = (node, scope) => ({
    kind: 'function',
    parameters: [],
    body: scope.bodyOf(node.parts[0], true),
    line: node.line,
});
const ifValue = (node, scope) => {
    const arms = [node.get('consequence'), node.child('alternative')?.parts[0]];
    const values = arms.flatMap((arm) => (arm?.type === 'block' && arm.parts.length === 1 ? arm.parts : []));
    const isPlain = values.length === 2 && !values.some(({ type }) => /statement|macro|return|break|continue/.test(type));
    return isPlain
        ? (0,expressions/* operation */.MQ)('conditional', scope.exprs([node.get('condition'), ...values]), node.line)
        : scope.hoist(node);
};
const letCondition = (node, scope) => {
    const value = scope.expr(node.get('value'));
    scope.hoisted.push(...bind(node.get('pattern'), value, scope));
    return conditionOf(node.get('pattern'), value, scope);
};
const tokens = (node, scope) => {
    const [sign, content] = node.text.startsWith('@') ? tokensIn(node.source, node) : [];
    return sign && content ? (0,expressions/* literal */.eu)('string', textOfLiteral(content.text), node.line) : scope.opaque(node);
};
const EXPRESSIONS = {
    identifier: (node, scope) => pathExpr(node, scope),
    scoped_identifier: (node, scope) => pathExpr(node, scope),
    self: expression_rules/* identifier */.Cv,
    integer_literal: expression_rules/* number */.ai,
    float_literal: expression_rules/* number */.ai,
    negative_literal: expression_rules/* unary */.gh,
    boolean_literal: expression_rules/* constant */.dY('boolean'),
    string_literal: expressions_text,
    raw_string_literal: expressions_text,
    char_literal: expressions_text,
    unit_expression: (node) => (0,expressions/* list */.p_)([], node.line),
    binary_expression: expression_rules/* binary */.aw,
    unary_expression: expression_rules/* unary */.gh,
    reference_expression: expression_rules/* through */.sc('value'),
    type_cast_expression: expression_rules/* through */.sc('value'),
    generic_function: expression_rules/* through */.sc('function'),
    try_expression: expression_rules/* through */.sc(),
    await_expression: (node, scope) => ({ ...expression_rules/* through */.sc()(node, scope), awaited: true }),
    field_expression: field,
    index_expression: expression_rules/* index */.Pe,
    tuple_expression: expression_rules/* listOfParts */.Yq,
    array_expression: array,
    range_expression: range,
    struct_expression: construction,
    call_expression: (node, scope) => callExpr(node, scope),
    macro_invocation: (node, scope) => macroExpr(node, scope),
    token_tree: tokens,
    closure_expression: closure,
    async_block: deferredBlock,
    if_expression: ifValue,
    let_condition: letCondition,
    let_chain: (node, scope) => (0,expressions/* operation */.MQ)('and', scope.exprs(node.parts), node.line),
    block: hoisted,
    unsafe_block: hoisted,
    const_block: hoisted,
    match_expression: hoisted,
    loop_expression: hoisted,
    while_expression: hoisted,
    for_expression: hoisted,
};

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/lowering.js
var lowering = __webpack_require__(44473);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/step-rules.js
var step_rules = __webpack_require__(2730);
// EXTERNAL MODULE: ./.build/tsc/languages/written-claim.js
var written_claim = __webpack_require__(16969);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/markers.js






const NEVER_SET = new RegExp(`^(${module_files/* NEVER */.tm})$`, 'i');
function whileTesting(condition, defaults) {
    const truth = (value) => (0,expressions/* literal */.eu)('boolean', String(value), condition.line);
    if ((0,expressions/* dotted */.Bs)(condition) === 'test' || NEVER_SET.test((0,expressions/* dotted */.Bs)(condition)))
        return truth((0,expressions/* dotted */.Bs)(condition) === 'test');
    if (condition.kind === 'literal')
        return condition;
    if (condition.kind !== 'call') {
        const asked = (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)('cfg!', condition.line), [condition]);
        const [key, value] = (0,expressions/* operandsOf */.ep)(condition, 'assignment_expression');
        return key && (0,expressions/* dotted */.Bs)(key) === 'feature' && defaults.includes((0,expressions/* stringOf */.Je)(value))
            ? (0,expressions/* operation */.MQ)('or', [asked, truth(true)])
            : asked;
    }
    const [name, parts] = [(0,expressions/* dotted */.Bs)(condition.callee), (0,expressions/* values */.zu)(condition).map((part) => whileTesting(part, defaults))];
    if (name === 'not')
        return (0,expressions/* operation */.MQ)('not', parts, condition.line);
    const open = parts.filter((part) => (0,print/* printExpr */.fK)(part) !== String(name === 'all'));
    return open.length > 1 ? (0,expressions/* operation */.MQ)(name === 'all' ? 'and' : 'or', open) : (open[0] ?? truth(name === 'all'));
}
function markerOf({ name, tokens, node }, scope) {
    const skip = (condition) => [{ kind: 'skip', condition, text: (0,lowering/* oneLine */.T)(node), ...node.span }];
    if (name === 'ignore')
        return skip(null);
    const [written, ...applied] = tokens && /^cfg(_attr)?$/.test(name) ? scope.argumentsOf(tokens) : [];
    if (!written)
        return [];
    const { path, options } = scope.place.file;
    const condition = whileTesting(scope.expr(written), (0,project_packages/* packageOf */.w)(path, options.tree)?.defaultFeatures ?? []);
    if (name === 'cfg')
        return (0,print/* printExpr */.fK)(condition) === 'true' ? [] : skip((0,expressions/* operation */.MQ)('not', [condition]));
    return applied.some(({ text }) => /^ignore\b/.test(text)) ? skip(condition) : [];
}
function markersOf(attributes, scope) {
    const start = attributes.findIndex(({ name }) => name === 'rstest');
    const lastCase = attributes.findLastIndex(isCaseAttribute);
    return attributes.filter((_, index) => index < start || index > lastCase).flatMap((each) => markerOf(each, scope));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/tables.js





const isCaseAttribute = ({ name }) => name === 'case';
const nameOf = (parameter) => parameter.child('pattern')?.text ?? '';
const has = (node, name) => attributesOf(node).some((attribute) => name.test(attribute.name));
function tableOf(names, rows) {
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last)
        return [];
    const source = (0,expressions/* list */.p_)(rows.map(({ values, line }) => (0,expressions/* list */.p_)(values, line)), first.line);
    return [{ names, rows, source, line: first.line, endLine: last.endLine }];
}
function tablesOf(test, scope) {
    const parameters = test.get('parameters').parts;
    const attributes = attributesOf(test);
    const marked = parameters.filter((parameter) => has(parameter, /^case$/));
    let previous = attributes.findIndex(({ name }) => name === 'rstest');
    const rows = attributes.flatMap(({ name, tokens, node }, index) => {
        if (!tokens || !/^(test_)?case$/.test(name))
            return [];
        const markers = name === 'case' ? markersOf(attributes.slice(previous + 1, index), scope) : [];
        previous = index;
        const written = scope.argumentsOf(tokens).slice(0, /;\s*"[^"]*"\s*\)$/.test(tokens.text) ? -1 : undefined);
        return [{ values: scope.exprs(written), markers, ...node.span }];
    });
    const crossed = parameters.flatMap((parameter) => {
        const tokens = attributesOf(parameter).find(({ name }) => name === 'values')?.tokens;
        const values = tokens ? scope.argumentsOf(tokens) : [];
        return tableOf([nameOf(parameter)], values.map((value) => ({ values: [scope.expr(value)], markers: [], ...value.span })));
    });
    return [...tableOf((marked.length ? marked : parameters).map(nameOf), rows), ...crossed];
}
function fixturesOf(user) {
    if (!has(user, /^(rstest|fixture)$/))
        return [];
    return user
        .get('parameters')
        .parts.flatMap((parameter) => (has(parameter, /^(case|values|files)$/) ? [] : nameOf(parameter)));
}
function checksOfCases(test, body) {
    const last = body.at(-1);
    const isChecked = /^(bool|TestResult)$/.test(test.child('return_type')?.text ?? '') ||
        attributesOf(test).some(({ name, tokens }) => name === 'test_case' && tokens?.text.includes('=>'));
    const tail = test.get('body').parts.at(-1);
    if (!isChecked || !tail || last?.kind !== 'return' || !last.value || last.value.kind === 'list')
        return body;
    return [...body.slice(0, -1), checkStep((0,written_claim/* unknownClaim */.Nx)([last.value], last.line), tail)];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/checks.js








const FAILS = /^(panic|unreachable|todo|unimplemented|bail)!$/;
const PREFIX = /^(debug|prop|const)_(?=assert)/;
function checkStep(claim, node, body = []) {
    return { ...(0,written_claim/* checkStep */.bn)(claim, node.span, (0,lowering/* oneLine */.T)(node)), body };
}
function holds(condition) {
    if (condition.kind === 'literal' && condition.value === 'false')
        return { kind: 'fail', subject: null };
    if (condition.kind === 'member' && condition.name !== 'err')
        return { kind: 'exact', subject: condition, expected: (0,expressions/* literal */.eu)('boolean', 'true', condition.line) };
    const [distance, tolerance] = [...(0,expressions/* operandsOf */.ep)(condition, '<'), ...(0,expressions/* operandsOf */.ep)(condition, '<=')];
    const difference = distance?.kind === 'call' && (0,walk/* lastName */.UK)(distance) === 'abs' && distance.callee.kind === 'member'
        ? distance.callee.object
        : undefined;
    const [subject, expected] = (0,expressions/* operandsOf */.ep)(difference, '-');
    return subject && expected ? near(subject, expected, (0,expressions/* numberOf */.rl)(tolerance)) : { kind: 'truthy', subject: condition };
}
function near(subject, expected, absolute, relative = 0) {
    return {
        kind: 'approximate',
        subject,
        expected,
        ...(absolute + relative >= 0 && { tolerance: { absolute, relative } }),
    };
}
function equality(left, right, written) {
    const errorIn = (side) => side.kind === 'call' && (0,expressions/* dotted */.Bs)(side.callee) === 'Err' ? (0,expressions/* positional */.n8)(side)[0] : undefined;
    const [leftError, rightError] = [errorIn(left), errorIn(right)];
    if (rightError && !leftError)
        return (0,expressions/* operation */.MQ)('==', [errorOf(left), rightError]);
    if (leftError && !rightError)
        return (0,expressions/* operation */.MQ)('==', [errorOf(right), leftError]);
    const unit = written.slice(0, 2).findIndex(({ text }) => text === 'Ok(())');
    return unit < 0 ? (0,expressions/* operation */.MQ)('==', [left, right]) : isPresent(unit === 0 ? right : left);
}
function closeness(subject, expected, options, scope) {
    const option = (name) => {
        const found = options.find((each) => name.test(each.child('left')?.text ?? 'epsilon'));
        return found && (0,expressions/* numberOf */.rl)(scope.expr(found.child('right') ?? found));
    };
    return near(subject, expected, option(/^(epsilon|abs)$/) ?? Number.EPSILON, option(/^(max_relative|rel)$/));
}
function claimOf(name, tokens, scope) {
    if (name === 'assert_matches!')
        return holds(matchExpr(tokens, scope));
    const written = scope.argumentsOf(tokens);
    const given = scope.exprs(written);
    const [first, second] = given;
    if (!first)
        return (0,written_claim/* unknownClaim */.Nx)([], tokens.line);
    if (/^(assert|ensure)!$/.test(name))
        return holds(first);
    if (/^assert_(ok|some)!$/.test(name))
        return holds(isPresent(first));
    if (name === 'assert_none!')
        return holds(isAbsent(first));
    if (name === 'assert_err!')
        return holds(errorOf(first));
    if (name.endsWith('snapshot!')) {
        const expected = written.at(-1)?.text.startsWith('@') ? given.at(-1) : null;
        const isNamed = second && second !== expected && first.kind === 'literal';
        return { kind: 'snapshot', subject: isNamed ? second : first, expected };
    }
    if (second && /^assert_(str_)?eq!$/.test(name))
        return holds(equality(first, second, written));
    if (second && name === 'assert_ne!')
        return holds((0,expressions/* operation */.MQ)('!=', [first, second]));
    if (second && /^assert_(relative|abs_diff|approx)_eq!$/.test(name))
        return closeness(first, second, written.slice(2), scope);
    return (0,written_claim/* unknownClaim */.Nx)(given, tokens.line);
}
function assertionSteps(node, scope) {
    const { testCode, file } = scope.place;
    const name = macroName(node).replace(PREFIX, '');
    if (FAILS.test(name)) {
        const value = scope.expr(node);
        return [testCode ? checkStep({ kind: 'fail', subject: null }, node) : { kind: 'throw', value, ...node.span }];
    }
    const isConfigured = (0,written_claim/* isConfiguredAssertion */.ro)(file.options, name, name.slice(0, -1));
    const asserts = testCode ? /^(assert|ensure!)/.test(name) || isConfigured : /^assert(_eq|_ne)?!$/.test(name);
    return asserts ? [checkStep(claimOf(name, macroTokens(node), scope), node)] : undefined;
}
function unwrapChecks(written, value, { place }) {
    const node = written.bare;
    if (!place.testCode || !unwraps(node))
        return [];
    const subject = methodOf(node).endsWith('_err') ? value : isPresent(value);
    return [checkStep({ kind: 'truthy', subject, returned: true, findsForUse: subject !== value }, node)];
}
function discardedCondition(value, node) {
    const isCondition = node.type === 'macro_invocation'
        ? macroName(node) === 'matches!'
        : /^is_(ok|err|some|none)$/.test(methodOf(node)) ||
            (node.type === 'binary_expression' && /^[=!]=$/.test(node.get('operator').type));
    const isDiscarded = isCondition && /^\s*;/.test(node.source.text.slice(node.end, node.end + 20));
    return isDiscarded ? [checkStep({ kind: 'truthy', subject: value, defect: 'bare-comparison' }, node)] : undefined;
}
function droppedPanic(value, node) {
    const [given] = value.kind === 'call' && (0,walk/* lastName */.UK)(value) === 'catch_unwind' ? (0,expressions/* positional */.n8)(value) : [];
    const [guarded] = given?.kind === 'call' && (0,walk/* lastName */.UK)(given) === 'AssertUnwindSafe' ? (0,expressions/* positional */.n8)(given) : [given];
    if (guarded?.kind !== 'function')
        return undefined;
    const handlers = [{ catchesFailures: true, types: [], targets: [], body: [], ...node.span }];
    const body = guarded.body.map((step) => (step.kind === 'return' && step.value ? { ...step, kind: 'evaluate', value: step.value } : step));
    return [{ kind: 'try', body, handlers, otherwise: [], last: [], ...node.span }];
}
function expectingPanic(attributes, body, scope) {
    const at = attributes.findIndex(({ name }) => name === 'should_panic');
    const attribute = attributes[at];
    if (!attribute)
        return body;
    const [message] = attribute.tokens ? scope.argumentsOf(attribute.tokens) : attribute.node.find('string_literal');
    const claim = {
        kind: 'throws',
        subject: null,
        ...(message && { message: scope.expr(message.child('right') ?? message) }),
    };
    if (attributes.slice(at).some(isCaseAttribute))
        return body;
    return [checkStep(claim, attribute.node, body)];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/mocks.js



function expectedArgument(predicate) {
    const [value] = predicate.kind === 'call' ? (0,expressions/* values */.zu)(predicate) : [];
    if ((0,walk/* lastName */.UK)(predicate) === 'always')
        return (0,expressions/* operation */.MQ)('anything', [], predicate.line);
    return (0,walk/* lastName */.UK)(predicate) === 'eq' && value ? value : predicate;
}
function noteExpectation(value, node, scope) {
    const chain = (0,expressions/* methodCallsIn */.OH)(value);
    const [start] = chain;
    const method = start && /^expect_(\w+)$/.exec((0,walk/* lastName */.UK)(start))?.[1];
    if (!method || start.callee.kind !== 'member' || start.args.length > 0)
        return undefined;
    const holder = start.callee.object;
    const made = scope.nodeOf(scope.follow(holder))?.text ?? '';
    const type = /\bMock([A-Z]\w*)::/.exec(made)?.[1];
    if (!type && !chain.some((call) => /^(return|times$|never$)/.test((0,walk/* lastName */.UK)(call))))
        return undefined;
    const named = (name) => chain.filter((call) => name.test((0,walk/* lastName */.UK)(call)));
    const subject = (0,expressions/* member */.Dc)(holder, method);
    const demand = (expected, negated = false) => scope.expectations.push(checkStep({ kind: 'called', subject, expected, negated }, node));
    for (const call of named(/^withf?(_st)?$/))
        demand((0,expressions/* list */.p_)((0,expressions/* values */.zu)(call).map(expectedArgument), call.line));
    for (const call of named(/^(times|once|never)$/)) {
        const [count = (0,expressions/* literal */.eu)('number', (0,walk/* lastName */.UK)(call) === 'once' ? '1' : '0', call.line)] = (0,expressions/* values */.zu)(call);
        demand((0,expressions/* numberOf */.rl)(count) === 0 ? null : count, (0,expressions/* numberOf */.rl)(count) === 0);
    }
    const mock = {
        style: 'mockall',
        target: { kind: 'member', object: type ? (0,expressions/* nameExpr */.rd)(type, node.line) : holder, name: method },
        callsThrough: false,
        handle: (0,expressions/* dotted */.Bs)(holder) ? holder : null,
        replacement: named(/^return/).flatMap(expressions/* values */.zu),
        ...node.span,
    };
    return [{ kind: 'mock', mock, ...node.span }];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/steps.js








function stepsOfValue(value, node, destination, scope) {
    const { testCode } = scope.place;
    const checks = unwrapChecks(node, value, scope);
    const failsTest = scope.isTest && value.kind === 'call' && (0,walk/* lastName */.UK)(value) === 'Err';
    if (destination === 'return')
        return [...checks, { kind: failsTest ? 'throw' : 'return', value, ...node.span }];
    if (destination)
        return [...checks, ...scope.assign(destination, value, node)];
    const own = testCode
        ? (noteExpectation(value, node, scope) ??
            (checks.length ? undefined : droppedPanic(value, node)) ??
            discardedCondition(value, node))
        : undefined;
    return own ?? (checks.length ? checks : [{ kind: 'evaluate', value, ...node.span }]);
}
const block = (node, scope) => node.parts.flatMap((statement) => {
    const body = scope.steps(statement);
    const { tokens, node: attribute } = attributesOf(statement).find(({ name }) => name === 'cfg') ?? {};
    if (!tokens || !attribute || body.length === 0)
        return body;
    const condition = (0,expressions/* call */.T1)((0,expressions/* nameExpr */.rd)('cfg!', attribute.line), scope.exprs(scope.argumentsOf(tokens)));
    return [{ kind: 'branch', condition, body, otherwise: [], line: attribute.line, endLine: statement.span.endLine }];
});
const declaration = (node, scope) => {
    const [pattern, written, otherwise] = [node.get('pattern'), node.child('value'), node.child('alternative')];
    if (!written)
        return [];
    const given = scope.expr(written);
    const dropped = pattern.text.startsWith('_') && !unwraps(written) && droppedPanic(given, node);
    if (dropped)
        return dropped;
    const value = node.ofType('mutable_specifier') && given.kind === 'literal' ? (0,expressions/* operation */.MQ)('mutable', [given]) : given;
    const bindings = bind(pattern, value, scope, node);
    const [only] = pattern.type === 'identifier' ? bindings : [];
    const holder = only?.kind === 'assign' ? only.targets[0] : value;
    const steps = bindings.length ? bindings : scope.assign((0,expressions/* nameExpr */.rd)('_', node.line), value, node);
    if (!otherwise)
        return [...steps, ...unwrapChecks(written, holder, scope)];
    const condition = (0,expressions/* operation */.MQ)('not', [conditionOf(pattern, value, scope)]);
    return [{ kind: 'branch', condition, body: scope.steps(otherwise), otherwise: [], ...node.span }, ...bindings];
};
const match = (node, scope) => {
    const value = scope.expr(node.get('value'));
    const arms = node.get('body').parts.map((arm) => {
        const pattern = arm.get('pattern');
        const condition = conditionOf(pattern, value, scope);
        return { line: arm.line, condition, body: [...bind(pattern, value, scope), ...scope.steps(arm.get('value'))] };
    });
    if (arms.length < 2)
        return [{ kind: 'evaluate', value, ...node.span }, ...(arms[0]?.body ?? [])];
    return step_rules/* branches */.J0(arms.slice(0, -1), arms.at(-1)?.body ?? [], node);
};
const forLoop = (node, scope) => [
    {
        kind: 'loop',
        targets: [targetOf(node.get('pattern'), scope)],
        source: scope.expr(node.get('value')),
        body: scope.steps(node.get('body')),
        ...node.span,
    },
];
const nestedFunction = (node, scope) => {
    const parameters = parametersOf(node.get('parameters'), scope);
    const body = scope.bodyOf(node.get('body'), node.child('return_type') !== undefined);
    return scope.assign((0,expressions/* nameExpr */.rd)(node.get('name').text, node.line), { kind: 'function', parameters, body, line: node.line }, node);
};
const localImpl = (node, scope) => {
    const methods = node.find('function_item').map((method) => ({
        kind: 'function',
        parameters: [],
        body: scope.bodyOf(method.get('body'), true),
        line: method.line,
    }));
    return [{ kind: 'evaluate', value: (0,expressions/* operation */.MQ)('opaque', methods, node.line), ...node.span }];
};
const localConstant = (node, scope) => scope
    .exprs(node.all('value'))
    .flatMap((value) => scope.assign((0,expressions/* nameExpr */.rd)(node.get('name').text, node.line), value, node));
const leaving = (node, scope) => node.parts[0]
    ? stepsOfValue(scope.expr(node.parts[0]), node, 'return', scope)
    : [{ kind: 'return', value: null, ...node.span }];
const jump = (node, scope) => [...scope.block(node.parts), ...step_rules/* jump */.lA(node, scope)];
const IGNORED = 'label use_declaration inner_attribute_item struct_item enum_item union_item trait_item type_item mod_item foreign_mod_item extern_crate_declaration';
const STEPS = {
    ...Object.fromEntries(IGNORED.split(' ').map((type) => [type, step_rules/* nothing */.s6])),
    block,
    unsafe_block: step_rules/* block */.om,
    const_block: step_rules/* block */.om,
    else_clause: step_rules/* block */.om,
    expression_statement: step_rules/* block */.om,
    let_declaration: declaration,
    const_item: localConstant,
    static_item: localConstant,
    function_item: nestedFunction,
    impl_item: localImpl,
    macro_definition: (node, scope) => [{ kind: 'evaluate', value: scope.opaque(node), ...node.span }],
    macro_invocation: (node, scope) => assertionSteps(node, scope) ?? scope.evaluate(scope.expr(node), node),
    assignment_expression: step_rules/* assignment */.mU,
    compound_assignment_expr: step_rules/* assignment */.mU,
    if_expression: step_rules/* ifElse */.Tk,
    match_expression: match,
    for_expression: forLoop,
    while_expression: step_rules/* whileLoop */.iM,
    loop_expression: step_rules/* whileLoop */.iM,
    return_expression: leaving,
    break_expression: jump,
    continue_expression: step_rules/* jump */.lA,
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/lowering/scope.js






const CHOSEN = 'value$';
class Scope extends lowering/* Lowering */.C {
    place;
    isTest;
    table = { expressions: EXPRESSIONS, steps: STEPS };
    receiver = 'self';
    expectations = [];
    tails = new Map();
    constructor(place, isTest = false) {
        super();
        this.place = place;
        this.isTest = isTest;
    }
    bodyOf(body, givesValue) {
        if (givesValue)
            for (const tail of tailsOf(body))
                this.tails.set(tail, 'return');
        return this.steps(body);
    }
    hoist(node) {
        const holder = (0,expressions/* nameExpr */.rd)(`${CHOSEN}${this.tails.size}`, node.line);
        for (const tail of tailsOf(node))
            this.tails.set(tail, holder);
        const steps = this.steps(node);
        const last = steps.at(-1);
        const isDirect = last?.kind === 'assign' && last.targets[0] === holder;
        this.hoisted.push(...(isDirect ? steps.slice(0, -1) : steps));
        return isDirect ? last.value : holder;
    }
    evaluate(value, node) {
        return stepsOfValue(value, node, this.tails.get(node), this);
    }
    opaque(node) {
        return (0,expressions/* operation */.MQ)('opaque', namesAmong(node, this), node.line);
    }
    argumentsOf(tokens) {
        return argumentsOf(this.place.file.grammar, tokens);
    }
}
function tailsOf(whole) {
    const tails = [];
    const pending = [whole];
    for (let node = pending.pop(); node; node = pending.pop()) {
        if (/^(block|unsafe_block|const_block|else_clause|match_arm)$/.test(node.type))
            pending.push(...node.parts.slice(-1));
        else if (node.type === 'expression_statement')
            pending.push(...(node.text.endsWith(';') ? [] : node.parts));
        else if (node.type === 'if_expression')
            pending.push(node.get('consequence'), ...node.all('alternative'));
        else if (node.type === 'match_expression')
            pending.push(...node.get('body').parts);
        else
            tails.push(node);
    }
    return tails;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/behaviour/statements.js











const LOGS = /^((log|tracing)::)?(trace|debug|info|warn|error|event|dbg|eprintln|counter|gauge|histogram|\w*span)!|^debug_assert/;
const TYPE_FIELDS = (0,patterns/* words */.aL)('return_type type_parameters');
const TYPE_NODES = (0,patterns/* words */.aL)('visibility_modifier where_clause function_modifiers mutable_specifier lifetime');
const TYPED = (0,patterns/* words */.aL)('parameter let_declaration const_item static_item');
const NO_BEHAVIOUR = (0,patterns/* words */.aL)(`
  use_declaration extern_crate_declaration inner_attribute_item type_item struct_item enum_item union_item function_signature_item label
`);
const KINDS = {
    branch: (0,patterns/* words */.aL)('if_expression match_expression match_arm for_expression while_expression loop_expression'),
    condition: (0,patterns/* words */.aL)('== != < <= > >= && || let_condition'),
    return: (0,patterns/* words */.aL)('return_expression'),
    exception: (0,patterns/* words */.aL)('try_expression'),
    call: (0,patterns/* words */.aL)('call_expression macro_invocation'),
    state: (0,patterns/* words */.aL)('assignment_expression compound_assignment_expr let_declaration const_item static_item'),
};
const HELP = /( ,)? (\w*help\w*|\w*about|value_names?|hide\w*)( = (true|false|"(?:[^"\\]|\\[\s\S])*"))?(?= [,)])/g;
function wordsOfTokens(node, range = node) {
    return tokensIn(node.source, range)
        .map(({ text }) => text.replaceAll('\r\n', '\n'))
        .join(' ')
        .replace(/ ,(?= [)\]}]|$)/g, '');
}
const tellingAttributes = (node) => attributesOf(node)
    .filter((attribute) => !isInert(attribute) && attribute.name !== 'derive')
    .map((attribute) => attribute.node);
const sign = (text, { source }) => new node/* Node */.b(text, null, false, 0, 0, source);
function respell(node, tails, place) {
    const { type, text, children } = node;
    if (/^(raw_)?string_literal$/.test(type))
        return JSON.stringify(textOfLiteral(text));
    if (type === 'integer_literal')
        return (0,expression_rules/* numberValue */.Vg)(text);
    if (text === 'Self' && place.owner)
        return place.owner.name;
    if (/^(token_tree|token_tree_pattern|attribute_item|self_parameter)$/.test(type))
        return wordsOfTokens(node);
    if (type === 'macro_invocation') {
        const [name, tokens] = [macroName(node), macroTokens(node)];
        return takesFormat(name)
            ? `${name} ${(0,print/* printExpr */.fK)(new Scope(place).expr(node))}`
            : `${name} ( ${wordsOfTokens(tokens, inside(tokens))} )`;
    }
    if (type.startsWith('scoped_') && isModuleName(node.child('path')?.text ?? ''))
        return [node.get('name')];
    if (type === 'return_expression' && tails.has(node))
        return node.parts;
    if (type === 'field_initializer' && node.get('field').text === node.get('value').text)
        return node.get('field').text;
    if (type === 'compound_assignment_expr')
        return children;
    const sum = type === 'assignment_expression' ? node.get('right').bare : undefined;
    if (sum?.type === 'binary_expression' && sum.get('left').text === node.get('left').text)
        return [node.get('left'), sign(`${sum.get('operator').type}=`, node), sum.get('right')];
    if (type === 'shorthand_field_initializer')
        return node.parts;
    if (type === 'array_expression' && node.child('length'))
        return [sign(';', node), ...children];
    const attributes = tellingAttributes(node);
    if (type === 'expression_statement')
        return [...attributes, ...children];
    const kept = children.filter((child) => !TYPE_NODES.has(child.type) &&
        !TYPE_FIELDS.has(child.field ?? '') &&
        child.type !== '->' &&
        !(TYPED.has(type) && (child.field === 'type' || child.type === ':')));
    return attributes.length > 0 || kept.length < children.length || TYPED.has(type) || type === 'function_item'
        ? [...attributes, ...kept]
        : undefined;
}
function typeStatements(type) {
    const found = [];
    type.walk((node) => {
        const settings = [
            ...tellingAttributes(node).filter(({ text }) => !text.startsWith('#[cfg(')),
            ...(node.type === 'enum_variant' ? node.all('value') : []),
        ];
        for (const setting of settings) {
            const shape = `${node.child('name')?.text} ${wordsOfTokens(setting).replace(HELP, '')}`;
            found.push({ ...setting.span, depth: 0, shape, kinds: ['state'], incidental: /^#\[error\(/.test(setting.text) });
        }
        return node.type !== 'declaration_list';
    });
    return found;
}
function statementsOf(item, place) {
    if (/^(struct|enum|union|trait|impl|mod)_item$/.test(item.type))
        return typeStatements(item);
    const body = item.child('return_type') && item.child('body');
    const last = body?.parts.at(-1);
    const values = body ? tailsOf(body) : [];
    const tails = new Set([...values, ...(last?.parts ?? [])]);
    const table = {
        blocks: (0,patterns/* words */.aL)('block match_block'),
        kinds: KINDS,
        isClause: ({ type }) => type === 'else_clause',
        hasNoBehaviour: (node) => NO_BEHAVIOUR.has(node.type) || (node === item && /^(\w+_)?VERSION$/.test(node.child('name')?.text ?? '')),
        isIncidental: ({ text }) => LOGS.test(text),
        respell: (node) => respell(node, tails, place),
    };
    const returning = new Set(values.map(({ line }) => line));
    return (0,statements/* statementsOf */.G)(item, table).map((statement) => statement.depth > 0 && returning.has(statement.line) && !statement.kinds.includes('return')
        ? { ...statement, kinds: [...statement.kinds, 'return'] }
        : statement);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/collection.js


const MAKES_TEST = /^(\w+_)?test$|^(rstest|test_case|test_matrix|quickcheck|proptest)$/;
const DESCRIBES_TEST = /^(cfg|cfg_attr|ignore|should_panic|case|fixture|once|timeout|serial|awt|trace|bench)$/;
function makesTest({ name, tokens }) {
    return MAKES_TEST.test(name) || (name === 'cfg_attr' && /,\s*(\w+::)*(\w+_)?test\s*[()]/.test(tokens?.text ?? ''));
}
const isTest = (item) => item.type === 'function_item' && attributesOf(item).some(makesTest);
const isHarnessAttribute = (attribute) => makesTest(attribute) || DESCRIBES_TEST.test(attribute.name);
function makesTests(invocation, { file, testCode }) {
    if (!testCode)
        return false;
    const name = macroName(invocation).slice(0, -1);
    const rules = new RegExp(`^([ \\t]*)macro_rules! ${name.replace(/\W/g, '')}\\b[\\s\\S]*?^\\1[})]`, 'm').exec(file.source.text)?.[0];
    return rules ? /#\[[\w:]*test\b/.test(rules) : /^(test|\w+_test)$/.test(name);
}

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/testing/doc-tests.js








const FENCE = /^\/\/[/!]\s*(?:`{3,}|~{3,})(.*)/;
const RUNS = /^(rust|should_panic|edition\d+|standalone_crate|ignore-[\w-]+|)$/;
const MARKS = /^[ \t]*\/\/[/!](?:[ \t]*#(?=\s))?/gm;
function examplesIn(comments, source) {
    const found = [];
    let opening;
    let previous = 0;
    for (const comment of comments) {
        if (opening && source.text.slice(previous, comment.start).trim() !== '')
            opening = undefined;
        previous = comment.end;
        if (!FENCE.test(source.slice(comment)))
            continue;
        const fence = opening && FENCE.exec(source.slice(opening))?.[1]?.trim();
        if (opening && fence?.split(/[\s,]+/).every((word) => RUNS.test(word)))
            found.push({
                range: { start: opening.start, end: comment.end },
                code: { start: opening.end, end: comment.start },
                fence,
            });
        opening = opening ? undefined : comment;
    }
    return found;
}
function docTestsIn(comments, items, place) {
    const { source } = place.file;
    const uncommented = (0,collections/* once */.Oo)(() => new tree_sitter_source/* Source */.k(source.text.replace(MARKS, blank)));
    const counts = new Map();
    return examplesIn(comments, source).map((example) => {
        const { range } = example;
        const item = source.text.startsWith('//!', range.start)
            ? undefined
            : items.find((part) => part.range.start >= range.end);
        const subject = [item?.owner?.name, item?.name].filter(Boolean).join('::') || 'the module';
        const count = (counts.get(subject) ?? 0) + 1;
        counts.set(subject, count);
        const scope = source.span(range);
        const uses = source
            .slice(example.code)
            .replace(MARKS, '')
            .match(/^\s*use [^;]+;/gm) ?? [];
        const part = {
            kind: 'test',
            name: `doc test ${count > 1 ? `${count} ` : ''}of ${subject}`,
            owner: null,
            range,
            detail: () => detailOf(example, uncommented(), { ...place, testCode: true }),
            statements: () => [],
        };
        return { part, uses: uses.map((text) => ({ text, line: scope.line, depth: 0, scope })) };
    });
}
function detailOf({ range, code, fence }, source, place) {
    const scope = new Scope(place, true);
    const [wrapper] = place.file.grammar.parse(source, code, 'fn main(){', '\n}').statements;
    const whole = new node/* Node */.b('token_tree', null, true, code.start, code.end, source);
    const own = wrapper?.get('body').parts ?? [];
    const statements = own.flatMap((item) => item.child('name')?.text === 'main' ? (item.child('body')?.parts ?? []) : item);
    const steps = wrapper
        ? scope.block(statements)
        : [checkStep((0,written_claim/* unknownClaim */.Nx)([scope.opaque(whole)], whole.line), whole)];
    const opening = new node/* Node */.b('fence', null, true, range.start, code.start, source);
    const body = fence.includes('should_panic') ? [checkStep({ kind: 'throws', subject: null }, opening, steps)] : steps;
    return { ...empty_facts/* NO_DETAIL */.Q, traits: new Set(['example']), body };
}

// EXTERNAL MODULE: ./.build/tsc/languages/traits.js
var traits = __webpack_require__(81874);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/outline/details.js














const STUB = /^\{\s*((todo|unimplemented)!\([^()]*\);?)?\s*\}$/;
const EVERY_ARGUMENT = { name: 'arguments$', position: 0, rest: true };
function details_detailOf(node, kind, place) {
    const scope = new Scope(place, kind === 'test');
    if (node.type.startsWith('function_'))
        return functionDetail(node, kind, scope);
    if (node.type === 'macro_definition')
        return { ...empty_facts/* NO_DETAIL */.Q, parameters: [EVERY_ARGUMENT], body: expansion(node, scope) };
    if (kind === 'class')
        return typeDetail(node, scope);
    if (kind === 'variable')
        return variableDetail(node, scope);
    const inner = node.child('body')?.parts.filter(({ type }) => type === 'inner_attribute_item') ?? [];
    const markers = markersOf([...attributesOf(node), ...inner.map(attributeOf)], scope);
    if (kind === 'suite' || !/^(expression_statement|macro_invocation)$/.test(node.type))
        return { ...empty_facts/* NO_DETAIL */.Q, markers };
    const value = scope.expr(node.type === 'expression_statement' ? node.parts[0] : node);
    const step = kind === 'test' ? checkStep((0,written_claim/* unknownClaim */.Nx)([value], node.line), node) : { kind: 'evaluate', value, ...node.span };
    return { ...empty_facts/* NO_DETAIL */.Q, markers, body: [step] };
}
function typesOf(type, scope) {
    return type ? [pathExpr(heldType(type), scope)] : [];
}
function functionDetail(node, kind, scope) {
    const attributes = attributesOf(node);
    const [body, result] = [node.child('body'), node.child('return_type')];
    const isMain = node.get('name').text === 'main' && !scope.place.owner;
    const flags = {
        declaration: !body,
        stub: STUB.test(body?.text ?? ''),
        entry: isMain || node.ofType('function_modifiers')?.ofType('extern_modifier') !== undefined,
        'main-guard': isMain,
        registered: !isMain && attributes.some((each) => !isInert(each) && !isHarnessAttribute(each)),
        fixture: attributes.some(({ name }) => name === 'fixture'),
        async: node.ofType('function_modifiers')?.ofType('async') !== undefined,
    };
    const parameters = parametersOf(node.get('parameters'), scope);
    const steps = body ? scope.bodyOf(body, result !== undefined) : [];
    const detail = {
        ...empty_facts/* NO_DETAIL */.Q,
        traits: new Set((0,traits/* traitsAmong */.y)(flags)),
        parameters,
        types: typesOf(result, scope),
        body: [...steps, ...scope.expectations],
        fixtures: fixturesOf(node),
    };
    if (kind !== 'test')
        return detail;
    return {
        ...detail,
        body: expectingPanic(attributes, checksOfCases(node, detail.body), scope),
        markers: markersOf(attributes, scope),
        tables: tablesOf(node, scope),
    };
}
function typeDetail(node, scope) {
    const named = [attributesOf(node)];
    if (!node.ofType('declaration_list'))
        node.walk((part) => {
            if (part !== node)
                named.push(attributesOf(part));
            return true;
        });
    const decorators = named
        .flat()
        .flatMap((each) => each.tokens && !isInert(each) && each.name !== 'cfg' ? namesAmong(each.tokens, scope, true) : []);
    const bases = node.type === 'impl_item' ? node.all('trait') : (node.child('bounds')?.parts ?? []);
    const isLibraryTrait = (base) => node.type === 'trait_item' && /^'|(Debug|Display|Clone|Default)$/.test(base.text);
    return {
        ...empty_facts/* NO_DETAIL */.Q,
        decorators,
        bases: bases.filter((base) => !isLibraryTrait(base)).map((base) => pathExpr(namedType(base), scope)),
    };
}
function variableDetail(node, scope) {
    const isAlias = node.type === 'type_item';
    const types = typesOf(node.child('type'), scope);
    const [value] = isAlias ? types : scope.exprs(node.all('value'));
    const target = (0,expressions/* nameExpr */.rd)(node.get('name').text, node.line);
    const body = value ? [...scope.hoisted, ...scope.assign(target, value, node)] : [];
    return { ...empty_facts/* NO_DETAIL */.Q, types: isAlias ? [] : types, body };
}
function expansion(node, scope) {
    const used = node.parts.flatMap((rule) => rule.all('right')).map((tokens) => scope.opaque(tokens));
    const asserts = scope.place.testCode && /\b(\w*assert\w*|panic|unreachable)!|\.(unwrap|expect)\w*\(/.test(node.text);
    if (asserts)
        return [checkStep((0,written_claim/* unknownClaim */.Nx)([(0,expressions/* nameExpr */.rd)(EVERY_ARGUMENT.name, node.line), ...used], node.line), node)];
    return used.map((value) => ({ kind: 'evaluate', value, ...node.span }));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/outline/items.js











const items_KINDS = {
    function_item: 'function',
    function_signature_item: 'function',
    macro_definition: 'function',
    struct_item: 'class',
    enum_item: 'class',
    union_item: 'class',
    trait_item: 'class',
    impl_item: 'class',
    const_item: 'variable',
    static_item: 'variable',
    type_item: 'variable',
};
class ItemReader {
    file;
    parts = [];
    uses = [];
    modules = [];
    functions = [];
    constructor(file) {
        this.file = file;
    }
    outline(topLevel, comments) {
        const { file } = this;
        const attributes = topLevel.filter(({ type }) => type === 'inner_attribute_item').map(attributeOf);
        const testCode = file.options.testCode || attributes.some(({ node }) => (0,module_files/* holdsOnlyInTests */.ZM)(node.text));
        const place = { file, owner: null, testCode, depth: 0 };
        this.read(topLevel, place);
        const examples = testCode ? [] : docTestsIn(comments, this.parts, place);
        return {
            parts: [...this.parts, ...examples.map(({ part }) => part)].sort((a, b) => a.range.start - b.range.start),
            imports: () => {
                const uses = [...this.uses, ...this.usesInFunctions(), ...examples.flatMap((example) => example.uses)];
                const written = [...this.modules, ...uses.flatMap(importsOf)];
                return [...written, ...impliedImports(file, written)];
            },
            markers: () => markersOf(attributes, new Scope(place)),
        };
    }
    usesInFunctions() {
        return this.functions
            .filter(({ node }) => /\buse /.test(node.text))
            .flatMap(({ node, depth }) => node.find('use_declaration').map(({ text, line }) => ({ text, line, depth, scope: node.span })));
    }
    read(nodes, outer) {
        for (const written of nodes) {
            const node = written.type === 'expression_statement' ? written.parts[0] : written;
            const isForTests = attributesOf(written).some(({ name, node }) => name === 'bench' || (name === 'cfg' && (0,module_files/* holdsOnlyInTests */.ZM)(node.text)));
            const place = isForTests ? { ...outer, testCode: true } : outer;
            const kind = items_KINDS[node.type];
            if (isForTests && /^(use_declaration|extern_crate_declaration|mod_item)$/.test(node.type) && !node.child('body'))
                this.add(node, 'code', '', place);
            if (kind)
                this.readDefinition(node, kind, place);
            else if (node.type === 'mod_item')
                this.readModule(node, place);
            else if (node.type === 'macro_invocation')
                this.readMacro(written, node, place);
            else if (node.type === 'use_declaration')
                this.uses.push({ text: node.text, line: node.line, depth: place.depth, scope: place.scope });
            else if (node.type === 'extern_crate_declaration' && node.child('alias'))
                this.modules.push({
                    local: node.get('alias').text,
                    module: node.get('name').text,
                    name: null,
                    line: node.line,
                });
        }
    }
    readDefinition(node, kind, place) {
        if (kind === 'function')
            this.functions.push({ node, depth: place.depth });
        if (node.type === 'function_item' && isTest(node)) {
            this.add(node, 'test', node.get('name').text, { ...place, testCode: true });
            return;
        }
        const name = node.type === 'impl_item' ? typeName(node.get('type')) : node.get('name').text;
        const part = this.add(node, kind, node.type === 'macro_definition' ? `${name}!` : name, place);
        this.read(node.ofType('declaration_list')?.parts ?? [], { ...place, owner: part });
    }
    readModule(node, place) {
        const [name, body] = [node.get('name').text, node.child('body')];
        this.modules.push({ local: name, module: body ? 'self' : `self::${name}`, name: null, line: node.line });
        if (!body)
            return;
        const inner = { ...place, depth: place.depth + 1 };
        const holdsTests = body.parts.some((item) => isTest(item) || (place.testCode && /^tests?$/.test(name)));
        const isSuite = holdsTests || (place.testCode && /#\[[\w:]*test/.test(body.text));
        if (!isSuite)
            this.read(body.parts, inner);
        else
            this.read(body.parts, { ...inner, owner: this.add(node, 'suite', name, place), scope: node.span });
    }
    readMacro(written, invocation, place) {
        const tokens = macroTokens(invocation);
        const items = macroName(invocation) === 'mock!' ? [] : itemsIn(this.file.grammar, tokens);
        if (items.length > 0)
            this.read(items, place);
        else if (!makesTests(invocation, place))
            this.add(written, 'code', '', place);
        else
            this.add(written, 'test', /\w+/.exec(tokens.text)?.[0] ?? macroName(invocation), { ...place, testCode: true });
    }
    add(node, kind, name, place) {
        const part = {
            kind,
            name: name.replace(/^r#/, ''),
            owner: place.owner,
            range: { start: startOf(node), end: node.end },
            nameStart: (node.child('name') ?? node).start,
            ownEnd: node.ofType('declaration_list')?.start,
            testCode: place.testCode,
            extension: node.type === 'impl_item',
            detail: () => details_detailOf(node, kind, place),
            statements: () => statementsOf(node, place),
        };
        this.parts.push(part);
        return part;
    }
}
function startOf(item) {
    const starts = attributesOf(item).map(({ node }) => node.start);
    return starts.find((start) => !/```|~~~/.test(item.source.slice({ start, end: item.start }))) ?? item.start;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/facts.js


function readFacts(grammar, path, text, options) {
    return (0,facts/* readFile */.T)(grammar, path, text, (topLevel, source, comments) => new ItemReader({ grammar, path, source, options }).outline(topLevel, comments));
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/mutators.js
var mutators = __webpack_require__(37641);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/edit.js
var edit = __webpack_require__(84651);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/mutators/arid.js







const PLATFORM = /\b(windows|target_\w+|miri|docsrs|doc)\b|not\(unix/;
const TUNING = /(^|[.:])(with_capacity|reserve\w*|shrink_to_fit|sleep|expect|expect_err|context|with_context|from_(secs|millis))$/;
const AT_LIMIT = /^(0[xob].*|127|255|32_?767|65_?535|2_?147_?483_?647|4_?294_?967_?295|\d+e.*|\d+\.0?e.*)$/i;
function isArid(site) {
    const { node, parent } = site;
    const { type, text, field } = node;
    const isLeftOut = attributesOf(node).some(({ name, node: { text } }) => name === 'bench' || (name === 'cfg' && ((0,module_files/* holdsOnlyInTests */.ZM)(text) || PLATFORM.test(text))));
    if (isLeftOut || isTest(node))
        return true;
    if (/^(type|return_type|type_arguments|type_parameters|length|field)$/.test(field ?? '') ||
        /^(extern_modifier|inner_attribute_item)$/.test(type))
        return true;
    if (type === 'impl_item')
        return /\bDebug$/.test(node.child('trait')?.text ?? '');
    if (type === 'function_item')
        return node.get('name').text === 'size_hint';
    if (type === 'expression_statement')
        return LOGS.test(text) || (0,arid/* fillsCache */.RS)(text) || /^(reserve|shrink_to)/.test(methodOf(node.parts[0] ?? node));
    if (field === 'arguments')
        return TUNING.test(parent?.node.child('function')?.text ?? '');
    if (field === 'condition')
        return (0,arid/* asksCache */.n8)(text) || text.startsWith('cfg!');
    if (field === 'value') {
        const holder = parent?.node.child('name') ?? parent?.node.child('field') ?? parent?.node.child('pattern');
        if (holder &&
            /^(const_item|static_item|let_declaration|field_initializer)$/.test(parent?.node.type ?? '') &&
            (0,arid/* isAridName */.I3)(holder.text))
            return true;
    }
    if (!type.endsWith('_literal'))
        return false;
    const isInPattern = (0,edit/* closest */.kp)(parent, ({ node }) => node.field === 'condition' || node.field === 'pattern')?.node.field === 'pattern';
    return /^[bc]"/.test(text) || AT_LIMIT.test(text) || (isInPattern && type !== 'string_literal');
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/operators.js
var operators = __webpack_require__(30658);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/mutators/calls.js



const OPPOSITES = (0,operators/* opposites */.Hl)(`min/max any/all is_some/is_none is_ok/is_err starts_with/ends_with strip_prefix/strip_suffix floor/ceil trim_start/trim_end
  to_lowercase/to_uppercase to_ascii_lowercase/to_ascii_uppercase saturating_add/saturating_sub checked_add/checked_sub
  wrapping_add/wrapping_sub min_by_key/max_by_key split_once/rsplit_once push_back/push_front pop_back/pop_front`.trim());
const ADJUSTS = /^(abs|round|trim|trim_start|trim_end|trim_(start_|end_)?matches|rev)$/;
const calls = ({ node }) => {
    const method = methodOf(node);
    const callee = node.child('function');
    if (!method || callee?.type !== 'field_expression')
        return [];
    const [name, given] = [callee.get('field'), node.get('arguments').parts];
    const call = { start: callee.get('value').end, end: node.end };
    const written = node.source.slice({ start: name.start, end: node.end });
    const about = { start: name.start, end: name.end };
    const without = (kind) => [{ ...(0,edit/* edit */.hc)(kind, call, '', written), about }];
    if (/^(min|max|clamp)$/.test(method) && given.length > 0)
        return without('removed-bound');
    if (ADJUSTS.test(method))
        return without('removed-call');
    const [predicate] = given;
    if (/^(filter|retain|take_while)$/.test(method) && predicate?.type === 'closure_expression')
        return [(0,edit/* edit */.hc)('removed-filter', predicate.get('body'), 'true', written)];
    const opposite = OPPOSITES.get(method);
    return opposite ? [(0,edit/* edit */.hc)('swapped-call', name, opposite, written)] : [];
};

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/hints.js
var hints = __webpack_require__(38825);
;// CONCATENATED MODULE: ./.build/tsc/languages/rust/mutators/removals.js


const RAISES = /^(return Err\(|(\w+::)?(panic|bail|ensure|assert(_eq|_ne)?)!)/;
const removals_LEAVES = /^(return\b|(\w+::)?(panic|bail|unreachable|todo|unimplemented)!|(\w+::)*(exit|abort)\()/;
const isInGuard = ({ parent }) => parent?.node.field === 'consequence' &&
    !parent.parent?.node.child('alternative') &&
    parent.parent?.parent?.node.type !== 'else_clause';
const removedStatement = (site) => {
    const { node } = site;
    const [inner] = node.parts;
    if (node.type !== 'expression_statement' || !inner || !node.text.endsWith(';') || site.parent?.node.type !== 'block')
        return [];
    if (removals_LEAVES.test(node.text) && !isInGuard(site))
        return [];
    if (RAISES.test(node.text))
        return [(0,edit/* edit */.hc)('removed-raise', node, '')];
    const isFirstValue = inner.type === 'assignment_expression' &&
        new RegExp(`\\blet (mut )?${inner.get('left').text.replace(/\W/g, '.')}(:[^=;]+)?;`).test(site.text);
    const acts = /^(call_expression|try_expression|await_expression|macro_invocation|assignment_expression|compound_assignment_expr)$/.test(inner.type);
    return acts && !isFirstValue && !removals_LEAVES.test(node.text) && !/^drop\(/.test(node.text)
        ? [(0,edit/* edit */.hc)('removed-statement', node, '')]
        : [];
};
const removedArm = ({ node, parent }) => {
    const last = parent?.node.parts.at(-1);
    if (node.type !== 'match_arm' || node === last || last?.get('pattern').text !== '_')
        return [];
    const pattern = node.get('pattern');
    if (pattern.child('condition') || last.get('value').text === node.get('value').text)
        return [];
    return [
        {
            ...(0,edit/* edit */.hc)('forced-condition', pattern, `${pattern.text} if false`),
            hint: `a case that matches ${(0,hints/* quoted */.T)(pattern.text)}, and a check of what that changes`,
        },
    ];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/mutators/values.js



const EMPTY_VALUES = [
    [/^\(\)$/, '()'],
    [/^bool$/, 'false'],
    [/^[iu](\d+|size)$/, '0'],
    [/^f(32|64)$/, '0.0'],
    [/^&('\w+ )?str$/, '""'],
    [/^&('\w+ )?\[[^;]*\]$/, '&[]'],
    [/^Option</, 'None'],
    [/^(String$|PathBuf$|(Vec|VecDeque|(Hash|BTree)(Map|Set))<)/, 'Default::default()'],
    [/^(\w+::)*fmt::Result$/, 'Ok(())'],
];
function emptyValueOf(type) {
    const held = /Result$/.test(typeName(type))
        ? type.child('type_arguments')?.parts.find((part) => part.type !== 'lifetime')
        : undefined;
    const inner = held && emptyValueOf(held);
    return inner ? `Ok(${inner})` : EMPTY_VALUES.find(([pattern]) => pattern.test(type.text))?.[1];
}
const emptiedBody = ({ node }) => {
    if (node.type !== 'function_item')
        return [];
    const [body, type] = [node.get('body'), node.child('return_type')];
    const value = type ? emptyValueOf(type) : '';
    const current = body.parts
        .map(({ text }) => text)
        .join('')
        .replace(/^(String|Vec)::new\(\)$/, 'Default::default()');
    if (value === undefined || current === value)
        return [];
    return [{ ...(0,edit/* edit */.hc)('emptied-body', body, value ? `{ ${value} }` : '{}'), about: node }];
};
const rangeEnd = (site) => {
    const { node } = site;
    const sign = node.type === 'range_expression' ? node.children.at(-2) : undefined;
    const user = (0,mutators/* outer */.A7)(site)?.node.type ?? '';
    if (!sign || sign.named || !/^(for|index|field)_expression$/.test(user))
        return [];
    return [(0,edit/* edit */.hc)('comparison-boundary', sign, sign.type === '..' ? '..=' : '..', node.text)];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/mutators/index.js






const TABLE = {
    branches: (0,patterns/* words */.aL)('if_expression match_pattern'),
    loops: (0,patterns/* words */.aL)('while_expression for_expression loop_expression'),
    returns: (0,patterns/* words */.aL)('return_expression block closure_expression'),
    numbers: (0,patterns/* words */.aL)('integer_literal float_literal'),
    strings: (0,patterns/* words */.aL)('string_literal'),
    assignments: (0,patterns/* words */.aL)('compound_assignment_expr'),
    bindsName: ({ type }) => type.startsWith('let_'),
    isNotNumeric: joinsText,
    isArid: isArid,
    own: [calls, removedStatement, removedArm, emptiedBody, rangeEnd],
};
function joinsText({ node, text }) {
    if (!/^\+=?$/.test(node.get('operator').type))
        return false;
    const name = /\w+$/.exec(node.get('left').text)?.[0];
    const isText = name !== undefined && new RegExp(`\\b${name}\\b.*[:=].*\\b(String\\b|to_string|format!)`).test(text);
    return isText || /^[&"]|\.as_str\(\)$/.test(node.get('right').text);
}
function mutationsOf(grammar, text, lines) {
    const opensArguments = ({ start, replacement }) => /^<<?$/.test(replacement) && /\bas \w+\s*$/.test(text.slice(Math.max(0, start - 40), start));
    const isUnequal = ({ kind, start, end }) => {
        const [, left, right] = /\bif ([\w.]+) != ([\w.]+) \{\s*(return )?\1 $/.exec(text.slice(Math.max(0, start - 200), start)) ?? [];
        return (kind === 'comparison-boundary' &&
            left !== undefined &&
            /^ ([\w.]+)[;\s]/.exec(text.slice(end, end + 100))?.[1] === right);
    };
    return (0,mutators/* mutationsOf */.QK)(grammar, TABLE, text, lines).filter((mutation) => !opensArguments(mutation) && !isUnequal(mutation));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/rust/language.js







async function loadRust(bytes) {
    const grammar = await loadGrammar(bytes);
    return {
        name: 'rust',
        parse: (path, text, options) => readFacts(grammar, path, text, options),
        resolveModule: resolveModule,
        submodule: module_files/* submodule */.bz,
        namespaces: namespaces,
        ambientFiles: () => [],
        enclosingModule: module_files/* parentOf */.gN,
        globals: GLOBALS,
        builtinMembers: BUILTIN_MEMBERS,
        inertBases: INERT_BASES,
        dynamicHint: SPAWNS,
        hookHint: /(?!)/,
        mockedAs: (method) => `expect_${method}`,
        endsMock: /^checkpoint$/,
        mutations: (_path, text, lines) => mutationsOf(grammar, text, lines),
    };
}


/***/ }),

/***/ 81874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ traitsAmong)
/* harmony export */ });
function traitsAmong(flags) {
    return Object.keys(flags).filter((trait) => flags[trait]);
}


/***/ }),

/***/ 68750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   Pe: () => (/* binding */ index),
/* harmony export */   Vg: () => (/* binding */ numberValue),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   Yq: () => (/* binding */ listOfParts),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   gh: () => (/* binding */ unary),
/* harmony export */   r$: () => (/* binding */ stringValue),
/* harmony export */   sc: () => (/* binding */ through),
/* harmony export */   zI: () => (/* binding */ operationOf)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82532);

const OPERATORS = { '&&': 'and', '||': 'or' };
const FLATTENED = /^(&&|\|\||\+|\|)$/;
const ESCAPES = { n: '\n', t: '\t', r: '\r', '"': '"', "'": "'", '\\': '\\' };
const identifier = (node, scope) => scope.name(node.text, node.line);
const constant = (type, value) => (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(type, value ?? node.text, node.line);
function numberValue(written) {
    const digits = written
        .replaceAll('_', '')
        .replace(/^0x/i.test(written) ? /([iu](\d+|size)|L)$/i : /([iuf](\d+|size)|[LFD])$/i, '');
    if (/^(\d+|0[xob][\da-f]+)$/i.test(digits) && !Number.isNaN(Number(digits)))
        return BigInt(digits).toString();
    return Number.isNaN(Number(digits)) ? digits : String(Number(digits));
}
const number = (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('number', numberValue(node.text), node.line);
function stringValue(written) {
    return written.slice(1, -1).replace(/\\(.)/g, (sequence, sign) => ESCAPES[sign] ?? sequence);
}
const string = (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('string', stringValue(node.text), node.line);
const binary = (node, scope) => {
    const sign = node.get('operator').type;
    const operands = [];
    let left = node;
    do {
        operands.push(left.get('right'));
        left = left.get('left').bare;
    } while (FLATTENED.test(sign) && left.type === node.type && left.get('operator').type === sign);
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(OPERATORS[sign] ?? sign, scope.exprs([left, ...operands.reverse()]), node.line);
};
const unary = (node, scope) => {
    const sign = node.children[0]?.type ?? '';
    const value = scope.expr(node.parts.at(-1));
    if (/^[&*+]$/.test(sign))
        return value;
    if (sign === '-' && value.kind === 'literal')
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(value.type, `-${value.value}`, node.line);
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(sign === '!' ? 'not' : sign, [value], node.line);
};
const memberOf = (object, name) => (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(scope.expr(node.get(object)), node.get(name).text, node.get(name).line);
const index = (node, scope) => {
    const [object, key] = scope.exprs(node.parts);
    return { kind: 'index', object, key, line: node.line };
};
const through = (field) => (node, scope) => scope.expr(field ? node.get(field) : node.parts[0]);
const listOfParts = (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(scope.exprs(node.parts), node.line);
const operationOf = (operator, ...fields) => (node, scope) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(operator, scope.exprs(fields.flatMap((field) => node.all(field))), node.line);


/***/ }),

/***/ 77739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readFile)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24663);


function readFile(grammar, path, text, outlineOf) {
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_0__/* .Source */ .k(text);
    const { statements, comments = [], problem = null } = grammar.outline(source);
    const outline = problem ? { parts: [], imports: () => [] } : outlineOf(statements, source, comments);
    const definitions = new Map();
    for (const part of outline.parts) {
        const { owner, range, nameStart = range.start, ownEnd = range.end, detail, statements, ...named } = part;
        definitions.set(part, {
            ...named,
            path,
            owner: definitions.get(owner) ?? null,
            ...source.span(range),
            nameLine: source.lineAt(nameStart),
            start: range.start,
            end: range.end,
            text: text.slice(range.start, ownEnd),
            detail: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(detail),
            statements: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(statements),
        });
    }
    return {
        path,
        text,
        problem,
        definitions: [...definitions.values()],
        imports: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.imports()),
        exports: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.exports?.() ?? null),
        markers: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => outline.markers?.() ?? []),
        comments: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => (grammar.parse(source).comments ?? []).map((range) => ({
            text: source.slice(range).replace(COMMENT_MARKS, ''),
            ...source.span(range),
        }))),
    };
}
const COMMENT_MARKS = /^\/[/*]+!?|\*\/$|\r?\n?$/g;


/***/ }),

/***/ 44473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Lowering),
/* harmony export */   T: () => (/* binding */ oneLine)
/* harmony export */ });
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92040);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82532);


const MAX_DEPTH = 95;
const MAX_HOPS = 8;
class Lowering {
    receiver = null;
    locals = new Map();
    hoisted = [];
    origins = new WeakMap();
    depth = 0;
    expr(written) {
        const node = written.bare;
        if (this.depth >= MAX_DEPTH)
            return this.opaque(node);
        this.depth++;
        const rule = this.table.expressions[node.type];
        const expr = rule ? rule(node, this) : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)(node.type, this.exprs(node.parts), node.line);
        this.depth--;
        this.origins.set(expr, node);
        return expr;
    }
    exprs(nodes) {
        return nodes.map((node) => this.expr(node));
    }
    steps(node) {
        if (!node)
            return [];
        if (this.depth >= MAX_DEPTH)
            return [{ kind: 'evaluate', value: this.opaque(node), ...node.span }];
        const outer = this.hoisted.splice(0);
        this.depth++;
        const own = this.table.steps[node.type]?.(node, this) ?? this.evaluate(this.expr(node), node);
        this.depth--;
        return [...this.hoisted.splice(0, this.hoisted.length, ...outer), ...own];
    }
    block(nodes) {
        return nodes.flatMap((node) => this.steps(node));
    }
    evaluate(value, node) {
        return [{ kind: 'evaluate', value, ...node.span }];
    }
    assign(target, value, node) {
        if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(target))
            this.locals.set((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(target), value);
        return [{ kind: 'assign', targets: [target], value, ...node.span }];
    }
    name(identifier, line) {
        if (identifier === this.receiver)
            return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .nameExpr */ .rd)(_model_code_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIVER */ .i, line);
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .nameExpr */ .rd)(identifier === _model_code_js__WEBPACK_IMPORTED_MODULE_1__/* .RECEIVER */ .i ? `${identifier}$` : identifier, line);
    }
    opaque(node) {
        const names = new Set(node.find('identifier').map(({ text }) => text));
        const used = [...names].map((name) => this.name(name, node.line));
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)('opaque', used, node.line);
    }
    follow(expr) {
        let current = expr;
        for (let hops = 0; hops < MAX_HOPS; hops++)
            current = this.locals.get((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(current)) ?? current;
        return current;
    }
    nodeOf(expr) {
        return this.origins.get(expr);
    }
}
const oneLine = (node) => node.text.replace(/\s*\n\s*/g, ' ');


/***/ }),

/***/ 37641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ outer),
/* harmony export */   QK: () => (/* binding */ mutationsOf),
/* harmony export */   rL: () => (/* binding */ signOf)
/* harmony export */ });
/* harmony import */ var _mutators_collect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42797);
/* harmony import */ var _mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84651);
/* harmony import */ var _mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57139);
/* harmony import */ var _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30658);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24663);





function mutationsOf(grammar, table, text, lines) {
    const shared = [comparison, wholeCondition, clauses, arithmetic, literals, loopControl];
    const language = {
        mutators: [...shared.map((mutate) => (site) => mutate(site, table)), ...table.own],
        childrenOf: (node) => node.parts,
        offsetsOf: (node) => node,
        isArid: table.isArid,
        isDeferred: () => true,
        lineBreakAfter: ({ end }) => table.breaksAnywhere || /^[ \t]*(\/\/|[\r\n}]|$)/.test(text.slice(end, end + 200)) ? '\n' : '',
    };
    return (0,_mutators_collect_js__WEBPACK_IMPORTED_MODULE_0__/* .collectMutations */ .$)(language, grammar.parse(new _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Source */ .k(text)).statements, text, lines);
}
const { forced, withoutClause } = (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionEdits */ .P)(String);
const signOf = (node) => (node.type === 'binary_expression' ? node.get('operator').type : '');
const joinerOf = (node) => ({ '&&': 'and', '||': 'or' })[signOf(node)];
const isNegation = (node) => node.type === 'unary_expression' && node.text.startsWith('!');
const outer = (site) => (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(site.parent, ({ node }) => node.bare === node);
const isIn = (site, types) => types.has(outer(site)?.node.type ?? '');
const comparison = (site, table) => {
    const { node } = site;
    const [moved, opposite] = [_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.get(signOf(node)), _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.get(signOf(node))];
    if (moved)
        return clamps(site) ? [] : [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('comparison-boundary', node.get('operator'), moved, node.text)];
    if (!opposite || isIn(site, table.loops))
        return [];
    const kind = isIn(site, table.returns) ? 'boolean-return' : 'negated-condition';
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(kind, node.get('operator'), opposite, node.text)];
};
function clamps(site) {
    const user = outer(site);
    const first = user?.node.child('consequence');
    if (!user || !first)
        return false;
    const next = user.parent?.node.parts.find(({ start }) => start > user.node.start);
    const second = user.node.child('alternative') ?? (/\breturn\b/.test(first.text) ? next : undefined);
    const plain = (text) => text.replace(/\b(return|else)\b|[{};\s]/g, '');
    const outcomes = [first, second].flatMap((arm) => (arm ? plain(arm.text).split('=') : []));
    return (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .isClamp */ .oz)(site.node.parts.map(({ text }) => plain(text)), outcomes);
}
function keepingNames(change, condition, table) {
    return { ...change, replacement: table.fixed?.(change.replacement, condition) ?? change.replacement };
}
const wholeCondition = (site, table) => {
    const { node } = site;
    const isPredicate = isIn(site, table.returns) && (_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.has(signOf(node)) || _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.has(signOf(node)) || isNegation(node));
    const isCondition = isIn(site, table.branches) && outer(site)?.node.child('condition')?.bare === node;
    if (!(isPredicate || isCondition) || table.bindsName?.(node) || /^(true|false)$/.test(node.text))
        return [];
    const kind = isPredicate ? 'boolean-return' : 'negated-condition';
    const negated = isNegation(node) ? node.text.slice(1) : `!(${node.text})`;
    return [
        ...(_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .EQUALITIES */ .ZE.has(signOf(node)) ? [] : [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(kind, node, negated)]),
        ...forced(node, node.text, joinerOf(node)).map((change) => keepingNames(change, node, table)),
    ];
};
const clauses = ({ node }, table) => {
    const joiner = joinerOf(node);
    if (!joiner || table.bindsName?.(node))
        return [];
    return [
        (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('boolean-operator', node.get('operator'), joiner === 'and' ? '||' : '&&', node.text),
        ...node.parts
            .filter((clause) => joinerOf(clause.bare) !== joiner)
            .map((clause) => keepingNames(withoutClause(clause, clause.text, joiner), clause, table)),
    ];
};
const arithmetic = (site, table) => {
    const { node } = site;
    const operator = signOf(node) || table.assignments.has(node.type) ? node.child('operator') : undefined;
    if (!operator || table.isNotNumeric(site))
        return [];
    return (0,_mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .swappedArithmetic */ .Xs)(operator, operator.type, node.get('right').text, node.text);
};
const literals = (site, table) => {
    const { node } = site;
    const { text } = node;
    if (table.numbers.has(node.type)) {
        if ((0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(text) && /status|code|http/i.test(site.parent?.parent?.node.text.slice(0, 200) ?? ''))
            return [(0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .otherStatus */ .rI)(node, text)];
        const next = /^0\d/.test(text) || _mutators_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .BOUNDARIES */ .t$.has(signOf(outer(site)?.node ?? node)) ? undefined : (0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .nextNumber */ .Pt)(text);
        return next ? [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('changed-constant', node, next)] : [];
    }
    if (table.strings.has(node.type)) {
        const other = (0,_mutators_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .otherString */ .eM)(text.slice(1, -1));
        return other ? [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('changed-string', node, `"${other}"`)] : [];
    }
    if (node.children.some(({ named }) => named) || !/^(true|false)$/.test(text) || isIn(site, table.loops))
        return [];
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(isIn(site, table.returns) ? 'boolean-return' : 'changed-constant', node, String(text === 'false'))];
};
const loopControl = (site, table) => {
    const word = /^(break|continue)_(statement|expression)$/.exec(site.node.type)?.[1];
    if (!word || site.node.parts.length > 0)
        return [];
    const around = (0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(site, ({ node }) => table.loops.has(node.type) || /switch|select_statement/.test(node.type))?.node;
    if (!around || !table.loops.has(around.type) || /^(for\s*(\{|\(\s*;\s*;)|loop\b|while\s*\(?true\b)/.test(around.text))
        return [];
    return [(0,_mutators_edit_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)('loop-control', site.node, site.node.text.replace(word, word === 'break' ? 'continue' : 'break'))];
};


/***/ }),

/***/ 27996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ statementsOf),
/* harmony export */   z: () => (/* binding */ headerStatement)
/* harmony export */ });
function statementsOf(root, table) {
    const found = [];
    const pending = [{ node: root, depth: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
        const { node, depth } = next;
        if (table.hasNoBehaviour(node))
            continue;
        const isBlock = table.blocks.has(node.type);
        const { shape, kinds, nested } = isBlock ? { shape: '{}', kinds: [], nested: [node] } : headerOf(node, table);
        const end = nested[0] ? Math.max(nested[0].start, node.start + 1) : node.end;
        const span = node.source.span({ start: node.start, end });
        found.push({ ...span, depth, shape, kinds, incidental: table.isIncidental(node) });
        const inner = nested.flatMap((part, index) => index === 0 && table.blocks.has(part.type)
            ? part.parts.map((statement) => ({ node: statement, depth: depth + 1 }))
            : [{ node: part, depth: index === 0 ? depth + 1 : depth }]);
        for (const item of inner.reverse())
            pending.push(item);
    }
    return found;
}
function headerStatement(node, table) {
    return statementsOf(node, { ...table, hasNoBehaviour: (inner) => inner !== node || table.hasNoBehaviour(inner) });
}
function headerOf(root, table) {
    const shape = [];
    const types = new Set();
    const nested = [];
    const pending = [root];
    for (let token = pending.pop(); token !== undefined; token = pending.pop()) {
        if (typeof token === 'string') {
            shape.push(token);
            continue;
        }
        const node = token.bare;
        if (node.type === ',' || node.type === 'else')
            continue;
        if (token !== root && (table.blocks.has(node.type) || table.isClause(node))) {
            nested.push(node);
            continue;
        }
        types.add(node.type);
        const tokens = table.respell?.(node) ?? tokensOf(node);
        if (typeof tokens === 'string')
            shape.push(tokens);
        else
            for (const inner of tokens.toReversed())
                pending.push(inner);
    }
    const kinds = Object.keys(table.kinds).filter((kind) => [...types].some((type) => table.kinds[kind].has(type)));
    return { shape: shape.join(' '), kinds, nested };
}
function tokensOf(node) {
    if (!node.named)
        return node.type;
    const isEmptyBrackets = node.children.length === 0 && /^[([{]/.test(node.text);
    return node.children.length > 0 || isEmptyBrackets ? [`(${signOf(node.type)}`, ...node.children, ')'] : node.text;
}
function signOf(type) {
    return type.replace(/[a-z_]/g, (letter) => String.fromCharCode(0x2500 + letter.charCodeAt(0) - 0x5f));
}


/***/ })

};
