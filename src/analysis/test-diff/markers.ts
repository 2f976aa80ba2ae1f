import type { Marker } from '../../model/code.js';
import { groupBy, memoizeWeakly } from '../../model/collections.js';
import type { Definition, FileFacts } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import type { Quality } from '../checks/quality.js';
import { truthOf } from '../expressions.js';
import { definitionsIn } from '../symbols/modules.js';
import { has, ownersOf } from '../symbols/outline.js';

export interface AppliedMarker {
  readonly marker: Marker;
  /** The test, suite or class that carries it; null for the file. */
  readonly carrier: Definition | null;
  readonly always: boolean;
  /** It applies to one case of a table. */
  readonly ofCase: boolean;
}

function apply(marker: Marker, carrier: Definition | null, ofCase = false): AppliedMarker[] {
  const truth = marker.condition ? truthOf(marker.condition) : true;
  return truth === false ? [] : [{ marker, carrier, always: truth === true, ofCase }];
}

const skippingHooks = memoizeWeakly((facts: FileFacts) =>
  groupBy(
    facts.definitions.filter((found) => found.kind === 'function' && /skip/i.test(found.text) && has(found, 'hook')),
    (hook) => hook.owner,
  ),
);

/** The markers of a test's file and owners, and of their hooks. */
export function inheritedMarkers(test: Definition, quality: Quality): AppliedMarker[] {
  const facts = quality.resolver.project.facts(test.path);
  return [
    ...[null, ...ownersOf(test)].flatMap(
      (owner) =>
        (facts ? skippingHooks(facts).get(owner) : undefined)?.flatMap((hook) =>
          quality.trace(hook).markers.flatMap((marker) => apply(marker, owner)),
        ) ?? [],
    ),
    ...(facts?.markers() ?? []).flatMap((marker) => apply(marker, null)),
    ...ownersOf(test)
      .reverse()
      .flatMap((owner) => owner.detail().markers.flatMap((marker) => apply(marker, owner))),
  ];
}

/** Those that another file defines, and that the test wears under a name. */
function importedMarkers(test: Definition, { resolver }: Quality): Marker[] {
  return test.detail().decorators.flatMap((decorator) => {
    const { line } = decorator;
    return definitionsIn(decorator.kind === 'call' ? [] : resolver.resolve(decorator, test))
      .flatMap((found) => (found.kind === 'variable' ? found.detail().markers : []))
      .map((marker) => ({ ...marker, text: printExpr(decorator), line, endLine: line }));
  });
}

/** All that apply to a test, outermost first. */
export function markersOf(test: Definition, quality: Quality): AppliedMarker[] {
  const { markers, tables } = test.detail();
  return [
    ...inheritedMarkers(test, quality),
    ...[...markers, ...importedMarkers(test, quality), ...quality.trace(test).markers].flatMap((marker) =>
      apply(marker, test, marker.subtest !== undefined),
    ),
    ...tables
      .flatMap((table) => table.rows ?? [])
      .flatMap((row) => row.markers.flatMap((marker) => apply(marker, test, true))),
  ];
}

/** Whether a test never runs, or is never expected to pass. */
export function isSwitchedOff(test: Definition, quality: Quality): boolean {
  return markersOf(test, quality).some(({ marker, always, ofCase }) => always && !ofCase && marker.kind !== 'only');
}
