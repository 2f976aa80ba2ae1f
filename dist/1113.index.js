export const id = 1113;
export const ids = [1113];
export const modules = {

/***/ 81113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settings: () => (/* binding */ settings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/wildcard.js
var wildcard = __webpack_require__(18011);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/jvm.js
var jvm = __webpack_require__(36006);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/jvm-test-files.js
var jvm_test_files = __webpack_require__(38501);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var settings_values = __webpack_require__(5647);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/fxp.js
var fxp = __webpack_require__(75824);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
;// CONCATENATED MODULE: ./.build/tsc/runners/maven/pom.js




function parsePom(text) {
    if (fxp/* XMLValidator */.iI.validate(text) !== true)
        throw new SyntaxError('not XML');
    return (0,settings_values.at)(new XMLParser/* default */.A({ parseTagValue: false, processEntities: false }).parse(text), 'project');
}
function pluginsIn(table, name, ...place) {
    return (0,settings_values/* listOf */.c3)((0,settings_values.at)(table, 'build', ...place, 'plugins', 'plugin')).filter((each) => (0,settings_values.at)(each, 'artifactId') === name);
}
const executionsOf = (plugin) => (0,settings_values/* listOf */.c3)((0,settings_values.at)(plugin, 'executions', 'execution'));
class Module {
    side;
    folder;
    invocation;
    sections = [];
    constructor(side, folder, invocation) {
        this.side = side;
        this.folder = folder;
        this.invocation = invocation;
        for (const path of (0,folders/* foldersUp */.TS)(folder).map((each) => (0,folders/* inFolder */._z)(each, 'pom.xml'))) {
            const table = side.read(path, parsePom);
            if (table === undefined)
                continue;
            this.sections.push(...this.activeProfiles(path, table), { path, table, landmark: '' });
            if ((0,settings_values.at)(table, 'parent') === undefined)
                break;
        }
    }
    executions(name, goal, runsUnasked) {
        const declared = (...place) => this.sections.flatMap((section) => pluginsIn(section.table, name, ...place).map((plugin) => [section, plugin]));
        const used = declared();
        if (used.length === 0 && !runsUnasked)
            return [];
        const plugins = [...used, ...declared('pluginManagement')];
        const idOf = (execution) => (0,settings_values.at)(execution, 'id') ?? 'default';
        const withGoal = plugins
            .flatMap(([, plugin]) => executionsOf(plugin))
            .filter((execution) => (0,settings_values/* stringsOf */.iw)((0,settings_values.at)(execution, 'goals', 'goal')).includes(goal));
        const ids = new Set([...(runsUnasked || !withGoal.length ? [`default-${goal}`] : []), ...withGoal.map(idOf)]);
        return [...ids].map((id) => {
            const own = plugins.flatMap(([section, plugin]) => executionsOf(plugin).flatMap((each) => (idOf(each) === id ? [[section, each]] : [])));
            return (element, ...properties) => {
                for (const [{ path, landmark }, holder] of [...own, ...plugins]) {
                    const value = element === 'phase' ? (0,settings_values.at)(holder, element) : (0,settings_values.at)(holder, 'configuration', element);
                    if (value !== undefined)
                        return this.setting(path, element, value, landmark, name);
                }
                return properties.map((property) => this.property(property)).find(Boolean);
            };
        });
    }
    property(name, depth = 0) {
        const section = this.sections.find(({ table }) => (0,settings_values.at)(table, 'properties', name) !== undefined);
        const given = this.invocation.properties.get(name);
        if (given || !section)
            return given;
        const { path, table, landmark } = section;
        return this.setting(path, name, (0,settings_values.at)(table, 'properties', name), landmark, '<properties', depth);
    }
    setting(path, name, value, section, holder, depth = 0) {
        const written = typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(settings_values/* stringsOf */.iw);
        const inner = (property) => depth < 5 ? this.property(property, depth + 1) : undefined;
        const deciding = inner(/^\$\{([^}]+)\}$/.exec(written.join())?.[1] ?? '');
        const values = written.map((item) => item.replace(/\$\{([^}]+)\}/g, (whole, property) => inner(property)?.values.join() ?? whole));
        const text = `<${name}>${values.join(', ')}</${name}>`;
        return deciding ?? { ...this.side.cite(path, text, section, holder, `<${name}`), values };
    }
    activeProfiles(path, pom) {
        const { profiles: asked } = this.invocation;
        const all = (0,settings_values/* listOf */.c3)((0,settings_values.at)(pom, 'profiles', 'profile'));
        const named = all.filter((profile) => asked.includes(String((0,settings_values.at)(profile, 'id'))));
        const byDefault = all.filter((profile) => (0,settings_values.at)(profile, 'activation', 'activeByDefault') === 'true' && !asked.includes(`!${(0,settings_values.at)(profile, 'id')}`));
        return (named.length ? named : byDefault).map((table) => ({ path, table, landmark: `>${(0,settings_values.at)(table, 'id')}<` }));
    }
}
const moduleFolder = (path) => (path.endsWith('.xml') ? external_node_path_.posix.dirname(path) : path);

