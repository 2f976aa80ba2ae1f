import type { Policy } from '../../config/index.js';
import { bodyOf } from '../../evidence/coverage/statements.js';
import type { Change, ChangeUnit, Project } from '../../model/change.js';
import { groupBy } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { type Mutation, rankOf } from '../../model/mutation.js';
import { firstFew } from '../../model/words.js';
import { differingLines, type PlannedFamily, type Probe, probesOf, type Subject } from './probe.js';

/** Lines to mutate, in one definition of the head. */
export interface Site {
  readonly definition: Definition;
  readonly lines: readonly number[];
  readonly label: string;
  readonly unit: ChangeUnit | null;
}

/** Every mutant of the changed functions, in the order given, and then of the changed code outside functions. */
export function planMutations(change: Change, policy: Policy, units: readonly ChangeUnit[]): PlannedFamily {
  const files = change.files.filter(
    (file) => file.class === 'production' && file.behaviour.length > 0 && !policy.ignores(file.path, 'PTG006'),
  );
  const outsideFunctions = files
    .flatMap((file) => file.behaviour)
    .flatMap(({ definition, lines, label, incidental }): Site[] =>
      definition && definition.kind !== 'function' && !incidental ? [{ definition, lines, label, unit: null }] : [],
    );
  const sites = [...units.map((unit): Site => ({ ...unit, unit })), ...outsideFunctions];
  const subjects = subjectsAt(sites, change.head);

  const unknown = files.filter((file) => !change.head.languageOf(file.path)).map((file) => file.path);
  const notes = [
    probesOf(subjects).length === 0 && sites.length > 0 && 'PTG006 has no edit that applies to the changed lines.',
    unknown.length > 0 && `Deep mode has no probes for the language of ${firstFew(unknown, 3)}.`,
  ];
  return { subjects, notes: notes.filter((note) => note !== false) };
}

/** One subject for each site. Its lines, and each line's mutants, go from the most telling to the least. */
export function subjectsAt(sites: readonly Site[], head: Project): Subject[] {
  const subjects = new Map<Site, Subject>();
  for (const [path, inFile] of groupBy(sites, ({ definition }) => definition.path)) {
    const text = head.tree.text(path) ?? '';
    const ranked = (head.languageOf(path)?.mutations(path, text, new Set(inFile.flatMap(({ lines }) => lines))) ?? [])
      // A replacement that repeats bytes which are no UTF-8 would alter them.
      .filter(({ replacement }) => !replacement.includes('\ufffd'))
      .sort((left, right) => rankOf(left) - rankOf(right));
    const innermostFirst = inFile.toSorted((left, right) => sizeOf(left.definition) - sizeOf(right.definition));
    const bySite = groupBy(ranked, ({ line }) =>
      innermostFirst.find(({ definition }) => definition.line <= line && line <= definition.endLine),
    );
    const numbered = numbering();
    for (const site of inFile) {
      const own = bySite.get(site) ?? [];
      const emptied = own.find((mutation) => emptiesAll(mutation, site.definition));
      const probes = own.map((mutation) => numbered(toProbe(site, text, mutation, mutation === emptied)));
      const ofLines = probes.filter(({ whole }) => !whole);
      subjects.set(site, {
        whole: probes.find(({ whole }) => whole) ?? null,
        lines: [...groupBy(ofLines, ({ line }) => line).values()],
      });
    }
  }
  return sites.flatMap((site) => subjects.get(site) ?? []);
}

function sizeOf({ start, end }: Definition): number {
  return end - start;
}

/** As opposed to the body of a callback inside it. */
function emptiesAll({ kind, line }: Mutation, definition: Definition): boolean {
  return kind === 'emptied-body' && definition.kind === 'function' && line <= bodyOf(definition).line;
}

function toProbe({ definition, lines, label, unit }: Site, text: string, mutation: Mutation, whole: boolean): Probe {
  const { start, end, line, endLine, kind, hint, atLoad, replacement } = mutation;
  const from = text.lastIndexOf('\n', start - 1) + 1;
  const to = text.includes('\n', end) ? text.indexOf('\n', end) : text.length;
  const shown = differingLines(text.slice(from, to), text.slice(from, start) + replacement + text.slice(end, to));
  return {
    path: definition.path,
    // An edit of several lines, such as an emptied callback, stands at the first that changed.
    line:
      lines.find((changed) => changed >= line && (whole || changed <= endLine)) ?? (whole ? (lines[0] ?? line) : line),
    span: { line, endLine },
    kind,
    ...shown,
    hint,
    definition,
    unit,
    label,
    key: `${label}:${kind}:${shown.original}`,
    edit: { start, end, bytes: Buffer.from(replacement) },
    atLoad,
    whole,
  };
}

/** Tells probes with equal keys apart. */
function numbering(): (probe: Probe) => Probe {
  const counts = new Map<string, number>();
  return (probe) => {
    counts.set(probe.key, (counts.get(probe.key) ?? 0) + 1);
    return { ...probe, key: `${probe.key}:${counts.get(probe.key)}` };
  };
}
