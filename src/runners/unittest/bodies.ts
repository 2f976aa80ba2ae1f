import type { Exclusion } from '../../model/collects.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { ownSteps } from '../../model/walk.js';
import type { TestContext } from '../runner.js';

/** With one of these, a class may run its tests in a way of its own. */
const DRIVES_TESTS = /^(run|_callTestMethod|__(call|getattribute|init|new|init_subclass)__)$/;

export function isGenerator(test: Definition): boolean {
  return ownSteps(test.detail().body).some(
    (step) => step.kind === 'evaluate' && step.value.kind === 'operation' && step.value.operator === 'yield',
  );
}

/** Any decorator but a mark may wrap the test in something that drives it. */
export function wearsOnlyMarks(definition: Definition): boolean {
  return definition.detail().decorators.every((decorator) => /^(pytest\.)?mark\./.test(printExpr(decorator)));
}

/** A plain `TestCase` calls a test and drops the coroutine or generator that it gets, under pytest too. */
export function passesOver(test: Definition, { project, classes, outsideBases }: TestContext): Exclusion | null {
  const form = test.detail().traits.has('async') ? 'coroutine' : isGenerator(test) ? 'generator' : null;
  if (!form || ![test, ...classes].every(wearsOnlyMarks)) return null;
  const bases = outsideBases();
  const drivesItself = classes.some((type) =>
    project.facts(type.path)?.definitions.some(({ owner, name }) => owner === type && DRIVES_TESTS.test(name)),
  );
  if (drivesItself || bases.length === 0 || bases.some((base) => base !== 'unittest.TestCase')) return null;
  return {
    kind: 'unrun-body',
    reason: `a plain \`TestCase\` does not run the body of a ${form}`,
    help: form === 'coroutine' ? 'Derive the class from `IsolatedAsyncioTestCase`.' : 'Remove the `yield`.',
    at: test,
  };
}
