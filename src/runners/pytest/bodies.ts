import type { Exclusion } from '../../model/collects.js';
import type { Definition } from '../../model/facts.js';
import type { TestContext } from '../runner.js';
import { isGenerator, wearsOnlyMarks } from '../unittest/bodies.js';

const ASYNC_MARK = /asyncio|anyio|trio|twisted|gen_test/;
/** Settings, plug-ins and hooks with which a coroutine runs unmarked. */
const RUNS_ANY_COROUTINE =
  /(asyncio|anyio|trio)[_-]mode\W+(auto|true)|pytest[-_](aiohttp|tornasync|twisted|sanic|aio\b|jupyter|homeassistant)|aiohttp\.pytest_plugin|alt-pytest-asyncio|anyio_backend|pytest_pyfunc_call|pytest_pycollect_makeitem|add_marker/i;

/** pytest runs no generator, and pytest-asyncio leaves a coroutine alone unless it is marked. */
export function passesOver(test: Definition, context: TestContext): Exclusion | null {
  const { project, classes } = context;
  if (isGenerator(test) && classes.length === 0 && test.detail().decorators.length === 0)
    return { kind: 'unrun-body', reason: 'pytest does not run a generator', help: 'Remove the `yield`.', at: test };
  if (!test.detail().traits.has('async') || ![test, ...classes].every(wearsOnlyMarks)) return null;
  const headers = [test, ...classes, test.owner?.owner].map((each) => each?.text.split(/^\s*(?:async def|class) /m)[0]);
  // A module's marks may be built in any way.
  const isMarked =
    ASYNC_MARK.test(headers.join()) || /\bpytestmark\b|anyio_backend/.test(project.tree.text(test.path) ?? '');
  if (isMarked || context.outsideBases().length > 0) return null;
  const settings = context.settingsText();
  if (!/pytest[-_]asyncio/.test(settings) || RUNS_ANY_COROUTINE.test(settings)) return null;
  return {
    kind: 'unrun-body',
    reason: 'pytest-asyncio runs only the coroutines that are marked',
    help: 'Add `@pytest.mark.asyncio` to the test or its class.',
    at: test,
  };
}
