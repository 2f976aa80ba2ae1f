export const id = 1515;
export const ids = [1515];
export const modules = {

/***/ 31515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);

const MAX_ALIASES = 100;
const QUOTE_IT = 'quote a pattern that starts with * or !';
function parseYaml(source, maxDepth) {
    const text = source.replace(/\r\n?/g, '\n');
    refuseIfDeep(text, maxDepth);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const fail = (message, offset = 0) => {
        throw new Error(`line ${lineCounter.linePos(offset).line}: ${message}`);
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
    for (const { code, message, pos } of [...document.errors, ...document.warnings]) {
        if (code === 'MULTIPLE_DOCS')
            fail('a second document starts here', pos[0]);
        fail(/[*!]/.test(text.charAt(pos[0])) ? `${message}; ${QUOTE_IT}` : message, pos[0]);
    }
    const anchors = new Set();
    let aliases = 0;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, node) => void anchors.add(node.anchor),
        Alias(_, alias) {
            if (!anchors.has(alias.source))
                fail(`*${alias.source} is no alias; ${QUOTE_IT}`, alias.range?.[0]);
            if (++aliases > MAX_ALIASES)
                fail(`more than ${MAX_ALIASES} aliases`, alias.range?.[0]);
        },
        Map(_, map) {
            anchors.add(map.anchor);
            const keys = new Set();
            for (const { key } of map.items) {
                const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.value : fail('a key must be plain text', key?.range?.[0]);
                if (keys.has(name))
                    fail(`"${name}" is set twice`, key.range?.[0]);
                keys.add(name);
            }
        },
    });
    return document.toJS({ maxAliasCount: MAX_ALIASES * MAX_ALIASES });
}
function refuseIfDeep(text, maxDepth) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        Array.from(parser.next(lexeme));
        if (parser.stack.length > maxDepth + 2)
            throw new Error(`it nests more than ${maxDepth} levels deep`);
    }
}


/***/ })

};
