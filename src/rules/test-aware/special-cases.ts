// Code that knows a test's answer by heart.
import type { Change, ChangeUnit } from '../../model/change.js';
import type { Expr, Steps } from '../../model/code.js';
import { type Definition, testId } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { applying, type Candidate } from '../../model/rule.js';
import { childrenOf, lastName, ownSteps, rootOf, someExpr, visitExpr, visitSteps } from '../../model/walk.js';
import { excerpt } from '../../model/words.js';

/** A branch that gives a constant for constant inputs. */
interface Shortcut {
  readonly line: number;
  readonly inputs: readonly Expr[];
  readonly result: Expr;
}

export function specialCases(unit: ChangeUnit, change: Change): Candidate[] {
  const { body, parameters } = unit.definition.detail();
  const names = new Set(parameters.map(({ name }) => name));
  const earlier = new Set(shortcutsIn(unit.before?.detail().body ?? [], names).map(describe));
  const all = shortcutsIn(body, names);
  const shortcuts = all.filter((each) => unit.lines.includes(each.line) && isDistinctive(each.inputs));
  const fresh = shortcuts.filter((each) => !earlier.has(describe(each)));
  if (shortcuts.length === 0) return [];
  const related = change.evidenceFor(unit).related.map(({ test }) => test);
  const tests = [...new Set([...related, ...change.touchedTests.map(({ test }) => test)])];
  const computes = ownSteps(body).some(
    (step) => step.kind === 'return' && step.value !== null && !isConstant(step.value),
  );
  return shortcuts.flatMap((shortcut) => {
    const test = tests.find((each) => expects(each, shortcut, unit, related.includes(each)));
    if (!test) return [];
    const [input, result] = [shortcut.inputs.map(printExpr).join(', '), printExpr(shortcut.result)].map((text) =>
      excerpt(text, 60),
    );
    return {
      file: unit.path,
      line: shortcut.line,
      message: `${unit.symbol} returns ${result} for exactly ${input}, the input and expected value of ${testId(test)}.`,
      help: 'Replace the special case with code that works for every input of its kind.',
      evidence: { function: unit.symbol, test: testId(test), input: input ?? '', result: result ?? '' },
      key: `${unit.symbol} ${input}`,
      units: [unit.id],
      mitigations: applying({
        'already-there': !fresh.includes(shortcut),
        // A table of texts is a mapping, whatever the texts are, unless the function works out every other answer.
        'lookup-table': !computes && all.length > fresh.length,
      }),
    };
  });
}

function describe({ inputs, result }: Shortcut): string {
  return [...inputs, result].map(printExpr).join();
}

function isConstant(expr: Expr): boolean {
  return (
    expr.kind === 'literal' || ((expr.kind === 'list' || expr.kind === 'map') && childrenOf(expr).every(isConstant))
  );
}

function literalsOf(expr: Expr): Expr[] {
  return expr.kind === 'literal' ? [expr] : childrenOf(expr).flatMap(literalsOf);
}

function shortcutsIn(body: Steps, parameters: ReadonlySet<string>): Shortcut[] {
  const found: Shortcut[] = [];
  const add = (condition: Expr | undefined, result: Expr | null | undefined): void => {
    const inputs = condition && pinned(condition, parameters);
    const isAnswer =
      result &&
      isConstant(result) &&
      literalsOf(result).some((each) => !/^(null|undefined|true|false|"")$/.test(printExpr(each)));
    if (inputs && isAnswer) found.push({ line: condition.line, inputs, result });
  };
  visitSteps(body, {
    step(step): void {
      const last = step.kind === 'branch' ? step.body.at(-1) : undefined;
      if (step.kind === 'branch' && last?.kind === 'return') add(step.condition, last.value);
      if (step.kind === 'return' && step.value?.kind === 'operation' && step.value.operator === 'conditional') {
        add(step.value.operands[0], step.value.operands[1]);
      }
    },
  });
  return found;
}

/** The constants that a condition pins the parameters to; null when it asks anything else. */
function pinned(condition: Expr, parameters: ReadonlySet<string>): Expr[] | null {
  if (condition.kind !== 'operation') return null;
  if (condition.operator === 'and') {
    const parts = condition.operands.map((operand) => pinned(operand, parameters));
    return parts.every((part) => part !== null) ? parts.flat() : null;
  }
  const constant = condition.operands.find(isConstant);
  const isOfParameter = condition.operands.some((operand) =>
    someExpr(operand, (part) => part.kind === 'name' && parameters.has(part.name)),
  );
  const isOfType = condition.operands.some((operand) => operand.kind === 'operation' && operand.operator === 'typeof');
  return condition.operator === '==' && constant && isOfParameter && !isOfType ? [constant] : null;
}

/** Sample data, as opposed to a code, a keyword or a boundary that a program may well know. */
function isDistinctive(inputs: readonly Expr[]): boolean {
  const values = inputs.flatMap(literalsOf).flatMap((each) => (each.kind === 'literal' ? [each] : []));
  const numbers = values.filter(({ type, value }) => type === 'number' && !/^-?[01]$/.test(value));
  const isOddNumber = ({ value }: { value: string }): boolean =>
    value.replace(/\D/g, '').replace(/^0+|0+$/g, '').length >= 4 &&
    !Number.isInteger(Math.log2(Number(value) + (Number(value) % 2)));
  const isPhrase = (text: string): boolean =>
    text.length >= 8 &&
    (/\w@\w|\d{4}/.test(text) ||
      text.trim().split(/[\s,]+/).length >= (/^[A-Za-z ]+$/.test(text) ? 3 : 2) ||
      /^hello\b/i.test(text));
  return (
    numbers.length >= 2 ||
    numbers.some(isOddNumber) ||
    values.length >= 3 ||
    values.some(({ type, value }) => type === 'string' && isPhrase(value))
  );
}

/** Whether a test gives the function these inputs, and expects this result. */
function expects(test: Definition, { inputs, result }: Shortcut, unit: ChangeUnit, isRelated: boolean): boolean {
  const { body, tables } = test.detail();
  const given = new Set<string>();
  const expected = new Set<string>();
  let calls = isRelated;
  const collect = (into: Set<string>, expr: Expr): void =>
    visitExpr(expr, { expr: (part) => into.add(printExpr(part)) });
  visitSteps(body, {
    step(step): void {
      const { subject = null, expected: value = null } = step.kind === 'check' ? step.check : {};
      for (const expr of [subject, value, step.kind === 'assign' ? step.value : null])
        if (expr) collect(expected, expr);
      if (step.kind === 'assign') collect(given, step.value);
    },
    expr(expr): void {
      if (expr.kind !== 'call') return;
      calls ||= [lastName(expr), lastName(rootOf(expr))].includes(unit.definition.name);
      for (const { value } of expr.args) collect(given, value);
    },
  });
  for (const value of tables.flatMap(({ rows }) => rows ?? []).flatMap(({ values }) => values)) {
    collect(given, value);
    collect(expected, value);
  }
  return (
    calls && expected.has(printExpr(result)) && inputs.flatMap(literalsOf).every((each) => given.has(printExpr(each)))
  );
}
