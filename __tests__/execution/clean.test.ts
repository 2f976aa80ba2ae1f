import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScratchTrees } from '../../src/execution/scratch/area.js';
import type { ScratchTree } from '../../src/execution/scratch/tree.js';
import type { Comparison } from '../../src/model/repository.js';
import { isolatedEnv } from '../support/process.js';
import { pullRequest, type Repository, tempDir } from '../support/repository.js';

async function inScratch(repository: Repository, work: (tree: ScratchTree, sh: (line: string) => string) => unknown) {
  const temporary = tempDir();
  const host = { env: isolatedEnv({ TMPDIR: temporary }), git: {}, signal: new AbortController().signal };
  const comparison = { root: repository.dir, host, headCommit: repository.git('rev-parse', 'HEAD') } as Comparison;
  await withScratchTrees(comparison, host.signal, async (makeTree) => {
    const tree = await makeTree();
    const options = { cwd: tree.folders.dir, env: tree.env, encoding: 'utf8', stdio: 'pipe' } as const;
    await work(tree, (line) => execFileSync('sh', ['-ec', line], options).trim());
  });
  expect(readdirSync(temporary)).toEqual([]);
}

test('cleaning undoes what tests did, and keeps edits in force, caches and the files of a worker', async () => {
  const files = { '.gitignore': '*.db\n', 'a.py': 'a', 'b.py': 'b', 'data/c.txt': 'c', 'old/d.py': 'd' };
  const repository = pullRequest(files, { 'b.py': 'bb' });
  repository.write({ 'app.db': 'rows' });
  await inScratch(repository, async (tree, sh) => {
    const state = () => sh('find . "$TMPDIR" -type f -exec cksum {} + | sort; find . | sort; ls -l b.py; git tag');
    const litter = `echo x | tee a.py app.db new.txt "$TMPDIR/left"; chmod +x b.py; rm -r data; ln -s "$TMPDIR" data
      git tag v9; git config user.name x; mkdir -p locked/in; chmod 500 locked`;
    const original = state();
    const edits = new Map(Object.entries({ 'a.py': Buffer.from('A'), 'new/e.py': Buffer.from('e'), 'old/d.py': null }));
    await tree.withEdits(edits, async () => {
      const edited = state();
      for (const _ of [1, 2]) {
        sh(litter);
        tree.clean();
        expect(state()).toBe(edited);
      }
    });
    sh(litter);
    tree.clean();
    expect(state()).toBe(original);

    sh('touch test.sqlite; cd "$TMPDIR"; mkdir jest_rs; touch ptg-socket');
    const release = tree.spareAdded();
    tree.clean();
    expect(sh('ls test.sqlite; ls "$TMPDIR"')).toBe('test.sqlite\njest_rs\nptg-socket');
    release();
    tree.clean();
    expect(existsSync(join(tree.folders.dir, 'test.sqlite'))).toBe(false);
  });
});

test('git shows a test the same history, and neither git nor a link lets it change the checkout', async () => {
  const repository = pullRequest({ '.gitignore': '*.lnk\n', 'a.txt': 'a' }, { 'a.txt': 'b' });
  const alias = join(tempDir(), 'alias');
  symlinkSync(repository.dir, alias);
  symlinkSync(join(repository.dir, 'a.txt'), join(repository.dir, 'committed'));
  symlinkSync(join(alias, 'a.txt'), join(repository.dir, 'ignored.lnk'));
  repository.git('add', '.');
  repository.git('commit', '-qm', 'Link');
  repository.git('tag', '-am', 'One', 'v1', 'HEAD~');
  repository.git('remote', 'add', 'origin', '/nowhere/a "b"');
  repository.write({ 'a.txt': 'stashed' });
  repository.git('stash');
  const state = () => [repository.git('for-each-ref'), repository.read('.git/config'), repository.read('a.txt')];
  const before = [...state(), readFileSync(join(repository.dir, '.git/index'))];
  await inScratch(repository, (_, sh) => {
    for (const query of ['describe', 'log --oneline main', 'remote get-url origin']) {
      expect(sh(`git ${query}`)).toBe(repository.git(...query.split(' ')));
    }
    expect(sh('git status --short -- a.txt .gitignore; git stash list')).toBe('');
    sh('git tag v2; git tag -d v1; git branch -D main; git config a.b c; git stash clear; git gc -q --prune=now');
    expect(sh('printf 1 > committed; printf 2 >> ignored.lnk; cat a.txt')).toBe('12');
    sh('mkdir -p locked/in; chmod 0 locked');
  });
  expect([...state(), readFileSync(join(repository.dir, '.git/index'))]).toEqual(before);
  repository.git('fsck');
});
