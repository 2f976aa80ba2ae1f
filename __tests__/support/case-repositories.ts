import { execFileSync } from 'node:child_process';
import { type Case, type CaseFile, linesOf, MARK } from './cases.js';
import { isolatedEnv } from './process.js';
import { emptyRepository, type OnFinished, type Repository, tempDir } from './repository.js';

const ENCODERS: Record<string, (text: string) => Buffer> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8-sig': (text) => Buffer.from(`\ufeff${text}`),
  'utf-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'latin-1': (text) => Buffer.from(text, 'latin1'),
};

function content(file: CaseFile, side: '-' | '+', dir: string): Buffer | null {
  const encoding = file.flags.find((flag) => flag !== 'crlf') ?? 'utf-8';
  const encode = ENCODERS[encoding];
  if (!encode) throw new Error(`${file.path}: unknown flag ${encoding}`);
  const end = file.flags.includes('crlf') ? '\r\n' : '\n';
  const lines = linesOf(file, side).map((line) => line.replace(MARK, '').replaceAll('{repo}', dir) + end);
  return lines.length ? encode(lines.join('')) : null;
}

/** The input of `git fast-import` that makes the branches `<prefix>main` and `<prefix>pr`. */
function commitsOf({ files, headers }: Case, prefix: string, dir: string): Buffer[] {
  const data = (bytes: Buffer) => [`data ${bytes.length}\n`, bytes, '\n'];
  const commit = (branch: string, side: '-' | '+', parent: string) => [
    `commit refs/heads/${prefix}${branch}\ncommitter Sample <sample@example.invalid> 1700000000 +0000\n`,
    ...data(Buffer.from(parent ? (headers.subject?.[0] ?? 'change') : 'base')),
    `${parent}deleteall\n`,
    ...files.flatMap((file) => {
      const bytes = file.tracked && content(file, side, dir);
      return bytes ? [`M 100644 inline ${side === '-' ? file.oldPath : file.path}\n`, ...data(bytes)] : [];
    }),
  ];
  return [...commit('main', '-', ''), ...commit('pr', '+', `from refs/heads/${prefix}main\n`)].map((part) =>
    Buffer.from(part),
  );
}

function importInto(dir: string, commits: Buffer[]): void {
  execFileSync('git', ['fast-import', '--quiet'], { cwd: dir, env: isolatedEnv(), input: Buffer.concat(commits) });
}

/** One bare repository for all the cases, with the branches `<index>/main` and `<index>/pr`. */
export function sharedRepository(cases: readonly Case[], onFinished: OnFinished): string {
  const dir = tempDir(onFinished);
  execFileSync('git', ['init', '-q', '--bare'], { cwd: dir, env: isolatedEnv() });
  importInto(
    dir,
    cases.flatMap((fixture, index) => commitsOf(fixture, `${index}/`, dir)),
  );
  return dir;
}

/** A repository with the case's base on `main`, its head checked out on `pr`, and its untracked files. */
export function checkoutOf(fixture: Case): Repository {
  const repository = emptyRepository();
  importInto(repository.dir, commitsOf(fixture, '', repository.dir));
  repository.git('checkout', '-q', '-f', 'pr');
  const untracked = fixture.files.filter((file) => !file.tracked);
  repository.write(Object.fromEntries(untracked.map((file) => [file.path, content(file, '+', repository.dir)])));
  return repository;
}
