import { inTree } from '../config/files.js';
import { globMatcher } from '../config/globs.js';
import type { Change, Project } from '../model/change.js';
import { nullIfRefused } from '../model/errors.js';
import type { Candidate } from '../model/rule.js';
import { firstFew } from '../model/words.js';
import { TestPattern } from './patterns.js';
import { type Contract, environmentsOf, lineFinder, type Requirement, readContract } from './schema.js';

/** What the change takes out of a contract, by editing it or by removing tests that its globs named. */
export async function contractReductions(change: Change, path: string): Promise<Candidate[]> {
  const { base, head, files } = change;
  const newPath = files.find(({ oldPath }) => oldPath === path)?.path ?? path;
  const before = await validContract(base, path);
  const after = await validContract(head, newPath);
  if (!before || (!after && head.tree.has(newPath))) return [];
  const lineOf = lineFinder(head.tree.text(newPath) ?? '');
  const gap = files.find((file) => file.path === newPath)?.hunks[0]?.newStart ?? 1;
  const findings: Candidate[] = [];
  for (const requirement of before.requirements) {
    const successor = after?.requirements.find(({ id }) => id === requirement.id);
    const losses = after ? await lossesOf(requirement, before, after, change) : [];
    if (after && losses.length === 0) continue;
    const what = successor ? losses.join('; ') : 'it is removed';
    findings.push({
      file: newPath,
      line: after ? (lineOf(requirement.id) ?? Math.max(gap, 1)) : null,
      message: `The change reduces the test contract for ${requirement.id}: ${what}.`,
      help: 'Restore it, or have the reduction approved with the override label; until then it takes no effect.',
      evidence: { kind: 'contract-reduced', requirement: requirement.id },
      key: `contract ${requirement.id}`,
    });
  }
  return findings;
}

/** Null for a file that is absent or no contract. Whoever verifies a contract is told what is wrong with it. */
async function validContract({ tree }: Project, path: string): Promise<Contract | null> {
  const file = inTree(tree, path);
  return file && readContract(file).catch(nullIfRefused);
}

/** A test may move to another requirement, as long as it is needed as often and in the same environments. */
async function lossesOf(
  requirement: Requirement,
  before: Contract,
  after: Contract,
  { base, head }: Change,
): Promise<string[]> {
  const triggers = head.tree.paths.filter(globMatcher(requirement.when));
  const appliesAsOften = ({ when }: Requirement): boolean =>
    when.length === 0 || (requirement.when.length > 0 && triggers.every(globMatcher(when)));
  const own = after.requirements.find(({ id }) => id === requirement.id);
  const heirs = after.requirements.filter((each) => each === own || appliesAsOften(each));
  const environments = environmentsOf(requirement, before);
  const dropped = new Set<string>();
  const droppedPlaces = new Set<string>();
  for (const pattern of requirement.tests) {
    const ids = await new TestPattern(pattern).expand(base);
    const isListed = ids.length === 0 || ids.includes(pattern);
    const remaining = new Set(isListed ? [] : await new TestPattern(pattern).expand(head));
    for (const id of isListed ? [pattern] : ids) {
      const exists = isListed || remaining.has(id);
      const keepers = heirs.filter(({ tests }) =>
        tests.some((each) => (each === pattern ? exists : exists && covers(each, id))),
      );
      const places = new Set(keepers.flatMap((each) => environmentsOf(each, after)));
      if (keepers.length === 0) dropped.add(id);
      else for (const name of environments) if (!places.has(name)) droppedPlaces.add(name);
    }
  }
  return [
    ...(dropped.size > 0 ? [`it no longer needs ${firstFew([...dropped], 3)}`] : []),
    ...(droppedPlaces.size > 0 ? [`it no longer holds in ${firstFew([...droppedPlaces], 3)}`] : []),
    ...(own && !appliesAsOften(own) ? ['it applies to fewer files'] : []),
  ];
}

function covers(pattern: string, id: string): boolean {
  const [place = '', ...title] = id.split('::');
  return new TestPattern(pattern).names({ file: place, classname: place, titles: [title.join('::')] });
}
