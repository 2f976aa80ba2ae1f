import { z } from 'zod';
import { TRIAGE_DEFAULTS, type TriageConfig } from './triage-defaults.js';

/** The `triage` key, with every default filled in. `globs` is the configuration's own schema for a list of globs. */
export function triageSchema(globs: z.ZodType<readonly string[]>): z.ZodType<TriageConfig> {
  const { enabled, checks: defaults } = TRIAGE_DEFAULTS;
  const count = (value: number): z.ZodType<number> => z.int().min(0).default(value);
  const words = (value: readonly string[]): z.ZodType<string[]> => z.array(z.string().min(1)).default([...value]);
  const checks = z.strictObject({
    title_quality: options({ placeholders: words(defaults.title_quality.placeholders) }),
    description: options({ min_chars: count(defaults.description.min_chars) }),
    pr_size: options({
      file_limit: count(defaults.pr_size.file_limit),
      line_limit: count(defaults.pr_size.line_limit),
    }),
    branch_naming: options({ prefixes: words(defaults.branch_naming.prefixes) }),
    self_merge: options({}),
    ai_branch: options({ tools: words(defaults.ai_branch.tools) }),
    ai_commit_footer: options({ tools: words(defaults.ai_commit_footer.tools) }),
    boilerplate_description: options({}),
    description_vs_diff: options({
      min_chars: count(defaults.description_vs_diff.min_chars),
      large_lines: count(defaults.description_vs_diff.large_lines),
    }),
    trivial_metadata_diff: options({ max_lines: count(defaults.trivial_metadata_diff.max_lines) }),
    empty_function_bodies: options({}),
    dependency_only_churn: options({}),
    shared_code: options({ folders: words(defaults.shared_code.folders) }),
    critical_path: options({ globs: globs.default(defaults.critical_path.globs) }),
    codeowners: options({}),
    secret_leak: options({}),
    intent_scope: options({
      ignore_modules: words(defaults.intent_scope.ignore_modules),
      require_linked_issue: z.boolean().default(defaults.intent_scope.require_linked_issue),
    }),
  });
  return options({ enabled: z.boolean().default(enabled), checks: checks.prefault({}) });
}

/** A group whose fields all have defaults, so that it may be left out. */
function options<Shape extends z.ZodRawShape>(shape: Shape): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  return z.strictObject(shape).prefault({} as never);
}
