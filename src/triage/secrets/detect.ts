import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';

export interface Secret {
  /** The name that the rule set gives it. */
  readonly kind: string;
  readonly offset: number;
  /** The parts that must stay hidden, each within one line. */
  readonly parts: readonly string[];
  /** A password for a server on the same machine, or an example. */
  readonly harmless: boolean;
}

interface Match {
  readonly message: { readonly kind: string; readonly value: string };
  readonly range: readonly [number, number];
}

// One rule lets a comment switch the others off. Waivers belong to policy.
const SCANNERS = rules.filter((rule) => !rule.meta.id.endsWith('filter-comments'));
const URL_WITH_PASSWORD = /:\/\/([^:/]+):([^@]+)@([^/:?]*)/;
const NOT_A_CREDENTIAL = /^AWSAccountID |^AWSAccessKeyID (?!AKIA|ASIA)|EXAMPLE(KEY)?$|x{12}|X{12}/;

/**
 * Runs secretlint's rules through their plug-in interface. Its own runner profiles every call and searches all
 * earlier marks each time, which takes minutes on a pull request with thousands of files.
 */
export async function detectSecrets(path: string, content: string): Promise<Secret[]> {
  const matches: Match[] = [];
  const context = {
    createTranslator: () => (kind: string, data: Record<string, string>) => ({ kind, value: Object.values(data)[0] }),
    report: (match: Match) => matches.push(match),
  } as unknown as SecretLintRuleContext;
  // With no extension, no rule reads the file from disk; the key in a service account's JSON is found as a key.
  const source = { content, filePath: path, ext: '', contentType: 'text' } as SecretLintSourceCode;
  for (const rule of SCANNERS) await rule.create(context, { enableIDScanRule: true }).file?.(source);
  return matches.map(toSecret).sort((a, b) => a.offset - b.offset);
}

function toSecret({ message: { kind, value }, range: [offset] }: Match): Secret {
  const [, user, password, host = ''] = URL_WITH_PASSWORD.exec(value) ?? [];
  if (password) {
    const harmless = password === user || /^(localhost\b|127\.0\.0\.1\b)/.test(host);
    return { kind, offset, parts: [`:${password}@`], harmless };
  }
  const parts = value
    .replace(/-----[A-Z ]+-----|^https:\/\/[^/]+\//g, '')
    .split(/\s|\\[nr]/)
    .filter(Boolean);
  return { kind, offset, parts, harmless: NOT_A_CREDENTIAL.test(`${kind} ${value}`) };
}
