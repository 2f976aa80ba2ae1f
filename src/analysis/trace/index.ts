import type { Definition } from '../../model/facts.js';
import type { Resolver } from '../symbols/resolver.js';
import { CallSet } from './call-set.js';
import { isSwallowedByDecorator } from './handlers.js';
import { Recording } from './place.js';
import { readBlock } from './steps.js';
import type { Trace } from './types.js';
import { Variables } from './values.js';

/** Reads a test from top to bottom, as if it ran, and notes what each check depends on. */
export function traceOf(test: Definition, resolver: Resolver): Trace {
  const record = new Recording(test, resolver);
  readBlock(test.detail().body, {
    record,
    scope: test,
    variables: new Variables(),
    runs: isSwallowedByDecorator(test, resolver) ? 'swallowed' : 'always',
    site: null,
    helpers: [],
    control: CallSet.NONE,
    condition: null,
    loops: [],
    guarded: false,
    repeats: false,
    returned: [],
  });
  return record;
}
