import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScratchTrees } from '../../src/execution/scratch/area.js';
import { TestCommand } from '../../src/execution/test-command.js';
import { workbenchOf } from '../../src/execution/workbench.js';
import type { TestTarget } from '../../src/runners/steering/driver.js';
import type { Observation, WarmConditions } from '../../src/runners/steering/worker.js';
import { compare } from '../support/in-process.js';
import { pullRequest, tempDir } from '../support/repository.js';

interface Bench {
  readonly seen: Observation;
  /** Who ran the statement that starts on the line with this text; undefined if none starts there. */
  users(path: string, text: string): string[] | undefined;
  /** Each test's status with the edit, or why there is none. */
  tried(path: string, from: string, to: string, tests: string[], conditions?: Partial<WarmConditions>): Promise<string>;
}

const lastTitle = ({ titles }: Pick<TestTarget, 'titles'>): string => titles.at(-1) ?? '';

async function observed(text: string, files: Record<string, string>, work: (bench: Bench) => Promise<void>) {
  const { dir } = pullRequest({ 'README.md': '' }, files);
  const comparison = compare({ cwd: dir, base: 'main' });
  const { signal } = new AbortController();
  await withScratchTrees(comparison, signal, async (makeTree) => {
    const command = new TestCommand(text, comparison, dir);
    const start = await command.invocation?.driver.loadWorker?.();
    if (!start) throw new Error(`No worker for ${text}`);
    const worker = start(workbenchOf(command, await makeTree(), comparison.head, signal), []);
    try {
      const seen = await worker.observe(Object.keys(files));
      const target = (title: string): TestTarget => {
        const outcome = seen.run.outcomes.find((each) => lastTitle(each) === title);
        return { file: outcome?.file ?? '', titles: outcome?.titles ?? [title] };
      };
      await work({
        seen,
        users(path, part) {
          const line = files[path]?.split('\n').findIndex((each) => each.includes(part)) ?? -1;
          const use = seen.lines.get(path)?.get(line + 1);
          return use && [...use.tests.map(lastTitle), ...(use.shared ? ['shared'] : [])];
        },
        async tried(path, from, to, tests, conditions) {
          expect(files[path]).toContain(from);
          const content = Buffer.from(files[path]?.replace(from, to) ?? '');
          const result = await worker.run?.({ path, content }, tests.map(target), {
            timeoutSeconds: 30,
            ...conditions,
          });
          if (result?.kind === 'ran') return result.outcomes.map(({ status }) => status).join(' ');
          return result?.kind === 'fresh' ? result.reason : String(result?.kind);
        },
      });
    } finally {
      await worker.dispose();
    }
  });
}

const SHOP = `# A shop.
import functools
CALLS = []

def doubled(function):
    factor = 2
    def wrapper(total):
        return function(total) * factor
    return wrapper

@doubled
def fee(total):
    """The fee."""
    CALLS.append(total)
    if total >= 50:
        return 0
    if total < 0:
        raise ValueError(total)
    return max(
        1,
        5,
    )

def hours(count):
    return count * 3600

DAY = hours(24)

def connect():
    return "open"

def close():
    return "closed"

@functools.lru_cache(maxsize=None)
def area(side):
    return side * side

def in_thread():
    return "thread"

def line_number():
    import sys
    return sys._getframe().f_lineno
`;

const SHOP_TESTS = `import inspect, subprocess, sys
from concurrent.futures import ThreadPoolExecutor
import pytest
import shop
from shop import fee

@pytest.fixture(scope="module")
def connection():
    yield shop.connect()
    shop.close()

def test_small():
    assert fee(10) == 10
    assert shop.CALLS.count(10) == 1

@pytest.mark.parametrize("total", [50, 80])
def test_large(total):
    assert fee(total) == 0
    for item in []:
        assert item

def test_thread(connection):
    assert ThreadPoolExecutor().submit(shop.in_thread).result() == "thread"
    assert shop.area(2) == 4

def test_process():
    assert subprocess.check_output([sys.executable, "-c", "import shop; print(shop.fee(1))"]) == b"10\\n"

def test_late():
    import late
    assert late.LIMIT == 3

def test_lines():
    assert shop.line_number() == inspect.getsourcelines(shop.line_number)[1] + 2
    assert inspect.getsource(shop.line_number).startswith("def line_number")
`;

