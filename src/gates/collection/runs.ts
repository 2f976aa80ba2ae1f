// What the project's own commands make of a test.
import type { Change } from '../../model/change.js';
import { distinct, once } from '../../model/collections.js';
import type { Exclusion } from '../../model/collects.js';
import type { Definition } from '../../model/facts.js';
import { excerpt, firstFew, wordPattern } from '../../model/words.js';
import { RUNNERS } from '../../runners/index.js';
import { isTestRun, type Run, type Selector } from '../../runners/settings/model.js';
import { mayHoldTests, type SelectingRun, selectorsDropping, selectsTest } from '../../runners/settings/selection.js';
import { configuredRunners, type Gates, openSide, readGates } from '../gates.js';
import type { Collection } from './collection.js';

/** The machine that runs a workflow has these set, or the runner sets them. */
const ALWAYS_SET =
  /^(CI|HOME|PATH|USER|SHELL|LANG|TERM|PWD|TE?MP(DIR)?|OS|NODE_ENV|MODE|DEV|TEST|VIRTUAL_ENV)$|^(GITHUB|RUNNER|ACTIONS|JEST|VITEST|PYTEST|TOX|JAVA|ANDROID|CONDA|npm)(_|$)/;

export interface Runs {
  /** Why no command selects a test. For one that was there, only if the commands did, and are not what changed. */
  deselection(test: Definition, before: Definition | null): Exclusion | null;
  /** Why a test that waits for these variables is always skipped. */
  gate(test: Definition, variables: readonly string[], head: Collection): Exclusion | null;
  /** Whether the commands that ran a test of the base retried it. */
  wasRetried(before: Definition): boolean;
}

export async function openRuns(change: Change): Promise<Runs> {
  const sides = [await openSide(change.base), await openSide(change.head)] as const;
  const base = once(() => readGates(sides[0], withDefaults(configuredRunners(sides[0]))));
  const head = once(() => readGates(sides[1], withDefaults(configuredRunners(sides[1]))));
  const hadDropped = ({ keepsFile }: Selector): boolean =>
    change.base.tree.paths.some((path) => keepsFile?.(path) === false && change.base.collects(path));
  return {
    deselection(test, before): Exclusion | null {
      const runs = runsFor(test, head());
      const isBeyondThem = runs.every(({ cannotRun }) => cannotRun?.test(change.head.tree.text(test.path) ?? ''));
      if (isBeyondThem || runs.some((run) => run.isOpaque || selectsTest(run, test))) return null;
      const dropping = runs.flatMap((run) => selectorsDropping(run, test));
      const earlier = before ? runsFor(before, base()) : [];
      const known = new Set(earlier.flatMap(({ selection }) => selection.flat()).map(({ text }) => text));
      if (before && !(earlier.some((run) => selectsTest(run, before)) && dropping.every(({ text }) => known.has(text))))
        return null;
      const [cause] = dropping;
      // A file of shared tests runs as a part of those that import it.
      if (!cause || change.importersOf(test.path).tests.some((other) => other.test.path !== test.path)) return null;
      const causes = distinct(dropping.map(({ text }) => `\`${excerpt(text, 80)}\``));
      return {
        kind: 'deselected',
        reason: `it is left out by ${firstFew(causes, 2)}`,
        help: 'Put it where the test command finds it, or run it in another step.',
        at: cause.keepsFile?.(test.path) === false ? test.path : test,
        isCustom:
          head().scripts.some((run) => selectsTest(run, test)) ||
          dropping.some((each) => (each.keepsTest && !each.isDefault) || hadDropped(each)),
      };
    },
    wasRetried: (before) =>
      runsFor(before, base()).some(
        (run) => selectsTest(run, before) && run.weaknesses.some(({ kind }) => kind === 'retried'),
      ),
    gate(test, variables, collection): Exclusion | null {
      if (variables.length === 0 || !head().workflows.some(isTestRun)) return null;
      const settings = collection.settingsText();
      // All secrets at once, or another repository's workflow, may set anything.
      if (/toJSON\((secrets|vars)\)|uses: *[\w-]+\/[\w.-]+\/\.github\/workflows/i.test(settings)) return null;
      const own = change.head.tree.text(test.path) ?? '';
      const isSet = (name: string): boolean =>
        ALWAYS_SET.test(name) ||
        wordPattern(name).test(settings) ||
        new RegExp(`${name}["'\\]]* *\\??= *["'\\w]|(setenv|setdefault|stubEnv)\\(["']${name}`).test(
          own.replace(/^\s*(#|\/\/|\*).*|(["']).*? .*?\2/gm, ''),
        );
      if (variables.some(isSet)) return null;
      return {
        kind: 'skipped',
        reason: `no workflow, script or env file sets \`${variables.join('` or `')}\``,
        help: 'Set the variable in a workflow, or make the test run without it.',
        at: test,
        isCustom: variables.every((name) => change.base.tree.text(test.path)?.includes(name)),
      };
    },
  };
}

/** A runner that takes its files by their names alone needs no settings. */
function withDefaults(configured: readonly Run[]): Run[] {
  const unconfigured = RUNNERS.filter(
    ({ runsUnconfigured, name }) => runsUnconfigured && !configured.some(({ runner }) => runner === name),
  );
  const asRun = { cwd: '.', args: [], script: '', trail: [], weaknesses: [] };
  return [...configured, ...unconfigured.map(({ name, family }) => ({ ...asRun, runner: name, family, origin: name }))];
}

/** The workflows' commands that may run the test or, failing those, the scripts' or the runners' own. */
function runsFor({ path }: Definition, { workflows, scripts, bare }: Gates): SelectingRun[] {
  const tiers = [workflows, scripts, bare].map((runs) =>
    runs.filter((run) => isTestRun(run) && run.family !== 'guard' && run.family !== 'other' && mayHoldTests(run, path)),
  );
  return tiers.find((runs) => runs.length > 0) ?? [];
}
