export const id = 5577;
export const ids = [5577];
export const modules = {

/***/ 73172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mayHold),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   vY: () => (/* binding */ constraintOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3140);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95790);


const SYSTEMS = 'aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows';
const PROCESSORS = '386|arm|arm64|loong64|mips(?:64)?(?:le)?|ppc64(?:le)?|riscv64|s390x|wasm';
const OTHER_PLATFORM = new RegExp(`_(${SYSTEMS}|${PROCESSORS})(?:_amd64)?_test\\.go$`);
const OTHER_TAGS = new RegExp(`^(${SYSTEMS}|${PROCESSORS}|race|gccgo|goexperiment\\.\\w+)$`);
const MOST_OPEN_TAGS = 8;
const USUAL_TAGS = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
function constraintOf(path, text) {
    const header = text.slice(0, Math.max(0, text.search(/^package\s/m)));
    const found = /^\/\/go:build[ \t]+(.*\S)/m.exec(header) ?? /^\/\/ ?\+build[ \t]+(.*\S)/m.exec(header);
    if (!found) {
        const platform = OTHER_PLATFORM.exec(path)?.[1];
        return platform ? { line: 1, endLine: 1, text: `_${platform}_test.go`, condition: platform } : undefined;
    }
    const [written, tags = ''] = found;
    const line = (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineAt */ .mh)(header, found.index);
    const condition = written.includes('+build') ? tags.replace(/\s+/g, '||').replaceAll(',', '&&') : tags;
    return { line, endLine: line, text: written, condition };
}
const holds = ({ condition }) => evaluate(condition, (tag) => USUAL_TAGS.test(tag));
function mayHold({ condition }, tags) {
    const open = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(condition.match(/[\w.]+/g) ?? []).filter((tag) => USUAL_TAGS.test(tag) || OTHER_TAGS.test(tag));
    if (open.length > MOST_OPEN_TAGS)
        return true;
    return Array.from({ length: 2 ** open.length }).some((_, choice) => evaluate(condition, (tag) => open.includes(tag) ? Boolean((choice >> open.indexOf(tag)) & 1) : tags.includes(tag)));
}
function evaluate(condition, isSet) {
    let truths = condition.replace(/[\w.]+/g, (tag) => (isSet(tag) ? '1' : '0')).replace(/\s/g, '');
    for (let before = ''; before !== truths;) {
        before = truths;
        truths = truths
            .replace(/\(([01])\)/g, '$1')
            .replace(/!([01])/g, (_, value) => (value === '1' ? '0' : '1'))
            .replace(/(?<!!)([01])&&([01])/g, (_, left, right) => (left === '1' ? right : '0'))
            .replace(/(?<![!&])([01])\|\|([01])(?!&)/g, (_, left, right) => (left === '1' ? '1' : right));
    }
    return truths !== '0';
}


/***/ }),

