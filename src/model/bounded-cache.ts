/** Keeps the values that were used last, up to a total size. */
export class BoundedCache<Value> {
  // A map lists its keys in the order of insertion, so the first is the one that was used longest ago.
  private readonly entries = new Map<string, { readonly value: Value; readonly size: number }>();
  private used = 0;

  constructor(private readonly capacity: number) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (entry && this.entries.delete(key)) this.entries.set(key, entry);
    return entry?.value;
  }

  set(key: string, value: Value, size: number): void {
    if (size > this.capacity || this.entries.has(key)) return;
    this.entries.set(key, { value, size });
    this.used += size;
    for (const [oldest, entry] of this.entries) {
      if (this.used <= this.capacity) break;
      this.entries.delete(oldest);
      this.used -= entry.size;
    }
  }
}
