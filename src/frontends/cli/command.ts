import type { Terminal } from '../shared/terminal.js';

/** What each file in `commands/` gets. A command ends with a status by setting it here, or by throwing. */
export interface Cli extends Terminal {
  exitStatus: number;
}
