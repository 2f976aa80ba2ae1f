import { createHash } from 'node:crypto';
import { configPaths, inHead, inTree } from '../config/files.js';
import { globMatcher } from '../config/globs.js';
import type { Policy } from '../config/index.js';
import type { Change, Project } from '../model/change.js';
import { memoize } from '../model/collections.js';
import { type Obligation, PLAN_VERSION, type Plan, type PlannedEnvironment } from '../model/contract.js';
import { UserError } from '../model/errors.js';
import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import { TestPattern } from './patterns.js';
import { type Contract, environmentsOf, type Requirement, readContract } from './schema.js';

/** A contract that binds the change, and the sides on which its globs are expanded. */
interface Source {
  readonly contract: Contract;
  readonly projects: readonly Project[];
}

export function digestOf(content: string | Buffer): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}

/** Relative to the repository. */
export function contractPath({ root }: Comparison, { cwd, contract }: CheckOptions): string {
  if (contract === null) throw new UserError('No test contract was given.', 'Name its file with `contract`.');
  return configPaths(root, { cwd, config: contract })[0] ?? contract;
}

/** The obligations of the base's contract and the head's together. An approved change is bound by its own alone. */
export async function makePlan(change: Change, policy: Policy, options: CheckOptions): Promise<Plan> {
  const { comparison } = change;
  if (comparison.workingTree) {
    throw new UserError(
      'A test contract holds for a commit, not for uncommitted work.',
      'Leave out --working-tree or --staged.',
    );
  }
  const path = contractPath(comparison, options);
  const notes: string[] = [];
  const sources = await sourcesOf(change, policy, path, notes);
  const changed = comparison.files.flatMap((file) => [file.path, file.oldPath]);
  const applies = ({ when }: Requirement): boolean => when.length === 0 || changed.some(globMatcher(when));
  const expand = memoize((project: Project) => memoize((pattern: string) => new TestPattern(pattern).expand(project)));

  const required = new Map<string, Map<string, Obligation>>();
  // The base comes last, so that its commands win.
  const settings = Object.assign(
    {},
    ...sources.toReversed().map(({ contract }) => contract.environments),
  ) as Contract['environments'];
  for (const { contract, projects } of sources) {
    for (const requirement of contract.requirements.filter(applies)) {
      for (const pattern of requirement.tests) {
        const found = (await Promise.all(projects.map((project) => expand(project)(pattern)))).flat();
        for (const name of environmentsOf(requirement, contract)) {
          const obligations = required.get(name) ?? new Map<string, Obligation>();
          const key = JSON.stringify([requirement.id, pattern]);
          const { title = requirement.title, tests = [] } = obligations.get(key) ?? {};
          obligations.set(key, {
            requirement: requirement.id,
            title,
            pattern,
            tests: [...new Set([...tests, ...found])].sort(),
          });
          required.set(name, obligations);
        }
      }
    }
  }
  const environments = Object.entries(settings).map(
    ([name, environment]): PlannedEnvironment => ({
      name,
      ...environment,
      required: [...(required.get(name)?.values() ?? [])],
    }),
  );
  if (required.size === 0) notes.push(`No requirement of ${path} applies to the files of this change.`);
  const frozen = { contract: path, commit: comparison.headCommit, environments };
  return { schema_version: PLAN_VERSION, digest: digestOf(JSON.stringify([PLAN_VERSION, frozen])), ...frozen, notes };
}

async function sourcesOf(
  { comparison, base, head }: Change,
  policy: Policy,
  path: string,
  notes: string[],
): Promise<Source[]> {
  const [baseFile, headFile] = [inTree(comparison.target, path), inHead(comparison, path, false)];
  const own = headFile && (await readContract(headFile));
  const binding =
    baseFile && (await readContract(baseFile).catch((error: unknown) => (own ? null : Promise.reject(error))));
  const isEdited = comparison.head.blobId(path) !== comparison.base.blobId(path);
  if (binding && !(policy.overridden && own)) {
    if (isEdited)
      notes.push(
        `The change edits ${path}. What it adds is required now; the base's requirements and commands still hold.`,
      );
    // A copy that the change left alone may be older than the base's, and then has no say.
    return [
      { contract: complete(binding, path), projects: [base, head] },
      ...(own && isEdited ? [{ contract: own, projects: [head] }] : []),
    ];
  }
  if (!own)
    throw new UserError(`The contract ${path} exists neither in the base nor in the head.`, 'Correct the path.');
  notes.push(
    binding
      ? `The override label approves what the change takes out of ${path}.`
      : `The base has no valid ${path}, so the change's own is used.`,
  );
  return [{ contract: complete(binding && !isEdited ? binding : own, path), projects: [head] }];
}

/** A contract that asks for nothing would always be met. */
function complete(contract: Contract, path: string): Contract {
  const empty = contract.requirements.find(({ tests }) => tests.length === 0);
  if (contract.requirements.length > 0 && !empty) return contract;
  throw new UserError(
    empty ? `${empty.id} in ${path} names no tests.` : `${path} has no requirements.`,
    'Give each requirement at least one test.',
  );
}
