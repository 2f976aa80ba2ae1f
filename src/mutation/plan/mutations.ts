import type { Policy } from '../../config/index.js';
import type { BehaviourChange, Change, ChangeUnit } from '../../model/change.js';
import { append, memoize } from '../../model/collections.js';
import type { Coverage } from '../../model/coverage.js';
import { type Mutation, rankOf } from '../../model/mutation.js';
import { firstFew } from '../../model/words.js';
import { differingLines, type PlannedFamily, type Probe, splice } from './probe.js';

interface Site {
  readonly path: string;
  readonly behaviour: BehaviourChange;
  readonly unit: ChangeUnit | null;
}

interface Candidate extends Site {
  readonly mutation: Mutation;
}

/** Takes the most telling edit of each function in turn, then the next of each, up to `limit`. */
export function planMutations(
  change: Change,
  policy: Policy,
  units: readonly ChangeUnit[],
  coverage: Coverage | null,
  limit: number,
): PlannedFamily {
  const files = change.files.filter(
    (file) => file.class === 'production' && file.behaviour.length > 0 && !policy.ignores(file.path, 'PTG006'),
  );
  const outsideFunctions = files.flatMap(({ path, behaviour }) =>
    behaviour
      .filter((part) => part.definition && part.definition.kind !== 'function' && !part.incidental)
      .map((part): Site => ({ path, behaviour: part, unit: null })),
  );
  const sites = [...units.map((unit): Site => ({ path: unit.path, behaviour: unit, unit })), ...outsideFunctions];
  const candidates = candidatesOf(change, sites);
  const probes = candidates.slice(0, limit).map((candidate) => toProbe(change, coverage, candidate));

  const unknown = files.filter((file) => !change.head.languageOf(file.path)).map((file) => file.path);
  const notes = [
    candidates.length > limit &&
      `PTG006 probed ${limit} of ${candidates.length} possible lines; max-probes sets how many.`,
    candidates.length === 0 && sites.length > 0 && 'PTG006 has no edit that applies to the changed lines.',
    unknown.length > 0 && `Deep mode has no probes for the language of ${firstFew(unknown, 3)}.`,
  ];
  return { probes: withUniqueKeys(probes), notes: notes.filter((note) => note !== false) };
}

function candidatesOf(change: Change, sites: readonly Site[]): Candidate[] {
  const linesByPath = new Map<string, (readonly number[])[]>();
  for (const { path, behaviour } of sites) append(linesByPath, path, behaviour.lines);
  const bestByLine = memoize((path: string) => {
    const lines = new Set(linesByPath.get(path)?.flat());
    const all = change.head.languageOf(path)?.mutations(path, change.head.tree.text(path) ?? '', lines) ?? [];
    const best = new Map<number, Mutation>();
    // A replacement that repeats bytes which are no UTF-8 would alter them.
    for (const mutation of all.filter(({ replacement }) => !replacement.includes('\ufffd'))) {
      const other = best.get(mutation.line);
      if (!other || rankOf(mutation) < rankOf(other)) best.set(mutation.line, mutation);
    }
    return best;
  });

  const taken = new Set<Mutation>();
  const rounds: Candidate[][] = [];
  for (const site of sites) {
    const { line = 1, endLine = 0 } = site.behaviour.definition ?? {};
    const best = bestByLine(site.path);
    const own = Array.from({ length: endLine - line + 1 }, (_, offset) => best.get(line + offset))
      .filter((mutation) => mutation !== undefined)
      .filter((mutation) => !taken.has(mutation))
      .sort((left, right) => rankOf(left) - rankOf(right));
    for (const [round, mutation] of own.entries()) {
      taken.add(mutation);
      rounds[round] ??= [];
      rounds[round].push({ ...site, mutation });
    }
  }
  return rounds.flat();
}

function toProbe(change: Change, coverage: Coverage | null, { path, behaviour, unit, mutation }: Candidate): Probe {
  const text = change.head.tree.text(path) ?? '';
  const { start, end, line, endLine, kind } = mutation;
  const shown = differingLines(text, text.slice(0, start) + mutation.replacement + text.slice(end));
  const states = Array.from({ length: endLine - line + 1 }, (_, offset) => coverage?.lineState(path, line + offset));
  return {
    path,
    line,
    kind,
    ...shown,
    unit,
    label: behaviour.label,
    key: `${behaviour.label}:${kind}:${shown.original}`,
    content: splice(change.head.tree.bytes(path) ?? Buffer.alloc(0), mutation, Buffer.from(mutation.replacement)),
    uncovered: states.includes('uncovered') && !states.includes('covered'),
  };
}

function withUniqueKeys(probes: readonly Probe[]): Probe[] {
  const counts = new Map<string, number>();
  return probes.map((probe) => {
    const count = (counts.get(probe.path + probe.key) ?? 0) + 1;
    counts.set(probe.path + probe.key, count);
    return { ...probe, key: `${probe.key}:${count}` };
  });
}
