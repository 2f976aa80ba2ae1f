export const id = 9641;
export const ids = [9641];
export const modules = {

/***/ 79641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mw: () => (/* binding */ configuredRunners),
  Ov: () => (/* binding */ openSide),
  D6: () => (/* binding */ readGates)
});

// EXTERNAL MODULE: ./.build/tsc/runners/index.js + 28 modules
var runners = __webpack_require__(94875);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/files.js
var files = __webpack_require__(69198);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/side.js
var settings_side = __webpack_require__(8178);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/flags.js
var settings_flags = __webpack_require__(24838);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/javascript-shared.js
var javascript_shared = __webpack_require__(41418);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/syntax.js
var syntax = __webpack_require__(26495);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/tsc/gates/commands/runners.js


const GUARD = { name: 'guard', family: 'guard', command: /^(pr-test-guard|ptg) (check|verify)/ };
const LAUNCHER = /^(sudo|env|time|exec|command|nice|xvfb-run|cross-env|dotenv|npx|bunx|pnpx|uvx|nyc|c8|timeout|(uv|poetry|pipenv|pdm|rye|pipx|conda|pixi|coverage) run|(npm|pnpm|yarn|bundle) (exec|dlx)|(python[\d.]*|pypy3?|py|\$\w*PYTHON\w*|\{envpython\}))(?!\S)/;
const LAUNCHER_VALUE = /^(--(with|with-requirements|extra|group|only-group|python|package|from|source|rcfile|data-file|include|omit|context|reporter|lines|branches|functions|statements|env-file|name|directory|project|resolution)|-[pWXern])$/;
const UNRELATED = /^(cd|pushd|popd|set|export|unset|source|\.|exit|false|test|\[\[?|for|case|ls|cat|cp|mv|rm|mkdir|touch|chmod|ln|tee|sed|awk|grep|head|tail|find|tar|unzip|curl|wget|sleep|pwd|which|git|gh|jq|apt(-get)?|brew|pip3?|uv|poetry|pdm|corepack|rustup|rimraf|ruff|black|flake8|isort|mypy|pyright|pylint|pre-commit|sphinx-build|mkdocs|twine|build|compileall|coverage|codecov|diff-cover|eslint|prettier|biome|oxlint|tsc|tsup|rollup|webpack|vite|esbuild|print\S*)$/;
function programOf(words) {
    return external_node_path_.posix.basename(words[0] ?? '').replace(/(?<=.)@.*|\.exe$/, '');
}
function lineOf(words) {
    return [programOf(words), ...words.slice(1)].join(' ');
}
function unwrap(words) {
    let rest = words;
    for (let depth = 0; depth < 20; depth++) {
        const launcher = LAUNCHER.exec(lineOf(rest))?.[0];
        const loadsRunner = programOf(rest) === 'node' && rest.some((word) => word.includes('node_modules/'));
        if (!launcher && !loadsRunner && !/^\w+=/.test(rest[0] ?? ''))
            break;
        let start = launcher?.split(' ').length ?? 1;
        while (/^(-|\w+=|\d+[smh]?$)/.test(rest[start] ?? ''))
            start += LAUNCHER_VALUE.test(rest[start] ?? '') ? 2 : 1;
        rest = rest.slice(start);
    }
    return rest;
}
function findRunner(words) {
    const line = lineOf(words);
    for (const runner of [...runners/* RUNNERS */.I, GUARD]) {
        const start = runner.command.exec(line)?.[0];
        if (start && (line[start.length] ?? ' ') === ' ')
            return { runner, args: words.slice(start.split(' ').length) };
    }
    return undefined;
}
function isUnrelated(words) {
    const program = programOf(words);
    return UNRELATED.test(program) || runners/* RUNNERS */.I.some(({ multipurposeProgram }) => multipurposeProgram === program);
}
function namesTests(name) {
    return /(^|[\W_]|run)(tests?|e2e|specs?)($|[\W_])/i.test(name) && !SUPPORTS_TESTS.test(name);
}
function saysItTests(words) {
    const program = programOf(words);
    if (/^(tox|nox)$/.test(program))
        return !words.some((word) => SUPPORTS_TESTS.test(word) || /doc|style|mypy|pep8|notest/.test(word));
    return namesTests(program) || (TASK_RUNNER.test(program) && words.slice(1, 5).some(namesTests));
}
const TASK_RUNNER = /^(make|just|task|mise|hatch|pdm|poe|inv(oke)?|npm|pnpm|yarn|bun|deno|turbo|nx|lerna|composer|rake|node|(ba)?sh)$/;
const SUPPORTS_TESTS = /lint|type|format|build|generate|install|setup|prepare|clean|upload|report|publish|pypi|watch|update|bench|debug|[:_-]ui$/i;

;// CONCATENATED MODULE: ./.build/tsc/gates/commands/make.js



function makeCalls(words, cwd, side) {
    if (programOf(words) !== 'make')
        return undefined;
    const parsed = (0,options/* readArguments */.lR)(words.slice(1), /^(-[Cf]|--directory|--file)$/);
    const folder = (0,folders/* inFolder */._z)(cwd, (0,options/* valuesOf */.sm)(parsed, '-C', '--directory')[0] ?? '.');
    const path = [...(0,options/* valuesOf */.sm)(parsed, '-f', '--file'), 'GNUmakefile', 'makefile', 'Makefile']
        .map((name) => (0,folders/* inFolder */._z)(folder, name))
        .find((each) => side.has(each));
    const targets = path === undefined ? undefined : side.read(path, parseMakefile);
    if (path === undefined || !targets)
        return [];
    const goals = parsed.positionals.filter((word) => !/=|^\d+$/.test(word));
    if (!goals.every((goal) => targets.has(goal)))
        return [];
    const names = new Set(goals.length > 0 ? goals : [...targets.keys()].slice(0, 1));
    for (const name of names)
        for (const need of targets.get(name)?.needs ?? [])
            names.add(need);
    return [...names].flatMap((name) => (targets.get(name)?.recipe ?? []).map(({ text, line }) => ({
        name,
        path,
        line,
        cwd: folder,
        text: text.replace(/^[@+\s-]+/, ''),
        weaknesses: /^[@+\s]*-/.test(text) ? [{ path, line, text: 'a leading -', kind: 'tolerated' }] : [],
    })));
}
function parseMakefile(text) {
    const variables = new Map([['MAKE', 'make']]);
    const expand = (value) => value.replace(/\$[({](\w+)[)}]/g, (_all, name) => variables.get(name)?.slice(0, 1000) ?? `$${name}`);
    const targets = new Map();
    let current = [];
    let line = 1;
    for (const raw of text.split(/(?<!\\)\n/)) {
        const joined = raw.replaceAll('\\\n', ' ');
        const [, variable, value = ''] = /^(?:export +)?(\w+)\s*[:?]*=\s*(.*)/.exec(joined) ?? [];
        const [, names, needs = ''] = /^([^\s#.][^:=#]*)::?([^=#]*)(#|$)/.exec(joined) ?? [];
        if (raw.startsWith('\t')) {
            for (const { recipe } of current)
                recipe.push({ text: expand(joined), line });
        }
        else if (variable) {
            variables.set(variable, expand(value));
        }
        else if (names) {
            current = (expand(names).match(/\S+/g) ?? []).map((name) => {
                const target = targets.get(name) ?? { needs: [], recipe: [] };
                target.needs.push(...(expand(needs).match(/\S+/g) ?? []));
                targets.set(name, target);
                return target;
            });
        }
        line += raw.split('\n').length;
    }
    return targets;
}

// EXTERNAL MODULE: ./.build/tsc/config/globs.js
var globs = __webpack_require__(59181);
// EXTERNAL MODULE: ./.build/tsc/model/wildcard.js
var wildcard = __webpack_require__(18011);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/values.js
var values = __webpack_require__(5647);
;// CONCATENATED MODULE: ./.build/tsc/gates/commands/package-scripts.js








const TAKES_VALUE = /^(-[CFwt]|--(filter|dir|prefix|cwd|workspace|scope|targets?|workspace-concurrency))$/;
const MANAGES_PACKAGES = /^(i|ci|install|add|remove|link|audit|pack|publish|config|cache|store|dedupe|version|set)$/;
function scriptsIn(side, path) {
    return side.read(path, readScripts) ?? [];
}
function readScripts(text, path, side) {
    return (0,values/* entriesOf */.Mc)((0,values.at)((0,values/* parseJson */.qF)(text), 'scripts')).map(([name, command]) => ({
        ...side.cite(path, String(command), '"scripts"', `"${name}"`),
        name,
        cwd: external_node_path_.posix.dirname(path),
    }));
}
function testScripts(side) {
    return side.find(files/* PACKAGE */.Hy).flatMap((path) => scriptsIn(side, path).filter(({ name }) => namesTests(name)));
}
function packageCalls(words, cwd, side) {
    const program = programOf(words);
    const nearest = (folder) => (0,folders/* foldersUp */.TS)(folder)
        .map((each) => (0,folders/* inFolder */._z)(each, 'package.json'))
        .filter((path) => side.has(path))
        .slice(0, 1);
    const named = (paths, patterns) => paths.flatMap((path) => scriptsIn(side, path).filter(({ name }) => patterns.some((each) => (0,wildcard/* fnmatch */.i)(each, name))));
    const inline = (text, folder) => ({ name: '', path: '', line: 0, text, cwd: folder });
    const parsed = (0,options/* readArguments */.lR)(words.slice(1), TAKES_VALUE);
    const members = () => membersOf(cwd, side);
    if (/^(npm-run-all2?|run-[sp])$/.test(program))
        return named(nearest(cwd), parsed.positionals);
    if (program === 'concurrently')
        return parsed.positionals.map((text) => inline(text.replace(/^npm:/, 'npm run '), cwd));
    if (/^(turbo|lerna|nx)$/.test(program)) {
        const chosen = filtered((0,options/* valuesOf */.sm)(parsed, '--filter', '-F', '--scope'), members, side);
        return named(chosen.length > 0 ? chosen : members(), [
            ...parsed.positionals,
            ...(0,options/* valuesOf */.sm)(parsed, '-t', '--target', '--targets'),
        ]);
    }
    if (!/^(npm|pnpm|yarn|bun)$/.test(program) && !(program === 'node' && words[1] === '--run'))
        return undefined;
    const positionals = [...parsed.positionals];
    const filters = (0,options/* valuesOf */.sm)(parsed, '--filter', '-F', '--workspace', ...(program === 'npm' ? ['-w'] : []));
    if (positionals[0] === 'workspace')
        filters.push(...positionals.splice(0, 2).slice(1));
    const everywhere = positionals[0] === 'workspaces' || (0,options/* valuesOf */.sm)(parsed, '-r', '--recursive', '--workspaces', '-ws').length > 0;
    const name = positionals.find((word) => !/^(run|run-script|workspaces|foreach|exec)$/.test(word)) ?? 'install';
    if (MANAGES_PACKAGES.test(name))
        return [inline('cd .', cwd)];
    const folder = (0,folders/* inFolder */._z)(cwd, (0,options/* valuesOf */.sm)(parsed, '-C', '--dir', '--prefix', '--cwd')[0] ?? '.');
    const chosen = filtered(filters, members, side);
    const packages = chosen.length > 0 ? chosen : everywhere || filters.length > 0 ? members() : nearest(folder);
    const rest = words.slice(words.indexOf(name) + 1);
    const passed = program === 'npm' ? rest.slice(rest.includes('--') ? rest.indexOf('--') : rest.length) : rest;
    const args = passed.filter((word) => word !== '--').map((word) => JSON.stringify(word));
    const scripts = named(packages, [name === 't' ? 'test' : name]);
    if (scripts.length === 0 && findRunner([name, ...rest])) {
        const folders = chosen.length > 0 ? chosen.map(external_node_path_.posix.dirname) : [folder];
        return folders.map((each) => inline([name, ...args].join(' '), each));
    }
    const hooks = named(packages, [`pre${name}`, `post${name}`]);
    return [...scripts.map((script) => ({ ...script, text: [script.text, ...args].join(' ') })), ...hooks];
}
function membersOf(folder, side) {
    const root = (0,folders/* inFolder */._z)(folder, 'package.json');
    const listed = side.has(root) ? (0,values.at)(side.read(root, values/* parseJson */.qF), 'workspaces') : undefined;
    const isMember = (path) => !Array.isArray(listed) || listed.some((glob) => (0,wildcard/* fnmatch */.i)((0,folders/* inFolder */._z)(folder, `${glob}/package.json`), path));
    return side.find(files/* PACKAGE */.Hy).filter((path) => path !== root && isMember(path));
}
function filtered(filters, members, side) {
    if (filters.length === 0)
        return [];
    const { included, excluded } = (0,globs/* splitExclusions */._R)(filters);
    const isIn = (list, path) => list.some((each) => selects(each, path, side));
    return members().filter((path) => (included.length === 0 || isIn(included, path)) && !isIn(excluded, path));
}
function selects(filter, path, side) {
    const name = String((0,values.at)(side.read(path, values/* parseJson */.qF), 'name'));
    return (0,wildcard/* fnmatch */.i)(filter, name) || (0,wildcard/* fnmatch */.i)(external_node_path_.posix.normalize(filter), external_node_path_.posix.dirname(path));
}

;// CONCATENATED MODULE: ./.build/tsc/gates/commands/shell.js

const PLAIN_SHELL = { errexit: false, pipefail: false };
const PASSES_ON = /^(tee|cat|tail|head|true)$/;
const INSPECTS_STATUS = /\$\?|PIPESTATUS|LASTEXITCODE|\btrap\b.*\bERR\b/;
const AWAITS_JOB = /\bwait +[-"$%]/;
function commandsOf(script, mode) {
    const text = script.replaceAll('\r\n', '\n').replace(/\$\{\{.*?\}\}/g, '$EXPRESSION');
    const commands = (0,syntax/* simpleCommandsOf */.oB)(text);
    const offsetOf = lineCounter(text);
    const inspects = INSPECTS_STATUS.test(script);
    const last = commands.at(-1);
    let { errexit, pipefail } = mode;
    let relaxedAt;
    let stop;
    const blame = (kind, before, cause) => ({
        kind,
        text: `${before}${cause.words.join(' ')}`,
        offset: offsetOf(cause.statementStart),
    });
    const weaknessOf = (command, index) => {
        const { swallowedBy, pipedTo } = command;
        if (stop)
            return blame('disabled', '', stop);
        if (swallowedBy)
            return blame('tolerated', command.isCondition ? 'if ...; then ' : '|| ', swallowedBy);
        const retry = retryOf(commands, index, text);
        if (retry)
            return { kind: 'retried', text: retry, offset: offsetOf(command.statementStart) };
        if (inspects || command.isCondition)
            return null;
        if (!pipefail && pipedTo && PASSES_ON.test(pipedTo.words[0] ?? ''))
            return blame('tolerated', '| ', pipedTo);
        if (command.next === '&' && !AWAITS_JOB.test(script))
            return { kind: 'tolerated', text: '&', offset: offsetOf(command.statementStart) };
        const isOutlived = last && !last.isNested && (command.isNested ? (0,syntax/* isInert */.ND)(last.words) : last.words.join() !== 'exit');
        if (errexit || !isOutlived || command.next !== ';' || command === last)
            return null;
        return relaxedAt ? blame('tolerated', '', relaxedAt) : blame('tolerated', '; ', last);
    };
    return commands.map((command, index) => {
        const { words } = command;
        const line = words.join(' ');
        if (words[0] === 'set') {
            errexit = switched(line, /([-+])(?:[a-z]*e[a-z]*\b|o errexit)/, errexit);
            pipefail = switched(line, /([-+])[a-z]*o pipefail/, pipefail);
            relaxedAt = errexit ? undefined : command;
        }
        const weakness = weaknessOf(command, index);
        if (line === 'exit 0' && !command.isNested && command.previous === ';')
            stop ??= command;
        return { words, typed: command.typed, offset: offsetOf(command.statementStart), weakness };
    });
}
function retryOf(commands, index, script) {
    const [previous, command, following] = [commands[index - 1], commands[index], commands[index + 1]];
    const repeats = (first, second) => first?.next === '||' && first.words.every((word, at) => word === second?.words[at]);
    if (repeats(command, following))
        return `|| ${following?.words.join(' ')}`;
    if (repeats(previous, command))
        return `|| ${command.words.join(' ')}`;
    const { isNested, isCondition, next, start } = command;
    if (isNested && (isCondition || next === '&&') && following?.words[0] === 'break')
        return 'break';
    return (isCondition && /\b(until|while +!)(?= +$)/.exec(script.slice(Math.max(start - 12, 0), start))?.[0]) || null;
}
function switched(options, pattern, current) {
    const sign = pattern.exec(options)?.[1];
    return sign ? sign === '-' : current;
}
function lineCounter(text) {
    const counts = new Uint32Array(text.length + 1);
    for (let index = 0; index < text.length; index++)
        counts[index + 1] = (counts[index] ?? 0) + Number(text[index] === '\n');
    return (position) => counts[position] ?? 0;
}

// EXTERNAL MODULE: ./.build/tsc/languages/python/project/settings-files.js
var settings_files = __webpack_require__(45297);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/python-files.js
var python_files = __webpack_require__(61525);
// EXTERNAL MODULE: ./.build/tsc/gates/files.js
var gates_files = __webpack_require__(39867);
;// CONCATENATED MODULE: ./.build/tsc/gates/commands/tox.js








const FILES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
const BASE = '';
const FACTOR_CONDITION = /^[\w!{},.-]+:\s+/;
function toxCalls(words, cwd, side) {
    if (programOf(words) !== 'tox')
        return undefined;
    const end = words.includes('--') ? words.indexOf('--') : words.length;
    const parsed = (0,options/* readArguments */.lR)(words.slice(1, end), /^-[ec]$/);
    if ((0,options/* valuesOf */.sm)(parsed, '--notest').length > 0)
        return [];
    const settings = [...(0,options/* valuesOf */.sm)(parsed, '-c'), ...FILES]
        .map((name) => settingsIn(side, (0,folders/* inFolder */._z)(cwd, name)))
        .find((found) => found !== undefined);
    if (!settings)
        return [];
    const asked = (0,options/* valuesOf */.sm)(parsed, '-e').flatMap((names) => names.split(','));
    const names = asked.length > 0 && !asked.some(options/* isComputed */.YQ) ? asked : [BASE, ...settings.listed];
    const own = new Set(names.map((name) => (settings.environments.has(name) ? name : BASE)));
    return [...own].flatMap((name) => scriptsOf(side, settings, name, words.slice(end + 1)));
}
function toxScripts(side) {
    return side.find(gates_files/* PYTHON_SETTINGS */.TJ).flatMap((path) => {
        const settings = settingsIn(side, path);
        return settings ? [...settings.environments.keys()].flatMap((name) => scriptsOf(side, settings, name, [])) : [];
    });
}
function settingsIn(side, path) {
    const root = (0,python_files/* tableIn */.s)(side, path, path.endsWith('pyproject.toml') ? ['tool', 'tox'] : []);
    const legacy = (0,values.at)(root, 'legacy_tox_ini');
    const table = typeof legacy === 'string' ? (0,settings_files/* parseIni */.A)(legacy) : root;
    const sections = (0,values/* entriesOf */.Mc)(table).filter(([name]) => /^(testenv(:|$)|env_run_base$)/.test(name));
    const environments = new Map([
        ...sections.map(([name, section]) => [name.split(':')[1] ?? BASE, section]),
        ...(0,values/* entriesOf */.Mc)((0,values.at)(table, 'env')),
    ]);
    const core = (0,values.at)(table, 'tox') ?? (0,values.at)(table, 'tox:tox') ?? table;
    const listed = (0,python_files/* itemsOf */.S)((0,values.at)(core, 'env_list') ?? (0,values.at)(core, 'envlist'), /[\s,]+/);
    return environments.size > 0 ? { path, listed, environments } : undefined;
}
function scriptsOf(side, { path, environments }, name, posargs) {
    const setting = (key) => (0,values.at)(environments.get(name), key) ?? (0,values.at)(environments.get(BASE), key);
    const titleOf = (key) => {
        const owner = (0,values.at)(environments.get(name), key) === undefined ? BASE : name;
        return owner === BASE ? (side.text(path).includes('[testenv]') ? '[testenv]' : 'env_run_base') : `${owner}]`;
    };
    const ignored = /^true$/i.test(String(setting('ignore_outcome')))
        ? [{ ...side.cite(path, 'ignore_outcome', titleOf('ignore_outcome'), 'ignore_outcome'), kind: 'tolerated' }]
        : [];
    const folder = (0,values/* stringsOf */.iw)(setting('change_dir') ?? setting('changedir'))[0] ?? '.';
    return linesOf(setting('commands')).map((line) => {
        const command = line.replace(FACTOR_CONDITION, '');
        const place = side.cite(path, line, titleOf('commands'), 'commands', line.slice(0, 20));
        const dash = command.startsWith('-') ? [{ ...place, text: 'a leading -', kind: 'tolerated' }] : [];
        const text = command
            .replace(/^-\s*/, '')
            .replace(/\{tox_?(inidir|root)\}/g, '.')
            .replace(/\{posargs(?::([^{}]*))?\}/g, (_all, fallback = '') => posargs.join(' ') || fallback)
            .replace(/\{(?!envpython)[^{}]*\}/g, '$SUBSTITUTION');
        const cwd = (0,folders/* inFolder */._z)(external_node_path_.posix.dirname(path), folder.includes('{') ? '.' : folder);
        return { ...place, name: `tox ${name}`, text, cwd, weaknesses: [...ignored, ...dash] };
    });
}
function linesOf(commands) {
    if (typeof commands === 'string')
        return (0,python_files/* itemsOf */.S)(commands.replaceAll('\\\n', ' '), /\n/);
    const quoted = (word) => (/\s/.test(word) ? JSON.stringify(word) : word);
    const wordOf = (word) => typeof word === 'string' ? quoted(word) : `{posargs:${(0,values/* stringsOf */.iw)((0,values.at)(word, 'default')).map(quoted).join(' ')}}`;
    return (0,values/* listOf */.c3)(commands).map((command) => (0,values/* listOf */.c3)(command).map(wordOf).join(' '));
}

;// CONCATENATED MODULE: ./.build/tsc/gates/commands/follow.js












const CALL_READERS = [packageCalls, toxCalls, makeCalls, shellCalls];
const MAX_DEPTH = 8;
const MAX_COMMANDS = 50_000;
class Follower {
    side;
    commands = [];
    constructor(side) {
        this.side = side;
    }
    runsOf(script, caller) {
        if (this.commands.length > MAX_COMMANDS) {
            this.side.unreadable.add(script.path);
            return [];
        }
        const inherited = [...caller.weaknesses, ...(script.weaknesses ?? [])];
        const commands = commandsOf(script.text, script.mode ?? PLAIN_SHELL);
        const cite = (text, offset) => ({ path: script.path, line: script.line + offset, text });
        if (commands.every(({ words }) => (0,syntax/* isInert */.ND)(words))) {
            const place = cite(script.text.trim().split('\n')[0] ?? '', 0);
            const weaknesses = [...inherited, { ...place, kind: 'disabled' }];
            const trail = [...caller.trail, place];
            return [
                {
                    ...caller,
                    script: script.name,
                    runner: 'nothing',
                    family: null,
                    args: [script.name],
                    cwd: script.cwd,
                    trail,
                    weaknesses,
                },
            ];
        }
        let { cwd } = script;
        return commands.flatMap(({ words, typed, offset, weakness }) => {
            const place = cite(words.join(' '), offset);
            if (caller.trail.some(({ path, line, text }) => path === place.path && line === place.line && text === place.text)) {
                return [];
            }
            if (words[0] === 'cd')
                cwd = folderFrom(cwd, words[1] ?? '.', script.cwd, this.side);
            const own = weakness ? [{ ...cite(weakness.text, weakness.offset), kind: weakness.kind }] : [];
            const context = {
                ...caller,
                script: script.name,
                trail: [...caller.trail, place],
                weaknesses: [...inherited, ...own],
            };
            this.commands.push({ ...place, words });
            const given = words.map((word, index) => typed[index] === word && !script.text.includes('globstar') ? expandedByShell(word, cwd, this.side) : word);
            const variableOf = (name) => {
                const word = words.find((each) => each.startsWith(`${name}=`));
                return word === undefined ? undefined : cite(word.slice(name.length + 1), offset);
            };
            return this.runsOfCommand(unwrap(given), cwd, place, context).map((run) => withAddedOptions(run, variableOf));
        });
    }
    runsOfCommand(words, cwd, place, caller) {
        if (words.length === 0 || (0,syntax/* isInert */.ND)(words))
            return [];
        const known = findRunner(words);
        if (known) {
            const { runner, args } = known;
            const flags = (0,settings_flags/* weakeningsIn */.oZ)(args, runner.weakeningFlags).map((flag) => ({ ...place, ...flag }));
            const weaknesses = [...caller.weaknesses, ...flags];
            return [{ ...caller, runner: runner.name, family: runner.family, args, cwd, weaknesses }];
        }
        const scripts = CALL_READERS.reduce((found, read) => found ?? read(words, cwd, this.side), undefined);
        if (!scripts && isUnrelated(words))
            return [];
        const named = saysItTests(words);
        const opaque = { ...caller, runner: named ? 'script' : 'unknown', family: null, args: words, cwd };
        if (!scripts?.length || caller.trail.length > MAX_DEPTH)
            return [opaque];
        const runs = scripts.flatMap((script) => this.runsOf(script.path ? script : { ...script, ...place, text: script.text }, caller));
        const isVague = runs.every(({ runner }) => runner === 'unknown');
        return named && isVague ? runs.map((run) => ({ ...run, runner: 'script' })) : runs;
    }
}
function withAddedOptions(run, variableOf) {
    const runner = runners/* RUNNERS */.I.find(({ name }) => name === run.runner);
    const variable = runner?.optionsVariable && variableOf(runner.optionsVariable);
    if (!variable)
        return run;
    const added = (0,syntax/* wordsOf */.Z9)(variable.text.replaceAll('\n', ' '));
    const flags = (0,settings_flags/* weakeningsIn */.oZ)(added, runner.weakeningFlags).map((flag) => ({ ...variable, ...flag }));
    return {
        ...run,
        args: [...added, ...run.args],
        trail: [...run.trail, { ...variable, text: (0,model/* leafOf */.eo)(run).text }],
        weaknesses: [...run.weaknesses, ...flags],
    };
}
function expandedByShell(word, cwd, side) {
    if (!word.includes('**/') || word.startsWith('-'))
        return word;
    const shallow = word.replaceAll('**', '*');
    return side.project.tree.paths.some((0,javascript_shared/* globIn */.wh)(cwd, shallow)) ? shallow : word;
}
function folderFrom(cwd, target, start, side) {
    if ((0,options/* isComputed */.YQ)(target) || /^[-/~]/.test(target))
        return start;
    const folder = (0,folders/* inFolder */._z)(cwd, target);
    const exists = folder === '.' || side.project.tree.paths.some((path) => path.startsWith(`${folder}/`));
    return exists ? folder : (0,folders/* inFolder */._z)(start, target);
}
function shellCalls(words, cwd, side) {
    const isShell = /^((ba|z)?sh|source|\.)$/.test(programOf(words));
    const start = isShell ? words.findIndex((word, index) => index > 0 && !word.startsWith('-')) : 0;
    const [file = '', ...args] = words.slice(start);
    const options = words.slice(1, start).join(' ');
    const modeOf = (flags) => ({ errexit: /(^| )-[a-z]*e/.test(flags), pipefail: false });
    if (isShell && /-[a-z]*c/.test(options))
        return [{ name: '', path: '', line: 0, text: file, cwd, mode: modeOf(options) }];
    const path = (0,folders/* inFolder */._z)(cwd, file);
    if (!side.has(path))
        return undefined;
    const text = side.read(path, String) ?? '';
    const shebang = /^#!.*\b(ba|z)?sh\b.*/.exec(text)?.[0];
    if (!isShell && !shebang && !path.endsWith('.sh'))
        return undefined;
    const filled = text.replace(/"?\$(@|\*|\{@\})"?/g, () => args.map((word) => JSON.stringify(word)).join(' '));
    const bare = filled.replace(/^(\s*)\$\{\w+\}(?=\w)/gm, '$1');
    return [{ name: path, path, line: 1, text: bare, cwd, mode: modeOf(`${options} ${shebang}`) }];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/retries.js
var retries = __webpack_require__(26195);
;// CONCATENATED MODULE: ./.build/tsc/gates/commands/workflows.js








const MAX_NESTING = 6;
const GUARD_ACTION = /(^|\/)(pr-test-guard|ptg)(-action)?(@|$)/i;
const RUNS_TESTS = /test|tox|nox|cibuildwheel|coverage-report/i;
const SERVES_TESTS = /setup|install|cache|upload|publish|reporter|summary|results?\b/i;
const COMMAND_INPUTS = ['run', 'command', 'script'];
function workflowRuns(follower) {
    return follower.side.find(gates_files/* WORKFLOW */.Ep).flatMap((path) => {
        const workflow = follower.side.read(path, parseWorkflow);
        if (!workflow)
            return [];
        const on = (0,values.at)(workflow.value, 'on');
        const events = (0,values/* isTable */.bI)(on) ? Object.keys(on) : (0,values/* stringsOf */.iw)(on);
        if (events.length === 1 && events[0] === 'workflow_call')
            return [];
        const kind = triggerWeakness(events, (0,values.at)(on, 'push'));
        const place = { path, line: workflow.lineOf(['on']), text: `on: ${events.join(', ')}` };
        return jobRuns(follower, workflow, {
            origin: '',
            script: '',
            trail: [],
            weaknesses: kind ? [{ ...place, kind }] : [],
        });
    });
}
function triggerWeakness(events, push) {
    if (events.length === 0 || events.some((event) => /^(pull_request|merge_group|workflow_run)/.test(event)))
        return null;
    if (!events.includes('push'))
        return 'disabled';
    const branches = (0,values/* stringsOf */.iw)((0,values.at)(push, 'branches'));
    if (branches.length === 0)
        return (0,values.at)(push, 'tags') && !(0,values.at)(push, 'branches-ignore') ? 'disabled' : null;
    return branches.some((branch) => /^\*+$/.test(branch)) ? null : 'after-merge';
}
function parseWorkflow(text, path) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, uniqueKeys: false });
    if (document.errors[0])
        throw document.errors[0];
    const lineOf = (keys) => {
        let node = document.contents;
        for (const key of keys) {
            const inner = (0,dist/* isMap */.jh)(node) || (0,dist/* isSeq */.oP)(node) ? node.get(key, true) : undefined;
            if (!inner)
                break;
            node = (0,dist/* isAlias */.Vj)(inner) ? inner.resolve(document) : inner;
        }
        const isBlock = (0,dist/* isScalar */.jn)(node) && node.type?.startsWith('BLOCK');
        return lineCounter.linePos(node?.range?.[0] ?? 0).line + (isBlock ? 1 : 0);
    };
    return { path, text, value: document.toJS(), lineOf };
}
function jobRuns(follower, workflow, caller) {
    return (0,values/* entriesOf */.Mc)((0,values.at)(workflow.value, 'jobs')).flatMap(([id, job]) => {
        const keys = ['jobs', id];
        const weaknesses = [...caller.weaknesses, ...switchesOf(workflow, keys, job)];
        const context = { ...caller, origin: `${caller.origin}${workflow.path}#${id} `, weaknesses };
        const uses = (0,values.at)(job, 'uses');
        if (typeof uses !== 'string') {
            const setting = (key) => (0,values.at)(job, 'defaults', 'run', key) ?? (0,values.at)(workflow.value, 'defaults', 'run', key);
            const isWindows = /windows/i.test(JSON.stringify((0,values.at)(job, 'runs-on') ?? ''));
            const defaults = {
                shell: setting('shell') ?? (isWindows ? 'pwsh' : undefined),
                folder: setting('working-directory'),
            };
            return stepRuns(follower, workflow, [...keys, 'steps'], (0,values.at)(job, 'steps'), defaults, context);
        }
        const inner = { ...context, trail: [...caller.trail, cite(workflow, [...keys, 'uses'], uses)] };
        const called = caller.trail.length < MAX_NESTING && follower.side.read((0,folders/* inFolder */._z)('.', uses), parseWorkflow);
        return called ? jobRuns(follower, called, inner) : [unknownRun(uses, inner)];
    });
}
function stepRuns(follower, workflow, keys, steps, defaults, caller) {
    return (0,values/* listOf */.c3)(steps).flatMap((step, index) => {
        const own = [...keys, index];
        const context = { ...caller, weaknesses: [...caller.weaknesses, ...switchesOf(workflow, own, step)] };
        const folder = (0,values/* stringsOf */.iw)((0,values.at)(step, 'working-directory') ?? (0,values.at)(step, 'with', 'working-directory') ?? defaults.folder)[0];
        const follow = (...field) => {
            const text = (0,values.at)(step, ...field);
            if (text === undefined || text === null)
                return [];
            const script = {
                ...cite(workflow, [...own, ...field], String(text)),
                name: String((0,values.at)(step, 'name') ?? index),
                cwd: folder === undefined || (0,options/* isComputed */.YQ)(folder) ? '.' : (0,folders/* inFolder */._z)('.', folder),
                mode: modeOf((0,values.at)(step, 'shell') ?? defaults.shell),
                weaknesses: retriesOf(workflow, own, step),
            };
            return follower
                .runsOf(script, context)
                .map((run) => withAddedOptions(run, (name) => variableOf(name, workflow, own)));
        };
        const uses = (0,values.at)(step, 'uses');
        if (typeof uses !== 'string')
            return follow('run');
        const inner = { ...context, trail: [...caller.trail, cite(workflow, [...own, 'uses'], uses.replace(/@.*/, ''))] };
        if (GUARD_ACTION.test(uses))
            return [guardRun(step, inner)];
        if (uses.startsWith('./') && caller.trail.length < MAX_NESTING) {
            const path = ['action.yml', 'action.yaml']
                .map((name) => (0,folders/* inFolder */._z)(uses, name))
                .find((each) => follower.side.has(each));
            const action = follower.side.read(path ?? '', parseWorkflow);
            const inside = (0,values.at)(action?.value, 'runs', 'steps');
            return action && inside
                ? stepRuns(follower, action, ['runs', 'steps'], inside, {}, inner)
                : [unknownRun(uses, inner)];
        }
        const runsTests = RUNS_TESTS.test(uses) || runners/* RUNNERS */.I.some(({ actions }) => actions?.test(uses));
        if (runsTests && !SERVES_TESTS.test(uses))
            return [unknownRun(uses, inner)];
        return uses.startsWith('actions/') ? [] : COMMAND_INPUTS.flatMap((input) => follow('with', input));
    });
}
function retriesOf(workflow, keys, step) {
    const action = String((0,values.at)(step, 'uses')).replace(/@.*/, '');
    const input = (name) => (0,values.at)(step, 'with', name);
    if (!/retry/i.test(action) || input('retry_on') === 'timeout' || input('retry_on_exit_code'))
        return [];
    const tries = Number(input('max_attempts') ?? input('attempt_limit') ?? 2);
    return (0,retries/* retrying */.R)(cite(workflow, [...keys, 'uses'], action), Number.isNaN(tries) ? values/* COMPUTED */.g0 : tries - 1);
}
function variableOf(variable, workflow, step) {
    const valueAt = (keys) => keys.reduce((value, key) => (typeof key === 'number' ? (0,values/* listOf */.c3)(value)[key] : (0,values.at)(value, key)), workflow.value);
    const keys = [step, step.slice(0, 2), []].map((holder) => [...holder, 'env', variable]).find(valueAt);
    return keys && cite(workflow, keys, String(valueAt(keys)));
}
function guardRun(step, caller) {
    const args = (0,values/* entriesOf */.Mc)((0,values.at)(step, 'with')).map(([name, value]) => `--${name}=${value ?? ''}`);
    const judges = /^(check|verify)$/.test(String((0,values.at)(step, 'with', 'command') ?? 'check'));
    return {
        ...caller,
        runner: judges ? 'guard' : 'unknown',
        family: judges ? 'guard' : null,
        args: ['--config-from=base', ...args],
        cwd: '.',
    };
}
function unknownRun(uses, caller) {
    return { ...caller, runner: 'unknown', family: null, args: [uses.replace(/@.*/, '')], cwd: '.' };
}
function modeOf(shell) {
    if (typeof shell !== 'string' || shell === 'sh')
        return { errexit: true, pipefail: false };
    if (!shell.includes('{0}'))
        return { errexit: true, pipefail: true };
    return { errexit: / -[a-z]*e/.test(shell), pipefail: shell.includes('pipefail') };
}
function switchesOf(workflow, keys, holder) {
    const expression = (key) => String((0,values.at)(holder, key))
        .replace(/^\s*\$\{\{|\}\}\s*$/g, '')
        .trim();
    const weakness = (key, kind) => [
        { ...cite(workflow, [...keys, key], `${key}: ${expression(key)}`), kind },
    ];
    const condition = expression('if');
    const isNever = !condition.includes('||') && condition.split('&&').some((part) => /^(false|0|!true)$/i.test(part.trim()));
    const isJudgedLater = workflow.text.includes(`steps.${(0,values.at)(holder, 'id')}.outcome`);
    const mayFail = /^true$/i.test(expression('continue-on-error')) && !isJudgedLater;
    return [
        ...(isNever ? weakness('if', 'disabled') : []),
        ...(mayFail ? weakness('continue-on-error', 'tolerated') : []),
    ];
}
function cite(workflow, keys, text) {
    return { path: workflow.path, line: workflow.lineOf(keys), text };
}

;// CONCATENATED MODULE: ./.build/tsc/gates/coverage/coverage-py.js





function pythonCoverage(side, path) {
    const section = (name) => (0,python_files/* tableIn */.s)(side, path, ['tool', 'coverage', name], [`coverage:${name}`], [path.includes('.coveragerc') ? name : '']) ??
        {};
    const { fail_under: limit } = section('report');
    const own = { measure: 'python', scope: '', name: 'fail_under', value: (0,values/* numberOf */.rl)(limit) };
    const patterns = ['run', 'report'].flatMap((name) => (0,python_files/* itemsOf */.S)(section(name).omit, /[\n,]/));
    return {
        thresholds: limit === undefined ? [] : [{ ...side.cite(path, '', 'fail_under'), ...own }],
        omissions: patterns.map((pattern) => ({
            ...side.cite(path, `omit = ${pattern}`, 'omit', pattern),
            matches: (file) => (0,wildcard/* fnmatch */.i)((0,folders/* inFolder */._z)(external_node_path_.posix.dirname(path), pattern), file) ||
                (pattern.startsWith('*') && (0,wildcard/* fnmatch */.i)(pattern, `/${file}`)),
        })),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/gates/coverage/services.js



function parseSettings(text, path) {
    return path.endsWith('.json') ? (0,values/* parseJson */.qF)(text) : (0,dist/* parse */.qg)(text, { logLevel: 'error', uniqueKeys: false });
}
function istanbulCoverage(side, path) {
    const settings = side.read(path, parseSettings);
    const key = path.endsWith('package.json') ? (['nyc', 'c8'].find((name) => (0,values.at)(settings, name)) ?? 'nyc') : null;
    const table = key ? (0,values.at)(settings, key) : settings;
    const landmark = key ? `"${key}": {` : '';
    const isChecked = ((0,values.at)(table, 'check-coverage') ?? (0,values.at)(table, 'checkCoverage')) !== false;
    return {
        thresholds: isChecked ? (0,javascript_shared/* metricThresholds */.xu)(side, path, table, '', landmark) : [],
        omissions: (0,javascript_shared/* globOmissions */.F3)(side, path, (0,values.at)(table, 'exclude'), landmark, 'exclude'),
    };
}
function codecovCoverage(side, path) {
    const settings = side.read(path, parseSettings);
    const statuses = ['project', 'patch'].flatMap((kind) => (0,values/* entriesOf */.Mc)((0,values.at)(settings, 'coverage', 'status', kind)).map(([name, status]) => ({ kind, name, status })));
    return {
        thresholds: statuses
            .filter(({ status }) => (0,values.at)(status, 'target') !== undefined && (0,values.at)(status, 'informational') !== true)
            .map(({ kind, name, status }) => ({
            ...side.cite(path, '', `${kind}:`, name, 'target'),
            measure: `codecov ${kind}`,
            scope: '',
            name: `${kind}.${name}.target`,
            value: (0,values/* numberOf */.rl)((0,values.at)(status, 'target')),
        })),
        omissions: (0,javascript_shared/* globOmissions */.F3)(side, path, (0,values.at)(settings, 'ignore'), 'ignore'),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/gates/coverage/thresholds.js


const OPTIONS = [
    { tool: /\bdiff[-_]cover\b/, option: /^--fail-under$/, measure: 'changed lines' },
    ...runners/* RUNNERS */.I.flatMap(({ thresholdOptions }) => thresholdOptions ?? []),
    { tool: /\bcoverage\b/, option: /^--fail-under$/, measure: 'python' },
    { tool: /\b(nyc|c8)\b/, option: /^--(lines|statements|functions|branches)$/, measure: 'javascript $1' },
];
function commandThresholds(words, place) {
    return (0,settings_flags/* thresholdsIn */.E8)(words, OPTIONS, place);
}

;// CONCATENATED MODULE: ./.build/tsc/gates/gates.js











const COVERAGE_TOOLS = [
    [gates_files/* PYTHON_SETTINGS */.TJ, pythonCoverage],
    [gates_files/* ISTANBUL_CONFIG */.SX, istanbulCoverage],
    [files/* PACKAGE */.Hy, istanbulCoverage],
    [gates_files/* CODECOV_CONFIG */.Vb, codecovCoverage],
];
async function openSide(project) {
    const side = new settings_side/* Side */.m(project);
    project.tree.preload([...new Set(gates_files/* SETTINGS */.yy.flatMap(({ path }) => side.find(path)))]);
    await project.loadLanguages(gates_files/* SETTINGS */.yy.flatMap(({ path, isCode }) => (isCode ? side.find(path) : [])));
    const readers = new Map();
    for (const { name, loadSettings } of runners/* RUNNERS */.I)
        if (loadSettings)
            readers.set(name, await loadSettings());
    return { side, readers };
}
function configuredRunners({ side, readers }) {
    return runners/* RUNNERS */.I.flatMap(({ name, family }) => (readers.get(name)?.configuredFolders?.(side) ?? []).map((cwd) => ({
        runner: name,
        family,
        cwd,
        args: [],
        origin: `${name} ${cwd}`,
        script: '',
        trail: [],
        weaknesses: [],
    })));
}
function readGates({ side, readers }, configured) {
    const follower = new Follower(side);
    const withSettings = (run) => {
        const settings = readers.get(run.runner)?.ofRun(run, side);
        return {
            ...run,
            selection: [[]],
            ...settings,
            weaknesses: [...run.weaknesses, ...(settings?.weaknesses ?? [])],
        };
    };
    const start = (script) => follower.runsOf(script, { origin: `${script.path} ${script.name}`, script: '', trail: [], weaknesses: [] });
    const workflows = workflowRuns(follower).map(withSettings);
    const scripts = [...testScripts(side), ...toxScripts(side)].flatMap(start).map(withSettings);
    const coverage = [
        ...COVERAGE_TOOLS.flatMap(([kind, read]) => side.find(kind).map((path) => read(side, path))),
        ...[...readers.values()].flatMap((reader) => reader.coverage?.(side) ?? []),
    ];
    return {
        side,
        workflows,
        scripts,
        bare: [...new Map(configured.map((run) => [run.origin, run])).values()].map(withSettings),
        thresholds: [
            ...coverage.flatMap(({ thresholds }) => thresholds),
            ...follower.commands.flatMap((command) => commandThresholds(command.words, command)),
        ],
        omissions: coverage.flatMap(({ omissions }) => omissions),
    };
}


/***/ }),

/***/ 41418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   F3: () => (/* binding */ globOmissions),
/* harmony export */   JH: () => (/* binding */ typedPattern),
/* harmony export */   JJ: () => (/* binding */ weakeningSettings),
/* harmony export */   Lt: () => (/* binding */ fileFilter),
/* harmony export */   Lu: () => (/* binding */ globsIn),
/* harmony export */   Qs: () => (/* binding */ byTitle),
/* harmony export */   VH: () => (/* binding */ OF_ANOTHER_RUNNER),
/* harmony export */   bi: () => (/* binding */ titleFilter),
/* harmony export */   hn: () => (/* binding */ MAIN_CONFIG),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   xu: () => (/* binding */ metricThresholds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59181);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37574);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27810);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68948);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96948);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26195);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5647);