test('pytest: one process shows who runs each line, and tries mutants in its children', async () => {
  const files = {
    'shop.py': SHOP,
    'late.py': 'LIMIT = 3\n',
    'test_shop.py': SHOP_TESTS,
    'pytest.ini': '[pytest]\naddopts = --cov=shop --cov-fail-under=100\nfilterwarnings = error\n',
  };
  await observed('python3 -m pytest -q', files, async ({ seen, users, tried }) => {
    expect(seen.run).toMatchObject({ status: 0, output: expect.stringContaining('7 passed') });
    expect(seen.run.outcomes.filter(({ seconds = 0 }) => seconds > 0)).toHaveLength(7);
    expect([...seen.lines.keys()]).toEqual(['shop.py', 'late.py', 'test_shop.py']);
    expect(seen.opaqueTests).toEqual([{ file: 'test_shop.py', titles: ['test_process'] }]);
    expect(users('shop.py', 'total >= 50')).toEqual(['test_small', 'test_large']);
    expect(users('shop.py', 'return max(')).toEqual(['test_small']);
    expect(users('shop.py', '"thread"')).toEqual(['test_thread']);
    expect(users('shop.py', 'raise')).toEqual([]);
    expect(users('test_shop.py', 'assert item')).toEqual([]);
    for (const text of ['   5,', 'The fee.']) expect(users('shop.py', text)).toBeUndefined();
    for (const text of ['@doubled', '3600', '"open"', '"closed"']) expect(users('shop.py', text)).toEqual(['shared']);
    expect(users('shop.py', 'side * side')).toEqual(['test_thread', 'shared']);
    expect(users('late.py', 'LIMIT')).toEqual(['test_late', 'shared']);

    expect(await tried('shop.py', '>= 50', '> 50', ['test_small', 'test_large', 'test_late'])).toBe('passed failed');
    expect(await tried('shop.py', '* factor', '+ factor', ['test_small'])).toBe('failed');
    expect(await tried('shop.py', '   5,', '   6,', ['test_process'])).toBe('failed');
    expect(await tried('late.py', '3', '4', ['test_late'])).toBe('failed');
    expect(await tried('shop.py', '        1,\n        5,\n', '5, 1', ['test_lines', 'test_small'])).toBe(
      'passed passed',
    );
    expect(await tried('shop.py', 'CALLS = []', 'CALLS = [1]', ['test_small'])).toMatch(/outside the body/);
    expect(await tried('shop.py', '3600', '60', ['test_small'])).toBe('hours ran before the tests began');
    expect(await tried('shop.py', ' * factor', '', ['test_small'])).toMatch(/free variables of wrapper/);
    expect(await tried('shop.py', '>= 50', '>=', ['test_small'])).toBe('unviable');
    expect(await tried('shop.py', 'max(\n        1,\n        5,\n    )', '0\n\n\n', ['test_small'])).toBe('failed');
    expect(await tried('shop.py', 'The fee."""', 'A fee."""; return 0', ['test_small'])).toBe('failed');
    expect(await tried('shop.py', 'CALLS.append(total)', 'import os; os._exit(0)', ['test_small'])).toMatch(/ended/);

    const pidFile = join(tempDir(), 'pid');
    const hang = `import os; os.system("echo $$ > ${pidFile}; exec sleep 60")`;
    expect(await tried('shop.py', 'CALLS.append(total)', hang, ['test_small'], { timeoutSeconds: 1 })).toBe(
      'timed-out',
    );
    expect(await tried('shop.py', '< 0', '< 1', ['test_small'])).toBe('passed');
    const status = `/proc/${readFileSync(pidFile, 'utf8').trim()}/status`;
    expect(existsSync(status) ? readFileSync(status, 'utf8') : 'zombie').toContain('zombie');

    const reloading = { reloading: 'shop.py' };
    expect(await tried('shop.py', 'factor = 2', 'factor = 3', ['test_large', 'test_small'], reloading)).toBe(
      'passed passed failed',
    );
    expect(await tried('shop.py', '3600', '60', ['test_small'], reloading)).toBe('passed');
    expect(await tried('shop.py', 'hours(24)', 'hours()', ['test_small'], reloading)).toBe('unviable');
  });
});

const UNUSUAL = `"""A docstring."""
from __future__ import annotations
import collections

class Members(type):
    def __prepare__(name, bases):
        return collections.defaultdict(int)

class Colour(metaclass=Members):
    RED

def parse(text):
    """Stays the docstring."""
    try:
        return int(text)
    except ValueError:
        return None
    except:
        raise
`;

