import type { Check, Expr } from '../../model/code.js';
import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, lastName } from '../../model/walk.js';
import { wordsOf } from '../../model/words.js';
import { isConstant, isOperation, truthOf } from '../expressions.js';
import type { Mocks } from '../reach/mocks.js';
import { localsOf } from '../symbols/locals.js';
import { definitionsIn } from '../symbols/modules.js';
import type { Resolver } from '../symbols/resolver.js';
import { traceOf } from '../trace/index.js';
import type { Runs, Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';
import { namesAsIntended } from './named-intent.js';
import { holdsForEveryValue } from './possible-values.js';
import { comparesWithItself, isTautology } from './tautologies.js';
import { asksUncalledPredicate, givesOneValue, kindOfValue } from './values.js';

export type Weakness = 'existence' | 'truthiness' | 'any-exception' | 'comma' | 'short-text' | 'empty-result';

export type Flaw =
  | NonNullable<Check['defect']>
  | 'constant'
  | 'always-holds'
  | 'never-called'
  | 'self-comparison'
  | 'uncalled-predicate'
  | 'swallowed'
  | 'stranded'
  | 'only-on-error'
  | 'own-mock';

const SENTENCE =
  /\b(should|must|expect\w*|fail\w*|not?|is|are|was|were|missing|empty|error|wrong|invalid|bad|got|needs?|required?|found|cannot|never|unexpected|sanity|none|mismatch|without|return(s|ed))\b|n't|[:!?]/i;
/** That such a field is set says that something happened; when it did is not the test's to know. */
const MOMENT = /[a-z](ed_at|edAt|ed_on|edOn)$/;
/** A pattern that every text matches. */
export const ANY_TEXT = /^(\^?\.[*+]?\$?)?$/;
const MESSAGE = /^(message|msg|detail|reason|stderr)$/;
const LOST: Partial<Record<Runs, Flaw>> = {
  never: 'stranded',
  uncalled: 'never-called',
  floating: 'not-awaited',
  swallowed: 'swallowed',
};

export function isAnyException({ expected, message, anyError }: Check): boolean {
  const saysNothing = !message || (message.kind === 'literal' && ANY_TEXT.test(message.value));
  return saysNothing && (!expected || anyError === true);
}

/** Judges the checks of one side's tests. */
export class Quality {
  readonly trace = memoize((test: Definition): Trace => traceOf(test, this.resolver));

  constructor(
    readonly resolver: Resolver,
    private readonly mocks: Mocks,
  ) {}

  /** Why the check cannot fail, or cannot say anything of the code. */
  flawOf(traced: TracedCheck, test: Definition): Flaw | null {
    const flaw = this.seemingFlawOf(traced, test);
    return flaw && !namesAsIntended(test, flaw, traced.check) ? flaw : null;
  }

  /** Its flaw, whatever the name of the test says. */
  seemingFlawOf(traced: TracedCheck, test: Definition): Flaw | null {
    const { check, runs } = traced;
    if (runs === 'provoked' || traced.presumed) return null;
    if (check.kind === 'fail')
      return runs === 'swallowed' && (check.byThrow || vocabularyOf(test).catchableFailures.test(check.text))
        ? 'swallowed'
        : null;
    if (check.defect) return check.defect;
    if (LOST[runs]) return LOST[runs];
    if (runs === 'on-error' && this.onlyOnError(traced, test)) return 'only-on-error';
    if (isTautology(check, test) && !this.onlyLooksConstant(traced, test)) return 'constant';
    if (holdsForEveryValue(traced, this.trace(test), this.resolver) && !readsLaterValue(traced, test))
      return 'always-holds';
    if (!traced.inHelper && asksUncalledPredicate(traced, test, this.resolver)) return 'uncalled-predicate';
    if (comparesWithItself(traced, this.trace(test), this.resolver)) return 'self-comparison';
    return check.kind === 'exact' && (traced.ofOwnMock || this.callsOnlyMock(check, test)) ? 'own-mock' : null;
  }

  weaknessOf(traced: TracedCheck, test: Definition): Weakness | null {
    const { kind, negated, subject, message, state } = traced.check;
    if (state) return null;
    if (this.asksForFewLetters(traced, test)) return 'short-text';
    if (kind === 'exists' && subject?.kind === 'member' && MOMENT.test(subject.name)) return null;
    if (kind === 'exists')
      return subject && (this.isSearch(subject, test) || this.hasOneValue(subject, test)) ? null : 'existence';
    if (kind === 'partial' && !negated && asksForNothing(traced.check.expected)) return 'existence';
    if (kind === 'throws') return !negated && isAnyException(traced.check) ? 'any-exception' : null;
    if (kind !== 'truthy' || negated || !subject) return null;
    const value = kindOfValue(subject, this.trace(test), this.resolver);
    if (
      value !== 'boolean' &&
      message &&
      !traced.inHelper &&
      readsAsValue(isText(message) ? traced.written.message : message, subject)
    )
      return 'comma';
    return value === 'structured' ? 'truthiness' : null;
  }

  /** The checks of a test that can fail. */
  readonly effective = memoize((test: Definition): TracedCheck[] =>
    this.trace(test).checks.filter(
      (traced) => traced.runs !== 'provoked' && traced.check.kind !== 'count' && !this.flawOf(traced, test),
    ),
  );

  /** Effective, and not weak. */
  constrains(traced: TracedCheck, test: Definition): boolean {
    return traced.check.kind !== 'count' && !this.flawOf(traced, test) && !this.weaknessOf(traced, test);
  }

  /** The only check of a message finds one or two letters in it:  assert "a" in str(error) */
  private asksForFewLetters({ check }: TracedCheck, test: Definition): boolean {
    const { kind, negated, subject } = check;
    const part = kind === 'throws' ? check.message : kind === 'partial' ? check.expected : null;
    if (negated || !subject || part?.kind !== 'literal' || !/^[a-z]{1,2}$/i.test(part.value)) return false;
    const { checks, calls } = this.trace(test);
    if (kind === 'throws') return !check.expected && checks.length === 1;
    const showsError =
      vocabularyOf(test).textConversions.test(lastName(subject)) && calls.some(({ handled }) => handled);
    const isAlone = !checks.some(
      (other) => other.check !== check && printExpr(other.check.subject) === printExpr(subject),
    );
    return isAlone && (showsError || MESSAGE.test(lastName(subject)));
  }

  /** A handler's check that the error is absent, or that cannot pass, fails the test exactly when it should. */
  private onlyOnError({ check }: TracedCheck, test: Definition): boolean {
    const forbidsError = check.negated || truthOf(check.subject) !== null || truthOf(check.expected) === false;
    const counts = (hook: Definition): boolean => this.trace(hook).checks.some((other) => other.check.kind === 'count');
    return (
      !forbidsError &&
      this.trace(test).checks.every((other) => other.runs === 'on-error') &&
      !this.resolver.fixtures.around(test).some(counts)
    );
  }

  private onlyLooksConstant(traced: TracedCheck, test: Definition): boolean {
    return this.guardsOwnData(traced, test) || this.marksPlace(traced, test) || readsLaterValue(traced, test);
  }

  /** Where checks are counted, one that always passes shows that its callback or branch ran. */
  private marksPlace({ runs }: TracedCheck, test: Definition): boolean {
    return runs !== 'always' && this.trace(test).checks.some(({ check }) => check.kind === 'count');
  }

  /** Such as a check that two samples are equally long, on which the rest of the test relies. */
  private guardsOwnData({ check, written }: TracedCheck, test: Definition): boolean {
    return (
      check.kind === 'exact' &&
      isOperation(check.subject, 'length') &&
      !isConstant(written.subject) &&
      this.trace(test).checks.some((other) => !other.results.isEmpty && !isTautology(other.check, test))
    );
  }

  /** That a search or a filter finds anything says what was found. */
  private isSearch(value: Expr, test: Definition): boolean {
    if (isOperation(value, 'comprehension')) return value.operands.length > 2;
    const call = vocabularyOf(test).searches.test(lastName(value)) ? this.trace(test).callOf(value) : undefined;
    return call !== undefined && this.resolver.callees(call.expr, call.scope).length === 0;
  }

  private hasOneValue(value: Expr, test: Definition): boolean {
    const call = this.trace(test).callOf(value);
    return call !== undefined && this.resolver.callees(call.expr, call.scope).some(givesOneValue);
  }

  /** The test calls a function that it has replaced, and looks at nothing else. */
  private callsOnlyMock({ subject }: Check, test: Definition): boolean {
    const call = subject && this.trace(test).callOf(subject);
    if (!call || call.scope !== test) return false;
    const mocks = this.mocks
      .of(test)
      .filter(({ mock, scope }) => (scope === test || mock.target.kind === 'module') && !mock.callsThrough);
    if (!mocks.length) return false;
    const callees = definitionsIn(this.resolver.resolve(call.expr.callee, test)).filter(
      (callee) => this.resolver.project.roleOf(callee) === 'production',
    );
    return callees.some(
      (callee) => callee.kind === 'function' && mocks.some((placed) => this.mocks.intercepts(placed, callee, test)),
    );
  }
}

/** A callback may run after its variable has been given another value. */
function readsLaterValue({ runs, written: { subject } }: TracedCheck, test: Definition): boolean {
  return runs === 'maybe' && subject?.kind === 'name' && (localsOf(test).values.get(subject.name)?.length ?? 0) > 1;
}

/** A pattern that any text matches, or a matcher for no items, such as `arrayContaining([])`. */
function asksForNothing(part: Expr | null): boolean {
  if (part?.kind === 'literal') return part.type === 'pattern' && ANY_TEXT.test(part.value);
  const [inner] = isOperation(part, 'matching') ? part.operands : [];
  return (inner?.kind === 'list' || inner?.kind === 'map') && childrenOf(inner).length === 0;
}

function isText(value: Expr): boolean {
  return value.kind === 'literal' && value.type === 'string';
}

function readsAsValue(message: Expr | undefined, subject: Expr): boolean {
  if (!message || !isConstant(message)) return false;
  if (message.kind !== 'literal' || message.type !== 'string') return true;
  const label = wordsOf(message.value).trim();
  const namesSubject = label !== '' && ` ${wordsOf(lastName(subject))} `.includes(` ${label} `);
  return (
    !SENTENCE.test(message.value.replace(/:\/\/|(?<=\d):/g, '')) &&
    message.value.trim().split(/\s+/).length <= 2 &&
    !namesSubject
  );
}
