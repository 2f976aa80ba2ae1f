import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type GitPlace, git, tryGit } from '../../git/run.js';

/** What a test may ask of git, and what makes the files look unmodified. No hook, credential or path is among it. */
const COPIED_SETTING =
  /^(user\.|branch\.|filter\.|remote\..*\.(url|fetch)$|core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode)$)/;
/** Each would make git write into the user's repository, or leave files out. */
const OFF_FOR_CHECKOUT = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'index.sparse'];

/**
 * Checks a commit out into a repository of its own, which borrows the user's objects and has a copy of their
 * branches and tags. A worktree would share those, the stash and the settings with every test that calls git.
 */
export function checkOutApart(place: GitPlace, commit: string, dir: string): void {
  const gitDir = join(dir, '.git');
  const [format = '', ...paths] = git(place, [
    'rev-parse',
    '--show-object-format',
    ...['objects', 'shallow', 'info/exclude'].flatMap((name) => ['--git-path', name]),
  ]).split('\n');
  const [objects = '', shallow = '', exclude = ''] = paths.map((path) => resolve(place.root, path));
  const refs = ['heads', 'tags', 'remotes', 'notes'].map((kind) => `refs/${kind}`);
  const listed = git(place, ['for-each-ref', '--format=%(objectname) %(refname)', ...refs]);
  const files = {
    HEAD: `${commit}\n`,
    config: settings(place, format),
    'packed-refs': listed && `${listed}\n`,
    'objects/info/alternates': `${objects}\n`,
  };
  for (const folder of ['refs', 'info', 'objects/info']) mkdirSync(join(gitDir, folder), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(gitDir, name), text);
  if (existsSync(shallow)) copyFileSync(shallow, join(gitDir, 'shallow'));
  if (existsSync(exclude)) copyFileSync(exclude, join(gitDir, 'info/exclude'));

  // The user's repository writes the files, since it alone can fetch what a partial clone or Git LFS left out.
  git(
    place,
    [
      ...OFF_FOR_CHECKOUT.flatMap((name) => ['-c', `${name}=false`]),
      ...['-c', 'core.hooksPath=/dev/null', `--work-tree=${dir}`],
      ...['read-tree', '--reset', '-u', '--no-recurse-submodules', commit],
    ],
    {
      env: { GIT_INDEX_FILE: join(gitDir, 'index') },
      remedy: `The repository must hold every file of the head, and ${dirname(dir)} must have room for them.`,
    },
  );
}

function settings(place: GitPlace, objectFormat: string): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const copied = tryGit(place, ['config', '--local', '--list', '-z'])
    .stdout.toString()
    .split('\0')
    .flatMap((entry) => {
      const [key = '', ...value] = entry.split('\n');
      if (!COPIED_SETTING.test(key)) return [];
      const [section, ...middle] = key.split('.');
      const name = middle.pop();
      const header = middle.length > 0 ? `${section} ${quoted(middle.join('.'))}` : section;
      return [`[${header}]\n${name} = ${value.length > 0 ? quoted(value.join('\n')) : 'true'}\n`];
    });
  const format = objectFormat === 'sha256' ? '1\n[extensions]\nobjectformat = sha256' : '0';
  return [`[core]\nrepositoryformatversion = ${format}\n`, ...copied].join('');
}
