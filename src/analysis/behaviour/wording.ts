import type { Expr } from '../../model/code.js';
import type { Definition, Statement } from '../../model/facts.js';
import { expressionsOf, lastName, ownSteps, visitExpr } from '../../model/walk.js';
import { vocabularyOf } from '../vocabulary.js';
import { shapeOf } from './pairing.js';

const HELP_TEXT = /^(help|help_text|description|doc|epilog|usage|msg|hint)$/;
/** Such as `"1.2.3"` and `"cart@1.2.3"`. */
const RELEASE = / "([\w@/:.-]+@)?v?\d+\.\d+\.\d+(?:-[\w.]+)?"/g;
const PLACEHOLDER = /%(\(\w+\))?[sdr]|\{\{?\w*\}/g;
const LEAST_WORDS = 4;

/** Whether all that changed is the wording of sentences in errors, warnings, help and text to translate. */
export function onlyRewords(before: Definition, after: Definition): boolean {
  const [old, current] = [sentencesOf(before), sentencesOf(after)];
  if (old.length === 0 || old.length !== current.length) return false;
  const blanked = (definition: Definition, sentences: readonly string[]): string =>
    sentences.reduce(
      (shape, sentence) => shape.replace(sentence, () => `…${sentence.match(PLACEHOLDER)?.sort() ?? ''}`),
      shapeOf(definition),
    );
  return blanked(before, old) === blanked(after, current);
}

/** Whether all that changed is how code is styled or documented, or which releases are named outside any condition. */
export function onlyRelabels(removed: readonly Statement[], added: readonly Statement[]): boolean {
  const plain = ({ shape, plainShape = shape, kinds, depth }: Statement): string =>
    `${depth} ${kinds.includes('condition') ? plainShape : plainShape.replace(RELEASE, '$1')}`;
  return (
    removed.length === added.length &&
    removed.every((old, index) => {
      const current = added[index];
      return (
        current !== undefined &&
        old.shape !== current.shape &&
        plain(old) === plain(current) &&
        !onlySwaps(old, current)
      );
    })
  );
}

/** Swapping the arms of a choice is no restyling:  ok ? 'green' : 'red'  becomes  ok ? 'red' : 'green' */
function onlySwaps(old: Statement, current: Statement): boolean {
  const sorted = ({ shape }: Statement): string => shape.split(' ').sort().join();
  return old.kinds.includes('condition') && sorted(old) === sorted(current);
}

function sentencesOf(definition: Definition): string[] {
  const { body, decorators } = definition.detail();
  const found = new Set<Expr>();
  const collect = (message: Expr): void =>
    visitExpr(message, {
      expr: (part) => {
        if (part.kind === 'literal' && part.type === 'string' && part.value.trim().split(/\s+/).length >= LEAST_WORDS)
          found.add(part);
      },
    });
  for (const root of [...decorators, ...ownSteps(body).flatMap(expressionsOf)]) {
    visitExpr(root, {
      expr: (call) => {
        if (call.kind !== 'call') return;
        for (const { name, value } of call.args)
          if (vocabularyOf(definition).messageCalls.test(lastName(call)) || HELP_TEXT.test(name ?? '')) collect(value);
      },
    });
  }
  return [...found].map((literal) => (literal.kind === 'literal' ? literal.value : ''));
}
