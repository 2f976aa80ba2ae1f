import * as z from 'zod';
import type { Report } from '../../model/report.js';
import type { JobContext } from '../job.js';
import { historyTools } from './history.js';
import { searchTools } from './search.js';
import { semgrepTools } from './semgrep.js';
import { type Tools, tool } from './tool.js';

const MAX_FILE_DIFF = 24_000;
const MAX_CONVENTIONS = 4000;
const CONVENTIONS =
  /^(\.github\/|docs\/)?(contributing(\.\w+)?|agents\.md|claude\.md|copilot-instructions\.md|pull_request_template\.md|\.editorconfig)$/i;

export function toolsFor(context: JobContext, report: Report): Tools {
  const { change, material, secrets } = context;
  const line = z.int().min(1).nullish();
  return {
    diff: tool('The diff of one changed file, or of all.', z.object({ path: z.string().nullish() }), ({ path }) => {
      if (!path) return material.diff();
      const file = change.files.find((each) => each.path === path || each.oldPath === path);
      if (!file) throw new Error(`The change does not touch ${path}.`);
      return material.diffOf(file, MAX_FILE_DIFF);
    }),
    read_file: tool(
      'Numbered lines of a tracked file, after the change (head) or before it (base).',
      z.object({ path: z.string(), side: z.enum(['head', 'base']).nullish(), from: line, to: line }),
      async ({ path, side, from, to }) =>
        (await material.file(path, side ?? 'head'))
          .trimEnd()
          .split('\n')
          .map((text, index) => `${index + 1} ${text}`)
          .slice((from ?? 1) - 1, to ?? undefined)
          .join('\n'),
    ),
    issue: tool('A linked issue.', z.object({ number: z.int() }), ({ number }) => material.issue(number)),
    ...searchTools(context),
    ...historyTools(change.comparison),
    // The base's, so that a change cannot write the rules that it is held to.
    conventions: tool("The repository's guides for contributors.", z.object({}), async () => {
      const guides = change.comparison.target.paths
        .filter((path) => CONVENTIONS.test(path))
        .map(async (path) => `${path}:\n${await secrets.hide(await material.file(path, 'target'), MAX_CONVENTIONS)}`);
      return (await Promise.all(guides)).join('\n\n');
    }),
    findings: tool("What static analysis and test runs found in the change's tests.", z.object({}), async () => {
      // A finding quotes source, whose secrets show only in the whole file.
      await material.diff();
      return report.findings
        .map((it) => `${it.file ?? ''}:${it.line ?? ''} ${it.rule_id} (${it.confidence}) ${it.message}`)
        .join('\n');
    }),
    ...semgrepTools(context),
  };
}
