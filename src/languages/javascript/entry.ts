import { posix } from 'node:path';
import type { LanguageEntry } from '../../model/language.js';
import type { Tree } from '../../model/repository.js';
import { asObject, EXTENSIONS } from './project/files.js';
import { packagesAround } from './project/packages.js';

/** What every runner, or at least no runner's rival, takes for a test file. */
const NAMED_AS_TEST = /\.(test|spec|test-d|spec-d|e2e-spec|cy)\.[cm]?[jt]sx?$/;

/** Jasmine's convention, which Karma and Mocha projects follow too. */
const IN_SPEC_FOLDER = /(^|\/)specs?\/.*(Spec|[-_]spec)\.[cm]?[jt]sx?$/;

/** The further files that a runner collects, by the text in a manifest that shows it is used. */
const RUNNERS: readonly { readonly used: RegExp; readonly files: RegExp }[] = [
  { used: /\b(jest|react-scripts)\b(?!-)/, files: /(^|\/)(__tests__\/|(test|spec)\.\w+$)/ },
  { used: /\b(mocha|ava|tape?|uvu|borp)\b/, files: /(^|\/)(tests?(\/|\.\w+$)|__tests__\/.*[-_]test\.\w+$)/ },
  { used: /\b(node|tsx)\b[^&|;\n]* --test\b/, files: /(^|\/)(test\/|(test|test-[^/]*|[^/]*[-_]test)\.\w+$)/ },
  { used: /\b(vitest|playwright)\b/, files: NAMED_AS_TEST },
];
const OTHER_SUFFIX = /(Spec|Test|[-_](?:spec|test))\.[cm]?[jt]sx?$/;
const RUNNER_CONFIGS = ['vitest', 'jest'].flatMap((runner) => EXTENSIONS.map((ending) => `${runner}.config${ending}`));
const IN_TEST_FOLDER = /(^|\/)(__tests__|test)\//;

function collects(path: string, tree: Tree): boolean {
  if (NAMED_AS_TEST.test(path) || IN_SPEC_FOLDER.test(path) || hasConfiguredSuffix(path, tree)) return true;
  if (/\.d\.[cm]?ts$/.test(path) || !RUNNERS.some(({ files }) => files.test(path))) return false;
  const evidence = packagesAround(path, tree)
    .flatMap(({ manifest, dependencies }) => [...dependencies.keys(), ...Object.values(asObject(manifest.scripts))])
    .join('\n');
  const used = RUNNERS.filter((runner) => runner.used.test(evidence));
  return used.length > 0 ? used.some(({ files }) => files.test(path)) : IN_TEST_FOLDER.test(path);
}

/** Such as `CartSpec.tsx`, where the runner's settings have a pattern with `*Spec.`. */
function hasConfiguredSuffix(path: string, tree: Tree): boolean {
  const suffix = OTHER_SUFFIX.exec(path)?.[1];
  if (!suffix) return false;
  const configs = packagesAround(path, tree).flatMap(({ folder }) =>
    RUNNER_CONFIGS.map((name) => posix.join(folder, name)),
  );
  return configs.some((config) => tree.has(config) && tree.text(config)?.includes(`*${suffix}.`));
}

export const javascript: LanguageEntry = {
  name: 'javascript',
  extensions: EXTENSIONS,
  collects,
  load: async () => (await import('./language.js')).language,
};
