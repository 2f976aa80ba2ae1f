// Tests that stand in a production file stay as the head has them while the rest of the file goes back to the base.
import type { Change, Project } from '../../model/change.js';
import type { Definition } from '../../model/facts.js';
import type { FileDiff } from '../../model/repository.js';

/** Whether test code stands at the top level of its file. An example is part of the comment on its subject. */
export function canBeCarriedOver(code: Definition, project: Project): boolean {
  if (code.owner) return canBeCarriedOver(code.owner, project);
  const startsLine = code.start === 0 || project.tree.text(code.path)?.[code.start - 1] === '\n';
  return startsLine && project.roleOf(code) === 'test' && !code.detail().traits.has('example');
}

function inlineTestsOf(path: string, project: Project): Definition[] {
  const definitions = project.holdsTestCode(path) ? (project.facts(path)?.definitions ?? []) : [];
  return definitions.filter((code) => !code.owner && canBeCarriedOver(code, project));
}

export function baseWithHeadTests({ path, oldPath }: FileDiff, { base, head }: Change): Buffer | null {
  const [old, current] = [inlineTestsOf(oldPath, base), inlineTestsOf(path, head)];
  if (old.length + current.length === 0) return base.tree.bytes(oldPath) ?? null;
  const tests = current.map(({ start, end }) => head.tree.text(path)?.slice(start, end)).join('\n\n');
  const text = old.reduceRight(
    (rest, { start, end }, index) => rest.slice(0, start) + (index === old.length - 1 ? tests : '') + rest.slice(end),
    base.tree.text(oldPath) ?? '',
  );
  return Buffer.from(old.length > 0 ? text : `${text}\n${tests}\n`);
}
