import { posix } from 'node:path';

const LISTS_FILES =
  /\b(r?glob|iglob|globSync|globby\w*|iterdir|listdir|scandir|walk(_packages)?|iter_modules|(read|open)dir(Sync)?|require\.context)\s*[(<]|ls-files|fast-glob/;
/** A query, as in `./page.js?raw`, makes an import give something else than the module. */
const PLAIN_IMPORT = /(\bfrom|\bimport|\b(require|import|mock)\()\s*(['"])[^'"?!]*\3/g;

/**
 * Whether code may read a file as text, where no call leads from one to the other: it names the file, or lists folders.
 *   readFileSync('src/page.js')
 *   Path("docs").glob("*.md")
 * Production code mostly lists its users' folders, so it also has to name one above the file.
 */
export function mayRead(code: string, isTestCode: boolean, path: string): boolean {
  const { base, name, dir } = posix.parse(path);
  const names = (word: string, text: string): boolean =>
    text.includes(word) && new RegExp(`['"\`/]${word.replace(/[^\w]/g, '\\$&')}['"\`/?]`).test(text);
  if (code.includes(name)) {
    const rest = code.replace(PLAIN_IMPORT, '');
    if (names(base, rest) || (/\bresolve\(|\.__file__/.test(rest) && names(name, rest))) return true;
    if (rest.includes(`${name}.__file__`)) return true;
  }
  return LISTS_FILES.test(code) && (isTestCode || dir.split('/').some((folder) => folder && names(folder, code)));
}
