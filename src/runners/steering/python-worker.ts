import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Channel, openChannel } from './channel.js';
import type { TestOutcome, TestTarget } from './driver.js';
import { linesOf, outcomesOf, type Summary, type TestName } from './python-records.js';
import type { CommandResult, Mutant, Observation, StartWorker, WarmResult, Workbench, Worker } from './worker.js';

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
}

const EXIT_GRACE_MS = 2000;
const OUTPUT_CHARACTERS = 20_000;

/** For pytest, unittest and Django. The other side is inside/ptg_worker.py. */
export const startPythonWorker: StartWorker = (workbench, mutants) => new PythonWorker(workbench, mutants);

class PythonWorker implements Worker {
  private process: RunnerProcess | undefined;
  private releaseFiles: (() => void) | undefined;
  private readonly files: Readonly<Record<'settings' | 'report' | 'observation' | 'output', string>>;

  constructor(
    private readonly workbench: Workbench,
    private readonly mutants: readonly Mutant[],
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
    const { channel, ended } = await this.start(watched, targets ?? null);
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

  async run(mutant: Mutant | null, tests: readonly TestTarget[], seconds: number): Promise<WarmResult> {
    const { channel, ended } = this.process ?? (await this.start(null, null));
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
    const outcomes = this.outcomes();
    const explained = reply.status === 0 || outcomes.some(({ status }) => status === 'failed');
    return explained ? { kind: 'ran', outcomes } : { kind: 'fresh', reason: 'the run failed, but no test did' };
  }

  async dispose(): Promise<void> {
    if (!this.process) return;
    const { channel, ended, stop } = this.process;
    this.process = undefined;
    // Hanging up lets the runner clean up after itself.
    channel?.close();
    const timer = setTimeout(() => stop.abort(), EXIT_GRACE_MS);
    await ended.catch(() => undefined);
    clearTimeout(timer);
    this.releaseFiles?.();
    for (const file of Object.values(this.files)) rmSync(file, { force: true });
  }

  /** Resolves when the runner is ready or has ended. `watched` is null when no observed run is wanted. */
  private async start(
    watched: readonly string[] | null,
    targets: readonly TestTarget[] | null,
  ): Promise<RunnerProcess> {
    const { settings, report, observation, output } = this.files;
    const channel = await openChannel<Request, Reply>(this.workbench.folders.temp).catch(() => null);
    const paths = new Set([...(watched ?? []), ...this.mutants.map(({ path }) => path)]);
    writeFileSync(
      settings,
      JSON.stringify({
        address: channel?.address ?? null,
        watched: [...paths].map((path) => this.absolute(path)),
        observes: watched !== null,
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
    this.process = { channel, ended, stop };
    // The first message says that it has collected. What it wrote until then is needed by every run.
    if (await channel?.receive()) this.releaseFiles = this.workbench.spareAdded();
    else await ended;
    return { channel, ended, stop };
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
