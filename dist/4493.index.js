export const id = 4493;
export const ids = [4493];
export const modules = {

/***/ 54493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settings: () => (/* binding */ settings_settings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/python/project/settings.js
var settings = __webpack_require__(79543);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var lines = __webpack_require__(95790);
// EXTERNAL MODULE: ./.build/tsc/model/wildcard.js
var wildcard = __webpack_require__(18011);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/flags.js
var flags = __webpack_require__(24838);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/python-files.js
var python_files = __webpack_require__(61525);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/retries.js
var settings_retries = __webpack_require__(26195);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var shell_options = __webpack_require__(68948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/syntax.js
var syntax = __webpack_require__(26495);
// EXTERNAL MODULE: ./.build/tsc/runners/pytest/files.js
var files = __webpack_require__(94680);
// EXTERNAL MODULE: ./.build/tsc/runners/pytest/index.js + 4 modules
var pytest = __webpack_require__(7311);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/expression.js
var settings_expression = __webpack_require__(18711);
;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/marks.js



function marksOf(test, side) {
    const headers = [test, test.owner, test.owner?.owner].map((each) => each?.text.split(/^\s*(?:async )?def /m)[0] ?? '');
    const text = [...headers, ...(side.read(test.path, fileMarks) ?? [])].join('\n');
    return [...text.matchAll(/\bmark\.(\w+)/g)].map(([, name]) => name ?? '');
}
function fileMarks(text) {
    return text.match(/^pytestmark\b.*(\n[ \t].*)*/gm) ?? [];
}
function hasKeywords(expression, test, side) {
    const keywords = [...test.path.split('/'), ...(0,facts/* namePath */.zf)(test), ...marksOf(test, side)].join(' ').toLowerCase();
    const has = (word) => keywords.includes(word.toLowerCase());
    return (0,settings_expression/* holds */.v)(expression, has) || (keywords.includes('parametrize') && (0,settings_expression/* holds */.v)(expression, () => true));
}
function hasMarks(expression, test, side) {
    const marks = marksOf(test, side);
    const addsMarks = side.find(files/* CONFTEST */.xR).some((path) => side.read(path, marksTestsItself));
    return (0,settings_expression/* holds */.v)(expression, (word) => marks.includes(word)) || (addsMarks && (0,settings_expression/* holds */.v)(expression, () => true));
}
function marksTestsItself(text) {
    return text.includes('.add_marker(');
}

;// CONCATENATED MODULE: ./.build/tsc/runners/pytest/settings.js
















const SETTINGS_FILE = new RegExp(`(^|/)(${settings/* PYTEST_SETTINGS_FILES */.gQ.join('|').replaceAll('.', '\\.')})$`);
const NEVER_ENTERED = /(^|\/)(\.[^/]+|[^/]+\.egg|_darcs|build|CVS|dist|node_modules|venv)$/;
const TAKES_VALUE = /^(-[ckmnopW]|--(ignore|ignore-glob|deselect|override-ini|config-file|rootdir|confcutdir|basetemp|cov|cov-[\w-]*(config|report|under)|junit-?xml|tb|maxfail|durations|timeout|dist))$/;
const settings_settings = {
    ofRun,
    configuredFolders(side) {
        const folders = configuringFiles(side).map((path) => external_node_path_.posix.dirname(path));
        return folders.length === 0 && side.find(files/* CONFTEST */.xR).length > 0 ? ['.'] : folders;
    },
    coverage: (side) => configuringFiles(side).map((path) => ({
        thresholds: (0,flags/* thresholdsIn */.E8)(addedOptions(pytestTable(side, path)), pytest/* pytest */.C.thresholdOptions ?? [], side.cite(path, '', '--cov-fail-under')),
        omissions: [],
    })),
};
function configuringFiles(side) {
    return side.find(SETTINGS_FILE).filter((path) => pytestTable(side, path));
}
function pytestTable(side, path) {
    return (0,python_files/* tableIn */.s)(side, path, ...settings/* PYTEST_TABLES */.iJ);
}
function addedOptions(table) {
    const options = table?.addopts;
    return typeof options === 'string' ? (0,syntax/* wordsOf */.Z9)(options.replaceAll('\n', ' ')) : (0,values/* stringsOf */.iw)(options);
}
function ofRun(run, side) {
    const typed = (0,shell_options/* readArguments */.lR)(run.args, TAKES_VALUE);
    const near = (0,folders/* foldersUp */.TS)(run.cwd).flatMap((folder) => settings/* PYTEST_SETTINGS_FILES */.gQ.map((name) => (0,folders/* inFolder */._z)(folder, name)));
    const named = (0,shell_options/* valuesOf */.sm)(typed, '-c', '--config-file').map((name) => (0,folders/* inFolder */._z)(run.cwd, name));
    const path = named[0] ?? near.find((each) => pytestTable(side, each)) ?? (0,folders/* inFolder */._z)(run.cwd, 'pytest.ini');
    const overrides = (0,shell_options/* valuesOf */.sm)(typed, '-o', '--override-ini').map((text) => text.split(/=(.*)/));
    const table = { ...pytestTable(side, path), ...Object.fromEntries(overrides) };
    const root = external_node_path_.posix.dirname(path);
    const added = (0,shell_options/* readArguments */.lR)(addedOptions(table), TAKES_VALUE);
    const listed = (key) => (0,python_files/* itemsOf */.S)(table[key], /\s+/);
    const setting = (key, items = listed(key)) => side.cite(path, `${key} = ${items.join(' ')}`, key, items[0] ?? '');
    const given = [...added.positionals, ...typed.positionals];
    const targets = given.map((word) => (0,folders/* inFolder */._z)(run.cwd, word)).filter((target) => exists(side, target));
    const options = [
        ...added.options.map((option) => ({ option, place: side.cite(path, '', 'addopts', option.name, option.value) })),
        ...typed.options.map((option) => ({ option, place: (0,model/* leafOf */.eo)(run) })),
    ].map(({ option, place }) => ({ ...place, ...option, text: `${option.name} ${option.value}` }));
    const ignoring = (place, matches) => ({
        ...place,
        keepsFile: (file) => {
            const start = targets.find((target) => (0,folders/* isWithin */.UO)(fileOf(target), file));
            return !(0,folders/* foldersUp */.TS)(file).some((each) => matches(each) && !(start && (0,folders/* isWithin */.UO)(each, fileOf(start))));
        },
    });
    const selectors = [];
    if (targets.length > 0)
        selectors.push(targeting({ ...(0,model/* leafOf */.eo)(run), text: given.join(' ') }, targets));
    else if (given.length === 0 && root === run.cwd) {
        const paths = listed('testpaths').map((each) => (0,folders/* inFolder */._z)(root, each));
        if (paths.some((each) => exists(side, each)))
            selectors.push(targeting(setting('testpaths'), paths));
    }
    for (const option of options.filter(({ value }) => !(0,shell_options/* isComputed */.YQ)(value))) {
        const { name, value } = option;
        const isLast = options.findLast((other) => other.name === name) === option;
        const located = (0,folders/* inFolder */._z)(run.cwd, value);
        if (name === '--ignore')
            selectors.push(ignoring(option, (each) => each === located));
        if (name === '--ignore-glob')
            selectors.push(ignoring(option, (each) => matchesGlob(located, each)));
        if (name === '--deselect' && value)
            selectors.push({ ...option, keepsTest: (test) => !(0,facts/* testId */.ec)(test).startsWith((0,folders/* inFolder */._z)(root, value)) });
        if (name === '-k' && isLast)
            selectors.push({ ...option, keepsTest: (test) => hasKeywords(value, test, side) });
        if (name === '-m' && isLast)
            selectors.push({ ...option, keepsTest: (test) => hasMarks(value, test, side) });
    }
    for (const pattern of listed('norecursedirs')) {
        const matches = (each) => pattern.includes('/')
            ? matchesGlob(`*/${pattern}`, each)
            : each !== '.' && (0,wildcard/* fnmatch */.i)(pattern, external_node_path_.posix.basename(each));
        selectors.push(ignoring(setting('norecursedirs', [pattern]), matches));
    }
    if (table.norecursedirs === undefined) {
        const starts = [run.cwd, ...listed('testpaths').map((each) => (0,folders/* inFolder */._z)(root, each))];
        const isSkipped = (each) => NEVER_ENTERED.test(each) && !starts.some((start) => (0,folders/* isWithin */.UO)(each, start));
        const text = "pytest's default norecursedirs";
        selectors.push({ ...ignoring({ ...(0,model/* leafOf */.eo)(run), text }, isSkipped), isDefault: true });
    }
    const filePatterns = listed('python_files');
    if (filePatterns.length > 0) {
        const keepsFile = (file) => targets.includes(file) || filePatterns.some((pattern) => matchesGlob(`*/${pattern}`, file));
        selectors.push({ ...setting('python_files'), keepsFile });
    }
    for (const conftest of side.find(files/* CONFTEST */.xR)) {
        for (const { place, pattern } of side.read(conftest, collectIgnores) ?? []) {
            selectors.push(ignoring(place, (each) => matchesGlob(pattern, each)));
        }
    }
    const weaknesses = (0,flags/* weakeningsIn */.oZ)(addedOptions(table), pytest/* pytest */.C.weakeningFlags).map((flag) => ({
        ...side.cite(path, flag.text, 'addopts', flag.text),
        ...flag,
    }));
    const retries = ['reruns', 'retries'].flatMap((key) => (0,settings_retries/* retrying */.R)(setting(key), table[key]));
    return { selection: [selectors], weaknesses: [...weaknesses, ...retries] };
}
function fileOf(target) {
    return target.split('::')[0] ?? target;
}
function matchesGlob(pattern, path) {
    return (0,wildcard/* fnmatch */.i)(pattern, path) || (0,wildcard/* fnmatch */.i)(pattern, `/${path}`);
}
function covers(target, file) {
    return (0,folders/* foldersUp */.TS)(file).some((each) => (0,wildcard/* fnmatch */.i)(fileOf(target), each));
}
function exists(side, target) {
    return side.has(fileOf(target)) || side.find(PYTHON_FILE).some((path) => covers(target, path));
}
const PYTHON_FILE = /\.py$/;
function targeting(place, targets) {
    const keepsFile = (file) => targets.some((target) => covers(target, file));
    if (!targets.some((target) => target.includes('::')))
        return { ...place, keepsFile };
    const names = (target, test) => target.includes('::')
        ? `${(0,facts/* testId */.ec)(test)}::`.startsWith(`${target.replace(/\[.*/, '')}::`)
        : covers(target, test.path);
    return { ...place, keepsFile, keepsTest: (test) => targets.some((target) => names(target, test)) };
}
function collectIgnores(text, path) {
    const statements = text
        .replace(/#.*/g, '')
        .matchAll(/^collect_ignore(?:_glob)?\b[^[(\n]*(?:\[[^\n]*\] *= *)?[[(]([^\])]*)[\])]+(.*)/gm);
    return [...statements].flatMap(({ 0: statement, 1: items = '', input, index }) => {
        if (/\b(if|for)\b/.test(statement.replace(/(["']).*?\1/g, '')))
            return [];
        return [...items.matchAll(/(["'])(.+?)\1/g)].map(([quoted, , name = '']) => ({
            place: {
                path,
                text: `collect_ignore ${name}`,
                line: (0,lines/* lineAt */.mh)(input, input.indexOf(quoted, index)),
            },
            pattern: (0,folders/* inFolder */._z)(external_node_path_.posix.dirname(path), name),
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


/***/ }),

/***/ 61525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ itemsOf),
/* harmony export */   s: () => (/* binding */ tableIn)
/* harmony export */ });
/* harmony import */ var _languages_python_project_settings_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45297);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5647);


function tableIn(side, path, ...candidates) {
    const settings = side.read(path, _languages_python_project_settings_files_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSettings */ .P);
    return candidates.map((keys) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.at)(settings, ...keys)).find(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI);
}
function itemsOf(value, separator) {
    const items = typeof value === 'string' ? value.split(separator) : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsOf */ .iw)(value);
    return items.map((item) => item.trim()).filter(Boolean);
}


/***/ }),

/***/ 26495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   oB: () => (/* binding */ simpleCommandsOf),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28919);

const TOP = { statementStart: 0, isNested: false, isCondition: false };
function isInert([program, argument]) {
    return /^(true|:|echo|printf)$/.test(program ?? '') || (program === 'exit' && argument === '0');
}
function simpleCommandsOf(script) {
    const { commands, errors } = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script);
    if (!errors?.length)
        return inStatements(commands, TOP);
    return [...script.matchAll(/(?:\\\n|.)+/g)].flatMap(({ 0: line, index }) => inLine(line).map((command) => Object.assign(command, { start: index + command.start, statementStart: index, isPlain: false })));
}
function inLine(line) {
    const { commands, errors } = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(line.replace(/^(\s*)&(?=\s)/, '$1 '));
    const found = inStatements(commands, TOP);
    return found.length === 0 && errors?.length ? [standIn('$UNREADABLE', 0, TOP)] : found;
}
function standIn(word, start, context) {
    return { ...context, words: [word], typed: [word], start, isPlain: false, previous: ';', next: ';' };
}
function wordsOf(line) {
    return simpleCommandsOf(line).flatMap(({ words }) => words);
}
function unquoted(word, env) {
    const command = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`: ${word}`).commands[0]?.command;
    const argument = command?.type === 'Command' ? command.args[0] : undefined;
    return argument ? argumentValue(argument, (name) => env[name] ?? '') : word;
}
function inStatements(statements, context) {
    return statements.flatMap(({ command, pos, background }) => {
        const commands = commandsIn(command, { ...context, statementStart: pos });
        const last = commands.at(-1);
        if (last && background)
            last.next = '&';
        return commands;
    });
}
function commandsIn(node, context) {
    const block = (inner) => commandsIn(inner, { ...context, isNested: true });
    const clause = (inner) => commandsIn(inner, { ...context, isNested: true, isCondition: true });
    switch (node?.type) {
        case 'Command':
            return inCommand(node, context);
        case 'CompoundList':
            return inStatements(node.commands, context);
        case 'AndOr':
            return joined(node.commands.map((each) => commandsIn(each, context)), node.operators);
        case 'Pipeline': {
            const isCondition = context.isCondition || node.prefixes.some(({ type }) => type === 'Negation');
            const commands = joined(node.commands.map((each) => commandsIn(each, { ...context, isCondition })), node.operators.map(() => '|'));
            for (const command of commands)
                command.isPlain = false;
            return commands;
        }
        case 'If': {
            const [asked, arms] = [clause(node.clause), [node.then, ...node.elif, node.else].flatMap(block)];
            const onlyTalks = arms.every(({ words, isPlain }) => isPlain && isInert(words) && words[0] !== 'exit');
            if (onlyTalks)
                for (const command of asked)
                    command.swallowedBy ??= arms.at(-1);
            return [...asked, ...arms];
        }
        case 'Elif':
            return [...clause(node.clause), ...block(node.then)];
        case 'While':
            return [...clause(node.clause), ...block(node.body)];
        case 'Case':
            return [standIn('case', node.pos, context), ...node.items.flatMap(({ body }) => block(body))];
        case 'Redirected':
            return block(node.command);
        case 'TestCommand':
        case 'ArithmeticCommand':
            return [standIn('[[', node.pos, context)];
        case 'For':
            return [standIn('for', node.pos, context), ...block(node.body)];
        case 'ArithmeticFor':
        case 'Select':
        case 'Function':
        case 'Subshell':
        case 'BraceGroup':
        case 'Coproc':
            return block(node.body);
        default:
            return [];
    }
}
function inCommand({ prefix, name, args, redirects, pos }, context) {
    const all = [...prefix.filter((each) => each.type === 'Assignment'), ...(name ? [name] : []), ...args];
    const substitutions = all
        .map((each) => (each.type === 'Assignment' ? each.value : each))
        .flatMap((word) => (word.type === 'Word' && word.parts) || [])
        .filter((part) => part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution');
    const inner = substitutions.flatMap(({ script }) => (script?.commands ?? []).flatMap(({ command }) => commandsIn(command, { ...context, isNested: true })));
    const own = {
        ...context,
        words: all.map((each) => argumentValue(each, (variable) => `$${variable}`)),
        typed: all.map(({ text }) => text),
        start: pos,
        isPlain: redirects.length + substitutions.length === 0,
        previous: ';',
        next: ';',
    };
    return all.length > 0 ? [...inner, own] : [];
}
function joined(parts, operators) {
    let swallower;
    let restIsInert = true;
    for (const [index, part] of [...parts.entries()].reverse()) {
        const [last, next, following] = [part.at(-1), operators[index], parts[index + 1]?.[0]];
        if (last)
            last.previous = operators[index - 1] ?? last.previous;
        if (last && next)
            last.next = next;
        if (last && next === '|')
            last.pipedTo = following;
        if (next === '||' && restIsInert)
            swallower = following;
        for (const command of part)
            command.swallowedBy ??= swallower;
        restIsInert &&= part.every(({ words }) => isInert(words) && !words.some((word) => /^\w+=/.test(word)));
    }
    return parts.flat();
}
function argumentValue(argument, variables) {
    if (argument.type === 'Word')
        return argument.parts?.map((part) => partValue(part, variables)).join('') ?? argument.value;
    return argument.value.type === 'Word'
        ? `${argument.name}=${argumentValue(argument.value, variables)}`
        : argument.text;
}
function partValue(part, variables) {
    if (part.type === 'DoubleQuoted')
        return part.parts.map((inner) => partValue(inner, variables)).join('');
    if ('value' in part)
        return part.value;
    const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
    return name === undefined ? part.text : variables(name);
}


/***/ })

};
