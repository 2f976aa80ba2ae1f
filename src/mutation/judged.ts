import type { Change } from '../model/change.js';
import type { JudgedProbe } from '../model/probes.js';
import { nameOf } from '../runners/steering/driver.js';
import { filesWith, keyOf, type Probe } from './plan/probe.js';
import type { Search } from './search.js';
import type { Session } from './session.js';
import type { Verdict } from './verdict.js';

interface Setting {
  readonly change: Change;
  readonly index: number;
  readonly session: Session | null;
  readonly search: Search | null;
}

/** A probe and its verdict, as the report and the rules take them. */
export function judgedProbe(probe: Probe, verdict: Verdict, { change, index, session, search }: Setting): JudgedProbe {
  const { path, line, label, key, kind, original, replacement, hint, whole, definition, span } = probe;
  const stretch = session?.sightings?.loaded(path) ? session.sightings.startOfUnrun(probe) : definition.line;
  return {
    line,
    label,
    key,
    hint,
    whole,
    editedFiles: () => filesWith([probe], change.comparison.head),
    ranBy: verdict.outcome === 'survived' ? (search?.tests.covering(probe).map(nameOf) ?? []) : [],
    unrun: verdict.unrun ? { stretch, endLine: Math.max(line, span.endLine) } : null,
    result: {
      file: path,
      line: change.comparison.reportedLine(path, line),
      kind,
      original,
      replacement,
      outcome: verdict.outcome,
      reason: verdict.reason,
      unit: probe.unit?.id ?? null,
      killed_by: verdict.killer ? nameOf(verdict.killer) : null,
      index,
      key: keyOf(probe),
    },
  };
}
