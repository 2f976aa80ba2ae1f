import { followsTestConvention, isSource, productionOrOther } from '../../analysis/classify.js';
import { uncommittedPaths } from '../../git/uncommitted.js';
import type { Report } from '../../model/report.js';
import type { Comparison } from '../../model/repository.js';
import { counted, firstFew } from '../../model/words.js';
import { conclude } from '../../report/conclude.js';
import { UNCOMMITTED_NOTE } from '../../report/verdict.js';

/** Says so where the checkout holds work that the check of its commits did not see. */
export function notingUncommittedWork(report: Report, comparison: Comparison): Report {
  const { head, headName, workingTree } = comparison;
  if (workingTree || headName !== 'HEAD') return report;
  const { tracked, untracked } = uncommittedPaths(comparison);
  // Reports and other output of a test run are untracked too, and are no work.
  const isCode = (path: string): boolean =>
    isSource(path) &&
    !/(^|\/)(node_modules|site-packages|coverage|htmlcov)\//.test(path) &&
    (followsTestConvention(path) || productionOrOther(path, head) === 'production');
  const paths = [...tracked, ...untracked.filter(isCode)];
  if (paths.length === 0) return report;
  const note = `${UNCOMMITTED_NOTE} ${counted(paths.length, 'file')} was not checked (${firstFew(paths, 3)}). Add --working-tree to include it.`;
  return conclude({ ...report, notes: [note, ...report.notes] });
}
