// Tells from the name that a test program prints in which file the test is written.
const { existsSync, readFileSync } = require('node:fs');
const { basename, dirname, join } = require('node:path');

const texts = new Map();
function textOf(file) {
  if (!texts.has(file)) texts.set(file, existsSync(file) ? readFileSync(file, 'utf8') : '');
  return texts.get(file);
}

/** The file of a module that `file` declares; undefined for one that is written inline. */
function moduleFile(file, folder, name) {
  const declaration = new RegExp(`(?:#\\[path *= *"([^"]+)"\\][^;{]*)?\\bmod (?:r#)?${name} *;`).exec(textOf(file));
  if (declaration?.[1]) return join(dirname(file), declaration[1]);
  return declaration ? [join(folder, `${name}.rs`), join(folder, name, 'mod.rs')].find(existsSync) : undefined;
}

/** `root` starts the program. The cases of a table follow their function's name, and are cut off. */
function locate(root, name) {
  const titles = name.replaceAll('r#', '').split('::');
  let [file, folder] = [root, dirname(root)];
  while (titles.length > 1 && /^\w+$/.test(titles[0])) {
    const inner = moduleFile(file, folder, titles[0]);
    if (!inner) break;
    [file, folder] = [inner, basename(inner) === 'mod.rs' ? dirname(inner) : inner.replace(/\.rs$/, '')];
    titles.shift();
  }
  const declares = (word, title) => /^\w+$/.test(title) && new RegExp(`\\b${word} ${title}\\b`).test(textOf(file));
  const last = titles.findIndex((title) => declares('fn', title) && !declares('mod', title));
  return { file, titles: last < 0 ? titles : titles.slice(0, last + 1), isFound: last >= 0 };
}

/** Packages of one workspace may have programs of one name. */
exports.testNamed = (roots, name) => {
  const places = roots.map((root) => locate(root, name));
  return places.find(({ isFound }) => isFound) ?? places[0] ?? { file: null, titles: name.split('::') };
};

/** Gives examples the titles that they have in the analysis, such as `doc test 2 of Cart::total`. */
exports.titledExamples = (examples) => {
  const counts = new Map();
  return examples
    .sort((left, right) => left.line - right.line)
    .map((example) => {
      const isOfModule = /^\s*\/\/!/.test(textOf(example.file).split('\n')[example.line - 1] ?? '');
      const item = example.item.replace(/<.*>/, '').replace(/^([a-z_]\w*::)+/, '');
      const subject = isOfModule ? 'the module' : item;
      const count = (counts.get(example.file + subject) ?? 0) + 1;
      counts.set(example.file + subject, count);
      return { ...example, titles: [`doc test ${count > 1 ? `${count} ` : ''}of ${subject}`] };
    });
};
