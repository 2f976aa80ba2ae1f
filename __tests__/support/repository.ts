import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runFromSource } from './in-process.js';
import { isolatedEnv, type RunOptions, type RunResult, runCli } from './process.js';

/** Content by path; null removes the file. */
export type Files = Record<string, string | Buffer | null>;

/** Registers a clean-up. The default serves inside a test; concurrent tests pass their context's `onTestFinished`. */
export type OnFinished = (cleanUp: () => void) => void;

/** An empty folder that is removed when the test ends. */
export function tempDir(onFinished: OnFinished = onTestFinished): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'ptg-test-')));
  onFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const target = join(dir, path);
    if (content === null) {
      rmSync(target, { force: true });
    } else {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content);
    }
  }
}

export class Repository {
  readonly dir: string;

  constructor(dir: string) {
    this.dir = dir;
  }

  /** Returns the trimmed output, and throws when git fails. */
  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.dir, env: isolatedEnv(), encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  write(files: Files): void {
    writeFiles(this.dir, files);
  }

  read(path: string): string {
    return readFileSync(join(this.dir, path), 'utf8');
  }

  /** Writes the files and commits the whole work tree. */
  commit(files: Files, message = 'change'): void {
    this.write(files);
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
  }

  sha(ref = 'HEAD'): string {
    return this.git('rev-parse', ref);
  }

  /** Runs the command from `src/`, in this process. `cwd` is relative to the repository. */
  cli(args: readonly string[], { cwd = '.', env }: RunOptions = {}): Promise<RunResult> {
    // The Actions toolkit, which prints this format, writes to the process's own output.
    if (args.includes('github')) return this.bundledCli(args, { cwd, env });
    return runFromSource(args, { cwd: join(this.dir, cwd), env });
  }

  /** The same through the bundle, for what needs a process of its own. */
  bundledCli(args: readonly string[], { cwd = '.', env }: RunOptions = {}): Promise<RunResult> {
    return runCli(args, { cwd: join(this.dir, cwd), env });
  }

  /** Runs `check --base main --format json`. `report` is null when nothing was printed. */
  async check(args: readonly string[] = [], options: RunOptions = {}) {
    const result = await this.cli(['check', '--base', 'main', '--format', 'json', ...args], options);
    return { ...result, report: JSON.parse(result.stdout || 'null') };
  }
}

/** A repository on `main`, with no commit yet. */
export function emptyRepository(onFinished?: OnFinished): Repository {
  const repository = new Repository(tempDir(onFinished));
  repository.git('init', '-q', '-b', 'main');
  return repository;
}

/** `base` is committed on `main`; `head` is laid over it and committed on `pr`, which stays checked out. */
export function pullRequest(base: Files, head: Files, onFinished?: OnFinished): Repository {
  const repository = emptyRepository(onFinished);
  repository.commit(base, 'base');
  repository.git('checkout', '-q', '-b', 'pr');
  repository.commit(head);
  return repository;
}
