import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { ModuleTarget } from '../../../model/language.js';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { entryPoint, mappedTargets, sourceOf } from './entry-points.js';
import { EXTENSIONS, findFile } from './files.js';
import { nearestPackage, type Package, packageIn, packagesAround, packagesNamed } from './packages.js';
import { runnerConfigs } from './runner-config.js';
import { baseUrls, pathsTargets } from './tsconfig.js';

const EXTERNAL: ModuleTarget = { kind: 'external' };
const UNKNOWN: ModuleTarget = { kind: 'unknown' };

const ASSET =
  /\.(css|s[ac]ss|less|json5?|ya?ml|toml|txt|html|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|wasm|node|graphql|gql|sql|d\.[cm]?ts)$/i;
const PACKAGE_NAME = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/;
/** Installed even where no manifest says so. */
const WELL_KNOWN =
  /^(vitest|jest|mocha|chai|sinon|supertest|react|react-dom|vue|@(jest|playwright|testing-library)\/.*)$/;
const LOCAL_RANGE = /^(workspace|file|link|portal):/;

export function resolveModule(specifier: string, fromPath: string, tree: Tree): ModuleTarget {
  return resolveInFolder(`${posix.dirname(fromPath)}\0${specifier}`, tree);
}

const resolveInFolder = perTree((key, tree): ModuleTarget => {
  const [folder = '.', written = ''] = key.split('\0');
  const fromPath = posix.join(folder, 'file');
  const specifier = written.replace(/\?.*$/, '');
  if (/^(node|bun|npm|jsr|https?|data|cloudflare):/.test(specifier) || ASSET.test(specifier)) return EXTERNAL;
  if (/^\.\.?(\/|$)/.test(specifier))
    return located(posix.join(folder, specifier), tree) ?? builtFile(posix.join(folder, specifier), tree);
  return (
    aliased(specifier, fromPath, tree) ??
    (specifier.startsWith('#') ? subpathImport(specifier, fromPath, tree) : bareImport(specifier, fromPath, tree))
  );
});

/** Files of other languages, such as Vue's, may run any of the repository's code. */
function targetFor(path: string | undefined): ModuleTarget | undefined {
  if (path === undefined) return undefined;
  if (ASSET.test(path)) return EXTERNAL;
  return EXTENSIONS.includes(posix.extname(path).toLowerCase()) ? { kind: 'internal', path } : UNKNOWN;
}

function located(path: string, tree: Tree): ModuleTarget | undefined {
  const owner = packageIn(posix.normalize(path).replace(/\/$/, ''), tree);
  return targetFor((owner && entryPoint(owner, '.', tree)) ?? findFile(path, tree));
}

function firstLocated(paths: readonly string[], tree: Tree): ModuleTarget | undefined {
  return paths.map((path) => located(path, tree)).find((target) => target !== undefined);
}

/** A path into a build folder, which git does not track. */
function builtFile(path: string, tree: Tree): ModuleTarget {
  const owner = nearestPackage(path, tree) ?? { folder: '.', manifest: {}, dependencies: new Map() };
  return targetFor(sourceOf(owner, [posix.relative(`/${owner.folder}`, `/${path}`)], tree)) ?? UNKNOWN;
}

function aliased(specifier: string, fromPath: string, tree: Tree): ModuleTarget | undefined {
  const aliases = runnerConfigs(fromPath, tree).flatMap((config) =>
    config.aliases.filter(({ pattern }) => pattern.test(specifier)),
  );
  const targets = aliases.flatMap(({ pattern, replacement }) =>
    replacement === null ? [] : [specifier.replace(pattern, replacement)],
  );
  const found = firstLocated([...targets, ...pathsTargets(specifier, fromPath, tree)], tree);
  return found ?? (aliases.length > targets.length ? UNKNOWN : undefined);
}

function subpathImport(specifier: string, fromPath: string, tree: Tree): ModuleTarget {
  const owner = nearestPackage(fromPath, tree);
  const targets = mappedTargets(owner?.manifest.imports, specifier);
  const own =
    owner &&
    sourceOf(
      owner,
      targets.filter((target) => target.startsWith('.')),
      tree,
    );
  const other = targets.find((target) => PACKAGE_NAME.test(target));
  return targetFor(own) ?? (other === undefined ? UNKNOWN : bareImport(other, fromPath, tree));
}

function bareImport(specifier: string, fromPath: string, tree: Tree): ModuleTarget {
  if (isBuiltin(specifier)) return EXTERNAL;
  const around = packagesAround(fromPath, tree);
  const [, name, rest = ''] = PACKAGE_NAME.exec(specifier) ?? [];
  if (name === undefined) {
    // SvelteKit's alias is set in a generated file.
    const library = specifier.replace(/^\$lib(?=\/|$)/, posix.join(around[0]?.folder ?? '.', 'src/lib'));
    return (library !== specifier && located(library, tree)) || UNKNOWN;
  }
  const declaring = around.find(({ dependencies }) => dependencies.has(name));
  const roots = [
    ...baseUrls(fromPath, tree),
    ...runnerConfigs(fromPath, tree).flatMap(({ moduleRoots }) => moduleRoots),
  ];
  const rooted = declaring
    ? undefined
    : firstLocated(
        roots.map((root) => posix.join(root, specifier)),
        tree,
      );
  if (rooted) return rooted;
  const [owner, rival] = localPackages(name, around, declaring, tree);
  if (owner) return (!rival && targetFor(entryPoint(owner, `.${rest}`, tree))) || UNKNOWN;
  if (declaring) return LOCAL_RANGE.test(declaring.dependencies.get(name) ?? '') ? UNKNOWN : EXTERNAL;
  return WELL_KNOWN.test(name) || !namesFolder(name, tree) ? EXTERNAL : UNKNOWN;
}

function localPackages(
  name: string,
  around: readonly Package[],
  declaring: Package | undefined,
  tree: Tree,
): Package[] {
  const own = around.find(({ manifest }) => manifest.name === name);
  if (own) return [own];
  const range = declaring?.dependencies.get(name) ?? '';
  const linked = /^(?:file|link|portal):(.*)$/.exec(range)?.[1];
  const target = declaring && linked !== undefined ? packageIn(posix.join(declaring.folder, linked), tree) : undefined;
  if (target) return [target];
  const hasWorkspaces = around.some(
    ({ folder, manifest }) =>
      manifest.workspaces || ['pnpm-workspace.yaml', 'lerna.json'].some((file) => tree.has(posix.join(folder, file))),
  );
  return !declaring || hasWorkspaces || LOCAL_RANGE.test(range) ? packagesNamed(name, tree) : [];
}

/** Whether an undeclared package could be an alias for a part of the repository. */
const namesFolder = perTree((name, tree): boolean => {
  if (name.startsWith('@')) return true;
  return tree.paths.some((path) => `/${path}`.includes(`/${name}/`) || `/${path}`.includes(`/${name}.`));
});
