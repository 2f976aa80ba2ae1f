export const id = 2270;
export const ids = [2270];
export const modules = {

/***/ 2270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
async function execute({ openEngine, request }) {
    return openEngine().verify(request);
}


/***/ })

};
