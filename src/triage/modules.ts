import type { Change } from '../model/change.js';
import { addedLines } from '../model/repository.js';
import { lowerCaseWords } from './outcome.js';
import { visibleText, withoutCodeBlocks } from './prose.js';

// Names that an issue uses in their everyday sense, or that any project has.
const COMMON = new Set(
  `action actions application apps assets base build check checks client code command commands common component components
  config configuration constants context core data default defaults error errors event events exception exceptions feature
  features file files format function functions handler handlers helper helpers hooks index init input interface internal
  issue java json library list logging main message messages model models module modules object option options output package
  packages page pages path public python request requests response result results scripts server service services settings
  setup shared source state string support system test testing tests text time tools type types update user users util utils
  value values version view views`.split(/\s+/),
);
const SHORTEST_NAME = 4;
const IDENTIFIER = /[\p{L}\p{N}_-]+/gu;
const AS_CODE = /`[^`\n]+`|(?<!\S)\S*\w[./_]\w\S*|(?<![\w-])[\w-]+ (?:module|package|component|service|code)\b/g;

/** `order_total`, `order-total` and `OrderTotal` are one name. */
function canonical(name: string): string {
  return lowerCaseWords(name).join('');
}

function namesIn(text: string): string[] {
  return (text.match(IDENTIFIER) ?? []).map(canonical);
}

/** The files and folders of production code whose name points at one place in the repository: that place, by name. */
export function distinctiveModules({ base }: Change, ignored: readonly string[]): Map<string, string> {
  const sources = base.tree.paths.filter((path) => base.classOf(path) === 'production');
  const places = new Map<string, string | null>();
  for (const path of sources) {
    const segments = path.split('/');
    for (const [index, segment] of segments.entries()) {
      const name = canonical(index === segments.length - 1 ? segment.replace(/\..*/, '') : segment);
      const place = segments.slice(0, index + 1).join('/');
      const known = places.get(name);
      if (known === undefined) places.set(name, place);
      else if (known !== place && !place.startsWith(`${known}/`)) places.set(name, null);
    }
  }
  // A folder that holds all the code is the project's own name.
  const [first = '', last = ''] = [sources[0], sources.at(-1)];
  const holdsAll = (place: string): boolean => first.startsWith(`${place}/`) && last.startsWith(`${place}/`);
  const unwanted = new Set([...COMMON, ...ignored.map(canonical)]);
  const isIgnored = (place: string): boolean =>
    ignored.some((name) => `${place}/`.startsWith(name.replace(/\/?$/, '/')));
  return new Map(
    [...places].flatMap(([name, place]) =>
      place && name.length >= SHORTEST_NAME && !unwanted.has(name) && !holdsAll(place) && !isIgnored(place)
        ? [[name, place]]
        : [],
    ),
  );
}

/** The names in the changed paths and on the added lines of code. */
export function touchedNames({ files, comparison }: Change): Set<string> {
  return new Set(
    files.flatMap((file) => {
      const lines = file.class === 'production' ? (comparison.head.text(file.path)?.split('\n') ?? []) : [];
      const added = lines.length ? addedLines(file).map((line) => lines[line - 1]) : [];
      return namesIn([file.path, file.oldPath, ...added].join('\n'));
    }),
  );
}

/** The names that an issue uses, from the most telling to the least. */
export function mentionedNames(issue: { title: string; body: string }): Record<'title' | 'asCode' | 'all', string[]> {
  const body = visibleText(issue.body).replace(/https?:\/\/\S+/g, ' ');
  // A traceback or a sample names many modules that are not at fault.
  const asCode = withoutCodeBlocks(body).match(AS_CODE) ?? [];
  return { title: namesIn(issue.title), asCode: asCode.flatMap(namesIn), all: namesIn(`${issue.title} ${body}`) };
}
