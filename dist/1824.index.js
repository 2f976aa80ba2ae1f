export const id = 1824;
export const ids = [1824];
export const modules = {

/***/ 51824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ provesItsFindings),
/* harmony export */   o: () => (/* binding */ grade)
/* harmony export */ });
function grade(rule, candidate) {
    const mitigations = [...new Set(candidate.mitigations)];
    const applied = mitigations.map((name) => ({ name, ...mitigationOf(rule, name) }));
    const explaining = applied.find(({ effect }) => effect === 'explains');
    return {
        confidence: applied.length ? 'possible' : (candidate.proven ?? provesItsFindings(rule)) ? 'proven' : 'likely',
        mitigations,
        explanation: explaining ? `${explaining.name}: ${explaining.when}` : null,
    };
}
function provesItsFindings({ needs }) {
    return needs !== 'nothing' && needs !== 'triage';
}
function mitigationOf(rule, name) {
    const mitigation = rule.mitigations?.[name];
    if (!mitigation)
        throw new Error(`${rule.id} does not declare the mitigation "${name}".`);
    return mitigation;
}


/***/ })

};
