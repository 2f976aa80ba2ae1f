import { ASSIST_JOBS, type AssistReport, type JobState, overallState, stateOfJobs } from '../model/assist.js';
import { distinct } from '../model/collections.js';

/** Joins what the model added to each shard, first shard first. Each has drafts of its own, and the first has the rest. */
export function joinAssists(parts: readonly AssistReport[]): AssistReport | null {
  const [first] = parts;
  if (!first) return null;
  const jobs = Object.fromEntries(
    ASSIST_JOBS.flatMap((job) => {
      const states = parts.flatMap((part) => part.jobs[job] ?? []);
      return states.length ? [[job, joinStates(states)]] : [];
    }),
  );
  const sum = (field: 'requests' | 'input_tokens' | 'output_tokens' | 'cost'): number =>
    parts.reduce((total, { usage }) => total + (usage[field] ?? 0), 0);
  return {
    ...first,
    ...stateOfJobs(jobs),
    jobs,
    usage: {
      requests: sum('requests'),
      input_tokens: sum('input_tokens'),
      output_tokens: sum('output_tokens'),
      estimated: parts.some(({ usage }) => usage.estimated),
      cost: parts.some(({ usage }) => usage.cost !== null) ? Number(sum('cost').toFixed(6)) : null,
    },
    tests: parts.some(({ tests }) => tests) ? parts.flatMap(({ tests }) => tests ?? []) : null,
  };
}

function joinStates(states: readonly JobState[]): JobState {
  const tried = states.filter(({ state }) => state !== 'skipped');
  const reasons = (tried.length ? tried : states.slice(0, 1)).flatMap(({ reason }) => reason ?? []);
  return { state: overallState(states), reason: distinct(reasons).join(' ') || null };
}
