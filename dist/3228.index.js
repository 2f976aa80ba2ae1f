export const id = 3228;
export const ids = [3228];
export const modules = {

/***/ 53228:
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
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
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
;// CONCATENATED MODULE: ./.build/tsc/runners/gradle/script.js
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{};\n]|[^{};\n"'/]+|./g;
const CONDITIONAL = /^(if|else|when|switch|case|for|while|try|catch|do(First|Last))\b|->$/;
function statementsOf(script, path) {
    const statements = [];
    const blocks = [];
    let [pending, line, start] = ['', 1, 1];
    for (const [token] of script.matchAll(TOKEN)) {
        const goesOn = token === '\n' && /[,([=]\s*$/.test(pending);
        if (/^[{};\n]$/.test(token) && !goesOn) {
            const text = pending.replace(/\s+/g, ' ').replaceAll('"', "'").trim();
            if (text && ![...blocks, text].some((header) => CONDITIONAL.test(header)))
                statements.push({ path, line: start, text, blocks: [...blocks] });
            if (token === '{')
                blocks.push(text);
            if (token === '}' && blocks.pop() === undefined)
                throw new SyntaxError('a block is closed twice');
            pending = '';
        }
        else if (!/^\/[/*]/.test(token)) {
            if (pending.trim() === '')
                start = line;
            pending += token;
        }
        line += token.split('\n').length - 1;
    }
    return statements;
}
function literalArguments({ text }, method) {
    const list = new RegExp(`^(?:\\w+\\.)*(?:${method})[ (]+((?:'[^'$]*'[, ]*)+)\\)?$`).exec(text)?.[1];
    return list ? [...list.matchAll(/'([^']*)'/g)].map(([, value = '']) => value) : null;
}

;// CONCATENATED MODULE: ./.build/tsc/runners/gradle/coverage.js




const SWITCHED_OFF = /^(enabled|isEnabled|failOnViolation|isFailOnViolation)[ =]+false$/;
function jacocoSettings(side, path) {
    const statements = (side.read(path, statementsOf) ?? []).filter(({ blocks }) => /jacoco/i.test(blocks.join()));
    const thresholds = [];
    let [rule, limit] = [{ element: 'BUNDLE', isOn: true }, new Map()];
    let pending = [];
    for (const { text, line, blocks } of statements) {
        const [, name = '', value = ''] = /^(\w+)[ =]+(.*)$/.exec(text) ?? [];
        if (text === 'rule')
            rule = { element: 'BUNDLE', isOn: true };
        else if (text === 'limit')
            limit = new Map();
        else if (name === 'element')
            rule.element = value.replaceAll("'", '');
        else if (SWITCHED_OFF.test(text) && blocks.at(-1) === 'rule')
            rule.isOn = false;
        else if (blocks.at(-1) === 'limit')
            limit.set(name, value.replaceAll("'", ''));
        if (name === 'minimum')
            pending.push({ line, rule, limit });
    }
    const isOff = ({ text, blocks }) => SWITCHED_OFF.test(text) && /Verification|violationRules/.test(blocks.at(-1) ?? '');
    if (statements.some(isOff))
        pending = [];
    for (const { line, rule, limit } of pending.filter((each) => each.rule.isOn)) {
        const name = `${rule.element} ${limit.get('counter') ?? 'INSTRUCTION'}`;
        const value = /^(?:(?:new )?BigDecimal(?:\.valueOf)?\()?([\d.]*\d)/.exec(limit.get('minimum') ?? '')?.[1];
        const measure = `jacoco ${name} ${limit.get('value') ?? 'COVEREDRATIO'}`;
        thresholds.push({ path, line, measure, scope: '', name: name.toLowerCase(), value: Number(value) });
    }
    const omissions = statements
        .filter(({ text }) => /\bexcludes?\b/.test(text))
        .flatMap(({ text, line }) => [...text.matchAll(/'([^'$]*\*[^'$]*|[^'$]+\.class)'/g)].map(([, glob = '']) => {
        const matches = (0,jvm/* classPattern */.B)(glob.includes('/') ? glob : `**/${glob.replace(/\.(?!class$)/g, '/')}`);
        const isOmitted = (file) => (0,folders/* isWithin */.UO)(external_node_path_.posix.dirname(path), file) && matches(file);
        return { path, line, text: `exclude ${glob}`, matches: isOmitted };
    }));
    return { thresholds, omissions };
}

// EXTERNAL MODULE: ./.build/tsc/runners/gradle/files.js
var files = __webpack_require__(25356);
;// CONCATENATED MODULE: ./.build/tsc/runners/gradle/settings.js












const EVERY_TASK = '*';
const TASK_HEADERS = [
    /^tasks\.(?:named|getByName|register|create)\b.*?'(test)'/,
    /^(?:project\.)?(?:tasks\.)?(test)(?:$|\.)/,
    /^tasks\.\w+(?:<Test>\('(\w+)'|\('(\w+)', (?:type: )?Test\b)/,
    /^task (\w+) ?\(type: Test\b/,
    /^val (\w+) (?:by|=) tasks\..*\bTest\b/,
];
const WEAKENINGS = {
    disabled: /(^|\.)(enabled|isEnabled|setEnabled)[ =(]+false\)?$|(^|\.)onlyIf false$/,
    tolerated: /(^|\.)(ignoreFailures|setIgnoreFailures)[ =(]+true\)?$/,
    'passes-empty': /(^|\.)(is)?failOnNo(Matching|Discovered)Tests(\.set)?[ =(]+false\)?$/i,
};
const settings = {
    ofRun,
    configuredFolders: (side) => side.find(files/* BUILD_SCRIPT */.JF).map((path) => external_node_path_.posix.dirname(path)),
    coverage: (side) => side.find(files/* BUILD_SCRIPT */.JF).map((path) => jacocoSettings(side, path)),
};
function taskOf({ blocks, text }) {
    for (const header of [...blocks, text].filter((each) => !/^(sub|all)projects$/.test(each)).slice(0, 1)) {
        if (/^tasks\.withType[(<]Test\b/.test(header))
            return EVERY_TASK;
        const name = TASK_HEADERS.flatMap((pattern) => pattern.exec(header)?.slice(1) ?? []).find(Boolean);
        if (name)
            return name;
    }
    return undefined;
}
function statementsFor(side, folder) {
    return (0,folders/* foldersUp */.TS)(folder).flatMap((above) => files/* BUILD_NAMES */.W6.flatMap((name) => side.read((0,folders/* inFolder */._z)(above, name), statementsOf) ?? []).filter(({ blocks: [outer] }) => outer === 'allprojects' || (outer === 'subprojects') === (above !== folder)));
}
function ofRun(run, side) {
    const parsed = (0,options/* readArguments */.lR)(run.args, /^(-[xpbI]|--(tests|exclude-task|project-dir|init-script))$/);
    const root = (0,folders/* inFolder */._z)(run.cwd, (0,options/* valuesOf */.sm)(parsed, '-p', '--project-dir')[0] ?? '.');
    const asked = parsed.positionals.map((task) => task.replace(/.*:/, ''));
    const chosen = (0,options/* valuesOf */.sm)(parsed, '--tests');
    const typed = chosen.length && !chosen.some(options/* isComputed */.YQ)
        ? [byName({ ...(0,model/* leafOf */.eo)(run), text: `--tests ${chosen.join(' ')}` }, chosen, true)]
        : [];
    const all = side.find(files/* BUILD_SCRIPT */.JF).map((path) => external_node_path_.posix.dirname(path));
    const tasks = all
        .filter((folder) => (0,folders/* isWithin */.UO)(root, folder))
        .flatMap((folder) => {
        const byTask = (0,collections/* groupBy */.$z)(statementsFor(side, folder), taskOf);
        const inner = all.filter((other) => other !== folder && (0,folders/* isWithin */.UO)(folder, other));
        const keepsFile = (path) => (0,folders/* isWithin */.UO)(folder, path) && !inner.some((one) => (0,folders/* isWithin */.UO)(one, path));
        const names = asked.join() === 'test' ? ['test'] : [...new Set(['test', ...byTask.keys()])];
        return names
            .filter((name) => name !== undefined && name !== EVERY_TASK)
            .map((name) => ({
            name,
            project: { ...(0,model/* leafOf */.eo)(run), text: `project ${folder}`, keepsFile },
            statements: [...(byTask.get(EVERY_TASK) ?? []), ...(byTask.get(name) ?? [])],
        }));
    });
    const main = tasks.filter(({ name, project }) => name === 'test' && side.project.tree.paths.some((path) => /src\/test\//.test(path) && project.keepsFile(path)));
    const weaknesses = Object.entries(WEAKENINGS).flatMap(([kind, pattern]) => {
        const causes = main.map(({ statements }) => statements.map(withOnlyIf).find(({ text }) => pattern.test(text)));
        return causes[0] && causes.every(Boolean) ? [{ ...causes[0], kind: kind }] : [];
    });
    const selection = tasks.map(({ project, statements }) => [project, ...typed, ...selectorsOf(statements)]);
    return { selection: selection.length ? selection : [typed], weaknesses };
}
function withOnlyIf(statement) {
    const isCondition = /(^|\.)onlyIf$/.test(statement.blocks.at(-1) ?? '');
    return isCondition ? { ...statement, text: `onlyIf ${statement.text}` } : statement;
}
function selectorsOf(statements) {
    const kinds = [
        ['', byPath],
        ['TestsMatching', byName],
        ['(?:Tags|Groups|Categories)', (cited, values, wanted) => (0,jvm/* tagSelector */.Y)(cited, values.join(), wanted)],
    ];
    return kinds.flatMap(([method, select]) => {
        const including = statements.filter(({ text }) => new RegExp(`(^|\\.)include${method}\\b`).test(text));
        const included = including.map((statement) => literalArguments(statement, `include${method}`));
        const [first] = including;
        return [
            ...(first && included.every(Boolean) ? [select(first, included.flat(), true)] : []),
            ...statements.flatMap((statement) => {
                const values = literalArguments(statement, `exclude${method}`);
                return values ? select(statement, values, false) : [];
            }),
        ];
    });
}
function byPath(cited, globs, wanted) {
    const patterns = globs.map(jvm/* classPattern */.B);
    return { ...cited, keepsFile: (path) => patterns.some((matches) => matches(path)) === wanted };
}
function byName(cited, patterns, wanted) {
    const matches = (test, pattern) => {
        const packageName = /^[A-Z]/.test(pattern) ? '' : (0,jvm_test_files/* classNameOf */.JU)(test.path).replace(/\w+$/, '');
        const classes = (0,facts/* namePath */.zf)(test).slice(0, -1);
        const type = packageName + classes.join('$');
        return [packageName + classes[0], type, `${type}.${test.name}`].some((name) => (0,wildcard/* fnmatch */.i)((0,wildcard/* onlyStars */._)(pattern), name));
    };
    return { ...cited, keepsTest: (test) => patterns.some((pattern) => matches(test, pattern)) === wanted };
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


/***/ })

};
