import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { TOOL, TOOL_TITLE } from '../../model/report.js';
import { withInterrupts } from '../shared/interrupt.js';
import { logTo, type Terminal } from '../shared/terminal.js';
import { addProve } from './prove.js';
import { McpSession } from './session.js';
import { addReadingTools } from './tools.js';

const INSTRUCTIONS = `${TOOL_TITLE} finds changes that look tested and are not. Call \`check\` before you finish a change, settle its likely and proven findings, and call it again. Settle a finding by fixing the code or by making the tests stronger, never by skipping, loosening or deleting a test.`;

/** Serves until the client closes the pipe. Calls that still run are then cancelled, and waited for. */
export async function serve({ testCommand }: { readonly testCommand?: string }, terminal: Terminal): Promise<void> {
  await withInterrupts(terminal, testCommand !== undefined, async (interrupted) => {
    const session = new McpSession(terminal, testCommand);
    const newServer = (): McpServer => {
      const server = new McpServer(TOOL, { instructions: INSTRUCTIONS });
      addReadingTools(server, session);
      if (testCommand !== undefined) addProve(server, session);
      return server;
    };
    const connection = serveStdio(newServer, { onerror: ({ message }) => logTo(terminal)(message) });
    await new Promise((resolve) => {
      terminal.stdin.once('end', resolve).once('close', resolve);
      interrupted.addEventListener('abort', resolve);
    });
    await connection.close();
    await session.idle();
  });
}
