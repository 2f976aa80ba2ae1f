import { posix } from 'node:path';
import type { Environment } from '../../model/host.js';
import type { Tree } from '../../model/repository.js';
import { RUNNERS } from '../index.js';
import { at } from '../settings/values.js';
import { isInert, simpleCommandsOf, unquoted } from '../shell/syntax.js';
import { quoted } from './command-line.js';
import type { Driver } from './driver.js';
import { jointDriver } from './packages.js';
import { manifestIn, workspaceCall } from './workspaces.js';

const DRIVERS = RUNNERS.flatMap(({ driver }) => driver ?? []);

/** A shell command that ends in a known runner. Words are as typed, with their quotes. */
export interface Invocation {
  readonly driver: Driver;
  /** The steps before the runner's, with their last separator. */
  readonly before: string;
  /** From the step's first word to the runner's name. */
  readonly launch: readonly string[];
  /** Each option with its value. */
  readonly options: readonly (readonly string[])[];
  readonly paths: readonly string[];
  /** The variables that its words may name. */
  readonly env: Environment;
  /** Where the runner starts, relative to the repository. */
  readonly folder: string;
  /** It was read from a script in `package.json`. */
  readonly scripted: boolean;
  /** Another program, such as a build, runs first. */
  readonly hasSteps: boolean;
  /** Where it starts a runner in each of several packages. It then has no words of its own but `before`. */
  readonly packages?: readonly Invocation[];
}

const ASSIGNMENT = /^\w+=/;
/** Programs that hand their last arguments to the runner and give its exit status. */
const LAUNCHER =
  /^(python[\d.]*|pypy3?|uv|poetry|pipenv|pdm|coverage|env|cross-env|npx|npm|pnpm|yarn|bunx|node|c8|nyc|exec)$/;
const NAMES_A_PACKAGE = /^(-p|--(with|package|group|extra|source))$/;
const SCRIPT_CALL =
  /^(?:npm|pnpm|yarn)(?: -s| --silent)?(?: run| run-script)? ([\w:.-]+)(?: -s| --silent)?(?: -- (.*))?$/;
const DEEPEST_SCRIPT = 4;

/** Null for any command that cannot be steered with certainty. `folder` is relative to the repository. */
export function recognise(
  command: string,
  folder: string,
  tree: Tree,
  env: Environment = {},
  depth = 0,
): Invocation | null {
  const text = command.replaceAll('\r\n', '\n').replaceAll('\\\n', ' ').trim();
  const steps = simpleCommandsOf(text);
  const last = steps.pop();
  // The command's exit status must be the runner's.
  if (!last?.isPlain || last.isNested || last.next !== ';' || last.previous === '||') return null;

  const runnerOf = (words: readonly string[], place: string): Invocation | null => {
    const first = words.findIndex((word) => !ASSIGNMENT.test(word));
    const call = workspaceCall(words.slice(first), place, tree, env);
    if (!call) return fromScript(words, place, tree, env, depth) ?? fromWords(words, place, env);
    const inPackage = [...words.slice(0, first), ...call.words];
    const found = call.folders
      .filter((member) => !doesNothing(at(manifestIn(tree, member), 'scripts', call.words[2] ?? '')))
      .map((member) => {
        const one = fromScript(inPackage, member, tree, env, depth) ?? fromWords(inPackage, member, env);
        const enter = `cd ${quoted(`./${posix.relative(`/${place}`, `/${member}`)}`)}`;
        return one && { ...one, before: `${enter} && ${one.before}`, scripted: true };
      });
    return found.every((one) => one !== null) ? together(found, place) : null;
  };
  let here = folder;
  for (const { typed, isNested } of steps) {
    // With two runners, neither one's results tell the whole story.
    if (runnerOf(typed, here)) return null;
    if (isNested || (typed[0] !== 'cd' && typed[0] !== 'pushd')) continue;
    const target = unquoted(typed[1] ?? '/', env);
    here = posix.join(here, target);
    if (posix.isAbsolute(target) || here.startsWith('..')) return null;
  }
  const found = runnerOf(last.typed, here);
  const before = text.slice(0, last.start).replace(/ +$/, '');
  const hasSteps = steps.some(({ words: [first = ''] }) => !/^(cd|export|source|\.|set)$/.test(first));
  return found && { ...found, before: `${before} ${found.before}`, hasSteps: hasSteps || found.hasSteps };
}

