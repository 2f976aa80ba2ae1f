import type { TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';

export const MANIFESTS = /(^|\/)Cargo\.toml$/;

/** Cargo looks for tests in every file that it compiles. Those in production files are known by their text. */
export const testFiles: readonly TestFiles[] = [
  {
    language: 'rust',
    matches: (path) => /(^|\/)(tests\/[^/]+(\/main)?|src\/(.*\/)?tests?(\/.*|_\w+)?|src\/.*_tests?)\.rs$/.test(path),
  },
];

/** A manifest mostly changes for its versions. */
const selectingPart = (text: string): string =>
  (
    text.match(/^\[features\][\s\S]*?(?=^\[|(?![\s\S]))|^(test|doctest|autotests|required-features) *=.*/gm) ?? []
  ).join();

export const settingsFiles: readonly SettingsFile[] = [
  { path: MANIFESTS, partOf: selectingPart },
  { path: /(^|\/)\.config\/nextest\.toml$/ },
];
