export const id = 1422;
export const ids = [1422];
export const modules = {

/***/ 81422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startWorker: () => (/* binding */ startWorker)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _languages_go_project_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90681);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3140);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27810);





const startWorker = (workbench) => ({
    async observe(watched, targets) {
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workbench.folders.temp, 'go-coverage-'));
        const names = new Map(watched.flatMap((path) => profileNameOf(path, workbench).map((name) => [name, path])));
        const packages = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...names.keys()].map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(name)));
        const run = await workbench.run({
            steering: {
                targets: targets ?? null,
                stopAtFirstFailure: false,
                options: packages.length > 0 ? [`-coverpkg=${packages.join(',')}`] : [],
            },
            env: packages.length > 0 ? { PTG_GO_COVERAGE: folder } : {},
        });
        const records = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
            .filter((name) => name.endsWith('.json'))
            .map((name) => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), 'utf8')));
        const targetOf = ({ file, titles }) => ({
            file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workbench.folders.dir, file),
            titles,
        });
        const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)([...usesIn(records, targetOf)], ([block]) => names.get(block.replace(/:[^:]*$/, '')));
        return {
            run,
            lines: new Map([...byFile].flatMap(([path, uses]) => (path ? [[path, byLine(uses, workbench.text(path) ?? '')]] : []))),
            opaqueTests: records.flatMap(({ isOpaque, tests }) => (isOpaque ? tests.map(targetOf) : [])),
        };
    },
    dispose: async () => { },
});
function profileNameOf(path, workbench) {
    if (!path.endsWith('.go') || path.endsWith('_test.go'))
        return [];
    for (const folder of (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUp */ .TS)(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path))) {
        const module = (0,_languages_go_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleNameIn */ .nH)(workbench.text(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, 'go.mod')) ?? '');
        if (module)
            return [node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(module, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${folder}`, `/${path}`))];
    }
    return [];
}
function usesIn(records, targetOf) {
    const uses = new Map(records.flatMap(({ blocks }) => blocks.map((block) => [block, { tests: [], shared: false }])));
    for (const { all, atLoad, tests } of records) {
        const hits = tests.map((test) => ({ target: targetOf(test), blocks: new Set(test.hit ?? all) }));
        for (const block of all) {
            const use = uses.get(block);
            const runners = hits.flatMap(({ target, blocks }) => (blocks.has(block) ? [target] : []));
            use.tests = use.tests.concat(runners);
            use.shared ||= runners.length === 0 || atLoad.includes(block);
        }
    }
    return uses;
}
function byLine(uses, text) {
    const lines = text.split('\n').map((line) => Buffer.from(line));
    const header = lines.findIndex((line) => /^package\s/.test(line.toString())) + 1;
    const found = new Map([[header, { tests: [], shared: true }]]);
    for (const [block, use] of uses) {
        const [first = 0, start = 1, last = 0, end = 1] = block.replace(/.*:/, '').split(/[.,]/).map(Number);
        for (let line = first; line <= last; line++) {
            const code = lines[line - 1]?.subarray(line === first ? start - 1 : 0, line === last ? end - 1 : undefined);
            if (/^[\s{})]*(\/\/.*)?\s*$/.test(code?.toString() ?? ''))
                continue;
            const known = found.get(line);
            found.set(line, known ? { tests: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...known.tests, ...use.tests]), shared: known.shared || use.shared } : use);
        }
    }
    return found;
}


/***/ })

};
