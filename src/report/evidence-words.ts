// A finding's evidence, as a reader gets it: an edit and labelled details in place of `key=value`.
import { PASS_WITH_EDIT } from '../model/probes.js';
import type { ReportedFinding } from '../model/report.js';
import type { Edit } from '../model/section.js';
import { RULES } from '../rules/index.js';

export interface LabelledValue {
  readonly label: string;
  readonly value: string;
  /** It is needed to act on the finding, so the short forms show it too. */
  readonly essential: boolean;
}

const ESSENTIAL: ReadonlyMap<string, string> = new Map([
  ['check', 'Check'],
  ['condition', 'Condition'],
  ['command', 'Command'],
  ['failure', 'Failure'],
  ['ran_by', 'Run by'],
  ['proof', 'Proof'],
]);
const SIDES = ['before', 'after', 'original', 'replacement'];
/** These sort or count findings for scripts. The message says the same in words. */
const FOR_SCRIPTS = ['kind', 'relation', 'style', 'coverage', 'behavior', 'outcome', 'uncovered_lines', 'count'];
const IDENTIFIER_FOR_SCRIPTS = /^[a-z]+(_[a-z]+)+$/;
const ABSENT = /^(|none|nothing|no marker)$/;
/** What these probes do to a function, their own message says best. */
const WHOLE_FUNCTION = ['rollback', 'emptied-body'];

/** A report stored by version 1.0 has only the string. */
function fieldsOf({ evidence, evidence_fields: fields }: ReportedFinding): Readonly<Record<string, string>> {
  const pairs = (): string[][] =>
    [...evidence.matchAll(/(?:^|; )(\w+)=(.*?)(?=; \w+=|$)/gs)].map((pair) => pair.slice(1));
  return fields ?? Object.fromEntries(pairs());
}

/** The edit that the tests did not notice, and the name of the code that it was made in. */
export function mutantOf(finding: ReportedFinding): (Edit & { readonly symbol: string }) | null {
  const { original, replacement = '', kind = '', symbol, uncovered_lines: unrun } = fieldsOf(finding);
  if (original === undefined || symbol === undefined || WHOLE_FUNCTION.includes(kind) || unrun) return null;
  return { before: original, after: replacement, symbol };
}

/** The edit that a finding is about, unless its message quotes it. */
export function editOf(finding: ReportedFinding): Edit | null {
  const fields = fieldsOf(finding);
  const side = (text = ''): string => (ABSENT.test(text) ? '' : text);
  const [before, after] =
    fields.kind === 'rollback' ? [fields.original, fields.replacement] : [fields.before, fields.after];
  const edit = mutantOf(finding) ?? { before: side(before), after: side(after) };
  return [edit.before, edit.after].every((text) => isQuoted(text, finding)) ? null : edit;
}

function isQuoted(text: string, { message }: ReportedFinding): boolean {
  return text === '' || message.includes(`\`${text}\``);
}

export function diffLines({ before, after }: Edit): string[] {
  const marked = (mark: string, text: string): string[] =>
    text === '' ? [] : text.split('\n').map((line) => `${mark} ${line}`);
  return [...marked('-', before), ...marked('+', after)];
}

/** The rest of the evidence, less what the message or the subject says. */
export function detailsOf(finding: ReportedFinding): LabelledValue[] {
  const isSaid = (key: string, value: string): boolean =>
    ESSENTIAL.has(key) ? isQuoted(value, finding) : finding.message.includes(value) || finding.subject === value;
  return Object.entries(fieldsOf(finding))
    .filter(([key]) => !SIDES.includes(key) && !FOR_SCRIPTS.includes(key))
    .filter(([key, value]) => !(key === 'reason' && (IDENTIFIER_FOR_SCRIPTS.test(value) || value === PASS_WITH_EDIT)))
    .filter(([key, value]) => !ABSENT.test(value) && !isSaid(key, value))
    .map(([key, value]) => ({
      label: ESSENTIAL.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' '),
      value,
      essential: ESSENTIAL.has(key),
    }));
}

/** What in the change speaks against a finding, in sentences. */
export function doubtsOf({ rule_id: id, mitigations }: ReportedFinding): string[] {
  return mitigations.map((name) => RULES.find((rule) => rule.id === id)?.mitigations?.[name]?.when ?? name);
}

/** All the evidence as lines of plain text, which are not yet safe to print. */
export function evidenceLines(finding: ReportedFinding): string[] {
  const edit = editOf(finding);
  return [
    ...(edit ? diffLines(edit) : []),
    ...detailsOf(finding).map(({ label, value }) => `${label}: ${value}`),
    ...doubtsOf(finding).map((doubt) => `May be fine: ${doubt}`),
  ];
}
