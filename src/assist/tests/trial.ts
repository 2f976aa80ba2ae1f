import { lastLines } from '../../execution/process/output.js';
import { type Edits, NO_EDITS, type ScratchTree } from '../../execution/scratch/tree.js';
import type { TestCommand, TestRun } from '../../execution/test-command.js';
import type { Draft } from './static-check.js';

const PASSES = 3;
const OUTPUT_LINES = 30;

/** Runs drafts in a scratch tree. Each method gives what speaks against the draft, or null. */
export class Trial {
  constructor(
    private readonly command: TestCommand,
    private readonly tree: ScratchTree,
    private readonly bounds: { readonly signal: AbortSignal; readonly timeoutSeconds: number },
  ) {}

  /** The run with the edit lies between passing ones, so that a draft which fails from some run on proves nothing. */
  async verify(draft: Draft, edit: Edits): Promise<string | null> {
    let objection = (await this.mustPass(draft)) ?? (await this.mustFail(draft, edit));
    for (let passes = 1; passes < PASSES && objection === null; passes++) objection = await this.mustPass(draft);
    return objection;
  }

  async mustFail(draft: Draft, edit: Edits): Promise<string | null> {
    const run = await this.run(draft, edit);
    if (run.timedOut) return 'It runs out of time with the edit.';
    if (run.status === 0) return 'It passes with the edit too.';
    return this.shows(run, draft, 'failed') ? null : 'With the edit, the run fails but no test of the draft does.';
  }

  private async mustPass(draft: Draft): Promise<string | null> {
    const run = await this.run(draft, NO_EDITS);
    if (run.timedOut) return 'It runs out of time on the unedited code.';
    if (run.status !== 0) return `It does not pass on the unedited code.\n${lastLines(run.output, OUTPUT_LINES)}`;
    return this.shows(run, draft, 'passed') ? null : 'The runner ran none of its tests.';
  }

  /** A command that is no known runner has only its exit status to show. */
  private shows({ outcomes }: TestRun, { path }: Draft, wanted: 'passed' | 'failed'): boolean {
    return this.command.invocation === null || outcomes.some(({ file, status }) => file === path && status === wanted);
  }

  private run({ path, source }: Draft, edit: Edits): Promise<TestRun> {
    const { tree, command, bounds } = this;
    const steering = { targets: [{ file: path, titles: [] }], stopAtFirstFailure: false };
    tree.clean();
    return tree.withEdits(new Map([...edit, [path, Buffer.from(source)]]), () => command.run(tree, steering, bounds));
  }
}
