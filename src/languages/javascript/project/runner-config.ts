import { posix } from 'node:path';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { bare, dottedName, isCall, isMember, keyOf, type Node, propertyOf, stringOf, walk } from '../syntax/nodes.js';
import { parseFile } from '../syntax/parse.js';
import { declaredNames } from '../syntax/scope.js';
import { EXTENSIONS, foldersOf } from './files.js';
import { packageIn } from './packages.js';

export interface Alias {
  readonly pattern: RegExp;
  /** A path from the root, which may hold `$1`; null where it is computed. */
  readonly replacement: string | null;
}

/** What the runners' configuration files of one folder say in plain literals. */
export interface RunnerConfig {
  readonly aliases: Alias[];
  readonly setupFiles: string[];
  /** Folders in which bare specifiers are looked up. */
  readonly moduleRoots: string[];
}

const CONFIG_FILES = [
  ...['vitest.config', 'vite.config', 'jest.config', '.mocharc'].flatMap((name) =>
    EXTENSIONS.map((extension) => name + extension),
  ),
  ...['jest.config.json', '.mocharc.json', '.mocharc.jsonc'],
];

export function runnerConfigs(path: string, tree: Tree): RunnerConfig[] {
  return foldersOf(path).map((folder) => configIn(folder, tree));
}

const configIn = perTree((folder, tree): RunnerConfig => {
  const config: RunnerConfig = { aliases: [], setupFiles: [], moduleRoots: [] };
  const { jest, mocha } = packageIn(folder, tree)?.manifest ?? {};
  if (jest || mocha) readSettings('settings.js', `(${JSON.stringify([jest, mocha])})`, folder, config);
  for (const path of CONFIG_FILES.map((name) => posix.join(folder, name)).filter((each) => tree.has(each))) {
    const text = tree.text(path) ?? '';
    readSettings(path, /\.jsonc?$/.test(path) ? `(${text}\n)` : text, folder, config);
  }
  return config;
});

function readSettings(path: string, text: string, folder: string, config: RunnerConfig): void {
  const file = parseFile(path, text);
  if (typeof file === 'string') return;
  const declared = declaredNames(file.program.body);
  const lookUp = (node: Node): Node => {
    const value = bare(node);
    return (value.type === 'Identifier' && declared.get(value.name)) || value;
  };
  const pathOf = (node: Node | undefined): string | null => {
    const written = node && writtenPath(node, lookUp, 0);
    return typeof written === 'string' ? posix.join(folder, written.replace('<rootDir>', '.')) : null;
  };
  const itemsOf = (value: Node): Node[] =>
    value.type === 'ArrayExpression' ? value.elements.flatMap((item) => item ?? []) : [value];
  const pathsOf = (value: Node): string[] => itemsOf(value).flatMap((item) => pathOf(item) ?? []);
  walk(file.program, (node) => {
    if (node.type !== 'ObjectProperty') return true;
    const key = keyOf(node) ?? '';
    const value = lookUp(node.value);
    if (/^(setupFiles(AfterEnv)?|require|file)$/.test(key)) config.setupFiles.push(...pathsOf(value));
    if (/^module(Paths|Directories)$/.test(key)) config.moduleRoots.push(...pathsOf(value));
    if (key !== 'alias' && key !== 'moduleNameMapper') return true;
    for (const [find, target] of pairsIn(value)) {
      const pattern = patternOf(find, key === 'moduleNameMapper');
      const replacement = pathOf(target && itemsOf(target)[0]);
      if (pattern) config.aliases.push({ pattern, replacement });
    }
    return false;
  });
}

/** The entries of `{name: target}` or of `[{find, replacement}]`. */
function pairsIn(value: Node): [Node | string | undefined, Node | undefined][] {
  if (value.type === 'ArrayExpression')
    return value.elements.map((item) => [propertyOf(item, 'find'), propertyOf(item, 'replacement')]);
  const properties = value.type === 'ObjectExpression' ? value.properties : [];
  return properties.flatMap((each) => (each.type === 'ObjectProperty' ? [[keyOf(each), each.value]] : []));
}

/** Jest's patterns replace the whole specifier; Vite's only the part that they match. */
function patternOf(find: Node | string | undefined, isJest: boolean): RegExp | undefined {
  const name = typeof find === 'string' ? find : stringOf(find);
  const source = typeof find === 'object' && find.type === 'RegExpLiteral' ? find.pattern : isJest ? name : undefined;
  if (source === undefined)
    return name ? new RegExp(`^${name.replace(/\W/g, '\\$&')}${name.endsWith('/') ? '' : '(?=/|$)'}`) : undefined;
  // A repeated group may take exponential time.
  if (/\)[+*{]/.test(source)) return undefined;
  try {
    return new RegExp(isJest ? `^.*?(?:${source}).*$` : source);
  } catch {
    // The runner refuses it too, so it maps nothing.
    return undefined;
  }
}

/** A path as configuration files write it, from their own folder: `resolve(__dirname, 'src')` and its kin. */
function writtenPath(wrapped: Node, lookUp: (node: Node) => Node, depth: number): string | undefined {
  if (/^(__dirname|import\.meta\.dirname)$/.test(dottedName(wrapped) ?? '')) return '.';
  const node = lookUp(wrapped);
  const joined = (parts: readonly Node[], separator: string): string | undefined => {
    const texts = parts.map((part) => (depth < 8 ? writtenPath(part, lookUp, depth + 1) : undefined));
    return texts.includes(undefined) ? undefined : texts.join(separator);
  };
  if (node.type === 'TemplateElement') return node.value.raw;
  if (node.type === 'TemplateLiteral')
    return joined(
      node.quasis.flatMap((quasi, index) => [quasi, ...node.expressions.slice(index, index + 1)]),
      '',
    );
  if (node.type === 'BinaryExpression') return joined([node.left, node.right], '');
  if (node.type === 'NewExpression') return joined(node.arguments.slice(0, 1), '');
  if (isMember(node) && node.object.type === 'NewExpression') return joined([node.object], '');
  if (!isCall(node)) return stringOf(node);
  if (dottedName(node.callee) === 'process.cwd') return '.';
  return /(^|\.)(resolve|join|fileURLToPath|r)$/.test(dottedName(node.callee) ?? '')
    ? joined(node.arguments, '/')
    : undefined;
}
