export const id = 4174;
export const ids = [4174,1824];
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


/***/ }),

/***/ 44174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport)
});

// EXTERNAL MODULE: ./.build/tsc/model/json.js
var json = __webpack_require__(65823);
// EXTERNAL MODULE: ./.build/tsc/model/probes.js
var probes = __webpack_require__(12970);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/model/words.js
var words = __webpack_require__(26168);
// EXTERNAL MODULE: ./.build/tsc/rules/index.js + 45 modules
var rules = __webpack_require__(16186);
// EXTERNAL MODULE: ./.build/tsc/report/conclude.js + 2 modules
var conclude = __webpack_require__(19833);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/tsc/model/lines.js
var lines = __webpack_require__(95790);
;// CONCATENATED MODULE: ./.build/tsc/grading/folding.js

const test = (finding) => (finding.test ? [finding.test] : []);
const functions = (finding) => finding.units ?? [];
const firstLine = ({ file, line }) => (line === null ? [] : [`${line}:${file}`]);
const everyLine = ({ file, line, endLine }) => line === null ? [] : (0,lines/* linesOf */.Dx)({ line, endLine: endLine ?? line }).map((each) => `${each}:${file}`);
const EXPLANATIONS = [
    { rule: 'PTG004', about: test, by: ['PTG012'], covering: test },
    { rule: 'PTG003', about: test, by: ['PTG012', 'PTG004'], covering: test },
    { rule: 'PTG008', about: test, by: ['PTG012', 'PTG004', 'PTG003'], covering: test },
    { rule: 'PTG007', about: functions, by: ['PTG002', 'PTG005'], covering: functions },
    { rule: 'PTG019', about: functions, by: ['PTG002', 'PTG022', 'PTG005', 'PTG010'], covering: functions },
    { rule: 'PTG006', about: firstLine, by: ['PTG002'], covering: everyLine },
];
function explanations(byRule) {
    const explained = new Map();
    for (const { rule, about, by, covering } of EXPLANATIONS) {
        const causes = new Map();
        for (const cause of by.flatMap((id) => byRule.get(id) ?? [])) {
            for (const subject of covering(cause.finding))
                if (!causes.has(subject))
                    causes.set(subject, cause);
        }
        for (const item of byRule.get(rule) ?? []) {
            const found = about(item.finding).map((subject) => causes.get(subject));
            if (found[0] && found.every(Boolean))
                explained.set(item, found[0]);
        }
    }
    return explained;
}

// EXTERNAL MODULE: ./.build/tsc/grading/index.js
var grading = __webpack_require__(51824);
// EXTERNAL MODULE: ./.build/tsc/model/collections.js
var collections = __webpack_require__(3140);
// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var facts = __webpack_require__(37574);
// EXTERNAL MODULE: ./.build/tsc/report/places.js
var places = __webpack_require__(91516);
// EXTERNAL MODULE: ./.build/tsc/config/rules.js
var config_rules = __webpack_require__(91629);
// EXTERNAL MODULE: ./.build/tsc/model/repository.js
var repository = __webpack_require__(73121);
;// CONCATENATED MODULE: ./.build/tsc/report/waivers.js



