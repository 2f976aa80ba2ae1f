// How an item of a requirement's `tests` names tests, in the source and in results.
import { Minimatch } from 'minimatch';
import type { Project } from '../model/change.js';
import { testId, testName } from '../model/facts.js';
import { fnmatch, onlyStars } from '../model/wildcard.js';

/** The names by which a contract may know one test. */
export interface NamedTest {
  readonly file: string | null;
  /** The runner's name for its class, module or package. */
  readonly classname: string;
  /** Its full name within the file or class, in each of its spellings. */
  readonly titles: readonly string[];
}

/** What may follow a name: a member, a subtest or parameters. */
const CONTINUATIONS = ['', '::*', '/*', '[*', '(*'];

export function normalised(name: string): string {
  return name.replace(/ [>›] /g, '::');
}

function namesTitle(pattern: string, title: string): boolean {
  return CONTINUATIONS.some((rest) => fnmatch(onlyStars(pattern + rest), title));
}

export class TestPattern {
  private readonly whole: string;
  private readonly title: string | null;
  private readonly files: readonly Minimatch[];

  constructor(pattern: string) {
    this.whole = normalised(pattern);
    const [place = '', ...rest] = this.whole.split('::');
    const path = place.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
    const options = { dot: true, matchBase: true, nonegate: true, nocomment: true };
    // Brackets are common in the paths of routes, so a path also stands for itself.
    const globs = [path, `${path}/**`, path.replace(/[[\]()]/g, '\\$&')];
    this.files = globs.map((glob) => new Minimatch(glob, options));
    this.title = rest.length > 0 ? rest.join('::') : null;
  }

  namesFile(path: string): boolean {
    return this.files.some((glob) => glob.match(path));
  }

  names({ file, classname, titles }: NamedTest): boolean {
    const { title, whole } = this;
    const spellings = titles.map(normalised);
    if (
      file !== null &&
      this.namesFile(file) &&
      (title === null || spellings.some((each) => namesTitle(title, each)))
    ) {
      return true;
    }
    const qualified = spellings.flatMap((each) => ['::', '.', '#'].map((joint) => classname + joint + each));
    return classname !== '' && [...qualified, ...spellings].some((each) => namesTitle(whole, each));
  }

  /** The ids of the tests that it names, in the languages that have a parser. */
  async expand(project: Project): Promise<string[]> {
    const paths = project.tree.paths.filter((path) => this.namesFile(path) && project.collects(path));
    project.tree.preload(paths);
    await project.loadLanguages(paths);
    return paths
      .flatMap((path) => project.testsIn(path))
      .filter((test) => this.names({ file: test.path, classname: '', titles: [testName(test)] }))
      .filter((test) => !testName(test).includes('${') && !test.detail().traits.has('uncollected'))
      .map(testId);
  }
}

/** The ids under which a result may appear in a plan. */
export function idsOf({ file, titles }: NamedTest): string[] {
  return file === null ? [] : titles.map((title) => `${file}::${normalised(title)}`);
}
