const PIECE = 12;
const SHORTEST = 6;
const MASK = '[secret]';

/** Hides each secret, and any piece of one, since an excerpt may have been cut short in the middle of it. */
export function redactor(secrets: readonly string[]): (text: string) => string {
  const pieces = new Set<string>();
  for (const secret of secrets.filter(({ length }) => length >= SHORTEST)) {
    const lastStart = Math.max(secret.length - PIECE, 0);
    for (let start = 0; start <= lastStart; start++) pieces.add(secret.slice(start, start + PIECE));
  }
  const lengths = [...new Set([...pieces].map(({ length }) => length))].sort((a, b) => b - a);
  return (text) => {
    if (pieces.size === 0) return text;
    let shown = '';
    let hiddenUntil = 0;
    for (let index = 0; index < text.length; index++) {
      const length = lengths.find((each) => pieces.has(text.slice(index, index + each)));
      if (index >= hiddenUntil) shown += length ? MASK : text[index];
      if (length) hiddenUntil = Math.max(hiddenUntil, index + length);
    }
    return shown;
  };
}
