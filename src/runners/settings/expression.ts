/** Evaluates an expression that selects tests: words joined by `and`, `or`, `not` and brackets. */
export function holds(expression: string, isTrue: (word: string) => boolean): boolean {
  const tokens = expression.slice(0, 2000).match(/[()]|[^\s()]+/g) ?? [];
  let position = 0;
  const take = (token: string): boolean => {
    const found = tokens[position] === token;
    if (found) position++;
    return found;
  };
  const term = (): boolean => {
    if (take('not')) return !term();
    if (!take('(')) return isTrue(tokens[position++] ?? '');
    const value = either();
    take(')');
    return value;
  };
  const both = (): boolean => {
    let value = term();
    while (take('and')) value = term() && value;
    return value;
  };
  const either = (): boolean => {
    let value = both();
    while (take('or')) value = both() || value;
    return value;
  };
  return tokens.length === 0 || either();
}
