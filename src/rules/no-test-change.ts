import type { ChangeUnit } from '../model/change.js';
import { DEFAULT_EXPORT, testId } from '../model/facts.js';
import { applying, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnreadable } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';
import { lowers, shared } from './shared/mitigations.js';
import { type ChangedPart, isRewrite, isSizeableInTestedTree, reasonsToGoUntested } from './shared/need-for-tests.js';

export const noTestChange: Rule = {
  ...ruleEntry('no-test-change'),
  weight: 'low',
  summary: 'Behaviour changes and no test does.',
  firesWhen:
    "Production code behaves differently and no test, test helper or test data is added or changed. There is one finding, at the largest change that is not ignored, one with no mitigation first. An edit to a test's imports, comments or layout is no test change. A change of four or more statements, under a top folder whose code has tests, does not count as `never-tested`. It works for any language.",
  why: 'If the old tests pass before and after, nothing shows that the change works, and nothing stops it from being undone.',
  example: ' def tax(amount):\n-    return amount * 0.19\n+    return amount * 0.21',
  quietWhen: [
    'Only comments, formatting, imports, types, or version numbers outside a condition change.',
    'Code only moves.',
    'A private function or a local variable gets another name.',
    'Whole functions or files are removed.',
    'Code is only taken away, and its tests go with it.',
  ],
  mitigations: {
    ...shared('incidental', 'mutants-killed', 'no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
    rewrite: lowers(
      'It is not called a fix, and it shortens functions by three statements, or replaces three and puts in at most twice as many.',
    ),
  },
  run({ change, policy }): RuleOutcome {
    const unread = unlessUnreadable(change, 'production', 'test');
    if (change.testsChanged) return { candidates: [], ...unread };
    const all = change.files.flatMap(({ path, behaviour }) => behaviour.map((part) => ({ path, ...part })));
    const substantial = all.filter((part) => !part.incidental);
    const changes = substantial.length ? substantial : all;
    const shown = changes.filter(({ path }) => !policy.ignores(path, 'PTG001'));
    const reasonsOf = reasonsToGoUntested(change);
    const [lead] = (shown.length ? shown : changes)
      .map((part) => ({
        ...part,
        mitigations: part.incidental
          ? ['incidental']
          : reasonsOf(part).filter((name) => name !== 'never-tested' || !isSizeableInTestedTree(part, change)),
      }))
      .sort(
        (left, right) =>
          Math.sign(left.mitigations.length) - Math.sign(right.mitigations.length) || right.size - left.size,
      );
    if (!lead) return { candidates: [], ...unread };
    const unitOf = new Map<ChangedPart['definition'], ChangeUnit>(change.units.map((unit) => [unit.definition, unit]));
    const unit = unitOf.get(lead.definition);
    const related = unit
      ? change.evidenceFor(unit).related.slice(0, Math.min(3, policy.config.related_tests.max_candidates))
      : [];
    const others = Math.max(shown.length - 1, 0);
    const units = shown.flatMap(({ definition }) => unitOf.get(definition)?.id ?? []);
    const candidate = {
      file: lead.path,
      line: lead.line,
      message: `The behaviour of ${subjectOf(lead)}${others ? ` and of ${counted(others, 'other place')}` : ''} changes, and no test does.`,
      help: 'Add or update a test that fails without this change, or say why none is needed.',
      evidence: {
        changed_files: new Set(changes.map(({ path }) => path)).size,
        ...(lead.kinds.length ? { behavior: lead.kinds.join(',') } : {}),
        ...(related.length ? { related_tests: related.map(({ test }) => testId(test)).join(', ') } : {}),
      },
      key: lead.label,
      // Mutants in functions say nothing of a change outside them.
      units: units.length === shown.length ? units : [],
      mitigations: lead.mitigations.length ? lead.mitigations : applying({ rewrite: isRewrite(changes, change) }),
    };
    return { candidates: [candidate], ...unread };
  },
};

function subjectOf({ path, label, definition }: ChangedPart): string {
  if (label === DEFAULT_EXPORT) return `the default export of ${path}`;
  return definition?.name ? `\`${label}\`` : label;
}
