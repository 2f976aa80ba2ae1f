// Usage: node .ci/neutral.mjs [folder]. Fails where src/analysis names a language, library, runner or file extension.
// A Biome plugin cannot do it, since its patterns do not see comments.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const NAMES = `python javascript typescript ecmascript java kotlin scala rust golang ruby php swift vue svelte astro react
  pytest unittest doctest conftest django flask numpy jest vitest mocha jasmine chai sinon playwright cypress supertest
  testing.library junit testng assertj hamcrest mockito maven gradle cargo rstest mockall testify gomock npm babel
  tree.sitter docusaurus node_modules site-packages`;
const FORBIDDEN = [
  new RegExp(`(?<![a-z])(${NAMES.split(/\s+/).join('|')})(?![a-z])`, 'i'),
  /\b(Go|Node\.js|JSX)\b/,
  /\.(py|[cm]?[jt]sx?|go|rs|kt|rb|cs|json|toml|ya?ml)\b/,
  /\b__[a-z]+__\b|@ts-|\b(os\\?\.environ|process\\?\.env|toBe\w*|toEqual)\b/,
];
const IMPORTED_FILE = /\bfrom '[^']+'/;

const folder = process.argv[2] ?? resolve(import.meta.dirname, '../src/analysis');
for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  for (const [index, line] of readFileSync(join(folder, file), 'utf8').split('\n').entries()) {
    // The words of an identifier count one by one.
    const text = line.replace(IMPORTED_FILE, '');
    const spellings = [text, text.replace(/([a-z])([A-Z])/g, '$1 $2')];
    const found = FORBIDDEN.flatMap((pattern) => spellings.map((each) => pattern.exec(each)?.[0])).find(Boolean);
    if (!found) continue;
    console.error(`${join(folder, file)}:${index + 1} names "${found}". Put it in a table under src/languages.`);
    process.exitCode = 1;
  }
}
