import type { Exclusion } from '../../model/collects.js';
import type { Definition } from '../../model/facts.js';
import type { TestContext, TestFiles } from '../runner.js';
import { packageKeys, type SettingsFile } from '../settings/files.js';
import { IN_TEST_FOLDER, inPackagesUsing } from '../settings/javascript-test-files.js';

export const MOCHA_CONFIG = /(^|\/)\.?mocharc(\.[\w-]+)*\.([cm]?js|jsonc?|ya?ml)$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: MOCHA_CONFIG, isCode: true }, packageKeys('mocha')];

export const testFiles: readonly TestFiles[] = [inPackagesUsing(/\bmocha\b/, IN_TEST_FOLDER)];

const usesMochaAlone = inPackagesUsing(
  /^(?![\s\S]*\b(vitest|jest|playwright)\b)[\s\S]*\bmocha\b/,
  IN_TEST_FOLDER,
).isUsed;

/** Mocha does not wait for a suite, so what that declares after an `await` comes too late. */
export function passesOver(test: Definition, { project: { tree } }: TestContext): Exclusion | null {
  if (!test.detail().traits.has('declared-late') || !usesMochaAlone?.(test.path, tree)) return null;
  if (/['"](node:test|bun:test|vitest)['"]/.test(tree.text(test.path) ?? '')) return null;
  return {
    kind: 'uncollected',
    reason: 'Mocha does not wait for a suite that awaits before it declares its tests',
    help: 'Move the `await` into a `before` hook.',
    at: test.owner ?? test,
  };
}
