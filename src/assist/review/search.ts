import * as z from 'zod';
import type { Analysis } from '../../analysis/index.js';
import { usersOf } from '../../analysis/reach/users.js';
import { isolatedGit, openRepository } from '../../git/repository.js';
import { distinct } from '../../model/collections.js';
import { unlessRefused } from '../../model/errors.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { clip } from '../../model/words.js';
import type { JobContext } from '../job.js';
import { type Tools, tool } from './tool.js';

const MAX_FILES = 30;
const MAX_LINES_A_FILE = 10;
const MAX_LINE = 200;
const MAX_USERS = 60;

export function searchTools(context: JobContext): Tools {
  const { change } = context;
  return {
    references: tool(
      'The functions and tests that use a function or class, which is defined in this file.',
      z.object({ path: z.string(), name: z.string() }),
      async ({ path, name }, signal) => {
        await change.head.loadLanguages([path]);
        const named = change.head.facts(path)?.definitions.filter((it) => it.name === name || symbolOf(it) === name);
        if (!named?.length) throw new Error(`No definition of ${name} was found in ${path}. Try search.`);
        signal.throwIfAborted();
        return named.flatMap((definition) => usesOf(definition, change)).join('\n');
      },
    ),
    search: tool(
      'The lines of tracked files that hold this exact text.',
      z.object({ text: z.string().regex(/^.+$/), folder: z.string().nullish() }),
      ({ text, folder }) => search(text, folder?.replace(/^\.(\/|$)/, '') ?? '', context),
    ),
  };
}

function usesOf(definition: Definition, { graph }: Analysis): string[] {
  const lines = new Set<string>();
  for (const tier of ['code', 'test'] as const) {
    for (const step of usersOf(definition, tier, graph)) {
      if (step.kind === 'doubt') lines.add(`There may be more: ${step.reason}.`);
      if (step.kind !== 'use') continue;
      lines.add(`${step.user.path}:${step.user.nameLine} ${symbolOf(step.user)}${step.certain ? '' : ' (perhaps)'}`);
      if (lines.size >= MAX_USERS) return [...lines, 'There may be more.'];
    }
  }
  return [...lines];
}

async function search(text: string, folder: string, { change, material, secrets }: JobContext): Promise<string> {
  const { root, host, headCommit, head, files } = change.comparison;
  const repository = openRepository(root, host);
  // git refuses where nothing matches. It knows nothing of uncommitted work, so the changed files are added.
  const listing = unlessRefused(() => isolatedGit(repository, ['grep', '-lzIF', '-e', text, headCommit, '--'])) ?? '';
  const committed = String(listing)
    .split('\0')
    .map((name) => name.slice(headCommit.length + 1));
  const changed = files.map(({ path }) => path).filter((path) => head.bytes(path)?.includes(text));
  const paths = distinct([...changed, ...committed]).filter((path) => head.has(path) && path.startsWith(folder));
  head.preload(paths.slice(0, MAX_FILES));
  const found: string[] = [];
  for (const path of paths.slice(0, MAX_FILES)) {
    const lines = (await secrets.hide(await material.file(path).catch(() => ''))).split('\n');
    const matches = lines.flatMap((line, index) =>
      line.includes(text) ? [`${path}:${index + 1} ${clip(line.trim(), MAX_LINE)}`] : [],
    );
    found.push(...matches.slice(0, MAX_LINES_A_FILE));
  }
  if (paths.length > MAX_FILES) found.push(`${paths.length - MAX_FILES} more files hold it.`);
  if (repository.partial) found.push('This clone lacks some files, which were not searched.');
  return found.join('\n');
}
