export const SERVER_URL = process.env.GITHUB_SERVER_URL || 'https://github.com';

/** Where a file of that commit is shown on GitHub. */
export function linkBaseOf(commit: string): string | undefined {
  const repository = process.env.GITHUB_REPOSITORY;
  return repository && commit ? `${SERVER_URL}/${repository}/blob/${commit}` : undefined;
}
