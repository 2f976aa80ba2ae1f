import { chmodSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Removes a file, a link or a folder, also where a test made part of it read-only. Links are never followed. */
export function remove(path: string): void {
  const attempt = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  try {
    attempt();
  } catch {
    unlock(path);
    attempt();
  }
}

function unlock(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlock(join(path, name));
}
