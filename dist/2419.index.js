export const id = 2419;
export const ids = [2419];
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

/***/ 82419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  language: () => (/* binding */ language)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/javascript/mutators/calls.js
var mutators_calls_namespaceObject = {};
__webpack_require__.r(mutators_calls_namespaceObject);
__webpack_require__.d(mutators_calls_namespaceObject, {
  droppedArgument: () => (droppedArgument),
  droppedCall: () => (droppedCall),
  swappedCall: () => (swappedCall)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/javascript/mutators/conditions.js
var conditions_namespaceObject = {};
__webpack_require__.r(conditions_namespaceObject);
__webpack_require__.d(conditions_namespaceObject, {
  clauses: () => (clauses),
  comparison: () => (comparison),
  optionalChaining: () => (optionalChaining),
  wholeCondition: () => (wholeCondition)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/javascript/mutators/removals.js
var removals_namespaceObject = {};
__webpack_require__.r(removals_namespaceObject);
__webpack_require__.d(removals_namespaceObject, {
  emptiedBody: () => (emptiedBody),
  loopControl: () => (loopControl),
  removedAwait: () => (removedAwait),
  removedRaise: () => (removedRaise),
  removedStatement: () => (removedStatement),
  replacedReturn: () => (replacedReturn)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/javascript/mutators/structure.js
var structure_namespaceObject = {};
__webpack_require__.r(structure_namespaceObject);
__webpack_require__.d(structure_namespaceObject, {
  removedCatch: () => (removedCatch),
  removedDecorator: () => (removedDecorator),
  removedField: () => (removedField),
  removedFinally: () => (removedFinally),
  removedMixin: () => (removedMixin),
  removedProp: () => (removedProp)
});

// NAMESPACE OBJECT: ./.build/tsc/languages/javascript/mutators/values.js
var mutators_values_namespaceObject = {};
__webpack_require__.r(mutators_values_namespaceObject);
__webpack_require__.d(mutators_values_namespaceObject, {
  arithmetic: () => (arithmetic),
  collection: () => (collection),
  constant: () => (constant),
  pattern: () => (pattern)
});

// EXTERNAL MODULE: ./.build/tsc/model/addresses.js
var addresses = __webpack_require__(53929);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
// EXTERNAL MODULE: ./.build/tsc/languages/http.js
var http = __webpack_require__(30587);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/addresses.js



const addressing = {
    registrationOf(call, spell) {
        if (call.callee.kind !== 'member')
            return null;
        const verb = call.callee.name;
        const isHandler = http/* HTTP_METHODS */.y8.test(verb) || verb === 'all';
        if (!isHandler && verb !== 'use' && verb !== 'route')
            return null;
        const values = call.args.map(({ value }) => value);
        const hasPath = new RegExp(`^${addresses/* COMPUTED */.g}?[/*]`).test(spell(values[0]));
        const { router, sharedPath } = startOfChain(call.callee.object);
        const path = hasPath ? values[0] : sharedPath;
        const targets = values.slice(Number(hasPath));
        if (!targets.length || (!path && verb !== 'use'))
            return null;
        return {
            kind: 'route',
            router,
            path: (path ? spell(path) : '').replace(/:\w+\?|\*\w*/g, addresses/* COMPUTED */.g).replace(/:\w+(\([^)]*\))?/g, addresses/* PARAMETER */.a),
            methods: http/* HTTP_METHODS */.y8.test(verb) ? [verb] : null,
            names: () => [],
            targets,
        };
    },
    routerOf(call) {
        const isApplication = /^(express|[fF]astify|Hono)$/.test((0,walk/* lastName */.UK)(call));
        return isApplication || (0,walk/* lastName */.UK)(call) === 'Router' ? { prefix: '', isApplication } : null;
    },
    useOf(call, spell) {
        if (call.callee.kind !== 'member')
            return null;
        const { name, object } = call.callee;
        if (!http/* HTTP_METHODS */.y8.test(name) && name !== 'request')
            return null;
        return (0,http/* requestTo */.bE)((0,http/* argumentOf */.Nf)(call, 0), name === 'request' ? null : name, object, spell);
    },
    useHint: /\.(get|post|put|patch|delete|head|options|request)\(/,
    roamingHint: /playwright|puppeteer|cypress|webdriver/,
};
function startOfChain(object) {
    if (object.kind !== 'call' || object.callee.kind !== 'member')
        return { router: object };
    const { name, object: inner } = object.callee;
    if (name === 'route' && object.args.length === 1)
        return { router: startOfChain(inner).router, sharedPath: (0,http/* argumentOf */.Nf)(object, 0) };
    return http/* HTTP_METHODS */.y8.test(name) || /^(use|all|route)$/.test(name) ? startOfChain(inner) : { router: object };
}

// EXTERNAL MODULE: ./.build/tsc/languages/patterns.js
var patterns = __webpack_require__(18956);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/builtins.js

const GLOBALS = (0,patterns/* words */.aL)(`
  AbortController AbortSignal AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Blob Boolean
  BroadcastChannel Buffer Bun CompressionStream CustomEvent DOMException DOMParser DataView Date DecompressionStream Deno
  Element Error EvalError Event EventSource EventTarget File FileReader FinalizationRegistry Float32Array Float64Array
  FormData Function HTMLElement Headers Image Infinity Int16Array Int32Array Int8Array IntersectionObserver Intl Iterator
  JSON KeyboardEvent Map Math MessageChannel MessageEvent MouseEvent MutationObserver NaN Node Number Object Promise Proxy
  RangeError ReadableStream ReferenceError Reflect RegExp Request ResizeObserver Response Set SharedArrayBuffer String
  Symbol SyntaxError TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream TypeError URIError URL
  URLSearchParams Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly WebSocket
  Worker WritableStream XMLHttpRequest __dirname __filename alert arguments atob btoa caches cancelAnimationFrame
  clearImmediate clearInterval clearTimeout console crypto customElements decodeURI decodeURIComponent document encodeURI
  encodeURIComponent escape exports fetch getComputedStyle global globalThis history import.meta isFinite isNaN
  localStorage location module navigator new.target parseFloat parseInt performance process queueMicrotask
  requestAnimationFrame require self sessionStorage setImmediate setInterval setTimeout structuredClone unescape window
  after afterAll afterEach before beforeAll beforeEach cy describe expect it jasmine jest onTestFinished test vi`);
const BUILTIN_MEMBERS = (0,patterns/* words */.aL)(`
  add all allSettled any apply assign at bind call catch charAt charCodeAt clear codePointAt concat copyWithin delete
  endsWith entries every exec fill filter finally find findIndex findLast findLastIndex flat flatMap forEach freeze from
  fromEntries get getTime has hasOwnProperty includes indexOf join keys lastIndexOf length localeCompare map match
  matchAll message normalize padEnd padStart pop push race reduce reduceRight repeat replace replaceAll reverse search
  set shift size slice some sort splice split stack startsWith substr substring test then toFixed toISOString toLowerCase
  toReversed toSorted toString toUpperCase trim trimEnd trimStart unshift valueOf values`);
const INERT_BASES = (0,patterns/* words */.aL)(`
  AggregateError Array Date DOMException Error EvalError Event EventEmitter EventTarget Object RangeError ReferenceError
  SyntaxError TypeError URIError`);

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/languages/module-names.js
var module_names = __webpack_require__(17194);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/escapes.js




const LIST = /(^|\/)(?!package|tsconfig)[^/]+\.json$/;
const escapes = {
    throughModule: ({ path, name }, sources) => {
        const module = path.replace(/(\/index)?\.\w+$/, '');
        return ((0,module_names/* moduleNamedInText */.y)(path, module.split('/'), sources) ??
            (name === facts/* DEFAULT_EXPORT */.D9 ? listedNearby(path, module, sources.tree) : null));
    },
    reexporterOf: (path) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), `index${external_node_path_.posix.extname(path)}`),
};
function listedNearby(path, module, tree) {
    const list = listsByFolder(tree)
        .get(external_node_path_.posix.dirname(module))
        ?.find((file) => tree.text(file)?.includes(`"./${external_node_path_.posix.basename(module)}`));
    return list ? { kind: 'named-in-text', reason: `${list} names ${path}` } : null;
}
const listsByFolder = (0,collections/* memoizeWeakly */.qe)((tree) => (0,collections/* groupBy */.$z)(tree.paths.filter((path) => LIST.test(path)), external_node_path_.posix.dirname));

// EXTERNAL MODULE: ./.build/tsc/languages/empty-facts.js
var empty_facts = __webpack_require__(4676);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var model_lines = __webpack_require__(95790);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var model_words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/syntax/nodes.js
var syntax_nodes = __webpack_require__(11546);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/imports.js

const LOADERS = /^(require|proxyquire|esmock|rewire|(vi|jest)\.(importActual|requireActual|importMock|requireMock))$/;
const MAY_LOAD = /\b(require|import|proxyquire|esmock|rewire)(Actual|Mock)?\s*[(<]/;
function loadedSpecifier(node) {
    if (node.type === 'ImportExpression')
        return node.source;
    if (node.type === 'TSExternalModuleReference')
        return node.expression;
    return (0,syntax_nodes/* isCall */.nT)(node) && LOADERS.test((0,syntax_nodes/* dottedName */._P)(node.callee) ?? '') ? node.arguments[0] : undefined;
}
function loadedValue(node) {
    const value = (0,syntax_nodes/* bare */.$B)(node);
    const name = (0,syntax_nodes/* isMember */.NB)(value) ? (0,syntax_nodes/* memberName */.eg)(value) : null;
    const module = (0,syntax_nodes/* stringOf */.Je)(loadedSpecifier((0,syntax_nodes/* isMember */.NB)(value) ? (0,syntax_nodes/* bare */.$B)(value.object) : value));
    return module === undefined || name === undefined ? undefined : { module, name };
}
const syntheticLocal = (module) => `import(${module})`;
function declaredImports({ id, init }) {
    const loaded = init && loadedValue(init);
    if (!loaded)
        return undefined;
    const line = (0,syntax_nodes/* lineOf */.cA)(id);
    if (id.type === 'Identifier')
        return [{ local: id.name, ...loaded, line }];
    if (id.type !== 'ObjectPattern' || loaded.name !== null)
        return undefined;
    const imports = id.properties.flatMap((property) => {
        const local = property.type === 'ObjectProperty' ? (0,syntax_nodes/* nameOf */.Vb)(property.value) : undefined;
        const name = (0,syntax_nodes/* keyOf */.TN)(property);
        return local && name ? [{ local, module: loaded.module, name, line }] : [];
    });
    return imports.length === id.properties.length ? imports : undefined;
}
function findImports(program, text) {
    const imports = program.body.flatMap(staticImports);
    if (!MAY_LOAD.test(text))
        return imports;
    (0,syntax_nodes/* walk */.GG)(program, (node) => {
        if (node.type === 'TSImportEqualsDeclaration')
            return false;
        const declared = node.type === 'VariableDeclarator' ? declaredImports(node) : undefined;
        if (declared)
            imports.push(...declared);
        const module = (0,syntax_nodes/* stringOf */.Je)(loadedSpecifier(node));
        if (module !== undefined)
            imports.push({ local: syntheticLocal(module), module, name: null, line: (0,syntax_nodes/* lineOf */.cA)(node) });
        return !declared;
    });
    return imports;
}
const isValue = (kind) => kind !== 'type' && kind !== 'typeof';
const specifierName = (node) => node.type === 'Identifier' ? node.name : node.value;
function staticImports(node) {
    const line = (0,syntax_nodes/* lineOf */.cA)(node);
    if (node.type === 'TSImportEqualsDeclaration' && isValue(node.importKind)) {
        const loaded = loadedValue(node.moduleReference);
        return loaded ? [{ local: node.id.name, ...loaded, line }] : [];
    }
    if (node.type !== 'ImportDeclaration' || !isValue(node.importKind))
        return [];
    const module = node.source.value;
    if (node.specifiers.length === 0)
        return [{ local: null, module, name: null, line }];
    return node.specifiers.flatMap((specifier) => {
        const bound = { local: specifier.local.name, module, line: (0,syntax_nodes/* lineOf */.cA)(specifier) };
        if (specifier.type === 'ImportNamespaceSpecifier')
            return [{ ...bound, name: null }];
        if (specifier.type === 'ImportDefaultSpecifier')
            return [{ ...bound, name: 'default' }];
        return isValue(specifier.importKind) ? [{ ...bound, name: specifierName(specifier.imported) }] : [];
    });
}
function listedExports(node) {
    if (!isValue(node.exportKind))
        return [];
    if (node.type === 'ExportAllDeclaration') {
        return [{ kind: 'from', exported: '*', module: node.source.value, name: null }];
    }
    return node.specifiers.flatMap((specifier) => {
        const exported = specifierName(specifier.exported);
        const module = node.source?.value ?? '';
        if (specifier.type === 'ExportNamespaceSpecifier')
            return [{ kind: 'from', exported, module, name: null }];
        if (specifier.type === 'ExportDefaultSpecifier')
            return [{ kind: 'from', exported, module, name: 'default' }];
        if (!isValue(specifier.exportKind))
            return [];
        const local = specifierName(specifier.local);
        return [node.source ? { kind: 'from', exported, module, name: local } : { kind: 'local', exported, local }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/behaviour/incidental.js

const REPORTER = /^[_#]?(console|log|logger|logging|consola|debug|debugger|metrics?|statsd|telemetry|tracer|performance)$|(Logger|Metrics|Debugger)$|^debug[A-Z]/;
const LOG_LEVEL = /^(log|debug|trace|info|warn|warning|error|fatal|verbose|child)$/;
const LOG_FUNCTION = /^(log|debug\w*|warn|warnOnce|log(Debug|Info|Warn|Warning|Error)|process\.emitWarning)$/;
const INSTRUMENT = /(counter|gauge|histogram|span)\.(inc|dec|observe|record|startTimer|setAttributes?|addEvent)$/i;
const OUTPUT = /^console\.(log|info|warn|error|table|dir)$/;
const FOR_DEVELOPERS = /^[A-Z]\w*\.(propTypes|displayName)$/;
const CLOCK = /^(performance\.now|process\.hrtime(\.bigint)?|Date\.now)$/;
const TIMING_NAME = /^(t\d|start|end|begin|started|elapsed|duration|took)(Time|At|Ms)?$/;
function isReportingCall(node) {
    const call = (0,syntax_nodes/* bare */.$B)(node);
    const name = (0,syntax_nodes/* isCall */.nT)(call) ? (0,syntax_nodes/* dottedName */._P)(call.callee) : undefined;
    if (name === undefined)
        return false;
    const parts = name.split('.');
    const holder = parts.at(-2) ?? '';
    if (/^[_#]?log$/.test(holder))
        return LOG_LEVEL.test(parts.at(-1) ?? '');
    return REPORTER.test(holder) || LOG_FUNCTION.test(name) || INSTRUMENT.test(name);
}
function isIncidental(statement) {
    if (statement.type === 'ExpressionStatement') {
        const value = (0,syntax_nodes/* bare */.$B)(statement.expression);
        if (value.type === 'AssignmentExpression')
            return FOR_DEVELOPERS.test((0,syntax_nodes/* dottedName */._P)(value.left) ?? '');
        const call = value.type === 'LogicalExpression' ? value.right : value;
        return isReportingCall(call) && !((0,syntax_nodes/* isCall */.nT)(call) && OUTPUT.test((0,syntax_nodes/* dottedName */._P)(call.callee) ?? ''));
    }
    if (statement.type === 'VariableDeclaration')
        return statement.declarations.every(isIncidental);
    if (statement.type !== 'VariableDeclarator' || !statement.init)
        return false;
    const value = statement.init.type === 'BinaryExpression' ? statement.init.left : statement.init;
    const readsClock = (0,syntax_nodes/* isCall */.nT)(value) && (0,syntax_nodes/* isMember */.NB)(value.callee) && CLOCK.test((0,syntax_nodes/* dottedName */._P)(value.callee) ?? '');
    return readsClock && TIMING_NAME.test((0,syntax_nodes/* nameOf */.Vb)(statement.id) ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/jsx.js

function renderedChildren(element) {
    const rendered = [];
    for (const child of element.children) {
        const value = child.type === 'JSXExpressionContainer' ? child.expression : child;
        const text = value.type === 'JSXText' ? renderedText(value.value) : (0,syntax_nodes/* stringOf */.Je)(value);
        if (text === '' || value.type === 'JSXEmptyExpression')
            continue;
        const last = rendered.at(-1);
        if (text !== undefined && typeof last === 'string')
            rendered[rendered.length - 1] = last + text;
        else
            rendered.push(text ?? value);
    }
    return rendered;
}
function renderedText(text) {
    return text
        .replace(/[ \t\r\n]+/g, (space) => (space.includes('\n') ? '\n' : ' '))
        .replace(/^\n|\n$/g, '')
        .replaceAll('\n', ' ');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/behaviour/styling.js

const STYLE_ATTRIBUTE = /^(class|classes|(\w+C|c)lassName|style|sx|data-test-?id)$/;
const JOINS_CLASSES = /^(cn|cx|clsx|class[Nn]ames|cva|twMerge|twJoin)$/;
const UTILITY_CLASS = /^([\w-]+:)*-?([mp][trblxy]?|[wh]|(min|max)-[wh]|bg|text|font|border|rounded|gap|flex|grid|items|justify|shadow)-\S+$/;
const CLASS_NAME = /^[\w:/.%#![\]-]+$/;
const isStyleAttribute = (node) => node.type === 'JSXAttribute' && node.name.type === 'JSXIdentifier' && STYLE_ATTRIBUTE.test(node.name.name);
function isFixedStyle(node) {
    const decides = (part) => (0,syntax_nodes/* isFunction */.Tn)(part) || (0,syntax_nodes/* isCall */.nT)(part) || /^(Conditional|Logical|Binary)Expression$/.test(part.type);
    return isStyleAttribute(node) && !(0,syntax_nodes/* contains */.gR)(node, decides);
}
function classNamesIn(node) {
    const found = [];
    if (!isStyleAttribute(node) && !((0,syntax_nodes/* isCall */.nT)(node) && JOINS_CLASSES.test((0,syntax_nodes/* nameOf */.Vb)(node.callee) ?? '')))
        return found;
    (0,syntax_nodes/* walk */.GG)(node, (part) => {
        if ((0,syntax_nodes/* stringOf */.Je)(part) !== undefined || part.type === 'TemplateElement')
            found.push(part);
        const isOtherCall = (0,syntax_nodes/* isCall */.nT)(part) && !JOINS_CLASSES.test((0,syntax_nodes/* nameOf */.Vb)(part.callee) ?? '');
        return !isOtherCall && !/^(Binary|Member)Expression$/.test(part.type);
    });
    return found;
}
function listsUtilityClasses(text) {
    const names = text.length < 1000 ? text.trim().split(/\s+/) : [];
    return names.every((name) => CLASS_NAME.test(name)) && names.filter((name) => UTILITY_CLASS.test(name)).length > 1;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/behaviour/shape.js



const LAYOUT = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand', 'selfClosing', 'trailingComma']);
const MODIFIERS = new Set(['accessibility', 'readonly', 'override', 'abstract', 'definite', 'variance', 'implements']);
const ANNOTATIONS = new Set(['typeAnnotation', 'returnType', 'predicate']);
const TYPE_ARGUMENTS = new Set(['typeParameters', 'typeArguments', 'superTypeParameters', 'superTypeArguments']);
const OWN_ERROR = /^(Type|Range|Syntax|Reference)?Error$/;
const TYPE_CHECK = /^(expect|assert)\w*Type|^to\w*(TypeOf|Extend|ObjectType)$/;
function shapeOf(roots) {
    const words = [];
    const nodes = [];
    const nested = [];
    const classNames = new Set();
    const stack = roots.toReversed();
    while (stack.length > 0) {
        const part = stack.pop();
        if (!(0,syntax_nodes/* isNode */.Ll)(part)) {
            words.push(part ?? '_');
            continue;
        }
        const node = (0,syntax_nodes/* withoutCasts */.Pv)(part);
        nodes.push(node);
        if ((0,syntax_nodes/* isFunction */.Tn)(node) || node.type === 'ClassBody')
            nested.push(node);
        for (const name of classNamesIn(node))
            classNames.add(name);
        const parts = classNames.has(node) ? [asStyle(partsOf(node).join())] : partsOf(node);
        if (parts.length > 1) {
            words.push('(');
            stack.push(')');
        }
        for (const inner of parts.reverse())
            stack.push(inner);
    }
    return { shape: words.join(' '), nodes, nested };
}
const asStyle = (text) => `classes:${JSON.stringify(text)}`;
function withoutStyling(shape) {
    return shape.replace(/ classes:"(?:[^"\\]|\\.)*"/g, '');
}
function isVersionNumber(name, value) {
    return (/^_*(\w+_)?version_*$|[a-z]Version$/i.test(name ?? '') && /^[v^~]?\d+\.\d+\.\d+\S*$/.test((0,syntax_nodes/* stringOf */.Je)(value) ?? ''));
}
function signatureOf(fn) {
    const flavour = `${fn.async ? 'async ' : ''}function${fn.generator ? '*' : ''}`;
    return [flavour, ...(0,syntax_nodes/* parametersOf */.mC)(fn)];
}
function keyPart(member) {
    const key = (0,syntax_nodes/* keyOf */.TN)(member);
    return key === undefined ? member.key : `key:${JSON.stringify(key)}`;
}
function memberHeader(member) {
    const role = 'kind' in member ? String(member.kind) : 'field';
    return ['static' in member && member.static ? `static ${role}` : role, keyPart(member), ...(0,syntax_nodes/* decoratorsOf */.eV)(member)];
}
function partsOf(node) {
    const text = (0,syntax_nodes/* stringOf */.Je)(node);
    if (text !== undefined)
        return [listsUtilityClasses(text) ? asStyle(text) : JSON.stringify(text)];
    if ((0,syntax_nodes/* isFunction */.Tn)(node)) {
        const name = node.type === 'FunctionDeclaration' ? [node.id] : [];
        return [node.type, ...name, ...('key' in node ? memberHeader(node) : []), ...signatureOf(node)];
    }
    switch (node.type) {
        case 'Identifier':
            return (0,syntax_nodes/* decoratorsOf */.eV)(node).length > 0 ? fieldsOf(node) : [`$${node.name}`];
        case 'NewExpression':
        case 'CallExpression':
            return OWN_ERROR.test((0,syntax_nodes/* nameOf */.Vb)(node.callee) ?? '') ? ['new', node.callee, ...node.arguments] : fieldsOf(node);
        case 'ClassBody':
            return ['members'];
        case 'ObjectProperty':
            return [keyPart(node), isVersionNumber((0,syntax_nodes/* keyOf */.TN)(node), node.value) ? 'version' : node.value];
        case 'VariableDeclaration':
            return [node.kind === 'const' ? 'let' : node.kind, ...node.declarations];
        case 'JSXElement':
        case 'JSXFragment': {
            const content = renderedChildren(node).map((child) => ((0,syntax_nodes/* isNode */.Ll)(child) ? child : JSON.stringify(child)));
            return ['element', node.type === 'JSXElement' ? node.openingElement : null, ...content];
        }
        case 'JSXOpeningElement':
            return ['tag', node.name, ...node.attributes];
        case 'JSXAttribute':
            return isFixedStyle(node) ? [asStyle(shapeOf([node.name, node.value]).shape)] : fieldsOf(node);
        case 'JSXExpressionContainer':
            return [node.expression];
        case 'TemplateElement':
            return [JSON.stringify(node.value.raw)];
        default:
            return fieldsOf(node);
    }
}
function fieldsOf(node) {
    const parts = [node.type];
    for (const [field, value] of Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (value === null || value === undefined || value === false || isDropped(node, field))
            continue;
        if (!Array.isArray(value))
            parts.push(field, (0,syntax_nodes/* isNode */.Ll)(value) ? value : JSON.stringify(value));
        else if (value.length > 0) {
            parts.push(field);
            for (const item of value)
                parts.push(item);
        }
    }
    return parts;
}
function isDropped(node, field) {
    if (LAYOUT.has(field) || MODIFIERS.has(field))
        return true;
    if (node.type.startsWith('TS'))
        return false;
    if (field === 'optional')
        return !(0,syntax_nodes/* isCall */.nT)(node) && !(0,syntax_nodes/* isMember */.NB)(node);
    if (ANNOTATIONS.has(field))
        return (0,syntax_nodes/* decoratorsOf */.eV)(node).length === 0;
    return TYPE_ARGUMENTS.has(field) && !isTypeCheck(node);
}
function isTypeCheck(node) {
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return false;
    const name = (0,syntax_nodes/* isMember */.NB)(node.callee) ? (0,syntax_nodes/* memberName */.eg)(node.callee) : ((0,syntax_nodes/* nameOf */.Vb)(node.callee) ?? (0,syntax_nodes/* dottedName */._P)(node.callee));
    return TYPE_CHECK.test(name ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/behaviour/types.js

const TRANSPARENT = new Set(['Promise', 'Readonly', 'Awaited', 'NonNullable', 'Required', 'Partial']);
const PLAIN = /^TS(Null|Undefined|Void|Never|String|Number|Boolean|BigInt|Symbol)Keyword$|^TSLiteralType$/;
const TYPE_ASSERTION = /^(Expect|Assert)(True|False|Equal|Extends|Type)?$/;
function namedTypes(annotation) {
    const names = annotation ? alternatives(annotation) : [];
    return names.every((name) => name !== null) ? names : [];
}
function alternatives(type) {
    switch (type.type) {
        case 'TSTypeAnnotation':
        case 'TSParenthesizedType':
            return alternatives(type.typeAnnotation);
        case 'TSUnionType':
        case 'TSIntersectionType':
            return type.types.flatMap(alternatives);
        case 'TSTypeReference': {
            const inner = type.typeParameters?.params[0];
            return inner && TRANSPARENT.has((0,syntax_nodes/* nameOf */.Vb)(type.typeName) ?? '') ? alternatives(inner) : [type.typeName];
        }
        default:
            return PLAIN.test(type.type) ? [] : [null];
    }
}
function assertedType(node) {
    if (node.type !== 'TSTypeAliasDeclaration')
        return undefined;
    const type = node.typeAnnotation;
    const first = type.type === 'TSTupleType' ? type.elementTypes[0] : type;
    return first?.type === 'TSTypeReference' && TYPE_ASSERTION.test((0,syntax_nodes/* nameOf */.Vb)(first.typeName) ?? '') ? type : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/behaviour/statements.js





const COMPARISON = /^([=!]==?|[<>]=?|in|instanceof)$/;
class StatementList {
    testCode;
    statements = [];
    constructor(testCode) {
        this.testCode = testCode;
    }
    header(span, depth, parts, kinds = [], incidental = false) {
        const { shape, nodes, nested } = shapeOf(parts);
        const allKinds = [...new Set([...kinds, ...nodes.flatMap(kindsOf)])];
        this.statements.push({ ...span, depth, shape, plainShape: withoutStyling(shape), kinds: allKinds, incidental });
        nested.forEach((inner, index) => {
            if (index > 0)
                this.header(span, depth + 1, ['next body']);
            this.block((0,syntax_nodes/* isFunction */.Tn)(inner) ? (0,syntax_nodes/* bodyOf */.EN)(inner) : inner.body, depth + 1);
        });
        return this;
    }
    block(nodes, depth) {
        for (const node of nodes)
            if (!this.isInert(node))
                this.statement(node, depth);
        return this;
    }
    isInert(node) {
        if ((0,syntax_nodes/* concernsTypesAlone */.A9)(node))
            return !(this.testCode && assertedType(node));
        switch (node.type) {
            case 'EmptyStatement':
            case 'TSDeclareMethod':
                return true;
            case 'ClassProperty':
            case 'ClassPrivateProperty':
                return !node.value && (0,syntax_nodes/* decoratorsOf */.eV)(node).length === 0;
            case 'ExpressionStatement':
                return loadedValue(node.expression) !== undefined;
            case 'VariableDeclaration':
                return node.declarations.every((each) => declaredImports(each) || isVersionNumber((0,syntax_nodes/* nameOf */.Vb)(each.id), each.init));
            default:
                return false;
        }
    }
    compound(node, body, depth, parts, kinds) {
        const lastPart = Math.max(...parts.map((part) => (part && typeof part === 'object' ? (0,syntax_nodes/* spanOf */.ee)(part).endLine : 0)));
        const endLine = Math.max((0,syntax_nodes/* lineOf */.cA)(node), lastPart, body.type === 'BlockStatement' ? (0,syntax_nodes/* lineOf */.cA)(body) : 0);
        this.header({ line: (0,syntax_nodes/* lineOf */.cA)(node), endLine }, depth, parts, kinds).block((0,syntax_nodes/* statementsIn */.WI)(body), depth + 1);
    }
    statement(node, depth) {
        switch (node.type) {
            case 'BlockStatement':
                this.block(node.body, depth);
                break;
            case 'IfStatement':
                this.branches(node, depth);
                break;
            case 'WhileStatement':
            case 'DoWhileStatement':
                this.compound(node, node.body, depth, [node.type, node.test], ['branch', 'condition']);
                break;
            case 'ForStatement':
                this.compound(node, node.body, depth, ['for', node.init, node.test, node.update], ['branch']);
                break;
            case 'ForInStatement':
            case 'ForOfStatement': {
                const keyword = node.type === 'ForOfStatement' && node.await ? 'for await' : node.type;
                this.compound(node, node.body, depth, [keyword, node.left, node.right], ['branch']);
                break;
            }
            case 'LabeledStatement':
                this.compound(node, node.body, depth, ['label', node.label], []);
                break;
            case 'TryStatement':
                this.compound(node, node.block, depth, ['try'], ['exception']);
                if (node.handler)
                    this.compound(node.handler, node.handler.body, depth, ['catch', node.handler.param], ['exception']);
                if (node.finalizer)
                    this.compound(node.finalizer, node.finalizer, depth, ['finally'], ['exception']);
                break;
            case 'SwitchStatement':
                this.cases(node, depth);
                break;
            default:
                this.header((0,syntax_nodes/* spanOf */.ee)(node), depth, [node], [], isIncidental(node));
        }
    }
    branches(first, depth) {
        let rest = first;
        for (let keyword = 'if'; rest?.type === 'IfStatement'; keyword = 'else if') {
            this.compound(rest, rest.consequent, depth, [keyword, rest.test], ['branch', 'condition']);
            const alternate = (0,syntax_nodes/* statementsIn */.WI)(rest.alternate);
            rest = alternate.length === 1 && alternate[0]?.type === 'IfStatement' ? alternate[0] : rest.alternate;
        }
        if (rest)
            this.compound(rest, rest, depth, ['else'], ['branch']);
    }
    cases(node, depth) {
        const upTo = (first, last) => ({
            line: (0,syntax_nodes/* lineOf */.cA)(first),
            endLine: last ? (0,syntax_nodes/* spanOf */.ee)(last).endLine : (0,syntax_nodes/* lineOf */.cA)(first),
        });
        this.header(upTo(node, node.discriminant), depth, ['switch', node.discriminant], ['branch']);
        for (const arm of node.cases) {
            this.header(upTo(arm, arm.test), depth + 1, ['case', arm.test], ['branch', 'condition']);
            this.block(arm.consequent, depth + 2);
        }
    }
}
function kindsOf(node) {
    switch (node.type) {
        case 'ReturnStatement':
        case 'YieldExpression':
            return ['return'];
        case 'ThrowStatement':
            return ['exception'];
        case 'BreakStatement':
        case 'ContinueStatement':
            return ['branch'];
        case 'ConditionalExpression':
            return ['branch', 'condition'];
        case 'LogicalExpression':
            return ['condition'];
        case 'BinaryExpression':
            return COMPARISON.test(node.operator) ? ['condition'] : [];
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'NewExpression':
        case 'TaggedTemplateExpression':
            return ['call'];
        case 'AssignmentExpression':
        case 'UpdateExpression':
        case 'VariableDeclaration':
            return ['state'];
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/markup.js




const RENDERED = { ...empty_facts/* NO_DETAIL */.Q, traits: new Set(['entry']) };
function markupDefinitions(path, text, { markup }) {
    return markup.flatMap((stretch) => {
        const content = stretch.text.trim();
        if (!content)
            return [];
        const start = stretch.start + stretch.text.search(/\S/);
        const line = (0,model_lines/* lineAt */.mh)(text, start);
        const lines = content.split('\n');
        const list = new StatementList(false);
        for (const [offset, source] of lines.entries()) {
            const words = (0,model_words/* flattened */.aO)(source);
            if (words)
                list.header({ line: line + offset, endLine: line + offset }, 0, [words]);
        }
        const span = { line, nameLine: line, endLine: line + lines.length - 1, start, end: start + content.length };
        const parts = { detail: () => RENDERED, statements: () => list.statements };
        return [{ kind: 'code', path, name: '', owner: null, text: content, ...span, ...parts }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/scope.js



function moduleScope(path, text, file, options) {
    const imports = (0,collections/* once */.Oo)(() => findImports(file.program, text));
    const byLocal = (0,collections/* once */.Oo)(() => new Map(imports().map((entry) => [entry.local, entry])));
    const importOf = (local) => byLocal().get(local);
    const exports = [];
    const ownExports = (0,collections/* once */.Oo)(() => indexed(exports));
    const source = {
        path,
        text,
        file,
        options,
        imports,
        importOf,
        exports,
        ownExports,
        lifted: new Set(),
        holders: new Map(),
    };
    return { source, parent: null, declared: declaredNames(file.program.body) };
}
function indexed(exports) {
    const own = exports.filter((entry) => entry.kind === 'local');
    const namesOf = new Map();
    for (const { local, exported } of own)
        (0,collections/* append */.BC)(namesOf, local, exported);
    return { localOf: new Map(own.map(({ exported, local }) => [exported, local])), namesOf };
}
function blockScope(parent, statements, parameters = []) {
    return { source: parent.source, parent, declared: declaredNames(statements, parameters) };
}
function functionScope(parent, fn, testContext) {
    const declared = declaredNames((0,syntax_nodes/* bodyOf */.EN)(fn), fn.params);
    for (const property of fn.params.flatMap((each) => (each.type === 'ObjectPattern' ? each.properties : []))) {
        if (property.type !== 'ObjectProperty' || (0,syntax_nodes/* nameOf */.Vb)(property.key) !== 'expect')
            continue;
        const alias = (0,syntax_nodes/* nameOf */.Vb)(property.value);
        if (alias !== undefined && alias !== 'expect')
            declared.set(alias, property.key);
    }
    return { source: parent.source, parent, declared, testContext };
}
function scopeDeclaring(name, scope) {
    let current = scope;
    while (current && !current.declared.has(name))
        current = current.parent;
    return current;
}
function declaredValue(node, scope) {
    const value = (0,syntax_nodes/* bare */.$B)(node);
    return (value.type === 'Identifier' && scopeDeclaring(value.name, scope)?.declared.get(value.name)) || value;
}
function importsFrom(source, modules) {
    return source.imports().some(({ module }) => modules.test(module));
}
function declaredNames(statements, parameters = []) {
    const declared = new Map(parameters.flatMap(syntax_nodes/* boundNames */.DL).map(({ name }) => [name, null]));
    for (const node of statements.map(syntax_nodes/* declarationIn */.sD)) {
        if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id) {
            declared.set(node.id.name, node);
        }
        if (node.type !== 'VariableDeclaration')
            continue;
        for (const declarator of node.declarations.filter((each) => !declaredImports(each))) {
            const value = declarator.id.type === 'Identifier' && declarator.init ? (0,syntax_nodes/* bare */.$B)(declarator.init) : null;
            for (const { name } of (0,syntax_nodes/* boundNames */.DL)(declarator.id))
                declared.set(name, value);
        }
    }
    return declared;
}

// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/context.js

const contextOf = (scope) => ({ scope, out: [], depth: 0 });
const nameExpr = (at, name) => ({ kind: 'name', name, line: (0,syntax_nodes/* lineOf */.cA)(at) });
const memberExpr = (object, name, line = object.line) => name === 'length'
    ? { kind: 'operation', operator: 'length', operands: [object], line }
    : { kind: 'member', object, name, line };
const listExpr = (at, items) => ({ kind: 'list', items, line: (0,syntax_nodes/* lineOf */.cA)(at) });
const callExpr = (callee, args, line = callee.line) => ({
    kind: 'call',
    findsPart: callee.kind === 'member' && /^(includes|startsWith|endsWith)$/.test(callee.name),
    callee,
    args: args.map((value) => ({ name: null, value })),
    line,
});
const literal = (at, type, value) => ({
    kind: 'literal',
    type,
    value,
    line: (0,syntax_nodes/* lineOf */.cA)(at),
});
const undefinedExpr = (at) => literal(at, 'null', 'undefined');
const operation = (at, operator, operands) => ({
    kind: 'operation',
    operator,
    operands,
    line: (0,syntax_nodes/* lineOf */.cA)(at),
});
const assignStep = (at, target, value) => ({
    kind: 'assign',
    targets: [target],
    value,
    ...(0,syntax_nodes/* spanOf */.ee)(at),
});
const evaluateStep = (at, value) => ({ kind: 'evaluate', value, ...(0,syntax_nodes/* spanOf */.ee)(at) });
const awaited = (value) => Object.assign(value, { awaited: true });

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/chain.js



const MAX_LINKS = 60;
const MAX_ALIASES = 8;
const LIBRARIES = /^((node:)?assert(\/strict)?|(node|bun):test|vitest(\/.*)?|vite-plus\/test|@(jest\/globals|playwright\/.*|testing-library\/.*|std\/.*|effect\/vitest|fast-check\/(vitest|jest)|rstest\/core)|playwright\/test|mocha|chai|sinon|expect|expect-type|tsd|power-assert|should|ava|tape?|uvu(\/assert)?)$/;
const HOLDERS = /^(chai|Deno|QUnit|globalThis|global|window)$/;
const AVA_ASSERTION = /^(is|not|true|false|truthy|falsy|deepEqual|like|regex|throws(Async)?)$/;
const CONTEXT_MEMBERS = /^(assert|expect|mock)$/;
const TEST_FUNCTIONS = /^[xf]?(test|it|describe)$|^suite$/;
function resolveChain(node, scope, aliases = 0) {
    const links = linksOf(node);
    const [root, ...rest] = links;
    if (!root)
        return { origin: 'value', module: '', links };
    const name = (0,syntax_nodes/* nameOf */.Vb)(root.node);
    const declaring = name === undefined ? null : scopeDeclaring(name, scope);
    const imported = name === undefined ? loadedValue(root.node) : declaring ? undefined : scope.source.importOf(name);
    if (imported)
        return importedChain(imported.module, imported.name, root, rest);
    if (name !== undefined && !declaring)
        return { origin: 'global', module: '', links: withoutHolder(links) };
    const value = name === undefined ? root.node : declaring?.declared.get(name);
    const outer = name !== undefined && !value && declaring?.parent ? scopeDeclaring(name, declaring.parent) : null;
    const inContext = declaring?.testContext === name ||
        (outer?.testContext === root.name && AVA_ASSERTION.test(rest[0]?.name ?? '')) ||
        (!value && CONTEXT_MEMBERS.test(rest[0]?.name ?? '') && /^(t|ctx|context)$/.test(root.name));
    if (name !== undefined && inContext && root.calls.length === 0)
        return { origin: 'context', module: '', links: rest };
    const alias = value && aliases < MAX_ALIASES ? aliasedChain(value, declaring ?? scope, aliases + 1) : undefined;
    const last = alias?.links.at(-1);
    if (!alias || !last)
        return { origin: (0,syntax_nodes/* isFunction */.Tn)(value) ? 'helper' : 'value', module: '', links };
    const joined = { ...last, calls: [...last.calls, ...root.calls] };
    return { ...alias, links: [...alias.links.slice(0, -1), joined, ...rest] };
}
const argumentsOf = (link) => link?.calls[0]?.args ?? [];
const isCalled = (link) => (link?.calls.length ?? 0) > 0;
const nodeThrough = (link) => link.calls.at(-1)?.node ?? link.node;
function linksOf(outermost) {
    const links = [];
    let calls = [];
    let node = (0,syntax_nodes/* bare */.$B)(outermost);
    while (links.length < MAX_LINKS) {
        if ((0,syntax_nodes/* isCall */.nT)(node) && !loadedValue(node)) {
            calls.unshift({ node, args: node.arguments });
            node = (0,syntax_nodes/* withoutCasts */.Pv)(node.callee);
        }
        else if (node.type === 'TaggedTemplateExpression') {
            calls.unshift({ node, args: [node.quasi] });
            node = (0,syntax_nodes/* withoutCasts */.Pv)(node.tag);
        }
        else if ((0,syntax_nodes/* isMember */.NB)(node)) {
            links.unshift({ name: (0,syntax_nodes/* memberName */.eg)(node) ?? '', node, calls });
            calls = [];
            node = (0,syntax_nodes/* withoutCasts */.Pv)(node.object);
        }
        else
            break;
    }
    return [{ name: node.type === 'ThisExpression' ? 'this' : ((0,syntax_nodes/* nameOf */.Vb)(node) ?? ''), node, calls }, ...links];
}
function withoutHolder(links) {
    return links.length > 1 && HOLDERS.test(links[0]?.name ?? '') && !isCalled(links[0]) ? links.slice(1) : links;
}
function importedChain(module, name, root, rest) {
    const whole = name === null || name === 'default';
    if (!LIBRARIES.test(module))
        return { origin: 'import', module, links: [whole ? root : { ...root, name }, ...rest] };
    const own = /assert|sinon|should|^expect$/.exec(module)?.[0];
    const named = whole ? [] : [{ ...root, name }];
    if (own && name !== own) {
        const object = { name: own, node: root.node, calls: whole ? root.calls : [] };
        return { origin: 'library', module, links: [object, ...named, ...rest] };
    }
    if (!whole)
        return { origin: 'library', module, links: [...named, ...rest] };
    const isRunner = /^(node:test|ava|tape?|@playwright\/test)$/.test(module);
    const callsItself = isRunner && (isCalled(root) || !/^(test|it|describe|suite|mock|expect)$/.test(rest[0]?.name ?? ''));
    return { origin: 'library', module, links: callsItself ? [{ ...root, name: 'test' }, ...rest] : rest };
}
function aliasedChain(value, scope, aliases) {
    if (value.type === 'ConditionalExpression')
        return chosenChain(value.test, [value.consequent, value.alternate], scope, aliases);
    if (!(0,syntax_nodes/* isCall */.nT)(value) && !(0,syntax_nodes/* isMember */.NB)(value) && value.type !== 'Identifier')
        return undefined;
    const chain = resolveChain(value, scope, aliases);
    const [first, second] = chain.links;
    if (!first || chain.origin === 'helper')
        return undefined;
    if (first.name === 'sinon' && second?.name === 'createSandbox')
        return { ...chain, links: [first] };
    if (first.name === 'expect' && second?.name === 'configure')
        return { ...chain, links: [first] };
    if (/^expect(TypeOf)?$/.test(first.name) && isCalled(first) && !second)
        return chain;
    if (TEST_FUNCTIONS.test(first.name))
        return !isCalled(first) && chain.origin !== 'value' ? chain : undefined;
    return /^(expect|assert|vi|jest|sinon)$/.test(first.name) && !chain.links.some(isCalled) ? chain : undefined;
}
function chosenChain(condition, options, scope, aliases) {
    const chains = options.map((option) => aliasedChain((0,syntax_nodes/* bare */.$B)(option), scope, aliases));
    const skips = chains.map((chain) => !chain || chain.links.some(({ name }) => /^(skip|todo|x.*)$/.test(name)));
    const unfocused = chains.find((chain, index) => !skips[index] && !chain?.links.some(({ name }) => name === 'only'));
    const running = unfocused ?? chains[skips.indexOf(false)];
    if (!running || !skips.includes(true))
        return running;
    const guard = {
        name: skips[0] ? 'skipIf' : 'runIf',
        node: condition,
        calls: [{ node: condition, args: [condition] }],
    };
    return { ...running, links: [...running.links, guard] };
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
;// CONCATENATED MODULE: ./node_modules/resolve-pkg-maps/dist/index.mjs
const A=r=>r!==null&&typeof r=="object",a=(r,t)=>Object.assign(new Error(`[${r}]: ${t}`),{code:r}),_="ERR_INVALID_PACKAGE_CONFIG",E="ERR_INVALID_PACKAGE_TARGET",I="ERR_PACKAGE_PATH_NOT_EXPORTED",P="ERR_PACKAGE_IMPORT_NOT_DEFINED",R=/^\d+$/,O=/^(\.{1,2}|node_modules)$/i,w=/\/|\\/;var h=(r=>(r.Export="exports",r.Import="imports",r))(h||{});const f=(r,t,e,o,c)=>{if(t==null)return[];if(typeof t=="string"){const[n,...i]=t.split(w);if(n===".."||i.some(l=>O.test(l)))throw a(E,`Invalid "${r}" target "${t}" defined in the package config`);return[c?t.replace(/\*/g,c):t]}if(Array.isArray(t))return t.flatMap(n=>f(r,n,e,o,c));if(A(t)){for(const n of Object.keys(t)){if(R.test(n))throw a(_,"Cannot contain numeric property keys");if(n==="default"||o.includes(n))return f(r,t[n],e,o,c)}return[]}throw a(E,`Invalid "${r}" target "${t}"`)},s="*",m=(r,t)=>{const e=r.indexOf(s),o=t.indexOf(s);return e===o?t.length>r.length:o>e};function d(r,t){if(!t.includes(s)&&r.hasOwnProperty(t))return[t];let e,o;for(const c of Object.keys(r))if(c.includes(s)){const[n,i,l]=c.split(s);if(l===void 0&&t.startsWith(n)&&t.endsWith(i)){const g=t.slice(n.length,-i.length||void 0);g&&(!e||m(e,c))&&(e=c,o=g)}}return[e,o]}const p=r=>Object.keys(r).reduce((t,e)=>{const o=e===""||e[0]!==".";if(t===void 0||t===o)return o;throw a(_,'"exports" cannot contain some keys starting with "." and some not')},void 0),u=/^\w+:/,v=(r,t,e)=>{if(!r)throw new Error('"exports" is required');t=t===""?".":`./${t}`,(typeof r=="string"||Array.isArray(r)||A(r)&&p(r))&&(r={".":r});const[o,c]=d(r,t),n=f(h.Export,r[o],t,e,c);if(n.length===0)throw a(I,t==="."?'No "exports" main defined':`Package subpath '${t}' is not defined by "exports"`);for(const i of n)if(!i.startsWith("./")&&!u.test(i))throw a(E,`Invalid "exports" target "${i}" defined in the package config`);return n},T=(r,t,e)=>{if(!r)throw new Error('"imports" is required');const[o,c]=d(r,t),n=f(h.Import,r[o],t,e,c);if(n.length===0)throw a(P,`Package import specifier "${t}" is not defined in package`);return n};

// EXTERNAL MODULE: ./.build/tsc/languages/javascript/project/files.js
var files = __webpack_require__(85426);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/project/packages.js
var project_packages = __webpack_require__(10876);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/project/tsconfig.js





const readConfig = (0,per_tree/* perTree */.e)((path, tree) => (0,files/* asObject */.eB)(tree.has(path) ? (0,main.parse)(tree.text(path) ?? '') : undefined));
const compilerSettings = (0,per_tree/* perTree */.e)((path, tree) => settingsOf(path, tree, []));
function settingsOf(path, tree, extending) {
    if (extending.includes(path))
        return {};
    const folder = external_node_path_.posix.dirname(path);
    const config = readConfig(path, tree);
    const options = (0,files/* asObject */.eB)(config.compilerOptions);
    const bases = (0,project_packages/* targetsIn */.A6)(config.extends).flatMap((base) => configAt(base, folder, tree) ?? []);
    const folders = ['baseUrl', 'outDir', 'rootDir'].flatMap((name) => {
        const value = options[name];
        return typeof value === 'string' ? [{ [name]: external_node_path_.posix.join(folder, value).replace(/\/$/, '') }] : [];
    });
    const paths = options.paths ? { paths: { folder, map: (0,files/* asObject */.eB)(options.paths) } } : {};
    return Object.assign({}, ...bases.map((base) => settingsOf(base, tree, [...extending, path])), ...folders, paths);
}
function configAt(specifier, folder, tree) {
    const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const root = specifier.startsWith('.') ? undefined : (0,project_packages/* packagesNamed */.Vu)(name, tree)[0]?.folder;
    const path = root === undefined ? external_node_path_.posix.join(folder, specifier) : external_node_path_.posix.join(root, rest);
    return [path, `${path}.json`, external_node_path_.posix.join(path, 'tsconfig.json')].find((candidate) => tree.has(candidate));
}
const settingsAround = (0,per_tree/* perTree */.e)((folder, tree) => (0,files/* foldersOf */.pd)(external_node_path_.posix.join(folder, 'file'))
    .flatMap((each) => ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'].map((name) => external_node_path_.posix.join(each, name)))
    .filter((path) => tree.has(path))
    .flatMap((path) => {
    const references = (0,project_packages/* targetsIn */.A6)(readConfig(path, tree).references).flatMap((target) => configAt(`./${target}`, external_node_path_.posix.dirname(path), tree) ?? []);
    return [path, ...references.filter((reference) => external_node_path_.posix.dirname(reference) === external_node_path_.posix.dirname(path))];
})
    .map((path) => compilerSettings(path, tree)));
function pathsTargets(specifier, fromPath, tree) {
    return settingsAround(external_node_path_.posix.dirname(fromPath), tree).flatMap(({ baseUrl, paths }) => Object.entries(paths?.map ?? {})
        .sort(([a], [b]) => Number(a.includes('*')) - Number(b.includes('*')) || b.indexOf('*') - a.indexOf('*'))
        .flatMap(([pattern, targets]) => {
        const star = (0,files/* matchStar */.WB)(pattern, specifier);
        if (star === undefined)
            return [];
        return (0,project_packages/* targetsIn */.A6)(targets).map((target) => external_node_path_.posix.join(baseUrl ?? paths?.folder ?? '.', target.replace('*', () => star)));
    }));
}
function baseUrls(fromPath, tree) {
    return settingsAround(external_node_path_.posix.dirname(fromPath), tree).flatMap(({ baseUrl }) => baseUrl ?? []);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/project/entry-points.js






const BUILD_FOLDERS = /^((dist|build|lib|out|output|esm?|cjs|mjs|umd|types|es\d+)\/)+/;
const BUNDLERS = ['rollup', 'rolldown', 'tsup', 'tsdown'];
const NAMED_INPUT = /(?<![\w/-])([\w/-]+)['"]?:\s*['"]((?:\.\/)?src\/[^'"]+)['"]/g;
function mappedTargets(map, subpath) {
    const resolve = (conditions) => {
        try {
            return subpath.startsWith('#')
                ? T(map, subpath, conditions.split(' '))
                : v(map, subpath.slice('./'.length), conditions.split(' '));
        }
        catch {
            return [];
        }
    };
    return map ? (0,collections/* distinct */.dM)((0,collections/* distinct */.dM)(conditionsIn(map)).flatMap(resolve)) : [];
}
function conditionsIn(value) {
    if (typeof value === 'string')
        return [''];
    return Object.entries((0,files/* asObject */.eB)(value)).flatMap(([key, inner]) => conditionsIn(inner).map((rest) => (/^[.#\d]/.test(key) ? rest : `${key} ${rest}`)));
}
function entryPoint(owner, subpath, tree) {
    const { manifest } = owner;
    const fields = subpath === '.' ? (0,project_packages/* targetsIn */.A6)([manifest.source, manifest.module, manifest.main, manifest.types]) : [];
    return sourceOf(owner, [...mappedTargets(manifest.exports, subpath), ...fields, subpath], tree);
}
function sourceOf({ folder }, targets, tree) {
    const { outDir, rootDir } = compilerSettings(external_node_path_.posix.join(folder, 'tsconfig.json'), tree);
    const candidates = targets.flatMap((target) => {
        const relative = external_node_path_.posix.normalize(target).replace(/\.d(\.[cm]?)ts$/, '$1js');
        const path = external_node_path_.posix.join(folder, relative);
        const stem = relative.replace(BUILD_FOLDERS, '').replace(/(\.(esm?|cjs|umd|min))?\.[cm]?js$/, '');
        const configured = outDir && path.startsWith(`${outDir}/`)
            ? [(rootDir ?? external_node_path_.posix.join(folder, 'src')) + path.slice(outDir.length)]
            : [];
        const sources = [
            ...bundlerInputs(folder, stem, tree),
            ...configured,
            ...['src', 'source', 'lib', '.'].map((root) => external_node_path_.posix.join(folder, root, stem)),
        ];
        return /^(dist|build|out)\//.test(relative) ? [...sources, path] : [path, ...sources];
    });
    return candidates
        .map((candidate) => (0,files/* findFile */.qE)(candidate, tree))
        .find((path) => path && !/(\.d\.[cm]?ts|\.json)$/.test(path));
}
function bundlerInputs(folder, output, tree) {
    return BUNDLERS.flatMap((name) => (0,files/* findFile */.qE)(external_node_path_.posix.join(folder, `${name}.config`), tree) ?? [])
        .flatMap((path) => [...(tree.text(path) ?? '').matchAll(NAMED_INPUT)])
        .flatMap(([, name, input = '']) => (name === output ? [external_node_path_.posix.join(folder, input)] : []));
}

// EXTERNAL MODULE: ./.build/tsc/languages/javascript/syntax/parse.js + 1 modules
var parse = __webpack_require__(41440);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/project/runner-config.js







const CONFIG_FILES = [
    ...['vitest.config', 'vite.config', 'jest.config', '.mocharc'].flatMap((name) => files/* EXTENSIONS */.Z1.map((extension) => name + extension)),
    ...['jest.config.json', '.mocharc.json', '.mocharc.jsonc'],
];
function runnerConfigs(path, tree) {
    return (0,files/* foldersOf */.pd)(path).map((folder) => configIn(folder, tree));
}
const configIn = (0,per_tree/* perTree */.e)((folder, tree) => {
    const config = { aliases: [], setupFiles: [], moduleRoots: [] };
    const { jest, mocha } = (0,project_packages/* packageIn */.sr)(folder, tree)?.manifest ?? {};
    if (jest || mocha)
        readSettings('settings.js', `(${JSON.stringify([jest, mocha])})`, folder, config);
    for (const path of CONFIG_FILES.map((name) => external_node_path_.posix.join(folder, name)).filter((each) => tree.has(each))) {
        const text = tree.text(path) ?? '';
        readSettings(path, /\.jsonc?$/.test(path) ? `(${text}\n)` : text, folder, config);
    }
    return config;
});
function readSettings(path, text, folder, config) {
    const file = (0,parse/* parseFile */.C)(path, text);
    if (typeof file === 'string')
        return;
    const declared = declaredNames(file.program.body);
    const lookUp = (node) => {
        const value = (0,syntax_nodes/* bare */.$B)(node);
        return (value.type === 'Identifier' && declared.get(value.name)) || value;
    };
    const pathOf = (node) => {
        const written = node && writtenPath(node, lookUp, 0);
        return typeof written === 'string' ? external_node_path_.posix.join(folder, written.replace('<rootDir>', '.')) : null;
    };
    const itemsOf = (value) => value.type === 'ArrayExpression' ? value.elements.flatMap((item) => item ?? []) : [value];
    const pathsOf = (value) => itemsOf(value).flatMap((item) => pathOf(item) ?? []);
    (0,syntax_nodes/* walk */.GG)(file.program, (node) => {
        if (node.type !== 'ObjectProperty')
            return true;
        const key = (0,syntax_nodes/* keyOf */.TN)(node) ?? '';
        const value = lookUp(node.value);
        if (/^(setupFiles(AfterEnv)?|require|file)$/.test(key))
            config.setupFiles.push(...pathsOf(value));
        if (/^module(Paths|Directories)$/.test(key))
            config.moduleRoots.push(...pathsOf(value));
        if (key !== 'alias' && key !== 'moduleNameMapper')
            return true;
        for (const [find, target] of pairsIn(value)) {
            const pattern = patternOf(find, key === 'moduleNameMapper');
            const replacement = pathOf(target && itemsOf(target)[0]);
            if (pattern)
                config.aliases.push({ pattern, replacement });
        }
        return false;
    });
}
function pairsIn(value) {
    if (value.type === 'ArrayExpression')
        return value.elements.map((item) => [(0,syntax_nodes/* propertyOf */.$r)(item, 'find'), (0,syntax_nodes/* propertyOf */.$r)(item, 'replacement')]);
    const properties = value.type === 'ObjectExpression' ? value.properties : [];
    return properties.flatMap((each) => (each.type === 'ObjectProperty' ? [[(0,syntax_nodes/* keyOf */.TN)(each), each.value]] : []));
}
function patternOf(find, isJest) {
    const name = typeof find === 'string' ? find : (0,syntax_nodes/* stringOf */.Je)(find);
    const source = typeof find === 'object' && find.type === 'RegExpLiteral' ? find.pattern : isJest ? name : undefined;
    if (source === undefined)
        return name ? new RegExp(`^${name.replace(/\W/g, '\\$&')}${name.endsWith('/') ? '' : '(?=/|$)'}`) : undefined;
    if (/\)[+*{]/.test(source))
        return undefined;
    try {
        return new RegExp(isJest ? `^.*?(?:${source}).*$` : source);
    }
    catch {
        return undefined;
    }
}
function writtenPath(wrapped, lookUp, depth) {
    if (/^(__dirname|import\.meta\.dirname)$/.test((0,syntax_nodes/* dottedName */._P)(wrapped) ?? ''))
        return '.';
    const node = lookUp(wrapped);
    const joined = (parts, separator) => {
        const texts = parts.map((part) => (depth < 8 ? writtenPath(part, lookUp, depth + 1) : undefined));
        return texts.includes(undefined) ? undefined : texts.join(separator);
    };
    if (node.type === 'TemplateElement')
        return node.value.raw;
    if (node.type === 'TemplateLiteral')
        return joined(node.quasis.flatMap((quasi, index) => [quasi, ...node.expressions.slice(index, index + 1)]), '');
    if (node.type === 'BinaryExpression')
        return joined([node.left, node.right], '');
    if (node.type === 'NewExpression')
        return joined(node.arguments.slice(0, 1), '');
    if ((0,syntax_nodes/* isMember */.NB)(node) && node.object.type === 'NewExpression')
        return joined([node.object], '');
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return (0,syntax_nodes/* stringOf */.Je)(node);
    if ((0,syntax_nodes/* dottedName */._P)(node.callee) === 'process.cwd')
        return '.';
    return /(^|\.)(resolve|join|fileURLToPath|r)$/.test((0,syntax_nodes/* dottedName */._P)(node.callee) ?? '')
        ? joined(node.arguments, '/')
        : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/project/modules.js








const EXTERNAL = { kind: 'external' };
const UNKNOWN = { kind: 'unknown' };
const ASSET = /\.(css|s[ac]ss|less|json5?|ya?ml|toml|txt|html|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|wasm|node|graphql|gql|sql|d\.[cm]?ts)$/i;
const PACKAGE_NAME = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/;
const WELL_KNOWN = /^(vitest|jest|mocha|chai|sinon|supertest|react|react-dom|vue|@(jest|playwright|testing-library)\/.*)$/;
const LOCAL_RANGE = /^(workspace|file|link|portal):/;
function resolveModule(specifier, fromPath, tree) {
    return resolveInFolder(`${external_node_path_.posix.dirname(fromPath)}\0${specifier}`, tree);
}
const resolveInFolder = (0,per_tree/* perTree */.e)((key, tree) => {
    const [folder = '.', written = ''] = key.split('\0');
    const fromPath = external_node_path_.posix.join(folder, 'file');
    const specifier = written.replace(/\?.*$/, '');
    if (/^(node|bun|npm|jsr|https?|data|cloudflare):/.test(specifier) || ASSET.test(specifier))
        return EXTERNAL;
    if (/^\.\.?(\/|$)/.test(specifier))
        return located(external_node_path_.posix.join(folder, specifier), tree) ?? builtFile(external_node_path_.posix.join(folder, specifier), tree);
    return (aliased(specifier, fromPath, tree) ??
        (specifier.startsWith('#') ? subpathImport(specifier, fromPath, tree) : bareImport(specifier, fromPath, tree)));
});
function targetFor(path) {
    if (path === undefined)
        return undefined;
    if (ASSET.test(path))
        return EXTERNAL;
    return files/* EXTENSIONS */.Z1.includes(external_node_path_.posix.extname(path).toLowerCase()) ? { kind: 'internal', path } : UNKNOWN;
}
function located(path, tree) {
    const owner = (0,project_packages/* packageIn */.sr)(external_node_path_.posix.normalize(path).replace(/\/$/, ''), tree);
    return targetFor((owner && entryPoint(owner, '.', tree)) ?? (0,files/* findFile */.qE)(path, tree));
}
function firstLocated(paths, tree) {
    return paths.map((path) => located(path, tree)).find((target) => target !== undefined);
}
function builtFile(path, tree) {
    const owner = (0,project_packages/* nearestPackage */.Te)(path, tree) ?? { folder: '.', manifest: {}, dependencies: new Map() };
    return targetFor(sourceOf(owner, [external_node_path_.posix.relative(`/${owner.folder}`, `/${path}`)], tree)) ?? UNKNOWN;
}
function aliased(specifier, fromPath, tree) {
    const aliases = runnerConfigs(fromPath, tree).flatMap((config) => config.aliases.filter(({ pattern }) => pattern.test(specifier)));
    const targets = aliases.flatMap(({ pattern, replacement }) => replacement === null ? [] : [specifier.replace(pattern, replacement)]);
    const found = firstLocated([...targets, ...pathsTargets(specifier, fromPath, tree)], tree);
    return found ?? (aliases.length > targets.length ? UNKNOWN : undefined);
}
function subpathImport(specifier, fromPath, tree) {
    const owner = (0,project_packages/* nearestPackage */.Te)(fromPath, tree);
    const targets = mappedTargets(owner?.manifest.imports, specifier);
    const own = owner &&
        sourceOf(owner, targets.filter((target) => target.startsWith('.')), tree);
    const other = targets.find((target) => PACKAGE_NAME.test(target));
    return targetFor(own) ?? (other === undefined ? UNKNOWN : bareImport(other, fromPath, tree));
}
function bareImport(specifier, fromPath, tree) {
    if ((0,external_node_module_.isBuiltin)(specifier))
        return EXTERNAL;
    const around = (0,project_packages/* packagesAround */.DX)(fromPath, tree);
    const [, name, rest = ''] = PACKAGE_NAME.exec(specifier) ?? [];
    if (name === undefined) {
        const library = specifier.replace(/^\$lib(?=\/|$)/, external_node_path_.posix.join(around[0]?.folder ?? '.', 'src/lib'));
        return (library !== specifier && located(library, tree)) || UNKNOWN;
    }
    const declaring = around.find(({ dependencies }) => dependencies.has(name));
    const roots = [
        ...baseUrls(fromPath, tree),
        ...runnerConfigs(fromPath, tree).flatMap(({ moduleRoots }) => moduleRoots),
    ];
    const rooted = declaring
        ? undefined
        : firstLocated(roots.map((root) => external_node_path_.posix.join(root, specifier)), tree);
    if (rooted)
        return rooted;
    const [owner, rival] = localPackages(name, around, declaring, tree);
    if (owner)
        return (!rival && targetFor(entryPoint(owner, `.${rest}`, tree))) || UNKNOWN;
    if (declaring)
        return LOCAL_RANGE.test(declaring.dependencies.get(name) ?? '') ? UNKNOWN : EXTERNAL;
    return WELL_KNOWN.test(name) || !namesFolder(name, tree) ? EXTERNAL : UNKNOWN;
}
function localPackages(name, around, declaring, tree) {
    const own = around.find(({ manifest }) => manifest.name === name);
    if (own)
        return [own];
    const range = declaring?.dependencies.get(name) ?? '';
    const linked = /^(?:file|link|portal):(.*)$/.exec(range)?.[1];
    const target = declaring && linked !== undefined ? (0,project_packages/* packageIn */.sr)(external_node_path_.posix.join(declaring.folder, linked), tree) : undefined;
    if (target)
        return [target];
    const hasWorkspaces = around.some(({ folder, manifest }) => manifest.workspaces || ['pnpm-workspace.yaml', 'lerna.json'].some((file) => tree.has(external_node_path_.posix.join(folder, file))));
    return !declaring || hasWorkspaces || LOCAL_RANGE.test(range) ? (0,project_packages/* packagesNamed */.Vu)(name, tree) : [];
}
const namesFolder = (0,per_tree/* perTree */.e)((name, tree) => {
    if (name.startsWith('@'))
        return true;
    return tree.paths.some((path) => `/${path}`.includes(`/${name}/`) || `/${path}`.includes(`/${name}.`));
});

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/module-mocks.js






const LOADS_ORIGINAL = /\.(importActual|requireActual)$/;
const EVERYTHING = { only: null, keeps: [], callsThrough: false };
const UNSURE = { ...EVERYTHING, callsThrough: true };
function moduleMock(node, style, args, context) {
    const [first, second] = args.map(syntax_nodes/* bare */.$B);
    const module = first && (0,syntax_nodes/* stringOf */.Je)(loadedSpecifier(first) ?? first);
    if (module === undefined)
        return undefined;
    const { source } = context.scope;
    const { only, keeps, callsThrough } = extentOf(module, second, context.scope);
    return {
        style,
        target: { kind: 'module', module, only, keeps },
        callsThrough: callsThrough || isAlsoRealIn(source, module, node),
        handle: null,
        replacement: lowerAll(args.slice(1), context),
        ...(0,syntax_nodes/* spanOf */.ee)(node),
    };
}
function extentOf(module, given, scope) {
    if (!given)
        return manualMockUsesOriginal(module, scope.source) ? UNSURE : EVERYTHING;
    const factory = declaredValue(given, scope);
    if (factory.type === 'ObjectExpression')
        return (0,syntax_nodes/* propertyOf */.$r)(factory, 'spy') ? UNSURE : EVERYTHING;
    return (0,syntax_nodes/* isFunctionValue */.Yi)(factory) ? factoryExtent(factory, scope) : UNSURE;
}
function factoryExtent(factory, scope) {
    const statements = (0,syntax_nodes/* bodyOf */.EN)(factory);
    const originals = new Set(factory.params.flatMap(syntax_nodes/* boundNames */.DL).map(({ name }) => name));
    const usesOriginal = (root) => (0,syntax_nodes/* contains */.gR)(root, (node) => originals.has((0,syntax_nodes/* nameOf */.Vb)(node) ?? '') || ((0,syntax_nodes/* isCall */.nT)(node) && LOADS_ORIGINAL.test((0,syntax_nodes/* dottedName */._P)(node.callee) ?? '')));
    for (const statement of statements) {
        const declarators = statement.type === 'VariableDeclaration' ? statement.declarations : [];
        for (const { id, init } of declarators) {
            if (init && usesOriginal(init))
                for (const { name } of (0,syntax_nodes/* boundNames */.DL)(id))
                    originals.add(name);
        }
    }
    if (!usesOriginal(factory.body))
        return EVERYTHING;
    const returned = statements.find((statement) => statement.type === 'ReturnStatement')?.argument;
    const exports = returned && declaredValue(returned, blockScope(scope, statements));
    if (exports?.type !== 'ObjectExpression')
        return UNSURE;
    const keys = (real) => exports.properties.flatMap((property) => {
        const key = (0,syntax_nodes/* keyOf */.TN)(property);
        return key !== undefined && usesOriginal(property.type === 'ObjectProperty' ? property.value : property) === real
            ? [key]
            : [];
    });
    const spreadsOriginal = exports.properties.some((each) => each.type === 'SpreadElement' && usesOriginal(each));
    return spreadsOriginal ? { ...EVERYTHING, only: keys(false) } : { ...EVERYTHING, keeps: keys(true) };
}
function manualMockOf(path) {
    return external_node_path_.posix.join(external_node_path_.posix.dirname(path), '__mocks__', external_node_path_.posix.basename(path));
}
function manualMockUsesOriginal(module, { path, options: { tree } }) {
    const target = resolveModule(module, path, tree);
    const text = target.kind === 'internal' ? tree.text(manualMockOf(target.path)) : undefined;
    return /\b(importActual|requireActual)\b/.test(text ?? '');
}
function isAlsoRealIn({ text }, module, mock) {
    const rest = text.slice(0, (0,syntax_nodes/* startOf */.GH)(mock)) + text.slice((0,syntax_nodes/* endOf */.pJ)(mock));
    const uses = rest.matchAll(/\.(?:importActual|requireActual|unmock|dontMock)(?:<[^\n]*?>)?\(\s*['"`]([^'"`\n]+)/g);
    return [...uses].some((use) => use[1] === module);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/mocks.js








const MAKES_MOCK = /^((vi|jest|mock)\.fn|vi\.mockObject|jest\.createMockFromModule|sinon\.(stub|spy|fake|mock|createStubInstance)|jasmine\.createSpy(Obj)?|mock(Deep)?)$/;
const SPIES = /^((vi|jest)\.spyOn|sinon\.spy|mock\.(method|getter|setter))$/;
const STUBS = /^(spyOn|sinon\.(stub|replace(Getter|Setter)?)|jest\.replaceProperty|mock\.property)$/;
const REPLACES = /^(mock(Return|Resolved|Rejected|Throw|Implementation)\w*|withImplementation)$/;
const MOCKS_MODULE = /^((vi|jest)\.(mock|doMock|setMock|unstable_mockModule)|mock\.module)$/;
function mockCall({ origin, links }) {
    const index = links.findIndex(isCalled);
    if (index < 0 || index > 1 || origin === 'helper' || links[index]?.calls.length !== 1)
        return undefined;
    const names = links.slice(0, index + 1).map(({ name }) => name);
    if (index === 0 && (origin === 'value' || origin === 'import'))
        return undefined;
    const style = names
        .join('.')
        .replace(/^(sandbox|sinonSandbox)\./, 'sinon.')
        .replace(/^vitest\./, 'vi.');
    const isBunSpy = style === 'spyOn' && origin === 'library';
    return { style: isBunSpy ? 'jest.spyOn' : style, args: argumentsOf(links[index]), setup: links.slice(index + 1) };
}
function lowerMock(node, chain, context, use) {
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return undefined;
    const call = laterSetup(chain, context.scope) ?? mockCall(chain);
    if (!call)
        return undefined;
    const { style, args, setup } = call;
    if (/^(vi|jest)\.mocked$/.test(style) && args[0] && setup.length === 0)
        return lower(args[0], context);
    if (MOCKS_MODULE.test(style)) {
        const mock = moduleMock(node, style, args, context);
        if (mock)
            context.out.push({ kind: 'mock', mock, ...(0,syntax_nodes/* spanOf */.ee)(node) });
        return operation(node, 'mock', []);
    }
    if (setup.some(({ name }) => /^(mock|calls|getCalls?|args)$/.test(name)))
        return undefined;
    const expects = style === 'sinon.mock' ? setup.find(({ name }) => name === 'expects') : undefined;
    const name = (0,syntax_nodes/* stringOf */.Je)(expects ? argumentsOf(expects)[0] : args[1]);
    const isMemberMock = expects !== undefined || SPIES.test(style) || STUBS.test(style);
    if (!isMemberMock && !MAKES_MOCK.test(style))
        return undefined;
    const settings = setup.flatMap((link) => (link === expects ? [] : argumentsOf(link)));
    if (!isMemberMock || !args[0] || name === undefined)
        return operation(node, 'mock', lowerAll([...args, ...settings], context));
    const isOption = (argument) => /^[gs]et$/.test((0,syntax_nodes/* stringOf */.Je)(argument) ?? '') || (SPIES.test(style) && argument.type === 'ObjectExpression');
    const given = args.slice(2).filter((argument) => !isOption(argument));
    const replacement = lowerAll([...given, ...settings], context);
    const replaces = !SPIES.test(style) || given.length > 0 || setup.some((link) => REPLACES.test(link.name));
    const callsThrough = !replaces ||
        setup.some((link) => link.name === 'callThrough') ||
        usesOriginal([...given, ...settings]) ||
        refersTo(replacement, name);
    const holder = chain.links[0];
    const handle = use.assignedTo ??
        (holder && chain.origin === 'value' && REPLACES.test(setup[0]?.name ?? '') ? lower(holder.node, context) : null);
    const target = { kind: 'member', object: lower(args[0], context), name };
    const answers = setup.filter((link) => REPLACES.test(link.name));
    const runsOut = SPIES.test(style) && answers.length > 0 && answers.every((link) => link.name.endsWith('Once'));
    const times = runsOut && { times: answers.length };
    const mock = { style, target, callsThrough, handle, replacement, ...times, ...(0,syntax_nodes/* spanOf */.ee)(node) };
    context.out.push({ kind: 'mock', mock, ...(0,syntax_nodes/* spanOf */.ee)(node) });
    return operation(node, 'mock', replacement);
}
function usesOriginal(values) {
    return values.some((value) => (0,syntax_nodes/* contains */.gR)(value, (node) => /^_?(orig|real|actual|wrappedMethod)/.test((0,syntax_nodes/* nameOf */.Vb)(node) ?? '')));
}
function refersTo(replacement, name) {
    return replacement.some((value) => (0,walk/* someExpr */.sU)(value, (part) => part.kind === 'member' && part.name === name));
}
function laterSetup({ origin, links }, scope) {
    const [holder, ...setup] = links;
    if (origin !== 'value' || !holder || isCalled(holder) || !REPLACES.test(setup[0]?.name ?? ''))
        return undefined;
    const declared = declaredValue(holder.node, scope);
    const value = declared === holder.node ? assignedValues(scope.source).get(holder.name) : declared;
    const spy = value && mockCall(resolveChain(value, scope));
    return spy && SPIES.test(spy.style) ? { ...spy, setup } : undefined;
}
const assignedValues = (0,collections/* memoizeWeakly */.qe)(({ file, text }) => {
    const values = new Map();
    (0,syntax_nodes/* walk */.GG)(file.program, (node) => {
        if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier')
            return true;
        const earlier = values.get(node.left.name);
        const agrees = earlier === undefined || (earlier !== null && (0,syntax_nodes/* textOf */.b6)(earlier, text) === (0,syntax_nodes/* textOf */.b6)(node.right, text));
        values.set(node.left.name, agrees ? node.right : null);
        return true;
    });
    return values;
});
function mockByAssignment(at, target, value, context) {
    if (target.kind !== 'member' || value.kind !== 'operation' || value.operator !== 'mock')
        return;
    const last = context.out.at(-1);
    if (last?.kind === 'mock' && last.mock.handle === target)
        return;
    const mock = {
        style: 'assignment',
        target: { kind: 'member', object: target.object, name: target.name },
        callsThrough: usesOriginal([at]),
        handle: target,
        replacement: value.operands,
        ...(0,syntax_nodes/* spanOf */.ee)(at),
    };
    context.out.push({ kind: 'mock', mock, ...(0,syntax_nodes/* spanOf */.ee)(at) });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/patterns.js





function lowerTarget(wrapped, context) {
    const node = (0,syntax_nodes/* withoutCasts */.Pv)(wrapped);
    switch (node.type) {
        case 'AssignmentPattern':
            context.out.push(evaluateStep(node, lower(node.right, context)));
            return lowerTarget(node.left, context);
        case 'RestElement':
            return operation(node, 'spread', [lowerTarget(node.argument, context)]);
        case 'ArrayPattern':
            return listExpr(node, node.elements.map((item) => (item ? lowerTarget(item, context) : nameExpr(node, '_'))));
        case 'ObjectPattern': {
            const entries = node.properties.map((property) => property.type === 'RestElement'
                ? { key: null, value: lowerTarget(property.argument, context) }
                : { key: lowerKey(property, context), value: lowerTarget(property.value, context) });
            return { kind: 'map', entries, line: (0,syntax_nodes/* lineOf */.cA)(node) };
        }
        case 'VariableDeclaration':
            return lowerTarget(node.declarations[0]?.id ?? node, context);
        default:
            return asPlace(lower(node, context));
    }
}
function asPlace(place) {
    if (place.kind !== 'operation')
        return place;
    const [object, key] = place.operands;
    if (object && place.operator === 'length')
        return { kind: 'member', object, name: 'length', line: place.line };
    return object && key && place.operator === 'lookup' ? { kind: 'index', object, key, line: place.line } : place;
}
function lowerBinding(at, pattern, value, context, dropped = false) {
    const target = lowerTarget(pattern, context);
    const lowered = lower(value, context, { assignedTo: target, dropped });
    mockByAssignment(at, target, lowered, context);
    context.out.push(assignStep(at, target, lowered));
    return target;
}
function lowerAssignment(node, context) {
    if (node.type === 'AssignmentExpression' && node.operator === '=') {
        return lowerBinding(node, node.left, node.right, context);
    }
    const updates = node.type === 'UpdateExpression';
    const target = lowerTarget(updates ? node.argument : node.left, context);
    const amount = updates ? literal(node, 'number', '1') : lower(node.right, context);
    const operator = node.operator.slice(0, -1).replace('||', 'or').replace('&&', 'and');
    context.out.push(assignStep(node, target, operation(node, operator, [target, amount])));
    return target;
}
function lowerTypes(annotation, context) {
    return lowerAll(namedTypes(annotation), context);
}
function lowerParameters(parameters, context) {
    return parameters.flatMap((parameter, position) => unpack(parameter, { position }, context));
}
function unpack(node, known, context) {
    switch (node.type) {
        case 'Identifier': {
            const types = lowerTypes(node.typeAnnotation, context);
            return [{ name: node.name, ...known, ...(types.length > 0 && { types }) }];
        }
        case 'TSParameterProperty':
            return unpack(node.parameter, known, context);
        case 'AssignmentPattern':
            return unpack(node.left, { ...known, fallback: lower(node.right, context) }, context);
        case 'RestElement':
            return unpack(node.argument, { ...known, rest: true }, context);
        case 'ObjectPattern':
            return node.properties.flatMap((property) => {
                const key = known.key ?? (0,syntax_nodes/* keyOf */.TN)(property);
                const value = property.type === 'ObjectProperty' ? property.value : property.argument;
                return unpack(value, { position: known.position, ...(key !== undefined && { key }) }, context);
            });
        default:
            return (0,syntax_nodes/* boundNames */.DL)(node).map(({ name }) => ({ name, ...known }));
    }
}

// EXTERNAL MODULE: ./.build/tsc/languages/written-claim.js
var written_claim = __webpack_require__(16969);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/site.js







function checkStep(node, context, { body = [], async: _, guardsPromise: __, ...claim }) {
    return { ...(0,written_claim/* checkStep */.bn)(claim, (0,syntax_nodes/* spanOf */.ee)(node), (0,syntax_nodes/* oneLine */.k$)(node, context.scope.source.text)), body };
}
function found({ node, context, use }, ...claims) {
    const steps = claims.map((claim) => {
        if (claim.async && claim.subject)
            (0,walk/* visitExpr */.vA)(claim.subject, { expr: awaited });
        const defect = claim.defect ?? (claim.compiled ? undefined : defectOf(claim, context, use));
        return checkStep(node, context, defect ? { ...claim, defect } : claim);
    });
    return { steps };
}
function defectOf({ async, guardsPromise, negated }, context, use) {
    if (async && use.dropped)
        return 'not-awaited';
    return guardsPromise && negated && !async ? 'rejection-unseen' : context.defect;
}
function unknownClaim(at, given) {
    return { kind: 'unknown', subject: listExpr(at, given) };
}
const QUERY = /^(get|find|query)(All)?By(Text|Role|LabelText|PlaceholderText|AltText|Title|DisplayValue|TestId)$/;
function isThrowingQuery(value, { scope }) {
    const name = (0,walk/* lastName */.UK)(value);
    if (value.kind !== 'call' || !QUERY.test(name) || name.startsWith('query'))
        return false;
    return [name, 'screen', 'within'].includes((0,walk/* lastName */.UK)((0,walk/* rootOf */.I5)(value))) || importsFrom(scope.source, /testing-library/);
}
function equality(subject, expected, negated) {
    if (negated && expected?.kind === 'literal' && expected.type === 'null')
        return { kind: 'exists', subject, negated: false };
    const inner = subject.kind === 'operation' && subject.operator === 'typeof' ? subject.operands[0] : undefined;
    const isUndefined = expected?.kind === 'literal' && expected.value === 'undefined';
    if (inner && isUndefined)
        return { kind: 'exists', subject: inner, negated: !negated };
    return inner ? { kind: 'type', subject: inner, expected, negated } : { kind: 'exact', subject, expected, negated };
}
function numberOf(value) {
    return value?.kind === 'literal' && value.type === 'number' ? Number(value.value) : undefined;
}
function approximately(subject, expected, absolute) {
    return {
        kind: 'approximate',
        subject,
        expected,
        ...(absolute !== undefined && { tolerance: { absolute, relative: 0 } }),
    };
}
function throwing(guarded, isPromise, context) {
    const code = guarded && (0,syntax_nodes/* bare */.$B)(guarded);
    if ((0,syntax_nodes/* isFunctionValue */.Yi)(code))
        return {
            kind: 'throws',
            subject: null,
            body: inlined(lowerFunction(code, context).body, null),
            guardsPromise: code.async,
        };
    const value = code ? lower(code, context) : null;
    return { kind: 'throws', subject: value && !isPromise && value.kind !== 'call' ? callExpr(value, []) : value };
}
function describedError(args, context) {
    const described = {};
    for (const node of args.map(syntax_nodes/* bare */.$B)) {
        const type = node.type === 'NewExpression' ? node.callee : node;
        const name = (0,syntax_nodes/* dottedName */._P)(type) ?? '';
        const isType = node.type === 'NewExpression' || /(^|\.)[A-Z][A-Z\d]*[a-z]\w*$/.test(name);
        if (isType && name !== 'Error' && name !== 'RegExp')
            described.expected = lower(type, context);
        const named = node.type === 'ObjectExpression' ? node.properties.find((each) => (0,syntax_nodes/* keyOf */.TN)(each) === 'instanceOf') : undefined;
        if (named?.type === 'ObjectProperty' && (0,syntax_nodes/* dottedName */._P)(named.value) !== 'Error')
            described.expected = lower(named.value, context);
        const [message] = lowerAll(node.type === 'NewExpression' ? node.arguments : isType ? [] : [node], context);
        if (message)
            described.message ??= message;
    }
    return described;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/types.js




function typeExpr(type, context) {
    const queried = (0,syntax_nodes/* findAll */.JW)(type, (node) => node.type === 'TSTypeQuery').map((query) => query.exprName);
    const text = (0,syntax_nodes/* textOf */.b6)(type, context.scope.source.text)
        .replace(/[\s;,]+/g, '')
        .replaceAll('"', "'");
    return operation(type, `type ${text}`, lowerAll(queried, context));
}
function typeArgument(link, context) {
    const call = link?.calls[0]?.node;
    const type = (0,syntax_nodes/* isCall */.nT)(call) ? call.typeParameters?.params[0] : undefined;
    return type && typeExpr(type, context);
}
function typeClaim({ node, chain, context, use }) {
    const [root, ...words] = chain.links;
    if (!root || !isCalled(root) || chain.origin === 'helper')
        return undefined;
    const isChain = root.name === 'expectTypeOf';
    const isSingle = /^(assertType|expect(Not)?(Type|Assignable))$/.test(root.name) ||
        (root.name === 'assert' && typeArgument(root, context) !== undefined) ||
        (chain.module === 'tsd' && root.name.startsWith('expect'));
    if (!isChain && (!isSingle || words.length > 0))
        return undefined;
    const own = typeArgument(root, context);
    const subject = lowerAll(argumentsOf(root), context)[0] ?? own ?? null;
    if (!isChain)
        return { kind: 'type', subject, expected: own ?? null, negated: root.name.includes('Not') };
    const matcher = words.at(-1);
    const expected = typeArgument(matcher, context) ??
        lowerAll(argumentsOf(matcher), context)[0] ??
        literal(node, 'string', matcher?.name ?? '');
    if (!matcher && own && argumentsOf(root).length > 0)
        return { kind: 'type', subject, expected: own };
    const defect = matcher ? 'not-called' : 'no-matcher';
    const negated = words.some(({ name }) => name === 'not');
    return { kind: 'type', subject, expected, negated, ...(use.alone && !isCalled(matcher) && { defect }) };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/statements.js








function checkStatement(node, context) {
    const claim = statementClaim(node, context);
    if (claim)
        context.out.push(checkStep(node, context, claim));
    return claim !== undefined;
}
function statementClaim(node, context) {
    const asserted = assertedType(node);
    if (asserted)
        return { kind: 'type', subject: typeExpr(asserted, context), compiled: true };
    if (node.type !== 'ExpressionStatement')
        return undefined;
    const { expression } = node;
    if (expression.type === 'TSSatisfiesExpression') {
        return {
            kind: 'type',
            subject: lower(expression, context),
            expected: typeExpr(expression.typeAnnotation, context),
            compiled: true,
        };
    }
    const value = (0,syntax_nodes/* bare */.$B)(expression);
    const compares = value.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|instanceof)$/.test(value.operator);
    if (!compares || expectedErrorLines(context.scope.source).has((0,syntax_nodes/* lineOf */.cA)(node)))
        return undefined;
    return { kind: 'truthy', subject: lower(value, context), defect: 'bare-comparison' };
}
const standsAlone = ({ type, start }, text) => type === 'CommentLine' && text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';
const expectedErrorLines = (0,collections/* memoizeWeakly */.qe)(({ file, text }) => {
    const comments = file.comments ?? [];
    const lines = new Set();
    for (const comment of comments) {
        const { line, endLine } = (0,syntax_nodes/* spanOf */.ee)(comment);
        if (/^[\s*/]*@ts-expect-error/.test(comment.value) || (lines.has(line) && standsAlone(comment, text)))
            lines.add(endLine + 1);
    }
    return lines;
});
function checkExpectedTypeError(node, first, context) {
    const lines = expectedErrorLines(context.scope.source);
    if (!/^(ExpressionStatement|VariableDeclaration|TSTypeAliasDeclaration)$/.test(node.type))
        return;
    if (lines.size === 0 || !(0,model_lines/* linesOf */.Dx)((0,syntax_nodes/* spanOf */.ee)(node)).some((line) => lines.has(line)))
        return;
    const steps = context.out.slice(first);
    if (steps.some((step) => step.kind === 'check' || step.kind === 'mock'))
        return;
    const values = steps.flatMap(valuesIn);
    const subject = values.length === 1 && values[0] ? values[0] : listExpr(node, values);
    const step = checkStep(node, context, { kind: 'type', subject, negated: true, compiled: true });
    context.out.push(step);
}
function valuesIn(step) {
    if (step.kind === 'assign')
        return [...step.targets];
    return step.kind === 'evaluate' ? [step.value] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/declarations.js


const HOOK = /^(before|after|around)(Each|All)$/;
const SUITE = /^(describe|suite)$/;
const RUNNER_NAMES = [
    [/^(xit|xtest|fit|specify|xspecify)$/, 'test'],
    [/^(xdescribe|fdescribe|context|xcontext)$/, 'suite'],
    [/^(before|after|setup|teardown|suiteSetup|suiteTeardown)$/, 'hook'],
];
const NO_DECLARATION = /^(use|step|configure|setTimeout|slow|info|scoped|override|expect|mock|run|bind|call|apply)$/;
const TOOLBOX = /^(step|expect|mock)$/;
const TAKES_ARGUMENTS = /^(each|for|skipIf|runIf|if|todoIf|prop|extend)$/;
const WRAPPER = /^(it|test|describe)(?=_\w|[A-Z])/;
const RUNTIME_MARK = /^(skip|fixme|fail|todo)$/;
function declarationOf(expression, scope) {
    const node = (0,syntax_nodes/* bare */.$B)(expression);
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return undefined;
    const chain = resolveChain(node, scope);
    const kind = kindOf(chain);
    const last = chain.links.at(-1);
    if (!kind && last && chain.links.length === 1)
        return wrappedDeclaration(node, last);
    if (!kind || !last || last.calls.length !== (TAKES_ARGUMENTS.test(last.name) ? 2 : 1))
        return undefined;
    const args = node.arguments.map(syntax_nodes/* withoutCasts */.Pv);
    const options = args.find((argument) => argument.type === 'ObjectExpression');
    const [first, ...later] = args.filter((argument) => argument !== options);
    const found = { kind, node, links: chain.links, options };
    if (kind === 'hook') {
        const callback = args.find(syntax_nodes/* isFunctionValue */.Yi) ?? first;
        const isLookAlike = /^(setup|teardown)$/.test(last.name) && !(0,syntax_nodes/* isFunctionValue */.Yi)(callback);
        return callback && !isLookAlike ? { ...found, title: undefined, callback } : undefined;
    }
    const callback = later.find(syntax_nodes/* isFunctionValue */.Yi) ?? later.find((each) => !(0,syntax_nodes/* isText */.KH)(each) && each.type !== 'NumericLiteral');
    const isMark = RUNTIME_MARK.test(last.name) && !(0,syntax_nodes/* isText */.KH)(first) && !(0,syntax_nodes/* isFunctionValue */.Yi)(callback);
    if (!first || isMark)
        return undefined;
    if ((0,syntax_nodes/* isFunctionValue */.Yi)(first))
        return isProvided(chain) ? { ...found, title: undefined, callback: first } : undefined;
    const isUsual = /^(test|it|describe)$/.test(chain.links[0]?.name ?? '');
    if (!callback)
        return (0,syntax_nodes/* isText */.KH)(first) && (isProvided(chain) || (isUsual && chain.links.length > 1))
            ? { ...found, title: first, callback }
            : undefined;
    const isSure = isProvided(chain) || ((0,syntax_nodes/* isFunctionValue */.Yi)(callback) && (isUsual || (0,syntax_nodes/* isText */.KH)(first))) || (isUsual && (0,syntax_nodes/* isText */.KH)(first));
    return isSure ? { ...found, title: first, callback } : undefined;
}
function isWrapper({ name, calls }) {
    return calls.length > 1 && WRAPPER.test(name);
}
function wrappedDeclaration(node, link) {
    const [title, callback] = link.calls.at(-1)?.args.map(syntax_nodes/* withoutCasts */.Pv) ?? [];
    if (!isWrapper(link) || !(0,syntax_nodes/* isText */.KH)(title) || !(0,syntax_nodes/* isFunctionValue */.Yi)(callback))
        return undefined;
    return {
        kind: link.name.startsWith('describe') ? 'suite' : 'test',
        node,
        links: [link],
        title,
        callback,
        options: undefined,
    };
}
function isProvided({ origin }) {
    return origin === 'global' || origin === 'library' || origin === 'context';
}
function kindOf(chain) {
    const names = chain.links.map(({ name }) => name);
    const [root = '', ...modifiers] = names;
    if (chain.origin === 'helper')
        return undefined;
    if (NO_DECLARATION.test(names.at(-1) ?? '') || modifiers.some((name) => TOOLBOX.test(name)))
        return undefined;
    if (chain.origin === 'context')
        return root === 'test' ? 'test' : undefined;
    if (HOOK.test(root))
        return 'hook';
    if (SUITE.test(root))
        return 'suite';
    if (/^(test|it)$/.test(root) || (chain.origin !== 'global' && /^[a-z]\w*Test$/.test(root))) {
        if (modifiers.some((name) => HOOK.test(name) || /^(before|after)$/.test(name)))
            return 'hook';
        return modifiers.some((name) => SUITE.test(name)) ? 'suite' : 'test';
    }
    return isProvided(chain) ? RUNNER_NAMES.find(([pattern]) => pattern.test(root))?.[1] : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/stray-checks.js





const HAS_SUBTESTS = /^(node:test|tape?)$/;
function contextFor(statement, context) {
    if (statement.type !== 'ExpressionStatement' || !(0,syntax_nodes/* isCall */.nT)(statement.expression))
        return context;
    if (context.unwaited?.has(statement) && isFloating(statement.expression, context))
        return { ...context, defect: 'not-awaited' };
    const { scope, test } = context;
    const declared = test && declarationOf(statement.expression, scope);
    if (declared?.kind === 'suite')
        return { ...context, test: undefined };
    if (declared?.kind !== 'test' || importsFrom(scope.source, HAS_SUBTESTS))
        return context;
    const { origin } = resolveChain(statement.expression, scope);
    return origin === 'global' || origin === 'library' ? { ...context, defect: 'nested-test' } : context;
}
function isFloating(call, { scope }) {
    const { origin, links } = resolveChain(call, scope);
    const last = links.at(-1);
    const [callback] = argumentsOf(last);
    if (last?.name === 'forEach')
        return (0,syntax_nodes/* isFunctionValue */.Yi)(callback) && callback.async === true;
    if (/^(waitFor|setTimeout)$/.test(last?.name ?? ''))
        return origin === 'library' || (origin === 'global' && links.length === 1);
    if (/^(Promise\.(all|allSettled|race|any)|test\.step)$/.test(links.map(({ name }) => name).join('.')))
        return true;
    return links.slice(1).some((link) => link.name === 'then' && isCalled(link)) && !/\bcy\./.test(scope.source.text);
}
function isNeverRead({ id, init }, { test, scope }) {
    const name = (0,syntax_nodes/* nameOf */.Vb)(id);
    if (!test || name === undefined || !(0,syntax_nodes/* isCall */.nT)(init) || !/expect|assert/.test((0,syntax_nodes/* textOf */.b6)(init, scope.source.text)))
        return false;
    return (0,model_words/* wordsIn */.Hn)((0,syntax_nodes/* textOf */.b6)(test, scope.source.text)).filter((word) => word === name).length === 1;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/steps.js









function lowerBlock(nodes, outer) {
    const context = { ...outer, out: [] };
    const isHoisted = (node) => node.type === 'FunctionDeclaration';
    for (const node of [...nodes.filter(isHoisted), ...nodes.filter((each) => !isHoisted(each))]) {
        if (context.scope.source.options.testCode)
            lowerTestStatement(node, context);
        else
            lowerStatement(node, context);
    }
    return context.out;
}
function lowerTestStatement(node, context) {
    if (checkStatement(node, context))
        return;
    const first = context.out.length;
    lowerStatement(node, contextFor(node, context));
    checkExpectedTypeError(node, first, context);
}
function nested(node, context) {
    const nodes = (0,syntax_nodes/* statementsIn */.WI)(node);
    return lowerBlock(nodes, { ...context, scope: blockScope(context.scope, nodes) });
}
function lowerStatement(node, context) {
    const step = (0,syntax_nodes/* concernsTypesAlone */.A9)(node) ? undefined : stepOf(node, context);
    if (step)
        context.out.push(step);
}
function stepOf(node, context) {
    const span = (0,syntax_nodes/* spanOf */.ee)(node);
    switch (node.type) {
        case 'ExpressionStatement':
            return lowerEffect(node, node.expression, context);
        case 'VariableDeclaration':
            for (const declarator of node.declarations)
                lowerDeclarator(declarator, context);
            return undefined;
        case 'FunctionDeclaration':
        case 'ClassDeclaration':
        case 'TSEnumDeclaration':
            return assignStep(node, nameExpr(node, node.id?.name ?? ''), lower(node, context));
        case 'ReturnStatement': {
            const value = node.argument ? lower(node.argument, context) : null;
            return { kind: 'return', value: value && isSpent(value) ? null : value, ...span };
        }
        case 'ThrowStatement':
            return { kind: 'throw', value: lower(node.argument, context), ...span };
        case 'BreakStatement':
        case 'ContinueStatement':
            return { kind: 'jump', ...span };
        case 'IfStatement': {
            const condition = lower(node.test, context);
            const [body, otherwise] = [nested(node.consequent, context), nested(node.alternate, context)];
            return { kind: 'branch', condition, body, otherwise, ...span };
        }
        case 'SwitchStatement':
            context.out.push(...lowerSwitch(node, context));
            return undefined;
        case 'ForOfStatement':
        case 'ForInStatement': {
            const source = lower(node.right, context);
            return {
                kind: 'loop',
                targets: [lowerTarget(node.left, context)],
                source,
                body: nested(node.body, context),
                ...span,
            };
        }
        case 'ForStatement':
        case 'WhileStatement':
        case 'DoWhileStatement':
            return lowerConditionLoop(node, context);
        case 'TryStatement': {
            const handlers = node.handler ? [lowerHandler(node.handler, context)] : [];
            const [body, last] = [nested(node.block, context), nested(node.finalizer, context)];
            return { kind: 'try', body, handlers, otherwise: [], last, ...span };
        }
        case 'BlockStatement':
        case 'LabeledStatement':
        case 'WithStatement':
            for (const step of nested(node.type === 'BlockStatement' ? node : node.body, context))
                context.out.push(step);
            return undefined;
        default:
            return undefined;
    }
}
function lowerDeclarator(node, context) {
    if (declaredImports(node))
        return;
    if (node.init)
        lowerBinding(node, node.id, node.init, context, isNeverRead(node, context));
    else
        context.out.push(assignStep(node, lowerTarget(node.id, context), undefinedExpr(node)));
}
function lowerEffect(at, wrapped, context) {
    const node = (0,syntax_nodes/* bare */.$B)(wrapped);
    const arm = (value) => {
        const inner = { ...context, out: [], depth: context.depth + 1 };
        const step = lowerEffect(value, value, inner);
        return step ? [...inner.out, step] : inner.out;
    };
    if (node.type === 'ConditionalExpression' && node === wrapped && context.depth < 50) {
        const condition = lower(node.test, context);
        return { kind: 'branch', condition, body: arm(node.consequent), otherwise: arm(node.alternate), ...(0,syntax_nodes/* spanOf */.ee)(at) };
    }
    if (node.type === 'LogicalExpression' && node === wrapped) {
        const left = lower(node.left, context);
        const condition = node.operator === '&&' ? left : operation(node, 'not', [left]);
        return { kind: 'branch', condition, body: arm(node.right), otherwise: [], ...(0,syntax_nodes/* spanOf */.ee)(at) };
    }
    const value = lower(wrapped, context, { alone: true, dropped: (0,syntax_nodes/* withoutCasts */.Pv)(wrapped) === node });
    const written = node.type === 'AssignmentExpression' || node.type === 'UpdateExpression';
    return written || isSpent(value) ? undefined : evaluateStep(at, value);
}
function lowerConditionLoop(node, context) {
    const asStatements = (part) => {
        if (!part || part.type === 'VariableDeclaration')
            return part ? [part] : [];
        return [{ type: 'ExpressionStatement', expression: part, loc: part.loc }];
    };
    const counted = node.type === 'ForStatement' ? node : undefined;
    context.out.push(...lowerBlock(asStatements(counted?.init), context));
    const source = node.test ? lower(node.test, context) : literal(node, 'boolean', 'true');
    const body = [...nested(node.body, context), ...lowerBlock(asStatements(counted?.update), context)];
    return { kind: 'loop', targets: [], source, body, ...(0,syntax_nodes/* spanOf */.ee)(node) };
}
function lowerHandler(node, context) {
    const targets = node.param ? [lowerTarget(node.param, context)] : [];
    const body = nested(node.body, { ...context, handling: true });
    return { catchesFailures: true, types: [], targets, body, ...(0,syntax_nodes/* spanOf */.ee)(node) };
}
function lowerSwitch(node, context) {
    const subject = lower(node.discriminant, context);
    const arms = [];
    let tests = [];
    for (const arm of node.cases) {
        tests.push(arm.test ?? null);
        if (arm.consequent.length === 0 && arm !== node.cases.at(-1))
            continue;
        const body = lowerBlock(arm.consequent, context);
        arms.push({ at: arm, tests, body: body.at(-1)?.kind === 'jump' ? body.slice(0, -1) : body });
        tests = [];
    }
    const fallback = arms.find((arm) => arm.tests.includes(null));
    const named = arms.filter((arm) => arm !== fallback);
    if (named.length === 0)
        return [evaluateStep(node.discriminant, subject), ...(fallback?.body ?? [])];
    return named.reduceRight((otherwise, { at, tests: values, body }) => {
        const matches = lowerAll(values, context).map((value) => operation(at, '==', [subject, value]));
        const condition = matches.length === 1 && matches[0] ? matches[0] : operation(at, 'or', matches);
        return [{ kind: 'branch', condition, body, otherwise, line: (0,syntax_nodes/* lineOf */.cA)(at), endLine: (0,syntax_nodes/* spanOf */.ee)(node).endLine }];
    }, fallback?.body ?? []);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/functions.js







function lowerFunction(fn, outer, testContext) {
    const context = { ...outer, scope: functionScope(outer.scope, fn, testContext), out: [] };
    const parameters = lowerParameters((0,syntax_nodes/* parametersOf */.mC)(fn), context);
    const fields = fn.params
        .flatMap((parameter) => (parameter.type === 'TSParameterProperty' ? (0,syntax_nodes/* boundNames */.DL)(parameter) : []))
        .map((id) => assignStep(id, memberExpr(nameExpr(id, code/* RECEIVER */.i), id.name), nameExpr(id, id.name)));
    const body = [...context.out, ...fields, ...lowerBlock((0,syntax_nodes/* bodyOf */.EN)(fn), context)];
    return { kind: 'function', parameters, body, line: (0,syntax_nodes/* lineOf */.cA)(fn), ...(fn.async && { async: true }) };
}
function lowerClass(node, outer) {
    const context = { ...outer, out: [] };
    if (node.superClass)
        context.out.push(evaluateStep(node.superClass, lower(node.superClass, context)));
    for (const member of node.body.body) {
        if (member.type === 'StaticBlock')
            context.out.push(...lowerBlock(member.body, context));
        const value = (0,syntax_nodes/* isFunction */.Tn)(member) ? member : 'value' in member && member.value;
        if (!value)
            continue;
        const target = nameExpr(member, (0,syntax_nodes/* keyOf */.TN)(member) ?? '[computed]');
        context.out.push(assignStep(member, target, decorated(member, lower(value, context), context)));
    }
    return decorated(node, { kind: 'function', parameters: [], body: context.out, line: (0,syntax_nodes/* lineOf */.cA)(node) }, outer);
}
function decorated(node, value, context) {
    return (0,syntax_nodes/* decoratorsOf */.eV)(node).reduceRight((inner, { expression }) => callExpr(lower(expression, context), [inner]), value);
}
function inlined(steps, target) {
    return steps.flatMap((step) => {
        if (step.kind === 'branch') {
            return [{ ...step, body: inlined(step.body, target), otherwise: inlined(step.otherwise, target) }];
        }
        if (step.kind !== 'return')
            return [step];
        const { value, line, endLine } = step;
        if (!value)
            return [];
        awaited(value);
        return [
            target ? { kind: 'assign', targets: [target], value, line, endLine } : { kind: 'evaluate', value, line, endLine },
        ];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/elements.js


const PARTS = new Map([
    ['toHaveText', ['textContent', 'exact']],
    ['toContainText', ['textContent', 'partial']],
    ['toHaveTextContent', ['textContent', 'partial']],
    ['toHaveValue', ['value', 'exact']],
    ['toHaveDisplayValue', ['displayValue', 'exact']],
    ['toHaveURL', ['url', 'exact']],
    ['toHaveTitle', ['title', 'exact']],
    ['toHaveId', ['id', 'exact']],
    ['toHaveCount', ['length', 'exact']],
    ['toHaveAccessibleName', ['accessibleName', 'exact']],
    ['toHaveAccessibleDescription', ['accessibleDescription', 'exact']],
]);
const FLAGS = new Map([
    ['toBeChecked', ['checked', true]],
    ['toBeDisabled', ['disabled', true]],
    ['toBeEnabled', ['disabled', false]],
    ['toBeFocused', ['focused', true]],
    ['toHaveFocus', ['focused', true]],
    ['toBeRequired', ['required', true]],
]);
function elementClaim(at, matcher, element, values, negated) {
    const [first, second] = values;
    const [part, kind] = PARTS.get(matcher) ?? [];
    if (part && kind && first)
        return partClaim(memberExpr(element, part), kind, first);
    if (part && !first)
        return { kind: 'exists', subject: memberExpr(element, part), state: 'set' };
    if (matcher === 'toHaveStyle' && first?.kind === 'map')
        return partClaim(memberExpr(element, 'style'), 'partial', first);
    const classes = values.flatMap((each) => (each.kind === 'literal' && each.type === 'string' ? each.value : []));
    if (/^to(Have|Contain)Class$/.test(matcher) && first && classes.length === values.length) {
        const each = classes
            .flatMap((names) => names.trim().split(/\s+/))
            .map((name) => operation(at, 'in', [literal(at, 'string', ` ${name} `), memberExpr(element, 'className')]));
        return {
            kind: 'truthy',
            subject: each.length > 1 ? operation(at, 'and', each) : (each[0] ?? null),
            state: 'shown',
        };
    }
    const [flag, value] = FLAGS.get(matcher) ?? [];
    if (flag && !first) {
        const expected = literal(at, 'boolean', String(value !== negated));
        return { kind: 'exact', subject: memberExpr(element, flag), expected, negated: false };
    }
    if (/^toHave(Attribute|CSS|JSProperty)$/.test(matcher) && first?.kind === 'literal') {
        const subject = memberExpr(element, first.value);
        return second ? partClaim(subject, 'exact', second) : { kind: 'exists', subject, state: 'set' };
    }
    if (matcher === 'toHaveScreenshot')
        return screenshotClaim(at, element, values);
    if (matcher === 'toBeAttached' && !first)
        return { kind: 'exists', subject: element, state: 'attached' };
    if ((matcher !== 'toBeVisible' && matcher !== 'toBeHidden') || optionIn(values, 'visible'))
        return undefined;
    return { kind: 'truthy', subject: element, state: 'visible', negated: negated === (matcher === 'toBeVisible') };
}
function partClaim(subject, kind, expected) {
    const isPattern = expected.kind === 'literal' && expected.type === 'pattern';
    return { kind: isPattern ? 'partial' : kind, subject, expected, state: 'shown' };
}
function screenshotClaim(at, element, values) {
    const [absolute, relative] = ['maxDiffPixels', 'maxDiffPixelRatio'].map((name) => {
        const given = optionIn(values, name);
        return given ? numberOf(given) : 0;
    });
    const names = values.filter(({ kind }) => kind !== 'map');
    return {
        kind: 'approximate',
        subject: memberExpr(element, 'screenshot'),
        expected: listExpr(at, names),
        ...(absolute !== undefined && relative !== undefined && { tolerance: { absolute, relative } }),
    };
}
function optionIn(values, name) {
    const entries = values.flatMap((value) => (value.kind === 'map' ? value.entries : []));
    return entries.find(({ key }) => key?.kind === 'literal' && key.value === name)?.value;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/expect.js







const BOUNDS = new Map([
    ['toBeGreaterThan', '>'],
    ['toBeGreaterThanOrEqual', '>='],
    ['toBeLessThan', '<'],
    ['toBeLessThanOrEqual', '<='],
]);
const CONSTANTS = new Map([
    ['toBeNull', 'null'],
    ['toBeUndefined', 'undefined'],
    ['toBeTrue', 'true'],
    ['toBeFalse', 'false'],
]);
const THROWS = /^toThrow(Error)?(Matching(Inline)?Snapshot)?$/;
const CALLED = /^(to(HaveBeen|Be)(Last|Nth)?Called|(last|nth)CalledWith|to(Have)?(Last|Nth)?(Return|Resolved))/;
const WAITS_FOR_PAGE = /^(toBe(Attached|Checked|Disabled|Editable|Empty|Enabled|Focused|Hidden|InViewport|OK|Visible)|toContain(Text|Class)|toHave(Accessible\w+|Attribute|Class|Count|CSS|Id|JSProperty|Role|Screenshot|Text|Title|URL|Values?)|toMatchAriaSnapshot|toPass)$/;
function matcherClaim(site, form, subject, words) {
    const { context, node } = site;
    const has = (name) => words.some((word) => word.name === name);
    const matcher = words.at(-1);
    const name = matcher?.name ?? '';
    const args = argumentsOf(matcher);
    const negated = has('not');
    const waits = has('resolves') || has('rejects') || form === 'poll' || form === 'element' || name === 'toMatchFileSnapshot';
    const common = {
        async: waits || (WAITS_FOR_PAGE.test(name) && usesPlaywright(site, subject)),
        ...(!isCalled(matcher) && { defect: 'not-called' }),
    };
    if (THROWS.test(name) || has('rejects')) {
        const thrown = throwing(subject, has('rejects') || has('resolves'), context);
        if (negated && !THROWS.test(name))
            return { ...thrown, ...common, message: operation(node, 'not', lowerAll(args, context)) };
        const inSnapshot = name.includes('Snapshot') && args.length === 0;
        const described = inSnapshot ? { message: operation(node, 'snapshot', []) } : describedError(args, context);
        return { ...thrown, ...described, negated, ...common };
    }
    const given = subject ? lower(subject, context) : literal(node, 'null', 'undefined');
    const value = form === 'poll' ? callExpr(given, []) : given;
    return { negated, ...valueClaim(site, name, value, args, negated), ...common };
}
function usesPlaywright({ context, chain }, subject) {
    if (/playwright/.test(chain.module))
        return true;
    const isOwn = chain.origin === 'import' && !importsFrom(context.scope.source, /testing-library|jest|vitest/);
    return isOwn && subject !== undefined && resolveChain(subject, context.scope).links[0]?.name === 'page';
}
function valueClaim({ node, context }, name, subject, args, negated) {
    const first = args[0] && (0,syntax_nodes/* bare */.$B)(args[0]);
    if (/^to(Strict)?Equal$/.test(name) && (0,syntax_nodes/* isCall */.nT)(first) && (0,syntax_nodes/* dottedName */._P)(first.callee) === 'expect.any') {
        return { kind: 'type', subject, expected: lowerAll(first.arguments, context)[0] ?? null };
    }
    const values = lowerAll(args, context);
    const [expected = null, second] = values;
    const ofElement = elementClaim(node, name, subject, values, negated);
    if (ofElement)
        return ofElement;
    if (negated && (name === 'toBeNull' || name === 'toBeUndefined'))
        return { kind: 'exists', subject, negated: false, tolerates: name === 'toBeNull' ? 'undefined' : 'null' };
    const constant = CONSTANTS.get(name);
    if (constant)
        return equality(subject, literal(node, /^(true|false)$/.test(constant) ? 'boolean' : 'null', constant), negated);
    const comparison = BOUNDS.get(name);
    if (comparison)
        return { kind: 'bound', subject, expected, comparison };
    if (CALLED.test(name))
        return { kind: 'called', subject, expected: callExpectation(node, name, values) };
    if (/^toMatch\w*Snapshot$/.test(name))
        return { kind: 'snapshot', subject, expected: name.includes('Inline') ? (values.at(-1) ?? null) : null };
    switch (name) {
        case 'toBe':
        case 'toEqual':
        case 'toStrictEqual':
            return equality(subject, expected, negated);
        case 'toHaveLength':
            return equality(operation(node, 'length', [subject]), expected, negated);
        case 'toBeNaN':
            return equality(subject, literal(node, 'number', 'NaN'), negated);
        case 'toBeDefined':
            return { kind: 'exists', subject, ...(!negated && { tolerates: 'null' }) };
        case 'toBeInTheDocument':
            return !negated && isThrowingQuery(subject, context)
                ? { kind: 'exists', subject }
                : { kind: 'exists', subject, state: 'attached' };
        case 'toBeNullable':
        case 'toBeNil':
            return { kind: 'exists', subject, negated: !negated };
        case 'toBeTruthy':
            return { kind: 'truthy', subject };
        case 'toBeFalsy':
            return { kind: 'truthy', subject, negated: !negated };
        case 'toBeCloseTo': {
            const digits = second ? numberOf(second) : 2;
            return approximately(subject, expected, digits === undefined ? undefined : 10 ** -digits / 2);
        }
        case 'toHaveProperty':
            return propertyClaim(subject, expected, second, negated);
        case 'toContain':
        case 'toContainEqual':
        case 'toMatch':
        case 'toMatchObject':
            return { kind: 'partial', subject, expected };
        case 'toBeInstanceOf':
        case 'toBeTypeOf':
            return { kind: 'type', subject, expected };
        case 'toBeOneOf':
            return { kind: 'among', subject, expected };
        default:
            return unknownClaim(node, [subject, ...values]);
    }
}
function propertyClaim(subject, key, value, negated) {
    if (!key || !value)
        return { kind: 'partial', subject, expected: key, negated };
    const property = key.kind === 'literal'
        ? key.value.split('.', 20).reduce((object, name) => memberExpr(object, name), subject)
        : { kind: 'index', object: subject, key, line: key.line };
    return equality(property, value, negated);
}
function callExpectation(at, name, values) {
    if (/With/.test(name))
        return listExpr(at, values);
    const count = ['Once', 'Twice', 'Thrice'].findIndex((word) => name.endsWith(word)) + 1;
    return count > 0 ? literal(at, 'number', String(count)) : (values[0] ?? null);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/chai.js





const FILLERS = /^(to|be|been|is|that|which|and|has|have|with|at|of|same|but|does|still|also|deep|nested|own|ordered|any|all|itself|eventually|always|not|notify)$/;
const CHAINABLE = /^(a|an|include|includes|contain|contains|length|lengthOf)$/;
const METHODS = /^(equals?|eq|eqls?|above|gt|greaterThan|least|gte|below|lt|lessThan|most|lte|within|instance[oO]f|property|match(es)?|string|keys?|throws?|closeTo|approximately|members|oneOf|satisfy|calledWith\w*|callCount|rejectedWith)$/;
const chai_BOUNDS = [
    [/^(above|gt|greaterThan)$/, '>'],
    [/^(least|gte|greaterThanOrEqual)$/, '>='],
    [/^(below|lt|lessThan)$/, '<'],
    [/^(most|lte|lessThanOrEqual)$/, '<='],
];
function isChaiWord(name) {
    return (FILLERS.test(name) ||
        METHODS.test(name) ||
        CHAINABLE.test(name) ||
        /^(true|false|null|undefined|ok|exist|empty|called\w*)$/.test(name));
}
function chaiClaims(site, given, words) {
    const { context, node } = site;
    const named = (pattern) => words.some(({ name }) => pattern.test(name));
    const async = named(/^(eventually|rejected|rejectedWith|fulfilled|become|resolves|rejects)$/) && !named(/^notify$/);
    const claims = [];
    let subject;
    let negated = false;
    for (const [index, word] of words.entries()) {
        const args = argumentsOf(word);
        const isLast = index === words.length - 1;
        negated ||= word.name === 'not';
        const asserts = args.length > 0 && word.name !== 'notify';
        if ((FILLERS.test(word.name) && !asserts) || word.name === 'resolves')
            continue;
        if (/^([tT]hrows?|rejected|rejectedWith|rejects)$/.test(word.name)) {
            const thrown = throwing(given, word.name.startsWith('reject'), context);
            const later = words.slice(index + 1).flatMap(argumentsOf);
            const defect = isLast && METHODS.test(word.name) && !isCalled(word) ? { defect: 'not-called' } : {};
            return [...claims, { ...thrown, ...describedError([...args, ...later], context), negated, async, ...defect }];
        }
        subject ??= given ? lower(given, context) : undefinedExpr(node);
        if (CHAINABLE.test(word.name) && !isCalled(word) && !isLast) {
            if (word.name.startsWith('length'))
                subject = operation(node, 'length', [subject]);
            continue;
        }
        const values = lowerAll(args, context);
        const uncalled = !isCalled(word) && (METHODS.test(word.name) || CHAINABLE.test(word.name));
        claims.push({
            negated,
            ...wordClaim(node, word.name, subject, values, negated),
            async,
            ...(uncalled && { defect: 'not-called' }),
        });
        if (word.name === 'property' && values[0]?.kind === 'literal')
            subject = memberExpr(subject, values[0].value);
    }
    return claims;
}
function wordClaim(at, name, subject, values, negated) {
    const [expected = null, second] = values;
    const comparison = chai_BOUNDS.find(([pattern]) => pattern.test(name))?.[1];
    if (comparison)
        return { kind: 'bound', subject, expected, comparison };
    if (/^(be|equals?|eq|eqls?|become)$/.test(name))
        return equality(subject, expected, negated);
    if (/^(called|callCount|returned|thrown)/.test(name))
        return { kind: 'called', subject, expected: callExpectation(at, name, values) };
    if (/^(includes?|contains?|containSubset|match|matches|string|keys?|members)$/.test(name))
        return { kind: 'partial', subject, expected };
    if (/^(an?|instance[oO]f)$/.test(name))
        return { kind: 'type', subject, expected };
    switch (name) {
        case 'true':
        case 'false':
            return equality(subject, literal(at, 'boolean', name), negated);
        case 'null':
        case 'undefined':
            return equality(subject, literal(at, 'null', name), negated);
        case 'exist':
        case 'exists':
            return { kind: 'exists', subject };
        case 'ok':
            return { kind: 'truthy', subject };
        case 'empty':
            return equality(operation(at, 'length', [subject]), literal(at, 'number', '0'), negated);
        case 'length':
        case 'lengthOf':
            return equality(operation(at, 'length', [subject]), expected, negated);
        case 'closeTo':
        case 'approximately':
            return approximately(subject, expected, numberOf(second));
        case 'oneOf':
            return { kind: 'among', subject, expected };
        case 'property':
            return propertyClaim(subject, expected, second, negated);
        default:
            return unknownClaim(at, [subject, ...values]);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/assert.js






const WORDS = [
    [/^((deep)?(strict)?equals?|strictdeepequal|is|same|strictsame|becomes)$/, 'equal'],
    [/^(ok|truthy|assert|)$/, 'ok'],
    [/^(exists|defined)$/, 'exist'],
    [
        /^((deep)?(own|nested)?include(members)?|samemembers|match|regex|like|partialdeepstrictequal|containssubset)$/,
        'include',
    ],
    [/^(instanceof|typeof)$/, 'instanceOf'],
    [/^(deep)?(own|nested)?property(val)?$/, 'property'],
    [/^(closeto|approximately)$/, 'closeTo'],
    [/^atleast$/, 'least'],
    [/^atmost$/, 'most'],
    [/^lengthof$/, 'lengthOf'],
    [/^oneof$/, 'oneOf'],
];
const TYPE_NAMES = /^(function|object|array|string|number|boolean)$/;
function assertClaim({ node, context, chain }, written, args) {
    const name = written.replace(/^assert/, '');
    const prefix = /^(?:is(?=[A-Z]))?([nN]ot|doesNot|never)?/.exec(name);
    const negated = prefix?.[1] !== undefined || name === 'falsy';
    const plain = name === 'not' ? 'is' : name === 'falsy' ? 'ok' : name.slice(prefix?.[0].length).toLowerCase();
    if (/^(throws?|throwsasync|rejects?|rejected)$/.test(plain)) {
        const async = !/^throws?$/.test(plain);
        const described = args.slice(1, 3).filter((each) => !/^(node:)?assert/.test(chain.module) || !(0,syntax_nodes/* isText */.KH)(each));
        return { ...throwing(args[0], async, context), ...describedError(described, context), negated, async };
    }
    const values = lowerAll(args, context);
    const [subject = undefinedExpr(node), ...rest] = values;
    if (plain === 'fail' || plain === 'unreachable')
        return { kind: 'fail', subject: null };
    if (plain === 'pass')
        return { kind: 'count', subject: null };
    if (plain === 'plan')
        return { kind: 'count', subject: null, expected: subject };
    if (/snapshot$/.test(plain))
        return { kind: 'snapshot', subject };
    if (/^(always)?call/.test(plain))
        return { kind: 'called', subject, expected: callExpectation(node, name, rest), negated };
    if (TYPE_NAMES.test(plain))
        return { kind: 'type', subject, expected: literal(node, 'string', plain), negated };
    const word = WORDS.find(([pattern]) => pattern.test(plain))?.[1] ?? plain;
    const operands = word === 'property' && !plain.endsWith('val') ? rest.slice(0, 1) : rest;
    const claim = wordClaim(node, word, subject, operands, negated);
    if (claim.kind === 'unknown')
        return unknownClaim(node, values);
    return { negated, ...claim, ...(claim.kind === 'truthy' && rest[0] && { message: rest[0] }) };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/libraries.js









const SPY_PREDICATE = /^(called|notCalled|called(Once|Twice|Thrice)?(With(Exactly|Match)?)?|neverCalledWith)$/;
function queryCheck(site) {
    const { chain, context } = site;
    const last = chain.links.at(-1);
    const isQuery = last && (QUERY.test(last.name) || last.name === 'waitForElementToBeRemoved');
    if (!isQuery || !isCalled(last) || last.name.startsWith('query'))
        return undefined;
    const root = chain.links[0]?.name ?? '';
    const throws = chain.links.length === 1 || /^(screen|within)$/.test(root) || importsFrom(context.scope.source, /testing-library/);
    return throws && root !== 'page'
        ? opaqueCheck(site, { async: !last.name.startsWith('get'), findsForUse: QUERY.test(last.name) && !site.use.alone })
        : undefined;
}
function withQueryMeaning(claim, { context }) {
    const { kind, negated, subject } = claim;
    if ((kind !== 'exists' && kind !== 'truthy') || negated || !subject || claim.state)
        return claim;
    if (isThrowingQuery(subject, context))
        return claim;
    const declared = subject.kind === 'name' && scopeDeclaring(subject.name, context.scope)?.declared.get(subject.name);
    const name = declared ? (resolveChain(declared, context.scope).links.at(-1)?.name ?? '') : (0,walk/* lastName */.UK)(subject);
    return QUERY.test(name) || name === 'querySelector' ? { ...claim, kind: 'partial' } : claim;
}
function ignoredPredicate(site) {
    const { chain, context } = site;
    const [callback] = argumentsOf(chain.links.at(-1));
    if (chain.links.at(-1)?.name !== 'waitFor' || !chain.module.includes('testing-library'))
        return undefined;
    const answer = callback?.type === 'ArrowFunctionExpression' ? (0,syntax_nodes/* bare */.$B)(callback.body) : undefined;
    if (!answer || !site.use.alone)
        return undefined;
    const asked = (0,syntax_nodes/* isCall */.nT)(answer) ? (resolveChain(answer, context.scope).links.at(-1)?.name ?? '') : '';
    const isAnswer = /^(Binary|Unary)Expression$/.test(answer.type) || asked.startsWith('query');
    const mayThrow = (0,syntax_nodes/* contains */.gR)(answer, (part) => /^(get|find)(All)?By|^expect$/.test((0,syntax_nodes/* nameOf */.Vb)(part) ?? ''));
    if (!isAnswer || mayThrow)
        return undefined;
    return found(site, { kind: 'truthy', subject: lower(answer, context), defect: 'dropped-answer' });
}
function configuredCheck(site) {
    const { node, chain, context } = site;
    const { options } = context.scope.source;
    if (options.assertionFunctions.length === 0 || !(0,syntax_nodes/* isCall */.nT)(node))
        return undefined;
    const names = [chain.links.at(-1)?.name, (0,syntax_nodes/* dottedName */._P)(node.callee), chain.links.map(({ name }) => name).join('.')];
    return (0,written_claim/* isConfiguredAssertion */.ro)(options, ...names) ? opaqueCheck(site) : undefined;
}
function miscellaneousCheck(site) {
    const { links } = site.chain;
    const [root] = links;
    const last = links.at(-1);
    if (links.length < 2 || !last || !isCalled(last))
        return undefined;
    const isCheck = (root?.name === 'cy' && /^(should|and|contains)$/.test(last.name)) ||
        (last.name === 'verify' && argumentsOf(last).length === 0 && importsFrom(site.context.scope.source, /^sinon$/)) ||
        (last.name === 'done' && importsFrom(site.context.scope.source, /^nock$/)) ||
        (last.name === 'assert' && /fast-check/.test(site.chain.module));
    return isCheck ? opaqueCheck(site) : undefined;
}
function opaqueCheck(site, marks = {}) {
    const { node, context } = site;
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return undefined;
    const callee = lower(node.callee, context);
    const args = lowerAll(node.arguments, context);
    const given = [callee.kind === 'member' ? callee.object : callee, ...args];
    const value = callExpr(callee, args, (0,syntax_nodes/* lineOf */.cA)(node));
    return { ...found(site, { ...unknownClaim(node, given), ...marks }), value };
}
function responseCheck(site) {
    const { chain, context, node } = site;
    const last = chain.links.at(-1);
    const previous = chain.links.at(-2);
    if (!previous || last?.name !== 'expect' || !isCalled(last))
        return undefined;
    const response = lower(nodeThrough(previous), context);
    const args = argumentsOf(last);
    const callback = args.length > 1 ? args.at(-1) : undefined;
    const takesDone = !!callback && ((0,syntax_nodes/* isFunctionValue */.Yi)(callback) || (0,syntax_nodes/* contains */.gR)(callback, (part) => (0,syntax_nodes/* nameOf */.Vb)(part) === 'done'));
    const values = lowerAll(args, context);
    const [first, second] = takesDone ? values.slice(0, -1) : values;
    const part = (name, expected) => expected.kind === 'literal' && expected.type === 'pattern'
        ? { kind: 'partial', subject: memberExpr(response, name), expected }
        : equality(memberExpr(response, name), expected, false);
    const claims = first && numberOf(first) !== undefined
        ? [part('status', first), ...(second ? [part('body', second)] : [])]
        : [unknownClaim(node, [response, ...values])];
    const async = !takesDone && importsFrom(context.scope.source, /^supertest$/);
    return { ...found(site, ...claims.map((claim) => ({ ...claim, async }))), value: response };
}
function spyLookAlike(site) {
    const { chain, context, node, use } = site;
    const last = chain.links.at(-1);
    if (!use.alone || !last || !(0,syntax_nodes/* isMember */.NB)(last.node))
        return undefined;
    const isPredicate = SPY_PREDICATE.test(last.name);
    if (!isPredicate && (isCalled(last) || !/^to(HaveBeen|Be)Called/.test(last.name)))
        return undefined;
    const subject = lower(last.node.object, context);
    const expected = callExpectation(node, last.name, lowerAll(argumentsOf(last), context));
    return found(site, { kind: 'called', subject, expected, defect: 'misspelt' });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/index.js











const PROMISE_METHODS = /^(then|catch|finally|end)$/;
const ASSERTION_PHRASE = /^(not |never )?(to|when|was) /;
const checks_MODIFIERS = /^(not|resolves|rejects)$/;
const CONTEXT_ASSERTIONS = /^(is|not|true|false|truthy|falsy|ok|notOk|like|regex|notRegex|match|same|strictSame|pass|fail|snapshot|(not)?(deep)?(strict)?equals?|(not|doesNot)?throws?(Async)?|rejects)$/i;
const PLAIN_ASSERTIONS = /^(ok|(not)?(deep)?(strict)?equal|throws|rejects)$/i;
function findChecks(site) {
    const { links } = site.chain;
    if (links.length > 1 && PROMISE_METHODS.test(links.at(-1)?.name ?? ''))
        return undefined;
    const typed = typeClaim(site);
    const single = (typed && { ...typed, compiled: true }) ?? failureClaim(site) ?? assertionClaim(site);
    const claims = single ? [single] : (expectationClaims(site) ?? shouldClaims(site));
    if (claims)
        return found(site, ...claims.map((claim) => withQueryMeaning(claim, site)));
    return (responseCheck(site) ??
        queryCheck(site) ??
        ignoredPredicate(site) ??
        configuredCheck(site) ??
        miscellaneousCheck(site) ??
        spyLookAlike(site));
}
function failureClaim({ chain: { origin, links }, context }) {
    const last = links.at(-1);
    if (!last || !isCalled(last) || links.length > 2 || origin === 'helper')
        return undefined;
    const name = links.map((link) => link.name).join('.');
    const [first] = argumentsOf(last);
    const failsTest = name === 'done' && first !== undefined && (0,syntax_nodes/* bare */.$B)(first).type === 'NewExpression';
    if (failsTest ||
        /^(expect\.(fail|unreachable)|done\.fail|should\.fail)$/.test(name) ||
        (name === 'fail' && (origin === 'global' || origin === 'context'))) {
        return { kind: 'fail', subject: null };
    }
    const counts = /^expect\.(assertions|hasAssertions)$/.test(name) ||
        (0,syntax_nodes/* dottedName */._P)(last.node) === 'assert.expect' ||
        (origin === 'context' && name === 'plan');
    return counts
        ? { kind: 'count', subject: null, expected: lowerAll(argumentsOf(last), context)[0] ?? null }
        : undefined;
}
function assertionClaim(site) {
    const { origin, links } = site.chain;
    const [root] = links;
    const last = links.at(-1);
    if (!root || !last || origin === 'helper' || links.slice(0, -1).some(isCalled))
        return undefined;
    if (origin === 'import' && site.chain.module.startsWith('.'))
        return undefined;
    const onContext = origin === 'context' && links.length === 1 && CONTEXT_ASSERTIONS.test(root.name);
    const isShould = root.name === 'should' && links.length > 1;
    const isAssert = root.name === 'assert' || (/^(sinon|sandbox|expect)$/.test(root.name) && links[1]?.name === 'assert');
    const isOfContext = () => PLAIN_ASSERTIONS.test(root.name) || importsFrom(site.context.scope.source, /^(ava|tape?)$/);
    if (onContext ? !isOfContext() : !isAssert && !isShould)
        return undefined;
    if (/^(AssertionError|CallTracker|Assert)$/.test(last.name) || (!isCalled(last) && !site.use.alone))
        return undefined;
    const name = /^(assert|strict)$/.test(last.name) ? '' : last.name;
    const claim = assertClaim(site, links.at(-2)?.name === 'not' ? `not${name}` : name, argumentsOf(last));
    if (isCalled(last))
        return claim;
    return claim.kind === 'unknown' ? claim : { ...claim, defect: 'not-called' };
}
function expectationClaims(site) {
    const { links, origin } = site.chain;
    const index = links.findIndex(isCalled);
    const start = links[index];
    if (!start || origin === 'helper')
        return undefined;
    const isVariant = /^(soft|poll|element)$/.test(start.name) && links[index - 1]?.name === 'expect';
    if (!isVariant && start.name !== 'expect' && !(start.name === 'should' && index === 0))
        return undefined;
    const words = links.slice(index + 1);
    const [subject, phrase] = argumentsOf(start);
    if (words.length === 0 && ASSERTION_PHRASE.test((0,syntax_nodes/* stringOf */.Je)(phrase) ?? ''))
        return [unknownClaim(site.node, lowerAll(argumentsOf(start), site.context))];
    const first = words[0]?.name ?? '';
    const isOwnMember = index > (isVariant ? 1 : 0) && !/^to[A-Z]/.test(first) && !checks_MODIFIERS.test(first) && !isChaiWord(first);
    if (isOwnMember)
        return undefined;
    const matcher = words.findIndex(({ name }) => !checks_MODIFIERS.test(name) && name !== 'withContext');
    const name = words[matcher]?.name ?? '';
    if (matcher >= 0 && !isChaiWord(name)) {
        if (!isCalled(words[matcher]) && words.slice(matcher).some(isCalled))
            return [unknownClaim(site.node, lowerAll([start, ...words].flatMap(argumentsOf), site.context))];
        return [matcherClaim(site, start.name, subject, words.slice(0, matcher + 1))];
    }
    return completed(site, subject, words);
}
function shouldClaims(site) {
    const { links } = site.chain;
    const index = links.findIndex((link, position) => position > 0 && link.name === 'should' && !isCalled(link));
    const subject = links[index - 1];
    const words = links.slice(index + 1);
    return subject && isChaiWord(words[0]?.name ?? '') ? completed(site, nodeThrough(subject), words) : undefined;
}
function completed(site, subject, words) {
    const claims = chaiClaims(site, subject, words);
    if (claims.length > 0)
        return claims;
    const [value = undefinedExpr(site.node)] = lowerAll([subject ?? null], site.context);
    if (!site.use.alone)
        return [unknownClaim(site.node, [value])];
    if (isThrowingQuery(value, site.context))
        return [{ kind: 'exists', subject: value }];
    return [{ kind: 'truthy', subject: value, defect: 'no-matcher' }];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/markers.js






const KINDS = new Map([
    ...['skip', 'skipIf', 'runIf', 'if', 'fixme', 'ignore', 'xit', 'xtest', 'xspecify', 'xdescribe', 'xcontext'].map((name) => [name, 'skip']),
    ...['only', 'fit', 'fdescribe'].map((name) => [name, 'only']),
    ...['fails', 'failing', 'fail', 'expectFailure'].map((name) => [name, 'expected-failure']),
    ...['todo', 'todoIf'].map((name) => [name, 'todo']),
]);
function declaredMarkers(declaration, context) {
    const { node, links, options, callback } = declaration;
    const markers = [
        ...links.flatMap((link) => modifierMarker(link, node, context)),
        ...(options?.properties ?? []).flatMap((property) => optionMarker(property, context)),
    ];
    if (callback || markers.length > 0 || declaration.kind !== 'test')
        return markers;
    return [{ kind: 'todo', condition: null, text: (0,syntax_nodes/* oneLine */.k$)(node, context.scope.source.text), ...(0,syntax_nodes/* spanOf */.ee)(node) }];
}
function modifierMarker(link, declaration, context) {
    if (isWrapper(link))
        return wrapperMarker(link, declaration, context);
    const kind = KINDS.get(link.name);
    if (!kind)
        return [];
    const call = /^if$|If$/.test(link.name) ? link.calls[0] : undefined;
    const given = call?.args[0] ? lower(call.args[0], context) : null;
    const condition = given && /^(runIf|if)$/.test(link.name) ? negated(given, link.node) : given;
    const text = (0,syntax_nodes/* oneLine */.k$)(call?.node ?? link.node, context.scope.source.text);
    return marker(kind, condition, text, (0,syntax_nodes/* lineOf */.cA)(declaration));
}
function wrapperMarker({ name, calls: [call] }, declaration, context) {
    if (!call ||
        !/_(if|skip|only|unless|when|exclude|except)|If|Skip|Only|Unless|When|Except|[fF]laky|[qQ]uarantine/.test(name))
        return [];
    const condition = operation(call.node, 'opaque', lowerAll(call.args, context));
    return marker('skip', condition, (0,syntax_nodes/* oneLine */.k$)(call.node, context.scope.source.text), (0,syntax_nodes/* lineOf */.cA)(declaration));
}
function optionMarker(property, context) {
    const kind = KINDS.get((0,syntax_nodes/* keyOf */.TN)(property) ?? '');
    if (!kind || property.type !== 'ObjectProperty')
        return [];
    const condition = (0,syntax_nodes/* isText */.KH)(property.value) ? null : lower(property.value, context);
    return marker(kind, condition, (0,syntax_nodes/* oneLine */.k$)(property, context.scope.source.text), (0,syntax_nodes/* lineOf */.cA)(property));
}
function negated(condition, at) {
    if (condition.kind === 'literal' && condition.type === 'boolean') {
        return { ...condition, value: String(condition.value === 'false') };
    }
    const inner = condition.kind === 'operation' && condition.operator === 'not' ? condition.operands[0] : undefined;
    return inner ?? operation(at, 'not', [condition]);
}
function marker(kind, condition, text, line) {
    const constant = condition?.kind === 'literal' ? condition.value : undefined;
    if (constant !== undefined && /^(false|0|null|undefined|)$/.test(constant))
        return [];
    return [{ kind, condition: constant === undefined ? condition : null, text, line, endLine: line }];
}
function runtimeMarkers(node, { origin, links }, context) {
    const last = links.at(-1);
    const root = links[0]?.name ?? '';
    if (!(0,syntax_nodes/* isCall */.nT)(node) ||
        !last ||
        !isCalled(last) ||
        links.slice(0, -1).some((link) => isCalled(link) && link.name !== 'extend'))
        return undefined;
    const { scope } = context;
    const isParameter = scopeDeclaring(root, scope)?.declared.get(root) === null;
    const onRunner = links.length > 1 && /^(test|testInfo)$/.test(root) && RUNTIME_MARK.test(last.name);
    const onContext = links.length === 1 && (origin === 'context' ? /^(skip|todo)$/.test(root) : root === 'skip' && isParameter);
    const isMochaSkip = links.length === 2 && /^(this|ctx)$/.test(root) && last.name === 'skip';
    const isPending = origin === 'global' && links.length === 1 && root === 'pending';
    if (!onRunner && !onContext && !isMochaSkip && !isPending)
        return undefined;
    const [first] = argumentsOf(last);
    const condition = first && !(0,syntax_nodes/* isText */.KH)(first) ? lower(first, context) : null;
    return marker(KINDS.get(last.name) ?? 'skip', condition, (0,syntax_nodes/* oneLine */.k$)(node, scope.source.text), (0,syntax_nodes/* lineOf */.cA)(node));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/index.js








const SPENT = 'done';
const spent = (node) => operation(node, SPENT, []);
function isSpent(value) {
    return value.kind === 'operation' && value.operator === SPENT;
}
function lowerTestApi(node, context, use) {
    if (context.scope.source.lifted.has(node))
        return spent(node);
    const caught = lowerCatch(node, context);
    if (caught)
        return caught;
    const chain = resolveChain(node, context.scope);
    const markers = runtimeMarkers(node, chain, context);
    if (markers) {
        for (const marker of markers)
            context.out.push({ kind: 'mark', marker, ...(0,syntax_nodes/* spanOf */.ee)(node) });
        return spent(node);
    }
    if (context.handling && passesErrorOn(chain)) {
        const [value = null] = lowerAll(argumentsOf(chain.links.at(-1)), context);
        context.out.push({ kind: 'throw', value, ...(0,syntax_nodes/* spanOf */.ee)(node) });
        return spent(node);
    }
    const expected = asymmetricMatcher(node, chain, context);
    if (expected)
        return expected;
    const found = findChecks({ node, chain, context, use });
    if (!found)
        return lowerMock(node, chain, context, use);
    context.out.push(...found.steps);
    return (!use.alone && found.value) || spent(node);
}
function passesErrorOn({ links }) {
    return links.length === 1 && /^(done|reject)$/.test(links[0]?.name ?? '') && argumentsOf(links[0]).length > 0;
}
function asymmetricMatcher(node, { links }, context) {
    const [root, second] = links;
    const last = links.at(-1);
    if (!root || !last || !second || isCalled(root) || links.slice(0, -1).some(isCalled))
        return undefined;
    const isMatcher = /^(expect|jasmine)$/.test(root.name)
        ? /^(any|anything|closeTo|\w+(Containing|Matching)|arrayOf|to[A-Z]\w*)$/.test(last.name) && isCalled(last)
        : root.name === 'sinon' && second.name === 'match';
    if (!isMatcher)
        return undefined;
    const parts = lowerAll(argumentsOf(last), context);
    if (last.name === 'anything' || (last.name === 'any' && parts.length === 0))
        return operation(node, 'anything', []);
    return last.name === 'closeTo' ? operation(node, 'about', parts.slice(0, 1)) : operation(node, 'matching', parts);
}
function lowerCatch(node, context) {
    const call = (0,syntax_nodes/* methodCall */.iu)(node);
    const handler = call?.name === 'catch' && call.args[0] ? (0,syntax_nodes/* bare */.$B)(call.args[0]) : undefined;
    if (!call || !(0,syntax_nodes/* isFunctionValue */.Yi)(handler))
        return undefined;
    const result = nameExpr(node, `settled@${handler.start}`);
    const guarded = { ...context, out: [] };
    const value = lower(call.object, guarded);
    const body = [...guarded.out, assignStep(call.object, result, isSpent(value) ? undefinedExpr(node) : value)];
    const { parameters, body: steps } = lowerFunction(handler, { ...context, handling: true });
    const targets = parameters.map(({ name }) => nameExpr(handler, name));
    const handlers = [{ catchesFailures: true, types: [], targets, body: inlined(steps, result), ...(0,syntax_nodes/* spanOf */.ee)(handler) }];
    context.out.push({ kind: 'try', body, handlers, otherwise: [], last: [], ...(0,syntax_nodes/* spanOf */.ee)(node) });
    return result;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/calls.js







const PROCESS_MODULES = /^(node:)?(child_process|cluster)$|^(execa|tinyexec|cross-spawn|nano-spawn|zx|shelljs|node-pty|tinypool|piscina)$/;
const STARTS_PROCESS = /^(Worker|SharedWorker|Bun\.spawn(Sync)?|Deno\.(Command|run)|cy\.visit|browser\.url)$|[pP]age\.goto$/;
const LOADS_CODE = /^(eval|Function|require\.context|import\.meta\.glob|vm\.run\w+|jiti(\.import)?)$/;
const DYNAMIC_HINT = (0,patterns/* anyOf */.EB)(/\]!?(\?\.)?\(|\bthis\[|\bReflect\.get\b/, /\b(require|import)\s*\(\s*(?!(['"])[^'"\n]*\2\s*\))/, /\b(eval|Function)\(|\brequire\.context\b|\.glob\b|\bvm\.run|\bjiti\b/, /(?<![\w.])(exec|fork|x\()|\.(exec(File|Sync)|fork)|[sS]pawn|\b(cp|child_?[pP]rocess|shell)\.|\$`/, /Worker\(|\b(Deno\.(Command|run)|Tinypool|Piscina)\b|\.(goto|visit|url)\(/);
function lowerCall(node, context) {
    const specifier = loadedSpecifier(node);
    if (specifier || node.type === 'ImportExpression') {
        const module = (0,syntax_nodes/* stringOf */.Je)(specifier);
        if (module !== undefined)
            return nameExpr(node, syntheticLocal(module));
        return operation(node, 'load', lowerAll([specifier ?? null], context));
    }
    const name = (0,syntax_nodes/* dottedName */._P)(node.callee) ?? '';
    const wrapped = name.endsWith('promisify') && node.arguments[0];
    const builtin = builtinOperator(wrapped ? ((0,syntax_nodes/* dottedName */._P)(wrapped) ?? '') : name, context);
    if (builtin) {
        const operands = lowerAll(node.arguments, context);
        return operation(node, builtin, builtin === 'instanceof' ? [...operands, nameExpr(node, 'Array')] : operands);
    }
    const target = (0,syntax_nodes/* bare */.$B)(node.callee);
    if (target.type === 'Super') {
        return callExpr(memberExpr(nameExpr(node, code/* BASE_RECEIVER */.K), 'constructor'), lowerAll(node.arguments, context));
    }
    const callee = (0,syntax_nodes/* isMember */.NB)(target)
        ? lowerMember(target, { ...context, depth: context.depth + 1 }, true)
        : lower(target, context);
    return callExpr(callee, lowerAll(node.arguments, context), (0,syntax_nodes/* isMember */.NB)(target) ? callee.line : (0,syntax_nodes/* lineOf */.cA)(node));
}
function builtinOperator(name, context) {
    if (name === context.yields)
        return 'yield';
    if (name === 'Boolean')
        return 'boolean';
    if (name === 'Array.isArray')
        return 'instanceof';
    if (name === 'Reflect.get')
        return 'lookup';
    if (LOADS_CODE.test(name))
        return 'load';
    return startsProcess(name, context.scope) ? 'spawn' : undefined;
}
function startsProcess(name, scope) {
    const root = name.split('.', 1)[0] ?? '';
    const isDeclared = scopeDeclaring(root, scope) !== null;
    const module = isDeclared ? undefined : scope.source.importOf(root)?.module;
    if (module !== undefined && PROCESS_MODULES.test(module))
        return true;
    const isOwn = name === root && (isDeclared || (module !== undefined && !module.endsWith('worker_threads')));
    return STARTS_PROCESS.test(name) && !isOwn;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/elements.js




function lowerElement(node, context) {
    const opening = node.type === 'JSXElement' ? node.openingElement : undefined;
    const args = (opening?.attributes ?? []).map((attribute) => {
        if (attribute.type === 'JSXSpreadAttribute')
            return { name: null, value: lower(attribute, context) };
        const { name } = attribute.name;
        const value = attribute.value ? lower(attribute.value, context) : literal(attribute, 'boolean', 'true');
        return { name: typeof name === 'string' ? name : name.name, value };
    });
    const content = renderedChildren(node).map((child) => (0,syntax_nodes/* isNode */.Ll)(child) ? lower(child, context) : literal(node, 'string', child));
    if (content.length > 0)
        args.push({ name: 'children', value: listExpr(node, content) });
    const tag = opening?.name;
    if (tag?.type === 'JSXMemberExpression' || (tag?.type === 'JSXIdentifier' && /^[^a-z]/.test(tag.name))) {
        return { kind: 'call', callee: lower(tag, context), args, line: (0,syntax_nodes/* lineOf */.cA)(node) };
    }
    const label = tag?.type === 'JSXIdentifier' ? tag.name : '';
    return operation(node, `<${label}>`, args.map(({ value }) => value));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/operators.js



const OPERATORS = { '===': '==', '!==': '!=', '&&': 'and', '||': 'or' };
const CHAINS = /^([-+*/%&|^]|&&|\|\||\?\?)$/;
function lowerUnary(node, context) {
    const value = lower(node.argument, context);
    const isNumber = value.kind === 'literal' && value.type === 'number';
    if (isNumber && node.operator === '-')
        return literal(node, 'number', `-${value.value}`.replace('--', ''));
    if (isNumber && node.operator === 'void')
        return undefinedExpr(node);
    if (isNumber && node.operator === '+')
        return value;
    if (node.operator !== '!')
        return operation(node, node.operator, [value]);
    const twice = value.kind === 'operation' && value.operator === 'not';
    return twice ? operation(node, 'boolean', value.operands) : operation(node, 'not', [value]);
}
function lowerBinary(node, context) {
    const reversed = [node.right];
    let left = (0,syntax_nodes/* bare */.$B)(node.left);
    while (CHAINS.test(node.operator) && left.type === node.type && left.operator === node.operator) {
        reversed.push(left.right);
        left = (0,syntax_nodes/* bare */.$B)(left.left);
    }
    const operands = lowerAll([left, ...reversed.reverse()], context);
    const operator = OPERATORS[node.operator] ?? node.operator;
    const [first, second] = operands;
    const comparesType = first?.kind === 'operation' && first.operator === 'typeof' && /^[=!]=$/.test(operator);
    if (!comparesType || !second)
        return operation(node, operator, operands);
    if ((0,syntax_nodes/* stringOf */.Je)(node.right) === 'undefined')
        return operation(node, operator, [...first.operands, undefinedExpr(node)]);
    const test = operation(node, 'instanceof', [...first.operands, second]);
    return operator === '==' ? test : operation(node, 'not', [test]);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lowering/expressions.js










const MAX_DEPTH = 90;
function lowerAll(nodes, context) {
    return nodes.filter(syntax_nodes/* isNode */.Ll).map((node) => lower(node, context));
}
function lower(wrapped, outer, use = {}) {
    const node = (0,syntax_nodes/* bare */.$B)(wrapped);
    if (outer.depth >= MAX_DEPTH)
        return namesIn(node);
    const context = { ...outer, depth: outer.depth + 1 };
    const { testCode } = context.scope.source.options;
    const special = testCode && ((0,syntax_nodes/* isCall */.nT)(node) || (0,syntax_nodes/* isMember */.NB)(node)) ? lowerTestApi(node, context, use) : undefined;
    const value = special ?? lowerLeaf(node) ?? lowerCompound(node, context);
    return testCode && (0,syntax_nodes/* withoutCasts */.Pv)(wrapped) !== node ? awaited(value) : value;
}
function lowerLeaf(node) {
    const text = (0,syntax_nodes/* stringOf */.Je)(node);
    if (text !== undefined)
        return literal(node, 'string', text);
    switch (node.type) {
        case 'Identifier':
            return node.name === 'undefined' ? undefinedExpr(node) : nameExpr(node, node.name);
        case 'JSXIdentifier':
            return nameExpr(node, node.name);
        case 'ThisExpression':
            return nameExpr(node, code/* RECEIVER */.i);
        case 'Super':
            return nameExpr(node, code/* BASE_RECEIVER */.K);
        case 'NumericLiteral':
            return literal(node, 'number', String(node.value));
        case 'BigIntLiteral':
            return literal(node, 'number', String(BigInt(node.value)));
        case 'BooleanLiteral':
            return literal(node, 'boolean', String(node.value));
        case 'NullLiteral':
            return literal(node, 'null', 'null');
        case 'RegExpLiteral':
            return literal(node, 'pattern', node.flags ? `(?${node.flags})${node.pattern}` : node.pattern);
        case 'MetaProperty':
            return nameExpr(node, `${node.meta.name}.${node.property.name}`);
        default:
            return undefined;
    }
}
function lowerCompound(node, context) {
    switch (node.type) {
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            return lowerMember(node, context);
        case 'JSXMemberExpression':
            return memberExpr(lower(node.object, context), node.property.name);
        case 'TSQualifiedName':
            return memberExpr(lower(node.left, context), node.right.name);
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'NewExpression':
        case 'ImportExpression':
            return lowerCall(node, context);
        case 'TaggedTemplateExpression':
            return callExpr(lower(node.tag, context), [lower(node.quasi, context)]);
        case 'TemplateLiteral':
            return operation(node, 'template', templateParts(node, context));
        case 'ArrayExpression':
            return listExpr(node, node.elements.map((item) => (item ? lower(item, context) : undefinedExpr(node))));
        case 'ObjectExpression':
            return { kind: 'map', entries: node.properties.map((each) => lowerEntry(each, context)), line: (0,syntax_nodes/* lineOf */.cA)(node) };
        case 'SpreadElement':
        case 'JSXSpreadAttribute':
            return operation(node, 'spread', [lower(node.argument, context)]);
        case 'ArrowFunctionExpression':
        case 'FunctionExpression':
        case 'FunctionDeclaration':
        case 'ObjectMethod':
        case 'ClassMethod':
        case 'ClassPrivateMethod':
            return lowerFunction(node, context);
        case 'ClassExpression':
        case 'ClassDeclaration':
            return lowerClass(node, context);
        case 'UnaryExpression':
            return lowerUnary(node, context);
        case 'BinaryExpression':
        case 'LogicalExpression':
            return lowerBinary(node, context);
        case 'ConditionalExpression':
            return operation(node, 'conditional', lowerAll([node.test, node.consequent, node.alternate], context));
        case 'AssignmentExpression':
        case 'UpdateExpression':
            return lowerAssignment(node, context);
        case 'SequenceExpression':
            for (const part of node.expressions.slice(0, -1))
                context.out.push(evaluateStep(part, lower(part, context)));
            return lower(node.expressions.at(-1) ?? node, context);
        case 'YieldExpression':
            return operation(node, 'yield', [node.argument ? lower(node.argument, context) : undefinedExpr(node)]);
        case 'JSXElement':
        case 'JSXFragment':
            return lowerElement(node, context);
        case 'TSEnumDeclaration':
            return lowerEnum(node, context);
        case 'JSXExpressionContainer':
            return lower(node.expression, context);
        default:
            return namesIn(node);
    }
}
function namesIn(root) {
    const names = new Map();
    const labels = new Set();
    (0,syntax_nodes/* walk */.GG)(root, (node) => {
        if ((0,syntax_nodes/* isMember */.NB)(node) && !node.computed)
            labels.add(node.property);
        if ('key' in node && (0,syntax_nodes/* keyOf */.TN)(node) !== undefined && !(0,syntax_nodes/* children */.Y_)(node).every((child) => child === node.key)) {
            labels.add(node.key);
        }
        if (node.type === 'Identifier' && !labels.has(node))
            names.set(node.name, nameExpr(node, node.name));
        return true;
    });
    return operation(root, 'opaque', [...names.values()]);
}
function lowerMember(node, context, called = false) {
    const name = (0,syntax_nodes/* memberName */.eg)(node);
    const { source } = context.scope;
    if (name !== undefined && /^(module\.)?exports$/.test((0,syntax_nodes/* dottedName */._P)(node.object) ?? '')) {
        const local = source.ownExports().localOf.get(name);
        if (local !== undefined)
            return nameExpr(node, local);
    }
    const object = lower(node.object, context);
    if (name === 'prototype')
        return object;
    if (name !== undefined) {
        const line = (0,syntax_nodes/* lineOf */.cA)(node.property);
        return called ? { kind: 'member', object, name, line } : memberExpr(object, name, line);
    }
    const key = lower(node.property, context);
    const holdsCode = object.kind === 'name' &&
        (object.name === code/* RECEIVER */.i ||
            (!scopeDeclaring(object.name, context.scope) && source.importOf(object.name)?.name === null));
    if ((called || holdsCode) && key.kind !== 'literal')
        return operation(node, 'lookup', [object, key]);
    return { kind: 'index', object, key, line: (0,syntax_nodes/* lineOf */.cA)(node) };
}
function lowerKey(member, context) {
    const key = (0,syntax_nodes/* keyOf */.TN)(member);
    return key === undefined ? lower(member.key, context) : literal(member, 'string', key);
}
function lowerEntry(property, context) {
    if (property.type === 'SpreadElement')
        return { key: null, value: lower(property.argument, context) };
    const value = property.type === 'ObjectProperty' ? property.value : property;
    return { key: lowerKey(property, context), value: lower(value, context) };
}
function templateParts(node, context) {
    return node.quasis.flatMap((quasi, index) => [
        ...(quasi.value.raw ? [literal(quasi, 'string', quasi.value.cooked ?? quasi.value.raw)] : []),
        ...lowerAll([node.expressions[index] ?? null], context),
    ]);
}
function lowerEnum(node, context) {
    const entries = node.members.map((member, index) => ({
        key: literal(member, 'string', (0,syntax_nodes/* nameOf */.Vb)(member.id) ?? (0,syntax_nodes/* stringOf */.Je)(member.id) ?? ''),
        value: member.initializer ? lower(member.initializer, context) : literal(member, 'number', String(index)),
    }));
    return { kind: 'map', entries, line: (0,syntax_nodes/* lineOf */.cA)(node) };
}

// EXTERNAL MODULE: ./.build/tsc/languages/javascript/syntax/components.js
var components = __webpack_require__(86471);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/place.js







function place_define({ scope, owner, definitions }, draft) {
    const { path, text, options } = scope.source;
    const { kind, name, node } = draft;
    const first = (0,syntax_nodes/* decoratorsOf */.eV)(node).find((decorator) => (0,syntax_nodes/* startOf */.GH)(decorator) < (0,syntax_nodes/* startOf */.GH)(node)) ?? node;
    const detail = (0,collections/* once */.Oo)(() => {
        try {
            const { traits = [], ...rest } = draft.detail(contextOf(scope));
            return { ...empty_facts/* NO_DETAIL */.Q, ...rest, traits: new Set((0,components/* isComponent */.Wy)(path) ? [...traits, 'entry'] : traits) };
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            return { ...empty_facts/* NO_DETAIL */.Q, problem: (0,parse/* describeProblem */.B)(error) };
        }
    });
    const statements = (0,collections/* once */.Oo)(() => {
        const list = new StatementList(options.testCode);
        try {
            draft.statements(list);
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            return new StatementList(false).header((0,syntax_nodes/* spanOf */.ee)(node), 0, [(0,syntax_nodes/* textOf */.b6)(node, text)]).statements;
        }
        return list.statements;
    });
    const definition = {
        kind,
        path,
        name,
        owner,
        line: (0,syntax_nodes/* lineOf */.cA)(first),
        endLine: (0,syntax_nodes/* spanOf */.ee)(node).endLine,
        nameLine: (0,syntax_nodes/* lineOf */.cA)(draft.nameNode ?? node),
        start: (0,syntax_nodes/* startOf */.GH)(first),
        end: (0,syntax_nodes/* endOf */.pJ)(node),
        text: draft.text ?? text.slice((0,syntax_nodes/* startOf */.GH)(first), (0,syntax_nodes/* endOf */.pJ)(node)),
        detail,
        statements,
    };
    definitions.push(definition);
    if (kind === 'class' && !owner)
        scope.source.holders.set(name, definition);
    return definition;
}
function addHeader(list, node, body, parts) {
    return list.header({ line: (0,syntax_nodes/* lineOf */.cA)(node), endLine: (0,syntax_nodes/* lineOf */.cA)(body) }, 0, parts);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/values.js










const values_TRANSPARENT = /(^|\.)(memo|forwardRef|observer|debounce|throttle|memoize\w*|memoise|once|cache|cached|curry|promisify|deprecated?|bind|bound|autobind|override|action|computed)$/i;
function defineValue(place, binding) {
    const value = binding.value && (0,syntax_nodes/* withoutCasts */.Pv)(binding.value);
    if ((0,syntax_nodes/* isFunction */.Tn)(value))
        return defineFunction(place, binding, value, []);
    if (value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression')
        return defineClass(place, binding, value);
    if (value?.type === 'ObjectExpression' && holdsMethods(value))
        return defineObject(place, binding, value);
    const wrapped = value ? wrappedFunction(value, place.scope.source.options.testCode) : undefined;
    return wrapped ? defineFunction(place, binding, wrapped.fn, wrapped.wrappers) : defineVariable(place, binding);
}
function wrappedFunction(value, testCode) {
    if (!(0,syntax_nodes/* isCall */.nT)(value) || BUILTIN_MEMBERS.has((0,syntax_nodes/* methodCall */.iu)(value)?.name ?? ''))
        return undefined;
    if (testCode && !isTransparent(value))
        return undefined;
    const args = value.arguments.map(syntax_nodes/* withoutCasts */.Pv);
    const functions = args.filter(syntax_nodes/* isFunctionValue */.Yi);
    if (functions[0])
        return functions.length === 1 ? { fn: functions[0], wrappers: [value] } : undefined;
    const inner = args[0] && isTransparent(value) ? wrappedFunction(args[0], testCode) : undefined;
    return inner && { fn: inner.fn, wrappers: [value, ...inner.wrappers] };
}
function isTransparent(wrapper) {
    return values_TRANSPARENT.test((0,syntax_nodes/* dottedName */._P)((0,syntax_nodes/* isCall */.nT)(wrapper) ? wrapper.callee : wrapper) ?? '');
}
function registeredBy(decorators) {
    return decorators.every(isTransparent) ? [] : ['registered'];
}
const decoratorExpressions = (node) => (0,syntax_nodes/* decoratorsOf */.eV)(node).map(({ expression }) => expression);
function defineFunction(place, binding, fn, wrappers) {
    const { name, node, nameNode } = binding;
    const decorators = decoratorExpressions(node);
    const settings = (wrapper) => wrapper.arguments.filter((each) => ![fn, ...wrappers].includes((0,syntax_nodes/* withoutCasts */.Pv)(each)));
    return place_define(place, {
        kind: 'function',
        name,
        node,
        nameNode,
        detail: (context) => {
            const { parameters, body } = lowerFunction(fn, context);
            const own = [...(fn.async ? ['async'] : []), ...(isStub(fn, context) ? ['stub'] : [])];
            return {
                traits: [...own, ...registeredBy([...decorators, ...wrappers]), ...(binding.traits?.() ?? [])],
                parameters,
                body,
                types: lowerTypes(fn.returnType, context),
                decorators: [
                    ...lowerAll([...decorators, ...fn.params.flatMap(decoratorExpressions)], context),
                    ...wrappers.map((each) => callExpr(lower(each.callee, context), lowerAll(settings(each), context))),
                ],
            };
        },
        statements: (list) => {
            const wrapping = wrappers.flatMap((wrapper) => ['wrapped', wrapper.callee, ...settings(wrapper)]);
            addHeader(list, node, fn.body, [...(binding.header ?? [name]), ...wrapping, ...signatureOf(fn)]).block((0,syntax_nodes/* bodyOf */.EN)(fn), 1);
        },
    });
}
function isStub(fn, { scope }) {
    const [first, second] = (0,syntax_nodes/* bodyOf */.EN)(fn);
    if (!first)
        return !fn.params.some(({ type }) => type === 'TSParameterProperty');
    const refuses = /not\s*(yet )?implemented|unimplemented|abstract|must (be )?(implement|overrid)/i;
    return !second && first.type === 'ThrowStatement' && refuses.test((0,syntax_nodes/* textOf */.b6)(first, scope.source.text));
}
function defineVariable(place, binding, pattern) {
    const { name, node, nameNode, value } = binding;
    return place_define(place, {
        kind: 'variable',
        name,
        node,
        nameNode,
        detail: (context) => {
            const target = nameExpr(nameNode ?? node, name);
            if (pattern && value)
                lowerBinding(node, pattern, value, context);
            else
                context.out.push(assignStep(node, target, value ? lower(value, context, { assignedTo: target }) : undefinedExpr(node)));
            const decorators = decoratorExpressions(node);
            return {
                traits: [...registeredBy(decorators), ...(binding.traits?.() ?? [])],
                body: context.out,
                types: lowerTypes(binding.annotation, context),
                decorators: lowerAll(decorators, context),
            };
        },
        statements: (list) => {
            const isDecorated = (0,syntax_nodes/* decoratorsOf */.eV)(node).length > 0;
            if (isVersionNumber(name, value) || (!value && !isDecorated && place.owner?.kind === 'class'))
                return;
            const header = pattern ? [pattern] : (binding.header ?? [name]);
            list.header((0,syntax_nodes/* spanOf */.ee)(node), 0, [...header, isDecorated ? binding.annotation : null, value], ['state'], name === 'propTypes');
        },
    });
}
function defineCode(place, node, statements, traits) {
    place_define(place, {
        kind: 'code',
        name: '',
        node,
        detail: (context) => {
            const body = lowerBlock(statements, context);
            const mocks = body.some(({ kind }) => kind === 'mock') ? ['hook'] : [];
            return { body, traits: [...mocks, ...(traits?.() ?? [])] };
        },
        statements: (list) => list.block(statements, 0),
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/classes.js






const SPECIAL = /^(toString|toLocaleString|toJSON|valueOf|then|handleEvent|\[.*\])$/s;
const PROTOCOL = /^(next|return|throw)$/;
function memberTraits(name, role) {
    if (role === 'constructor')
        return ['constructor'];
    const isAccessor = role === 'get' || role === 'set';
    return [
        ...(isAccessor ? ['property'] : []),
        ...(SPECIAL.test(name) || PROTOCOL.test(name) ? ['special'] : []),
    ];
}
function holdsMethods(object) {
    return object.properties.some((property) => {
        const value = property.type === 'ObjectProperty' ? (0,syntax_nodes/* withoutCasts */.Pv)(property.value) : property;
        return (0,syntax_nodes/* isFunction */.Tn)(value) || (value.type === 'ObjectExpression' && holdsMethods(value));
    });
}
function defineHolder(place, binding, body, bases, decorators = []) {
    const { name, node, nameNode } = binding;
    const { text } = place.scope.source;
    const parts = ['class', ...(binding.header ?? [name]), ...bases, 'decorated', ...decorators];
    const spreads = bases.filter((base) => (0,syntax_nodes/* startOf */.GH)(base) > (0,syntax_nodes/* startOf */.GH)(body)).map((base) => (0,syntax_nodes/* textOf */.b6)(base, text));
    return place_define(place, {
        kind: 'class',
        name,
        node,
        nameNode,
        text: [text.slice((0,syntax_nodes/* startOf */.GH)(node), (0,syntax_nodes/* startOf */.GH)(body)), ...spreads].join(' '),
        detail: (context) => ({
            traits: [...registeredBy(decorators), ...(binding.traits?.() ?? [])],
            bases: lowerAll(bases, context),
            decorators: lowerAll(decorators, context),
        }),
        statements: (list) => addHeader(list, node, body, parts),
    });
}
function defineClass(place, binding, node) {
    const owner = defineHolder(place, binding, node.body, node.superClass ? [node.superClass] : [], decoratorExpressions(node));
    const inside = { ...place, owner };
    for (const member of node.body.body.filter((each) => !(0,syntax_nodes/* concernsTypesAlone */.A9)(each))) {
        if (member.type === 'StaticBlock')
            defineCode(inside, member, member.body);
        else if (member.type === 'TSDeclareMethod')
            defineAbstract(inside, member);
        else if ('key' in member)
            defineMember(inside, member, binding);
    }
    return owner;
}
function defineObject(place, binding, object) {
    const bases = object.properties.flatMap((property) => (property.type === 'SpreadElement' ? [property.argument] : []));
    const owner = defineHolder(place, binding, object, bases);
    for (const property of object.properties) {
        if (property.type !== 'SpreadElement')
            defineMember({ ...place, owner }, property, binding);
    }
    return owner;
}
function defineMember(place, member, holder) {
    const name = (0,syntax_nodes/* keyOf */.TN)(member) ?? `[${(0,syntax_nodes/* textOf */.b6)(member.key, place.scope.source.text)}]`;
    const inherited = () => (holder?.traits?.() ?? []).filter((trait) => trait === 'entry');
    return defineValue(place, {
        name,
        node: member,
        nameNode: member.key,
        value: (0,syntax_nodes/* isFunction */.Tn)(member) ? member : 'value' in member ? member.value : null,
        annotation: 'typeAnnotation' in member ? member.typeAnnotation : null,
        header: memberHeader(member),
        traits: () => [...memberTraits(name, 'kind' in member ? String(member.kind) : ''), ...inherited()],
    });
}
function defineAbstract(place, member) {
    const name = (0,syntax_nodes/* keyOf */.TN)(member);
    if (!member.abstract || name === undefined)
        return;
    place_define(place, {
        kind: 'function',
        name,
        node: member,
        detail: (context) => ({
            traits: ['declaration', ...memberTraits(name, member.kind ?? '')],
            parameters: lowerParameters((0,syntax_nodes/* parametersOf */.mC)(member), context),
            types: lowerTypes(member.returnType, context),
        }),
        statements: () => undefined,
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/traits.js




const CONVENTIONAL_FILES = [
    /(^|\/)(pages|routes)\//,
    /(^|\/)app\/(.*\/)?(page|layout|route|loading|error|global-error|not-found|template|default|sitemap|robots|manifest|root|entry\.(client|server)|(opengraph|twitter)-image|icon)\.\w+$/,
    /(^|\/)(middleware|proxy|instrumentation|hooks(\.(server|client))?|gatsby-(node|browser|ssr))\.\w+$/,
    /(^|\/)(server\/(api|middleware|plugins)|plugins|middleware|composables)\//,
];
const FRAMEWORKS = /^(next|nuxt|nitropack|astro|gatsby|expo-router|@remix-run\/.*|@react-router\/dev|@sveltejs\/kit|@solidjs\/start|@tanstack\/react-(start|router)|@builder\.io\/qwik-city)$/;
const HOSTED_FILES = /(^|\/)(netlify\/(edge-)?functions|supabase\/functions|migrations|seeds)\/|^(api|functions)\//;
const HOSTED_EXPORTS = /^(handler|lambdaHandler|activate|deactivate|onRequest\w*)$/;
const WORKER_METHODS = ['fetch', 'scheduled', 'queue', 'email', 'tail'];
function entryTraits({ source, declared }, local, value) {
    const exported = source.ownExports().namesOf.get(local) ?? [];
    if (exported.length === 0 || source.options.testCode)
        return [];
    const object = value ?? declared.get(local);
    const isWorker = exported.includes(facts/* DEFAULT_EXPORT */.D9) && WORKER_METHODS.some((name) => (0,syntax_nodes/* propertyOf */.$r)(object, name));
    return isWorker || exported.some((name) => HOSTED_EXPORTS.test(name)) || isConventional(source) ? ['entry'] : [];
}
function isConventional({ path, options: { tree } }) {
    if (HOSTED_FILES.test(path) || /(^|\/)\+(page|layout|server)\b[^/]*$/.test(path))
        return true;
    if (!CONVENTIONAL_FILES.some((pattern) => pattern.test(path)))
        return false;
    const dependencies = (0,project_packages/* nearestPackage */.Te)(path, tree)?.dependencies;
    return dependencies
        ? [...dependencies.keys()].some((name) => FRAMEWORKS.test(name))
        : /(^|\/)(pages|app)\//.test(path);
}
function scriptTraits({ path, text, file, options: { tree } }, statement) {
    const guard = statement.type === 'IfStatement' ? (0,syntax_nodes/* textOf */.b6)(statement.test, text) : '';
    if (/require\.main|import\.meta\.main/.test(guard))
        return ['entry', 'main-guard'];
    if (file.program.interpreter || /module\.parent|process\.argv\[1\]/.test(guard))
        return ['entry'];
    const owner = (0,project_packages/* nearestPackage */.Te)(path, tree);
    const stem = (name) => external_node_path_.posix.basename(name, external_node_path_.posix.extname(name));
    return (0,project_packages/* targetsIn */.A6)(owner?.manifest.bin).some((target) => stem(target) === stem(path)) ? ['entry'] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/assignments.js









const WHOLE_MODULE = /^(module\.)?exports$/;
const ONE_EXPORT = /^(?:module\.)?exports\.([^.]+)$/;
const METHOD = /^([^.]+)(?:\.prototype)?\.([^.]+)$/;
function assigned(expression) {
    const targets = [];
    let value = (0,syntax_nodes/* withoutCasts */.Pv)(expression);
    for (; value.type === 'AssignmentExpression' && value.operator === '='; value = (0,syntax_nodes/* withoutCasts */.Pv)(value.right)) {
        targets.push((0,syntax_nodes/* dottedName */._P)(value.left) ?? '');
    }
    return { targets, value };
}
function outlineAssignment(place, statement) {
    if (place.scope.parent)
        return false;
    const { targets, value } = assigned(statement.expression);
    if ((0,syntax_nodes/* isCall */.nT)(value) && targets.length === 0)
        return outlineMerge(place, value);
    const exported = targets.flatMap((target) => ONE_EXPORT.exec(target)?.[1] ?? []);
    const isWhole = targets.some((target) => WHOLE_MODULE.test(target));
    if (isWhole)
        exportWhole(place, statement, value);
    for (const name of exported)
        exportOne(place, name, statement, value);
    return isWhole || exported.length > 0 || outlineMethod(place, statement, targets[0] ?? '', value);
}
function exportWhole(place, statement, value) {
    const { exports } = place.scope.source;
    const loaded = loadedValue(value);
    if (loaded) {
        exports.push({
            kind: 'from',
            exported: facts/* DEFAULT_EXPORT */.D9,
            module: loaded.module,
            name: loaded.name ?? facts/* DEFAULT_EXPORT */.D9,
        });
        if (loaded.name === null)
            exports.push({ kind: 'from', exported: '*', ...loaded });
    }
    else if (value.type === 'ObjectExpression')
        exportKeys(place, value);
    else {
        outlineDefault(place, statement, value);
        const object = declaredValue(value, place.scope);
        for (const property of object.type === 'ObjectExpression' ? object.properties : []) {
            const [exported, local] = [(0,syntax_nodes/* keyOf */.TN)(property), property.type === 'ObjectProperty' && (0,syntax_nodes/* nameOf */.Vb)(property.value)];
            if (exported && local)
                exports.push({ kind: 'local', exported, local });
        }
    }
}
function exportKeys(place, object) {
    const { source } = place.scope;
    for (const property of object.properties) {
        if (property.type === 'SpreadElement') {
            const module = loadedValue(property.argument)?.module ?? source.importOf((0,syntax_nodes/* nameOf */.Vb)(property.argument) ?? '')?.module;
            if (module !== undefined)
                source.exports.push({ kind: 'from', exported: '*', module, name: null });
            continue;
        }
        const name = (0,syntax_nodes/* keyOf */.TN)(property);
        if (name === undefined)
            defineMember(place, property);
        else
            exportOne(place, name, property, property.type === 'ObjectProperty' ? (0,syntax_nodes/* withoutCasts */.Pv)(property.value) : property);
    }
}
function exportOne(place, exported, node, value) {
    const { source } = place.scope;
    const loaded = loadedValue(value);
    const local = (0,syntax_nodes/* nameOf */.Vb)(value);
    const isTaken = place.scope.declared.has(exported) || source.importOf(exported) !== undefined;
    const name = local ?? (isTaken ? `exports.${exported}` : exported);
    source.exports.push(loaded ? { kind: 'from', exported, ...loaded } : { kind: 'local', exported, local: name });
    if (loaded || local)
        return;
    const role = value.type === 'ObjectMethod' ? value.kind : '';
    defineValue(place, {
        name,
        node,
        value,
        traits: () => [...memberTraits(name, role), ...entryTraits(place.scope, name)],
    });
}
function outlineMerge(place, call) {
    const [target, object, more] = call.arguments;
    if ((0,syntax_nodes/* dottedName */._P)(call.callee) !== 'Object.assign' || !target || object?.type !== 'ObjectExpression' || more)
        return false;
    const name = (0,syntax_nodes/* dottedName */._P)(target) ?? '';
    if (!WHOLE_MODULE.test(name))
        return outlinePrototype(place, name, object);
    exportKeys(place, object);
    return true;
}
const holderNamed = (place, name) => place.scope.source.holders.get(name ?? '');
function outlinePrototype(place, target, object) {
    const owner = holderNamed(place, /^([^.]+)\.prototype$/.exec(target)?.[1]);
    if (!owner || object.type !== 'ObjectExpression' || !holdsMethods(object))
        return false;
    for (const property of object.properties)
        if (property.type !== 'SpreadElement')
            defineMember({ ...place, owner }, property);
    return true;
}
function outlineMethod(place, node, target, value) {
    if (outlinePrototype(place, target, value))
        return true;
    const [, holder, name] = METHOD.exec(target) ?? [];
    if (name === undefined || !(0,syntax_nodes/* isFunction */.Tn)(value) || place.scope.source.options.testCode)
        return false;
    const owner = holderNamed(place, holder);
    if (owner)
        defineValue({ ...place, owner }, { name, node, value, header: [target], traits: () => memberTraits(name, '') });
    else
        defineValue(place, { name: target, node, value, traits: () => ['registered'] });
    return true;
}
const prototypeUsers = (0,collections/* memoizeWeakly */.qe)(({ text }) => new Set(text.match(/(?<![\w$.])[\w$]+(?=\.prototype\b)/g)));
function outlineConstructor(place, binding) {
    const { source } = place.scope;
    if (place.scope.parent || !binding.value)
        return false;
    const { targets, value } = assigned(binding.value);
    if (targets.some((target) => WHOLE_MODULE.test(target))) {
        source.exports.push({ kind: 'local', exported: facts/* DEFAULT_EXPORT */.D9, local: binding.name });
    }
    if (!(0,syntax_nodes/* isFunction */.Tn)(value) || !prototypeUsers(source).has(binding.name))
        return false;
    const owner = defineHolder(place, binding, value.body, []);
    defineValue({ ...place, owner }, { ...binding, name: 'constructor', value, traits: () => ['constructor'] });
    return true;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/tables.js




function tableOf(at, parameters, source, rows) {
    const names = parameters.flatMap(syntax_nodes/* boundNames */.DL).map(({ name }) => name);
    const caseRow = ({ node, args }) => ({
        values: parameters.flatMap((parameter, index) => picked(parameter, args[index] ?? undefinedExpr(node))),
        markers: [],
        ...(0,syntax_nodes/* spanOf */.ee)(node),
    });
    return { names, rows: rows?.map(caseRow) ?? null, source, ...(0,syntax_nodes/* spanOf */.ee)(at) };
}
function listedTable(cases, parameters, spreads, context) {
    const value = declaredValue(cases, context.scope);
    if (value.type === 'TemplateLiteral') {
        const rows = templateRows(value, context);
        return tableOf(cases, parameters, listExpr(cases, rows.flatMap(({ args }) => args)), rows);
    }
    const items = value.type === 'ArrayExpression' ? value.elements : undefined;
    const isPlain = items?.every((item) => item !== null && item.type !== 'SpreadElement');
    const rows = (isPlain ? items : undefined)?.flatMap((node) => {
        const [item] = lowerAll([node], context);
        return node && item ? [{ node, args: spreads && item.kind === 'list' ? item.items : [item] }] : [];
    });
    return tableOf(cases, parameters, lower(cases, context), rows ?? null);
}
function templateRows(template, context) {
    const headings = (template.quasis[0]?.value.raw ?? '').split('|').map((heading) => heading.trim());
    return template.expressions.flatMap((node, index) => {
        if (index % headings.length !== 0)
            return [];
        const cells = lowerAll(template.expressions.slice(index, index + headings.length), context);
        const entries = cells.map((value, column) => ({ key: literal(node, 'string', headings[column] ?? ''), value }));
        return [{ node, args: [{ kind: 'map', entries, line: (0,syntax_nodes/* lineOf */.cA)(node) }] }];
    });
}
function picked(pattern, value) {
    switch (pattern?.type) {
        case 'AssignmentPattern':
            return picked(pattern.left, value);
        case 'ArrayPattern':
            return pattern.elements.flatMap((item, index) => {
                const key = literal(pattern, 'number', String(index));
                const part = value.kind === 'list'
                    ? (value.items[index] ?? undefinedExpr(pattern))
                    : { kind: 'index', object: value, key, line: value.line };
                return picked(item, part);
            });
        case 'ObjectPattern':
            return pattern.properties.flatMap((property) => property.type === 'ObjectProperty'
                ? picked(property.value, entryOf(value, (0,syntax_nodes/* keyOf */.TN)(property) ?? '', pattern))
                : picked(property, value));
        default:
            return (0,syntax_nodes/* boundNames */.DL)(pattern).map(() => value);
    }
}
function entryOf(value, name, at) {
    if (value.kind !== 'map' || value.entries.some(({ key }) => key?.kind !== 'literal'))
        return memberExpr(value, name);
    return value.entries.find(({ key }) => key?.kind === 'literal' && key.value === name)?.value ?? undefinedExpr(at);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/tests.js











function defineDeclared(place, declaration) {
    const { node, kind } = declaration;
    const { source } = place.scope;
    if (source.lifted.has(node))
        return;
    source.lifted.add(node);
    const fn = callbackOf(declaration);
    if (kind === 'suite' || (kind === 'test' && fn && hasSubtests(place, declaration, fn)))
        defineSuite(place, declaration, fn);
    else
        defineRunnable(place, declaration, fn);
}
function callbackOf({ callback }) {
    return (0,syntax_nodes/* isFunctionValue */.Yi)(callback) ? callback : undefined;
}
const tableLink = ({ links }) => links.find(({ name }) => /^(each|for|prop)$/.test(name));
function contextParameter(declaration, fn) {
    const table = tableLink(declaration);
    if (declaration.kind === 'suite' || (table && table.name !== 'for'))
        return undefined;
    return (0,syntax_nodes/* parametersOf */.mC)(fn)[table ? 1 : 0];
}
function hasSubtests(place, declaration, fn) {
    const name = (0,syntax_nodes/* nameOf */.Vb)(contextParameter(declaration, fn));
    if (name === undefined || !(0,syntax_nodes/* textOf */.b6)(fn, place.scope.source.text).includes(`${name}.test(`))
        return false;
    const scope = functionScope(place.scope, fn, name);
    return (0,syntax_nodes/* contains */.gR)(fn.body, (node) => (0,syntax_nodes/* isCall */.nT)(node) && declarationOf(node, scope)?.kind === 'test');
}
function titleOf({ kind, title, links, callback }, text) {
    if (kind === 'hook')
        return links.findLast(({ name }) => /^(before|after|around)/.test(name))?.name ?? links[0]?.name ?? '';
    if (title)
        return titleText(title, text);
    return (callback?.type === 'FunctionExpression' && callback.id?.name) || '<anonymous>';
}
function draftOf(place, declaration, fn) {
    const { node, links, title, callback } = declaration;
    const { text } = place.scope.source;
    const [cases] = argumentsOf(tableLink(declaration));
    const outer = [
        ...place.surroundings.flatMap(({ parts }) => parts),
        ...(cases ? [declaredValue(cases, place.scope)] : []),
    ];
    const modifiers = links
        .slice(/^(it|test|describe)$/.test(links[0]?.name ?? '') ? 1 : 0)
        .filter(({ name }) => name !== 'extend');
    const settings = modifiers.flatMap(({ name, calls }) => [
        name,
        ...calls.flatMap((call) => (call.node === node ? [] : call.args)),
    ]);
    const args = (0,syntax_nodes/* isCall */.nT)(node) ? node.arguments.filter((argument) => (0,syntax_nodes/* bare */.$B)(argument) !== (fn && callback)) : [];
    return {
        name: titleOf(declaration, text),
        node,
        nameNode: title && (0,syntax_nodes/* startOf */.GH)(title) > (0,syntax_nodes/* endOf */.pJ)(links[0]?.node ?? node) + 1 && cases ? title : node,
        header: [...outer, ...settings, ...args, ...(fn ? (0,syntax_nodes/* parametersOf */.mC)(fn) : [])],
        outside: outer.map((part) => (0,syntax_nodes/* textOf */.b6)(part, text)).join('\n'),
    };
}
function conditionsOf(place, declaration, context) {
    const link = tableLink(declaration);
    const [cases] = argumentsOf(link);
    const fn = callbackOf(declaration);
    const parameters = (fn ? (0,syntax_nodes/* parametersOf */.mC)(fn) : []).slice(0, link?.name === 'for' ? 1 : undefined);
    return {
        ...(declaration.options && { options: lower(declaration.options, { ...context, out: [] }) }),
        markers: [
            ...place.surroundings.flatMap(({ markers }) => markers?.() ?? []),
            ...declaredMarkers(declaration, context),
        ],
        tables: [
            ...place.surroundings.flatMap(({ tables }) => tables?.() ?? []),
            ...(cases ? [listedTable(cases, parameters, link?.name === 'each', context)] : []),
        ],
    };
}
function defineSuite(place, declaration, fn) {
    const { header, outside, ...draft } = draftOf(place, declaration, fn);
    const { node } = declaration;
    const { text } = place.scope.source;
    const body = fn?.body ?? node;
    const markers = [];
    const owner = place_define(place, {
        ...draft,
        kind: 'suite',
        text: outside +
            (fn ? text.slice((0,syntax_nodes/* startOf */.GH)(node), (0,syntax_nodes/* startOf */.GH)(body)) + text.slice((0,syntax_nodes/* endOf */.pJ)(body), (0,syntax_nodes/* endOf */.pJ)(node)) : (0,syntax_nodes/* textOf */.b6)(node, text)),
        detail: (context) => {
            const own = conditionsOf(place, declaration, context);
            return { ...own, markers: [...own.markers, ...markers] };
        },
        statements: (list) => addHeader(list, node, body, header),
    });
    if (!fn)
        return;
    const scope = functionScope(place.scope, fn, (0,syntax_nodes/* nameOf */.Vb)(contextParameter(declaration, fn)));
    const statements = (0,syntax_nodes/* bodyOf */.EN)(fn).map(asEffect);
    const firstWait = fn.async && declaration.kind === 'suite' ? statements.find(awaitsItself) : undefined;
    const waitsAt = place.waitsAt !== undefined && place.waitsAt < (0,syntax_nodes/* startOf */.GH)(node) ? place.waitsAt : firstWait && (0,syntax_nodes/* startOf */.GH)(firstWait);
    outlineStatements({ ...place, scope, owner, surroundings: [], markers, waitsAt }, statements);
    const isOwnCheck = (statement) => !(0,syntax_nodes/* contains */.gR)(statement, (inner) => place.scope.source.lifted.has(inner)) &&
        /\b(assert|expect)\b/.test((0,syntax_nodes/* textOf */.b6)(statement, text));
    if (declaration.kind === 'test' && statements.some(isOwnCheck))
        defineRunnable(place, declaration, fn);
}
function awaitsItself(statement) {
    let found = false;
    (0,syntax_nodes/* walk */.GG)(statement, (node) => {
        found ||= node.type === 'AwaitExpression';
        return !(0,syntax_nodes/* isFunction */.Tn)(node);
    });
    return found;
}
function asEffect(statement) {
    if (statement.type !== 'ReturnStatement' || !statement.argument)
        return statement;
    const { argument, start, end, loc } = statement;
    return { type: 'ExpressionStatement', expression: argument, start, end, loc };
}
function defineRunnable(place, declaration, fn) {
    const { header, outside, ...draft } = draftOf(place, declaration, fn);
    const { node, kind } = declaration;
    place_define(place, {
        ...draft,
        kind: kind === 'hook' ? 'function' : 'test',
        text: outside + (0,syntax_nodes/* textOf */.b6)(node, place.scope.source.text),
        detail: (context) => {
            const traits = [...(kind === 'hook' ? ['hook'] : []), ...(fn?.async ? ['async'] : [])];
            if (place.waitsAt !== undefined && place.waitsAt < (0,syntax_nodes/* startOf */.GH)(node))
                traits.push('declared-late');
            return {
                traits,
                ...(kind === 'test' && conditionsOf(place, declaration, context)),
                ...runnableDetail(declaration, fn, context),
            };
        },
        statements: (list) => {
            if (fn)
                addHeader(list, node, fn.body, header).block((0,syntax_nodes/* bodyOf */.EN)(fn), 1);
            else
                list.header((0,syntax_nodes/* spanOf */.ee)(node), 0, header);
        },
    });
}
function runnableDetail(declaration, fn, context) {
    const { callback } = declaration;
    if (!fn) {
        const value = callback && lower(callback, context);
        return value
            ? { body: [...context.out, evaluateStep(callback, value.kind === 'call' ? value : callExpr(value, []))] }
            : {};
    }
    const given = contextParameter(declaration, fn);
    const statements = (0,syntax_nodes/* bodyOf */.EN)(fn);
    const lastWait = statements.findLastIndex((statement) => waits(statement, context.scope.source.text));
    const unwaited = new Set(given?.type === 'Identifier' ? [] : statements.slice(lastWait + 1));
    const { parameters, body } = lowerFunction(fn, { ...context, unwaited, test: declaration.kind === 'test' ? fn : undefined }, (0,syntax_nodes/* nameOf */.Vb)(given));
    return {
        parameters,
        body: fn.body.type === 'BlockStatement' ? body : inlined(body, null),
        fixtures: requestedFixtures(given),
    };
}
function waits(statement, text) {
    const value = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if ((0,syntax_nodes/* isCall */.nT)(value) && (value.arguments.some(syntax_nodes/* isFunctionValue */.Yi) || (0,syntax_nodes/* textOf */.b6)(value, text).startsWith('Promise.')))
        return false;
    return /\b(await|return|runAll\w+|advanceTimers\w+|tick|flush\w*|\$digest|\$apply)\b/.test((0,syntax_nodes/* textOf */.b6)(statement, text));
}
function requestedFixtures(parameter) {
    return parameter?.type === 'ObjectPattern' ? parameter.properties.flatMap((property) => (0,syntax_nodes/* keyOf */.TN)(property) ?? []) : [];
}
function titleText(title, text) {
    if (title.type === 'BinaryExpression' && title.operator === '+')
        return titleText(title.left, text) + titleText(title.right, text);
    if (title.type !== 'TemplateLiteral')
        return (0,syntax_nodes/* stringOf */.Je)(title) ?? `\${${(0,syntax_nodes/* oneLine */.k$)(title, text)}}`;
    const computed = title.expressions.map((part) => titleText(part, text));
    return title.quasis.map((quasi, index) => `${quasi.value.cooked}${computed[index] ?? ''}`).join('');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/fixtures.js







function outlineFixtures(place, call) {
    const { links } = resolveChain(call, place.scope);
    const last = links.at(-1);
    if (last?.name !== 'extend' || !/^(test|it|base)$|Test$/.test(links[0]?.name ?? ''))
        return;
    const [first, ...rest] = (last.calls[0]?.args ?? []).map(syntax_nodes/* bare */.$B);
    const name = (0,syntax_nodes/* stringOf */.Je)(first);
    const value = rest.at(-1);
    if (name !== undefined && value)
        defineFixture(place, name, value, value, rest.at(-2));
    for (const property of first?.type === 'ObjectExpression' ? first.properties : []) {
        const key = (0,syntax_nodes/* keyOf */.TN)(property);
        const given = property.type === 'ObjectProperty' ? (0,syntax_nodes/* bare */.$B)(property.value) : property;
        const [made, options] = given.type === 'ArrayExpression' && given.elements[1]?.type === 'ObjectExpression' ? given.elements : [given];
        if (key !== undefined && made)
            defineFixture(place, key, property, made, options);
    }
}
function defineFixture(place, provides, node, value, options) {
    place_define(place, {
        kind: 'function',
        name: `fixture ${provides}`,
        node,
        detail: (context) => {
            const traits = (0,syntax_nodes/* propertyOf */.$r)(options, 'auto') ? ['fixture', 'hook'] : ['fixture'];
            if (!(0,syntax_nodes/* isFunction */.Tn)(value)) {
                const handedOut = operation(value, 'yield', [lower(value, context)]);
                return { traits, provides, body: [...context.out, { kind: 'evaluate', value: handedOut, ...(0,syntax_nodes/* spanOf */.ee)(value) }] };
            }
            const [requests, use] = (0,syntax_nodes/* parametersOf */.mC)(value);
            const { parameters, body } = lowerFunction(value, { ...context, yields: (0,syntax_nodes/* nameOf */.Vb)(use) });
            return { traits, provides, parameters, body, fixtures: requestedFixtures(requests) };
        },
        statements: (list) => list.header((0,syntax_nodes/* spanOf */.ee)(node), 0, [node]),
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/surroundings.js












const declaresTests = (root, scope) => (0,syntax_nodes/* contains */.gR)(root, (node) => (0,syntax_nodes/* isCall */.nT)(node) && (declarationOf(node, scope)?.kind ?? 'hook') !== 'hook');
function outlineTestStatement(place, statement) {
    const { scope } = place;
    const expression = statement.type === 'ExpressionStatement' ? (0,syntax_nodes/* bare */.$B)(statement.expression) : undefined;
    const declaration = expression && declarationOf(expression, scope);
    if (declaration) {
        defineDeclared(place, declaration);
        return true;
    }
    const markers = expression && runtimeMarkers(expression, resolveChain(expression, scope), contextOf(scope));
    if (markers && place.surroundings.length === 0) {
        place.markers.push(...markers);
    }
    const blocks = blocksOf(expression ?? statement, scope);
    if (blocks.length === 0 || !declaresTests(statement, scope))
        return false;
    for (const { statements, parameters = [], surrounding } of blocks) {
        outlineStatements(within(place, statements, parameters, surrounding), statements.map(asEffect));
    }
    return true;
}
function within(place, statements, parameters, surrounding) {
    const surroundings = surrounding ? [...place.surroundings, surrounding] : place.surroundings;
    return { ...place, scope: blockScope(place.scope, statements, parameters), surroundings };
}
function blocksOf(node, scope) {
    switch (node.type) {
        case 'BlockStatement':
            return [{ statements: node.body }];
        case 'IfStatement':
            return [
                { statements: (0,syntax_nodes/* statementsIn */.WI)(node.consequent), surrounding: guard(node.test, true, scope) },
                { statements: (0,syntax_nodes/* statementsIn */.WI)(node.alternate), surrounding: guard(node.test, false, scope) },
            ];
        case 'LogicalExpression': {
            const effect = {
                type: 'ExpressionStatement',
                expression: node.right,
                start: node.right.start,
                end: node.end,
                loc: node.right.loc,
            };
            return [{ statements: [effect], surrounding: guard(node.left, node.operator === '&&', scope) }];
        }
        case 'ForOfStatement':
        case 'ForInStatement': {
            const parameters = node.left.type === 'VariableDeclaration' ? node.left.declarations.map(({ id }) => id) : [node.left];
            return [{ statements: (0,syntax_nodes/* statementsIn */.WI)(node.body), parameters, surrounding: loop(node.right, parameters, scope) }];
        }
        case 'ForStatement': {
            const parameters = node.init?.type === 'VariableDeclaration' ? node.init.declarations.map(({ id }) => id) : [];
            return [
                {
                    statements: (0,syntax_nodes/* statementsIn */.WI)(node.body),
                    parameters,
                    surrounding: node.test ? loop(node.test, parameters, scope) : undefined,
                },
            ];
        }
        default: {
            const call = (0,syntax_nodes/* methodCall */.iu)(node);
            const callback = call && /^(forEach|map)$/.test(call.name) && call.args[0] ? (0,syntax_nodes/* bare */.$B)(call.args[0]) : undefined;
            if (!call || !(0,syntax_nodes/* isFunctionValue */.Yi)(callback))
                return [];
            const parameters = (0,syntax_nodes/* parametersOf */.mC)(callback);
            return [
                { statements: (0,syntax_nodes/* bodyOf */.EN)(callback), parameters, surrounding: loop(call.object, parameters.slice(0, 1), scope) },
            ];
        }
    }
}
function guard(test, runsWhen, scope) {
    const markers = (0,collections/* once */.Oo)(() => {
        const condition = lower(test, contextOf(scope));
        const text = `${runsWhen ? 'if' : 'unless'} (${(0,syntax_nodes/* oneLine */.k$)(test, scope.source.text)})`;
        return marker('skip', runsWhen ? negated(condition, test) : condition, text, (0,syntax_nodes/* lineOf */.cA)(test));
    });
    return { parts: [test], markers };
}
function loop(cases, parameters, scope) {
    return {
        parts: [...parameters, declaredValue(cases, scope)],
        tables: (0,collections/* once */.Oo)(() => [listedTable(cases, parameters, false, contextOf(scope))]),
    };
}
function outlineNestedTests(place, statement) {
    const { scope } = place;
    (0,syntax_nodes/* walk */.GG)(statement, (node) => {
        const declaration = (0,syntax_nodes/* isCall */.nT)(node) ? declarationOf(node, scope) : undefined;
        if (declaration)
            defineDeclared(place, declaration);
        else if ((0,syntax_nodes/* isCall */.nT)(node))
            outlineFixtures(place, node);
        else if ((0,syntax_nodes/* isFunction */.Tn)(node) && declaresTests(node, scope))
            outlineHelper(place, node, helperName(statement, node));
        return !declaration && !(0,syntax_nodes/* isFunction */.Tn)(node);
    });
}
function helperName(statement, fn) {
    const node = (0,syntax_nodes/* declarationIn */.sD)(statement);
    if (node === fn && fn.type === 'FunctionDeclaration')
        return fn.id?.name;
    const declarators = node.type === 'VariableDeclaration' ? node.declarations : [];
    return (0,syntax_nodes/* nameOf */.Vb)(declarators.find(({ init }) => init && (0,syntax_nodes/* bare */.$B)(init) === fn)?.id);
}
function outlineHelper(place, fn, name) {
    const parameters = (0,syntax_nodes/* parametersOf */.mC)(fn);
    const statements = (0,syntax_nodes/* bodyOf */.EN)(fn).map(asEffect);
    const { program } = place.scope.source.file;
    const calls = name === undefined
        ? []
        : (0,syntax_nodes/* findAll */.JW)(program, (node) => (0,syntax_nodes/* isCall */.nT)(node) && (0,syntax_nodes/* nameOf */.Vb)(node.callee) === name);
    const tables = (0,collections/* once */.Oo)(() => {
        const context = contextOf(place.scope);
        const rows = calls.map((node) => ({ node, args: lowerAll(node.arguments, context) }));
        const source = listExpr(fn, rows.flatMap(({ args }) => args));
        return [tableOf(fn, parameters, source, rows.length > 0 ? rows : null)];
    });
    const takesCases = parameters.flatMap(syntax_nodes/* boundNames */.DL).length > 0;
    const inside = within(place, statements, parameters, takesCases ? { parts: calls, tables } : undefined);
    for (const statement of statements) {
        if (outlineTestStatement(inside, statement))
            continue;
        if (/^(Variable|Function|Class)Declaration$/.test(statement.type))
            outlineStatement(inside, statement);
        outlineNestedTests(inside, statement);
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/statements.js








function outlineStatements(place, statements) {
    const { testCode } = place.scope.source.options;
    for (const statement of statements) {
        if (testCode && outlineTestStatement(place, statement))
            continue;
        outlineStatement(place, statement);
        if (testCode)
            outlineNestedTests(place, statement);
    }
}
function outlineStatement(place, statement) {
    const { source } = place.scope;
    const node = (0,syntax_nodes/* declarationIn */.sD)(statement);
    if ((0,syntax_nodes/* concernsTypesAlone */.A9)(node))
        return;
    if (statement.type === 'ExportDefaultDeclaration' || node.type === 'TSExportAssignment') {
        outlineDefault(place, statement, node.type === 'TSExportAssignment' ? node.expression : node);
        return;
    }
    const bind = (id, rest) => {
        const { name } = id;
        if (node !== statement && !place.scope.parent)
            source.exports.push({ kind: 'local', exported: name, local: name });
        return { name, nameNode: id, traits: () => entryTraits(place.scope, name), ...rest };
    };
    switch (node.type) {
        case 'ImportDeclaration':
        case 'TSImportEqualsDeclaration':
        case 'EmptyStatement':
            break;
        case 'ExportNamedDeclaration':
        case 'ExportAllDeclaration':
            source.exports.push(...listedExports(node));
            break;
        case 'FunctionDeclaration':
        case 'ClassDeclaration':
            if (node.id)
                defineNamed(place, bind(node.id, { node: statement, value: node }));
            break;
        case 'VariableDeclaration':
            for (const declarator of node.declarations) {
                const whole = node.declarations.length === 1 ? statement : declarator;
                const bindings = (0,syntax_nodes/* boundNames */.DL)(declarator.id).map((id) => bind(id, { node: whole, value: declarator.init, annotation: id.typeAnnotation }));
                if (declaredImports(declarator))
                    continue;
                for (const binding of bindings) {
                    if (declarator.id.type === 'Identifier')
                        defineNamed(place, binding);
                    else
                        defineVariable(place, binding, declarator.id);
                }
            }
            break;
        case 'TSEnumDeclaration':
            defineVariable(place, bind(node.id, { node: statement, value: node }));
            break;
        case 'TSModuleDeclaration':
            if (node.id.type === 'Identifier')
                outlineNamespace(place, node, bind.bind(null, node.id));
            break;
        default:
            if (node.type === 'ExpressionStatement' && (loadedValue(node.expression) || outlineAssignment(place, node)))
                break;
            defineCode(place, node, [node], () => scriptTraits(source, node));
    }
}
function defineNamed(place, binding) {
    if (!outlineConstructor(place, binding))
        defineValue(place, binding);
}
function outlineDefault(place, statement, exported) {
    const { source } = place.scope;
    const value = (0,syntax_nodes/* withoutCasts */.Pv)(exported);
    const id = 'id' in value && value.id?.type === 'Identifier' ? value.id : undefined;
    const local = (0,syntax_nodes/* nameOf */.Vb)(value) ?? id?.name ?? facts/* DEFAULT_EXPORT */.D9;
    source.exports.push({ kind: 'local', exported: facts/* DEFAULT_EXPORT */.D9, local });
    if (value.type === 'Identifier')
        return;
    defineNamed(place, {
        name: local,
        node: statement,
        nameNode: id,
        value,
        traits: () => entryTraits(place.scope, local, value),
    });
}
function outlineNamespace(place, node, bind) {
    const statements = node.body?.type === 'TSModuleBlock' ? node.body.body : (0,syntax_nodes/* statementsIn */.WI)(node.body);
    const before = place.definitions.length;
    outlineStatements({ ...place, scope: blockScope(place.scope, statements) }, statements);
    const members = place.definitions.slice(before).filter(({ owner, name }) => owner === place.owner && name !== '');
    if (members.length === 0)
        return;
    const properties = members.map(({ name }) => {
        const id = { type: 'Identifier', name, loc: node.id.loc };
        return { type: 'ObjectProperty', key: id, value: id, computed: false, shorthand: true, loc: node.id.loc };
    });
    const { name: holder } = defineVariable(place, bind({ node: node.id, value: { type: 'ObjectExpression', properties, loc: node.id.loc } }));
    for (const { name } of members)
        place.scope.source.exports.push({ kind: 'local', exported: `${holder}.${name}`, local: name });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/facts.js








function readFacts(path, text, options) {
    const component = (0,components/* componentOf */.D5)(path, text);
    const file = (0,parse/* parseFile */.C)(path, text, component);
    if (typeof file === 'string')
        return (0,empty_facts/* unparsed */.f)(path, text, file);
    const scope = moduleScope(path, text, file, options);
    const place = { scope, owner: null, surroundings: [], definitions: [], markers: [] };
    try {
        outlineStatements(place, file.program.body);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return (0,empty_facts/* unparsed */.f)(path, text, (0,parse/* describeProblem */.B)(error));
    }
    if (component)
        place.definitions.push(...markupDefinitions(path, text, component));
    return {
        path,
        text,
        problem: null,
        definitions: place.definitions.sort((a, b) => a.start - b.start),
        imports: scope.source.imports,
        exports: (0,collections/* once */.Oo)(() => exportsOf(scope.source)),
        markers: () => place.markers,
        comments: (0,collections/* once */.Oo)(() => (file.comments ?? []).map((comment) => ({ text: comment.value, ...(0,syntax_nodes/* spanOf */.ee)(comment) }))),
    };
}
function exportsOf({ file, exports }) {
    const isModule = file.program.body.some(({ type }) => /^(Import|Export)\w*Declaration$/.test(type));
    return isModule || exports.length > 0 ? exports : null;
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/collect.js
var collect = __webpack_require__(42797);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/arid.js
var arid = __webpack_require__(60665);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/literals.js
var literals = __webpack_require__(57139);
// EXTERNAL MODULE: ./.build/tsc/languages/mutators/edit.js
var edit = __webpack_require__(84651);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/site.js


const offsetsOf = (node) => ({ start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* endOf */.pJ)(node) });
function replaced(kind, node, replacement, subject) {
    return (0,edit/* edit */.hc)(kind, offsetsOf(node), replacement, subject);
}
function withoutListed(kind, item, text) {
    return item.extra?.parenthesized ? [] : [(0,edit/* withoutItem */.O_)(kind, offsetsOf(item), text)];
}
const BETWEEN_TOKENS = /(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
function signAfter(node, sign, text) {
    BETWEEN_TOKENS.lastIndex = (0,syntax_nodes/* endOf */.pJ)(node);
    const start = (0,syntax_nodes/* endOf */.pJ)(node) + (BETWEEN_TOKENS.exec(text)?.[0].length ?? 0);
    return { start, end: start + sign.length };
}
function asOperand(node, text) {
    const isTight = /^(Identifier|\w+Literal|(Member|Call|This|Array)Expression)$/.test(node.type);
    return isTight ? (0,syntax_nodes/* textOf */.b6)(node, text) : `(${(0,syntax_nodes/* textOf */.b6)(node, text)})`;
}
function calledName(node) {
    if (!(0,syntax_nodes/* isCall */.nT)(node) && node?.type !== 'NewExpression')
        return '';
    return (0,syntax_nodes/* methodCall */.iu)(node)?.name ?? (0,syntax_nodes/* nameOf */.Vb)(node.callee) ?? '';
}
function isReturned({ node, parent }) {
    const user = parent?.node;
    return user?.type === 'ReturnStatement' || (user?.type === 'ArrowFunctionExpression' && user.body === node);
}
const isLoop = (node) => /^(While|DoWhile|For)Statement$/.test(node?.type ?? '');
function isTested({ node, parent }) {
    const user = parent?.node;
    if (!parent || !user)
        return false;
    if (user.type === 'LogicalExpression')
        return (user.operator === '&&' && user.left === node) || isTested(parent);
    if (user.type === 'UnaryExpression')
        return user.operator === '!';
    return user.type !== 'SwitchCase' && 'test' in user && user.test === node;
}
const functionAround = (site) => (0,edit/* closest */.kp)(site.parent, ({ node }) => (0,syntax_nodes/* isFunction */.Tn)(node));
const isLiteral = (node) => /Literal$|^(Array|Object)Expression$/.test(node.type) || (0,syntax_nodes/* nameOf */.Vb)(node) === 'undefined';
const isPredicate = (node) => (node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|in|instanceof)$/.test(node.operator)) ||
    (node.type === 'UnaryExpression' && node.operator === '!');

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/arid.js







const NO_BEHAVIOUR = /^(TS\w*Type\w*(?<!Assertion)|TSEnumDeclaration|TypeAnnotation|Import\w+|ExportAllDeclaration|Directive|TaggedTemplateExpression)$/;
const WAITS_AND_LABELS = /^(sleep|delay|wait|Symbol|require|t|\$t|formatMessage|useDebugValue)$/;
const FIXED_CONDITION = /\b(process\.(platform|versions?)|NODE_ENV|__DEV__|import\.meta\.(env\.(DEV|PROD)|hot)|typeof (window|document|process|globalThis|navigator|Deno|Bun))\b/;
const RUN_DIRECTLY = /\brequire\.main\b|\bimport\.meta\.(main|vitest)\b/;
const ARID_ATTRIBUTE = /^(key|style|sx|size|variant|color|width|height|id|htmlFor|data-[\w-]+)$/;
const isFixed = (condition) => FIXED_CONDITION.test(condition) || (0,arid/* asksCache */.n8)(condition);
function isArid({ node, parent, text }) {
    if (isAridNode(node, text))
        return true;
    const user = parent?.node;
    if (!user)
        return false;
    if ('test' in user && user.test === node)
        return isFixed((0,syntax_nodes/* textOf */.b6)(node, text));
    if ('source' in user && user.source === node)
        return true;
    if (user.type === 'Program' && node.type === 'ExpressionStatement')
        return node.expression.type === 'AssignmentExpression' && node.expression.right.type === 'Identifier';
    const position = 'arguments' in user ? user.arguments.indexOf(node) : -1;
    const callee = position < 0 ? '' : calledName(user);
    if ((0,arid/* isErrorName */.ss)(callee))
        return !(0,literals/* isStatus */.zM)((0,syntax_nodes/* textOf */.b6)(node, text));
    return position === 1 && /^(setTimeout|setInterval|useMemo|useCallback|debounce|throttle|parseInt)$/.test(callee);
}
function isAridNode(node, text) {
    if ((0,syntax_nodes/* concernsTypesAlone */.A9)(node) || NO_BEHAVIOUR.test(node.type) || isReportingCall(node) || isIncidental(node))
        return true;
    if ((0,syntax_nodes/* isFunction */.Tn)(node))
        return onlyReports((0,syntax_nodes/* bodyOf */.EN)(node), text);
    switch (node.type) {
        case 'ExpressionStatement':
            return (loadedValue(node.expression) !== undefined ||
                (0,arid/* fillsCache */.RS)((0,syntax_nodes/* textOf */.b6)(node, text)) ||
                isAridNode((0,syntax_nodes/* bare */.$B)(node.expression), text));
        case 'ReturnStatement':
            return !!node.argument && isReportingCall(node.argument);
        case 'IfStatement':
            return (RUN_DIRECTLY.test((0,syntax_nodes/* textOf */.b6)(node.test, text)) ||
                onlyReports([...(0,syntax_nodes/* statementsIn */.WI)(node.consequent), ...(0,syntax_nodes/* statementsIn */.WI)(node.alternate)], text));
        case 'CallExpression':
            return WAITS_AND_LABELS.test((0,syntax_nodes/* dottedName */._P)(node.callee) ?? '') || classNamesIn(node).length > 0;
        case 'JSXAttribute': {
            const name = (0,syntax_nodes/* textOf */.b6)(node.name, text);
            return isFixedStyle(node) || classNamesIn(node).length > 0 || ARID_ATTRIBUTE.test(name) || (0,arid/* isAridName */.I3)(name);
        }
        case 'VariableDeclarator':
            return isAridValue((0,syntax_nodes/* dottedName */._P)(node.id), node.init);
        case 'AssignmentExpression':
        case 'AssignmentPattern':
            return isAridValue((0,syntax_nodes/* dottedName */._P)(node.left), node.right);
        case 'ObjectProperty':
        case 'ClassProperty':
            return isAridValue((0,syntax_nodes/* keyOf */.TN)(node), node.value);
        default:
            return false;
    }
}
function isAridValue(name, value) {
    if ((0,arid/* isProse */.y6)((0,syntax_nodes/* stringOf */.Je)(value) ?? ''))
        return true;
    if (!name || !value || !(0,arid/* isAridName */.I3)(name))
        return false;
    return (0,syntax_nodes/* isText */.KH)(value) || /^(NumericLiteral|(Binary|Conditional|Logical)Expression)$/.test(value.type);
}
function onlyReports(statements, text) {
    return statements.length > 0 && statements.every((statement) => isAridNode(statement, text));
}

// EXTERNAL MODULE: ./.build/tsc/languages/mutators/operators.js
var operators = __webpack_require__(30658);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/calls.js




const FILTERS = /^(filter|where\w*|andWhere|having|distinct|limit|offset|skip|take)$/;
const REFINING_METHODS = /^(trim(Start|End)?|to(Locale)?(Lower|Upper)Case|sort|toSorted|reverse|toReversed|slice|substr(ing)?|charAt|replace(All)?|normalize|pad(Start|End)|flat|concat|orderBy|clone|min|max|int|email|optional|nullable)$/;
const REFINING_FUNCTIONS = /^(Math\.(abs|round|floor|ceil|trunc)|(en|de)codeURI(Component)?|structuredClone|Object\.freeze|(escape|sanitize|normalize)\w*)$/;
const OPPOSITES = (0,operators/* opposites */.Hl)('startsWith/endsWith some/every trimStart/trimEnd toLowerCase/toUpperCase padStart/padEnd indexOf/lastIndexOf min/max floor/ceil shift/pop');
const NEEDED_ARGUMENTS = new Map(Object.entries({ slice: 1, substring: 1, split: 1, indexOf: 1, sort: 0, toSorted: 0, join: 0, toFixed: 0 }));
const droppedCall = ({ node, parent, text }) => {
    if (!(0,syntax_nodes/* isCall */.nT)(node))
        return [];
    const callee = (0,syntax_nodes/* dottedName */._P)(node.callee) ?? '';
    const name = calledName(node);
    const given = node.arguments.some(({ type }) => type === 'SpreadElement') ? [] : node.arguments;
    const [first, second] = given;
    if (name === 'catch' && (0,syntax_nodes/* isMember */.NB)(node.callee))
        return [droppedLink('removed-handler', node, node.callee, text)];
    if (parent?.node.type === 'ExpressionStatement')
        return [];
    if (/^Math\.(min|max)$/.test(callee)) {
        if (!first || !second || given.length > 2)
            return [];
        return [
            replaced('removed-bound', node, asOperand(first, text), (0,syntax_nodes/* textOf */.b6)(second, text)),
            replaced('removed-bound', node, asOperand(second, text), (0,syntax_nodes/* textOf */.b6)(first, text)),
        ];
    }
    if (REFINING_FUNCTIONS.test(callee) && first)
        return [replaced('removed-call', node, asOperand(first, text), name)];
    if (!(0,syntax_nodes/* isMember */.NB)(node.callee) ||
        node.callee.computed ||
        /^(this|super|path|Buffer|_)$/.test((0,syntax_nodes/* textOf */.b6)(node.callee.object, text)))
        return [];
    if (FILTERS.test(name))
        return [droppedLink('removed-filter', node, node.callee, text)];
    return REFINING_METHODS.test(name) ? [droppedLink('removed-call', node, node.callee, text)] : [];
};
function droppedLink(kind, call, { object }, text) {
    return (0,edit/* edit */.hc)(kind, { start: signAfter(object, '.', text).start, end: (0,syntax_nodes/* endOf */.pJ)(call) }, '');
}
const swappedCall = ({ node, parent }) => {
    if (!(0,syntax_nodes/* isCall */.nT)(node) || !(0,syntax_nodes/* isMember */.NB)(node.callee) || node.callee.computed)
        return [];
    if (/ndexOf$/.test(calledName(node)) && parent && isPredicate(parent.node))
        return [];
    const other = OPPOSITES.get(calledName(node));
    return other ? [replaced('swapped-call', node.callee.property, other)] : [];
};
const droppedArgument = (site) => {
    const { node, text } = site;
    if (!(0,syntax_nodes/* isCall */.nT)(node) && node.type !== 'NewExpression')
        return [];
    const last = node.arguments.at(-1);
    if (!last || (0,syntax_nodes/* nameOf */.Vb)(last) === 'undefined')
        return [];
    const parameter = visibleParameters(node.callee, site)?.[node.arguments.length - 1];
    let isOptional = node.arguments.length > (NEEDED_ARGUMENTS.get(calledName(node)) ?? Number.POSITIVE_INFINITY);
    if (parameter?.type === 'AssignmentPattern')
        isOptional = (0,syntax_nodes/* textOf */.b6)(parameter.right, text) !== (0,syntax_nodes/* textOf */.b6)(last, text);
    else if (parameter)
        isOptional = 'optional' in parameter && !!parameter.optional;
    else if (node.arguments.length > 1)
        isOptional ||= /^(true|\w*([oO]pt(ion)?s|[cC]onfig|init|signal))$/.test((0,syntax_nodes/* textOf */.b6)(last, text));
    return isOptional ? withoutListed('removed-argument', last, text) : [];
};
function visibleParameters(callee, site) {
    const name = /^(?:this\.)?([#\w$]+)$/.exec((0,syntax_nodes/* dottedName */._P)(callee) ?? '')?.[1];
    const named = (scope) => (0,syntax_nodes/* children */.Y_)(scope)
        .map(syntax_nodes/* declarationIn */.sD)
        .flatMap((one) => (one.type === 'VariableDeclaration' ? one.declarations : [one]))
        .find((one) => ((0,syntax_nodes/* keyOf */.TN)(one) ?? ('id' in one ? (0,syntax_nodes/* nameOf */.Vb)(one.id) : undefined)) === name);
    const isScope = ({ node }) => /^(Program|BlockStatement|ClassBody)$/.test(node.type) && !!named(node);
    const scope = name === undefined ? undefined : (0,edit/* closest */.kp)(site, isScope);
    const found = scope && named(scope.node);
    const fn = found?.type === 'VariableDeclarator' ? found.init : found;
    return (0,syntax_nodes/* isFunction */.Tn)(fn) ? (0,syntax_nodes/* parametersOf */.mC)(fn) : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/conditions.js




const { forced, withoutClause } = (0,operators/* conditionEdits */.P)(String);
const assigns = (node) => (0,syntax_nodes/* contains */.gR)(node, ({ type }) => type === 'AssignmentExpression');
function joinerOf(node) {
    if (node.type !== 'LogicalExpression' || node.operator === '??')
        return undefined;
    return node.operator === '&&' ? 'and' : 'or';
}
function isGuard({ node, parent }) {
    const isShortIf = /^(ExpressionStatement|SpreadElement)$/.test(parent?.node.type ?? '');
    return (node.type === 'LogicalExpression' && node.operator === '&&' && (isShortIf || node.right.type.startsWith('JSX')));
}
const comparison = (site) => {
    const { node, parent, text } = site;
    if (node.type !== 'BinaryExpression')
        return [];
    const [moved, opposite] = [operators/* BOUNDARIES */.t$.get(node.operator), operators/* EQUALITIES */.ZE.get(node.operator)];
    const at = signAfter(node.left, node.operator, text);
    if (opposite)
        return isLoop(parent?.node) ? [] : [(0,edit/* edit */.hc)('negated-condition', at, opposite, (0,syntax_nodes/* textOf */.b6)(node, text))];
    const texts = (nodes) => nodes.map((part) => (0,syntax_nodes/* textOf */.b6)(part, text));
    if (!moved || (parent && (0,operators/* isClamp */.oz)(texts([node.left, node.right]), texts(outcomesOf(parent)))))
        return [];
    return [(0,edit/* edit */.hc)('comparison-boundary', at, moved, (0,syntax_nodes/* textOf */.b6)(node, text))];
};
function outcomesOf({ node, parent }) {
    if (node.type === 'ConditionalExpression')
        return [node.consequent, node.alternate];
    if (node.type !== 'IfStatement')
        return [];
    const [only, ...more] = (0,syntax_nodes/* statementsIn */.WI)(node.consequent);
    if (!only || more.length > 0)
        return [];
    if (only.type === 'ExpressionStatement' && only.expression.type === 'AssignmentExpression')
        return node.alternate ? [] : [only.expression.left, only.expression.right];
    const later = (0,syntax_nodes/* statementsIn */.WI)(parent?.node).filter((statement) => (0,syntax_nodes/* startOf */.GH)(statement) > (0,syntax_nodes/* startOf */.GH)(node));
    const last = [...(0,syntax_nodes/* statementsIn */.WI)(node.alternate), ...later].find(({ type }) => type === 'ReturnStatement');
    return [only, last].flatMap((one) => (one?.type === 'ReturnStatement' && one.argument ? one.argument : []));
}
const wholeCondition = (site) => {
    const { node, parent, text } = site;
    const user = parent?.node;
    const isTest = (user?.type === 'IfStatement' || user?.type === 'ConditionalExpression') && user.test === node;
    const guards = !!parent && isGuard(parent) && user?.type === 'LogicalExpression' && user.left === node;
    const isAnswer = isPredicate(node) && !isTested(site) && user?.type !== 'LogicalExpression';
    if (!(isTest || guards || isAnswer) || isLiteral(node))
        return [];
    const code = (0,syntax_nodes/* textOf */.b6)(node, text);
    const forcings = assigns(node) ? [] : forced(offsetsOf(node), code, joinerOf(node));
    if (node.type === 'BinaryExpression' && operators/* EQUALITIES */.ZE.has(node.operator))
        return forcings;
    const kind = isReturned(site) ? 'boolean-return' : 'negated-condition';
    const negation = { start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* startOf */.GH)(node) + 1 };
    const isNegated = node.type === 'UnaryExpression' && node.operator === '!';
    return [isNegated ? (0,edit/* edit */.hc)(kind, negation, '', code) : replaced(kind, node, `!(${code})`), ...forcings];
};
const clauses = (site) => {
    const { node, text } = site;
    if (node.type !== 'LogicalExpression' || isGuard(site))
        return [];
    const joiner = joinerOf(node);
    const at = signAfter(node.left, node.operator, text);
    if (!joiner || (joiner === 'or' && !isTested(site) && isLiteral(node.right))) {
        const fallback = (0,syntax_nodes/* textOf */.b6)(node.right, text);
        const removal = (0,edit/* edit */.hc)('removed-fallback', { start: at.start, end: (0,syntax_nodes/* endOf */.pJ)(node) }, '', fallback);
        const ignored = node.left.extra?.parenthesized ? [] : [replaced('replaced-value', node.left, 'undefined')];
        return /^(undefined|null|false)$/.test(fallback) ? ignored : [removal, ...ignored];
    }
    const own = [node.left, node.right].filter((clause) => joinerOf(clause) !== joiner && !assigns(clause));
    return [
        (0,edit/* edit */.hc)('boolean-operator', at, joiner === 'and' ? '||' : '&&', (0,syntax_nodes/* textOf */.b6)(node, text)),
        ...own.map((clause) => withoutClause(offsetsOf(clause), (0,syntax_nodes/* textOf */.b6)(clause, text), joiner)),
    ];
};
const optionalChaining = ({ node, text }) => {
    if ((node.type !== 'OptionalMemberExpression' && node.type !== 'OptionalCallExpression') || !node.optional)
        return [];
    const subject = (0,syntax_nodes/* isMember */.NB)(node) ? node.object : node.callee;
    const plain = (0,syntax_nodes/* isMember */.NB)(node) && !node.computed ? '.' : '';
    return [(0,edit/* edit */.hc)('removed-optional-chaining', signAfter(subject, '?.', text), plain, (0,syntax_nodes/* textOf */.b6)(subject, text))];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/removals.js



const NOTHING = '{}';
const removedRaise = ({ node }) => node.type === 'ThrowStatement' ? [replaced('removed-raise', node, NOTHING)] : [];
const removedStatement = ({ node }) => {
    if (node.type !== 'ExpressionStatement')
        return [];
    const value = (0,syntax_nodes/* bare */.$B)(node.expression);
    const hasEffect = (0,syntax_nodes/* isCall */.nT)(value)
        ? value.callee.type !== 'Super'
        : /^(Assignment|Update)Expression$/.test(value.type) ||
            (value.type === 'UnaryExpression' && value.operator === 'delete');
    return hasEffect ? [replaced('removed-statement', node, NOTHING)] : [];
};
const loopControl = (site) => {
    const { node } = site;
    if ((node.type !== 'BreakStatement' && node.type !== 'ContinueStatement') || node.label)
        return [];
    const owner = (0,edit/* closest */.kp)(site, (at) => /^(Switch|For\w*|\w*While)Statement$/.test(at.node.type));
    if (owner?.node.type === 'SwitchStatement')
        return [];
    const [written, other] = node.type === 'BreakStatement' ? ['break', 'continue'] : ['continue', 'break'];
    return [(0,edit/* edit */.hc)('loop-control', { start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* startOf */.GH)(node) + written.length }, other)];
};
const removedAwait = (site) => {
    const { node, parent, text } = site;
    if (node.type !== 'AwaitExpression')
        return [];
    const boundary = (0,edit/* closest */.kp)(site, (at) => at.node.type === 'TryStatement' || (0,syntax_nodes/* isFunction */.Tn)(at.node));
    const isRead = /Member|Spread|^VariableDeclarator$/.test(parent?.node.type ?? '');
    if (isRead || (isReturned(site) && boundary?.node.type !== 'TryStatement'))
        return [];
    const keyword = /^await +(?=[\w$])/.exec((0,syntax_nodes/* textOf */.b6)(node, text))?.[0];
    const at = { start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* startOf */.GH)(node) + (keyword?.length ?? 0) };
    return keyword ? [(0,edit/* edit */.hc)('removed-await', at, '', (0,syntax_nodes/* textOf */.b6)(node.argument, text))] : [];
};
const NEUTRAL_VALUES = [
    [/^(void|undefined|any|unknown|)$|\| (undefined|void)$/, 'undefined'],
    [/\| null$|^(React\.)?ReactNode$/, 'null'],
    [/^boolean$|^\w+ is /, 'false'],
    [/^number$/, '0'],
    [/^string$/, "''"],
    [/^[^|(]*\[\]$|^(Readonly)?Array</, '[]'],
    [/^(Record<string,|Partial<)/, '{}'],
    [/^(Readonly)?Set</, 'new Set()'],
    [/^(Readonly)?Map</, 'new Map()'],
];
function neutralValueOf(fn, text) {
    if (!(0,syntax_nodes/* isFunction */.Tn)(fn) || fn.generator || fn.returnType?.type !== 'TSTypeAnnotation')
        return 'undefined';
    const declared = (0,syntax_nodes/* textOf */.b6)(fn.returnType.typeAnnotation, text);
    const promised = /^Promise<(.*)>$/s.exec(declared)?.[1];
    const value = NEUTRAL_VALUES.find(([type]) => type.test(promised ?? declared))?.[1] ?? 'undefined as never';
    return promised === undefined || fn.async ? value : `Promise.resolve(${value})`;
}
const emptiedBody = ({ node, text }) => {
    if (!(0,syntax_nodes/* isFunction */.Tn)(node) || (node.type === 'ClassMethod' && node.kind === 'constructor'))
        return [];
    const value = neutralValueOf(node, text);
    const [first] = (0,syntax_nodes/* bodyOf */.EN)(node);
    if (!first || (first.type === 'ReturnStatement' && first.argument && (0,syntax_nodes/* textOf */.b6)(first.argument, text) === value))
        return [];
    const block = value === 'undefined' ? NOTHING : `{ return ${value} }`;
    const expression = value === '{}' ? '({})' : value;
    const emptied = replaced('emptied-body', node.body, node.body.type === 'BlockStatement' ? block : expression);
    return [{ ...emptied, about: offsetsOf(node) }];
};
const replacedReturn = (site) => {
    const { node, text } = site;
    const fn = node.type === 'ReturnStatement' ? functionAround(site)?.node : undefined;
    if (node.type !== 'ReturnStatement' || !(0,syntax_nodes/* isFunction */.Tn)(fn) || (0,syntax_nodes/* bodyOf */.EN)(fn)[0] === node)
        return [];
    const value = node.argument;
    if (!value || isLiteral(value) || isPredicate(value))
        return [];
    return [replaced('replaced-value', value, neutralValueOf(fn, text))];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/structure.js




const UNTELLING_DECORATOR = /^@(Api[A-Z]\w*|Inject\w*|Component|Module|NgModule|Entity|memoize|cached?|deprecated)\b/;
const removedDecorator = ({ node, text }) => node.type === 'Decorator' && !UNTELLING_DECORATOR.test((0,syntax_nodes/* textOf */.b6)(node, text))
    ? [replaced('removed-decorator', node, '')]
    : [];
const removedMixin = ({ node, parent, text }) => {
    if (!(0,syntax_nodes/* isCall */.nT)(node) || !parent || !('superClass' in parent.node) || parent.node.superClass !== node)
        return [];
    const [base, ...more] = node.arguments;
    if (!base || more.length > 0 || !((0,syntax_nodes/* nameOf */.Vb)(base) || (0,syntax_nodes/* isCall */.nT)(base)))
        return [];
    return [replaced('removed-mixin', node, asOperand(base, text), (0,syntax_nodes/* textOf */.b6)(node.callee, text))];
};
const removedField = ({ node, parent, text }) => {
    const owner = parent?.parent?.node;
    if (node.type !== 'ClassProperty' || !node.value || (0,syntax_nodes/* isFunction */.Tn)(node.value))
        return [];
    const inherits = !!owner && 'superClass' in owner && !!owner.superClass;
    return inherits ? [replaced('removed-attribute', node, ';', (0,syntax_nodes/* textOf */.b6)(node.key, text))] : [];
};
const removedFinally = ({ node, parent, text }) => {
    if (node.type !== 'TryStatement' || !node.finalizer || onlyReports(node.finalizer.body, text))
        return [];
    if (parent?.node.type !== 'BlockStatement' && parent?.node.type !== 'Program')
        return [];
    const keyword = signAfter(node.handler ?? node.block, 'finally', text);
    if (node.handler)
        return [(0,edit/* edit */.hc)('removed-wrapper', keyword, '')];
    const block = text.slice((0,syntax_nodes/* startOf */.GH)(node.block), keyword.start);
    return [(0,edit/* edit */.hc)('removed-wrapper', { start: (0,syntax_nodes/* startOf */.GH)(node), end: keyword.end }, block, 'finally')];
};
const removedCatch = ({ node, text }) => {
    if (node.type !== 'CatchClause')
        return [];
    const name = (0,syntax_nodes/* nameOf */.Vb)(node.param) ?? 'error';
    const last = node.body.body.at(-1);
    if (last?.type === 'ThrowStatement' && (0,syntax_nodes/* nameOf */.Vb)(last.argument) === name)
        return [];
    if (node.param && !(0,syntax_nodes/* nameOf */.Vb)(node.param))
        return [];
    const header = { start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* startOf */.GH)(node.body) + 1 };
    const written = node.param ? text.slice(header.start, header.end) : 'catch (error) {';
    return [(0,edit/* edit */.hc)('removed-handler', header, `${written} throw ${name};`, 'catch')];
};
const removedProp = ({ node, text }) => {
    if (node.type === 'JSXSpreadAttribute')
        return [replaced('removed-argument', node, '')];
    if (node.type !== 'JSXAttribute' || node.value?.type === 'StringLiteral')
        return [];
    const name = (0,syntax_nodes/* textOf */.b6)(node.name, text);
    if (/^on[A-Z]/.test(name))
        return [replaced('removed-handler', node, '', name)];
    return text.slice((0,syntax_nodes/* endOf */.pJ)(node.name), (0,syntax_nodes/* endOf */.pJ)(node)) === '={false}' ? [] : [replaced('removed-argument', node, '')];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/values.js







const STATUS_NAME = /(status|statusCode|httpCode|^code)$/i;
const TAKES_STATUS = /^(status|sendStatus|code|writeHead|redirect|throw|abort|json|text|html|body)$|(error|exception|response)$/i;
const isCollection = (node) => /^(Array|Object)Expression$/.test(node?.type ?? '');
const constant = (site) => {
    const { node, text } = site;
    const user = site.parent?.node;
    if (!user || !node.type.endsWith('Literal') || ('key' in user && user.key === node))
        return [];
    const code = (0,syntax_nodes/* textOf */.b6)(node, text);
    if ((0,literals/* isStatus */.zM)(code) && holdsStatus(site, user))
        return [(0,literals/* otherStatus */.rI)(offsetsOf(node), code)];
    const other = (0,syntax_nodes/* isMember */.NB)(user) || isLoop(user) || isInTable(site) ? undefined : otherLiteral(site, user);
    if (other === undefined)
        return [];
    if (user.type === 'AssignmentPattern')
        return [replaced('changed-default', node, other, (0,syntax_nodes/* textOf */.b6)(user.left, text))];
    if ((0,syntax_nodes/* isText */.KH)(node))
        return [replaced('changed-string', node, other)];
    const isAnswer = node.type === 'BooleanLiteral' && isReturned(site);
    return [replaced(isAnswer ? 'boolean-return' : 'changed-constant', node, other)];
};
function otherLiteral(site, user) {
    const { node, text } = site;
    if (node.type === 'BooleanLiteral')
        return String(!node.value);
    if (node.type === 'NumericLiteral')
        return /^(sort|toSorted)$/.test(calledName(functionAround(site)?.parent?.node))
            ? undefined
            : (0,literals/* nextNumber */.Pt)(String(node.value));
    if (!(0,syntax_nodes/* isText */.KH)(node) || user.type === 'JSXAttribute')
        return undefined;
    const content = node.type === 'StringLiteral' ? node.value : node.quasis.map(({ value }) => value.raw).join('it');
    const isCompared = user.type === 'BinaryExpression' && user.operator !== '+';
    if (isCompared || listsUtilityClasses(content) || /^utf-?8$/i.test(content))
        return undefined;
    const [other, quote] = [(0,literals/* otherString */.eM)(content), text.charAt((0,syntax_nodes/* startOf */.GH)(node))];
    return other && quote + other + quote;
}
function isInTable({ parent }) {
    const holder = (parent?.node.type === 'ObjectProperty' ? parent.parent : parent)?.node;
    return !!holder && isCollection(holder) && (0,syntax_nodes/* children */.Y_)(holder).length > literals/* MOST_ELEMENTS */.q3;
}
function holdsStatus(site, user) {
    if (user.type === 'ObjectProperty')
        return STATUS_NAME.test((0,syntax_nodes/* keyOf */.TN)(user) ?? '');
    if (user.type === 'AssignmentExpression')
        return STATUS_NAME.test((0,syntax_nodes/* dottedName */._P)(user.left) ?? '');
    return TAKES_STATUS.test(calledName(user)) || (isReturned(site) && !(0,syntax_nodes/* textOf */.b6)(site.node, site.text).endsWith('00'));
}
const pattern = ({ node, parent }) => {
    if (node.type !== 'RegExpLiteral' || node.pattern.length < 2)
        return [];
    const start = (0,syntax_nodes/* startOf */.GH)(node) + 1;
    const isOnlyTested = !!parent && (0,syntax_nodes/* isMember */.NB)(parent.node) && calledName(parent.parent?.node) === 'test';
    const repeats = (0,literals/* withoutRepeats */.jP)(node.pattern, start).filter(({ end }) => !isOnlyTested || end < start + node.pattern.length);
    const flags = [...node.flags.matchAll(/[gi]/g)].flatMap(({ 0: flag, index }) => {
        const at = (0,syntax_nodes/* endOf */.pJ)(node) - node.flags.length + index;
        const isNeeded = flag === 'g' && /All$/.test(calledName(parent?.node));
        const hint = flag === 'g' ? 'an input with several matches' : 'an input in another letter case';
        return isNeeded ? [] : { ...(0,edit/* edit */.hc)('changed-pattern', { start: at, end: at + 1 }, ''), hint };
    });
    return [...(0,literals/* withoutAnchors */.BP)(node.pattern, start), ...repeats, ...flags];
};
const arithmetic = ({ node, parent, text }) => {
    if (parent?.node.type === 'ForStatement')
        return [];
    if (node.type === 'UpdateExpression') {
        const start = node.prefix ? (0,syntax_nodes/* startOf */.GH)(node) : (0,syntax_nodes/* endOf */.pJ)(node) - 2;
        return [(0,edit/* edit */.hc)('arithmetic', { start, end: start + 2 }, node.operator === '++' ? '--' : '++', (0,syntax_nodes/* textOf */.b6)(node, text))];
    }
    if (node.type === 'UnaryExpression' && node.operator === '-' && node.argument.type !== 'NumericLiteral')
        return [(0,edit/* edit */.hc)('arithmetic', { start: (0,syntax_nodes/* startOf */.GH)(node), end: (0,syntax_nodes/* startOf */.GH)(node) + 1 }, '', (0,syntax_nodes/* textOf */.b6)(node, text))];
    if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression')
        return [];
    const at = signAfter(node.left, node.operator, text);
    if (/^(\?\?|\|\|)=$/.test(node.operator))
        return [{ ...(0,edit/* edit */.hc)('removed-fallback', at, '='), hint: 'a case where the value is already set' }];
    const joins = (part) => (0,syntax_nodes/* isText */.KH)(part) || (part.type === 'BinaryExpression' && (0,syntax_nodes/* children */.Y_)(part).some(joins));
    return (0,syntax_nodes/* children */.Y_)(node).some(joins)
        ? []
        : (0,operators/* swappedArithmetic */.Xs)(at, node.operator, (0,syntax_nodes/* textOf */.b6)(node.right, text), (0,syntax_nodes/* textOf */.b6)(node, text));
};
const collection = ({ node, parent, text }) => {
    const all = isCollection(node) ? (0,syntax_nodes/* children */.Y_)(node) : [];
    const items = all.filter((item) => !isAridNode(item, text));
    const isExported = parent?.node.type === 'AssignmentExpression' && (0,syntax_nodes/* dottedName */._P)(parent.node.left) === 'module.exports';
    if (items.length === 0 || isExported)
        return [];
    const isOptions = node.type === 'ObjectExpression' && calledName(parent?.node) !== '';
    const removable = all.length > 1 && all.length <= literals/* MOST_ELEMENTS */.q3 ? items : [];
    return [
        replaced('emptied-collection', node, node.type === 'ArrayExpression' ? '[]' : '{}'),
        ...removable
            .filter((item) => item.type !== 'ObjectProperty' || !/^(false|undefined)$/.test((0,syntax_nodes/* textOf */.b6)(item.value, text)))
            .flatMap((item) => withoutListed(isOptions ? 'removed-argument' : 'removed-element', item, text)),
    ];
};

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutators/index.js










const JAVASCRIPT = {
    mutators: [mutators_calls_namespaceObject, conditions_namespaceObject, removals_namespaceObject, structure_namespaceObject, mutators_values_namespaceObject].flatMap((group) => Object.values(group)),
    childrenOf: syntax_nodes/* children */.Y_,
    offsetsOf: offsetsOf,
    isArid: isArid,
    isDeferred: ({ node, parent }) => (0,syntax_nodes/* isFunction */.Tn)(parent?.node) && node.type !== 'Decorator',
    lineBreakAfter,
};
function lineBreakAfter({ end }, text) {
    return /^[ \t]*((as|satisfies)\b|!(?!=)|\+\+|--)/.test(text.slice(end, end + 40)) ? '' : '\n';
}
function mutations(path, text, lines) {
    const file = (0,parse/* parseFile */.C)(path, text);
    return typeof file === 'string' ? [] : (0,collect/* collectMutations */.$)(JAVASCRIPT, [file.program], text, lines);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/project/ambient.js



const IMPORTS_TEST = /^import\s[^;'"]*?(?:\b(?:test|it|base)|Test)\b[^;'"]*?\bfrom\s*['"]([^'"]+)['"]/gm;
function ambientFiles(testPath, tree) {
    const extended = new Set([testPath]);
    for (const path of extended) {
        for (const [, specifier = ''] of (tree.text(path) ?? '').matchAll(IMPORTS_TEST)) {
            const target = resolveModule(specifier, path, tree);
            if (target.kind === 'internal' && /\.extend\s*[<(]|\bmergeTests\(/.test(tree.text(target.path) ?? ''))
                extended.add(target.path);
        }
    }
    const setup = runnerConfigs(testPath, tree).flatMap(({ setupFiles }) => setupFiles.flatMap((path) => (0,files/* findFile */.qE)(path, tree) ?? []));
    return [...new Set([...extended, ...setup])].filter((path) => path !== testPath);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/language.js









const language = {
    name: 'javascript',
    parse: readFacts,
    embeddedCodeStart: (path, text) => (0,components/* componentOf */.D5)(path, text)?.scriptStart,
    resolveModule: resolveModule,
    submodule: () => undefined,
    ambientFiles: ambientFiles,
    escapes: escapes,
    addressing: addressing,
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    dynamicHint: DYNAMIC_HINT,
    endsMock: /^(mockRestore|restore|restoreAll|restoreAllMocks|callThrough)$/,
    mutations: mutations,
};


/***/ }),

/***/ 11546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   $r: () => (/* binding */ propertyOf),
/* harmony export */   A9: () => (/* binding */ concernsTypesAlone),
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Pv: () => (/* binding */ withoutCasts),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   WI: () => (/* binding */ statementsIn),
/* harmony export */   Y_: () => (/* binding */ children),
/* harmony export */   Yi: () => (/* binding */ isFunctionValue),
/* harmony export */   _P: () => (/* binding */ dottedName),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   eV: () => (/* binding */ decoratorsOf),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   eg: () => (/* binding */ memberName),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   iu: () => (/* binding */ methodCall),
/* harmony export */   k$: () => (/* binding */ oneLine),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   sD: () => (/* binding */ declarationIn)
/* harmony export */ });
const startOf = (node) => node.start ?? 0;
const endOf = (node) => node.end ?? 0;
const lineOf = (node) => node.loc?.start.line ?? 1;
const spanOf = (node) => ({
    line: node.loc?.start.line ?? 1,
    endLine: node.loc?.end.line ?? 1,
});
const textOf = (node, text) => text.slice(startOf(node), endOf(node));
const oneLine = (node, text) => textOf(node, text)
    .replace(/\s*\n\s*(?=\.\w)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/;$/, '');
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
function isCall(node) {
    return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression';
}
function isMember(node) {
    return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}
function isFunctionValue(node) {
    return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}
const METHODS_AND_DECLARATIONS = new Set(['FunctionDeclaration', 'ObjectMethod', 'ClassMethod', 'ClassPrivateMethod']);
function isFunction(node) {
    return isFunctionValue(node) || METHODS_AND_DECLARATIONS.has(node?.type ?? '');
}
function isText(node) {
    return node?.type === 'StringLiteral' || node?.type === 'TemplateLiteral';
}
function children(node) {
    const found = [];
    for (const value of Object.values(node)) {
        if (isNode(value))
            found.push(value);
        else if (Array.isArray(value))
            for (const item of value)
                if (isNode(item))
                    found.push(item);
    }
    return found;
}
function walk(root, visit) {
    const stack = [root];
    for (let node = stack.pop(); node; node = stack.pop()) {
        if (visit(node))
            for (const child of children(node).reverse())
                stack.push(child);
    }
}
function findAll(root, matches) {
    const found = [];
    walk(root, (node) => {
        if (!matches(node))
            return true;
        found.push(node);
        return false;
    });
    return found;
}
function contains(root, matches) {
    let found = false;
    walk(root, (node) => {
        found ||= matches(node);
        return !found;
    });
    return found;
}
const CASTS = new Set([
    'TSAsExpression',
    'TSSatisfiesExpression',
    'TSNonNullExpression',
    'TSTypeAssertion',
    'TSInstantiationExpression',
    'TypeCastExpression',
]);
function withoutCasts(node) {
    let inner = node;
    while (CASTS.has(inner.type))
        inner = inner.expression;
    return inner;
}
function bare(node) {
    let inner = withoutCasts(node);
    while (inner.type === 'AwaitExpression')
        inner = withoutCasts(inner.argument);
    return inner;
}
function nameOf(node) {
    return node?.type === 'Identifier' ? node.name : undefined;
}
function stringOf(node) {
    const value = node && withoutCasts(node);
    if (value?.type === 'StringLiteral')
        return value.value;
    if (value?.type !== 'TemplateLiteral' || value.expressions.length > 0)
        return undefined;
    return value.quasis[0]?.value.cooked ?? undefined;
}
function plainKey(key, computed) {
    if (key.type === 'PrivateName')
        return `#${key.id.name}`;
    if (computed)
        return stringOf(key);
    return key.type === 'NumericLiteral' ? String(key.value) : (nameOf(key) ?? stringOf(key));
}
function keyOf(member) {
    return 'key' in member ? plainKey(member.key, 'computed' in member && member.computed) : undefined;
}
function memberName(node) {
    return plainKey(node.property, node.computed);
}
function dottedName(node) {
    let suffix = '';
    let head = withoutCasts(node);
    for (; isMember(head); head = withoutCasts(head.object)) {
        const name = memberName(head);
        if (name === undefined)
            return undefined;
        suffix = `.${name}${suffix}`;
    }
    if (head.type === 'MetaProperty')
        return `${head.meta.name}.${head.property.name}${suffix}`;
    const root = head.type === 'ThisExpression' ? 'this' : nameOf(head);
    return root === undefined ? undefined : root + suffix;
}
function methodCall(node) {
    if (!isCall(node))
        return undefined;
    const callee = withoutCasts(node.callee);
    return isMember(callee) ? { object: callee.object, name: memberName(callee) ?? '', args: node.arguments } : undefined;
}
function propertyOf(object, name) {
    if (object?.type !== 'ObjectExpression')
        return undefined;
    const found = object.properties.find((property) => keyOf(property) === name);
    return found?.type === 'ObjectProperty' ? withoutCasts(found.value) : found;
}
function boundNames(pattern) {
    switch (pattern?.type) {
        case 'Identifier':
            return [pattern];
        case 'AssignmentPattern':
            return boundNames(pattern.left);
        case 'RestElement':
            return boundNames(pattern.argument);
        case 'TSParameterProperty':
            return boundNames(pattern.parameter);
        case 'ObjectProperty':
            return boundNames(pattern.value);
        case 'ObjectPattern':
            return pattern.properties.flatMap(boundNames);
        case 'ArrayPattern':
            return pattern.elements.flatMap(boundNames);
        default:
            return [];
    }
}
function parametersOf(fn) {
    return fn.params.filter((parameter) => nameOf(parameter) !== 'this');
}
function decoratorsOf(node) {
    return ('decorators' in node && node.decorators) || [];
}
function statementsIn(node) {
    if (!node)
        return [];
    return node.type === 'BlockStatement' ? node.body : [node];
}
function bodyOf(fn) {
    const { body } = fn;
    if (body.type === 'BlockStatement')
        return body.body;
    return [{ type: 'ReturnStatement', argument: body, start: body.start, end: body.end, loc: body.loc }];
}
function declarationIn(statement) {
    const exporting = statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration';
    return (exporting && statement.declaration) || statement;
}
const TYPE_DECLARATIONS = /^(TS(Interface|TypeAlias|NamespaceExport)Declaration|TSDeclareFunction|TSIndexSignature|Declare\w+|TypeAlias|OpaqueType|InterfaceDeclaration)$/;
function concernsTypesAlone(node) {
    return TYPE_DECLARATIONS.test(node.type) || ('declare' in node && node.declare === true);
}


/***/ }),

/***/ 41440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ describeProblem),
  C: () => (/* binding */ parseFile)
});

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./.build/tsc/model/errors.js
var errors = __webpack_require__(38354);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/syntax/components.js
var components = __webpack_require__(86471);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/lines.js
const OTHER_LINE_END = /[\u2028\u2029]|\r(?!\n)/;
function withGitLines(file, text) {
    if (!OTHER_LINE_END.test(text))
        return file;
    const lineAt = new Uint32Array(text.length + 1).fill(1);
    for (let at = 0, line = 1; at < text.length; at++)
        lineAt[at + 1] = text[at] === '\n' ? ++line : line;
    const reached = new Set([file]);
    for (const part of reached) {
        if ('line' in part && 'index' in part)
            part.line = lineAt[Number(part.index)];
        for (const child of Object.values(part))
            if (child && typeof child === 'object')
                reached.add(child);
    }
    return file;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/parse.js




const OPTIONS = {
    sourceType: 'module',
    attachComment: false,
    errorRecovery: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowNewTargetOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
    createImportExpressions: true,
};
const PROPOSALS = [
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'deprecatedImportAssert',
    'exportDefaultFrom',
    'sourcePhaseImports',
];
const GUESSED = /^(MissingSemicolon|UnexpectedToken|Unterminated|DeclarationMissingInitializer|InvalidLhs)/;
function parseFile(path, text, component = (0,components/* componentOf */.D5)(path, text)) {
    if (component)
        return parseFile(path + component.ending, component.script);
    let problem;
    for (const dialect of dialects(path)) {
        try {
            const file = (0,lib/* parse */.qg)(text, { ...OPTIONS, ...dialect });
            const guessed = file.errors?.find((error) => GUESSED.test(error.reasonCode));
            if (!guessed)
                return withGitLines(file, text);
            problem ??= describeProblem(guessed);
        }
        catch (error) {
            problem ??= describeProblem(error);
        }
    }
    return problem ?? 'syntax error';
}
function describeProblem(error) {
    if (error instanceof RangeError)
        return 'the code is nested too deeply';
    return (0,errors/* messageOf */.bD)(error).replace(/^(.*?)\.? \((\d+):\d+\)$/s, 'syntax error on line $2: $1');
}
function dialects(path) {
    const using = (...plugins) => ({ plugins: [...plugins, ...PROPOSALS] });
    if (/\.[cm]?tsx?$/i.test(path)) {
        const base = /x$/i.test(path) ? ['typescript', 'jsx'] : ['typescript'];
        return [using(...base, 'decorators-legacy'), using(...base, 'decorators')];
    }
    return [
        using('jsx', 'decorators'),
        using('jsx', 'flow', 'decorators-legacy'),
        { ...using('jsx'), sourceType: 'script', allowAwaitOutsideFunction: false },
    ];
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
