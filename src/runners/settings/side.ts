import type { Project } from '../../model/change.js';
import { MAX_CONFIG_BYTES } from '../../model/limits.js';
import { lineAt } from '../../model/lines.js';
import { textThroughLinks } from '../../model/repository.js';
import { SAMPLE } from './files.js';
import type { Cited } from './model.js';

/** The base or the head, with each file parsed once. */
export class Side {
  readonly project: Project;
  readonly unreadable = new Set<string>();
  private readonly parsed = new Map<unknown, Map<string, unknown>>();
  private readonly listed = new Map<RegExp, readonly string[]>();

  constructor(project: Project) {
    this.project = project;
  }

  has(path: string): boolean {
    return this.project.tree.has(path) || this.project.tree.links().has(path);
  }

  text(path: string): string {
    return (textThroughLinks(this.project.tree, path) ?? '').replaceAll('\r\n', '\n');
  }

  /** The project's own files of one kind. */
  find(kind: RegExp): readonly string[] {
    const known = this.listed.get(kind);
    if (known) return known;
    const { tree } = this.project;
    const paths = [...tree.paths, ...tree.links().keys()].filter((path) => kind.test(path) && !SAMPLE.test(path));
    this.listed.set(kind, paths);
    return paths;
  }

  /** Undefined for a file that is absent or cannot be parsed; the second is remembered. */
  read<Value>(path: string, parse: (text: string, path: string, side: Side) => Value): Value | undefined {
    const values = this.parsed.get(parse) ?? new Map<string, unknown>();
    this.parsed.set(parse, values);
    if (!values.has(path) && this.has(path)) {
      values.set(path, undefined);
      try {
        const text = this.text(path);
        const leadsOutside = this.project.tree.links().get(path) === null;
        if (leadsOutside || text.length > MAX_CONFIG_BYTES) throw new RangeError(path);
        values.set(path, parse(text, path, this));
      } catch {
        this.unreadable.add(path);
      }
    }
    return values.get(path) as Value | undefined;
  }

  /** Finds each landmark after the one before it, for formats whose parsers keep no lines. */
  cite(path: string, text: string, ...landmarks: readonly string[]): Cited {
    const source = this.read(path, withoutComments) ?? '';
    const offset = landmarks.reduce((from, landmark) => Math.max(from, source.indexOf(landmark, from)), 0);
    return { path, text, line: lineAt(source, offset) };
  }
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
}
