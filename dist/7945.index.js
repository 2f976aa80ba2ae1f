export const id = 7945;
export const ids = [7945];
export const modules = {

/***/ 97945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recipe: () => (/* binding */ recipe)
/* harmony export */ });
/* harmony import */ var _settings_side_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8178);
/* harmony import */ var _toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93367);
/* harmony import */ var _toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57819);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25356);




const recipe = {
    suites: ({ tree }) => (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__/* .buildRoots */ .UL)(tree, /(^|\/)(build|settings)\.gradle(\.kts)?$/)
        .filter((folder) => !tree.has(folder === '.' ? 'pom.xml' : `${folder}/pom.xml`))
        .map((folder) => ({
        folder,
        environment: (0,_toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__/* .jdkFor */ .B)(tree, (0,_toolchains_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, _files_js__WEBPACK_IMPORTED_MODULE_3__/* .BUILD_SCRIPT */ .JF).filter((path) => (0,_settings_side_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(folder, path)), 'gradle'),
        commands: [`${(0,_toolchains_jvm_js__WEBPACK_IMPORTED_MODULE_2__/* .launcherIn */ .k)(tree, folder, 'gradlew', 'gradle')} test --continue`],
        results: '**/build/test-results/**/TEST-*.xml',
    })),
};


/***/ }),

/***/ 8178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   mn: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65949);
/* harmony import */ var _model_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73121);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69198);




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
        return ((0,_model_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .textThroughLinks */ .m_)(this.project.tree, path) ?? '').replaceAll('\r\n', '\n');
    }
    find(kind) {
        const known = this.listed.get(kind);
        if (known)
            return known;
        const { tree } = this.project;
        const paths = [...tree.paths, ...tree.links().keys()].filter((path) => kind.test(path) && !_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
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
                if (leadsOutside || text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CONFIG_BYTES */ .GW)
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
        return { path, text, line: source.slice(0, offset).split('\n').length };
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
}
function inFolder(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
function isWithin(folder, path) {
    return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}
function foldersUp(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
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
