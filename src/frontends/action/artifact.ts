import { dirname } from 'node:path';
import { messageOf } from '../../model/errors.js';
import { warn } from '../shared/workflow.js';

/** A failed upload changes no status: the findings have been shown by then. */
export async function uploadArtifact(name: string, file: string): Promise<void> {
  try {
    const { DefaultArtifactClient } = await import('@actions/artifact');
    await new DefaultArtifactClient().uploadArtifact(name, [file], dirname(file));
  } catch (error) {
    warn(`The artifact "${name}" was not uploaded: ${explain(error)}`);
  }
}

function explain(error: unknown): string {
  if (error instanceof Error && error.name === 'GHESNotSupportedError') {
    return 'upload-artifact does not work on GitHub Enterprise Server. Give the output report-path to actions/upload-artifact@v3 instead.';
  }
  const cause = messageOf(error);
  return cause.includes('(409)') ? `${cause} Give each job of a matrix its own artifact-name.` : cause;
}
