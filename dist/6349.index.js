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


/***/ })

};
