import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** The name of a variable that one command's processes inherit, and no other process has. */
export function newMark(): string {
  return `PTG_RUN_${randomBytes(12).toString('hex')}`;
}

/** A process may start another between being found and being ended. */
const ROUNDS = 5;

/** The daemons of a build tool, which take longer to start than a run does, and so stay from one run to the next. */
export class Daemons {
  private readonly marks = new Set<string>();

  /** Ends the other strays of a run. `command` matches a daemon's command line. */
  keep(mark: string, command: RegExp): void {
    const daemons = processesWith(`${mark}=`).filter((pid) => command.test(commandOf(pid)));
    if (daemons.length > 0) this.marks.add(mark);
    endMarked(mark, daemons);
  }

  end(): void {
    for (const mark of this.marks) endMarked(mark);
    this.marks.clear();
  }
}

function commandOf(pid: number): string {
  if (process.platform === 'darwin')
    return spawnSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

/** Ends what a command started outside its process group, as `setsid` does. */
export function endMarked(mark: string, spared: readonly number[] = []): void {
  const ended = new Set(spared);
  for (let round = 0; round < ROUNDS; round++) {
    const found = processesWith(`${mark}=`).filter((pid) => !ended.has(pid));
    if (found.length === 0) return;
    for (const pid of found) {
      ended.add(pid);
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    }
  }
}

function processesWith(assignment: string): number[] {
  if (process.platform === 'darwin') {
    const { stdout } = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: Infinity });
    return (stdout ?? '').split('\n').flatMap((line) => (line.includes(assignment) ? [Number.parseInt(line, 10)] : []));
  }
  if (process.platform !== 'linux') return [];
  const hasIt = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(assignment);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  };
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && hasIt(name))
    .map(Number);
}