const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;
function waiversIn({ base, head, files }) {
    const inHead = (0,collections/* memoize */.Bj)((path) => readWaivers(head, path));
    const added = (0,collections/* memoize */.Bj)((path) => new Set(files.filter((file) => file.path === path).flatMap(repository/* addedLines */.u4)));
    const removed = (0,collections/* once */.Oo)(() => new Set(files.flatMap((file) => removedWaivers(base, file))));
    return (ruleId, path, line) => {
        const reasonAt = (at) => inHead(path).get(`${ruleId}:${at}`);
        const at = reasonAt(line) || reasonAt(line - 1) === undefined ? line : line - 1;
        const reason = reasonAt(at);
        if (reason === undefined)
            return undefined;
        return { reason, isNew: added(path).has(at) && !removed().has(`${ruleId}:${reason}`) };
    };
}
function removedWaivers(base, { oldPath, hunks }) {
    const removals = hunks.filter(({ oldCount }) => oldCount > 0);
    if (removals.length === 0)
        return [];
    return [...readWaivers(base, oldPath)].flatMap(([place, reason]) => {
        const [id, line] = place.split(':');
        const isRemoved = removals.some(({ oldStart, oldCount }) => oldStart <= Number(line) && Number(line) < oldStart + oldCount);
        return isRemoved ? [`${id}:${reason}`] : [];
    });
}
function readWaivers(side, path) {
    const waivers = new Map();
    if (!side.tree.text(path)?.includes(MARK))
        return waivers;
    for (const { line, text } of commentLines(side, path)) {
        for (const [, names = '', reason = ''] of text.matchAll(WAIVER)) {
            for (const name of names.split(',')) {
                const rule = (0,config_rules.findRule)(name);
                if (rule)
                    waivers.set(`${rule.id}:${line}`, reason.replace(/(\*\/|#|\/\/)\s*$/, '').trim());
            }
        }
    }
    return waivers;
}
function commentLines(side, path) {
    const facts = side.facts(path);
    if (facts && facts.problem === null) {
        return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
    }
    return (side.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
        const start = text.search(COMMENT_START);
        return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
    });
}

;// CONCATENATED MODULE: ./.build/tsc/report/findings.js










const MAX_SENTENCE = 1000;
const MAX_EVIDENCE_VALUE = 500;
const IGNORED = { why: 'ignored-path', reason: 'Its file matches paths.ignore.', folded_into: null };
function judgeFindings(input, outcomes) {
    const all = rules.RULES.flatMap((rule) => judge(input, rule, outcomes.get(rule.id)?.candidates ?? []));
    const hidden = new Map();
    const notes = [];
    for (const item of all) {
        const { file, rule_id: id } = item.reported;
        if (item.explanation)
            hidden.set(item, { why: 'explained', reason: item.explanation, folded_into: null });
        else if (file !== null && input.policy.ignores(file, id))
            hidden.set(item, IGNORED);
    }
    const inScope = all.filter((item) => !hidden.has(item));
    const waiverOf = waiversIn(input.change);
    for (const item of inScope) {
        const { finding, reported, isError } = item;
        if (finding.file === null || finding.line === null)
            continue;
        const found = waiverOf(reported.rule_id, finding.file, finding.line);
        if (!found)
            continue;
        const reason = shorten(input, found.reason, MAX_SENTENCE);
        const waiver = `The waiver of ${reported.rule_id} at ${(0,places/* location */.C)(finding.file, reported.line)}`;
        if (isError && !input.policy.waivesErrors(reported.rule_id))
            notes.push(`${waiver} has no effect: an error cannot be waived.`);
        else if (reason === '')
            notes.push(`${waiver} has no effect: it needs a reason after a colon.`);
        else
            hidden.set(item, { why: 'waived', reason, folded_into: null, ...(found.isNew && { waiver_added: true }) });
    }
    for (const [item, { reported: cause }] of explanations((0,collections/* groupBy */.$z)(inScope, ({ reported }) => reported.rule_id))) {
        const isSurer = cause.confidence === 'possible' && item.reported.confidence !== 'possible';
        if (item.isError || isSurer || hidden.has(item))
            continue;
        hidden.set(item, { why: 'folded', reason: `${cause.rule_id} explains it.`, folded_into: cause.fingerprint });
    }
    return {
        findings: all.filter((item) => !hidden.has(item)).map((item) => item.reported),
        suppressed: [...hidden].map(([item, suppression]) => ({ ...item.reported, ...suppression })),
        notes,
    };
}
function judge(input, rule, findings) {
    const { comparison } = input.change;
    const seen = new Map();
    return findings
        .toSorted((left, right) => (left.line ?? 0) - (right.line ?? 0))
        .map((finding) => {
        const { explanation, ...graded } = (0,grading/* grade */.o)(rule, finding);
        const isError = input.policy.failsOn(rule.id, graded.confidence);
        const severity = isError && !input.policy.excuses(rule.id) ? 'error' : 'warning';
        const { file, line, endLine = line } = finding;
        const translated = (at) => file === null || at === null ? null : comparison.reportedLine(file, at);
        const isShifted = file !== null && (translated(line) !== line || translated(endLine) !== endLine);
        const identity = JSON.stringify([rule.id, file, finding.key, ...(explanation ? ['explained'] : [])]);
        const occurrence = seen.get(identity) ?? 0;
        seen.set(identity, occurrence + 1);
        const fields = Object.entries(finding.evidence).map(([key, value]) => [key, shorten(input, String(value), MAX_EVIDENCE_VALUE)]);
        const subject = subjectOf(finding, input.change.head);
        const reported = {
            rule_id: rule.id,
            severity,
            file,
            line: translated(line),
            message: shorten(input, finding.message, MAX_SENTENCE),
            evidence: fields.map((field) => field.join('=')).join('; '),
            end_line: translated(endLine),
            ...(isShifted && line !== null && { test_merge_lines: { line, end_line: endLine } }),
            rule_name: rule.name,
            help: shorten(input, finding.help, MAX_SENTENCE),
            fingerprint: (0,external_node_crypto_.createHash)('sha256').update(`${identity}${occurrence}`).digest('hex').slice(0, 20),
            ...graded,
            ...(subject && { subject }),
            evidence_fields: Object.fromEntries(fields),
            ...(finding.units?.length ? { units: finding.units } : {}),
        };
        return { finding, reported, isError, explanation };
    });
}
function subjectOf({ test, units = [], file, line, evidence }, head) {
    if (test || units.length > 0)
        return test ?? (units.length === 1 ? units[0] : undefined);
    if (file === null || line === null || 'before' in evidence || head.classOf(file) === 'other')
        return undefined;
    const around = head
        .facts(file)
        ?.definitions.findLast((one) => ['test', 'function'].includes(one.kind) && (0,lines/* holdsLine */.Hq)(one, line));
    return around && (around.kind === 'test' ? (0,facts/* testId */.ec)(around) : `${file}::${(0,facts/* symbolOf */.wX)(around)}`);
}
function shorten({ triage }, text, most) {
    return (0,words/* clip */.$Q)(triage ? triage.redact(text) : text, most);
}

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/analysis/claims/claim.js
var claim = __webpack_require__(49206);
;// CONCATENATED MODULE: ./.build/tsc/analysis/test-diff/rewrites.js




function rewriteIn(test, line, before, after) {
    return { file: test.path, line, name: (0,facts/* testName */.UU)(test), before, after };
}
function sourceOf({ line, text }, test, side) {
    const traced = side.effective(test).find((check) => check.line === line && check.text === text);
    if (!traced || traced.inHelper || traced.written.endLine <= line)
        return text;
    const lines = (side.resolver.project.tree.text(test.path) ?? '').split('\n');
    return lines.slice(line - 1, traced.written.endLine).join('\n');
}
function rewrittenChecks(change) {
    return change.weakenings().flatMap((weakening) => {
        if (weakening.kind !== 'reduced')
            return [];
        const rewrites = weakening.reductions.flatMap(({ kind, before, after }) => {
            if (kind !== 'rewritten' || !after)
                return [];
            const old = sourceOf(before, weakening.before, change.baseQuality);
            const current = sourceOf(after, weakening.test, change.quality);
            return old === current ? [] : [rewriteIn(weakening.test, after.line, old, current)];
        });
        return [...(0,collections/* groupBy */.$z)(rewrites, ({ line, before }) => `${line} ${before}`).values()].flatMap((same) => same.slice(0, 1));
    });
}
function rewrittenValues({ tests, baseQuality, quality }) {
    return tests.touched.flatMap(({ test, before }) => {
        if (!before)
            return [];
        const [was, is] = [new Set((0,claim/* claimsIn */.hh)(baseQuality)(before)), new Set((0,claim/* claimsIn */.hh)(quality)(test))];
        (0,collections/* takePairs */.Ty)(was, is, ({ key }) => key);
        const inVariables = (0,collections/* takePairs */.Ty)(was, is, ({ source, subjects }) => `${(0,claim/* wordingOf */.O3)(source)}\0${subjects[0]}`).map((claims) => {
            const [old = '', current = ''] = claims.map(({ source, predicate }) => `${source.text}\nexpecting ${(0,print/* printExpr */.fK)(predicate.expected)}`);
            return rewriteIn(test, claims[1].source.line, old, current);
        });
        return [...inVariables.filter((rewrite) => rewrite.before !== rewrite.after), ...rewrittenRows(before, test)];
    });
}
function rewrittenRows(before, test) {
    const rowsOf = (owner) => new Set((0,claim/* tablesOf */.tI)(owner).flatMap(({ rows }) => rows ?? []));
    const [gone, come] = [rowsOf(before), rowsOf(test)];
    (0,collections/* takePairs */.Ty)(gone, come, claim/* printRow */._q);
    const [first] = come;
    const printed = (rows) => [...rows].map(claim/* printRow */._q).join('\n');
    return first && gone.size > 0 ? [rewriteIn(test, first.line, printed(gone), printed(come))] : [];
}

;// CONCATENATED MODULE: ./.build/tsc/report/snapshot-files.js
const SNAPSHOT_FILE = /(^|\/)(__(\w+_)?snapshots__|[^/]+-snapshots)\/|\.(snap|snapshot|ambr|golden)$|\.(approved|verified)\.\w+$|(^|\/)snapshots\/snap_\w+\.py$/;
const HEADING = /^(?:exports\[`(.*)`\] =|# name: (.*)|snapshots\[['"](.*)['"]\] =)/;
function rewrittenSnapshots({ files, base, head }) {
    const changed = files.filter(({ path, oldPath, status }) => SNAPSHOT_FILE.test(path) &&
        (status === 'modified' || status === 'renamed') &&
        base.blobId(oldPath) !== head.blobId(path));
    const texts = changed.filter(({ binary }) => !binary);
    base.preload(texts.map(({ oldPath }) => oldPath));
    head.preload(texts.map(({ path }) => path));
    return changed.flatMap(({ path, oldPath, binary }) => {
        if (binary)
            return [{ file: path, line: null, name: null, before: '', after: '' }];
        const old = snapshotsIn(base.text(oldPath) ?? '');
        return [...snapshotsIn(head.text(path) ?? '')].flatMap(([name, { line, lines }]) => {
            const [before, after] = [old.get(name)?.lines.join('\n').trim(), lines.join('\n').trim()];
            return before === undefined || before === after ? [] : [{ file: path, line, name, before, after }];
        });
    });
}
function snapshotsIn(text) {
    const named = new Map();
    const whole = { line: 1, lines: [] };
    let current = whole;
    for (const [index, line] of text.split(/\r?\n/).entries()) {
        const heading = HEADING.exec(line);
        if (heading) {
            current = { line: index + 1, lines: [] };
            named.set(heading.slice(1).join(''), current);
        }
        current.lines.push(line.slice(heading?.[0].length));
    }
    return named.size > 0 ? named : new Map([[null, whole]]);
}

;// CONCATENATED MODULE: ./.build/tsc/report/test-changes.js





const MAX_LISTED = 50;
const MAX_LINES = 10;
const MAX_LINE = 200;
const INLINE_SNAPSHOT = /\w+InlineSnapshot\(|\bsnapshot\(/;
function listTestChanges({ change, triage }) {
    const { tests, comparison } = change;
    const added = tests.touched.filter(({ before }) => !before).map(({ test }) => test);
    const inTests = [...rewrittenChecks(change), ...rewrittenValues(change)];
    const expectations = inTests.filter(({ after }) => !INLINE_SNAPSHOT.test(after));
    const snapshots = [...inTests.filter(({ after }) => INLINE_SNAPSHOT.test(after)), ...rewrittenSnapshots(comparison)];
    const listed = (test, line) => ({
        file: test.path,
        line: line && comparison.reportedLine(test.path, line),
        test_name: (0,facts/* testName */.UU)(test),
    });
    const hide = (text) => (triage ? triage.redact(text) : text);
    const shortened = ({ file, line, name, before, after }) => ({
        file,
        line: line && comparison.reportedLine(file, line),
        name,
        ...differingLines({ before: hide(before), after: hide(after) }),
    });
    return {
        added: added.slice(0, MAX_LISTED).map((test) => listed(test, test.nameLine)),
        removed: tests.removed.slice(0, MAX_LISTED).map((test) => listed(test, null)),
        expectations: expectations.slice(0, MAX_LISTED).map(shortened),
        snapshots: snapshots.slice(0, MAX_LISTED).map(shortened),
        counts: {
            added: added.length,
            removed: tests.removed.length,
            expectations: expectations.length,
            snapshots: snapshots.length,
        },
    };
}
function differingLines({ before, after }) {
    const linesOf = (text) => text.split(/\r?\n/).map((line) => ({ text: line.trim() }));
    const [gone, come] = [new Set(linesOf(before)), new Set(linesOf(after))];
    (0,collections/* takePairs */.Ty)(gone, come, ({ text }) => text);
    const shown = (lines) => {
        const texts = [...lines].map(({ text }) => text).filter(Boolean);
        const first = texts.slice(0, MAX_LINES).map((text) => (0,words/* clip */.$Q)(text, MAX_LINE));
        return [...first, ...(texts.length > MAX_LINES ? ['…'] : [])].join('\n');
    };
    const edit = { before: shown(gone), after: shown(come) };
    return edit.before || edit.after ? edit : { before: shown(linesOf(before)), after: shown(linesOf(after)) };
}

;// CONCATENATED MODULE: ./.build/tsc/report/units.js


const units_MAX_LISTED = 50;
function describeUnits(input) {
    const { change, policy } = input;
    const units = change.units.map((unit) => {
        const evidence = change.evidenceFor(unit);
        return { unit, evidence, candidates: evidence.related.slice(0, policy.config.related_tests.max_candidates) };
    });
    return {
        related_tests: relatedTests(units, change.comparison),
        change_units: units.map((item) => describeUnit(item, input)),
        assertion_flows: units.flatMap((item) => assertionFlows(item, change.comparison)),
    };
}
function describeUnit({ unit, evidence, candidates }, input) {
    const { comparison } = input.change;
    const { reach, related, flows, mocks } = evidence;
    const direct = idsOf(related.filter(({ reasons }) => reasons.includes('direct_call')));
    const reaching = idsOf([
        ...related.filter(({ reasons }) => reasons.includes('call_path')),
        ...(reach.state === 'reached' ? [reach] : []),
    ]);
    const indirect = without(reaching, direct);
    const mocked = idsOf(mocks);
    const constrained = idsOf(flows.filter((flow) => flow.constrained === true));
    const unconstrained = without(idsOf(flows.filter((flow) => flow.constrained === false)), constrained);
    const observed = input.probes?.observed;
    const executions = input.contexts?.ofUnit(unit.id) ?? observed?.executionsOf(unit.id) ?? null;
    const ranChange = executions?.filter((execution) => execution.changed_lines.length > 0);
    return {
        id: unit.id,
        file: unit.path,
        symbol: unit.symbol,
        line: comparison.reportedLine(unit.path, unit.definition.nameLine),
        changed_lines: reportedLines(comparison, unit.path, unit.lines),
        behavior_kinds: unit.kinds,
        reach: describeReach(reach),
        related_tests: idsOf(candidates),
        directly_exercising_tests: direct.slice(0, units_MAX_LISTED),
        indirectly_exercising_tests: indirect.slice(0, units_MAX_LISTED),
        mock_replacement_tests: mocked.slice(0, units_MAX_LISTED),
        constrained_tests: constrained.slice(0, units_MAX_LISTED),
        unconstrained_tests: unconstrained.slice(0, units_MAX_LISTED),
        coverage: input.coverage?.ofUnit(unit.id) ?? observed?.coverageOf(unit.id) ?? null,
        dynamic_test_evidence: (0,collections/* distinct */.dM)([...(ranChange ?? []), ...(executions ?? [])])
            .slice(0, units_MAX_LISTED)
            .map((run) => ({ ...run, changed_lines: reportedLines(comparison, unit.path, run.changed_lines) })),
        counterfactual_evidence: [],
        counts: {
            related: related.length,
            direct: direct.length,
            indirect: indirect.length,
            mocked: mocked.length,
            constrained: constrained.length,
            unconstrained: unconstrained.length,
            undecided: without(idsOf(flows), [...constrained, ...unconstrained]).length,
            executed: ranChange ? new Set(ranChange.map((run) => run.test_id)).size : null,
        },
    };
}
function describeReach(reach) {
    return {
        state: reach.state,
        path: reach.state === 'reached' ? [(0,facts/* testId */.ec)(reach.test), ...reach.path] : [],
        reason: reach.state === 'unknown' ? reach.reason : null,
    };
}
function relatedTests(units, comparison) {
    const links = units.flatMap(({ unit, candidates }) => candidates.map((related) => ({ unit, ...related })));
    return [...(0,collections/* groupBy */.$z)(links, (link) => link.test)].map(([test, group]) => ({
        ...placeOf(test, comparison),
        matched_symbols: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.symbol)),
        matched_sources: (0,collections/* distinct */.dM)(group.map(({ unit }) => unit.path)),
        reasons: (0,collections/* distinct */.dM)(group.flatMap(({ reasons }) => reasons)),
    }));
}
function assertionFlows({ unit, evidence }, comparison) {
    return evidence.flows.slice(0, units_MAX_LISTED).map(({ test, callLines, checkLines, constrained, reason }) => ({
        ...placeOf(test, comparison),
        symbol: unit.symbol,
        call_lines: reportedLines(comparison, test.path, callLines),
        assertion_lines: reportedLines(comparison, test.path, checkLines),
        constrained,
        reason,
    }));
}
function placeOf(test, comparison) {
    return { file: test.path, test_name: (0,facts/* testName */.UU)(test), line: comparison.reportedLine(test.path, test.nameLine) };
}
function reportedLines(comparison, path, lines) {
    return (0,collections/* distinct */.dM)(lines.map((line) => comparison.reportedLine(path, line)));
}
function idsOf(items) {
    return (0,collections/* distinct */.dM)(items.map(({ test }) => (0,facts/* testId */.ec)(test)));
}
function without(ids, others) {
    const excluded = new Set(others);
    return ids.filter((id) => !excluded.has(id));
}

;// CONCATENATED MODULE: ./.build/tsc/report/build.js









function buildReport(input, outcomes) {
    const { change, policy, triage } = input;
    const { comparison } = change;
    const judged = judgeFindings(input, outcomes);
    const draft = {
        base: comparison.baseName,
        head: comparison.headName,
        merge_base: comparison.baseCommit,
        head_commit: comparison.reportedCommit,
        overridden: policy.overridden,
        findings: judged.findings,
        suppressed: judged.suppressed,
        rules: Object.fromEntries(rules.RULES.map(({ id }) => [id, stateOf(id, outcomes.get(id), policy)])),
        files: change.files.map((file) => ({
            path: file.path,
            status: file.status,
            class: file.class,
            analysed: file.analysed,
            reason: file.reason,
        })),
        notes: [
            ...policy.notes,
            ...judged.notes,
            ...generatedNote(change.files),
            ...input.gates.notes,
            ...(input.probes?.notes ?? []),
            ...[...outcomes.values()].flatMap((outcome) => outcome.notes ?? []),
        ],
        ...describeUnits(input),
        test_changes: listTestChanges(input),
        ...(input.probes?.report ?? probes/* NO_DEEP_REPORT */.Mp),
        coverage_contexts: input.contexts?.summary ?? report/* NO_CONTEXTS */.$K,
        coverage: input.coverage?.summary ?? null,
        test_results: input.results?.summary ?? null,
        contract: input.contract?.summary ?? null,
        assist: null,
        policy: policy.config,
    };
    return (0,conclude/* conclude */.E)(triage ? (0,json/* mapStrings */.t)(draft, (text) => triage.redact(text)) : draft);
}
function generatedNote(files) {
    const paths = files.filter((file) => file.generated).map((file) => file.path);
    return paths.length ? [`Left out as generated: ${(0,words/* firstFew */.Dt)(paths, 10)}.`] : [];
}
function stateOf(id, outcome, policy) {
    if (!outcome)
        return { state: 'off', reason: null };
    if (outcome.skipped !== undefined)
        return { state: 'skipped', reason: outcome.skipped };
    if (!outcome.inconclusive)
        return { state: 'ran', reason: null };
    const { extent, reason, languages } = outcome.inconclusive;
    const blocks = extent === 'whole' && policy.levelOf(id) === 'error' && !policy.excuses(id);
    return {
        state: 'inconclusive',
        reason,
        ...(blocks && { blocking: true }),
        ...(languages && { no_parser: languages }),
    };
}


/***/ }),

/***/ 91516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ location),
/* harmony export */   O: () => (/* binding */ encodePath)
/* harmony export */ });
function location(file, line) {
    return line === null ? file : `${file}:${line}`;
}
function encodePath(path) {
    return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
        .replaceAll('%2F', '/')
        .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ })

};
