export const id = 4922;
export const ids = [4922];
export const modules = {

/***/ 94922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ ASSIST_STATES),
/* harmony export */   Z9: () => (/* binding */ ASSIST_JOBS),
/* harmony export */   _B: () => (/* binding */ MOST),
/* harmony export */   fG: () => (/* binding */ stateOfJobs),
/* harmony export */   lq: () => (/* binding */ RATINGS),
/* harmony export */   rQ: () => (/* binding */ overallState),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3140);

const ASSIST_JOBS = ['claims', 'review', 'triage', 'tests'];
const PROVIDERS = {
    openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
    anthropic: {
        keyVariable: 'ANTHROPIC_API_KEY',
        urlVariable: 'ANTHROPIC_BASE_URL',
        url: 'https://api.anthropic.com/v1',
    },
};
const ASSIST_STATES = ['ok', 'partial', 'failed', 'skipped'];
const RATINGS = ['high', 'medium', 'low'];
const MOST = { sentence: 400, paragraph: 1200, source: 5000, items: 10, places: 3, drafts: 50 };
function overallState(parts) {
    const [first = 'skipped', ...rest] = parts.map(({ state }) => state).filter((state) => state !== 'skipped');
    return rest.every((state) => state === first) ? first : 'partial';
}
function stateOfJobs(jobs) {
    const names = new Map();
    for (const job of ASSIST_JOBS) {
        const reason = jobs[job]?.reason;
        if (reason)
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(names, reason, job);
    }
    const reasons = [...names].map(([reason, group]) => `${group.join(', ')}: ${reason}`);
    return { state: overallState(Object.values(jobs)), reason: reasons.join(' ') || null };
}


/***/ })

};
