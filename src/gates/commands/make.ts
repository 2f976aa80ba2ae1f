import { inFolder } from '../../runners/folders.js';
import type { Side } from '../../runners/settings/side.js';
import { readArguments, valuesOf } from '../../runners/shell/options.js';
import type { Script } from './follow.js';
import { programOf } from './runners.js';

interface Target {
  readonly needs: string[];
  readonly recipe: { readonly text: string; readonly line: number }[];
}

export function makeCalls(words: readonly string[], cwd: string, side: Side): Script[] | undefined {
  if (programOf(words) !== 'make') return undefined;
  const parsed = readArguments(words.slice(1), /^(-[Cf]|--directory|--file)$/);
  const folder = inFolder(cwd, valuesOf(parsed, '-C', '--directory')[0] ?? '.');
  const path = [...valuesOf(parsed, '-f', '--file'), 'GNUmakefile', 'makefile', 'Makefile']
    .map((name) => inFolder(folder, name))
    .find((each) => side.has(each));
  const targets = path === undefined ? undefined : side.read(path, parseMakefile);
  if (path === undefined || !targets) return [];
  const goals = parsed.positionals.filter((word) => !/=|^\d+$/.test(word));
  if (!goals.every((goal) => targets.has(goal))) return [];
  // A set's iteration takes in what is added on the way, so this visits each prerequisite once.
  const names = new Set(goals.length > 0 ? goals : [...targets.keys()].slice(0, 1));
  for (const name of names) for (const need of targets.get(name)?.needs ?? []) names.add(need);
  return [...names].flatMap((name) =>
    (targets.get(name)?.recipe ?? []).map(({ text, line }) => ({
      name,
      path,
      line,
      cwd: folder,
      text: text.replace(/^[@+\s-]+/, ''),
      weaknesses: /^[@+\s]*-/.test(text) ? [{ path, line, text: 'a leading -', kind: 'tolerated' as const }] : [],
    })),
  );
}

function parseMakefile(text: string): Map<string, Target> {
  const variables = new Map([['MAKE', 'make']]);
  const expand = (value: string): string =>
    value.replace(/\$[({](\w+)[)}]/g, (_all, name: string) => variables.get(name)?.slice(0, 1000) ?? `$${name}`);
  const targets = new Map<string, Target>();
  let current: Target[] = [];
  let line = 1;
  for (const raw of text.split(/(?<!\\)\n/)) {
    const joined = raw.replaceAll('\\\n', ' ');
    const [, variable, value = ''] = /^(?:export +)?(\w+)\s*[:?]*=\s*(.*)/.exec(joined) ?? [];
    const [, names, needs = ''] = /^([^\s#.][^:=#]*)::?([^=#]*)(#|$)/.exec(joined) ?? [];
    if (raw.startsWith('\t')) {
      for (const { recipe } of current) recipe.push({ text: expand(joined), line });
    } else if (variable) {
      variables.set(variable, expand(value));
    } else if (names) {
      current = (expand(names).match(/\S+/g) ?? []).map((name) => {
        const target = targets.get(name) ?? { needs: [], recipe: [] };
        target.needs.push(...(expand(needs).match(/\S+/g) ?? []));
        targets.set(name, target);
        return target;
      });
    }
    line += raw.split('\n').length;
  }
  return targets;
}
