// What the name of a test says that it is about.
import type { Check } from '../../model/code.js';
import { type Definition, testName } from '../../model/facts.js';
import { wordsOf } from '../../model/words.js';

const ABOUT_NOT_RAISING =
  /(not?|n t|nt|never|without)( \w+){0,2} (rais|throw|crash|fail|error|exception|warn|hang|panic|blow|break|explod|reject|leak|block)|smoke|\b(accepts?|allows?|allowed|tolerates?|survives?|compiles?)\b|\bis (hash|pickle?)able|no ?op\b|gracefully|\b(miri|(data|no) races?|deadlocks?)\b/i;
/** In a comment, or in the name of a helper such as `assert_no_panic`. */
const SAYS_NO_PANIC = /(no|not|n't|never|without)[ _]?panic/i;
const ABOUT_EQUALITY =
  /\b(eq|ne|nan|equality|identity|comparisons?)\b|reflex|(equal|identical|compares?)\w*( \w+)? (it)?self|self equal/;
const ABOUT_REPEATING =
  /\bsame\b|equal|hash|determin|stable|idempot|cache|memo|singleton|consistent|repeat|twice|reuse|intern|pure/;
const ABOUT_PRESENCE = /method|function|expose|defined/i;

export function isAboutNotRaising(test: Definition): boolean {
  return (
    ABOUT_NOT_RAISING.test(wordsOf(test.name)) || SAYS_NO_PANIC.test(test.text) || test.detail().traits.has('example')
  );
}

/** Whether the name makes the point of what would otherwise be a flaw. */
export function namesAsIntended(test: Definition, flaw: string, { subject, expected }: Check): boolean {
  const words = wordsOf(testName(test));
  switch (flaw) {
    case 'self-comparison':
      // Two calls or reads that give one object show a cache.
      return ABOUT_EQUALITY.test(words) || (subject !== expected && ABOUT_REPEATING.test(words));
    case 'uncalled-predicate':
      return ABOUT_PRESENCE.test(test.name);
    case 'dropped-answer':
      return isAboutNotRaising(test);
    default:
      return false;
  }
}
