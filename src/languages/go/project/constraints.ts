// Build constraints: the tags and platforms for which a file is compiled.

import type { Span } from '../../../model/code.js';
import { distinct } from '../../../model/collections.js';
import { lineAt } from '../../../model/lines.js';

const SYSTEMS = 'aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows';
const PROCESSORS = '386|arm|arm64|loong64|mips(?:64)?(?:le)?|ppc64(?:le)?|riscv64|s390x|wasm';
const OTHER_PLATFORM = new RegExp(`_(${SYSTEMS}|${PROCESSORS})(?:_amd64)?_test\\.go$`);
const OTHER_TAGS = new RegExp(`^(${SYSTEMS}|${PROCESSORS}|race|gccgo|goexperiment\\.\\w+)$`);
const MOST_OPEN_TAGS = 8;
const USUAL_TAGS = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;

export interface Constraint extends Span {
  readonly text: string;
  /** In the syntax of `//go:build`. */
  readonly condition: string;
}

export function constraintOf(path: string, text: string): Constraint | undefined {
  const header = text.slice(0, Math.max(0, text.search(/^package\s/m)));
  const found = /^\/\/go:build[ \t]+(.*\S)/m.exec(header) ?? /^\/\/ ?\+build[ \t]+(.*\S)/m.exec(header);
  if (!found) {
    const platform = OTHER_PLATFORM.exec(path)?.[1];
    return platform ? { line: 1, endLine: 1, text: `_${platform}_test.go`, condition: platform } : undefined;
  }
  const [written, tags = ''] = found;
  const line = lineAt(header, found.index);
  const condition = written.includes('+build') ? tags.replace(/\s+/g, '||').replaceAll(',', '&&') : tags;
  return { line, endLine: line, text: written, condition };
}

/** Whether the file is compiled on the usual CI machine. */
export const holds = ({ condition }: Constraint): boolean => evaluate(condition, (tag) => USUAL_TAGS.test(tag));

/** Whether it is compiled with these tags on some machine, since a workflow may use any. */
export function mayHold({ condition }: Constraint, tags: readonly string[]): boolean {
  const open = distinct(condition.match(/[\w.]+/g) ?? []).filter((tag) => USUAL_TAGS.test(tag) || OTHER_TAGS.test(tag));
  if (open.length > MOST_OPEN_TAGS) return true;
  return Array.from({ length: 2 ** open.length }).some((_, choice) =>
    evaluate(condition, (tag) =>
      open.includes(tag) ? Boolean((choice >> open.indexOf(tag)) & 1) : tags.includes(tag),
    ),
  );
}

/** True where it cannot be read. */
function evaluate(condition: string, isSet: (tag: string) => boolean): boolean {
  let truths = condition.replace(/[\w.]+/g, (tag) => (isSet(tag) ? '1' : '0')).replace(/\s/g, '');
  for (let before = ''; before !== truths; ) {
    before = truths;
    truths = truths
      .replace(/\(([01])\)/g, '$1')
      .replace(/!([01])/g, (_, value) => (value === '1' ? '0' : '1'))
      .replace(/(?<!!)([01])&&([01])/g, (_, left, right) => (left === '1' ? right : '0'))
      .replace(/(?<![!&])([01])\|\|([01])(?!&)/g, (_, left, right) => (left === '1' ? '1' : right));
  }
  return truths !== '0';
}
