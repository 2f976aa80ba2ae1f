import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';

const entrySchema = z.object({ day: z.iso.date(), tokens: z.number().min(0), cost: z.number().min(0) });
type Entry = z.output<typeof entrySchema>;

export type Spent = Omit<Entry, 'day'>;

const today = (): string => new Date().toISOString().slice(0, 10);

/** What was spent, by day in UTC. It has a line of JSON for each request, so that runs side by side lose nothing. */
export class Ledger {
  /** Throws where the file cannot serve. One that is no ledger is left as it is. */
  constructor(private readonly path: string) {
    const isStale = this.entries().every(({ day }) => day < today());
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: isStale ? 'w' : 'a' });
  }

  spentToday(): Spent {
    const entries = this.entries().filter(({ day }) => day === today());
    const total = (field: keyof Spent): number => entries.reduce((sum, entry) => sum + entry[field], 0);
    return { tokens: total('tokens'), cost: total('cost') };
  }

  record(spent: Spent): void {
    // The line end comes first, since an editor may have dropped the last one.
    appendFileSync(this.path, `\n${JSON.stringify({ day: today(), ...spent })}`);
  }

  private entries(): Entry[] {
    const text = existsSync(this.path) ? new TextDecoder().decode(readFileSync(this.path)) : '';
    return text.split(/\r\n?|\n/).flatMap((line, index) => {
      try {
        return line.trim() ? [entrySchema.parse(JSON.parse(line))] : [];
      } catch {
        const cause = `Line ${index + 1} of the ledger ${this.path} is no entry of day, tokens and cost.`;
        throw new Error(`${cause} Remove the file, or name another.`);
      }
    });
  }
}
