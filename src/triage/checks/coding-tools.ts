import { commitMessages } from '../../git/commits.js';
import { flag, lowerCaseWords, onPullRequest, QUIET, skipped, type TriageCheck } from '../outcome.js';

const HELP = 'Review it as generated code, and check that a person has run it.';
// These tools' names are also a common noun or given names, so they take more proof.
const COMMON_NOUNS = new Set(['cursor']);
const GIVEN_NAMES = new Set(['claude', 'devin']);
const PRODUCT_WORD = /^(ai|agent|app|bot|cli|code|coding|swe|github|openai|anthropic|opus|sonnet|haiku|gpt|\d+)$/;
const MACHINE_ADDRESS = /^no-?reply@|\[bot\]|agent@|\.ai$|@anthropic\.com$/i;
const CO_AUTHOR = /^[ \t]*co-authored-by:([^<\n]*)(?:<([^>\n]*)>)?/gim;
const GENERATED_WITH = /^[^\p{L}\n]*generated (?:with|by) \[?([^\]\n(]*)/gimu;

export const aiBranch: TriageCheck = onPullRequest(({ branch, author }, { options }) => {
  const name = branch.toLowerCase().replaceAll('_', '-');
  const folders = name.split('/').slice(0, -1);
  const isAuthor = (tool: string): boolean =>
    GIVEN_NAMES.has(tool) && author.toLowerCase().includes(tool) && !author.endsWith('[bot]');
  const isNamed = (tool: string): boolean =>
    folders.some((folder) => folder === tool || folder.endsWith(`-${tool}`)) ||
    `${name}-`.startsWith(COMMON_NOUNS.has(tool) ? `${tool}-agent-` : `${tool}-`) ||
    name === tool;
  const tool = options.ai_branch.tools
    .map((each) => each.toLowerCase())
    .find((each) => isNamed(each) && !isAuthor(each));
  return tool ? flag(`The branch ${branch} is named for the coding tool ${tool}.`, HELP, { branch, tool }) : QUIET;
});

export const aiCommitFooter: TriageCheck = async ({ change, options, pullRequest }) => {
  const commits = await commitMessages(change.comparison, pullRequest !== null);
  if (!commits) return skipped("the pull request's commits are not in this clone");
  const credited = commits.flatMap(({ id, message }) => {
    const tool = options.ai_commit_footer.tools.find((each) => credits(message, each.toLowerCase()));
    return tool ? [{ id, tool }] : [];
  });
  const [first] = credited;
  if (!first) return QUIET;
  const commit = first.id.slice(0, 7);
  return flag(`The footer of commit ${commit} credits the coding tool ${first.tool}.`, HELP, {
    commit,
    tool: first.tool,
    commits: credited.length,
  });
};

function credits(message: string, tool: string): boolean {
  const toolWords = lowerCaseWords(tool);
  const names = (text: string): boolean => toolWords.every((word) => lowerCaseWords(text).includes(word));
  const otherWords = (text: string): string[] => lowerCaseWords(text).filter((word) => !toolWords.includes(word));
  const isProduct = (text: string): boolean => names(text) && otherWords(text).every((word) => PRODUCT_WORD.test(word));
  const isCoAuthor = ([, name = '', address = '']: RegExpExecArray): boolean => {
    if (MACHINE_ADDRESS.test(address.trim()) && (names(name) || name.trim().toLowerCase() === `${tool}agent`))
      return true;
    return GIVEN_NAMES.has(tool) ? isProduct(name) && otherWords(name).length > 0 : names(name);
  };
  return (
    [...message.matchAll(CO_AUTHOR)].some(isCoAuthor) ||
    [...message.matchAll(GENERATED_WITH)].some(([, name = '']) => isProduct(name))
  );
}
