import type { BoundedCache } from '../model/bounded-cache.js';
import { UserError } from '../model/errors.js';
import { isolatedGit, type Repository } from './repository.js';
import { git, gitBytes } from './run.js';

export const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-recurse-submodules',
  '--no-write-fetch-head',
  '--no-auto-gc',
];

export const FETCH_REMEDY =
  'Make sure that the remote can be reached. In a workflow, give `github-token` read access to the contents, or check out with `fetch-depth: 0`.';

export function asLines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join('');
}

export function missingObjects(repository: Repository, ids: readonly string[]): string[] {
  const answers = isolatedGit(repository, ['cat-file', '--batch-check', '--buffer'], asLines(ids)).toString();
  return [...answers.matchAll(/^(\w+) missing$/gm)].map(([, id = '']) => id);
}

/** In a partial clone, gets the absent blobs in one request, where git would make one for each. */
export function fetchMissingBlobs(repository: Repository, ids: readonly string[]): void {
  const missing = repository.partial && ids.length > 0 ? missingObjects(repository, ids) : [];
  if (missing.length === 0) return;
  const promisors = git(repository, ['config', '--list', '--name-only']);
  const remote = /^remote\.(.+)\.promisor$/m.exec(promisors)?.[1] ?? 'origin';
  git(repository, ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin', remote], {
    input: asLines(missing),
    remedy: FETCH_REMEDY,
  });
}

/** The contents of objects, each read once however many trees hold it. */
export class ObjectCache {
  readonly #contents = new Map<string, Buffer>();
  readonly #expected: string[] = [];

  /** `kept` outlives the comparison. It may forget at any time, which the blobs of uncommitted work must survive. */
  constructor(private readonly kept?: BoundedCache<Buffer>) {}

  #has(id: string): boolean {
    const content = this.#contents.get(id) ?? this.kept?.get(id);
    if (content) this.#contents.set(id, content);
    return content !== undefined;
  }

  /** These will be read along with the next object that is asked for, by the same process. */
  expect(ids: readonly string[]): void {
    for (const id of ids) this.#expected.push(id);
  }

  load(repository: Repository, ids: readonly string[]): void {
    const wanted = [...new Set(ids)].filter((id) => !this.#has(id));
    if (wanted.length === 0) return;
    fetchMissingBlobs(repository, wanted);
    const output = gitBytes(repository, ['cat-file', '--batch=%(objectsize)', '--buffer'], {
      input: asLines(wanted),
      env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
    });
    let offset = 0;
    for (const id of wanted) {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(output.toString('latin1', offset, start));
      if (Number.isNaN(size)) {
        throw new UserError(`The repository lacks the object ${id}.`, 'Run `git fsck`, or clone it again.');
      }
      // A copy, since a slice would hold on to the whole output.
      const content = Buffer.from(output.subarray(start, start + size));
      this.#contents.set(id, content);
      this.kept?.set(id, content, size + id.length);
      offset = start + size + 1;
    }
  }

  read(repository: Repository, id: string, likelyNext: () => readonly string[]): Buffer | undefined {
    if (!this.#has(id)) {
      const expected = this.#expected.splice(0);
      this.load(repository, expected.includes(id) ? expected : [id, ...expected, ...likelyNext()]);
    }
    return this.#contents.get(id);
  }
}
