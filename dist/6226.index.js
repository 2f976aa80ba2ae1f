export const id = 6226;
export const ids = [6226];
export const modules = {

/***/ 30587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   bE: () => (/* binding */ requestTo),
/* harmony export */   y8: () => (/* binding */ HTTP_METHODS)
/* harmony export */ });
/* harmony import */ var _model_addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53929);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69010);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18956);



const HTTP_METHODS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('get post put patch delete head options');
const CLIENT = /client|app\b|api\b|request|agent|server|http|\bac?\b|\bc\b/i;
const URL_START = new RegExp(`^(https?:|${_model_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPUTED */ .g}?/)`);
function argumentOf({ args }, position, ...keys) {
    const named = args.find(({ name }) => name !== null && keys.includes(name));
    return (named ?? args.filter(({ name }) => name === null)[position ?? -1])?.value;
}
function requestTo(url, method, sender, spell) {
    if (!url)
        return null;
    const text = spell(url);
    const isSent = URL_START.test(text) || (text.startsWith(_model_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPUTED */ .g) && CLIENT.test(lastStep(sender)));
    return isSent ? { kind: 'route', method, url } : null;
}
function lastStep(sender) {
    if (sender.kind === 'call')
        return lastStep(sender.callee);
    return sender.kind === 'member' ? sender.name : (0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printExpr */ .fK)(sender);
}


/***/ }),

/***/ 17194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ moduleNamedInText)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26168);

function moduleNamedInText(path, parts, sources) {
    const stem = parts.at(-1);
    if (parts.length < 2 || !stem)
        return null;
    const holding = (word, pattern, tier) => {
        for (const file of sources.mentioning(word, path, tier))
            if (pattern.test(sources.tree.text(file) ?? '') && (tier === 'test' || (sources.mayRun?.(file) ?? true)))
                return file;
        return undefined;
    };
    const name = parts.slice(-2).join('.');
    const quoted = new RegExp(`(?<!(?:[lL]ogger|[lL]ogs|patch)[=(]\\s*)["'][\\w. ,]*${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordPattern */ .R0)(name).source}["' ,]`);
    const namer = holding(name, quoted, 'test') ?? holding(name, quoted, 'code');
    if (namer)
        return { kind: 'named-in-text', reason: `${namer} names the module ${name} in a string` };
    const asPlugIn = new RegExp(`\\b\\w*(plug_?in|load|enable|extension|backend)\\w*\\W{1,6}["']${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordPattern */ .R0)(stem).source}["']`, 'i');
    const loader = holding(stem, asPlugIn, 'test');
    return loader ? { kind: 'named-in-text', reason: `${loader} loads ${stem} by its name` } : null;
}


/***/ }),

