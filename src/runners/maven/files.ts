import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import type { TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';
import { buildFilesAbove } from '../settings/jvm-test-files.js';

export const POM = /(^|\/)pom\.xml$/;
const MAVEN_CONFIG = /(^|\/)\.mvn\/maven\.config$/;

export const settingsFiles: readonly SettingsFile[] = [
  // Most changes to a POM only raise a version.
  { path: POM, partOf: (text) => text.replace(/<([\w.-]*version)>[^<]*<\/\1>/gi, '') },
  { path: MAVEN_CONFIG },
];

/** Surefire's and Failsafe's defaults. */
const NAMED_AS_TEST = /^(Test|IT)|(Tests?|TestCase|IT|ITCase)$/;
const CHOOSES_CLASSES = /(surefire|failsafe)-plugin<(?:(?!<\/plugin>)[\s\S])*<(includes|includesFile|suiteXmlFiles)>/;
const RUNS_THROUGH_OTHERS = /\b(abstract\s+class|interface)\s/;

export const testFiles: readonly TestFiles[] = [
  {
    language: 'java',
    matches,
    isUsed: (path, tree) => buildFilesAbove(path, tree, 'pom.xml').length > 0,
    assumed: /./,
  },
];

function matches(path: string, tree: Tree): boolean {
  if (!/(^|\/)(tests?|src\/it)\//.test(path)) return false;
  return (
    NAMED_AS_TEST.test(posix.parse(path).name) ||
    buildFilesAbove(path, tree, 'pom.xml').some((pom) => CHOOSES_CLASSES.test(tree.text(pom) ?? '')) ||
    RUNS_THROUGH_OTHERS.test(tree.text(path) ?? '')
  );
}
