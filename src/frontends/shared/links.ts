import type { Environment } from '../../model/host.js';

export function serverUrl(env: Environment): string {
  return env.GITHUB_SERVER_URL || 'https://github.com';
}

/** Where a file of that commit is shown on GitHub. */
export function linkBaseOf(commit: string, env: Environment): string | undefined {
  const repository = env.GITHUB_REPOSITORY;
  return repository && commit ? `${serverUrl(env)}/${repository}/blob/${commit}` : undefined;
}
