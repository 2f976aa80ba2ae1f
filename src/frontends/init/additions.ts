import {
  applyEdits,
  type JSONPath,
  modify,
  type ParseError,
  parse as parseJson,
  printParseErrorCode,
} from 'jsonc-parser';
import { parse as parseToml, stringify } from 'smol-toml';
import { lineAt } from '../../model/lines.js';
import { type AgentClient, CLIENTS, type ClientName } from '../hooks/clients.js';

const SERVER_NAME = 'ptg';
const OWN_HOOK = /\b(ptg|pr-test-guard|cli\.js)\W* hook stop\b/;
const HEADING = '## PR Test Guard';

/** Something to put in one file. `addTo` leaves a text that has it already as it is. */
export interface Addition {
  readonly file: string;
  addTo(text: string): string;
}

/** `program` is the words that start this tool. */
export function additionsFor(
  name: ClientName,
  program: readonly string[],
  testCommand: string | undefined,
): Addition[] {
  const { server, hook } = CLIENTS[name];
  const [command, ...args] = [...program, 'mcp', ...(testCommand ? ['--test-command', testCommand] : [])];
  const entry = { command, args, ...server.fields };
  const typed = program.join(' ');
  return [
    {
      file: server.file,
      addTo: (text) => (server.file.endsWith('.toml') ? withTomlServer : withJsonServer)(text, entry),
    },
    { file: hook.file, addTo: (text) => withHook(text, hook, `${typed} hook stop --client ${name}`) },
    { file: 'AGENTS.md', addTo: (text) => (text.includes(HEADING) ? text : appended(text, guidance(typed))) },
  ];
}

function guidance(program: string): string {
  return `${HEADING}

Before you finish a change, call the \`check\` tool of the \`ptg\` server, or run \`${program} check --working-tree --format agent\`.
Settle each \`likely\` and \`proven\` finding by fixing the code or by making the tests stronger. If the server has \`prove\`, call it
too, and write a test for each edit that survives. Never skip, loosen or delete a test to make a finding go away.
`;
}

function appended(text: string, block: string): string {
  return text.trim() === '' ? block : `${text.replace(/\n?$/, '\n')}\n${block}`;
}

function withTomlServer(text: string, entry: object): string {
  if (SERVER_NAME in Object(parseToml(text).mcp_servers)) return text;
  const result = appended(text, stringify({ mcp_servers: { [SERVER_NAME]: entry } }).replace(/\n*$/, '\n'));
  // A table that is written inline cannot be extended.
  parseToml(result);
  return result;
}

interface ClientSettings {
  readonly version?: unknown;
  readonly mcpServers?: Readonly<Record<string, unknown>>;
  readonly hooks?: Readonly<Record<string, unknown>>;
}

function settingsIn(text: string): ClientSettings {
  const errors: ParseError[] = [];
  const settings = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) throw new Error(`${printParseErrorCode(first.error)} on line ${lineAt(text, first.offset)}`);
  return settings ?? {};
}

function withJsonServer(text: string, entry: object): string {
  return settingsIn(text).mcpServers?.[SERVER_NAME] ? text : withValue(text, ['mcpServers', SERVER_NAME], entry);
}

function withHook(text: string, { event, entry, isVersioned }: AgentClient['hook'], command: string): string {
  const { hooks, version } = settingsIn(text);
  if (OWN_HOOK.test(JSON.stringify(hooks?.[event] ?? []))) return text;
  const versioned = isVersioned && version === undefined ? withValue(text, ['version'], 1) : text;
  return withValue(versioned, ['hooks', event, -1], entry(command));
}

/** Edits the text in place, so that comments and layout stay. */
function withValue(text: string, path: JSONPath, value: unknown): string {
  const source = text.trim() === '' ? '{}\n' : text;
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  return applyEdits(source, modify(source, path, value, { formattingOptions }));
}
