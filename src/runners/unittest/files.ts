import { baseName, folderOf } from '../../languages/python/project/paths.js';
import { settingsFor } from '../../languages/python/project/settings.js';
import type { Tree } from '../../model/repository.js';
import type { TestFiles } from '../runner.js';

export const testFiles: readonly TestFiles[] = [{ language: 'python', matches }];

/** unittest and Django load every `test*.py`, but most files called `testing.py` are a library's own code. */
function matches(path: string, tree: Tree): boolean {
  const name = baseName(path);
  // A project that tells pytest where its tests are has said it all.
  if (!/^test.*\.py$/.test(name) || settingsFor(folderOf(path), tree).files) return false;
  if (name === 'tests.py') return true;
  const text = tree.text(path) ?? '';
  return text.includes('TestCase') && /^[ \t]+(?:async )?def test/m.test(text);
}
