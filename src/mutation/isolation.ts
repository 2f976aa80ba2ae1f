import type { TestRun } from '../execution/test-command.js';
import type { TestTarget } from '../runners/steering/driver.js';
import type { Bench } from './bench.js';
import { splice } from './plan/probe.js';
import type { Session } from './session.js';

/** Whether the tests run a file's scratch copy. */
export type Isolation =
  | { readonly state: 'proven' }
  /** They do not, and no test imports the file at all. */
  | { readonly state: 'unloaded' }
  | { readonly state: 'unproven'; readonly reason: string };

interface Tripwire {
  /** What has to stay at the top of a file. */
  readonly preamble: RegExp;
  /** A statement that fails when `armed`. Its message is put together, so that only running it prints the whole. */
  statement(armed: boolean): string;
  /** It fails the compiler, whose output is built anew for each run. */
  readonly isCompiled?: true;
}

const MESSAGE = 'ptg-tripwire';

const TRIPWIRES: Readonly<Record<string, Tripwire>> = {
  python: {
    preamble: /^[\s\S]*(?<=^|\n)from __future__ import\s*(\([^)]*\))?.*\r?\n|^(#.*\r?\n)*/,
    statement: (armed) => `if __name__ ${armed ? '!=' : '=='} "": raise SystemError("ptg-" + "tripwire")\n`,
  },
  go: {
    // It goes to the end of the file, after the imports.
    preamble: /^[\s\S]*/,
    statement: (armed) => `\nfunc init() { if len("ptg") ${armed ? '>' : '<'} 0 { panic("ptg-" + "tripwire") } }\n`,
  },
  javascript: {
    preamble: /^((#!|\/\/).*\r?\n)*/,
    statement: (armed) => `if (Date.now() ${armed ? '>' : '<'} 0) throw new Error('ptg-'.concat('tripwire'));\n`,
  },
  rust: {
    preamble: /^[\s\S]*/,
    statement: (armed) => `\nconst _: u8 = ${armed ? '""' : '0'};\n`,
    isCompiled: true,
  },
  java: {
    preamble: /^[\s\S]*/,
    statement: (armed) => `\nclass PtgTripwire { int wire = ${armed ? '""' : '0'}; }\n`,
    isCompiled: true,
  },
};

/**
 * Where the observed run does not show it, makes the file fail as it loads, and sees whether the tests notice.
 * `likely` are tried before the whole command.
 */
export function isolationOf(
  session: Session,
  bench: Bench,
  path: string,
  likely: readonly TestTarget[] | null,
): Promise<Isolation> {
  return session.once(`isolation:${path}`, async () => {
    const { sightings } = session;
    if (await loadsBuiltCopy(session, bench, path)) return unproven(`Some tests load an earlier build of ${path}.`);
    if (sightings?.loaded(path)) return { state: 'proven' };
    if (sightings?.seesAllOf(path)) return withoutProof(session, path);
    const trips = (targets: readonly TestTarget[] | null): Promise<boolean> => tripsWire(session, bench, path, targets);
    if ((likely && (await trips(likely))) || (await trips(null))) return { state: 'proven' };
    return withoutProof(session, path);
  });
}

/** A build that the command makes anew replaces the tripwire, and then sees every edit too. */
async function loadsBuiltCopy(session: Session, bench: Bench, path: string): Promise<boolean> {
  const tripwire = TRIPWIRES[session.change.head.languageOf(path)?.name ?? ''];
  const copies = session.builtCopiesOf(path);
  if (!tripwire || tripwire.isCompiled || copies.length === 0) return false;
  return session.once(`built:${copies.join('\n')}`, async () => {
    const edits = new Map(copies.map((copy) => [copy, Buffer.from(tripwire.statement(true))]));
    return !session.holds(await session.runFresh(bench, edits, { targets: null, stopAtFirstFailure: true }));
  });
}

async function tripsWire(
  session: Session,
  bench: Bench,
  path: string,
  targets: readonly TestTarget[] | null,
): Promise<boolean> {
  const { head } = session.change;
  const tripwire = TRIPWIRES[head.languageOf(path)?.name ?? ''];
  const bytes = head.tree.bytes(path);
  if (!tripwire || !bytes) return false;
  const text = head.tree.text(path) ?? '';
  const start = head.languageOf(path)?.embeddedCodeStart?.(path, text) ?? tripwire.preamble.exec(text)?.[0].length ?? 0;
  const runWith = (armed: boolean): Promise<TestRun> => {
    const content = splice(bytes, { start, end: start }, Buffer.from(tripwire.statement(armed)));
    return session.runFresh(bench, new Map([[path, content]]), { targets, stopAtFirstFailure: true });
  };
  const run = await runWith(true);
  if (session.holds(run)) return false;
  if (run.output.includes(MESSAGE) || run.outcomes.some(({ message }) => message.includes(MESSAGE))) return true;
  if (tripwire.isCompiled && session.command.invocation?.driver.failedToBuild?.(run.output)) return true;
  // The failure may be a linter's, which only read the file. Then a statement that does nothing fails too.
  return session.holds(await runWith(false));
}

function withoutProof({ change }: Session, path: string): Isolation {
  const { head } = change;
  const { tests, open } = change.importersOf(path);
  const language = head.languageOf(path);
  const hasTests = head.tree.paths.some((other) => head.collects(other) && head.languageOf(other) === language);
  // A build that is committed changes with its source, and holds a copy of it that no import shows.
  const loadsBuild = change.files.some(
    (file) => file.class === 'other' && change.importersOf(file.path).tests.some(({ certain }) => certain),
  );
  if (tests.length === 0 && open === null && hasTests && !loadsBuild) return { state: 'unloaded' };
  return unproven(`The tests do not run the scratch copy of ${path}: they load an installed or built copy, or none.`);
}

function unproven(problem: string): Isolation {
  const remedy =
    'Install the project as editable or build it in the test command, and name no absolute path of the checkout there.';
  return { state: 'unproven', reason: `${problem} ${remedy}` };
}
