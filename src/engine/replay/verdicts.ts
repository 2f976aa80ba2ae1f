import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { textOf } from '../../evidence/report-files.js';
import { messageOf, UserError } from '../../model/errors.js';
import { isObject } from '../../model/json.js';
import type { ReportedFinding } from '../../model/report.js';
import { location } from '../../report/places.js';
import { writeOutputFile } from '../output-file.js';
import type { ReplayedCommit } from './commits.js';

const VERSION = 1;
const LABELS = ['useful', 'noise', 'unclear'] as const;

export type Label = (typeof LABELS)[number];

/** Other fields, such as a note, are the user's, and are kept. */
interface Entry {
  readonly fingerprint: string;
  /** A fingerprint recurs when two commits do the same thing. With no commit, the verdict holds for all of them. */
  readonly commit: string;
  readonly verdict: Label | null;
}

/** A file of verdicts on findings. It holds no source text, so it can be shared where the code cannot. */
export class Verdicts {
  private readonly entries = new Map<string, Entry>();

  /** Adds what a file says. A verdict that is already known is not lost to an empty one. */
  read(name: string, cwd: string): void {
    for (const entry of parseEntries(textOf({ path: resolve(cwd, name), name }), name)) {
      const key = keyOf(entry.fingerprint, entry.commit);
      const known = this.entries.get(key)?.verdict;
      if (known && entry.verdict && known !== entry.verdict) {
        throw invalid(name, `${entry.fingerprint} is called both ${known} and ${entry.verdict}`);
      }
      if (!known) this.entries.set(key, entry);
    }
  }

  /** Reads the file that will be drafted, if there is one, so that no verdict in it is overwritten. */
  readIfPresent(name: string, cwd: string): void {
    if (existsSync(resolve(cwd, name))) this.read(name, cwd);
  }

  of(commit: string, { fingerprint }: ReportedFinding): Label | null {
    const labelAt = (where: string): Label | null | undefined => this.entries.get(keyOf(fingerprint, where))?.verdict;
    return labelAt(commit) ?? labelAt('') ?? null;
  }

  /** Writes every known entry, and an empty one for each finding that has none. */
  draft(name: string, cwd: string, commits: readonly ReplayedCommit[]): void {
    const added = commits.flatMap(({ id, findings }) =>
      findings
        .filter((finding) => this.of(id, finding) === null && !this.entries.has(keyOf(finding.fingerprint, id)))
        .map(({ fingerprint, rule_id, file, line }) => ({
          fingerprint,
          commit: id,
          rule: rule_id,
          location: file === null ? null : location(file, line),
          verdict: null,
        })),
    );
    const file = { schema_version: VERSION, verdicts: [...this.entries.values(), ...added] };
    writeOutputFile(resolve(cwd, name), `${JSON.stringify(file, null, 2)}\n`);
  }
}

/** A commit may be abbreviated, as people write it. */
function keyOf(fingerprint: string, commit: string): string {
  return `${fingerprint}@${commit.slice(0, 7)}`.toLowerCase();
}

function invalid(name: string, problem: string): UserError {
  return new UserError(
    `${name} is not a valid file of verdicts: ${problem}.`,
    `Start from what --draft-verdicts writes, and set each "verdict" to one of: ${LABELS.join(', ')}.`,
  );
}

function parseEntries(text: string, name: string): Entry[] {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw invalid(name, messageOf(error));
  }
  if (!isObject(file) || !Array.isArray(file.verdicts)) throw invalid(name, 'it has no list of "verdicts"');
  if (file.schema_version !== VERSION) throw invalid(name, `its "schema_version" is not ${VERSION}`);
  return file.verdicts.map((entry: unknown, index): Entry => {
    if (!isObject(entry) || typeof entry.fingerprint !== 'string') {
      throw invalid(name, `verdicts[${index}] has no "fingerprint"`);
    }
    const commit = entry.commit ?? '';
    if (typeof commit !== 'string' || !/^(?:[0-9a-f]{7,})?$/i.test(commit)) {
      throw invalid(name, `verdicts[${index}].commit is not a commit's id`);
    }
    const typed = String(entry.verdict ?? '').trim();
    const verdict = LABELS.find((label) => label === typed.toLowerCase()) ?? null;
    if (verdict === null && typed !== '') throw invalid(name, `verdicts[${index}].verdict is "${typed}"`);
    return { ...entry, fingerprint: entry.fingerprint.trim(), commit, verdict };
  });
}
