// Tries mutants in runners that stay up. The mutant is in its file, and each run evaluates the project's modules anew.
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { reportingLoops } from '../../languages/javascript/instrument.js';
import { filesOf, hasFailed, nameOf, type TestOutcome, type TestTarget } from './driver.js';
import { observer } from './javascript-observation.js';
import type { RunReply, RunRequest, Session, Sessions } from './javascript-session.js';
import type { Mutant, WarmResult, Workbench, Worker } from './worker.js';

const MOST_TURNS = 1_000_000;
/** A loop counts as endless only if the head needs this many times fewer turns. */
const TURN_MARGIN = 100;
const MOST_SESSIONS = 2;
/** For transforming a test file and its imports, the first time that a session runs it. */
const FIRST_LOAD_SECONDS = 10;
/** After so many runs that could not be trusted, a test file is left to fresh processes. */
const MOST_DOUBTS = 3;
const NO_WORKER = 'the runner cannot keep a worker for this test file';

/** One text of one file, as edits. Empty for the head as it is. */
type Version = ReadonlyMap<string, Buffer>;

const UNEDITED: Version = new Map();

/** Null for a file that cannot be parsed. */
function versionOf(path: string, source: string): Version | null {
  const text = reportingLoops(path, source);
  return text === null ? null : new Map([[path, Buffer.from(text)]]);
}

interface OpenSession {
  readonly session: Session;
  readonly loadedFiles: Set<string>;
  /** Lets cleaning remove what the session made as it started, as in a global set-up. */
  readonly release: () => void;
  version: Version;
}

type Verdict = Exclude<WarmResult, { kind: 'ran' }>;
type Titles = RunRequest['titles'];

const fresh = (reason: string): Verdict => ({ kind: 'fresh', reason });

class WarmRuns {
  private open: { file: string; state: OpenSession }[] = [];
  private readonly doubts = new Map<string, { count: number; reason: string }>();

  constructor(
    private readonly workbench: Workbench,
    private readonly sessions: Sessions,
  ) {}

  async run(mutant: Mutant | null, tests: readonly TestTarget[], timeoutSeconds: number): Promise<WarmResult> {
    const version = mutant ? versionOf(mutant.path, mutant.content.toString()) : UNEDITED;
    if (!version) return mutant && this.headOf(mutant) ? { kind: 'unviable' } : fresh('the file is no plain script');
    const outcomes: TestOutcome[] = [];
    let wasLoaded = mutant === null;
    for (const file of filesOf(tests)) {
      const doubt = this.doubts.get(file);
      if (doubt && doubt.count >= MOST_DOUBTS) return fresh(doubt.reason);
      const wanted = tests.filter((test) => test.file === file).map((test) => test.titles);
      const titles = wanted.some((each) => each.length === 0) ? null : wanted;
      const reply = await this.runFile(file, titles, version, timeoutSeconds);
      if ('kind' in reply) return reply;
      const verdict = await this.check(reply, { file, titles, mutant, timeoutSeconds });
      if (verdict?.kind === 'fresh') {
        this.doubts.set(file, { count: (doubt?.count ?? 0) + 1, reason: verdict.reason });
        if (!this.sessions.isolates) await this.close();
      }
      if (verdict) return verdict;
      for (const { message, ...outcome } of reply.outcomes) {
        outcomes.push({ ...outcome, file, message: stripVTControlCharacters(message).slice(0, 2000) });
      }
      if (outcomes.some(hasFailed)) return { kind: 'ran', outcomes };
      wasLoaded ||= reply.loaded;
    }
    return wasLoaded ? { kind: 'ran', outcomes } : fresh('the tests do not load the file anew');
  }

  async close(which: (state: OpenSession) => boolean = () => true): Promise<void> {
    const closing = this.open.filter(({ state }) => which(state));
    this.open = this.open.filter((each) => !closing.includes(each));
    await Promise.all(closing.map(({ state }) => state.session.close().then(state.release)));
  }

