export const id = 9506;
export const ids = [9506];
export const modules = {

/***/ 79506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settings: () => (/* binding */ settings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/module-files.js
var module_files = __webpack_require__(5296);
// EXTERNAL MODULE: ./.build/tsc/languages/rust/project/packages.js
var project_packages = __webpack_require__(7515);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/wildcard.js
var wildcard = __webpack_require__(18011);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./.build/tsc/runners/cargo/files.js + 1 modules
var files = __webpack_require__(75210);
;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/features.js


const manifestIn = (folder, side) => side.read(`${folder}Cargo.toml`, readManifest) ?? {};
const readManifest = (text) => (0,dist.parse)(text);
function featuresOf(folder, asked, side) {
    const { features = {} } = manifestIn(folder, side);
    const enabled = new Set(asked.map((feature) => feature.replace(/.*\//, '')));
    for (const feature of enabled)
        for (const next of features[feature] ?? [])
            enabled.add(next.replace(/\/.*/, ''));
    const askedFor = side
        .find(files/* MANIFESTS */.V4)
        .flatMap((path) => side
        .text(path)
        .match(/\bpath\b.*\bfeatures.*|\bfeatures.*\b(path|workspace)\b.*|\bworkspace\b.*\bfeatures.*|^features *=[^\]]*|"[\w-]+\??\/[\w-]+"/gm) ?? [])
        .join();
    return (feature) => enabled.has(feature) || (askedFor.includes(`${feature}"`) ? undefined : false);
}
function isLeftOutBy(test, side, isOn) {
    const markers = [...(side.project.facts(test.path)?.markers() ?? [])];
    for (let part = test; part; part = part.owner)
        markers.push(...part.detail().markers);
    const truth = (condition) => {
        if (condition.kind === 'call')
            return condition.args[0] && truth(condition.args[0].value);
        if (condition.kind !== 'operation')
            return undefined;
        const [key, value] = condition.operands;
        if (key?.kind === 'name' && key.name === 'feature' && value?.kind === 'literal')
            return isOn(value.value);
        const truths = condition.operands.filter(({ kind }) => kind !== 'literal').map(truth);
        const decisive = condition.operator === 'or';
        if (condition.operator === 'not')
            return truths[0] === undefined ? undefined : !truths[0];
        if (truths.includes(decisive))
            return decisive;
        return truths.includes(undefined) ? undefined : !decisive;
    };
    return markers.some(({ condition }) => condition && truth(condition));
}

// EXTERNAL MODULE: ./.build/tsc/runners/settings/expression.js
var settings_expression = __webpack_require__(18711);
;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/flags.js

const CARGO_TAKES_VALUE = /^(-[pFjEPZ]|--(package|exclude|features|test|bin|example|bench|jobs|profile|cargo-profile|target|target-dir|manifest-path|color|config|config-file|message-format|filterset|filter-expr|partition|retries|run-ignored|test-threads|build-jobs|no-tests|(final-)?status-level|(failure|success)-output|max-fail|archive-file))$/;
const HARNESS_TAKES_VALUE = /^(-Z|--(skip|test-threads|color|format|logfile))$/;
function readFlags(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return {
        cargo: (0,options/* readArguments */.lR)(args.slice(0, end), CARGO_TAKES_VALUE),
        harness: (0,options/* readArguments */.lR)(args.slice(end + 1), HARNESS_TAKES_VALUE),
    };
}
const hasFlag = ({ options }, ...names) => options.some(({ name }) => names.includes(name));

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/names.js



const isDocTest = (test) => test.detail().traits.has('example');
const stemOf = (path) => external_node_path_.posix.basename(path.replace(/\/(mod|main)\.rs$/, ''), '.rs');
function harnessName(test, tree) {
    const modules = (0,module_files/* ancestryOf */.Rq)(test.path, tree).slice(0, -1).reverse().map(stemOf);
    return [...modules, ...(0,facts/* namePath */.zf)(test)].join('::');
}

;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/filtersets.js







const readProfiles = (text) => ((0,dist.parse)(text).profile ?? {});
function byFilterset({ cargo, place, cwd, isNextest, side }) {
    if (!isNextest)
        return [];
    const path = (0,folders/* inFolder */._z)(cwd, '.config/nextest.toml');
    const profiles = hasFlag(cargo, '--ignore-default-filter') ? undefined : side.read(path, readProfiles);
    const byDefault = profiles?.[(0,options/* valuesOf */.sm)(cargo, '-P', '--profile')[0] ?? '']?.['default-filter'] ??
        profiles?.default?.['default-filter'];
    const given = (0,options/* valuesOf */.sm)(cargo, '-E', '--filterset', '--filter-expr');
    return [
        ...(given.length > 0
            ? filterset(given.map((set) => `(${set})`).join(' or '), { ...place, text: `-E ${given.join(' -E ')}` }, side)
            : []),
        ...(typeof byDefault === 'string'
            ? filterset(byDefault, side.cite(path, `default-filter = ${byDefault}`, byDefault), side)
            : []),
    ];
}
function filterset(expression, cited, { project: { tree } }) {
    const words = expression
        .replace(/\b(test|package)\(([=~]?[\w:-]+)\)/g, (_, kind, text) => ` ${kind}:${text.replaceAll('-', '_')} `)
        .replace(/\ball\(\)/g, ' test:~ ')
        .replace(/[!&|+-]/g, (sign) => ({ '!': ' not ', '&': ' and ', '-': ' and not ' })[sign] ?? ' or ');
    if (words.split(/[\s()]+/).some((word) => !/^(not|and|or|(test|package):.*|)$/.test(word)))
        return [];
    const isTrueOf = (test, word) => {
        const [, kind, sign, text = ''] = /^(\w+):([=~]?)(.*)/.exec(word) ?? [];
        const name = kind === 'test' ? harnessName(test, tree) : ((0,project_packages/* packageOf */.w)(test.path, tree)?.name.replaceAll('-', '_') ?? '');
        return sign === '=' || (kind === 'package' && !sign) ? name === text : name.includes(text);
    };
    return [{ ...cited, keepsTest: (test) => (0,settings_expression/* holds */.v)(words, (word) => isTrueOf(test, word)) }];
}

;// CONCATENATED MODULE: ./.build/tsc/runners/cargo/settings.js













const settings = { ofRun };
function ofRun(run, side) {
    const place = (0,model/* leafOf */.eo)(run);
    if (run.args.some(options/* isComputed */.YQ) || /\b(llvm-cov|tarpaulin)\b/.test(place.text))
        return model/* UNRESTRICTED */.Tc;
    const flags = readFlags(run.args);
    const cwd = (0,folders/* inFolder */._z)(run.cwd, external_node_path_.posix.dirname((0,options/* valuesOf */.sm)(flags.cargo, '--manifest-path')[0] ?? '.'));
    const command = { ...flags, place, cwd, isNextest: /\bnextest\b/.test(place.text), side };
    return {
        selection: [[byPackage, byTarget, byName, byFeature, byManifest, byFilterset].flatMap((read) => read(command))],
        weaknesses: [],
    };
}
function byPackage({ cargo, place, cwd, side }) {
    const { tree } = side.project;
    const isAmong = (patterns, path) => patterns.some((pattern) => (0,wildcard/* fnmatch */.i)(pattern.replace(/@.*/, ''), (0,project_packages/* packageOf */.w)(path, tree)?.name ?? ''));
    const [only, excluded] = [(0,options/* valuesOf */.sm)(cargo, '-p', '--package'), (0,options/* valuesOf */.sm)(cargo, '--exclude')];
    if (hasFlag(cargo, '--workspace', '--all'))
        return excluded.map((name) => ({
            ...place,
            text: `--exclude ${name}`,
            keepsFile: (path) => !isAmong([name], path),
        }));
    if (only.length > 0)
        return [{ ...place, text: `-p ${only.join(' -p ')}`, keepsFile: (path) => isAmong(only, path) }];
    const own = (0,project_packages/* packageOf */.w)(cwd === '.' ? '' : `${cwd}/`, tree);
    const keepsFile = (path) => own && !side.text(`${own.folder}Cargo.toml`).includes('default-members')
        ? (0,project_packages/* packageOf */.w)(path, tree) === own
        : (0,folders/* isWithin */.UO)(cwd, path);
    return [{ ...place, text: `cargo test ${cwd === '.' ? '' : `in ${cwd} `}with no --workspace`, keepsFile }];
}
function programOf(path, { project: { tree } }) {
    const root = (0,module_files/* ancestryOf */.Rq)(path, tree).at(-1) ?? path;
    const { folder = '', library } = (0,project_packages/* packageOf */.w)(path, tree) ?? {};
    if (root === library)
        return { kind: 'lib', root };
    if (/^tests\/[^/]+(\/main)?\.rs$/.test(root.slice(folder.length)))
        return { kind: 'test', root };
    return { kind: /(^|\/)src\/(main\.rs$|bin\/)/.test(root) ? 'bin' : undefined, root };
}
function byTarget({ cargo, place, isNextest, side }) {
    const targets = cargo.options.filter(({ name }) => /^--(lib|doc|all-targets|(bin|test|example|bench)(e?s)?)$/.test(name));
    if (targets.length === 0)
        return isNextest ? [{ ...place, text: 'cargo nextest run', keepsTest: (test) => !isDocTest(test) }] : [];
    const keepsTest = (test) => {
        if (isDocTest(test) || hasFlag(cargo, '--doc'))
            return isDocTest(test) && hasFlag(cargo, '--doc');
        const { kind, root } = programOf(test.path, side);
        if (!kind ||
            hasFlag(cargo, '--all-targets', '--tests', `--${kind}s`) ||
            (kind !== 'test' && hasFlag(cargo, `--${kind}`, '--benches')))
            return true;
        const declared = declaredTarget(root, side)?.name;
        return kind === 'test' && (0,options/* valuesOf */.sm)(cargo, '--test').some((pattern) => (0,wildcard/* fnmatch */.i)(pattern, declared ?? stemOf(root)));
    };
    return [{ ...place, text: targets.map(({ name, value }) => `${name} ${value}`.trim()).join(' '), keepsTest }];
}
function byName({ cargo, harness, place, side }) {
    const matches = (test, filter) => {
        const name = isDocTest(test)
            ? `${test.path} - ${test.name.replace(/^.*? of /, '')}`
            : harnessName(test, side.project.tree);
        return hasFlag(harness, '--exact') ? name === filter : name.includes(filter);
    };
    const only = [...cargo.positionals, ...harness.positionals];
    const isIgnored = (test) => test.detail().markers.some(({ text }) => /\bignore\b/.test(text));
    const selectors = (0,options/* valuesOf */.sm)(harness, '--skip').map((filter) => ({ ...place, text: `--skip ${filter}`, keepsTest: (test) => !matches(test, filter) }));
    const mayMatch = (test) => only.some((filter) => matches(test, filter) || (test.detail().tables.length > 0 && /case|::/.test(filter)));
    if (only.length > 0)
        selectors.push({ ...place, text: `cargo test ${only.join(' ')}`, keepsTest: mayMatch });
    if (hasFlag(harness, '--ignored'))
        selectors.push({ ...place, text: '--ignored', keepsTest: isIgnored });
    return selectors;
}
function declaredTarget(root, side) {
    const { folder = '', library } = (0,project_packages/* packageOf */.w)(root, side.project.tree) ?? {};
    const { lib, test } = manifestIn(folder, side);
    if (root === library)
        return lib;
    return (Array.isArray(test) ? test : []).find(({ name, path }) => path ? folder + path === root : name === stemOf(root));
}
function byFeature({ cargo, place, cwd, side }) {
    const [all, none] = [hasFlag(cargo, '--all-features'), hasFlag(cargo, '--no-default-features')];
    const asked = (0,options/* valuesOf */.sm)(cargo, '--features', '-F').flatMap((list) => list.split(/[, ]+/));
    const featuresIn = (0,collections/* memoize */.Bj)((folder) => all ? () => true : featuresOf(folder, [...asked, ...(none ? [] : ['default'])], side));
    const keepsTest = (test) => {
        const isOn = featuresIn((0,project_packages/* packageOf */.w)(test.path, side.project.tree)?.folder ?? '');
        const required = declaredTarget(programOf(test.path, side).root, side)?.['required-features'] ?? [];
        return !isLeftOutBy(test, side, isOn) && !required.some((feature) => isOn(feature) === false);
    };
    const written = [
        all && '--all-features',
        none && '--no-default-features',
        asked.length > 0 && `--features ${asked}`,
    ].filter(Boolean);
    const selectors = [{ ...place, text: written.join(' ') || 'cargo test with no --features', keepsTest }];
    const manifest = (0,folders/* inFolder */._z)(cwd, 'Cargo.toml');
    const defaults = /^default *=[^\]]*\]/m.exec(side.text(manifest))?.[0];
    return defaults && !all && !none
        ? [...selectors, { ...side.cite(manifest, defaults, defaults), keepsTest }]
        : selectors;
}
function byManifest({ cargo, side }) {
    return side.find(files/* MANIFESTS */.V4).flatMap((path) => {
        const switches = side.text(path).match(/^(test|doctest|autotests) *= *false/gm) ?? [];
        const keeps = (text, test) => {
            if (`${(0,project_packages/* packageOf */.w)(test.path, side.project.tree)?.folder}Cargo.toml` !== path)
                return true;
            const { kind, root } = programOf(test.path, side);
            const target = declaredTarget(root, side);
            if (text.startsWith('autotests'))
                return kind !== 'test' || target !== undefined;
            if (isDocTest(test))
                return !text.startsWith('doc') || target?.doctest !== false || hasFlag(cargo, '--doc');
            return text.startsWith('doc') || target?.test !== false || hasFlag(cargo, `--${kind}`, '--all-targets');
        };
        return switches.map((text) => ({
            ...side.cite(path, text, text),
            keepsTest: (test) => keeps(text, test),
        }));
    });
}


/***/ }),