/***/ 15577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settings: () => (/* binding */ settings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/languages/go/project/constraints.js
var constraints = __webpack_require__(73172);
// EXTERNAL MODULE: ./.build/tsc/runners/folders.js
var folders = __webpack_require__(27810);
// EXTERNAL MODULE: ./.build/tsc/runners/settings/model.js
var model = __webpack_require__(96948);
// EXTERNAL MODULE: ./.build/tsc/runners/shell/options.js
var options = __webpack_require__(68948);
;// CONCATENATED MODULE: ./.build/tsc/runners/go/flags.js

const TAKES_VALUE = /^-(run|skip|tags|C|p|o|count|cpu|parallel|timeout|shuffle|list|vet|exec|mod|modfile|overlay|pgo|toolexec|(asm|gc|ld)flags|cover(mode|pkg)|\w+profile|bench(time)?|fuzz(time)?|trace|outputdir)$/;
function readFlags(args) {
    const end = args.findIndex((word) => /^--?args$/.test(word));
    const own = end < 0 ? args : args.slice(0, end);
    return (0,options/* readArguments */.lR)(own.map((word) => word.replace(/^--?(test\.)?(?=\w)/, '-')), TAKES_VALUE);
}

;// CONCATENATED MODULE: ./.build/tsc/runners/go/settings.js






const settings = { ofRun };
const SKIPS_WHEN_SHORT = /\bif testing\.Short\(\) \{\s*(\w+(\.T\(\))?\.Skip|return\b)/;
function ofRun(run, side) {
    const place = (0,model/* leafOf */.eo)(run);
    if (/\bginkgo\b/.test(place.text))
        return model/* UNRESTRICTED */.Tc;
    const flags = readFlags(/\bgotestsum\b/.test(place.text) ? passedOnBy(run.args) : run.args);
    const last = (name) => (0,options/* valuesOf */.sm)(flags, name).at(-1);
    const [only, skipped, tags = '', short] = ['-run', '-skip', '-tags', '-short'].map(last);
    const selectors = [];
    const packages = flags.positionals.length > 0 ? flags.positionals : ['.'];
    const cwd = (0,folders/* inFolder */._z)(run.cwd, last('-C') ?? '.');
    if (!(0,options/* isComputed */.YQ)(cwd) &&
        packages.every((word) => word.startsWith('.') && !(0,options/* isComputed */.YQ)(word) && !word.endsWith('.go'))) {
        const keepsFile = (path) => packages.some((word) => holdsFile((0,folders/* inFolder */._z)(cwd, word), path));
        selectors.push({ ...place, text: `go test ${packages.join(' ')}`, keepsFile });
    }
    if (!(0,options/* isComputed */.YQ)(tags) && !flags.positionals.some(options/* isComputed */.YQ)) {
        const keepsFile = (path) => {
            const constraint = (0,constraints/* constraintOf */.vY)(path, side.text(path));
            return !constraint || (0,constraints/* mayHold */.BV)(constraint, tags.split(/[, ]+/));
        };
        selectors.push({ ...place, text: tags ? `-tags ${tags}` : 'go test with no -tags', keepsFile });
    }
    if (only && !(0,options/* isComputed */.YQ)(only))
        selectors.push({ ...place, text: `-run ${only}`, keepsTest: (test) => matches(only, test, false) ?? true });
    if (skipped && !(0,options/* isComputed */.YQ)(skipped))
        selectors.push({ ...place, text: `-skip ${skipped}`, keepsTest: (test) => !matches(skipped, test, true) });
    if (short === '' || short === 'true')
        selectors.push({ ...place, text: '-short', keepsTest: (test) => !SKIPS_WHEN_SHORT.test(test.text) });
    return { selection: [selectors], weaknesses: [] };
}
function passedOnBy(args) {
    const at = args.indexOf('--');
    const packages = (0,options/* valuesOf */.sm)((0,options/* readArguments */.lR)(args, /^--packages$/), '--packages').flatMap((list) => list.split(' '));
    const passed = [...packages, ...(at < 0 ? [] : args.slice(at + 1))];
    return passed.length > 0 ? passed : ['./...'];
}
function holdsFile(pattern, path) {
    const folder = external_node_path_.posix.dirname(path);
    return pattern.endsWith('...') ? (0,folders/* isWithin */.UO)(pattern.replace(/\/?\.{3}$/, '') || '.', folder) : pattern === folder;
}
function matches(pattern, test, bySubtest) {
    const titles = [...test.text.matchAll(/"([^"\n]+)"/g)].map(([, title = '']) => title.replaceAll(' ', '_'));
    try {
        return pattern.split(/\|(?![^(]*\))/).some((alternative) => {
            const [top = /^/, below] = alternative.split('/').map((part) => new RegExp(part));
            if (test.owner)
                return bySubtest ? (below?.test(test.name) ?? false) : (below?.test(test.name) ?? true);
            return top.test(test.name) && (!bySubtest || !below || titles.some((title) => below.test(title)));
        });
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 96948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tc: () => (/* binding */ UNRESTRICTED),
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   w8: () => (/* binding */ isTestRun),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
const UNRESTRICTED = { selection: [[]], weaknesses: [] };
function isEnforced(run) {
    return !run.weaknesses.some(({ kind }) => kind === 'tolerated' || kind === 'disabled');
}
function isTestRun(run) {
    return run.runner !== 'unknown' && run.runner !== 'nothing';
}
function leafOf(run) {
    return run.trail.at(-1) ?? { path: run.cwd, line: 1, text: run.runner };
}


/***/ })

};
