import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import type { Environment } from '../model/host.js';

/** A new, empty folder in the temporary one that `env` names, or else the system's, by its real path. */
export function makeTemporaryFolder(env: Environment, prefix: string): string {
  const parent = (process.platform === 'win32' ? env.TEMP || env.TMP : env.TMPDIR || env.TMP || env.TEMP) || tmpdir();
  try {
    return mkdtempSync(join(realpathSync.native(parent), prefix));
  } catch (error) {
    throw new UserError(
      `The temporary folder ${parent} cannot be used: ${messageOf(error)}.`,
      'Set TMPDIR (TEMP on Windows) to a folder that exists and can be written to.',
    );
  }
}
