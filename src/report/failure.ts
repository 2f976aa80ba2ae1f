import { messageOf, UserError } from '../model/errors.js';
import { NO_DEEP_REPORT } from '../model/probes.js';
import { NO_CONTEXTS, type Report } from '../model/report.js';
import { conclude } from './conclude.js';

const INTERNAL_REMEDY = 'This is a fault in PR Test Guard. Please report it, with this message.';

/** The report of a check that could not run. */
export function failureReport(error: unknown): Report {
  const empty = conclude({
    base: '',
    head: '',
    merge_base: '',
    head_commit: '',
    overridden: false,
    findings: [],
    suppressed: [],
    rules: {},
    files: [],
    notes: [],
    related_tests: [],
    change_units: [],
    assertion_flows: [],
    ...NO_DEEP_REPORT,
    coverage_contexts: NO_CONTEXTS,
    coverage: null,
    test_results: null,
    contract: null,
    assist: null,
    policy: null,
  });
  return {
    ...empty,
    status: 'operational-error',
    verdict: { level: 'inconclusive', text: 'Inconclusive: the check could not run' },
    error: { cause: messageOf(error), remedy: error instanceof UserError ? error.remedy : INTERNAL_REMEDY },
  };
}
