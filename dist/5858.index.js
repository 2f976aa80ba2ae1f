export const id = 5858;
export const ids = [5858,441,6389];
export const modules = {

/***/ 60441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   managePyOf: () => (/* binding */ managePyOf),
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _toolchains_python_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96912);
/* harmony import */ var _toolchains_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34443);



const XML_RUNNER = 'xmlrunner.extra.djangotestrunner.XMLTestRunner';
function managePyOf({ paths, declares, textOf }) {
    if (declares(/pytest[-_]django/i))
        return undefined;
    const scripts = paths.filter((path) => /^((?!tests?\/|examples?\/)[^/]+\/)?manage\.py$/.test(path) && /django/i.test(textOf(path)));
    return scripts.find((path) => path === 'manage.py') ?? scripts[0];
}
const recipe = {
    suites: (project) => (0,_toolchains_python_js__WEBPACK_IMPORTED_MODULE_1__/* .pythonProjectsOf */ .M)(project).flatMap((each) => {
        const script = managePyOf(each);
        if (!script)
            return [];
        const start = script === 'manage.py' ? '' : ` ${(0,_toolchains_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(script))}`;
        return {
            folder: each.folder,
            environment: each.environment,
            packages: [...(each.declares(/\bdjango\b/i) ? [] : ['django']), 'coverage', 'unittest-xml-reporting'],
            commands: (0,_toolchains_python_js__WEBPACK_IMPORTED_MODULE_1__/* .underCoverage */ .x)(each, `${(0,_toolchains_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(script)} test${start} --noinput --testrunner ${XML_RUNNER}`),
            results: 'TEST-*.xml',
            coverage: 'coverage.xml',
        };
    }),
};


/***/ }),

/***/ 6389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe),
/* harmony export */   usesPytest: () => (/* binding */ usesPytest)
/* harmony export */ });
/* harmony import */ var _django_recipe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60441);
/* harmony import */ var _toolchains_python_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96912);


function usesPytest(project) {
    return (!(0,_django_recipe_js__WEBPACK_IMPORTED_MODULE_0__.managePyOf)(project) &&
        (project.declares(/\bpytest\b/) ||
            project.paths.some((path) => /(^|\/)(conftest\.py|\.?pytest\.(ini|toml))$/.test(path)) ||
            project.tests.some((path) => /^(import pytest|from pytest|(async )?def test)/m.test(project.textOf(path))) ||
            !project.tests.some((path) => /TestCase\b/.test(project.textOf(path)))));
}
const recipe = {
    suites: (project) => (0,_toolchains_python_js__WEBPACK_IMPORTED_MODULE_1__/* .pythonProjectsOf */ .M)(project)
        .filter(usesPytest)
        .map(({ folder, environment, python }) => ({
        folder,
        environment,
        packages: ['pytest', 'pytest-cov'],
        commands: [`${python} -m pytest --junitxml=junit.xml --cov=. --cov-report=xml:coverage.xml`],
        results: 'junit.xml',
        coverage: 'coverage.xml',
    })),
};


/***/ }),

/***/ 93367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   UL: () => (/* binding */ buildRoots),
/* harmony export */   af: () => (/* binding */ tableAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27810);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);



function filesMatching(tree, pattern) {
    const paths = tree.paths.filter((path) => pattern.test(path) && !_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
    tree.preload(paths);
    return paths;
}
function buildRoots(tree, manifest) {
    return (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .outermost */ .J9)(filesMatching(tree, manifest).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
}
function tableAt(document, ...keys) {
    const table = typeof document === 'object' && document !== null ? document : {};
    const [key, ...rest] = keys;
    return key === undefined ? table : tableAt(table[key], ...rest);
}


/***/ }),

