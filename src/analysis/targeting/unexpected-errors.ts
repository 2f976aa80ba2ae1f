import type { ChangeUnit } from '../../model/change.js';
import type { Check, Expr, StepOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, ownSteps } from '../../model/walk.js';
import type { Quality } from '../checks/quality.js';
import { referencesTo } from '../reach/references.js';
import { inAnyVocabulary, vocabularyOf } from '../vocabulary.js';
import type { Targeting } from './index.js';

const MAX_CALLERS = 12;
const SPEAKS_OF_ERRORS = /catch|except|reject|throw|raise|\berr|Error|fail|panic/i;

/**
 * The new errors that would end any changed test that provoked them, since none expects them:
 *   raise ValueError("too many seats")        with raises(ValueError, match="no seats left"): ...
 */
export function unexpectedErrors(unit: ChangeUnit, targeting: Targeting, quality: Quality): StepOf<'throw'>[] {
  const { definition, before, lines } = unit;
  const old = throwsIn(before);
  const known = new Set(old.map(({ value }) => printExpr(value)));
  const all = throwsIn(definition);
  const fresh = all.filter(
    ({ line, value }) => value?.kind === 'call' && lines.includes(line) && !known.has(printExpr(value)),
  );
  const tests = fresh.length && all.length > old.length ? testsThatErrorsReach(definition, targeting) : [];
  if (!tests.length) return [];
  const mayExpect = (test: Definition, thrown: Expr): boolean => {
    const expectations = quality.trace(test).checks.filter(({ check }) => check.kind === 'throws' && !check.negated);
    const code = targeting.codeOf(test);
    if (!expectations.length) return code.some(({ text }) => SPEAKS_OF_ERRORS.test(text));
    return (
      code.some(({ text }) => inAnyVocabulary('handlesErrors', text)) ||
      expectations.some(({ check }) => !expectsAnother(check, thrown, unit, targeting))
    );
  };
  return fresh.filter(({ value }) => value && !tests.some((test) => mayExpect(test, value)));
}

function throwsIn(definition: Definition | null): StepOf<'throw'>[] {
  return ownSteps(definition?.detail().body ?? []).flatMap((step) =>
    step.kind === 'throw' ? [{ ...step, kind: step.kind }] : [],
  );
}

/** The changed tests that run a function; none where something on the way may handle its errors. */
function testsThatErrorsReach(definition: Definition, targeting: Targeting): Definition[] {
  const way = new Set([definition]);
  const testCode = new Set<Definition>();
  for (const step of way) {
    const isTransparent =
      step.kind === 'function' && !step.detail().decorators.length && !inAnyVocabulary('handlesErrors', step.text);
    const uses = isTransparent && way.size <= MAX_CALLERS ? targeting.usesOf(step) : null;
    if (!uses) return [];
    for (const { user, references } of uses) {
      const isTestCode = targeting.graph.project.roleOf(user) === 'test';
      const isCalled = references.length > 0 && referencesTo(user, step.name).every(({ role }) => role === 'call');
      if (isTestCode ? !targeting.code().has(user) : !isCalled) return [];
      (isTestCode ? testCode : way).add(user);
    }
  }
  return [...targeting.tests].filter((test) => targeting.codeOf(test).some((part) => testCode.has(part)));
}

/** It names another built-in type, or a message that stands elsewhere in the file and not in this error. */
function expectsAnother({ expected, message }: Check, thrown: Expr, unit: ChangeUnit, { graph }: Targeting): boolean {
  const types = [expected ? lastName(expected) : '', lastName(thrown)];
  const globals = graph.project.languageOf(unit.path)?.globals;
  const isNarrow = !vocabularyOf(unit).broadExceptions.test(types[0] ?? '');
  if (isNarrow && types[0] !== types[1] && types.every((type) => globals?.has(type))) return true;
  const text = [message, expected].find((part) => part?.kind === 'literal');
  if (text?.kind !== 'literal' || text.value.includes('|')) return false;
  const [phrase = ''] = (text.value.replace(/\\./g, '.').match(/[a-z][a-z ]{4,}[a-z]/gi) ?? []).sort(
    (left, right) => right.length - left.length,
  );
  const holdsPhrase = (source: string): boolean => source.toLowerCase().includes(phrase.toLowerCase());
  const others = throwsIn(unit.definition).filter(({ value }) => value !== thrown);
  return !holdsPhrase(printExpr(thrown)) && others.some(({ value }) => holdsPhrase(printExpr(value)));
}
