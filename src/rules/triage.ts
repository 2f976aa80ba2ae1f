import type { TriageChecks } from '../config/triage-defaults.js';
import type { RuleInfo, RuleOutcome } from '../model/rule.js';
import { TRIAGE_ENTRIES } from '../model/rule-table.js';
import type { Rule } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';

type Documentation = Pick<
  RuleInfo,
  'weight' | 'summary' | 'firesWhen' | 'why' | 'example' | 'quietWhen' | 'mitigations'
>;

// The checks themselves are in src/triage/, which loads only when triage is enabled.
const CHECKS: Readonly<Record<keyof TriageChecks, Documentation>> = {
  title_quality: {
    weight: 'low',
    summary: 'The title is a placeholder.',
    firesWhen: 'The title has only filler words, is the one that GitHub fills in, or is listed under `placeholders`.',
    why: 'The title becomes the commit subject, and is all that a list of pull requests shows.',
    example: 'Update README.md',
    quietWhen: ['The title says what changed, however briefly.'],
    mitigations: shared('draft', 'bot-author'),
  },
  description: {
    weight: 'low',
    summary: 'The description is missing or very short.',
    firesWhen: 'It has fewer than `min_chars` characters, HTML comments aside.',
    why: 'A reviewer needs to know what the change is for.',
    example: 'see title',
    quietWhen: ['The description is long enough.'],
    mitigations: shared('draft', 'bot-author'),
  },
  pr_size: {
    weight: 'low',
    summary: 'The pull request is too large to review well.',
    firesWhen: 'It changes more than `file_limit` files or `line_limit` lines.',
    why: 'Reviewers miss more as a change grows.',
    example: '40 files changed, 2,100 lines added or removed',
    quietWhen: ['The excess is in lock files, snapshots, and generated or vendored files.'],
    mitigations: { 'easy-reading': lowers('It is within the limits once tests and deleted files are left out.') },
  },
  branch_naming: {
    weight: 'low',
    summary: 'The branch has no allowed prefix.',
    firesWhen: 'Its name starts with none of `prefixes`.',
    why: 'A prefix tells what kind of change to expect.',
    example: 'patch-1',
    quietWhen: ['The name has an allowed prefix, in any letter case, or the list is empty.'],
    mitigations: shared('draft', 'bot-author'),
  },
  self_merge: {
    weight: 'low',
    summary: 'The author is the only reviewer.',
    firesWhen: 'The author is the only one who approved, or the only one who reviewed or was asked to.',
    why: 'Nobody else has looked at the change.',
    example: 'The only review is by the author.',
    quietWhen: ['There is no reviewer yet, or another person takes part.'],
  },
  ai_branch: {
    weight: 'low',
    summary: 'The branch is named for a coding tool.',
    firesWhen: 'A folder of the branch name is one of `tools`, or the name starts with one.',
    why: 'Some projects review generated changes differently.',
    example: 'codex/add-retries',
    quietWhen: ['The word is the subject of the change, as in `fix/cursor-position`, or part of a login.'],
  },
  ai_commit_footer: {
    weight: 'low',
    summary: 'A commit names a coding tool as its co-author.',
    firesWhen: 'A `Co-authored-by` or `Generated with` line of a commit message names one of `tools`.',
    why: 'Some projects review generated changes differently.',
    example: 'Co-authored-by: Claude <noreply@anthropic.com>',
    quietWhen: ['The co-author is a person who shares a name with a tool, or the message only mentions the tool.'],
  },
  boilerplate_description: {
    weight: 'low',
    summary: "The description is the repository's template, untouched.",
    firesWhen: 'It holds no line that is not in a pull request template of the base.',
    why: 'It looks filled in, and says nothing.',
    example: '## Summary\n<!-- What does this change? -->\n\n- [ ] Tests added',
    quietWhen: ['The author wrote something or ticked a box.'],
    mitigations: shared('draft', 'bot-author'),
  },
  description_vs_diff: {
    weight: 'medium',
    summary: 'A large change has a thin description.',
    firesWhen: "At least `large_lines` lines change, and the author's own text has fewer than `min_chars` characters.",
    why: 'A reviewer cannot tell which parts of a large change were intended.',
    example: '"Some fixes", on 900 changed lines',
    quietWhen: ['The change is small once generated files are left out.'],
    mitigations: shared('draft', 'bot-author'),
  },
  trivial_metadata_diff: {
    weight: 'low',
    summary: 'Only a few lines of a README or licence change.',
    firesWhen: 'Every changed file is a README, licence or list of authors, and at most `max_lines` lines change.',
    why: 'Such pull requests are often opened only to be counted as contributions.',
    example: '-# Shop\n+# Shop!',
    quietWhen: ['Any other file changes too.'],
  },
  empty_function_bodies: {
    weight: 'medium',
    summary: 'A new function is a stub.',
    firesWhen: 'A new production function does nothing, or only says that it is not implemented.',
    why: 'The feature looks present and is not.',
    example: '+def refund(order):\n+    pass',
    quietWhen: ['It is abstract, part of a protocol, an overload or a constructor, or it moved.'],
    mitigations: {
      ...shared('named-intent'),
      overridden: explains('A subclass in the change implements it.'),
      ...shared('draft'),
    },
  },
  dependency_only_churn: {
    weight: 'low',
    summary: 'Only lock files change.',
    firesWhen: 'Every changed file is a lock file.',
    why: 'What gets installed changes, with no manifest that shows why.',
    example: 'package-lock.json | 412 ++++----',
    quietWhen: ['A manifest or any other file changes too.'],
    mitigations: shared('bot-author'),
  },
  shared_code: {
    weight: 'low',
    summary: 'Shared code changes.',
    firesWhen: 'The behaviour of an existing production file under one of `folders` changes, or the file is removed.',
    why: 'Its callers are mostly outside the diff.',
    example: 'src/utils/money.py',
    quietWhen: ['The file is new or is a test, or only comments and formatting change.'],
    mitigations: { ...shared('logs-only'), 'tests-follow': lowers('Tests change along with it.') },
  },
  critical_path: {
    weight: 'high',
    summary: 'A file on a critical path changes.',
    firesWhen: 'A file that matches `globs` is added, changed, renamed or removed.',
    why: 'The project has said that these files need a closer look.',
    example: 'src/auth/session.py, with `globs: ["src/auth/**"]`',
    quietWhen: ['No globs are configured.'],
  },
  codeowners: {
    weight: 'medium',
    summary: 'A required owner was neither asked nor has reviewed.',
    firesWhen: "None of the owners that the base's CODEOWNERS gives a changed file is a requested or actual reviewer.",
    why: 'The people who know this code may not see the change.',
    example: '/billing/ @org/payments',
    quietWhen: ['The pull request is a draft, its author is the only owner, or a reviewer may be in the owning team.'],
  },
  secret_leak: {
    weight: 'high',
    summary: 'An added line holds a secret.',
    firesWhen: "One of secretlint's recommended rules matches on an added line. The secret is hidden in every output.",
    why: 'Anyone who can read the repository can use it, even after a later commit removes it.',
    example: '+TOKEN = "ghp_..."',
    quietWhen: ['The secret was already in the base version of the file.'],
  },
  intent_scope: {
    weight: 'medium',
    summary: 'The linked issue names a module that the change never touches.',
    firesWhen:
      'An issue that the description closes names distinctive modules, and the change touches none of them. With `require_linked_issue`, also when it closes no issue.',
    why: 'The pull request may close an issue that it does not solve.',
    example: '"Fixes #12", where the issue is about `billing/invoice.py` and only `search/` changes',
    quietWhen: ['The name is a common one or is under `ignore_modules`, or the changed lines use the module.'],
  },
};

const NOT_ENABLED: RuleOutcome = { candidates: [], skipped: 'triage is not enabled' };

export const TRIAGE_RULES: readonly Rule[] = TRIAGE_ENTRIES.map((entry) => ({
  ...entry,
  ...CHECKS[entry.name],
  run: ({ triage }): RuleOutcome => triage?.outcomes.get(entry.name) ?? NOT_ENABLED,
}));