  /** Null where the outcomes stand. In a worker that may keep state, a failure stands only if the same tests then pass on the head. */
  private async check(reply: RunReply, { file, titles, mutant, timeoutSeconds }: TestsOfFile): Promise<Verdict | null> {
    const loops = reply.turns > MOST_TURNS;
    if (!loops && !reply.outcomes.some(hasFailed)) {
      const ran = new Set(reply.outcomes.map((outcome) => nameOf({ file, titles: outcome.titles })));
      const ranAll = ran.size > 0 && (titles ?? []).every((each) => ran.has(nameOf({ file, titles: each })));
      return ranAll ? null : fresh('a test was not found again by its name');
    }
    const failedInTest = reply.outcomes.some(({ status }) => status === 'failed');
    if (!mutant || (!loops && failedInTest && this.sessions.isolates)) return null;
    const ran = reply.outcomes.map((outcome) => outcome.titles);
    const again = ran.length === 0 || ran.some((each) => each.length === 0) ? titles : ran;
    const control = await this.runFile(file, again, this.headOf(mutant) ?? UNEDITED, timeoutSeconds);
    if ('kind' in control || control.outcomes.some(hasFailed)) return fresh('the tests fail in a warm worker anyway');
    if (!loops) return null;
    return control.turns * TURN_MARGIN > MOST_TURNS ? fresh('a long loop may yet end') : { kind: 'timed-out' };
  }

  private headOf({ path }: Mutant): Version | null {
    return versionOf(path, this.workbench.text(path) ?? '');
  }

  private async runFile(path: string, titles: Titles, version: Version, seconds: number): Promise<RunReply | Verdict> {
    const file = join(this.workbench.folders.dir, path);
    const state = await this.sessionFor(path, file);
    if (!state) return fresh(NO_WORKER);
    const edited = state.version === version ? [] : [...state.version.keys(), ...version.keys()];
    const changed = edited.map((each) => join(this.workbench.folders.dir, each));
    const limit = seconds + (state.loadedFiles.has(file) ? 0 : FIRST_LOAD_SECONDS);
    state.version = version;
    state.loadedFiles.add(file);
    const request = { file, titles, changed, mostTurns: MOST_TURNS };
    const reply = await this.workbench.withEdits(version, () => within(limit, state.session.run(request)));
    if (!reply || reply === 'late' || reply.trouble || reply.spent) await this.close((each) => each === state);
    if (reply === 'late') return { kind: 'timed-out' };
    if (!reply) return fresh('the worker ended');
    return reply.trouble ? fresh(reply.trouble) : reply;
  }

  private async sessionFor(path: string, file: string): Promise<OpenSession | null> {
    const kind = this.sessions.kindOf(file);
    if (kind === null) return null;
    const known = this.open.find((each) => this.sessions.kindOf(each.file) === kind);
    if (known) return known.state;
    const oldest = this.open.at(-MOST_SESSIONS)?.state;
    await this.close((each) => each === oldest);
    const session = await this.sessions.open(path);
    if (!session) {
      this.doubts.set(path, { count: MOST_DOUBTS, reason: NO_WORKER });
      return null;
    }
    const state = { session, loadedFiles: new Set<string>(), version: UNEDITED, release: this.workbench.spareAdded() };
    this.open.push({ file, state });
    return state;
  }
}

interface TestsOfFile {
  readonly file: string;
  readonly titles: Titles;
  readonly mutant: Mutant | null;
  readonly timeoutSeconds: number;
}

async function within<Result>(seconds: number, work: Promise<Result>): Promise<Result | 'late'> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, Math.min(seconds * 1000, 2 ** 31 - 1), 'late');
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export function warmWorker(workbench: Workbench, traceOptions: readonly string[], sessions: Sessions): Worker {
  const runs = new WarmRuns(workbench, sessions);
  return {
    observe: observer(workbench, traceOptions),
    run: (mutant, tests, { timeoutSeconds }) => runs.run(mutant, tests, timeoutSeconds),
    dispose: () => runs.close(),
  };
}
