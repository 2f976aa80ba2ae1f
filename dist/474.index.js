export const id = 474;
export const ids = [474];
export const modules = {

/***/ 474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretsIn: () => (/* binding */ secretsIn),
/* harmony export */   withoutModelKeys: () => (/* binding */ withoutModelKeys)
/* harmony export */ });
/* harmony import */ var _model_assist_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94922);

const SHORTEST_KEY = 8;
function withoutModelKeys(env, { key }) {
    const names = Object.values(_model_assist_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq).map(({ keyVariable }) => keyVariable);
    const holdsKey = (value = '') => key !== null && key.length >= SHORTEST_KEY && value.includes(key);
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !names.includes(name.toUpperCase()) && !holdsKey(value)));
}
function secretsIn(env) {
    return Object.entries(env).flatMap(([name, value = '']) => /(TOKEN|SECRET|PASSWORD|[_-]KEY)$/i.test(name) && value.length >= SHORTEST_KEY ? [value] : []);
}


/***/ })

};
