import type { TracedCall } from './types.js';

/**
 * Calls, in the order in which they were joined. A long helper joins sets at every expression and few of them are
 * ever looked into, so a union only notes its parts.
 */
export class CallSet implements Iterable<TracedCall> {
  static readonly NONE = new CallSet([], new Set());

  private constructor(
    private readonly parts: readonly CallSet[],
    private members?: ReadonlySet<TracedCall>,
  ) {}

  static of(calls: readonly TracedCall[]): CallSet {
    return calls.length ? new CallSet([], new Set(calls)) : CallSet.NONE;
  }

  static union(sets: readonly CallSet[]): CallSet {
    const parts = sets.filter((set, index) => !set.isEmpty && set !== sets[index - 1]);
    return parts.length > 1 ? new CallSet(parts) : (parts[0] ?? CallSet.NONE);
  }

  get isEmpty(): boolean {
    return this === CallSet.NONE;
  }

  has(call: TracedCall): boolean {
    return this.gather().has(call);
  }

  [Symbol.iterator](): Iterator<TracedCall> {
    return this.gather().values();
  }

  /** It loops, so any depth will do. */
  private gather(): ReadonlySet<TracedCall> {
    if (this.members) return this.members;
    const members = new Set<TracedCall>();
    const seen = new Set<CallSet>();
    const pending: CallSet[] = [this];
    for (let set = pending.pop(); set; set = pending.pop()) {
      if (seen.has(set)) continue;
      seen.add(set);
      if (set.members) for (const call of set.members) members.add(call);
      else for (const part of set.parts.toReversed()) pending.push(part);
    }
    this.members = members;
    return members;
  }
}
