import { posix } from 'node:path';
import { ancestryOf } from '../../languages/rust/project/module-files.js';
import { packageOf } from '../../languages/rust/project/packages.js';
import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { fnmatch } from '../../model/wildcard.js';
import { inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { leafOf, type Run, type RunSettings, type Selector, UNRESTRICTED } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { isComputed, valuesOf } from '../shell/options.js';
import { featuresOf, isLeftOutBy, manifestIn, type Target } from './features.js';
import { MANIFESTS } from './files.js';
import { byFilterset } from './filtersets.js';
import { type Command, hasFlag, readFlags } from './flags.js';
import { harnessName, isDocTest, stemOf } from './names.js';

export const settings: SettingsReader = { ofRun };

function ofRun(run: Run, side: Side): RunSettings {
  const place = leafOf(run);
  // What is computed may hold any option, and the coverage tools have options of their own.
  if (run.args.some(isComputed) || /\b(llvm-cov|tarpaulin)\b/.test(place.text)) return UNRESTRICTED;
  const flags = readFlags(run.args);
  const cwd = inFolder(run.cwd, posix.dirname(valuesOf(flags.cargo, '--manifest-path')[0] ?? '.'));
  const command = { ...flags, place, cwd, isNextest: /\bnextest\b/.test(place.text), side };
  return {
    selection: [[byPackage, byTarget, byName, byFeature, byManifest, byFilterset].flatMap((read) => read(command))],
    weaknesses: [],
  };
}

function byPackage({ cargo, place, cwd, side }: Command): Selector[] {
  const { tree } = side.project;
  const isAmong = (patterns: readonly string[], path: string): boolean =>
    patterns.some((pattern) => fnmatch(pattern.replace(/@.*/, ''), packageOf(path, tree)?.name ?? ''));
  const [only, excluded] = [valuesOf(cargo, '-p', '--package'), valuesOf(cargo, '--exclude')];
  if (hasFlag(cargo, '--workspace', '--all'))
    return excluded.map((name) => ({
      ...place,
      text: `--exclude ${name}`,
      keepsFile: (path) => !isAmong([name], path),
    }));
  if (only.length > 0) return [{ ...place, text: `-p ${only.join(' -p ')}`, keepsFile: (path) => isAmong(only, path) }];
  const own = packageOf(cwd === '.' ? '' : `${cwd}/`, tree);
  const keepsFile = (path: string): boolean =>
    own && !side.text(`${own.folder}Cargo.toml`).includes('default-members')
      ? packageOf(path, tree) === own
      : isWithin(cwd, path);
  return [{ ...place, text: `cargo test ${cwd === '.' ? '' : `in ${cwd} `}with no --workspace`, keepsFile }];
}

/** The kind of program that a file is compiled into, and the file that starts it. */
function programOf(
  path: string,
  { project: { tree } }: Side,
): { kind: 'lib' | 'bin' | 'test' | undefined; root: string } {
  const root = ancestryOf(path, tree).at(-1) ?? path;
  const { folder = '', library } = packageOf(path, tree) ?? {};
  if (root === library) return { kind: 'lib', root };
  if (/^tests\/[^/]+(\/main)?\.rs$/.test(root.slice(folder.length))) return { kind: 'test', root };
  return { kind: /(^|\/)src\/(main\.rs$|bin\/)/.test(root) ? 'bin' : undefined, root };
}

function byTarget({ cargo, place, isNextest, side }: Command): Selector[] {
  const targets = cargo.options.filter(({ name }) =>
    /^--(lib|doc|all-targets|(bin|test|example|bench)(e?s)?)$/.test(name),
  );
  if (targets.length === 0)
    return isNextest ? [{ ...place, text: 'cargo nextest run', keepsTest: (test) => !isDocTest(test) }] : [];
  const keepsTest = (test: Definition): boolean => {
    if (isDocTest(test) || hasFlag(cargo, '--doc')) return isDocTest(test) && hasFlag(cargo, '--doc');
    const { kind, root } = programOf(test.path, side);
    if (
      !kind ||
      hasFlag(cargo, '--all-targets', '--tests', `--${kind}s`) ||
      (kind !== 'test' && hasFlag(cargo, `--${kind}`, '--benches'))
    )
      return true;
    const declared = declaredTarget(root, side)?.name;
    return kind === 'test' && valuesOf(cargo, '--test').some((pattern) => fnmatch(pattern, declared ?? stemOf(root)));
  };
  return [{ ...place, text: targets.map(({ name, value }) => `${name} ${value}`.trim()).join(' '), keepsTest }];
}

function byName({ cargo, harness, place, side }: Command): Selector[] {
  const matches = (test: Definition, filter: string): boolean => {
    const name = isDocTest(test)
      ? `${test.path} - ${test.name.replace(/^.*? of /, '')}`
      : harnessName(test, side.project.tree);
    return hasFlag(harness, '--exact') ? name === filter : name.includes(filter);
  };
  const only = [...cargo.positionals, ...harness.positionals];
  const isIgnored = (test: Definition): boolean => test.detail().markers.some(({ text }) => /\bignore\b/.test(text));
  const selectors = valuesOf(harness, '--skip').map(
    (filter): Selector => ({ ...place, text: `--skip ${filter}`, keepsTest: (test) => !matches(test, filter) }),
  );
  // A filter may name one case of a table.
  const mayMatch = (test: Definition): boolean =>
    only.some((filter) => matches(test, filter) || (test.detail().tables.length > 0 && /case|::/.test(filter)));
  if (only.length > 0) selectors.push({ ...place, text: `cargo test ${only.join(' ')}`, keepsTest: mayMatch });
  if (hasFlag(harness, '--ignored')) selectors.push({ ...place, text: '--ignored', keepsTest: isIgnored });
  return selectors;
}

function declaredTarget(root: string, side: Side): Target | undefined {
  const { folder = '', library } = packageOf(root, side.project.tree) ?? {};
  const { lib, test } = manifestIn(folder, side);
  if (root === library) return lib;
  return (Array.isArray(test) ? test : []).find(({ name, path }) =>
    path ? folder + path === root : name === stemOf(root),
  );
}

function byFeature({ cargo, place, cwd, side }: Command): Selector[] {
  const [all, none] = [hasFlag(cargo, '--all-features'), hasFlag(cargo, '--no-default-features')];
  const asked = valuesOf(cargo, '--features', '-F').flatMap((list) => list.split(/[, ]+/));
  const featuresIn = memoize((folder: string) =>
    all ? () => true : featuresOf(folder, [...asked, ...(none ? [] : ['default'])], side),
  );
  const keepsTest = (test: Definition): boolean => {
    const isOn = featuresIn(packageOf(test.path, side.project.tree)?.folder ?? '');
    const required = declaredTarget(programOf(test.path, side).root, side)?.['required-features'] ?? [];
    return !isLeftOutBy(test, side, isOn) && !required.some((feature) => isOn(feature) === false);
  };
  const written = [
    all && '--all-features',
    none && '--no-default-features',
    asked.length > 0 && `--features ${asked}`,
  ].filter(Boolean);
  const selectors = [{ ...place, text: written.join(' ') || 'cargo test with no --features', keepsTest }];
  const manifest = inFolder(cwd, 'Cargo.toml');
  const defaults = /^default *=[^\]]*\]/m.exec(side.text(manifest))?.[0];
  return defaults && !all && !none
    ? [...selectors, { ...side.cite(manifest, defaults, defaults), keepsTest }]
    : selectors;
}

/** A target that is switched off still runs when the command asks for it. */
function byManifest({ cargo, side }: Command): Selector[] {
  return side.find(MANIFESTS).flatMap((path) => {
    const switches = side.text(path).match(/^(test|doctest|autotests) *= *false/gm) ?? [];
    const keeps = (text: string, test: Definition): boolean => {
      if (`${packageOf(test.path, side.project.tree)?.folder}Cargo.toml` !== path) return true;
      const { kind, root } = programOf(test.path, side);
      const target = declaredTarget(root, side);
      if (text.startsWith('autotests')) return kind !== 'test' || target !== undefined;
      if (isDocTest(test)) return !text.startsWith('doc') || target?.doctest !== false || hasFlag(cargo, '--doc');
      return text.startsWith('doc') || target?.test !== false || hasFlag(cargo, `--${kind}`, '--all-targets');
    };
    return switches.map((text) => ({
      ...side.cite(path, text, text),
      keepsTest: (test: Definition) => keeps(text, test),
    }));
  });
}
