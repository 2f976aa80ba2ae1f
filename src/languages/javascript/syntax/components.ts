// A Vue or Svelte file is scripts, style sheets and markup. Each view of it keeps the file's offsets and lines.

export const COMPONENT_EXTENSIONS = ['.vue', '.svelte'];

/** An indented tag is inside the markup, as the `<script>` of a page's head is. */
const BLOCK =
  /<!--[\s\S]*?-->|(?<=^|^<.*>)(?<open><(?<tag>script|style)\b(?:"[^"]*"|'[^']*'|[^>"'])*(?<!\/)>)(?<body>[\s\S]*?)<\/\k<tag>\s*>/gm;
const LANGUAGE = /\slang=["']?(\w+)/;
const SCRIPT_ENDINGS: Readonly<Record<string, string>> = {
  js: '.js',
  jsx: '.jsx',
  ts: '.ts',
  tsx: '.tsx',
  typescript: '.ts',
};

export interface Component {
  /** The text with all but the scripts blanked. */
  readonly script: string;
  /** Where the code of the first script begins. */
  readonly scriptStart: number | undefined;
  /** That of a plain file in the language of the scripts. */
  readonly ending: string;
  /** The stretches before, between and after the scripts, with comments and style sheets blanked. */
  readonly markup: readonly { readonly start: number; readonly text: string }[];
}

export function isComponent(path: string): boolean {
  return COMPONENT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

export function componentOf(path: string, text: string): Component | null {
  return isComponent(path) ? splitComponent(text) : null;
}

function splitComponent(text: string): Component {
  let [script, ending, done] = ['', '.js', 0];
  let scriptStart: number | undefined;
  const markup: { start: number; text: string }[] = [];
  const addMarkup = (end: number): void => {
    const stretch = text.slice(done, end).replace(BLOCK, (block) => (/^<script/.test(block) ? block : blank(block)));
    markup.push({ start: done, text: stretch });
  };
  for (const { 0: block, index, groups: { tag, open = '', body = '' } = {} } of text.matchAll(BLOCK)) {
    const own = SCRIPT_ENDINGS[LANGUAGE.exec(open)?.[1] ?? 'js'];
    if (tag !== 'script' || !own) continue;
    addMarkup(index);
    scriptStart ??= index + open.length;
    script += blank(text.slice(script.length, index + open.length)) + body;
    if (own !== '.js') ending = own;
    done = index + block.length;
  }
  addMarkup(text.length);
  return { script, scriptStart, ending, markup };
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}
