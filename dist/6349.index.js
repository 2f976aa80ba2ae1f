export const id = 6349;
export const ids = [6349];
export const modules = {

/***/ 38730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var _toolchains_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93367);

const recipe = {
    suites: ({ tree }) => (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRoots */ .UL)(tree, /(^|\/)go\.mod$/).map((folder) => ({
        folder,
        environment: {
            setup: [
                { uses: 'actions/setup-go@v7', with: { 'go-version': 'stable' } },
                { run: 'go install gotest.tools/gotestsum@latest' },
            ],
        },
        commands: ['gotestsum --junitfile gotestsum.xml -- -coverprofile=coverage.out ./...'],
        results: 'gotestsum.xml',
        coverage: 'coverage.out',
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


/***/ })

};
