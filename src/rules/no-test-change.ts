import type { BehaviourChange } from '../model/change.js';
import { DEFAULT_EXPORT, testId } from '../model/facts.js';
import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnreadable } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';

export const noTestChange: Rule = {
  ...ruleEntry('no-test-change'),
  weight: 'low',
  summary: 'Behaviour changes and no test does.',
  firesWhen:
    "Production code behaves differently and no test, test helper or test data is added or changed. There is one finding, at the largest change that is not ignored. An edit to a test's imports, comments or layout is no test change. It works for any language.",
  why: 'If the old tests pass before and after, nothing shows that the change works, and nothing stops it from being undone.',
  example: ' def tax(amount):\n-    return amount * 0.19\n+    return amount * 0.21',
  quietWhen: [
    "Only comments, formatting, imports, types, version numbers outside a condition, logging, the wording of an error or of text to translate, a component's styles, class names or prop types, a view's entry in the API documentation, or Django's settings and schema migrations change.",
    'Code only moves.',
    'A private function or a local variable gets another name.',
    'Whole functions or files are removed.',
    'Code is only taken away, and its tests go with it.',
  ],
  run({ change, policy }): RuleOutcome {
    const unread = unlessUnreadable(change, 'production', 'test');
    const changes = change.files.flatMap(({ path, behaviour }) =>
      behaviour.filter((part) => !part.incidental).map((part) => ({ path, ...part })),
    );
    const shown = changes.filter(({ path }) => !policy.ignores(path, 'PTG001'));
    const [largest] = (shown.length ? shown : changes).sort((left, right) => right.size - left.size);
    if (!largest || change.testsChanged) return { candidates: [], ...unread };
    const unit = change.units.find(({ definition }) => definition === largest.definition);
    const related = unit
      ? change.evidenceFor(unit).related.slice(0, Math.min(3, policy.config.related_tests.max_candidates))
      : [];
    const others = Math.max(shown.length - 1, 0);
    const subject = subjectOf(largest);
    const finding = {
      file: largest.path,
      line: largest.line,
      message: `The behaviour of ${subject}${others ? ` and of ${counted(others, 'other place')}` : ''} changes, and no test does.`,
      help: 'Add or update a test that fails without this change, or say why none is needed.',
      evidence: {
        changed_files: new Set(changes.map(({ path }) => path)).size,
        ...(largest.kinds.length ? { behavior: largest.kinds.join(',') } : {}),
        ...(related.length ? { related_tests: related.map(({ test }) => testId(test)).join(', ') } : {}),
      },
      key: largest.label,
    };
    return { candidates: [finding], ...unread };
  },
};

function subjectOf({ path, label, definition }: BehaviourChange & { readonly path: string }): string {
  if (label === DEFAULT_EXPORT) return `the default export of ${path}`;
  return definition?.name ? `\`${label}\`` : label;
}
