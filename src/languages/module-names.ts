import type { Escape, Sources } from '../model/escapes.js';
import { wordPattern } from '../model/words.js';

/**
 * A framework that is given a module's name calls the functions that it expects there:
 *   MIDDLEWARE = ["shop.audit"]      load_plugin("audit")
 * `parts` are the module's folders and its own name.
 */
export function moduleNamedInText(path: string, parts: readonly string[], sources: Sources): Escape | null {
  const stem = parts.at(-1);
  if (parts.length < 2 || !stem) return null;
  const holding = (word: string, pattern: RegExp, tier: 'test' | 'code'): string | undefined => {
    for (const file of sources.mentioning(word, path, tier))
      if (pattern.test(sources.tree.text(file) ?? '') && (tier === 'test' || (sources.mayRun?.(file) ?? true)))
        return file;
    return undefined;
  };
  const name = parts.slice(-2).join('.');
  const quoted = new RegExp(`(?<!(?:[lL]ogger|[lL]ogs|patch)[=(]\\s*)["'][\\w. ,]*${wordPattern(name).source}["' ,]`);
  const namer = holding(name, quoted, 'test') ?? holding(name, quoted, 'code');
  if (namer) return { kind: 'named-in-text', reason: `${namer} names the module ${name} in a string` };
  const asPlugIn = new RegExp(
    `\\b\\w*(plug_?in|load|enable|extension|backend)\\w*\\W{1,6}["']${wordPattern(stem).source}["']`,
    'i',
  );
  const loader = holding(stem, asPlugIn, 'test');
  return loader ? { kind: 'named-in-text', reason: `${loader} loads ${stem} by its name` } : null;
}
