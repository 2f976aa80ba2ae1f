// The shape of the JSON report, for its JSON Schema and for reading one back. The compiler holds it to the model.
import * as z from 'zod';
import { type Report, SCHEMA_VERSION } from '../model/report.js';
import { CONFIDENCES } from '../model/rule.js';
import { assistReportSchema } from './assist-schema.js';

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const line = z.int().min(1);
const lines = z.array(line);

const findingFields = {
  rule_id: text,
  severity: z.enum(['warning', 'error']),
  file: text.nullable(),
  line: line.nullable(),
  message: text,
  evidence: text.describe('key=value; ...'),
  end_line: line.nullable(),
  test_merge_lines: z
    .object({ line, end_line: line.nullable() })
    .optional()
    .describe("Its place in GitHub's test merge, where that differs."),
  rule_name: text,
  help: text,
  fingerprint: text.describe('Unique in the report, and the same when lines shift.'),
  confidence: z.enum(CONFIDENCES).default('likely'),
  mitigations: texts.default([]).describe('The names of what in the change speaks against it.'),
  subject: text.optional().describe('The id of the one test or function that it is about.'),
  evidence_fields: z.record(text, text).optional().describe('The evidence, by key.'),
  units: texts.optional().describe('The ids of the changed functions that it is about.'),
};

const suppressedFinding = z.object({
  ...findingFields,
  why: z.enum(['explained', 'waived', 'ignored-path', 'folded']),
  reason: text,
  folded_into: text.nullable().describe('The fingerprint of the finding that explains it.'),
  waiver_added: z.literal(true).optional().describe('The change itself adds the waiver.'),
});

const probeFields = {
  file: text,
  line,
  kind: text,
  original: text,
  replacement: text,
  outcome: z.enum(['killed', 'survived', 'timed-out', 'unviable', 'inconclusive', 'not-run']),
  reason: text,
  unit: text.nullable(),
  killed_by: text.nullable(),
  index: count,
  key: text.optional().describe('The same for as long as the edited code is.'),
};

function counts<Name extends string>(...names: Name[]): Record<Name, typeof count> {
  return Object.fromEntries(names.map((name) => [name, count])) as Record<Name, typeof count>;
}

const probes = z
  .object({
    enabled: z.boolean(),
    baseline_passed: z.boolean().nullable(),
    ...counts('generated', 'applied', 'survived', 'killed', 'timed_out', 'inconclusive', 'not_run'),
    unviable: count.default(0),
    results: z.array(z.object(probeFields)),
  })
  .meta({ id: 'probes' });

const testFields = { file: text, test_name: text, line };

const deepRun = z.object({
  test_command: text,
  runner: text.nullable(),
  shard: z.object(counts('index', 'count')).nullable(),
  plan: text,
  baseline_failure: z.object({ reason: text, output: text }).nullable(),
  tests_on_base: z.array(
    z.object({
      file: text,
      line,
      test_name: text,
      is_new: z.boolean(),
      outcome: z.enum(['fails', 'passes', 'needs-new-code', 'inconclusive', 'not-run']),
      reason: text,
    }),
  ),
});

const changeUnit = z.object({
  id: text,
  file: text,
  symbol: text,
  line,
  changed_lines: lines,
  behavior_kinds: z.array(z.enum(['branch', 'condition', 'return', 'exception', 'call', 'state'])),
  reach: z.object({ state: z.enum(['reached', 'not-reached', 'unknown']), path: texts, reason: text.nullable() }),
  related_tests: texts,
  directly_exercising_tests: texts,
  indirectly_exercising_tests: texts,
  mock_replacement_tests: texts,
  constrained_tests: texts,
  unconstrained_tests: texts,
  coverage: z.object({ ran: z.boolean(), ...counts('covered', 'executable') }).nullable(),
  dynamic_test_evidence: z.array(
    z.object({ test_id: text, source_test: text.nullable(), phase: text, changed_lines: lines }),
  ),
  counterfactual_evidence: z.array(z.object({ family: z.enum(['mutation', 'rollback']), ...probeFields })),
  counts: z.object({
    ...counts('related', 'direct', 'indirect', 'mocked', 'constrained', 'unconstrained', 'undecided'),
    executed: count.nullable(),
  }),
});