;// CONCATENATED MODULE: ./.build/tsc/runners/maven/coverage.js





const JACOCO = 'jacoco-maven-plugin';
function jacocoSettings(side, path) {
    const pom = side.read(path, parsePom);
    const plugins = [pom, ...(0,settings_values/* listOf */.c3)((0,settings_values.at)(pom, 'profiles', 'profile'))].flatMap((table) => [
        ...pluginsIn(table, JACOCO),
        ...pluginsIn(table, JACOCO, 'pluginManagement'),
    ]);
    const filledIn = (value) => String(value).replace(/\$\{([^}]+)\}/, (whole, name) => String((0,settings_values.at)(pom, 'properties', name) ?? whole));
    const thresholds = [];
    const omissions = [];
    for (const plugin of plugins) {
        for (const holder of [plugin, ...executionsOf(plugin)]) {
            const setting = (name) => (0,settings_values.at)(holder, 'configuration', name) ??
                (0,settings_values.at)(plugin, 'configuration', name) ??
                (0,settings_values.at)(pom, 'properties', `jacoco.${name}`);
            const isEnforced = filledIn(setting('skip')) !== 'true' && filledIn(setting('haltOnFailure')) !== 'false';
            for (const rule of isEnforced ? (0,settings_values/* listOf */.c3)((0,settings_values.at)(holder, 'configuration', 'rules', 'rule')) : []) {
                for (const limit of (0,settings_values/* listOf */.c3)((0,settings_values.at)(rule, 'limits', 'limit'))) {
                    const written = (0,settings_values.at)(limit, 'minimum');
                    if (written === undefined)
                        continue;
                    const counter = String((0,settings_values.at)(limit, 'counter') ?? 'INSTRUCTION');
                    const property = /\$\{([^}]+)\}/.exec(String(written))?.[1];
                    const landmarks = property ? [`<${property}>`] : [JACOCO, '<limit', `>${written}<`];
                    const name = `${(0,settings_values.at)(rule, 'element') ?? 'BUNDLE'} ${counter}`;
                    thresholds.push({
                        ...side.cite(path, '', ...landmarks),
                        measure: `jacoco ${name} ${(0,settings_values.at)(limit, 'value') ?? 'COVEREDRATIO'}`,
                        scope: '',
                        name: name.toLowerCase(),
                        value: ratioOf(filledIn(written)),
                    });
                }
            }
            for (const glob of (0,settings_values/* stringsOf */.iw)((0,settings_values.at)(holder, 'configuration', 'excludes', 'exclude'))) {
                const matches = (0,jvm/* classPattern */.B)(glob);
                omissions.push({
                    ...side.cite(path, `exclude ${glob}`, JACOCO, glob),
                    matches: (file) => (0,folders/* isWithin */.UO)(external_node_path_.posix.dirname(path), file) && matches(file),
                });
            }
        }
    }
    return { thresholds, omissions };
}
function ratioOf(limit) {
    return Number.parseFloat(limit) / (limit.endsWith('%') ? 100 : 1);
}

// EXTERNAL MODULE: ./.build/tsc/runners/maven/files.js
var files = __webpack_require__(71304);
;// CONCATENATED MODULE: ./.build/tsc/runners/maven/settings.js











