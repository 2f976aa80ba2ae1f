import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Talks to one process inside a runner, with one JSON value a line. Wrappers such as `uv run` pass no descriptors on. */
export interface Channel<Request, Reply> {
  /** The socket that the process connects to. Only the first to connect is heard. */
  readonly address: string;
  send(request: Request): void;
  /** Null once the process has hung up or the channel is closed. */
  receive(): Promise<Reply | null>;
  /** Call it when the command ends too, since it may never have connected. */
  close(): void;
}

/** Rejects where no socket can be made in the folder. */
export async function openChannel<Request, Reply>(folder: string): Promise<Channel<Request, Reply>> {
  const name = `ptg-${randomBytes(4).toString('hex')}`;
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(folder, name);
  // Node would cut a longer path short, and put the socket in another folder.
  if (Buffer.byteLength(address) > 103) throw new Error(`The path ${address} is too long for a socket.`);
  const server = createServer();
  server.maxConnections = 1;
  let peer: Socket | undefined;
  const lines = new Promise<AsyncIterator<string> | null>((resolve) => {
    server.once('close', () => resolve(null));
    server.once('connection', (socket) => {
      peer = socket;
      const reader = createInterface({ input: socket });
      // A process that dies resets the connection, which is a hang-up like any other.
      reader.on('error', () => reader.close());
      socket.on('error', () => reader.close()).on('close', () => reader.close());
      resolve(reader[Symbol.asyncIterator]());
    });
  });
  await once(server.listen(address), 'listening');
  return {
    address,
    send: (request) => void lines.then(() => peer?.write(`${JSON.stringify(request)}\n`)),
    async receive(): Promise<Reply | null> {
      try {
        const line = await (await lines)?.next();
        return line && !line.done ? JSON.parse(line.value) : null;
      } catch {
        return null;
      }
    },
    close(): void {
      peer?.destroy();
      server.close();
    },
  };
}
