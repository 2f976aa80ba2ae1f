import { formatPatch, structuredPatch } from 'diff';
import { withScratchTrees } from '../../execution/scratch/area.js';
import { TestCommand } from '../../execution/test-command.js';
import { MOST, type VerifiedDraft } from '../../model/assist.js';
import { append } from '../../model/collections.js';
import { messageOf } from '../../model/errors.js';
import type { JudgedProbe } from '../../model/probes.js';
import { counted } from '../../model/words.js';
import type { RuleInput } from '../../rules/rule.js';
import { finished, type Job, type JobContext, type JobOutcome, NEEDS_CHECK, skipped } from '../job.js';
import { UnusableAnswer } from '../model/failures.js';
import { askForDraft, type Rejected } from './drafting.js';
import { placeDraft } from './placement.js';
import { type Draft, objectionTo } from './static-check.js';
import { Trial } from './trial.js';

interface DraftContext extends JobContext {
  readonly input: RuleInput;
  readonly trial: Trial;
}

/** The verified drafts, each with the survivors that it kills. */
type Kept = Map<Draft, JudgedProbe[]>;

export const tests: Job<readonly VerifiedDraft[]> = async (context) => {
  const { change, checked, config, options } = context;
  if (!checked) return skipped(NEEDS_CHECK);
  const { probes } = checked.input;
  if (!probes || !options.deep) return skipped('It needs deep mode.');
  const survivors = [...probes.mutations.probes, ...probes.rollbacks.probes].filter(
    ({ result }) => result.outcome === 'survived',
  );
  if (survivors.length === 0) return skipped('No edit survived.');
  const { signal } = change.comparison.host;
  const command = new TestCommand(options.deep.testCommand, change.comparison, options.cwd);
  return withScratchTrees(change.comparison, signal, async (makeTree) => {
    const trial = new Trial(command, await makeTree(), { signal, timeoutSeconds: config.tests.timeout_seconds });
    return draftAll(survivors, { ...context, input: checked.input, trial });
  });
};

async function draftAll(
  survivors: readonly JudgedProbe[],
  context: DraftContext,
): Promise<JobOutcome<VerifiedDraft[]>> {
  const kept: Kept = new Map();
  const objections: string[] = [];
  const most = Math.min(context.config.tests.max_survivors, MOST.drafts);
  try {
    for (const survivor of survivors.slice(0, most)) {
      const draft = (await earlierKiller(survivor, kept, context)) ?? (await newKiller(survivor, context));
      if (typeof draft === 'string') objections.push(draft.split('\n', 1).join());
      else append(kept, draft, survivor);
    }
  } catch (error) {
    if (kept.size === 0) throw error;
    objections.unshift(messageOf(error));
  }
  if (survivors.length > most) objections.unshift(`Only the first ${most} were tried.`);
  const left = survivors.length - [...kept.values()].flat().length;
  const drafts = await Promise.all([...kept].map(([draft, killed]) => reported(draft, killed, context)));
  const lead = `No verified draft for ${left} of ${counted(survivors.length, 'survivor')}.`;
  return finished(drafts, left > 0 ? [lead, ...objections] : []);
}

/** One test often kills several edits of a function, and costs nothing to try. */
async function earlierKiller(survivor: JudgedProbe, kept: Kept, { trial }: DraftContext): Promise<Draft | null> {
  for (const [draft, killed] of kept) {
    const isNear = killed.some(({ result, label }) => result.file === survivor.result.file && label === survivor.label);
    if (isNear && (await trial.mustFail(draft, survivor.editedFiles())) === null) return draft;
  }
  return null;
}

/** A verified draft, or what spoke against the last. The rules come first, so that a draft they reject never runs. */
async function newKiller(survivor: JudgedProbe, context: DraftContext): Promise<Draft | string> {
  const placement = placeDraft(survivor, context.change);
  if (!placement) return 'There is no test file to put a draft beside.';
  let rejected: Rejected | null = null;
  for (let attempt = 0; attempt < context.config.tests.attempts; attempt++) {
    try {
      const draft: Draft = await askForDraft(survivor, placement, rejected, context);
      const objection =
        (await objectionTo(draft, context.input)) ?? (await context.trial.verify(draft, survivor.editedFiles()));
      if (objection === null) return draft;
      rejected = { source: draft.source, objection };
    } catch (error) {
      if (!(error instanceof UnusableAnswer)) throw error;
      rejected = { source: '', objection: error.message };
    }
  }
  return `A draft was rejected: ${rejected?.objection}`;
}

async function reported(
  { path, source }: Draft,
  killed: JudgedProbe[],
  { secrets }: DraftContext,
): Promise<VerifiedDraft> {
  const kills = killed.map(async ({ result: { file, line, replacement } }) => ({
    file,
    line,
    replacement: await secrets.hide(replacement, MOST.sentence),
  }));
  const patch = formatPatch(structuredPatch('/dev/null', `b/${path}`, '', source));
  return { kills: await Promise.all(kills), file: path, patch: patch.slice(patch.indexOf('--- ')) };
}
