export const id = 9498;
export const ids = [9498];
export const modules = {

/***/ 79498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   refuseRepeatedKeys: () => (/* binding */ refuseRepeatedKeys)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);

function refuseRepeatedKeys(text) {
    const open = [];
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onObjectBegin: () => void open.push(new Set()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty: (name, _offset, _length, line) => {
            if (open.at(-1)?.has(name))
                throw new Error(`line ${line + 1}: "${name}" is set twice`);
            open.at(-1)?.add(name);
        },
    });
}


/***/ })

};
