export const id = 747;
export const ids = [747];
export const modules = {

/***/ 10747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26168);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64412);



const MAX_PROBLEMS = 10;
const MAX_SHOWN = 60;
const KINDS = {
    object: 'a group of fields',
    record: 'a group of fields',
    array: 'a list',
    string: 'text',
    boolean: 'true or false',
    number: 'a number',
    int: 'a whole number',
};
function validate(schema, document, file, remedy) {
    const validFields = new Map();
    const result = schema.safeParse(document, {
        reportInput: true,
        error(issue) {
            if (issue.code === 'unrecognized_keys')
                validFields.set(issue.keys, Object.keys(issue.inst.shape));
            if (issue.code === 'invalid_value')
                return `must be one of ${issue.values.join(', ')}`;
            return issue.code === 'invalid_type' ? `must be ${KINDS[issue.expected] ?? issue.expected}` : undefined;
        },
    });
    if (result.success)
        return result.data;
    const issues = result.error.issues.flatMap(innermost);
    const problems = issues.flatMap((issue) => {
        if (issue.code !== 'unrecognized_keys')
            return `${pathOf(issue.path)}: ${complaint(issue)}`;
        const valid = validFields.get(issue.keys) ?? [];
        return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => {
            const hint = valid.length ? (0,_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(key, valid) : 'this group has no fields';
            return `${pathOf([...issue.path, key])}: unknown field; ${hint}`;
        });
    });
    const shown = [...problems.slice(0, MAX_PROBLEMS), ...(problems.length > MAX_PROBLEMS ? ['and more'] : [])];
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo([`${file} is not valid:`, ...shown].join('\n  '), remedy);
}
function innermost(issue) {
    if (issue.code !== 'invalid_union')
        return [issue];
    const meant = issue.errors.find((inner) => inner.some(({ code, path }) => path.length > 0 || !code.startsWith('invalid_')));
    return meant?.flatMap((inner) => innermost({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
function complaint({ code, message, input }) {
    if (code === 'custom')
        return message;
    if (input === undefined)
        return `is missing; it ${message}`;
    if (input === '')
        return message;
    const value = typeof input === 'number' ? String(input) : JSON.stringify(input);
    return `${message}, not ${input === null ? 'empty' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(value, MAX_SHOWN)}`;
}
function pathOf(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(String(step), MAX_SHOWN)}`));
    return steps.join('').replace(/^\./, '') || 'the top level';
}


/***/ })

};