const TAKES_VALUE = /^(-[DPfsT]|-pl|-rf|--(define|activate-profiles|file|settings|threads|projects|resume-from))$/;
const SUREFIRE = {
    name: 'surefire',
    goal: 'test',
    includes: ['Test*', '*Test', '*Tests', '*TestCase'],
    choice: 'test',
    skips: ['skipTests'],
};
const FAILSAFE = {
    name: 'failsafe',
    goal: 'integration-test',
    includes: ['IT*', '*IT', '*ITCase'],
    choice: 'it.test',
    skips: ['skipITs', 'skipTests'],
};
const settings = {
    ofRun,
    configuredFolders: (side) => [...new Set(moduleOfTest(side).values())],
    coverage: (side) => side.find(files/* POM */.LW).map((path) => jacocoSettings(side, path)),
};
const moduleOfTest = (0,collections/* memoizeWeakly */.qe)(({ project }) => {
    const tests = project.tree.paths.filter((path) => /(^|\/)src\/test\/.*\.(java|kt|scala)$/.test(path));
    return new Map(tests.flatMap((path) => (0,jvm_test_files/* buildFilesAbove */.LQ)(path, project.tree, 'pom.xml')
        .slice(0, 1)
        .map((pom) => [path, external_node_path_.posix.dirname(pom)])));
});
function ofRun(run, side) {
    const config = (0,folders/* inFolder */._z)(run.cwd, '.mvn/maven.config');
    const parsed = (0,options/* readArguments */.lR)(run.args, TAKES_VALUE);
    const root = (0,folders/* inFolder */._z)(run.cwd, moduleFolder((0,options/* valuesOf */.sm)(parsed, '-f', '--file')[0] ?? '.'));
    const invocation = invocationOf([
        ...(side.text(config).match(/^[^#\n].*/gm) ?? [])
            .flatMap((line) => line.split(/\s+/))
            .map((word) => ({ ...side.cite(config, word, word) })),
        ...run.args.map((text) => ({ ...(0,model/* leafOf */.eo)(run), text })),
    ]);
    const verifies = run.trail.length === 0 || parsed.positionals.some((goal) => /verify|install|deploy|integ/.test(goal));
    const owners = moduleOfTest(side);
    const runs = [...new Set(owners.values())]
        .filter((folder) => (0,folders/* isWithin */.UO)(root, folder))
        .flatMap((folder) => {
        const module = new Module(side, folder, invocation);
        return (verifies ? [SUREFIRE, FAILSAFE] : [SUREFIRE]).flatMap((plugin) => module
            .executions(`maven-${plugin.name}-plugin`, plugin.goal, plugin === SUREFIRE)
            .map((execution) => ({ folder, plugin, execution, skip: skipOf(execution, plugin) })));
    });
    if (runs.length === 0)
        return model/* UNRESTRICTED */.Tc;
    const forAll = (kind, causes) => causes[0] && causes.every(Boolean) ? [{ ...causes[0], kind }] : [];
    const ignoresFailures = ({ execution }) => ifTrue(execution('testFailureIgnore', 'maven.test.failure.ignore'));
    return {
        selection: runs.map((each) => {
            const cause = each.skip ?? ignoresFailures(each);
            const inModule = (path) => (owners.get(path) ?? each.folder) === each.folder;
            return [
                { ...(0,model/* leafOf */.eo)(run), text: `module ${each.folder}`, keepsFile: inModule },
                ...(cause ? [{ ...cause, keepsFile: () => false }] : []),
                ...selectorsOf(each.execution, each.plugin, run),
            ];
        }),
        isOpaque: run.args.some(options/* isComputed */.YQ),
        weaknesses: [
            ...forAll('disabled', runs.map(({ skip }) => skip)),
            ...forAll('tolerated', runs.filter(({ skip }) => !skip).map(ignoresFailures)),
        ],
    };
}
function invocationOf(words) {
    const profiles = [];
    const properties = new Map();
    for (const [index, word] of words.entries()) {
        const before = words[index - 1]?.text ?? '';
        const text = /^(-[DP]|--define|--activate-profiles)$/.test(before) ? `${before}=${word.text}` : word.text;
        profiles.push(...(/^(?:-P|--activate-profiles)=?(.+)/.exec(text)?.[1]?.split(',') ?? []));
        const [, name, value = 'true'] = /^(?:-D|--define)=?([^=]+)(?:=(.*))?$/.exec(text) ?? [];
        if (name)
            properties.set(name, { ...word, values: [value] });
    }
    return { profiles, properties };
}
const ifTrue = (setting) => setting?.values.join().toLowerCase() === 'true' ? setting : undefined;
function skipOf(execution, { skips }) {
    const phase = execution('phase');
    return [
        ...skips.map((name) => ifTrue(execution(name, name))),
        ifTrue(execution('skip', 'maven.test.skip')),
        ifTrue(execution('skipExec', 'maven.test.skip.exec')),
        /^(none|never|)$/.test(phase?.values.join() ?? 'test') ? phase : undefined,
    ].find(Boolean);
}
function selectorsOf(execution, plugin, run) {
    const read = (element, property = element) => {
        const setting = execution(element, property);
        return setting?.values.join('') && !setting.values.some(options/* isComputed */.YQ) ? setting : undefined;
    };
    const itemsOf = ({ values }) => values.flatMap((value) => value.split(/\s*,\s*/)).filter(Boolean);
    const tags = [['groups', true], ['excludedGroups', false]].flatMap(([name, wanted]) => {
        const setting = read(name);
        return setting ? (0,jvm/* tagSelector */.Y)(setting, setting.values.join(), wanted) : [];
    });
    const choice = read('test', plugin.choice);
    if (choice)
        return [...tags, byPatterns(choice, itemsOf(choice))];
    const [includes, excludes] = ['includes', 'excludes'].map((name) => read(name, `${plugin.name}.${name}`));
    const isListed = ['includes', 'includesFile', 'suiteXmlFiles'].some((name) => execution(name, `${plugin.name}.${name}`));
    return [
        ...tags,
        ...(includes ? [byPatterns(includes, itemsOf(includes))] : []),
        ...(isListed ? [] : [byPatterns({ ...(0,model/* leafOf */.eo)(run), text: `${plugin.name}'s default names` }, plugin.includes)]),
        ...(excludes
            ? itemsOf(excludes).map((item) => byPatterns({ ...excludes, text: `exclude ${item}` }, [`!${item}`]))
            : []),
    ];
}
function byPatterns(cited, patterns) {
    const read = patterns.map((pattern) => {
        const [type = '', methods = ''] = pattern.replace(/^!/, '').split('#');
        const glob = type.replace(/\.(java|class|\*)$/, '').replaceAll('.', '/');
        const matches = (0,jvm/* classPattern */.B)(`**/${glob || '*'}`);
        const isRegex = pattern.includes('%regex[');
        const excludes = pattern.startsWith('!');
        return { excludes, methods: methods.split('+').filter(Boolean), inFile: isRegex ? () => !excludes : matches };
    });
    const keeps = (path, name) => {
        const hits = read.filter(({ inFile, methods, excludes }) => inFile(path) && (!methods.length || (name ? methods.some((method) => (0,wildcard/* fnmatch */.i)(method, name)) : !excludes)));
        return !hits.some(({ excludes }) => excludes) && (hits.length > 0 || read.every(({ excludes }) => excludes));
    };
    const namesMethods = read.some(({ methods }) => methods.length > 0);
    return {
        path: cited.path,
        line: cited.line,
        text: cited.text,
        keepsFile: (path) => keeps(path),
        ...(namesMethods && { keepsTest: ({ path, name }) => keeps(path, name) }),
    };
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

/***/ 36006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ classPattern),
/* harmony export */   Y: () => (/* binding */ tagSelector)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _model_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76716);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18711);
/* harmony import */ var _jvm_test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38501);




