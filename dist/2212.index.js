export const id = 2212;
export const ids = [2212];
export const modules = {

/***/ 62212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var _toolchains_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93367);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75210);


const recipe = {
    suites: ({ tree }) => (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRoots */ .UL)(tree, _files_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFESTS */ .V4).map((folder) => ({
        folder,
        environment: { setup: [{ run: 'cargo install --locked cargo-nextest' }] },
        commands: [
            `printf '[profile.ptg]\\nfail-fast = false\\n[profile.ptg.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
            'cargo nextest run --workspace --tool-config-file "ptg:$RUNNER_TEMP/nextest.toml" --profile ptg',
        ],
        results: 'target/nextest/ptg/junit.xml',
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
