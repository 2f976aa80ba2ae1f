import { posix } from 'node:path';
import { languageEntryOf } from '../../analysis/classify.js';
import { has } from '../../analysis/symbols/outline.js';
import type { Resolver } from '../../analysis/symbols/resolver.js';
import { memoize, once } from '../../model/collections.js';
import type { Exclusion } from '../../model/collects.js';
import type { CaseTable, Definition } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
import { wordPattern } from '../../model/words.js';
import { passedOver } from '../../runners/collects.js';
import { RUNNERS } from '../../runners/index.js';

/** Where a project may set a variable, or turn on a plug-in. */
const SETTINGS =
  /\.(ya?ml|toml|ini|cfg|(ba)?sh|ps1|bat|mk|env|envrc|bazel|nix)$|(^|\/)(\.env[^/]*|package\.json|[Mm]akefile|[Jj]ustfile|Jenkinsfile|Dockerfile[^/]*|[^/]*(requirements[^/]*\.txt|(conftest|noxfile|tasks|__init__)\.py|([cC]onfig|[sS]etup)[^/]*\.([cm]?[jt]s|py)))$|(^|\/)(requirements|\.?ci|scripts?|bin|tools)\/[^/]+$/;
const MAX_GENERATIONS = 10;

/** Which tests of one side the runners collect and run, whatever their command lines select. */
export class Collection {
  private readonly resolver: Resolver;

  constructor(resolver: Resolver) {
    this.resolver = resolver;
  }

  exclusionOf(test: Definition): Exclusion | null {
    const exclusion = this.ownExclusionOf(test);
    return exclusion && !(test.owner?.kind === 'class' && this.isUsed(test.owner, 0)) ? exclusion : null;
  }

  /** A file among test files that is not named like them, and that nothing else names or starts. */
  isMisnamed(path: string): boolean {
    const { project, modules } = this.resolver;
    const { dir, name } = posix.parse(path);
    const language = languageEntryOf(path)?.name;
    const isFoundByName = RUNNERS.some(
      ({ runsUnconfigured, testFiles }) => runsUnconfigured && testFiles?.some((kind) => kind.language === language),
    );
    const others = project.tree.paths.filter((other) => other !== path && project.classOf(other) === 'test');
    return (
      isFoundByName &&
      others.some((other) => posix.dirname(other) === dir && project.collects(other)) &&
      !project.facts(path)?.definitions.some((each) => each.kind === 'code' && has(each, 'main-guard')) &&
      modules.mentioning(others, name).length === 0 &&
      !this.settingsText().includes(name)
    );
  }

  readonly settingsText = once((): string => {
    const { tree } = this.resolver.project;
    const paths = tree.paths.filter((path) => SETTINGS.test(path) && !/node_modules\/|[-.]lock\./.test(path));
    tree.preload(paths);
    return paths.map((path) => tree.text(path)).join('\n');
  });

  private ownExclusionOf(test: Definition): Exclusion | null {
    const { project } = this.resolver;
    const culprit = (): Definition => (has(test, 'private') ? test : (test.owner ?? test));
    const at = !project.collects(test.path) ? test.path : has(test, 'uncollected') ? culprit() : null;
    if (at) {
      const reason = `the test runner does not collect \`${typeof at === 'string' ? at : at.name}\``;
      const help = 'Give it a name and form that the runner collects, or delete it and say why.';
      return { kind: 'uncollected', reason, help, at };
    }
    if (test.detail().tables.some(isWrittenEmpty))
      return { kind: 'skipped', reason: 'its table of cases is empty', help: 'Add a case.', at: test };
    const classes = test.owner?.kind === 'class' ? this.resolver.lineage(test.owner).classes : [];
    const outsideBases = (): string[] => classes.flatMap((type) => this.outsideBasesOf(type));
    return passedOver(test, { project, classes, outsideBases, settingsText: this.settingsText });
  }

  private outsideBasesOf(type: Definition): string[] {
    return type
      .detail()
      .bases.flatMap((base) => this.resolver.values(base, type))
      .flatMap((target) => (target.kind === 'definition' ? [] : [target.kind === 'external' ? target.name : '']));
  }

  /** Whether a class that is collected inherits it, or other code names it and so may run its tests. */
  private isUsed(type: Definition, generation: number): boolean {
    const { project } = this.resolver;
    return this.mentionsOf(type).some(
      (user) =>
        user.kind !== 'class' ||
        generation > MAX_GENERATIONS ||
        (project.collects(user.path) && !has(user, 'uncollected')) ||
        this.isUsed(user, generation + 1),
    );
  }

  private readonly mentionsOf = memoize((type: Definition): Definition[] => {
    const { project, modules } = this.resolver;
    const name = wordPattern(type.name).source;
    const usesName = new RegExp(name);
    // An import, or a flag that is set on the class, runs nothing.
    const onlyNames = new RegExp(`^(from|import) |^${name}\\.\\w+ *=`);
    return modules
      .mentioning(
        project.tree.paths.filter((path) => project.classOf(path) === 'test'),
        type.name,
      )
      .flatMap((path) => project.facts(path)?.definitions ?? [])
      .filter((other) => other.name !== type.name || other.path !== type.path)
      .filter((other) => other.owner !== type && usesName.test(other.text) && !onlyNames.test(other.text));
  });
}

/** A list behind a name may be filled later. */
function isWrittenEmpty(table: CaseTable): boolean {
  return table.rows?.length === 0 && table.source.kind === 'list' && holdsLine(table, table.source.line);
}
