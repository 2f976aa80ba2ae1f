import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitMessages } from '../../src/git/commits.js';
import { compare } from '../support/in-process.js';
import { emptyRepository, pullRequest, Repository, tempDir } from '../support/repository.js';

const numbered = (count, prefix = 'line') => Array.from({ length: count }, (_, n) => `${prefix} ${n + 1}\n`).join('');
const statuses = ({ files }) => Object.fromEntries(files.map(({ path, status }) => [path, status]));
const against = (repository, more = {}) => compare({ cwd: repository.dir, base: 'main', ...more });

function cloneOf(origin, ...flags) {
  const clone = new Repository(tempDir());
  origin.git('config', 'uploadpack.allowFilter', 'true');
  clone.git('clone', '-q', ...flags, `file://${origin.dir}`, '.');
  return clone;
}

describe('commits', () => {
  test('the change starts at the merge base, and the target is the tip', () => {
    const repository = pullRequest({ 'a.py': '1\n', 'old.py': numbered(9) }, { 'a.py': '2\n', 'b.py': 'b\n' });
    repository.commit({ 'old.py': null, 'new.py': numbered(10) });
    repository.git('checkout', '-q', 'main');
    repository.commit({ 'later.py': 'later\n' });
    const comparison = against(repository, { head: 'pr' });
    expect(statuses(comparison)).toEqual({ 'a.py': 'modified', 'b.py': 'added', 'new.py': 'renamed' });
    expect(comparison.files[2]).toMatchObject({ oldPath: 'old.py', hunks: [{ newStart: 10, newCount: 1 }] });
    expect(comparison).toMatchObject({ baseCommit: repository.sha('main~'), targetCommit: repository.sha('main') });
    expect(comparison.base.paths).toEqual(['a.py', 'old.py']);
    expect(comparison.target.text('later.py')).toBe('later\n');
  });

  test('no setting, attribute, variable or replaced object changes the result', () => {
    const repository = pullRequest(
      { 'é/a.py': numbered(9), 'old.py': numbered(9, 'old'), 'x.bin': '\0a' },
      { 'é/a.py': numbered(9).replace(/[35]/g, 'x'), 'old.py': null, 'new.py': numbered(9, 'old'), 'x.bin': '\0b' },
    );
    const { files } = against(repository);
    expect(files.map(({ binary, hunks }) => [binary, hunks.length])).toEqual([
      [false, 0],
      [true, 0],
      [false, 2],
    ]);

    const settings = `[diff]\nexternal=false\nnoprefix\nrelative\nrenames=false\ninterHunkContext=9\norderFile=absent
      [diff "odd"]\ntextconv=false\n[color]\nui=always\n[core]\nbigFileThreshold=1\nabbrev=4\n`;
    const attributes = '*.py -diff\n*.bin diff\nnew.py diff=odd\n';
    repository.write({ '.git/odd': settings, '.gitattributes': attributes, '.git/info/attributes': attributes });
    repository.write({ '.git/xdg/git/attributes': attributes });
    repository.git('config', 'include.path', 'odd');
    repository.git('replace', repository.sha('pr:é/a.py'), repository.sha('main:é/a.py'));
    repository.write({ '.git/info/grafts': `${repository.sha()}\n` });
    const env = {
      XDG_CONFIG_HOME: join(repository.dir, '.git/xdg'),
      GIT_CONFIG_GLOBAL: join(repository.dir, '.git/odd'),
      GIT_DIFF_OPTS: '--unified=5',
      GIT_DIR: emptyRepository().dir,
    };
    const bent = against(repository, { cwd: join(repository.dir, 'é'), env });
    expect(bent.files).toEqual(files);
    expect(bent.root).toBe(repository.dir);
    expect(bent.head.text('é/a.py')).toContain('line x');
  });

  test('links and submodules are listed, and are not files', () => {
    const repository = pullRequest({ 'was-file': 'a\nb\n', 'run.sh': 'x\n' }, { 'was-file': null });
    symlinkSync('run.sh', join(repository.dir, 'was-file'));
    symlinkSync('run.sh', join(repository.dir, 'link'));
    chmodSync(join(repository.dir, 'run.sh'), 0o755);
    repository.git('add', '-A');
    repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},module`);
    repository.git('commit', '-qm', 'links');
    const { files, head } = against(repository);
    expect(head.paths).toEqual(['run.sh']);
    expect(files).toMatchObject([
      { path: 'link', status: 'added', binary: true, hunks: [] },
      { path: 'module', status: 'added', binary: true, hunks: [] },
      { path: 'run.sh', status: 'modified', binary: false, hunks: [] },
      { path: 'was-file', status: 'deleted', hunks: [{ oldStart: 1, oldCount: 2, newCount: 0 }] },
    ]);
  });

  test('text loses a byte-order mark and keeps its line ends', () => {
    const { head } = against(pullRequest({}, { 'a.py': '\ufeffx\r\n', empty: '' }));
    head.preload(['empty', 'absent', 'a.py']);
    expect(['a.py', 'empty', 'absent'].map((path) => head.text(path))).toEqual(['x\r\n', '', undefined]);
    expect(head.bytes('a.py')).toHaveLength(6);
  });

  test('a bare repository, a linked worktree and SHA-256 ids', () => {
    const repository = new Repository(tempDir());
    repository.git('init', '-q', '-b', 'main', '--object-format=sha256');
    repository.commit({ 'a.py': '1\n' });
    const linked = new Repository(join(tempDir(), 'linked'));
    repository.git('worktree', 'add', '-q', '-b', 'pr', linked.dir);
    linked.commit({ 'a.py': '2\n' });
    for (const place of [linked, cloneOf(repository, '--bare')]) {
      const { root, files, head } = against(place, { head: 'pr' });
      expect([root, files[0].hunks.length, head.text('a.py')]).toEqual([place.dir, 1, '2\n']);
    }
  });

  test('a blobless clone fetches what is preloaded in one request', () => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`lib/${n}.py`, `n = ${n}\n`]));
    const clone = cloneOf(pullRequest(many, { 'lib/0.py': 'n = -1\n' }), '--filter=blob:none', '--sparse');
    const packs = () => readdirSync(join(clone.dir, '.git/objects/pack')).filter((f) => f.endsWith('.pack')).length;
    const before = packs();
    const { head, files } = against(clone, { base: 'origin/main' });
    head.preload(head.paths);
    expect(files).toMatchObject([{ path: 'lib/0.py', hunks: [{ newStart: 1 }] }]);
    expect(head.text('lib/29.py')).toBe('n = 29\n');
    expect(packs() - before).toBe(2);
  });

  test("the change's commit messages need its history", async () => {
    const origin = pullRequest({}, { a: '1' });
    origin.commit({ a: '2' }, 'second\n\ncommit 123\n');
    const clone = cloneOf(origin, '--depth=1', '--no-single-branch');
    const comparison = { ...against(origin), root: clone.dir };
    expect(await commitMessages(comparison, false)).toBeNull();
    expect(await commitMessages(comparison, true)).toEqual([
      { id: origin.sha(), message: 'second\n\ncommit 123\n' },
      { id: origin.sha('HEAD~'), message: 'change\n' },
    ]);
  });
});

describe('the default base', () => {
  test("is the pull request's base, else the remote's default branch, else main or master", () => {
    const origin = pullRequest({}, { a: '1' });
    expect(compare({ cwd: origin.dir }).baseName).toBe('main');
    origin.git('branch', '-m', 'main', 'master');
    expect(compare({ cwd: origin.dir }).baseName).toBe('master');
    const clone = cloneOf(origin);
    expect(compare({ cwd: clone.dir }).baseName).toBe('origin/pr');
    expect(compare({ cwd: clone.dir, env: { GITHUB_BASE_REF: 'master' } }).baseName).toBe('origin/master');
  });

  test('is asked for when there is none', () => {
    const repository = pullRequest({}, {});
    repository.git('branch', '-m', 'main', 'trunk');
    expect(() => compare({ cwd: repository.dir })).toThrow('no base to compare with');
  });
});

test('a shallow clone without the merge base is told how to get it', () => {
  const clone = cloneOf(pullRequest({}, { a: '1' }), '--depth=1', '--no-single-branch');
  expect(() => against(clone, { base: 'origin/main' })).toThrow(
    expect.objectContaining({ remedy: expect.stringContaining('--unshallow') }),
  );
});

describe('the working tree', () => {
  test('holds staged, unstaged and untracked work, and leaves the repository as it was', () => {
    const base = { '.gitignore': '*.log\n', 'edited.py': '1\n', gone: 'gone\n', folder: 'file\n', 'dir/x': 'x\n' };
    const repository = pullRequest({ ...base, 'undone.py': 'u\n' }, { 'committed.py': 'c\n', 'undone.py': 'v\n' });
    repository.git('config', 'core.splitIndex', 'true');
    repository.write({ 'staged.py': 's\n' });
    repository.git('add', 'staged.py');
    rmSync(join(repository.dir, 'dir'), { recursive: true });
    repository.write({ 'edited.py': '2\n', gone: null, folder: null, 'folder/in': 'in\n', dir: 'd\n' });
    repository.write({ 'undone.py': 'u\n', 'new é.py': 'n\n', 'a.log': 'log\n' });
    mkdirSync(join(repository.dir, 'nested'));
    repository.git('init', '-q', 'nested');
    const state = () => [
      readdirSync(repository.dir, { recursive: true }),
      readFileSync(`${repository.dir}/.git/index`),
    ];
    const before = state();

    const comparison = against(repository, { workingTree: true });
    expect(statuses(comparison)).toEqual({
      'committed.py': 'added',
      dir: 'added',
      'dir/x': 'deleted',
      'edited.py': 'modified',
      folder: 'deleted',
      'folder/in': 'added',
      gone: 'deleted',
      'new é.py': 'added',
      'staged.py': 'added',
    });
    const texts = ['edited.py', 'new é.py', 'undone.py'].map((path) => comparison.head.text(path));
    expect(texts).toEqual(['2\n', 'n\n', 'u\n']);
    expect(state()).toEqual(before);
  });

  test('files outside a sparse checkout are not deleted, and converted line ends are no change', () => {
    const origin = pullRequest({ 'far/a.py': 'a\n', 'b.py': '1\n2\n' }, {});
    const clone = cloneOf(origin, '--sparse', '--filter=blob:none', '-c', 'core.autocrlf=true');
    clone.write({ 'b.py': '1\r\n3\r\n' });
    const { files, head } = against(clone, { base: 'origin/main', workingTree: true });
    expect(files).toMatchObject([{ path: 'b.py', hunks: [{ newStart: 2, newCount: 1 }] }]);
    expect(head.text('far/a.py')).toBe('a\n');
  });

  test('is refused with a head that is not checked out', () => {
    expect(() => against(pullRequest({}, {}), { head: 'main', workingTree: true })).toThrow('not checked out');
  });
});
