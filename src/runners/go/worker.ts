import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { moduleNameIn } from '../../languages/go/project/modules.js';
import { distinct, groupBy } from '../../model/collections.js';
import { foldersUp } from '../folders.js';
import type { TestTarget } from '../steering/driver.js';
import type { LineUse, Observation, StartWorker, Workbench } from '../steering/worker.js';

/** What `inside/go-coverage.cjs` saw in one package. A block is written `import/path/file.go:3.14,5.2`. */
interface PackageRecord {
  readonly blocks: readonly string[];
  /** Those that ran with all the tests, and with none. */
  readonly all: readonly string[];
  readonly atLoad: readonly string[];
  /** `hit` is null for a test that was not seen to pass alone. */
  readonly tests: readonly (TestTarget & { readonly hit: readonly string[] | null })[];
  readonly isOpaque: boolean;
}

/** It only observes: a mutant has to be compiled, so no process can stay warm. */
export const startWorker: StartWorker = (workbench) => ({
  async observe(watched, targets): Promise<Observation> {
    const folder = mkdtempSync(join(workbench.folders.temp, 'go-coverage-'));
    const names = new Map(watched.flatMap((path) => profileNameOf(path, workbench).map((name) => [name, path])));
    const packages = distinct([...names.keys()].map((name) => posix.dirname(name)));
    const run = await workbench.run({
      steering: {
        targets: targets ?? null,
        stopAtFirstFailure: false,
        options: packages.length > 0 ? [`-coverpkg=${packages.join(',')}`] : [],
      },
      env: packages.length > 0 ? { PTG_GO_COVERAGE: folder } : {},
    });
    const records = readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name): PackageRecord => JSON.parse(readFileSync(join(folder, name), 'utf8')));
    const targetOf = ({ file, titles }: TestTarget): TestTarget => ({
      file: relative(workbench.folders.dir, file),
      titles,
    });
    const byFile = groupBy([...usesIn(records, targetOf)], ([block]) => names.get(block.replace(/:[^:]*$/, '')));
    return {
      run,
      lines: new Map(
        [...byFile].flatMap(([path, uses]) => (path ? [[path, byLine(uses, workbench.text(path) ?? '')]] : [])),
      ),
      opaqueTests: records.flatMap(({ isOpaque, tests }) => (isOpaque ? tests.map(targetOf) : [])),
    };
  },
  dispose: async () => {},
});

/** A profile names a file by the import path of its package. None for a file that it cannot hold. */
function profileNameOf(path: string, workbench: Workbench): string[] {
  if (!path.endsWith('.go') || path.endsWith('_test.go')) return [];
  for (const folder of foldersUp(posix.dirname(path))) {
    const module = moduleNameIn(workbench.text(posix.join(folder, 'go.mod')) ?? '');
    if (module) return [posix.join(module, posix.relative(`/${folder}`, `/${path}`))];
  }
  return [];
}

function usesIn(records: readonly PackageRecord[], targetOf: (test: TestTarget) => TestTarget): Map<string, LineUse> {
  const uses = new Map(
    records.flatMap(({ blocks }) => blocks.map((block) => [block, { tests: [] as TestTarget[], shared: false }])),
  );
  for (const { all, atLoad, tests } of records) {
    const hits = tests.map((test) => ({ target: targetOf(test), blocks: new Set(test.hit ?? all) }));
    for (const block of all) {
      const use = uses.get(block) as { tests: TestTarget[]; shared: boolean };
      const runners = hits.flatMap(({ target, blocks }) => (blocks.has(block) ? [target] : []));
      use.tests = use.tests.concat(runners);
      // What no test runs alone depends on the tests before it.
      use.shared ||= runners.length === 0 || atLoad.includes(block);
    }
  }
  return uses;
}

/** A block stands for the lines on which it holds code. The file's `package` line shows that it was compiled in. */
function byLine(uses: readonly [string, LineUse][], text: string): Map<number, LineUse> {
  const lines = text.split('\n').map((line) => Buffer.from(line));
  const header = lines.findIndex((line) => /^package\s/.test(line.toString())) + 1;
  const found = new Map<number, LineUse>([[header, { tests: [], shared: true }]]);
  for (const [block, use] of uses) {
    const [first = 0, start = 1, last = 0, end = 1] = block.replace(/.*:/, '').split(/[.,]/).map(Number);
    for (let line = first; line <= last; line++) {
      const code = lines[line - 1]?.subarray(line === first ? start - 1 : 0, line === last ? end - 1 : undefined);
      if (/^[\s{})]*(\/\/.*)?\s*$/.test(code?.toString() ?? '')) continue;
      const known = found.get(line);
      found.set(
        line,
        known ? { tests: distinct([...known.tests, ...use.tests]), shared: known.shared || use.shared } : use,
      );
    }
  }
  return found;
}
