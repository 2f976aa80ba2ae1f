export const id = 2117;
export const ids = [2117];
export const modules = {

/***/ 92117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   takeResults: () => (/* binding */ takeResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41143);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75824);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3140);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);
/* harmony import */ var _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38501);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5647);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71304);








const REPORT_FOLDERS = ['target/surefire-reports', 'target/failsafe-reports'];
function takeResults(dir, paths) {
    const sources = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(paths.filter((path) => path.endsWith('.java')), _settings_jvm_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .classNameOf */ .JU);
    const modules = paths.filter((path) => _files_js__WEBPACK_IMPORTED_MODULE_5__/* .POM */ .LW.test(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path));
    return modules.flatMap((module) => {
        const fileOf = (type) => sources.get(type.replace(/\$.*/, ''))?.find((path) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(module, path));
        const folders = REPORT_FOLDERS.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, module, folder)).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
        return folders
            .flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), name })))
            .filter(({ name }) => /^TEST-.*\.xml$/.test(name))
            .flatMap((report) => takeCases(report.path).map(({ name, classname, ...result }) => {
            const type = fileOf(classname) ? classname : report.name.slice('TEST-'.length, -'.xml'.length);
            const method = name === classname ? '' : name.replace(/[([{].*/s, '');
            return {
                file: fileOf(type) ?? null,
                titles: method ? [...type.replace(/.*\./, '').split('$'), method] : [],
                ...result,
            };
        }));
    });
}
const PARSER = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    stopNodes: ['*.system-out', '*.system-err'],
});
function takeCases(path) {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
    if (fast_xml_parser__WEBPACK_IMPORTED_MODULE_8__/* .XMLValidator */ .iI.validate(text) !== true)
        return [];
    return (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(PARSER.parse(text), 'testsuite', 'testcase')).map((element) => {
        const failure = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'failure') ?? (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'error');
        const unfailed = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'skipped') === undefined ? 'passed' : 'skipped';
        return {
            name: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'name') ?? ''),
            classname: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'classname') ?? ''),
            status: failure === undefined ? unfailed : 'failed',
            message: String((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(failure, 'message') ?? ''),
            seconds: Number((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__.at)(element, 'time')) || 0,
        };
    });
}


/***/ }),

/***/ 75824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iI: () => (/* binding */ XMLValidator)
/* harmony export */ });
/* harmony import */ var _validator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61176);






const XMLValidator = {
  validate: _validator_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t
}


/***/ })

};
