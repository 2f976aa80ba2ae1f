export const id = 252;
export const ids = [252];
export const modules = {

/***/ 90252:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50746);

async function execute({ compare, options }) {
    return { report: await (0,_contract_js__WEBPACK_IMPORTED_MODULE_0__.verify)(compare(), options) };
}


/***/ })

};
