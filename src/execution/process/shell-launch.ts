import type { SpawnOptions } from 'node:child_process';

export interface ShellLaunch {
  readonly program: string;
  readonly args: readonly string[];
  readonly options: SpawnOptions;
}

const WATCHED_SHELL = [
  // Without a mark of its own, the search below would match other processes.
  'case $PTG_MARK in PTG_RUN_?*) ;; *) exit 2 ;; esac',
  // The watcher waits on a pipe from this process, so the group ends even when this process is killed outright.
  '{ trap "" TERM; read _ <&3',
  'for pid in $(grep -ls "$PTG_MARK=" /proc/[0-9]*/environ | cut -d/ -f3); do kill -KILL "$pid"; done',
  'kill -KILL 0; } >/dev/null 2>&1 &',
  // Set only now, so that the watcher does not find itself.
  'export "$PTG_MARK=1"',
  'exec 3<&- 2>&1',
  'command -v bash >/dev/null && exec bash --norc -e -c "$1"',
  'exec /bin/sh -e -c "$1"',
].join('\n');

/** How to start a command so that, as in a workflow's `run:` step, its first failing line ends it. */
export function shellLaunch(command: string, platform: NodeJS.Platform = process.platform): ShellLaunch {
  const script = command.replaceAll('\r\n', '\n');
  return platform === 'win32'
    ? { program: asOneCmdLine(script), args: [], options: { shell: true, stdio: ['ignore', 'pipe', 'pipe'] } }
    : {
        program: '/bin/sh',
        args: ['-c', WATCHED_SHELL, 'sh', script],
        options: { detached: true, stdio: ['ignore', 'pipe', 'ignore', 'pipe'] },
      };
}

/** cmd.exe reads one line only. A batch file would not do: it never returns from another one, such as `npm.cmd`. */
function asOneCmdLine(script: string): string {
  const lines = script
    .replaceAll('^\n', '')
    .split('\n')
    .map((line) => line.trim())
    // A comment would swallow the lines joined after it.
    .filter((line) => !/^($|#|::|@?rem(\s|$))/i.test(line));
  return lines.length > 1 ? lines.map((line) => `(${line})`).join(' && ') : (lines[0] ?? 'rem');
}
