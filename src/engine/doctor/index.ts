import { posix } from 'node:path';
import { isSource, languageEntryOf } from '../../analysis/classify.js';
import { Parsers } from '../../analysis/parsers.js';
import { openProject } from '../../analysis/project.js';
import { defaultConfig } from '../../config/defaults.js';
import { configOnDisk } from '../../config/files.js';
import { configuredRunners, type Gates, openSide, readGates } from '../../gates/gates.js';
import { compareRevisions, resolveRevisions } from '../../git/index.js';
import type { Repository } from '../../git/repository.js';
import type { Project } from '../../model/change.js';
import { distinct, groupBy } from '../../model/collections.js';
import type { CheckOptions } from '../../model/options.js';
import { counted } from '../../model/words.js';
import { collects } from '../../runners/collects.js';
import { RUNNERS } from '../../runners/index.js';
import { isEnforced } from '../../runners/settings/model.js';
import { DIAGNOSIS_VERSION, type Diagnosis, type SetupItem } from './diagnosis.js';
import { observe } from './observe.js';
import { observeReports } from './reports.js';
import { workflowFor } from './workflow.js';

/** Says what is set up and what would add evidence. It executes nothing from the repository. */
export async function diagnose(
  repository: Repository,
  options: CheckOptions,
  baseName: string | undefined,
): Promise<Diagnosis> {
  const { head, root } = compareRevisions(repository, resolveRevisions(repository, 'HEAD'));
  let config = defaultConfig();
  const configuration = await observe('configuration', async () => {
    const onDisk = await configOnDisk(root, options);
    config = onDisk.config;
    return {
      state: 'ok',
      text: onDisk.source ? `${onDisk.source} is valid.` : 'No .pr-test-guard.yml; the defaults apply.',
    };
  });
  const project = openProject(head, config, new Parsers(config), collects);
  const side = await openSide(project);
  const gates = readGates(side, configuredRunners(side));
  const recipes = await Promise.all(
    RUNNERS.map(async (runner) => ({ runner: runner.name, recipe: await runner.loadRecipe?.() })),
  );
  const found = recipes.flatMap(
    ({ runner, recipe }) => recipe?.suites(project).map((suite) => ({ runner, suite })) ?? [],
  );
  return {
    schema_version: DIAGNOSIS_VERSION,
    observations: [
      observeDepth(repository),
      await observe('base', async () => {
        const revisions = resolveRevisions(repository, baseName);
        const changed = counted(compareRevisions(repository, revisions).files.length, 'changed file');
        return {
          state: 'ok',
          text: `${revisions.baseName}, with merge base ${revisions.baseCommit.slice(0, 10)} and ${changed}.`,
        };
      }),
      configuration,
      ...observeLanguages(project),
      observeRunners(found, gates),
      ...(await observeReports(project, root, options)),
      observeWorkflows(gates),
    ],
    workflow: workflowFor(found.map(({ suite }) => suite)),
  };
}

function observeDepth({ shallow }: Repository): SetupItem {
  const text = shallow
    ? 'The clone is shallow. The Action fetches what it needs; for the CLI, run `git fetch --unshallow` or set fetch-depth: 0.'
    : 'The clone has its full history.';
  return { area: 'git', state: shallow ? 'add' : 'ok', text };
}

function observeLanguages(project: Project): SetupItem[] {
  const sources = project.tree.paths.filter((path) => isSource(path) && project.classOf(path) !== 'other');
  if (sources.length === 0) return [{ area: 'languages', state: 'add', text: 'No tracked source files.' }];
  return [...groupBy(sources, (path) => languageEntryOf(path)?.name ?? posix.extname(path))].map(([name, paths]) => {
    const tests = paths.filter((path) => project.classOf(path) === 'test').length;
    const isParsed = !name.startsWith('.');
    const advice = [
      isParsed ? '' : ' Not parsed: coverage, test results and a contract are its evidence.',
      tests > 0 ? '' : ' If it has tests, name them in paths.tests.include.',
    ].join('');
    const text = `${name}: ${counted(paths.length - tests, 'production file')}, ${counted(tests, 'test file')}.${advice}`;
    return { area: 'languages', state: advice ? 'add' : 'ok', text };
  });
}

function observeRunners(found: readonly { runner: string }[], { workflows, scripts, bare }: Gates): SetupItem {
  const started = [...workflows, ...scripts, ...bare].filter(({ family }) => family !== null && family !== 'guard');
  const names = distinct([...found, ...started].map(({ runner }) => runner));
  return names.length > 0
    ? {
        area: 'runners',
        state: 'ok',
        text: `Found ${names.join(', ')}. With --deep and --test-command, the tests are probed too.`,
      }
    : { area: 'runners', state: 'add', text: 'No test runner found.' };
}

function observeWorkflows({ workflows }: Gates): SetupItem {
  const steps = workflows.filter(({ family }) => family === 'guard');
  const step = steps.find(isEnforced) ?? steps[0];
  if (!step) return { area: 'workflow', state: 'add', text: 'No workflow runs this check. Paste the one below.' };
  const [weakness] = step.weaknesses;
  const place = step.trail[0]?.path;
  return weakness
    ? {
        area: 'workflow',
        state: 'problem',
        text: `The check in ${place} cannot stop a pull request, because of \`${weakness.text}\`.`,
      }
    : { area: 'workflow', state: 'ok', text: `${place} runs this check.` };
}