/** Such as `echo "no tests yet"`. */
function doesNothing(script: unknown): boolean {
  return (
    typeof script === 'string' && simpleCommandsOf(script).every(({ words, isPlain }) => isPlain && isInert(words))
  );
}

function together(packages: readonly Invocation[], folder: string): Invocation | null {
  const [first] = packages;
  if (!first || packages.length === 1) return first ?? null;
  // A package's build may be there for another's tests, so neither its turn nor its place could be left out.
  if (packages.some((one) => one.hasSteps || one.packages || !one.driver.selectsFiles)) return null;
  const driver = jointDriver(first.driver, packages);
  return { ...first, driver, before: '', launch: [], options: [], paths: [], folder, packages };
}

function fromWords(words: readonly string[], folder: string, env: Environment): Invocation | null {
  const values = words.map((word) => unquoted(word, env));
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  const end = LAUNCHER.test(posix.basename(values[first] ?? '')) ? words.length : first + 1;
  for (let start = Math.max(first, 0); start < end; start++) {
    if (NAMES_A_PACKAGE.test(values[start - 1] ?? '')) continue;
    for (const driver of DRIVERS) {
      const length = driver.claims(values.slice(start));
      if (length === 0) continue;
      const args = words.slice(start + length);
      if (args.includes('--')) return null;
      const launch = words.slice(0, start + length);
      return {
        driver,
        before: '',
        launch,
        ...splitArguments(args, driver, env),
        env,
        folder,
        scripted: false,
        hasSteps: false,
      };
    }
  }
  return null;
}

function splitArguments(
  args: readonly string[],
  driver: Driver,
  env: Environment,
): Pick<Invocation, 'options' | 'paths'> {
  const options: string[][] = [];
  const paths: string[] = [];
  let wantsValue = false;
  for (const word of args) {
    const value = unquoted(word, env);
    if (value.startsWith('-')) options.push([word]);
    else if (wantsValue) options.at(-1)?.push(word);
    else paths.push(word);
    wantsValue = value.startsWith('-') && !value.includes('=') && !driver.flags.test(value);
  }
  return { options, paths };
}

/** Spells out `npm test`, since npm can only add arguments, and selecting tests has to replace some. */
function fromScript(
  words: readonly string[],
  folder: string,
  tree: Tree,
  env: Environment,
  depth: number,
): Invocation | null {
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  const [, called, args = ''] = SCRIPT_CALL.exec(words.slice(first).join(' ')) ?? [];
  if (called === undefined || depth > DEEPEST_SCRIPT) return null;
  const name = called === 't' ? 'test' : called;
  const scripts = at(manifestIn(tree, folder), 'scripts');
  const [script, pre, post] = ['', 'pre', 'post'].map((prefix) => at(scripts, prefix + name));
  if (typeof script !== 'string' || post) return null;
  const found = recognise(
    `${typeof pre === 'string' ? `${pre} && ` : ''}${script} ${args}`,
    folder,
    tree,
    env,
    depth + 1,
  );
  const levels = folder.split('/').filter((part) => part !== '' && part !== '.').length + 1;
  const bins = Array.from({ length: levels }, (_, up) => `$PWD/${'../'.repeat(up)}node_modules/.bin`);
  const exports = [...words.slice(0, first), `PATH="${bins.join(':')}:$PATH"`].join(' ');
  // A package manager's shell goes on after a step that fails.
  return found && { ...found, before: `set +e && export ${exports} && ${found.before}`, scripted: true };
}