const relatedTest = z.object({
  ...testFields,
  matched_symbols: texts,
  matched_sources: texts,
  reasons: z.array(z.enum(['direct_call', 'call_path', 'import', 'mock_target', 'test_name', 'configured_mapping'])),
});

const assertionFlow = z.object({
  ...testFields,
  symbol: text,
  call_lines: lines,
  assertion_lines: lines,
  constrained: z.boolean().nullable(),
  reason: text,
});

const listedTests = z.array(z.object({ file: text, line: line.nullable(), test_name: text }));
const rewrites = z.array(
  z.object({ file: text, line: line.nullable(), name: text.nullable(), before: text, after: text }),
);

const testChanges = z.object({
  added: listedTests,
  removed: listedTests,
  expectations: rewrites,
  snapshots: rewrites,
  counts: z.object(counts('added', 'removed', 'expectations', 'snapshots')),
});

const policy = z.looseObject({
  rules: z.record(text, z.enum(['off', 'warn', 'error'])),
  policy: z.looseObject({ fail_on: texts, override_label: text }),
  github: z.looseObject({ annotations: z.looseObject(counts('max_total', 'max_per_rule')) }),
});

const contract = z.object({
  path: text,
  digest: text,
  commit: text,
  met: z.boolean(),
  rows: z.array(
    z.object({
      requirement: text,
      title: text,
      test: text,
      environment: text,
      outcome: z.enum(['passed', 'failed', 'flaky', 'skipped', 'absent', 'missing', 'rejected']),
    }),
  ),
});

export const reportSchema: z.ZodType<Report> = z
  .object({
    schema_version: z.literal(SCHEMA_VERSION),
    tool: z.object({ name: text, version: text }),
    status: z.enum(['clean', 'advisory', 'failed', 'operational-error']),
    verdict: z.object({
      level: z.enum(['high-concern', 'worth-a-look', 'inconclusive', 'minor-flags', 'no-flags']),
      text,
    }),
    error: z.object({ cause: text, remedy: text }).nullable().describe('Why the status is operational-error.'),
    summary: z.object({
      ...counts('changed_files', 'production_files', 'test_files', 'findings', 'notes'),
      ...counts('related_tests', 'change_units', 'warnings', 'errors'),
      proven: count.default(0),
      likely: count.default(0),
      possible: count.default(0),
    }),
    base: text,
    head: text,
    merge_base: text,
    head_commit: text.describe('The commit whose lines the report gives.'),
    overridden: z.boolean().describe('The pull request carries the override label.'),
    findings: z.array(z.object(findingFields)),
    suppressed: z.array(suppressedFinding),
    rules: z.record(
      text,
      z.object({
        state: z.enum(['ran', 'skipped', 'inconclusive', 'off']),
        reason: text.nullable(),
        blocking: z.literal(true).optional().describe('Its missing evidence makes the status operational-error.'),
        no_parser: texts.optional().describe('The languages of the changed files that it did not read.'),
      }),
    ),
    files: z.array(
      z.object({
        path: text,
        status: z.enum(['added', 'modified', 'deleted', 'renamed']),
        class: z.enum(['production', 'test', 'other']),
        analysed: z.boolean(),
        reason: text.nullable(),
      }),
    ),
    notes: texts,
    related_tests: z.array(relatedTest),
    change_units: z.array(changeUnit),
    assertion_flows: z.array(assertionFlow),
    test_changes: testChanges.optional(),
    probes,
    rollback_probes: probes,
    deep: deepRun.nullable(),
    coverage_contexts: z.object({
      provided: z.boolean(),
      status: text,
      ...counts('files', 'test_executions', 'unresolved_contexts'),
      issues: texts,
    }),
    coverage: z.object(counts('changed_lines', 'uncovered_lines')).nullable(),
    test_results: z.object(counts('passed', 'failed', 'skipped', 'flaky')).nullable(),
    contract: contract.nullable(),
    assist: assistReportSchema.nullable().default(null).describe('What a model added. Null when none was asked.'),
    policy: policy.nullable().describe('The effective configuration.'),
  })
  .meta({ title: 'PR Test Guard report' });