/***/ 18711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ holds)
/* harmony export */ });
function holds(expression, isTrue) {
    const tokens = expression.slice(0, 2000).match(/[()]|[^\s()]+/g) ?? [];
    let position = 0;
    const take = (token) => {
        const found = tokens[position] === token;
        if (found)
            position++;
        return found;
    };
    const term = () => {
        if (take('not'))
            return !term();
        if (!take('('))
            return isTrue(tokens[position++] ?? '');
        const value = either();
        take(')');
        return value;
    };
    const both = () => {
        let value = term();
        while (take('and'))
            value = term() && value;
        return value;
    };
    const either = () => {
        let value = both();
        while (take('or'))
            value = both() || value;
        return value;
    };
    return tokens.length === 0 || either();
}


/***/ }),

/***/ 96948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tc: () => (/* binding */ UNRESTRICTED),
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   w8: () => (/* binding */ isTestRun),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
const UNRESTRICTED = { selection: [[]], weaknesses: [] };
function isEnforced(run) {
    return !run.weaknesses.some(({ kind }) => kind === 'tolerated' || kind === 'disabled');
}
function isTestRun(run) {
    return run.runner !== 'unknown' && run.runner !== 'nothing';
}
function leafOf(run) {
    return run.trail.at(-1) ?? { path: run.cwd, line: 1, text: run.runner };
}


/***/ })

};