test('observing changes nothing that a module can see, and says which files it could not follow', async () => {
  const files = {
    'unusual.py': UNUSUAL,
    'script.py': 'print(1)\n',
    'test_unusual.py': `import runpy, unittest, unusual
class Unusual(unittest.TestCase):
    def test_parse(self):
        self.assertIsNone(unusual.parse("x"))
        self.assertEqual([unusual.__doc__, unusual.parse.__doc__], ["A docstring.", "Stays the docstring."])
        self.assertEqual([name for name in vars(unusual.Colour) if "ptg" in name], [])
        runpy.run_path("script.py")
`,
  };
  await observed('python3 -m unittest', files, async ({ seen, users }) => {
    expect(seen.run.status, seen.run.output).toBe(0);
    expect(users('unusual.py', 'except ValueError')).toEqual(['test_parse']);
    expect(users('unusual.py', 'raise')).toEqual([]);
    expect(users('unusual.py', 'RED')).toEqual(['shared']);
    // Unknown before Python 3.12, and never uncovered.
    expect(users('script.py', 'print')).not.toEqual([]);
  });
});

const UNIT_TESTS = `import unittest
import shop

class Fees(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        shop.connect()

    def test_small(self):
        self.assertEqual(shop.fee(10), 10)

    def test_large(self):
        self.assertEqual(shop.fee(50), 0)
`;

test.each([
  ['', /^passed failed$/],
  ['import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()', /a thread was started/],
  ['import sqlite3; db = sqlite3.connect("shop.db")', /a connection was opened/],
  ['import os; del os.fork', /cannot fork/],
])('unittest: is observed, and stays warm only where that is sound: %s', async (atImport, answer) => {
  const files = { 'shop.py': SHOP, 'test_shop.py': `${UNIT_TESTS}\n${atImport}\n` };
  await observed('python3 -m unittest', files, async ({ seen, users, tried }) => {
    expect(seen.run).toMatchObject({ status: 0, output: expect.stringContaining('Ran 2 tests') });
    expect(seen.run.outcomes.filter(({ seconds = 0 }) => seconds > 0)).toHaveLength(2);
    expect(users('shop.py', 'return 0')).toEqual(['test_large']);
    expect(users('shop.py', '"open"')).toEqual(['shared']);
    expect(await tried('shop.py', '>= 50', '> 50', ['test_small', 'test_large'])).toMatch(answer);
  });
});

test.each([
  ['in memory', 'None', 1],
  ['on disk', '"test.db"', 3],
])('Django: each run finds an untouched database %s', async (_, name, setUps) => {
  const log = join(tempDir(), 'set-ups');
  const files = {
    'manage.py': `import os, sys
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
from django.core.management import execute_from_command_line
execute_from_command_line(sys.argv)
`,
    'settings.py': `INSTALLED_APPS = ["books"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db", "TEST": {"NAME": ${name}}}}
`,
    'books/__init__.py': '',
    'books/models.py': `from django.db import models

class Book(models.Model):
    pages = models.IntegerField()

def thick():
    return Book.objects.filter(pages__gte=300).count()

def note(verbosity, **kwargs):
    with open("${log}", "a") as log:
        log.write("x")

models.signals.pre_migrate.connect(note)
`,
    'books/tests.py': `from django.test import SimpleTestCase, TestCase
from books.models import Book, thick

class Shelf(TestCase):
    def test_empty(self):
        self.assertEqual(thick(), 0)

class Leaky(SimpleTestCase):
    databases = {"default"}

    def test_thick(self):
        Book.objects.create(pages=300)
        self.assertEqual(thick(), 1)
`,
  };
  await observed('python3 manage.py test --parallel 2', files, async ({ seen, users, tried }) => {
    expect(seen.run.status, seen.run.output).toBe(0);
    expect(users('books/models.py', 'filter')).toEqual(['test_empty', 'test_thick']);
    expect(await tried('books/models.py', '300', '299', ['test_empty', 'test_thick'])).toBe('passed passed');
    expect(await tried('books/models.py', 'gte', 'gt', ['test_thick', 'test_empty'])).toBe('failed');
    expect(readFileSync(log, 'utf8')).toHaveLength(setUps);
    expect(
      await tried('books/models.py', 'IntegerField()', 'BooleanField()', ['test_thick'], {
        reloading: 'books/models.py',
      }),
    ).toBe('failed');
  });
});