const OF_ANOTHER_RUNNER = /['"](@playwright\/test|node:test|bun:test)['"]|\bcy\.\w+\(|\bDeno\.test\(/;
const MAIN_CONFIG = /(^|\/)(package\.json|\w+\.config\.\w+)$/;
const METRICS = ['lines', 'statements', 'functions', 'branches'];
function globIn(folder, glob) {
    const pattern = (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, glob.replace('<rootDir>', '.'));
    const grouped = pattern.replace(/(?<![?*+@!])\(/g, '@(');
    const matchers = [...new Set([pattern, grouped, `${pattern}/**`])].map((each) => new minimatch__WEBPACK_IMPORTED_MODULE_1__/* .Minimatch */ .VR(each, { dot: true }));
    return (path) => matchers.some((matcher) => matcher.match(path));
}
function globsIn(folder, globs) {
    const { included, excluded } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .splitExclusions */ ._R)(globs);
    const adding = included.map((glob) => globIn(folder, glob));
    const subtracting = excluded.map((glob) => globIn(folder, glob));
    return (path) => adding.some((matches) => matches(path)) && !subtracting.some((matches) => matches(path));
}
function fileFilter(run, words, matches) {
    if (words.length === 0 || words.some(_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ))
        return [];
    return [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .leafOf */ .eo)(run), text: words.join(' '), keepsFile: (path) => words.some((word) => matches(word, path)) }];
}
function titleFilter(run, parsed) {
    const source = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(parsed, '-t', '--testNamePattern').at(-1);
    const pattern = source && !(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ)(source) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .regexOf */ .jB)(source, 'i') : null;
    return pattern
        ? [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .leafOf */ .eo)(run), text: `-t ${source}`, keepsTest: (test) => pattern.test((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .namePath */ .zf)(test).join(' ')) }]
        : [];
}
const WEAKENING_SETTINGS = [
    ['passWithNoTests', /^true$/, 'passes-empty'],
    ['ignoreSnapshots', /^true$/, 'snapshots'],
    ['updateSnapshots', /^(all|changed)$/, 'snapshots'],
    ['update', /^(true|all)$/, 'snapshots'],
    ['dryRun', /^true$/, 'disabled'],
    ['dry-run', /^true$/, 'disabled'],
    ['passOnFailingTestSuite', /^true$/, 'tolerated'],
    ['pass-on-failing-test-suite', /^true$/, 'tolerated'],
];
function weakeningSettings(side, path, settings, ...landmarks) {
    const cite = (key) => side.cite(path, key, ...landmarks, key);
    const switches = WEAKENING_SETTINGS.filter(([key, values]) => values.test(String((0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(settings, key))));
    const retries = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(settings).filter(([key]) => _retries_js__WEBPACK_IMPORTED_MODULE_5__/* .RETRY_KEY */ .f.test(key));
    return [
        ...switches.map(([key, , kind]) => ({ ...cite(key), kind })),
        ...retries.flatMap(([key, count]) => (0,_retries_js__WEBPACK_IMPORTED_MODULE_5__/* .retrying */ .R)(cite(key), count)),
    ];
}
function byTitle(place, passes, titleOf = (test) => (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .namePath */ .zf)(test).join(' ')) {
    const keepsTest = (test) => {
        const title = titleOf(test);
        return title === null || title.includes('${') || passes(title);
    };
    return { ...place, keepsTest };
}
function typedPattern(text, otherFlags = '') {
    const [, source = text, flags = otherFlags] = /^\/(.*)\/([a-z]*)$/.exec(text) ?? [];
    return (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_7__/* .isComputed */ .YQ)(text) ? null : (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .regexOf */ .jB)(source, flags);
}
function metricThresholds(side, path, table, scope, ...landmarks) {
    return METRICS.filter((metric) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric) !== undefined).map((metric) => ({
        ...side.cite(path, '', ...landmarks, scope, metric),
        measure: `javascript ${metric}`,
        scope: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric) === _values_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPUTED */ .g0 ? '' : scope,
        name: `${scope} ${metric}`.trim(),
        value: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .numberOf */ .rl)((0,_values_js__WEBPACK_IMPORTED_MODULE_6__.at)(table, metric)),
    }));
}
function globOmissions(side, path, globs, ...landmarks) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsOf */ .iw)(globs).map((glob) => {
        const matches = globIn(folder, glob);
        return {
            ...side.cite(path, `${landmarks.at(-1)}: ${glob}`, ...landmarks, glob),
            matches: (file) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, file) && matches(file),
        };
    });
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

