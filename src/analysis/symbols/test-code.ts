import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { visitSteps } from '../../model/walk.js';
import { definitionsIn } from './modules.js';
import { membersOf } from './outline.js';
import type { Resolver } from './resolver.js';

/** A test with its fixtures and hooks, and the helpers and shared values that any of them names. */
export function testCodeOf(test: Definition, resolver: Resolver): Definition[] {
  const { project, fixtures } = resolver;
  const found = new Set([test, ...fixtures.around(test)]);
  for (const user of found) {
    const follow = (expr: Expr): void => {
      if (expr.kind !== 'name' && expr.kind !== 'member') return;
      for (const used of definitionsIn(resolver.resolve(expr, user)))
        if (project.roleOf(used) === 'test' && used.kind !== 'test') found.add(used);
    };
    if (user.kind === 'class')
      for (const member of membersOf(project.facts(user.path), user)) if (member.kind !== 'test') found.add(member);
    visitSteps(user.detail().body, { expr: follow });
  }
  return [...found];
}
