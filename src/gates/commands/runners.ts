import { posix } from 'node:path';
import { RUNNERS } from '../../runners/index.js';
import type { Runner } from '../../runners/runner.js';

/** This tool's own command is a gate like a test run. */
const GUARD: Runner = { name: 'guard', family: 'guard', command: /^(pr-test-guard|ptg) (check|verify)/ };

/** Programs that start the command that follows them, with their own words. */
const LAUNCHER =
  /^(sudo|env|time|exec|command|nice|xvfb-run|cross-env|dotenv|npx|bunx|pnpx|uvx|nyc|c8|timeout|(uv|poetry|pipenv|pdm|rye|pipx|conda|pixi|coverage) run|(npm|pnpm|yarn|bundle) (exec|dlx)|(python[\d.]*|pypy3?|py|\$\w*PYTHON\w*|\{envpython\}))(?!\S)/;
const LAUNCHER_VALUE =
  /^(--(with|with-requirements|extra|group|only-group|python|package|from|source|rcfile|data-file|include|omit|context|reporter|lines|branches|functions|statements|env-file|name|directory|project|resolution)|-[pWXern])$/;

/** Commands that are known to run no tests. */
const UNRELATED =
  /^(cd|pushd|popd|set|export|unset|source|\.|exit|false|test|\[\[?|for|case|ls|cat|cp|mv|rm|mkdir|touch|chmod|ln|tee|sed|awk|grep|head|tail|find|tar|unzip|curl|wget|sleep|pwd|which|git|gh|jq|apt(-get)?|brew|pip3?|uv|poetry|pdm|corepack|rustup|rimraf|ruff|black|flake8|isort|mypy|pyright|pylint|pre-commit|sphinx-build|mkdocs|twine|build|compileall|coverage|codecov|diff-cover|eslint|prettier|biome|oxlint|tsc|tsup|rollup|webpack|vite|esbuild|print\S*)$/;

export interface KnownCommand {
  readonly runner: Runner;
  readonly args: readonly string[];
}

export function programOf(words: readonly string[]): string {
  return posix.basename(words[0] ?? '').replace(/(?<=.)@.*|\.exe$/, '');
}

function lineOf(words: readonly string[]): string {
  return [programOf(words), ...words.slice(1)].join(' ');
}

/** The command that is left when variables and launchers such as `uv run` or `python -m` are taken off. */
export function unwrap(words: readonly string[]): readonly string[] {
  let rest = words;
  for (let depth = 0; depth < 20; depth++) {
    const launcher = LAUNCHER.exec(lineOf(rest))?.[0];
    const loadsRunner = programOf(rest) === 'node' && rest.some((word) => word.includes('node_modules/'));
    if (!launcher && !loadsRunner && !/^\w+=/.test(rest[0] ?? '')) break;
    let start = launcher?.split(' ').length ?? 1;
    while (/^(-|\w+=|\d+[smh]?$)/.test(rest[start] ?? '')) start += LAUNCHER_VALUE.test(rest[start] ?? '') ? 2 : 1;
    rest = rest.slice(start);
  }
  return rest;
}

export function findRunner(words: readonly string[]): KnownCommand | undefined {
  const line = lineOf(words);
  for (const runner of [...RUNNERS, GUARD]) {
    const start = runner.command.exec(line)?.[0];
    if (start && (line[start.length] ?? ' ') === ' ') return { runner, args: words.slice(start.split(' ').length) };
  }
  return undefined;
}

export function isUnrelated(words: readonly string[]): boolean {
  const program = programOf(words);
  return UNRELATED.test(program) || RUNNERS.some(({ multipurposeProgram }) => multipurposeProgram === program);
}

/** Whether the name of a script, target or session says that it runs tests. */
export function namesTests(name: string): boolean {
  return /(^|[\W_]|run)(tests?|e2e|specs?)($|[\W_])/i.test(name) && !SUPPORTS_TESTS.test(name);
}

/** Whether a command that is no known runner says that it runs tests. `docker rm test-db` does not. */
export function saysItTests(words: readonly string[]): boolean {
  const program = programOf(words);
  if (/^(tox|nox)$/.test(program))
    return !words.some((word) => SUPPORTS_TESTS.test(word) || /doc|style|mypy|pep8|notest/.test(word));
  return namesTests(program) || (TASK_RUNNER.test(program) && words.slice(1, 5).some(namesTests));
}

const TASK_RUNNER =
  /^(make|just|task|mise|hatch|pdm|poe|inv(oke)?|npm|pnpm|yarn|bun|deno|turbo|nx|lerna|composer|rake|node|(ba)?sh)$/;

const SUPPORTS_TESTS =
  /lint|type|format|build|generate|install|setup|prepare|clean|upload|report|publish|pypi|watch|update|bench|debug|[:_-]ui$/i;
