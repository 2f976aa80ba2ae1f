export const id = 1083;
export const ids = [1083];
export const modules = {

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

/***/ 28143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fw: () => (/* binding */ commandFor),
  gP: () => (/* binding */ lacking),
  h1: () => (/* binding */ packagesRunning),
  zG: () => (/* binding */ programPattern),
  C3: () => (/* binding */ scriptEndingIn),
  Bj: () => (/* binding */ sourceFlags)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var runners_folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/files.js
var files = __webpack_require__(69198);
// EXTERNAL MODULE: ./.build/tsc/runners/toolchains/files.js
var toolchains_files = __webpack_require__(93367);
;// CONCATENATED MODULE: ./.build/tsc/runners/toolchains/node-managers.js

const LOCK_FILES = {
    'pnpm-lock.yaml': 'pnpm',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'yarn.lock': 'yarn',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
const SETTINGS_FILES = {
    'pnpm-workspace.yaml': 'pnpm',
    'bunfig.toml': 'bun',
    '.yarnrc.yml': 'yarn',
    '.yarnrc': 'yarn',
};
const PNPM_BY_FORMAT = { 5: '7', 6: '8' };
const YARN_BY_FORMAT = { 4: '2', 5: '3', 6: '3' };
function nodeManagerIn(tree, folder, manifest) {
    const has = (file) => tree.has(external_node_path_.posix.join(folder, file));
    const [, named, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(String(manifest.packageManager)) ?? [];
    const name = named ?? Object.entries({ ...LOCK_FILES, ...SETTINGS_FILES }).find(([file]) => has(file))?.[1] ?? 'npm';
    const lockFile = Object.keys(LOCK_FILES).find((file) => LOCK_FILES[file] === name && has(file));
    const lock = (lockFile && tree.text(external_node_path_.posix.join(folder, lockFile))) ?? '';
    if (name === 'pnpm') {
        const format = /^lockfileVersion: ['"]?(\d+)/m.exec(lock)?.[1] ?? '';
        return {
            tool: { run: `npm install --global pnpm@${version ?? PNPM_BY_FORMAT[format] ?? '10'}` },
            install: `pnpm install ${lockFile ? '--frozen-lockfile' : '--no-frozen-lockfile'}`,
            add: (isRoot) => `pnpm add --save-dev${isRoot && has('pnpm-workspace.yaml') ? ' --workspace-root' : ''}`,
            exec: 'pnpm exec',
            node: 'node',
            script: (script) => `pnpm run ${script}`,
        };
    }
    if (name === 'bun') {
        return {
            tool: { uses: 'oven-sh/setup-bun@v2', with: { 'bun-version': version ?? 'latest' } },
            install: `bun install${lockFile ? ' --frozen-lockfile' : ''}`,
            add: () => 'bun add --dev',
            exec: 'bun x',
            node: 'node',
            script: (script) => `bun run ${script}`,
        };
    }
    if (name === 'yarn') {
        const format = /^__metadata:\s+version: (\d+)/m.exec(lock)?.[1];
        const isClassic = version ? version.startsWith('1.') : !format && (lock !== '' || !has('.yarnrc.yml'));
        const script = (script) => `yarn run ${script}`;
        return isClassic
            ? {
                tool: { run: `npm install --global yarn@${version ?? '1'}` },
                install: `yarn install${lockFile ? ' --frozen-lockfile' : ''}`,
                add: (isRoot) => `yarn add --dev${isRoot && manifest.workspaces ? ' --ignore-workspace-root-check' : ''}`,
                exec: 'yarn run',
                node: 'node',
                script,
            }
            : {
                tool: { run: `npm install --global @yarnpkg/cli-dist@${version ?? YARN_BY_FORMAT[format ?? ''] ?? '4'}` },
                install: `yarn install ${lockFile ? '--immutable' : '--no-immutable'}`,
                add: () => 'yarn add --dev',
                exec: 'yarn run',
                node: 'yarn node',
                script,
            };
    }
    return {
        install: lockFile ? 'npm ci' : 'npm install',
        add: () => 'npm install --no-save',
        exec: 'npx',
        node: 'node',
        script: (script) => `npm run ${script} --`,
    };
}

// EXTERNAL MODULE: ./.build/tsc/runners/toolchains/steps.js
var steps = __webpack_require__(34443);
;// CONCATENATED MODULE: ./.build/tsc/runners/toolchains/node.js









const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;
const NOT_A_TEST_RUN = /watch|debug|inspect|update|bench|\bui\b|headed/i;
const packagesOf = (0,collections/* memoizeWeakly */.qe)(({ tree }) => {
    const manifestIn = (0,collections/* memoize */.Bj)((folder) => (0,toolchains_files/* tableAt */.af)((0,main.parse)(tree.text(external_node_path_.posix.join(folder, 'package.json')) ?? '{}')));
    const has = (folder, file) => tree.has(external_node_path_.posix.join(folder, file));
    const isLocked = (folder) => Object.keys(LOCK_FILES).some((file) => has(folder, file));
    const isMember = (folder, root) => {
        const { workspaces } = manifestIn(root);
        const globs = [(0,toolchains_files/* tableAt */.af)(workspaces).packages ?? workspaces ?? []].flat();
        const path = external_node_path_.posix.relative(root, folder);
        return has(root, 'pnpm-workspace.yaml') || globs.some((glob) => (0,index_min/* minimatch */.xF)(path, external_node_path_.posix.join(String(glob), '.')));
    };
    const setupNode = (folder) => {
        const file = (0,runners_folders/* foldersUp */.TS)(folder)
            .flatMap((above) => ['.nvmrc', '.node-version'].map((name) => external_node_path_.posix.join(above, name)))
            .find((path) => tree.has(path));
        const version = file ? { 'node-version-file': file } : { 'node-version': 'lts/*' };
        const wouldFail = /^npm@/.test(String(manifestIn('.').packageManager)) && !isLocked('.');
        return {
            uses: 'actions/setup-node@v7',
            with: wouldFail ? { ...version, 'package-manager-cache': false } : version,
        };
    };
    const installationIn = (0,collections/* memoize */.Bj)((root) => {
        const manager = nodeManagerIn(tree, root, manifestIn(root));
        const environment = {
            setup: [setupNode(root), ...(manager.tool ? [manager.tool] : []), (0,steps/* runIn */.V)(root, [manager.install])],
            add: (packages, folder) => [`${manager.add(folder === root)} ${packages.join(' ')}`],
        };
        return { manager, environment };
    });
    return (0,toolchains_files/* filesMatching */.NP)(tree, files/* PACKAGE */.Hy).map((path) => {
        const folder = external_node_path_.posix.dirname(path);
        const manifest = manifestIn(folder);
        const root = isLocked(folder) ? folder : ((0,runners_folders/* foldersUp */.TS)(folder).findLast((above) => isMember(folder, above)) ?? folder);
        return {
            folder,
            ...installationIn(root),
            scripts: Object.entries((0,toolchains_files/* tableAt */.af)(manifest, 'scripts')).map(([name, text]) => ({ name, text: String(text) })),
            dependencies: Object.keys({ ...(0,toolchains_files/* tableAt */.af)(manifest, 'dependencies'), ...(0,toolchains_files/* tableAt */.af)(manifest, 'devDependencies') }),
        };
    });
});
function scriptEndingIn({ scripts }, start) {
    const candidates = scripts.filter(({ name, text }) => start.test(text.split(/&&|\|\||[;|] /).at(-1) ?? '') &&
        !NOT_A_TEST_RUN.test([name, ...(text.match(/ --[\w-]+/g) ?? [])].join(' ')));
    return candidates.find(({ name }) => name === 'test') ?? candidates[0];
}
function packagesRunning(project, start, dependency) {
    const packages = packagesOf(project);
    const starting = packages.filter(({ scripts }) => scripts.some(({ text }) => start.test(text)));
    const covered = new Set(starting.flatMap(({ folder }) => (0,runners_folders/* foldersUp */.TS)(folder)));
    const depending = packages.filter(({ folder, dependencies }) => dependency && dependencies.includes(dependency) && !covered.has(folder));
    const folders = new Set((0,runners_folders/* outermost */.J9)([...starting, ...depending].map(({ folder }) => folder)));
    return packages.filter(({ folder }) => folders.has(folder));
}
function commandFor(each, start, program) {
    const script = scriptEndingIn(each, start);
    return script ? each.manager.script((0,steps/* shellWord */.r)(script.name)) : `${each.manager.exec} ${program}`;
}
function programPattern(name) {
    return new RegExp(String.raw `(^|[\s/])${name}(\.[cm]?js)?(\s|$)`);
}
function sourceFlags(project, folder, flag) {
    const sources = project.tree.paths.filter((path) => SOURCE.test(path) && project.classOf(path) === 'production');
    const globs = (0,runners_folders/* pathsUnder */.pR)(folder, sources).map((path) => path.includes('/') ? `${path.split('/')[0]}/**/*${external_node_path_.posix.extname(path)}` : `*${external_node_path_.posix.extname(path)}`);
    return (0,collections/* distinct */.dM)(globs).map((glob) => `${flag}=${(0,steps/* shellWord */.r)(glob)}`);
}
function lacking({ dependencies }, ...names) {
    return names.filter((name) => !dependencies.includes(name));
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

/***/ 71083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28143);


const START = (0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .programPattern */ .zG)('vitest');
const recipe = {
    suites: (project) => (0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .packagesRunning */ .h1)(project, START, 'vitest').map((each) => {
        const provider = each.dependencies.includes('@vitest/coverage-istanbul') ? 'istanbul' : 'v8';
        const version = `$(${each.manager.node} -p "require('vitest/package.json').version")`;
        const script = ((0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptEndingIn */ .C3)(each, START)?.text ?? '').replace(/--coverage(?![.\w])/, '--coverage.enabled');
        const folder = /--coverage\.reportsDirectory[= ]['"]?([^\s'"]+)/.exec(script)?.[1] ?? 'coverage/vitest';
        const singles = [
            '--coverage.enabled',
            `--coverage.provider=${provider}`,
            `--coverage.reportsDirectory=${folder}`,
            '--coverage.reportOnFailure',
        ].filter((flag) => !script.includes(flag.replace(/=.*/, '')));
        const flags = [
            '--reporter=default --reporter=junit --outputFile.junit=vitest.xml',
            ...singles,
            '--coverage.reporter=lcov',
            ...(0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceFlags */ .Bj)(project, each.folder, '--coverage.include'),
        ];
        return {
            folder: each.folder,
            environment: each.environment,
            packages: (0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .lacking */ .gP)(each, `@vitest/coverage-${provider}`).map((name) => `"${name}@${version}"`),
            commands: [`${(0,_toolchains_node_js__WEBPACK_IMPORTED_MODULE_1__/* .commandFor */ .Fw)(each, START, 'vitest run')} ${flags.join(' ')}`],
            results: 'vitest.xml',
            coverage: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'lcov.info'),
        };
    }),
};


/***/ })

};
