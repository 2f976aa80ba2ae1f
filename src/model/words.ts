/** Such as `1 test` or `3 tests`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as `a, b and 3 more`. */
export function firstFew(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return rest > 0 ? `${items.slice(0, most).join(', ')} and ${rest} more` : items.join(', ');
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

/** On one line, with single spaces. */
export function flattened(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Source text on one line, cut to a length that fits a sentence. */
export function excerpt(text: string, most = 120): string {
  return clip(flattened(text), most);
}

/** The names in source text. Words joined by hyphens, as in an option, are one. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}_$][\p{L}\d_$]*(?:-[\p{L}\d]+)*/gu) ?? [];
}

export function inSnakeCase(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
}

/** Finds a name wherever it is no part of a longer one. */
export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<![\\w$])${word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w$])`, 'g');
}

/** A name as words. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .toLowerCase();
}
