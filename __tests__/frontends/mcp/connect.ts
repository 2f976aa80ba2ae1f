import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { DIST, type Env, isolatedEnv } from '../../support/process.js';

/** The official client, connected to the bundled server. */
export async function connect(cwd: string, args: string[] = [], env: Env = {}, cli = join(DIST, 'cli.js')) {
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, 'mcp', ...args], cwd, env: isolatedEnv(env) }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}, options = {}) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input }, options);
    return { text: content[0].text, data: structuredContent, isError: Boolean(isError) };
  };
  return { client, call };
}
