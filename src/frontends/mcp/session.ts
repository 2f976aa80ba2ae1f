import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { type ChangeRequest, Engine } from '../../engine/index.js';
import { expandPattern } from '../../evidence/report-files.js';
import { pathWithin } from '../../execution/scratch/paths.js';
import { UserError } from '../../model/errors.js';
import { inertText } from '../../report/escape.js';
import { failureReport } from '../../report/failure.js';
import { type Settings, toCheckOptions } from '../shared/settings.js';
import type { Terminal } from '../shared/terminal.js';

/** A tool's answer, for the model to read and for a program. */
export interface ToolReply {
  readonly text: string;
  readonly data: Record<string, unknown>;
}

/** What the calls to one server share. */
export class McpSession {
  readonly engine: Engine;
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    private readonly terminal: Terminal,
    private readonly testCommand: string | undefined,
  ) {
    this.engine = new Engine(terminal);
  }

  get canProve(): boolean {
    return this.testCommand !== undefined;
  }

  /** A caller's arguments, as the engine takes them. The test command is never among them. */
  async request(settings: Omit<Settings, 'testCommand'>): Promise<ChangeRequest> {
    const { coverage = [], testResults = [], evidence = [], contract, base, workingTree } = settings;
    const paths = [...coverage, ...testResults, ...evidence, ...(contract === undefined ? [] : [contract])];
    for (const path of paths) await this.refuseIfOutside(path);
    const { terminal, testCommand } = this;
    const options = toCheckOptions(
      { ...settings, testCommand },
      { cwd: terminal.cwd, configFrom: 'head', configOnDisk: true, pullRequest: null, terminal, prefix: '' },
    );
    return { base, uncommitted: workingTree ? 'working-tree' : undefined, options };
  }

  /** A failure is the tool's answer, with its cause and remedy, and the server lives on. */
  async answer(work: () => Promise<ToolReply>): Promise<CallToolResult> {
    const call = work();
    this.running.add(call);
    try {
      const { text, data } = await call;
      return { content: [{ type: 'text', text: inertText(text) }], structuredContent: data };
    } catch (error) {
      const { cause, remedy } = failureReport(error).error ?? {};
      return { content: [{ type: 'text', text: inertText(`${cause}\n${remedy}`) }], isError: true };
    } finally {
      this.running.delete(call);
    }
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.running);
  }

  /** By its spelling first, so that no folder outside is even searched, and then by where its links lead. */
  private async refuseIfOutside(pattern: string): Promise<void> {
    const [root, cwd] = [realpathSync(await this.engine.root()), realpathSync(this.terminal.cwd)];
    const isOutside = (path: string): boolean =>
      pathWithin(root, existsSync(path) ? realpathSync(path) : path) === null;
    // Braces can hide a way up:  {..,out}/lcov.info
    const hidesWayOut = /[{,](\.\.|\/)|[*}].*\.\./.test(pattern);
    if (
      hidesWayOut ||
      isOutside(resolve(cwd, pattern)) ||
      expandPattern(pattern, cwd).some(({ path }) => isOutside(path))
    )
      throw new UserError(`${pattern} is outside the repository.`, `Give a path inside ${root}.`);
  }
}
