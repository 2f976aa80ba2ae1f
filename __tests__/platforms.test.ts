// These tests need only Node and git, and also run on Windows and macOS.
import { join, posix, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { globSearch } from '../src/evidence/report-globs.js';
import { shellLaunch } from '../src/execution/process/shell-launch.js';
import { pathWithin } from '../src/execution/scratch/paths.js';
import { gitProgram } from '../src/git/program.js';
import { trustingConfig } from '../src/git/safe-directory.js';
import { pullRequest, tempDir, writeFiles } from './support/repository.js';

describe("with Windows' rules", () => {
  test.each([
    ['pytest -k (a)\r\n', 'pytest -k (a)'],
    ['pytest -q\r\n\r\necho ok\r\n', '(pytest -q) && (echo ok)'],
    ['set A=1\nREM why\nlint || fix\nnpm ^\n test', '(set A=1) && (lint || fix) && (npm  test)'],
  ])('cmd.exe gets every line of %j', (command, line) => {
    expect(shellLaunch(command, 'win32')).toMatchObject({ program: line, options: { shell: true } });
  });

  test.each([
    ['reports\\**\\*.xml', 'reports/**/*.xml', 'D:\\a\\shop'],
    ['D:\\a\\_temp/*.xml', '../_temp/*.xml', 'D:\\a\\shop'],
    ['d:\\a\\shop\\out\\*.xml', 'out/*.xml', 'D:\\a\\shop'],
    ['C:\\Temp\\*.xml', 'Temp/*.xml', 'C:\\'],
    ['\\\\server\\share\\out\\*.xml', 'out/*.xml', '\\\\server\\share\\'],
  ])('the glob %s is %s from %s', (typed, glob, cwd) => {
    const search = { glob: typed, ignore: [typed, '**\\old.xml'], cwd: 'D:\\a\\shop' };
    expect(globSearch(search, win32)).toEqual({ glob, ignore: [glob, '**/old.xml'], cwd });
    expect(globSearch(search, posix)).toEqual(search);
  });

  test('git comes from the PATH, never from the current folder', () => {
    expect(gitProgram('win32', '.;;bin;"C:\\Program Files\\Git\\cmd"', () => true)).toBe(
      'C:\\Program Files\\Git\\cmd\\git.exe',
    );
    expect(() => gitProgram('win32', 'C:\\Windows', () => false)).toThrow('git.exe');
  });

  test("safe folders are spelt as git spells them, and the user's settings stay", () => {
    expect(trustingConfig(['D:\\a\\shop'], { HOME: 'C:\\me' }, win32)).toBe(
      '[include]\npath = "C:/me/.config/git/config"\npath = "C:/me/.gitconfig"\n[safe]\ndirectory = "D:/a/shop"\n',
    );
  });

  test("git's spelling of a folder is the same folder, and another drive is outside", () => {
    const within = (path: string) => pathWithin('C:\\Temp\\area', path, win32);
    expect(['c:/Temp/area', 'C:\\Temp\\area\\a\\b.py', 'D:\\Temp\\area'].map(within)).toEqual(['', 'a/b.py', null]);
  });
});

describe('on this system', () => {
  const change = () =>
    pullRequest({ 'fee.py': 'def fee():\n    return 1\n' }, { 'fee.py': 'def fee():\n    return 2\n' });

  test('a check reads the change, and reports by an absolute glob', async () => {
    const reports = tempDir();
    writeFiles(reports, { 'unit/lcov.info': 'SF:fee.py\nDA:1,1\nDA:2,0\nend_of_record\n' });
    const { status, report } = await change().check(['--coverage', join(reports, '*', '*.info')]);
    expect(status).toBe(0);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule_id: 'PTG002', file: 'fee.py' }));
  });

  test('a command ends at its first failing line, and its scratch tree is removed', async () => {
    const repository = change();
    const command = 'echo first\nnode -e "process.exit(3)"\necho last';
    const { status, stderr } = await repository.cli(['affected', '--base', 'main', '--run', '--test-command', command]);
    expect([status, stderr.match(/^(first|last)/gm)]).toEqual([3, ['first']]);
    expect(repository.git('worktree', 'list').split('\n')).toHaveLength(1);
  });
});
