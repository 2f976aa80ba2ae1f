export const id = 7945;
export const ids = [7945];
export const modules = {

/***/ 97945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27810);
/* harmony import */ var _toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93367);
/* harmony import */ var _toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57819);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25356);




const recipe = {
    suites: ({ tree }) => (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__/* .buildRoots */ .UL)(tree, /(^|\/)(build|settings)\.gradle(\.kts)?$/)
        .filter((folder) => !tree.has(folder === '.' ? 'pom.xml' : `${folder}/pom.xml`))
        .map((folder) => ({
        folder,
        environment: (0,_toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__/* .jdkFor */ .B)(tree, (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, _files_js__WEBPACK_IMPORTED_MODULE_3__/* .BUILD_SCRIPT */ .JF).filter((path) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(folder, path)), 'gradle'),
        commands: [`${(0,_toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__/* .launcherIn */ .k)(tree, folder, 'gradlew', 'gradle')} test --continue`],
        results: '**/build/test-results/**/TEST-*.xml',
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

/***/ 57819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ jdkFor),
/* harmony export */   k: () => (/* binding */ launcherIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const LONG_TERM = [17, 21, 25];
const DECLARED = /<(?:maven\.compiler\.(?:release|source|target)|java\.version|release)>\s*(?:1\.)?(\d+)|JavaLanguageVersion\.of\((\d+)\)|jvmToolchain\((\d+)\)|Compatibility\s*=\s*\D*(?:1[._])?(\d+)/g;
function jdkFor(tree, buildFiles, cache) {
    const declared = buildFiles.flatMap((path) => [...(tree.text(path) ?? '').matchAll(DECLARED)].map((match) => Number(match.slice(1).find(Boolean))));
    const needed = Math.max(0, ...declared);
    const version = LONG_TERM.find((release) => release >= needed) ?? needed;
    return {
        setup: [
            { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': String(version), cache } },
        ],
    };
}
function launcherIn(tree, folder, wrapper, tool) {
    return tree.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, wrapper)) ? `bash ${wrapper}` : tool;
}


/***/ })

};
