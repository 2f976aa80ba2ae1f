import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';

/** A new, empty folder in the system's temporary one, by its real path. */
export function makeTemporaryFolder(prefix: string): string {
  try {
    return mkdtempSync(join(realpathSync.native(tmpdir()), prefix));
  } catch (error) {
    throw new UserError(
      `The temporary folder ${tmpdir()} cannot be used: ${messageOf(error)}.`,
      'Set TMPDIR (TEMP on Windows) to a folder that exists and can be written to.',
    );
  }
}
