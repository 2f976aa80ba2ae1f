import type * as z from 'zod';
import { count, flag, globs, group, listOf, word } from './fields.js';
import { TRIAGE_DEFAULTS, type TriageConfig } from './triage-defaults.js';

/** The `triage` key, with every default filled in. */
export function triageSchema(): z.ZodType<TriageConfig> {
  const { enabled, checks: defaults } = TRIAGE_DEFAULTS;
  const words = (value: readonly string[]): z.ZodType<readonly string[]> => listOf(word).default(value);
  const checks = group({
    title_quality: group({ placeholders: words(defaults.title_quality.placeholders) }),
    description: group({ min_chars: count(defaults.description.min_chars) }),
    pr_size: group({
      file_limit: count(defaults.pr_size.file_limit),
      line_limit: count(defaults.pr_size.line_limit),
    }),
    branch_naming: group({ prefixes: words(defaults.branch_naming.prefixes) }),
    self_merge: group({}),
    ai_branch: group({ tools: words(defaults.ai_branch.tools) }),
    ai_commit_footer: group({ tools: words(defaults.ai_commit_footer.tools) }),
    boilerplate_description: group({}),
    description_vs_diff: group({
      min_chars: count(defaults.description_vs_diff.min_chars),
      large_lines: count(defaults.description_vs_diff.large_lines),
    }),
    trivial_metadata_diff: group({ max_lines: count(defaults.trivial_metadata_diff.max_lines) }),
    empty_function_bodies: group({}),
    dependency_only_churn: group({}),
    shared_code: group({ folders: words(defaults.shared_code.folders) }),
    critical_path: group({ globs: globs.default(defaults.critical_path.globs) }),
    codeowners: group({}),
    secret_leak: group({}),
    intent_scope: group({
      ignore_modules: words(defaults.intent_scope.ignore_modules),
      require_linked_issue: flag(defaults.intent_scope.require_linked_issue),
    }),
  });
  return group({ enabled: flag(enabled), checks });
}
