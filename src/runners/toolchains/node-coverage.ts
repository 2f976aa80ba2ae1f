import type { Project } from '../../model/change.js';
import type { Suite } from '../recipe.js';
import { lacking, type NodePackage, sourceFlags } from './node.js';

/** Measures a command whose runner cannot list the files that no test loads. `script` is what the command runs. */
export function measured(
  project: Project,
  each: NodePackage,
  runner: string,
  command: string,
  script = '',
): Pick<Suite, 'packages' | 'commands' | 'coverage'> {
  const { exec } = each.manager;
  const folder = `coverage/${runner}`;
  const coverage = `${folder}/lcov.info`;
  // A script that measures coverage keeps the data to itself, and a second measurement would show nothing as run.
  const own = /\b(c8|nyc)\s/.exec(script)?.[1];
  if (own) {
    const source = own === 'c8' ? ' --temp-directory=coverage/tmp' : '';
    return {
      commands: [`trap '${exec} ${own} report --reporter=lcov --report-dir=${folder}${source}' EXIT`, command],
      coverage,
    };
  }
  const flags = [
    `--reporter=lcov --report-dir=${folder} --all --exclude-after-remap`,
    ...sourceFlags(project, each.folder, '--include'),
  ];
  return { packages: lacking(each, 'c8'), commands: [`${exec} c8 ${flags.join(' ')} ${command}`], coverage };
}
