import { messageOf } from '../../model/errors.js';
import { malformed } from '../report-files.js';

export interface JsonMember {
  readonly key: string;
  readonly value: unknown;
  /** It is a member of the top-level `files`, which is not itself given. */
  readonly inFiles: boolean;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from('"\\,{}[]');
const FILES_KEY = /^\s*"files"\s*:\s*$/;

/**
 * Cuts a JSON object at its commas and parses one member at a time. A report has a member for each source file, and
 * parsing it whole would take several times its size in memory.
 */
export function eachJsonMember(chunks: Iterable<string>, name: string, visit: (member: JsonMember) => void): void {
  let depth = 0;
  let memberDepth = 1;
  let inString = false;
  let escaped = false;
  let pending = '';

  const emit = (text: string): void => {
    for (const [key, value] of Object.entries(parseMember(text, name))) visit({ key, value, inFiles: memberDepth > 1 });
  };

  for (const chunk of chunks) {
    let start = 0;
    const cut = (index: number): string => {
      const text = pending + chunk.slice(start, index);
      pending = '';
      start = index + 1;
      return text;
    };
    for (let index = 0; index < chunk.length; index++) {
      const code = chunk.charCodeAt(index);
      if (escaped) escaped = false;
      else if (code === QUOTE) inString = !inString;
      else if (inString) escaped = code === BACKSLASH;
      else if (code === COMMA && depth === memberDepth) emit(cut(index));
      else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
        depth++;
        if (depth === 1 && cut(index).trim() !== '') throw malformed(name, 'text stands outside its JSON object');
        if (depth === 2 && code === OPEN_BRACE && FILES_KEY.test(pending + chunk.slice(start, index))) {
          cut(index);
          memberDepth = 2;
        }
      } else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && depth-- === memberDepth) {
        emit(cut(index));
        memberDepth = 1;
      }
    }
    pending += chunk.slice(start);
  }
  if (depth !== 0 || pending.trim() !== '') throw malformed(name, 'its JSON object does not end where the file does');
}

function parseMember(text: string, name: string): object {
  try {
    return JSON.parse(`{${text}}`);
  } catch (error) {
    throw malformed(name, `it is not valid JSON (${messageOf(error).replace(/(?: in JSON)? at position.*/, '')})`);
  }
}
