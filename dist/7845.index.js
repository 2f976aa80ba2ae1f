export const id = 7845;
export const ids = [7845];
export const modules = {

/***/ 87845:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  language: () => (/* binding */ language)
});

// EXTERNAL MODULE: ./.build/tsc/languages/javascript/resolve/files.js
var files = __webpack_require__(27875);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/per-tree.js
var per_tree = __webpack_require__(72337);
// EXTERNAL MODULE: ./.build/tsc/languages/javascript/resolve/packages.js
var resolve_packages = __webpack_require__(18507);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/resolve/tsconfig.js





const readConfig = (0,per_tree/* perTree */.e)((path, tree) => (0,files/* asObject */.eB)(tree.has(path) ? (0,main.parse)(tree.text(path) ?? '') : undefined));
const compilerSettings = (0,per_tree/* perTree */.e)((path, tree) => settingsOf(path, tree, []));
function settingsOf(path, tree, extending) {
    if (extending.includes(path))
        return {};
    const folder = external_node_path_.posix.dirname(path);
    const config = readConfig(path, tree);
    const options = (0,files/* asObject */.eB)(config.compilerOptions);
    const bases = (0,resolve_packages/* targetsIn */.A6)(config.extends).flatMap((base) => configAt(base, folder, tree) ?? []);
    const folders = ['baseUrl', 'outDir', 'rootDir'].flatMap((name) => {
        const value = options[name];
        return typeof value === 'string' ? [{ [name]: external_node_path_.posix.join(folder, value).replace(/\/$/, '') }] : [];
    });
    const paths = options.paths ? { paths: { folder, map: (0,files/* asObject */.eB)(options.paths) } } : {};
    return Object.assign({}, ...bases.map((base) => settingsOf(base, tree, [...extending, path])), ...folders, paths);
}
function configAt(specifier, folder, tree) {
    const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const root = specifier.startsWith('.') ? undefined : (0,resolve_packages/* packagesNamed */.Vu)(name, tree)[0]?.folder;
    const path = root === undefined ? external_node_path_.posix.join(folder, specifier) : external_node_path_.posix.join(root, rest);
    return [path, `${path}.json`, external_node_path_.posix.join(path, 'tsconfig.json')].find((candidate) => tree.has(candidate));
}
const settingsAround = (0,per_tree/* perTree */.e)((folder, tree) => (0,files/* foldersOf */.pd)(external_node_path_.posix.join(folder, 'file'))
    .flatMap((each) => ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'].map((name) => external_node_path_.posix.join(each, name)))
    .filter((path) => tree.has(path))
    .flatMap((path) => {
    const references = (0,resolve_packages/* targetsIn */.A6)(readConfig(path, tree).references).flatMap((target) => configAt(`./${target}`, external_node_path_.posix.dirname(path), tree) ?? []);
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
        return (0,resolve_packages/* targetsIn */.A6)(targets).map((target) => external_node_path_.posix.join(baseUrl ?? paths?.folder ?? '.', target.replace('*', () => star)));
    }));
}
function baseUrls(fromPath, tree) {
    return settingsAround(external_node_path_.posix.dirname(fromPath), tree).flatMap(({ baseUrl }) => baseUrl ?? []);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/resolve/entry-points.js




const BUILD_FOLDERS = /^((dist|build|lib|out|output|esm?|cjs|mjs|umd|types|es\d+)\/)+/;
const BUNDLERS = ['rollup', 'rolldown', 'tsup', 'tsdown'];
const NAMED_INPUT = /(?<![\w/-])([\w/-]+)['"]?:\s*['"]((?:\.\/)?src\/[^'"]+)['"]/g;
function mappedTargets(map, subpath) {
    const entries = Object.entries((0,files/* asObject */.eB)(map)).filter(([key]) => /^[.#]/.test(key));
    if (entries.length === 0)
        return subpath === '.' ? (0,resolve_packages/* targetsIn */.A6)(map) : [];
    const specificity = (key) => (key.includes('*') ? key.indexOf('*') : Number.MAX_SAFE_INTEGER);
    for (const [key, value] of entries.sort(([a], [b]) => specificity(b) - specificity(a) || b.length - a.length)) {
        const star = (0,files/* matchStar */.WB)(key, subpath);
        if (star !== undefined)
            return (0,resolve_packages/* targetsIn */.A6)(value).map((target) => target.replaceAll('*', star));
    }
    return [];
}
function entryPoint(owner, subpath, tree) {
    const { manifest } = owner;
    const fields = subpath === '.' ? (0,resolve_packages/* targetsIn */.A6)([manifest.source, manifest.module, manifest.main, manifest.types]) : [];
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/nodes.js
const startOf = (node) => node.start ?? 0;
const endOf = (node) => node.end ?? 0;
const lineOf = (node) => node.loc?.start.line ?? 1;
const spanOf = (node) => ({
    line: node.loc?.start.line ?? 1,
    endLine: node.loc?.end.line ?? 1,
});
function linesOf(node) {
    const { line, endLine } = spanOf(node);
    return Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
}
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

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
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
function parseFile(path, text) {
    const code = text.replace(/[\u2028\u2029]/g, '\u2003');
    let problem;
    for (const dialect of dialects(path)) {
        try {
            const file = (0,lib/* parse */.qg)(code, { ...OPTIONS, ...dialect });
            const guessed = file.errors?.find((error) => GUESSED.test(error.reasonCode));
            if (!guessed)
                return file;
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
    const message = error instanceof Error ? error.message : String(error);
    return message.replace(/^(.*?)\.? \((\d+):\d+\)$/s, 'syntax error on line $2: $1');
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

// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/imports.js

const LOADERS = /^(require|proxyquire|esmock|rewire|(vi|jest)\.(importActual|requireActual|importMock|requireMock))$/;
const MAY_LOAD = /\b(require|import|proxyquire|esmock|rewire)(Actual|Mock)?\s*[(<]/;
function loadedSpecifier(node) {
    if (node.type === 'ImportExpression')
        return node.source;
    if (node.type === 'TSExternalModuleReference')
        return node.expression;
    return isCall(node) && LOADERS.test(dottedName(node.callee) ?? '') ? node.arguments[0] : undefined;
}
function loadedValue(node) {
    const value = bare(node);
    const name = isMember(value) ? memberName(value) : null;
    const module = stringOf(loadedSpecifier(isMember(value) ? bare(value.object) : value));
    return module === undefined || name === undefined ? undefined : { module, name };
}
const syntheticLocal = (module) => `import(${module})`;
function declaredImports({ id, init }) {
    const loaded = init && loadedValue(init);
    if (!loaded)
        return undefined;
    const line = lineOf(id);
    if (id.type === 'Identifier')
        return [{ local: id.name, ...loaded, line }];
    if (id.type !== 'ObjectPattern' || loaded.name !== null)
        return undefined;
    const imports = id.properties.flatMap((property) => {
        const local = property.type === 'ObjectProperty' ? nameOf(property.value) : undefined;
        const name = keyOf(property);
        return local && name ? [{ local, module: loaded.module, name, line }] : [];
    });
    return imports.length === id.properties.length ? imports : undefined;
}
function findImports(program, text) {
    const imports = program.body.flatMap(staticImports);
    if (!MAY_LOAD.test(text))
        return imports;
    walk(program, (node) => {
        if (node.type === 'TSImportEqualsDeclaration')
            return false;
        const declared = node.type === 'VariableDeclarator' ? declaredImports(node) : undefined;
        if (declared)
            imports.push(...declared);
        const module = stringOf(loadedSpecifier(node));
        if (module !== undefined)
            imports.push({ local: syntheticLocal(module), module, name: null, line: lineOf(node) });
        return !declared;
    });
    return imports;
}
const isValue = (kind) => kind !== 'type' && kind !== 'typeof';
const specifierName = (node) => node.type === 'Identifier' ? node.name : node.value;
function staticImports(node) {
    const line = lineOf(node);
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
        const bound = { local: specifier.local.name, module, line: lineOf(specifier) };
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
    return { ...blockScope(parent, bodyOf(fn), fn.params), testContext };
}
function scopeDeclaring(name, scope) {
    let current = scope;
    while (current && !current.declared.has(name))
        current = current.parent;
    return current;
}
function declaredValue(node, scope) {
    const value = bare(node);
    return (value.type === 'Identifier' && scopeDeclaring(value.name, scope)?.declared.get(value.name)) || value;
}
function importsFrom(source, modules) {
    return source.imports().some(({ module }) => modules.test(module));
}
function declaredNames(statements, parameters = []) {
    const declared = new Map(parameters.flatMap(boundNames).map(({ name }) => [name, null]));
    for (const node of statements.map(declarationIn)) {
        if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id) {
            declared.set(node.id.name, node);
        }
        if (node.type !== 'VariableDeclaration')
            continue;
        for (const declarator of node.declarations.filter((each) => !declaredImports(each))) {
            const value = declarator.id.type === 'Identifier' && declarator.init ? bare(declarator.init) : null;
            for (const { name } of boundNames(declarator.id))
                declared.set(name, value);
        }
    }
    return declared;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/resolve/runner-config.js







const CONFIG_FILES = [
    ...['vitest.config', 'vite.config', 'jest.config', '.mocharc'].flatMap((name) => files/* EXTENSIONS */.Z1.map((extension) => name + extension)),
    ...['jest.config.json', '.mocharc.json', '.mocharc.jsonc'],
];
function runnerConfigs(path, tree) {
    return (0,files/* foldersOf */.pd)(path).map((folder) => configIn(folder, tree));
}
const configIn = (0,per_tree/* perTree */.e)((folder, tree) => {
    const config = { aliases: [], setupFiles: [], moduleRoots: [] };
    const { jest, mocha } = (0,resolve_packages/* packageIn */.sr)(folder, tree)?.manifest ?? {};
    if (jest || mocha)
        readSettings('settings.js', `(${JSON.stringify([jest, mocha])})`, folder, config);
    for (const path of CONFIG_FILES.map((name) => external_node_path_.posix.join(folder, name)).filter((each) => tree.has(each))) {
        const text = tree.text(path) ?? '';
        readSettings(path, /\.jsonc?$/.test(path) ? `(${text}\n)` : text, folder, config);
    }
    return config;
});
function readSettings(path, text, folder, config) {
    const file = parseFile(path, text);
    if (typeof file === 'string')
        return;
    const declared = declaredNames(file.program.body);
    const lookUp = (node) => {
        const value = bare(node);
        return (value.type === 'Identifier' && declared.get(value.name)) || value;
    };
    const pathOf = (node) => {
        const written = node && writtenPath(node, lookUp, 0);
        return typeof written === 'string' ? external_node_path_.posix.join(folder, written.replace('<rootDir>', '.')) : null;
    };
    const itemsOf = (value) => value.type === 'ArrayExpression' ? value.elements.flatMap((item) => item ?? []) : [value];
    const pathsOf = (value) => itemsOf(value).flatMap((item) => pathOf(item) ?? []);
    walk(file.program, (node) => {
        if (node.type !== 'ObjectProperty')
            return true;
        const key = keyOf(node) ?? '';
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
        return value.elements.map((item) => [propertyOf(item, 'find'), propertyOf(item, 'replacement')]);
    const properties = value.type === 'ObjectExpression' ? value.properties : [];
    return properties.flatMap((each) => (each.type === 'ObjectProperty' ? [[keyOf(each), each.value]] : []));
}
function patternOf(find, isJest) {
    const name = typeof find === 'string' ? find : stringOf(find);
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
    if (/^(__dirname|import\.meta\.dirname)$/.test(dottedName(wrapped) ?? ''))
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
    if (isMember(node) && node.object.type === 'NewExpression')
        return joined([node.object], '');
    if (!isCall(node))
        return stringOf(node);
    if (dottedName(node.callee) === 'process.cwd')
        return '.';
    return /(^|\.)(resolve|join|fileURLToPath|r)$/.test(dottedName(node.callee) ?? '')
        ? joined(node.arguments, '/')
        : undefined;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/resolve/index.js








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
    const owner = (0,resolve_packages/* packageIn */.sr)(external_node_path_.posix.normalize(path).replace(/\/$/, ''), tree);
    return targetFor((owner && entryPoint(owner, '.', tree)) ?? (0,files/* findFile */.qE)(path, tree));
}
function firstLocated(paths, tree) {
    return paths.map((path) => located(path, tree)).find((target) => target !== undefined);
}
function builtFile(path, tree) {
    const owner = (0,resolve_packages/* nearestPackage */.Te)(path, tree) ?? { folder: '.', manifest: {}, dependencies: new Map() };
    return targetFor(sourceOf(owner, [external_node_path_.posix.relative(`/${owner.folder}`, `/${path}`)], tree)) ?? UNKNOWN;
}
function aliased(specifier, fromPath, tree) {
    const aliases = runnerConfigs(fromPath, tree).flatMap((config) => config.aliases.filter(({ pattern }) => pattern.test(specifier)));
    const targets = aliases.flatMap(({ pattern, replacement }) => replacement === null ? [] : [specifier.replace(pattern, replacement)]);
    const found = firstLocated([...targets, ...pathsTargets(specifier, fromPath, tree)], tree);
    return found ?? (aliases.length > targets.length ? UNKNOWN : undefined);
}
function subpathImport(specifier, fromPath, tree) {
    const owner = (0,resolve_packages/* nearestPackage */.Te)(fromPath, tree);
    const targets = mappedTargets(owner?.manifest.imports, specifier);
    const own = owner &&
        sourceOf(owner, targets.filter((target) => target.startsWith('.')), tree);
    const other = targets.find((target) => PACKAGE_NAME.test(target));
    return targetFor(own) ?? (other === undefined ? UNKNOWN : bareImport(other, fromPath, tree));
}
function bareImport(specifier, fromPath, tree) {
    if ((0,external_node_module_.isBuiltin)(specifier))
        return EXTERNAL;
    const around = (0,resolve_packages/* packagesAround */.DX)(fromPath, tree);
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
    const target = declaring && linked !== undefined ? (0,resolve_packages/* packageIn */.sr)(external_node_path_.posix.join(declaring.folder, linked), tree) : undefined;
    if (target)
        return [target];
    const hasWorkspaces = around.some(({ folder, manifest }) => manifest.workspaces || ['pnpm-workspace.yaml', 'lerna.json'].some((file) => tree.has(external_node_path_.posix.join(folder, file))));
    return !declaring || hasWorkspaces || LOCAL_RANGE.test(range) ? (0,resolve_packages/* packagesNamed */.Vu)(name, tree) : [];
}
const namesFolder = (0,per_tree/* perTree */.e)((name, tree) => {
    if (name.startsWith('@'))
        return true;
    return tree.paths.some((path) => `/${path}`.includes(`/${name}/`) || `/${path}`.includes(`/${name}.`));
});

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/ambient.js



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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/builtins.js
const words = (text) => new Set(text.trim().split(/\s+/));
const GLOBALS = words(`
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
const BUILTIN_MEMBERS = words(`
  add all allSettled any apply assign at bind call catch charAt charCodeAt clear codePointAt concat copyWithin delete
  endsWith entries every exec fill filter finally find findIndex findLast findLastIndex flat flatMap forEach freeze from
  fromEntries get getTime has hasOwnProperty includes indexOf join keys lastIndexOf length localeCompare map match
  matchAll message normalize padEnd padStart pop push race reduce reduceRight repeat replace replaceAll reverse search
  set shift size slice some sort splice split stack startsWith substr substring test then toFixed toISOString toLowerCase
  toReversed toSorted toString toUpperCase trim trimEnd trimStart unshift valueOf values`);
const INERT_BASES = words(`
  AggregateError Array Date DOMException Error EvalError Event EventEmitter EventTarget Object RangeError ReferenceError
  SyntaxError TypeError URIError`);

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/code.js
var code = __webpack_require__(92040);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/context.js

const contextOf = (scope) => ({ scope, out: [], depth: 0 });
const nameExpr = (at, name) => ({ kind: 'name', name, line: lineOf(at) });
const memberExpr = (object, name, line = object.line) => name === 'length'
    ? { kind: 'operation', operator: 'length', operands: [object], line }
    : { kind: 'member', object, name, line };
const listExpr = (at, items) => ({ kind: 'list', items, line: lineOf(at) });
const callExpr = (callee, args, line = callee.line) => ({
    kind: 'call',
    callee,
    args: args.map((value) => ({ name: null, value })),
    line,
});
const literal = (at, type, value) => ({
    kind: 'literal',
    type,
    value,
    line: lineOf(at),
});
const undefinedExpr = (at) => literal(at, 'null', 'undefined');
const operation = (at, operator, operands) => ({
    kind: 'operation',
    operator,
    operands,
    line: lineOf(at),
});
const assignStep = (at, target, value) => ({
    kind: 'assign',
    targets: [target],
    value,
    ...spanOf(at),
});
const evaluateStep = (at, value) => ({ kind: 'evaluate', value, ...spanOf(at) });

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/types.js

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
            return inner && TRANSPARENT.has(nameOf(type.typeName) ?? '') ? alternatives(inner) : [type.typeName];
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
    return first?.type === 'TSTypeReference' && TYPE_ASSERTION.test(nameOf(first.typeName) ?? '') ? type : undefined;
}

// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var model_walk = __webpack_require__(76716);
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
    const name = nameOf(root.node);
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
        return { origin: isFunction(value) ? 'helper' : 'value', module: '', links };
    const joined = { ...last, calls: [...last.calls, ...root.calls] };
    return { ...alias, links: [...alias.links.slice(0, -1), joined, ...rest] };
}
const argumentsOf = (link) => link?.calls[0]?.args ?? [];
const isCalled = (link) => (link?.calls.length ?? 0) > 0;
const nodeThrough = (link) => link.calls.at(-1)?.node ?? link.node;
function linksOf(outermost) {
    const links = [];
    let calls = [];
    let node = bare(outermost);
    while (links.length < MAX_LINKS) {
        if (isCall(node) && !loadedValue(node)) {
            calls.unshift({ node, args: node.arguments });
            node = withoutCasts(node.callee);
        }
        else if (node.type === 'TaggedTemplateExpression') {
            calls.unshift({ node, args: [node.quasi] });
            node = withoutCasts(node.tag);
        }
        else if (isMember(node)) {
            links.unshift({ name: memberName(node) ?? '', node, calls });
            calls = [];
            node = withoutCasts(node.object);
        }
        else
            break;
    }
    return [{ name: node.type === 'ThisExpression' ? 'this' : (nameOf(node) ?? ''), node, calls }, ...links];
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
    if (!isCall(value) && !isMember(value) && value.type !== 'Identifier')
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
    const chains = options.map((option) => aliasedChain(bare(option), scope, aliases));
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/module-mocks.js






const LOADS_ORIGINAL = /\.(importActual|requireActual)$/;
const EVERYTHING = { only: null, keeps: [], callsThrough: false };
const UNSURE = { ...EVERYTHING, callsThrough: true };
function moduleMock(node, style, args, context) {
    const [first, second] = args.map(bare);
    const module = first && stringOf(loadedSpecifier(first) ?? first);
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
        ...spanOf(node),
    };
}
function extentOf(module, given, scope) {
    if (!given)
        return manualMockUsesOriginal(module, scope.source) ? UNSURE : EVERYTHING;
    const factory = declaredValue(given, scope);
    if (factory.type === 'ObjectExpression')
        return propertyOf(factory, 'spy') ? UNSURE : EVERYTHING;
    return isFunctionValue(factory) ? factoryExtent(factory, scope) : UNSURE;
}
function factoryExtent(factory, scope) {
    const statements = bodyOf(factory);
    const originals = new Set(factory.params.flatMap(boundNames).map(({ name }) => name));
    const usesOriginal = (root) => contains(root, (node) => originals.has(nameOf(node) ?? '') || (isCall(node) && LOADS_ORIGINAL.test(dottedName(node.callee) ?? '')));
    for (const statement of statements) {
        const declarators = statement.type === 'VariableDeclaration' ? statement.declarations : [];
        for (const { id, init } of declarators) {
            if (init && usesOriginal(init))
                for (const { name } of boundNames(id))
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
        const key = keyOf(property);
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
    const rest = text.slice(0, startOf(mock)) + text.slice(endOf(mock));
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
    if (!isCall(node))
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
            context.out.push({ kind: 'mock', mock, ...spanOf(node) });
        return operation(node, 'mock', []);
    }
    if (setup.some(({ name }) => /^(mock|calls|getCalls?|args)$/.test(name)))
        return undefined;
    const expects = style === 'sinon.mock' ? setup.find(({ name }) => name === 'expects') : undefined;
    const name = stringOf(expects ? argumentsOf(expects)[0] : args[1]);
    const isMemberMock = expects !== undefined || SPIES.test(style) || STUBS.test(style);
    if (!isMemberMock && !MAKES_MOCK.test(style))
        return undefined;
    const settings = setup.flatMap((link) => (link === expects ? [] : argumentsOf(link)));
    if (!isMemberMock || !args[0] || name === undefined)
        return operation(node, 'mock', lowerAll([...args, ...settings], context));
    const isOption = (argument) => /^[gs]et$/.test(stringOf(argument) ?? '') || (SPIES.test(style) && argument.type === 'ObjectExpression');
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
    const mock = { style, target, callsThrough, handle, replacement, ...times, ...spanOf(node) };
    context.out.push({ kind: 'mock', mock, ...spanOf(node) });
    return operation(node, 'mock', replacement);
}
function usesOriginal(values) {
    return values.some((value) => contains(value, (node) => /^_?(orig|real|actual|wrappedMethod)/.test(nameOf(node) ?? '')));
}
function refersTo(replacement, name) {
    return replacement.some((value) => (0,model_walk/* someExpr */.sU)(value, (part) => part.kind === 'member' && part.name === name));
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
    walk(file.program, (node) => {
        if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier')
            return true;
        const earlier = values.get(node.left.name);
        const agrees = earlier === undefined || (earlier !== null && textOf(earlier, text) === textOf(node.right, text));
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
        ...spanOf(at),
    };
    context.out.push({ kind: 'mock', mock, ...spanOf(at) });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/patterns.js





function lowerTarget(wrapped, context) {
    const node = withoutCasts(wrapped);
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
            return { kind: 'map', entries, line: lineOf(node) };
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
function lowerBinding(at, pattern, value, context) {
    const target = lowerTarget(pattern, context);
    const lowered = lower(value, context, { assignedTo: target });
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
                const key = known.key ?? keyOf(property);
                const value = property.type === 'ObjectProperty' ? property.value : property.argument;
                return unpack(value, { position: known.position, ...(key !== undefined && { key }) }, context);
            });
        default:
            return boundNames(node).map(({ name }) => ({ name, ...known }));
    }
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/site.js






function checkStep(node, context, { body = [], async: _, ...claim }) {
    const span = spanOf(node);
    const text = oneLine(node, context.scope.source.text);
    const check = { expected: null, negated: false, ...claim, text, ...span };
    return { kind: 'check', check, targets: [], body, ...span };
}
function found({ node, context, use }, ...claims) {
    const steps = claims.map((claim) => {
        const unwaited = !claim.compiled && ((claim.async && use.dropped) || context.floating);
        return checkStep(node, context, unwaited && !claim.defect ? { ...claim, defect: 'not-awaited' } : claim);
    });
    return { steps };
}
function unknownClaim(at, given) {
    return { kind: 'unknown', subject: listExpr(at, given) };
}
const QUERY = /^(get|find|query)(All)?By(Text|Role|LabelText|PlaceholderText|AltText|Title|DisplayValue|TestId)$/;
function isThrowingQuery(value, { scope }) {
    const name = (0,model_walk/* lastName */.UK)(value);
    if (value.kind !== 'call' || !QUERY.test(name) || name.startsWith('query'))
        return false;
    return [name, 'screen', 'within'].includes((0,model_walk/* lastName */.UK)((0,model_walk/* rootOf */.I5)(value))) || importsFrom(scope.source, /testing-library/);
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
    const code = guarded && bare(guarded);
    if (isFunctionValue(code))
        return { kind: 'throws', subject: null, body: inlined(lowerFunction(code, context).body, null) };
    const value = code ? lower(code, context) : null;
    return { kind: 'throws', subject: value && !isPromise && value.kind !== 'call' ? callExpr(value, []) : value };
}
function describedError(args, context) {
    const described = {};
    for (const node of args.map(bare)) {
        const type = node.type === 'NewExpression' ? node.callee : node;
        const name = dottedName(type) ?? '';
        const isType = node.type === 'NewExpression' || /(^|\.)[A-Z][A-Z\d]*[a-z]\w*$/.test(name);
        if (isType && name !== 'Error' && name !== 'RegExp')
            described.expected = lower(type, context);
        const named = node.type === 'ObjectExpression' ? node.properties.find((each) => keyOf(each) === 'instanceOf') : undefined;
        if (named?.type === 'ObjectProperty' && dottedName(named.value) !== 'Error')
            described.expected = lower(named.value, context);
        const [message] = lowerAll(node.type === 'NewExpression' ? node.arguments : isType ? [] : [node], context);
        if (message)
            described.message ??= message;
    }
    return described;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/testing/checks/types.js




function typeExpr(type, context) {
    const queried = findAll(type, (node) => node.type === 'TSTypeQuery').map((query) => query.exprName);
    const text = textOf(type, context.scope.source.text)
        .replace(/[\s;,]+/g, '')
        .replaceAll('"', "'");
    return operation(type, `type ${text}`, lowerAll(queried, context));
}
function typeArgument(link, context) {
    const call = link?.calls[0]?.node;
    const type = isCall(call) ? call.typeParameters?.params[0] : undefined;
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
    const value = bare(expression);
    const compares = value.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|instanceof)$/.test(value.operator);
    if (!compares || expectedErrorLines(context.scope.source).has(lineOf(node)))
        return undefined;
    return { kind: 'truthy', subject: lower(value, context), defect: 'bare-comparison' };
}
const standsAlone = ({ type, start }, text) => type === 'CommentLine' && text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';
const expectedErrorLines = (0,collections/* memoizeWeakly */.qe)(({ file, text }) => {
    const comments = file.comments ?? [];
    const lines = new Set();
    for (const comment of comments) {
        const { line, endLine } = spanOf(comment);
        if (/^[\s*/]*@ts-expect-error/.test(comment.value) || (lines.has(line) && standsAlone(comment, text)))
            lines.add(endLine + 1);
    }
    return lines;
});
function checkExpectedTypeError(node, first, context) {
    const lines = expectedErrorLines(context.scope.source);
    if (!/^(ExpressionStatement|VariableDeclaration|TSTypeAliasDeclaration)$/.test(node.type))
        return;
    if (lines.size === 0 || !linesOf(node).some((line) => lines.has(line)))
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/steps.js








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
    lowerStatement(node, isFloating(node, context) ? { ...context, floating: true } : context);
    checkExpectedTypeError(node, first, context);
}
function nested(node, context) {
    const nodes = statementsIn(node);
    return lowerBlock(nodes, { ...context, scope: blockScope(context.scope, nodes) });
}
function lowerStatement(node, context) {
    const step = concernsTypesAlone(node) ? undefined : stepOf(node, context);
    if (step)
        context.out.push(step);
}
function stepOf(node, context) {
    const span = spanOf(node);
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
        lowerBinding(node, node.id, node.init, context);
    else
        context.out.push(assignStep(node, lowerTarget(node.id, context), undefinedExpr(node)));
}
function lowerEffect(at, wrapped, context) {
    const node = bare(wrapped);
    const arm = (value) => {
        const inner = { ...context, out: [], depth: context.depth + 1 };
        const step = lowerEffect(value, value, inner);
        return step ? [...inner.out, step] : inner.out;
    };
    if (node.type === 'ConditionalExpression' && node === wrapped && context.depth < 50) {
        const condition = lower(node.test, context);
        return { kind: 'branch', condition, body: arm(node.consequent), otherwise: arm(node.alternate), ...spanOf(at) };
    }
    if (node.type === 'LogicalExpression' && node === wrapped) {
        const left = lower(node.left, context);
        const condition = node.operator === '&&' ? left : operation(node, 'not', [left]);
        return { kind: 'branch', condition, body: arm(node.right), otherwise: [], ...spanOf(at) };
    }
    const value = lower(node, context, { alone: true, dropped: withoutCasts(wrapped) === node });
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
    return { kind: 'loop', targets: [], source, body, ...spanOf(node) };
}
function lowerHandler(node, context) {
    const targets = node.param ? [lowerTarget(node.param, context)] : [];
    const body = nested(node.body, { ...context, handling: true });
    return { catchesFailures: true, types: [], targets, body, ...spanOf(node) };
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
        return [{ kind: 'branch', condition, body, otherwise, line: lineOf(at), endLine: spanOf(node).endLine }];
    }, fallback?.body ?? []);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/functions.js







function lowerFunction(fn, outer, testContext) {
    const context = { ...outer, scope: functionScope(outer.scope, fn, testContext), out: [] };
    const parameters = lowerParameters(parametersOf(fn), context);
    const fields = fn.params
        .flatMap((parameter) => (parameter.type === 'TSParameterProperty' ? boundNames(parameter) : []))
        .map((id) => assignStep(id, memberExpr(nameExpr(id, code/* RECEIVER */.i), id.name), nameExpr(id, id.name)));
    const body = [...context.out, ...fields, ...lowerBlock(bodyOf(fn), context)];
    return { kind: 'function', parameters, body, line: lineOf(fn) };
}
function lowerClass(node, outer) {
    const context = { ...outer, out: [] };
    if (node.superClass)
        context.out.push(evaluateStep(node.superClass, lower(node.superClass, context)));
    for (const member of node.body.body) {
        if (member.type === 'StaticBlock')
            context.out.push(...lowerBlock(member.body, context));
        const value = isFunction(member) ? member : 'value' in member && member.value;
        if (!value)
            continue;
        const target = nameExpr(member, keyOf(member) ?? '[computed]');
        context.out.push(assignStep(member, target, decorated(member, lower(value, context), context)));
    }
    return decorated(node, { kind: 'function', parameters: [], body: context.out, line: lineOf(node) }, outer);
}
function decorated(node, value, context) {
    return decoratorsOf(node).reduceRight((inner, { expression }) => callExpr(lower(expression, context), [inner]), value);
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
        return [
            target ? { kind: 'assign', targets: [target], value, line, endLine } : { kind: 'evaluate', value, line, endLine },
        ];
    });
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
    const first = args[0] && bare(args[0]);
    if (/^to(Strict)?Equal$/.test(name) && isCall(first) && dottedName(first.callee) === 'expect.any') {
        return { kind: 'type', subject, expected: lowerAll(first.arguments, context)[0] ?? null };
    }
    const values = lowerAll(args, context);
    const [expected = null, second] = values;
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
            return { kind: 'exists', subject };
        case 'toBeInTheDocument':
            return !negated && isThrowingQuery(subject, context)
                ? { kind: 'exists', subject }
                : unknownClaim(node, [subject]);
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
        const described = args.slice(1, 3).filter((each) => !/^(node:)?assert/.test(chain.module) || !isText(each));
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
    return throws && root !== 'page' ? opaqueCheck(site, !last.name.startsWith('get')) : undefined;
}
function withQueryMeaning(claim, { context }) {
    const { kind, negated, subject } = claim;
    if ((kind !== 'exists' && kind !== 'truthy') || negated || !subject)
        return claim;
    if (isThrowingQuery(subject, context))
        return claim;
    const declared = subject.kind === 'name' && scopeDeclaring(subject.name, context.scope)?.declared.get(subject.name);
    const name = declared ? (resolveChain(declared, context.scope).links.at(-1)?.name ?? '') : (0,model_walk/* lastName */.UK)(subject);
    return QUERY.test(name) || name === 'querySelector' ? { ...claim, kind: 'partial' } : claim;
}
function configuredCheck(site) {
    const { node, chain, context } = site;
    const { assertionFunctions } = context.scope.source.options;
    if (assertionFunctions.length === 0 || !isCall(node))
        return undefined;
    const names = [chain.links.at(-1)?.name, dottedName(node.callee), chain.links.map(({ name }) => name).join('.')];
    const matches = assertionFunctions.some((pattern) => {
        const exact = new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);
        return names.some((name) => name !== undefined && exact.test(name));
    });
    return matches ? opaqueCheck(site, false) : undefined;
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
    return isCheck ? opaqueCheck(site, false) : undefined;
}
function opaqueCheck(site, async) {
    const { node, context } = site;
    if (!isCall(node))
        return undefined;
    const callee = lower(node.callee, context);
    const args = lowerAll(node.arguments, context);
    const given = [callee.kind === 'member' ? callee.object : callee, ...args];
    const value = callExpr(callee, args, lineOf(node));
    return {
        ...found(site, {
            ...unknownClaim(node, given),
            async,
        }),
        value,
    };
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
    const takesDone = !!callback && (isFunctionValue(callback) || contains(callback, (part) => nameOf(part) === 'done'));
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
    if (!use.alone || !last || !isMember(last.node))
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
const MODIFIERS = /^(not|resolves|rejects)$/;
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
    return (responseCheck(site) ?? queryCheck(site) ?? configuredCheck(site) ?? miscellaneousCheck(site) ?? spyLookAlike(site));
}
function failureClaim({ chain: { origin, links }, context }) {
    const last = links.at(-1);
    if (!last || !isCalled(last) || links.length > 2 || origin === 'helper')
        return undefined;
    const name = links.map((link) => link.name).join('.');
    const [first] = argumentsOf(last);
    const failsTest = name === 'done' && first !== undefined && bare(first).type === 'NewExpression';
    if (failsTest ||
        /^(expect\.(fail|unreachable)|done\.fail|should\.fail)$/.test(name) ||
        (name === 'fail' && (origin === 'global' || origin === 'context'))) {
        return { kind: 'fail', subject: null };
    }
    const counts = /^expect\.(assertions|hasAssertions)$/.test(name) ||
        dottedName(last.node) === 'assert.expect' ||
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
    if (words.length === 0 && ASSERTION_PHRASE.test(stringOf(phrase) ?? ''))
        return [unknownClaim(site.node, lowerAll(argumentsOf(start), site.context))];
    const first = words[0]?.name ?? '';
    const isOwnMember = index > (isVariant ? 1 : 0) && !/^to[A-Z]/.test(first) && !MODIFIERS.test(first) && !isChaiWord(first);
    if (isOwnMember)
        return undefined;
    const matcher = words.findIndex(({ name }) => !MODIFIERS.test(name) && name !== 'withContext');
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
    const node = bare(expression);
    if (!isCall(node))
        return undefined;
    const chain = resolveChain(node, scope);
    const kind = kindOf(chain);
    const last = chain.links.at(-1);
    if (!kind && last && chain.links.length === 1)
        return wrappedDeclaration(node, last);
    if (!kind || !last || last.calls.length !== (TAKES_ARGUMENTS.test(last.name) ? 2 : 1))
        return undefined;
    const args = node.arguments.map(withoutCasts);
    const options = args.find((argument) => argument.type === 'ObjectExpression');
    const [first, ...later] = args.filter((argument) => argument !== options);
    const found = { kind, node, links: chain.links, options };
    if (kind === 'hook') {
        const callback = args.find(isFunctionValue) ?? first;
        const isLookAlike = /^(setup|teardown)$/.test(last.name) && !isFunctionValue(callback);
        return callback && !isLookAlike ? { ...found, title: undefined, callback } : undefined;
    }
    const callback = later.find(isFunctionValue) ?? later.find((each) => !isText(each) && each.type !== 'NumericLiteral');
    const isMark = RUNTIME_MARK.test(last.name) && !isText(first) && !isFunctionValue(callback);
    if (!first || isMark)
        return undefined;
    if (isFunctionValue(first))
        return isProvided(chain) ? { ...found, title: undefined, callback: first } : undefined;
    const isUsual = /^(test|it|describe)$/.test(chain.links[0]?.name ?? '');
    if (!callback)
        return isText(first) && (isProvided(chain) || (isUsual && chain.links.length > 1))
            ? { ...found, title: first, callback }
            : undefined;
    const isSure = isProvided(chain) || (isFunctionValue(callback) && (isUsual || isText(first))) || (isUsual && isText(first));
    return isSure ? { ...found, title: first, callback } : undefined;
}
function isWrapper({ name, calls }) {
    return calls.length > 1 && WRAPPER.test(name);
}
function wrappedDeclaration(node, link) {
    const [title, callback] = link.calls.at(-1)?.args.map(withoutCasts) ?? [];
    if (!isWrapper(link) || !isText(title) || !isFunctionValue(callback))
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
    return [{ kind: 'todo', condition: null, text: oneLine(node, context.scope.source.text), ...spanOf(node) }];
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
    const text = oneLine(call?.node ?? link.node, context.scope.source.text);
    return marker(kind, condition, text, lineOf(declaration));
}
function wrapperMarker({ name, calls: [call] }, declaration, context) {
    if (!call ||
        !/_(if|skip|only|unless|when|exclude|except)|If|Skip|Only|Unless|When|Except|[fF]laky|[qQ]uarantine/.test(name))
        return [];
    const condition = operation(call.node, 'opaque', lowerAll(call.args, context));
    return marker('skip', condition, oneLine(call.node, context.scope.source.text), lineOf(declaration));
}
function optionMarker(property, context) {
    const kind = KINDS.get(keyOf(property) ?? '');
    if (!kind || property.type !== 'ObjectProperty')
        return [];
    const condition = isText(property.value) ? null : lower(property.value, context);
    return marker(kind, condition, oneLine(property, context.scope.source.text), lineOf(property));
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
    if (!isCall(node) ||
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
    const condition = first && !isText(first) ? lower(first, context) : null;
    return marker(KINDS.get(last.name) ?? 'skip', condition, oneLine(node, scope.source.text), lineOf(node));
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
            context.out.push({ kind: 'mark', marker, ...spanOf(node) });
        return spent(node);
    }
    if (context.handling && passesErrorOn(chain)) {
        const [value = null] = lowerAll(argumentsOf(chain.links.at(-1)), context);
        context.out.push({ kind: 'throw', value, ...spanOf(node) });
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
    const call = methodCall(node);
    const handler = call?.name === 'catch' && call.args[0] ? bare(call.args[0]) : undefined;
    if (!call || !isFunctionValue(handler))
        return undefined;
    const result = nameExpr(node, `settled@${handler.start}`);
    const guarded = { ...context, out: [] };
    const value = lower(call.object, guarded);
    const body = [...guarded.out, assignStep(call.object, result, isSpent(value) ? undefinedExpr(node) : value)];
    const { parameters, body: steps } = lowerFunction(handler, { ...context, handling: true });
    const targets = parameters.map(({ name }) => nameExpr(handler, name));
    const handlers = [{ catchesFailures: true, types: [], targets, body: inlined(steps, result), ...spanOf(handler) }];
    context.out.push({ kind: 'try', body, handlers, otherwise: [], last: [], ...spanOf(node) });
    return result;
}
function isFloating(statement, { scope, unwaited }) {
    if (statement.type !== 'ExpressionStatement' || !unwaited?.has(statement))
        return false;
    if (!isCall(statement.expression))
        return false;
    const { origin, links } = resolveChain(statement.expression, scope);
    const last = links.at(-1);
    const [callback] = argumentsOf(last);
    if (last?.name === 'forEach')
        return isFunctionValue(callback) && callback.async === true;
    if (/^(waitFor|setTimeout)$/.test(last?.name ?? ''))
        return origin === 'library' || (origin === 'global' && links.length === 1);
    return links.slice(1).some((link) => link.name === 'then' && isCalled(link)) && !/\bcy\./.test(scope.source.text);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/calls.js






const PROCESS_MODULES = /^(node:)?(child_process|cluster)$|^(execa|tinyexec|cross-spawn|nano-spawn|zx|shelljs|node-pty|tinypool|piscina)$/;
const STARTS_PROCESS = /^(Worker|SharedWorker|Bun\.spawn(Sync)?|Deno\.(Command|run)|cy\.visit|browser\.url)$|[pP]age\.goto$/;
const LOADS_CODE = /^(eval|Function|require\.context|import\.meta\.glob|vm\.run\w+|jiti(\.import)?)$/;
const DYNAMIC_HINT = new RegExp([
    /\]!?(\?\.)?\(|\bthis\[|\bReflect\.get\b/,
    /\b(require|import)\s*\(\s*(?!(['"])[^'"\n]*\2\s*\))/,
    /\b(eval|Function)\(|\brequire\.context\b|\.glob\b|\bvm\.run|\bjiti\b/,
    /(?<![\w.])(exec|fork|x\()|\.(exec(File|Sync)|fork)|[sS]pawn|\b(cp|child_?[pP]rocess|shell)\.|\$`/,
    /Worker\(|\b(Deno\.(Command|run)|Tinypool|Piscina)\b|\.(goto|visit|url)\(/,
]
    .map(({ source }) => source)
    .join('|'));
function lowerCall(node, context) {
    const specifier = loadedSpecifier(node);
    if (specifier || node.type === 'ImportExpression') {
        const module = stringOf(specifier);
        if (module !== undefined)
            return nameExpr(node, syntheticLocal(module));
        return operation(node, 'load', lowerAll([specifier ?? null], context));
    }
    const name = dottedName(node.callee) ?? '';
    const wrapped = name.endsWith('promisify') && node.arguments[0];
    const builtin = builtinOperator(wrapped ? (dottedName(wrapped) ?? '') : name, context);
    if (builtin) {
        const operands = lowerAll(node.arguments, context);
        return operation(node, builtin, builtin === 'instanceof' ? [...operands, nameExpr(node, 'Array')] : operands);
    }
    const target = bare(node.callee);
    if (target.type === 'Super') {
        return callExpr(memberExpr(nameExpr(node, code/* BASE_RECEIVER */.K), 'constructor'), lowerAll(node.arguments, context));
    }
    const callee = isMember(target)
        ? lowerMember(target, { ...context, depth: context.depth + 1 }, true)
        : lower(target, context);
    return callExpr(callee, lowerAll(node.arguments, context), isMember(target) ? callee.line : lineOf(node));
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/jsx.js

function renderedChildren(element) {
    const rendered = [];
    for (const child of element.children) {
        const value = child.type === 'JSXExpressionContainer' ? child.expression : child;
        const text = value.type === 'JSXText' ? renderedText(value.value) : stringOf(value);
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/elements.js




function lowerElement(node, context) {
    const opening = node.type === 'JSXElement' ? node.openingElement : undefined;
    const args = (opening?.attributes ?? []).map((attribute) => {
        if (attribute.type === 'JSXSpreadAttribute')
            return { name: null, value: lower(attribute, context) };
        const { name } = attribute.name;
        const value = attribute.value ? lower(attribute.value, context) : literal(attribute, 'boolean', 'true');
        return { name: typeof name === 'string' ? name : name.name, value };
    });
    const content = renderedChildren(node).map((child) => isNode(child) ? lower(child, context) : literal(node, 'string', child));
    if (content.length > 0)
        args.push({ name: 'children', value: listExpr(node, content) });
    const tag = opening?.name;
    if (tag?.type === 'JSXMemberExpression' || (tag?.type === 'JSXIdentifier' && /^[^a-z]/.test(tag.name))) {
        return { kind: 'call', callee: lower(tag, context), args, line: lineOf(node) };
    }
    const label = tag?.type === 'JSXIdentifier' ? tag.name : '';
    return operation(node, `<${label}>`, args.map(({ value }) => value));
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/operators.js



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
    let left = bare(node.left);
    while (CHAINS.test(node.operator) && left.type === node.type && left.operator === node.operator) {
        reversed.push(left.right);
        left = bare(left.left);
    }
    const operands = lowerAll([left, ...reversed.reverse()], context);
    const operator = OPERATORS[node.operator] ?? node.operator;
    const [first, second] = operands;
    const comparesType = first?.kind === 'operation' && first.operator === 'typeof' && /^[=!]=$/.test(operator);
    if (!comparesType || !second)
        return operation(node, operator, operands);
    if (stringOf(node.right) === 'undefined')
        return operation(node, operator, [...first.operands, undefinedExpr(node)]);
    const test = operation(node, 'instanceof', [...first.operands, second]);
    return operator === '==' ? test : operation(node, 'not', [test]);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/lower/expressions.js










const MAX_DEPTH = 90;
function lowerAll(nodes, context) {
    return nodes.filter(isNode).map((node) => lower(node, context));
}
function lower(wrapped, outer, use = {}) {
    const node = bare(wrapped);
    if (outer.depth >= MAX_DEPTH)
        return namesIn(node);
    const context = { ...outer, depth: outer.depth + 1 };
    if (context.scope.source.options.testCode && (isCall(node) || isMember(node))) {
        const special = lowerTestApi(node, context, use);
        if (special)
            return special;
    }
    return lowerLeaf(node) ?? lowerCompound(node, context);
}
function lowerLeaf(node) {
    const text = stringOf(node);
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
            return { kind: 'map', entries: node.properties.map((each) => lowerEntry(each, context)), line: lineOf(node) };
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
    walk(root, (node) => {
        if (isMember(node) && !node.computed)
            labels.add(node.property);
        if ('key' in node && keyOf(node) !== undefined && !children(node).every((child) => child === node.key)) {
            labels.add(node.key);
        }
        if (node.type === 'Identifier' && !labels.has(node))
            names.set(node.name, nameExpr(node, node.name));
        return true;
    });
    return operation(root, 'opaque', [...names.values()]);
}
function lowerMember(node, context, called = false) {
    const name = memberName(node);
    const { source } = context.scope;
    if (name !== undefined && /^(module\.)?exports$/.test(dottedName(node.object) ?? '')) {
        const local = source.ownExports().localOf.get(name);
        if (local !== undefined)
            return nameExpr(node, local);
    }
    const object = lower(node.object, context);
    if (name === 'prototype')
        return object;
    if (name !== undefined) {
        const line = lineOf(node.property);
        return called ? { kind: 'member', object, name, line } : memberExpr(object, name, line);
    }
    const key = lower(node.property, context);
    const holdsCode = object.kind === 'name' &&
        (object.name === code/* RECEIVER */.i ||
            (!scopeDeclaring(object.name, context.scope) && source.importOf(object.name)?.name === null));
    if ((called || holdsCode) && key.kind !== 'literal')
        return operation(node, 'lookup', [object, key]);
    return { kind: 'index', object, key, line: lineOf(node) };
}
function lowerKey(member, context) {
    const key = keyOf(member);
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
        key: literal(member, 'string', nameOf(member.id) ?? stringOf(member.id) ?? ''),
        value: member.initializer ? lower(member.initializer, context) : literal(member, 'number', String(index)),
    }));
    return { kind: 'map', entries, line: lineOf(node) };
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/styling.js

const STYLE_ATTRIBUTE = /^(class|classes|(\w+C|c)lassName|style|sx|data-test-?id)$/;
const JOINS_CLASSES = /^(cn|cx|clsx|class[Nn]ames|cva|twMerge|twJoin)$/;
const UTILITY_CLASS = /^([\w-]+:)*-?([mp][trblxy]?|[wh]|(min|max)-[wh]|bg|text|font|border|rounded|gap|flex|grid|items|justify|shadow)-\S+$/;
const CLASS_NAME = /^[\w:/.%#![\]-]+$/;
const isStyleAttribute = (node) => node.type === 'JSXAttribute' && node.name.type === 'JSXIdentifier' && STYLE_ATTRIBUTE.test(node.name.name);
function isFixedStyle(node) {
    const decides = (part) => isFunction(part) || isCall(part) || /^(Conditional|Logical|Binary)Expression$/.test(part.type);
    return isStyleAttribute(node) && !contains(node, decides);
}
function classNamesIn(node) {
    const found = [];
    if (!isStyleAttribute(node) && !(isCall(node) && JOINS_CLASSES.test(nameOf(node.callee) ?? '')))
        return found;
    walk(node, (part) => {
        if (stringOf(part) !== undefined || part.type === 'TemplateElement')
            found.push(part);
        const isOtherCall = isCall(part) && !JOINS_CLASSES.test(nameOf(part.callee) ?? '');
        return !isOtherCall && !/^(Binary|Member)Expression$/.test(part.type);
    });
    return found;
}
function listsUtilityClasses(text) {
    const names = text.length < 1000 ? text.trim().split(/\s+/) : [];
    return names.every((name) => CLASS_NAME.test(name)) && names.filter((name) => UTILITY_CLASS.test(name)).length > 1;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/shape.js



const LAYOUT = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand', 'selfClosing', 'trailingComma']);
const shape_MODIFIERS = new Set(['accessibility', 'readonly', 'override', 'abstract', 'definite', 'variance', 'implements']);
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
        if (!isNode(part)) {
            words.push(part ?? '_');
            continue;
        }
        const node = withoutCasts(part);
        nodes.push(node);
        if (isFunction(node) || node.type === 'ClassBody')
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
    return (/^_*(\w+_)?version_*$|[a-z]Version$/i.test(name ?? '') && /^[v^~]?\d+\.\d+\.\d+\S*$/.test(stringOf(value) ?? ''));
}
function signatureOf(fn) {
    const flavour = `${fn.async ? 'async ' : ''}function${fn.generator ? '*' : ''}`;
    return [flavour, ...parametersOf(fn)];
}
function keyPart(member) {
    const key = keyOf(member);
    return key === undefined ? member.key : `key:${JSON.stringify(key)}`;
}
function memberHeader(member) {
    const role = 'kind' in member ? String(member.kind) : 'field';
    return ['static' in member && member.static ? `static ${role}` : role, keyPart(member), ...decoratorsOf(member)];
}
function partsOf(node) {
    const text = stringOf(node);
    if (text !== undefined)
        return [listsUtilityClasses(text) ? asStyle(text) : JSON.stringify(text)];
    if (isFunction(node)) {
        const name = node.type === 'FunctionDeclaration' ? [node.id] : [];
        return [node.type, ...name, ...('key' in node ? memberHeader(node) : []), ...signatureOf(node)];
    }
    switch (node.type) {
        case 'Identifier':
            return decoratorsOf(node).length > 0 ? fieldsOf(node) : [`$${node.name}`];
        case 'NewExpression':
        case 'CallExpression':
            return OWN_ERROR.test(nameOf(node.callee) ?? '') ? ['new', node.callee, ...node.arguments] : fieldsOf(node);
        case 'ClassBody':
            return ['members'];
        case 'ObjectProperty':
            return [keyPart(node), isVersionNumber(keyOf(node), node.value) ? 'version' : node.value];
        case 'VariableDeclaration':
            return [node.kind === 'const' ? 'let' : node.kind, ...node.declarations];
        case 'JSXElement':
        case 'JSXFragment': {
            const content = renderedChildren(node).map((child) => (isNode(child) ? child : JSON.stringify(child)));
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
            parts.push(field, isNode(value) ? value : JSON.stringify(value));
        else if (value.length > 0) {
            parts.push(field);
            for (const item of value)
                parts.push(item);
        }
    }
    return parts;
}
function isDropped(node, field) {
    if (LAYOUT.has(field) || shape_MODIFIERS.has(field))
        return true;
    if (node.type.startsWith('TS'))
        return false;
    if (field === 'optional')
        return !isCall(node) && !isMember(node);
    if (ANNOTATIONS.has(field))
        return decoratorsOf(node).length === 0;
    return TYPE_ARGUMENTS.has(field) && !isTypeCheck(node);
}
function isTypeCheck(node) {
    if (!isCall(node))
        return false;
    const name = isMember(node.callee) ? memberName(node.callee) : (nameOf(node.callee) ?? dottedName(node.callee));
    return TYPE_CHECK.test(name ?? '');
}

// EXTERNAL MODULE: ./.build/tsc/languages/no-detail.js
var no_detail = __webpack_require__(71072);
;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/incidental.js

const REPORTER = /^[_#]?(console|log|logger|logging|consola|debug|debugger|metrics?|statsd|telemetry|tracer|performance)$|(Logger|Metrics|Debugger)$|^debug[A-Z]/;
const LOG_LEVEL = /^(log|debug|trace|info|warn|warning|error|fatal|verbose|child)$/;
const LOG_FUNCTION = /^(log|debug\w*|warn|warnOnce|log(Debug|Info|Warn|Warning|Error)|process\.emitWarning)$/;
const INSTRUMENT = /(counter|gauge|histogram|span)\.(inc|dec|observe|record|startTimer|setAttributes?|addEvent)$/i;
const OUTPUT = /^console\.(log|info|warn|error|table|dir)$/;
const FOR_DEVELOPERS = /^[A-Z]\w*\.(propTypes|displayName)$/;
const CLOCK = /^(performance\.now|process\.hrtime(\.bigint)?|Date\.now)$/;
const TIMING_NAME = /^(t\d|start|end|begin|started|elapsed|duration|took)(Time|At|Ms)?$/;
function isReportingCall(node) {
    const call = bare(node);
    const name = isCall(call) ? dottedName(call.callee) : undefined;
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
        const value = bare(statement.expression);
        if (value.type === 'AssignmentExpression')
            return FOR_DEVELOPERS.test(dottedName(value.left) ?? '');
        const call = value.type === 'LogicalExpression' ? value.right : value;
        return isReportingCall(call) && !(isCall(call) && OUTPUT.test(dottedName(call.callee) ?? ''));
    }
    if (statement.type === 'VariableDeclaration')
        return statement.declarations.every(isIncidental);
    if (statement.type !== 'VariableDeclarator' || !statement.init)
        return false;
    const value = statement.init.type === 'BinaryExpression' ? statement.init.left : statement.init;
    const readsClock = isCall(value) && isMember(value.callee) && CLOCK.test(dottedName(value.callee) ?? '');
    return readsClock && TIMING_NAME.test(nameOf(statement.id) ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/syntax/statements.js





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
                this.header({ line: lineOf(inner), endLine: lineOf(inner) }, depth + 1, ['next body']);
            this.block(isFunction(inner) ? bodyOf(inner) : inner.body, depth + 1);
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
        if (concernsTypesAlone(node))
            return !(this.testCode && assertedType(node));
        switch (node.type) {
            case 'EmptyStatement':
            case 'TSDeclareMethod':
                return true;
            case 'ClassProperty':
            case 'ClassPrivateProperty':
                return !node.value && decoratorsOf(node).length === 0;
            case 'ExpressionStatement':
                return loadedValue(node.expression) !== undefined;
            case 'VariableDeclaration':
                return node.declarations.every((each) => declaredImports(each) || isVersionNumber(nameOf(each.id), each.init));
            default:
                return false;
        }
    }
    compound(node, body, depth, parts, kinds) {
        const lastPart = Math.max(...parts.map((part) => (part && typeof part === 'object' ? spanOf(part).endLine : 0)));
        const endLine = Math.max(lineOf(node), lastPart, body.type === 'BlockStatement' ? lineOf(body) : 0);
        this.header({ line: lineOf(node), endLine }, depth, parts, kinds).block(statementsIn(body), depth + 1);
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
                this.header(spanOf(node), depth, [node], [], isIncidental(node));
        }
    }
    branches(first, depth) {
        let rest = first;
        for (let keyword = 'if'; rest?.type === 'IfStatement'; keyword = 'else if') {
            this.compound(rest, rest.consequent, depth, [keyword, rest.test], ['branch', 'condition']);
            const alternate = statementsIn(rest.alternate);
            rest = alternate.length === 1 && alternate[0]?.type === 'IfStatement' ? alternate[0] : rest.alternate;
        }
        if (rest)
            this.compound(rest, rest, depth, ['else'], ['branch']);
    }
    cases(node, depth) {
        const upTo = (first, last) => ({
            line: lineOf(first),
            endLine: last ? spanOf(last).endLine : lineOf(first),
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

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/place.js






function place_define({ scope, owner, definitions }, draft) {
    const { path, text, options } = scope.source;
    const { kind, name, node } = draft;
    const first = decoratorsOf(node).find((decorator) => startOf(decorator) < startOf(node)) ?? node;
    const detail = (0,collections/* once */.Oo)(() => {
        try {
            const { traits, ...rest } = draft.detail(contextOf(scope));
            return { ...no_detail/* NO_DETAIL */.Q, ...rest, traits: new Set(traits) };
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            return { ...no_detail/* NO_DETAIL */.Q, problem: describeProblem(error) };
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
            return new StatementList(false).header(spanOf(node), 0, [textOf(node, text)]).statements;
        }
        return list.statements;
    });
    const definition = {
        kind,
        path,
        name,
        owner,
        line: lineOf(first),
        endLine: spanOf(node).endLine,
        nameLine: lineOf(draft.nameNode ?? node),
        start: startOf(first),
        end: endOf(node),
        text: draft.text ?? text.slice(startOf(first), endOf(node)),
        detail,
        statements,
    };
    definitions.push(definition);
    if (kind === 'class' && !owner)
        scope.source.holders.set(name, definition);
    return definition;
}
function addHeader(list, node, body, parts) {
    return list.header({ line: lineOf(node), endLine: lineOf(body) }, 0, parts);
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/values.js










const values_TRANSPARENT = /(^|\.)(memo|forwardRef|observer|debounce|throttle|memoize\w*|memoise|once|cache|cached|curry|promisify|deprecated?|bind|bound|autobind|override|action|computed)$/i;
function defineValue(place, binding) {
    const value = binding.value && withoutCasts(binding.value);
    if (isFunction(value))
        return defineFunction(place, binding, value, []);
    if (value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression')
        return defineClass(place, binding, value);
    if (value?.type === 'ObjectExpression' && holdsMethods(value))
        return defineObject(place, binding, value);
    const wrapped = value ? wrappedFunction(value, place.scope.source.options.testCode) : undefined;
    return wrapped ? defineFunction(place, binding, wrapped.fn, wrapped.wrappers) : defineVariable(place, binding);
}
function wrappedFunction(value, testCode) {
    if (!isCall(value) || BUILTIN_MEMBERS.has(methodCall(value)?.name ?? ''))
        return undefined;
    if (testCode && !isTransparent(value))
        return undefined;
    const args = value.arguments.map(withoutCasts);
    const functions = args.filter(isFunctionValue);
    if (functions[0])
        return functions.length === 1 ? { fn: functions[0], wrappers: [value] } : undefined;
    const inner = args[0] && isTransparent(value) ? wrappedFunction(args[0], testCode) : undefined;
    return inner && { fn: inner.fn, wrappers: [value, ...inner.wrappers] };
}
function isTransparent(wrapper) {
    return values_TRANSPARENT.test(dottedName(isCall(wrapper) ? wrapper.callee : wrapper) ?? '');
}
function registeredBy(decorators) {
    return decorators.every(isTransparent) ? [] : ['registered'];
}
const decoratorExpressions = (node) => decoratorsOf(node).map(({ expression }) => expression);
function defineFunction(place, binding, fn, wrappers) {
    const { name, node, nameNode } = binding;
    const decorators = decoratorExpressions(node);
    const settings = (wrapper) => wrapper.arguments.filter((each) => ![fn, ...wrappers].includes(withoutCasts(each)));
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
            addHeader(list, node, fn.body, [...(binding.header ?? [name]), ...wrapping, ...signatureOf(fn)]).block(bodyOf(fn), 1);
        },
    });
}
function isStub(fn, { scope }) {
    const [first, second] = bodyOf(fn);
    if (!first)
        return !fn.params.some(({ type }) => type === 'TSParameterProperty');
    const refuses = /not\s*(yet )?implemented|unimplemented|abstract|must (be )?(implement|overrid)/i;
    return !second && first.type === 'ThrowStatement' && refuses.test(textOf(first, scope.source.text));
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
            const isDecorated = decoratorsOf(node).length > 0;
            if (isVersionNumber(name, value) || (!value && !isDecorated && place.owner?.kind === 'class'))
                return;
            const header = pattern ? [pattern] : (binding.header ?? [name]);
            list.header(spanOf(node), 0, [...header, isDecorated ? binding.annotation : null, value], ['state'], name === 'propTypes');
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
        const value = property.type === 'ObjectProperty' ? withoutCasts(property.value) : property;
        return isFunction(value) || (value.type === 'ObjectExpression' && holdsMethods(value));
    });
}
function defineHolder(place, binding, body, bases, decorators = []) {
    const { name, node, nameNode } = binding;
    const { text } = place.scope.source;
    const parts = ['class', ...(binding.header ?? [name]), ...bases, 'decorated', ...decorators];
    const spreads = bases.filter((base) => startOf(base) > startOf(body)).map((base) => textOf(base, text));
    return place_define(place, {
        kind: 'class',
        name,
        node,
        nameNode,
        text: [text.slice(startOf(node), startOf(body)), ...spreads].join(' '),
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
    for (const member of node.body.body.filter((each) => !concernsTypesAlone(each))) {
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
    const name = keyOf(member) ?? `[${textOf(member.key, place.scope.source.text)}]`;
    const inherited = () => (holder?.traits?.() ?? []).filter((trait) => trait === 'entry');
    return defineValue(place, {
        name,
        node: member,
        nameNode: member.key,
        value: isFunction(member) ? member : 'value' in member ? member.value : null,
        annotation: 'typeAnnotation' in member ? member.typeAnnotation : null,
        header: memberHeader(member),
        traits: () => [...memberTraits(name, 'kind' in member ? String(member.kind) : ''), ...inherited()],
    });
}
function defineAbstract(place, member) {
    const name = keyOf(member);
    if (!member.abstract || name === undefined)
        return;
    place_define(place, {
        kind: 'function',
        name,
        node: member,
        detail: (context) => ({
            traits: ['declaration', ...memberTraits(name, member.kind ?? '')],
            parameters: lowerParameters(parametersOf(member), context),
            types: lowerTypes(member.returnType, context),
        }),
        statements: () => undefined,
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/entries.js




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
    const isWorker = exported.includes(facts/* DEFAULT_EXPORT */.D9) && WORKER_METHODS.some((name) => propertyOf(object, name));
    return isWorker || exported.some((name) => HOSTED_EXPORTS.test(name)) || isConventional(source) ? ['entry'] : [];
}
function isConventional({ path, options: { tree } }) {
    if (HOSTED_FILES.test(path) || /(^|\/)\+(page|layout|server)\b[^/]*$/.test(path))
        return true;
    if (!CONVENTIONAL_FILES.some((pattern) => pattern.test(path)))
        return false;
    const dependencies = (0,resolve_packages/* nearestPackage */.Te)(path, tree)?.dependencies;
    return dependencies
        ? [...dependencies.keys()].some((name) => FRAMEWORKS.test(name))
        : /(^|\/)(pages|app)\//.test(path);
}
function scriptTraits({ path, text, file, options: { tree } }, statement) {
    const guard = statement.type === 'IfStatement' ? textOf(statement.test, text) : '';
    if (file.program.interpreter || /require\.main|module\.parent|import\.meta\.main|process\.argv\[1\]/.test(guard))
        return ['entry'];
    const owner = (0,resolve_packages/* nearestPackage */.Te)(path, tree);
    const stem = (name) => external_node_path_.posix.basename(name, external_node_path_.posix.extname(name));
    return (0,resolve_packages/* targetsIn */.A6)(owner?.manifest.bin).some((target) => stem(target) === stem(path)) ? ['entry'] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/assignments.js









const WHOLE_MODULE = /^(module\.)?exports$/;
const ONE_EXPORT = /^(?:module\.)?exports\.([^.]+)$/;
const METHOD = /^([^.]+)(?:\.prototype)?\.([^.]+)$/;
function assigned(expression) {
    const targets = [];
    let value = withoutCasts(expression);
    for (; value.type === 'AssignmentExpression' && value.operator === '='; value = withoutCasts(value.right)) {
        targets.push(dottedName(value.left) ?? '');
    }
    return { targets, value };
}
function outlineAssignment(place, statement) {
    if (place.scope.parent)
        return false;
    const { targets, value } = assigned(statement.expression);
    if (isCall(value) && targets.length === 0)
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
            const [exported, local] = [keyOf(property), property.type === 'ObjectProperty' && nameOf(property.value)];
            if (exported && local)
                exports.push({ kind: 'local', exported, local });
        }
    }
}
function exportKeys(place, object) {
    const { source } = place.scope;
    for (const property of object.properties) {
        if (property.type === 'SpreadElement') {
            const module = loadedValue(property.argument)?.module ?? source.importOf(nameOf(property.argument) ?? '')?.module;
            if (module !== undefined)
                source.exports.push({ kind: 'from', exported: '*', module, name: null });
            continue;
        }
        const name = keyOf(property);
        if (name === undefined)
            defineMember(place, property);
        else
            exportOne(place, name, property, property.type === 'ObjectProperty' ? withoutCasts(property.value) : property);
    }
}
function exportOne(place, exported, node, value) {
    const { source } = place.scope;
    const loaded = loadedValue(value);
    const local = nameOf(value);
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
    if (dottedName(call.callee) !== 'Object.assign' || !target || object?.type !== 'ObjectExpression' || more)
        return false;
    const name = dottedName(target) ?? '';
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
    if (name === undefined || !isFunction(value) || place.scope.source.options.testCode)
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
    if (!isFunction(value) || !prototypeUsers(source).has(binding.name))
        return false;
    const owner = defineHolder(place, binding, value.body, []);
    defineValue({ ...place, owner }, { ...binding, name: 'constructor', value, traits: () => ['constructor'] });
    return true;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/tables.js




function tableOf(at, parameters, source, rows) {
    const names = parameters.flatMap(boundNames).map(({ name }) => name);
    const caseRow = ({ node, args }) => ({
        values: parameters.flatMap((parameter, index) => picked(parameter, args[index] ?? undefinedExpr(node))),
        markers: [],
        ...spanOf(node),
    });
    return { names, rows: rows?.map(caseRow) ?? null, source, ...spanOf(at) };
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
        return [{ node, args: [{ kind: 'map', entries, line: lineOf(node) }] }];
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
                ? picked(property.value, entryOf(value, keyOf(property) ?? '', pattern))
                : picked(property, value));
        default:
            return boundNames(pattern).map(() => value);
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
    return isFunctionValue(callback) ? callback : undefined;
}
const tableLink = ({ links }) => links.find(({ name }) => /^(each|for|prop)$/.test(name));
function contextParameter(declaration, fn) {
    const table = tableLink(declaration);
    if (declaration.kind === 'suite' || (table && table.name !== 'for'))
        return undefined;
    return parametersOf(fn)[table ? 1 : 0];
}
function hasSubtests(place, declaration, fn) {
    const name = nameOf(contextParameter(declaration, fn));
    if (name === undefined || !textOf(fn, place.scope.source.text).includes(`${name}.test(`))
        return false;
    const scope = functionScope(place.scope, fn, name);
    return contains(fn.body, (node) => isCall(node) && declarationOf(node, scope)?.kind === 'test');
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
    const args = isCall(node) ? node.arguments.filter((argument) => bare(argument) !== (fn && callback)) : [];
    return {
        name: titleOf(declaration, text),
        node,
        nameNode: title && startOf(title) > endOf(links[0]?.node ?? node) + 1 && cases ? title : node,
        header: [...outer, ...settings, ...args, ...(fn ? parametersOf(fn) : [])],
        outside: outer.map((part) => textOf(part, text)).join('\n'),
    };
}
function conditionsOf(place, declaration, context) {
    const link = tableLink(declaration);
    const [cases] = argumentsOf(link);
    const fn = callbackOf(declaration);
    const parameters = (fn ? parametersOf(fn) : []).slice(0, link?.name === 'for' ? 1 : undefined);
    return {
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
            (fn ? text.slice(startOf(node), startOf(body)) + text.slice(endOf(body), endOf(node)) : textOf(node, text)),
        detail: (context) => {
            const own = conditionsOf(place, declaration, context);
            return { ...own, markers: [...own.markers, ...markers] };
        },
        statements: (list) => addHeader(list, node, body, header),
    });
    if (!fn)
        return;
    const scope = functionScope(place.scope, fn, nameOf(contextParameter(declaration, fn)));
    const statements = bodyOf(fn).map(asEffect);
    outlineStatements({ ...place, scope, owner, surroundings: [], markers }, statements);
    const isOwnCheck = (statement) => !contains(statement, (inner) => place.scope.source.lifted.has(inner)) &&
        /\b(assert|expect)\b/.test(textOf(statement, text));
    if (declaration.kind === 'test' && statements.some(isOwnCheck))
        defineRunnable(place, declaration, fn);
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
        text: outside + textOf(node, place.scope.source.text),
        detail: (context) => {
            const traits = [...(kind === 'hook' ? ['hook'] : []), ...(fn?.async ? ['async'] : [])];
            return {
                traits,
                ...(kind === 'test' && conditionsOf(place, declaration, context)),
                ...runnableDetail(declaration, fn, context),
            };
        },
        statements: (list) => {
            if (fn)
                addHeader(list, node, fn.body, header).block(bodyOf(fn), 1);
            else
                list.header(spanOf(node), 0, header);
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
    const statements = bodyOf(fn);
    const lastWait = statements.findLastIndex((statement) => waits(statement, context.scope.source.text));
    const unwaited = new Set(given?.type === 'Identifier' ? [] : statements.slice(lastWait + 1));
    const { parameters, body } = lowerFunction(fn, { ...context, unwaited }, nameOf(given));
    return {
        parameters,
        body: fn.body.type === 'BlockStatement' ? body : inlined(body, null),
        fixtures: requestedFixtures(given),
    };
}
function waits(statement, text) {
    const value = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (isCall(value) && value.arguments.some(isFunctionValue))
        return false;
    return /\b(await|return|runAll\w+|advanceTimers\w+|tick|flush\w*|\$digest|\$apply)\b/.test(textOf(statement, text));
}
function requestedFixtures(parameter) {
    return parameter?.type === 'ObjectPattern' ? parameter.properties.flatMap((property) => keyOf(property) ?? []) : [];
}
function titleText(title, text) {
    if (title.type === 'BinaryExpression' && title.operator === '+')
        return titleText(title.left, text) + titleText(title.right, text);
    if (title.type !== 'TemplateLiteral')
        return stringOf(title) ?? `\${${oneLine(title, text)}}`;
    const computed = title.expressions.map((part) => titleText(part, text));
    return title.quasis.map((quasi, index) => `${quasi.value.cooked}${computed[index] ?? ''}`).join('');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/fixtures.js







function outlineFixtures(place, call) {
    const { links } = resolveChain(call, place.scope);
    const last = links.at(-1);
    if (last?.name !== 'extend' || !/^(test|it|base)$|Test$/.test(links[0]?.name ?? ''))
        return;
    const [first, ...rest] = (last.calls[0]?.args ?? []).map(bare);
    const name = stringOf(first);
    const value = rest.at(-1);
    if (name !== undefined && value)
        defineFixture(place, name, value, value, rest.at(-2));
    for (const property of first?.type === 'ObjectExpression' ? first.properties : []) {
        const key = keyOf(property);
        const given = property.type === 'ObjectProperty' ? bare(property.value) : property;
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
            const traits = propertyOf(options, 'auto') ? ['fixture', 'hook'] : ['fixture'];
            if (!isFunction(value)) {
                const handedOut = operation(value, 'yield', [lower(value, context)]);
                return { traits, provides, body: [...context.out, { kind: 'evaluate', value: handedOut, ...spanOf(value) }] };
            }
            const [requests, use] = parametersOf(value);
            const { parameters, body } = lowerFunction(value, { ...context, yields: nameOf(use) });
            return { traits, provides, parameters, body, fixtures: requestedFixtures(requests) };
        },
        statements: (list) => list.header(spanOf(node), 0, [node]),
    });
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/outline/surroundings.js












const declaresTests = (root, scope) => contains(root, (node) => isCall(node) && (declarationOf(node, scope)?.kind ?? 'hook') !== 'hook');
function outlineTestStatement(place, statement) {
    const { scope } = place;
    const expression = statement.type === 'ExpressionStatement' ? bare(statement.expression) : undefined;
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
                { statements: statementsIn(node.consequent), surrounding: guard(node.test, true, scope) },
                { statements: statementsIn(node.alternate), surrounding: guard(node.test, false, scope) },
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
            return [{ statements: statementsIn(node.body), parameters, surrounding: loop(node.right, parameters, scope) }];
        }
        case 'ForStatement': {
            const parameters = node.init?.type === 'VariableDeclaration' ? node.init.declarations.map(({ id }) => id) : [];
            return [
                {
                    statements: statementsIn(node.body),
                    parameters,
                    surrounding: node.test ? loop(node.test, parameters, scope) : undefined,
                },
            ];
        }
        default: {
            const call = methodCall(node);
            const callback = call && /^(forEach|map)$/.test(call.name) && call.args[0] ? bare(call.args[0]) : undefined;
            if (!call || !isFunctionValue(callback))
                return [];
            const parameters = parametersOf(callback);
            return [
                { statements: bodyOf(callback), parameters, surrounding: loop(call.object, parameters.slice(0, 1), scope) },
            ];
        }
    }
}
function guard(test, runsWhen, scope) {
    const markers = (0,collections/* once */.Oo)(() => {
        const condition = lower(test, contextOf(scope));
        const text = `${runsWhen ? 'if' : 'unless'} (${oneLine(test, scope.source.text)})`;
        return marker('skip', runsWhen ? negated(condition, test) : condition, text, lineOf(test));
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
    walk(statement, (node) => {
        const declaration = isCall(node) ? declarationOf(node, scope) : undefined;
        if (declaration)
            defineDeclared(place, declaration);
        else if (isCall(node))
            outlineFixtures(place, node);
        else if (isFunction(node) && declaresTests(node, scope))
            outlineHelper(place, node, helperName(statement, node));
        return !declaration && !isFunction(node);
    });
}
function helperName(statement, fn) {
    const node = declarationIn(statement);
    if (node === fn && fn.type === 'FunctionDeclaration')
        return fn.id?.name;
    const declarators = node.type === 'VariableDeclaration' ? node.declarations : [];
    return nameOf(declarators.find(({ init }) => init && bare(init) === fn)?.id);
}
function outlineHelper(place, fn, name) {
    const parameters = parametersOf(fn);
    const statements = bodyOf(fn).map(asEffect);
    const { program } = place.scope.source.file;
    const calls = name === undefined
        ? []
        : findAll(program, (node) => isCall(node) && nameOf(node.callee) === name);
    const tables = (0,collections/* once */.Oo)(() => {
        const context = contextOf(place.scope);
        const rows = calls.map((node) => ({ node, args: lowerAll(node.arguments, context) }));
        const source = listExpr(fn, rows.flatMap(({ args }) => args));
        return [tableOf(fn, parameters, source, rows.length > 0 ? rows : null)];
    });
    const takesCases = parameters.flatMap(boundNames).length > 0;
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
    const node = declarationIn(statement);
    if (concernsTypesAlone(node))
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
                const bindings = boundNames(declarator.id).map((id) => bind(id, { node: whole, value: declarator.init, annotation: id.typeAnnotation }));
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
    const value = withoutCasts(exported);
    const id = 'id' in value && value.id?.type === 'Identifier' ? value.id : undefined;
    const local = nameOf(value) ?? id?.name ?? facts/* DEFAULT_EXPORT */.D9;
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
    const statements = node.body?.type === 'TSModuleBlock' ? node.body.body : statementsIn(node.body);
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





function parse(path, text, options) {
    const file = parseFile(path, text);
    if (typeof file === 'string')
        return unparsed(path, text, file);
    const scope = moduleScope(path, text, file, options);
    const place = { scope, owner: null, surroundings: [], definitions: [], markers: [] };
    try {
        outlineStatements(place, file.program.body);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return unparsed(path, text, describeProblem(error));
    }
    return {
        path,
        text,
        problem: null,
        definitions: place.definitions.sort((a, b) => a.start - b.start),
        imports: scope.source.imports,
        exports: (0,collections/* once */.Oo)(() => exportsOf(scope.source)),
        markers: () => place.markers,
        comments: (0,collections/* once */.Oo)(() => (file.comments ?? []).map((comment) => ({ text: comment.value, ...spanOf(comment) }))),
    };
}
function unparsed(path, text, problem) {
    return {
        path,
        text,
        problem,
        definitions: [],
        imports: () => [],
        exports: () => [],
        markers: () => [],
        comments: () => [],
    };
}
function exportsOf({ file, exports }) {
    const isModule = file.program.body.some(({ type }) => /^(Import|Export)\w*Declaration$/.test(type));
    return isModule || exports.length > 0 ? exports : null;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutations/edit.js

function replaced(kind, node, replacement) {
    return [{ kind, start: startOf(node), end: endOf(node), replacement, ...spanOf(node) }];
}
function replacedOperator(kind, node, text, replacement) {
    const gap = text.slice(endOf(node.left), startOf(node.right));
    const before = /^(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(gap)?.[0] ?? '';
    const start = endOf(node.left) + before.length;
    const line = spanOf(node.left).endLine + before.split('\n').length - 1;
    return [{ kind, start, end: start + node.operator.length, replacement, line, endLine: line }];
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutations/conditions.js


const BOUNDARIES = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const OPPOSITES = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };
const comparisonBoundary = (node, text) => {
    const replacement = node.type === 'BinaryExpression' && BOUNDARIES[node.operator];
    return replacement ? replacedOperator('comparison-boundary', node, text, replacement) : [];
};
const negatedCondition = (node, text, parent) => {
    const opposite = node.type === 'BinaryExpression' && OPPOSITES[node.operator];
    if (opposite)
        return replacedOperator('negated-condition', node, text, opposite);
    const isTest = (parent.type === 'IfStatement' || parent.type === 'ConditionalExpression') && parent.test === node;
    return isTest ? replaced('negated-condition', node, `!(${textOf(node, text)})`) : [];
};
const booleanOperator = (node, text) => {
    if (node.type !== 'LogicalExpression' || node.operator === '??')
        return [];
    return replacedOperator('boolean-operator', node, text, node.operator === '&&' ? '||' : '&&');
};

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutations/removals.js


const NOTHING = '{}';
const removedRaise = (node) => node.type === 'ThrowStatement' ? replaced('removed-raise', node, NOTHING) : [];
const removedStatement = (node) => {
    if (node.type !== 'ExpressionStatement')
        return [];
    const value = bare(node.expression);
    const hasEffect = isCall(value)
        ? value.callee.type !== 'Super'
        : /^(Assignment|Update)Expression$/.test(value.type) ||
            (value.type === 'UnaryExpression' && value.operator === 'delete');
    return hasEffect ? replaced('removed-statement', node, NOTHING) : [];
};
const emptiedBody = (node, _, parent) => {
    if (!isFunction(parent) || parent.body !== node || isConstructor(parent) || bodyOf(parent).length === 0)
        return [];
    if (node.type === 'Identifier' && node.name === 'undefined')
        return [];
    return replaced('emptied-body', node, node.type === 'BlockStatement' ? NOTHING : 'undefined');
};
const isConstructor = (node) => node.type === 'ClassMethod' && node.kind === 'constructor';

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutations/values.js


const STATUS_NAME = /(status|statusCode|httpCode|^code)$/i;
const TAKES_STATUS = /^(status|sendStatus|code|writeHead|redirect|throw|abort|json|text|html|body|newResponse)$/;
function isReturned(node, parent) {
    return parent.type === 'ReturnStatement' || (parent.type === 'ArrowFunctionExpression' && parent.body === node);
}
const booleanReturn = (node, _, parent) => node.type === 'BooleanLiteral' && isReturned(node, parent)
    ? replaced('boolean-return', node, String(!node.value))
    : [];
const statusCode = (node, _, parent) => {
    if (node.type !== 'NumericLiteral' || !/^(20[0-6]|30[1-8]|4[0-2]\d|50[0-4])$/.test(String(node.value)))
        return [];
    return isStatus(node, parent) ? replaced('status-code', node, node.value < 400 ? '500' : '200') : [];
};
function isStatus(node, parent) {
    if (parent.type === 'ObjectProperty')
        return parent.value === node && STATUS_NAME.test(keyOf(parent) ?? '');
    if (parent.type === 'AssignmentExpression')
        return STATUS_NAME.test(dottedName(parent.left) ?? '');
    if (parent.type === 'NewExpression' || isCall(parent)) {
        return (TAKES_STATUS.test(methodCall(parent)?.name ?? '') ||
            /(error|exception|response)$/i.test(dottedName(parent.callee) ?? ''));
    }
    return isReturned(node, parent) && node.type === 'NumericLiteral' && node.value % 100 !== 0;
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/mutations/index.js







const MUTATORS = [
    comparisonBoundary,
    booleanReturn,
    statusCode,
    negatedCondition,
    booleanOperator,
    removedRaise,
    removedStatement,
    emptiedBody,
];
function mutations(path, text, lines) {
    const file = parseFile(path, text);
    if (typeof file === 'string')
        return [];
    const found = [];
    const skipped = new Set();
    walk(file.program, (parent) => {
        if (skipped.has(parent))
            return false;
        for (const node of children(parent)) {
            if (isUntelling(node, parent))
                skipped.add(node);
            else
                found.push(...MUTATORS.flatMap((mutate) => mutate(node, text, parent)).filter((edit) => isOn(edit, lines, node)));
        }
        return true;
    });
    return found.sort((a, b) => a.start - b.start);
}
function isOn(edit, lines, node) {
    return edit.kind === 'emptied-body' ? linesOf(node).some((line) => lines.has(line)) : lines.has(edit.line);
}
function onlyReports(statements) {
    const reports = (node) => {
        const value = node.type === 'ExpressionStatement'
            ? node.expression
            : node.type === 'ReturnStatement'
                ? node.argument
                : undefined;
        return isIncidental(node) || (!!value && isReportingCall(value));
    };
    return statements.length > 0 && statements.every(reports);
}
function isUntelling(node, parent) {
    if (concernsTypesAlone(node) || node.type === 'TSTypeAnnotation' || isReportingCall(node) || onlyReports([node]))
        return true;
    if (node.type === 'ExpressionStatement')
        return loadedValue(node.expression) !== undefined || isWiring(node, parent);
    if (node.type === 'IfStatement')
        return onlyReports([...statementsIn(node.consequent), ...statementsIn(node.alternate)]);
    if (isFunction(node))
        return onlyReports(bodyOf(node));
    const isErrorArgument = parent.type === 'NewExpression' && /(Error|Exception)$/.test(dottedName(parent.callee) ?? '');
    return isErrorArgument && /^(TemplateLiteral|(Binary|Conditional|Logical)Expression)$/.test(node.type);
}
function isWiring({ expression }, parent) {
    if (expression.type === 'AssignmentExpression')
        return parent.type === 'Program' && expression.right.type === 'Identifier';
    const call = expression.type === 'AwaitExpression' ? expression.argument : expression;
    return call.type === 'CallExpression' && /^(sleep|delay|wait)$/.test(dottedName(call.callee) ?? '');
}

;// CONCATENATED MODULE: ./.build/tsc/languages/javascript/language.js






const language = {
    name: 'javascript',
    parse: parse,
    resolveModule: resolveModule,
    submodule: () => undefined,
    ambientFiles: ambientFiles,
    globals: GLOBALS,
    builtinMembers: BUILTIN_MEMBERS,
    inertBases: INERT_BASES,
    dynamicHint: DYNAMIC_HINT,
    endsMock: /^(mockRestore|restore|restoreAll|restoreAllMocks|callThrough)$/,
    mutations: mutations,
};


/***/ }),

/***/ 71072:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ NO_DETAIL)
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


/***/ })

};
