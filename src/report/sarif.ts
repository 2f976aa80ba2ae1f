import { type Report, type ReportedFinding, TOOL_TITLE } from '../model/report.js';
import type { RuleInfo } from '../model/rule.js';
import { RULES } from '../rules/index.js';
import { inertJson } from './escape.js';
import { encodePath } from './places.js';
import { isMinor } from './ranking.js';
import { unreadFilesOf } from './remarks.js';
import { ruleMarkdown, ruleText } from './rule-pages.js';

export function renderSarif(report: Report): string {
  const rules = RULES.filter(({ id }) => report.rules[id]?.state !== 'off');
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  // Code scanning refuses a result with no place, so one about the whole change goes to its first file.
  const anchor = (report.files.find((file) => file.status !== 'deleted') ?? report.files[0])?.path;
  const toResult = (finding: ReportedFinding): object => result(finding, indexes.get(finding.rule_id), anchor);
  const notifications = [
    ...(report.error ? [{ level: 'error', message: plain(`${report.error.cause} ${report.error.remedy}`) }] : []),
    ...report.notes.map((note) => ({ level: 'note', message: plain(note) })),
    ...unreadFilesOf(report).map((file) => ({
      level: 'warning',
      message: plain(`${file.path} was not analysed: ${file.reason}`),
    })),
  ];
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: TOOL_TITLE, version: report.tool.version, rules: rules.map(descriptor) } },
        invocations: [{ executionSuccessful: report.error === null, toolExecutionNotifications: notifications }],
        results: report.findings.map(toResult),
      },
    ],
  });
}

function descriptor(rule: RuleInfo): object {
  return {
    id: rule.id,
    name: rule.name,
    shortDescription: { text: rule.summary },
    fullDescription: { text: rule.firesWhen },
    help: { text: ruleText(rule), markdown: ruleMarkdown(rule) },
    defaultConfiguration: { level: rule.defaultLevel === 'error' ? 'error' : 'warning' },
    properties: { tags: ['testing'] },
  };
}

function result(finding: ReportedFinding, ruleIndex: number | undefined, anchor: string | undefined): object {
  const path = finding.file ?? anchor;
  // Code scanning files results under the commit that is checked out, while annotations go to the pull request's head.
  const lines = finding.test_merge_lines ?? finding;
  const startLine = lines.line ?? 1;
  const region = { startLine, endLine: Math.max(startLine, lines.end_line ?? 1) };
  return {
    ruleId: finding.rule_id,
    ruleIndex,
    level: isMinor(finding) ? 'note' : finding.severity,
    message: plain(`${finding.message} ${finding.help}`),
    locations: path ? [{ physicalLocation: { artifactLocation: { uri: encodePath(path) }, region } }] : [],
    partialFingerprints: { 'prTestGuard/v1': finding.fingerprint },
    properties: { evidence: finding.evidence, confidence: finding.confidence, mitigations: finding.mitigations },
  };
}

// In SARIF's plain text, `[text](target)` is a link and `{0}` a placeholder.
function plain(text: string): { text: string } {
  return { text: text.replace(/\](?=\()/g, '\\]').replace(/\{(\d+)\}/g, '{{$1}}') };
}
