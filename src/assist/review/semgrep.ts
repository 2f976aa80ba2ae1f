import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { cleanEnvironment } from '../../execution/process/environment.js';
import { pathWithin } from '../../execution/scratch/paths.js';
import { makeTemporaryFolder } from '../../git/temporary.js';
import type { JobContext } from '../job.js';
import { type Tools, tool } from './tool.js';

const RULE_FILE = /^\.semgrep(\/.+)?\.ya?ml$/;
const OFFLINE = ['--metrics=off', '--disable-version-check', '--oss-only'];
const MAX_FILES = 200;

const outputSchema = z.object({
  results: z.array(
    z.object({ path: z.string(), start: z.object({ line: z.int() }), extra: z.object({ message: z.string() }) }),
  ),
  errors: z.array(z.object({ message: z.string().optional() })),
});

/** Empty unless Semgrep is on the path. It gets copies of the changed files, and never rules from its registry. */
export function semgrepTools(context: JobContext): Tools {
  const { env } = context.change.comparison.host;
  const program = (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, process.platform === 'win32' ? 'semgrep.exe' : 'semgrep'))
    // A relative folder lies in the checkout.
    .find((path) => isAbsolute(path) && existsSync(path));
  if (!program) return {};
  return {
    semgrep: tool(
      "Runs Semgrep on the changed files, with a pattern and its language, or else with the repository's rules.",
      z.object({ pattern: z.string().nullish(), language: z.string().nullish() }),
      async ({ pattern, language }, signal) => {
        const folder = makeTemporaryFolder(env, 'ptg-semgrep-');
        try {
          const query = pattern ? [`--pattern=${pattern}`, `--lang=${language}`] : await copyRules(folder, context);
          return await scan(program, query, folder, context, signal);
        } finally {
          rmSync(folder, { recursive: true, force: true });
        }
      },
    ),
  };
}

async function copyRules(folder: string, { change, material }: JobContext): Promise<string[]> {
  const paths = change.comparison.target.paths.filter((path) => RULE_FILE.test(path));
  if (paths.length === 0) throw new Error('The repository has no Semgrep rules. Give a pattern and a language.');
  const copies = paths.map(async (path, index) => {
    const copy = join(folder, `rules-${index}.yml`);
    writeFileSync(copy, await material.file(path, 'target'));
    return `--config=${copy}`;
  });
  return Promise.all(copies);
}

async function scan(
  program: string,
  query: readonly string[],
  folder: string,
  { change, material }: JobContext,
  signal: AbortSignal,
): Promise<string> {
  const { host } = change.comparison;
  const cwd = join(folder, 'files');
  const targets: string[] = [];
  for (const { path } of change.files.filter((file) => file.class !== 'other').slice(0, MAX_FILES)) {
    const text = await material.file(path).catch(() => null);
    if (text === null || pathWithin(cwd, join(cwd, path)) === null) continue;
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
    targets.push(`./${path}`);
  }
  if (targets.length === 0) throw new Error('The change has no source file to scan.');
  // Its own variables and settings may hold a login, or name rules to download.
  const inherited = Object.entries(cleanEnvironment(host.env)).filter(([name]) => !name.startsWith('SEMGREP_'));
  const env = { ...Object.fromEntries(inherited), SEMGREP_SETTINGS_FILE: join(folder, 'settings.yml') };
  const { stdout } = await promisify(execFile)(
    program,
    ['scan', '--json', '--quiet', ...OFFLINE, ...query, ...targets],
    {
      cwd,
      env,
      signal: AbortSignal.any([signal, host.signal]),
      maxBuffer: 2 ** 24,
      // With a bad pattern it fails, and its output says why.
    },
  ).catch((error: Error & { stdout?: string }) => (error.stdout ? { stdout: error.stdout } : Promise.reject(error)));
  signal.throwIfAborted();
  const { results, errors } = outputSchema.parse(JSON.parse(stdout));
  return [
    ...results.map(({ path, start, extra }) => `${path}:${start.line} ${extra.message}`),
    ...errors.map(({ message }) => `Error: ${message}`),
  ].join('\n');
}
