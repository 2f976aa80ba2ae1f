export const CLIENT_NAMES = ['claude', 'codex', 'copilot', 'gemini', 'cursor'] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

/** What a client writes to a stop hook's standard input. */
export interface StopEvent {
  readonly cwd?: string;
  readonly workspace_roots?: readonly string[];
  readonly hook_event_name?: string;
  /** The agent is already running because a stop hook sent it back. */
  readonly stop_hook_active?: boolean;
  readonly stopHookActive?: boolean;
  readonly loop_count?: number;
  readonly status?: string;
}

/** How one coding agent is told of the server and the hook, and how it is sent back to work. */
export interface AgentClient {
  readonly server: { readonly file: string; readonly fields?: object };
  readonly hook: {
    readonly file: string;
    readonly event: string;
    readonly isVersioned?: true;
    entry(command: string): object;
  };
  sendBack(reason: string, event: StopEvent): object;
}

const TIMEOUT_SECONDS = 60;

const nested =
  (timeout: number) =>
  (command: string): object => ({ hooks: [{ type: 'command', command, timeout }] });
const block = (reason: string): object => ({ decision: 'block', reason });

export const CLIENTS: Readonly<Record<ClientName, AgentClient>> = {
  claude: {
    server: { file: '.mcp.json' },
    hook: { file: '.claude/settings.json', event: 'Stop', entry: nested(TIMEOUT_SECONDS) },
    sendBack: block,
  },
  codex: {
    server: { file: '.codex/config.toml' },
    hook: { file: '.codex/hooks.json', event: 'Stop', entry: nested(TIMEOUT_SECONDS) },
    sendBack: block,
  },
  copilot: {
    server: { file: '.github/mcp.json', fields: { type: 'stdio', tools: ['*'] } },
    hook: {
      file: '.github/hooks/ptg.json',
      event: 'agentStop',
      isVersioned: true,
      entry: (command) => ({ type: 'command', bash: command, powershell: command, timeoutSec: TIMEOUT_SECONDS }),
    },
    // The agent inside VS Code calls the event `Stop`, and looks for the answer one level down.
    sendBack: (reason, { hook_event_name: name }) => ({
      ...block(reason),
      ...(name === 'Stop' && { hookSpecificOutput: { hookEventName: name, ...block(reason) } }),
    }),
  },
  gemini: {
    server: { file: '.gemini/settings.json' },
    hook: { file: '.gemini/settings.json', event: 'AfterAgent', entry: nested(TIMEOUT_SECONDS * 1000) },
    sendBack: (reason) => ({ decision: 'deny', reason }),
  },
  cursor: {
    server: { file: '.cursor/mcp.json' },
    hook: { file: '.cursor/hooks.json', event: 'stop', isVersioned: true, entry: (command) => ({ command }) },
    sendBack: (reason) => ({ followup_message: reason }),
  },
};
