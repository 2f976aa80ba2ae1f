import fc from 'fast-check';
import { expect } from 'vitest';

export const applied = (text, { start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end);

const lineNumbers = (text) => text.split('\n').map((_, index) => index + 1);

export function mutantsOf(language, path, text, lines = lineNumbers(text)) {
  return language.mutations(path, text, new Set(lines)).map((edit) => ({ ...edit, text: applied(text, edit) }));
}

/** Every mutant of the samples, with either line end, after checking that each is distinct and keeps its lines. */
export function checkedMutants(language, path, samples) {
  return samples
    .flatMap((sample) => [sample, sample.replaceAll('\n', '\r\n')])
    .flatMap((text) => {
      const mutants = mutantsOf(language, path, text);
      expect(new Set([text, ...mutants.map((mutant) => mutant.text)]).size, text).toBe(mutants.length + 1);
      for (const mutant of mutants) expect(lineNumbers(mutant.text), mutant.text).toEqual(lineNumbers(text));
      return mutants.map((mutant) => mutant.text);
    });
}

/** The samples with seeded line breaks wherever `breakable` matches. */
export function rewrapped(samples, breakable) {
  const choices = fc.sample(fc.infiniteStream(fc.boolean()), { seed: 14, numRuns: samples.length });
  return samples.map((sample, index) =>
    sample.replace(breakable, (place) => (choices[index].next().value ? `${place}\n` : place)),
  );
}
