export const id = 1468;
export const ids = [1468];
export const modules = {

/***/ 71468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderConfig: () => (/* binding */ renderConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91629);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16999);



const FORMAT_VERSION = 1;
function renderConfig(config, source, format) {
    if (format === 'json')
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertJson)({ schema_version: FORMAT_VERSION, source, ...config });
    const heading = source === null ? 'No configuration file. The defaults are valid:' : `${source} is valid. In effect:`;
    const { triage, rules } = config;
    const inForce = Object.entries(rules).filter(([id]) => (0,_config_rules_js__WEBPACK_IMPORTED_MODULE_1__.findRule)(id)?.needs !== 'triage');
    const shown = triage.enabled ? config : { ...config, rules: Object.fromEntries(inForce), triage: { enabled: false } };
    return `# ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertLine)(heading)}\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.inertText)((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(shown, { aliasDuplicateObjects: false }))}`;
}


/***/ })

};
