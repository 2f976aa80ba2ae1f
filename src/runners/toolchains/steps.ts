import type { Step } from '../recipe.js';

/** Text as one word of a bash command. */
export function shellWord(text: string): string {
  return /^[\w@./=:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export function runIn(folder: string, commands: readonly string[]): Step {
  return { run: commands.join('\n'), ...(folder === '.' ? {} : { 'working-directory': folder }) };
}
