// The code that a runner loads by itself, with no import from a test.
import { posix } from 'node:path';
import type { Project } from '../../model/change.js';
import type { FileFacts, Import } from '../../model/facts.js';
import { at, entriesOf, parseJson } from '../../runners/settings/values.js';

/** `-p plugin`, `pytest_plugins = [...]`, a plug-in's entry point, and Django's settings and runner. */
const PYTHON_PLUGINS =
  /(?<![\w-])-p["',\s]*[\w.]+|pytest_plugins\b[^=\n]*=\s*(\[[^\]]*\]|\([^)]*\)|.*)|pytest11\b[^[]*(\[[^\]]*\])?|(DJANGO_SETTINGS_MODULE|--ds|--settings|--testrunner).*/g;
/** Lists that name files without loading them. */
const FILE_LISTS = /\b(exclude|include|collectCoverageFrom|\w+IgnorePatterns)["']?\s*:\s*\[[^\]]*\]/g;
const TEST_SCRIPT = /test|spec|unit|jest|mocha|cover|^ci\b/i;

/** Each file that runs for every test, with the setting that makes it run. The key `*` stands for any file. */
export async function codeOfRunner(
  head: Project,
  settings: readonly string[],
  command: { readonly text: string; readonly folder: string },
): Promise<Map<string, string>> {
  const loaded = new Map<string, string>();
  const add = (paths: readonly string[], source: string): void => {
    for (const path of paths) if (!loaded.has(path)) loaded.set(path, source);
  };
  const text = (path: string): string => head.tree.text(path) ?? '';
  const appliesFixtures = [command.text, ...settings.filter((path) => !path.endsWith('.py')).map(text)].some((each) =>
    /\busefixtures\s*=/.test(each),
  );
  await head.loadLanguages(settings);
  add([...filesNamed(head, command.text, command.folder), ...pluginsNamed(head, command.text)], 'the test command');
  for (const path of settings) {
    const [name, facts] = [posix.basename(path), head.facts(path)];
    if (name === 'conftest.py' && facts) add(appliesFixtures ? [path] : usedByHooks(head, facts), path);
    else if (facts) add([path], path);
    if (/\.(py|ini|toml|cfg)$/.test(name)) add(pluginsNamed(head, text(path)), path);
    else if (!/^[jt]sconfig|\.(txt|in)$/.test(name)) {
      const relevant = name === 'package.json' ? testSettingsOf(text(path)) : text(path);
      add(filesNamed(head, relevant.replace(FILE_LISTS, ''), posix.dirname(path)), path);
    }
  }
  for (const [path, source] of loaded) {
    await head.loadLanguages([path]);
    const facts = head.facts(path);
    if (!facts) continue;
    const passedOn = (facts.exports() ?? []).filter((entry) => entry.kind === 'from');
    const outer = head.languageOf(path)?.enclosingModule?.(path, head.tree);
    add([...imported(head, path, [...facts.imports(), ...passedOn]), ...(outer ? [outer] : [])], source);
    if (path.endsWith('.py')) add(pluginsNamed(head, facts.text), source);
  }
  return loaded;
}

function imported(head: Project, path: string, imports: readonly Pick<Import, 'module' | 'name'>[]): string[] {
  const language = head.languageOf(path);
  return imports.flatMap(({ module, name }) => {
    const target = language?.resolveModule(module, path, head.tree);
    if (target?.kind !== 'internal') return target?.kind === 'unknown' ? ['*'] : [];
    return [target.path, (name && language?.submodule(target.path, name, head.tree)) || target.path];
  });
}

/** pytest calls a `pytest_*` function, and what that calls, whichever tests run. Fixtures are traced like other code. */
function usedByHooks(head: Project, facts: FileFacts): string[] {
  const functions = facts.definitions.filter(({ kind }) => kind === 'function');
  if (!functions.some(({ name }) => name.startsWith('pytest_'))) return [];
  const code = functions.filter((each) => !each.detail().traits.has('fixture')).map(({ text }) => text);
  const words = new Set(code.join(' ').split(/\W+/));
  const isUsed = ({ local }: Import): boolean => local === '*' || words.has(local ?? '');
  return imported(head, facts.path, facts.imports().filter(isUsed));
}

function testSettingsOf(manifest: string): string {
  const parsed = parseJson(manifest);
  const scripts = entriesOf(at(parsed, 'scripts')).map((entry) => entry.join(' '));
  const sections = ['jest', 'mocha', 'ava', 'tap', 'nyc', 'babel'].map((key) => JSON.stringify(at(parsed, key)));
  return [...scripts.filter((script) => TEST_SCRIPT.test(script)), ...sections].join('\n');
}

/** `--require ./test/freeze` and `'<rootDir>/prepare.js'` name files. A test file among them is only being selected. */
function filesNamed(head: Project, text: string, folder: string): string[] {
  const words = text.replace(/<rootDir>|\$\{?(__dirname|PWD)\}?/g, '.').match(/[\w@.-]*[./][\w@./-]+/g) ?? [];
  const endings = ['', '.js', '.cjs', '.mjs', '.ts', '.tsx', '.jsx'];
  return [...new Set(words)]
    .flatMap((word) => endings.map((ending) => posix.join(folder, word + ending)))
    .filter((path) => head.tree.has(path) && !(head.collects(path) && head.testsIn(path).length > 0));
}

function pluginsNamed(head: Project, text: string): string[] {
  const names = (text.match(PYTHON_PLUGINS) ?? []).flatMap(
    (setting) => setting.replace(/^-p/, '').match(/[\w.]+/g) ?? [],
  );
  // The last part may be a class.
  const modules = names.flatMap((name) => [name, name.replace(/\.[A-Z]\w*$/, '')]);
  const endings = modules.flatMap((name) =>
    ['.py', '/__init__.py'].map((end) => `/${name.replaceAll('.', '/')}${end}`),
  );
  return endings.length === 0 ? [] : head.tree.paths.filter((path) => endings.some((end) => `/${path}`.endsWith(end)));
}