/***/ 96912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ pythonProjectsOf),
  x: () => (/* binding */ underCoverage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/toolchains/files.js
var toolchains_files = __webpack_require__(93367);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./.build/tsc/runners/toolchains/steps.js
var steps = __webpack_require__(34443);
;// CONCATENATED MODULE: ./.build/tsc/runners/toolchains/python-managers.js





const REQUIREMENTS = /(^|\/)([\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.txt$/;
const MAIN_REQUIREMENTS = /^requirements(\/(base|common|main))?\.txt$/;
const FOR_TESTS = /(^|[^a-z])test(s|ing)?($|[^a-z])/i;
const FOR_DEVELOPMENT = /(^|[^a-z])(dev|develop|development|local|ci)($|[^a-z])/i;
function readToml(tree, path) {
    try {
        return (0,dist.parse)(tree.text(path) ?? '');
    }
    catch {
        return {};
    }
}
function neededByTests(lists) {
    const names = Object.keys(lists);
    const forTests = names.filter((name) => FOR_TESTS.test(name));
    if (forTests.length > 0)
        return forTests;
    return names.filter((name) => FOR_DEVELOPMENT.test(name) || /\bpytest\b/.test(JSON.stringify(lists[name])));
}
const flags = (flag, names) => names.map((name) => ` ${flag} ${(0,steps/* shellWord */.r)(name)}`).join('');
function pythonManagerIn(tree, folder) {
    const has = (file) => tree.has(external_node_path_.posix.join(folder, file));
    const manifest = readToml(tree, external_node_path_.posix.join(folder, 'pyproject.toml'));
    const tool = (0,toolchains_files/* tableAt */.af)(manifest, 'tool');
    const extras = neededByTests({
        ...(0,toolchains_files/* tableAt */.af)(manifest, 'project', 'optional-dependencies'),
        ...(0,toolchains_files/* tableAt */.af)(tool, 'poetry', 'extras'),
    });
    const groups = (0,toolchains_files/* tableAt */.af)(manifest, 'dependency-groups');
    const isUvMember = (0,folders/* foldersUp */.TS)(folder)
        .slice(1)
        .some((above) => (0,toolchains_files/* tableAt */.af)(readToml(tree, external_node_path_.posix.join(above, 'pyproject.toml')), 'tool', 'uv').workspace);
    const configuresPdm = Object.keys((0,toolchains_files/* tableAt */.af)(tool, 'pdm')).some((key) => key !== 'build' && key !== 'version');
    const locked = ['uv', 'poetry', 'pdm'].find((name) => has(`${name}.lock`));
    const name = locked ??
        (tool.poetry ? 'poetry' : manifest.project && (tool.uv || isUvMember) ? 'uv' : configuresPdm ? 'pdm' : 'pip');
    if (name === 'uv') {
        const options = `${locked ? ' --locked' : ''}${(0,toolchains_files/* tableAt */.af)(tool, 'uv').workspace ? ' --all-packages' : ''}`;
        return {
            tool: 'uv',
            install: [
                `uv sync${options}${isUvMember ? ' --inexact' : ''}${flags('--extra', extras)}${flags('--group', neededByTests(groups))}`,
            ],
            add: (packages) => [`uv pip install ${packages}`],
            python: 'uv run --no-sync python',
        };
    }
    if (name === 'poetry') {
        const poetry = (0,toolchains_files/* tableAt */.af)(tool, 'poetry');
        const module = String((0,toolchains_files/* tableAt */.af)(manifest, 'project').name ?? poetry.name)
            .toLowerCase()
            .replace(/[-.]/g, '_');
        const isPackage = poetry.packages ||
            (0,folders/* pathsUnder */.pR)(folder, tree.paths).some((path) => path.replace(/^src\//, '').split(/[/.]/)[0] === module);
        const wanted = neededByTests({ ...groups, ...(0,toolchains_files/* tableAt */.af)(poetry, 'group') });
        return {
            tool: 'poetry',
            install: [`poetry install${isPackage ? '' : ' --no-root'}${flags('--extras', extras)}${flags('--with', wanted)}`],
            add: (packages) => [`poetry run python -m pip install ${packages}`],
            python: 'poetry run python',
        };
    }
    if (name === 'pdm') {
        const inLock = (0,toolchains_files/* tableAt */.af)(readToml(tree, external_node_path_.posix.join(folder, 'pdm.lock')), 'metadata').groups;
        const wanted = extras.filter((extra) => !Array.isArray(inLock) || inLock.includes(extra));
        return {
            tool: "'pdm[locked]'",
            install: [`pdm install${locked ? ' --frozen-lockfile' : ''}${flags('--group', wanted)}`],
            add: (packages) => ['pdm run python -m ensurepip', `pdm run python -m pip install ${packages}`],
            python: 'pdm run python',
        };
    }
    return pip(tree, folder, manifest, extras);
}
function pip(tree, folder, manifest, extras) {
    const textOf = (file) => tree.text(external_node_path_.posix.join(folder, file)) ?? '';
    const files = (0,folders/* pathsUnder */.pR)(folder, tree.paths).filter((path) => REQUIREMENTS.test(path) && /^((requirements|tests?)\/)?[^/]+$/.test(path));
    const others = files.filter((path) => !MAIN_REQUIREMENTS.test(path));
    const wanted = [
        ...files.filter((path) => MAIN_REQUIREMENTS.test(path)),
        ...neededByTests(Object.fromEntries(others.map((path) => [path, textOf(path)]))),
    ];
    const legacy = `${textOf('setup.py')}\n${textOf('setup.cfg')}`.split('extras_require').slice(1).join('');
    const legacyExtras = [...legacy.matchAll(/\b(test|tests|testing|dev)['"]?\s*[:=]/g)].map(([, extra]) => [extra, '']);
    const allExtras = [...extras, ...neededByTests(Object.fromEntries(legacyExtras))];
    const isInstallable = manifest.project || manifest['build-system'] || textOf('setup.py') !== '';
    const groups = neededByTests((0,toolchains_files/* tableAt */.af)(manifest, 'dependency-groups'));
    const install = (what) => `python -m pip install ${what}`;
    return {
        install: [
            ...wanted.map((path) => install(`-r ${(0,steps/* shellWord */.r)(path)}`)),
            ...(isInstallable ? [install(`-e ${(0,steps/* shellWord */.r)(allExtras.length > 0 ? `.[${allExtras.join(',')}]` : '.')}`)] : []),
            ...(groups.length > 0 ? [install("'pip>=25.1'"), install(flags('--group', groups).trim())] : []),
        ],
        add: (packages) => [install(packages)],
        python: 'python',
    };
}

;// CONCATENATED MODULE: ./.build/tsc/runners/toolchains/python.js






const MANIFESTS = ['pyproject.toml', 'setup.py', 'requirements.txt', 'requirements/base.txt'];
const SETTINGS = /^(pyproject\.toml|setup\.(py|cfg)|tox\.(ini|toml)|\.?pytest\.(ini|toml))$/;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;
const pythonProjectsOf = (0,collections/* memoizeWeakly */.qe)(({ tree }) => {
    const isProject = (folder) => !/(^|\/)tests?$/.test(folder) && MANIFESTS.some((file) => tree.has(external_node_path_.posix.join(folder, file)));
    const tests = (0,toolchains_files/* filesMatching */.NP)(tree, TEST_FILE).filter((path) => /\bdef test|TestCase\b/.test(tree.text(path) ?? ''));
    const byFolder = (0,collections/* groupBy */.$z)(tests, (path) => (0,folders/* foldersUp */.TS)(external_node_path_.posix.dirname(path)).find(isProject) ?? '.');
    return [...byFolder].map(([folder, own]) => {
        const { tool, install, add, python } = pythonManagerIn(tree, folder);
        const paths = (0,folders/* pathsUnder */.pR)(folder, tree.paths);
        const textOf = (path) => tree.text(external_node_path_.posix.join(folder, path)) ?? '';
        const settings = paths.filter((path) => SETTINGS.test(path) || REQUIREMENTS.test(path));
        const setup = [
            setupPython(tree, folder),
            ...(tool ? [{ run: `pipx install ${tool}` }] : []),
            ...(install.length > 0 ? [(0,steps/* runIn */.V)(folder, install)] : []),
        ];
        return {
            folder,
            environment: { setup, add: (packages) => add(packages.join(' ')) },
            python,
            paths,
            tests: (0,folders/* pathsUnder */.pR)(folder, own),
            declares: (pattern) => settings.some((path) => pattern.test(textOf(path))),
            textOf,
        };
    });
});
function setupPython(tree, folder) {
    const pinned = (0,folders/* foldersUp */.TS)(folder)
        .map((above) => external_node_path_.posix.join(above, '.python-version'))
        .find((path) => tree.has(path));
    const path = external_node_path_.posix.join(folder, 'pyproject.toml');
    const manifest = readToml(tree, path);
    const range = (0,toolchains_files/* tableAt */.af)(manifest, 'project')['requires-python'] ?? (0,toolchains_files/* tableAt */.af)(manifest, 'tool', 'poetry', 'dependencies').python;
    const file = pinned ?? (range ? path : undefined);
    return {
        uses: 'actions/setup-python@v7',
        with: file ? { 'python-version-file': file } : { 'python-version': '3.x' },
    };
}
function underCoverage({ python }, ...programs) {
    return [
        `trap '${python} -m coverage xml -o coverage.xml' EXIT`,
        ...programs.map((program, index) => `${python} -m coverage run${index > 0 ? ' --append' : ''} --source=. ${program}`),
    ];
}


/***/ }),

/***/ 34443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ runIn),
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
function shellWord(text) {
    return /^[\w@./=:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw `'\''`)}'`;
}
function runIn(folder, commands) {
    return { run: commands.join('\n'), ...(folder === '.' ? {} : { 'working-directory': folder }) };
}


/***/ }),

/***/ 75858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3140);
/* harmony import */ var _django_recipe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60441);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);
/* harmony import */ var _pytest_recipe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6389);
/* harmony import */ var _toolchains_python_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96912);
/* harmony import */ var _toolchains_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34443);







function discoveries({ tests, paths }) {
    const files = new Set(paths);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(tests.map((path) => {
        const start = (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUp */ .TS)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).find((folder) => !files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '__init__.py'))) ?? '.';
        const pattern = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).startsWith('test') ? '' : " -p '*_test.py'";
        return `-m xmlrunner discover -s ${(0,_toolchains_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r)(start)}${pattern} -o test-results`;
    }));
}
const recipe = {
    suites: (project) => (0,_toolchains_python_js__WEBPACK_IMPORTED_MODULE_4__/* .pythonProjectsOf */ .M)(project)
        .filter((each) => !(0,_pytest_recipe_js__WEBPACK_IMPORTED_MODULE_3__.usesPytest)(each) && !(0,_django_recipe_js__WEBPACK_IMPORTED_MODULE_1__.managePyOf)(each))
        .map((each) => ({
        folder: each.folder,
        environment: each.environment,
        packages: ['coverage', 'unittest-xml-reporting'],
        commands: (0,_toolchains_python_js__WEBPACK_IMPORTED_MODULE_4__/* .underCoverage */ .x)(each, ...discoveries(each)),
        results: 'test-results/TEST-*.xml',
        coverage: 'coverage.xml',
    })),
};


/***/ })

};
