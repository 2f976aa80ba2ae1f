import { clip } from '../model/words.js';
import { detectSecrets } from '../triage/secrets/detect.js';
import { redactor } from '../triage/secrets/redact.js';

/** The secrets that one run has come across. */
export class Secrets {
  private readonly values: Set<string>;
  private redact: (text: string) => string;

  constructor(known: readonly string[]) {
    this.values = new Set(known);
    this.redact = redactor(known);
  }

  /** Give it a whole file before a part of that is used: the middle of a private key looks like nothing. */
  async learn(text: string): Promise<void> {
    const before = this.values.size;
    for (const { parts, harmless } of await detectSecrets('text', text)) {
      if (!harmless) for (const part of parts) this.values.add(part);
    }
    if (this.values.size > before) this.redact = redactor([...this.values]);
  }

  /** The text with `[secret]` for each secret in it, and only then cut to length. */
  async hide(text: string, most = Number.POSITIVE_INFINITY): Promise<string> {
    await this.learn(text);
    return clip(this.redact(clip(text, 2 * most)), most);
  }
}
