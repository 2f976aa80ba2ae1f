import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { inflateRawSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { isolatedEnv } from '../../support/process.js';

type Handler = (request: IncomingMessage, body: Buffer, response: ServerResponse) => void;

/** Serves on loopback until the test ends, and gives the URL. */
export async function serve(handle: Handler): Promise<string> {
  const server = createServer(async (request, response) => handle(request, await buffer(request), response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The first file of a zip archive. */
function unzip(archive: Buffer): { file: string; text: string } {
  const nameEnd = 30 + archive.readUInt16LE(26);
  const text = inflateRawSync(archive.subarray(nameEnd + archive.readUInt16LE(28))).toString();
  return { file: archive.toString('utf8', 30, nameEnd), text };
}

/** GitHub's artifact service, which takes each name once. */
export async function artifactService() {
  const artifacts = new Map<string, { file: string; text: string }>();
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
  const token = `e30.${claims}.signature`;
  let blocks: Buffer[] = [];
  const url = await serve((request, body, response) => {
    const reply = (status: number, json: object) => response.writeHead(status).end(JSON.stringify(json));
    if (request.method === 'PUT') {
      if (!request.url.includes('comp=blocklist')) blocks.push(body);
      return response.writeHead(201).end();
    }
    if (request.headers.authorization !== `Bearer ${token}`) return reply(401, { msg: 'no token' });
    const { name } = JSON.parse(body.toString());
    if (artifacts.has(name))
      return reply(409, { msg: 'an artifact with this name already exists on the workflow run' });
    if (request.url.endsWith('/CreateArtifact')) {
      blocks = [];
      return reply(200, { ok: true, signed_upload_url: `${url}/account/container/blob` });
    }
    artifacts.set(name, unzip(Buffer.concat(blocks)));
    return reply(200, { ok: true, artifact_id: '1' });
  });
  return { artifacts, env: { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } };
}

export const basicCredentials = (token: string) => `basic ${btoa(`x-access-token:${token}`)}`;

/** Serves a repository over HTTP to those who send the token, and no other credentials with it. */
export function privateRemote(dir: string, token: string): Promise<string> {
  return serve((request, body, response) => {
    if (request.headersDistinct.authorization?.join() !== basicCredentials(token)) return response.writeHead(403).end();
    const [path, query] = request.url.split('?');
    const env = isolatedEnv({
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_GIT_PROTOCOL: request.headers['git-protocol'] as string,
    });
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: body });
    const end = stdout.indexOf('\r\n\r\n');
    return response.writeHead(200, stdout.toString('utf8', 0, end).split(/: |\r\n/)).end(stdout.subarray(end + 4));
  });
}
