import { type ParseError, type ParserOptions, type ParserPlugin, parse } from '@babel/parser';
import type { File } from '@babel/types';
import { messageOf } from '../../../model/errors.js';
import { type Component, componentOf } from './components.js';
import { withGitLines } from './lines.js';

const OPTIONS: ParserOptions = {
  sourceType: 'module',
  attachComment: false,
  errorRecovery: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowNewTargetOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
  createImportExpressions: true,
};

const PROPOSALS: ParserPlugin[] = [
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'exportDefaultFrom',
  'sourcePhaseImports',
];

/** Errors that Babel recovers from by guessing at the tree. The others, such as a repeated name, leave it sound. */
const GUESSED = /^(MissingSemicolon|UnexpectedToken|Unterminated|DeclarationMissingInitializer|InvalidLhs)/;

/** The tree, or why there is none. */
export function parseFile(
  path: string,
  text: string,
  component: Component | null = componentOf(path, text),
): File | string {
  if (component) return parseFile(path + component.ending, component.script);
  let problem: string | undefined;
  for (const dialect of dialects(path)) {
    try {
      const file = parse(text, { ...OPTIONS, ...dialect });
      const guessed = file.errors?.find((error: ParseError) => GUESSED.test(error.reasonCode));
      if (!guessed) return withGitLines(file, text);
      problem ??= describeProblem(guessed);
    } catch (error) {
      problem ??= describeProblem(error);
    }
  }
  return problem ?? 'syntax error';
}

export function describeProblem(error: unknown): string {
  if (error instanceof RangeError) return 'the code is nested too deeply';
  return messageOf(error).replace(/^(.*?)\.? \((\d+):\d+\)$/s, 'syntax error on line $2: $1');
}

function dialects(path: string): ParserOptions[] {
  const using = (...plugins: ParserPlugin[]): ParserOptions => ({ plugins: [...plugins, ...PROPOSALS] });
  if (/\.[cm]?tsx?$/i.test(path)) {
    const base: ParserPlugin[] = /x$/i.test(path) ? ['typescript', 'jsx'] : ['typescript'];
    return [using(...base, 'decorators-legacy'), using(...base, 'decorators')];
  }
  return [
    using('jsx', 'decorators'),
    using('jsx', 'flow', 'decorators-legacy'),
    { ...using('jsx'), sourceType: 'script', allowAwaitOutsideFunction: false },
  ];
}
