// A JavaScript runner that stays up. Its end of the talk is `inside/serve.cjs`. Paths here are absolute.
import { type Channel, openChannel } from './channel.js';
import type { Steering } from './command-line.js';
import type { TestOutcome } from './driver.js';
import type { Workbench } from './worker.js';

export interface RunRequest {
  readonly file: string;
  /** Null for every test of the file. */
  readonly titles: readonly (readonly string[])[] | null;
  /** The files that may differ from what the session last read. */
  readonly changed: readonly string[];
  /** Past so many turns, each loop of the mutated file throws. */
  readonly mostTurns: number;
}

export interface RunReply {
  readonly outcomes: readonly Omit<TestOutcome, 'file'>[];
  readonly turns: number;
  /** The mutated file was evaluated in this run. */
  readonly loaded: boolean;
  /** Why the outcomes cannot be trusted. */
  readonly trouble?: string;
  /** The session has grown too much or holds what a test left running. */
  readonly spent: boolean;
}

export interface Session {
  /** Null once the runner has ended. */
  run(request: RunRequest): Promise<RunReply | null>;
  close(): Promise<void>;
}

/** The sessions of one runner. */
export interface Sessions {
  /** Each run gets a new global object, so that nothing can be left over from the one before. */
  readonly isolates: boolean;
  /** Test files of one kind can share a session. Null for one that cannot run warm. */
  kindOf(file: string): string | null;
  /** `file` is relative to the repository. Null when the runner did not get as far. */
  open(file: string): Promise<Session | null>;
}

const START_SECONDS = 120;

/** A command with a channel for each of these variables, which give it their addresses. */
export class ServingCommand<Name extends string> {
  private readonly stop = new AbortController();
  private readonly channels = new Map<Name, Channel<unknown, unknown>>();
  private ended: Promise<unknown> = Promise.resolve();

  constructor(private readonly workbench: Workbench) {}

  async start(names: readonly Name[], steering: Steering, env: Record<string, string> = {}): Promise<void> {
    const hangUp = (): void => {
      for (const channel of this.channels.values()) channel.close();
    };
    try {
      for (const name of names) this.channels.set(name, await openChannel(this.workbench.folders.temp));
    } catch {
      return hangUp();
    }
    const addresses = Object.fromEntries([...this.channels].map(([name, { address }]) => [name, address]));
    const request = { steering, env: { ...env, ...addresses }, signal: this.stop.signal };
    this.ended = this.workbench.run(request).then(hangUp, hangUp);
  }

  /** The first message of a channel, or null if the command ends or stalls before it. */
  async greeting<Message>(name: Name): Promise<Message | null> {
    const timer = setTimeout(() => this.stop.abort(), START_SECONDS * 1000);
    const message = await this.channels.get(name)?.receive();
    clearTimeout(timer);
    return (message ?? null) as Message | null;
  }

  async ask<Reply>(name: Name, request: unknown): Promise<Reply | null> {
    const channel = this.channels.get(name);
    channel?.send(request);
    return ((await channel?.receive()) ?? null) as Reply | null;
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.ended;
  }
}
