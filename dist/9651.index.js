export const id = 9651;
export const ids = [9651];
export const modules = {

/***/ 99651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   relaxedPolicy: () => (/* binding */ relaxedPolicy)
/* harmony export */ });
/* harmony import */ var _analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19242);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59181);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33298);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91629);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18055);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26168);
/* harmony import */ var _runners_settings_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8178);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39867);








const STRICTNESS = { off: 0, warn: 1, error: 2 };
function relaxedPolicy(change, { path, before, after }) {
    const diff = change.files.find((file) => file.path === path);
    if (diff?.status === 'added' && !isInUse(new _runners_settings_side_js__WEBPACK_IMPORTED_MODULE_4__/* .Side */ .m(change.base)))
        return [];
    const lines = new _runners_settings_side_js__WEBPACK_IMPORTED_MODULE_4__/* .Side */ .m(change.head).text(path).toLowerCase().split('\n');
    const hunks = diff?.hunks ?? [];
    const lineOf = (landmarks) => {
        if (!change.head.tree.has(path))
            return null;
        const hunk = hunks.find(({ newStart, newCount }) => lines.slice(newStart - 1, newStart - 1 + newCount).some((line) => mentions(line, landmarks)));
        const from = hunk?.newStart ?? 0;
        return hunk
            ? from + lines.slice(from - 1).findIndex((line) => mentions(line, landmarks))
            : Math.max(hunks[0]?.newStart ?? 1, 1);
    };
    return [...loweredRules(before, after), ...excusedErrors(before, after), ...hiddenFiles(before, after, change)].map(({ text, landmarks }) => ({
        file: path,
        line: lineOf(landmarks),
        message: `The change relaxes this check's own policy: ${text}.`,
        help: 'Restore the setting, or have the new policy approved in a pull request of its own.',
        evidence: { kind: 'policy-relaxed', change: text },
        key: `policy ${landmarks[0]}`,
    }));
}
function mentions(line, landmarks) {
    return landmarks.some((landmark) => line.includes(landmark.toLowerCase()));
}
function isInUse(side) {
    return side.find(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW */ .Ep).some((path) => /pr-test-guard|\bptg\b/i.test(side.text(path)));
}
function loweredRules(before, after) {
    const dropsTriage = before.triage.enabled && !after.triage.enabled;
    const lowered = Object.keys(before.rules).flatMap((id) => {
        const [from, to] = [(0,_config_index_js__WEBPACK_IMPORTED_MODULE_2__.levelIn)(before, id), (0,_config_index_js__WEBPACK_IMPORTED_MODULE_2__.levelIn)(after, id)];
        const rule = (0,_config_rules_js__WEBPACK_IMPORTED_MODULE_3__.findRule)(id);
        if (STRICTNESS[to] >= STRICTNESS[from] || (dropsTriage && rule?.needs === 'triage'))
            return [];
        return [{ text: `${id} falls from ${from} to ${to}`, landmarks: [id, rule?.name ?? id, 'fail_on'] }];
    });
    const dropsLemons = before.deep.strict_lemons && !after.deep.strict_lemons;
    return [
        ...lowered,
        ...(dropsTriage ? [{ text: 'triage is switched off', landmarks: ['enabled'] }] : []),
        ...(dropsLemons ? [{ text: 'deep.strict_lemons is switched off', landmarks: ['strict_lemons'] }] : []),
    ];
}
function excusedErrors(before, after) {
    const raisesRules = (config) => Object.keys(config.rules).some((id) => (0,_config_index_js__WEBPACK_IMPORTED_MODULE_2__.levelIn)(config, id) === 'error' && (0,_config_rules_js__WEBPACK_IMPORTED_MODULE_3__.findRule)(id)?.defaultLevel !== 'error');
    if (!raisesRules(before) && raisesRules(after))
        return [];
    const [from, to] = [before.policy.min_confidence, after.policy.min_confidence];
    const waivable = after.policy.waive_errors.filter((id) => !before.policy.waive_errors.includes(id));
    return [
        ...((0,_model_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .isBelow */ .Yw)(from, to)
            ? [{ text: `policy.min_confidence rises from ${from} to ${to}`, landmarks: ['min_confidence'] }]
            : []),
        ...(waivable.length
            ? [{ text: `errors of ${waivable.join(', ')} can now be waived`, landmarks: ['waive_errors', ...waivable] }]
            : []),
    ];
}
function hiddenFiles(before, after, { head }) {
    const settings = [
        {
            name: 'paths.ignore',
            effect: 'hides the findings in',
            globsOf: (config) => config.paths.ignore,
            isJudged: (path) => head.classOf(path) !== 'other',
        },
        {
            name: 'paths.tests.exclude',
            effect: 'takes the tests out of',
            globsOf: (config) => config.paths.tests.exclude,
            isJudged: (path) => (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__)(path) && (0,_analysis_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .followsTestConvention */ .MM)(path),
        },
    ];
    return settings.flatMap(({ name, effect, globsOf, isJudged }) => {
        const added = globsOf(after).filter((glob) => !globsOf(before).includes(glob));
        if (globsOf(after).join() === globsOf(before).join())
            return [];
        const [had, has] = [(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(globsOf(before)), (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(globsOf(after))];
        const hidden = head.tree.paths.filter((path) => has(path) && !had(path) && isJudged(path));
        return hidden.length > 0
            ? [{ text: `${name} now ${effect} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .firstFew */ .Dt)(hidden, 3)}`, landmarks: [name, ...added] }]
            : [];
    });
}


/***/ }),

/***/ 8178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65949);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95790);
/* harmony import */ var _model_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73121);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69198);




class Side {
    project;
    unreadable = new Set();
    parsed = new Map();
    listed = new Map();
    constructor(project) {
        this.project = project;
    }
    has(path) {
        return this.project.tree.has(path) || this.project.tree.links().has(path);
    }
    text(path) {
        return ((0,_model_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .textThroughLinks */ .m_)(this.project.tree, path) ?? '').replaceAll('\r\n', '\n');
    }
    find(kind) {
        const known = this.listed.get(kind);
        if (known)
            return known;
        const { tree } = this.project;
        const paths = [...tree.paths, ...tree.links().keys()].filter((path) => kind.test(path) && !_files_js__WEBPACK_IMPORTED_MODULE_1__/* .SAMPLE */ .Xg.test(path));
        this.listed.set(kind, paths);
        return paths;
    }
    read(path, parse) {
        const values = this.parsed.get(parse) ?? new Map();
        this.parsed.set(parse, values);
        if (!values.has(path) && this.has(path)) {
            values.set(path, undefined);
            try {
                const text = this.text(path);
                const leadsOutside = this.project.tree.links().get(path) === null;
                if (leadsOutside || text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CONFIG_BYTES */ .GW)
                    throw new RangeError(path);
                values.set(path, parse(text, path, this));
            }
            catch {
                this.unreadable.add(path);
            }
        }
        return values.get(path);
    }
    cite(path, text, ...landmarks) {
        const source = this.read(path, withoutComments) ?? '';
        const offset = landmarks.reduce((from, landmark) => Math.max(from, source.indexOf(landmark, from)), 0);
        return { path, text, line: (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineAt */ .mh)(source, offset) };
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
}


/***/ })

};
