import type { UnrunTests } from '../../model/collects.js';
import { type Definition, testId, testName } from '../../model/facts.js';
import type { Candidate } from '../../model/rule.js';
import { firstFew } from '../../model/words.js';

/** For new tests that never run, and for old ones that no longer do. */
export function unrunFinding({ exclusion, tests, areNew }: UnrunTests): Candidate {
  const { kind, reason, help, at, isCustom } = exclusion;
  const names = tests.map(testName);
  const listed = firstFew(names, 8);
  const who = firstFew(
    names.map((name) => `\`${name}\``),
    2,
  );
  const place = typeof at === 'string' ? at : at.name;
  return {
    ...(typeof at === 'string' ? { file: at, line: 1 } : { file: at.path, line: at.nameLine }),
    message: `${who} ${areNew ? 'never' : 'no longer'} ${tests.length > 1 ? 'run' : 'runs'}, because ${reason}.`,
    help,
    evidence: areNew ? { kind, tests: listed } : { kind, before: listed, after: place },
    key: `${kind} ${place}`,
    ...(tests.length === 1 && { test: testId(tests[0] as Definition) }),
    mitigations: areNew && isCustom ? [kind === 'skipped' ? 'known-switch' : 'kept-apart'] : [],
  };
}
