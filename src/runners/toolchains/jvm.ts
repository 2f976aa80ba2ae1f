import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import type { Environment } from '../recipe.js';

/** The releases with long-term support, which every vendor still offers. */
const LONG_TERM = [17, 21, 25];
const DECLARED =
  /<(?:maven\.compiler\.(?:release|source|target)|java\.version|release)>\s*(?:1\.)?(\d+)|JavaLanguageVersion\.of\((\d+)\)|jvmToolchain\((\d+)\)|Compatibility\s*=\s*\D*(?:1[._])?(\d+)/g;

/** Installs the oldest such JDK that can build what the build files ask for. */
export function jdkFor(tree: Tree, buildFiles: readonly string[], cache: 'maven' | 'gradle'): Environment {
  const declared = buildFiles.flatMap((path) =>
    [...(tree.text(path) ?? '').matchAll(DECLARED)].map((match) => Number(match.slice(1).find(Boolean))),
  );
  const needed = Math.max(0, ...declared);
  const version = LONG_TERM.find((release) => release >= needed) ?? needed;
  return {
    setup: [
      { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': String(version), cache } },
    ],
  };
}

/** The project's wrapper, which may have lost its right to execute, or else the installed tool. */
export function launcherIn(tree: Tree, folder: string, wrapper: string, tool: string): string {
  return tree.has(posix.join(folder, wrapper)) ? `bash ${wrapper}` : tool;
}
