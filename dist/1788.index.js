export const id = 1788;
export const ids = [1788];
export const modules = {

/***/ 87594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ reportingLines),
/* harmony export */   Y: () => (/* binding */ reportingLoops)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11546);
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41440);


const SCRIPT = /\.[cm]?[jt]sx?$/i;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const INERT = /^(Import|Export|Function|TSModule|TSImportEquals)\w*Declaration$|^(Empty|Block)Statement$/;
class Insertions {
    openings = [];
    closings = [];
    at(offset, text) {
        this.openings.push([offset, text]);
    }
    around(node, before, after) {
        this.at((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .startOf */ .GH)(node), before);
        this.closings.unshift([(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .endOf */ .pJ)(node), after]);
    }
    applyTo(text) {
        let done = 0;
        let result = '';
        for (const [offset, inserted] of [...this.closings, ...this.openings].sort(([a], [b]) => a - b)) {
            result += text.slice(done, offset) + inserted;
            done = offset;
        }
        return result + text.slice(done);
    }
}
function callOf(path, name, args = '') {
    return `${/\.[cm]?tsx?$/i.test(path) ? '(globalThis as any)' : 'globalThis'}.${name}?.(${args})`;
}
function programOf(path, text) {
    const file = SCRIPT.test(path) ? (0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .C)(path, text) : '';
    return typeof file === 'string' ? null : file.program;
}
function listedStatements(node) {
    if (node.type === 'SwitchCase')
        return node.consequent;
    return /^(Program|BlockStatement|StaticBlock|TSModuleBlock)$/.test(node.type) ? node.body : [];
}
function bareStatements(node) {
    const loopBody = LOOP.test(node.type) ? node.body : null;
    const bodies = node.type === 'IfStatement' ? [node.consequent, node.alternate] : [loopBody];
    return bodies.flatMap((body) => (body && body.type !== 'BlockStatement' ? [body] : []));
}
function runsInPlace(statement) {
    const declared = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationIn */ .sD)(statement);
    return !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsTypesAlone */ .A9)(declared) && !INERT.test(declared.type);
}
function linesRunBy(code) {
    const lines = [(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(code)];
    (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(code, (node) => {
        if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .isFunction */ .Tn)(node))
            lines.push((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node));
        return !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .isFunction */ .Tn)(node) && (node === code || !/Statement$|^ClassBody$/.test(node.type));
    });
    return lines;
}
function reportingLines(path, text, file) {
    const program = programOf(path, text);
    if (!program)
        return null;
    const insertions = new Insertions();
    const lines = new Set();
    const report = (numbers) => {
        for (const line of numbers)
            lines.add(line);
        return [...new Set(numbers)].map((line) => callOf(path, '__ptgLine', `${file},${line}`)).join();
    };
    (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(program, (node) => {
        if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsTypesAlone */ .A9)(node))
            return false;
        for (const statement of listedStatements(node).filter(runsInPlace)) {
            const start = Math.min(...[statement, ...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoratorsOf */ .eV)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationIn */ .sD)(statement))].map(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .startOf */ .GH));
            insertions.at(start, `;${report(linesRunBy(statement))};`);
        }
        for (const statement of bareStatements(node))
            insertions.around(statement, `{${report(linesRunBy(statement))};`, '}');
        if (!(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .isFunction */ .Tn)(node))
            return true;
        const { body } = node;
        if (body.type === 'BlockStatement') {
            const directive = body.directives.at(-1);
            insertions.at(directive ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .endOf */ .pJ)(directive) : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .startOf */ .GH)(body) + 1, `;${report([(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node)])};`);
        }
        else {
            insertions.around(body, `(${report([(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node), ...linesRunBy(body)])},`, ')');
        }
        return true;
    });
    return { text: insertions.applyTo(text), lines };
}
function reportingLoops(path, text) {
    const program = programOf(path, text);
    if (!program)
        return null;
    const insertions = new Insertions();
    (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(program, (node) => {
        if (LOOP.test(node.type))
            insertions.around(node.body, `{${callOf(path, '__ptgTurn')};`, '}');
        return true;
    });
    return `${insertions.applyTo(text)}\n;${callOf(path, '__ptgLoaded')};\n`;
}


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

/***/ 18988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ openChannel)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80481);





