import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { writeOutputFile } from '../../engine/output-file.js';
import { landsIn, pathWithin } from '../../execution/scratch/paths.js';
import { messageOf, UserError } from '../../model/errors.js';
import { inertText } from '../../report/escape.js';
import { prepare } from '../cli/prepare.js';
import type { ClientName } from '../hooks/clients.js';
import type { Terminal } from '../shared/terminal.js';
import { type Addition, additionsFor } from './additions.js';

const WORKFLOW = '.github/workflows/test-guard.yml';

interface InitFlags {
  readonly agent?: readonly ClientName[];
  readonly testCommand?: string;
  readonly write?: boolean;
}

export async function runInit({ agent = [], testCommand, write }: InitFlags, terminal: Terminal): Promise<void> {
  const { engine, request } = prepare({}, terminal);
  const { workflow, observations } = await engine.doctor(request);
  const root = await engine.root();
  const program = existsSync(join(root, 'node_modules/.bin/ptg')) ? ['npx', '--no', 'ptg'] : ['ptg'];
  const hasWorkflow = observations.some(({ area, state }) => area === 'workflow' && state !== 'add');
  const additions: Addition[] = [
    { file: WORKFLOW, addTo: (text) => (text || (write && hasWorkflow) ? text : workflow) },
    ...agent.flatMap((client) => additionsFor(client, program, testCommand)),
  ];
  // All is merged before anything is written, so that a file that cannot be read leaves no half of a set-up.
  const files = new Map<string, { before: string; after: string }>();
  for (const addition of additions) {
    const before = files.get(addition.file)?.before ?? (write ? readInside(root, addition.file) : '');
    files.set(addition.file, { before, after: merged(addition, files.get(addition.file)?.after ?? before) });
  }
  const lines = [...files].map(([file, { before, after }]) => {
    if (!write) return `# ${file}\n\n${after}`;
    if (after === before) return after ? `Kept ${file}` : `Left out ${file}: another workflow runs the check`;
    writeOutputFile(join(root, file), after);
    return `${before ? 'Updated' : 'Created'} ${file}`;
  });
  terminal.stdout.write(inertText(`${lines.join('\n').trimEnd()}\n`));
}

function readInside(root: string, file: string): string {
  const [home, path] = [realpathSync(root), join(root, file)];
  const exists = existsSync(path);
  if (exists ? pathWithin(home, realpathSync(path)) === null : !landsIn(home, path))
    throw new UserError(
      `${file} lies behind a link that leaves the repository.`,
      'Leave out --write, and merge it yourself.',
    );
  return exists ? readFileSync(path, 'utf8') : '';
}

/** The file keeps its byte-order mark and its line ends. */
function merged({ file, addTo }: Addition, text: string): string {
  const [, mark = '', body = ''] = /^(\ufeff?)(.*)$/s.exec(text) ?? [];
  const plain = body.replaceAll('\r\n', '\n');
  try {
    const result = addTo(plain);
    return result === plain ? text : mark + (body.includes('\r\n') ? result.replaceAll('\n', '\r\n') : result);
  } catch (error) {
    throw new UserError(
      `${file} cannot be added to: ${messageOf(error)}`,
      'Mend it, then run this again. Nothing was written.',
    );
  }
}