/***/ 66226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadPython: () => (/* binding */ loadPython)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/python/mutators/calls.js
var mutators_calls_namespaceObject = {};
__webpack_require__.r(mutators_calls_namespaceObject);
__webpack_require__.d(mutators_calls_namespaceObject, {
  droppedArgument: () => (droppedArgument),
  droppedCall: () => (droppedCall),
  droppedSlice: () => (droppedSlice),
  swappedCall: () => (swappedCall)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/python/mutators/conditions.js
var mutators_conditions_namespaceObject = {};
__webpack_require__.r(mutators_conditions_namespaceObject);
__webpack_require__.d(mutators_conditions_namespaceObject, {
  clauses: () => (clauses),
  comparison: () => (conditions_comparison),
  negation: () => (negation),
  wholeCondition: () => (wholeCondition)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/python/mutators/structure.js
var structure_namespaceObject = {};
__webpack_require__.r(structure_namespaceObject);
__webpack_require__.d(structure_namespaceObject, {
  removedAttribute: () => (removedAttribute),
  removedDecorator: () => (removedDecorator),
  removedFinally: () => (removedFinally),
  removedHandler: () => (removedHandler),
  removedMixin: () => (removedMixin),
  removedWith: () => (removedWith)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/python/mutators/values.js
var values_namespaceObject = {};
__webpack_require__.r(values_namespaceObject);
__webpack_require__.d(values_namespaceObject, {
  arithmetic: () => (arithmetic),
  collection: () => (collection),
  constant: () => (constant),
  pattern: () => (pattern),
  replacedValue: () => (replacedValue)
});

// EXTERNAL MODULE: ./.build/tsc/model/addresses.js
var addresses = __webpack_require__(53929);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/languages/http.js
var http = __webpack_require__(30587);
// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/addresses.js




const ANY_METHOD = (0,patterns/* names */.Dy)('route api_route websocket add_url_rule add_api_route add_route');
const MOUNTS = (0,patterns/* names */.Dy)('register_blueprint include_router');
const URL_ENTRIES = (0,patterns/* names */.Dy)('path re_path url Route');
const ROUTE_NAMES = (0,patterns/* names */.Dy)('reverse reverse_lazy url_for url_path_for resolve_url');
const SERVED = [
    [(0,patterns/* names */.Dy)('list retrieve'), ['get']],
    [(0,patterns/* names */.Dy)('(perform_)?create form_(in)?valid get_success_url'), ['post']],
    [(0,patterns/* names */.Dy)('(perform_|partial_)?update'), ['put', 'patch']],
    [(0,patterns/* names */.Dy)('(perform_)?destroy'), ['delete']],
    [(0,patterns/* names */.Dy)('dispatch(_request)? setup get_(queryset|object|context_data|form\\w*|serializer\\w*|permissions)'), null],
];
const addressing = {
    registrationOf: (call, spell) => commandOf(call, spell) ?? routeOf(call, spell),
    routerOf(call, spell) {
        const isApplication = /^(Flask|Quart|FastAPI|Starlette)$/.test((0,walk/* lastName */.UK)(call));
        if (!isApplication && !/^(Blueprint|(API|Default|Simple)Router)$/.test((0,walk/* lastName */.UK)(call)))
            return null;
        return { prefix: pathOf((0,http/* argumentOf */.Nf)(call, null, 'url_prefix', 'prefix'), spell), isApplication };
    },
    useOf(call, spell) {
        if (call.callee.kind !== 'member')
            return null;
        const { name, object } = call.callee;
        if (name === 'invoke') {
            const [program = object, words] = [(0,http/* argumentOf */.Nf)(call, 0, 'cli'), (0,http/* argumentOf */.Nf)(call, 1, 'args')];
            return { kind: 'command', program, words: words?.kind === 'list' ? words.items : words ? [words] : [] };
        }
        const url = (position) => (0,http/* argumentOf */.Nf)(call, position, 'url', 'path');
        if (/^(request|stream|generic)$/.test(name))
            return (0,http/* requestTo */.bE)(url(1), null, object, spell);
        if (/^(open|websocket_connect)$/.test(name))
            return (0,http/* requestTo */.bE)(url(0), null, object, spell);
        return http/* HTTP_METHODS */.y8.test(name) ? (0,http/* requestTo */.bE)(url(0), name, object, spell) : null;
    },
    routeNameIn: (call) => (ROUTE_NAMES.test((0,walk/* lastName */.UK)(call)) ? (0,http/* argumentOf */.Nf)(call, 0, 'viewname', 'endpoint') : undefined),
    methodsServedBy: (member) => http/* HTTP_METHODS */.y8.test(member) ? [member] : SERVED.find(([members]) => members.test(member))?.[1],
    useHint: /\.(get|post|put|patch|delete|head|options|request|stream|generic|open|websocket_connect|invoke)\(/,
    roamingHint: /selenium|playwright|splinter|schemathesis|webtest|url_map|\.routes\b|\.commands\b|\bgetattr\(\w*client/,
};
function commandOf(call, spell) {
    if (call.callee.kind !== 'member' || !/^(command|group|add_command)$/.test(call.callee.name))
        return null;
    const isAdded = call.callee.name === 'add_command';
    const name = (0,http/* argumentOf */.Nf)(call, Number(isAdded), 'name');
    const spellings = (handler) => {
        const dashed = handler.toLowerCase().replaceAll('_', '-');
        return [dashed, dashed.replace(/-(command|cmd|group|grp)$/, '')];
    };
    return {
        kind: 'command',
        router: call.callee.object,
        path: '',
        methods: null,
        names: (handler) => (name ? [spell(name)] : spellings(handler)),
        targets: isAdded ? call.args.slice(0, 1).map(({ value }) => value) : [],
    };
}
function routeOf(call, spell) {
    const verb = (0,walk/* lastName */.UK)(call);
    const name = (0,http/* argumentOf */.Nf)(call, verb === 'add_url_rule' ? 1 : null, 'name', 'endpoint');
    const first = (0,http/* argumentOf */.Nf)(call, 0, 'rule', 'path', 'route', 'prefix');
    const route = (router, target, rest = {}) => ({
        kind: 'route',
        router,
        path: pathOf(first, spell),
        methods: null,
        names: (handler) => (name?.kind === 'literal' ? [name.value] : router ? [handler] : []),
        targets: target ? [target] : [],
        ...rest,
    });
    const second = (0,http/* argumentOf */.Nf)(call, 1, 'view', 'app', 'viewset');
    if (URL_ENTRIES.test(verb))
        return first && second ? route(null, second) : null;
    if (call.callee.kind !== 'member')
        return null;
    const router = call.callee.object;
    if (MOUNTS.test(verb)) {
        const prefix = (0,http/* argumentOf */.Nf)(call, null, 'url_prefix', 'prefix');
        const replacesPrefix = prefix !== undefined && verb === 'register_blueprint';
        return route(router, (0,http/* argumentOf */.Nf)(call, 0), { path: pathOf(prefix, spell), replacesPrefix });
    }
    if (verb === 'mount')
        return second ? route(router, second) : null;
    if (verb === 'register' && second && first?.kind === 'literal') {
        const base = spell((0,http/* argumentOf */.Nf)(call, 2, 'basename'));
        return route(router, second, {
            path: `${pathOf(first, spell)}/${addresses/* COMPUTED */.g}`,
            names: () => [`${base}-list`, `${base}-detail`],
        });
    }
    if (!first || !/^($|\/)/.test(spell(first).replace(addresses/* COMPUTED */.g, '/')))
        return null;
    if (http/* HTTP_METHODS */.y8.test(verb))
        return route(router, undefined, { methods: [verb] });
    if (!ANY_METHOD.test(verb))
        return null;
    const listed = (0,http/* argumentOf */.Nf)(call, null, 'methods');
    const unlisted = verb === 'route' && !listed ? ['get'] : null;
    const methods = listed?.kind === 'list' ? listed.items.map((item) => spell(item).toLowerCase()) : unlisted;
    return route(router, (0,http/* argumentOf */.Nf)(call, verb === 'add_url_rule' ? 2 : 1, 'view_func', 'endpoint'), { methods });
}
function pathOf(path, spell) {
    return (path ? spell(path) : '')
        .replace(/<path:\w+>|\{\w+:path\}/g, addresses/* COMPUTED */.g)
        .replace(/\(\?P<\w+>[^)]*\)|\([^)]*\)|<[^>]*>|\{[^}]*\}/g, addresses/* PARAMETER */.a)
        .replace(/^\^|\??\$$|\\/g, '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/builtins.js

const GLOBALS = (0,patterns/* words */.aL)(`
  ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception ExceptionGroup
  FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning
  IndentationError IndexError InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError
  ModuleNotFoundError NameError NotADirectoryError NotImplemented NotImplementedError OSError OverflowError
  PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError RecursionError ReferenceError
  ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError
  SystemExit TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
  UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning WindowsError ZeroDivisionError __annotations__
  __build_class__ __builtins__ __class__ __debug__ __doc__ __file__ __import__ __loader__ __name__ __package__
  __path__ __spec__ abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
  globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str
  sum super tuple type vars zip
`);
const BUILTIN_MEMBERS = (0,patterns/* words */.aL)(`
  add append appendleft as_integer_ratio bit_count bit_length capitalize casefold center clear close conjugate copy
  count decode denominator difference difference_update discard encode endswith expandtabs extend extendleft find
  findall finditer flush format format_map from_bytes fromhex fromkeys get getvalue group groupdict groups hex imag
  index insert intersection intersection_update is_integer isalnum isalpha isascii isdecimal isdigit isdisjoint
  isidentifier islower isnumeric isprintable isspace issubset issuperset istitle isupper items join keys ljust lower
  lstrip maketrans match maxlen numerator partition pop popitem popleft read readline readlines real remove
  removeprefix removesuffix replace reverse rfind rindex rjust rotate rpartition rsplit rstrip search seek setdefault
  sort split splitlines startswith strip sub swapcase symmetric_difference symmetric_difference_update tell title
  to_bytes translate union update upper values write writelines zfill
  fileno isatty makefile readable readinto recv recv_into seekable sendall settimeout truncate writable
`);
const INERT_BASES = new Set([
    ...(0,patterns/* words */.aL)('object ABC Generic Protocol NamedTuple TypedDict Enum IntEnum StrEnum Flag IntFlag SimpleNamespace'),
    ...(0,patterns/* words */.aL)('int float str bytes tuple frozenset'),
    ...[...GLOBALS].filter((name) => /(Error|Exception|Warning)$/.test(name)),
]);

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/languages/module-names.js
var module_names = __webpack_require__(17194);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/escapes.js




const RUNS_TESTS = /(^|\/)([^/]+\.(toml|cfg|ini|sh)|(make|just)file|(nox|tasks)\w*\.py)$|^\.[^/]*(\/[^/]+)*\.ya?ml$/i;
const RUNS_EXAMPLES = /-doctest|\bxdoctest|(import|from|-m) (doctest|sybil|pytest_examples)\b/;
const escapes = {
    toDefinition: (definition, sources) => {
        if (!/^\s*>>> /m.test(definition.text) || !runsExamples(sources))
            return null;
        const symbol = (0,facts/* symbolOf */.wX)(definition) || `the top level of ${definition.path}`;
        return { kind: 'example', reason: `${symbol} has examples that a runner may execute` };
    },
    throughModule: ({ path }, sources) => (0,module_names/* moduleNamedInText */.y)(path, path.replace(/(\/__init__)?\.\w+$/, '').split('/'), sources),
    toModule: listedByRegistry,
};
function listedByRegistry(path, sources) {
    const folders = path.split('/').slice(0, -1);
    for (const lister of ['iter_modules', 'walk_packages']) {
        const packages = lister === 'iter_modules' ? folders.slice(path.endsWith('/__init__.py') ? -2 : -1) : folders;
        for (const file of [...sources.mentioning(lister, path, 'code'), ...sources.mentioning(lister, path, 'test')]) {
            const text = sources.tree.text(file) ?? '';
            const isInside = path.startsWith(file.replace(/[^/]*$/, ''));
            if (isInside || packages.some((name) => (0,words/* wordPattern */.R0)(name).test(text)))
                return { kind: 'computed-name', reason: `${file} lists the modules of a package, and may load ${path}` };
        }
    }
    return null;
}
const runsExamples = (0,collections/* memoizeWeakly */.qe)((sources) => {
    const { tree } = sources;
    const paths = [...tree.paths.filter((path) => RUNS_TESTS.test(path)), ...sources.files('conftest.py', 'test')];
    tree.preload(paths);
    return paths.some((path) => RUNS_EXAMPLES.test(tree.text(path) ?? ''));
});

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/source.js
var source = __webpack_require__(24663);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/source.js

class Source extends source/* Source */.k {
    constructor(text) {
        super(text, text.replace(/\r(?!\n)/g, '\n').replace(/^\uFEFF/, '\f'));
    }
}
class SyntaxProblem extends Error {
    offset;
    constructor(message, offset) {
        super(message);
        this.offset = offset;
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/strings.js

const MAX_NESTING = 150;
const INTERPOLATED_PREFIX = /(?:^|\W)(?:r?[ft]|[ft]r)$/i;
const PLAIN_STOP = /\\(?:\r\n|[\s\S])|['"\n]/g;
const TRIPLE_STOP = /\\[\s\S]|'''|"""/g;
const INTERPOLATED_STOP = /\\(?:\r\n|[^{])|\{\{?|['"\n]/g;
const FIELD_STOP = /#.*|['":()[\]{}]/g;
const FORMAT_STOP = /[{}]/g;
function stringEnd(text, start, nesting = 0) {
    const mark = text.charAt(start);
    const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
    const interpolated = INTERPOLATED_PREFIX.test(text.slice(Math.max(0, start - 3), start));
    const stop = interpolated ? INTERPOLATED_STOP : quote === mark ? PLAIN_STOP : TRIPLE_STOP;
    for (let at = start + quote.length;;) {
        const found = next(stop, text, at, start);
        if (text.startsWith(quote, found.index))
            return found.index + quote.length;
        if (found[0] === '\n' && quote === mark)
            throw unclosed(start);
        at = found.index + found[0].length;
        if (found[0] === '{')
            at = fieldEnd(text, at, nesting + 1);
    }
}
function fieldEnd(text, start, nesting) {
    if (nesting > MAX_NESTING)
        throw new SyntaxProblem('strings are nested too deeply', start);
    let brackets = 0;
    for (let at = start;;) {
        const { 0: token, index } = next(FIELD_STOP, text, at, start);
        at = index + token.length;
        if (token === '"' || token === "'")
            at = stringEnd(text, index, nesting);
        else if ('([{'.includes(token))
            brackets++;
        else if (brackets === 0 && token === '}')
            return at;
        else if (brackets === 0 && token === ':')
            return formatEnd(text, at, nesting);
        else if (')]}'.includes(token))
            brackets--;
    }
}
function formatEnd(text, start, nesting) {
    for (let at = start;;) {
        const found = next(FORMAT_STOP, text, at, start);
        if (found[0] === '}')
            return found.index + 1;
        at = fieldEnd(text, found.index + 1, nesting + 1);
    }
}
function next(stop, text, at, opened) {
    stop.lastIndex = at;
    const found = stop.exec(text);
    if (!found)
        throw unclosed(opened);
    return found;
}
function unclosed(offset) {
    return new SyntaxProblem('a string is never closed', offset);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/scanner.js


const BLANK = /\s*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const UNREMARKABLE = /(?:[^'"#\\()[\]{}\n;]+|\([^'"#\\()[\]{}\n]*\)|\[[^'"#\\()[\]{}\n]*\]){0,200}/y;
const COMPOUND = /(?:async|def|class|if|elif|else|for|while|try|except|finally|with|case)\b/y;
const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const TAB_STOP = 8;
function scan(text) {
    const found = { lines: [], comments: [], folds: [] };
    let indent = 0;
    let afterSemicolon = false;
    for (let at = skip(BLANK, text, 0); at < text.length; at = skip(BLANK, text, at)) {
        if (text[at] === '#') {
            at = skipComment(text, at, found);
            continue;
        }
        if (!afterSemicolon)
            indent = indentBefore(text, at);
        const stop = statementEnd(text, at, found);
        let end = stop;
        while (end > at && text.charCodeAt(end - 1) <= 32)
            end--;
        if (end > at)
            found.lines.push({ start: at, end, indent });
        at = text[stop] === ';' ? stop + 1 : stop;
        afterSemicolon = at > stop && !/[\n#]/.test(text.slice(at, skip(BLANK, text, at) + 1));
    }
    return found;
}
function statementEnd(text, start, found) {
    const open = [];
    for (let at = skip(UNREMARKABLE, text, start); at < text.length; at = skip(UNREMARKABLE, text, at)) {
        const character = text[at];
        switch (character) {
            case '\n':
                if (open.length === 0)
                    return at;
                found.folds.push(at++);
                break;
            case '#':
                if (open.length === 0)
                    return at;
                at = skipComment(text, at, found);
                break;
            case '"':
            case "'":
                at = stringEnd(text, at);
                break;
            case '(':
            case '[':
            case '{':
                open.push(at++);
                break;
            case ')':
            case ']':
            case '}':
                if (CLOSERS[text.charAt(open.pop() ?? -1)] !== character) {
                    throw new SyntaxProblem(`"${character}" closes nothing`, at);
                }
                at++;
                break;
            case '\\':
                at += text[at + 1] === '\r' ? 3 : 2;
                break;
            case ';':
                COMPOUND.lastIndex = start;
                if (open.length === 0 && !COMPOUND.test(text))
                    return at;
                at++;
                break;
        }
    }
    const unclosed = open.pop();
    if (unclosed !== undefined)
        throw new SyntaxProblem(`"${text[unclosed]}" is never closed`, unclosed);
    return text.length;
}
function skip(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : text.length;
}
function skipComment(text, start, found) {
    const end = skip(REST_OF_LINE, text, start);
    found.comments.push({ start, end });
    return end;
}
function indentBefore(text, offset) {
    let width = 0;
    for (let at = text.lastIndexOf('\n', offset) + 1; at < offset; at++) {
        const character = text[at];
        if (character === '\t')
            width += TAB_STOP - (width % TAB_STOP);
        else
            width = character === '\f' ? 0 : width + 1;
    }
    return width;
}
function blockEnd(lines, index) {
    const { indent } = lines[index];
    let end = index + 1;
    while (end < lines.length && lines[end].indent > indent)
        end++;
    return end;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/outline/imports.js

const TYPE_CHECKING = /^(?:el)?if[\s(]+(?:\w+\.)?(?:TYPE_CHECKING|MYPY)[\s)]*:/;
const STATEMENT = /^(?:(?:try|else|if|elif|except|def)\b[^:\n]*:\s*)?(?:lazy +)?((?:import|from)\b[\s\S]*)/;
const BY_CALL = /(?<![\w'"])(?:import_module|importorskip)\(\s*['"]([\w.]+)['"]/g;
const ASSIGNED_CALL = /^(\w+)\s*=\s*[\w.]*(?:import_module|importorskip)\(\s*['"]([\w.]+)['"][^()]*\)$/;
function importedByCall(specifier) {
    return `import(${specifier})`;
}
function isImportAssignment(text) {
    return ASSIGNED_CALL.test(text);
}
function readImports(source, lines) {
    const imports = [];
    let typesEnd = 0;
    lines.forEach((logical, index) => {
        const text = source.slice(logical);
        if (index >= typesEnd && TYPE_CHECKING.test(text))
            typesEnd = blockEnd(lines, index);
        if (!text.includes('import'))
            return;
        const place = { line: source.lineAt(logical.start), forTypes: index < typesEnd };
        for (const binding of bindings(text))
            imports.push({ ...binding, ...place });
    });
    return imports;
}
function bindings(text) {
    const statements = STATEMENT.exec(text)?.[1];
    if (statements)
        return statements
            .replace(/#.*|[\\()]/g, ' ')
            .split(';')
            .flatMap(statementBindings);
    const [, local, module] = ASSIGNED_CALL.exec(text) ?? [];
    if (local && module)
        return [{ local, module, name: null }];
    return [...text.matchAll(BY_CALL)].map(([, module = '']) => ({ local: importedByCall(module), module, name: null }));
}
function statementBindings(statement) {
    const [, from, list = ''] = /^\s*(?:from\b([\s\S]+?))?\bimport\b([\s\S]*)/.exec(statement) ?? [];
    const module = from?.replace(/\s/g, '');
    if (module === '__future__')
        return [];
    return list.split(',').flatMap((item) => {
        const [written = '', alias] = item.trim().split(/\sas\s/);
        const name = written.replace(/\s/g, '');
        const local = alias?.trim() ?? name;
        if (!name)
            return [];
        if (module)
            return [{ local, module, name: name === '*' ? null : name }];
        if (alias || !name.includes('.'))
            return [{ local, module: name, name: null }];
        const top = name.slice(0, name.indexOf('.'));
        return [
            { local: top, module: top, name: null },
            { local: null, module: name, name: null },
        ];
    });
}

// EXTERNAL MODULE: ./.build/tsc/languages/traits.js
var languages_traits = __webpack_require__(81874);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/dotted-names.js
function lastName(dotted) {
    return dotted.slice(dotted.lastIndexOf('.') + 1);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/nodes.js


function dottedText(node) {
    let suffix = '';
    let at = node.bare;
    for (; at.type === 'attribute'; at = at.get('object').bare)
        suffix = `.${at.get('attribute').text}${suffix}`;
    return at.type === 'identifier' ? at.text + suffix : '';
}
function undecorated(node) {
    return node.type === 'decorated_definition' ? node.get('definition') : node;
}
function decoratorsOf(node) {
    return node.children.filter((child) => child.type === 'decorator').flatMap((decorator) => decorator.parts);
}
function blockOf(node) {
    return node?.ofType('block')?.parts ?? [];
}
function withItems(item) {
    const value = item.get('value').bare;
    return value.type === 'tuple' ? value.parts : [value];
}
function clausesOf(node) {
    return [node, ...node.children.filter((child) => /^(elif|else|except|finally)_clause$/.test(child.type))];
}
function isFiller(statement) {
    if (statement.type !== 'expression_statement')
        return statement.type === 'pass_statement';
    const [value, ...others] = statement.children;
    if (!value || others.length > 0)
        return false;
    return /^(string|concatenated_string|ellipsis)$/.test(value.bare.type) && value.find('interpolation').length === 0;
}
function oneLine(text) {
    if (!text.includes('\n'))
        return text;
    return text
        .split(/\\?\r?\n/)
        .map((line) => line.replace(/(^|\s)#[^'"]*$/, '').trim())
        .filter(Boolean)
        .join('\n')
        .replace(/(?<=[([{])\n|,?\n(?=[)\]}])/g, '')
        .replaceAll('\n', ' ');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/outline/traits.js




const CONSTRUCTORS = (0,patterns/* words */.aL)('__init__ __new__ __post_init__ __attrs_post_init__ __attrs_pre_init__ model_post_init');
const SPECIAL = /^__\w+__$|^_(missing|generate_next_value|repr_\w+|ipython_\w+)_$/;
const PROPERTY = /property$|\.(setter|getter|deleter)$|memoized_(attribute|instancemethod)$|(^|\.)reify$/i;
const HOOK = /^(async)?(set_?up|tear_?down)_?(method|function|class|module|TestData)?$/i;
const HOOK_HINT = /set_?up|tear_?down|autouse|^\s*@\w+\s*$/im;
const ENTRY = /^(pytest_\w+|__getattr__|__dir__|load_tests|lambda_handler)$/;
const WRAPPERS = (0,patterns/* words */.aL)(`
  staticmethod classmethod abstractmethod abstractclassmethod abstractstaticmethod overload override final
  no_type_check runtime_checkable dataclass_transform deprecated wraps cache lru_cache cached cachedmethod alru_cache
  memoize memoized total_ordering singledispatch singledispatchmethod contextmanager asynccontextmanager dataclass
  define frozen mutable s attrs unique retry atomic jit njit no_grad inference_mode validate_call beartype typechecked
`);
function isProtocol(part, module) {
    return part?.form === 'class' && module.basesOf(part).some((base) => module.qualify(base) === 'typing.Protocol');
}
function isStub(definition) {
    return blockOf(definition).every((statement) => {
        const raised = statement.type === 'raise_statement' ? statement.parts[0] : undefined;
        return raised ? dottedText(raised.child('function') ?? raised) === 'NotImplementedError' : isFiller(statement);
    });
}
function isOverload(part, module) {
    return part.decorators.some((name) => lastName(module.qualify(name)) === 'overload');
}
function isRegistered(decorators, module) {
    return decorators
        .map((name) => name && module.qualify(name))
        .some((name) => !WRAPPERS.has(lastName(name)) && !PROPERTY.test(name) && !/^(pytest\.mark|mock|unittest)\./.test(name));
}
function functionTraits(part, definition, module) {
    const { name, owner, decorators } = part;
    const stub = isStub(definition);
    const isAbstract = decorators.some((decorator) => lastName(decorator).startsWith('abstract'));
    const isMigration = /^(up|down)grade$/.test(name) && module.uses('alembic');
    const isPlugIn = name === 'plugin' && module.uses('mypy');
    const isHandler = /^\(event\b[^,]*,\s*_?context\b/.test(definition.get('parameters').text);
    return (0,languages_traits/* traitsAmong */.y)({
        constructor: owner !== null && CONSTRUCTORS.has(name),
        special: owner !== null && !CONSTRUCTORS.has(name) && SPECIAL.test(name),
        property: decorators.some((decorator) => PROPERTY.test(decorator)),
        declaration: isOverload(part, module) || (stub && (isAbstract || isProtocol(owner, module))),
        stub,
        entry: owner === null ? ENTRY.test(name) || isMigration || isPlugIn || isHandler : name.startsWith('pytest_'),
        hook: module.options.testCode && HOOK.test(name),
        async: definition.ofType('async') !== undefined,
    });
}
function variableTraits({ name, owner }) {
    return owner !== null && SPECIAL.test(name) ? ['special'] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/behaviour/incidental.js

const LOG = /(^|[._])(log|logger|logging|logs|getLogger|get_logger)\.(\w+\.)?(debug|info|warn|warning|error|exception|critical|fatal|log|trace|success|isEnabledFor)$|(^|\.)(getLogger|get_logger)$/i;
const METRIC = /(^|[._])(metrics?|statsd|stats|telemetry|counter|gauge|histogram|span|total|seconds|latency|duration)\.(\w+\.)*(inc|incr|increment|dec|decr|decrement|gauge|observe|timing|histogram|record|set_attribute|add_event)$|\.labels\.(inc|dec|observe|set)$|^sentry_sdk\./i;
const CLOCK = /^time\.(perf_counter|monotonic|process_time|time)(_ns)?$|^timeit\.default_timer$/;
const STOPWATCH = /^_?(t\d|tic|toc|start|started|end|elapsed|duration|took|latency)(_?(time|at|ms|s|seconds))?$/;
function calledPath(call, qualify) {
    let suffix = '';
    let node = call;
    while (node.type === 'call' || node.type === 'attribute' || node.type === 'await') {
        if (node.type === 'attribute')
            suffix = `.${node.get('attribute').text}${suffix}`;
        node = node.parts[0].bare;
    }
    const written = dottedText(node) + suffix;
    return LOG.test(written) ? written : qualify(written);
}
function isIncidental(statement, qualify) {
    if (guardsOnlyLogging(statement, qualify))
        return true;
    const value = statement.type === 'expression_statement' ? statement.parts[0]?.bare : statement.child('condition');
    if (!value)
        return false;
    if (value.type === 'call' || value.type === 'await') {
        const path = calledPath(value, qualify);
        return LOG.test(path) || METRIC.test(path);
    }
    const calls = value.type === 'assignment' ? (value.child('right')?.find('call') ?? []) : [];
    const paths = calls.map((call) => calledPath(call, qualify));
    const isStopwatch = STOPWATCH.test(value.child('left')?.text ?? '');
    return paths.length > 0 && paths.every((path) => /get_?logger$/i.test(path) || (isStopwatch && CLOCK.test(path)));
}
function guardsOnlyLogging(statement, qualify) {
    if (statement.type !== 'if_statement' || statement.child('alternative'))
        return false;
    const condition = statement.get('condition');
    const acts = condition.find('call').length + condition.find('named_expression').length > 0;
    return (!acts && blockOf(statement).every((inner) => inner.type === 'expression_statement' && isIncidental(inner, qualify)));
}

// EXTERNAL MODULE: ./.build/tsc/languages/expressions.js
var expressions = __webpack_require__(82532);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/annotations.js



const MAX_DEPTH = 30;
const TRANSPARENT = (0,patterns/* words */.aL)('Annotated ClassVar Final Required NotRequired Awaitable InitVar Type type');
const OLD_SPELLINGS = (0,patterns/* words */.aL)('List Dict Set FrozenSet Tuple Type');
function readAnnotation(node) {
    const tokens = node.text
        .replace(/(^|\s)#.*|['"()\s\\]/g, '')
        .split(/([[\],|])/)
        .filter(Boolean);
    let at = 0;
    const take = (token) => tokens[at] === token && ++at > 0;
    function union(depth) {
        const alternatives = [];
        do {
            const name = /^[[\],|]?$/.test(tokens[at] ?? '') ? '' : tokens[at++];
            const parameters = [];
            if (depth < MAX_DEPTH && take('[')) {
                do
                    if (tokens[at] !== ']')
                        parameters.push(union(depth + 1));
                while (take(','));
                take(']');
            }
            const last = lastName(name);
            if (last === 'Optional' || last === 'Union')
                alternatives.push(...parameters.flat());
            else
                alternatives.push({ name, parameters });
            if (last === 'Optional')
                alternatives.push({ name: 'None', parameters: [] });
        } while (take('|'));
        return alternatives;
    }
    return union(0);
}
function namedTypes(node) {
    if (!node)
        return [];
    const names = (union) => union.flatMap(({ name, parameters: [inner] }) => {
        if (TRANSPARENT.has(lastName(name)))
            return inner ? names(inner) : [];
        return /^[\w.\u0080-\uffff]+$/.test(name) && !/^(None|\.+)$/.test(name) ? [name] : [];
    });
    return names(readAnnotation(node)).map((name) => {
        const [head = '', ...members] = name.split('.');
        return members.reduce((object, part) => (0,expressions/* member */.Dc)(object, part), (0,expressions/* nameExpr */.rd)(head, node.line));
    });
}
function typeShape(node) {
    const print = (union) => union
        .map(({ name, parameters }) => {
        const short = name.replace(/^(t|typing|typing_extensions|collections\.abc)\./, '');
        return `${OLD_SPELLINGS.has(short) ? short.toLowerCase() : short}[${parameters.map(print).join()}]`;
    })
        .sort()
        .join('|');
    return print(readAnnotation(node));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/literals.js
const ESCAPE = /\\(?:\r?\n|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[\\'"abfnrtv])/g;
const CONTROLS = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
function stringPieces(node) {
    const pieces = [];
    let text = '';
    for (const string of node.type === 'string' ? [node] : node.parts) {
        const [opening = '', prefix = '', quote = ''] = /^(\w*)('''|"""|.)/.exec(string.text) ?? [];
        let start = string.start + opening.length;
        for (const field of string.parts) {
            pieces.push(text + decode(string.source.slice({ start, end: field.start }), prefix), field);
            text = '';
            start = field.end;
        }
        text += decode(string.source.slice({ start, end: string.end - quote.length }), prefix);
    }
    return [...pieces, text];
}
function decode(written, prefix) {
    const text = (/[ft]/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written).replaceAll('\r\n', '\n');
    return /r/i.test(prefix) ? text : text.replace(ESCAPE, escaped);
}
function escaped(sequence) {
    const letter = sequence.charAt(1);
    if (letter === '\n')
        return '';
    if (/\d/.test(letter))
        return String.fromCodePoint(Number.parseInt(sequence.slice(1), 8));
    if (sequence.length > 2)
        return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
    return CONTROLS[letter] ?? letter;
}
function numberValue(node) {
    const text = node.text.toLowerCase().replace(/_|l$/g, '');
    if (text.endsWith('j'))
        return `${Number(text.slice(0, -1))}j`;
    return node.type === 'integer' ? BigInt(text).toString() : String(Number(text));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/behaviour/types.js



const FOR_TYPES = /^typing\.(final|override|overload|runtime_checkable|no_type_check|type_check_only|dataclass_transform|TypeVar|ParamSpec|TypeVarTuple|NewType|TypeAliasType|TypedDict)$/;
const BUILTIN_TYPES = (0,patterns/* words */.aL)('int float complex str bytes bytearray bool object type list dict set frozenset tuple');
const RECORD_DECORATOR = /dataclass$|^attrs?\.|^strawberry\./;
const RECORD_BASE = /(Model|Schema|Settings|Struct|NamedTuple|Document)$/;
const RECORD_LIBRARIES = ['pydantic', 'pydantic_settings', 'sqlmodel', 'msgspec', 'ninja', 'beanie'];
const ROUTE = /\.(get|post|put|patch|delete|head|options|route|api_route|websocket|command|callback|tool|field|mutation|register)$/;
const VALIDATOR = /(^|\.)(validate_call|validate_arguments|beartype|typechecked|inject|tool)$/;
function isForTypes(node, module) {
    return FOR_TYPES.test(module.qualify(dottedText(node.type === 'call' ? node.get('function') : node)));
}
function isAlias(assignment, module) {
    const value = assignment.child('right')?.bare;
    if (!value)
        return false;
    if (value.type === 'call')
        return isForTypes(value, module);
    if (value.find('call').length > 0)
        return false;
    if (/\bTypeAlias\b/.test(assignment.child('type')?.text ?? ''))
        return true;
    const alternatives = [];
    value.walk((node) => {
        const isUnion = node.bare !== node || (node.type === 'binary_operator' && node.get('operator').type === '|');
        if (!isUnion && node.named)
            alternatives.push(node);
        return isUnion;
    });
    const isGeneric = (node) => {
        const name = node.type === 'subscript' ? module.qualify(dottedText(node.get('value'))) : '';
        return BUILTIN_TYPES.has(name) || /^(typing|collections\.abc)\./.test(name);
    };
    const isType = (node) => node.type === 'none' || isGeneric(node) || BUILTIN_TYPES.has(node.text) || isClassName(lastName(dottedText(node)));
    if (alternatives.length === 1)
        return isGeneric(value);
    return isClassName(assignment.get('left').text) && alternatives.every(isType);
}
function isClassName(name) {
    return /^_*[A-Z]\w*[a-z]/.test(name);
}
function isTypedDict(type, module) {
    return localAncestry(type, module).some((each) => module.basesOf(each).some((base) => module.qualify(base) === 'typing.TypedDict'));
}
function localAncestry(type, module) {
    const ancestry = new Set([type]);
    for (const each of ancestry)
        for (const base of module.basesOf(each))
            ancestry.add(localBase(base, each, module) ?? type);
    return [...ancestry];
}
function localBase(name, type, module) {
    return module.named(name).find((other) => other.form === 'class' && other.start < type.start);
}
function hasFields(owner, module) {
    const isRecordBase = (base) => {
        const isImported = module.isImported(base.split('.')[0] ?? '') && !/^(typing|abc|enum)\./.test(module.qualify(base));
        return RECORD_BASE.test(base) || (isImported && module.uses(...RECORD_LIBRARIES));
    };
    return localAncestry(owner, module).some((type) => type.decorators.some((name) => RECORD_DECORATOR.test(module.qualify(name))) ||
        module.basesOf(type).some((base) => !localBase(base, type, module) && isRecordBase(base)));
}
function readsSignature(node, module) {
    const names = decoratorsOf(node).map((decorator) => dottedText(decorator.child('function') ?? decorator));
    const ignoresTypes = module.uses('flask', 'click', 'quart', 'bottle') && !module.uses('fastapi', 'typer');
    return names.some((name) => VALIDATOR.test(name) || (!ignoresTypes && ROUTE.test(module.qualify(name))));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/behaviour/shape.js




const DOCUMENTS = /^@(extend_schema\w*|swagger_auto_schema)\(/;
const SIGNS = {
    tuple: ',',
    tuple_pattern: ',',
    expression_list: ',',
    pattern_list: ',',
    list: '[',
    list_pattern: '[',
    list_comprehension: '[',
    set: '{',
    set_comprehension: '{',
    dictionary: '{:',
    dictionary_comprehension: '{:',
    dict_pattern: '{:',
    attribute: '.',
    dotted_name: '.',
    call: '!',
    class_pattern: '!',
    subscript: '?',
};
function shapeOf(root, module, keepsTypes, plain = false) {
    const shape = [];
    const pending = [root];
    for (let token = pending.pop(); token !== undefined; token = pending.pop()) {
        const tokens = typeof token === 'string' ? token : tokensOf(token.bare, module, keepsTypes, plain);
        if (typeof tokens === 'string')
            shape.push(tokens);
        else
            for (let index = tokens.length - 1; index >= 0; index--)
                pending.push(tokens[index]);
    }
    return shape.join(' ');
}
function group(sign, tokens) {
    return [`(${sign}`, ...tokens, ')'];
}
function tokensOf(node, module, keepsTypes, plain) {
    if (!node.named)
        return node.type;
    switch (node.type) {
        case 'integer':
            return numberValue(node);
        case 'float':
            return `${numberValue(node)}.`;
        case 'string':
        case 'concatenated_string':
            return stringTokens(node);
        case 'format_specifier':
            return node.text.replace(/['"]/g, '"');
        case 'expression_statement':
            return node.children.length > 1 ? group(',', node.parts) : node.parts;
        case 'subscript':
            return group('?', [
                node.get('value'),
                ...(node.ofType(',') ? group(',', node.all('subscript')) : node.all('subscript')),
            ]);
        case 'call': {
            const args = node.get('arguments');
            const given = args.type === 'argument_list' ? args.parts : [args];
            const [, value] = given;
            if (value && module.qualify(dottedText(node.get('function'))) === 'typing.cast')
                return [value];
            return group('!', [node.get('function'), ...given]);
        }
        case 'except_clause':
            return group('', headerOf(node).flatMap((part) => (part.bare.type === 'tuple' ? part.bare.parts : [part])));
        case 'with_item':
            return withItems(node);
        case 'argument_list':
            return node.parts.flatMap((base) => baseTokens(base, module));
        case 'decorator':
            return isForTypes(node.parts[0], module) || (plain && DOCUMENTS.test(node.text))
                ? []
                : group('@', node.parts);
        case 'decorated_definition':
            return node.parts;
        case 'typed_parameter':
            return [node.parts[0], ...annotation(node.child('type'), keepsTypes)];
        case 'typed_default_parameter':
        case 'default_parameter':
            return group('=', [node.get('name'), ...annotation(node.child('type'), keepsTypes), node.get('value')]);
        case 'assignment':
            return group('=', [node.get('left'), ...annotation(node.child('type'), keepsTypes), ...node.all('right')]);
        case 'function_definition': {
            const header = [node.ofType('async') ?? [], 'def', node.get('name'), node.get('parameters')].flat();
            return [...header, ...annotation(node.child('return_type'), keepsTypes)];
        }
        case 'class_definition':
            return ['class', node.get('name'), ...node.all('superclasses')];
        case 'parameters':
            return group('', node.parts);
        default:
            return node.children.length === 0 && !SIGNS[node.type]
                ? node.text
                : group(SIGNS[node.type] ?? '', headerOf(node));
    }
}
function headerOf(node) {
    const block = node.children.findIndex((child) => child.type === 'block');
    return (block < 0 ? node.children : node.children.slice(0, block)).filter((child) => child.type !== ',');
}
function baseTokens(base, module) {
    const plain = base.type === 'subscript' ? base.get('value') : base;
    return /^(object|typing\.Generic)$/.test(module.qualify(dottedText(plain))) ? [] : [plain];
}
function annotation(type, keepsTypes) {
    if (!type)
        return [];
    const calls = type.find('call');
    if (calls.length > 0)
        return [':', ...(keepsTypes ? [type] : calls)];
    return keepsTypes ? [':', typeShape(type)] : [];
}
function stringTokens(node) {
    const kind = /^r?([bt])/i.exec(node.text)?.[1]?.toLowerCase() ?? '';
    const pieces = stringPieces(node).map((piece) => (typeof piece === 'string' ? JSON.stringify(piece) : piece));
    return kind || pieces.length > 1 ? group(kind === 'b' ? '%' : kind ? '&' : '"', pieces) : pieces;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/behaviour/statements.js






const NO_BEHAVIOUR = /^(import_statement|import_from_statement|future_import_statement|type_alias_statement)$/;
const VERSION = /^(__version\w*__\b|(_*version(_info|_tuple)?)\b[^=]*=\s*(['"]v?\d+\.\d[\w.+-]*['"]|\(\s*\d+\s*,[^()]*\))$)/i;
const CONSTANT = /^(none|true|false|integer|float)$/;
const KINDS = [
    ['branch', /^(if|for|while|match|break|continue)_statement$|^(elif|else|case)_clause$|^conditional_expression$/],
    ['condition', /^(if|while)_statement$|^(elif|if|case)_clause$|^(boolean|comparison|not)_operator$/],
    ['return', /^(return_statement|yield)$/],
    ['exception', /^(raise|try|assert)_statement$|^(except|finally)_clause$/],
    ['call', /^(call|with_statement|decorator)$/],
    ['state', /assignment$|^(delete|global|nonlocal)_statement$|^named_expression$/],
];
const kindsByType = new Map();
function statementsOf(part, module) {
    if (part.form === 'inert')
        return [];
    const { source } = module;
    const { statements, problem } = module.syntax(part);
    const own = { start: part.start, end: part.ownEnd };
    if (problem)
        return [
            { ...source.span(own), depth: 0, shape: source.slice(own).replace(/\s+/g, ''), kinds: [], incidental: false },
        ];
    const [first] = statements;
    if (!first || declaresOnly(part, first, module))
        return [];
    const isField = part.form === 'variable' && part.owner !== null && definesField(part.owner, first, module);
    const found = [];
    const pending = statements
        .flatMap(clausesOf)
        .map((node) => ({ node, depth: guardsOf(part) }))
        .reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
        const { node, depth } = next;
        if (hasNoBehaviour(node, module, isField))
            continue;
        const keepsTypes = isField || readsSignature(node, module);
        const shapes = (keepsTypes ? null : constantAssignments(node, part, module)) ?? [shapeOf(node, module, keepsTypes)];
        for (const shape of shapes)
            found.push({
                ...source.span(headerRange(node)),
                depth,
                shape,
                ...(node.type === 'decorated_definition' && { plainShape: shapeOf(node, module, keepsTypes, true) }),
                kinds: kindsOf(node),
                incidental: isIncidental(node, (name) => module.qualify(name)),
            });
        for (const inner of blockOf(undecorated(node)).flatMap(clausesOf).reverse())
            pending.push({ node: inner, depth: depth + 1 });
    }
    return found;
}
function constantAssignments(statement, part, module) {
    const targets = [];
    let value = statement.type === 'expression_statement' ? statement.parts[0] : undefined;
    for (; value?.type === 'assignment'; value = value.child('right') ?? undefined)
        targets.push(value.get('left'));
    if (!value || !CONSTANT.test(value.type))
        return null;
    const own = part.form === 'variable' ? targets.filter(({ text }) => text === part.name) : targets;
    const constant = shapeOf(value, module, false);
    return own.length ? own.map((target) => `${shapeOf(target, module, false)} = ${constant}`) : null;
}
function guardsOf({ form, guard }) {
    return guard && form !== 'function' && form !== 'class' ? 1 + guardsOf(guard) : 0;
}
function headerRange(node) {
    const definition = undecorated(node);
    return { start: node.start, end: definition.ofType('block') ? headerOf(definition).at(-1).end : node.end };
}
function declaresOnly(part, node, module) {
    if (part.form === 'class')
        return isTypedDict(part, module) || isProtocol(part, module);
    if (part.form === 'function')
        return isOverload(part, module) || (isStub(undecorated(node)) && isProtocol(part.owner, module));
    const text = module.source.slice(part);
    return (/^__(all|author|copyright|credits|email|licen[sc]e|maintainer)__\b/.test(text) ||
        (part.owner === null && VERSION.test(text)));
}
function definesField(owner, statement, module) {
    const type = statement.parts[0]?.child('type')?.text;
    if (type === undefined || /\bClassVar\b/.test(type))
        return false;
    return /\bMapped\[/.test(type) || hasFields(owner, module);
}
function hasNoBehaviour(node, module, isField) {
    if (NO_BEHAVIOUR.test(node.type) || isFiller(node))
        return true;
    if (node.child('condition'))
        return TYPE_CHECKING.test(node.text);
    if (node.type === 'decorated_definition')
        return /^@(\w+\.)?overload\b/.test(node.text);
    const [value] = node.parts;
    if (node.type !== 'expression_statement' || value?.type !== 'assignment' || isField)
        return false;
    const isDeclaration = !value.child('right') && value.find('call').length === 0;
    return isDeclaration || isAlias(value, module) || (isImportAssignment(node.text) && !node.text.includes('skip'));
}
function kindsOf(statement) {
    const kinds = new Set();
    const later = new Set(clausesOf(statement).slice(1));
    statement.walk((node) => {
        if (!node.named || node.type === 'block' || node.type === 'type' || later.has(node))
            return false;
        if (!kindsByType.has(node.type)) {
            kindsByType.set(node.type, KINDS.filter(([, types]) => types.test(node.type)).map(([kind]) => kind));
        }
        for (const kind of kindsByType.get(node.type) ?? [])
            kinds.add(kind);
        return true;
    });
    return KINDS.map(([kind]) => kind).filter((kind) => kinds.has(kind));
}

// EXTERNAL MODULE: ./.build/tsc/languages/written-claim.js
var written_claim = __webpack_require__(16969);
// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/build.js

function callOf(callee, args) {
    const findsPart = callee.kind === 'member' && /^(starts|ends)with$/.test(callee.name);
    return { kind: 'call', callee, args, findsPart, line: callee.line };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/readers.js


function compares(operator) {
    return (subject, expected) => (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)(operator, [subject, expected]));
}
const isNone = (subject) => (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)('==', [subject, (0,expressions/* literal */.eu)('null', 'null', subject.line)]));
const contains = (subject, expected) => (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)('in', [expected, subject]));
function asKind(kind) {
    return (subject, expected) => ({ kind, subject, expected });
}
function negate(claim) {
    const { kind, subject } = claim;
    if (kind !== 'truthy' || !subject)
        return { ...claim, negated: !claim.negated };
    const isEquality = subject.kind === 'operation' && subject.operator === '==';
    return { ...claim, subject: isEquality ? { ...subject, operator: '!=' } : (0,expressions/* operation */.MQ)('not', [subject]) };
}
function not(reader) {
    return (subject, expected, call) => negate(reader(subject, expected, call));
}
function unknownClaim(call, ...more) {
    return { kind: 'unknown', subject: (0,expressions/* list */.p_)([...more, ...(0,expressions/* values */.zu)(call)], call.line) };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/tolerances.js


const approximations = new WeakMap();
const TOLERANCE = /^(abs|rel|[ar]tol|(abs|rel)_tol|delta|places|decimal)$/;
function withKnownTolerances(call, scope) {
    const known = ({ name, value }) => {
        const followed = name && TOLERANCE.test(name) && value.kind === 'name' ? scope.follow(value) : null;
        return followed?.kind === 'literal' ? followed : null;
    };
    if (!call.args.some(known))
        return call;
    return { ...call, args: call.args.map((given) => ({ ...given, value: known(given) ?? given.value })) };
}
function about(call) {
    const expected = (0,expressions/* argument */.EE)(call, 0, 'expected');
    if (!expected)
        return call;
    const lowered = (0,expressions/* operation */.MQ)('about', [expected], call.line);
    approximations.set(lowered, call);
    return lowered;
}
function within(subject, expected, absolute, relative) {
    const known = !Number.isNaN(absolute + relative);
    return { kind: 'approximate', subject, expected, ...(known && { tolerance: { absolute, relative } }) };
}
function given(expr, fallback) {
    return expr && !(0,expressions/* isNull */.kZ)(expr) ? (0,expressions/* numberOf */.rl)(expr) : fallback;
}
function approx(subject, other) {
    const call = approximations.get(other);
    if (!call)
        return undefined;
    const absolute = (0,expressions/* argument */.EE)(call, 2, 'abs');
    const relative = given((0,expressions/* argument */.EE)(call, 1, 'rel'), absolute ? 0 : 1e-6);
    return within(subject, (0,expressions/* argument */.EE)(call, 0, 'expected'), given(absolute, 1e-12), relative);
}
function tolerances_close(relative, absolute) {
    return (subject, expected, call) => within(subject, expected, given((0,expressions/* argument */.EE)(call, 3, 'atol', 'abs_tol'), absolute), given((0,expressions/* argument */.EE)(call, 2, 'rtol', 'rel_tol'), relative));
}
function toDecimals(places, factor) {
    return (subject, expected, call) => {
        const byPlaces = factor / 10 ** given((0,expressions/* argument */.EE)(call, 2, 'places', 'decimal'), places);
        return within(subject, expected, given((0,expressions/* keyword */.Si)(call, 'delta'), byPlaces), 0);
    };
}
const CLOSENESS = (0,patterns/* byName */.nG)({
    'math.isclose cmath.isclose': tolerances_close(1e-9, 0),
    'numpy.isclose numpy.allclose torch.isclose torch.allclose jax.numpy.allclose': tolerances_close(1e-5, 1e-8),
});

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/assertions.js







const equal = compares('==');
const partial = asKind('partial');
const almostEqual = toDecimals(7, 0.5);
const sorted = (value) => callOf((0,expressions/* nameExpr */.rd)('sorted', value.line), [{ name: null, value }]);
const UNARY = (0,patterns/* byName */.nG)({
    'assertTrue assert_ failUnless': (subject, _, call) => {
        const message = (0,expressions/* argument */.EE)(call, 1, 'msg');
        return { ...(0,written_claim/* holds */.v9)(subject), ...(message && { message }) };
    },
    'assertFalse failIf': not(written_claim/* holds */.v9),
    assertIsNone: isNone,
    assertIsNotNone: not(isNone),
});
const BINARY = (0,patterns/* byName */.nG)({
    'assertEqual assertEquals failUnlessEqual assertIs': equal,
    'assertListEqual assertTupleEqual assertSetEqual assertDictEqual assertSequenceEqual assertMultiLineEqual': equal,
    'assertCountEqual assertItemsEqual': (subject, expected, call) => equal(sorted(subject), sorted(expected), call),
    'assertQuerySetEqual assertQuerysetEqual': equal,
    'assertJSONEqual assertHTMLEqual assertXMLEqual assertURLEqual': equal,
    'assertNotEqual assertNotEquals failIfEqual assertIsNot': not(equal),
    'assertJSONNotEqual assertHTMLNotEqual assertXMLNotEqual': not(equal),
    'assertAlmostEqual assertAlmostEquals failUnlessAlmostEqual': almostEqual,
    'assertNotAlmostEqual assertNotAlmostEquals failIfAlmostEqual': not(almostEqual),
    assertGreater: compares('>'),
    assertGreaterEqual: compares('>='),
    assertLess: compares('<'),
    assertLessEqual: compares('<='),
    assertIn: compares('in'),
    assertNotIn: not(compares('in')),
    assertIsInstance: compares('instanceof'),
    assertNotIsInstance: not(compares('instanceof')),
    assertIsSubclass: asKind('type'),
    assertNotIsSubclass: not(asKind('type')),
    'assertRegex assertRegexpMatches assertStartsWith assertEndsWith assertHasAttr': partial,
    'assertNotRegex assertNotRegexpMatches assertNotStartsWith assertNotEndsWith assertNotHasAttr': not(partial),
    'assertDictContainsSubset assertInHTML': (part, whole, call) => contains(whole, part, call),
    assertNotInHTML: (part, whole, call) => not(contains)(whole, part, call),
    assertContains: partial,
    assertNotContains: not(partial),
    assertRedirects: (response, expected, call) => equal((0,expressions/* member */.Dc)(response, 'url'), expected, call),
});
const OTHERS = (0,patterns/* words */.aL)(`
  assertFormError assertFormSetError assertFormsetError assertTemplateUsed assertTemplateNotUsed assertNumQueries
  assertFieldOutput assertMessages assertLogs assertNoLogs
`);
const SNAKE_CASE = new Map([...UNARY.keys(), ...BINARY.keys()].map((name) => [name.toLowerCase(), name]));
const SHORT_NAMES = (0,patterns/* byName */.nG)({
    eq_: 'equal',
    'ok_ is_true': 'true',
    is_false: 'false',
    is_in: 'in',
    is_not_in: 'not_in',
});
const NUMERIC_LIBRARY = /^(numpy|pandas|torch|polars|xarray|geopandas|cupy|scipy)\.(\w+\.)*_?testing\.assert_/;
const NUMERIC = (0,patterns/* byName */.nG)({
    assert_allclose: tolerances_close(1e-7, 0),
    assert_close: tolerances_close(1.3e-6, 1e-5),
    assert_almost_equal: toDecimals(7, 1.5),
    assert_array_almost_equal: toDecimals(6, 1.5),
    assert_array_less: compares('<'),
    'assert_equal assert_array_equal assert_string_equal assert_identical': equal,
    'assert_frame_equal assert_series_equal assert_index_equal assert_extension_array_equal': (subject, expected, call) => ((0,expressions/* keyword */.Si)(call, 'rtol', 'atol', 'rel_tol', 'abs_tol') ? tolerances_close(1e-5, 1e-8) : equal)(subject, expected, call),
});
const FIRST = 'first expr obj expr1 a member text actual left x response list1 d1 seq1 set1 tuple1'.split(' ');
const SECOND = 'second expr2 b container cls expected_regex desired expected right y list2 d2 seq2 set2 tuple2'.split(' ');
function unittestName(callee, scope) {
    const name = scope.qualified(callee);
    const last = (0,walk/* lastName */.UK)(callee);
    if (!/^(nose\.tools|pytest_check)\./.test(name)) {
        return callee.kind === 'member' || name.startsWith('pytest_django.') ? last : '';
    }
    const short = (SHORT_NAMES.get(last) ?? last).replace(/^assert/, '').replaceAll('_', '');
    return SNAKE_CASE.get(`assert${short}`) ?? '';
}
function isAssertion(callee, scope) {
    const name = unittestName(callee, scope);
    return UNARY.has(name) || BINARY.has(name) || OTHERS.has(name);
}
function assertionClaim(call, scope) {
    const name = scope.qualified(call);
    if (name === 'pytest.fail' || name === `${code/* RECEIVER */.i}.fail`) {
        const [message] = (0,expressions/* values */.zu)(call);
        return { kind: 'fail', subject: null, ...(message && { message }) };
    }
    if (name === 'typing.assert_type')
        return read(asKind('type'), call);
    if (NUMERIC_LIBRARY.test(name))
        return read(NUMERIC.get((0,walk/* lastName */.UK)(call)), call);
    if (!isAssertion(call.callee, scope))
        return name.startsWith('pytest_check.') ? unknownClaim(call) : undefined;
    const method = unittestName(call.callee, scope);
    return read(UNARY.get(method) ?? BINARY.get(method), call, UNARY.has(method));
}
function read(reader, call, unary = false) {
    const subject = (0,expressions/* argument */.EE)(call, 0, ...FIRST);
    const expected = unary ? (0,expressions/* operation */.MQ)('opaque', [], call.line) : (0,expressions/* argument */.EE)(call, 1, ...SECOND);
    const spreads = [subject, expected].some((expr) => expr?.kind === 'operation' && expr.operator === 'spread');
    return reader && subject && expected && !spreads ? reader(subject, expected, call) : unknownClaim(call);
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/called.js



const ASSERTIONS = [
    ...['called', 'awaited'].flatMap((verb) => [
        verb,
        `${verb}_once`,
        `${verb}_with`,
        `${verb}_once_with`,
        `not_${verb}`,
    ]),
    ...['any_call', 'any_await', 'has_calls', 'has_awaits'],
].map((name) => `assert_${name}`);
const WITHOUT_PREFIX = /^((called|awaited)_(once|with|once_with)|not_called|has_calls|any_call)$/;
function mockClaim(expr, scope) {
    const method = expr.kind === 'call' ? expr.callee : expr;
    if (method.kind !== 'member' || (0,expressions/* dotted */.Bs)(method.object) === code/* RECEIVER */.i)
        return undefined;
    const { name, object: subject } = method;
    if (!ASSERTIONS.includes(name)) {
        return isMisspelt(name, scope) ? { kind: 'called', subject, defect: 'misspelt' } : undefined;
    }
    if (expr.kind !== 'call')
        return { kind: 'called', subject, defect: 'not-called' };
    return { kind: 'called', subject, expected: expectedCalls(name, expr), negated: name.includes('_not_') };
}
function isMisspelt(name, scope) {
    const letters = name.toLowerCase().replaceAll('_', '');
    const fits = WITHOUT_PREFIX.test(name) ||
        (letters.startsWith('as') && ASSERTIONS.some((known) => isOneSlipFrom(known.replaceAll('_', ''), letters)));
    if (!fits)
        return false;
    const { text } = scope.module.source;
    if (name === 'called_once' && /requests[_-]mock/.test(text))
        return false;
    return /mock|patch/i.test(text) && !text.includes(`def ${name}(`) && !scope.module.uses('kgb', 'spy_agency');
}
function isOneSlipFrom(known, written) {
    const sorted = (word) => [...word].sort().join('');
    return (0,mod/* distance */.Io)(known, written) <= (sorted(known) === sorted(written) ? 2 : 1);
}
function expectedCalls(name, call) {
    if (name.endsWith('_once'))
        return (0,expressions/* literal */.eu)('number', '1', call.line);
    if (!/_with$|_any_|_has_/.test(name))
        return null;
    const entries = call.args.flatMap(({ name: key, value }) => key === null ? [] : [{ key: (0,expressions/* literal */.eu)('string', key, value.line), value }]);
    const keywords = entries.length > 0 ? [{ kind: 'map', entries, line: call.line }] : [];
    return (0,expressions/* list */.p_)([...(0,expressions/* positional */.n8)(call), ...keywords], call.line);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/conditions.js




function conditionClaim(condition, scope) {
    if (condition.kind === 'literal' && /^(false|0)$/.test(condition.value) && condition.type !== 'string') {
        return { kind: 'fail', subject: null };
    }
    if (condition.kind === 'member' && condition.name === 'called')
        return { kind: 'called', subject: condition.object };
    if (condition.kind === 'member')
        return misspelling(condition, scope);
    if (condition.kind === 'call')
        return mockClaim(condition, scope) ?? predicateClaim(condition, scope);
    if (condition.kind !== 'operation')
        return undefined;
    const [left, right] = condition.operands;
    if (left && condition.operator === 'not')
        return negated(conditionClaim(left, scope));
    if (!left || !right)
        return undefined;
    if (condition.operator === '<' || condition.operator === '<=')
        return distanceClaim(left, right, scope);
    if (condition.operator !== '==' && condition.operator !== '!=')
        return undefined;
    const claim = equalityClaim(left, right, scope) ?? equalityClaim(right, left, scope);
    return condition.operator === '==' ? claim : negated(claim);
}
function negated(claim) {
    return claim && claim.kind !== 'fail' ? negate(claim) : undefined;
}
function misspelling(condition, scope) {
    const claim = mockClaim(condition, scope);
    return claim?.defect ? claim : undefined;
}
function equalityClaim(subject, other, scope) {
    if (subject.kind === 'member' && /^(call|await)_count$/.test(subject.name) && !(0,expressions/* isNull */.kZ)(other)) {
        const never = (0,expressions/* numberOf */.rl)(other) === 0;
        return { kind: 'called', subject: subject.object, expected: never ? null : other, negated: never };
    }
    if (subject.kind === 'member' && subject.name === 'called' && other.kind === 'literal' && other.type === 'boolean') {
        return { kind: 'called', subject: subject.object, negated: !(0,expressions/* isTrue */.Hn)(other) };
    }
    const name = scope.qualified(other);
    if (name === 'inline_snapshot.snapshot' || (/^snapshot(_[a-z]+)?$/.test(name) && isFixture(name, scope))) {
        return { kind: 'snapshot', subject, expected: other.kind === 'call' ? ((0,expressions/* positional */.n8)(other)[0] ?? null) : null };
    }
    return approx(subject, other);
}
function isFixture(name, scope) {
    const local = scope.locals.get(name);
    return (!local || (0,expressions/* dotted */.Bs)(local) === name) && !/_(id|name|path|dir)$/.test(name);
}
function distanceClaim(distance, tolerance, scope) {
    if (distance.kind !== 'call' || scope.qualified(distance) !== 'abs')
        return undefined;
    const [subject, expected, more] = (0,expressions/* operandsOf */.ep)((0,expressions/* positional */.n8)(distance)[0], '-');
    return subject && expected && !more ? within(subject, expected, (0,expressions/* numberOf */.rl)(tolerance), 0) : undefined;
}
function predicateClaim(call, scope) {
    const name = scope.qualified(call);
    const [first, second] = [(0,expressions/* argument */.EE)(call, 0, 'a', 'pattern'), (0,expressions/* argument */.EE)(call, 1, 'b', 'string')];
    if (first && second) {
        if (/^re\.(search|match|fullmatch)$/.test(name))
            return { kind: 'partial', subject: second, expected: first };
        return CLOSENESS.get(name)?.(first, second, call);
    }
    const isAffix = call.callee.kind === 'member' && /^(starts|ends)with$/.test(call.callee.name);
    return isAffix && first ? { kind: 'partial', subject: call.callee.object, expected: first } : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/exceptions.js



const PYTEST = /^(pytest|pytest_check(\.check)?)\.(raises|warns|deprecated_call|RaisesGroup|RaisesExc)$/;
const LIBRARY = /^(numpy\.testing|nose\.tools)\.assert_(raises|warns)(_regexp?)?$/;
const METHOD = /^(assert(Raises|Warns)(Regexp?|Message)?|failUnlessRaises)$/;
const AROUND_BLOCK = /^(assert(Logs|NoLogs|NumQueries|TemplateUsed|TemplateNotUsed)|django_assert_(max_)?num_queries|assert_no_warnings)$/;
const OPTIONS = [
    'match',
    'check',
    'msg',
    'expected_exception',
    'expected_warning',
    'expected_regex',
    'expected_message',
];
function throwsClaim(call, scope) {
    const name = scope.qualified(call);
    const isMethod = METHOD.test((0,walk/* lastName */.UK)(call)) && (call.callee.kind === 'member' || name.startsWith('pytest_django.'));
    if (!isMethod && !PYTEST.test(name) && !LIBRARY.test(name))
        return undefined;
    const isDeprecation = name.endsWith('deprecated_call');
    const hasPattern = /(regexp?|message)$/i.test((0,walk/* lastName */.UK)(call));
    const type = isDeprecation
        ? (0,expressions/* nameExpr */.rd)('DeprecationWarning', call.line)
        : (0,expressions/* argument */.EE)(call, 0, 'expected_exception', 'expected_warning');
    const message = hasPattern ? (0,expressions/* argument */.EE)(call, 1, 'expected_regex', 'expected_message') : (0,expressions/* keyword */.Si)(call, 'match');
    const [guarded, ...args] = call.args.slice(isDeprecation ? 0 : hasPattern ? 2 : 1);
    const calls = guarded && !OPTIONS.includes(guarded.name ?? '') && !name.endsWith('Group');
    return {
        kind: 'throws',
        subject: calls ? callOf(guarded.value, args) : null,
        expected: type ? specific(type) : name.endsWith('warns') ? (0,expressions/* nameExpr */.rd)('Warning', call.line) : null,
        ...(message && !(0,expressions/* isNull */.kZ)(message) && { message }),
    };
}
function specific(type) {
    const types = type.kind === 'list' ? type.items : [type];
    return types.some((one) => /^(Base)?Exception$/.test((0,expressions/* dotted */.Bs)(one))) ? null : type;
}
function guardOf(resource, scope) {
    if (!scope.testCode)
        return undefined;
    const value = scope.follow(resource);
    if (value.kind === 'call') {
        return throwsClaim(value, scope) ?? (AROUND_BLOCK.test((0,walk/* lastName */.UK)(value)) ? unknownClaim(value) : undefined);
    }
    const throws = (expr) => expr.kind === 'call' && throwsClaim(expr, scope) !== undefined;
    const chosen = (0,walk/* someExpr */.sU)(value, throws) || (value.kind === 'name' && /expect|raises/i.test(value.name));
    return chosen ? { kind: 'throws', subject: null, expected: resource } : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/matchers.js






const matchers_equal = compares('==');
const hasLength = (subject, expected, call) => matchers_equal((0,expressions/* operation */.MQ)('length', [subject]), expected, call);
const isEmpty = (subject) => negate((0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)('length', [subject])));
const MATCHERS = (0,patterns/* byName */.nG)({
    'equal_to same_instance is_equal_to is_same_as': matchers_equal,
    'is_not_equal_to is_not_same_as': not(matchers_equal),
    'none is_none': isNone,
    'not_none is_not_none': not(isNone),
    is_true: written_claim/* holds */.v9,
    is_false: not(written_claim/* holds */.v9),
    'empty is_empty': isEmpty,
    is_not_empty: (subject) => (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)('length', [subject])),
    'has_length is_length': hasLength,
    'greater_than is_greater_than': compares('>'),
    'greater_than_or_equal_to is_greater_than_or_equal_to': compares('>='),
    'less_than is_less_than': compares('<'),
    'less_than_or_equal_to is_less_than_or_equal_to': compares('<='),
    'instance_of is_instance_of is_type_of': compares('instanceof'),
    'contains_string has_item has_key contains_key': contains,
    'starts_with ends_with matches matches_regexp': asKind('partial'),
    'close_to is_close_to': (subject, expected, call) => within(subject, expected, (0,expressions/* numberOf */.rl)((0,expressions/* positional */.n8)(call)[1]), 0),
    'contains has_items has_entries has_entry has_properties contains_entry': (subject, expected, call) => call.args.length === 1
        ? contains(subject, expected, call)
        : { kind: 'partial', subject, expected: (0,expressions/* list */.p_)((0,expressions/* values */.zu)(call), call.line) },
    'contains_exactly contains_inanyorder contains_only': (subject, _, call) => matchers_equal(subject, (0,expressions/* list */.p_)((0,expressions/* values */.zu)(call), call.line), call),
    snapshot: (subject) => ({ kind: 'snapshot', subject }),
});
const FLUENT = /^(assertpy\.\w+|playwright\.\w+\.expect|expects\.expect|sure\.\w+)$/;
const SNAPSHOTS = /(^|\.)(snapshot\.assert_match\w*|assertMatchSnapshot|\w+_regression\.check)$|^approvaltests\.(\w+\.)*verify/;
function matcherClaims(call, scope) {
    const name = scope.qualified(call);
    const [subject, matcher] = (0,expressions/* positional */.n8)(call);
    if (SNAPSHOTS.test(name) && subject)
        return [{ kind: 'snapshot', subject }];
    if (/^hamcrest\.(.+\.)?assert_that$/.test(name) && subject) {
        return [matcher && matcher.kind !== 'literal' ? nested(subject, matcher) : (0,written_claim/* holds */.v9)(subject)];
    }
    return chained(call, scope);
}
function apply(subject, matcher) {
    const [expected = subject] = (0,expressions/* values */.zu)(matcher);
    const reader = MATCHERS.get((0,walk/* lastName */.UK)(matcher));
    const isPlain = expected === subject || expected.kind !== 'call' || !MATCHERS.has((0,walk/* lastName */.UK)(expected));
    return reader && isPlain ? reader(subject, expected, matcher) : unknownClaim(matcher, subject);
}
function nested(subject, matcher) {
    if (matcher.kind !== 'call')
        return (0,written_claim/* holds */.v9)((0,expressions/* operation */.MQ)('==', [subject, matcher]));
    const [inner, pattern] = (0,expressions/* positional */.n8)(matcher);
    const name = (0,walk/* lastName */.UK)(matcher);
    if (inner && name === 'is_')
        return nested(subject, inner);
    if (inner && /^(is_not|not_)$/.test(name))
        return negate(nested(subject, inner));
    if (inner && name === 'raises') {
        return { kind: 'throws', subject: deferredCall(subject), expected: inner, ...(pattern && { message: pattern }) };
    }
    return apply(subject, matcher);
}
function deferredCall(expr) {
    const links = linksOf(expr);
    const [target] = links[0] ? (0,expressions/* positional */.n8)(links[0]) : [];
    return target ? callOf(target, links[1]?.args ?? []) : expr;
}
function linksOf(expr) {
    const links = [];
    for (let link = expr; link; link = (0,walk/* sourceOf */.vz)(link))
        if (link.kind === 'call')
            links.unshift(link);
    return links;
}
function chained(call, scope) {
    const [opening, ...rest] = linksOf(call);
    const [subject] = (0,expressions/* positional */.n8)(opening);
    if (!subject || !(0,expressions/* dotted */.Bs)(opening.callee) || !FLUENT.test(scope.qualified(opening)))
        return [];
    if ((0,walk/* lastName */.UK)(opening) === 'fail')
        return [{ kind: 'fail', subject: null }];
    const links = rest.filter((link) => (0,walk/* lastName */.UK)(link) !== 'described_as');
    const [first, second] = links;
    if (!first)
        return [{ kind: 'unknown', subject, defect: 'no-matcher' }];
    if ((0,walk/* lastName */.UK)(first) === 'raises') {
        return [{ kind: 'throws', subject: callOf(subject, second?.args ?? []), expected: (0,expressions/* positional */.n8)(first)[0] ?? null }];
    }
    const transforms = links.some((link) => (0,walk/* lastName */.UK)(link) === 'extracting');
    return transforms
        ? [{ kind: 'unknown', subject: (0,expressions/* list */.p_)([subject, ...links.flatMap(expressions/* values */.zu)], call.line) }]
        : links.map((link) => apply(subject, link));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/checks.js










const RESULT_METHODS = /^(assert_outcomes|assertoutcome|(no_)?(fnmatch|re_match)_lines?(_random)?|assert_all_called|assert_call_count)$/;
function assertStep(node, condition, message, scope) {
    const written = node.parts[0].bare;
    const plain = { ...(0,written_claim/* holds */.v9)(condition), ...(message && { message }) };
    const isTuple = written.type === 'tuple' && written.parts.length > 0;
    const defect = isTuple ? 'tuple' : written.type === 'generator_expression' ? 'generator' : null;
    return (0,written_claim/* checkStep */.bn)(defect ? { ...plain, defect } : refine(plain, scope), node.span, oneLine(node.text));
}
function refine(claim, scope) {
    return (claim.kind === 'truthy' && claim.subject && conditionClaim(claim.subject, scope)) || claim;
}
function checkSteps(expr, node, scope) {
    if (!scope.testCode)
        return [];
    const claims = expr.kind === 'call' ? callClaims(expr, scope) : uncalledClaims(expr, scope);
    return claims.map((claim) => (0,written_claim/* checkStep */.bn)(refine(claim, scope), node.span, oneLine(node.text)));
}
function uncalledClaims(expr, scope) {
    if (expr.kind !== 'member')
        return [];
    const claim = mockClaim(expr, scope);
    if (claim)
        return [claim];
    return isAssertion(expr, scope) ? [{ kind: 'unknown', subject: null, defect: 'not-called' }] : [];
}
function callClaims(call, scope) {
    const throws = throwsClaim(call, scope);
    if (throws)
        return [throws.subject ? throws : { ...throws, defect: 'not-called' }];
    const claim = assertionClaim(call, scope) ?? mockClaim(call, scope) ?? methodClaim(call, scope);
    if (claim)
        return [claim];
    const claims = matcherClaims(call, scope);
    return claims.length === 0 && isConfigured(call, scope) ? [unknownClaim(call, ...receiverOf(call, scope))] : claims;
}
function methodClaim(call, scope) {
    if (call.callee.kind !== 'member')
        return undefined;
    const { object, name } = call.callee;
    if (name === 'match' && scope.caught.has((0,expressions/* dotted */.Bs)(object))) {
        return { kind: 'partial', subject: object, expected: (0,expressions/* positional */.n8)(call)[0] ?? null };
    }
    return RESULT_METHODS.test(name) ? unknownClaim(call, object) : undefined;
}
function isConfigured(call, scope) {
    const { options } = scope.module;
    if (options.assertionFunctions.length === 0)
        return false;
    const written = (0,expressions/* dotted */.Bs)(call.callee).replace(/^this\./, 'self.');
    return (0,written_claim/* isConfiguredAssertion */.ro)(options, (0,walk/* lastName */.UK)(call), written, scope.qualified(call));
}
function receiverOf({ callee }, scope) {
    return callee.kind === 'member' && !scope.isImported(callee) ? [callee.object] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/calls.js




const IMPORTS = /(^|\.)(import_module|importorskip)$/;
const LOADS = /^(__import__|exec|eval|runpy\.run_\w+|pkgutil\.resolve_name|importlib\.util\.spec_from_file_location)$|\.(call_command|import_string)$/;
const SPAWNS = /^(subprocess\.(run|call|check_call|check_output|Popen|getoutput|getstatusoutput)|os\.(system|popen|exec\w+|spawn\w+)|asyncio\.create_subprocess_\w+|pexpect\.(spawn\w*|run))$/;
const TEST_SPAWNS = /^((pytester|testdir)\.(run\w*|inline_run\w*|spawn\w*)|script_runner\.run|page\.goto)$/;
const MOCKS = /^mock(er)?\.(\w*Mock|create_autospec|mock_open|(async_)?stub)$/;
const DYNAMIC_HINT = /\b(?:getattr|globals|locals|vars|__dict__|__import__|import_module|import_string|importorskip|exec|eval|runpy|run_module|run_path|resolve_name|spec_from_file_location|call_command|subprocess|Popen|check_call|check_output|getoutput|getstatusoutput|system|popen|execv\w*|execl\w*|spawn\w*|create_subprocess_\w+|pexpect|pytester|testdir|script_runner|goto)\b|(?<![\w.])(?:run|call)\(|\bsp\.(?:run|call)\(/;
function lowerCall(call, scope) {
    const name = scope.qualified(call);
    const { line } = call;
    const args = (0,expressions/* positional */.n8)(call);
    const [first, second] = args;
    if (name === 'super' && scope.receiver !== null)
        return (0,expressions/* nameExpr */.rd)(code/* BASE_RECEIVER */.K, line);
    if (name === 'len' && args.length === 1)
        return (0,expressions/* operation */.MQ)('length', args, line);
    if (name === 'bool' && args.length === 1)
        return (0,expressions/* operation */.MQ)('boolean', args, line);
    if (name === 'isinstance' && args.length === 2)
        return (0,expressions/* operation */.MQ)('instanceof', args, line);
    if (name === 'typing.cast' && second)
        return second;
    if (name === 'getattr' && first && second)
        return attribute(first, second, args[2]);
    if (IMPORTS.test(name) && first) {
        const specifier = (0,expressions/* stringOf */.Je)(first);
        const local = importedByCall(specifier ?? '');
        return scope.module.isImported(local) ? (0,expressions/* nameExpr */.rd)(local, line) : (0,expressions/* operation */.MQ)('load', [first], line);
    }
    if (LOADS.test(name))
        return (0,expressions/* operation */.MQ)('load', (0,expressions/* values */.zu)(call), line);
    if (SPAWNS.test(name))
        return (0,expressions/* operation */.MQ)('spawn', (0,expressions/* values */.zu)(call), line);
    return scope.testCode ? lowerTestCall(withKnownTolerances(call, scope), name) : call;
}
function lowerTestCall(call, name) {
    if (TEST_SPAWNS.test(name))
        return (0,expressions/* operation */.MQ)('spawn', (0,expressions/* values */.zu)(call), call.line);
    if (name === 'pytest.approx')
        return about(call);
    if (!MOCKS.test(name))
        return call;
    const wrapped = (0,expressions/* keyword */.Si)(call, 'wraps');
    return wrapped ? (0,expressions/* operation */.MQ)('wraps', [wrapped], call.line) : (0,expressions/* operation */.MQ)('mock', (0,expressions/* values */.zu)(call), call.line);
}
function attribute(object, name, fallback) {
    const text = (0,expressions/* stringOf */.Je)(name);
    const found = text === undefined ? (0,expressions/* operation */.MQ)('lookup', [object, name]) : (0,expressions/* member */.Dc)(object, text);
    return fallback ? (0,expressions/* operation */.MQ)('or', [found, fallback]) : found;
}
function lowerIndex(object, key, scope) {
    const isNamespace = object.kind === 'call' && /^(globals|locals|vars)$/.test(scope.qualified(object));
    const isDictionary = object.kind === 'member' && object.name === '__dict__';
    if ((0,expressions/* stringOf */.Je)(key) === undefined && isDictionary)
        return (0,expressions/* operation */.MQ)('lookup', [object.object, key]);
    if (isNamespace)
        return (0,expressions/* operation */.MQ)('lookup', [(0,expressions/* positional */.n8)(object)[0] ?? object, key]);
    return { kind: 'index', object, key, line: object.line };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/scope.js




const scope_MAX_DEPTH = 95;
const MAX_HOPS = 8;
const origins = new WeakMap();
function writtenAt(expr, node) {
    origins.set(expr, node);
    return expr;
}
function spanOf(expr) {
    return origins.get(expr)?.span ?? { line: expr.line, endLine: expr.line };
}
function textOf(expr) {
    return oneLine(origins.get(expr)?.text ?? (0,expressions/* dotted */.Bs)(expr));
}
class Scope {
    module;
    receiver = null;
    locals = new Map();
    caught = new Set();
    hoisted = [];
    depth = 0;
    constants;
    owner;
    constructor(constants, owner) {
        this.constants = constants;
        this.module = constants.module;
        this.owner = owner;
    }
    get testCode() {
        return this.module.options.testCode;
    }
    descend(lower, giveUp) {
        if (this.depth >= scope_MAX_DEPTH)
            return giveUp();
        this.depth++;
        const result = lower();
        this.depth--;
        return result;
    }
    nameFor(identifier) {
        if (identifier === this.receiver)
            return code/* RECEIVER */.i;
        return identifier === code/* RECEIVER */.i ? `${identifier}$` : identifier;
    }
    qualified(expr) {
        const name = (0,expressions/* dotted */.Bs)(expr.kind === 'call' ? expr.callee : expr);
        return name && this.module.qualify(name);
    }
    valueOf(expr) {
        const local = this.locals.get((0,expressions/* dotted */.Bs)(expr));
        const isOwn = expr.kind === 'name' && !this.module.isImported(expr.name);
        return local ?? (isOwn ? this.constants.constant(expr.name, this.owner) : undefined);
    }
    follow(expr) {
        let current = expr;
        for (let hops = 0; hops < MAX_HOPS; hops++) {
            const value = this.valueOf(current);
            if (!value)
                break;
            current = value;
        }
        return current;
    }
    text(expr, hops = 0) {
        if (!expr || hops > 2)
            return undefined;
        const value = this.follow(expr);
        const parts = [...(0,expressions/* operandsOf */.ep)(value, '+'), ...(0,expressions/* operandsOf */.ep)(value, 'template')].map((part) => this.text(part, hops + 1));
        return parts.length > 0 && !parts.includes(undefined) ? parts.join('') : (0,expressions/* stringOf */.Je)(value);
    }
    isImported(expr) {
        const root = (0,walk/* rootOf */.I5)(expr);
        return root.kind === 'name' && this.module.isImported(root.name);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/expressions.js







const COMPARISONS = { is: '==', 'is not': '!=', '<>': '!=' };
function lower(written, scope) {
    const node = written.bare;
    if (node.type === 'identifier')
        return wildcardOr((0,expressions/* nameExpr */.rd)(scope.nameFor(node.text), node.line), scope);
    return scope.descend(() => lowerBare(node, scope), () => opaque(node, scope));
}
function lowerAll(nodes, scope) {
    return nodes.map((node) => lower(node, scope));
}
function opaque(node, scope) {
    const used = node.find('identifier').filter(({ field }) => field !== 'attribute' && field !== 'name');
    return (0,expressions/* operation */.MQ)('opaque', lowerAll([...new Map(used.map((name) => [name.text, name])).values()], scope), node.line);
}
function lowerBare(node, scope) {
    const { line } = node;
    const parts = () => lowerAll(node.parts, scope);
    switch (node.type) {
        case 'attribute':
            return wildcardOr((0,expressions/* member */.Dc)(lower(node.get('object'), scope), node.get('attribute').text, line), scope);
        case 'call':
            return writtenAt(lowerCall(plainCall(node, scope), scope), node);
        case 'subscript': {
            const keys = lowerAll(node.all('subscript'), scope);
            return lowerIndex(lower(node.get('value'), scope), keys.length === 1 ? keys[0] : (0,expressions/* list */.p_)(keys, line), scope);
        }
        case 'string':
        case 'concatenated_string':
            return string(node, scope);
        case 'integer':
        case 'float':
            return (0,expressions/* literal */.eu)('number', numberValue(node), line);
        case 'true':
        case 'false':
            return (0,expressions/* literal */.eu)('boolean', node.type, line);
        case 'none':
            return (0,expressions/* literal */.eu)('null', 'null', line);
        case 'list':
        case 'tuple':
        case 'set':
        case 'expression_list':
        case 'pattern_list':
        case 'tuple_pattern':
        case 'list_pattern':
            return writtenAt((0,expressions/* list */.p_)(parts(), line), node);
        case 'dictionary':
            return writtenAt({ kind: 'map', entries: node.parts.map((part) => entry(part, scope)), line }, node);
        case 'pair':
            return (0,expressions/* list */.p_)(parts(), line);
        case 'list_splat':
        case 'dictionary_splat':
        case 'list_splat_pattern':
            return (0,expressions/* operation */.MQ)('spread', parts(), line);
        case 'list_comprehension':
        case 'set_comprehension':
        case 'dictionary_comprehension':
        case 'generator_expression':
            return (0,expressions/* operation */.MQ)('comprehension', lowerAll(node.parts.flatMap(comprehensionParts), scope), line);
        case 'binary_operator':
        case 'boolean_operator':
            return chain(node, scope);
        case 'comparison_operator':
            return scope.descend(() => comparison(node, scope), () => opaque(node, scope));
        case 'not_operator':
            return (0,expressions/* operation */.MQ)('not', parts(), line);
        case 'unary_operator':
            return signed(node.get('operator').type, lower(node.get('argument'), scope));
        case 'conditional_expression': {
            const [then, condition, otherwise] = parts();
            return (0,expressions/* operation */.MQ)('conditional', [condition, then, otherwise], line);
        }
        case 'named_expression': {
            const target = lower(node.get('name'), scope);
            scope.hoisted.push({ kind: 'assign', targets: [target], value: lower(node.get('value'), scope), ...node.span });
            return target;
        }
        case 'lambda':
            return lambda(node, scope);
        case 'await':
            return Object.assign(lower(node.parts[0], scope), scope.testCode && { awaited: true });
        case 'as_pattern':
            return lower(node.parts[0], scope);
        case 'slice':
            return (0,expressions/* operation */.MQ)(node.children.map((child) => (child.named ? '_' : ':')).join(''), parts(), line);
        default:
            return (0,expressions/* operation */.MQ)(node.type, parts(), line);
    }
}
function wildcardOr(expr, scope) {
    const isAnything = scope.testCode && (0,walk/* lastName */.UK)(expr) === 'ANY' && /^mock(er)?\./.test(scope.qualified(expr));
    return isAnything ? (0,expressions/* operation */.MQ)('anything', [], expr.line) : expr;
}
function plainCall(node, scope) {
    const callee = lower(node.get('function'), scope);
    const alias = scope.testCode && callee.kind === 'name' ? scope.locals.get(callee.name) : undefined;
    const written = node.get('arguments');
    const args = (written.type === 'argument_list' ? written.parts : [written]).map((part) => lowerArgument(part, scope));
    return { ...callOf(alias && /\.assert/.test((0,expressions/* dotted */.Bs)(alias)) ? alias : callee, args), line: node.line };
}
function lowerArgument(node, scope) {
    if (node.type !== 'keyword_argument')
        return { name: null, value: lower(node, scope) };
    return { name: node.get('name').text, value: lower(node.get('value'), scope) };
}
function entry(node, scope) {
    if (node.type !== 'pair')
        return { key: null, value: lower(node.parts[0], scope) };
    return { key: lower(node.get('key'), scope), value: lower(node.get('value'), scope) };
}
function comprehensionParts(node) {
    if (node.type === 'for_in_clause')
        return node.all('right');
    return node.type === 'if_clause' ? node.parts : [node];
}
function string(node, scope) {
    const pieces = stringPieces(node);
    const parts = (pieces.length > 1 ? pieces.filter(Boolean) : pieces).flatMap((piece) => {
        if (typeof piece === 'string')
            return [(0,expressions/* literal */.eu)('string', piece, node.line)];
        const nested = piece.child('format_specifier')?.parts ?? [];
        return lowerAll([piece, ...nested].flatMap((field) => field.all('expression')), scope);
    });
    return pieces.length > 1 ? (0,expressions/* operation */.MQ)('template', parts, node.line) : parts[0];
}
function signed(sign, value) {
    if (sign === '~' || value.kind !== 'literal' || value.type !== 'number')
        return (0,expressions/* operation */.MQ)(sign, [value]);
    return sign === '-' ? { ...value, value: `-${value.value}`.replace('--', '') } : value;
}
function chain(node, scope) {
    const operator = node.get('operator').type;
    const operands = [node.get('right')];
    let left = node.get('left').bare;
    for (; operator !== '**' && left.type === node.type && left.get('operator').type === operator;) {
        operands.push(left.get('right'));
        left = left.get('left').bare;
    }
    return (0,expressions/* operation */.MQ)(operator, lowerAll([left, ...operands.reverse()], scope), node.line);
}
function comparison(node, scope) {
    const operands = lowerAll(node.parts, scope);
    const links = node.all('operators').map(({ type }, index) => {
        const pair = operands.slice(index, index + 2);
        return type === 'not in' ? (0,expressions/* operation */.MQ)('not', [(0,expressions/* operation */.MQ)('in', pair)]) : (0,expressions/* operation */.MQ)(COMPARISONS[type] ?? type, pair);
    });
    return links.length === 1 ? links[0] : (0,expressions/* operation */.MQ)('and', links);
}
function lambda(node, scope) {
    const parameters = lowerParameters(node.child('parameters')?.parts ?? [], scope);
    const written = node.get('body');
    const value = lower(written, scope);
    const checks = checkSteps(value, written, scope);
    const body = checks.length > 0 ? checks : [{ kind: 'return', value, ...written.span }];
    return { kind: 'function', parameters, body, line: node.line };
}
function parameterName(node) {
    return (node.child('name') ?? node.find('identifier')[0])?.text;
}
function lowerParameters(nodes, scope) {
    return nodes
        .filter((node) => !node.type.endsWith('_separator'))
        .map((node, position) => {
        const fallback = node.child('value');
        const types = namedTypes(node.child('type'));
        return {
            name: scope.nameFor(parameterName(node) ?? ''),
            position,
            ...(node.source.text[node.start] === '*' && { rest: true }),
            ...(fallback && { fallback: lower(fallback, scope) }),
            ...(types.length > 0 && { types }),
        };
    });
}
function annotationCalls(annotated, scope) {
    return lowerAll(annotated.child('type')?.find('call') ?? [], scope);
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/step-rules.js
var step_rules = __webpack_require__(2730);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/mocks.js




const PATCH = /^(?:mock\.|(mocker\.)|(?:[\w.]*\.)(?=patch\.))(patch(?:\.object|\.multiple|\.context_manager)?)$/;
const mocks_OPTIONS = /^(target|attribute|name|spec|spec_set|autospec|create|raising|new_callable|unsafe)$/;
const ORIGINAL = /^_?(orig|real|actual)/;
const SET_UP = /^(return_value|side_effect)$/;
const held = new WeakMap();
function patchesOf(expr, scope) {
    if (expr.kind !== 'call' || !scope.testCode)
        return [];
    const name = scope.qualified(expr);
    const [, mocker = '', kind] = PATCH.exec(name) ?? [];
    if (kind === 'patch')
        return [patch(mocker + kind, expr, pathTarget((0,expressions/* argument */.EE)(expr, 0, 'target'), scope), 1)];
    if (kind === 'patch.multiple')
        return patchesOfMany(mocker + kind, expr, scope);
    if (kind || name === 'mocker.spy') {
        const target = memberTarget((0,expressions/* argument */.EE)(expr, 0, 'target', 'obj'), scope.text((0,expressions/* argument */.EE)(expr, 1, 'attribute', 'name')), scope);
        return [patch(kind ? mocker + kind : name, expr, target, 2)];
    }
    if (expr.callee.kind !== 'member' || expr.callee.name !== 'setattr')
        return [];
    const [object, attribute] = [(0,expressions/* argument */.EE)(expr, 0, 'target'), (0,expressions/* argument */.EE)(expr, 1, 'name')];
    if ((0,expressions/* argument */.EE)(expr, 2, 'value') === undefined || !attribute)
        return [patch('monkeypatch.setattr', expr, pathTarget(object, scope), 1)];
    return [patch('monkeypatch.setattr', expr, memberTarget(object, scope.text(attribute), scope), 2)];
}
function patch(style, call, target, newPosition) {
    const named = call.args.filter(({ name }) => name !== null && !mocks_OPTIONS.test(name)).map(({ value }) => value);
    return {
        style,
        target,
        replacement: [...(0,expressions/* positional */.n8)(call).slice(newPosition, newPosition + 1), ...named],
        spies: style === 'mocker.spy' || (0,expressions/* keyword */.Si)(call, 'wraps') !== undefined,
        injects: (0,expressions/* argument */.EE)(call, newPosition, 'new') === undefined,
    };
}
function patchesOfMany(style, call, scope) {
    return call.args.flatMap(({ name, value }) => {
        if (name === null || mocks_OPTIONS.test(name))
            return [];
        const target = memberTarget((0,expressions/* argument */.EE)(call, 0, 'target'), name, scope);
        return [{ style, target, replacement: (0,walk/* lastName */.UK)(value) === 'DEFAULT' ? [] : [value], spies: false, injects: false }];
    });
}
function pathTarget(expr, scope, ...more) {
    const [start, rest, ...others] = expr ? [...(0,expressions/* operandsOf */.ep)(expr, 'template'), ...(0,expressions/* operandsOf */.ep)(expr, '+')] : [];
    if (start && (0,walk/* lastName */.UK)(start) === '__name__' && !others.length)
        return targetIn(start, scope.text(rest), more, scope);
    const [module, ...members] = scope.text(expr)?.split('.') ?? [];
    return module ? { kind: 'path', module, members: [...members, ...more] } : undefined;
}
function targetIn(moduleName, rest, more, scope) {
    const [, ...members] = [...(rest?.split('.') ?? []), ...more];
    const [name, ...deeper] = members;
    if (!name)
        return undefined;
    if (moduleName.kind === 'member')
        return deeper.length ? undefined : { kind: 'member', object: moduleName.object, name };
    return { kind: 'path', module: `.${external_node_path_.posix.basename(scope.module.path, '.py')}`, members };
}
function memberTarget(object, name, scope) {
    if (!object || !name)
        return undefined;
    return pathTarget(object, scope, name) ?? { kind: 'member', object, name };
}
function patchSteps(patches, handle, scope, span) {
    return patches.flatMap(({ style, target, replacement, spies }) => {
        if (!target)
            return [];
        const callsThrough = spies || replacement.some((value) => usesOriginal(value, target, scope));
        const [given] = replacement.filter((value) => (0,expressions/* dotted */.Bs)(value) && isMock(value, scope));
        const mock = {
            style,
            target,
            callsThrough,
            handle: handle ?? given ?? null,
            replacement: [...replacement],
            ...span,
        };
        if (mock.handle)
            held.set(scope, (held.get(scope) ?? new Map()).set((0,expressions/* dotted */.Bs)(mock.handle), mock));
        return [{ kind: 'mock', mock, line: span.line, endLine: span.endLine }];
    });
}
function mockOf(expr, handle, scope, span) {
    return patchSteps(patchesOf(expr, scope), handle, scope, span);
}
function startedMock(expr, handle, scope, span) {
    if (expr.kind !== 'call')
        return [];
    const name = (0,walk/* lastName */.UK)(expr);
    const starts = /^(start|__enter__)$/.test(name) ? (0,walk/* sourceOf */.vz)(expr.callee) : null;
    const patcher = /^(enter_context|enter(Class|Module)?Context)$/.test(name) ? (0,expressions/* positional */.n8)(expr)[0] : starts;
    if (patcher)
        return mockOf(scope.follow(patcher), handle, scope, span);
    return patchSteps(patchesOf(expr, scope).filter(({ style }) => !style.startsWith('patch')), handle, scope, span);
}
function configureMock(target, value, scope, span) {
    if (target.kind !== 'member' || !SET_UP.test(target.name))
        return [];
    const steps = startedMock(target.object, null, scope, span);
    const [step] = steps;
    const mock = step?.kind === 'mock' ? step.mock : held.get(scope)?.get((0,expressions/* dotted */.Bs)(target.object));
    if (mock) {
        mock.replacement.push(value);
        mock.callsThrough ||= usesOriginal(value, mock.target, scope);
    }
    return steps;
}
function assignedMock(target, value, scope, span) {
    if (target.kind !== 'member' || SET_UP.test(target.name) || (0,expressions/* dotted */.Bs)(target.object) === code/* RECEIVER */.i)
        return [];
    const isFunction = scope.follow(value).kind === 'function' && scope.isImported(target);
    if ((!isMock(value, scope) && !isFunction) || isMock((0,walk/* rootOf */.I5)(target), scope))
        return [];
    const { object, name } = target;
    const replacement = (0,expressions/* dotted */.Bs)(value) || isFunction ? [value] : [...(0,expressions/* operandsOf */.ep)(value, 'mock')];
    const patched = {
        style: 'assignment',
        target: { kind: 'member', object, name },
        replacement,
        spies: false,
        injects: false,
    };
    return patchSteps([patched], (0,expressions/* dotted */.Bs)(value) ? value : target, scope, span);
}
function isMock(expr, scope) {
    const value = scope.follow(expr);
    return (value.kind === 'operation' && value.operator === 'mock') || held.get(scope)?.has((0,expressions/* dotted */.Bs)(expr)) === true;
}
function usesOriginal(replacement, target, scope) {
    const name = target.kind === 'member' ? target.name : target.kind === 'path' && target.members.at(-1);
    const pending = new Set([replacement]);
    let found = false;
    for (const value of pending) {
        (0,walk/* visitExpr */.vA)(value, {
            expr: (expr) => {
                const bound = scope.valueOf(expr);
                if (bound)
                    pending.add(bound);
                const refers = expr.kind === 'member' || (expr.kind === 'name' && !bound && scope.isImported(expr));
                found ||= refers && (expr.name === name || scope.qualified(expr).endsWith(`.${name}`));
                found ||= expr.kind === 'name' && !bound && ORIGINAL.test(expr.name);
            },
        });
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/markers.js




const SKIPS = new RegExp(String.raw `^(pytest\.skip(\.Exception)?|${code/* RECEIVER */.i}\.skipTest|(unittest|nose[\w.]*)\.SkipTest)$`);
function markerOf(written, scope) {
    const mark = scope.follow(written);
    const name = scope.qualified(mark);
    const marker = (kind, condition) => ({
        kind,
        condition,
        text: textOf(written),
        ...spanOf(written),
    });
    const given = mark.kind === 'call' ? [...(0,expressions/* positional */.n8)(mark), (0,expressions/* keyword */.Si)(mark, 'condition') ?? []].flat() : [];
    const [first = null] = given;
    switch (name) {
        case 'pytest.mark.skip':
        case 'unittest.skip':
            return marker('skip', null);
        case 'pytest.mark.skipif':
            return marker('skip', anyOf(given));
        case 'pytest.mark.xfail':
            return marker('expected-failure', anyOf(given));
        case 'pytest.mark.only':
            return marker('only', null);
        case 'unittest.skipIf':
            return marker('skip', first && scope.follow(first));
        case 'unittest.skipUnless':
            return marker('skip', first && (0,expressions/* operation */.MQ)('not', [scope.follow(first)]));
        case 'unittest.expectedFailure':
            return marker('expected-failure', null);
        default:
            return /^django\.test\.(\w+\.)?skip(If|Unless)\w+$/.test(name) ? marker('skip', mark) : undefined;
    }
    function anyOf(conditions) {
        const all = conditions
            .filter((condition) => (0,expressions/* stringOf */.Je)(condition) !== 'True')
            .map((condition) => ((0,expressions/* stringOf */.Je)(condition) ? (0,expressions/* operation */.MQ)('opaque', [condition]) : scope.follow(condition)));
        if (all.length < conditions.length)
            return null;
        return all.length > 1 ? (0,expressions/* operation */.MQ)('or', all) : (all[0] ?? null);
    }
}
function marksIn(marks, scope) {
    if (!marks)
        return [];
    const value = scope.follow(marks);
    return value.kind === 'list' ? value.items : [marks];
}
function markersIn(marks, scope) {
    return marks.flatMap((mark) => markerOf(mark, scope) ?? []);
}
function runtimeMark(expr, scope, text) {
    const name = scope.qualified(expr);
    const step = (kind, condition) => {
        const span = spanOf(expr);
        return { kind: 'mark', marker: { kind, condition, text: text ?? textOf(expr), ...span }, ...span };
    };
    if (SKIPS.test(name))
        return step('skip', null);
    if (expr.kind !== 'call')
        return undefined;
    if (name === 'pytest.xfail')
        return step('expected-failure', null);
    if (name === 'pytest.importorskip')
        return step('skip', (0,expressions/* operation */.MQ)('opaque', (0,expressions/* values */.zu)(expr), expr.line));
    const [added] = /^(applymarker|add_marker)$/.test((0,walk/* lastName */.UK)(expr)) ? markersIn((0,expressions/* values */.zu)(expr), scope) : [];
    return added && step(added.kind, added.condition);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/simple.js








function simpleSteps(node, scope) {
    if (isFiller(node))
        return [];
    const { span, parts } = node;
    switch (node.type) {
        case 'expression_statement':
            return expressionSteps(node, scope);
        case 'assert_statement': {
            const [condition, message] = lowerAll(parts, scope);
            return [assertStep(node, condition, message, scope)];
        }
        case 'return_statement':
            return returnSteps(node, scope);
        case 'raise_statement':
            return raiseSteps(node, scope);
        case 'break_statement':
        case 'continue_statement':
            return [{ kind: 'jump', ...span }];
        case 'delete_statement':
        case 'print_statement':
        case 'exec_statement':
            return [
                { kind: 'evaluate', value: (0,expressions/* operation */.MQ)(node.type.replace('_statement', ''), lowerAll(parts, scope)), ...span },
            ];
        default:
            return [];
    }
}
function expressionSteps(node, scope) {
    const { span, parts } = node;
    const first = parts[0].bare;
    if (first.type === 'assignment')
        return assignmentSteps(first, scope);
    if (first.type === 'augmented_assignment') {
        const target = lower(first.get('left'), scope);
        const value = (0,expressions/* operation */.MQ)(first.get('operator').type.slice(0, -1), [target, lower(first.get('right'), scope)]);
        return [{ kind: 'assign', targets: [target], value, ...span }];
    }
    const items = lowerAll(parts, scope);
    const value = items.length === 1 ? items[0] : (0,expressions/* list */.p_)(items, span.line);
    if (!scope.testCode)
        return [{ kind: 'evaluate', value, ...span }];
    if (first.type === 'comparison_operator') {
        const claim = { kind: 'truthy', subject: items[0], defect: 'bare-comparison' };
        return [(0,written_claim/* checkStep */.bn)(claim, span, oneLine(node.text))];
    }
    const steps = testSteps(value, node, scope) ?? yieldedMock(value, node, scope) ?? checksInLoop(first, value, scope);
    return steps ?? [{ kind: 'evaluate', value, ...span }];
}
function testSteps(value, node, scope) {
    const mark = runtimeMark(value, scope) ?? conditionalImport(node, scope);
    if (mark)
        return [mark];
    return [checkSteps(value, node, scope), startedMock(value, null, scope, node.span)].find((steps) => steps.length > 0);
}
function conditionalImport(node, scope) {
    const call = node.text.includes('importorskip') ? node.find('call')[0] : undefined;
    const mark = call && runtimeMark(plainCall(call, scope), scope, oneLine(call.text));
    return mark || undefined;
}
function yieldedMock(value, node, scope) {
    const [yielded] = (0,expressions/* operandsOf */.ep)(value, 'yield');
    const mocks = yielded ? startedMock(yielded, null, scope, node.span) : [];
    if (mocks.length === 0)
        return undefined;
    return [...mocks, { kind: 'evaluate', value: (0,expressions/* operation */.MQ)('yield', [(0,expressions/* operation */.MQ)('mock', [], node.line)]), ...node.span }];
}
function checksInLoop(node, value, scope) {
    const [element, ...sources] = (0,expressions/* operandsOf */.ep)(value, 'comprehension');
    const body = element ? checkSteps(element, node.get('body'), scope) : [];
    if (body.length === 0)
        return undefined;
    const targets = lowerAll(node.parts.flatMap((clause) => (clause.type === 'for_in_clause' ? clause.all('left') : [])), scope);
    return [
        {
            kind: 'loop',
            targets,
            source: sources.length === 1 ? sources[0] : (0,expressions/* list */.p_)(sources, node.line),
            body,
            ...node.span,
        },
    ];
}
function assignmentSteps(node, scope) {
    const { span } = node;
    if (isImportAssignment(node.text))
        return [conditionalImport(node, scope) ?? []].flat();
    const lefts = [];
    let right = node;
    for (; right?.type === 'assignment'; right = right.child('right'))
        lefts.push(right.get('left'));
    const inputs = [...(right ? [lower(right, scope)] : []), ...annotationCalls(node, scope)];
    if (inputs.length === 0)
        return [];
    const value = right && inputs.length === 1 ? inputs[0] : (0,expressions/* operation */.MQ)('opaque', inputs);
    const targets = lowerAll(lefts, scope);
    const steps = scope.testCode ? testAssignment(targets, value, node, scope) : undefined;
    for (const name of targets.map(expressions/* dotted */.Bs))
        if (name)
            scope.locals.set(name, value);
    return steps ?? [{ kind: 'assign', targets, value, ...span }];
}
function testAssignment(targets, value, node, scope) {
    const target = targets.at(-1);
    const [check] = value.kind === 'call' ? checkSteps(value, node, scope) : [];
    if (check?.check.kind === 'throws' && check.check.subject) {
        scope.caught.add((0,expressions/* dotted */.Bs)(target));
        return [{ ...check, targets }];
    }
    const assignment = { kind: 'assign', targets, value, ...node.span };
    if (check && !check.check.defect)
        return [assignment, check];
    const started = startedMock(value, target, scope, node.span);
    if (started.length > 0)
        return [...started, { ...assignment, value: (0,expressions/* operation */.MQ)('mock', [], value.line) }];
    if (patchesOf(value, scope).some((patch) => patch.target))
        return [{ ...assignment, value: (0,expressions/* operation */.MQ)('patch', [], value.line) }];
    const inline = configureMock(target, value, scope, node.span);
    if (inline.length > 0)
        return inline;
    const replaced = assignedMock(target, value, scope, node.span);
    return replaced.length > 0 ? [...replaced, assignment] : undefined;
}
function returnSteps(node, scope) {
    const [value = null] = lowerAll(node.parts, scope);
    const steps = value?.kind === 'call' && scope.testCode ? testSteps(value, node.parts[0], scope) : undefined;
    if (!steps || steps.some((step) => step.kind === 'check' && step.check.defect === 'not-called')) {
        return [{ kind: 'return', value, ...node.span }];
    }
    return [
        ...steps,
        { kind: 'return', value: steps[0]?.kind === 'mock' ? (0,expressions/* operation */.MQ)('mock', [], node.line) : null, ...node.span },
    ];
}
function raiseSteps(node, scope) {
    const { span } = node;
    const [value = null, cause] = lowerAll(node.parts, scope);
    if (value && scope.testCode) {
        const mark = runtimeMark(value, scope);
        if (mark)
            return [mark];
        if (/^(AssertionError|this\.failureException)$/.test(scope.qualified(value))) {
            const said = value.kind === 'call' ? (0,expressions/* positional */.n8)(value)[0] : undefined;
            return [(0,written_claim/* checkStep */.bn)({ kind: 'fail', subject: null, ...(said && { message: said }) }, span, oneLine(node.text))];
        }
    }
    const before = cause?.kind === 'call' ? [{ kind: 'evaluate', value: cause, ...span }] : [];
    return [...before, { kind: 'throw', value, ...span }];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/lowering/steps.js











const MAX_DECORATORS = 20;
const CATCHES_FAILURES = /(^|\.)(Exception|BaseException|AssertionError|failureException|Failed)$/;
function lowerBlock(statements, scope) {
    const outer = scope.hoisted.splice(0);
    const steps = statements.flatMap((node) => {
        const own = scope.descend(() => stepsOf(node, scope), () => [{ kind: 'evaluate', value: opaque(node, scope), ...node.span }]);
        return [...scope.hoisted.splice(0), ...own];
    });
    scope.hoisted.push(...outer);
    return steps;
}
function bodyOf(node, scope) {
    return lowerBlock(blockOf(node), scope);
}
function stepsOf(node, scope) {
    switch (node.type) {
        case 'if_statement':
        case 'elif_clause':
            return ifSteps(node, scope);
        case 'else_clause':
        case 'finally_clause':
            return bodyOf(node, scope);
        case 'match_statement':
            return matchSteps(node, scope);
        case 'for_statement':
        case 'while_statement': {
            const source = casesOf(lower(node.child('right') ?? node.get('condition'), scope), scope);
            const targets = lowerAll(node.all('left'), scope);
            const loop = { kind: 'loop', targets, source, body: bodyOf(node, scope), ...node.span };
            return [loop, ...unlessBroken(loop, bodyOf(node.child('alternative'), scope))];
        }
        case 'try_statement':
        case 'except_clause':
            return [tryStep(node, scope)];
        case 'with_statement':
            return withSteps(node, node.ofType('with_clause').parts.flatMap(withItems), scope);
        case 'decorated_definition':
        case 'function_definition':
        case 'class_definition':
            return [definitionStep(node, scope)];
        default:
            return simpleSteps(node, scope);
    }
}
function ifSteps(node, scope) {
    const clauses = [node, ...node.all('alternative')];
    const arms = clauses
        .filter((clause) => clause.type !== 'else_clause' && !TYPE_CHECKING.test(clause.text))
        .map((clause) => ({
        line: clause.line,
        condition: lower(clause.get('condition'), scope),
        body: bodyOf(clause, scope),
    }));
    return (0,step_rules/* branches */.J0)(arms, bodyOf(node.ofType('else_clause'), scope), node);
}
function matchSteps(node, scope) {
    const subjects = lowerAll(node.all('subject'), scope);
    const subject = subjects.length === 1 ? subjects[0] : (0,expressions/* list */.p_)(subjects, node.line);
    const arms = blockOf(node).map((clause) => {
        const patterns = clause.parts.filter((part) => part.type === 'case_pattern');
        const names = patterns.flatMap((pattern) => patternNames(pattern, scope));
        const guard = lowerAll(clause.child('guard')?.parts ?? [], scope);
        const text = (0,expressions/* literal */.eu)('string', patterns.map((pattern) => pattern.text).join(), clause.line);
        const condition = (0,expressions/* operation */.MQ)('case', [subject, text, ...names.filter(isReference), ...guard], clause.line);
        const captures = names.filter((name) => !isReference(name));
        const span = { line: clause.line, endLine: clause.line };
        const bind = captures.length
            ? [{ kind: 'assign', targets: [(0,expressions/* list */.p_)(captures, span.line)], value: subject, ...span }]
            : [];
        return { line: clause.line, condition, body: [...bind, ...bodyOf(clause, scope)] };
    });
    const fallback = arms.length > 1 && /^case\s+_\s*:/.test(blockOf(node).at(-1)?.text ?? '') ? arms.pop() : undefined;
    return (0,step_rules/* branches */.J0)(arms, fallback?.body ?? [], node);
}
function isReference(name) {
    return /\.|^[A-Z]/.test((0,expressions/* dotted */.Bs)(name));
}
function patternNames(pattern, scope) {
    return pattern
        .find('dotted_name')
        .map(({ parts: [head, ...rest] }) => rest.reduce((object, { text, line }) => ({ kind: 'member', object, name: text, line }), lower(head, scope)));
}
function tryStep(node, scope) {
    const body = node.type === 'try_statement' ? bodyOf(node, scope) : [];
    const handlers = clausesOf(node)
        .filter((part) => part.type === 'except_clause')
        .map((clause) => {
        const types = lowerAll(clause.all('value'), scope).flatMap((type) => type.kind === 'list' ? type.items : [type]);
        const targets = [...lowerAll(clause.all('alias'), scope), ...aliasOf(clause.child('value'), scope)];
        const catchesFailures = types.length === 0 || catches(types, body);
        return { catchesFailures, types, targets, body: bodyOf(clause, scope), ...clause.span };
    });
    const [otherwise, last] = [bodyOf(node.ofType('else_clause'), scope), bodyOf(node.ofType('finally_clause'), scope)];
    return { kind: 'try', body, handlers, otherwise, last, ...node.span };
}
function catches(types, guarded) {
    const names = types.map(expressions/* dotted */.Bs).filter((name) => CATCHES_FAILURES.test(name));
    const checks = (0,walk/* ownSteps */.y5)(guarded).flatMap((step) => (step.kind === 'check' ? [step.check.text] : []));
    const onlyOutcomes = checks.length > 0 && checks.every((text) => /^pytest\.(fail|raises)\(/.test(text));
    return names.some((name) => !onlyOutcomes || !/^(Exception|AssertionError)$/.test(name));
}
function aliasOf(value, scope) {
    let node = value?.bare;
    while (node && /^(conditional_expression|boolean_operator)$/.test(node.type))
        node = node.parts.at(-1);
    const target = node?.type === 'as_pattern' ? node.get('alias') : undefined;
    return target ? lowerAll(target.parts.length > 0 ? target.parts : [target], scope) : [];
}
function withSteps(node, [item, ...rest], scope) {
    if (!item)
        return bodyOf(node, scope);
    const resource = lower(item, scope);
    const targets = aliasOf(item, scope);
    const { span } = node;
    const inner = () => scope.descend(() => withSteps(node, rest, scope), () => [{ kind: 'evaluate', value: opaque(node, scope), ...span }]);
    const extent = { ...span, line: item.line, until: span.endLine };
    const mocks = mockOf(scope.follow(resource), targets[0] ?? null, scope, extent);
    if (mocks.length > 0)
        return [...mocks, ...inner()];
    const guard = guardOf(resource, scope);
    if (guard) {
        for (const target of targets)
            scope.caught.add((0,expressions/* dotted */.Bs)(target));
        const step = (0,written_claim/* checkStep */.bn)(guard, spanOf(resource), textOf(resource));
        if (guard.kind === 'throws')
            return [{ ...step, targets, body: inner(), ...span }];
        return [{ kind: 'scope', resource, targets, body: inner(), ...span }, step];
    }
    if (resource.kind !== 'call' || scope.qualified(resource) !== 'contextlib.suppress') {
        return [{ kind: 'scope', resource, targets, body: inner(), ...span }];
    }
    const body = inner();
    const types = (0,expressions/* positional */.n8)(resource).flatMap((type) => (0,expressions/* operandsOf */.ep)(type, 'spread')[0] ?? type);
    const handler = { catchesFailures: catches(types, body), types, targets: [], body: [], ...item.span };
    return [{ kind: 'try', body, handlers: [handler], otherwise: [], last: [], ...span }];
}
function nestedFunction(node, scope) {
    const written = node.child('parameters')?.parts ?? [];
    const { receiver } = scope;
    if (written[0]?.find('identifier')[0]?.text === receiver)
        scope.receiver = null;
    const parameters = lowerParameters(written, scope);
    const bases = (node.child('superclasses')?.parts ?? []).map((base) => ({ kind: 'evaluate', value: lowerArgument(base, scope).value, ...base.span }));
    const body = [...bases, ...bodyOf(node, scope)];
    scope.receiver = receiver;
    return { kind: 'function', parameters, body, line: node.line, ...(node.ofType('async') && { async: true }) };
}
function definitionStep(node, scope) {
    const definition = undecorated(node);
    const name = scope.nameFor(definition.get('name').text);
    const plain = nestedFunction(definition, scope);
    const value = lowerAll(decoratorsOf(node), scope)
        .slice(0, MAX_DECORATORS)
        .reduceRight((inner, decorator) => callOf(decorator, [{ name: null, value: inner }]), plain);
    scope.locals.set(name, plain);
    return { kind: 'assign', targets: [(0,expressions/* nameExpr */.rd)(name, definition.line)], value, ...node.span };
}
function casesOf(source, scope) {
    const isConstant = scope.testCode && source.kind === 'name' && !scope.locals.has(source.name);
    const value = isConstant ? scope.valueOf(source) : undefined;
    return value?.kind === 'list' ? value : source;
}
function unlessBroken({ body, line, endLine }, steps) {
    if (steps.length === 0 || !(0,walk/* ownSteps */.y5)(body).some(({ kind }) => kind === 'jump'))
        return steps;
    const condition = (0,expressions/* operation */.MQ)('exhausted', [], line);
    return [{ kind: 'branch', condition, body: steps, otherwise: [], line, endLine }];
}

// EXTERNAL MODULE: ./.build/tsc/languages/python/project/paths.js
var paths = __webpack_require__(4964);
// EXTERNAL MODULE: ./.build/tsc/languages/python/project/settings.js
var settings = __webpack_require__(79543);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/collection.js



const FIXTURE = /(^|[._])fixture$/;
const NO_BASE = /^(object|(abc\.)?ABC|(typing\.)?(Generic|Protocol))$/;
function isFixtureDecorator(qualified) {
    return FIXTURE.test(qualified);
}
class Collection {
    module;
    settings;
    constructor(module) {
        this.module = module;
        this.settings = (0,settings/* settingsFor */.zc)((0,paths/* folderOf */.yS)(module.path), module.options.tree);
    }
    isTest(part) {
        if (part.form !== 'function')
            return false;
        const isNamed = (0,settings/* namedAs */.yT)(this.settings.functions, part.name) || (part.owner !== null && part.name.startsWith('test'));
        const isOther = (decorator) => isFixtureDecorator(this.module.qualify(decorator)) || /property$|contextmanager$/.test(decorator);
        return isNamed && !part.decorators.some(isOther);
    }
    isUncollected(part) {
        if (part.decorators.some((name) => /(^|\.)nottest$/.test(name)) || this.switchedOff().has(part.name))
            return true;
        if (part.owner ? this.isUncollected(part.owner) : this.optIn(null) === false)
            return true;
        if (part.form !== 'class')
            return false;
        const { lineage, outside } = this.ancestry(part);
        const optIn = lineage.map((type) => this.optIn(type)).find((flag) => flag !== undefined);
        if (optIn === false || outside)
            return optIn === false;
        const isBuilt = lineage.some((type) => ['__init__', '__new__'].some((name) => this.module.named(name, type).length > 0));
        return isBuilt || !(optIn || (0,settings/* namedAs */.yT)(this.settings.classes, part.name));
    }
    shadows(part) {
        const namesakes = this.module.named(part.name, part.owner);
        const holdsTests = (other) => this.isTest(other) || other.members.some((one) => this.isTest(one));
        return namesakes.some((other) => other.start < part.start && other.guard === part.guard && holdsTests(other));
    }
    switchedOff = (0,collections/* once */.Oo)(() => {
        const found = this.module.source.text.matchAll(/^[ \t]*(\w+)\.__test__\s*=\s*False/gm);
        return new Set(Array.from(found, ([, name]) => name));
    });
    optIn(owner) {
        const flag = this.module.named('__test__', owner).at(-1);
        return flag && !/=\s*(False|None|0)$/.test(this.module.source.slice(flag));
    }
    ancestry(part) {
        const lineage = new Set([part]);
        let outside = false;
        for (const type of lineage) {
            for (const base of this.module.basesOf(type)) {
                const local = this.module.named(base).findLast((other) => other.form === 'class' && other.start < type.start);
                if (local)
                    lineage.add(local);
                else
                    outside ||= !NO_BASE.test(this.module.qualify(base));
            }
        }
        return { lineage: [...lineage], outside };
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/tables.js



const tables_MAX_HOPS = 4;
const ROW = /^(pytest|parameterized(\.parameterized)?)\.param$/;
function parametrizationOf(written, parameters, scope) {
    const call = scope.follow(written);
    if (call.kind !== 'call')
        return undefined;
    const name = scope.qualified(call);
    const found = (names, source, unpack, direct = names) => ({
        table: tableOf(names, source, unpack, written, scope),
        direct,
    });
    const first = (0,expressions/* argument */.EE)(call, 0, 'argnames', 'input');
    if (!first)
        return undefined;
    if (name === 'pytest.mark.parametrize') {
        const source = (0,expressions/* argument */.EE)(call, 1, 'argvalues');
        const text = scope.text(first);
        const names = text === undefined ? stringsIn(first, scope) : (text.match(/[^\s,]+/g) ?? []);
        const indirect = (0,expressions/* argument */.EE)(call, 2, 'indirect');
        const direct = (0,expressions/* isTrue */.Hn)(indirect)
            ? []
            : names.filter((one) => !indirect || !stringsIn(indirect, scope).includes(one));
        return source && found(names, source, text === undefined || names.length > 1, direct);
    }
    if (/^parameterized\.parameterized(\.expand)?$/.test(name))
        return found(parameters, first, true);
    const isRowPerArgument = /^ddt\.data$|\.parameterized\.parameters$/.test(name);
    return isRowPerArgument ? found(parameters, (0,expressions/* list */.p_)((0,expressions/* positional */.n8)(call), call.line), parameters.length > 1) : undefined;
}
function fixtureTable(fixture, name, scope) {
    const source = (0,expressions/* keyword */.Si)(fixture, 'params');
    return source && tableOf([name], source, false, fixture, scope);
}
function stringsIn(expr, scope) {
    return (itemsOf(expr, scope) ?? []).flatMap((item) => (0,expressions/* stringOf */.Je)(item) ?? []);
}
function tableOf(names, source, unpack, written, scope) {
    const rows = itemsOf(source, scope)?.map((item) => rowOf(item, names, unpack, scope));
    return { names, rows: rows && names.length > 0 ? rows : null, source, ...spanOf(written) };
}
function itemsOf(expr, scope, hops = 0) {
    if (hops > tables_MAX_HOPS)
        return undefined;
    const value = scope.follow(expr);
    const inner = (part) => itemsOf(part, scope, hops + 1);
    let groups = (0,expressions/* operandsOf */.ep)(value, '+').map(inner);
    if (value.kind === 'list') {
        groups = value.items.map((item) => {
            const [spread] = (0,expressions/* operandsOf */.ep)(item, 'spread');
            return spread ? inner(spread) : [item];
        });
    }
    else if (value.kind === 'call' && /^(list|tuple|sorted)$/.test(scope.qualified(value))) {
        groups = (0,expressions/* positional */.n8)(value).map(inner);
    }
    else if (groups.length === 0)
        return undefined;
    return groups.includes(undefined) ? undefined : groups.flat();
}
function rowOf(item, names, unpack, scope) {
    const row = unpack || item.kind === 'call' ? scope.follow(item) : item;
    const param = row.kind === 'call' && ROW.test(scope.qualified(row)) ? row : undefined;
    const isPytest = param && scope.qualified(param) === 'pytest.param';
    const cells = param ? (isPytest ? expressions/* positional */.n8 : expressions/* values */.zu)(param) : unpack && row.kind === 'list' ? row.items : undefined;
    const complete = cells && cells.length >= names.length && !cells.some((cell) => (0,expressions/* operandsOf */.ep)(cell, 'spread').length);
    return {
        values: names.map((_, index) => (complete ? cells[index] : item)),
        markers: param ? markersIn(marksIn((0,expressions/* keyword */.Si)(param, 'marks'), scope), scope) : [],
        ...spanOf(item),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/testing/decorations.js






function readDecorations(decorators, parameters, name, scope) {
    const found = { markers: [], tables: [], mocks: [], fixtures: [], direct: [], injected: 0, others: [] };
    if (!scope.testCode)
        return { ...found, others: [...decorators] };
    const rest = decorators.toReversed().filter((decorator) => !readPatch(decorator, parameters, found, scope));
    for (const decorator of rest.reverse()) {
        const marker = markerOf(decorator, scope);
        const cases = parametrizationOf(decorator, parameters.slice(0, parameters.length - found.injected), scope);
        if (marker)
            found.markers.push(marker);
        else if (cases) {
            found.tables.push(cases.table);
            found.direct.push(...cases.direct);
        }
        else {
            readFixtureUse(scope.follow(decorator), name, found, scope);
            found.others.push(decorator);
        }
    }
    return found;
}
function readPatch(decorator, parameters, found, scope) {
    const patches = patchesOf(scope.follow(decorator), scope);
    const parameter = patches[0]?.injects ? parameters[found.injected++] : undefined;
    const steps = patchSteps(patches, parameter ? (0,expressions/* nameExpr */.rd)(parameter, decorator.line) : null, scope, spanOf(decorator));
    found.mocks.unshift(...steps);
    return steps.length > 0;
}
function readFixtureUse(decorator, name, found, scope) {
    const qualified = scope.qualified(decorator);
    const call = decorator.kind === 'call' ? decorator : undefined;
    if (call && qualified === 'pytest.mark.usefixtures') {
        found.fixtures.push(...(0,expressions/* positional */.n8)(call).flatMap((fixture) => (0,expressions/* stringOf */.Je)(fixture) ?? []));
    }
    else if (isFixtureDecorator(qualified)) {
        const provided = (call && (0,expressions/* stringOf */.Je)((0,expressions/* keyword */.Si)(call, 'name'))) ?? name;
        found.fixture = { name: provided, autouse: (0,expressions/* isTrue */.Hn)(call && (0,expressions/* keyword */.Si)(call, 'autouse')) };
        const table = call && fixtureTable(call, provided, scope);
        if (table)
            found.tables.push(table);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/outline/details.js













const ALTERED = /^[ \t]*(\w+)(?:\.(?:append|extend|insert|remove|pop|update|add)\(|\s*[+|]=)/gm;
const ASKED_BY_CALL = /\bgetfixturevalue\(\s*['"](\w+)['"]/g;
class Details {
    module;
    collection;
    constants = new Map();
    inherited = new Map();
    constructor(module, collection) {
        this.module = module;
        this.collection = collection;
    }
    of(part) {
        if (part.form === 'inert')
            return empty_facts/* NO_DETAIL */.Q;
        const { statements, problem } = this.module.syntax(part);
        const [node] = statements;
        if (!node)
            return { ...empty_facts/* NO_DETAIL */.Q, ...(problem && { problem }) };
        if (part.form === 'function')
            return this.ofFunction(part, node);
        if (part.form === 'class')
            return this.ofClass(part, node);
        const body = lowerBlock(statements, new Scope(this, part.owner));
        if (part.form !== 'variable')
            return { ...empty_facts/* NO_DETAIL */.Q, body, traits: new Set(part.form === 'main' ? ['entry', 'main-guard'] : []) };
        const { line, endLine } = node.span;
        const declared = {
            kind: 'assign',
            targets: [(0,expressions/* nameExpr */.rd)(part.name, line)],
            value: (0,expressions/* operation */.MQ)('opaque', [], line),
            line,
            endLine,
        };
        const types = namedTypes(node.parts[0]?.child('type'));
        const scope = new Scope(this, part.owner);
        const markers = scope.testCode
            ? markersIn(body.flatMap((step) => (step.kind === 'assign' ? [step.value] : [])), scope)
            : [];
        return {
            ...empty_facts/* NO_DETAIL */.Q,
            traits: new Set(variableTraits(part)),
            types,
            markers,
            body: body.length > 0 ? body : [declared],
        };
    }
    constant(name, owner) {
        const own = this.module.named(name, owner);
        const [part, ...others] = own.length > 0 ? own : this.module.named(name);
        if (!part || others.length > 0 || part.form === 'class' || this.altered().has(name))
            return undefined;
        if (!this.constants.has(part)) {
            this.constants.set(part, undefined);
            this.constants.set(part, this.valueOf(part));
        }
        return this.constants.get(part);
    }
    fileMarkers() {
        if (!this.collection)
            return [];
        const skipping = this.module.parts.filter((part) => part.owner === null && part.form === 'statement' && /skip|xfail/i.test(this.module.source.slice(part)));
        const marks = skipping.flatMap((part) => {
            const { body } = this.of(part);
            return (0,walk/* ownSteps */.y5)(body).flatMap((step) => step.kind === 'mark' ? this.guarded(step.marker, part, body.includes(step)) : []);
        });
        return [...this.decorationsOf(null).markers, ...marks];
    }
    altered = (0,collections/* once */.Oo)(() => new Set(Array.from(this.module.source.text.matchAll(ALTERED), ([, name]) => name)));
    valueOf(part) {
        const [node] = this.module.syntax(part).statements;
        const scope = new Scope(this, part.owner);
        if (node && part.form === 'function')
            return nestedFunction(undecorated(node), scope);
        const assignment = node?.parts[0];
        const value = assignment?.child('left')?.text === part.name ? assignment.child('right') : undefined;
        return value && value.type !== 'assignment' ? lower(value, scope) : undefined;
    }
    guarded(marker, part, direct) {
        if (marker.condition || (direct && !part.guard))
            return marker;
        const [header] = part.guard ? this.of(part.guard).body : [];
        const isPlain = direct && header?.kind === 'branch' && !part.guard?.guard;
        return { ...marker, condition: isPlain ? header.condition : (0,expressions/* operation */.MQ)('opaque', [], marker.line) };
    }
    decorationsOf(owner) {
        const known = this.inherited.get(owner);
        if (known)
            return known;
        const scope = new Scope(this, owner?.owner ?? null);
        const [header] = owner ? this.module.syntax(owner).statements : [];
        const decorators = lowerAll(header ? decoratorsOf(header) : [], scope);
        const found = readDecorations(decorators, decorators.length > 0 ? this.sharedParameters(owner) : [], '', scope);
        for (const part of this.collection ? this.module.named('pytestmark', owner) : []) {
            const marks = readDecorations(marksIn(this.valueOf(part), scope), [], '', scope);
            found.markers.push(...marks.markers.map((marker) => this.guarded(marker, part, true)));
            found.tables.push(...marks.tables);
            found.direct.push(...marks.direct);
            found.fixtures.push(...marks.fixtures);
        }
        this.inherited.set(owner, found);
        return found;
    }
    sharedParameters(owner) {
        const test = owner?.members.find((part) => this.collection?.isTest(part) && !/patch/.test(part.decorators.join()));
        const [node] = test ? this.module.syntax(test).statements : [];
        return node
            ? undecorated(node)
                .get('parameters')
                .parts.slice(1)
                .flatMap((part) => parameterName(part) ?? [])
            : [];
    }
    testTraits(part) {
        const { collection } = this;
        return collection
            ? (0,languages_traits/* traitsAmong */.y)({ uncollected: collection.isUncollected(part), shadows: collection.shadows(part) })
            : [];
    }
    ofClass(part, node) {
        const scope = new Scope(this, part.owner);
        const definition = undecorated(node);
        const { markers, tables, mocks, fixtures, others } = this.decorationsOf(part);
        const written = (definition.child('superclasses')?.parts ?? []).map((base) => lowerArgument(base, scope));
        const bases = written
            .filter(({ name }) => name === null)
            .map(({ value }) => (value.kind === 'index' ? value.object : value));
        const keywords = written.filter(({ name }) => name !== null).map(({ value }) => value);
        const traits = new Set([
            ...this.testTraits(part),
            ...(0,languages_traits/* traitsAmong */.y)({
                declaration: isProtocol(part, this.module),
                registered: isRegistered(part.decorators, this.module),
            }),
        ]);
        return {
            ...empty_facts/* NO_DETAIL */.Q,
            traits,
            decorators: [...others, ...keywords],
            bases,
            body: mocks,
            markers,
            tables,
            fixtures,
        };
    }
    ofFunction(part, node) {
        const scope = new Scope(this, part.owner);
        const definition = undecorated(node);
        const decorators = lowerAll(decoratorsOf(node), scope);
        const written = definition.get('parameters').parts;
        const isBound = part.owner !== null && !part.decorators.includes('staticmethod') && /^[^*]/.test(written[0]?.text ?? '');
        if (isBound)
            scope.receiver = parameterName(written.shift()) ?? null;
        const parameters = lowerParameters(written, scope);
        const required = parameters.filter(({ rest, fallback }) => !rest && !fallback).map(({ name }) => name);
        const found = readDecorations(decorators, required, part.name, scope);
        for (const { name } of parameters)
            scope.locals.set(name, (0,expressions/* nameExpr */.rd)(name, definition.line));
        const dependencies = written
            .flatMap((parameter) => annotationCalls(parameter, scope))
            .map((value) => ({ kind: 'evaluate', value, line: value.line, endLine: value.line }));
        const body = [...found.mocks, ...dependencies, ...lowerBlock(blockOf(definition), scope)];
        const isTest = this.collection?.isTest(part) === true;
        const { fixture } = found;
        const traits = new Set([
            ...functionTraits(part, definition, this.module),
            ...(isTest ? this.testTraits(part) : []),
        ]);
        if (fixture)
            traits.add('fixture').delete('hook');
        if (fixture?.autouse)
            traits.add('hook');
        const names = found.others.map((decorator) => (0,expressions/* dotted */.Bs)(decorator.kind === 'call' ? decorator.callee : decorator));
        if (!isTest && !fixture && isRegistered(names, this.module))
            traits.add('registered');
        return {
            ...empty_facts/* NO_DETAIL */.Q,
            traits,
            parameters,
            decorators: found.others,
            types: namedTypes(definition.child('return_type')),
            body,
            markers: found.markers,
            tables: isTest ? [...found.tables, ...this.decorationsOf(null).tables] : found.tables,
            fixtures: isTest || fixture ? this.fixturesOf(part, required, found, isTest) : [],
            ...(fixture && fixture.name !== part.name && { provides: fixture.name }),
        };
    }
    fixturesOf(part, required, own, isTest) {
        const file = isTest ? [this.decorationsOf(null)] : [];
        const all = [own, ...file];
        for (let { owner } = part; isTest && owner; owner = owner.owner)
            all.push(this.decorationsOf(owner));
        const injected = all.reduce((count, decorations) => count + decorations.injected, 0);
        const filled = new Set(all.flatMap((decorations) => decorations.direct));
        return [
            ...required.slice(injected).filter((name) => !filled.has(name)),
            ...[own, ...file].flatMap((decorations) => decorations.fixtures),
            ...Array.from(this.module.source.slice(part).matchAll(ASKED_BY_CALL), ([, name]) => name),
        ];
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/outline.js





const outline_MAX_DEPTH = 100;
const NAME = String.raw `[\w\u0080-\uffff]+`;
const DEFINITION = new RegExp(String.raw `^(?:async[\s\\]+)?(def|class)[\s\\]+(${NAME})`);
const ANNOTATED = new RegExp(String.raw `^(?:type +(?=\w+ *[=[]))?(${NAME})\s*(?::|=(?!=))`);
const TARGETS = /[\w\u0080-\uffff\s,.()*]+=(?!=)/gy;
const KEYWORD = /^[a-z]+\b/;
const IMPORT = /^(?:lazy +)?(?:import|from)\b/;
const MAIN = /^if[\s(]*(?:__name__\s*==\s*['"]__main__['"]|['"]__main__['"]\s*==\s*__name__)/;
const GUARDS = (0,patterns/* words */.aL)('if elif else try except finally with');
const CONTINUATIONS = (0,patterns/* words */.aL)('elif else except finally');
const LOOPS = (0,patterns/* words */.aL)('for while async');
function outline(source, lines) {
    const parts = [];
    const lineAt = (index) => lines[index];
    const textAt = (index) => source.slice(lineAt(index));
    const keywordAt = (index) => KEYWORD.exec(textAt(index))?.[0] ?? '';
    function add(form, from, to, place, fields = {}) {
        const { start } = lineAt(from);
        const { end } = lineAt(to - 1);
        const { owner, guard } = place;
        const part = {
            form,
            name: '',
            start,
            end,
            nameStart: start,
            ownEnd: end,
            decorators: [],
            owner,
            guard,
            members: [],
            ...fields,
        };
        parts.push(part);
        owner?.members.push(part);
        return part;
    }
    function readBlock(from, to, place) {
        for (let at = from; at < to;) {
            const { indent, start } = lineAt(at);
            if (place.depth > outline_MAX_DEPTH)
                throw new SyntaxProblem('blocks are nested too deeply', start);
            if (indent !== lineAt(from).indent)
                throw new SyntaxProblem('the indentation matches no outer block', start);
            const text = textAt(at);
            const keyword = keywordAt(at);
            if (text.startsWith('@') || DEFINITION.test(text))
                at = readDefinition(at, to, place);
            else if (GUARDS.has(keyword))
                at = readGuarded(at, place);
            else if (LOOPS.has(keyword) || text.endsWith(':'))
                at = readWhole(at, place);
            else
                readSimple(at++, text, place);
        }
    }
    function readDefinition(from, to, place) {
        const decorators = [];
        let header = from;
        for (; header < to - 1 && textAt(header).startsWith('@'); header++) {
            decorators.push(/^@\s*([\w.]*)/.exec(textAt(header))?.[1] ?? '');
        }
        const [, keyword, name] = DEFINITION.exec(textAt(header)) ?? [];
        if (!name)
            throw new SyntaxProblem('a decorator has no function or class after it', lineAt(from).start);
        const end = blockEnd(lines, header);
        const fields = { name, decorators, nameStart: lineAt(header).start };
        if (keyword === 'def')
            add('function', from, end, place, fields);
        else {
            const owner = add('class', from, end, place, { ...fields, ownEnd: lineAt(header).end });
            readBlock(header + 1, end, { owner, guard: null, depth: place.depth + 1 });
        }
        return end;
    }
    function compoundEnd(from) {
        let end = blockEnd(lines, from);
        while (lines[end]?.indent === lineAt(from).indent && CONTINUATIONS.has(keywordAt(end)))
            end = blockEnd(lines, end);
        return end;
    }
    function readWhole(from, place) {
        const end = compoundEnd(from);
        add('statement', from, end, place);
        return end;
    }
    function readGuarded(from, place) {
        const end = compoundEnd(from);
        const onlyImports = lines.slice(from, end).every((line) => /:$|^pass$|^import\b|^from\b/.test(source.slice(line)));
        let forTypes = false;
        for (let at = from; at < end; at = blockEnd(lines, at)) {
            const text = textAt(at);
            const last = blockEnd(lines, at);
            if (TYPE_CHECKING.test(text)) {
                forTypes = true;
                add('inert', at, last, place);
            }
            else if (MAIN.test(text))
                add('main', at, last, place);
            else if (last === at + 1)
                add('statement', at, last, place);
            else {
                const inert = onlyImports || (forTypes && keywordAt(at) === 'else');
                const guard = add(inert ? 'inert' : 'guard', at, at + 1, place);
                readBlock(at + 1, last, { owner: place.owner, guard, depth: place.depth + 1 });
            }
        }
        return end;
    }
    function readSimple(at, text, place) {
        if (IMPORT.test(text) || text === 'pass' || text === '...' || isDocstring(text))
            return;
        const names = isImportAssignment(text) ? [] : boundNames(text);
        if (names.length === 0)
            add('statement', at, at + 1, place);
        for (const name of names)
            add('variable', at, at + 1, place, { name });
    }
    readBlock(0, lines.length, { owner: null, guard: null, depth: 0 });
    return parts;
}
function isDocstring(text) {
    const quote = /^[ru]?['"]/i.exec(text);
    return quote !== null && stringEnd(text, quote[0].length - 1) === text.length;
}
function boundNames(text) {
    const names = new Set(ANNOTATED.exec(text)?.slice(1));
    for (const [target] of text.matchAll(TARGETS)) {
        if (/[\w)]\s*\(|\w\s+\w|\*=|\blambda\b/.test(target))
            break;
        for (const name of target.split(/[\s,()*=]+/))
            if (name && !name.includes('.'))
                names.add(name);
    }
    return [...names];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/outline/module.js





const ALIAS = /^\w+\s*=\s*([A-Za-z_][\w.]*)$/;
const MAX_ALIAS_HOPS = 5;
const STARRED = {
    pytest: /^(raises|warns|approx|mark|fixture|param|skip|xfail|fail)$/,
    unittest: /^(skip|skipIf|skipUnless|expectedFailure|SkipTest)$/,
    'unittest.mock': /^(patch|\w*Mock|ANY|create_autospec)$/,
    mock: /^(patch|\w*Mock|ANY|create_autospec)$/,
    hamcrest: /^assert_that$/,
    'nose.tools': /^(assert_\w+|eq_|ok_)$/,
    'numpy.testing': /^assert_/,
    typing: /^(cast|overload|final|TypeVar|Generic|Protocol|Union|Optional|Callable|Literal)$/,
};
class Module {
    path;
    source;
    options;
    scan;
    parts;
    grammar;
    parsed = new Map();
    byName = new Map();
    constructor(grammar, path, source, options) {
        this.grammar = grammar;
        this.path = path;
        this.source = source;
        this.options = options;
        this.scan = scan(source.text);
        this.parts = outline(source, this.scan.lines);
        for (const part of this.parts)
            if (part.name)
                (0,collections/* append */.BC)(this.byName, key(part.owner, part.name), part);
    }
    imports = (0,collections/* once */.Oo)(() => readImports(this.source, this.scan.lines));
    importsByName = (0,collections/* once */.Oo)(() => new Map(this.imports()
        .toReversed()
        .map((item) => [item.local, item])));
    starred = (0,collections/* once */.Oo)(() => this.imports().filter((item) => item.local === '*'));
    packages = (0,collections/* once */.Oo)(() => new Set(this.imports().map((item) => item.module.split('.')[0])));
    uses(...packages) {
        return packages.some((name) => this.packages().has(name));
    }
    isImported(name) {
        return this.importsByName().has(name);
    }
    named(name, owner = null) {
        return this.byName.get(key(owner, name)) ?? [];
    }
    qualify(dotted, hops = 0) {
        const dot = dotted.indexOf('.');
        const head = dot < 0 ? dotted : dotted.slice(0, dot);
        const rest = dotted.slice(head.length);
        const imported = this.importsByName().get(head);
        if (imported)
            return canonical(imported.module + (imported.name ? `.${imported.name}` : '') + rest);
        const [part, ...others] = this.named(head);
        if (!part) {
            const star = this.starred().find(({ module }) => Object.hasOwn(STARRED, module) && STARRED[module]?.test(head));
            return canonical(star ? `${star.module}.${dotted}` : dotted);
        }
        const alias = others.length === 0 && hops < MAX_ALIAS_HOPS && ALIAS.exec(this.source.slice(part))?.[1];
        return alias ? this.qualify(alias + rest, hops + 1) : `.${dotted}`;
    }
    basesOf(part) {
        const [header] = this.syntax(part).statements;
        const bases = header ? (undecorated(header).child('superclasses')?.parts ?? []) : [];
        return bases
            .filter((base) => base.type !== 'keyword_argument')
            .map((base) => dottedText(base.type === 'subscript' ? base.get('value') : base));
    }
    syntax(part) {
        let parsed = this.parsed.get(part.start);
        if (!parsed) {
            const range = { start: part.start, end: part.ownEnd };
            const opening = openingFor(this.source.slice(range));
            parsed = this.grammar.parse(this.source, range, opening);
            if (opening)
                parsed = { ...parsed, statements: parsed.statements.flatMap((node) => clausesOf(node).slice(1)) };
            this.parsed.set(part.start, parsed);
        }
        return parsed;
    }
}
function key(owner, name) {
    return owner ? `${owner.start} ${name}` : name;
}
function canonical(name) {
    return name
        .replace(/^(?:.*\.)?(?:mock|asynctest)\.(?=patch\b|\w*Mock$|ANY$|call$|create_autospec$|mock_open$)/, 'mock.')
        .replace(/^(?:.*\.)?(?:\w+_)?mocker\./, 'mocker.')
        .replace(/^typing_extensions\./, 'typing.')
        .replace(/^(?:unittest2|unittest\.case)\./, 'unittest.');
}
function openingFor(text) {
    if (/^(?:elif|else)\b/.test(text))
        return 'if 0:\n';
    return /^(?:except|finally)\b/.test(text) ? 'try:\n' : '';
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/misreading.js

const CODING_LINE = /^(?:[ \t\f]*(?:#[^\n]*)?\r?\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*([-\w.]+)/;
const EXTENDS_ASCII = /^(utf8|u8$|(us)?ascii|latin|l\d+$|iso8859|(cp|windows)(125\d|437|85\d|866|874|65001)|koi8|mac|euc|gb2312|tis620)/;
const DOUBLE_BYTE = /^(s(hift)?jis|(cp|ms)(932|936|949|950)|gbk|gb18030|big5)/;
const NOT_ASCII = /\P{ASCII}/u;
function misreading(source) {
    return foreignEncoding(source.text) ?? (NOT_ASCII.test(source.text) ? disguisedName(source) : null);
}
function foreignEncoding(text) {
    const declared = CODING_LINE.exec(text)?.[1];
    if (!declared)
        return null;
    const name = declared.toLowerCase().replace(/[-_.]/g, '');
    const readable = EXTENDS_ASCII.test(name) || (DOUBLE_BYTE.test(name) && !/\P{ASCII}\\/u.test(text));
    return readable ? null : `its coding line names ${declared}, in which Python may read other code than the text shows`;
}
function disguisedName(source) {
    const spellings = new Map();
    const token = /#[^\n]*|['"]|[\p{ID_Continue}\ufffd]+/gu;
    for (let found = token.exec(source.text); found; found = token.exec(source.text)) {
        const [word] = found;
        if (word === '"' || word === "'")
            token.lastIndex = stringEnd(source.text, found.index);
        if (word.startsWith('#') || !NOT_ASCII.test(word))
            continue;
        const [name, line] = [word.normalize('NFKC'), source.lineAt(found.index)];
        if (word.includes('\ufffd'))
            return `a name on line ${line} is not in UTF-8`;
        if (!NOT_ASCII.test(name) || (spellings.get(name) ?? word) !== word) {
            return `Python reads the name ${word} on line ${line} as ${spellings.get(name) ?? name}`;
        }
        spellings.set(name, word);
    }
    return null;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/facts.js








function readFacts(grammar, path, text, options) {
    const source = new Source(text);
    try {
        const problem = misreading(source);
        return problem ? (0,empty_facts/* unparsed */.f)(path, text, problem) : factsOf(new Module(grammar, path, source, options), text);
    }
    catch (error) {
        if (!(error instanceof SyntaxProblem))
            throw error;
        return (0,empty_facts/* unparsed */.f)(path, text, `syntax error on line ${source.lineAt(error.offset)}: ${error.message}`);
    }
}
function factsOf(module, text) {
    const { path, source } = module;
    const collection = module.options.testCode ? new Collection(module) : null;
    const details = new Details(module, collection);
    const definitions = new Map();
    for (const part of module.parts) {
        const { start, end } = part;
        definitions.set(part, {
            kind: collection?.isTest(part) ? 'test' : kindOf(part),
            path,
            name: part.name,
            owner: definitions.get(part.owner) ?? null,
            ...source.span(part),
            nameLine: source.lineAt(part.nameStart),
            start,
            end,
            text: text.slice(start, part.ownEnd),
            detail: (0,collections/* once */.Oo)(() => details.of(part)),
            statements: (0,collections/* once */.Oo)(() => statementsOf(part, module)),
        });
    }
    return {
        path,
        text,
        problem: null,
        definitions: [...definitions.values()],
        imports: (0,collections/* once */.Oo)(() => module.imports().flatMap(({ forTypes, ...item }) => (forTypes ? [] : item))),
        exports: () => null,
        markers: (0,collections/* once */.Oo)(() => details.fileMarkers()),
        comments: (0,collections/* once */.Oo)(() => module.scan.comments.map((range) => ({ text: source.slice(range).slice(1), ...source.span(range) }))),
    };
}
function kindOf({ form }) {
    return form === 'function' || form === 'class' || form === 'variable' ? form : 'code';
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/collect.js
var collect = __webpack_require__(42797);
// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/node.js
var node = __webpack_require__(67366);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/edit.js
var edit = __webpack_require__(84651);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/site.js


function outer(site) {
    return (0,edit/* closest */.kp)(site.parent, ({ node }) => node.type !== 'parenthesized_expression');
}
function scopeOf(site) {
    return (0,edit/* closest */.kp)(site.parent, ({ node }) => /^(function|class)_definition$/.test(node.type))?.node;
}
function calledName(call) {
    const callee = call?.type === 'call' ? call.get('function') : undefined;
    return callee ? (callee.child('attribute')?.text ?? dottedText(callee)) : '';
}
function argumentsOf(call) {
    const list = call.get('arguments');
    return list.type === 'argument_list' ? list.parts : [list];
}
function receivingCall(site) {
    const list = site.parent?.node.type === 'keyword_argument' ? site.parent.parent : site.parent;
    return list?.node.type === 'argument_list' && list.parent?.node.type === 'call' ? list.parent.node : undefined;
}
function conditionOf(node) {
    if (node.type === 'conditional_expression')
        return node.parts[1];
    return node.type === 'if_clause' ? node.parts[0] : node.child('condition');
}
function isTested(site) {
    const user = (0,edit/* closest */.kp)(site.parent, ({ node }) => !/^(parenthesized_expression|boolean_operator)$/.test(node.type));
    const condition = user && (user.node.type === 'not_operator' ? user.node : conditionOf(user.node));
    return !!condition && condition.start <= site.node.start && site.node.end <= condition.end;
}
function asOperand(node) {
    const isLoose = /_operator$|^(conditional_expression|lambda|await|named_expression)$/.test(node.type);
    return isLoose || (node.text.includes('\n') && node.bare === node) ? `(${node.text})` : node.text;
}
const isText = (node) => /^(concatenated_)?string$/.test(node.bare.type);
const isLiteral = (node) => isText(node) || /^(integer|float|true|false|none|list|tuple|set|dictionary)$/.test(node.bare.type);

;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/arid.js





const MESSAGES_AND_WAITS = /^(print|pprint|(\w+\.)?sleep|traceback\.print_\w+|gc\.collect|(warnings\.)?warn|warnings\.\w+|_|n?gettext(_lazy)?)$/;
const MAKES_TYPE = /^(TypeVar|ParamSpec|TypeVarTuple|NewType|TypedDict|namedtuple|import_module)$/;
const FIXED_CONDITION = /\b(sys\.(version_info|platform)|os\.name|platform\.\w+|TYPE_CHECKING|PY\d+|(IS_)?WIN(DOWS)?)\b/;
const arid_NO_BEHAVIOUR = /^(assert_statement|type|type_parameter|type_alias_statement|case_pattern|import_\w+)$/;
const FOR_DEVELOPERS = /^(__repr__|__rich_repr__|_repr_\w+_|__dir__)$/;
const METADATA = /^__(all|version|author|slots|doc|license|tracebackhide)__$/;
function isArid(site) {
    const { node } = site;
    const parent = site.parent?.node;
    if (isAridNode(node))
        return true;
    if (!parent)
        return false;
    if (conditionOf(parent) === node)
        return isFixed(node);
    if (parent.type === 'if_statement' && node.field === 'consequence')
        return /^(\w+\.)?TYPE_CHECKING$/.test(parent.get('condition').text);
    if (parent.type === 'decorator')
        return isAridDecorator(node);
    const call = receivingCall(site);
    if (calledName(call) === 'cast')
        return parent.parts[0] === node;
    const isRaised = call && ((0,arid/* isErrorName */.ss)(calledName(call)) || site.parent?.parent?.parent?.node.type === 'raise_statement');
    return (!!isRaised &&
        !/^(\w*(status|code)\w*=)?(\d{3}|[\w.]*HTTP[\w.]+)$/.test(node.text) &&
        parent.type === 'argument_list');
}
const isFixed = (condition) => FIXED_CONDITION.test(condition.text) || (0,arid/* asksCache */.n8)(condition.text);
function isAridDecorator(value) {
    return /(^|\.)(\w*cached?|memoize|wraps|overload|override|final|abstract\w+|deprecated|no_type_check|runtime_checkable|unique|n?jit)$/.test(dottedText(value.child('function') ?? value));
}
function isAridNode(node) {
    if (arid_NO_BEHAVIOUR.test(node.type))
        return true;
    switch (node.type) {
        case 'function_definition':
            return FOR_DEVELOPERS.test(node.get('name').text);
        case 'if_statement':
            return MAIN.test(node.text) || [node, ...node.all('alternative')].every(holdsNothingTelling);
        case 'for_statement':
            return holdsNothingTelling(node);
        case 'call':
            return MESSAGES_AND_WAITS.test(dottedText(node.get('function'))) || MAKES_TYPE.test(calledName(node));
        case 'keyword_argument':
        case 'default_parameter':
        case 'typed_default_parameter':
            return (0,arid/* isAridName */.I3)(node.get('name').text) || isForPeople(node.get('value'));
        case 'pair':
            return isForPeople(node.get('value')) || ((0,arid/* isAridName */.I3)(node.get('key').text) && isText(node.get('value')));
        case 'expression_statement':
            return isFiller(node) || isIncidental(node, (name) => name) || (0,arid/* fillsCache */.RS)(node.text) || isAridEffect(node);
        default:
            return false;
    }
}
const isForPeople = (value) => isText(value) && (0,arid/* isProse */.y6)(value.text.replace(/\{[^}]*\}/g, '0'));
function isAridEffect(statement) {
    const value = statement.parts[0].bare;
    const target = /assignment$/.test(value.type) ? dottedText(value.get('left')) : undefined;
    if (target === undefined)
        return isAridNode(value.type === 'await' ? value.parts[0] : value);
    const right = value.child('right');
    if (!right || METADATA.test(target) || /TypeAlias$/.test(value.child('type')?.text ?? ''))
        return true;
    const isWritten = isText(right) || /^(integer|float|binary_operator|conditional_expression)$/.test(right.bare.type);
    if (value.type === 'assignment' && isForPeople(right))
        return true;
    return isAridNode(right) || ((0,arid/* isAridName */.I3)(target) && (isWritten || calledName(right) === 'format'));
}
function holdsNothingTelling(clause) {
    return blockOf(clause).every((statement) => isFiller(statement) || isAridNode(statement));
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/operators.js
var operators = __webpack_require__(30658);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/removals.js





const removedRaise = ({ node }) => node.type === 'raise_statement' && !/^raise\s+(NotImplementedError|AssertionError)\b/.test(node.text)
    ? [(0,edit/* edit */.hc)('removed-raise', node, 'pass')]
    : [];
const removedStatement = (site) => hasEffect(site) ? [(0,edit/* edit */.hc)('removed-statement', site.node, 'pass')] : [];
function hasEffect(site) {
    const value = site.node.parts[0]?.bare;
    if (site.node.type === 'delete_statement')
        return value?.type === 'subscript';
    if (site.node.type !== 'expression_statement' || !value)
        return false;
    if (value.type !== 'assignment')
        return /^(call|await|augmented_assignment)$/.test(value.type);
    return /^(attribute|subscript)$/.test(value.get('left').type) || isBound(value.get('left').text, site);
}
function isBound(name, site) {
    const scope = scopeOf(site);
    if (scope?.type !== 'function_definition')
        return false;
    const binds = (statement) => statement.start < site.node.start &&
        (/^(global|nonlocal)_statement$/.test(statement.type)
            ? statement.parts.some(({ text }) => text === name)
            : statement.ofType('assignment')?.get('left').text === name);
    for (let at = site.parent; at && at.node !== scope; at = at.parent) {
        if (at.node.parts.some(binds) || (at.node.type === 'for_statement' && at.node.get('left').text === name))
            return true;
    }
    return scope.get('parameters').parts.some((parameter) => (parameter.parts[0] ?? parameter).text === name);
}
const loopControl = ({ node }) => {
    if (node.type === 'break_statement')
        return [(0,edit/* edit */.hc)('loop-control', node, 'continue')];
    return node.type === 'continue_statement' ? [(0,edit/* edit */.hc)('loop-control', node, 'break')] : [];
};
const removedAwait = (site) => {
    const [value] = site.node.type === 'await' && isTested(site) ? site.node.parts : [];
    return value ? [(0,edit/* edit */.hc)('removed-await', { start: site.node.start, end: value.start }, '', value.text)] : [];
};
const NEUTRAL_VALUES = [
    [/^Optional\b|\| ?None$|^None ?\|/, 'None'],
    [/^bool$/, 'False'],
    [/^(int|float)$/, '0'],
    [/^str$/, '""'],
    [/^bytes$/, 'b""'],
    [/^(list|List|Sequence|Iterable|Collection)\b/, '[]'],
    [/^(dict|Dict|Mapping|MutableMapping)\b/, '{}'],
    [/^(set|Set)\b/, 'set()'],
    [/^(tuple|Tuple)(\[.*\.\.\.\])?$/, '()'],
];
function neutralValueOf(definition) {
    const declared = definition.child('return_type')?.text.replace(/['"]|\b\w+\.(?=\w)/g, '') ?? '';
    return NEUTRAL_VALUES.find(([type]) => type.test(declared))?.[1] ?? 'None';
}
const emptiedBody = ({ node }) => {
    if (node.type !== 'function_definition' || isStub(node) || holdsNothingTelling(node))
        return [];
    const body = blockOf(node).filter((statement) => !isFiller(statement));
    const [first, last] = [body[0], body.at(-1)];
    if (!first || !last || /^return(\s+None)?$/.test(first.text))
        return [];
    let yields = false;
    for (const statement of body) {
        statement.walk((inner) => {
            yields ||= inner.type === 'yield';
            return !/^(function_definition|lambda)$/.test(inner.type);
        });
    }
    const replacement = yields ? emptyGenerator(node) : `return ${neutralValueOf(node)}`;
    return [{ ...(0,edit/* edit */.hc)('emptied-body', { start: first.start, end: last.end }, replacement), about: node }];
};
function emptyGenerator(definition) {
    const above = definition.source.text.slice(Math.max(0, definition.start - 80), definition.start);
    return /contextmanager\s*$/.test(above) ? 'yield' : 'return; yield';
}
const isPlainValue = (node) => node.type === 'subscript' || dottedText(node) !== '';

;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/calls.js





const FILTERS = /^(filter|filter_by|exclude|where|having|distinct|limit|offset|dropna|drop_duplicates)$/;
const REFINING_METHODS = /^([lr]?strip|lower|upper|casefold|title|capitalize|replace|remove(pre|suf)fix|copy|order_by|sort_values|fillna|resolve|expanduser|astimezone|quantize|select_for_update)$/;
const REFINING_FUNCTIONS = /^(sorted|reversed|abs|round|(copy\.)?(deep)?copy|(\w+\.)*(escape|(un)?quote(_plus)?|normpath|abspath|realpath|expanduser))$/;
const OPPOSITE_METHODS = (0,operators/* opposites */.Hl)('startswith/endswith lstrip/rstrip lower/upper ljust/rjust find/rfind partition/rpartition removeprefix/removesuffix first/last filter/exclude floor/ceil');
const OPPOSITE_FUNCTIONS = (0,operators/* opposites */.Hl)('any/all min/max floor/ceil');
const NEEDED_ARGUMENTS = new Map(Object.entries({
    get: 1,
    pop: 1,
    getenv: 1,
    getattr: 2,
    next: 1,
    round: 1,
    enumerate: 1,
    sum: 1,
    split: 1,
    rsplit: 1,
    now: 0,
    fromtimestamp: 1,
}));
const droppedCall = ({ node, parent, text }) => {
    if (node.type !== 'call' || parent?.node.type === 'expression_statement')
        return [];
    const callee = node.get('function');
    const [name, given] = [calledName(node), argumentsOf(node)];
    const plain = given.filter(({ type }) => !/^(keyword_argument|\w+_splat)$/.test(type));
    const [first, second] = plain;
    if (/^(min|max)$/.test(callee.text) && first && second && plain.length === 2)
        return [
            (0,edit/* edit */.hc)('removed-bound', node, asOperand(first), second.text),
            (0,edit/* edit */.hc)('removed-bound', node, asOperand(second), first.text),
        ];
    if (callee.text === 'filter' && second)
        return [(0,edit/* edit */.hc)('removed-filter', node, asOperand(second), first?.text)];
    if (REFINING_FUNCTIONS.test(dottedText(callee)) && first)
        return [(0,edit/* edit */.hc)('removed-call', node, asOperand(first), name)];
    if (callee.type !== 'attribute' || !(FILTERS.test(name) || REFINING_METHODS.test(name)))
        return [];
    const link = { start: text.lastIndexOf('.', callee.get('attribute').start), end: node.end };
    if (!FILTERS.test(name))
        return [(0,edit/* edit */.hc)('removed-call', link, '')];
    return [(0,edit/* edit */.hc)('removed-filter', link, /\bobjects$/.test(callee.get('object').text) ? '.all()' : '')];
};
const swappedCall = ({ node, parent }) => {
    if (node.type !== 'call')
        return [];
    if (/^r?find$/.test(calledName(node)) && parent?.node.type === 'comparison_operator')
        return [];
    const method = node.get('function').child('attribute');
    const other = (method ? OPPOSITE_METHODS : OPPOSITE_FUNCTIONS).get(calledName(node));
    return other ? [(0,edit/* edit */.hc)('swapped-call', method ?? node.get('function'), other)] : [];
};
const droppedSlice = ({ node, parent, text }) => {
    const isRead = node.field !== 'left' && parent?.node.type !== 'delete_statement';
    if (node.type !== 'subscript' || !isRead || node.child('subscript')?.type !== 'slice')
        return [];
    return [(0,edit/* edit */.hc)('removed-call', { start: text.indexOf('[', node.get('value').end), end: node.end }, '')];
};
const droppedArgument = (site) => {
    const { node, parent, text } = site;
    const call = parent?.node.type === 'argument_list' ? receivingCall(site) : undefined;
    if (!call)
        return [];
    if (isOptional(node, call, site))
        return [(0,edit/* withoutItem */.O_)('removed-argument', node, text)];
    return isPlainValue(node) && isHandedOver(parent?.parent) ? replacedArgument(node) : [];
};
function isHandedOver(call) {
    if (!call || !(0,edit/* closest */.kp)(call, ({ node }) => node.type === 'function_definition'))
        return false;
    const user = (0,edit/* closest */.kp)(call.parent, ({ node }) => node.type !== 'await')?.node.type;
    const isMethod = call.node.get('function').type === 'attribute';
    return (user === 'expression_statement' || /^[A-Z]/.test(calledName(call.node)) || (isMethod && user === 'return_statement'));
}
function replacedArgument(argument) {
    return /^(self|cls)$/.test(argument.text) ? [] : [(0,edit/* edit */.hc)('replaced-value', argument, 'None')];
}
function isOptional(argument, call, site) {
    if (argument.type.endsWith('_splat'))
        return argument.type === 'dictionary_splat';
    const parameters = visibleParameters(call, site);
    if (argument.type === 'keyword_argument') {
        const [name, value] = [argument.get('name').text, argument.get('value').text];
        const parameter = parameters?.find((one) => (one.parts[0] ?? one).text === name);
        if (parameter)
            return (parameter.child('value')?.text ?? value) !== value;
        return !/^(None|False|["']utf-?8["'])$/i.test(value);
    }
    const positional = argumentsOf(call).filter(({ type }) => type !== 'keyword_argument');
    if (positional.at(-1) !== argument)
        return false;
    if (parameters)
        return (parameters[positional.length - 1]?.child('value') ?? argument).text !== argument.text;
    const isDefault = calledName(call) === 'get' && argument.type === 'none';
    return !isDefault && positional.length > (NEEDED_ARGUMENTS.get(calledName(call)) ?? Number.POSITIVE_INFINITY);
}
function visibleParameters(call, site) {
    const name = /^(?:(?:self|cls)\.)?(\w+)$/.exec(dottedText(call.get('function')))?.[1];
    const named = (scope) => scope.parts
        .map((statement) => statement.child('definition') ?? statement)
        .findLast((definition) => definition.type === 'function_definition' && definition.get('name').text === name);
    const scope = name === undefined ? undefined : (0,edit/* closest */.kp)(site, ({ node }) => named(node) !== undefined);
    const parameters = scope && named(scope.node)?.get('parameters').parts;
    return parameters?.filter(({ text }) => !/^(self|cls|\/)$/.test(text));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/conditions.js





const OPPOSITES = new Map([
    ...operators/* EQUALITIES */.ZE,
    ...Object.entries({ is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' }),
]);
const { forced, withoutClause } = (0,operators/* conditionEdits */.P)((value) => (value ? 'True' : 'False'));
const bindsName = (node) => node.find('named_expression').length > 0;
const joinerOf = (node) => node.type === 'boolean_operator' ? node.get('operator').type : undefined;
const conditions_comparison = (site) => {
    const { node } = site;
    if (node.type !== 'comparison_operator')
        return [];
    const flip = outer(site)?.node.type === 'return_statement' ? 'boolean-return' : 'negated-condition';
    return node.all('operators').flatMap((operator) => {
        const [moved, opposite] = [operators/* BOUNDARIES */.t$.get(operator.type), OPPOSITES.get(operator.type)];
        if (moved)
            return clamps(site) ? [] : (0,edit/* edit */.hc)('comparison-boundary', operator, moved, node.text);
        return opposite && outer(site)?.node.type !== 'while_statement' ? (0,edit/* edit */.hc)(flip, operator, opposite, node.text) : [];
    });
};
function clamps(site) {
    const user = outer(site);
    if (!user || conditionOf(user.node)?.bare !== site.node)
        return false;
    const texts = (nodes) => nodes.map((part) => part.bare.text);
    return (0,operators/* isClamp */.oz)(texts(site.node.parts), texts(outcomesOf(user)));
}
function outcomesOf({ node, parent }) {
    if (node.type === 'conditional_expression')
        return node.parts.filter((_, index) => index !== 1);
    const [only, ...more] = blockOf(node);
    if (!only || more.length > 0)
        return [];
    if (only.type !== 'return_statement')
        return node.child('alternative') ? [] : (only.ofType('assignment')?.parts ?? []);
    const later = parent?.node.parts.filter(({ start }) => start > node.start) ?? [];
    const last = [...blockOf(node.child('alternative')), ...later].find(({ type }) => type === 'return_statement');
    return [...only.parts, ...(last?.parts ?? [])];
}
const wholeCondition = ({ node }) => {
    const returned = node.type === 'return_statement' ? node.parts[0] : undefined;
    const isPredicate = returned && /^(comparison|not)_operator$/.test(returned.bare.type);
    const written = isPredicate ? returned : conditionOf(node);
    if (!written || node.type === 'while_statement' || isFixed(written) || isLiteral(written))
        return [];
    const condition = written.bare;
    const forcings = bindsName(condition) ? [] : forced(condition, condition.text, joinerOf(condition));
    return [
        ...conditions_negated(condition, isPredicate ? 'boolean-return' : 'negated-condition'),
        ...forcings.map((forcing) => {
            const dropsFilter = node.type === 'if_clause' && forcing.replacement === 'True';
            return dropsFilter ? (0,edit/* edit */.hc)('removed-filter', node, '') : forcing;
        }),
    ];
};
function conditions_negated(condition, kind) {
    const [operator, ...more] = condition.all('operators');
    if (operator && more.length === 0 && OPPOSITES.has(operator.type))
        return [];
    if (condition.type === 'not_operator')
        return [(0,edit/* edit */.hc)(kind, { start: condition.start, end: condition.get('argument').start }, '', condition.text)];
    const isTight = condition.type === 'call' || dottedText(condition) !== '';
    return [(0,edit/* edit */.hc)(kind, condition, isTight ? `not ${condition.text}` : `not (${condition.text})`)];
}
const clauses = (site) => {
    const { node } = site;
    const joiner = joinerOf(node);
    if (!joiner)
        return [];
    const [left, operator, right] = [node.get('left'), node.get('operator'), node.get('right')];
    const swapped = (0,edit/* edit */.hc)('boolean-operator', operator, joiner === 'and' ? 'or' : 'and', node.text);
    const isFallback = joiner === 'or' && !isTested(site) && !/^(comparison|not|boolean)_operator$/.test(right.bare.type);
    if (isFallback && isLiteral(right))
        return [swapped, (0,edit/* edit */.hc)('removed-fallback', { start: operator.start, end: node.end }, '', right.text)];
    const own = [left, right].filter((clause) => joinerOf(clause.bare) !== joiner && !bindsName(clause));
    return [swapped, ...own.map((clause) => withoutClause(clause, clause.text, joiner))];
};
const negation = (site) => site.node.type === 'not_operator' && !isTested(site) ? conditions_negated(site.node, 'negated-condition') : [];

;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/structure.js




const SHAPES_DEFINITION = /(^|\.)(\w*property|setter|getter|deleter|staticmethod|classmethod|\w*contextmanager|dataclass|define|singledispatch\w*)$/;
const TYPING_BASE = /^(\w+\.)*(Generic|Protocol|ABC|object|NamedTuple|TypedDict|\w*Enum|\w*Flag|\w+Choices)\b/;
const ARID_MANAGER = /(lock|mutex|semaphore|span|timer|timed?|timeout|catch_warnings|no_grad)$/i;
const removedDecorator = ({ node }) => {
    const [value] = node.type === 'decorator' ? node.parts : [];
    if (!value || isAridDecorator(value) || SHAPES_DEFINITION.test(dottedText(value.child('function') ?? value)))
        return [];
    return [(0,edit/* edit */.hc)('removed-decorator', { start: node.start, end: value.end }, '')];
};
const basesOf = (definition) => definition.child('superclasses')?.parts.filter(({ type }) => type !== 'keyword_argument') ?? [];
const removedMixin = ({ node, text }) => {
    const bases = node.type === 'class_definition' ? basesOf(node).filter((base) => !TYPING_BASE.test(base.text)) : [];
    const main = bases.findLast((base) => !/Mixin$/.test(base.text)) ?? bases.at(-1);
    return bases.filter((base) => base !== main).map((base) => (0,edit/* withoutItem */.O_)('removed-mixin', base, text));
};
const removedAttribute = (site) => {
    const assignment = site.node.type === 'expression_statement' ? site.node.ofType('assignment') : undefined;
    const owner = assignment && scopeOf(site);
    if (!assignment || owner?.type !== 'class_definition' || assignment.child('type'))
        return [];
    const bases = basesOf(owner);
    const inherits = bases.length > 0 && !bases.some((base) => TYPING_BASE.test(base.text));
    const isSettings = /^(Meta|Config)$/.test(owner.get('name').text);
    return inherits || isSettings ? [(0,edit/* edit */.hc)('removed-attribute', site.node, 'pass', assignment.get('left').text)] : [];
};
const removedWith = ({ node, text }) => {
    const clause = node.type === 'with_statement' ? node.ofType('with_clause') : undefined;
    if (!clause)
        return [];
    return clause.parts.flatMap((item) => {
        const value = item.get('value').bare;
        if (item.find('as_pattern').length > 0 || ARID_MANAGER.test(dottedText(value.child('function') ?? value)))
            return [];
        if (clause.parts.length > 1)
            return (0,edit/* withoutItem */.O_)('removed-wrapper', item, text);
        return (0,edit/* edit */.hc)('removed-wrapper', { start: node.start, end: clause.end }, 'if True', item.text);
    });
};
const removedFinally = ({ node, text }) => {
    const cleanup = node.type === 'try_statement' ? node.ofType('finally_clause') : undefined;
    if (!cleanup || holdsNothingTelling(cleanup))
        return [];
    const keyword = { start: cleanup.start, end: cleanup.start + 'finally'.length };
    if (node.ofType('except_clause'))
        return [(0,edit/* edit */.hc)('removed-wrapper', keyword, 'if True')];
    const between = text.slice(node.start + 'try'.length, cleanup.start);
    return [(0,edit/* edit */.hc)('removed-wrapper', { start: node.start, end: keyword.end }, `if True${between}if True`, 'finally')];
};
const removedHandler = ({ node }) => {
    const [first] = node.type === 'except_clause' ? node.parts : [];
    if (!first || first.type === 'block')
        return [];
    const caught = first.type === 'as_pattern' ? first.parts[0] : first;
    const onlyPassesOn = blockOf(node).at(-1)?.text === 'raise' && blockOf(node).length === 1;
    if (onlyPassesOn || /ImportError|ModuleNotFoundError/.test(caught.text))
        return [];
    const each = caught.type === 'tuple' ? caught.parts : [caught];
    return each.map((one) => one === caught ? (0,edit/* edit */.hc)('removed-handler', one, '()') : (0,edit/* withoutItem */.O_)('removed-handler', one, node.source.text));
};

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/literals.js
var literals = __webpack_require__(57139);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/values.js







const STATUS_NAME = /(^|[._'"])(status|status_?code|code)['"]?$/i;
const TAKES_STATUS = /(abort|Response|HTTP\w*(Exception|Error)|set_status|send_response|send_error)$/;
const TAKES_NAME = /^((get|set|del)attr|encode|decode|open|reverse|reverse_lazy|url_for|render\w*|order_by|group)$/;
const EMPTY = new Map(Object.entries({ list: '[]', tuple: '()', set: 'set()', dictionary: '{}' }));
const constant = (site) => {
    const { node } = site;
    const user = outer(site)?.node;
    if (node.type === 'attribute')
        return namedStatus(node);
    if (node.type === 'integer' && (0,literals/* isStatus */.zM)(node.text) && holdsStatus(site))
        return [(0,literals/* otherStatus */.rI)(node, node.text)];
    const other = otherLiteral(site);
    if (other === undefined || !user || /^(subscript|while_statement)$/.test(user.type) || node.field === 'key')
        return [];
    if (user.type.endsWith('default_parameter'))
        return [(0,edit/* edit */.hc)('changed-default', node, other, user.get('name').text)];
    if (isText(node))
        return [(0,edit/* edit */.hc)('changed-string', node, other)];
    const isAnswer = user.type === 'return_statement' && /^(true|false)$/.test(node.type);
    return [(0,edit/* edit */.hc)(isAnswer ? 'boolean-return' : 'changed-constant', node, other)];
};
function otherLiteral(site) {
    const { node } = site;
    if (node.type === 'true' || node.type === 'false')
        return node.type === 'true' ? 'False' : 'True';
    if (node.type === 'integer' || node.type === 'float')
        return isInTable(site) ? undefined : (0,literals/* nextNumber */.Pt)(node.text);
    const string = stringParts(node);
    if (!string || isInTable(site) || site.parent?.node.type === 'concatenated_string' || isPattern(site))
        return undefined;
    if (TAKES_NAME.test(calledName(receivingCall(site))) || /^utf-?8$/i.test(string.content))
        return undefined;
    const other = (0,literals/* otherString */.eM)(string.content.replace(/\{[^}]*\}/g, 'it'));
    return other && `${/b/i.test(string.prefix) ? 'b' : ''}${string.quote}${other}${string.quote}`;
}
function stringParts(node) {
    const [, prefix = '', quote, content = ''] = (node.type === 'string' && /^(\w*)("""|'''|"|')(.*)\2$/s.exec(node.text)) || [];
    return quote ? { prefix, quote, content } : undefined;
}
function isInTable({ parent }) {
    const holder = (parent?.node.type === 'pair' ? parent.parent : parent)?.node;
    return !!holder && EMPTY.has(holder.type) && holder.parts.length > literals/* MOST_ELEMENTS */.q3;
}
function isPattern(site) {
    const call = receivingCall(site);
    return !!call && /^re\.(?!escape)/.test(call.get('function').text) && site.parent?.node.parts[0] === site.node;
}
const pattern = (site) => {
    const string = stringParts(site.node);
    if (!string || !isPattern(site) || /f/i.test(string.prefix))
        return [];
    const start = site.node.start + string.prefix.length + string.quote.length;
    const method = calledName(receivingCall(site));
    const anchors = (0,literals/* withoutAnchors */.BP)(string.content, start).filter((anchor) => method !== 'fullmatch' && !(anchor.start === start && /^(match|compile)$/.test(method)));
    return [...anchors, ...(0,literals/* withoutRepeats */.jP)(string.content, start)];
};
function holdsStatus(site) {
    const user = (0,edit/* closest */.kp)(site.parent, ({ node }) => !/^(parenthesized_expression|expression_list|tuple)$/.test(node.type));
    if (/^(keyword_argument|pair|assignment)$/.test(user?.node.type ?? ''))
        return STATUS_NAME.test(user?.node.parts[0]?.text ?? '');
    return user?.node.type === 'return_statement' || TAKES_STATUS.test(calledName(receivingCall(site)));
}
function namedStatus(node) {
    const name = node.get('attribute');
    if (/^HTTP_\d{3}_/.test(name.text)) {
        return [(0,edit/* edit */.hc)('status-code', name, name.text < 'HTTP_4' ? 'HTTP_500_INTERNAL_SERVER_ERROR' : 'HTTP_200_OK')];
    }
    const isMember = /(^|\.)HTTPStatus$/.test(dottedText(node.get('object'))) && /^[A-Z_]+$/.test(name.text);
    return isMember ? [(0,edit/* edit */.hc)('status-code', name, name.text === 'OK' ? 'INTERNAL_SERVER_ERROR' : 'OK')] : [];
}
const arithmetic = ({ node }) => {
    if (node.type === 'unary_operator' && node.text.startsWith('-') && !isLiteral(node.get('argument')))
        return [(0,edit/* edit */.hc)('arithmetic', node.get('operator'), '', node.text)];
    if (node.type !== 'binary_operator' && node.type !== 'augmented_assignment')
        return [];
    const operator = node.get('operator');
    const joins = (part) => isText(part) || /^(list|tuple)/.test(part.type) || (part.type === 'binary_operator' && part.parts.some(joins));
    return node.parts.some(joins) ? [] : (0,operators/* swappedArithmetic */.Xs)(operator, operator.type, node.get('right').text, node.text);
};
const collection = (site) => {
    const { node, text } = site;
    const empty = EMPTY.get(node.type);
    const items = empty ? node.parts.filter((item) => !isAridNode(item)) : [];
    if (!empty || items.length === 0)
        return [];
    const isChoice = outer(site)?.node.type === 'comparison_operator' || /^(isinstance|\w+swith)$/.test(calledName(receivingCall(site)));
    if (node.type === 'tuple' && !isChoice)
        return [];
    const removable = node.parts.length > 1 && node.parts.length <= literals/* MOST_ELEMENTS */.q3 ? items : [];
    const isPair = node.type === 'tuple' && node.parts.length === 2;
    return [
        (0,edit/* edit */.hc)('emptied-collection', node, empty),
        ...removable.map((item, index) => isPair
            ? (0,edit/* edit */.hc)('removed-element', node, `(${node.parts[1 - index]?.text},)`, item.text)
            : (0,edit/* withoutItem */.O_)('removed-element', item, text)),
    ];
};
const replacedValue = (site) => {
    const { node } = site;
    const scope = /^(return_statement|assignment|yield|lambda)$/.test(node.type) ? scopeOf(site) : undefined;
    const value = node.type === 'assignment' ? node.child('right') : node.parts.at(-1);
    if (scope?.type !== 'function_definition' || !value || isLiteral(value) || node.ofType('from'))
        return [];
    if (/^(expression_list|assignment|yield|(comparison|not)_operator)$/.test(value.bare.type))
        return [];
    if (node.type === 'assignment' && (node.get('left').type !== 'identifier' || isBound(node.get('left').text, site)))
        return [];
    if (node.type !== 'return_statement')
        return [(0,edit/* edit */.hc)('replaced-value', value, 'None')];
    const isOnly = blockOf(scope).every((statement) => statement === node || isFiller(statement));
    return isOnly || scope.child('return_type')?.text === 'None'
        ? []
        : [(0,edit/* edit */.hc)('replaced-value', value, neutralValueOf(scope))];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/python/mutators/index.js









const MUTATORS = [
    ...[mutators_calls_namespaceObject, mutators_conditions_namespaceObject, structure_namespaceObject, values_namespaceObject].flatMap((group) => Object.values(group)),
    emptiedBody,
    loopControl,
    removedAwait,
    removedRaise,
    removedStatement,
];
const PYTHON = {
    mutators: [(site) => MUTATORS.flatMap((mutate) => mutate(site)).map((edit) => apartFromKeyword(edit, site.text))],
    childrenOf: (node) => (node.type === 'string' ? [] : node.parts),
    offsetsOf: (node) => node,
    isArid: isArid,
    isDeferred: ({ node, parent }) => node.field === 'body' && parent?.node.type === 'function_definition',
    lineBreakAfter: ({ end }, text) => (/^[ \t]*([#\r\n)\]}]|$)/.test(text.slice(end, end + 200)) ? '\n' : '\\\n'),
};
function apartFromKeyword(edit, text) {
    const gap = (left, right) => (/\w$/.test(left) && /^\w/.test(right) ? ' ' : '');
    const { start, end, replacement } = edit;
    const [before, after] = [gap(text.charAt(start - 1), replacement), gap(replacement, text.charAt(end))];
    return { ...edit, replacement: before + replacement + after };
}
function mutationsOf(grammar, text, lines) {
    const source = new Source(text);
    const module = new node/* Node */.b('module', null, true, 0, text.length, source);
    for (const statement of grammar.parse(source, module).statements)
        module.children.push(statement);
    return (0,collect/* collectMutations */.$)(PYTHON, [module], text, lines);
}

// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/project/standard-library.js

const STANDARD_LIBRARY = (0,patterns/* words */.aL)(`
  __future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit
  audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
  collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv
  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
  graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools
  json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib
  msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev
  pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched
  secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3
  sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys
  sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token
  tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid
  venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo
`);

;// CONCATENATED MODULE: ./.build/tsc/languages/python/project/modules.js





const EXTERNAL = { kind: 'external' };
const UNKNOWN = { kind: 'unknown' };
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py', 'requirements.txt'];
const SOURCE_FOLDERS = ['src', 'lib', 'python'];
const NOT_INSTALLED = /(^|\/)(docs?|examples?|tests?|fixtures|vendor|_vendor|third_party|site-packages)(\/|$)/;
const stemsByName = (0,collections/* memoizeWeakly */.qe)((tree) => {
    const stems = new Set();
    for (const path of tree.paths) {
        if (!path.endsWith('.py'))
            continue;
        for (let stem = path.slice(0, -3); stem && !stems.has(stem); stem = (0,paths/* folderOf */.yS)(stem))
            stems.add(stem);
    }
    return { stems, byName: (0,collections/* groupBy */.$z)(stems, paths/* baseName */.Fl) };
});
const rootsOf = (0,per_tree/* perTree */.e)((module, tree) => {
    const stems = stemsByName(tree).byName.get((0,paths/* baseName */.Fl)(module)) ?? [];
    const fitting = stems.filter((stem) => stem === module || stem.endsWith(`/${module}`));
    return new Set(fitting.map((stem) => stem.slice(0, Math.max(0, stem.length - module.length - 1))));
});
const nearRoots = (0,per_tree/* perTree */.e)((folder, tree) => {
    const above = (0,paths/* upwards */.Hy)(folder).flatMap((root) => [root, ...SOURCE_FOLDERS.map((name) => (0,paths/* within */.ux)(root, name))]);
    return [...above.filter((root) => isImportRoot(root, tree)), ...(0,settings/* settingsFor */.zc)(folder, tree).importRoots];
});
function isPackage(folder, tree) {
    return tree.has((0,paths/* within */.ux)(folder, '__init__.py'));
}
function isProject(folder, tree) {
    return folder === '' || (0,paths/* baseName */.Fl)(folder) === 'src' || PROJECT_FILES.some((name) => tree.has((0,paths/* within */.ux)(folder, name)));
}
function isImportRoot(folder, tree) {
    return (isProject(folder, tree) || !(isPackage(folder, tree) || (isPackage((0,paths/* folderOf */.yS)(folder), tree) && (0,paths/* folderOf */.yS)(folder))));
}
function fileOf(stem, tree) {
    return [(0,paths/* within */.ux)(stem, '__init__.py'), `${stem}.py`].find((path) => tree.has(path));
}
function modules_pathOf(stem, tree) {
    return fileOf(stem, tree) ?? (stem === '' || stemsByName(tree).stems.has(stem) ? stem : undefined);
}
function targetAt(path) {
    return path === undefined ? EXTERNAL : { kind: 'internal', path };
}
function resolveModule(specifier, fromPath, tree) {
    const dots = specifier.search(/[^.]|$/);
    const module = specifier.slice(dots).replaceAll('.', '/');
    if (dots > 0) {
        const folder = (0,paths/* upwards */.Hy)((0,paths/* folderOf */.yS)(fromPath))[dots - 1];
        return folder === undefined ? UNKNOWN : targetAt(modules_pathOf((0,paths/* within */.ux)(folder, module), tree));
    }
    const top = module.split('/')[0] ?? '';
    if (STANDARD_LIBRARY.has(top)) {
        const root = ['', 'src'].find((folder) => fileOf((0,paths/* within */.ux)(folder, top), tree));
        return root === undefined ? EXTERNAL : targetAt(modules_pathOf((0,paths/* within */.ux)(root, module), tree));
    }
    return rootsOf(module, tree).size === 0 ? EXTERNAL : resolveAbsolute(module, fromPath, tree);
}
function resolveAbsolute(module, fromPath, tree) {
    const roots = rootsOf(module, tree);
    const fileUnder = (root) => fileOf((0,paths/* within */.ux)(root, module), tree);
    const isOther = (root) => fileUnder(root) !== fromPath || (0,paths/* baseName */.Fl)(fromPath) === '__init__.py';
    const near = nearRoots((0,paths/* folderOf */.yS)(fromPath), tree).filter((root) => roots.has(root) && isOther(root));
    const mirrors = (root) => (0,paths/* inTestFolder */.iF)(root) && !tree.has(`${(0,paths/* within */.ux)(root, module)}.py`);
    const nearest = near.find((root) => fileUnder(root) && !mirrors(root));
    if (nearest !== undefined)
        return targetAt(fileUnder(nearest));
    const far = [...roots].filter((root) => isImportRoot(root, tree) && isOther(root));
    const top = module.split('/')[0] ?? '';
    const installed = far.filter((root) => !NOT_INSTALLED.test(root) && (isProject(root, tree) || isPackage((0,paths/* within */.ux)(root, top), tree)));
    const files = installed.flatMap((root) => fileUnder(root) ?? []);
    if (files.length > 0)
        return files.length === 1 ? targetAt(files[0]) : UNKNOWN;
    const above = (0,paths/* upwards */.Hy)((0,paths/* folderOf */.yS)(fromPath)).filter((root) => roots.has(root) && isOther(root));
    const started = above.find((root) => (0,paths/* inTestFolder */.iF)(root) || module.includes('/'));
    const root = near.find((folder) => !mirrors(folder)) ?? installed[0] ?? near[0] ?? started;
    if (root !== undefined)
        return targetAt(modules_pathOf((0,paths/* within */.ux)(root, module), tree));
    const loose = far.flatMap((folder) => fileUnder(folder) ?? []);
    if (loose.length === 1 && (module.includes('/') || extendsImportPath(fromPath, tree)))
        return targetAt(loose[0]);
    return loose.length > 0 ? UNKNOWN : EXTERNAL;
}
function extendsImportPath(path, tree) {
    const conftests = (0,paths/* upwards */.Hy)((0,paths/* folderOf */.yS)(path)).map((folder) => (0,paths/* within */.ux)(folder, 'conftest.py'));
    return [path, ...conftests].some((file) => tree.has(file) && tree.text(file)?.includes('sys.path'));
}
function submodule(modulePath, name, tree) {
    if ((0,paths/* baseName */.Fl)(modulePath) === '__init__.py')
        return modules_pathOf((0,paths/* within */.ux)((0,paths/* folderOf */.yS)(modulePath), name), tree);
    if (tree.has(modulePath))
        return undefined;
    const own = modules_pathOf((0,paths/* within */.ux)(modulePath, name), tree);
    if (own !== undefined)
        return own;
    const portion = (0,paths/* within */.ux)((0,paths/* baseName */.Fl)(modulePath), name);
    const [root, ...others] = rootsOf(portion, tree);
    return root === undefined || others.length > 0 ? undefined : modules_pathOf((0,paths/* within */.ux)(root, portion), tree);
}
function enclosingModule(path, tree) {
    return (0,paths/* upwards */.Hy)((0,paths/* folderOf */.yS)(path))
        .slice(0, -1)
        .map((folder) => (0,paths/* within */.ux)(folder, '__init__.py'))
        .find((file) => file !== path && tree.has(file));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/project/ambient.js



const PLUGINS = /^pytest_plugins\b[^=\n]*=\s*(\[[^\]]*\]|\([^)]*\)|.*)/gm;
const pluginsOf = (0,per_tree/* perTree */.e)((path, tree) => {
    const text = tree.text(path) ?? '';
    if (!text.includes('pytest_plugins'))
        return [];
    const lists = [...text.matchAll(PLUGINS)].map(([, list = '']) => list.replace(/#.*/g, ''));
    return (lists.join().match(/(?<=['"])[\w.]+(?=['"])/g) ?? []).flatMap((specifier) => {
        const target = resolveModule(specifier, path, tree);
        return target.kind === 'internal' && tree.has(target.path) ? [target.path] : [];
    });
});
function ambientFiles(testPath, tree) {
    const chain = (0,paths/* upwards */.Hy)((0,paths/* folderOf */.yS)(testPath)).map((folder) => (0,paths/* within */.ux)(folder, 'conftest.py'));
    const files = new Set([testPath, ...chain.filter((path) => tree.has(path))]);
    for (const path of files)
        for (const plugin of pluginsOf(path, tree))
            files.add(plugin);
    files.delete(testPath);
    return [...files];
}

// EXTERNAL MODULE: ./.build/tsc/languages/tree-sitter/grammar.js + 1 modules
var grammar = __webpack_require__(39877);
;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/repair.js


function disguiseKeywords(text) {
    return text.replace(/(?<![\w\\{!])(?:type|print|exec)(?= ?[(.])/g, (keyword) => keyword.toUpperCase());
}
function repair(text) {
    const characters = text.split('');
    try {
        const { comments, folds } = scan(text);
        for (const { start, end } of comments)
            characters.fill(' ', start, end);
        for (const fold of folds)
            characters.fill(' ', text[fold - 1] === '\r' ? fold - 1 : fold, fold + 1);
    }
    catch (error) {
        if (!(error instanceof SyntaxProblem))
            throw error;
    }
    const joined = characters.join('');
    return joined
        .replace(/\blazy (import|from)\b/g, '$1     ')
        .replace(/(?<=\b(?:def|class|type) \w+)\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]/g, (list) => ' '.repeat(list.length))
        .replace(/(?<=\*\w+: ?)\*/g, ' ');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/syntax/parse.js



const LEAVES = (0,patterns/* words */.aL)('identifier integer float true false none import_statement import_from_statement');
const parse_OPTIONS = {
    name: 'tree-sitter-python',
    leftOut: (0,patterns/* words */.aL)('( ) [ ] { } . ; comment line_continuation string_start string_end string_content'),
    brackets: (0,patterns/* words */.aL)('parenthesized_expression tuple_pattern type'),
    isLeaf: (node) => (node.type === 'string' ? !/^r?[ft]/i.test(node.text) : LEAVES.has(node.type)),
    finish: trimComments,
    prepare: disguiseKeywords,
    repair: repair,
};
function loadGrammar(bytes) {
    return (0,grammar/* loadGrammar */.o)(parse_OPTIONS, bytes);
}
function trimComments(node) {
    const last = node.children.at(-1);
    if (last?.named && (node.type === 'block' || node.ofType('block') || last.ofType('block')))
        node.end = last.end;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/python/language.js










async function loadPython(bytes) {
    const grammar = await loadGrammar(bytes);
    return {
        name: 'python',
        parse: (path, text, options) => readFacts(grammar, path, text, options),
        resolveModule: resolveModule,
        submodule: submodule,
        ambientFiles: ambientFiles,
        enclosingModule: enclosingModule,
        escapes: escapes,
        addressing: addressing,
        globals: GLOBALS,
        builtinMembers: BUILTIN_MEMBERS,
        inertBases: INERT_BASES,
        parsesByDefinition: true,
        dynamicHint: DYNAMIC_HINT,
        hookHint: HOOK_HINT,
        endsMock: /^(undo|stop|stopall)$/,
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

/***/ 53929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ PARAMETER),
/* harmony export */   g: () => (/* binding */ COMPUTED)
/* harmony export */ });
const COMPUTED = '\0';
const PARAMETER = '\x01';


/***/ })

};