async function openChannel(folder) {
    const name = `ptg-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
    const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
    if (Buffer.byteLength(address) > 103)
        throw new Error(`The path ${address} is too long for a socket.`);
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)();
    server.maxConnections = 1;
    let peer;
    const lines = new Promise((resolve) => {
        server.once('close', () => resolve(null));
        server.once('connection', (socket) => {
            peer = socket;
            const reader = (0,node_readline__WEBPACK_IMPORTED_MODULE_4__.createInterface)({ input: socket });
            reader.on('error', () => reader.close());
            socket.on('error', () => reader.close()).on('close', () => reader.close());
            resolve(reader[Symbol.asyncIterator]());
        });
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(address), 'listening');
    return {
        address,
        send: (request) => void lines.then(() => peer?.write(`${JSON.stringify(request)}\n`)),
        async receive() {
            try {
                const line = await (await lines)?.next();
                return line && !line.done ? JSON.parse(line.value) : null;
            }
            catch {
                return null;
            }
        },
        close() {
            peer?.destroy();
            server.close();
        },
    };
}


/***/ }),

/***/ 92593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ observer)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/instrument.js
var instrument = __webpack_require__(87594);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/driver.js
var driver = __webpack_require__(3125);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var umd_main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/javascript-builds.js



function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}
function builtEntriesOf(workbench, path) {
    const folder = external_node_path_.posix.dirname(path);
    const manifest = workbench.text(external_node_path_.posix.join(folder, 'package.json'));
    if (manifest === undefined)
        return folder === '.' ? [] : builtEntriesOf(workbench, folder);
    const { main, module, exports, bin } = (0,umd_main.parse)(manifest) ?? {};
    return stringsIn([main, module, exports, bin])
        .flatMap((entry) => ['', '.js', '/index.js'].map((ending) => external_node_path_.posix.join(folder, entry + ending)))
        .filter((entry) => /\.[cm]?js$/.test(entry) && !entry.startsWith('../') && workbench.text(entry) === undefined)
        .flatMap((entry) => {
        const file = (0,external_node_path_.join)(workbench.folders.dir, entry);
        return (0,external_node_fs_.existsSync)(file) && (0,external_node_fs_.realpathSync)(file) === file ? [[entry, (0,external_node_fs_.readFileSync)(file, 'utf8')]] : [];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/runners/steering/javascript-observation.js






const BUILD = 0;
function observer(workbench, options) {
    return async (watched, targets) => {
        const { temp, support } = workbench.folders;
        const edits = new Map();
        const uses = watched.map((path, index) => {
            const text = workbench.text(path);
            const rewritten = text === undefined ? null : (0,instrument/* reportingLines */.M)(path, text, index);
            if (!rewritten)
                return null;
            edits.set(path, Buffer.from(rewritten.text));
            return new Map([...rewritten.lines].map((line) => [line, { tests: new Map(), shared: false }]));
        });
        markBuilds(workbench, watched, edits);
        const trace = (0,external_node_path_.join)(temp, 'ptg-trace');
        (0,external_node_fs_.writeFileSync)(trace, '');
        const steering = { targets: targets ?? null, stopAtFirstFailure: false };
        const preload = `--require ${JSON.stringify((0,external_node_path_.join)(support, 'trace.cjs'))}`;
        const traced = await workbench.run({
            steering: { ...steering, options },
            edits,
            env: { PTG_TRACE: trace, NODE_OPTIONS: `${workbench.env.NODE_OPTIONS ?? ''} ${preload}` },
        });
        const records = readRecords(trace);
        const run = traced.status === 0 || traced.timedOut ? traced : await workbench.run({ steering });
        if (traced.timedOut || traced.outcomes.length === 0)
            return { run, lines: new Map(), opaqueTests: [] };
        const opaqueTests = attribute(records, uses, { traced, run, dir: workbench.folders.dir });
        const loadedBuilds = new Set(records.flatMap((each) => ('line' in each && each.line === BUILD ? each.file : [])));
        const lines = new Map(watched.flatMap((path, index) => uses[index] && !loadedBuilds.has(index) ? [[path, lineUses(uses[index])]] : []));
        const isolatesFiles = !records.some((each) => 'followed' in each && each.sharesModules);
        return { run, lines, opaqueTests, isolatesFiles };
    };
}
function markBuilds(workbench, watched, edits) {
    watched.forEach((path, index) => {
        if (!edits.has(path))
            return;
        for (const [entry, text] of builtEntriesOf(workbench, path)) {
            edits.set(entry, Buffer.from(`${edits.get(entry) ?? text}\n;globalThis.__ptgLine?.(${index},${BUILD});`));
        }
    });
}
function readRecords(trace) {
    const lines = (0,external_node_fs_.readFileSync)(trace, 'utf8').split('\n').slice(0, -1);
    (0,external_node_fs_.rmSync)(trace);
    return lines.map((line) => JSON.parse(line));
}
function lineUses(uses) {
    return new Map([...uses].map(([line, { tests, shared }]) => [line, { tests: [...tests.values()], shared }]));
}
function attribute(records, uses, { traced, run, dir }) {
    const local = (0,collections/* memoize */.Bj)((file) => (0,external_node_path_.relative)(dir, file).replaceAll(external_node_path_.sep, '/'));
    const followed = new Set();
    const opaque = new Set();
    const ran = new Map(run.outcomes.filter(didRun).map((outcome) => [(0,driver/* nameOf */.Vb)(outcome), outcome]));
    for (const record of records) {
        if ('followed' in record)
            followed.add(local(record.followed));
        else if ('opaque' in record) {
            for (const { file, titles = [] } of record.opaque)
                opaque.add(file ? (0,driver/* nameOf */.Vb)({ file: local(file), titles }) : '');
        }
        else {
            const use = uses[record.file]?.get(record.line);
            if (!use)
                continue;
            use.shared ||= record.tests.length === 0;
            for (const { file, titles } of record.tests) {
                const test = { file: local(file), titles };
                const name = (0,driver/* nameOf */.Vb)(test);
                if (ran.has(name))
                    use.tests.set(name, test);
                else
                    use.shared = true;
            }
        }
    }
    const tracedStatus = new Map(traced.outcomes.map((outcome) => [(0,driver/* nameOf */.Vb)(outcome), outcome.status]));
    return [...ran].flatMap(([name, { file, titles, status }]) => {
        const wasCutShort = status === 'passed' && tracedStatus.get(name) !== 'passed';
        const isOpaque = wasCutShort || !followed.has(file) || ['', file, name].some((key) => opaque.has(key));
        return isOpaque ? [{ file, titles }] : [];
    });
}
function didRun(outcome) {
    return outcome.file !== null && (outcome.status === 'passed' || outcome.status === 'failed');
}


/***/ }),

/***/ 43813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ ServingCommand)
/* harmony export */ });
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18988);

const START_SECONDS = 120;
class ServingCommand {
    workbench;
    stop = new AbortController();
    channels = new Map();
    ended = Promise.resolve();
    constructor(workbench) {
        this.workbench = workbench;
    }
    async start(names, steering, env = {}) {
        const hangUp = () => {
            for (const channel of this.channels.values())
                channel.close();
        };
        try {
            for (const name of names)
                this.channels.set(name, await (0,_channel_js__WEBPACK_IMPORTED_MODULE_0__/* .openChannel */ .a)(this.workbench.folders.temp));
        }
        catch {
            return hangUp();
        }
        const addresses = Object.fromEntries([...this.channels].map(([name, { address }]) => [name, address]));
        const request = { steering, env: { ...env, ...addresses }, signal: this.stop.signal };
        this.ended = this.workbench.run(request).then(hangUp, hangUp);
    }
    async greeting(name) {
        const timer = setTimeout(() => this.stop.abort(), START_SECONDS * 1000);
        const message = await this.channels.get(name)?.receive();
        clearTimeout(timer);
        return (message ?? null);
    }
    async ask(name, request) {
        const channel = this.channels.get(name);
        channel?.send(request);
        return ((await channel?.receive()) ?? null);
    }
    async close() {
        this.stop.abort();
        await this.ended;
    }
}


/***/ }),

/***/ 37504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ warmWorker)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _languages_javascript_instrument_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87594);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3125);
/* harmony import */ var _javascript_observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92593);





const MOST_TURNS = 1_000_000;
const TURN_MARGIN = 100;
const MOST_SESSIONS = 2;
const FIRST_LOAD_SECONDS = 10;
const MOST_DOUBTS = 3;
const NO_WORKER = 'the runner cannot keep a worker for this test file';
const UNEDITED = new Map();
function versionOf(path, source) {
    const text = (0,_languages_javascript_instrument_js__WEBPACK_IMPORTED_MODULE_2__/* .reportingLoops */ .Y)(path, source);
    return text === null ? null : new Map([[path, Buffer.from(text)]]);
}
const fresh = (reason) => ({ kind: 'fresh', reason });
class WarmRuns {
    workbench;
    sessions;
    open = [];
    doubts = new Map();
    constructor(workbench, sessions) {
        this.workbench = workbench;
        this.sessions = sessions;
    }
    async run(mutant, tests, timeoutSeconds) {
        const version = mutant ? versionOf(mutant.path, mutant.content.toString()) : UNEDITED;
        if (!version)
            return mutant && this.headOf(mutant) ? { kind: 'unviable' } : fresh('the file is no plain script');
        const outcomes = [];
        let wasLoaded = mutant === null;
        for (const file of (0,_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)(tests)) {
            const doubt = this.doubts.get(file);
            if (doubt && doubt.count >= MOST_DOUBTS)
                return fresh(doubt.reason);
            const wanted = tests.filter((test) => test.file === file).map((test) => test.titles);
            const titles = wanted.some((each) => each.length === 0) ? null : wanted;
            const reply = await this.runFile(file, titles, version, timeoutSeconds);
            if ('kind' in reply)
                return reply;
            const verdict = await this.check(reply, { file, titles, mutant, timeoutSeconds });
            if (verdict?.kind === 'fresh') {
                this.doubts.set(file, { count: (doubt?.count ?? 0) + 1, reason: verdict.reason });
                if (!this.sessions.isolates)
                    await this.close();
            }
            if (verdict)
                return verdict;
            for (const { message, ...outcome } of reply.outcomes) {
                outcomes.push({ ...outcome, file, message: (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(message).slice(0, 2000) });
            }
            if (outcomes.some(_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN))
                return { kind: 'ran', outcomes };
            wasLoaded ||= reply.loaded;
        }
        return wasLoaded ? { kind: 'ran', outcomes } : fresh('the tests do not load the file anew');
    }
    async close(which = () => true) {
        const closing = this.open.filter(({ state }) => which(state));
        this.open = this.open.filter((each) => !closing.includes(each));
        await Promise.all(closing.map(({ state }) => state.session.close().then(state.release)));
    }
    async check(reply, { file, titles, mutant, timeoutSeconds }) {
        const loops = reply.turns > MOST_TURNS;
        if (!loops && !reply.outcomes.some(_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN)) {
            const ran = new Set(reply.outcomes.map((outcome) => (0,_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)({ file, titles: outcome.titles })));
            const ranAll = ran.size > 0 && (titles ?? []).every((each) => ran.has((0,_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)({ file, titles: each })));
            return ranAll ? null : fresh('a test was not found again by its name');
        }
        const failedInTest = reply.outcomes.some(({ status }) => status === 'failed');
        if (!mutant || (!loops && failedInTest && this.sessions.isolates))
            return null;
        const ran = reply.outcomes.map((outcome) => outcome.titles);
        const again = ran.length === 0 || ran.some((each) => each.length === 0) ? titles : ran;
        const control = await this.runFile(file, again, this.headOf(mutant) ?? UNEDITED, timeoutSeconds);
        if ('kind' in control || control.outcomes.some(_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN))
            return fresh('the tests fail in a warm worker anyway');
        if (!loops)
            return null;
        return control.turns * TURN_MARGIN > MOST_TURNS ? fresh('a long loop may yet end') : { kind: 'timed-out' };
    }
    headOf({ path }) {
        return versionOf(path, this.workbench.text(path) ?? '');
    }
    async runFile(path, titles, version, seconds) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.workbench.folders.dir, path);
        const state = await this.sessionFor(path, file);
        if (!state)
            return fresh(NO_WORKER);
        const edited = state.version === version ? [] : [...state.version.keys(), ...version.keys()];
        const changed = edited.map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.workbench.folders.dir, each));
        const limit = seconds + (state.loadedFiles.has(file) ? 0 : FIRST_LOAD_SECONDS);
        state.version = version;
        state.loadedFiles.add(file);
        const request = { file, titles, changed, mostTurns: MOST_TURNS };
        const reply = await this.workbench.withEdits(version, () => within(limit, state.session.run(request)));
        if (!reply || reply === 'late' || reply.trouble || reply.spent)
            await this.close((each) => each === state);
        if (reply === 'late')
            return { kind: 'timed-out' };
        if (!reply)
            return fresh('the worker ended');
        return reply.trouble ? fresh(reply.trouble) : reply;
    }
    async sessionFor(path, file) {
        const kind = this.sessions.kindOf(file);
        if (kind === null)
            return null;
        const known = this.open.find((each) => this.sessions.kindOf(each.file) === kind);
        if (known)
            return known.state;
        const oldest = this.open.at(-MOST_SESSIONS)?.state;
        await this.close((each) => each === oldest);
        const session = await this.sessions.open(path);
        if (!session) {
            this.doubts.set(path, { count: MOST_DOUBTS, reason: NO_WORKER });
            return null;
        }
        const state = { session, loadedFiles: new Set(), version: UNEDITED, release: this.workbench.spareAdded() };
        this.open.push({ file, state });
        return state;
    }
}
async function within(seconds, work) {
    let timer;
    const late = new Promise((resolve) => {
        timer = setTimeout(resolve, Math.min(seconds * 1000, 2 ** 31 - 1), 'late');
    });
    return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
function warmWorker(workbench, traceOptions, sessions) {
    const runs = new WarmRuns(workbench, sessions);
    return {
        observe: (0,_javascript_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .observer */ .P)(workbench, traceOptions),
        run: (mutant, tests, { timeoutSeconds }) => runs.run(mutant, tests, timeoutSeconds),
        dispose: () => runs.close(),
    };
}


/***/ })

};
