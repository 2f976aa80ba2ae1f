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

const recipe = {
    suites: ({ tree }) => (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRoots */ .UL)(tree, /(^|\/)Cargo\.toml$/).map((folder) => ({
        folder,
        environment: { setup: [{ run: 'cargo install --locked cargo-nextest' }] },
        commands: [
            `printf '[profile.ptg]\\nfail-fast = false\\n[profile.ptg.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
            'cargo nextest run --workspace --tool-config-file "ptg:$RUNNER_TEMP/nextest.toml" --profile ptg',
        ],
        results: 'target/nextest/ptg/junit.xml',
    })),
};


/***/ })

};
