// How JavaScript's runners tell their test files.
import { posix } from 'node:path';
import { asObject, EXTENSIONS } from '../../languages/javascript/project/files.js';
import { packagesAround } from '../../languages/javascript/project/packages.js';
import type { Tree } from '../../model/repository.js';
import type { TestFiles } from '../runner.js';

/** What every runner, or at least no runner's rival, takes for a test file. */
export const NAMED_AS_TEST = /\.(test|spec|test-d|spec-d|e2e-spec|cy)\.[cm]?[jt]sx?$/;
export const IN_TEST_FOLDER = /(^|\/)(tests?(\/|\.\w+$)|__tests__\/.*[-_]test\.\w+$)/;

/** The declaration of a test or suite with a tag such as `@slow`, by which a pattern may select it. */
export const TAGGED_TITLE = /\b(test|it|describe|context)(\.\w+)*\(\s*['"`][^@\n]*@.*|\btag: *\[?['"`]@.*/g;

const OTHER_SUFFIX = /(Spec|Test|[-_](?:spec|test))\.[cm]?[jt]sx?$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;

/** Files that count whichever runner is used. */
export function inAnyPackage(files: RegExp): TestFiles {
  return { language: 'javascript', matches: (path) => files.test(path) };
}

/** Files that count where `sign` matches a dependency or a script of a package around them. */
export function inPackagesUsing(sign: RegExp, files: RegExp, assumed?: RegExp): TestFiles {
  return {
    language: 'javascript',
    matches: (path) => files.test(path) && !DECLARATIONS.test(path),
    isUsed: (path, tree) =>
      packagesAround(path, tree).some(({ manifest, dependencies }) =>
        sign.test([...dependencies.keys(), ...Object.values(asObject(manifest.scripts))].join('\n')),
      ),
    assumed,
  };
}

/** Such as `CartSpec.tsx`, where the settings in `config`, named without an extension, have a pattern with `*Spec.`. */
export function withSuffixIn(config: string): TestFiles {
  const matches = (path: string, tree: Tree): boolean => {
    const suffix = OTHER_SUFFIX.exec(path)?.[1];
    if (!suffix) return false;
    return packagesAround(path, tree)
      .flatMap(({ folder }) => EXTENSIONS.map((ending) => posix.join(folder, config + ending)))
      .some((file) => tree.has(file) && tree.text(file)?.includes(`*${suffix}.`));
  };
  return { language: 'javascript', matches };
}