/***/ 8178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65949);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95790);
/* harmony import */ var _model_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73121);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69198);




class Side {
    project;
    unreadable = new Set();
    parsed = new Map();
    listed = new Map();
    constructor(project) {
        this.project = project;
    }
    has(path) {
        return this.project.tree.has(path) || this.project.tree.links().has(path);
    }
    text(path) {
        return ((0,_model_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .textThroughLinks */ .m_)(this.project.tree, path) ?? '').replaceAll('\r\n', '\n');
    }
    find(kind) {
        const known = this.listed.get(kind);
        if (known)
            return known;
        const { tree } = this.project;
        const paths = [...tree.paths, ...tree.links().keys()].filter((path) => kind.test(path) && !_files_js__WEBPACK_IMPORTED_MODULE_1__/* .SAMPLE */ .Xg.test(path));
        this.listed.set(kind, paths);
        return paths;
    }
    read(path, parse) {
        const values = this.parsed.get(parse) ?? new Map();
        this.parsed.set(parse, values);
        if (!values.has(path) && this.has(path)) {
            values.set(path, undefined);
            try {
                const text = this.text(path);
                const leadsOutside = this.project.tree.links().get(path) === null;
                if (leadsOutside || text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CONFIG_BYTES */ .GW)
                    throw new RangeError(path);
                values.set(path, parse(text, path, this));
            }
            catch {
                this.unreadable.add(path);
            }
        }
        return values.get(path);
    }
    cite(path, text, ...landmarks) {
        const source = this.read(path, withoutComments) ?? '';
        const offset = landmarks.reduce((from, landmark) => Math.max(from, source.indexOf(landmark, from)), 0);
        return { path, text, line: (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineAt */ .mh)(source, offset) };
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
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
