type NoOptions = Readonly<Record<string, never>>;

/** The options of each triage check, by its rule's name. */
export interface TriageChecks {
  readonly title_quality: { readonly placeholders: readonly string[] };
  readonly description: { readonly min_chars: number };
  readonly pr_size: { readonly file_limit: number; readonly line_limit: number };
  readonly branch_naming: { readonly prefixes: readonly string[] };
  readonly self_merge: NoOptions;
  readonly ai_branch: { readonly tools: readonly string[] };
  readonly ai_commit_footer: { readonly tools: readonly string[] };
  readonly boilerplate_description: NoOptions;
  readonly description_vs_diff: { readonly min_chars: number; readonly large_lines: number };
  readonly trivial_metadata_diff: { readonly max_lines: number };
  readonly empty_function_bodies: NoOptions;
  readonly dependency_only_churn: NoOptions;
  readonly shared_code: { readonly folders: readonly string[] };
  readonly critical_path: { readonly globs: readonly string[] };
  readonly codeowners: NoOptions;
  readonly secret_leak: NoOptions;
  readonly intent_scope: { readonly ignore_modules: readonly string[]; readonly require_linked_issue: boolean };
}

export interface TriageConfig {
  readonly enabled: boolean;
  readonly checks: TriageChecks;
}

const CODING_TOOLS = ['claude', 'codex', 'cursor', 'copilot', 'devin'];
const BRANCH_KINDS =
  'feat feature fix bugfix hotfix chore docs refactor test tests perf build ci style release revert dependabot renovate';

export const TRIAGE_DEFAULTS: TriageConfig = {
  enabled: false,
  checks: {
    title_quality: { placeholders: [] },
    description: { min_chars: 20 },
    pr_size: { file_limit: 25, line_limit: 500 },
    branch_naming: { prefixes: BRANCH_KINDS.split(' ').map((kind) => `${kind}/`) },
    self_merge: {},
    ai_branch: { tools: CODING_TOOLS },
    ai_commit_footer: { tools: CODING_TOOLS },
    boilerplate_description: {},
    description_vs_diff: { min_chars: 80, large_lines: 300 },
    trivial_metadata_diff: { max_lines: 5 },
    empty_function_bodies: {},
    dependency_only_churn: {},
    shared_code: { folders: ['utils', 'util', 'lib', 'core', 'common', 'shared', 'helpers'] },
    critical_path: { globs: [] },
    codeowners: {},
    secret_leak: {},
    intent_scope: { ignore_modules: [], require_linked_issue: false },
  },
};
