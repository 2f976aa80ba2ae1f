import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const support = dirname(fileURLToPath(import.meta.url));
// Vite rewrites `import.meta.url` in the files that it loads.
process.env.PTG_SUPPORT = support;

/** Vitest 3 renamed it. */
export const serverOf = (project) => project.vite ?? project.server;

/** Lets the project load a file of this folder, and gives its path. */
export function addSupportFile(project, name) {
  serverOf(project).config.server.fs.allow.push(support);
  return join(support, name);
}
