import { dirname } from 'node:path';
import { warn } from '../frontend/workflow.js';
import { messageOf } from '../model/errors.js';

/** A failed upload changes no status: the findings have been shown by then. */
export async function uploadArtifact(name: string, file: string): Promise<void> {
  try {
    const { DefaultArtifactClient } = await import('@actions/artifact');
    await new DefaultArtifactClient().uploadArtifact(name, [file], dirname(file));
  } catch (error) {
    const cause = messageOf(error);
    const hint = cause.includes('(409)') ? ' Give each job of a matrix its own artifact-name.' : '';
    warn(`The artifact "${name}" was not uploaded: ${cause}${hint}`);
  }
}
