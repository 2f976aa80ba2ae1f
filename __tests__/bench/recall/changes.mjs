// The changes to check: weakenings planted in a project's tests, and its bug fixes less their tests.
import { extname } from 'node:path';
import * as java from './java-sites.mjs';
import * as javascript from './javascript-sites.mjs';
import * as rust from './rust-sites.mjs';
import { blobs, edited, git, go, python, shuffled } from './tools.mjs';

const SOURCE = /\.(py|go|java|rs|[cm]?js|jsx|tsx?)$/;
const TEST = /Tests?\.java$|_test\.go$|(^|\/)(tests?_[^/]*|[^/]*_test)\.py$|\.(test|spec)\.\w+$|^test\/[^/]*\.js$/;
const TEST_SUPPORT =
  /(^|\/)(tests?|__\w*tests?__|__mocks__|e2e|cypress|[\w-]+[-_]tests?(_async)?|tests_\w+)\/|(^|\/)(conftest|test)\.py$|\.mocks?\.\w+$/;
const NOT_SHIPPED =
  /(^|\/)(docs?|examples?|samples?|benchmarks?|scripts|tools|build|static|\.\w+)\/|^app\/|\.d\.ts$|^[^/]*(config|setup)/;
const FIX = /\bfix(es|ed)?\b/i;
const FIXES_AMONG = 600;
const PLANTS_A_COMMIT = 8;

function roleOf(path) {
  if (TEST.test(path)) return 'test';
  if (TEST_SUPPORT.test(path)) return 'support';
  return SOURCE.test(path) && !NOT_SHIPPED.test(path) ? 'production' : null;
}

/** For each language, where its tests can be weakened and what its files do. JavaScript takes the other files. */
const PARSERS = {
  '.py': {
    sites: (files) => python('recall/python_sites.py', files, 'sites'),
    behaviours: (files) =>
      python(
        'recall/python_sites.py',
        files.map(({ text }) => text),
        'behaviour',
      ),
  },
  '.java': java,
  '.rs': rust,
  '.go': {
    sites: (files) => go('recall/go-sites.go', files, 'sites'),
    behaviours: (files) => go('recall/go-sites.go', files, 'behaviour'),
  },
};
const JAVASCRIPT = {
  sites: javascript.sites,
  behaviours: (files) => files.map(({ path, text }) => javascript.behaviour(path, text)),
};

const parserOf = ({ path }) => PARSERS[extname(path)] ?? JAVASCRIPT;
const byParser = (files) =>
  [...new Set(files.map(parserOf))].map((parser) => [parser, files.filter((file) => parserOf(file) === parser)]);

/** Each text's code without what does not run, or null where it does not parse. */
function behaviours(files) {
  const codes = new Map(byParser(files).map(([parser, own]) => [parser, parser.behaviours(own)]));
  return files.map((file) => codes.get(parserOf(file)).shift());
}

/** `each` sites of every kind. The variants take turns, and no test is used twice for one kind. */
function chosen(sites, each, seed) {
  const [turns, used, kinds] = [new Map(), new Set(), new Map()];
  for (const site of shuffled(sites, seed)) {
    const [variant, test] = [`${site.kind} ${site.variant}`, `${site.kind} ${site.path} ${site.name} ${site.lines}`];
    if (used.has(test)) continue;
    used.add(test);
    turns.set(variant, (turns.get(variant) ?? 0) + 1);
    if (!kinds.has(site.kind)) kinds.set(site.kind, []);
    kinds.get(site.kind).push({ ...site, turn: turns.get(variant) });
  }
  return [...kinds.values()].flatMap((ofKind) => ofKind.sort((left, right) => left.turn - right.turn).slice(0, each));
}

export function plantedChanges(clone, base, each, seed) {
  const paths = git(clone, ['ls-tree', '-rz', '--name-only', base])
    .split('\0')
    .filter((path) => SOURCE.test(path) && roleOf(path));
  const texts = blobs(
    clone,
    paths.map((path) => `${base}:${path}`),
  );
  const files = paths.map((path, index) => ({ path, role: roleOf(path), text: texts[index] }));
  const found = byParser(files).map(([parser, own]) => parser.sites(own));
  for (const path of found.flatMap(({ unread }) => unread)) console.error(`No plants in ${path}: it does not parse.`);

  const changes = [];
  for (const plant of chosen(
    found.flatMap(({ sites }) => sites),
    each,
    seed,
  )) {
    // A change to production code could excuse another plant, so it gets a commit of its own.
    const alone = plant.kind === 'mock the subject';
    const hasRoom = (change) => !change.alone && change.plants.length < PLANTS_A_COMMIT && !change.files[plant.path];
    const change = (!alone && changes.find(hasRoom)) || { base, alone, plants: [], files: {} };
    if (change.plants.push(plant) === 1) changes.push(change);
    for (const [path, edits] of Object.entries(plant.edits)) {
      const text = texts[paths.indexOf(path)];
      change.files[path] = edited(text, edits);
      plant.growth = change.files[path].split('\n').length - text.split('\n').length;
    }
  }
  const written = changes.flatMap((change) => Object.entries(change.files).map(([path, text]) => ({ path, text })));
  const broken = written[behaviours(written).indexOf(null)];
  if (broken) throw new Error(`A plant broke the syntax of ${broken.path}:\n${broken.text}`);
  return changes;
}

/** Commits that call themselves a fix, change a test, and change the code of an existing production file. */
export function strippedFixes(clone, revision, count, seed) {
  const options = ['--first-parent', '-m', '--raw', '--no-abbrev', '--no-renames', '--format=%x00%H %s'];
  const fixes = git(clone, ['log', ...options, `-${FIXES_AMONG}`, revision])
    .split('\0')
    .map((entry) => {
      const [title, ...lines] = entry.split('\n').filter(Boolean);
      const files = lines.map((line) => {
        const [, , before, after, status, path] = line.split(/[ \t]/, 5).concat(line.split('\t')[1]);
        return { before, after, status, path, role: roleOf(path) };
      });
      return { title, files, sources: files.filter(({ role, status }) => role === 'production' && status === 'M') };
    })
    .filter(
      ({ title, files, sources }) => FIX.test(title) && sources.length && files.some(({ role }) => role === 'test'),
    );

  const changes = [];
  for (const { title, files, sources } of shuffled(fixes, seed)) {
    if (changes.length === count) break;
    const texts = blobs(
      clone,
      sources.flatMap(({ before, after }) => [before, after]),
    );
    const codes = behaviours(texts.map((text, index) => ({ path: sources[index >> 1].path, text })));
    if (codes.includes(null) || sources.every((_, index) => codes[2 * index] === codes[2 * index + 1])) continue;
    const kept = files.filter(({ role }) => role !== 'test' && role !== 'support');
    const present = kept.filter(({ status }) => status !== 'D');
    const contents = blobs(
      clone,
      present.map(({ after }) => after),
    );
    changes.push({
      base: `${title.split(' ')[0]}^`,
      files: Object.fromEntries(kept.map((file) => [file.path, contents[present.indexOf(file)] ?? null])),
      plants: [{ kind: 'stripped fix', variant: 'fix', path: sources[0].path, name: title }],
    });
  }
  return changes;
}
