// Arid code is code that no test should be asked to pin down. These tell it by names and texts, in any language.
import { inSnakeCase } from '../../model/words.js';

const endingIn = (...names: string[]): RegExp => new RegExp(`(^|_)(${names.join('|')})$`);

const ARID_NAME = endingIn(
  // Texts for people.
  'msg|message|help|help_text|hint|description|doc|epilog|usage|label|title|caption|placeholder|tooltip|alt',
  'verbose_name|verbose_name_plural|metavar|display_name|warning',
  // Time.
  '(timeout|delay|interval|backoff|sleep|jitter|debounce|elapsed)(_(ms|s|secs?|seconds|millis))?',
  // Tuning and diagnostics.
  'stack_?level|exc_info|logger|log_level|(buffer|chunk|cache|pool)_?size|maxsize|(max|num)_workers',
);

/** Whether a variable, parameter, key or attribute of this name holds a text for people, a wait or a tuning knob. */
export function isAridName(name: string): boolean {
  return ARID_NAME.test(inSnakeCase(name).replace(/\W/g, '_').replace(/_+$/, ''));
}

const CACHE = '(\\b|_)(cache|memo)|[a-z](Cache|Memo)';
const CACHE_LOOKUP = new RegExp(`(${CACHE})\\.(has|contains(Key|_key)?)\\(|\\bin [\\w.]*(${CACHE})$`);
const CACHE_STORE = new RegExp(`^[\\w.#]*(${CACHE})(\\[[^\\]]*\\] = |\\.(set|put|insert)\\()`);

/** Filling a cache or asking it only saves time. Clearing one is behaviour. */
export const asksCache = (condition: string): boolean => CACHE_LOOKUP.test(condition);
export const fillsCache = (statement: string): boolean => CACHE_STORE.test(statement);

/**
 * Whether a string is written for people.
 *   prose: "No such user", "Saving..."
 *   data: "text/html; charset=utf-8", "Bearer ", "ACTIVE"
 */
export function isProse(content: string): boolean {
  return /\p{L}{2}[,.:!?]? +['"(]?\p{L}+(?![\p{L}=-])|^\p{Lu}\p{Ll}+(\.+|[!?…]|: .*)$|\n/u.test(content);
}

/** The name of an exception's class, whose arguments mostly word a message. */
export const isErrorName = (name: string): boolean => /(Error|Exception|Warning)$/.test(name);
