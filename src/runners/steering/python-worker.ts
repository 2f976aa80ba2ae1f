import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Channel, openChannel } from './channel.js';
import type { TestOutcome, TestTarget } from './driver.js';
import { linesOf, outcomesOf, type Summary, type TestName } from './python-records.js';
import type {
  CommandResult,
  Mutant,
  Observation,
  StartWorker,
  WarmConditions,
  WarmResult,
  Workbench,
  Worker,
} from './worker.js';

/** Without `tests`, it asks for the observed run. The mutant is in the file at `path` for that time. */
interface Request {
  readonly tests: readonly TestName[] | null;
  readonly path?: string;
  readonly seconds?: number;
}

type Reply = Exclude<WarmResult, { kind: 'ran' }> | { readonly kind: 'ran'; readonly status: number };

interface RunnerProcess {
  readonly channel: Channel<Request, Reply> | null;
  readonly ended: Promise<CommandResult>;
  readonly stop: AbortController;
  /** The file before whose loading it forks. With none, it forks when it has collected. */
  readonly reloading: string | undefined;
}

type Purpose =
  | { readonly watched: readonly string[]; readonly targets: readonly TestTarget[] | null; readonly reloading?: never }
  | { readonly watched?: never; readonly targets?: never; readonly reloading: string | undefined };

/** A child's status if it ends before its tests begin. */
const DID_NOT_LOAD = 99;
const EXIT_GRACE_MS = 2000;
const OUTPUT_CHARACTERS = 20_000;

/** For pytest, unittest and Django. The other side is inside/ptg_worker.py. */
export const startPythonWorker: StartWorker = (workbench, edited) => new PythonWorker(workbench, edited);

class PythonWorker implements Worker {
  private process: RunnerProcess | undefined;
  private releaseFiles: (() => void) | undefined;
  /** The test files that a child of this process has run. */
  private readonly loadedTests = new Set<string | null | undefined>();
  private readonly files: Readonly<Record<'settings' | 'report' | 'observation' | 'output', string>>;

  constructor(
    private readonly workbench: Workbench,
    private readonly edited: readonly string[],
  ) {
    const stem = join(workbench.folders.temp, `ptg-worker-${randomBytes(4).toString('hex')}`);
    this.files = {
      settings: `${stem}.settings`,
      report: `${stem}.report`,
      observation: `${stem}.observation`,
      output: `${stem}.output`,
    };
  }

  async observe(watched: readonly string[], targets?: readonly TestTarget[]): Promise<Observation> {
    await this.dispose();
    const started = performance.now();
    const { channel, ended } = await this.start({ watched, targets: targets ?? null });
    channel?.send({ tests: null });
    const reply = await channel?.receive();
    // With no reply, the process did not fork, and ran the tests itself.
    const result = reply
      ? {
          status: reply.kind === 'ran' ? reply.status : null,
          timedOut: false,
          seconds: (performance.now() - started) / 1000,
          output: stripVTControlCharacters(this.read('output').slice(-OUTPUT_CHARACTERS)),
        }
      : await ended;
    return {
      run: { ...result, outcomes: this.outcomes() },
      ...linesOf(this.workbench.folders.dir, this.summary(), watched),
    };
  }

  async run(mutant: Mutant | null, tests: readonly TestTarget[], conditions: WarmConditions): Promise<WarmResult> {
    const { timeoutSeconds: seconds, reloading } = conditions;
    if (this.process?.reloading !== reloading) await this.dispose();
    const { channel, ended } = this.process ?? (await this.start({ reloading }));
    const edits = new Map(mutant ? [[mutant.path, mutant.content]] : []);
    // In the file, the edit also reaches late imports and the processes that tests start.
    const reply = await this.workbench.withEdits(edits, async () => {
      rmSync(this.files.report, { force: true });
      const names = tests.map(({ file, titles }) => [this.absolute(file), ...titles]);
      channel?.send({ tests: names, path: mutant ? this.absolute(mutant.path) : undefined, seconds });
      return channel?.receive();
    });
    if (!reply) {
      await ended;
      return { kind: 'fresh', reason: this.summary()?.obstacle ?? 'the runner did not stay for further runs' };
    }
    if (reply.kind !== 'ran') return reply;
    if (mutant && reply.status === DID_NOT_LOAD) {
      // The edit is to blame only if a child gets further without it.
      if (!this.loadedTests.has(tests[0]?.file)) await this.run(null, tests.slice(0, 1), conditions);
      return this.loadedTests.has(tests[0]?.file) ? { kind: 'unviable' } : { kind: 'fresh', reason: 'no test loads' };
    }
    const outcomes = this.outcomes();
    for (const { file } of outcomes) this.loadedTests.add(file);
    const explained = reply.status === 0 || outcomes.some(({ status }) => status === 'failed');
    return explained ? { kind: 'ran', outcomes } : { kind: 'fresh', reason: 'the run failed, but no test did' };
  }

  async dispose(): Promise<void> {
    if (!this.process) return;
    const { channel, ended, stop } = this.process;
    this.process = undefined;
    this.loadedTests.clear();
    // Hanging up lets the runner clean up after itself.
    channel?.close();
    const timer = setTimeout(() => stop.abort(), EXIT_GRACE_MS);
    await ended.catch(() => undefined);
    clearTimeout(timer);
    this.releaseFiles?.();
    for (const file of Object.values(this.files)) rmSync(file, { force: true });
  }

  /** Resolves when the runner is ready or has ended. */
  private async start({ watched, targets = null, reloading }: Purpose): Promise<RunnerProcess> {
    const { settings, report, observation, output } = this.files;
    const channel = await openChannel<Request, Reply>(this.workbench.folders.temp).catch(() => null);
    const paths = new Set(reloading ? [reloading] : [...(watched ?? []), ...this.edited]);
    writeFileSync(
      settings,
      JSON.stringify({
        address: channel?.address ?? null,
        watched: [...paths].map((path) => this.absolute(path)),
        observes: watched !== undefined,
        forksBeforeLoading: reloading !== undefined,
        observation,
        output,
      }),
    );
    const stop = new AbortController();
    const ended = this.workbench.run({
      steering: { targets, stopAtFirstFailure: false },
      env: { PTG_WORKER: settings, PTG_REPORT: report },
      signal: stop.signal,
    });
    const close = (): void => channel?.close();
    ended.then(close, close);
    const started = { channel, ended, stop, reloading };
    this.process = started;
    // The first message says that it is ready. What it wrote until then is needed by every run.
    if (await channel?.receive()) this.releaseFiles = this.workbench.spareAdded();
    else await ended;
    return started;
  }

  private outcomes(): TestOutcome[] {
    return outcomesOf(this.workbench.folders.dir, this.read('report'));
  }

  private summary(): Summary | null {
    return JSON.parse(this.read('observation') || 'null');
  }

  private read(name: keyof typeof this.files): string {
    return existsSync(this.files[name]) ? readFileSync(this.files[name], 'utf8') : '';
  }

  private absolute(path: string): string {
    return join(this.workbench.folders.dir, path);
  }
}
