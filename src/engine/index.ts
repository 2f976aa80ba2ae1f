import type { Policy } from '../config/index.js';
import type { RunRequest } from '../contracts/run.js';
import { compareRevisions, type Revisions, resolveRevisions } from '../git/index.js';
import { openRepository, type Repository } from '../git/repository.js';
import type { Uncommitted } from '../git/working-tree.js';
import { BoundedCache } from '../model/bounded-cache.js';
import type { Plan } from '../model/contract.js';
import { checkpoint, type Environment, type GitSettings, newHost } from '../model/host.js';
import type { ParseFile } from '../model/language.js';
import type { CheckOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { Comparison } from '../model/repository.js';
import type { Affected, AffectedRequest } from './affected/index.js';
import type { FinishedRun } from './contracts.js';
import type { Diagnosis } from './doctor/diagnosis.js';
import { FactsCache } from './facts-cache.js';
import type { ReplayRequest } from './replay/index.js';
import type { ReplayReport } from './replay/totals.js';

const KEPT_BLOB_BYTES = 64 * 2 ** 20;

export interface EngineSetup {
  /** Any folder of the repository. */
  readonly cwd: string;
  readonly env: Environment;
  readonly git?: GitSettings;
}

/** Which change to look at, and how. */
export interface ChangeRequest {
  /** By default, the branch that the change is likely to be merged into. */
  readonly base?: string;
  /** By default, `HEAD`. */
  readonly head?: string;
  readonly uncommitted?: Uncommitted;
  /** Finds the commits in place of `base` and `head`. It may fetch. */
  readonly revisions?: (repository: Repository) => Revisions | Promise<Revisions>;
  readonly options: CheckOptions;
}

export interface Checked {
  readonly report: Report;
  readonly comparison: Comparison;
}

/** What a command works on. */
export interface OpenChange {
  readonly comparison: Comparison;
  readonly options: CheckOptions;
  readonly parse: ParseFile;
}

/**
 * The commands on one repository, with caches by blob. Calls may overlap. An aborted call ends its child processes,
 * removes its scratch folders, and rejects with the signal's reason. Each command loads its code when it is called.
 */
export class Engine {
  private readonly blobs = new BoundedCache<Buffer>(KEPT_BLOB_BYTES);
  private readonly facts = new FactsCache();

  constructor(private readonly setup: EngineSetup) {}

  check(request: ChangeRequest, signal?: AbortSignal): Promise<Checked> {
    return this.onChange(request, signal, async (open) => ({
      report: await (await import('./check.js')).check(open),
      comparison: open.comparison,
    }));
  }

  affected(request: ChangeRequest & AffectedRequest, signal?: AbortSignal): Promise<Affected> {
    return this.onChange(request, signal, async (open) =>
      (await import('./affected/index.js')).affected(open, request),
    );
  }

  policy(request: ChangeRequest, signal?: AbortSignal): Promise<Policy> {
    return this.onChange(request, signal, async ({ comparison, options }) =>
      (await import('../config/index.js')).loadPolicy(comparison, options),
    );
  }

  plan(request: ChangeRequest, signal?: AbortSignal): Promise<Plan> {
    return this.onChange(request, signal, async (open) => (await import('./contracts.js')).plan(open));
  }

  run(request: ChangeRequest & RunRequest & { readonly output: string }, signal?: AbortSignal): Promise<FinishedRun> {
    return this.onChange(request, signal, async (open) => (await import('./contracts.js')).run(open, request));
  }

  verify(request: ChangeRequest, signal?: AbortSignal): Promise<Checked> {
    return this.onChange(request, signal, async (open) => ({
      report: await (await import('./contracts.js')).verify(open),
      comparison: open.comparison,
    }));
  }

  doctor({ base, options }: Pick<ChangeRequest, 'base' | 'options'>, signal?: AbortSignal): Promise<Diagnosis> {
    return this.call(signal, async (repository) =>
      (await import('./doctor/index.js')).diagnose(repository, options, base),
    );
  }

  replay(request: ReplayRequest, signal?: AbortSignal): Promise<ReplayReport> {
    return this.call(signal, async (repository) => {
      const [{ replay }, { check }] = await Promise.all([import('./replay/index.js'), import('./check.js')]);
      return replay(repository, request, (revisions, options) => this.open(repository, revisions, { options }, check));
    });
  }

  /** The top folder of the work tree. */
  root(): Promise<string> {
    return this.call(undefined, async ({ root }) => root);
  }

  /** The repository is opened for each call, since a fetch in between may have changed what kind of clone it is. */
  private async call<Result>(
    signal: AbortSignal | undefined,
    work: (repository: Repository) => Promise<Result>,
    env = this.setup.env,
  ): Promise<Result> {
    const { cwd, git } = this.setup;
    const host = newHost(env, git, signal);
    try {
      return await work(openRepository(cwd, host));
    } finally {
      // An aborted call has no result, whatever the work made of its failures.
      await checkpoint(host);
    }
  }

  private async onChange<Result>(
    request: ChangeRequest,
    signal: AbortSignal | undefined,
    work: (open: OpenChange) => Promise<Result>,
  ): Promise<Result> {
    const { base, head, uncommitted, options } = request;
    const env = options.assist
      ? (await import('../assist/environment.js')).withoutModelKeys(this.setup.env, options.assist.endpoint)
      : this.setup.env;
    const onRepository = async (repository: Repository): Promise<Result> => {
      const revisions = (await request.revisions?.(repository)) ?? resolveRevisions(repository, base, head);
      const configOnDisk = options.configOnDisk && !repository.bare && uncommitted !== 'staged';
      return this.open(repository, revisions, { uncommitted, options: { ...options, configOnDisk } }, work);
    };
    return this.call(signal, onRepository, env);
  }

  private open<Result>(
    repository: Repository,
    revisions: Revisions,
    { uncommitted, options }: Pick<ChangeRequest, 'uncommitted' | 'options'>,
    work: (open: OpenChange) => Promise<Result>,
  ): Promise<Result> {
    const comparison = compareRevisions(repository, revisions, uncommitted, this.blobs);
    return this.facts.lend(comparison, (parse) => work({ comparison, options, parse }));
  }
}