function classPattern(pattern) {
    const glob = pattern.replace(/\.(java|class|\*)$/, '').replace(/\/$/, '/**');
    const matcher = new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, { dot: true });
    return (path) => matcher.match((0,_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .classPathOf */ .de)(path));
}
function tagsOf(test) {
    const tags = new Set();
    let isOpen = false;
    for (let carrier = test; carrier; carrier = carrier.owner) {
        const { decorators, bases } = carrier.detail();
        isOpen ||= bases.length > 0;
        for (const decorator of decorators) {
            const isTag = decorator.kind === 'call' && /^(Tag|Category)$/.test((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(decorator));
            const values = isTag ? decorator.args.flatMap(({ value }) => (value.kind === 'list' ? value.items : value)) : [];
            for (const value of values)
                tags.add(value.kind === 'literal' ? lastPart(value.value) : (0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(value));
            isOpen ||= !isTag || ((0,_model_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(decorator) === 'Tag' && values.some(({ kind }) => kind !== 'literal'));
        }
    }
    return { tags, isOpen };
}
const lastPart = (name) => name.replace(/\.class$/, '').replace(/.*\./, '');
function tagSelector(cited, expression, wanted) {
    const spelt = expression.replace(/&+/g, ' and ').replace(/[|,]+/g, ' or ').replaceAll('!', ' not ');
    const keepsTest = (test) => {
        const { tags, isOpen } = tagsOf(test);
        return (/\b(any|none)\(|[*$]/.test(expression) ||
            (0,_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v)(spelt, (word) => tags.has(lastPart(word))) === wanted ||
            (isOpen && (0,_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v)(spelt, () => true) === wanted));
    };
    return { ...cited, keepsTest };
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


/***/ }),

/***/ 75824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iI: () => (/* binding */ XMLValidator)
/* harmony export */ });
/* harmony import */ var _validator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61176);






const XMLValidator = {
  validate: _validator_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t
}


/***/ })

};
