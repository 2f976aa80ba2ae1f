import type { Candidate } from '../../model/rule.js';
import { closedIssues } from '../issue-links.js';
import { distinctiveModules, mentionedNames, touchedNames } from '../modules.js';
import { flag, onPullRequest, QUIET, skipped, type TriageCheck } from '../outcome.js';

const MAX_ISSUES = 10;

export const intentScope: TriageCheck = onPullRequest(async (pullRequest, { change, options }) => {
  const { ignore_modules, require_linked_issue } = options.intent_scope;
  const { any, own: numbers } = closedIssues(pullRequest);
  if (!any) {
    if (!require_linked_issue) return QUIET;
    return flag('The pull request closes no issue.', 'Link one in the description, as in "Fixes #12".', { issues: 0 });
  }
  if (numbers.length === 0) return skipped('the linked issue is in another repository');

  const modules = distinctiveModules(change, ignore_modules);
  const touched = touchedNames(change);
  const candidates: Candidate[] = [];
  const unread = numbers.slice(MAX_ISSUES);
  for (const number of numbers.slice(0, MAX_ISSUES)) {
    const issue = await pullRequest.api?.issue(number);
    if (!issue) unread.push(number);
    const missed = issue ? missedModules(mentionedNames(issue), modules, touched) : '';
    if (!missed) continue;
    candidates.push({
      file: null,
      line: null,
      message: `Issue ${number} names ${missed}, which this change never touches.`,
      help: 'Check that the change solves that issue, or explain how it does.',
      evidence: { issue: number, modules: missed },
      key: `issue:${number}`,
    });
  }
  if (unread.length === 0) return { candidates };
  const reason = `issue ${unread.join(', ')} could not be read`;
  return unread.length === numbers.length ? skipped(reason) : { candidates, inconclusive: { extent: 'part', reason } };
});

/** The title's modules decide. Where it names none, any module of the issue that is touched settles the matter. */
function missedModules(
  { title, asCode, all }: ReturnType<typeof mentionedNames>,
  modules: ReadonlyMap<string, string>,
  touched: ReadonlySet<string>,
): string {
  const inTitle = title.filter((name) => modules.has(name));
  const [named, excusing] = inTitle.length ? [inTitle, [...inTitle, ...asCode]] : [asCode, all];
  if (excusing.some((name) => modules.has(name) && touched.has(name))) return '';
  return [...new Set(named.flatMap((name) => modules.get(name) ?? []))].join(', ');
}
