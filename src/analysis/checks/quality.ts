import type { Check, Expr } from '../../model/code.js';
import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { wordsOf } from '../../model/words.js';
import type { Mocks } from '../reach/mocks.js';
import { localsOf } from '../symbols/locals.js';
import { definitionsIn } from '../symbols/modules.js';
import type { Resolver } from '../symbols/resolver.js';
import { traceOf } from '../trace/index.js';
import { isConstant, isOperation, truthOf } from '../trace/refine.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';
import { comparesWithItself, isTautology } from './tautologies.js';
import { asksUncalledPredicate, kindOfValue } from './values.js';

export { wordsOf };

export type Weakness = 'existence' | 'truthiness' | 'any-exception' | 'comma';

export type Flaw =
  | NonNullable<Check['defect']>
  | 'constant'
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
const ABOUT_NOT_RAISING =
  /(not?|n t|nt|never|without)( \w+){0,2} (rais|throw|crash|fail|error|exception|warn|hang|panic|blow|break|explod|reject|leak|block)|smoke|\b(accepts?|allows?|allowed|tolerates?|survives?|compiles?)\b|\bis (hash|pickle?)able|no ?op\b|gracefully/i;

export function isAboutNotRaising(test: Definition): boolean {
  return ABOUT_NOT_RAISING.test(wordsOf(test.name));
}

export function isAnyException({ expected, message, anyError }: Check): boolean {
  return !message && (!expected || anyError === true);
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
    const { check, runs } = traced;
    if (runs === 'provoked' || traced.presumed) return null;
    if (check.kind === 'fail')
      return runs === 'swallowed' && vocabularyOf(test).catchableFailures.test(check.text) ? 'swallowed' : null;
    if (check.defect) return check.defect;
    if (runs === 'never') return 'stranded';
    if (runs === 'swallowed') return 'swallowed';
    if (runs === 'on-error' && this.onlyOnError(traced, test)) return 'only-on-error';
    if (isTautology(check, test) && !this.onlyLooksConstant(traced, test)) return 'constant';
    if (!traced.inHelper && asksUncalledPredicate(traced.written, test, this.resolver)) return 'uncalled-predicate';
    if (comparesWithItself(traced, this.trace(test), this.resolver)) return 'self-comparison';
    return check.kind === 'exact' && (traced.ofOwnMock || this.callsOnlyMock(check, test)) ? 'own-mock' : null;
  }

  weaknessOf(traced: TracedCheck, test: Definition): Weakness | null {
    const { kind, negated, subject, message } = traced.check;
    if (kind === 'exists' && subject?.kind === 'member' && MOMENT.test(subject.name)) return null;
    if (kind === 'exists') return subject?.kind === 'call' && this.isSearch(subject, test) ? null : 'existence';
    if (kind === 'throws') return !negated && isAnyException(traced.check) ? 'any-exception' : null;
    if (kind !== 'truthy' || negated || !subject) return null;
    const value = kindOfValue(subject, this.trace(test), this.resolver);
    if (value !== 'boolean' && message && !traced.inHelper && readsAsValue(traced.written.message, subject))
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
      this.trace(test).checks.some((other) => other.results.size > 0 && !isTautology(other.check, test))
    );
  }

  private isSearch(value: Expr, test: Definition): boolean {
    const call = vocabularyOf(test).searches.test(lastName(value)) ? this.trace(test).callOf(value) : undefined;
    return call !== undefined && this.resolver.callees(call.expr, call.scope).length === 0;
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
