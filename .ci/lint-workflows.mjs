// Runs actionlint on this repository's workflows, and on each complete workflow that the manual shows.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';

process.chdir(resolve(import.meta.dirname, '..'));

function actionlint(args, input) {
  const { status, error } = spawnSync('actionlint', args, { input, stdio: ['pipe', 'inherit', 'inherit'] });
  if (error) throw error;
  if (status !== 0) process.exitCode = 1;
}

function workflowsIn(page) {
  return new MarkdownIt()
    .parse(readFileSync(page, 'utf8'), {})
    .filter(({ type, info, content }) => type === 'fence' && /^ya?ml\b/.test(info) && /^jobs:\s*$/m.test(content))
    .map(({ content, map }) => ({
      page,
      // Padded, so that actionlint gives the page's line numbers. As a local action, ours has its inputs checked.
      text: '\n'.repeat(map[0] + 1) + content.replace(/(uses: )\S+\/(?:pr-test-guard|ptg)@\S+/g, '$1./'),
    }));
}

const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const examples = ['README.md', ...pages.map((name) => join('docs', name))].flatMap(workflowsIn);
actionlint([]);
for (const { page, text } of examples) actionlint(['-stdin-filename', page, '-'], text);
console.log(`Checked .github/workflows and ${examples.length} workflows in the manual.`);
