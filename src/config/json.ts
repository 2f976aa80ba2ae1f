import { visit } from 'jsonc-parser';

/** `JSON.parse` keeps the last of two equal keys, and so would drop a setting without a word. */
export function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (name, _offset, _length, line) => {
      if (open.at(-1)?.has(name)) throw new Error(`line ${line + 1}: "${name}" is set twice`);
      open.at(-1)?.add(name);
    },
  });
}
